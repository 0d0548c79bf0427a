# The rule is about two states. Read from its first two, this channel would seem to be pure noise.
format: 1
model:
  family: matrix
  matrix: [[1/2, 49/100, 1/100], [1/2, 49/100, 1/100], [1/100, 1/100, 49/50]]
  degree: 1
claim: non-reconstruction
method: potentials
edge:
  domain: [-1, 1]
  psi: [0, 0, 1]
  epsilon: 1/100
  subdivisions:
    -
      rows: 1
      data: |
        signs
    -
      rows: 1
      data: |
        signs
products: []
...
