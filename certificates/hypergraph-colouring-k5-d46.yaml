format: 1
model:
  family: field
  levels:
    - degree: 46
      factors:
        - probability: 1
          children: 4
          potential:
            - [0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
            - [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0]
# given: {family: hypergraph-colouring, k: 5, degree: 46}
claim: non-reconstruction
method: survey
closing:
  rule: channel
  s^2: 17777777779/1000000000000
  basin: 29457/1250000
  epsilon: 9399/100000
  C: 124267127/125000000
symmetry: [[1, 0]]
# A level: 'edges' turns the root's survey into that of a branch, and the last step is the
# new root. 'deficit' holds at each level, and 'bound' is on chi-square at the last.
phases:
  - repeat: 1
    edges:
      - - {map: [[1, 0, 0, 0], [0, 1/2, 1/2, 0], [0, 0, 0, 1]], table: factor1-link1-1}
        - map: [[1, 0, 0, 0, 0, 0], [0, 1/6, 1/3, 1/3, 1/6, 0], [0, 0, 0, 0, 0, 1]]
          table: factor1-link2-1
        - map: [[0, 1/15, 2/5, 2/5, 1/15, 1/15], [1/15, 1/15, 2/5, 2/5, 1/15, 0]]
          table: factor1-link3-1
    steps:
      s1: {product: [branch, branch], onto: root-block1-1}
      s2: {split: s1, table: root-block1-1}
      s3: {product: [branch, branch], onto: branch-power2-1}
      s4: {split: s3, table: branch-power2-1}
      s5: {product: [s4, s4], onto: root-block1-1}
      s6: {split: s5, table: root-block1-1}
      s7: {product: [s6, s6], onto: s6-power2-1}
      s8: {split: s7, table: s6-power2-1}
      s9: {product: [s8, s6], onto: s6-power3-1}
      s10: {split: s9, table: s6-power3-1}
      s11: {product: [s10, s2], onto: root-block2-1}
      s12: {split: s11, table: root-block2-1}
      s13: {product: [s8, s8], onto: root-block2-1}
      s14: {split: s13, table: root-block2-1}
      s15: {product: [s14, s12], onto: root-1-1}
      s16: {split: s15, table: root-1-1}
      s17: {product: [s16, s14], onto: root-1}
    deficit: 24/25
    bound: 958741/1000000
    coarsen: entry-1
  - repeat: 1
    edges:
      - - {map: [[1, 0, 0, 0], [0, 1/2, 1/2, 0], [0, 0, 0, 1]], table: factor1-link1-2}
        - map: [[1, 0, 0, 0, 0, 0], [0, 1/6, 1/3, 1/3, 1/6, 0], [0, 0, 0, 0, 0, 1]]
          table: factor1-link2-2
        - map: [[0, 1/15, 2/5, 2/5, 1/15, 1/15], [1/15, 1/15, 2/5, 2/5, 1/15, 0]]
          table: factor1-link3-2
    steps:
      s1: {product: [branch, branch], onto: root-block1-2}
      s2: {split: s1, table: root-block1-2}
      s3: {product: [branch, branch], onto: branch-power2-2}
      s4: {split: s3, table: branch-power2-2}
      s5: {product: [s4, s4], onto: root-block1-2}
      s6: {split: s5, table: root-block1-2}
      s7: {product: [s6, s6], onto: s6-power2-2}
      s8: {split: s7, table: s6-power2-2}
      s9: {product: [s8, s6], onto: s6-power3-2}
      s10: {split: s9, table: s6-power3-2}
      s11: {product: [s10, s2], onto: root-block2-2}
      s12: {split: s11, table: root-block2-2}
      s13: {product: [s8, s8], onto: root-block2-2}
      s14: {split: s13, table: root-block2-2}
      s15: {product: [s14, s12], onto: root-1-2}
      s16: {split: s15, table: root-1-2}
      s17: {product: [s16, s14], onto: root-2}
    deficit: 473/500
    bound: 947811/1000000
    coarsen: entry-2
  - repeat: 2
    edges:
      - - {map: [[1, 0, 0, 0], [0, 1/2, 1/2, 0], [0, 0, 0, 1]], table: factor1-link1-2}
        - map: [[1, 0, 0, 0, 0, 0], [0, 1/6, 1/3, 1/3, 1/6, 0], [0, 0, 0, 0, 0, 1]]
          table: factor1-link2-2
        - map: [[0, 1/15, 2/5, 2/5, 1/15, 1/15], [1/15, 1/15, 2/5, 2/5, 1/15, 0]]
          table: factor1-link3-2
    steps:
      s1: {product: [branch, branch], onto: root-block1-2}
      s2: {split: s1, table: root-block1-2}
      s3: {product: [branch, branch], onto: branch-power2-2}
      s4: {split: s3, table: branch-power2-2}
      s5: {product: [s4, s4], onto: root-block1-2}
      s6: {split: s5, table: root-block1-2}
      s7: {product: [s6, s6], onto: s6-power2-2}
      s8: {split: s7, table: s6-power2-2}
      s9: {product: [s8, s6], onto: s6-power3-2}
      s10: {split: s9, table: s6-power3-2}
      s11: {product: [s10, s2], onto: root-block2-2}
      s12: {split: s11, table: root-block2-2}
      s13: {product: [s8, s8], onto: root-block2-2}
      s14: {split: s13, table: root-block2-2}
      s15: {product: [s14, s12], onto: root-1-2}
      s16: {split: s15, table: root-1-2}
      s17: {product: [s16, s14], onto: root-2}
    deficit: 189/200
    bound: 946531/1000000
    coarsen: edge-2
  - repeat: 1
    edges:
      - - {map: [[1, 0, 0, 0], [0, 1/2, 1/2, 0], [0, 0, 0, 1]], table: factor1-link1-3}
        - map: [[1, 0, 0, 0, 0, 0], [0, 1/6, 1/3, 1/3, 1/6, 0], [0, 0, 0, 0, 0, 1]]
          table: factor1-link2-3
        - map: [[0, 1/15, 2/5, 2/5, 1/15, 1/15], [1/15, 1/15, 2/5, 2/5, 1/15, 0]]
          table: factor1-link3-3
    steps:
      s1: {product: [branch, branch], onto: root-block1-3}
      s2: {split: s1, table: root-block1-3}
      s3: {product: [branch, branch], onto: branch-power2-3}
      s4: {split: s3, table: branch-power2-3}
      s5: {product: [s4, s4], onto: root-block1-3}
      s6: {split: s5, table: root-block1-3}
      s7: {product: [s6, s6], onto: s6-power2-3}
      s8: {split: s7, table: s6-power2-3}
      s9: {product: [s8, s6], onto: s6-power3-3}
      s10: {split: s9, table: s6-power3-3}
      s11: {product: [s10, s2], onto: root-block2-3}
      s12: {split: s11, table: root-block2-3}
      s13: {product: [s8, s8], onto: root-block2-3}
      s14: {split: s13, table: root-block2-3}
      s15: {product: [s14, s12], onto: root-1-3}
      s16: {split: s15, table: root-1-3}
      s17: {product: [s16, s14], onto: root-3}
    deficit: 231/250
    bound: 468143/500000
    coarsen: entry-3
  - repeat: 5
    edges:
      - - {map: [[1, 0, 0, 0], [0, 1/2, 1/2, 0], [0, 0, 0, 1]], table: factor1-link1-3}
        - map: [[1, 0, 0, 0, 0, 0], [0, 1/6, 1/3, 1/3, 1/6, 0], [0, 0, 0, 0, 0, 1]]
          table: factor1-link2-3
        - map: [[0, 1/15, 2/5, 2/5, 1/15, 1/15], [1/15, 1/15, 2/5, 2/5, 1/15, 0]]
          table: factor1-link3-3
    steps:
      s1: {product: [branch, branch], onto: root-block1-3}
      s2: {split: s1, table: root-block1-3}
      s3: {product: [branch, branch], onto: branch-power2-3}
      s4: {split: s3, table: branch-power2-3}
      s5: {product: [s4, s4], onto: root-block1-3}
      s6: {split: s5, table: root-block1-3}
      s7: {product: [s6, s6], onto: s6-power2-3}
      s8: {split: s7, table: s6-power2-3}
      s9: {product: [s8, s6], onto: s6-power3-3}
      s10: {split: s9, table: s6-power3-3}
      s11: {product: [s10, s2], onto: root-block2-3}
      s12: {split: s11, table: root-block2-3}
      s13: {product: [s8, s8], onto: root-block2-3}
      s14: {split: s13, table: root-block2-3}
      s15: {product: [s14, s12], onto: root-1-3}
      s16: {split: s15, table: root-1-3}
      s17: {product: [s16, s14], onto: root-3}
    deficit: 459/500
    bound: 185843/200000
    coarsen: edge-3
  - repeat: 1
    edges:
      - - {map: [[1, 0, 0, 0], [0, 1/2, 1/2, 0], [0, 0, 0, 1]], table: factor1-link1-4}
        - map: [[1, 0, 0, 0, 0, 0], [0, 1/6, 1/3, 1/3, 1/6, 0], [0, 0, 0, 0, 0, 1]]
          table: factor1-link2-4
        - map: [[0, 1/15, 2/5, 2/5, 1/15, 1/15], [1/15, 1/15, 2/5, 2/5, 1/15, 0]]
          table: factor1-link3-4
    steps:
      s1: {product: [branch, branch], onto: root-block1-4}
      s2: {split: s1, table: root-block1-4}
      s3: {product: [branch, branch], onto: branch-power2-4}
      s4: {split: s3, table: branch-power2-4}
      s5: {product: [s4, s4], onto: root-block1-4}
      s6: {split: s5, table: root-block1-4}
      s7: {product: [s6, s6], onto: s6-power2-4}
      s8: {split: s7, table: s6-power2-4}
      s9: {product: [s8, s6], onto: s6-power3-4}
      s10: {split: s9, table: s6-power3-4}
      s11: {product: [s10, s2], onto: root-block2-4}
      s12: {split: s11, table: root-block2-4}
      s13: {product: [s8, s8], onto: root-block2-4}
      s14: {split: s13, table: root-block2-4}
      s15: {product: [s14, s12], onto: root-1-4}
      s16: {split: s15, table: root-1-4}
      s17: {product: [s16, s14], onto: root-4}
    deficit: 111/125
    bound: 923929/1000000
    coarsen: entry-4
  - repeat: 13
    edges:
      - - {map: [[1, 0, 0, 0], [0, 1/2, 1/2, 0], [0, 0, 0, 1]], table: factor1-link1-4}
        - map: [[1, 0, 0, 0, 0, 0], [0, 1/6, 1/3, 1/3, 1/6, 0], [0, 0, 0, 0, 0, 1]]
          table: factor1-link2-4
        - map: [[0, 1/15, 2/5, 2/5, 1/15, 1/15], [1/15, 1/15, 2/5, 2/5, 1/15, 0]]
          table: factor1-link3-4
    steps:
      s1: {product: [branch, branch], onto: root-block1-4}
      s2: {split: s1, table: root-block1-4}
      s3: {product: [branch, branch], onto: branch-power2-4}
      s4: {split: s3, table: branch-power2-4}
      s5: {product: [s4, s4], onto: root-block1-4}
      s6: {split: s5, table: root-block1-4}
      s7: {product: [s6, s6], onto: s6-power2-4}
      s8: {split: s7, table: s6-power2-4}
      s9: {product: [s8, s6], onto: s6-power3-4}
      s10: {split: s9, table: s6-power3-4}
      s11: {product: [s10, s2], onto: root-block2-4}
      s12: {split: s11, table: root-block2-4}
      s13: {product: [s8, s8], onto: root-block2-4}
      s14: {split: s13, table: root-block2-4}
      s15: {product: [s14, s12], onto: root-1-4}
      s16: {split: s15, table: root-1-4}
      s17: {product: [s16, s14], onto: root-4}
    deficit: 217/250
    bound: 907761/1000000
    coarsen: edge-4
  - repeat: 1
    edges:
      - - {map: [[1, 0, 0, 0], [0, 1/2, 1/2, 0], [0, 0, 0, 1]], table: factor1-link1-5}
        - map: [[1, 0, 0, 0, 0, 0], [0, 1/6, 1/3, 1/3, 1/6, 0], [0, 0, 0, 0, 0, 1]]
          table: factor1-link2-5
        - map: [[0, 1/15, 2/5, 2/5, 1/15, 1/15], [1/15, 1/15, 2/5, 2/5, 1/15, 0]]
          table: factor1-link3-5
    steps:
      s1: {product: [branch, branch], onto: root-block1-5}
      s2: {split: s1, table: root-block1-5}
      s3: {product: [branch, branch], onto: branch-power2-5}
      s4: {split: s3, table: branch-power2-5}
      s5: {product: [s4, s4], onto: root-block1-5}
      s6: {split: s5, table: root-block1-5}
      s7: {product: [s6, s6], onto: s6-power2-5}
      s8: {split: s7, table: s6-power2-5}
      s9: {product: [s8, s6], onto: s6-power3-5}
      s10: {split: s9, table: s6-power3-5}
      s11: {product: [s10, s2], onto: root-block2-5}
      s12: {split: s11, table: root-block2-5}
      s13: {product: [s8, s8], onto: root-block2-5}
      s14: {split: s13, table: root-block2-5}
      s15: {product: [s14, s12], onto: root-1-5}
      s16: {split: s15, table: root-1-5}
      s17: {product: [s16, s14], onto: root-5}
    deficit: 31/40
    bound: 181059/200000
    coarsen: entry-5
  - repeat: 90
    edges:
      - - {map: [[1, 0, 0, 0], [0, 1/2, 1/2, 0], [0, 0, 0, 1]], table: factor1-link1-5}
        - map: [[1, 0, 0, 0, 0, 0], [0, 1/6, 1/3, 1/3, 1/6, 0], [0, 0, 0, 0, 0, 1]]
          table: factor1-link2-5
        - map: [[0, 1/15, 2/5, 2/5, 1/15, 1/15], [1/15, 1/15, 2/5, 2/5, 1/15, 0]]
          table: factor1-link3-5
    steps:
      s1: {product: [branch, branch], onto: root-block1-5}
      s2: {split: s1, table: root-block1-5}
      s3: {product: [branch, branch], onto: branch-power2-5}
      s4: {split: s3, table: branch-power2-5}
      s5: {product: [s4, s4], onto: root-block1-5}
      s6: {split: s5, table: root-block1-5}
      s7: {product: [s6, s6], onto: s6-power2-5}
      s8: {split: s7, table: s6-power2-5}
      s9: {product: [s8, s6], onto: s6-power3-5}
      s10: {split: s9, table: s6-power3-5}
      s11: {product: [s10, s2], onto: root-block2-5}
      s12: {split: s11, table: root-block2-5}
      s13: {product: [s8, s8], onto: root-block2-5}
      s14: {split: s13, table: root-block2-5}
      s15: {product: [s14, s12], onto: root-1-5}
      s16: {split: s15, table: root-1-5}
      s17: {product: [s16, s14], onto: root-5}
    deficit: 187/250
    bound: 26429/40000
    coarsen: edge-5
  - repeat: 1
    edges:
      - - {map: [[1, 0, 0, 0], [0, 1/2, 1/2, 0], [0, 0, 0, 1]], table: factor1-link1-6}
        - map: [[1, 0, 0, 0, 0, 0], [0, 1/6, 1/3, 1/3, 1/6, 0], [0, 0, 0, 0, 0, 1]]
          table: factor1-link2-6
        - map: [[0, 1/15, 2/5, 2/5, 1/15, 1/15], [1/15, 1/15, 2/5, 2/5, 1/15, 0]]
          table: factor1-link3-6
    steps:
      s1: {product: [branch, branch], onto: root-block1-6}
      s2: {split: s1, table: root-block1-6}
      s3: {product: [branch, branch], onto: branch-power2-6}
      s4: {split: s3, table: branch-power2-6}
      s5: {product: [s4, s4], onto: root-block1-6}
      s6: {split: s5, table: root-block1-6}
      s7: {product: [s6, s6], onto: s6-power2-6}
      s8: {split: s7, table: s6-power2-6}
      s9: {product: [s8, s6], onto: s6-power3-6}
      s10: {split: s9, table: s6-power3-6}
      s11: {product: [s10, s2], onto: root-block2-6}
      s12: {split: s11, table: root-block2-6}
      s13: {product: [s8, s8], onto: root-block2-6}
      s14: {split: s13, table: root-block2-6}
      s15: {product: [s14, s12], onto: root-1-6}
      s16: {split: s15, table: root-1-6}
      s17: {product: [s16, s14], onto: root-6}
    deficit: 909/10000
    bound: 625863/1000000
    coarsen: entry-6
  - repeat: 18
    edges:
      - - {map: [[1, 0, 0, 0], [0, 1/2, 1/2, 0], [0, 0, 0, 1]], table: factor1-link1-6}
        - map: [[1, 0, 0, 0, 0, 0], [0, 1/6, 1/3, 1/3, 1/6, 0], [0, 0, 0, 0, 0, 1]]
          table: factor1-link2-6
        - map: [[0, 1/15, 2/5, 2/5, 1/15, 1/15], [1/15, 1/15, 2/5, 2/5, 1/15, 0]]
          table: factor1-link3-6
    steps:
      s1: {product: [branch, branch], onto: root-block1-6}
      s2: {split: s1, table: root-block1-6}
      s3: {product: [branch, branch], onto: branch-power2-6}
      s4: {split: s3, table: branch-power2-6}
      s5: {product: [s4, s4], onto: root-block1-6}
      s6: {split: s5, table: root-block1-6}
      s7: {product: [s6, s6], onto: s6-power2-6}
      s8: {split: s7, table: s6-power2-6}
      s9: {product: [s8, s6], onto: s6-power3-6}
      s10: {split: s9, table: s6-power3-6}
      s11: {product: [s10, s2], onto: root-block2-6}
      s12: {split: s11, table: root-block2-6}
      s13: {product: [s8, s8], onto: root-block2-6}
      s14: {split: s13, table: root-block2-6}
      s15: {product: [s14, s12], onto: root-1-6}
      s16: {split: s15, table: root-1-6}
      s17: {product: [s16, s14], onto: root-6}
    deficit: 7/125
    bound: 488053/5000000
    coarsen: edge-6
  - repeat: 1
    edges:
      - - {map: [[1, 0, 0, 0], [0, 1/2, 1/2, 0], [0, 0, 0, 1]], table: factor1-link1-7}
        - map: [[1, 0, 0, 0, 0, 0], [0, 1/6, 1/3, 1/3, 1/6, 0], [0, 0, 0, 0, 0, 1]]
          table: factor1-link2-7
        - map: [[0, 1/15, 2/5, 2/5, 1/15, 1/15], [1/15, 1/15, 2/5, 2/5, 1/15, 0]]
          table: factor1-link3-7
    steps:
      s1: {product: [branch, branch], onto: root-block1-7}
      s2: {split: s1, table: root-block1-7}
      s3: {product: [branch, branch], onto: branch-power2-7}
      s4: {split: s3, table: branch-power2-7}
      s5: {product: [s4, s4], onto: root-block1-7}
      s6: {split: s5, table: root-block1-7}
      s7: {product: [s6, s6], onto: s6-power2-7}
      s8: {split: s7, table: s6-power2-7}
      s9: {product: [s8, s6], onto: s6-power3-7}
      s10: {split: s9, table: s6-power3-7}
      s11: {product: [s10, s2], onto: root-block2-7}
      s12: {split: s11, table: root-block2-7}
      s13: {product: [s8, s8], onto: root-block2-7}
      s14: {split: s13, table: root-block2-7}
      s15: {product: [s14, s12], onto: root-1-7}
      s16: {split: s15, table: root-1-7}
      s17: {product: [s16, s14], onto: root-7}
    deficit: 469/500000
    bound: 50043/625000
    coarsen: entry-7
  - repeat: 9
    edges:
      - - {map: [[1, 0, 0, 0], [0, 1/2, 1/2, 0], [0, 0, 0, 1]], table: factor1-link1-7}
        - map: [[1, 0, 0, 0, 0, 0], [0, 1/6, 1/3, 1/3, 1/6, 0], [0, 0, 0, 0, 0, 1]]
          table: factor1-link2-7
        - map: [[0, 1/15, 2/5, 2/5, 1/15, 1/15], [1/15, 1/15, 2/5, 2/5, 1/15, 0]]
          table: factor1-link3-7
    steps:
      s1: {product: [branch, branch], onto: root-block1-7}
      s2: {split: s1, table: root-block1-7}
      s3: {product: [branch, branch], onto: branch-power2-7}
      s4: {split: s3, table: branch-power2-7}
      s5: {product: [s4, s4], onto: root-block1-7}
      s6: {split: s5, table: root-block1-7}
      s7: {product: [s6, s6], onto: s6-power2-7}
      s8: {split: s7, table: s6-power2-7}
      s9: {product: [s8, s6], onto: s6-power3-7}
      s10: {split: s9, table: s6-power3-7}
      s11: {product: [s10, s2], onto: root-block2-7}
      s12: {split: s11, table: root-block2-7}
      s13: {product: [s8, s8], onto: root-block2-7}
      s14: {split: s13, table: root-block2-7}
      s15: {product: [s14, s12], onto: root-1-7}
      s16: {split: s15, table: root-1-7}
      s17: {product: [s16, s14], onto: root-7}
    deficit: 9/15625
    bound: 29457/1250000
    coarsen: edge-7
# Base points, one for each orbit, as likelihoods whose largest is 1. With a ratio, the row
# 'i: a b c' is (ratio^a, ratio^b, ratio^c), and '-' stands for 0.
skeletons:
  start:
    ratio: 1/3
    rows: 1
    data: |
      0: 0 -
  root-block1-1:
    ratio: 15/17
    rows: 1
    data: |
      0: 0 0
  branch-power2-1:
    ratio: 15/17
    rows: 1
    data: |
      0: 0 0
  root-block2-1:
    ratio: 7/9
    rows: 1
    data: |
      0: 0 0
  s6-power3-1:
    ratio: 7/9
    rows: 1
    data: |
      0: 0 0
  s6-power2-1:
    ratio: 7/9
    rows: 1
    data: |
      0: 0 0
  root-1-1:
    ratio: 3/5
    rows: 1
    data: |
      0: 0 0
  root-1:
    ratio: 3/5
    rows: 2
    data: |
      0: 0 0
      1: 0 -
  short-root-block1-1:
    ratio: 7/9
    rows: 1
    data: |
      0: 0 0
  short-branch-power2-1:
    ratio: 15/17
    rows: 1
    data: |
      0: 0 0
  short-s6-power2-1:
    ratio: 7/9
    rows: 1
    data: |
      0: 0 0
  short-s6-power3-1:
    ratio: 7/9
    rows: 1
    data: |
      0: 0 0
  short-root-block2-1:
    ratio: 3/5
    rows: 1
    data: |
      0: 0 0
  short-root-1-1:
    ratio: 3/5
    rows: 1
    data: |
      0: 0 0
  branch-1:
    ratio: 15/17
    rows: 2
    data: |
      0: 0 0
      1: 0 -
  child-1:
    rows: 1
    data: |
      0: 1 0
  factor1-link1-1:
    symmetry: [[2, 1, 0]]
    rows: 2
    data: |
      0: 0 0 1
      1: 0 1 0
  factor1-link2-1:
    symmetry: [[2, 1, 0]]
    rows: 2
    data: |
      0: 0 0 1
      1: 0 1 0
  root-block1-2:
    ratio: 15/17
    rows: 10
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 8
      8: 0 10
      9: 0 12
  branch-power2-2:
    ratio: 15/17
    rows: 8
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 6
      6: 0 8
      7: 0 10
  root-block2-2:
    ratio: 7/9
    rows: 6
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 6
  s6-power3-2:
    ratio: 7/9
    rows: 5
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
  s6-power2-2:
    ratio: 7/9
    rows: 6
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 6
  root-1-2:
    ratio: 3/5
    rows: 4
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
  root-2:
    ratio: 3/5
    rows: 4
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 -
  short-root-block1-2:
    ratio: 7/9
    rows: 5
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 4
      4: 0 -
  short-branch-power2-2:
    ratio: 15/17
    rows: 7
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 6
      6: 0 -
  short-s6-power2-2:
    ratio: 7/9
    rows: 5
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 4
      4: 0 -
  short-s6-power3-2:
    ratio: 7/9
    rows: 4
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 4
  short-root-block2-2:
    ratio: 3/5
    rows: 4
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 -
  short-root-1-2:
    ratio: 3/5
    rows: 3
    data: |
      0: 0 0
      1: 0 1
      2: 0 -
  branch-2:
    ratio: 15/17
    rows: 7
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 6
      6: 0 -
  child-2:
    rows: 2
    data: |
      0: 1 1
      1: 1 0
  factor1-link1-2:
    symmetry: [[2, 1, 0]]
    rows: 4
    data: |
      0: 0 1/2 1
      1: 0 0 1
      2: 0 1 0
      3: 1 1 1
  factor1-link2-2:
    symmetry: [[2, 1, 0]]
    rows: 5
    data: |
      0: 0 1/2 1
      1: 0 0 1
      2: 0 1 0
      3: 0 1/4 1
      4: 1 1 1
  root-block1-3:
    ratio: 31/33
    rows: 36
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 32
      32: 0 34
      33: 0 36
      34: 0 38
      35: 0 40
  branch-power2-3:
    ratio: 31/33
    rows: 35
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 32
      32: 0 34
      33: 0 36
      34: 0 38
  root-block2-3:
    ratio: 15/17
    rows: 22
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 22
  s6-power3-3:
    ratio: 15/17
    rows: 19
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 19
  s6-power2-3:
    ratio: 15/17
    rows: 21
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
  root-1-3:
    ratio: 7/9
    rows: 12
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 12
  root-3:
    ratio: 7/9
    rows: 12
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 11
      11: 0 -
  short-root-block1-3:
    ratio: 15/17
    rows: 13
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 10
      10: 0 12
      11: 0 14
      12: 0 -
  short-branch-power2-3:
    ratio: 31/33
    rows: 16
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 10
      10: 0 12
      11: 0 14
      12: 0 16
      13: 0 20
      14: 0 24
      15: 0 -
  short-s6-power2-3:
    ratio: 15/17
    rows: 11
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 7
      7: 0 9
      8: 0 11
      9: 0 15
      10: 0 -
  short-s6-power3-3:
    ratio: 15/17
    rows: 8
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 5
      5: 0 7
      6: 0 11
      7: 0 19
  short-root-block2-3:
    ratio: 7/9
    rows: 8
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 6
      6: 0 8
      7: 0 12
  short-root-1-3:
    ratio: 7/9
    rows: 7
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 5
      5: 0 7
      6: 0 -
  branch-3:
    ratio: 31/33
    rows: 18
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 12
      12: 0 14
      13: 0 16
      14: 0 18
      15: 0 20
      16: 0 24
      17: 0 -
  child-3:
    rows: 3
    data: |
      0: 1 1
      1: 1 1/2
      2: 1 0
  factor1-link1-3:
    symmetry: [[2, 1, 0]]
    rows: 6
    data: |
      0: 0 1 1
      1: 0 1/2 1
      2: 0 0 1
      3: 0 1 0
      4: 0 1/4 1
      5: 1 1 1
  factor1-link2-3:
    symmetry: [[2, 1, 0]]
    rows: 8
    data: |
      0: 0 1/16 1
      1: 1 1/8 0
      2: 0 1 1
      3: 0 1/2 1
      4: 0 0 1
      5: 0 1 0
      6: 0 1/4 1
      7: 1 1 1
  root-block1-4:
    ratio: 63/65
    rows: 157
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 34
      35: 0 35
      36: 0 36
      37: 0 37
      38: 0 38
      39: 0 39
      40: 0 40
      41: 0 41
      42: 0 42
      43: 0 43
      44: 0 44
      45: 0 45
      46: 0 46
      47: 0 47
      48: 0 48
      49: 0 49
      50: 0 50
      51: 0 51
      52: 0 52
      53: 0 53
      54: 0 54
      55: 0 55
      56: 0 56
      57: 0 57
      58: 0 58
      59: 0 59
      60: 0 60
      61: 0 61
      62: 0 62
      63: 0 63
      64: 0 64
      65: 0 65
      66: 0 66
      67: 0 67
      68: 0 68
      69: 0 69
      70: 0 70
      71: 0 71
      72: 0 72
      73: 0 73
      74: 0 74
      75: 0 75
      76: 0 76
      77: 0 77
      78: 0 78
      79: 0 79
      80: 0 80
      81: 0 81
      82: 0 82
      83: 0 83
      84: 0 84
      85: 0 85
      86: 0 86
      87: 0 87
      88: 0 88
      89: 0 89
      90: 0 90
      91: 0 91
      92: 0 92
      93: 0 93
      94: 0 94
      95: 0 95
      96: 0 96
      97: 0 97
      98: 0 98
      99: 0 99
      100: 0 100
      101: 0 101
      102: 0 102
      103: 0 103
      104: 0 104
      105: 0 105
      106: 0 106
      107: 0 107
      108: 0 108
      109: 0 109
      110: 0 110
      111: 0 111
      112: 0 112
      113: 0 113
      114: 0 114
      115: 0 115
      116: 0 116
      117: 0 117
      118: 0 118
      119: 0 119
      120: 0 120
      121: 0 121
      122: 0 122
      123: 0 123
      124: 0 124
      125: 0 125
      126: 0 126
      127: 0 127
      128: 0 128
      129: 0 129
      130: 0 130
      131: 0 131
      132: 0 132
      133: 0 133
      134: 0 134
      135: 0 135
      136: 0 136
      137: 0 137
      138: 0 138
      139: 0 140
      140: 0 142
      141: 0 143
      142: 0 144
      143: 0 146
      144: 0 148
      145: 0 150
      146: 0 151
      147: 0 152
      148: 0 154
      149: 0 156
      150: 0 158
      151: 0 162
      152: 0 164
      153: 0 166
      154: 0 170
      155: 0 174
      156: 0 178
  branch-power2-4:
    ratio: 63/65
    rows: 146
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 34
      35: 0 35
      36: 0 36
      37: 0 37
      38: 0 38
      39: 0 39
      40: 0 40
      41: 0 41
      42: 0 42
      43: 0 43
      44: 0 44
      45: 0 45
      46: 0 46
      47: 0 47
      48: 0 48
      49: 0 49
      50: 0 50
      51: 0 51
      52: 0 52
      53: 0 53
      54: 0 54
      55: 0 55
      56: 0 56
      57: 0 57
      58: 0 58
      59: 0 59
      60: 0 60
      61: 0 61
      62: 0 62
      63: 0 63
      64: 0 64
      65: 0 65
      66: 0 66
      67: 0 67
      68: 0 68
      69: 0 69
      70: 0 70
      71: 0 71
      72: 0 72
      73: 0 73
      74: 0 74
      75: 0 75
      76: 0 76
      77: 0 77
      78: 0 78
      79: 0 79
      80: 0 80
      81: 0 81
      82: 0 82
      83: 0 83
      84: 0 84
      85: 0 85
      86: 0 86
      87: 0 87
      88: 0 88
      89: 0 89
      90: 0 90
      91: 0 91
      92: 0 92
      93: 0 93
      94: 0 94
      95: 0 95
      96: 0 96
      97: 0 97
      98: 0 98
      99: 0 99
      100: 0 100
      101: 0 101
      102: 0 102
      103: 0 103
      104: 0 104
      105: 0 105
      106: 0 106
      107: 0 107
      108: 0 108
      109: 0 109
      110: 0 110
      111: 0 111
      112: 0 112
      113: 0 113
      114: 0 114
      115: 0 115
      116: 0 116
      117: 0 117
      118: 0 118
      119: 0 119
      120: 0 120
      121: 0 121
      122: 0 122
      123: 0 123
      124: 0 124
      125: 0 125
      126: 0 126
      127: 0 127
      128: 0 128
      129: 0 129
      130: 0 130
      131: 0 131
      132: 0 132
      133: 0 134
      134: 0 135
      135: 0 136
      136: 0 137
      137: 0 138
      138: 0 140
      139: 0 142
      140: 0 143
      141: 0 146
      142: 0 148
      143: 0 150
      144: 0 158
      145: 0 164
  root-block2-4:
    ratio: 31/33
    rows: 89
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 34
      35: 0 35
      36: 0 36
      37: 0 37
      38: 0 38
      39: 0 39
      40: 0 40
      41: 0 41
      42: 0 42
      43: 0 43
      44: 0 44
      45: 0 45
      46: 0 46
      47: 0 47
      48: 0 48
      49: 0 49
      50: 0 50
      51: 0 51
      52: 0 52
      53: 0 53
      54: 0 54
      55: 0 55
      56: 0 56
      57: 0 57
      58: 0 58
      59: 0 59
      60: 0 60
      61: 0 61
      62: 0 62
      63: 0 63
      64: 0 64
      65: 0 65
      66: 0 66
      67: 0 67
      68: 0 68
      69: 0 69
      70: 0 70
      71: 0 71
      72: 0 72
      73: 0 73
      74: 0 74
      75: 0 75
      76: 0 76
      77: 0 77
      78: 0 78
      79: 0 79
      80: 0 80
      81: 0 81
      82: 0 82
      83: 0 84
      84: 0 86
      85: 0 88
      86: 0 90
      87: 0 92
      88: 0 96
  s6-power3-4:
    ratio: 31/33
    rows: 79
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 34
      35: 0 35
      36: 0 36
      37: 0 37
      38: 0 38
      39: 0 39
      40: 0 40
      41: 0 41
      42: 0 42
      43: 0 43
      44: 0 44
      45: 0 45
      46: 0 46
      47: 0 47
      48: 0 48
      49: 0 49
      50: 0 50
      51: 0 51
      52: 0 52
      53: 0 53
      54: 0 54
      55: 0 55
      56: 0 56
      57: 0 57
      58: 0 58
      59: 0 59
      60: 0 60
      61: 0 61
      62: 0 62
      63: 0 63
      64: 0 64
      65: 0 65
      66: 0 66
      67: 0 67
      68: 0 68
      69: 0 69
      70: 0 70
      71: 0 71
      72: 0 72
      73: 0 73
      74: 0 74
      75: 0 75
      76: 0 77
      77: 0 79
      78: 0 81
  s6-power2-4:
    ratio: 31/33
    rows: 85
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 34
      35: 0 35
      36: 0 36
      37: 0 37
      38: 0 38
      39: 0 39
      40: 0 40
      41: 0 41
      42: 0 42
      43: 0 43
      44: 0 44
      45: 0 45
      46: 0 46
      47: 0 47
      48: 0 48
      49: 0 49
      50: 0 50
      51: 0 51
      52: 0 52
      53: 0 53
      54: 0 54
      55: 0 55
      56: 0 56
      57: 0 57
      58: 0 58
      59: 0 59
      60: 0 60
      61: 0 61
      62: 0 62
      63: 0 63
      64: 0 64
      65: 0 65
      66: 0 66
      67: 0 67
      68: 0 68
      69: 0 69
      70: 0 70
      71: 0 71
      72: 0 72
      73: 0 73
      74: 0 74
      75: 0 75
      76: 0 76
      77: 0 77
      78: 0 78
      79: 0 79
      80: 0 80
      81: 0 82
      82: 0 84
      83: 0 86
      84: 0 88
  root-1-4:
    ratio: 15/17
    rows: 46
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 34
      35: 0 35
      36: 0 36
      37: 0 37
      38: 0 38
      39: 0 39
      40: 0 40
      41: 0 41
      42: 0 42
      43: 0 43
      44: 0 44
      45: 0 46
  root-4:
    ratio: 15/17
    rows: 47
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 34
      35: 0 35
      36: 0 36
      37: 0 37
      38: 0 38
      39: 0 39
      40: 0 40
      41: 0 41
      42: 0 42
      43: 0 43
      44: 0 45
      45: 0 47
      46: 0 -
  short-root-block1-4:
    ratio: 31/33
    rows: 46
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 29
      29: 0 31
      30: 0 33
      31: 0 35
      32: 0 37
      33: 0 39
      34: 0 41
      35: 0 43
      36: 0 45
      37: 0 47
      38: 0 49
      39: 0 51
      40: 0 53
      41: 0 55
      42: 0 59
      43: 0 63
      44: 0 67
      45: 0 -
  short-branch-power2-4:
    ratio: 63/65
    rows: 55
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 29
      29: 0 31
      30: 0 33
      31: 0 35
      32: 0 37
      33: 0 39
      34: 0 41
      35: 0 43
      36: 0 45
      37: 0 47
      38: 0 49
      39: 0 51
      40: 0 53
      41: 0 55
      42: 0 59
      43: 0 63
      44: 0 67
      45: 0 71
      46: 0 75
      47: 0 79
      48: 0 83
      49: 0 91
      50: 0 99
      51: 0 107
      52: 0 115
      53: 0 131
      54: 0 -
  short-s6-power2-4:
    ratio: 31/33
    rows: 41
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 24
      24: 0 26
      25: 0 28
      26: 0 30
      27: 0 32
      28: 0 34
      29: 0 36
      30: 0 38
      31: 0 40
      32: 0 42
      33: 0 44
      34: 0 48
      35: 0 52
      36: 0 56
      37: 0 60
      38: 0 64
      39: 0 68
      40: 0 -
  short-s6-power3-4:
    ratio: 31/33
    rows: 31
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 17
      17: 0 19
      18: 0 21
      19: 0 23
      20: 0 25
      21: 0 27
      22: 0 29
      23: 0 31
      24: 0 35
      25: 0 39
      26: 0 43
      27: 0 47
      28: 0 55
      29: 0 63
      30: 0 -
  short-root-block2-4:
    ratio: 15/17
    rows: 27
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 17
      17: 0 19
      18: 0 21
      19: 0 23
      20: 0 25
      21: 0 27
      22: 0 29
      23: 0 31
      24: 0 35
      25: 0 39
      26: 0 -
  short-root-1-4:
    ratio: 15/17
    rows: 21
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 12
      12: 0 14
      13: 0 16
      14: 0 18
      15: 0 20
      16: 0 24
      17: 0 28
      18: 0 32
      19: 0 40
      20: 0 -
  branch-4:
    ratio: 63/65
    rows: 55
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 29
      29: 0 31
      30: 0 33
      31: 0 35
      32: 0 37
      33: 0 39
      34: 0 41
      35: 0 43
      36: 0 45
      37: 0 47
      38: 0 49
      39: 0 51
      40: 0 53
      41: 0 55
      42: 0 59
      43: 0 63
      44: 0 67
      45: 0 71
      46: 0 75
      47: 0 79
      48: 0 83
      49: 0 91
      50: 0 99
      51: 0 107
      52: 0 115
      53: 0 131
      54: 0 -
  child-4:
    rows: 7
    data: |
      0: 1 1/8
      1: 1 1/16
      2: 1 1/32
      3: 1 1
      4: 1 1/2
      5: 1 0
      6: 1/4 1
  factor1-link1-4:
    symmetry: [[2, 1, 0]]
    rows: 10
    data: |
      0: 0 1/16 1
      1: 1 1/8 0
      2: 0 1/32 1
      3: 0 1/64 1
      4: 0 1 1
      5: 0 1/2 1
      6: 0 0 1
      7: 0 1 0
      8: 0 1/4 1
      9: 1 1 1
  factor1-link2-4:
    symmetry: [[2, 1, 0]]
    rows: 16
    data: |
      0: 0 1/16 1
      1: 1 1/256 0
      2: 1 1/8 0
      3: 0 3/64 1
      4: 0 1/32 1
      5: 1 3/32 0
      6: 0 1/64 1
      7: 0 1 1
      8: 0 1/2 1
      9: 0 0 1
      10: 0 3/8 1
      11: 0 1 0
      12: 0 1/128 1
      13: 0 1/4 1
      14: 0 3/16 1
      15: 1 1 1
  root-block1-5:
    ratio: 127/129
    rows: 497
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 34
      35: 0 35
      36: 0 36
      37: 0 37
      38: 0 38
      39: 0 39
      40: 0 40
      41: 0 41
      42: 0 42
      43: 0 43
      44: 0 44
      45: 0 45
      46: 0 46
      47: 0 47
      48: 0 48
      49: 0 49
      50: 0 50
      51: 0 51
      52: 0 52
      53: 0 53
      54: 0 54
      55: 0 55
      56: 0 56
      57: 0 57
      58: 0 58
      59: 0 59
      60: 0 60
      61: 0 61
      62: 0 62
      63: 0 63
      64: 0 64
      65: 0 65
      66: 0 66
      67: 0 67
      68: 0 68
      69: 0 69
      70: 0 70
      71: 0 71
      72: 0 72
      73: 0 73
      74: 0 74
      75: 0 75
      76: 0 76
      77: 0 77
      78: 0 78
      79: 0 79
      80: 0 80
      81: 0 81
      82: 0 82
      83: 0 83
      84: 0 84
      85: 0 85
      86: 0 86
      87: 0 87
      88: 0 88
      89: 0 89
      90: 0 90
      91: 0 91
      92: 0 92
      93: 0 93
      94: 0 94
      95: 0 95
      96: 0 96
      97: 0 97
      98: 0 98
      99: 0 99
      100: 0 100
      101: 0 101
      102: 0 102
      103: 0 103
      104: 0 104
      105: 0 105
      106: 0 106
      107: 0 107
      108: 0 108
      109: 0 109
      110: 0 110
      111: 0 111
      112: 0 112
      113: 0 113
      114: 0 114
      115: 0 115
      116: 0 116
      117: 0 117
      118: 0 118
      119: 0 119
      120: 0 120
      121: 0 121
      122: 0 122
      123: 0 123
      124: 0 124
      125: 0 125
      126: 0 126
      127: 0 127
      128: 0 128
      129: 0 129
      130: 0 130
      131: 0 131
      132: 0 132
      133: 0 133
      134: 0 134
      135: 0 135
      136: 0 136
      137: 0 137
      138: 0 138
      139: 0 139
      140: 0 140
      141: 0 141
      142: 0 142
      143: 0 143
      144: 0 144
      145: 0 145
      146: 0 146
      147: 0 147
      148: 0 148
      149: 0 149
      150: 0 150
      151: 0 151
      152: 0 152
      153: 0 153
      154: 0 154
      155: 0 155
      156: 0 156
      157: 0 157
      158: 0 158
      159: 0 159
      160: 0 160
      161: 0 161
      162: 0 162
      163: 0 163
      164: 0 164
      165: 0 165
      166: 0 166
      167: 0 167
      168: 0 168
      169: 0 169
      170: 0 170
      171: 0 171
      172: 0 172
      173: 0 173
      174: 0 174
      175: 0 175
      176: 0 176
      177: 0 177
      178: 0 178
      179: 0 179
      180: 0 180
      181: 0 181
      182: 0 182
      183: 0 183
      184: 0 184
      185: 0 185
      186: 0 186
      187: 0 187
      188: 0 188
      189: 0 189
      190: 0 190
      191: 0 191
      192: 0 192
      193: 0 193
      194: 0 194
      195: 0 195
      196: 0 196
      197: 0 197
      198: 0 198
      199: 0 199
      200: 0 200
      201: 0 201
      202: 0 202
      203: 0 203
      204: 0 204
      205: 0 205
      206: 0 206
      207: 0 207
      208: 0 208
      209: 0 209
      210: 0 210
      211: 0 211
      212: 0 212
      213: 0 213
      214: 0 214
      215: 0 215
      216: 0 216
      217: 0 217
      218: 0 218
      219: 0 219
      220: 0 220
      221: 0 221
      222: 0 222
      223: 0 223
      224: 0 224
      225: 0 225
      226: 0 226
      227: 0 227
      228: 0 228
      229: 0 229
      230: 0 230
      231: 0 231
      232: 0 232
      233: 0 233
      234: 0 234
      235: 0 235
      236: 0 236
      237: 0 237
      238: 0 238
      239: 0 239
      240: 0 240
      241: 0 241
      242: 0 242
      243: 0 243
      244: 0 244
      245: 0 245
      246: 0 246
      247: 0 247
      248: 0 248
      249: 0 249
      250: 0 250
      251: 0 251
      252: 0 252
      253: 0 253
      254: 0 254
      255: 0 255
      256: 0 256
      257: 0 257
      258: 0 258
      259: 0 259
      260: 0 260
      261: 0 261
      262: 0 262
      263: 0 263
      264: 0 264
      265: 0 265
      266: 0 266
      267: 0 267
      268: 0 268
      269: 0 269
      270: 0 270
      271: 0 271
      272: 0 272
      273: 0 273
      274: 0 274
      275: 0 275
      276: 0 276
      277: 0 277
      278: 0 278
      279: 0 279
      280: 0 280
      281: 0 281
      282: 0 282
      283: 0 283
      284: 0 284
      285: 0 285
      286: 0 286
      287: 0 287
      288: 0 288
      289: 0 289
      290: 0 290
      291: 0 291
      292: 0 292
      293: 0 293
      294: 0 294
      295: 0 295
      296: 0 296
      297: 0 297
      298: 0 298
      299: 0 299
      300: 0 300
      301: 0 301
      302: 0 302
      303: 0 303
      304: 0 304
      305: 0 305
      306: 0 306
      307: 0 307
      308: 0 308
      309: 0 309
      310: 0 310
      311: 0 311
      312: 0 312
      313: 0 313
      314: 0 314
      315: 0 315
      316: 0 316
      317: 0 317
      318: 0 318
      319: 0 319
      320: 0 320
      321: 0 321
      322: 0 322
      323: 0 323
      324: 0 324
      325: 0 325
      326: 0 326
      327: 0 327
      328: 0 328
      329: 0 329
      330: 0 330
      331: 0 331
      332: 0 332
      333: 0 333
      334: 0 334
      335: 0 335
      336: 0 336
      337: 0 337
      338: 0 338
      339: 0 339
      340: 0 340
      341: 0 341
      342: 0 342
      343: 0 343
      344: 0 344
      345: 0 345
      346: 0 346
      347: 0 347
      348: 0 348
      349: 0 349
      350: 0 350
      351: 0 351
      352: 0 352
      353: 0 353
      354: 0 354
      355: 0 355
      356: 0 356
      357: 0 357
      358: 0 358
      359: 0 359
      360: 0 360
      361: 0 361
      362: 0 362
      363: 0 363
      364: 0 364
      365: 0 365
      366: 0 366
      367: 0 367
      368: 0 368
      369: 0 369
      370: 0 370
      371: 0 371
      372: 0 372
      373: 0 373
      374: 0 374
      375: 0 375
      376: 0 376
      377: 0 377
      378: 0 378
      379: 0 379
      380: 0 380
      381: 0 381
      382: 0 382
      383: 0 383
      384: 0 384
      385: 0 385
      386: 0 386
      387: 0 387
      388: 0 388
      389: 0 389
      390: 0 390
      391: 0 391
      392: 0 392
      393: 0 393
      394: 0 394
      395: 0 395
      396: 0 396
      397: 0 397
      398: 0 398
      399: 0 399
      400: 0 400
      401: 0 401
      402: 0 402
      403: 0 403
      404: 0 404
      405: 0 405
      406: 0 406
      407: 0 407
      408: 0 408
      409: 0 409
      410: 0 410
      411: 0 411
      412: 0 412
      413: 0 413
      414: 0 414
      415: 0 415
      416: 0 416
      417: 0 417
      418: 0 418
      419: 0 419
      420: 0 420
      421: 0 421
      422: 0 422
      423: 0 423
      424: 0 424
      425: 0 425
      426: 0 426
      427: 0 427
      428: 0 428
      429: 0 429
      430: 0 430
      431: 0 431
      432: 0 432
      433: 0 433
      434: 0 434
      435: 0 435
      436: 0 436
      437: 0 437
      438: 0 438
      439: 0 439
      440: 0 440
      441: 0 441
      442: 0 442
      443: 0 443
      444: 0 444
      445: 0 445
      446: 0 446
      447: 0 447
      448: 0 448
      449: 0 449
      450: 0 450
      451: 0 451
      452: 0 452
      453: 0 453
      454: 0 454
      455: 0 455
      456: 0 456
      457: 0 457
      458: 0 458
      459: 0 459
      460: 0 460
      461: 0 462
      462: 0 463
      463: 0 464
      464: 0 465
      465: 0 466
      466: 0 467
      467: 0 468
      468: 0 470
      469: 0 471
      470: 0 472
      471: 0 473
      472: 0 474
      473: 0 476
      474: 0 478
      475: 0 480
      476: 0 481
      477: 0 482
      478: 0 484
      479: 0 486
      480: 0 488
      481: 0 491
      482: 0 492
      483: 0 494
      484: 0 496
      485: 0 500
      486: 0 504
      487: 0 508
      488: 0 510
      489: 0 512
      490: 0 516
      491: 0 520
      492: 0 526
      493: 0 528
      494: 0 532
      495: 0 536
      496: 0 540
  branch-power2-5:
    ratio: 127/129
    rows: 466
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 34
      35: 0 35
      36: 0 36
      37: 0 37
      38: 0 38
      39: 0 39
      40: 0 40
      41: 0 41
      42: 0 42
      43: 0 43
      44: 0 44
      45: 0 45
      46: 0 46
      47: 0 47
      48: 0 48
      49: 0 49
      50: 0 50
      51: 0 51
      52: 0 52
      53: 0 53
      54: 0 54
      55: 0 55
      56: 0 56
      57: 0 57
      58: 0 58
      59: 0 59
      60: 0 60
      61: 0 61
      62: 0 62
      63: 0 63
      64: 0 64
      65: 0 65
      66: 0 66
      67: 0 67
      68: 0 68
      69: 0 69
      70: 0 70
      71: 0 71
      72: 0 72
      73: 0 73
      74: 0 74
      75: 0 75
      76: 0 76
      77: 0 77
      78: 0 78
      79: 0 79
      80: 0 80
      81: 0 81
      82: 0 82
      83: 0 83
      84: 0 84
      85: 0 85
      86: 0 86
      87: 0 87
      88: 0 88
      89: 0 89
      90: 0 90
      91: 0 91
      92: 0 92
      93: 0 93
      94: 0 94
      95: 0 95
      96: 0 96
      97: 0 97
      98: 0 98
      99: 0 99
      100: 0 100
      101: 0 101
      102: 0 102
      103: 0 103
      104: 0 104
      105: 0 105
      106: 0 106
      107: 0 107
      108: 0 108
      109: 0 109
      110: 0 110
      111: 0 111
      112: 0 112
      113: 0 113
      114: 0 114
      115: 0 115
      116: 0 116
      117: 0 117
      118: 0 118
      119: 0 119
      120: 0 120
      121: 0 121
      122: 0 122
      123: 0 123
      124: 0 124
      125: 0 125
      126: 0 126
      127: 0 127
      128: 0 128
      129: 0 129
      130: 0 130
      131: 0 131
      132: 0 132
      133: 0 133
      134: 0 134
      135: 0 135
      136: 0 136
      137: 0 137
      138: 0 138
      139: 0 139
      140: 0 140
      141: 0 141
      142: 0 142
      143: 0 143
      144: 0 144
      145: 0 145
      146: 0 146
      147: 0 147
      148: 0 148
      149: 0 149
      150: 0 150
      151: 0 151
      152: 0 152
      153: 0 153
      154: 0 154
      155: 0 155
      156: 0 156
      157: 0 157
      158: 0 158
      159: 0 159
      160: 0 160
      161: 0 161
      162: 0 162
      163: 0 163
      164: 0 164
      165: 0 165
      166: 0 166
      167: 0 167
      168: 0 168
      169: 0 169
      170: 0 170
      171: 0 171
      172: 0 172
      173: 0 173
      174: 0 174
      175: 0 175
      176: 0 176
      177: 0 177
      178: 0 178
      179: 0 179
      180: 0 180
      181: 0 181
      182: 0 182
      183: 0 183
      184: 0 184
      185: 0 185
      186: 0 186
      187: 0 187
      188: 0 188
      189: 0 189
      190: 0 190
      191: 0 191
      192: 0 192
      193: 0 193
      194: 0 194
      195: 0 195
      196: 0 196
      197: 0 197
      198: 0 198
      199: 0 199
      200: 0 200
      201: 0 201
      202: 0 202
      203: 0 203
      204: 0 204
      205: 0 205
      206: 0 206
      207: 0 207
      208: 0 208
      209: 0 209
      210: 0 210
      211: 0 211
      212: 0 212
      213: 0 213
      214: 0 214
      215: 0 215
      216: 0 216
      217: 0 217
      218: 0 218
      219: 0 219
      220: 0 220
      221: 0 221
      222: 0 222
      223: 0 223
      224: 0 224
      225: 0 225
      226: 0 226
      227: 0 227
      228: 0 228
      229: 0 229
      230: 0 230
      231: 0 231
      232: 0 232
      233: 0 233
      234: 0 234
      235: 0 235
      236: 0 236
      237: 0 237
      238: 0 238
      239: 0 239
      240: 0 240
      241: 0 241
      242: 0 242
      243: 0 243
      244: 0 244
      245: 0 245
      246: 0 246
      247: 0 247
      248: 0 248
      249: 0 249
      250: 0 250
      251: 0 251
      252: 0 252
      253: 0 253
      254: 0 254
      255: 0 255
      256: 0 256
      257: 0 257
      258: 0 258
      259: 0 259
      260: 0 260
      261: 0 261
      262: 0 262
      263: 0 263
      264: 0 264
      265: 0 265
      266: 0 266
      267: 0 267
      268: 0 268
      269: 0 269
      270: 0 270
      271: 0 271
      272: 0 272
      273: 0 273
      274: 0 274
      275: 0 275
      276: 0 276
      277: 0 277
      278: 0 278
      279: 0 279
      280: 0 280
      281: 0 281
      282: 0 282
      283: 0 283
      284: 0 284
      285: 0 285
      286: 0 286
      287: 0 287
      288: 0 288
      289: 0 289
      290: 0 290
      291: 0 291
      292: 0 292
      293: 0 293
      294: 0 294
      295: 0 295
      296: 0 296
      297: 0 297
      298: 0 298
      299: 0 299
      300: 0 300
      301: 0 301
      302: 0 302
      303: 0 303
      304: 0 304
      305: 0 305
      306: 0 306
      307: 0 307
      308: 0 308
      309: 0 309
      310: 0 310
      311: 0 311
      312: 0 312
      313: 0 313
      314: 0 314
      315: 0 315
      316: 0 316
      317: 0 317
      318: 0 318
      319: 0 319
      320: 0 320
      321: 0 321
      322: 0 322
      323: 0 323
      324: 0 324
      325: 0 325
      326: 0 326
      327: 0 327
      328: 0 328
      329: 0 329
      330: 0 330
      331: 0 331
      332: 0 332
      333: 0 333
      334: 0 334
      335: 0 335
      336: 0 336
      337: 0 337
      338: 0 338
      339: 0 339
      340: 0 340
      341: 0 341
      342: 0 342
      343: 0 343
      344: 0 344
      345: 0 345
      346: 0 346
      347: 0 347
      348: 0 348
      349: 0 349
      350: 0 350
      351: 0 351
      352: 0 352
      353: 0 353
      354: 0 354
      355: 0 355
      356: 0 356
      357: 0 357
      358: 0 358
      359: 0 359
      360: 0 360
      361: 0 361
      362: 0 362
      363: 0 363
      364: 0 364
      365: 0 365
      366: 0 366
      367: 0 367
      368: 0 368
      369: 0 369
      370: 0 370
      371: 0 371
      372: 0 372
      373: 0 373
      374: 0 374
      375: 0 375
      376: 0 376
      377: 0 377
      378: 0 378
      379: 0 379
      380: 0 380
      381: 0 381
      382: 0 382
      383: 0 383
      384: 0 384
      385: 0 385
      386: 0 386
      387: 0 387
      388: 0 388
      389: 0 389
      390: 0 390
      391: 0 391
      392: 0 392
      393: 0 393
      394: 0 394
      395: 0 395
      396: 0 396
      397: 0 397
      398: 0 398
      399: 0 399
      400: 0 400
      401: 0 401
      402: 0 402
      403: 0 403
      404: 0 404
      405: 0 405
      406: 0 406
      407: 0 407
      408: 0 408
      409: 0 409
      410: 0 410
      411: 0 411
      412: 0 412
      413: 0 413
      414: 0 414
      415: 0 415
      416: 0 416
      417: 0 417
      418: 0 418
      419: 0 419
      420: 0 420
      421: 0 421
      422: 0 422
      423: 0 423
      424: 0 424
      425: 0 425
      426: 0 426
      427: 0 427
      428: 0 428
      429: 0 429
      430: 0 430
      431: 0 431
      432: 0 432
      433: 0 433
      434: 0 434
      435: 0 435
      436: 0 436
      437: 0 437
      438: 0 438
      439: 0 439
      440: 0 440
      441: 0 441
      442: 0 442
      443: 0 443
      444: 0 444
      445: 0 445
      446: 0 446
      447: 0 447
      448: 0 448
      449: 0 449
      450: 0 450
      451: 0 451
      452: 0 452
      453: 0 453
      454: 0 454
      455: 0 456
      456: 0 458
      457: 0 459
      458: 0 460
      459: 0 462
      460: 0 464
      461: 0 468
      462: 0 470
      463: 0 472
      464: 0 478
      465: 0 494
  root-block2-5:
    ratio: 63/65
    rows: 260
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 34
      35: 0 35
      36: 0 36
      37: 0 37
      38: 0 38
      39: 0 39
      40: 0 40
      41: 0 41
      42: 0 42
      43: 0 43
      44: 0 44
      45: 0 45
      46: 0 46
      47: 0 47
      48: 0 48
      49: 0 49
      50: 0 50
      51: 0 51
      52: 0 52
      53: 0 53
      54: 0 54
      55: 0 55
      56: 0 56
      57: 0 57
      58: 0 58
      59: 0 59
      60: 0 60
      61: 0 61
      62: 0 62
      63: 0 63
      64: 0 64
      65: 0 65
      66: 0 66
      67: 0 67
      68: 0 68
      69: 0 69
      70: 0 70
      71: 0 71
      72: 0 72
      73: 0 73
      74: 0 74
      75: 0 75
      76: 0 76
      77: 0 77
      78: 0 78
      79: 0 79
      80: 0 80
      81: 0 81
      82: 0 82
      83: 0 83
      84: 0 84
      85: 0 85
      86: 0 86
      87: 0 87
      88: 0 88
      89: 0 89
      90: 0 90
      91: 0 91
      92: 0 92
      93: 0 93
      94: 0 94
      95: 0 95
      96: 0 96
      97: 0 97
      98: 0 98
      99: 0 99
      100: 0 100
      101: 0 101
      102: 0 102
      103: 0 103
      104: 0 104
      105: 0 105
      106: 0 106
      107: 0 107
      108: 0 108
      109: 0 109
      110: 0 110
      111: 0 111
      112: 0 112
      113: 0 113
      114: 0 114
      115: 0 115
      116: 0 116
      117: 0 117
      118: 0 118
      119: 0 119
      120: 0 120
      121: 0 121
      122: 0 122
      123: 0 123
      124: 0 124
      125: 0 125
      126: 0 126
      127: 0 127
      128: 0 128
      129: 0 129
      130: 0 130
      131: 0 131
      132: 0 132
      133: 0 133
      134: 0 134
      135: 0 135
      136: 0 136
      137: 0 137
      138: 0 138
      139: 0 139
      140: 0 140
      141: 0 141
      142: 0 142
      143: 0 143
      144: 0 144
      145: 0 145
      146: 0 146
      147: 0 147
      148: 0 148
      149: 0 149
      150: 0 150
      151: 0 151
      152: 0 152
      153: 0 153
      154: 0 154
      155: 0 155
      156: 0 156
      157: 0 157
      158: 0 158
      159: 0 159
      160: 0 160
      161: 0 161
      162: 0 162
      163: 0 163
      164: 0 164
      165: 0 165
      166: 0 166
      167: 0 167
      168: 0 168
      169: 0 169
      170: 0 170
      171: 0 171
      172: 0 172
      173: 0 173
      174: 0 174
      175: 0 175
      176: 0 176
      177: 0 177
      178: 0 178
      179: 0 179
      180: 0 180
      181: 0 181
      182: 0 182
      183: 0 183
      184: 0 184
      185: 0 185
      186: 0 186
      187: 0 187
      188: 0 188
      189: 0 189
      190: 0 190
      191: 0 191
      192: 0 192
      193: 0 193
      194: 0 194
      195: 0 195
      196: 0 196
      197: 0 197
      198: 0 198
      199: 0 199
      200: 0 200
      201: 0 201
      202: 0 202
      203: 0 203
      204: 0 204
      205: 0 205
      206: 0 206
      207: 0 207
      208: 0 208
      209: 0 209
      210: 0 210
      211: 0 211
      212: 0 212
      213: 0 213
      214: 0 214
      215: 0 215
      216: 0 216
      217: 0 217
      218: 0 218
      219: 0 219
      220: 0 220
      221: 0 221
      222: 0 222
      223: 0 223
      224: 0 224
      225: 0 225
      226: 0 226
      227: 0 227
      228: 0 228
      229: 0 229
      230: 0 230
      231: 0 231
      232: 0 232
      233: 0 233
      234: 0 234
      235: 0 235
      236: 0 236
      237: 0 237
      238: 0 238
      239: 0 239
      240: 0 240
      241: 0 241
      242: 0 242
      243: 0 243
      244: 0 244
      245: 0 246
      246: 0 248
      247: 0 250
      248: 0 252
      249: 0 254
      250: 0 256
      251: 0 258
      252: 0 260
      253: 0 262
      254: 0 264
      255: 0 268
      256: 0 272
      257: 0 276
      258: 0 280
      259: 0 284
  s6-power3-5:
    ratio: 63/65
    rows: 234
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 34
      35: 0 35
      36: 0 36
      37: 0 37
      38: 0 38
      39: 0 39
      40: 0 40
      41: 0 41
      42: 0 42
      43: 0 43
      44: 0 44
      45: 0 45
      46: 0 46
      47: 0 47
      48: 0 48
      49: 0 49
      50: 0 50
      51: 0 51
      52: 0 52
      53: 0 53
      54: 0 54
      55: 0 55
      56: 0 56
      57: 0 57
      58: 0 58
      59: 0 59
      60: 0 60
      61: 0 61
      62: 0 62
      63: 0 63
      64: 0 64
      65: 0 65
      66: 0 66
      67: 0 67
      68: 0 68
      69: 0 69
      70: 0 70
      71: 0 71
      72: 0 72
      73: 0 73
      74: 0 74
      75: 0 75
      76: 0 76
      77: 0 77
      78: 0 78
      79: 0 79
      80: 0 80
      81: 0 81
      82: 0 82
      83: 0 83
      84: 0 84
      85: 0 85
      86: 0 86
      87: 0 87
      88: 0 88
      89: 0 89
      90: 0 90
      91: 0 91
      92: 0 92
      93: 0 93
      94: 0 94
      95: 0 95
      96: 0 96
      97: 0 97
      98: 0 98
      99: 0 99
      100: 0 100
      101: 0 101
      102: 0 102
      103: 0 103
      104: 0 104
      105: 0 105
      106: 0 106
      107: 0 107
      108: 0 108
      109: 0 109
      110: 0 110
      111: 0 111
      112: 0 112
      113: 0 113
      114: 0 114
      115: 0 115
      116: 0 116
      117: 0 117
      118: 0 118
      119: 0 119
      120: 0 120
      121: 0 121
      122: 0 122
      123: 0 123
      124: 0 124
      125: 0 125
      126: 0 126
      127: 0 127
      128: 0 128
      129: 0 129
      130: 0 130
      131: 0 131
      132: 0 132
      133: 0 133
      134: 0 134
      135: 0 135
      136: 0 136
      137: 0 137
      138: 0 138
      139: 0 139
      140: 0 140
      141: 0 141
      142: 0 142
      143: 0 143
      144: 0 144
      145: 0 145
      146: 0 146
      147: 0 147
      148: 0 148
      149: 0 149
      150: 0 150
      151: 0 151
      152: 0 152
      153: 0 153
      154: 0 154
      155: 0 155
      156: 0 156
      157: 0 157
      158: 0 158
      159: 0 159
      160: 0 160
      161: 0 161
      162: 0 162
      163: 0 163
      164: 0 164
      165: 0 165
      166: 0 166
      167: 0 167
      168: 0 168
      169: 0 169
      170: 0 170
      171: 0 171
      172: 0 172
      173: 0 173
      174: 0 174
      175: 0 175
      176: 0 176
      177: 0 177
      178: 0 178
      179: 0 179
      180: 0 180
      181: 0 181
      182: 0 182
      183: 0 183
      184: 0 184
      185: 0 185
      186: 0 186
      187: 0 187
      188: 0 188
      189: 0 189
      190: 0 190
      191: 0 191
      192: 0 192
      193: 0 193
      194: 0 194
      195: 0 195
      196: 0 196
      197: 0 197
      198: 0 198
      199: 0 199
      200: 0 200
      201: 0 201
      202: 0 202
      203: 0 203
      204: 0 204
      205: 0 205
      206: 0 206
      207: 0 207
      208: 0 208
      209: 0 209
      210: 0 210
      211: 0 211
      212: 0 212
      213: 0 213
      214: 0 214
      215: 0 215
      216: 0 216
      217: 0 217
      218: 0 218
      219: 0 219
      220: 0 220
      221: 0 221
      222: 0 222
      223: 0 223
      224: 0 224
      225: 0 225
      226: 0 226
      227: 0 227
      228: 0 228
      229: 0 229
      230: 0 230
      231: 0 232
      232: 0 234
      233: 0 236
  s6-power2-5:
    ratio: 63/65
    rows: 255
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 34
      35: 0 35
      36: 0 36
      37: 0 37
      38: 0 38
      39: 0 39
      40: 0 40
      41: 0 41
      42: 0 42
      43: 0 43
      44: 0 44
      45: 0 45
      46: 0 46
      47: 0 47
      48: 0 48
      49: 0 49
      50: 0 50
      51: 0 51
      52: 0 52
      53: 0 53
      54: 0 54
      55: 0 55
      56: 0 56
      57: 0 57
      58: 0 58
      59: 0 59
      60: 0 60
      61: 0 61
      62: 0 62
      63: 0 63
      64: 0 64
      65: 0 65
      66: 0 66
      67: 0 67
      68: 0 68
      69: 0 69
      70: 0 70
      71: 0 71
      72: 0 72
      73: 0 73
      74: 0 74
      75: 0 75
      76: 0 76
      77: 0 77
      78: 0 78
      79: 0 79
      80: 0 80
      81: 0 81
      82: 0 82
      83: 0 83
      84: 0 84
      85: 0 85
      86: 0 86
      87: 0 87
      88: 0 88
      89: 0 89
      90: 0 90
      91: 0 91
      92: 0 92
      93: 0 93
      94: 0 94
      95: 0 95
      96: 0 96
      97: 0 97
      98: 0 98
      99: 0 99
      100: 0 100
      101: 0 101
      102: 0 102
      103: 0 103
      104: 0 104
      105: 0 105
      106: 0 106
      107: 0 107
      108: 0 108
      109: 0 109
      110: 0 110
      111: 0 111
      112: 0 112
      113: 0 113
      114: 0 114
      115: 0 115
      116: 0 116
      117: 0 117
      118: 0 118
      119: 0 119
      120: 0 120
      121: 0 121
      122: 0 122
      123: 0 123
      124: 0 124
      125: 0 125
      126: 0 126
      127: 0 127
      128: 0 128
      129: 0 129
      130: 0 130
      131: 0 131
      132: 0 132
      133: 0 133
      134: 0 134
      135: 0 135
      136: 0 136
      137: 0 137
      138: 0 138
      139: 0 139
      140: 0 140
      141: 0 141
      142: 0 142
      143: 0 143
      144: 0 144
      145: 0 145
      146: 0 146
      147: 0 147
      148: 0 148
      149: 0 149
      150: 0 150
      151: 0 151
      152: 0 152
      153: 0 153
      154: 0 154
      155: 0 155
      156: 0 156
      157: 0 157
      158: 0 158
      159: 0 159
      160: 0 160
      161: 0 161
      162: 0 162
      163: 0 163
      164: 0 164
      165: 0 165
      166: 0 166
      167: 0 167
      168: 0 168
      169: 0 169
      170: 0 170
      171: 0 171
      172: 0 172
      173: 0 173
      174: 0 174
      175: 0 175
      176: 0 176
      177: 0 177
      178: 0 178
      179: 0 179
      180: 0 180
      181: 0 181
      182: 0 182
      183: 0 183
      184: 0 184
      185: 0 185
      186: 0 186
      187: 0 187
      188: 0 188
      189: 0 189
      190: 0 190
      191: 0 191
      192: 0 192
      193: 0 193
      194: 0 194
      195: 0 195
      196: 0 196
      197: 0 197
      198: 0 198
      199: 0 199
      200: 0 200
      201: 0 201
      202: 0 202
      203: 0 203
      204: 0 204
      205: 0 205
      206: 0 206
      207: 0 207
      208: 0 208
      209: 0 209
      210: 0 210
      211: 0 211
      212: 0 212
      213: 0 213
      214: 0 214
      215: 0 215
      216: 0 216
      217: 0 217
      218: 0 218
      219: 0 219
      220: 0 220
      221: 0 221
      222: 0 222
      223: 0 223
      224: 0 224
      225: 0 225
      226: 0 226
      227: 0 227
      228: 0 228
      229: 0 229
      230: 0 230
      231: 0 231
      232: 0 232
      233: 0 233
      234: 0 234
      235: 0 235
      236: 0 236
      237: 0 237
      238: 0 238
      239: 0 239
      240: 0 240
      241: 0 241
      242: 0 242
      243: 0 243
      244: 0 244
      245: 0 246
      246: 0 247
      247: 0 248
      248: 0 250
      249: 0 252
      250: 0 254
      251: 0 256
      252: 0 258
      253: 0 260
      254: 0 264
  root-1-5:
    ratio: 31/33
    rows: 129
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 34
      35: 0 35
      36: 0 36
      37: 0 37
      38: 0 38
      39: 0 39
      40: 0 40
      41: 0 41
      42: 0 42
      43: 0 43
      44: 0 44
      45: 0 45
      46: 0 46
      47: 0 47
      48: 0 48
      49: 0 49
      50: 0 50
      51: 0 51
      52: 0 52
      53: 0 53
      54: 0 54
      55: 0 55
      56: 0 56
      57: 0 57
      58: 0 58
      59: 0 59
      60: 0 60
      61: 0 61
      62: 0 62
      63: 0 63
      64: 0 64
      65: 0 65
      66: 0 66
      67: 0 67
      68: 0 68
      69: 0 69
      70: 0 70
      71: 0 71
      72: 0 72
      73: 0 73
      74: 0 74
      75: 0 75
      76: 0 76
      77: 0 77
      78: 0 78
      79: 0 79
      80: 0 80
      81: 0 81
      82: 0 82
      83: 0 83
      84: 0 84
      85: 0 85
      86: 0 86
      87: 0 87
      88: 0 88
      89: 0 89
      90: 0 90
      91: 0 91
      92: 0 92
      93: 0 93
      94: 0 94
      95: 0 95
      96: 0 96
      97: 0 97
      98: 0 98
      99: 0 99
      100: 0 100
      101: 0 101
      102: 0 102
      103: 0 103
      104: 0 104
      105: 0 105
      106: 0 106
      107: 0 107
      108: 0 108
      109: 0 109
      110: 0 110
      111: 0 111
      112: 0 112
      113: 0 113
      114: 0 114
      115: 0 115
      116: 0 116
      117: 0 117
      118: 0 118
      119: 0 119
      120: 0 120
      121: 0 121
      122: 0 122
      123: 0 124
      124: 0 126
      125: 0 128
      126: 0 130
      127: 0 132
      128: 0 134
  root-5:
    ratio: 31/33
    rows: 131
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 34
      35: 0 35
      36: 0 36
      37: 0 37
      38: 0 38
      39: 0 39
      40: 0 40
      41: 0 41
      42: 0 42
      43: 0 43
      44: 0 44
      45: 0 45
      46: 0 46
      47: 0 47
      48: 0 48
      49: 0 49
      50: 0 50
      51: 0 51
      52: 0 52
      53: 0 53
      54: 0 54
      55: 0 55
      56: 0 56
      57: 0 57
      58: 0 58
      59: 0 59
      60: 0 60
      61: 0 61
      62: 0 62
      63: 0 63
      64: 0 64
      65: 0 65
      66: 0 66
      67: 0 67
      68: 0 68
      69: 0 69
      70: 0 70
      71: 0 71
      72: 0 72
      73: 0 73
      74: 0 74
      75: 0 75
      76: 0 76
      77: 0 77
      78: 0 78
      79: 0 79
      80: 0 80
      81: 0 81
      82: 0 82
      83: 0 83
      84: 0 84
      85: 0 85
      86: 0 86
      87: 0 87
      88: 0 88
      89: 0 89
      90: 0 90
      91: 0 91
      92: 0 92
      93: 0 93
      94: 0 94
      95: 0 95
      96: 0 96
      97: 0 97
      98: 0 98
      99: 0 99
      100: 0 100
      101: 0 101
      102: 0 102
      103: 0 103
      104: 0 104
      105: 0 105
      106: 0 106
      107: 0 107
      108: 0 108
      109: 0 109
      110: 0 110
      111: 0 111
      112: 0 112
      113: 0 113
      114: 0 114
      115: 0 115
      116: 0 116
      117: 0 117
      118: 0 118
      119: 0 119
      120: 0 120
      121: 0 121
      122: 0 122
      123: 0 123
      124: 0 125
      125: 0 127
      126: 0 129
      127: 0 131
      128: 0 135
      129: 0 139
      130: 0 -
  short-root-block1-5:
    ratio: 63/65
    rows: 118
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 34
      35: 0 35
      36: 0 36
      37: 0 37
      38: 0 38
      39: 0 39
      40: 0 40
      41: 0 41
      42: 0 42
      43: 0 43
      44: 0 44
      45: 0 45
      46: 0 46
      47: 0 47
      48: 0 48
      49: 0 49
      50: 0 50
      51: 0 51
      52: 0 52
      53: 0 53
      54: 0 54
      55: 0 55
      56: 0 56
      57: 0 57
      58: 0 58
      59: 0 59
      60: 0 60
      61: 0 61
      62: 0 62
      63: 0 63
      64: 0 64
      65: 0 66
      66: 0 68
      67: 0 70
      68: 0 72
      69: 0 74
      70: 0 76
      71: 0 78
      72: 0 80
      73: 0 82
      74: 0 84
      75: 0 86
      76: 0 88
      77: 0 90
      78: 0 92
      79: 0 94
      80: 0 96
      81: 0 98
      82: 0 100
      83: 0 102
      84: 0 104
      85: 0 106
      86: 0 108
      87: 0 110
      88: 0 112
      89: 0 114
      90: 0 116
      91: 0 118
      92: 0 120
      93: 0 122
      94: 0 124
      95: 0 126
      96: 0 128
      97: 0 132
      98: 0 136
      99: 0 140
      100: 0 144
      101: 0 148
      102: 0 152
      103: 0 156
      104: 0 160
      105: 0 164
      106: 0 168
      107: 0 172
      108: 0 176
      109: 0 180
      110: 0 184
      111: 0 188
      112: 0 192
      113: 0 200
      114: 0 208
      115: 0 216
      116: 0 224
      117: 0 -
  short-branch-power2-5:
    ratio: 127/129
    rows: 176
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 34
      35: 0 35
      36: 0 36
      37: 0 37
      38: 0 38
      39: 0 39
      40: 0 40
      41: 0 41
      42: 0 42
      43: 0 43
      44: 0 44
      45: 0 45
      46: 0 46
      47: 0 47
      48: 0 48
      49: 0 49
      50: 0 50
      51: 0 51
      52: 0 52
      53: 0 53
      54: 0 54
      55: 0 55
      56: 0 56
      57: 0 57
      58: 0 58
      59: 0 59
      60: 0 60
      61: 0 61
      62: 0 62
      63: 0 63
      64: 0 64
      65: 0 65
      66: 0 66
      67: 0 67
      68: 0 68
      69: 0 69
      70: 0 70
      71: 0 71
      72: 0 72
      73: 0 73
      74: 0 74
      75: 0 75
      76: 0 76
      77: 0 77
      78: 0 78
      79: 0 79
      80: 0 80
      81: 0 81
      82: 0 82
      83: 0 83
      84: 0 84
      85: 0 85
      86: 0 86
      87: 0 87
      88: 0 88
      89: 0 89
      90: 0 90
      91: 0 92
      92: 0 94
      93: 0 96
      94: 0 98
      95: 0 100
      96: 0 102
      97: 0 104
      98: 0 106
      99: 0 108
      100: 0 110
      101: 0 112
      102: 0 114
      103: 0 116
      104: 0 118
      105: 0 120
      106: 0 122
      107: 0 124
      108: 0 126
      109: 0 128
      110: 0 130
      111: 0 132
      112: 0 134
      113: 0 136
      114: 0 138
      115: 0 140
      116: 0 142
      117: 0 144
      118: 0 146
      119: 0 148
      120: 0 150
      121: 0 152
      122: 0 154
      123: 0 156
      124: 0 158
      125: 0 160
      126: 0 162
      127: 0 164
      128: 0 166
      129: 0 168
      130: 0 170
      131: 0 172
      132: 0 174
      133: 0 176
      134: 0 178
      135: 0 180
      136: 0 184
      137: 0 188
      138: 0 192
      139: 0 196
      140: 0 200
      141: 0 204
      142: 0 208
      143: 0 212
      144: 0 216
      145: 0 220
      146: 0 224
      147: 0 228
      148: 0 232
      149: 0 236
      150: 0 240
      151: 0 244
      152: 0 248
      153: 0 252
      154: 0 256
      155: 0 260
      156: 0 264
      157: 0 268
      158: 0 272
      159: 0 280
      160: 0 288
      161: 0 296
      162: 0 304
      163: 0 312
      164: 0 320
      165: 0 328
      166: 0 336
      167: 0 344
      168: 0 352
      169: 0 360
      170: 0 376
      171: 0 392
      172: 0 408
      173: 0 424
      174: 0 440
      175: 0 -
  short-s6-power2-5:
    ratio: 63/65
    rows: 97
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 34
      35: 0 35
      36: 0 36
      37: 0 37
      38: 0 38
      39: 0 39
      40: 0 40
      41: 0 41
      42: 0 42
      43: 0 43
      44: 0 44
      45: 0 45
      46: 0 46
      47: 0 47
      48: 0 48
      49: 0 49
      50: 0 50
      51: 0 52
      52: 0 54
      53: 0 56
      54: 0 58
      55: 0 60
      56: 0 62
      57: 0 64
      58: 0 66
      59: 0 68
      60: 0 70
      61: 0 72
      62: 0 74
      63: 0 76
      64: 0 78
      65: 0 80
      66: 0 82
      67: 0 84
      68: 0 86
      69: 0 88
      70: 0 90
      71: 0 92
      72: 0 94
      73: 0 96
      74: 0 98
      75: 0 100
      76: 0 104
      77: 0 108
      78: 0 112
      79: 0 116
      80: 0 120
      81: 0 124
      82: 0 128
      83: 0 132
      84: 0 136
      85: 0 140
      86: 0 144
      87: 0 148
      88: 0 152
      89: 0 160
      90: 0 168
      91: 0 176
      92: 0 184
      93: 0 192
      94: 0 200
      95: 0 216
      96: 0 -
  short-s6-power3-5:
    ratio: 63/65
    rows: 68
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 35
      35: 0 37
      36: 0 39
      37: 0 41
      38: 0 43
      39: 0 45
      40: 0 47
      41: 0 49
      42: 0 51
      43: 0 53
      44: 0 55
      45: 0 57
      46: 0 59
      47: 0 61
      48: 0 63
      49: 0 65
      50: 0 67
      51: 0 71
      52: 0 75
      53: 0 79
      54: 0 83
      55: 0 87
      56: 0 91
      57: 0 95
      58: 0 99
      59: 0 107
      60: 0 115
      61: 0 123
      62: 0 131
      63: 0 139
      64: 0 155
      65: 0 171
      66: 0 203
      67: 0 -
  short-root-block2-5:
    ratio: 31/33
    rows: 62
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 35
      35: 0 37
      36: 0 39
      37: 0 41
      38: 0 43
      39: 0 45
      40: 0 47
      41: 0 49
      42: 0 51
      43: 0 53
      44: 0 55
      45: 0 57
      46: 0 59
      47: 0 61
      48: 0 63
      49: 0 65
      50: 0 67
      51: 0 71
      52: 0 75
      53: 0 79
      54: 0 83
      55: 0 87
      56: 0 91
      57: 0 95
      58: 0 99
      59: 0 107
      60: 0 115
      61: 0 -
  short-root-1-5:
    ratio: 31/33
    rows: 45
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 24
      24: 0 26
      25: 0 28
      26: 0 30
      27: 0 32
      28: 0 34
      29: 0 36
      30: 0 38
      31: 0 40
      32: 0 42
      33: 0 44
      34: 0 48
      35: 0 52
      36: 0 56
      37: 0 60
      38: 0 64
      39: 0 68
      40: 0 76
      41: 0 84
      42: 0 92
      43: 0 108
      44: 0 -
  branch-5:
    ratio: 127/129
    rows: 176
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 34
      35: 0 35
      36: 0 36
      37: 0 37
      38: 0 38
      39: 0 39
      40: 0 40
      41: 0 41
      42: 0 42
      43: 0 43
      44: 0 44
      45: 0 45
      46: 0 46
      47: 0 47
      48: 0 48
      49: 0 49
      50: 0 50
      51: 0 51
      52: 0 52
      53: 0 53
      54: 0 54
      55: 0 55
      56: 0 56
      57: 0 57
      58: 0 58
      59: 0 59
      60: 0 60
      61: 0 61
      62: 0 62
      63: 0 63
      64: 0 64
      65: 0 65
      66: 0 66
      67: 0 67
      68: 0 68
      69: 0 69
      70: 0 70
      71: 0 71
      72: 0 72
      73: 0 73
      74: 0 74
      75: 0 75
      76: 0 76
      77: 0 77
      78: 0 78
      79: 0 79
      80: 0 80
      81: 0 81
      82: 0 82
      83: 0 83
      84: 0 84
      85: 0 85
      86: 0 86
      87: 0 87
      88: 0 88
      89: 0 89
      90: 0 90
      91: 0 92
      92: 0 94
      93: 0 96
      94: 0 98
      95: 0 100
      96: 0 102
      97: 0 104
      98: 0 106
      99: 0 108
      100: 0 110
      101: 0 112
      102: 0 114
      103: 0 116
      104: 0 118
      105: 0 120
      106: 0 122
      107: 0 124
      108: 0 126
      109: 0 128
      110: 0 130
      111: 0 132
      112: 0 134
      113: 0 136
      114: 0 138
      115: 0 140
      116: 0 142
      117: 0 144
      118: 0 146
      119: 0 148
      120: 0 150
      121: 0 152
      122: 0 154
      123: 0 156
      124: 0 158
      125: 0 160
      126: 0 162
      127: 0 164
      128: 0 166
      129: 0 168
      130: 0 170
      131: 0 172
      132: 0 174
      133: 0 176
      134: 0 178
      135: 0 180
      136: 0 184
      137: 0 188
      138: 0 192
      139: 0 196
      140: 0 200
      141: 0 204
      142: 0 208
      143: 0 212
      144: 0 216
      145: 0 220
      146: 0 224
      147: 0 228
      148: 0 232
      149: 0 236
      150: 0 240
      151: 0 244
      152: 0 248
      153: 0 252
      154: 0 256
      155: 0 260
      156: 0 264
      157: 0 268
      158: 0 272
      159: 0 280
      160: 0 288
      161: 0 296
      162: 0 304
      163: 0 312
      164: 0 320
      165: 0 328
      166: 0 336
      167: 0 344
      168: 0 352
      169: 0 360
      170: 0 376
      171: 0 392
      172: 0 408
      173: 0 424
      174: 0 440
      175: 0 -
  child-5:
    rows: 19
    data: |
      0: 1 5/8
      1: 1 1/256
      2: 1 1/8
      3: 1 3/32
      4: 1/64 1
      5: 5/16 1
      6: 1 1/16
      7: 1 3/64
      8: 1 1/32
      9: 1 1
      10: 1 1/2
      11: 1 0
      12: 1/128 1
      13: 3/4 1
      14: 1/4 1
      15: 1/512 1
      16: 1/1024 1
      17: 1 3/8
      18: 3/16 1
  factor1-link1-5:
    symmetry: [[2, 1, 0]]
    rows: 39
    data: |
      0: 0 1/16 1
      1: 1 5/8 0
      2: 1 1/256 0
      3: 1 1/8 0
      4: 0 3/64 1
      5: 0 1/32 1
      6: 1/4 1/2 1
      7: 1 3/32 0
      8: 0 1/64 1
      9: 0 1 1
      10: 0 1/2 1
      11: 0 0 1
      12: 1/4 15/32 1
      13: 0 1 1/8
      14: 1/2 1 1/2
      15: 1/16 1 0
      16: 1/4 7/16 1
      17: 0 1/2048 1
      18: 1/4 13/32 1
      19: 0 1 1/2
      20: 3/4 1 0
      21: 0 1/1024 1
      22: 0 3/8 1
      23: 1/4 1 0
      24: 1 5/8 1/4
      25: 0 1 0
      26: 0 5/16 1
      27: 0 1/512 1
      28: 1/2 3/4 1
      29: 0 1 3/8
      30: 0 3/128 1
      31: 0 3/4 1
      32: 0 1/128 1
      33: 0 1/4 1
      34: 1/2 11/16 1
      35: 0 3/16 1
      36: 1/2 5/8 1
      37: 0 5/32 1
      38: 1 1 1
  factor1-link2-5:
    symmetry: [[2, 1, 0]]
    rows: 41
    data: |
      0: 0 5/64 1
      1: 0 5/512 1
      2: 1 5/256 0
      3: 0 1/16 1
      4: 1 1/256 0
      5: 1 1/8 0
      6: 0 3/64 1
      7: 0 5/1024 1
      8: 1 7/64 0
      9: 0 1/32 1
      10: 1 3/32 0
      11: 0 1/64 1
      12: 0 1 1
      13: 0 1/2 1
      14: 0 0 1
      15: 0 1/4096 1
      16: 0 1/2048 1
      17: 0 3/512 1
      18: 0 3/4096 1
      19: 0 1 1/2
      20: 3/4 1 0
      21: 0 1/1024 1
      22: 0 3/256 1
      23: 0 3/8 1
      24: 1/4 1 0
      25: 0 3/2048 1
      26: 0 1 0
      27: 0 5/16 1
      28: 0 1/512 1
      29: 0 7/128 1
      30: 0 5/128 1
      31: 0 3/128 1
      32: 0 5/2048 1
      33: 0 3/4 1
      34: 0 1/128 1
      35: 0 1/4 1
      36: 0 1/8192 1
      37: 0 3/1024 1
      38: 0 3/16 1
      39: 0 5/32 1
      40: 1 1 1
  root-block1-6:
    ratio: 53/55
    rows: 138
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 34
      35: 0 35
      36: 0 36
      37: 0 37
      38: 0 38
      39: 0 39
      40: 0 40
      41: 0 41
      42: 0 42
      43: 0 43
      44: 0 44
      45: 0 45
      46: 0 46
      47: 0 47
      48: 0 48
      49: 0 49
      50: 0 50
      51: 0 51
      52: 0 52
      53: 0 53
      54: 0 54
      55: 0 55
      56: 0 56
      57: 0 57
      58: 0 58
      59: 0 59
      60: 0 60
      61: 0 61
      62: 0 62
      63: 0 63
      64: 0 64
      65: 0 65
      66: 0 66
      67: 0 67
      68: 0 68
      69: 0 69
      70: 0 70
      71: 0 71
      72: 0 72
      73: 0 73
      74: 0 74
      75: 0 75
      76: 0 76
      77: 0 77
      78: 0 78
      79: 0 79
      80: 0 80
      81: 0 81
      82: 0 82
      83: 0 83
      84: 0 84
      85: 0 85
      86: 0 86
      87: 0 87
      88: 0 88
      89: 0 89
      90: 0 90
      91: 0 91
      92: 0 92
      93: 0 93
      94: 0 94
      95: 0 95
      96: 0 96
      97: 0 97
      98: 0 98
      99: 0 99
      100: 0 100
      101: 0 101
      102: 0 102
      103: 0 103
      104: 0 104
      105: 0 105
      106: 0 106
      107: 0 107
      108: 0 108
      109: 0 109
      110: 0 110
      111: 0 111
      112: 0 112
      113: 0 113
      114: 0 114
      115: 0 115
      116: 0 116
      117: 0 117
      118: 0 118
      119: 0 119
      120: 0 120
      121: 0 121
      122: 0 122
      123: 0 123
      124: 0 124
      125: 0 125
      126: 0 126
      127: 0 127
      128: 0 128
      129: 0 130
      130: 0 132
      131: 0 134
      132: 0 136
      133: 0 138
      134: 0 140
      135: 0 142
      136: 0 146
      137: 0 150
  branch-power2-6:
    ratio: 53/55
    rows: 128
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 34
      35: 0 35
      36: 0 36
      37: 0 37
      38: 0 38
      39: 0 39
      40: 0 40
      41: 0 41
      42: 0 42
      43: 0 43
      44: 0 44
      45: 0 45
      46: 0 46
      47: 0 47
      48: 0 48
      49: 0 49
      50: 0 50
      51: 0 51
      52: 0 52
      53: 0 53
      54: 0 54
      55: 0 55
      56: 0 56
      57: 0 57
      58: 0 58
      59: 0 59
      60: 0 60
      61: 0 61
      62: 0 62
      63: 0 63
      64: 0 64
      65: 0 65
      66: 0 66
      67: 0 67
      68: 0 68
      69: 0 69
      70: 0 70
      71: 0 71
      72: 0 72
      73: 0 73
      74: 0 74
      75: 0 75
      76: 0 76
      77: 0 77
      78: 0 78
      79: 0 79
      80: 0 80
      81: 0 81
      82: 0 82
      83: 0 83
      84: 0 84
      85: 0 85
      86: 0 86
      87: 0 87
      88: 0 88
      89: 0 89
      90: 0 90
      91: 0 91
      92: 0 92
      93: 0 93
      94: 0 94
      95: 0 95
      96: 0 96
      97: 0 97
      98: 0 98
      99: 0 99
      100: 0 100
      101: 0 101
      102: 0 102
      103: 0 103
      104: 0 104
      105: 0 105
      106: 0 106
      107: 0 107
      108: 0 108
      109: 0 109
      110: 0 110
      111: 0 111
      112: 0 112
      113: 0 113
      114: 0 114
      115: 0 115
      116: 0 116
      117: 0 117
      118: 0 118
      119: 0 119
      120: 0 120
      121: 0 121
      122: 0 122
      123: 0 124
      124: 0 126
      125: 0 128
      126: 0 130
      127: 0 134
  root-block2-6:
    ratio: 13/14
    rows: 80
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 34
      35: 0 35
      36: 0 36
      37: 0 37
      38: 0 38
      39: 0 39
      40: 0 40
      41: 0 41
      42: 0 42
      43: 0 43
      44: 0 44
      45: 0 45
      46: 0 46
      47: 0 47
      48: 0 48
      49: 0 49
      50: 0 50
      51: 0 51
      52: 0 52
      53: 0 53
      54: 0 54
      55: 0 55
      56: 0 56
      57: 0 57
      58: 0 58
      59: 0 59
      60: 0 60
      61: 0 61
      62: 0 62
      63: 0 63
      64: 0 64
      65: 0 65
      66: 0 66
      67: 0 67
      68: 0 68
      69: 0 69
      70: 0 70
      71: 0 71
      72: 0 72
      73: 0 73
      74: 0 74
      75: 0 76
      76: 0 78
      77: 0 80
      78: 0 82
      79: 0 84
  s6-power3-6:
    ratio: 13/14
    rows: 70
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 34
      35: 0 35
      36: 0 36
      37: 0 37
      38: 0 38
      39: 0 39
      40: 0 40
      41: 0 41
      42: 0 42
      43: 0 43
      44: 0 44
      45: 0 45
      46: 0 46
      47: 0 47
      48: 0 48
      49: 0 49
      50: 0 50
      51: 0 51
      52: 0 52
      53: 0 53
      54: 0 54
      55: 0 55
      56: 0 56
      57: 0 57
      58: 0 58
      59: 0 59
      60: 0 60
      61: 0 61
      62: 0 62
      63: 0 63
      64: 0 64
      65: 0 65
      66: 0 66
      67: 0 68
      68: 0 70
      69: 0 72
  s6-power2-6:
    ratio: 13/14
    rows: 74
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 34
      35: 0 35
      36: 0 36
      37: 0 37
      38: 0 38
      39: 0 39
      40: 0 40
      41: 0 41
      42: 0 42
      43: 0 43
      44: 0 44
      45: 0 45
      46: 0 46
      47: 0 47
      48: 0 48
      49: 0 49
      50: 0 50
      51: 0 51
      52: 0 52
      53: 0 53
      54: 0 54
      55: 0 55
      56: 0 56
      57: 0 57
      58: 0 58
      59: 0 59
      60: 0 60
      61: 0 61
      62: 0 62
      63: 0 63
      64: 0 64
      65: 0 65
      66: 0 66
      67: 0 67
      68: 0 68
      69: 0 69
      70: 0 70
      71: 0 72
      72: 0 74
      73: 0 76
  root-1-6:
    ratio: 6/7
    rows: 43
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 34
      35: 0 35
      36: 0 36
      37: 0 37
      38: 0 38
      39: 0 39
      40: 0 40
      41: 0 42
      42: 0 44
  root-6:
    ratio: 6/7
    rows: 47
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 34
      35: 0 35
      36: 0 36
      37: 0 37
      38: 0 38
      39: 0 39
      40: 0 40
      41: 0 41
      42: 0 42
      43: 0 43
      44: 0 44
      45: 0 46
      46: 0 -
  short-root-block1-6:
    ratio: 13/14
    rows: 39
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 24
      24: 0 26
      25: 0 28
      26: 0 30
      27: 0 32
      28: 0 34
      29: 0 36
      30: 0 38
      31: 0 40
      32: 0 42
      33: 0 44
      34: 0 48
      35: 0 52
      36: 0 56
      37: 0 60
      38: 0 -
  short-branch-power2-6:
    ratio: 53/55
    rows: 54
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 29
      29: 0 31
      30: 0 33
      31: 0 35
      32: 0 37
      33: 0 39
      34: 0 41
      35: 0 43
      36: 0 45
      37: 0 47
      38: 0 49
      39: 0 51
      40: 0 53
      41: 0 55
      42: 0 59
      43: 0 63
      44: 0 67
      45: 0 71
      46: 0 75
      47: 0 79
      48: 0 83
      49: 0 91
      50: 0 99
      51: 0 107
      52: 0 115
      53: 0 -
  short-s6-power2-6:
    ratio: 13/14
    rows: 39
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 24
      24: 0 26
      25: 0 28
      26: 0 30
      27: 0 32
      28: 0 34
      29: 0 36
      30: 0 38
      31: 0 40
      32: 0 42
      33: 0 44
      34: 0 48
      35: 0 52
      36: 0 56
      37: 0 60
      38: 0 -
  short-s6-power3-6:
    ratio: 13/14
    rows: 31
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 17
      17: 0 19
      18: 0 21
      19: 0 23
      20: 0 25
      21: 0 27
      22: 0 29
      23: 0 31
      24: 0 35
      25: 0 39
      26: 0 43
      27: 0 47
      28: 0 55
      29: 0 63
      30: 0 -
  short-root-block2-6:
    ratio: 6/7
    rows: 26
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 17
      17: 0 19
      18: 0 21
      19: 0 23
      20: 0 25
      21: 0 27
      22: 0 29
      23: 0 31
      24: 0 35
      25: 0 -
  short-root-1-6:
    ratio: 6/7
    rows: 26
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 17
      17: 0 19
      18: 0 21
      19: 0 23
      20: 0 25
      21: 0 27
      22: 0 29
      23: 0 31
      24: 0 35
      25: 0 -
  branch-6:
    ratio: 53/55
    rows: 54
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 29
      29: 0 31
      30: 0 33
      31: 0 35
      32: 0 37
      33: 0 39
      34: 0 41
      35: 0 43
      36: 0 45
      37: 0 47
      38: 0 49
      39: 0 51
      40: 0 53
      41: 0 55
      42: 0 59
      43: 0 63
      44: 0 67
      45: 0 71
      46: 0 75
      47: 0 79
      48: 0 83
      49: 0 91
      50: 0 99
      51: 0 107
      52: 0 115
      53: 0 -
  child-6:
    rows: 16
    data: |
      0: 1 5/8
      1: 1 1/8
      2: 1 3/32
      3: 1/64 1
      4: 5/16 1
      5: 1 1/16
      6: 1 3/64
      7: 1 1/32
      8: 1 1
      9: 1 1/2
      10: 1 0
      11: 1/128 1
      12: 3/4 1
      13: 1/4 1
      14: 1 3/8
      15: 3/16 1
  factor1-link1-6:
    symmetry: [[2, 1, 0]]
    rows: 81
    data: |
      0: 1 9/16 1/2
      1: 0 5/64 1
      2: 1/8 5/16 1
      3: 0 1 5/8
      4: 1 159/2048 1/64
      5: 0 1/16 1
      6: 3/4 1 1/8
      7: 1/2 1 1
      8: 1/16 27/64 1
      9: 1 5/8 0
      10: 1 1/256 0
      11: 1 1/8 0
      12: 1/16 1 1/16
      13: 0 3/64 1
      14: 1 15/32 1/8
      15: 1/8 1 3/8
      16: 1/2 1 1/8
      17: 1/4 1 1
      18: 1 17/32 1/16
      19: 0 1/32 1
      20: 1 3/32 0
      21: 0 1/64 1
      22: 1/8 1/4 1
      23: 1/4 1 1/8
      24: 0 1 1
      25: 0 1/2 1
      26: 1/32 95/1024 1
      27: 3/4 1 1/2
      28: 0 0 1
      29: 0 1 1/8
      30: 1 35/128 1/32
      31: 1 13/32 1/8
      32: 1/2 1 1/2
      33: 1/16 1 0
      34: 1/32 5/32 1
      35: 1/4 7/16 1
      36: 3/4 7/8 1
      37: 1/4 1 1/2
      38: 5/8 1 1/4
      39: 1/16 63/512 1
      40: 1 29/128 1/32
      41: 1/16 19/64 1
      42: 0 1 1/2
      43: 1 27/128 1/32
      44: 3/8 1 1/4
      45: 1 11/32 1/8
      46: 1/16 9/32 1
      47: 3/4 1 0
      48: 1/4 7/8 1
      49: 1/64 221/2048 1
      50: 1/16 17/64 1
      51: 1 13/16 1/8
      52: 0 3/256 1
      53: 3/16 1 1/8
      54: 0 3/8 1
      55: 1/4 1 0
      56: 1/16 15/64 1
      57: 1 125/1024 1/32
      58: 1 5/8 1/4
      59: 1/16 77/512 1
      60: 0 1 0
      61: 1/8 9/16 1
      62: 1/2 67/128 1
      63: 1/16 3/16 1
      64: 0 5/16 1
      65: 1/2 3/4 1
      66: 1/64 9/64 1
      67: 0 5/128 1
      68: 1 9/16 1/4
      69: 0 1 3/8
      70: 0 3/128 1
      71: 0 3/4 1
      72: 0 1/128 1
      73: 0 1/4 1
      74: 1/8 1 1/8
      75: 1/4 1 3/4
      76: 0 3/16 1
      77: 1/2 5/8 1
      78: 1/4 1 1/4
      79: 0 5/32 1
      80: 1 1 1
  factor1-link2-6:
    symmetry: [[2, 1, 0]]
    rows: 71
    data: |
      0: 1 9/16 1/2
      1: 0 5/64 1
      2: 1/8 5/16 1
      3: 0 5/512 1
      4: 1 5/256 0
      5: 1 9/64 0
      6: 0 1/16 1
      7: 1/8 19/64 1
      8: 1/2 1 1
      9: 1 5/8 0
      10: 7/16 1 1/4
      11: 1 1/256 0
      12: 1 1/8 0
      13: 0 3/64 1
      14: 1 15/32 1/8
      15: 1 7/64 0
      16: 0 1/32 1
      17: 1 3/32 0
      18: 0 1/64 1
      19: 0 1 1
      20: 0 1/2 1
      21: 3/4 1 1/2
      22: 0 0 1
      23: 1/4 15/32 1
      24: 0 1 1/8
      25: 1/2 1 1/2
      26: 1/4 7/16 1
      27: 0 7/16 1
      28: 0 3/512 1
      29: 1/4 13/32 1
      30: 1/2 7/8 1
      31: 0 1 1/2
      32: 1 11/32 1/8
      33: 0 11/256 1
      34: 3/4 1 0
      35: 0 1/1024 1
      36: 0 7/256 1
      37: 0 7/8 1
      38: 0 3/256 1
      39: 0 3/8 1
      40: 1/4 1 0
      41: 1 5/8 1/4
      42: 0 11/32 1
      43: 0 1 0
      44: 0 11/128 1
      45: 0 9/128 1
      46: 0 5/16 1
      47: 0 1/512 1
      48: 1/2 3/4 1
      49: 0 7/128 1
      50: 0 5/128 1
      51: 1 9/16 1/4
      52: 0 9/32 1
      53: 0 1 3/8
      54: 0 3/128 1
      55: 0 3/4 1
      56: 0 1/128 1
      57: 0 1/4 1
      58: 5/8 1 1/2
      59: 0 7/32 1
      60: 0 3/1024 1
      61: 0 7/512 1
      62: 0 3/16 1
      63: 1/2 5/8 1
      64: 0 11/64 1
      65: 1/4 1 1/4
      66: 0 9/256 1
      67: 0 5/32 1
      68: 1/2 37/64 1
      69: 1 1 1
      70: 1 0 1
  root-block1-7:
    ratio: 107/109
    rows: 51
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 34
      35: 0 35
      36: 0 36
      37: 0 37
      38: 0 38
      39: 0 39
      40: 0 40
      41: 0 41
      42: 0 42
      43: 0 43
      44: 0 44
      45: 0 45
      46: 0 46
      47: 0 47
      48: 0 48
      49: 0 50
      50: 0 52
  branch-power2-7:
    ratio: 107/109
    rows: 43
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 34
      35: 0 35
      36: 0 36
      37: 0 37
      38: 0 38
      39: 0 39
      40: 0 40
      41: 0 42
      42: 0 44
  root-block2-7:
    ratio: 53/55
    rows: 42
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 34
      35: 0 35
      36: 0 36
      37: 0 37
      38: 0 38
      39: 0 39
      40: 0 40
      41: 0 42
  s6-power3-7:
    ratio: 53/55
    rows: 36
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 34
      35: 0 36
  s6-power2-7:
    ratio: 53/55
    rows: 33
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
  root-1-7:
    ratio: 13/14
    rows: 27
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
  root-7:
    ratio: 13/14
    rows: 34
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 19
      20: 0 20
      21: 0 21
      22: 0 22
      23: 0 23
      24: 0 24
      25: 0 25
      26: 0 26
      27: 0 27
      28: 0 28
      29: 0 29
      30: 0 30
      31: 0 31
      32: 0 32
      33: 0 -
  short-root-block1-7:
    ratio: 53/55
    rows: 19
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 14
      14: 0 16
      15: 0 18
      16: 0 20
      17: 0 22
      18: 0 -
  short-branch-power2-7:
    ratio: 107/109
    rows: 23
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 14
      14: 0 16
      15: 0 18
      16: 0 20
      17: 0 22
      18: 0 24
      19: 0 28
      20: 0 32
      21: 0 36
      22: 0 -
  short-s6-power2-7:
    ratio: 53/55
    rows: 21
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
      13: 0 14
      14: 0 16
      15: 0 18
      16: 0 20
      17: 0 22
      18: 0 24
      19: 0 28
      20: 0 -
  short-s6-power3-7:
    ratio: 53/55
    rows: 19
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 12
      12: 0 14
      13: 0 16
      14: 0 18
      15: 0 20
      16: 0 24
      17: 0 28
      18: 0 -
  short-root-block2-7:
    ratio: 13/14
    rows: 16
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 12
      12: 0 14
      13: 0 16
      14: 0 18
      15: 0 -
  short-root-1-7:
    ratio: 13/14
    rows: 18
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 12
      12: 0 14
      13: 0 16
      14: 0 18
      15: 0 20
      16: 0 24
      17: 0 -
  branch-7:
    ratio: 107/109
    rows: 20
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
      8: 0 8
      9: 0 9
      10: 0 10
      11: 0 12
      12: 0 14
      13: 0 16
      14: 0 18
      15: 0 20
      16: 0 24
      17: 0 28
      18: 0 32
      19: 0 -
  child-7:
    rows: 13
    data: |
      0: 1 5/8
      1: 1 1/8
      2: 9/16 1
      3: 5/16 1
      4: 1 1
      5: 1 1/2
      6: 1 0
      7: 3/4 1
      8: 1/4 1
      9: 1 7/16
      10: 1 7/8
      11: 1 3/8
      12: 3/16 1
  factor1-link1-7:
    symmetry: [[2, 1, 0]]
    rows: 60
    data: |
      0: 1/8 5/16 1
      1: 3/4 1 9/16
      2: 11/32 19/32 1
      3: 5/8 3/4 1
      4: 1 3/4 3/4
      5: 1/2 1 1
      6: 1/2 1/2 1
      7: 1 1/8 0
      8: 3/8 3/4 1
      9: 1 7/8 5/8
      10: 1/4 1 1
      11: 5/8 1 3/4
      12: 1/4 1/2 1
      13: 1 13/32 5/32
      14: 1/8 1/4 1
      15: 0 1 1
      16: 1/16 3/8 1
      17: 1 15/32 3/32
      18: 0 1/2 1
      19: 9/16 13/16 1
      20: 0 0 1
      21: 1 5/8 3/8
      22: 1 3/4 1/4
      23: 1/2 1 1/2
      24: 1 1/4 1/4
      25: 1 1 7/8
      26: 3/4 7/8 1
      27: 1/4 1 1/2
      28: 1 3/8 1/8
      29: 9/16 3/4 1
      30: 1/2 7/8 1
      31: 0 1 1/2
      32: 3/4 1 7/16
      33: 1/8 5/8 1
      34: 11/16 15/16 1
      35: 1/16 1/4 1
      36: 0 3/8 1
      37: 9/32 17/32 1
      38: 1 9/16 5/16
      39: 1 5/8 1/4
      40: 0 1 0
      41: 3/16 15/16 1
      42: 1 11/16 3/16
      43: 3/16 7/16 1
      44: 1 7/8 7/8
      45: 1/2 1 3/8
      46: 5/8 1 1
      47: 1 1 3/4
      48: 1/2 3/4 1
      49: 3/4 1 3/4
      50: 1 13/16 7/16
      51: 1/16 1/8 1
      52: 0 1/4 1
      53: 1 7/8 3/8
      54: 1 37/64 13/64
      55: 1 3/8 3/8
      56: 3/4 1 11/16
      57: 7/32 15/32 1
      58: 1 11/16 7/16
      59: 1 1 1
  factor1-link2-7:
    symmetry: [[2, 1, 0]]
    rows: 94
    data: |
      0: 1/8 5/16 1
      1: 1 1/2 1/8
      2: 3/4 1 9/16
      3: 1 5/8 7/16
      4: 13/16 1 7/8
      5: 0 1/16 1
      6: 1 3/4 3/4
      7: 1/2 1 1
      8: 1 11/16 3/8
      9: 1 5/8 0
      10: 3/16 21/32 1
      11: 1/2 1/2 1
      12: 1 1/8 0
      13: 3/8 3/4 1
      14: 1/16 13/32 1
      15: 1/4 1 1
      16: 5/8 1 3/4
      17: 1/4 1/2 1
      18: 1/8 1/4 1
      19: 1 7/16 1/8
      20: 0 1 1
      21: 3/8 1 3/4
      22: 0 1/2 1
      23: 5/8 11/16 1
      24: 3/4 1 1/2
      25: 0 0 1
      26: 1 5/8 3/8
      27: 3/16 19/32 1
      28: 1 13/32 1/8
      29: 1 13/16 5/8
      30: 1 3/4 1/4
      31: 1/2 1 1/2
      32: 1 1/4 1/4
      33: 9/16 25/32 1
      34: 1/4 7/16 1
      35: 1 1 7/8
      36: 3/4 7/8 1
      37: 1 21/32 5/16
      38: 1/4 1 1/2
      39: 1/8 3/16 1
      40: 1 3/8 1/8
      41: 0 7/16 1
      42: 1/2 7/8 1
      43: 1 9/16 3/8
      44: 0 1 1/2
      45: 3/4 1 7/16
      46: 1/16 9/32 1
      47: 3/4 1 0
      48: 1/4 7/8 1
      49: 1/4 3/8 1
      50: 3/16 1/2 1
      51: 1 15/16 7/8
      52: 1 23/64 3/32
      53: 1/8 5/8 1
      54: 1 19/32 5/16
      55: 1/16 1/4 1
      56: 0 3/8 1
      57: 1 1 3/8
      58: 1 1/2 3/8
      59: 1 9/16 5/16
      60: 1/16 7/32 1
      61: 1 5/8 1/4
      62: 0 1 0
      63: 9/16 21/32 1
      64: 1 11/16 3/16
      65: 3/16 7/16 1
      66: 1 7/8 7/8
      67: 1 19/64 3/32
      68: 1/8 9/16 1
      69: 1/2 1 3/8
      70: 5/8 1 1
      71: 0 5/16 1
      72: 1 1 3/4
      73: 1/2 3/4 1
      74: 1 21/64 1/32
      75: 3/4 1 3/4
      76: 1/16 5/32 1
      77: 1 9/16 1/4
      78: 0 3/4 1
      79: 5/8 15/16 1
      80: 0 1/4 1
      81: 1/4 1 3/4
      82: 1 17/64 1/32
      83: 0 7/32 1
      84: 7/8 1 7/8
      85: 1 3/4 7/16
      86: 0 3/16 1
      87: 1 13/16 3/8
      88: 1/2 5/8 1
      89: 0 5/32 1
      90: 7/32 7/16 1
      91: 1 11/16 7/16
      92: 1 1 1
      93: 1 1/2 1
# The row 'i = w*j + ...' splits the image of point i: weight w / 2^bits goes to point j
# (j.g is its g-th image), and what is left goes to the corners.
tables:
  root-block1-1:
    from: root-block1-1
    to: short-root-block1-1
    bits: 15
    rows: 1
    data: |
      0 = 32767*0
  branch-power2-1:
    from: branch-power2-1
    to: short-branch-power2-1
    bits: 15
    rows: 1
    data: |
      0 = 32767*0
  s6-power2-1:
    from: s6-power2-1
    to: short-s6-power2-1
    bits: 15
    rows: 1
    data: |
      0 = 32767*0
  s6-power3-1:
    from: s6-power3-1
    to: short-s6-power3-1
    bits: 15
    rows: 1
    data: |
      0 = 32767*0
  root-block2-1:
    from: root-block2-1
    to: short-root-block2-1
    bits: 15
    rows: 1
    data: |
      0 = 32767*0
  root-1-1:
    from: root-1-1
    to: short-root-1-1
    bits: 15
    rows: 1
    data: |
      0 = 32767*0
  factor1-link1-1:
    from: child-1
    to: factor1-link1-1
    bits: 15
    rows: 2
    data: |
      0,0 = 32767*0.1
      0,0.1 = 16383*1
  factor1-link2-1:
    from: factor1-link1-1
    to: factor1-link2-1
    bits: 15
    rows: 4
    data: |
      0,0 = 5461*1
      0,0.1 = 32767*0
      1,0 = 10922*1
      1,0.1 = 10922*1
  factor1-link3-1:
    from: factor1-link2-1
    to: branch-1
    bits: 15
    rows: 4
    data: |
      0,0 = 2184*0
      0,0.1 = 2184*1
      1,0 = 13107*0
      1,0.1 = 13107*0
  entry-1:
    from: start
    to: child-1
    bits: 15
    rows: 1
    data: |
      0 = 32767*0
  root-block1-2:
    from: root-block1-2
    to: short-root-block1-2
    bits: 15
    rows: 10
    data: |
      0 = 32767*0
      1 = 15420*0 + 17347*1
      2 = 113*0 + 32654*1
      3 = 15548*1 + 17219*2
      4 = 226*1 + 32541*2
      5 = 23154*2 + 9613*3
      6 = 14527*2 + 18240*3
      7 = 198*2 + 32569*3
      8 = 25612*3 + 7155*4
      9 = 19940*3 + 12827*4
  branch-power2-2:
    from: branch-power2-2
    to: short-branch-power2-2
    bits: 15
    rows: 8
    data: |
      0 = 32767*0
      1 = 32767*1
      2 = 32767*2
      3 = 32767*3
      4 = 32767*4
      5 = 32767*5
      6 = 25511*5 + 7256*6
      7 = 19861*5 + 12906*6
  s6-power2-2:
    from: s6-power2-2
    to: short-s6-power2-2
    bits: 15
    rows: 6
    data: |
      0 = 32767*0
      1 = 32767*1
      2 = 32767*2
      3 = 14335*2 + 18431*3
      4 = 32767*3
      5 = 19822*3 + 12945*4
  s6-power3-2:
    from: s6-power3-2
    to: short-s6-power3-2
    bits: 15
    rows: 5
    data: |
      0 = 32767*0
      1 = 32767*1
      2 = 32767*2
      3 = 14335*2 + 18431*3
      4 = 32767*3
  root-block2-2:
    from: root-block2-2
    to: short-root-block2-2
    bits: 15
    rows: 6
    data: |
      0 = 32767*0
      1 = 14563*0 + 18204*1
      2 = 404*0 + 32363*1
      3 = 15087*1 + 17680*2
      4 = 812*1 + 31955*2
      5 = 20150*2 + 12617*3
  root-1-2:
    from: root-1-2
    to: short-root-1-2
    bits: 15
    rows: 4
    data: |
      0 = 32767*0
      1 = 32767*1
      2 = 19660*1 + 13107*2
      3 = 11796*1 + 20971*2
  factor1-link1-2:
    from: child-2
    to: factor1-link1-2
    bits: 15
    rows: 8
    data: |
      0,0 = 32767*3
      0,0.1 = 32767*3
      0,1 = 32767*0.1
      0,1.1 = 32767*0
      1,0 = 32767*0.1
      1,0.1 = 32767*0.1
      1,1 = 32767*1.1
      1,1.1 = 16383*2
  factor1-link2-2:
    from: factor1-link1-2
    to: factor1-link2-2
    bits: 15
    rows: 16
    data: |
      0,0 = 32767*0
      0,0.1 = 32767*0
      0,1 = 10922*2
      0,1.1 = 10922*1 + 21845*3
      1,0 = 10922*1 + 21845*3
      1,0.1 = 10922*1 + 21845*3
      1,1 = 5461*2
      1,1.1 = 32767*1
      2,0 = 21845*2
      2,0.1 = 21845*2
      2,1 = 10922*2
      2,1.1 = 10922*2
      3,0 = 32767*4
      3,0.1 = 32767*4
      3,1 = 32767*0.1
      3,1.1 = 32767*0
  factor1-link3-2:
    from: factor1-link2-2
    to: branch-2
    bits: 15
    rows: 20
    data: |
      0,0 = 16238*1 + 1237*2
      0,0.1 = 16238*1 + 1237*2
      0,1 = 8738*0
      0,1.1 = 6014*2 + 2723*3
      1,0 = 914*4 + 3454*5
      1,0.1 = 914*4 + 3454*5
      1,1 = 2184*0
      1,1.1 = 2184*6
      2,0 = 26214*0
      2,0.1 = 26214*0
      2,1 = 13107*0
      2,1.1 = 13107*0
      3,0 = 2257*1 + 8665*2
      3,0.1 = 2257*1 + 8665*2
      3,1 = 5461*0
      3,1.1 = 5211*4 + 249*5
      4,0 = 32767*0
      4,0.1 = 32767*0
      4,1 = 16238*1.1 + 1237*2.1
      4,1.1 = 16238*1 + 1237*2
  entry-2:
    from: root-1
    to: child-2
    bits: 15
    rows: 2
    data: |
      0 = 32767*0
      1 = 32767*1
  edge-2:
    from: root-2
    to: child-2
    bits: 15
    rows: 4
    data: |
      0 = 32767*0
      1 = 13107*1 + 19660*0
      2 = 20971*1 + 11796*0
      3 = 32767*1
  root-block1-3:
    from: root-block1-3
    to: short-root-block1-3
    bits: 17
    rows: 36
    data: |
      0 = 131071*0
      1 = 63550*0 + 67521*1
      2 = 120*0 + 130951*1
      3 = 63678*1 + 67393*2
      4 = 240*1 + 130831*2
      5 = 63806*2 + 67265*3
      6 = 361*2 + 130710*3
      7 = 63934*3 + 67137*4
      8 = 481*3 + 130590*4
      9 = 64062*4 + 67009*5
      10 = 601*4 + 130470*5
      11 = 64190*5 + 66881*6
      12 = 722*5 + 130349*6
      13 = 64319*6 + 66752*7
      14 = 842*6 + 130229*7
      15 = 64447*7 + 66624*8
      16 = 963*7 + 130108*8
      17 = 95745*8 + 35326*9
      18 = 62015*8 + 69056*9
      19 = 30329*8 + 100742*9
      20 = 564*8 + 130507*9
      21 = 95882*9 + 35189*10
      22 = 62143*9 + 68928*10
      23 = 30450*9 + 100621*10
      24 = 677*9 + 130394*10
      25 = 96018*10 + 35053*11
      26 = 62271*10 + 68800*11
      27 = 30570*10 + 100501*11
      28 = 790*10 + 130281*11
      29 = 123339*11 + 7732*12
      30 = 115864*11 + 15207*12
      31 = 102245*11 + 28826*12
      32 = 90227*11 + 40844*12
      33 = 79622*11 + 51449*12
      34 = 70263*11 + 60808*12
      35 = 62005*11 + 69066*12
  branch-power2-3:
    from: branch-power2-3
    to: short-branch-power2-3
    bits: 17
    rows: 35
    data: |
      0 = 131071*0
      1 = 131071*1
      2 = 131071*2
      3 = 131071*3
      4 = 131071*4
      5 = 131071*5
      6 = 131071*6
      7 = 131071*7
      8 = 131071*8
      9 = 63487*8 + 67583*9
      10 = 131071*9
      11 = 63487*9 + 67583*10
      12 = 131071*10
      13 = 63487*10 + 67583*11
      14 = 131071*11
      15 = 63487*11 + 67583*12
      16 = 131071*12
      17 = 95170*12 + 35901*13
      18 = 61443*12 + 69628*13
      19 = 29761*12 + 101310*13
      20 = 131071*13
      21 = 95170*13 + 35901*14
      22 = 61443*13 + 69628*14
      23 = 29761*13 + 101310*14
      24 = 131071*14
      25 = 123128*14 + 7943*15
      26 = 115665*14 + 15406*15
      27 = 108655*14 + 22416*15
      28 = 102070*14 + 29001*15
      29 = 95884*14 + 35187*15
      30 = 90073*14 + 40998*15
      31 = 79486*14 + 51585*15
      32 = 70143*14 + 60928*15
      33 = 61898*14 + 69173*15
      34 = 54623*14 + 76448*15
  s6-power2-3:
    from: s6-power2-3
    to: short-s6-power2-3
    bits: 17
    rows: 21
    data: |
      0 = 131071*0
      1 = 131071*1
      2 = 131071*2
      3 = 131071*3
      4 = 131071*4
      5 = 131071*5
      6 = 61439*5 + 69631*6
      7 = 131071*6
      8 = 61439*6 + 69631*7
      9 = 131071*7
      10 = 61439*7 + 69631*8
      11 = 131071*8
      12 = 91920*8 + 39151*9
      13 = 57375*8 + 73696*9
      14 = 26894*8 + 104177*9
      15 = 131071*9
      16 = 115651*9 + 15420*10
      17 = 102045*9 + 29026*10
      18 = 90040*9 + 41031*10
      19 = 79447*9 + 51624*10
      20 = 70100*9 + 60971*10
  s6-power3-3:
    from: s6-power3-3
    to: short-s6-power3-3
    bits: 17
    rows: 19
    data: |
      0 = 131071*0
      1 = 131071*1
      2 = 131071*2
      3 = 131071*3
      4 = 61439*3 + 69631*4
      5 = 131071*4
      6 = 61439*4 + 69631*5
      7 = 131071*5
      8 = 91920*5 + 39151*6
      9 = 57375*5 + 73696*6
      10 = 26894*5 + 104177*6
      11 = 131071*6
      12 = 106696*6 + 24375*7
      13 = 85187*6 + 45884*7
      14 = 66210*6 + 64861*7
      15 = 49464*6 + 81607*7
      16 = 34689*6 + 96382*7
      17 = 21652*6 + 109419*7
      18 = 131071*7
  root-block2-3:
    from: root-block2-3
    to: short-root-block2-3
    bits: 17
    rows: 22
    data: |
      0 = 131071*0
      1 = 61680*0 + 69391*1
      2 = 453*0 + 130618*1
      3 = 62195*1 + 68876*2
      4 = 907*1 + 130164*2
      5 = 62710*2 + 68361*3
      6 = 1361*2 + 129710*3
      7 = 63226*3 + 67845*4
      8 = 1816*3 + 129255*4
      9 = 93198*4 + 37873*5
      10 = 58622*4 + 72449*5
      11 = 28113*4 + 102958*5
      12 = 1193*4 + 129878*5
      13 = 93780*5 + 37291*6
      14 = 59135*5 + 71936*6
      15 = 28565*5 + 102506*6
      16 = 1592*5 + 129479*6
      17 = 108199*6 + 22872*7
      18 = 86570*6 + 44501*7
      19 = 67485*6 + 63586*7
      20 = 50645*6 + 80426*7
      21 = 22677*6 + 108394*7
  root-1-3:
    from: root-1-3
    to: short-root-1-3
    bits: 17
    rows: 12
    data: |
      0 = 131071*0
      1 = 131071*1
      2 = 131071*2
      3 = 131071*3
      4 = 57343*3 + 73727*4
      5 = 131071*4
      6 = 57343*4 + 73727*5
      7 = 131071*5
      8 = 101944*5 + 29127*6
      9 = 79290*5 + 51781*6
      10 = 61670*5 + 69401*6
      11 = 37306*5 + 93765*6
  factor1-link1-3:
    from: child-3
    to: factor1-link1-3
    bits: 17
    rows: 18
    data: |
      0,0 = 131071*5
      0,0.1 = 131071*5
      0,1 = 65535*1.1 + 65535*5
      0,1.1 = 65535*1 + 65535*5
      0,2 = 131071*1.1
      0,2.1 = 131071*1
      1,0 = 65535*1.1 + 65535*5
      1,0.1 = 65535*1.1 + 65535*5
      1,1 = 65535*4.1 + 32767*1.1 + 32767*5
      1,1.1 = 16383*3 + 65535*5
      1,2 = 131071*4.1
      1,2.1 = 65535*0
      2,0 = 131071*1.1
      2,0.1 = 131071*1.1
      2,1 = 131071*4.1
      2,1.1 = 65535*0.1
      2,2 = 131071*2.1
      2,2.1 = 65535*3
  factor1-link2-3:
    from: factor1-link1-3
    to: factor1-link2-3
    bits: 17
    rows: 36
    data: |
      0,0 = 43690*3 + 87381*2
      0,0.1 = 43690*3 + 87381*2
      0,1 = 21845*5 + 65535*2
      0,1.1 = 109226*3 + 21845*2
      0,2 = 65535*5
      0,2.1 = 87381*6 + 43690*3
      1,0 = 131071*3
      1,0.1 = 131071*3
      1,1 = 21845*3 + 43690*2
      1,1.1 = 87381*6 + 43690*3
      1,2 = 43690*5
      1,2.1 = 87381*1.1 + 43690*6
      2,0 = 87381*1.1 + 43690*6
      2,0.1 = 87381*1.1 + 43690*6
      2,1 = 43690*6 + 21845*3
      2,1.1 = 87381*0 + 43690*1.1
      2,2 = 21845*5
      2,2.1 = 131071*4
      3,0 = 87381*5
      3,0.1 = 87381*5
      3,1 = 65535*5
      3,1.1 = 65535*5
      3,2 = 43690*5
      3,2.1 = 43690*5
      4,0 = 87381*6 + 43690*3
      4,0.1 = 87381*6 + 43690*3
      4,1 = 54613*3 + 10922*2
      4,1.1 = 43690*1.1 + 87381*6
      4,2 = 32767*5
      4,2.1 = 87381*0 + 43690*1.1
      5,0 = 131071*7
      5,0.1 = 131071*7
      5,1 = 65535*3.1 + 65535*7
      5,1.1 = 65535*3 + 65535*7
      5,2 = 131071*3.1
      5,2.1 = 131071*3
  factor1-link3-3:
    from: factor1-link2-3
    to: branch-3
    bits: 17
    rows: 48
    data: |
      0,0 = 18383*7 + 5646*8
      0,0.1 = 18383*7 + 5646*8
      0,1 = 9941*4 + 8080*5
      0,1.1 = 12291*10 + 5730*11
      0,2 = 12014*0
      0,2.1 = 9424*15 + 2590*16
      1,0 = 18680*5.1 + 11903*6.1
      1,0.1 = 18680*5.1 + 11903*6.1
      1,1 = 7396*7.1 + 15541*8.1
      1,1.1 = 14055*3.1 + 8882*4.1
      1,2 = 3258*11.1 + 12033*12.1
      1,2.1 = 15291*0
      2,0 = 99079*1 + 23254*2
      2,0.1 = 99079*1 + 23254*2
      2,1 = 19660*0 + 72089*1
      2,1.1 = 35939*1 + 55811*2
      2,2 = 61166*0
      2,2.1 = 32211*2 + 28955*3
      3,0 = 60153*2 + 9751*3
      3,0.1 = 60153*2 + 9751*3
      3,1 = 31499*1 + 20929*2
      3,1.1 = 4269*2 + 48159*3
      3,2 = 34952*0
      3,2.1 = 13670*4 + 21282*5
      4,0 = 7709*10 + 9766*11
      4,0.1 = 7709*10 + 9766*11
      4,1 = 6643*6 + 6463*7
      4,1.1 = 2668*13 + 10438*14
      4,2 = 8738*0
      4,2.1 = 8738*17
      5,0 = 104857*0
      5,0.1 = 104857*0
      5,1 = 78643*0
      5,1.1 = 78643*0
      5,2 = 52428*0
      5,2.1 = 52428*0
      6,0 = 18490*3 + 25200*4
      6,0.1 = 18490*3 + 25200*4
      6,1 = 23091*2 + 9676*3
      6,1.1 = 1244*4 + 31523*5
      6,2 = 21845*0
      6,2.1 = 18022*8 + 3822*9
      7,0 = 131071*0
      7,0.1 = 131071*0
      7,1 = 28398*0 + 72089*1.1
      7,1.1 = 28398*0 + 72089*1
      7,2 = 60153*2.1 + 9751*3.1
      7,2.1 = 60153*2 + 9751*3
  entry-3:
    from: root-2
    to: child-3
    bits: 17
    rows: 4
    data: |
      0 = 131071*0
      1 = 104857*1 + 26214*0
      2 = 36700*2 + 94371*1
      3 = 131071*2
  edge-3:
    from: root-3
    to: child-3
    bits: 17
    rows: 12
    data: |
      0 = 131071*0
      1 = 58254*1 + 72817*0
      2 = 103563*1 + 27508*0
      3 = 7731*2 + 123340*1
      4 = 35140*2 + 95931*1
      5 = 56458*2 + 74613*1
      6 = 73039*2 + 58032*1
      7 = 85935*2 + 45136*1
      8 = 95965*2 + 35106*1
      9 = 103767*2 + 27304*1
      10 = 114554*2 + 16517*1
      11 = 131071*2
  root-block1-4:
    from: root-block1-4
    to: short-root-block1-4
    bits: 19
    rows: 157
    data: |
      0 = 524287*0
      1 = 258111*0 + 266176*1
      2 = 124*0 + 524163*1
      3 = 258239*1 + 266048*2
      4 = 248*1 + 524039*2
      5 = 258367*2 + 265920*3
      6 = 372*2 + 523915*3
      7 = 258495*3 + 265792*4
      8 = 496*3 + 523791*4
      9 = 258623*4 + 265664*5
      10 = 620*4 + 523667*5
      11 = 258751*5 + 265536*6
      12 = 744*5 + 523543*6
      13 = 258879*6 + 265408*7
      14 = 868*6 + 523419*7
      15 = 259007*7 + 265280*8
      16 = 992*7 + 523295*8
      17 = 259135*8 + 265152*9
      18 = 1116*8 + 523171*9
      19 = 259263*9 + 265024*10
      20 = 1241*9 + 523046*10
      21 = 259391*10 + 264896*11
      22 = 1365*10 + 522922*11
      23 = 259519*11 + 264768*12
      24 = 1489*11 + 522798*12
      25 = 259647*12 + 264640*13
      26 = 1613*12 + 522674*13
      27 = 259775*13 + 264512*14
      28 = 1737*13 + 522550*14
      29 = 259903*14 + 264384*15
      30 = 1861*14 + 522426*15
      31 = 260031*15 + 264256*16
      32 = 1985*15 + 522302*16
      33 = 260159*16 + 264128*17
      34 = 2109*16 + 522178*17
      35 = 260287*17 + 264000*18
      36 = 2233*17 + 522054*18
      37 = 260415*18 + 263872*19
      38 = 2358*18 + 521929*19
      39 = 260543*19 + 263744*20
      40 = 2482*19 + 521805*20
      41 = 260672*20 + 263615*21
      42 = 2606*20 + 521681*21
      43 = 260800*21 + 263487*22
      44 = 2730*21 + 521557*22
      45 = 260928*22 + 263359*23
      46 = 2854*22 + 521433*23
      47 = 261056*23 + 263231*24
      48 = 2978*23 + 521309*24
      49 = 261184*24 + 263103*25
      50 = 3102*24 + 521185*25
      51 = 261312*25 + 262975*26
      52 = 3227*25 + 521060*26
      53 = 261440*26 + 262847*27
      54 = 3351*26 + 520936*27
      55 = 388823*27 + 135464*28
      56 = 255743*27 + 268544*28
      57 = 126759*27 + 397528*28
      58 = 1743*27 + 522544*28
      59 = 388955*28 + 135332*29
      60 = 255871*28 + 268416*29
      61 = 126883*28 + 397404*29
      62 = 1863*28 + 522424*29
      63 = 389087*29 + 135200*30
      64 = 255999*29 + 268288*30
      65 = 127007*29 + 397280*30
      66 = 1984*29 + 522303*30
      67 = 389219*30 + 135068*31
      68 = 256128*30 + 268159*31
      69 = 127131*30 + 397156*31
      70 = 2104*30 + 522183*31
      71 = 389351*31 + 134936*32
      72 = 256256*31 + 268031*32
      73 = 127255*31 + 397032*32
      74 = 2224*31 + 522063*32
      75 = 389483*32 + 134804*33
      76 = 256384*32 + 267903*33
      77 = 127379*32 + 396908*33
      78 = 2344*32 + 521943*33
      79 = 389615*33 + 134672*34
      80 = 256512*33 + 267775*34
      81 = 127503*33 + 396784*34
      82 = 2465*33 + 521822*34
      83 = 389748*34 + 134539*35
      84 = 256640*34 + 267647*35
      85 = 127628*34 + 396659*35
      86 = 2585*34 + 521702*35
      87 = 389880*35 + 134407*36
      88 = 256768*35 + 267519*36
      89 = 127752*35 + 396535*36
      90 = 2705*35 + 521582*36
      91 = 390012*36 + 134275*37
      92 = 256896*36 + 267391*37
      93 = 127876*36 + 396411*37
      94 = 2826*36 + 521461*37
      95 = 390144*37 + 134143*38
      96 = 257024*37 + 267263*38
      97 = 128000*37 + 396287*38
      98 = 2946*37 + 521341*38
      99 = 390276*38 + 134011*39
      100 = 257152*38 + 267135*39
      101 = 128124*38 + 396163*39
      102 = 3066*38 + 521221*39
      103 = 390408*39 + 133879*40
      104 = 257280*39 + 267007*40
      105 = 128248*39 + 396039*40
      106 = 3186*39 + 521101*40
      107 = 390540*40 + 133747*41
      108 = 257408*40 + 266879*41
      109 = 128372*40 + 395915*41
      110 = 3307*40 + 520980*41
      111 = 453309*41 + 70978*42
      112 = 382584*41 + 141703*42
      113 = 314036*41 + 210251*42
      114 = 247596*41 + 276691*42
      115 = 183201*41 + 341086*42
      116 = 120788*41 + 403499*42
      117 = 60295*41 + 463992*42
      118 = 1663*41 + 522624*42
      119 = 453449*42 + 70838*43
      120 = 382720*42 + 141567*43
      121 = 314167*42 + 210120*43
      122 = 247724*42 + 276563*43
      123 = 183325*42 + 340962*43
      124 = 120908*42 + 403379*43
      125 = 60411*42 + 463876*43
      126 = 1775*42 + 522512*43
      127 = 453589*43 + 70698*44
      128 = 382856*43 + 141431*44
      129 = 314299*43 + 209988*44
      130 = 247852*43 + 276435*44
      131 = 183449*43 + 340838*44
      132 = 121028*43 + 403259*44
      133 = 60527*43 + 463760*44
      134 = 1888*43 + 522399*44
      135 = 508676*44 + 15611*45
      136 = 493024*44 + 31263*45
      137 = 477854*44 + 46433*45
      138 = 463151*44 + 61136*45
      139 = 435088*44 + 89199*45
      140 = 408725*44 + 115562*45
      141 = 396149*44 + 128138*45
      142 = 383960*44 + 140327*45
      143 = 360695*44 + 163592*45
      144 = 338840*44 + 185447*45
      145 = 318309*44 + 205978*45
      146 = 308515*44 + 215772*45
      147 = 299022*44 + 225265*45
      148 = 280904*44 + 243383*45
      149 = 263883*44 + 260404*45
      150 = 247894*44 + 276393*45
      151 = 218763*44 + 305524*45
      152 = 205508*44 + 318779*45
      153 = 193056*44 + 331231*45
      154 = 170370*44 + 353917*45
      155 = 150349*44 + 373938*45
      156 = 132681*44 + 391606*45
  branch-power2-4:
    from: branch-power2-4
    to: short-branch-power2-4
    bits: 19
    rows: 146
    data: |
      0 = 524287*0
      1 = 524287*1
      2 = 524287*2
      3 = 524287*3
      4 = 524287*4
      5 = 524287*5
      6 = 524287*6
      7 = 524287*7
      8 = 524287*8
      9 = 524287*9
      10 = 524287*10
      11 = 524287*11
      12 = 524287*12
      13 = 524287*13
      14 = 524287*14
      15 = 524287*15
      16 = 524287*16
      17 = 524287*17
      18 = 524287*18
      19 = 524287*19
      20 = 524287*20
      21 = 524287*21
      22 = 524287*22
      23 = 524287*23
      24 = 524287*24
      25 = 524287*25
      26 = 524287*26
      27 = 524287*27
      28 = 258047*27 + 266239*28
      29 = 524287*28
      30 = 258047*28 + 266239*29
      31 = 524287*29
      32 = 258047*29 + 266239*30
      33 = 524287*30
      34 = 258047*30 + 266239*31
      35 = 524287*31
      36 = 258047*31 + 266239*32
      37 = 524287*32
      38 = 258047*32 + 266239*33
      39 = 524287*33
      40 = 258047*33 + 266239*34
      41 = 524287*34
      42 = 258047*34 + 266239*35
      43 = 524287*35
      44 = 258047*35 + 266239*36
      45 = 524287*36
      46 = 258047*36 + 266239*37
      47 = 524287*37
      48 = 258047*37 + 266239*38
      49 = 524287*38
      50 = 258047*38 + 266239*39
      51 = 524287*39
      52 = 258047*39 + 266239*40
      53 = 524287*40
      54 = 258047*40 + 266239*41
      55 = 524287*41
      56 = 387009*41 + 137278*42
      57 = 253953*41 + 270334*42
      58 = 124992*41 + 399295*42
      59 = 524287*42
      60 = 387009*42 + 137278*43
      61 = 253953*42 + 270334*43
      62 = 124992*42 + 399295*43
      63 = 524287*43
      64 = 387009*43 + 137278*44
      65 = 253953*43 + 270334*44
      66 = 124992*43 + 399295*44
      67 = 524287*44
      68 = 387009*44 + 137278*45
      69 = 253953*44 + 270334*45
      70 = 124992*44 + 399295*45
      71 = 524287*45
      72 = 387009*45 + 137278*46
      73 = 253953*45 + 270334*46
      74 = 124992*45 + 399295*46
      75 = 524287*46
      76 = 387009*46 + 137278*47
      77 = 253953*46 + 270334*47
      78 = 124992*46 + 399295*47
      79 = 524287*47
      80 = 387009*47 + 137278*48
      81 = 253953*47 + 270334*48
      82 = 124992*47 + 399295*48
      83 = 524287*48
      84 = 451363*48 + 72924*49
      85 = 380683*48 + 143604*49
      86 = 312177*48 + 212110*49
      87 = 245779*48 + 278508*49
      88 = 181425*48 + 342862*49
      89 = 119050*48 + 405237*49
      90 = 58595*48 + 465692*49
      91 = 524287*49
      92 = 451363*49 + 72924*50
      93 = 380683*49 + 143604*50
      94 = 312177*49 + 212110*50
      95 = 245779*49 + 278508*50
      96 = 181425*49 + 342862*50
      97 = 119050*49 + 405237*50
      98 = 58595*49 + 465692*50
      99 = 524287*50
      100 = 451363*50 + 72924*51
      101 = 380683*50 + 143604*51
      102 = 312177*50 + 212110*51
      103 = 245779*50 + 278508*51
      104 = 181425*50 + 342862*51
      105 = 119050*50 + 405237*51
      106 = 58595*50 + 465692*51
      107 = 524287*51
      108 = 451363*51 + 72924*52
      109 = 380683*51 + 143604*52
      110 = 312177*51 + 212110*52
      111 = 245779*51 + 278508*52
      112 = 181425*51 + 342862*52
      113 = 119050*51 + 405237*52
      114 = 58595*51 + 465692*52
      115 = 524287*52
      116 = 483291*52 + 40996*53
      117 = 443556*52 + 80731*53
      118 = 405043*52 + 119244*53
      119 = 367715*52 + 156572*53
      120 = 331536*52 + 192751*53
      121 = 296471*52 + 227816*53
      122 = 262484*52 + 261803*53
      123 = 229542*52 + 294745*53
      124 = 197615*52 + 326672*53
      125 = 166670*52 + 357617*53
      126 = 136677*52 + 387610*53
      127 = 107607*52 + 416680*53
      128 = 79431*52 + 444856*53
      129 = 52122*52 + 472165*53
      130 = 25654*52 + 498633*53
      131 = 524287*53
      132 = 508156*53 + 16131*54
      133 = 477366*53 + 46921*54
      134 = 462677*53 + 61610*54
      135 = 448441*53 + 75846*54
      136 = 434643*53 + 89644*54
      137 = 421269*53 + 103018*54
      138 = 395744*53 + 128543*54
      139 = 371765*53 + 152522*54
      140 = 360326*53 + 163961*54
      141 = 328078*53 + 196209*54
      142 = 308199*53 + 216088*54
      143 = 289525*53 + 234762*54
      144 = 225477*53 + 298810*54
      145 = 186924*53 + 337363*54
  s6-power2-4:
    from: s6-power2-4
    to: short-s6-power2-4
    bits: 19
    rows: 85
    data: |
      0 = 524287*0
      1 = 524287*1
      2 = 524287*2
      3 = 524287*3
      4 = 524287*4
      5 = 524287*5
      6 = 524287*6
      7 = 524287*7
      8 = 524287*8
      9 = 524287*9
      10 = 524287*10
      11 = 524287*11
      12 = 524287*12
      13 = 524287*13
      14 = 524287*14
      15 = 524287*15
      16 = 524287*16
      17 = 524287*17
      18 = 524287*18
      19 = 524287*19
      20 = 524287*20
      21 = 524287*21
      22 = 524287*22
      23 = 253951*22 + 270335*23
      24 = 524287*23
      25 = 253951*23 + 270335*24
      26 = 524287*24
      27 = 253951*24 + 270335*25
      28 = 524287*25
      29 = 253951*25 + 270335*26
      30 = 524287*26
      31 = 253951*26 + 270335*27
      32 = 524287*27
      33 = 253951*27 + 270335*28
      34 = 524287*28
      35 = 253951*28 + 270335*29
      36 = 524287*29
      37 = 253951*29 + 270335*30
      38 = 524287*30
      39 = 253951*30 + 270335*31
      40 = 524287*31
      41 = 253951*31 + 270335*32
      42 = 524287*32
      43 = 253951*32 + 270335*33
      44 = 524287*33
      45 = 380680*33 + 143607*34
      46 = 245775*33 + 278512*34
      47 = 119047*33 + 405240*34
      48 = 524287*34
      49 = 380680*34 + 143607*35
      50 = 245775*34 + 278512*35
      51 = 119047*34 + 405240*35
      52 = 524287*35
      53 = 380680*35 + 143607*36
      54 = 245775*35 + 278512*36
      55 = 119047*35 + 405240*36
      56 = 524287*36
      57 = 380680*36 + 143607*37
      58 = 245775*36 + 278512*37
      59 = 119047*36 + 405240*37
      60 = 524287*37
      61 = 380680*37 + 143607*38
      62 = 245775*37 + 278512*38
      63 = 119047*37 + 405240*38
      64 = 524287*38
      65 = 380680*38 + 143607*39
      66 = 245775*38 + 278512*39
      67 = 119047*38 + 405240*39
      68 = 524287*39
      69 = 492512*39 + 31775*40
      70 = 462663*39 + 61624*40
      71 = 434623*39 + 89664*40
      72 = 408282*39 + 116005*40
      73 = 383538*39 + 140749*40
      74 = 360293*39 + 163994*40
      75 = 338457*39 + 185830*40
      76 = 317944*39 + 206343*40
      77 = 298675*39 + 225612*40
      78 = 280574*39 + 243713*40
      79 = 263569*39 + 260718*40
      80 = 247595*39 + 276692*40
      81 = 218493*39 + 305794*40
      82 = 192811*39 + 331476*40
      83 = 170149*39 + 354138*40
      84 = 150149*39 + 374138*40
  s6-power3-4:
    from: s6-power3-4
    to: short-s6-power3-4
    bits: 19
    rows: 79
    data: |
      0 = 524287*0
      1 = 524287*1
      2 = 524287*2
      3 = 524287*3
      4 = 524287*4
      5 = 524287*5
      6 = 524287*6
      7 = 524287*7
      8 = 524287*8
      9 = 524287*9
      10 = 524287*10
      11 = 524287*11
      12 = 524287*12
      13 = 524287*13
      14 = 524287*14
      15 = 524287*15
      16 = 253951*15 + 270335*16
      17 = 524287*16
      18 = 253951*16 + 270335*17
      19 = 524287*17
      20 = 253951*17 + 270335*18
      21 = 524287*18
      22 = 253951*18 + 270335*19
      23 = 524287*19
      24 = 253951*19 + 270335*20
      25 = 524287*20
      26 = 253951*20 + 270335*21
      27 = 524287*21
      28 = 253951*21 + 270335*22
      29 = 524287*22
      30 = 253951*22 + 270335*23
      31 = 524287*23
      32 = 380680*23 + 143607*24
      33 = 245775*23 + 278512*24
      34 = 119047*23 + 405240*24
      35 = 524287*24
      36 = 380680*24 + 143607*25
      37 = 245775*24 + 278512*25
      38 = 119047*24 + 405240*25
      39 = 524287*25
      40 = 380680*25 + 143607*26
      41 = 245775*25 + 278512*26
      42 = 119047*25 + 405240*26
      43 = 524287*26
      44 = 380680*26 + 143607*27
      45 = 245775*26 + 278512*27
      46 = 119047*26 + 405240*27
      47 = 524287*27
      48 = 443552*27 + 80735*28
      49 = 367709*27 + 156578*28
      50 = 296463*27 + 227824*28
      51 = 229535*27 + 294752*28
      52 = 166663*27 + 357624*28
      53 = 107601*27 + 416686*28
      54 = 52119*27 + 472168*28
      55 = 524287*28
      56 = 443552*28 + 80735*29
      57 = 367709*28 + 156578*29
      58 = 296463*28 + 227824*29
      59 = 229535*28 + 294752*29
      60 = 166663*28 + 357624*29
      61 = 107601*28 + 416686*29
      62 = 52119*28 + 472168*29
      63 = 524287*29
      64 = 492512*29 + 31775*30
      65 = 462663*29 + 61624*30
      66 = 434623*29 + 89664*30
      67 = 408282*29 + 116005*30
      68 = 383538*29 + 140749*30
      69 = 360293*29 + 163994*30
      70 = 338457*29 + 185830*30
      71 = 317944*29 + 206343*30
      72 = 298675*29 + 225612*30
      73 = 280574*29 + 243713*30
      74 = 263569*29 + 260718*30
      75 = 247595*29 + 276692*30
      76 = 218493*29 + 305794*30
      77 = 192811*29 + 331476*30
      78 = 170149*29 + 354138*30
  root-block2-4:
    from: root-block2-4
    to: short-root-block2-4
    bits: 19
    rows: 89
    data: |
      0 = 524287*0
      1 = 254200*0 + 270087*1
      2 = 481*0 + 523806*1
      3 = 254712*1 + 269575*2
      4 = 962*1 + 523325*2
      5 = 255225*2 + 269062*3
      6 = 1444*2 + 522843*3
      7 = 255738*3 + 268549*4
      8 = 1926*3 + 522361*4
      9 = 256250*4 + 268037*5
      10 = 2407*4 + 521880*5
      11 = 256763*5 + 267524*6
      12 = 2889*5 + 521398*6
      13 = 257276*6 + 267011*7
      14 = 3371*6 + 520916*7
      15 = 257789*7 + 266498*8
      16 = 3853*7 + 520434*8
      17 = 258302*8 + 265985*9
      18 = 4335*8 + 519952*9
      19 = 258815*9 + 265472*10
      20 = 4817*9 + 519470*10
      21 = 259328*10 + 264959*11
      22 = 5299*10 + 518988*11
      23 = 259841*11 + 264446*12
      24 = 5781*11 + 518506*12
      25 = 260355*12 + 263932*13
      26 = 6263*12 + 518024*13
      27 = 260868*13 + 263419*14
      28 = 6745*13 + 517542*14
      29 = 261381*14 + 262906*15
      30 = 7227*14 + 517060*15
      31 = 384891*15 + 139396*16
      32 = 249855*15 + 274432*16
      33 = 123004*15 + 401283*16
      34 = 3840*15 + 520447*16
      35 = 385437*16 + 138850*17
      36 = 250368*16 + 273919*17
      37 = 123485*16 + 400802*17
      38 = 4292*16 + 519995*17
      39 = 385983*17 + 138304*18
      40 = 250881*17 + 273406*18
      41 = 123967*17 + 400320*18
      42 = 4744*17 + 519543*18
      43 = 386529*18 + 137758*19
      44 = 251394*18 + 272893*19
      45 = 124448*18 + 399839*19
      46 = 5197*18 + 519090*19
      47 = 387075*19 + 137212*20
      48 = 251907*19 + 272380*20
      49 = 124930*19 + 399357*20
      50 = 5650*19 + 518637*20
      51 = 387621*20 + 136666*21
      52 = 252420*20 + 271867*21
      53 = 125412*20 + 398875*21
      54 = 6102*20 + 518185*21
      55 = 388167*21 + 136120*22
      56 = 252933*21 + 271354*22
      57 = 125894*21 + 398393*22
      58 = 6555*21 + 517732*22
      59 = 388714*22 + 135573*23
      60 = 253446*22 + 270841*23
      61 = 126377*22 + 397910*23
      62 = 7008*22 + 517279*23
      63 = 448367*23 + 75920*24
      64 = 372294*23 + 151993*24
      65 = 300831*23 + 223456*24
      66 = 233698*23 + 290589*24
      67 = 170635*23 + 353652*24
      68 = 111394*23 + 412893*24
      69 = 55743*23 + 468544*24
      70 = 3464*23 + 520823*24
      71 = 448982*24 + 75305*25
      72 = 372871*24 + 151416*25
      73 = 301373*24 + 222914*25
      74 = 234208*24 + 290079*25
      75 = 171114*24 + 353173*25
      76 = 111843*24 + 412444*25
      77 = 56165*24 + 468122*25
      78 = 3861*24 + 520426*25
      79 = 494870*25 + 29417*26
      80 = 464878*25 + 59409*26
      81 = 436703*25 + 87584*26
      82 = 410236*25 + 114051*26
      83 = 362017*25 + 162270*26
      84 = 319466*25 + 204821*26
      85 = 281916*25 + 242371*26
      86 = 248780*25 + 275507*26
      87 = 219539*25 + 304748*26
      88 = 170963*25 + 353324*26
  root-1-4:
    from: root-1-4
    to: short-root-1-4
    bits: 19
    rows: 46
    data: |
      0 = 524287*0
      1 = 524287*1
      2 = 524287*2
      3 = 524287*3
      4 = 524287*4
      5 = 524287*5
      6 = 524287*6
      7 = 524287*7
      8 = 524287*8
      9 = 524287*9
      10 = 524287*10
      11 = 245759*10 + 278527*11
      12 = 524287*11
      13 = 245759*11 + 278527*12
      14 = 524287*12
      15 = 245759*12 + 278527*13
      16 = 524287*13
      17 = 245759*13 + 278527*14
      18 = 524287*14
      19 = 245759*14 + 278527*15
      20 = 524287*15
      21 = 367683*15 + 156604*16
      22 = 229503*15 + 294784*16
      23 = 107579*15 + 416708*16
      24 = 524287*16
      25 = 367683*16 + 156604*17
      26 = 229503*16 + 294784*17
      27 = 107579*16 + 416708*17
      28 = 524287*17
      29 = 367683*17 + 156604*18
      30 = 229503*17 + 294784*18
      31 = 107579*17 + 416708*18
      32 = 524287*18
      33 = 426784*18 + 97503*19
      34 = 340751*18 + 183536*19
      35 = 264840*18 + 259447*19
      36 = 197859*18 + 326428*19
      37 = 138759*18 + 385528*19
      38 = 86611*18 + 437676*19
      39 = 40599*18 + 483688*19
      40 = 524287*19
      41 = 462607*19 + 61680*20
      42 = 408182*19 + 116105*20
      43 = 360161*19 + 164126*20
      44 = 317789*19 + 206498*20
      45 = 247413*19 + 276874*20
  factor1-link1-4:
    from: child-4
    to: factor1-link1-4
    bits: 19
    rows: 98
    data: |
      0,0 = 114687*0.1 + 401407*1 + 8191*9
      0,0.1 = 200703*7 + 65535*9
      0,1 = 319487*0.1 + 200703*1 + 4095*9
      0,1.1 = 198655*7 + 32767*4 + 32767*9
      0,2 = 421887*0.1 + 100351*1 + 2047*9
      0,2.1 = 197631*7 + 49151*4 + 16383*9
      0,3 = 458751*5.1 + 65535*9
      0,3.1 = 458751*5.1 + 65535*9
      0,4 = 458751*8.1 + 32767*5.1 + 32767*9
      0,4.1 = 16383*7 + 196607*4.1 + 65535*9
      0,5 = 524287*0.1
      0,5.1 = 196607*7 + 65535*4
      0,6 = 139263*7 + 65535*4.1 + 65535*9
      0,6.1 = 360447*1 + 147455*8.1 + 16383*9
      1,0 = 319487*0.1 + 200703*1 + 4095*9
      1,0.1 = 198655*7 + 32767*4.1 + 32767*9
      1,1 = 61439*2.1 + 460799*0.1 + 2047*9
      1,1.1 = 230399*7 + 32767*9
      1,2 = 292863*2.1 + 230399*0.1 + 1023*9
      1,2.1 = 229887*7 + 16383*4 + 16383*9
      1,3 = 491519*5.1 + 32767*9
      1,3.1 = 491519*5.1 + 32767*9
      1,4 = 491519*8.1 + 16383*5.1 + 16383*9
      1,4.1 = 8191*7 + 229375*4.1 + 32767*9
      1,5 = 524287*2.1
      1,5.1 = 229375*7 + 32767*4
      1,6 = 135167*7 + 98303*4.1 + 32767*9
      1,6.1 = 442367*1 + 73727*8.1 + 8191*9
      2,0 = 421887*0.1 + 100351*1 + 2047*9
      2,0.1 = 197631*7 + 49151*4.1 + 16383*9
      2,1 = 292863*2.1 + 230399*0.1 + 1023*9
      2,1.1 = 229887*7 + 16383*4.1 + 16383*9
      2,2 = 31743*3.1 + 492031*2.1 + 511*9
      2,2.1 = 246015*7 + 16383*9
      2,3 = 507903*5.1 + 16383*9
      2,3.1 = 507903*5.1 + 16383*9
      2,4 = 507903*8.1 + 8191*5.1 + 8191*9
      2,4.1 = 4095*7 + 245759*4.1 + 16383*9
      2,5 = 524287*3.1
      2,5.1 = 245759*7 + 16383*4
      2,6 = 133119*7 + 114687*4.1 + 16383*9
      2,6.1 = 483327*1 + 36863*8.1 + 4095*9
      3,0 = 458751*5.1 + 65535*9
      3,0.1 = 458751*5 + 65535*9
      3,1 = 491519*5.1 + 32767*9
      3,1.1 = 491519*5 + 32767*9
      3,2 = 507903*5.1 + 16383*9
      3,2.1 = 507903*5 + 16383*9
      3,3 = 524287*9
      3,3.1 = 524287*9
      3,4 = 262143*5.1 + 262143*9
      3,4.1 = 262143*5 + 262143*9
      3,5 = 524287*5.1
      3,5.1 = 524287*5
      3,6 = 393215*5 + 131071*9
      3,6.1 = 393215*5.1 + 131071*9
      4,0 = 458751*8.1 + 32767*5.1 + 32767*9
      4,0.1 = 16383*7 + 196607*4 + 65535*9
      4,1 = 491519*8.1 + 16383*5.1 + 16383*9
      4,1.1 = 8191*7 + 229375*4 + 32767*9
      4,2 = 507903*8.1 + 8191*5.1 + 8191*9
      4,2.1 = 4095*7 + 245759*4 + 16383*9
      4,3 = 262143*5.1 + 262143*9
      4,3.1 = 262143*5.1 + 262143*9
      4,4 = 262143*8.1 + 131071*5.1 + 131071*9
      4,4.1 = 65535*7 + 262143*9
      4,5 = 524287*8.1
      4,5.1 = 262143*4
      4,6 = 32767*7 + 131071*4 + 131071*9
      4,6.1 = 393215*8.1 + 65535*5.1 + 65535*9
      5,0 = 524287*0.1
      5,0.1 = 196607*7 + 65535*4.1
      5,1 = 524287*2.1
      5,1.1 = 229375*7 + 32767*4.1
      5,2 = 524287*3.1
      5,2.1 = 245759*7 + 16383*4.1
      5,3 = 524287*5.1
      5,3.1 = 524287*5.1
      5,4 = 524287*8.1
      5,4.1 = 262143*4.1
      5,5 = 524287*6.1
      5,5.1 = 262143*7
      5,6 = 131071*7 + 131071*4.1
      5,6.1 = 524287*1
      6,0 = 139263*7 + 65535*4.1 + 65535*9
      6,0.1 = 360447*1.1 + 147455*8 + 16383*9
      6,1 = 135167*7 + 98303*4.1 + 32767*9
      6,1.1 = 442367*1.1 + 73727*8 + 8191*9
      6,2 = 133119*7 + 114687*4.1 + 16383*9
      6,2.1 = 483327*1.1 + 36863*8 + 4095*9
      6,3 = 393215*5 + 131071*9
      6,3.1 = 393215*5 + 131071*9
      6,4 = 32767*7 + 131071*4 + 131071*9
      6,4.1 = 393215*8 + 65535*5 + 65535*9
      6,5 = 131071*7 + 131071*4.1
      6,5.1 = 524287*1.1
      6,6 = 196607*1.1 + 294911*8 + 32767*9
      6,6.1 = 147455*7 + 131071*9
  factor1-link2-4:
    from: factor1-link1-4
    to: factor1-link2-4
    bits: 19
    rows: 140
    data: |
      0,0 = 34133*11 + 65535*7
      0,0.1 = 87381*4 + 436906*3
      0,1 = 66218*11 + 32767*7
      0,1.1 = 480597*4 + 43690*3
      0,2 = 82261*11 + 16383*7
      0,2.1 = 152917*6 + 371370*4
      0,3 = 349525*14 + 174762*13
      0,3.1 = 349525*14 + 174762*13
      0,4 = 218453*10 + 43690*8
      0,4.1 = 174762*5.1 + 349525*2.1
      0,5 = 98303*11
      0,5.1 = 349525*6 + 174762*4
      0,6 = 436906*0 + 87381*5.1
      0,6.1 = 60074*8 + 70997*7
      1,0 = 436906*0.1 + 87381*5
      1,0.1 = 46421*11 + 65535*7.1
      1,1 = 262143*3.1 + 262143*0.1
      1,1.1 = 77823*11 + 32767*7.1
      1,2 = 480597*3.1 + 43690*0.1
      1,2.1 = 93525*11 + 16383*7.1
      1,3 = 524287*13.1
      1,3.1 = 524287*13.1
      1,4 = 349525*2 + 174762*14.1
      1,4.1 = 87381*10.1 + 174762*8.1
      1,5 = 174762*4.1 + 349525*3.1
      1,5.1 = 109226*11
      1,6 = 32767*8.1 + 98303*7.1
      1,6.1 = 524287*5
      2,0 = 27989*11 + 65535*7
      2,0.1 = 480597*4 + 43690*3
      2,1 = 60415*11 + 32767*7
      2,1.1 = 327679*6 + 196607*4
      2,2 = 76629*11 + 16383*7
      2,2.1 = 513365*6 + 10922*4
      2,3 = 524287*14
      2,3.1 = 524287*14
      2,4 = 21845*13 + 240298*10
      2,4.1 = 436906*5.1 + 87381*2.1
      2,5 = 92842*11
      2,5.1 = 349525*12 + 174762*6
      2,6 = 262143*3 + 262143*0
      2,6.1 = 73727*8 + 57343*7
      3,0 = 24917*11 + 65535*7
      3,0.1 = 152917*6 + 371370*4
      3,1 = 57514*11 + 32767*7
      3,1.1 = 513365*6 + 10922*4
      3,2 = 73813*11 + 16383*7
      3,2.1 = 338602*12 + 185685*6
      3,3 = 87381*2.1 + 436906*14
      3,3.1 = 87381*2.1 + 436906*14
      3,4 = 54613*13 + 207530*10
      3,4.1 = 43690*0 + 480597*5.1
      3,5 = 90111*11
      3,5.1 = 349525*1.1 + 174762*12
      3,6 = 480597*3 + 43690*0
      3,6.1 = 80554*8 + 50517*7
      4,0 = 218453*11 + 65535*7
      4,0.1 = 436906*10 + 87381*8
      4,1 = 240298*11 + 32767*7
      4,1.1 = 43690*13 + 480597*10
      4,2 = 251221*11 + 16383*7
      4,2.1 = 109226*13 + 415061*10
      4,3 = 174762*8 + 349525*7
      4,3.1 = 174762*8 + 349525*7
      4,4 = 87381*11 + 262143*7
      4,4.1 = 436906*8 + 87381*7
      4,5 = 262143*11
      4,5.1 = 174762*13 + 349525*10
      4,6 = 174762*10 + 349525*8
      4,6.1 = 174762*11 + 131071*7
      5,0 = 120149*11 + 65535*7
      5,0.1 = 349525*14 + 174762*13
      5,1 = 147455*11 + 32767*7
      5,1.1 = 524287*14
      5,2 = 161109*11 + 16383*7
      5,2.1 = 87381*2.1 + 436906*14
      5,3 = 524287*8
      5,3.1 = 524287*8
      5,4 = 87381*8 + 174762*7
      5,4.1 = 174762*13 + 349525*10
      5,5 = 174762*11
      5,5.1 = 174762*2.1 + 349525*14
      5,6 = 524287*13
      5,6.1 = 65535*11 + 131071*7
      6,0 = 21845*11 + 65535*7
      6,0.1 = 349525*6 + 174762*4
      6,1 = 54613*11 + 32767*7
      6,1.1 = 349525*12 + 174762*6
      6,2 = 70997*11 + 16383*7
      6,2.1 = 349525*1.1 + 174762*12
      6,3 = 174762*2.1 + 349525*14
      6,3.1 = 174762*2.1 + 349525*14
      6,4 = 87381*13 + 174762*10
      6,4.1 = 174762*0 + 349525*5.1
      6,5 = 87381*11
      6,5.1 = 524287*9
      6,6 = 174762*4 + 349525*3
      6,6.1 = 87381*8 + 43690*7
      7,0 = 196607*11
      7,0.1 = 196607*11
      7,1 = 185685*11
      7,1.1 = 185685*11
      7,2 = 180223*11
      7,2.1 = 180223*11
      7,3 = 349525*11
      7,3.1 = 349525*11
      7,4 = 262143*11
      7,4.1 = 262143*11
      7,5 = 174762*11
      7,5.1 = 174762*11
      7,6 = 218453*11
      7,6.1 = 218453*11
      8,0 = 70997*11 + 65535*7
      8,0.1 = 174762*5.1 + 349525*2.1
      8,1 = 101034*11 + 32767*7
      8,1.1 = 436906*5.1 + 87381*2.1
      8,2 = 116053*11 + 16383*7
      8,2.1 = 43690*0 + 480597*5.1
      8,3 = 174762*13 + 349525*10
      8,3.1 = 174762*13 + 349525*10
      8,4 = 218453*8 + 43690*7
      8,4.1 = 349525*14 + 174762*13
      8,5 = 131071*11
      8,5.1 = 174762*0 + 349525*5.1
      8,6 = 349525*2.1 + 174762*14
      8,6.1 = 10922*11 + 131071*7
      9,0 = 458751*8.1 + 65535*15
      9,0.1 = 458751*8 + 65535*15
      9,1 = 491519*8.1 + 32767*15
      9,1.1 = 491519*8 + 32767*15
      9,2 = 507903*8.1 + 16383*15
      9,2.1 = 507903*8 + 16383*15
      9,3 = 524287*15
      9,3.1 = 524287*15
      9,4 = 262143*8.1 + 262143*15
      9,4.1 = 262143*8 + 262143*15
      9,5 = 524287*8.1
      9,5.1 = 524287*8
      9,6 = 393215*8 + 131071*15
      9,6.1 = 393215*8.1 + 131071*15
  factor1-link3-4:
    from: factor1-link2-4
    to: branch-4
    bits: 19
    rows: 224
    data: |
      0,0 = 16252*2 + 37815*3
      0,0.1 = 46569*30 + 7497*31
      0,1 = 30496*1 + 20566*2
      0,1.1 = 2198*31 + 48865*32
      0,2 = 14062*0 + 35498*1
      0,2.1 = 47335*33 + 2225*34
      0,3 = 51305*14 + 44814*15
      0,3.1 = 51305*14 + 44814*15
      0,4 = 8283*8 + 63806*9
      0,4.1 = 55767*21 + 16321*22
      0,5 = 48059*0
      0,5.1 = 33965*34 + 14093*35
      0,6 = 32679*27 + 27395*28
      0,6.1 = 58273*5 + 1800*6
      1,0 = 20271*43.1 + 19971*44.1
      1,0.1 = 12849*3.1 + 27393*4.1
      1,1 = 21595*47.1 + 16411*48.1
      1,1.1 = 3970*1.1 + 34037*2.1
      1,2 = 20602*49.1 + 16287*50.1
      1,2.1 = 1390*0 + 35498*1.1
      1,3 = 38756*21.1 + 32786*22.1
      1,3.1 = 38756*21.1 + 32786*22.1
      1,4 = 33959*30.1 + 19698*31.1
      1,4.1 = 20752*12.1 + 32905*13.1
      1,5 = 20603*52.1 + 15168*53.1
      1,5.1 = 35771*0
      1,6 = 1878*6.1 + 42835*7.1
      1,6.1 = 6676*37.1 + 38038*38.1
      2,0 = 21042*22.1 + 47770*23.1
      2,0.1 = 61908*2.1 + 6904*3.1
      2,1 = 19589*24.1 + 45400*25.1
      2,1.1 = 58791*1.1 + 6198*2.1
      2,2 = 9714*25.1 + 53363*26.1
      2,2.1 = 27579*0 + 35498*1.1
      2,3 = 28255*10.1 + 94077*11.1
      2,3.1 = 28255*10.1 + 94077*11.1
      2,4 = 59763*15.1 + 31986*16.1
      2,4.1 = 21637*6.1 + 70113*7.1
      2,5 = 57660*27.1 + 3506*28.1
      2,5.1 = 61166*0
      2,6 = 8805*3.1 + 67653*4.1
      2,6.1 = 34301*19.1 + 42156*20.1
      3,0 = 4838*2 + 45542*3
      3,0.1 = 28178*32 + 22201*33
      3,1 = 23423*1 + 24158*2
      3,1.1 = 12970*34 + 34611*35
      3,2 = 10683*0 + 35498*1
      3,2.1 = 40368*36 + 5814*37
      3,3 = 15118*15 + 74447*16
      3,3.1 = 15118*15 + 74447*16
      3,4 = 23833*9 + 43340*10
      3,4.1 = 32868*23 + 34305*24
      3,5 = 44782*0
      3,5.1 = 10512*37 + 34270*38
      3,6 = 46442*29 + 9536*30
      3,6.1 = 31662*5 + 24316*6
      4,0 = 39909*3 + 6784*4
      4,0.1 = 18995*35 + 27698*36
      4,1 = 16349*1 + 27750*2
      4,1.1 = 14454*38 + 29646*39
      4,2 = 7304*0 + 35498*1
      4,2.1 = 15355*40 + 27447*41
      4,3 = 42180*17 + 40832*18
      4,3.1 = 42180*17 + 40832*18
      4,4 = 28243*10 + 34015*11
      4,4.1 = 38904*26 + 23354*27
      4,5 = 41506*0
      4,5.1 = 40826*42 + 679*43
      4,6 = 29864*31 + 22018*32
      4,6.1 = 5051*5 + 46831*6
      5,0 = 4707*26.1 + 56732*27.1
      5,0.1 = 39080*2.1 + 22359*3.1
      5,1 = 42951*28.1 + 15075*29.1
      5,1.1 = 44644*1.1 + 13382*2.1
      5,2 = 55993*29.1 + 326*30.1
      5,2.1 = 20821*0 + 35498*1.1
      5,3 = 71684*12.1 + 37542*13.1
      5,3.1 = 71684*12.1 + 37542*13.1
      5,4 = 16198*17.1 + 65721*18.1
      5,4.1 = 26115*7.1 + 55804*8.1
      5,5 = 8238*29.1 + 46374*30.1
      5,5.1 = 54613*0
      5,6 = 41898*4.1 + 26367*5.1
      5,6.1 = 2945*22.1 + 65321*23.1
      6,0 = 24446*3 + 18561*4
      6,0.1 = 29892*40 + 13115*41
      6,1 = 9275*1 + 31343*2
      6,1.1 = 40338*43 + 280*44
      6,2 = 3925*0 + 35498*1
      6,2.1 = 12783*44 + 26640*45
      6,3 = 34301*19 + 42156*20
      6,3.1 = 34301*19 + 42156*20
      6,4 = 20946*11 + 36397*12
      6,4.1 = 25648*28 + 31695*29
      6,5 = 38229*0
      6,5.1 = 3528*46 + 34700*47
      6,6 = 21968*34 + 25818*35
      6,6.1 = 25542*6 + 22243*7
      7,0 = 133256*0 + 141994*1
      7,0.1 = 179234*4 + 96016*5
      7,1 = 188962*0 + 70997*1
      7,1.1 = 97764*4 + 162194*5
      7,2 = 216814*0 + 35498*1
      7,2.1 = 57029*4 + 195283*5
      7,3 = 305876*2 + 183458*3
      7,3.1 = 305876*2 + 183458*3
      7,4 = 159644*1 + 207357*2
      7,4.1 = 291788*3 + 75213*4
      7,5 = 244667*0
      7,5.1 = 16294*4 + 228372*5
      7,6 = 35220*3 + 270613*4
      7,6.1 = 21845*0 + 283989*1
      8,0 = 15291*0 + 141994*1
      8,0.1 = 150675*8 + 6610*9
      8,1 = 77550*0 + 70997*1
      8,1.1 = 61269*8 + 87278*9
      8,2 = 108680*0 + 35498*1
      8,2.1 = 16566*8 + 127612*9
      8,3 = 202511*4 + 77108*5
      8,3.1 = 202511*4 + 77108*5
      8,4 = 44716*2 + 164998*3
      8,4.1 = 34399*5 + 175316*6
      8,5 = 139810*0
      8,5.1 = 110781*9 + 29029*10
      8,6 = 149963*7 + 24799*8
      8,6.1 = 62068*1 + 112694*2
      9,0 = 8984*3 + 30337*4
      9,0.1 = 6479*44 + 32841*45
      9,1 = 2201*1 + 34935*2
      9,1.1 = 1415*48 + 35721*49
      9,2 = 546*0 + 35498*1
      9,2.1 = 13000*51 + 23044*52
      9,3 = 57237*22 + 12667*23
      9,3.1 = 57237*22 + 12667*23
      9,4 = 1351*12 + 51077*13
      9,4.1 = 48308*31 + 4120*32
      9,5 = 34952*0
      9,5.1 = 34952*54
      9,6 = 32558*39 + 11131*40
      9,6.1 = 37490*7 + 6199*8
      10,0 = 113144*1 + 14650*2
      10,0.1 = 98834*10 + 28960*11
      10,1 = 49698*0 + 70997*1
      10,1.1 = 7082*10 + 113613*11
      10,2 = 81646*0 + 35498*1
      10,2.1 = 77120*11 + 40025*12
      10,3 = 147939*5 + 79252*6
      10,3.1 = 147939*5 + 79252*6
      10,4 = 90915*3 + 79478*4
      10,4.1 = 110870*7 + 59522*8
      10,5 = 113595*0
      10,5.1 = 26237*11 + 87358*12
      10,6 = 136026*9 + 5968*10
      10,6.1 = 137343*2 + 4650*3
      11,0 = 235929*0
      11,0.1 = 235929*0
      11,1 = 222822*0
      11,1.1 = 222822*0
      11,2 = 216268*0
      11,2.1 = 216268*0
      11,3 = 419430*0
      11,3.1 = 419430*0
      11,4 = 314572*0
      11,4.1 = 314572*0
      11,5 = 209715*0
      11,5.1 = 209715*0
      11,6 = 262143*0
      11,6.1 = 262143*0
      12,0 = 16715*3 + 24449*4
      12,0.1 = 25028*42 + 16135*43
      12,1 = 5738*1 + 33139*2
      12,1.1 = 15266*45 + 23611*46
      12,2 = 2235*0 + 35498*1
      12,2.1 = 35448*48 + 2285*49
      12,3 = 16097*20 + 57084*21
      12,3.1 = 16097*20 + 57084*21
      12,4 = 40153*12 + 14732*13
      12,4.1 = 15879*29 + 39007*30
      12,5 = 36590*0
      12,5.1 = 34605*50 + 1985*51
      12,6 = 17360*36 + 28377*37
      12,6.1 = 9766*6 + 35971*7
      13,0 = 53226*1 + 45077*2
      13,0.1 = 92459*14 + 5844*15
      13,1 = 21845*0 + 70997*1
      13,1.1 = 82086*15 + 10756*16
      13,2 = 54613*0 + 35498*1
      13,2.1 = 26280*15 + 63831*16
      13,3 = 149963*7 + 24799*8
      13,3.1 = 149963*7 + 24799*8
      13,4 = 54701*4 + 76370*5
      13,4.1 = 9798*9 + 121273*10
      13,5 = 87381*0
      13,5.1 = 56917*16 + 30463*17
      13,6 = 71684*12 + 37542*13
      13,6.1 = 35886*2 + 73340*3
      14,0 = 23267*1 + 60291*2
      14,0.1 = 55170*17 + 28387*18
      14,1 = 7918*0 + 70997*1
      14,1.1 = 21911*18 + 57004*19
      14,2 = 41096*0 + 35498*1
      14,2.1 = 38036*19 + 38558*20
      14,3 = 61269*8 + 87278*9
      14,3.1 = 61269*8 + 87278*9
      14,4 = 59777*5 + 51634*6
      14,4.1 = 106175*12 + 5235*13
      14,5 = 74274*0
      14,5.1 = 48014*20 + 26259*21
      14,6 = 82086*15 + 10756*16
      14,6.1 = 77528*3 + 15314*4
      15,0 = 209499*3.1 + 100704*4.1
      15,0.1 = 209499*3 + 100704*4
      15,1 = 67381*3.1 + 227530*4.1
      15,1.1 = 67381*3 + 227530*4
      15,2 = 283471*4.1 + 3794*5.1
      15,2.1 = 283471*4 + 3794*5
      15,3 = 524287*0
      15,3.1 = 524287*0
      15,4 = 230658*1.1 + 171295*2.1
      15,4.1 = 230658*1 + 171295*2
      15,5 = 202511*4.1 + 77108*5.1
      15,5.1 = 202511*4 + 77108*5
      15,6 = 148241*2 + 192546*3
      15,6.1 = 148241*2.1 + 192546*3.1
  entry-4:
    from: root-3
    to: child-4
    bits: 19
    rows: 12
    data: |
      0 = 524287*3
      1 = 233016*4 + 291271*3
      2 = 414252*4 + 110035*3
      3 = 61850*6.1 + 462437*4
      4 = 281122*6.1 + 243165*4
      5 = 451667*6.1 + 72620*4
      6 = 120052*0 + 404235*6.1
      7 = 326390*0 + 197897*6.1
      8 = 486876*0 + 37411*6.1
      9 = 174820*1 + 349467*0
      10 = 520008*1 + 4279*0
      11 = 524287*5
  edge-4:
    from: root-4
    to: child-4
    bits: 19
    rows: 47
    data: |
      0 = 524287*3
      1 = 123361*4 + 400926*3
      2 = 232210*4 + 292077*3
      3 = 328253*4 + 196034*3
      4 = 412997*4 + 111290*3
      5 = 487771*4 + 36516*3
      6 = 58920*6.1 + 465367*4
      7 = 175350*6.1 + 348937*4
      8 = 278083*6.1 + 246204*4
      9 = 368729*6.1 + 155558*4
      10 = 448711*6.1 + 75576*4
      11 = 519283*6.1 + 5004*4
      12 = 114530*0 + 409757*6.1
      13 = 224418*0 + 299869*6.1
      14 = 321378*0 + 202909*6.1
      15 = 406930*0 + 117357*6.1
      16 = 482418*0 + 41869*6.1
      17 = 49474*1 + 474813*0
      18 = 167015*1 + 357272*0
      19 = 270728*1 + 253559*0
      20 = 362240*1 + 162047*0
      21 = 442985*1 + 81302*0
      22 = 514231*1 + 10056*0
      23 = 105615*2 + 418672*1
      24 = 216551*2 + 307736*1
      25 = 314436*2 + 209851*1
      26 = 400806*2 + 123481*1
      27 = 477014*2 + 47273*1
      28 = 19968*5 + 504319*2
      29 = 79300*5 + 444987*2
      30 = 131652*5 + 392635*2
      31 = 177844*5 + 346443*2
      32 = 218602*5 + 305685*2
      33 = 254565*5 + 269722*2
      34 = 286297*5 + 237990*2
      35 = 314296*5 + 209991*2
      36 = 339001*5 + 185286*2
      37 = 360799*5 + 163488*2
      38 = 380033*5 + 144254*2
      39 = 397004*5 + 127283*2
      40 = 411979*5 + 112308*2
      41 = 425192*5 + 99095*2
      42 = 436850*5 + 87437*2
      43 = 447137*5 + 77150*2
      44 = 464222*5 + 60065*2
      45 = 477524*5 + 46763*2
      46 = 524287*5
  root-block1-5:
    from: root-block1-5
    to: short-root-block1-5
    bits: 21
    rows: 497
    data: |
      0 = 2097151*0
      1 = 1040447*0 + 1056704*1
      2 = 126*0 + 2097025*1
      3 = 1040575*1 + 1056576*2
      4 = 252*1 + 2096899*2
      5 = 1040703*2 + 1056448*3
      6 = 378*2 + 2096773*3
      7 = 1040831*3 + 1056320*4
      8 = 504*3 + 2096647*4
      9 = 1040959*4 + 1056192*5
      10 = 630*4 + 2096521*5
      11 = 1041087*5 + 1056064*6
      12 = 756*5 + 2096395*6
      13 = 1041215*6 + 1055936*7
      14 = 882*6 + 2096269*7
      15 = 1041343*7 + 1055808*8
      16 = 1008*7 + 2096143*8
      17 = 1041471*8 + 1055680*9
      18 = 1134*8 + 2096017*9
      19 = 1041599*9 + 1055552*10
      20 = 1260*9 + 2095891*10
      21 = 1041727*10 + 1055424*11
      22 = 1386*10 + 2095765*11
      23 = 1041855*11 + 1055296*12
      24 = 1512*11 + 2095639*12
      25 = 1041983*12 + 1055168*13
      26 = 1638*12 + 2095513*13
      27 = 1042111*13 + 1055040*14
      28 = 1764*13 + 2095387*14
      29 = 1042239*14 + 1054912*15
      30 = 1890*14 + 2095261*15
      31 = 1042367*15 + 1054784*16
      32 = 2016*15 + 2095135*16
      33 = 1042495*16 + 1054656*17
      34 = 2142*16 + 2095009*17
      35 = 1042623*17 + 1054528*18
      36 = 2268*17 + 2094883*18
      37 = 1042751*18 + 1054400*19
      38 = 2394*18 + 2094757*19
      39 = 1042879*19 + 1054272*20
      40 = 2520*19 + 2094631*20
      41 = 1043007*20 + 1054144*21
      42 = 2646*20 + 2094505*21
      43 = 1043135*21 + 1054016*22
      44 = 2772*21 + 2094379*22
      45 = 1043263*22 + 1053888*23
      46 = 2898*22 + 2094253*23
      47 = 1043391*23 + 1053760*24
      48 = 3024*23 + 2094127*24
      49 = 1043519*24 + 1053632*25
      50 = 3150*24 + 2094001*25
      51 = 1043647*25 + 1053504*26
      52 = 3276*25 + 2093875*26
      53 = 1043775*26 + 1053376*27
      54 = 3402*26 + 2093749*27
      55 = 1043903*27 + 1053248*28
      56 = 3528*27 + 2093623*28
      57 = 1044031*28 + 1053120*29
      58 = 3654*28 + 2093497*29
      59 = 1044159*29 + 1052992*30
      60 = 3780*29 + 2093371*30
      61 = 1044287*30 + 1052864*31
      62 = 3906*30 + 2093245*31
      63 = 1044415*31 + 1052736*32
      64 = 4032*31 + 2093119*32
      65 = 1044543*32 + 1052608*33
      66 = 4158*32 + 2092993*33
      67 = 1044671*33 + 1052480*34
      68 = 4284*33 + 2092867*34
      69 = 1044799*34 + 1052352*35
      70 = 4410*34 + 2092741*35
      71 = 1044927*35 + 1052224*36
      72 = 4536*35 + 2092615*36
      73 = 1045055*36 + 1052096*37
      74 = 4663*36 + 2092488*37
      75 = 1045183*37 + 1051968*38
      76 = 4789*37 + 2092362*38
      77 = 1045311*38 + 1051840*39
      78 = 4915*38 + 2092236*39
      79 = 1045439*39 + 1051712*40
      80 = 5041*39 + 2092110*40
      81 = 1045568*40 + 1051583*41
      82 = 5167*40 + 2091984*41
      83 = 1045696*41 + 1051455*42
      84 = 5293*41 + 2091858*42
      85 = 1045824*42 + 1051327*43
      86 = 5419*42 + 2091732*43
      87 = 1045952*43 + 1051199*44
      88 = 5545*43 + 2091606*44
      89 = 1046080*44 + 1051071*45
      90 = 5671*44 + 2091480*45
      91 = 1046208*45 + 1050943*46
      92 = 5797*45 + 2091354*46
      93 = 1046336*46 + 1050815*47
      94 = 5923*46 + 2091228*47
      95 = 1046464*47 + 1050687*48
      96 = 6049*47 + 2091102*48
      97 = 1046592*48 + 1050559*49
      98 = 6175*48 + 2090976*49
      99 = 1046720*49 + 1050431*50
      100 = 6301*49 + 2090850*50
      101 = 1046848*50 + 1050303*51
      102 = 6427*50 + 2090724*51
      103 = 1046976*51 + 1050175*52
      104 = 6553*51 + 2090598*52
      105 = 1047104*52 + 1050047*53
      106 = 6679*52 + 2090472*53
      107 = 1047232*53 + 1049919*54
      108 = 6805*53 + 2090346*54
      109 = 1047360*54 + 1049791*55
      110 = 6931*54 + 2090220*55
      111 = 1047488*55 + 1049663*56
      112 = 7057*55 + 2090094*56
      113 = 1047616*56 + 1049535*57
      114 = 7183*56 + 2089968*57
      115 = 1047744*57 + 1049407*58
      116 = 7309*57 + 2089842*58
      117 = 1047872*58 + 1049279*59
      118 = 7435*58 + 2089716*59
      119 = 1048000*59 + 1049151*60
      120 = 7561*59 + 2089590*60
      121 = 1048128*60 + 1049023*61
      122 = 7687*60 + 2089464*61
      123 = 1048256*61 + 1048895*62
      124 = 7813*61 + 2089338*62
      125 = 1048384*62 + 1048767*63
      126 = 7939*62 + 2089212*63
      127 = 1048512*63 + 1048639*64
      128 = 8065*63 + 2089086*64
      129 = 1564704*64 + 532447*65
      130 = 1036352*64 + 1060799*65
      131 = 516190*64 + 1580961*65
      132 = 4094*64 + 2093057*65
      133 = 1564834*65 + 532317*66
      134 = 1036480*65 + 1060671*66
      135 = 516316*65 + 1580835*66
      136 = 4218*65 + 2092933*66
      137 = 1564964*66 + 532187*67
      138 = 1036608*66 + 1060543*67
      139 = 516442*66 + 1580709*67
      140 = 4342*66 + 2092809*67
      141 = 1565094*67 + 532057*68
      142 = 1036736*67 + 1060415*68
      143 = 516568*67 + 1580583*68
      144 = 4466*67 + 2092685*68
      145 = 1565224*68 + 531927*69
      146 = 1036864*68 + 1060287*69
      147 = 516694*68 + 1580457*69
      148 = 4590*68 + 2092561*69
      149 = 1565354*69 + 531797*70
      150 = 1036992*69 + 1060159*70
      151 = 516820*69 + 1580331*70
      152 = 4714*69 + 2092437*70
      153 = 1565484*70 + 531667*71
      154 = 1037120*70 + 1060031*71
      155 = 516946*70 + 1580205*71
      156 = 4838*70 + 2092313*71
      157 = 1565614*71 + 531537*72
      158 = 1037248*71 + 1059903*72
      159 = 517072*71 + 1580079*72
      160 = 4962*71 + 2092189*72
      161 = 1565744*72 + 531407*73
      162 = 1037376*72 + 1059775*73
      163 = 517198*72 + 1579953*73
      164 = 5086*72 + 2092065*73
      165 = 1565874*73 + 531277*74
      166 = 1037504*73 + 1059647*74
      167 = 517324*73 + 1579827*74
      168 = 5210*73 + 2091941*74
      169 = 1566005*74 + 531146*75
      170 = 1037632*74 + 1059519*75
      171 = 517451*74 + 1579700*75
      172 = 5334*74 + 2091817*75
      173 = 1566135*75 + 531016*76
      174 = 1037760*75 + 1059391*76
      175 = 517577*75 + 1579574*76
      176 = 5458*75 + 2091693*76
      177 = 1566265*76 + 530886*77
      178 = 1037888*76 + 1059263*77
      179 = 517703*76 + 1579448*77
      180 = 5582*76 + 2091569*77
      181 = 1566395*77 + 530756*78
      182 = 1038016*77 + 1059135*78
      183 = 517829*77 + 1579322*78
      184 = 5706*77 + 2091445*78
      185 = 1566525*78 + 530626*79
      186 = 1038144*78 + 1059007*79
      187 = 517955*78 + 1579196*79
      188 = 5831*78 + 2091320*79
      189 = 1566655*79 + 530496*80
      190 = 1038272*79 + 1058879*80
      191 = 518081*79 + 1579070*80
      192 = 5955*79 + 2091196*80
      193 = 1566785*80 + 530366*81
      194 = 1038400*80 + 1058751*81
      195 = 518207*80 + 1578944*81
      196 = 6079*80 + 2091072*81
      197 = 1566915*81 + 530236*82
      198 = 1038528*81 + 1058623*82
      199 = 518333*81 + 1578818*82
      200 = 6203*81 + 2090948*82
      201 = 1567045*82 + 530106*83
      202 = 1038656*82 + 1058495*83
      203 = 518459*82 + 1578692*83
      204 = 6327*82 + 2090824*83
      205 = 1567175*83 + 529976*84
      206 = 1038784*83 + 1058367*84
      207 = 518585*83 + 1578566*84
      208 = 6451*83 + 2090700*84
      209 = 1567305*84 + 529846*85
      210 = 1038912*84 + 1058239*85
      211 = 518711*84 + 1578440*85
      212 = 6575*84 + 2090576*85
      213 = 1567435*85 + 529716*86
      214 = 1039040*85 + 1058111*86
      215 = 518837*85 + 1578314*86
      216 = 6699*85 + 2090452*86
      217 = 1567565*86 + 529586*87
      218 = 1039168*86 + 1057983*87
      219 = 518963*86 + 1578188*87
      220 = 6823*86 + 2090328*87
      221 = 1567695*87 + 529456*88
      222 = 1039296*87 + 1057855*88
      223 = 519089*87 + 1578062*88
      224 = 6947*87 + 2090204*88
      225 = 1567825*88 + 529326*89
      226 = 1039424*88 + 1057727*89
      227 = 519215*88 + 1577936*89
      228 = 7071*88 + 2090080*89
      229 = 1567955*89 + 529196*90
      230 = 1039552*89 + 1057599*90
      231 = 519341*89 + 1577810*90
      232 = 7195*89 + 2089956*90
      233 = 1568085*90 + 529066*91
      234 = 1039680*90 + 1057471*91
      235 = 519467*90 + 1577684*91
      236 = 7320*90 + 2089831*91
      237 = 1568215*91 + 528936*92
      238 = 1039808*91 + 1057343*92
      239 = 519593*91 + 1577558*92
      240 = 7444*91 + 2089707*92
      241 = 1568345*92 + 528806*93
      242 = 1039936*92 + 1057215*93
      243 = 519719*92 + 1577432*93
      244 = 7568*92 + 2089583*93
      245 = 1568475*93 + 528676*94
      246 = 1040064*93 + 1057087*94
      247 = 519845*93 + 1577306*94
      248 = 7692*93 + 2089459*94
      249 = 1568605*94 + 528546*95
      250 = 1040192*94 + 1056959*95
      251 = 519971*94 + 1577180*95
      252 = 7816*94 + 2089335*95
      253 = 1568735*95 + 528416*96
      254 = 1040320*95 + 1056831*96
      255 = 520097*95 + 1577054*96
      256 = 7940*95 + 2089211*96
      257 = 1824756*96 + 272395*97
      258 = 1552293*96 + 544858*97
      259 = 1284054*96 + 813097*97
      260 = 1019974*96 + 1077177*97
      261 = 759988*96 + 1337163*97
      262 = 504033*96 + 1593118*97
      263 = 252046*96 + 1845105*97
      264 = 3966*96 + 2093185*97
      265 = 1824890*97 + 272261*98
      266 = 1552425*97 + 544726*98
      267 = 1284184*97 + 812967*98
      268 = 1020102*97 + 1077049*98
      269 = 760114*97 + 1337037*98
      270 = 504157*97 + 1592994*98
      271 = 252168*97 + 1844983*98
      272 = 4086*97 + 2093065*98
      273 = 1825024*98 + 272127*99
      274 = 1552557*98 + 544594*99
      275 = 1284314*98 + 812837*99
      276 = 1020230*98 + 1076921*99
      277 = 760240*98 + 1336911*99
      278 = 504281*98 + 1592870*99
      279 = 252290*98 + 1844861*99
      280 = 4206*98 + 2092945*99
      281 = 1825158*99 + 271993*100
      282 = 1552689*99 + 544462*100
      283 = 1284444*99 + 812707*100
      284 = 1020358*99 + 1076793*100
      285 = 760366*99 + 1336785*100
      286 = 504405*99 + 1592746*100
      287 = 252412*99 + 1844739*100
      288 = 4327*99 + 2092824*100
      289 = 1825292*100 + 271859*101
      290 = 1552821*100 + 544330*101
      291 = 1284574*100 + 812577*101
      292 = 1020486*100 + 1076665*101
      293 = 760492*100 + 1336659*101
      294 = 504529*100 + 1592622*101
      295 = 252534*100 + 1844617*101
      296 = 4447*100 + 2092704*101
      297 = 1825426*101 + 271725*102
      298 = 1552953*101 + 544198*102
      299 = 1284704*101 + 812447*102
      300 = 1020614*101 + 1076537*102
      301 = 760618*101 + 1336533*102
      302 = 504653*101 + 1592498*102
      303 = 252656*101 + 1844495*102
      304 = 4567*101 + 2092584*102
      305 = 1825561*102 + 271590*103
      306 = 1553085*102 + 544066*103
      307 = 1284834*102 + 812317*103
      308 = 1020742*102 + 1076409*103
      309 = 760744*102 + 1336407*103
      310 = 504777*102 + 1592374*103
      311 = 252779*102 + 1844372*103
      312 = 4687*102 + 2092464*103
      313 = 1825695*103 + 271456*104
      314 = 1553217*103 + 543934*104
      315 = 1284964*103 + 812187*104
      316 = 1020869*103 + 1076282*104
      317 = 760870*103 + 1336281*104
      318 = 504901*103 + 1592250*104
      319 = 252901*103 + 1844250*104
      320 = 4807*103 + 2092344*104
      321 = 1825829*104 + 271322*105
      322 = 1553349*104 + 543802*105
      323 = 1285094*104 + 812057*105
      324 = 1020997*104 + 1076154*105
      325 = 760996*104 + 1336155*105
      326 = 505025*104 + 1592126*105
      327 = 253023*104 + 1844128*105
      328 = 4928*104 + 2092223*105
      329 = 1825963*105 + 271188*106
      330 = 1553481*105 + 543670*106
      331 = 1285224*105 + 811927*106
      332 = 1021125*105 + 1076026*106
      333 = 761122*105 + 1336029*106
      334 = 505149*105 + 1592002*106
      335 = 253145*105 + 1844006*106
      336 = 5048*105 + 2092103*106
      337 = 1826097*106 + 271054*107
      338 = 1553613*106 + 543538*107
      339 = 1285354*106 + 811797*107
      340 = 1021253*106 + 1075898*107
      341 = 761248*106 + 1335903*107
      342 = 505273*106 + 1591878*107
      343 = 253267*106 + 1843884*107
      344 = 5168*106 + 2091983*107
      345 = 1826231*107 + 270920*108
      346 = 1553745*107 + 543406*108
      347 = 1285484*107 + 811667*108
      348 = 1021381*107 + 1075770*108
      349 = 761374*107 + 1335777*108
      350 = 505397*107 + 1591754*108
      351 = 253389*107 + 1843762*108
      352 = 5288*107 + 2091863*108
      353 = 1826365*108 + 270786*109
      354 = 1553877*108 + 543274*109
      355 = 1285614*108 + 811537*109
      356 = 1021509*108 + 1075642*109
      357 = 761500*108 + 1335651*109
      358 = 505521*108 + 1591630*109
      359 = 253511*108 + 1843640*109
      360 = 5408*108 + 2091743*109
      361 = 1826499*109 + 270652*110
      362 = 1554009*109 + 543142*110
      363 = 1285744*109 + 811407*110
      364 = 1021637*109 + 1075514*110
      365 = 761626*109 + 1335525*110
      366 = 505645*109 + 1591506*110
      367 = 253633*109 + 1843518*110
      368 = 5529*109 + 2091622*110
      369 = 1826633*110 + 270518*111
      370 = 1554141*110 + 543010*111
      371 = 1285874*110 + 811277*111
      372 = 1021765*110 + 1075386*111
      373 = 761752*110 + 1335399*111
      374 = 505769*110 + 1591382*111
      375 = 253755*110 + 1843396*111
      376 = 5649*110 + 2091502*111
      377 = 1826768*111 + 270383*112
      378 = 1554273*111 + 542878*112
      379 = 1286004*111 + 811147*112
      380 = 1021893*111 + 1075258*112
      381 = 761878*111 + 1335273*112
      382 = 505893*111 + 1591258*112
      383 = 253878*111 + 1843273*112
      384 = 5769*111 + 2091382*112
      385 = 1953592*112 + 143559*113
      386 = 1808838*112 + 288313*113
      387 = 1666329*112 + 430822*113
      388 = 1526030*112 + 571121*113
      389 = 1387905*112 + 709246*113
      390 = 1251922*112 + 845229*113
      391 = 1118047*112 + 979104*113
      392 = 986248*112 + 1110903*113
      393 = 856492*112 + 1240659*113
      394 = 728748*112 + 1368403*113
      395 = 602985*112 + 1494166*113
      396 = 479171*112 + 1617980*113
      397 = 357277*112 + 1739874*113
      398 = 237273*112 + 1859878*113
      399 = 119129*112 + 1978022*113
      400 = 2817*112 + 2094334*113
      401 = 1953734*113 + 143417*114
      402 = 1808979*113 + 288172*114
      403 = 1666467*113 + 430684*114
      404 = 1526165*113 + 570986*114
      405 = 1388039*113 + 709112*114
      406 = 1252054*113 + 845097*114
      407 = 1118177*113 + 978974*114
      408 = 986376*113 + 1110775*114
      409 = 856618*113 + 1240533*114
      410 = 728872*113 + 1368279*114
      411 = 603107*113 + 1494044*114
      412 = 479291*113 + 1617860*114
      413 = 357395*113 + 1739756*114
      414 = 237389*113 + 1859762*114
      415 = 119243*113 + 1977908*114
      416 = 2930*113 + 2094221*114
      417 = 1953877*114 + 143274*115
      418 = 1809119*114 + 288032*115
      419 = 1666605*114 + 430546*115
      420 = 1526301*114 + 570850*115
      421 = 1388173*114 + 708978*115
      422 = 1252186*114 + 844965*115
      423 = 1118307*114 + 978844*115
      424 = 986504*114 + 1110647*115
      425 = 856744*114 + 1240407*115
      426 = 728996*114 + 1368155*115
      427 = 603229*114 + 1493922*115
      428 = 479411*114 + 1617740*115
      429 = 357513*114 + 1739638*115
      430 = 237505*114 + 1859646*115
      431 = 119358*114 + 1977793*115
      432 = 3042*114 + 2094109*115
      433 = 1954019*115 + 143132*116
      434 = 1809259*115 + 287892*116
      435 = 1666743*115 + 430408*116
      436 = 1526437*115 + 570714*116
      437 = 1388307*115 + 708844*116
      438 = 1252317*115 + 844834*116
      439 = 1118437*115 + 978714*116
      440 = 986631*115 + 1110520*116
      441 = 856870*115 + 1240281*116
      442 = 729120*115 + 1368031*116
      443 = 603350*115 + 1493801*116
      444 = 479531*115 + 1617620*116
      445 = 357631*115 + 1739520*116
      446 = 237622*115 + 1859529*116
      447 = 119472*115 + 1977679*116
      448 = 3155*115 + 2093996*116
      449 = 2065520*116 + 31631*117
      450 = 2033496*116 + 63655*117
      451 = 2001969*116 + 95182*117
      452 = 1970931*116 + 126220*117
      453 = 1940374*116 + 156777*117
      454 = 1910291*116 + 186860*117
      455 = 1880674*116 + 216477*117
      456 = 1851516*116 + 245635*117
      457 = 1822810*116 + 274341*117
      458 = 1794550*116 + 302601*117
      459 = 1766727*116 + 330424*117
      460 = 1739336*116 + 357815*117
      461 = 1685821*116 + 411330*117
      462 = 1659684*116 + 437467*117
      463 = 1633953*116 + 463198*117
      464 = 1608620*116 + 488531*117
      465 = 1583680*116 + 513471*117
      466 = 1559127*116 + 538024*117
      467 = 1534955*116 + 562196*117
      468 = 1487728*116 + 609423*117
      469 = 1464663*116 + 632488*117
      470 = 1441955*116 + 655196*117
      471 = 1419599*116 + 677552*117
      472 = 1397589*116 + 699562*117
      473 = 1354589*116 + 742562*117
      474 = 1312912*116 + 784239*117
      475 = 1272517*116 + 824634*117
      476 = 1252788*116 + 844363*117
      477 = 1233365*116 + 863786*117
      478 = 1195418*116 + 901733*117
      479 = 1158638*116 + 938513*117
      480 = 1122990*116 + 974161*117
      481 = 1071563*116 + 1025588*117
      482 = 1054950*116 + 1042201*117
      483 = 1022492*116 + 1074659*117
      484 = 991032*116 + 1106119*117
      485 = 930987*116 + 1166164*117
      486 = 874581*116 + 1222570*117
      487 = 821591*116 + 1275560*117
      488 = 796313*116 + 1300838*117
      489 = 771813*116 + 1325338*117
      490 = 725050*116 + 1372101*117
      491 = 681120*116 + 1416031*117
      492 = 620166*116 + 1476985*117
      493 = 601085*116 + 1496066*117
      494 = 564666*116 + 1532485*117
      495 = 530454*116 + 1566697*117
      496 = 498315*116 + 1598836*117
  branch-power2-5:
    from: branch-power2-5
    to: short-branch-power2-5
    bits: 21
    rows: 466
    data: |
      0 = 2097151*0
      1 = 2097151*1
      2 = 2097151*2
      3 = 2097151*3
      4 = 2097151*4
      5 = 2097151*5
      6 = 2097151*6
      7 = 2097151*7
      8 = 2097151*8
      9 = 2097151*9
      10 = 2097151*10
      11 = 2097151*11
      12 = 2097151*12
      13 = 2097151*13
      14 = 2097151*14
      15 = 2097151*15
      16 = 2097151*16
      17 = 2097151*17
      18 = 2097151*18
      19 = 2097151*19
      20 = 2097151*20
      21 = 2097151*21
      22 = 2097151*22
      23 = 2097151*23
      24 = 2097151*24
      25 = 2097151*25
      26 = 2097151*26
      27 = 2097151*27
      28 = 2097151*28
      29 = 2097151*29
      30 = 2097151*30
      31 = 2097151*31
      32 = 2097151*32
      33 = 2097151*33
      34 = 2097151*34
      35 = 2097151*35
      36 = 2097151*36
      37 = 2097151*37
      38 = 2097151*38
      39 = 2097151*39
      40 = 2097151*40
      41 = 2097151*41
      42 = 2097151*42
      43 = 2097151*43
      44 = 2097151*44
      45 = 2097151*45
      46 = 2097151*46
      47 = 2097151*47
      48 = 2097151*48
      49 = 2097151*49
      50 = 2097151*50
      51 = 2097151*51
      52 = 2097151*52
      53 = 2097151*53
      54 = 2097151*54
      55 = 2097151*55
      56 = 2097151*56
      57 = 2097151*57
      58 = 2097151*58
      59 = 2097151*59
      60 = 2097151*60
      61 = 2097151*61
      62 = 2097151*62
      63 = 2097151*63
      64 = 2097151*64
      65 = 2097151*65
      66 = 2097151*66
      67 = 2097151*67
      68 = 2097151*68
      69 = 2097151*69
      70 = 2097151*70
      71 = 2097151*71
      72 = 2097151*72
      73 = 2097151*73
      74 = 2097151*74
      75 = 2097151*75
      76 = 2097151*76
      77 = 2097151*77
      78 = 2097151*78
      79 = 2097151*79
      80 = 2097151*80
      81 = 2097151*81
      82 = 2097151*82
      83 = 2097151*83
      84 = 2097151*84
      85 = 2097151*85
      86 = 2097151*86
      87 = 2097151*87
      88 = 2097151*88
      89 = 2097151*89
      90 = 2097151*90
      91 = 1040383*90 + 1056767*91
      92 = 2097151*91
      93 = 1040383*91 + 1056767*92
      94 = 2097151*92
      95 = 1040383*92 + 1056767*93
      96 = 2097151*93
      97 = 1040383*93 + 1056767*94
      98 = 2097151*94
      99 = 1040383*94 + 1056768*95
      100 = 2097151*95
      101 = 1040383*95 + 1056767*96
      102 = 2097151*96
      103 = 1040383*96 + 1056767*97
      104 = 2097151*97
      105 = 1040383*97 + 1056767*98
      106 = 2097151*98
      107 = 1040383*98 + 1056767*99
      108 = 2097151*99
      109 = 1040383*99 + 1056767*100
      110 = 2097151*100
      111 = 1040383*100 + 1056768*101
      112 = 2097151*101
      113 = 1040383*101 + 1056767*102
      114 = 2097151*102
      115 = 1040383*102 + 1056767*103
      116 = 2097151*103
      117 = 1040383*103 + 1056767*104
      118 = 2097151*104
      119 = 1040383*104 + 1056767*105
      120 = 2097151*105
      121 = 1040383*105 + 1056767*106
      122 = 2097151*106
      123 = 1040383*106 + 1056767*107
      124 = 2097151*107
      125 = 1040383*107 + 1056767*108
      126 = 2097151*108
      127 = 1040383*108 + 1056767*109
      128 = 2097151*109
      129 = 1040383*109 + 1056767*110
      130 = 2097151*110
      131 = 1040383*110 + 1056768*111
      132 = 2097151*111
      133 = 1040383*111 + 1056767*112
      134 = 2097151*112
      135 = 1040384*112 + 1056767*113
      136 = 2097151*113
      137 = 1040383*113 + 1056767*114
      138 = 2097151*114
      139 = 1040384*114 + 1056767*115
      140 = 2097151*115
      141 = 1040383*115 + 1056767*116
      142 = 2097151*116
      143 = 1040383*116 + 1056767*117
      144 = 2097151*117
      145 = 1040383*117 + 1056768*118
      146 = 2097151*118
      147 = 1040383*118 + 1056767*119
      148 = 2097151*119
      149 = 1040384*119 + 1056767*120
      150 = 2097151*120
      151 = 1040383*120 + 1056767*121
      152 = 2097151*121
      153 = 1040383*121 + 1056767*122
      154 = 2097151*122
      155 = 1040383*122 + 1056768*123
      156 = 2097151*123
      157 = 1040383*123 + 1056767*124
      158 = 2097151*124
      159 = 1040383*124 + 1056768*125
      160 = 2097151*125
      161 = 1040383*125 + 1056767*126
      162 = 2097151*126
      163 = 1040384*126 + 1056767*127
      164 = 2097151*127
      165 = 1040383*127 + 1056767*128
      166 = 2097151*128
      167 = 1040383*128 + 1056767*129
      168 = 2097151*129
      169 = 1040383*129 + 1056768*130
      170 = 2097151*130
      171 = 1040383*130 + 1056767*131
      172 = 2097151*131
      173 = 1040384*131 + 1056767*132
      174 = 2097151*132
      175 = 1040383*132 + 1056767*133
      176 = 2097151*133
      177 = 1040383*133 + 1056767*134
      178 = 2097151*134
      179 = 1040383*134 + 1056767*135
      180 = 2097151*135
      181 = 1560512*135 + 536639*136
      182 = 1032192*135 + 1064959*136
      183 = 512064*135 + 1585087*136
      184 = 2097151*136
      185 = 1560512*136 + 536639*137
      186 = 1032192*136 + 1064959*137
      187 = 512064*136 + 1585087*137
      188 = 2097151*137
      189 = 1560512*137 + 536639*138
      190 = 1032192*137 + 1064959*138
      191 = 512064*137 + 1585087*138
      192 = 2097151*138
      193 = 1560512*138 + 536639*139
      194 = 1032192*138 + 1064959*139
      195 = 512064*138 + 1585087*139
      196 = 2097151*139
      197 = 1560512*139 + 536639*140
      198 = 1032192*139 + 1064959*140
      199 = 512064*139 + 1585087*140
      200 = 2097151*140
      201 = 1560512*140 + 536639*141
      202 = 1032192*140 + 1064959*141
      203 = 512064*140 + 1585087*141
      204 = 2097151*141
      205 = 1560512*141 + 536639*142
      206 = 1032192*141 + 1064959*142
      207 = 512064*141 + 1585087*142
      208 = 2097151*142
      209 = 1560512*142 + 536639*143
      210 = 1032192*142 + 1064959*143
      211 = 512064*142 + 1585087*143
      212 = 2097151*143
      213 = 1560512*143 + 536639*144
      214 = 1032192*143 + 1064959*144
      215 = 512064*143 + 1585087*144
      216 = 2097151*144
      217 = 1560512*144 + 536639*145
      218 = 1032192*144 + 1064959*145
      219 = 512064*144 + 1585087*145
      220 = 2097151*145
      221 = 1560512*145 + 536639*146
      222 = 1032192*145 + 1064959*146
      223 = 512064*145 + 1585087*146
      224 = 2097151*146
      225 = 1560512*146 + 536639*147
      226 = 1032192*146 + 1064959*147
      227 = 512064*146 + 1585087*147
      228 = 2097151*147
      229 = 1560512*147 + 536639*148
      230 = 1032192*147 + 1064959*148
      231 = 512064*147 + 1585087*148
      232 = 2097151*148
      233 = 1560512*148 + 536639*149
      234 = 1032192*148 + 1064959*149
      235 = 512064*148 + 1585087*149
      236 = 2097151*149
      237 = 1560512*149 + 536639*150
      238 = 1032192*149 + 1064959*150
      239 = 512064*149 + 1585087*150
      240 = 2097151*150
      241 = 1560512*150 + 536639*151
      242 = 1032192*150 + 1064959*151
      243 = 512064*150 + 1585087*151
      244 = 2097151*151
      245 = 1560512*151 + 536639*152
      246 = 1032192*151 + 1064959*152
      247 = 512064*151 + 1585087*152
      248 = 2097151*152
      249 = 1560512*152 + 536639*153
      250 = 1032192*152 + 1064959*153
      251 = 512064*152 + 1585087*153
      252 = 2097151*153
      253 = 1560512*153 + 536639*154
      254 = 1032192*153 + 1064959*154
      255 = 512064*153 + 1585087*154
      256 = 2097151*154
      257 = 1560512*154 + 536639*155
      258 = 1032192*154 + 1064959*155
      259 = 512064*154 + 1585087*155
      260 = 2097151*155
      261 = 1560512*155 + 536639*156
      262 = 1032192*155 + 1064959*156
      263 = 512064*155 + 1585087*156
      264 = 2097151*156
      265 = 1560512*156 + 536639*157
      266 = 1032192*156 + 1064959*157
      267 = 512064*156 + 1585087*157
      268 = 2097151*157
      269 = 1560512*157 + 536639*158
      270 = 1032192*157 + 1064959*158
      271 = 512064*157 + 1585087*158
      272 = 2097151*158
      273 = 1820449*158 + 276702*159
      274 = 1548037*158 + 549114*159
      275 = 1279848*158 + 817303*159
      276 = 1015817*158 + 1081334*159
      277 = 755880*158 + 1341271*159
      278 = 499973*158 + 1597178*159
      279 = 248033*158 + 1849118*159
      280 = 2097151*159
      281 = 1820449*159 + 276702*160
      282 = 1548037*159 + 549114*160
      283 = 1279848*159 + 817303*160
      284 = 1015817*159 + 1081334*160
      285 = 755880*159 + 1341271*160
      286 = 499973*159 + 1597178*160
      287 = 248033*159 + 1849118*160
      288 = 2097151*160
      289 = 1820449*160 + 276702*161
      290 = 1548037*160 + 549114*161
      291 = 1279848*160 + 817303*161
      292 = 1015817*160 + 1081334*161
      293 = 755880*160 + 1341271*161
      294 = 499973*160 + 1597178*161
      295 = 248033*160 + 1849118*161
      296 = 2097151*161
      297 = 1820449*161 + 276702*162
      298 = 1548037*161 + 549114*162
      299 = 1279848*161 + 817303*162
      300 = 1015817*161 + 1081334*162
      301 = 755880*161 + 1341271*162
      302 = 499973*161 + 1597178*162
      303 = 248033*161 + 1849118*162
      304 = 2097151*162
      305 = 1820449*162 + 276702*163
      306 = 1548037*162 + 549114*163
      307 = 1279848*162 + 817303*163
      308 = 1015817*162 + 1081334*163
      309 = 755880*162 + 1341271*163
      310 = 499973*162 + 1597178*163
      311 = 248033*162 + 1849118*163
      312 = 2097151*163
      313 = 1820449*163 + 276702*164
      314 = 1548037*163 + 549114*164
      315 = 1279848*163 + 817303*164
      316 = 1015817*163 + 1081334*164
      317 = 755880*163 + 1341271*164
      318 = 499973*163 + 1597178*164
      319 = 248033*163 + 1849118*164
      320 = 2097151*164
      321 = 1820449*164 + 276702*165
      322 = 1548037*164 + 549114*165
      323 = 1279848*164 + 817303*165
      324 = 1015817*164 + 1081334*165
      325 = 755880*164 + 1341271*165
      326 = 499973*164 + 1597178*165
      327 = 248033*164 + 1849118*165
      328 = 2097151*165
      329 = 1820449*165 + 276702*166
      330 = 1548037*165 + 549114*166
      331 = 1279848*165 + 817303*166
      332 = 1015817*165 + 1081334*166
      333 = 755880*165 + 1341271*166
      334 = 499973*165 + 1597178*166
      335 = 248033*165 + 1849118*166
      336 = 2097151*166
      337 = 1820449*166 + 276702*167
      338 = 1548037*166 + 549114*167
      339 = 1279848*166 + 817303*167
      340 = 1015817*166 + 1081334*167
      341 = 755880*166 + 1341271*167
      342 = 499973*166 + 1597178*167
      343 = 248033*166 + 1849118*167
      344 = 2097151*167
      345 = 1820449*167 + 276702*168
      346 = 1548037*167 + 549114*168
      347 = 1279848*167 + 817303*168
      348 = 1015817*167 + 1081334*168
      349 = 755880*167 + 1341271*168
      350 = 499973*167 + 1597178*168
      351 = 248033*167 + 1849118*168
      352 = 2097151*168
      353 = 1820449*168 + 276702*169
      354 = 1548037*168 + 549114*169
      355 = 1279848*168 + 817303*169
      356 = 1015817*168 + 1081334*169
      357 = 755880*168 + 1341271*169
      358 = 499973*168 + 1597178*169
      359 = 248033*168 + 1849118*169
      360 = 2097151*169
      361 = 1950165*169 + 146986*170
      362 = 1805456*169 + 291695*170
      363 = 1662992*169 + 434159*170
      364 = 1522736*169 + 574415*170
      365 = 1384655*169 + 712496*170
      366 = 1248714*169 + 848437*170
      367 = 1114881*169 + 982270*170
      368 = 983123*169 + 1114028*170
      369 = 853408*169 + 1243743*170
      370 = 725704*169 + 1371447*170
      371 = 599980*169 + 1497171*170
      372 = 476205*169 + 1620946*170
      373 = 354349*169 + 1742802*170
      374 = 234382*169 + 1862769*170
      375 = 116275*169 + 1980876*170
      376 = 2097151*170
      377 = 1950165*170 + 146986*171
      378 = 1805456*170 + 291695*171
      379 = 1662992*170 + 434159*171
      380 = 1522736*170 + 574415*171
      381 = 1384655*170 + 712496*171
      382 = 1248714*170 + 848437*171
      383 = 1114881*170 + 982270*171
      384 = 983123*170 + 1114028*171
      385 = 853408*170 + 1243743*171
      386 = 725704*170 + 1371447*171
      387 = 599980*170 + 1497171*171
      388 = 476205*170 + 1620946*171
      389 = 354349*170 + 1742802*171
      390 = 234382*170 + 1862769*171
      391 = 116275*170 + 1980876*171
      392 = 2097151*171
      393 = 1950165*171 + 146986*172
      394 = 1805456*171 + 291695*172
      395 = 1662992*171 + 434159*172
      396 = 1522736*171 + 574415*172
      397 = 1384655*171 + 712496*172
      398 = 1248714*171 + 848437*172
      399 = 1114881*171 + 982270*172
      400 = 983123*171 + 1114028*172
      401 = 853408*171 + 1243743*172
      402 = 725704*171 + 1371447*172
      403 = 599980*171 + 1497171*172
      404 = 476205*171 + 1620946*172
      405 = 354349*171 + 1742802*172
      406 = 234382*171 + 1862769*172
      407 = 116275*171 + 1980876*172
      408 = 2097151*172
      409 = 1950165*172 + 146986*173
      410 = 1805456*172 + 291695*173
      411 = 1662992*172 + 434159*173
      412 = 1522736*172 + 574415*173
      413 = 1384655*172 + 712496*173
      414 = 1248714*172 + 848437*173
      415 = 1114881*172 + 982270*173
      416 = 983123*172 + 1114028*173
      417 = 853408*172 + 1243743*173
      418 = 725704*172 + 1371447*173
      419 = 599980*172 + 1497171*173
      420 = 476205*172 + 1620946*173
      421 = 354349*172 + 1742802*173
      422 = 234382*172 + 1862769*173
      423 = 116275*172 + 1980876*173
      424 = 2097151*173
      425 = 1950165*173 + 146986*174
      426 = 1805456*173 + 291695*174
      427 = 1662992*173 + 434159*174
      428 = 1522736*173 + 574415*174
      429 = 1384655*173 + 712496*174
      430 = 1248714*173 + 848437*174
      431 = 1114881*173 + 982270*174
      432 = 983123*173 + 1114028*174
      433 = 853408*173 + 1243743*174
      434 = 725704*173 + 1371447*174
      435 = 599980*173 + 1497171*174
      436 = 476205*173 + 1620946*174
      437 = 354349*173 + 1742802*174
      438 = 234382*173 + 1862769*174
      439 = 116275*173 + 1980876*174
      440 = 2097151*174
      441 = 2064638*174 + 32513*175
      442 = 2032628*174 + 64523*175
      443 = 2001114*174 + 96037*175
      444 = 1970089*174 + 127062*175
      445 = 1939545*174 + 157606*175
      446 = 1909474*174 + 187677*175
      447 = 1879870*174 + 217281*175
      448 = 1850725*174 + 246426*175
      449 = 1822032*174 + 275119*175
      450 = 1793783*174 + 303368*175
      451 = 1765972*174 + 331179*175
      452 = 1738593*174 + 358558*175
      453 = 1711638*174 + 385513*175
      454 = 1685101*174 + 412050*175
      455 = 1633255*174 + 463896*175
      456 = 1583004*174 + 514147*175
      457 = 1558461*174 + 538690*175
      458 = 1534299*174 + 562852*175
      459 = 1487093*174 + 610058*175
      460 = 1441339*174 + 655812*175
      461 = 1354011*174 + 743140*175
      462 = 1312351*174 + 784800*175
      463 = 1271974*174 + 825177*175
      464 = 1158143*174 + 939008*175
      465 = 901958*174 + 1195193*175
  s6-power2-5:
    from: s6-power2-5
    to: short-s6-power2-5
    bits: 21
    rows: 255
    data: |
      0 = 2097151*0
      1 = 2097151*1
      2 = 2097151*2
      3 = 2097151*3
      4 = 2097151*4
      5 = 2097151*5
      6 = 2097151*6
      7 = 2097151*7
      8 = 2097151*8
      9 = 2097151*9
      10 = 2097151*10
      11 = 2097151*11
      12 = 2097151*12
      13 = 2097151*13
      14 = 2097151*14
      15 = 2097151*15
      16 = 2097151*16
      17 = 2097151*17
      18 = 2097151*18
      19 = 2097151*19
      20 = 2097151*20
      21 = 2097151*21
      22 = 2097151*22
      23 = 2097151*23
      24 = 2097151*24
      25 = 2097151*25
      26 = 2097151*26
      27 = 2097151*27
      28 = 2097151*28
      29 = 2097151*29
      30 = 2097151*30
      31 = 2097151*31
      32 = 2097151*32
      33 = 2097151*33
      34 = 2097151*34
      35 = 2097151*35
      36 = 2097151*36
      37 = 2097151*37
      38 = 2097151*38
      39 = 2097151*39
      40 = 2097151*40
      41 = 2097151*41
      42 = 2097151*42
      43 = 2097151*43
      44 = 2097151*44
      45 = 2097151*45
      46 = 2097151*46
      47 = 2097151*47
      48 = 2097151*48
      49 = 2097151*49
      50 = 2097151*50
      51 = 1032191*50 + 1064959*51
      52 = 2097151*51
      53 = 1032191*51 + 1064959*52
      54 = 2097151*52
      55 = 1032191*52 + 1064959*53
      56 = 2097151*53
      57 = 1032191*53 + 1064959*54
      58 = 2097151*54
      59 = 1032191*54 + 1064959*55
      60 = 2097151*55
      61 = 1032191*55 + 1064959*56
      62 = 2097151*56
      63 = 1032191*56 + 1064959*57
      64 = 2097151*57
      65 = 1032191*57 + 1064959*58
      66 = 2097151*58
      67 = 1032191*58 + 1064959*59
      68 = 2097151*59
      69 = 1032191*59 + 1064959*60
      70 = 2097151*60
      71 = 1032191*60 + 1064959*61
      72 = 2097151*61
      73 = 1032191*61 + 1064959*62
      74 = 2097151*62
      75 = 1032191*62 + 1064959*63
      76 = 2097151*63
      77 = 1032191*63 + 1064959*64
      78 = 2097151*64
      79 = 1032191*64 + 1064959*65
      80 = 2097151*65
      81 = 1032191*65 + 1064959*66
      82 = 2097151*66
      83 = 1032191*66 + 1064959*67
      84 = 2097151*67
      85 = 1032191*67 + 1064959*68
      86 = 2097151*68
      87 = 1032191*68 + 1064959*69
      88 = 2097151*69
      89 = 1032191*69 + 1064959*70
      90 = 2097151*70
      91 = 1032191*70 + 1064959*71
      92 = 2097151*71
      93 = 1032191*71 + 1064959*72
      94 = 2097151*72
      95 = 1032191*72 + 1064959*73
      96 = 2097151*73
      97 = 1032191*73 + 1064959*74
      98 = 2097151*74
      99 = 1032191*74 + 1064959*75
      100 = 2097151*75
      101 = 1548036*75 + 549115*76
      102 = 1015815*75 + 1081336*76
      103 = 499971*75 + 1597180*76
      104 = 2097151*76
      105 = 1548036*76 + 549115*77
      106 = 1015815*76 + 1081336*77
      107 = 499971*76 + 1597180*77
      108 = 2097151*77
      109 = 1548036*77 + 549115*78
      110 = 1015815*77 + 1081336*78
      111 = 499971*77 + 1597180*78
      112 = 2097151*78
      113 = 1548036*78 + 549115*79
      114 = 1015815*78 + 1081336*79
      115 = 499971*78 + 1597180*79
      116 = 2097151*79
      117 = 1548036*79 + 549115*80
      118 = 1015815*79 + 1081336*80
      119 = 499971*79 + 1597180*80
      120 = 2097151*80
      121 = 1548036*80 + 549115*81
      122 = 1015815*80 + 1081336*81
      123 = 499971*80 + 1597180*81
      124 = 2097151*81
      125 = 1548036*81 + 549115*82
      126 = 1015815*81 + 1081336*82
      127 = 499971*81 + 1597180*82
      128 = 2097151*82
      129 = 1548036*82 + 549115*83
      130 = 1015815*82 + 1081336*83
      131 = 499971*82 + 1597180*83
      132 = 2097151*83
      133 = 1548036*83 + 549115*84
      134 = 1015815*83 + 1081336*84
      135 = 499971*83 + 1597180*84
      136 = 2097151*84
      137 = 1548036*84 + 549115*85
      138 = 1015815*84 + 1081336*85
      139 = 499971*84 + 1597180*85
      140 = 2097151*85
      141 = 1548036*85 + 549115*86
      142 = 1015815*85 + 1081336*86
      143 = 499971*85 + 1597180*86
      144 = 2097151*86
      145 = 1548036*86 + 549115*87
      146 = 1015815*86 + 1081336*87
      147 = 499971*86 + 1597180*87
      148 = 2097151*87
      149 = 1548036*87 + 549115*88
      150 = 1015815*87 + 1081336*88
      151 = 499971*87 + 1597180*88
      152 = 2097151*88
      153 = 1805455*88 + 291696*89
      154 = 1522733*88 + 574418*89
      155 = 1248710*88 + 848441*89
      156 = 983119*88 + 1114032*89
      157 = 725700*88 + 1371451*89
      158 = 476202*88 + 1620949*89
      159 = 234380*88 + 1862771*89
      160 = 2097151*89
      161 = 1805455*89 + 291696*90
      162 = 1522733*89 + 574418*90
      163 = 1248710*89 + 848441*90
      164 = 983119*89 + 1114032*90
      165 = 725700*89 + 1371451*90
      166 = 476202*89 + 1620949*90
      167 = 234380*89 + 1862771*90
      168 = 2097151*90
      169 = 1805455*90 + 291696*91
      170 = 1522733*90 + 574418*91
      171 = 1248710*90 + 848441*91
      172 = 983119*90 + 1114032*91
      173 = 725700*90 + 1371451*91
      174 = 476202*90 + 1620949*91
      175 = 234380*90 + 1862771*91
      176 = 2097151*91
      177 = 1805455*91 + 291696*92
      178 = 1522733*91 + 574418*92
      179 = 1248710*91 + 848441*92
      180 = 983119*91 + 1114032*92
      181 = 725700*91 + 1371451*92
      182 = 476202*91 + 1620949*92
      183 = 234380*91 + 1862771*92
      184 = 2097151*92
      185 = 1805455*92 + 291696*93
      186 = 1522733*92 + 574418*93
      187 = 1248710*92 + 848441*93
      188 = 983119*92 + 1114032*93
      189 = 725700*92 + 1371451*93
      190 = 476202*92 + 1620949*93
      191 = 234380*92 + 1862771*93
      192 = 2097151*93
      193 = 1805455*93 + 291696*94
      194 = 1522733*93 + 574418*94
      195 = 1248710*93 + 848441*94
      196 = 983119*93 + 1114032*94
      197 = 725700*93 + 1371451*94
      198 = 476202*93 + 1620949*94
      199 = 234380*93 + 1862771*94
      200 = 2097151*94
      201 = 1933165*94 + 163986*95
      202 = 1774224*94 + 322927*95
      203 = 1620174*94 + 476977*95
      204 = 1470863*94 + 626288*95
      205 = 1326147*94 + 771004*95
      206 = 1185884*94 + 911267*95
      207 = 1049936*94 + 1047215*95
      208 = 918171*94 + 1178980*95
      209 = 790461*94 + 1306690*95
      210 = 666680*94 + 1430471*95
      211 = 546708*94 + 1550443*95
      212 = 430428*94 + 1666723*95
      213 = 317725*94 + 1779426*95
      214 = 208490*94 + 1888661*95
      215 = 102616*94 + 1994535*95
      216 = 2097151*95
      217 = 2032624*95 + 64527*96
      218 = 1970081*95 + 127070*96
      219 = 1909464*95 + 187687*96
      220 = 1850711*95 + 246440*96
      221 = 1793766*95 + 303385*96
      222 = 1738573*95 + 358578*96
      223 = 1685078*95 + 412073*96
      224 = 1633230*95 + 463921*96
      225 = 1582977*95 + 514174*96
      226 = 1534270*95 + 562881*96
      227 = 1487061*95 + 610090*96
      228 = 1441306*95 + 655845*96
      229 = 1396958*95 + 700193*96
      230 = 1353974*95 + 743177*96
      231 = 1312314*95 + 784837*96
      232 = 1271935*95 + 825216*96
      233 = 1232798*95 + 864353*96
      234 = 1194866*95 + 902285*96
      235 = 1158101*95 + 939050*96
      236 = 1122467*95 + 974684*96
      237 = 1087930*95 + 1009221*96
      238 = 1054455*95 + 1042696*96
      239 = 1022010*95 + 1075141*96
      240 = 990563*95 + 1106588*96
      241 = 960085*95 + 1137066*96
      242 = 930544*95 + 1166607*96
      243 = 901911*95 + 1195240*96
      244 = 874160*95 + 1222991*96
      245 = 821193*95 + 1275958*96
      246 = 795926*95 + 1301225*96
      247 = 771436*95 + 1325715*96
      248 = 724693*95 + 1372458*96
      249 = 680783*95 + 1416368*96
      250 = 639533*95 + 1457618*96
      251 = 600782*95 + 1496369*96
      252 = 564380*95 + 1532771*96
      253 = 530183*95 + 1566968*96
      254 = 467880*95 + 1629271*96
  s6-power3-5:
    from: s6-power3-5
    to: short-s6-power3-5
    bits: 21
    rows: 234
    data: |
      0 = 2097151*0
      1 = 2097151*1
      2 = 2097151*2
      3 = 2097151*3
      4 = 2097151*4
      5 = 2097151*5
      6 = 2097151*6
      7 = 2097151*7
      8 = 2097151*8
      9 = 2097151*9
      10 = 2097151*10
      11 = 2097151*11
      12 = 2097151*12
      13 = 2097151*13
      14 = 2097151*14
      15 = 2097151*15
      16 = 2097151*16
      17 = 2097151*17
      18 = 2097151*18
      19 = 2097151*19
      20 = 2097151*20
      21 = 2097151*21
      22 = 2097151*22
      23 = 2097151*23
      24 = 2097151*24
      25 = 2097151*25
      26 = 2097151*26
      27 = 2097151*27
      28 = 2097151*28
      29 = 2097151*29
      30 = 2097151*30
      31 = 2097151*31
      32 = 2097151*32
      33 = 2097151*33
      34 = 1032191*33 + 1064959*34
      35 = 2097151*34
      36 = 1032191*34 + 1064959*35
      37 = 2097151*35
      38 = 1032191*35 + 1064959*36
      39 = 2097151*36
      40 = 1032191*36 + 1064959*37
      41 = 2097151*37
      42 = 1032191*37 + 1064959*38
      43 = 2097151*38
      44 = 1032191*38 + 1064959*39
      45 = 2097151*39
      46 = 1032191*39 + 1064959*40
      47 = 2097151*40
      48 = 1032191*40 + 1064959*41
      49 = 2097151*41
      50 = 1032191*41 + 1064959*42
      51 = 2097151*42
      52 = 1032191*42 + 1064959*43
      53 = 2097151*43
      54 = 1032191*43 + 1064959*44
      55 = 2097151*44
      56 = 1032191*44 + 1064959*45
      57 = 2097151*45
      58 = 1032191*45 + 1064959*46
      59 = 2097151*46
      60 = 1032191*46 + 1064959*47
      61 = 2097151*47
      62 = 1032191*47 + 1064959*48
      63 = 2097151*48
      64 = 1032191*48 + 1064959*49
      65 = 2097151*49
      66 = 1032191*49 + 1064959*50
      67 = 2097151*50
      68 = 1548036*50 + 549115*51
      69 = 1015815*50 + 1081336*51
      70 = 499971*50 + 1597180*51
      71 = 2097151*51
      72 = 1548036*51 + 549115*52
      73 = 1015815*51 + 1081336*52
      74 = 499971*51 + 1597180*52
      75 = 2097151*52
      76 = 1548036*52 + 549115*53
      77 = 1015815*52 + 1081336*53
      78 = 499971*52 + 1597180*53
      79 = 2097151*53
      80 = 1548036*53 + 549115*54
      81 = 1015815*53 + 1081336*54
      82 = 499971*53 + 1597180*54
      83 = 2097151*54
      84 = 1548036*54 + 549115*55
      85 = 1015815*54 + 1081336*55
      86 = 499971*54 + 1597180*55
      87 = 2097151*55
      88 = 1548036*55 + 549115*56
      89 = 1015815*55 + 1081336*56
      90 = 499971*55 + 1597180*56
      91 = 2097151*56
      92 = 1548036*56 + 549115*57
      93 = 1015815*56 + 1081336*57
      94 = 499971*56 + 1597180*57
      95 = 2097151*57
      96 = 1548036*57 + 549115*58
      97 = 1015815*57 + 1081336*58
      98 = 499971*57 + 1597180*58
      99 = 2097151*58
      100 = 1805455*58 + 291696*59
      101 = 1522733*58 + 574418*59
      102 = 1248710*58 + 848441*59
      103 = 983119*58 + 1114032*59
      104 = 725700*58 + 1371451*59
      105 = 476202*58 + 1620949*59
      106 = 234380*58 + 1862771*59
      107 = 2097151*59
      108 = 1805455*59 + 291696*60
      109 = 1522733*59 + 574418*60
      110 = 1248710*59 + 848441*60
      111 = 983119*59 + 1114032*60
      112 = 725700*59 + 1371451*60
      113 = 476202*59 + 1620949*60
      114 = 234380*59 + 1862771*60
      115 = 2097151*60
      116 = 1805455*60 + 291696*61
      117 = 1522733*60 + 574418*61
      118 = 1248710*60 + 848441*61
      119 = 983119*60 + 1114032*61
      120 = 725700*60 + 1371451*61
      121 = 476202*60 + 1620949*61
      122 = 234380*60 + 1862771*61
      123 = 2097151*61
      124 = 1805455*61 + 291696*62
      125 = 1522733*61 + 574418*62
      126 = 1248710*61 + 848441*62
      127 = 983119*61 + 1114032*62
      128 = 725700*61 + 1371451*62
      129 = 476202*61 + 1620949*62
      130 = 234380*61 + 1862771*62
      131 = 2097151*62
      132 = 1805455*62 + 291696*63
      133 = 1522733*62 + 574418*63
      134 = 1248710*62 + 848441*63
      135 = 983119*62 + 1114032*63
      136 = 725700*62 + 1371451*63
      137 = 476202*62 + 1620949*63
      138 = 234380*62 + 1862771*63
      139 = 2097151*63
      140 = 1933165*63 + 163986*64
      141 = 1774224*63 + 322927*64
      142 = 1620174*63 + 476977*64
      143 = 1470863*63 + 626288*64
      144 = 1326147*63 + 771004*64
      145 = 1185884*63 + 911267*64
      146 = 1049936*63 + 1047215*64
      147 = 918171*63 + 1178980*64
      148 = 790461*63 + 1306690*64
      149 = 666680*63 + 1430471*64
      150 = 546708*63 + 1550443*64
      151 = 430428*63 + 1666723*64
      152 = 317725*63 + 1779426*64
      153 = 208490*63 + 1888661*64
      154 = 102616*63 + 1994535*64
      155 = 2097151*64
      156 = 1933165*64 + 163986*65
      157 = 1774224*64 + 322927*65
      158 = 1620174*64 + 476977*65
      159 = 1470863*64 + 626288*65
      160 = 1326147*64 + 771004*65
      161 = 1185884*64 + 911267*65
      162 = 1049936*64 + 1047215*65
      163 = 918171*64 + 1178980*65
      164 = 790461*64 + 1306690*65
      165 = 666680*64 + 1430471*65
      166 = 546708*64 + 1550443*65
      167 = 430428*64 + 1666723*65
      168 = 317725*64 + 1779426*65
      169 = 208490*64 + 1888661*65
      170 = 102616*64 + 1994535*65
      171 = 2097151*65
      172 = 1995075*65 + 102076*66
      173 = 1896139*65 + 201012*66
      174 = 1800248*65 + 296903*66
      175 = 1707307*65 + 389844*66
      176 = 1617225*65 + 479926*66
      177 = 1529916*65 + 567235*66
      178 = 1445292*65 + 651859*66
      179 = 1363273*65 + 733878*66
      180 = 1283777*65 + 813374*66
      181 = 1206728*65 + 890423*66
      182 = 1132049*65 + 965102*66
      183 = 1059668*65 + 1037483*66
      184 = 989514*65 + 1107637*66
      185 = 921518*65 + 1175633*66
      186 = 855615*65 + 1241536*66
      187 = 791740*65 + 1305411*66
      188 = 729830*65 + 1367321*66
      189 = 669824*65 + 1427327*66
      190 = 611666*65 + 1485485*66
      191 = 555296*65 + 1541855*66
      192 = 500661*65 + 1596490*66
      193 = 447708*65 + 1649443*66
      194 = 396383*65 + 1700768*66
      195 = 346638*65 + 1750513*66
      196 = 298423*65 + 1798728*66
      197 = 251692*65 + 1845459*66
      198 = 206399*65 + 1890752*66
      199 = 162499*65 + 1934652*66
      200 = 119951*65 + 1977200*66
      201 = 78711*65 + 2018440*66
      202 = 38740*65 + 2058411*66
      203 = 2097151*66
      204 = 2032624*66 + 64527*67
      205 = 1970081*66 + 127070*67
      206 = 1909464*66 + 187687*67
      207 = 1850711*66 + 246440*67
      208 = 1793766*66 + 303385*67
      209 = 1738573*66 + 358578*67
      210 = 1685078*66 + 412073*67
      211 = 1633230*66 + 463921*67
      212 = 1582977*66 + 514174*67
      213 = 1534270*66 + 562881*67
      214 = 1487061*66 + 610090*67
      215 = 1441306*66 + 655845*67
      216 = 1396958*66 + 700193*67
      217 = 1353974*66 + 743177*67
      218 = 1312314*66 + 784837*67
      219 = 1271935*66 + 825216*67
      220 = 1232798*66 + 864353*67
      221 = 1194866*66 + 902285*67
      222 = 1158101*66 + 939050*67
      223 = 1122467*66 + 974684*67
      224 = 1087930*66 + 1009221*67
      225 = 1054455*66 + 1042696*67
      226 = 1022010*66 + 1075141*67
      227 = 990563*66 + 1106588*67
      228 = 960085*66 + 1137066*67
      229 = 930544*66 + 1166607*67
      230 = 901911*66 + 1195240*67
      231 = 847263*66 + 1249888*67
      232 = 795926*66 + 1301225*67
      233 = 747699*66 + 1349452*67
  root-block2-5:
    from: root-block2-5
    to: short-root-block2-5
    bits: 21
    rows: 260
    data: |
      0 = 2097151*0
      1 = 1032444*0 + 1064707*1
      2 = 496*0 + 2096655*1
      3 = 1032956*1 + 1064195*2
      4 = 992*1 + 2096159*2
      5 = 1033468*2 + 1063683*3
      6 = 1489*2 + 2095662*3
      7 = 1033980*3 + 1063171*4
      8 = 1985*3 + 2095166*4
      9 = 1034492*4 + 1062659*5
      10 = 2481*4 + 2094670*5
      11 = 1035004*5 + 1062147*6
      12 = 2978*5 + 2094173*6
      13 = 1035516*6 + 1061635*7
      14 = 3474*6 + 2093677*7
      15 = 1036029*7 + 1061122*8
      16 = 3971*7 + 2093180*8
      17 = 1036541*8 + 1060610*9
      18 = 4467*8 + 2092684*9
      19 = 1037053*9 + 1060098*10
      20 = 4964*9 + 2092187*10
      21 = 1037565*10 + 1059586*11
      22 = 5460*10 + 2091691*11
      23 = 1038077*11 + 1059074*12
      24 = 5956*11 + 2091195*12
      25 = 1038590*12 + 1058561*13
      26 = 6453*12 + 2090698*13
      27 = 1039102*13 + 1058049*14
      28 = 6949*13 + 2090202*14
      29 = 1039614*14 + 1057537*15
      30 = 7446*14 + 2089705*15
      31 = 1040126*15 + 1057025*16
      32 = 7942*15 + 2089209*16
      33 = 1040639*16 + 1056512*17
      34 = 8439*16 + 2088712*17
      35 = 1041151*17 + 1056000*18
      36 = 8935*17 + 2088216*18
      37 = 1041663*18 + 1055488*19
      38 = 9432*18 + 2087719*19
      39 = 1042175*19 + 1054976*20
      40 = 9928*19 + 2087223*20
      41 = 1042688*20 + 1054463*21
      42 = 10425*20 + 2086726*21
      43 = 1043200*21 + 1053951*22
      44 = 10921*21 + 2086230*22
      45 = 1043712*22 + 1053439*23
      46 = 11418*22 + 2085733*23
      47 = 1044225*23 + 1052926*24
      48 = 11914*23 + 2085237*24
      49 = 1044737*24 + 1052414*25
      50 = 12411*24 + 2084740*25
      51 = 1045249*25 + 1051902*26
      52 = 12908*25 + 2084243*26
      53 = 1045762*26 + 1051389*27
      54 = 13404*26 + 2083747*27
      55 = 1046274*27 + 1050877*28
      56 = 13901*27 + 2083250*28
      57 = 1046786*28 + 1050365*29
      58 = 14397*28 + 2082754*29
      59 = 1047299*29 + 1049852*30
      60 = 14894*29 + 2082257*30
      61 = 1047811*30 + 1049340*31
      62 = 15390*30 + 2081761*31
      63 = 1048323*31 + 1048828*32
      64 = 15887*31 + 2081264*32
      65 = 1048836*32 + 1048315*33
      66 = 16384*32 + 2080767*33
      67 = 1556878*33 + 540273*34
      68 = 1024512*33 + 1072639*34
      69 = 508526*33 + 1588625*34
      70 = 8417*33 + 2088734*34
      71 = 1557406*34 + 539745*35
      72 = 1025024*34 + 1072127*35
      73 = 509022*34 + 1588129*35
      74 = 8898*34 + 2088253*35
      75 = 1557935*35 + 539216*36
      76 = 1025536*35 + 1071615*36
      77 = 509519*35 + 1587632*36
      78 = 9379*35 + 2087772*36
      79 = 1558463*36 + 538688*37
      80 = 1026048*36 + 1071103*37
      81 = 510015*36 + 1587136*37
      82 = 9860*36 + 2087291*37
      83 = 1558992*37 + 538159*38
      84 = 1026560*37 + 1070591*38
      85 = 510512*37 + 1586639*38
      86 = 10341*37 + 2086810*38
      87 = 1559520*38 + 537631*39
      88 = 1027073*38 + 1070078*39
      89 = 511008*38 + 1586143*39
      90 = 10822*38 + 2086329*39
      91 = 1560049*39 + 537102*40
      92 = 1027585*39 + 1069566*40
      93 = 511504*39 + 1585647*40
      94 = 11304*39 + 2085847*40
      95 = 1560577*40 + 536574*41
      96 = 1028097*40 + 1069054*41
      97 = 512001*40 + 1585150*41
      98 = 11785*40 + 2085366*41
      99 = 1561106*41 + 536045*42
      100 = 1028609*41 + 1068542*42
      101 = 512497*41 + 1584654*42
      102 = 12266*41 + 2084885*42
      103 = 1561634*42 + 535517*43
      104 = 1029122*42 + 1068029*43
      105 = 512994*42 + 1584157*43
      106 = 12747*42 + 2084404*43
      107 = 1562163*43 + 534988*44
      108 = 1029634*43 + 1067517*44
      109 = 513490*43 + 1583661*44
      110 = 13228*43 + 2083923*44
      111 = 1562691*44 + 534460*45
      112 = 1030146*44 + 1067005*45
      113 = 513987*44 + 1583164*45
      114 = 13710*44 + 2083441*45
      115 = 1563220*45 + 533931*46
      116 = 1030658*45 + 1066493*46
      117 = 514484*45 + 1582667*46
      118 = 14191*45 + 2082960*46
      119 = 1563748*46 + 533403*47
      120 = 1031171*46 + 1065980*47
      121 = 514980*46 + 1582171*47
      122 = 14672*46 + 2082479*47
      123 = 1564277*47 + 532874*48
      124 = 1031683*47 + 1065468*48
      125 = 515477*47 + 1581674*48
      126 = 15154*47 + 2081997*48
      127 = 1564806*48 + 532345*49
      128 = 1032196*48 + 1064955*49
      129 = 515973*48 + 1581178*49
      130 = 15635*48 + 2081516*49
      131 = 1565334*49 + 531817*50
      132 = 1032708*49 + 1064443*50
      133 = 516470*49 + 1580681*50
      134 = 16116*49 + 2081035*50
      135 = 1814921*50 + 282230*51
      136 = 1531970*50 + 565181*51
      137 = 1257726*50 + 839425*51
      138 = 991921*50 + 1105230*51
      139 = 734294*50 + 1362857*51
      140 = 484593*50 + 1612558*51
      141 = 242576*50 + 1854575*51
      142 = 8006*50 + 2089145*51
      143 = 1815482*51 + 281669*52
      144 = 1532515*51 + 564636*52
      145 = 1258254*51 + 838897*52
      146 = 992432*51 + 1104719*52
      147 = 734789*51 + 1362362*52
      148 = 485074*51 + 1612077*52
      149 = 243042*51 + 1854109*52
      150 = 8457*51 + 2088694*52
      151 = 1816044*52 + 281107*53
      152 = 1533059*52 + 564092*53
      153 = 1258782*52 + 838369*53
      154 = 992944*52 + 1104207*53
      155 = 735285*52 + 1361866*53
      156 = 485554*52 + 1611597*53
      157 = 243508*52 + 1853643*53
      158 = 8909*52 + 2088242*53
      159 = 1816606*53 + 280545*54
      160 = 1533604*53 + 563547*54
      161 = 1259310*53 + 837841*54
      162 = 993455*53 + 1103696*54
      163 = 735781*53 + 1361370*54
      164 = 486035*53 + 1611116*54
      165 = 243973*53 + 1853178*54
      166 = 9360*53 + 2087791*54
      167 = 1817168*54 + 279983*55
      168 = 1534148*54 + 563003*55
      169 = 1259837*54 + 837314*55
      170 = 993967*54 + 1103184*55
      171 = 736277*54 + 1360874*55
      172 = 486515*54 + 1610636*55
      173 = 244439*54 + 1852712*55
      174 = 9812*54 + 2087339*55
      175 = 1817730*55 + 279421*56
      176 = 1534693*55 + 562458*56
      177 = 1260365*55 + 836786*56
      178 = 994478*55 + 1102673*56
      179 = 736772*55 + 1360379*56
      180 = 486996*55 + 1610155*56
      181 = 244905*55 + 1852246*56
      182 = 10263*55 + 2086888*56
      183 = 1818291*56 + 278860*57
      184 = 1535237*56 + 561914*57
      185 = 1260893*56 + 836258*57
      186 = 994990*56 + 1102161*57
      187 = 737268*56 + 1359883*57
      188 = 487477*56 + 1609674*57
      189 = 245371*56 + 1851780*57
      190 = 10714*56 + 2086437*57
      191 = 1818853*57 + 278298*58
      192 = 1535782*57 + 561369*58
      193 = 1261421*57 + 835730*58
      194 = 995501*57 + 1101650*58
      195 = 737764*57 + 1359387*58
      196 = 487957*57 + 1609194*58
      197 = 245837*57 + 1851314*58
      198 = 11166*57 + 2085985*58
      199 = 1941009*58 + 156142*59
      200 = 1781858*58 + 315293*59
      201 = 1627603*58 + 469548*59
      202 = 1478095*58 + 619056*59
      203 = 1333187*58 + 763964*59
      204 = 1192738*58 + 904413*59
      205 = 1056611*58 + 1040540*59
      206 = 924671*58 + 1172480*59
      207 = 796792*58 + 1300359*59
      208 = 672847*58 + 1424304*59
      209 = 552716*58 + 1544435*59
      210 = 436282*58 + 1660869*59
      211 = 323430*58 + 1773721*59
      212 = 214050*58 + 1883101*59
      213 = 108036*58 + 1989115*59
      214 = 5284*58 + 2091867*59
      215 = 1941641*59 + 155510*60
      216 = 1782470*59 + 314681*60
      217 = 1628197*59 + 468954*60
      218 = 1478671*59 + 618480*60
      219 = 1333745*59 + 763406*60
      220 = 1193279*59 + 903872*60
      221 = 1057134*59 + 1040017*60
      222 = 925179*59 + 1171972*60
      223 = 797284*59 + 1299867*60
      224 = 673324*59 + 1423827*60
      225 = 553179*59 + 1543972*60
      226 = 436730*59 + 1660421*60
      227 = 323864*59 + 1773287*60
      228 = 214471*59 + 1882680*60
      229 = 108444*59 + 1988707*60
      230 = 5679*59 + 2091472*60
      231 = 2036196*60 + 60955*61
      232 = 1973544*60 + 123607*61
      233 = 1912820*60 + 184331*61
      234 = 1853964*60 + 243187*61
      235 = 1796919*60 + 300232*61
      236 = 1741629*60 + 355522*61
      237 = 1688040*60 + 409111*61
      238 = 1636100*60 + 461051*61
      239 = 1585759*60 + 511392*61
      240 = 1536966*60 + 560185*61
      241 = 1489675*60 + 607476*61
      242 = 1443839*60 + 653312*61
      243 = 1399413*60 + 697738*61
      244 = 1356354*60 + 740797*61
      245 = 1274170*60 + 822981*61
      246 = 1196966*60 + 900185*61
      247 = 1124440*60 + 972711*61
      248 = 1056308*60 + 1040843*61
      249 = 992304*60 + 1104847*61
      250 = 932179*60 + 1164972*61
      251 = 875697*60 + 1221454*61
      252 = 822637*60 + 1274514*61
      253 = 772792*60 + 1324359*61
      254 = 725967*60 + 1371184*61
      255 = 640657*60 + 1456494*61
      256 = 565372*60 + 1531779*61
      257 = 498934*60 + 1598217*61
      258 = 440303*60 + 1656848*61
      259 = 388562*60 + 1708589*61
  root-1-5:
    from: root-1-5
    to: short-root-1-5
    bits: 21
    rows: 129
    data: |
      0 = 2097151*0
      1 = 2097151*1
      2 = 2097151*2
      3 = 2097151*3
      4 = 2097151*4
      5 = 2097151*5
      6 = 2097151*6
      7 = 2097151*7
      8 = 2097151*8
      9 = 2097151*9
      10 = 2097151*10
      11 = 2097151*11
      12 = 2097151*12
      13 = 2097151*13
      14 = 2097151*14
      15 = 2097151*15
      16 = 2097151*16
      17 = 2097151*17
      18 = 2097151*18
      19 = 2097151*19
      20 = 2097151*20
      21 = 2097151*21
      22 = 2097151*22
      23 = 1015807*22 + 1081343*23
      24 = 2097151*23
      25 = 1015807*23 + 1081343*24
      26 = 2097151*24
      27 = 1015807*24 + 1081343*25
      28 = 2097151*25
      29 = 1015807*25 + 1081343*26
      30 = 2097151*26
      31 = 1015807*26 + 1081343*27
      32 = 2097151*27
      33 = 1015807*27 + 1081343*28
      34 = 2097151*28
      35 = 1015807*28 + 1081343*29
      36 = 2097151*29
      37 = 1015807*29 + 1081343*30
      38 = 2097151*30
      39 = 1015807*30 + 1081343*31
      40 = 2097151*31
      41 = 1015807*31 + 1081343*32
      42 = 2097151*32
      43 = 1015807*32 + 1081343*33
      44 = 2097151*33
      45 = 1522720*33 + 574431*34
      46 = 983103*33 + 1114048*34
      47 = 476190*33 + 1620961*34
      48 = 2097151*34
      49 = 1522720*34 + 574431*35
      50 = 983103*34 + 1114048*35
      51 = 476190*34 + 1620961*35
      52 = 2097151*35
      53 = 1522720*35 + 574431*36
      54 = 983103*35 + 1114048*36
      55 = 476190*35 + 1620961*36
      56 = 2097151*36
      57 = 1522720*36 + 574431*37
      58 = 983103*36 + 1114048*37
      59 = 476190*36 + 1620961*37
      60 = 2097151*37
      61 = 1522720*37 + 574431*38
      62 = 983103*37 + 1114048*38
      63 = 476190*37 + 1620961*38
      64 = 2097151*38
      65 = 1522720*38 + 574431*39
      66 = 983103*38 + 1114048*39
      67 = 476190*38 + 1620961*39
      68 = 2097151*39
      69 = 1774208*39 + 322943*40
      70 = 1470838*39 + 626313*40
      71 = 1185853*39 + 911298*40
      72 = 918140*39 + 1179011*40
      73 = 666652*39 + 1430499*40
      74 = 430406*39 + 1666745*40
      75 = 208478*39 + 1888673*40
      76 = 2097151*40
      77 = 1774208*40 + 322943*41
      78 = 1470838*40 + 626313*41
      79 = 1185853*40 + 911298*41
      80 = 918140*40 + 1179011*41
      81 = 666652*40 + 1430499*41
      82 = 430406*40 + 1666745*41
      83 = 208478*40 + 1888673*41
      84 = 2097151*41
      85 = 1774208*41 + 322943*42
      86 = 1470838*41 + 626313*42
      87 = 1185853*41 + 911298*42
      88 = 918140*41 + 1179011*42
      89 = 666652*41 + 1430499*42
      90 = 430406*41 + 1666745*42
      91 = 208478*41 + 1888673*42
      92 = 2097151*42
      93 = 1896120*42 + 201031*43
      94 = 1707273*42 + 389878*43
      95 = 1529870*42 + 567281*43
      96 = 1363220*42 + 733931*43
      97 = 1206669*42 + 890482*43
      98 = 1059606*42 + 1037545*43
      99 = 921456*42 + 1175695*43
      100 = 791679*42 + 1305472*43
      101 = 669768*42 + 1427383*43
      102 = 555244*42 + 1541907*43
      103 = 447662*42 + 1649489*43
      104 = 346600*42 + 1750551*43
      105 = 251662*42 + 1845489*43
      106 = 162479*42 + 1934672*43
      107 = 78700*42 + 2018451*43
      108 = 2097151*43
      109 = 1970051*43 + 127100*44
      110 = 1850654*43 + 246497*44
      111 = 1738493*43 + 358658*44
      112 = 1633130*43 + 464021*44
      113 = 1534153*43 + 562998*44
      114 = 1441174*43 + 655977*44
      115 = 1353830*43 + 743321*44
      116 = 1271779*43 + 825372*44
      117 = 1194702*43 + 902449*44
      118 = 1122296*43 + 974855*44
      119 = 1054278*43 + 1042873*44
      120 = 990382*43 + 1106769*44
      121 = 930359*43 + 1166792*44
      122 = 873973*43 + 1223178*44
      123 = 771247*43 + 1325904*44
      124 = 680596*43 + 1416555*44
      125 = 600599*43 + 1496552*44
      126 = 530005*43 + 1567146*44
      127 = 467709*43 + 1629442*44
      128 = 412735*43 + 1684416*44
  factor1-link1-5:
    from: child-5
    to: factor1-link1-5
    bits: 21
    rows: 722
    data: |
      0,0 = 720895*36.1 + 458751*10.1 + 917503*34.1
      0,0.1 = 294911*14 + 1163263*38
      0,1 = 2072575*26.1 + 4095*22.1 + 20479*6.1
      0,1.1 = 1038335*31 + 264191*9 + 8191*38
      0,2 = 983039*26.1 + 458751*22.1 + 655359*12.1
      0,2.1 = 196607*31 + 589823*9 + 524287*28
      0,3 = 1261567*26.1 + 344063*22.1 + 491519*12.1
      0,3.1 = 409599*31 + 507903*9 + 393215*28
      0,4 = 1007615*31 + 270335*9 + 32767*38
      0,4.1 = 1998847*26.1 + 16383*22.1 + 81919*6.1
      0,5 = 229375*28 + 540671*9 + 540671*38
      0,5.1 = 131071*26.1 + 327679*22.1 + 1638399*6.1
      0,6 = 1540095*26.1 + 229375*22.1 + 327679*12.1
      0,6.1 = 622591*31 + 425983*9 + 262143*28
      0,7 = 1679359*26.1 + 172031*22.1 + 245759*12.1
      0,7.1 = 925695*31 + 286719*9 + 98303*38
      0,8 = 1900543*26.1 + 32767*22.1 + 163839*6.1
      0,8.1 = 966655*31 + 278527*9 + 65535*38
      0,9 = 1572863*28.1 + 524287*38
      0,9.1 = 1572863*28.1 + 524287*38
      0,10 = 524287*6.1 + 524287*10.1 + 1048575*36.1
      0,10.1 = 262143*20.1 + 65535*9 + 1048575*38
      0,11 = 2097151*26.1
      0,11.1 = 1048575*31 + 262143*9
      0,12 = 1028095*31 + 266239*9 + 16383*38
      0,12.1 = 2047999*26.1 + 8191*22.1 + 40959*6.1
      0,13 = 131071*28.1 + 196607*9.1 + 1245183*38
      0,13.1 = 1572863*34.1 + 262143*24 + 262143*28.1
      0,14 = 393215*28 + 589823*9 + 327679*38
      0,14.1 = 1048575*12.1 + 786431*22.1 + 262143*6.1
      0,15 = 1043455*31 + 263167*9 + 4095*38
      0,15.1 = 2084863*26.1 + 2047*22.1 + 10239*6.1
      0,16 = 1046015*31 + 262655*9 + 2047*38
      0,16.1 = 2091007*26.1 + 1023*22.1 + 5119*6.1
      0,17 = 131071*10.1 + 1966079*6.1
      0,17.1 = 65535*28 + 491519*9 + 753663*38
      0,18 = 557055*28 + 638975*9 + 114687*38
      0,18.1 = 425983*26.1 + 688127*22.1 + 983039*12.1
      1,0 = 2072575*26.1 + 4095*22.1 + 20479*6.1
      1,0.1 = 1038335*31.1 + 264191*9.1 + 8191*38
      1,1 = 16319*27.1 + 2080799*2 + 31*38
      1,1.1 = 1032207*25 + 16383*14
      1,2 = 1995775*0.1 + 100351*7 + 1023*38
      1,2.1 = 50175*13.1 + 990719*23 + 8191*38
      1,3 = 1881087*4.1 + 215295*0.1 + 767*38
      1,3.1 = 574207*13.1 + 466559*23 + 8191*38
      1,4 = 639039*25 + 393215*15 + 16383*14
      1,4.1 = 1588991*32.1 + 508031*8.1 + 127*38
      1,5 = 536319*19.1 + 505343*20 + 8191*38
      1,5.1 = 2032639*37.1 + 61951*35.1 + 2559*38
      1,6 = 1866239*5.1 + 230399*4.1 + 511*38
      1,6.1 = 98815*15 + 933631*13.1 + 16383*14
      1,7 = 1620479*30.1 + 476287*5.1 + 383*38
      1,7.1 = 622975*15 + 409407*13.1 + 16383*14
      1,8 = 1604863*8.1 + 492031*30.1 + 255*38
      1,8.1 = 114815*25 + 917503*15 + 16383*14
      1,9 = 2064383*10.1 + 32767*24
      1,9.1 = 2064383*10.1 + 32767*24
      1,10 = 2064383*33.1 + 16383*26.1 + 16383*16.1
      1,10.1 = 8191*20 + 1034239*9.1 + 8191*38
      1,11 = 2097151*27.1
      1,11.1 = 917503*25 + 131071*15.1
      1,12 = 901151*25 + 131071*15 + 16383*14
      1,12.1 = 1064831*2 + 1032255*32.1 + 63*38
      1,13 = 1023999*1 + 532479*31.1 + 16383*28.1
      1,13.1 = 2082815*22.1 + 2047*10.1 + 12287*34.1
      1,14 = 36863*29.1 + 1004543*19.1 + 8191*38
      1,14.1 = 2021375*3 + 73727*37.1 + 2047*38
      1,15 = 974855*25 + 65535*15.1 + 8191*14
      1,15.1 = 1056735*27.1 + 1040399*2 + 15*38
      1,16 = 946179*25 + 98303*15.1 + 4095*14
      1,16.1 = 1576943*27.1 + 520199*2 + 7*38
      1,17 = 2062335*35.1 + 22527*33.1 + 12287*18.1
      1,17.1 = 12799*19.1 + 1029119*20 + 8191*38
      1,18 = 43263*23 + 997887*29.1 + 8191*38
      1,18.1 = 2009087*7 + 86527*3 + 1535*38
      2,0 = 983039*26.1 + 458751*22.1 + 655359*12.1
      2,0.1 = 196607*31.1 + 589823*9.1 + 524287*28.1
      2,1 = 1995775*0.1 + 100351*7 + 1023*38
      2,1.1 = 50175*13 + 990719*23.1 + 8191*38
      2,2 = 917503*7 + 1146879*3 + 32767*38
      2,2.1 = 540671*25 + 524287*14
      2,3 = 1736703*7 + 335871*3 + 24575*38
      2,3.1 = 286719*15.1 + 380927*13 + 393215*14
      2,4 = 200703*13 + 817151*23.1 + 32767*38
      2,4.1 = 1691647*0.1 + 401407*7 + 4095*38
      2,5 = 163839*29.1 + 663551*19.1 + 262143*38
      2,5.1 = 32767*37.1 + 1982463*35.1 + 81919*38
      2,6 = 475135*0.1 + 1605631*7 + 16383*38
      2,6.1 = 802815*13 + 122879*23.1 + 131071*38
      2,7 = 880639*0.1 + 1204223*7 + 12287*38
      2,7.1 = 602111*13 + 354303*23.1 + 98303*38
      2,8 = 1286143*0.1 + 802815*7 + 8191*38
      2,8.1 = 401407*13 + 585727*23.1 + 65535*38
      2,9 = 1048575*10.1 + 1048575*24
      2,9.1 = 1048575*10.1 + 1048575*24
      2,10 = 1048575*33.1 + 524287*26.1 + 524287*16.1
      2,10.1 = 262143*20 + 589823*9.1 + 262143*38
      2,11 = 2097151*0.1
      2,11.1 = 1048575*23.1
      2,12 = 100351*13 + 932863*23.1 + 16383*38
      2,12.1 = 1894399*0.1 + 200703*7 + 2047*38
      2,13 = 262143*24 + 917503*31.1 + 393215*28.1
      2,13.1 = 1048575*22.1 + 262143*10.1 + 786431*6.1
      2,14 = 360447*23 + 458751*29.1 + 262143*38
      2,14.1 = 1703935*37.1 + 327679*35.1 + 65535*38
      2,15 = 25087*13 + 1019647*23.1 + 4095*38
      2,15.1 = 2046463*0.1 + 50175*7 + 511*38
      2,16 = 12543*13 + 1034111*23.1 + 2047*38
      2,16.1 = 2071807*0.1 + 25087*7 + 255*38
      2,17 = 983039*35.1 + 720895*33.1 + 393215*18.1
      2,17.1 = 409599*19.1 + 425983*20 + 262143*38
      2,18 = 573439*13.1 + 237567*23 + 262143*38
      2,18.1 = 1474559*3 + 524287*37.1 + 98303*36.1
      3,0 = 1261567*26.1 + 344063*22.1 + 491519*12.1
      3,0.1 = 409599*31.1 + 507903*9.1 + 393215*28.1
      3,1 = 1881087*4.1 + 215295*0.1 + 767*38
      3,1.1 = 574207*13 + 466559*23.1 + 8191*38
      3,2 = 1736703*7 + 335871*3 + 24575*38
      3,2.1 = 286719*15 + 380927*13.1 + 393215*14
      3,3 = 534527*0.1 + 1544191*7 + 18431*38
      3,3.1 = 664575*25 + 393215*14
      3,4 = 723967*13 + 293375*23.1 + 32767*38
      3,4.1 = 1232895*4.1 + 861183*0.1 + 3071*38
      3,5 = 813055*19.1 + 69631*20 + 196607*38
      3,5.1 = 548863*37.1 + 1486847*35.1 + 61439*38
      3,6 = 1404927*0.1 + 679935*7 + 12287*38
      3,6.1 = 536575*15.1 + 255999*13 + 262143*14
      3,7 = 1840127*0.1 + 247807*7 + 9215*38
      3,7.1 = 140287*15.1 + 716287*13 + 196607*14
      3,8 = 368639*4.1 + 1722367*0.1 + 6143*38
      3,8.1 = 923647*13 + 62463*23.1 + 65535*38
      3,9 = 1310719*10.1 + 786431*24
      3,9.1 = 1310719*10.1 + 786431*24
      3,10 = 1310719*33.1 + 393215*26.1 + 393215*16.1
      3,10.1 = 196607*20 + 704511*9.1 + 196607*38
      3,11 = 2097151*4.1
      3,11.1 = 524287*13 + 524287*23.1
      3,12 = 624127*13 + 408831*23.1 + 16383*38
      3,12.1 = 1665023*4.1 + 430591*0.1 + 1535*38
      3,13 = 458751*24 + 950271*31.1 + 163839*28.1
      3,13.1 = 1753087*22.1 + 49151*10.1 + 294911*34.1
      3,14 = 8191*23 + 868351*29.1 + 196607*38
      3,14.1 = 278527*3 + 1769471*37.1 + 49151*38
      3,15 = 549247*13 + 495423*23.1 + 4095*38
      3,15.1 = 1989119*4.1 + 107647*0.1 + 383*38
      3,16 = 536767*13 + 509855*23.1 + 2047*38
      3,16.1 = 2043135*4.1 + 53823*0.1 + 191*38
      3,17 = 1261567*35.1 + 540671*33.1 + 294911*18.1
      3,17.1 = 307199*19.1 + 581631*20 + 196607*38
      3,18 = 167935*13.1 + 702463*23 + 196607*38
      3,18.1 = 2056191*3 + 8191*36.1 + 32767*38
      4,0 = 1007615*31 + 270335*9 + 32767*38
      4,0.1 = 1998847*26 + 16383*22 + 81919*6
      4,1 = 639039*25 + 393215*15 + 16383*14
      4,1.1 = 1588991*32 + 508031*8 + 127*38
      4,2 = 200703*13 + 817151*23.1 + 32767*38
      4,2.1 = 1691647*0 + 401407*7.1 + 4095*38
      4,3 = 723967*13 + 293375*23.1 + 32767*38
      4,3.1 = 1232895*4 + 861183*0 + 3071*38
      4,4 = 64511*32 + 2032127*8 + 511*38
      4,4.1 = 983295*25 + 65535*14
      4,5 = 1839103*37 + 247807*35 + 10239*38
      4,5.1 = 572415*19 + 448511*20.1 + 32767*38
      4,6 = 395263*15.1 + 588799*13 + 65535*14
      4,6.1 = 1173503*5 + 921599*4 + 2047*38
      4,7 = 919039*15.1 + 64767*13 + 65535*14
      4,7.1 = 190463*30 + 1905151*5 + 1535*38
      4,8 = 459263*25 + 524287*15.1 + 65535*14
      4,8.1 = 127999*8 + 1968127*30 + 1023*38
      4,9 = 1966079*10 + 131071*24.1
      4,9.1 = 1966079*10 + 131071*24.1
      4,10 = 32767*20.1 + 991231*9 + 32767*38
      4,10.1 = 1966079*33 + 65535*26 + 65535*16
      4,11 = 524287*25 + 524287*15
      4,11.1 = 2097151*32
      4,12 = 1080831*32 + 1016063*8 + 255*38
      4,12.1 = 753791*25 + 262143*15 + 32767*14
      4,13 = 2039807*22 + 8191*10 + 49151*34
      4,13.1 = 950271*1.1 + 557055*31 + 65535*28
      4,14 = 1794047*3.1 + 294911*37 + 8191*38
      4,14.1 = 147455*29 + 872447*19 + 32767*38
      4,15 = 1843071*32 + 254015*8 + 63*38
      4,15.1 = 581663*25 + 458751*15 + 8191*14
      4,16 = 1970111*32 + 127007*8 + 31*38
      4,16.1 = 552975*25 + 491519*15 + 4095*14
      4,17 = 51199*19 + 970751*20.1 + 32767*38
      4,17.1 = 1957887*35 + 90111*33 + 49151*18
      4,18 = 1744895*7.1 + 346111*3.1 + 6143*38
      4,18.1 = 173055*23.1 + 845823*29 + 32767*38
      5,0 = 229375*28 + 540671*9 + 540671*38
      5,0.1 = 131071*26 + 327679*22 + 1638399*6
      5,1 = 536319*19.1 + 505343*20 + 8191*38
      5,1.1 = 2032639*37 + 61951*35 + 2559*38
      5,2 = 163839*29.1 + 663551*19.1 + 262143*38
      5,2.1 = 32767*37 + 1982463*35 + 81919*38
      5,3 = 813055*19.1 + 69631*20 + 196607*38
      5,3.1 = 548863*37 + 1486847*35 + 61439*38
      5,4 = 1839103*37 + 247807*35 + 10239*38
      5,4.1 = 572415*19.1 + 448511*20 + 32767*38
      5,5 = 720895*18 + 1277951*33 + 98303*16
      5,5.1 = 991231*14 + 159743*38
      5,6 = 716799*19.1 + 221183*20 + 131071*38
      5,6.1 = 1064959*37 + 991231*35 + 40959*38
      5,7 = 668671*19.1 + 296959*20 + 98303*38
      5,7.1 = 1323007*37 + 743423*35 + 30719*38
      5,8 = 620543*19.1 + 372735*20 + 65535*38
      5,8.1 = 1581055*37 + 495615*35 + 20479*38
      5,9 = 1572863*24.1 + 524287*28
      5,9.1 = 1572863*24.1 + 524287*28
      5,10 = 98303*19 + 458751*20.1 + 655359*38
      5,10.1 = 131071*33 + 655359*26 + 1310719*12
      5,11 = 524287*19.1 + 524287*20
      5,11.1 = 2097151*37
      5,12 = 1968127*37 + 123903*35 + 5119*38
      5,12.1 = 548351*19.1 + 486399*20 + 16383*38
      5,13 = 917503*6 + 655359*10 + 524287*36
      5,13.1 = 1114111*28 + 360447*9 + 98303*38
      5,14 = 589823*35 + 851967*33 + 655359*18
      5,14.1 = 163839*13.1 + 442367*23 + 524287*38
      5,15 = 2064895*37 + 30975*35 + 1279*38
      5,15.1 = 530303*19.1 + 514815*20 + 4095*38
      5,16 = 2081023*37 + 15487*35 + 639*38
      5,16.1 = 527295*19.1 + 519551*20 + 2047*38
      5,17 = 499711*23.1 + 16383*29 + 655359*38
      5,17.1 = 917503*33 + 196607*26 + 983039*16
      5,18 = 1228799*35 + 376831*33 + 491519*18
      5,18.1 = 53247*23 + 663551*29.1 + 393215*38
      6,0 = 1540095*26.1 + 229375*22.1 + 327679*12.1
      6,0.1 = 622591*31.1 + 425983*9.1 + 262143*28.1
      6,1 = 1866239*5.1 + 230399*4.1 + 511*38
      6,1.1 = 98815*15.1 + 933631*13 + 16383*14
      6,2 = 475135*0.1 + 1605631*7 + 16383*38
      6,2.1 = 802815*13.1 + 122879*23 + 131071*38
      6,3 = 1404927*0.1 + 679935*7 + 12287*38
      6,3.1 = 536575*15 + 255999*13.1 + 262143*14
      6,4 = 395263*15.1 + 588799*13 + 65535*14
      6,4.1 = 1173503*5.1 + 921599*4.1 + 2047*38
      6,5 = 716799*19.1 + 221183*20 + 131071*38
      6,5.1 = 1064959*37.1 + 991231*35.1 + 40959*38
      6,6 = 491519*4.1 + 1597439*0.1 + 8191*38
      6,6.1 = 790527*25 + 262143*14
      6,7 = 1417215*4.1 + 673791*0.1 + 6143*38
      6,7.1 = 330751*25 + 524287*15.1 + 196607*14
      6,8 = 249855*5.1 + 1843199*4.1 + 4095*38
      6,8.1 = 790527*15.1 + 129023*13 + 131071*14
      6,9 = 1572863*10.1 + 524287*24
      6,9.1 = 1572863*10.1 + 524287*24
      6,10 = 1572863*33.1 + 262143*26.1 + 262143*16.1
      6,10.1 = 131071*20 + 819199*9.1 + 131071*38
      6,11 = 2097151*5.1
      6,11.1 = 1048575*13
      6,12 = 197631*15.1 + 818687*13 + 32767*14
      6,12.1 = 1635327*5.1 + 460799*4.1 + 1023*38
      6,13 = 131071*1 + 917503*31.1 + 524287*24
      6,13.1 = 1867775*22.1 + 32767*10.1 + 196607*34.1
      6,14 = 589823*29.1 + 344063*19.1 + 131071*38
      6,14.1 = 884735*3 + 1179647*37.1 + 32767*38
      6,15 = 49407*15.1 + 991103*13 + 8191*14
      6,15.1 = 1981695*5.1 + 115199*4.1 + 255*38
      6,16 = 24703*15.1 + 1019839*13 + 4095*14
      6,16.1 = 2039423*5.1 + 57599*4.1 + 127*38
      6,17 = 1540095*35.1 + 360447*33.1 + 196607*18.1
      6,17.1 = 204799*19.1 + 737279*20 + 131071*38
      6,18 = 692223*23 + 237567*29.1 + 131071*38
      6,18.1 = 688127*7 + 1384447*3 + 24575*38
      7,0 = 1679359*26.1 + 172031*22.1 + 245759*12.1
      7,0.1 = 925695*31.1 + 286719*9.1 + 98303*38
      7,1 = 1620479*30.1 + 476287*5.1 + 383*38
      7,1.1 = 622975*15.1 + 409407*13 + 16383*14
      7,2 = 880639*0.1 + 1204223*7 + 12287*38
      7,2.1 = 602111*13.1 + 354303*23 + 98303*38
      7,3 = 1840127*0.1 + 247807*7 + 9215*38
      7,3.1 = 140287*15 + 716287*13.1 + 196607*14
      7,4 = 919039*15.1 + 64767*13 + 65535*14
      7,4.1 = 190463*30.1 + 1905151*5.1 + 1535*38
      7,5 = 668671*19.1 + 296959*20 + 98303*38
      7,5.1 = 1323007*37.1 + 743423*35.1 + 30719*38
      7,6 = 1417215*4.1 + 673791*0.1 + 6143*38
      7,6.1 = 330751*25 + 524287*15 + 196607*14
      7,7 = 281087*5.1 + 1811455*4.1 + 4607*38
      7,7.1 = 854271*25 + 196607*14
      7,8 = 1235967*5.1 + 858111*4.1 + 3071*38
      7,8.1 = 394751*25 + 524287*15.1 + 131071*14
      7,9 = 1703935*10.1 + 393215*24
      7,9.1 = 1703935*10.1 + 393215*24
      7,10 = 1703935*33.1 + 196607*26.1 + 196607*16.1
      7,10.1 = 98303*20 + 876543*9.1 + 98303*38
      7,11 = 2097151*30.1
      7,11.1 = 524287*15.1 + 524287*13
      7,12 = 721663*15.1 + 294527*13 + 32767*14
      7,12.1 = 1143807*30.1 + 952575*5.1 + 767*38
      7,13 = 360447*1 + 819199*31.1 + 393215*24
      7,13.1 = 1925119*22.1 + 24575*10.1 + 147455*34.1
      7,14 = 442367*29.1 + 520191*19.1 + 98303*38
      7,14.1 = 1187839*3 + 884735*37.1 + 24575*38
      7,15 = 581823*15.1 + 462751*13 + 4095*38
      7,15.1 = 1858815*30.1 + 238143*5.1 + 191*38
      7,16 = 553055*15.1 + 493519*13 + 2047*38
      7,16.1 = 1977983*30.1 + 119071*5.1 + 95*38
      7,17 = 1679359*35.1 + 270335*33.1 + 147455*18.1
      7,17.1 = 153599*19.1 + 815103*20 + 98303*38
      7,18 = 519167*23 + 440319*29.1 + 98303*38
      7,18.1 = 1040383*7 + 1038335*3 + 18431*38
      8,0 = 1900543*26.1 + 32767*22.1 + 163839*6.1
      8,0.1 = 966655*31.1 + 278527*9.1 + 65535*38
      8,1 = 1604863*8.1 + 492031*30.1 + 255*38
      8,1.1 = 114815*25 + 917503*15.1 + 16383*14
      8,2 = 1286143*0.1 + 802815*7 + 8191*38
      8,2.1 = 401407*13.1 + 585727*23 + 65535*38
      8,3 = 368639*4.1 + 1722367*0.1 + 6143*38
      8,3.1 = 923647*13.1 + 62463*23 + 65535*38
      8,4 = 459263*25 + 524287*15.1 + 65535*14
      8,4.1 = 127999*8.1 + 1968127*30.1 + 1023*38
      8,5 = 620543*19.1 + 372735*20 + 65535*38
      8,5.1 = 1581055*37.1 + 495615*35.1 + 20479*38
      8,6 = 249855*5.1 + 1843199*4.1 + 4095*38
      8,6.1 = 790527*15 + 129023*13.1 + 131071*14
      8,7 = 1235967*5.1 + 858111*4.1 + 3071*38
      8,7.1 = 394751*25 + 524287*15 + 131071*14
      8,8 = 253951*30.1 + 1841151*5.1 + 2047*38
      8,8.1 = 918527*25 + 131071*14
      8,9 = 1835007*10.1 + 262143*24
      8,9.1 = 1835007*10.1 + 262143*24
      8,10 = 1835007*33.1 + 131071*26.1 + 131071*16.1
      8,10.1 = 65535*20 + 933887*9.1 + 65535*38
      8,11 = 2097151*8.1
      8,11.1 = 1048575*15.1
      8,12 = 229631*25 + 786431*15.1 + 32767*14
      8,12.1 = 1112575*8.1 + 984063*30.1 + 511*38
      8,13 = 589823*1 + 720895*31.1 + 262143*24
      8,13.1 = 1982463*22.1 + 16383*10.1 + 98303*34.1
      8,14 = 294911*29.1 + 696319*19.1 + 65535*38
      8,14.1 = 1490943*3 + 589823*37.1 + 16383*38
      8,15 = 57407*25 + 983039*15.1 + 8191*14
      8,15.1 = 1851007*8.1 + 246015*30.1 + 127*38
      8,16 = 28703*25 + 1015807*15.1 + 4095*14
      8,16.1 = 1974079*8.1 + 123007*30.1 + 63*38
      8,17 = 1818623*35.1 + 180223*33.1 + 98303*18.1
      8,17.1 = 102399*19.1 + 892927*20 + 65535*38
      8,18 = 346111*23 + 643071*29.1 + 65535*38
      8,18.1 = 1392639*7 + 692223*3 + 12287*38
      9,0 = 1572863*28.1 + 524287*38
      9,0.1 = 1572863*28 + 524287*38
      9,1 = 2064383*10.1 + 32767*24
      9,1.1 = 2064383*10 + 32767*24.1
      9,2 = 1048575*10.1 + 1048575*24
      9,2.1 = 1048575*10 + 1048575*24.1
      9,3 = 1310719*10.1 + 786431*24
      9,3.1 = 1310719*10 + 786431*24.1
      9,4 = 1966079*10 + 131071*24.1
      9,4.1 = 1966079*10.1 + 131071*24
      9,5 = 1572863*24.1 + 524287*28
      9,5.1 = 1572863*24 + 524287*28.1
      9,6 = 1572863*10.1 + 524287*24
      9,6.1 = 1572863*10 + 524287*24.1
      9,7 = 1703935*10.1 + 393215*24
      9,7.1 = 1703935*10 + 393215*24.1
      9,8 = 1835007*10.1 + 262143*24
      9,8.1 = 1835007*10 + 262143*24.1
      9,9 = 2097151*38
      9,9.1 = 2097151*38
      9,10 = 2097151*28.1
      9,10.1 = 2097151*28
      9,11 = 2097151*10.1
      9,11.1 = 2097151*10
      9,12 = 2031615*10 + 65535*24.1
      9,12.1 = 2031615*10.1 + 65535*24
      9,13 = 1048575*28 + 1048575*38
      9,13.1 = 1048575*28.1 + 1048575*38
      9,14 = 2097151*24.1
      9,14.1 = 2097151*24
      9,15 = 2080767*10 + 16383*24.1
      9,15.1 = 2080767*10.1 + 16383*24
      9,16 = 2088959*10 + 8191*24.1
      9,16.1 = 2088959*10.1 + 8191*24
      9,17 = 1048575*24 + 1048575*28.1
      9,17.1 = 1048575*24.1 + 1048575*28
      9,18 = 524287*10 + 1572863*24.1
      9,18.1 = 524287*10.1 + 1572863*24
      10,0 = 524287*6.1 + 524287*10.1 + 1048575*36.1
      10,0.1 = 262143*20 + 65535*9.1 + 1048575*38
      10,1 = 2064383*33.1 + 16383*26.1 + 16383*16.1
      10,1.1 = 8191*20.1 + 1034239*9 + 8191*38
      10,2 = 1048575*33.1 + 524287*26.1 + 524287*16.1
      10,2.1 = 262143*20.1 + 589823*9 + 262143*38
      10,3 = 1310719*33.1 + 393215*26.1 + 393215*16.1
      10,3.1 = 196607*20.1 + 704511*9 + 196607*38
      10,4 = 32767*20.1 + 991231*9 + 32767*38
      10,4.1 = 1966079*33.1 + 65535*26.1 + 65535*16.1
      10,5 = 98303*19 + 458751*20.1 + 655359*38
      10,5.1 = 131071*33.1 + 655359*26.1 + 1310719*12.1
      10,6 = 1572863*33.1 + 262143*26.1 + 262143*16.1
      10,6.1 = 131071*20.1 + 819199*9 + 131071*38
      10,7 = 1703935*33.1 + 196607*26.1 + 196607*16.1
      10,7.1 = 98303*20.1 + 876543*9 + 98303*38
      10,8 = 1835007*33.1 + 131071*26.1 + 131071*16.1
      10,8.1 = 65535*20.1 + 933887*9 + 65535*38
      10,9 = 2097151*28.1
      10,9.1 = 2097151*28.1
      10,10 = 2097151*6.1
      10,10.1 = 524287*14 + 786431*38
      10,11 = 2097151*33.1
      10,11.1 = 1048575*9
      10,12 = 16383*20.1 + 1019903*9 + 16383*38
      10,12.1 = 2031615*33.1 + 32767*26.1 + 32767*16.1
      10,13 = 524287*28.1 + 262143*9.1 + 786431*38
      10,13.1 = 524287*36.1 + 524287*10.1 + 1048575*34.1
      10,14 = 524287*20.1 + 131071*9 + 524287*38
      10,14.1 = 1048575*26.1 + 1048575*16.1
      10,15 = 4095*20.1 + 1041407*9 + 4095*38
      10,15.1 = 2080767*33.1 + 8191*26.1 + 8191*16.1
      10,16 = 2047*20.1 + 1044991*9 + 2047*38
      10,16.1 = 2088959*33.1 + 4095*26.1 + 4095*16.1
      10,17 = 262143*26.1 + 262143*22.1 + 1572863*12.1
      10,17.1 = 327679*19 + 131071*20.1 + 786431*38
      10,18 = 393215*20.1 + 360447*9 + 393215*38
      10,18.1 = 524287*33.1 + 786431*26.1 + 786431*16.1
      11,0 = 2097151*26.1
      11,0.1 = 1048575*31.1 + 262143*9.1
      11,1 = 2097151*27.1
      11,1.1 = 917503*25 + 131071*15
      11,2 = 2097151*0.1
      11,2.1 = 1048575*23
      11,3 = 2097151*4.1
      11,3.1 = 524287*13.1 + 524287*23
      11,4 = 524287*25 + 524287*15
      11,4.1 = 2097151*32.1
      11,5 = 524287*19.1 + 524287*20
      11,5.1 = 2097151*37.1
      11,6 = 2097151*5.1
      11,6.1 = 1048575*13.1
      11,7 = 2097151*30.1
      11,7.1 = 524287*15 + 524287*13.1
      11,8 = 2097151*8.1
      11,8.1 = 1048575*15
      11,9 = 2097151*10.1
      11,9.1 = 2097151*10.1
      11,10 = 2097151*33.1
      11,10.1 = 1048575*9.1
      11,11 = 2097151*11.1
      11,11.1 = 1048575*25
      11,12 = 786431*25 + 262143*15
      11,12.1 = 2097151*2
      11,13 = 1048575*1 + 524287*31.1
      11,13.1 = 2097151*22.1
      11,14 = 1048575*19.1
      11,14.1 = 2097151*3
      11,15 = 983039*25 + 65535*15
      11,15.1 = 2097151*21.1
      11,16 = 1015807*25 + 32767*15
      11,16.1 = 2097151*17.1
      11,17 = 2097151*35.1
      11,17.1 = 1048575*20
      11,18 = 1048575*29.1
      11,18.1 = 2097151*7
      12,0 = 1028095*31 + 266239*9 + 16383*38
      12,0.1 = 2047999*26 + 8191*22 + 40959*6
      12,1 = 901151*25 + 131071*15 + 16383*14
      12,1.1 = 1064831*2.1 + 1032255*32 + 63*38
      12,2 = 100351*13 + 932863*23.1 + 16383*38
      12,2.1 = 1894399*0 + 200703*7.1 + 2047*38
      12,3 = 624127*13 + 408831*23.1 + 16383*38
      12,3.1 = 1665023*4 + 430591*0 + 1535*38
      12,4 = 1080831*32 + 1016063*8 + 255*38
      12,4.1 = 753791*25 + 262143*15.1 + 32767*14
      12,5 = 1968127*37 + 123903*35 + 5119*38
      12,5.1 = 548351*19 + 486399*20.1 + 16383*38
      12,6 = 197631*15.1 + 818687*13 + 32767*14
      12,6.1 = 1635327*5 + 460799*4 + 1023*38
      12,7 = 721663*15.1 + 294527*13 + 32767*14
      12,7.1 = 1143807*30 + 952575*5 + 767*38
      12,8 = 229631*25 + 786431*15.1 + 32767*14
      12,8.1 = 1112575*8 + 984063*30 + 511*38
      12,9 = 2031615*10 + 65535*24.1
      12,9.1 = 2031615*10 + 65535*24.1
      12,10 = 16383*20.1 + 1019903*9 + 16383*38
      12,10.1 = 2031615*33 + 32767*26 + 32767*16
      12,11 = 786431*25 + 262143*15
      12,11.1 = 2097151*2.1
      12,12 = 32511*2.1 + 2064511*32 + 127*38
      12,12.1 = 1015871*25 + 32767*14
      12,13 = 2068479*22 + 4095*10 + 24575*34
      12,13.1 = 999423*1.1 + 540671*31 + 32767*28
      12,14 = 1945599*3.1 + 147455*37 + 4095*38
      12,14.1 = 73727*29 + 960511*19 + 16383*38
      12,15 = 1580991*2.1 + 516127*32 + 31*38
      12,15.1 = 843791*25 + 196607*15 + 8191*14
      12,16 = 1839071*2.1 + 258063*32 + 15*38
      12,16.1 = 815111*25 + 229375*15 + 4095*14
      12,17 = 25599*19 + 1009663*20.1 + 16383*38
      12,17.1 = 2027519*35 + 45055*33 + 24575*18
      12,18 = 1921023*7.1 + 173055*3.1 + 3071*38
      12,18.1 = 86527*23.1 + 947199*29 + 16383*38
      13,0 = 131071*28.1 + 196607*9.1 + 1245183*38
      13,0.1 = 1572863*34 + 262143*24.1 + 262143*28
      13,1 = 1023999*1 + 532479*31.1 + 16383*28.1
      13,1.1 = 2082815*22 + 2047*10 + 12287*34
      13,2 = 262143*24 + 917503*31.1 + 393215*28.1
      13,2.1 = 1048575*22 + 262143*10 + 786431*6
      13,3 = 458751*24 + 950271*31.1 + 163839*28.1
      13,3.1 = 1753087*22 + 49151*10 + 294911*34
      13,4 = 2039807*22 + 8191*10 + 49151*34
      13,4.1 = 950271*1 + 557055*31.1 + 65535*28.1
      13,5 = 917503*6 + 655359*10 + 524287*36
      13,5.1 = 1114111*28.1 + 360447*9.1 + 98303*38
      13,6 = 131071*1 + 917503*31.1 + 524287*24
      13,6.1 = 1867775*22 + 32767*10 + 196607*34
      13,7 = 360447*1 + 819199*31.1 + 393215*24
      13,7.1 = 1925119*22 + 24575*10 + 147455*34
      13,8 = 589823*1 + 720895*31.1 + 262143*24
      13,8.1 = 1982463*22 + 16383*10 + 98303*34
      13,9 = 1048575*28 + 1048575*38
      13,9.1 = 1048575*28 + 1048575*38
      13,10 = 524287*28.1 + 262143*9.1 + 786431*38
      13,10.1 = 524287*36 + 524287*10 + 1048575*34
      13,11 = 1048575*1 + 524287*31.1
      13,11.1 = 2097151*22
      13,12 = 2068479*22 + 4095*10 + 24575*34
      13,12.1 = 999423*1 + 540671*31.1 + 32767*28.1
      13,13 = 1048575*34 + 786431*28 + 262143*38
      13,13.1 = 131071*14 + 1507327*38
      13,14 = 524287*10 + 1572863*6
      13,14.1 = 262143*31.1 + 262143*9.1 + 1048575*28.1
      13,15 = 2089983*22 + 1023*10 + 6143*34
      13,15.1 = 1036287*1 + 528383*31.1 + 8191*28.1
      13,16 = 2093567*22 + 511*10 + 3071*34
      13,16.1 = 1042431*1 + 526335*31.1 + 4095*28.1
      13,17 = 917503*28.1 + 327679*9.1 + 327679*38
      13,17.1 = 262143*6 + 786431*10 + 1048575*36
      13,18 = 524287*22 + 393215*10 + 1179647*6
      13,18.1 = 720895*31.1 + 65535*9.1 + 786431*28.1
      14,0 = 393215*28 + 589823*9 + 327679*38
      14,0.1 = 1048575*12 + 786431*22 + 262143*6
      14,1 = 36863*29.1 + 1004543*19.1 + 8191*38
      14,1.1 = 2021375*3.1 + 73727*37 + 2047*38
      14,2 = 360447*23 + 458751*29.1 + 262143*38
      14,2.1 = 1703935*37 + 327679*35 + 65535*38
      14,3 = 8191*23 + 868351*29.1 + 196607*38
      14,3.1 = 278527*3.1 + 1769471*37 + 49151*38
      14,4 = 1794047*3.1 + 294911*37 + 8191*38
      14,4.1 = 147455*29.1 + 872447*19.1 + 32767*38
      14,5 = 589823*35 + 851967*33 + 655359*18
      14,5.1 = 163839*13 + 442367*23.1 + 524287*38
      14,6 = 589823*29.1 + 344063*19.1 + 131071*38
      14,6.1 = 884735*3.1 + 1179647*37 + 32767*38
      14,7 = 442367*29.1 + 520191*19.1 + 98303*38
      14,7.1 = 1187839*3.1 + 884735*37 + 24575*38
      14,8 = 294911*29.1 + 696319*19.1 + 65535*38
      14,8.1 = 1490943*3.1 + 589823*37 + 16383*38
      14,9 = 2097151*24.1
      14,9.1 = 2097151*24.1
      14,10 = 524287*20.1 + 131071*9 + 524287*38
      14,10.1 = 1048575*26 + 1048575*16
      14,11 = 1048575*19.1
      14,11.1 = 2097151*3.1
      14,12 = 1945599*3.1 + 147455*37 + 4095*38
      14,12.1 = 73727*29.1 + 960511*19.1 + 16383*38
      14,13 = 524287*10 + 1572863*6
      14,13.1 = 262143*31 + 262143*9 + 1048575*28
      14,14 = 1310719*35 + 262143*33 + 524287*18
      14,14.1 = 65535*25 + 1048575*14
      14,15 = 2059263*3.1 + 36863*37 + 1023*38
      14,15.1 = 18431*29.1 + 1026559*19.1 + 4095*38
      14,16 = 2078207*3.1 + 18431*37 + 511*38
      14,16.1 = 9215*29.1 + 1037567*19.1 + 2047*38
      14,17 = 393215*29 + 229375*19 + 524287*38
      14,17.1 = 262143*35 + 1048575*33 + 786431*16
      14,18 = 458751*37 + 1540095*35 + 98303*38
      14,18.1 = 360447*13.1 + 344063*23 + 393215*38
      15,0 = 1043455*31 + 263167*9 + 4095*38
      15,0.1 = 2084863*26 + 2047*22 + 10239*6
      15,1 = 974855*25 + 65535*15.1 + 8191*14
      15,1.1 = 1056735*27 + 1040399*2.1 + 15*38
      15,2 = 25087*13 + 1019647*23.1 + 4095*38
      15,2.1 = 2046463*0 + 50175*7.1 + 511*38
      15,3 = 549247*13 + 495423*23.1 + 4095*38
      15,3.1 = 1989119*4 + 107647*0 + 383*38
      15,4 = 1843071*32 + 254015*8 + 63*38
      15,4.1 = 581663*25 + 458751*15.1 + 8191*14
      15,5 = 2064895*37 + 30975*35 + 1279*38
      15,5.1 = 530303*19 + 514815*20.1 + 4095*38
      15,6 = 49407*15.1 + 991103*13 + 8191*14
      15,6.1 = 1981695*5 + 115199*4 + 255*38
      15,7 = 581823*15.1 + 462751*13 + 4095*38
      15,7.1 = 1858815*30 + 238143*5 + 191*38
      15,8 = 57407*25 + 983039*15.1 + 8191*14
      15,8.1 = 1851007*8 + 246015*30 + 127*38
      15,9 = 2080767*10 + 16383*24.1
      15,9.1 = 2080767*10 + 16383*24.1
      15,10 = 4095*20.1 + 1041407*9 + 4095*38
      15,10.1 = 2080767*33 + 8191*26 + 8191*16
      15,11 = 983039*25 + 65535*15
      15,11.1 = 2097151*21
      15,12 = 1580991*2.1 + 516127*32 + 31*38
      15,12.1 = 843791*25 + 196607*15.1 + 8191*14
      15,13 = 2089983*22 + 1023*10 + 6143*34
      15,13.1 = 1036287*1.1 + 528383*31 + 8191*28
      15,14 = 2059263*3.1 + 36863*37 + 1023*38
      15,14.1 = 18431*29 + 1026559*19 + 4095*38
      15,15 = 8175*21 + 2088967*27 + 7*38
      15,15.1 = 1040387*25 + 8191*14
      15,16 = 1052663*21 + 1044483*27 + 3*38
      15,16.1 = 1011713*25 + 32767*15 + 4095*14
      15,17 = 6399*19 + 1038847*20.1 + 4095*38
      15,17.1 = 2079743*35 + 11263*33 + 6143*18
      15,18 = 2053119*7.1 + 43263*3.1 + 767*38
      15,18.1 = 21631*23.1 + 1023231*29 + 4095*38
      16,0 = 1046015*31 + 262655*9 + 2047*38
      16,0.1 = 2091007*26 + 1023*22 + 5119*6
      16,1 = 946179*25 + 98303*15.1 + 4095*14
      16,1.1 = 1576943*27 + 520199*2.1 + 7*38
      16,2 = 12543*13 + 1034111*23.1 + 2047*38
      16,2.1 = 2071807*0 + 25087*7.1 + 255*38
      16,3 = 536767*13 + 509855*23.1 + 2047*38
      16,3.1 = 2043135*4 + 53823*0 + 191*38
      16,4 = 1970111*32 + 127007*8 + 31*38
      16,4.1 = 552975*25 + 491519*15.1 + 4095*14
      16,5 = 2081023*37 + 15487*35 + 639*38
      16,5.1 = 527295*19 + 519551*20.1 + 2047*38
      16,6 = 24703*15.1 + 1019839*13 + 4095*14
      16,6.1 = 2039423*5 + 57599*4 + 127*38
      16,7 = 553055*15.1 + 493519*13 + 2047*38
      16,7.1 = 1977983*30 + 119071*5 + 95*38
      16,8 = 28703*25 + 1015807*15.1 + 4095*14
      16,8.1 = 1974079*8 + 123007*30 + 63*38
      16,9 = 2088959*10 + 8191*24.1
      16,9.1 = 2088959*10 + 8191*24.1
      16,10 = 2047*20.1 + 1044991*9 + 2047*38
      16,10.1 = 2088959*33 + 4095*26 + 4095*16
      16,11 = 1015807*25 + 32767*15
      16,11.1 = 2097151*17
      16,12 = 1839071*2.1 + 258063*32 + 15*38
      16,12.1 = 815111*25 + 229375*15.1 + 4095*14
      16,13 = 2093567*22 + 511*10 + 3071*34
      16,13.1 = 1042431*1.1 + 526335*31 + 4095*28
      16,14 = 2078207*3.1 + 18431*37 + 511*38
      16,14.1 = 9215*29 + 1037567*19 + 2047*38
      16,15 = 1052663*21 + 1044483*27 + 3*38
      16,15.1 = 1011713*25 + 32767*15.1 + 4095*14
      16,16 = 4091*17 + 2093057*21 + 1*38
      16,16.1 = 1044480*25 + 4095*14
      16,17 = 3199*19 + 1043711*20.1 + 2047*38
      16,17.1 = 2088447*35 + 5631*33 + 3071*18
      16,18 = 2075135*7.1 + 21631*3.1 + 383*38
      16,18.1 = 10815*23.1 + 1035903*29 + 2047*38
      17,0 = 131071*10.1 + 1966079*6.1
      17,0.1 = 65535*28.1 + 491519*9.1 + 753663*38
      17,1 = 2062335*35.1 + 22527*33.1 + 12287*18.1
      17,1.1 = 12799*19 + 1029119*20.1 + 8191*38
      17,2 = 983039*35.1 + 720895*33.1 + 393215*18.1
      17,2.1 = 409599*19 + 425983*20.1 + 262143*38
      17,3 = 1261567*35.1 + 540671*33.1 + 294911*18.1
      17,3.1 = 307199*19 + 581631*20.1 + 196607*38
      17,4 = 51199*19 + 970751*20.1 + 32767*38
      17,4.1 = 1957887*35.1 + 90111*33.1 + 49151*18.1
      17,5 = 499711*23.1 + 16383*29 + 655359*38
      17,5.1 = 917503*33.1 + 196607*26.1 + 983039*16.1
      17,6 = 1540095*35.1 + 360447*33.1 + 196607*18.1
      17,6.1 = 204799*19 + 737279*20.1 + 131071*38
      17,7 = 1679359*35.1 + 270335*33.1 + 147455*18.1
      17,7.1 = 153599*19 + 815103*20.1 + 98303*38
      17,8 = 1818623*35.1 + 180223*33.1 + 98303*18.1
      17,8.1 = 102399*19 + 892927*20.1 + 65535*38
      17,9 = 1048575*24 + 1048575*28.1
      17,9.1 = 1048575*24 + 1048575*28.1
      17,10 = 262143*26.1 + 262143*22.1 + 1572863*12.1
      17,10.1 = 327679*19.1 + 131071*20 + 786431*38
      17,11 = 2097151*35.1
      17,11.1 = 1048575*20.1
      17,12 = 25599*19 + 1009663*20.1 + 16383*38
      17,12.1 = 2027519*35.1 + 45055*33.1 + 24575*18.1
      17,13 = 917503*28.1 + 327679*9.1 + 327679*38
      17,13.1 = 262143*6.1 + 786431*10.1 + 1048575*36.1
      17,14 = 393215*29 + 229375*19 + 524287*38
      17,14.1 = 262143*35.1 + 1048575*33.1 + 786431*16.1
      17,15 = 6399*19 + 1038847*20.1 + 4095*38
      17,15.1 = 2079743*35.1 + 11263*33.1 + 6143*18.1
      17,16 = 3199*19 + 1043711*20.1 + 2047*38
      17,16.1 = 2088447*35.1 + 5631*33.1 + 3071*18.1
      17,17 = 262143*33.1 + 655359*26.1 + 1179647*16.1
      17,17.1 = 819199*14 + 376831*38
      17,18 = 614399*19 + 114687*20.1 + 393215*38
      17,18.1 = 425983*35.1 + 1081343*33.1 + 589823*18.1
      18,0 = 557055*28 + 638975*9 + 114687*38
      18,0.1 = 425983*26 + 688127*22 + 983039*12
      18,1 = 43263*23 + 997887*29.1 + 8191*38
      18,1.1 = 2009087*7.1 + 86527*3.1 + 1535*38
      18,2 = 573439*13.1 + 237567*23 + 262143*38
      18,2.1 = 1474559*3.1 + 524287*37 + 98303*36
      18,3 = 167935*13.1 + 702463*23 + 196607*38
      18,3.1 = 2056191*3.1 + 8191*36 + 32767*38
      18,4 = 1744895*7.1 + 346111*3.1 + 6143*38
      18,4.1 = 173055*23 + 845823*29.1 + 32767*38
      18,5 = 1228799*35 + 376831*33 + 491519*18
      18,5.1 = 53247*23.1 + 663551*29 + 393215*38
      18,6 = 692223*23 + 237567*29.1 + 131071*38
      18,6.1 = 688127*7.1 + 1384447*3.1 + 24575*38
      18,7 = 519167*23 + 440319*29.1 + 98303*38
      18,7.1 = 1040383*7.1 + 1038335*3.1 + 18431*38
      18,8 = 346111*23 + 643071*29.1 + 65535*38
      18,8.1 = 1392639*7.1 + 692223*3.1 + 12287*38
      18,9 = 524287*10 + 1572863*24.1
      18,9.1 = 524287*10 + 1572863*24.1
      18,10 = 393215*20.1 + 360447*9 + 393215*38
      18,10.1 = 524287*33 + 786431*26 + 786431*16
      18,11 = 1048575*29.1
      18,11.1 = 2097151*7.1
      18,12 = 1921023*7.1 + 173055*3.1 + 3071*38
      18,12.1 = 86527*23 + 947199*29.1 + 16383*38
      18,13 = 524287*22 + 393215*10 + 1179647*6
      18,13.1 = 720895*31 + 65535*9 + 786431*28
      18,14 = 458751*37 + 1540095*35 + 98303*38
      18,14.1 = 360447*13 + 344063*23.1 + 393215*38
      18,15 = 2053119*7.1 + 43263*3.1 + 767*38
      18,15.1 = 21631*23 + 1023231*29.1 + 4095*38
      18,16 = 2075135*7.1 + 21631*3.1 + 383*38
      18,16.1 = 10815*23 + 1035903*29.1 + 2047*38
      18,17 = 614399*19 + 114687*20.1 + 393215*38
      18,17.1 = 425983*35 + 1081343*33 + 589823*18
      18,18 = 1916927*37 + 106495*35 + 73727*38
      18,18.1 = 299007*25 + 786431*14
  factor1-link2-5:
    from: factor1-link1-5
    to: factor1-link2-5
    bits: 21
    rows: 1482
    data: |
      0,0 = 1135957*27 + 174762*23
      0,0.1 = 1223338*5.1 + 873813*39
      0,1 = 360618*26 + 32767*24.1
      0,1.1 = 1004885*2.1 + 1092266*31
      0,2 = 147455*19 + 251221*20.1
      0,2.1 = 699050*30 + 1398101*6
      0,3 = 8191*24.1 + 389119*19
      0,3.1 = 174762*9 + 1922389*30
      0,4 = 2009770*31 + 87381*9
      0,4.1 = 262826*26 + 131071*24.1
      0,5 = 1922389*0 + 174762*10.1
      0,5.1 = 338602*13 + 316757*33
      0,6 = 267605*24.1 + 128341*19
      0,6.1 = 1747626*9 + 349525*30
      0,7 = 2047*26 + 393215*24.1
      0,7.1 = 436906*31 + 1660245*9
      0,8 = 132437*26 + 262143*24.1
      0,8.1 = 1223338*31 + 873813*9
      0,9 = 1398101*38 + 699050*35
      0,9.1 = 1398101*38 + 699050*35
      0,10 = 873813*23 + 174762*13
      0,10.1 = 1398101*8.1 + 699050*5.1
      0,11 = 393215*26
      0,11.1 = 1398101*2.1 + 699050*31
      0,12 = 611669*2.1 + 1485482*31
      0,12.1 = 328021*26 + 65535*24.1
      0,13 = 1747626*39 + 349525*38
      0,13.1 = 1048575*35 + 524287*27
      0,14 = 1398101*3 + 699050*0
      0,14.1 = 480597*33 + 43690*12
      0,15 = 1201493*2.1 + 895658*31
      0,15.1 = 376917*26 + 16383*24.1
      0,16 = 1299797*2.1 + 797354*31
      0,16.1 = 385066*26 + 8191*24.1
      0,17 = 720895*13 + 65535*33
      0,17.1 = 349525*0 + 1747626*10.1
      0,18 = 1747626*29 + 349525*3
      0,18.1 = 32767*20.1 + 368639*12
      1,0 = 961194*23.1 + 1135957*13.1
      1,0.1 = 1004885*33.1 + 305834*12.1
      1,1 = 1348949*38.1 + 748202*35.1
      1,1.1 = 755370*26 + 32767*24
      1,2 = 1922389*35.1 + 174762*27.1
      1,2.1 = 633514*24 + 207530*19.1
      1,3 = 218453*38.1 + 1878698*35.1
      1,3.1 = 40959*26 + 786431*24
      1,4 = 662186*26 + 131071*24
      1,4.1 = 1201493*38.1 + 895658*35.1
      1,5 = 147455*19.1 + 775509*20
      1,5.1 = 1660245*27.1 + 436906*23.1
      1,6 = 611669*38.1 + 1485482*35.1
      1,6.1 = 289450*26 + 524287*24
      1,7 = 808277*38.1 + 1288874*35.1
      1,7.1 = 413695*26 + 393215*24
      1,8 = 1004885*38.1 + 1092266*35.1
      1,8.1 = 537941*26 + 262143*24
      1,9 = 1398101*13.1 + 699050*33.1
      1,9.1 = 1398101*13.1 + 699050*33.1
      1,10 = 1747626*23.1 + 349525*13.1
      1,10.1 = 174762*33.1 + 873813*12.1
      1,11 = 1398101*38.1 + 699050*35.1
      1,11.1 = 786431*26
      1,12 = 724309*26 + 65535*24
      1,12.1 = 1299797*38.1 + 797354*35.1
      1,13 = 262143*13.1 + 1310719*33.1
      1,13.1 = 174762*23.1 + 1922389*13.1
      1,14 = 589823*19.1 + 305834*20
      1,14.1 = 349525*35.1 + 1747626*27.1
      1,15 = 770901*26 + 16383*24
      1,15.1 = 1373525*38.1 + 723626*35.1
      1,16 = 778666*26 + 8191*24
      1,16.1 = 1385813*38.1 + 711338*35.1
      1,17 = 873813*27.1 + 1223338*23.1
      1,17.1 = 655359*20 + 294911*12.1
      1,18 = 163839*24 + 704511*19.1
      1,18.1 = 1135957*35.1 + 961194*27.1
      2,0 = 415061*10 + 1682090*8
      2,0.1 = 890197*35.1 + 420522*27.1
      2,1 = 2075306*28.1 + 21845*32.1
      2,1.1 = 319498*26 + 32767*24
      2,2 = 611669*2 + 1485482*31.1
      2,2.1 = 9215*19.1 + 343381*20
      2,3 = 1332565*11.1 + 764586*2
      2,3.1 = 271103*19.1 + 81407*20
      2,4 = 221226*26 + 131071*24
      2,4.1 = 2053461*4 + 43690*7.1
      2,5 = 553642*13.1 + 101717*33.1
      2,5.1 = 240298*6.1 + 1856853*29.1
      2,6 = 2053461*22.1 + 43690*11.1
      2,6.1 = 180565*24 + 171861*19.1
      2,7 = 633514*34.1 + 1463637*1.1
      2,7.1 = 311551*24 + 40831*19.1
      2,8 = 1354410*17.1 + 742741*34.1
      2,8.1 = 90197*26 + 262143*24
      2,9 = 1223338*39.1 + 873813*38.1
      2,9.1 = 1223338*39.1 + 873813*38.1
      2,10 = 1135957*0.1 + 961194*10
      2,10.1 = 633514*27.1 + 415061*23.1
      2,11 = 699050*21.1 + 1398101*25.1
      2,11.1 = 352255*26
      2,12 = 286741*26 + 65535*24
      2,12.1 = 1354410*32.1 + 742741*37.1
      2,13 = 622591*38.1 + 950271*35.1
      2,13.1 = 1944234*5 + 152917*39.1
      2,14 = 161109*13.1 + 363178*33.1
      2,14.1 = 961194*30.1 + 1135957*6.1
      2,15 = 335877*26 + 16383*24
      2,15.1 = 1387178*25.1 + 709973*28.1
      2,16 = 344066*26 + 8191*24
      2,16.1 = 2091690*25.1 + 5461*28.1
      2,17 = 1856853*3.1 + 240298*0.1
      2,17.1 = 319487*23.1 + 466943*13.1
      2,18 = 161791*33.1 + 231423*12.1
      2,18.1 = 1682090*9.1 + 415061*30.1
      3,0 = 1048575*39.1 + 1048575*38.1
      3,0.1 = 1310719*23.1
      3,1 = 1179647*30.1 + 917503*6.1
      3,1.1 = 404479*26 + 32767*24
      3,2 = 1398101*3.1 + 699050*0.1
      3,2.1 = 294911*19.1 + 152917*20
      3,3 = 349525*29.1 + 1747626*3.1
      3,3.1 = 103765*24 + 341333*19.1
      3,4 = 307199*26 + 131071*24
      3,4.1 = 524287*30.1 + 1572863*6.1
      3,5 = 109226*13.1 + 546133*33.1
      3,5.1 = 349525*10 + 1747626*8
      3,6 = 2097151*29.1
      3,6.1 = 360447*24 + 81919*19.1
      3,7 = 873813*6.1 + 1223338*29.1
      3,7.1 = 47786*26 + 393215*24
      3,8 = 1747626*6.1 + 349525*29.1
      3,8.1 = 177493*26 + 262143*24
      3,9 = 2097151*35.1
      3,9.1 = 2097151*35.1
      3,10 = 699050*5 + 1398101*39.1
      3,10.1 = 349525*23.1 + 699050*13.1
      3,11 = 1398101*30.1 + 699050*6.1
      3,11.1 = 436906*26
      3,12 = 372053*26 + 65535*24
      3,12.1 = 961194*30.1 + 1135957*6.1
      3,13 = 1398101*27.1 + 174762*23.1
      3,13.1 = 1747626*38.1 + 349525*35.1
      3,14 = 262143*33.1 + 262143*12.1
      3,14.1 = 2097151*10
      3,15 = 420693*26 + 16383*24
      3,15.1 = 1288874*30.1 + 808277*6.1
      3,16 = 428799*26 + 8191*24
      3,16.1 = 1343487*30.1 + 753663*6.1
      3,17 = 699050*8 + 1398101*5
      3,17.1 = 480597*13.1 + 305834*33.1
      3,18 = 240298*20 + 212991*12.1
      3,18.1 = 1747626*0.1 + 349525*10
      4,0 = 109226*35 + 1201493*27
      4,0.1 = 1791317*5.1 + 305834*39
      4,1 = 349653*26 + 32767*24.1
      4,1.1 = 1714858*11 + 382293*2.1
      4,2 = 110591*19 + 275797*20.1
      4,2.1 = 174762*9 + 1922389*30
      4,3 = 369663*19 + 15701*20.1
      4,3.1 = 1703935*9 + 393215*30
      4,4 = 567978*11 + 1529173*2.1
      4,4.1 = 251733*26 + 131071*24.1
      4,5 = 742741*3 + 1354410*0
      4,5.1 = 395946*13 + 259413*33
      4,6 = 244394*24.1 + 139946*19
      4,6.1 = 1135957*31 + 961194*9
      4,7 = 374442*24.1 + 9386*19
      4,7.1 = 1900543*31 + 196607*9
      4,8 = 121173*26 + 262143*24.1
      4,8.1 = 1135957*2.1 + 961194*31
      4,9 = 1747626*38 + 349525*35
      4,9.1 = 1747626*38 + 349525*35
      4,10 = 1004885*23 + 43690*13
      4,10.1 = 349525*10.1 + 1747626*8.1
      4,11 = 382293*26
      4,11.1 = 2097151*11
      4,12 = 1332565*11 + 764586*2.1
      4,12.1 = 317013*26 + 65535*24.1
      4,13 = 262143*5.1 + 1835007*39
      4,13.1 = 1354410*35 + 218453*27
      4,14 = 349525*29 + 1747626*3
      4,14.1 = 10922*13 + 513365*33
      4,15 = 1906005*11 + 191146*2.1
      4,15.1 = 365973*26 + 16383*24.1
      4,16 = 2001578*11 + 95573*2.1
      4,16.1 = 374133*26 + 8191*24.1
      4,17 = 780970*13 + 5461*33
      4,17.1 = 1310719*0 + 786431*10.1
      4,18 = 1310719*6 + 786431*29
      4,18.1 = 19114*33 + 374101*12
      5,0 = 393215*35 + 917503*27
      5,0.1 = 524287*8.1 + 1572863*5.1
      5,1 = 338687*26 + 32767*24.1
      5,1.1 = 655359*1 + 1441791*22
      5,2 = 73727*19 + 300373*20.1
      5,2.1 = 1747626*9 + 349525*30
      5,3 = 333823*19 + 39594*20.1
      5,3.1 = 1135957*31 + 961194*9
      5,4 = 1310719*22 + 786431*11
      5,4.1 = 240639*26 + 131071*24.1
      5,5 = 1660245*3 + 436906*0
      5,5.1 = 453290*13 + 202069*33
      5,6 = 221183*24.1 + 151551*19
      5,6.1 = 1048575*2.1 + 1048575*31
      5,7 = 351573*24.1 + 20821*19
      5,7.1 = 436906*11 + 1660245*2.1
      5,8 = 109909*26 + 262143*24.1
      5,8.1 = 1922389*11 + 174762*2.1
      5,9 = 2097151*38
      5,9.1 = 2097151*38
      5,10 = 174762*27 + 873813*23
      5,10.1 = 1398101*10.1 + 699050*8.1
      5,11 = 371370*26
      5,11.1 = 1398101*1 + 699050*22
      5,12 = 2053461*22 + 43690*11
      5,12.1 = 306005*26 + 65535*24.1
      5,13 = 873813*5.1 + 1223338*39
      5,13.1 = 87381*38 + 1485482*35
      5,14 = 2097151*29
      5,14.1 = 65535*13 + 458751*33
      5,15 = 1026730*1 + 1070421*22
      5,15.1 = 355029*26 + 16383*24.1
      5,16 = 1212415*1 + 884735*22
      5,16.1 = 363199*26 + 8191*24.1
      5,17 = 109226*23 + 677205*13
      5,17.1 = 174762*3 + 1922389*0
      5,18 = 873813*30 + 1223338*6
      5,18.1 = 70997*33 + 322218*12
      6,0 = 567978*13 + 218453*33 + 524287*40
      6,0.1 = 109226*35 + 1660245*27 + 327679*40
      6,1 = 13311*19.1 + 679253*20 + 8191*40
      6,1.1 = 1378986*38 + 716117*35 + 2047*40
      6,2 = 425983*19.1 + 65535*20 + 262143*40
      6,2.1 = 786431*38 + 1245183*35 + 65535*40
      6,3 = 319487*19.1 + 223914*20 + 196607*40
      6,3.1 = 939349*38 + 1108650*35 + 49151*40
      6,4 = 1321642*38 + 767317*35 + 8191*40
      6,4.1 = 53247*19.1 + 619861*20 + 32767*40
      6,5 = 1802239*35 + 131071*27 + 163839*40
      6,5.1 = 98303*24.1 + 212991*19 + 524287*40
      6,6 = 212991*19.1 + 382293*20 + 131071*40
      6,6.1 = 1092266*38 + 972117*35 + 32767*40
      6,7 = 159743*19.1 + 461482*20 + 98303*40
      6,7.1 = 1168725*38 + 903850*35 + 24575*40
      6,8 = 106495*19.1 + 540671*20 + 65535*40
      6,8.1 = 1245183*38 + 835583*35 + 16383*40
      6,9 = 1398101*23 + 174762*13 + 524287*40
      6,9.1 = 1398101*23 + 174762*13 + 524287*40
      6,10 = 524287*33 + 524287*40
      6,10.1 = 786431*35 + 1048575*27 + 262143*40
      6,11 = 699050*20
      6,11.1 = 1398101*38 + 699050*35
      6,12 = 1359871*38 + 733183*35 + 4095*40
      6,12.1 = 26623*19.1 + 659455*20 + 16383*40
      6,13 = 1135957*27 + 567978*23 + 393215*40
      6,13.1 = 174762*23 + 873813*13 + 524287*40
      6,14 = 174762*38 + 1791317*35 + 131071*40
      6,14.1 = 283989*26 + 524287*40
      6,15 = 1388543*38 + 707583*35 + 1023*40
      6,15.1 = 6655*19.1 + 689151*20 + 4095*40
      6,16 = 1393322*38 + 703317*35 + 511*40
      6,16.1 = 3327*19.1 + 694101*20 + 2047*40
      6,17 = 305834*20.1 + 32767*12 + 524287*40
      6,17.1 = 1463637*35 + 436906*27 + 196607*40
      6,18 = 480597*38 + 1518250*35 + 98303*40
      6,18.1 = 251221*24 + 136533*19.1 + 393215*40
      7,0 = 87381*5 + 2009770*39.1
      7,0.1 = 567978*27.1 + 742741*23.1
      7,1 = 1889621*9.1 + 207530*30.1
      7,1.1 = 382549*26 + 32767*24
      7,2 = 1747626*29.1 + 349525*3.1
      7,2.1 = 221183*19.1 + 202069*20
      7,3 = 1310719*6.1 + 786431*29.1
      7,3.1 = 55978*24 + 365226*19.1
      7,4 = 285013*26 + 131071*24
      7,4.1 = 1267029*9.1 + 830122*30.1
      7,5 = 223914*13.1 + 431445*33.1
      7,5.1 = 87381*0.1 + 2009770*10
      7,6 = 873813*30.1 + 1223338*6.1
      7,6.1 = 314026*24 + 105130*19.1
      7,7 = 1703935*30.1 + 393215*6.1
      7,7.1 = 24917*26 + 393215*24
      7,8 = 436906*9.1 + 1660245*30.1
      7,8.1 = 154965*26 + 262143*24
      7,9 = 699050*38.1 + 1398101*35.1
      7,9.1 = 699050*38.1 + 1398101*35.1
      7,10 = 1747626*5 + 349525*39.1
      7,10.1 = 611669*23.1 + 436906*13.1
      7,11 = 2097151*9.1
      7,11.1 = 415061*26
      7,12 = 350037*26 + 65535*24
      7,12.1 = 1682090*9.1 + 415061*30.1
      7,13 = 436906*35.1 + 1135957*27.1
      7,13.1 = 524287*39.1 + 1572863*38.1
      7,14 = 371370*33.1 + 152917*12.1
      7,14.1 = 1747626*0.1 + 349525*10
      7,15 = 398805*26 + 16383*24
      7,15.1 = 1993386*9.1 + 103765*30.1
      7,16 = 406933*26 + 8191*24
      7,16.1 = 2045269*9.1 + 51882*30.1
      7,17 = 524287*10 + 1572863*8
      7,17.1 = 600746*13.1 + 185685*33.1
      7,18 = 136533*20 + 290815*12.1
      7,18.1 = 1310719*3.1 + 786431*0.1
      8,0 = 677205*35 + 633514*27
      8,0.1 = 1660245*8.1 + 436906*5.1
      8,1 = 327722*26 + 32767*24.1
      8,1.1 = 2075306*17 + 21845*34
      8,2 = 36863*19 + 324949*20.1
      8,2.1 = 1223338*31 + 873813*9
      8,3 = 297983*19 + 63487*20.1
      8,3.1 = 1135957*2.1 + 961194*31
      8,4 = 2009770*34 + 87381*1
      8,4.1 = 229546*26 + 131071*24.1
      8,5 = 961194*29 + 1135957*3
      8,5.1 = 510634*13 + 144725*33
      8,6 = 197973*24.1 + 163157*19
      8,6.1 = 1922389*11 + 174762*2.1
      8,7 = 328703*24.1 + 32255*19
      8,7.1 = 1267029*22 + 830122*11
      8,8 = 98645*26 + 262143*24.1
      8,8.1 = 1223338*1 + 873813*22
      8,9 = 699050*39 + 1398101*38
      8,9.1 = 699050*39 + 1398101*38
      8,10 = 436906*27 + 611669*23
      8,10.1 = 349525*0 + 1747626*10.1
      8,11 = 360447*26
      8,11.1 = 1398101*7 + 699050*17
      8,12 = 1354410*17 + 742741*34
      8,12.1 = 294997*26 + 65535*24.1
      8,13 = 1485482*5.1 + 611669*39
      8,13.1 = 393215*38 + 1179647*35
      8,14 = 1747626*6 + 349525*29
      8,14.1 = 120149*13 + 404138*33
      8,15 = 677205*7 + 1419946*17
      8,15.1 = 344085*26 + 16383*24.1
      8,16 = 1037653*7 + 1059498*17
      8,16.1 = 352266*26 + 8191*24.1
      8,17 = 229375*23 + 557055*13
      8,17.1 = 1135957*3 + 961194*0
      8,18 = 436906*9 + 1660245*30
      8,18.1 = 122879*33 + 270335*12
      9,0 = 699050*20.1 + 786431*12
      9,0.1 = 873813*13 + 1223338*33
      9,1 = 1018538*26 + 32767*24.1
      9,1.1 = 1332565*27 + 764586*23
      9,2 = 87381*26 + 1048575*24.1
      9,2.1 = 1747626*23 + 349525*13
      9,3 = 327679*26 + 786431*24.1
      9,3.1 = 2009770*23 + 87381*13
      9,4 = 1135957*27 + 961194*23
      9,4.1 = 928426*26 + 131071*24.1
      9,5 = 174762*23 + 1922389*13
      9,5.1 = 1179647*19 + 87381*20.1
      9,6 = 567978*26 + 524287*24.1
      9,6.1 = 349525*27 + 1747626*23
      9,7 = 688127*26 + 393215*24.1
      9,7.1 = 611669*27 + 1485482*23
      9,8 = 808277*26 + 262143*24.1
      9,8.1 = 873813*27 + 1223338*23
      9,9 = 1398101*33 + 699050*12
      9,9.1 = 1398101*33 + 699050*12
      9,10 = 1398101*20.1
      9,10.1 = 1398101*13 + 699050*33
      9,11 = 1048575*26
      9,11.1 = 1398101*27 + 699050*23
      9,12 = 1267029*27 + 830122*23
      9,12.1 = 988501*26 + 65535*24.1
      9,13 = 349525*13 + 1747626*33
      9,13.1 = 1572863*12
      9,14 = 699050*23 + 1398101*13
      9,14.1 = 349525*24.1 + 873813*19
      9,15 = 1365333*27 + 731818*23
      9,15.1 = 1033557*26 + 16383*24.1
      9,16 = 1381717*27 + 715434*23
      9,16.1 = 1041066*26 + 8191*24.1
      9,17 = 786431*19 + 524287*20.1
      9,17.1 = 1922389*13 + 174762*33
      9,18 = 1223338*23 + 873813*13
      9,18.1 = 786431*24.1 + 393215*19
      10,0 = 262143*13 + 1048575*33
      10,0.1 = 2097151*23
      10,1 = 667647*26 + 32767*24.1
      10,1.1 = 1310719*39 + 786431*38
      10,2 = 436906*24.1 + 305834*19
      10,2.1 = 1398101*38 + 699050*35
      10,3 = 677205*24.1 + 54613*19
      10,3.1 = 1747626*38 + 349525*35
      10,4 = 1048575*39 + 1048575*38
      10,4.1 = 573439*26 + 131071*24.1
      10,5 = 1398101*35 + 699050*27
      10,5.1 = 611669*20.1 + 196607*12
      10,6 = 196607*26 + 524287*24.1
      10,6.1 = 2097151*38
      10,7 = 322218*26 + 393215*24.1
      10,7.1 = 349525*39 + 1747626*38
      10,8 = 447829*26 + 262143*24.1
      10,8.1 = 699050*39 + 1398101*38
      10,9 = 2097151*13
      10,9.1 = 2097151*13
      10,10 = 699050*33 + 349525*12
      10,10.1 = 1398101*27 + 699050*23
      10,11 = 699050*26
      10,11.1 = 1398101*39 + 699050*38
      10,12 = 1223338*39 + 873813*38
      10,12.1 = 636245*26 + 65535*24.1
      10,13 = 1398101*23 + 699050*13
      10,13.1 = 873813*13 + 699050*33
      10,14 = 2097151*35
      10,14.1 = 262143*19 + 524287*20.1
      10,15 = 1354410*39 + 742741*38
      10,15.1 = 683349*26 + 16383*24.1
      10,16 = 1376255*39 + 720895*38
      10,16.1 = 691199*26 + 8191*24.1
      10,17 = 174762*20.1 + 655359*12
      10,17.1 = 699050*35 + 1398101*27
      10,18 = 699050*38 + 1398101*35
      10,18.1 = 720895*19 + 43690*20.1
      11,0 = 961194*35 + 349525*27
      11,0.1 = 699050*10.1 + 1398101*8.1
      11,1 = 316757*26 + 32767*24.1
      11,1.1 = 699050*16 + 1398101*18
      11,2 = 349525*20.1
      11,2.1 = 1398101*2.1 + 699050*31
      11,3 = 262143*19 + 87381*20.1
      11,3.1 = 2097151*11
      11,4 = 1398101*32 + 699050*37
      11,4.1 = 218453*26 + 131071*24.1
      11,5 = 699050*6 + 1398101*29
      11,5.1 = 567978*13 + 87381*33
      11,6 = 174762*24.1 + 174762*19
      11,6.1 = 1398101*1 + 699050*22
      11,7 = 305834*24.1 + 43690*19
      11,7.1 = 2097151*34
      11,8 = 87381*26 + 262143*24.1
      11,8.1 = 1398101*7 + 699050*17
      11,9 = 1398101*39 + 699050*38
      11,9.1 = 1398101*39 + 699050*38
      11,10 = 699050*27 + 349525*23
      11,10.1 = 1398101*0 + 699050*10.1
      11,11 = 349525*26
      11,11.1 = 2097151*14
      11,12 = 699050*21 + 1398101*25
      11,12.1 = 283989*26 + 65535*24.1
      11,13 = 2097151*5.1
      11,13.1 = 699050*38 + 873813*35
      11,14 = 1398101*30 + 699050*6
      11,14.1 = 174762*13 + 349525*33
      11,15 = 1398101*15 + 699050*16
      11,15.1 = 333141*26 + 16383*24.1
      11,16 = 1398101*36 + 699050*15
      11,16.1 = 341333*26 + 8191*24.1
      11,17 = 349525*23 + 436906*13
      11,17.1 = 2097151*3
      11,18 = 2097151*9
      11,18.1 = 174762*33 + 218453*12
      12,0 = 709973*13 + 76458*33 + 524287*40
      12,0.1 = 677205*35 + 1092266*27 + 327679*40
      12,1 = 618154*20 + 52479*12.1 + 8191*40
      12,1.1 = 1729877*38 + 365226*35 + 2047*40
      12,2 = 352255*19.1 + 114687*20 + 262143*40
      12,2.1 = 1179647*38 + 851967*35 + 65535*40
      12,3 = 247807*19.1 + 271701*20 + 196607*40
      12,3.1 = 1321642*38 + 726357*35 + 49151*40
      12,4 = 1676629*38 + 412330*35 + 8191*40
      12,4.1 = 637610*20 + 13311*12.1 + 32767*40
      12,5 = 327679*38 + 1605631*35 + 163839*40
      12,5.1 = 40959*24.1 + 241663*19 + 524287*40
      12,6 = 143359*19.1 + 428714*20 + 131071*40
      12,6.1 = 1463637*38 + 600746*35 + 32767*40
      12,7 = 91135*19.1 + 507221*20 + 98303*40
      12,7.1 = 1534634*38 + 537941*35 + 24575*40
      12,8 = 38911*19.1 + 585727*20 + 65535*40
      12,8.1 = 1605631*38 + 475135*35 + 16383*40
      12,9 = 349525*27 + 1223338*23 + 524287*40
      12,9.1 = 349525*27 + 1223338*23 + 524287*40
      12,10 = 131071*13 + 393215*33 + 524287*40
      12,10.1 = 1310719*35 + 524287*27 + 262143*40
      12,11 = 611669*20 + 65535*12.1
      12,11.1 = 1747626*38 + 349525*35
      12,12 = 1712127*38 + 380927*35 + 4095*40
      12,12.1 = 624639*20 + 39423*12.1 + 16383*40
      12,13 = 43690*35 + 1660245*27 + 393215*40
      12,13.1 = 480597*23 + 567978*13 + 524287*40
      12,14 = 611669*38 + 1354410*35 + 131071*40
      12,14.1 = 256682*26 + 524287*40
      12,15 = 1738751*38 + 357375*35 + 1023*40
      12,15.1 = 614911*20 + 59007*12.1 + 4095*40
      12,16 = 1743189*38 + 353450*35 + 511*40
      12,16.1 = 613290*20 + 62271*12.1 + 2047*40
      12,17 = 185685*20.1 + 122879*12 + 524287*40
      12,17.1 = 43690*38 + 1856853*35 + 196607*40
      12,18 = 895658*38 + 1103189*35 + 98303*40
      12,18.1 = 199338*24 + 162474*19.1 + 393215*40
      13,0 = 524287*26 + 655359*24.1
      13,0.1 = 114687*26 + 1048575*24.1
      13,1 = 741375*26 + 4095*24.1
      13,1.1 = 355327*24.1 + 346623*19
      13,2 = 699050*26 + 131071*24.1
      13,2.1 = 535210*24.1 + 256682*19
      13,3 = 709973*26 + 98303*24.1
      13,3.1 = 488789*24.1 + 279893*19
      13,4 = 372735*24.1 + 337919*19
      13,4.1 = 737279*26 + 16383*24.1
      13,5 = 813738*24.1 + 117418*19
      13,5.1 = 633514*26 + 327679*24.1
      13,6 = 720895*26 + 65535*24.1
      13,6.1 = 442367*24.1 + 303103*19
      13,7 = 726357*26 + 49151*24.1
      13,7.1 = 419157*24.1 + 314709*19
      13,8 = 731818*26 + 32767*24.1
      13,8.1 = 395946*24.1 + 326314*19
      13,9 = 393215*26 + 1048575*24.1
      13,9.1 = 393215*26 + 1048575*24.1
      13,10 = 567978*26 + 524287*24.1
      13,10.1 = 21845*26 + 1048575*24.1
      13,11 = 742741*26
      13,11.1 = 349525*24.1 + 349525*19
      13,12 = 361130*24.1 + 343722*19
      13,12.1 = 740010*26 + 8191*24.1
      13,13 = 207530*26 + 1048575*24.1
      13,13.1 = 480597*26 + 786431*24.1
      13,14 = 720895*24.1 + 163839*19
      13,14.1 = 655359*26 + 262143*24.1
      13,15 = 352426*24.1 + 348074*19
      13,15.1 = 742058*26 + 2047*24.1
      13,16 = 350975*24.1 + 348799*19
      13,16.1 = 742399*26 + 1023*24.1
      13,17 = 611669*26 + 393215*24.1
      13,17.1 = 906581*24.1 + 70997*19
      13,18 = 628053*24.1 + 210261*19
      13,18.1 = 677205*26 + 196607*24.1
      14,0 = 720895*19.1 + 43690*20 + 655359*40
      14,0.1 = 720895*19 + 43690*20.1 + 655359*40
      14,1 = 685397*33.1 + 359082*12.1 + 4095*40
      14,1.1 = 685397*33 + 359082*12 + 4095*40
      14,2 = 262143*33.1 + 655359*12.1 + 131071*40
      14,2.1 = 262143*33 + 655359*12 + 131071*40
      14,3 = 371370*33.1 + 578901*12.1 + 98303*40
      14,3.1 = 371370*33 + 578901*12 + 98303*40
      14,4 = 644437*33 + 387754*12 + 16383*40
      14,4.1 = 644437*33.1 + 387754*12.1 + 16383*40
      14,5 = 393215*20.1 + 425983*12 + 327679*40
      14,5.1 = 393215*20 + 425983*12.1 + 327679*40
      14,6 = 480597*33.1 + 502442*12.1 + 65535*40
      14,6.1 = 480597*33 + 502442*12 + 65535*40
      14,7 = 535210*33.1 + 464213*12.1 + 49151*40
      14,7.1 = 535210*33 + 464213*12 + 49151*40
      14,8 = 589823*33.1 + 425983*12.1 + 32767*40
      14,8.1 = 589823*33 + 425983*12 + 32767*40
      14,9 = 699050*26 + 1048575*40
      14,9.1 = 699050*26 + 1048575*40
      14,10 = 262143*19.1 + 524287*20 + 524287*40
      14,10.1 = 262143*19 + 524287*20.1 + 524287*40
      14,11 = 699050*33.1 + 349525*12.1
      14,11.1 = 699050*33 + 349525*12
      14,12 = 671743*33 + 368639*12 + 8191*40
      14,12.1 = 671743*33.1 + 368639*12.1 + 8191*40
      14,13 = 436906*24.1 + 305834*19 + 786431*40
      14,13.1 = 436906*24 + 305834*19.1 + 786431*40
      14,14 = 174762*20.1 + 655359*12 + 262143*40
      14,14.1 = 174762*20 + 655359*12.1 + 262143*40
      14,15 = 692223*33 + 354303*12 + 2047*40
      14,15.1 = 692223*33.1 + 354303*12.1 + 2047*40
      14,16 = 695637*33 + 351914*12 + 1023*40
      14,16.1 = 695637*33.1 + 351914*12.1 + 1023*40
      14,17 = 611669*20 + 196607*12.1 + 393215*40
      14,17.1 = 611669*20.1 + 196607*12 + 393215*40
      14,18 = 43690*33 + 808277*12 + 196607*40
      14,18.1 = 43690*33.1 + 808277*12.1 + 196607*40
      15,0 = 625322*26 + 524287*24
      15,0.1 = 830122*26 + 327679*24
      15,1 = 177578*26 + 524287*24
      15,1.1 = 721578*26 + 2047*24
      15,2 = 264874*26 + 524287*24
      15,2.1 = 742741*26 + 65535*24
      15,3 = 242346*26 + 524287*24
      15,3.1 = 737279*26 + 49151*24
      15,4 = 723626*26 + 8191*24
      15,4.1 = 186026*26 + 524287*24
      15,5 = 775509*26 + 163839*24
      15,5.1 = 400042*26 + 524287*24
      15,6 = 219818*26 + 524287*24
      15,6.1 = 731818*26 + 32767*24
      15,7 = 208554*26 + 524287*24
      15,7.1 = 729087*26 + 24575*24
      15,8 = 197290*26 + 524287*24
      15,8.1 = 726357*26 + 16383*24
      15,9 = 895658*26 + 524287*24
      15,9.1 = 895658*26 + 524287*24
      15,10 = 535210*26 + 524287*24
      15,10.1 = 808277*26 + 262143*24
      15,11 = 174762*26 + 524287*24
      15,11.1 = 720895*26
      15,12 = 722261*26 + 4095*24
      15,12.1 = 180394*26 + 524287*24
      15,13 = 851967*26 + 393215*24
      15,13.1 = 715434*26 + 524287*24
      15,14 = 764586*26 + 131071*24
      15,14.1 = 354986*26 + 524287*24
      15,15 = 721237*26 + 1023*24
      15,15.1 = 176170*26 + 524287*24
      15,16 = 721066*26 + 511*24
      15,16.1 = 175466*26 + 524287*24
      15,17 = 445098*26 + 524287*24
      15,17.1 = 786431*26 + 196607*24
      15,18 = 753663*26 + 98303*24
      15,18.1 = 309930*26 + 524287*24
      16,0 = 131071*23 + 655359*13 + 524287*40
      16,0.1 = 1245183*35 + 524287*27 + 327679*40
      16,1 = 530431*20 + 118271*12.1 + 8191*40
      16,1.1 = 2080767*38 + 14335*35 + 2047*40
      16,2 = 278527*19.1 + 163839*20 + 262143*40
      16,2.1 = 1572863*38 + 458751*35 + 65535*40
      16,3 = 176127*19.1 + 319487*20 + 196607*40
      16,3.1 = 1703935*38 + 344063*35 + 49151*40
      16,4 = 2031615*38 + 57343*35 + 8191*40
      16,4.1 = 548863*20 + 79871*12.1 + 32767*40
      16,5 = 786431*38 + 1146879*35 + 163839*40
      16,5.1 = 237567*19 + 16383*20.1 + 524287*40
      16,6 = 73727*19.1 + 475135*20 + 131071*40
      16,6.1 = 1835007*38 + 229375*35 + 32767*40
      16,7 = 22527*19.1 + 552959*20 + 98303*40
      16,7.1 = 1900543*38 + 172031*35 + 24575*40
      16,8 = 573439*20 + 28671*12.1 + 65535*40
      16,8.1 = 1966079*38 + 114687*35 + 16383*40
      16,9 = 1048575*27 + 524287*23 + 524287*40
      16,9.1 = 1048575*27 + 524287*23 + 524287*40
      16,10 = 262143*13 + 262143*33 + 524287*40
      16,10.1 = 1835007*35 + 262143*40
      16,11 = 524287*20 + 131071*12.1
      16,11.1 = 2097151*38
      16,12 = 2064383*38 + 28671*35 + 4095*40
      16,12.1 = 536575*20 + 105471*12.1 + 16383*40
      16,13 = 655359*35 + 1048575*27 + 393215*40
      16,13.1 = 786431*23 + 262143*13 + 524287*40
      16,14 = 1048575*38 + 917503*35 + 131071*40
      16,14.1 = 229375*26 + 524287*40
      16,15 = 2088959*38 + 7167*35 + 1023*40
      16,15.1 = 527359*20 + 124671*12.1 + 4095*40
      16,16 = 2093055*38 + 3583*35 + 511*40
      16,16.1 = 525823*20 + 127871*12.1 + 2047*40
      16,17 = 65535*20.1 + 212991*12 + 524287*40
      16,17.1 = 524287*38 + 1376255*35 + 196607*40
      16,18 = 1310719*38 + 688127*35 + 98303*40
      16,18.1 = 147455*24 + 188415*19.1 + 393215*40
      17,0 = 952319*35 + 358399*27
      17,0.1 = 663551*10.1 + 1433599*8.1
      17,1 = 317099*26 + 32767*24.1
      17,1.1 = 1392639*18 + 704511*21
      17,2 = 1151*19 + 348757*20.1
      17,2.1 = 1299797*2.1 + 797354*31
      17,3 = 263263*19 + 86634*20.1
      17,3.1 = 2001578*11 + 95573*2.1
      17,4 = 688127*32 + 1409023*37
      17,4.1 = 218799*26 + 131071*24.1
      17,5 = 641706*6 + 1455445*29
      17,5.1 = 566186*13 + 89173*33
      17,6 = 175487*24.1 + 174399*19
      17,6.1 = 1212415*1 + 884735*22
      17,7 = 306549*24.1 + 43333*19
      17,7.1 = 1914197*34 + 182954*1
      17,8 = 87733*26 + 262143*24.1
      17,8.1 = 1037653*7 + 1059498*17
      17,9 = 1376255*39 + 720895*38
      17,9.1 = 1376255*39 + 720895*38
      17,10 = 690858*27 + 357717*23
      17,10.1 = 1365333*0 + 731818*10.1
      17,11 = 349866*26
      17,11.1 = 1398101*36 + 699050*15
      17,12 = 2091690*25 + 5461*28
      17,12.1 = 284333*26 + 65535*24.1
      17,13 = 2078037*5.1 + 19114*39
      17,13.1 = 689493*38 + 883370*35
      17,14 = 1343487*30 + 753663*6
      17,14.1 = 173055*13 + 351231*33
      17,15 = 2094421*16 + 2730*18
      17,15.1 = 333483*26 + 16383*24.1
      17,16 = 1396735*15 + 700415*16
      17,16.1 = 341674*26 + 8191*24.1
      17,17 = 345770*23 + 440661*13
      17,17.1 = 2067114*3 + 30037*0
      17,18 = 2045269*9 + 51882*30
      17,18.1 = 173141*33 + 220074*12
      18,0 = 415061*23 + 371370*13 + 524287*40
      18,0.1 = 43690*38 + 1725781*35 + 327679*40
      18,1 = 442709*20 + 184063*12.1 + 8191*40
      18,1.1 = 673109*39 + 1421994*38 + 2047*40
      18,2 = 204799*19.1 + 212991*20 + 262143*40
      18,2.1 = 1966079*38 + 65535*35 + 65535*40
      18,3 = 104447*19.1 + 367274*20 + 196607*40
      18,3.1 = 76458*39 + 1971541*38 + 49151*40
      18,4 = 595285*39 + 1493674*38 + 8191*40
      18,4.1 = 460117*20 + 146431*12.1 + 32767*40
      18,5 = 1245183*38 + 688127*35 + 163839*40
      18,5.1 = 151551*19 + 73727*20.1 + 524287*40
      18,6 = 4095*19.1 + 521557*20 + 131071*40
      18,6.1 = 283989*39 + 1780394*38 + 32767*40
      18,7 = 506538*20 + 46079*12.1 + 98303*40
      18,7.1 = 387754*39 + 1684821*38 + 24575*40
      18,8 = 483327*20 + 96255*12.1 + 65535*40
      18,8.1 = 491519*39 + 1589247*38 + 16383*40
      18,9 = 174762*35 + 1398101*27 + 524287*40
      18,9.1 = 174762*35 + 1398101*27 + 524287*40
      18,10 = 393215*13 + 131071*33 + 524287*40
      18,10.1 = 524287*38 + 1310719*35 + 262143*40
      18,11 = 436906*20 + 196607*12.1
      18,11.1 = 699050*39 + 1398101*38
      18,12 = 647167*39 + 1445887*38 + 4095*40
      18,12.1 = 448511*20 + 171519*12.1 + 16383*40
      18,13 = 1267029*35 + 436906*27 + 393215*40
      18,13.1 = 87381*27 + 961194*23 + 524287*40
      18,14 = 1485482*38 + 480597*35 + 131071*40
      18,14.1 = 202069*26 + 524287*40
      18,15 = 686079*39 + 1410047*38 + 1023*40
      18,15.1 = 439807*20 + 190335*12.1 + 4095*40
      18,16 = 692565*39 + 1404074*38 + 511*40
      18,16.1 = 438357*20 + 193471*12.1 + 2047*40
      18,17 = 54613*33 + 207530*12 + 524287*40
      18,17.1 = 1004885*38 + 895658*35 + 196607*40
      18,18 = 1725781*38 + 273066*35 + 98303*40
      18,18.1 = 95573*24 + 214357*19.1 + 393215*40
      19,0 = 1310719*19
      19,0.1 = 786431*20.1 + 458751*12
      19,1 = 860159*26 + 16383*24.1
      19,1.1 = 335871*13 + 712703*33
      19,2 = 436906*26 + 524287*24.1
      19,2.1 = 961194*33 + 87381*12
      19,3 = 546133*26 + 393215*24.1
      19,3.1 = 21845*13 + 1026730*33
      19,4 = 294911*13 + 753663*33
      19,4.1 = 819199*26 + 65535*24.1
      19,5 = 305834*33 + 742741*12
      19,5.1 = 873813*24.1 + 218453*19
      19,6 = 655359*26 + 262143*24.1
      19,6.1 = 131071*13 + 917503*33
      19,7 = 709973*26 + 196607*24.1
      19,7.1 = 185685*13 + 862890*33
      19,8 = 764586*26 + 131071*24.1
      19,8.1 = 240298*13 + 808277*33
      19,9 = 524287*19 + 1048575*20.1
      19,9.1 = 524287*19 + 1048575*20.1
      19,10 = 349525*24.1 + 873813*19
      19,10.1 = 349525*20.1 + 786431*12
      19,11 = 873813*26
      19,11.1 = 349525*13 + 699050*33
      19,12 = 322218*13 + 726357*33
      19,12.1 = 846506*26 + 32767*24.1
      19,13 = 1223338*20.1 + 131071*12
      19,13.1 = 1048575*19 + 349525*20.1
      19,14 = 524287*33 + 524287*12
      19,14.1 = 1048575*24.1
      19,15 = 342698*13 + 705877*33
      19,15.1 = 866986*26 + 8191*24.1
      19,16 = 346111*13 + 702463*33
      19,16.1 = 870399*26 + 4095*24.1
      19,17 = 699050*24.1 + 436906*19
      19,17.1 = 87381*33 + 961194*12
      19,18 = 742741*33 + 305834*12
      19,18.1 = 218453*26 + 786431*24.1
      20,0 = 1092266*33.1 + 480597*12.1
      20,0.1 = 262143*19.1 + 1135957*20
      20,1 = 669013*23.1 + 903850*13.1
      20,1.1 = 939349*26 + 24575*24
      20,2 = 1441791*13.1 + 131071*33.1
      20,2.1 = 262143*26 + 786431*24
      20,3 = 1561941*13.1 + 10922*33.1
      20,3.1 = 436906*26 + 589823*24
      20,4 = 873813*26 + 98303*24
      20,4.1 = 578901*23.1 + 993962*13.1
      20,5 = 393215*24 + 786431*19.1
      20,5.1 = 720895*13.1 + 851967*33.1
      20,6 = 218453*23.1 + 1354410*13.1
      20,6.1 = 611669*26 + 393215*24
      20,7 = 338602*23.1 + 1234261*13.1
      20,7.1 = 699050*26 + 294911*24
      20,8 = 458751*23.1 + 1114111*13.1
      20,8.1 = 786431*26 + 196607*24
      20,9 = 349525*20 + 1310719*12.1
      20,9.1 = 349525*20 + 1310719*12.1
      20,10 = 1572863*33.1
      20,10.1 = 786431*19.1 + 524287*20
      20,11 = 699050*23.1 + 873813*13.1
      20,11.1 = 961194*26
      20,12 = 917503*26 + 49151*24
      20,12.1 = 638975*23.1 + 933887*13.1
      20,13 = 1223338*20 + 262143*12.1
      20,13.1 = 611669*33.1 + 961194*12.1
      20,14 = 699050*24 + 436906*19.1
      20,14.1 = 961194*13.1 + 611669*33.1
      20,15 = 950271*26 + 12287*24
      20,15.1 = 684031*23.1 + 888831*13.1
      20,16 = 955733*26 + 6143*24
      20,16.1 = 691541*23.1 + 881322*13.1
      20,17 = 480597*13.1 + 1092266*33.1
      20,17.1 = 87381*24 + 1135957*19.1
      20,18 = 1004885*24 + 87381*19.1
      20,18.1 = 1201493*13.1 + 371370*33.1
      21,0 = 943445*35 + 367274*27
      21,0.1 = 628053*10.1 + 1469098*8.1
      21,1 = 317442*26 + 32767*24.1
      21,1.1 = 2091690*21 + 5461*25
      21,2 = 2303*19 + 347989*20.1
      21,2.1 = 1201493*2.1 + 895658*31
      21,3 = 264383*19 + 85887*20.1
      21,3.1 = 1906005*11 + 191146*2.1
      21,4 = 2086229*37 + 10922*4.1
      21,4.1 = 219146*26 + 131071*24.1
      21,5 = 584362*6 + 1512789*29
      21,5.1 = 564394*13 + 90965*33
      21,6 = 176213*24.1 + 174037*19
      21,6.1 = 1026730*1 + 1070421*22
      21,7 = 307263*24.1 + 42975*19
      21,7.1 = 1731242*34 + 365909*1
      21,8 = 88085*26 + 262143*24.1
      21,8.1 = 677205*7 + 1419946*17
      21,9 = 1354410*39 + 742741*38
      21,9.1 = 1354410*39 + 742741*38
      21,10 = 682666*27 + 365909*23
      21,10.1 = 1332565*0 + 764586*10.1
      21,11 = 350207*26
      21,11.1 = 1398101*15 + 699050*16
      21,12 = 1387178*25 + 709973*28
      21,12.1 = 284677*26 + 65535*24.1
      21,13 = 2058922*5.1 + 38229*39
      21,13.1 = 679935*38 + 892927*35
      21,14 = 1288874*30 + 808277*6
      21,14.1 = 171349*13 + 352938*33
      21,15 = 693589*16 + 1403562*18
      21,15.1 = 333825*26 + 16383*24.1
      21,16 = 2094421*16 + 2730*18
      21,16.1 = 342016*26 + 8191*24.1
      21,17 = 342015*23 + 444415*13
      21,17.1 = 2037077*3 + 60074*0
      21,18 = 1993386*9 + 103765*30
      21,18.1 = 171519*33 + 221695*12
      22,0 = 830122*13 + 480597*33
      22,0.1 = 174762*35 + 1922389*27
      22,1 = 579925*26 + 32767*24.1
      22,1.1 = 2020693*5.1 + 76458*39
      22,2 = 240298*24.1 + 404138*19
      22,2.1 = 1747626*39 + 349525*38
      22,3 = 486058*24.1 + 150186*19
      22,3.1 = 262143*5.1 + 1835007*39
      22,4 = 1791317*5.1 + 305834*39
      22,4.1 = 484693*26 + 131071*24.1
      22,5 = 1135957*38 + 961194*35
      22,5.1 = 152917*20.1 + 540671*12
      22,6 = 103765*26 + 524287*24.1
      22,6.1 = 873813*5.1 + 1223338*39
      22,7 = 230741*26 + 393215*24.1
      22,7.1 = 1179647*5.1 + 917503*39
      22,8 = 357717*26 + 262143*24.1
      22,8.1 = 1485482*5.1 + 611669*39
      22,9 = 1398101*23 + 699050*13
      22,9.1 = 1398101*23 + 699050*13
      22,10 = 174762*13 + 873813*33
      22,10.1 = 1398101*35 + 699050*27
      22,11 = 611669*26
      22,11.1 = 2097151*5.1
      22,12 = 1944234*5.1 + 152917*39
      22,12.1 = 548181*26 + 65535*24.1
      22,13 = 1048575*27 + 1048575*23
      22,13.1 = 1485482*13 + 87381*33
      22,14 = 1747626*38 + 349525*35
      22,14.1 = 611669*20.1 + 65535*12
      22,15 = 2058922*5.1 + 38229*39
      22,15.1 = 595797*26 + 16383*24.1
      22,16 = 2078037*5.1 + 19114*39
      22,16.1 = 603733*26 + 8191*24.1
      22,17 = 305834*33 + 480597*12
      22,17.1 = 524287*38 + 1572863*35
      22,18 = 524287*39 + 1572863*38
      22,18.1 = 409599*19 + 251221*20.1
      23,0 = 283989*24 + 906581*19.1
      23,0.1 = 1135957*24 + 87381*19.1
      23,1 = 9215*19.1 + 692906*20
      23,1.1 = 780970*26 + 8191*24
      23,2 = 294911*19.1 + 502442*20
      23,2.1 = 611669*26 + 262143*24
      23,3 = 221183*19.1 + 551594*20
      23,3.1 = 655359*26 + 196607*24
      23,4 = 764586*26 + 32767*24
      23,4.1 = 36863*19.1 + 674474*20
      23,5 = 349525*26 + 655359*24
      23,5.1 = 737279*19.1 + 207530*20
      23,6 = 147455*19.1 + 600746*20
      23,6.1 = 699050*26 + 131071*24
      23,7 = 110591*19.1 + 625322*20
      23,7.1 = 720895*26 + 98303*24
      23,8 = 73727*19.1 + 649898*20
      23,8.1 = 742741*26 + 65535*24
      23,9 = 873813*24 + 611669*19.1
      23,9.1 = 873813*24 + 611669*19.1
      23,10 = 87381*24 + 1004885*19.1
      23,10.1 = 87381*26 + 1048575*24
      23,11 = 699050*20
      23,11.1 = 786431*26
      23,12 = 775509*26 + 16383*24
      23,12.1 = 18431*19.1 + 686762*20
      23,13 = 1048575*24 + 262143*19.1
      23,13.1 = 480597*24 + 808277*19.1
      23,14 = 436906*26 + 524287*24
      23,14.1 = 589823*19.1 + 305834*20
      23,15 = 783701*26 + 4095*24
      23,15.1 = 4607*19.1 + 695978*20
      23,16 = 785066*26 + 2047*24
      23,16.1 = 2303*19.1 + 697514*20
      23,17 = 884735*19.1 + 109226*20
      23,17.1 = 262143*26 + 786431*24
      23,18 = 524287*26 + 393215*24
      23,18.1 = 442367*19.1 + 404138*20
      24,0 = 1572863*23.1 + 196607*13.1 + 327679*40
      24,0.1 = 786431*33.1 + 524287*40
      24,1 = 2070527*35.1 + 24575*27.1 + 2047*40
      24,1.1 = 276479*19 + 503807*20.1 + 8191*40
      24,2 = 1245183*35.1 + 786431*27.1 + 65535*40
      24,2.1 = 131071*24.1 + 458751*19 + 262143*40
      24,3 = 1458175*35.1 + 589823*27.1 + 49151*40
      24,3.1 = 606207*19 + 32767*20.1 + 196607*40
      24,4 = 319487*19 + 442367*20.1 + 32767*40
      24,4.1 = 1990655*35.1 + 98303*27.1 + 8191*40
      24,5 = 327679*24 + 98303*19.1 + 524287*40
      24,5.1 = 1900543*27.1 + 32767*23.1 + 163839*40
      24,6 = 1671167*35.1 + 393215*27.1 + 32767*40
      24,6.1 = 491519*19 + 196607*20.1 + 131071*40
      24,7 = 1777663*35.1 + 294911*27.1 + 24575*40
      24,7.1 = 434175*19 + 278527*20.1 + 98303*40
      24,8 = 1884159*35.1 + 196607*27.1 + 16383*40
      24,8.1 = 376831*19 + 360447*20.1 + 65535*40
      24,9 = 1572863*13.1 + 524287*40
      24,9.1 = 1572863*13.1 + 524287*40
      24,10 = 524287*27.1 + 1310719*23.1 + 262143*40
      24,10.1 = 524287*12.1 + 524287*40
      24,11 = 2097151*35.1
      24,11.1 = 262143*19 + 524287*20.1
      24,12 = 290815*19 + 483327*20.1 + 16383*40
      24,12.1 = 2043903*35.1 + 49151*27.1 + 4095*40
      24,13 = 524287*13.1 + 524287*33.1 + 524287*40
      24,13.1 = 1048575*23.1 + 655359*13.1 + 393215*40
      24,14 = 393215*26 + 524287*40
      24,14.1 = 393215*35.1 + 1572863*27.1 + 131071*40
      24,15 = 269311*19 + 514047*20.1 + 4095*40
      24,15.1 = 2083839*35.1 + 12287*27.1 + 1023*40
      24,16 = 265727*19 + 519167*20.1 + 2047*40
      24,16.1 = 2090495*35.1 + 6143*27.1 + 511*40
      24,17 = 1441791*27.1 + 458751*23.1 + 196607*40
      24,17.1 = 327679*19.1 + 131071*20 + 524287*40
      24,18 = 458751*24.1 + 32767*19 + 393215*40
      24,18.1 = 819199*35.1 + 1179647*27.1 + 98303*40
      25,0 = 1135957*26
      25,0.1 = 1135957*26
      25,1 = 701781*26
      25,1.1 = 701781*26
      25,2 = 786431*26
      25,2.1 = 786431*26
      25,3 = 764586*26
      25,3.1 = 764586*26
      25,4 = 709973*26
      25,4.1 = 709973*26
      25,5 = 917503*26
      25,5.1 = 917503*26
      25,6 = 742741*26
      25,6.1 = 742741*26
      25,7 = 731818*26
      25,7.1 = 731818*26
      25,8 = 720895*26
      25,8.1 = 720895*26
      25,9 = 1398101*26
      25,9.1 = 1398101*26
      25,10 = 1048575*26
      25,10.1 = 1048575*26
      25,11 = 699050*26
      25,11.1 = 699050*26
      25,12 = 704511*26
      25,12.1 = 704511*26
      25,13 = 1223338*26
      25,13.1 = 1223338*26
      25,14 = 873813*26
      25,14.1 = 873813*26
      25,15 = 700415*26
      25,15.1 = 700415*26
      25,16 = 699733*26
      25,16.1 = 699733*26
      25,17 = 961194*26
      25,17.1 = 961194*26
      25,18 = 830122*26
      25,18.1 = 830122*26
      26,0 = 1114111*13 + 196607*33
      26,0.1 = 1310719*35 + 786431*27
      26,1 = 536063*26 + 32767*24.1
      26,1.1 = 557055*10.1 + 1540095*8.1
      26,2 = 141994*24.1 + 453290*19
      26,2.1 = 1223338*5.1 + 873813*39
      26,3 = 390485*24.1 + 197973*19
      26,3.1 = 1791317*5.1 + 305834*39
      26,4 = 131071*10.1 + 1966079*8.1
      26,4.1 = 440319*26 + 131071*24.1
      26,5 = 2053461*38 + 43690*35
      26,5.1 = 76458*33 + 578901*12
      26,6 = 57343*26 + 524287*24.1
      26,6.1 = 524287*8.1 + 1572863*5.1
      26,7 = 185002*26 + 393215*24.1
      26,7.1 = 1092266*8.1 + 1004885*5.1
      26,8 = 312661*26 + 262143*24.1
      26,8.1 = 1660245*8.1 + 436906*5.1
      26,9 = 2097151*23
      26,9.1 = 2097151*23
      26,10 = 436906*13 + 611669*33
      26,10.1 = 349525*38 + 1747626*35
      26,11 = 567978*26
      26,11.1 = 699050*10.1 + 1398101*8.1
      26,12 = 415061*10.1 + 1682090*8.1
      26,12.1 = 504149*26 + 65535*24.1
      26,13 = 174762*35 + 1922389*27
      26,13.1 = 436906*23 + 1135957*13
      26,14 = 1048575*39 + 1048575*38
      26,14.1 = 393215*20.1 + 229375*12
      26,15 = 628053*10.1 + 1469098*8.1
      26,15.1 = 552021*26 + 16383*24.1
      26,16 = 663551*10.1 + 1433599*8.1
      26,16.1 = 559999*26 + 8191*24.1
      26,17 = 546133*33 + 240298*12
      26,17.1 = 1485482*38 + 611669*35
      26,18 = 87381*5.1 + 2009770*39
      26,18.1 = 253951*19 + 354986*20.1
      27,0 = 925695*35 + 385023*27
      27,0.1 = 557055*10.1 + 1540095*8.1
      27,1 = 318127*26 + 32767*24.1
      27,1.1 = 688127*21 + 1409023*25
      27,2 = 4607*19 + 346453*20.1
      27,2.1 = 1004885*2.1 + 1092266*31
      27,3 = 266623*19 + 84394*20.1
      27,3.1 = 1714858*11 + 382293*2.1
      27,4 = 1376255*37 + 720895*4.1
      27,4.1 = 219839*26 + 131071*24.1
      27,5 = 469674*6 + 1627477*29
      27,5.1 = 560810*13 + 94549*33
      27,6 = 177663*24.1 + 173311*19
      27,6.1 = 655359*1 + 1441791*22
      27,7 = 308693*24.1 + 42261*19
      27,7.1 = 1365333*34 + 731818*1
      27,8 = 88789*26 + 262143*24.1
      27,8.1 = 2075306*17 + 21845*34
      27,9 = 1310719*39 + 786431*38
      27,9.1 = 1310719*39 + 786431*38
      27,10 = 666282*27 + 382293*23
      27,10.1 = 1267029*0 + 830122*10.1
      27,11 = 350890*26
      27,11.1 = 699050*16 + 1398101*18
      27,12 = 2075306*28 + 21845*32
      27,12.1 = 285365*26 + 65535*24.1
      27,13 = 2020693*5.1 + 76458*39
      27,13.1 = 660821*38 + 912042*35
      27,14 = 1179647*30 + 917503*6
      27,14.1 = 167935*13 + 356351*33
      27,15 = 2091690*21 + 5461*25
      27,15.1 = 334509*26 + 16383*24.1
      27,16 = 1392639*18 + 704511*21
      27,16.1 = 342699*26 + 8191*24.1
      27,17 = 334506*23 + 451925*13
      27,17.1 = 1977002*3 + 120149*0
      27,18 = 1889621*9 + 207530*30
      27,18.1 = 168277*33 + 224938*12
      28,0 = 262143*12 + 1048575*40
      28,0.1 = 1048575*23 + 393215*13 + 655359*40
      28,1 = 688127*33.1 + 352255*12.1 + 8191*40
      28,1.1 = 1384447*27 + 708607*23 + 4095*40
      28,2 = 349525*33.1 + 436906*12.1 + 262143*40
      28,2.1 = 961194*27 + 1004885*23 + 131071*40
      28,3 = 436906*33.1 + 415061*12.1 + 196607*40
      28,3.1 = 1070421*27 + 928426*23 + 98303*40
      28,4 = 1343487*27 + 737279*23 + 16383*40
      28,4.1 = 655359*33.1 + 360447*12.1 + 32767*40
      28,5 = 305834*27 + 1463637*23 + 327679*40
      28,5.1 = 174762*20 + 262143*12.1 + 655359*40
      28,6 = 524287*33.1 + 393215*12.1 + 131071*40
      28,6.1 = 1179647*27 + 851967*23 + 65535*40
      28,7 = 567978*33.1 + 382293*12.1 + 98303*40
      28,7.1 = 1234261*27 + 813738*23 + 49151*40
      28,8 = 611669*33.1 + 371370*12.1 + 65535*40
      28,8.1 = 1288874*27 + 775509*23 + 32767*40
      28,9 = 1048575*13 + 1048575*40
      28,9.1 = 1048575*13 + 1048575*40
      28,10 = 174762*26 + 1048575*40
      28,10.1 = 1398101*23 + 174762*13 + 524287*40
      28,11 = 699050*33.1 + 349525*12.1
      28,11.1 = 1398101*27 + 699050*23
      28,12 = 1370794*27 + 718165*23 + 8191*40
      28,12.1 = 677205*33.1 + 354986*12.1 + 16383*40
      28,13 = 699050*23 + 611669*13 + 786431*40
      28,13.1 = 174762*13 + 349525*33 + 1048575*40
      28,14 = 524287*27 + 1310719*23 + 262143*40
      28,14.1 = 524287*12.1 + 524287*40
      28,15 = 1391274*27 + 703829*23 + 2047*40
      28,15.1 = 693589*33.1 + 350890*12.1 + 4095*40
      28,16 = 1394687*27 + 701439*23 + 1023*40
      28,16.1 = 696319*33.1 + 350207*12.1 + 2047*40
      28,17 = 349525*20 + 786431*40
      28,17.1 = 87381*27 + 1616554*23 + 393215*40
      28,18 = 742741*27 + 1157802*23 + 196607*40
      28,18.1 = 174762*33.1 + 480597*12.1 + 393215*40
      29,0 = 567978*24.1 + 699050*19
      29,0.1 = 507903*19 + 709973*20.1
      29,1 = 820565*26 + 12287*24.1
      29,1.1 = 336554*33 + 449877*12
      29,2 = 524287*26 + 393215*24.1
      29,2.1 = 65535*20.1 + 737279*12
      29,3 = 600746*26 + 294911*24.1
      29,3.1 = 38229*33 + 748202*12
      29,4 = 297642*33 + 488789*12
      29,4.1 = 791893*26 + 49151*24.1
      29,5 = 688127*20.1 + 270335*12
      29,5.1 = 65535*26 + 983039*24.1
      29,6 = 677205*26 + 196607*24.1
      29,6.1 = 141994*33 + 644437*12
      29,7 = 715434*26 + 147455*24.1
      29,7.1 = 193877*33 + 592554*12
      29,8 = 753663*26 + 98303*24.1
      29,8.1 = 245759*33 + 540671*12
      29,9 = 1441791*19 + 87381*20.1
      29,9.1 = 1441791*19 + 87381*20.1
      29,10 = 786431*24.1 + 393215*19
      29,10.1 = 196607*19 + 917503*20.1
      29,11 = 830122*26
      29,11.1 = 349525*33 + 436906*12
      29,12 = 323583*33 + 462847*12
      29,12.1 = 811007*26 + 24575*24.1
      29,13 = 819199*19 + 502442*20.1
      29,13.1 = 349525*24.1 + 1004885*19
      29,14 = 480597*20.1 + 425983*12
      29,14.1 = 218453*26 + 786431*24.1
      29,15 = 343039*33 + 443391*12
      29,15.1 = 825343*26 + 6143*24.1
      29,16 = 346282*33 + 440149*12
      29,16.1 = 827733*26 + 3071*24.1
      29,17 = 1004885*24.1 + 87381*19
      29,17.1 = 895658*20.1 + 114687*12
      29,18 = 273066*20.1 + 581631*12
      29,18.1 = 371370*26 + 589823*24.1
      30,0 = 535210*35 + 775509*27
      30,0.1 = 1092266*8.1 + 1004885*5.1
      30,1 = 333205*26 + 32767*24.1
      30,1.1 = 1365333*34 + 731818*1
      30,2 = 55295*19 + 312661*20.1
      30,2.1 = 436906*31 + 1660245*9
      30,3 = 315903*19 + 51541*20.1
      30,3.1 = 1900543*31 + 196607*9
      30,4 = 1267029*1 + 830122*22
      30,4.1 = 235093*26 + 131071*24.1
      30,5 = 43690*29 + 2053461*3
      30,5.1 = 481962*13 + 173397*33
      30,6 = 209578*24.1 + 157354*19
      30,6.1 = 436906*11 + 1660245*2.1
      30,7 = 340138*24.1 + 26538*19
      30,7.1 = 1900543*11 + 196607*2.1
      30,8 = 104277*26 + 262143*24.1
      30,8.1 = 1267029*22 + 830122*11
      30,9 = 349525*39 + 1747626*38
      30,9.1 = 349525*39 + 1747626*38
      30,10 = 305834*27 + 742741*23
      30,10.1 = 1922389*10.1 + 174762*8.1
      30,11 = 365909*26
      30,11.1 = 2097151*34
      30,12 = 633514*34 + 1463637*1
      30,12.1 = 300501*26 + 65535*24.1
      30,13 = 1179647*5.1 + 917503*39
      30,13.1 = 240298*38 + 1332565*35
      30,14 = 873813*6 + 1223338*29
      30,14.1 = 92842*13 + 431445*33
      30,15 = 1731242*34 + 365909*1
      30,15.1 = 349557*26 + 16383*24.1
      30,16 = 1914197*34 + 182954*1
      30,16.1 = 357733*26 + 8191*24.1
      30,17 = 169301*23 + 617130*13
      30,17.1 = 655359*3 + 1441791*0
      30,18 = 1703935*30 + 393215*6
      30,18.1 = 96938*33 + 296277*12
      31,0 = 436906*33 + 873813*12
      31,0.1 = 2009770*13 + 87381*33
      31,1 = 843093*26 + 32767*24.1
      31,1.1 = 2042538*35 + 54613*27
      31,2 = 830122*24.1 + 109226*19
      31,2.1 = 349525*35 + 1747626*27
      31,3 = 136533*26 + 786431*24.1
      31,3.1 = 786431*35 + 1310719*27
      31,4 = 1878698*35 + 218453*27
      31,4.1 = 750933*26 + 131071*24.1
      31,5 = 2009770*23 + 87381*13
      31,5.1 = 491519*19 + 546133*20.1
      31,6 = 382293*26 + 524287*24.1
      31,6.1 = 1223338*35 + 873813*27
      31,7 = 505173*26 + 393215*24.1
      31,7.1 = 1441791*35 + 655359*27
      31,8 = 628053*26 + 262143*24.1
      31,8.1 = 1660245*35 + 436906*27
      31,9 = 699050*13 + 1398101*33
      31,9.1 = 699050*13 + 1398101*33
      31,10 = 349525*20.1 + 786431*12
      31,10.1 = 699050*23 + 1398101*13
      31,11 = 873813*26
      31,11.1 = 2097151*35
      31,12 = 1987925*35 + 109226*27
      31,12.1 = 812373*26 + 65535*24.1
      31,13 = 1572863*13 + 524287*33
      31,13.1 = 1223338*33 + 349525*12
      31,14 = 699050*27 + 1398101*23
      31,14.1 = 917503*19 + 87381*20.1
      31,15 = 2069845*35 + 27306*27
      31,15.1 = 858453*26 + 16383*24.1
      31,16 = 2083498*35 + 13653*27
      31,16.1 = 866133*26 + 8191*24.1
      31,17 = 65535*19 + 1004885*20.1
      31,17.1 = 1572863*23 + 524287*13
      31,18 = 1572863*27 + 524287*23
      31,18.1 = 371370*24.1 + 600746*19
      32,0 = 819199*35 + 491519*27
      32,0.1 = 131071*10.1 + 1966079*8.1
      32,1 = 322239*26 + 32767*24.1
      32,1.1 = 1376255*37 + 720895*4.1
      32,2 = 18431*19 + 337237*20.1
      32,2.1 = 2009770*31 + 87381*9
      32,3 = 280063*19 + 75434*20.1
      32,3.1 = 567978*11 + 1529173*2.1
      32,4 = 1310719*7 + 786431*17
      32,4.1 = 223999*26 + 131071*24.1
      32,5 = 1878698*29 + 218453*3
      32,5.1 = 539306*13 + 116053*33
      32,6 = 186367*24.1 + 168959*19
      32,6.1 = 1310719*22 + 786431*11
      32,7 = 317269*24.1 + 37973*19
      32,7.1 = 1267029*1 + 830122*22
      32,8 = 93013*26 + 262143*24.1
      32,8.1 = 2009770*34 + 87381*1
      32,9 = 1048575*39 + 1048575*38
      32,9.1 = 1048575*39 + 1048575*38
      32,10 = 567978*27 + 480597*23
      32,10.1 = 873813*0 + 1223338*10.1
      32,11 = 354986*26
      32,11.1 = 1398101*32 + 699050*37
      32,12 = 2053461*4.1 + 43690*7
      32,12.1 = 289493*26 + 65535*24.1
      32,13 = 1791317*5.1 + 305834*39
      32,13.1 = 546133*38 + 1026730*35
      32,14 = 524287*30 + 1572863*6
      32,14.1 = 147455*13 + 376831*33
      32,15 = 2086229*37 + 10922*4.1
      32,15.1 = 338613*26 + 16383*24.1
      32,16 = 688127*32 + 1409023*37
      32,16.1 = 346799*26 + 8191*24.1
      32,17 = 289450*23 + 496981*13
      32,17.1 = 1616554*3 + 480597*0
      32,18 = 1267029*9 + 830122*30
      32,18.1 = 148821*33 + 244394*12
      33,0 = 174762*23 + 1135957*13
      33,0.1 = 349525*38 + 1747626*35
      33,1 = 492202*26 + 32767*24.1
      33,1.1 = 1267029*0 + 830122*10.1
      33,2 = 43690*24.1 + 502442*19
      33,2.1 = 1398101*8.1 + 699050*5.1
      33,3 = 294911*24.1 + 245759*19
      33,3.1 = 349525*10.1 + 1747626*8.1
      33,4 = 873813*0 + 1223338*10.1
      33,4.1 = 395946*26 + 131071*24.1
      33,5 = 1747626*39 + 349525*38
      33,5.1 = 305834*33 + 349525*12
      33,6 = 10922*26 + 524287*24.1
      33,6.1 = 1398101*10.1 + 699050*8.1
      33,7 = 139263*26 + 393215*24.1
      33,7.1 = 1922389*10.1 + 174762*8.1
      33,8 = 267605*26 + 262143*24.1
      33,8.1 = 349525*0 + 1747626*10.1
      33,9 = 1398101*27 + 699050*23
      33,9.1 = 1398101*27 + 699050*23
      33,10 = 699050*13 + 349525*33
      33,10.1 = 1398101*38 + 699050*35
      33,11 = 524287*26
      33,11.1 = 1398101*0 + 699050*10.1
      33,12 = 1135957*0 + 961194*10.1
      33,12.1 = 460117*26 + 65535*24.1
      33,13 = 1398101*35 + 699050*27
      33,13.1 = 1048575*23 + 524287*13
      33,14 = 699050*5.1 + 1398101*39
      33,14.1 = 174762*20.1 + 393215*12
      33,15 = 1332565*0 + 764586*10.1
      33,15.1 = 508245*26 + 16383*24.1
      33,16 = 1365333*0 + 731818*10.1
      33,16.1 = 516266*26 + 8191*24.1
      33,17 = 786431*33
      33,17.1 = 699050*39 + 1398101*38
      33,18 = 1747626*5.1 + 349525*39
      33,18.1 = 98303*19 + 458751*20.1
      34,0 = 21845*13 + 240298*33 + 1048575*40
      34,0.1 = 349525*27 + 1092266*23 + 655359*40
      34,1 = 863573*33.1 + 176810*12.1 + 8191*40
      34,1.1 = 2086229*27 + 6826*23 + 4095*40
      34,2 = 546133*33.1 + 240298*12.1 + 262143*40
      34,2.1 = 1747626*27 + 218453*23 + 131071*40
      34,3 = 628053*33.1 + 223914*12.1 + 196607*40
      34,3.1 = 1835007*27 + 163839*23 + 98303*40
      34,4 = 2053461*27 + 27306*23 + 16383*40
      34,4.1 = 832853*33.1 + 182954*12.1 + 32767*40
      34,5 = 1223338*27 + 546133*23 + 327679*40
      34,5.1 = 54613*33.1 + 338602*12.1 + 655359*40
      34,6 = 709973*33.1 + 207530*12.1 + 131071*40
      34,6.1 = 1922389*27 + 109226*23 + 65535*40
      34,7 = 750933*33.1 + 199338*12.1 + 98303*40
      34,7.1 = 1966079*27 + 81919*23 + 49151*40
      34,8 = 791893*33.1 + 191146*12.1 + 65535*40
      34,8.1 = 2009770*27 + 54613*23 + 32767*40
      34,9 = 699050*23 + 349525*13 + 1048575*40
      34,9.1 = 699050*23 + 349525*13 + 1048575*40
      34,10 = 109226*26 + 1048575*40
      34,10.1 = 699050*27 + 873813*23 + 524287*40
      34,11 = 873813*33.1 + 174762*12.1
      34,11.1 = 2097151*27
      34,12 = 2075306*27 + 13653*23 + 8191*40
      34,12.1 = 853333*33.1 + 178858*12.1 + 16383*40
      34,13 = 1310719*23 + 786431*40
      34,13.1 = 480597*13 + 43690*33 + 1048575*40
      34,14 = 1398101*27 + 436906*23 + 262143*40
      34,14.1 = 218453*33.1 + 305834*12.1 + 524287*40
      34,15 = 2091690*27 + 3413*23 + 2047*40
      34,15.1 = 868693*33.1 + 175786*12.1 + 4095*40
      34,16 = 2094421*27 + 1706*23 + 1023*40
      34,16.1 = 871253*33.1 + 175274*12.1 + 2047*40
      34,17 = 109226*20 + 180223*12.1 + 786431*40
      34,17.1 = 1048575*27 + 655359*23 + 393215*40
      34,18 = 1572863*27 + 327679*23 + 196607*40
      34,18.1 = 382293*33.1 + 273066*12.1 + 393215*40
      35,0 = 742741*23 + 567978*13
      35,0.1 = 1485482*38 + 611669*35
      35,1 = 448341*26 + 32767*24.1
      35,1.1 = 1977002*3 + 120149*0
      35,2 = 442367*19 + 54613*20.1
      35,2.1 = 349525*0 + 1747626*10.1
      35,3 = 199338*24.1 + 293546*19
      35,3.1 = 1310719*0 + 786431*10.1
      35,4 = 1616554*3 + 480597*0
      35,4.1 = 351573*26 + 131071*24.1
      35,5 = 1485482*5.1 + 611669*39
      35,5.1 = 535210*33 + 120149*12
      35,6 = 453290*24.1 + 35498*19
      35,6.1 = 174762*3 + 1922389*0
      35,7 = 93525*26 + 393215*24.1
      35,7.1 = 655359*3 + 1441791*0
      35,8 = 222549*26 + 262143*24.1
      35,8.1 = 1135957*3 + 961194*0
      35,9 = 699050*35 + 1398101*27
      35,9.1 = 699050*35 + 1398101*27
      35,10 = 961194*13 + 87381*33
      35,10.1 = 699050*39 + 1398101*38
      35,11 = 480597*26
      35,11.1 = 2097151*3
      35,12 = 1856853*3 + 240298*0
      35,12.1 = 416085*26 + 65535*24.1
      35,13 = 524287*38 + 1572863*35
      35,13.1 = 174762*27 + 1398101*23
      35,14 = 699050*8.1 + 1398101*5.1
      35,14.1 = 43690*33 + 480597*12
      35,15 = 2037077*3 + 60074*0
      35,15.1 = 464469*26 + 16383*24.1
      35,16 = 2067114*3 + 30037*0
      35,16.1 = 472533*26 + 8191*24.1
      35,17 = 240298*13 + 546133*33
      35,17.1 = 524287*5.1 + 1572863*39
      35,18 = 524287*10.1 + 1572863*8.1
      35,18.1 = 447829*20.1 + 57343*12
      36,0 = 87381*23 + 174762*13 + 1048575*40
      36,0.1 = 43690*35 + 1398101*27 + 655359*40
      36,1 = 1039018*33.1 + 1365*12.1 + 8191*40
      36,1.1 = 694954*35 + 1398101*27 + 4095*40
      36,2 = 742741*33.1 + 43690*12.1 + 262143*40
      36,2.1 = 567978*35 + 1398101*27 + 131071*40
      36,3 = 819199*33.1 + 32767*12.1 + 196607*40
      36,3.1 = 600746*35 + 1398101*27 + 98303*40
      36,4 = 682666*35 + 1398101*27 + 16383*40
      36,4.1 = 1010346*33.1 + 5461*12.1 + 32767*40
      36,5 = 371370*35 + 1398101*27 + 327679*40
      36,5.1 = 283989*33.1 + 109226*12.1 + 655359*40
      36,6 = 895658*33.1 + 21845*12.1 + 131071*40
      36,6.1 = 633514*35 + 1398101*27 + 65535*40
      36,7 = 933887*33.1 + 16383*12.1 + 98303*40
      36,7.1 = 649898*35 + 1398101*27 + 49151*40
      36,8 = 972117*33.1 + 10922*12.1 + 65535*40
      36,8.1 = 666282*35 + 1398101*27 + 32767*40
      36,9 = 699050*27 + 349525*23 + 1048575*40
      36,9.1 = 699050*27 + 349525*23 + 1048575*40
      36,10 = 43690*26 + 1048575*40
      36,10.1 = 174762*35 + 1398101*27 + 524287*40
      36,11 = 1048575*33.1
      36,11.1 = 699050*35 + 1398101*27
      36,12 = 690858*35 + 1398101*27 + 8191*40
      36,12.1 = 1029461*33.1 + 2730*12.1 + 16383*40
      36,13 = 1223338*27 + 87381*23 + 786431*40
      36,13.1 = 524287*23 + 1048575*40
      36,14 = 436906*35 + 1398101*27 + 262143*40
      36,14.1 = 436906*33.1 + 87381*12.1 + 524287*40
      36,15 = 697002*35 + 1398101*27 + 2047*40
      36,15.1 = 1043797*33.1 + 682*12.1 + 4095*40
      36,16 = 698026*35 + 1398101*27 + 1023*40
      36,16.1 = 1046186*33.1 + 341*12.1 + 2047*40
      36,17 = 131071*33.1 + 131071*12.1 + 786431*40
      36,17.1 = 305834*35 + 1398101*27 + 393215*40
      36,18 = 502442*35 + 1398101*27 + 196607*40
      36,18.1 = 589823*33.1 + 65535*12.1 + 393215*40
      37,0 = 1026730*23 + 283989*13
      37,0.1 = 2053461*38 + 43690*35
      37,1 = 426410*26 + 32767*24.1
      37,1.1 = 469674*6 + 1627477*29
      37,2 = 368639*19 + 103765*20.1
      37,2.1 = 1922389*0 + 174762*10.1
      37,3 = 151551*24.1 + 317439*19
      37,3.1 = 742741*3 + 1354410*0
      37,4 = 1878698*29 + 218453*3
      37,4.1 = 329386*26 + 131071*24.1
      37,5 = 611669*8.1 + 1485482*5.1
      37,5.1 = 649898*33 + 5461*12
      37,6 = 406869*24.1 + 58709*19
      37,6.1 = 1660245*3 + 436906*0
      37,7 = 70655*26 + 393215*24.1
      37,7.1 = 43690*29 + 2053461*3
      37,8 = 200021*26 + 262143*24.1
      37,8.1 = 961194*29 + 1135957*3
      37,9 = 1398101*35 + 699050*27
      37,9.1 = 1398101*35 + 699050*27
      37,10 = 87381*23 + 961194*13
      37,10.1 = 1747626*39 + 349525*38
      37,11 = 458751*26
      37,11.1 = 699050*6 + 1398101*29
      37,12 = 240298*6 + 1856853*29
      37,12.1 = 394069*26 + 65535*24.1
      37,13 = 1135957*38 + 961194*35
      37,13.1 = 786431*27 + 786431*23
      37,14 = 349525*10.1 + 1747626*8.1
      37,14.1 = 152917*33 + 371370*12
      37,15 = 584362*6 + 1512789*29
      37,15.1 = 442581*26 + 16383*24.1
      37,16 = 641706*6 + 1455445*29
      37,16.1 = 450666*26 + 8191*24.1
      37,17 = 360447*13 + 425983*33
      37,17.1 = 1485482*5.1 + 611669*39
      37,18 = 87381*0 + 2009770*10.1
      37,18.1 = 344063*20.1 + 135167*12
      38,0 = 786431*13.1 + 1310719*40
      38,0.1 = 786431*13 + 1310719*40
      38,1 = 2088959*13.1 + 8191*40
      38,1.1 = 2088959*13 + 8191*40
      38,2 = 1835007*13.1 + 262143*40
      38,2.1 = 1835007*13 + 262143*40
      38,3 = 1900543*13.1 + 196607*40
      38,3.1 = 1900543*13 + 196607*40
      38,4 = 2064383*13 + 32767*40
      38,4.1 = 2064383*13.1 + 32767*40
      38,5 = 1441791*13 + 655359*40
      38,5.1 = 1441791*13.1 + 655359*40
      38,6 = 1966079*13.1 + 131071*40
      38,6.1 = 1966079*13 + 131071*40
      38,7 = 1998847*13.1 + 98303*40
      38,7.1 = 1998847*13 + 98303*40
      38,8 = 2031615*13.1 + 65535*40
      38,8.1 = 2031615*13 + 65535*40
      38,9 = 2097151*40
      38,9.1 = 2097151*40
      38,10 = 1048575*13.1 + 1048575*40
      38,10.1 = 1048575*13 + 1048575*40
      38,11 = 2097151*13.1
      38,11.1 = 2097151*13
      38,12 = 2080767*13 + 16383*40
      38,12.1 = 2080767*13.1 + 16383*40
      38,13 = 524287*13 + 1572863*40
      38,13.1 = 524287*13.1 + 1572863*40
      38,14 = 1572863*13 + 524287*40
      38,14.1 = 1572863*13.1 + 524287*40
      38,15 = 2093055*13 + 4095*40
      38,15.1 = 2093055*13.1 + 4095*40
      38,16 = 2095103*13 + 2047*40
      38,16.1 = 2095103*13.1 + 2047*40
      38,17 = 1310719*13.1 + 786431*40
      38,17.1 = 1310719*13 + 786431*40
      38,18 = 1703935*13 + 393215*40
      38,18.1 = 1703935*13.1 + 393215*40
  factor1-link3-5:
    from: factor1-link2-5
    to: branch-5
    bits: 21
    rows: 1558
    data: |
      0,0 = 188927*19 + 144759*20
      0,0.1 = 82947*34 + 250740*35
      0,1 = 170922*0 + 35225*1
      0,1.1 = 89548*72 + 116600*73
      0,2 = 222999*5 + 8014*6
      0,2.1 = 119906*59 + 111107*60
      0,3 = 33847*3 + 190750*4
      0,3.1 = 146654*62 + 77942*63
      0,4 = 203088*71 + 5465*72
      0,4.1 = 67652*0 + 140902*1
      0,5 = 52015*46 + 217500*47
      0,5.1 = 183042*11 + 86474*12
      0,6 = 83401*2 + 134778*3
      0,6.1 = 102795*65 + 115385*66
      0,7 = 3964*1 + 211006*2
      0,7.1 = 160037*67 + 54934*68
      0,8 = 140618*1 + 71144*2
      0,8.1 = 193913*69 + 17849*70
      0,9 = 149682*26 + 261009*27
      0,9.1 = 149682*26 + 261009*27
      0,10 = 161407*16 + 146611*17
      0,10.1 = 86897*38 + 221122*39
      0,11 = 205346*0
      0,11.1 = 186165*73 + 19180*74
      0,12 = 197979*72 + 8971*73
      0,12.1 = 136499*0 + 70451*1
      0,13 = 166208*31 + 193147*32
      0,13.1 = 330115*22 + 29239*23
      0,14 = 166026*50 + 90656*51
      0,14.1 = 161731*9 + 94951*10
      0,15 = 35332*72 + 170414*73
      0,15.1 = 188134*0 + 17612*1
      0,16 = 8224*72 + 197321*73
      0,16.1 = 196740*0 + 8806*1
      0,17 = 240859*13 + 41491*14
      0,17.1 = 71708*43 + 210642*44
      0,18 = 118211*54 + 125636*55
      0,18.1 = 175506*7 + 68342*8
      1,0 = 24998*28 + 215504*29
      1,0.1 = 66775*55 + 173727*56
      1,1 = 113354*0 + 35225*1
      1,1.1 = 106722*135 + 41857*136
      1,2 = 150289*7 + 16213*8
      1,2.1 = 69438*103 + 97064*104
      1,3 = 96202*5 + 65674*6
      1,3.1 = 37332*108 + 124544*109
      1,4 = 127796*130 + 22518*131
      1,4.1 = 9412*0 + 140902*1
      1,5 = 114800*81 + 79452*82
      1,5.1 = 134512*16 + 59740*17
      1,6 = 53365*3 + 103886*4
      1,6.1 = 99226*115 + 58025*116
      1,7 = 36051*2 + 118887*3
      1,7.1 = 85743*119 + 69196*120
      1,8 = 21415*1 + 131211*2
      1,8.1 = 111031*124 + 41596*125
      1,9 = 25652*40 + 270351*41
      1,9.1 = 25652*40 + 270351*41
      1,10 = 176851*24 + 45152*25
      1,10.1 = 90504*63 + 131498*64
      1,11 = 148002*0
      1,11.1 = 102003*136 + 45998*137
      1,12 = 54294*133 + 94864*134
      1,12.1 = 78707*0 + 70451*1
      1,13 = 85290*49 + 173712*50
      1,13.1 = 203867*33 + 55136*34
      1,14 = 166033*90 + 18969*91
      1,14.1 = 110399*13 + 74603*14
      1,15 = 31755*135 + 116535*136
      1,15.1 = 130678*0 + 17612*1
      1,16 = 142049*136 + 6097*137
      1,16.1 = 139340*0 + 8806*1
      1,17 = 190007*19 + 13495*20
      1,17.1 = 133657*74 + 69845*75
      1,18 = 36791*95 + 138961*96
      1,18.1 = 116142*10 + 59610*11
      2,0 = 197089*51.1 + 56726*52.1
      2,0.1 = 251781*27.1 + 2034*28.1
      2,1 = 139835*116.1 + 16968*117.1
      2,1.1 = 121578*0 + 35225*1.1
      2,2 = 32573*95.1 + 143144*96.1
      2,2.1 = 51679*6.1 + 124038*7.1
      2,3 = 70077*99.1 + 100759*100.1
      2,3.1 = 152124*5.1 + 18713*6.1
      2,4 = 17732*0 + 140902*1.1
      2,4.1 = 125743*113.1 + 32890*114.1
      2,5 = 135109*15.1 + 69895*16.1
      2,5.1 = 138956*73.1 + 66047*74.1
      2,6 = 143158*104.1 + 22797*105.1
      2,6.1 = 89012*3.1 + 76943*4.1
      2,7 = 32769*106.1 + 130746*107.1
      2,7.1 = 62187*2.1 + 101328*3.1
      2,8 = 33016*109.1 + 128058*110.1
      2,8.1 = 38444*1.1 + 122630*2.1
      2,9 = 7247*37.1 + 305140*38.1
      2,9.1 = 7247*37.1 + 305140*38.1
      2,10 = 205653*58.1 + 28638*59.1
      2,10.1 = 75106*22.1 + 159184*23.1
      2,11 = 132144*117.1 + 24049*118.1
      2,11.1 = 156194*0
      2,12 = 86963*0 + 70451*1.1
      2,12.1 = 141088*115.1 + 16325*116.1
      2,13 = 8665*30.1 + 264674*31.1
      2,13.1 = 41225*45.1 + 232114*46.1
      2,14 = 73007*12.1 + 122235*13.1
      2,14.1 = 81774*80.1 + 113467*81.1
      2,15 = 138886*0 + 17612*1.1
      2,15.1 = 58263*116.1 + 98236*117.1
      2,16 = 147540*0 + 8806*1.1
      2,16.1 = 17476*116.1 + 138870*117.1
      2,17 = 135410*67.1 + 79356*68.1
      2,17.1 = 18883*17.1 + 195883*18.1
      2,18 = 45785*9.1 + 139694*10.1
      2,18.1 = 56422*89.1 + 129057*90.1
      3,0 = 318*20 + 312070*21
      3,0.1 = 7247*37 + 305140*38
      3,1 = 157764*0 + 35225*1
      3,1.1 = 97704*82 + 95285*83
      3,2 = 130968*5 + 85299*6
      3,2.1 = 98190*66 + 118078*67
      3,3 = 185004*4 + 25257*5
      3,3.1 = 4557*69 + 205703*70
      3,4 = 81774*80 + 113467*81
      3,4.1 = 54340*0 + 140902*1
      3,5 = 77537*51 + 174775*52
      3,5.1 = 209398*12 + 42914*13
      3,6 = 40961*2 + 163292*3
      3,6.1 = 35097*73 + 169156*74
      3,7 = 177182*2 + 24067*3
      3,7.1 = 13254*75 + 187995*76
      3,8 = 113372*1 + 84874*2
      3,8.1 = 162503*78 + 35743*79
      3,9 = 28070*28 + 356407*29
      3,9.1 = 28070*28 + 356407*29
      3,10 = 66478*17 + 221880*18
      3,10.1 = 158049*42 + 130309*43
      3,11 = 192238*0
      3,11.1 = 162743*83 + 29495*84
      3,12 = 30229*81 + 163511*82
      3,12.1 = 123289*0 + 70451*1
      3,13 = 209156*34 + 127261*35
      3,13.1 = 31942*23 + 304476*24
      3,14 = 48582*55 + 191715*56
      3,14.1 = 225853*10 + 14444*11
      3,15 = 34333*82 + 158281*83
      3,15.1 = 175001*0 + 17612*1
      3,16 = 2647*82 + 189779*83
      3,16.1 = 183620*0 + 8806*1
      3,17 = 224733*14 + 39595*15
      3,17.1 = 217949*48 + 46379*49
      3,18 = 76439*60 + 151844*61
      3,18.1 = 43903*7 + 184379*8
      4,0 = 35007*58.1 + 197508*59.1
      4,0.1 = 194519*30.1 + 37996*31.1
      4,1 = 4644*147.1 + 139000*148.1
      4,1.1 = 108420*0 + 35225*1.1
      4,2 = 11648*109.1 + 149323*110.1
      4,2.1 = 103536*7.1 + 57436*8.1
      4,3 = 58833*116.1 + 97667*117.1
      4,3.1 = 62649*5.1 + 93851*6.1
      4,4 = 4420*0 + 140902*1.1
      4,4.1 = 93445*142.1 + 51877*143.1
      4,5 = 9874*16.1 + 177926*17.1
      4,5.1 = 127866*87.1 + 59935*88.1
      4,6 = 49471*125.1 + 102558*126.1
      4,6.1 = 31977*3.1 + 120052*4.1
      4,7 = 49938*131.1 + 99855*132.1
      4,7.1 = 20370*2.1 + 129423*3.1
      4,8 = 125266*137.1 + 22291*138.1
      4,8.1 = 11197*1.1 + 136360*2.1
      4,9 = 25166*42.1 + 261006*43.1
      4,9.1 = 25166*42.1 + 261006*43.1
      4,10 = 118992*67.1 + 95637*68.1
      4,10.1 = 166995*25.1 + 47634*26.1
      4,11 = 81305*150.1 + 61781*151.1
      4,11.1 = 143086*0
      4,12 = 73753*0 + 70451*1.1
      4,12.1 = 20729*145.1 + 123475*146.1
      4,13 = 68520*34.1 + 181881*35.1
      4,13.1 = 174608*52.1 + 75793*53.1
      4,14 = 14999*13.1 + 163859*14.1
      4,14.1 = 53728*93.1 + 125130*94.1
      4,15 = 125753*0 + 17612*1.1
      4,15.1 = 121890*149.1 + 21475*150.1
      4,16 = 134420*0 + 8806*1.1
      4,16.1 = 31926*149.1 + 111300*150.1
      4,17 = 125800*79.1 + 70944*80.1
      4,17.1 = 32571*19.1 + 164172*20.1
      4,18 = 46635*10.1 + 123280*11.1
      4,18.1 = 105096*100.1 + 64818*101.1
      5,0 = 105925*27.1 + 291659*28.1
      5,0.1 = 46128*15.1 + 351456*16.1
      5,1 = 25662*53.1 + 219961*54.1
      5,1.1 = 210397*0 + 35225*1.1
      5,2 = 168902*45.1 + 106348*46.1
      5,2.1 = 220370*4.1 + 54880*5.1
      5,3 = 186768*47.1 + 80836*48.1
      5,3.1 = 209985*3.1 + 57619*4.1
      5,4 = 107588*0 + 140902*1.1
      5,4.1 = 18144*52.1 + 230345*53.1
      5,5 = 205096*9.1 + 116029*10.1
      5,5.1 = 133895*36.1 + 187230*37.1
      5,6 = 157160*49.1 + 102798*50.1
      5,6.1 = 210723*2.1 + 49235*3.1
      5,7 = 123764*50.1 + 132371*51.1
      5,7.1 = 86942*1.1 + 169193*2.1
      5,8 = 77537*51.1 + 174775*52.1
      5,8.1 = 222357*1.1 + 29955*2.1
      5,9 = 227184*21.1 + 262151*22.1
      5,9.1 = 227184*21.1 + 262151*22.1
      5,10 = 112406*30.1 + 254594*31.1
      5,10.1 = 174158*13.1 + 192842*14.1
      5,11 = 189047*54.1 + 55619*55.1
      5,11.1 = 244667*0
      5,12 = 176127*0 + 70451*1.1
      5,12.1 = 106081*53.1 + 140497*54.1
      5,13 = 9608*17.1 + 418560*18.1
      5,13.1 = 299229*25.1 + 128939*26.1
      5,14 = 70852*7.1 + 234982*8.1
      5,14.1 = 275840*39.1 + 29994*40.1
      5,15 = 227532*0 + 17612*1.1
      5,15.1 = 230368*54.1 + 14776*55.1
      5,16 = 236100*0 + 8806*1.1
      5,16.1 = 209708*54.1 + 35198*55.1
      5,17 = 209156*34.1 + 127261*35.1
      5,17.1 = 52623*10.1 + 283794*11.1
      5,18 = 275431*6.1 + 15111*7.1
      5,18.1 = 382*41.1 + 290160*42.1
      6,0 = 45143*22 + 245945*23
      6,0.1 = 32550*41 + 258538*42
      6,1 = 144605*0 + 35225*1
      6,1.1 = 164788*93 + 15042*94
      6,2 = 38938*5 + 162585*6
      6,2.1 = 52771*75 + 148751*76
      6,3 = 111030*4 + 84894*5
      6,3.1 = 192116*80 + 3809*81
      6,4 = 32700*91 + 149229*92
      6,4.1 = 41028*0 + 140902*1
      6,5 = 48537*57 + 186572*58
      6,5.1 = 197889*13 + 37221*14
      6,6 = 188824*3 + 1502*4
      6,6.1 = 20834*84 + 169492*85
      6,7 = 135366*2 + 52162*3
      6,7.1 = 76624*87 + 110904*88
      6,8 = 86125*1 + 98603*2
      6,8.1 = 138417*90 + 46311*91
      6,9 = 121212*31 + 237051*32
      6,9.1 = 121212*31 + 237051*32
      6,10 = 191852*19 + 76844*20
      6,10.1 = 264244*47 + 4452*48
      6,11 = 179131*0
      6,11.1 = 84903*93 + 94228*94
      6,12 = 62170*92 + 118361*93
      6,12.1 = 110079*0 + 70451*1
      6,13 = 63483*37 + 249997*38
      6,13.1 = 294270*26 + 19209*27
      6,14 = 73992*62 + 149921*63
      6,14.1 = 30746*10 + 193167*11
      6,15 = 124845*93 + 54635*94
      6,15.1 = 161868*0 + 17612*1
      6,16 = 104874*93 + 74432*94
      6,16.1 = 170500*0 + 8806*1
      6,17 = 167548*15 + 78757*16
      6,17.1 = 83104*53 + 163201*54
      6,18 = 100117*68 + 112601*69
      6,18.1 = 123639*8 + 89079*9
      7,0 = 13143*29 + 220704*30
      7,0.1 = 162991*58 + 70855*59
      7,1 = 109242*0 + 35225*1
      7,1.1 = 7010*144 + 137457*145
      7,2 = 111328*7 + 50566*8
      7,2.1 = 40767*108 + 121126*109
      7,3 = 68242*5 + 89155*6
      7,3.1 = 136682*115 + 20715*116
      7,4 = 117360*140 + 28793*141
      7,4.1 = 5252*0 + 140902*1
      7,5 = 138573*86 + 50303*87
      7,5.1 = 30647*16 + 158229*17
      7,6 = 35542*3 + 117358*4
      7,6.1 = 52657*123 + 100242*124
      7,7 = 22984*2 + 127667*3
      7,7.1 = 118797*129 + 31854*130
      7,8 = 12900*1 + 135502*2
      7,8.1 = 60801*135 + 87601*136
      7,9 = 124828*42 + 162983*43
      7,9.1 = 124828*42 + 162983*43
      7,10 = 206102*25 + 9756*26
      7,10.1 = 50104*66 + 165754*67
      7,11 = 143906*0
      7,11.1 = 7648*146 + 136257*147
      7,12 = 116885*143 + 28144*144
      7,12.1 = 74579*0 + 70451*1
      7,13 = 39498*51 + 212337*52
      7,13.1 = 134780*34 + 117054*35
      7,14 = 170634*93 + 9248*94
      7,14.1 = 30899*13 + 148983*14
      7,15 = 11964*145 + 132222*146
      7,15.1 = 126574*0 + 17612*1
      7,16 = 82286*146 + 61760*147
      7,16.1 = 135240*0 + 8806*1
      7,17 = 58810*19 + 139059*20
      7,17.1 = 104416*78 + 93454*79
      7,18 = 77460*99 + 93427*100
      7,18.1 = 58220*10 + 112668*11
      8,0 = 101910*29.1 + 274375*30.1
      8,0.1 = 32938*16.1 + 343347*17.1
      8,1 = 30084*58.1 + 202380*59.1
      8,1.1 = 197239*0 + 35225*1.1
      8,2 = 198229*49.1 + 62275*50.1
      8,2.1 = 144283*4.1 + 116222*5.1
      8,3 = 153615*51.1 + 99653*52.1
      8,3.1 = 151272*3.1 + 101996*4.1
      8,4 = 94276*0 + 140902*1.1
      8,4.1 = 54932*57.1 + 180246*58.1
      8,5 = 20346*9.1 + 283576*10.1
      8,5.1 = 170451*39.1 + 133471*40.1
      8,6 = 60127*53.1 + 185905*54.1
      8,6.1 = 168282*2.1 + 77750*3.1
      8,7 = 236573*55.1 + 5841*56.1
      8,7.1 = 59283*1.1 + 183131*2.1
      8,8 = 152631*56.1 + 86165*57.1
      8,8.1 = 195111*1.1 + 43685*2.1
      8,9 = 244*22.1 + 462876*23.1
      8,9.1 = 244*22.1 + 462876*23.1
      8,10 = 13418*32.1 + 333922*33.1
      8,10.1 = 214153*14.1 + 133186*15.1
      8,11 = 173786*59.1 + 57774*60.1
      8,11.1 = 231560*0
      8,12 = 162918*0 + 70451*1.1
      8,12.1 = 117048*58.1 + 116321*59.1
      8,13 = 338667*19.1 + 66563*20.1
      8,13.1 = 372395*27.1 + 32835*28.1
      8,14 = 220708*8.1 + 68741*9.1
      8,14.1 = 224490*42.1 + 64960*43.1
      8,15 = 214399*0 + 17612*1.1
      8,15.1 = 218404*59.1 + 13607*60.1
      8,16 = 222980*0 + 8806*1.1
      8,16.1 = 196095*59.1 + 35691*60.1
      8,17 = 316542*37.1 + 1853*38.1
      8,17.1 = 153851*11.1 + 164544*12.1
      8,18 = 161193*6.1 + 113784*7.1
      8,18.1 = 150663*45.1 + 124314*46.1
      9,0 = 256542*25 + 13247*26
      9,0.1 = 70815*46 + 198974*47
      9,1 = 131447*0 + 35225*1
      9,1.1 = 98042*103 + 68630*104
      9,2 = 132848*6 + 53928*7
      9,2.1 = 121473*88 + 65304*89
      9,3 = 37057*4 + 144532*5
      9,3.1 = 178230*92 + 3358*93
      9,4 = 76602*101 + 92016*102
      9,4.1 = 27716*0 + 140902*1
      9,5 = 71503*65 + 146403*66
      9,5.1 = 147585*14 + 70321*15
      9,6 = 131789*3 + 44611*4
      9,6.1 = 116924*95 + 59476*96
      9,7 = 93549*2 + 80257*3
      9,7.1 = 136389*97 + 37417*98
      9,8 = 58879*1 + 112333*2
      9,8.1 = 124222*99 + 46990*100
      9,9 = 7221*34 + 324827*35
      9,9.1 = 7221*34 + 324827*35
      9,10 = 227406*21 + 21630*22
      9,10.1 = 62848*52 + 186188*53
      9,11 = 166024*0
      9,11.1 = 155032*104 + 10992*105
      9,12 = 38204*102 + 129116*103
      9,12.1 = 96870*0 + 70451*1
      9,13 = 382*41 + 290160*42
      9,13.1 = 100570*28 + 189972*29
      9,14 = 67820*71 + 139710*72
      9,14.1 = 40582*11 + 166948*12
      9,15 = 43694*103 + 122654*104
      9,15.1 = 148735*0 + 17612*1
      9,16 = 16519*103 + 149666*104
      9,16.1 = 157380*0 + 8806*1
      9,17 = 68299*16 + 159984*17
      9,17.1 = 76439*60 + 151844*61
      9,18 = 190575*79 + 6578*80
      9,18.1 = 171151*9 + 26002*10
      10,0 = 340994*32.1 + 13991*33.1
      10,0.1 = 324983*18.1 + 30003*19.1
      10,1 = 12372*64.1 + 206934*65.1
      10,1.1 = 184081*0 + 35225*1.1
      10,2 = 37150*53.1 + 208609*54.1
      10,2.1 = 68196*4.1 + 177563*5.1
      10,3 = 165086*56.1 + 73846*57.1
      10,3.1 = 92560*3.1 + 146373*4.1
      10,4 = 80964*0 + 140902*1.1
      10,4.1 = 75606*63.1 + 146260*64.1
      10,5 = 119728*10.1 + 166991*11.1
      10,5.1 = 58387*42.1 + 228332*43.1
      10,6 = 227665*59.1 + 4441*60.1
      10,6.1 = 125842*2.1 + 106264*3.1
      10,7 = 117895*60.1 + 110798*61.1
      10,7.1 = 31624*1.1 + 197069*2.1
      10,8 = 219316*62.1 + 5963*63.1
      10,8.1 = 167865*1.1 + 57414*2.1
      10,9 = 138241*24.1 + 298664*25.1
      10,9.1 = 138241*24.1 + 298664*25.1
      10,10 = 129899*35.1 + 197780*36.1
      10,10.1 = 210264*15.1 + 117415*16.1
      10,11 = 134086*65.1 + 84366*66.1
      10,11.1 = 218453*0
      10,12 = 149708*0 + 70451*1.1
      10,12.1 = 107802*64.1 + 112357*65.1
      10,13 = 183553*20.1 + 198739*21.1
      10,13.1 = 330035*29.1 + 52257*30.1
      10,14 = 63614*8.1 + 209452*9.1
      10,14.1 = 22986*45.1 + 250080*46.1
      10,15 = 201267*0 + 17612*1.1
      10,15.1 = 182980*65.1 + 35899*66.1
      10,16 = 209860*0 + 8806*1.1
      10,16.1 = 158533*65.1 + 60133*66.1
      10,17 = 274704*40.1 + 25669*41.1
      10,17.1 = 216910*12.1 + 83462*13.1
      10,18 = 46955*6.1 + 212457*7.1
      10,18.1 = 116092*49.1 + 143321*50.1
      11,0 = 66203*27 + 182287*28
      11,0.1 = 18144*52 + 230345*53
      11,1 = 118289*0 + 35225*1
      11,1.1 = 105002*122 + 48512*123
      11,2 = 24622*6 + 147409*7
      11,2.1 = 68162*98 + 103869*99
      11,3 = 129755*5 + 37497*6
      11,3.1 = 27181*102 + 140071*103
      11,4 = 38121*118 + 117184*119
      11,4.1 = 14404*0 + 140902*1
      11,5 = 133890*76 + 66813*77
      11,5.1 = 57539*15 + 143164*16
      11,6 = 74754*3 + 87720*4
      11,6.1 = 157561*108 + 4912*109
      11,7 = 51733*2 + 108352*3
      11,7.1 = 140524*111 + 19560*112
      11,8 = 31632*1 + 126063*2
      11,8.1 = 54375*114 + 103320*115
      11,9 = 275840*39 + 29994*40
      11,9.1 = 275840*39 + 29994*40
      11,10 = 168567*23 + 60808*24
      11,10.1 = 186987*60 + 42388*61
      11,11 = 152917*0
      11,11.1 = 58468*123 + 94448*124
      11,12 = 142898*121 + 11213*122
      11,12.1 = 83660*0 + 70451*1
      11,13 = 186768*47 + 80836*48
      11,13.1 = 45913*31 + 221691*32
      11,14 = 165139*84 + 26007*85
      11,14.1 = 14425*12 + 176720*13
      11,15 = 6729*122 + 146486*123
      11,15.1 = 135603*0 + 17612*1
      11,16 = 109314*123 + 43752*124
      11,16.1 = 144260*0 + 8806*1
      11,17 = 135054*18 + 75207*19
      11,17.1 = 4557*69 + 205703*70
      11,18 = 178230*92 + 3358*93
      11,18.1 = 3996*9 + 177592*10
      12,0 = 606629*3 + 983710*4
      12,0.1 = 175162*5 + 1415177*6
      12,1 = 947268*0 + 35225*1
      12,1.1 = 171854*9 + 810639*10
      12,2 = 1074377*1 + 26627*2
      12,2.1 = 338241*8 + 762762*9
      12,3 = 225006*0 + 845414*1
      12,3.1 = 44999*8 + 1025421*9
      12,4 = 295020*9 + 698942*10
      12,4.1 = 853060*0 + 140902*1
      12,5 = 800582*7 + 483923*8
      12,5.1 = 1007016*2 + 277489*3
      12,6 = 476228*0 + 563609*1
      12,6.1 = 787685*9 + 252151*10
      12,7 = 601838*0 + 422707*1
      12,7.1 = 623464*9 + 401082*10
      12,8 = 727449*0 + 281804*1
      12,8.1 = 459242*9 + 550012*10
      12,9 = 500483*4 + 1456858*5
      12,9.1 = 500483*4 + 1456858*5
      12,10 = 1286930*3 + 181076*4
      12,10.1 = 870388*6 + 597617*7
      12,11 = 978670*0
      12,11.1 = 130798*9 + 847872*10
      12,12 = 212909*9 + 773407*10
      12,12.1 = 915865*0 + 70451*1
      12,13 = 938677*5 + 773996*6
      12,13.1 = 1637843*4 + 74830*5
      12,14 = 283409*7 + 939929*8
      12,14.1 = 176001*1 + 1047337*2
      12,15 = 151326*9 + 829256*10
      12,15.1 = 962969*0 + 17612*1
      12,16 = 141062*9 + 838564*10
      12,16.1 = 970820*0 + 8806*1
      12,17 = 611921*2 + 733751*3
      12,17.1 = 1317755*7 + 27917*8
      12,18 = 924726*8 + 237445*9
      12,18.1 = 625189*1 + 536982*2
      13,0 = 479859*6 + 428906*7
      13,0.1 = 279073*10 + 629692*11
      13,1 = 526199*0 + 35225*1
      13,1.1 = 376127*18 + 185297*19
      13,2 = 123228*1 + 505917*2
      13,2.1 = 576047*16 + 53098*17
      13,3 = 374243*1 + 237426*2
      13,3.1 = 238404*16 + 373264*17
      13,4 = 519973*18 + 48005*19
      13,4.1 = 427076*0 + 140902*1
      13,5 = 348317*13 + 385685*14
      13,5.1 = 52806*3 + 681196*4
      13,6 = 30583*0 + 563609*1
      13,6.1 = 493392*17 + 100800*18
      13,7 = 162747*0 + 422707*1
      13,7.1 = 313174*17 + 272280*18
      13,8 = 294911*0 + 281804*1
      13,8.1 = 132956*17 + 443760*18
      13,9 = 505808*8 + 612672*9
      13,9.1 = 505808*8 + 612672*9
      13,10 = 360265*5 + 478595*6
      13,10.1 = 276763*11 + 562097*12
      13,11 = 559240*0
      13,11.1 = 328178*18 + 231061*19
      13,12 = 424075*18 + 139533*19
      13,12.1 = 493158*0 + 70451*1
      13,13 = 130798*9 + 847872*10
      13,13.1 = 729730*7 + 248940*8
      13,14 = 501585*14 + 197465*15
      13,14.1 = 500317*3 + 198733*4
      13,15 = 352153*18 + 208179*19
      13,15.1 = 542719*0 + 17612*1
      13,16 = 340165*18 + 219620*19
      13,16.1 = 550980*0 + 8806*1
      13,17 = 368035*4 + 400919*5
      13,17.1 = 120189*12 + 648765*13
      13,18 = 578129*15 + 85968*16
      13,18.1 = 279331*2 + 384766*3
      14,0 = 210745*31 + 16446*32
      14,0.1 = 192546*61 + 34645*62
      14,1 = 105130*0 + 35225*1
      14,1.1 = 83278*168 + 57077*169
      14,2 = 72367*7 + 84919*8
      14,2.1 = 108039*115 + 49246*116
      14,3 = 40281*5 + 112636*6
      14,3.1 = 58468*123 + 94448*124
      14,4 = 29249*156 + 112745*157
      14,4.1 = 1092*0 + 140902*1
      14,5 = 14149*90 + 169351*91
      14,5.1 = 109130*17 + 74370*18
      14,6 = 17718*3 + 130829*4
      14,6.1 = 98423*135 + 50124*136
      14,7 = 9916*2 + 136447*3
      14,7.1 = 43491*139 + 102872*140
      14,8 = 4386*1 + 139792*2
      14,8.1 = 7980*145 + 136198*146
      14,9 = 178308*44 + 101311*45
      14,9.1 = 178308*44 + 101311*45
      14,10 = 10566*25 + 199148*26
      14,10.1 = 144404*70 + 65311*71
      14,11 = 139810*0
      14,11.1 = 139810*175
      14,12 = 16300*162 + 124601*163
      14,12.1 = 70451*0 + 70451*1
      14,13 = 189047*54 + 55619*55
      14,13.1 = 45053*35 + 199614*36
      14,14 = 86529*96 + 88232*97
      14,14.1 = 125396*14 + 49366*15
      14,15 = 71202*171 + 68880*172
      14,15.1 = 122470*0 + 17612*1
      14,16 = 132152*174 + 7794*175
      14,16.1 = 131140*0 + 8806*1
      14,17 = 118713*20 + 73525*21
      14,17.1 = 162743*83 + 29495*84
      14,18 = 155032*104 + 10992*105
      14,18.1 = 297*10 + 165726*11
      15,0 = 224454*31 + 3069*32
      15,0.1 = 227091*61 + 432*62
      15,1 = 105336*0 + 35225*1
      15,1.1 = 20341*165 + 120220*166
      15,2 = 74315*7 + 83201*8
      15,2.1 = 9703*114 + 147813*115
      15,3 = 41679*5 + 111461*6
      15,3.1 = 134736*123 + 18404*124
      15,4 = 90402*155 + 51800*156
      15,4.1 = 1300*0 + 140902*1
      15,5 = 41333*90 + 142436*91
      15,5.1 = 114674*17 + 69095*18
      15,6 = 18609*3 + 130155*4
      15,6.1 = 11624*134 + 137141*135
      15,7 = 10570*2 + 136008*3
      15,7.1 = 115831*139 + 30746*140
      15,8 = 4811*1 + 139578*2
      15,8.1 = 113154*145 + 31235*146
      15,9 = 204840*44 + 75189*45
      15,9.1 = 204840*44 + 75189*45
      15,10 = 20343*25 + 189678*26
      15,10.1 = 184052*70 + 25969*71
      15,11 = 140014*0
      15,11.1 = 50573*172 + 89441*173
      15,12 = 67676*161 + 73432*162
      15,12.1 = 70657*0 + 70451*1
      15,13 = 220038*54 + 24987*55
      15,13.1 = 62237*35 + 182788*36
      15,14 = 119421*96 + 55596*97
      15,14.1 = 129689*14 + 45328*15
      15,15 = 105645*169 + 34642*170
      15,15.1 = 122675*0 + 17612*1
      15,16 = 56324*170 + 83827*171
      15,16.1 = 131345*0 + 8806*1
      15,17 = 125658*20 + 66861*21
      15,17.1 = 18490*82 + 174030*83
      15,18 = 30107*103 + 136160*104
      15,18.1 = 3193*10 + 163073*11
      16,0 = 10147*30 + 217709*31
      16,0.1 = 33256*60 + 194600*61
      16,1 = 105541*0 + 35225*1
      16,1.1 = 9972*163 + 130794*164
      16,2 = 76263*7 + 81483*8
      16,2.1 = 67138*114 + 90608*115
      16,3 = 43077*5 + 110287*6
      16,3.1 = 55865*122 + 97499*123
      16,4 = 135564*154 + 6846*155
      16,4.1 = 1508*0 + 140902*1
      16,5 = 68516*90 + 115521*91
      16,5.1 = 120218*17 + 63820*18
      16,6 = 19501*3 + 129482*4
      16,6.1 = 118919*134 + 30063*135
      16,7 = 11223*2 + 135569*3
      16,7.1 = 38871*138 + 107920*139
      16,8 = 5237*1 + 139363*2
      16,8.1 = 69260*144 + 75341*145
      16,9 = 231372*44 + 49067*45
      16,9.1 = 231372*44 + 49067*45
      16,10 = 30120*25 + 180209*26
      16,10.1 = 13165*69 + 197164*70
      16,11 = 140219*0
      16,11.1 = 19805*169 + 120414*170
      16,12 = 91776*160 + 49538*161
      16,12.1 = 70863*0 + 70451*1
      16,13 = 5557*53 + 239827*54
      16,13.1 = 79421*35 + 165962*36
      16,14 = 152313*96 + 22961*97
      16,14.1 = 133983*14 + 41291*15
      16,15 = 53399*166 + 87093*167
      16,15.1 = 122880*0 + 17612*1
      16,16 = 84108*168 + 56247*169
      16,16.1 = 131550*0 + 8806*1
      16,17 = 132603*20 + 60198*21
      16,17.1 = 66018*82 + 126783*83
      16,18 = 70868*103 + 95642*104
      16,18.1 = 6089*10 + 160420*11
      17,0 = 63693*29 + 171484*30
      17,0.1 = 54932*57 + 180246*58
      17,1 = 110065*0 + 35225*1
      17,1.1 = 80319*142 + 64971*143
      17,2 = 119120*7 + 43695*8
      17,2.1 = 61496*107 + 101319*108
      17,3 = 73834*5 + 84459*6
      17,3.1 = 43603*113 + 114689*114
      17,4 = 100222*138 + 46763*139
      17,4.1 = 6084*0 + 140902*1
      17,5 = 143933*85 + 46018*86
      17,5.1 = 51420*16 + 138531*17
      17,6 = 39106*3 + 114663*4
      17,6.1 = 34373*121 + 119397*122
      17,7 = 25597*2 + 125911*3
      17,7.1 = 6807*126 + 144701*127
      17,8 = 14603*1 + 134644*2
      17,8.1 = 97028*133 + 52219*134
      17,9 = 224490*42 + 64960*43
      17,9.1 = 224490*42 + 64960*43
      17,10 = 27686*24 + 189401*25
      17,10.1 = 194363*66 + 22724*67
      17,11 = 144725*0
      17,11.1 = 127027*144 + 17697*145
      17,12 = 9790*140 + 136065*141
      17,12.1 = 75404*0 + 70451*1
      17,13 = 153615*51 + 99653*52
      17,13.1 = 201040*34 + 52228*35
      17,14 = 103352*92 + 77553*93
      17,14.1 = 46799*13 + 134107*14
      17,15 = 107082*143 + 37925*144
      17,15.1 = 127395*0 + 17612*1
      17,16 = 45228*143 + 99638*144
      17,16.1 = 136060*0 + 8806*1
      17,17 = 85050*19 + 113947*20
      17,17.1 = 78444*77 + 120552*78
      17,18 = 44473*98 + 127387*99
      17,18.1 = 69804*10 + 102056*11
      18,0 = 23316*30 + 204872*31
      18,0.1 = 66939*60 + 161250*61
      18,1 = 105747*0 + 35225*1
      18,1.1 = 85288*162 + 55684*163
      18,2 = 78211*7 + 79766*8
      18,2.1 = 124573*114 + 33403*115
      18,3 = 44475*5 + 109113*6
      18,3.1 = 129570*122 + 24019*123
      18,4 = 22375*152 + 120242*153
      18,4.1 = 1716*0 + 140902*1
      18,5 = 95700*90 + 88606*91
      18,5.1 = 125762*17 + 58545*18
      18,6 = 20392*3 + 128808*4
      18,6.1 = 74643*133 + 74557*134
      18,7 = 11876*2 + 135130*3
      18,7.1 = 106627*138 + 40379*139
      18,8 = 5663*1 + 139149*2
      18,8.1 = 21653*143 + 123158*144
      18,9 = 257904*44 + 22944*45
      18,9.1 = 257904*44 + 22944*45
      18,10 = 39897*25 + 170739*26
      18,10.1 = 51896*69 + 158739*70
      18,11 = 140424*0
      18,11.1 = 74584*167 + 65840*168
      18,12 = 94282*159 + 47239*160
      18,12.1 = 71070*0 + 70451*1
      18,13 = 35714*53 + 210028*54
      18,13.1 = 96606*35 + 149136*36
      18,14 = 9376*95 + 166153*96
      18,14.1 = 138277*14 + 37253*15
      18,15 = 65846*164 + 74852*165
      18,15.1 = 123085*0 + 17612*1
      18,16 = 20056*165 + 120505*166
      18,16.1 = 131755*0 + 8806*1
      18,17 = 139547*20 + 53535*21
      18,17.1 = 113546*82 + 79536*83
      18,18 = 111629*103 + 55124*104
      18,18.1 = 8986*10 + 157768*11
      19,0 = 114318*1 + 1362426*2
      19,0.1 = 1322716*3 + 154027*4
      19,1 = 894702*0 + 17612*1
      19,1.1 = 818714*5 + 93600*6
      19,2 = 458751*0 + 563609*1
      19,2.1 = 475684*4 + 546676*5
      19,3 = 571255*0 + 422707*1
      19,3.1 = 329146*4 + 664815*5
      19,4 = 885181*5 + 37783*6
      19,4.1 = 852514*0 + 70451*1
      19,5 = 159643*3 + 1033112*4
      19,5.1 = 973080*1 + 219674*2
      19,6 = 683758*0 + 281804*1
      19,6.1 = 182608*4 + 782954*5
      19,7 = 740010*0 + 211353*1
      19,7.1 = 109340*4 + 842024*5
      19,8 = 796262*0 + 140902*1
      19,8.1 = 36071*4 + 901093*5
      19,9 = 886906*2 + 930625*3
      19,9.1 = 886906*2 + 930625*3
      19,10 = 457823*1 + 905325*2
      19,10.1 = 857487*3 + 505661*4
      19,11 = 908765*0
      19,11.1 = 796559*5 + 112206*6
      19,12 = 840870*5 + 74995*6
      19,12.1 = 880639*0 + 35225*1
      19,13 = 194542*2 + 1395797*3
      19,13.1 = 1357544*2 + 232796*3
      19,14 = 1061836*4 + 74120*5
      19,14.1 = 8738*0 + 1127219*1
      19,15 = 807637*5 + 102903*6
      19,15.1 = 901734*0 + 8806*1
      19,16 = 802098*5 + 107555*6
      19,16.1 = 905250*0 + 4403*1
      19,17 = 801328*1 + 448224*2
      19,17.1 = 392257*3 + 857295*4
      19,18 = 768760*4 + 310398*5
      19,18.1 = 233745*0 + 845414*1
      20,0 = 713527*4.1 + 820015*5.1
      20,0.1 = 312201*2.1 + 1221340*3.1
      20,1 = 465371*7.1 + 482033*8.1
      20,1.1 = 920985*0 + 26419*1.1
      20,2 = 364189*6.1 + 697493*7.1
      20,2.1 = 216268*0 + 845414*1.1
      20,3 = 147737*6.1 + 884454*7.1
      20,3.1 = 398131*0 + 634060*1.1
      20,4 = 852787*0 + 105676*1.1
      20,4.1 = 558878*7.1 + 399585*8.1
      20,5 = 349946*1.1 + 888683*2.1
      20,5.1 = 417689*5.1 + 820940*6.1
      20,6 = 932905*7.1 + 69795*8.1
      20,6.1 = 579993*0 + 422707*1.1
      20,7 = 808229*7.1 + 179725*8.1
      20,7.1 = 670924*0 + 317030*1.1
      20,8 = 683553*7.1 + 289655*8.1
      20,8.1 = 761855*0 + 211353*1.1
      20,9 = 642067*3.1 + 1245369*4.1
      20,9.1 = 642067*3.1 + 1245369*4.1
      20,10 = 104831*4.1 + 1310746*5.1
      20,10.1 = 824956*2.1 + 590621*3.1
      20,11 = 434202*7.1 + 509515*8.1
      20,11.1 = 943718*0
      20,12 = 898252*0 + 52838*1.1
      20,12.1 = 496540*7.1 + 454550*8.1
      20,13 = 1447796*3.1 + 203710*4.1
      20,13.1 = 1322223*4.1 + 329283*5.1
      20,14 = 660417*1.1 + 519230*2.1
      20,14.1 = 49566*5.1 + 1130081*6.1
      20,15 = 932351*0 + 13209*1.1
      20,15.1 = 449787*7.1 + 495774*8.1
      20,16 = 938035*0 + 6604*1.1
      20,16.1 = 441994*7.1 + 502645*8.1
      20,17 = 785813*5.1 + 511799*6.1
      20,17.1 = 39476*1.1 + 1258136*2.1
      20,18 = 970887*1.1 + 149778*2.1
      20,18.1 = 797092*6.1 + 323573*7.1
      21,0 = 36486*30 + 192036*31
      21,0.1 = 100622*60 + 127900*61
      21,1 = 105953*0 + 35225*1
      21,1.1 = 127806*161 + 13372*162
      21,2 = 80159*7 + 78048*8
      21,2.1 = 23068*113 + 135139*114
      21,3 = 45873*5 + 107939*6
      21,3.1 = 47939*121 + 105874*122
      21,4 = 39219*151 + 103606*152
      21,4.1 = 1924*0 + 140902*1
      21,5 = 122884*90 + 61691*91
      21,5.1 = 131305*17 + 53270*18
      21,6 = 21283*3 + 128135*4
      21,6.1 = 28115*132 + 121303*133
      21,7 = 12530*2 + 134691*3
      21,7.1 = 25516*137 + 121705*138
      21,8 = 6089*1 + 138934*2
      21,8.1 = 114084*143 + 30939*144
      21,9 = 3128*43 + 278130*44
      21,9.1 = 3128*43 + 278130*44
      21,10 = 49673*25 + 161270*26
      21,10.1 = 90628*69 + 120315*70
      21,11 = 140629*0
      21,11.1 = 116403*165 + 24226*166
      21,12 = 79913*158 + 61814*159
      21,12.1 = 71276*0 + 70451*1
      21,13 = 65871*53 + 180229*54
      21,13.1 = 113790*35 + 132310*36
      21,14 = 41008*95 + 134778*96
      21,14.1 = 142570*14 + 33215*15
      21,15 = 17862*162 + 123041*163
      21,15.1 = 123291*0 + 17612*1
      21,16 = 9086*163 + 131679*164
      21,16.1 = 131960*0 + 8806*1
      21,17 = 146492*20 + 46872*21
      21,17.1 = 161075*82 + 32290*83
      21,18 = 152390*103 + 14606*104
      21,18.1 = 11882*10 + 155115*11
      22,0 = 121911*28 + 121254*29
      22,0.1 = 59182*54 + 183983*55
      22,1 = 114999*0 + 35225*1
      22,1.1 = 89138*130 + 61086*131
      22,2 = 165873*7 + 2471*8
      22,2.1 = 34129*101 + 134216*102
      22,3 = 107387*5 + 56282*6
      22,3.1 = 61519*106 + 102150*107
      22,4 = 30810*125 + 121168*126
      22,4.1 = 11076*0 + 140902*1
      22,5 = 71820*79 + 124582*80
      22,5.1 = 176058*16 + 20345*17
      22,6 = 60495*3 + 98497*4
      22,6.1 = 51367*112 + 107625*113
      22,7 = 41279*2 + 115375*3
      22,7.1 = 99905*116 + 56749*117
      22,8 = 24821*1 + 129495*2
      22,8.1 = 52044*120 + 102272*121
      22,9 = 212441*40 + 86839*41
      22,9.1 = 212441*40 + 86839*41
      22,10 = 26554*23 + 197906*24
      22,10.1 = 132122*62 + 92338*63
      22,11 = 149640*0
      22,11.1 = 130462*132 + 19178*133
      22,12 = 32808*128 + 118001*129
      22,12.1 = 80358*0 + 70451*1
      22,13 = 38425*48 + 223445*49
      22,13.1 = 68559*32 + 193311*33
      22,14 = 173795*88 + 13255*89
      22,14.1 = 142199*13 + 44851*14
      22,15 = 111802*131 + 38130*132
      22,15.1 = 132319*0 + 17612*1
      22,16 = 46607*131 + 103179*132
      22,16.1 = 140980*0 + 8806*1
      22,17 = 36160*18 + 169595*19
      22,17.1 = 36486*72 + 169269*73
      22,18 = 96432*94 + 81265*95
      22,18.1 = 139311*10 + 38386*11
      23,0 = 693156*8 + 45215*9
      23,0.1 = 416157*13 + 322214*14
      23,1 = 420932*0 + 35225*1
      23,1.1 = 262183*23 + 193973*24
      23,2 = 394817*2 + 116363*3
      23,2.1 = 280654*20 + 230526*21
      23,3 = 143061*1 + 353920*2
      23,3.1 = 426358*21 + 70622*22
      23,4 = 416031*23 + 45451*24
      23,4.1 = 320580*0 + 140902*1
      23,5 = 538447*17 + 57930*18
      23,5.1 = 77496*4 + 518881*5
      23,6 = 400681*1 + 82100*2
      23,6.1 = 56463*21 + 426318*22
      23,7 = 52974*0 + 422707*1
      23,7.1 = 345174*22 + 130508*23
      23,8 = 186777*0 + 281804*1
      23,8.1 = 150213*22 + 318368*23
      23,9 = 279073*10 + 629692*11
      23,9.1 = 279073*10 + 629692*11
      23,10 = 50391*6 + 631182*7
      23,10.1 = 208474*14 + 473099*15
      23,11 = 454382*0
      23,11.1 = 210901*23 + 243481*24
      23,12 = 313466*23 + 144466*24
      23,12.1 = 387481*0 + 70451*1
      23,13 = 495112*12 + 300057*13
      23,13.1 = 754986*9 + 40183*10
      23,14 = 519973*18 + 48005*19
      23,14.1 = 530918*4 + 37060*5
      23,15 = 236542*23 + 218727*24
      23,15.1 = 437657*0 + 17612*1
      23,16 = 223722*23 + 231104*24
      23,16.1 = 446020*0 + 8806*1
      23,17 = 242930*5 + 381846*6
      23,17.1 = 491636*16 + 133139*17
      23,18 = 434593*19 + 104985*20
      23,18.1 = 437865*3 + 101714*4
      24,0 = 572313*1.1 + 847633*2.1
      24,0.1 = 10922*0 + 1409023*1.1
      24,1 = 347337*2.1 + 529888*3.1
      24,1.1 = 868420*0 + 8806*1.1
      24,2 = 669803*2.1 + 313236*3.1
      24,2.1 = 701235*0 + 281804*1.1
      24,3 = 586586*2.1 + 369146*3.1
      24,3.1 = 744379*0 + 211353*1.1
      24,4 = 852241*0 + 35225*1.1
      24,4.1 = 378544*2.1 + 508922*3.1
      24,5 = 442368*0 + 704511*1.1
      24,5.1 = 21879*1.1 + 1125000*2.1
      24,6 = 503369*2.1 + 425057*3.1
      24,6.1 = 787524*0 + 140902*1.1
      24,7 = 461761*2.1 + 453012*3.1
      24,7.1 = 809096*0 + 105676*1.1
      24,8 = 420152*2.1 + 480967*3.1
      24,8.1 = 830668*0 + 70451*1.1
      24,9 = 1232833*1.1 + 514793*2.1
      24,9.1 = 1232833*1.1 + 514793*2.1
      24,10 = 352139*1.1 + 958580*2.1
      24,10.1 = 183500*0 + 1127219*1.1
      24,11 = 336935*2.1 + 536877*3.1
      24,11.1 = 873813*0
      24,12 = 863027*0 + 17612*1.1
      24,12.1 = 357740*2.1 + 522899*3.1
      24,13 = 1364972*1.1 + 164201*2.1
      24,13.1 = 792486*1.1 + 736686*2.1
      24,14 = 528657*0 + 563609*1.1
      24,14.1 = 1002670*2.1 + 89596*3.1
      24,15 = 871116*0 + 4403*1.1
      24,15.1 = 342136*2.1 + 533383*3.1
      24,16 = 872465*0 + 2201*1.1
      24,16.1 = 339536*2.1 + 535130*3.1
      24,17 = 131966*1.1 + 1069526*2.1
      24,17.1 = 356078*0 + 845414*1.1
      24,18 = 614946*0 + 422707*1.1
      24,18.1 = 836236*2.1 + 201416*3.1
      25,0 = 62825*30 + 166362*31
      25,0.1 = 167987*60 + 61201*61
      25,1 = 106364*0 + 35225*1
      25,1.1 = 139925*159 + 1664*160
      25,2 = 84055*7 + 74613*8
      25,2.1 = 133957*113 + 24710*114
      25,3 = 48669*5 + 105591*6
      25,3.1 = 35005*120 + 119255*121
      25,4 = 42227*149 + 101015*150
      25,4.1 = 2340*0 + 140902*1
      25,5 = 177251*90 + 7861*91
      25,5.1 = 142393*17 + 42720*18
      25,6 = 23065*3 + 126788*4
      25,6.1 = 76587*131 + 73266*132
      25,7 = 13836*2 + 133813*3
      25,7.1 = 4475*136 + 143174*137
      25,8 = 6940*1 + 138505*2
      25,8.1 = 144199*142 + 1247*143
      25,9 = 54563*43 + 227514*44
      25,9.1 = 54563*43 + 227514*44
      25,10 = 69227*25 + 142330*26
      25,10.1 = 168092*69 + 43465*70
      25,11 = 141038*0
      25,11.1 = 7546*161 + 133492*162
      25,12 = 32010*155 + 110130*156
      25,12.1 = 71689*0 + 70451*1
      25,13 = 126186*53 + 120631*54
      25,13.1 = 148159*35 + 98659*36
      25,14 = 104271*95 + 72026*96
      25,14.1 = 151157*14 + 25140*15
      25,15 = 91170*160 + 50144*161
      25,15.1 = 123701*0 + 17612*1
      25,16 = 126084*161 + 15091*162
      25,16.1 = 132370*0 + 8806*1
      25,17 = 160382*20 + 33546*21
      25,17.1 = 61238*81 + 132689*82
      25,18 = 64385*102 + 103097*103
      25,18.1 = 17674*10 + 149809*11
      26,0 = 1363148*0
      26,0.1 = 1363148*0
      26,1 = 842137*0
      26,1.1 = 842137*0
      26,2 = 943718*0
      26,2.1 = 943718*0
      26,3 = 917503*0
      26,3.1 = 917503*0
      26,4 = 851967*0
      26,4.1 = 851967*0
      26,5 = 1101004*0
      26,5.1 = 1101004*0
      26,6 = 891289*0
      26,6.1 = 891289*0
      26,7 = 878182*0
      26,7.1 = 878182*0
      26,8 = 865075*0
      26,8.1 = 865075*0
      26,9 = 1677721*0
      26,9.1 = 1677721*0
      26,10 = 1258291*0
      26,10.1 = 1258291*0
      26,11 = 838860*0
      26,11.1 = 838860*0
      26,12 = 845414*0
      26,12.1 = 845414*0
      26,13 = 1468006*0
      26,13.1 = 1468006*0
      26,14 = 1048575*0
      26,14.1 = 1048575*0
      26,15 = 840499*0
      26,15.1 = 840499*0
      26,16 = 839679*0
      26,16.1 = 839679*0
      26,17 = 1153433*0
      26,17.1 = 1153433*0
      26,18 = 996147*0
      26,18.1 = 996147*0
      27,0 = 527494*9 + 125681*10
      27,0.1 = 381128*15 + 272047*16
      27,1 = 368298*0 + 35225*1
      27,1.1 = 312915*27 + 90608*28
      27,2 = 215069*2 + 237129*3
      27,2.1 = 147784*23 + 304413*24
      27,3 = 27470*1 + 412167*2
      27,3.1 = 221111*24 + 218526*25
      27,4 = 67778*26 + 340455*27
      27,4.1 = 267332*0 + 140902*1
      27,5 = 154708*19 + 372855*20
      27,5.1 = 245616*5 + 281947*6
      27,6 = 288392*1 + 138683*2
      27,6.1 = 264467*25 + 162608*26
      27,7 = 418854*1 + 1941*2
      27,7.1 = 64585*25 + 356210*26
      27,8 = 132710*0 + 281804*1
      27,8.1 = 277088*26 + 137426*27
      27,9 = 620086*12 + 183822*13
      27,9.1 = 620086*12 + 183822*13
      27,10 = 67822*7 + 535108*8
      27,10.1 = 69583*16 + 533347*17
      27,11 = 401954*0
      27,11.1 = 258194*27 + 143759*28
      27,12 = 367637*27 + 37456*28
      27,12.1 = 334643*0 + 70451*1
      27,13 = 574862*14 + 128556*15
      27,13.1 = 469447*10 + 233972*11
      27,14 = 65157*20 + 437284*21
      27,14.1 = 192753*4 + 309688*5
      27,15 = 285555*27 + 117184*28
      27,15.1 = 385126*0 + 17612*1
      27,16 = 271874*27 + 130472*28
      27,16.1 = 393540*0 + 8806*1
      27,17 = 342429*6 + 210257*7
      27,17.1 = 184333*18 + 368353*19
      27,18 = 390164*22 + 87155*23
      27,18.1 = 182883*3 + 294436*4
      28,0 = 89164*30 + 140689*31
      28,0.1 = 5413*59 + 224440*60
      28,1 = 106775*0 + 35225*1
      28,1.1 = 35685*156 + 106315*157
      28,2 = 87951*7 + 71178*8
      28,2.1 = 83080*112 + 76049*113
      28,3 = 51465*5 + 103243*6
      28,3.1 = 17367*119 + 137342*120
      28,4 = 11894*147 + 131764*148
      28,4.1 = 2756*0 + 140902*1
      28,5 = 89809*89 + 95841*90
      28,5.1 = 153481*17 + 32169*18
      28,6 = 24848*3 + 125440*4
      28,6.1 = 116751*130 + 33537*131
      28,7 = 15143*2 + 132935*3
      28,7.1 = 123282*136 + 24796*137
      28,8 = 7792*1 + 138076*2
      28,8.1 = 14400*140 + 131468*141
      28,9 = 105997*43 + 176899*44
      28,9.1 = 105997*43 + 176899*44
      28,10 = 88781*25 + 123391*26
      28,10.1 = 32865*68 + 179307*69
      28,11 = 141448*0
      28,11.1 = 45429*159 + 96018*160
      28,12 = 112360*153 + 30192*154
      28,12.1 = 72102*0 + 70451*1
      28,13 = 186501*53 + 61033*54
      28,13.1 = 182527*35 + 65007*36
      28,14 = 167535*95 + 9275*96
      28,14.1 = 159745*14 + 17065*15
      28,15 = 78028*158 + 63696*159
      28,15.1 = 124111*0 + 17612*1
      28,16 = 137786*159 + 3800*160
      28,16.1 = 132780*0 + 8806*1
      28,17 = 174271*20 + 20220*21
      28,17.1 = 154267*81 + 40224*82
      28,18 = 142928*102 + 25041*103
      28,18.1 = 23466*10 + 144503*11
      29,0 = 35289*21 + 266449*22
      29,0.1 = 50006*39 + 251731*40
      29,1 = 151185*0 + 35225*1
      29,1.1 = 51165*88 + 135245*89
      29,2 = 84953*5 + 123942*6
      29,2.1 = 38673*70 + 170222*71
      29,3 = 148017*4 + 55075*5
      29,3.1 = 75705*74 + 127388*75
      29,4 = 85258*86 + 103328*87
      29,4.1 = 47684*0 + 140902*1
      29,5 = 106406*54 + 137305*55
      29,5.1 = 86377*12 + 157334*13
      29,6 = 19740*2 + 177549*3
      29,6.1 = 14645*78 + 182645*79
      29,7 = 156274*2 + 38115*3
      29,7.1 = 137353*81 + 57036*82
      29,8 = 99748*1 + 91739*2
      29,8.1 = 33254*83 + 158233*84
      29,9 = 285298*30 + 86072*31
      29,9.1 = 285298*30 + 86072*31
      29,10 = 140115*18 + 138412*19
      29,10.1 = 107556*44 + 170971*45
      29,11 = 185685*0
      29,11.1 = 96486*89 + 89198*90
      29,12 = 2963*87 + 184172*88
      29,12.1 = 116684*0 + 70451*1
      29,13 = 323904*36 + 1044*37
      29,13.1 = 20811*24 + 304137*25
      29,14 = 227665*59 + 4441*60
      29,14.1 = 128300*10 + 103806*11
      29,15 = 167434*89 + 18613*90
      29,15.1 = 168435*0 + 17612*1
      29,16 = 131960*89 + 53905*90
      29,16.1 = 177060*0 + 8806*1
      29,17 = 73598*14 + 181719*15
      29,17.1 = 60372*50 + 194945*51
      29,18 = 145974*64 + 74526*65
      29,18.1 = 198259*8 + 22241*9
      30,0 = 29248*23 + 251191*24
      30,0.1 = 231372*44 + 49067*45
      30,1 = 138026*0 + 35225*1
      30,1.1 = 62307*97 + 110944*98
      30,2 = 186961*6 + 7188*7
      30,2.1 = 97886*81 + 96263*82
      30,3 = 74043*4 + 114713*5
      30,3.1 = 116620*86 + 72137*87
      30,4 = 152313*96 + 22961*97
      30,4.1 = 34372*0 + 140902*1
      30,5 = 121682*61 + 104825*62
      30,5.1 = 64329*13 + 162179*14
      30,6 = 160307*3 + 23057*4
      30,6.1 = 341*90 + 183022*91
      30,7 = 114457*2 + 66209*3
      30,7.1 = 77145*92 + 103522*93
      30,8 = 72502*1 + 105468*2
      30,8.1 = 128869*94 + 49101*95
      30,9 = 263718*33 + 81437*34
      30,9.1 = 263718*33 + 81437*34
      30,10 = 221138*20 + 37728*21
      30,10.1 = 75023*49 + 183843*50
      30,11 = 172578*0
      30,11.1 = 143966*98 + 28611*99
      30,12 = 152345*97 + 21580*98
      30,12.1 = 103475*0 + 70451*1
      30,13 = 65062*39 + 236949*40
      30,13.1 = 212679*27 + 89332*28
      30,14 = 34075*66 + 181647*67
      30,14.1 = 147864*11 + 67858*12
      30,15 = 17288*97 + 155627*98
      30,15.1 = 155302*0 + 17612*1
      30,16 = 167359*98 + 5387*99
      30,16.1 = 163940*0 + 8806*1
      30,17 = 5022*15 + 232272*16
      30,17.1 = 15615*56 + 221679*57
      30,18 = 129515*73 + 75421*74
      30,18.1 = 49020*8 + 155916*9
      31,0 = 175455*26 + 83684*27
      31,0.1 = 95557*49 + 163582*50
      31,1 = 124868*0 + 35225*1
      31,1.1 = 142437*111 + 17656*112
      31,2 = 78735*6 + 100668*7
      31,2.1 = 116078*93 + 63326*94
      31,3 = 70*4 + 174350*5
      31,3.1 = 42674*96 + 131747*97
      31,4 = 54508*108 + 107454*109
      31,4.1 = 21060*0 + 140902*1
      31,5 = 91538*70 + 117766*71
      31,5.1 = 3320*14 + 205985*15
      31,6 = 103271*3 + 66166*4
      31,6.1 = 33519*100 + 135918*101
      31,7 = 72641*2 + 94304*3
      31,7.1 = 143809*103 + 23136*104
      31,8 = 45255*1 + 119198*2
      31,8.1 = 42654*105 + 121799*106
      31,9 = 25319*36 + 293622*37
      31,9.1 = 25319*36 + 293622*37
      31,10 = 210079*22 + 29127*23
      31,10.1 = 189998*56 + 49207*57
      31,11 = 159470*0
      31,11.1 = 2802*111 + 156668*112
      31,12 = 117621*110 + 43095*111
      31,12.1 = 90265*0 + 70451*1
      31,13 = 142932*44 + 136141*45
      31,13.1 = 235584*30 + 43489*31
      31,14 = 130096*77 + 69242*78
      31,14.1 = 131588*12 + 67749*13
      31,15 = 72619*111 + 87162*112
      31,15.1 = 142169*0 + 17612*1
      31,16 = 37711*111 + 121915*112
      31,16.1 = 150820*0 + 8806*1
      31,17 = 111808*17 + 107463*18
      31,17.1 = 8554*64 + 210717*65
      31,18 = 39528*85 + 149843*86
      31,18.1 = 87574*9 + 101797*10
      32,0 = 115503*30 + 115016*31
      32,0.1 = 71078*59 + 159440*60
      32,1 = 107186*0 + 35225*1
      32,1.1 = 136981*154 + 5430*155
      32,2 = 91847*7 + 67742*8
      32,2.1 = 29581*111 + 130008*112
      32,3 = 54261*5 + 100895*6
      32,3.1 = 150320*119 + 4836*120
      32,4 = 97156*146 + 46917*147
      32,4.1 = 3172*0 + 140902*1
      32,5 = 8653*88 + 177535*89
      32,5.1 = 164568*17 + 21619*18
      32,6 = 26630*3 + 124093*4
      32,6.1 = 149058*129 + 1665*130
      32,7 = 16450*2 + 132057*3
      32,7.1 = 87911*135 + 60596*136
      32,8 = 8643*1 + 137647*2
      32,8.1 = 19017*139 + 127273*140
      32,9 = 157432*43 + 126283*44
      32,9.1 = 157432*43 + 126283*44
      32,10 = 108334*25 + 104452*26
      32,10.1 = 108523*68 + 104263*69
      32,11 = 141858*0
      32,11.1 = 26826*157 + 115032*158
      32,12 = 141451*151 + 1514*152
      32,12.1 = 72515*0 + 70451*1
      32,13 = 246816*53 + 1435*54
      32,13.1 = 216896*35 + 31355*36
      32,14 = 51830*94 + 125492*95
      32,14.1 = 168332*14 + 8990*15
      32,15 = 26725*155 + 115410*156
      32,15.1 = 124522*0 + 17612*1
      32,16 = 31260*156 + 110735*157
      32,16.1 = 133190*0 + 8806*1
      32,17 = 188160*20 + 6893*21
      32,17.1 = 51430*80 + 143624*81
      32,18 = 51384*101 + 117072*102
      32,18.1 = 29258*10 + 139197*11
      33,0 = 448068*4 + 801484*5
      33,0.1 = 505054*7 + 744498*8
      33,1 = 736733*0 + 35225*1
      33,1.1 = 163149*12 + 608809*13
      33,2 = 598802*1 + 266272*2
      33,2.1 = 620064*11 + 245010*12
      33,3 = 836607*1 + 4437*2
      33,3.1 = 305371*11 + 535673*12
      33,4 = 292029*12 + 488941*13
      33,4.1 = 640068*0 + 140902*1
      33,5 = 459242*9 + 550012*10
      33,5.1 = 168190*2 + 841063*3
      33,6 = 253405*0 + 563609*1
      33,6.1 = 807547*12 + 9468*13
      33,7 = 382293*0 + 422707*1
      33,7.1 = 635708*12 + 169292*13
      33,8 = 511180*0 + 281804*1
      33,8.1 = 463868*12 + 329116*13
      33,9 = 1383458*6 + 154452*7
      33,9.1 = 1383458*6 + 154452*7
      33,10 = 1152013*4 + 1419*5
      33,10.1 = 840942*8 + 312490*9
      33,11 = 768955*0
      33,11.1 = 120189*12 + 648765*13
      33,12 = 206109*12 + 568853*13
      33,12.1 = 704511*0 + 70451*1
      33,13 = 1317755*7 + 27917*8
      33,13.1 = 1085765*5 + 259907*6
      33,14 = 903415*10 + 57779*11
      33,14.1 = 603229*2 + 357964*3
      33,15 = 141669*12 + 628787*13
      33,15.1 = 752844*0 + 17612*1
      33,16 = 130929*12 + 638776*13
      33,16.1 = 760900*0 + 8806*1
      33,17 = 786263*3 + 271051*4
      33,17.1 = 975368*9 + 81946*10
      33,18 = 331101*10 + 582033*11
      33,18.1 = 123193*1 + 789941*2
      34,0 = 164794*29 + 73046*30
      34,0.1 = 65439*56 + 172401*57
      34,1 = 111709*0 + 35225*1
      34,1.1 = 84042*138 + 62893*139
      34,2 = 134704*7 + 29954*8
      34,2.1 = 79609*105 + 85049*106
      34,3 = 85018*5 + 75066*6
      34,3.1 = 140524*111 + 19560*112
      34,4 = 124980*135 + 23670*136
      34,4.1 = 7748*0 + 140902*1
      34,5 = 139200*83 + 52902*84
      34,5.1 = 92966*16 + 99136*17
      34,6 = 46236*3 + 109275*4
      34,6.1 = 96832*118 + 58679*119
      34,7 = 30824*2 + 122399*3
      34,7.1 = 9537*122 + 143687*123
      34,8 = 18009*1 + 132928*2
      34,8.1 = 84442*128 + 66495*129
      34,9 = 129053*41 + 163673*42
      34,9.1 = 129053*41 + 163673*42
      34,10 = 102268*24 + 117276*25
      34,10.1 = 39092*64 + 180452*65
      34,11 = 146363*0
      34,11.1 = 43491*139 + 102872*140
      34,12 = 110114*137 + 37392*138
      34,12.1 = 77055*0 + 70451*1
      34,13 = 123764*50 + 132371*51
      34,13.1 = 76224*33 + 179912*34
      34,14 = 140569*91 + 42385*92
      34,14.1 = 78599*13 + 104355*14
      34,15 = 139944*139 + 6704*140
      34,15.1 = 129036*0 + 17612*1
      34,16 = 91717*139 + 54788*140
      34,16.1 = 137700*0 + 8806*1
      34,17 = 137528*19 + 63721*20
      34,17.1 = 13254*75 + 187995*76
      34,18 = 136389*97 + 37417*98
      34,18.1 = 92973*10 + 80833*11
      35,0 = 174420*10 + 393557*11
      35,0.1 = 519973*18 + 48005*19
      35,1 = 315665*0 + 35225*1
      35,1.1 = 165507*32 + 185383*33
      35,2 = 35320*2 + 357895*3
      35,2.1 = 346142*28 + 47073*29
      35,3 = 292784*2 + 89508*3
      35,3.1 = 330035*29 + 52257*30
      35,4 = 340994*32 + 13991*33
      35,4.1 = 214084*0 + 140902*1
      35,5 = 337135*23 + 121616*24
      35,5.1 = 271996*6 + 186755*7
      35,6 = 176104*1 + 195266*2
      35,6.1 = 285298*30 + 86072*31
      35,7 = 308217*1 + 57692*2
      35,7.1 = 69183*30 + 296725*31
      35,8 = 78643*0 + 281804*1
      35,8.1 = 211203*31 + 149244*32
      35,9 = 501585*14 + 197465*15
      35,9.1 = 501585*14 + 197465*15
      35,10 = 440763*9 + 83524*10
      35,10.1 = 78376*19 + 445911*20
      35,11 = 349525*0
      35,11.1 = 107011*32 + 242513*33
      35,12 = 224003*32 + 128252*33
      35,12.1 = 281804*0 + 70451*1
      35,13 = 238404*16 + 373264*17
      35,13.1 = 590038*12 + 21630*13
      35,14 = 138241*24 + 298664*25
      35,14.1 = 289206*5 + 147700*6
      35,15 = 136259*32 + 213948*33
      35,15.1 = 332595*0 + 17612*1
      35,16 = 121635*32 + 228231*33
      35,16.1 = 341060*0 + 8806*1
      35,17 = 290983*7 + 189614*8
      35,17.1 = 480146*22 + 450*23
      35,18 = 295289*26 + 119771*27
      35,18.1 = 341827*4 + 73233*5
      36,0 = 217599*31 + 9758*32
      36,0.1 = 209818*61 + 17538*62
      36,1 = 105233*0 + 35225*1
      36,1.1 = 137793*167 + 2665*168
      36,2 = 73341*7 + 84060*8
      36,2.1 = 137783*115 + 19617*116
      36,3 = 40980*5 + 112048*6
      36,3.1 = 96602*123 + 56426*124
      36,4 = 133842*156 + 8256*157
      36,4.1 = 1196*0 + 140902*1
      36,5 = 27741*90 + 155893*91
      36,5.1 = 111902*17 + 71732*18
      36,6 = 18164*3 + 130492*4
      36,6.1 = 126640*135 + 22017*136
      36,7 = 10243*2 + 136227*3
      36,7.1 = 79661*139 + 66809*140
      36,8 = 4599*1 + 139685*2
      36,8.1 = 60567*145 + 83717*146
      36,9 = 191574*44 + 88250*45
      36,9.1 = 191574*44 + 88250*45
      36,10 = 15455*25 + 194413*26
      36,10.1 = 164228*70 + 45640*71
      36,11 = 139912*0
      36,11.1 = 99114*174 + 40798*175
      36,12 = 117048*162 + 23957*163
      36,12.1 = 70554*0 + 70451*1
      36,13 = 204543*54 + 40303*55
      36,13.1 = 53645*35 + 191201*36
      36,14 = 102975*96 + 71914*97
      36,14.1 = 127543*14 + 47347*15
      36,15 = 111148*170 + 29037*171
      36,15.1 = 122572*0 + 17612*1
      36,16 = 979*171 + 139069*172
      36,16.1 = 131242*0 + 8806*1
      36,17 = 122186*20 + 70193*21
      36,17.1 = 187022*83 + 5356*84
      36,18 = 9726*103 + 156419*104
      36,18.1 = 1745*10 + 164400*11
      37,0 = 141842*30 + 89343*31
      37,0.1 = 136744*59 + 94440*60
      37,1 = 107597*0 + 35225*1
      37,1.1 = 36878*151 + 105944*152
      37,2 = 95743*7 + 64307*8
      37,2.1 = 132873*111 + 27178*112
      37,3 = 57057*5 + 98547*6
      37,3.1 = 123740*118 + 31864*119
      37,4 = 17468*144 + 127022*145
      37,4.1 = 3588*0 + 140902*1
      37,5 = 111662*88 + 75063*89
      37,5.1 = 175656*17 + 11069*18
      37,6 = 28412*3 + 122746*4
      37,6.1 = 22081*127 + 129078*128
      37,7 = 17757*2 + 131179*3
      37,7.1 = 95777*134 + 53159*135
      37,8 = 9494*1 + 137218*2
      37,8.1 = 13926*138 + 132786*139
      37,9 = 208867*43 + 75667*44
      37,9.1 = 208867*43 + 75667*44
      37,10 = 127888*25 + 85513*26
      37,10.1 = 184181*68 + 29220*69
      37,11 = 142267*0
      37,11.1 = 8967*154 + 133300*155
      37,12 = 130131*149 + 13247*150
      37,12.1 = 72927*0 + 70451*1
      37,13 = 57260*52 + 191707*53
      37,13.1 = 2260*34 + 246707*35
      37,14 = 112651*94 + 65183*95
      37,14.1 = 176919*14 + 915*15
      37,15 = 105711*153 + 36833*154
      37,15.1 = 124932*0 + 17612*1
      37,16 = 132021*154 + 10385*155
      37,16.1 = 133600*0 + 8806*1
      37,17 = 6332*19 + 189285*20
      37,17.1 = 142462*80 + 53155*81
      37,18 = 127038*101 + 41903*102
      37,18.1 = 35051*10 + 133891*11
      38,0 = 106362*12 + 376419*13
      38,0.1 = 56463*21 + 426318*22
      38,1 = 263031*0 + 35225*1
      38,1.1 = 154069*40 + 144187*41
      38,2 = 187531*3 + 146701*4
      38,2.1 = 108188*34 + 226044*35
      38,3 = 118029*2 + 206920*3
      38,3.1 = 323904*36 + 1044*37
      38,4 = 50006*39 + 251731*40
      38,4.1 = 160836*0 + 140902*1
      38,5 = 226865*28 + 163073*29
      38,5.1 = 153212*7 + 236727*8
      38,6 = 63815*1 + 251849*2
      38,6.1 = 175953*37 + 139711*38
      38,7 = 197579*1 + 113443*2
      38,7.1 = 246983*38 + 64039*39
      38,8 = 24575*0 + 281804*1
      38,8.1 = 305951*39 + 429*40
      38,9 = 493392*17 + 100800*18
      38,9.1 = 493392*17 + 100800*18
      38,10 = 35479*10 + 410165*11
      38,10.1 = 403423*24 + 42221*25
      38,11 = 297096*0
      38,11.1 = 87915*40 + 209180*41
      38,12 = 220224*40 + 79193*41
      38,12.1 = 228966*0 + 70451*1
      38,13 = 496150*20 + 23768*21
      38,13.1 = 302911*14 + 217007*15
      38,14 = 285298*30 + 86072*31
      38,14.1 = 249663*6 + 121706*7
      38,15 = 120992*40 + 176684*41
      38,15.1 = 280063*0 + 17612*1
      38,16 = 104454*40 + 192932*41
      38,16.1 = 288580*0 + 8806*1
      38,17 = 84948*8 + 323558*9
      38,17.1 = 76879*26 + 331628*27
      38,18 = 247401*32 + 105400*33
      38,18.1 = 20571*4 + 332230*5
      39,0 = 368448*14 + 71734*15
      39,0.1 = 237685*24 + 202498*25
      39,1 = 236714*0 + 35225*1
      39,1.1 = 218865*46 + 53075*47
      39,2 = 66750*3 + 237991*4
      39,2.1 = 215617*39 + 89124*40
      39,3 = 30651*2 + 265625*3
      39,3.1 = 41218*40 + 255058*41
      39,4 = 159783*45 + 115331*46
      39,4.1 = 134212*0 + 140902*1
      39,5 = 8722*31 + 346809*32
      39,5.1 = 215666*8 + 139866*9
      39,6 = 7671*1 + 280140*2
      39,6.1 = 124828*42 + 162983*43
      39,7 = 142261*1 + 141318*2
      39,7.1 = 148860*43 + 134719*44
      39,8 = 276850*1 + 2496*2
      39,8.1 = 160620*44 + 118726*45
      39,9 = 485482*19 + 56282*20
      39,9.1 = 485482*19 + 56282*20
      39,10 = 372530*12 + 33793*13
      39,10.1 = 4075*26 + 402247*27
      39,11 = 270882*0
      39,11.1 = 146015*46 + 124866*47
      39,12 = 18426*45 + 254572*46
      39,12.1 = 202547*0 + 70451*1
      39,13 = 300183*22 + 173860*23
      39,13.1 = 194*15 + 473849*16
      39,14 = 310124*34 + 28478*35
      39,14.1 = 9162*6 + 329440*7
      39,15 = 182440*46 + 88970*47
      39,15.1 = 253798*0 + 17612*1
      39,16 = 164227*46 + 106918*47
      39,16.1 = 262340*0 + 8806*1
      39,17 = 107700*9 + 264762*10
      39,17.1 = 328520*30 + 43942*31
      39,18 = 161039*36 + 160632*37
      39,18.1 = 179410*5 + 142261*6
      40,0 = 52635*1.1 + 1677515*2.1
      40,0.1 = 52635*1 + 1677515*2
      40,1 = 582380*8.1 + 539923*9.1
      40,1.1 = 582380*8 + 539923*9
      40,2 = 440921*6.1 + 799893*7.1
      40,2.1 = 440921*6 + 799893*7
      40,3 = 1115716*7.1 + 94515*8.1
      40,3.1 = 1115716*7 + 94515*8
      40,4 = 812093*8 + 321678*9
      40,4.1 = 812093*8.1 + 321678*9.1
      40,5 = 749879*4 + 674435*5
      40,5.1 = 749879*4.1 + 674435*5.1
      40,6 = 542753*7.1 + 636894*8.1
      40,6.1 = 542753*7 + 636894*8
      40,7 = 256271*7.1 + 908084*8.1
      40,7.1 = 256271*7 + 908084*8
      40,8 = 1118378*8.1 + 30685*9.1
      40,8.1 = 1118378*8 + 30685*9
      40,9 = 2097151*0
      40,9.1 = 2097151*0
      40,10 = 247801*2.1 + 1360015*3.1
      40,10.1 = 247801*2 + 1360015*3
      40,11 = 505808*8.1 + 612672*9.1
      40,11.1 = 505808*8 + 612672*9
      40,12 = 658951*8 + 467175*9
      40,12.1 = 658951*8.1 + 467175*9.1
      40,13 = 1444200*1 + 408284*2
      40,13.1 = 1444200*1.1 + 408284*2.1
      40,14 = 1194839*5 + 168309*6
      40,14.1 = 1194839*5.1 + 168309*6.1
      40,15 = 544094*8 + 576297*9
      40,15.1 = 544094*8.1 + 576297*9.1
      40,16 = 524951*8 + 594485*9
      40,16.1 = 524951*8.1 + 594485*9.1
      40,17 = 177187*3.1 + 1308295*4.1
      40,17.1 = 177187*3 + 1308295*4
      40,18 = 203673*5 + 1098308*6
      40,18.1 = 203673*5.1 + 1098308*6.1
  entry-5:
    from: root-4
    to: child-5
    bits: 21
    rows: 47
    data: |
      0 = 2097151*9
      1 = 986895*13.1 + 1110256*9
      2 = 1857684*13.1 + 239467*9
      3 = 1057753*0 + 1039398*13.1
      4 = 316502*10 + 1780649*0
      5 = 1512885*10 + 584266*0
      6 = 471365*17 + 1625786*10
      7 = 1402806*17 + 694345*10
      8 = 255026*5.1 + 1842125*17
      9 = 1705365*5.1 + 391786*17
      10 = 887925*14.1 + 1209226*5.1
      11 = 2017082*14.1 + 80069*5.1
      12 = 916245*18.1 + 1180906*14.1
      13 = 1795346*18.1 + 301805*14.1
      14 = 473872*2 + 1623279*18.1
      15 = 1158294*2 + 938857*18.1
      16 = 1762195*2 + 334956*18.1
      17 = 395795*3 + 1701356*2
      18 = 1336126*3 + 761025*2
      19 = 68678*6 + 2028473*3
      20 = 800769*6 + 1296382*3
      21 = 1446732*6 + 650419*3
      22 = 2016700*6 + 80451*3
      23 = 844921*7 + 1252230*6
      24 = 1732413*7 + 364738*6
      25 = 418343*8 + 1678808*7
      26 = 1109297*8 + 987854*7
      27 = 1718963*8 + 378188*7
      28 = 159751*4.1 + 1937400*8
      29 = 634405*4.1 + 1462746*8
      30 = 1053216*4.1 + 1043935*8
      31 = 1422756*4.1 + 674395*8
      32 = 1748820*4.1 + 348331*8
      33 = 2036524*4.1 + 60627*8
      34 = 386458*12.1 + 1710693*4.1
      35 = 834440*12.1 + 1262711*4.1
      36 = 1229718*12.1 + 867433*4.1
      37 = 1578492*12.1 + 518659*4.1
      38 = 1886235*12.1 + 210916*4.1
      39 = 121241*1 + 1975910*12.1
      40 = 600425*1 + 1496726*12.1
      41 = 1023234*1 + 1073917*12.1
      42 = 1396301*1 + 700850*12.1
      43 = 1725478*1 + 371673*12.1
      44 = 350112*15.1 + 1747039*1
      45 = 1201420*15.1 + 895731*1
      46 = 2097151*11
  edge-5:
    from: root-5
    to: child-5
    bits: 21
    rows: 131
    data: |
      0 = 2097151*9
      1 = 508400*13.1 + 1588751*9
      2 = 985988*13.1 + 1111163*9
      3 = 1434632*13.1 + 662519*9
      4 = 1856085*13.1 + 241066*9
      5 = 309687*0 + 1787464*13.1
      6 = 1053519*0 + 1043632*13.1
      7 = 1752270*0 + 344881*13.1
      8 = 311521*10 + 1785630*0
      9 = 928141*10 + 1169010*0
      10 = 1507391*10 + 589760*0
      11 = 2051534*10 + 45617*0
      12 = 465548*17 + 1631603*10
      13 = 945733*17 + 1151418*10
      14 = 1396816*17 + 700335*10
      15 = 1820561*17 + 276590*10
      16 = 242946*5.1 + 1854205*17
      17 = 990822*5.1 + 1106329*17
      18 = 1693373*5.1 + 403778*17
      19 = 256193*14.1 + 1840958*5.1
      20 = 876167*14.1 + 1220984*5.1
      21 = 1458567*14.1 + 638584*5.1
      22 = 2005669*14.1 + 91482*5.1
      23 = 422462*18.1 + 1674689*14.1
      24 = 905259*18.1 + 1191892*14.1
      25 = 1358795*18.1 + 738356*14.1
      26 = 1784844*18.1 + 312307*14.1
      27 = 87920*2 + 2009231*18.1
      28 = 463892*2 + 1633259*18.1
      29 = 817078*2 + 1280073*18.1
      30 = 1148858*2 + 948293*18.1
      31 = 1460531*2 + 636620*18.1
      32 = 1753314*2 + 343837*18.1
      33 = 2028353*2 + 68798*18.1
      34 = 379142*3 + 1718009*2
      35 = 864564*3 + 1232587*2
      36 = 1320567*3 + 776584*2
      37 = 1748933*3 + 348218*2
      38 = 54186*6 + 2042965*3
      39 = 432202*6 + 1664949*3
      40 = 787308*6 + 1309843*3
      41 = 1120893*6 + 976258*3
      42 = 1434260*6 + 662891*3
      43 = 1728636*6 + 368515*3
      44 = 2005170*6 + 91981*3
      45 = 335587*7 + 1761564*6
      46 = 823649*7 + 1273502*6
      47 = 1282131*7 + 815020*6
      48 = 1712827*7 + 384324*6
      49 = 20267*8 + 2076884*7
      50 = 400339*8 + 1696812*7
      51 = 757377*8 + 1339774*7
      52 = 1092775*8 + 1004376*7
      53 = 1407847*8 + 689304*7
      54 = 1703823*8 + 393328*7
      55 = 1981862*8 + 115289*7
      56 = 145897*4.1 + 1951254*8
      57 = 391255*4.1 + 1705896*8
      58 = 621743*4.1 + 1475408*8
      59 = 838262*4.1 + 1258889*8
      60 = 1041658*4.1 + 1055493*8
      61 = 1232728*4.1 + 864423*8
      62 = 1412217*4.1 + 684934*8
      63 = 1580828*4.1 + 516323*8
      64 = 1739221*4.1 + 357930*8
      65 = 1888014*4.1 + 209137*8
      66 = 2027789*4.1 + 69362*8
      67 = 123882*12.1 + 1973269*4.1
      68 = 370574*12.1 + 1726577*4.1
      69 = 602315*12.1 + 1494836*4.1
      70 = 820012*12.1 + 1277139*4.1
      71 = 1024514*12.1 + 1072637*4.1
      72 = 1216623*12.1 + 880528*4.1
      73 = 1397088*12.1 + 700063*4.1
      74 = 1566616*12.1 + 530535*4.1
      75 = 1725870*12.1 + 371281*4.1
      76 = 1875472*12.1 + 221679*4.1
      77 = 2016007*12.1 + 81144*4.1
      78 = 101747*1 + 1995404*12.1
      79 = 349781*1 + 1747370*12.1
      80 = 582782*1 + 1514369*12.1
      81 = 801662*1 + 1295489*12.1
      82 = 1007277*1 + 1089874*12.1
      83 = 1200430*1 + 896721*12.1
      84 = 1381877*1 + 715274*12.1
      85 = 1552327*1 + 544824*12.1
      86 = 1712447*1 + 384704*12.1
      87 = 1862862*1 + 234289*12.1
      88 = 2004162*1 + 92989*12.1
      89 = 79492*15.1 + 2017659*1
      90 = 328874*15.1 + 1768277*1
      91 = 563143*15.1 + 1534008*1
      92 = 783213*15.1 + 1313938*1
      93 = 989946*15.1 + 1107205*1
      94 = 1184149*15.1 + 913002*1
      95 = 1366583*15.1 + 730568*1
      96 = 1537960*15.1 + 559191*1
      97 = 1698950*15.1 + 398201*1
      98 = 1850184*15.1 + 246967*1
      99 = 1992252*15.1 + 104899*1
      100 = 57115*16.1 + 2040036*15.1
      101 = 307854*16.1 + 1789297*15.1
      102 = 543397*16.1 + 1553754*15.1
      103 = 764664*16.1 + 1332487*15.1
      104 = 972521*16.1 + 1124630*15.1
      105 = 1167780*16.1 + 929371*15.1
      106 = 1351206*16.1 + 745945*15.1
      107 = 1523515*16.1 + 573636*15.1
      108 = 1685381*16.1 + 411770*15.1
      109 = 1837437*16.1 + 259714*15.1
      110 = 1980277*16.1 + 116874*15.1
      111 = 17308*11 + 2079843*16.1
      112 = 143360*11 + 1953791*16.1
      113 = 261771*11 + 1835380*16.1
      114 = 373006*11 + 1724145*16.1
      115 = 477500*11 + 1619651*16.1
      116 = 575661*11 + 1521490*16.1
      117 = 667872*11 + 1429279*16.1
      118 = 754495*11 + 1342656*16.1
      119 = 835868*11 + 1261283*16.1
      120 = 912310*11 + 1184841*16.1
      121 = 984118*11 + 1113033*16.1
      122 = 1051575*11 + 1045576*16.1
      123 = 1114943*11 + 982208*16.1
      124 = 1230391*11 + 866760*16.1
      125 = 1332269*11 + 764882*16.1
      126 = 1422173*11 + 674978*16.1
      127 = 1501509*11 + 595642*16.1
      128 = 1633302*11 + 463849*16.1
      129 = 1735935*11 + 361216*16.1
      130 = 2097151*11
  root-block1-6:
    from: root-block1-6
    to: short-root-block1-6
    bits: 18
    rows: 138
    data: |
      0 = 262143*0
      1 = 128688*0 + 133455*1
      2 = 86*0 + 262057*1
      3 = 128778*1 + 133365*2
      4 = 173*1 + 261970*2
      5 = 128868*2 + 133275*3
      6 = 259*2 + 261884*3
      7 = 128958*3 + 133185*4
      8 = 346*3 + 261797*4
      9 = 129048*4 + 133095*5
      10 = 433*4 + 261710*5
      11 = 129138*5 + 133005*6
      12 = 519*5 + 261624*6
      13 = 129228*6 + 132915*7
      14 = 606*6 + 261537*7
      15 = 129318*7 + 132825*8
      16 = 693*7 + 261450*8
      17 = 129408*8 + 132735*9
      18 = 780*8 + 261363*9
      19 = 129498*9 + 132645*10
      20 = 866*9 + 261277*10
      21 = 129588*10 + 132555*11
      22 = 953*10 + 261190*11
      23 = 129678*11 + 132465*12
      24 = 1040*11 + 261103*12
      25 = 129768*12 + 132375*13
      26 = 1126*12 + 261017*13
      27 = 129858*13 + 132285*14
      28 = 1213*13 + 260930*14
      29 = 129948*14 + 132195*15
      30 = 1300*14 + 260843*15
      31 = 130038*15 + 132105*16
      32 = 1386*15 + 260757*16
      33 = 130128*16 + 132015*17
      34 = 1473*16 + 260670*17
      35 = 130218*17 + 131925*18
      36 = 1560*17 + 260583*18
      37 = 130307*18 + 131836*19
      38 = 1646*18 + 260497*19
      39 = 130397*19 + 131746*20
      40 = 1733*19 + 260410*20
      41 = 130487*20 + 131656*21
      42 = 1820*20 + 260323*21
      43 = 130577*21 + 131566*22
      44 = 1907*21 + 260236*22
      45 = 193971*22 + 68172*23
      46 = 127251*22 + 134892*23
      47 = 62957*22 + 199186*23
      48 = 1001*22 + 261142*23
      49 = 194064*23 + 68079*24
      50 = 127341*23 + 134802*24
      51 = 63044*23 + 199099*24
      52 = 1085*23 + 261058*24
      53 = 194157*24 + 67986*25
      54 = 127431*24 + 134712*25
      55 = 63130*24 + 199013*25
      56 = 1168*24 + 260975*25
      57 = 194251*25 + 67892*26
      58 = 127521*25 + 134622*26
      59 = 63217*25 + 198926*26
      60 = 1252*25 + 260891*26
      61 = 194344*26 + 67799*27
      62 = 127610*26 + 134533*27
      63 = 63304*26 + 198839*27
      64 = 1335*26 + 260808*27
      65 = 194437*27 + 67706*28
      66 = 127700*27 + 134443*28
      67 = 63390*27 + 198753*28
      68 = 1419*27 + 260724*28
      69 = 194531*28 + 67612*29
      70 = 127790*28 + 134353*29
      71 = 63477*28 + 198666*29
      72 = 1502*28 + 260641*29
      73 = 194624*29 + 67519*30
      74 = 127880*29 + 134263*30
      75 = 63564*29 + 198579*30
      76 = 1586*29 + 260557*30
      77 = 194717*30 + 67426*31
      78 = 127970*30 + 134173*31
      79 = 63650*30 + 198493*31
      80 = 1669*30 + 260474*31
      81 = 194811*31 + 67332*32
      82 = 128060*31 + 134083*32
      83 = 63737*31 + 198406*32
      84 = 1753*31 + 260390*32
      85 = 194904*32 + 67239*33
      86 = 128150*32 + 133993*33
      87 = 63824*32 + 198319*33
      88 = 1836*32 + 260307*33
      89 = 226087*33 + 36056*34
      90 = 190239*33 + 71904*34
      91 = 155695*33 + 106448*34
      92 = 122407*33 + 139736*34
      93 = 90329*33 + 171814*34
      94 = 59418*33 + 202725*34
      95 = 29631*33 + 232512*34
      96 = 927*33 + 261216*34
      97 = 226187*34 + 35956*35
      98 = 190336*34 + 71807*35
      99 = 155788*34 + 106355*35
      100 = 122497*34 + 139646*35
      101 = 90416*34 + 171727*35
      102 = 59502*34 + 202641*35
      103 = 29712*34 + 232431*35
      104 = 1005*34 + 261138*35
      105 = 226288*35 + 35855*36
      106 = 190433*35 + 71710*36
      107 = 155881*35 + 106262*36
      108 = 122586*35 + 139557*36
      109 = 90502*35 + 171641*36
      110 = 59585*35 + 202558*36
      111 = 29792*35 + 232351*36
      112 = 1082*35 + 261061*36
      113 = 226388*36 + 35755*37
      114 = 190529*36 + 71614*37
      115 = 155974*36 + 106169*37
      116 = 122676*36 + 139467*37
      117 = 90589*36 + 171554*37
      118 = 59668*36 + 202475*37
      119 = 29872*36 + 232271*37
      120 = 1160*36 + 260983*37
      121 = 252997*37 + 9146*38
      122 = 243797*37 + 18346*38
      123 = 234931*37 + 27212*38
      124 = 226388*37 + 35755*38
      125 = 218156*37 + 43987*38
      126 = 210223*37 + 51920*38
      127 = 202579*37 + 59564*38
      128 = 195212*37 + 66931*38
      129 = 181273*37 + 80870*38
      130 = 168329*37 + 93814*38
      131 = 156310*37 + 105833*38
      132 = 145148*37 + 116995*38
      133 = 134784*37 + 127359*38
      134 = 125160*37 + 136983*38
      135 = 116223*37 + 145920*38
      136 = 100217*37 + 161926*38
      137 = 86416*37 + 175727*38
  branch-power2-6:
    from: branch-power2-6
    to: short-branch-power2-6
    bits: 18
    rows: 128
    data: |
      0 = 262143*0
      1 = 262143*1
      2 = 262143*2
      3 = 262143*3
      4 = 262143*4
      5 = 262143*5
      6 = 262143*6
      7 = 262143*7
      8 = 262143*8
      9 = 262143*9
      10 = 262143*10
      11 = 262143*11
      12 = 262143*12
      13 = 262143*13
      14 = 262143*14
      15 = 262143*15
      16 = 262143*16
      17 = 262143*17
      18 = 262143*18
      19 = 262143*19
      20 = 262143*20
      21 = 262143*21
      22 = 262143*22
      23 = 262143*23
      24 = 262143*24
      25 = 262143*25
      26 = 262143*26
      27 = 262143*27
      28 = 128644*27 + 133499*28
      29 = 262143*28
      30 = 128644*28 + 133499*29
      31 = 262143*29
      32 = 128644*29 + 133499*30
      33 = 262143*30
      34 = 128644*30 + 133499*31
      35 = 262143*31
      36 = 128644*31 + 133499*32
      37 = 262143*32
      38 = 128644*32 + 133499*33
      39 = 262143*33
      40 = 128644*33 + 133499*34
      41 = 262143*34
      42 = 128644*34 + 133499*35
      43 = 262143*35
      44 = 128644*35 + 133499*36
      45 = 262143*36
      46 = 128644*36 + 133499*37
      47 = 262143*37
      48 = 128644*37 + 133499*38
      49 = 262143*38
      50 = 128644*38 + 133499*39
      51 = 262143*39
      52 = 128644*39 + 133499*40
      53 = 262143*40
      54 = 128644*40 + 133499*41
      55 = 262143*41
      56 = 192923*41 + 69220*42
      57 = 126219*41 + 135924*42
      58 = 61940*41 + 200203*42
      59 = 262143*42
      60 = 192923*42 + 69220*43
      61 = 126219*42 + 135924*43
      62 = 61940*42 + 200203*43
      63 = 262143*43
      64 = 192923*43 + 69220*44
      65 = 126219*43 + 135924*44
      66 = 61940*43 + 200203*44
      67 = 262143*44
      68 = 192923*44 + 69220*45
      69 = 126219*44 + 135924*45
      70 = 61940*44 + 200203*45
      71 = 262143*45
      72 = 192923*45 + 69220*46
      73 = 126219*45 + 135924*46
      74 = 61940*45 + 200203*46
      75 = 262143*46
      76 = 192923*46 + 69220*47
      77 = 126219*46 + 135924*47
      78 = 61940*46 + 200203*47
      79 = 262143*47
      80 = 192923*47 + 69220*48
      81 = 126219*47 + 135924*48
      82 = 61940*47 + 200203*48
      83 = 262143*48
      84 = 224974*48 + 37169*49
      85 = 189155*48 + 72988*49
      86 = 154640*48 + 107503*49
      87 = 121379*48 + 140764*49
      88 = 89328*48 + 172815*49
      89 = 58442*48 + 203701*49
      90 = 28680*48 + 233463*49
      91 = 262143*49
      92 = 224974*49 + 37169*50
      93 = 189155*49 + 72988*50
      94 = 154640*49 + 107503*50
      95 = 121379*49 + 140764*50
      96 = 89328*49 + 172815*50
      97 = 58442*49 + 203701*50
      98 = 28680*49 + 233463*50
      99 = 262143*50
      100 = 224974*50 + 37169*51
      101 = 189155*50 + 72988*51
      102 = 154640*50 + 107503*51
      103 = 121379*50 + 140764*51
      104 = 89328*50 + 172815*51
      105 = 58442*50 + 203701*51
      106 = 28680*50 + 233463*51
      107 = 262143*51
      108 = 224974*51 + 37169*52
      109 = 189155*51 + 72988*52
      110 = 154640*51 + 107503*52
      111 = 121379*51 + 140764*52
      112 = 89328*51 + 172815*52
      113 = 58442*51 + 203701*52
      114 = 28680*51 + 233463*52
      115 = 262143*52
      116 = 252611*52 + 9532*53
      117 = 243425*52 + 18718*53
      118 = 234573*52 + 27570*53
      119 = 226043*52 + 36100*53
      120 = 217824*52 + 44319*53
      121 = 209903*52 + 52240*53
      122 = 202270*52 + 59873*53
      123 = 187827*52 + 74316*53
      124 = 174415*52 + 87728*53
      125 = 161961*52 + 100182*53
      126 = 150396*52 + 111747*53
      127 = 129685*52 + 132458*53
  s6-power2-6:
    from: s6-power2-6
    to: short-s6-power2-6
    bits: 18
    rows: 74
    data: |
      0 = 262143*0
      1 = 262143*1
      2 = 262143*2
      3 = 262143*3
      4 = 262143*4
      5 = 262143*5
      6 = 262143*6
      7 = 262143*7
      8 = 262143*8
      9 = 262143*9
      10 = 262143*10
      11 = 262143*11
      12 = 262143*12
      13 = 262143*13
      14 = 262143*14
      15 = 262143*15
      16 = 262143*16
      17 = 262143*17
      18 = 262143*18
      19 = 262143*19
      20 = 262143*20
      21 = 262143*21
      22 = 262143*22
      23 = 126217*22 + 135926*23
      24 = 262143*23
      25 = 126217*23 + 135926*24
      26 = 262143*24
      27 = 126217*24 + 135926*25
      28 = 262143*25
      29 = 126217*25 + 135926*26
      30 = 262143*26
      31 = 126217*26 + 135926*27
      32 = 262143*27
      33 = 126217*27 + 135926*28
      34 = 262143*28
      35 = 126217*28 + 135926*29
      36 = 262143*29
      37 = 126217*29 + 135926*30
      38 = 262143*30
      39 = 126217*30 + 135926*31
      40 = 262143*31
      41 = 126217*31 + 135926*32
      42 = 262143*32
      43 = 126217*32 + 135926*33
      44 = 262143*33
      45 = 189153*33 + 72990*34
      46 = 121376*33 + 140767*34
      47 = 58440*33 + 203703*34
      48 = 262143*34
      49 = 189153*34 + 72990*35
      50 = 121376*34 + 140767*35
      51 = 58440*34 + 203703*35
      52 = 262143*35
      53 = 189153*35 + 72990*36
      54 = 121376*35 + 140767*36
      55 = 58440*35 + 203703*36
      56 = 262143*36
      57 = 189153*36 + 72990*37
      58 = 121376*36 + 140767*37
      59 = 58440*36 + 203703*37
      60 = 262143*37
      61 = 243419*37 + 18724*38
      62 = 226032*37 + 36111*38
      63 = 209887*37 + 52256*38
      64 = 194895*37 + 67248*38
      65 = 180974*37 + 81169*38
      66 = 168047*37 + 94096*38
      67 = 156044*37 + 106099*38
      68 = 144898*37 + 117245*38
      69 = 134548*37 + 127595*38
      70 = 124937*37 + 137206*38
      71 = 107726*37 + 154417*38
      72 = 92886*37 + 169257*38
      73 = 80091*37 + 182052*38
  s6-power3-6:
    from: s6-power3-6
    to: short-s6-power3-6
    bits: 18
    rows: 70
    data: |
      0 = 262143*0
      1 = 262143*1
      2 = 262143*2
      3 = 262143*3
      4 = 262143*4
      5 = 262143*5
      6 = 262143*6
      7 = 262143*7
      8 = 262143*8
      9 = 262143*9
      10 = 262143*10
      11 = 262143*11
      12 = 262143*12
      13 = 262143*13
      14 = 262143*14
      15 = 262143*15
      16 = 126217*15 + 135926*16
      17 = 262143*16
      18 = 126217*16 + 135926*17
      19 = 262143*17
      20 = 126217*17 + 135926*18
      21 = 262143*18
      22 = 126217*18 + 135926*19
      23 = 262143*19
      24 = 126217*19 + 135926*20
      25 = 262143*20
      26 = 126217*20 + 135926*21
      27 = 262143*21
      28 = 126217*21 + 135926*22
      29 = 262143*22
      30 = 126217*22 + 135926*23
      31 = 262143*23
      32 = 189153*23 + 72990*24
      33 = 121376*23 + 140767*24
      34 = 58440*23 + 203703*24
      35 = 262143*24
      36 = 189153*24 + 72990*25
      37 = 121376*24 + 140767*25
      38 = 58440*24 + 203703*25
      39 = 262143*25
      40 = 189153*25 + 72990*26
      41 = 121376*25 + 140767*26
      42 = 58440*25 + 203703*26
      43 = 262143*26
      44 = 189153*26 + 72990*27
      45 = 121376*26 + 140767*27
      46 = 58440*26 + 203703*27
      47 = 262143*27
      48 = 220278*27 + 41865*28
      49 = 181403*27 + 80740*28
      50 = 145305*27 + 116838*28
      51 = 111786*27 + 150357*28
      52 = 80660*27 + 181483*28
      53 = 51758*27 + 210385*28
      54 = 24920*27 + 237223*28
      55 = 262143*28
      56 = 220278*28 + 41865*29
      57 = 181403*28 + 80740*29
      58 = 145305*28 + 116838*29
      59 = 111786*28 + 150357*29
      60 = 80660*28 + 181483*29
      61 = 51758*28 + 210385*29
      62 = 24920*28 + 237223*29
      63 = 262143*29
      64 = 243419*29 + 18724*30
      65 = 226032*29 + 36111*30
      66 = 209887*29 + 52256*30
      67 = 180974*29 + 81169*30
      68 = 156044*29 + 106099*30
      69 = 134548*29 + 127595*30
  root-block2-6:
    from: root-block2-6
    to: short-root-block2-6
    bits: 18
    rows: 80
    data: |
      0 = 262143*0
      1 = 131071*0 + 131071*1
      2 = 9362*0 + 252781*1
      3 = 141214*1 + 120929*2
      4 = 18780*1 + 243363*2
      5 = 151417*2 + 110726*3
      6 = 28254*2 + 233889*3
      7 = 161680*3 + 100463*4
      8 = 37784*3 + 224359*4
      9 = 172005*4 + 90138*5
      10 = 47372*4 + 214771*5
      11 = 182391*5 + 79752*6
      12 = 57016*5 + 205127*6
      13 = 192839*6 + 69304*7
      14 = 66717*6 + 195426*7
      15 = 203349*7 + 58794*8
      16 = 76477*7 + 185666*8
      17 = 213922*8 + 48221*9
      18 = 86294*8 + 175849*9
      19 = 224558*9 + 37585*10
      20 = 96170*9 + 165973*10
      21 = 235257*10 + 26886*11
      22 = 106105*10 + 156038*11
      23 = 246019*11 + 16124*12
      24 = 116099*11 + 146044*12
      25 = 256846*12 + 5297*13
      26 = 126152*12 + 135991*13
      27 = 4794*12 + 257349*13
      28 = 136265*13 + 125878*14
      29 = 14185*13 + 247958*14
      30 = 146439*14 + 115704*15
      31 = 23631*14 + 238512*15
      32 = 205352*15 + 56791*16
      33 = 138831*15 + 123312*16
      34 = 77062*15 + 185081*16
      35 = 19705*15 + 242438*16
      36 = 216471*16 + 45672*17
      37 = 149156*16 + 112987*17
      38 = 86650*16 + 175493*17
      39 = 28608*16 + 233535*17
      40 = 227724*17 + 34419*18
      41 = 159605*17 + 102538*18
      42 = 96352*17 + 165791*18
      43 = 37617*17 + 224526*18
      44 = 239111*18 + 23032*19
      45 = 170179*18 + 91964*19
      46 = 106170*18 + 155973*19
      47 = 46734*18 + 215409*19
      48 = 250634*19 + 11509*20
      49 = 180879*19 + 81264*20
      50 = 116106*19 + 146037*20
      51 = 55960*19 + 206183*20
      52 = 110*19 + 262033*20
      53 = 191706*20 + 70437*21
      54 = 126160*20 + 135983*21
      55 = 65296*20 + 196847*21
      56 = 8779*20 + 253364*21
      57 = 202663*21 + 59480*22
      58 = 136334*21 + 125809*22
      59 = 74744*21 + 187399*22
      60 = 17552*21 + 244591*22
      61 = 213751*22 + 48392*23
      62 = 146630*22 + 115513*23
      63 = 84304*22 + 177839*23
      64 = 26429*22 + 235714*23
      65 = 240714*23 + 21429*24
      66 = 201559*23 + 60584*24
      67 = 165201*23 + 96942*24
      68 = 131440*23 + 130703*24
      69 = 100090*23 + 162053*24
      70 = 70980*23 + 191163*24
      71 = 43949*23 + 218194*24
      72 = 18848*23 + 243295*24
      73 = 258342*24 + 3801*25
      74 = 239889*24 + 22254*25
      75 = 206843*24 + 55300*25
      76 = 178349*24 + 83794*25
      77 = 153781*24 + 108362*25
      78 = 132596*24 + 129547*25
      79 = 114331*24 + 147812*25
  root-1-6:
    from: root-1-6
    to: short-root-1-6
    bits: 18
    rows: 43
    data: |
      0 = 262143*0
      1 = 262143*1
      2 = 262143*2
      3 = 262143*3
      4 = 262143*4
      5 = 262143*5
      6 = 262143*6
      7 = 262143*7
      8 = 262143*8
      9 = 262143*9
      10 = 262143*10
      11 = 262143*11
      12 = 262143*12
      13 = 262143*13
      14 = 262143*14
      15 = 262143*15
      16 = 120989*15 + 141154*16
      17 = 262143*16
      18 = 120989*16 + 141154*17
      19 = 262143*17
      20 = 120989*17 + 141154*18
      21 = 262143*18
      22 = 120989*18 + 141154*19
      23 = 262143*19
      24 = 120989*19 + 141154*20
      25 = 262143*20
      26 = 120989*20 + 141154*21
      27 = 262143*21
      28 = 120989*21 + 141154*22
      29 = 262143*22
      30 = 120989*22 + 141154*23
      31 = 262143*23
      32 = 180772*23 + 81371*24
      33 = 111025*23 + 151118*24
      34 = 51242*23 + 210901*24
      35 = 262143*24
      36 = 224694*24 + 37449*25
      37 = 192595*24 + 69548*25
      38 = 165081*24 + 97062*25
      39 = 141498*24 + 120645*25
      40 = 121284*24 + 140859*25
      41 = 89107*24 + 173036*25
      42 = 65466*24 + 196677*25
  factor1-link1-6:
    from: child-6
    to: factor1-link1-6
    bits: 18
    rows: 512
    data: |
      0,0 = 147455*77.1 + 114687*58
      0,0.1 = 36863*32 + 145407*80
      0,1 = 81919*45 + 98303*54.1 + 81919*31
      0,1.1 = 49151*51.1 + 8191*24 + 106495*48
      0,2 = 4095*41.1 + 137215*54.1 + 120831*45
      0,2.1 = 102399*51.1 + 14335*24 + 47103*48
      0,3 = 101375*71 + 29695*24 + 32767*51.1
      0,3.1 = 178175*64.1 + 43007*54.1 + 40959*41.1
      0,4 = 28671*65 + 135167*7
      0,4.1 = 110591*35.1 + 114687*14 + 36863*68
      0,5 = 90111*41.1 + 135167*54.1 + 36863*45
      0,5.1 = 12287*71 + 20479*24 + 131071*51.1
      0,6 = 10239*64.1 + 129023*54.1 + 122879*41.1
      0,6.1 = 41983*71 + 23551*24 + 98303*51.1
      0,7 = 94207*64.1 + 86015*54.1 + 81919*41.1
      0,7.1 = 71679*71 + 26623*24 + 65535*51.1
      0,8 = 131071*65.1 + 131071*36.1
      0,8.1 = 131071*65.1 + 131071*36.1
      0,9 = 32767*35.1 + 163839*68 + 65535*77.1
      0,9.1 = 32767*27.1 + 49151*7 + 90111*80
      0,10 = 262143*64.1
      0,10.1 = 131071*71 + 32767*24
      0,11 = 116223*71 + 31231*24 + 16383*51.1
      0,11.1 = 220159*64.1 + 21503*54.1 + 20479*41.1
      0,12 = 32767*36.1 + 49151*7.1 + 114687*80
      0,12.1 = 98303*77.1 + 32767*58 + 131071*65.1
      0,13 = 16383*65 + 65535*48 + 81919*7
      0,13.1 = 98303*31 + 98303*14 + 65535*35.1
      0,14 = 106495*35.1 + 32767*14 + 122879*68
      0,14.1 = 16383*36 + 122879*7 + 24575*80
      0,15 = 4095*65 + 131071*48 + 28671*7
      0,15.1 = 12287*54.1 + 4095*25.1 + 245759*31
      1,0 = 81919*45 + 98303*54.1 + 81919*31
      1,0.1 = 49151*51 + 8191*24.1 + 106495*48.1
      1,1 = 106495*57 + 143359*11 + 12287*59.1
      1,1.1 = 4095*74 + 129023*78
      1,2 = 23551*20 + 41983*11 + 196607*49.1
      1,2.1 = 6143*53.1 + 62463*23.1 + 63999*78
      1,3 = 511*29 + 98047*55.1 + 32767*23.1
      1,3.1 = 130047*5.1 + 99327*1.1 + 32767*4
      1,4 = 15359*37.1 + 10239*16 + 110591*38
      1,4.1 = 180223*43 + 8191*73.1 + 73727*56.1
      1,5 = 61439*26.1 + 198655*20 + 2047*39.1
      1,5.1 = 1023*29 + 129023*23.1 + 2047*53.1
      1,6 = 29695*1.1 + 134143*20 + 98303*4
      1,6.1 = 1535*29 + 31999*55.1 + 98303*23.1
      1,7 = 61439*4 + 198655*1.1 + 2047*26.1
      1,7.1 = 1023*29 + 65023*55.1 + 65535*23.1
      1,8 = 262143*61.1
      1,8.1 = 262143*61.1
      1,9 = 196607*41.1 + 32767*54.1 + 32767*45
      1,9.1 = 32767*47 + 81919*17.1 + 24575*7.1
      1,10 = 262143*5.1
      1,10.1 = 131071*55.1
      1,11 = 255*29 + 114559*55.1 + 16383*23.1
      1,11.1 = 196095*5.1 + 49663*1.1 + 16383*4
      1,12 = 16383*71.1 + 98303*51 + 81919*58
      1,12.1 = 163839*31 + 65535*25.1 + 32767*14
      1,13 = 8191*15.1 + 118783*37.1 + 8191*44
      1,13.1 = 131071*76.1 + 131071*63.1
      1,14 = 98303*56.1 + 65535*73.1 + 98303*50.1
      1,14.1 = 6143*42.1 + 106495*75.1 + 24575*38
      1,15 = 3071*78 + 6143*23 + 124927*44
      1,15.1 = 65535*79.1 + 196607*34.1
      2,0 = 4095*41.1 + 137215*54.1 + 120831*45
      2,0.1 = 102399*51 + 14335*24.1 + 47103*48.1
      2,1 = 23551*20 + 41983*11 + 196607*49.1
      2,1.1 = 6143*53 + 62463*23 + 63999*78
      2,2 = 69119*26.1 + 190719*20 + 2303*39.1
      2,2.1 = 67839*74 + 64383*78
      2,3 = 49535*29 + 48959*55.1 + 32767*53.1
      2,3.1 = 153727*13.1 + 107647*5.1 + 767*62.1
      2,4 = 36607*42.1 + 17407*75.1 + 80895*38
      2,4.1 = 53247*22.1 + 176127*76.1 + 32767*43
      2,5 = 160767*1.1 + 3071*20 + 98303*4
      2,5.1 = 1535*74 + 767*29 + 129535*53.1
      2,6 = 128767*5.1 + 59647*1.1 + 73727*4
      2,6.1 = 17535*29 + 15807*55.1 + 98303*53.1
      2,7 = 45311*13.1 + 215295*5.1 + 1535*62.1
      2,7.1 = 33535*29 + 32383*55.1 + 65535*53.1
      2,8 = 131071*18 + 131071*61.1
      2,8.1 = 131071*18 + 131071*61.1
      2,9 = 32767*30 + 49151*64.1 + 180223*41.1
      2,9.1 = 24575*47 + 14335*24.1 + 98303*17.1
      2,10 = 262143*13.1
      2,10.1 = 65535*29 + 65535*55.1
      2,11 = 65727*29 + 49055*55.1 + 16383*23.1
      2,11.1 = 207935*13.1 + 53823*5.1 + 383*62.1
      2,12 = 77823*71.1 + 40959*51 + 77823*58
      2,12.1 = 53247*54.1 + 61439*25.1 + 147455*31
      2,13 = 12287*69.1 + 47103*16 + 74751*37.1
      2,13.1 = 131071*34.1 + 98303*76.1 + 32767*63.1
      2,14 = 57343*43 + 86015*73.1 + 118783*56.1
      2,14.1 = 13823*42.1 + 47103*6 + 74751*75.1
      2,15 = 6911*55 + 56319*15.1 + 70143*44
      2,15.1 = 221183*11 + 32767*66.1 + 8191*0
      3,0 = 101375*71 + 29695*24 + 32767*51.1
      3,0.1 = 178175*64 + 43007*54 + 40959*41
      3,1 = 511*29 + 98047*55.1 + 32767*23.1
      3,1.1 = 130047*5 + 99327*1 + 32767*4.1
      3,2 = 49535*29 + 48959*55.1 + 32767*53.1
      3,2.1 = 153727*13 + 107647*5 + 767*62
      3,3 = 16127*52 + 245951*21 + 63*80
      3,3.1 = 65567*60 + 65535*12
      3,4 = 196607*79 + 45055*76 + 20479*63
      3,4.1 = 19583*42 + 95743*3 + 16383*75
      3,5 = 255*12 + 98303*29 + 32639*74
      3,5.1 = 31487*19 + 230399*67 + 255*80
      3,6 = 191*33.1 + 65439*29 + 65535*12
      3,6.1 = 23807*70 + 238143*19 + 191*80
      3,7 = 63*60 + 65535*33.1 + 65535*12
      3,7.1 = 15999*21 + 246015*70 + 127*80
      3,8 = 196607*25 + 65535*18.1
      3,8.1 = 196607*25 + 65535*18.1
      3,9 = 4095*47.1 + 111615*24 + 16383*17
      3,9.1 = 188415*73 + 8191*64 + 65535*30.1
      3,10 = 65535*60 + 65535*33
      3,10.1 = 262143*72
      3,11 = 8095*72 + 254015*52 + 31*80
      3,11.1 = 65551*60 + 32767*33 + 32767*12
      3,12 = 227327*54 + 32767*8 + 2047*77
      3,12.1 = 69631*9.1 + 94207*71 + 32767*61
      3,13 = 163839*11.1 + 32767*79 + 65535*66
      3,13.1 = 2047*69 + 96767*42 + 32767*16.1
      3,14 = 4607*3 + 94463*47.1 + 32767*6.1
      3,14.1 = 217087*76 + 4095*41 + 40959*40.1
      3,15 = 169727*20.1 + 43263*11.1 + 49151*49
      3,15.1 = 1151*55.1 + 97535*69 + 32767*15
      4,0 = 28671*65 + 135167*7
      4,0.1 = 110591*35 + 114687*14.1 + 36863*68.1
      4,1 = 15359*37.1 + 10239*16 + 110591*38
      4,1.1 = 180223*43.1 + 8191*73 + 73727*56
      4,2 = 36607*42.1 + 17407*75.1 + 80895*38
      4,2.1 = 53247*22 + 176127*76 + 32767*43.1
      4,3 = 196607*79 + 45055*76 + 20479*63
      4,3.1 = 19583*42.1 + 95743*3.1 + 16383*75.1
      4,4 = 65535*50 + 49151*46 + 147455*45.1
      4,4.1 = 123903*32 + 19967*80
      4,5 = 68095*42.1 + 55295*75.1 + 10239*38
      4,5.1 = 180223*76 + 81919*63
      4,6 = 71295*42.1 + 25087*6 + 36607*75.1
      4,6.1 = 65535*34 + 167935*76 + 28671*63
      4,7 = 69375*42.1 + 60415*6 + 2559*75.1
      4,7.1 = 49151*79 + 131071*76 + 81919*34
      4,8 = 196607*58.1 + 65535*65
      4,8.1 = 196607*58.1 + 65535*65
      4,9 = 81919*27.1 + 57343*7 + 12287*80
      4,9.1 = 32767*45.1 + 163839*31.1 + 65535*35
      4,10 = 131071*3.1
      4,10.1 = 262143*79
      4,11 = 229375*79 + 22527*76 + 10239*63
      4,11.1 = 9791*42.1 + 113407*3.1 + 8191*75.1
      4,12 = 40959*35 + 32767*14.1 + 188415*68.1
      4,12.1 = 106495*65 + 65535*48 + 24575*7
      4,13 = 131071*50 + 65535*46 + 65535*2
      4,13.1 = 75775*32 + 20479*37.1 + 45055*27
      4,14 = 63487*32 + 65535*27.1 + 17407*80
      4,14.1 = 8191*41 + 12287*54 + 241663*45.1
      4,15 = 122879*56 + 16383*73 + 122879*50
      4,15.1 = 7679*32 + 80895*37.1 + 50175*27
      5,0 = 90111*41.1 + 135167*54.1 + 36863*45
      5,0.1 = 12287*71.1 + 20479*24.1 + 131071*51
      5,1 = 61439*26.1 + 198655*20 + 2047*39.1
      5,1.1 = 1023*29.1 + 129023*23 + 2047*53
      5,2 = 160767*1.1 + 3071*20 + 98303*4
      5,2.1 = 1535*74 + 767*29.1 + 129535*53
      5,3 = 255*12 + 98303*29 + 32639*74
      5,3.1 = 31487*19.1 + 230399*67.1 + 255*80
      5,4 = 68095*42.1 + 55295*75.1 + 10239*38
      5,4.1 = 180223*76.1 + 81919*63.1
      5,5 = 60415*13.1 + 199679*5.1 + 2047*62.1
      5,5.1 = 1023*12 + 130559*74
      5,6 = 176383*13.1 + 84223*5.1 + 1535*62.1
      5,6.1 = 767*12 + 32767*29 + 97919*74
      5,7 = 62463*67.1 + 198655*13.1 + 1023*62.1
      5,7.1 = 511*12 + 65535*29 + 65279*74
      5,8 = 262143*18
      5,8.1 = 262143*18
      5,9 = 196607*30 + 32767*64.1 + 32767*41.1
      5,9.1 = 16383*47 + 53247*24.1 + 65535*17.1
      5,10 = 262143*19.1
      5,10.1 = 131071*29
      5,11 = 127*12 + 114687*29 + 16319*74
      5,11.1 = 146815*19.1 + 115199*67.1 + 127*80
      5,12 = 16383*61.1 + 122879*71.1 + 57343*58
      5,12.1 = 122879*54.1 + 131071*8.1 + 8191*77.1
      5,13 = 8191*69.1 + 118783*16 + 6143*37.1
      5,13.1 = 131071*79.1 + 131071*34.1
      5,14 = 8191*76.1 + 57343*73.1 + 196607*43
      5,14.1 = 9215*42.1 + 118783*6 + 6143*75.1
      5,15 = 4607*55 + 124927*15.1 + 3071*44
      5,15.1 = 79871*57 + 173055*11 + 9215*59.1
      6,0 = 10239*64.1 + 129023*54.1 + 122879*41.1
      6,0.1 = 41983*71.1 + 23551*24.1 + 98303*51
      6,1 = 29695*1.1 + 134143*20 + 98303*4
      6,1.1 = 1535*29.1 + 31999*55 + 98303*23
      6,2 = 128767*5.1 + 59647*1.1 + 73727*4
      6,2.1 = 17535*29.1 + 15807*55 + 98303*53
      6,3 = 191*33.1 + 65439*29 + 65535*12
      6,3.1 = 23807*70.1 + 238143*19.1 + 191*80
      6,4 = 71295*42.1 + 25087*6 + 36607*75.1
      6,4.1 = 65535*34.1 + 167935*76.1 + 28671*63.1
      6,5 = 176383*13.1 + 84223*5.1 + 1535*62.1
      6,5.1 = 767*12 + 32767*29.1 + 97919*74
      6,6 = 70271*67.1 + 190719*13.1 + 1151*62.1
      6,6.1 = 66111*12 + 65247*74
      6,7 = 47231*19.1 + 214527*67.1 + 383*80
      6,7.1 = 65919*12 + 32767*29 + 32575*74
      6,8 = 65535*25.1 + 196607*18
      6,8.1 = 65535*25.1 + 196607*18
      6,9 = 40959*73.1 + 24575*64.1 + 196607*30
      6,9.1 = 12287*47 + 72703*24.1 + 49151*17.1
      6,10 = 262143*70.1
      6,10.1 = 65535*33.1 + 65535*29
      6,11 = 65631*33.1 + 49103*29 + 16383*74
      6,11.1 = 142975*70.1 + 119071*19.1 + 95*80
      6,12 = 45055*61.1 + 124927*71.1 + 26623*58
      6,12.1 = 157695*54.1 + 98303*8.1 + 6143*77.1
      6,13 = 6143*69.1 + 28159*42.1 + 98303*16
      6,13.1 = 131071*66.1 + 98303*79.1 + 32767*34.1
      6,14 = 126975*76.1 + 12287*41.1 + 122879*40
      6,14.1 = 13823*3.1 + 21247*47 + 98303*6
      6,15 = 3455*55 + 30463*69.1 + 98303*15.1
      6,15.1 = 117247*49.1 + 129791*11 + 15103*57
      7,0 = 94207*64.1 + 86015*54.1 + 81919*41.1
      7,0.1 = 71679*71.1 + 26623*24.1 + 65535*51
      7,1 = 61439*4 + 198655*1.1 + 2047*26.1
      7,1.1 = 1023*29.1 + 65023*55 + 65535*23
      7,2 = 45311*13.1 + 215295*5.1 + 1535*62.1
      7,2.1 = 33535*29.1 + 32383*55 + 65535*53
      7,3 = 63*60 + 65535*33.1 + 65535*12
      7,3.1 = 15999*21.1 + 246015*70.1 + 127*80
      7,4 = 69375*42.1 + 60415*6 + 2559*75.1
      7,4.1 = 49151*79.1 + 131071*76.1 + 81919*34.1
      7,5 = 62463*67.1 + 198655*13.1 + 1023*62.1
      7,5.1 = 511*12 + 65535*29.1 + 65279*74
      7,6 = 47231*19.1 + 214527*67.1 + 383*80
      7,6.1 = 65919*12 + 32767*29.1 + 32575*74
      7,7 = 31743*70.1 + 230143*19.1 + 255*80
      7,7.1 = 127*60 + 131071*12
      7,8 = 131071*25.1 + 131071*18
      7,8.1 = 131071*25.1 + 131071*18
      7,9 = 114687*73.1 + 16383*64.1 + 131071*30
      7,9.1 = 8191*47 + 92159*24.1 + 32767*17.1
      7,10 = 262143*21.1
      7,10.1 = 131071*33.1
      7,11 = 31*60 + 98303*33.1 + 32767*12
      7,11.1 = 139071*21.1 + 123007*70.1 + 63*80
      7,12 = 8191*9 + 122879*71.1 + 65535*61.1
      7,12.1 = 192511*54.1 + 65535*8.1 + 4095*77.1
      7,13 = 4095*69.1 + 62463*42.1 + 65535*16
      7,13.1 = 65535*11 + 65535*79.1 + 131071*66.1
      7,14 = 172031*76.1 + 8191*41.1 + 81919*40
      7,14.1 = 9215*3.1 + 57855*47 + 65535*6
      7,15 = 2303*55 + 63999*69.1 + 65535*15.1
      7,15.1 = 77311*20 + 86527*11 + 98303*49.1
      8,0 = 131071*65.1 + 131071*36.1
      8,0.1 = 131071*65 + 131071*36
      8,1 = 262143*61.1
      8,1.1 = 262143*61
      8,2 = 131071*18 + 131071*61.1
      8,2.1 = 131071*18.1 + 131071*61
      8,3 = 196607*25 + 65535*18.1
      8,3.1 = 196607*25.1 + 65535*18
      8,4 = 196607*58.1 + 65535*65
      8,4.1 = 196607*58 + 65535*65.1
      8,5 = 262143*18
      8,5.1 = 262143*18.1
      8,6 = 65535*25.1 + 196607*18
      8,6.1 = 65535*25 + 196607*18.1
      8,7 = 131071*25.1 + 131071*18
      8,7.1 = 131071*25 + 131071*18.1
      8,8 = 262143*80
      8,8.1 = 262143*80
      8,9 = 262143*65.1
      8,9.1 = 262143*65
      8,10 = 262143*25.1
      8,10.1 = 262143*25
      8,11 = 229375*25 + 32767*18.1
      8,11.1 = 229375*25.1 + 32767*18
      8,12 = 262143*36
      8,12.1 = 262143*36.1
      8,13 = 262143*58.1
      8,13.1 = 262143*58
      8,14 = 131071*58 + 131071*65.1
      8,14.1 = 131071*58.1 + 131071*65
      8,15 = 131071*61 + 131071*58.1
      8,15.1 = 131071*61.1 + 131071*58
      9,0 = 32767*35.1 + 163839*68 + 65535*77.1
      9,0.1 = 32767*27 + 49151*7.1 + 90111*80
      9,1 = 196607*41.1 + 32767*54.1 + 32767*45
      9,1.1 = 32767*47.1 + 81919*17 + 24575*7
      9,2 = 32767*30 + 49151*64.1 + 180223*41.1
      9,2.1 = 24575*47.1 + 14335*24 + 98303*17
      9,3 = 4095*47.1 + 111615*24 + 16383*17
      9,3.1 = 188415*73.1 + 8191*64.1 + 65535*30
      9,4 = 81919*27.1 + 57343*7 + 12287*80
      9,4.1 = 32767*45 + 163839*31 + 65535*35.1
      9,5 = 196607*30 + 32767*64.1 + 32767*41.1
      9,5.1 = 16383*47.1 + 53247*24 + 65535*17
      9,6 = 40959*73.1 + 24575*64.1 + 196607*30
      9,6.1 = 12287*47.1 + 72703*24 + 49151*17
      9,7 = 114687*73.1 + 16383*64.1 + 131071*30
      9,7.1 = 8191*47.1 + 92159*24 + 32767*17
      9,8 = 262143*65.1
      9,8.1 = 262143*65.1
      9,9 = 131071*35.1 + 131071*68
      9,9.1 = 65535*32 + 98303*80
      9,10 = 262143*73.1
      9,10.1 = 131071*24
      9,11 = 2047*47.1 + 121343*24 + 8191*17
      9,11.1 = 225279*73.1 + 4095*64.1 + 32767*30
      9,12 = 65535*7.1 + 131071*36.1
      9,12.1 = 131071*77.1 + 131071*58
      9,13 = 32767*75 + 81919*7 + 32767*27.1
      9,13.1 = 131071*45 + 131071*31
      9,14 = 65535*31 + 65535*14 + 131071*35.1
      9,14.1 = 98303*27.1 + 16383*7 + 40959*80
      9,15 = 16383*6.1 + 32767*47.1 + 94207*7
      9,15.1 = 32767*41.1 + 49151*54.1 + 180223*45
      10,0 = 262143*64.1
      10,0.1 = 131071*71.1 + 32767*24.1
      10,1 = 262143*5.1
      10,1.1 = 131071*55
      10,2 = 262143*13.1
      10,2.1 = 65535*29.1 + 65535*55
      10,3 = 65535*60 + 65535*33
      10,3.1 = 262143*72.1
      10,4 = 131071*3.1
      10,4.1 = 262143*79.1
      10,5 = 262143*19.1
      10,5.1 = 131071*29.1
      10,6 = 262143*70.1
      10,6.1 = 65535*33 + 65535*29.1
      10,7 = 262143*21.1
      10,7.1 = 131071*33
      10,8 = 262143*25.1
      10,8.1 = 262143*25.1
      10,9 = 262143*73.1
      10,9.1 = 131071*24.1
      10,10 = 262143*28.1
      10,10.1 = 131071*60
      10,11 = 98303*60 + 32767*33
      10,11.1 = 262143*10
      10,12 = 131071*9 + 65535*71.1
      10,12.1 = 262143*54.1
      10,13 = 131071*42.1
      10,13.1 = 262143*11
      10,14 = 262143*76.1
      10,14.1 = 131071*47
      10,15 = 131071*69.1
      10,15.1 = 262143*20
      11,0 = 116223*71 + 31231*24 + 16383*51.1
      11,0.1 = 220159*64 + 21503*54 + 20479*41
      11,1 = 255*29 + 114559*55.1 + 16383*23.1
      11,1.1 = 196095*5 + 49663*1 + 16383*4.1
      11,2 = 65727*29 + 49055*55.1 + 16383*23.1
      11,2.1 = 207935*13 + 53823*5 + 383*62
      11,3 = 8095*72 + 254015*52 + 31*80
      11,3.1 = 65551*60 + 32767*33.1 + 32767*12
      11,4 = 229375*79 + 22527*76 + 10239*63
      11,4.1 = 9791*42 + 113407*3 + 8191*75
      11,5 = 127*12 + 114687*29 + 16319*74
      11,5.1 = 146815*19 + 115199*67 + 127*80
      11,6 = 65631*33.1 + 49103*29 + 16383*74
      11,6.1 = 142975*70 + 119071*19 + 95*80
      11,7 = 31*60 + 98303*33.1 + 32767*12
      11,7.1 = 139071*21 + 123007*70 + 63*80
      11,8 = 229375*25 + 32767*18.1
      11,8.1 = 229375*25 + 32767*18.1
      11,9 = 2047*47.1 + 121343*24 + 8191*17
      11,9.1 = 225279*73 + 4095*64 + 32767*30.1
      11,10 = 98303*60 + 32767*33
      11,10.1 = 262143*10.1
      11,11 = 4063*10.1 + 258063*72 + 15*80
      11,11.1 = 98311*60 + 32767*12
      11,12 = 244735*54 + 16383*8 + 1023*77
      11,12.1 = 100351*9.1 + 79871*71 + 16383*61
      11,13 = 212991*11.1 + 16383*79 + 32767*66
      11,13.1 = 1023*69 + 113919*42 + 16383*16.1
      11,14 = 2303*3 + 112767*47.1 + 16383*6.1
      11,14.1 = 239615*76 + 2047*41 + 20479*40.1
      11,15 = 215935*20.1 + 21631*11.1 + 24575*49
      11,15.1 = 575*55.1 + 114303*69 + 16383*15
      12,0 = 32767*36.1 + 49151*7.1 + 114687*80
      12,0.1 = 98303*77 + 32767*58.1 + 131071*65
      12,1 = 16383*71.1 + 98303*51 + 81919*58
      12,1.1 = 163839*31.1 + 65535*25 + 32767*14.1
      12,2 = 77823*71.1 + 40959*51 + 77823*58
      12,2.1 = 53247*54 + 61439*25 + 147455*31.1
      12,3 = 227327*54 + 32767*8 + 2047*77
      12,3.1 = 69631*9 + 94207*71.1 + 32767*61.1
      12,4 = 40959*35 + 32767*14.1 + 188415*68.1
      12,4.1 = 106495*65.1 + 65535*48.1 + 24575*7.1
      12,5 = 16383*61.1 + 122879*71.1 + 57343*58
      12,5.1 = 122879*54 + 131071*8 + 8191*77
      12,6 = 45055*61.1 + 124927*71.1 + 26623*58
      12,6.1 = 157695*54 + 98303*8 + 6143*77
      12,7 = 8191*9 + 122879*71.1 + 65535*61.1
      12,7.1 = 192511*54 + 65535*8 + 4095*77
      12,8 = 262143*36
      12,8.1 = 262143*36
      12,9 = 65535*7.1 + 131071*36.1
      12,9.1 = 131071*77 + 131071*58.1
      12,10 = 131071*9 + 65535*71.1
      12,10.1 = 262143*54
      12,11 = 244735*54 + 16383*8 + 1023*77
      12,11.1 = 100351*9 + 79871*71.1 + 16383*61.1
      12,12 = 65535*77 + 131071*65 + 65535*36
      12,12.1 = 16383*32 + 188415*80
      12,13 = 32767*35 + 131071*14.1 + 98303*68.1
      12,13.1 = 32767*58 + 98303*48.1 + 65535*65.1
      12,14 = 114687*65.1 + 81919*7.1
      12,14.1 = 16383*35 + 212991*68.1 + 32767*77
      12,15 = 24575*35 + 229375*14.1 + 8191*68.1
      12,15.1 = 90111*58 + 106495*48.1
      13,0 = 16383*65 + 65535*48 + 81919*7
      13,0.1 = 98303*31.1 + 98303*14.1 + 65535*35
      13,1 = 8191*15.1 + 118783*37.1 + 8191*44
      13,1.1 = 131071*76 + 131071*63
      13,2 = 12287*69.1 + 47103*16 + 74751*37.1
      13,2.1 = 131071*34 + 98303*76 + 32767*63
      13,3 = 163839*11.1 + 32767*79 + 65535*66
      13,3.1 = 2047*69.1 + 96767*42.1 + 32767*16
      13,4 = 131071*50 + 65535*46 + 65535*2
      13,4.1 = 75775*32 + 20479*37 + 45055*27.1
      13,5 = 8191*69.1 + 118783*16 + 6143*37.1
      13,5.1 = 131071*79 + 131071*34
      13,6 = 6143*69.1 + 28159*42.1 + 98303*16
      13,6.1 = 131071*66 + 98303*79 + 32767*34
      13,7 = 4095*69.1 + 62463*42.1 + 65535*16
      13,7.1 = 65535*11.1 + 65535*79 + 131071*66
      13,8 = 262143*58.1
      13,8.1 = 262143*58.1
      13,9 = 32767*75 + 81919*7 + 32767*27.1
      13,9.1 = 131071*45.1 + 131071*31.1
      13,10 = 131071*42.1
      13,10.1 = 262143*11.1
      13,11 = 212991*11.1 + 16383*79 + 32767*66
      13,11.1 = 1023*69.1 + 113919*42.1 + 16383*16
      13,12 = 32767*35 + 131071*14.1 + 98303*68.1
      13,12.1 = 32767*58.1 + 98303*48 + 65535*65
      13,13 = 131071*56 + 131071*50
      13,13.1 = 16383*78 + 122879*32
      13,14 = 12287*32 + 24575*37 + 106495*27.1
      13,14.1 = 131071*46 + 131071*45.1
      13,15 = 32767*79 + 65535*43.1 + 163839*56
      13,15.1 = 24575*44 + 53247*37.1 + 59391*32
      14,0 = 106495*35.1 + 32767*14 + 122879*68
      14,0.1 = 16383*36.1 + 122879*7.1 + 24575*80
      14,1 = 98303*56.1 + 65535*73.1 + 98303*50.1
      14,1.1 = 6143*42 + 106495*75 + 24575*38.1
      14,2 = 57343*43 + 86015*73.1 + 118783*56.1
      14,2.1 = 13823*42 + 47103*6.1 + 74751*75
      14,3 = 4607*3 + 94463*47.1 + 32767*6.1
      14,3.1 = 217087*76.1 + 4095*41.1 + 40959*40
      14,4 = 63487*32 + 65535*27.1 + 17407*80
      14,4.1 = 8191*41.1 + 12287*54.1 + 241663*45
      14,5 = 8191*76.1 + 57343*73.1 + 196607*43
      14,5.1 = 9215*42 + 118783*6.1 + 6143*75
      14,6 = 126975*76.1 + 12287*41.1 + 122879*40
      14,6.1 = 13823*3 + 21247*47.1 + 98303*6.1
      14,7 = 172031*76.1 + 8191*41.1 + 81919*40
      14,7.1 = 9215*3 + 57855*47.1 + 65535*6.1
      14,8 = 131071*58 + 131071*65.1
      14,8.1 = 131071*58 + 131071*65.1
      14,9 = 65535*31 + 65535*14 + 131071*35.1
      14,9.1 = 98303*27 + 16383*7.1 + 40959*80
      14,10 = 262143*76.1
      14,10.1 = 131071*47.1
      14,11 = 2303*3 + 112767*47.1 + 16383*6.1
      14,11.1 = 239615*76.1 + 2047*41.1 + 20479*40
      14,12 = 114687*65.1 + 81919*7.1
      14,12.1 = 16383*35.1 + 212991*68 + 32767*77.1
      14,13 = 12287*32 + 24575*37 + 106495*27.1
      14,13.1 = 131071*46.1 + 131071*45
      14,14 = 147455*45 + 81919*31 + 32767*35.1
      14,14.1 = 102399*32 + 47103*80
      14,15 = 55295*38.1 + 28671*75 + 56319*27.1
      14,15.1 = 65535*50.1 + 163839*46.1 + 32767*2.1
      15,0 = 4095*65 + 131071*48 + 28671*7
      15,0.1 = 12287*54 + 4095*25 + 245759*31.1
      15,1 = 3071*78 + 6143*23 + 124927*44
      15,1.1 = 65535*79 + 196607*34
      15,2 = 6911*55 + 56319*15.1 + 70143*44
      15,2.1 = 221183*11.1 + 32767*66 + 8191*0.1
      15,3 = 169727*20.1 + 43263*11.1 + 49151*49
      15,3.1 = 1151*55 + 97535*69.1 + 32767*15.1
      15,4 = 122879*56 + 16383*73 + 122879*50
      15,4.1 = 7679*32 + 80895*37 + 50175*27.1
      15,5 = 4607*55 + 124927*15.1 + 3071*44
      15,5.1 = 79871*57.1 + 173055*11.1 + 9215*59
      15,6 = 3455*55 + 30463*69.1 + 98303*15.1
      15,6.1 = 117247*49 + 129791*11.1 + 15103*57.1
      15,7 = 2303*55 + 63999*69.1 + 65535*15.1
      15,7.1 = 77311*20.1 + 86527*11.1 + 98303*49
      15,8 = 131071*61 + 131071*58.1
      15,8.1 = 131071*61 + 131071*58.1
      15,9 = 16383*6.1 + 32767*47.1 + 94207*7
      15,9.1 = 32767*41 + 49151*54 + 180223*45.1
      15,10 = 131071*69.1
      15,10.1 = 262143*20.1
      15,11 = 215935*20.1 + 21631*11.1 + 24575*49
      15,11.1 = 575*55 + 114303*69.1 + 16383*15.1
      15,12 = 24575*35 + 229375*14.1 + 8191*68.1
      15,12.1 = 90111*58.1 + 106495*48
      15,13 = 32767*79 + 65535*43.1 + 163839*56
      15,13.1 = 24575*44.1 + 53247*37 + 59391*32
      15,14 = 55295*38.1 + 28671*75 + 56319*27.1
      15,14.1 = 65535*50 + 163839*46 + 32767*2
      15,15 = 114687*76 + 147455*63
      15,15.1 = 74751*78 + 60927*32
  factor1-link2-6:
    from: factor1-link1-6
    to: factor1-link2-6
    bits: 18
    rows: 2592
    data: |
      0,0 = 131071*26.1 + 65535*23.1 + 65535*63.1
      0,0.1 = 32767*62.1 + 131071*69
      0,1 = 109226*52.1 + 21845*46.1 + 131071*32
      0,1.1 = 38229*48 + 65535*55 + 27306*30
      0,2 = 5461*57.1 + 158378*52.1 + 98303*32
      0,2.1 = 39594*48 + 81919*55 + 9557*30
      0,3 = 18431*9.1 + 96255*55 + 16383*41.1
      0,3.1 = 73727*57.1 + 172031*52.1 + 16383*32
      0,4 = 30037*48 + 68266*30 + 32767*69
      0,4.1 = 76458*32 + 60074*46.1 + 125610*26.1
      0,5 = 32767*57.1 + 163839*52.1 + 65535*32
      0,5.1 = 8191*41.1 + 94207*55 + 28671*48
      0,6 = 46421*57.1 + 166570*52.1 + 49151*32
      0,6.1 = 17066*41.1 + 97962*55 + 16042*48
      0,7 = 60074*57.1 + 169301*52.1 + 32767*32
      0,7.1 = 25941*41.1 + 101717*55 + 3413*48
      0,8 = 262143*63.1
      0,8.1 = 262143*63.1
      0,9 = 174762*26.1 + 87381*23.1
      0,9.1 = 2730*70 + 128341*69
      0,10 = 87381*57.1 + 174762*52.1
      0,10.1 = 43690*9.1 + 87381*55
      0,11 = 39253*9.1 + 87722*55 + 4095*48
      0,11.1 = 80554*57.1 + 173397*52.1 + 8191*32
      0,12 = 43690*29.1 + 65535*63.1 + 87381*69
      0,12.1 = 87381*26.1 + 43690*23.1 + 131071*63.1
      0,13 = 32767*48 + 98303*30
      0,13.1 = 131071*32 + 65535*46.1 + 65535*26.1
      0,14 = 21845*32 + 54613*46.1 + 185685*26.1
      0,14.1 = 27306*48 + 38229*30 + 65535*69
      0,15 = 35498*48 + 32767*55 + 62805*30
      0,15.1 = 185685*32 + 70997*46.1 + 5461*26.1
      1,0 = 49151*46 + 114687*42
      1,0.1 = 163839*5.1 + 98303*67
      1,1 = 23039*31 + 28330*34.1
      1,1.1 = 152917*13 + 109226*49
      1,2 = 8021*53 + 43135*31
      1,2.1 = 185685*33 + 76458*13
      1,3 = 147455*36 + 114687*16
      1,3.1 = 17855*43 + 32767*24
      1,4 = 251221*44 + 10922*17.1
      1,4.1 = 70314*9.1 + 11605*55
      1,5 = 21759*40.1 + 29183*53
      1,5.1 = 65535*66 + 196607*50
      1,6 = 3370*24 + 47466*40.1
      1,6.1 = 5461*16 + 256682*66
      1,7 = 35925*24 + 14805*40.1
      1,7.1 = 207530*16 + 54613*66
      1,8 = 262143*59
      1,8.1 = 262143*59
      1,9 = 54613*39 + 76458*27
      1,9.1 = 43690*15.1 + 218453*12.1
      1,10 = 50517*43
      1,10.1 = 87381*54 + 174762*36
      1,11 = 248490*36 + 13653*16
      1,11.1 = 34186*43 + 16383*24
      1,12 = 21845*67 + 240298*64
      1,12.1 = 185685*52 + 10922*46
      1,13 = 131071*45 + 131071*1
      1,13.1 = 40959*55 + 24575*37
      1,14 = 66901*20 + 31402*9.1
      1,14.1 = 185685*17.1 + 76458*15.1
      1,15 = 10922*49 + 251221*6
      1,15.1 = 10581*34.1 + 41215*19
      2,0 = 109226*51.1 + 32767*20 + 21845*41.1
      2,0.1 = 76458*2 + 141994*57 + 43690*29
      2,1 = 19114*65 + 55978*25
      2,1.1 = 169301*5.1 + 84650*67 + 8191*0.1
      2,2 = 33450*25 + 9215*40 + 31402*10
      2,2.1 = 2047*12.1 + 253951*5.1 + 6143*0.1
      2,3 = 218794*12.1 + 42325*5.1 + 1023*0.1
      2,3.1 = 15701*53.1 + 39423*31.1 + 16383*10
      2,4 = 140629*64 + 101034*62 + 20479*68
      2,4.1 = 5461*37 + 10922*19 + 65535*8
      2,5 = 62805*10 + 8874*31.1 + 1365*58
      2,5.1 = 88746*12.1 + 169301*5.1 + 4095*0.1
      2,6 = 3413*53.1 + 19967*31.1 + 49151*10
      2,6.1 = 132095*12.1 + 126975*5.1 + 3071*0.1
      2,7 = 9557*53.1 + 29695*31.1 + 32767*10
      2,7.1 = 175445*12.1 + 84650*5.1 + 2047*0.1
      2,8 = 87381*46 + 43690*42 + 131071*23
      2,8.1 = 87381*46 + 43690*42 + 131071*23
      2,9 = 87381*41.1 + 21845*55 + 21845*48
      2,9.1 = 43690*62 + 87381*59 + 131071*2
      2,10 = 21845*53.1 + 49151*31.1
      2,10.1 = 262143*12.1
      2,11 = 240469*12.1 + 21162*5.1 + 511*0.1
      2,11.1 = 18773*53.1 + 44287*31.1 + 8191*10
      2,12 = 65535*52 + 196607*32.1
      2,12.1 = 87381*39 + 87381*14.1 + 21845*69
      2,13 = 76458*67 + 169301*64 + 16383*68
      2,13.1 = 54613*21.1 + 13653*19 + 10922*8
      2,14 = 21845*55 + 10922*37 + 65535*30
      2,14.1 = 221183*62 + 32767*7 + 8191*69
      2,15 = 4095*5.1 + 245759*67 + 12287*68
      2,15.1 = 46421*58.1 + 11605*31 + 19114*21.1
      3,0 = 98303*31 + 70997*34.1
      3,0.1 = 38229*37 + 125610*19
      3,1 = 87381*24 + 38229*40.1
      3,1.1 = 5461*20 + 158378*9.1
      3,2 = 122879*24
      3,2.1 = 34133*20 + 129706*9.1
      3,3 = 105813*20 + 58026*9.1
      3,3.1 = 95573*43 + 20479*24
      3,4 = 161109*55 + 2730*37
      3,4.1 = 16383*40.1 + 125610*53
      3,5 = 38229*43 + 81919*24
      3,5.1 = 62805*20 + 101034*9.1
      3,6 = 57343*43 + 61439*24
      3,6.1 = 77141*20 + 86698*9.1
      3,7 = 76458*43 + 40959*24
      3,7.1 = 91477*20 + 72362*9.1
      3,8 = 152917*34.1 + 49151*19
      3,8.1 = 152917*34.1 + 49151*19
      3,9 = 147455*31 + 10922*34.1
      3,9.1 = 152917*37 + 10922*19
      3,10 = 114687*43
      3,10.1 = 120149*20 + 43690*9.1
      3,11 = 112981*20 + 50858*9.1
      3,11.1 = 105130*43 + 10239*24
      3,12 = 38229*34.1 + 135167*19
      3,12.1 = 49151*31 + 131071*34.1
      3,13 = 54613*9.1 + 109226*55
      3,13.1 = 81919*40.1 + 54613*53
      3,14 = 98303*53 + 49151*31
      3,14.1 = 103765*55 + 60074*37
      3,15 = 111957*9.1 + 51882*55
      3,15.1 = 16383*24 + 114687*40.1
      4,0 = 682*12 + 256341*5 + 5119*0
      4,0.1 = 123733*46.1 + 36010*42.1 + 4095*69
      4,1 = 133631*13.1 + 127999*49.1 + 511*69
      4,1.1 = 31343*31.1 + 11871*34 + 8191*8.1
      4,2 = 116565*33.1 + 145194*13.1 + 383*69
      4,2.1 = 16282*10 + 34841*31.1 + 50*58
      4,3 = 34207*43 + 16383*65
      4,3.1 = 261738*16.1 + 341*66.1 + 63*69
      4,4 = 69055*9 + 4671*55.1 + 8191*48.1
      4,4.1 = 58623*1.1 + 202239*44.1 + 1279*69
      4,5 = 227242*50.1 + 34645*33.1 + 255*69
      4,5.1 = 29943*40 + 4613*53.1 + 16383*10
      4,6 = 151509*66.1 + 110442*50.1 + 191*69
      4,6.1 = 3345*24.1 + 31095*40 + 16383*65
      4,7 = 75647*16.1 + 186367*66.1 + 127*69
      4,7.1 = 1555*43 + 32767*24.1 + 16383*65
      4,8 = 62805*62.1 + 166570*59.1 + 32767*7.1
      4,8.1 = 62805*62.1 + 166570*59.1 + 32767*7.1
      4,9 = 118783*15 + 139263*12 + 4095*0
      4,9.1 = 66559*39.1 + 31743*27.1 + 32767*14
      4,10 = 185685*36.1 + 76458*16.1
      4,10.1 = 17706*43 + 32767*24
      4,11 = 25956*43 + 16383*24 + 8191*65
      4,11.1 = 92671*36.1 + 169439*16.1 + 31*69
      4,12 = 40618*57.1 + 123221*52.1 + 32767*32
      4,12.1 = 142677*67.1 + 113322*64.1 + 6143*68.1
      4,13 = 40021*55.1 + 17322*37.1 + 8191*30.1
      4,13.1 = 171349*45.1 + 89770*1.1 + 1023*69
      4,14 = 233301*17 + 27306*15 + 1535*69
      4,14.1 = 65322*20.1 + 16597*9 + 16383*41
      4,15 = 10890*34 + 32791*19.1 + 8191*8.1
      4,15.1 = 22186*49.1 + 239189*6.1 + 767*69
      5,0 = 120149*46 + 43690*42
      5,0.1 = 43690*12.1 + 218453*5.1
      5,1 = 18431*31 + 31402*34.1
      5,1.1 = 174762*33 + 87381*13
      5,2 = 2047*53 + 47615*31
      5,2.1 = 43690*66 + 218453*50
      5,3 = 240298*54 + 21845*36
      5,3.1 = 16469*43 + 32767*24
      5,4 = 218453*1 + 43690*44
      5,4.1 = 2730*20 + 79189*9.1
      5,5 = 17407*40.1 + 32085*53
      5,5.1 = 174762*16 + 87381*66
      5,6 = 511*24 + 48895*40.1
      5,6.1 = 109226*36 + 152917*16
      5,7 = 33109*24 + 16213*40.1
      5,7.1 = 43690*54 + 218453*36
      5,8 = 87381*62 + 174762*59
      5,8.1 = 87381*62 + 174762*59
      5,9 = 87381*39 + 43690*27
      5,9.1 = 174762*15.1 + 87381*12.1
      5,10 = 49151*43
      5,10.1 = 174762*4.1 + 87381*54
      5,11 = 76458*4.1 + 185685*54
      5,11.1 = 32810*43 + 16383*24
      5,12 = 174762*67 + 87381*64
      5,12.1 = 65535*57 + 131071*52
      5,13 = 87381*6 + 174762*45
      5,13.1 = 54613*55 + 10922*37
      5,14 = 81919*20 + 16383*9.1
      5,14.1 = 87381*44 + 174762*17.1
      5,15 = 218453*49 + 43690*6
      5,15.1 = 4095*34.1 + 46079*19
      6,0 = 32767*55.1 + 122879*37.1 + 40959*30.1
      6,0.1 = 108543*31.1 + 4095*34 + 65535*8.1
      6,1 = 120149*20.1 + 60074*9 + 16383*41
      6,1.1 = 1365*24 + 32085*40.1 + 98303*65
      6,2 = 150186*20.1 + 34133*9 + 12287*41
      6,2.1 = 69290*65 + 57343*40.1 + 2218*25
      6,3 = 108799*40.1 + 511*53 + 12287*10.1
      6,3.1 = 59391*27.1 + 135167*20.1 + 2047*51
      6,4 = 3413*25 + 21503*40 + 124245*10
      6,4.1 = 136533*9 + 39594*55.1 + 20479*48.1
      6,5 = 180223*20.1 + 8191*9 + 8191*41
      6,5.1 = 38911*65 + 81919*40.1 + 5119*25
      6,6 = 3413*14 + 188757*20.1 + 4437*51
      6,6.1 = 23722*65 + 94207*40.1 + 6570*25
      6,7 = 31402*27.1 + 161109*20.1 + 4095*51
      6,7.1 = 8533*65 + 106495*40.1 + 8021*25
      6,8 = 65535*34 + 81919*19.1 + 65535*8.1
      6,8.1 = 65535*34 + 81919*19.1 + 65535*8.1
      6,9 = 152917*55.1 + 10922*37.1 + 32767*30.1
      6,9.1 = 10922*53.1 + 90111*31.1 + 65535*21
      6,10 = 87381*27.1 + 109226*20.1
      6,10.1 = 98303*40.1 + 21845*53
      6,11 = 103551*40.1 + 11178*53 + 6143*10.1
      6,11.1 = 73386*27.1 + 122197*20.1 + 1023*51
      6,12 = 45055*31.1 + 79189*34 + 65535*8.1
      6,12.1 = 60074*37.1 + 87381*19.1 + 49151*30.1
      6,13 = 24575*65 + 65535*40 + 53247*25
      6,13.1 = 163839*9 + 32767*41
      6,14 = 27306*9 + 120149*55.1 + 49151*41
      6,14.1 = 95573*10 + 41642*31.1 + 17749*58
      6,15 = 111274*65 + 16383*40 + 9898*25
      6,15.1 = 60074*20.1 + 111957*9 + 24575*41
      7,0 = 10922*58.1 + 125610*21.1 + 62805*69
      7,0.1 = 43690*41.1 + 76458*55 + 141994*48
      7,1 = 54613*34 + 24575*19.1 + 65535*8.1
      7,1.1 = 21845*27 + 109226*20 + 131071*14.1
      7,2 = 40959*34 + 51199*19.1 + 49151*8.1
      7,2.1 = 103765*27 + 60074*20 + 98303*14.1
      7,3 = 62805*39 + 182954*27 + 16383*14.1
      7,3.1 = 6826*34 + 117759*19.1 + 8191*8.1
      7,4 = 21845*27 + 76458*20 + 163839*41.1
      7,4.1 = 136533*21 + 1365*19.1 + 27306*8.1
      7,5 = 27306*34 + 77823*19.1 + 32767*8.1
      7,5.1 = 185685*27 + 10922*20 + 65535*14.1
      7,6 = 20479*34 + 91135*19.1 + 24575*8.1
      7,6.1 = 13653*39 + 199338*27 + 49151*14.1
      7,7 = 13653*34 + 104447*19.1 + 16383*8.1
      7,7.1 = 38229*39 + 191146*27 + 32767*14.1
      7,8 = 174762*30 + 87381*8
      7,8.1 = 174762*30 + 87381*8
      7,9 = 109226*25 + 76458*69
      7,9.1 = 174762*41.1 + 43690*55 + 43690*48
      7,10 = 131071*19.1
      7,10.1 = 87381*39 + 174762*27
      7,11 = 75093*39 + 178858*27 + 8191*14.1
      7,11.1 = 3413*34 + 124415*19.1 + 4095*8.1
      7,12 = 109226*48 + 65535*55 + 87381*30
      7,12.1 = 65535*21.1 + 98303*8 + 49151*69
      7,13 = 87381*51.1 + 131071*20 + 43690*41.1
      7,13.1 = 109226*21 + 27306*19.1 + 21845*8.1
      7,14 = 32767*58 + 114687*21 + 24575*69
      7,14.1 = 43690*20 + 21845*9.1 + 196607*41.1
      7,15 = 54613*14.1 + 136533*20 + 70997*51.1
      7,15.1 = 28671*31.1 + 24575*34 + 98303*8.1
      8,0 = 75093*9.1 + 23210*55 + 65535*41.1
      8,0.1 = 169301*46 + 51882*42 + 40959*23
      8,1 = 7167*25 + 27135*40.1 + 51199*10.1
      8,1.1 = 69631*64 + 188415*62 + 4095*68
      8,2 = 37461*65 + 32767*40.1 + 14037*25
      8,2.1 = 205141*64 + 53930*62 + 3071*68
      8,3 = 20138*5.1 + 241493*67 + 511*0.1
      8,3.1 = 31274*24.1 + 33514*40 + 16383*65
      8,4 = 106495*59 + 114687*57 + 40959*2
      8,4.1 = 44031*34.1 + 16127*19 + 32767*8
      8,5 = 17493*43 + 65535*65
      8,5.1 = 80554*67 + 179541*64 + 2047*68
      8,6 = 490*43 + 32767*24.1 + 49151*65
      8,6.1 = 147797*67 + 112810*64 + 1535*68
      8,7 = 32511*24.1 + 16511*40 + 32767*65
      8,7.1 = 215039*67 + 46079*64 + 1023*68
      8,8 = 109226*27 + 21845*20 + 131071*14.1
      8,8.1 = 109226*27 + 21845*20 + 131071*14.1
      8,9 = 16383*48 + 98303*55 + 16383*30
      8,9.1 = 131071*52 + 65535*46 + 65535*32.1
      8,10 = 30037*24.1 + 50517*40
      8,10.1 = 87381*5.1 + 174762*67
      8,11 = 54015*5.1 + 207871*67 + 255*68
      8,11.1 = 30655*24.1 + 42015*40 + 8191*65
      8,12 = 92842*42 + 120149*39 + 49151*23
      8,12.1 = 101034*20 + 30037*9.1 + 65535*41.1
      8,13 = 5461*62 + 223914*59 + 32767*7
      8,13.1 = 41983*31 + 15701*34.1 + 32767*8
      8,14 = 23210*37 + 42325*19 + 32767*8
      8,14.1 = 10922*59 + 202069*57 + 49151*32.1
      8,15 = 146090*62 + 91477*59 + 24575*7
      8,15.1 = 24234*53 + 30975*31 + 32767*21.1
      9,0 = 240298*27.1 + 21845*20.1
      9,0.1 = 87381*55.1 + 76458*37.1
      9,1 = 218453*57.1 + 43690*52.1
      9,1.1 = 53247*40 + 51882*53.1
      9,2 = 54613*59.1 + 207530*57.1
      9,2.1 = 10239*24.1 + 93183*40
      9,3 = 66389*43 + 32767*24.1
      9,3.1 = 38229*62.1 + 223914*59.1
      9,4 = 18431*31.1 + 96938*34
      9,4.1 = 152917*46.1 + 109226*42.1
      9,5 = 152917*59.1 + 109226*57.1
      9,5.1 = 72362*24.1 + 29354*40
      9,6 = 202069*59.1 + 60074*57.1
      9,6.1 = 2559*43 + 98303*24.1
      9,7 = 251221*59.1 + 10922*57.1
      9,7.1 = 34474*43 + 65535*24.1
      9,8 = 87381*20.1 + 174762*9
      9,8.1 = 87381*20.1 + 174762*9
      9,9 = 174762*39.1 + 87381*27.1
      9,9.1 = 43690*37.1 + 87381*19.1
      9,10 = 87381*62.1 + 174762*59.1
      9,10.1 = 98303*43
      9,11 = 82346*43 + 16383*24.1
      9,11.1 = 62805*62.1 + 199338*59.1
      9,12 = 65535*9 + 131071*55.1
      9,12.1 = 43690*27.1 + 218453*20.1
      9,13 = 73727*31.1 + 38229*34
      9,13.1 = 87381*52.1 + 174762*46.1
      9,14 = 218453*42.1 + 43690*39.1
      9,14.1 = 81919*34 + 36863*19.1
      9,15 = 40959*53.1 + 67583*31.1
      9,15.1 = 21845*57.1 + 240298*52.1
      10,0 = 51882*17 + 210261*15
      10,0.1 = 58709*57.1 + 105130*52.1
      10,1 = 76458*4 + 185685*54.1
      10,1.1 = 1151*31.1 + 42922*34
      10,2 = 166570*18.1 + 95573*4
      10,2.1 = 33887*31.1 + 10175*34
      10,3 = 11269*43 + 32767*24.1
      10,3.1 = 259413*11 + 2730*28.1
      10,4 = 56490*20.1 + 25429*9
      10,4.1 = 30037*13.1 + 232106*49.1
      10,5 = 251221*38.1 + 10922*61.1
      10,5.1 = 1087*40 + 42965*53.1
      10,6 = 79189*56.1 + 182954*3.1
      10,6.1 = 33839*40 + 10207*53.1
      10,7 = 169301*28.1 + 92842*56.1
      10,7.1 = 22549*24.1 + 21493*40
      10,8 = 43690*67.1 + 218453*64.1
      10,8.1 = 43690*67.1 + 218453*64.1
      10,9 = 21845*1.1 + 240298*44.1
      10,9.1 = 27306*46.1 + 103765*42.1
      10,10 = 174762*35.1 + 87381*47.1
      10,10.1 = 44031*43
      10,11 = 27650*43 + 16383*24.1
      10,11.1 = 84650*47.1 + 177493*60.1
      10,12 = 155647*59.1 + 40959*57.1
      10,12.1 = 223914*12 + 38229*5
      10,13 = 40277*9 + 25258*55.1
      10,13.1 = 240298*33.1 + 21845*13.1
      10,14 = 202069*6.1 + 60074*45.1
      10,14.1 = 79871*27.1 + 18431*20.1
      10,15 = 40447*37.1 + 8703*19.1
      10,15.1 = 158378*16.1 + 103765*66.1
      11,0 = 262143*64.1
      11,0.1 = 163839*39.1
      11,1 = 87381*6.1 + 174762*45.1
      11,1.1 = 36863*31.1 + 19114*34
      11,2 = 43690*49.1 + 218453*6.1
      11,2.1 = 25941*53.1 + 29695*31.1
      11,3 = 22015*43 + 32767*24.1
      11,3.1 = 131071*33.1 + 131071*13.1
      11,4 = 27306*9 + 54613*55.1
      11,4.1 = 43690*17 + 218453*15
      11,5 = 262143*49.1
      11,5.1 = 34815*40 + 20479*53.1
      11,6 = 109226*13.1 + 152917*49.1
      11,6.1 = 11946*24.1 + 43178*40
      11,7 = 218453*13.1 + 43690*49.1
      11,7.1 = 44373*24.1 + 10581*40
      11,8 = 262143*57.1
      11,8.1 = 262143*57.1
      11,9 = 174762*5 + 87381*67.1
      11,9.1 = 87381*27.1 + 43690*20.1
      11,10 = 87381*50.1 + 174762*33.1
      11,10.1 = 54613*43
      11,11 = 38314*43 + 16383*24.1
      11,11.1 = 240298*33.1 + 21845*13.1
      11,12 = 152917*46.1 + 43690*42.1
      11,12.1 = 174762*62.1 + 87381*59.1
      11,13 = 65535*37.1
      11,13.1 = 262143*17
      11,14 = 87381*15 + 174762*12
      11,14.1 = 21845*20.1 + 76458*9
      11,15 = 30037*34 + 26623*19.1
      11,15.1 = 174762*1.1 + 87381*44.1
      12,0 = 56319*43 + 49151*24.1 + 40959*65
      12,0.1 = 56319*43 + 49151*24 + 40959*65
      12,1 = 79871*24.1 + 17407*40 + 4095*25
      12,1.1 = 79871*24 + 17407*40.1 + 4095*25
      12,2 = 72191*24.1 + 23295*40 + 3071*25
      12,2.1 = 72191*24 + 23295*40.1 + 3071*25
      12,3 = 52991*24 + 38015*40.1 + 511*25
      12,3.1 = 52991*24.1 + 38015*40 + 511*25
      12,4 = 7679*43 + 90111*24 + 20479*65
      12,4.1 = 7679*43 + 90111*24.1 + 20479*65
      12,5 = 64511*24.1 + 29183*40 + 2047*25
      12,5.1 = 64511*24 + 29183*40.1 + 2047*25
      12,6 = 60671*24.1 + 32127*40 + 1535*25
      12,6.1 = 60671*24 + 32127*40.1 + 1535*25
      12,7 = 56831*24.1 + 35071*40 + 1023*25
      12,7.1 = 56831*24 + 35071*40.1 + 1023*25
      12,8 = 114687*43 + 65535*65
      12,8.1 = 114687*43 + 65535*65
      12,9 = 36863*43 + 65535*24.1 + 32767*65
      12,9.1 = 36863*43 + 65535*24 + 32767*65
      12,10 = 49151*24.1 + 40959*40
      12,10.1 = 49151*24 + 40959*40.1
      12,11 = 51071*24 + 39487*40.1 + 255*25
      12,11.1 = 51071*24.1 + 39487*40 + 255*25
      12,12 = 75775*43 + 32767*24 + 49151*65
      12,12.1 = 75775*43 + 32767*24.1 + 49151*65
      12,13 = 12287*65 + 98303*24 + 2047*25
      12,13.1 = 12287*65 + 98303*24.1 + 2047*25
      12,14 = 17407*43 + 81919*24.1 + 24575*65
      12,14.1 = 17407*43 + 81919*24 + 24575*65
      12,15 = 95231*24 + 5631*40.1 + 6143*25
      12,15.1 = 95231*24.1 + 5631*40 + 6143*25
      13,0 = 27306*52 + 136533*46
      13,0.1 = 185685*12.1 + 76458*5.1
      13,1 = 13823*31 + 34474*34.1
      13,1.1 = 43690*66 + 218453*50
      13,2 = 46207*31 + 1962*34.1
      13,2.1 = 163839*16 + 98303*66
      13,3 = 70997*18 + 191146*4.1
      13,3.1 = 15082*43 + 32767*24
      13,4 = 185685*45 + 76458*1
      13,4.1 = 17066*20 + 64853*9.1
      13,5 = 13055*40.1 + 34986*53
      13,5.1 = 21845*54 + 240298*36
      13,6 = 45631*40.1 + 2346*53
      13,6.1 = 212991*54 + 49151*36
      13,7 = 30293*24 + 17621*40.1
      13,7.1 = 141994*4.1 + 120149*54
      13,8 = 174762*62 + 87381*59
      13,8.1 = 174762*62 + 87381*59
      13,9 = 120149*39 + 10922*27
      13,9.1 = 43690*17.1 + 218453*15.1
      13,10 = 47786*43
      13,10.1 = 262143*18
      13,11 = 166570*18 + 95573*4.1
      13,11.1 = 31434*43 + 16383*24
      13,12 = 65535*5.1 + 196607*67
      13,12.1 = 141994*57 + 54613*52
      13,13 = 43690*49 + 218453*6
      13,13.1 = 2730*9.1 + 62805*55
      13,14 = 96938*20 + 1365*9.1
      13,14.1 = 65535*1 + 196607*44
      13,15 = 163839*13 + 98303*49
      13,15.1 = 4778*37 + 44373*19
      14,0 = 32767*46.1 + 147455*42.1 + 81919*23.1
      14,0.1 = 73727*41 + 61439*55.1 + 28671*48.1
      14,1 = 92842*62.1 + 136533*59.1 + 32767*7.1
      14,1.1 = 49834*65 + 40618*25
      14,2 = 157013*62.1 + 80554*59.1 + 24575*7.1
      14,2.1 = 14165*65 + 32767*40.1 + 42069*25
      14,3 = 2175*40.1 + 66815*53 + 16383*10.1
      14,3.1 = 116735*64.1 + 144895*62.1 + 511*69
      14,4 = 33621*31.1 + 63829*8.1 + 1706*21
      14,4.1 = 10922*59.1 + 169301*57.1 + 81919*32
      14,5 = 221183*62.1 + 24575*59.1 + 16383*7.1
      14,5.1 = 11263*25 + 33279*40.1 + 43007*10.1
      14,6 = 682*68.1 + 260266*62.1 + 1194*69
      14,6.1 = 22911*40.1 + 14762*53 + 49151*10.1
      14,7 = 56661*64.1 + 203434*62.1 + 2047*68.1
      14,7.1 = 12543*40.1 + 40789*53 + 32767*10.1
      14,8 = 131071*14 + 65535*20.1 + 65535*51
      14,8.1 = 131071*14 + 65535*20.1 + 65535*51
      14,9 = 43690*32 + 174762*46.1 + 43690*26.1
      14,9.1 = 54613*55.1 + 10922*37.1 + 65535*30.1
      14,10 = 174762*64.1 + 87381*62.1
      14,10.1 = 76458*53 + 8191*31
      14,11 = 2175*10.1 + 79829*53 + 3007*58.1
      14,11.1 = 145749*64.1 + 116138*62.1 + 255*69
      14,12 = 27306*20.1 + 38229*9 + 131071*41
      14,12.1 = 21845*23.1 + 202069*39.1 + 38229*63.1
      14,13 = 26623*31.1 + 4095*34 + 65535*21
      14,13.1 = 65535*59.1 + 131071*57.1 + 65535*2.1
      14,14 = 54613*57.1 + 109226*52.1 + 98303*32
      14,14.1 = 15018*34 + 21503*19.1 + 65535*8.1
      14,15 = 45738*10 + 4949*31.1 + 42666*58
      14,15.1 = 202069*59.1 + 10922*57.1 + 49151*2.1
      15,0 = 28671*25 + 59391*40.1 + 73727*10.1
      15,0.1 = 116735*31 + 36863*8 + 4095*21.1
      15,1 = 17749*65 + 81919*40 + 15701*25
      15,1.1 = 30037*34.1 + 67583*19 + 8191*8
      15,2 = 18090*25 + 93695*40 + 682*10
      15,2.1 = 17066*34.1 + 79359*19 + 6143*8
      15,3 = 29695*37 + 67583*19 + 1023*30
      15,3.1 = 56575*40 + 42495*53.1 + 6143*10
      15,4 = 107861*34.1 + 14335*8 + 3071*69
      15,4.1 = 3413*24.1 + 6485*40 + 122879*65
      15,5 = 78847*40 + 6143*53.1 + 24575*10
      15,5.1 = 4095*34.1 + 91135*19 + 4095*8
      15,6 = 71423*40 + 18261*53.1 + 18431*10
      15,6.1 = 1706*37 + 93525*19 + 3071*30
      15,7 = 63999*40 + 30378*53.1 + 12287*10
      15,7.1 = 15701*37 + 80554*19 + 2047*30
      15,8 = 65535*10.1 + 98303*31 + 32767*58.1
      15,8.1 = 65535*10.1 + 98303*31 + 32767*58.1
      15,9 = 38229*65 + 65535*40.1 + 46421*25
      15,9.1 = 73727*31 + 38229*34.1 + 32767*8
      15,10 = 49151*40 + 54613*53.1
      15,10.1 = 43690*37 + 54613*19
      15,11 = 36693*37 + 61098*19 + 511*30
      15,11.1 = 52863*40 + 48554*53.1 + 3071*10
      15,12 = 118783*31 + 2730*34.1 + 49151*21.1
      15,12.1 = 38229*53 + 4095*31 + 131071*10.1
      15,13 = 81919*34.1 + 20479*19 + 16383*8
      15,13.1 = 90111*65 + 32767*40 + 4095*25
      15,14 = 113322*65 + 16383*40.1 + 8874*25
      15,14.1 = 2047*31 + 105130*34.1 + 24575*21.1
      15,15 = 55978*34.1 + 44031*19 + 12287*8
      15,15.1 = 53930*65 + 57343*40 + 9898*25
      16,0 = 120149*34 + 40959*8.1
      16,0.1 = 79189*10 + 62122*31.1 + 25941*58
      16,1 = 65535*55.1 + 57343*37.1 + 8191*30.1
      16,1.1 = 45055*65 + 65535*40.1 + 10239*25
      16,2 = 92842*55.1 + 32085*37.1 + 6143*30.1
      16,2.1 = 22869*65 + 81919*40.1 + 13141*25
      16,3 = 73983*40.1 + 28501*53 + 8191*10.1
      16,3.1 = 30037*9 + 100010*55.1 + 1023*48.1
      16,4 = 79871*65 + 32767*40 + 25599*25
      16,4.1 = 12287*37.1 + 98303*19.1 + 20479*30.1
      16,5 = 120149*55.1 + 6826*37.1 + 4095*30.1
      16,5.1 = 682*65 + 98303*40.1 + 16042*25
      16,6 = 2730*41 + 126634*55.1 + 1706*48.1
      16,6.1 = 1877*25 + 90879*40.1 + 20821*10.1
      16,7 = 16383*9 + 112639*55.1 + 2047*48.1
      16,7.1 = 82431*40.1 + 13311*53 + 16383*10.1
      16,8 = 81919*31.1 + 54613*34 + 65535*21
      16,8.1 = 81919*31.1 + 54613*34 + 65535*21
      16,9 = 65535*34 + 49151*19.1 + 32767*8.1
      16,9.1 = 8191*40 + 16383*53.1 + 131071*10
      16,10 = 43690*9 + 87381*55.1
      16,10.1 = 65535*40.1 + 43690*53
      16,11 = 69759*40.1 + 36095*53 + 4095*10.1
      16,11.1 = 36863*9 + 93695*55.1 + 511*48.1
      16,12 = 60074*58 + 113322*31.1 + 5461*21
      16,12.1 = 49151*31.1 + 76458*34 + 49151*8.1
      16,13 = 1365*43 + 131071*65
      16,13.1 = 70997*37.1 + 43690*19.1 + 16383*30.1
      16,14 = 10922*34 + 98303*19.1 + 24575*8.1
      16,14.1 = 25941*65 + 65535*40 + 52565*25
      16,15 = 89429*65 + 32767*40.1 + 4437*25
      16,15.1 = 10922*55.1 + 107861*37.1 + 12287*30.1
      17,0 = 53247*31 + 8191*34.1 + 131071*8
      17,0.1 = 131071*41.1 + 114687*55 + 16383*48
      17,1 = 114687*10 + 20479*31.1 + 8191*58
      17,1.1 = 32767*39 + 163839*27 + 65535*14.1
      17,2 = 86015*10 + 48127*31.1 + 6143*58
      17,2.1 = 90111*39 + 122879*27 + 49151*14.1
      17,3 = 233471*39 + 20479*27 + 8191*14.1
      17,3.1 = 14335*10 + 117247*31.1 + 1023*58
      17,4 = 32767*27 + 147455*20 + 81919*41.1
      17,4.1 = 61439*25 + 61439*10.1 + 38911*58.1
      17,5 = 57343*10 + 75775*31.1 + 4095*58
      17,5.1 = 147455*39 + 81919*27 + 32767*14.1
      17,6 = 43007*10 + 89599*31.1 + 3071*58
      17,6.1 = 176127*39 + 61439*27 + 24575*14.1
      17,7 = 28671*10 + 103423*31.1 + 2047*58
      17,7.1 = 204799*39 + 40959*27 + 16383*14.1
      17,8 = 131071*37 + 131071*30
      17,8.1 = 131071*37 + 131071*30
      17,9 = 16383*31 + 32767*34.1 + 131071*21.1
      17,9.1 = 131071*9.1 + 131071*41.1
      17,10 = 131071*31.1
      17,10.1 = 262143*39
      17,11 = 247807*39 + 10239*27 + 4095*14.1
      17,11.1 = 7167*10 + 124159*31.1 + 511*58
      17,12 = 163839*55 + 98303*48
      17,12.1 = 32767*34.1 + 40959*19 + 131071*8
      17,13 = 65535*14.1 + 163839*20 + 32767*51.1
      17,13.1 = 49151*65 + 106495*25
      17,14 = 16383*10.1 + 28671*31 + 122879*58.1
      17,14.1 = 131071*20 + 32767*9.1 + 98303*41.1
      17,15 = 81919*27 + 81919*20 + 98303*14.1
      17,15.1 = 69631*25 + 22527*40 + 57343*10
      18,0 = 208895*39.1 + 49151*14 + 4095*69
      18,0.1 = 16383*41 + 122879*55.1 + 24575*48.1
      18,1 = 212991*59.1 + 32767*57.1 + 16383*32
      18,1.1 = 28671*25 + 59391*40 + 8191*10
      18,2 = 22527*62.1 + 227327*59.1 + 12287*7.1
      18,2.1 = 58367*65 + 32767*40 + 3583*25
      18,3 = 50687*24 + 23807*40.1 + 16383*65
      18,3.1 = 222207*62.1 + 37887*59.1 + 2047*7.1
      18,4 = 21503*31.1 + 51199*34 + 32767*8.1
      18,4.1 = 188415*52.1 + 32767*46.1 + 40959*32
      18,5 = 102399*62.1 + 151551*59.1 + 8191*7.1
      18,5.1 = 27647*43 + 65535*65
      18,6 = 142335*62.1 + 113663*59.1 + 6143*7.1
      18,6.1 = 10495*43 + 32767*24 + 49151*65
      18,7 = 182271*62.1 + 75775*59.1 + 4095*7.1
      18,7.1 = 52223*24 + 6655*40.1 + 32767*65
      18,8 = 196607*20.1 + 65535*41
      18,8.1 = 196607*20.1 + 65535*41
      18,9 = 229375*42.1 + 32767*23.1
      18,9.1 = 98303*37.1 + 32767*30.1
      18,10 = 262143*62.1
      18,10.1 = 49151*24 + 40959*40.1
      18,11 = 58111*24 + 28287*40.1 + 4095*25
      18,11.1 = 242175*62.1 + 18943*59.1 + 1023*7.1
      18,12 = 98303*9 + 32767*55.1 + 65535*41
      18,12.1 = 16383*39.1 + 147455*27.1 + 98303*14
      18,13 = 45055*31.1 + 24575*34 + 32767*21
      18,13.1 = 131071*57.1 + 98303*52.1 + 32767*32
      18,14 = 16383*52.1 + 196607*46.1 + 49151*32
      18,14.1 = 40959*34 + 34815*19.1 + 32767*8.1
      18,15 = 36863*10 + 48127*31.1 + 14335*58
      18,15.1 = 32767*59.1 + 204799*57.1 + 24575*2.1
      19,0 = 98303*52 + 65535*46
      19,0.1 = 65535*15.1 + 196607*12.1
      19,1 = 9215*31 + 37546*34.1
      19,1.1 = 174762*16 + 87381*66
      19,2 = 41727*31 + 4949*34.1
      19,2.1 = 21845*54 + 240298*36
      19,3 = 65535*38 + 196607*61
      19,3.1 = 13695*43 + 32767*24
      19,4 = 152917*6 + 109226*45
      19,4.1 = 31402*20 + 50517*9.1
      19,5 = 8703*40.1 + 37887*53
      19,5.1 = 131071*4.1 + 131071*54
      19,6 = 41343*40.1 + 5205*53
      19,6.1 = 54613*18 + 207530*4.1
      19,7 = 27477*24 + 19029*40.1
      19,7.1 = 240298*18 + 21845*4.1
      19,8 = 262143*62
      19,8.1 = 262143*62
      19,9 = 43690*42 + 87381*39
      19,9.1 = 174762*17.1 + 87381*15.1
      19,10 = 46421*43
      19,10.1 = 174762*3 + 87381*38
      19,11 = 251221*38 + 10922*61
      19,11.1 = 30058*43 + 16383*24
      19,12 = 218453*5.1 + 43690*67
      19,12.1 = 21845*59 + 174762*57
      19,13 = 262143*49
      19,13.1 = 16383*9.1 + 49151*55
      19,14 = 27306*27 + 70997*20
      19,14.1 = 43690*45 + 218453*1
      19,15 = 218453*33 + 43690*13
      19,15.1 = 17749*37 + 31402*19
      20,0 = 21845*5 + 240298*67.1
      20,0.1 = 141994*42.1 + 21845*39.1
      20,1 = 218453*49.1 + 43690*6.1
      20,1.1 = 27647*31.1 + 25258*34
      20,2 = 163839*13.1 + 98303*49.1
      20,2.1 = 13994*53.1 + 38655*31.1
      20,3 = 19242*43 + 32767*24.1
      20,3.1 = 54613*16.1 + 207530*66.1
      20,4 = 55978*9 + 25941*55.1
      20,4.1 = 21845*44.1 + 240298*17
      20,5 = 218453*33.1 + 43690*13.1
      20,5.1 = 26111*40 + 26282*53.1
      20,6 = 163839*50.1 + 98303*33.1
      20,6.1 = 6229*24.1 + 46037*40
      20,7 = 109226*66.1 + 152917*50.1
      20,7.1 = 38741*24.1 + 13397*40
      20,8 = 174762*59.1 + 87381*57.1
      20,8.1 = 174762*59.1 + 87381*57.1
      20,9 = 174762*12 + 87381*5
      20,9.1 = 21845*39.1 + 109226*27.1
      20,10 = 262143*16.1
      20,10.1 = 51882*43
      20,11 = 35562*43 + 16383*24.1
      20,11.1 = 158378*16.1 + 103765*66.1
      20,12 = 109226*52.1 + 87381*46.1
      20,12.1 = 131071*64.1 + 131071*62.1
      20,13 = 27306*55.1 + 38229*37.1
      20,13.1 = 174762*1.1 + 87381*44.1
      20,14 = 65535*17 + 196607*15
      20,14.1 = 51882*20.1 + 46421*9
      20,15 = 17066*34 + 36351*19.1
      20,15.1 = 65535*6.1 + 196607*45.1
      21,0 = 5461*57 + 158378*52
      21,0.1 = 207530*15.1 + 54613*12.1
      21,1 = 4607*31 + 40618*34.1
      21,1.1 = 43690*54 + 218453*36
      21,2 = 37247*31 + 7935*34.1
      21,2.1 = 141994*4.1 + 120149*54
      21,3 = 251221*56 + 10922*3
      21,3.1 = 12309*43 + 32767*24
      21,4 = 120149*49 + 141994*6
      21,4.1 = 45738*20 + 36181*9.1
      21,5 = 4351*40.1 + 40789*53
      21,5.1 = 240298*18 + 21845*4.1
      21,6 = 37055*40.1 + 8063*53
      21,6.1 = 54613*38 + 207530*61
      21,7 = 24661*24 + 20437*40.1
      21,7.1 = 152917*3 + 109226*38
      21,8 = 174762*64 + 87381*62
      21,8.1 = 174762*64 + 87381*62
      21,9 = 109226*42 + 21845*39
      21,9.1 = 87381*44 + 174762*17.1
      21,10 = 45055*43
      21,10.1 = 87381*11.1 + 174762*28
      21,11 = 169301*28 + 92842*56
      21,11.1 = 28682*43 + 16383*24
      21,12 = 109226*12.1 + 152917*5.1
      21,12.1 = 98303*59 + 98303*57
      21,13 = 218453*13 + 43690*49
      21,13.1 = 30037*9.1 + 35498*55
      21,14 = 57343*27 + 40959*20
      21,14.1 = 21845*6 + 240298*45
      21,15 = 109226*66 + 152917*50
      21,15.1 = 30719*37 + 18431*19
      22,0 = 92842*39 + 43690*14.1 + 27306*69
      22,0.1 = 60074*62 + 38229*59 + 163839*7
      22,1 = 6826*65 + 62122*25
      22,1.1 = 54613*15.1 + 199338*12.1 + 8191*0.1
      22,2 = 21503*25 + 37887*10 + 8703*58
      22,2.1 = 128341*15.1 + 127658*12.1 + 6143*0.1
      22,3 = 51029*17.1 + 210602*15.1 + 511*69
      22,3.1 = 9898*10 + 52821*31.1 + 3242*58
      22,4 = 95573*5.1 + 146090*67 + 20479*0.1
      22,4.1 = 62805*30 + 16383*19 + 2730*8
      22,5 = 39594*10 + 14677*31.1 + 12970*58
      22,5.1 = 202069*15.1 + 55978*12.1 + 4095*0.1
      22,6 = 29695*10 + 27391*31.1 + 9727*58
      22,6.1 = 238933*15.1 + 20138*12.1 + 3071*0.1
      22,7 = 19797*10 + 40106*31.1 + 6485*58
      22,7.1 = 14677*17.1 + 246442*15.1 + 1023*69
      22,8 = 174762*32.1 + 43690*46 + 43690*26
      22,8.1 = 174762*32.1 + 43690*46 + 43690*26
      22,9 = 87381*41.1 + 43690*51.1
      22,9.1 = 120149*64 + 109226*62 + 32767*68
      22,10 = 65535*31.1
      22,10.1 = 87381*17.1 + 174762*15.1
      22,11 = 69205*17.1 + 192682*15.1 + 255*69
      22,11.1 = 4949*10 + 59178*31.1 + 1621*58
      22,12 = 43690*59 + 21845*57 + 196607*2
      22,12.1 = 65535*39 + 131071*23
      22,13 = 5461*12.1 + 240298*5.1 + 16383*0.1
      22,13.1 = 6826*31 + 51882*8 + 13653*21.1
      22,14 = 49151*48 + 32767*55 + 16383*30
      22,14.1 = 202069*67 + 35498*64 + 24575*68
      22,15 = 157013*12.1 + 92842*5.1 + 12287*0.1
      22,15.1 = 10239*10.1 + 55295*21.1 + 5119*58.1
      23,0 = 51882*53.1 + 20479*31.1 + 81919*10
      23,0.1 = 116053*65 + 32767*40 + 7509*25
      23,1 = 53247*31.1 + 43690*34 + 8191*21
      23,1.1 = 6826*25 + 83967*40.1 + 19114*10.1
      23,2 = 44031*31.1 + 51882*34 + 6143*21
      23,2.1 = 71167*40.1 + 11263*53 + 24575*10.1
      23,3 = 39167*40.1 + 56490*53 + 4095*10.1
      23,3.1 = 20991*31.1 + 72362*34 + 1023*21
      23,4 = 74410*65 + 49151*40.1 + 3754*25
      23,4.1 = 10922*53.1 + 92159*31.1 + 20479*21
      23,5 = 34815*31.1 + 60074*34 + 4095*21
      23,5.1 = 58367*40.1 + 29354*53 + 16383*10.1
      23,6 = 30207*31.1 + 64170*34 + 3071*21
      23,6.1 = 51967*40.1 + 38399*53 + 12287*10.1
      23,7 = 25599*31.1 + 68266*34 + 2047*21
      23,7.1 = 45567*40.1 + 47445*53 + 8191*10.1
      23,8 = 54613*25 + 114687*40 + 21845*10
      23,8.1 = 54613*25 + 114687*40 + 21845*10
      23,9 = 10922*53.1 + 65535*31.1 + 65535*10
      23,9.1 = 13653*43 + 131071*65
      23,10 = 16383*31.1 + 76458*34
      23,10.1 = 32767*40.1 + 65535*53
      23,11 = 35967*40.1 + 61013*53 + 2047*10.1
      23,11.1 = 18687*31.1 + 74410*34 + 511*21
      23,12 = 73727*65 + 65535*40 + 28671*25
      23,12.1 = 24575*40 + 43690*53.1 + 98303*10
      23,13 = 46421*65 + 65535*40.1 + 9557*25
      23,13.1 = 90111*31.1 + 10922*34 + 16383*21
      23,14 = 19114*10 + 95573*31.1 + 15018*58
      23,14.1 = 4095*24 + 30719*40.1 + 98303*65
      23,15 = 18431*65 + 81919*40.1 + 15359*25
      23,15.1 = 83967*31.1 + 15018*34 + 12287*8.1
      24,0 = 87381*34.1 + 98303*19
      24,0.1 = 218453*9.1 + 43690*55
      24,1 = 21845*24 + 120149*40.1
      24,1.1 = 174762*39 + 87381*27
      24,2 = 81919*24 + 57343*40.1
      24,2.1 = 240298*39 + 21845*27
      24,3 = 21845*46 + 240298*42
      24,3.1 = 99669*43 + 32767*24
      24,4 = 43690*27 + 218453*20
      24,4.1 = 147455*31 + 10922*34.1
      24,5 = 5461*43 + 131071*24
      24,5.1 = 87381*42 + 174762*39
      24,6 = 36863*43 + 98303*24
      24,6.1 = 152917*42 + 109226*39
      24,7 = 68266*43 + 65535*24
      24,7.1 = 218453*42 + 43690*39
      24,8 = 87381*55 + 174762*37
      24,8.1 = 87381*55 + 174762*37
      24,9 = 174762*34.1
      24,9.1 = 87381*20 + 174762*9.1
      24,10 = 131071*43
      24,10.1 = 87381*46 + 174762*42
      24,11 = 54613*46 + 207530*42
      24,11.1 = 115370*43 + 16383*24
      24,12 = 87381*9.1 + 174762*55
      24,12.1 = 196607*19
      24,13 = 174762*27 + 87381*20
      24,13.1 = 87381*53 + 65535*31
      24,14 = 98303*31 + 65535*34.1
      24,14.1 = 218453*20 + 43690*9.1
      24,15 = 43690*39 + 218453*27
      24,15.1 = 49151*40.1 + 98303*53
      25,0 = 65535*9.1 + 98303*55
      25,0.1 = 262143*39
      25,1 = 16383*40.1 + 76458*53
      25,1.1 = 87381*62 + 174762*59
      25,2 = 77823*40.1 + 13653*53
      25,2.1 = 174762*62 + 87381*59
      25,3 = 262143*64
      25,3.1 = 55295*43 + 32767*24
      25,4 = 87381*57 + 174762*52
      25,4.1 = 76458*34.1 + 24575*19
      25,5 = 49151*24 + 40959*40.1
      25,5.1 = 262143*62
      25,6 = 80554*24 + 8874*40.1
      25,6.1 = 87381*64 + 174762*62
      25,7 = 23210*43 + 65535*24
      25,7.1 = 174762*64 + 87381*62
      25,8 = 262143*20
      25,8.1 = 262143*20
      25,9 = 43690*55 + 87381*37
      25,9.1 = 87381*46 + 174762*42
      25,10 = 87381*43
      25,10.1 = 87381*67 + 174762*64
      25,11 = 43690*67 + 218453*64
      25,11.1 = 71338*43 + 16383*24
      25,12 = 87381*39 + 174762*27
      25,12.1 = 21845*20 + 174762*9.1
      25,13 = 262143*57
      25,13.1 = 32767*31 + 65535*34.1
      25,14 = 21845*34.1 + 81919*19
      25,14.1 = 174762*52 + 87381*46
      25,15 = 174762*59 + 87381*57
      25,15.1 = 90111*31 + 5461*34.1
      26,0 = 86357*46 + 44714*42 + 32767*23
      26,0.1 = 209578*5.1 + 42325*67 + 10239*0.1
      26,1 = 27871*31 + 8725*34.1 + 16383*21.1
      26,1.1 = 178858*49 + 82261*6 + 1023*69
      26,2 = 30517*10.1 + 21042*31 + 1125*58.1
      26,2.1 = 93951*13 + 167423*49 + 767*69
      26,3 = 20906*66 + 241109*50 + 127*69
      26,3.1 = 2793*43 + 32767*24.1 + 16383*65
      26,4 = 158378*44 + 101205*17.1 + 2559*69
      26,4.1 = 20693*9.1 + 28458*55 + 32767*41.1
      26,5 = 6474*65 + 32767*40.1 + 13146*25
      26,5.1 = 17066*33 + 244565*13 + 511*69
      26,6 = 6178*24 + 13294*40.1 + 32767*65
      26,6.1 = 193023*33 + 68735*13 + 383*69
      26,7 = 19325*43 + 32767*65
      26,7.1 = 107093*50 + 154794*33 + 255*69
      26,8 = 38229*62 + 158378*59 + 65535*7
      26,8.1 = 38229*62 + 158378*59 + 65535*7
      26,9 = 45738*39 + 19797*27 + 65535*14.1
      26,9.1 = 62805*15.1 + 191146*12.1 + 8191*0.1
      26,10 = 38058*24.1 + 13738*40
      26,10.1 = 196607*66 + 65535*50
      26,11 = 108757*66 + 153322*50 + 63*69
      26,11.1 = 46398*24.1 + 1376*40 + 4095*25
      26,12 = 110591*67 + 139263*64 + 12287*68
      26,12.1 = 15701*57 + 115370*52 + 65535*32.1
      26,13 = 253269*1 + 6826*44 + 2047*69
      26,13.1 = 25429*55 + 23722*37 + 16383*30
      26,14 = 48725*20 + 16810*9.1 + 32767*41.1
      26,14.1 = 160767*17.1 + 98303*15.1 + 3071*69
      26,15 = 86527*6 + 174079*45 + 1535*69
      26,15.1 = 17685*34.1 + 19503*19 + 16383*8
      27,0 = 32767*55.1 + 131071*8.1 + 32767*30.1
      27,0.1 = 65535*25 + 65535*58.1 + 57343*69
      27,1 = 120149*9 + 10922*55.1 + 65535*41
      27,1.1 = 10922*34.1 + 73727*19 + 49151*8
      27,2 = 19114*20.1 + 128341*9 + 49151*41
      27,2.1 = 5461*37 + 88746*19 + 36863*8
      27,3 = 67583*37 + 57343*19 + 6143*30
      27,3.1 = 94207*20.1 + 94207*9 + 8191*41
      27,4 = 31402*31 + 92842*8 + 30037*21.1
      27,4.1 = 5461*41 + 111957*55.1 + 79189*48.1
      27,5 = 49151*20.1 + 114687*9 + 32767*41
      27,5.1 = 8191*37 + 98303*19 + 24575*30
      27,6 = 64170*20.1 + 107861*9 + 24575*41
      27,6.1 = 27989*37 + 84650*19 + 18431*30
      27,7 = 79189*20.1 + 101034*9 + 16383*41
      27,7.1 = 47786*37 + 70997*19 + 12287*30
      27,8 = 131071*21 + 65535*8.1 + 32767*69
      27,8.1 = 131071*21 + 65535*8.1 + 32767*69
      27,9 = 21845*55.1 + 43690*37.1 + 131071*30.1
      27,9.1 = 43690*58.1 + 109226*21.1 + 21845*69
      27,10 = 109226*20.1 + 87381*9
      27,10.1 = 87381*37 + 43690*19
      27,11 = 77482*37 + 50517*19 + 3071*30
      27,11.1 = 101717*20.1 + 90794*9 + 4095*41
      27,12 = 10922*25 + 131071*58 + 60074*69
      27,12.1 = 2730*31.1 + 191146*8.1 + 5461*21
      27,13 = 16383*31 + 32767*34.1 + 98303*8
      27,13.1 = 65535*41 + 98303*55.1 + 32767*48.1
      27,14 = 43690*48.1 + 98303*55.1 + 54613*30.1
      27,14.1 = 120149*21.1 + 13653*19 + 27306*8
      27,15 = 38229*34.1 + 28671*19 + 73727*8
      27,15.1 = 27306*9 + 70997*55.1 + 98303*41
      28,0 = 76458*57 + 87381*52
      28,0.1 = 87381*17.1 + 174762*15.1
      28,1 = 43690*34.1
      28,1.1 = 174762*4.1 + 87381*54
      28,2 = 32767*31 + 10922*34.1
      28,2.1 = 262143*18
      28,3 = 87381*47 + 174762*60
      28,3.1 = 10922*43 + 32767*24
      28,4 = 87381*13 + 174762*49
      28,4.1 = 60074*20 + 21845*9.1
      28,5 = 43690*53
      28,5.1 = 174762*3 + 87381*38
      28,6 = 32767*40.1 + 10922*53
      28,6.1 = 262143*56
      28,7 = 21845*24 + 21845*40.1
      28,7.1 = 87381*11.1 + 174762*28
      28,8 = 87381*67 + 174762*64
      28,8.1 = 87381*67 + 174762*64
      28,9 = 43690*46 + 87381*42
      28,9.1 = 87381*1 + 174762*44
      28,10 = 43690*43
      28,10.1 = 262143*22
      28,11 = 174762*35 + 87381*47
      28,11.1 = 27306*43 + 16383*24
      28,12 = 262143*12.1
      28,12.1 = 174762*59 + 21845*57
      28,13 = 87381*50 + 174762*33
      28,13.1 = 43690*9.1 + 21845*55
      28,14 = 87381*27 + 10922*20
      28,14.1 = 262143*6
      28,15 = 262143*16
      28,15.1 = 43690*37 + 5461*19
      29,0 = 131071*24 + 16383*40.1
      29,0.1 = 28671*24 + 116735*40.1
      29,1 = 70997*43 + 32767*24
      29,1.1 = 34815*40.1 + 64170*53
      29,2 = 76458*43 + 24575*24
      29,2.1 = 26111*40.1 + 69973*53
      29,3 = 4351*40.1 + 84479*53
      29,3.1 = 90111*43 + 4095*24
      29,4 = 87039*40.1 + 29354*53
      29,4.1 = 38229*43 + 81919*24
      29,5 = 81919*43 + 16383*24
      29,5.1 = 17407*40.1 + 75775*53
      29,6 = 84650*43 + 12287*24
      29,6.1 = 13055*40.1 + 78677*53
      29,7 = 87381*43 + 8191*24
      29,7.1 = 8703*40.1 + 81578*53
      29,8 = 98303*24 + 81919*40.1
      29,8.1 = 98303*24 + 81919*40.1
      29,9 = 5461*43 + 131071*24
      29,9.1 = 5461*24 + 128341*40.1
      29,10 = 92842*43
      29,10.1 = 87381*53
      29,11 = 2175*40.1 + 85930*53
      29,11.1 = 91477*43 + 2047*24
      29,12 = 51882*24 + 105130*40.1
      29,12.1 = 120149*24 + 38229*40.1
      29,13 = 69631*40.1 + 40959*53
      29,13.1 = 49151*43 + 65535*24
      29,14 = 27306*43 + 98303*24
      29,14.1 = 104447*40.1 + 17749*53
      29,15 = 52223*40.1 + 52565*53
      29,15.1 = 60074*43 + 49151*24
      30,0 = 19114*59.1 + 202069*57.1 + 40959*2.1
      30,0.1 = 9557*14 + 126293*20.1 + 27989*51
      30,1 = 257365*12 + 2730*5 + 2047*0
      30,1.1 = 4437*53.1 + 33535*31.1 + 32767*10
      30,2 = 118101*15 + 142506*12 + 1535*0
      30,2.1 = 29631*40 + 7551*53.1 + 32767*10
      30,3 = 18826*43 + 32767*24 + 16383*65
      30,3.1 = 158165*17 + 103850*15 + 127*69
      30,4 = 35157*37.1 + 30378*19.1 + 16383*30.1
      30,4.1 = 48469*67.1 + 208554*64.1 + 5119*68.1
      30,5 = 238933*15 + 22186*12 + 1023*0
      30,5.1 = 7253*24.1 + 29141*40 + 32767*65
      30,6 = 37589*17 + 224170*15 + 383*69
      30,6.1 = 3231*43 + 32767*24.1 + 32767*65
      30,7 = 97877*17 + 164010*15 + 255*69
      30,7.1 = 35605*43 + 32767*65
      30,8 = 43690*46.1 + 185685*42.1 + 32767*23.1
      30,8.1 = 43690*46.1 + 185685*42.1 + 32767*23.1
      30,9 = 27306*62.1 + 202069*59.1 + 32767*7.1
      30,9.1 = 13653*20.1 + 84650*9 + 32767*41
      30,10 = 218453*17 + 43690*15
      30,10.1 = 2047*43 + 65535*24
      30,11 = 10437*43 + 49151*24 + 8191*65
      30,11.1 = 188309*17 + 73770*15 + 63*69
      30,12 = 24575*39.1 + 106495*27.1 + 65535*14
      30,12.1 = 27306*57.1 + 185685*52.1 + 49151*32
      30,13 = 33450*34 + 24063*19.1 + 16383*8.1
      30,13.1 = 30037*5 + 228010*67.1 + 4095*0
      30,14 = 60757*64.1 + 195242*62.1 + 6143*68.1
      30,14.1 = 71679*55.1 + 10239*37.1 + 16383*30.1
      30,15 = 36735*31.1 + 19199*34 + 16383*8.1
      30,15.1 = 14677*12 + 244394*5 + 3071*0
      31,0 = 54613*32 + 152917*46.1 + 54613*26.1
      31,0.1 = 13653*9 + 19114*55.1 + 131071*41
      31,1 = 95573*64.1 + 158378*62.1 + 8191*68.1
      31,1.1 = 37546*65 + 46762*25
      31,2 = 202751*64.1 + 53247*62.1 + 6143*68.1
      31,2.1 = 2218*65 + 32767*40.1 + 48042*25
      31,3 = 48981*53 + 14463*31 + 16383*10.1
      31,3.1 = 209578*67.1 + 51541*64.1 + 1023*68.1
      31,4 = 13823*31.1 + 12629*34 + 65535*8.1
      31,4.1 = 158378*59.1 + 21845*57.1 + 81919*2.1
      31,5 = 51882*67.1 + 206165*64.1 + 4095*68.1
      31,5.1 = 15871*40.1 + 341*53 + 65535*10.1
      31,6 = 104447*67.1 + 154623*64.1 + 3071*68.1
      31,6.1 = 5759*40.1 + 26197*53 + 49151*10.1
      31,7 = 157013*67.1 + 103082*64.1 + 2047*68.1
      31,7.1 = 43349*53 + 4351*31 + 32767*10.1
      31,8 = 152917*39.1 + 87381*14 + 21845*69
      31,8.1 = 152917*39.1 + 87381*14 + 21845*69
      31,9 = 43690*57.1 + 87381*52.1 + 131071*32
      31,9.1 = 54613*48.1 + 65535*55.1 + 10922*30.1
      31,10 = 262143*67.1
      31,10.1 = 54613*53 + 24575*31
      31,11 = 59989*53 + 15423*31 + 4095*58.1
      31,11.1 = 235861*67.1 + 25770*64.1 + 511*68.1
      31,12 = 76458*51 + 65535*20.1 + 54613*41
      31,12.1 = 65535*46.1 + 98303*42.1 + 98303*23.1
      31,13 = 6143*31.1 + 17749*34 + 65535*21
      31,13.1 = 54613*62.1 + 141994*59.1 + 65535*7.1
      31,14 = 32767*59.1 + 131071*57.1 + 98303*2.1
      31,14.1 = 30037*37.1 + 2730*19.1 + 65535*8.1
      31,15 = 19797*10 + 11434*31.1 + 55637*58
      31,15.1 = 172031*62.1 + 40959*59.1 + 49151*7.1
      32,0 = 8191*31.1 + 5461*34 + 163839*21
      32,0.1 = 8191*31 + 5461*34.1 + 163839*21.1
      32,1 = 32767*37.1 + 65535*19.1 + 32767*30.1
      32,1.1 = 32767*37 + 65535*19 + 32767*30
      32,2 = 68266*37.1 + 38229*19.1 + 24575*30.1
      32,2.1 = 68266*37 + 38229*19 + 24575*30
      32,3 = 30037*55 + 96938*37 + 4095*30
      32,3.1 = 30037*55.1 + 96938*37.1 + 4095*30.1
      32,4 = 49151*34.1 + 12287*19 + 81919*8
      32,4.1 = 49151*34 + 12287*19.1 + 81919*8.1
      32,5 = 103765*37.1 + 10922*19.1 + 16383*30.1
      32,5.1 = 103765*37 + 10922*19 + 16383*30
      32,6 = 2730*55.1 + 116053*37.1 + 12287*30.1
      32,6.1 = 2730*55 + 116053*37 + 12287*30
      32,7 = 16383*55.1 + 106495*37.1 + 8191*30.1
      32,7.1 = 16383*55 + 106495*37 + 8191*30
      32,8 = 174762*25 + 43690*69
      32,8.1 = 174762*25 + 43690*69
      32,9 = 32767*19.1 + 131071*21
      32,9.1 = 131071*21.1 + 32767*19
      32,10 = 43690*55.1 + 87381*37.1
      32,10.1 = 43690*55 + 87381*37
      32,11 = 36863*55 + 92159*37 + 2047*30
      32,11.1 = 36863*55.1 + 92159*37.1 + 2047*30.1
      32,12 = 109226*58.1 + 76458*21.1 + 5461*69
      32,12.1 = 109226*58 + 76458*21 + 5461*69
      32,13 = 21845*34.1 + 49151*19 + 65535*8
      32,13.1 = 21845*34 + 49151*19.1 + 65535*8.1
      32,14 = 24575*31.1 + 27306*34 + 98303*8.1
      32,14.1 = 24575*31 + 27306*34.1 + 98303*8
      32,15 = 10922*37 + 70997*19 + 49151*8
      32,15.1 = 10922*37.1 + 70997*19.1 + 49151*8.1
      33,0 = 12629*43 + 131071*24.1
      33,0.1 = 62805*43 + 81919*24.1
      33,1 = 66218*24.1 + 32426*40
      33,1.1 = 84650*43 + 16383*24.1
      33,2 = 60586*24.1 + 35242*40
      33,2.1 = 86015*43 + 12287*24.1
      33,3 = 89429*43 + 2047*24.1
      33,3.1 = 46506*24.1 + 42282*40
      33,4 = 76458*43 + 40959*24.1
      33,4.1 = 100010*24.1 + 15530*40
      33,5 = 54954*24.1 + 38058*40
      33,5.1 = 87381*43 + 8191*24.1
      33,6 = 52138*24.1 + 39466*40
      33,6.1 = 88063*43 + 6143*24.1
      33,7 = 49322*24.1 + 40874*40
      33,7.1 = 88746*43 + 4095*24.1
      33,8 = 46421*43 + 131071*24.1
      33,8.1 = 46421*43 + 131071*24.1
      33,9 = 1365*43 + 131071*24.1
      33,9.1 = 68266*43 + 65535*24.1
      33,10 = 43690*24.1 + 43690*40
      33,10.1 = 90111*43
      33,11 = 89770*43 + 1023*24.1
      33,11.1 = 45098*24.1 + 42986*40
      33,12 = 57343*43 + 98303*24.1
      33,12.1 = 23893*43 + 131071*24.1
      33,13 = 79189*43 + 32767*24.1
      33,13.1 = 88746*24.1 + 21162*40
      33,14 = 111274*24.1 + 9898*40
      33,14.1 = 73727*43 + 49151*24.1
      33,15 = 81919*43 + 24575*24.1
      33,15.1 = 77482*24.1 + 26794*40
      34,0 = 146090*39 + 10922*14.1 + 6826*69
      34,0.1 = 146773*64 + 105130*62 + 10239*68
      34,1 = 7509*53 + 35327*31 + 16383*21.1
      34,1.1 = 163498*1 + 97621*44 + 1023*69
      34,2 = 22015*53 + 3967*31 + 32767*10.1
      34,2.1 = 101546*45 + 159829*1 + 767*69
      34,3 = 75434*49 + 186581*6 + 127*69
      34,3.1 = 8426*43 + 32767*24.1 + 16383*65
      34,4 = 132437*15.1 + 124586*12.1 + 5119*0.1
      34,4.1 = 11605*48 + 65535*55 + 4778*30
      34,5 = 18261*65 + 32767*40.1 + 7253*25
      34,5.1 = 39082*6 + 222549*45 + 511*69
      34,6 = 17791*24 + 7487*40.1 + 32767*65
      34,6.1 = 138538*6 + 123221*45 + 383*69
      34,7 = 25045*43 + 32767*65
      34,7.1 = 237994*6 + 23893*45 + 255*69
      34,8 = 174762*57 + 21845*52 + 65535*32.1
      34,8.1 = 174762*57 + 21845*52 + 65535*32.1
      34,9 = 43690*14.1 + 76458*20 + 10922*51.1
      34,9.1 = 38229*5.1 + 215722*67 + 8191*0.1
      34,10 = 49151*24.1 + 8191*40
      34,10.1 = 174762*49 + 87381*6
      34,11 = 125098*49 + 136981*6 + 63*69
      34,11.1 = 117*43 + 49151*24.1 + 8191*65
      34,12 = 101034*62 + 111957*59 + 49151*7
      34,12.1 = 98303*46 + 65535*42 + 32767*23
      34,13 = 73045*17.1 + 187050*15.1 + 2047*69
      34,13.1 = 19114*37 + 30037*19 + 16383*30
      34,14 = 53247*9.1 + 12287*55 + 32767*41.1
      34,14.1 = 187733*12.1 + 68266*5.1 + 6143*0.1
      34,15 = 25258*44 + 235349*17.1 + 1535*69
      34,15.1 = 255*31 + 43519*34.1 + 16383*8
      35,0 = 32767*51.1 + 32767*41.1 + 98303*48
      35,0.1 = 65535*32.1 + 65535*46 + 131071*26
      35,1 = 2047*31.1 + 20479*34 + 65535*21
      35,1.1 = 98303*62 + 98303*59 + 65535*7
      35,2 = 34815*34 + 2559*19.1 + 49151*21
      35,2.1 = 139263*62 + 73727*59 + 49151*7
      35,3 = 241663*62 + 12287*59 + 8191*7
      35,3.1 = 68607*34 + 5887*19.1 + 8191*8.1
      35,4 = 32767*59 + 65535*57 + 163839*2
      35,4.1 = 61439*21.1 + 2047*8 + 33791*69
      35,5 = 25599*31.1 + 26623*34 + 32767*8.1
      35,5.1 = 180223*62 + 49151*59 + 32767*7
      35,6 = 15103*31.1 + 44543*34 + 24575*8.1
      35,6.1 = 200703*62 + 36863*59 + 24575*7
      35,7 = 71679*34 + 7167*8.1 + 4607*69
      35,7.1 = 221183*62 + 24575*59 + 16383*7
      35,8 = 131071*39 + 131071*63
      35,8.1 = 131071*39 + 131071*63
      35,9 = 65535*48 + 65535*30
      35,9.1 = 262143*32.1
      35,10 = 65535*34 + 16383*19.1
      35,10.1 = 262143*62
      35,11 = 251903*62 + 6143*59 + 4095*7
      35,11.1 = 67071*34 + 11135*19.1 + 4095*8.1
      35,12 = 65535*26 + 65535*46 + 131071*23
      35,12.1 = 65535*14.1 + 98303*51.1 + 32767*69
      35,13 = 131071*59 + 131071*2
      35,13.1 = 57343*25 + 36863*69
      35,14 = 8191*21.1 + 61439*8 + 30719*69
      35,14.1 = 65535*2 + 131071*57 + 65535*29
      35,15 = 16383*62 + 147455*59 + 98303*7
      35,15.1 = 36863*58 + 47103*21 + 7167*69
      36,0 = 65535*30.1 + 131071*69
      36,0.1 = 131071*51.1 + 81919*48 + 49151*69
      36,1 = 109226*41 + 76458*55.1 + 10922*48.1
      36,1.1 = 10922*27 + 54613*20 + 196607*14.1
      36,2 = 38229*9 + 60074*55.1 + 98303*41
      36,2.1 = 95573*27 + 19114*20 + 147455*14.1
      36,3 = 69631*39 + 167935*27 + 24575*14.1
      36,3.1 = 8191*20.1 + 172031*9 + 16383*41
      36,4 = 240298*51.1 + 16383*20 + 5461*41.1
      36,4.1 = 109226*48.1 + 32767*55.1 + 54613*30.1
      36,5 = 98303*9 + 32767*55.1 + 65535*41
      36,5.1 = 16383*39 + 147455*27 + 98303*14.1
      36,6 = 10922*41 + 166570*9 + 19114*48.1
      36,6.1 = 34133*39 + 154282*27 + 73727*14.1
      36,7 = 21845*41 + 169301*9 + 5461*48.1
      36,7.1 = 51882*39 + 161109*27 + 49151*14.1
      36,8 = 131071*48 + 131071*69
      36,8.1 = 131071*48 + 131071*69
      36,9 = 43690*48.1 + 87381*30.1 + 65535*69
      36,9.1 = 174762*51.1 + 65535*48 + 21845*69
      36,10 = 21845*20.1 + 174762*9
      36,10.1 = 87381*39 + 174762*27
      36,11 = 78506*39 + 171349*27 + 12287*14.1
      36,11.1 = 15018*20.1 + 173397*9 + 8191*41
      36,12 = 87381*51.1 + 98303*48 + 76458*69
      36,12.1 = 10922*25 + 191146*69
      36,13 = 65535*14.1 + 32767*20 + 163839*51.1
      36,13.1 = 65535*55.1 + 131071*48.1
      36,14 = 87381*48.1 + 109226*30.1
      36,14.1 = 218453*51.1 + 10922*41.1 + 32767*48
      36,15 = 136533*14.1 + 46421*20 + 79189*51.1
      36,15.1 = 54613*41 + 70997*55.1 + 70997*48.1
      37,0 = 79189*25 + 79189*10.1 + 12287*58.1
      37,0.1 = 57343*31 + 27306*34.1 + 81919*8
      37,1 = 27306*53.1 + 61439*31.1 + 32767*21
      37,1.1 = 21845*55 + 92842*37 + 16383*30
      37,2 = 93183*31.1 + 682*34 + 24575*21
      37,2.1 = 49151*55 + 69631*37 + 12287*30
      37,3 = 117418*55 + 11605*37 + 2047*30
      37,3.1 = 70143*31.1 + 36522*34 + 4095*21
      37,4 = 5461*34.1 + 86015*19 + 40959*8
      37,4.1 = 1365*25 + 116053*10 + 22527*58
      37,5 = 98986*31.1 + 15018*8.1 + 1365*21
      37,5.1 = 76458*55 + 46421*37 + 8191*30
      37,6 = 91647*31.1 + 9898*34 + 12287*8.1
      37,6.1 = 90111*55 + 34815*37 + 6143*30
      37,7 = 82943*31.1 + 21162*34 + 8191*8.1
      37,7.1 = 103765*55 + 23210*37 + 4095*30
      37,8 = 43690*53 + 32767*31 + 131071*21.1
      37,8.1 = 43690*53 + 32767*31 + 131071*21.1
      37,9 = 54613*65 + 103765*25
      37,9.1 = 87381*34.1 + 65535*8
      37,10 = 65535*31.1 + 43690*34
      37,10.1 = 131071*55
      37,11 = 124245*55 + 5802*37 + 1023*30
      37,11.1 = 67839*31.1 + 40106*34 + 2047*21
      37,12 = 16383*31 + 65535*34.1 + 98303*21.1
      37,12.1 = 76458*10.1 + 13653*31 + 92842*58.1
      37,13 = 10922*37 + 87381*19 + 32767*30
      37,13.1 = 76458*10 + 30037*31.1 + 27306*58
      37,14 = 62805*25 + 12287*40 + 70997*10
      37,14.1 = 32767*34.1 + 57343*19 + 49151*8
      37,15 = 73727*37 + 32767*19 + 24575*30
      37,15.1 = 35498*10 + 60757*31.1 + 31402*58
      38,0 = 24575*34 + 63487*19.1 + 81919*8.1
      38,0.1 = 16383*10 + 36863*31.1 + 122879*58
      38,1 = 49151*9 + 81919*55.1 + 32767*41
      38,1.1 = 24575*10.1 + 73727*31 + 28671*58.1
      38,2 = 110591*9 + 40959*55.1 + 12287*48.1
      38,2.1 = 2047*10.1 + 92159*31 + 29695*58.1
      38,3 = 86527*31 + 24575*34.1 + 5119*21.1
      38,3.1 = 18431*20.1 + 141311*9 + 4095*41
      38,4 = 73727*25 + 14335*40.1 + 57343*10.1
      38,4.1 = 73727*55.1 + 49151*37.1 + 40959*30.1
      38,5 = 139263*9 + 16383*55.1 + 8191*48.1
      38,5.1 = 100351*31 + 20479*21.1
      38,6 = 153599*9 + 4095*55.1 + 6143*48.1
      38,6.1 = 95743*31 + 8191*34.1 + 15359*21.1
      38,7 = 4095*20.1 + 151551*9 + 8191*41
      38,7.1 = 101375*31 + 6143*34.1 + 10239*8
      38,8 = 65535*34 + 16383*19.1 + 131071*21
      38,8.1 = 65535*34 + 16383*19.1 + 131071*21
      38,9 = 98303*19.1 + 65535*30.1
      38,9.1 = 65535*25 + 65535*10 + 32767*58
      38,10 = 32767*20.1 + 131071*9
      38,10.1 = 81919*31 + 32767*34.1
      38,11 = 84223*31 + 28671*34.1 + 2559*21.1
      38,11.1 = 25599*20.1 + 136191*9 + 2047*41
      38,12 = 32767*53.1 + 24575*31.1 + 131071*21
      38,12.1 = 81919*34 + 4095*19.1 + 98303*8.1
      38,13 = 114687*10.1 + 24575*58.1
      38,13.1 = 131071*55.1 + 32767*30.1
      38,14 = 16383*55.1 + 98303*37.1 + 49151*30.1
      38,14.1 = 24575*65 + 16383*40.1 + 110591*25
      38,15 = 69631*10.1 + 36863*31 + 26623*58.1
      38,15.1 = 24575*41 + 126975*55.1 + 12287*48.1
      39,0 = 52565*46 + 45738*42 + 65535*23
      39,0.1 = 113322*5.1 + 128341*67 + 20479*0.1
      39,1 = 4543*40.1 + 18815*53 + 32767*21.1
      39,1.1 = 6143*6 + 253951*45 + 2047*69
      39,2 = 13109*25 + 3279*40.1 + 39317*10.1
      39,2.1 = 162986*6 + 97621*45 + 1535*69
      39,3 = 31317*13 + 230570*49 + 255*69
      39,3.1 = 2810*25 + 41079*40 + 10762*10
      39,4 = 175103*17.1 + 81919*15.1 + 5119*69
      39,4.1 = 22271*41.1 + 38015*55 + 21631*48
      39,5 = 45034*65 + 10250*25
      39,5.1 = 58709*49 + 202410*6 + 1023*69
      39,6 = 28229*65 + 16383*40 + 10461*25
      39,6.1 = 136874*49 + 124501*6 + 767*69
      39,7 = 11423*65 + 32767*40 + 10671*25
      39,7.1 = 215039*49 + 46591*6 + 511*69
      39,8 = 109226*7 + 131071*59 + 21845*2
      39,8.1 = 109226*7 + 131071*59 + 21845*2
      39,9 = 14335*39 + 114687*14.1 + 2047*69
      39,9.1 = 196607*12.1 + 49151*5.1 + 16383*0.1
      39,10 = 32255*40 + 22186*53.1
      39,10.1 = 109226*13 + 152917*49
      39,11 = 70271*13 + 191743*49 + 127*69
      39,11.1 = 36667*40 + 9687*53.1 + 8191*10
      39,12 = 46421*67 + 191146*64 + 24575*68
      39,12.1 = 31402*52 + 34133*46 + 131071*32.1
      39,13 = 152917*44 + 105130*17.1 + 4095*69
      39,13.1 = 29013*37 + 3754*19 + 32767*30
      39,14 = 15530*20 + 17237*9.1 + 65535*41.1
      39,14.1 = 15701*17.1 + 240298*15.1 + 6143*69
      39,15 = 210602*1 + 48469*44 + 3071*69
      39,15.1 = 7071*31 + 17130*34.1 + 32767*8
      40,0 = 10922*62.1 + 210261*59.1 + 40959*2.1
      40,0.1 = 50517*27.1 + 47786*20.1 + 65535*14
      40,1 = 31061*17 + 230058*15 + 1023*69
      40,1.1 = 18773*10 + 40362*31.1 + 6997*58
      40,2 = 143445*17 + 117930*15 + 767*69
      40,2.1 = 16191*40 + 16511*53.1 + 32767*10
      40,3 = 14666*43 + 32767*24 + 16383*65
      40,3.1 = 62762*1.1 + 199253*44.1 + 127*69
      40,4 = 12629*55.1 + 52906*37.1 + 16383*30.1
      40,4.1 = 130389*5 + 126634*67.1 + 5119*0
      40,5 = 255829*17 + 5802*15 + 511*69
      40,5.1 = 31317*65 + 32767*40 + 725*25
      40,6 = 100522*44.1 + 161237*17 + 383*69
      40,6.1 = 30655*24.1 + 1055*40 + 32767*65
      40,7 = 212650*44.1 + 49237*17 + 255*69
      40,7.1 = 31381*43 + 32767*65
      40,8 = 43690*32 + 207530*46.1 + 10922*26.1
      40,8.1 = 43690*32 + 207530*46.1 + 10922*26.1
      40,9 = 223914*62.1 + 5461*59.1 + 32767*7.1
      40,9.1 = 62805*20.1 + 35498*9 + 32767*41
      40,10 = 174762*1.1 + 87381*44.1
      40,10.1 = 61439*24 + 2047*40.1
      40,11 = 6309*43 + 49151*24 + 8191*65
      40,11.1 = 118762*1.1 + 143317*44.1 + 63*69
      40,12 = 159743*39.1 + 32767*14 + 4095*69
      40,12.1 = 38229*2.1 + 218453*57.1 + 5461*29.1
      40,13 = 12970*34 + 39423*19.1 + 16383*8.1
      40,13.1 = 99669*12 + 158378*5 + 4095*0
      40,14 = 165205*67.1 + 90794*64.1 + 6143*68.1
      40,14.1 = 18431*41 + 72703*55.1 + 7167*48.1
      40,15 = 22143*31.1 + 28927*34 + 16383*8.1
      40,15.1 = 66901*15 + 192170*12 + 3071*0
      41,0 = 40959*51.1 + 98303*20 + 24575*41.1
      41,0.1 = 32767*29 + 212991*57 + 16383*32.1
      41,1 = 63487*10.1 + 8703*31 + 1023*58.1
      41,1.1 = 77823*12.1 + 180223*5.1 + 4095*0.1
      41,2 = 13567*65 + 32767*40.1 + 25983*25
      41,2.1 = 189439*12.1 + 69631*5.1 + 3071*0.1
      41,3 = 206847*15.1 + 54783*12.1 + 511*0.1
      41,3.1 = 9087*24.1 + 44607*40 + 16383*65
      41,4 = 174079*64 + 77823*62 + 10239*68
      41,4.1 = 26623*37 + 22527*19 + 32767*8
      41,5 = 5887*43 + 65535*65
      41,5.1 = 40959*15.1 + 219135*12.1 + 2047*0.1
      41,6 = 10879*24.1 + 10943*40 + 49151*65
      41,6.1 = 96255*15.1 + 164351*12.1 + 1535*0.1
      41,7 = 9983*24.1 + 27775*40 + 32767*65
      41,7.1 = 151551*15.1 + 109567*12.1 + 1023*0.1
      41,8 = 196607*42 + 65535*23
      41,8.1 = 196607*42 + 65535*23
      41,9 = 49151*9.1 + 16383*55 + 65535*41.1
      41,9.1 = 196607*59 + 65535*2
      41,10 = 8191*24.1 + 61439*40
      41,10.1 = 262143*15.1
      41,11 = 234495*15.1 + 27391*12.1 + 255*0.1
      41,11.1 = 8639*24.1 + 53023*40 + 8191*65
      41,12 = 131071*52 + 32767*46 + 98303*32.1
      41,12.1 = 49151*27 + 16383*20 + 131071*14.1
      41,13 = 147455*67 + 106495*64 + 8191*68
      41,13.1 = 1023*31 + 43007*34.1 + 32767*8
      41,14 = 45055*55 + 20479*37 + 32767*30
      41,14.1 = 204799*62 + 8191*59 + 49151*7
      41,15 = 110591*5.1 + 145407*67 + 6143*0.1
      41,15.1 = 28415*31 + 13823*34.1 + 32767*21.1
      42,0 = 163839*31
      42,0.1 = 98303*34.1 + 57343*19
      42,1 = 109226*24 + 10922*40.1
      42,1.1 = 109226*55 + 21845*37
      42,2 = 19114*43 + 98303*24
      42,2.1 = 5461*9.1 + 125610*55
      42,3 = 73727*9.1 + 57343*55
      42,3.1 = 94207*43 + 16383*24
      42,4 = 76458*37 + 54613*19
      42,4.1 = 81919*40.1 + 54613*53
      42,5 = 49151*43 + 65535*24
      42,5.1 = 32767*9.1 + 98303*55
      42,6 = 64170*43 + 49151*24
      42,6.1 = 46421*9.1 + 84650*55
      42,7 = 79189*43 + 32767*24
      42,7.1 = 60074*9.1 + 70997*55
      42,8 = 65535*31 + 131071*34.1
      42,8.1 = 65535*31 + 131071*34.1
      42,9 = 87381*53 + 65535*31
      42,9.1 = 43690*34.1 + 98303*19
      42,10 = 109226*43
      42,10.1 = 87381*9.1 + 43690*55
      42,11 = 80554*9.1 + 50517*55
      42,11.1 = 101717*43 + 8191*24
      42,12 = 152917*34.1 + 16383*19
      42,12.1 = 131071*31 + 43690*34.1
      42,13 = 131071*37
      42,13.1 = 131071*40.1
      42,14 = 32767*40.1 + 109226*53
      42,14.1 = 21845*37 + 109226*19
      42,15 = 54613*55 + 76458*37
      42,15.1 = 54613*24 + 70997*40.1
      43,0 = 61439*62.1 + 159743*59.1 + 40959*7.1
      43,0.1 = 86015*27.1 + 12287*20.1 + 65535*14
      43,1 = 129365*17 + 131754*15 + 1023*69
      43,1.1 = 12629*10 + 41898*31.1 + 10069*58
      43,2 = 239018*17 + 22357*15 + 767*69
      43,2.1 = 11711*40 + 19498*53.1 + 32767*10
      43,3 = 13279*43 + 32767*24 + 16383*65
      43,3.1 = 240255*1.1 + 21759*44.1 + 127*69
      43,4 = 26965*55.1 + 38570*37.1 + 16383*30.1
      43,4.1 = 245077*5 + 11946*67.1 + 5119*0
      43,5 = 174079*44.1 + 87551*17 + 511*69
      43,5.1 = 28415*65 + 32767*40 + 2175*25
      43,6 = 21717*1.1 + 240042*44.1 + 383*69
      43,6.1 = 27797*24.1 + 2485*40 + 32767*65
      43,7 = 130986*1.1 + 130901*44.1 + 255*69
      43,7.1 = 29973*43 + 32767*65
      43,8 = 65535*52.1 + 131071*46.1 + 65535*32
      43,8.1 = 65535*52.1 + 131071*46.1 + 65535*32
      43,9 = 95573*64.1 + 158378*62.1 + 8191*68.1
      43,9.1 = 79189*20.1 + 19114*9 + 32767*41
      43,10 = 87381*45.1 + 174762*1.1
      43,10.1 = 58709*24 + 3413*40.1
      43,11 = 4933*43 + 49151*24 + 8191*65
      43,11.1 = 32810*45.1 + 229269*1.1 + 63*69
      43,12 = 27306*23.1 + 166570*39.1 + 2730*63.1
      43,12.1 = 70997*59.1 + 141994*57.1 + 49151*2.1
      43,13 = 6143*34 + 44543*19.1 + 16383*8.1
      43,13.1 = 208895*12 + 49151*5 + 4095*0
      43,14 = 23210*5 + 232789*67.1 + 6143*0
      43,14.1 = 682*9 + 64853*55.1 + 32767*41
      43,15 = 17279*31.1 + 32170*34 + 16383*8.1
      43,15.1 = 170666*15 + 88405*12 + 3071*0
      44,0 = 30037*53.1 + 51199*31.1 + 81919*21
      44,0.1 = 51882*65 + 16383*40.1 + 96938*25
      44,1 = 51882*34 + 43007*19.1 + 16383*8.1
      44,1.1 = 86015*31 + 5461*34.1 + 24575*21.1
      44,2 = 38911*34 + 56831*19.1 + 12287*8.1
      44,2.1 = 94549*31 + 17749*8 + 682*21.1
      44,3 = 53759*31 + 48469*34.1 + 3071*21.1
      44,3.1 = 6485*34 + 91391*19.1 + 2047*8.1
      44,4 = 75093*10.1 + 35498*31 + 23893*58.1
      44,4.1 = 39935*31.1 + 49834*34 + 40959*8.1
      44,5 = 25941*34 + 70655*19.1 + 8191*8.1
      44,5.1 = 79871*31 + 17749*34.1 + 12287*8
      44,6 = 19455*34 + 77567*19.1 + 6143*8.1
      44,6.1 = 72191*31 + 26965*34.1 + 9215*8
      44,7 = 12970*34 + 84479*19.1 + 4095*8.1
      44,7.1 = 58367*31 + 42325*34.1 + 6143*21.1
      44,8 = 10922*25 + 141994*10 + 49151*58
      44,8.1 = 10922*25 + 141994*10 + 49151*58
      44,9 = 57343*31.1 + 27306*34 + 65535*21
      44,9.1 = 76458*25 + 32767*40.1 + 43690*10.1
      44,10 = 98303*19.1
      44,10.1 = 49151*31 + 54613*34.1
      44,11 = 51455*31 + 51541*34.1 + 1535*21.1
      44,11.1 = 3242*34 + 94847*19.1 + 1023*8.1
      44,12 = 27306*65 + 32767*40 + 117418*25
      44,12.1 = 16383*10 + 69631*31.1 + 90111*58
      44,13 = 38229*10.1 + 60074*31 + 30037*58.1
      44,13.1 = 12287*31.1 + 79189*34 + 32767*8.1
      44,14 = 67583*31.1 + 20479*34 + 49151*8.1
      44,14.1 = 111957*10.1 + 10922*31 + 17749*58.1
      44,15 = 1365*10.1 + 84650*31 + 36181*58.1
      44,15.1 = 77823*34 + 15359*19.1 + 24575*8.1
      45,0 = 76458*57.1 + 21845*52.1 + 163839*32
      45,0.1 = 5461*39.1 + 27306*27.1 + 131071*41
      45,1 = 234837*67.1 + 19114*64.1 + 8191*68.1
      45,1.1 = 25258*65 + 52906*25
      45,2 = 66901*5 + 189098*67.1 + 6143*0
      45,2.1 = 39423*25 + 18175*40.1 + 19455*10.1
      45,3 = 26794*53 + 31103*31 + 16383*10.1
      45,3.1 = 41301*12 + 219818*5 + 1023*0
      45,4 = 11605*34 + 7679*19.1 + 65535*8.1
      45,4.1 = 166570*62.1 + 13653*59.1 + 81919*7.1
      45,5 = 161109*5 + 96938*67.1 + 4095*0
      45,5.1 = 8874*53 + 1535*31 + 65535*10.1
      45,6 = 211285*5 + 47786*67.1 + 3071*68.1
      45,6.1 = 14847*53 + 11391*31 + 49151*10.1
      45,7 = 257365*5 + 2730*67.1 + 2047*68.1
      45,7.1 = 20821*53 + 21247*31 + 32767*10.1
      45,8 = 43690*42.1 + 87381*39.1 + 131071*23.1
      45,8.1 = 43690*42.1 + 87381*39.1 + 131071*23.1
      45,9 = 43690*59.1 + 87381*57.1 + 131071*2.1
      45,9.1 = 54613*41 + 38229*55.1 + 38229*48.1
      45,10 = 87381*12 + 174762*5
      45,10.1 = 32767*53 + 40959*31
      45,11 = 37973*53 + 31935*31 + 4095*58.1
      45,11.1 = 64341*12 + 197290*5 + 511*0
      45,12 = 98303*14 + 16383*20.1 + 81919*51
      45,12.1 = 109226*32 + 109226*46.1 + 43690*26.1
      45,13 = 2730*34 + 14335*19.1 + 65535*21
      45,13.1 = 103765*64.1 + 141994*62.1 + 16383*68.1
      45,14 = 60074*62.1 + 103765*59.1 + 98303*7.1
      45,14.1 = 24575*37.1 + 8191*19.1 + 65535*30.1
      45,15 = 59391*58 + 14847*31.1 + 6143*21
      45,15.1 = 46421*67.1 + 203434*64.1 + 12287*68.1
      46,0 = 10922*14.1 + 92842*20 + 60074*51.1
      46,0.1 = 21845*59 + 158378*57 + 81919*2
      46,1 = 57343*10.1 + 10239*31 + 4095*58.1
      46,1.1 = 176127*12.1 + 81919*5.1 + 4095*0.1
      46,2 = 10581*65 + 32767*40.1 + 27477*25
      46,2.1 = 25941*15.1 + 233130*12.1 + 3071*0.1
      46,3 = 33706*17.1 + 228181*15.1 + 255*69
      46,3.1 = 6314*24.1 + 45994*40 + 16383*65
      46,4 = 36863*67 + 215039*64 + 10239*68
      46,4.1 = 8191*37 + 40959*19 + 32767*30
      46,5 = 4437*43 + 65535*65
      46,5.1 = 133802*15.1 + 126293*12.1 + 2047*0.1
      46,6 = 8021*24.1 + 12373*40 + 49151*65
      46,6.1 = 187733*15.1 + 72874*12.1 + 1535*0.1
      46,7 = 7167*24.1 + 29183*40 + 32767*65
      46,7.1 = 241663*15.1 + 19455*12.1 + 1023*0.1
      46,8 = 87381*46 + 109226*42 + 65535*23
      46,8.1 = 87381*46 + 109226*42 + 65535*23
      46,9 = 65535*9.1 + 65535*41.1
      46,9.1 = 32767*62 + 163839*59 + 65535*7
      46,10 = 5461*24.1 + 62805*40
      46,10.1 = 87381*17.1 + 174762*15.1
      46,11 = 60543*17.1 + 201471*15.1 + 127*69
      46,11.1 = 5887*24.1 + 54399*40 + 8191*65
      46,12 = 43690*57 + 120149*52 + 98303*32.1
      46,12.1 = 21845*39 + 43690*27 + 131071*14.1
      46,13 = 2730*5.1 + 251221*67 + 8191*68
      46,13.1 = 38229*34.1 + 4095*19 + 32767*8
      46,14 = 60074*55 + 5461*37 + 32767*30
      46,14.1 = 66901*64 + 182954*62 + 12287*68
      46,15 = 214357*5.1 + 41642*67 + 6143*0.1
      46,15.1 = 23551*31 + 17066*34.1 + 32767*21.1
      47,0 = 76458*55.1 + 120149*37.1
      47,0.1 = 32767*31.1 + 141994*34
      47,1 = 163839*20.1 + 32767*9
      47,1.1 = 65535*24.1 + 65535*40
      47,2 = 193877*20.1 + 2730*9
      47,2.1 = 109226*24.1 + 19114*40
      47,3 = 96938*43 + 24575*24.1
      47,3.1 = 144725*27.1 + 51882*20.1
      47,4 = 98303*53.1 + 49151*31.1
      47,4.1 = 180223*9 + 16383*55.1
      47,5 = 54613*27.1 + 141994*20.1
      47,5.1 = 27306*43 + 98303*24.1
      47,6 = 84650*27.1 + 111957*20.1
      47,6.1 = 50517*43 + 73727*24.1
      47,7 = 114687*27.1 + 81919*20.1
      47,7.1 = 73727*43 + 49151*24.1
      47,8 = 43690*34 + 163839*19.1
      47,8.1 = 43690*34 + 163839*19.1
      47,9 = 196607*55.1
      47,9.1 = 98303*31.1 + 65535*34
      47,10 = 174762*27.1 + 21845*20.1
      47,10.1 = 120149*43
      47,11 = 108543*43 + 12287*24.1
      47,11.1 = 159743*27.1 + 36863*20.1
      47,12 = 152917*34 + 32767*19.1
      47,12.1 = 152917*37.1 + 43690*19.1
      47,13 = 32767*40 + 109226*53.1
      47,13.1 = 43690*20.1 + 152917*9
      47,14 = 120149*9 + 76458*55.1
      47,14.1 = 21845*53.1 + 131071*31.1
      47,15 = 114687*40 + 21845*53.1
      47,15.1 = 103765*20.1 + 92842*9
      48,0 = 43690*34.1 + 131071*8
      48,0.1 = 10922*20 + 87381*9.1 + 163839*41.1
      48,1 = 65535*10 + 32767*31.1 + 32767*58
      48,1.1 = 245759*39 + 16383*63
      48,2 = 38229*10 + 60074*31.1 + 30037*58
      48,2.1 = 62805*42 + 174762*39 + 24575*23
      48,3 = 48810*46 + 212309*42 + 1023*69
      48,3.1 = 110591*31.1 + 2730*34 + 8191*8.1
      48,4 = 16383*27 + 81919*20 + 163839*14.1
      48,4.1 = 32767*25 + 32767*10.1 + 81919*58.1
      48,5 = 10922*10 + 87381*31.1 + 27306*58
      48,5.1 = 158378*42 + 87381*39 + 16383*23
      48,6 = 21845*58 + 99669*31.1 + 2730*21
      48,6.1 = 230741*42 + 28330*39 + 3071*69
      48,7 = 106495*31.1 + 16383*21
      48,7.1 = 10239*46 + 249855*42 + 2047*69
      48,8 = 43690*48 + 131071*55 + 87381*30
      48,8.1 = 43690*48 + 131071*55 + 87381*30
      48,9 = 32767*19 + 131071*21.1
      48,9.1 = 131071*20 + 131071*41.1
      48,10 = 98303*31.1 + 21845*34
      48,10.1 = 87381*46 + 174762*42
      48,11 = 68095*46 + 193535*42 + 511*69
      48,11.1 = 100351*31.1 + 16383*34 + 4095*21
      48,12 = 152917*41.1 + 87381*55 + 21845*48
      48,12.1 = 21845*55 + 43690*37 + 131071*8
      48,13 = 21845*39 + 109226*27 + 131071*14.1
      48,13.1 = 21845*65 + 120149*25
      48,14 = 87381*58.1 + 21845*31 + 43690*21.1
      48,14.1 = 76458*14.1 + 125610*20 + 60074*51.1
      48,15 = 125610*39 + 38229*27 + 98303*14.1
      48,15.1 = 43690*25 + 76458*10 + 16383*58
      49,0 = 113151*42 + 34303*39 + 16383*23
      49,0.1 = 244735*67 + 12287*64 + 5119*68
      49,1 = 40271*31 + 5919*34.1 + 8191*8
      49,1.1 = 14335*49 + 247295*6 + 511*69
      49,2 = 11471*53 + 26211*31 + 16383*10.1
      49,2.1 = 211455*49 + 50303*6 + 383*69
      49,3 = 98111*50 + 163967*33 + 63*69
      49,3.1 = 36893*43 + 16383*65
      49,4 = 198399*17.1 + 62463*15.1 + 1279*69
      49,4.1 = 24895*9.1 + 40639*55 + 16383*41.1
      49,5 = 1007*25 + 38375*40.1 + 14367*10.1
      49,5.1 = 146687*13 + 115199*49 + 255*69
      49,6 = 8883*24 + 28325*40.1 + 16383*65
      49,6.1 = 245183*13 + 16767*49 + 191*69
      49,7 = 4283*43 + 32767*24 + 16383*65
      49,7.1 = 163327*33 + 98687*13 + 127*69
      49,8 = 139263*59 + 90111*57 + 32767*2
      49,8.1 = 139263*59 + 90111*57 + 32767*2
      49,9 = 3071*39 + 95231*27 + 32767*14.1
      49,9.1 = 122879*12.1 + 135167*5.1 + 4095*0.1
      49,10 = 20351*43 + 32767*24.1
      49,10.1 = 32767*66 + 229375*50
      49,11 = 196511*50 + 65599*33 + 31*69
      49,11.1 = 28622*43 + 16383*24.1 + 8191*65
      49,12 = 102399*64 + 153599*62 + 6143*68
      49,12.1 = 56319*52 + 107519*46 + 32767*32.1
      49,13 = 9215*1 + 251903*44 + 1023*69
      49,13.1 = 13567*55 + 43775*37 + 8191*30
      49,14 = 36223*20 + 45695*9.1 + 16383*41.1
      49,14.1 = 511*17.1 + 260095*15.1 + 1535*69
      49,15 = 142847*45 + 118527*1 + 767*69
      49,15.1 = 23455*34.1 + 23367*19 + 8191*8
      50,0 = 46421*14.1 + 75093*20 + 42325*51.1
      50,0.1 = 92842*59 + 87381*57 + 81919*2
      50,1 = 51199*10.1 + 11775*31 + 7167*58.1
      50,1.1 = 16383*15.1 + 241663*12.1 + 4095*0.1
      50,2 = 7594*65 + 32767*40.1 + 28970*25
      50,2.1 = 121514*15.1 + 137557*12.1 + 3071*0.1
      50,3 = 122453*17.1 + 139434*15.1 + 255*69
      50,3.1 = 3541*24.1 + 47381*40 + 16383*65
      50,4 = 151551*67 + 100351*64 + 10239*68
      50,4.1 = 22527*37 + 26623*19 + 32767*30
      50,5 = 2986*43 + 65535*65
      50,5.1 = 226645*15.1 + 33450*12.1 + 2047*0.1
      50,6 = 5162*24.1 + 13802*40 + 49151*65
      50,6.1 = 17834*17.1 + 243541*15.1 + 767*69
      50,7 = 4351*24.1 + 30591*40 + 32767*65
      50,7.1 = 70143*17.1 + 191487*15.1 + 511*69
      50,8 = 174762*46 + 21845*42 + 65535*23
      50,8.1 = 174762*46 + 21845*42 + 65535*23
      50,9 = 16383*20 + 49151*9.1 + 65535*41.1
      50,9.1 = 98303*62 + 98303*59 + 65535*7
      50,10 = 2730*24.1 + 64170*40
      50,10.1 = 174762*17.1 + 87381*15.1
      50,11 = 148607*17.1 + 113407*15.1 + 127*69
      50,11.1 = 3135*24.1 + 55775*40 + 8191*65
      50,12 = 120149*57 + 43690*52 + 98303*32.1
      50,12.1 = 60074*39 + 5461*27 + 131071*14.1
      50,13 = 103765*5.1 + 150186*67 + 8191*0.1
      50,13.1 = 31402*34.1 + 9215*19 + 32767*8
      50,14 = 9557*48 + 65535*55 + 23210*30
      50,14.1 = 187050*64 + 62805*62 + 12287*68
      50,15 = 62122*12.1 + 193877*5.1 + 6143*0.1
      50,15.1 = 18687*31 + 20309*34.1 + 32767*21.1
      51,0 = 125610*20.1 + 54613*9 + 81919*41
      51,0.1 = 10922*37.1 + 87381*19.1 + 65535*8.1
      51,1 = 64170*46.1 + 193877*42.1 + 4095*69
      51,1.1 = 117418*65 + 6826*25
      51,2 = 157354*46.1 + 101717*42.1 + 3071*69
      51,2.1 = 79871*65 + 32767*40.1 + 9215*25
      51,3 = 93695*40.1 + 5802*53 + 16383*10.1
      51,3.1 = 125610*52.1 + 134485*46.1 + 2047*26.1
      51,4 = 30037*53.1 + 43007*31.1 + 65535*21
      51,4.1 = 79189*39.1 + 101034*27.1 + 81919*14
      51,5 = 250538*46.1 + 9557*42.1 + 2047*69
      51,5.1 = 42325*65 + 65535*40.1 + 11605*25
      51,6 = 15018*52.1 + 234837*46.1 + 12287*32
      51,6.1 = 23551*65 + 81919*40.1 + 12799*25
      51,7 = 68266*52.1 + 185685*46.1 + 8191*32
      51,7.1 = 4778*65 + 98303*40.1 + 13994*25
      51,8 = 43690*41 + 174762*55.1 + 43690*48.1
      51,8.1 = 43690*41 + 174762*55.1 + 43690*48.1
      51,9 = 21845*14 + 185685*20.1 + 54613*51
      51,9.1 = 87381*34 + 65535*8.1
      51,10 = 174762*52.1 + 87381*46.1
      51,10.1 = 81919*40.1 + 32767*53
      51,11 = 87807*40.1 + 19285*53 + 8191*10.1
      51,11.1 = 150186*52.1 + 110933*46.1 + 1023*26.1
      51,12 = 131071*37.1 + 65535*30.1
      51,12.1 = 10922*20.1 + 152917*9 + 98303*41
      51,13 = 76458*10 + 30037*31.1 + 27306*58
      51,13.1 = 185685*39.1 + 10922*27.1 + 65535*14
      51,14 = 136533*27.1 + 27306*20.1 + 98303*14
      51,14.1 = 36863*31.1 + 40959*34 + 65535*21
      51,15 = 61439*25 + 59391*40 + 8191*10
      51,15.1 = 84650*42.1 + 152917*39.1 + 24575*23.1
      52,0 = 23210*57 + 140629*52
      52,0.1 = 243029*15.1 + 19114*12.1
      52,1 = 3455*31 + 41386*34.1
      52,1.1 = 141994*54 + 120149*36
      52,2 = 36127*31 + 8682*34.1
      52,2.1 = 237567*4.1 + 24575*54
      52,3 = 166570*28 + 95573*56
      52,3.1 = 11962*43 + 32767*24
      52,4 = 177493*49 + 84650*6
      52,4.1 = 49322*20 + 32597*9.1
      52,5 = 3263*40.1 + 41514*53
      52,5.1 = 141994*61 + 120149*18
      52,6 = 35983*40.1 + 8778*53
      52,6.1 = 237567*38 + 24575*61
      52,7 = 23957*24 + 20789*40.1
      52,7.1 = 70997*56 + 191146*3
      52,8 = 218453*64 + 43690*62
      52,8.1 = 218453*64 + 43690*62
      52,9 = 125610*42 + 5461*39
      52,9.1 = 152917*44 + 109226*17.1
      52,10 = 44714*43
      52,10.1 = 262143*11.1
      52,11 = 83285*11.1 + 178858*28
      52,11.1 = 28338*43 + 16383*24
      52,12 = 147455*12.1 + 114687*5.1
      52,12.1 = 117418*59 + 79189*57
      52,13 = 21845*33 + 240298*13
      52,13.1 = 33450*9.1 + 32085*55
      52,14 = 64853*27 + 33450*20
      52,14.1 = 81919*6 + 180223*45
      52,15 = 212991*66 + 49151*50
      52,15.1 = 33962*37 + 15189*19
      53,0 = 34815*25 + 105471*40 + 12287*10
      53,0.1 = 14335*43 + 16383*24 + 122879*65
      53,1 = 17749*53.1 + 70655*31.1 + 16383*10
      53,1.1 = 71679*40.1 + 10922*53 + 24575*10.1
      53,2 = 7850*53.1 + 81663*31.1 + 12287*10
      53,2.1 = 59903*40.1 + 25941*53 + 18431*10.1
      53,3 = 30463*40.1 + 63487*53 + 3071*10.1
      53,3.1 = 86399*31.1 + 6911*34 + 1023*21
      53,4 = 48469*65 + 69631*40.1 + 6485*25
      53,4.1 = 77141*53.1 + 4607*31.1 + 40959*10
      53,5 = 6143*10 + 91647*31.1 + 1023*58
      53,5.1 = 48127*40.1 + 40959*53 + 12287*10.1
      53,6 = 2218*53.1 + 92031*31.1 + 3071*21
      53,6.1 = 42239*40.1 + 48469*53 + 9215*10.1
      53,7 = 92927*31.1 + 853*34 + 2047*8.1
      53,7.1 = 36351*40.1 + 55978*53 + 6143*10.1
      53,8 = 114687*65 + 65535*40 + 8191*25
      53,8.1 = 114687*65 + 65535*40 + 8191*25
      53,9 = 61439*40 + 13653*53.1 + 65535*10
      53,9.1 = 21845*24 + 21845*40.1 + 98303*65
      53,10 = 81919*31.1 + 10922*34
      53,10.1 = 24575*40.1 + 70997*53
      53,11 = 27519*40.1 + 67242*53 + 1535*10.1
      53,11.1 = 84159*31.1 + 8917*34 + 511*21
      53,12 = 1365*43 + 32767*24.1 + 131071*65
      53,12.1 = 34133*65 + 98303*40 + 32085*25
      53,13 = 24575*65 + 81919*40.1 + 12287*25
      53,13.1 = 57343*53.1 + 26623*31.1 + 32767*10
      53,14 = 17407*40 + 62122*53.1 + 49151*10
      53,14.1 = 72362*65 + 57343*40.1 + 682*25
      53,15 = 682*65 + 94207*40.1 + 18090*25
      53,15.1 = 37546*53.1 + 48639*31.1 + 24575*10
      54,0 = 43690*20 + 120149*9.1
      54,0.1 = 43690*52 + 218453*46
      54,1 = 60074*53 + 20479*31
      54,1.1 = 174762*67 + 87381*64
      54,2 = 41983*40.1 + 37546*53
      54,2.1 = 65535*5.1 + 196607*67
      54,3 = 185685*12.1 + 76458*5.1
      54,3.1 = 44202*43 + 32767*24
      54,4 = 21845*62 + 240298*59
      54,4.1 = 19114*34.1 + 67583*19
      54,5 = 25941*24 + 52565*40.1
      54,5.1 = 218453*5.1 + 43690*67
      54,6 = 57685*24 + 20309*40.1
      54,6.1 = 32767*12.1 + 229375*5.1
      54,7 = 11946*43 + 65535*24
      54,7.1 = 109226*12.1 + 152917*5.1
      54,8 = 87381*39 + 174762*27
      54,8.1 = 87381*39 + 174762*27
      54,9 = 43690*9.1 + 87381*55
      54,9.1 = 87381*57 + 174762*52
      54,10 = 76458*43
      54,10.1 = 262143*12.1
      54,11 = 223914*12.1 + 38229*5.1
      54,11.1 = 60330*43 + 16383*24
      54,12 = 262143*42
      54,12.1 = 174762*20 + 21845*9.1
      54,13 = 174762*62 + 87381*59
      54,13.1 = 76458*34.1 + 8191*19
      54,14 = 76458*37 + 21845*19
      54,14.1 = 131071*59 + 131071*57
      54,15 = 131071*64 + 131071*62
      54,15.1 = 51199*31 + 31402*34.1
      55,0 = 70997*53.1 + 77823*31.1
      55,0.1 = 131071*40 + 21845*53.1
      55,1 = 36863*31.1 + 62805*34
      55,1.1 = 43690*43 + 65535*24.1
      55,2 = 27647*31.1 + 68949*34
      55,2.1 = 57343*43 + 49151*24.1
      55,3 = 91477*43 + 8191*24.1
      55,3.1 = 4607*31.1 + 84309*34
      55,4 = 87381*24.1 + 38229*40
      55,4.1 = 92159*31.1 + 25941*34
      55,5 = 18431*31.1 + 75093*34
      55,5.1 = 70997*43 + 32767*24.1
      55,6 = 13823*31.1 + 78165*34
      55,6.1 = 77823*43 + 24575*24.1
      55,7 = 9215*31.1 + 81237*34
      55,7.1 = 84650*43 + 16383*24.1
      55,8 = 32767*40 + 152917*53.1
      55,8.1 = 32767*40 + 152917*53.1
      55,9 = 21845*53.1 + 114687*31.1
      55,9.1 = 21845*24.1 + 120149*40
      55,10 = 87381*34
      55,10.1 = 98303*43
      55,11 = 94890*43 + 4095*24.1
      55,11.1 = 2303*31.1 + 85845*34
      55,12 = 98303*40 + 65535*53.1
      55,12.1 = 120149*53.1 + 40959*31.1
      55,13 = 109226*24.1 + 10922*40
      55,13.1 = 73727*31.1 + 38229*34
      55,14 = 110591*31.1 + 13653*34
      55,14.1 = 65535*24.1 + 65535*40
      55,15 = 16383*43 + 98303*24.1
      55,15.1 = 55295*31.1 + 50517*34
      56,0 = 117418*14.1 + 39594*20 + 6826*51.1
      56,0.1 = 13653*62 + 166570*59 + 81919*7
      56,1 = 38911*10.1 + 14847*31 + 13311*58.1
      56,1.1 = 212991*15.1 + 45055*12.1 + 4095*0.1
      56,2 = 1621*65 + 32767*40.1 + 31957*25
      56,2.1 = 52053*17.1 + 208554*15.1 + 1535*69
      56,3 = 76117*44 + 185770*17.1 + 255*69
      56,3.1 = 14378*65 + 49151*40 + 1002*25
      56,4 = 118783*5.1 + 133119*67 + 10239*0.1
      56,4.1 = 2047*55 + 47103*37 + 32767*30
      56,5 = 85*43 + 65535*65
      56,5.1 = 151210*17.1 + 109909*15.1 + 1023*69
      56,6 = 48597*65 + 16383*40 + 277*25
      56,6.1 = 200789*17.1 + 60586*15.1 + 767*69
      56,7 = 31487*65 + 32767*40 + 639*25
      56,7.1 = 250367*17.1 + 11263*15.1 + 511*69
      56,8 = 87381*32.1 + 152917*46 + 21845*26
      56,8.1 = 87381*32.1 + 152917*46 + 21845*26
      56,9 = 49151*20 + 16383*9.1 + 65535*41.1
      56,9.1 = 16383*64 + 229375*62 + 16383*68
      56,10 = 61439*40 + 2730*53.1
      56,10.1 = 174762*44 + 87381*17.1
      56,11 = 125439*44 + 136575*17.1 + 127*69
      56,11.1 = 5823*65 + 57343*40 + 1183*25
      56,12 = 10922*59 + 152917*57 + 98303*2
      56,12.1 = 10922*23 + 158378*39 + 27306*63
      56,13 = 68266*12.1 + 185685*5.1 + 8191*0.1
      56,13.1 = 17749*34.1 + 19455*19 + 32767*8
      56,14 = 6826*41.1 + 62122*55 + 29354*48
      56,14.1 = 177493*67 + 72362*64 + 12287*68
      56,15 = 13653*15.1 + 242346*12.1 + 6143*0.1
      56,15.1 = 8959*31 + 26794*34.1 + 32767*21.1
      57,0 = 205482*67.1 + 46421*64.1 + 10239*68.1
      57,0.1 = 84309*42.1 + 46762*39.1 + 32767*23.1
      57,1 = 71338*6.1 + 189781*45.1 + 1023*69
      57,1.1 = 36511*31.1 + 2965*34 + 16383*21
      57,2 = 258303*6.1 + 3071*45.1 + 767*69
      57,2.1 = 8949*53.1 + 13767*31.1 + 32767*10
      57,3 = 5393*43 + 32767*24 + 16383*65
      57,3.1 = 201685*13.1 + 60330*49.1 + 127*69
      57,4 = 26581*41 + 52245*55.1 + 3093*48.1
      57,4.1 = 123733*17 + 135850*15 + 2559*69
      57,5 = 183637*49.1 + 77994*6.1 + 511*69
      57,5.1 = 11914*65 + 32767*40 + 10426*25
      57,6 = 15231*13.1 + 246527*49.1 + 383*69
      57,6.1 = 11538*24.1 + 10614*40 + 32767*65
      57,7 = 108458*13.1 + 153429*49.1 + 255*69
      57,7.1 = 21965*43 + 32767*65
      57,8 = 103765*59.1 + 92842*57.1 + 65535*2.1
      57,8.1 = 103765*59.1 + 92842*57.1 + 65535*2.1
      57,9 = 70997*12 + 182954*5 + 8191*0
      57,9.1 = 49834*27.1 + 15701*20.1 + 65535*14
      57,10 = 65535*33.1 + 196607*13.1
      57,10.1 = 43178*24 + 11178*40.1
      57,11 = 2406*65 + 49151*24 + 2892*25
      57,11.1 = 248298*13.1 + 13781*49.1 + 63*69
      57,12 = 3413*52.1 + 127658*46.1 + 65535*32
      57,12.1 = 73727*64.1 + 176127*62.1 + 12287*68.1
      57,13 = 48981*37.1 + 170*19.1 + 16383*30.1
      57,13.1 = 103765*44.1 + 156330*17 + 2047*69
      57,14 = 194559*15 + 61439*12 + 6143*0
      57,14.1 = 20565*20.1 + 44970*9 + 32767*41
      57,15 = 29845*34 + 10383*19.1 + 16383*8.1
      57,15.1 = 218623*1.1 + 41983*44.1 + 1535*69
      58,0 = 49151*39.1 + 196607*14 + 16383*69
      58,0.1 = 32767*55.1 + 131071*30.1
      58,1 = 196607*52.1 + 65535*32
      58,1.1 = 32767*53 + 8191*31 + 65535*21.1
      58,2 = 65535*57.1 + 147455*52.1 + 49151*32
      58,2.1 = 51199*31 + 4095*34.1 + 49151*21.1
      58,3 = 35839*31 + 55295*34.1 + 8191*21.1
      58,3.1 = 229375*57.1 + 24575*52.1 + 8191*32
      58,4 = 81919*58 + 24575*21 + 12287*69
      58,4.1 = 131071*46.1 + 49151*42.1 + 81919*23.1
      58,5 = 131071*57.1 + 98303*52.1 + 32767*32
      58,5.1 = 45055*31 + 24575*34.1 + 32767*21.1
      58,6 = 163839*57.1 + 73727*52.1 + 24575*32
      58,6.1 = 66559*31 + 10239*34.1 + 24575*8
      58,7 = 196607*57.1 + 49151*52.1 + 16383*32
      58,7.1 = 55295*31 + 28671*34.1 + 16383*8
      58,8 = 262143*41
      58,8.1 = 262143*41
      58,9 = 196607*39.1 + 65535*63.1
      58,9.1 = 131071*8.1
      58,10 = 262143*57.1
      58,10.1 = 32767*31 + 65535*34.1
      58,11 = 34303*31 + 60415*34.1 + 4095*21.1
      58,11.1 = 245759*57.1 + 12287*52.1 + 4095*32
      58,12 = 65535*55.1 + 131071*48.1
      58,12.1 = 65535*14 + 32767*20.1 + 163839*51
      58,13 = 98303*25 + 16383*69
      58,13.1 = 196607*46.1 + 65535*26.1
      58,14 = 163839*42.1 + 98303*23.1
      58,14.1 = 98303*21 + 16383*8.1 + 8191*69
      58,15 = 16383*10.1 + 4095*31 + 90111*58.1
      58,15.1 = 32767*52.1 + 131071*46.1 + 98303*32
      59,0 = 26623*42 + 71679*39 + 65535*23
      59,0.1 = 126975*67 + 114687*64 + 20479*68
      59,1 = 5887*10.1 + 23103*31 + 29823*58.1
      59,1.1 = 182271*1 + 77823*44 + 2047*69
      59,2 = 18335*25 + 11119*40.1 + 28863*10.1
      59,2.1 = 89087*45 + 171519*1 + 1535*69
      59,3 = 244479*6 + 17407*45 + 255*69
      59,3.1 = 7663*25 + 48359*40 + 1055*10
      59,4 = 231423*15.1 + 20479*12.1 + 10239*0.1
      59,4.1 = 29951*48 + 49151*55 + 2815*30
      59,5 = 50111*65 + 7711*25
      59,5.1 = 255999*45 + 5119*1 + 1023*69
      59,6 = 33231*65 + 16383*40 + 7959*25
      59,6.1 = 78079*6 + 183295*45 + 767*69
      59,7 = 16351*65 + 32767*40 + 8207*25
      59,7.1 = 161279*6 + 100351*45 + 511*69
      59,8 = 32767*59 + 98303*57 + 131071*2
      59,8.1 = 32767*59 + 98303*57 + 131071*2
      59,9 = 77823*14.1 + 26623*20 + 26623*51.1
      59,9.1 = 212991*5.1 + 32767*67 + 16383*0.1
      59,10 = 39423*40 + 17407*53.1
      59,10.1 = 65535*49 + 196607*6
      59,11 = 24063*49 + 237951*6 + 127*69
      59,11.1 = 43891*40 + 4871*53.1 + 8191*10
      59,12 = 16383*64 + 221183*62 + 24575*68
      59,12.1 = 28671*32.1 + 116735*46 + 51199*26
      59,13 = 143359*17.1 + 114687*15.1 + 4095*69
      59,13.1 = 5119*37 + 27647*19 + 32767*30
      59,14 = 22015*9.1 + 10751*55 + 65535*41.1
      59,14.1 = 61439*15.1 + 188415*12.1 + 12287*0.1
      59,15 = 106495*44 + 152575*17.1 + 3071*69
      59,15.1 = 15583*31 + 11455*34.1 + 32767*8
      60,0 = 141994*43
      60,0.1 = 141994*43
      60,1 = 98303*43
      60,1.1 = 98303*43
      60,2 = 95573*43
      60,2.1 = 95573*43
      60,3 = 88746*43
      60,3.1 = 88746*43
      60,4 = 114687*43
      60,4.1 = 114687*43
      60,5 = 92842*43
      60,5.1 = 92842*43
      60,6 = 91477*43
      60,6.1 = 91477*43
      60,7 = 90111*43
      60,7.1 = 90111*43
      60,8 = 174762*43
      60,8.1 = 174762*43
      60,9 = 131071*43
      60,9.1 = 131071*43
      60,10 = 87381*43
      60,10.1 = 87381*43
      60,11 = 88063*43
      60,11.1 = 88063*43
      60,12 = 152917*43
      60,12.1 = 152917*43
      60,13 = 109226*43
      60,13.1 = 109226*43
      60,14 = 120149*43
      60,14.1 = 120149*43
      60,15 = 103765*43
      60,15.1 = 103765*43
      61,0 = 32767*48 + 98303*55 + 32767*30
      61,0.1 = 155647*39 + 98303*14.1 + 8191*69
      61,1 = 68266*65 + 31402*25
      61,1.1 = 43690*59 + 185685*57 + 32767*2
      61,2 = 32085*65 + 32767*40 + 33109*25
      61,2.1 = 120149*59 + 117418*57 + 24575*2
      61,3 = 51199*62 + 206847*59 + 4095*7
      61,3.1 = 27135*40 + 50175*53.1 + 16383*10
      61,4 = 27306*52 + 152917*46 + 81919*32.1
      61,4.1 = 2047*31 + 42325*34.1 + 65535*21.1
      61,5 = 28671*25 + 59391*40 + 8191*10
      61,5.1 = 212991*59 + 32767*57 + 16383*32.1
      61,6 = 2389*25 + 48639*40 + 44373*10
      61,6.1 = 247125*59 + 2730*57 + 12287*32.1
      61,7 = 37887*40 + 23893*53.1 + 32767*10
      61,7.1 = 15018*62 + 238933*59 + 8191*7
      61,8 = 131071*20 + 131071*41.1
      61,8.1 = 131071*20 + 131071*41.1
      61,9 = 21845*37 + 43690*19 + 65535*30
      61,9.1 = 109226*42 + 87381*39 + 65535*23
      61,10 = 16383*40 + 76458*53.1
      61,10.1 = 87381*62 + 174762*59
      61,11 = 69290*62 + 190805*59 + 2047*7
      61,11.1 = 21759*40 + 63317*53.1 + 8191*10
      61,12 = 10922*27 + 54613*20 + 196607*14.1
      61,12.1 = 109226*41.1 + 76458*55 + 10922*48
      61,13 = 196607*52 + 65535*32.1
      61,13.1 = 32767*53 + 8191*31 + 65535*21.1
      61,14 = 12287*31 + 35498*34.1 + 65535*8
      61,14.1 = 5461*26 + 212991*46 + 43690*23
      61,15 = 152917*57 + 60074*52 + 49151*32.1
      61,15.1 = 9557*25 + 75093*10.1 + 18431*58.1
      62,0 = 10922*18 + 21845*4.1 + 131071*69
      62,0.1 = 111957*29 + 84650*26 + 65535*63
      62,1 = 3413*41 + 63829*55.1 + 63829*48.1
      62,1.1 = 101034*57 + 30037*52 + 131071*32.1
      62,2 = 20309*41 + 71765*55.1 + 38997*48.1
      62,2.1 = 124927*57 + 38911*52 + 98303*32.1
      62,3 = 184661*57 + 61098*52 + 16383*32.1
      62,3.1 = 62549*9 + 60330*55.1 + 8191*48.1
      62,4 = 23210*59 + 150186*32.1 + 88746*26
      62,4.1 = 65877*48.1 + 32426*30.1 + 32767*69
      62,5 = 37205*41 + 79701*55.1 + 14165*48.1
      62,5.1 = 148821*57 + 47786*52 + 65535*32.1
      62,6 = 45653*41 + 83669*55.1 + 1749*48.1
      62,6.1 = 160767*57 + 52223*52 + 49151*32.1
      62,7 = 21333*9 + 76970*55.1 + 32767*41
      62,7.1 = 172714*57 + 56661*52 + 32767*32.1
      62,8 = 131071*7 + 21845*29 + 109226*69
      62,8.1 = 131071*7 + 21845*29 + 109226*69
      62,9 = 7850*70 + 123221*69
      62,9.1 = 185685*26 + 76458*29
      62,10 = 70997*9 + 60074*55.1
      62,10.1 = 196607*57 + 65535*52
      62,11 = 190634*57 + 63317*52 + 8191*32.1
      62,11.1 = 66773*9 + 60202*55.1 + 4095*48.1
      62,12 = 147455*29 + 106495*63 + 8191*69
      62,12.1 = 76458*0.1 + 54613*68 + 65535*69
      62,13 = 5461*59 + 251221*32.1 + 5461*26
      62,13.1 = 66901*48.1 + 64170*30.1
      62,14 = 64853*48.1 + 682*30.1 + 65535*69
      62,14.1 = 40959*59 + 49151*32.1 + 172031*26
      62,15 = 53247*57 + 12287*52 + 196607*32.1
      62,15.1 = 67925*48.1 + 32767*55.1 + 30378*30.1
      63,0 = 128341*39 + 21845*14.1 + 13653*69
      63,0.1 = 31402*64 + 210261*62 + 20479*68
      63,1 = 20479*10.1 + 19455*31 + 22527*58.1
      63,1.1 = 247807*17.1 + 12287*15.1 + 2047*69
      63,2 = 25429*25 + 21759*40.1 + 14677*10.1
      63,2.1 = 156330*44 + 104277*17.1 + 1535*69
      63,3 = 84821*45 + 177066*1 + 255*69
      63,3.1 = 6058*65 + 49151*40 + 5162*25
      63,4 = 210943*12.1 + 40959*5.1 + 10239*0.1
      63,4.1 = 45055*55 + 4095*37 + 32767*30
      63,5 = 57002*65 + 4266*25
      63,5.1 = 76117*1 + 185002*44 + 1023*69
      63,6 = 40021*65 + 16383*40 + 4565*25
      63,6.1 = 166314*1 + 95061*44 + 767*69
      63,7 = 23039*65 + 32767*40 + 4863*25
      63,7.1 = 256511*1 + 5119*44 + 511*69
      63,8 = 87381*57 + 43690*52 + 131071*32.1
      63,8.1 = 87381*57 + 43690*52 + 131071*32.1
      63,9 = 65535*20 + 65535*51.1
      63,9.1 = 163839*67 + 81919*64 + 16383*68
      63,10 = 49151*40 + 10922*53.1
      63,10.1 = 174762*45 + 87381*1
      63,11 = 129791*45 + 132223*1 + 127*69
      63,11.1 = 1663*25 + 53695*40 + 4863*10
      63,12 = 27306*62 + 136533*59 + 98303*7
      63,12.1 = 43690*46 + 87381*42 + 65535*23
      63,13 = 141994*15.1 + 111957*12.1 + 8191*0.1
      63,13.1 = 5461*37 + 27306*19 + 32767*8
      63,14 = 51882*41.1 + 39594*55 + 6826*48
      63,14.1 = 25941*12.1 + 223914*5.1 + 12287*0.1
      63,15 = 65877*17.1 + 193194*15.1 + 3071*69
      63,15.1 = 27135*31 + 3754*34.1 + 32767*8
      64,0 = 114687*20 + 49151*9.1
      64,0.1 = 65535*57 + 196607*52
      64,1 = 35498*53 + 38911*31
      64,1.1 = 43690*12.1 + 218453*5.1
      64,2 = 24063*40.1 + 49493*53
      64,2.1 = 185685*12.1 + 76458*5.1
      64,3 = 16383*17.1 + 245759*15.1
      64,3.1 = 38655*43 + 32767*24
      64,4 = 251221*62 + 10922*59
      64,4.1 = 19114*37 + 62805*19
      64,5 = 14335*24 + 58367*40.1
      64,5.1 = 65535*15.1 + 196607*12.1
      64,6 = 46250*24 + 26026*40.1
      64,6.1 = 136533*15.1 + 125610*12.1
      64,7 = 6314*43 + 65535*24
      64,7.1 = 207530*15.1 + 54613*12.1
      64,8 = 262143*39
      64,8.1 = 262143*39
      64,9 = 109226*9.1 + 21845*55
      64,9.1 = 87381*59 + 174762*57
      64,10 = 70997*43
      64,10.1 = 87381*17.1 + 174762*15.1
      64,11 = 51882*17.1 + 210261*15.1
      64,11.1 = 54826*43 + 16383*24
      64,12 = 43690*52 + 218453*46
      64,12.1 = 109226*27 + 87381*20
      64,13 = 262143*64
      64,13.1 = 49151*34.1 + 28671*19
      64,14 = 38229*55 + 60074*37
      64,14.1 = 109226*62 + 152917*59
      64,15 = 21845*5.1 + 240298*67
      64,15.1 = 31743*31 + 44373*34.1
      65,0 = 65535*8 + 98303*69
      65,0.1 = 65535*14.1 + 163839*51.1 + 32767*69
      65,1 = 21845*37.1 + 43690*19.1 + 65535*30.1
      65,1.1 = 109226*42 + 87381*39 + 65535*23
      65,2 = 60074*37.1 + 21845*19.1 + 49151*30.1
      65,2.1 = 169301*42 + 43690*39 + 49151*23
      65,3 = 75775*46 + 184319*42 + 2047*69
      65,3.1 = 32767*55.1 + 90111*37.1 + 8191*30.1
      65,4 = 38229*63 + 202069*39 + 21845*69
      65,4.1 = 21845*21 + 87381*8.1 + 27306*69
      65,5 = 98303*37.1 + 32767*30.1
      65,5.1 = 229375*42 + 32767*23
      65,6 = 10922*55.1 + 95573*37.1 + 24575*30.1
      65,6.1 = 21845*46 + 215722*42 + 24575*23
      65,7 = 21845*55.1 + 92842*37.1 + 16383*30.1
      65,7.1 = 64170*46 + 193877*42 + 4095*69
      65,8 = 262143*48
      65,8.1 = 262143*48
      65,9 = 43690*25 + 109226*69
      65,9.1 = 43690*39 + 174762*14.1 + 43690*69
      65,10 = 43690*55.1 + 87381*37.1
      65,10.1 = 87381*46 + 174762*42
      65,11 = 81578*46 + 179541*42 + 1023*69
      65,11.1 = 38229*55.1 + 88746*37.1 + 4095*30.1
      65,12 = 174762*51.1 + 65535*48 + 21845*69
      65,12.1 = 43690*48 + 87381*30 + 65535*69
      65,13 = 196607*39 + 65535*63
      65,13.1 = 131071*8.1
      65,14 = 43690*21 + 43690*8.1 + 54613*69
      65,14.1 = 10922*63 + 207530*39 + 43690*69
      65,15 = 87381*23 + 169301*39 + 5461*63
      65,15.1 = 10922*55.1 + 21845*37.1 + 98303*8.1
      66,0 = 154965*39 + 5461*14.1 + 3413*69
      66,0.1 = 204458*64 + 52565*62 + 5119*68
      66,1 = 49407*31 + 7679*8 + 511*21.1
      66,1.1 = 125951*45 + 135679*1 + 511*69
      66,2 = 23978*53 + 16831*31 + 16383*10.1
      66,2.1 = 73002*6 + 188757*45 + 383*69
      66,3 = 70549*13 + 191530*49 + 63*69
      66,3.1 = 39797*43 + 16383*65
      66,4 = 219135*15.1 + 40447*12.1 + 2559*0.1
      66,4.1 = 11263*41.1 + 68095*55 + 2559*48
      66,5 = 7082*25 + 47487*40.1 + 2218*10.1
      66,5.1 = 19797*49 + 242090*6 + 255*69
      66,6 = 14869*24 + 25333*40.1 + 16383*65
      66,6.1 = 124074*49 + 137877*6 + 191*69
      66,7 = 7231*43 + 32767*24 + 16383*65
      66,7.1 = 228351*49 + 33663*6 + 127*69
      66,8 = 218453*57 + 10922*52 + 32767*32.1
      66,8.1 = 218453*57 + 10922*52 + 32767*32.1
      66,9 = 32767*27 + 65535*20 + 32767*14.1
      66,9.1 = 106495*5.1 + 151551*67 + 4095*0.1
      66,10 = 23210*43 + 32767*24.1
      66,10.1 = 174762*13 + 87381*49
      66,11 = 122655*13 + 139455*49 + 31*69
      66,11.1 = 31503*43 + 16383*24.1 + 8191*65
      66,12 = 137898*62 + 99669*59 + 24575*7
      66,12.1 = 146090*46 + 46421*42 + 4095*69
      66,13 = 167594*17.1 + 93525*15.1 + 1023*69
      66,13.1 = 42325*37 + 15018*19 + 8191*30
      66,14 = 4778*20 + 77141*9.1 + 16383*41.1
      66,14.1 = 9557*15.1 + 249514*12.1 + 3071*0.1
      66,15 = 231082*44 + 30293*17.1 + 767*69
      66,15.1 = 37034*34.1 + 13183*19 + 8191*8
      67,0 = 62805*52 + 101034*46
      67,0.1 = 256682*12.1 + 5461*5.1
      67,1 = 11519*31 + 36010*34.1
      67,1.1 = 240298*66 + 21845*50
      67,2 = 43967*31 + 3455*34.1
      67,2.1 = 92842*36 + 169301*16
      67,3 = 248490*18 + 13653*4.1
      67,3.1 = 14389*43 + 32767*24
      67,4 = 38229*6 + 223914*45
      67,4.1 = 24234*20 + 57685*9.1
      67,5 = 10879*40.1 + 36437*53
      67,5.1 = 207530*54 + 54613*36
      67,6 = 43487*40.1 + 3775*53
      67,6.1 = 133802*4.1 + 128341*54
      67,7 = 28885*24 + 18325*40.1
      67,7.1 = 60074*18 + 202069*4.1
      67,8 = 218453*62 + 43690*59
      67,8.1 = 218453*62 + 43690*59
      67,9 = 10922*42 + 120149*39
      67,9.1 = 109226*17.1 + 152917*15.1
      67,10 = 47103*43
      67,10.1 = 87381*38 + 174762*61
      67,11 = 161109*61 + 101034*18
      67,11.1 = 30746*43 + 16383*24
      67,12 = 141994*5.1 + 120149*67
      67,12.1 = 180223*57 + 16383*52
      67,13 = 152917*49 + 109226*6
      67,13.1 = 9557*9.1 + 55978*55
      67,14 = 12287*27 + 86015*20
      67,14.1 = 185685*1 + 76458*44
      67,15 = 10922*33 + 251221*13
      67,15.1 = 11263*37 + 37887*19
      68,0 = 21845*23.1 + 169301*39.1 + 70997*63.1
      68,0.1 = 70997*48.1 + 32767*55.1 + 60074*30.1
      68,1 = 196607*57.1 + 65535*32
      68,1.1 = 8191*53 + 26623*31 + 65535*21.1
      68,2 = 38229*2.1 + 218453*57.1 + 5461*29.1
      68,2.1 = 33279*31 + 16042*34.1 + 49151*21.1
      68,3 = 19199*31 + 66389*34.1 + 8191*21.1
      68,3.1 = 152917*59.1 + 101034*57.1 + 8191*32
      68,4 = 53247*58 + 38911*21 + 19455*69
      68,4.1 = 98303*32 + 131071*46.1 + 32767*26.1
      68,5 = 54613*59.1 + 174762*57.1 + 32767*2.1
      68,5.1 = 60415*31 + 3413*34.1 + 32767*8
      68,6 = 84650*59.1 + 152917*57.1 + 24575*2.1
      68,6.1 = 49407*31 + 21674*34.1 + 24575*8
      68,7 = 114687*59.1 + 131071*57.1 + 16383*2.1
      68,7.1 = 38399*31 + 39935*34.1 + 16383*8
      68,8 = 174762*51 + 87381*41
      68,8.1 = 174762*51 + 87381*41
      68,9 = 131071*42.1 + 131071*23.1
      68,9.1 = 65535*30.1 + 65535*8.1
      68,10 = 174762*59.1 + 87381*57.1
      68,10.1 = 16383*31 + 76458*34.1
      68,11 = 17791*31 + 71423*34.1 + 4095*21.1
      68,11.1 = 163839*59.1 + 94207*57.1 + 4095*32
      68,12 = 76458*41 + 27306*55.1 + 92842*48.1
      68,12.1 = 174762*39.1 + 43690*14 + 43690*69
      68,13 = 84650*25 + 23210*69
      68,13.1 = 87381*52.1 + 43690*46.1 + 131071*32
      68,14 = 76458*26.1 + 163839*46.1 + 21845*23.1
      68,14.1 = 68266*21 + 31402*8.1 + 15701*69
      68,15 = 88746*58.1 + 5802*31 + 9557*21.1
      68,15.1 = 76458*57.1 + 87381*52.1 + 98303*32
      69,0 = 141994*53 + 16383*31
      69,0.1 = 63487*31 + 88746*34.1
      69,1 = 16383*43 + 98303*24
      69,1.1 = 8191*34.1 + 92159*19
      69,2 = 38229*43 + 73727*24
      69,2.1 = 9557*37 + 88746*19
      69,3 = 74410*37 + 23893*19
      69,3.1 = 92842*43 + 12287*24
      69,4 = 86015*34.1 + 33791*19
      69,4.1 = 16383*24 + 114687*40.1
      69,5 = 60074*43 + 49151*24
      69,5.1 = 35498*37 + 62805*19
      69,6 = 70997*43 + 36863*24
      69,6.1 = 48469*37 + 49834*19
      69,7 = 81919*43 + 24575*24
      69,7.1 = 61439*37 + 36863*19
      69,8 = 180223*31 + 10922*34.1
      69,8.1 = 180223*31 + 10922*34.1
      69,9 = 49151*40.1 + 98303*53
      69,9.1 = 24575*31 + 114687*34.1
      69,10 = 103765*43
      69,10.1 = 87381*37 + 10922*19
      69,11 = 80895*37 + 17407*19
      69,11.1 = 98303*43 + 6143*24
      69,12 = 102399*31 + 62805*34.1
      69,12.1 = 87381*53 + 81919*31
      69,13 = 60074*34.1 + 53247*19
      69,13.1 = 54613*24 + 70997*40.1
      69,14 = 114687*40.1 + 21845*53
      69,14.1 = 111957*34.1 + 14335*19
      69,15 = 34133*34.1 + 72703*19
      69,15.1 = 92842*24 + 27306*40.1
      70,0 = 133802*52 + 30037*46
      70,0.1 = 136533*15.1 + 125610*12.1
      70,1 = 6911*31 + 39082*34.1
      70,1.1 = 109226*36 + 152917*16
      70,2 = 39487*31 + 6442*34.1
      70,2.1 = 212991*54 + 49151*36
      70,3 = 158378*3 + 103765*38
      70,3.1 = 13002*43 + 32767*24
      70,4 = 5461*49 + 256682*6
      70,4.1 = 38570*20 + 43349*9.1
      70,5 = 6527*40.1 + 39338*53
      70,5.1 = 54613*18 + 207530*4.1
      70,6 = 39199*40.1 + 6634*53
      70,6.1 = 237567*18 + 24575*4.1
      70,7 = 26069*24 + 19733*40.1
      70,7.1 = 54613*38 + 207530*61
      70,8 = 87381*64 + 174762*62
      70,8.1 = 87381*64 + 174762*62
      70,9 = 76458*42 + 54613*39
      70,9.1 = 240298*17.1 + 21845*15.1
      70,10 = 45738*43
      70,10.1 = 262143*56
      70,11 = 79189*56 + 182954*3
      70,11.1 = 29370*43 + 16383*24
      70,12 = 32767*12.1 + 229375*5.1
      70,12.1 = 60074*59 + 136533*57
      70,13 = 109226*13 + 152917*49
      70,13.1 = 23210*9.1 + 42325*55
      70,14 = 42325*27 + 55978*20
      70,14.1 = 163839*45 + 98303*1
      70,15 = 163839*50 + 98303*33
      70,15.1 = 24234*37 + 24917*19
      71,0 = 109226*37 + 54613*19
      71,0.1 = 240298*20 + 21845*9.1
      71,1 = 90111*40.1 + 27306*53
      71,1.1 = 87381*52 + 174762*46
      71,2 = 34133*24 + 81237*40.1
      71,2.1 = 196607*52 + 65535*46
      71,3 = 207530*57 + 54613*52
      71,3.1 = 77482*43 + 32767*24
      71,4 = 240298*39 + 21845*27
      71,4.1 = 61439*31 + 68266*34.1
      71,5 = 95573*24 + 17749*40.1
      71,5.1 = 43690*57 + 218453*52
      71,6 = 13994*43 + 98303*24
      71,6.1 = 98303*57 + 163839*52
      71,7 = 45738*43 + 65535*24
      71,7.1 = 152917*57 + 109226*52
      71,8 = 174762*9.1 + 87381*55
      71,8.1 = 174762*9.1 + 87381*55
      71,9 = 43690*34.1 + 98303*19
      71,9.1 = 174762*27 + 87381*20
      71,10 = 109226*43
      71,10.1 = 262143*57
      71,11 = 234837*57 + 27306*52
      71,11.1 = 93354*43 + 16383*24
      71,12 = 131071*20 + 131071*9.1
      71,12.1 = 109226*55 + 87381*37
      71,13 = 174762*42 + 87381*39
      71,13.1 = 114687*31 + 10922*34.1
      71,14 = 8191*31 + 125610*34.1
      71,14.1 = 131071*39 + 131071*27
      71,15 = 131071*46 + 131071*42
      71,15.1 = 92842*53 + 28671*31
      72,0 = 40959*57 + 122879*52
      72,0.1 = 16383*17.1 + 245759*15.1
      72,1 = 2303*31 + 42154*34.1
      72,1.1 = 240298*54 + 21845*36
      72,2 = 35007*31 + 9429*34.1
      72,2.1 = 70997*18 + 191146*4.1
      72,3 = 81919*11.1 + 180223*28
      72,3.1 = 11615*43 + 32767*24
      72,4 = 234837*49 + 27306*6
      72,4.1 = 52906*20 + 29013*9.1
      72,5 = 2175*40.1 + 42239*53
      72,5.1 = 65535*38 + 196607*61
      72,6 = 34911*40.1 + 9493*53
      72,6.1 = 158378*3 + 103765*38
      72,7 = 23253*24 + 21141*40.1
      72,7.1 = 251221*56 + 10922*3
      72,8 = 262143*64
      72,8.1 = 262143*64
      72,9 = 10922*46 + 120149*42
      72,9.1 = 218453*44 + 43690*17.1
      72,10 = 44373*43
      72,10.1 = 87381*47 + 174762*60
      72,11 = 259413*11.1 + 2730*28
      72,11.1 = 27994*43 + 16383*24
      72,12 = 185685*12.1 + 76458*5.1
      72,12.1 = 136533*59 + 60074*57
      72,13 = 131071*33 + 131071*13
      72,13.1 = 36863*9.1 + 28671*55
      72,14 = 72362*27 + 25941*20
      72,14.1 = 141994*6 + 120149*45
      72,15 = 54613*16 + 207530*66
      72,15.1 = 37205*37 + 11946*19
      73,0 = 43690*27 + 120149*20
      73,0.1 = 87381*59 + 174762*57
      73,1 = 10922*53 + 57343*31
      73,1.1 = 174762*15.1 + 87381*12.1
      73,2 = 6143*40.1 + 61439*53
      73,2.1 = 43690*17.1 + 218453*15.1
      73,3 = 218453*44 + 43690*17.1
      73,3.1 = 33109*43 + 32767*24
      73,4 = 174762*67 + 87381*64
      73,4.1 = 76458*37 + 5461*19
      73,5 = 2730*24 + 64170*40.1
      73,5.1 = 174762*17.1 + 87381*15.1
      73,6 = 34815*24 + 31743*40.1
      73,6.1 = 240298*17.1 + 21845*15.1
      73,7 = 682*43 + 65535*24
      73,7.1 = 87381*44 + 174762*17.1
      73,8 = 87381*46 + 174762*42
      73,8.1 = 87381*46 + 174762*42
      73,9 = 43690*20 + 87381*9.1
      73,9.1 = 87381*62 + 174762*59
      73,10 = 65535*43
      73,10.1 = 87381*1 + 174762*44
      73,11 = 21845*1 + 240298*44
      73,11.1 = 49322*43 + 16383*24
      73,12 = 87381*57 + 174762*52
      73,12.1 = 65535*39 + 131071*27
      73,13 = 174762*5.1 + 87381*67
      73,13.1 = 21845*34.1 + 49151*19
      73,14 = 98303*55
      73,14.1 = 174762*64 + 87381*62
      73,15 = 174762*12.1 + 87381*5.1
      73,15.1 = 12287*31 + 57343*34.1
      74,0 = 39594*24.1 + 29354*40 + 81919*65
      74,0.1 = 39594*24 + 29354*40.1 + 81919*65
      74,1 = 59391*40 + 28671*53.1 + 16383*10
      74,1.1 = 59391*40.1 + 28671*53 + 16383*10.1
      74,2 = 48639*40 + 40618*53.1 + 12287*10
      74,2.1 = 48639*40.1 + 40618*53 + 12287*10.1
      74,3 = 21759*40.1 + 70485*53 + 2047*10.1
      74,3.1 = 21759*40 + 70485*53.1 + 2047*10
      74,4 = 22527*65 + 90111*40.1 + 9215*25
      74,4.1 = 22527*65 + 90111*40 + 9215*25
      74,5 = 37887*40 + 52565*53.1 + 8191*10
      74,5.1 = 37887*40.1 + 52565*53 + 8191*10.1
      74,6 = 32511*40 + 58538*53.1 + 6143*10
      74,6.1 = 32511*40.1 + 58538*53 + 6143*10.1
      74,7 = 27135*40 + 64511*53.1 + 4095*10
      74,7.1 = 27135*40.1 + 64511*53 + 4095*10.1
      74,8 = 54613*43 + 131071*65
      74,8.1 = 54613*43 + 131071*65
      74,9 = 16383*24.1 + 57343*40 + 65535*65
      74,9.1 = 16383*24 + 57343*40.1 + 65535*65
      74,10 = 16383*40 + 76458*53.1
      74,10.1 = 16383*40.1 + 76458*53
      74,11 = 19071*40.1 + 73471*53 + 1023*10.1
      74,11.1 = 19071*40 + 73471*53.1 + 1023*10
      74,12 = 62805*24 + 1365*40.1 + 98303*65
      74,12.1 = 62805*24.1 + 1365*40 + 98303*65
      74,13 = 2730*65 + 98303*40.1 + 15018*25
      74,13.1 = 2730*65 + 98303*40 + 15018*25
      74,14 = 42325*65 + 81919*40 + 3413*25
      74,14.1 = 42325*65 + 81919*40.1 + 3413*25
      74,15 = 80895*40.1 + 4778*53 + 24575*10.1
      74,15.1 = 80895*40 + 4778*53.1 + 24575*10
      75,0 = 5461*53 + 45055*31 + 131071*21.1
      75,0.1 = 103765*37 + 10922*19 + 81919*30
      75,1 = 54613*10 + 55978*31.1 + 21845*58
      75,1.1 = 76458*20 + 87381*9.1 + 32767*41.1
      75,2 = 30037*10 + 77482*31.1 + 21845*58
      75,2.1 = 106495*20 + 65535*9.1 + 24575*41.1
      75,3 = 181589*20 + 10922*9.1 + 4095*41.1
      75,3.1 = 109055*31.1 + 6485*34 + 6143*8.1
      75,4 = 10922*9.1 + 103765*55 + 81919*41.1
      75,4.1 = 23210*65 + 16383*40 + 111274*25
      75,5 = 5461*10 + 98986*31.1 + 21845*58
      75,5.1 = 136533*20 + 43690*9.1 + 16383*41.1
      75,6 = 11605*53.1 + 94719*31.1 + 18431*21
      75,6.1 = 151551*20 + 32767*9.1 + 12287*41.1
      75,7 = 107519*31.1 + 3413*34 + 12287*21
      75,7.1 = 166570*20 + 21845*9.1 + 8191*41.1
      75,8 = 87381*34.1 + 131071*8
      75,8.1 = 87381*34.1 + 131071*8
      75,9 = 21845*10.1 + 27306*31 + 120149*58.1
      75,9.1 = 109226*55 + 21845*37 + 65535*30
      75,10 = 98303*31.1 + 21845*34
      75,10.1 = 196607*20
      75,11 = 189098*20 + 5461*9.1 + 2047*41.1
      75,11.1 = 100607*31.1 + 17237*34 + 3071*21
      75,12 = 65535*37 + 32767*19 + 98303*8
      75,12.1 = 54613*34.1 + 8191*19 + 131071*21.1
      75,13 = 87381*9.1 + 43690*55 + 65535*41.1
      75,13.1 = 60074*25 + 8191*40 + 76458*10
      75,14 = 117418*25 + 12287*40.1 + 27306*10.1
      75,14.1 = 32767*41.1 + 131071*55 + 32767*48
      75,15 = 16383*20 + 131071*9.1 + 49151*41.1
      75,15.1 = 103765*10 + 12970*31.1 + 21845*58
      76,0 = 21845*39 + 141994*27
      76,0.1 = 109226*62 + 152917*59
      76,1 = 55295*31 + 6826*34.1
      76,1.1 = 87381*44 + 174762*17.1
      76,2 = 49834*53 + 11775*31
      76,2.1 = 65535*1 + 196607*44
      76,3 = 141994*6 + 120149*45
      76,3.1 = 27562*43 + 32767*24
      76,4 = 109226*12.1 + 152917*5.1
      76,4.1 = 51882*55 + 30037*37
      76,5 = 52223*40.1 + 8874*53
      76,5.1 = 43690*45 + 218453*1
      76,6 = 23381*24 + 37461*40.1
      76,6.1 = 163839*45 + 98303*1
      76,7 = 55637*24 + 4949*40.1
      76,7.1 = 21845*6 + 240298*45
      76,8 = 174762*52 + 87381*46
      76,8.1 = 174762*52 + 87381*46
      76,9 = 109226*20 + 21845*9.1
      76,9.1 = 174762*64 + 87381*62
      76,10 = 60074*43
      76,10.1 = 262143*6
      76,11 = 202069*6 + 60074*45
      76,11.1 = 43818*43 + 16383*24
      76,12 = 131071*59 + 131071*57
      76,12.1 = 43690*42 + 152917*39
      76,13 = 87381*15.1 + 174762*12.1
      76,13.1 = 10922*37 + 54613*19
      76,14 = 60074*9.1 + 38229*55
      76,14.1 = 131071*5.1 + 131071*67
      76,15 = 65535*17.1 + 196607*15.1
      76,15.1 = 55978*34.1 + 7167*19
      77,0 = 21845*51.1 + 32767*48 + 109226*69
      77,0.1 = 43690*23 + 76458*39 + 141994*63
      77,1 = 54613*55.1 + 10922*37.1 + 65535*30.1
      77,1.1 = 43690*32.1 + 174762*46 + 43690*26
      77,2 = 73727*55.1 + 8191*37.1 + 49151*30.1
      77,2.1 = 76458*32.1 + 174762*46 + 10922*26
      77,3 = 158378*52 + 95573*46 + 8191*26
      77,3.1 = 121514*55.1 + 1365*37.1 + 8191*30.1
      77,4 = 10922*26 + 98303*46 + 152917*23
      77,4.1 = 70997*30.1 + 27306*8.1 + 32767*69
      77,5 = 92842*55.1 + 5461*37.1 + 32767*30.1
      77,5.1 = 43690*52 + 152917*46 + 65535*32.1
      77,6 = 102399*55.1 + 4095*37.1 + 24575*30.1
      77,6.1 = 76458*52 + 136533*46 + 49151*32.1
      77,7 = 111957*55.1 + 2730*37.1 + 16383*30.1
      77,7.1 = 109226*52 + 120149*46 + 32767*32.1
      77,8 = 87381*63 + 87381*39 + 87381*69
      77,8.1 = 87381*63 + 87381*39 + 87381*69
      77,9 = 10922*25 + 125610*69
      77,9.1 = 174762*23 + 43690*39 + 43690*63
      77,10 = 131071*55.1
      77,10.1 = 174762*52 + 87381*46
      77,11 = 166570*52 + 91477*46 + 4095*26
      77,11.1 = 126293*55.1 + 682*37.1 + 4095*30.1
      77,12 = 152917*63 + 87381*39 + 21845*69
      77,12.1 = 65535*39 + 131071*69
      77,13 = 43690*26 + 131071*46 + 87381*23
      77,13.1 = 109226*30.1 + 21845*8.1
      77,14 = 32767*30.1 + 32767*8.1 + 65535*69
      77,14.1 = 43690*46 + 21845*42 + 196607*23
      77,15 = 76458*26 + 163839*46 + 21845*23
      77,15.1 = 16383*55.1 + 16383*37.1 + 98303*30.1
      78,0 = 40959*25 + 36863*40 + 81919*10
      78,0.1 = 40959*25 + 36863*40.1 + 81919*10.1
      78,1 = 86015*31.1 + 8191*34 + 16383*8.1
      78,1.1 = 86015*31 + 8191*34.1 + 16383*8
      78,2 = 72703*31.1 + 22527*34 + 12287*8.1
      78,2.1 = 72703*31 + 22527*34.1 + 12287*8
      78,3 = 37375*31 + 60415*34.1 + 2047*21.1
      78,3.1 = 37375*31.1 + 60415*34 + 2047*21
      78,4 = 32767*10.1 + 71679*31 + 24575*58.1
      78,4.1 = 32767*10 + 71679*31.1 + 24575*58
      78,5 = 51199*31.1 + 45055*34 + 8191*21
      78,5.1 = 51199*31 + 45055*34.1 + 8191*21.1
      78,6 = 46591*31.1 + 50175*34 + 6143*21
      78,6.1 = 46591*31 + 50175*34.1 + 6143*21.1
      78,7 = 41983*31.1 + 55295*34 + 4095*21
      78,7.1 = 41983*31 + 55295*34.1 + 4095*21.1
      78,8 = 131071*65 + 65535*25
      78,8.1 = 131071*65 + 65535*25
      78,9 = 131071*10 + 16383*31.1
      78,9.1 = 16383*31 + 131071*10.1
      78,10 = 32767*31.1 + 65535*34
      78,10.1 = 32767*31 + 65535*34.1
      78,11 = 35071*31 + 62975*34.1 + 1023*21.1
      78,11.1 = 35071*31.1 + 62975*34 + 1023*21
      78,12 = 16383*65 + 65535*40.1 + 90111*25
      78,12.1 = 16383*65 + 65535*40 + 90111*25
      78,13 = 90111*31 + 32767*58.1
      78,13.1 = 90111*31.1 + 32767*58
      78,14 = 65535*10 + 53247*31.1 + 16383*58
      78,14.1 = 65535*10.1 + 53247*31 + 16383*58.1
      78,15 = 88063*31 + 4095*34.1 + 24575*21.1
      78,15.1 = 88063*31.1 + 4095*34 + 24575*21
      79,0 = 92842*39 + 70997*27
      79,0.1 = 251221*62 + 10922*59
      79,1 = 46079*31 + 12970*34.1
      79,1.1 = 218453*1 + 43690*44
      79,2 = 37887*53 + 20735*31
      79,2.1 = 185685*45 + 76458*1
      79,3 = 234837*49 + 27306*6
      79,3.1 = 24789*43 + 32767*24
      79,4 = 76458*15.1 + 185685*12.1
      79,4.1 = 80554*55 + 1365*37
      79,5 = 43519*40.1 + 14677*53
      79,5.1 = 152917*6 + 109226*45
      79,6 = 17663*24 + 40319*40.1
      79,6.1 = 5461*49 + 256682*6
      79,7 = 50005*24 + 7765*40.1
      79,7.1 = 120149*49 + 141994*6
      79,8 = 87381*57 + 174762*52
      79,8.1 = 87381*57 + 174762*52
      79,9 = 21845*27 + 109226*20
      79,9.1 = 174762*67 + 87381*64
      79,10 = 57343*43
      79,10.1 = 87381*13 + 174762*49
      79,11 = 30037*13 + 232106*49
      79,11.1 = 41066*43 + 16383*24
      79,12 = 21845*62 + 240298*59
      79,12.1 = 196607*42
      79,13 = 43690*17.1 + 218453*15.1
      79,13.1 = 38229*37 + 27306*19
      79,14 = 90111*9.1 + 8191*55
      79,14.1 = 109226*12.1 + 152917*5.1
      79,15 = 21845*44 + 240298*17.1
      79,15.1 = 43007*34.1 + 16895*19
      80,0 = 196607*48.1 + 65535*69
      80,0.1 = 196607*48 + 65535*69
      80,1 = 131071*20.1 + 131071*41
      80,1.1 = 131071*20 + 131071*41.1
      80,2 = 163839*20.1 + 98303*41
      80,2.1 = 163839*20 + 98303*41.1
      80,3 = 245759*20 + 16383*41.1
      80,3.1 = 245759*20.1 + 16383*41
      80,4 = 196607*41.1 + 65535*48
      80,4.1 = 196607*41 + 65535*48.1
      80,5 = 196607*20.1 + 65535*41
      80,5.1 = 196607*20 + 65535*41.1
      80,6 = 212991*20.1 + 49151*41
      80,6.1 = 212991*20 + 49151*41.1
      80,7 = 229375*20.1 + 32767*41
      80,7.1 = 229375*20 + 32767*41.1
      80,8 = 262143*69
      80,8.1 = 262143*69
      80,9 = 262143*48.1
      80,9.1 = 262143*48
      80,10 = 262143*20.1
      80,10.1 = 262143*20
      80,11 = 253951*20 + 8191*41.1
      80,11.1 = 253951*20.1 + 8191*41
      80,12 = 131071*48 + 131071*69
      80,12.1 = 131071*48.1 + 131071*69
      80,13 = 262143*41.1
      80,13.1 = 262143*41
      80,14 = 131071*41 + 131071*48.1
      80,14.1 = 131071*41.1 + 131071*48
      80,15 = 65535*20 + 196607*41.1
      80,15.1 = 65535*20.1 + 196607*41
  factor1-link3-6:
    from: factor1-link2-6
    to: branch-6
    bits: 18
    rows: 2272
    data: |
      0,0 = 58376*2.1 + 74606*3.1
      0,0.1 = 69631*0 + 60074*1.1
      0,1 = 82701*5.1 + 12052*6.1
      0,1.1 = 3833*1 + 89828*2
      0,2 = 57905*5.1 + 34459*6.1
      0,2.1 = 74874*2 + 16670*3
      0,3 = 17962*2 + 68292*3
      0,3.1 = 82153*6.1 + 4237*7.1
      0,4 = 16247*0 + 90111*1
      0,4.1 = 8523*3.1 + 100566*4.1
      0,5 = 33109*5.1 + 56865*6.1
      0,5.1 = 52109*2 + 37319*3
      0,6 = 20712*5.1 + 68068*6.1
      0,6.1 = 40727*2 + 47643*3
      0,7 = 8314*5.1 + 79271*6.1
      0,7.1 = 29344*2 + 57968*3
      0,8 = 80044*1.1 + 81610*2.1
      0,8.1 = 80044*1.1 + 81610*2.1
      0,9 = 119547*3.1 + 3879*4.1
      0,9.1 = 119057*0
      0,10 = 68093*6.1 + 17103*7.1
      0,10.1 = 6580*2 + 78616*3
      0,11 = 12271*2 + 73454*3
      0,11.1 = 75123*6.1 + 10670*7.1
      0,12 = 20206*0 + 120149*1.1
      0,12.1 = 120491*2.1 + 22049*3.1
      0,13 = 83424*1 + 18702*2
      0,13.1 = 74751*4.1 + 29559*5.1
      0,14 = 45531*3.1 + 68337*4.1
      0,14.1 = 50517*0 + 60074*1
      0,15 = 43628*1 + 54265*2
      0,15.1 = 31568*4.1 + 67964*5.1
      1,0 = 33368*8 + 8342*9
      1,0.1 = 14060*14 + 27650*15
      1,1 = 25246*2 + 3630*3
      1,1.1 = 26223*25 + 2653*26
      1,2 = 10452*1 + 17622*2
      1,2.1 = 19558*26 + 8515*27
      1,3 = 13298*28 + 12771*29
      1,3.1 = 18559*0 + 7509*1
      1,4 = 8494*19 + 25194*20
      1,4.1 = 7477*4 + 26211*5
      1,5 = 24403*1 + 2869*2
      1,5.1 = 18302*27 + 8969*28
      1,6 = 4343*0 + 22527*1
      1,6.1 = 8248*27 + 18622*28
      1,7 = 11451*0 + 15018*1
      1,7.1 = 24526*28 + 1943*29
      1,8 = 39098*11 + 12237*12
      1,8.1 = 39098*11 + 12237*12
      1,9 = 1916*6 + 36585*7
      1,9.1 = 25564*16 + 12937*17
      1,10 = 25668*0
      1,10.1 = 2069*28 + 23598*29
      1,11 = 7684*28 + 18184*29
      1,11.1 = 22114*0 + 3754*1
      1,12 = 31141*13 + 13777*14
      1,12.1 = 30614*9 + 14304*10
      1,13 = 24276*21 + 7809*22
      1,13.1 = 1519*3 + 30565*4
      1,14 = 15881*5 + 19412*6
      1,14.1 = 19143*18 + 16150*19
      1,15 = 130*22 + 30350*23
      1,15.1 = 28297*3 + 2183*4
      2,0 = 82779*3 + 232*4
      2,0.1 = 19699*5 + 64131*6
      2,1 = 56797*0
      2,1.1 = 37241*9 + 21467*10
      2,2 = 40686*0 + 15018*1.1
      2,2.1 = 15966*9 + 41172*10
      2,3 = 14589*10 + 38624*11
      2,3.1 = 409*0 + 52565*1.1
      2,4 = 24197*7 + 43933*8
      2,4.1 = 42258*1 + 24369*2
      2,5 = 24575*0 + 30037*1.1
      2,5.1 = 50061*10 + 5507*11
      2,6 = 16520*0 + 37546*1.1
      2,6.1 = 38237*10 + 16546*11
      2,7 = 8465*0 + 45055*1.1
      2,7.1 = 26413*10 + 27585*11
      2,8 = 65917*4 + 36755*5
      2,8.1 = 65917*4 + 36755*5
      2,9 = 44058*2 + 32400*3
      2,9.1 = 45630*6 + 31920*7
      2,10 = 44494*1.1 + 7934*2.1
      2,10.1 = 2766*10 + 49662*11
      2,11 = 8677*10 + 44143*11
      2,11.1 = 48947*1.1 + 3754*2.1
      2,12 = 70159*5 + 19952*6
      2,12.1 = 43380*3 + 46185*4
      2,13 = 55264*8 + 9725*9
      2,13.1 = 3276*0 + 60074*1
      2,14 = 17764*1 + 52140*2
      2,14.1 = 57765*7 + 13504*8
      2,15 = 17288*8 + 44560*9
      2,15.1 = 30037*0 + 30037*1
      3,0 = 24293*12 + 5769*13
      3,0.1 = 14742*23 + 15320*24
      3,1 = 130*2 + 20682*3
      3,1.1 = 16297*38 + 4515*39
      3,2 = 14502*2 + 5731*3
      3,2.1 = 11980*40 + 8253*41
      3,3 = 14625*45 + 4163*46
      3,3.1 = 11279*0 + 7509*1
      3,4 = 7810*30 + 16471*31
      3,4.1 = 2904*6 + 21376*7
      3,5 = 8884*1 + 10772*2
      3,5.1 = 17738*42 + 1917*43
      3,6 = 16087*1 + 3279*2
      3,6.1 = 878*42 + 18489*43
      3,7 = 4059*0 + 15018*1
      3,7.1 = 544*43 + 18534*44
      3,8 = 27306*17 + 9693*18
      3,8.1 = 27306*17 + 9693*18
      3,9 = 21856*10 + 5893*11
      3,9.1 = 4790*26 + 22959*27
      3,10 = 18500*0
      3,10.1 = 3789*46 + 14710*47
      3,11 = 970*45 + 17674*46
      3,11.1 = 14890*0 + 3754*1
      3,12 = 1522*20 + 30852*21
      3,12.1 = 32051*14 + 323*15
      3,13 = 10765*32 + 12359*33
      3,13.1 = 7923*5 + 15201*6
      3,14 = 24333*8 + 1104*9
      3,14.1 = 20720*29 + 4717*30
      3,15 = 1608*34 + 20360*35
      3,15.1 = 13951*4 + 8018*5
      4,0 = 12318*21.1 + 19408*22.1
      4,0.1 = 19120*11.1 + 12606*12.1
      4,1 = 1391*34.1 + 20573*35.1
      4,1.1 = 3718*2.1 + 18246*3.1
      4,2 = 9918*36.1 + 11436*37.1
      4,2.1 = 17991*2.1 + 3363*3.1
      4,3 = 12319*0 + 7509*1.1
      4,3.1 = 6888*41.1 + 12941*42.1
      4,4 = 13447*6.1 + 12178*7.1
      4,4.1 = 875*28.1 + 24750*29.1
      4,5 = 11313*38.1 + 9430*39.1
      4,5.1 = 11101*1.1 + 9643*2.1
      4,6 = 8640*39.1 + 11798*40.1
      4,6.1 = 18272*1.1 + 2167*2.1
      4,7 = 3284*40.1 + 16850*41.1
      4,7.1 = 5115*0 + 15018*1.1
      4,8 = 38258*16.1 + 790*17.1
      4,8.1 = 38258*16.1 + 790*17.1
      4,9 = 13990*24.1 + 15295*25.1
      4,9.1 = 12569*9.1 + 16716*10.1
      4,10 = 10023*42.1 + 9500*43.1
      4,10.1 = 19524*0
      4,11 = 15922*0 + 3754*1.1
      4,11.1 = 18920*42.1 + 756*43.1
      4,12 = 31962*13.1 + 2204*14.1
      4,12.1 = 22395*19.1 + 11772*20.1
      4,13 = 16365*5.1 + 8039*6.1
      4,13.1 = 12084*30.1 + 12321*31.1
      4,14 = 7607*27.1 + 19238*28.1
      4,14.1 = 11805*7.1 + 15040*8.1
      4,15 = 20507*4.1 + 2677*5.1
      4,15.1 = 13282*32.1 + 9902*33.1
      5,0 = 1856*10.1 + 50504*11.1
      5,0.1 = 35596*6.1 + 16763*7.1
      5,1 = 8444*17.1 + 27805*18.1
      5,1.1 = 11525*1.1 + 24724*2.1
      5,2 = 17757*18.1 + 17484*19.1
      5,2.1 = 25059*1.1 + 10183*2.1
      5,3 = 25215*0 + 7509*1.1
      5,3.1 = 12433*20.1 + 20291*21.1
      5,4 = 11144*3.1 + 31146*4.1
      5,4.1 = 25485*14.1 + 16805*15.1
      5,5 = 24380*19.1 + 9854*20.1
      5,5.1 = 4198*0 + 30037*1.1
      5,6 = 9736*19.1 + 23996*20.1
      5,6.1 = 11204*0 + 22527*1.1
      5,7 = 28134*20.1 + 5094*21.1
      5,7.1 = 18210*0 + 15018*1.1
      5,8 = 29339*8.1 + 35104*9.1
      5,8.1 = 29339*8.1 + 35104*9.1
      5,9 = 42673*12.1 + 5658*13.1
      5,9.1 = 29579*5.1 + 18753*6.1
      5,10 = 28831*21.1 + 3390*22.1
      5,10.1 = 32221*0
      5,11 = 28718*0 + 3754*1.1
      5,11.1 = 4583*20.1 + 27890*21.1
      5,12 = 48257*7.1 + 8130*8.1
      5,12.1 = 55542*10.1 + 845*11.1
      5,13 = 36189*3.1 + 4087*4.1
      5,13.1 = 25575*15.1 + 14702*16.1
      5,14 = 20075*13.1 + 24229*14.1
      5,14.1 = 29880*4.1 + 14424*5.1
      5,15 = 22135*2.1 + 16128*3.1
      5,15.1 = 20011*16.1 + 18251*17.1
      6,0 = 5452*8 + 33595*9
      6,0.1 = 38258*16 + 790*17
      6,1 = 19505*2 + 7528*3
      6,1.1 = 12313*27 + 14720*28
      6,2 = 6800*1 + 19481*2
      6,2.1 = 19270*28 + 7011*29
      6,3 = 12084*30 + 12321*31
      6,3.1 = 16895*0 + 7509*1
      6,4 = 6055*21 + 25483*22
      6,4.1 = 27266*5 + 4272*6
      6,5 = 20856*1 + 4675*2
      6,5.1 = 23644*29 + 1887*30
      6,6 = 2628*0 + 22527*1
      6,6.1 = 11949*29 + 13206*30
      6,7 = 9762*0 + 15018*1
      6,7.1 = 254*29 + 24526*30
      6,8 = 38197*12 + 9861*13
      6,8.1 = 38197*12 + 9861*13
      6,9 = 18028*7 + 18016*8
      6,9.1 = 3299*17 + 32744*18
      6,10 = 24029*0
      6,10.1 = 23075*31 + 953*32
      6,11 = 5599*30 + 18618*31
      6,11.1 = 20462*0 + 3754*1
      6,12 = 20780*14 + 21271*15
      6,12.1 = 38471*10 + 3580*11
      6,13 = 13770*23 + 16267*24
      6,13.1 = 22619*4 + 7417*5
      6,14 = 1023*5 + 32017*6
      6,14.1 = 22280*20 + 10761*21
      6,15 = 11572*25 + 16962*26
      6,15.1 = 20063*3 + 8471*4
      7,0 = 71512*3 + 8837*4
      7,0.1 = 2140*5 + 79028*6
      7,1 = 54954*0
      7,1.1 = 15342*9 + 41523*10
      7,2 = 38894*0 + 15018*1.1
      7,2.1 = 49822*10 + 5524*11
      7,3 = 43673*11 + 7876*12
      7,3.1 = 50009*1.1 + 1301*2.1
      7,4 = 4541*7 + 61437*8
      7,4.1 = 37876*1 + 26601*2
      7,5 = 22835*0 + 30037*1.1
      7,5.1 = 26857*10 + 26970*11
      7,6 = 14805*0 + 37546*1.1
      7,6.1 = 15375*10 + 37693*11
      7,7 = 6775*0 + 45055*1.1
      7,7.1 = 3892*10 + 48416*11
      7,8 = 48249*4 + 51146*5
      7,8.1 = 48249*4 + 51146*5
      7,9 = 36403*2 + 37597*3
      7,9.1 = 26352*6 + 48740*7
      7,10 = 41155*1.1 + 9634*2.1
      7,10.1 = 30998*11 + 19792*12
      7,11 = 37335*11 + 13834*12
      7,11.1 = 45582*1.1 + 5468*2.1
      7,12 = 51249*5 + 35995*6
      7,12.1 = 31245*3 + 55452*4
      7,13 = 33790*8 + 29150*9
      7,13.1 = 1228*0 + 60074*1
      7,14 = 13174*1 + 54478*2
      7,14.1 = 37174*7 + 31842*8
      7,15 = 56675*9 + 3228*10
      7,15.1 = 28091*0 + 30037*1
      8,0 = 144179*0 + 60074*1
      8,0.1 = 80013*1 + 127516*2
      8,1 = 108999*1.1 + 36271*2.1
      8,1.1 = 115919*3 + 30444*4
      8,2 = 86180*1.1 + 55540*2.1
      8,2.1 = 91348*3 + 51192*4
      8,3 = 29920*3 + 103063*4
      8,3.1 = 29133*1.1 + 103713*2.1
      8,4 = 90625*2 + 78675*3
      8,4.1 = 76458*0 + 90111*1.1
      8,5 = 63361*1.1 + 74809*2.1
      8,5.1 = 66777*3 + 71940*4
      8,6 = 51952*1.1 + 84444*2.1
      8,6.1 = 54491*3 + 82314*4
      8,7 = 40542*1.1 + 94079*2.1
      8,7.1 = 42206*3 + 92688*4
      8,8 = 13107*0 + 240298*1
      8,8.1 = 13107*0 + 240298*1
      8,9 = 187869*0
      8,9.1 = 17682*1 + 174556*2
      8,10 = 17723*1.1 + 113348*2.1
      8,10.1 = 17634*3 + 113437*4
      8,11 = 23777*3 + 108250*4
      8,11.1 = 23428*1.1 + 108531*2.1
      8,12 = 142345*1 + 80477*2
      8,12.1 = 100488*0 + 120149*1
      8,13 = 50638*2 + 111017*3
      8,13.1 = 39321*0 + 120149*1.1
      8,14 = 113595*0 + 60074*1.1
      8,14.1 = 130613*2 + 46333*3
      8,15 = 10650*2 + 143359*3
      8,15.1 = 2184*0 + 150186*1.1
      9,0 = 33814*3.1 + 101080*4.1
      9,0.1 = 96677*2.1 + 38217*3.1
      9,1 = 37547*5.1 + 55841*6.1
      9,1.1 = 33314*0 + 60074*1.1
      9,2 = 20438*5.1 + 70356*6.1
      9,2.1 = 45738*0 + 45055*1.1
      9,3 = 76799*0 + 7509*1.1
      9,3.1 = 61131*6.1 + 23177*7.1
      9,4 = 66164*1.1 + 42789*2.1
      9,4.1 = 30112*4.1 + 78840*5.1
      9,5 = 3329*5.1 + 84871*6.1
      9,5.1 = 58163*0 + 30037*1.1
      9,6 = 81480*6.1 + 5422*7.1
      9,6.1 = 64375*0 + 22527*1.1
      9,7 = 71306*6.1 + 14299*7.1
      9,7.1 = 70587*0 + 15018*1.1
      9,8 = 165559*3.1 + 464*4.1
      9,8.1 = 165559*3.1 + 464*4.1
      9,9 = 114036*4.1 + 10482*5.1
      9,9.1 = 4369*1.1 + 120149*2.1
      9,10 = 50957*6.1 + 32054*7.1
      9,10.1 = 83012*0
      9,11 = 79906*0 + 3754*1.1
      9,11.1 = 56044*6.1 + 27616*7.1
      9,12 = 64302*2.1 + 80969*3.1
      9,12.1 = 77729*3.1 + 67542*4.1
      9,13 = 86763*1.1 + 17002*2.1
      9,13.1 = 2138*4.1 + 101627*5.1
      9,14 = 58087*4.1 + 56054*5.1
      9,14.1 = 45566*1.1 + 68575*2.1
      9,15 = 8465*0 + 90111*1.1
      9,15.1 = 71765*5.1 + 26811*6.1
      10,0 = 52019*0 + 135167*1.1
      10,0.1 = 174284*0 + 11263*1.1
      10,1 = 64201*1.1 + 66733*2.1
      10,1.1 = 36659*0 + 93866*1
      10,2 = 53141*1.1 + 74278*2.1
      10,2.1 = 26675*0 + 100437*1
      10,3 = 1715*0 + 116863*1
      10,3.1 = 25489*1.1 + 93140*2.1
      10,4 = 96563*0 + 54442*1
      10,4.1 = 130564*1.1 + 21465*2.1
      10,5 = 42080*1.1 + 81823*2.1
      10,5.1 = 16691*0 + 107007*1
      10,6 = 36550*1.1 + 85595*2.1
      10,6.1 = 11699*0 + 110293*1
      10,7 = 31020*1.1 + 89368*2.1
      10,7.1 = 6707*0 + 113578*1
      10,8 = 139263*0 + 90111*1.1
      10,8.1 = 139263*0 + 90111*1.1
      10,9 = 22937*0 + 150186*1.1
      10,9.1 = 156467*0 + 15018*1
      10,10 = 19959*1.1 + 96912*2.1
      10,10.1 = 113472*1 + 3400*2
      10,11 = 116915*1 + 810*2
      10,11.1 = 22724*1.1 + 95026*2.1
      10,12 = 162611*0 + 37546*1.1
      10,12.1 = 81100*0 + 120149*1.1
      10,13 = 76595*0 + 67583*1
      10,13.1 = 108443*1.1 + 36554*2.1
      10,14 = 152685*1.1 + 6375*2.1
      10,14.1 = 116531*0 + 41301*1
      10,15 = 56627*0 + 80725*1
      10,15.1 = 86322*1.1 + 51644*2.1
      11,0 = 5027*24.1 + 24037*25.1
      11,0.1 = 7927*12.1 + 21136*13.1
      11,1 = 2173*40.1 + 17947*41.1
      11,1.1 = 18022*3.1 + 2099*4.1
      11,2 = 12263*42.1 + 7298*43.1
      11,2.1 = 12409*2.1 + 7152*3.1
      11,3 = 10655*0 + 7509*1.1
      11,3.1 = 5470*48.1 + 12694*49.1
      11,4 = 19925*7.1 + 3549*8.1
      11,4.1 = 1887*31.1 + 21587*32.1
      11,5 = 13690*44.1 + 5312*45.1
      11,5.1 = 7553*1.1 + 11449*2.1
      11,6 = 8478*45.1 + 10246*46.1
      11,6.1 = 14776*1.1 + 3947*2.1
      11,7 = 15727*47.1 + 2717*48.1
      11,7.1 = 3426*0 + 15018*1.1
      11,8 = 32078*18.1 + 3693*19.1
      11,8.1 = 32078*18.1 + 3693*19.1
      11,9 = 7179*27.1 + 19649*28.1
      11,9.1 = 9572*10.1 + 17256*11.1
      11,10 = 10652*50.1 + 7233*51.1
      11,10.1 = 17885*0
      11,11 = 14270*0 + 3754*1.1
      11,11.1 = 10072*49.1 + 7953*50.1
      11,12 = 10881*14.1 + 20419*15.1
      11,12.1 = 29312*22.1 + 1988*23.1
      11,13 = 2858*5.1 + 19498*6.1
      11,13.1 = 21388*34.1 + 968*35.1
      11,14 = 18569*30.1 + 6023*31.1
      11,14.1 = 15475*8.1 + 9117*9.1
      11,15 = 10017*4.1 + 11222*5.1
      11,15.1 = 2873*36.1 + 18366*37.1
      12,0 = 14797*11.1 + 34900*12.1
      12,0.1 = 14712*6.1 + 34985*7.1
      12,1 = 29345*19.1 + 5061*20.1
      12,1.1 = 7769*1.1 + 26636*2.1
      12,2 = 1544*19.1 + 31905*20.1
      12,2.1 = 21407*1.1 + 12043*2.1
      12,3 = 23551*0 + 7509*1.1
      12,3.1 = 20800*22.1 + 10260*23.1
      12,4 = 2043*3.1 + 38096*4.1
      12,4.1 = 22648*15.1 + 17491*16.1
      12,5 = 5248*20.1 + 27246*21.1
      12,5.1 = 2457*0 + 30037*1.1
      12,6 = 21998*21.1 + 10018*22.1
      12,6.1 = 9489*0 + 22527*1.1
      12,7 = 6055*21.1 + 25483*22.1
      12,7.1 = 16520*0 + 15018*1.1
      12,8 = 55959*9.1 + 5207*10.1
      12,8.1 = 55959*9.1 + 5207*10.1
      12,9 = 2389*12.1 + 43485*13.1
      12,9.1 = 13370*5.1 + 32504*6.1
      12,10 = 3778*22.1 + 26804*23.1
      12,10.1 = 30583*0
      12,11 = 27067*0 + 3754*1.1
      12,11.1 = 12289*22.1 + 18532*23.1
      12,12 = 22051*7.1 + 31470*8.1
      12,12.1 = 17324*10.1 + 36196*11.1
      12,13 = 27521*3.1 + 10707*4.1
      12,13.1 = 19218*16.1 + 19011*17.1
      12,14 = 20780*14.1 + 21271*15.1
      12,14.1 = 17733*4.1 + 24318*5.1
      12,15 = 16075*2.1 + 20242*3.1
      12,15.1 = 10158*17.1 + 26158*18.1
      13,0 = 13075*9 + 23310*10
      13,0.1 = 11873*17 + 24512*18
      13,1 = 13764*2 + 11425*3
      13,1.1 = 13012*29 + 12177*30
      13,2 = 3149*1 + 21341*2
      13,2.1 = 15032*30 + 9458*31
      13,3 = 16909*33 + 5831*34
      13,3.1 = 15231*0 + 7509*1
      13,4 = 18127*24 + 11261*25
      13,4.1 = 13084*5 + 16304*6
      13,5 = 17308*1 + 6482*2
      13,5.1 = 13948*31 + 9842*32
      13,6 = 913*0 + 22527*1
      13,6.1 = 583*31 + 22857*32
      13,7 = 8072*0 + 15018*1
      13,7.1 = 9327*32 + 13764*33
      13,8 = 28682*13 + 16100*14
      13,8.1 = 28682*13 + 16100*14
      13,9 = 28985*8 + 4601*9
      13,9.1 = 5516*19 + 28070*20
      13,10 = 22391*0
      13,10.1 = 683*33 + 21707*34
      13,11 = 8796*33 + 13769*34
      13,11.1 = 18811*0 + 3754*1
      13,12 = 2164*15 + 37020*16
      13,12.1 = 254*10 + 38930*11
      13,13 = 15672*26 + 12316*27
      13,13.1 = 11577*4 + 16412*5
      13,14 = 16431*6 + 14356*7
      13,14.1 = 11073*22 + 19714*23
      13,15 = 1189*27 + 25400*28
      13,15.1 = 11829*3 + 14760*4
      14,0 = 81753*4.1 + 28701*5.1
      14,0.1 = 82699*2.1 + 26936*3.1
      14,1 = 14282*6.1 + 62858*7.1
      14,1.1 = 75229*0
      14,2 = 70498*7.1 + 4560*8.1
      14,2.1 = 58606*0 + 15018*1
      14,3 = 17049*0 + 52565*1
      14,3.1 = 16838*7.1 + 53015*8.1
      14,4 = 86077*1.1 + 2054*2.1
      14,4.1 = 35377*5.1 + 54256*6.1
      14,5 = 49034*7.1 + 23942*8.1
      14,5.1 = 41983*0 + 30037*1
      14,6 = 38302*7.1 + 33633*8.1
      14,6.1 = 33672*0 + 37546*1
      14,7 = 27570*7.1 + 43324*8.1
      14,7.1 = 25361*0 + 45055*1
      14,8 = 103260*3.1 + 32180*4.1
      14,8.1 = 103260*3.1 + 32180*4.1
      14,9 = 28138*4.1 + 73988*5.1
      14,9.1 = 18857*1.1 + 82177*2.1
      14,10 = 6106*7.1 + 62706*8.1
      14,10.1 = 8738*0 + 60074*1
      14,11 = 12893*0 + 56319*1
      14,11.1 = 11472*7.1 + 57860*8.1
      14,12 = 44796*2.1 + 73441*3.1
      14,12.1 = 15981*3.1 + 102802*4.1
      14,13 = 23756*0 + 60074*1.1
      14,13.1 = 3394*5.1 + 82075*6.1
      14,14 = 67360*5.1 + 26437*6.1
      14,14.1 = 63670*1.1 + 28762*2.1
      14,15 = 49493*0 + 30037*1.1
      14,15.1 = 51637*6.1 + 29668*7.1
      15,0 = 21412*12.1 + 25623*13.1
      15,0.1 = 40630*7.1 + 6404*8.1
      15,1 = 7377*20.1 + 25185*21.1
      15,1.1 = 4013*1.1 + 28549*2.1
      15,2 = 10041*21.1 + 21617*22.1
      15,2.1 = 17755*1.1 + 13902*2.1
      15,3 = 21887*0 + 7509*1.1
      15,3.1 = 18472*24.1 + 10925*25.1
      15,4 = 30667*4.1 + 7323*5.1
      15,4.1 = 13665*16.1 + 24325*17.1
      15,5 = 9857*22.1 + 20896*23.1
      15,5.1 = 716*0 + 30037*1.1
      15,6 = 23813*23.1 + 6488*24.1
      15,6.1 = 7773*0 + 22527*1.1
      15,7 = 6642*23.1 + 23206*24.1
      15,7.1 = 14830*0 + 15018*1.1
      15,8 = 17028*9.1 + 40861*10.1
      15,8.1 = 17028*9.1 + 40861*10.1
      15,9 = 4092*13.1 + 39325*14.1
      15,9.1 = 40472*6.1 + 2944*7.1
      15,10 = 201*24.1 + 28743*25.1
      15,10.1 = 28945*0
      15,11 = 25416*0 + 3754*1.1
      15,11.1 = 9336*24.1 + 19834*25.1
      15,12 = 46341*8.1 + 4312*9.1
      15,12.1 = 28973*11.1 + 21680*12.1
      15,13 = 18854*3.1 + 17326*4.1
      15,13.1 = 6729*17.1 + 29451*18.1
      15,14 = 15333*15.1 + 24466*16.1
      15,14.1 = 5586*4.1 + 34212*5.1
      15,15 = 10015*2.1 + 24356*3.1
      15,15.1 = 28352*19.1 + 6019*20.1
      16,0 = 14467*10 + 19255*11
      16,0.1 = 9487*19 + 24235*20
      16,1 = 8023*2 + 15323*3
      16,1.1 = 20114*32 + 3232*33
      16,2 = 22177*2 + 521*3
      16,2.1 = 14930*33 + 7767*34
      16,3 = 13493*37 + 7583*38
      16,3.1 = 13567*0 + 7509*1
      16,4 = 17447*27 + 9791*28
      16,4.1 = 26098*6 + 1139*7
      16,5 = 13761*1 + 8288*2
      16,5.1 = 5738*34 + 16311*35
      16,6 = 20893*1 + 832*2
      16,6.1 = 10116*35 + 11609*36
      16,7 = 6382*0 + 15018*1
      16,7.1 = 12788*36 + 8612*37
      16,8 = 10027*14 + 31478*15
      16,8.1 = 10027*14 + 31478*15
      16,9 = 3217*8 + 27912*9
      16,9.1 = 23232*22 + 7896*23
      16,10 = 20753*0
      16,10.1 = 11936*38 + 8816*39
      16,11 = 2653*37 + 18261*38
      16,11.1 = 17160*0 + 3754*1
      16,12 = 10158*17 + 26158*18
      16,12.1 = 33124*12 + 3193*13
      16,13 = 9714*28 + 16226*29
      16,13.1 = 534*4 + 25406*5
      16,14 = 27248*7 + 1286*8
      16,14.1 = 11572*25 + 16962*26
      16,15 = 20337*30 + 4306*31
      16,15.1 = 3595*3 + 21048*4
      17,0 = 21305*13.1 + 23067*14.1
      17,0.1 = 16295*7.1 + 28077*8.1
      17,1 = 8642*22.1 + 22077*23.1
      17,1.1 = 257*1.1 + 30462*2.1
      17,2 = 7290*23.1 + 22575*24.1
      17,2.1 = 14104*1.1 + 15762*2.1
      17,3 = 20223*0 + 7509*1.1
      17,3.1 = 4013*26.1 + 23719*27.1
      17,4 = 19072*4.1 + 16767*5.1
      17,4.1 = 33925*18.1 + 1914*19.1
      17,5 = 2959*24.1 + 26054*25.1
      17,5.1 = 27950*1.1 + 1062*2.1
      17,6 = 13770*25.1 + 14816*26.1
      17,6.1 = 6058*0 + 22527*1.1
      17,7 = 23445*26.1 + 4714*27.1
      17,7.1 = 13141*0 + 15018*1.1
      17,8 = 31883*10.1 + 22729*11.1
      17,8.1 = 31883*10.1 + 22729*11.1
      17,9 = 40206*15.1 + 753*16.1
      17,9.1 = 21194*6.1 + 19765*7.1
      17,10 = 19158*27.1 + 8148*28.1
      17,10.1 = 27306*0
      17,11 = 23765*0 + 3754*1.1
      17,11.1 = 24506*27.1 + 3013*28.1
      17,12 = 16278*8.1 + 31508*9.1
      17,12.1 = 33721*12.1 + 14064*13.1
      17,13 = 10187*3.1 + 23946*4.1
      17,13.1 = 21402*19.1 + 12731*20.1
      17,14 = 3351*16.1 + 34194*17.1
      17,14.1 = 30739*5.1 + 6807*6.1
      17,15 = 3955*2.1 + 28470*3.1
      17,15.1 = 3119*20.1 + 29307*21.1
      18,0 = 9248*11 + 21812*12
      18,0.1 = 20800*22 + 10260*23
      18,1 = 2282*2 + 19221*3
      18,1.1 = 19051*36 + 2452*37
      18,2 = 16595*2 + 4310*3
      18,2.1 = 2082*37 + 18823*38
      18,3 = 3553*42 + 15859*43
      18,3.1 = 11903*0 + 7509*1
      18,4 = 9822*29 + 15265*30
      18,4.1 = 9230*6 + 15857*7
      18,5 = 10214*1 + 10095*2
      18,5.1 = 18457*40 + 1852*41
      18,6 = 17398*1 + 2612*2
      18,6.1 = 15851*41 + 4158*42
      18,7 = 4693*0 + 15018*1
      18,7.1 = 1088*41 + 18623*42
      18,8 = 19218*16 + 19011*17
      18,8.1 = 19218*16 + 19011*17
      18,9 = 5269*9 + 23402*10
      18,9.1 = 17433*25 + 11238*26
      18,10 = 19114*0
      18,10.1 = 3033*43 + 16081*44
      18,11 = 13284*43 + 5979*44
      18,11.1 = 15509*0 + 3754*1
      18,12 = 1544*19 + 31905*20
      18,12.1 = 19052*13 + 14397*14
      18,13 = 17860*31 + 6032*32
      18,13.1 = 12988*5 + 10904*6
      18,14 = 6657*7 + 19624*8
      18,14.1 = 19270*28 + 7011*29
      18,15 = 14930*33 + 7767*34
      18,15.1 = 17884*4 + 4813*5
      19,0 = 93378*1 + 105414*2
      19,0.1 = 101612*2 + 97180*3
      19,1 = 77550*0 + 60074*1
      19,1.1 = 45370*3 + 92254*4
      19,2 = 88746*0 + 45055*1
      19,2.1 = 29191*3 + 104611*4
      19,3 = 112563*4 + 11681*5
      19,3.1 = 116735*0 + 7509*1
      19,4 = 142446*3 + 18116*4
      19,4.1 = 10376*0 + 150186*1
      19,5 = 99942*0 + 30037*1
      19,5.1 = 13012*3 + 116967*4
      19,6 = 105540*0 + 22527*1
      19,6.1 = 4922*3 + 123145*4
      19,7 = 111138*0 + 15018*1
      19,7.1 = 122870*4 + 3286*5
      19,8 = 244496*2 + 171*3
      19,8.1 = 244496*2 + 171*3
      19,9 = 124559*1 + 58941*2
      19,9.1 = 53984*2 + 129516*3
      19,10 = 122333*0
      19,10.1 = 102257*4 + 20076*5
      19,11 = 107410*4 + 15879*5
      19,11.1 = 119534*0 + 3754*1
      19,12 = 149240*2 + 64843*3
      19,12.1 = 62197*1 + 151886*2
      19,13 = 110087*3 + 42829*4
      19,13.1 = 32767*0 + 120149*1
      19,14 = 155740*1 + 12468*2
      19,14.1 = 6356*2 + 161853*3
      19,15 = 77729*3 + 67542*4
      19,15.1 = 55159*0 + 90111*1
      20,0 = 30338*2 + 83257*3
      20,0.1 = 55142*4 + 58453*5
      20,1 = 18568*0 + 60074*1
      20,1.1 = 16685*6 + 61957*7
      20,2 = 31402*0 + 45055*1
      20,2.1 = 75991*7 + 467*8
      20,3 = 26073*7 + 44923*8
      20,3.1 = 63487*0 + 7509*1
      20,4 = 26741*5 + 65008*6
      20,4.1 = 31108*1 + 60641*2
      20,5 = 44236*0 + 30037*1
      20,5.1 = 56024*7 + 18249*8
      20,6 = 50653*0 + 22527*1
      20,6.1 = 46040*7 + 27141*8
      20,7 = 57070*0 + 15018*1
      20,7.1 = 36057*7 + 36032*8
      20,8 = 54616*3 + 85194*4
      20,8.1 = 54616*3 + 85194*4
      20,9 = 67816*2 + 37041*3
      20,9.1 = 8027*4 + 96829*5
      20,10 = 69905*0
      20,10.1 = 16089*7 + 53815*8
      20,11 = 21081*7 + 49369*8
      20,11.1 = 66696*0 + 3754*1
      20,12 = 102257*4 + 20076*5
      20,12.1 = 114924*3 + 7409*4
      20,13 = 85229*6 + 2151*7
      20,13.1 = 53376*1 + 34004*2
      20,14 = 8841*1 + 87278*2
      20,14.1 = 55557*5 + 40562*6
      20,15 = 50957*6 + 32054*7
      20,15.1 = 75644*1 + 7367*2
      21,0 = 190229*1.1 + 10201*2.1
      21,0.1 = 182681*0 + 15018*1
      21,1 = 84742*2.1 + 56706*3.1
      21,1.1 = 84511*1 + 56390*2
      21,2 = 65173*2.1 + 72588*3.1
      21,2.1 = 65588*1 + 71763*2
      21,3 = 18281*1 + 110195*2
      21,3.1 = 16252*2.1 + 112293*3.1
      21,4 = 34542*0 + 127658*1
      21,4.1 = 37183*1.1 + 126383*2.1
      21,5 = 45605*2.1 + 88470*3.1
      21,5.1 = 46666*1 + 87136*2
      21,6 = 35820*2.1 + 96411*3.1
      21,6.1 = 37204*1 + 94823*2
      21,7 = 26036*2.1 + 104352*3.1
      21,7.1 = 27743*1 + 102509*2
      21,8 = 124518*0 + 120149*1.1
      21,8.1 = 124518*0 + 120149*1.1
      21,9 = 129011*1.1 + 56674*2.1
      21,9.1 = 123426*0 + 60074*1
      21,10 = 6468*2.1 + 120234*3.1
      21,10.1 = 8820*1 + 117882*2
      21,11 = 13551*1 + 114039*2
      21,11.1 = 11360*2.1 + 116264*3.1
      21,12 = 182954*0 + 30037*1.1
      21,12.1 = 34952*0 + 180223*1.1
      21,13 = 4915*0 + 150186*1
      21,13.1 = 6574*1.1 + 149619*2.1
      21,14 = 67792*1.1 + 103147*2.1
      21,14.1 = 64170*0 + 105130*1
      21,15 = 122357*1 + 25645*2
      21,15.1 = 123879*2.1 + 24942*3.1
      22,0 = 25303*13 + 3095*14
      22,0.1 = 5712*25 + 22686*26
      22,1 = 16072*3 + 3588*4
      22,1.1 = 17987*42 + 1673*43
      22,2 = 11014*2 + 8100*3
      22,2.1 = 3033*43 + 16081*44
      22,3 = 4585*51 + 13163*52
      22,3.1 = 10239*0 + 7509*1
      22,4 = 2854*32 + 20082*33
      22,4.1 = 15011*7 + 7925*8
      22,5 = 6666*1 + 11901*2
      22,5.1 = 11337*46 + 7230*47
      22,6 = 13903*1 + 4392*2
      22,6.1 = 16072*48 + 2222*49
      22,7 = 3003*0 + 15018*1
      22,7.1 = 9718*49 + 8304*50
      22,8 = 9905*18 + 25047*19
      22,8.1 = 9905*18 + 25047*19
      22,9 = 1383*10 + 24831*11
      22,9.1 = 17359*28 + 8854*29
      22,10 = 17476*0
      22,10.1 = 17476*53
      22,11 = 9665*52 + 7947*53
      22,11.1 = 13858*0 + 3754*1
      22,12 = 3778*22 + 26804*23
      22,12.1 = 27228*15 + 3354*16
      22,13 = 16789*35 + 5055*36
      22,13.1 = 21307*6 + 537*7
      22,14 = 9570*8 + 14459*9
      22,14.1 = 23075*31 + 953*32
      22,15 = 11936*38 + 8816*39
      22,15.1 = 7394*4 + 13358*5
      23,0 = 39167*1 + 71834*2
      23,0.1 = 23546*3 + 89093*4
      23,1 = 17612*0 + 60074*1.1
      23,1.1 = 40797*6 + 38528*7
      23,2 = 921*0 + 75093*1.1
      23,2.1 = 19775*6 + 57468*7
      23,3 = 38022*7 + 34016*8
      23,3.1 = 29487*1.1 + 42346*2.1
      23,4 = 72378*5 + 19440*6
      23,4.1 = 58777*0 + 30037*1
      23,5 = 57977*1.1 + 16364*2.1
      23,5.1 = 73867*7 + 1293*8
      23,6 = 48480*1.1 + 25025*2.1
      23,6.1 = 61919*7 + 12201*8
      23,7 = 38984*1.1 + 33685*2.1
      23,7.1 = 49970*7 + 23108*8
      23,8 = 40488*2 + 97137*3
      23,8.1 = 40488*2 + 97137*3
      23,9 = 83424*1 + 18702*2
      23,9.1 = 74751*4 + 29559*5
      23,10 = 19990*1.1 + 51006*2.1
      23,10.1 = 26073*7 + 44923*8
      23,11 = 32047*7 + 39470*8
      23,11.1 = 24738*1.1 + 46676*2.1
      23,12 = 75578*3 + 45390*4
      23,12.1 = 114593*2 + 5282*3
      23,13 = 35876*5 + 51778*6
      23,13.1 = 84377*0
      23,14 = 33177*0 + 60074*1
      23,14.1 = 12428*4 + 83554*5
      23,15 = 82840*6 + 649*7
      23,15.1 = 50995*0 + 30037*1.1
      24,0 = 136396*0 + 37546*1
      24,0.1 = 113868*0 + 60074*1
      24,1 = 112913*0 + 7509*1
      24,1.1 = 60347*0 + 60074*1
      24,2 = 111445*0 + 5631*1
      24,2.1 = 57002*0 + 60074*1
      24,3 = 48639*0 + 60074*1
      24,3.1 = 107775*0 + 938*1
      24,4 = 80418*0 + 60074*1
      24,4.1 = 121719*0 + 18773*1
      24,5 = 109977*0 + 3754*1
      24,5.1 = 53657*0 + 60074*1
      24,6 = 109243*0 + 2815*1
      24,6.1 = 51985*0 + 60074*1
      24,7 = 108509*0 + 1877*1
      24,7.1 = 50312*0 + 60074*1
      24,8 = 154009*0 + 60074*1
      24,8.1 = 154009*0 + 60074*1
      24,9 = 130525*0 + 30037*1
      24,9.1 = 100488*0 + 60074*1
      24,10 = 107042*0
      24,10.1 = 46967*0 + 60074*1
      24,11 = 47803*0 + 60074*1
      24,11.1 = 107409*0 + 469*1
      24,12 = 127249*0 + 60074*1
      24,12.1 = 142267*0 + 45055*1
      24,13 = 73727*0 + 60074*1
      24,13.1 = 118783*0 + 15018*1
      24,14 = 124654*0 + 22527*1
      24,14.1 = 87108*0 + 60074*1
      24,15 = 67037*0 + 60074*1
      24,15.1 = 115848*0 + 11263*1
      25,0 = 103219*0 + 90111*1.1
      25,0.1 = 103219*0 + 90111*1
      25,1 = 60023*1.1 + 76510*2.1
      25,1.1 = 60023*1 + 76510*2
      25,2 = 44996*1.1 + 87986*2.1
      25,2.1 = 44996*1 + 87986*2
      25,3 = 7430*1 + 116678*2
      25,3.1 = 7430*1.1 + 116678*2.1
      25,4 = 150181*1 + 7651*2
      25,4.1 = 150181*1.1 + 7651*2.1
      25,5 = 29970*1.1 + 99463*2.1
      25,5.1 = 29970*1 + 99463*2
      25,6 = 22457*1.1 + 105201*2.1
      25,6.1 = 22457*1 + 105201*2
      25,7 = 14943*1.1 + 110939*2.1
      25,7.1 = 14943*1 + 110939*2
      25,8 = 235929*0
      25,8.1 = 235929*0
      25,9 = 58982*0 + 120149*1.1
      25,9.1 = 58982*0 + 120149*1
      25,10 = 122248*2.1 + 85*3.1
      25,10.1 = 122248*2 + 85*3
      25,11 = 3674*1 + 119547*2
      25,11.1 = 3674*1.1 + 119547*2.1
      25,12 = 147455*0 + 60074*1
      25,12.1 = 147455*0 + 60074*1.1
      25,13 = 120128*1 + 30604*2
      25,13.1 = 120128*1.1 + 30604*2.1
      25,14 = 14745*0 + 150186*1.1
      25,14.1 = 14745*0 + 150186*1
      25,15 = 90075*1 + 53557*2
      25,15.1 = 90075*1.1 + 53557*2.1
      26,0 = 28316*1 + 77360*2
      26,0.1 = 1011*3 + 106303*4
      26,1 = 13926*0 + 60074*1.1
      26,1.1 = 11880*6 + 63759*7
      26,2 = 69668*1.1 + 2762*2.1
      26,2.1 = 65006*7 + 8653*8
      26,3 = 7603*7 + 61106*8
      26,3.1 = 22705*1.1 + 45799*2.1
      26,4 = 44012*5 + 43504*6
      26,4.1 = 54476*0 + 30037*1
      26,5 = 50883*1.1 + 19977*2.1
      26,5.1 = 42045*7 + 29634*8
      26,6 = 41490*1.1 + 28585*2.1
      26,6.1 = 30564*7 + 40125*8
      26,7 = 32098*1.1 + 37192*2.1
      26,7.1 = 19084*7 + 50616*8
      26,8 = 20076*2 + 110995*3
      26,8.1 = 20076*2 + 110995*3
      26,9 = 73408*1 + 23803*2
      26,9.1 = 48249*4 + 51146*5
      26,10 = 13313*1.1 + 54407*2.1
      26,10.1 = 63697*8 + 4023*9
      26,11 = 1863*7 + 66352*8
      26,11.1 = 18009*1.1 + 50103*2.1
      26,12 = 51309*3 + 63924*4
      26,12.1 = 96733*2 + 17408*3
      26,13 = 8861*5 + 74696*6
      26,13.1 = 80281*0
      26,14 = 28671*0 + 60074*1
      26,14.1 = 79164*5 + 12313*6
      26,15 = 52317*6 + 27281*7
      26,15.1 = 47103*0 + 30037*1.1
      27,0 = 100007*3 + 2938*4
      27,0.1 = 100581*5 + 2364*6
      27,1 = 11195*0 + 60074*1
      27,1.1 = 28569*7 + 42701*8
      27,2 = 24234*0 + 45055*1
      27,2.1 = 10474*7 + 58816*8
      27,3 = 28265*8 + 36075*9
      27,3.1 = 56831*0 + 7509*1
      27,4 = 52028*6 + 31120*7
      27,4.1 = 13581*1 + 69567*2
      27,5 = 37273*0 + 30037*1
      27,5.1 = 59402*8 + 7908*9
      27,6 = 43793*0 + 22527*1
      27,6.1 = 49023*8 + 17297*9
      27,7 = 50312*0 + 15018*1
      27,7.1 = 38644*8 + 26686*9
      27,8 = 125814*4 + 888*5
      27,8.1 = 125814*4 + 888*5
      27,9 = 37198*2 + 57829*3
      27,9.1 = 48353*5 + 46673*6
      27,10 = 63351*0
      27,10.1 = 17886*8 + 45464*9
      27,11 = 23076*8 + 40770*9
      27,11.1 = 60091*0 + 3754*1
      27,12 = 40419*4 + 70445*5
      27,12.1 = 66386*3 + 44478*4
      27,13 = 20969*6 + 58219*7
      27,13.1 = 36683*1 + 42505*2
      27,14 = 77227*2 + 9880*3
      27,14.1 = 83087*6 + 4020*7
      27,15 = 64759*7 + 10470*8
      27,15.1 = 59786*1 + 15443*2
      28,0 = 13382*12 + 16014*13
      28,0.1 = 18472*24 + 10925*25
      28,1 = 18997*3 + 1354*4
      28,1.1 = 1676*39 + 18675*40
      28,2 = 13107*2 + 6679*3
      28,2.1 = 4778*41 + 15007*42
      28,3 = 6492*47 + 11880*48
      28,3.1 = 10863*0 + 7509*1
      28,4 = 12155*31 + 11588*32
      28,4.1 = 22382*7 + 1361*8
      28,5 = 7997*1 + 11224*2
      28,5.1 = 10355*43 + 8866*44
      28,6 = 15213*1 + 3724*2
      28,6.1 = 8446*44 + 10492*45
      28,7 = 3637*0 + 15018*1
      28,7.1 = 2028*45 + 16627*46
      28,8 = 6729*17 + 29451*18
      28,8.1 = 6729*17 + 29451*18
      28,9 = 13667*10 + 13468*11
      28,9.1 = 14880*27 + 12255*28
      28,10 = 18090*0
      28,10.1 = 17266*49 + 823*50
      28,11 = 10901*48 + 7330*49
      28,11.1 = 14477*0 + 3754*1
      28,12 = 10041*21 + 21617*22
      28,12.1 = 17937*14 + 13720*15
      28,13 = 10973*33 + 11640*34
      28,13.1 = 4546*5 + 18066*6
      28,14 = 18428*8 + 6446*9
      28,14.1 = 3177*29 + 21696*30
      28,15 = 17746*36 + 3736*37
      28,15.1 = 11328*4 + 10154*5
      29,0 = 17465*1 + 82886*2
      29,0.1 = 79654*4 + 22336*5
      29,1 = 10239*0 + 60074*1.1
      29,1.1 = 54273*7 + 17679*8
      29,2 = 62364*1.1 + 6482*2.1
      29,2.1 = 32248*7 + 37827*8
      29,3 = 41706*8 + 23676*9
      29,3.1 = 15924*1.1 + 49253*2.1
      29,4 = 15647*5 + 67569*6
      29,4.1 = 50175*0 + 30037*1
      29,5 = 43788*1.1 + 23590*2.1
      29,5.1 = 10222*7 + 57975*8
      29,6 = 34500*1.1 + 32144*2.1
      29,6.1 = 66440*8 + 819*9
      29,7 = 25212*1.1 + 40699*2.1
      29,7.1 = 54073*8 + 12247*9
      29,8 = 124169*3 + 348*4
      29,8.1 = 124169*3 + 348*4
      29,9 = 63392*1 + 28903*2
      29,9.1 = 21747*4 + 72733*5
      29,10 = 6636*1.1 + 57807*2.1
      29,10.1 = 29339*8 + 35104*9
      29,11 = 35522*8 + 29390*9
      29,11.1 = 11280*1.1 + 53530*2.1
      29,12 = 27040*3 + 82459*4
      29,12.1 = 78872*2 + 29534*3
      29,13 = 60624*6 + 18837*7
      29,13.1 = 76185*0
      29,14 = 24166*0 + 60074*1
      29,14.1 = 49448*5 + 37523*6
      29,15 = 21793*6 + 53913*7
      29,15.1 = 43212*0 + 30037*1.1
      30,0 = 122879*0 + 60074*1
      30,0.1 = 36611*1 + 149619*2
      30,1 = 78952*1.1 + 51573*2.1
      30,1.1 = 53513*3 + 78104*4
      30,2 = 56967*1.1 + 70417*2.1
      30,2.1 = 30676*3 + 97528*4
      30,3 = 92256*4 + 27415*5
      30,3.1 = 2006*1.1 + 117528*2.1
      30,4 = 37044*2 + 115054*3
      30,4.1 = 59255*0 + 90111*1.1
      30,5 = 34983*1.1 + 89261*2.1
      30,5.1 = 7838*3 + 116953*4
      30,6 = 23991*1.1 + 98683*2.1
      30,6.1 = 119369*4 + 3715*5
      30,7 = 12999*1.1 + 108106*2.1
      30,7.1 = 105812*4 + 15565*5
      30,8 = 213589*1 + 13601*2
      30,8.1 = 213589*1 + 13601*2
      30,9 = 168209*0
      30,9.1 = 149352*2 + 23225*3
      30,10 = 108640*2.1 + 9324*3.1
      30,10.1 = 78699*4 + 39264*5
      30,11 = 85478*4 + 33339*5
      30,11.1 = 115128*2.1 + 3621*3.1
      30,12 = 95604*1 + 104280*2
      30,12.1 = 77550*0 + 120149*1
      30,13 = 144864*3 + 406*4
      30,13.1 = 22937*0 + 120149*1.1
      30,14 = 95573*0 + 60074*1.1
      30,14.1 = 74480*2 + 84444*3
      30,15 = 99189*3 + 39255*4
      30,15.1 = 122921*1.1 + 13885*2.1
      31,0 = 34406*0 + 150186*1
      31,0.1 = 126785*1 + 57807*2
      31,1 = 97757*0 + 30037*1
      31,1.1 = 11046*1 + 116748*2
      31,2 = 101717*0 + 22527*1
      31,2.1 = 3812*1 + 120432*2
      31,3 = 100560*2 + 14810*3
      31,3.1 = 111615*0 + 3754*1
      31,4 = 54448*1 + 94645*2
      31,4.1 = 74001*0 + 75093*1
      31,5 = 105676*0 + 15018*1
      31,5.1 = 117145*2 + 3550*3
      31,6 = 107656*0 + 11263*1
      31,6.1 = 111617*2 + 7303*3
      31,7 = 109636*0 + 7509*1
      31,7.1 = 106088*2 + 11056*3
      31,8 = 213589*1 + 13601*2
      31,8.1 = 213589*1 + 13601*2
      31,9 = 50244*0 + 120149*1
      31,9.1 = 97850*1 + 72542*2
      31,10 = 113595*0
      31,10.1 = 95032*2 + 18563*3
      31,11 = 97796*2 + 16686*3
      31,11.1 = 112605*0 + 1877*1
      31,12 = 155720*1 + 43072*2
      31,12.1 = 18568*0 + 180223*1
      31,13 = 39981*1 + 102013*2
      31,13.1 = 81919*0 + 60074*1
      31,14 = 66082*0 + 90111*1
      31,14.1 = 68915*1 + 87278*2
      31,15 = 25513*1 + 109381*2
      31,15.1 = 89838*0 + 45055*1
      32,0 = 54818*5.1 + 34337*6.1
      32,0.1 = 16360*2.1 + 71976*3.1
      32,1 = 17965*8.1 + 44430*9.1
      32,1.1 = 60484*0
      32,2 = 58547*9.1 + 2175*10.1
      32,2.1 = 44270*0 + 15018*1
      32,3 = 3737*0 + 52565*1
      32,3.1 = 2319*9.1 + 54222*10.1
      32,4 = 51022*1.1 + 19906*2.1
      32,4.1 = 63507*7.1 + 8923*8.1
      32,5 = 36056*9.1 + 22994*10.1
      32,5.1 = 28057*0 + 30037*1
      32,6 = 24810*9.1 + 33403*10.1
      32,6.1 = 19950*0 + 37546*1
      32,7 = 13565*9.1 + 43812*10.1
      32,7.1 = 11844*0 + 45055*1
      32,8 = 101253*4.1 + 7972*5.1
      32,8.1 = 101253*4.1 + 7972*5.1
      32,9 = 1657*5.1 + 80808*6.1
      32,9.1 = 59367*2.1 + 22006*3.1
      32,10 = 46442*10.1 + 9262*11.1
      32,10.1 = 51171*1 + 4533*2
      32,11 = 55676*1 + 327*2
      32,11.1 = 52696*10.1 + 3427*11.1
      32,12 = 67649*3.1 + 27651*4.1
      32,12.1 = 11692*4.1 + 84154*5.1
      32,13 = 7372*0 + 60074*1.1
      32,13.1 = 28066*7.1 + 41019*8.1
      32,14 = 22329*6.1 + 53446*7.1
      32,14.1 = 26946*1.1 + 47464*2.1
      32,15 = 33928*0 + 30037*1.1
      32,15.1 = 58088*8.1 + 7652*9.1
      33,0 = 5167*9 + 30552*10
      33,0.1 = 30692*18 + 5028*19
      33,1 = 12329*2 + 12400*3
      33,1.1 = 23285*30 + 1443*31
      33,2 = 2236*1 + 21806*2
      33,2.1 = 23564*31 + 477*32
      33,3 = 19758*34 + 2566*35
      33,3.1 = 14815*0 + 7509*1
      33,4 = 25124*25 + 3726*26
      33,4.1 = 9538*5 + 19312*6
      33,5 = 16421*1 + 6933*2
      33,5.1 = 20473*32 + 2881*33
      33,6 = 484*0 + 22527*1
      33,6.1 = 6001*32 + 17011*33
      33,7 = 7650*0 + 15018*1
      33,7.1 = 13545*33 + 9123*34
      33,8 = 13928*13 + 30035*14
      33,8.1 = 13928*13 + 30035*14
      33,9 = 22543*8 + 10429*9
      33,9.1 = 20151*20 + 12821*21
      33,10 = 21981*0
      33,10.1 = 2260*34 + 19720*35
      33,11 = 11009*34 + 11143*35
      33,11.1 = 18398*0 + 3754*1
      33,12 = 24771*16 + 13696*17
      33,12.1 = 28817*11 + 9650*12
      33,13 = 23436*27 + 4040*28
      33,13.1 = 8816*4 + 18660*5
      33,14 = 12013*6 + 18211*7
      33,14.1 = 20897*23 + 9327*24
      33,15 = 14253*28 + 11849*29
      33,15.1 = 9771*3 + 16332*4
      34,0 = 16569*1.1 + 175123*2.1
      34,0.1 = 156838*1.1 + 34854*2.1
      34,1 = 25179*2.1 + 107531*3.1
      34,1.1 = 87654*0 + 45055*1.1
      34,2 = 13697*2.1 + 115326*3.1
      34,2.1 = 95231*0 + 33791*1.1
      34,3 = 114175*0 + 5631*1.1
      34,3.1 = 104234*3.1 + 15573*4.1
      34,4 = 42188*0 + 112639*1.1
      34,4.1 = 94069*2.1 + 60759*3.1
      34,5 = 2215*2.1 + 123122*3.1
      34,5.1 = 102809*0 + 22527*1.1
      34,6 = 119836*3.1 + 3658*4.1
      34,6.1 = 106598*0 + 16895*1.1
      34,7 = 112035*3.1 + 9615*4.1
      34,7.1 = 110387*0 + 11263*1.1
      34,8 = 106712*1.1 + 129217*2.1
      34,8.1 = 106712*1.1 + 129217*2.1
      34,9 = 162960*2.1 + 13986*3.1
      34,9.1 = 173546*1.1 + 3400*2.1
      34,10 = 96433*3.1 + 21530*4.1
      34,10.1 = 117964*0
      34,11 = 116070*0 + 2815*1.1
      34,11.1 = 100334*3.1 + 18552*4.1
      34,12 = 140129*1.1 + 66308*2.1
      34,12.1 = 46617*1.1 + 159821*2.1
      34,13 = 57343*0 + 90111*1.1
      34,13.1 = 71106*2.1 + 76349*3.1
      34,14 = 117033*2.1 + 45168*3.1
      34,14.1 = 27033*0 + 135167*1.1
      34,15 = 72499*0 + 67583*1.1
      34,15.1 = 48142*2.1 + 91940*3.1
      35,0 = 28300*13 + 264*14
      35,0.1 = 12854*25 + 15710*26
      35,1 = 16559*3 + 3216*4
      35,1.1 = 4251*41 + 15524*42
      35,2 = 11363*2 + 7863*3
      35,2.1 = 10721*43 + 8505*44
      35,3 = 5781*50 + 12071*51
      35,3.1 = 10343*0 + 7509*1
      35,4 = 8518*32 + 14553*33
      35,4.1 = 16240*7 + 6831*8
      35,5 = 6888*1 + 11788*2
      35,5.1 = 4044*45 + 14633*46
      35,6 = 14121*1 + 4281*2
      35,6.1 = 10283*47 + 8119*48
      35,7 = 3109*0 + 15018*1
      35,7.1 = 2428*48 + 15699*49
      35,8 = 15448*18 + 19709*19
      35,8.1 = 15448*18 + 19709*19
      35,9 = 3430*10 + 22937*11
      35,9.1 = 21659*28 + 4708*29
      35,10 = 17578*0
      35,10.1 = 7249*52 + 10329*53
      35,11 = 16971*52 + 744*53
      35,11.1 = 13961*0 + 3754*1
      35,12 = 10161*22 + 20600*23
      35,12.1 = 295*14 + 30466*15
      35,13 = 1826*34 + 20147*35
      35,13.1 = 325*5 + 21647*6
      35,14 = 11046*8 + 13123*9
      35,14.1 = 3978*30 + 20192*31
      35,15 = 20813*38 + 61*39
      35,15.1 = 8050*4 + 12824*5
      36,0 = 5595*10 + 27462*11
      36,0.1 = 22812*20 + 10245*21
      36,1 = 6588*2 + 16297*3
      36,1.1 = 697*32 + 22188*33
      36,2 = 20782*2 + 1468*3
      36,2.1 = 15954*34 + 6296*35
      36,3 = 5239*38 + 15421*39
      36,3.1 = 13151*0 + 7509*1
      36,4 = 3970*27 + 22730*28
      36,4.1 = 21881*6 + 4819*7
      36,5 = 12874*1 + 8740*2
      36,5.1 = 3919*35 + 17695*36
      36,6 = 20019*1 + 1277*2
      36,6.1 = 6395*36 + 14901*37
      36,7 = 5960*0 + 15018*1
      36,7.1 = 6932*37 + 14046*38
      36,8 = 34354*15 + 6332*16
      36,8.1 = 34354*15 + 6332*16
      36,9 = 27168*9 + 3346*10
      36,9.1 = 1346*22 + 29168*23
      36,10 = 20343*0
      36,10.1 = 997*39 + 19345*40
      36,11 = 13650*39 + 6851*40
      36,11.1 = 16747*0 + 3754*1
      36,12 = 27458*18 + 8142*19
      36,12.1 = 21374*12 + 14226*13
      36,13 = 20454*29 + 4974*30
      36,13.1 = 23119*5 + 2310*6
      36,14 = 22101*7 + 5871*8
      36,14.1 = 14895*26 + 13077*27
      36,15 = 3535*30 + 20622*31
      36,15.1 = 1536*3 + 22620*4
      37,0 = 49976*1 + 127516*2
      37,0.1 = 35273*2 + 142220*3
      37,1 = 62805*0 + 60074*1
      37,1.1 = 105202*4 + 17677*5
      37,2 = 74410*0 + 45055*1
      37,2.1 = 86797*4 + 32668*5
      37,3 = 40787*4 + 70146*5
      37,3.1 = 103423*0 + 7509*1
      37,4 = 69639*3 + 73720*4
      37,4.1 = 136275*1 + 7084*2
      37,5 = 86015*0 + 30037*1
      37,5.1 = 68393*4 + 47659*5
      37,6 = 91818*0 + 22527*1
      37,6.1 = 59191*4 + 55155*5
      37,7 = 97621*0 + 15018*1
      37,7.1 = 49989*4 + 62650*5
      37,8 = 162848*2 + 55604*3
      37,8.1 = 162848*2 + 55604*3
      37,9 = 84496*1 + 79343*2
      37,9.1 = 156314*3 + 7525*4
      37,10 = 109226*0
      37,10.1 = 31585*4 + 77641*5
      37,11 = 36186*4 + 73893*5
      37,11.1 = 106325*0 + 3754*1
      37,12 = 77798*2 + 113348*3
      37,12.1 = 15456*1 + 175690*2
      37,13 = 40748*3 + 95785*4
      37,13.1 = 16383*0 + 120149*1
      37,14 = 119015*1 + 31170*2
      37,14.1 = 98531*3 + 51655*4
      37,15 = 11856*3 + 117850*4
      37,15.1 = 39594*0 + 90111*1
      38,0 = 29748*12 + 647*13
      38,0.1 = 27377*23 + 3018*24
      38,1 = 847*2 + 20195*3
      38,1.1 = 11211*37 + 9831*38
      38,2 = 15200*2 + 5258*3
      38,2.1 = 10169*39 + 10289*40
      38,3 = 13175*44 + 5822*45
      38,3.1 = 11487*0 + 7509*1
      38,4 = 17095*30 + 7454*31
      38,4.1 = 5013*6 + 19536*7
      38,5 = 9327*1 + 10546*2
      38,5.1 = 9102*41 + 10771*42
      38,6 = 16524*1 + 3057*2
      38,6.1 = 13383*42 + 6198*43
      38,7 = 4270*0 + 15018*1
      38,7.1 = 15041*43 + 4248*44
      38,8 = 178*16 + 37231*17
      38,8.1 = 178*16 + 37231*17
      38,9 = 25951*10 + 2106*11
      38,9.1 = 18781*26 + 9276*27
      38,10 = 18705*0
      38,10.1 = 6664*45 + 12040*46
      38,11 = 1396*44 + 17455*45
      38,11.1 = 15096*0 + 3754*1
      38,12 = 12699*20 + 20034*21
      38,12.1 = 6143*13 + 26590*14
      38,13 = 21552*32 + 1828*33
      38,13.1 = 9612*5 + 13769*6
      38,14 = 1509*7 + 24209*8
      38,14.1 = 3503*28 + 22216*29
      38,15 = 13998*34 + 8213*35
      38,15.1 = 15262*4 + 6949*5
      39,0 = 54936*3 + 37359*4
      39,0.1 = 30343*5 + 61952*6
      39,1 = 3822*0 + 60074*1
      39,1.1 = 23613*8 + 40284*9
      39,2 = 17066*0 + 45055*1
      39,2.1 = 5002*8 + 57120*9
      39,3 = 14594*9 + 43090*10
      39,3.1 = 50175*0 + 7509*1
      39,4 = 58520*7 + 16027*8
      39,4.1 = 70451*2 + 4095*3
      39,5 = 30310*0 + 30037*1
      39,5.1 = 46226*9 + 14121*10
      39,6 = 36932*0 + 22527*1
      39,6.1 = 35682*9 + 23777*10
      39,7 = 43554*0 + 15018*1
      39,7.1 = 25138*9 + 33433*10
      39,8 = 55142*4 + 58453*5
      39,8.1 = 55142*4 + 58453*5
      39,9 = 6580*2 + 78616*3
      39,9.1 = 68093*6 + 17103*7
      39,10 = 56797*0
      39,10.1 = 4051*9 + 52746*10
      39,11 = 9323*9 + 47918*10
      39,11.1 = 53486*0 + 3754*1
      39,12 = 77168*5 + 22227*6
      39,12.1 = 17848*3 + 81547*4
      39,13 = 26073*7 + 44923*8
      39,13.1 = 19990*1 + 51006*2
      39,14 = 49161*2 + 28935*3
      39,14.1 = 12401*6 + 65695*7
      39,15 = 60833*8 + 6613*9
      39,15.1 = 43927*1 + 23519*2
      40,0 = 57343*0 + 120149*1.1
      40,0.1 = 102399*0 + 75093*1.1
      40,1 = 2730*0 + 120149*1.1
      40,1.1 = 107861*0 + 15018*1.1
      40,2 = 118758*1.1 + 708*2.1
      40,2.1 = 108202*0 + 11263*1.1
      40,3 = 109055*0 + 1877*1.1
      40,3.1 = 101369*1.1 + 9563*2.1
      40,4 = 105813*0 + 37546*1.1
      40,4.1 = 23210*0 + 120149*1.1
      40,5 = 111802*1.1 + 4250*2.1
      40,5.1 = 108543*0 + 7509*1.1
      40,6 = 108325*1.1 + 6021*2.1
      40,6.1 = 108714*0 + 5631*1.1
      40,7 = 104847*1.1 + 7792*2.1
      40,7.1 = 108885*0 + 3754*1.1
      40,8 = 98303*0 + 120149*1.1
      40,8.1 = 98303*0 + 120149*1.1
      40,9 = 43690*0 + 120149*1.1
      40,9.1 = 103765*0 + 60074*1.1
      40,10 = 97891*1.1 + 11334*2.1
      40,10.1 = 109226*0
      40,11 = 109141*0 + 938*1.1
      40,11.1 = 99630*1.1 + 10449*2.1
      40,12 = 101034*0 + 90111*1.1
      40,12.1 = 70997*0 + 120149*1.1
      40,13 = 106495*0 + 30037*1.1
      40,13.1 = 16383*0 + 120149*1.1
      40,14 = 30037*0 + 120149*1.1
      40,14.1 = 105130*0 + 45056*1.1
      40,15 = 107178*0 + 22527*1.1
      40,15.1 = 9557*0 + 120149*1.1
      41,0 = 136223*3.1 + 3040*4.1
      41,0.1 = 93419*1.1 + 44205*2.1
      41,1 = 84437*5.1 + 13320*6.1
      41,1.1 = 36044*0 + 60074*1
      41,2 = 62809*5.1 + 32354*6.1
      41,2.1 = 18841*0 + 75093*1
      41,3 = 63395*1 + 25078*2
      41,3.1 = 8740*5.1 + 79938*6.1
      41,4 = 80281*0 + 30037*1.1
      41,4.1 = 97213*4.1 + 16109*5.1
      41,5 = 41181*5.1 + 51387*6.1
      41,5.1 = 1638*0 + 90111*1
      41,6 = 30368*5.1 + 60904*6.1
      41,6.1 = 83432*1 + 7225*2
      41,7 = 19554*5.1 + 70421*6.1
      41,7.1 = 73413*1 + 16152*2
      41,8 = 142548*2.1 + 27845*3.1
      41,8.1 = 142548*2.1 + 27845*3.1
      41,9 = 75524*3.1 + 53362*4.1
      41,9.1 = 6553*0 + 120149*1.1
      41,10 = 85229*6.1 + 2151*7.1
      41,10.1 = 53376*1 + 34004*2
      41,11 = 58386*1 + 29541*2
      41,11.1 = 3333*5.1 + 84696*6.1
      41,12 = 53335*1.1 + 95212*2.1
      41,12.1 = 45563*2.1 + 104077*3.1
      41,13 = 104857*0
      41,13.1 = 60530*4.1 + 47604*5.1
      41,14 = 14825*3.1 + 103685*4.1
      41,14.1 = 55705*0 + 60074*1.1
      41,15 = 70451*0 + 30037*1
      41,15.1 = 23847*4.1 + 79099*5.1
      42,0 = 32401*3 + 54570*4
      42,0.1 = 82016*6 + 4955*7
      42,1 = 136*0 + 60074*1
      42,1.1 = 44604*9 + 15606*10
      42,2 = 13482*0 + 45055*1
      42,2.1 = 24733*9 + 33805*10
      42,3 = 28471*10 + 25885*11
      42,3.1 = 46847*0 + 7509*1
      42,4 = 19209*7 + 51036*8
      42,4.1 = 57056*2 + 13190*3
      42,5 = 26828*0 + 30037*1
      42,5.1 = 4862*9 + 52003*10
      42,6 = 33501*0 + 22527*1
      42,6.1 = 50765*10 + 5264*11
      42,7 = 40174*0 + 15018*1
      42,7.1 = 39618*10 + 15575*11
      42,8 = 19806*4 + 87235*5
      42,8.1 = 19806*4 + 87235*5
      42,9 = 71223*3 + 9058*4
      42,9.1 = 29537*6 + 50744*7
      42,10 = 53521*0
      42,10.1 = 17324*10 + 36196*11
      42,11 = 22898*10 + 31040*11
      42,11.1 = 50184*0 + 3754*1
      42,12 = 39348*5 + 54313*6
      42,12.1 = 86999*4 + 6662*5
      42,13 = 55107*8 + 11793*9
      42,13.1 = 11643*1 + 55257*2
      42,14 = 35127*2 + 38463*3
      42,14.1 = 49784*7 + 23806*8
      42,15 = 20034*8 + 43522*9
      42,15.1 = 35998*1 + 27557*2
      43,0 = 170393*0
      43,0.1 = 170393*0
      43,1 = 117964*0
      43,1.1 = 117964*0
      43,2 = 114687*0
      43,2.1 = 114687*0
      43,3 = 106495*0
      43,3.1 = 106495*0
      43,4 = 137625*0
      43,4.1 = 137625*0
      43,5 = 111411*0
      43,5.1 = 111411*0
      43,6 = 109772*0
      43,6.1 = 109772*0
      43,7 = 108134*0
      43,7.1 = 108134*0
      43,8 = 209715*0
      43,8.1 = 209715*0
      43,9 = 157286*0
      43,9.1 = 157286*0
      43,10 = 104857*0
      43,10.1 = 104857*0
      43,11 = 105676*0
      43,11.1 = 105676*0
      43,12 = 183500*0
      43,12.1 = 183500*0
      43,13 = 131071*0
      43,13.1 = 131071*0
      43,14 = 144179*0
      43,14.1 = 144179*0
      43,15 = 124518*0
      43,15.1 = 124518*0
      44,0 = 4128*7 + 38913*8
      44,0.1 = 40271*14 + 2770*15
      44,1 = 28116*2 + 1681*3
      44,1.1 = 4698*23 + 25099*24
      44,2 = 12278*1 + 16692*2
      44,2.1 = 1235*24 + 27735*25
      44,3 = 8997*27 + 17903*28
      44,3.1 = 19391*0 + 7509*1
      44,4 = 4823*18 + 29941*19
      44,4.1 = 13275*4 + 21489*5
      44,5 = 26177*1 + 1965*2
      44,5.1 = 22667*26 + 5475*27
      44,6 = 5201*0 + 22527*1
      44,6.1 = 3819*26 + 23909*27
      44,7 = 12296*0 + 15018*1
      44,7.1 = 19372*27 + 7942*28
      44,8 = 10045*10 + 42929*11
      44,8.1 = 10045*10 + 42929*11
      44,9 = 11555*6 + 28175*7
      44,9.1 = 13869*15 + 25861*16
      44,10 = 26487*0
      44,10.1 = 25004*28 + 1483*29
      44,11 = 3810*27 + 22884*28
      44,11.1 = 22939*0 + 3754*1
      44,12 = 10222*12 + 36130*13
      44,12.1 = 1246*8 + 45106*9
      44,13 = 24408*20 + 8700*21
      44,13.1 = 5853*3 + 27256*4
      44,14 = 23310*5 + 13109*6
      44,14.1 = 12731*17 + 23689*18
      44,15 = 3208*21 + 28245*22
      44,15.1 = 925*2 + 30527*3
      45,0 = 19410*8 + 20968*9
      45,0.1 = 27769*15 + 12609*16
      45,1 = 22375*2 + 5579*3
      45,1.1 = 14117*26 + 13837*27
      45,2 = 8626*1 + 18551*2
      45,2.1 = 15949*27 + 11228*28
      45,3 = 14474*29 + 10762*30
      45,3.1 = 17727*0 + 7509*1
      45,4 = 8974*20 + 23640*21
      45,4.1 = 1680*4 + 30933*5
      45,5 = 22629*1 + 3772*2
      45,5.1 = 22615*28 + 3786*29
      45,6 = 3485*0 + 22527*1
      45,6.1 = 11745*28 + 14268*29
      45,7 = 10606*0 + 15018*1
      45,7.1 = 875*28 + 24750*29
      45,8 = 14797*11 + 34900*12
      45,8.1 = 14797*11 + 34900*12
      45,9 = 29260*7 + 8013*8
      45,9.1 = 34165*17 + 3107*18
      45,10 = 24849*0
      45,10.1 = 2380*29 + 22468*30
      45,11 = 8427*29 + 16615*30
      45,11.1 = 21288*0 + 3754*1
      45,12 = 5321*13 + 38164*14
      45,12.1 = 13582*9 + 29903*10
      45,13 = 20800*22 + 10260*23
      45,13.1 = 28140*4 + 2920*5
      45,14 = 8452*5 + 25715*6
      45,14.1 = 22395*19 + 11772*20
      45,15 = 22953*24 + 6554*25
      45,15.1 = 24180*3 + 5327*4
      46,0 = 9866*3 + 71780*4
      46,0.1 = 40247*6 + 41399*7
      46,1 = 52840*1 + 3683*2
      46,1.1 = 806*9 + 55717*10
      46,2 = 9898*0 + 45055*1
      46,2.1 = 36433*10 + 18521*11
      46,3 = 34542*11 + 16487*12
      46,3.1 = 43519*0 + 7509*1
      46,4 = 45086*8 + 20858*9
      46,4.1 = 43660*2 + 22284*3
      46,5 = 23347*0 + 30037*1
      46,5.1 = 15505*10 + 37879*11
      46,6 = 30071*0 + 22527*1
      46,6.1 = 5040*10 + 47558*11
      46,7 = 36795*0 + 15018*1
      46,7.1 = 46186*11 + 5628*12
      46,8 = 84372*5 + 16115*6
      46,8.1 = 84372*5 + 16115*6
      46,9 = 50421*3 + 24945*4
      46,9.1 = 66007*7 + 9358*8
      46,10 = 50244*0
      46,10.1 = 22897*11 + 27346*12
      46,11 = 28720*11 + 21916*12
      46,11.1 = 46882*0 + 3754*1
      46,12 = 1528*5 + 86399*6
      46,12.1 = 56080*4 + 31847*5
      46,13 = 12160*8 + 50644*9
      46,13.1 = 3297*1 + 59507*2
      46,14 = 21094*2 + 47991*3
      46,14.1 = 8602*7 + 60483*8
      46,15 = 38115*9 + 21549*10
      46,15.1 = 28069*1 + 31595*2
      47,0 = 2472*12 + 26259*13
      47,0.1 = 19996*25 + 8734*26
      47,1 = 17047*3 + 2843*4
      47,1.1 = 9946*41 + 9944*42
      47,2 = 11712*2 + 7626*3
      47,2.1 = 18409*43 + 929*44
      47,3 = 2523*49 + 15433*50
      47,3.1 = 10447*0 + 7509*1
      47,4 = 14181*32 + 9024*33
      47,4.1 = 17468*7 + 5737*8
      47,5 = 7110*1 + 11675*2
      47,5.1 = 14323*45 + 4463*46
      47,6 = 14340*1 + 4169*2
      47,6.1 = 4851*46 + 13658*47
      47,7 = 3214*0 + 15018*1
      47,7.1 = 11032*48 + 7201*49
      47,8 = 20991*18 + 14370*19
      47,8.1 = 20991*18 + 14370*19
      47,9 = 5477*10 + 21043*11
      47,9.1 = 25959*28 + 561*29
      47,10 = 17681*0
      47,10.1 = 14498*52 + 3182*53
      47,11 = 671*50 + 17147*51
      47,11.1 = 14064*0 + 3754*1
      47,12 = 16545*22 + 14396*23
      47,12.1 = 3824*14 + 27117*15
      47,13 = 8347*34 + 13754*35
      47,13.1 = 1169*5 + 20931*6
      47,14 = 12523*8 + 11788*9
      47,14.1 = 8841*30 + 15469*31
      47,15 = 8073*37 + 12922*38
      47,15.1 = 8705*4 + 12290*5
      48,0 = 101580*0 + 60074*1
      48,0.1 = 157885*2 + 7046*3
      48,1 = 48904*1.1 + 66875*2.1
      48,1.1 = 107645*4 + 9227*5
      48,2 = 27754*1.1 + 85294*2.1
      48,2.1 = 82740*4 + 31128*5
      48,3 = 20479*4 + 85879*5
      48,3.1 = 80155*2.1 + 26067*3.1
      48,4 = 117733*3 + 17161*4
      48,4.1 = 42052*0 + 90111*1.1
      48,5 = 6605*1.1 + 103713*2.1
      48,5.1 = 57836*4 + 53028*5
      48,6 = 104834*2.1 + 4119*3.1
      48,6.1 = 45384*4 + 63979*5
      48,7 = 92494*2.1 + 15093*3.1
      48,7.1 = 32931*4 + 74929*5
      48,8 = 160171*1 + 40805*2
      48,8.1 = 160171*1 + 40805*2
      48,9 = 148548*0
      48,9.1 = 88116*2 + 64801*3
      48,10 = 67816*2.1 + 37041*3.1
      48,10.1 = 8027*4 + 96829*5
      48,11 = 14253*4 + 91354*5
      48,11.1 = 73985*2.1 + 31554*3.1
      48,12 = 48863*1 + 128083*2
      48,12.1 = 54613*0 + 120149*1
      48,13 = 75524*3 + 53362*4
      48,13.1 = 6553*0 + 120149*1.1
      48,14 = 77550*0 + 60074*1.1
      48,14.1 = 18347*2 + 122555*3
      48,15 = 33316*3 + 89563*4
      48,15.1 = 91204*1.1 + 30037*2.1
      49,0 = 28891*9 + 8825*10
      49,0.1 = 7318*16 + 30398*17
      49,1 = 16635*2 + 9476*3
      49,1.1 = 14492*28 + 11619*29
      49,2 = 4975*1 + 20411*2
      49,2.1 = 19125*29 + 6260*30
      49,3 = 5636*31 + 17936*32
      49,3.1 = 16063*0 + 7509*1
      49,4 = 29968*23 + 495*24
      49,4.1 = 20175*5 + 10288*6
      49,5 = 19082*1 + 5578*2
      49,5.1 = 20927*30 + 3733*31
      49,6 = 1770*0 + 22527*1
      49,6.1 = 8399*30 + 15899*31
      49,7 = 8917*0 + 15018*1
      49,7.1 = 19490*31 + 4445*32
      49,8 = 11341*12 + 35079*13
      49,8.1 = 11341*12 + 35079*13
      49,9 = 6797*7 + 28018*8
      49,9.1 = 6209*18 + 28606*19
      49,10 = 23210*0
      49,10.1 = 14361*32 + 8849*33
      49,11 = 22002*32 + 1389*33
      49,11.1 = 19637*0 + 3754*1
      49,12 = 32890*15 + 7727*16
      49,12.1 = 19363*10 + 21255*11
      49,13 = 2959*24 + 26054*25
      49,13.1 = 17098*4 + 11914*5
      49,14 = 25267*6 + 6647*7
      49,14.1 = 18582*21 + 13332*22
      49,15 = 25576*27 + 1986*28
      49,15.1 = 15946*3 + 11616*4
      50,0 = 32211*10 + 2843*11
      50,0.1 = 12676*18 + 22378*19
      50,1 = 10894*2 + 13374*3
      50,1.1 = 7367*30 + 16900*31
      50,2 = 1323*1 + 22271*2
      50,2.1 = 6451*31 + 17143*32
      50,3 = 20364*35 + 1544*36
      50,3.1 = 14399*0 + 7509*1
      50,4 = 2049*25 + 26264*26
      50,4.1 = 5993*5 + 22320*6
      50,5 = 15535*1 + 7385*2
      50,5.1 = 2135*32 + 20784*33
      50,6 = 55*0 + 22527*1
      50,6.1 = 9588*33 + 12995*34
      50,7 = 7227*0 + 15018*1
      50,7.1 = 15737*34 + 6509*35
      50,8 = 42287*14 + 856*15
      50,8.1 = 42287*14 + 856*15
      50,9 = 16101*8 + 16257*9
      50,9.1 = 990*20 + 31367*21
      50,10 = 21572*0
      50,10.1 = 1535*35 + 20036*36
      50,11 = 10950*35 + 10790*36
      50,11.1 = 17986*0 + 3754*1
      50,12 = 8111*16 + 29639*17
      50,12.1 = 18185*11 + 19565*12
      50,13 = 10601*27 + 16363*28
      50,13.1 = 6055*4 + 20909*5
      50,14 = 7595*6 + 22066*7
      50,14.1 = 29158*24 + 502*25
      50,15 = 636*28 + 24980*29
      50,15.1 = 7712*3 + 17904*4
      51,0 = 91153*3.1 + 37461*4.1
      51,0.1 = 71718*1.1 + 55257*2.1
      51,1 = 35811*5.1 + 54573*6.1
      51,1.1 = 28671*0 + 60074*1
      51,2 = 15534*5.1 + 72461*6.1
      51,2.1 = 11673*0 + 75093*1
      51,3 = 49832*1 + 31985*2
      51,3.1 = 45537*6.1 + 36485*7.1
      51,4 = 71679*0 + 30037*1.1
      51,4.1 = 50834*4.1 + 53886*5.1
      51,5 = 80684*6.1 + 4921*7.1
      51,5.1 = 79261*1 + 5525*2
      51,6 = 68968*6.1 + 15442*7.1
      51,6.1 = 69451*1 + 14345*2
      51,7 = 57253*6.1 + 25963*7.1
      51,7.1 = 59641*1 + 23165*2
      51,8 = 101724*2.1 + 55562*3.1
      51,8.1 = 101724*2.1 + 55562*3.1
      51,9 = 33921*3.1 + 85136*4.1
      51,9.1 = 113472*1.1 + 3400*2.1
      51,10 = 33821*6.1 + 47006*7.1
      51,10.1 = 40022*1 + 40805*2
      51,11 = 44927*1 + 36395*2
      51,11.1 = 39679*6.1 + 41745*7.1
      51,12 = 29965*1.1 + 107114*2.1
      51,12.1 = 9842*2.1 + 128329*3.1
      51,13 = 96665*0
      51,13.1 = 16359*4.1 + 83582*5.1
      51,14 = 85309*4.1 + 24190*5.1
      51,14.1 = 46694*0 + 60074*1.1
      51,15 = 62668*0 + 30037*1
      51,15.1 = 76365*5.1 + 18798*6.1
      52,0 = 63174*4 + 13147*5
      52,0.1 = 74743*7 + 1578*8
      52,1 = 45329*1 + 7509*2
      52,1.1 = 8225*10 + 44612*11
      52,2 = 6314*0 + 45055*1
      52,2.1 = 39604*11 + 11765*12
      52,3 = 32322*12 + 15378*13
      52,3.1 = 40191*0 + 7509*1
      52,4 = 61636*9 + 8*10
      52,4.1 = 30265*2 + 31379*3
      52,5 = 19865*0 + 30037*1
      52,5.1 = 17835*11 + 32067*12
      52,6 = 26641*0 + 22527*1
      52,6.1 = 6950*11 + 42218*12
      52,7 = 33416*0 + 15018*1
      52,7.1 = 44352*12 + 4082*13
      52,8 = 41149*5 + 52785*6
      52,8.1 = 41149*5 + 52785*6
      52,9 = 29619*3 + 40831*4
      52,9.1 = 21081*7 + 49369*8
      52,10 = 46967*0
      52,10.1 = 20293*12 + 26673*13
      52,11 = 26308*12 + 21026*13
      52,11.1 = 43579*0 + 3754*1
      52,12 = 44531*6 + 37661*7
      52,12.1 = 25161*4 + 57031*5
      52,13 = 26760*9 + 31948*10
      52,13.1 = 53469*2 + 5239*3
      52,14 = 7061*2 + 57518*3
      52,14.1 = 30770*8 + 33809*9
      52,15 = 47352*10 + 8420*11
      52,15.1 = 20139*1 + 35633*2
      53,0 = 68403*0 + 112639*1
      53,0.1 = 819*0 + 180223*1
      53,1 = 102809*0 + 22527*1
      53,1.1 = 68380*1 + 56957*2
      53,2 = 104959*0 + 16895*1
      53,2.1 = 61285*1 + 60570*2
      53,3 = 43548*1 + 69603*2
      53,3.1 = 110335*0 + 2815*1
      53,4 = 110947*1 + 35279*2
      53,4.1 = 89907*0 + 56319*1
      53,5 = 107110*0 + 11263*1
      53,5.1 = 54190*1 + 64183*2
      53,6 = 108185*0 + 8447*1
      53,6.1 = 50643*1 + 65990*2
      53,7 = 109260*0 + 5631*1
      53,7.1 = 47096*1 + 67796*2
      53,8 = 42598*0 + 180223*1
      53,8.1 = 42598*0 + 180223*1
      53,9 = 77004*0 + 90111*1
      53,9.1 = 153514*1 + 13601*2
      53,10 = 111411*0
      53,10.1 = 40001*1 + 71409*2
      53,11 = 41775*1 + 70506*2
      53,11.1 = 110873*0 + 1407*1
      53,12 = 14745*0 + 180223*1
      53,12.1 = 59801*0 + 135167*1
      53,13 = 96758*1 + 42505*2
      53,13.1 = 94207*0 + 45055*1
      53,14 = 85606*0 + 67583*1
      53,14.1 = 125136*1 + 28053*2
      53,15 = 82569*1 + 49731*2
      53,15.1 = 98508*0 + 33791*1
      54,0 = 28993*11 + 3399*12
      54,0.1 = 2054*20 + 30337*21
      54,1 = 5153*2 + 17272*3
      54,1.1 = 2266*33 + 20159*34
      54,2 = 19386*2 + 2416*3
      54,2.1 = 14406*35 + 7396*36
      54,3 = 12906*40 + 7339*41
      54,3.1 = 12735*0 + 7509*1
      54,4 = 15926*28 + 10237*29
      54,4.1 = 17664*6 + 8498*7
      54,5 = 11987*1 + 9191*2
      54,5.1 = 20339*37 + 839*38
      54,6 = 19145*1 + 1722*2
      54,6.1 = 20346*38 + 521*39
      54,7 = 5538*0 + 15018*1
      54,7.1 = 17981*39 + 2574*40
      54,8 = 16796*15 + 23071*16
      54,8.1 = 16796*15 + 23071*16
      54,9 = 19868*9 + 10031*10
      54,9.1 = 8586*23 + 21314*24
      54,10 = 19933*0
      54,10.1 = 12055*41 + 7878*42
      54,11 = 19753*41 + 335*42
      54,11.1 = 16334*0 + 3754*1
      54,12 = 8057*18 + 26827*19
      54,12.1 = 9625*12 + 25259*13
      54,13 = 4506*29 + 20410*30
      54,13.1 = 19742*5 + 5174*6
      54,14 = 16953*7 + 10455*8
      54,14.1 = 21725*27 + 5683*28
      54,15 = 9385*31 + 14286*32
      54,15.1 = 23130*4 + 541*5
      55,0 = 6574*1 + 149619*2
      55,0.1 = 123955*3 + 32238*4
      55,1 = 48059*0 + 60074*1
      55,1.1 = 25695*4 + 82438*5
      55,2 = 60074*0 + 45055*1
      55,2.1 = 9499*4 + 95630*5
      55,3 = 65462*5 + 32158*6
      55,3.1 = 90111*0 + 7509*1
      55,4 = 122870*4 + 3286*5
      55,4.1 = 101220*1 + 24936*2
      55,5 = 72089*0 + 30037*1
      55,5.1 = 95178*5 + 6948*6
      55,6 = 78097*0 + 22527*1
      55,6.1 = 85273*5 + 15351*6
      55,7 = 84104*0 + 15018*1
      55,7.1 = 75367*5 + 23755*6
      55,8 = 81200*2 + 111038*3
      55,8.1 = 81200*2 + 111038*3
      55,9 = 44432*1 + 99746*2
      55,9.1 = 73106*3 + 71072*4
      55,10 = 96119*0
      55,10.1 = 55557*5 + 40562*6
      55,11 = 60509*5 + 36360*6
      55,11.1 = 93115*0 + 3754*1
      55,12 = 6356*2 + 161853*3
      55,12.1 = 135744*2 + 32464*3
      55,13 = 90478*4 + 29670*5
      55,13.1 = 120149*1
      55,14 = 82290*1 + 49873*2
      55,14.1 = 22257*3 + 109906*4
      55,15 = 58087*4 + 56054*5
      55,15.1 = 24029*0 + 90111*1
      56,0 = 18838*12 + 10892*13
      56,0.1 = 2107*23 + 27623*24
      56,1 = 19972*3 + 609*4
      56,1.1 = 20020*39 + 562*40
      56,2 = 13805*2 + 6205*3
      56,2.1 = 15851*41 + 4158*42
      56,3 = 12752*46 + 5828*47
      56,3.1 = 11071*0 + 7509*1
      56,4 = 22424*31 + 1588*32
      56,4.1 = 796*6 + 23216*7
      56,5 = 8440*1 + 10998*2
      56,5.1 = 5046*42 + 14392*43
      56,6 = 15650*1 + 3502*2
      56,6.1 = 5669*43 + 13483*44
      56,7 = 3848*0 + 15018*1
      56,7.1 = 2685*44 + 16181*45
      56,8 = 17018*17 + 19572*18
      56,8.1 = 17018*17 + 19572*18
      56,9 = 17761*10 + 9681*11
      56,9.1 = 22581*27 + 4861*28
      56,10 = 18295*0
      56,10.1 = 16072*48 + 2222*49
      56,11 = 14900*47 + 3537*48
      56,11.1 = 14683*0 + 3754*1
      56,12 = 21998*21 + 10018*22
      56,12.1 = 24994*14 + 7022*15
      56,13 = 22845*33 + 23*34
      56,13.1 = 6235*5 + 16634*6
      56,14 = 21381*8 + 3775*9
      56,14.1 = 11949*29 + 13206*30
      56,15 = 10116*35 + 11609*36
      56,15.1 = 12639*4 + 9086*5
      57,0 = 34464*4 + 36533*5
      57,0.1 = 26073*7 + 44923*8
      57,1 = 37817*1 + 11334*2
      57,1.1 = 6697*11 + 42454*12
      57,2 = 2730*0 + 45055*1
      57,2.1 = 33721*12 + 14064*13
      57,3 = 21305*13 + 23067*14
      57,3.1 = 36863*0 + 7509*1
      57,4 = 10539*9 + 46804*10
      57,4.1 = 16870*2 + 40473*3
      57,5 = 16383*0 + 30037*1
      57,5.1 = 11341*12 + 35079*13
      57,6 = 23210*0 + 22527*1
      57,6.1 = 151*12 + 45587*13
      57,7 = 30037*0 + 15018*1
      57,7.1 = 33600*13 + 11455*14
      57,8 = 85229*6 + 2151*7
      57,8.1 = 85229*6 + 2151*7
      57,9 = 8817*3 + 56718*4
      57,9.1 = 40791*8 + 24744*9
      57,10 = 43690*0
      57,10.1 = 9010*13 + 34680*14
      57,11 = 15157*13 + 28874*14
      57,11.1 = 40277*0 + 3754*1
      57,12 = 75991*7 + 467*8
      57,12.1 = 70483*5 + 5975*6
      57,13 = 31883*10 + 22729*11
      57,13.1 = 40712*2 + 13901*3
      57,14 = 52839*3 + 7235*4
      57,14.1 = 42982*9 + 17092*10
      57,15 = 47198*11 + 4683*12
      57,15.1 = 12210*1 + 39671*2
      58,0 = 46694*0 + 150186*1.1
      58,0.1 = 142950*0 + 52565*1
      58,1 = 2689*1.1 + 136301*2.1
      58,1.1 = 72267*1 + 66450*2
      58,2 = 122425*2.1 + 12946*3.1
      58,2.1 = 55292*1 + 79875*2
      58,3 = 12856*1 + 113436*2
      58,3.1 = 74036*2.1 + 52291*3.1
      58,4 = 13585*0 + 146431*1
      58,4.1 = 93682*1.1 + 67017*2.1
      58,5 = 103070*2.1 + 28684*3.1
      58,5.1 = 38318*1 + 93299*2
      58,6 = 93392*2.1 + 36553*3.1
      58,6.1 = 29830*1 + 100012*2
      58,7 = 83714*2.1 + 44422*3.1
      58,7.1 = 21343*1 + 106724*2
      58,8 = 180223*0 + 60074*1.1
      58,8.1 = 180223*0 + 60074*1.1
      58,9 = 2184*0 + 180223*1.1
      58,9.1 = 91204*0 + 90111*1
      58,10 = 64358*2.1 + 60160*3.1
      58,10.1 = 4369*1 + 120149*2
      58,11 = 8612*1 + 116793*2
      58,11.1 = 69197*2.1 + 56225*3.1
      58,12 = 194696*0 + 15018*1
      58,12.1 = 91204*0 + 120149*1.1
      58,13 = 140165*1 + 12751*2
      58,13.1 = 63351*1.1 + 90111*2.1
      58,14 = 124013*1.1 + 43922*2.1
      58,14.1 = 39458*0 + 127658*1
      58,15 = 106216*1 + 39601*2
      58,15.1 = 33020*1.1 + 113206*2.1
      59,0 = 5753*4 + 59919*5
      59,0.1 = 42223*8 + 23449*9
      59,1 = 30305*1 + 15160*2
      59,1.1 = 40977*13 + 4487*14
      59,2 = 43317*1 + 885*2
      59,2.1 = 18231*13 + 25970*14
      59,3 = 954*14 + 40090*15
      59,3.1 = 33535*0 + 7509*1
      59,4 = 10955*10 + 42087*11
      59,4.1 = 3474*2 + 49568*3
      59,5 = 12902*0 + 30037*1
      59,5.1 = 38255*14 + 4684*15
      59,6 = 19780*0 + 22527*1
      59,6.1 = 25821*14 + 16486*15
      59,7 = 26658*0 + 15018*1
      59,7.1 = 13387*14 + 28288*15
      59,8 = 33821*6 + 47006*7
      59,8.1 = 33821*6 + 47006*7
      59,9 = 48184*4 + 12436*5
      59,9.1 = 49470*9 + 11150*10
      59,10 = 40413*0
      59,10.1 = 28501*15 + 11912*16
      59,11 = 35268*15 + 5460*16
      59,11.1 = 36974*0 + 3754*1
      59,12 = 23577*7 + 47146*8
      59,12.1 = 32663*5 + 38061*6
      59,13 = 26948*11 + 23569*12
      59,13.1 = 27954*2 + 22562*3
      59,14 = 33771*3 + 21797*4
      59,14.1 = 44623*10 + 10945*11
      59,15 = 37078*12 + 10912*13
      59,15.1 = 4281*1 + 43709*2
      60,0 = 5200*12 + 23698*13
      60,0.1 = 27139*25 + 1758*26
      60,1 = 17534*3 + 2471*4
      60,1.1 = 15640*41 + 4365*42
      60,2 = 12061*2 + 7389*3
      60,2.1 = 5731*42 + 13719*43
      60,3 = 14023*49 + 4038*50
      60,3.1 = 10551*0 + 7509*1
      60,4 = 19844*32 + 3496*33
      60,4.1 = 18697*7 + 4643*8
      60,5 = 7332*1 + 11562*2
      60,5.1 = 4921*44 + 13973*45
      60,6 = 14558*1 + 4058*2
      60,6.1 = 16703*46 + 1913*47
      60,7 = 3320*0 + 15018*1
      60,7.1 = 2081*47 + 16257*48
      60,8 = 26534*18 + 9032*19
      60,8.1 = 26534*18 + 9032*19
      60,9 = 7525*10 + 19150*11
      60,9.1 = 3328*27 + 23346*28
      60,10 = 17783*0
      60,10.1 = 11492*51 + 6291*52
      60,11 = 16121*50 + 1800*51
      60,11.1 = 14167*0 + 3754*1
      60,12 = 22928*22 + 8192*23
      60,12.1 = 7352*14 + 23768*15
      60,13 = 14867*34 + 7361*35
      60,13.1 = 2014*5 + 20215*6
      60,14 = 13999*8 + 10452*9
      60,14.1 = 13705*30 + 10746*31
      60,15 = 16203*37 + 4914*38
      60,15.1 = 9361*4 + 11756*5
      61,0 = 4312*11 + 26416*12
      61,0.1 = 8946*22 + 21782*23
      61,1 = 1565*2 + 19708*3
      61,1.1 = 4960*36 + 16312*37
      61,2 = 15898*2 + 4784*3
      61,2.1 = 6797*38 + 13885*39
      61,3 = 9257*43 + 9948*44
      61,3.1 = 11695*0 + 7509*1
      61,4 = 1450*29 + 23369*30
      61,4.1 = 7121*6 + 17697*7
      61,5 = 9770*1 + 10320*2
      61,5.1 = 19859*41 + 232*42
      61,6 = 16961*1 + 2834*2
      61,6.1 = 5253*41 + 14542*42
      61,7 = 4482*0 + 15018*1
      61,7.1 = 8655*42 + 10845*43
      61,8 = 9698*16 + 28121*17
      61,8.1 = 9698*16 + 28121*17
      61,9 = 1620*9 + 26744*10
      61,9.1 = 4247*25 + 24117*26
      61,10 = 18909*0
      61,10.1 = 6124*44 + 12784*45
      61,11 = 18032*44 + 1024*45
      61,11.1 = 15302*0 + 3754*1
      61,12 = 23876*20 + 9215*21
      61,12.1 = 12597*13 + 20494*14
      61,13 = 8081*31 + 15556*32
      61,13.1 = 11300*5 + 12336*6
      61,14 = 4083*7 + 21917*8
      61,14.1 = 11387*28 + 14614*29
      61,15 = 3651*33 + 18803*34
      61,15.1 = 16573*4 + 5881*5
      62,0 = 36524*5 + 23823*6
      62,0.1 = 46226*9 + 14121*10
      62,1 = 22793*1 + 18985*2
      62,1.1 = 15404*14 + 26374*15
      62,2 = 36013*1 + 4604*2
      62,2.1 = 32890*15 + 7727*16
      62,3 = 7318*16 + 30398*17
      62,3.1 = 30207*0 + 7509*1
      62,4 = 622*11 + 48120*12
      62,4.1 = 38447*3 + 10295*4
      62,5 = 9420*0 + 30037*1
      62,5.1 = 8017*15 + 31440*16
      62,6 = 16349*0 + 22527*1
      62,6.1 = 34291*16 + 4586*17
      62,7 = 23278*0 + 15018*1
      62,7.1 = 20804*16 + 17492*17
      62,8 = 56024*7 + 18249*8
      62,8.1 = 56024*7 + 18249*8
      62,9 = 21681*4 + 34023*5
      62,9.1 = 46442*10 + 9262*11
      62,10 = 37137*0
      62,10.1 = 30736*17 + 6400*18
      62,11 = 575*16 + 36851*17
      62,11.1 = 33672*0 + 3754*1
      62,12 = 35065*8 + 29924*9
      62,12.1 = 59638*6 + 5351*7
      62,13 = 11341*12 + 35079*13
      62,13.1 = 15197*2 + 31224*3
      62,14 = 14702*3 + 36360*4
      62,14.1 = 35048*11 + 16015*12
      62,15 = 16387*13 + 27712*14
      62,15.1 = 40314*2 + 3785*3
      63,0 = 80281*0 + 60074*1
      63,0.1 = 91546*2 + 52086*3
      63,1 = 18857*1.1 + 82177*2.1
      63,1.1 = 28138*4 + 73988*5
      63,2 = 97200*2.1 + 1513*3.1
      63,2.1 = 5442*4 + 94089*5
      63,3 = 39814*5 + 53232*6
      63,3.1 = 38693*2.1 + 54217*3.1
      63,4 = 44926*3 + 72765*4
      63,4.1 = 24849*0 + 90111*1.1
      63,5 = 73797*2.1 + 22594*3.1
      63,5.1 = 79034*5 + 17904*6
      63,6 = 62096*2.1 + 33135*3.1
      63,6.1 = 65961*5 + 29680*6
      63,7 = 50394*2.1 + 43676*3.1
      63,7.1 = 52888*5 + 41456*6
      63,8 = 106753*1 + 68009*2
      63,8.1 = 106753*1 + 68009*2
      63,9 = 128887*0
      63,9.1 = 26880*2 + 106376*3
      63,10 = 26992*2.1 + 64758*3.1
      63,10.1 = 26741*5 + 65008*6
      63,11 = 33278*5 + 59120*6
      63,11.1 = 32842*2.1 + 59487*3.1
      63,12 = 2122*1 + 151886*2
      63,12.1 = 31675*0 + 120149*1
      63,13 = 6185*3 + 106318*4
      63,13.1 = 100117*1.1 + 10201*2.1
      63,14 = 59528*0 + 60074*1.1
      63,14.1 = 83668*3 + 39211*4
      63,15 = 73530*4 + 33784*5
      63,15.1 = 59487*1.1 + 46189*2.1
      64,0 = 18964*5 + 38720*6
      64,0.1 = 14594*9 + 43090*10
      64,1 = 19037*1 + 20898*2
      64,1.1 = 18259*15 + 21676*16
      64,2 = 32362*1 + 6464*2
      64,2.1 = 33101*16 + 5725*17
      64,3 = 3514*17 + 32539*18
      64,3.1 = 28543*0 + 7509*1
      64,4 = 14138*12 + 32453*13
      64,4.1 = 29346*3 + 17245*4
      64,5 = 7679*0 + 30037*1
      64,5.1 = 7318*16 + 30398*17
      64,6 = 14634*0 + 22527*1
      64,6.1 = 31379*17 + 5783*18
      64,7 = 21589*0 + 15018*1
      64,7.1 = 17446*17 + 19161*18
      64,8 = 26073*7 + 44923*8
      64,8.1 = 26073*7 + 44923*8
      64,9 = 8430*4 + 44817*5
      64,9.1 = 13685*10 + 39562*11
      64,10 = 35498*0
      64,10.1 = 24687*18 + 10811*19
      64,11 = 32193*18 + 3582*19
      64,11.1 = 32021*0 + 3754*1
      64,12 = 5002*8 + 57120*9
      64,12.1 = 37147*6 + 24975*7
      64,13 = 21305*13 + 23067*14
      64,13.1 = 8818*2 + 35555*3
      64,14 = 5168*3 + 43642*4
      64,14.1 = 1634*11 + 47176*12
      64,15 = 22797*14 + 19357*15
      64,15.1 = 34255*2 + 7899*3
      65,0 = 136806*0 + 45055*1.1
      65,0.1 = 136806*0 + 45055*1
      65,1 = 22118*0 + 105130*1.1
      65,1.1 = 22118*0 + 105130*1
      65,2 = 14950*0 + 108885*1.1
      65,2.1 = 14950*0 + 108885*1
      65,3 = 112220*1 + 3081*2
      65,3.1 = 112220*1.1 + 3081*2.1
      65,4 = 65126*0 + 82602*1
      65,4.1 = 65126*0 + 82602*1.1
      65,5 = 7782*0 + 112639*1.1
      65,5.1 = 7782*0 + 112639*1
      65,6 = 4198*0 + 114517*1.1
      65,6.1 = 4198*0 + 114517*1
      65,7 = 614*0 + 116394*1.1
      65,7.1 = 614*0 + 116394*1
      65,8 = 222822*0
      65,8.1 = 222822*0
      65,9 = 108134*0 + 60074*1.1
      65,9.1 = 108134*0 + 60074*1
      65,10 = 106794*1.1 + 6800*2.1
      65,10.1 = 106794*1 + 6800*2
      65,11 = 109507*1 + 4941*2
      65,11.1 = 109507*1.1 + 4941*2.1
      65,12 = 165478*0 + 30037*1
      65,12.1 = 165478*0 + 30037*1.1
      65,13 = 50790*0 + 90111*1
      65,13.1 = 50790*0 + 90111*1.1
      65,14 = 79462*0 + 75093*1.1
      65,14.1 = 79462*0 + 75093*1
      65,15 = 36454*0 + 97621*1
      65,15.1 = 36454*0 + 97621*1.1
      66,0 = 23339*10 + 11049*11
      66,0.1 = 28848*19 + 5540*20
      66,1 = 9458*2 + 14349*3
      66,1.1 = 14600*31 + 9207*32
      66,2 = 410*1 + 22736*2
      66,2.1 = 11664*32 + 11482*33
      66,3 = 18398*36 + 3094*37
      66,3.1 = 13983*0 + 7509*1
      66,4 = 5956*26 + 21819*27
      66,4.1 = 2447*5 + 25328*6
      66,5 = 14648*1 + 7836*2
      66,5.1 = 5036*33 + 17448*34
      66,6 = 21767*1 + 387*2
      66,6.1 = 11064*34 + 11090*35
      66,7 = 6805*0 + 15018*1
      66,7.1 = 15597*35 + 6226*36
      66,8 = 26157*14 + 16167*15
      66,8.1 = 26157*14 + 16167*15
      66,9 = 9659*8 + 22084*9
      66,9.1 = 12888*21 + 18855*22
      66,10 = 21162*0
      66,10.1 = 19198*37 + 1963*38
      66,11 = 8287*36 + 13040*37
      66,11.1 = 17573*0 + 3754*1
      66,12 = 28164*17 + 8870*18
      66,12.1 = 7554*11 + 29480*12
      66,13 = 24048*28 + 2404*29
      66,13.1 = 3295*4 + 23158*5
      66,14 = 3177*6 + 25920*7
      66,14.1 = 6406*24 + 22692*25
      66,15 = 11151*29 + 13978*30
      66,15.1 = 5653*3 + 19476*4
      67,0 = 1405*5 + 53617*6
      67,0.1 = 37343*10 + 17679*11
      67,1 = 15281*1 + 22811*2
      67,1.1 = 16045*16 + 22047*17
      67,2 = 28710*1 + 8324*2
      67,2.1 = 28164*17 + 8870*18
      67,3 = 28848*19 + 5540*20
      67,3.1 = 26879*0 + 7509*1
      67,4 = 22534*13 + 21906*14
      67,4.1 = 20245*3 + 24196*4
      67,5 = 5939*0 + 30037*1
      67,5.1 = 1585*17 + 34391*18
      67,6 = 12919*0 + 22527*1
      67,6.1 = 23301*18 + 12146*19
      67,7 = 19899*0 + 15018*1
      67,7.1 = 8981*18 + 25937*19
      67,8 = 63697*8 + 4023*9
      67,8.1 = 63697*8 + 4023*9
      67,9 = 45788*5 + 5002*6
      67,9.1 = 30998*11 + 19792*12
      67,10 = 33860*0
      67,10.1 = 13459*19 + 20400*20
      67,11 = 21154*19 + 12970*20
      67,11.1 = 30370*0 + 3754*1
      67,12 = 33249*9 + 26006*10
      67,12.1 = 14656*6 + 44599*7
      67,13 = 26157*14 + 16167*15
      67,13.1 = 2439*2 + 39885*3
      67,14 = 42027*4 + 4530*5
      67,14.1 = 13579*12 + 32978*13
      67,15 = 24111*15 + 16097*16
      67,15.1 = 28195*2 + 12013*3
      68,0 = 72294*0 + 60074*1
      68,0.1 = 66669*2 + 68976*3
      68,1 = 7589*1.1 + 87915*2.1
      68,1.1 = 94857*5 + 1739*6
      68,2 = 80456*2.1 + 12881*3.1
      68,2.1 = 69724*5 + 24432*6
      68,3 = 6891*5 + 81164*6
      68,3.1 = 23145*2.1 + 64773*3.1
      68,4 = 17624*3 + 93616*4
      68,4.1 = 18397*0 + 90111*1.1
      68,5 = 57531*2.1 + 33638*3.1
      68,5.1 = 44591*5 + 47125*6
      68,6 = 46069*2.1 + 44016*3.1
      68,6.1 = 32024*5 + 58471*6
      68,7 = 34607*2.1 + 54395*3.1
      68,7.1 = 19457*5 + 69817*6
      68,8 = 86721*1 + 78210*2
      68,8.1 = 86721*1 + 78210*2
      68,9 = 121514*0
      68,9.1 = 3916*2 + 121967*3
      68,10 = 11683*2.1 + 75152*3.1
      68,10.1 = 80945*6 + 5889*7
      68,11 = 607*5 + 86837*6
      68,11.1 = 17414*2.1 + 69962*3.1
      68,12 = 129421*2 + 15986*3
      68,12.1 = 23074*0 + 120149*1
      68,13 = 85794*4 + 20565*5
      68,13.1 = 87597*1.1 + 16577*2.1
      68,14 = 52770*0 + 60074*1.1
      68,14.1 = 55065*3 + 61056*4
      68,15 = 42059*4 + 59419*5
      68,15.1 = 47593*1.1 + 52246*2.1
      69,0 = 36044*0 + 180223*1.1
      69,0.1 = 36044*0 + 180223*1
      69,1 = 30226*2.1 + 124875*3.1
      69,1.1 = 30226*2 + 124875*3
      69,2 = 2145*2.1 + 149133*3.1
      69,2.1 = 2145*2 + 149133*3
      69,3 = 71097*3 + 70624*4
      69,3.1 = 71097*3.1 + 70624*4.1
      69,4 = 19918*1 + 158121*2
      69,4.1 = 19918*1.1 + 158121*2.1
      69,5 = 120542*3.1 + 26913*4.1
      69,5.1 = 120542*3 + 26913*4
      69,6 = 104060*3.1 + 41483*4.1
      69,6.1 = 104060*3 + 41483*4
      69,7 = 87579*3.1 + 56053*4.1
      69,7.1 = 87579*3 + 56053*4
      69,8 = 262143*0
      69,8.1 = 262143*0
      69,9 = 160171*1.1 + 40805*2.1
      69,9.1 = 160171*1 + 40805*2
      69,10 = 54616*3.1 + 85194*4.1
      69,10.1 = 54616*3 + 85194*4
      69,11 = 62856*3 + 77909*4
      69,11.1 = 62856*3.1 + 77909*4.1
      69,12 = 111411*0 + 120149*1
      69,12.1 = 111411*0 + 120149*1.1
      69,13 = 142548*2 + 27845*3
      69,13.1 = 142548*2.1 + 27845*3.1
      69,14 = 66669*1.1 + 119015*2.1
      69,14.1 = 66669*1 + 119015*2
      69,15 = 86387*2 + 76360*3
      69,15.1 = 86387*2.1 + 76360*3.1
      70,0 = 38346*4.1 + 7528*5.1
      70,0.1 = 38346*4 + 7528*5
      70,1 = 24904*14.1 + 12232*15.1
      70,1.1 = 24904*14 + 12232*15
      70,2 = 25097*15.1 + 11493*16.1
      70,2.1 = 25097*15 + 11493*16
      70,3 = 31923*18 + 3302*19
      70,3.1 = 31923*18.1 + 3302*19.1
      70,4 = 19006*9 + 21407*10
      70,4.1 = 19006*9.1 + 21407*10.1
      70,5 = 22777*16.1 + 13267*17.1
      70,5.1 = 22777*16 + 13267*17
      70,6 = 2847*16.1 + 32924*17.1
      70,6.1 = 2847*16 + 32924*17
      70,7 = 17772*17.1 + 17726*18.1
      70,7.1 = 17772*17 + 17726*18
      70,8 = 52428*0
      70,8.1 = 52428*0
      70,9 = 42614*6.1 + 1075*7.1
      70,9.1 = 42614*6 + 1075*7
      70,10 = 9905*18.1 + 25047*19.1
      70,10.1 = 9905*18 + 25047*19
      70,11 = 20914*18 + 14174*19
      70,11.1 = 20914*18.1 + 14174*19.1
      70,12 = 20300*2 + 27759*3
      70,12.1 = 20300*2.1 + 27759*3.1
      70,13 = 2074*10 + 37247*11
      70,13.1 = 2074*10.1 + 37247*11.1
      70,14 = 31221*8.1 + 10284*9.1
      70,14.1 = 31221*8 + 10284*9
      70,15 = 17607*12 + 20621*13
      70,15.1 = 17607*12.1 + 20621*13.1
  entry-6:
    from: root-5
    to: child-6
    bits: 18
    rows: 131
    data: |
      0 = 262143*8
      1 = 63550*12.1 + 198593*8
      2 = 123248*12.1 + 138895*8
      3 = 179329*12.1 + 82814*8
      4 = 232010*12.1 + 30133*8
      5 = 38710*0 + 223433*12.1
      6 = 131689*0 + 130454*12.1
      7 = 219033*0 + 43110*12.1
      8 = 38940*9 + 223203*0
      9 = 116017*9 + 146126*0
      10 = 188423*9 + 73720*0
      11 = 256441*9 + 5702*0
      12 = 58193*14 + 203950*9
      13 = 118216*14 + 143927*9
      14 = 174602*14 + 87541*9
      15 = 227570*14 + 34573*9
      16 = 30368*4.1 + 231775*14
      17 = 123852*4.1 + 138291*14
      18 = 211671*4.1 + 50472*14
      19 = 32024*13.1 + 230119*4.1
      20 = 109520*13.1 + 152623*4.1
      21 = 182320*13.1 + 79823*4.1
      22 = 250708*13.1 + 11435*4.1
      23 = 52807*15.1 + 209336*13.1
      24 = 113157*15.1 + 148986*13.1
      25 = 169849*15.1 + 92294*13.1
      26 = 223105*15.1 + 39038*13.1
      27 = 10990*1 + 251153*15.1
      28 = 57986*1 + 204157*15.1
      29 = 102134*1 + 160009*15.1
      30 = 143607*1 + 118536*15.1
      31 = 182566*1 + 79577*15.1
      32 = 219164*1 + 42979*15.1
      33 = 253544*1 + 8599*15.1
      34 = 47392*2 + 214751*1
      35 = 108070*2 + 154073*1
      36 = 165070*2 + 97073*1
      37 = 218616*2 + 43527*1
      38 = 6773*5 + 255370*2
      39 = 54025*5 + 208118*2
      40 = 98413*5 + 163730*2
      41 = 140111*5 + 122032*2
      42 = 179282*5 + 82861*2
      43 = 216079*5 + 46064*2
      44 = 250646*5 + 11497*2
      45 = 41948*6 + 220195*5
      46 = 102956*6 + 159187*5
      47 = 160266*6 + 101877*5
      48 = 214103*6 + 48040*5
      49 = 2533*7 + 259610*6
      50 = 50042*7 + 212101*6
      51 = 94672*7 + 167471*6
      52 = 136596*7 + 125547*6
      53 = 175980*7 + 86163*6
      54 = 212977*7 + 49166*6
      55 = 247732*7 + 14411*6
      56 = 18237*3.1 + 243906*7
      57 = 48906*3.1 + 213237*7
      58 = 77717*3.1 + 184426*7
      59 = 104782*3.1 + 157361*7
      60 = 130207*3.1 + 131936*7
      61 = 154091*3.1 + 108052*7
      62 = 176527*3.1 + 85616*7
      63 = 197603*3.1 + 64540*7
      64 = 217402*3.1 + 44741*7
      65 = 236001*3.1 + 26142*7
      66 = 253473*3.1 + 8670*7
      67 = 15485*11.1 + 246658*3.1
      68 = 46321*11.1 + 215822*3.1
      69 = 75289*11.1 + 186854*3.1
      70 = 102501*11.1 + 159642*3.1
      71 = 128064*11.1 + 134079*3.1
      72 = 152077*11.1 + 110066*3.1
      73 = 174636*11.1 + 87507*3.1
      74 = 195827*11.1 + 66316*3.1
      75 = 215733*11.1 + 46410*3.1
      76 = 234434*11.1 + 27709*3.1
      77 = 252000*11.1 + 10143*3.1
      78 = 6359*10 + 255784*11.1
      79 = 21861*10 + 240282*11.1
      80 = 36423*10 + 225720*11.1
      81 = 50103*10 + 212040*11.1
      82 = 62954*10 + 199189*11.1
      83 = 75026*10 + 187117*11.1
      84 = 86367*10 + 175776*11.1
      85 = 97020*10 + 165123*11.1
      86 = 107027*10 + 155116*11.1
      87 = 116428*10 + 145715*11.1
      88 = 125260*10 + 136883*11.1
      89 = 133556*10 + 128587*11.1
      90 = 141349*10 + 120794*11.1
      91 = 148670*10 + 113473*11.1
      92 = 155547*10 + 106596*11.1
      93 = 162007*10 + 100136*11.1
      94 = 168076*10 + 94067*11.1
      95 = 173777*10 + 88366*11.1
      96 = 179133*10 + 83010*11.1
      97 = 184164*10 + 77979*11.1
      98 = 188890*10 + 73253*11.1
      99 = 193329*10 + 68814*11.1
      100 = 197500*10 + 64643*11.1
      101 = 201418*10 + 60725*11.1
      102 = 205098*10 + 57045*11.1
      103 = 208555*10 + 53588*11.1
      104 = 211803*10 + 50340*11.1
      105 = 214854*10 + 47289*11.1
      106 = 217720*10 + 44423*11.1
      107 = 220412*10 + 41731*11.1
      108 = 222942*10 + 39201*11.1
      109 = 225317*10 + 36826*11.1
      110 = 227549*10 + 34594*11.1
      111 = 229646*10 + 32497*11.1
      112 = 231616*10 + 30527*11.1
      113 = 233466*10 + 28677*11.1
      114 = 235204*10 + 26939*11.1
      115 = 236836*10 + 25307*11.1
      116 = 238370*10 + 23773*11.1
      117 = 239811*10 + 22332*11.1
      118 = 241164*10 + 20979*11.1
      119 = 242436*10 + 19707*11.1
      120 = 243630*10 + 18513*11.1
      121 = 244752*10 + 17391*11.1
      122 = 245806*10 + 16337*11.1
      123 = 246796*10 + 15347*11.1
      124 = 248600*10 + 13543*11.1
      125 = 250192*10 + 11951*11.1
      126 = 251597*10 + 10546*11.1
      127 = 252837*10 + 9306*11.1
      128 = 254896*10 + 7247*11.1
      129 = 256499*10 + 5644*11.1
      130 = 262143*10
  edge-6:
    from: root-6
    to: child-6
    bits: 18
    rows: 47
    data: |
      0 = 262143*8
      1 = 149796*12.1 + 112347*8
      2 = 32099*0 + 230044*12.1
      3 = 252208*0 + 9935*12.1
      4 = 178729*9 + 83414*0
      5 = 78298*14 + 183845*9
      6 = 216909*14 + 45234*9
      7 = 147150*4.1 + 114993*14
      8 = 88679*13.1 + 173464*4.1
      9 = 1112*15.1 + 261031*13.1
      10 = 150750*15.1 + 111393*13.1
      11 = 16867*1 + 245276*15.1
      12 = 126804*1 + 135339*15.1
      13 = 221037*1 + 41106*15.1
      14 = 79328*2 + 182815*1
      15 = 217792*2 + 44351*1
      16 = 74331*5 + 187812*2
      17 = 176060*5 + 86083*2
      18 = 2224*6 + 259919*5
      19 = 151703*6 + 110440*5
      20 = 17683*7 + 244460*6
      21 = 127504*7 + 134639*6
      22 = 221637*7 + 40506*6
      23 = 40178*3.1 + 221965*7
      24 = 109336*3.1 + 152807*7
      25 = 168615*3.1 + 93528*7
      26 = 219425*3.1 + 42718*7
      27 = 1667*11.1 + 260476*3.1
      28 = 76327*11.1 + 185816*3.1
      29 = 140321*11.1 + 121822*3.1
      30 = 195174*11.1 + 66969*3.1
      31 = 242190*11.1 + 19953*3.1
      32 = 20346*10 + 241797*11.1
      33 = 54888*10 + 207255*11.1
      34 = 84496*10 + 177647*11.1
      35 = 109874*10 + 152269*11.1
      36 = 131627*10 + 130516*11.1
      37 = 150272*10 + 111871*11.1
      38 = 166254*10 + 95889*11.1
      39 = 179952*10 + 82191*11.1
      40 = 191694*10 + 70449*11.1
      41 = 201758*10 + 60385*11.1
      42 = 210385*10 + 51758*11.1
      43 = 217779*10 + 44364*11.1
      44 = 224117*10 + 38026*11.1
      45 = 234205*10 + 27938*11.1
      46 = 262143*10
  root-block1-7:
    from: root-block1-7
    to: short-root-block1-7
    bits: 20
    rows: 51
    data: |
      0 = 1048575*0
      1 = 519478*0 + 529097*1
      2 = 88*0 + 1048487*1
      3 = 519567*1 + 529008*2
      4 = 176*1 + 1048399*2
      5 = 519657*2 + 528918*3
      6 = 264*2 + 1048311*3
      7 = 519747*3 + 528828*4
      8 = 353*3 + 1048222*4
      9 = 519837*4 + 528738*5
      10 = 441*4 + 1048134*5
      11 = 519927*5 + 528648*6
      12 = 529*5 + 1048046*6
      13 = 520017*6 + 528558*7
      14 = 617*6 + 1047958*7
      15 = 520107*7 + 528468*8
      16 = 706*7 + 1047869*8
      17 = 520197*8 + 528378*9
      18 = 794*8 + 1047781*9
      19 = 520287*9 + 528288*10
      20 = 882*9 + 1047693*10
      21 = 520377*10 + 528198*11
      22 = 970*10 + 1047605*11
      23 = 520467*11 + 528108*12
      24 = 1059*11 + 1047516*12
      25 = 779677*12 + 268898*13
      26 = 515163*12 + 533412*13
      27 = 255502*12 + 793073*13
      28 = 606*12 + 1047969*13
      29 = 779768*13 + 268807*14
      30 = 515253*13 + 533322*14
      31 = 255590*13 + 792985*14
      32 = 692*13 + 1047883*14
      33 = 779860*14 + 268715*15
      34 = 515343*14 + 533232*15
      35 = 255679*14 + 792896*15
      36 = 779*14 + 1047796*15
      37 = 779952*15 + 268623*16
      38 = 515432*15 + 533143*16
      39 = 255767*15 + 792808*16
      40 = 866*15 + 1047709*16
      41 = 780043*16 + 268532*17
      42 = 515522*16 + 533053*17
      43 = 255855*16 + 792720*17
      44 = 952*16 + 1047623*17
      45 = 1029408*17 + 19167*18
      46 = 1010519*17 + 38056*18
      47 = 991978*17 + 56597*18
      48 = 973776*17 + 74799*18
      49 = 938369*17 + 110206*18
      50 = 904249*17 + 144326*18
  branch-power2-7:
    from: branch-power2-7
    to: short-branch-power2-7
    bits: 20
    rows: 43
    data: |
      0 = 1048575*0
      1 = 1048575*1
      2 = 1048575*2
      3 = 1048575*3
      4 = 1048575*4
      5 = 1048575*5
      6 = 1048575*6
      7 = 1048575*7
      8 = 1048575*8
      9 = 1048575*9
      10 = 1048575*10
      11 = 1048575*11
      12 = 1048575*12
      13 = 519433*12 + 529142*13
      14 = 1048575*13
      15 = 519433*13 + 529142*14
      16 = 1048575*14
      17 = 519433*14 + 529142*15
      18 = 1048575*15
      19 = 519433*15 + 529142*16
      20 = 1048575*16
      21 = 519433*16 + 529142*17
      22 = 1048575*17
      23 = 519433*17 + 529142*18
      24 = 1048575*18
      25 = 779105*18 + 269470*19
      26 = 514579*18 + 533996*19
      27 = 254907*18 + 793668*19
      28 = 1048575*19
      29 = 779105*19 + 269470*20
      30 = 514579*19 + 533996*20
      31 = 254907*19 + 793668*20
      32 = 1048575*20
      33 = 779105*20 + 269470*21
      34 = 514579*20 + 533996*21
      35 = 254907*20 + 793668*21
      36 = 1048575*21
      37 = 1029336*21 + 19239*22
      38 = 1010449*21 + 38126*22
      39 = 991908*21 + 56667*22
      40 = 973708*21 + 74867*22
      41 = 938304*21 + 110271*22
      42 = 904186*21 + 144389*22
  s6-power2-7:
    from: s6-power2-7
    to: short-s6-power2-7
    bits: 20
    rows: 33
    data: |
      0 = 1048575*0
      1 = 1048575*1
      2 = 1048575*2
      3 = 1048575*3
      4 = 1048575*4
      5 = 1048575*5
      6 = 1048575*6
      7 = 1048575*7
      8 = 1048575*8
      9 = 1048575*9
      10 = 1048575*10
      11 = 1048575*11
      12 = 1048575*12
      13 = 514578*12 + 533997*13
      14 = 1048575*13
      15 = 514578*13 + 533997*14
      16 = 1048575*14
      17 = 514578*14 + 533997*15
      18 = 1048575*15
      19 = 514578*15 + 533997*16
      20 = 1048575*16
      21 = 514578*16 + 533997*17
      22 = 1048575*17
      23 = 514578*17 + 533997*18
      24 = 1048575*18
      25 = 771692*18 + 276883*19
      26 = 504876*18 + 543699*19
      27 = 247763*18 + 800812*19
      28 = 1048575*19
      29 = 1010445*19 + 38130*20
      30 = 973702*19 + 74873*20
      31 = 938295*19 + 110280*20
      32 = 904175*19 + 144400*20
  s6-power3-7:
    from: s6-power3-7
    to: short-s6-power3-7
    bits: 20
    rows: 36
    data: |
      0 = 1048575*0
      1 = 1048575*1
      2 = 1048575*2
      3 = 1048575*3
      4 = 1048575*4
      5 = 1048575*5
      6 = 1048575*6
      7 = 1048575*7
      8 = 1048575*8
      9 = 1048575*9
      10 = 1048575*10
      11 = 514578*10 + 533997*11
      12 = 1048575*11
      13 = 514578*11 + 533997*12
      14 = 1048575*12
      15 = 514578*12 + 533997*13
      16 = 1048575*13
      17 = 514578*13 + 533997*14
      18 = 1048575*14
      19 = 514578*14 + 533997*15
      20 = 1048575*15
      21 = 771692*15 + 276883*16
      22 = 504876*15 + 543699*16
      23 = 247763*15 + 800812*16
      24 = 1048575*16
      25 = 771692*16 + 276883*17
      26 = 504876*16 + 543699*17
      27 = 247763*16 + 800812*17
      28 = 1048575*17
      29 = 1010445*17 + 38130*18
      30 = 973702*17 + 74873*18
      31 = 938295*17 + 110280*18
      32 = 904175*17 + 144400*18
      33 = 871296*17 + 177279*18
      34 = 839612*17 + 208963*18
      35 = 779660*17 + 268915*18
  root-block2-7:
    from: root-block2-7
    to: short-root-block2-7
    bits: 20
    rows: 42
    data: |
      0 = 1048575*0
      1 = 514755*0 + 533820*1
      2 = 346*0 + 1048229*1
      3 = 515115*1 + 533460*2
      4 = 693*1 + 1047882*2
      5 = 515474*2 + 533101*3
      6 = 1039*2 + 1047536*3
      7 = 515834*3 + 532741*4
      8 = 1386*3 + 1047189*4
      9 = 516194*4 + 532381*5
      10 = 1733*4 + 1046842*5
      11 = 516554*5 + 532021*6
      12 = 2079*5 + 1046496*6
      13 = 516913*6 + 531662*7
      14 = 2426*6 + 1046149*7
      15 = 517273*7 + 531302*8
      16 = 2773*7 + 1045802*8
      17 = 517633*8 + 530942*9
      18 = 3120*8 + 1045455*9
      19 = 517993*9 + 530582*10
      20 = 3466*9 + 1045109*10
      21 = 773645*10 + 274930*11
      22 = 506847*10 + 541728*11
      23 = 249750*10 + 798825*11
      24 = 2003*10 + 1046572*11
      25 = 774018*11 + 274557*12
      26 = 507206*11 + 541369*12
      27 = 250097*11 + 798478*12
      28 = 2336*11 + 1046239*12
      29 = 774391*12 + 274184*13
      30 = 507566*12 + 541009*13
      31 = 250443*12 + 798132*13
      32 = 2670*12 + 1045905*13
      33 = 774765*13 + 273810*14
      34 = 507926*13 + 540649*14
      35 = 250790*13 + 797785*14
      36 = 3004*13 + 1045571*14
      37 = 1010908*14 + 37667*15
      38 = 974148*14 + 74427*15
      39 = 938724*14 + 109851*15
      40 = 904589*14 + 143986*15
      41 = 839997*14 + 208578*15
  root-1-7:
    from: root-1-7
    to: short-root-1-7
    bits: 20
    rows: 27
    data: |
      0 = 1048575*0
      1 = 1048575*1
      2 = 1048575*2
      3 = 1048575*3
      4 = 1048575*4
      5 = 1048575*5
      6 = 1048575*6
      7 = 1048575*7
      8 = 1048575*8
      9 = 1048575*9
      10 = 1048575*10
      11 = 504869*10 + 543706*11
      12 = 1048575*11
      13 = 504869*11 + 543706*12
      14 = 1048575*12
      15 = 504869*12 + 543706*13
      16 = 1048575*13
      17 = 504869*13 + 543706*14
      18 = 1048575*14
      19 = 504869*14 + 543706*15
      20 = 1048575*15
      21 = 756613*15 + 291962*16
      22 = 485505*15 + 563070*16
      23 = 233761*15 + 814814*16
      24 = 1048575*16
      25 = 973677*16 + 74898*17
      26 = 904129*16 + 144446*17
  factor1-link1-7:
    from: child-7
    to: factor1-link1-7
    bits: 20
    rows: 338
    data: |
      0,0 = 65535*6.1 + 851967*21 + 131071*58
      0,0.1 = 294911*49 + 434175*59
      0,1 = 786431*16.1 + 262143*28
      0,1.1 = 278527*22.1 + 49151*15 + 327679*41
      0,2 = 212991*56.1 + 417791*25.1 + 77823*59
      0,2.1 = 32767*55 + 786431*2.1 + 229375*21
      0,3 = 229375*30 + 425983*5
      0,3.1 = 491519*43.1 + 98303*33.1 + 458751*57.1
      0,4 = 524287*9 + 524287*3.1
      0,4.1 = 524287*9 + 524287*3.1
      0,5 = 1048575*38
      0,5.1 = 131071*11 + 360447*47.1 + 196607*25.1
      0,6 = 524287*52.1 + 524287*36.1
      0,6.1 = 262143*18 + 393215*15
      0,7 = 131071*26.1 + 131071*47 + 524287*25
      0,7.1 = 131071*6.1 + 524287*58 + 393215*48.1
      0,8 = 393215*53.1 + 65535*10 + 196607*5
      0,8.1 = 262143*17 + 524287*43.1 + 262143*13
      0,9 = 65535*54 + 884735*37.1 + 98303*12.1
      0,9.1 = 49151*1.1 + 262143*46 + 356351*47.1
      0,10 = 262143*48.1 + 786431*29.1
      0,10.1 = 196607*4 + 524287*34.1 + 196607*26.1
      0,11 = 262143*57.1 + 65535*33.1 + 720895*12.1
      0,11.1 = 65535*9.1 + 131071*5 + 458751*46
      0,12 = 24575*22.1 + 245759*41 + 385023*53.1
      0,12.1 = 163839*18.1 + 393215*13 + 491519*28
      1,0 = 786431*16.1 + 262143*28
      1,0.1 = 278527*22 + 49151*15.1 + 327679*41.1
      1,1 = 786431*7 + 262143*51.1
      1,1.1 = 270335*40 + 262143*23
      1,2 = 49151*53 + 360447*41.1 + 180223*10.1
      1,2.1 = 131071*36.1 + 655359*16.1 + 262143*14.1
      1,3 = 434175*27.1 + 20479*15.1 + 90111*10.1
      1,3.1 = 262143*51.1 + 393215*52.1 + 393215*35.1
      1,4 = 262143*17 + 655359*33.1 + 131071*43.1
      1,4.1 = 262143*17 + 655359*33.1 + 131071*43.1
      1,5 = 524287*36.1 + 524287*14.1
      1,5.1 = 32767*40 + 524287*10.1
      1,6 = 524287*20.1 + 524287*7
      1,6.1 = 262143*40 + 262143*31
      1,7 = 655359*42 + 98303*15.1 + 32767*22
      1,7.1 = 393215*18.1 + 524287*13 + 131071*28
      1,8 = 16383*40 + 524287*27.1
      1,8.1 = 524287*52.1 + 524287*51.1
      1,9 = 655359*35.1 + 262143*36.1 + 131071*14.1
      1,9.1 = 188415*31.1 + 204799*10.1 + 159743*5.1
      1,10 = 720895*17 + 229375*33.1 + 98303*43.1
      1,10.1 = 720895*33.1 + 131071*42 + 65535*39
      1,11 = 262143*52.1 + 786431*35.1
      1,11.1 = 49151*27.1 + 262143*31.1 + 237567*5.1
      1,12 = 143359*40 + 131071*27.1 + 262143*45
      1,12.1 = 786431*7 + 131071*35.1 + 131071*14.1
      2,0 = 212991*56.1 + 417791*25.1 + 77823*59
      2,0.1 = 32767*55.1 + 786431*2 + 229375*21.1
      2,1 = 49151*53 + 360447*41.1 + 180223*10.1
      2,1.1 = 131071*36 + 655359*16 + 262143*14
      2,2 = 16383*55.1 + 933887*38.1 + 98303*2
      2,2.1 = 401407*49 + 288767*59
      2,3 = 98303*17.1 + 851967*43 + 98303*13.1
      2,3.1 = 106495*32 + 301055*5.1 + 208895*46.1
      2,4 = 524287*19 + 524287*29
      2,4.1 = 524287*19 + 524287*29
      2,5 = 327679*56 + 16383*47 + 327679*25
      2,5.1 = 1048575*37
      2,6 = 131071*18.1 + 458751*15.1
      2,6.1 = 786431*52 + 262143*36
      2,7 = 65535*6 + 327679*21.1 + 655359*58.1
      2,7.1 = 458751*47.1 + 327679*26
      2,8 = 65535*18 + 786431*13.1 + 196607*28.1
      2,8.1 = 16383*27.1 + 131071*10.1 + 450559*5.1
      2,9 = 253951*11.1 + 395263*47 + 4095*25
      2,9.1 = 65535*57 + 16383*33 + 966655*12
      2,10 = 32767*3 + 753663*9.1 + 131071*4.1
      2,10.1 = 98303*6 + 131071*58.1 + 819199*48
      2,11 = 180223*1 + 393215*46.1 + 61439*47
      2,11.1 = 163839*43 + 32767*33 + 851967*57
      2,12 = 327679*16 + 720895*28.1
      2,12.1 = 81919*53 + 352255*10.1 + 155647*5.1
      3,0 = 229375*30 + 425983*5
      3,0.1 = 491519*43 + 98303*33 + 458751*57
      3,1 = 434175*27.1 + 20479*15.1 + 90111*10.1
      3,1.1 = 262143*51 + 393215*52 + 393215*35
      3,2 = 98303*17.1 + 851967*43 + 98303*13.1
      3,2.1 = 106495*32.1 + 301055*5 + 208895*46
      3,3 = 458751*14 + 458751*16 + 131071*0
      3,3.1 = 415743*23 + 159743*49
      3,4 = 524287*2 + 393215*22.1 + 131071*21.1
      3,4.1 = 524287*2 + 393215*22.1 + 131071*21.1
      3,5 = 327679*32.1 + 196607*46 + 81919*47.1
      3,5.1 = 1048575*13.1
      3,6 = 393215*31.1 + 131071*15.1
      3,6.1 = 786431*7.1 + 262143*52
      3,7 = 589823*12 + 393215*54.1 + 65535*37
      3,7.1 = 65535*58.1 + 262143*53.1 + 458751*50.1
      3,8 = 262143*35 + 262143*36 + 524287*14
      3,8.1 = 385023*45 + 98303*11.1 + 81919*56
      3,9 = 417791*1.1 + 131071*32.1 + 47103*47.1
      3,9.1 = 802815*28.1 + 196607*13.1 + 49151*24.1
      3,10 = 163839*21.1 + 131071*22.1 + 622591*8
      3,10.1 = 131071*37 + 589823*39.1 + 327679*38.1
      3,11 = 184319*45.1 + 278527*11 + 122879*56.1
      3,11.1 = 655359*0 + 65535*18 + 327679*28.1
      3,12 = 65535*52 + 983039*35
      3,12.1 = 192511*27.1 + 200703*32 + 161791*45
      4,0 = 524287*9 + 524287*3.1
      4,0.1 = 524287*9.1 + 524287*3
      4,1 = 262143*17 + 655359*33.1 + 131071*43.1
      4,1.1 = 262143*17.1 + 655359*33 + 131071*43
      4,2 = 524287*19 + 524287*29
      4,2.1 = 524287*19.1 + 524287*29.1
      4,3 = 524287*2 + 393215*22.1 + 131071*21.1
      4,3.1 = 524287*2.1 + 393215*22 + 131071*21
      4,4 = 1048575*59
      4,4.1 = 1048575*59
      4,5 = 1048575*48.1
      4,5.1 = 1048575*48
      4,6 = 1048575*18.1
      4,6.1 = 1048575*18
      4,7 = 1048575*26
      4,7.1 = 1048575*26.1
      4,8 = 1048575*39.1
      4,8.1 = 1048575*39
      4,9 = 786431*58 + 262143*50
      4,9.1 = 786431*58.1 + 262143*50.1
      4,10 = 524287*25 + 524287*44
      4,10.1 = 524287*25.1 + 524287*44.1
      4,11 = 524287*21 + 524287*8.1
      4,11.1 = 524287*21.1 + 524287*8
      4,12 = 524287*54.1 + 393215*33 + 131071*38.1
      4,12.1 = 524287*54 + 393215*33.1 + 131071*38
      5,0 = 1048575*38
      5,0.1 = 131071*11.1 + 360447*47 + 196607*25
      5,1 = 524287*36.1 + 524287*14.1
      5,1.1 = 32767*40 + 524287*10
      5,2 = 327679*56 + 16383*47 + 327679*25
      5,2.1 = 1048575*37.1
      5,3 = 327679*32.1 + 196607*46 + 81919*47.1
      5,3.1 = 1048575*13
      5,4 = 1048575*48.1
      5,4.1 = 1048575*48.1
      5,5 = 1048575*12.1
      5,5.1 = 524287*49 + 131071*59
      5,6 = 1048575*52.1
      5,6.1 = 524287*15
      5,7 = 262143*9 + 524287*34.1
      5,7.1 = 1048575*21
      5,8 = 131071*27 + 458751*5
      5,8.1 = 1048575*28
      5,9 = 1048575*57.1
      5,9.1 = 458751*56.1 + 114687*47.1 + 65535*25.1
      5,10 = 1048575*58
      5,10.1 = 786431*19.1 + 131071*9
      5,11 = 1048575*43.1
      5,11.1 = 393215*1.1 + 229375*47.1
      5,12 = 98303*31 + 163839*10 + 311295*5
      5,12.1 = 524287*16.1 + 524287*0.1
      6,0 = 524287*52.1 + 524287*36.1
      6,0.1 = 262143*18.1 + 393215*15.1
      6,1 = 524287*20.1 + 524287*7
      6,1.1 = 262143*40 + 262143*31.1
      6,2 = 131071*18.1 + 458751*15.1
      6,2.1 = 786431*52.1 + 262143*36.1
      6,3 = 393215*31.1 + 131071*15.1
      6,3.1 = 786431*7 + 262143*52.1
      6,4 = 1048575*18.1
      6,4.1 = 1048575*18.1
      6,5 = 1048575*52.1
      6,5.1 = 524287*15.1
      6,6 = 1048575*20.1
      6,6.1 = 524287*40
      6,7 = 524287*18.1 + 262143*15.1
      6,7.1 = 1048575*36.1
      6,8 = 524287*31.1
      6,8.1 = 1048575*7
      6,9 = 262143*7 + 786431*52.1
      6,9.1 = 131071*31.1 + 393215*15.1
      6,10 = 524287*36.1 + 524287*18.1
      6,10.1 = 786431*18.1 + 131071*15.1
      6,11 = 524287*7 + 524287*52.1
      6,11.1 = 262143*31.1 + 262143*15.1
      6,12 = 131071*40 + 393215*31.1
      6,12.1 = 262143*20.1 + 786431*7
      7,0 = 131071*26.1 + 131071*47 + 524287*25
      7,0.1 = 131071*6 + 524287*58.1 + 393215*48
      7,1 = 655359*42 + 98303*15.1 + 32767*22
      7,1.1 = 393215*18 + 524287*13.1 + 131071*28.1
      7,2 = 65535*6 + 327679*21.1 + 655359*58.1
      7,2.1 = 458751*47 + 327679*26.1
      7,3 = 589823*12 + 393215*54.1 + 65535*37
      7,3.1 = 65535*58 + 262143*53 + 458751*50
      7,4 = 1048575*26
      7,4.1 = 1048575*26
      7,5 = 262143*9 + 524287*34.1
      7,5.1 = 1048575*21.1
      7,6 = 524287*18.1 + 262143*15.1
      7,6.1 = 1048575*36
      7,7 = 1048575*29
      7,7.1 = 131071*49 + 688127*59
      7,8 = 262143*43 + 262143*33 + 524287*57
      7,8.1 = 262143*8.1 + 262143*22 + 262143*53
      7,9 = 196607*19.1 + 163839*5.1 + 425983*9
      7,9.1 = 327679*38.1 + 65535*22.1 + 655359*2
      7,10 = 131071*4.1 + 655359*25.1 + 131071*44.1
      7,10.1 = 262143*3 + 524287*9.1 + 262143*4.1
      7,11 = 131071*48.1 + 655359*30.1
      7,11.1 = 131071*38.1 + 786431*37 + 131071*22.1
      7,12 = 458751*17.1 + 98303*33 + 491519*43
      7,12.1 = 737279*22 + 32767*41.1 + 16383*53
      8,0 = 393215*53.1 + 65535*10 + 196607*5
      8,0.1 = 262143*17.1 + 524287*43 + 262143*13.1
      8,1 = 16383*40 + 524287*27.1
      8,1.1 = 524287*52 + 524287*51
      8,2 = 65535*18 + 786431*13.1 + 196607*28.1
      8,2.1 = 16383*27 + 131071*10 + 450559*5
      8,3 = 262143*35 + 262143*36 + 524287*14
      8,3.1 = 385023*45.1 + 98303*11 + 81919*56.1
      8,4 = 1048575*39.1
      8,4.1 = 1048575*39.1
      8,5 = 131071*27 + 458751*5
      8,5.1 = 1048575*28.1
      8,6 = 524287*31.1
      8,6.1 = 1048575*7.1
      8,7 = 262143*43 + 262143*33 + 524287*57
      8,7.1 = 262143*8 + 262143*22.1 + 262143*53.1
      8,8 = 1048575*35
      8,8.1 = 32767*40 + 524287*23
      8,9 = 491519*32.1 + 73727*5 + 16383*46
      8,9.1 = 786431*0 + 131071*18 + 131071*28.1
      8,10 = 262143*2 + 589823*22.1 + 65535*21.1
      8,10.1 = 131071*12 + 786431*54.1 + 131071*37
      8,11 = 147455*45.1 + 262143*32.1 + 163839*1.1
      8,11.1 = 524287*16 + 524287*14
      8,12 = 262143*51 + 262143*52 + 524287*35
      8,12.1 = 24575*40 + 524287*45
      9,0 = 65535*54 + 884735*37.1 + 98303*12.1
      9,0.1 = 49151*1 + 262143*46.1 + 356351*47
      9,1 = 655359*35.1 + 262143*36.1 + 131071*14.1
      9,1.1 = 188415*31 + 204799*10 + 159743*5
      9,2 = 253951*11.1 + 395263*47 + 4095*25
      9,2.1 = 65535*57.1 + 16383*33.1 + 966655*12.1
      9,3 = 417791*1.1 + 131071*32.1 + 47103*47.1
      9,3.1 = 802815*28 + 196607*13 + 49151*24
      9,4 = 786431*58 + 262143*50
      9,4.1 = 786431*58 + 262143*50
      9,5 = 1048575*57.1
      9,5.1 = 458751*56 + 114687*47 + 65535*25
      9,6 = 262143*7 + 786431*52.1
      9,6.1 = 131071*31 + 393215*15
      9,7 = 196607*19.1 + 163839*5.1 + 425983*9
      9,7.1 = 327679*38 + 65535*22 + 655359*2.1
      9,8 = 491519*32.1 + 73727*5 + 16383*46
      9,8.1 = 786431*0.1 + 131071*18.1 + 131071*28
      9,9 = 999423*43.1 + 32767*57.1 + 16383*55
      9,9.1 = 38911*23 + 585727*49
      9,10 = 851967*21 + 65535*8.1 + 131071*50
      9,10.1 = 622591*48.1 + 294911*30.1
      9,11 = 851967*13 + 163839*43.1 + 32767*24
      9,11.1 = 172031*56.1 + 434175*11 + 4095*25.1
      9,12 = 86015*27 + 131071*31 + 350207*5
      9,12.1 = 196607*36.1 + 327679*16.1 + 524287*14.1
      10,0 = 262143*48.1 + 786431*29.1
      10,0.1 = 196607*4.1 + 524287*34 + 196607*26
      10,1 = 720895*17 + 229375*33.1 + 98303*43.1
      10,1.1 = 720895*33 + 131071*42.1 + 65535*39.1
      10,2 = 32767*3 + 753663*9.1 + 131071*4.1
      10,2.1 = 98303*6.1 + 131071*58 + 819199*48.1
      10,3 = 163839*21.1 + 131071*22.1 + 622591*8
      10,3.1 = 131071*37.1 + 589823*39 + 327679*38
      10,4 = 524287*25 + 524287*44
      10,4.1 = 524287*25 + 524287*44
      10,5 = 1048575*58
      10,5.1 = 786431*19 + 131071*9.1
      10,6 = 524287*36.1 + 524287*18.1
      10,6.1 = 786431*18 + 131071*15
      10,7 = 131071*4.1 + 655359*25.1 + 131071*44.1
      10,7.1 = 262143*3.1 + 524287*9 + 262143*4
      10,8 = 262143*2 + 589823*22.1 + 65535*21.1
      10,8.1 = 131071*12.1 + 786431*54 + 131071*37.1
      10,9 = 851967*21 + 65535*8.1 + 131071*50
      10,9.1 = 622591*48 + 294911*30
      10,10 = 131071*4 + 786431*26.1 + 131071*25
      10,10.1 = 32767*49 + 892927*59
      10,11 = 786431*2.1 + 196607*22 + 65535*21
      10,11.1 = 458751*58.1 + 131071*53.1 + 327679*50.1
      10,12 = 360447*39.1 + 524287*42.1 + 32767*22.1
      10,12.1 = 360447*43.1 + 491519*33.1 + 196607*57.1
      11,0 = 262143*57.1 + 65535*33.1 + 720895*12.1
      11,0.1 = 65535*9 + 131071*5.1 + 458751*46.1
      11,1 = 262143*52.1 + 786431*35.1
      11,1.1 = 49151*27 + 262143*31 + 237567*5
      11,2 = 180223*1 + 393215*46.1 + 61439*47
      11,2.1 = 163839*43.1 + 32767*33.1 + 851967*57.1
      11,3 = 184319*45.1 + 278527*11 + 122879*56.1
      11,3.1 = 655359*0.1 + 65535*18.1 + 327679*28
      11,4 = 524287*21 + 524287*8.1
      11,4.1 = 524287*21 + 524287*8.1
      11,5 = 1048575*43.1
      11,5.1 = 393215*1 + 229375*47
      11,6 = 524287*7 + 524287*52.1
      11,6.1 = 262143*31 + 262143*15
      11,7 = 131071*48.1 + 655359*30.1
      11,7.1 = 131071*38 + 786431*37.1 + 131071*22
      11,8 = 147455*45.1 + 262143*32.1 + 163839*1.1
      11,8.1 = 524287*16.1 + 524287*14.1
      11,9 = 851967*13 + 163839*43.1 + 32767*24
      11,9.1 = 172031*56 + 434175*11.1 + 4095*25
      11,10 = 786431*2.1 + 196607*22 + 65535*21
      11,10.1 = 458751*58 + 131071*53 + 327679*50
      11,11 = 720895*28 + 262143*13 + 65535*24
      11,11.1 = 221183*23 + 376831*49
      11,12 = 335871*27 + 225279*5
      11,12.1 = 393215*35.1 + 262143*36.1 + 393215*14.1
      12,0 = 24575*22.1 + 245759*41 + 385023*53.1
      12,0.1 = 163839*18 + 393215*13.1 + 491519*28.1
      12,1 = 143359*40 + 131071*27.1 + 262143*45
      12,1.1 = 786431*7.1 + 131071*35 + 131071*14
      12,2 = 327679*16 + 720895*28.1
      12,2.1 = 81919*53.1 + 352255*10 + 155647*5
      12,3 = 65535*52 + 983039*35
      12,3.1 = 192511*27 + 200703*32.1 + 161791*45.1
      12,4 = 524287*54.1 + 393215*33 + 131071*38.1
      12,4.1 = 524287*54.1 + 393215*33 + 131071*38.1
      12,5 = 98303*31 + 163839*10 + 311295*5
      12,5.1 = 524287*16 + 524287*0
      12,6 = 131071*40 + 393215*31.1
      12,6.1 = 262143*20 + 786431*7.1
      12,7 = 458751*17.1 + 98303*33 + 491519*43
      12,7.1 = 737279*22.1 + 32767*41 + 16383*53.1
      12,8 = 262143*51 + 262143*52 + 524287*35
      12,8.1 = 24575*40 + 524287*45.1
      12,9 = 86015*27 + 131071*31 + 350207*5
      12,9.1 = 196607*36 + 327679*16 + 524287*14
      12,10 = 360447*39.1 + 524287*42.1 + 32767*22.1
      12,10.1 = 360447*43 + 491519*33 + 196607*57
      12,11 = 335871*27 + 225279*5
      12,11.1 = 393215*35 + 262143*36 + 393215*14
      12,12 = 524287*51 + 458751*52 + 65535*35
      12,12.1 = 149503*40 + 393215*23
  factor1-link2-7:
    from: factor1-link1-7
    to: factor1-link2-7
    bits: 20
    rows: 1560
    data: |
      0,0 = 218453*17 + 87381*68 + 349525*27
      0,0.1 = 349525*46 + 87381*74.1 + 611669*67.1
      0,1 = 38229*62 + 262143*31
      0,1.1 = 87381*76 + 873813*89 + 87381*39
      0,2 = 131071*18 + 917503*46
      0,2.1 = 43690*77.1 + 262143*27 + 283989*61.1
      0,3 = 699050*83 + 43690*60 + 305834*39
      0,3.1 = 21845*42 + 262143*57.1 + 43690*7
      0,4 = 349525*40.1 + 699050*28.1
      0,4.1 = 349525*40.1 + 699050*28.1
      0,5 = 174762*30.1 + 349525*61.1
      0,5.1 = 699050*55 + 349525*46
      0,6 = 21845*62 + 262143*44.1
      0,6.1 = 1048575*12.1
      0,7 = 262143*56 + 786431*0
      0,7.1 = 174762*90 + 349525*1.1 + 262143*50
      0,8 = 87381*39 + 873813*86 + 87381*32.1
      0,8.1 = 218453*21 + 98303*7
      0,9 = 43690*8.1 + 327679*30.1 + 87381*13
      0,9.1 = 218453*60 + 131071*80 + 699050*55
      0,10 = 43690*49 + 699050*19.1 + 174762*65
      0,10.1 = 917503*52.1 + 21845*14 + 109226*49
      0,11 = 218453*87.1 + 152917*48 + 21845*7
      0,11.1 = 262143*80 + 786431*60
      0,12 = 655359*86 + 393215*76
      0,12.1 = 139263*69.1 + 92842*45.1 + 76458*24.1
      1,0 = 305834*42.1 + 196607*57 + 283989*7.1
      1,0.1 = 682666*16 + 25941*72.1 + 51882*35.1
      1,1 = 65535*9 + 131071*78.1 + 589823*53.1
      1,1.1 = 32767*30.1 + 196607*20 + 360447*48
      1,2 = 570709*2.1 + 161791*72.1
      1,2.1 = 251221*73.1 + 491519*57 + 43690*42.1
      1,3 = 122879*81 + 270335*57.1 + 227327*7
      1,3.1 = 32767*61 + 49151*20.1 + 704511*30
      1,4 = 567978*2 + 360447*72
      1,4.1 = 567978*2 + 360447*72
      1,5 = 393215*73.1 + 393215*15.1
      1,5.1 = 458751*24.1 + 163839*70 + 81919*72.1
      1,6 = 349525*22.1 + 436906*9
      1,6.1 = 436906*78 + 152917*20
      1,7 = 90111*31 + 726357*75
      1,7.1 = 87381*21.1 + 327679*7.1 + 393215*70.1
      1,8 = 10922*81 + 193877*15 + 387754*57.1
      1,8.1 = 567978*64 + 54613*20.1 + 163839*30
      1,9 = 486058*87 + 297642*48.1 + 2730*7.1
      1,9.1 = 346794*45.1 + 109909*7 + 219818*70
      1,10 = 327679*24 + 425983*70.1 + 114687*72
      1,10.1 = 651263*16.1 + 49151*35 + 172031*4.1
      1,11 = 283989*30 + 305834*48.1 + 196607*13.1
      1,11.1 = 234837*21 + 413695*7
      1,12 = 202069*48 + 387754*15
      1,12.1 = 385023*53.1 + 68266*20.1 + 333141*64
      2,0 = 453290*33 + 166570*7 + 35498*29.1
      2,0.1 = 283989*34 + 589823*50 + 174762*17
      2,1 = 221183*81.1 + 172031*57 + 22527*7.1
      2,1.1 = 163839*71 + 327679*74.1 + 557055*46
      2,2 = 666282*90 + 234837*1.1 + 147455*50
      2,2.1 = 193877*29.1 + 65535*7 + 330410*79
      2,3 = 745471*52.1 + 176127*14 + 126975*49
      2,3.1 = 159743*75 + 218111*16.1 + 88063*4.1
      2,4 = 174762*61.1 + 699050*26.1 + 174762*54.1
      2,4.1 = 174762*61.1 + 699050*26.1 + 174762*54.1
      2,5 = 65535*36 + 262143*70 + 196607*72.1
      2,5.1 = 262143*19.1 + 786431*65
      2,6 = 87381*47 + 294911*20.1
      2,6.1 = 961194*80 + 87381*71
      2,7 = 502442*17 + 480597*77.1 + 65535*58.1
      2,7.1 = 54613*88 + 524287*85.1 + 207530*73
      2,8 = 207530*56 + 480597*52.1 + 360447*0
      2,8.1 = 223914*2 + 131071*24 + 94207*72
      2,9 = 162474*16 + 287061*72.1 + 49834*35.1
      2,9.1 = 338602*28.1 + 496981*19.1 + 212991*49
      2,10 = 262143*3.1 + 622591*8.1 + 32767*13
      2,10.1 = 196607*61.1 + 851967*59.1
      2,11 = 95573*75 + 137215*16 + 249855*4
      2,11.1 = 447829*40.1 + 567978*28.1 + 32767*49
      2,12 = 644437*67.1 + 346794*56 + 57343*0
      2,12.1 = 288085*21.1 + 13311*7.1 + 131071*70.1
      3,0 = 109226*84 + 559786*92
      3,0.1 = 87381*11 + 873813*26.1 + 87381*3.1
      3,1 = 327679*64 + 49151*20.1 + 278527*30
      3,1.1 = 524287*14 + 131071*22 + 393215*40.1
      3,2 = 152917*54.1 + 240298*37.1 + 655359*43.1
      3,2.1 = 152917*51 + 371370*35 + 131071*92
      3,3 = 262143*90 + 786431*50
      3,3.1 = 163839*73.1 + 491519*42.1
      3,4 = 699050*29.1 + 349525*23
      3,4.1 = 699050*29.1 + 349525*23
      3,5 = 262143*36.1 + 131071*72 + 262143*35
      3,5.1 = 1048575*59.1
      3,6 = 436906*9 + 218453*78.1
      3,6.1 = 349525*71 + 699050*56
      3,7 = 436906*88 + 524287*91.1 + 87381*73
      3,7.1 = 43690*6.1 + 218453*36 + 524287*51.1
      3,8 = 524287*65 + 174762*19.1 + 349525*1.1
      3,8.1 = 87381*73.1 + 524287*87 + 43690*42.1
      3,9 = 393215*36.1 + 109226*79.1 + 152917*70.1
      3,9.1 = 240298*17 + 611669*77.1 + 196607*58.1
      3,10 = 196607*23 + 65535*29.1 + 655359*36
      3,10.1 = 458751*63 + 262143*73 + 327679*33
      3,11 = 371370*29 + 131071*7.1 + 152917*79.1
      3,11.1 = 174762*50 + 21845*20 + 851967*17
      3,12 = 305834*28.1 + 65535*22 + 677205*19.1
      3,12.1 = 212991*30 + 60074*20.1 + 382293*13.1
      4,0 = 349525*3 + 174762*91 + 524287*88.1
      4,0.1 = 262143*6.1 + 436906*51.1 + 87381*66.1
      4,1 = 87381*40 + 262143*22.1 + 699050*28
      4,1.1 = 262143*68 + 436906*10 + 87381*27
      4,2 = 546133*36 + 240298*6.1
      4,2.1 = 131071*11.1 + 393215*26 + 524287*3
      4,3 = 480597*91.1 + 262143*13 + 43690*85.1
      4,3.1 = 218453*50.1 + 10922*20.1 + 819199*17.1
      4,4 = 349525*36.1 + 699050*6
      4,4.1 = 349525*36.1 + 699050*6
      4,5 = 699050*43 + 349525*26
      4,5.1 = 174762*23 + 349525*29.1 + 262143*36
      4,6 = 1048575*56.1
      4,6.1 = 436906*22 + 349525*9.1
      4,7 = 109226*93 + 677205*92
      4,7.1 = 786431*63.1 + 262143*33.1
      4,8 = 349525*26.1 + 262143*30.1 + 174762*8.1
      4,8.1 = 349525*90.1 + 174762*1 + 524287*50.1
      4,9 = 87381*58 + 786431*59 + 174762*43
      4,9.1 = 109226*63 + 415061*33 + 262143*29.1
      4,10 = 742741*23.1 + 43690*29 + 262143*36.1
      4,10.1 = 141994*6 + 10922*93 + 764586*66
      4,11 = 262143*17.1 + 524287*77 + 262143*58
      4,11.1 = 43690*88 + 742741*73
      4,12 = 152917*30.1 + 633514*61.1
      4,12.1 = 262143*65.1 + 524287*19 + 262143*1
      5,0 = 43690*2.1 + 229375*72.1 + 524287*16
      5,0.1 = 349525*8.1 + 524287*30.1 + 174762*13
      5,1 = 54613*62 + 524287*15.1
      5,1.1 = 349525*19.1 + 524287*22 + 174762*1.1
      5,2 = 43690*61.1 + 480597*30.1 + 524287*37.1
      5,2.1 = 196607*75 + 475135*16 + 98303*4
      5,3 = 43690*17 + 567978*68 + 436906*27
      5,3.1 = 273066*45 + 114687*70.1 + 273066*24
      5,4 = 699050*42 + 349525*7
      5,4.1 = 699050*42 + 349525*7
      5,5 = 131071*31 + 611669*75
      5,5.1 = 349525*30.1 + 699050*61.1
      5,6 = 524287*20.1
      5,6.1 = 349525*56 + 699050*41
      5,7 = 349525*13 + 699050*87.1
      5,7.1 = 262143*24.1 + 393215*70 + 196607*72.1
      5,8 = 349525*1.1 + 699050*68
      5,8.1 = 436906*21.1 + 196607*7.1
      5,9 = 49151*31 + 524287*16.1 + 141994*75
      5,9.1 = 87381*27 + 436906*10 + 524287*61.1
      5,10 = 174762*79 + 393215*7 + 349525*70
      5,10.1 = 611669*73 + 87381*15 + 349525*57.1
      5,11 = 655359*2 + 32767*72
      5,11.1 = 174762*10 + 873813*27
      5,12 = 611669*1.1 + 262143*22 + 174762*68
      5,12.1 = 327679*81.1 + 196607*57 + 81919*7.1
      6,0 = 415061*6.1 + 21845*93 + 218453*66.1
      6,0.1 = 174762*49 + 349525*34 + 524287*58.1
      6,1 = 87381*61 + 436906*30
      6,1.1 = 699050*46 + 174762*74.1 + 174762*67.1
      6,2 = 262143*49 + 524287*34 + 262143*58.1
      6,2.1 = 524287*66.1 + 54613*93 + 10922*92
      6,3 = 174762*32.1 + 786431*40.1 + 87381*49
      6,3.1 = 480597*29 + 43690*79.1
      6,4 = 349525*11 + 699050*88
      6,4.1 = 349525*11 + 699050*88
      6,5 = 87381*93 + 436906*92
      6,5.1 = 349525*49 + 699050*34
      6,6 = 349525*9 + 174762*78.1
      6,6.1 = 1048575*80
      6,7 = 1048575*58.1
      6,7.1 = 87381*11 + 349525*23 + 349525*6.1
      6,8 = 611669*0 + 349525*52.1 + 87381*49
      6,8.1 = 349525*73.1 + 174762*42.1
      6,9 = 87381*51 + 436906*66
      6,9.1 = 699050*49 + 174762*19.1 + 174762*65
      6,10 = 218453*11 + 349525*63 + 349525*23
      6,10.1 = 349525*43.1 + 174762*26.1 + 524287*11
      6,11 = 436906*36.1 + 87381*6
      6,11.1 = 524287*40.1 + 524287*49
      6,12 = 524287*67.1 + 131071*56 + 393215*0
      6,12.1 = 436906*13.1 + 87381*87
      7,0 = 524287*89.1 + 524287*86.1
      7,0.1 = 655359*56.1
      7,1 = 961194*5.1 + 87381*12
      7,1.1 = 147455*44.1 + 76458*47
      7,2 = 240298*56.1 + 349525*41.1
      7,2.1 = 961194*89.1 + 87381*86.1
      7,3 = 109226*9 + 218453*78.1
      7,3.1 = 305834*5.1 + 742741*12
      7,4 = 1048575*80.1
      7,4.1 = 1048575*80.1
      7,5 = 349525*12 + 699050*89.1
      7,5.1 = 349525*41.1 + 174762*22.1
      7,6 = 349525*25.1 + 699050*5.1
      7,6.1 = 218453*62
      7,7 = 699050*71.1 + 87381*56.1
      7,7.1 = 699050*86.1 + 349525*83.1
      7,8 = 131071*78.1 + 131071*20.1
      7,8.1 = 524287*5.1 + 524287*12
      7,9 = 786431*12 + 262143*89.1
      7,9.1 = 393215*22.1 + 65535*9
      7,10 = 873813*83.1 + 174762*80.1
      7,10.1 = 480597*80.1 + 436906*71.1
      7,11 = 87381*5.1 + 961194*12
      7,11.1 = 87381*22.1 + 305834*9
      7,12 = 120149*47 + 106495*20.1
      7,12.1 = 742741*5.1 + 305834*12
      8,0 = 218453*79 + 131071*7 + 305834*70
      8,0.1 = 742741*77.1 + 262143*27 + 43690*61.1
      8,1 = 46421*44.1 + 185685*57 + 245759*81.1
      8,1.1 = 546133*56 + 436906*52.1 + 65535*0
      8,2 = 491519*17 + 98303*68 + 458751*27
      8,2.1 = 125610*24.1 + 330410*70 + 165205*72.1
      8,3 = 961194*19.1 + 65535*22 + 21845*1.1
      8,3.1 = 60074*69 + 449194*16.1 + 30037*4.1
      8,4 = 349525*8.1 + 699050*13
      8,4.1 = 349525*8.1 + 699050*13
      8,5 = 305834*2.1 + 294911*72.1
      8,5.1 = 349525*17 + 349525*50 + 349525*68
      8,6 = 174762*47 + 262143*20.1
      8,6.1 = 1048575*71
      8,7 = 786431*61.1 + 262143*26.1
      8,7.1 = 43690*73 + 742741*42
      8,8 = 436906*40.1 + 262143*22 + 349525*28.1
      8,8.1 = 502442*24 + 10922*70.1 + 5461*72
      8,9 = 430079*16 + 38229*35.1 + 111957*4
      8,9.1 = 87381*90 + 436906*1.1 + 524287*50
      8,10 = 371370*73 + 524287*87.1 + 21845*42
      8,10.1 = 567978*26.1 + 393215*30.1 + 87381*8.1
      8,11 = 106495*31 + 453290*75
      8,11.1 = 262143*65 + 262143*19.1 + 524287*1.1
      8,12 = 32767*56 + 688127*14 + 327679*52.1
      8,12.1 = 420522*21.1 + 77823*7.1
      9,0 = 262143*3 + 611669*8 + 174762*13.1
      9,0.1 = 677205*84 + 62805*92
      9,1 = 262143*28 + 393215*22.1 + 393215*19
      9,1.1 = 458751*30.1 + 131071*20 + 65535*48
      9,2 = 45055*31 + 379562*35.1 + 289450*4
      9,2.1 = 764586*26 + 196607*30 + 87381*8
      9,3 = 360447*42 + 294911*7
      9,3.1 = 491519*17.1 + 360447*68.1 + 196607*27.1
      9,4 = 699050*29 + 349525*79.1
      9,4.1 = 699050*29 + 349525*79.1
      9,5 = 524287*37 + 524287*54
      9,5.1 = 131071*16 + 360447*72.1 + 196607*35.1
      9,6 = 699050*56.1 + 349525*41.1
      9,6.1 = 87381*9.1 + 567978*78
      9,7 = 21845*16.1 + 256682*72 + 513365*35
      9,7.1 = 87381*88.1 + 524287*85 + 436906*73.1
      9,8 = 283989*73 + 152917*15 + 218453*57.1
      9,8.1 = 349525*50.1 + 611669*1 + 87381*61
      9,9 = 87381*77 + 567978*61 + 393215*59
      9,9.1 = 27306*24.1 + 248490*70 + 386389*72.1
      9,10 = 65535*73.1 + 196607*42.1 + 786431*33.1
      9,10.1 = 589823*36.1 + 262143*70.1 + 65535*72
      9,11 = 830122*77 + 43690*68.1 + 174762*27.1
      9,11.1 = 305834*79 + 131071*7 + 218453*70
      9,12 = 251221*87.1 + 398677*48 + 5461*7
      9,12.1 = 305834*19 + 65535*22.1 + 677205*1
      10,0 = 458751*81 + 65535*57.1 + 245759*7
      10,0.1 = 327679*53 + 65535*20 + 655359*64.1
      10,1 = 49151*62 + 524287*38.1
      10,1.1 = 262143*41 + 262143*22 + 524287*14
      10,2 = 688127*53 + 32767*20 + 327679*64.1
      10,2.1 = 360447*21 + 262143*81 + 122879*7
      10,3 = 131071*1.1 + 393215*22 + 524287*68
      10,3.1 = 106495*31 + 524287*69.1 + 16383*75
      10,4 = 1048575*48
      10,4.1 = 1048575*48
      10,5 = 65535*38 + 655359*21
      10,5.1 = 1048575*53
      10,6 = 524287*44.1
      10,6.1 = 1048575*56
      10,7 = 524287*64.1 + 131071*20 + 393215*30.1
      10,7.1 = 131071*81 + 229375*15 + 458751*57.1
      10,8 = 524287*22 + 524287*1.1
      10,8.1 = 98303*62 + 524287*31
      10,9 = 253951*38 + 360447*45.1 + 81919*24.1
      10,9.1 = 131071*22 + 655359*53 + 262143*68
      10,10 = 262143*87.1 + 655359*15
      10,10.1 = 655359*30.1 + 131071*20 + 262143*48
      10,11 = 32767*38 + 229375*45.1 + 409599*69.1
      10,11.1 = 262143*22 + 262143*53 + 524287*68
      10,12 = 262143*28.1 + 655359*22 + 131071*19.1
      10,12.1 = 73727*62 + 524287*69
      11,0 = 447829*2 + 319487*72
      11,0.1 = 21845*33 + 644437*7 + 120149*29.1
      11,1 = 152917*61 + 262143*20.1 + 240298*30
      11,1.1 = 87381*78 + 43690*20 + 655359*53
      11,2 = 458751*42 + 196607*57.1 + 131071*7
      11,2.1 = 333141*24 + 226645*70.1 + 178858*72
      11,3 = 567978*30.1 + 152917*48 + 65535*13
      11,3.1 = 125610*73.1 + 125610*15.1 + 404138*57
      11,4 = 611669*16 + 109226*72.1 + 218453*35.1
      11,4.1 = 611669*16 + 109226*72.1 + 218453*35.1
      11,5 = 218453*45 + 76458*7.1 + 415061*70.1
      11,5.1 = 349525*73 + 87381*15 + 349525*57.1
      11,6 = 87381*9 + 567978*78.1
      11,6.1 = 262143*22 + 524287*9.1
      11,7 = 65535*45.1 + 688127*70 + 65535*24.1
      11,7.1 = 152917*75 + 376831*16.1 + 294911*4.1
      11,8 = 349525*64.1 + 43690*20 + 393215*30.1
      11,8.1 = 480597*48.1 + 87381*57 + 87381*7.1
      11,9 = 103765*21.1 + 446463*7.1 + 131071*70.1
      11,9.1 = 513365*87.1 + 169301*48 + 103765*7
      11,10 = 513365*75 + 155647*16 + 212991*4
      11,10.1 = 109226*2.1 + 262143*24.1 + 507903*72.1
      11,11 = 21845*42.1 + 262143*57 + 371370*7.1
      11,11.1 = 393215*48 + 393215*13
      11,12 = 196607*53 + 65535*20 + 524287*64.1
      11,12.1 = 120149*30 + 65535*20.1 + 469674*48.1
      12,0 = 87381*91.1 + 393215*13 + 174762*85.1
      12,0.1 = 174762*28.1 + 611669*19.1 + 262143*49
      12,1 = 81919*38.1 + 294911*21.1
      12,1.1 = 524287*80 + 524287*55
      12,2 = 218453*40.1 + 699050*28.1 + 131071*49
      12,2.1 = 436906*73 + 43690*87.1 + 109226*15
      12,3 = 786431*67.1 + 196607*56 + 65535*0
      12,3.1 = 98303*2.1 + 57343*72.1 + 262143*16
      12,4 = 349525*17 + 699050*77.1
      12,4.1 = 349525*17 + 699050*77.1
      12,5 = 524287*42
      12,5.1 = 1048575*40.1
      12,6 = 349525*47
      12,6.1 = 349525*86 + 699050*83
      12,7 = 349525*1.1 + 699050*90
      12,7.1 = 87381*61.1 + 174762*30.1 + 524287*26.1
      12,8 = 699050*46 + 174762*74.1 + 174762*67.1
      12,8.1 = 163839*31 + 240298*75
      12,9 = 218453*79 + 196607*7 + 43690*70
      12,9.1 = 141994*0 + 830122*52.1 + 76458*49
      12,10 = 393215*61.1 + 524287*59.1
      12,10.1 = 524287*50 + 524287*17
      12,11 = 152917*24.1 + 185685*70 + 92842*72.1
      12,11.1 = 218453*56 + 174762*52.1 + 655359*0
      12,12 = 43690*18 + 611669*82.1 + 393215*46
      12,12.1 = 122879*69 + 267605*2
      13,0 = 27306*56.1 + 808277*52 + 212991*0.1
      13,0.1 = 103765*30 + 551594*61
      13,1 = 655359*86.1 + 65535*83.1 + 327679*60.1
      13,1.1 = 10239*62 + 262143*69.1 + 65535*31
      13,2 = 46421*61 + 281258*30 + 262143*37
      13,2.1 = 308565*56.1 + 10922*52 + 729087*0.1
      13,3 = 167935*21.1 + 201727*7.1
      13,3.1 = 622591*55.1 + 32767*80.1 + 393215*82
      13,4 = 524287*65.1 + 87381*19 + 436906*1
      13,4.1 = 524287*65.1 + 87381*19 + 436906*1
      13,5 = 786431*67 + 196607*56.1 + 65535*0.1
      13,5.1 = 163839*30 + 32767*20.1 + 327679*13.1
      13,6 = 873813*89.1 + 174762*86.1
      13,6.1 = 294911*44 + 21845*47.1
      13,7 = 240298*17.1 + 524287*27.1 + 21845*77
      13,7.1 = 808277*40 + 65535*22.1 + 174762*28
      13,8 = 28671*38.1 + 136533*45 + 193877*24
      13,8.1 = 436906*60.1 + 393215*80.1 + 218453*55.1
      13,9 = 535210*46.1 + 158378*74 + 354986*67
      13,9.1 = 281258*87 + 121514*48.1 + 55978*7.1
      13,10 = 196607*28 + 753663*19 + 98303*49.1
      13,10.1 = 688127*50.1 + 180223*1 + 49151*61
      13,11 = 76458*18.1 + 283989*82 + 688127*46.1
      13,11.1 = 103765*42.1 + 262143*57 + 27306*7.1
      13,12 = 80213*75 + 262143*69 + 6143*84
      13,12.1 = 578901*83.1 + 447829*60.1 + 21845*39.1
      14,0 = 87381*17 + 524287*50 + 43690*77.1
      14,0.1 = 262143*18 + 436906*55 + 349525*46
      14,1 = 13653*62 + 262143*31
      14,1.1 = 699050*12.1 + 87381*89 + 262143*76
      14,2 = 87381*39 + 917503*55 + 43690*18
      14,2.1 = 262143*17 + 262143*27 + 65535*77.1
      14,3 = 174762*76 + 633514*86 + 240298*39
      14,3.1 = 125610*73 + 60074*15 + 141994*57.1
      14,4 = 349525*0 + 699050*40.1
      14,4.1 = 349525*0 + 699050*40.1
      14,5 = 174762*77.1 + 349525*61.1
      14,5.1 = 699050*60 + 349525*55
      14,6 = 262143*44.1
      14,6.1 = 349525*5 + 699050*12.1
      14,7 = 43690*32.1 + 218453*46 + 786431*67.1
      14,7.1 = 262143*19.1 + 524287*65
      14,8 = 174762*89 + 349525*86 + 524287*76
      14,8.1 = 109226*21 + 180223*7
      14,9 = 76458*61.1 + 120149*30.1 + 262143*37.1
      14,9.1 = 305834*83 + 567978*60 + 174762*39
      14,10 = 349525*40.1 + 436906*28.1 + 131071*49
      14,10.1 = 109226*56 + 87381*52.1 + 851967*0
      14,11 = 32767*30.1 + 32767*20 + 327679*13
      14,11.1 = 305834*86 + 349525*83 + 393215*39
      14,12 = 174762*12.1 + 480597*89 + 393215*76
      14,12.1 = 40959*69.1 + 20479*38 + 221183*24.1
      15,0 = 349525*47.1 + 393215*20
      15,0.1 = 873813*9.1 + 174762*78
      15,1 = 305834*62 + 262143*44
      15,1.1 = 699050*56 + 349525*41
      15,2 = 87381*22 + 961194*9.1
      15,2.1 = 524287*47.1 + 196607*20
      15,3 = 174762*41 + 873813*22
      15,3.1 = 589823*44 + 43690*47.1
      15,4 = 699050*78 + 349525*20
      15,4.1 = 699050*78 + 349525*20
      15,5 = 699050*47.1
      15,5.1 = 349525*22 + 699050*9.1
      15,6 = 524287*62
      15,6.1 = 699050*71 + 349525*56
      15,7 = 349525*9.1 + 699050*78
      15,7.1 = 786431*20
      15,8 = 699050*41 + 349525*22
      15,8.1 = 87381*62 + 524287*44
      15,9 = 196607*44 + 480597*47.1
      15,9.1 = 611669*22 + 436906*9.1
      15,10 = 349525*78 + 567978*20
      15,10.1 = 961194*78 + 87381*20
      15,11 = 393215*44 + 262143*47.1
      15,11.1 = 873813*22 + 174762*9.1
      15,12 = 174762*56 + 873813*41
      15,12.1 = 196607*62 + 393215*44
      16,0 = 120149*22 + 10922*9.1 + 524287*53
      16,0.1 = 218453*46 + 808277*74.1 + 21845*67.1
      16,1 = 61439*62 + 262143*38
      16,1.1 = 524287*89 + 458751*86 + 65535*39
      16,2 = 382293*71 + 152917*74.1 + 513365*46
      16,2.1 = 30037*78 + 35498*20 + 524287*53
      16,3 = 458751*83 + 262143*80 + 327679*60
      16,3.1 = 2047*44 + 86015*47.1 + 262143*15
      16,4 = 349525*14 + 349525*22 + 349525*40.1
      16,4.1 = 349525*14 + 349525*22 + 349525*40.1
      16,5 = 229375*53 + 98303*20 + 196607*64.1
      16,5.1 = 524287*82.1 + 262143*71 + 262143*46
      16,6 = 174762*62 + 131071*44.1
      16,6.1 = 699050*12.1 + 349525*89
      16,7 = 633514*56 + 87381*52.1 + 327679*0
      16,7.1 = 218453*1.1 + 262143*22 + 305834*68
      16,8 = 349525*86 + 436906*83 + 262143*60
      16,8.1 = 158378*44 + 24575*15 + 158378*57.1
      16,9 = 202069*64.1 + 146090*20 + 110591*30.1
      16,9.1 = 21845*55 + 152917*80 + 873813*82.1
      16,10 = 458751*19.1 + 393215*22 + 65535*1.1
      16,10.1 = 229375*56 + 622591*14 + 196607*52.1
      16,11 = 10922*30.1 + 131071*20 + 251221*48
      16,11.1 = 174762*60 + 655359*80 + 218453*55
      16,12 = 10922*39 + 993962*86 + 43690*32.1
      16,12.1 = 79871*38 + 131071*44 + 121514*21
      17,0 = 322218*56.1 + 212991*14.1 + 513365*52
      17,0.1 = 241663*53.1 + 50517*20.1 + 363178*64
      17,1 = 218453*86.1 + 633514*83.1 + 196607*60.1
      17,1.1 = 98986*62 + 262143*69
      17,2 = 412330*64 + 93525*20.1 + 83967*30
      17,2.1 = 565247*56.1 + 163839*52 + 319487*0.1
      17,3 = 129365*44.1 + 255317*57 + 10239*81.1
      17,3.1 = 841045*82 + 136533*71.1 + 70997*46.1
      17,4 = 87381*19 + 262143*22.1 + 699050*1
      17,4.1 = 87381*19 + 262143*22.1 + 699050*1
      17,5 = 131071*74 + 436906*56.1 + 480597*67
      17,5.1 = 371370*30 + 131071*20.1 + 21845*48.1
      17,6 = 524287*89.1 + 524287*86.1
      17,6.1 = 141994*62 + 196607*44
      17,7 = 502442*53.1 + 283989*68.1
      17,7.1 = 524287*14.1 + 196607*22.1 + 327679*40
      17,8 = 102399*38.1 + 262143*81.1 + 19114*21.1
      17,8.1 = 305834*55.1 + 567978*80.1 + 174762*82
      17,9 = 5461*71.1 + 709973*74 + 333141*46.1
      17,9.1 = 330410*48.1 + 65535*20.1 + 62805*15.1
      17,10 = 152917*28 + 360447*22.1 + 535210*19
      17,10.1 = 185685*1 + 131071*22.1 + 600746*68.1
      17,11 = 65535*82 + 425983*71.1 + 557055*46.1
      17,11.1 = 12970*62 + 393215*15.1
      17,12 = 330751*38.1 + 41642*21.1
      17,12.1 = 294911*83.1 + 458751*80.1 + 294911*60.1
      18,0 = 262143*9.1 + 393215*78
      18,0.1 = 1048575*56
      18,1 = 109226*62 + 262143*44
      18,1.1 = 349525*86 + 699050*83
      18,2 = 349525*71 + 699050*56
      18,2.1 = 567978*78 + 21845*20
      18,3 = 699050*80 + 349525*71
      18,3.1 = 305834*47.1 + 98303*20
      18,4 = 1048575*22
      18,4.1 = 1048575*22
      18,5 = 349525*78 + 174762*20
      18,5.1 = 699050*71 + 349525*56
      18,6 = 349525*62
      18,6.1 = 699050*89 + 349525*86
      18,7 = 349525*56 + 699050*41
      18,7.1 = 87381*22 + 699050*9.1
      18,8 = 1048575*80
      18,8.1 = 131071*44 + 262143*47.1
      18,9 = 131071*78 + 327679*20
      18,9.1 = 1048575*71
      18,10 = 567978*22 + 349525*9.1
      18,10.1 = 699050*41 + 349525*22
      18,11 = 87381*47.1 + 327679*20
      18,11.1 = 349525*80 + 699050*71
      18,12 = 699050*83 + 349525*80
      18,12.1 = 360447*44 + 21845*47.1
      19,0 = 338602*4 + 354986*35.1 + 4095*92
      19,0.1 = 87381*61.1 + 109226*30.1 + 851967*26.1
      19,1 = 141994*30 + 65535*20.1 + 382293*48.1
      19,1.1 = 349525*14 + 283989*22 + 415061*40.1
      19,2 = 666282*54.1 + 316757*37.1 + 65535*43.1
      19,2.1 = 671743*84 + 2047*92
      19,3 = 830122*50 + 207530*1.1 + 10922*61.1
      19,3.1 = 185685*79.1 + 327679*7.1 + 76458*70.1
      19,4 = 873813*33 + 87381*7 + 87381*29.1
      19,4.1 = 873813*33 + 87381*7 + 87381*29.1
      19,5 = 114687*31 + 513365*35 + 21845*4.1
      19,5.1 = 174762*77.1 + 349525*61.1 + 524287*59.1
      19,6 = 524287*78.1 + 65535*20.1
      19,6.1 = 174762*71 + 873813*56
      19,7 = 174762*3.1 + 262143*13 + 611669*91.1
      19,7.1 = 327679*36 + 458751*72.1
      19,8 = 262143*65 + 174762*19.1 + 611669*1.1
      19,8.1 = 283989*42.1 + 262143*57 + 43690*7.1
      19,9 = 144725*16.1 + 422570*72 + 58709*35
      19,9.1 = 109226*17 + 32767*68 + 906581*77.1
      19,10 = 469674*29.1 + 316757*79 + 131071*36
      19,10.1 = 21845*88 + 131071*85.1 + 895658*73
      19,11 = 49151*24 + 368639*70.1 + 184319*72
      19,11.1 = 644437*17 + 251221*68 + 152917*27
      19,12 = 21845*28.1 + 163839*22 + 862890*19.1
      19,12.1 = 114687*73.1 + 163839*87 + 311295*15.1
      20,0 = 480597*80 + 174762*71
      20,0.1 = 349525*5 + 699050*12.1
      20,1 = 174762*47.1
      20,1.1 = 699050*25 + 349525*5
      20,2 = 524287*5 + 524287*12.1
      20,2.1 = 152917*80 + 436906*71
      20,3 = 174762*25 + 873813*5
      20,3.1 = 240298*22 + 87381*9.1
      20,4 = 699050*89 + 349525*86
      20,4.1 = 699050*89 + 349525*86
      20,5 = 349525*71 + 174762*56
      20,5.1 = 699050*5 + 349525*12.1
      20,6 = 174762*62
      20,6.1 = 1048575*25
      20,7 = 1048575*12.1
      20,7.1 = 699050*83 + 87381*80
      20,8 = 349525*25 + 699050*5
      20,8.1 = 174762*9.1 + 87381*78
      20,9 = 415061*56 + 43690*41
      20,9.1 = 873813*5 + 174762*12.1
      20,10 = 830122*86 + 87381*83
      20,10.1 = 349525*12.1 + 699050*89
      20,11 = 349525*41 + 43690*22
      20,11.1 = 1048575*5
      20,12 = 524287*25 + 524287*5
      20,12.1 = 87381*78 + 109226*20
      21,0 = 218453*50.1 + 10922*20.1 + 819199*17.1
      21,0.1 = 415061*29 + 131071*7.1 + 109226*79.1
      21,1 = 87381*46.1 + 742741*74 + 218453*67
      21,1.1 = 141994*81 + 95573*15 + 191146*57.1
      21,2 = 196607*36.1 + 196607*79.1 + 196607*70.1
      21,2.1 = 305834*34.1 + 655359*50.1 + 87381*17.1
      21,3 = 354986*16 + 42325*72.1 + 84650*35.1
      21,3.1 = 808277*40 + 65535*22.1 + 174762*28
      21,4 = 699050*26 + 349525*8
      21,4.1 = 699050*26 + 349525*8
      21,5 = 349525*1 + 699050*90.1
      21,5.1 = 43690*2 + 491519*72
      21,6 = 699050*80.1 + 349525*71.1
      21,6.1 = 393215*20
      21,7 = 655359*73.1 + 131071*42.1
      21,7.1 = 699050*77 + 174762*59 + 174762*58
      21,8 = 283989*24.1 + 120149*70 + 60074*72.1
      21,8.1 = 917503*52 + 109226*14.1 + 21845*49.1
      21,9 = 43690*49.1 + 436906*19 + 567978*65.1
      21,9.1 = 234837*16.1 + 6826*72 + 275797*35
      21,10 = 567978*54 + 218453*37 + 262143*43
      21,10.1 = 742741*91 + 131071*13.1 + 43690*85
      21,11 = 611669*28 + 305834*19 + 131071*49.1
      21,11.1 = 352255*75 + 147455*84
      21,12 = 212991*21 + 233471*7
      21,12.1 = 447829*56.1 + 43690*52 + 557055*0.1
      22,0 = 218453*17.1 + 742741*68.1 + 87381*27.1
      22,0.1 = 87381*73.1 + 524287*57 + 43690*42.1
      22,1 = 262143*74 + 524287*56.1 + 262143*67
      22,1.1 = 376831*38 + 98303*21
      22,2 = 76458*21.1 + 262143*57 + 270335*7.1
      22,2.1 = 262143*50.1 + 349525*1 + 436906*68.1
      22,3 = 294911*69 + 221183*16.1 + 16383*4.1
      22,3.1 = 393215*22.1 + 655359*40
      22,4 = 349525*61 + 699050*30
      22,4.1 = 349525*61 + 699050*30
      22,5 = 1048575*1
      22,5.1 = 262143*21.1 + 327679*7.1
      22,6 = 349525*80.1 + 699050*71.1
      22,6.1 = 262143*44 + 174762*47.1
      22,7 = 436906*87 + 305834*48.1 + 43690*7.1
      22,7.1 = 174762*10.1 + 873813*27.1
      22,8 = 491519*31 + 21845*75
      22,8.1 = 87381*56.1 + 786431*14.1 + 174762*52
      22,9 = 436906*19 + 131071*22.1 + 480597*1
      22,9.1 = 447829*45 + 84650*7.1 + 38229*70.1
      22,10 = 524287*10.1 + 131071*30 + 393215*61
      22,10.1 = 458751*30 + 65535*20.1 + 393215*13.1
      22,11 = 174762*28 + 262143*22.1 + 611669*19
      22,11.1 = 54613*69 + 27306*38.1 + 469674*24
      22,12 = 434175*69.1 + 60074*2.1
      22,12.1 = 502442*56.1 + 65535*14.1 + 480597*52
      23,0 = 32767*38.1 + 305834*45 + 371370*24
      23,0.1 = 32767*38 + 305834*45.1 + 371370*24.1
      23,1 = 262143*20.1 + 262143*48.1
      23,1.1 = 262143*20 + 262143*48
      23,2 = 109226*21 + 49151*7 + 524287*45.1
      23,2.1 = 109226*21.1 + 49151*7.1 + 524287*45
      23,3 = 196607*81 + 212991*15 + 163839*57.1
      23,3.1 = 196607*81.1 + 212991*15.1 + 163839*57
      23,4 = 524287*31 + 349525*75
      23,4.1 = 524287*31 + 349525*75
      23,5 = 524287*21.1 + 131071*7.1
      23,5.1 = 524287*21 + 131071*7
      23,6 = 349525*78.1 + 174762*20.1
      23,6.1 = 349525*78 + 174762*20
      23,7 = 196607*69.1 + 567978*2.1
      23,7.1 = 196607*69 + 567978*2
      23,8 = 21845*62 + 524287*15
      23,8.1 = 21845*62 + 524287*15.1
      23,9 = 152917*21.1 + 262143*81.1 + 212991*7.1
      23,9.1 = 152917*21 + 262143*81 + 212991*7
      23,10 = 65535*69 + 458751*16.1 + 294911*31
      23,10.1 = 65535*69.1 + 458751*16 + 294911*31
      23,11 = 305834*81.1 + 218453*57 + 76458*7.1
      23,11.1 = 305834*81 + 218453*57.1 + 76458*7
      23,12 = 43690*48 + 131071*20 + 349525*15
      23,12.1 = 43690*48.1 + 131071*20.1 + 349525*15.1
      24,0 = 524287*67 + 131071*0.1 + 393215*32
      24,0.1 = 262143*58 + 262143*43 + 131071*11.1
      24,1 = 524287*89.1 + 524287*76.1
      24,1.1 = 65535*21 + 212991*7
      24,2 = 262143*11.1 + 196607*26 + 131071*3
      24,2.1 = 131071*18.1 + 524287*46.1 + 393215*32
      24,3 = 196607*36.1 + 131071*35
      24,3.1 = 262143*83.1 + 262143*60.1 + 524287*39.1
      24,4 = 1048575*49.1
      24,4.1 = 1048575*49.1
      24,5 = 1048575*18.1
      24,5.1 = 524287*88.1
      24,6 = 1048575*12
      24,6.1 = 262143*20
      24,7 = 262143*49.1 + 524287*58
      24,7.1 = 524287*40 + 524287*32
      24,8 = 262143*84 + 32767*92
      24,8.1 = 524287*86.1 + 524287*39.1
      24,9 = 262143*39.1 + 262143*55.1 + 524287*18.1
      24,9.1 = 327679*63.1 + 65535*33.1 + 65535*29
      24,10 = 262143*32 + 262143*40 + 524287*49.1
      24,10.1 = 655359*49.1 + 262143*58
      24,11 = 524287*39.1 + 524287*55.1
      24,11.1 = 131071*23.1 + 131071*29 + 131071*36.1
      24,12 = 98303*2.1 + 188415*72.1
      24,12.1 = 524287*76.1 + 393215*86.1 + 131071*39.1
      25,0 = 109226*73.1 + 152917*42.1 + 786431*33.1
      25,0.1 = 633514*36 + 262143*70 + 21845*72.1
      25,1 = 218453*1 + 131071*22.1 + 699050*68.1
      25,1.1 = 655359*53 + 174762*64.1 + 87381*10
      25,2 = 360447*29.1 + 425983*79 + 131071*36
      25,2.1 = 1004885*73.1 + 21845*15.1 + 21845*57
      25,3 = 109226*8.1 + 131071*30.1 + 677205*13
      25,3.1 = 21845*26 + 677205*61 + 349525*37
      25,4 = 699050*35 + 349525*51
      25,4.1 = 699050*35 + 349525*51
      25,5 = 349525*91 + 699050*85
      25,5.1 = 349525*33 + 218453*7 + 349525*29.1
      25,6 = 349525*41.1 + 699050*22.1
      25,6.1 = 393215*22 + 524287*9.1
      25,7 = 131071*36 + 786431*35.1
      25,7.1 = 567978*29 + 218453*79.1 + 262143*36.1
      25,8 = 43690*61.1 + 611669*30.1 + 262143*26.1
      25,8.1 = 87381*77 + 524287*27.1 + 436906*61
      25,9 = 131071*3 + 611669*8 + 305834*13.1
      25,9.1 = 469674*73 + 447829*42
      25,10 = 699050*36.1 + 218453*72 + 131071*35
      25,10.1 = 371370*84 + 592554*92
      25,11 = 43690*61 + 349525*30 + 655359*26
      25,11.1 = 262143*85.1 + 393215*87.1 + 262143*73
      25,12 = 524287*10 + 229375*30.1 + 163839*61.1
      25,12.1 = 76458*17.1 + 469674*68.1 + 502442*27.1
      26,0 = 262143*36.1 + 524287*35
      26,0.1 = 393215*88 + 524287*85.1 + 131071*73
      26,1 = 196607*53.1 + 21845*20.1 + 567978*64
      26,1.1 = 436906*19.1 + 262143*22 + 349525*1.1
      26,2 = 480597*3.1 + 262143*13 + 305834*91.1
      26,2.1 = 480597*36.1 + 305834*72
      26,3 = 43690*17 + 131071*68 + 873813*77.1
      26,3.1 = 174762*85 + 436906*87 + 174762*73.1
      26,4 = 1048575*36
      26,4.1 = 1048575*36
      26,5 = 174762*29 + 349525*79.1 + 262143*36.1
      26,5.1 = 699050*26.1 + 349525*8.1
      26,6 = 87381*22.1 + 699050*9
      26,6.1 = 349525*56 + 699050*41
      26,7 = 174762*63 + 873813*33
      26,7.1 = 174762*84 + 633514*92
      26,8 = 524287*17 + 524287*68
      26,8.1 = 262143*30 + 524287*13.1
      26,9 = 131071*33.1 + 196607*7.1 + 458751*29
      26,9.1 = 262143*54.1 + 524287*37.1 + 262143*43.1
      26,10 = 131071*36 + 174762*35.1 + 611669*51.1
      26,10.1 = 87381*23 + 699050*29.1 + 262143*36
      26,11 = 349525*73.1 + 436906*42.1
      26,11.1 = 87381*77.1 + 436906*61.1 + 524287*59.1
      26,12 = 218453*50 + 808277*1.1 + 21845*61.1
      26,12.1 = 218453*61 + 567978*30
      27,0 = 27306*62 + 524287*69.1 + 131071*31
      27,0.1 = 120149*44 + 218453*57.1 + 327679*81
      27,1 = 147455*38.1 + 262143*44.1 + 76458*21.1
      27,1.1 = 131071*53 + 305834*20 + 87381*64.1
      27,2 = 229375*44 + 49151*15 + 360447*57.1
      27,2.1 = 68266*62 + 262143*69.1 + 327679*31
      27,3 = 21845*47.1 + 180223*20 + 327679*15
      27,3.1 = 35498*62 + 262143*38.1 + 262143*69
      27,4 = 393215*38 + 436906*21
      27,4.1 = 393215*38 + 436906*21
      27,5 = 109226*62 + 524287*31
      27,5.1 = 174762*44 + 262143*15 + 174762*57.1
      27,6 = 262143*44.1 + 174762*47
      27,6.1 = 524287*78
      27,7 = 65535*38 + 524287*81 + 131071*21
      27,7.1 = 152917*38 + 109226*45.1 + 469674*69.1
      27,8 = 174762*48 + 262143*20 + 87381*15
      27,8.1 = 10922*62 + 524287*38.1
      27,9 = 84650*62 + 262143*69 + 262143*31
      27,9.1 = 114687*44 + 10922*47.1 + 458751*15
      27,10 = 507903*38 + 21845*45.1 + 251221*24.1
      27,10.1 = 491519*38 + 262143*57.1 + 21845*21
      27,11 = 60074*62 + 524287*69
      27,11.1 = 131071*47.1 + 32767*20 + 393215*15
      27,12 = 327679*20 + 196607*30.1
      27,12.1 = 90111*44.1 + 27306*47 + 393215*38.1
      28,0 = 262143*67 + 327679*56.1 + 458751*0.1
      28,0.1 = 524287*27.1 + 65535*30 + 65535*61
      28,1 = 174762*76.1 + 830122*86.1 + 43690*39.1
      28,1.1 = 62805*62 + 262143*31
      28,2 = 262143*10.1 + 120149*30 + 207530*61
      28,2.1 = 327679*74 + 43690*56.1 + 677205*67
      28,3 = 103765*81.1 + 158378*57 + 91477*7.1
      28,3.1 = 436906*60.1 + 393215*80.1 + 218453*55.1
      28,4 = 1048575*19
      28,4.1 = 1048575*19
      28,5 = 699050*46.1 + 174762*74 + 174762*67
      28,5.1 = 87381*61 + 436906*30
      28,6 = 349525*12 + 699050*89.1
      28,6.1 = 43690*62 + 262143*44
      28,7 = 174762*17.1 + 174762*50.1 + 436906*68.1
      28,7.1 = 917503*52 + 109226*14.1 + 21845*49.1
      28,8 = 327679*21.1 + 16383*7.1
      28,8.1 = 524287*83.1 + 524287*60.1
      28,9 = 65535*18.1 + 393215*82 + 589823*46.1
      28,9.1 = 98303*30 + 229375*48.1 + 131071*13.1
      28,10 = 567978*40 + 131071*22.1 + 349525*28
      28,10.1 = 262143*65.1 + 43690*19 + 611669*1
      28,11 = 611669*55.1 + 87381*80.1 + 349525*82
      28,11.1 = 120149*73.1 + 251221*15.1 + 21845*57
      28,12 = 13653*38.1 + 117418*45 + 203434*69
      28,12.1 = 611669*86.1 + 43690*83.1 + 393215*60.1
      29,0 = 54613*4 + 496981*35.1 + 110591*92
      29,0.1 = 546133*43.1 + 393215*37.1 + 109226*26.1
      29,1 = 338602*30 + 65535*20.1 + 185685*48.1
      29,1.1 = 229375*52.1 + 813738*14 + 5461*49
      29,2 = 458751*59.1 + 524287*54.1 + 65535*43.1
      29,2.1 = 398677*84 + 240981*92
      29,3 = 436906*90 + 415061*1.1 + 196607*50
      29,3.1 = 191146*29 + 327679*7.1 + 70997*79.1
      29,4 = 174762*63 + 873813*33
      29,4.1 = 174762*63 + 873813*33
      29,5 = 16383*31 + 447829*35 + 152917*4.1
      29,5.1 = 699050*77.1 + 174762*59.1 + 174762*58.1
      29,6 = 43690*9 + 546133*78.1
      29,6.1 = 524287*71 + 524287*56
      29,7 = 786431*3.1 + 262143*13
      29,7.1 = 633514*36 + 152917*72.1
      29,8 = 262143*65 + 611669*19.1 + 174762*1.1
      29,8.1 = 174762*73.1 + 262143*57 + 152917*42.1
      29,9 = 19114*16.1 + 453973*72 + 121514*35
      29,9.1 = 726357*17 + 16383*20 + 305834*77.1
      29,10 = 10922*23 + 775509*29.1 + 131071*36
      29,10.1 = 349525*88 + 131071*85.1 + 567978*73
      29,11 = 141994*36.1 + 393215*70.1 + 54613*72
      29,11.1 = 655359*50 + 393215*17
      29,12 = 851967*28.1 + 163839*22 + 32767*19.1
      29,12.1 = 289450*87 + 248490*48.1 + 51882*7.1
      30,0 = 283989*16 + 322218*72.1 + 120149*35.1
      30,0.1 = 218453*61.1 + 305834*30.1 + 524287*26.1
      30,1 = 5461*62 + 524287*15.1
      30,1.1 = 174762*14 + 436906*22 + 436906*40.1
      30,2 = 131071*26.1 + 655359*61.1 + 262143*37.1
      30,2.1 = 270335*16 + 76458*35.1 + 354986*4
      30,3 = 218453*50 + 677205*1.1 + 152917*61.1
      30,3.1 = 158378*45 + 286719*70.1 + 158378*24
      30,4 = 349525*73 + 699050*42
      30,4.1 = 349525*73 + 699050*42
      30,5 = 546133*75 + 131071*84
      30,5.1 = 349525*77.1 + 699050*61.1
      30,6 = 174762*78.1 + 349525*20.1
      30,6.1 = 1048575*56
      30,7 = 524287*8.1 + 524287*13
      30,7.1 = 87381*36 + 524287*70 + 174762*72.1
      30,8 = 174762*19.1 + 873813*1.1
      30,8.1 = 218453*21.1 + 360447*7.1
      30,9 = 385023*16.1 + 10922*35 + 256682*4.1
      30,9.1 = 43690*17 + 524287*27 + 480597*77.1
      30,10 = 480597*29.1 + 393215*7 + 43690*79
      30,10.1 = 174762*85.1 + 436906*87.1 + 436906*73
      30,11 = 415061*2 + 212991*72
      30,11.1 = 393215*17 + 393215*68 + 262143*27
      30,12 = 655359*19.1 + 262143*22 + 131071*1.1
      30,12.1 = 30037*38.1 + 60074*81.1 + 464213*57
      31,0 = 655359*44
      31,0.1 = 393215*47.1 + 229375*20
      31,1 = 349525*62 + 131071*44
      31,1.1 = 480597*78 + 43690*20
      31,2 = 283989*47.1 + 311295*20
      31,2.1 = 43690*62 + 589823*44
      31,3 = 152917*78 + 371370*20
      31,3.1 = 218453*62 + 327679*44
      31,4 = 262143*44 + 524287*47.1
      31,4.1 = 262143*44 + 524287*47.1
      31,5 = 87381*62 + 524287*44
      31,5.1 = 174762*47.1 + 393215*20
      31,6 = 436906*62
      31,6.1 = 349525*9.1 + 174762*78
      31,7 = 611669*47.1 + 65535*20
      31,7.1 = 524287*44 + 174762*47.1
      31,8 = 262143*78 + 262143*20
      31,8.1 = 262143*62 + 262143*44
      31,9 = 131071*62 + 458751*44
      31,9.1 = 65535*47.1 + 475135*20
      31,10 = 393215*44 + 349525*47.1
      31,10.1 = 98303*44 + 633514*47.1
      31,11 = 174762*62 + 393215*44
      31,11.1 = 43690*78 + 480597*20
      31,12 = 371370*78 + 152917*20
      31,12.1 = 305834*62 + 196607*44
      32,0 = 240298*73.1 + 305834*15.1 + 240298*57
      32,0.1 = 274431*31 + 262143*16.1 + 210261*75
      32,1 = 43690*22.1 + 283989*9 + 458751*53.1
      32,1.1 = 150186*44 + 364543*15 + 19114*57.1
      32,2 = 325631*31 + 131071*16 + 263509*75
      32,2.1 = 180223*87 + 450559*48.1 + 155647*7.1
      32,3 = 6143*38 + 345429*21 + 262143*45.1
      32,3.1 = 535210*64 + 79189*20.1 + 172031*30
      32,4 = 480597*45 + 141994*7.1 + 283989*70.1
      32,4.1 = 480597*45 + 141994*7.1 + 283989*70.1
      32,5 = 87381*13.1 + 524287*48.1 + 174762*87
      32,5.1 = 415061*69.1 + 218453*4 + 60074*92
      32,6 = 524287*22.1 + 262143*9
      32,6.1 = 87381*47.1 + 393215*20
      32,7 = 40959*69 + 496981*2 + 262143*16.1
      32,7.1 = 393215*57 + 393215*7.1
      32,8 = 251221*21 + 262143*81 + 73727*7
      32,8.1 = 294911*53.1 + 76458*20.1 + 415061*64
      32,9 = 382293*30 + 371370*48.1 + 32767*13.1
      32,9.1 = 165887*69.1 + 501077*2.1
      32,10 = 240298*21.1 + 540671*7.1 + 65535*70.1
      32,10.1 = 660821*24 + 128341*70.1 + 64170*72
      32,11 = 65535*61 + 98303*20.1 + 622591*30
      32,11.1 = 86015*38 + 60074*45.1 + 494250*24.1
      32,12 = 94890*44 + 248490*57.1 + 217087*81
      32,12.1 = 49151*78.1 + 49151*20.1 + 688127*53.1
      33,0 = 371370*30.1 + 131071*20 + 152917*48
      33,0.1 = 611669*19.1 + 393215*22 + 43690*1.1
      33,1 = 161109*62 + 262143*31
      33,1.1 = 218453*80 + 305834*71 + 524287*82.1
      33,2 = 240298*40.1 + 458751*22 + 349525*28.1
      33,2.1 = 491519*48 + 65535*20 + 32767*15
      33,3 = 305834*67.1 + 644437*56 + 98303*0
      33,3.1 = 300373*21 + 94207*44 + 73727*81
      33,4 = 699050*53 + 349525*68
      33,4.1 = 699050*53 + 349525*68
      33,5 = 87381*48 + 436906*15
      33,5.1 = 873813*14 + 87381*22 + 87381*19.1
      33,6 = 131071*62 + 262143*44.1
      33,6.1 = 699050*83 + 349525*80
      33,7 = 611669*1.1 + 262143*22 + 174762*68
      33,7.1 = 655359*64.1 + 98303*20 + 32767*30.1
      33,8 = 87381*71 + 873813*74.1 + 87381*46
      33,8.1 = 311295*38 + 141994*21
      33,9 = 158378*81 + 288085*15 + 51882*57.1
      33,9.1 = 207530*56 + 688127*14 + 152917*52.1
      33,10 = 573439*53 + 27306*20 + 316757*64.1
      33,10.1 = 131071*22 + 43690*53 + 873813*68
      33,11 = 40959*44 + 163839*57.1 + 278527*81
      33,11.1 = 502442*56 + 65535*14 + 480597*52.1
      33,12 = 43690*82.1 + 633514*71 + 371370*46
      33,12.1 = 45055*62 + 131071*38 + 262143*69.1
      34,0 = 491519*4.1 + 278527*35 + 12287*92
      34,0.1 = 393215*91.1 + 131071*13 + 524287*85.1
      34,1 = 251221*64 + 133802*20.1 + 335871*30
      34,1.1 = 218453*19.1 + 327679*22 + 502442*1.1
      34,2 = 196607*3.1 + 502442*8.1 + 349525*13
      34,2.1 = 133802*16.1 + 294229*72 + 326314*35
      34,3 = 54613*17 + 589823*27 + 404138*77.1
      34,3.1 = 169301*73.1 + 262143*57 + 289450*42.1
      34,4 = 524287*79 + 524287*36
      34,4.1 = 524287*79 + 524287*36
      34,5 = 21845*24 + 120149*70.1 + 584362*72
      34,5.1 = 611669*26.1 + 262143*30.1 + 174762*8.1
      34,6 = 305834*9 + 415061*78.1
      34,6.1 = 174762*56 + 873813*41
      34,7 = 546133*73 + 240298*42 + 262143*33
      34,7.1 = 415061*4 + 316757*35.1 + 106495*92
      34,8 = 327679*17 + 589823*68 + 131071*27
      34,8.1 = 458751*87 + 163839*48.1 + 98303*7.1
      34,9 = 65535*36.1 + 229375*79.1 + 425983*70.1
      34,9.1 = 196607*61.1 + 622591*37.1 + 229375*54.1
      34,10 = 185685*36 + 469674*72.1 + 262143*35.1
      34,10.1 = 10922*33 + 191146*7 + 846506*29.1
      34,11 = 10922*33.1 + 453290*7.1 + 256682*29
      34,11.1 = 240298*77.1 + 677205*61.1 + 131071*54.1
      34,12 = 797354*1.1 + 185685*68 + 65535*27
      34,12.1 = 223914*30 + 365909*48.1 + 131071*13.1
      35,0 = 65535*19.1 + 131071*22 + 458751*1.1
      35,0.1 = 393215*80 + 655359*55
      35,1 = 12287*62 + 262143*38
      35,1.1 = 65535*5 + 851967*12.1 + 131071*76
      35,2 = 524287*60 + 458751*80 + 65535*55
      35,2.1 = 163839*1.1 + 65535*22 + 360447*68
      35,3 = 196607*89 + 524287*86 + 327679*76
      35,3.1 = 16383*30.1 + 65535*20 + 245759*48
      35,4 = 524287*56 + 524287*0
      35,4.1 = 524287*56 + 524287*0
      35,5 = 262143*53 + 262143*68
      35,5.1 = 524287*83 + 524287*60
      35,6 = 131071*62 + 131071*44.1
      35,6.1 = 524287*5 + 524287*12.1
      35,7 = 262143*82.1 + 131071*71 + 655359*46
      35,7.1 = 262143*40.1 + 262143*22 + 262143*28.1
      35,8 = 786431*89 + 262143*76
      35,8.1 = 24575*62 + 262143*15
      35,9 = 266239*53 + 20479*20 + 172031*64.1
      35,9.1 = 524287*86 + 65535*83 + 458751*60
      35,10 = 98303*56 + 360447*14 + 458751*52.1
      35,10.1 = 131071*46 + 589823*74.1 + 327679*67.1
      35,11 = 229375*64.1 + 73727*20 + 90111*30.1
      35,11.1 = 851967*86 + 196607*39
      35,12 = 524287*12.1 + 327679*89 + 196607*76
      35,12.1 = 36863*38 + 18431*44 + 225279*81
      36,0 = 174762*22 + 480597*9.1
      36,0.1 = 87381*80 + 961194*71
      36,1 = 60074*62 + 262143*44
      36,1.1 = 873813*89 + 174762*86
      36,2 = 393215*80 + 655359*71
      36,2.1 = 502442*9.1 + 87381*78
      36,3 = 87381*86 + 961194*83
      36,3.1 = 76458*47.1 + 270335*20
      36,4 = 349525*56 + 699050*41
      36,4.1 = 349525*56 + 699050*41
      36,5 = 174762*9.1 + 349525*78
      36,5.1 = 699050*80 + 349525*71
      36,6 = 305834*62
      36,6.1 = 1048575*12.1
      36,7 = 524287*71 + 524287*56
      36,7.1 = 699050*22 + 87381*9.1
      36,8 = 699050*86 + 349525*83
      36,8.1 = 305834*47.1 + 32767*20
      36,9 = 382293*78 + 76458*20
      36,9.1 = 1004885*80 + 43690*71
      36,10 = 611669*41 + 305834*22
      36,10.1 = 961194*56 + 87381*41
      36,11 = 152917*78 + 240298*20
      36,11.1 = 524287*83 + 524287*80
      36,12 = 262143*89 + 786431*86
      36,12.1 = 204799*44 + 125610*47.1
      37,0 = 21845*85.1 + 251221*87.1 + 382293*73
      37,0.1 = 851967*65 + 174762*19.1 + 21845*1.1
      37,1 = 120831*38.1 + 131071*57 + 137898*21.1
      37,1.1 = 10922*18 + 939349*82.1 + 98303*46
      37,2 = 120149*28.1 + 649898*19.1 + 278527*49
      37,2.1 = 188415*73 + 401407*42
      37,3 = 308565*56 + 10922*52.1 + 729087*0
      37,3.1 = 162474*75 + 252927*16 + 18431*4
      37,4 = 436906*77.1 + 87381*61.1 + 524287*59.1
      37,4.1 = 436906*77.1 + 87381*61.1 + 524287*59.1
      37,5 = 240298*29.1 + 262143*7 + 21845*79
      37,5.1 = 218453*40.1 + 699050*28.1 + 131071*49
      37,6 = 262143*47 + 98303*20.1
      37,6.1 = 873813*83 + 174762*80
      37,7 = 305834*34 + 655359*50 + 87381*17
      37,7.1 = 65535*26.1 + 720895*8.1
      37,8 = 327679*74.1 + 43690*56 + 677205*67.1
      37,8.1 = 77823*31 + 262143*16.1 + 79189*75
      37,9 = 17749*24.1 + 384341*70 + 61098*72.1
      37,9.1 = 54613*52.1 + 5461*14 + 988501*40.1
      37,10 = 382293*54.1 + 404138*37.1 + 131071*43.1
      37,10.1 = 748202*17 + 16383*20 + 283989*77.1
      37,11 = 221183*2.1 + 227327*72.1
      37,11.1 = 161109*0 + 841045*52.1 + 46421*49
      37,12 = 125610*71 + 76458*74.1 + 846506*46
      37,12.1 = 22527*69 + 11263*38.1 + 370687*24
      38,0 = 655359*90.1 + 196607*1 + 196607*50.1
      38,0.1 = 360447*73.1 + 294911*42.1
      38,1 = 305834*82 + 240298*71.1 + 502442*46.1
      38,1.1 = 38229*21 + 262143*81 + 102399*7
      38,2 = 223914*33.1 + 215722*7.1 + 150186*29
      38,2.1 = 851967*65.1 + 174762*19 + 21845*1
      38,3 = 38911*31 + 410965*75
      38,3.1 = 27306*56.1 + 808277*52 + 212991*0.1
      38,4 = 1048575*54
      38,4.1 = 1048575*54
      38,5 = 174762*28 + 611669*19 + 262143*49.1
      38,5.1 = 436906*79.1 + 87381*70.1
      38,6 = 349525*83.1 + 699050*80.1
      38,6.1 = 174762*47.1 + 196607*20
      38,7 = 480597*91 + 262143*13.1 + 43690*85
      38,7.1 = 218453*50.1 + 10922*20.1 + 819199*17.1
      38,8 = 163839*2.1 + 8191*72.1 + 262143*16
      38,8.1 = 262143*67 + 327679*56.1 + 458751*0.1
      38,9 = 294911*40 + 655359*28 + 98303*49.1
      38,9.1 = 90111*24 + 86015*70.1 + 305151*72
      38,10 = 21845*17.1 + 830122*77 + 196607*58
      38,10.1 = 764586*26 + 131071*30 + 21845*8
      38,11 = 218453*52 + 21845*14.1 + 808277*40
      38,11.1 = 289450*16.1 + 58709*72 + 117418*35
      38,12 = 312661*45.1 + 55295*70 + 50517*24.1
      38,12.1 = 283989*46.1 + 447829*74 + 316757*67
      39,0 = 262143*90.1 + 655359*1 + 131071*50.1
      39,0.1 = 393215*73.1 + 262143*15.1
      39,1 = 524287*71.1 + 524287*46.1
      39,1.1 = 229375*38 + 196607*21
      39,2 = 65535*73.1 + 262143*57 + 262143*42.1
      39,2.1 = 262143*65.1 + 393215*19 + 393215*1
      39,3 = 114687*69 + 98303*2 + 262143*16.1
      39,3.1 = 131071*56.1 + 131071*14.1 + 786431*52
      39,4 = 1048575*61
      39,4.1 = 1048575*61
      39,5 = 1048575*19
      39,5.1 = 524287*7.1
      39,6 = 1048575*80.1
      39,6.1 = 131071*44 + 262143*47.1
      39,7 = 262143*30 + 524287*13.1
      39,7.1 = 524287*17.1 + 524287*68.1
      39,8 = 327679*31 + 131071*75
      39,8.1 = 524287*56.1 + 524287*0.1
      39,9 = 131071*40 + 131071*22.1 + 786431*28
      39,9.1 = 196607*21.1 + 49151*7.1 + 262143*70.1
      39,10 = 524287*27.1 + 524287*77
      39,10.1 = 131071*61 + 262143*30 + 524287*37
      39,11 = 524287*14.1 + 524287*40
      39,11.1 = 393215*24 + 65535*70.1 + 32767*72
      39,12 = 278527*69.1 + 163839*2.1
      39,12.1 = 786431*74 + 262143*67
      40,0 = 567978*62
      40,0.1 = 567978*62
      40,1 = 393215*62
      40,1.1 = 393215*62
      40,2 = 546133*62
      40,2.1 = 546133*62
      40,3 = 458751*62
      40,3.1 = 458751*62
      40,4 = 699050*62
      40,4.1 = 699050*62
      40,5 = 524287*62
      40,5.1 = 524287*62
      40,6 = 349525*62
      40,6.1 = 349525*62
      40,7 = 611669*62
      40,7.1 = 611669*62
      40,8 = 436906*62
      40,8.1 = 436906*62
      40,9 = 502442*62
      40,9.1 = 502442*62
      40,10 = 655359*62
      40,10.1 = 655359*62
      40,11 = 480597*62
      40,11.1 = 480597*62
      40,12 = 415061*62
      40,12.1 = 415061*62
      41,0 = 289450*81 + 320853*15 + 117418*57.1
      41,0.1 = 21845*78 + 43690*20 + 983039*53
      41,1 = 154282*62 + 131071*38.1 + 262143*69
      41,1.1 = 371370*56 + 283989*41 + 393215*14
      41,2 = 98303*22 + 65535*9.1 + 884735*53
      41,2.1 = 81237*44 + 324949*57.1 + 299007*81
      41,3 = 109226*19.1 + 557055*22 + 382293*1.1
      41,3.1 = 181589*69.1 + 352938*38 + 80554*24.1
      41,4 = 699050*30.1 + 262143*20 + 87381*48
      41,4.1 = 699050*30.1 + 262143*20 + 87381*48
      41,5 = 109226*21 + 524287*81 + 49151*7
      41,5.1 = 262143*22 + 611669*53 + 174762*68
      41,6 = 109226*62 + 393215*44.1
      41,6.1 = 524287*71 + 524287*56
      41,7 = 393215*53 + 131071*20 + 524287*64.1
      41,7.1 = 109226*48 + 677205*15
      41,8 = 43690*40.1 + 655359*22 + 349525*28.1
      41,8.1 = 68266*62 + 524287*69.1
      41,9 = 397994*38 + 9557*81 + 252586*57.1
      41,9.1 = 360447*22 + 207530*53 + 480597*68
      41,10 = 10922*30.1 + 131071*20 + 775509*48
      41,10.1 = 611669*64.1 + 207530*20 + 229375*30.1
      41,11 = 339967*38 + 297642*21
      41,11.1 = 196607*1.1 + 458751*22 + 393215*68
      41,12 = 229375*41 + 229375*22 + 589823*14
      41,12.1 = 176810*62 + 393215*31
      42,0 = 851967*1 + 65535*22.1 + 131071*68.1
      42,0.1 = 32767*87 + 507903*48.1 + 114687*7.1
      42,1 = 502442*71.1 + 305834*74 + 240298*46.1
      42,1.1 = 55978*62 + 131071*38 + 262143*69.1
      42,2 = 84650*73.1 + 281258*15.1 + 223914*57
      42,2.1 = 283989*19 + 163839*22.1 + 600746*1
      42,3 = 190463*38.1 + 95573*45 + 214357*24
      42,3.1 = 234837*56.1 + 475135*14.1 + 338602*52
      42,4 = 1048575*10.1
      42,4.1 = 1048575*10.1
      42,5 = 699050*19 + 262143*22.1 + 87381*1
      42,5.1 = 27306*38.1 + 54613*81.1 + 469674*57
      42,6 = 873813*80.1 + 174762*71.1
      42,6.1 = 21845*62 + 393215*44
      42,7 = 546133*30 + 240298*48.1
      42,7.1 = 109226*17.1 + 895658*68.1 + 43690*27.1
      42,8 = 401407*69 + 81919*2
      42,8.1 = 589823*56.1 + 262143*52 + 196607*0.1
      42,9 = 163839*40 + 360447*22.1 + 524287*28
      42,9.1 = 40959*21.1 + 262143*81.1 + 231423*7.1
      42,10 = 393215*68.1 + 415061*10.1 + 240298*27.1
      42,10.1 = 480597*64 + 393215*30 + 43690*10.1
      42,11 = 939349*14.1 + 98303*19 + 10922*49.1
      42,11.1 = 496981*21.1 + 20479*7.1
      42,12 = 73045*62 + 393215*31
      42,12.1 = 557055*74 + 283989*56.1 + 207530*67
      43,0 = 120149*61.1 + 273066*30.1 + 262143*26.1
      43,0.1 = 218453*52.1 + 21845*14 + 808277*40.1
      43,1 = 46421*38.1 + 84650*45 + 219818*69
      43,1.1 = 87381*86 + 567978*83 + 393215*60
      43,2 = 161109*0 + 841045*52.1 + 46421*49
      43,2.1 = 163839*8.1 + 196607*30.1 + 229375*13
      43,3 = 76458*18 + 283989*82.1 + 688127*46
      43,3.1 = 232106*45.1 + 7509*7 + 146090*70
      43,4 = 174762*90 + 87381*1.1 + 786431*50
      43,4.1 = 174762*90 + 87381*1.1 + 786431*50
      43,5 = 87381*13 + 436906*87.1
      43,5.1 = 218453*56 + 174762*52.1 + 655359*0
      43,6 = 196607*44.1 + 131071*47
      43,6.1 = 349525*89 + 699050*86
      43,7 = 611669*28.1 + 305834*19.1 + 131071*49
      43,7.1 = 393215*77.1 + 393215*61.1
      43,8 = 611669*55 + 87381*80 + 349525*82.1
      43,8.1 = 73727*69.1 + 300373*2.1
      43,9 = 199338*73 + 2730*15 + 256682*57.1
      43,9.1 = 677205*67.1 + 191146*56 + 180223*0
      43,10 = 535210*17 + 141994*68 + 240298*27
      43,10.1 = 655359*65 + 174762*19.1 + 218453*1.1
      43,11 = 16383*21 + 380927*7
      43,11.1 = 480597*46 + 152917*74.1 + 415061*67.1
      43,12 = 480597*60 + 458751*80 + 109226*55
      43,12.1 = 301055*31 + 61439*75
      44,0 = 415061*63.1 + 262143*73.1 + 371370*33.1
      44,0.1 = 152917*23 + 109226*29.1 + 655359*36
      44,1 = 87381*19 + 131071*22.1 + 830122*1
      44,1.1 = 655359*68 + 218453*10 + 43690*27
      44,2 = 120149*23 + 666282*29.1 + 131071*36
      44,2.1 = 458751*88.1 + 131071*85 + 458751*73.1
      44,3 = 240298*26.1 + 131071*30.1 + 546133*8.1
      44,3.1 = 349525*77 + 305834*61 + 393215*59
      44,4 = 349525*51 + 699050*66
      44,4.1 = 349525*51 + 699050*66
      44,5 = 349525*3 + 699050*91
      44,5.1 = 87381*63 + 699050*33 + 131071*29.1
      44,6 = 1048575*41.1
      44,6.1 = 742741*22 + 174762*9.1
      44,7 = 131071*6.1 + 611669*51.1 + 174762*66.1
      44,7.1 = 393215*23.1 + 393215*29 + 262143*36.1
      44,8 = 436906*61.1 + 43690*87.1 + 436906*37.1
      44,8.1 = 436906*17.1 + 524287*27.1 + 87381*77
      44,9 = 131071*3 + 699050*26 + 218453*8
      44,9.1 = 54613*88 + 862890*73
      44,10 = 371370*6 + 546133*36.1 + 131071*51
      44,10.1 = 70997*93 + 846506*92
      44,11 = 393215*54 + 393215*37 + 262143*43
      44,11.1 = 567978*91.1 + 131071*13 + 218453*85.1
      44,12 = 524287*27 + 76458*30.1 + 316757*61.1
      44,12.1 = 655359*50.1 + 393215*68.1
      45,0 = 98303*38.1 + 131071*57 + 458751*21.1
      45,0.1 = 155647*75 + 524287*69.1 + 16383*84
      45,1 = 43690*61 + 327679*20.1 + 152917*30
      45,1.1 = 155647*44 + 70997*47.1 + 262143*15
      45,2 = 438271*69.1 + 232106*2.1
      45,2.1 = 218453*21.1 + 327679*81.1 + 114687*7.1
      45,3 = 304469*38 + 84650*81 + 177493*57.1
      45,3.1 = 49151*44.1 + 10922*47 + 491519*15.1
      45,4 = 458751*69 + 393215*2
      45,4.1 = 458751*69 + 393215*2
      45,5 = 436906*81.1 + 87381*57 + 109226*7.1
      45,5.1 = 360447*69.1 + 240298*45.1 + 43690*24.1
      45,6 = 436906*78.1 + 87381*20.1
      45,6.1 = 174762*47.1 + 262143*20
      45,7 = 671743*31 + 76458*75
      45,7.1 = 131071*38.1 + 87381*21.1 + 524287*45
      45,8 = 32767*38 + 16383*44 + 491519*81
      45,8.1 = 131071*20.1 + 393215*15.1
      45,9 = 114687*44.1 + 393215*57 + 98303*81.1
      45,9.1 = 282623*38 + 147455*45.1 + 188415*24.1
      45,10 = 294911*69 + 283989*45 + 218453*24
      45,10.1 = 40959*31 + 524287*69 + 234837*75
      45,11 = 218453*81.1 + 338602*15.1 + 21845*57
      45,11.1 = 204799*38 + 387754*21
      45,12 = 243029*44 + 28671*15 + 243029*57.1
      45,12.1 = 218453*48.1 + 229375*20.1 + 76458*15.1
      46,0 = 434175*75 + 376831*84
      46,0.1 = 786431*13 + 262143*85.1
      46,1 = 65535*30 + 131071*20.1 + 458751*48.1
      46,1.1 = 393215*22 + 655359*1.1
      46,2 = 524287*8.1 + 196607*30.1 + 327679*13
      46,2.1 = 249855*16.1 + 16383*35 + 516095*4.1
      46,3 = 65535*77.1 + 917503*27 + 65535*61.1
      46,3.1 = 49151*21.1 + 618495*7.1
      46,4 = 1048575*79
      46,4.1 = 1048575*79
      46,5 = 393215*16.1 + 294911*72 + 65535*35
      46,5.1 = 524287*30.1 + 524287*26.1
      46,6 = 524287*78.1 + 131071*20.1
      46,6.1 = 1048575*41
      46,7 = 786431*73 + 262143*57.1
      46,7.1 = 327679*16 + 180223*72.1 + 360447*35.1
      46,8 = 131071*17 + 655359*68 + 262143*27
      46,8.1 = 524287*57 + 131071*42.1
      46,9 = 278527*24 + 122879*70.1 + 323583*72
      46,9.1 = 819199*61.1 + 163839*87.1 + 65535*37.1
      46,10 = 32767*24.1 + 245759*70 + 647167*72.1
      46,10.1 = 458751*33 + 425983*7 + 163839*29.1
      46,11 = 163839*21.1 + 8191*7.1 + 524287*70.1
      46,11.1 = 131071*27 + 131071*10 + 786431*61.1
      46,12 = 458751*1.1 + 65535*22 + 524287*68
      46,12.1 = 32767*73.1 + 196607*87 + 425983*15.1
      47,0 = 742741*73.1 + 262143*87 + 43690*42.1
      47,0.1 = 152917*16 + 223914*72.1 + 447829*35.1
      47,1 = 436906*1 + 262143*22.1 + 349525*68.1
      47,1.1 = 567978*64.1 + 120149*20 + 98303*30.1
      47,2 = 32767*2.1 + 761855*72.1
      47,2.1 = 174762*91 + 262143*13.1 + 611669*85
      47,3 = 447829*73 + 185685*15 + 152917*57.1
      47,3.1 = 43690*77 + 262143*27.1 + 742741*61
      47,4 = 349525*36.1 + 699050*72
      47,4.1 = 349525*36.1 + 699050*72
      47,5 = 699050*8 + 349525*13.1
      47,5.1 = 174762*36 + 524287*70 + 87381*72.1
      47,6 = 699050*41.1 + 349525*22.1
      47,6.1 = 524287*9.1 + 262143*78
      47,7 = 786431*84 + 98303*92
      47,7.1 = 611669*33.1 + 218453*7.1 + 218453*29
      47,8 = 174762*13 + 262143*48 + 349525*87.1
      47,8.1 = 87381*17.1 + 87381*68.1 + 873813*27.1
      47,9 = 567978*26 + 393215*30 + 87381*8
      47,9.1 = 152917*29.1 + 262143*7 + 371370*79
      47,10 = 218453*29 + 567978*79.1 + 262143*36.1
      47,10.1 = 109226*16.1 + 103765*72 + 731818*35
      47,11 = 567978*61 + 43690*87 + 436906*37
      47,11.1 = 655359*42 + 131071*7
      47,12 = 589823*30.1 + 196607*48
      47,12.1 = 87381*17.1 + 87381*50.1 + 873813*68.1
      48,0 = 393215*72.1 + 262143*35.1
      48,0.1 = 1048575*54.1
      48,1 = 349525*48.1 + 174762*15.1
      48,1.1 = 174762*56 + 524287*14 + 349525*52.1
      48,2 = 436906*77.1 + 87381*61.1 + 524287*59.1
      48,2.1 = 65535*31 + 480597*35.1 + 87381*4
      48,3 = 524287*65 + 87381*19.1 + 436906*1.1
      48,3.1 = 43690*45 + 458751*70.1 + 43690*24
      48,4 = 1048575*73
      48,4.1 = 1048575*73
      48,5 = 87381*75 + 524287*84
      48,5.1 = 349525*17 + 699050*77.1
      48,6 = 349525*78.1 + 174762*20.1
      48,6.1 = 699050*71 + 349525*56
      48,7 = 699050*26.1 + 349525*8.1
      48,7.1 = 174762*29.1 + 349525*79 + 262143*36
      48,8 = 1048575*19.1
      48,8.1 = 524287*7.1
      48,9 = 65535*31 + 131071*16.1 + 393215*35
      48,9.1 = 786431*17 + 262143*68
      48,10 = 611669*33 + 87381*7 + 218453*29.1
      48,10.1 = 873813*91.1 + 174762*85.1
      48,11 = 174762*2 + 393215*72
      48,11.1 = 174762*90 + 87381*1.1 + 786431*50
      48,12 = 611669*40.1 + 262143*22 + 174762*28.1
      48,12.1 = 87381*73.1 + 87381*15.1 + 349525*57
      49,0 = 87381*79.1 + 699050*70.1
      49,0.1 = 87381*79 + 699050*70
      49,1 = 491519*53.1 + 98303*20.1 + 196607*64
      49,1.1 = 491519*53 + 98303*20 + 196607*64.1
      49,2 = 87381*29.1 + 393215*7 + 305834*79
      49,2.1 = 87381*29 + 393215*7.1 + 305834*79.1
      49,3 = 65535*30.1 + 327679*48 + 393215*13
      49,3.1 = 65535*30 + 327679*48.1 + 393215*13.1
      49,4 = 436906*75 + 524287*84
      49,4.1 = 436906*75 + 524287*84
      49,5 = 524287*42.1 + 262143*7.1
      49,5.1 = 524287*42 + 262143*7
      49,6 = 87381*22.1 + 699050*9
      49,6.1 = 87381*22 + 699050*9.1
      49,7 = 218453*2.1 + 622591*72.1
      49,7.1 = 218453*2 + 622591*72
      49,8 = 699050*30.1 + 87381*48
      49,8.1 = 699050*30 + 87381*48.1
      49,9 = 371370*73.1 + 393215*57 + 21845*42.1
      49,9.1 = 371370*73 + 393215*57.1 + 21845*42
      49,10 = 344063*16.1 + 327679*35 + 229375*4.1
      49,10.1 = 344063*16 + 327679*35.1 + 229375*4
      49,11 = 611669*87 + 87381*48.1 + 87381*7.1
      49,11.1 = 611669*87.1 + 87381*48 + 87381*7
      49,12 = 546133*64.1 + 60074*20 + 180223*30.1
      49,12.1 = 546133*64 + 60074*20.1 + 180223*30
      50,0 = 262143*54 + 720895*61 + 65535*26
      50,0.1 = 114687*24 + 204799*70.1 + 364543*72
      50,1 = 163839*56.1 + 819199*14.1 + 65535*52
      50,1.1 = 180223*81 + 282623*15 + 40959*57.1
      50,2 = 24575*2 + 374783*72 + 262143*16.1
      50,2.1 = 557055*77 + 65535*27.1 + 425983*61
      50,3 = 188415*2.1 + 262143*24.1 + 120831*72.1
      50,3.1 = 196607*65.1 + 131071*19 + 720895*1
      50,4 = 524287*87 + 524287*73.1
      50,4.1 = 524287*87 + 524287*73.1
      50,5 = 262143*17.1 + 524287*27.1 + 262143*77
      50,5.1 = 344063*16.1 + 65535*35 + 229375*4.1
      50,6 = 524287*71.1 + 524287*56.1
      50,6.1 = 458751*20
      50,7 = 196607*29 + 262143*7.1 + 327679*79.1
      50,7.1 = 393215*30 + 655359*26
      50,8 = 360447*45.1 + 106495*7 + 81919*70
      50,8.1 = 786431*19 + 131071*22.1 + 131071*1
      50,9 = 507903*17.1 + 442367*68.1 + 98303*27.1
      50,9.1 = 14335*31 + 602111*75
      50,10 = 131071*3 + 131071*8 + 786431*13.1
      50,10.1 = 229375*73.1 + 688127*42.1
      50,11 = 524287*50.1 + 458751*1 + 65535*61
      50,11.1 = 16383*75 + 471039*16 + 106495*4
      50,12 = 8191*21 + 262143*81 + 255999*7
      50,12.1 = 425983*40 + 360447*22.1 + 262143*28
      51,0 = 43690*52.1 + 240298*14 + 371370*40.1
      51,0.1 = 174762*76 + 633514*86 + 240298*39
      51,1 = 151551*38 + 73727*21
      51,1.1 = 851967*5 + 65535*12.1 + 131071*76
      51,2 = 21845*89 + 436906*86 + 589823*76
      51,2.1 = 415061*28.1 + 65535*22 + 109226*19.1
      51,3 = 294911*5 + 425983*12.1 + 327679*76
      51,3.1 = 212991*64.1 + 12287*20 + 102399*30.1
      51,4 = 699050*55 + 349525*46
      51,4.1 = 699050*55 + 349525*46
      51,5 = 262143*19.1 + 262143*1.1
      51,5.1 = 524287*89 + 524287*76
      51,6 = 87381*62 + 131071*44.1
      51,6.1 = 174762*25 + 873813*5
      51,7 = 611669*83 + 87381*60 + 349525*39
      51,7.1 = 87381*67.1 + 240298*56 + 458751*0
      51,8 = 480597*5 + 305834*12.1 + 262143*76
      51,8.1 = 240298*48 + 21845*15
      51,9 = 131071*50 + 120149*1.1 + 207530*68
      51,9.1 = 436906*12.1 + 152917*89 + 458751*76
      51,10 = 524287*46 + 65535*74.1 + 327679*67.1
      51,10.1 = 524287*60 + 131071*80 + 393215*55
      51,11 = 131071*68 + 152917*10 + 109226*27
      51,11.1 = 109226*5 + 546133*12.1 + 393215*76
      51,12 = 666282*5 + 185685*12.1 + 196607*76
      51,12.1 = 33450*44 + 133802*57.1 + 61439*81
      52,0 = 174762*41 + 480597*22
      52,0.1 = 349525*83 + 699050*80
      52,1 = 10922*62 + 262143*44
      52,1.1 = 174762*5 + 873813*12.1
      52,2 = 873813*83 + 174762*80
      52,2.1 = 458751*22 + 131071*9.1
      52,3 = 873813*89 + 174762*86
      52,3.1 = 152917*78 + 174762*20
      52,4 = 699050*71 + 349525*56
      52,4.1 = 699050*71 + 349525*56
      52,5 = 174762*22 + 349525*9.1
      52,5.1 = 349525*86 + 699050*83
      52,6 = 262143*62
      52,6.1 = 699050*5 + 349525*12.1
      52,7 = 699050*80 + 349525*71
      52,7.1 = 262143*56 + 524287*41
      52,8 = 349525*12.1 + 699050*89
      52,8.1 = 87381*47.1 + 196607*20
      52,9 = 349525*9.1 + 109226*78
      52,9.1 = 873813*86 + 174762*83
      52,10 = 87381*71 + 830122*56
      52,10.1 = 174762*80 + 873813*71
      52,11 = 393215*78
      52,11.1 = 349525*89 + 699050*86
      52,12 = 873813*12.1 + 174762*89
      52,12.1 = 49151*44 + 229375*47.1
      53,0 = 262143*10.1 + 65535*30 + 720895*61
      53,0.1 = 229375*45 + 73727*7.1 + 409599*70.1
      53,1 = 43690*56.1 + 218453*41.1 + 786431*14.1
      53,1.1 = 5461*38 + 2730*44 + 518826*81
      53,2 = 398677*24 + 193877*70.1 + 96938*72
      53,2.1 = 655359*27.1 + 54613*30 + 338602*61
      53,3 = 289450*69.1 + 162474*16 + 144725*4
      53,3.1 = 43690*19 + 65535*22.1 + 939349*1
      53,4 = 1048575*87
      53,4.1 = 1048575*87
      53,5 = 87381*17.1 + 87381*68.1 + 873813*27.1
      53,5.1 = 567978*2 + 98303*72
      53,6 = 349525*71.1 + 699050*56.1
      53,6.1 = 349525*47.1 + 131071*20
      53,7 = 218453*42.1 + 567978*7.1
      53,7.1 = 43690*61 + 480597*30 + 524287*37
      53,8 = 147455*69.1 + 98303*45.1 + 327679*24.1
      53,8.1 = 524287*19 + 262143*22.1 + 262143*1
      53,9 = 229375*17.1 + 622591*68.1 + 196607*27.1
      53,9.1 = 94207*31 + 524287*16.1 + 24575*75
      53,10 = 327679*30 + 21845*20.1 + 699050*13.1
      53,10.1 = 447829*73.1 + 54613*15.1 + 415061*57
      53,11 = 262143*50.1 + 349525*1 + 436906*68.1
      53,11.1 = 286719*31 + 333141*75
      53,12 = 77823*38 + 472405*21
      53,12.1 = 240298*40 + 458751*22.1 + 349525*28
      54,0 = 32767*65.1 + 786431*19 + 229375*1
      54,0.1 = 376831*13.1 + 262143*48.1 + 16383*87
      54,1 = 49151*80.1 + 147455*71.1 + 851967*82
      54,1.1 = 157695*69.1 + 209919*38 + 38911*24.1
      54,2 = 307199*87 + 174079*48.1 + 108543*7.1
      54,2.1 = 475135*28 + 90111*22.1 + 483327*19
      54,3 = 42495*38.1 + 30719*45 + 377855*24
      54,3.1 = 147455*67 + 479231*56.1 + 421887*0.1
      54,4 = 786431*27.1 + 262143*77
      54,4.1 = 786431*27.1 + 262143*77
      54,5 = 589823*40 + 196607*22.1 + 262143*28
      54,5.1 = 98303*73.1 + 393215*57 + 32767*42.1
      54,6 = 786431*83.1 + 262143*80.1
      54,6.1 = 278527*44 + 98303*47.1
      54,7 = 81919*61 + 442367*30 + 262143*37
      54,7.1 = 65535*90.1 + 622591*1 + 360447*50.1
      54,8 = 303103*69 + 47103*16.1 + 86015*4.1
      54,8.1 = 65535*46.1 + 688127*74 + 294911*67
      54,9 = 454655*52 + 522239*14.1 + 71679*49.1
      54,9.1 = 88063*81.1 + 43007*57 + 349695*7.1
      54,10 = 401407*17.1 + 565247*68.1 + 81919*27.1
      54,10.1 = 262143*10.1 + 24575*30 + 630783*61
      54,11 = 204799*56.1 + 819199*52 + 24575*0.1
      54,11.1 = 290815*21.1 + 44031*7.1 + 131071*70.1
      54,12 = 121855*69.1 + 9215*16 + 290303*31
      54,12.1 = 401407*71.1 + 16383*74 + 630783*46.1
      55,0 = 43690*32 + 131071*40 + 873813*49.1
      55,0.1 = 109226*11.1 + 43690*63.1 + 502442*23.1
      55,1 = 87381*83.1 + 174762*80.1 + 786431*60.1
      55,1.1 = 240298*87.1 + 141994*48 + 10922*7
      55,2 = 10922*11.1 + 371370*23.1 + 207530*6
      55,2.1 = 196607*32 + 327679*40 + 524287*49.1
      55,3 = 131071*36 + 109226*35.1 + 152917*51.1
      55,3.1 = 251221*32 + 469674*46.1 + 327679*67
      55,4 = 174762*49.1 + 699050*58 + 174762*11.1
      55,4.1 = 174762*49.1 + 699050*58 + 174762*11.1
      55,5 = 349525*32 + 524287*40 + 174762*49.1
      55,5.1 = 87381*36.1 + 436906*6
      55,6 = 1048575*86.1
      55,6.1 = 349525*78 + 43690*20
      55,7 = 305834*11.1 + 480597*88.1
      55,7.1 = 786431*49.1 + 262143*58
      55,8 = 43690*29.1 + 218453*79 + 131071*36
      55,8.1 = 524287*18.1 + 174762*55.1 + 349525*46.1
      55,9 = 349525*0.1 + 371370*40 + 327679*32
      55,9.1 = 68266*6 + 2730*93 + 387754*66
      55,10 = 480597*49.1 + 480597*58 + 87381*11.1
      55,10.1 = 218453*58 + 305834*43 + 393215*11.1
      55,11 = 262143*67 + 589823*0.1 + 196607*32
      55,11.1 = 27306*93 + 365909*92
      55,12 = 10922*73 + 382293*42
      55,12.1 = 131071*39.1 + 917503*55.1
      56,0 = 262143*79.1 + 327679*7.1 + 196607*70.1
      56,0.1 = 212991*24.1 + 286719*70 + 274431*72.1
      56,1 = 638975*53.1 + 92842*20.1 + 54613*64
      56,1.1 = 106495*53 + 161109*20 + 453290*64.1
      56,2 = 12287*45.1 + 83285*21 + 649215*70
      56,2.1 = 27306*42.1 + 562517*7.1 + 196607*33.1
      56,3 = 289450*87.1 + 314026*48 + 117418*7
      56,3.1 = 316757*30 + 240298*48.1 + 229375*13.1
      56,4 = 131071*75 + 229375*16.1 + 589823*4.1
      56,4.1 = 131071*75 + 229375*16.1 + 589823*4.1
      56,5 = 87381*73.1 + 262143*57 + 436906*42.1
      56,5.1 = 87381*79 + 458751*7 + 174762*70
      56,6 = 174762*22.1 + 611669*9
      56,6.1 = 480597*9.1 + 240298*78
      56,7 = 447829*16 + 215722*72.1 + 169301*35.1
      56,7.1 = 174762*24 + 305834*70.1 + 349525*72
      56,8 = 131071*30.1 + 458751*48 + 131071*13
      56,8.1 = 131071*61 + 65535*20.1 + 589823*30
      56,9 = 425983*73.1 + 262143*15.1 + 98303*57
      56,9.1 = 278527*42 + 131071*57.1 + 311295*7
      56,10 = 415061*16.1 + 354986*72 + 120149*35
      56,10.1 = 420522*75 + 53247*16 + 417791*4
      56,11 = 21845*13.1 + 196607*48.1 + 567978*87
      56,11.1 = 256682*73 + 60074*15 + 404138*57.1
      56,12 = 38229*61.1 + 131071*20 + 551594*30.1
      56,12.1 = 8191*53.1 + 62805*20.1 + 715434*64
      57,0 = 425983*8.1 + 131071*30.1 + 98303*13
      57,0.1 = 294911*40.1 + 655359*28.1 + 98303*49
      57,1 = 174079*38.1 + 117418*45 + 72362*24
      57,1.1 = 109226*83 + 480597*80 + 458751*60
      57,2 = 54613*52.1 + 5461*14 + 988501*40.1
      57,2.1 = 300373*13 + 158378*87.1 + 131071*85.1
      57,3 = 535210*46 + 158378*74.1 + 354986*67.1
      57,3.1 = 34133*2.1 + 262143*24.1 + 105471*72.1
      57,4 = 786431*17 + 262143*68
      57,4.1 = 786431*17 + 262143*68
      57,5 = 338602*73 + 76458*15 + 109226*57.1
      57,5.1 = 141994*0 + 830122*52.1 + 76458*49
      57,6 = 98303*44.1 + 240298*47
      57,6.1 = 873813*86 + 174762*83
      57,7 = 43690*49 + 436906*19.1 + 567978*65
      57,7.1 = 141994*61.1 + 120149*30.1 + 524287*54.1
      57,8 = 65535*18 + 393215*82.1 + 589823*46
      57,8.1 = 118783*31 + 262143*16 + 8191*75
      57,9 = 253951*42 + 204799*7
      57,9.1 = 188415*56 + 229375*52.1 + 630783*0
      57,10 = 10922*17 + 906581*77.1
      57,10.1 = 415061*90 + 141994*1.1 + 491519*50
      57,11 = 84650*21 + 67583*7 + 262143*70
      57,11.1 = 677205*67.1 + 191146*56 + 180223*0
      57,12 = 578901*55 + 251221*80 + 218453*82.1
      57,12.1 = 13994*75 + 262143*69 + 100351*84
      58,0 = 21845*17.1 + 830122*77 + 196607*58
      58,0.1 = 338602*36.1 + 262143*70.1 + 54613*72
      58,1 = 557055*56.1 + 131071*52 + 360447*0.1
      58,1.1 = 16383*73 + 344063*15 + 98303*57.1
      58,2 = 13653*16.1 + 455338*72 + 124245*35
      58,2.1 = 748202*17.1 + 16383*20.1 + 283989*77
      58,3 = 221183*24.1 + 20479*70 + 272383*72.1
      58,3.1 = 196607*28 + 753663*19 + 98303*49.1
      58,4 = 873813*91 + 174762*85
      58,4.1 = 873813*91 + 174762*85
      58,5 = 524287*50.1 + 524287*17.1
      58,5.1 = 49151*31 + 98303*16.1 + 425983*35
      58,6 = 174762*80.1 + 873813*71.1
      58,6.1 = 174762*78 + 283989*20
      58,7 = 283989*33.1 + 120149*7.1 + 382293*29
      58,7.1 = 567978*54 + 218453*37 + 262143*43
      58,8 = 141994*21 + 90111*7 + 262143*70
      58,8.1 = 567978*40 + 131071*22.1 + 349525*28
      58,9 = 415061*90.1 + 141994*1 + 491519*50.1
      58,9.1 = 205482*75 + 348159*84
      58,10 = 65535*11.1 + 458751*26 + 524287*8
      58,10.1 = 884735*73.1 + 32767*42.1
      58,11 = 655359*65.1 + 174762*19 + 218453*1
      58,11.1 = 290815*16 + 223914*35.1 + 19114*4
      58,12 = 62805*21 + 262143*57.1 + 149503*7
      58,12.1 = 5461*56.1 + 376831*14.1 + 666282*52
      59,0 = 1048575*29
      59,0.1 = 1048575*29.1
      59,1 = 1048575*68.1
      59,1.1 = 1048575*68
      59,2 = 1048575*33
      59,2.1 = 1048575*33.1
      59,3 = 1048575*37.1
      59,3.1 = 1048575*37
      59,4 = 1048575*92
      59,4.1 = 1048575*92
      59,5 = 1048575*73.1
      59,5.1 = 1048575*73
      59,6 = 1048575*22.1
      59,6.1 = 1048575*22
      59,7 = 1048575*36
      59,7.1 = 1048575*36.1
      59,8 = 1048575*61.1
      59,8.1 = 1048575*61
      59,9 = 524287*91 + 524287*85
      59,9.1 = 524287*91.1 + 524287*85.1
      59,10 = 1048575*51
      59,10.1 = 1048575*51.1
      59,11 = 1048575*8
      59,11.1 = 1048575*8.1
      59,12 = 1048575*27
      59,12.1 = 1048575*27.1
  factor1-link3-7:
    from: factor1-link2-7
    to: branch-7
    bits: 20
    rows: 2444
    data: |
      0,0 = 330034*6 + 2014*7
      0,0.1 = 78635*10 + 256690*11
      0,1 = 227191*0
      0,1.1 = 148776*14 + 86060*15
      0,2 = 299640*11 + 23124*12
      0,2.1 = 176826*5 + 142115*6
      0,3 = 96610*12 + 175909*13
      0,3.1 = 73280*2 + 193232*3
      0,4 = 119042*8 + 291649*9
      0,4.1 = 119042*8 + 291649*9
      0,5 = 48882*4 + 256952*5
      0,5.1 = 182351*11 + 127851*12
      0,6 = 146781*2.1 + 62934*3.1
      0,6.1 = 108451*15 + 101263*16
      0,7 = 280474*10 + 79973*11
      0,7.1 = 350068*7 + 8194*8
      0,8 = 220873*13 + 39085*14
      0,8.1 = 26418*1 + 226987*2
      0,9 = 237272*4 + 55454*5
      0,9.1 = 65063*11 + 232579*12
      0,10 = 31885*7 + 352592*8
      0,10.1 = 188194*9 + 197375*10
      0,11 = 143363*3 + 136257*4
      0,11.1 = 230885*12 + 54195*13
      0,12 = 68971*13 + 178427*14
      0,12.1 = 2184*0 + 238114*1
      1,0 = 420659*8.1 + 42461*9.1
      1,0.1 = 335415*4.1 + 124428*5.1
      1,1 = 172620*11.1 + 150690*12.1
      1,1.1 = 315665*0
      1,2 = 55435*3.1 + 386386*4.1
      1,2.1 = 216568*8.1 + 229076*9.1
      1,3 = 18680*1.1 + 351051*2.1
      1,3.1 = 254798*10.1 + 120941*11.1
      1,4 = 480501*6.1 + 87477*7.1
      1,4.1 = 480501*6.1 + 87477*7.1
      1,5 = 12477*8.1 + 415690*9.1
      1,5.1 = 233017*3.1 + 190782*4.1
      1,6 = 144043*12.1 + 144315*13.1
      1,6.1 = 96976*1 + 191381*2
      1,7 = 9659*4.1 + 486229*5.1
      1,7.1 = 324698*7.1 + 173374*8.1
      1,8 = 224864*1.1 + 126845*2.1
      1,8.1 = 121461*10.1 + 236801*11.1
      1,9 = 215497*9.1 + 195194*10.1
      1,9.1 = 4732*2.1 + 401044*3.1
      1,10 = 155153*6.1 + 377872*7.1
      1,10.1 = 209928*5.1 + 322005*6.1
      1,11 = 388134*10.1 + 5081*11.1
      1,11.1 = 196747*2.1 + 191007*3.1
      1,12 = 95573*0 + 238114*1.1
      1,12.1 = 328463*11.1 + 12323*12.1
      2,0 = 80901*1.1 + 725191*2.1
      2,0.1 = 440729*0 + 357171*1
      2,1 = 170805*4.1 + 399358*5.1
      2,1.1 = 450776*3 + 117748*4
      2,2 = 233471*0 + 535756*1
      2,2.1 = 659376*2.1 + 117225*3.1
      2,3 = 47850*1 + 606690*2
      2,3.1 = 396683*3.1 + 261953*4.1
      2,4 = 268697*0 + 714342*1.1
      2,4.1 = 268697*0 + 714342*1.1
      2,5 = 430245*2.1 + 316865*3.1
      2,5.1 = 26214*0 + 714342*1
      2,6 = 79444*5.1 + 431736*6.1
      2,6.1 = 345452*4 + 165728*5
      2,7 = 855244*0
      2,7.1 = 472854*1.1 + 392220*2.1
      2,8 = 430327*2 + 195541*3
      2,8.1 = 133778*3.1 + 495366*4.1
      2,9 = 201114*2.1 + 516504*3.1
      2,9.1 = 527457*1 + 184427*2
      2,10 = 864807*1.1 + 59250*2.1
      2,10.1 = 561971*0 + 357171*1.1
      2,11 = 659588*3.1 + 28539*4.1
      2,11.1 = 287654*1 + 395558*2
      2,12 = 157369*2 + 439826*3
      2,12.1 = 468115*4.1 + 131539*5.1
      3,0 = 548249*5.1 + 21913*6.1
      3,0.1 = 400137*1.1 + 158557*2.1
      3,1 = 144165*9.1 + 259973*10.1
      3,1.1 = 383639*3 + 15583*4
      3,2 = 59801*0 + 476228*1.1
      3,2.1 = 303483*5.1 + 245926*6.1
      3,3 = 431578*1 + 22531*2
      3,3.1 = 240442*7.1 + 225955*8.1
      3,4 = 592152*3.1 + 102528*4.1
      3,4.1 = 592152*3.1 + 102528*4.1
      3,5 = 58717*5.1 + 469939*6.1
      3,5.1 = 275251*0 + 238114*1.1
      3,6 = 77973*10.1 + 284658*11.1
      3,6.1 = 87266*4 + 275366*5
      3,7 = 6512*1.1 + 597510*2.1
      3,7.1 = 418293*4.1 + 193376*5.1
      3,8 = 152080*1 + 283734*2
      3,8.1 = 389155*8.1 + 56489*9.1
      3,9 = 318378*6.1 + 189525*7.1
      3,9.1 = 490700*0
      3,10 = 201162*3.1 + 452013*4.1
      3,10.1 = 255005*2.1 + 394347*3.1
      3,11 = 48284*6.1 + 438866*7.1
      3,11.1 = 234291*0 + 238114*1
      3,12 = 287719*2 + 129799*3
      3,12.1 = 66975*8.1 + 357915*9.1
      4,0 = 654783*1.1 + 180254*2.1
      4,0.1 = 266127*1 + 571640*2
      4,1 = 213545*4.1 + 383378*5.1
      4,1.1 = 524027*5 + 73442*6
      4,2 = 8407*1 + 799323*2
      4,2.1 = 382454*1.1 + 422819*2.1
      4,3 = 326962*3 + 360619*4
      4,3.1 = 651725*3.1 + 34491*4.1
      4,4 = 779878*0 + 238114*1
      4,4.1 = 779878*0 + 238114*1
      4,5 = 110124*1.1 + 665384*2.1
      4,5.1 = 523721*2 + 253972*3
      4,6 = 520129*6.1 + 17266*7.1
      4,6.1 = 254031*6 + 283364*7
      4,7 = 781567*1 + 116275*2
      4,7.1 = 299281*0 + 595285*1.1
      4,8 = 656405*4 + 1138*5
      4,8.1 = 309035*3.1 + 347416*4.1
      4,9 = 580509*2.1 + 165236*3.1
      4,9.1 = 231146*2 + 516509*3
      4,10 = 775509*0 + 178585*1.1
      4,10.1 = 332868*0 + 625049*1
      4,11 = 273325*2.1 + 442655*3.1
      4,11.1 = 655043*3 + 62575*4
      4,12 = 292155*4 + 335351*5
      4,12.1 = 592405*4.1 + 34282*5.1
      5,0 = 21694*13 + 134499*14
      5,0.1 = 156071*18 + 122*19
      5,1 = 48420*4 + 59713*5
      5,1.1 = 69145*18 + 38988*19
      5,2 = 145205*18 + 4981*19
      5,2.1 = 120306*13 + 29880*14
      5,3 = 101742*18 + 24414*19
      5,3.1 = 109011*10 + 17145*11
      5,4 = 172046*16 + 20192*17
      5,4.1 = 172046*16 + 20192*17
      5,5 = 72021*12 + 72157*13
      5,5.1 = 134339*18 + 9839*19
      5,6 = 96119*0
      5,6.1 = 47414*18 + 48705*19
      5,7 = 124772*17 + 43436*18
      5,7.1 = 160840*15 + 7368*16
      5,8 = 90876*18 + 29272*19
      5,8.1 = 61265*8 + 58884*9
      5,9 = 33404*11 + 104767*12
      5,9.1 = 123474*18 + 14697*19
      5,10 = 71044*15 + 109179*16
      5,10.1 = 65855*16 + 114368*17
      5,11 = 4026*10 + 128137*11
      5,11.1 = 112608*18 + 19555*19
      5,12 = 80011*18 + 34130*19
      5,12.1 = 46924*6 + 67217*7
      6,0 = 646122*3.1 + 31083*4.1
      6,0.1 = 190054*0 + 476228*1
      6,1 = 212718*7.1 + 272247*8.1
      6,1.1 = 423317*5 + 59464*6
      6,2 = 571020*1 + 72324*2
      6,2.1 = 358485*3.1 + 294689*4.1
      6,3 = 506992*3 + 44602*4
      6,3.1 = 302578*5.1 + 254477*6.1
      6,4 = 687862*1.1 + 133521*2.1
      6,4.1 = 687862*1.1 + 133521*2.1
      6,5 = 70849*3.1 + 558296*4.1
      6,5.1 = 282151*1 + 338255*2
      6,6 = 254689*9.1 + 182217*10.1
      6,6.1 = 42111*6 + 394795*7
      6,7 = 712157*0
      6,7.1 = 487026*2.1 + 238238*3.1
      6,8 = 160919*3 + 367737*4
      6,8.1 = 487776*6.1 + 45249*7.1
      6,9 = 384276*4.1 + 220838*5.1
      6,9.1 = 590627*2 + 6842*3
      6,10 = 226997*1.1 + 546327*2.1
      6,10.1 = 290542*0 + 476228*1.1
      6,11 = 67234*4.1 + 513851*5.1
      6,11.1 = 273421*2 + 301110*3
      6,12 = 317105*4 + 188613*5
      6,12.1 = 110261*6.1 + 398734*7.1
      7,0 = 340787*0 + 476228*1
      7,0.1 = 645862*3 + 184260*4
      7,1 = 293452*2.1 + 287633*3.1
      7,1.1 = 343814*6 + 241640*7
      7,2 = 394196*3 + 405342*4
      7,2.1 = 546133*0 + 238114*1
      7,3 = 53292*4 + 623913*5
      7,3.1 = 617324*1.1 + 48958*2.1
      7,4 = 105674*1 + 907949*2
      7,4.1 = 105674*1 + 907949*2
      7,5 = 751479*0
      7,5.1 = 142531*3 + 626424*4
      7,6 = 142947*3.1 + 381340*4.1
      7,6.1 = 142051*7 + 382236*8
      7,7 = 253171*2 + 638118*3
      7,7.1 = 811339*1 + 71211*2
      7,8 = 408593*5 + 238028*6
      7,8.1 = 317431*1.1 + 320452*2.1
      7,9 = 484966*0 + 238114*1.1
      7,9.1 = 627198*4 + 111174*5
      7,10 = 458507*1 + 489580*2
      7,10.1 = 687222*2 + 265234*3
      7,11 = 218453*0 + 476228*1.1
      7,11.1 = 340245*4 + 367543*5
      7,12 = 85693*5 + 530344*6
      7,12.1 = 17537*1.1 + 591947*2.1
      8,0 = 16651*4.1 + 591741*5.1
      8,0.1 = 238052*1.1 + 360509*2.1
      8,1 = 382443*9.1 + 46817*10.1
      8,1.1 = 306915*2 + 116883*3
      8,2 = 432108*1.1 + 142423*2.1
      8,2.1 = 386613*5.1 + 199387*6.1
      8,3 = 244667*0 + 238114*1
      8,3.1 = 412353*7.1 + 84082*8.1
      8,4 = 538131*3.1 + 204609*4.1
      8,4.1 = 538131*3.1 + 204609*4.1
      8,5 = 147872*5.1 + 415736*6.1
      8,5.1 = 74274*0 + 476228*1.1
      8,6 = 222050*10.1 + 162427*11.1
      8,6.1 = 71265*3 + 313212*4
      8,7 = 493757*2.1 + 152863*3.1
      8,7.1 = 441411*4.1 + 211764*5.1
      8,8 = 449768*1 + 13352*2
      8,8.1 = 119402*7.1 + 354641*8.1
      8,9 = 448651*6.1 + 92567*7.1
      8,9.1 = 288358*0 + 238114*1.1
      8,10 = 165126*3.1 + 532831*4.1
      8,10.1 = 146451*2.1 + 548230*3.1
      8,11 = 183055*6.1 + 335770*7.1
      8,11.1 = 502442*0
      8,12 = 167514*1 + 275945*2
      8,12.1 = 274859*8.1 + 176792*9.1
      9,0 = 272694*7.1 + 266885*8.1
      9,0.1 = 236432*4.1 + 303146*5.1
      9,1 = 150011*10.1 + 223543*11.1
      9,1.1 = 268963*1.1 + 104592*2.1
      9,2 = 385137*4.1 + 133688*5.1
      9,2.1 = 95392*7.1 + 423433*8.1
      9,3 = 96539*2.1 + 339274*3.1
      9,3.1 = 242800*9.1 + 193013*10.1
      9,4 = 660068*6.1 + 4029*7.1
      9,4.1 = 660068*6.1 + 4029*7.1
      9,5 = 414633*8.1 + 83439*9.1
      9,5.1 = 35112*3.1 + 462960*4.1
      9,6 = 203647*11.1 + 128401*12.1
      9,6.1 = 332049*0
      9,7 = 518969*5.1 + 62116*6.1
      9,7.1 = 45363*6.1 + 535721*7.1
      9,8 = 280208*2.1 + 134853*3.1
      9,8.1 = 16914*9.1 + 398146*10.1
      9,9 = 213265*8.1 + 264055*9.1
      9,9.1 = 201461*3.1 + 275859*4.1
      9,10 = 352716*6.1 + 269875*7.1
      9,10.1 = 257506*5.1 + 365085*6.1
      9,11 = 11896*8.1 + 444671*9.1
      9,11.1 = 367809*3.1 + 88757*4.1
      9,12 = 68292*1.1 + 326016*2.1
      9,12.1 = 286884*10.1 + 107424*11.1
      10,0 = 9630*2 + 559440*3
      10,0.1 = 491724*6 + 82262*7
      10,1 = 156194*0 + 238114*1.1
      10,1.1 = 387936*10 + 13471*11
      10,2 = 282088*6 + 270325*7
      10,2.1 = 188291*2 + 358387*3
      10,3 = 363511*8 + 102613*9
      10,3.1 = 437641*1 + 19471*2
      10,4 = 317567*4 + 385852*5
      10,4.1 = 317567*4 + 385852*5
      10,5 = 366952*2 + 157335*3
      10,5.1 = 72452*6 + 458388*7
      10,6 = 353708*2.1 + 4554*3.1
      10,6.1 = 49158*10 + 309104*11
      10,7 = 288472*5 + 328657*6
      10,7.1 = 259663*3 + 354190*4
      10,8 = 102418*8 + 342134*9
      10,8.1 = 196607*0 + 238114*1
      10,9 = 42914*1 + 458981*2
      10,9.1 = 369522*7 + 139746*8
      10,10 = 597969*4 + 60667*5
      10,10.1 = 657697*5 + 2577*6
      10,11 = 240278*1 + 239226*2
      10,11.1 = 134396*7 + 353300*8
      10,12 = 261339*9 + 161641*10
      10,12.1 = 412330*0
      11,0 = 476228*1
      11,0.1 = 203307*5 + 286027*6
      11,1 = 252978*4.1 + 92177*5.1
      11,1.1 = 136133*10 + 213391*11
      11,2 = 433982*6 + 37876*7
      11,2.1 = 218453*0 + 238114*1
      11,3 = 172324*8 + 229629*9
      11,3.1 = 61677*1.1 + 329354*2.1
      11,4 = 430505*3 + 163687*4
      11,4.1 = 430505*3 + 163687*4
      11,5 = 436906*0
      11,5.1 = 171522*6 + 282860*7
      11,6 = 200622*6.1 + 113950*7.1
      11,6.1 = 66561*11 + 248011*12
      11,7 = 157062*4 + 367225*5
      11,7.1 = 70476*1 + 445073*2
      11,8 = 246630*9 + 137847*10
      11,8.1 = 160024*2.1 + 215714*3.1
      11,9 = 183500*0 + 238114*1.1
      11,9.1 = 344269*7 + 92637*8
      11,10 = 213329*2 + 341541*3
      11,10.1 = 35008*3 + 524231*4
      11,11 = 335111*1.1 + 71211*2.1
      11,11.1 = 59426*7 + 360003*8
      11,12 = 323697*10 + 43304*11
      11,12.1 = 224134*3.1 + 136313*4.1
      12,0 = 28950*15.1 + 169842*16.1
      12,0.1 = 58736*11.1 + 140055*12.1
      12,1 = 122486*18.1 + 15139*19.1
      12,1.1 = 62695*3.1 + 74930*4.1
      12,2 = 148823*11.1 + 42323*12.1
      12,2.1 = 162392*16.1 + 28754*17.1
      12,3 = 16395*7.1 + 144167*8.1
      12,3.1 = 44354*17.1 + 116208*18.1
      12,4 = 223643*14.1 + 21024*15.1
      12,4.1 = 223643*14.1 + 21024*15.1
      12,5 = 94816*16.1 + 88684*17.1
      12,5.1 = 53394*10.1 + 130106*11.1
      12,6 = 94828*18.1 + 27505*19.1
      12,6.1 = 122333*0
      12,7 = 88065*12.1 + 126018*13.1
      12,7.1 = 140252*15.1 + 73831*16.1
      12,8 = 67958*6.1 + 84958*7.1
      12,8.1 = 150144*18.1 + 2772*19.1
      12,9 = 27240*16.1 + 148614*17.1
      12,9.1 = 147573*10.1 + 28281*11.1
      12,10 = 41967*14.1 + 187408*15.1
      12,10.1 = 142606*13.1 + 86769*14.1
      12,11 = 124772*17.1 + 43436*18.1
      12,11.1 = 143063*9.1 + 25145*10.1
      12,12 = 129742*5.1 + 15529*6.1
      12,12.1 = 136315*18.1 + 8956*19.1
      13,0 = 324045*1 + 317114*2
      13,0.1 = 237755*4 + 413235*5
      13,1 = 397053*2.1 + 56237*3.1
      13,1.1 = 240196*8 + 218555*9
      13,2 = 16871*4 + 610089*5
      13,2.1 = 514794*1 + 100697*2
      13,3 = 172239*6 + 358602*7
      13,3.1 = 279074*0 + 238114*1.1
      13,4 = 753800*3 + 41369*4
      13,4.1 = 753800*3 + 41369*4
      13,5 = 113595*0 + 476228*1
      13,5.1 = 395105*5 + 207825*6
      13,6 = 179099*3.1 + 231592*4.1
      13,6.1 = 394941*10 + 15750*11
      13,7 = 679523*4 + 19526*5
      13,7.1 = 633972*2 + 58525*3
      13,8 = 399352*7 + 107459*8
      13,8.1 = 19660*0 + 476228*1.1
      13,9 = 326041*0 + 238114*1
      13,9.1 = 146063*5 + 432838*6
      13,10 = 296680*2 + 447152*3
      13,10.1 = 367315*3 + 379794*4
      13,11 = 538487*0
      13,11.1 = 449967*6 + 104904*7
      13,12 = 92403*7 + 390378*8
      13,12.1 = 230355*1.1 + 244233*2.1
      14,0 = 121391*5 + 271824*6
      14,0.1 = 380864*10 + 13989*11
      14,1 = 32767*0 + 238114*1
      14,1.1 = 38715*12 + 235989*13
      14,2 = 272774*10 + 107061*11
      14,2.1 = 286460*5 + 91463*6
      14,3 = 154153*11 + 165607*12
      14,3.1 = 296128*3 + 20628*4
      14,4 = 77182*7 + 407783*8
      14,4.1 = 77182*7 + 407783*8
      14,5 = 87266*4 + 275366*5
      14,5.1 = 164684*10 + 200132*11
      14,6 = 6553*0 + 238114*1.1
      14,6.1 = 223643*14 + 21024*15
      14,7 = 334888*9 + 90003*10
      14,7.1 = 211150*6 + 212648*7
      14,8 = 26965*11 + 277776*12
      14,8.1 = 180110*2 + 121355*3
      14,9 = 264317*4 + 83023*5
      14,9.1 = 56594*10 + 293204*11
      14,10 = 358039*7 + 96343*8
      14,10.1 = 237619*8 + 217309*9
      14,11 = 107314*3 + 224734*4
      14,11.1 = 281340*11 + 53439*12
      14,12 = 185720*12 + 104003*13
      14,12.1 = 92567*1 + 193606*2
      15,0 = 171863*1 + 634229*2
      15,0.1 = 756291*4 + 56355*5
      15,1 = 85196*0 + 476228*1.1
      15,1.1 = 81354*6 + 486624*7
      15,2 = 533443*4 + 248619*5
      15,2.1 = 350484*1 + 423932*2
      15,3 = 295093*5 + 364636*6
      15,3.1 = 409599*0 + 238114*1
      15,4 = 79462*2 + 916684*3
      15,4.1 = 79462*2 + 916684*3
      15,5 = 529106*1 + 213635*2
      15,5.1 = 310596*4 + 440882*5
      15,6 = 52837*1.1 + 453974*2.1
      15,6.1 = 499420*8 + 7391*9
      15,7 = 322151*3 + 551662*4
      15,7.1 = 680600*2 + 188844*3
      15,8 = 37496*5 + 591648*6
      15,8.1 = 616038*0
      15,9 = 707727*1 + 3338*2
      15,9.1 = 87749*4 + 633146*5
      15,10 = 380031*2 + 552764*3
      15,10.1 = 699623*3 + 235357*4
      15,11 = 203161*0 + 476228*1
      15,11.1 = 552689*5 + 137623*6
      15,12 = 374348*6 + 224213*7
      15,12.1 = 350617*0 + 238114*1.1
      16,0 = 209715*0 + 595285*1.1
      16,0.1 = 241324*1 + 569137*2
      16,1 = 219277*3.1 + 354162*4.1
      16,1.1 = 225535*4 + 348997*5
      16,2 = 30187*1 + 750782*2
      16,2.1 = 2184*0 + 773870*1.1
      16,3 = 493317*3 + 169688*4
      16,3.1 = 473713*2.1 + 186561*3.1
      16,4 = 511180*0 + 476228*1
      16,4.1 = 511180*0 + 476228*1
      16,5 = 537926*1.1 + 209184*2.1
      16,5.1 = 567148*2 + 184330*3
      16,6 = 111707*4.1 + 403842*5.1
      16,6.1 = 106914*5 + 408635*6
      16,7 = 663597*1 + 205846*2
      16,7.1 = 624776*0 + 238114*1.1
      16,8 = 214680*3 + 418833*4
      16,8.1 = 199921*2.1 + 431408*3.1
      16,9 = 297571*1.1 + 420594*2.1
      16,9.1 = 322574*2 + 399414*3
      16,10 = 803908*0 + 119057*1
      16,10.1 = 154555*0 + 773870*1
      16,11 = 57216*1.1 + 632003*2.1
      16,11.1 = 77999*2 + 614497*3
      16,12 = 538871*4 + 65151*5
      16,12.1 = 527132*3.1 + 75252*4.1
      17,0 = 403754*3 + 61550*4
      17,0.1 = 371810*7 + 100048*8
      17,1 = 171945*1.1 + 153550*2.1
      17,1.1 = 278678*11 + 53370*12
      17,2 = 154736*7 + 299646*8
      17,2.1 = 129924*2 + 316813*3
      17,3 = 35655*9 + 348822*10
      17,3.1 = 134348*0 + 238114*1
      17,4 = 491499*5 + 85217*6
      17,4.1 = 491499*5 + 85217*6
      17,5 = 320269*2 + 107899*3
      17,5.1 = 373402*8 + 63503*9
      17,6 = 215252*3.1 + 81843*4.1
      17,6.1 = 223910*12 + 73185*13
      17,7 = 293659*6 + 213152*7
      17,7.1 = 53085*3 + 449357*4
      17,8 = 251394*10 + 115606*11
      17,8.1 = 353894*0
      17,9 = 99161*1 + 310438*2
      17,9.1 = 134794*8 + 284635*9
      17,10 = 236432*4 + 303146*5
      17,10.1 = 141128*5 + 400635*6
      17,11 = 304242*1 + 86789*2
      17,11.1 = 296200*9 + 105754*10
      17,12 = 99982*10 + 249542*11
      17,12.1 = 101580*0 + 238114*1.1
      18,0 = 14593*6 + 274856*7
      18,0.1 = 82781*11 + 209946*12
      18,1 = 197700*0
      18,1.1 = 98807*15 + 106539*16
      18,2 = 259332*12 + 22472*13
      18,2.1 = 195765*6 + 82216*7
      18,3 = 12025*13 + 226088*14
      18,3.1 = 199630*3 + 32475*4
      18,4 = 338369*10 + 19893*11
      18,4.1 = 338369*10 + 19893*11
      18,5 = 108397*5 + 158115*6
      18,5.1 = 140032*12 + 130850*13
      18,6 = 66658*2.1 + 116842*3.1
      18,6.1 = 94816*16 + 88684*17
      18,7 = 291654*11 + 22918*12
      18,7.1 = 269744*8 + 42643*9
      18,8 = 99863*14 + 127328*15
      18,8.1 = 180165*2 + 40472*3
      18,9 = 41680*4 + 213363*5
      18,9.1 = 20732*12 + 239227*13
      18,10 = 274237*9 + 61087*10
      18,10.1 = 158142*10 + 178275*11
      18,11 = 238574*4 + 5000*5
      18,11.1 = 146749*13 + 102287*14
      18,12 = 189386*15 + 26881*16
      18,12.1 = 179682*1 + 29486*2
      19,0 = 7323*8.1 + 413198*9.1
      19,0.1 = 114310*4.1 + 302934*5.1
      19,1 = 232891*12.1 + 60928*13.1
      19,1.1 = 286173*0
      19,2 = 285693*4.1 + 115168*5.1
      19,2.1 = 220434*9.1 + 184250*10.1
      19,3 = 283601*2.1 + 51724*3.1
      19,3.1 = 27878*10.1 + 313455*11.1
      19,4 = 92266*6.1 + 423283*7.1
      19,4.1 = 92266*6.1 + 423283*7.1
      19,5 = 12885*9.1 + 375961*10.1
      19,5.1 = 71265*3.1 + 313212*4.1
      19,6 = 162978*13.1 + 99165*14.1
      19,6.1 = 44058*1 + 218085*2
      19,7 = 217290*5.1 + 232723*6.1
      19,7.1 = 383710*8.1 + 68487*9.1
      19,8 = 158715*1.1 + 160226*2.1
      19,8.1 = 227271*11.1 + 98224*12.1
      19,9 = 272939*10.1 + 100069*11.1
      19,9.1 = 255586*3.1 + 112507*4.1
      19,10 = 271155*7.1 + 212719*8.1
      19,10.1 = 381816*6.1 + 100965*7.1
      19,11 = 150409*10.1 + 206762*11.1
      19,11.1 = 86579*2.1 + 265130*3.1
      19,12 = 64443*0 + 238114*1.1
      19,12.1 = 84279*11.1 + 225378*12.1
      20,0 = 753800*3 + 41369*4
      20,0.1 = 24525*4 + 770644*5
      20,1 = 74274*0 + 476228*1
      20,1.1 = 366011*7 + 184491*8
      20,2 = 627861*5 + 136724*6
      20,2.1 = 113012*2 + 651574*3
      20,3 = 498303*6 + 143948*7
      20,3.1 = 83686*1 + 558566*2
      20,4 = 976975*4 + 1695*5
      20,4.1 = 976975*4 + 1695*5
      20,5 = 266634*2 + 467368*3
      20,5.1 = 435569*5 + 298433*6
      20,6 = 489335*0
      20,6.1 = 329846*8 + 159488*9
      20,7 = 342008*4 + 514328*5
      20,7.1 = 501978*3 + 354358*4
      20,8 = 271833*6 + 339835*7
      20,8.1 = 264512*1 + 347157*2
      20,9 = 420257*2 + 283162*3
      20,9.1 = 243277*5 + 460142*6
      20,10 = 250157*3 + 667346*4
      20,10.1 = 659492*4 + 258011*5
      20,11 = 573880*2 + 98955*3
      20,11.1 = 50984*5 + 621851*6
      20,12 = 45363*6 + 535721*7
      20,12.1 = 445338*1 + 135747*2
      21,0 = 425983*0 + 357171*1
      21,0.1 = 385135*2 + 407850*3
      21,1 = 26367*1.1 + 527411*2.1
      21,1.1 = 6614*4 + 550441*5
      21,2 = 202335*2 + 561158*3
      21,2.1 = 573439*0 + 178585*1
      21,3 = 106781*3 + 538748*4
      21,3.1 = 101580*0 + 535756*1.1
      21,4 = 502605*1 + 467326*2
      21,4.1 = 502605*1 + 467326*2
      21,5 = 720895*0
      21,5.1 = 19536*2 + 714467*3
      21,6 = 39731*2.1 + 458342*3.1
      21,6.1 = 495051*6 + 3022*7
      21,7 = 750734*2 + 101233*3
      21,7.1 = 131072*0 + 714342*1
      21,8 = 505076*4 + 110962*5
      21,8.1 = 502667*1.1 + 106817*2.1
      21,9 = 514457*0 + 178585*1.1
      21,9.1 = 538196*3 + 166315*4
      21,10 = 740771*1 + 166902*2
      21,10.1 = 201615*1 + 709335*2
      21,11 = 308019*0 + 357171*1.1
      21,11.1 = 322489*3 + 352531*4
      21,12 = 255845*4 + 330701*5
      21,12.1 = 264517*1.1 + 317114*2.1
      22,0 = 244760*5 + 209622*6
      22,0.1 = 444908*9 + 9474*10
      22,1 = 149895*1 + 164677*2
      22,1.1 = 66561*11 + 248011*12
      22,2 = 254689*9 + 182217*10
      22,2.1 = 396094*5 + 40812*6
      22,3 = 106789*10 + 260212*11
      22,3.1 = 251093*3 + 115908*4
      22,4 = 440664*7 + 118576*8
      22,4.1 = 440664*7 + 118576*8
      22,5 = 125649*4 + 293780*5
      22,5.1 = 64469*9 + 354960*10
      22,6 = 279620*0
      22,6.1 = 64175*12 + 215444*13
      22,7 = 329846*8 + 159488*9
      22,7.1 = 430345*6 + 58989*7
      22,8 = 340733*11 + 8791*12
      22,8.1 = 79902*2 + 269622*3
      22,9 = 291362*4 + 110591*5
      22,9.1 = 337310*10 + 64643*11
      22,10 = 156972*6 + 367315*7
      22,10.1 = 142051*7 + 382236*8
      22,11 = 71265*3 + 313212*4
      22,11.1 = 222050*10 + 162427*11
      22,12 = 203647*11 + 128401*12
      22,12.1 = 273586*2 + 58462*3
      23,0 = 609484*0
      23,0.1 = 120299*3 + 505569*4
      23,1 = 250375*4.1 + 193084*5.1
      23,1.1 = 261684*8 + 185052*9
      23,2 = 471931*4 + 131545*5
      23,2.1 = 350617*0 + 238114*1.1
      23,3 = 379494*6 + 134416*7
      23,3.1 = 310199*2.1 + 195520*3.1
      23,4 = 79255*1 + 680961*2
      23,4.1 = 79255*1 + 680961*2
      23,5 = 91750*0 + 476228*1.1
      23,5.1 = 195445*4 + 385640*5
      23,6 = 315484*6.1 + 86470*7.1
      23,6.1 = 337310*10 + 64643*11
      23,7 = 619163*3 + 51488*4
      23,7.1 = 183500*0 + 476228*1
      23,8 = 47375*6 + 444144*7
      23,8.1 = 484630*3.1 + 335*4.1
      23,9 = 376985*1.1 + 170240*2.1
      23,9.1 = 476139*5 + 82554*6
      23,10 = 462957*1 + 247015*2
      23,10.1 = 395205*2 + 320229*3
      23,11 = 92526*1.1 + 433946*2.1
      23,11.1 = 172094*5 + 364208*6
      23,12 = 179061*7 + 290066*8
      23,12.1 = 147544*3.1 + 316669*4.1
      24,0 = 720716*2.1 + 81007*3.1
      24,0.1 = 671743*0 + 119057*1
      24,1 = 116074*4.1 + 449719*5.1
      24,1.1 = 116487*2 + 447121*3
      24,2 = 464759*0 + 297642*1
      24,2.1 = 507029*2.1 + 265203*3.1
      24,3 = 278839*1 + 369967*2
      24,3.1 = 300049*3.1 + 354218*4.1
      24,4 = 26214*0 + 952456*1.1
      24,4.1 = 26214*0 + 952456*1.1
      24,5 = 293342*2.1 + 449399*3.1
      24,5.1 = 257774*0 + 476228*1
      24,6 = 51973*5.1 + 454838*6.1
      24,6.1 = 71057*3 + 435754*4
      24,7 = 613853*0 + 238114*1.1
      24,7.1 = 282111*1.1 + 578595*2.1
      24,8 = 39587*1 + 580820*2
      24,8.1 = 52877*3.1 + 571899*4.1
      24,9 = 79655*2.1 + 633594*3.1
      24,9.1 = 50790*0 + 654813*1
      24,10 = 643743*1.1 + 275945*2.1
      24,10.1 = 320034*0 + 595285*1.1
      24,11 = 547221*3.1 + 136537*4.1
      24,11.1 = 518091*1 + 159113*2
      24,12 = 388611*2 + 203397*3
      24,12.1 = 397358*4.1 + 197926*5.1
      25,0 = 49606*16 + 63989*17
      25,0.1 = 79023*18 + 34572*19
      25,1 = 50155*6 + 28487*7
      25,1.1 = 15804*18 + 62838*19
      25,2 = 71121*18 + 38105*19
      25,2.1 = 106429*16 + 2796*17
      25,3 = 39511*18 + 52238*19
      25,3.1 = 59988*12 + 31761*13
      25,4 = 126437*18 + 13372*19
      25,4.1 = 126437*18 + 13372*19
      25,5 = 54225*15 + 50631*16
      25,5.1 = 63218*18 + 41638*19
      25,6 = 69905*0
      25,6.1 = 69905*19
      25,7 = 94828*18 + 27505*19
      25,7.1 = 53370*17 + 68963*18
      25,8 = 31609*18 + 55771*19
      25,8.1 = 85183*11 + 2197*12
      25,9 = 19983*14 + 80505*15
      25,9.1 = 55316*18 + 45172*19
      25,10 = 126437*18 + 4634*19
      25,10.1 = 110632*18 + 20439*19
      25,11 = 38212*13 + 57907*14
      25,11.1 = 47414*18 + 48705*19
      25,12 = 23707*18 + 59305*19
      25,12.1 = 59642*9 + 23369*10
      26,0 = 357519*5.1 + 208274*6.1
      26,0.1 = 152059*1.1 + 403903*2.1
      26,1 = 61447*9.1 + 338321*10.1
      26,1.1 = 216778*2 + 177530*3
      26,2 = 349423*1.1 + 184149*2.1
      26,2.1 = 129079*5.1 + 415961*6.1
      26,3 = 210261*0 + 238114*1
      26,3.1 = 118405*7.1 + 343623*8.1
      26,4 = 322463*3.1 + 367849*4.1
      26,4.1 = 322463*3.1 + 367849*4.1
      26,5 = 423070*6.1 + 101217*7.1
      26,5.1 = 34952*0 + 476228*1.1
      26,6 = 49158*10.1 + 309104*11.1
      26,6.1 = 321011*4 + 37252*5
      26,7 = 353543*2.1 + 247202*3.1
      26,7.1 = 203298*4.1 + 404001*5.1
      26,8 = 383620*1 + 46732*2
      26,8.1 = 277727*8.1 + 163548*9.1
      26,9 = 169607*6.1 + 333927*7.1
      26,9.1 = 250675*0 + 238114*1.1
      26,10 = 611050*4.1 + 37755*5.1
      26,10.1 = 641680*3.1 + 3848*4.1
      26,11 = 397359*7.1 + 85422*8.1
      26,11.1 = 466397*0
      26,12 = 104673*1 + 307656*2
      26,12.1 = 392820*9.1 + 27701*10.1
      27,0 = 403650*3 + 122821*4
      27,0.1 = 176283*6 + 355104*7
      27,1 = 126702*0 + 238114*1.1
      27,1.1 = 193433*10 + 178483*11
      27,2 = 489837*7 + 21616*8
      27,2.1 = 63100*2 + 442619*3
      27,3 = 29663*8 + 402054*9
      27,3.1 = 368185*1 + 54521*2
      27,4 = 45439*4 + 605551*5
      27,4.1 = 45439*4 + 605551*5
      27,5 = 246769*2 + 238197*3
      27,5.1 = 268708*7 + 222811*8
      27,6 = 273586*2.1 + 58462*3.1
      27,6.1 = 203647*11 + 128401*12
      27,7 = 34*5 + 571221*6
      27,7.1 = 70953*3 + 497025*4
      27,8 = 192223*9 + 219560*10
      27,8.1 = 163839*0 + 238114*1
      27,9 = 430437*2 + 33775*3
      27,9.1 = 47579*7 + 424006*8
      27,10 = 342848*4 + 266636*5
      27,10.1 = 348656*5 + 262466*6
      27,11 = 167514*1 + 275945*2
      27,11.1 = 274859*8 + 176792*9
      27,12 = 352016*10 + 39834*11
      27,12.1 = 381201*0
      28,0 = 196153*9.1 + 203070*10.1
      28,0.1 = 3758*4.1 + 392187*5.1
      28,1 = 98114*12.1 + 180959*13.1
      28,1.1 = 271428*0
      28,2 = 179392*4.1 + 200988*5.1
      28,2.1 = 382930*10.1 + 1274*11.1
      28,3 = 231021*2.1 + 87101*3.1
      28,3.1 = 235319*11.1 + 88810*12.1
      28,4 = 385581*7.1 + 103754*8.1
      28,4.1 = 385581*7.1 + 103754*8.1
      28,5 = 265802*10.1 + 103383*11.1
      28,5.1 = 355027*4.1 + 9789*5.1
      28,6 = 25549*13.1 + 223487*14.1
      28,6.1 = 17598*1 + 231438*2
      28,7 = 73070*5.1 + 354005*6.1
      28,7.1 = 161145*8.1 + 268115*9.1
      28,8 = 125641*1.1 + 176916*2.1
      28,8.1 = 98752*11.1 + 210358*12.1
      28,9 = 148674*10.1 + 205493*11.1
      28,9.1 = 178080*3.1 + 171171*4.1
      28,10 = 61192*7.1 + 398105*8.1
      28,10.1 = 199831*6.1 + 258374*7.1
      28,11 = 31546*10.1 + 307602*11.1
      28,11.1 = 31495*2.1 + 302192*3.1
      28,12 = 48878*0 + 238114*1.1
      28,12.1 = 254852*12.1 + 39240*13.1
      29,0 = 470761*3.1 + 240304*4.1
      29,0.1 = 694681*0
      29,1 = 322252*7.1 + 183466*8.1
      29,1.1 = 53085*3 + 449357*4
      29,2 = 432537*0 + 238114*1
      29,2.1 = 207850*3.1 + 477547*4.1
      29,3 = 520520*2 + 54011*3
      29,3.1 = 300707*5.1 + 282016*6.1
      29,4 = 290930*1.1 + 574144*2.1
      29,4.1 = 290930*1.1 + 574144*2.1
      29,5 = 603638*4.1 + 56090*5.1
      29,5.1 = 170393*0 + 476228*1
      29,6 = 444908*9.1 + 9474*10.1
      29,6.1 = 244760*5 + 209622*6
      29,7 = 275251*0 + 476228*1.1
      29,7.1 = 229884*2.1 + 532517*3.1
      29,8 = 199976*2 + 350526*3
      29,8.1 = 532667*6.1 + 24388*7.1
      29,9 = 310145*4.1 + 323915*5.1
      29,9.1 = 529126*1 + 93465*2
      29,10 = 695664*2.1 + 118074*3.1
      29,10.1 = 661403*1.1 + 146874*2.1
      29,11 = 16651*4.1 + 591741*5.1
      29,11.1 = 238052*1 + 360509*2
      29,12 = 403650*3 + 122821*4
      29,12.1 = 176283*6.1 + 355104*7.1
      30,0 = 511730*5.1 + 130521*6.1
      30,0.1 = 460373*2.1 + 175325*3.1
      30,1 = 86375*8.1 + 363638*9.1
      30,1.1 = 410079*1 + 33380*2
      30,2 = 19742*1.1 + 590834*2.1
      30,2.1 = 295340*5.1 + 322882*6.1
      30,3 = 271974*0 + 238114*1.1
      30,3.1 = 462227*7.1 + 59875*8.1
      30,4 = 214420*3.1 + 572011*4.1
      30,4.1 = 214420*3.1 + 572011*4.1
      30,5 = 78949*5.1 + 515243*6.1
      30,5.1 = 211593*1.1 + 373861*2.1
      30,6 = 337310*10.1 + 64643*11.1
      30,6.1 = 240147*2 + 161806*3
      30,7 = 119743*2.1 + 566199*3.1
      30,7.1 = 249535*4.1 + 440777*5.1
      30,8 = 484966*0
      30,8.1 = 189162*7.1 + 308910*8.1
      30,9 = 430153*6.1 + 140010*7.1
      30,9.1 = 403444*1.1 + 156888*2.1
      30,10 = 627198*4.1 + 111174*5.1
      30,10.1 = 511173*3.1 + 225014*4.1
      30,11 = 185687*6.1 + 360445*7.1
      30,11.1 = 58982*0 + 476228*1.1
      30,12 = 226099*0 + 238114*1
      30,12.1 = 388573*8.1 + 85469*9.1
      31,0 = 58982*0 + 714342*1.1
      31,0.1 = 58982*0 + 714342*1
      31,1 = 484526*3.1 + 61606*4.1
      31,1.1 = 484526*3 + 61606*4
      31,2 = 654798*1 + 90127*2
      31,2.1 = 654798*1.1 + 90127*2.1
      31,3 = 570569*2 + 60760*3
      31,3.1 = 570569*2.1 + 60760*3.1
      31,4 = 943718*0
      31,4.1 = 943718*0
      31,5 = 476187*1.1 + 240339*2.1
      31,5.1 = 476187*1 + 240339*2
      31,6 = 488487*4.1 + 847*5.1
      31,6.1 = 488487*4 + 847*5
      31,7 = 353894*0 + 476228*1
      31,7.1 = 353894*0 + 476228*1.1
      31,8 = 360220*2 + 242710*3
      31,8.1 = 360220*2.1 + 242710*3.1
      31,9 = 297576*1.1 + 390551*2.1
      31,9.1 = 297576*1 + 390551*2
      31,10 = 648806*0 + 238114*1.1
      31,10.1 = 648806*0 + 238114*1
      31,11 = 118965*1.1 + 540763*2.1
      31,11.1 = 118965*1 + 540763*2
      31,12 = 149872*2 + 424660*3
      31,12.1 = 149872*2.1 + 424660*3.1
      32,0 = 36074*10.1 + 265390*11.1
      32,0.1 = 286955*5.1 + 7956*6.1
      32,1 = 184564*15.1 + 29519*16.1
      32,1.1 = 140104*2 + 67426*3
      32,2 = 186248*4.1 + 96648*5.1
      32,2.1 = 215707*11.1 + 74835*12.1
      32,3 = 231499*1.1 + 3338*2.1
      32,3.1 = 204644*13.1 + 42207*14.1
      32,4 = 247385*8.1 + 119616*9.1
      32,4.1 = 247385*8.1 + 119616*9.1
      32,5 = 92512*11.1 + 187107*12.1
      32,5.1 = 107418*3.1 + 163463*4.1
      32,6 = 172046*16.1 + 20192*17.1
      32,6.1 = 163833*5 + 28405*6
      32,7 = 232975*6.1 + 85966*7.1
      32,7.1 = 252453*10.1 + 70857*11.1
      32,8 = 222822*0
      32,8.1 = 49720*13.1 + 186208*14.1
      32,9 = 236858*12.1 + 31839*13.1
      32,9.1 = 49911*2.1 + 208955*3.1
      32,10 = 240586*9.1 + 104569*10.1
      32,10.1 = 219425*7.1 + 123546*8.1
      32,11 = 98092*12.1 + 159682*13.1
      32,11.1 = 13188*1.1 + 233663*2.1
      32,12 = 191810*1 + 23366*2
      32,12.1 = 115833*14.1 + 109172*15.1
      33,0 = 432537*0 + 238114*1
      33,0.1 = 207850*3 + 477547*4
      33,1 = 223926*3.1 + 258854*4.1
      33,1.1 = 125064*7 + 361540*8
      33,2 = 623917*4 + 36631*5
      33,2.1 = 643345*0
      33,3 = 83442*5 + 477709*6
      33,3.1 = 143240*1.1 + 408354*2.1
      33,4 = 820869*2 + 13622*3
      33,4.1 = 820869*2 + 13622*3
      33,5 = 382293*0 + 238114*1.1
      33,5.1 = 350701*4 + 284997*5
      33,6 = 396094*5.1 + 40812*6.1
      33,6.1 = 254689*9 + 182217*10
      33,7 = 695468*3 + 39627*4
      33,7.1 = 10922*0 + 714342*1
      33,8 = 312467*6 + 223835*7
      33,8.1 = 380306*2.1 + 148350*3.1
      33,9 = 121241*0 + 476228*1.1
      33,9.1 = 77486*4 + 533363*5
      33,10 = 361509*1 + 418368*2
      33,10.1 = 390984*2 + 393809*3
      33,11 = 432108*1.1 + 142423*2.1
      33,11.1 = 386613*5 + 199387*6
      33,12 = 489837*7 + 21616*8
      33,12.1 = 63100*2.1 + 442619*3.1
      34,0 = 228523*3 + 194183*4
      34,0.1 = 7875*7 + 421385*8
      34,1 = 112411*1.1 + 183592*2.1
      34,1.1 = 47345*11 + 255212*12
      34,2 = 214572*8 + 198849*9
      34,2.1 = 4732*2 + 401044*3
      34,3 = 175887*10 + 174184*11
      34,3.1 = 99942*0 + 238114*1
      34,4 = 161855*5 + 362432*6
      34,4.1 = 161855*5 + 362432*6
      34,5 = 200086*2 + 188760*3
      34,5.1 = 389295*9 + 8289*10
      34,6 = 107418*3.1 + 163463*4.1
      34,6.1 = 254597*13 + 16284*14
      34,7 = 414029*7 + 46906*8
      34,7.1 = 318407*4 + 138159*5
      34,8 = 35280*10 + 298953*11
      34,8.1 = 321126*0
      34,9 = 23090*1 + 348826*2
      34,9.1 = 146583*9 + 235163*10
      34,10 = 471390*5 + 19036*6
      34,10.1 = 321561*6 + 171051*7
      34,11 = 231478*1 + 123507*2
      34,11.1 = 316493*10 + 49415*11
      34,12 = 209095*11 + 109300*12
      34,12.1 = 70451*0 + 238114*1.1
      35,0 = 825863*2.1 + 30473*3.1
      35,0.1 = 747396*1 + 103479*2
      35,1 = 123527*5.1 + 488142*6.1
      35,1.1 = 92095*4 + 518481*5
      35,2 = 444195*1 + 376643*2
      35,2.1 = 516175*2.1 + 309578*3.1
      35,3 = 616864*3 + 83824*4
      35,3.1 = 670148*4.1 + 33271*5.1
      35,4 = 563609*0 + 476228*1.1
      35,4.1 = 563609*0 + 476228*1.1
      35,5 = 206488*2.1 + 588682*3.1
      35,5.1 = 140994*1 + 649806*2
      35,6 = 366011*7.1 + 184491*8.1
      35,6.1 = 351089*6 + 199412*7
      35,7 = 434722*0 + 476228*1
      35,7.1 = 518050*1.1 + 399453*2.1
      35,8 = 241587*3 + 429064*4
      35,8.1 = 287037*4.1 + 385799*5.1
      35,9 = 659458*3.1 + 105128*4.1
      35,9.1 = 595525*2 + 165238*3
      35,10 = 85742*0 + 892927*1.1
      35,10.1 = 971025*0
      35,11 = 313398*3.1 + 420604*4.1
      35,11.1 = 256619*2 + 474106*3
      35,12 = 504425*4 + 136189*5
      35,12.1 = 544382*5.1 + 97869*6.1
      36,0 = 275251*0 + 476228*1.1
      36,0.1 = 229884*2 + 532517*3
      36,1 = 247771*4.1 + 293992*5.1
      36,1.1 = 169511*6 + 374437*7
      36,2 = 695468*3 + 39627*4
      36,2.1 = 10922*0 + 714342*1.1
      36,3 = 107360*4 + 518507*5
      36,3.1 = 166536*2.1 + 453870*3.1
      36,4 = 899537*1 + 26704*2
      36,4.1 = 899537*1 + 26704*2
      36,5 = 440908*1.1 + 258142*2.1
      36,5.1 = 394352*3 + 313436*4
      36,6 = 430345*6.1 + 58989*7.1
      36,6.1 = 329846*8 + 159488*9
      36,7 = 767454*2 + 49561*3
      36,7.1 = 803908*0
      36,8 = 367635*5 + 230926*6
      36,8.1 = 430505*3.1 + 163687*4.1
      36,9 = 145424*1.1 + 527411*2.1
      36,9.1 = 93237*3 + 587245*4
      36,10 = 388846*0 + 476228*1
      36,10.1 = 425442*1 + 446185*2
      36,11 = 493757*2.1 + 152863*3.1
      36,11.1 = 441411*4 + 211764*5
      36,12 = 34*5 + 571221*6
      36,12.1 = 70953*3.1 + 497025*4.1
      37,0 = 300707*5.1 + 282016*6.1
      37,0.1 = 520520*2.1 + 54011*3.1
      37,1 = 139228*9.1 + 270918*10.1
      37,1.1 = 88136*1 + 316001*2
      37,2 = 143240*1.1 + 408354*2.1
      37,2.1 = 83442*5.1 + 477709*6.1
      37,3 = 459844*0
      37,3.1 = 143342*7.1 + 331520*8.1
      37,4 = 160607*3.1 + 551550*4.1
      37,4.1 = 160607*3.1 + 551550*4.1
      37,5 = 403256*6.1 + 136323*7.1
      37,5.1 = 339500*1.1 + 189156*2.1
      37,6 = 106789*10.1 + 260212*11.1
      37,6.1 = 251093*3 + 115908*4
      37,7 = 166536*2.1 + 453870*3.1
      37,7.1 = 107360*4.1 + 518507*5.1
      37,8 = 203161*0 + 238114*1
      37,8.1 = 325274*8.1 + 128016*9.1
      37,9 = 160358*6.1 + 357648*7.1
      37,9.1 = 29491*0 + 476228*1.1
      37,10 = 491564*4.1 + 177449*5.1
      37,10.1 = 475332*3.1 + 190950*4.1
      37,11 = 412353*7.1 + 84082*8.1
      37,11.1 = 244667*0 + 238114*1.1
      37,12 = 368185*1 + 54521*2
      37,12.1 = 29663*8.1 + 402054*9.1
      38,0 = 511180*0 + 238114*1
      38,0.1 = 191718*1 + 564130*2
      38,1 = 335091*1.1 + 191381*2.1
      38,1.1 = 286778*3 + 241878*4
      38,2 = 73748*1 + 653701*2
      38,2.1 = 600746*0 + 119057*1
      38,3 = 208280*2 + 405572*3
      38,3.1 = 251221*0 + 357171*1.1
      38,4 = 899537*1 + 26704*2
      38,4.1 = 899537*1 + 26704*2
      38,5 = 690312*0
      38,5.1 = 654002*2 + 45048*3
      38,6 = 453806*2.1 + 18052*3.1
      38,6.1 = 397778*4 + 74080*5
      38,7 = 427658*1 + 384988*2
      38,7.1 = 332049*0 + 476228*1
      38,8 = 59707*2 + 525747*3
      38,8.1 = 104857*0 + 476228*1.1
      38,9 = 543948*0 + 119057*1.1
      38,9.1 = 505428*2 + 165223*3
      38,10 = 152917*0 + 714342*1
      38,10.1 = 663597*1 + 205846*2
      38,11 = 397585*0 + 238114*1.1
      38,11.1 = 356854*2 + 285397*3
      38,12 = 466528*3 + 90527*4
      38,12.1 = 511497*1.1 + 42281*2.1
      39,0 = 186120*8 + 60732*9
      39,0.1 = 239002*13 + 11126*14
      39,1 = 168209*0
      39,1.1 = 51099*16 + 124754*17
      39,2 = 121456*13 + 119388*14
      39,2.1 = 127469*7 + 109552*8
      39,3 = 120115*15 + 83591*16
      39,3.1 = 58098*3 + 139601*4
      39,4 = 298142*11 + 7692*12
      39,4.1 = 298142*11 + 7692*12
      39,5 = 85761*6 + 141430*7
      39,5.1 = 3911*13 + 227649*14
      39,6 = 143571*3.1 + 13715*4.1
      39,6.1 = 9889*17 + 147396*18
      39,7 = 197927*12 + 70770*13
      39,7.1 = 87848*9 + 178664*10
      39,8 = 41461*15 + 152962*16
      39,8.1 = 80012*2 + 107857*3
      39,9 = 60572*5 + 156789*6
      39,9.1 = 104354*14 + 117922*15
      39,10 = 152129*10 + 134043*11
      39,10.1 = 114972*11 + 172293*12
      39,11 = 51486*4 + 156044*5
      39,11.1 = 198770*15 + 14221*16
      39,12 = 145086*16 + 40052*17
      39,12.1 = 116841*1 + 61197*2
      40,0 = 359584*10.1 + 18340*11.1
      40,0.1 = 265857*5.1 + 108789*6.1
      40,1 = 226283*13.1 + 38045*14.1
      40,1.1 = 256682*0
      40,2 = 73092*4.1 + 286809*5.1
      40,2.1 = 247859*10.1 + 115865*11.1
      40,3 = 178441*2.1 + 122478*3.1
      40,3.1 = 100374*11.1 + 206552*12.1
      40,4 = 161621*7.1 + 301499*8.1
      40,4.1 = 161621*7.1 + 301499*8.1
      40,5 = 136133*10.1 + 213391*11.1
      40,5.1 = 252978*4.1 + 92177*5.1
      40,6 = 119828*14.1 + 116100*15.1
      40,6.1 = 226903*2 + 9026*3
      40,7 = 331660*6.1 + 72478*7.1
      40,7.1 = 343754*9.1 + 62568*10.1
      40,8 = 92567*1.1 + 193606*2.1
      40,8.1 = 261838*12.1 + 30888*13.1
      40,9 = 24408*10.1 + 310917*11.1
      40,9.1 = 100574*3.1 + 229835*4.1
      40,10 = 283171*8.1 + 151550*9.1
      40,10.1 = 17846*6.1 + 415783*7.1
      40,11 = 230515*11.1 + 90611*12.1
      40,11.1 = 291635*3.1 + 24029*4.1
      40,12 = 33314*0 + 238114*1.1
      40,12.1 = 112588*12.1 + 165939*13.1
      41,0 = 388278*6 + 23506*7
      41,0.1 = 402145*10 + 9639*11
      41,1 = 90362*1 + 194719*2
      41,1.1 = 114092*12 + 170988*13
      41,2 = 297689*10 + 98256*11
      41,2.1 = 138560*5 + 257386*6
      41,3 = 207931*11 + 124663*12
      41,3.1 = 109560*3 + 223034*4
      41,4 = 499420*8 + 7391*9
      41,4.1 = 499420*8 + 7391*9
      41,5 = 300195*5 + 79913*6
      41,5.1 = 193234*10 + 186874*11
      41,6 = 253405*0
      41,6.1 = 71359*13 + 182046*14
      41,7 = 326021*9 + 117438*10
      41,7.1 = 90640*6 + 352819*7
      41,8 = 83697*11 + 233060*12
      41,8.1 = 296128*3 + 20628*4
      41,9 = 95770*4 + 268500*5
      41,9.1 = 88779*10 + 275491*11
      41,10 = 264269*7 + 210866*8
      41,10.1 = 192068*8 + 283067*9
      41,11 = 269987*4 + 78446*5
      41,11.1 = 332166*11 + 16267*12
      41,12 = 258852*12 + 42066*13
      41,12.1 = 178441*2 + 122478*3
      42,0 = 255590*0 + 476228*1
      42,0.1 = 295400*3 + 449525*4
      42,1 = 113176*2.1 + 408926*3.1
      42,1.1 = 431786*7 + 94686*8
      42,2 = 57214*3 + 660404*4
      42,2.1 = 464213*0 + 238114*1
      42,3 = 298835*5 + 309556*6
      42,3.1 = 478412*1.1 + 119057*2.1
      42,4 = 800783*2 + 107982*3
      42,4.1 = 800783*2 + 107982*3
      42,5 = 672836*0
      42,5.1 = 505957*4 + 184354*5
      42,6 = 397778*4.1 + 74080*5.1
      42,6.1 = 160273*8 + 311585*9
      42,7 = 771772*3 + 27766*4
      42,7.1 = 626124*1 + 164677*2
      42,8 = 577559*6 + 3526*7
      42,8.1 = 185134*1.1 + 387213*2.1
      42,9 = 409599*0 + 238114*1.1
      42,9.1 = 236013*4 + 426992*5
      42,10 = 260061*1 + 589721*2
      42,10.1 = 386763*2 + 467389*3
      42,11 = 146363*0 + 476228*1.1
      42,11.1 = 601133*5 + 34566*6
      42,12 = 242305*6 + 311473*7
      42,12.1 = 437059*2.1 + 110166*3.1
      43,0 = 89683*5.1 + 433512*6.1
      43,0.1 = 66066*1.1 + 447298*2.1
      43,1 = 236854*10.1 + 133423*11.1
      43,1.1 = 126640*2 + 238176*3
      43,2 = 266737*1.1 + 225874*2.1
      43,2.1 = 373225*6.1 + 130855*7.1
      43,3 = 175854*0 + 238114*1
      43,3.1 = 248799*8.1 + 178822*9.1
      43,4 = 106794*3.1 + 531089*4.1
      43,4.1 = 106794*3.1 + 531089*4.1
      43,5 = 131894*6.1 + 353071*7.1
      43,5.1 = 467408*1.1 + 4450*2.1
      43,6 = 203647*11.1 + 128401*12.1
      43,6.1 = 184946*4 + 147102*5
      43,7 = 213329*2.1 + 341541*3.1
      43,7.1 = 525960*5.1 + 35464*6.1
      43,8 = 317471*1 + 80113*2
      43,8.1 = 367532*9.1 + 40975*10.1
      43,9 = 354370*7.1 + 111481*8.1
      43,9.1 = 212991*0 + 238114*1.1
      43,10 = 355930*4.1 + 243724*5.1
      43,10.1 = 439491*3.1 + 156886*4.1
      43,11 = 89414*7.1 + 357322*8.1
      43,11.1 = 430353*0
      43,12 = 41832*1 + 339368*2
      43,12.1 = 53992*9.1 + 335400*10.1
      44,0 = 277721*1 + 460650*2
      44,0.1 = 279988*2 + 458383*3
      44,1 = 273066*0 + 238114*1
      44,1.1 = 89029*3 + 422150*4
      44,2 = 193189*2 + 516783*3
      44,2.1 = 341675*1 + 368298*2
      44,3 = 439491*3 + 156886*4
      44,3.1 = 1092*0 + 595285*1
      44,4 = 800783*2 + 107982*3
      44,4.1 = 800783*2 + 107982*3
      44,5 = 405629*1 + 275945*2
      44,5.1 = 106390*2 + 575184*3
      44,6 = 454382*0
      44,6.1 = 307068*4 + 147314*5
      44,7 = 453586*2 + 341583*3
      44,7.1 = 149814*1 + 645356*2
      44,8 = 322671*3 + 245307*4
      44,8.1 = 91750*0 + 476228*1
      44,9 = 469582*1 + 183592*2
      44,9.1 = 19590*2 + 633584*3
      44,10 = 21906*1 + 830061*2
      44,10.1 = 627185*2 + 224782*3
      44,11 = 533536*1 + 91239*2
      44,11.1 = 556312*3 + 68464*4
      44,12 = 205850*3 + 333729*4
      44,12.1 = 182408*0 + 357171*1
      45,0 = 552925*2.1 + 244428*3.1
      45,0.1 = 666828*0 + 119057*1.1
      45,1 = 61344*4.1 + 500080*5.1
      45,1.1 = 348563*2 + 210130*3
      45,2 = 696046*0 + 59528*1
      45,2.1 = 354682*2.1 + 413181*3.1
      45,3 = 509828*1 + 133243*2
      45,3.1 = 203415*3.1 + 446483*4.1
      45,4 = 753990*1.1 + 220311*2.1
      45,4.1 = 753990*1.1 + 220311*2.1
      45,5 = 156439*2.1 + 581933*3.1
      45,5.1 = 489335*0 + 238114*1
      45,6 = 24503*5.1 + 477939*6.1
      45,6.1 = 304802*3 + 197640*4
      45,7 = 372462*0 + 476228*1.1
      45,7.1 = 91367*1.1 + 764969*2.1
      45,8 = 271127*1 + 343819*2
      45,8.1 = 591859*4.1 + 28548*5.1
      45,9 = 666295*3.1 + 42585*4.1
      45,9.1 = 282624*0 + 416699*1
      45,10 = 422679*1.1 + 492640*2.1
      45,10.1 = 78097*0 + 833399*1.1
      45,11 = 434855*3.1 + 244534*4.1
      45,11.1 = 75912*0 + 595285*1
      45,12 = 32426*1 + 554394*2
      45,12.1 = 326601*4.1 + 264314*5.1
      46,0 = 191883*7 + 116135*8
      46,0.1 = 121794*11 + 187862*12
      46,1 = 185195*1 + 26704*2
      46,1.1 = 163255*15 + 52466*16
      46,2 = 20310*11 + 277604*12
      46,2.1 = 63123*6 + 232881*7
      46,3 = 96091*13 + 154856*14
      46,3.1 = 13063*3 + 234881*4
      46,4 = 337840*10 + 42268*11
      46,4.1 = 337840*10 + 42268*11
      46,5 = 240250*6 + 43738*7
      46,5.1 = 201938*12 + 84235*13
      46,6 = 145506*1.1 + 46732*2.1
      46,6.1 = 172046*16 + 20192*17
      46,7 = 324761*11 + 8379*12
      46,7.1 = 184376*8 + 147672*9
      46,8 = 200683*14 + 38522*15
      46,8.1 = 215356*3 + 20572*4
      46,9 = 142735*5 + 129238*6
      46,9.1 = 84883*12 + 189548*13
      46,10 = 218823*9 + 137255*10
      46,10.1 = 164882*10 + 191742*11
      46,11 = 67192*4 + 192767*5
      46,11.1 = 229304*13 + 33385*14
      46,12 = 50701*14 + 176762*15
      46,12.1 = 190180*2 + 33734*3
      47,0 = 133544*3.1 + 633226*4.1
      47,0.1 = 490337*2.1 + 276434*3.1
      47,1 = 203060*5.1 + 327781*6.1
      47,1.1 = 173670*0 + 357171*1.1
      47,2 = 585523*2.1 + 151756*3.1
      47,2.1 = 12231*3.1 + 725048*4.1
      47,3 = 340588*1.1 + 278727*2.1
      47,3.1 = 137450*4.1 + 481864*5.1
      47,4 = 861426*3.1 + 82291*4.1
      47,4.1 = 861426*3.1 + 82291*4.1
      47,5 = 596667*4.1 + 111121*5.1
      47,5.1 = 680710*2.1 + 27078*3.1
      47,6 = 300934*6.1 + 170925*7.1
      47,6.1 = 471859*0
      47,7 = 299964*2.1 + 525789*3.1
      47,7.1 = 376172*3.1 + 449581*4.1
      47,8 = 462978*1.1 + 126845*2.1
      47,8.1 = 573910*5.1 + 15913*6.1
      47,9 = 443595*4.1 + 234702*5.1
      47,9.1 = 95808*1.1 + 582489*2.1
      47,10 = 618799*3.1 + 265936*4.1
      47,10.1 = 109591*2.1 + 775144*3.1
      47,11 = 290522*4.1 + 358283*5.1
      47,11.1 = 218198*1.1 + 430608*2.1
      47,12 = 24575*0 + 535756*1.1
      47,12.1 = 388485*5.1 + 171847*6.1
      48,0 = 720771*2 + 124*3
      48,0.1 = 314082*4 + 413367*5
      48,1 = 26214*0 + 476228*1.1
      48,1.1 = 146943*7 + 362052*8
      48,2 = 108242*4 + 591900*5
      48,2.1 = 185113*1 + 507383*2
      48,3 = 450780*6 + 140136*7
      48,3.1 = 340787*0 + 238114*1
      48,4 = 645758*3 + 245531*4
      48,4.1 = 645758*3 + 245531*4
      48,5 = 370349*1 + 293748*2
      48,5.1 = 573415*5 + 99420*6
      48,6 = 400391*2.1 + 53991*3.1
      48,6.1 = 444908*9 + 9474*10
      48,7 = 725760*4 + 56302*5
      48,7.1 = 400172*2 + 377521*3
      48,8 = 182050*6 + 381559*7
      48,8.1 = 550502*0
      48,9 = 555586*1 + 80113*2
      48,9.1 = 336422*5 + 309107*6
      48,10 = 79572*2 + 754918*3
      48,10.1 = 295244*3 + 541431*4
      48,11 = 131071*0 + 476228*1
      48,11.1 = 99428*5 + 518794*6
      48,12 = 448003*7 + 88299*8
      48,12.1 = 288358*0 + 238114*1.1
      49,0 = 53293*3 + 326815*4
      49,0.1 = 23947*8 + 362714*9
      49,1 = 52877*1.1 + 213635*2.1
      49,1.1 = 82136*12 + 190929*13
      49,2 = 186179*9 + 186283*10
      49,2.1 = 242107*3 + 122709*4
      49,3 = 262706*11 + 52958*12
      49,3.1 = 65535*0 + 238114*1
      49,4 = 300934*6 + 170925*7
      49,4.1 = 300934*6 + 170925*7
      49,5 = 79902*2 + 269622*3
      49,5.1 = 338369*10 + 19893*11
      49,6 = 244243*4.1 + 423*5.1
      49,6.1 = 223643*14 + 21024*15
      49,7 = 22099*7 + 392961*8
      49,7.1 = 80294*4 + 330397*5
      49,8 = 113808*11 + 187656*12
      49,8.1 = 288358*0
      49,9 = 280263*2 + 53970*3
      49,9.1 = 208569*10 + 135494*11
      49,10 = 162349*5 + 278926*6
      49,10.1 = 400259*7 + 43201*8
      49,11 = 158715*1 + 160226*2
      49,11.1 = 78768*10 + 251096*11
      49,12 = 250852*12 + 36413*13
      49,12.1 = 39321*0 + 238114*1.1
      50,0 = 140804*3 + 321770*4
      50,0.1 = 165064*7 + 302426*8
      50,1 = 82466*0 + 238114*1.1
      50,1.1 = 225649*11 + 102030*12
      50,2 = 414289*8 + 35723*9
      50,2.1 = 317262*3 + 127016*4
      50,3 = 328802*10 + 51306*11
      50,3.1 = 264001*1 + 107095*2
      50,4 = 202813*5 + 369534*6
      50,4.1 = 202813*5 + 369534*6
      50,5 = 66493*2 + 359490*3
      50,5.1 = 192940*8 + 239597*9
      50,6 = 153402*2.1 + 139324*3.1
      50,6.1 = 183976*12 + 108750*13
      50,7 = 61732*6 + 440709*7
      50,7.1 = 283089*4 + 216076*5
      50,8 = 186428*10 + 176204*11
      50,8.1 = 114687*0 + 238114*1
      50,9 = 257673*2 + 150014*3
      50,9.1 = 386120*9 + 28940*10
      50,10 = 495180*5 + 40576*6
      50,10.1 = 420342*6 + 117052*7
      50,11 = 58369*1 + 331023*2
      50,11.1 = 143157*9 + 254427*10
      50,12 = 44053*10 + 301102*11
      50,12.1 = 334506*0
      51,0 = 695664*2.1 + 118074*3.1
      51,0.1 = 661403*1 + 146874*2
      51,1 = 519123*6.1 + 63054*7.1
      51,1.1 = 518969*5 + 62116*6
      51,2 = 361509*1 + 418368*2
      51,2.1 = 390984*2.1 + 393809*3.1
      51,3 = 475332*3 + 190950*4
      51,3.1 = 491564*4.1 + 177449*5.1
      51,4 = 511180*0 + 476228*1.1
      51,4.1 = 511180*0 + 476228*1.1
      51,5 = 86304*2.1 + 669543*3.1
      51,5.1 = 61616*1 + 689863*2
      51,6 = 142051*7.1 + 382236*8.1
      51,6.1 = 156972*6 + 367315*7
      51,7 = 388846*0 + 476228*1
      51,7.1 = 425442*1.1 + 446185*2.1
      51,8 = 106794*3 + 531089*4
      51,8.1 = 116956*4.1 + 523111*5.1
      51,9 = 504446*3.1 + 222457*4.1
      51,9.1 = 480349*2 + 242731*3
      51,10 = 36590*0 + 892927*1.1
      51,10.1 = 921873*0
      51,11 = 165126*3.1 + 532831*4.1
      51,11.1 = 146451*2 + 548230*3
      51,12 = 342848*4 + 266636*5
      51,12.1 = 348656*5.1 + 262466*6.1
      52,0 = 229750*10.1 + 135339*11.1
      52,0.1 = 59706*5.1 + 302925*6.1
      52,1 = 115974*13.1 + 138796*14.1
      52,1.1 = 129979*0 + 119057*1.1
      52,2 = 231643*5.1 + 116789*6.1
      52,2.1 = 125245*10.1 + 226054*11.1
      52,3 = 26515*2.1 + 265120*3.1
      52,3.1 = 288170*12.1 + 7970*13.1
      52,4 = 341317*8.1 + 106512*9.1
      52,4.1 = 341317*8.1 + 106512*9.1
      52,5 = 20740*10.1 + 316769*11.1
      52,5.1 = 68074*4.1 + 266159*5.1
      52,6 = 16014*14.1 + 211177*15.1
      52,6.1 = 94782*1 + 132409*2
      52,7 = 101552*6.1 + 289478*7.1
      52,7.1 = 89658*9.1 + 303011*10.1
      52,8 = 230214*2.1 + 47221*3.1
      52,8.1 = 147530*12.1 + 134820*13.1
      52,9 = 236795*11.1 + 86924*12.1
      52,9.1 = 250795*4.1 + 69238*5.1
      52,10 = 21932*8.1 + 398316*9.1
      52,10.1 = 194962*7.1 + 224467*8.1
      52,11 = 114557*11.1 + 195372*12.1
      52,11.1 = 125338*3.1 + 180495*4.1
      52,12 = 167545*1.1 + 95690*2.1
      52,12.1 = 6890*12.1 + 261670*13.1
      53,0 = 228315*3 + 316725*4
      53,0.1 = 135339*6 + 412978*7
      53,1 = 374647*0
      53,1.1 = 243793*10 + 138499*11
      53,2 = 475001*7 + 52562*8
      53,2.1 = 392418*3 + 131323*4
      53,3 = 67901*8 + 376651*9
      53,3.1 = 157592*1 + 280952*2
      53,4 = 573415*5 + 99420*6
      53,4.1 = 573415*5 + 99420*6
      53,5 = 53085*2 + 449357*3
      53,5.1 = 263816*7 + 242995*8
      53,6 = 202814*1.1 + 137972*2.1
      53,6.1 = 272190*11 + 68596*12
      53,7 = 509216*6 + 80607*7
      53,7.1 = 485884*4 + 101755*5
      53,8 = 252674*9 + 171124*10
      53,8.1 = 357160*1 + 60084*2
      53,9 = 235084*2 + 246058*3
      53,9.1 = 52630*7 + 433427*8
      53,10 = 194143*4 + 436093*5
      53,10.1 = 247143*5 + 384186*6
      53,11 = 417083*2 + 42760*3
      53,11.1 = 303787*8 + 161518*9
      53,12 = 398741*10 + 4304*11
      53,12.1 = 157832*0 + 238114*1
      54,0 = 32871*5.1 + 507254*6.1
      54,0.1 = 390321*2.1 + 141612*3.1
      54,1 = 287215*10.1 + 93439*11.1
      54,1.1 = 28603*1 + 346044*2
      54,2 = 60554*1.1 + 450080*2.1
      54,2.1 = 342846*6.1 + 177345*7.1
      54,3 = 425437*0
      54,3.1 = 287037*8.1 + 153419*9.1
      54,4 = 603638*4.1 + 56090*5.1
      54,4.1 = 603638*4.1 + 56090*5.1
      54,5 = 112080*6.1 + 388177*7.1
      54,5.1 = 260122*1.1 + 229212*2.1
      54,6 = 272190*11.1 + 68596*12.1
      54,6.1 = 143259*3 + 197528*4
      54,7 = 26322*2.1 + 548209*3.1
      54,7.1 = 446797*5.1 + 133195*6.1
      54,8 = 170393*0 + 238114*1
      54,8.1 = 7323*8.1 + 413198*9.1
      54,9 = 359421*7.1 + 120903*8.1
      54,9.1 = 459691*1.1 + 8345*2.1
      54,10 = 236443*4.1 + 383417*5.1
      54,10.1 = 273142*3.1 + 343987*4.1
      54,11 = 104408*7.1 + 355982*8.1
      54,11.1 = 208622*0 + 238114*1.1
      54,12 = 305344*1 + 86232*2
      54,12.1 = 123107*9.1 + 277480*10.1
      55,0 = 9916*7 + 276803*8
      55,0.1 = 241370*12 + 46987*13
      55,1 = 155428*1 + 41725*2
      55,1.1 = 55928*15 + 145048*16
      55,2 = 131803*12 + 145632*13
      55,2.1 = 185338*7 + 90185*8
      55,3 = 146280*14 + 87464*15
      55,3.1 = 171959*4 + 58781*5
      55,4 = 164949*10 + 188945*11
      55,4.1 = 164949*10 + 188945*11
      55,5 = 94662*6 + 169665*7
      55,5.1 = 22236*12 + 244276*13
      55,6 = 119046*1.1 + 60084*2.1
      55,6.1 = 56201*16 + 122930*17
      55,7 = 144836*11 + 165367*12
      55,7.1 = 270208*9 + 38902*10
      55,8 = 6031*14 + 216790*15
      55,8.1 = 147960*3 + 71585*4
      55,9 = 24269*5 + 228862*6
      55,9.1 = 164964*13 + 90626*14
      55,10 = 306482*10 + 25020*11
      55,10.1 = 2797*10 + 329251*11
      55,11 = 215092*5 + 26844*6
      55,11.1 = 40340*13 + 204327*14
      55,12 = 140969*15 + 70930*16
      55,12.1 = 142607*2 + 65741*3
      56,0 = 72837*6 + 296348*7
      56,0.1 = 121196*10 + 247989*11
      56,1 = 30828*1 + 224761*2
      56,1.1 = 94264*13 + 161326*14
      56,2 = 27547*10 + 327439*11
      56,2.1 = 233788*6 + 121197*7
      56,3 = 233894*12 + 64294*13
      56,3.1 = 265619*4 + 32569*5
      56,4 = 444908*9 + 9474*10
      56,4.1 = 444908*9 + 9474*10
      56,5 = 52962*5 + 287824*6
      56,5.1 = 272190*11 + 68596*12
      56,6 = 227191*0
      56,6.1 = 16014*14 + 211177*15
      56,7 = 308495*10 + 89089*11
      56,7.1 = 143865*7 + 253720*8
      56,8 = 104109*12 + 179880*13
      56,8.1 = 161335*3 + 122653*4
      56,9 = 224899*5 + 101688*6
      56,9.1 = 160808*11 + 165779*12
      56,10 = 267419*8 + 158564*9
      56,10.1 = 135801*9 + 290182*10
      56,11 = 82898*4 + 229489*5
      56,11.1 = 49425*11 + 262962*12
      56,12 = 243145*13 + 26644*14
      56,12.1 = 83295*2 + 186493*3
      57,0 = 295270*3.1 + 526114*4.1
      57,0.1 = 668018*1.1 + 143536*2.1
      57,1 = 212584*6.1 + 364132*7.1
      57,1.1 = 182929*1 + 388326*2
      57,2 = 64989*0 + 714342*1.1
      57,2.1 = 75069*3.1 + 715731*4.1
      57,3 = 416699*0 + 238114*1
      57,3.1 = 513293*5.1 + 155173*6.1
      57,4 = 600367*2.1 + 404517*3.1
      57,4.1 = 600367*2.1 + 404517*3.1
      57,5 = 612373*4.1 + 147843*5.1
      57,5.1 = 270882*0 + 476228*1.1
      57,6 = 67397*7.1 + 448152*8.1
      57,6.1 = 93146*2 + 422403*3
      57,7 = 312980*1.1 + 563017*2.1
      57,7.1 = 735671*3.1 + 146879*4.1
      57,8 = 150732*0 + 476228*1
      57,8.1 = 223045*5.1 + 414838*6.1
      57,9 = 357473*4.1 + 372160*5.1
      57,9.1 = 476774*0 + 238114*1.1
      57,10 = 228091*2.1 + 715626*3.1
      57,10.1 = 897598*2.1 + 42843*3.1
      57,11 = 102573*4.1 + 596477*5.1
      57,11.1 = 682666*0
      57,12 = 481720*1 + 117388*2
      57,12.1 = 538841*6.1 + 68459*7.1
      58,0 = 299115*6.1 + 181482*7.1
      58,0.1 = 450468*2.1 + 20298*3.1
      58,1 = 42351*10.1 + 298435*11.1
      58,1.1 = 36502*2 + 298822*3
      58,2 = 184052*1.1 + 267600*2.1
      58,2.1 = 69917*6.1 + 393203*7.1
      58,3 = 141448*0 + 238114*1
      58,3.1 = 306577*9.1 + 86638*10.1
      58,4 = 474545*4.1 + 110909*5.1
      58,4.1 = 474545*4.1 + 110909*5.1
      58,5 = 283386*7.1 + 162258*8.1
      58,5.1 = 388030*1.1 + 44507*2.1
      58,6 = 303778*12.1 + 2056*13.1
      58,6.1 = 48882*4 + 256952*5
      58,7 = 73115*2.1 + 435880*3.1
      58,7.1 = 237522*5.1 + 278027*6.1
      58,8 = 251323*1 + 113493*2
      58,8.1 = 10870*9.1 + 364868*10.1
      58,9 = 32427*7.1 + 395740*8.1
      58,9.1 = 175308*0 + 238114*1.1
      58,10 = 100809*4.1 + 449692*5.1
      58,10.1 = 237302*3.1 + 309923*4.1
      58,11 = 188077*8.1 + 222615*9.1
      58,11.1 = 394308*0
      58,12 = 328670*2 + 21400*3
      58,12.1 = 211839*10.1 + 146423*11.1
      59,0 = 415891*6.1 + 102935*7.1
      59,0.1 = 325222*2.1 + 185412*3.1
      59,1 = 189963*10.1 + 175945*11.1
      59,1.1 = 358716*2 + 1185*3
      59,2 = 19211*1.1 + 470943*2.1
      59,2.1 = 191192*6.1 + 308519*7.1
      59,3 = 408234*0
      59,3.1 = 120112*8.1 + 303140*9.1
      59,4 = 467574*4.1 + 165940*5.1
      59,4.1 = 467574*4.1 + 165940*5.1
      59,5 = 446463*7.1 + 34133*8.1
      59,5.1 = 220433*1.1 + 249240*2.1
      59,6 = 169376*11.1 + 158303*12.1
      59,6.1 = 89341*3 + 238338*4
      59,7 = 506992*3.1 + 44602*4.1
      59,7.1 = 302578*5.1 + 254477*6.1
      59,8 = 154009*0 + 238114*1
      59,8.1 = 249652*9.1 + 154486*10.1
      59,9 = 198449*7.1 + 263032*8.1
      59,9.1 = 421655*1.1 + 27538*2.1
      59,10 = 108883*4.1 + 486402*5.1
      59,10.1 = 172048*3.1 + 420506*4.1
      59,11 = 391877*8.1 + 50490*9.1
      59,11.1 = 190600*0 + 238114*1.1
      59,12 = 273924*1 + 102088*2
      59,12.1 = 361219*10.1 + 23804*11.1
      60,0 = 90153*8 + 175267*9
      60,0.1 = 46693*12 + 220365*13
      60,1 = 125661*1 + 56746*2
      60,1.1 = 130880*16 + 55350*17
      60,2 = 199479*13 + 57476*14
      60,2.1 = 10369*7 + 244674*8
      60,3 = 185835*15 + 30706*16
      60,3.1 = 82667*4 + 130870*5
      60,4 = 319438*11 + 8241*12
      60,4.1 = 319438*11 + 8241*12
      60,5 = 192790*7 + 51877*8
      60,5.1 = 83444*13 + 163407*14
      60,6 = 92587*1.1 + 73437*2.1
      60,6.1 = 101795*17 + 64228*18
      60,7 = 250852*12 + 36413*13
      60,7.1 = 20545*9 + 265628*10
      60,8 = 106757*15 + 99681*16
      60,8.1 = 80563*3 + 122597*4
      60,9 = 138334*6 + 95956*7
      60,9.1 = 202929*14 + 33819*15
      60,10 = 144396*10 + 162530*11
      60,10.1 = 142174*11 + 165298*12
      60,11 = 101777*5 + 122137*6
      60,11.1 = 72412*14 + 154232*15
      60,12 = 27679*15 + 168655*16
      60,12.1 = 95035*2 + 97749*3
      61,0 = 532667*6.1 + 24388*7.1
      61,0.1 = 199976*2.1 + 350526*3.1
      61,1 = 337575*10.1 + 53455*11.1
      61,1.1 = 291012*1 + 93465*2
      61,2 = 380306*2.1 + 148350*3.1
      61,2.1 = 312467*6.1 + 223835*7.1
      61,3 = 203161*0 + 238114*1.1
      61,3.1 = 325274*8.1 + 128016*9.1
      61,4 = 460603*4.1 + 220971*5.1
      61,4.1 = 460603*4.1 + 220971*5.1
      61,5 = 92266*6.1 + 423283*7.1
      61,5.1 = 52837*1.1 + 453974*2.1
      61,6 = 340733*11.1 + 8791*12.1
      61,6.1 = 79902*2 + 269622*3
      61,7 = 430505*3.1 + 163687*4.1
      61,7.1 = 367635*5.1 + 230926*6.1
      61,8 = 419430*0
      61,8.1 = 54871*8.1 + 377666*9.1
      61,9 = 364471*7.1 + 130325*8.1
      61,9.1 = 251302*1.1 + 233663*2.1
      61,10 = 116956*4.1 + 523111*5.1
      61,10.1 = 106794*3.1 + 531089*4.1
      61,11 = 119402*7.1 + 354641*8.1
      61,11.1 = 449768*1.1 + 13352*2.1
      61,12 = 163839*0 + 238114*1
      61,12.1 = 192223*9.1 + 219560*10.1
      62,0 = 681574*0
      62,0.1 = 681574*0
      62,1 = 471859*0
      62,1.1 = 471859*0
      62,2 = 655359*0
      62,2.1 = 655359*0
      62,3 = 550502*0
      62,3.1 = 550502*0
      62,4 = 838860*0
      62,4.1 = 838860*0
      62,5 = 629145*0
      62,5.1 = 629145*0
      62,6 = 419430*0
      62,6.1 = 419430*0
      62,7 = 734003*0
      62,7.1 = 734003*0
      62,8 = 524287*0
      62,8.1 = 524287*0
      62,9 = 602931*0
      62,9.1 = 602931*0
      62,10 = 786431*0
      62,10.1 = 786431*0
      62,11 = 576716*0
      62,11.1 = 576716*0
      62,12 = 498073*0
      62,12.1 = 498073*0
      63,0 = 347340*0 + 238114*1
      63,0.1 = 454923*4 + 145277*5
      63,1 = 404749*4.1 + 19049*5.1
      63,1.1 = 41695*8 + 385926*9
      63,2 = 198716*4 + 379912*5
      63,2.1 = 561425*0
      63,3 = 136596*6 + 355742*7
      63,3.1 = 4328*1.1 + 478453*2.1
      63,4 = 500379*2 + 229254*3
      63,4.1 = 500379*2 + 229254*3
      63,5 = 303650*0 + 238114*1.1
      63,5.1 = 498490*5 + 58565*6
      63,6 = 66450*5.1 + 318027*6.1
      63,6.1 = 222050*10 + 162427*11
      63,7 = 318047*3 + 325297*4
      63,7.1 = 551176*1 + 82338*2
      63,8 = 294710*7 + 176055*8
      63,8.1 = 180000*2.1 + 283120*3.1
      63,9 = 45875*0 + 476228*1.1
      63,9.1 = 215921*5 + 319561*6
      63,10 = 163064*1 + 518510*2
      63,10.1 = 90525*2 + 595963*3
      63,11 = 286582*1.1 + 215860*2.1
      63,11.1 = 446019*6 + 67892*7
      63,12 = 406341*8 + 42853*9
      63,12.1 = 313892*3.1 + 129567*4.1
      64,0 = 53165*5.1 + 542120*6.1
      64,0.1 = 74730*2.1 + 515640*3.1
      64,1 = 134290*9.1 + 281862*10.1
      64,1.1 = 170939*0 + 238114*1
      64,2 = 250887*2.1 + 316272*3.1
      64,2.1 = 433742*6.1 + 139151*7.1
      64,3 = 472369*1.1 + 1947*2.1
      64,3.1 = 46243*7.1 + 437084*8.1
      64,4 = 453632*4.1 + 276002*5.1
      64,4.1 = 453632*4.1 + 276002*5.1
      64,5 = 218040*6.1 + 332461*7.1
      64,5.1 = 427044*2.1 + 116904*3.1
      64,6 = 135604*10.1 + 235766*11.1
      64,6.1 = 21988*1 + 349382*2
      64,7 = 354018*3.1 + 282772*4.1
      64,7.1 = 432691*5.1 + 207376*6.1
      64,8 = 212991*0 + 238114*1.1
      64,8.1 = 261393*8.1 + 199542*9.1
      64,9 = 2338*6.1 + 525771*7.1
      64,9.1 = 80950*1.1 + 439787*2.1
      64,10 = 125030*4.1 + 559820*5.1
      64,10.1 = 41540*3.1 + 641672*4.1
      64,11 = 288368*7.1 + 217350*8.1
      64,11.1 = 276659*1.1 + 220867*2.1
      64,12 = 427895*0
      64,12.1 = 430753*9.1 + 7791*10.1
      65,0 = 384906*4 + 35069*5
      65,0.1 = 222303*8 + 202588*9
      65,1 = 52974*0 + 238114*1.1
      65,1.1 = 292290*12 + 5898*13
      65,2 = 16851*8 + 392202*9
      65,2.1 = 148771*3 + 254547*4
      65,3 = 101882*10 + 243819*11
      65,3.1 = 194545*1 + 142145*2
      65,4 = 390717*6 + 129201*7
      65,4.1 = 390717*6 + 129201*7
      65,5 = 331969*3 + 54693*4
      65,5.1 = 201090*9 + 192125*10
      65,6 = 73280*2.1 + 193232*3.1
      65,6.1 = 208788*13 + 57724*14
      65,7 = 173399*7 + 283168*8
      65,7.1 = 44977*4 + 408313*5
      65,8 = 299058*11 + 30806*12
      65,8.1 = 81919*0 + 238114*1
      65,9 = 142498*2 + 227507*3
      65,9.1 = 365020*10 + 12358*11
      65,10 = 186138*5 + 300465*6
      65,10.1 = 56372*6 + 431870*7
      65,11 = 338685*2 + 14662*3
      65,11.1 = 233451*10 + 128088*11
      65,12 = 146687*11 + 167339*12
      65,12.1 = 303377*0
      66,0 = 565465*2.1 + 205674*3.1
      66,0.1 = 575410*1 + 190268*2
      66,1 = 300741*6.1 + 251945*7.1
      66,1.1 = 333544*5 + 218050*6
      66,2 = 278824*1 + 460094*2
      66,2.1 = 265793*2.1 + 478040*3.1
      66,3 = 333799*3 + 298076*4
      66,3.1 = 312979*4.1 + 321627*5.1
      66,4 = 458751*0 + 476228*1.1
      66,4.1 = 458751*0 + 476228*1.1
      66,5 = 682014*3.1 + 34512*4.1
      66,5.1 = 694063*2 + 18094*3
      66,6 = 414633*8.1 + 83439*9.1
      66,6.1 = 460234*7 + 37838*8
      66,7 = 342971*0 + 476228*1
      66,7.1 = 332835*1.1 + 492918*2.1
      66,8 = 576593*4 + 28521*5
      66,8.1 = 553183*5.1 + 54116*6.1
      66,9 = 349434*3.1 + 339785*4.1
      66,9.1 = 365173*2 + 320223*3
      66,10 = 867571*1.1 + 12795*2.1
      66,10.1 = 872721*0
      66,11 = 16854*3.1 + 645059*4.1
      66,11.1 = 36283*2 + 622353*3
      66,12 = 181272*4 + 397082*5
      66,12.1 = 152930*5.1 + 427062*6.1
      67,0 = 269361*11.1 + 53130*12.1
      67,0.1 = 108014*6.1 + 212019*7.1
      67,1 = 24748*14.1 + 200531*15.1
      67,1.1 = 100488*0 + 119057*1.1
      67,2 = 281098*6.1 + 26374*7.1
      67,2.1 = 159975*11.1 + 150364*12.1
      67,3 = 177113*3.1 + 80115*4.1
      67,3.1 = 234433*13.1 + 27300*14.1
      67,4 = 224867*9.1 + 170532*10.1
      67,4.1 = 224867*9.1 + 170532*10.1
      67,5 = 50589*11.1 + 247599*12.1
      67,5.1 = 156347*5.1 + 138564*6.1
      67,6 = 44850*15.1 + 156126*16.1
      67,6.1 = 41863*1 + 159113*2
      67,7 = 102552*7.1 + 242603*8.1
      67,7.1 = 136200*10.1 + 210594*11.1
      67,8 = 130061*2.1 + 114606*3.1
      67,8.1 = 91875*13.1 + 157707*14.1
      67,9 = 225022*12.1 + 61015*13.1
      67,9.1 = 55202*4.1 + 227148*5.1
      67,10 = 323598*10.1 + 47499*11.1
      67,10.1 = 141111*8.1 + 229167*9.1
      67,11 = 99357*12.1 + 174528*13.1
      67,11.1 = 246427*4.1 + 23362*5.1
      67,12 = 104704*1.1 + 127402*2.1
      67,12.1 = 184836*14.1 + 52594*15.1
      68,0 = 53085*3 + 449357*4
      68,0.1 = 322252*7 + 183466*8
      68,1 = 345156*0
      68,1.1 = 49291*10 + 303511*11
      68,2 = 125064*7 + 361540*8
      68,2.1 = 223926*3 + 258854*4
      68,3 = 139228*9 + 270918*10
      68,3.1 = 88136*1 + 316001*2
      68,4 = 243771*5 + 376635*6
      68,4.1 = 243771*5 + 376635*6
      68,5 = 394768*3 + 68352*4
      68,5.1 = 394018*8 + 73471*9
      68,6 = 149895*1.1 + 164677*2.1
      68,6.1 = 66561*11 + 248011*12
      68,7 = 169511*6 + 374437*7
      68,7.1 = 247771*4 + 293992*5
      68,8 = 337575*10 + 53455*11
      68,8.1 = 291012*1 + 93465*2
      68,9 = 119908*2 + 323551*3
      68,9.1 = 174029*8 + 274345*9
      68,10 = 518969*5 + 62116*6
      68,10.1 = 519123*6 + 63054*7
      68,11 = 306915*2 + 116883*3
      68,11.1 = 382443*9 + 46817*10
      68,12 = 193433*10 + 178483*11
      68,12.1 = 126702*0 + 238114*1
      69,0 = 512563*1.1 + 252022*2.1
      69,0.1 = 521011*0 + 238114*1
      69,1 = 385652*3.1 + 151742*4.1
      69,1.1 = 403675*2 + 132627*3
      69,2 = 374101*0 + 357171*1
      69,2.1 = 364273*1.1 + 371914*2.1
      69,3 = 402331*1 + 217529*2
      69,3.1 = 389425*2.1 + 233166*3.1
      69,4 = 458751*0 + 476228*1.1
      69,4.1 = 458751*0 + 476228*1.1
      69,5 = 215982*1.1 + 491805*2.1
      69,5.1 = 227191*0 + 476228*1
      69,6 = 443133*4.1 + 37464*5.1
      69,6.1 = 466658*3 + 13939*4
      69,7 = 814830*0
      69,7.1 = 809145*1.1 + 12239*2.1
      69,8 = 224823*1 + 367185*2
      69,8.1 = 209963*2.1 + 384229*3.1
      69,9 = 67692*1.1 + 611697*2.1
      69,9.1 = 80281*0 + 595285*1
      69,10 = 223368*0 + 654813*1.1
      69,10.1 = 636791*0 + 238114*1.1
      69,11 = 568886*2.1 + 82104*3.1
      69,11.1 = 579840*1 + 67873*2
      69,12 = 47314*1 + 516841*2
      69,12.1 = 30502*2.1 + 535291*3.1
      70,0 = 822476*0
      70,0.1 = 154701*2 + 684159*3
      70,1 = 417026*3.1 + 173890*4.1
      70,1.1 = 475044*6 + 119148*7
      70,2 = 713323*3 + 94953*4
      70,2.1 = 555417*0 + 238114*1.1
      70,3 = 258910*4 + 427032*5
      70,3.1 = 155346*1.1 + 522404*2.1
      70,4 = 608443*1 + 413918*2
      70,4.1 = 608443*1 + 413918*2
      70,5 = 288358*0 + 476228*1.1
      70,5.1 = 430193*3 + 347500*4
      70,6 = 202416*4.1 + 330609*5.1
      70,6.1 = 216704*7 + 316321*8
      70,7 = 650526*2 + 249500*3
      70,7.1 = 412876*0 + 476228*1
      70,8 = 594141*5 + 61218*6
      70,8.1 = 500434*2.1 + 148371*3.1
      70,9 = 21299*0 + 714342*1.1
      70,9.1 = 147063*3 + 600047*4
      70,10 = 3276*0 + 952456*1
      70,10.1 = 181760*1 + 779434*2
      70,11 = 456342*1.1 + 250353*2.1
      70,11.1 = 577916*4 + 138610*5
      70,12 = 238589*5 + 386186*6
      70,12.1 = 164867*2.1 + 454993*3.1
      71,0 = 79450*7 + 247137*8
      71,0.1 = 160808*11 + 165779*12
      71,1 = 196857*2 + 29241*3
      71,1.1 = 3037*14 + 223061*15
      71,2 = 62277*11 + 251749*12
      71,2.1 = 243207*7 + 70818*8
      71,3 = 180157*13 + 83625*14
      71,3.1 = 87035*4 + 176747*5
      71,4 = 337310*10 + 64643*11
      71,4.1 = 337310*10 + 64643*11
      71,5 = 103564*6 + 197901*7
      71,5.1 = 263844*12 + 37621*13
      71,6 = 200977*0
      71,6.1 = 44850*15 + 156126*16
      71,7 = 5935*10 + 345774*11
      71,7.1 = 99008*8 + 252701*9
      71,8 = 48454*13 + 202766*14
      71,8.1 = 26542*3 + 224678*4
      71,9 = 276647*6 + 12256*7
      71,9.1 = 149034*12 + 139869*13
      71,10 = 163409*9 + 213422*10
      71,10.1 = 171623*10 + 205208*11
      71,11 = 170206*5 + 106137*6
      71,11.1 = 34225*12 + 242118*13
      71,12 = 152270*14 + 86389*15
      71,12.1 = 226589*3 + 12070*4
      72,0 = 490282*2.1 + 357316*3.1
      72,0.1 = 360447*0 + 476228*1
      72,1 = 3282*5.1 + 599648*6.1
      72,1.1 = 553916*4 + 46830*5
      72,2 = 92842*0 + 714342*1
      72,2.1 = 211482*2.1 + 605533*3.1
      72,3 = 376857*2 + 312362*3
      72,3.1 = 464529*4.1 + 230151*5.1
      72,4 = 78643*0 + 952456*1.1
      72,4.1 = 78643*0 + 952456*1.1
      72,5 = 717855*3.1 + 68576*4.1
      72,5.1 = 599664*1 + 178029*2
      72,6 = 291357*7.1 + 250406*8.1
      72,6.1 = 271736*5 + 270027*6
      72,7 = 895658*0
      72,7.1 = 136563*1.1 + 772201*2.1
      72,8 = 39621*2 + 620107*3
      72,8.1 = 113471*4.1 + 550626*5.1
      72,9 = 403260*3.1 + 352587*4.1
      72,9.1 = 297566*1 + 450636*2
      72,10 = 623888*1.1 + 346044*2.1
      72,10.1 = 487150*0 + 476228*1.1
      72,11 = 88665*3.1 + 636599*4.1
      72,11.1 = 714094*2 + 4617*3
      72,12 = 327060*3 + 303177*4
      72,12.1 = 391486*5.1 + 242028*6.1
      73,0 = 170393*0 + 476228*1
      73,0.1 = 603638*4 + 56090*5
      73,1 = 394768*3.1 + 68352*4.1
      73,1.1 = 394018*8 + 73471*9
      73,2 = 350701*4 + 284997*5
      73,2.1 = 382293*0 + 238114*1
      73,3 = 403256*6 + 136323*7
      73,3.1 = 339500*1.1 + 189156*2.1
      73,4 = 480294*2 + 323613*3
      73,4.1 = 480294*2 + 323613*3
      73,5 = 594193*0
      73,5.1 = 97764*4 + 513904*5
      73,6 = 125649*4.1 + 293780*5.1
      73,6.1 = 64469*9 + 354960*10
      73,7 = 394352*3 + 313436*4
      73,7.1 = 440908*1 + 258142*2
      73,8 = 92266*6 + 423283*7
      73,8.1 = 52837*1.1 + 453974*2.1
      73,9 = 334233*0 + 238114*1.1
      73,9.1 = 429567*5 + 158072*6
      73,10 = 61616*1 + 689863*2
      73,10.1 = 86304*2 + 669543*3
      73,11 = 74274*0 + 476228*1.1
      73,11.1 = 147872*5 + 415736*6
      73,12 = 268708*7 + 222811*8
      73,12.1 = 246769*2.1 + 238197*3.1
      74,0 = 308375*11.1 + 31046*12.1
      74,0.1 = 317634*7.1 + 20968*8.1
      74,1 = 127065*14.1 + 108590*15.1
      74,1.1 = 108011*1.1 + 125733*2.1
      74,2 = 148455*6.1 + 177039*7.1
      74,2.1 = 201942*11.1 + 124509*12.1
      74,3 = 263435*4.1 + 9630*5.1
      74,3.1 = 42333*12.1 + 232234*13.1
      74,4 = 181342*9.1 + 235903*10.1
      74,4.1 = 181342*9.1 + 235903*10.1
      74,5 = 95508*11.1 + 217971*12.1
      74,5.1 = 5013*5.1 + 307375*6.1
      74,6 = 108451*15.1 + 101263*16.1
      74,6.1 = 90658*0 + 119057*1
      74,7 = 364257*8.1 + 559*9.1
      74,7.1 = 150210*10.1 + 215152*11.1
      74,8 = 188346*3.1 + 71613*4.1
      74,8.1 = 177452*13.1 + 84145*14.1
      74,9 = 289173*12.1 + 11336*13.1
      74,9.1 = 183817*5.1 + 115463*6.1
      74,10 = 330338*10.1 + 60965*11.1
      74,10.1 = 66341*8.1 + 324690*9.1
      74,11 = 165753*12.1 + 121785*13.1
      74,11.1 = 75045*4.1 + 211128*5.1
      74,12 = 136738*2.1 + 110114*3.1
      74,12.1 = 36405*13.1 + 212222*14.1
      75,0 = 562170*1.1 + 257029*2.1
      75,0.1 = 562170*1 + 257029*2
      75,1 = 334995*4.1 + 248274*5.1
      75,1.1 = 334995*4 + 248274*5
      75,2 = 320712*1 + 468995*2
      75,2.1 = 320712*1.1 + 468995*2.1
      75,3 = 14569*2 + 657174*3
      75,3.1 = 14569*2.1 + 657174*3.1
      75,4 = 996147*0
      75,4.1 = 996147*0
      75,5 = 79255*1.1 + 680961*2.1
      75,5.1 = 79255*1 + 680961*2
      75,6 = 161855*5.1 + 362432*6.1
      75,6.1 = 161855*5 + 362432*6
      75,7 = 163840*0 + 714342*1
      75,7.1 = 163839*0 + 714342*1.1
      75,8 = 376484*3 + 265768*4
      75,8.1 = 376484*3.1 + 265768*4.1
      75,9 = 565492*2.1 + 165233*3.1
      75,9.1 = 565492*2 + 165233*3
      75,10 = 579993*0 + 357171*1.1
      75,10.1 = 579993*0 + 357171*1
      75,11 = 290031*2.1 + 411203*3.1
      75,11.1 = 290031*2 + 411203*3
      75,12 = 66382*3 + 546379*4
      75,12.1 = 66382*3.1 + 546379*4.1
      76,0 = 168125*10 + 54696*11
      76,0.1 = 88383*14 + 136077*15
      76,1 = 66128*1 + 86789*2
      76,1.1 = 16992*17 + 139747*18
      76,2 = 204016*15 + 11979*16
      76,2.1 = 79789*9 + 134294*10
      76,3 = 112573*16 + 69561*17
      76,3.1 = 81422*5 + 97709*6
      76,4 = 179965*12 + 95285*13
      76,4.1 = 179965*12 + 95285*13
      76,5 = 59521*8 + 145824*9
      76,5.1 = 136863*15 + 70667*16
      76,6 = 39668*1.1 + 100141*2.1
      76,6.1 = 126437*18 + 13372*19
      76,7 = 66582*13 + 174808*14
      76,7.1 = 234254*11 + 6044*12
      76,8 = 31792*16 + 141877*17
      76,8.1 = 115150*4 + 55242*5
      76,9 = 53269*7 + 143338*8
      76,9.1 = 69710*15 + 129355*16
      76,10 = 71216*11 + 186558*12
      76,10.1 = 5756*12 + 252564*13
      76,11 = 60683*6 + 127186*7
      76,11.1 = 2557*15 + 188042*16
      76,12 = 112449*17 + 52755*18
      76,12.1 = 161543*3 + 111*4
      77,0 = 217227*6.1 + 297230*7.1
      77,0.1 = 69777*2.1 + 438126*3.1
      77,1 = 143072*10.1 + 218467*11.1
      77,1.1 = 231478*1 + 123507*2
      77,2 = 255115*2.1 + 232581*3.1
      77,2.1 = 9159*6.1 + 486183*7.1
      77,3 = 168755*0 + 238114*1.1
      77,3.1 = 410150*9.1 + 8734*10.1
      77,4 = 188474*4.1 + 440671*5.1
      77,4.1 = 188474*4.1 + 440671*5.1
      77,5 = 273601*7.1 + 202626*8.1
      77,5.1 = 440452*2.1 + 27037*3.1
      77,6 = 135104*11.1 + 188206*12.1
      77,6.1 = 323087*3 + 223*4
      77,7 = 241795*3.1 + 306522*4.1
      77,7.1 = 79196*5.1 + 473490*6.1
      77,8 = 386662*0
      77,8.1 = 131772*9.1 + 267996*10.1
      77,9 = 42529*7.1 + 414584*8.1
      77,9.1 = 175232*1.1 + 272050*2.1
      77,10 = 450169*5.1 + 140746*6.1
      77,10.1 = 491553*4.1 + 97178*5.1
      77,11 = 245932*8.1 + 192066*9.1
      77,11.1 = 377005*1.1 + 50070*2.1
      77,12 = 132710*0 + 238114*1
      77,12.1 = 305290*10.1 + 75364*11.1
      78,0 = 52877*3 + 571899*4
      78,0.1 = 368892*6 + 255884*7
      78,1 = 388030*1 + 44507*2
      78,1.1 = 207134*9 + 225403*10
      78,2 = 190951*6 + 409794*7
      78,2.1 = 205746*3 + 395000*4
      78,3 = 478223*8 + 26403*9
      78,3.1 = 306860*2 + 197766*3
      78,4 = 655332*5 + 113623*6
      78,4.1 = 655332*5 + 113623*6
      78,5 = 358615*3 + 218101*4
      78,5.1 = 13011*6 + 563705*7
      78,6 = 384477*0
      78,6.1 = 222050*10 + 162427*11
      78,7 = 50984*5 + 621851*6
      78,7.1 = 415248*4 + 257587*5
      78,8 = 245060*8 + 235537*9
      78,8.1 = 480514*2 + 83*3
      78,9 = 511485*3 + 41201*4
      78,9.1 = 384674*7 + 168012*8
      78,10 = 151854*4 + 569041*5
      78,10.1 = 353158*5 + 367737*6
      78,11 = 133207*2 + 395449*3
      78,11.1 = 179377*7 + 349279*8
      78,12 = 11896*8 + 444671*9
      78,12.1 = 193974*1 + 262593*2
      79,0 = 779878*0
      79,0.1 = 24502*2 + 771759*3
      79,1 = 295712*3.1 + 265712*4.1
      79,1.1 = 256663*6 + 308038*7
      79,2 = 544832*3 + 222484*4
      79,2.1 = 514457*0 + 238114*1.1
      79,3 = 80326*4 + 571210*5
      79,3.1 = 85890*1.1 + 557454*2.1
      79,4 = 502605*1 + 467326*2
      79,4.1 = 502605*1 + 467326*2
      79,5 = 249036*0 + 476228*1.1
      79,5.1 = 268441*3 + 469930*4
      79,6 = 66352*4.1 + 440459*5.1
      79,6.1 = 499420*8 + 7391*9
      79,7 = 510312*2 + 343839*3
      79,7.1 = 367001*0 + 476228*1
      79,8 = 388114*5 + 234477*6
      79,8.1 = 400281*2.1 + 215756*3.1
      79,9 = 681268*1.1 + 16690*2.1
      79,9.1 = 701329*4 + 8097*5
      79,10 = 859848*1 + 46732*2
      79,10.1 = 82537*1 + 829505*2
      79,11 = 383579*1.1 + 287072*2.1
      79,11.1 = 390828*4 + 289653*5
      79,12 = 42863*5 + 550783*6
      79,12.1 = 69722*2.1 + 519009*3.1
      80,0 = 278067*9 + 5921*10
      80,0.1 = 104109*12 + 179880*13
      80,1 = 106719*2 + 89888*3
      80,1.1 = 13049*15 + 183558*16
      80,2 = 4274*12 + 268791*13
      80,2.1 = 164342*8 + 108724*9
      80,3 = 41967*14 + 187408*15
      80,3.1 = 136115*5 + 93260*6
      80,4 = 340733*11 + 8791*12
      80,4.1 = 340733*11 + 8791*12
      80,5 = 71025*7 + 191118*8
      80,5.1 = 162978*13 + 99165*14
      80,6 = 174762*0
      80,6.1 = 17586*16 + 157175*17
      80,7 = 303778*12 + 2056*13
      80,7.1 = 281798*10 + 24036*11
      80,8 = 172053*15 + 46400*16
      80,8.1 = 108179*4 + 110273*5
      80,9 = 248780*7 + 2440*8
      80,9.1 = 48454*13 + 202766*14
      80,10 = 136663*10 + 191016*11
      80,10.1 = 169376*11 + 158303*12
      80,11 = 182819*6 + 57478*7
      80,11.1 = 171736*14 + 68562*15
      80,12 = 92551*15 + 114979*16
      80,12.1 = 98536*3 + 108994*4
      81,0 = 720947*1 + 56746*2
      81,0.1 = 49554*2 + 734693*3
      81,1 = 491652*1.1 + 52296*2.1
      81,1.1 = 443549*5 + 104768*6
      81,2 = 650485*3 + 104271*4
      81,2.1 = 92296*0 + 654813*1
      81,3 = 548688*4 + 88103*5
      81,3.1 = 566340*0 + 59528*1.1
      81,4 = 961028*2 + 166*3
      81,4.1 = 961028*2 + 166*3
      81,5 = 240298*0 + 476228*1
      81,5.1 = 466242*3 + 259022*4
      81,6 = 17557*1.1 + 471777*2.1
      81,6.1 = 430345*6 + 58989*7
      81,7 = 353379*2 + 489850*3
      81,7.1 = 480576*1 + 358283*2
      81,8 = 331510*4 + 275790*5
      81,8.1 = 360447*0 + 238114*1.1
      81,9 = 388300*0 + 297642*1
      81,9.1 = 281999*3 + 413774*4
      81,10 = 240206*1 + 659820*2
      81,10.1 = 657203*2 + 245008*3
      81,11 = 536302*0 + 119057*1
      81,11.1 = 97756*3 + 568526*4
      81,12 = 114332*4 + 463477*5
      81,12.1 = 154555*0 + 416699*1.1
      82,0 = 270078*12.1 + 26744*13.1
      82,0.1 = 248838*8.1 + 47165*9.1
      82,1 = 88152*15.1 + 118012*16.1
      82,1.1 = 48478*1.1 + 155775*2.1
      82,2 = 126788*7.1 + 157746*8.1
      82,2.1 = 161633*12.1 + 123857*13.1
      82,3 = 84851*4.1 + 153808*5.1
      82,3.1 = 196316*14.1 + 43845*15.1
      82,4 = 164684*10.1 + 200132*11.1
      82,4.1 = 164684*10.1 + 200132*11.1
      82,5 = 53189*12.1 + 220969*13.1
      82,5.1 = 26319*6.1 + 246747*7.1
      82,6 = 94816*16.1 + 88684*17.1
      82,6.1 = 64443*0 + 119057*1
      82,7 = 236557*9.1 + 82384*10.1
      82,7.1 = 161390*11.1 + 158097*12.1
      82,8 = 53553*3.1 + 173638*4.1
      82,8.1 = 56441*14.1 + 172388*15.1
      82,9 = 205486*13.1 + 57340*14.1
      82,9.1 = 207491*6.1 + 54106*7.1
      82,10 = 6167*10.1 + 335985*11.1
      82,10.1 = 302615*10.1 + 39263*11.1
      82,11 = 81617*13.1 + 169876*14.1
      82,11.1 = 135991*5.1 + 114137*6.1
      82,12 = 41592*2.1 + 174129*3.1
      82,12.1 = 173405*15.1 + 44092*16.1
      83,0 = 46237*9 + 216452*10
      83,0.1 = 168704*13 + 93985*14
      83,1 = 61651*2 + 120211*3
      83,1.1 = 80335*16 + 101526*17
      83,2 = 62770*13 + 189816*14
      83,2.1 = 217567*9 + 35019*10
      83,3 = 126339*15 + 85833*16
      83,3.1 = 27951*5 + 184221*6
      83,4 = 135104*11 + 188206*12
      83,4.1 = 135104*11 + 188206*12
      83,5 = 143726*8 + 98756*9
      83,5.1 = 197689*14 + 44793*15
      83,6 = 161655*0
      83,6.1 = 55842*17 + 105812*18
      83,7 = 94125*12 + 188771*13
      83,7.1 = 130518*10 + 152378*11
      83,8 = 52800*15 + 149268*16
      83,8.1 = 23139*4 + 178929*5
      83,9 = 87809*7 + 144570*8
      83,9.1 = 77654*14 + 154725*15
      83,10 = 276722*11 + 26381*12
      83,10.1 = 278819*12 + 24284*13
      83,11 = 49364*6 + 172911*7
      83,11.1 = 199878*15 + 22397*16
      83,12 = 169632*16 + 22333*17
      83,12.1 = 34509*3 + 157456*4
      84,0 = 426550*1.1 + 415587*2.1
      84,0.1 = 426550*1 + 415587*2
      84,1 = 584149*5.1 + 17689*6.1
      84,1.1 = 584149*5 + 17689*6
      84,2 = 153670*1 + 658430*2
      84,2.1 = 153670*1.1 + 658430*2.1
      84,3 = 423596*3 + 268354*4
      84,3.1 = 423596*3.1 + 268354*4.1
      84,4 = 1022361*0
      84,4.1 = 1022361*0
      84,5 = 660624*2.1 + 121438*3.1
      84,5.1 = 660624*2 + 121438*3
      84,6 = 286383*6.1 + 255380*7.1
      84,6.1 = 286383*6 + 255380*7
      84,7 = 68812*0 + 833399*1
      84,7.1 = 68812*0 + 833399*1.1
      84,8 = 79783*3 + 582129*4
      84,8.1 = 79783*3.1 + 582129*4.1
      84,9 = 352606*2.1 + 399419*3.1
      84,9.1 = 352606*2 + 399419*3
      84,10 = 545587*0 + 416699*1.1
      84,10.1 = 545587*0 + 416699*1
      84,11 = 44587*2.1 + 677400*3.1
      84,11.1 = 44587*2 + 677400*3
      84,12 = 362911*4 + 268964*5
      84,12.1 = 362911*4.1 + 268964*5.1
      85,0 = 420697*4.1 + 234662*5.1
      85,0.1 = 572123*1.1 + 71768*2.1
      85,1 = 317107*8.1 + 146013*9.1
      85,1.1 = 164977*2 + 293228*3
      85,2 = 141721*0 + 476228*1.1
      85,2.1 = 183786*4.1 + 447543*5.1
      85,3 = 46694*0 + 476228*1
      85,3.1 = 287748*6.1 + 247462*7.1
      85,4 = 219841*2.1 + 579697*3.1
      85,4.1 = 219841*2.1 + 579697*3.1
      85,5 = 553183*5.1 + 54116*6.1
      85,5.1 = 353894*0 + 238114*1.1
      85,6 = 16914*9.1 + 398146*10.1
      85,6.1 = 359394*4 + 55666*5
      85,7 = 191728*1.1 + 504045*2.1
      85,7.1 = 187592*3.1 + 515827*4.1
      85,8 = 284377*1 + 216973*2
      85,8.1 = 504446*7.1 + 6734*8.1
      85,9 = 287815*5.1 + 295455*6.1
      85,9.1 = 566067*0
      85,10 = 605541*3.1 + 145938*4.1
      85,10.1 = 555463*2.1 + 192192*3.1
      85,11 = 22446*5.1 + 536793*6.1
      85,11.1 = 306380*0 + 238114*1
      85,12 = 478010*2 + 1767*3
      85,12.1 = 180556*7.1 + 306594*8.1
      86,0 = 145985*10 + 95405*11
      86,0.1 = 184712*14 + 56678*15
      86,1 = 16582*2 + 150534*3
      86,1.1 = 113283*17 + 53832*18
      86,2 = 74409*14 + 157696*15
      86,2.1 = 229358*10 + 2748*11
      86,3 = 1124*15 + 193845*16
      86,3.1 = 113256*6 + 81712*7
      86,4 = 223910*12 + 73185*13
      86,4.1 = 223910*12 + 73185*13
      86,5 = 174899*9 + 47922*10
      86,5.1 = 203853*15 + 18968*16
      86,6 = 148548*0
      86,6.1 = 142242*18 + 6306*19
      86,7 = 140073*13 + 119885*14
      86,7.1 = 238414*11 + 21544*12
      86,8 = 114123*16 + 71561*17
      86,8.1 = 122627*5 + 63057*6
      86,9 = 139008*8 + 74529*9
      86,9.1 = 136277*15 + 77260*16
      86,10 = 83944*11 + 194583*12
      86,10.1 = 54192*12 + 224335*13
      86,11 = 118590*7 + 85663*8
      86,11.1 = 68700*15 + 135552*16
      86,12 = 32067*16 + 144333*17
      86,12.1 = 146332*4 + 30068*5
      87,0 = 458860*4.1 + 234728*5.1
      87,0.1 = 410038*1.1 + 273719*2.1
      87,1 = 37410*7.1 + 450833*8.1
      87,1.1 = 4328*1 + 478453*2
      87,2 = 597480*1.1 + 58972*2.1
      87,2.1 = 229472*4.1 + 438448*5.1
      87,3 = 313480*0 + 238114*1
      87,3.1 = 427018*6.1 + 138229*7.1
      87,4 = 119633*2.1 + 727964*3.1
      87,4.1 = 119633*2.1 + 727964*3.1
      87,5 = 84*4.1 + 642168*5.1
      87,5.1 = 152917*0 + 476228*1.1
      87,6 = 254689*9.1 + 182217*10.1
      87,6.1 = 286934*3 + 149972*4
      87,7 = 35156*1.1 + 703215*2.1
      87,7.1 = 169541*3.1 + 575384*4.1
      87,8 = 52428*0 + 476228*1
      87,8.1 = 137158*6.1 + 402421*7.1
      87,9 = 382994*5.1 + 233589*6.1
      87,9.1 = 363724*0 + 238114*1.1
      87,10 = 569505*3.1 + 226757*4.1
      87,10.1 = 446910*2.1 + 346075*3.1
      87,11 = 123650*5.1 + 467265*6.1
      87,11.1 = 574532*0
      87,12 = 293197*1 + 212522*2
      87,12.1 = 358356*7.1 + 155555*8.1
      88,0 = 85196*0 + 476228*1
      88,0.1 = 161429*4 + 413102*5
      88,1 = 152141*3.1 + 251997*4.1
      88,1.1 = 226882*9 + 181625*10
      88,2 = 477887*5 + 75891*6
      88,2.1 = 300373*0 + 238114*1
      88,3 = 362478*7 + 108288*8
      88,3.1 = 200589*1.1 + 259255*2.1
      88,4 = 159805*2 + 539245*3
      88,4.1 = 159805*2 + 539245*3
      88,5 = 515549*0
      88,5.1 = 216795*5 + 316230*6
      88,6 = 217784*5.1 + 149216*6.1
      88,6.1 = 106789*10 + 260212*11
      88,7 = 16932*3 + 599106*4
      88,7.1 = 255692*1 + 351607*2
      88,8 = 49641*7 + 400372*8
      88,8.1 = 360330*2.1 + 80945*3.1
      88,9 = 258867*0 + 238114*1.1
      88,9.1 = 467149*6 + 45124*7
      88,10 = 513788*2 + 139386*3
      88,10.1 = 439387*3 + 218156*4
      88,11 = 2184*0 + 476228*1.1
      88,11.1 = 180423*6 + 311096*7
      88,12 = 161145*8 + 268115*9
      88,12.1 = 56478*2.1 + 366228*3.1
      89,0 = 5510*10 + 214580*11
      89,0.1 = 183978*15 + 36113*16
      89,1 = 123352*3 + 29019*4
      89,1.1 = 149156*18 + 3214*19
      89,2 = 122364*15 + 89262*16
      89,2.1 = 94286*10 + 117339*11
      89,3 = 44134*16 + 133631*17
      89,3.1 = 163369*7 + 14396*8
      89,4 = 254597*13 + 16284*14
      89,4.1 = 254597*13 + 16284*14
      89,5 = 183063*10 + 20098*11
      89,5.1 = 60750*15 + 142410*16
      89,6 = 135441*0
      89,6.1 = 118535*18 + 16905*19
      89,7 = 132805*14 + 104216*15
      89,7.1 = 58488*11 + 178532*12
      89,8 = 136260*17 + 33040*18
      89,8.1 = 19613*5 + 149687*6
      89,9 = 150064*9 + 44631*10
      89,9.1 = 193767*16 + 929*17
      89,10 = 141012*12 + 112939*13
      89,10.1 = 77085*13 + 176866*14
      89,11 = 150188*8 + 36042*9
      89,11.1 = 118950*16 + 67280*17
      89,12 = 47226*17 + 113609*18
      89,12.1 = 65544*4 + 95292*5
      90,0 = 97048*3 + 324292*4
      90,0.1 = 329793*8 + 97282*9
      90,1 = 228732*1.1 + 64813*2.1
      90,1.1 = 20830*11 + 279542*12
      90,2 = 115712*8 + 295526*9
      90,2.1 = 279684*3 + 124863*4
      90,3 = 138884*10 + 209002*11
      90,3.1 = 317206*1 + 20167*2
      90,4 = 17512*5 + 504591*6
      90,4.1 = 17512*5 + 504591*6
      90,5 = 73198*2 + 314556*3
      90,5.1 = 295192*9 + 100207*10
      90,6 = 224290*3.1 + 44406*4.1
      90,6.1 = 231693*13 + 37004*14
      90,7 = 293714*7 + 165037*8
      90,7.1 = 181692*4 + 273236*5
      90,8 = 2797*10 + 329251*11
      90,8.1 = 201523*0 + 119057*1
      90,9 = 268968*2 + 101992*3
      90,9.1 = 61271*9 + 318290*10
      90,10 = 328764*5 + 159751*6
      90,10.1 = 188966*6 + 301460*7
      90,11 = 108542*1 + 245624*2
      90,11.1 = 274972*10 + 88752*11
      90,12 = 177891*11 + 138319*12
      90,12.1 = 186914*0 + 119057*1.1
      91,0 = 199592*4.1 + 413168*5.1
      91,0.1 = 486130*1.1 + 115162*2.1
      91,1 = 30952*8.1 + 402677*9.1
      91,1.1 = 74839*2 + 353874*3
      91,2 = 100761*0 + 476228*1.1
      91,2.1 = 561017*5.1 + 29352*6.1
      91,3 = 12287*0 + 476228*1
      91,3.1 = 32969*6.1 + 467835*7.1
      91,4 = 59597*2.1 + 687513*3.1
      91,4.1 = 59597*2.1 + 687513*3.1
      91,5 = 305950*5.1 + 262027*6.1
      91,5.1 = 314572*0 + 238114*1.1
      91,6 = 250865*10.1 + 137981*11.1
      91,6.1 = 223330*4 + 165516*5
      91,7 = 99120*1.1 + 550778*2.1
      91,7.1 = 656405*4.1 + 1138*5.1
      91,8 = 218228*1 + 250353*2
      91,8.1 = 224496*7.1 + 253916*8.1
      91,9 = 50883*5.1 + 494703*6.1
      91,9.1 = 528383*0
      91,10 = 403351*3.1 + 298975*4.1
      91,10.1 = 405234*2.1 + 293269*3.1
      91,11 = 315195*6.1 + 208000*7.1
      91,11.1 = 270335*0 + 238114*1
      91,12 = 382865*2 + 65783*3
      91,12.1 = 369028*8.1 + 86992*9.1
      92,0 = 290930*1.1 + 574144*2.1
      92,0.1 = 290930*1 + 574144*2
      92,1 = 243771*5.1 + 376635*6.1
      92,1.1 = 243771*5 + 376635*6
      92,2 = 820869*2 + 13622*3
      92,2.1 = 820869*2.1 + 13622*3.1
      92,3 = 160607*3 + 551550*4
      92,3.1 = 160607*3.1 + 551550*4.1
      92,4 = 1048575*0
      92,4.1 = 1048575*0
      92,5 = 480294*2.1 + 323613*3.1
      92,5.1 = 480294*2 + 323613*3
      92,6 = 440664*7.1 + 118576*8.1
      92,6.1 = 440664*7 + 118576*8
      92,7 = 899537*1 + 26704*2
      92,7.1 = 899537*1.1 + 26704*2.1
      92,8 = 460603*4 + 220971*5
      92,8.1 = 460603*4.1 + 220971*5.1
      92,9 = 139719*2.1 + 633605*3.1
      92,9.1 = 139719*2 + 633605*3
      92,10 = 511180*0 + 476228*1.1
      92,10.1 = 511180*0 + 476228*1
      92,11 = 538131*3.1 + 204609*4.1
      92,11.1 = 538131*3 + 204609*4
      92,12 = 45439*4 + 605551*5
      92,12.1 = 45439*4.1 + 605551*5.1
      93,0 = 119853*2.1 + 404434*3.1
      93,0.1 = 119853*2 + 404434*3
      93,1 = 246630*9.1 + 137847*10.1
      93,1.1 = 246630*9 + 137847*10
      93,2 = 322775*3 + 184036*4
      93,2.1 = 322775*3.1 + 184036*4.1
      93,3 = 308209*6 + 128697*7
      93,3.1 = 308209*6.1 + 128697*7.1
      93,4 = 629145*0
      93,4.1 = 629145*0
      93,5 = 488487*4.1 + 847*5.1
      93,5.1 = 488487*4 + 847*5
      93,6 = 340733*11.1 + 8791*12.1
      93,6.1 = 340733*11 + 8791*12
      93,7 = 158674*1 + 400565*2
      93,7.1 = 158674*1.1 + 400565*2.1
      93,8 = 330498*7 + 88932*8
      93,8.1 = 330498*7.1 + 88932*8.1
      93,9 = 141355*4.1 + 330503*5.1
      93,9.1 = 141355*4 + 330503*5
      93,10 = 117964*0 + 476228*1.1
      93,10.1 = 117964*0 + 476228*1
      93,11 = 244760*5.1 + 209622*6.1
      93,11.1 = 244760*5 + 209622*6
      93,12 = 310394*8 + 91560*9
      93,12.1 = 310394*8.1 + 91560*9.1
  entry-7:
    from: root-6
    to: child-7
    bits: 20
    rows: 47
    data: |
      0 = 1048575*4
      1 = 149796*7.1 + 898779*10
      2 = 128397*0 + 920178*7.1
      3 = 1008834*0 + 39741*7.1
      4 = 381260*5 + 667315*2.1
      5 = 626387*9 + 422188*5
      6 = 686700*11 + 361875*9
      7 = 588600*3.1 + 459975*11
      8 = 354718*8.1 + 693857*3.1
      9 = 4450*12.1 + 1044125*8.1
      10 = 603001*12.1 + 445574*8.1
      11 = 67468*1 + 981107*12.1
      12 = 507219*1 + 541356*12.1
      13 = 884149*1 + 164426*12.1
      14 = 79328*6 + 969247*1
      15 = 217792*6 + 830783*1
      16 = 336475*6 + 712100*1
      17 = 438204*6 + 610371*1
      18 = 525400*6 + 523175*1
      19 = 600139*6 + 448436*1
      20 = 664201*6 + 384374*1
      21 = 719112*6 + 329463*1
      22 = 766178*6 + 282397*1
      23 = 806521*6 + 242054*1
      24 = 841100*6 + 207475*1
      25 = 870739*6 + 177836*1
      26 = 896144*6 + 152431*1
      27 = 917920*6 + 130655*1
      28 = 936585*6 + 111990*1
      29 = 952584*6 + 95991*1
      30 = 966297*6 + 82278*1
      31 = 978051*6 + 70524*1
      32 = 988126*6 + 60449*1
      33 = 996762*6 + 51813*1
      34 = 1004164*6 + 44411*1
      35 = 1010508*6 + 38067*1
      36 = 1015946*6 + 32629*1
      37 = 1020608*6 + 27967*1
      38 = 1024603*6 + 23972*1
      39 = 1028028*6 + 20547*1
      40 = 1030963*6 + 17612*1
      41 = 1033479*6 + 15096*1
      42 = 1035636*6 + 12939*1
      43 = 1037484*6 + 11091*1
      44 = 1039069*6 + 9506*1
      45 = 1041591*6 + 6984*1
      46 = 1048575*6
  edge-7:
    from: root-7
    to: child-7
    bits: 20
    rows: 34
    data: |
      0 = 1048575*4
      1 = 599186*10 + 449389*4
      2 = 106997*7.1 + 941578*10
      3 = 623642*7.1 + 424933*10
      4 = 54808*0 + 993767*7.1
      5 = 500283*0 + 548292*7.1
      6 = 913938*0 + 134637*7.1
      7 = 498942*2.1 + 549633*0
      8 = 163710*5 + 884865*2.1
      9 = 826101*5 + 222474*2.1
      10 = 392602*9 + 655973*5
      11 = 963746*9 + 84829*5
      12 = 445517*11 + 603058*9
      13 = 937982*11 + 110593*9
      14 = 346695*3.1 + 701880*11
      15 = 771321*3.1 + 277254*11
      16 = 117040*8.1 + 931535*3.1
      17 = 483172*8.1 + 565403*3.1
      18 = 823151*8.1 + 225424*3.1
      19 = 90270*12.1 + 958305*8.1
      20 = 383415*12.1 + 665160*8.1
      21 = 655621*12.1 + 392954*8.1
      22 = 908384*12.1 + 140191*8.1
      23 = 94517*1 + 954058*12.1
      24 = 312461*1 + 736114*12.1
      25 = 514837*1 + 533738*12.1
      26 = 702758*1 + 345817*12.1
      27 = 877255*1 + 171320*12.1
      28 = 1039289*1 + 9286*12.1
      29 = 70586*6 + 977989*1
      30 = 140443*6 + 908132*1
      31 = 205309*6 + 843266*1
      32 = 265543*6 + 783032*1
      33 = 1048575*6
...
