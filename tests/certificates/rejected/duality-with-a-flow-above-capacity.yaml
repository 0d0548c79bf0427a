# The least cut is 2, not 5.
format: 1
model:
  family: min-cut
  denominator: 1
  nodes: 3
  source: 1
  sink: 3
  arcs:
    rows: 2
    data: |
      1 2 5
      2 3 2
claim: ground-state
method: duality
lower: 5
upper: 5
state:
  rows: 1
  data: |
    1
scale: 1
multipliers:
  rows: 4
  data: |
    5
    5
    -5
    5
...
