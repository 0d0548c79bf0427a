# For each file in certificates/: the earlier result and its source, as results.md shows them.
binary-pi0.05-d3-0.55355.yaml:
  earlier: no reconstruction at λ = 0.503
  source: entropy criterion (quoted)
binary-pi0.05-d3-0.55365.yaml:
  earlier: reconstruction for λ > 0.5774
  source: Kesten–Stigum bound (recomputed)
binary-pi0.1-d2-0.7006.yaml:
  earlier: no reconstruction at λ = 0.669
  source: entropy criterion (quoted)
binary-pi0.1-d2-0.70065.yaml:
  earlier: reconstruction for λ > 0.7072
  source: Kesten–Stigum bound (recomputed)
binary-pi0.3-d2-sharp.yaml:
  earlier: sharp for small enough asymmetry
  source: Borgs, Chayes, Mossel and Roch (quoted from Liu and Ning)
binary-pi0.3-d3-sharp.yaml:
  earlier: sharp for small enough asymmetry
  source: Borgs, Chayes, Mossel and Roch (quoted from Liu and Ning)
colouring-q4-d7.yaml:
  earlier: d = 4
  source: Gu and Polyanskiy, arXiv:2005.05444 (recomputed from the abstract)
colouring-q4-d8.yaml:
  earlier: reconstruction for d ≥ 9
  source: Mézard and Montanari 2006 (quoted; only the abstract was opened)
colouring-q5-d11.yaml:
  earlier: d = 7
  source: Gu and Polyanskiy, arXiv:2005.05444 (recomputed from the abstract)
colouring-q5-d12.yaml:
  earlier: d = 7
  source: Gu and Polyanskiy, arXiv:2005.05444 (recomputed from the abstract)
colouring-q5-d13.yaml:
  earlier: reconstruction for d ≥ 14
  source: Mézard and Montanari 2006 (quoted; only the abstract was opened)
colouring-q6-d15.yaml:
  earlier: d = 13; the first degree that remembers is 17 by simulation
  source: release 1.0.0; Mézard and Montanari 2006 (quoted; only the abstract was opened)
colouring_q3_d3.yaml:
  earlier: the same theorem
  source: Bhatnagar and Maneva, Theorem 12
f81-d2-0.6.yaml:
  earlier: the same theorem; a control
  source: entropy criterion (quoted)
f81-skewed-d2-0.67.yaml:
  earlier: λ ≈ 0.669
  source: entropy criterion (quoted)
ground-assignment.yaml:
  earlier: none; an example whose costs are equal as doubles
  source: tests/ground/cases/near-tie.csv
ground-cut.yaml:
  earlier: none; an example with decimal capacities
  source: tests/ground/cases/decimal-capacities.max
ground-frustrated-triangle.yaml:
  earlier: none; an example of a relaxation that is not tight
  source: the optimum -1/2 recomputed by enumeration
ground-grid-32.yaml:
  earlier: none; an example with J = 1 and Gaussian fields
  source: the model of Chertkov, Exactness of Belief Propagation for Some Graphical Models with Loops
ground-no-matching.yaml:
  earlier: none; an example of infeasibility
  source: tests/ground/cases/no-matching.asn
hard-core-d2.yaml:
  earlier: fugacity 11.1; this is 25.9
  source: entropy criterion (quoted)
hard-core-d3.yaml:
  earlier: fugacity 5.7; this is 16.9
  source: entropy criterion (quoted)
hard-core-d4-w1.yaml:
  earlier: no reconstruction at fugacity 1; here 16
  source: Martin 2003 (abstract only)
hard-core-d4.yaml:
  earlier: fugacity 4.2; this is 15.1
  source: entropy criterion (quoted)
ising-sharp.yaml:
  earlier: the same theorem, classical
  source: Bleher, Ruiz and Zagrebnov 1995, for regular trees (quoted)
k80-d2.yaml:
  earlier: the same theorem; a control
  source: entropy criterion (quoted)
potts-q3-d10-0.31.yaml:
  earlier: claimed up to Kesten–Stigum
  source: 2026 preprints (quoted, not opened)
potts-q3-d2-0.705.yaml:
  earlier: λ = 0.7018
  source: Bhatnagar and Maneva, Table 1 (the Formentin–Külske column)
potts-q3-d2-d3-0.63.yaml:
  earlier: λ = 0.6278
  source: Bhatnagar and Maneva, Table 1 (the Formentin–Külske column)
potts-q3-d3-0.575.yaml:
  earlier: λ = 0.5731
  source: Bhatnagar and Maneva, Table 1 (the Formentin–Külske column)
potts-q3-d5-minus0.44.yaml:
  earlier: claimed up to Kesten–Stigum
  source: 2026 preprints (quoted, not opened)
potts-q3-poisson4-0.49.yaml:
  earlier: claimed up to Kesten–Stigum
  source: 2026 preprints (quoted, not opened)
potts-q3-sharp.yaml:
  earlier: the same theorem, by the same cone
  source: Shmalo 2026, not refereed (quoted)
