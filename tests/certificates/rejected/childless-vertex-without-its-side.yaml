# The root has no child, but it is seen with chance 1/2.
format: 1
model:
  family: potts
  q: 2
  lambda: 1/2
  degree: 0
  side: [[1/2, 1/2, 0], [0, 1/2, 1/2]]
claim: bound
method: survey
depth: 1
measure: guess
upper: 3/5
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
      0: 1 1
  seen:
    rows: 2
    data: |
      0: 1 0
      1: 1 1
  top1:
    rows: 2
    data: |
      0: 1 0
      1: 1 1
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
    rows: 3
    data: |
      0 = 576460752303423488*0.0
      1 = 576460752303423488*1.0
      2 = 576460752303423488*0.1
phases:
  -
    repeat: 1
    edges: [edge1-0]
    steps:
      d0:
        product: []
        onto: root1
      all:
        mix:
          d0: 1
    deficit: 1
    bound: 1000
    side:
      table: side
      onto: top1
lower:
  bound: 0
  from: nothing
...
