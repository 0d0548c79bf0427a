# The potential is for a path, and this tree remembers.
format: 1
model:
  family: potts
  q: 2
  lambda: 1/2
  degree: 5
claim: non-reconstruction
method: potentials
edge:
  domain: [-1, 1]
  psi: [0, 0, 1]
  epsilon: 1/10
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
