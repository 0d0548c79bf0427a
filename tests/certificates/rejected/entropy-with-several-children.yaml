format: 1
model:
  family: field
  levels:
    - degree: 3
      factors:
        - {probability: 1, children: 2, potential: [[1, 0, 0, 1], [0, 1, 1, 0]]}
claim: non-reconstruction
method: entropy
channels:
  # Each child alone says nothing of its parent.
  - eta: 1/100
    pairs:
      rows: 1
      data: |
        1/2
...
