# At any depth, the truth lies between a shorter tree with hidden leaves and one with exact leaves.
format: 1
model:
  family: potts
  q: 2
  lambda: 1/2
  degree: 1
  side: [[1/2, 1/2, 0], [0, 1/2, 1/2]]
claim: bound
method: survey
depth: 50
measure: guess
upper: 876/1000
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
  bound: 749/1000
  from: hidden
  symmetry: [[0, 1], [1, 0]]
  bits: 80
  levels:
    -
      branch:
        rows: 1
        data: |
          1 0 0
      products: []
      mixture:
        rows: 2
        data: |
          1 0 0
          1 1 0
      side:
        left:
          rows: 2
          data: |
            0
            6
        right:
          rows: 6
          data: |
            0
            1
            2
            3
            4
            5
        rows: 12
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
...
