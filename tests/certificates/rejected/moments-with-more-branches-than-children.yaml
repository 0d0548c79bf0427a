# A path forgets, and has no second branch.
format: 1
model:
  family: potts
  q: 2
  lambda: 4/5
  degree: 1
claim: reconstruction
method: moments
variances: [[[1/2]], [[1/2]]]
products:
  -
    factors: [1, 1]
    map: [[0, 1, 1, 0]]
uses: [0, 2]
...
