# The row gives equal children the weight of every image of the second child. That would make chi-
# square 2/3, where the truth is 1/3.
format: 1
model:
  family: field
  levels:
    -
      degree: 1
      factors:
        -
          probability: 1
          children: 2
          potential: [[0, 1, 1, 1], [1, 1, 1, 0]]
claim: bound
method: survey
depth: 1
measure: chi-square
upper: 1
symmetry: [[0, 1], [1, 0]]
skeletons:
  root0:
    rows: 1
    data: |
      0: 1 0
  branch1:
    rows: 2
    data: |
      0: 1 0
      1: 1 1
  root1:
    rows: 2
    data: |
      0: 1 0
      1: 1 1
tables:
  edge1-0:
    from: root0
    to: branch1
    bits: 4
    rows: 1
    data: |
      0,0 = 10*0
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
  from: nothing
...
