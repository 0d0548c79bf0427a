# The root's own observation keeps chi-square above 1/2 at every depth.
format: 1
model:
  family: potts
  q: 2
  lambda: 1/2
  degree: 1
  side: [[1/2, 1/2, 0], [0, 1/2, 1/2]]
claim: bound
method: survey
depth: 9
measure: chi-square
upper: 1/100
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
      1: 1 1
  top1:
    rows: 2
    data: |
      0: 1 0
      1: 1 1/3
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
      d1:
        product: [branch]
        onto: root1
      all:
        mix:
          d1: 1
    deficit: 1
    bound: 2/3
    side:
      table: side
      onto: top1
closing:
  rule: channel
  s^2: 1/4
  basin: 1
  C: 1/4
lower:
  bound: 0
  from: nothing
...
