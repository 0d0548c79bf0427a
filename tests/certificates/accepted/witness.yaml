# Not-all-equal on three variables has its Kesten-Stigum bound at 9/2.
format: 1
model:
  family: field
  levels:
    -
      degree:
        poisson: 5
      factors:
        -
          probability: 1
          children: 2
          potential: [[0, 1, 1, 1], [1, 1, 1, 0]]
claim: reconstruction
method: kesten-stigum
witness: [[0, -2], [-2, 0]]
growth: 21/20
...