potts-q4-d10-minus0.312.yaml:
  earlier: reconstruction for λ < −0.3163
  source: Kesten–Stigum bound (recomputed)
potts-q4-d2-0.70.yaml:
  earlier: λ = 0.6957; a 2026 preprint claims 1/√2
  source: Gu and Polyanskiy, arXiv:2005.05444 (quoted)
potts-q5-d2-0.697.yaml:
  earlier: λ = 0.6896
  source: quoted; source not opened
potts-q5-d2-0.70656.yaml:
  earlier: reconstruction for λ > 0.7072
  source: Kesten–Stigum bound (recomputed)
potts_d2.yaml:
  earlier: the same range of lambda
  source: Bhatnagar and Maneva, Theorem 12
potts_d2_d3.yaml:
  earlier: the same range of lambda
  source: Bhatnagar and Maneva, Theorem 12
potts_d3.yaml:
  earlier: the same range of lambda
  source: Bhatnagar and Maneva, Theorem 12
binary-sharp.yaml:
  earlier: sharp for small enough asymmetry, or in the limit of large degree
  source: Borgs, Chayes, Mossel and Roch (quoted from Liu and Ning); Caltagirone, Lelarge and Miolane, arXiv:1610.03680 (abstract only)
bound-potts-q3-d2-0.69-depth10.yaml:
  earlier: none; an example of a bound at a finite depth
  source: the model of Bhatnagar and Maneva, Theorem 12
colouring-q4-poisson8.25.yaml:
  earlier: a mean of 8; the threshold is 8.353 by simulation
  source: release 1.0.0; Zdeborová and Krzakala 2007 (quoted; source not opened)
colouring-q4-poisson8.45.yaml:
  earlier: proved for a mean above 9; the threshold is 8.353 by simulation
  source: Kesten–Stigum bound (recomputed); Zdeborová and Krzakala 2007 (quoted; source not opened)
colouring-q5-poisson12.3.yaml:
  earlier: none; the threshold is 12.837 by simulation
  source: Zdeborová and Krzakala 2007 (quoted; source not opened)
colouring-q5-poisson13.1.yaml:
  earlier: proved for a mean above 16; the threshold is 12.837 by simulation
  source: Kesten–Stigum bound (recomputed); Zdeborová and Krzakala 2007 (quoted; source not opened)
hypergraph-colouring-k5-d47.yaml:
  earlier: reconstruction for d ≥ 57
  source: Kesten–Stigum bound (recomputed)
hypergraph-colouring-k6-d108.yaml:
  earlier: reconstruction for d ≥ 193
  source: Kesten–Stigum bound (recomputed)
nae-sat-k5-poisson47.8.yaml:
  earlier: reconstruction for a mean above 56.25
  source: Kesten–Stigum bound (recomputed)
xorsat-k3-poisson2.46.yaml:
  earlier: a control, since the threshold is known exactly, 2.45541
  source: the least value of −ln(1 − x)/x² (recomputed)
potts-q10-d2-0.70.yaml:
  earlier: proved for λ > 0.7072; the threshold is 0.698 by simulation
  source: Kesten–Stigum bound (recomputed); Mézard and Montanari 2006 (quoted; source not opened)
potts-q15-d2-0.695.yaml:
  earlier: proved for λ > 0.7072; the threshold is 0.691 by simulation
  source: Kesten–Stigum bound (recomputed); Mézard and Montanari 2006 (quoted; source not opened)
potts-q5-poisson4-0.4995.yaml:
  earlier: reconstruction for λ > 1/2
  source: Kesten–Stigum bound (recomputed)
potts-q7-poisson4-0.496.yaml:
  earlier: reconstruction for λ > 1/2
  source: Kesten–Stigum bound (recomputed)
potts-q10-poisson4-0.49.yaml:
  earlier: reconstruction for λ > 1/2
  source: Kesten–Stigum bound (recomputed)
xorsat-k3-poisson2.45.yaml:
  earlier: a control, since the threshold is known exactly, 2.45541
  source: the least value of −ln(1 − x)/x² (recomputed)
hypergraph-colouring-k5-d46.yaml:
  earlier: predicted by the cavity method
  source: Gabrié, Dani, Semerjian and Zdeborová, arXiv:1707.01983 (abstract only)
hypergraph-colouring-k6-d107.yaml:
  earlier: predicted by the cavity method
  source: Gabrié, Dani, Semerjian and Zdeborová, arXiv:1707.01983 (abstract only)
nae-sat-k5-poisson46.8.yaml:
  earlier: predicted by the cavity method
  source: Gabrié, Dani, Semerjian and Zdeborová, arXiv:1707.01983 (abstract only)
nae-sat-k4-poisson16.1.yaml:
  earlier: the threshold is predicted to be 49/3
  source: Kesten–Stigum bound (recomputed)
nae-sat-k4-poisson16.334.yaml:
  earlier: the same theorem; a control
  source: Kesten–Stigum bound, 49/3 (recomputed)
