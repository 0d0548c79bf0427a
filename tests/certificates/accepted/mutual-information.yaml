# Two children of the Ising model.
format: 1
model:
  family: potts
  q: 2
  lambda: 1/2
  degree: 2
claim: bound
method: survey
depth: 1
measure: mutual-information
upper: 231/1000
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
phases:
  -
    repeat: 1
    edges: [edge1-0]
    steps:
      d2:
        product: [branch, branch]
        onto: root1
      all:
        mix:
          d2: 1
    deficit: 1
    bound: 1000
lower:
  bound: 23/100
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
      products:
        -
          degrees: [1, 1]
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
      mixture:
        rows: 11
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
...
