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
  side: [[3/4, 1/4], [1/4, 3/4]]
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
  seen:
    rows: 1
    data: |
      0: 1 1/3
  top1:
    rows: 2
    data: |
      0: 1 1/9
      1: 1 1
  branch2:
    rows: 2
    data: |
      0: 1 3/7
      1: 1 1
  root2:
    rows: 2
    data: |
      0: 1 3/7
      1: 1 1
  top2:
    rows: 3
    data: |
      0: 1 1/7
      1: 1 1/3
      2: 1 7/9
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
  edge2-0:
    from: top1
    to: branch2
    bits: 60
    rows: 2
    data: |
      0 = 896716725805325425*0.0
      1 = 1152921504606846976*1.0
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
    bound: 1000
    side:
      table: side
      onto: top2
lower:
  bound: 0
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
...
