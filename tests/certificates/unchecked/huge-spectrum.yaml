format: 1
model:
  family: potts
  q: 64
  lambda: 1/2
  degree: 5
claim: reconstruction
method: kesten-stigum
coefficient: 0
...
