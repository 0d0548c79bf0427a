format: 1
model:
  family: potts
  q: 10
  lambda: 2/3
  degree: 2
claim: non-reconstruction
method: entropy
channels:
  - {eta: 499/1000, spike: [14/25]}
...
