# The root is also seen, with chance 1/2.
format: 1
model:
  family: potts
  q: 2
  lambda: 1/2
  degree: 1
  side: [[1/2, 1/2, 0], [0, 1/2, 1/2]]
claim: bound
method: survey
depth: 1
measure: guess
upper: 219/250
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
    bound: 1000
    side:
      table: side
      onto: top1
lower:
  bound: 437/500
  from: levels
  symmetry: [[0, 1], [1, 0]]
  bits: 80
  levels:
    -
      branch:
        rows: 2
        data: |
          1 0 0
          1 1 0
      products: []
      mixture:
        rows: 3
        data: |
          1 0 0
          1 1 0
          1 2 0
      side:
        left:
          rows: 3
          data: |
            0
            6
            12
        right:
          rows: 6
          data: |
            0
            1
            2
            3
            4
            5
        rows: 18
        data: |
          1 0 0
          1 1 0
          1 2 0
          1 3 0
          1 4 0
          1 5 0
          1 6 0
          1 7 0
          1 8 0
          1 9 0
          1 10 0
          1 11 0
          1 12 0
          1 13 0
          1 14 0
          1 15 0
          1 16 0
          1 17 0
...
