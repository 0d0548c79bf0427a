# A form of 0 contracts, and bounds nothing.
format: 1
model:
  family: matrix
  matrix: [[1/2, 1/2, 0], [1/4, 1/4, 1/2], [1/4, 1/4, 1/2]]
  degree: 1
claim: non-reconstruction
method: survey
closing:
  rule: channel
  form: [[0, 0, 0], [0, 0, 0], [0, 0, 0]]
  kappa: 3
  s^2: 1/5
  basin: 3/50
  C: 1/5
symmetry: []
skeletons:
  root0:
    rows: 3
    data: |
      0: 0 0 1
      1: 0 1 0
      2: 1 0 0
  branch1:
    rows: 2
    data: |
      0: 0 1 1
      1: 1 1/2 1/2
  root1:
    rows: 2
    data: |
      0: 0 1 1
      1: 1 1/2 1/2
  branch2:
    rows: 2
    data: |
      0: 2/3 1 1
      1: 1 5/6 5/6
  root2:
    rows: 2
    data: |
      0: 2/3 1 1
      1: 1 5/6 5/6
tables:
  edge1-0:
    from: root0
    to: branch1
    bits: 60
    rows: 3
    data: |
      0 = 576460752303423488*0.0
      1 = 576460752303423488*1.0
      2 = 576460752303423488*1.0
  edge2-0:
    from: root1
    to: branch2
    bits: 60
    rows: 2
    data: |
      0 = 864691128455135232*0.0
      1 = 864691128455135232*1.0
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
  -
    repeat: 1
    edges: [edge2-0]
    steps:
      d1:
        product: [branch]
        onto: root2
      all:
        mix:
          d1: 1
    deficit: 1
    bound: 1/50
...
