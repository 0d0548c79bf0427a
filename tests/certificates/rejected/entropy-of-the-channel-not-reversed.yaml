format: 1
model:
  family: matrix
  matrix: [[1/10, 1/10, 4/5], [1/10, 1/10, 4/5], [1/100, 0, 99/100]]
  degree: 7
claim: non-reconstruction
method: entropy
channels:
  # These tangents do bound the rows of M.
  - eta: 7/50
    pairs:
      rows: 3
      data: |
        1
        3/20
        3/20
...
