# The levels of a field may differ, so none may be left out.
format: 1
model:
  family: field
  levels:
    -
      degree:
        1: 1
      factors:
        -
          probability: 1
          children: 1
          potential: [[3/4, 1/4], [1/4, 3/4]]
    -
      degree:
        1: 1
      factors:
        -
          probability: 1
          children: 1
          potential: [[3/4, 1/4], [1/4, 3/4]]
claim: bound
method: survey
depth: 2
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
  from: nothing
...
