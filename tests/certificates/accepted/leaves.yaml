# The leaf is seen through noise.
format: 1
model:
  family: potts
  q: 2
  lambda: 1/2
  degree: 1
  leaves: [[3/4, 1/4], [1/4, 3/4]]
claim: bound
method: survey
depth: 1
measure: guess
upper: 313/500
symmetry: [[0, 1], [1, 0]]
start: leaves
skeletons:
  root0:
    rows: 1
    data: |
      0: 1 1/3
  branch1:
    rows: 1
    data: |
      0: 1 3/5
  root1:
    rows: 1
    data: |
      0: 1 3/5
tables:
  leaves:
    from: leaves
    to: root0
    bits: 60
    rows: 2
    data: |
      0 = 864691128455135232*0.0
      1 = 864691128455135232*0.1
  edge1-0:
    from: root0
    to: branch1
    bits: 60
    rows: 1
    data: |
      0 = 960767920505705813*0.0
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
  bound: 78/125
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
