# The swap does not permute the columns of side.
format: 1
model:
  family: potts
  q: 2
  lambda: 1/2
  degree: 1
  side: [[1, 0], [1/2, 1/2]]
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
  seen:
    rows: 2
    data: |
      0: 1 0
      1: 1 1/2
  top1:
    rows: 3
    data: |
      0: 1 0
      1: 1 1/6
      2: 1 2/3
tables:
  edge1-0:
    from: root0
    to: branch1
    bits: 60
    rows: 1
    data: |
      0 = 864691128455135232*0.0
  side:
    from: side
    to: seen
    bits: 60
    rows: 2
    data: |
      0 = 1152921504606846976*1.0
      1 = 576460752303423488*0.1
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
    side:
      table: side
      onto: top1
lower:
  bound: 0
  from: nothing
...
