# This shows only that d lambda^2 > 1/4.
format: 1
model:
  family: potts
  q: 2
  lambda: 1/2
  degree: 2
claim: reconstruction
method: kesten-stigum
witness: [[0, -2], [-2, 0]]
growth: 1/4
...
