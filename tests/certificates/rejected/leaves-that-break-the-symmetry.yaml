# The swap does not permute the columns of leaves.
format: 1
model:
  family: potts
  q: 2
  lambda: 1/2
  degree: 1
  leaves: [[1, 0], [1/2, 1/2]]
claim: bound
method: survey
depth: 1
measure: guess
upper: 1
symmetry: [[0, 1], [1, 0]]
skeletons:
  root0:
    rows: 1
    data: |
      0: 1 0
  branch1:
    rows: 1
    data: |
      0: 1 1/3
  root1:
    rows: 1
    data: |
      0: 1 1/3
tables:
  edge1-0:
    from: root0
    to: branch1
    bits: 60
    rows: 1
    data: |
      0 = 864691128455135232*0.0
phases:
  -
    repeat: 1
    edges: [edge1-0]
    steps:
      d1:
        product: [branch]
        onto: root1
      all:
        mix:
          d1: 1
    deficit: 1
    bound: 1000
lower:
  bound: 0
  from: levels
  symmetry: [[0, 1], [1, 0]]
  bits: 80
  levels:
    -
      branch:
        rows: 2
        data: |
          1 0 0
          1 1 0
      products: []
      mixture:
        rows: 3
        data: |
          1 0 0
          1 1 0
          1 2 0
...
