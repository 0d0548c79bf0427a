# For each file, words that must be in its theorem, or in the reason that it has none.
accepted:
  binary-cone: p = 2/5 and 0 <= lambda < 1
  bound-field: the probability of guessing the root
  bound-hard-core: the channel M = ((2/3, 1/3), (1, 0))
  bound-ising: at depth 2, the chi-square information
  bound-potts: at least 0.805551 and at most 0.805955
  byte-order-mark-and-crlf: every lambda in [0, 1/4]
  comment-with-a-false-claim: lambda = 1/4 on the 2-ary tree
  cone: Non-reconstruction holds
  cut: the least capacity is 2
  entropy: where C = 499/500
  frustrated-triangle: between -3/2
  infeasible: There are no solutions
  kesten-stigum: Kesten-Stigum theorem
  matching: the least cost is 3
  moments: at least 0.166666
  poisson-by-the-channel-rule: the Poisson(1/10) Galton-Watson tree
  poisson-by-theorem-10: C = 1/4
  spins: is -3/2
rejected:
  binary-cone-below-the-critical-prior: the prior 211/1000 is below
  binary-cone-negative-lambda: needs 0 <= lambda < 1
  changed-deficit: at depth 1 the deficit
  changed-degree: more than its probability
  changed-degree-law: more than its probability
  changed-lambda: 'table edge, row 0: the weights overdraw the point'
  changed-lambda-sign: the weights overdraw the point
  changed-lower-bound: does not reach the stated lower bound
  changed-number-of-states: is not a permutation of the states
  changed-phase-bound: at depth 2 chi-square
  changed-polynomial: F <= p
  changed-rate: p(x) <= C x
  changed-repeat-count: at depth 1 chi-square
  changed-upper-bound: the stated upper bound is below the one proved
  changed-weight-down: at depth 2 chi-square
  changed-weight-up: 'row 3: the weights overdraw the point'
  contraction-only-at-the-ends: p(x) <= C x
  entropy-of-the-channel-not-reversed: a pair of states may keep more than eta
  entropy-only-at-the-corner: the tangent at 1 is vertical
  entropy-with-several-children: one child on every factor
  false-symmetry: is not a symmetry
  fault-in-the-last-coordinate: 'row 4: the weights overdraw the point'
  fault-in-the-last-generator: '[2, 2, 2] is not a permutation'
  fault-in-the-last-phase: at depth 3 chi-square
  fault-in-the-last-term-of-the-last-row: 'row 4: the weights overdraw the point'
  index-past-the-end: does not exist
  mixture-above-one: mass at most 1
  no-edges: each channel needs one edge table
  no-factors: more than its probability
  no-multipliers: needs 1 multipliers, but 0
  no-phases: there are no phases
  orbit-twice: lists one orbit twice
  rate-of-one: the rate C is not in [0, 1)
  ratio-of-one: is not between 0 and 1
  row-twice: two rows for one point
  survey-outside-the-basin: does not reach x*
  table-never-verified: table lift is never used
malformed:
  alias: anchors, aliases and tags
  cut-inside-a-block: or it was cut short
  empty: or it was cut short
  huge-exponent: the row is not in the expected form
  key-hidden-by-line-separator: byte 0xe2 is not printable
  key-hidden-by-lone-cr: byte 0x0d is not printable
  key-hidden-by-next-line: byte 0xc2 is not printable
  negative-channel: each row of the channel must be non-negative
  negative-dimension: at least 2
  negative-exponent: the row is not in the expected form
  negative-index: the row is not in the expected form
  negative-repeat-count: at least 1
  negative-weight: the row is not in the expected form
  no-closing: the key 'closing' is missing
  no-format: the key 'format' is missing
  number-decimal: '''0.25'' is not an integer or a fraction'
  number-in-other-digits: byte 0xd9 is not printable
  number-octal: '''010'' is not an integer or a fraction'
  number-over-zero: '''1/0'' is not an integer or a fraction'
  number-sexagesimal: '''1:30'' is not an integer or a fraction'
  number-underscore: '''1_0'' is not an integer or a fraction'
  number-with-a-space: '''1 2'' is not an integer or a fraction'
  point-too-short: points of one size
  quoted-escape: quoted and folded
  repeated-key: the key 'lambda' is repeated
  row-missing: expected a block of 5 rows
  row-past-the-count: expected a block of 4 rows
  second-document: exactly one YAML document
  step-taken-on-trust: 'expected one of: potts, channel'
  tag: anchors, aliases and tags
  unknown-key: unknown key 'theorem'
unchecked:
  future-format: unknown format version
  huge-coordinate: the length in bits of a coordinate
  huge-degree: past the limit of 1000
  huge-degree-by-doubling: the number of branches in a survey
  huge-degree-in-a-law: past the limit of 1000
  huge-depth: past the limit of 1000000000
  huge-depth-of-a-field: the depth of a field
  huge-depth-of-a-skew-field: the work of a field's marginals
  huge-dimension: past the limit of 64
  huge-factor: past the limit of 8
  huge-group: the order of the symmetry group
  huge-marginal: the length of a marginal
  huge-nesting: the depth of nesting
  huge-network: past the limit of 5000000
  huge-poisson-mean: the mean degree is past
  huge-power: past the limit of 5
  huge-precision: past the limit of 60
  huge-precision-of-a-merge: past the limit of 16384
  huge-product: the number of terms of a product
  huge-repeat-count: past the limit of 50000
  huge-repeat-count-of-5000-digits: past the limit of 50000
  huge-row-count: past the limit of 1000000
  huge-sparse-product: the number of terms of a product
  huge-work: the work of the survey
