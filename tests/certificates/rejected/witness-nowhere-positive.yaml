# Below the bound, every negative definite matrix gains.
format: 1
model:
  family: potts
  q: 2
  lambda: 1/2
  degree: 1
claim: reconstruction
method: kesten-stigum
witness: [[-1, 0], [0, -1]]
...
