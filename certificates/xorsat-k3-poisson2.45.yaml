format: 1
model:
  family: field
  levels:
    - degree: {poisson: 49/20}
      factors: [{probability: 1, children: 2, potential: [[1, 0, 0, 1], [0, 1, 1, 0]]}]
# given: {family: xorsat, k: 3, degree: {poisson: 49/20}}
claim: non-reconstruction
method: survey
closing:
  rule: channel
  s^2: 1/1000000000000
  basin: 71149/250000
  C: 427948667/500000000
symmetry: []
# A level: 'edges' turns the root's survey into that of a branch, and the last step is the
# new root. 'deficit' holds at each level, and 'bound' is on chi-square at the last.
phases:
  - repeat: 1
    edges: [factor1-link1-1]
    steps:
      s1: {product: [branch, branch], onto: branch-power2-1}
      s2: {split: s1, table: branch-power2-1}
      s3: {product: [s2, branch], onto: root-3-1}
      s4: {product: [s2], onto: root-3-1}
      s5: {product: [branch], onto: root-3-1}
      s6: {product: [], onto: root-3-1}
      s7:
        mix:
          s3: 842625441/100000000000000
          s4: 2063572509/50000000000000
          s5: 926501943/5000000000000
          s6: 37816405837/50000000000000
      s8: {split: s7, table: root-3-1}
      s9: {product: [s2, branch], onto: branch-power3-1}
      s10: {split: s9, table: branch-power3-1}
      s11: {product: [s8, s10], onto: root-2-1}
      s12: {product: [s2], onto: root-2-1}
      s13: {product: [branch], onto: root-2-1}
      s14: {product: [], onto: root-2-1}
      s15:
        mix:
          s11: 1
          s12: 69458704599/25000000000000
          s13: 45360786677/5000000000000
          s14: 2592044952973/100000000000000
      s16: {split: s15, table: root-2-1}
      s17: {product: [s16, s10], onto: root-1-1}
      s18: {product: [s2], onto: root-1-1}
      s19: {product: [branch], onto: root-1-1}
      s20: {product: [], onto: root-1-1}
      s21:
        mix:
          s17: 1
          s18: 1269573038191/20000000000000
          s19: 12954826920317/100000000000000
          s20: 21150737829089/100000000000000
      s22: {split: s21, table: root-1-1}
      s23: {product: [s22, s10], onto: root-1}
      s24: {product: [s2], onto: root-1}
      s25: {product: [branch], onto: root-1}
      s26: {product: [], onto: root-1}
      s27:
        mix:
          s23: 1
          s24: 3237357830983/12500000000000
          s25: 10570964346067/50000000000000
          s26: 172587172997/2000000000000
    deficit: 183/200
    bound: 228429/250000
    coarsen: entry-1
  - repeat: 1
    edges: [factor1-link1-2]
    steps:
      s1: {product: [branch, branch], onto: branch-power2-2}
      s2: {split: s1, table: branch-power2-2}
      s3: {product: [s2, branch], onto: root-3-2}
      s4: {product: [s2], onto: root-3-2}
      s5: {product: [branch], onto: root-3-2}
      s6: {product: [], onto: root-3-2}
      s7:
        mix:
          s3: 842625441/100000000000000
          s4: 2063572509/50000000000000
          s5: 926501943/5000000000000
          s6: 37816405837/50000000000000
      s8: {split: s7, table: root-3-2}
      s9: {product: [s2, branch], onto: branch-power3-2}
      s10: {split: s9, table: branch-power3-2}
      s11: {product: [s8, s10], onto: root-2-2}
      s12: {product: [s2], onto: root-2-2}
      s13: {product: [branch], onto: root-2-2}
      s14: {product: [], onto: root-2-2}
      s15:
        mix:
          s11: 1
          s12: 69458704599/25000000000000
          s13: 45360786677/5000000000000
          s14: 2592044952973/100000000000000
      s16: {split: s15, table: root-2-2}
      s17: {product: [s16, s10], onto: root-1-2}
      s18: {product: [s2], onto: root-1-2}
      s19: {product: [branch], onto: root-1-2}
      s20: {product: [], onto: root-1-2}
      s21:
        mix:
          s17: 1
          s18: 1269573038191/20000000000000
          s19: 12954826920317/100000000000000
          s20: 21150737829089/100000000000000
      s22: {split: s21, table: root-1-2}
      s23: {product: [s22, s10], onto: root-2}
      s24: {product: [s2], onto: root-2}
      s25: {product: [branch], onto: root-2}
      s26: {product: [], onto: root-2}
      s27:
        mix:
          s23: 1
          s24: 3237357830983/12500000000000
          s25: 10570964346067/50000000000000
          s26: 172587172997/2000000000000
    deficit: 109/125
    bound: 435341/500000
    coarsen: entry-2
  - repeat: 103
    edges: [factor1-link1-2]
    steps:
      s1: {product: [branch, branch], onto: branch-power2-2}
      s2: {split: s1, table: branch-power2-2}
      s3: {product: [s2, branch], onto: root-3-2}
      s4: {product: [s2], onto: root-3-2}
      s5: {product: [branch], onto: root-3-2}
      s6: {product: [], onto: root-3-2}
      s7:
        mix:
          s3: 842625441/100000000000000
          s4: 2063572509/50000000000000
          s5: 926501943/5000000000000
          s6: 37816405837/50000000000000
      s8: {split: s7, table: root-3-2}
      s9: {product: [s2, branch], onto: branch-power3-2}
      s10: {split: s9, table: branch-power3-2}
      s11: {product: [s8, s10], onto: root-2-2}
      s12: {product: [s2], onto: root-2-2}
      s13: {product: [branch], onto: root-2-2}
      s14: {product: [], onto: root-2-2}
      s15:
        mix:
          s11: 1
          s12: 69458704599/25000000000000
          s13: 45360786677/5000000000000
          s14: 2592044952973/100000000000000
      s16: {split: s15, table: root-2-2}
      s17: {product: [s16, s10], onto: root-1-2}
      s18: {product: [s2], onto: root-1-2}
      s19: {product: [branch], onto: root-1-2}
      s20: {product: [], onto: root-1-2}
      s21:
        mix:
          s17: 1
          s18: 1269573038191/20000000000000
          s19: 12954826920317/100000000000000
          s20: 21150737829089/100000000000000
      s22: {split: s21, table: root-1-2}
      s23: {product: [s22, s10], onto: root-2}
      s24: {product: [s2], onto: root-2}
      s25: {product: [branch], onto: root-2}
      s26: {product: [], onto: root-2}
      s27:
        mix:
          s23: 1
          s24: 3237357830983/12500000000000
          s25: 10570964346067/50000000000000
          s26: 172587172997/2000000000000
    deficit: 169/200
    bound: 71149/250000
    coarsen: edge-2
