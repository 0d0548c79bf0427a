# Under parity no child alone shows anything, yet this tree remembers.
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
claim: non-reconstruction
method: survey
closing:
  rule: channel
  s^2: 0
  basin: 1
  C: 1/2
symmetry: []
skeletons:
  root0:
    rows: 2
    data: |
      0: 0 1
      1: 1 0
  branch1:
    rows: 2
    data: |
      0: 0 1
      1: 1 0
  root1:
    rows: 2
    data: |
      0: 0 1
      1: 1 0
tables:
  edge1-0:
    from: root0
    to: branch1
    bits: 60
    rows: 4
    data: |
      0,0.0 = 576460752303423488*1.0
      0,1.0 = 576460752303423488*0.0
      1,0.0 = 576460752303423488*0.0
      1,1.0 = 576460752303423488*1.0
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
    bound: 1
...
