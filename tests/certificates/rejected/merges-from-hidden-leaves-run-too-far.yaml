# Two levels of side information say more than the one that there is.
format: 1
model:
  family: potts
  q: 2
  lambda: 1/2
  degree: 1
  side: [[3/4, 1/4], [1/4, 3/4]]
  leaves: [[1], [1]]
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
    rows: 1
    data: |
      0: 1 1/3
  root1:
    rows: 1
    data: |
      0: 1 1/3
  seen:
    rows: 1
    data: |
      0: 1 1/3
  top1:
    rows: 2
    data: |
      0: 1 1/9
      1: 1 1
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
    rows: 2
    data: |
      0 = 864691128455135232*0.0
      1 = 864691128455135232*0.1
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
  bound: 26/100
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
            4
        right:
          rows: 4
          data: |
            0
            1
            2
            3
        rows: 8
        data: |
          1 0 0
          1 1 0
          1 2 0
          1 3 0
          1 4 0
          1 5 0
          1 6 0
          1 7 0
    -
      branch:
        rows: 8
        data: |
          1 0 0
          1 1 0
          1 2 0
          1 3 0
          1 4 0
          1 5 0
          1 6 0
          1 7 0
      products: []
      mixture:
        rows: 9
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
      side:
        left:
          rows: 9
          data: |
            0
            4
            8
            12
            16
            20
            24
            28
            32
        right:
          rows: 4
          data: |
            0
            1
            2
            3
        rows: 36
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
          1 18 0
          1 19 0
          1 20 0
          1 21 0
          1 22 0
          1 23 0
          1 24 0
          1 25 0
          1 26 0
          1 27 0
          1 28 0
          1 29 0
          1 30 0
          1 31 0
          1 32 0
          1 33 0
          1 34 0
          1 35 0
...
