format: 1
model:
  family: f81
  q: 2
claim: sharp-threshold
method: binary-cone
epsilon: 1/1000
priors:
  - pi: 211/1000
    h: [0, 1, -5137/5000, 3287/10000]
    f: [1156/789, 28033/394500, -5193041/1315000, 1907111/789000]
    g: [-33737/10000, -20039/5000, 33497/2000, -20281/2000]
    c: 147/200
    subdivisions:
      G:
        - rows: 7
          data: |
            split 0 1 1/2
            signs
            split 0 1 1/2
            split 0 1 1/2
            signs
            signs
            signs
        - rows: 1
          data: |
            signs
      information:
        - rows: 9
          data: |
            split 0 1 1/2
            signs
            split 1 2 1/2
            signs
            split 0 2 1/2
            signs
            split 1 2 1/2
            signs
            signs
        - rows: 9
          data: |
            split 1 2 1/2
            split 1 2 1/2
            signs
            signs
            split 0 2 1/2
            signs
            split 1 2 1/2
            signs
            signs
      product:
        - rows: 23
          data: |
            split 0 1 1/2
            split 0 2 1/2
            split 0 1 1/2
            signs
            split 1 2 1/2
            split 0 1 1/2
            signs
            signs
            signs
            split 1 2 1/2
            split 0 1 1/2
            signs
            signs
            signs
            split 1 2 1/2
            split 0 1 1/2
            signs
            split 1 2 1/2
            split 0 1 1/2
            signs
            signs
            signs
            signs
        - rows: 1
          data: |
            signs
...
