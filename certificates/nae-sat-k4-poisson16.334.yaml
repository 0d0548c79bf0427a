format: 1
model:
  family: field
  levels:
    - degree: {poisson: 8167/500}
      factors:
        - probability: 1
          children: 3
          potential: [[0, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 0]]
# given: {family: nae-sat, k: 4, degree: {poisson: 8167/500}}
claim: reconstruction
method: kesten-stigum
# A matrix X with a positive eigenvalue, and Phi(X) above growth * X.
growth: 1000017/1000000
witness: [[83976, -83980], [-83980, 83976]]
...
