# At lambda = 1/2 this tree forgets.
format: 1
model: {family: potts, q: 2, lambda: 1/2, degree: 3}
claim: reconstruction
method: merge
bound: 3/5
symmetry: [[1, 0]]
fixed-point:
  # Recursive majority: each vertex reports the state that most of its three children report.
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
      - degrees: [1, 1]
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
      - degrees: [2, 1]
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