# Base points, one for each orbit, as likelihoods whose largest is 1. With a ratio, the row
# 'i: a b c' is (ratio^a, ratio^b, ratio^c), and '-' stands for 0.
skeletons:
  start:
    ratio: 1/3
    rows: 2
    data: |
      0: 0 -
      1: - 0
  root-3-1:
    ratio: 15/17
    rows: 1
    data: |
      0: 0 0
  branch-power2-1:
    ratio: 15/17
    rows: 1
    data: |
      0: 0 0
  branch-power3-1:
    ratio: 15/17
    rows: 1
    data: |
      0: 0 0
  root-2-1:
    ratio: 15/17
    rows: 1
    data: |
      0: 0 0
  root-1-1:
    ratio: 15/17
    rows: 1
    data: |
      0: 0 0
  root-1:
    ratio: 15/17
    rows: 3
    data: |
      0: 0 0
      1: 0 -
      2: - 0
  short-branch-power2-1:
    ratio: 15/17
    rows: 1
    data: |
      0: 0 0
  short-root-3-1:
    ratio: 15/17
    rows: 1
    data: |
      0: 0 0
  short-branch-power3-1:
    ratio: 15/17
    rows: 1
    data: |
      0: 0 0
  short-root-2-1:
    ratio: 15/17
    rows: 1
    data: |
      0: 0 0
  short-root-1-1:
    ratio: 15/17
    rows: 1
    data: |
      0: 0 0
  branch-1:
    ratio: 15/17
    rows: 2
    data: |
      0: 0 -
      1: - 0
  child-1:
    rows: 2
    data: |
      0: 1 0
      1: 0 1
  root-3-2:
    ratio: 15/17
    rows: 1
    data: |
      0: 0 0
  branch-power2-2:
    ratio: 15/17
    rows: 1
    data: |
      0: 0 0
  branch-power3-2:
    ratio: 15/17
    rows: 1
    data: |
      0: 0 0
  root-2-2:
    ratio: 15/17
    rows: 1
    data: |
      0: 0 0
  root-1-2:
    ratio: 15/17
    rows: 1
    data: |
      0: 0 0
  root-2:
    ratio: 15/17
    rows: 3
    data: |
      0: 0 0
      1: 0 -
      2: - 0
  short-branch-power2-2:
    ratio: 15/17
    rows: 1
    data: |
      0: 0 0
  short-root-3-2:
    ratio: 15/17
    rows: 1
    data: |
      0: 0 0
  short-branch-power3-2:
    ratio: 15/17
    rows: 1
    data: |
      0: 0 0
  short-root-2-2:
    ratio: 15/17
    rows: 1
    data: |
      0: 0 0
  short-root-1-2:
    ratio: 15/17
    rows: 1
    data: |
      0: 0 0
  branch-2:
    ratio: 15/17
    rows: 3
    data: |
      0: 0 0
      1: 0 -
      2: - 0
  child-2:
    rows: 3
    data: |
      0: 1 1
      1: 1 0
      2: 0 1
