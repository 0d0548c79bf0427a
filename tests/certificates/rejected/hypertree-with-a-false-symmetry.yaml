# The swap keeps pi and each child's channel, but not the parity of three bits.
format: 1
model:
  family: field
  levels:
    -
      degree: 3
      factors:
        -
          probability: 1
          children: 2
          potential: [[1, 0, 0, 1], [0, 1, 1, 0]]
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
      0: 1 0
  root1:
    rows: 1
    data: |
      0: 1 0
tables:
  edge1-0:
    from: root0
    to: branch1
    bits: 60
    rows: 2
    data: |
      0,0.0 = 576460752303423488*0.0
      0,0.1 = 576460752303423488*0.1
phases:
  -
    repeat: 1
    edges: [edge1-0]
    steps:
      d3:
        product: [branch, branch, branch]
        onto: root1
      all:
        mix:
          d3: 1
    deficit: 1
    bound: 1000
lower:
  bound: 0
  from: nothing
...
