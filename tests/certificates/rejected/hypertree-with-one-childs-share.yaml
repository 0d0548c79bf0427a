# Each of three children keeps 1/49, and the shares add.
format: 1
model:
  family: field
  levels:
    -
      degree: 1
      factors:
        -
          probability: 1
          children: 3
          potential: [[0, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 0]]
claim: non-reconstruction
method: survey
closing:
  rule: channel
  s^2: 1/49
  basin: 3/20
  C: 1/4
  epsilon: 1/8
symmetry: [[0, 1], [1, 0]]
skeletons:
  root0:
    rows: 1
    data: |
      0: 1 0
  link1-0-0:
    symmetry: [[0, 1, 2], [1, 0, 2]]
    rows: 2
    data: |
      0: 0 0 1
      1: 1 0 0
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
  link1-0-0:
    from: root0
    to: link1-0-0
    bits: 60
    rows: 2
    data: |
      0,0.0 = 1152921504606846976*1.0
      0,0.1 = 576460752303423488*0.0
  edge1-0:
    from: link1-0-0
    to: branch1
    bits: 60
    rows: 4
    data: |
      0,0.0 = 329406144173384850*1.0
      0,0.1 = 329406144173384850*1.0
      1,0.0 = 164703072086692425*0.1
      1,0.1 = 164703072086692425*1.0
phases:
  -
    repeat: 1
    edges:
      -
        -
          map: [[1, 0, 0, 0], [0, 0, 0, 1], [0, 1/2, 1/2, 0]]
          table: link1-0-0
        -
          map: [[0, 1/7, 1/7, 1/7, 2/7, 2/7], [1/7, 1/7, 1/7, 0, 2/7, 2/7]]
          table: edge1-0
    steps:
      d1:
        product: [branch]
        onto: root1
      all:
        mix:
          d1: 1
    deficit: 1
    bound: 3/20
...
