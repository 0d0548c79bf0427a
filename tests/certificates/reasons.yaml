# For each file, words that must be in its theorem, or in the reason that it has none.
accepted:
  binary-cone: p = 2/5 and 0 <= lambda < 1
  bound-by-a-fixed-point: at depth 9, the chi-square information is at least 0.6 and at most 0.91
  bound-field: the probability of guessing the root
  bound-hard-core: the channel M = ((2/3, 1/3), (1, 0))
  bound-ising: at depth 2, the chi-square information
  bound-potts: at least 0.805551 and at most 0.805955
  byte-order-mark-and-crlf: every lambda in [0, 1/4]
  comment-with-a-false-claim: lambda = 1/4 on the 2-ary tree
  cone: Non-reconstruction holds
  cut: the least capacity is 2
  entropy: where C = 499/500
  form: chi-square <= 0.06 * C^(n - 2), where C = 1/5
  frustrated-triangle: between -3/2
  hidden: at depth 50, the probability of guessing the root is at least 0.749 and at most 0.876
  hypertree-chain: 4 variables with 2 states, of weight 0 if all agree and 1 if not (hypergraph colouring, or NAE-SAT). At
  infeasible: There are no solutions
  kesten-stigum: Kesten-Stigum theorem
  leaves: with the last generation seen through ((3/4, 1/4), (1/4, 3/4)), at depth 1
  matching: the least cost is 3
  merge-chain: at least 0.142 and at most 0.143
  moments: at least 0.166666
  mutual-information: the mutual information in nats is at least 0.23 and at most 0.231
  poisson-by-the-channel-rule: the Poisson(1/10) Galton-Watson tree
  poisson-by-theorem-10: C = 1/4
  side: also seen through ((1/2, 1/2, 0), (0, 1/2, 1/2)), at depth 1
  signal: Both bounds hold for every lambda in [2/5, 1/2]
  spins: is -3/2
  witness: and for every larger mean. This rests
rejected:
  binary-cone-below-the-critical-prior: the prior 211/1000 is below
  binary-cone-negative-lambda: needs 0 <= lambda < 1
  chain-of-another-factor: the chain is not the factor
  chain-that-breaks-the-symmetry: a link breaks the symmetry
  chain-with-a-negative-entry: a link has a negative entry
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
  childless-vertex-without-its-side: the stated upper bound is below
  cone-above-the-threshold: is above 1
  cone-on-a-noiseless-path: does not cover lambda = -1
  contraction-only-at-the-ends: p(x) <= C x
  duality-with-a-flow-above-capacity: is outside [0, capacity]
  duality-with-a-negative-multiplier: an inequality, is negative
  entropy-of-the-channel-not-reversed: a pair of states may keep more than eta
  entropy-only-at-the-corner: the tangent at 1 is vertical
  entropy-with-several-children: one child on every factor
  false-symmetry: is not a symmetry
  fault-in-the-last-coordinate: 'row 4: the weights overdraw the point'
  fault-in-the-last-generator: '[2, 2, 2] is not a permutation'
  fault-in-the-last-phase: at depth 3 chi-square
  fault-in-the-last-term-of-the-last-row: 'row 4: the weights overdraw the point'
  fixed-point-with-hidden-leaves: a fixed point needs exact leaves
  form-above-kappa: the form is not between
  form-below-the-norm: the form is not between
  form-forgotten-in-a-deep-bound: the stated upper bound is below
  form-left-out: an edge can keep more of the form
  form-not-symmetric: the form is not between
  form-outside-the-basin: does not reach the basin
  form-with-the-constant-of-the-norm: does not contract by C
  hidden-merges-stop-short-in-a-field: one merge for each level
  hypertree-child-with-another-law: a child's state does not have the law pi
  hypertree-closed-by-single-children: does not contract by C
  hypertree-from-listed-tuples-alone: the weights overdraw the point
  hypertree-whose-marginal-changes: is not the same at every level
  hypertree-with-a-false-symmetry: is not a symmetry of the model
  hypertree-with-one-childs-share: an edge can keep more of the form
  hypertree-without-epsilon: epsilon must be positive
  index-past-the-end: does not exist
  kesten-stigum-by-a-singular-value: is not negative
  leaves-that-break-the-symmetry: leaves does not respect the symmetry
  merge-below-the-threshold: a weight of the merge is negative
  merge-of-listed-tuples-alone: stops short of the last label
  merge-overdraws-its-sources: overdraws its sources
  merges-from-hidden-leaves-run-too-far: one merge for each level
  merges-from-seen-leaves-stop-short: one merge for each level
  merges-ignore-the-noise-on-the-leaves: does not reach the stated lower bound
  mixture-above-one: mass at most 1
  moments-at-the-bound: makes a variance larger
  moments-with-more-branches-than-children: a degree has too few branches
  mutual-information-after-losing-everything: does not reach the stated lower bound
  mutual-information-with-the-usual-allowance: does not reach the stated lower bound
  no-edges: each channel needs one edge table
  no-factors: more than its probability
  no-multipliers: needs 1 multipliers, but 0
  no-phases: there are no phases
  orbit-twice: lists one orbit twice
  potentials-for-fewer-branches: not the degree of every vertex
  potentials-on-three-states: a positive law on 2 states
  rate-of-one: the rate C is not in [0, 1)
  ratio-of-one: is not between 0 and 1
  row-twice: two rows for one point
  side-that-breaks-the-symmetry: side does not respect the symmetry
  side-with-a-closing-rule: no closing rule takes side information
  signal-above-one: to lie in [0, 1]
  signal-on-a-hypertree: the signal needs edges
  survey-from-noisy-leaves-stops-short: a survey from noisy leaves must end at the root
  survey-outside-the-basin: does not reach x*
  survey-stops-short-in-a-field: must reach the root
  table-never-verified: table lift is never used
  witness-at-the-bound: does not show any growth
  witness-nowhere-positive: does not show any growth
  witness-with-growth-below-one: does not show any growth
