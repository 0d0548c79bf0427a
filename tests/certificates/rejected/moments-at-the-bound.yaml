# At d lambda^2 = 1 the variance of the census grows without end.
format: 1
model:
  family: potts
  q: 2
  lambda: 1/2
  degree: 4
claim: reconstruction
method: moments
variances: [[[100]], [[100]]]
combinations: [[[0, 1, 1, 0]], [[0, 1, 1, 0]]]
...
