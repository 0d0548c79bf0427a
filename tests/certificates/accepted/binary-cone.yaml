format: 1
model:
  family: f81
  pi: [2/5, 3/5]
claim: sharp-threshold
method: binary-cone
epsilon: 1/1000
priors:
  - pi: 2/5
    h: [3/10, 1, -167/400, 1387/5000]
    f: [2/3, -15761/30000, -4343/30000, 167/6000]
    g: [-24099/10000, -379/5000, 13039/5000, -8147/10000]
    c: 2339/10000
    subdivisions:
      G:
        - rows: 3
          data: |
            split 0 1 1/2
            signs
            signs
        - rows: 1
          data: |
            signs
...
