# The inequality x <= 2 is met by both states.
format: 1
model:
  family: linear
  denominator: 1
  goal: minimise
  costs:
    rows: 1
    data: |
      0
  constraints:
    rows: 1
    data: |
      <= 2
  entries:
    rows: 1
    data: |
      1 1 1
claim: infeasible
method: duality
multipliers:
  rows: 1
  data: |
    -1
...
