format: 1
model:
  family: potts
  q: 10
  lambda: 7/10
  degree: 2
claim: non-reconstruction
method: entropy
channels:
  # This eta does hold at x = 1.
  - {eta: 4999/10000, spike: [1]}
...
