# At d lambda^2 = 1 nothing grows.
format: 1
model:
  family: potts
  q: 2
  lambda: 1/2
  degree: 4
claim: reconstruction
method: kesten-stigum
witness: [[0, -2], [-2, 0]]
...
