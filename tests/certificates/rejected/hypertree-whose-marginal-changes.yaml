# No closing rule serves a field that differs from level to level.
format: 1
model:
  family: field
  levels:
    -
      degree: 1
      factors:
        -
          probability: 1
          children: 1
          potential: [[2, 1], [1, 1]]
claim: non-reconstruction
method: survey
closing:
  rule: channel
  s^2: 1/2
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
      0: 1/3 1
      1: 1 1/3
  root1:
    rows: 2
    data: |
      0: 1/3 1
      1: 1 1/3
tables:
  edge1-0:
    from: root0
    to: branch1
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
    bound: 1
...
