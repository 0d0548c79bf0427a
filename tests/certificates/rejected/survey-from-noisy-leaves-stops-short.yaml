# With hidden leaves the information rises with the depth, so depth 1 does not bound depth 2.
format: 1
model:
  family: potts
  q: 2
  lambda: 1/2
  degree: 1
  side: [[1/2, 1/2, 0], [0, 1/2, 1/2]]
  leaves: [[1], [1]]
claim: bound
method: survey
depth: 2
measure: guess
upper: 751/1000
symmetry: [[0, 1], [1, 0]]
start: leaves
skeletons:
  root0:
    rows: 1
    data: |
      0: 1 1
  branch1:
    rows: 1
    data: |
      0: 1 1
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
  leaves:
    from: leaves
    to: root0
    bits: 60
    rows: 1
    data: |
      0 = 1152921504606846976*0.0
  edge1-0:
    from: root0
    to: branch1
    bits: 60
    rows: 1
    data: |
      0 = 1152921504606846976*0.0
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