malformed:
  alias: anchors, aliases and tags
  cut-inside-a-block: or it was cut short
  empty: or it was cut short
  huge-exponent: the row is not in the expected form
  key-hidden-by-line-separator: byte 0xe2 is not printable
  key-hidden-by-lone-cr: byte 0x0d is not printable
  key-hidden-by-next-line: byte 0xc2 is not printable
  leaves-for-reconstruction: unknown key 'leaves'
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
  side-for-non-reconstruction: unknown key 'side'
  side-left-out-of-a-phase: the key 'side' is missing
  step-taken-on-trust: 'expected one of: potts, channel'
  tag: anchors, aliases and tags
  two-numbers-in-one-row: is not in the expected form
  unknown-key: unknown key 'theorem'
unchecked:
  future-format: unknown format version
  huge-branch-of-a-merge: the size of a branch
  huge-coordinate: the length in bits of a coordinate
  huge-degree: past the limit of 1000
  huge-degree-by-doubling: the number of branches in a survey
  huge-degree-in-a-law: past the limit of 1000
  huge-depth: past the limit of 1000000000
  huge-depth-of-a-field: the depth of a field
  huge-depth-of-a-skew-field: the work of a field's marginals
  huge-dimension: past the limit of 64
  huge-exponential: the argument of an exponential
  huge-factor: past the limit of 8
  huge-group: the order of the symmetry group
  huge-marginal: the length of a marginal
  huge-nesting: the depth of nesting
  huge-network: past the limit of 5000000
  huge-numbers-in-a-merge: the length in bits of a number in the reserve's weights
  huge-poisson-mean: the mean degree is past
  huge-power: past the limit of 5
  huge-precision: past the limit of 60
  huge-precision-of-a-merge: past the limit of 16384
  huge-product: the number of terms of a product
  huge-product-on-64-states: the number of terms of a product
  huge-repeat-count: past the limit of 50000
  huge-repeat-count-of-5000-digits: past the limit of 50000
  huge-row-count: past the limit of 1000000
  huge-second-moment: the length of a second moment
  huge-sparse-product: the number of terms of a product
  huge-spectrum: the work is past
  huge-work: the work of the survey
