# The second child is always in state 0.
format: 1
model:
  family: field
  levels:
    -
      degree: 9
      factors:
        -
          probability: 1
          children: 2
          potential: [[1, 0, 0, 0], [0, 0, 1, 0]]
claim: reconstruction
method: kesten-stigum
witness: [[0, -2], [-2, 0]]
...