# The row 'i = w*j + ...' splits the image of point i: weight w / 2^bits goes to point j
# (j.g is its g-th image), and what is left goes to the corners.
tables:
  branch-power2-1:
    from: branch-power2-1
    to: short-branch-power2-1
    bits: 18
    rows: 1
    data: |
      0 = 262143*0
  root-3-1:
    from: root-3-1
    to: short-root-3-1
    bits: 18
    rows: 1
    data: |
      0 = 262143*0
  branch-power3-1:
    from: branch-power3-1
    to: short-branch-power3-1
    bits: 18
    rows: 1
    data: |
      0 = 262143*0
  root-2-1:
    from: root-2-1
    to: short-root-2-1
    bits: 18
    rows: 1
    data: |
      0 = 262143*0
  root-1-1:
    from: root-1-1
    to: short-root-1-1
    bits: 18
    rows: 1
    data: |
      0 = 262143*0
  factor1-link1-1:
    from: child-1
    to: branch-1
    bits: 18
    rows: 4
    data: |
      0,0 = 131071*0
      0,1 = 131071*1
      1,0 = 131071*1
      1,1 = 131071*0
  entry-1:
    from: start
    to: child-1
    bits: 18
    rows: 2
    data: |
      0 = 262143*0
      1 = 262143*1
  branch-power2-2:
    from: branch-power2-2
    to: short-branch-power2-2
    bits: 18
    rows: 1
    data: |
      0 = 262143*0
  root-3-2:
    from: root-3-2
    to: short-root-3-2
    bits: 18
    rows: 1
    data: |
      0 = 262143*0
  branch-power3-2:
    from: branch-power3-2
    to: short-branch-power3-2
    bits: 18
    rows: 1
    data: |
      0 = 262143*0
  root-2-2:
    from: root-2-2
    to: short-root-2-2
    bits: 18
    rows: 1
    data: |
      0 = 262143*0
  root-1-2:
    from: root-1-2
    to: short-root-1-2
    bits: 18
    rows: 1
    data: |
      0 = 262143*0
  factor1-link1-2:
    from: child-2
    to: branch-2
    bits: 18
    rows: 9
    data: |
      0,0 = 262143*0
      0,1 = 131071*0
      0,2 = 131071*0
      1,0 = 131071*0
      1,1 = 131071*1
      1,2 = 131071*2
      2,0 = 131071*0
      2,1 = 131071*2
      2,2 = 131071*1
  entry-2:
    from: root-1
    to: child-2
    bits: 18
    rows: 3
    data: |
      0 = 262143*0
      1 = 262143*1
      2 = 262143*2
  edge-2:
    from: root-2
    to: child-2
    bits: 18
    rows: 3
    data: |
      0 = 262143*0
      1 = 262143*1
      2 = 262143*2
...
