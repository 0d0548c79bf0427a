# Python 3.11.2 matches possessive groups wrongly, and a pattern with one let this row through.
format: 1
model:
  family: random-field
  denominator: 1
  fields:
    rows: 2
    data: |
      2
      7-5
  edges:
    rows: 1
    data: |
      1 2 1
claim: ground-state
method: duality
lower: -29/2
upper: -29/2
state:
  rows: 2
  data: |
    1
    2
scale: 1
multipliers:
  rows: 1
  data: |
    0
...
