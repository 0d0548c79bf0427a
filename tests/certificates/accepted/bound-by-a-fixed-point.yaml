# Recursive majority bounds every depth from below.
format: 1
model:
  family: potts
  q: 2
  lambda: 4/5
  degree: 3
claim: bound
method: survey
depth: 9
measure: chi-square
upper: 91/100
symmetry: [[0, 1], [1, 0]]
skeletons:
  root0:
    rows: 1
    data: |
      0: 1 0
  branch1:
    rows: 1
    data: |
      0: 1 1/9
  root1:
    rows: 2
    data: |
      0: 1 1/729
      1: 1 1/9
tables:
  edge1-0:
    from: root0
    to: branch1
    bits: 60
    rows: 1
    data: |
      0 = 1037629354146162278*0.0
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
  bound: 3/5
  from: fixed-point
  symmetry: [[1, 0]]
  fixed-point:
    experiment:
      denominator: 1000
      rows: 1
      data: |
        1773 207
    level:
      branch:
        rows: 1
        data: |
          2 0 0
      products:
        -
          degrees: [1, 1]
          left:
            rows: 1
            data: |
              0
          right:
            rows: 2
            data: |
              0
              1
          rows: 2
          data: |
            1 0 0
            1 1 0
        -
          degrees: [2, 1]
          left:
            rows: 2
            data: |
              0
              2
          right:
            rows: 2
            data: |
              0
              1
          rows: 2
          data: |
            3 0 0
            1 0 1
      mixture:
        rows: 1
        data: |
          5 0 0
    kept: 19/20
    reserve:
      rows: 2
      data: |
        1 0 0
        1 1 0
...
