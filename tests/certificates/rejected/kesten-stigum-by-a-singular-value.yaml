# The shift on two bits has a singular value of 1, and forgets in two steps.
format: 1
model:
  family: matrix
  matrix: [[1/2, 1/2, 0, 0], [0, 0, 1/2, 1/2], [1/2, 1/2, 0, 0], [0, 0, 1/2, 1/2]]
  degree: 100
claim: reconstruction
method: kesten-stigum
coefficient: 0
...
