# Only a bound takes a channel for the leaves.
format: 1
model:
  family: potts
  q: 2
  lambda: 1/2
  degree: 5
  leaves: [[1], [1]]
claim: reconstruction
method: kesten-stigum
coefficient: 0
...
