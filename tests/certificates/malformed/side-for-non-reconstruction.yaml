# Only a bound takes side information.
format: 1
model:
  family: potts
  q: 2
  lambda: 1/2
  degree: 1
  side: [[3/4, 1/4], [1/4, 3/4]]
claim: non-reconstruction
method: survey
closing:
  rule: channel
  s^2: 1/4
  basin: 1
  C: 1/4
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
      d1:
        product: [branch]
        onto: root1
      all:
        mix:
          d1: 1
    deficit: 1
    bound: 1
...
