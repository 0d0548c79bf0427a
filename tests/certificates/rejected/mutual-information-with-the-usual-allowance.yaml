# Rounding to 20 bits makes a small entry 0. That gains more information than the allowance of the
# other measures takes off, and the stated lower bound is false.
format: 1
model:
  family: potts
  q: 2
  lambda: 10485741/10485760
  degree: 1
claim: bound
method: survey
depth: 1
measure: mutual-information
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
      0: 1 19/20971501
  root1:
    rows: 1
    data: |
      0: 1 19/20971501
tables:
  edge1-0:
    from: root0
    to: branch1
    bits: 60
    rows: 1
    data: |
      0 = 1152920460070800588*0.0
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
lower:
  bound: 3465707/5000000
  from: levels
  symmetry: [[0, 1], [1, 0]]
  bits: 20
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
...
