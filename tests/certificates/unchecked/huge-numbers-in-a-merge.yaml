format: 1
model:
  family: potts
  q: 2
  lambda: 100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000007/200000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003
  degree: 1000
claim: reconstruction
method: merge
bound: 1
symmetry: []
fixed-point:
  experiment:
    denominator: 3
    rows: 1
    data: |
      1 1
  level:
    branch:
      rows: 1
      data: |
        1000000000000000000 0 0
    products:
      -
        degrees: [1, 1]
        left:
          rows: 1
          data: |
            0
        right:
          rows: 1
          data: |
            0
        rows: 1
        data: |
          1000000000000000000 0 0
      -
        degrees: [2, 2]
        left:
          rows: 1
          data: |
            0
        right:
          rows: 1
          data: |
            0
        rows: 1
        data: |
          1000000000000000000 0 0
      -
        degrees: [4, 4]
        left:
          rows: 1
          data: |
            0
        right:
          rows: 1
          data: |
            0
        rows: 1
        data: |
          1000000000000000000 0 0
      -
        degrees: [8, 8]
        left:
          rows: 1
          data: |
            0
        right:
          rows: 1
          data: |
            0
        rows: 1
        data: |
          1000000000000000000 0 0
      -
        degrees: [16, 16]
        left:
          rows: 1
          data: |
            0
        right:
          rows: 1
          data: |
            0
        rows: 1
        data: |
          1000000000000000000 0 0
      -
        degrees: [32, 32]
        left:
          rows: 1
          data: |
            0
        right:
          rows: 1
          data: |
            0
        rows: 1
        data: |
          1000000000000000000 0 0
      -
        degrees: [64, 64]
        left:
          rows: 1
          data: |
            0
        right:
          rows: 1
          data: |
            0
        rows: 1
        data: |
          1000000000000000000 0 0
      -
        degrees: [128, 128]
        left:
          rows: 1
          data: |
            0
        right:
          rows: 1
          data: |
            0
        rows: 1
        data: |
          1000000000000000000 0 0
      -
        degrees: [256, 256]
        left:
          rows: 1
          data: |
            0
        right:
          rows: 1
          data: |
            0
        rows: 1
        data: |
          1000000000000000000 0 0
      -
        degrees: [512, 512]
        left:
          rows: 1
          data: |
            0
        right:
          rows: 1
          data: |
            0
        rows: 1
        data: |
          1000000000000000000 0 0
    mixture:
      rows: 1
      data: |
        1000000000000000000 0 0
  kept: 1
  reserve:
    rows: 1
    data: |
      1000000000000000000 0 0
...
