# Rounding to one bit loses every atom, and the bit that says so is then always 1.
format: 1
model:
  family: potts
  q: 2
  lambda: 1/2
  degree: 1
claim: bound
method: survey
depth: 1
measure: mutual-information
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
  bound: 1/1000
  from: levels
  symmetry: [[0, 1], [1, 0]]
  bits: 1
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
