format: 1
model:
  family: field
  levels:
    - degree: {poisson: 234/5}
      factors:
        - probability: 1
          children: 4
          potential:
            - [0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
            - [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0]
# given: {family: nae-sat, k: 5, degree: {poisson: 234/5}}
claim: non-reconstruction
method: survey
closing:
  rule: channel
  s^2: 17777777779/1000000000000
  basin: 191527/10000000
  epsilon: 4237/50000
  C: 99172977/100000000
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
      s1: {product: [branch, branch], onto: branch-power2-1}
      s2: {split: s1, table: branch-power2-1}
      s3: {product: [s2, branch], onto: poisson-block1-1}
      s4: {product: [s2], onto: poisson-block1-1}
      s5: {product: [branch], onto: poisson-block1-1}
      s6:
        mix:
          s3: 27673934557/12500000000000
          s4: 11353409049/20000000000000
          s5: 9703768417/100000000000000
      s7: {split: s6, table: poisson-block1-1}
      s8: {product: [], onto: poisson-block1-1}
      s9:
        mix:
          s3: 246942057223/5000000000000
          s4: 2954862223181/100000000000000
          s5: 303062792121/20000000000000
          s8: 129514013727/20000000000000
      s10: {split: s9, table: poisson-block1-1}
      s11:
        mix:
          s3: 11685392995993/100000000000000
          s4: 1098626691931/10000000000000
          s5: 4694985862953/50000000000000
          s8: 7223055173773/100000000000000
      s12: {split: s11, table: poisson-block1-1}
      s13:
        mix:
          s3: 3342049523659/50000000000000
          s4: 2142339438243/25000000000000
          s5: 160217693031/1562500000000
          s8: 11393258171093/100000000000000
      s14: {split: s13, table: poisson-block1-1}
      s15:
        mix:
          s3: 1346453357751/100000000000000
          s4: 10932740939/500000000000
          s5: 840980072231/25000000000000
          s8: 4887747428351/100000000000000
      s16: {split: s15, table: poisson-block1-1}
      s17:
        mix:
          s3: 14840378117/12500000000000
          s4: 233387143037/100000000000000
          s5: 438847619387/100000000000000
          s8: 196918803571/25000000000000
      s18: {split: s17, table: poisson-block1-1}
      s19: {product: [branch, branch], onto: poisson-block1-1}
      s20:
        mix:
          s19: 6094498081/50000000000000
          s5: 27086658139/100000000000000
          s8: 1808671083/3125000000000
      s21: {split: s20, table: poisson-block1-1}
      s22: {product: [s2, s2], onto: poisson-block1-1}
      s23: {split: s22, table: poisson-block1-1}
      s24: {product: [s23, s21], onto: poisson-5-1}
      s25: {product: [s18], onto: poisson-5-1}
      s26: {mix: {s24: 1, s25: 1}}
      s27: {split: s26, table: poisson-5-1}
      s28: {product: [s27, s23], onto: poisson-4-1}
      s29: {product: [s16], onto: poisson-4-1}
      s30: {mix: {s28: 1, s29: 1}}
      s31: {split: s30, table: poisson-4-1}
      s32: {product: [s31, s23], onto: poisson-3-1}
      s33: {product: [s14], onto: poisson-3-1}
      s34: {mix: {s32: 1, s33: 1}}
      s35: {split: s34, table: poisson-3-1}
      s36: {product: [s35, s23], onto: poisson-2-1}
      s37: {product: [s12], onto: poisson-2-1}
      s38: {mix: {s36: 1, s37: 1}}
      s39: {split: s38, table: poisson-2-1}
      s40: {product: [s39, s23], onto: poisson-1-1}
      s41: {product: [s10], onto: poisson-1-1}
      s42: {mix: {s40: 1, s41: 1}}
      s43: {split: s42, table: poisson-1-1}
      s44: {product: [s43, s23], onto: poisson-1}
      s45: {product: [s7], onto: poisson-1}
      s46: {mix: {s44: 1, s45: 1}}
      s47: {split: s46, table: poisson-1}
      s48: {product: [s47, s47], onto: s47-power2-1}
      s49: {split: s48, table: s47-power2-1}
      s50: {product: [s49, s49], onto: root-1}
    deficit: 479/500
    bound: 478071/500000
    coarsen: entry-1
  - repeat: 1
    edges:
      - - {map: [[1, 0, 0, 0], [0, 1/2, 1/2, 0], [0, 0, 0, 1]], table: factor1-link1-2}
        - map: [[1, 0, 0, 0, 0, 0], [0, 1/6, 1/3, 1/3, 1/6, 0], [0, 0, 0, 0, 0, 1]]
          table: factor1-link2-2
        - map: [[0, 1/15, 2/5, 2/5, 1/15, 1/15], [1/15, 1/15, 2/5, 2/5, 1/15, 0]]
          table: factor1-link3-2
    steps:
      s1: {product: [branch, branch], onto: branch-power2-2}
      s2: {split: s1, table: branch-power2-2}
      s3: {product: [s2, branch], onto: poisson-block1-2}
      s4: {product: [s2], onto: poisson-block1-2}
      s5: {product: [branch], onto: poisson-block1-2}
      s6:
        mix:
          s3: 27673934557/12500000000000
          s4: 11353409049/20000000000000
          s5: 9703768417/100000000000000
      s7: {split: s6, table: poisson-block1-2}
      s8: {product: [], onto: poisson-block1-2}
      s9:
        mix:
          s3: 246942057223/5000000000000
          s4: 2954862223181/100000000000000
          s5: 303062792121/20000000000000
          s8: 129514013727/20000000000000
      s10: {split: s9, table: poisson-block1-2}
      s11:
        mix:
          s3: 11685392995993/100000000000000
          s4: 1098626691931/10000000000000
          s5: 4694985862953/50000000000000
          s8: 7223055173773/100000000000000
      s12: {split: s11, table: poisson-block1-2}
      s13:
        mix:
          s3: 3342049523659/50000000000000
          s4: 2142339438243/25000000000000
          s5: 160217693031/1562500000000
          s8: 11393258171093/100000000000000
      s14: {split: s13, table: poisson-block1-2}
      s15:
        mix:
          s3: 1346453357751/100000000000000
          s4: 10932740939/500000000000
          s5: 840980072231/25000000000000
          s8: 4887747428351/100000000000000
      s16: {split: s15, table: poisson-block1-2}
      s17:
        mix:
          s3: 14840378117/12500000000000
          s4: 233387143037/100000000000000
          s5: 438847619387/100000000000000
          s8: 196918803571/25000000000000
      s18: {split: s17, table: poisson-block1-2}
      s19: {product: [branch, branch], onto: poisson-block1-2}
      s20:
        mix:
          s19: 6094498081/50000000000000
          s5: 27086658139/100000000000000
          s8: 1808671083/3125000000000
      s21: {split: s20, table: poisson-block1-2}
      s22: {product: [s2, s2], onto: poisson-block1-2}
      s23: {split: s22, table: poisson-block1-2}
      s24: {product: [s23, s21], onto: poisson-5-2}
      s25: {product: [s18], onto: poisson-5-2}
      s26: {mix: {s24: 1, s25: 1}}
      s27: {split: s26, table: poisson-5-2}
      s28: {product: [s27, s23], onto: poisson-4-2}
      s29: {product: [s16], onto: poisson-4-2}
      s30: {mix: {s28: 1, s29: 1}}
      s31: {split: s30, table: poisson-4-2}
      s32: {product: [s31, s23], onto: poisson-3-2}
      s33: {product: [s14], onto: poisson-3-2}
      s34: {mix: {s32: 1, s33: 1}}
      s35: {split: s34, table: poisson-3-2}
      s36: {product: [s35, s23], onto: poisson-2-2}
      s37: {product: [s12], onto: poisson-2-2}
      s38: {mix: {s36: 1, s37: 1}}
      s39: {split: s38, table: poisson-2-2}
      s40: {product: [s39, s23], onto: poisson-1-2}
      s41: {product: [s10], onto: poisson-1-2}
      s42: {mix: {s40: 1, s41: 1}}
      s43: {split: s42, table: poisson-1-2}
      s44: {product: [s43, s23], onto: poisson-2}
      s45: {product: [s7], onto: poisson-2}
      s46: {mix: {s44: 1, s45: 1}}
      s47: {split: s46, table: poisson-2}
      s48: {product: [s47, s47], onto: s47-power2-2}
      s49: {split: s48, table: s47-power2-2}
      s50: {product: [s49, s49], onto: root-2}
    deficit: 233/250
    bound: 939589/1000000
    coarsen: entry-2
  - repeat: 3
    edges:
      - - {map: [[1, 0, 0, 0], [0, 1/2, 1/2, 0], [0, 0, 0, 1]], table: factor1-link1-2}
        - map: [[1, 0, 0, 0, 0, 0], [0, 1/6, 1/3, 1/3, 1/6, 0], [0, 0, 0, 0, 0, 1]]
          table: factor1-link2-2
        - map: [[0, 1/15, 2/5, 2/5, 1/15, 1/15], [1/15, 1/15, 2/5, 2/5, 1/15, 0]]
          table: factor1-link3-2
    steps:
      s1: {product: [branch, branch], onto: branch-power2-2}
      s2: {split: s1, table: branch-power2-2}
      s3: {product: [s2, branch], onto: poisson-block1-2}
      s4: {product: [s2], onto: poisson-block1-2}
      s5: {product: [branch], onto: poisson-block1-2}
      s6:
        mix:
          s3: 27673934557/12500000000000
          s4: 11353409049/20000000000000
          s5: 9703768417/100000000000000
      s7: {split: s6, table: poisson-block1-2}
      s8: {product: [], onto: poisson-block1-2}
      s9:
        mix:
          s3: 246942057223/5000000000000
          s4: 2954862223181/100000000000000
          s5: 303062792121/20000000000000
          s8: 129514013727/20000000000000
      s10: {split: s9, table: poisson-block1-2}
      s11:
        mix:
          s3: 11685392995993/100000000000000
          s4: 1098626691931/10000000000000
          s5: 4694985862953/50000000000000
          s8: 7223055173773/100000000000000
      s12: {split: s11, table: poisson-block1-2}
      s13:
        mix:
          s3: 3342049523659/50000000000000
          s4: 2142339438243/25000000000000
          s5: 160217693031/1562500000000
          s8: 11393258171093/100000000000000
      s14: {split: s13, table: poisson-block1-2}
      s15:
        mix:
          s3: 1346453357751/100000000000000
          s4: 10932740939/500000000000
          s5: 840980072231/25000000000000
          s8: 4887747428351/100000000000000
      s16: {split: s15, table: poisson-block1-2}
      s17:
        mix:
          s3: 14840378117/12500000000000
          s4: 233387143037/100000000000000
          s5: 438847619387/100000000000000
          s8: 196918803571/25000000000000
      s18: {split: s17, table: poisson-block1-2}
      s19: {product: [branch, branch], onto: poisson-block1-2}
      s20:
        mix:
          s19: 6094498081/50000000000000
          s5: 27086658139/100000000000000
          s8: 1808671083/3125000000000
      s21: {split: s20, table: poisson-block1-2}
      s22: {product: [s2, s2], onto: poisson-block1-2}
      s23: {split: s22, table: poisson-block1-2}
      s24: {product: [s23, s21], onto: poisson-5-2}
      s25: {product: [s18], onto: poisson-5-2}
      s26: {mix: {s24: 1, s25: 1}}
      s27: {split: s26, table: poisson-5-2}
      s28: {product: [s27, s23], onto: poisson-4-2}
      s29: {product: [s16], onto: poisson-4-2}
      s30: {mix: {s28: 1, s29: 1}}
      s31: {split: s30, table: poisson-4-2}
      s32: {product: [s31, s23], onto: poisson-3-2}
      s33: {product: [s14], onto: poisson-3-2}
      s34: {mix: {s32: 1, s33: 1}}
      s35: {split: s34, table: poisson-3-2}
      s36: {product: [s35, s23], onto: poisson-2-2}
      s37: {product: [s12], onto: poisson-2-2}
      s38: {mix: {s36: 1, s37: 1}}
      s39: {split: s38, table: poisson-2-2}
      s40: {product: [s39, s23], onto: poisson-1-2}
      s41: {product: [s10], onto: poisson-1-2}
      s42: {mix: {s40: 1, s41: 1}}
      s43: {split: s42, table: poisson-1-2}
      s44: {product: [s43, s23], onto: poisson-2}
      s45: {product: [s7], onto: poisson-2}
      s46: {mix: {s44: 1, s45: 1}}
      s47: {split: s46, table: poisson-2}
      s48: {product: [s47, s47], onto: s47-power2-2}
      s49: {split: s48, table: s47-power2-2}
      s50: {product: [s49, s49], onto: root-2}
    deficit: 116/125
    bound: 234041/250000
    coarsen: edge-2
  - repeat: 1
    edges:
      - - {map: [[1, 0, 0, 0], [0, 1/2, 1/2, 0], [0, 0, 0, 1]], table: factor1-link1-3}
        - map: [[1, 0, 0, 0, 0, 0], [0, 1/6, 1/3, 1/3, 1/6, 0], [0, 0, 0, 0, 0, 1]]
          table: factor1-link2-3
        - map: [[0, 1/15, 2/5, 2/5, 1/15, 1/15], [1/15, 1/15, 2/5, 2/5, 1/15, 0]]
          table: factor1-link3-3
    steps:
      s1: {product: [branch, branch], onto: branch-power2-3}
      s2: {split: s1, table: branch-power2-3}
      s3: {product: [s2, branch], onto: poisson-block1-3}
      s4: {product: [s2], onto: poisson-block1-3}
      s5: {product: [branch], onto: poisson-block1-3}
      s6:
        mix:
          s3: 27673934557/12500000000000
          s4: 11353409049/20000000000000
          s5: 9703768417/100000000000000
      s7: {split: s6, table: poisson-block1-3}
      s8: {product: [], onto: poisson-block1-3}
      s9:
        mix:
          s3: 246942057223/5000000000000
          s4: 2954862223181/100000000000000
          s5: 303062792121/20000000000000
          s8: 129514013727/20000000000000
      s10: {split: s9, table: poisson-block1-3}
      s11:
        mix:
          s3: 11685392995993/100000000000000
          s4: 1098626691931/10000000000000
          s5: 4694985862953/50000000000000
          s8: 7223055173773/100000000000000
      s12: {split: s11, table: poisson-block1-3}
      s13:
        mix:
          s3: 3342049523659/50000000000000
          s4: 2142339438243/25000000000000
          s5: 160217693031/1562500000000
          s8: 11393258171093/100000000000000
      s14: {split: s13, table: poisson-block1-3}
      s15:
        mix:
          s3: 1346453357751/100000000000000
          s4: 10932740939/500000000000
          s5: 840980072231/25000000000000
          s8: 4887747428351/100000000000000
      s16: {split: s15, table: poisson-block1-3}
      s17:
        mix:
          s3: 14840378117/12500000000000
          s4: 233387143037/100000000000000
          s5: 438847619387/100000000000000
          s8: 196918803571/25000000000000
      s18: {split: s17, table: poisson-block1-3}
      s19:
        mix:
          s3: 5281898337/100000000000000
          s4: 6094498081/50000000000000
          s5: 27086658139/100000000000000
          s8: 1808671083/3125000000000
      s20: {split: s19, table: poisson-block1-3}
      s21: {product: [s2, s2], onto: poisson-block1-3}
      s22: {split: s21, table: poisson-block1-3}
      s23: {product: [s22], onto: poisson-6-3}
      s24: {product: [s20], onto: poisson-6-3}
      s25: {mix: {s23: 551769737/25000000000000, s24: 1}}
      s26: {split: s25, table: poisson-6-3}
      s27: {product: [s26, s22], onto: poisson-5-3}
      s28: {product: [s18], onto: poisson-5-3}
      s29: {mix: {s27: 1, s28: 1}}
      s30: {split: s29, table: poisson-5-3}
      s31: {product: [s30, s22], onto: poisson-4-3}
      s32: {product: [s16], onto: poisson-4-3}
      s33: {mix: {s31: 1, s32: 1}}
      s34: {split: s33, table: poisson-4-3}
      s35: {product: [s34, s22], onto: poisson-3-3}
      s36: {product: [s14], onto: poisson-3-3}
      s37: {mix: {s35: 1, s36: 1}}
      s38: {split: s37, table: poisson-3-3}
      s39: {product: [s38, s22], onto: poisson-2-3}
      s40: {product: [s12], onto: poisson-2-3}
      s41: {mix: {s39: 1, s40: 1}}
      s42: {split: s41, table: poisson-2-3}
      s43: {product: [s42, s22], onto: poisson-1-3}
      s44: {product: [s10], onto: poisson-1-3}
      s45: {mix: {s43: 1, s44: 1}}
      s46: {split: s45, table: poisson-1-3}
      s47: {product: [s46, s22], onto: poisson-3}
      s48: {product: [s7], onto: poisson-3}
      s49: {mix: {s47: 1, s48: 1}}
      s50: {split: s49, table: poisson-3}
      s51: {product: [s50, s50], onto: s50-power2-3}
      s52: {split: s51, table: s50-power2-3}
      s53: {product: [s52, s52], onto: root-3}
    deficit: 453/500
    bound: 927499/1000000
    coarsen: entry-3
  - repeat: 6
    edges:
      - - {map: [[1, 0, 0, 0], [0, 1/2, 1/2, 0], [0, 0, 0, 1]], table: factor1-link1-3}
        - map: [[1, 0, 0, 0, 0, 0], [0, 1/6, 1/3, 1/3, 1/6, 0], [0, 0, 0, 0, 0, 1]]
          table: factor1-link2-3
        - map: [[0, 1/15, 2/5, 2/5, 1/15, 1/15], [1/15, 1/15, 2/5, 2/5, 1/15, 0]]
          table: factor1-link3-3
    steps:
      s1: {product: [branch, branch], onto: branch-power2-3}
      s2: {split: s1, table: branch-power2-3}
      s3: {product: [s2, branch], onto: poisson-block1-3}
      s4: {product: [s2], onto: poisson-block1-3}
      s5: {product: [branch], onto: poisson-block1-3}
      s6:
        mix:
          s3: 27673934557/12500000000000
          s4: 11353409049/20000000000000
          s5: 9703768417/100000000000000
      s7: {split: s6, table: poisson-block1-3}
      s8: {product: [], onto: poisson-block1-3}
      s9:
        mix:
          s3: 246942057223/5000000000000
          s4: 2954862223181/100000000000000
          s5: 303062792121/20000000000000
          s8: 129514013727/20000000000000
      s10: {split: s9, table: poisson-block1-3}
      s11:
        mix:
          s3: 11685392995993/100000000000000
          s4: 1098626691931/10000000000000
          s5: 4694985862953/50000000000000
          s8: 7223055173773/100000000000000
      s12: {split: s11, table: poisson-block1-3}
      s13:
        mix:
          s3: 3342049523659/50000000000000
          s4: 2142339438243/25000000000000
          s5: 160217693031/1562500000000
          s8: 11393258171093/100000000000000
      s14: {split: s13, table: poisson-block1-3}
      s15:
        mix:
          s3: 1346453357751/100000000000000
          s4: 10932740939/500000000000
          s5: 840980072231/25000000000000
          s8: 4887747428351/100000000000000
      s16: {split: s15, table: poisson-block1-3}
      s17:
        mix:
          s3: 14840378117/12500000000000
          s4: 233387143037/100000000000000
          s5: 438847619387/100000000000000
          s8: 196918803571/25000000000000
      s18: {split: s17, table: poisson-block1-3}
      s19:
        mix:
          s3: 5281898337/100000000000000
          s4: 6094498081/50000000000000
          s5: 27086658139/100000000000000
          s8: 1808671083/3125000000000
      s20: {split: s19, table: poisson-block1-3}
      s21: {product: [s2, s2], onto: poisson-block1-3}
      s22: {split: s21, table: poisson-block1-3}
      s23: {product: [s22], onto: poisson-6-3}
      s24: {product: [s20], onto: poisson-6-3}
      s25: {mix: {s23: 551769737/25000000000000, s24: 1}}
      s26: {split: s25, table: poisson-6-3}
      s27: {product: [s26, s22], onto: poisson-5-3}
      s28: {product: [s18], onto: poisson-5-3}
      s29: {mix: {s27: 1, s28: 1}}
      s30: {split: s29, table: poisson-5-3}
      s31: {product: [s30, s22], onto: poisson-4-3}
      s32: {product: [s16], onto: poisson-4-3}
      s33: {mix: {s31: 1, s32: 1}}
      s34: {split: s33, table: poisson-4-3}
      s35: {product: [s34, s22], onto: poisson-3-3}
      s36: {product: [s14], onto: poisson-3-3}
      s37: {mix: {s35: 1, s36: 1}}
      s38: {split: s37, table: poisson-3-3}
      s39: {product: [s38, s22], onto: poisson-2-3}
      s40: {product: [s12], onto: poisson-2-3}
      s41: {mix: {s39: 1, s40: 1}}
      s42: {split: s41, table: poisson-2-3}
      s43: {product: [s42, s22], onto: poisson-1-3}
      s44: {product: [s10], onto: poisson-1-3}
      s45: {mix: {s43: 1, s44: 1}}
      s46: {split: s45, table: poisson-1-3}
      s47: {product: [s46, s22], onto: poisson-3}
      s48: {product: [s7], onto: poisson-3}
      s49: {mix: {s47: 1, s48: 1}}
      s50: {split: s49, table: poisson-3}
      s51: {product: [s50, s50], onto: s50-power2-3}
      s52: {split: s51, table: s50-power2-3}
      s53: {product: [s52, s52], onto: root-3}
    deficit: 179/200
    bound: 916973/1000000
    coarsen: edge-3
  - repeat: 1
    edges:
      - - {map: [[1, 0, 0, 0], [0, 1/2, 1/2, 0], [0, 0, 0, 1]], table: factor1-link1-4}
        - map: [[1, 0, 0, 0, 0, 0], [0, 1/6, 1/3, 1/3, 1/6, 0], [0, 0, 0, 0, 0, 1]]
          table: factor1-link2-4
        - map: [[0, 1/15, 2/5, 2/5, 1/15, 1/15], [1/15, 1/15, 2/5, 2/5, 1/15, 0]]
          table: factor1-link3-4
    steps:
      s1: {product: [branch, branch], onto: branch-power2-4}
      s2: {split: s1, table: branch-power2-4}
      s3: {product: [s2, branch], onto: poisson-block1-4}
      s4: {product: [s2], onto: poisson-block1-4}
      s5: {product: [branch], onto: poisson-block1-4}
      s6: {product: [], onto: poisson-block1-4}
      s7:
        mix:
          s3: 27673934557/12500000000000
          s4: 11353409049/20000000000000
          s5: 9703768417/100000000000000
          s6: 207345479/25000000000000
      s8: {split: s7, table: poisson-block1-4}
      s9:
        mix:
          s3: 246942057223/5000000000000
          s4: 2954862223181/100000000000000
          s5: 303062792121/20000000000000
          s6: 129514013727/20000000000000
      s10: {split: s9, table: poisson-block1-4}
      s11:
        mix:
          s3: 11685392995993/100000000000000
          s4: 1098626691931/10000000000000
          s5: 4694985862953/50000000000000
          s6: 7223055173773/100000000000000
      s12: {split: s11, table: poisson-block1-4}
      s13:
        mix:
          s3: 3342049523659/50000000000000
          s4: 2142339438243/25000000000000
          s5: 160217693031/1562500000000
          s6: 11393258171093/100000000000000
      s14: {split: s13, table: poisson-block1-4}
      s15:
        mix:
          s3: 1346453357751/100000000000000
          s4: 10932740939/500000000000
          s5: 840980072231/25000000000000
          s6: 4887747428351/100000000000000
      s16: {split: s15, table: poisson-block1-4}
      s17:
        mix:
          s3: 14840378117/12500000000000
          s4: 233387143037/100000000000000
          s5: 438847619387/100000000000000
          s6: 196918803571/25000000000000
      s18: {split: s17, table: poisson-block1-4}
      s19:
        mix:
          s3: 5281898337/100000000000000
          s4: 6094498081/50000000000000
          s5: 27086658139/100000000000000
          s6: 1808671083/3125000000000
      s20: {split: s19, table: poisson-block1-4}
      s21: {mix: {s5: 222610549/25000000000000, s6: 551769737/25000000000000}}
      s22: {split: s21, table: poisson-block1-4}
      s23: {product: [s2, s2], onto: poisson-block1-4}
      s24: {split: s23, table: poisson-block1-4}
      s25: {product: [s24, s22], onto: poisson-6-4}
      s26: {product: [s20], onto: poisson-6-4}
      s27: {mix: {s25: 1, s26: 1}}
      s28: {split: s27, table: poisson-6-4}
      s29: {product: [s28, s24], onto: poisson-5-4}
      s30: {product: [s18], onto: poisson-5-4}
      s31: {mix: {s29: 1, s30: 1}}
      s32: {split: s31, table: poisson-5-4}
      s33: {product: [s32, s24], onto: poisson-4-4}
      s34: {product: [s16], onto: poisson-4-4}
      s35: {mix: {s33: 1, s34: 1}}
      s36: {split: s35, table: poisson-4-4}
      s37: {product: [s36, s24], onto: poisson-3-4}
      s38: {product: [s14], onto: poisson-3-4}
      s39: {mix: {s37: 1, s38: 1}}
      s40: {split: s39, table: poisson-3-4}
      s41: {product: [s40, s24], onto: poisson-2-4}
      s42: {product: [s12], onto: poisson-2-4}
      s43: {mix: {s41: 1, s42: 1}}
      s44: {split: s43, table: poisson-2-4}
      s45: {product: [s44, s24], onto: poisson-1-4}
      s46: {product: [s10], onto: poisson-1-4}
      s47: {mix: {s45: 1, s46: 1}}
      s48: {split: s47, table: poisson-1-4}
      s49: {product: [s48, s24], onto: poisson-4}
      s50: {product: [s8], onto: poisson-4}
      s51: {mix: {s49: 1, s50: 1}}
      s52: {split: s51, table: poisson-4}
      s53: {product: [s52, s52], onto: s52-power2-4}
      s54: {split: s53, table: s52-power2-4}
      s55: {product: [s54, s54], onto: root-4}
    deficit: 427/500
    bound: 913171/1000000
    coarsen: entry-4
  - repeat: 17
    edges:
      - - {map: [[1, 0, 0, 0], [0, 1/2, 1/2, 0], [0, 0, 0, 1]], table: factor1-link1-4}
        - map: [[1, 0, 0, 0, 0, 0], [0, 1/6, 1/3, 1/3, 1/6, 0], [0, 0, 0, 0, 0, 1]]
          table: factor1-link2-4
        - map: [[0, 1/15, 2/5, 2/5, 1/15, 1/15], [1/15, 1/15, 2/5, 2/5, 1/15, 0]]
          table: factor1-link3-4
    steps:
      s1: {product: [branch, branch], onto: branch-power2-4}
      s2: {split: s1, table: branch-power2-4}
      s3: {product: [s2, branch], onto: poisson-block1-4}
      s4: {product: [s2], onto: poisson-block1-4}
      s5: {product: [branch], onto: poisson-block1-4}
      s6: {product: [], onto: poisson-block1-4}
      s7:
        mix:
          s3: 27673934557/12500000000000
          s4: 11353409049/20000000000000
          s5: 9703768417/100000000000000
          s6: 207345479/25000000000000
      s8: {split: s7, table: poisson-block1-4}
      s9:
        mix:
          s3: 246942057223/5000000000000
          s4: 2954862223181/100000000000000
          s5: 303062792121/20000000000000
          s6: 129514013727/20000000000000
      s10: {split: s9, table: poisson-block1-4}
      s11:
        mix:
          s3: 11685392995993/100000000000000
          s4: 1098626691931/10000000000000
          s5: 4694985862953/50000000000000
          s6: 7223055173773/100000000000000
      s12: {split: s11, table: poisson-block1-4}
      s13:
        mix:
          s3: 3342049523659/50000000000000
          s4: 2142339438243/25000000000000
          s5: 160217693031/1562500000000
          s6: 11393258171093/100000000000000
      s14: {split: s13, table: poisson-block1-4}
      s15:
        mix:
          s3: 1346453357751/100000000000000
          s4: 10932740939/500000000000
          s5: 840980072231/25000000000000
          s6: 4887747428351/100000000000000
      s16: {split: s15, table: poisson-block1-4}
      s17:
        mix:
          s3: 14840378117/12500000000000
          s4: 233387143037/100000000000000
          s5: 438847619387/100000000000000
          s6: 196918803571/25000000000000
      s18: {split: s17, table: poisson-block1-4}
      s19:
        mix:
          s3: 5281898337/100000000000000
          s4: 6094498081/50000000000000
          s5: 27086658139/100000000000000
          s6: 1808671083/3125000000000
      s20: {split: s19, table: poisson-block1-4}
      s21: {mix: {s5: 222610549/25000000000000, s6: 551769737/25000000000000}}
      s22: {split: s21, table: poisson-block1-4}
      s23: {product: [s2, s2], onto: poisson-block1-4}
      s24: {split: s23, table: poisson-block1-4}
      s25: {product: [s24, s22], onto: poisson-6-4}
      s26: {product: [s20], onto: poisson-6-4}
      s27: {mix: {s25: 1, s26: 1}}
      s28: {split: s27, table: poisson-6-4}
      s29: {product: [s28, s24], onto: poisson-5-4}
      s30: {product: [s18], onto: poisson-5-4}
      s31: {mix: {s29: 1, s30: 1}}
      s32: {split: s31, table: poisson-5-4}
      s33: {product: [s32, s24], onto: poisson-4-4}
      s34: {product: [s16], onto: poisson-4-4}
      s35: {mix: {s33: 1, s34: 1}}
      s36: {split: s35, table: poisson-4-4}
      s37: {product: [s36, s24], onto: poisson-3-4}
      s38: {product: [s14], onto: poisson-3-4}
      s39: {mix: {s37: 1, s38: 1}}
      s40: {split: s39, table: poisson-3-4}
      s41: {product: [s40, s24], onto: poisson-2-4}
      s42: {product: [s12], onto: poisson-2-4}
      s43: {mix: {s41: 1, s42: 1}}
      s44: {split: s43, table: poisson-2-4}
      s45: {product: [s44, s24], onto: poisson-1-4}
      s46: {product: [s10], onto: poisson-1-4}
      s47: {mix: {s45: 1, s46: 1}}
      s48: {split: s47, table: poisson-1-4}
      s49: {product: [s48, s24], onto: poisson-4}
      s50: {product: [s8], onto: poisson-4}
      s51: {mix: {s49: 1, s50: 1}}
      s52: {split: s51, table: poisson-4}
      s53: {product: [s52, s52], onto: s52-power2-4}
      s54: {split: s53, table: s52-power2-4}
      s55: {product: [s54, s54], onto: root-4}
    deficit: 104/125
    bound: 447547/500000
    coarsen: edge-4
  - repeat: 1
    edges:
      - - {map: [[1, 0, 0, 0], [0, 1/2, 1/2, 0], [0, 0, 0, 1]], table: factor1-link1-5}
        - map: [[1, 0, 0, 0, 0, 0], [0, 1/6, 1/3, 1/3, 1/6, 0], [0, 0, 0, 0, 0, 1]]
          table: factor1-link2-5
        - map: [[0, 1/15, 2/5, 2/5, 1/15, 1/15], [1/15, 1/15, 2/5, 2/5, 1/15, 0]]
          table: factor1-link3-5
    steps:
      s1: {product: [branch, branch], onto: branch-power2-5}
      s2: {split: s1, table: branch-power2-5}
      s3: {product: [s2, branch], onto: poisson-block1-5}
      s4: {product: [s2], onto: poisson-block1-5}
      s5: {product: [branch], onto: poisson-block1-5}
      s6: {product: [], onto: poisson-block1-5}
      s7:
        mix:
          s3: 27673934557/12500000000000
          s4: 11353409049/20000000000000
          s5: 9703768417/100000000000000
          s6: 207345479/25000000000000
      s8: {split: s7, table: poisson-block1-5}
      s9:
        mix:
          s3: 246942057223/5000000000000
          s4: 2954862223181/100000000000000
          s5: 303062792121/20000000000000
          s6: 129514013727/20000000000000
      s10: {split: s9, table: poisson-block1-5}
      s11:
        mix:
          s3: 11685392995993/100000000000000
          s4: 1098626691931/10000000000000
          s5: 4694985862953/50000000000000
          s6: 7223055173773/100000000000000
      s12: {split: s11, table: poisson-block1-5}
      s13:
        mix:
          s3: 3342049523659/50000000000000
          s4: 2142339438243/25000000000000
          s5: 160217693031/1562500000000
          s6: 11393258171093/100000000000000
      s14: {split: s13, table: poisson-block1-5}
      s15:
        mix:
          s3: 1346453357751/100000000000000
          s4: 10932740939/500000000000
          s5: 840980072231/25000000000000
          s6: 4887747428351/100000000000000
      s16: {split: s15, table: poisson-block1-5}
      s17:
        mix:
          s3: 14840378117/12500000000000
          s4: 233387143037/100000000000000
          s5: 438847619387/100000000000000
          s6: 196918803571/25000000000000
      s18: {split: s17, table: poisson-block1-5}
      s19:
        mix:
          s3: 5281898337/100000000000000
          s4: 6094498081/50000000000000
          s5: 27086658139/100000000000000
          s6: 1808671083/3125000000000
      s20: {split: s19, table: poisson-block1-5}
      s21: {product: [branch, branch], onto: poisson-block1-5}
      s22:
        mix:
          s21: 43409057/12500000000000
          s5: 222610549/25000000000000
          s6: 551769737/25000000000000
      s23: {split: s22, table: poisson-block1-5}
      s24: {product: [s2, s2], onto: poisson-block1-5}
      s25: {split: s24, table: poisson-block1-5}
      s26: {product: [s25, s23], onto: poisson-6-5}
      s27: {product: [s20], onto: poisson-6-5}
      s28: {mix: {s26: 1, s27: 1}}
      s29: {split: s28, table: poisson-6-5}
      s30: {product: [s29, s25], onto: poisson-5-5}
      s31: {product: [s18], onto: poisson-5-5}
      s32: {mix: {s30: 1, s31: 1}}
      s33: {split: s32, table: poisson-5-5}
      s34: {product: [s33, s25], onto: poisson-4-5}
      s35: {product: [s16], onto: poisson-4-5}
      s36: {mix: {s34: 1, s35: 1}}
      s37: {split: s36, table: poisson-4-5}
      s38: {product: [s37, s25], onto: poisson-3-5}
      s39: {product: [s14], onto: poisson-3-5}
      s40: {mix: {s38: 1, s39: 1}}
      s41: {split: s40, table: poisson-3-5}
      s42: {product: [s41, s25], onto: poisson-2-5}
      s43: {product: [s12], onto: poisson-2-5}
      s44: {mix: {s42: 1, s43: 1}}
      s45: {split: s44, table: poisson-2-5}
      s46: {product: [s45, s25], onto: poisson-1-5}
      s47: {product: [s10], onto: poisson-1-5}
      s48: {mix: {s46: 1, s47: 1}}
      s49: {split: s48, table: poisson-1-5}
      s50: {product: [s49, s25], onto: poisson-5}
      s51: {product: [s8], onto: poisson-5}
      s52: {mix: {s50: 1, s51: 1}}
      s53: {split: s52, table: poisson-5}
      s54: {product: [s53, s53], onto: s53-power2-5}
      s55: {split: s54, table: s53-power2-5}
      s56: {product: [s55, s55], onto: root-5}
    deficit: 699/1000
    bound: 3571/4000
    coarsen: entry-5
  - repeat: 54
    edges:
      - - {map: [[1, 0, 0, 0], [0, 1/2, 1/2, 0], [0, 0, 0, 1]], table: factor1-link1-5}
        - map: [[1, 0, 0, 0, 0, 0], [0, 1/6, 1/3, 1/3, 1/6, 0], [0, 0, 0, 0, 0, 1]]
          table: factor1-link2-5
        - map: [[0, 1/15, 2/5, 2/5, 1/15, 1/15], [1/15, 1/15, 2/5, 2/5, 1/15, 0]]
          table: factor1-link3-5
    steps:
      s1: {product: [branch, branch], onto: branch-power2-5}
      s2: {split: s1, table: branch-power2-5}
      s3: {product: [s2, branch], onto: poisson-block1-5}
      s4: {product: [s2], onto: poisson-block1-5}
      s5: {product: [branch], onto: poisson-block1-5}
      s6: {product: [], onto: poisson-block1-5}
      s7:
        mix:
          s3: 27673934557/12500000000000
          s4: 11353409049/20000000000000
          s5: 9703768417/100000000000000
          s6: 207345479/25000000000000
      s8: {split: s7, table: poisson-block1-5}
      s9:
        mix:
          s3: 246942057223/5000000000000
          s4: 2954862223181/100000000000000
          s5: 303062792121/20000000000000
          s6: 129514013727/20000000000000
      s10: {split: s9, table: poisson-block1-5}
      s11:
        mix:
          s3: 11685392995993/100000000000000
          s4: 1098626691931/10000000000000
          s5: 4694985862953/50000000000000
          s6: 7223055173773/100000000000000
      s12: {split: s11, table: poisson-block1-5}
      s13:
        mix:
          s3: 3342049523659/50000000000000
          s4: 2142339438243/25000000000000
          s5: 160217693031/1562500000000
          s6: 11393258171093/100000000000000
      s14: {split: s13, table: poisson-block1-5}
      s15:
        mix:
          s3: 1346453357751/100000000000000
          s4: 10932740939/500000000000
          s5: 840980072231/25000000000000
          s6: 4887747428351/100000000000000
      s16: {split: s15, table: poisson-block1-5}
      s17:
        mix:
          s3: 14840378117/12500000000000
          s4: 233387143037/100000000000000
          s5: 438847619387/100000000000000
          s6: 196918803571/25000000000000
      s18: {split: s17, table: poisson-block1-5}
      s19:
        mix:
          s3: 5281898337/100000000000000
          s4: 6094498081/50000000000000
          s5: 27086658139/100000000000000
          s6: 1808671083/3125000000000
      s20: {split: s19, table: poisson-block1-5}
      s21: {product: [branch, branch], onto: poisson-block1-5}
      s22:
        mix:
          s21: 43409057/12500000000000
          s5: 222610549/25000000000000
          s6: 551769737/25000000000000
      s23: {split: s22, table: poisson-block1-5}
      s24: {product: [s2, s2], onto: poisson-block1-5}
      s25: {split: s24, table: poisson-block1-5}
      s26: {product: [s25, s23], onto: poisson-6-5}
      s27: {product: [s20], onto: poisson-6-5}
      s28: {mix: {s26: 1, s27: 1}}
      s29: {split: s28, table: poisson-6-5}
      s30: {product: [s29, s25], onto: poisson-5-5}
      s31: {product: [s18], onto: poisson-5-5}
      s32: {mix: {s30: 1, s31: 1}}
      s33: {split: s32, table: poisson-5-5}
      s34: {product: [s33, s25], onto: poisson-4-5}
      s35: {product: [s16], onto: poisson-4-5}
      s36: {mix: {s34: 1, s35: 1}}
      s37: {split: s36, table: poisson-4-5}
      s38: {product: [s37, s25], onto: poisson-3-5}
      s39: {product: [s14], onto: poisson-3-5}
      s40: {mix: {s38: 1, s39: 1}}
      s41: {split: s40, table: poisson-3-5}
      s42: {product: [s41, s25], onto: poisson-2-5}
      s43: {product: [s12], onto: poisson-2-5}
      s44: {mix: {s42: 1, s43: 1}}
      s45: {split: s44, table: poisson-2-5}
      s46: {product: [s45, s25], onto: poisson-1-5}
      s47: {product: [s10], onto: poisson-1-5}
      s48: {mix: {s46: 1, s47: 1}}
      s49: {split: s48, table: poisson-1-5}
      s50: {product: [s49, s25], onto: poisson-5}
      s51: {product: [s8], onto: poisson-5}
      s52: {mix: {s50: 1, s51: 1}}
      s53: {split: s52, table: poisson-5}
      s54: {product: [s53, s53], onto: s53-power2-5}
      s55: {split: s54, table: s53-power2-5}
      s56: {product: [s55, s55], onto: root-5}
    deficit: 167/250
    bound: 262897/500000
    coarsen: edge-5
  - repeat: 1
    edges:
      - - {map: [[1, 0, 0, 0], [0, 1/2, 1/2, 0], [0, 0, 0, 1]], table: factor1-link1-6}
        - map: [[1, 0, 0, 0, 0, 0], [0, 1/6, 1/3, 1/3, 1/6, 0], [0, 0, 0, 0, 0, 1]]
          table: factor1-link2-6
        - map: [[0, 1/15, 2/5, 2/5, 1/15, 1/15], [1/15, 1/15, 2/5, 2/5, 1/15, 0]]
          table: factor1-link3-6
    steps:
      s1: {product: [branch, branch], onto: branch-power2-6}
      s2: {split: s1, table: branch-power2-6}
      s3: {product: [s2, branch], onto: poisson-block1-6}
      s4: {product: [s2], onto: poisson-block1-6}
      s5: {product: [branch], onto: poisson-block1-6}
      s6:
        mix:
          s3: 27673934557/12500000000000
          s4: 11353409049/20000000000000
          s5: 9703768417/100000000000000
      s7: {split: s6, table: poisson-block1-6}
      s8: {product: [], onto: poisson-block1-6}
      s9:
        mix:
          s3: 246942057223/5000000000000
          s4: 2954862223181/100000000000000
          s5: 303062792121/20000000000000
          s8: 129514013727/20000000000000
      s10: {split: s9, table: poisson-block1-6}
      s11:
        mix:
          s3: 11685392995993/100000000000000
          s4: 1098626691931/10000000000000
          s5: 4694985862953/50000000000000
          s8: 7223055173773/100000000000000
      s12: {split: s11, table: poisson-block1-6}
      s13:
        mix:
          s3: 3342049523659/50000000000000
          s4: 2142339438243/25000000000000
          s5: 160217693031/1562500000000
          s8: 11393258171093/100000000000000
      s14: {split: s13, table: poisson-block1-6}
      s15:
        mix:
          s3: 1346453357751/100000000000000
          s4: 10932740939/500000000000
          s5: 840980072231/25000000000000
          s8: 4887747428351/100000000000000
      s16: {split: s15, table: poisson-block1-6}
      s17:
        mix:
          s3: 14840378117/12500000000000
          s4: 233387143037/100000000000000
          s5: 438847619387/100000000000000
          s8: 196918803571/25000000000000
      s18: {split: s17, table: poisson-block1-6}
      s19:
        mix:
          s3: 5281898337/100000000000000
          s4: 6094498081/50000000000000
          s5: 27086658139/100000000000000
          s8: 1808671083/3125000000000
      s20: {split: s19, table: poisson-block1-6}
      s21: {mix: {s5: 222610549/25000000000000, s8: 551769737/25000000000000}}
      s22: {split: s21, table: poisson-block1-6}
      s23: {product: [s2, s2], onto: poisson-block1-6}
      s24: {split: s23, table: poisson-block1-6}
      s25: {product: [s24, s22], onto: poisson-6-6}
      s26: {product: [s20], onto: poisson-6-6}
      s27: {mix: {s25: 1, s26: 1}}
      s28: {split: s27, table: poisson-6-6}
      s29: {product: [s28, s24], onto: poisson-5-6}
      s30: {product: [s18], onto: poisson-5-6}
      s31: {mix: {s29: 1, s30: 1}}
      s32: {split: s31, table: poisson-5-6}
      s33: {product: [s32, s24], onto: poisson-4-6}
      s34: {product: [s16], onto: poisson-4-6}
      s35: {mix: {s33: 1, s34: 1}}
      s36: {split: s35, table: poisson-4-6}
      s37: {product: [s36, s24], onto: poisson-3-6}
      s38: {product: [s14], onto: poisson-3-6}
      s39: {mix: {s37: 1, s38: 1}}
      s40: {split: s39, table: poisson-3-6}
      s41: {product: [s40, s24], onto: poisson-2-6}
      s42: {product: [s12], onto: poisson-2-6}
      s43: {mix: {s41: 1, s42: 1}}
      s44: {split: s43, table: poisson-2-6}
      s45: {product: [s44, s24], onto: poisson-1-6}
      s46: {product: [s10], onto: poisson-1-6}
      s47: {mix: {s45: 1, s46: 1}}
      s48: {split: s47, table: poisson-1-6}
      s49: {product: [s48, s24], onto: poisson-6}
      s50: {product: [s7], onto: poisson-6}
      s51: {mix: {s49: 1, s50: 1}}
      s52: {split: s51, table: poisson-6}
      s53: {product: [s52, s52], onto: s52-power2-6}
      s54: {split: s53, table: s52-power2-6}
      s55: {product: [s54, s54], onto: root-6}
    deficit: 63/2000
    bound: 477563/1000000
    coarsen: entry-6
  - repeat: 16
    edges:
      - - {map: [[1, 0, 0, 0], [0, 1/2, 1/2, 0], [0, 0, 0, 1]], table: factor1-link1-6}
        - map: [[1, 0, 0, 0, 0, 0], [0, 1/6, 1/3, 1/3, 1/6, 0], [0, 0, 0, 0, 0, 1]]
          table: factor1-link2-6
        - map: [[0, 1/15, 2/5, 2/5, 1/15, 1/15], [1/15, 1/15, 2/5, 2/5, 1/15, 0]]
          table: factor1-link3-6
    steps:
      s1: {product: [branch, branch], onto: branch-power2-6}
      s2: {split: s1, table: branch-power2-6}
      s3: {product: [s2, branch], onto: poisson-block1-6}
      s4: {product: [s2], onto: poisson-block1-6}
      s5: {product: [branch], onto: poisson-block1-6}
      s6:
        mix:
          s3: 27673934557/12500000000000
          s4: 11353409049/20000000000000
          s5: 9703768417/100000000000000
      s7: {split: s6, table: poisson-block1-6}
      s8: {product: [], onto: poisson-block1-6}
      s9:
        mix:
          s3: 246942057223/5000000000000
          s4: 2954862223181/100000000000000
          s5: 303062792121/20000000000000
          s8: 129514013727/20000000000000
      s10: {split: s9, table: poisson-block1-6}
      s11:
        mix:
          s3: 11685392995993/100000000000000
          s4: 1098626691931/10000000000000
          s5: 4694985862953/50000000000000
          s8: 7223055173773/100000000000000
      s12: {split: s11, table: poisson-block1-6}
      s13:
        mix:
          s3: 3342049523659/50000000000000
          s4: 2142339438243/25000000000000
          s5: 160217693031/1562500000000
          s8: 11393258171093/100000000000000
      s14: {split: s13, table: poisson-block1-6}
      s15:
        mix:
          s3: 1346453357751/100000000000000
          s4: 10932740939/500000000000
          s5: 840980072231/25000000000000
          s8: 4887747428351/100000000000000
      s16: {split: s15, table: poisson-block1-6}
      s17:
        mix:
          s3: 14840378117/12500000000000
          s4: 233387143037/100000000000000
          s5: 438847619387/100000000000000
          s8: 196918803571/25000000000000
      s18: {split: s17, table: poisson-block1-6}
      s19:
        mix:
          s3: 5281898337/100000000000000
          s4: 6094498081/50000000000000
          s5: 27086658139/100000000000000
          s8: 1808671083/3125000000000
      s20: {split: s19, table: poisson-block1-6}
      s21: {mix: {s5: 222610549/25000000000000, s8: 551769737/25000000000000}}
      s22: {split: s21, table: poisson-block1-6}
      s23: {product: [s2, s2], onto: poisson-block1-6}
      s24: {split: s23, table: poisson-block1-6}
      s25: {product: [s24, s22], onto: poisson-6-6}
      s26: {product: [s20], onto: poisson-6-6}
      s27: {mix: {s25: 1, s26: 1}}
      s28: {split: s27, table: poisson-6-6}
      s29: {product: [s28, s24], onto: poisson-5-6}
      s30: {product: [s18], onto: poisson-5-6}
      s31: {mix: {s29: 1, s30: 1}}
      s32: {split: s31, table: poisson-5-6}
      s33: {product: [s32, s24], onto: poisson-4-6}
      s34: {product: [s16], onto: poisson-4-6}
      s35: {mix: {s33: 1, s34: 1}}
      s36: {split: s35, table: poisson-4-6}
      s37: {product: [s36, s24], onto: poisson-3-6}
      s38: {product: [s14], onto: poisson-3-6}
      s39: {mix: {s37: 1, s38: 1}}
      s40: {split: s39, table: poisson-3-6}
      s41: {product: [s40, s24], onto: poisson-2-6}
      s42: {product: [s12], onto: poisson-2-6}
      s43: {mix: {s41: 1, s42: 1}}
      s44: {split: s43, table: poisson-2-6}
      s45: {product: [s44, s24], onto: poisson-1-6}
      s46: {product: [s10], onto: poisson-1-6}
      s47: {mix: {s45: 1, s46: 1}}
      s48: {split: s47, table: poisson-1-6}
      s49: {product: [s48, s24], onto: poisson-6}
      s50: {product: [s7], onto: poisson-6}
      s51: {mix: {s49: 1, s50: 1}}
      s52: {split: s51, table: poisson-6}
      s53: {product: [s52, s52], onto: s52-power2-6}
      s54: {split: s53, table: s52-power2-6}
      s55: {product: [s54, s54], onto: root-6}
    deficit: 71/5000
    bound: 109363/1000000
    coarsen: edge-6
  - repeat: 1
    edges:
      - - {map: [[1, 0, 0, 0], [0, 1/2, 1/2, 0], [0, 0, 0, 1]], table: factor1-link1-7}
        - map: [[1, 0, 0, 0, 0, 0], [0, 1/6, 1/3, 1/3, 1/6, 0], [0, 0, 0, 0, 0, 1]]
          table: factor1-link2-7
        - map: [[0, 1/15, 2/5, 2/5, 1/15, 1/15], [1/15, 1/15, 2/5, 2/5, 1/15, 0]]
          table: factor1-link3-7
    steps:
      s1: {product: [branch, branch], onto: branch-power2-7}
      s2: {split: s1, table: branch-power2-7}
      s3: {product: [s2, branch], onto: poisson-block1-7}
      s4: {product: [s2], onto: poisson-block1-7}
      s5: {product: [branch], onto: poisson-block1-7}
      s6: {product: [], onto: poisson-block1-7}
      s7:
        mix:
          s3: 27673934557/12500000000000
          s4: 11353409049/20000000000000
          s5: 9703768417/100000000000000
          s6: 207345479/25000000000000
      s8: {split: s7, table: poisson-block1-7}
      s9:
        mix:
          s3: 246942057223/5000000000000
          s4: 2954862223181/100000000000000
          s5: 303062792121/20000000000000
          s6: 129514013727/20000000000000
      s10: {split: s9, table: poisson-block1-7}
      s11:
        mix:
          s3: 11685392995993/100000000000000
          s4: 1098626691931/10000000000000
          s5: 4694985862953/50000000000000
          s6: 7223055173773/100000000000000
      s12: {split: s11, table: poisson-block1-7}
      s13:
        mix:
          s3: 3342049523659/50000000000000
          s4: 2142339438243/25000000000000
          s5: 160217693031/1562500000000
          s6: 11393258171093/100000000000000
      s14: {split: s13, table: poisson-block1-7}
      s15:
        mix:
          s3: 1346453357751/100000000000000
          s4: 10932740939/500000000000
          s5: 840980072231/25000000000000
          s6: 4887747428351/100000000000000
      s16: {split: s15, table: poisson-block1-7}
      s17:
        mix:
          s3: 14840378117/12500000000000
          s4: 233387143037/100000000000000
          s5: 438847619387/100000000000000
          s6: 196918803571/25000000000000
      s18: {split: s17, table: poisson-block1-7}
      s19:
        mix:
          s3: 5281898337/100000000000000
          s4: 6094498081/50000000000000
          s5: 27086658139/100000000000000
          s6: 1808671083/3125000000000
      s20: {split: s19, table: poisson-block1-7}
      s21: {product: [branch, branch], onto: poisson-block1-7}
      s22:
        mix:
          s21: 43409057/12500000000000
          s5: 222610549/25000000000000
          s6: 551769737/25000000000000
      s23: {split: s22, table: poisson-block1-7}
      s24: {product: [s2, s2], onto: poisson-block1-7}
      s25: {split: s24, table: poisson-block1-7}
      s26: {product: [s25, s23], onto: poisson-6-7}
      s27: {product: [s20], onto: poisson-6-7}
      s28: {mix: {s26: 1, s27: 1}}
      s29: {split: s28, table: poisson-6-7}
      s30: {product: [s29, s25], onto: poisson-5-7}
      s31: {product: [s18], onto: poisson-5-7}
      s32: {mix: {s30: 1, s31: 1}}
      s33: {split: s32, table: poisson-5-7}
      s34: {product: [s33, s25], onto: poisson-4-7}
      s35: {product: [s16], onto: poisson-4-7}
      s36: {mix: {s34: 1, s35: 1}}
      s37: {split: s36, table: poisson-4-7}
      s38: {product: [s37, s25], onto: poisson-3-7}
      s39: {product: [s14], onto: poisson-3-7}
      s40: {mix: {s38: 1, s39: 1}}
      s41: {split: s40, table: poisson-3-7}
      s42: {product: [s41, s25], onto: poisson-2-7}
      s43: {product: [s12], onto: poisson-2-7}
      s44: {mix: {s42: 1, s43: 1}}
      s45: {split: s44, table: poisson-2-7}
      s46: {product: [s45, s25], onto: poisson-1-7}
      s47: {product: [s10], onto: poisson-1-7}
      s48: {mix: {s46: 1, s47: 1}}
      s49: {split: s48, table: poisson-1-7}
      s50: {product: [s49, s25], onto: poisson-7}
      s51: {product: [s8], onto: poisson-7}
      s52: {mix: {s50: 1, s51: 1}}
      s53: {split: s52, table: poisson-7}
      s54: {product: [s53, s53], onto: s53-power2-7}
      s55: {split: s54, table: s53-power2-7}
      s56: {product: [s55, s55], onto: root-7}
    deficit: 227/250000
    bound: 46199/500000
    coarsen: entry-7
  - repeat: 18
    edges:
      - - {map: [[1, 0, 0, 0], [0, 1/2, 1/2, 0], [0, 0, 0, 1]], table: factor1-link1-7}
        - map: [[1, 0, 0, 0, 0, 0], [0, 1/6, 1/3, 1/3, 1/6, 0], [0, 0, 0, 0, 0, 1]]
          table: factor1-link2-7
        - map: [[0, 1/15, 2/5, 2/5, 1/15, 1/15], [1/15, 1/15, 2/5, 2/5, 1/15, 0]]
          table: factor1-link3-7
    steps:
      s1: {product: [branch, branch], onto: branch-power2-7}
      s2: {split: s1, table: branch-power2-7}
      s3: {product: [s2, branch], onto: poisson-block1-7}
      s4: {product: [s2], onto: poisson-block1-7}
      s5: {product: [branch], onto: poisson-block1-7}
      s6: {product: [], onto: poisson-block1-7}
      s7:
        mix:
          s3: 27673934557/12500000000000
          s4: 11353409049/20000000000000
          s5: 9703768417/100000000000000
          s6: 207345479/25000000000000
      s8: {split: s7, table: poisson-block1-7}
      s9:
        mix:
          s3: 246942057223/5000000000000
          s4: 2954862223181/100000000000000
          s5: 303062792121/20000000000000
          s6: 129514013727/20000000000000
      s10: {split: s9, table: poisson-block1-7}
      s11:
        mix:
          s3: 11685392995993/100000000000000
          s4: 1098626691931/10000000000000
          s5: 4694985862953/50000000000000
          s6: 7223055173773/100000000000000
      s12: {split: s11, table: poisson-block1-7}
      s13:
        mix:
          s3: 3342049523659/50000000000000
          s4: 2142339438243/25000000000000
          s5: 160217693031/1562500000000
          s6: 11393258171093/100000000000000
      s14: {split: s13, table: poisson-block1-7}
      s15:
        mix:
          s3: 1346453357751/100000000000000
          s4: 10932740939/500000000000
          s5: 840980072231/25000000000000
          s6: 4887747428351/100000000000000
      s16: {split: s15, table: poisson-block1-7}
      s17:
        mix:
          s3: 14840378117/12500000000000
          s4: 233387143037/100000000000000
          s5: 438847619387/100000000000000
          s6: 196918803571/25000000000000
      s18: {split: s17, table: poisson-block1-7}
      s19:
        mix:
          s3: 5281898337/100000000000000
          s4: 6094498081/50000000000000
          s5: 27086658139/100000000000000
          s6: 1808671083/3125000000000
      s20: {split: s19, table: poisson-block1-7}
      s21: {product: [branch, branch], onto: poisson-block1-7}
      s22:
        mix:
          s21: 43409057/12500000000000
          s5: 222610549/25000000000000
          s6: 551769737/25000000000000
      s23: {split: s22, table: poisson-block1-7}
      s24: {product: [s2, s2], onto: poisson-block1-7}
      s25: {split: s24, table: poisson-block1-7}
      s26: {product: [s25, s23], onto: poisson-6-7}
      s27: {product: [s20], onto: poisson-6-7}
      s28: {mix: {s26: 1, s27: 1}}
      s29: {split: s28, table: poisson-6-7}
      s30: {product: [s29, s25], onto: poisson-5-7}
      s31: {product: [s18], onto: poisson-5-7}
      s32: {mix: {s30: 1, s31: 1}}
      s33: {split: s32, table: poisson-5-7}
      s34: {product: [s33, s25], onto: poisson-4-7}
      s35: {product: [s16], onto: poisson-4-7}
      s36: {mix: {s34: 1, s35: 1}}
      s37: {split: s36, table: poisson-4-7}
      s38: {product: [s37, s25], onto: poisson-3-7}
      s39: {product: [s14], onto: poisson-3-7}
      s40: {mix: {s38: 1, s39: 1}}
      s41: {split: s40, table: poisson-3-7}
      s42: {product: [s41, s25], onto: poisson-2-7}
      s43: {product: [s12], onto: poisson-2-7}
      s44: {mix: {s42: 1, s43: 1}}
      s45: {split: s44, table: poisson-2-7}
      s46: {product: [s45, s25], onto: poisson-1-7}
      s47: {product: [s10], onto: poisson-1-7}
      s48: {mix: {s46: 1, s47: 1}}
      s49: {split: s48, table: poisson-1-7}
      s50: {product: [s49, s25], onto: poisson-7}
      s51: {product: [s8], onto: poisson-7}
      s52: {mix: {s50: 1, s51: 1}}
      s53: {split: s52, table: poisson-7}
      s54: {product: [s53, s53], onto: s53-power2-7}
      s55: {split: s54, table: s53-power2-7}
      s56: {product: [s55, s55], onto: root-7}
    deficit: 487/1000000
    bound: 9851/400000
    coarsen: edge-7
  - repeat: 1
    edges:
      - - {map: [[1, 0, 0, 0], [0, 1/2, 1/2, 0], [0, 0, 0, 1]], table: factor1-link1-8}
        - map: [[1, 0, 0, 0, 0, 0], [0, 1/6, 1/3, 1/3, 1/6, 0], [0, 0, 0, 0, 0, 1]]
          table: factor1-link2-8
        - map: [[0, 1/15, 2/5, 2/5, 1/15, 1/15], [1/15, 1/15, 2/5, 2/5, 1/15, 0]]
          table: factor1-link3-8
    steps:
      s1: {product: [branch, branch], onto: branch-power2-8}
      s2: {split: s1, table: branch-power2-8}
      s3: {product: [s2, branch], onto: poisson-block1-8}
      s4: {product: [s2], onto: poisson-block1-8}
      s5: {product: [branch], onto: poisson-block1-8}
      s6: {product: [], onto: poisson-block1-8}
      s7:
        mix:
          s3: 27673934557/12500000000000
          s4: 11353409049/20000000000000
          s5: 9703768417/100000000000000
          s6: 207345479/25000000000000
      s8: {split: s7, table: poisson-block1-8}
      s9:
        mix:
          s3: 246942057223/5000000000000
          s4: 2954862223181/100000000000000
          s5: 303062792121/20000000000000
          s6: 129514013727/20000000000000
      s10: {split: s9, table: poisson-block1-8}
      s11:
        mix:
          s3: 11685392995993/100000000000000
          s4: 1098626691931/10000000000000
          s5: 4694985862953/50000000000000
          s6: 7223055173773/100000000000000
      s12: {split: s11, table: poisson-block1-8}
      s13:
        mix:
          s3: 3342049523659/50000000000000
          s4: 2142339438243/25000000000000
          s5: 160217693031/1562500000000
          s6: 11393258171093/100000000000000
      s14: {split: s13, table: poisson-block1-8}
      s15:
        mix:
          s3: 1346453357751/100000000000000
          s4: 10932740939/500000000000
          s5: 840980072231/25000000000000
          s6: 4887747428351/100000000000000
      s16: {split: s15, table: poisson-block1-8}
      s17:
        mix:
          s3: 14840378117/12500000000000
          s4: 233387143037/100000000000000
          s5: 438847619387/100000000000000
          s6: 196918803571/25000000000000
      s18: {split: s17, table: poisson-block1-8}
      s19:
        mix:
          s3: 5281898337/100000000000000
          s4: 6094498081/50000000000000
          s5: 27086658139/100000000000000
          s6: 1808671083/3125000000000
      s20: {split: s19, table: poisson-block1-8}
      s21:
        mix:
          s3: 65533673/50000000000000
          s4: 43409057/12500000000000
          s5: 222610549/25000000000000
          s6: 551769737/25000000000000
      s22: {split: s21, table: poisson-block1-8}
      s23: {product: [s2, s2], onto: poisson-block1-8}
      s24: {split: s23, table: poisson-block1-8}
      s25: {product: [s24, s22], onto: poisson-6-8}
      s26: {product: [s20], onto: poisson-6-8}
      s27: {mix: {s25: 1, s26: 1}}
      s28: {split: s27, table: poisson-6-8}
      s29: {product: [s28, s24], onto: poisson-5-8}
      s30: {product: [s18], onto: poisson-5-8}
      s31: {mix: {s29: 1, s30: 1}}
      s32: {split: s31, table: poisson-5-8}
      s33: {product: [s32, s24], onto: poisson-4-8}
      s34: {product: [s16], onto: poisson-4-8}
      s35: {mix: {s33: 1, s34: 1}}
      s36: {split: s35, table: poisson-4-8}
      s37: {product: [s36, s24], onto: poisson-3-8}
      s38: {product: [s14], onto: poisson-3-8}
      s39: {mix: {s37: 1, s38: 1}}
      s40: {split: s39, table: poisson-3-8}
      s41: {product: [s40, s24], onto: poisson-2-8}
      s42: {product: [s12], onto: poisson-2-8}
      s43: {mix: {s41: 1, s42: 1}}
      s44: {split: s43, table: poisson-2-8}
      s45: {product: [s44, s24], onto: poisson-1-8}
      s46: {product: [s10], onto: poisson-1-8}
      s47: {mix: {s45: 1, s46: 1}}
      s48: {split: s47, table: poisson-1-8}
      s49: {product: [s48, s24], onto: poisson-8}
      s50: {product: [s8], onto: poisson-8}
      s51: {mix: {s49: 1, s50: 1}}
      s52: {split: s51, table: poisson-8}
      s53: {product: [s52, s52], onto: s52-power2-8}
      s54: {split: s53, table: s52-power2-8}
      s55: {product: [s54, s54], onto: root-8}
    deficit: 181/1000000
    bound: 216337/10000000
    coarsen: entry-8
  - repeat: 1
    edges:
      - - {map: [[1, 0, 0, 0], [0, 1/2, 1/2, 0], [0, 0, 0, 1]], table: factor1-link1-8}
        - map: [[1, 0, 0, 0, 0, 0], [0, 1/6, 1/3, 1/3, 1/6, 0], [0, 0, 0, 0, 0, 1]]
          table: factor1-link2-8
        - map: [[0, 1/15, 2/5, 2/5, 1/15, 1/15], [1/15, 1/15, 2/5, 2/5, 1/15, 0]]
          table: factor1-link3-8
    steps:
      s1: {product: [branch, branch], onto: branch-power2-8}
      s2: {split: s1, table: branch-power2-8}
      s3: {product: [s2, branch], onto: poisson-block1-8}
      s4: {product: [s2], onto: poisson-block1-8}
      s5: {product: [branch], onto: poisson-block1-8}
      s6: {product: [], onto: poisson-block1-8}
      s7:
        mix:
          s3: 27673934557/12500000000000
          s4: 11353409049/20000000000000
          s5: 9703768417/100000000000000
          s6: 207345479/25000000000000
      s8: {split: s7, table: poisson-block1-8}
      s9:
        mix:
          s3: 246942057223/5000000000000
          s4: 2954862223181/100000000000000
          s5: 303062792121/20000000000000
          s6: 129514013727/20000000000000
      s10: {split: s9, table: poisson-block1-8}
      s11:
        mix:
          s3: 11685392995993/100000000000000
          s4: 1098626691931/10000000000000
          s5: 4694985862953/50000000000000
          s6: 7223055173773/100000000000000
      s12: {split: s11, table: poisson-block1-8}
      s13:
        mix:
          s3: 3342049523659/50000000000000
          s4: 2142339438243/25000000000000
          s5: 160217693031/1562500000000
          s6: 11393258171093/100000000000000
      s14: {split: s13, table: poisson-block1-8}
      s15:
        mix:
          s3: 1346453357751/100000000000000
          s4: 10932740939/500000000000
          s5: 840980072231/25000000000000
          s6: 4887747428351/100000000000000
      s16: {split: s15, table: poisson-block1-8}
      s17:
        mix:
          s3: 14840378117/12500000000000
          s4: 233387143037/100000000000000
          s5: 438847619387/100000000000000
          s6: 196918803571/25000000000000
      s18: {split: s17, table: poisson-block1-8}
      s19:
        mix:
          s3: 5281898337/100000000000000
          s4: 6094498081/50000000000000
          s5: 27086658139/100000000000000
          s6: 1808671083/3125000000000
      s20: {split: s19, table: poisson-block1-8}
      s21:
        mix:
          s3: 65533673/50000000000000
          s4: 43409057/12500000000000
          s5: 222610549/25000000000000
          s6: 551769737/25000000000000
      s22: {split: s21, table: poisson-block1-8}
      s23: {product: [s2, s2], onto: poisson-block1-8}
      s24: {split: s23, table: poisson-block1-8}
      s25: {product: [s24, s22], onto: poisson-6-8}
      s26: {product: [s20], onto: poisson-6-8}
      s27: {mix: {s25: 1, s26: 1}}
      s28: {split: s27, table: poisson-6-8}
      s29: {product: [s28, s24], onto: poisson-5-8}
      s30: {product: [s18], onto: poisson-5-8}
      s31: {mix: {s29: 1, s30: 1}}
      s32: {split: s31, table: poisson-5-8}
      s33: {product: [s32, s24], onto: poisson-4-8}
      s34: {product: [s16], onto: poisson-4-8}
      s35: {mix: {s33: 1, s34: 1}}
      s36: {split: s35, table: poisson-4-8}
      s37: {product: [s36, s24], onto: poisson-3-8}
      s38: {product: [s14], onto: poisson-3-8}
      s39: {mix: {s37: 1, s38: 1}}
      s40: {split: s39, table: poisson-3-8}
      s41: {product: [s40, s24], onto: poisson-2-8}
      s42: {product: [s12], onto: poisson-2-8}
      s43: {mix: {s41: 1, s42: 1}}
      s44: {split: s43, table: poisson-2-8}
      s45: {product: [s44, s24], onto: poisson-1-8}
      s46: {product: [s10], onto: poisson-1-8}
      s47: {mix: {s45: 1, s46: 1}}
      s48: {split: s47, table: poisson-1-8}
      s49: {product: [s48, s24], onto: poisson-8}
      s50: {product: [s8], onto: poisson-8}
      s51: {mix: {s49: 1, s50: 1}}
      s52: {split: s51, table: poisson-8}
      s53: {product: [s52, s52], onto: s52-power2-8}
      s54: {split: s53, table: s52-power2-8}
      s55: {product: [s54, s54], onto: root-8}
    deficit: 1/8000
    bound: 191527/10000000
    coarsen: edge-8
# Base points, one for each orbit, as likelihoods whose largest is 1. With a ratio, the row
# 'i: a b c' is (ratio^a, ratio^b, ratio^c), and '-' stands for 0.
skeletons:
  start:
    ratio: 1/3
    rows: 1
    data: |
      0: 0 -
  poisson-block1-1:
    ratio: 15/17
    rows: 1
    data: |
      0: 0 0
  branch-power2-1:
    ratio: 15/17
    rows: 1
    data: |
      0: 0 0
  poisson-5-1:
    ratio: 7/9
    rows: 1
    data: |
      0: 0 0
  poisson-4-1:
    ratio: 7/9
    rows: 1
    data: |
      0: 0 0
  poisson-3-1:
    ratio: 7/9
    rows: 1
    data: |
      0: 0 0
  poisson-2-1:
    ratio: 7/9
    rows: 1
    data: |
      0: 0 0
  poisson-1-1:
    ratio: 7/9
    rows: 1
    data: |
      0: 0 0
  poisson-1:
    ratio: 7/9
    rows: 1
    data: |
      0: 0 0
  s47-power2-1:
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
  short-branch-power2-1:
    ratio: 15/17
    rows: 1
    data: |
      0: 0 0
  short-poisson-block1-1:
    ratio: 7/9
    rows: 1
    data: |
      0: 0 0
  short-poisson-5-1:
    ratio: 7/9
    rows: 1
    data: |
      0: 0 0
  short-poisson-4-1:
    ratio: 7/9
    rows: 1
    data: |
      0: 0 0
  short-poisson-3-1:
    ratio: 7/9
    rows: 1
    data: |
      0: 0 0
  short-poisson-2-1:
    ratio: 7/9
    rows: 1
    data: |
      0: 0 0
  short-poisson-1-1:
    ratio: 7/9
    rows: 1
    data: |
      0: 0 0
  short-poisson-1:
    ratio: 3/5
    rows: 1
    data: |
      0: 0 0
  short-s47-power2-1:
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
  poisson-block1-2:
    ratio: 15/17
    rows: 14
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
  branch-power2-2:
    ratio: 15/17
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
      9: 0 10
      10: 0 12
      11: 0 14
  poisson-5-2:
    ratio: 7/9
    rows: 5
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
  poisson-4-2:
    ratio: 7/9
    rows: 5
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
  poisson-3-2:
    ratio: 7/9
    rows: 6
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 6
  poisson-2-2:
    ratio: 7/9
    rows: 7
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
  poisson-1-2:
    ratio: 7/9
    rows: 8
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
  poisson-2:
    ratio: 7/9
    rows: 9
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
  s47-power2-2:
    ratio: 3/5
    rows: 5
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
  root-2:
    ratio: 3/5
    rows: 6
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 -
  short-branch-power2-2:
    ratio: 15/17
    rows: 9
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 6
      6: 0 8
      7: 0 12
      8: 0 -
  short-poisson-block1-2:
    ratio: 7/9
    rows: 7
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 6
      6: 0 -
  short-poisson-5-2:
    ratio: 7/9
    rows: 3
    data: |
      0: 0 0
      1: 0 1
      2: 0 -
  short-poisson-4-2:
    ratio: 7/9
    rows: 3
    data: |
      0: 0 0
      1: 0 1
      2: 0 -
  short-poisson-3-2:
    ratio: 7/9
    rows: 5
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 4
      4: 0 -
  short-poisson-2-2:
    ratio: 7/9
    rows: 5
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 4
      4: 0 -
  short-poisson-1-2:
    ratio: 7/9
    rows: 5
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 4
      4: 0 8
  short-poisson-2:
    ratio: 3/5
    rows: 4
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 4
  short-s47-power2-2:
    ratio: 3/5
    rows: 4
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 4
  branch-2:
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
      7: 0 -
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
    rows: 6
    data: |
      0: 1 1/8 0
      1: 0 1/2 1
      2: 0 0 1
      3: 0 1 0
      4: 0 1/4 1
      5: 1 1 1
  poisson-block1-3:
    ratio: 31/33
    rows: 50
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
      47: 0 48
      48: 0 50
      49: 0 52
  branch-power2-3:
    ratio: 31/33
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
      41: 0 42
      42: 0 43
      43: 0 44
      44: 0 46
      45: 0 48
      46: 0 50
  poisson-6-3:
    ratio: 15/17
    rows: 8
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 5
      6: 0 6
      7: 0 7
  poisson-5-3:
    ratio: 15/17
    rows: 15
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
  poisson-4-3:
    ratio: 15/17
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
      11: 0 11
      12: 0 12
      13: 0 14
      14: 0 16
      15: 0 18
  poisson-3-3:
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
      17: 0 18
      18: 0 20
  poisson-2-3:
    ratio: 15/17
    rows: 24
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
  poisson-1-3:
    ratio: 15/17
    rows: 28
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
      27: 0 28
  poisson-3:
    ratio: 15/17
    rows: 30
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
      29: 0 30
  s50-power2-3:
    ratio: 7/9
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
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 16
  root-3:
    ratio: 7/9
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
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 -
  short-branch-power2-3:
    ratio: 31/33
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
  short-poisson-block1-3:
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
      13: 0 14
      14: 0 16
      15: 0 18
      16: 0 20
      17: 0 22
      18: 0 -
  short-poisson-6-3:
    ratio: 15/17
    rows: 3
    data: |
      0: 0 0
      1: 0 1
      2: 0 -
  short-poisson-5-3:
    ratio: 15/17
    rows: 3
    data: |
      0: 0 0
      1: 0 1
      2: 0 -
  short-poisson-4-3:
    ratio: 15/17
    rows: 7
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 4
      4: 0 8
      5: 0 16
      6: 0 -
  short-poisson-3-3:
    ratio: 15/17
    rows: 9
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 5
      5: 0 7
      6: 0 11
      7: 0 19
      8: 0 -
  short-poisson-2-3:
    ratio: 15/17
    rows: 15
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
      14: 0 -
  short-poisson-1-3:
    ratio: 15/17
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
      14: 0 23
      15: 0 -
  short-poisson-3:
    ratio: 7/9
    rows: 10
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
      9: 0 -
  short-s50-power2-3:
    ratio: 7/9
    rows: 10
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
      9: 0 -
  branch-3:
    ratio: 31/33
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
      13: 0 13
      14: 0 14
      15: 0 17
      16: 0 19
      17: 0 21
      18: 0 25
      19: 0 27
      20: 0 29
      21: 0 31
      22: 0 -
  child-3:
    rows: 4
    data: |
      0: 1 1
      1: 1 1/2
      2: 1 0
      3: 1/4 1
  factor1-link1-3:
    symmetry: [[2, 1, 0]]
    rows: 7
    data: |
      0: 1 1/8 0
      1: 0 1 1
      2: 0 1/2 1
      3: 0 0 1
      4: 0 1 0
      5: 0 1/4 1
      6: 1 1 1
  factor1-link2-3:
    symmetry: [[2, 1, 0]]
    rows: 9
    data: |
      0: 0 1/16 1
      1: 1 1/8 0
      2: 0 1/32 1
      3: 0 1 1
      4: 0 1/2 1
      5: 0 0 1
      6: 0 1 0
      7: 0 1/4 1
      8: 1 1 1
  poisson-block1-4:
    ratio: 63/65
    rows: 184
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
      165: 0 166
      166: 0 167
      167: 0 168
      168: 0 170
      169: 0 171
      170: 0 172
      171: 0 174
      172: 0 175
      173: 0 176
      174: 0 178
      175: 0 180
      176: 0 182
      177: 0 186
      178: 0 188
      179: 0 190
      180: 0 194
      181: 0 198
      182: 0 202
      183: 0 206
  branch-power2-4:
    ratio: 63/65
    rows: 174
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
      157: 0 158
      158: 0 159
      159: 0 160
      160: 0 161
      161: 0 162
      162: 0 164
      163: 0 166
      164: 0 167
      165: 0 170
      166: 0 171
      167: 0 172
      168: 0 174
      169: 0 178
      170: 0 182
      171: 0 188
      172: 0 190
      173: 0 198
  poisson-6-4:
    ratio: 31/33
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
      27: 0 29
      28: 0 30
      29: 0 33
      30: 0 35
      31: 0 39
      32: 0 49
  poisson-5-4:
    ratio: 31/33
    rows: 49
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
      44: 0 57
      45: 0 61
      46: 0 63
      47: 0 67
      48: 0 71
  poisson-4-4:
    ratio: 31/33
    rows: 53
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
      52: 0 79
  poisson-3-4:
    ratio: 31/33
    rows: 72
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
      64: 0 65
      65: 0 66
      66: 0 67
      67: 0 69
      68: 0 71
      69: 0 75
      70: 0 79
      71: 0 83
  poisson-2-4:
    ratio: 31/33
    rows: 86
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
      85: 0 88
  poisson-1-4:
    ratio: 31/33
    rows: 96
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
      90: 0 91
      91: 0 93
      92: 0 95
      93: 0 97
      94: 0 99
      95: 0 101
  poisson-4:
    ratio: 31/33
    rows: 101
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
      94: 0 95
      95: 0 97
      96: 0 99
      97: 0 101
      98: 0 103
      99: 0 105
      100: 0 109
  s52-power2-4:
    ratio: 15/17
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
  root-4:
    ratio: 15/17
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
      53: 0 -
  short-branch-power2-4:
    ratio: 63/65
    rows: 66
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
      65: 0 -
  short-poisson-block1-4:
    ratio: 31/33
    rows: 56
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
      55: 0 -
  short-poisson-6-4:
    ratio: 31/33
    rows: 3
    data: |
      0: 0 0
      1: 0 1
      2: 0 -
  short-poisson-5-4:
    ratio: 31/33
    rows: 8
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 4
      4: 0 8
      5: 0 16
      6: 0 32
      7: 0 -
  short-poisson-4-4:
    ratio: 31/33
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
      11: 0 12
      12: 0 14
      13: 0 16
      14: 0 18
      15: 0 20
      16: 0 24
      17: 0 28
      18: 0 32
      19: 0 40
      20: 0 56
      21: 0 -
  short-poisson-3-4:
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
  short-poisson-2-4:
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
      19: 0 20
      20: 0 22
      21: 0 24
      22: 0 26
      23: 0 28
      24: 0 30
      25: 0 32
      26: 0 34
      27: 0 36
      28: 0 40
      29: 0 44
      30: 0 48
      31: 0 52
      32: 0 56
      33: 0 64
      34: 0 72
      35: 0 -
  short-poisson-1-4:
    ratio: 31/33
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
      41: 0 -
  short-poisson-4:
    ratio: 15/17
    rows: 30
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
      19: 0 20
      20: 0 22
      21: 0 24
      22: 0 26
      23: 0 28
      24: 0 30
      25: 0 32
      26: 0 34
      27: 0 36
      28: 0 40
      29: 0 -
  short-s52-power2-4:
    ratio: 15/17
    rows: 28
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
      27: 0 -
  branch-4:
    ratio: 63/65
    rows: 66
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
      65: 0 -
  child-4:
    rows: 8
    data: |
      0: 1 1/8
      1: 1/64 1
      2: 1 1/16
      3: 1 1/32
      4: 1 1
      5: 1 1/2
      6: 1 0
      7: 1/4 1
  factor1-link1-4:
    symmetry: [[2, 1, 0]]
    rows: 12
    data: |
      0: 0 1/16 1
      1: 1 1/8 0
      2: 0 1/32 1
      3: 0 1/64 1
      4: 0 1 1
      5: 0 1/2 1
      6: 0 0 1
      7: 0 1 1/2
      8: 0 1 0
      9: 0 1/128 1
      10: 0 1/4 1
      11: 1 1 1
  factor1-link2-4:
    symmetry: [[2, 1, 0]]
    rows: 18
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
      12: 0 1/512 1
      13: 0 3/128 1
      14: 0 1/128 1
      15: 0 1/4 1
      16: 0 3/16 1
      17: 1 1 1
  poisson-block1-5:
    ratio: 127/129
    rows: 552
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
      461: 0 461
      462: 0 462
      463: 0 463
      464: 0 464
      465: 0 465
      466: 0 466
      467: 0 467
      468: 0 468
      469: 0 469
      470: 0 470
      471: 0 471
      472: 0 472
      473: 0 473
      474: 0 474
      475: 0 475
      476: 0 476
      477: 0 477
      478: 0 478
      479: 0 479
      480: 0 480
      481: 0 481
      482: 0 482
      483: 0 483
      484: 0 484
      485: 0 485
      486: 0 486
      487: 0 487
      488: 0 488
      489: 0 489
      490: 0 490
      491: 0 491
      492: 0 492
      493: 0 493
      494: 0 494
      495: 0 495
      496: 0 496
      497: 0 497
      498: 0 498
      499: 0 499
      500: 0 500
      501: 0 501
      502: 0 502
      503: 0 503
      504: 0 504
      505: 0 505
      506: 0 506
      507: 0 507
      508: 0 508
      509: 0 509
      510: 0 510
      511: 0 511
      512: 0 512
      513: 0 513
      514: 0 514
      515: 0 515
      516: 0 516
      517: 0 518
      518: 0 519
      519: 0 520
      520: 0 521
      521: 0 522
      522: 0 523
      523: 0 524
      524: 0 526
      525: 0 528
      526: 0 529
      527: 0 530
      528: 0 532
      529: 0 534
      530: 0 535
      531: 0 536
      532: 0 539
      533: 0 540
      534: 0 542
      535: 0 544
      536: 0 548
      537: 0 552
      538: 0 554
      539: 0 556
      540: 0 558
      541: 0 560
      542: 0 564
      543: 0 568
      544: 0 571
      545: 0 572
      546: 0 574
      547: 0 576
      548: 0 580
      549: 0 584
      550: 0 592
      551: 0 608
  branch-power2-5:
    ratio: 127/129
    rows: 528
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
      461: 0 461
      462: 0 462
      463: 0 463
      464: 0 464
      465: 0 465
      466: 0 466
      467: 0 467
      468: 0 468
      469: 0 469
      470: 0 470
      471: 0 471
      472: 0 472
      473: 0 473
      474: 0 474
      475: 0 475
      476: 0 476
      477: 0 478
      478: 0 479
      479: 0 480
      480: 0 481
      481: 0 482
      482: 0 483
      483: 0 484
      484: 0 485
      485: 0 486
      486: 0 487
      487: 0 488
      488: 0 489
      489: 0 490
      490: 0 491
      491: 0 492
      492: 0 493
      493: 0 494
      494: 0 496
      495: 0 497
      496: 0 498
      497: 0 500
      498: 0 501
      499: 0 502
      500: 0 504
      501: 0 506
      502: 0 507
      503: 0 508
      504: 0 510
      505: 0 511
      506: 0 512
      507: 0 514
      508: 0 515
      509: 0 516
      510: 0 517
      511: 0 518
      512: 0 519
      513: 0 520
      514: 0 521
      515: 0 522
      516: 0 523
      517: 0 524
      518: 0 525
      519: 0 526
      520: 0 528
      521: 0 529
      522: 0 530
      523: 0 532
      524: 0 542
      525: 0 544
      526: 0 548
      527: 0 552
  poisson-6-5:
    ratio: 63/65
    rows: 95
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
      74: 0 75
      75: 0 77
      76: 0 78
      77: 0 79
      78: 0 87
      79: 0 88
      80: 0 90
      81: 0 92
      82: 0 94
      83: 0 98
      84: 0 100
      85: 0 108
      86: 0 110
      87: 0 112
      88: 0 114
      89: 0 120
      90: 0 122
      91: 0 130
      92: 0 140
      93: 0 144
      94: 0 152
  poisson-5-5:
    ratio: 63/65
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
      114: 0 140
      115: 0 144
      116: 0 148
      117: 0 152
      118: 0 156
      119: 0 164
      120: 0 168
      121: 0 172
      122: 0 176
      123: 0 180
      124: 0 188
      125: 0 204
      126: 0 212
      127: 0 228
      128: 0 244
  poisson-4-5:
    ratio: 63/65
    rows: 165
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
      125: 0 127
      126: 0 128
      127: 0 130
      128: 0 132
      129: 0 134
      130: 0 136
      131: 0 138
      132: 0 139
      133: 0 140
      134: 0 141
      135: 0 142
      136: 0 143
      137: 0 144
      138: 0 145
      139: 0 146
      140: 0 147
      141: 0 148
      142: 0 150
      143: 0 152
      144: 0 154
      145: 0 156
      146: 0 158
      147: 0 160
      148: 0 162
      149: 0 164
      150: 0 166
      151: 0 168
      152: 0 170
      153: 0 172
      154: 0 174
      155: 0 176
      156: 0 180
      157: 0 184
      158: 0 188
      159: 0 196
      160: 0 204
      161: 0 212
      162: 0 220
      163: 0 228
      164: 0 244
  poisson-3-5:
    ratio: 63/65
    rows: 212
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
      195: 0 196
      196: 0 197
      197: 0 198
      198: 0 200
      199: 0 202
      200: 0 204
      201: 0 206
      202: 0 208
      203: 0 212
      204: 0 216
      205: 0 220
      206: 0 224
      207: 0 228
      208: 0 232
      209: 0 236
      210: 0 240
      211: 0 244
  poisson-2-5:
    ratio: 63/65
    rows: 248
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
      238: 0 239
      239: 0 240
      240: 0 241
      241: 0 242
      242: 0 243
      243: 0 244
      244: 0 245
      245: 0 247
      246: 0 249
      247: 0 251
  poisson-1-5:
    ratio: 63/65
    rows: 269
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
      257: 0 258
      258: 0 260
      259: 0 262
      260: 0 264
      261: 0 266
      262: 0 267
      263: 0 268
      264: 0 270
      265: 0 272
      266: 0 274
      267: 0 276
      268: 0 280
  poisson-5:
    ratio: 63/65
    rows: 281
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
      269: 0 270
      270: 0 272
      271: 0 274
      272: 0 276
      273: 0 278
      274: 0 280
      275: 0 282
      276: 0 284
      277: 0 286
      278: 0 288
      279: 0 292
      280: 0 296
  s53-power2-5:
    ratio: 31/33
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
      133: 0 133
      134: 0 134
      135: 0 135
      136: 0 136
      137: 0 137
      138: 0 138
      139: 0 140
      140: 0 142
      141: 0 144
      142: 0 146
      143: 0 148
      144: 0 150
      145: 0 152
  root-5:
    ratio: 31/33
    rows: 147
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
      141: 0 144
      142: 0 146
      143: 0 148
      144: 0 150
      145: 0 152
      146: 0 -
  short-branch-power2-5:
    ratio: 127/129
    rows: 178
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
      175: 0 456
      176: 0 488
      177: 0 -
  short-poisson-block1-5:
    ratio: 63/65
    rows: 153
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
      152: 0 -
  short-poisson-6-5:
    ratio: 63/65
    rows: 8
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 4
      4: 0 8
      5: 0 16
      6: 0 32
      7: 0 -
  short-poisson-5-5:
    ratio: 63/65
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
      9: 0 10
      10: 0 12
      11: 0 14
      12: 0 16
      13: 0 20
      14: 0 24
      15: 0 32
      16: 0 48
      17: 0 80
      18: 0 144
      19: 0 -
  short-poisson-4-5:
    ratio: 63/65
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
      44: 0 124
      45: 0 156
      46: 0 -
  short-poisson-3-5:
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
  short-poisson-2-5:
    ratio: 63/65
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
      41: 0 42
      42: 0 44
      43: 0 46
      44: 0 48
      45: 0 50
      46: 0 52
      47: 0 54
      48: 0 56
      49: 0 58
      50: 0 60
      51: 0 62
      52: 0 64
      53: 0 66
      54: 0 68
      55: 0 70
      56: 0 72
      57: 0 74
      58: 0 76
      59: 0 78
      60: 0 80
      61: 0 84
      62: 0 88
      63: 0 92
      64: 0 96
      65: 0 100
      66: 0 104
      67: 0 108
      68: 0 112
      69: 0 116
      70: 0 120
      71: 0 128
      72: 0 136
      73: 0 144
      74: 0 152
      75: 0 160
      76: 0 176
      77: 0 192
      78: 0 208
      79: 0 -
  short-poisson-1-5:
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
  short-poisson-5:
    ratio: 31/33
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
      41: 0 42
      42: 0 44
      43: 0 46
      44: 0 48
      45: 0 50
      46: 0 52
      47: 0 54
      48: 0 56
      49: 0 58
      50: 0 60
      51: 0 62
      52: 0 64
      53: 0 66
      54: 0 68
      55: 0 70
      56: 0 72
      57: 0 74
      58: 0 76
      59: 0 78
      60: 0 80
      61: 0 84
      62: 0 88
      63: 0 92
      64: 0 96
      65: 0 100
      66: 0 104
      67: 0 108
      68: 0 112
      69: 0 -
  short-s53-power2-5:
    ratio: 31/33
    rows: 71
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
      43: 0 46
      44: 0 48
      45: 0 50
      46: 0 52
      47: 0 54
      48: 0 56
      49: 0 58
      50: 0 60
      51: 0 62
      52: 0 64
      53: 0 66
      54: 0 68
      55: 0 70
      56: 0 72
      57: 0 74
      58: 0 76
      59: 0 78
      60: 0 80
      61: 0 84
      62: 0 88
      63: 0 92
      64: 0 96
      65: 0 100
      66: 0 104
      67: 0 108
      68: 0 112
      69: 0 116
      70: 0 -
  branch-5:
    ratio: 127/129
    rows: 179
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
      175: 0 456
      176: 0 488
      177: 0 520
      178: 0 -
  child-5:
    rows: 25
    data: |
      0: 1 5/8
      1: 1 1/256
      2: 1 1/8
      3: 1 3/32
      4: 1/64 1
      5: 5/16 1
      6: 1 1/16
      7: 1 3/64
      8: 3/256 1
      9: 1 1/32
      10: 1 1
      11: 1 1/2
      12: 1 0
      13: 1/128 1
      14: 5/32 1
      15: 3/4 1
      16: 1 1/4096
      17: 1 1/2048
      18: 1/4 1
      19: 1/512 1
      20: 1/1024 1
      21: 1 7/8
      22: 1 3/8
      23: 3/16 1
      24: 1 3/128
  factor1-link1-5:
    symmetry: [[2, 1, 0]]
    rows: 46
    data: |
      0: 0 5/64 1
      1: 0 1/16 1
      2: 1/2 1 1
      3: 1 5/8 0
      4: 1 1/256 0
      5: 1 1/8 0
      6: 0 3/64 1
      7: 0 1/32 1
      8: 1/4 1/2 1
      9: 1 29/64 1/8
      10: 1 3/32 0
      11: 0 1/64 1
      12: 0 1 1
      13: 0 1/2 1
      14: 0 0 1
      15: 1/4 15/32 1
      16: 0 1 1/8
      17: 1/2 1 1/2
      18: 0 1/4096 1
      19: 1/16 1 0
      20: 0 1/2048 1
      21: 0 3/512 1
      22: 1 23/64 1/8
      23: 0 1 1/2
      24: 1/4 25/64 1
      25: 3/4 1 0
      26: 0 1/1024 1
      27: 1/4 23/64 1
      28: 0 3/256 1
      29: 0 3/8 1
      30: 1/4 1 0
      31: 1 5/8 1/4
      32: 0 1 0
      33: 0 5/16 1
      34: 0 1/512 1
      35: 1/2 3/4 1
      36: 0 1 3/8
      37: 0 3/128 1
      38: 0 3/4 1
      39: 0 1/128 1
      40: 0 1/4 1
      41: 0 1/8192 1
      42: 0 3/16 1
      43: 0 5/32 1
      44: 1/2 19/32 1
      45: 1 1 1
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
      18: 0 1/32768 1
      19: 0 3/4096 1
      20: 0 1 1/2
      21: 0 1/1024 1
      22: 0 3/256 1
      23: 0 3/8 1
      24: 0 1/16384 1
      25: 1/4 1 0
      26: 0 3/2048 1
      27: 0 1 0
      28: 0 5/16 1
      29: 0 1/512 1
      30: 0 7/128 1
      31: 0 5/128 1
      32: 0 3/128 1
      33: 0 3/4 1
      34: 0 1/128 1
      35: 0 1/4 1
      36: 0 1/8192 1
      37: 0 3/1024 1
      38: 0 3/16 1
      39: 0 5/32 1
      40: 1 1 1
  poisson-block1-6:
    ratio: 21/22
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
  branch-power2-6:
    ratio: 21/22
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
      76: 0 76
      77: 0 78
      78: 0 80
  poisson-6-6:
    ratio: 10/11
    rows: 15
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
  poisson-5-6:
    ratio: 10/11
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
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 17
      18: 0 18
      19: 0 20
      20: 0 22
      21: 0 24
      22: 0 26
  poisson-4-6:
    ratio: 10/11
    rows: 28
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
  poisson-3-6:
    ratio: 10/11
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
      31: 0 32
      32: 0 34
      33: 0 36
  poisson-2-6:
    ratio: 10/11
    rows: 40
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
      39: 0 40
  poisson-1-6:
    ratio: 10/11
    rows: 44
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
      43: 0 44
  poisson-6:
    ratio: 10/11
    rows: 49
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
      48: 0 49
  s52-power2-6:
    ratio: 5/6
    rows: 30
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
      29: 0 30
  root-6:
    ratio: 5/6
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
      31: 0 31
      32: 0 32
      33: 0 34
      34: 0 -
  short-branch-power2-6:
    ratio: 21/22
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
      19: 0 20
      20: 0 22
      21: 0 24
      22: 0 26
      23: 0 28
      24: 0 30
      25: 0 32
      26: 0 34
      27: 0 36
      28: 0 40
      29: 0 44
      30: 0 48
      31: 0 52
      32: 0 56
      33: 0 64
      34: 0 72
      35: 0 -
  short-poisson-block1-6:
    ratio: 10/11
    rows: 29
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
      19: 0 20
      20: 0 22
      21: 0 24
      22: 0 26
      23: 0 28
      24: 0 30
      25: 0 32
      26: 0 34
      27: 0 36
      28: 0 -
  short-poisson-6-6:
    ratio: 10/11
    rows: 3
    data: |
      0: 0 0
      1: 0 1
      2: 0 -
  short-poisson-5-6:
    ratio: 10/11
    rows: 7
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 4
      4: 0 8
      5: 0 16
      6: 0 -
  short-poisson-4-6:
    ratio: 10/11
    rows: 10
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 3
      4: 0 4
      5: 0 6
      6: 0 8
      7: 0 12
      8: 0 20
      9: 0 -
  short-poisson-3-6:
    ratio: 10/11
    rows: 17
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
      15: 0 32
      16: 0 -
  short-poisson-2-6:
    ratio: 10/11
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
  short-poisson-1-6:
    ratio: 10/11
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
  short-poisson-6:
    ratio: 5/6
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
  short-s52-power2-6:
    ratio: 5/6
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
      11: 0 11
      12: 0 12
      13: 0 14
      14: 0 16
      15: 0 18
      16: 0 20
      17: 0 22
      18: 0 24
      19: 0 -
  branch-6:
    ratio: 21/22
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
      19: 0 20
      20: 0 22
      21: 0 24
      22: 0 26
      23: 0 28
      24: 0 30
      25: 0 32
      26: 0 34
      27: 0 36
      28: 0 40
      29: 0 44
      30: 0 48
      31: 0 52
      32: 0 56
      33: 0 64
      34: 0 72
      35: 0 -
  child-6:
    rows: 9
    data: |
      0: 1 1/8
      1: 1 1/16
      2: 1 1/32
      3: 1 1
      4: 1 1/2
      5: 1 0
      6: 3/4 1
      7: 1/4 1
      8: 1 3/8
  factor1-link1-6:
    symmetry: [[2, 1, 0]]
    rows: 41
    data: |
      0: 0 1/16 1
      1: 1/2 1 1
      2: 1 1/8 0
      3: 1 17/32 1/2
      4: 0 3/64 1
      5: 1/4 1 1
      6: 1 5/16 1/4
      7: 0 1/32 1
      8: 1 3/32 0
      9: 1 19/64 1/4
      10: 0 1/64 1
      11: 1/8 1/4 1
      12: 0 1 1
      13: 0 1/2 1
      14: 3/4 1 1/2
      15: 0 0 1
      16: 0 1 1/8
      17: 1/2 1 1/2
      18: 1/32 5/32 1
      19: 1/4 7/16 1
      20: 1/4 1 1/2
      21: 1/16 19/64 1
      22: 0 1 1/2
      23: 1 11/32 1/8
      24: 3/4 1 0
      25: 0 3/8 1
      26: 1/4 1 0
      27: 1 5/8 1/4
      28: 0 1 0
      29: 1/8 9/16 1
      30: 1/16 3/16 1
      31: 1/2 3/4 1
      32: 1 9/16 1/4
      33: 0 3/4 1
      34: 0 1/4 1
      35: 1/8 1 1/8
      36: 1/4 1 3/4
      37: 0 3/16 1
      38: 1/2 5/8 1
      39: 1/4 1 1/4
      40: 1 1 1
  factor1-link2-6:
    symmetry: [[2, 1, 0]]
    rows: 60
    data: |
      0: 0 5/64 1
      1: 1 5/256 0
      2: 1 9/64 0
      3: 0 1/16 1
      4: 1/8 19/64 1
      5: 1/4 17/32 1
      6: 1/2 1 1
      7: 1 5/8 0
      8: 1 1/256 0
      9: 1 1/8 0
      10: 0 3/64 1
      11: 1 15/32 1/8
      12: 1 7/64 0
      13: 0 1/32 1
      14: 1/4 1/2 1
      15: 1 3/32 0
      16: 0 1/64 1
      17: 0 1 1
      18: 0 1/2 1
      19: 3/4 1 1/2
      20: 0 0 1
      21: 1 31/128 1/16
      22: 0 1 1/8
      23: 1/2 1 1/2
      24: 1/4 7/16 1
      25: 1/4 1 1/2
      26: 1 3/8 1/8
      27: 0 7/16 1
      28: 1/4 13/32 1
      29: 1/16 19/64 1
      30: 0 1 1/2
      31: 1 11/32 1/8
      32: 3/4 1 0
      33: 1/8 67/256 1
      34: 0 3/256 1
      35: 0 3/8 1
      36: 1/4 1 0
      37: 1 5/8 1/4
      38: 0 1 0
      39: 1 47/128 1/4
      40: 1 45/128 1/4
      41: 0 9/128 1
      42: 0 5/16 1
      43: 1/2 3/4 1
      44: 0 7/128 1
      45: 0 5/128 1
      46: 1 9/16 1/4
      47: 0 3/128 1
      48: 0 3/4 1
      49: 0 1/128 1
      50: 0 1/4 1
      51: 1/2 11/16 1
      52: 0 7/32 1
      53: 0 3/16 1
      54: 1/2 5/8 1
      55: 1/4 1 1/4
      56: 0 5/32 1
      57: 1/2 37/64 1
      58: 1 1 1
      59: 1 0 1
  poisson-block1-7:
    ratio: 42/43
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
      43: 0 44
      44: 0 46
  branch-power2-7:
    ratio: 42/43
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
  poisson-6-7:
    ratio: 41/43
    rows: 10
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
  poisson-5-7:
    ratio: 41/43
    rows: 14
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
  poisson-4-7:
    ratio: 41/43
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
      11: 0 11
      12: 0 12
      13: 0 13
      14: 0 14
      15: 0 15
      16: 0 16
      17: 0 18
  poisson-3-7:
    ratio: 41/43
    rows: 24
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
  poisson-2-7:
    ratio: 41/43
    rows: 30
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
  poisson-1-7:
    ratio: 41/43
    rows: 32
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
  poisson-7:
    ratio: 41/43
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
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 34
  s53-power2-7:
    ratio: 10/11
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
  root-7:
    ratio: 10/11
    rows: 29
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
      27: 0 28
      28: 0 -
  short-branch-power2-7:
    ratio: 42/43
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
      13: 0 14
      14: 0 16
      15: 0 18
      16: 0 20
      17: 0 22
      18: 0 24
      19: 0 28
      20: 0 32
      21: 0 -
  short-poisson-block1-7:
    ratio: 41/43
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
      11: 0 11
      12: 0 12
      13: 0 14
      14: 0 16
      15: 0 18
      16: 0 20
      17: 0 -
  short-poisson-6-7:
    ratio: 41/43
    rows: 3
    data: |
      0: 0 0
      1: 0 1
      2: 0 -
  short-poisson-5-7:
    ratio: 41/43
    rows: 6
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 4
      4: 0 8
      5: 0 -
  short-poisson-4-7:
    ratio: 41/43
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
  short-poisson-3-7:
    ratio: 41/43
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
      10: 0 23
  short-poisson-2-7:
    ratio: 41/43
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
  short-poisson-1-7:
    ratio: 41/43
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
  short-poisson-7:
    ratio: 10/11
    rows: 14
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
      13: 0 -
  short-s53-power2-7:
    ratio: 10/11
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
  branch-7:
    ratio: 42/43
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
    rows: 12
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
      9: 1 7/8
      10: 1 3/8
      11: 11/16 1
  factor1-link1-7:
    symmetry: [[2, 1, 0]]
    rows: 47
    data: |
      0: 11/32 19/32 1
      1: 5/8 3/4 1
      2: 1 3/4 3/4
      3: 3/4 1 1/8
      4: 1/2 1 1
      5: 1/2 1/2 1
      6: 1 13/16 11/16
      7: 1 1/8 0
      8: 1 7/8 5/8
      9: 1/4 1 1
      10: 1/4 1/2 1
      11: 1 13/32 5/32
      12: 1/8 1/4 1
      13: 0 1 1
      14: 1/16 3/8 1
      15: 0 1/2 1
      16: 9/16 13/16 1
      17: 3/4 1 1/2
      18: 0 0 1
      19: 1 5/8 3/8
      20: 1 3/4 1/4
      21: 1/2 1 1/2
      22: 1 1/4 1/4
      23: 1 1 7/8
      24: 1/4 1 1/2
      25: 1 3/8 1/8
      26: 5/8 5/8 1
      27: 1/8 5/8 1
      28: 1/16 1/4 1
      29: 0 3/8 1
      30: 9/32 17/32 1
      31: 1 9/16 5/16
      32: 1 5/8 1/4
      33: 0 1 0
      34: 3/16 7/16 1
      35: 1 7/8 7/8
      36: 1/2 1 3/8
      37: 1 1 3/4
      38: 7/32 19/32 1
      39: 1/2 3/4 1
      40: 3/4 1 3/4
      41: 1/16 1/8 1
      42: 0 1/4 1
      43: 1 7/8 3/8
      44: 7/32 15/32 1
      45: 1 11/16 7/16
      46: 1 1 1
  factor1-link2-7:
    symmetry: [[2, 1, 0]]
    rows: 70
    data: |
      0: 1/8 5/16 1
      1: 1 1/2 1/8
      2: 3/4 1 9/16
      3: 0 1/16 1
      4: 1 3/4 3/4
      5: 1/2 1 1
      6: 1 11/16 3/8
      7: 1 5/8 0
      8: 1/2 1/2 1
      9: 1 1/8 0
      10: 3/8 3/4 1
      11: 1/16 13/32 1
      12: 1/4 1 1
      13: 5/8 1 3/4
      14: 1/4 1/2 1
      15: 1/8 1/4 1
      16: 1 7/16 1/8
      17: 0 1 1
      18: 3/8 1 3/4
      19: 0 1/2 1
      20: 5/8 11/16 1
      21: 3/4 1 1/2
      22: 0 0 1
      23: 1 5/8 3/8
      24: 3/16 19/32 1
      25: 1 13/16 5/8
      26: 1 3/4 1/4
      27: 1/2 1 1/2
      28: 1 1/4 1/4
      29: 9/16 25/32 1
      30: 1 1 7/8
      31: 3/4 7/8 1
      32: 1/4 1 1/2
      33: 1/8 3/16 1
      34: 1 3/8 1/8
      35: 1 9/16 3/8
      36: 0 1 1/2
      37: 1/16 9/32 1
      38: 1/4 7/8 1
      39: 1/4 3/8 1
      40: 3/16 1/2 1
      41: 1 15/16 7/8
      42: 1 23/64 3/32
      43: 1/8 5/8 1
      44: 0 3/8 1
      45: 1 1/2 3/8
      46: 1 5/8 1/4
      47: 0 1 0
      48: 9/16 21/32 1
      49: 3/16 7/16 1
      50: 1 19/64 3/32
      51: 1/8 9/16 1
      52: 1/2 1 3/8
      53: 5/8 1 1
      54: 0 5/16 1
      55: 1 1 3/4
      56: 1/2 3/4 1
      57: 3/4 1 3/4
      58: 1/16 5/32 1
      59: 1 9/16 1/4
      60: 0 3/4 1
      61: 5/8 15/16 1
      62: 0 1/4 1
      63: 1/4 1 3/4
      64: 3/4 1 11/16
      65: 0 3/16 1
      66: 1 13/16 3/8
      67: 1/2 5/8 1
      68: 1 1 1
      69: 1 1/2 1
  poisson-block1-8:
    ratio: 85/86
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
      39: 0 40
      40: 0 42
  branch-power2-8:
    ratio: 85/86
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
      31: 0 31
      32: 0 32
      33: 0 33
      34: 0 34
  poisson-6-8:
    ratio: 42/43
    rows: 11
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
  poisson-5-8:
    ratio: 42/43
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
      9: 0 9
      10: 0 10
      11: 0 11
      12: 0 12
  poisson-4-8:
    ratio: 42/43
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
      18: 0 18
  poisson-3-8:
    ratio: 42/43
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
  poisson-2-8:
    ratio: 42/43
    rows: 30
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
  poisson-1-8:
    ratio: 42/43
    rows: 32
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
  poisson-8:
    ratio: 42/43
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
  s52-power2-8:
    ratio: 21/22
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
  root-8:
    ratio: 21/22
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
      29: 0 30
      30: 0 -
  short-branch-power2-8:
    ratio: 85/86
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
  short-poisson-block1-8:
    ratio: 42/43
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
  short-poisson-6-8:
    ratio: 42/43
    rows: 3
    data: |
      0: 0 0
      1: 0 1
      2: 0 -
  short-poisson-5-8:
    ratio: 42/43
    rows: 6
    data: |
      0: 0 0
      1: 0 1
      2: 0 2
      3: 0 4
      4: 0 8
      5: 0 -
  short-poisson-4-8:
    ratio: 42/43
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
  short-poisson-3-8:
    ratio: 42/43
    rows: 12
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
      10: 0 23
      11: 0 -
  short-poisson-2-8:
    ratio: 42/43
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
  short-poisson-1-8:
    ratio: 42/43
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
  short-poisson-8:
    ratio: 21/22
    rows: 14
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
      13: 0 -
  short-s52-power2-8:
    ratio: 21/22
    rows: 17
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
      16: 0 -
  branch-8:
    ratio: 85/86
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
  child-8:
    rows: 12
    data: |
      0: 1 5/8
      1: 13/16 1
      2: 9/16 1
      3: 1 1
      4: 1 1/2
      5: 1 0
      6: 3/4 1
      7: 1 15/16
      8: 1/4 1
      9: 1 7/8
      10: 1 3/8
      11: 11/16 1
  factor1-link1-8:
    symmetry: [[2, 1, 0]]
    rows: 41
    data: |
      0: 11/32 19/32 1
      1: 5/8 3/4 1
      2: 1 3/4 3/4
      3: 1/2 1 1
      4: 1/2 1/2 1
      5: 1 13/16 11/16
      6: 3/8 3/4 1
      7: 1 7/8 5/8
      8: 1/4 1 1
      9: 1 1 15/16
      10: 0 1 1
      11: 0 1/2 1
      12: 9/16 13/16 1
      13: 0 0 1
      14: 1 5/8 3/8
      15: 1 25/32 21/32
      16: 1 3/4 1/4
      17: 1/2 1 1/2
      18: 1 15/16 15/16
      19: 1 1/4 1/4
      20: 1 1 7/8
      21: 3/4 7/8 1
      22: 5/8 5/8 1
      23: 1/8 5/8 1
      24: 11/16 15/16 1
      25: 1 7/16 7/16
      26: 9/16 11/16 1
      27: 1 9/16 5/16
      28: 0 1 0
      29: 1 7/8 7/8
      30: 1 15/16 13/16
      31: 1 1 3/4
      32: 1/2 3/4 1
      33: 1 7/8 13/16
      34: 0 1/4 1
      35: 1 7/8 3/8
      36: 1 3/8 3/8
      37: 25/32 27/32 1
      38: 1/2 5/8 1
      39: 1 11/16 7/16
      40: 1 1 1
  factor1-link2-8:
    symmetry: [[2, 1, 0]]
    rows: 48
    data: |
      0: 1 1/2 1/8
      1: 5/8 3/4 1
      2: 1 3/4 3/4
      3: 1/2 1 1
      4: 1/2 1/2 1
      5: 1 13/16 11/16
      6: 3/8 3/4 1
      7: 1 7/8 5/8
      8: 1/4 1 1
      9: 1 1 15/16
      10: 5/16 3/8 1
      11: 1/4 1/2 1
      12: 13/16 13/16 1
      13: 1/8 3/4 1
      14: 0 1 1
      15: 0 1/2 1
      16: 9/16 13/16 1
      17: 0 0 1
      18: 1 5/8 3/8
      19: 1 3/4 11/16
      20: 1 3/4 1/4
      21: 1/2 1 1/2
      22: 1 15/16 15/16
      23: 1 1/4 1/4
      24: 1 1 7/8
      25: 3/4 7/8 1
      26: 5/8 5/8 1
      27: 1/4 7/8 1
      28: 1/4 3/8 1
      29: 1/2 1 7/16
      30: 11/16 15/16 1
      31: 1 1 13/16
      32: 0 3/8 1
      33: 1 1/2 3/8
      34: 0 1 0
      35: 1 25/32 17/32
      36: 1 7/8 7/8
      37: 1 15/16 13/16
      38: 1 1 3/4
      39: 1/2 3/4 1
      40: 1 1/2 5/16
      41: 0 3/4 1
      42: 0 1/4 1
      43: 1 3/4 7/16
      44: 1/2 5/8 1
      45: 1 1 1
      46: 1 1/2 1
      47: 1 0 1
# The row 'i = w*j + ...' splits the image of point i: weight w / 2^bits goes to point j
# (j.g is its g-th image), and what is left goes to the corners.
tables:
  branch-power2-1:
    from: branch-power2-1
    to: short-branch-power2-1
    bits: 16
    rows: 1
    data: |
      0 = 65535*0
  poisson-block1-1:
    from: poisson-block1-1
    to: short-poisson-block1-1
    bits: 16
    rows: 1
    data: |
      0 = 65535*0
  poisson-5-1:
    from: poisson-5-1
    to: short-poisson-5-1
    bits: 16
    rows: 1
    data: |
      0 = 65535*0
  poisson-4-1:
    from: poisson-4-1
    to: short-poisson-4-1
    bits: 16
    rows: 1
    data: |
      0 = 65535*0
  poisson-3-1:
    from: poisson-3-1
    to: short-poisson-3-1
    bits: 16
    rows: 1
    data: |
      0 = 65535*0
  poisson-2-1:
    from: poisson-2-1
    to: short-poisson-2-1
    bits: 16
    rows: 1
    data: |
      0 = 65535*0
  poisson-1-1:
    from: poisson-1-1
    to: short-poisson-1-1
    bits: 16
    rows: 1
    data: |
      0 = 65535*0
  poisson-1:
    from: poisson-1
    to: short-poisson-1
    bits: 16
    rows: 1
    data: |
      0 = 65535*0
  s47-power2-1:
    from: s47-power2-1
    to: short-s47-power2-1
    bits: 16
    rows: 1
    data: |
      0 = 65535*0
  factor1-link1-1:
    from: child-1
    to: factor1-link1-1
    bits: 16
    rows: 2
    data: |
      0,0 = 65535*0.1
      0,0.1 = 32767*1
  factor1-link2-1:
    from: factor1-link1-1
    to: factor1-link2-1
    bits: 16
    rows: 4
    data: |
      0,0 = 10922*1
      0,0.1 = 65535*0
      1,0 = 21845*1
      1,0.1 = 21845*1
  factor1-link3-1:
    from: factor1-link2-1
    to: branch-1
    bits: 16
    rows: 4
    data: |
      0,0 = 4369*0
      0,0.1 = 4369*1
      1,0 = 26214*0
      1,0.1 = 26214*0
  entry-1:
    from: start
    to: child-1
    bits: 16
    rows: 1
    data: |
      0 = 65535*0
  branch-power2-2:
    from: branch-power2-2
    to: short-branch-power2-2
    bits: 16
    rows: 12
    data: |
      0 = 65535*0
      1 = 65535*1
      2 = 65535*2
      3 = 65535*3
      4 = 65535*4
      5 = 30719*4 + 34815*5
      6 = 65535*5
      7 = 30719*5 + 34815*6
      8 = 65535*6
      9 = 28687*6 + 36848*7
      10 = 65535*7
      11 = 51022*7 + 14513*8
  poisson-block1-2:
    from: poisson-block1-2
    to: short-poisson-block1-2
    bits: 16
    rows: 14
    data: |
      0 = 65535*0
      1 = 30840*0 + 34695*1
      2 = 226*0 + 65309*1
      3 = 31097*1 + 34438*2
      4 = 453*1 + 65082*2
      5 = 31355*2 + 34180*3
      6 = 680*2 + 64855*3
      7 = 31613*3 + 33922*4
      8 = 908*3 + 64627*4
      9 = 46599*4 + 18936*5
      10 = 29311*4 + 36224*5
      11 = 596*4 + 64939*5
      12 = 51326*5 + 14209*6
      13 = 39959*5 + 25576*6
  poisson-5-2:
    from: poisson-5-2
    to: short-poisson-5-2
    bits: 16
    rows: 5
    data: |
      0 = 65535*0
      1 = 65535*1
      2 = 50972*1 + 14563*2
      3 = 39645*1 + 25890*2
      4 = 30835*1 + 34700*2
  poisson-4-2:
    from: poisson-4-2
    to: short-poisson-4-2
    bits: 16
    rows: 5
    data: |
      0 = 65535*0
      1 = 65535*1
      2 = 50972*1 + 14563*2
      3 = 39645*1 + 25890*2
      4 = 30835*1 + 34700*2
  poisson-3-2:
    from: poisson-3-2
    to: short-poisson-3-2
    bits: 16
    rows: 6
    data: |
      0 = 65535*0
      1 = 65535*1
      2 = 65535*2
      3 = 28671*2 + 36863*3
      4 = 65535*3
      5 = 39645*3 + 25890*4
  poisson-2-2:
    from: poisson-2-2
    to: short-poisson-2-2
    bits: 16
    rows: 7
    data: |
      0 = 65535*0
      1 = 65535*1
      2 = 65535*2
      3 = 28671*2 + 36863*3
      4 = 65535*3
      5 = 50972*3 + 14563*4
      6 = 39645*3 + 25890*4
  poisson-1-2:
    from: poisson-1-2
    to: short-poisson-1-2
    bits: 16
    rows: 8
    data: |
      0 = 65535*0
      1 = 65535*1
      2 = 65535*2
      3 = 28671*2 + 36863*3
      4 = 65535*3
      5 = 42566*3 + 22969*4
      6 = 24702*3 + 40833*4
      7 = 10807*3 + 54728*4
  poisson-2:
    from: poisson-2
    to: short-poisson-2
    bits: 16
    rows: 9
    data: |
      0 = 65535*0
      1 = 29127*0 + 36408*1
      2 = 809*0 + 64726*1
      3 = 30175*1 + 35360*2
      4 = 1624*1 + 63911*2
      5 = 44096*2 + 21439*3
      6 = 26105*2 + 39430*3
      7 = 12112*2 + 53423*3
      8 = 1228*2 + 64307*3
  s47-power2-2:
    from: s47-power2-2
    to: short-s47-power2-2
    bits: 16
    rows: 5
    data: |
      0 = 65535*0
      1 = 65535*1
      2 = 65535*2
      3 = 24575*2 + 40959*3
      4 = 65535*3
  factor1-link1-2:
    from: child-2
    to: factor1-link1-2
    bits: 16
    rows: 8
    data: |
      0,0 = 65535*3
      0,0.1 = 65535*3
      0,1 = 65535*0.1
      0,1.1 = 65535*0
      1,0 = 65535*0.1
      1,0.1 = 65535*0.1
      1,1 = 65535*1.1
      1,1.1 = 32767*2
  factor1-link2-2:
    from: factor1-link1-2
    to: factor1-link2-2
    bits: 16
    rows: 16
    data: |
      0,0 = 65535*1
      0,0.1 = 65535*1
      0,1 = 21845*3
      0,1.1 = 43690*0.1 + 21845*4
      1,0 = 43690*0.1 + 21845*4
      1,0.1 = 43690*0.1 + 21845*4
      1,1 = 10922*3
      1,1.1 = 65535*2
      2,0 = 43690*3
      2,0.1 = 43690*3
      2,1 = 21845*3
      2,1.1 = 21845*3
      3,0 = 65535*5
      3,0.1 = 65535*5
      3,1 = 65535*1.1
      3,1.1 = 65535*1
  factor1-link3-2:
    from: factor1-link2-2
    to: branch-2
    bits: 16
    rows: 24
    data: |
      0,0 = 4563*2.1 + 10728*3.1
      0,0.1 = 4563*2.1 + 10728*3.1
      0,1 = 4475*5.1 + 3170*6.1
      0,1.1 = 7645*0
      1,0 = 32476*1 + 2475*2
      1,0.1 = 32476*1 + 2475*2
      1,1 = 17476*0
      1,1.1 = 12029*2 + 5446*3
      2,0 = 1828*4 + 6909*5
      2,0.1 = 1828*4 + 6909*5
      2,1 = 4369*0
      2,1.1 = 4369*7
      3,0 = 52428*0
      3,0.1 = 52428*0
      3,1 = 26214*0
      3,1.1 = 26214*0
      4,0 = 4514*1 + 17330*2
      4,0.1 = 4514*1 + 17330*2
      4,1 = 10922*0
      4,1.1 = 10423*4 + 499*5
      5,0 = 65535*0
      5,0.1 = 65535*0
      5,1 = 32476*1.1 + 2475*2.1
      5,1.1 = 32476*1 + 2475*2
  entry-2:
    from: root-1
    to: child-2
    bits: 16
    rows: 2
    data: |
      0 = 65535*0
      1 = 65535*1
  edge-2:
    from: root-2
    to: child-2
    bits: 16
    rows: 6
    data: |
      0 = 65535*0
      1 = 26214*1 + 39321*0
      2 = 41943*1 + 23592*0
      3 = 51380*1 + 14155*0
      4 = 57042*1 + 8493*0
      5 = 65535*1
  branch-power2-3:
    from: branch-power2-3
    to: short-branch-power2-3
    bits: 18
    rows: 47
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
      16 = 126975*15 + 135167*16
      17 = 262143*16
      18 = 126975*16 + 135167*17
      19 = 262143*17
      20 = 126975*17 + 135167*18
      21 = 262143*18
      22 = 126975*18 + 135167*19
      23 = 262143*19
      24 = 126975*19 + 135167*20
      25 = 262143*20
      26 = 126975*20 + 135167*21
      27 = 262143*21
      28 = 126975*21 + 135167*22
      29 = 262143*22
      30 = 126975*22 + 135167*23
      31 = 262143*23
      32 = 190340*23 + 71803*24
      33 = 122887*23 + 139256*24
      34 = 59523*23 + 202620*24
      35 = 262143*24
      36 = 190340*24 + 71803*25
      37 = 122887*24 + 139256*25
      38 = 59523*24 + 202620*25
      39 = 262143*25
      40 = 246256*25 + 15887*26
      41 = 217311*25 + 44832*26
      42 = 204141*25 + 58002*26
      43 = 191769*25 + 70374*26
      44 = 169228*25 + 92915*26
      45 = 149337*25 + 112806*26
      46 = 131784*25 + 130359*26
  poisson-block1-3:
    from: poisson-block1-3
    to: short-poisson-block1-3
    bits: 18
    rows: 50
    data: |
      0 = 262143*0
      1 = 127100*0 + 135043*1
      2 = 240*0 + 261903*1
      3 = 127356*1 + 134787*2
      4 = 481*1 + 261662*2
      5 = 127612*2 + 134531*3
      6 = 722*2 + 261421*3
      7 = 127869*3 + 134274*4
      8 = 963*3 + 261180*4
      9 = 128125*4 + 134018*5
      10 = 1203*4 + 260940*5
      11 = 128381*5 + 133762*6
      12 = 1444*5 + 260699*6
      13 = 128638*6 + 133505*7
      14 = 1685*6 + 260458*7
      15 = 128894*7 + 133249*8
      16 = 1926*7 + 260217*8
      17 = 129151*8 + 132992*9
      18 = 2167*8 + 259976*9
      19 = 129407*9 + 132736*10
      20 = 2408*9 + 259735*10
      21 = 129664*10 + 132479*11
      22 = 2649*10 + 259494*11
      23 = 129920*11 + 132223*12
      24 = 2890*11 + 259253*12
      25 = 192036*12 + 70107*13
      26 = 124543*12 + 137600*13
      27 = 61141*12 + 201002*13
      28 = 1580*12 + 260563*13
      29 = 192309*13 + 69834*14
      30 = 124799*13 + 137344*14
      31 = 61381*13 + 200762*14
      32 = 1807*13 + 260336*14
      33 = 192582*14 + 69561*15
      34 = 125056*14 + 137087*15
      35 = 61622*14 + 200521*15
      36 = 2033*14 + 260110*15
      37 = 192855*15 + 69288*16
      38 = 125312*15 + 136831*16
      39 = 61863*15 + 200280*16
      40 = 2259*15 + 259884*16
      41 = 193128*16 + 69015*17
      42 = 125568*16 + 136575*17
      43 = 62104*16 + 200039*17
      44 = 2485*16 + 259658*17
      45 = 246920*17 + 15223*18
      46 = 231955*17 + 30188*18
      47 = 204691*17 + 57452*18
      48 = 180632*17 + 81511*18
      49 = 159401*17 + 102742*18
  poisson-6-3:
    from: poisson-6-3
    to: short-poisson-6-3
    bits: 18
    rows: 8
    data: |
      0 = 262143*0
      1 = 262143*1
      2 = 231303*1 + 30840*2
      3 = 204091*1 + 58052*2
      4 = 180080*1 + 82063*2
      5 = 158894*1 + 103249*2
      6 = 140201*1 + 121942*2
      7 = 123706*1 + 138437*2
  poisson-5-3:
    from: poisson-5-3
    to: short-poisson-5-3
    bits: 18
    rows: 15
    data: |
      0 = 262143*0
      1 = 262143*1
      2 = 231303*1 + 30840*2
      3 = 204091*1 + 58052*2
      4 = 180080*1 + 82063*2
      5 = 158894*1 + 103249*2
      6 = 140201*1 + 121942*2
      7 = 123706*1 + 138437*2
      8 = 109153*1 + 152990*2
      9 = 96311*1 + 165832*2
      10 = 84980*1 + 177163*2
      11 = 74983*1 + 187160*2
      12 = 66161*1 + 195982*2
      13 = 51509*1 + 210634*2
      14 = 40102*1 + 222041*2
  poisson-4-3:
    from: poisson-4-3
    to: short-poisson-4-3
    bits: 18
    rows: 16
    data: |
      0 = 262143*0
      1 = 262143*1
      2 = 262143*2
      3 = 122879*2 + 139263*3
      4 = 262143*3
      5 = 183841*3 + 78302*4
      6 = 114751*3 + 147392*4
      7 = 53789*3 + 208354*4
      8 = 262143*4
      9 = 213392*4 + 48751*5
      10 = 170375*4 + 91768*5
      11 = 132420*4 + 129723*5
      12 = 98929*4 + 163214*5
      13 = 43305*4 + 218838*5
      14 = 262143*5
      15 = 204091*5 + 58052*6
  poisson-3-3:
    from: poisson-3-3
    to: short-poisson-3-3
    bits: 18
    rows: 19
    data: |
      0 = 262143*0
      1 = 262143*1
      2 = 262143*2
      3 = 262143*3
      4 = 122879*3 + 139263*4
      5 = 262143*4
      6 = 122879*4 + 139263*5
      7 = 262143*5
      8 = 183841*5 + 78302*6
      9 = 114751*5 + 147392*6
      10 = 53789*5 + 208354*6
      11 = 262143*6
      12 = 213392*6 + 48751*7
      13 = 170375*6 + 91768*7
      14 = 132420*6 + 129723*7
      15 = 98929*6 + 163214*7
      16 = 69379*6 + 192764*7
      17 = 20299*6 + 241844*7
      18 = 231303*7 + 30840*8
  poisson-2-3:
    from: poisson-2-3
    to: short-poisson-2-3
    bits: 18
    rows: 24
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
      9 = 122879*8 + 139263*9
      10 = 262143*9
      11 = 122879*9 + 139263*10
      12 = 262143*10
      13 = 122879*10 + 139263*11
      14 = 262143*11
      15 = 122879*11 + 139263*12
      16 = 262143*12
      17 = 183841*12 + 78302*13
      18 = 114751*12 + 147392*13
      19 = 53789*12 + 208354*13
      20 = 262143*13
      21 = 231303*13 + 30840*14
      22 = 204091*13 + 58052*14
      23 = 180080*13 + 82063*14
  poisson-1-3:
    from: poisson-1-3
    to: short-poisson-1-3
    bits: 18
    rows: 28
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
      9 = 122879*8 + 139263*9
      10 = 262143*9
      11 = 122879*9 + 139263*10
      12 = 262143*10
      13 = 122879*10 + 139263*11
      14 = 262143*11
      15 = 122879*11 + 139263*12
      16 = 262143*12
      17 = 183841*12 + 78302*13
      18 = 114751*12 + 147392*13
      19 = 53789*12 + 208354*13
      20 = 262143*13
      21 = 163626*13 + 98517*14
      22 = 76700*13 + 185443*14
      23 = 262143*14
      24 = 231303*14 + 30840*15
      25 = 204091*14 + 58052*15
      26 = 180080*14 + 82063*15
      27 = 140201*14 + 121942*15
  poisson-3:
    from: poisson-3
    to: short-poisson-3
    bits: 18
    rows: 30
    data: |
      0 = 262143*0
      1 = 123361*0 + 138782*1
      2 = 907*0 + 261236*1
      3 = 124390*1 + 137753*2
      4 = 1815*1 + 260328*2
      5 = 125420*2 + 136723*3
      6 = 2723*2 + 259420*3
      7 = 126452*3 + 135691*4
      8 = 3633*3 + 258510*4
      9 = 127484*4 + 134659*5
      10 = 4544*4 + 257599*5
      11 = 186978*5 + 75165*6
      12 = 117756*5 + 144387*6
      13 = 56678*5 + 205465*6
      14 = 2786*5 + 259357*6
      15 = 188142*6 + 74001*7
      16 = 118783*6 + 143360*7
      17 = 57584*6 + 204559*7
      18 = 3585*6 + 258558*7
      19 = 189309*7 + 72834*8
      20 = 119813*7 + 142330*8
      21 = 58492*7 + 203651*8
      22 = 4386*7 + 257757*8
      23 = 233831*8 + 28312*9
      24 = 206321*8 + 55822*9
      25 = 182048*8 + 80095*9
      26 = 160631*8 + 101512*9
      27 = 141733*8 + 120410*9
      28 = 125058*8 + 137085*9
      29 = 97364*8 + 164779*9
  s50-power2-3:
    from: s50-power2-3
    to: short-s50-power2-3
    bits: 18
    rows: 16
    data: |
      0 = 262143*0
      1 = 262143*1
      2 = 262143*2
      3 = 262143*3
      4 = 262143*4
      5 = 262143*5
      6 = 114687*5 + 147455*6
      7 = 262143*6
      8 = 114687*6 + 147455*7
      9 = 262143*7
      10 = 114687*7 + 147455*8
      11 = 262143*8
      12 = 203889*8 + 58254*9
      13 = 158580*8 + 103563*9
      14 = 123340*8 + 138803*9
      15 = 74613*8 + 187530*9
  factor1-link1-3:
    from: child-3
    to: factor1-link1-3
    bits: 18
    rows: 32
    data: |
      0,0 = 262143*6
      0,0.1 = 262143*6
      0,1 = 131071*2.1 + 131071*6
      0,1.1 = 131071*2 + 131071*6
      0,2 = 262143*2.1
      0,2.1 = 262143*2
      0,3 = 196607*2 + 65535*6
      0,3.1 = 196607*2.1 + 65535*6
      1,0 = 131071*2.1 + 131071*6
      1,0.1 = 131071*2.1 + 131071*6
      1,1 = 131071*5.1 + 65535*2.1 + 65535*6
      1,1.1 = 32767*4 + 131071*6
      1,2 = 262143*5.1
      1,2.1 = 131071*1
      1,3 = 16383*4 + 65535*1 + 65535*6
      1,3.1 = 196607*5.1 + 32767*2.1 + 32767*6
      2,0 = 262143*2.1
      2,0.1 = 262143*2.1
      2,1 = 262143*5.1
      2,1.1 = 131071*1.1
      2,2 = 262143*3.1
      2,2.1 = 131071*4
      2,3 = 65535*4 + 65535*1.1
      2,3.1 = 262143*0
      3,0 = 196607*2 + 65535*6
      3,0.1 = 196607*2 + 65535*6
      3,1 = 16383*4 + 65535*1 + 65535*6
      3,1.1 = 196607*5 + 32767*2 + 32767*6
      3,2 = 65535*4 + 65535*1.1
      3,2.1 = 262143*0.1
      3,3 = 98303*0.1 + 147455*5 + 16383*6
      3,3.1 = 73727*4 + 65535*6
  factor1-link2-3:
    from: factor1-link1-3
    to: factor1-link2-3
    bits: 18
    rows: 56
    data: |
      0,0 = 262143*7.1
      0,0.1 = 262143*7.1
      0,1 = 218453*1 + 43690*7.1
      0,1.1 = 21845*7.1 + 109226*4.1
      0,2 = 174762*2.1 + 87381*0.1
      0,2.1 = 54613*6
      0,3 = 16383*4.1 + 49151*3.1
      0,3.1 = 131071*0.1 + 131071*1
      1,0 = 87381*4 + 174762*3
      1,0.1 = 87381*4 + 174762*3
      1,1 = 43690*6 + 131071*3
      1,1.1 = 218453*4 + 43690*3
      1,2 = 131071*6
      1,2.1 = 174762*7 + 87381*4
      1,3 = 43690*7 + 218453*4
      1,3.1 = 87381*6 + 65535*3
      2,0 = 262143*4
      2,0.1 = 262143*4
      2,1 = 43690*4 + 87381*3
      2,1.1 = 174762*7 + 87381*4
      2,2 = 87381*6
      2,2.1 = 174762*1.1 + 87381*7
      2,3 = 262143*7
      2,3.1 = 32767*6 + 65535*3
      3,0 = 174762*1.1 + 87381*7
      3,0.1 = 174762*1.1 + 87381*7
      3,1 = 87381*7 + 43690*4
      3,1.1 = 174762*0 + 87381*1.1
      3,2 = 43690*6
      3,2.1 = 262143*5
      3,3 = 174762*2 + 87381*0
      3,3.1 = 43690*4 + 21845*3
      4,0 = 174762*6
      4,0.1 = 174762*6
      4,1 = 131071*6
      4,1.1 = 131071*6
      4,2 = 87381*6
      4,2.1 = 87381*6
      4,3 = 109226*6
      4,3.1 = 109226*6
      5,0 = 174762*7 + 87381*4
      5,0.1 = 174762*7 + 87381*4
      5,1 = 109226*4 + 21845*3
      5,1.1 = 87381*1.1 + 174762*7
      5,2 = 65535*6
      5,2.1 = 174762*0 + 87381*1.1
      5,3 = 218453*1.1 + 43690*7
      5,3.1 = 5461*6 + 65535*3
      6,0 = 262143*8
      6,0.1 = 262143*8
      6,1 = 131071*4.1 + 131071*8
      6,1.1 = 131071*4 + 131071*8
      6,2 = 262143*4.1
      6,2.1 = 262143*4
      6,3 = 196607*4 + 65535*8
      6,3.1 = 196607*4.1 + 65535*8
  factor1-link3-3:
    from: factor1-link2-3
    to: branch-3
    bits: 18
    rows: 72
    data: |
      0,0 = 36767*7 + 11292*8
      0,0.1 = 36767*7 + 11292*8
      0,1 = 19883*4 + 16161*5
      0,1.1 = 13816*10 + 22227*11
      0,2 = 24029*0
      0,2.1 = 2478*16 + 21551*17
      0,3 = 1607*13 + 28430*14
      0,3.1 = 14359*2 + 15678*3
      1,0 = 37360*5.1 + 23806*6.1
      1,0.1 = 37360*5.1 + 23806*6.1
      1,1 = 14792*7.1 + 31082*8.1
      1,1.1 = 28111*3.1 + 17764*4.1
      1,2 = 13454*13.1 + 17128*14.1
      1,2.1 = 30583*0
      1,3 = 2184*1.1 + 36044*2.1
      1,3.1 = 8531*9.1 + 29698*10.1
      2,0 = 10467*8 + 31038*9
      2,0.1 = 10467*8 + 31038*9
      2,1 = 22533*5 + 8596*6
      2,1.1 = 25301*13 + 5827*14
      2,2 = 20753*0
      2,2.1 = 15066*20 + 5686*21
      2,3 = 13703*15 + 12237*16
      2,3.1 = 1261*2 + 24679*3
      3,0 = 198158*1 + 46509*2
      3,0.1 = 198158*1 + 46509*2
      3,1 = 39321*0 + 144179*1
      3,1.1 = 71878*1 + 111622*2
      3,2 = 122333*0
      3,2.1 = 64422*2 + 57911*3
      3,3 = 8738*1 + 144179*2
      3,3.1 = 80827*0 + 72089*1
      4,0 = 120306*2 + 19503*3
      4,0.1 = 120306*2 + 19503*3
      4,1 = 62999*1 + 41858*2
      4,1.1 = 8538*2 + 96319*3
      4,2 = 69905*0
      4,2.1 = 27340*4 + 42564*5
      4,3 = 36980*3 + 50400*4
      4,3.1 = 15291*0 + 72089*1
      5,0 = 31833*11 + 3119*12
      5,0.1 = 31833*11 + 3119*12
      5,1 = 13287*6 + 12927*7
      5,1.1 = 18378*15 + 7835*16
      5,2 = 17476*0
      5,2.1 = 17476*22
      5,3 = 13413*18 + 8431*19
      5,3.1 = 9245*3 + 12600*4
      6,0 = 209715*0
      6,0.1 = 209715*0
      6,1 = 157286*0
      6,1.1 = 157286*0
      6,2 = 104857*0
      6,2.1 = 104857*0
      6,3 = 131071*0
      6,3.1 = 131071*0
      7,0 = 36980*3 + 50400*4
      7,0.1 = 36980*3 + 50400*4
      7,1 = 46182*2 + 19353*3
      7,1.1 = 2488*4 + 63047*5
      7,2 = 43690*0
      7,2.1 = 36044*8 + 7645*9
      7,3 = 45165*6 + 9448*7
      7,3.1 = 36009*1 + 18603*2
      8,0 = 262143*0
      8,0.1 = 262143*0
      8,1 = 56797*0 + 144179*1.1
      8,1.1 = 56797*0 + 144179*1
      8,2 = 120306*2.1 + 19503*3.1
      8,2.1 = 120306*2 + 19503*3
      8,3 = 121558*1 + 48834*2
      8,3.1 = 121558*1.1 + 48834*2.1
  entry-3:
    from: root-2
    to: child-3
    bits: 18
    rows: 6
    data: |
      0 = 262143*0
      1 = 209715*1 + 52428*0
      2 = 146800*3.1 + 115343*1
      3 = 35651*2 + 226492*3.1
      4 = 126248*2 + 135895*3.1
      5 = 262143*2
  edge-3:
    from: root-3
    to: child-3
    bits: 18
    rows: 16
    data: |
      0 = 262143*0
      1 = 116508*1 + 145635*0
      2 = 207126*1 + 55017*0
      3 = 30925*3.1 + 231218*1
      4 = 140561*3.1 + 121582*1
      5 = 225833*3.1 + 36310*1
      6 = 30013*2 + 232130*3.1
      7 = 81597*2 + 180546*3.1
      8 = 121719*2 + 140424*3.1
      9 = 152924*2 + 109219*3.1
      10 = 177195*2 + 84948*3.1
      11 = 196073*2 + 66070*3.1
      12 = 210755*2 + 51388*3.1
      13 = 222175*2 + 39968*3.1
      14 = 231057*2 + 31086*3.1
      15 = 262143*2
  branch-power2-4:
    from: branch-power2-4
    to: short-branch-power2-4
    bits: 20
    rows: 174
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
      13 = 1048575*13
      14 = 1048575*14
      15 = 1048575*15
      16 = 1048575*16
      17 = 1048575*17
      18 = 1048575*18
      19 = 1048575*19
      20 = 1048575*20
      21 = 1048575*21
      22 = 1048575*22
      23 = 1048575*23
      24 = 1048575*24
      25 = 1048575*25
      26 = 1048575*26
      27 = 1048575*27
      28 = 1048575*28
      29 = 1048575*29
      30 = 1048575*30
      31 = 1048575*31
      32 = 1048575*32
      33 = 1048575*33
      34 = 516095*33 + 532479*34
      35 = 1048575*34
      36 = 516095*34 + 532479*35
      37 = 1048575*35
      38 = 516095*35 + 532479*36
      39 = 1048575*36
      40 = 516095*36 + 532479*37
      41 = 1048575*37
      42 = 516095*37 + 532479*38
      43 = 1048575*38
      44 = 516095*38 + 532479*39
      45 = 1048575*39
      46 = 516095*39 + 532479*40
      47 = 1048575*40
      48 = 516095*40 + 532479*41
      49 = 1048575*41
      50 = 516095*41 + 532479*42
      51 = 1048575*42
      52 = 516095*42 + 532479*43
      53 = 1048575*43
      54 = 516095*43 + 532479*44
      55 = 1048575*44
      56 = 516095*44 + 532479*45
      57 = 1048575*45
      58 = 516095*45 + 532479*46
      59 = 1048575*46
      60 = 516095*46 + 532479*47
      61 = 1048575*47
      62 = 516095*47 + 532479*48
      63 = 1048575*48
      64 = 516095*48 + 532479*49
      65 = 1048575*49
      66 = 516095*49 + 532479*50
      67 = 1048575*50
      68 = 774018*50 + 274557*51
      69 = 507907*50 + 540668*51
      70 = 249985*50 + 798590*51
      71 = 1048575*51
      72 = 774018*51 + 274557*52
      73 = 507907*51 + 540668*52
      74 = 249985*51 + 798590*52
      75 = 1048575*52
      76 = 774018*52 + 274557*53
      77 = 507907*52 + 540668*53
      78 = 249985*52 + 798590*53
      79 = 1048575*53
      80 = 774018*53 + 274557*54
      81 = 507907*53 + 540668*54
      82 = 249985*53 + 798590*54
      83 = 1048575*54
      84 = 774018*54 + 274557*55
      85 = 507907*54 + 540668*55
      86 = 249985*54 + 798590*55
      87 = 1048575*55
      88 = 774018*55 + 274557*56
      89 = 507907*55 + 540668*56
      90 = 249985*55 + 798590*56
      91 = 1048575*56
      92 = 774018*56 + 274557*57
      93 = 507907*56 + 540668*57
      94 = 249985*56 + 798590*57
      95 = 1048575*57
      96 = 774018*57 + 274557*58
      97 = 507907*57 + 540668*58
      98 = 249985*57 + 798590*58
      99 = 1048575*58
      100 = 902727*58 + 145848*59
      101 = 761366*58 + 287209*59
      102 = 624355*58 + 424220*59
      103 = 491559*58 + 557016*59
      104 = 362850*58 + 685725*59
      105 = 238101*58 + 810474*59
      106 = 117190*58 + 931385*59
      107 = 1048575*59
      108 = 902727*59 + 145848*60
      109 = 761366*59 + 287209*60
      110 = 624355*59 + 424220*60
      111 = 491559*59 + 557016*60
      112 = 362850*59 + 685725*60
      113 = 238101*59 + 810474*60
      114 = 117190*59 + 931385*60
      115 = 1048575*60
      116 = 902727*60 + 145848*61
      117 = 761366*60 + 287209*61
      118 = 624355*60 + 424220*61
      119 = 491559*60 + 557016*61
      120 = 362850*60 + 685725*61
      121 = 238101*60 + 810474*61
      122 = 117190*60 + 931385*61
      123 = 1048575*61
      124 = 902727*61 + 145848*62
      125 = 761366*61 + 287209*62
      126 = 624355*61 + 424220*62
      127 = 491559*61 + 557016*62
      128 = 362850*61 + 685725*62
      129 = 238101*61 + 810474*62
      130 = 117190*61 + 931385*62
      131 = 1048575*62
      132 = 902727*62 + 145848*63
      133 = 761366*62 + 287209*63
      134 = 624355*62 + 424220*63
      135 = 491559*62 + 557016*63
      136 = 362850*62 + 685725*63
      137 = 238101*62 + 810474*63
      138 = 117190*62 + 931385*63
      139 = 1048575*63
      140 = 966582*63 + 81993*64
      141 = 887112*63 + 161463*64
      142 = 810087*63 + 238488*64
      143 = 735431*63 + 313144*64
      144 = 663073*63 + 385502*64
      145 = 592942*63 + 455633*64
      146 = 524968*63 + 523607*64
      147 = 459085*63 + 589490*64
      148 = 395230*63 + 653345*64
      149 = 333340*63 + 715235*64
      150 = 273354*63 + 775221*64
      151 = 215214*63 + 833361*64
      152 = 158862*63 + 889713*64
      153 = 104245*63 + 944330*64
      154 = 51308*63 + 997267*64
      155 = 1048575*64
      156 = 1016312*64 + 32263*65
      157 = 954732*64 + 93843*65
      158 = 925355*64 + 123220*65
      159 = 896883*64 + 151692*65
      160 = 869286*64 + 179289*65
      161 = 842539*64 + 206036*65
      162 = 791488*64 + 257087*65
      163 = 743530*64 + 305045*65
      164 = 720653*64 + 327922*65
      165 = 656157*64 + 392418*65
      166 = 635967*64 + 412608*65
      167 = 616399*64 + 432176*65
      168 = 579050*64 + 469525*65
      169 = 511005*64 + 537570*65
      170 = 450955*64 + 597620*65
      171 = 373849*64 + 674726*65
      172 = 351197*64 + 697378*65
      173 = 273507*64 + 775068*65
  poisson-block1-4:
    from: poisson-block1-4
    to: short-poisson-block1-4
    bits: 20
    rows: 184
    data: |
      0 = 1048575*0
      1 = 516222*0 + 532353*1
      2 = 248*0 + 1048327*1
      3 = 516478*1 + 532097*2
      4 = 496*1 + 1048079*2
      5 = 516734*2 + 531841*3
      6 = 744*2 + 1047831*3
      7 = 516990*3 + 531585*4
      8 = 992*3 + 1047583*4
      9 = 517246*4 + 531329*5
      10 = 1240*4 + 1047335*5
      11 = 517502*5 + 531073*6
      12 = 1489*5 + 1047086*6
      13 = 517758*6 + 530817*7
      14 = 1737*6 + 1046838*7
      15 = 518014*7 + 530561*8
      16 = 1985*7 + 1046590*8
      17 = 518270*8 + 530305*9
      18 = 2233*8 + 1046342*9
      19 = 518526*9 + 530049*10
      20 = 2482*9 + 1046093*10
      21 = 518782*10 + 529793*11
      22 = 2730*10 + 1045845*11
      23 = 519038*11 + 529537*12
      24 = 2978*11 + 1045597*12
      25 = 519295*12 + 529280*13
      26 = 3226*12 + 1045349*13
      27 = 519551*13 + 529024*14
      28 = 3474*13 + 1045101*14
      29 = 519807*14 + 528768*15
      30 = 3723*14 + 1044852*15
      31 = 520063*15 + 528512*16
      32 = 3971*15 + 1044604*16
      33 = 520319*16 + 528256*17
      34 = 4219*16 + 1044356*17
      35 = 520575*17 + 528000*18
      36 = 4467*17 + 1044108*18
      37 = 520831*18 + 527744*19
      38 = 4716*18 + 1043859*19
      39 = 521087*19 + 527488*20
      40 = 4964*19 + 1043611*20
      41 = 521344*20 + 527231*21
      42 = 5212*20 + 1043363*21
      43 = 521600*21 + 526975*22
      44 = 5460*21 + 1043115*22
      45 = 521856*22 + 526719*23
      46 = 5709*22 + 1042866*23
      47 = 522112*23 + 526463*24
      48 = 5957*23 + 1042618*24
      49 = 522368*24 + 526207*25
      50 = 6205*24 + 1042370*25
      51 = 522624*25 + 525951*26
      52 = 6454*25 + 1042121*26
      53 = 522881*26 + 525694*27
      54 = 6702*26 + 1041873*27
      55 = 523137*27 + 525438*28
      56 = 6950*27 + 1041625*28
      57 = 523393*28 + 525182*29
      58 = 7198*28 + 1041377*29
      59 = 523649*29 + 524926*30
      60 = 7447*29 + 1041128*30
      61 = 523905*30 + 524670*31
      62 = 7695*30 + 1040880*31
      63 = 524161*31 + 524414*32
      64 = 7943*31 + 1040632*32
      65 = 524418*32 + 524157*33
      66 = 8192*32 + 1040383*33
      67 = 778439*33 + 270136*34
      68 = 512256*33 + 536319*34
      69 = 254263*33 + 794312*34
      70 = 4208*33 + 1044367*34
      71 = 778703*34 + 269872*35
      72 = 512512*34 + 536063*35
      73 = 254511*34 + 794064*35
      74 = 4449*34 + 1044126*35
      75 = 778967*35 + 269608*36
      76 = 512768*35 + 535807*36
      77 = 254759*35 + 793816*36
      78 = 4689*35 + 1043886*36
      79 = 779231*36 + 269344*37
      80 = 513024*36 + 535551*37
      81 = 255007*36 + 793568*37
      82 = 4930*36 + 1043645*37
      83 = 779496*37 + 269079*38
      84 = 513280*37 + 535295*38
      85 = 255256*37 + 793319*38
      86 = 5170*37 + 1043405*38
      87 = 779760*38 + 268815*39
      88 = 513536*38 + 535039*39
      89 = 255504*38 + 793071*39
      90 = 5411*38 + 1043164*39
      91 = 780024*39 + 268551*40
      92 = 513792*39 + 534783*40
      93 = 255752*39 + 792823*40
      94 = 5652*39 + 1042923*40
      95 = 780288*40 + 268287*41
      96 = 514048*40 + 534527*41
      97 = 256000*40 + 792575*41
      98 = 5892*40 + 1042683*41
      99 = 780553*41 + 268022*42
      100 = 514304*41 + 534271*42
      101 = 256248*41 + 792327*42
      102 = 6133*41 + 1042442*42
      103 = 780817*42 + 267758*43
      104 = 514561*42 + 534014*43
      105 = 256497*42 + 792078*43
      106 = 6373*42 + 1042202*43
      107 = 781081*43 + 267494*44
      108 = 514817*43 + 533758*44
      109 = 256745*43 + 791830*44
      110 = 6614*43 + 1041961*44
      111 = 781345*44 + 267230*45
      112 = 515073*44 + 533502*45
      113 = 256993*44 + 791582*45
      114 = 6855*44 + 1041720*45
      115 = 781610*45 + 266965*46
      116 = 515329*45 + 533246*46
      117 = 257242*45 + 791333*46
      118 = 7095*45 + 1041480*46
      119 = 781874*46 + 266701*47
      120 = 515585*46 + 532990*47
      121 = 257490*46 + 791085*47
      122 = 7336*46 + 1041239*47
      123 = 782138*47 + 266437*48
      124 = 515841*47 + 532734*48
      125 = 257738*47 + 790837*48
      126 = 7577*47 + 1040998*48
      127 = 782403*48 + 266172*49
      128 = 516098*48 + 532477*49
      129 = 257986*48 + 790589*49
      130 = 7817*48 + 1040758*49
      131 = 782667*49 + 265908*50
      132 = 516354*49 + 532221*50
      133 = 258235*49 + 790340*50
      134 = 8058*49 + 1040517*50
      135 = 907460*50 + 141115*51
      136 = 765985*50 + 282590*51
      137 = 628863*50 + 419712*51
      138 = 495960*50 + 552615*51
      139 = 367147*50 + 681428*51
      140 = 242296*50 + 806279*51
      141 = 121288*50 + 927287*51
      142 = 4003*50 + 1044572*51
      143 = 907741*51 + 140834*52
      144 = 766257*51 + 282318*52
      145 = 629127*51 + 419448*52
      146 = 496216*51 + 552359*52
      147 = 367394*51 + 681181*52
      148 = 242537*51 + 806038*52
      149 = 121521*51 + 927054*52
      150 = 4228*51 + 1044347*52
      151 = 908022*52 + 140553*53
      152 = 766529*52 + 282046*53
      153 = 629391*52 + 419184*53
      154 = 496472*52 + 552103*53
      155 = 367642*52 + 680933*53
      156 = 242777*52 + 805798*53
      157 = 121754*52 + 926821*53
      158 = 4454*52 + 1044121*53
      159 = 908303*53 + 140272*54
      160 = 766802*53 + 281773*54
      161 = 629655*53 + 418920*54
      162 = 496727*53 + 551848*54
      163 = 367890*53 + 680685*54
      164 = 243017*53 + 805558*54
      165 = 4680*53 + 1043895*54
      166 = 1017601*54 + 30974*55
      167 = 986290*54 + 62285*55
      168 = 926529*54 + 122046*55
      169 = 898020*54 + 150555*55
      170 = 870389*54 + 178186*55
      171 = 817650*54 + 230925*55
      172 = 792492*54 + 256083*55
      173 = 768107*54 + 280468*55
      174 = 721566*54 + 327009*55
      175 = 677846*54 + 370729*55
      176 = 636774*54 + 411801*55
      177 = 561945*54 + 486630*55
      178 = 527896*54 + 520679*55
      179 = 495910*54 + 552665*55
      180 = 437634*54 + 610941*55
      181 = 386207*54 + 662368*55
      182 = 340823*54 + 707752*55
      183 = 300772*54 + 747803*55
  poisson-6-4:
    from: poisson-6-4
    to: short-poisson-6-4
    bits: 20
    rows: 33
    data: |
      0 = 1048575*0
      1 = 1048575*1
      2 = 985025*1 + 63550*2
      3 = 925327*1 + 123248*2
      4 = 869246*1 + 179329*2
      5 = 816565*1 + 232010*2
      6 = 767076*1 + 281499*2
      7 = 720587*1 + 327988*2
      8 = 676915*1 + 371660*2
      9 = 635889*1 + 412686*2
      10 = 597351*1 + 451224*2
      11 = 561148*1 + 487427*2
      12 = 527139*1 + 521436*2
      13 = 495191*1 + 553384*2
      14 = 465179*1 + 583396*2
      15 = 436986*1 + 611589*2
      16 = 410502*1 + 638073*2
      17 = 385623*1 + 662952*2
      18 = 362252*1 + 686323*2
      19 = 340298*1 + 708277*2
      20 = 319673*1 + 728902*2
      21 = 300299*1 + 748276*2
      22 = 282099*1 + 766476*2
      23 = 265002*1 + 783573*2
      24 = 248942*1 + 799633*2
      25 = 233854*1 + 814721*2
      26 = 219681*1 + 828894*2
      27 = 182111*1 + 866464*2
      28 = 171074*1 + 877501*2
      29 = 141816*1 + 906759*2
      30 = 125147*1 + 923428*2
      31 = 97457*1 + 951118*2
      32 = 52154*1 + 996421*2
  poisson-5-4:
    from: poisson-5-4
    to: short-poisson-5-4
    bits: 20
    rows: 49
    data: |
      0 = 1048575*0
      1 = 1048575*1
      2 = 1048575*2
      3 = 507903*2 + 540671*3
      4 = 1048575*3
      5 = 761360*3 + 287215*4
      6 = 491551*3 + 557024*4
      7 = 238095*3 + 810480*4
      8 = 1048575*4
      9 = 887104*4 + 161471*5
      10 = 735419*4 + 313156*5
      11 = 592926*4 + 455649*5
      12 = 459070*4 + 589505*5
      13 = 333326*4 + 715249*5
      14 = 215203*4 + 833372*5
      15 = 104239*4 + 944336*5
      16 = 1048575*5
      17 = 948060*5 + 100515*6
      18 = 853636*5 + 194939*6
      19 = 764935*5 + 283640*6
      20 = 681610*5 + 366965*6
      21 = 603334*5 + 445241*6
      22 = 529803*5 + 518772*6
      23 = 460728*5 + 587847*6
      24 = 395839*5 + 652736*6
      25 = 334884*5 + 713691*6
      26 = 277622*5 + 770953*6
      27 = 223831*5 + 824744*6
      28 = 173300*5 + 875275*6
      29 = 125831*5 + 922744*6
      30 = 81239*5 + 967336*6
      31 = 39350*5 + 1009225*6
      32 = 1048575*6
      33 = 985025*6 + 63550*7
      34 = 869246*6 + 179329*7
      35 = 767076*6 + 281499*7
      36 = 676915*6 + 371660*7
      37 = 597351*6 + 451224*7
      38 = 527139*6 + 521436*7
      39 = 465179*6 + 583396*7
      40 = 410502*6 + 638073*7
      41 = 362252*6 + 686323*7
      42 = 319673*6 + 728902*7
      43 = 282099*6 + 766476*7
      44 = 219681*6 + 828894*7
      45 = 171074*6 + 877501*7
      46 = 150966*6 + 897609*7
      47 = 117563*6 + 931012*7
      48 = 91550*6 + 957025*7
  poisson-4-4:
    from: poisson-4-4
    to: short-poisson-4-4
    bits: 20
    rows: 53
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
      11 = 507903*10 + 540671*11
      12 = 1048575*11
      13 = 507903*11 + 540671*12
      14 = 1048575*12
      15 = 507903*12 + 540671*13
      16 = 1048575*13
      17 = 507903*13 + 540671*14
      18 = 1048575*14
      19 = 507903*14 + 540671*15
      20 = 1048575*15
      21 = 761360*15 + 287215*16
      22 = 491551*15 + 557024*16
      23 = 238095*15 + 810480*16
      24 = 1048575*16
      25 = 761360*16 + 287215*17
      26 = 491551*16 + 557024*17
      27 = 238095*16 + 810480*17
      28 = 1048575*17
      29 = 761360*17 + 287215*18
      30 = 491551*17 + 557024*18
      31 = 238095*17 + 810480*18
      32 = 1048575*18
      33 = 887104*18 + 161471*19
      34 = 592926*18 + 455649*19
      35 = 333326*18 + 715249*19
      36 = 104239*18 + 944336*19
      37 = 948060*19 + 100515*20
      38 = 764935*19 + 283640*20
      39 = 603334*19 + 445241*20
      40 = 460728*19 + 587847*20
      41 = 334884*19 + 713691*20
      42 = 223831*19 + 824744*20
      43 = 125831*19 + 922744*20
      44 = 39350*19 + 1009225*20
      45 = 985025*20 + 63550*21
      46 = 869246*20 + 179329*21
      47 = 767076*20 + 281499*21
      48 = 676915*20 + 371660*21
      49 = 597351*20 + 451224*21
      50 = 527139*20 + 521436*21
      51 = 410502*20 + 638073*21
      52 = 248942*20 + 799633*21
  poisson-3-4:
    from: poisson-3-4
    to: short-poisson-3-4
    bits: 20
    rows: 72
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
      13 = 1048575*13
      14 = 1048575*14
      15 = 1048575*15
      16 = 507903*15 + 540671*16
      17 = 1048575*16
      18 = 507903*16 + 540671*17
      19 = 1048575*17
      20 = 507903*17 + 540671*18
      21 = 1048575*18
      22 = 507903*18 + 540671*19
      23 = 1048575*19
      24 = 507903*19 + 540671*20
      25 = 1048575*20
      26 = 507903*20 + 540671*21
      27 = 1048575*21
      28 = 507903*21 + 540671*22
      29 = 1048575*22
      30 = 507903*22 + 540671*23
      31 = 1048575*23
      32 = 761360*23 + 287215*24
      33 = 491551*23 + 557024*24
      34 = 238095*23 + 810480*24
      35 = 1048575*24
      36 = 761360*24 + 287215*25
      37 = 491551*24 + 557024*25
      38 = 238095*24 + 810480*25
      39 = 1048575*25
      40 = 761360*25 + 287215*26
      41 = 491551*25 + 557024*26
      42 = 238095*25 + 810480*26
      43 = 1048575*26
      44 = 761360*26 + 287215*27
      45 = 491551*26 + 557024*27
      46 = 238095*26 + 810480*27
      47 = 1048575*27
      48 = 887104*27 + 161471*28
      49 = 735419*27 + 313156*28
      50 = 592926*27 + 455649*28
      51 = 459070*27 + 589505*28
      52 = 333326*27 + 715249*28
      53 = 215203*27 + 833372*28
      54 = 104239*27 + 944336*28
      55 = 1048575*28
      56 = 887104*28 + 161471*29
      57 = 735419*28 + 313156*29
      58 = 592926*28 + 455649*29
      59 = 459070*28 + 589505*29
      60 = 333326*28 + 715249*29
      61 = 215203*28 + 833372*29
      62 = 104239*28 + 944336*29
      63 = 1048575*29
      64 = 925327*29 + 123248*30
      65 = 869246*29 + 179329*30
      66 = 816565*29 + 232010*30
      67 = 720587*29 + 327988*30
      68 = 635889*29 + 412686*30
      69 = 495191*29 + 553384*30
      70 = 385623*29 + 662952*30
      71 = 300299*29 + 748276*30
  poisson-2-4:
    from: poisson-2-4
    to: short-poisson-2-4
    bits: 20
    rows: 86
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
      13 = 1048575*13
      14 = 1048575*14
      15 = 1048575*15
      16 = 1048575*16
      17 = 1048575*17
      18 = 1048575*18
      19 = 507903*18 + 540671*19
      20 = 1048575*19
      21 = 507903*19 + 540671*20
      22 = 1048575*20
      23 = 507903*20 + 540671*21
      24 = 1048575*21
      25 = 507903*21 + 540671*22
      26 = 1048575*22
      27 = 507903*22 + 540671*23
      28 = 1048575*23
      29 = 507903*23 + 540671*24
      30 = 1048575*24
      31 = 507903*24 + 540671*25
      32 = 1048575*25
      33 = 507903*25 + 540671*26
      34 = 1048575*26
      35 = 507903*26 + 540671*27
      36 = 1048575*27
      37 = 761360*27 + 287215*28
      38 = 491551*27 + 557024*28
      39 = 238095*27 + 810480*28
      40 = 1048575*28
      41 = 761360*28 + 287215*29
      42 = 491551*28 + 557024*29
      43 = 238095*28 + 810480*29
      44 = 1048575*29
      45 = 761360*29 + 287215*30
      46 = 491551*29 + 557024*30
      47 = 238095*29 + 810480*30
      48 = 1048575*30
      49 = 761360*30 + 287215*31
      50 = 491551*30 + 557024*31
      51 = 238095*30 + 810480*31
      52 = 1048575*31
      53 = 761360*31 + 287215*32
      54 = 491551*31 + 557024*32
      55 = 238095*31 + 810480*32
      56 = 1048575*32
      57 = 887104*32 + 161471*33
      58 = 735419*32 + 313156*33
      59 = 592926*32 + 455649*33
      60 = 459070*32 + 589505*33
      61 = 333326*32 + 715249*33
      62 = 215203*32 + 833372*33
      63 = 104239*32 + 944336*33
      64 = 1048575*33
      65 = 887104*33 + 161471*34
      66 = 735419*33 + 313156*34
      67 = 592926*33 + 455649*34
      68 = 459070*33 + 589505*34
      69 = 333326*33 + 715249*34
      70 = 215203*33 + 833372*34
      71 = 104239*33 + 944336*34
      72 = 1048575*34
      73 = 985025*34 + 63550*35
      74 = 925327*34 + 123248*35
      75 = 869246*34 + 179329*35
      76 = 816565*34 + 232010*35
      77 = 767076*34 + 281499*35
      78 = 720587*34 + 327988*35
      79 = 676915*34 + 371660*35
      80 = 635889*34 + 412686*35
      81 = 597351*34 + 451224*35
      82 = 561148*34 + 487427*35
      83 = 527139*34 + 521436*35
      84 = 495191*34 + 553384*35
      85 = 385623*34 + 662952*35
  poisson-1-4:
    from: poisson-1-4
    to: short-poisson-1-4
    bits: 20
    rows: 96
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
      13 = 1048575*13
      14 = 1048575*14
      15 = 1048575*15
      16 = 1048575*16
      17 = 1048575*17
      18 = 1048575*18
      19 = 1048575*19
      20 = 1048575*20
      21 = 1048575*21
      22 = 1048575*22
      23 = 507903*22 + 540671*23
      24 = 1048575*23
      25 = 507903*23 + 540671*24
      26 = 1048575*24
      27 = 507903*24 + 540671*25
      28 = 1048575*25
      29 = 507903*25 + 540671*26
      30 = 1048575*26
      31 = 507903*26 + 540671*27
      32 = 1048575*27
      33 = 507903*27 + 540671*28
      34 = 1048575*28
      35 = 507903*28 + 540671*29
      36 = 1048575*29
      37 = 507903*29 + 540671*30
      38 = 1048575*30
      39 = 507903*30 + 540671*31
      40 = 1048575*31
      41 = 507903*31 + 540671*32
      42 = 1048575*32
      43 = 507903*32 + 540671*33
      44 = 1048575*33
      45 = 761360*33 + 287215*34
      46 = 491551*33 + 557024*34
      47 = 238095*33 + 810480*34
      48 = 1048575*34
      49 = 761360*34 + 287215*35
      50 = 491551*34 + 557024*35
      51 = 238095*34 + 810480*35
      52 = 1048575*35
      53 = 761360*35 + 287215*36
      54 = 491551*35 + 557024*36
      55 = 238095*35 + 810480*36
      56 = 1048575*36
      57 = 761360*36 + 287215*37
      58 = 491551*36 + 557024*37
      59 = 238095*36 + 810480*37
      60 = 1048575*37
      61 = 761360*37 + 287215*38
      62 = 491551*37 + 557024*38
      63 = 238095*37 + 810480*38
      64 = 1048575*38
      65 = 761360*38 + 287215*39
      66 = 491551*38 + 557024*39
      67 = 238095*38 + 810480*39
      68 = 1048575*39
      69 = 887104*39 + 161471*40
      70 = 735419*39 + 313156*40
      71 = 592926*39 + 455649*40
      72 = 459070*39 + 589505*40
      73 = 333326*39 + 715249*40
      74 = 215203*39 + 833372*40
      75 = 104239*39 + 944336*40
      76 = 1048575*40
      77 = 985025*40 + 63550*41
      78 = 925327*40 + 123248*41
      79 = 869246*40 + 179329*41
      80 = 816565*40 + 232010*41
      81 = 767076*40 + 281499*41
      82 = 720587*40 + 327988*41
      83 = 676915*40 + 371660*41
      84 = 635889*40 + 412686*41
      85 = 597351*40 + 451224*41
      86 = 561148*40 + 487427*41
      87 = 527139*40 + 521436*41
      88 = 495191*40 + 553384*41
      89 = 465179*40 + 583396*41
      90 = 410502*40 + 638073*41
      91 = 362252*40 + 686323*41
      92 = 319673*40 + 728902*41
      93 = 282099*40 + 766476*41
      94 = 248942*40 + 799633*41
      95 = 219681*40 + 828894*41
  poisson-4:
    from: poisson-4
    to: short-poisson-4
    bits: 20
    rows: 101
    data: |
      0 = 1048575*0
      1 = 508400*0 + 540175*1
      2 = 962*0 + 1047613*1
      3 = 509425*1 + 539150*2
      4 = 1925*1 + 1046650*2
      5 = 510450*2 + 538125*3
      6 = 2888*2 + 1045687*3
      7 = 511476*3 + 537099*4
      8 = 3852*3 + 1044723*4
      9 = 512501*4 + 536074*5
      10 = 4815*4 + 1043760*5
      11 = 513527*5 + 535048*6
      12 = 5779*5 + 1042796*6
      13 = 514553*6 + 534022*7
      14 = 6742*6 + 1041833*7
      15 = 515579*7 + 532996*8
      16 = 7706*7 + 1040869*8
      17 = 516605*8 + 531970*9
      18 = 8670*8 + 1039905*9
      19 = 517631*9 + 530944*10
      20 = 9634*9 + 1038941*10
      21 = 518657*10 + 529918*11
      22 = 10598*10 + 1037977*11
      23 = 519683*11 + 528892*12
      24 = 11562*11 + 1037013*12
      25 = 520710*12 + 527865*13
      26 = 12526*12 + 1036049*13
      27 = 521736*13 + 526839*14
      28 = 13491*13 + 1035084*14
      29 = 522763*14 + 525812*15
      30 = 14455*14 + 1034120*15
      31 = 523790*15 + 524785*16
      32 = 15420*15 + 1033155*16
      33 = 524817*16 + 523758*17
      34 = 16384*16 + 1032191*17
      35 = 525844*17 + 522731*18
      36 = 17349*17 + 1031226*18
      37 = 771420*18 + 277155*19
      38 = 501249*18 + 547326*19
      39 = 247452*18 + 801123*19
      40 = 9037*18 + 1039538*19
      41 = 772512*19 + 276063*20
      42 = 502275*19 + 546300*20
      43 = 248416*19 + 800159*20
      44 = 9942*19 + 1038633*20
      45 = 773604*20 + 274971*21
      46 = 503301*20 + 545274*21
      47 = 249379*20 + 799196*21
      48 = 10847*20 + 1037728*21
      49 = 774696*21 + 273879*22
      50 = 504327*21 + 544248*22
      51 = 250343*21 + 798232*22
      52 = 11753*21 + 1036822*22
      53 = 775789*22 + 272786*23
      54 = 505353*22 + 543222*23
      55 = 251307*22 + 797268*23
      56 = 12658*22 + 1035917*23
      57 = 776881*23 + 271694*24
      58 = 506379*23 + 542196*24
      59 = 252271*23 + 796304*24
      60 = 13564*23 + 1035011*24
      61 = 777974*24 + 270601*25
      62 = 507406*24 + 541169*25
      63 = 253236*24 + 795339*25
      64 = 14470*24 + 1034105*25
      65 = 779068*25 + 269507*26
      66 = 508433*25 + 540142*26
      67 = 254201*25 + 794374*26
      68 = 15376*25 + 1033199*26
      69 = 780161*26 + 268414*27
      70 = 509460*26 + 539115*27
      71 = 255166*26 + 793409*27
      72 = 16283*26 + 1032292*27
      73 = 898273*27 + 150302*28
      74 = 746032*27 + 302543*28
      75 = 603018*27 + 445557*28
      76 = 468672*27 + 579903*28
      77 = 342468*27 + 706107*28
      78 = 223912*27 + 824663*28
      79 = 112542*27 + 936033*28
      80 = 7921*27 + 1040654*28
      81 = 989861*28 + 58714*29
      82 = 929869*28 + 118706*29
      83 = 873514*28 + 175061*29
      84 = 820573*28 + 228002*29
      85 = 770842*28 + 277733*29
      86 = 724124*28 + 324451*29
      87 = 680238*28 + 368337*29
      88 = 639011*28 + 409564*29
      89 = 600283*28 + 448292*29
      90 = 563902*28 + 484673*29
      91 = 529726*28 + 518849*29
      92 = 497622*28 + 550953*29
      93 = 467463*28 + 581112*29
      94 = 412518*28 + 636057*29
      95 = 364031*28 + 684544*29
      96 = 321243*28 + 727332*29
      97 = 283484*28 + 765091*29
      98 = 250164*28 + 798411*29
      99 = 220760*28 + 827815*29
      100 = 171914*28 + 876661*29
  s52-power2-4:
    from: s52-power2-4
    to: short-s52-power2-4
    bits: 20
    rows: 54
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
      13 = 1048575*13
      14 = 1048575*14
      15 = 1048575*15
      16 = 491519*15 + 557055*16
      17 = 1048575*16
      18 = 491519*16 + 557055*17
      19 = 1048575*17
      20 = 491519*17 + 557055*18
      21 = 1048575*18
      22 = 491519*18 + 557055*19
      23 = 1048575*19
      24 = 491519*19 + 557055*20
      25 = 1048575*20
      26 = 491519*20 + 557055*21
      27 = 1048575*21
      28 = 491519*21 + 557055*22
      29 = 1048575*22
      30 = 491519*22 + 557055*23
      31 = 1048575*23
      32 = 735367*23 + 313208*24
      33 = 459007*23 + 589568*24
      34 = 215159*23 + 833416*24
      35 = 1048575*24
      36 = 735367*24 + 313208*25
      37 = 459007*24 + 589568*25
      38 = 215159*24 + 833416*25
      39 = 1048575*25
      40 = 735367*25 + 313208*26
      41 = 459007*25 + 589568*26
      42 = 215159*25 + 833416*26
      43 = 1048575*26
      44 = 925214*26 + 123361*27
      45 = 816365*26 + 232210*27
      46 = 720322*26 + 328253*27
      47 = 635578*26 + 412997*27
      48 = 560804*26 + 487771*27
      49 = 494827*26 + 553748*27
      50 = 436612*26 + 611963*27
      51 = 339923*26 + 708652*27
      52 = 264646*26 + 783929*27
      53 = 206039*26 + 842536*27
  factor1-link1-4:
    from: child-4
    to: factor1-link1-4
    bits: 20
    rows: 128
    data: |
      0,0 = 229375*0.1 + 802815*1 + 16383*11
      0,0.1 = 401407*8 + 131071*11
      0,1 = 279551*8 + 229375*7 + 16383*11
      0,1.1 = 946175*0.1 + 100351*1 + 2047*11
      0,2 = 638975*0.1 + 401407*1 + 8191*11
      0,2.1 = 331775*8 + 131071*7 + 65535*11
      0,3 = 843775*0.1 + 200703*1 + 4095*11
      0,3.1 = 296959*8 + 196607*7 + 32767*11
      0,4 = 917503*5.1 + 131071*11
      0,4.1 = 917503*5.1 + 131071*11
      0,5 = 917503*10.1 + 65535*5.1 + 65535*11
      0,5.1 = 65535*7.1 + 360447*4.1 + 131071*11
      0,6 = 1048575*0.1
      0,6.1 = 262143*8 + 262143*7
      0,7 = 147455*8 + 262143*7.1 + 131071*11
      0,7.1 = 720895*1 + 294911*10.1 + 32767*11
      1,0 = 279551*8 + 229375*7 + 16383*11
      1,0.1 = 946175*0 + 100351*1.1 + 2047*11
      1,1 = 32255*9 + 1016063*3 + 255*11
      1,1.1 = 508031*8 + 16383*11
      1,2 = 410111*8 + 98303*7 + 16383*11
      1,2.1 = 817151*2 + 230399*0 + 1023*11
      1,3 = 475391*8 + 32767*7 + 16383*11
      1,3.1 = 556031*3 + 492031*2 + 511*11
      1,4 = 1032191*5 + 16383*11
      1,4.1 = 1032191*5 + 16383*11
      1,5 = 8191*7 + 503807*4 + 16383*11
      1,5.1 = 1032191*10 + 8191*5 + 8191*11
      1,6 = 491519*8 + 32767*7.1
      1,6.1 = 1048575*9
      1,7 = 1007615*1.1 + 36863*10 + 4095*11
      1,7.1 = 18431*8 + 491519*7 + 16383*11
      2,0 = 638975*0.1 + 401407*1 + 8191*11
      2,0.1 = 331775*8 + 131071*7.1 + 65535*11
      2,1 = 410111*8 + 98303*7 + 16383*11
      2,1.1 = 817151*2.1 + 230399*0.1 + 1023*11
      2,2 = 122879*2.1 + 921599*0.1 + 4095*11
      2,2.1 = 460799*8 + 65535*11
      2,3 = 585727*2.1 + 460799*0.1 + 2047*11
      2,3.1 = 427007*8 + 65535*7 + 32767*11
      2,4 = 983039*5.1 + 65535*11
      2,4.1 = 983039*5.1 + 65535*11
      2,5 = 983039*10.1 + 32767*5.1 + 32767*11
      2,5.1 = 32767*7.1 + 442367*4.1 + 65535*11
      2,6 = 1048575*2.1
      2,6.1 = 393215*8 + 131071*7
      2,7 = 73727*8 + 393215*7.1 + 65535*11
      2,7.1 = 884735*1 + 147455*10.1 + 16383*11
      3,0 = 843775*0.1 + 200703*1 + 4095*11
      3,0.1 = 296959*8 + 196607*7.1 + 32767*11
      3,1 = 475391*8 + 32767*7 + 16383*11
      3,1.1 = 556031*3.1 + 492031*2.1 + 511*11
      3,2 = 585727*2.1 + 460799*0.1 + 2047*11
      3,2.1 = 427007*8 + 65535*7.1 + 32767*11
      3,3 = 63487*3.1 + 984063*2.1 + 1023*11
      3,3.1 = 492031*8 + 32767*11
      3,4 = 1015807*5.1 + 32767*11
      3,4.1 = 1015807*5.1 + 32767*11
      3,5 = 1015807*10.1 + 16383*5.1 + 16383*11
      3,5.1 = 16383*7.1 + 483327*4.1 + 32767*11
      3,6 = 1048575*3.1
      3,6.1 = 458751*8 + 65535*7
      3,7 = 36863*8 + 458751*7.1 + 32767*11
      3,7.1 = 966655*1 + 73727*10.1 + 8191*11
      4,0 = 917503*5.1 + 131071*11
      4,0.1 = 917503*5 + 131071*11
      4,1 = 1032191*5 + 16383*11
      4,1.1 = 1032191*5.1 + 16383*11
      4,2 = 983039*5.1 + 65535*11
      4,2.1 = 983039*5 + 65535*11
      4,3 = 1015807*5.1 + 32767*11
      4,3.1 = 1015807*5 + 32767*11
      4,4 = 1048575*11
      4,4.1 = 1048575*11
      4,5 = 524287*5.1 + 524287*11
      4,5.1 = 524287*5 + 524287*11
      4,6 = 1048575*5.1
      4,6.1 = 1048575*5
      4,7 = 786431*5 + 262143*11
      4,7.1 = 786431*5.1 + 262143*11
      5,0 = 917503*10.1 + 65535*5.1 + 65535*11
      5,0.1 = 65535*7 + 360447*4 + 131071*11
      5,1 = 8191*7 + 503807*4 + 16383*11
      5,1.1 = 1032191*10.1 + 8191*5.1 + 8191*11
      5,2 = 983039*10.1 + 32767*5.1 + 32767*11
      5,2.1 = 32767*7 + 442367*4 + 65535*11
      5,3 = 1015807*10.1 + 16383*5.1 + 16383*11
      5,3.1 = 16383*7 + 483327*4 + 32767*11
      5,4 = 524287*5.1 + 524287*11
      5,4.1 = 524287*5.1 + 524287*11
      5,5 = 524287*10.1 + 262143*5.1 + 262143*11
      5,5.1 = 131071*8 + 524287*11
      5,6 = 1048575*10.1
      5,6.1 = 524287*4
      5,7 = 131071*7 + 196607*4 + 262143*11
      5,7.1 = 786431*10.1 + 131071*5.1 + 131071*11
      6,0 = 1048575*0.1
      6,0.1 = 262143*8 + 262143*7.1
      6,1 = 491519*8 + 32767*7.1
      6,1.1 = 1048575*9.1
      6,2 = 1048575*2.1
      6,2.1 = 393215*8 + 131071*7.1
      6,3 = 1048575*3.1
      6,3.1 = 458751*8 + 65535*7.1
      6,4 = 1048575*5.1
      6,4.1 = 1048575*5.1
      6,5 = 1048575*10.1
      6,5.1 = 524287*4.1
      6,6 = 1048575*6.1
      6,6.1 = 524287*8
      6,7 = 524287*7.1
      6,7.1 = 1048575*1
      7,0 = 147455*8 + 262143*7.1 + 131071*11
      7,0.1 = 720895*1.1 + 294911*10 + 32767*11
      7,1 = 1007615*1.1 + 36863*10 + 4095*11
      7,1.1 = 18431*8 + 491519*7.1 + 16383*11
      7,2 = 73727*8 + 393215*7.1 + 65535*11
      7,2.1 = 884735*1.1 + 147455*10 + 16383*11
      7,3 = 36863*8 + 458751*7.1 + 32767*11
      7,3.1 = 966655*1.1 + 73727*10 + 8191*11
      7,4 = 786431*5 + 262143*11
      7,4.1 = 786431*5 + 262143*11
      7,5 = 131071*7 + 196607*4 + 262143*11
      7,5.1 = 786431*10 + 131071*5 + 131071*11
      7,6 = 524287*7.1
      7,6.1 = 1048575*1.1
      7,7 = 393215*1.1 + 589823*10 + 65535*11
      7,7.1 = 294911*8 + 262143*11
  factor1-link2-4:
    from: factor1-link1-4
    to: factor1-link2-4
    bits: 20
    rows: 192
    data: |
      0,0 = 68266*11 + 131071*7
      0,0.1 = 174762*4 + 873813*3
      0,1 = 1004885*13 + 43690*4
      0,1.1 = 180565*11 + 16383*7
      0,2 = 132437*11 + 65535*7
      0,2.1 = 961194*4 + 87381*3
      0,3 = 164522*11 + 32767*7
      0,3.1 = 611669*13 + 436906*4
      0,4 = 699050*16 + 349525*15
      0,4.1 = 699050*16 + 349525*15
      0,5 = 436906*10 + 87381*8
      0,5.1 = 349525*5.1 + 699050*2.1
      0,6 = 196607*11
      0,6.1 = 349525*6 + 699050*13
      0,7 = 873813*0 + 174762*5.1
      0,7.1 = 120149*8 + 141994*7
      1,0 = 873813*0.1 + 174762*5
      1,0.1 = 92842*11 + 131071*7.1
      1,1 = 202751*11 + 16383*7.1
      1,1.1 = 131071*4.1 + 917503*3.1
      1,2 = 524287*3.1 + 524287*0.1
      1,2.1 = 155647*11 + 65535*7.1
      1,3 = 961194*3.1 + 87381*0.1
      1,3.1 = 187050*11 + 32767*7.1
      1,4 = 1048575*15.1
      1,4.1 = 1048575*15.1
      1,5 = 699050*2 + 349525*16.1
      1,5.1 = 174762*10.1 + 349525*8.1
      1,6 = 349525*4.1 + 699050*3.1
      1,6.1 = 218453*11
      1,7 = 65535*8.1 + 196607*7.1
      1,7.1 = 1048575*5
      2,0 = 55978*11 + 131071*7
      2,0.1 = 961194*4 + 87381*3
      2,1 = 327679*14 + 720895*6
      2,1.1 = 169471*11 + 16383*7
      2,2 = 120831*11 + 65535*7
      2,2.1 = 262143*6 + 786431*13
      2,3 = 153258*11 + 32767*7
      2,3.1 = 1004885*6 + 43690*13
      2,4 = 1048575*16
      2,4.1 = 1048575*16
      2,5 = 43690*15 + 480597*10
      2,5.1 = 873813*5.1 + 174762*2.1
      2,6 = 185685*11
      2,6.1 = 699050*14 + 349525*6
      2,7 = 524287*3 + 524287*0
      2,7.1 = 147455*8 + 114687*7
      3,0 = 49834*11 + 131071*7
      3,0.1 = 611669*13 + 436906*4
      3,1 = 1037653*14 + 10922*6
      3,1.1 = 163925*11 + 16383*7
      3,2 = 115029*11 + 65535*7
      3,2.1 = 1004885*6 + 43690*13
      3,3 = 147626*11 + 32767*7
      3,3.1 = 677205*14 + 371370*6
      3,4 = 174762*2.1 + 873813*16
      3,4.1 = 174762*2.1 + 873813*16
      3,5 = 109226*15 + 415061*10
      3,5.1 = 87381*0 + 961194*5.1
      3,6 = 180223*11
      3,6.1 = 699050*1.1 + 349525*14
      3,7 = 961194*3 + 87381*0
      3,7.1 = 161109*8 + 101034*7
      4,0 = 436906*11 + 131071*7
      4,0.1 = 873813*10 + 174762*8
      4,1 = 283989*15 + 764586*10
      4,1.1 = 513365*11 + 16383*7
      4,2 = 480597*11 + 65535*7
      4,2.1 = 87381*15 + 961194*10
      4,3 = 502442*11 + 32767*7
      4,3.1 = 218453*15 + 830122*10
      4,4 = 349525*8 + 699050*7
      4,4.1 = 349525*8 + 699050*7
      4,5 = 174762*11 + 524287*7
      4,5.1 = 873813*8 + 174762*7
      4,6 = 524287*11
      4,6.1 = 349525*15 + 699050*10
      4,7 = 349525*10 + 699050*8
      4,7.1 = 349525*11 + 262143*7
      5,0 = 240298*11 + 131071*7
      5,0.1 = 699050*16 + 349525*15
      5,1 = 262143*2.1 + 786431*16
      5,1.1 = 335871*11 + 16383*7
      5,2 = 294911*11 + 65535*7
      5,2.1 = 1048575*16
      5,3 = 322218*11 + 32767*7
      5,3.1 = 174762*2.1 + 873813*16
      5,4 = 1048575*8
      5,4.1 = 1048575*8
      5,5 = 174762*8 + 349525*7
      5,5.1 = 349525*15 + 699050*10
      5,6 = 349525*11
      5,6.1 = 349525*2.1 + 699050*16
      5,7 = 1048575*15
      5,7.1 = 131071*11 + 262143*7
      6,0 = 43690*11 + 131071*7
      6,0.1 = 349525*6 + 699050*13
      6,1 = 699050*12 + 349525*1.1
      6,1.1 = 158378*11 + 16383*7
      6,2 = 109226*11 + 65535*7
      6,2.1 = 699050*14 + 349525*6
      6,3 = 141994*11 + 32767*7
      6,3.1 = 699050*1.1 + 349525*14
      6,4 = 349525*2.1 + 699050*16
      6,4.1 = 349525*2.1 + 699050*16
      6,5 = 174762*15 + 349525*10
      6,5.1 = 349525*0 + 699050*5.1
      6,6 = 174762*11
      6,6.1 = 1048575*9
      6,7 = 349525*4 + 699050*3
      6,7.1 = 174762*8 + 87381*7
      7,0 = 415061*11 + 65535*7
      7,0.1 = 240298*8 + 283989*7
      7,1 = 335871*8 + 188415*7
      7,1.1 = 434175*11 + 8191*7
      7,2 = 425983*11 + 32767*7
      7,2.1 = 294911*8 + 229375*7
      7,3 = 431445*11 + 16383*7
      7,3.1 = 322218*8 + 202069*7
      7,4 = 262143*11 + 524287*7
      7,4.1 = 262143*11 + 524287*7
      7,5 = 349525*11 + 262143*7
      7,5.1 = 43690*11 + 524287*7
      7,6 = 436906*11
      7,6.1 = 349525*8 + 174762*7
      7,7 = 131071*8 + 393215*7
      7,7.1 = 393215*11 + 131071*7
      8,0 = 393215*11
      8,0.1 = 393215*11
      8,1 = 354986*11
      8,1.1 = 354986*11
      8,2 = 371370*11
      8,2.1 = 371370*11
      8,3 = 360447*11
      8,3.1 = 360447*11
      8,4 = 699050*11
      8,4.1 = 699050*11
      8,5 = 524287*11
      8,5.1 = 524287*11
      8,6 = 349525*11
      8,6.1 = 349525*11
      8,7 = 436906*11
      8,7.1 = 436906*11
      9,0 = 46762*11 + 131071*7
      9,0.1 = 1004885*13 + 43690*4
      9,1 = 688127*1.1 + 360447*14
      9,1.1 = 161151*11 + 16383*7
      9,2 = 112127*11 + 65535*7
      9,2.1 = 327679*14 + 720895*6
      9,3 = 144810*11 + 32767*7
      9,3.1 = 1037653*14 + 10922*6
      9,4 = 262143*2.1 + 786431*16
      9,4.1 = 262143*2.1 + 786431*16
      9,5 = 141994*15 + 382293*10
      9,5.1 = 218453*0 + 830122*5.1
      9,6 = 177493*11
      9,6.1 = 699050*12 + 349525*1.1
      9,7 = 131071*4 + 917503*3
      9,7.1 = 167935*8 + 94207*7
      10,0 = 141994*11 + 131071*7
      10,0.1 = 349525*5.1 + 699050*2.1
      10,1 = 218453*0 + 830122*5.1
      10,1.1 = 247125*11 + 16383*7
      10,2 = 202069*11 + 65535*7
      10,2.1 = 873813*5.1 + 174762*2.1
      10,3 = 232106*11 + 32767*7
      10,3.1 = 87381*0 + 961194*5.1
      10,4 = 349525*15 + 699050*10
      10,4.1 = 349525*15 + 699050*10
      10,5 = 436906*8 + 87381*7
      10,5.1 = 699050*16 + 349525*15
      10,6 = 262143*11
      10,6.1 = 349525*0 + 699050*5.1
      10,7 = 699050*2.1 + 349525*16
      10,7.1 = 21845*11 + 262143*7
      11,0 = 917503*8.1 + 131071*17
      11,0.1 = 917503*8 + 131071*17
      11,1 = 1032191*8 + 16383*17
      11,1.1 = 1032191*8.1 + 16383*17
      11,2 = 983039*8.1 + 65535*17
      11,2.1 = 983039*8 + 65535*17
      11,3 = 1015807*8.1 + 32767*17
      11,3.1 = 1015807*8 + 32767*17
      11,4 = 1048575*17
      11,4.1 = 1048575*17
      11,5 = 524287*8.1 + 524287*17
      11,5.1 = 524287*8 + 524287*17
      11,6 = 1048575*8.1
      11,6.1 = 1048575*8
      11,7 = 786431*8 + 262143*17
      11,7.1 = 786431*8.1 + 262143*17
  factor1-link3-4:
    from: factor1-link2-4
    to: branch-4
    bits: 20
    rows: 288
    data: |
      0,0 = 32504*2 + 75630*3
      0,0.1 = 93139*33 + 14995*34
      0,1 = 34095*36 + 63525*37
      0,1.1 = 62122*0 + 35498*1
      0,2 = 60993*1 + 41133*2
      0,2.1 = 4396*34 + 97730*35
      0,3 = 28125*0 + 70997*1
      0,3.1 = 94671*36 + 4451*37
      0,4 = 102610*14 + 89628*15
      0,4.1 = 102610*14 + 89628*15
      0,5 = 16566*8 + 127612*9
      0,5.1 = 111535*21 + 32643*22
      0,6 = 96119*0
      0,6.1 = 67931*37 + 28187*38
      0,7 = 12252*27 + 107896*28
      0,7.1 = 116547*5 + 3601*6
      1,0 = 3021*48.1 + 77464*49.1
      1,0.1 = 25699*3.1 + 54786*4.1
      1,1 = 37162*0 + 35498*1.1
      1,1.1 = 19121*58.1 + 53539*59.1
      1,2 = 43191*53.1 + 32822*54.1
      1,2.1 = 7940*1.1 + 68074*2.1
      1,3 = 12458*56.1 + 61320*57.1
      1,3.1 = 2781*0 + 70997*1.1
      1,4 = 77513*21.1 + 65573*22.1
      1,4.1 = 77513*21.1 + 65573*22.1
      1,5 = 67919*33.1 + 39396*34.1
      1,5.1 = 41505*12.1 + 65810*13.1
      1,6 = 17582*60.1 + 53961*61.1
      1,6.1 = 71543*0
      1,7 = 3757*6.1 + 85671*7.1
      1,7.1 = 13352*40.1 + 76077*41.1
      2,0 = 42085*22.1 + 95540*23.1
      2,0.1 = 123816*2.1 + 13809*3.1
      2,1 = 88746*0 + 35498*1.1
      2,1.1 = 66409*26.1 + 57835*27.1
      2,2 = 39178*24.1 + 90801*25.1
      2,2.1 = 117583*1.1 + 12396*2.1
      2,3 = 19429*25.1 + 106726*26.1
      2,3.1 = 55159*0 + 70997*1.1
      2,4 = 56511*10.1 + 188155*11.1
      2,4.1 = 56511*10.1 + 188155*11.1
      2,5 = 119527*15.1 + 63973*16.1
      2,5.1 = 43274*6.1 + 140226*7.1
      2,6 = 108525*27.1 + 13808*28.1
      2,6.1 = 122333*0
      2,7 = 17610*3.1 + 135306*4.1
      2,7.1 = 68603*19.1 + 84313*20.1
      3,0 = 9676*2 + 91085*3
      3,0.1 = 56357*35 + 44403*36
      3,1 = 8174*39 + 82791*40
      3,1.1 = 55466*0 + 35498*1
      3,2 = 46846*1 + 48317*2
      3,2.1 = 25941*37 + 69222*38
      3,3 = 21367*0 + 70997*1
      3,3.1 = 80736*39 + 11628*40
      3,4 = 30237*15 + 148894*16
      3,4.1 = 30237*15 + 148894*16
      3,5 = 47667*9 + 86681*10
      3,5.1 = 65737*23 + 68611*24
      3,6 = 89565*0
      3,6.1 = 21024*40 + 68541*41
      3,7 = 74399*31 + 37558*32
      3,7.1 = 63325*5 + 48632*6
      4,0 = 79819*3 + 13569*4
      4,0.1 = 37991*38 + 55397*39
      4,1 = 18994*44 + 65314*45
      4,1.1 = 48810*0 + 35498*1
      4,2 = 32698*1 + 55501*2
      4,2.1 = 28908*41 + 59292*42
      4,3 = 14609*0 + 70997*1
      4,3.1 = 30711*43 + 54895*44
      4,4 = 84360*17 + 81664*18
      4,4.1 = 84360*17 + 81664*18
      4,5 = 56487*10 + 68030*11
      4,5.1 = 77808*26 + 46709*27
      4,6 = 83012*0
      4,6.1 = 80375*46 + 2636*47
      4,7 = 59728*34 + 44036*35
      4,7.1 = 10103*5 + 93662*6
      5,0 = 9414*26.1 + 113465*27.1
      5,0.1 = 78160*2.1 + 44719*3.1
      5,1 = 75434*0 + 35498*1.1
      5,1.1 = 18967*31.1 + 91966*32.1
      5,2 = 56680*29.1 + 59372*30.1
      5,2.1 = 89288*1.1 + 26764*2.1
      5,3 = 111354*31.1 + 1285*32.1
      5,3.1 = 41642*0 + 70997*1.1
      5,4 = 143369*12.1 + 75084*13.1
      5,4.1 = 143369*12.1 + 75084*13.1
      5,5 = 32397*17.1 + 131442*18.1
      5,5.1 = 52231*7.1 + 111608*8.1
      5,6 = 33476*32.1 + 75750*33.1
      5,6.1 = 109226*0
      5,7 = 83797*4.1 + 52735*5.1
      5,7.1 = 5890*22.1 + 130643*23.1
      6,0 = 48893*3 + 37122*4
      6,0.1 = 59785*43 + 26230*44
      6,1 = 23286*51 + 54366*52
      6,1.1 = 42154*0 + 35498*1
      6,2 = 18551*1 + 62686*2
      6,2.1 = 80151*48 + 1086*49
      6,3 = 7850*0 + 70997*1
      6,3.1 = 25567*50 + 53280*51
      6,4 = 68603*19 + 84313*20
      6,4.1 = 68603*19 + 84313*20
      6,5 = 41893*11 + 72794*12
      6,5.1 = 104221*30 + 10466*31
      6,6 = 76458*0
      6,6.1 = 7056*52 + 69401*53
      6,7 = 43937*37 + 51636*38
      6,7.1 = 51085*6 + 44487*7
      7,0 = 266513*0 + 283989*1
      7,0.1 = 358468*4 + 192033*5
      7,1 = 73324*4 + 423656*5
      7,1.1 = 461482*0 + 35498*1
      7,2 = 377924*0 + 141994*1
      7,2.1 = 195529*4 + 324389*5
      7,3 = 433629*0 + 70997*1
      7,3.1 = 114059*4 + 390567*5
      7,4 = 611752*2 + 366917*3
      7,4.1 = 611752*2 + 366917*3
      7,5 = 319288*1 + 414714*2
      7,5.1 = 583576*3 + 150426*4
      7,6 = 489335*0
      7,6.1 = 32589*4 + 456745*5
      7,7 = 70441*3 + 541227*4
      7,7.1 = 43690*0 + 567978*1
      8,0 = 30583*0 + 283989*1
      8,0.1 = 301351*8 + 13221*9
      8,1 = 272053*9 + 11936*10
      8,1.1 = 248490*0 + 35498*1
      8,2 = 155101*0 + 141994*1
      8,2.1 = 122539*8 + 174556*9
      8,3 = 217361*0 + 70997*1
      8,3.1 = 33133*8 + 255224*9
      8,4 = 405022*4 + 154217*5
      8,4.1 = 405022*4 + 154217*5
      8,5 = 89433*2 + 329997*3
      8,5.1 = 68798*5 + 350632*6
      8,6 = 279620*0
      8,6.1 = 221562*9 + 58058*10
      8,7 = 299927*7 + 49598*8
      8,7.1 = 124136*1 + 225388*2
      9,0 = 17968*3 + 60674*4
      9,0.1 = 12959*50 + 65683*51
      9,1 = 46232*62 + 24765*63
      9,1.1 = 35498*0 + 35498*1
      9,2 = 4403*1 + 69870*2
      9,2.1 = 6038*55 + 68235*56
      9,3 = 1092*0 + 70997*1
      9,3.1 = 26000*59 + 46088*60
      9,4 = 114475*22 + 25334*23
      9,4.1 = 114475*22 + 25334*23
      9,5 = 2702*12 + 102154*13
      9,5.1 = 96616*34 + 8240*35
      9,6 = 69905*0
      9,6.1 = 69905*65
      9,7 = 65117*42 + 22263*43
      9,7.1 = 74981*7 + 12399*8
      10,0 = 226289*1 + 29300*2
      10,0.1 = 197669*10 + 57921*11
      10,1 = 103357*11 + 127383*12
      10,1.1 = 195242*0 + 35498*1
      10,2 = 99396*0 + 141994*1
      10,2.1 = 14164*10 + 227226*11
      10,3 = 163293*0 + 70997*1
      10,3.1 = 154240*11 + 80051*12
      10,4 = 295878*5 + 158504*6
      10,4.1 = 295878*5 + 158504*6
      10,5 = 181830*3 + 158956*4
      10,5.1 = 221741*7 + 119045*8
      10,6 = 227191*0
      10,6.1 = 52475*11 + 174716*12
      10,7 = 272053*9 + 11936*10
      10,7.1 = 274687*2 + 9301*3
      11,0 = 471859*0
      11,0.1 = 471859*0
      11,1 = 425983*0
      11,1.1 = 425983*0
      11,2 = 445644*0
      11,2.1 = 445644*0
      11,3 = 432537*0
      11,3.1 = 432537*0
      11,4 = 838860*0
      11,4.1 = 838860*0
      11,5 = 629145*0
      11,5.1 = 629145*0
      11,6 = 419430*0
      11,6.1 = 419430*0
      11,7 = 524287*0
      11,7.1 = 524287*0
      12,0 = 21834*3 + 57730*4
      12,0.1 = 69694*50 + 9870*51
      12,1 = 63589*60 + 8240*61
      12,1.1 = 36330*0 + 35498*1
      12,2 = 6172*1 + 68972*2
      12,2.1 = 32370*54 + 42773*55
      12,3 = 1937*0 + 70997*1
      12,3.1 = 45397*58 + 27536*59
      12,4 = 26478*21 + 114969*22
      12,4.1 = 26478*21 + 114969*22
      12,5 = 22103*12 + 83982*13
      12,5.1 = 30088*33 + 75997*34
      12,6 = 70724*0
      12,6.1 = 51341*63 + 19382*64
      12,7 = 41364*41 + 47041*42
      12,7.1 = 84144*7 + 4261*8
      13,0 = 64356*3 + 25345*4
      13,0.1 = 28696*40 + 61005*41
      13,1 = 53856*48 + 27124*49
      13,1.1 = 45482*0 + 35498*1
      13,2 = 25624*1 + 59094*2
      13,2.1 = 50353*44 + 34365*45
      13,3 = 11229*0 + 70997*1
      13,3.1 = 10645*46 + 71581*47
      13,4 = 85671*18 + 73799*19
      13,4.1 = 85671*18 + 73799*19
      13,5 = 112346*11 + 7256*12
      13,5.1 = 107412*28 + 12190*29
      13,6 = 79735*0
      13,6.1 = 847*49 + 78887*50
      13,7 = 15998*35 + 83671*36
      13,7.1 = 82637*6 + 17031*7
      14,0 = 33431*3 + 48898*4
      14,0.1 = 19741*46 + 62588*47
      14,1 = 12261*55 + 62063*56
      14,1.1 = 38826*0 + 35498*1
      14,2 = 11477*1 + 66278*2
      14,2.1 = 30532*51 + 47223*52
      14,3 = 4471*0 + 70997*1
      14,3.1 = 66864*54 + 8604*55
      14,4 = 32195*20 + 114168*21
      14,4.1 = 32195*20 + 114168*21
      14,5 = 80307*12 + 29465*13
      14,5.1 = 64524*32 + 45247*33
      14,6 = 73181*0
      14,6.1 = 69210*58 + 3971*59
      14,7 = 34721*39 + 56755*40
      14,7.1 = 19533*6 + 71943*7
      15,0 = 106452*1 + 90155*2
      15,0.1 = 184918*14 + 11689*15
      15,1 = 174144*16 + 3349*17
      15,1.1 = 141994*0 + 35498*1
      15,2 = 43690*0 + 141994*1
      15,2.1 = 164172*15 + 21512*16
      15,3 = 109226*0 + 70997*1
      15,3.1 = 52560*15 + 127663*16
      15,4 = 299927*7 + 49598*8
      15,4.1 = 299927*7 + 49598*8
      15,5 = 109403*4 + 152740*5
      15,5.1 = 19597*9 + 242546*10
      15,6 = 174762*0
      15,6.1 = 113835*16 + 60926*17
      15,7 = 143369*12 + 75084*13
      15,7.1 = 71772*2 + 146681*3
      16,0 = 46534*1 + 120582*2
      16,0.1 = 110341*17 + 56774*18
      16,1 = 12585*19 + 138284*20
      16,1.1 = 115370*0 + 35498*1
      16,2 = 15837*0 + 141994*1
      16,2.1 = 43823*18 + 114008*19
      16,3 = 82193*0 + 70997*1
      16,3.1 = 76072*19 + 77117*20
      16,4 = 122539*8 + 174556*9
      16,4.1 = 122539*8 + 174556*9
      16,5 = 119554*5 + 103268*6
      16,5.1 = 212350*12 + 10471*13
      16,6 = 148548*0
      16,6.1 = 96029*20 + 52518*21
      16,7 = 164172*15 + 21512*16
      16,7.1 = 155057*3 + 30628*4
      17,0 = 418998*3.1 + 201409*4.1
      17,0.1 = 418998*3 + 201409*4
      17,1 = 485983*4 + 80903*5
      17,1.1 = 485983*4.1 + 80903*5.1
      17,2 = 134762*3.1 + 455061*4.1
      17,2.1 = 134762*3 + 455061*4
      17,3 = 566943*4.1 + 7588*5.1
      17,3.1 = 566943*4 + 7588*5
      17,4 = 1048575*0
      17,4.1 = 1048575*0
      17,5 = 461317*1.1 + 342590*2.1
      17,5.1 = 461317*1 + 342590*2
      17,6 = 405022*4.1 + 154217*5.1
      17,6.1 = 405022*4 + 154217*5
      17,7 = 296482*2 + 385092*3
      17,7.1 = 296482*2.1 + 385092*3.1
  entry-4:
    from: root-3
    to: child-4
    bits: 20
    rows: 16
    data: |
      0 = 1048575*4
      1 = 466033*5 + 582542*4
      2 = 828504*5 + 220071*4
      3 = 123700*7.1 + 924875*5
      4 = 562245*7.1 + 486330*5
      5 = 903335*7.1 + 145240*5
      6 = 240104*0 + 808471*7.1
      7 = 652781*0 + 395794*7.1
      8 = 973752*0 + 74823*7.1
      9 = 349641*2 + 698934*0
      10 = 737977*2 + 310598*0
      11 = 1040016*2 + 8559*0
      12 = 452718*3 + 595857*2
      13 = 818148*3 + 230427*2
      14 = 107590*1.1 + 940985*3
      15 = 1048575*6
  edge-4:
    from: root-4
    to: child-4
    bits: 20
    rows: 54
    data: |
      0 = 1048575*4
      1 = 246723*5 + 801852*4
      2 = 464421*5 + 584154*4
      3 = 656507*5 + 392068*4
      4 = 825994*5 + 222581*4
      5 = 975542*5 + 73033*4
      6 = 117841*7.1 + 930734*5
      7 = 350701*7.1 + 697874*5
      8 = 556166*7.1 + 492409*5
      9 = 737458*7.1 + 311117*5
      10 = 897422*7.1 + 151153*5
      11 = 1038567*7.1 + 10008*5
      12 = 229061*0 + 819514*7.1
      13 = 448836*0 + 599739*7.1
      14 = 642756*0 + 405819*7.1
      15 = 813861*0 + 234714*7.1
      16 = 964836*0 + 83739*7.1
      17 = 98948*2 + 949627*0
      18 = 334031*2 + 714544*0
      19 = 541457*2 + 507118*0
      20 = 724480*2 + 324095*0
      21 = 885971*2 + 162604*0
      22 = 1028463*2 + 20112*0
      23 = 211230*3 + 837345*2
      24 = 433103*3 + 615472*2
      25 = 628873*3 + 419702*2
      26 = 801612*3 + 246963*2
      27 = 954028*3 + 94547*2
      28 = 79875*1.1 + 968700*3
      29 = 317202*1.1 + 731373*3
      30 = 526608*1.1 + 521967*3
      31 = 711378*1.1 + 337197*3
      32 = 874410*1.1 + 174165*3
      33 = 1018262*1.1 + 30313*3
      34 = 96614*6 + 951961*1.1
      35 = 208610*6 + 839965*1.1
      36 = 307429*6 + 741146*1.1
      37 = 394623*6 + 653952*1.1
      38 = 471558*6 + 577017*1.1
      39 = 539443*6 + 509132*1.1
      40 = 599341*6 + 449234*1.1
      41 = 652192*6 + 396383*1.1
      42 = 698825*6 + 349750*1.1
      43 = 739972*6 + 308603*1.1
      44 = 776279*6 + 272296*1.1
      45 = 808314*6 + 240261*1.1
      46 = 836580*6 + 211995*1.1
      47 = 861520*6 + 187055*1.1
      48 = 883527*6 + 165048*1.1
      49 = 902944*6 + 145631*1.1
      50 = 920077*6 + 128498*1.1
      51 = 948534*6 + 100041*1.1
      52 = 970688*6 + 77887*1.1
      53 = 1048575*6
  branch-power2-5:
    from: branch-power2-5
    to: short-branch-power2-5
    bits: 22
    rows: 528
    data: |
      0 = 4194303*0
      1 = 4194303*1
      2 = 4194303*2
      3 = 4194303*3
      4 = 4194303*4
      5 = 4194303*5
      6 = 4194303*6
      7 = 4194303*7
      8 = 4194303*8
      9 = 4194303*9
      10 = 4194303*10
      11 = 4194303*11
      12 = 4194303*12
      13 = 4194303*13
      14 = 4194303*14
      15 = 4194303*15
      16 = 4194303*16
      17 = 4194303*17
      18 = 4194303*18
      19 = 4194303*19
      20 = 4194303*20
      21 = 4194303*21
      22 = 4194303*22
      23 = 4194303*23
      24 = 4194303*24
      25 = 4194303*25
      26 = 4194303*26
      27 = 4194303*27
      28 = 4194303*28
      29 = 4194303*29
      30 = 4194303*30
      31 = 4194303*31
      32 = 4194303*32
      33 = 4194303*33
      34 = 4194303*34
      35 = 4194303*35
      36 = 4194303*36
      37 = 4194303*37
      38 = 4194303*38
      39 = 4194303*39
      40 = 4194303*40
      41 = 4194303*41
      42 = 4194303*42
      43 = 4194303*43
      44 = 4194303*44
      45 = 4194303*45
      46 = 4194303*46
      47 = 4194303*47
      48 = 4194303*48
      49 = 4194303*49
      50 = 4194303*50
      51 = 4194303*51
      52 = 4194303*52
      53 = 4194303*53
      54 = 4194303*54
      55 = 4194303*55
      56 = 4194303*56
      57 = 4194303*57
      58 = 4194303*58
      59 = 4194303*59
      60 = 4194303*60
      61 = 4194303*61
      62 = 4194303*62
      63 = 4194303*63
      64 = 4194303*64
      65 = 4194303*65
      66 = 4194303*66
      67 = 4194303*67
      68 = 4194303*68
      69 = 4194303*69
      70 = 4194303*70
      71 = 4194303*71
      72 = 4194303*72
      73 = 4194303*73
      74 = 4194303*74
      75 = 4194303*75
      76 = 4194303*76
      77 = 4194303*77
      78 = 4194303*78
      79 = 4194303*79
      80 = 4194303*80
      81 = 4194303*81
      82 = 4194303*82
      83 = 4194303*83
      84 = 4194303*84
      85 = 4194303*85
      86 = 4194303*86
      87 = 4194303*87
      88 = 4194303*88
      89 = 4194303*89
      90 = 4194303*90
      91 = 2080767*90 + 2113535*91
      92 = 4194303*91
      93 = 2080767*91 + 2113535*92
      94 = 4194303*92
      95 = 2080767*92 + 2113535*93
      96 = 4194303*93
      97 = 2080767*93 + 2113535*94
      98 = 4194303*94
      99 = 2080767*94 + 2113536*95
      100 = 4194303*95
      101 = 2080767*95 + 2113535*96
      102 = 4194303*96
      103 = 2080767*96 + 2113535*97
      104 = 4194303*97
      105 = 2080767*97 + 2113535*98
      106 = 4194303*98
      107 = 2080767*98 + 2113535*99
      108 = 4194303*99
      109 = 2080767*99 + 2113535*100
      110 = 4194303*100
      111 = 2080767*100 + 2113536*101
      112 = 4194303*101
      113 = 2080767*101 + 2113535*102
      114 = 4194303*102
      115 = 2080767*102 + 2113535*103
      116 = 4194303*103
      117 = 2080767*103 + 2113535*104
      118 = 4194303*104
      119 = 2080767*104 + 2113535*105
      120 = 4194303*105
      121 = 2080767*105 + 2113535*106
      122 = 4194303*106
      123 = 2080767*106 + 2113535*107
      124 = 4194303*107
      125 = 2080767*107 + 2113535*108
      126 = 4194303*108
      127 = 2080767*108 + 2113535*109
      128 = 4194303*109
      129 = 2080767*109 + 2113535*110
      130 = 4194303*110
      131 = 2080767*110 + 2113536*111
      132 = 4194303*111
      133 = 2080767*111 + 2113535*112
      134 = 4194303*112
      135 = 2080768*112 + 2113535*113
      136 = 4194303*113
      137 = 2080767*113 + 2113535*114
      138 = 4194303*114
      139 = 2080768*114 + 2113535*115
      140 = 4194303*115
      141 = 2080767*115 + 2113535*116
      142 = 4194303*116
      143 = 2080767*116 + 2113535*117
      144 = 4194303*117
      145 = 2080767*117 + 2113536*118
      146 = 4194303*118
      147 = 2080767*118 + 2113535*119
      148 = 4194303*119
      149 = 2080768*119 + 2113535*120
      150 = 4194303*120
      151 = 2080767*120 + 2113535*121
      152 = 4194303*121
      153 = 2080767*121 + 2113535*122
      154 = 4194303*122
      155 = 2080767*122 + 2113536*123
      156 = 4194303*123
      157 = 2080767*123 + 2113535*124
      158 = 4194303*124
      159 = 2080767*124 + 2113536*125
      160 = 4194303*125
      161 = 2080767*125 + 2113535*126
      162 = 4194303*126
      163 = 2080768*126 + 2113535*127
      164 = 4194303*127
      165 = 2080767*127 + 2113535*128
      166 = 4194303*128
      167 = 2080767*128 + 2113535*129
      168 = 4194303*129
      169 = 2080767*129 + 2113536*130
      170 = 4194303*130
      171 = 2080767*130 + 2113535*131
      172 = 4194303*131
      173 = 2080768*131 + 2113535*132
      174 = 4194303*132
      175 = 2080767*132 + 2113535*133
      176 = 4194303*133
      177 = 2080767*133 + 2113535*134
      178 = 4194303*134
      179 = 2080767*134 + 2113535*135
      180 = 4194303*135
      181 = 3121025*135 + 1073278*136
      182 = 2064385*135 + 2129918*136
      183 = 1024128*135 + 3170175*136
      184 = 4194303*136
      185 = 3121025*136 + 1073278*137
      186 = 2064385*136 + 2129918*137
      187 = 1024128*136 + 3170175*137
      188 = 4194303*137
      189 = 3121025*137 + 1073278*138
      190 = 2064385*137 + 2129918*138
      191 = 1024128*137 + 3170175*138
      192 = 4194303*138
      193 = 3121025*138 + 1073278*139
      194 = 2064385*138 + 2129918*139
      195 = 1024128*138 + 3170175*139
      196 = 4194303*139
      197 = 3121025*139 + 1073278*140
      198 = 2064385*139 + 2129918*140
      199 = 1024128*139 + 3170175*140
      200 = 4194303*140
      201 = 3121025*140 + 1073278*141
      202 = 2064385*140 + 2129918*141
      203 = 1024128*140 + 3170175*141
      204 = 4194303*141
      205 = 3121025*141 + 1073278*142
      206 = 2064385*141 + 2129918*142
      207 = 1024128*141 + 3170175*142
      208 = 4194303*142
      209 = 3121025*142 + 1073278*143
      210 = 2064385*142 + 2129918*143
      211 = 1024128*142 + 3170175*143
      212 = 4194303*143
      213 = 3121025*143 + 1073278*144
      214 = 2064385*143 + 2129918*144
      215 = 1024128*143 + 3170175*144
      216 = 4194303*144
      217 = 3121025*144 + 1073278*145
      218 = 2064385*144 + 2129918*145
      219 = 1024128*144 + 3170175*145
      220 = 4194303*145
      221 = 3121025*145 + 1073278*146
      222 = 2064385*145 + 2129918*146
      223 = 1024128*145 + 3170175*146
      224 = 4194303*146
      225 = 3121025*146 + 1073278*147
      226 = 2064385*146 + 2129918*147
      227 = 1024128*146 + 3170175*147
      228 = 4194303*147
      229 = 3121025*147 + 1073278*148
      230 = 2064385*147 + 2129918*148
      231 = 1024128*147 + 3170175*148
      232 = 4194303*148
      233 = 3121025*148 + 1073278*149
      234 = 2064385*148 + 2129918*149
      235 = 1024128*148 + 3170175*149
      236 = 4194303*149
      237 = 3121025*149 + 1073278*150
      238 = 2064385*149 + 2129918*150
      239 = 1024128*149 + 3170175*150
      240 = 4194303*150
      241 = 3121025*150 + 1073278*151
      242 = 2064385*150 + 2129918*151
      243 = 1024128*150 + 3170175*151
      244 = 4194303*151
      245 = 3121025*151 + 1073278*152
      246 = 2064385*151 + 2129918*152
      247 = 1024128*151 + 3170175*152
      248 = 4194303*152
      249 = 3121025*152 + 1073278*153
      250 = 2064385*152 + 2129918*153
      251 = 1024128*152 + 3170175*153
      252 = 4194303*153
      253 = 3121025*153 + 1073278*154
      254 = 2064385*153 + 2129918*154
      255 = 1024128*153 + 3170175*154
      256 = 4194303*154
      257 = 3121025*154 + 1073278*155
      258 = 2064385*154 + 2129918*155
      259 = 1024128*154 + 3170175*155
      260 = 4194303*155
      261 = 3121025*155 + 1073278*156
      262 = 2064385*155 + 2129918*156
      263 = 1024128*155 + 3170175*156
      264 = 4194303*156
      265 = 3121025*156 + 1073278*157
      266 = 2064385*156 + 2129918*157
      267 = 1024128*156 + 3170175*157
      268 = 4194303*157
      269 = 3121025*157 + 1073278*158
      270 = 2064385*157 + 2129918*158
      271 = 1024128*157 + 3170175*158
      272 = 4194303*158
      273 = 3640899*158 + 553404*159
      274 = 3096075*158 + 1098228*159
      275 = 2559697*158 + 1634606*159
      276 = 2031635*158 + 2162668*159
      277 = 1511761*158 + 2682542*159
      278 = 999946*158 + 3194357*159
      279 = 496067*158 + 3698236*159
      280 = 4194303*159
      281 = 3640899*159 + 553404*160
      282 = 3096075*159 + 1098228*160
      283 = 2559697*159 + 1634606*160
      284 = 2031635*159 + 2162668*160
      285 = 1511761*159 + 2682542*160
      286 = 999946*159 + 3194357*160
      287 = 496067*159 + 3698236*160
      288 = 4194303*160
      289 = 3640899*160 + 553404*161
      290 = 3096075*160 + 1098228*161
      291 = 2559697*160 + 1634606*161
      292 = 2031635*160 + 2162668*161
      293 = 1511761*160 + 2682542*161
      294 = 999946*160 + 3194357*161
      295 = 496067*160 + 3698236*161
      296 = 4194303*161
      297 = 3640899*161 + 553404*162
      298 = 3096075*161 + 1098228*162
      299 = 2559697*161 + 1634606*162
      300 = 2031635*161 + 2162668*162
      301 = 1511761*161 + 2682542*162
      302 = 999946*161 + 3194357*162
      303 = 496067*161 + 3698236*162
      304 = 4194303*162
      305 = 3640899*162 + 553404*163
      306 = 3096075*162 + 1098228*163
      307 = 2559697*162 + 1634606*163
      308 = 2031635*162 + 2162668*163
      309 = 1511761*162 + 2682542*163
      310 = 999946*162 + 3194357*163
      311 = 496067*162 + 3698236*163
      312 = 4194303*163
      313 = 3640899*163 + 553404*164
      314 = 3096075*163 + 1098228*164
      315 = 2559697*163 + 1634606*164
      316 = 2031635*163 + 2162668*164
      317 = 1511761*163 + 2682542*164
      318 = 999946*163 + 3194357*164
      319 = 496067*163 + 3698236*164
      320 = 4194303*164
      321 = 3640899*164 + 553404*165
      322 = 3096075*164 + 1098228*165
      323 = 2559697*164 + 1634606*165
      324 = 2031635*164 + 2162668*165
      325 = 1511761*164 + 2682542*165
      326 = 999946*164 + 3194357*165
      327 = 496067*164 + 3698236*165
      328 = 4194303*165
      329 = 3640899*165 + 553404*166
      330 = 3096075*165 + 1098228*166
      331 = 2559697*165 + 1634606*166
      332 = 2031635*165 + 2162668*166
      333 = 1511761*165 + 2682542*166
      334 = 999946*165 + 3194357*166
      335 = 496067*165 + 3698236*166
      336 = 4194303*166
      337 = 3640899*166 + 553404*167
      338 = 3096075*166 + 1098228*167
      339 = 2559697*166 + 1634606*167
      340 = 2031635*166 + 2162668*167
      341 = 1511761*166 + 2682542*167
      342 = 999946*166 + 3194357*167
      343 = 496067*166 + 3698236*167
      344 = 4194303*167
      345 = 3640899*167 + 553404*168
      346 = 3096075*167 + 1098228*168
      347 = 2559697*167 + 1634606*168
      348 = 2031635*167 + 2162668*168
      349 = 1511761*167 + 2682542*168
      350 = 999946*167 + 3194357*168
      351 = 496067*167 + 3698236*168
      352 = 4194303*168
      353 = 3640899*168 + 553404*169
      354 = 3096075*168 + 1098228*169
      355 = 2559697*168 + 1634606*169
      356 = 2031635*168 + 2162668*169
      357 = 1511761*168 + 2682542*169
      358 = 999946*168 + 3194357*169
      359 = 496067*168 + 3698236*169
      360 = 4194303*169
      361 = 3900330*169 + 293973*170
      362 = 3610913*169 + 583390*170
      363 = 3325984*169 + 868319*170
      364 = 3045473*169 + 1148830*170
      365 = 2769310*169 + 1424993*170
      366 = 2497429*169 + 1696874*170
      367 = 2229763*169 + 1964540*170
      368 = 1966247*169 + 2228056*170
      369 = 1706817*169 + 2487486*170
      370 = 1451409*169 + 2742894*170
      371 = 1199960*169 + 2994343*170
      372 = 952410*169 + 3241893*170
      373 = 708698*169 + 3485605*170
      374 = 468765*169 + 3725538*170
      375 = 232551*169 + 3961752*170
      376 = 4194303*170
      377 = 3900330*170 + 293973*171
      378 = 3610913*170 + 583390*171
      379 = 3325984*170 + 868319*171
      380 = 3045473*170 + 1148830*171
      381 = 2769310*170 + 1424993*171
      382 = 2497429*170 + 1696874*171
      383 = 2229763*170 + 1964540*171
      384 = 1966247*170 + 2228056*171
      385 = 1706817*170 + 2487486*171
      386 = 1451409*170 + 2742894*171
      387 = 1199960*170 + 2994343*171
      388 = 952410*170 + 3241893*171
      389 = 708698*170 + 3485605*171
      390 = 468765*170 + 3725538*171
      391 = 232551*170 + 3961752*171
      392 = 4194303*171
      393 = 3900330*171 + 293973*172
      394 = 3610913*171 + 583390*172
      395 = 3325984*171 + 868319*172
      396 = 3045473*171 + 1148830*172
      397 = 2769310*171 + 1424993*172
      398 = 2497429*171 + 1696874*172
      399 = 2229763*171 + 1964540*172
      400 = 1966247*171 + 2228056*172
      401 = 1706817*171 + 2487486*172
      402 = 1451409*171 + 2742894*172
      403 = 1199960*171 + 2994343*172
      404 = 952410*171 + 3241893*172
      405 = 708698*171 + 3485605*172
      406 = 468765*171 + 3725538*172
      407 = 232551*171 + 3961752*172
      408 = 4194303*172
      409 = 3900330*172 + 293973*173
      410 = 3610913*172 + 583390*173
      411 = 3325984*172 + 868319*173
      412 = 3045473*172 + 1148830*173
      413 = 2769310*172 + 1424993*173
      414 = 2497429*172 + 1696874*173
      415 = 2229763*172 + 1964540*173
      416 = 1966247*172 + 2228056*173
      417 = 1706817*172 + 2487486*173
      418 = 1451409*172 + 2742894*173
      419 = 1199960*172 + 2994343*173
      420 = 952410*172 + 3241893*173
      421 = 708698*172 + 3485605*173
      422 = 468765*172 + 3725538*173
      423 = 232551*172 + 3961752*173
      424 = 4194303*173
      425 = 3900330*173 + 293973*174
      426 = 3610913*173 + 583390*174
      427 = 3325984*173 + 868319*174
      428 = 3045473*173 + 1148830*174
      429 = 2769310*173 + 1424993*174
      430 = 2497429*173 + 1696874*174
      431 = 2229763*173 + 1964540*174
      432 = 1966247*173 + 2228056*174
      433 = 1706817*173 + 2487486*174
      434 = 1451409*173 + 2742894*174
      435 = 1199960*173 + 2994343*174
      436 = 952410*173 + 3241893*174
      437 = 708698*173 + 3485605*174
      438 = 468765*173 + 3725538*174
      439 = 232551*173 + 3961752*174
      440 = 4194303*174
      441 = 3900330*174 + 293973*175
      442 = 3610913*174 + 583390*175
      443 = 3325984*174 + 868319*175
      444 = 3045473*174 + 1148830*175
      445 = 2769310*174 + 1424993*175
      446 = 2497429*174 + 1696874*175
      447 = 2229763*174 + 1964540*175
      448 = 1966247*174 + 2228056*175
      449 = 1706817*174 + 2487486*175
      450 = 1451409*174 + 2742894*175
      451 = 1199960*174 + 2994343*175
      452 = 952410*174 + 3241893*175
      453 = 708698*174 + 3485605*175
      454 = 468765*174 + 3725538*175
      455 = 232551*174 + 3961752*175
      456 = 4194303*175
      457 = 4029038*175 + 165265*176
      458 = 3866335*175 + 327968*176
      459 = 3706154*175 + 488149*176
      460 = 3548456*175 + 645847*176
      461 = 3393204*175 + 801099*176
      462 = 3240358*175 + 953945*176
      463 = 3089883*175 + 1104420*176
      464 = 2941740*175 + 1252563*176
      465 = 2795894*175 + 1398409*176
      466 = 2652309*175 + 1541994*176
      467 = 2510950*175 + 1683353*176
      468 = 2371783*175 + 1822520*176
      469 = 2234774*175 + 1959529*176
      470 = 2099888*175 + 2094415*176
      471 = 1967094*175 + 2227209*176
      472 = 1836359*175 + 2357944*176
      473 = 1707651*175 + 2486652*176
      474 = 1580938*175 + 2613365*176
      475 = 1456190*175 + 2738113*176
      476 = 1333375*175 + 2860928*176
      477 = 1093430*175 + 3100873*176
      478 = 976240*175 + 3218063*176
      479 = 860867*175 + 3333436*176
      480 = 747282*175 + 3447021*176
      481 = 635459*175 + 3558844*176
      482 = 525369*175 + 3668934*176
      483 = 416986*175 + 3777317*176
      484 = 310284*175 + 3884019*176
      485 = 205235*175 + 3989068*176
      486 = 101816*175 + 4092487*176
      487 = 4194303*176
      488 = 4129276*176 + 65027*177
      489 = 4065256*176 + 129047*177
      490 = 4002229*176 + 192074*177
      491 = 3940178*176 + 254125*177
      492 = 3879090*176 + 315213*177
      493 = 3818949*176 + 375354*177
      494 = 3701450*176 + 492853*177
      495 = 3644064*176 + 550239*177
      496 = 3587566*176 + 606737*177
      497 = 3477186*176 + 717117*177
      498 = 3423277*176 + 771026*177
      499 = 3370202*176 + 824101*177
      500 = 3266510*176 + 927793*177
      501 = 3166008*176 + 1028295*177
      502 = 3116923*176 + 1077380*177
      503 = 3068598*176 + 1125705*177
      504 = 2974186*176 + 1220117*177
      505 = 2928074*176 + 1266229*177
      506 = 2882678*176 + 1311625*177
      507 = 2793985*176 + 1400318*177
      508 = 2750668*176 + 1443635*177
      509 = 2708022*176 + 1486281*177
      510 = 2666037*176 + 1528266*177
      511 = 2624703*176 + 1569600*177
      512 = 2584010*176 + 1610293*177
      513 = 2543948*176 + 1650355*177
      514 = 2504507*176 + 1689796*177
      515 = 2465677*176 + 1728626*177
      516 = 2427449*176 + 1766854*177
      517 = 2389815*176 + 1804488*177
      518 = 2352763*176 + 1841540*177
      519 = 2316286*176 + 1878017*177
      520 = 2245020*176 + 1949283*177
      521 = 2210214*176 + 1984089*177
      522 = 2175947*176 + 2018356*177
      523 = 2108998*176 + 2085305*177
      524 = 1803916*176 + 2390387*177
      525 = 1748414*176 + 2445889*177
      526 = 1642481*176 + 2551822*177
      527 = 1542966*176 + 2651337*177
  poisson-block1-5:
    from: poisson-block1-5
    to: short-poisson-block1-5
    bits: 22
    rows: 552
    data: |
      0 = 4194303*0
      1 = 2080895*0 + 2113408*1
      2 = 252*0 + 4194051*1
      3 = 2081151*1 + 2113152*2
      4 = 504*1 + 4193799*2
      5 = 2081407*2 + 2112896*3
      6 = 756*2 + 4193547*3
      7 = 2081663*3 + 2112640*4
      8 = 1008*3 + 4193295*4
      9 = 2081919*4 + 2112384*5
      10 = 1260*4 + 4193043*5
      11 = 2082175*5 + 2112128*6
      12 = 1512*5 + 4192791*6
      13 = 2082431*6 + 2111872*7
      14 = 1764*6 + 4192539*7
      15 = 2082687*7 + 2111616*8
      16 = 2016*7 + 4192287*8
      17 = 2082943*8 + 2111360*9
      18 = 2268*8 + 4192035*9
      19 = 2083199*9 + 2111104*10
      20 = 2520*9 + 4191783*10
      21 = 2083455*10 + 2110848*11
      22 = 2772*10 + 4191531*11
      23 = 2083711*11 + 2110592*12
      24 = 3024*11 + 4191279*12
      25 = 2083967*12 + 2110336*13
      26 = 3276*12 + 4191027*13
      27 = 2084223*13 + 2110080*14
      28 = 3528*13 + 4190775*14
      29 = 2084479*14 + 2109824*15
      30 = 3780*14 + 4190523*15
      31 = 2084735*15 + 2109568*16
      32 = 4032*15 + 4190271*16
      33 = 2084991*16 + 2109312*17
      34 = 4284*16 + 4190019*17
      35 = 2085247*17 + 2109056*18
      36 = 4536*17 + 4189767*18
      37 = 2085503*18 + 2108800*19
      38 = 4788*18 + 4189515*19
      39 = 2085759*19 + 2108544*20
      40 = 5041*19 + 4189262*20
      41 = 2086015*20 + 2108288*21
      42 = 5293*20 + 4189010*21
      43 = 2086271*21 + 2108032*22
      44 = 5545*21 + 4188758*22
      45 = 2086527*22 + 2107776*23
      46 = 5797*22 + 4188506*23
      47 = 2086783*23 + 2107520*24
      48 = 6049*23 + 4188254*24
      49 = 2087039*24 + 2107264*25
      50 = 6301*24 + 4188002*25
      51 = 2087295*25 + 2107008*26
      52 = 6553*25 + 4187750*26
      53 = 2087551*26 + 2106752*27
      54 = 6805*26 + 4187498*27
      55 = 2087807*27 + 2106496*28
      56 = 7057*27 + 4187246*28
      57 = 2088063*28 + 2106240*29
      58 = 7309*28 + 4186994*29
      59 = 2088319*29 + 2105984*30
      60 = 7561*29 + 4186742*30
      61 = 2088575*30 + 2105728*31
      62 = 7813*30 + 4186490*31
      63 = 2088831*31 + 2105472*32
      64 = 8065*31 + 4186238*32
      65 = 2089087*32 + 2105216*33
      66 = 8317*32 + 4185986*33
      67 = 2089343*33 + 2104960*34
      68 = 8569*33 + 4185734*34
      69 = 2089599*34 + 2104704*35
      70 = 8821*34 + 4185482*35
      71 = 2089855*35 + 2104448*36
      72 = 9073*35 + 4185230*36
      73 = 2090111*36 + 2104192*37
      74 = 9326*36 + 4184977*37
      75 = 2090367*37 + 2103936*38
      76 = 9578*37 + 4184725*38
      77 = 2090623*38 + 2103680*39
      78 = 9830*38 + 4184473*39
      79 = 2090879*39 + 2103424*40
      80 = 10082*39 + 4184221*40
      81 = 2091136*40 + 2103167*41
      82 = 10334*40 + 4183969*41
      83 = 2091392*41 + 2102911*42
      84 = 10586*41 + 4183717*42
      85 = 2091648*42 + 2102655*43
      86 = 10838*42 + 4183465*43
      87 = 2091904*43 + 2102399*44
      88 = 11090*43 + 4183213*44
      89 = 2092160*44 + 2102143*45
      90 = 11342*44 + 4182961*45
      91 = 2092416*45 + 2101887*46
      92 = 11594*45 + 4182709*46
      93 = 2092672*46 + 2101631*47
      94 = 11846*46 + 4182457*47
      95 = 2092928*47 + 2101375*48
      96 = 12098*47 + 4182205*48
      97 = 2093184*48 + 2101119*49
      98 = 12350*48 + 4181953*49
      99 = 2093440*49 + 2100863*50
      100 = 12602*49 + 4181701*50
      101 = 2093696*50 + 2100607*51
      102 = 12854*50 + 4181449*51
      103 = 2093952*51 + 2100351*52
      104 = 13107*51 + 4181196*52
      105 = 2094208*52 + 2100095*53
      106 = 13359*52 + 4180944*53
      107 = 2094464*53 + 2099839*54
      108 = 13611*53 + 4180692*54
      109 = 2094720*54 + 2099583*55
      110 = 13863*54 + 4180440*55
      111 = 2094976*55 + 2099327*56
      112 = 14115*55 + 4180188*56
      113 = 2095232*56 + 2099071*57
      114 = 14367*56 + 4179936*57
      115 = 2095488*57 + 2098815*58
      116 = 14619*57 + 4179684*58
      117 = 2095744*58 + 2098559*59
      118 = 14871*58 + 4179432*59
      119 = 2096000*59 + 2098303*60
      120 = 15123*59 + 4179180*60
      121 = 2096256*60 + 2098047*61
      122 = 15375*60 + 4178928*61
      123 = 2096512*61 + 2097791*62
      124 = 15627*61 + 4178676*62
      125 = 2096768*62 + 2097535*63
      126 = 15879*62 + 4178424*63
      127 = 2097024*63 + 2097279*64
      128 = 16131*63 + 4178172*64
      129 = 2097281*64 + 2097022*65
      130 = 16384*64 + 4177919*65
      131 = 2097537*65 + 2096766*66
      132 = 16636*65 + 4177667*66
      133 = 2097793*66 + 2096510*67
      134 = 16888*66 + 4177415*67
      135 = 2098049*67 + 2096254*68
      136 = 17140*67 + 4177163*68
      137 = 2098305*68 + 2095998*69
      138 = 17392*68 + 4176911*69
      139 = 2098561*69 + 2095742*70
      140 = 17644*69 + 4176659*70
      141 = 2098817*70 + 2095486*71
      142 = 17896*70 + 4176407*71
      143 = 2099073*71 + 2095230*72
      144 = 18148*71 + 4176155*72
      145 = 2099329*72 + 2094974*73
      146 = 18400*72 + 4175903*73
      147 = 2099585*73 + 2094718*74
      148 = 18652*73 + 4175651*74
      149 = 2099841*74 + 2094462*75
      150 = 18904*74 + 4175399*75
      151 = 2100097*75 + 2094206*76
      152 = 19156*75 + 4175147*76
      153 = 2100353*76 + 2093950*77
      154 = 19408*76 + 4174895*77
      155 = 2100609*77 + 2093694*78
      156 = 19661*77 + 4174642*78
      157 = 2100865*78 + 2093438*79
      158 = 19913*78 + 4174390*79
      159 = 2101121*79 + 2093182*80
      160 = 20165*79 + 4174138*80
      161 = 2101377*80 + 2092926*81
      162 = 20417*80 + 4173886*81
      163 = 2101633*81 + 2092670*82
      164 = 20669*81 + 4173634*82
      165 = 2101889*82 + 2092414*83
      166 = 20921*82 + 4173382*83
      167 = 2102146*83 + 2092157*84
      168 = 21173*83 + 4173130*84
      169 = 2102402*84 + 2091901*85
      170 = 21425*84 + 4172878*85
      171 = 2102658*85 + 2091645*86
      172 = 21677*85 + 4172626*86
      173 = 2102914*86 + 2091389*87
      174 = 21929*86 + 4172374*87
      175 = 2103170*87 + 2091133*88
      176 = 22181*87 + 4172122*88
      177 = 2103426*88 + 2090877*89
      178 = 22434*88 + 4171869*89
      179 = 2103682*89 + 2090621*90
      180 = 22686*89 + 4171617*90
      181 = 3132790*90 + 1061513*91
      182 = 2076032*90 + 2118271*91
      183 = 1035658*90 + 3158645*91
      184 = 11413*90 + 4182890*91
      185 = 3133050*91 + 1061253*92
      186 = 2076288*91 + 2118015*92
      187 = 1035910*91 + 3158393*92
      188 = 11662*91 + 4182641*92
      189 = 3133310*92 + 1060993*93
      190 = 2076544*92 + 2117759*93
      191 = 1036162*92 + 3158141*93
      192 = 11910*92 + 4182393*93
      193 = 3133570*93 + 1060733*94
      194 = 2076800*93 + 2117503*94
      195 = 1036414*93 + 3157889*94
      196 = 12158*93 + 4182145*94
      197 = 3133830*94 + 1060473*95
      198 = 2077056*94 + 2117247*95
      199 = 1036666*94 + 3157637*95
      200 = 12406*94 + 4181897*95
      201 = 3134090*95 + 1060213*96
      202 = 2077312*95 + 2116991*96
      203 = 1036918*95 + 3157385*96
      204 = 12654*95 + 4181649*96
      205 = 3134350*96 + 1059953*97
      206 = 2077568*96 + 2116735*97
      207 = 1037170*96 + 3157133*97
      208 = 12902*96 + 4181401*97
      209 = 3134610*97 + 1059693*98
      210 = 2077824*97 + 2116479*98
      211 = 1037422*97 + 3156881*98
      212 = 13151*97 + 4181152*98
      213 = 3134870*98 + 1059433*99
      214 = 2078080*98 + 2116223*99
      215 = 1037674*98 + 3156629*99
      216 = 13399*98 + 4180904*99
      217 = 3135130*99 + 1059173*100
      218 = 2078336*99 + 2115967*100
      219 = 1037926*99 + 3156377*100
      220 = 13647*99 + 4180656*100
      221 = 3135390*100 + 1058913*101
      222 = 2078592*100 + 2115711*101
      223 = 1038178*100 + 3156125*101
      224 = 13895*100 + 4180408*101
      225 = 3135650*101 + 1058653*102
      226 = 2078848*101 + 2115455*102
      227 = 1038430*101 + 3155873*102
      228 = 14143*101 + 4180160*102
      229 = 3135911*102 + 1058392*103
      230 = 2079104*102 + 2115199*103
      231 = 1038682*102 + 3155621*103
      232 = 14391*102 + 4179912*103
      233 = 3136171*103 + 1058132*104
      234 = 2079360*103 + 2114943*104
      235 = 1038935*103 + 3155368*104
      236 = 14640*103 + 4179663*104
      237 = 3136431*104 + 1057872*105
      238 = 2079616*104 + 2114687*105
      239 = 1039187*104 + 3155116*105
      240 = 14888*104 + 4179415*105
      241 = 3136691*105 + 1057612*106
      242 = 2079872*105 + 2114431*106
      243 = 1039439*105 + 3154864*106
      244 = 15136*105 + 4179167*106
      245 = 3136951*106 + 1057352*107
      246 = 2080128*106 + 2114175*107
      247 = 1039691*106 + 3154612*107
      248 = 15384*106 + 4178919*107
      249 = 3137211*107 + 1057092*108
      250 = 2080384*107 + 2113919*108
      251 = 1039943*107 + 3154360*108
      252 = 15632*107 + 4178671*108
      253 = 3137471*108 + 1056832*109
      254 = 2080640*108 + 2113663*109
      255 = 1040195*108 + 3154108*109
      256 = 15880*108 + 4178423*109
      257 = 3137731*109 + 1056572*110
      258 = 2080897*109 + 2113406*110
      259 = 1040447*109 + 3153856*110
      260 = 16129*109 + 4178174*110
      261 = 3137991*110 + 1056312*111
      262 = 2081153*110 + 2113150*111
      263 = 1040699*110 + 3153604*111
      264 = 16377*110 + 4177926*111
      265 = 3138251*111 + 1056052*112
      266 = 2081409*111 + 2112894*112
      267 = 1040951*111 + 3153352*112
      268 = 16625*111 + 4177678*112
      269 = 3138511*112 + 1055792*113
      270 = 2081665*112 + 2112638*113
      271 = 1041203*112 + 3153100*113
      272 = 16873*112 + 4177430*113
      273 = 3138771*113 + 1055532*114
      274 = 2081921*113 + 2112382*114
      275 = 1041455*113 + 3152848*114
      276 = 17121*113 + 4177182*114
      277 = 3139031*114 + 1055272*115
      278 = 2082177*114 + 2112126*115
      279 = 1041707*114 + 3152596*115
      280 = 17369*114 + 4176934*115
      281 = 3139292*115 + 1055011*116
      282 = 2082433*115 + 2111870*116
      283 = 1041960*115 + 3152343*116
      284 = 17618*115 + 4176685*116
      285 = 3139552*116 + 1054751*117
      286 = 2082689*116 + 2111614*117
      287 = 1042212*116 + 3152091*117
      288 = 17866*116 + 4176437*117
      289 = 3139812*117 + 1054491*118
      290 = 2082945*117 + 2111358*118
      291 = 1042464*117 + 3151839*118
      292 = 18114*117 + 4176189*118
      293 = 3140072*118 + 1054231*119
      294 = 2083201*118 + 2111102*119
      295 = 1042716*118 + 3151587*119
      296 = 18362*118 + 4175941*119
      297 = 3140332*119 + 1053971*120
      298 = 2083457*119 + 2110846*120
      299 = 1042968*119 + 3151335*120
      300 = 18610*119 + 4175693*120
      301 = 3140592*120 + 1053711*121
      302 = 2083713*120 + 2110590*121
      303 = 1043220*120 + 3151083*121
      304 = 18858*120 + 4175445*121
      305 = 3140852*121 + 1053451*122
      306 = 2083969*121 + 2110334*122
      307 = 1043472*121 + 3150831*122
      308 = 19107*121 + 4175196*122
      309 = 3141112*122 + 1053191*123
      310 = 2084225*122 + 2110078*123
      311 = 1043724*122 + 3150579*123
      312 = 19355*122 + 4174948*123
      313 = 3141372*123 + 1052931*124
      314 = 2084481*123 + 2109822*124
      315 = 1043976*123 + 3150327*124
      316 = 19603*123 + 4174700*124
      317 = 3141632*124 + 1052671*125
      318 = 2084737*124 + 2109566*125
      319 = 1044228*124 + 3150075*125
      320 = 19851*124 + 4174452*125
      321 = 3141892*125 + 1052411*126
      322 = 2084993*125 + 2109310*126
      323 = 1044480*125 + 3149823*126
      324 = 20099*125 + 4174204*126
      325 = 3142153*126 + 1052150*127
      326 = 2085249*126 + 2109054*127
      327 = 1044732*126 + 3149571*127
      328 = 20348*126 + 4173955*127
      329 = 3142413*127 + 1051890*128
      330 = 2085506*127 + 2108797*128
      331 = 1044985*127 + 3149318*128
      332 = 20596*127 + 4173707*128
      333 = 3142673*128 + 1051630*129
      334 = 2085762*128 + 2108541*129
      335 = 1045237*128 + 3149066*129
      336 = 20844*128 + 4173459*129
      337 = 3142933*129 + 1051370*130
      338 = 2086018*129 + 2108285*130
      339 = 1045489*129 + 3148814*130
      340 = 21092*129 + 4173211*130
      341 = 3143193*130 + 1051110*131
      342 = 2086274*130 + 2108029*131
      343 = 1045741*130 + 3148562*131
      344 = 21340*130 + 4172963*131
      345 = 3143453*131 + 1050850*132
      346 = 2086530*131 + 2107773*132
      347 = 1045993*131 + 3148310*132
      348 = 21588*131 + 4172715*132
      349 = 3143713*132 + 1050590*133
      350 = 2086786*132 + 2107517*133
      351 = 1046245*132 + 3148058*133
      352 = 21837*132 + 4172466*133
      353 = 3143973*133 + 1050330*134
      354 = 2087042*133 + 2107261*134
      355 = 1046497*133 + 3147806*134
      356 = 22085*133 + 4172218*134
      357 = 3144233*134 + 1050070*135
      358 = 2087298*134 + 2107005*135
      359 = 1046749*134 + 3147554*135
      360 = 22333*134 + 4171970*135
      361 = 3652999*135 + 541304*136
      362 = 3108019*135 + 1086284*136
      363 = 2571488*135 + 1622815*136
      364 = 2043275*135 + 2151028*136
      365 = 1523252*135 + 2671051*136
      366 = 1011291*135 + 3183012*136
      367 = 507267*135 + 3687036*136
      368 = 11058*135 + 4183245*136
      369 = 3653267*136 + 541036*137
      370 = 3108283*136 + 1086020*137
      371 = 2571748*136 + 1622555*137
      372 = 2043531*136 + 2150772*137
      373 = 1523504*136 + 2670799*137
      374 = 1011539*136 + 3182764*137
      375 = 507511*136 + 3686792*137
      376 = 11298*136 + 4183005*137
      377 = 3653536*137 + 540767*138
      378 = 3108547*137 + 1085756*138
      379 = 2572008*137 + 1622295*138
      380 = 2043787*137 + 2150516*138
      381 = 1523756*137 + 2670547*138
      382 = 1011787*137 + 3182516*138
      383 = 507756*137 + 3686547*138
      384 = 11539*137 + 4182764*138
      385 = 3653804*138 + 540499*139
      386 = 3108811*138 + 1085492*139
      387 = 2572268*138 + 1622035*139
      388 = 2044043*138 + 2150260*139
      389 = 1524008*138 + 2670295*139
      390 = 1012035*138 + 3182268*139
      391 = 508000*138 + 3686303*139
      392 = 11779*138 + 4182524*139
      393 = 3654072*139 + 540231*140
      394 = 3109075*139 + 1085228*140
      395 = 2572528*139 + 1621775*140
      396 = 2044299*139 + 2150004*140
      397 = 1524260*139 + 2670043*140
      398 = 1012283*139 + 3182020*140
      399 = 508244*139 + 3686059*140
      400 = 12020*139 + 4182283*140
      401 = 3654340*140 + 539963*141
      402 = 3109339*140 + 1084964*141
      403 = 2572788*140 + 1621515*141
      404 = 2044555*140 + 2149748*141
      405 = 1524512*140 + 2669791*141
      406 = 1012531*140 + 3181772*141
      407 = 508488*140 + 3685815*141
      408 = 12260*140 + 4182043*141
      409 = 3654609*141 + 539694*142
      410 = 3109603*141 + 1084700*142
      411 = 2573048*141 + 1621255*142
      412 = 2044811*141 + 2149492*142
      413 = 1524764*141 + 2669539*142
      414 = 1012779*141 + 3181524*142
      415 = 508733*141 + 3685570*142
      416 = 12501*141 + 4181802*142
      417 = 3654877*142 + 539426*143
      418 = 3109867*142 + 1084436*143
      419 = 2573308*142 + 1620995*143
      420 = 2045067*142 + 2149236*143
      421 = 1525016*142 + 2669287*143
      422 = 1013027*142 + 3181276*143
      423 = 508977*142 + 3685326*143
      424 = 12741*142 + 4181562*143
      425 = 3655145*143 + 539158*144
      426 = 3110132*143 + 1084171*144
      427 = 2573568*143 + 1620735*144
      428 = 2045323*143 + 2148980*144
      429 = 1525268*143 + 2669035*144
      430 = 1013275*143 + 3181028*144
      431 = 509221*143 + 3685082*144
      432 = 12981*143 + 4181322*144
      433 = 3655413*144 + 538890*145
      434 = 3110396*144 + 1083907*145
      435 = 2573828*144 + 1620475*145
      436 = 2045579*144 + 2148724*145
      437 = 1525520*144 + 2668783*145
      438 = 1013523*144 + 3180780*145
      439 = 509465*144 + 3684838*145
      440 = 13222*144 + 4181081*145
      441 = 3655682*145 + 538621*146
      442 = 3110660*145 + 1083643*146
      443 = 2574088*145 + 1620215*146
      444 = 2045835*145 + 2148468*146
      445 = 1525772*145 + 2668531*146
      446 = 1013772*145 + 3180531*146
      447 = 509710*145 + 3684593*146
      448 = 13462*145 + 4180841*146
      449 = 3655950*146 + 538353*147
      450 = 3110924*146 + 1083379*147
      451 = 2574348*146 + 1619955*147
      452 = 2046091*146 + 2148212*147
      453 = 1526024*146 + 2668279*147
      454 = 1014020*146 + 3180283*147
      455 = 509954*146 + 3684349*147
      456 = 13703*146 + 4180600*147
      457 = 3656218*147 + 538085*148
      458 = 3111188*147 + 1083115*148
      459 = 2574608*147 + 1619695*148
      460 = 2046347*147 + 2147956*148
      461 = 1526276*147 + 2668027*148
      462 = 1014268*147 + 3180035*148
      463 = 510198*147 + 3684105*148
      464 = 13943*147 + 4180360*148
      465 = 3656486*148 + 537817*149
      466 = 3111452*148 + 1082851*149
      467 = 2574868*148 + 1619435*149
      468 = 2046603*148 + 2147700*149
      469 = 1526528*148 + 2667775*149
      470 = 1014516*148 + 3179787*149
      471 = 510442*148 + 3683861*149
      472 = 14184*148 + 4180119*149
      473 = 3656755*149 + 537548*150
      474 = 3111716*149 + 1082587*150
      475 = 2575128*149 + 1619175*150
      476 = 2046859*149 + 2147444*150
      477 = 1526780*149 + 2667523*150
      478 = 1014764*149 + 3179539*150
      479 = 510686*149 + 3683617*150
      480 = 14424*149 + 4179879*150
      481 = 3657023*150 + 537280*151
      482 = 3111980*150 + 1082323*151
      483 = 2575388*150 + 1618915*151
      484 = 2047115*150 + 2147188*151
      485 = 1527032*150 + 2667271*151
      486 = 1015012*150 + 3179291*151
      487 = 510931*150 + 3683372*151
      488 = 14665*150 + 4179638*151
      489 = 4131198*151 + 63105*152
      490 = 4067148*151 + 127155*152
      491 = 4004092*151 + 190211*152
      492 = 3942013*151 + 252290*152
      493 = 3880896*151 + 313407*152
      494 = 3820728*151 + 373575*152
      495 = 3761491*151 + 432812*152
      496 = 3703174*151 + 491129*152
      497 = 3645760*151 + 548543*152
      498 = 3589237*151 + 605066*152
      499 = 3533590*151 + 660713*152
      500 = 3478805*151 + 715498*152
      501 = 3424870*151 + 769433*152
      502 = 3371772*151 + 822531*152
      503 = 3319496*151 + 874807*152
      504 = 3268031*151 + 926272*152
      505 = 3217364*151 + 976939*152
      506 = 3167482*151 + 1026821*152
      507 = 3118374*151 + 1075929*152
      508 = 3070027*151 + 1124276*152
      509 = 3022430*151 + 1171873*152
      510 = 2975570*151 + 1218733*152
      511 = 2929437*151 + 1264866*152
      512 = 2884020*151 + 1310283*152
      513 = 2839306*151 + 1354997*152
      514 = 2795286*151 + 1399017*152
      515 = 2751948*151 + 1442355*152
      516 = 2709282*151 + 1485021*152
      517 = 2625925*151 + 1568378*152
      518 = 2585213*151 + 1609090*152
      519 = 2545132*151 + 1649171*152
      520 = 2505673*151 + 1688630*152
      521 = 2466825*151 + 1727478*152
      522 = 2428580*151 + 1765723*152
      523 = 2390927*151 + 1803376*152
      524 = 2317365*151 + 1876938*152
      525 = 2246065*151 + 1948238*152
      526 = 2211243*151 + 1983060*152
      527 = 2176960*151 + 2017343*152
      528 = 2109980*151 + 2084323*152
      529 = 2045062*151 + 2149241*152
      530 = 2013355*151 + 2180948*152
      531 = 1982141*151 + 2212162*152
      532 = 1891370*151 + 2302933*152
      533 = 1862046*151 + 2332257*152
      534 = 1804756*151 + 2389547*152
      535 = 1749228*151 + 2445075*152
      536 = 1643246*151 + 2551057*152
      537 = 1543685*151 + 2650618*152
      538 = 1496190*151 + 2698113*152
      539 = 1450156*151 + 2744147*152
      540 = 1405538*151 + 2788765*152
      541 = 1362293*151 + 2832010*152
      542 = 1279755*151 + 2914548*152
      543 = 1202217*151 + 2992086*152
      544 = 1147162*151 + 3047141*152
      545 = 1129377*151 + 3064926*152
      546 = 1094629*151 + 3099674*152
      547 = 1060950*151 + 3133353*152
      548 = 996669*151 + 3197634*152
      549 = 936282*151 + 3258021*152
      550 = 826264*151 + 3368039*152
      551 = 643492*151 + 3550811*152
  poisson-6-5:
    from: poisson-6-5
    to: short-poisson-6-5
    bits: 22
    rows: 95
    data: |
      0 = 4194303*0
      1 = 4194303*1
      2 = 4194303*2
      3 = 2064383*2 + 2129919*3
      4 = 4194303*3
      5 = 3096072*3 + 1098231*4
      6 = 2031631*3 + 2162672*4
      7 = 999943*3 + 3194360*4
      8 = 4194303*4
      9 = 3610910*4 + 583393*5
      10 = 3045466*4 + 1148837*5
      11 = 2497421*4 + 1696882*5
      12 = 1966239*4 + 2228064*5
      13 = 1451401*4 + 2742902*5
      14 = 952404*4 + 3241899*5
      15 = 468761*4 + 3725542*5
      16 = 4194303*5
      17 = 3866330*5 + 327973*6
      18 = 3548449*5 + 645854*6
      19 = 3240348*5 + 953955*6
      20 = 2941727*5 + 1252576*6
      21 = 2652295*5 + 1542008*6
      22 = 2371768*5 + 1822535*6
      23 = 2099873*5 + 2094430*6
      24 = 1836343*5 + 2357960*6
      25 = 1580923*5 + 2613380*6
      26 = 1333361*5 + 2860942*6
      27 = 1093417*5 + 3100886*6
      28 = 860856*5 + 3333447*6
      29 = 635450*5 + 3558853*6
      30 = 416980*5 + 3777323*6
      31 = 205232*5 + 3989071*6
      32 = 4194303*6
      33 = 4065248*6 + 129055*7
      34 = 3940163*6 + 254140*7
      35 = 3818928*6 + 375375*7
      36 = 3701422*6 + 492881*7
      37 = 3587532*6 + 606771*7
      38 = 3477147*6 + 717156*7
      39 = 3370157*6 + 824146*7
      40 = 3266460*6 + 927843*7
      41 = 3165954*6 + 1028349*7
      42 = 3068540*6 + 1125763*7
      43 = 2974123*6 + 1220180*7
      44 = 2882612*6 + 1311691*7
      45 = 2793916*6 + 1400387*7
      46 = 2707949*6 + 1486354*7
      47 = 2624628*6 + 1569675*7
      48 = 2543870*6 + 1650433*7
      49 = 2465597*6 + 1728706*7
      50 = 2389732*6 + 1804571*7
      51 = 2316202*6 + 1878101*7
      52 = 2244934*6 + 1949369*7
      53 = 2175860*6 + 2018443*7
      54 = 2108910*6 + 2085393*7
      55 = 2044020*6 + 2150283*7
      56 = 1981127*6 + 2213176*7
      57 = 1920170*6 + 2274133*7
      58 = 1861088*6 + 2333215*7
      59 = 1803823*6 + 2390480*7
      60 = 1748321*6 + 2445982*7
      61 = 1694527*6 + 2499776*7
      62 = 1642387*6 + 2551916*7
      63 = 1591852*6 + 2602451*7
      64 = 1542872*6 + 2651431*7
      65 = 1495399*6 + 2698904*7
      66 = 1449387*6 + 2744916*7
      67 = 1404790*6 + 2789513*7
      68 = 1361566*6 + 2832737*7
      69 = 1319672*6 + 2874631*7
      70 = 1279066*6 + 2915237*7
      71 = 1239710*6 + 2954593*7
      72 = 1201565*6 + 2992738*7
      73 = 1164594*6 + 3029709*7
      74 = 1094029*6 + 3100274*7
      75 = 1027740*6 + 3166563*7
      76 = 996117*6 + 3198186*7
      77 = 965468*6 + 3228835*7
      78 = 751892*6 + 3442411*7
      79 = 728756*6 + 3465547*7
      80 = 684600*6 + 3509703*7
      81 = 643119*6 + 3551184*7
      82 = 604151*6 + 3590152*7
      83 = 533156*6 + 3661147*7
      84 = 500851*6 + 3693452*7
      85 = 390055*6 + 3804248*7
      86 = 366421*6 + 3827882*7
      87 = 344219*6 + 3850084*7
      88 = 323362*6 + 3870941*7
      89 = 268072*6 + 3926231*7
      90 = 251829*6 + 3942474*7
      91 = 196121*6 + 3998182*7
      92 = 143481*6 + 4050822*7
      93 = 126620*6 + 4067683*7
      94 = 98610*6 + 4095693*7
  poisson-5-5:
    from: poisson-5-5
    to: short-poisson-5-5
    bits: 22
    rows: 129
    data: |
      0 = 4194303*0
      1 = 4194303*1
      2 = 4194303*2
      3 = 4194303*3
      4 = 4194303*4
      5 = 4194303*5
      6 = 4194303*6
      7 = 4194303*7
      8 = 4194303*8
      9 = 2064383*8 + 2129919*9
      10 = 4194303*9
      11 = 2064383*9 + 2129919*10
      12 = 4194303*10
      13 = 2064383*10 + 2129919*11
      14 = 4194303*11
      15 = 2064383*11 + 2129919*12
      16 = 4194303*12
      17 = 3096072*12 + 1098231*13
      18 = 2031631*12 + 2162672*13
      19 = 999943*12 + 3194360*13
      20 = 4194303*13
      21 = 3096072*13 + 1098231*14
      22 = 2031631*13 + 2162672*14
      23 = 999943*13 + 3194360*14
      24 = 4194303*14
      25 = 3610910*14 + 583393*15
      26 = 3045466*14 + 1148837*15
      27 = 2497421*14 + 1696882*15
      28 = 1966239*14 + 2228064*15
      29 = 1451401*14 + 2742902*15
      30 = 952404*14 + 3241899*15
      31 = 468761*14 + 3725542*15
      32 = 4194303*15
      33 = 3866330*15 + 327973*16
      34 = 3548449*15 + 645854*16
      35 = 3240348*15 + 953955*16
      36 = 2941727*15 + 1252576*16
      37 = 2652295*15 + 1542008*16
      38 = 2371768*15 + 1822535*16
      39 = 2099873*15 + 2094430*16
      40 = 1836343*15 + 2357960*16
      41 = 1580923*15 + 2613380*16
      42 = 1333361*15 + 2860942*16
      43 = 1093417*15 + 3100886*16
      44 = 860856*15 + 3333447*16
      45 = 635450*15 + 3558853*16
      46 = 416980*15 + 3777323*16
      47 = 205232*15 + 3989071*16
      48 = 4194303*16
      49 = 3990150*16 + 204153*17
      50 = 3792279*16 + 402024*17
      51 = 3600496*16 + 593807*17
      52 = 3414614*16 + 779689*17
      53 = 3234451*16 + 959852*17
      54 = 3059832*16 + 1134471*17
      55 = 2890585*16 + 1303718*17
      56 = 2726547*16 + 1467756*17
      57 = 2567555*16 + 1626748*17
      58 = 2413456*16 + 1780847*17
      59 = 2264098*16 + 1930205*17
      60 = 2119336*16 + 2074967*17
      61 = 1979028*16 + 2215275*17
      62 = 1843037*16 + 2351266*17
      63 = 1711231*16 + 2483072*17
      64 = 1583480*16 + 2610823*17
      65 = 1459660*16 + 2734643*17
      66 = 1339649*16 + 2854654*17
      67 = 1223332*16 + 2970971*17
      68 = 1110593*16 + 3083710*17
      69 = 1001323*16 + 3192980*17
      70 = 895416*16 + 3298887*17
      71 = 792767*16 + 3401536*17
      72 = 693276*16 + 3501027*17
      73 = 596847*16 + 3597456*17
      74 = 503385*16 + 3690918*17
      75 = 412799*16 + 3781504*17
      76 = 324999*16 + 3869304*17
      77 = 239902*16 + 3954401*17
      78 = 157423*16 + 4036880*17
      79 = 77481*16 + 4116822*17
      80 = 4194303*17
      81 = 4045052*17 + 149251*18
      82 = 3900394*17 + 293909*18
      83 = 3760186*17 + 434117*18
      84 = 3624292*17 + 570011*18
      85 = 3492580*17 + 701723*18
      86 = 3364920*17 + 829383*18
      87 = 3241188*17 + 953115*18
      88 = 3121264*17 + 1073039*18
      89 = 3005029*17 + 1189274*18
      90 = 2892371*17 + 1301932*18
      91 = 2677347*17 + 1516956*18
      92 = 2475352*17 + 1718951*18
      93 = 2285597*17 + 1908706*18
      94 = 2107338*17 + 2086965*18
      95 = 1939881*17 + 2254422*18
      96 = 1782571*17 + 2411732*18
      97 = 1634792*17 + 2559511*18
      98 = 1495967*17 + 2698336*18
      99 = 1365554*17 + 2828749*18
      100 = 1243042*17 + 2951261*18
      101 = 1127954*17 + 3066349*18
      102 = 1019840*17 + 3174463*18
      103 = 918276*17 + 3276027*18
      104 = 822866*17 + 3371437*18
      105 = 733237*17 + 3461066*18
      106 = 649039*17 + 3545264*18
      107 = 569943*17 + 3624360*18
      108 = 495639*17 + 3698664*18
      109 = 425838*17 + 3768465*18
      110 = 360265*17 + 3834038*18
      111 = 298666*17 + 3895637*18
      112 = 240800*17 + 3953503*18
      113 = 186439*17 + 4007864*18
      114 = 87400*17 + 4106903*18
      115 = 4194303*18
      116 = 3701422*18 + 492881*19
      117 = 3266460*18 + 927843*19
      118 = 2882612*18 + 1311691*19
      119 = 2244934*18 + 1949369*19
      120 = 1981127*18 + 2213176*19
      121 = 1748321*18 + 2445982*19
      122 = 1542872*18 + 2651431*19
      123 = 1361566*18 + 2832737*19
      124 = 1060367*18 + 3133936*19
      125 = 643119*18 + 3551184*19
      126 = 500851*18 + 3693452*19
      127 = 303769*18 + 3890534*19
      128 = 184237*18 + 4010066*19
  poisson-4-5:
    from: poisson-4-5
    to: short-poisson-4-5
    bits: 22
    rows: 165
    data: |
      0 = 4194303*0
      1 = 4194303*1
      2 = 4194303*2
      3 = 4194303*3
      4 = 4194303*4
      5 = 4194303*5
      6 = 4194303*6
      7 = 4194303*7
      8 = 4194303*8
      9 = 4194303*9
      10 = 4194303*10
      11 = 4194303*11
      12 = 4194303*12
      13 = 4194303*13
      14 = 4194303*14
      15 = 4194303*15
      16 = 4194303*16
      17 = 4194303*17
      18 = 4194303*18
      19 = 4194303*19
      20 = 4194303*20
      21 = 4194303*21
      22 = 4194303*22
      23 = 2064383*22 + 2129919*23
      24 = 4194303*23
      25 = 2064383*23 + 2129919*24
      26 = 4194303*24
      27 = 2064383*24 + 2129919*25
      28 = 4194303*25
      29 = 2064383*25 + 2129919*26
      30 = 4194303*26
      31 = 2064383*26 + 2129919*27
      32 = 4194303*27
      33 = 2064383*27 + 2129919*28
      34 = 4194303*28
      35 = 2064383*28 + 2129919*29
      36 = 4194303*29
      37 = 2064383*29 + 2129919*30
      38 = 4194303*30
      39 = 2064383*30 + 2129919*31
      40 = 4194303*31
      41 = 2064383*31 + 2129919*32
      42 = 4194303*32
      43 = 2064383*32 + 2129919*33
      44 = 4194303*33
      45 = 3096072*33 + 1098231*34
      46 = 2031631*33 + 2162672*34
      47 = 999943*33 + 3194360*34
      48 = 4194303*34
      49 = 3096072*34 + 1098231*35
      50 = 2031631*34 + 2162672*35
      51 = 999943*34 + 3194360*35
      52 = 4194303*35
      53 = 3096072*35 + 1098231*36
      54 = 2031631*35 + 2162672*36
      55 = 999943*35 + 3194360*36
      56 = 4194303*36
      57 = 3096072*36 + 1098231*37
      58 = 2031631*36 + 2162672*37
      59 = 999943*36 + 3194360*37
      60 = 4194303*37
      61 = 3096072*37 + 1098231*38
      62 = 2031631*37 + 2162672*38
      63 = 999943*37 + 3194360*38
      64 = 4194303*38
      65 = 3096072*38 + 1098231*39
      66 = 2031631*38 + 2162672*39
      67 = 999943*38 + 3194360*39
      68 = 4194303*39
      69 = 3610910*39 + 583393*40
      70 = 3045466*39 + 1148837*40
      71 = 2497421*39 + 1696882*40
      72 = 1966239*39 + 2228064*40
      73 = 1451401*39 + 2742902*40
      74 = 952404*39 + 3241899*40
      75 = 468761*39 + 3725542*40
      76 = 4194303*40
      77 = 3610910*40 + 583393*41
      78 = 3045466*40 + 1148837*41
      79 = 2497421*40 + 1696882*41
      80 = 1966239*40 + 2228064*41
      81 = 1451401*40 + 2742902*41
      82 = 952404*40 + 3241899*41
      83 = 468761*40 + 3725542*41
      84 = 4194303*41
      85 = 3610910*41 + 583393*42
      86 = 3045466*41 + 1148837*42
      87 = 2497421*41 + 1696882*42
      88 = 1966239*41 + 2228064*42
      89 = 1451401*41 + 2742902*42
      90 = 952404*41 + 3241899*42
      91 = 468761*41 + 3725542*42
      92 = 4194303*42
      93 = 3866330*42 + 327973*43
      94 = 3548449*42 + 645854*43
      95 = 3240348*42 + 953955*43
      96 = 2941727*42 + 1252576*43
      97 = 2652295*42 + 1542008*43
      98 = 2371768*42 + 1822535*43
      99 = 2099873*42 + 2094430*43
      100 = 1836343*42 + 2357960*43
      101 = 1580923*42 + 2613380*43
      102 = 1333361*42 + 2860942*43
      103 = 1093417*42 + 3100886*43
      104 = 860856*42 + 3333447*43
      105 = 635450*42 + 3558853*43
      106 = 416980*42 + 3777323*43
      107 = 205232*42 + 3989071*43
      108 = 4194303*43
      109 = 3866330*43 + 327973*44
      110 = 3548449*43 + 645854*44
      111 = 3240348*43 + 953955*44
      112 = 2941727*43 + 1252576*44
      113 = 2652295*43 + 1542008*44
      114 = 2371768*43 + 1822535*44
      115 = 2099873*43 + 2094430*44
      116 = 1836343*43 + 2357960*44
      117 = 1580923*43 + 2613380*44
      118 = 1333361*43 + 2860942*44
      119 = 1093417*43 + 3100886*44
      120 = 860856*43 + 3333447*44
      121 = 635450*43 + 3558853*44
      122 = 416980*43 + 3777323*44
      123 = 4194303*44
      124 = 3792279*44 + 402024*45
      125 = 3600496*44 + 593807*45
      126 = 3414614*44 + 779689*45
      127 = 3059832*44 + 1134471*45
      128 = 2726547*44 + 1467756*45
      129 = 2413456*44 + 1780847*45
      130 = 2119336*44 + 2074967*45
      131 = 1843037*44 + 2351266*45
      132 = 1711231*44 + 2483072*45
      133 = 1583480*44 + 2610823*45
      134 = 1459660*44 + 2734643*45
      135 = 1339649*44 + 2854654*45
      136 = 1223332*44 + 2970971*45
      137 = 1110593*44 + 3083710*45
      138 = 1001323*44 + 3192980*45
      139 = 895416*44 + 3298887*45
      140 = 792767*44 + 3401536*45
      141 = 693276*44 + 3501027*45
      142 = 503385*44 + 3690918*45
      143 = 324999*44 + 3869304*45
      144 = 157423*44 + 4036880*45
      145 = 4194303*45
      146 = 3940163*45 + 254140*46
      147 = 3701422*45 + 492881*46
      148 = 3477147*45 + 717156*46
      149 = 3266460*45 + 927843*46
      150 = 3068540*45 + 1125763*46
      151 = 2882612*45 + 1311691*46
      152 = 2707949*45 + 1486354*46
      153 = 2543870*45 + 1650433*46
      154 = 2389732*45 + 1804571*46
      155 = 2244934*45 + 1949369*46
      156 = 1981127*45 + 2213176*46
      157 = 1748321*45 + 2445982*46
      158 = 1542872*45 + 2651431*46
      159 = 1201565*45 + 2992738*46
      160 = 935761*45 + 3258542*46
      161 = 728756*45 + 3465547*46
      162 = 567544*45 + 3626759*46
      163 = 441995*45 + 3752308*46
      164 = 268072*45 + 3926231*46
  poisson-3-5:
    from: poisson-3-5
    to: short-poisson-3-5
    bits: 22
    rows: 212
    data: |
      0 = 4194303*0
      1 = 4194303*1
      2 = 4194303*2
      3 = 4194303*3
      4 = 4194303*4
      5 = 4194303*5
      6 = 4194303*6
      7 = 4194303*7
      8 = 4194303*8
      9 = 4194303*9
      10 = 4194303*10
      11 = 4194303*11
      12 = 4194303*12
      13 = 4194303*13
      14 = 4194303*14
      15 = 4194303*15
      16 = 4194303*16
      17 = 4194303*17
      18 = 4194303*18
      19 = 4194303*19
      20 = 4194303*20
      21 = 4194303*21
      22 = 4194303*22
      23 = 4194303*23
      24 = 4194303*24
      25 = 4194303*25
      26 = 4194303*26
      27 = 4194303*27
      28 = 4194303*28
      29 = 4194303*29
      30 = 4194303*30
      31 = 4194303*31
      32 = 4194303*32
      33 = 4194303*33
      34 = 2064383*33 + 2129919*34
      35 = 4194303*34
      36 = 2064383*34 + 2129919*35
      37 = 4194303*35
      38 = 2064383*35 + 2129919*36
      39 = 4194303*36
      40 = 2064383*36 + 2129919*37
      41 = 4194303*37
      42 = 2064383*37 + 2129919*38
      43 = 4194303*38
      44 = 2064383*38 + 2129919*39
      45 = 4194303*39
      46 = 2064383*39 + 2129919*40
      47 = 4194303*40
      48 = 2064383*40 + 2129919*41
      49 = 4194303*41
      50 = 2064383*41 + 2129919*42
      51 = 4194303*42
      52 = 2064383*42 + 2129919*43
      53 = 4194303*43
      54 = 2064383*43 + 2129919*44
      55 = 4194303*44
      56 = 2064383*44 + 2129919*45
      57 = 4194303*45
      58 = 2064383*45 + 2129919*46
      59 = 4194303*46
      60 = 2064383*46 + 2129919*47
      61 = 4194303*47
      62 = 2064383*47 + 2129919*48
      63 = 4194303*48
      64 = 2064383*48 + 2129919*49
      65 = 4194303*49
      66 = 2064383*49 + 2129919*50
      67 = 4194303*50
      68 = 3096072*50 + 1098231*51
      69 = 2031631*50 + 2162672*51
      70 = 999943*50 + 3194360*51
      71 = 4194303*51
      72 = 3096072*51 + 1098231*52
      73 = 2031631*51 + 2162672*52
      74 = 999943*51 + 3194360*52
      75 = 4194303*52
      76 = 3096072*52 + 1098231*53
      77 = 2031631*52 + 2162672*53
      78 = 999943*52 + 3194360*53
      79 = 4194303*53
      80 = 3096072*53 + 1098231*54
      81 = 2031631*53 + 2162672*54
      82 = 999943*53 + 3194360*54
      83 = 4194303*54
      84 = 3096072*54 + 1098231*55
      85 = 2031631*54 + 2162672*55
      86 = 999943*54 + 3194360*55
      87 = 4194303*55
      88 = 3096072*55 + 1098231*56
      89 = 2031631*55 + 2162672*56
      90 = 999943*55 + 3194360*56
      91 = 4194303*56
      92 = 3096072*56 + 1098231*57
      93 = 2031631*56 + 2162672*57
      94 = 999943*56 + 3194360*57
      95 = 4194303*57
      96 = 3096072*57 + 1098231*58
      97 = 2031631*57 + 2162672*58
      98 = 999943*57 + 3194360*58
      99 = 4194303*58
      100 = 3610910*58 + 583393*59
      101 = 3045466*58 + 1148837*59
      102 = 2497421*58 + 1696882*59
      103 = 1966239*58 + 2228064*59
      104 = 1451401*58 + 2742902*59
      105 = 952404*58 + 3241899*59
      106 = 468761*58 + 3725542*59
      107 = 4194303*59
      108 = 3610910*59 + 583393*60
      109 = 3045466*59 + 1148837*60
      110 = 2497421*59 + 1696882*60
      111 = 1966239*59 + 2228064*60
      112 = 1451401*59 + 2742902*60
      113 = 952404*59 + 3241899*60
      114 = 468761*59 + 3725542*60
      115 = 4194303*60
      116 = 3610910*60 + 583393*61
      117 = 3045466*60 + 1148837*61
      118 = 2497421*60 + 1696882*61
      119 = 1966239*60 + 2228064*61
      120 = 1451401*60 + 2742902*61
      121 = 952404*60 + 3241899*61
      122 = 468761*60 + 3725542*61
      123 = 4194303*61
      124 = 3610910*61 + 583393*62
      125 = 3045466*61 + 1148837*62
      126 = 2497421*61 + 1696882*62
      127 = 1966239*61 + 2228064*62
      128 = 1451401*61 + 2742902*62
      129 = 952404*61 + 3241899*62
      130 = 468761*61 + 3725542*62
      131 = 4194303*62
      132 = 3610910*62 + 583393*63
      133 = 3045466*62 + 1148837*63
      134 = 2497421*62 + 1696882*63
      135 = 1966239*62 + 2228064*63
      136 = 1451401*62 + 2742902*63
      137 = 952404*62 + 3241899*63
      138 = 468761*62 + 3725542*63
      139 = 4194303*63
      140 = 3866330*63 + 327973*64
      141 = 3548449*63 + 645854*64
      142 = 3240348*63 + 953955*64
      143 = 2941727*63 + 1252576*64
      144 = 2652295*63 + 1542008*64
      145 = 2371768*63 + 1822535*64
      146 = 2099873*63 + 2094430*64
      147 = 1836343*63 + 2357960*64
      148 = 1580923*63 + 2613380*64
      149 = 1333361*63 + 2860942*64
      150 = 1093417*63 + 3100886*64
      151 = 860856*63 + 3333447*64
      152 = 635450*63 + 3558853*64
      153 = 416980*63 + 3777323*64
      154 = 205232*63 + 3989071*64
      155 = 4194303*64
      156 = 3866330*64 + 327973*65
      157 = 3548449*64 + 645854*65
      158 = 3240348*64 + 953955*65
      159 = 2941727*64 + 1252576*65
      160 = 2652295*64 + 1542008*65
      161 = 2371768*64 + 1822535*65
      162 = 2099873*64 + 2094430*65
      163 = 1836343*64 + 2357960*65
      164 = 1580923*64 + 2613380*65
      165 = 1333361*64 + 2860942*65
      166 = 1093417*64 + 3100886*65
      167 = 860856*64 + 3333447*65
      168 = 635450*64 + 3558853*65
      169 = 416980*64 + 3777323*65
      170 = 205232*64 + 3989071*65
      171 = 4194303*65
      172 = 3990150*65 + 204153*66
      173 = 3792279*65 + 402024*66
      174 = 3600496*65 + 593807*66
      175 = 3414614*65 + 779689*66
      176 = 3234451*65 + 959852*66
      177 = 3059832*65 + 1134471*66
      178 = 2890585*65 + 1303718*66
      179 = 2726547*65 + 1467756*66
      180 = 2567555*65 + 1626748*66
      181 = 2413456*65 + 1780847*66
      182 = 2264098*65 + 1930205*66
      183 = 2119336*65 + 2074967*66
      184 = 1979028*65 + 2215275*66
      185 = 1843037*65 + 2351266*66
      186 = 1711231*65 + 2483072*66
      187 = 1583480*65 + 2610823*66
      188 = 1459660*65 + 2734643*66
      189 = 1339649*65 + 2854654*66
      190 = 1223332*65 + 2970971*66
      191 = 1110593*65 + 3083710*66
      192 = 1001323*65 + 3192980*66
      193 = 895416*65 + 3298887*66
      194 = 792767*65 + 3401536*66
      195 = 596847*65 + 3597456*66
      196 = 503385*65 + 3690918*66
      197 = 412799*65 + 3781504*66
      198 = 239902*65 + 3954401*66
      199 = 77481*65 + 4116822*66
      200 = 4065248*66 + 129055*67
      201 = 3818928*66 + 375375*67
      202 = 3587532*66 + 606771*67
      203 = 3165954*66 + 1028349*67
      204 = 2793916*66 + 1400387*67
      205 = 2465597*66 + 1728706*67
      206 = 2175860*66 + 2018443*67
      207 = 1920170*66 + 2274133*67
      208 = 1694527*66 + 2499776*67
      209 = 1495399*66 + 2698904*67
      210 = 1319672*66 + 2874631*67
      211 = 1164594*66 + 3029709*67
  poisson-2-5:
    from: poisson-2-5
    to: short-poisson-2-5
    bits: 22
    rows: 248
    data: |
      0 = 4194303*0
      1 = 4194303*1
      2 = 4194303*2
      3 = 4194303*3
      4 = 4194303*4
      5 = 4194303*5
      6 = 4194303*6
      7 = 4194303*7
      8 = 4194303*8
      9 = 4194303*9
      10 = 4194303*10
      11 = 4194303*11
      12 = 4194303*12
      13 = 4194303*13
      14 = 4194303*14
      15 = 4194303*15
      16 = 4194303*16
      17 = 4194303*17
      18 = 4194303*18
      19 = 4194303*19
      20 = 4194303*20
      21 = 4194303*21
      22 = 4194303*22
      23 = 4194303*23
      24 = 4194303*24
      25 = 4194303*25
      26 = 4194303*26
      27 = 4194303*27
      28 = 4194303*28
      29 = 4194303*29
      30 = 4194303*30
      31 = 4194303*31
      32 = 4194303*32
      33 = 4194303*33
      34 = 4194303*34
      35 = 4194303*35
      36 = 4194303*36
      37 = 4194303*37
      38 = 4194303*38
      39 = 4194303*39
      40 = 4194303*40
      41 = 2064383*40 + 2129919*41
      42 = 4194303*41
      43 = 2064383*41 + 2129919*42
      44 = 4194303*42
      45 = 2064383*42 + 2129919*43
      46 = 4194303*43
      47 = 2064383*43 + 2129919*44
      48 = 4194303*44
      49 = 2064383*44 + 2129919*45
      50 = 4194303*45
      51 = 2064383*45 + 2129919*46
      52 = 4194303*46
      53 = 2064383*46 + 2129919*47
      54 = 4194303*47
      55 = 2064383*47 + 2129919*48
      56 = 4194303*48
      57 = 2064383*48 + 2129919*49
      58 = 4194303*49
      59 = 2064383*49 + 2129919*50
      60 = 4194303*50
      61 = 2064383*50 + 2129919*51
      62 = 4194303*51
      63 = 2064383*51 + 2129919*52
      64 = 4194303*52
      65 = 2064383*52 + 2129919*53
      66 = 4194303*53
      67 = 2064383*53 + 2129919*54
      68 = 4194303*54
      69 = 2064383*54 + 2129919*55
      70 = 4194303*55
      71 = 2064383*55 + 2129919*56
      72 = 4194303*56
      73 = 2064383*56 + 2129919*57
      74 = 4194303*57
      75 = 2064383*57 + 2129919*58
      76 = 4194303*58
      77 = 2064383*58 + 2129919*59
      78 = 4194303*59
      79 = 2064383*59 + 2129919*60
      80 = 4194303*60
      81 = 3096072*60 + 1098231*61
      82 = 2031631*60 + 2162672*61
      83 = 999943*60 + 3194360*61
      84 = 4194303*61
      85 = 3096072*61 + 1098231*62
      86 = 2031631*61 + 2162672*62
      87 = 999943*61 + 3194360*62
      88 = 4194303*62
      89 = 3096072*62 + 1098231*63
      90 = 2031631*62 + 2162672*63
      91 = 999943*62 + 3194360*63
      92 = 4194303*63
      93 = 3096072*63 + 1098231*64
      94 = 2031631*63 + 2162672*64
      95 = 999943*63 + 3194360*64
      96 = 4194303*64
      97 = 3096072*64 + 1098231*65
      98 = 2031631*64 + 2162672*65
      99 = 999943*64 + 3194360*65
      100 = 4194303*65
      101 = 3096072*65 + 1098231*66
      102 = 2031631*65 + 2162672*66
      103 = 999943*65 + 3194360*66
      104 = 4194303*66
      105 = 3096072*66 + 1098231*67
      106 = 2031631*66 + 2162672*67
      107 = 999943*66 + 3194360*67
      108 = 4194303*67
      109 = 3096072*67 + 1098231*68
      110 = 2031631*67 + 2162672*68
      111 = 999943*67 + 3194360*68
      112 = 4194303*68
      113 = 3096072*68 + 1098231*69
      114 = 2031631*68 + 2162672*69
      115 = 999943*68 + 3194360*69
      116 = 4194303*69
      117 = 3096072*69 + 1098231*70
      118 = 2031631*69 + 2162672*70
      119 = 999943*69 + 3194360*70
      120 = 4194303*70
      121 = 3610910*70 + 583393*71
      122 = 3045466*70 + 1148837*71
      123 = 2497421*70 + 1696882*71
      124 = 1966239*70 + 2228064*71
      125 = 1451401*70 + 2742902*71
      126 = 952404*70 + 3241899*71
      127 = 468761*70 + 3725542*71
      128 = 4194303*71
      129 = 3610910*71 + 583393*72
      130 = 3045466*71 + 1148837*72
      131 = 2497421*71 + 1696882*72
      132 = 1966239*71 + 2228064*72
      133 = 1451401*71 + 2742902*72
      134 = 952404*71 + 3241899*72
      135 = 468761*71 + 3725542*72
      136 = 4194303*72
      137 = 3610910*72 + 583393*73
      138 = 3045466*72 + 1148837*73
      139 = 2497421*72 + 1696882*73
      140 = 1966239*72 + 2228064*73
      141 = 1451401*72 + 2742902*73
      142 = 952404*72 + 3241899*73
      143 = 468761*72 + 3725542*73
      144 = 4194303*73
      145 = 3610910*73 + 583393*74
      146 = 3045466*73 + 1148837*74
      147 = 2497421*73 + 1696882*74
      148 = 1966239*73 + 2228064*74
      149 = 1451401*73 + 2742902*74
      150 = 952404*73 + 3241899*74
      151 = 468761*73 + 3725542*74
      152 = 4194303*74
      153 = 3610910*74 + 583393*75
      154 = 3045466*74 + 1148837*75
      155 = 2497421*74 + 1696882*75
      156 = 1966239*74 + 2228064*75
      157 = 1451401*74 + 2742902*75
      158 = 952404*74 + 3241899*75
      159 = 468761*74 + 3725542*75
      160 = 4194303*75
      161 = 3866330*75 + 327973*76
      162 = 3548449*75 + 645854*76
      163 = 3240348*75 + 953955*76
      164 = 2941727*75 + 1252576*76
      165 = 2652295*75 + 1542008*76
      166 = 2371768*75 + 1822535*76
      167 = 2099873*75 + 2094430*76
      168 = 1836343*75 + 2357960*76
      169 = 1580923*75 + 2613380*76
      170 = 1333361*75 + 2860942*76
      171 = 1093417*75 + 3100886*76
      172 = 860856*75 + 3333447*76
      173 = 635450*75 + 3558853*76
      174 = 416980*75 + 3777323*76
      175 = 205232*75 + 3989071*76
      176 = 4194303*76
      177 = 3866330*76 + 327973*77
      178 = 3548449*76 + 645854*77
      179 = 3240348*76 + 953955*77
      180 = 2941727*76 + 1252576*77
      181 = 2652295*76 + 1542008*77
      182 = 2371768*76 + 1822535*77
      183 = 2099873*76 + 2094430*77
      184 = 1836343*76 + 2357960*77
      185 = 1580923*76 + 2613380*77
      186 = 1333361*76 + 2860942*77
      187 = 1093417*76 + 3100886*77
      188 = 860856*76 + 3333447*77
      189 = 635450*76 + 3558853*77
      190 = 416980*76 + 3777323*77
      191 = 205232*76 + 3989071*77
      192 = 4194303*77
      193 = 3866330*77 + 327973*78
      194 = 3548449*77 + 645854*78
      195 = 3240348*77 + 953955*78
      196 = 2941727*77 + 1252576*78
      197 = 2652295*77 + 1542008*78
      198 = 2371768*77 + 1822535*78
      199 = 2099873*77 + 2094430*78
      200 = 1836343*77 + 2357960*78
      201 = 1580923*77 + 2613380*78
      202 = 1333361*77 + 2860942*78
      203 = 1093417*77 + 3100886*78
      204 = 860856*77 + 3333447*78
      205 = 635450*77 + 3558853*78
      206 = 416980*77 + 3777323*78
      207 = 205232*77 + 3989071*78
      208 = 4194303*78
      209 = 4065248*78 + 129055*79
      210 = 3940163*78 + 254140*79
      211 = 3818928*78 + 375375*79
      212 = 3701422*78 + 492881*79
      213 = 3587532*78 + 606771*79
      214 = 3477147*78 + 717156*79
      215 = 3370157*78 + 824146*79
      216 = 3266460*78 + 927843*79
      217 = 3165954*78 + 1028349*79
      218 = 3068540*78 + 1125763*79
      219 = 2974123*78 + 1220180*79
      220 = 2882612*78 + 1311691*79
      221 = 2793916*78 + 1400387*79
      222 = 2707949*78 + 1486354*79
      223 = 2624628*78 + 1569675*79
      224 = 2543870*78 + 1650433*79
      225 = 2465597*78 + 1728706*79
      226 = 2389732*78 + 1804571*79
      227 = 2316202*78 + 1878101*79
      228 = 2244934*78 + 1949369*79
      229 = 2175860*78 + 2018443*79
      230 = 2108910*78 + 2085393*79
      231 = 2044020*78 + 2150283*79
      232 = 1981127*78 + 2213176*79
      233 = 1920170*78 + 2274133*79
      234 = 1861088*78 + 2333215*79
      235 = 1803823*78 + 2390480*79
      236 = 1748321*78 + 2445982*79
      237 = 1694527*78 + 2499776*79
      238 = 1591852*78 + 2602451*79
      239 = 1542872*78 + 2651431*79
      240 = 1495399*78 + 2698904*79
      241 = 1449387*78 + 2744916*79
      242 = 1404790*78 + 2789513*79
      243 = 1361566*78 + 2832737*79
      244 = 1319672*78 + 2874631*79
      245 = 1239710*78 + 2954593*79
      246 = 1164594*78 + 3029709*79
      247 = 1094029*78 + 3100274*79
  poisson-1-5:
    from: poisson-1-5
    to: short-poisson-1-5
    bits: 22
    rows: 269
    data: |
      0 = 4194303*0
      1 = 4194303*1
      2 = 4194303*2
      3 = 4194303*3
      4 = 4194303*4
      5 = 4194303*5
      6 = 4194303*6
      7 = 4194303*7
      8 = 4194303*8
      9 = 4194303*9
      10 = 4194303*10
      11 = 4194303*11
      12 = 4194303*12
      13 = 4194303*13
      14 = 4194303*14
      15 = 4194303*15
      16 = 4194303*16
      17 = 4194303*17
      18 = 4194303*18
      19 = 4194303*19
      20 = 4194303*20
      21 = 4194303*21
      22 = 4194303*22
      23 = 4194303*23
      24 = 4194303*24
      25 = 4194303*25
      26 = 4194303*26
      27 = 4194303*27
      28 = 4194303*28
      29 = 4194303*29
      30 = 4194303*30
      31 = 4194303*31
      32 = 4194303*32
      33 = 4194303*33
      34 = 4194303*34
      35 = 4194303*35
      36 = 4194303*36
      37 = 4194303*37
      38 = 4194303*38
      39 = 4194303*39
      40 = 4194303*40
      41 = 4194303*41
      42 = 4194303*42
      43 = 4194303*43
      44 = 4194303*44
      45 = 4194303*45
      46 = 4194303*46
      47 = 4194303*47
      48 = 4194303*48
      49 = 4194303*49
      50 = 4194303*50
      51 = 2064383*50 + 2129919*51
      52 = 4194303*51
      53 = 2064383*51 + 2129919*52
      54 = 4194303*52
      55 = 2064383*52 + 2129919*53
      56 = 4194303*53
      57 = 2064383*53 + 2129919*54
      58 = 4194303*54
      59 = 2064383*54 + 2129919*55
      60 = 4194303*55
      61 = 2064383*55 + 2129919*56
      62 = 4194303*56
      63 = 2064383*56 + 2129919*57
      64 = 4194303*57
      65 = 2064383*57 + 2129919*58
      66 = 4194303*58
      67 = 2064383*58 + 2129919*59
      68 = 4194303*59
      69 = 2064383*59 + 2129919*60
      70 = 4194303*60
      71 = 2064383*60 + 2129919*61
      72 = 4194303*61
      73 = 2064383*61 + 2129919*62
      74 = 4194303*62
      75 = 2064383*62 + 2129919*63
      76 = 4194303*63
      77 = 2064383*63 + 2129919*64
      78 = 4194303*64
      79 = 2064383*64 + 2129919*65
      80 = 4194303*65
      81 = 2064383*65 + 2129919*66
      82 = 4194303*66
      83 = 2064383*66 + 2129919*67
      84 = 4194303*67
      85 = 2064383*67 + 2129919*68
      86 = 4194303*68
      87 = 2064383*68 + 2129919*69
      88 = 4194303*69
      89 = 2064383*69 + 2129919*70
      90 = 4194303*70
      91 = 2064383*70 + 2129919*71
      92 = 4194303*71
      93 = 2064383*71 + 2129919*72
      94 = 4194303*72
      95 = 2064383*72 + 2129919*73
      96 = 4194303*73
      97 = 2064383*73 + 2129919*74
      98 = 4194303*74
      99 = 2064383*74 + 2129919*75
      100 = 4194303*75
      101 = 3096072*75 + 1098231*76
      102 = 2031631*75 + 2162672*76
      103 = 999943*75 + 3194360*76
      104 = 4194303*76
      105 = 3096072*76 + 1098231*77
      106 = 2031631*76 + 2162672*77
      107 = 999943*76 + 3194360*77
      108 = 4194303*77
      109 = 3096072*77 + 1098231*78
      110 = 2031631*77 + 2162672*78
      111 = 999943*77 + 3194360*78
      112 = 4194303*78
      113 = 3096072*78 + 1098231*79
      114 = 2031631*78 + 2162672*79
      115 = 999943*78 + 3194360*79
      116 = 4194303*79
      117 = 3096072*79 + 1098231*80
      118 = 2031631*79 + 2162672*80
      119 = 999943*79 + 3194360*80
      120 = 4194303*80
      121 = 3096072*80 + 1098231*81
      122 = 2031631*80 + 2162672*81
      123 = 999943*80 + 3194360*81
      124 = 4194303*81
      125 = 3096072*81 + 1098231*82
      126 = 2031631*81 + 2162672*82
      127 = 999943*81 + 3194360*82
      128 = 4194303*82
      129 = 3096072*82 + 1098231*83
      130 = 2031631*82 + 2162672*83
      131 = 999943*82 + 3194360*83
      132 = 4194303*83
      133 = 3096072*83 + 1098231*84
      134 = 2031631*83 + 2162672*84
      135 = 999943*83 + 3194360*84
      136 = 4194303*84
      137 = 3096072*84 + 1098231*85
      138 = 2031631*84 + 2162672*85
      139 = 999943*84 + 3194360*85
      140 = 4194303*85
      141 = 3096072*85 + 1098231*86
      142 = 2031631*85 + 2162672*86
      143 = 999943*85 + 3194360*86
      144 = 4194303*86
      145 = 3096072*86 + 1098231*87
      146 = 2031631*86 + 2162672*87
      147 = 999943*86 + 3194360*87
      148 = 4194303*87
      149 = 3096072*87 + 1098231*88
      150 = 2031631*87 + 2162672*88
      151 = 999943*87 + 3194360*88
      152 = 4194303*88
      153 = 3610910*88 + 583393*89
      154 = 3045466*88 + 1148837*89
      155 = 2497421*88 + 1696882*89
      156 = 1966239*88 + 2228064*89
      157 = 1451401*88 + 2742902*89
      158 = 952404*88 + 3241899*89
      159 = 468761*88 + 3725542*89
      160 = 4194303*89
      161 = 3610910*89 + 583393*90
      162 = 3045466*89 + 1148837*90
      163 = 2497421*89 + 1696882*90
      164 = 1966239*89 + 2228064*90
      165 = 1451401*89 + 2742902*90
      166 = 952404*89 + 3241899*90
      167 = 468761*89 + 3725542*90
      168 = 4194303*90
      169 = 3610910*90 + 583393*91
      170 = 3045466*90 + 1148837*91
      171 = 2497421*90 + 1696882*91
      172 = 1966239*90 + 2228064*91
      173 = 1451401*90 + 2742902*91
      174 = 952404*90 + 3241899*91
      175 = 468761*90 + 3725542*91
      176 = 4194303*91
      177 = 3610910*91 + 583393*92
      178 = 3045466*91 + 1148837*92
      179 = 2497421*91 + 1696882*92
      180 = 1966239*91 + 2228064*92
      181 = 1451401*91 + 2742902*92
      182 = 952404*91 + 3241899*92
      183 = 468761*91 + 3725542*92
      184 = 4194303*92
      185 = 3610910*92 + 583393*93
      186 = 3045466*92 + 1148837*93
      187 = 2497421*92 + 1696882*93
      188 = 1966239*92 + 2228064*93
      189 = 1451401*92 + 2742902*93
      190 = 952404*92 + 3241899*93
      191 = 468761*92 + 3725542*93
      192 = 4194303*93
      193 = 3610910*93 + 583393*94
      194 = 3045466*93 + 1148837*94
      195 = 2497421*93 + 1696882*94
      196 = 1966239*93 + 2228064*94
      197 = 1451401*93 + 2742902*94
      198 = 952404*93 + 3241899*94
      199 = 468761*93 + 3725542*94
      200 = 4194303*94
      201 = 3866330*94 + 327973*95
      202 = 3548449*94 + 645854*95
      203 = 3240348*94 + 953955*95
      204 = 2941727*94 + 1252576*95
      205 = 2652295*94 + 1542008*95
      206 = 2371768*94 + 1822535*95
      207 = 2099873*94 + 2094430*95
      208 = 1836343*94 + 2357960*95
      209 = 1580923*94 + 2613380*95
      210 = 1333361*94 + 2860942*95
      211 = 1093417*94 + 3100886*95
      212 = 860856*94 + 3333447*95
      213 = 635450*94 + 3558853*95
      214 = 416980*94 + 3777323*95
      215 = 205232*94 + 3989071*95
      216 = 4194303*95
      217 = 4065248*95 + 129055*96
      218 = 3940163*95 + 254140*96
      219 = 3818928*95 + 375375*96
      220 = 3701422*95 + 492881*96
      221 = 3587532*95 + 606771*96
      222 = 3477147*95 + 717156*96
      223 = 3370157*95 + 824146*96
      224 = 3266460*95 + 927843*96
      225 = 3165954*95 + 1028349*96
      226 = 3068540*95 + 1125763*96
      227 = 2974123*95 + 1220180*96
      228 = 2882612*95 + 1311691*96
      229 = 2793916*95 + 1400387*96
      230 = 2707949*95 + 1486354*96
      231 = 2624628*95 + 1569675*96
      232 = 2543870*95 + 1650433*96
      233 = 2465597*95 + 1728706*96
      234 = 2389732*95 + 1804571*96
      235 = 2316202*95 + 1878101*96
      236 = 2244934*95 + 1949369*96
      237 = 2175860*95 + 2018443*96
      238 = 2108910*95 + 2085393*96
      239 = 2044020*95 + 2150283*96
      240 = 1981127*95 + 2213176*96
      241 = 1920170*95 + 2274133*96
      242 = 1861088*95 + 2333215*96
      243 = 1803823*95 + 2390480*96
      244 = 1748321*95 + 2445982*96
      245 = 1694527*95 + 2499776*96
      246 = 1642387*95 + 2551916*96
      247 = 1591852*95 + 2602451*96
      248 = 1542872*95 + 2651431*96
      249 = 1495399*95 + 2698904*96
      250 = 1449387*95 + 2744916*96
      251 = 1404790*95 + 2789513*96
      252 = 1361566*95 + 2832737*96
      253 = 1319672*95 + 2874631*96
      254 = 1279066*95 + 2915237*96
      255 = 1239710*95 + 2954593*96
      256 = 1201565*95 + 2992738*96
      257 = 1128761*95 + 3065542*96
      258 = 1060367*95 + 3133936*96
      259 = 996117*95 + 3198186*96
      260 = 935761*95 + 3258542*96
      261 = 879062*95 + 3315241*96
      262 = 852014*95 + 3342289*96
      263 = 825798*95 + 3368505*96
      264 = 775761*95 + 3418542*96
      265 = 728756*95 + 3465547*96
      266 = 684600*95 + 3509703*96
      267 = 643119*95 + 3551184*96
      268 = 567544*95 + 3626759*96
  poisson-5:
    from: poisson-5
    to: short-poisson-5
    bits: 22
    rows: 281
    data: |
      0 = 4194303*0
      1 = 2064888*0 + 2129415*1
      2 = 992*0 + 4193311*1
      3 = 2065912*1 + 2128391*2
      4 = 1985*1 + 4192318*2
      5 = 2066936*2 + 2127367*3
      6 = 2978*2 + 4191325*3
      7 = 2067960*3 + 2126343*4
      8 = 3971*3 + 4190332*4
      9 = 2068985*4 + 2125318*5
      10 = 4963*4 + 4189340*5
      11 = 2070009*5 + 2124294*6
      12 = 5956*5 + 4188347*6
      13 = 2071033*6 + 2123270*7
      14 = 6949*6 + 4187354*7
      15 = 2072058*7 + 2122245*8
      16 = 7942*7 + 4186361*8
      17 = 2073082*8 + 2121221*9
      18 = 8935*8 + 4185368*9
      19 = 2074107*9 + 2120196*10
      20 = 9928*9 + 4184375*10
      21 = 2075131*10 + 2119172*11
      22 = 10920*10 + 4183383*11
      23 = 2076155*11 + 2118148*12
      24 = 11913*11 + 4182390*12
      25 = 2077180*12 + 2117123*13
      26 = 12906*12 + 4181397*13
      27 = 2078204*13 + 2116099*14
      28 = 13899*13 + 4180404*14
      29 = 2079229*14 + 2115074*15
      30 = 14892*14 + 4179411*15
      31 = 2080253*15 + 2114050*16
      32 = 15885*15 + 4178418*16
      33 = 2081278*16 + 2113025*17
      34 = 16878*16 + 4177425*17
      35 = 2082302*17 + 2112001*18
      36 = 17871*17 + 4176432*18
      37 = 2083327*18 + 2110976*19
      38 = 18864*18 + 4175439*19
      39 = 2084351*19 + 2109952*20
      40 = 19857*19 + 4174446*20
      41 = 2085376*20 + 2108927*21
      42 = 20850*20 + 4173453*21
      43 = 2086400*21 + 2107903*22
      44 = 21843*21 + 4172460*22
      45 = 2087425*22 + 2106878*23
      46 = 22836*22 + 4171467*23
      47 = 2088450*23 + 2105853*24
      48 = 23829*23 + 4170474*24
      49 = 2089474*24 + 2104829*25
      50 = 24822*24 + 4169481*25
      51 = 2090499*25 + 2103804*26
      52 = 25816*25 + 4168487*26
      53 = 2091524*26 + 2102779*27
      54 = 26809*26 + 4167494*27
      55 = 2092548*27 + 2101755*28
      56 = 27802*27 + 4166501*28
      57 = 2093573*28 + 2100730*29
      58 = 28795*28 + 4165508*29
      59 = 2094598*29 + 2099705*30
      60 = 29788*29 + 4164515*30
      61 = 2095622*30 + 2098681*31
      62 = 30781*30 + 4163522*31
      63 = 2096647*31 + 2097656*32
      64 = 31775*31 + 4162528*32
      65 = 2097672*32 + 2096631*33
      66 = 32768*32 + 4161535*33
      67 = 2098697*33 + 2095606*34
      68 = 33761*33 + 4160542*34
      69 = 2099721*34 + 2094582*35
      70 = 34754*34 + 4159549*35
      71 = 2100746*35 + 2093557*36
      72 = 35748*35 + 4158555*36
      73 = 2101771*36 + 2092532*37
      74 = 36741*36 + 4157562*37
      75 = 2102796*37 + 2091507*38
      76 = 37734*37 + 4156569*38
      77 = 2103821*38 + 2090482*39
      78 = 38727*38 + 4155576*39
      79 = 2104846*39 + 2089457*40
      80 = 39721*39 + 4154582*40
      81 = 3117455*40 + 1076848*41
      82 = 2052609*40 + 2141694*41
      83 = 1020527*40 + 3173776*41
      84 = 20202*40 + 4174101*41
      85 = 3118512*41 + 1075791*42
      86 = 2053633*41 + 2140670*42
      87 = 1021520*41 + 3172783*42
      88 = 21164*41 + 4173139*42
      89 = 3119569*42 + 1074734*43
      90 = 2054658*42 + 2139645*43
      91 = 1022513*42 + 3171790*43
      92 = 22126*42 + 4172177*43
      93 = 3120626*43 + 1073677*44
      94 = 2055682*43 + 2138621*44
      95 = 1023506*43 + 3170797*44
      96 = 23089*43 + 4171214*44
      97 = 3121683*44 + 1072620*45
      98 = 2056707*44 + 2137596*45
      99 = 1024499*44 + 3169804*45
      100 = 24051*44 + 4170252*45
      101 = 3122740*45 + 1071563*46
      102 = 2057731*45 + 2136572*46
      103 = 1025492*45 + 3168811*46
      104 = 25014*45 + 4169289*46
      105 = 3123797*46 + 1070506*47
      106 = 2058756*46 + 2135547*47
      107 = 1026485*46 + 3167818*47
      108 = 25976*46 + 4168327*47
      109 = 3124854*47 + 1069449*48
      110 = 2059780*47 + 2134523*48
      111 = 1027478*47 + 3166825*48
      112 = 26939*47 + 4167364*48
      113 = 3125912*48 + 1068391*49
      114 = 2060805*48 + 2133498*49
      115 = 1028471*48 + 3165832*49
      116 = 27901*48 + 4166402*49
      117 = 3126969*49 + 1067334*50
      118 = 2061830*49 + 2132473*50
      119 = 1029464*49 + 3164839*50
      120 = 28864*49 + 4165439*50
      121 = 3128026*50 + 1066277*51
      122 = 2062854*50 + 2131449*51
      123 = 1030457*50 + 3163846*51
      124 = 29826*50 + 4164477*51
      125 = 3129083*51 + 1065220*52
      126 = 2063879*51 + 2130424*52
      127 = 1031451*51 + 3162852*52
      128 = 30789*51 + 4163514*52
      129 = 3130140*52 + 1064163*53
      130 = 2064904*52 + 2129399*53
      131 = 1032444*52 + 3161859*53
      132 = 31752*52 + 4162551*53
      133 = 3131198*53 + 1063105*54
      134 = 2065929*53 + 2128374*54
      135 = 1033437*53 + 3160866*54
      136 = 32714*53 + 4161589*54
      137 = 3132255*54 + 1062048*55
      138 = 2066953*54 + 2127350*55
      139 = 1034430*54 + 3159873*55
      140 = 33677*54 + 4160626*55
      141 = 3133313*55 + 1060990*56
      142 = 2067978*55 + 2126325*56
      143 = 1035424*55 + 3158879*56
      144 = 34640*55 + 4159663*56
      145 = 3134370*56 + 1059933*57
      146 = 2069003*56 + 2125300*57
      147 = 1036417*56 + 3157886*57
      148 = 35603*56 + 4158700*57
      149 = 3135427*57 + 1058876*58
      150 = 2070028*57 + 2124275*58
      151 = 1037410*57 + 3156893*58
      152 = 36565*57 + 4157738*58
      153 = 3136485*58 + 1057818*59
      154 = 2071053*58 + 2123250*59
      155 = 1038404*58 + 3155899*59
      156 = 37528*58 + 4156775*59
      157 = 3137542*59 + 1056761*60
      158 = 2072078*59 + 2122225*60
      159 = 1039397*59 + 3154906*60
      160 = 38491*59 + 4155812*60
      161 = 3633493*60 + 560810*61
      162 = 3067480*60 + 1126823*61
      163 = 2518883*60 + 1675420*61
      164 = 1987166*60 + 2207137*61
      165 = 1471810*60 + 2722493*61
      166 = 972310*60 + 3221993*61
      167 = 488180*60 + 3706123*61
      168 = 18946*60 + 4175357*61
      169 = 3634617*61 + 559686*62
      170 = 3068569*61 + 1125734*62
      171 = 2519939*61 + 1674364*62
      172 = 1988189*61 + 2206114*62
      173 = 1472801*61 + 2721502*62
      174 = 973272*61 + 3221031*62
      175 = 489112*61 + 3705191*62
      176 = 19849*61 + 4174454*62
      177 = 3635740*62 + 558563*63
      178 = 3069659*62 + 1124644*63
      179 = 2520995*62 + 1673308*63
      180 = 1989213*62 + 2205090*63
      181 = 1473793*62 + 2720510*63
      182 = 974233*62 + 3220070*63
      183 = 490043*62 + 3704260*63
      184 = 20752*62 + 4173551*63
      185 = 3636864*63 + 557439*64
      186 = 3070748*63 + 1123555*64
      187 = 2522050*63 + 1672253*64
      188 = 1990236*63 + 2204067*64
      189 = 1474785*63 + 2719518*64
      190 = 975194*63 + 3219109*64
      191 = 490975*63 + 3703328*64
      192 = 21655*63 + 4172648*64
      193 = 3637988*64 + 556315*65
      194 = 3071837*64 + 1122466*65
      195 = 2523106*64 + 1671197*65
      196 = 1991259*64 + 2203044*65
      197 = 1475777*64 + 2718526*65
      198 = 976155*64 + 3218148*65
      199 = 491907*64 + 3702396*65
      200 = 22558*64 + 4171745*65
      201 = 3639112*65 + 555191*66
      202 = 3072926*65 + 1121377*66
      203 = 2524162*65 + 1670141*66
      204 = 1992282*65 + 2202021*66
      205 = 1476768*65 + 2717535*66
      206 = 977116*65 + 3217187*66
      207 = 492838*65 + 3701465*66
      208 = 23461*65 + 4170842*66
      209 = 3640236*66 + 554067*67
      210 = 3074016*66 + 1120287*67
      211 = 2525218*66 + 1669085*67
      212 = 1993306*66 + 2200997*67
      213 = 1477760*66 + 2716543*67
      214 = 978078*66 + 3216225*67
      215 = 493770*66 + 3700533*67
      216 = 24364*66 + 4169939*67
      217 = 3641360*67 + 552943*68
      218 = 3075105*67 + 1119198*68
      219 = 2526274*67 + 1668029*68
      220 = 1994329*67 + 2199974*68
      221 = 1478752*67 + 2715551*68
      222 = 979039*67 + 3215264*68
      223 = 494702*67 + 3699601*68
      224 = 25267*67 + 4169036*68
      225 = 4072206*68 + 122097*69
      226 = 3946908*68 + 247395*69
      227 = 3825464*68 + 368839*69
      228 = 3707758*68 + 486545*69
      229 = 3593673*68 + 600630*69
      230 = 3483098*68 + 711205*69
      231 = 3375926*68 + 818377*69
      232 = 3272051*68 + 922252*69
      233 = 3171373*68 + 1022930*69
      234 = 3073792*68 + 1120511*69
      235 = 2979214*68 + 1215089*69
      236 = 2887546*68 + 1306757*69
      237 = 2798698*68 + 1395605*69
      238 = 2712584*68 + 1481719*69
      239 = 2629120*68 + 1565183*69
      240 = 2548224*68 + 1646079*69
      241 = 2469817*68 + 1724486*69
      242 = 2393823*68 + 1800480*69
      243 = 2320167*68 + 1874136*69
      244 = 2248777*68 + 1945526*69
      245 = 2179584*68 + 2014719*69
      246 = 2112520*68 + 2081783*69
      247 = 2047519*68 + 2146784*69
      248 = 1984519*68 + 2209784*69
      249 = 1923456*68 + 2270847*69
      250 = 1864273*68 + 2330030*69
      251 = 1806911*68 + 2387392*69
      252 = 1751314*68 + 2442989*69
      253 = 1697427*68 + 2496876*69
      254 = 1645198*68 + 2549105*69
      255 = 1594577*68 + 2599726*69
      256 = 1545513*68 + 2648790*69
      257 = 1497959*68 + 2696344*69
      258 = 1451868*68 + 2742435*69
      259 = 1407195*68 + 2787108*69
      260 = 1363897*68 + 2830406*69
      261 = 1321930*68 + 2872373*69
      262 = 1281256*68 + 2913047*69
      263 = 1241832*68 + 2952471*69
      264 = 1203622*68 + 2990681*69
      265 = 1166588*68 + 3027715*69
      266 = 1130693*68 + 3063610*69
      267 = 1095902*68 + 3098401*69
      268 = 1062182*68 + 3132121*69
      269 = 997823*68 + 3196480*69
      270 = 937363*68 + 3256940*69
      271 = 880566*68 + 3313737*69
      272 = 827211*68 + 3367092*69
      273 = 777089*68 + 3417214*69
      274 = 730004*68 + 3464299*69
      275 = 685772*68 + 3508531*69
      276 = 644220*68 + 3550083*69
      277 = 605185*68 + 3589118*69
      278 = 568516*68 + 3625787*69
      279 = 501708*68 + 3692595*69
      280 = 442752*68 + 3751551*69
  s53-power2-5:
    from: s53-power2-5
    to: short-s53-power2-5
    bits: 22
    rows: 146
    data: |
      0 = 4194303*0
      1 = 4194303*1
      2 = 4194303*2
      3 = 4194303*3
      4 = 4194303*4
      5 = 4194303*5
      6 = 4194303*6
      7 = 4194303*7
      8 = 4194303*8
      9 = 4194303*9
      10 = 4194303*10
      11 = 4194303*11
      12 = 4194303*12
      13 = 4194303*13
      14 = 4194303*14
      15 = 4194303*15
      16 = 4194303*16
      17 = 4194303*17
      18 = 4194303*18
      19 = 4194303*19
      20 = 4194303*20
      21 = 4194303*21
      22 = 4194303*22
      23 = 4194303*23
      24 = 4194303*24
      25 = 4194303*25
      26 = 4194303*26
      27 = 4194303*27
      28 = 4194303*28
      29 = 4194303*29
      30 = 4194303*30
      31 = 4194303*31
      32 = 4194303*32
      33 = 4194303*33
      34 = 4194303*34
      35 = 4194303*35
      36 = 4194303*36
      37 = 4194303*37
      38 = 4194303*38
      39 = 4194303*39
      40 = 4194303*40
      41 = 2031615*40 + 2162687*41
      42 = 4194303*41
      43 = 2031615*41 + 2162687*42
      44 = 4194303*42
      45 = 2031615*42 + 2162687*43
      46 = 4194303*43
      47 = 2031615*43 + 2162687*44
      48 = 4194303*44
      49 = 2031615*44 + 2162687*45
      50 = 4194303*45
      51 = 2031615*45 + 2162687*46
      52 = 4194303*46
      53 = 2031615*46 + 2162687*47
      54 = 4194303*47
      55 = 2031615*47 + 2162687*48
      56 = 4194303*48
      57 = 2031615*48 + 2162687*49
      58 = 4194303*49
      59 = 2031615*49 + 2162687*50
      60 = 4194303*50
      61 = 2031615*50 + 2162687*51
      62 = 4194303*51
      63 = 2031615*51 + 2162687*52
      64 = 4194303*52
      65 = 2031615*52 + 2162687*53
      66 = 4194303*53
      67 = 2031615*53 + 2162687*54
      68 = 4194303*54
      69 = 2031615*54 + 2162687*55
      70 = 4194303*55
      71 = 2031615*55 + 2162687*56
      72 = 4194303*56
      73 = 2031615*56 + 2162687*57
      74 = 4194303*57
      75 = 2031615*57 + 2162687*58
      76 = 4194303*58
      77 = 2031615*58 + 2162687*59
      78 = 4194303*59
      79 = 2031615*59 + 2162687*60
      80 = 4194303*60
      81 = 3045441*60 + 1148862*61
      82 = 1966207*60 + 2228096*61
      83 = 952381*60 + 3241922*61
      84 = 4194303*61
      85 = 3045441*61 + 1148862*62
      86 = 1966207*61 + 2228096*62
      87 = 952381*61 + 3241922*62
      88 = 4194303*62
      89 = 3045441*62 + 1148862*63
      90 = 1966207*62 + 2228096*63
      91 = 952381*62 + 3241922*63
      92 = 4194303*63
      93 = 3045441*63 + 1148862*64
      94 = 1966207*63 + 2228096*64
      95 = 952381*63 + 3241922*64
      96 = 4194303*64
      97 = 3045441*64 + 1148862*65
      98 = 1966207*64 + 2228096*65
      99 = 952381*64 + 3241922*65
      100 = 4194303*65
      101 = 3045441*65 + 1148862*66
      102 = 1966207*65 + 2228096*66
      103 = 952381*65 + 3241922*66
      104 = 4194303*66
      105 = 3045441*66 + 1148862*67
      106 = 1966207*66 + 2228096*67
      107 = 952381*66 + 3241922*67
      108 = 4194303*67
      109 = 3045441*67 + 1148862*68
      110 = 1966207*67 + 2228096*68
      111 = 952381*67 + 3241922*68
      112 = 4194303*68
      113 = 3045441*68 + 1148862*69
      114 = 1966207*68 + 2228096*69
      115 = 952381*68 + 3241922*69
      116 = 4194303*69
      117 = 3940103*69 + 254200*70
      118 = 3701309*69 + 492994*70
      119 = 3476987*69 + 717316*70
      120 = 3266261*69 + 928042*70
      121 = 3068306*69 + 1125997*70
      122 = 2882348*69 + 1311955*70
      123 = 2707660*69 + 1486643*70
      124 = 2543559*69 + 1650744*70
      125 = 2389404*69 + 1804899*70
      126 = 2244592*69 + 1949711*70
      127 = 2108556*69 + 2085747*70
      128 = 1980764*69 + 2213539*70
      129 = 1860718*69 + 2333585*70
      130 = 1747947*69 + 2446356*70
      131 = 1642011*69 + 2552292*70
      132 = 1542495*69 + 2651808*70
      133 = 1449011*69 + 2745292*70
      134 = 1361192*69 + 2833111*70
      135 = 1278695*69 + 2915608*70
      136 = 1201199*69 + 2993104*70
      137 = 1128399*69 + 3065904*70
      138 = 1060011*69 + 3134292*70
      139 = 935418*69 + 3258885*70
      140 = 825470*69 + 3368833*70
      141 = 728445*69 + 3465858*70
      142 = 642824*69 + 3551479*70
      143 = 567267*69 + 3627036*70
      144 = 500591*69 + 3693712*70
      145 = 441752*69 + 3752551*70
  factor1-link1-5:
    from: child-5
    to: factor1-link1-5
    bits: 22
    rows: 1250
    data: |
      0,0 = 2359295*8.1 + 1572863*35.1 + 262143*45
      0,0.1 = 589823*17 + 2326527*45
      0,1 = 4042751*33.1 + 69631*29.1 + 81919*22
      0,1.1 = 2076671*38 + 511999*12 + 32767*2
      0,2 = 1966079*22 + 1900543*29.1 + 327679*15.1
      0,2.1 = 393215*31.1 + 1376255*12 + 851967*35
      0,3 = 557055*33.1 + 1671167*29.1 + 1966079*22
      0,3.1 = 819199*31.1 + 1425407*12 + 376831*35
      0,4 = 2015231*38 + 475135*12 + 131071*2
      0,4.1 = 3588095*33.1 + 278527*29.1 + 327679*22
      0,5 = 2162687*2 + 458751*35
      0,5.1 = 917503*40.1 + 786431*31 + 2490367*8.1
      0,6 = 1769471*33.1 + 1114111*29.1 + 1310719*22
      0,6.1 = 196607*38 + 1376255*12 + 1048575*31.1
      0,7 = 2375679*33.1 + 835583*29.1 + 983039*22
      0,7.1 = 1851391*38 + 376831*12 + 393215*2
      0,8 = 2035711*38 + 487423*12 + 98303*2
      0,8.1 = 3739647*33.1 + 208895*29.1 + 245759*22
      0,9 = 2981887*33.1 + 557055*29.1 + 655359*22
      0,9.1 = 1933311*38 + 425983*12 + 262143*2
      0,10 = 3145727*35.1 + 1048575*45
      0,10.1 = 3145727*35.1 + 1048575*45
      0,11 = 3145727*8.1 + 1048575*35.1
      0,11.1 = 262143*17 + 1048575*2 + 1441791*45
      0,12 = 4194303*33.1
      0,12.1 = 2097151*38 + 524287*12
      0,13 = 2056191*38 + 499711*12 + 65535*2
      0,13.1 = 3891199*33.1 + 139263*29.1 + 163839*22
      0,14 = 1277951*35 + 1310719*12 + 32767*2
      0,14.1 = 2555903*40.1 + 1441791*31 + 196607*8.1
      0,15 = 262143*35.1 + 786431*2.1 + 2097151*45
      0,15.1 = 1572863*8.1 + 2097151*35.1 + 524287*45
      0,16 = 4184831*33.1 + 4351*29.1 + 5119*22
      0,16.1 = 2095871*38 + 523519*12 + 2047*2
      0,17 = 4175359*33.1 + 8703*29.1 + 10239*22
      0,17.1 = 2094591*38 + 522751*12 + 4095*2
      0,18 = 524287*3.1 + 2097151*2
      0,18.1 = 1572863*40.1 + 1048575*31 + 1572863*8.1
      0,19 = 2086911*38 + 518143*12 + 16383*2
      0,19.1 = 4118527*33.1 + 34815*29.1 + 40959*22
      0,20 = 2092031*38 + 521215*12 + 8191*2
      0,20.1 = 4156415*33.1 + 17407*29.1 + 20479*22
      0,21 = 196607*14.1 + 3407871*35.1 + 589823*45
      0,21.1 = 1703935*35.1 + 393215*2.1 + 1572863*45
      0,22 = 262143*40.1 + 524287*31 + 3407871*8.1
      0,22.1 = 65535*8 + 1998847*2 + 557055*45
      0,23 = 1114111*35 + 1048575*12 + 458751*2
      0,23.1 = 2228223*40.1 + 1310719*31 + 655359*8.1
      0,24 = 3284991*33.1 + 417791*29.1 + 491519*22
      0,24.1 = 1974271*38 + 450559*12 + 196607*2
      1,0 = 4042751*33.1 + 69631*29.1 + 81919*22
      1,0.1 = 2076671*38.1 + 511999*12.1 + 32767*2.1
      1,1 = 32639*34.1 + 4161599*4 + 63*45
      1,1.1 = 2064415*32 + 32767*17
      1,2 = 3790847*1.1 + 401407*0.1 + 2047*45
      1,2.1 = 67583*16.1 + 1997823*30 + 32767*17
      1,3 = 3762175*6.1 + 430591*1.1 + 1535*45
      1,3.1 = 1148415*16.1 + 933119*30 + 16383*45
      1,4 = 1278079*32 + 786431*19 + 32767*17
      1,4.1 = 2161919*39.1 + 2032127*28.1 + 255*45
      1,5 = 1072639*23.1 + 1010687*25 + 16383*45
      1,5.1 = 4044799*43.1 + 129023*42.1 + 20479*27.1
      1,6 = 3732479*7.1 + 460799*6.1 + 1023*45
      1,6.1 = 197631*19 + 1867263*16.1 + 32767*17
      1,7 = 3240959*37.1 + 952575*7.1 + 767*45
      1,7.1 = 1245951*19 + 818815*16.1 + 32767*17
      1,8 = 1540191*32 + 524287*19 + 32767*17
      1,8.1 = 97535*21.1 + 4096575*39.1 + 191*45
      1,9 = 3209727*11.1 + 984063*37.1 + 511*45
      1,9.1 = 229631*32 + 1835007*19 + 32767*17
      1,10 = 4128767*13.1 + 65535*31
      1,10.1 = 4128767*13.1 + 65535*31
      1,11 = 4161535*40.1 + 32767*8.1
      1,11.1 = 16383*25 + 2052095*12.1 + 32767*2.1
      1,12 = 4194303*34.1
      1,12.1 = 1835007*32 + 262143*19.1
      1,13 = 1802303*32 + 262143*19 + 32767*17
      1,13.1 = 65151*4 + 4129023*21.1 + 127*45
      1,14 = 1134335*30 + 947711*36.1 + 16383*45
      1,14.1 = 3818495*0.1 + 373247*10 + 2559*45
      1,15 = 2080767*3 + 1048575*38.1 + 16383*45
      1,15.1 = 4091903*29.1 + 4095*13.1 + 98303*9
      1,16 = 3934199*34.1 + 260099*4 + 3*45
      1,16.1 = 1849345*32 + 245759*19.1 + 2047*17
      1,17 = 3674095*34.1 + 520199*4 + 7*45
      1,17.1 = 1863683*32 + 229375*19.1 + 4095*17
      1,18 = 8191*36.1 + 2058239*23.1 + 32767*17
      1,18.1 = 4038655*5 + 139263*43.1 + 16383*27.1
      1,19 = 1949711*32 + 131071*19.1 + 16383*17
      1,19.1 = 2113471*34.1 + 2080799*4 + 31*45
      1,20 = 1892359*32 + 196607*19.1 + 8191*17
      1,20.1 = 3153887*34.1 + 1040399*4 + 15*45
      1,21 = 1988607*29.1 + 2091007*13.1 + 114687*9
      1,21.1 = 1515519*13.1 + 2088959*3 + 65535*31
      1,22 = 4118527*42.1 + 51199*40.1 + 24575*24.1
      1,22.1 = 25599*23.1 + 2058239*25 + 16383*45
      1,23 = 86527*30 + 1995775*36.1 + 16383*45
      1,23.1 = 4018175*10 + 173055*5 + 3071*45
      1,24 = 2193919*28.1 + 1999999*11.1 + 383*45
      1,24.1 = 753855*32 + 1310719*19 + 32767*17
      2,0 = 1966079*22 + 1900543*29.1 + 327679*15.1
      2,0.1 = 393215*31 + 1376255*12.1 + 851967*35.1
      2,1 = 3790847*1.1 + 401407*0.1 + 2047*45
      2,1.1 = 67583*16 + 1997823*30.1 + 32767*17
      2,2 = 1835007*10 + 2293759*5 + 65535*45
      2,2.1 = 1081343*32 + 1048575*17
      2,3 = 3473407*10 + 671743*5 + 49151*45
      2,3.1 = 573439*19.1 + 761855*16 + 786431*17
      2,4 = 270335*16 + 1699839*30.1 + 131071*17
      2,4.1 = 2580479*1.1 + 1605631*0.1 + 8191*45
      2,5 = 163839*17 + 1572863*23.1 + 442367*45
      2,5.1 = 65535*43.1 + 3473407*42.1 + 655359*24.1
      2,6 = 1900543*0.1 + 2260991*10 + 32767*45
      2,6.1 = 1081343*16 + 507903*30.1 + 524287*17
      2,7 = 3522559*0.1 + 647167*10 + 24575*45
      2,7.1 = 811007*16 + 905215*30.1 + 393215*17
      2,8 = 202751*16 + 1799167*30.1 + 98303*17
      2,8.1 = 2983935*1.1 + 1204223*0.1 + 6143*45
      2,9 = 966655*1.1 + 3211263*0.1 + 16383*45
      2,9.1 = 540671*16 + 1302527*30.1 + 262143*17
      2,10 = 2097151*13.1 + 2097151*31
      2,10.1 = 2097151*13.1 + 2097151*31
      2,11 = 3145727*40.1 + 1048575*8.1
      2,11.1 = 524287*25 + 655359*12.1 + 1048575*2.1
      2,12 = 4194303*1.1
      2,12.1 = 2097151*30.1
      2,13 = 135167*16 + 1898495*30.1 + 65535*17
      2,13.1 = 3387391*1.1 + 802815*0.1 + 4095*45
      2,14 = 81919*19 + 1007615*16.1 + 1048575*17
      2,14.1 = 196607*10 + 3915775*5 + 81919*45
      2,15 = 262143*38.1 + 786431*12.1 + 2097151*31
      2,15.1 = 917503*29.1 + 131071*13.1 + 3145727*9
      2,16 = 4169087*1.1 + 25087*0.1 + 127*45
      2,16.1 = 4223*16 + 2090943*30.1 + 2047*17
      2,17 = 4143871*1.1 + 50175*0.1 + 255*45
      2,17.1 = 8447*16 + 2084735*30.1 + 4095*17
      2,18 = 262143*36.1 + 851967*23.1 + 1048575*17
      2,18.1 = 2883583*43.1 + 786431*42.1 + 524287*27.1
      2,19 = 33791*16 + 2047487*30.1 + 16383*17
      2,19.1 = 3992575*1.1 + 200703*0.1 + 1023*45
      2,20 = 16895*16 + 2072319*30.1 + 8191*17
      2,20.1 = 4093439*1.1 + 100351*0.1 + 511*45
      2,21 = 1835007*29.1 + 524287*13.1 + 1835007*31
      2,21.1 = 1310719*3 + 262143*38.1 + 2097151*31
      2,22 = 1769471*42.1 + 1638399*40.1 + 786431*24.1
      2,22.1 = 1245183*23.1 + 851967*2.1 + 98303*45
      2,23 = 98303*16.1 + 999423*30 + 1048575*17
      2,23.1 = 2555903*5 + 1245183*43.1 + 393215*27.1
      2,24 = 1773567*1.1 + 2408447*0.1 + 12287*45
      2,24.1 = 405503*16 + 1501183*30.1 + 196607*17
      3,0 = 557055*33.1 + 1671167*29.1 + 1966079*22
      3,0.1 = 819199*31 + 1425407*12.1 + 376831*35.1
      3,1 = 3762175*6.1 + 430591*1.1 + 1535*45
      3,1.1 = 1148415*16 + 933119*30.1 + 16383*45
      3,2 = 3473407*10 + 671743*5 + 49151*45
      3,2.1 = 573439*19 + 761855*16.1 + 786431*17
      3,3 = 2138111*0.1 + 2019327*10 + 36863*45
      3,3.1 = 1329151*32 + 786431*17
      3,4 = 1316863*16 + 652287*30.1 + 131071*17
      3,4.1 = 2465791*6.1 + 1722367*1.1 + 6143*45
      3,5 = 1695743*23.1 + 139263*2.1 + 323583*45
      3,5.1 = 606207*43.1 + 3096575*42.1 + 491519*27.1
      3,6 = 1449983*1.1 + 2719743*0.1 + 24575*45
      3,6.1 = 1073151*19.1 + 511999*16 + 524287*17
      3,7 = 3184639*1.1 + 991231*0.1 + 18431*45
      3,7.1 = 280575*19.1 + 1432575*16 + 393215*17
      3,8 = 1249791*16 + 751359*30.1 + 98303*17
      3,8.1 = 2897919*6.1 + 1291775*1.1 + 4607*45
      3,9 = 737279*6.1 + 3444735*1.1 + 12287*45
      3,9.1 = 1585151*16 + 255999*30.1 + 262143*17
      3,10 = 2621439*13.1 + 1572863*31
      3,10.1 = 2621439*13.1 + 1572863*31
      3,11 = 3407871*40.1 + 786431*8.1
      3,11.1 = 393215*25 + 1015807*12.1 + 786431*2.1
      3,12 = 4194303*6.1
      3,12.1 = 1048575*16 + 1048575*30.1
      3,13 = 1248255*16 + 817663*30.1 + 32767*45
      3,13.1 = 3330047*6.1 + 861183*1.1 + 3071*45
      3,14 = 585727*16.1 + 755711*30 + 786431*17
      3,14.1 = 1720319*10 + 2412543*5 + 61439*45
      3,15 = 1245183*38.1 + 327679*12.1 + 1572863*31
      3,15.1 = 1736703*29.1 + 98303*13.1 + 2359295*9
      3,16 = 4167295*6.1 + 26911*1.1 + 95*45
      3,16.1 = 1054815*16 + 1041359*30.1 + 1023*45
      3,17 = 4140287*6.1 + 53823*1.1 + 191*45
      3,17.1 = 1061055*16 + 1034143*30.1 + 2047*45
      3,18 = 196607*36.1 + 1163263*23.1 + 786431*17
      3,18.1 = 458751*5 + 3342335*43.1 + 393215*27.1
      3,19 = 1098495*16 + 990847*30.1 + 8191*45
      3,19.1 = 3978239*6.1 + 215295*1.1 + 767*45
      3,20 = 1073535*16 + 1019711*30.1 + 4095*45
      3,20.1 = 4086271*6.1 + 107647*1.1 + 383*45
      3,21 = 1900543*29.1 + 917503*13.1 + 1376255*31
      3,21.1 = 196607*13.1 + 1900543*3 + 1572863*31
      3,22 = 2375679*42.1 + 1228799*40.1 + 589823*24.1
      3,22.1 = 1007615*23.1 + 376831*25 + 786431*2.1
      3,23 = 897023*30 + 450559*36.1 + 786431*17
      3,23.1 = 4071423*5 + 65535*27.1 + 57343*45
      3,24 = 1601535*6.1 + 2583551*1.1 + 9215*45
      3,24.1 = 1451007*16 + 454143*30.1 + 196607*17
      4,0 = 2015231*38 + 475135*12 + 131071*2
      4,0.1 = 3588095*33 + 278527*29 + 327679*22.1
      4,1 = 1278079*32 + 786431*19 + 32767*17
      4,1.1 = 2161919*39 + 2032127*28 + 255*45
      4,2 = 270335*16 + 1699839*30.1 + 131071*17
      4,2.1 = 2580479*1 + 1605631*0 + 8191*45
      4,3 = 1316863*16 + 652287*30.1 + 131071*17
      4,3.1 = 2465791*6 + 1722367*1 + 6143*45
      4,4 = 258047*28 + 3935231*11 + 1023*45
      4,4.1 = 1966591*32 + 131071*17
      4,5 = 3596287*43 + 516095*42 + 81919*27
      4,5.1 = 1144831*23 + 897023*25.1 + 65535*45
      4,6 = 790527*19.1 + 1177599*16 + 131071*17
      4,6.1 = 2347007*7 + 1843199*6 + 4095*45
      4,7 = 1838079*19.1 + 129535*16 + 131071*17
      4,7.1 = 380927*37 + 3810303*7 + 3071*45
      4,8 = 2290687*28 + 1902847*11 + 767*45
      4,8.1 = 1737087*32 + 262143*19 + 98303*17
      4,9 = 918527*32 + 1048575*19.1 + 131071*17
      4,9.1 = 255999*11 + 3936255*37 + 2047*45
      4,10 = 3932159*13 + 262143*31.1
      4,10.1 = 3932159*13 + 262143*31.1
      4,11 = 65535*25.1 + 1916927*12 + 131071*2
      4,11.1 = 4063231*40 + 131071*8
      4,12 = 1048575*32 + 1048575*19
      4,12.1 = 4194303*39
      4,13 = 129535*39 + 4064255*28 + 511*45
      4,13.1 = 1507583*32 + 524287*19 + 65535*17
      4,14 = 2691071*0 + 1492991*10.1 + 10239*45
      4,14.1 = 1391615*30.1 + 645119*36 + 65535*45
      4,15 = 3784703*29 + 16383*13 + 393215*9.1
      4,15.1 = 2031615*3.1 + 1048575*38 + 65535*45
      4,16 = 1062919*32 + 1032191*19 + 2047*17
      4,16.1 = 4067279*39 + 127007*28 + 15*45
      4,17 = 1077263*32 + 1015807*19 + 4095*17
      4,17.1 = 3940255*39 + 254015*28 + 31*45
      4,18 = 3571711*5.1 + 557055*43 + 65535*27
      4,18.1 = 32767*36 + 1941503*23 + 131071*17
      4,19 = 3178111*39 + 1016063*28 + 127*45
      4,19.1 = 1163327*32 + 917503*19 + 16383*17
      4,20 = 3686207*39 + 508031*28 + 63*45
      4,20.1 = 1105951*32 + 983039*19 + 8191*17
      4,21 = 1343487*13 + 2064383*3.1 + 262143*31.1
      4,21.1 = 1662975*29 + 2072575*13 + 458751*9.1
      4,22 = 102399*23 + 1941503*25.1 + 65535*45
      4,22.1 = 3891199*42 + 204799*40 + 98303*24
      4,23 = 3489791*10.1 + 692223*5.1 + 12287*45
      4,23.1 = 346111*30.1 + 1691647*36 + 65535*45
      4,24 = 1442559*32 + 524287*19.1 + 131071*17
      4,24.1 = 2289151*11 + 1903615*37 + 1535*45
      5,0 = 2162687*2 + 458751*35
      5,0.1 = 917503*40 + 786431*31.1 + 2490367*8
      5,1 = 1072639*23.1 + 1010687*25 + 16383*45
      5,1.1 = 4044799*43 + 129023*42 + 20479*27
      5,2 = 163839*17 + 1572863*23.1 + 442367*45
      5,2.1 = 65535*43 + 3473407*42 + 655359*24
      5,3 = 1695743*23.1 + 139263*2.1 + 323583*45
      5,3.1 = 606207*43 + 3096575*42 + 491519*27
      5,4 = 3596287*43 + 516095*42 + 81919*27
      5,4.1 = 1144831*23.1 + 897023*25 + 65535*45
      5,5 = 622591*24 + 3063807*40 + 507903*44
      5,5.1 = 1982463*17 + 319487*45
      5,6 = 1654783*23.1 + 442367*2.1 + 40959*45
      5,6.1 = 1802239*43 + 2064383*42 + 327679*27
      5,7 = 1533951*23.1 + 200703*25 + 393215*2.1
      5,7.1 = 2400255*43 + 1548287*42 + 245759*27
      5,8 = 3745791*43 + 387071*42 + 61439*27
      5,8.1 = 1120767*23.1 + 934911*25 + 49151*45
      5,9 = 1372159*23.1 + 483327*25 + 262143*2.1
      5,9.1 = 2998271*43 + 1032191*42 + 163839*27
      5,10 = 3145727*31.1 + 1048575*35
      5,10.1 = 3145727*31.1 + 1048575*35
      5,11 = 655359*17 + 1572863*2 + 196607*45
      5,11.1 = 1572863*40 + 2621439*8
      5,12 = 1048575*23.1 + 1048575*25
      5,12.1 = 4194303*43
      5,13 = 3895295*43 + 258047*42 + 40959*27
      5,13.1 = 1096703*23.1 + 972799*25 + 32767*45
      5,14 = 2891775*42 + 483327*40 + 819199*24
      5,14.1 = 45055*23.1 + 843775*25 + 1310719*17
      5,15 = 262143*40 + 1572863*31.1 + 2359295*8
      5,15.1 = 2228223*35 + 524287*12 + 393215*2
      5,16 = 1050079*23.1 + 1046207*25 + 1023*45
      5,16.1 = 4184959*43 + 8063*42 + 1279*27
      5,17 = 1051583*23.1 + 1043839*25 + 2047*45
      5,17.1 = 4175615*43 + 16127*42 + 2559*27
      5,18 = 851967*42 + 2031615*40 + 1310719*24
      5,18.1 = 1900543*17 + 163839*12.1 + 196607*2.1
      5,19 = 4119551*43 + 64511*42 + 10239*27
      5,19.1 = 1060607*23.1 + 1029631*25 + 8191*45
      5,20 = 4156927*43 + 32255*42 + 5119*27
      5,20.1 = 1054591*23.1 + 1039103*25 + 4095*45
      5,21 = 1376255*31.1 + 360447*12 + 1933311*35
      5,21.1 = 1441791*8 + 2359295*31.1 + 393215*35
      5,22 = 1540095*17 + 524287*2 + 278527*45
      5,22.1 = 3407871*40 + 393215*8 + 393215*45
      5,23 = 2211839*42 + 999423*40 + 983039*24
      5,23.1 = 491519*25 + 155647*12.1 + 1572863*17
      5,24 = 1192959*23.1 + 821247*25 + 98303*45
      5,24.1 = 3297279*43 + 774143*42 + 122879*27
      6,0 = 1769471*33.1 + 1114111*29.1 + 1310719*22
      6,0.1 = 196607*38.1 + 1376255*12.1 + 1048575*31
      6,1 = 3732479*7.1 + 460799*6.1 + 1023*45
      6,1.1 = 197631*19.1 + 1867263*16 + 32767*17
      6,2 = 1900543*0.1 + 2260991*10 + 32767*45
      6,2.1 = 1081343*16.1 + 507903*30 + 524287*17
      6,3 = 1449983*1.1 + 2719743*0.1 + 24575*45
      6,3.1 = 1073151*19 + 511999*16.1 + 524287*17
      6,4 = 790527*19.1 + 1177599*16 + 131071*17
      6,4.1 = 2347007*7.1 + 1843199*6.1 + 4095*45
      6,5 = 1654783*23.1 + 442367*2.1 + 40959*45
      6,5.1 = 1802239*43.1 + 2064383*42.1 + 327679*27.1
      6,6 = 983039*6.1 + 3194879*1.1 + 16383*45
      6,6.1 = 1581055*32 + 524287*17
      6,7 = 2834431*6.1 + 1347583*1.1 + 12287*45
      6,7.1 = 661503*32 + 1048575*19.1 + 393215*17
      6,8 = 592895*19.1 + 1407487*16 + 98303*17
      6,8.1 = 2808831*7.1 + 1382399*6.1 + 3071*45
      6,9 = 499711*7.1 + 3686399*6.1 + 8191*45
      6,9.1 = 1581055*19.1 + 258047*16 + 262143*17
      6,10 = 3145727*13.1 + 1048575*31
      6,10.1 = 3145727*13.1 + 1048575*31
      6,11 = 3670015*40.1 + 524287*8.1
      6,11.1 = 262143*25 + 1376255*12.1 + 524287*2.1
      6,12 = 4194303*7.1
      6,12.1 = 2097151*16
      6,13 = 395263*19.1 + 1637375*16 + 65535*17
      6,13.1 = 3270655*7.1 + 921599*6.1 + 2047*45
      6,14 = 40959*16.1 + 1552383*30 + 524287*17
      6,14.1 = 3244031*10 + 909311*5 + 40959*45
      6,15 = 262143*3 + 1835007*38.1 + 1048575*31
      6,15.1 = 2555903*29.1 + 65535*13.1 + 1572863*9
      6,16 = 4165439*7.1 + 28799*6.1 + 63*45
      6,16.1 = 12351*19.1 + 2082783*16 + 2047*17
      6,17 = 4136575*7.1 + 57599*6.1 + 127*45
      6,17.1 = 24703*19.1 + 2068415*16 + 4095*17
      6,18 = 131071*36.1 + 1474559*23.1 + 524287*17
      6,18.1 = 1703935*5 + 2228223*43.1 + 262143*27.1
      6,19 = 98815*19.1 + 1982207*16 + 16383*17
      6,19.1 = 3963391*7.1 + 230399*6.1 + 511*45
      6,20 = 49407*19.1 + 2039679*16 + 8191*17
      6,20.1 = 4078847*7.1 + 115199*6.1 + 255*45
      6,21 = 360447*29.1 + 1998847*13.1 + 1835007*9
      6,21.1 = 655359*13.1 + 1966079*3 + 1048575*31
      6,22 = 2981887*42.1 + 819199*40.1 + 393215*24.1
      6,22.1 = 671743*23.1 + 950271*25 + 524287*2.1
      6,23 = 598015*30 + 999423*36.1 + 524287*17
      6,23.1 = 1376255*10 + 2768895*5 + 49151*45
      6,24 = 1423359*7.1 + 2764799*6.1 + 6143*45
      6,24.1 = 1185791*19.1 + 717823*16 + 196607*17
      7,0 = 2375679*33.1 + 835583*29.1 + 983039*22
      7,0.1 = 1851391*38.1 + 376831*12.1 + 393215*2.1
      7,1 = 3240959*37.1 + 952575*7.1 + 767*45
      7,1.1 = 1245951*19.1 + 818815*16 + 32767*17
      7,2 = 3522559*0.1 + 647167*10 + 24575*45
      7,2.1 = 811007*16.1 + 905215*30 + 393215*17
      7,3 = 3184639*1.1 + 991231*0.1 + 18431*45
      7,3.1 = 280575*19 + 1432575*16.1 + 393215*17
      7,4 = 1838079*19.1 + 129535*16 + 131071*17
      7,4.1 = 380927*37.1 + 3810303*7.1 + 3071*45
      7,5 = 1533951*23.1 + 200703*25 + 393215*2.1
      7,5.1 = 2400255*43.1 + 1548287*42.1 + 245759*27.1
      7,6 = 2834431*6.1 + 1347583*1.1 + 12287*45
      7,6.1 = 661503*32 + 1048575*19 + 393215*17
      7,7 = 562175*7.1 + 3622911*6.1 + 9215*45
      7,7.1 = 1708543*32 + 393215*17
      7,8 = 1640703*19.1 + 359295*16 + 98303*17
      7,8.1 = 1334271*37.1 + 2857727*7.1 + 2303*45
      7,9 = 2471935*7.1 + 1716223*6.1 + 6143*45
      7,9.1 = 789503*32 + 1048575*19.1 + 262143*17
      7,10 = 3407871*13.1 + 786431*31
      7,10.1 = 3407871*13.1 + 786431*31
      7,11 = 3801087*40.1 + 393215*8.1
      7,11.1 = 196607*25 + 1556479*12.1 + 393215*2.1
      7,12 = 4194303*37.1
      7,12.1 = 1048575*19.1 + 1048575*16
      7,13 = 1443327*19.1 + 589055*16 + 65535*17
      7,13.1 = 2287615*37.1 + 1905151*7.1 + 1535*45
      7,14 = 161791*17 + 1835007*30 + 115711*45
      7,14.1 = 4005887*10 + 157695*5 + 30719*45
      7,15 = 720895*3 + 1638399*38.1 + 786431*31
      7,15.1 = 2965503*29.1 + 49151*13.1 + 1179647*9
      7,16 = 4134719*37.1 + 59535*7.1 + 47*45
      7,16.1 = 1062959*19.1 + 1033191*16 + 1023*45
      7,17 = 4075135*37.1 + 119071*7.1 + 95*45
      7,17.1 = 1077343*19.1 + 1017807*16 + 2047*45
      7,18 = 98303*36.1 + 1630207*23.1 + 393215*17
      7,18.1 = 2326527*5 + 1671167*43.1 + 196607*27.1
      7,19 = 1163647*19.1 + 925503*16 + 8191*45
      7,19.1 = 3717631*37.1 + 476287*7.1 + 383*45
      7,20 = 1106111*19.1 + 987039*16 + 4095*45
      7,20.1 = 3955967*37.1 + 238143*7.1 + 191*45
      7,21 = 794623*29.1 + 2023423*13.1 + 1376255*9
      7,21.1 = 884735*13.1 + 1998847*3 + 786431*31
      7,22 = 3284991*42.1 + 614399*40.1 + 294911*24.1
      7,22.1 = 307199*23.1 + 1630207*25 + 196607*45
      7,23 = 448511*30 + 1273855*36.1 + 393215*17
      7,23.1 = 2080767*10 + 2076671*5 + 36863*45
      7,24 = 3426815*7.1 + 762879*6.1 + 4607*45
      7,24.1 = 329983*32 + 1572863*19.1 + 196607*17
      8,0 = 2035711*38 + 487423*12 + 98303*2
      8,0.1 = 3739647*33 + 208895*29 + 245759*22.1
      8,1 = 1540191*32 + 524287*19 + 32767*17
      8,1.1 = 97535*21 + 4096575*39 + 191*45
      8,2 = 202751*16 + 1799167*30.1 + 98303*17
      8,2.1 = 2983935*1 + 1204223*0 + 6143*45
      8,3 = 1249791*16 + 751359*30.1 + 98303*17
      8,3.1 = 2897919*6 + 1291775*1 + 4607*45
      8,4 = 2290687*28 + 1902847*11 + 767*45
      8,4.1 = 1737087*32 + 262143*19.1 + 98303*17
      8,5 = 3745791*43 + 387071*42 + 61439*27
      8,5.1 = 1120767*23 + 934911*25.1 + 49151*45
      8,6 = 592895*19.1 + 1407487*16 + 98303*17
      8,6.1 = 2808831*7 + 1382399*6 + 3071*45
      8,7 = 1640703*19.1 + 359295*16 + 98303*17
      8,7.1 = 1334271*37 + 2857727*7 + 2303*45
      8,8 = 145727*39 + 4047999*28 + 575*45
      8,8.1 = 1999135*32 + 98303*17
      8,9 = 688895*32 + 1310719*19.1 + 98303*17
      8,9.1 = 1240575*11 + 2952191*37 + 1535*45
      8,10 = 3997695*13 + 196607*31.1
      8,10.1 = 3997695*13 + 196607*31.1
      8,11 = 49151*25.1 + 1961983*12 + 98303*2
      8,11.1 = 4095999*40 + 98303*8
      8,12 = 1310719*32 + 786431*19
      8,12.1 = 4194303*21
      8,13 = 2194303*39 + 1999615*28 + 383*45
      8,13.1 = 1769663*32 + 262143*19 + 65535*17
      8,14 = 3066879*0 + 1119743*10.1 + 7679*45
      8,14.1 = 1305855*30.1 + 745983*36 + 49151*45
      8,15 = 3887103*29 + 12287*13 + 294911*9.1
      8,15.1 = 2047999*3.1 + 1048575*38 + 49151*45
      8,16 = 1325061*32 + 770047*19 + 2047*17
      8,16.1 = 3938255*21 + 256035*39 + 11*45
      8,17 = 1339403*32 + 753663*19 + 4095*17
      8,17.1 = 3682207*21 + 512071*39 + 23*45
      8,18 = 3727359*5.1 + 417791*43 + 49151*27
      8,18.1 = 24575*36 + 1980415*23 + 98303*17
      8,19 = 2145919*21 + 2048287*39 + 95*45
      8,19.1 = 1425455*32 + 655359*19 + 16383*17
      8,20 = 3170111*21 + 1024143*39 + 47*45
      8,20.1 = 1368087*32 + 720895*19 + 8191*17
      8,21 = 1400831*13 + 2072575*3.1 + 196607*31.1
      8,21.1 = 1771519*29 + 2078719*13 + 344063*9.1
      8,22 = 76799*23 + 1980415*25.1 + 49151*45
      8,22.1 = 3966975*42 + 153599*40 + 73727*24
      8,23 = 3665919*10.1 + 519167*5.1 + 9215*45
      8,23.1 = 259583*30.1 + 1793023*36 + 49151*45
      8,24 = 1212991*32 + 786431*19.1 + 98303*17
      8,24.1 = 3289727*11 + 903423*37 + 1151*45
      9,0 = 2981887*33.1 + 557055*29.1 + 655359*22
      9,0.1 = 1933311*38.1 + 425983*12.1 + 262143*2.1
      9,1 = 3209727*11.1 + 984063*37.1 + 511*45
      9,1.1 = 229631*32 + 1835007*19.1 + 32767*17
      9,2 = 966655*1.1 + 3211263*0.1 + 16383*45
      9,2.1 = 540671*16.1 + 1302527*30 + 262143*17
      9,3 = 737279*6.1 + 3444735*1.1 + 12287*45
      9,3.1 = 1585151*16.1 + 255999*30 + 262143*17
      9,4 = 918527*32 + 1048575*19.1 + 131071*17
      9,4.1 = 255999*11.1 + 3936255*37.1 + 2047*45
      9,5 = 1372159*23.1 + 483327*25 + 262143*2.1
      9,5.1 = 2998271*43.1 + 1032191*42.1 + 163839*27.1
      9,6 = 499711*7.1 + 3686399*6.1 + 8191*45
      9,6.1 = 1581055*19 + 258047*16.1 + 262143*17
      9,7 = 2471935*7.1 + 1716223*6.1 + 6143*45
      9,7.1 = 789503*32 + 1048575*19 + 262143*17
      9,8 = 688895*32 + 1310719*19.1 + 98303*17
      9,8.1 = 1240575*11.1 + 2952191*37.1 + 1535*45
      9,9 = 507903*37.1 + 3682303*7.1 + 4095*45
      9,9.1 = 1837055*32 + 262143*17
      9,10 = 3670015*13.1 + 524287*31
      9,10.1 = 3670015*13.1 + 524287*31
      9,11 = 3932159*40.1 + 262143*8.1
      9,11.1 = 131071*25 + 1736703*12.1 + 262143*2.1
      9,12 = 4194303*11.1
      9,12.1 = 2097151*19.1
      9,13 = 459263*32 + 1572863*19.1 + 65535*17
      9,13.1 = 2225151*11.1 + 1968127*37.1 + 1023*45
      9,14 = 1734655*30 + 241663*36.1 + 131071*45
      9,14.1 = 1187839*0.1 + 2985983*10 + 20479*45
      9,15 = 1179647*3 + 1441791*38.1 + 524287*31
      9,15.1 = 3375103*29.1 + 32767*13.1 + 786431*9
      9,16 = 4132767*11.1 + 61503*37.1 + 31*45
      9,16.1 = 14351*32 + 2080767*19.1 + 2047*17
      9,17 = 4071231*11.1 + 123007*37.1 + 63*45
      9,17.1 = 28703*32 + 2064383*19.1 + 4095*17
      9,18 = 65535*36.1 + 1785855*23.1 + 262143*17
      9,18.1 = 2949119*5 + 1114111*43.1 + 131071*27.1
      9,19 = 114815*32 + 1966079*19.1 + 16383*17
      9,19.1 = 3702015*11.1 + 492031*37.1 + 255*45
      9,20 = 57407*32 + 2031615*19.1 + 8191*17
      9,20.1 = 3948159*11.1 + 246015*37.1 + 127*45
      9,21 = 1228799*29.1 + 2047999*13.1 + 917503*9
      9,21.1 = 1114111*13.1 + 2031615*3 + 524287*31
      9,22 = 3588095*42.1 + 409599*40.1 + 196607*24.1
      9,22.1 = 204799*23.1 + 1785855*25 + 131071*45
      9,23 = 692223*30 + 1286143*36.1 + 131071*45
      9,23.1 = 2785279*10 + 1384447*5 + 24575*45
      9,24 = 2478079*37.1 + 1713151*7.1 + 3071*45
      9,24.1 = 1377791*32 + 524287*19.1 + 196607*17
      10,0 = 3145727*35.1 + 1048575*45
      10,0.1 = 3145727*35 + 1048575*45
      10,1 = 4128767*13.1 + 65535*31
      10,1.1 = 4128767*13 + 65535*31.1
      10,2 = 2097151*13.1 + 2097151*31
      10,2.1 = 2097151*13 + 2097151*31.1
      10,3 = 2621439*13.1 + 1572863*31
      10,3.1 = 2621439*13 + 1572863*31.1
      10,4 = 3932159*13 + 262143*31.1
      10,4.1 = 3932159*13.1 + 262143*31
      10,5 = 3145727*31.1 + 1048575*35
      10,5.1 = 3145727*31 + 1048575*35.1
      10,6 = 3145727*13.1 + 1048575*31
      10,6.1 = 3145727*13 + 1048575*31.1
      10,7 = 3407871*13.1 + 786431*31
      10,7.1 = 3407871*13 + 786431*31.1
      10,8 = 3997695*13 + 196607*31.1
      10,8.1 = 3997695*13.1 + 196607*31
      10,9 = 3670015*13.1 + 524287*31
      10,9.1 = 3670015*13 + 524287*31.1
      10,10 = 4194303*45
      10,10.1 = 4194303*45
      10,11 = 4194303*35.1
      10,11.1 = 4194303*35
      10,12 = 4194303*13.1
      10,12.1 = 4194303*13
      10,13 = 4063231*13 + 131071*31.1
      10,13.1 = 4063231*13.1 + 131071*31
      10,14 = 1572863*13 + 2621439*31.1
      10,14.1 = 1572863*13.1 + 2621439*31
      10,15 = 2097151*35 + 2097151*45
      10,15.1 = 2097151*35.1 + 2097151*45
      10,16 = 4190207*13.1 + 4095*31
      10,16.1 = 4190207*13 + 4095*31.1
      10,17 = 4186111*13.1 + 8191*31
      10,17.1 = 4186111*13 + 8191*31.1
      10,18 = 4194303*31.1
      10,18.1 = 4194303*31
      10,19 = 4161535*13 + 32767*31.1
      10,19.1 = 4161535*13.1 + 32767*31
      10,20 = 4177919*13 + 16383*31.1
      10,20.1 = 4177919*13.1 + 16383*31
      10,21 = 1048575*35.1 + 3145727*45
      10,21.1 = 1048575*35 + 3145727*45
      10,22 = 2097151*31 + 2097151*35.1
      10,22.1 = 2097151*31.1 + 2097151*35
      10,23 = 1048575*13 + 3145727*31.1
      10,23.1 = 1048575*13.1 + 3145727*31
      10,24 = 3801087*13.1 + 393215*31
      10,24.1 = 3801087*13 + 393215*31.1
      11,0 = 3145727*8.1 + 1048575*35.1
      11,0.1 = 262143*17 + 1048575*2.1 + 1441791*45
      11,1 = 4161535*40.1 + 32767*8.1
      11,1.1 = 16383*25.1 + 2052095*12 + 32767*2
      11,2 = 3145727*40.1 + 1048575*8.1
      11,2.1 = 524287*25.1 + 655359*12 + 1048575*2
      11,3 = 3407871*40.1 + 786431*8.1
      11,3.1 = 393215*25.1 + 1015807*12 + 786431*2
      11,4 = 65535*25.1 + 1916927*12 + 131071*2
      11,4.1 = 4063231*40.1 + 131071*8.1
      11,5 = 655359*17 + 1572863*2 + 196607*45
      11,5.1 = 1572863*40.1 + 2621439*8.1
      11,6 = 3670015*40.1 + 524287*8.1
      11,6.1 = 262143*25.1 + 1376255*12 + 524287*2
      11,7 = 3801087*40.1 + 393215*8.1
      11,7.1 = 196607*25.1 + 1556479*12 + 393215*2
      11,8 = 49151*25.1 + 1961983*12 + 98303*2
      11,8.1 = 4095999*40.1 + 98303*8.1
      11,9 = 3932159*40.1 + 262143*8.1
      11,9.1 = 131071*25.1 + 1736703*12 + 262143*2
      11,10 = 4194303*35.1
      11,10.1 = 4194303*35.1
      11,11 = 4194303*8.1
      11,11.1 = 1048575*17 + 1572863*45
      11,12 = 4194303*40.1
      11,12.1 = 2097151*12
      11,13 = 32767*25.1 + 2007039*12 + 65535*2
      11,13.1 = 4128767*40.1 + 65535*8.1
      11,14 = 655359*25.1 + 294911*12 + 1310719*2
      11,14.1 = 2883583*40.1 + 1310719*8.1
      11,15 = 1048575*35.1 + 1048575*2.1 + 1048575*45
      11,15.1 = 2097151*8.1 + 2097151*35.1
      11,16 = 4192255*40.1 + 2047*8.1
      11,16.1 = 1023*25.1 + 2094335*12 + 2047*2
      11,17 = 4190207*40.1 + 4095*8.1
      11,17.1 = 2047*25.1 + 2091519*12 + 4095*2
      11,18 = 262143*32 + 2097151*2
      11,18.1 = 2097151*40.1 + 2097151*8.1
      11,19 = 8191*25.1 + 2074623*12 + 16383*2
      11,19.1 = 4177919*40.1 + 16383*8.1
      11,20 = 4095*25.1 + 2085887*12 + 8191*2
      11,20.1 = 4186111*40.1 + 8191*8.1
      11,21 = 1048575*8.1 + 3145727*35.1
      11,21.1 = 2621439*35.1 + 524287*2.1 + 524287*45
      11,22 = 1048575*40.1 + 3145727*8.1
      11,22.1 = 786431*17 + 1048575*2 + 655359*45
      11,23 = 65535*23 + 655359*25.1 + 1572863*2
      11,23.1 = 2621439*40.1 + 1572863*8.1
      11,24 = 3997695*40.1 + 196607*8.1
      11,24.1 = 98303*25.1 + 1826815*12 + 196607*2
      12,0 = 4194303*33.1
      12,0.1 = 2097151*38.1 + 524287*12.1
      12,1 = 4194303*34.1
      12,1.1 = 1835007*32 + 262143*19
      12,2 = 4194303*1.1
      12,2.1 = 2097151*30
      12,3 = 4194303*6.1
      12,3.1 = 1048575*16.1 + 1048575*30
      12,4 = 1048575*32 + 1048575*19
      12,4.1 = 4194303*39.1
      12,5 = 1048575*23.1 + 1048575*25
      12,5.1 = 4194303*43.1
      12,6 = 4194303*7.1
      12,6.1 = 2097151*16.1
      12,7 = 4194303*37.1
      12,7.1 = 1048575*19 + 1048575*16.1
      12,8 = 1310719*32 + 786431*19
      12,8.1 = 4194303*21.1
      12,9 = 4194303*11.1
      12,9.1 = 2097151*19
      12,10 = 4194303*13.1
      12,10.1 = 4194303*13.1
      12,11 = 4194303*40.1
      12,11.1 = 2097151*12.1
      12,12 = 4194303*14.1
      12,12.1 = 2097151*32
      12,13 = 1572863*32 + 524287*19
      12,13.1 = 4194303*4
      12,14 = 1048575*30 + 1048575*36.1
      12,14.1 = 4194303*0.1
      12,15 = 2097151*3 + 1048575*38.1
      12,15.1 = 4194303*29.1
      12,16 = 4194303*41.1
      12,16.1 = 2080767*32 + 16383*19
      12,17 = 4194303*18.1
      12,17.1 = 2064383*32 + 32767*19
      12,18 = 2097151*23.1
      12,18.1 = 4194303*5
      12,19 = 1966079*32 + 131071*19
      12,19.1 = 4194303*26.1
      12,20 = 2031615*32 + 65535*19
      12,20.1 = 4194303*20.1
      12,21 = 2097151*29.1 + 2097151*13.1
      12,21.1 = 1572863*13.1 + 2097151*3
      12,22 = 4194303*42.1
      12,22.1 = 2097151*25
      12,23 = 2097151*36.1
      12,23.1 = 4194303*10
      12,24 = 4194303*28.1
      12,24.1 = 524287*32 + 1572863*19
      13,0 = 2056191*38 + 499711*12 + 65535*2
      13,0.1 = 3891199*33 + 139263*29 + 163839*22.1
      13,1 = 1802303*32 + 262143*19 + 32767*17
      13,1.1 = 65151*4.1 + 4129023*21 + 127*45
      13,2 = 135167*16 + 1898495*30.1 + 65535*17
      13,2.1 = 3387391*1 + 802815*0 + 4095*45
      13,3 = 1248255*16 + 817663*30.1 + 32767*45
      13,3.1 = 3330047*6 + 861183*1 + 3071*45
      13,4 = 129535*39 + 4064255*28 + 511*45
      13,4.1 = 1507583*32 + 524287*19.1 + 65535*17
      13,5 = 3895295*43 + 258047*42 + 40959*27
      13,5.1 = 1096703*23 + 972799*25.1 + 32767*45
      13,6 = 395263*19.1 + 1637375*16 + 65535*17
      13,6.1 = 3270655*7 + 921599*6 + 2047*45
      13,7 = 1443327*19.1 + 589055*16 + 65535*17
      13,7.1 = 2287615*37 + 1905151*7 + 1535*45
      13,8 = 2194303*39 + 1999615*28 + 383*45
      13,8.1 = 1769663*32 + 262143*19.1 + 65535*17
      13,9 = 459263*32 + 1572863*19.1 + 65535*17
      13,9.1 = 2225151*11 + 1968127*37 + 1023*45
      13,10 = 4063231*13 + 131071*31.1
      13,10.1 = 4063231*13 + 131071*31.1
      13,11 = 32767*25.1 + 2007039*12 + 65535*2
      13,11.1 = 4128767*40 + 65535*8
      13,12 = 1572863*32 + 524287*19
      13,12.1 = 4194303*4.1
      13,13 = 130047*21 + 4063999*39 + 255*45
      13,13.1 = 2031743*32 + 65535*17
      13,14 = 3442687*0 + 746495*10.1 + 5119*45
      13,14.1 = 1220095*30.1 + 846847*36 + 32767*45
      13,15 = 3989503*29 + 8191*13 + 196607*9.1
      13,15.1 = 2064383*3.1 + 1048575*38 + 32767*45
      13,16 = 1587203*32 + 507903*19 + 2047*17
      13,16.1 = 3936231*4.1 + 258063*21 + 7*45
      13,17 = 1601543*32 + 491519*19 + 4095*17
      13,17.1 = 3678159*4.1 + 516127*21 + 15*45
      13,18 = 3883007*5.1 + 278527*43 + 32767*27
      13,18.1 = 16383*36 + 2019327*23 + 65535*17
      13,19 = 2129727*4.1 + 2064511*21 + 63*45
      13,19.1 = 1687583*32 + 393215*19 + 16383*17
      13,20 = 3162015*4.1 + 1032255*21 + 31*45
      13,20.1 = 1630223*32 + 458751*19 + 8191*17
      13,21 = 1458175*13 + 2080767*3.1 + 131071*31.1
      13,21.1 = 1880063*29 + 2084863*13 + 229375*9.1
      13,22 = 51199*23 + 2019327*25.1 + 32767*45
      13,22.1 = 4042751*42 + 102399*40 + 49151*24
      13,23 = 3842047*10.1 + 346111*5.1 + 6143*45
      13,23.1 = 173055*30.1 + 1894399*36 + 32767*45
      13,24 = 983423*32 + 1048575*19.1 + 65535*17
      13,24.1 = 193535*28 + 3999999*11 + 767*45
      14,0 = 1277951*35 + 1310719*12 + 32767*2
      14,0.1 = 2555903*40 + 1441791*31.1 + 196607*8
      14,1 = 1134335*30 + 947711*36.1 + 16383*45
      14,1.1 = 3818495*0 + 373247*10.1 + 2559*45
      14,2 = 81919*19 + 1007615*16.1 + 1048575*17
      14,2.1 = 196607*10.1 + 3915775*5.1 + 81919*45
      14,3 = 585727*16.1 + 755711*30 + 786431*17
      14,3.1 = 1720319*10.1 + 2412543*5.1 + 61439*45
      14,4 = 2691071*0 + 1492991*10.1 + 10239*45
      14,4.1 = 1391615*30 + 645119*36.1 + 65535*45
      14,5 = 2891775*42 + 483327*40 + 819199*24
      14,5.1 = 45055*23 + 843775*25.1 + 1310719*17
      14,6 = 40959*16.1 + 1552383*30 + 524287*17
      14,6.1 = 3244031*10.1 + 909311*5.1 + 40959*45
      14,7 = 161791*17 + 1835007*30 + 115711*45
      14,7.1 = 4005887*10.1 + 157695*5.1 + 30719*45
      14,8 = 3066879*0 + 1119743*10.1 + 7679*45
      14,8.1 = 1305855*30 + 745983*36.1 + 49151*45
      14,9 = 1734655*30 + 241663*36.1 + 131071*45
      14,9.1 = 1187839*0 + 2985983*10.1 + 20479*45
      14,10 = 1572863*13 + 2621439*31.1
      14,10.1 = 1572863*13 + 2621439*31.1
      14,11 = 655359*25.1 + 294911*12 + 1310719*2
      14,11.1 = 2883583*40 + 1310719*8
      14,12 = 1048575*30 + 1048575*36.1
      14,12.1 = 4194303*0
      14,13 = 3442687*0 + 746495*10.1 + 5119*45
      14,13.1 = 1220095*30 + 846847*36.1 + 32767*45
      14,14 = 2662399*5.1 + 1122303*43 + 409599*27
      14,14.1 = 837631*32 + 1310719*17
      14,15 = 98303*29 + 163839*13 + 3932159*9.1
      14,15.1 = 1900543*31.1 + 884735*12 + 360447*35
      14,16 = 1053935*30 + 1042271*36.1 + 1023*45
      14,16.1 = 4170815*0 + 23327*10.1 + 159*45
      14,17 = 1059295*30 + 1035967*36.1 + 2047*45
      14,17.1 = 4147327*0 + 46655*10.1 + 319*45
      14,18 = 1507327*43 + 2031615*42 + 655359*27
      14,18.1 = 327679*36 + 540671*23 + 1310719*17
      14,19 = 4006399*0 + 186623*10.1 + 1279*45
      14,19.1 = 1091455*30 + 998143*36.1 + 8191*45
      14,20 = 4100351*0 + 93311*10.1 + 639*45
      14,20.1 = 1070015*30 + 1023359*36.1 + 4095*45
      14,21 = 327679*3.1 + 720895*38 + 2621439*31.1
      14,21.1 = 1769471*29 + 131071*13 + 2293759*31.1
      14,22 = 1294335*17 + 909311*12 + 16383*2
      14,22.1 = 1163263*42 + 2047999*40 + 983039*24
      14,23 = 1097727*5.1 + 2605055*43 + 491519*27
      14,23.1 = 647167*16 + 200703*30.1 + 1310719*17
      14,24 = 1563135*30 + 443391*36.1 + 98303*45
      14,24.1 = 1939455*0 + 2239487*10.1 + 15359*45
      15,0 = 262143*35.1 + 786431*2.1 + 2097151*45
      15,0.1 = 1572863*8 + 2097151*35 + 524287*45
      15,1 = 2080767*3 + 1048575*38.1 + 16383*45
      15,1.1 = 4091903*29 + 4095*13 + 98303*9.1
      15,2 = 262143*38.1 + 786431*12.1 + 2097151*31
      15,2.1 = 917503*29 + 131071*13 + 3145727*9.1
      15,3 = 1245183*38.1 + 327679*12.1 + 1572863*31
      15,3.1 = 1736703*29 + 98303*13 + 2359295*9.1
      15,4 = 3784703*29 + 16383*13 + 393215*9.1
      15,4.1 = 2031615*3 + 1048575*38.1 + 65535*45
      15,5 = 262143*40 + 1572863*31.1 + 2359295*8
      15,5.1 = 2228223*35.1 + 524287*12.1 + 393215*2.1
      15,6 = 262143*3 + 1835007*38.1 + 1048575*31
      15,6.1 = 2555903*29 + 65535*13 + 1572863*9.1
      15,7 = 720895*3 + 1638399*38.1 + 786431*31
      15,7.1 = 2965503*29 + 49151*13 + 1179647*9.1
      15,8 = 3887103*29 + 12287*13 + 294911*9.1
      15,8.1 = 2047999*3 + 1048575*38.1 + 49151*45
      15,9 = 1179647*3 + 1441791*38.1 + 524287*31
      15,9.1 = 3375103*29 + 32767*13 + 786431*9.1
      15,10 = 2097151*35 + 2097151*45
      15,10.1 = 2097151*35 + 2097151*45
      15,11 = 1048575*35.1 + 1048575*2.1 + 1048575*45
      15,11.1 = 2097151*8 + 2097151*35
      15,12 = 2097151*3 + 1048575*38.1
      15,12.1 = 4194303*29
      15,13 = 3989503*29 + 8191*13 + 196607*9.1
      15,13.1 = 2064383*3 + 1048575*38.1 + 32767*45
      15,14 = 98303*29 + 163839*13 + 3932159*9.1
      15,14.1 = 1900543*31 + 884735*12.1 + 360447*35.1
      15,15 = 1048575*8 + 2097151*35 + 1048575*45
      15,15.1 = 262143*17 + 3014655*45
      15,16 = 2096127*3 + 1048575*38.1 + 1023*45
      15,16.1 = 4187903*29 + 255*13 + 6143*9.1
      15,17 = 2095103*3 + 1048575*38.1 + 2047*45
      15,17.1 = 4181503*29 + 511*13 + 12287*9.1
      15,18 = 1048575*40 + 2097151*31.1 + 1048575*8
      15,18.1 = 524287*31 + 786431*12.1 + 1835007*35.1
      15,19 = 4143103*29 + 2047*13 + 49151*9.1
      15,19.1 = 2088959*3 + 1048575*38.1 + 8191*45
      15,20 = 4168703*29 + 1023*13 + 24575*9.1
      15,20.1 = 2093055*3 + 1048575*38.1 + 4095*45
      15,21 = 786431*35 + 262143*2 + 2621439*45
      15,21.1 = 131071*14 + 2621439*35 + 1441791*45
      15,22 = 1835007*35.1 + 1310719*2.1
      15,22.1 = 2621439*8 + 1048575*31.1 + 524287*35
      15,23 = 1310719*40 + 524287*33 + 2359295*31.1
      15,23.1 = 1441791*31 + 851967*12.1 + 851967*35.1
      15,24 = 1998847*3 + 1048575*38.1 + 98303*45
      15,24.1 = 3579903*29 + 24575*13 + 589823*9.1
      16,0 = 4184831*33.1 + 4351*29.1 + 5119*22
      16,0.1 = 2095871*38.1 + 523519*12.1 + 2047*2.1
      16,1 = 3934199*34.1 + 260099*4 + 3*45
      16,1.1 = 1849345*32 + 245759*19 + 2047*17
      16,2 = 4169087*1.1 + 25087*0.1 + 127*45
      16,2.1 = 4223*16.1 + 2090943*30 + 2047*17
      16,3 = 4167295*6.1 + 26911*1.1 + 95*45
      16,3.1 = 1054815*16.1 + 1041359*30 + 1023*45
      16,4 = 1062919*32 + 1032191*19 + 2047*17
      16,4.1 = 4067279*39.1 + 127007*28.1 + 15*45
      16,5 = 1050079*23.1 + 1046207*25 + 1023*45
      16,5.1 = 4184959*43.1 + 8063*42.1 + 1279*27.1
      16,6 = 4165439*7.1 + 28799*6.1 + 63*45
      16,6.1 = 12351*19 + 2082783*16.1 + 2047*17
      16,7 = 4134719*37.1 + 59535*7.1 + 47*45
      16,7.1 = 1062959*19 + 1033191*16.1 + 1023*45
      16,8 = 1325061*32 + 770047*19 + 2047*17
      16,8.1 = 3938255*21.1 + 256035*39.1 + 11*45
      16,9 = 4132767*11.1 + 61503*37.1 + 31*45
      16,9.1 = 14351*32 + 2080767*19 + 2047*17
      16,10 = 4190207*13.1 + 4095*31
      16,10.1 = 4190207*13.1 + 4095*31
      16,11 = 4192255*40.1 + 2047*8.1
      16,11.1 = 1023*25 + 2094335*12.1 + 2047*2.1
      16,12 = 4194303*41.1
      16,12.1 = 2080767*32 + 16383*19.1
      16,13 = 1587203*32 + 507903*19 + 2047*17
      16,13.1 = 3936231*4 + 258063*21.1 + 7*45
      16,14 = 1053935*30 + 1042271*36.1 + 1023*45
      16,14.1 = 4170815*0.1 + 23327*10 + 159*45
      16,15 = 2096127*3 + 1048575*38.1 + 1023*45
      16,15.1 = 4187903*29.1 + 255*13.1 + 6143*9
      16,16 = 2047*41.1 + 4192256*18.1
      16,16.1 = 2095104*32 + 2047*17
      16,17 = 2099198*18.1 + 2095104*20.1
      16,17.1 = 2078720*32 + 16383*19 + 2047*17
      16,18 = 511*36.1 + 2094719*23.1 + 2047*17
      16,18.1 = 4184575*5 + 8703*43.1 + 1023*27.1
      16,19 = 1980416*32 + 114687*19 + 2047*17
      16,19.1 = 3672059*26.1 + 522241*34.1 + 1*45
      16,20 = 2045952*32 + 49151*19 + 2047*17
      16,20.1 = 3147773*20.1 + 1046528*26.1
      16,21 = 2090367*29.1 + 2096767*13.1 + 7167*9
      16,21.1 = 1569279*13.1 + 2096639*3 + 4095*31
      16,22 = 4189567*42.1 + 3199*40.1 + 1535*24.1
      16,22.1 = 1599*23.1 + 2094719*25 + 1023*45
      16,23 = 5407*30 + 2090815*36.1 + 1023*45
      16,23.1 = 4183295*10 + 10815*5 + 191*45
      16,24 = 4069279*28.1 + 124999*11.1 + 23*45
      16,24.1 = 538635*32 + 1556479*19 + 2047*17
      17,0 = 4175359*33.1 + 8703*29.1 + 10239*22
      17,0.1 = 2094591*38.1 + 522751*12.1 + 4095*2.1
      17,1 = 3674095*34.1 + 520199*4 + 7*45
      17,1.1 = 1863683*32 + 229375*19 + 4095*17
      17,2 = 4143871*1.1 + 50175*0.1 + 255*45
      17,2.1 = 8447*16.1 + 2084735*30 + 4095*17
      17,3 = 4140287*6.1 + 53823*1.1 + 191*45
      17,3.1 = 1061055*16.1 + 1034143*30 + 2047*45
      17,4 = 1077263*32 + 1015807*19 + 4095*17
      17,4.1 = 3940255*39.1 + 254015*28.1 + 31*45
      17,5 = 1051583*23.1 + 1043839*25 + 2047*45
      17,5.1 = 4175615*43.1 + 16127*42.1 + 2559*27.1
      17,6 = 4136575*7.1 + 57599*6.1 + 127*45
      17,6.1 = 24703*19 + 2068415*16.1 + 4095*17
      17,7 = 4075135*37.1 + 119071*7.1 + 95*45
      17,7.1 = 1077343*19 + 1017807*16.1 + 2047*45
      17,8 = 1339403*32 + 753663*19 + 4095*17
      17,8.1 = 3682207*21.1 + 512071*39.1 + 23*45
      17,9 = 4071231*11.1 + 123007*37.1 + 63*45
      17,9.1 = 28703*32 + 2064383*19 + 4095*17
      17,10 = 4186111*13.1 + 8191*31
      17,10.1 = 4186111*13.1 + 8191*31
      17,11 = 4190207*40.1 + 4095*8.1
      17,11.1 = 2047*25 + 2091519*12.1 + 4095*2.1
      17,12 = 4194303*18.1
      17,12.1 = 2064383*32 + 32767*19.1
      17,13 = 1601543*32 + 491519*19 + 4095*17
      17,13.1 = 3678159*4 + 516127*21.1 + 15*45
      17,14 = 1059295*30 + 1035967*36.1 + 2047*45
      17,14.1 = 4147327*0.1 + 46655*10 + 319*45
      17,15 = 2095103*3 + 1048575*38.1 + 2047*45
      17,15.1 = 4181503*29.1 + 511*13.1 + 12287*9
      17,16 = 2099198*18.1 + 2095104*20.1
      17,16.1 = 2078720*32 + 16383*19.1 + 2047*17
      17,17 = 4093*18.1 + 4190208*20.1
      17,17.1 = 2093056*32 + 4095*17
      17,18 = 1023*36.1 + 2092287*23.1 + 4095*17
      17,18.1 = 4174847*5 + 17407*43.1 + 2047*27.1
      17,19 = 1994753*32 + 98303*19 + 4095*17
      17,19.1 = 3149815*26.1 + 1044483*34.1 + 3*45
      17,20 = 2060288*32 + 32767*19 + 4095*17
      17,20.1 = 2101243*20.1 + 2093057*26.1 + 1*45
      17,21 = 2083583*29.1 + 2096383*13.1 + 14335*9
      17,21.1 = 1565695*13.1 + 2096127*3 + 8191*31
      17,22 = 4184831*42.1 + 6399*40.1 + 3071*24.1
      17,22.1 = 3199*23.1 + 2092287*25 + 2047*45
      17,23 = 10815*30 + 2084479*36.1 + 2047*45
      17,23.1 = 4172287*10 + 21631*5 + 383*45
      17,24 = 3944255*28.1 + 249999*11.1 + 47*45
      17,24.1 = 552983*32 + 1540095*19 + 4095*17
      18,0 = 524287*3.1 + 2097151*2
      18,0.1 = 1572863*40 + 1048575*31.1 + 1572863*8
      18,1 = 8191*36.1 + 2058239*23.1 + 32767*17
      18,1.1 = 4038655*5.1 + 139263*43 + 16383*27
      18,2 = 262143*36.1 + 851967*23.1 + 1048575*17
      18,2.1 = 2883583*43 + 786431*42 + 524287*27
      18,3 = 196607*36.1 + 1163263*23.1 + 786431*17
      18,3.1 = 458751*5.1 + 3342335*43 + 393215*27
      18,4 = 3571711*5.1 + 557055*43 + 65535*27
      18,4.1 = 32767*36.1 + 1941503*23.1 + 131071*17
      18,5 = 851967*42 + 2031615*40 + 1310719*24
      18,5.1 = 1900543*17 + 163839*12 + 196607*2
      18,6 = 131071*36.1 + 1474559*23.1 + 524287*17
      18,6.1 = 1703935*5.1 + 2228223*43 + 262143*27
      18,7 = 98303*36.1 + 1630207*23.1 + 393215*17
      18,7.1 = 2326527*5.1 + 1671167*43 + 196607*27
      18,8 = 3727359*5.1 + 417791*43 + 49151*27
      18,8.1 = 24575*36.1 + 1980415*23.1 + 98303*17
      18,9 = 65535*36.1 + 1785855*23.1 + 262143*17
      18,9.1 = 2949119*5.1 + 1114111*43 + 131071*27
      18,10 = 4194303*31.1
      18,10.1 = 4194303*31.1
      18,11 = 262143*32 + 2097151*2
      18,11.1 = 2097151*40 + 2097151*8
      18,12 = 2097151*23.1
      18,12.1 = 4194303*5.1
      18,13 = 3883007*5.1 + 278527*43 + 32767*27
      18,13.1 = 16383*36.1 + 2019327*23.1 + 65535*17
      18,14 = 1507327*43 + 2031615*42 + 655359*27
      18,14.1 = 327679*36.1 + 540671*23.1 + 1310719*17
      18,15 = 1048575*40 + 2097151*31.1 + 1048575*8
      18,15.1 = 524287*31.1 + 786431*12 + 1835007*35
      18,16 = 511*36.1 + 2094719*23.1 + 2047*17
      18,16.1 = 4184575*5.1 + 8703*43 + 1023*27
      18,17 = 1023*36.1 + 2092287*23.1 + 4095*17
      18,17.1 = 4174847*5.1 + 17407*43 + 2047*27
      18,18 = 2359295*42 + 786431*40 + 1048575*24
      18,18.1 = 131071*32 + 2097151*17
      18,19 = 4116479*5.1 + 69631*43 + 8191*27
      18,19.1 = 4095*36.1 + 2077695*23.1 + 16383*17
      18,20 = 4155391*5.1 + 34815*43 + 4095*27
      18,20.1 = 2047*36.1 + 2087423*23.1 + 8191*17
      18,21 = 2359295*31.1 + 393215*12 + 917503*35
      18,21.1 = 524287*40 + 3145727*31.1 + 524287*8
      18,22 = 1441791*17 + 196607*12 + 655359*2
      18,22.1 = 262143*24 + 3276799*40 + 655359*44
      18,23 = 131071*43 + 3276799*42 + 786431*27
      18,23.1 = 393215*36.1 + 229375*23.1 + 1572863*17
      18,24 = 49151*36.1 + 1863679*23.1 + 196607*17
      18,24.1 = 3260415*5.1 + 835583*43 + 98303*27
      19,0 = 2086911*38 + 518143*12 + 16383*2
      19,0.1 = 4118527*33 + 34815*29 + 40959*22.1
      19,1 = 1949711*32 + 131071*19.1 + 16383*17
      19,1.1 = 2113471*34 + 2080799*4.1 + 31*45
      19,2 = 33791*16 + 2047487*30.1 + 16383*17
      19,2.1 = 3992575*1 + 200703*0 + 1023*45
      19,3 = 1098495*16 + 990847*30.1 + 8191*45
      19,3.1 = 3978239*6 + 215295*1 + 767*45
      19,4 = 3178111*39 + 1016063*28 + 127*45
      19,4.1 = 1163327*32 + 917503*19.1 + 16383*17
      19,5 = 4119551*43 + 64511*42 + 10239*27
      19,5.1 = 1060607*23 + 1029631*25.1 + 8191*45
      19,6 = 98815*19.1 + 1982207*16 + 16383*17
      19,6.1 = 3963391*7 + 230399*6 + 511*45
      19,7 = 1163647*19.1 + 925503*16 + 8191*45
      19,7.1 = 3717631*37 + 476287*7 + 383*45
      19,8 = 2145919*21 + 2048287*39 + 95*45
      19,8.1 = 1425455*32 + 655359*19.1 + 16383*17
      19,9 = 114815*32 + 1966079*19.1 + 16383*17
      19,9.1 = 3702015*11 + 492031*37 + 255*45
      19,10 = 4161535*13 + 32767*31.1
      19,10.1 = 4161535*13 + 32767*31.1
      19,11 = 8191*25.1 + 2074623*12 + 16383*2
      19,11.1 = 4177919*40 + 16383*8
      19,12 = 1966079*32 + 131071*19
      19,12.1 = 4194303*26
      19,13 = 2129727*4.1 + 2064511*21 + 63*45
      19,13.1 = 1687583*32 + 393215*19.1 + 16383*17
      19,14 = 4006399*0 + 186623*10.1 + 1279*45
      19,14.1 = 1091455*30.1 + 998143*36 + 8191*45
      19,15 = 4143103*29 + 2047*13 + 49151*9.1
      19,15.1 = 2088959*3.1 + 1048575*38 + 8191*45
      19,16 = 1980416*32 + 114687*19 + 2047*17
      19,16.1 = 3672059*26 + 522241*34 + 1*45
      19,17 = 1994753*32 + 98303*19 + 4095*17
      19,17.1 = 3149815*26 + 1044483*34 + 3*45
      19,18 = 4116479*5.1 + 69631*43 + 8191*27
      19,18.1 = 4095*36 + 2077695*23 + 16383*17
      19,19 = 16351*26 + 4177935*34 + 15*45
      19,19.1 = 2080775*32 + 16383*17
      19,20 = 2105327*26 + 2088967*34 + 7*45
      19,20.1 = 2023427*32 + 65535*19 + 8191*17
      19,21 = 1544191*13 + 2093055*3.1 + 32767*31.1
      19,21.1 = 2042879*29 + 2094079*13 + 57343*9.1
      19,22 = 12799*23 + 2077695*25.1 + 8191*45
      19,22.1 = 4156415*42 + 25599*40 + 12287*24
      19,23 = 4106239*10.1 + 86527*5.1 + 1535*45
      19,23.1 = 43263*30.1 + 2046463*36 + 8191*45
      19,24 = 639071*32 + 1441791*19.1 + 16383*17
      19,24.1 = 3194111*28 + 999999*11 + 191*45
      20,0 = 2092031*38 + 521215*12 + 8191*2
      20,0.1 = 4156415*33 + 17407*29 + 20479*22.1
      20,1 = 1892359*32 + 196607*19.1 + 8191*17
      20,1.1 = 3153887*34 + 1040399*4.1 + 15*45
      20,2 = 16895*16 + 2072319*30.1 + 8191*17
      20,2.1 = 4093439*1 + 100351*0 + 511*45
      20,3 = 1073535*16 + 1019711*30.1 + 4095*45
      20,3.1 = 4086271*6 + 107647*1 + 383*45
      20,4 = 3686207*39 + 508031*28 + 63*45
      20,4.1 = 1105951*32 + 983039*19.1 + 8191*17
      20,5 = 4156927*43 + 32255*42 + 5119*27
      20,5.1 = 1054591*23 + 1039103*25.1 + 4095*45
      20,6 = 49407*19.1 + 2039679*16 + 8191*17
      20,6.1 = 4078847*7 + 115199*6 + 255*45
      20,7 = 1106111*19.1 + 987039*16 + 4095*45
      20,7.1 = 3955967*37 + 238143*7 + 191*45
      20,8 = 3170111*21 + 1024143*39 + 47*45
      20,8.1 = 1368087*32 + 720895*19.1 + 8191*17
      20,9 = 57407*32 + 2031615*19.1 + 8191*17
      20,9.1 = 3948159*11 + 246015*37 + 127*45
      20,10 = 4177919*13 + 16383*31.1
      20,10.1 = 4177919*13 + 16383*31.1
      20,11 = 4095*25.1 + 2085887*12 + 8191*2
      20,11.1 = 4186111*40 + 8191*8
      20,12 = 2031615*32 + 65535*19
      20,12.1 = 4194303*20
      20,13 = 3162015*4.1 + 1032255*21 + 31*45
      20,13.1 = 1630223*32 + 458751*19.1 + 8191*17
      20,14 = 4100351*0 + 93311*10.1 + 639*45
      20,14.1 = 1070015*30.1 + 1023359*36 + 4095*45
      20,15 = 4168703*29 + 1023*13 + 24575*9.1
      20,15.1 = 2093055*3.1 + 1048575*38 + 4095*45
      20,16 = 2045952*32 + 49151*19 + 2047*17
      20,16.1 = 3147773*20 + 1046528*26
      20,17 = 2060288*32 + 32767*19 + 4095*17
      20,17.1 = 2101243*20 + 2093057*26 + 1*45
      20,18 = 4155391*5.1 + 34815*43 + 4095*27
      20,18.1 = 2047*36 + 2087423*23 + 8191*17
      20,19 = 2105327*26 + 2088967*34 + 7*45
      20,19.1 = 2023427*32 + 65535*19.1 + 8191*17
      20,20 = 8183*20 + 4186115*26 + 3*45
      20,20.1 = 2088961*32 + 8191*17
      20,21 = 1558527*13 + 2095103*3.1 + 16383*31.1
      20,21.1 = 2070015*29 + 2095615*13 + 28671*9.1
      20,22 = 6399*23 + 2087423*25.1 + 4095*45
      20,22.1 = 4175359*42 + 12799*40 + 6143*24
      20,23 = 4150271*10.1 + 43263*5.1 + 767*45
      20,23.1 = 21631*30.1 + 2071807*36 + 4095*45
      20,24 = 581679*32 + 1507327*19.1 + 8191*17
      20,24.1 = 3694207*28 + 499999*11 + 95*45
      21,0 = 196607*14.1 + 3407871*35.1 + 589823*45
      21,0.1 = 1703935*35 + 393215*2 + 1572863*45
      21,1 = 1988607*29.1 + 2091007*13.1 + 114687*9
      21,1.1 = 1515519*13 + 2088959*3.1 + 65535*31.1
      21,2 = 1835007*29.1 + 524287*13.1 + 1835007*31
      21,2.1 = 1310719*3.1 + 262143*38 + 2097151*31.1
      21,3 = 1900543*29.1 + 917503*13.1 + 1376255*31
      21,3.1 = 196607*13 + 1900543*3.1 + 1572863*31.1
      21,4 = 1343487*13 + 2064383*3.1 + 262143*31.1
      21,4.1 = 1662975*29.1 + 2072575*13.1 + 458751*9
      21,5 = 1376255*31.1 + 360447*12 + 1933311*35
      21,5.1 = 1441791*8.1 + 2359295*31 + 393215*35.1
      21,6 = 360447*29.1 + 1998847*13.1 + 1835007*9
      21,6.1 = 655359*13 + 1966079*3.1 + 1048575*31.1
      21,7 = 794623*29.1 + 2023423*13.1 + 1376255*9
      21,7.1 = 884735*13 + 1998847*3.1 + 786431*31.1
      21,8 = 1400831*13 + 2072575*3.1 + 196607*31.1
      21,8.1 = 1771519*29.1 + 2078719*13.1 + 344063*9
      21,9 = 1228799*29.1 + 2047999*13.1 + 917503*9
      21,9.1 = 1114111*13 + 2031615*3.1 + 524287*31.1
      21,10 = 1048575*35.1 + 3145727*45
      21,10.1 = 1048575*35.1 + 3145727*45
      21,11 = 1048575*8.1 + 3145727*35.1
      21,11.1 = 2621439*35 + 524287*2 + 524287*45
      21,12 = 2097151*29.1 + 2097151*13.1
      21,12.1 = 1572863*13 + 2097151*3.1
      21,13 = 1458175*13 + 2080767*3.1 + 131071*31.1
      21,13.1 = 1880063*29.1 + 2084863*13.1 + 229375*9
      21,14 = 327679*3.1 + 720895*38 + 2621439*31.1
      21,14.1 = 1769471*29.1 + 131071*13.1 + 2293759*31
      21,15 = 786431*35 + 262143*2 + 2621439*45
      21,15.1 = 131071*14.1 + 2621439*35.1 + 1441791*45
      21,16 = 2090367*29.1 + 2096767*13.1 + 7167*9
      21,16.1 = 1569279*13 + 2096639*3.1 + 4095*31.1
      21,17 = 2083583*29.1 + 2096383*13.1 + 14335*9
      21,17.1 = 1565695*13 + 2096127*3.1 + 8191*31.1
      21,18 = 2359295*31.1 + 393215*12 + 917503*35
      21,18.1 = 524287*40.1 + 3145727*31 + 524287*8.1
      21,19 = 1544191*13 + 2093055*3.1 + 32767*31.1
      21,19.1 = 2042879*29.1 + 2094079*13.1 + 57343*9
      21,20 = 1558527*13 + 2095103*3.1 + 16383*31.1
      21,20.1 = 2070015*29.1 + 2095615*13.1 + 28671*9
      21,21 = 65535*14.1 + 1835007*35.1 + 2293759*45
      21,21.1 = 65535*17 + 3637247*45
      21,22 = 1310719*8.1 + 1572863*31 + 1310719*35.1
      21,22.1 = 393215*31.1 + 327679*12 + 2949119*35
      21,23 = 196607*38 + 327679*12 + 3145727*31.1
      21,23.1 = 524287*33.1 + 917503*29.1 + 2752511*31
      21,24 = 1445887*29.1 + 2060287*13.1 + 688127*9
      21,24.1 = 1228799*13 + 2047999*3.1 + 393215*31.1
      22,0 = 262143*40.1 + 524287*31 + 3407871*8.1
      22,0.1 = 65535*8.1 + 1998847*2.1 + 557055*45
      22,1 = 4118527*42.1 + 51199*40.1 + 24575*24.1
      22,1.1 = 25599*23 + 2058239*25.1 + 16383*45
      22,2 = 1769471*42.1 + 1638399*40.1 + 786431*24.1
      22,2.1 = 1245183*23 + 851967*2 + 98303*45
      22,3 = 2375679*42.1 + 1228799*40.1 + 589823*24.1
      22,3.1 = 1007615*23 + 376831*25.1 + 786431*2
      22,4 = 102399*23 + 1941503*25.1 + 65535*45
      22,4.1 = 3891199*42.1 + 204799*40.1 + 98303*24.1
      22,5 = 1540095*17 + 524287*2 + 278527*45
      22,5.1 = 3407871*40.1 + 393215*8.1 + 393215*45
      22,6 = 2981887*42.1 + 819199*40.1 + 393215*24.1
      22,6.1 = 671743*23 + 950271*25.1 + 524287*2
      22,7 = 3284991*42.1 + 614399*40.1 + 294911*24.1
      22,7.1 = 307199*23 + 1630207*25.1 + 196607*45
      22,8 = 76799*23 + 1980415*25.1 + 49151*45
      22,8.1 = 3966975*42.1 + 153599*40.1 + 73727*24.1
      22,9 = 3588095*42.1 + 409599*40.1 + 196607*24.1
      22,9.1 = 204799*23 + 1785855*25.1 + 131071*45
      22,10 = 2097151*31 + 2097151*35.1
      22,10.1 = 2097151*31 + 2097151*35.1
      22,11 = 1048575*40.1 + 3145727*8.1
      22,11.1 = 786431*17 + 1048575*2.1 + 655359*45
      22,12 = 4194303*42.1
      22,12.1 = 2097151*25.1
      22,13 = 51199*23 + 2019327*25.1 + 32767*45
      22,13.1 = 4042751*42.1 + 102399*40.1 + 49151*24.1
      22,14 = 1294335*17 + 909311*12 + 16383*2
      22,14.1 = 1163263*42.1 + 2047999*40.1 + 983039*24.1
      22,15 = 1835007*35.1 + 1310719*2.1
      22,15.1 = 2621439*8.1 + 1048575*31 + 524287*35.1
      22,16 = 4189567*42.1 + 3199*40.1 + 1535*24.1
      22,16.1 = 1599*23 + 2094719*25.1 + 1023*45
      22,17 = 4184831*42.1 + 6399*40.1 + 3071*24.1
      22,17.1 = 3199*23 + 2092287*25.1 + 2047*45
      22,18 = 1441791*17 + 196607*12 + 655359*2
      22,18.1 = 262143*24.1 + 3276799*40.1 + 655359*44.1
      22,19 = 12799*23 + 2077695*25.1 + 8191*45
      22,19.1 = 4156415*42.1 + 25599*40.1 + 12287*24.1
      22,20 = 6399*23 + 2087423*25.1 + 4095*45
      22,20.1 = 4175359*42.1 + 12799*40.1 + 6143*24.1
      22,21 = 1310719*8.1 + 1572863*31 + 1310719*35.1
      22,21.1 = 393215*31 + 327679*12.1 + 2949119*35.1
      22,22 = 2621439*40.1 + 1310719*8.1 + 262143*45
      22,22.1 = 1638399*17 + 753663*45
      22,23 = 1343487*17 + 671743*12 + 229375*2
      22,23.1 = 557055*42.1 + 2457599*40.1 + 1179647*24.1
      22,24 = 3739647*42.1 + 307199*40.1 + 147455*24.1
      22,24.1 = 153599*23 + 1863679*25.1 + 98303*45
      23,0 = 1114111*35 + 1048575*12 + 458751*2
      23,0.1 = 2228223*40 + 1310719*31.1 + 655359*8
      23,1 = 86527*30 + 1995775*36.1 + 16383*45
      23,1.1 = 4018175*10.1 + 173055*5.1 + 3071*45
      23,2 = 98303*16.1 + 999423*30 + 1048575*17
      23,2.1 = 2555903*5.1 + 1245183*43 + 393215*27
      23,3 = 897023*30 + 450559*36.1 + 786431*17
      23,3.1 = 4071423*5.1 + 65535*27 + 57343*45
      23,4 = 3489791*10.1 + 692223*5.1 + 12287*45
      23,4.1 = 346111*30 + 1691647*36.1 + 65535*45
      23,5 = 2211839*42 + 999423*40 + 983039*24
      23,5.1 = 491519*25.1 + 155647*12 + 1572863*17
      23,6 = 598015*30 + 999423*36.1 + 524287*17
      23,6.1 = 1376255*10.1 + 2768895*5.1 + 49151*45
      23,7 = 448511*30 + 1273855*36.1 + 393215*17
      23,7.1 = 2080767*10.1 + 2076671*5.1 + 36863*45
      23,8 = 3665919*10.1 + 519167*5.1 + 9215*45
      23,8.1 = 259583*30 + 1793023*36.1 + 49151*45
      23,9 = 692223*30 + 1286143*36.1 + 131071*45
      23,9.1 = 2785279*10.1 + 1384447*5.1 + 24575*45
      23,10 = 1048575*13 + 3145727*31.1
      23,10.1 = 1048575*13 + 3145727*31.1
      23,11 = 65535*23 + 655359*25.1 + 1572863*2
      23,11.1 = 2621439*40 + 1572863*8
      23,12 = 2097151*36.1
      23,12.1 = 4194303*10.1
      23,13 = 3842047*10.1 + 346111*5.1 + 6143*45
      23,13.1 = 173055*30 + 1894399*36.1 + 32767*45
      23,14 = 1097727*5.1 + 2605055*43 + 491519*27
      23,14.1 = 647167*16.1 + 200703*30 + 1310719*17
      23,15 = 1310719*40 + 524287*33 + 2359295*31.1
      23,15.1 = 1441791*31.1 + 851967*12 + 851967*35
      23,16 = 5407*30 + 2090815*36.1 + 1023*45
      23,16.1 = 4183295*10.1 + 10815*5.1 + 191*45
      23,17 = 10815*30 + 2084479*36.1 + 2047*45
      23,17.1 = 4172287*10.1 + 21631*5.1 + 383*45
      23,18 = 131071*43 + 3276799*42 + 786431*27
      23,18.1 = 393215*36 + 229375*23 + 1572863*17
      23,19 = 4106239*10.1 + 86527*5.1 + 1535*45
      23,19.1 = 43263*30 + 2046463*36.1 + 8191*45
      23,20 = 4150271*10.1 + 43263*5.1 + 767*45
      23,20.1 = 21631*30 + 2071807*36.1 + 4095*45
      23,21 = 196607*38 + 327679*12 + 3145727*31.1
      23,21.1 = 524287*33 + 917503*29 + 2752511*31.1
      23,22 = 1343487*17 + 671743*12 + 229375*2
      23,22.1 = 557055*42 + 2457599*40 + 1179647*24
      23,23 = 3244031*43 + 360447*42 + 589823*27
      23,23.1 = 598015*32 + 1572863*17
      23,24 = 519167*30 + 1488895*36.1 + 98303*45
      23,24.1 = 3137535*10.1 + 1038335*5.1 + 18431*45
      24,0 = 3284991*33.1 + 417791*29.1 + 491519*22
      24,0.1 = 1974271*38.1 + 450559*12.1 + 196607*2.1
      24,1 = 2193919*28.1 + 1999999*11.1 + 383*45
      24,1.1 = 753855*32 + 1310719*19.1 + 32767*17
      24,2 = 1773567*1.1 + 2408447*0.1 + 12287*45
      24,2.1 = 405503*16.1 + 1501183*30 + 196607*17
      24,3 = 1601535*6.1 + 2583551*1.1 + 9215*45
      24,3.1 = 1451007*16.1 + 454143*30 + 196607*17
      24,4 = 1442559*32 + 524287*19.1 + 131071*17
      24,4.1 = 2289151*11.1 + 1903615*37.1 + 1535*45
      24,5 = 1192959*23.1 + 821247*25 + 98303*45
      24,5.1 = 3297279*43.1 + 774143*42.1 + 122879*27.1
      24,6 = 1423359*7.1 + 2764799*6.1 + 6143*45
      24,6.1 = 1185791*19 + 717823*16.1 + 196607*17
      24,7 = 3426815*7.1 + 762879*6.1 + 4607*45
      24,7.1 = 329983*32 + 1572863*19 + 196607*17
      24,8 = 1212991*32 + 786431*19.1 + 98303*17
      24,8.1 = 3289727*11.1 + 903423*37.1 + 1151*45
      24,9 = 2478079*37.1 + 1713151*7.1 + 3071*45
      24,9.1 = 1377791*32 + 524287*19 + 196607*17
      24,10 = 3801087*13.1 + 393215*31
      24,10.1 = 3801087*13.1 + 393215*31
      24,11 = 3997695*40.1 + 196607*8.1
      24,11.1 = 98303*25 + 1826815*12.1 + 196607*2.1
      24,12 = 4194303*28.1
      24,12.1 = 524287*32 + 1572863*19.1
      24,13 = 983423*32 + 1048575*19.1 + 65535*17
      24,13.1 = 193535*28.1 + 3999999*11.1 + 767*45
      24,14 = 1563135*30 + 443391*36.1 + 98303*45
      24,14.1 = 1939455*0.1 + 2239487*10 + 15359*45
      24,15 = 1998847*3 + 1048575*38.1 + 98303*45
      24,15.1 = 3579903*29.1 + 24575*13.1 + 589823*9
      24,16 = 4069279*28.1 + 124999*11.1 + 23*45
      24,16.1 = 538635*32 + 1556479*19.1 + 2047*17
      24,17 = 3944255*28.1 + 249999*11.1 + 47*45
      24,17.1 = 552983*32 + 1540095*19.1 + 4095*17
      24,18 = 49151*36.1 + 1863679*23.1 + 196607*17
      24,18.1 = 3260415*5 + 835583*43.1 + 98303*27.1
      24,19 = 639071*32 + 1441791*19.1 + 16383*17
      24,19.1 = 3194111*28.1 + 999999*11.1 + 191*45
      24,20 = 581679*32 + 1507327*19.1 + 8191*17
      24,20.1 = 3694207*28.1 + 499999*11.1 + 95*45
      24,21 = 1445887*29.1 + 2060287*13.1 + 688127*9
      24,21.1 = 1228799*13.1 + 2047999*3 + 393215*31
      24,22 = 3739647*42.1 + 307199*40.1 + 147455*24.1
      24,22.1 = 153599*23.1 + 1863679*25 + 98303*45
      24,23 = 519167*30 + 1488895*36.1 + 98303*45
      24,23.1 = 3137535*10 + 1038335*5 + 18431*45
      24,24 = 287999*11.1 + 3903999*37.1 + 2303*45
      24,24.1 = 1901695*32 + 196607*17
  factor1-link2-5:
    from: factor1-link1-5
    to: factor1-link2-5
    bits: 22
    rows: 2300
    data: |
      0,0 = 1703935*28 + 917503*23
      0,0.1 = 1310719*5.1 + 2883583*39
      0,1 = 743167*27 + 65535*25.1
      0,1.1 = 2392063*32 + 1802239*9
      0,2 = 595285*20 + 226645*12
      0,2.1 = 2446677*6 + 1747626*30
      0,3 = 64170*25.1 + 754346*20
      0,3.1 = 1485482*31 + 2708821*6
      0,4 = 1179647*32 + 3014655*9
      0,4.1 = 547839*27 + 262143*25.1
      0,5 = 2009770*0 + 2184533*10.1
      0,5.1 = 562517*13 + 748202*33
      0,6 = 581631*25.1 + 233471*20
      0,6.1 = 524287*9 + 3670015*31
      0,7 = 26965*27 + 786431*25.1
      0,7.1 = 2140842*9 + 2053461*31
      0,8 = 1583786*32 + 2610517*9
      0,8.1 = 612949*27 + 196607*25.1
      0,9 = 287402*27 + 524287*25.1
      0,9.1 = 3757397*9 + 436906*31
      0,10 = 2097151*38 + 2097151*35
      0,10.1 = 2097151*38 + 2097151*35
      0,11 = 1485482*23 + 611669*13
      0,11.1 = 699050*8.1 + 3495253*5.1
      0,12 = 808277*27
      0,12.1 = 2796202*32 + 1398101*9
      0,13 = 1987925*32 + 2206378*9
      0,13.1 = 678058*27 + 131071*25.1
      0,14 = 3407871*30 + 786431*3
      0,14.1 = 339967*20 + 485375*12
      0,15 = 2271914*39 + 1922389*38
      0,15.1 = 1485482*35 + 1660245*28
      0,16 = 804207*27 + 4095*25.1
      0,16.1 = 2770943*32 + 1423359*9
      0,17 = 800138*27 + 8191*25.1
      0,17.1 = 2745685*32 + 1448618*9
      0,18 = 1048575*3 + 3145727*0
      0,18.1 = 851967*33 + 196607*12
      0,19 = 2594133*32 + 1600170*9
      0,19.1 = 775722*27 + 32767*25.1
      0,20 = 2695167*32 + 1499135*9
      0,20.1 = 791999*27 + 16383*25.1
      0,21 = 218453*38 + 3451562*35
      0,21.1 = 3713706*38 + 480597*35
      0,22 = 1321642*13 + 251221*33
      0,22.1 = 2970965*10.1 + 1223338*8.1
      0,23 = 174762*30 + 4019541*3
      0,23.1 = 84650*20 + 744106*12
      0,24 = 417621*27 + 393215*25.1
      0,24.1 = 371370*32 + 3822933*9
      1,0 = 2271914*28 + 349525*23
      1,0.1 = 2446677*5.1 + 1747626*39
      1,1 = 721237*27 + 65535*25.1
      1,1.1 = 2009770*2.1 + 2184533*32
      1,2 = 546133*20 + 251221*12
      1,2.1 = 1398101*31 + 2796202*6
      1,3 = 16383*25.1 + 778239*20
      1,3.1 = 349525*9 + 3844778*31
      1,4 = 4019541*32 + 174762*9
      1,4.1 = 525653*27 + 262143*25.1
      1,5 = 3844778*0 + 349525*10.1
      1,5.1 = 677205*13 + 633514*33
      1,6 = 535210*25.1 + 256682*20
      1,6.1 = 3495253*9 + 699050*31
      1,7 = 4095*27 + 786431*25.1
      1,7.1 = 873813*32 + 3320490*9
      1,8 = 436906*2.1 + 3757397*32
      1,8.1 = 590847*27 + 196607*25.1
      1,9 = 264874*27 + 524287*25.1
      1,9.1 = 2446677*32 + 1747626*9
      1,10 = 2796202*38 + 1398101*35
      1,10.1 = 2796202*38 + 1398101*35
      1,11 = 1747626*23 + 349525*13
      1,11.1 = 2796202*8.1 + 1398101*5.1
      1,12 = 786431*27
      1,12.1 = 2796202*2.1 + 1398101*32
      1,13 = 1223338*2.1 + 2970965*32
      1,13.1 = 656042*27 + 131071*25.1
      1,14 = 2446677*6 + 1747626*30
      1,14.1 = 289450*20 + 510634*12
      1,15 = 3495253*39 + 699050*38
      1,15.1 = 2097151*35 + 1048575*28
      1,16 = 782357*27 + 4095*25.1
      1,16.1 = 2747050*2.1 + 1447253*32
      1,17 = 778282*27 + 8191*25.1
      1,17.1 = 2697898*2.1 + 1496405*32
      1,18 = 2796202*3 + 1398101*0
      1,18.1 = 961194*33 + 87381*12
      1,19 = 2402986*2.1 + 1791317*32
      1,19.1 = 753834*27 + 32767*25.1
      1,20 = 2599594*2.1 + 1594709*32
      1,20.1 = 770133*27 + 16383*25.1
      1,21 = 873813*38 + 2796202*35
      1,21.1 = 349525*39 + 3844778*38
      1,22 = 1441791*13 + 131071*33
      1,22.1 = 699050*0 + 3495253*10.1
      1,23 = 3495253*30 + 699050*3
      1,23.1 = 32767*20 + 770047*12
      1,24 = 395263*27 + 393215*25.1
      1,24.1 = 3233109*32 + 961194*9
      2,0 = 87381*25.1 + 1004885*20 + 2097151*40
      2,0.1 = 1660245*13 + 1223338*33 + 1310719*40
      2,1 = 13653*20.1 + 2073941*12.1 + 16383*40
      2,1.1 = 2763434*23 + 1422677*13 + 8191*40
      2,2 = 436906*20.1 + 1354410*12.1 + 524287*40
      2,2.1 = 1747626*23 + 2184533*13 + 262143*40
      2,3 = 327679*20.1 + 1540095*12.1 + 393215*40
      2,3.1 = 2009770*23 + 1987925*13 + 196607*40
      2,4 = 2665130*23 + 1496405*13 + 32767*40
      2,4.1 = 54613*20.1 + 2004309*12.1 + 65535*40
      2,5 = 174762*23 + 3364181*13 + 655359*40
      2,5.1 = 1092266*20.1 + 240298*12.1 + 1310719*40
      2,6 = 218453*20.1 + 1725781*12.1 + 262143*40
      2,6.1 = 2271914*23 + 1791317*13 + 131071*40
      2,7 = 163839*20.1 + 1818623*12.1 + 196607*40
      2,7.1 = 2402986*23 + 1693013*13 + 98303*40
      2,8 = 2697898*23 + 1471829*13 + 24575*40
      2,8.1 = 40959*20.1 + 2027519*12.1 + 49151*40
      2,9 = 109226*20.1 + 1911466*12.1 + 131071*40
      2,9.1 = 2534058*23 + 1594709*13 + 65535*40
      2,10 = 1398101*33 + 699050*12 + 2097151*40
      2,10.1 = 1398101*33 + 699050*12 + 2097151*40
      2,11 = 873813*27 + 2097151*40
      2,11.1 = 2446677*13 + 699050*33 + 1048575*40
      2,12 = 2097151*12.1
      2,12.1 = 2796202*23 + 1398101*13
      2,13 = 2730666*23 + 1447253*13 + 16383*40
      2,13.1 = 27306*20.1 + 2050730*12.1 + 32767*40
      2,14 = 1485482*23 + 2381141*13 + 327679*40
      2,14.1 = 546133*20.1 + 1168725*12.1 + 655359*40
      2,15 = 873813*13 + 1747626*33 + 1572863*40
      2,15.1 = 524287*20 + 786431*12 + 2097151*40
      2,16 = 853*20.1 + 2095701*12.1 + 1023*40
      2,16.1 = 2794154*23 + 1399637*13 + 511*40
      2,17 = 1706*20.1 + 2094250*12.1 + 2047*40
      2,17.1 = 2792106*23 + 1401173*13 + 1023*40
      2,18 = 699050*23 + 2970965*13 + 524287*40
      2,18.1 = 873813*20.1 + 611669*12.1 + 1048575*40
      2,19 = 2779818*23 + 1410389*13 + 4095*40
      2,19.1 = 6826*20.1 + 2085546*12.1 + 8191*40
      2,20 = 2788010*23 + 1404245*13 + 2047*40
      2,20.1 = 3413*20.1 + 2091349*12.1 + 4095*40
      2,21 = 174762*33 + 1398101*12 + 2097151*40
      2,21.1 = 87381*13 + 2271914*33 + 1835007*40
      2,22 = 262143*25 + 917503*20.1 + 1572863*40
      2,22.1 = 3233109*13 + 174762*33 + 786431*40
      2,23 = 1223338*23 + 2577749*13 + 393215*40
      2,23.1 = 655359*20.1 + 983039*12.1 + 786431*40
      2,24 = 81919*20.1 + 1957887*12.1 + 98303*40
      2,24.1 = 2599594*23 + 1545557*13 + 49151*40
      3,0 = 1922389*23.1 + 2271914*13.1
      3,0.1 = 2009770*33.1 + 611669*12.1
      3,1 = 2697898*38.1 + 1496405*35.1
      3,1.1 = 1510741*27 + 65535*25
      3,2 = 3844778*35.1 + 349525*28.1
      3,2.1 = 1267029*25 + 415061*20.1
      3,3 = 436906*38.1 + 3757397*35.1
      3,3.1 = 81919*27 + 1572863*25
      3,4 = 1324373*27 + 262143*25
      3,4.1 = 2402986*38.1 + 1791317*35.1
      3,5 = 1070421*20.1 + 775509*12.1
      3,5.1 = 3320490*28.1 + 873813*23.1
      3,6 = 1223338*38.1 + 2970965*35.1
      3,6.1 = 578901*27 + 1048575*25
      3,7 = 1616554*38.1 + 2577749*35.1
      3,7.1 = 827391*27 + 786431*25
      3,8 = 1386495*27 + 196607*25
      3,8.1 = 2501290*38.1 + 1693013*35.1
      3,9 = 2009770*38.1 + 2184533*35.1
      3,9.1 = 1075882*27 + 524287*25
      3,10 = 2796202*13.1 + 1398101*33.1
      3,10.1 = 2796202*13.1 + 1398101*33.1
      3,11 = 3495253*23.1 + 699050*13.1
      3,11.1 = 349525*33.1 + 1747626*12.1
      3,12 = 2796202*38.1 + 1398101*35.1
      3,12.1 = 1572863*27
      3,13 = 1448618*27 + 131071*25
      3,13.1 = 2599594*38.1 + 1594709*35.1
      3,14 = 797354*25 + 912042*20.1
      3,14.1 = 3058346*35.1 + 1135957*28.1
      3,15 = 524287*13.1 + 2621439*33.1
      3,15.1 = 349525*23.1 + 3844778*13.1
      3,16 = 2790058*38.1 + 1404245*35.1
      3,16.1 = 1568981*27 + 4095*25
      3,17 = 2783914*38.1 + 1410389*35.1
      3,17.1 = 1565098*27 + 8191*25
      3,18 = 1485482*20.1 + 305834*12.1
      3,18.1 = 699050*35.1 + 3495253*28.1
      3,19 = 1541802*27 + 32767*25
      3,19.1 = 2747050*38.1 + 1447253*35.1
      3,20 = 1557333*27 + 16383*25
      3,20.1 = 2771626*38.1 + 1422677*35.1
      3,21 = 3582634*13.1 + 611669*33.1
      3,21.1 = 1660245*13.1 + 2009770*33.1
      3,22 = 1747626*28.1 + 2446677*23.1
      3,22.1 = 655359*20.1 + 1245183*12.1
      3,23 = 327679*25 + 1409023*20.1
      3,23.1 = 2271914*35.1 + 1922389*28.1
      3,24 = 2206378*38.1 + 1987925*35.1
      3,24.1 = 1200127*27 + 393215*25
      4,0 = 830122*10 + 3364181*8
      4,0.1 = 1780394*35.1 + 841045*28.1
      4,1 = 4172458*29.1 + 21845*37.1
      4,1.1 = 638997*27 + 65535*25
      4,2 = 1223338*2 + 2970965*32.1
      4,2.1 = 361813*20.1 + 343381*12.1
      4,3 = 2665130*11.1 + 1529173*2
      4,3.1 = 623615*20.1 + 81407*12.1
      4,4 = 442453*27 + 262143*25
      4,4.1 = 4106922*4 + 87381*7.1
      4,5 = 1107285*13.1 + 203434*33.1
      4,5.1 = 480597*6.1 + 3713706*30.1
      4,6 = 4106922*22.1 + 87381*11.1
      4,6.1 = 361130*25 + 343722*20.1
      4,7 = 1267029*34.1 + 2927274*1.1
      4,7.1 = 623103*25 + 81663*20.1
      4,8 = 507967*27 + 196607*25
      4,8.1 = 2730666*37.1 + 1463637*4
      4,9 = 2708821*17.1 + 1485482*34.1
      4,9.1 = 180394*27 + 524287*25
      4,10 = 2446677*39.1 + 1747626*38.1
      4,10.1 = 2446677*39.1 + 1747626*38.1
      4,11 = 2271914*0.1 + 1922389*10
      4,11.1 = 1267029*28.1 + 830122*23.1
      4,12 = 1398101*21.1 + 2796202*26.1
      4,12.1 = 704511*27
      4,13 = 573482*27 + 131071*25
      4,13.1 = 1354410*29.1 + 2839893*37.1
      4,14 = 100010*20.1 + 605354*12.1
      4,14.1 = 1987925*32.1 + 2206378*9.1
      4,15 = 1245183*38.1 + 1900543*35.1
      4,15.1 = 3888469*5 + 305834*39.1
      4,16 = 1045845*21.1 + 3148458*26.1
      4,16.1 = 700417*27 + 4095*25
      4,17 = 693589*21.1 + 3500714*26.1
      4,17.1 = 696322*27 + 8191*25
      4,18 = 322218*13.1 + 726357*33.1
      4,18.1 = 1922389*31.1 + 2271914*6.1
      4,19 = 671754*27 + 32767*25
      4,19.1 = 2774357*26.1 + 1419946*29.1
      4,20 = 688133*27 + 16383*25
      4,20.1 = 4183381*26.1 + 10922*29.1
      4,21 = 1070421*5 + 3123882*39.1
      4,21.1 = 3331413*38.1 + 338602*35.1
      4,22 = 3713706*3.1 + 480597*0.1
      4,22.1 = 638975*23.1 + 933887*13.1
      4,23 = 323583*33.1 + 462847*12.1
      4,23.1 = 3364181*9.1 + 830122*31.1
      4,24 = 2665130*7.1 + 1529173*17.1
      4,24.1 = 311423*27 + 393215*25
      5,0 = 2097151*39.1 + 2097151*38.1
      5,0.1 = 2621439*23.1
      5,1 = 2359295*31.1 + 1835007*6.1
      5,1.1 = 808959*27 + 65535*25
      5,2 = 2796202*3.1 + 1398101*0.1
      5,2.1 = 742741*20.1 + 152917*12.1
      5,3 = 699050*30.1 + 3495253*3.1
      5,3.1 = 207530*25 + 682666*20.1
      5,4 = 614399*27 + 262143*25
      5,4.1 = 1048575*31.1 + 3145727*6.1
      5,5 = 218453*13.1 + 1092266*33.1
      5,5.1 = 699050*10 + 3495253*8
      5,6 = 4194303*30.1
      5,6.1 = 720895*25 + 163839*20.1
      5,7 = 1747626*6.1 + 2446677*30.1
      5,7.1 = 95573*27 + 786431*25
      5,8 = 679253*27 + 196607*25
      5,8.1 = 1485482*31.1 + 2708821*6.1
      5,9 = 3495253*6.1 + 699050*30.1
      5,9.1 = 354986*27 + 524287*25
      5,10 = 4194303*35.1
      5,10.1 = 4194303*35.1
      5,11 = 1398101*5 + 2796202*39.1
      5,11.1 = 699050*23.1 + 1398101*13.1
      5,12 = 2796202*31.1 + 1398101*6.1
      5,12.1 = 873813*27
      5,13 = 744106*27 + 131071*25
      5,13.1 = 1922389*31.1 + 2271914*6.1
      5,14 = 491519*20.1 + 409599*12.1
      5,14.1 = 1048575*3.1 + 3145727*0.1
      5,15 = 2796202*28.1 + 349525*23.1
      5,15.1 = 3495253*38.1 + 699050*35.1
      5,16 = 2768895*31.1 + 1425407*6.1
      5,16.1 = 869759*27 + 4095*25
      5,17 = 2741589*31.1 + 1452714*6.1
      5,17.1 = 865706*27 + 8191*25
      5,18 = 524287*33.1 + 524287*12.1
      5,18.1 = 4194303*10
      5,19 = 841386*27 + 32767*25
      5,19.1 = 2577749*31.1 + 1616554*6.1
      5,20 = 857599*27 + 16383*25
      5,20.1 = 2686975*31.1 + 1507327*6.1
      5,21 = 1747626*38.1 + 2446677*35.1
      5,21.1 = 1922389*35.1 + 1747626*28.1
      5,22 = 1398101*8 + 2796202*5
      5,22.1 = 961194*13.1 + 611669*33.1
      5,23 = 240298*20.1 + 666282*12.1
      5,23.1 = 3495253*0.1 + 699050*10
      5,24 = 174762*31.1 + 4019541*6.1
      5,24.1 = 484693*27 + 393215*25
      6,0 = 218453*35 + 2402986*28
      6,0.1 = 3582634*5.1 + 611669*39
      6,1 = 699306*27 + 65535*25.1
      6,1.1 = 3429717*11 + 764586*2.1
      6,2 = 496981*20 + 275797*12
      6,2.1 = 349525*9 + 3844778*31
      6,3 = 755029*20 + 15701*12
      6,3.1 = 3407871*9 + 786431*31
      6,4 = 1135957*11 + 3058346*2.1
      6,4.1 = 503466*27 + 262143*25.1
      6,5 = 1485482*3 + 2708821*0
      6,5.1 = 791893*13 + 518826*33
      6,6 = 488789*25.1 + 279893*20
      6,6.1 = 2271914*32 + 1922389*9
      6,7 = 748885*25.1 + 18773*20
      6,7.1 = 3801087*32 + 393215*9
      6,8 = 1900543*11 + 2293759*2.1
      6,8.1 = 568746*27 + 196607*25.1
      6,9 = 242346*27 + 524287*25.1
      6,9.1 = 2271914*2.1 + 1922389*32
      6,10 = 3495253*38 + 699050*35
      6,10.1 = 3495253*38 + 699050*35
      6,11 = 2009770*23 + 87381*13
      6,11.1 = 699050*10.1 + 3495253*8.1
      6,12 = 764586*27
      6,12.1 = 4194303*11
      6,13 = 2665130*11 + 1529173*2.1
      6,13.1 = 634026*27 + 131071*25.1
      6,14 = 1485482*31 + 2708821*6
      6,14.1 = 238933*20 + 535893*12
      6,15 = 524287*5.1 + 3670015*39
      6,15.1 = 2708821*35 + 436906*28
      6,16 = 760506*27 + 4095*25.1
      6,16.1 = 4146517*11 + 47786*2.1
      6,17 = 756426*27 + 8191*25.1
      6,17.1 = 4098730*11 + 95573*2.1
      6,18 = 699050*30 + 3495253*3
      6,18.1 = 21845*13 + 1026730*33
      6,19 = 3812010*11 + 382293*2.1
      6,19.1 = 731946*27 + 32767*25.1
      6,20 = 4003157*11 + 191146*2.1
      6,20.1 = 748266*27 + 16383*25.1
      6,21 = 1529173*38 + 2140842*35
      6,21.1 = 1660245*39 + 2534058*38
      6,22 = 1561941*13 + 10922*33
      6,22.1 = 2621439*0 + 1572863*10.1
      6,23 = 2621439*6 + 1572863*30
      6,23.1 = 38229*33 + 748202*12
      6,24 = 372906*27 + 393215*25.1
      6,24.1 = 3801087*2.1 + 393215*32
      7,0 = 786431*35 + 1835007*28
      7,0.1 = 1048575*8.1 + 3145727*5.1
      7,1 = 677375*27 + 65535*25.1
      7,1.1 = 1310719*1 + 2883583*22
      7,2 = 447829*20 + 300373*12
      7,2.1 = 3495253*9 + 699050*31
      7,3 = 707242*20 + 39594*12
      7,3.1 = 2271914*32 + 1922389*9
      7,4 = 2621439*22 + 1572863*11
      7,4.1 = 481279*27 + 262143*25.1
      7,5 = 3320490*3 + 873813*0
      7,5.1 = 906581*13 + 404138*33
      7,6 = 442367*25.1 + 303103*20
      7,6.1 = 2097151*2.1 + 2097151*32
      7,7 = 703146*25.1 + 41642*20
      7,7.1 = 873813*11 + 3320490*2.1
      7,8 = 3364181*22 + 830122*11
      7,8.1 = 546645*27 + 196607*25.1
      7,9 = 219818*27 + 524287*25.1
      7,9.1 = 3844778*11 + 349525*2.1
      7,10 = 4194303*38
      7,10.1 = 4194303*38
      7,11 = 349525*28 + 1747626*23
      7,11.1 = 2796202*10.1 + 1398101*8.1
      7,12 = 742741*27
      7,12.1 = 2796202*1 + 1398101*22
      7,13 = 4106922*22 + 87381*11
      7,13.1 = 612010*27 + 131071*25.1
      7,14 = 524287*9 + 3670015*31
      7,14.1 = 188415*20 + 561151*12
      7,15 = 1747626*5.1 + 2446677*39
      7,15.1 = 174762*38 + 2970965*35
      7,16 = 738655*27 + 4095*25.1
      7,16.1 = 2703359*1 + 1490943*22
      7,17 = 734570*27 + 8191*25.1
      7,17.1 = 2610517*1 + 1583786*22
      7,18 = 4194303*30
      7,18.1 = 131071*13 + 917503*33
      7,19 = 2053461*1 + 2140842*22
      7,19.1 = 710058*27 + 32767*25.1
      7,20 = 2424831*1 + 1769471*22
      7,20.1 = 726399*27 + 16383*25.1
      7,21 = 2184533*38 + 1485482*35
      7,21.1 = 2970965*39 + 1223338*38
      7,22 = 218453*23 + 1354410*13
      7,22.1 = 349525*3 + 3844778*0
      7,23 = 1747626*31 + 2446677*6
      7,23.1 = 141994*33 + 644437*12
      7,24 = 350549*27 + 393215*25.1
      7,24.1 = 1135957*22 + 3058346*11
      8,0 = 1135957*13 + 436906*33 + 1048575*40
      8,0.1 = 218453*35 + 3320490*28 + 655359*40
      8,1 = 705877*20.1 + 679253*12.1 + 16383*40
      8,1.1 = 2757973*38 + 1432234*35 + 4095*40
      8,2 = 917503*20.1 + 65535*12.1 + 524287*40
      8,2.1 = 1572863*38 + 2490367*35 + 131071*40
      8,3 = 862890*20.1 + 223914*12.1 + 393215*40
      8,3.1 = 1878698*38 + 2217301*35 + 98303*40
      8,4 = 2643285*38 + 1534634*35 + 16383*40
      8,4.1 = 726357*20.1 + 619861*12.1 + 65535*40
      8,5 = 3604479*35 + 262143*28 + 327679*40
      8,5.1 = 196607*25.1 + 425983*20 + 1048575*40
      8,6 = 808277*20.1 + 382293*12.1 + 262143*40
      8,6.1 = 2184533*38 + 1944234*35 + 65535*40
      8,7 = 780970*20.1 + 461482*12.1 + 196607*40
      8,7.1 = 2337450*38 + 1807701*35 + 49151*40
      8,8 = 2681514*38 + 1500501*35 + 12287*40
      8,8.1 = 719530*20.1 + 639658*12.1 + 49151*40
      8,9 = 753663*20.1 + 540671*12.1 + 131071*40
      8,9.1 = 2490367*38 + 1671167*35 + 32767*40
      8,10 = 2796202*23 + 349525*13 + 1048575*40
      8,10.1 = 2796202*23 + 349525*13 + 1048575*40
      8,11 = 1048575*33 + 1048575*40
      8,11.1 = 1572863*35 + 2097151*28 + 524287*40
      8,12 = 699050*20.1 + 699050*12.1
      8,12.1 = 2796202*38 + 1398101*35
      8,13 = 2719743*38 + 1466367*35 + 8191*40
      8,13.1 = 712703*20.1 + 659455*12.1 + 32767*40
      8,14 = 1267029*38 + 2763434*35 + 163839*40
      8,14.1 = 185685*25 + 693589*20.1 + 655359*40
      8,15 = 2271914*28 + 1135957*23 + 786431*40
      8,15.1 = 349525*23 + 1747626*13 + 1048575*40
      8,16 = 699477*20.1 + 697813*12.1 + 1023*40
      8,16.1 = 2793813*38 + 1400234*35 + 255*40
      8,17 = 699903*20.1 + 696575*12.1 + 2047*40
      8,17.1 = 2791423*38 + 1402367*35 + 511*40
      8,18 = 349525*38 + 3582634*35 + 262143*40
      8,18.1 = 567978*27 + 1048575*40
      8,19 = 2777087*38 + 1415167*35 + 2047*40
      8,19.1 = 702463*20.1 + 689151*12.1 + 8191*40
      8,20 = 2786645*38 + 1406634*35 + 1023*40
      8,20.1 = 700757*20.1 + 694101*12.1 + 4095*40
      8,21 = 1572863*23 + 1048575*13 + 1048575*40
      8,21.1 = 786431*28 + 2490367*23 + 917503*40
      8,22 = 305834*20 + 371370*12 + 1048575*40
      8,22.1 = 2927274*35 + 873813*28 + 393215*40
      8,23 = 961194*38 + 3036501*35 + 196607*40
      8,23.1 = 502442*25 + 273066*20.1 + 786431*40
      8,24 = 740010*20.1 + 580266*12.1 + 98303*40
      8,24.1 = 2566826*38 + 1602901*35 + 24575*40
      9,0 = 3582634*28.1 + 283989*23.1 + 327679*40
      9,0.1 = 1256106*13.1 + 841045*33.1 + 524287*40
      9,1 = 1983829*39.1 + 2208426*38.1 + 2047*40
      9,1.1 = 606378*25.1 + 712618*20 + 16383*40
      9,2 = 3364181*38.1 + 764586*35.1 + 65535*40
      9,2.1 = 898389*27 + 524287*40
      9,3 = 3833855*38.1 + 311295*35.1 + 49151*40
      9,3.1 = 482645*27 + 524287*25.1 + 393215*40
      9,4 = 721578*25.1 + 556714*20 + 65535*40
      9,4.1 = 1643861*39.1 + 2542250*38.1 + 8191*40
      9,5 = 494250*20.1 + 539306*12.1 + 524287*40
      9,5.1 = 546133*38.1 + 3484330*35.1 + 163839*40
      9,6 = 283989*39.1 + 3877546*38.1 + 32767*40
      9,6.1 = 66901*27 + 1048575*25.1 + 262143*40
      9,7 = 737279*39.1 + 3432447*38.1 + 24575*40
      9,7.1 = 1028778*25.1 + 140970*20 + 196607*40
      9,8 = 683178*25.1 + 608682*20 + 49151*40
      9,8.1 = 1757183*39.1 + 2430975*38.1 + 6143*40
      9,9 = 1190570*39.1 + 2987349*38.1 + 16383*40
      9,9.1 = 875178*25.1 + 348842*20 + 131071*40
      9,10 = 2446677*23.1 + 1223338*13.1 + 524287*40
      9,10.1 = 2446677*23.1 + 1223338*13.1 + 524287*40
      9,11 = 1660245*35.1 + 2271914*28.1 + 262143*40
      9,11.1 = 43690*13.1 + 1529173*33.1 + 524287*40
      9,12 = 2097151*39.1 + 2097151*38.1
      9,12.1 = 567978*25.1 + 764586*20
      9,13 = 644778*25.1 + 660650*20 + 32767*40
      9,13.1 = 1870506*39.1 + 2319701*38.1 + 4095*40
      9,14 = 396629*27 + 524287*25 + 524287*40
      9,14.1 = 2894506*38.1 + 1217877*35.1 + 81919*40
      9,15 = 2468522*13.1 + 152917*33.1 + 524287*40
      9,15.1 = 1572863*28.1 + 2228223*23.1 + 393215*40
      9,16 = 2090069*39.1 + 2104106*38.1 + 127*40
      9,16.1 = 570378*25.1 + 761338*20 + 1023*40
      9,17 = 2082986*39.1 + 2111061*38.1 + 255*40
      9,17.1 = 572778*25.1 + 758090*20 + 2047*40
      9,18 = 928426*20.1 + 60074*12.1 + 524287*40
      9,18.1 = 1485482*38.1 + 2577749*35.1 + 131071*40
      9,19 = 587178*25.1 + 738602*20 + 8191*40
      9,19.1 = 2040490*39.1 + 2152789*38.1 + 1023*40
      9,20 = 577578*25.1 + 751594*20 + 4095*40
      9,20.1 = 2068821*39.1 + 2124970*38.1 + 511*40
      9,21 = 3517098*23.1 + 218453*13.1 + 458751*40
      9,21.1 = 1070421*23.1 + 2075306*13.1 + 524287*40
      9,22 = 3604479*35.1 + 393215*28.1 + 196607*40
      9,22.1 = 60074*20.1 + 1018538*12.1 + 524287*40
      9,23 = 838314*25 + 105130*20.1 + 524287*40
      9,23.1 = 2424831*38.1 + 1671167*35.1 + 98303*40
      9,24 = 1417215*39.1 + 2764799*38.1 + 12287*40
      9,24.1 = 798378*25.1 + 452778*20 + 98303*40
      10,0 = 174762*5 + 4019541*39.1
      10,0.1 = 1135957*28.1 + 1485482*23.1
      10,1 = 3779242*9.1 + 415061*31.1
      10,1.1 = 765098*27 + 65535*25
      10,2 = 3495253*30.1 + 699050*3.1
      10,2.1 = 644437*20.1 + 202069*12.1
      10,3 = 2621439*6.1 + 1572863*30.1
      10,3.1 = 111957*25 + 730453*20.1
      10,4 = 570026*27 + 262143*25
      10,4.1 = 2534058*9.1 + 1660245*31.1
      10,5 = 447829*13.1 + 862890*33.1
      10,5.1 = 174762*0.1 + 4019541*10
      10,6 = 1747626*31.1 + 2446677*6.1
      10,6.1 = 628053*25 + 210261*20.1
      10,7 = 3407871*31.1 + 786431*6.1
      10,7.1 = 49834*27 + 786431*25
      10,8 = 635050*27 + 196607*25
      10,8.1 = 2949119*9.1 + 1245183*31.1
      10,9 = 873813*9.1 + 3320490*31.1
      10,9.1 = 309930*27 + 524287*25
      10,10 = 1398101*38.1 + 2796202*35.1
      10,10.1 = 1398101*38.1 + 2796202*35.1
      10,11 = 3495253*5 + 699050*39.1
      10,11.1 = 1223338*23.1 + 873813*13.1
      10,12 = 4194303*9.1
      10,12.1 = 830122*27
      10,13 = 700074*27 + 131071*25
      10,13.1 = 3364181*9.1 + 830122*31.1
      10,14 = 390485*20.1 + 460117*12.1
      10,14.1 = 174762*30.1 + 4019541*3.1
      10,15 = 873813*35.1 + 2271914*28.1
      10,15.1 = 1048575*39.1 + 3145727*38.1
      10,16 = 4168362*9.1 + 25941*31.1
      10,16.1 = 826058*27 + 4095*25
      10,17 = 4142421*9.1 + 51882*31.1
      10,17.1 = 821994*27 + 8191*25
      10,18 = 742741*33.1 + 305834*12.1
      10,18.1 = 3495253*0.1 + 699050*10
      10,19 = 797610*27 + 32767*25
      10,19.1 = 3986773*9.1 + 207530*31.1
      10,20 = 813866*27 + 16383*25
      10,20.1 = 4090538*9.1 + 103765*31.1
      10,21 = 3058346*38.1 + 1135957*35.1
      10,21.1 = 3233109*35.1 + 436906*28.1
      10,22 = 1048575*10 + 3145727*8
      10,22.1 = 1201493*13.1 + 371370*33.1
      10,23 = 136533*20.1 + 718165*12.1
      10,23.1 = 2621439*3.1 + 1572863*0.1
      10,24 = 1703935*9.1 + 2490367*31.1
      10,24.1 = 439978*27 + 393215*25
      11,0 = 1354410*35 + 1267029*28
      11,0.1 = 3320490*8.1 + 873813*5.1
      11,1 = 655445*27 + 65535*25.1
      11,1.1 = 4150613*17 + 43690*34
      11,2 = 398677*20 + 324949*12
      11,2.1 = 2446677*32 + 1747626*9
      11,3 = 659455*20 + 63487*12
      11,3.1 = 2271914*2.1 + 1922389*32
      11,4 = 4019541*34 + 174762*1
      11,4.1 = 459093*27 + 262143*25.1
      11,5 = 1922389*30 + 2271914*3
      11,5.1 = 1021269*13 + 289450*33
      11,6 = 395946*25.1 + 326314*20
      11,6.1 = 3844778*11 + 349525*2.1
      11,7 = 657407*25.1 + 64511*20
      11,7.1 = 2534058*22 + 1660245*11
      11,8 = 1267029*17 + 2927274*34
      11,8.1 = 524543*27 + 196607*25.1
      11,9 = 197290*27 + 524287*25.1
      11,9.1 = 2446677*1 + 1747626*22
      11,10 = 1398101*39 + 2796202*38
      11,10.1 = 1398101*39 + 2796202*38
      11,11 = 873813*28 + 1223338*23
      11,11.1 = 699050*0 + 3495253*10.1
      11,12 = 720895*27
      11,12.1 = 2796202*7 + 1398101*17
      11,13 = 2708821*17 + 1485482*34
      11,13.1 = 589994*27 + 131071*25.1
      11,14 = 3757397*9 + 436906*31
      11,14.1 = 137898*20 + 586410*12
      11,15 = 2970965*5.1 + 1223338*39
      11,15.1 = 786431*38 + 2359295*35
      11,16 = 716805*27 + 4095*25.1
      11,16.1 = 2615978*7 + 1578325*17
      11,17 = 712714*27 + 8191*25.1
      11,17.1 = 2435754*7 + 1758549*17
      11,18 = 3495253*6 + 699050*30
      11,18.1 = 240298*13 + 808277*33
      11,19 = 1354410*7 + 2839893*17
      11,19.1 = 688170*27 + 32767*25.1
      11,20 = 2075306*7 + 2118997*17
      11,20.1 = 704533*27 + 16383*25.1
      11,21 = 2839893*38 + 830122*35
      11,21.1 = 87381*5.1 + 4106922*39
      11,22 = 458751*23 + 1114111*13
      11,22.1 = 2271914*3 + 1922389*0
      11,23 = 873813*9 + 3320490*31
      11,23.1 = 245759*33 + 540671*12
      11,24 = 328191*27 + 393215*25.1
      11,24.1 = 1135957*34 + 3058346*1
      12,0 = 699050*20 + 2271914*12
      12,0.1 = 1747626*13 + 2446677*33
      12,1 = 2037077*27 + 65535*25.1
      12,1.1 = 2665130*28 + 1529173*23
      12,2 = 174762*27 + 2097151*25.1
      12,2.1 = 3495253*23 + 699050*13
      12,3 = 655359*27 + 1572863*25.1
      12,3.1 = 4019541*23 + 174762*13
      12,4 = 2271914*28 + 1922389*23
      12,4.1 = 1856853*27 + 262143*25.1
      12,5 = 349525*23 + 3844778*13
      12,5.1 = 2446677*20 + 87381*12
      12,6 = 1135957*27 + 1048575*25.1
      12,6.1 = 699050*28 + 3495253*23
      12,7 = 1376255*27 + 786431*25.1
      12,7.1 = 1223338*28 + 2970965*23
      12,8 = 2402986*28 + 1791317*23
      12,8.1 = 1916927*27 + 196607*25.1
      12,9 = 1616554*27 + 524287*25.1
      12,9.1 = 1747626*28 + 2446677*23
      12,10 = 2796202*33 + 1398101*12
      12,10.1 = 2796202*33 + 1398101*12
      12,11 = 1398101*20 + 1398101*12
      12,11.1 = 2796202*13 + 1398101*33
      12,12 = 2097151*27
      12,12.1 = 2796202*28 + 1398101*23
      12,13 = 2534058*28 + 1660245*23
      12,13.1 = 1977002*27 + 131071*25.1
      12,14 = 2970965*23 + 1223338*13
      12,14.1 = 2009770*25.1 + 305834*20
      12,15 = 699050*13 + 3495253*33
      12,15.1 = 3145727*12
      12,16 = 2093397*27 + 4095*25.1
      12,16.1 = 2788010*28 + 1406293*23
      12,17 = 2089642*27 + 8191*25.1
      12,17.1 = 2779818*28 + 1414485*23
      12,18 = 1398101*23 + 2796202*13
      12,18.1 = 699050*25.1 + 1747626*20
      12,19 = 2730666*28 + 1463637*23
      12,19.1 = 2067114*27 + 32767*25.1
      12,20 = 2763434*28 + 1430869*23
      12,20.1 = 2082133*27 + 16383*25.1
      12,21 = 1398101*33 + 2271914*12
      12,21.1 = 3844778*33 + 349525*12
      12,22 = 2097151*20 + 524287*12
      12,22.1 = 3844778*13 + 349525*33
      12,23 = 2446677*23 + 1747626*13
      12,23.1 = 1572863*25.1 + 786431*20
      12,24 = 1736703*27 + 393215*25.1
      12,24.1 = 2009770*28 + 2184533*23
      13,0 = 524287*13 + 2097151*33
      13,0.1 = 4194303*23
      13,1 = 1335295*27 + 65535*25.1
      13,1.1 = 2621439*39 + 1572863*38
      13,2 = 873813*25.1 + 611669*20
      13,2.1 = 2796202*38 + 1398101*35
      13,3 = 1354410*25.1 + 109226*20
      13,3.1 = 3495253*38 + 699050*35
      13,4 = 2097151*39 + 2097151*38
      13,4.1 = 1146879*27 + 262143*25.1
      13,5 = 2796202*35 + 1398101*28
      13,5.1 = 611669*20 + 1004885*12
      13,6 = 393215*27 + 1048575*25.1
      13,6.1 = 4194303*38
      13,7 = 644437*27 + 786431*25.1
      13,7.1 = 699050*39 + 3495253*38
      13,8 = 2271914*39 + 1922389*38
      13,8.1 = 1209685*27 + 196607*25.1
      13,9 = 895658*27 + 524287*25.1
      13,9.1 = 1398101*39 + 2796202*38
      13,10 = 4194303*13
      13,10.1 = 4194303*13
      13,11 = 1398101*33 + 699050*12
      13,11.1 = 2796202*28 + 1398101*23
      13,12 = 1398101*27
      13,12.1 = 2796202*39 + 1398101*38
      13,13 = 2446677*39 + 1747626*38
      13,13.1 = 1272490*27 + 131071*25.1
      13,14 = 2097151*38 + 2097151*35
      13,14.1 = 393215*25.1 + 1114111*20
      13,15 = 2796202*23 + 1398101*13
      13,15.1 = 1747626*13 + 1398101*33
      13,16 = 1394175*27 + 4095*25.1
      13,16.1 = 2785279*39 + 1409023*38
      13,17 = 1390250*27 + 8191*25.1
      13,17.1 = 2774357*39 + 1419946*38
      13,18 = 4194303*35
      13,18.1 = 1048575*20 + 524287*12
      13,19 = 2708821*39 + 1485482*38
      13,19.1 = 1366698*27 + 32767*25.1
      13,20 = 2752511*39 + 1441791*38
      13,20.1 = 1382399*27 + 16383*25.1
      13,21 = 2970965*13 + 699050*33
      13,21.1 = 1398101*23 + 2796202*13
      13,22 = 174762*20 + 1485482*12
      13,22.1 = 1398101*35 + 2796202*28
      13,23 = 1398101*38 + 2796202*35
      13,23.1 = 1485482*20 + 43690*12
      13,24 = 1021269*27 + 393215*25.1
      13,24.1 = 1747626*39 + 2446677*38
      14,0 = 1922389*35 + 699050*28
      14,0.1 = 1398101*10.1 + 2796202*8.1
      14,1 = 633514*27 + 65535*25.1
      14,1.1 = 1398101*16 + 2796202*19
      14,2 = 349525*20 + 349525*12
      14,2.1 = 2796202*2.1 + 1398101*32
      14,3 = 611669*20 + 87381*12
      14,3.1 = 4194303*11
      14,4 = 1398101*29 + 2796202*37
      14,4.1 = 436906*27 + 262143*25.1
      14,5 = 1398101*6 + 2796202*30
      14,5.1 = 1135957*13 + 174762*33
      14,6 = 349525*25.1 + 349525*20
      14,6.1 = 2796202*1 + 1398101*22
      14,7 = 611669*25.1 + 87381*20
      14,7.1 = 4194303*34
      14,8 = 4194303*29
      14,8.1 = 502442*27 + 196607*25.1
      14,9 = 174762*27 + 524287*25.1
      14,9.1 = 2796202*7 + 1398101*17
      14,10 = 2796202*39 + 1398101*38
      14,10.1 = 2796202*39 + 1398101*38
      14,11 = 1398101*28 + 699050*23
      14,11.1 = 2796202*0 + 1398101*10.1
      14,12 = 699050*27
      14,12.1 = 4194303*14
      14,13 = 1398101*21 + 2796202*26
      14,13.1 = 567978*27 + 131071*25.1
      14,14 = 2796202*32 + 1398101*9
      14,14.1 = 87381*20 + 611669*12
      14,15 = 4194303*5.1
      14,15.1 = 1398101*38 + 1747626*35
      14,16 = 694954*27 + 4095*25.1
      14,16.1 = 2796202*18 + 1398101*24
      14,17 = 690858*27 + 8191*25.1
      14,17.1 = 2796202*24 + 1398101*36
      14,18 = 2796202*31 + 1398101*6
      14,18.1 = 349525*13 + 699050*33
      14,19 = 2796202*15 + 1398101*16
      14,19.1 = 666282*27 + 32767*25.1
      14,20 = 2796202*36 + 1398101*15
      14,20.1 = 682666*27 + 16383*25.1
      14,21 = 3495253*38 + 174762*35
      14,21.1 = 1398101*5.1 + 2796202*39
      14,22 = 699050*23 + 873813*13
      14,22.1 = 4194303*3
      14,23 = 4194303*9
      14,23.1 = 349525*33 + 436906*12
      14,24 = 305834*27 + 393215*25.1
      14,24.1 = 4194303*4.1
      15,0 = 1419946*13 + 152917*33 + 1048575*40
      15,0.1 = 1354410*35 + 2184533*28 + 655359*40
      15,1 = 618154*20.1 + 723114*12.1 + 16383*40
      15,1.1 = 3459754*38 + 730453*35 + 4095*40
      15,2 = 819199*20.1 + 114687*12.1 + 524287*40
      15,2.1 = 2359295*38 + 1703935*35 + 131071*40
      15,3 = 767317*20.1 + 271701*12.1 + 393215*40
      15,3.1 = 2643285*38 + 1452714*35 + 98303*40
      15,4 = 3353258*38 + 824661*35 + 16383*40
      15,4.1 = 637610*20.1 + 664234*12.1 + 65535*40
      15,5 = 655359*38 + 3211263*35 + 327679*40
      15,5.1 = 81919*25.1 + 483327*20 + 1048575*40
      15,6 = 715434*20.1 + 428714*12.1 + 262143*40
      15,6.1 = 2927274*38 + 1201493*35 + 65535*40
      15,7 = 689493*20.1 + 507221*12.1 + 196607*40
      15,7.1 = 3069269*38 + 1075882*35 + 49151*40
      15,8 = 3388757*38 + 793258*35 + 12287*40
      15,8.1 = 631125*20.1 + 683861*12.1 + 49151*40
      15,9 = 663551*20.1 + 585727*12.1 + 131071*40
      15,9.1 = 3211263*38 + 950271*35 + 32767*40
      15,10 = 699050*28 + 2446677*23 + 1048575*40
      15,10.1 = 699050*28 + 2446677*23 + 1048575*40
      15,11 = 262143*13 + 786431*33 + 1048575*40
      15,11.1 = 2621439*35 + 1048575*28 + 524287*40
      15,12 = 611669*20.1 + 742741*12.1
      15,12.1 = 3495253*38 + 699050*35
      15,13 = 3424255*38 + 761855*35 + 8191*40
      15,13.1 = 624639*20.1 + 703487*12.1 + 32767*40
      15,14 = 2075306*38 + 1955157*35 + 163839*40
      15,14.1 = 84650*25 + 744106*20.1 + 655359*40
      15,15 = 87381*35 + 3320490*28 + 786431*40
      15,15.1 = 961194*23 + 1135957*13 + 1048575*40
      15,16 = 612074*20.1 + 741514*12.1 + 1023*40
      15,16.1 = 3493034*38 + 701013*35 + 255*40
      15,17 = 612479*20.1 + 740287*12.1 + 2047*40
      15,17.1 = 3490815*38 + 702975*35 + 511*40
      15,18 = 1223338*38 + 2708821*35 + 262143*40
      15,18.1 = 513365*27 + 1048575*40
      15,19 = 3477503*38 + 714751*35 + 2047*40
      15,19.1 = 614911*20.1 + 732927*12.1 + 8191*40
      15,20 = 3486378*38 + 706901*35 + 1023*40
      15,20.1 = 613290*20.1 + 737834*12.1 + 4095*40
      15,21 = 2228223*23 + 393215*13 + 1048575*40
      15,21.1 = 2097151*28 + 1179647*23 + 917503*40
      15,22 = 185685*20 + 431445*12 + 1048575*40
      15,22.1 = 87381*38 + 3713706*35 + 393215*40
      15,23 = 1791317*38 + 2206378*35 + 196607*40
      15,23.1 = 398677*25 + 324949*20.1 + 786431*40
      15,24 = 650581*20.1 + 624981*12.1 + 98303*40
      15,24.1 = 3282261*38 + 887466*35 + 24575*40
      16,0 = 1048575*27 + 1310719*25.1
      16,0.1 = 229375*27 + 2097151*25.1
      16,1 = 1482751*27 + 8191*25.1
      16,1.1 = 710655*25.1 + 693247*20
      16,2 = 1398101*27 + 262143*25.1
      16,2.1 = 1070421*25.1 + 513365*20
      16,3 = 1419946*27 + 196607*25.1
      16,3.1 = 977578*25.1 + 559786*20
      16,4 = 745471*25.1 + 675839*20
      16,4.1 = 1474559*27 + 32767*25.1
      16,5 = 1627477*25.1 + 234837*20
      16,5.1 = 1267029*27 + 655359*25.1
      16,6 = 1441791*27 + 131071*25.1
      16,6.1 = 884735*25.1 + 606207*20
      16,7 = 1452714*27 + 98303*25.1
      16,7.1 = 838314*25.1 + 629418*20
      16,8 = 733866*25.1 + 681642*20
      16,8.1 = 1477290*27 + 24575*25.1
      16,9 = 1463637*27 + 65535*25.1
      16,9.1 = 791893*25.1 + 652629*20
      16,10 = 786431*27 + 2097151*25.1
      16,10.1 = 786431*27 + 2097151*25.1
      16,11 = 1135957*27 + 1048575*25.1
      16,11.1 = 43690*27 + 2097151*25.1
      16,12 = 1485482*27
      16,12.1 = 699050*25.1 + 699050*20
      16,13 = 722261*25.1 + 687445*20
      16,13.1 = 1480021*27 + 16383*25.1
      16,14 = 1163263*25.1 + 466943*20
      16,14.1 = 1376255*27 + 327679*25.1
      16,15 = 415061*27 + 2097151*25.1
      16,15.1 = 961194*27 + 1572863*25.1
      16,16 = 1485311*27 + 511*25.1
      16,16.1 = 699775*25.1 + 698687*20
      16,17 = 1485141*27 + 1023*25.1
      16,17.1 = 700501*25.1 + 698325*20
      16,18 = 1441791*25.1 + 327679*20
      16,18.1 = 1310719*27 + 524287*25.1
      16,19 = 704853*25.1 + 696149*20
      16,19.1 = 1484117*27 + 4095*25.1
      16,20 = 701951*25.1 + 697599*20
      16,20.1 = 1484799*27 + 2047*25.1
      16,21 = 873813*27 + 1835007*25.1
      16,21.1 = 600746*27 + 2097151*25.1
      16,22 = 1223338*27 + 786431*25.1
      16,22.1 = 1813162*25.1 + 141994*20
      16,23 = 1256106*25.1 + 420522*20
      16,23.1 = 1354410*27 + 393215*25.1
      16,24 = 1469098*27 + 49151*25.1
      16,24.1 = 768682*25.1 + 664234*20
      17,0 = 1485482*20.1 + 43690*12.1 + 1310719*40
      17,0.1 = 1485482*20 + 43690*12 + 1310719*40
      17,1 = 1370794*33.1 + 718165*12.1 + 8191*40
      17,1.1 = 1370794*33 + 718165*12 + 8191*40
      17,2 = 524287*33.1 + 1310719*12.1 + 262143*40
      17,2.1 = 524287*33 + 1310719*12 + 262143*40
      17,3 = 742741*33.1 + 1157802*12.1 + 196607*40
      17,3.1 = 742741*33 + 1157802*12 + 196607*40
      17,4 = 1288874*33 + 775509*12 + 32767*40
      17,4.1 = 1288874*33.1 + 775509*12.1 + 32767*40
      17,5 = 393215*20 + 1245183*12 + 655359*40
      17,5.1 = 393215*20.1 + 1245183*12.1 + 655359*40
      17,6 = 961194*33.1 + 1004885*12.1 + 131071*40
      17,6.1 = 961194*33 + 1004885*12 + 131071*40
      17,7 = 1070421*33.1 + 928426*12.1 + 98303*40
      17,7.1 = 1070421*33 + 928426*12 + 98303*40
      17,8 = 1316181*33 + 756394*12 + 24575*40
      17,8.1 = 1316181*33.1 + 756394*12.1 + 24575*40
      17,9 = 1179647*33.1 + 851967*12.1 + 65535*40
      17,9.1 = 1179647*33 + 851967*12 + 65535*40
      17,10 = 1398101*27 + 2097151*40
      17,10.1 = 1398101*27 + 2097151*40
      17,11 = 1048575*20.1 + 524287*12.1 + 1048575*40
      17,11.1 = 1048575*20 + 524287*12 + 1048575*40
      17,12 = 1398101*33.1 + 699050*12.1
      17,12.1 = 1398101*33 + 699050*12
      17,13 = 1343487*33 + 737279*12 + 16383*40
      17,13.1 = 1343487*33.1 + 737279*12.1 + 16383*40
      17,14 = 305834*33 + 1463637*12 + 327679*40
      17,14.1 = 305834*33.1 + 1463637*12.1 + 327679*40
      17,15 = 873813*25.1 + 611669*20 + 1572863*40
      17,15.1 = 873813*25 + 611669*20.1 + 1572863*40
      17,16 = 1396394*33.1 + 700245*12.1 + 511*40
      17,16.1 = 1396394*33 + 700245*12 + 511*40
      17,17 = 1394687*33.1 + 701439*12.1 + 1023*40
      17,17.1 = 1394687*33 + 701439*12 + 1023*40
      17,18 = 174762*20 + 1485482*12 + 524287*40
      17,18.1 = 174762*20.1 + 1485482*12.1 + 524287*40
      17,19 = 1384447*33 + 708607*12 + 4095*40
      17,19.1 = 1384447*33.1 + 708607*12.1 + 4095*40
      17,20 = 1391274*33 + 703829*12 + 2047*40
      17,20.1 = 1391274*33.1 + 703829*12.1 + 2047*40
      17,21 = 393215*27 + 1048575*25 + 1835007*40
      17,21.1 = 393215*27 + 1048575*25.1 + 1835007*40
      17,22 = 611669*20.1 + 1004885*12.1 + 786431*40
      17,22.1 = 611669*20 + 1004885*12 + 786431*40
      17,23 = 87381*33 + 1616554*12 + 393215*40
      17,23.1 = 87381*33.1 + 1616554*12.1 + 393215*40
      17,24 = 1234261*33.1 + 813738*12.1 + 49151*40
      17,24.1 = 1234261*33 + 813738*12 + 49151*40
      18,0 = 1913514*35 + 707925*28
      18,0.1 = 1362602*10.1 + 2831701*8.1
      18,1 = 633857*27 + 65535*25.1
      18,1.1 = 4188842*19 + 5461*21
      18,2 = 350293*20 + 349141*12
      18,2.1 = 2697898*2.1 + 1496405*32
      18,3 = 612415*20 + 87007*12
      18,3.1 = 4098730*11 + 95573*2.1
      18,4 = 1043114*29 + 3151189*37
      18,4.1 = 437253*27 + 262143*25.1
      18,5 = 1340757*6 + 2853546*30
      18,5.1 = 1134165*13 + 176554*33
      18,6 = 350250*25.1 + 349162*20
      18,6.1 = 2610517*1 + 1583786*22
      18,7 = 612383*25.1 + 87023*20
      18,7.1 = 4011349*34 + 182954*1
      18,8 = 3840682*29 + 353621*37
      18,8.1 = 502787*27 + 196607*25.1
      18,9 = 175114*27 + 524287*25.1
      18,9.1 = 2435754*7 + 1758549*17
      18,10 = 2774357*39 + 1419946*38
      18,10.1 = 2774357*39 + 1419946*38
      18,11 = 1389909*28 + 707242*23
      18,11.1 = 2763434*0 + 1430869*10.1
      18,12 = 699391*27
      18,12.1 = 2796202*24 + 1398101*36
      18,13 = 693589*21 + 3500714*26
      18,13.1 = 568322*27 + 131071*25.1
      18,14 = 2745685*32 + 1448618*9
      18,14.1 = 88170*20 + 611274*12
      18,15 = 4175189*5.1 + 19114*39
      18,15.1 = 1388543*38 + 1757183*35
      18,16 = 695296*27 + 4095*25.1
      18,16.1 = 4193621*36 + 682*15
      18,17 = 691200*27 + 8191*25.1
      18,17.1 = 2794837*36 + 1399466*15
      18,18 = 2741589*31 + 1452714*6
      18,18.1 = 347818*13 + 700757*33
      18,19 = 1395370*15 + 2798933*16
      18,19.1 = 666624*27 + 32767*25.1
      18,20 = 4192938*15 + 1365*16
      18,20.1 = 683008*27 + 16383*25.1
      18,21 = 3485013*38 + 185002*35
      18,21.1 = 1377621*5.1 + 2816682*39
      18,22 = 695295*23 + 877567*13
      18,22.1 = 4164266*3 + 30037*0
      18,23 = 4142421*9 + 51882*31
      18,23.1 = 347903*33 + 438527*12
      18,24 = 306183*27 + 393215*25.1
      18,24.1 = 3836586*4.1 + 357717*7
      19,0 = 1250645*27 + 1048575*25
      19,0.1 = 1660245*27 + 655359*25
      19,1 = 355157*27 + 1048575*25
      19,1.1 = 1443157*27 + 4095*25
      19,2 = 529749*27 + 1048575*25
      19,2.1 = 1485482*27 + 131071*25
      19,3 = 484693*27 + 1048575*25
      19,3.1 = 1474559*27 + 98303*25
      19,4 = 1447253*27 + 16383*25
      19,4.1 = 372053*27 + 1048575*25
      19,5 = 1551018*27 + 327679*25
      19,5.1 = 800085*27 + 1048575*25
      19,6 = 439637*27 + 1048575*25
      19,6.1 = 1463637*27 + 65535*25
      19,7 = 417109*27 + 1048575*25
      19,7.1 = 1458175*27 + 49151*25
      19,8 = 1445887*27 + 12287*25
      19,8.1 = 366421*27 + 1048575*25
      19,9 = 394581*27 + 1048575*25
      19,9.1 = 1452714*27 + 32767*25
      19,10 = 1791317*27 + 1048575*25
      19,10.1 = 1791317*27 + 1048575*25
      19,11 = 1070421*27 + 1048575*25
      19,11.1 = 1616554*27 + 524287*25
      19,12 = 349525*27 + 1048575*25
      19,12.1 = 1441791*27
      19,13 = 1444522*27 + 8191*25
      19,13.1 = 360789*27 + 1048575*25
      19,14 = 1496405*27 + 163839*25
      19,14.1 = 574805*27 + 1048575*25
      19,15 = 1703935*27 + 786431*25
      19,15.1 = 1430869*27 + 1048575*25
      19,16 = 349877*27 + 1048575*25
      19,16.1 = 1441877*27 + 255*25
      19,17 = 350229*27 + 1048575*25
      19,17.1 = 1441962*27 + 511*25
      19,18 = 1529173*27 + 262143*25
      19,18.1 = 709973*27 + 1048575*25
      19,19 = 1442474*27 + 2047*25
      19,19.1 = 352341*27 + 1048575*25
      19,20 = 1442133*27 + 1023*25
      19,20.1 = 350933*27 + 1048575*25
      19,21 = 1611093*27 + 1048575*25
      19,21.1 = 1747626*27 + 917503*25
      19,22 = 890197*27 + 1048575*25
      19,22.1 = 1572863*27 + 393215*25
      19,23 = 1507327*27 + 196607*25
      19,23.1 = 619861*27 + 1048575*25
      19,24 = 383317*27 + 1048575*25
      19,24.1 = 1449983*27 + 24575*25
      20,0 = 1904639*35 + 716799*28
      20,0.1 = 1327103*10.1 + 2867199*8.1
      20,1 = 634199*27 + 65535*25.1
      20,1.1 = 2785279*19 + 1409023*21
      20,2 = 351061*20 + 348757*12
      20,2.1 = 2599594*2.1 + 1594709*32
      20,3 = 613162*20 + 86634*12
      20,3.1 = 4003157*11 + 191146*2.1
      20,4 = 688127*29 + 3506175*37
      20,4.1 = 437599*27 + 262143*25.1
      20,5 = 1283413*6 + 2910890*30
      20,5.1 = 1132373*13 + 178346*33
      20,6 = 350975*25.1 + 348799*20
      20,6.1 = 2424831*1 + 1769471*22
      20,7 = 613098*25.1 + 86666*20
      20,7.1 = 3828394*34 + 365909*1
      20,8 = 3487061*29 + 707242*37
      20,8.1 = 503133*27 + 196607*25.1
      20,9 = 175466*27 + 524287*25.1
      20,9.1 = 2075306*7 + 2118997*17
      20,10 = 2752511*39 + 1441791*38
      20,10.1 = 2752511*39 + 1441791*38
      20,11 = 1381717*28 + 715434*23
      20,11.1 = 2730666*0 + 1463637*10.1
      20,12 = 699733*27
      20,12.1 = 2796202*36 + 1398101*15
      20,13 = 4183381*26 + 10922*29
      20,13.1 = 568666*27 + 131071*25.1
      20,14 = 2695167*32 + 1499135*9
      20,14.1 = 88959*20 + 610879*12
      20,15 = 4156074*5.1 + 38229*39
      20,15.1 = 1378986*38 + 1766741*35
      20,16 = 695637*27 + 4095*25.1
      20,16.1 = 1396735*36 + 2797567*15
      20,17 = 691541*27 + 8191*25.1
      20,17.1 = 4192938*15 + 1365*16
      20,18 = 2686975*31 + 1507327*6
      20,18.1 = 346111*13 + 702463*33
      20,19 = 4188842*16 + 5461*19
      20,19.1 = 666966*27 + 32767*25.1
      20,20 = 2793471*15 + 1400831*16
      20,20.1 = 683349*27 + 16383*25.1
      20,21 = 3474773*38 + 195242*35
      20,21.1 = 1357141*5.1 + 2837162*39
      20,22 = 691541*23 + 881322*13
      20,22.1 = 4134229*3 + 60074*0
      20,23 = 4090538*9 + 103765*31
      20,23.1 = 346282*33 + 440149*12
      20,24 = 306533*27 + 393215*25.1
      20,24.1 = 3478869*4.1 + 715434*7
      21,0 = 1709397*35 + 912042*28
      21,0.1 = 546133*10.1 + 3648170*8.1
      21,1 = 641738*27 + 65535*25.1
      21,1.1 = 1365333*29 + 2828970*37
      21,2 = 367957*20 + 340309*12
      21,2.1 = 436906*2.1 + 3757397*32
      21,3 = 629589*20 + 78421*12
      21,3.1 = 1900543*11 + 2293759*2.1
      21,4 = 1267029*4.1 + 2927274*7
      21,4.1 = 445226*27 + 262143*25.1
      21,5 = 21845*6 + 4172458*30
      21,5.1 = 1092949*13 + 217770*33
      21,6 = 366933*25.1 + 340821*20
      21,6.1 = 3364181*22 + 830122*11
      21,7 = 628821*25.1 + 78805*20
      21,7.1 = 3997695*1 + 196607*22
      21,8 = 4095999*4.1 + 98303*7
      21,8.1 = 510730*27 + 196607*25.1
      21,9 = 183210*27 + 524287*25.1
      21,9.1 = 1267029*17 + 2927274*34
      21,10 = 2271914*39 + 1922389*38
      21,10.1 = 2271914*39 + 1922389*38
      21,11 = 1201493*28 + 895658*23
      21,11.1 = 2009770*0 + 2184533*10.1
      21,12 = 707242*27
      21,12.1 = 4194303*29
      21,13 = 2730666*37 + 1463637*4.1
      21,13.1 = 576234*27 + 131071*25.1
      21,14 = 1583786*32 + 2610517*9
      21,14.1 = 106325*20 + 602197*12
      21,15 = 3735551*5.1 + 458751*39
      21,15.1 = 1168725*38 + 1977002*35
      21,16 = 703148*27 + 4095*25.1
      21,16.1 = 4017493*29 + 176810*37
      21,17 = 699054*27 + 8191*25.1
      21,17.1 = 3840682*29 + 353621*37
      21,18 = 1485482*31 + 2708821*6
      21,18.1 = 308565*13 + 740010*33
      21,19 = 2779818*29 + 1414485*37
      21,19.1 = 674490*27 + 32767*25.1
      21,20 = 3487061*29 + 707242*37
      21,20.1 = 690866*27 + 16383*25.1
      21,21 = 3249493*38 + 420522*35
      21,21.1 = 906581*5.1 + 3287722*39
      21,22 = 608938*23 + 963925*13
      21,22.1 = 3473407*3 + 720895*0
      21,23 = 2949119*9 + 1245183*31
      21,23.1 = 310613*33 + 475818*12
      21,24 = 314218*27 + 393215*25.1
      21,24.1 = 4095999*17 + 98303*34
      22,0 = 3123882*35.1 + 742741*28.1 + 327679*40
      22,0.1 = 21845*23.1 + 2075306*13.1 + 524287*40
      22,1 = 2002261*5 + 2189994*39.1 + 2047*40
      22,1.1 = 343210*25.1 + 844202*20 + 16383*40
      22,2 = 3189418*39.1 + 939349*38.1 + 65535*40
      22,2.1 = 750933*27 + 524287*40
      22,3 = 3964927*39.1 + 180223*38.1 + 49151*40
      22,3.1 = 339285*27 + 524287*25.1 + 393215*40
      22,4 = 455338*25.1 + 689834*20 + 65535*40
      22,4.1 = 1717589*5 + 2468522*39.1 + 8191*40
      22,5 = 150186*20.1 + 711338*12.1 + 524287*40
      22,5.1 = 3298645*38.1 + 731818*35.1 + 163839*40
      22,6 = 578901*5 + 3582634*39.1 + 32767*40
      22,6.1 = 903850*25.1 + 72362*20 + 262143*40
      22,7 = 958463*5 + 3211263*39.1 + 24575*40
      22,7.1 = 754346*25.1 + 278186*20 + 196607*40
      22,8 = 417962*25.1 + 741290*20 + 49151*40
      22,8.1 = 1812479*5 + 2375679*39.1 + 6143*40
      22,9 = 1338026*5 + 2839893*39.1 + 16383*40
      22,9.1 = 604842*25.1 + 484010*20 + 131071*40
      22,10 = 1747626*28.1 + 1922389*23.1 + 524287*40
      22,10.1 = 1747626*28.1 + 1922389*23.1 + 524287*40
      22,11 = 873813*38.1 + 3058346*35.1 + 262143*40
      22,11.1 = 830122*13.1 + 742741*33.1 + 524287*40
      22,12 = 2097151*5 + 2097151*39.1
      22,12.1 = 305834*25.1 + 895658*20
      22,13 = 380586*25.1 + 792746*20 + 32767*40
      22,13.1 = 1907370*5 + 2282837*39.1 + 4095*40
      22,14 = 245077*27 + 524287*25 + 524287*40
      22,14.1 = 2413909*39.1 + 1698474*38.1 + 81919*40
      22,15 = 1529173*23.1 + 1092266*13.1 + 524287*40
      22,15.1 = 1441791*35.1 + 2359295*28.1 + 393215*40
      22,16 = 2091221*5 + 2102954*39.1 + 127*40
      22,16.1 = 308170*25.1 + 892442*20 + 1023*40
      22,17 = 2085290*5 + 2108757*39.1 + 255*40
      22,17.1 = 310506*25.1 + 889226*20 + 2047*40
      22,18 = 600746*20.1 + 223914*12.1 + 524287*40
      22,18.1 = 87381*39.1 + 3975850*38.1 + 131071*40
      22,19 = 324522*25.1 + 869930*20 + 8191*40
      22,19.1 = 2049706*5 + 2143573*39.1 + 1023*40
      22,20 = 315178*25.1 + 882794*20 + 4095*40
      22,20.1 = 2073429*5 + 2120362*39.1 + 511*40
      22,21 = 3495253*28.1 + 240298*23.1 + 458751*40
      22,21.1 = 3036501*23.1 + 109226*13.1 + 524287*40
      22,22 = 2490367*38.1 + 1507327*35.1 + 196607*40
      22,22.1 = 600746*33.1 + 447829*12.1 + 524287*40
      22,23 = 527018*25 + 260778*20.1 + 524287*40
      22,23.1 = 1638399*39.1 + 2457599*38.1 + 98303*40
      22,24 = 1527807*5 + 2654207*39.1 + 12287*40
      22,24.1 = 530090*25.1 + 586922*20 + 98303*40
      23,0 = 2621439*20
      23,0.1 = 786431*20 + 1703935*12
      23,1 = 1720319*27 + 32767*25.1
      23,1.1 = 671743*13 + 1425407*33
      23,2 = 873813*27 + 1048575*25.1
      23,2.1 = 1922389*33 + 174762*12
      23,3 = 1092266*27 + 786431*25.1
      23,3.1 = 43690*13 + 2053461*33
      23,4 = 589823*13 + 1507327*33
      23,4.1 = 1638399*27 + 131071*25.1
      23,5 = 611669*33 + 1485482*12
      23,5.1 = 1747626*25.1 + 436906*20
      23,6 = 1310719*27 + 524287*25.1
      23,6.1 = 262143*13 + 1835007*33
      23,7 = 1419946*27 + 393215*25.1
      23,7.1 = 371370*13 + 1725781*33
      23,8 = 617130*13 + 1480021*33
      23,8.1 = 1665706*27 + 98303*25.1
      23,9 = 1529173*27 + 262143*25.1
      23,9.1 = 480597*13 + 1616554*33
      23,10 = 2097151*20 + 1048575*12
      23,10.1 = 2097151*20 + 1048575*12
      23,11 = 699050*25.1 + 1747626*20
      23,11.1 = 349525*20 + 1922389*12
      23,12 = 1747626*27
      23,12.1 = 699050*13 + 1398101*33
      23,13 = 644437*13 + 1452714*33
      23,13.1 = 1693013*27 + 65535*25.1
      23,14 = 1703935*33 + 393215*12
      23,14.1 = 655359*27 + 1310719*25.1
      23,15 = 1223338*20 + 1485482*12
      23,15.1 = 2446677*20 + 349525*12
      23,16 = 1745919*27 + 2047*25.1
      23,16.1 = 697343*13 + 1399807*33
      23,17 = 1744213*27 + 4095*25.1
      23,17.1 = 695637*13 + 1401514*33
      23,18 = 1048575*33 + 1048575*12
      23,18.1 = 2097151*25.1
      23,19 = 685397*13 + 1411754*33
      23,19.1 = 1733973*27 + 16383*25.1
      23,20 = 692223*13 + 1404927*33
      23,20.1 = 1740799*27 + 8191*25.1
      23,21 = 2271914*20 + 699050*12
      23,21.1 = 1660245*20 + 1267029*12
      23,22 = 1398101*25.1 + 873813*20
      23,22.1 = 174762*33 + 1922389*12
      23,23 = 1485482*33 + 611669*12
      23,23.1 = 436906*27 + 1572863*25.1
      23,24 = 1583786*27 + 196607*25.1
      23,24.1 = 535210*13 + 1561941*33
      24,0 = 1114111*23 + 458751*13 + 1048575*40
      24,0.1 = 655359*38 + 2883583*35 + 655359*40
      24,1 = 398847*20.1 + 832767*12.1 + 16383*40
      24,1.1 = 2047999*39 + 2142207*38 + 4095*40
      24,2 = 573439*20.1 + 237567*12.1 + 524287*40
      24,2.1 = 524287*39 + 3538943*38 + 131071*40
      24,3 = 528383*20.1 + 391167*12.1 + 393215*40
      24,3.1 = 917503*39 + 3178495*38 + 98303*40
      24,4 = 1900543*39 + 2277375*38 + 16383*40
      24,4.1 = 415743*20.1 + 775167*12.1 + 65535*40
      24,5 = 2949119*38 + 917503*35 + 327679*40
      24,5.1 = 319487*20 + 102399*12 + 1048575*40
      24,6 = 483327*20.1 + 544767*12.1 + 262143*40
      24,6.1 = 1310719*39 + 2818047*38 + 65535*40
      24,7 = 460799*20.1 + 621567*12.1 + 196607*40
      24,7.1 = 1507327*39 + 2637823*38 + 49151*40
      24,8 = 1949695*39 + 2232319*38 + 12287*40
      24,8.1 = 410111*20.1 + 794367*12.1 + 49151*40
      24,9 = 438271*20.1 + 698367*12.1 + 131071*40
      24,9.1 = 1703935*39 + 2457599*38 + 32767*40
      24,10 = 1048575*35 + 2097151*28 + 1048575*40
      24,10.1 = 1048575*35 + 2097151*28 + 1048575*40
      24,11 = 917503*13 + 131071*33 + 1048575*40
      24,11.1 = 1572863*38 + 2097151*35 + 524287*40
      24,12 = 393215*20.1 + 851967*12.1
      24,12.1 = 2097151*39 + 2097151*38
      24,13 = 1998847*39 + 2187263*38 + 8191*40
      24,13.1 = 404479*20.1 + 813567*12.1 + 32767*40
      24,14 = 131071*39 + 3899391*38 + 163839*40
      24,14.1 = 618495*20.1 + 83967*12.1 + 655359*40
      24,15 = 3145727*35 + 262143*28 + 786431*40
      24,15.1 = 786431*28 + 1310719*23 + 1048575*40
      24,16 = 393567*20.1 + 850767*12.1 + 1023*40
      24,16.1 = 2094079*39 + 2099967*38 + 255*40
      24,17 = 393919*20.1 + 849567*12.1 + 2047*40
      24,17.1 = 2091007*39 + 2102783*38 + 511*40
      24,18 = 3407871*38 + 524287*35 + 262143*40
      24,18.1 = 376831*27 + 1048575*40
      24,19 = 2072575*39 + 2119679*38 + 2047*40
      24,19.1 = 396031*20.1 + 842367*12.1 + 8191*40
      24,20 = 2084863*39 + 2108415*38 + 1023*40
      24,20.1 = 394623*20.1 + 847167*12.1 + 4095*40
      24,21 = 2490367*28 + 131071*23 + 1048575*40
      24,21.1 = 2097151*35 + 1179647*28 + 917503*40
      24,22 = 229375*33 + 294911*12 + 1048575*40
      24,22.1 = 2490367*38 + 1310719*35 + 393215*40
      24,23 = 3866623*38 + 131071*35 + 196607*40
      24,23.1 = 139263*25 + 454655*20.1 + 786431*40
      24,24 = 427007*20.1 + 736767*12.1 + 98303*40
      24,24.1 = 1802239*39 + 2367487*38 + 24575*40
      25,0 = 2184533*33.1 + 961194*12.1
      25,0.1 = 1660245*20.1 + 1135957*12.1
      25,1 = 1338026*23.1 + 1807701*13.1
      25,1.1 = 1878698*27 + 49151*25
      25,2 = 2883583*13.1 + 262143*33.1
      25,2.1 = 524287*27 + 1572863*25
      25,3 = 3123882*13.1 + 21845*33.1
      25,3.1 = 873813*27 + 1179647*25
      25,4 = 1747626*27 + 196607*25
      25,4.1 = 1157802*23.1 + 1987925*13.1
      25,5 = 786431*25 + 1572863*20.1
      25,5.1 = 1441791*13.1 + 1703935*33.1
      25,6 = 436906*23.1 + 2708821*13.1
      25,6.1 = 1223338*27 + 786431*25
      25,7 = 677205*23.1 + 2468522*13.1
      25,7.1 = 1398101*27 + 589823*25
      25,8 = 1791317*27 + 147455*25
      25,8.1 = 1217877*23.1 + 1927850*13.1
      25,9 = 917503*23.1 + 2228223*13.1
      25,9.1 = 1572863*27 + 393215*25
      25,10 = 349525*20.1 + 2970965*12.1
      25,10.1 = 349525*20.1 + 2970965*12.1
      25,11 = 3145727*33.1
      25,11.1 = 2097151*20.1 + 524287*12.1
      25,12 = 1398101*23.1 + 1747626*13.1
      25,12.1 = 1922389*27
      25,13 = 1835007*27 + 98303*25
      25,13.1 = 1277951*23.1 + 1867775*13.1
      25,14 = 174762*27 + 1966079*25
      25,14.1 = 2643285*13.1 + 502442*33.1
      25,15 = 1223338*20.1 + 1747626*12.1
      25,15.1 = 1223338*33.1 + 1922389*12.1
      25,16 = 1394346*23.1 + 1751381*13.1
      25,16.1 = 1919658*27 + 3071*25
      25,17 = 1390591*23.1 + 1755135*13.1
      25,17.1 = 1916927*27 + 6143*25
      25,18 = 1398101*25 + 873813*20.1
      25,18.1 = 1922389*13.1 + 1223338*33.1
      25,19 = 1900543*27 + 24575*25
      25,19.1 = 1368063*23.1 + 1777663*13.1
      25,20 = 1911466*27 + 12287*25
      25,20.1 = 1383082*23.1 + 1762645*13.1
      25,21 = 262143*33.1 + 2883583*12.1
      25,21.1 = 786431*20.1 + 2359295*12.1
      25,22 = 961194*13.1 + 2184533*33.1
      25,22.1 = 174762*25 + 2271914*20.1
      25,23 = 2009770*25 + 174762*20.1
      25,23.1 = 2402986*13.1 + 742741*33.1
      25,24 = 1037653*23.1 + 2108074*13.1
      25,24.1 = 1660245*27 + 294911*25
      26,0 = 1886890*35 + 734549*28
      26,0.1 = 1256106*10.1 + 2938197*8.1
      26,1 = 634885*27 + 65535*25.1
      26,1.1 = 4183381*21 + 10922*26
      26,2 = 352597*20 + 347989*12
      26,2.1 = 2402986*2.1 + 1791317*32
      26,3 = 614655*20 + 85887*12
      26,3.1 = 3812010*11 + 382293*2.1
      26,4 = 4172458*37 + 21845*4.1
      26,4.1 = 438293*27 + 262143*25.1
      26,5 = 1168725*6 + 3025578*30
      26,5.1 = 1128789*13 + 181930*33
      26,6 = 352426*25.1 + 348074*20
      26,6.1 = 2053461*1 + 2140842*22
      26,7 = 614527*25.1 + 85951*20
      26,7.1 = 3462485*34 + 731818*1
      26,8 = 2779818*29 + 1414485*37
      26,8.1 = 503823*27 + 196607*25.1
      26,9 = 176170*27 + 524287*25.1
      26,9.1 = 1354410*7 + 2839893*17
      26,10 = 2708821*39 + 1485482*38
      26,10.1 = 2708821*39 + 1485482*38
      26,11 = 1365333*28 + 731818*23
      26,11.1 = 2665130*0 + 1529173*10.1
      26,12 = 700415*27
      26,12.1 = 2796202*15 + 1398101*16
      26,13 = 2774357*26 + 1419946*29
      26,13.1 = 569354*27 + 131071*25.1
      26,14 = 2594133*32 + 1600170*9
      26,14.1 = 90538*20 + 610090*12
      26,15 = 4117845*5.1 + 76458*39
      26,15.1 = 1359871*38 + 1785855*35
      26,16 = 696320*27 + 4095*25.1
      26,16.1 = 2095786*15 + 2098517*16
      26,17 = 692224*27 + 8191*25.1
      26,17.1 = 1395370*15 + 2798933*16
      26,18 = 2577749*31 + 1616554*6
      26,18.1 = 342698*13 + 705877*33
      26,19 = 1387178*16 + 2807125*19
      26,19.1 = 667650*27 + 32767*25.1
      26,20 = 4188842*16 + 5461*19
      26,20.1 = 684033*27 + 16383*25.1
      26,21 = 3454293*38 + 215722*35
      26,21.1 = 1316181*5.1 + 2878122*39
      26,22 = 684031*23 + 888831*13
      26,22.1 = 4074154*3 + 120149*0
      26,23 = 3986773*9 + 207530*31
      26,23.1 = 343039*33 + 443391*12
      26,24 = 307231*27 + 393215*25.1
      26,24.1 = 2763434*4.1 + 1430869*7
      27,0 = 218453*28 + 1354410*23 + 1048575*40
      27,0.1 = 1791317*38 + 1747626*35 + 655359*40
      27,1 = 311125*20.1 + 876629*12.1 + 16383*40
      27,1.1 = 3451562*39 + 738645*38 + 4095*40
      27,2 = 475135*20.1 + 286719*12.1 + 524287*40
      27,2.1 = 2097151*39 + 1966079*38 + 131071*40
      27,3 = 432810*20.1 + 438954*12.1 + 393215*40
      27,3.1 = 2446677*39 + 1649322*38 + 98303*40
      27,4 = 3320490*39 + 857429*38 + 16383*40
      27,4.1 = 326997*20.1 + 819541*12.1 + 65535*40
      27,5 = 3866623*38 + 327679*40
      27,5.1 = 204799*20 + 159743*12 + 1048575*40
      27,6 = 390485*20.1 + 591189*12.1 + 262143*40
      27,6.1 = 2796202*39 + 1332565*38 + 65535*40
      27,7 = 369322*20.1 + 667306*12.1 + 196607*40
      27,7.1 = 2970965*39 + 1174186*38 + 49151*40
      27,8 = 3364181*39 + 817834*38 + 12287*40
      27,8.1 = 321706*20.1 + 838570*12.1 + 49151*40
      27,9 = 348159*20.1 + 743423*12.1 + 131071*40
      27,9.1 = 3145727*39 + 1015807*38 + 32767*40
      27,10 = 2446677*35 + 699050*28 + 1048575*40
      27,10.1 = 2446677*35 + 699050*28 + 1048575*40
      27,11 = 262143*23 + 786431*13 + 1048575*40
      27,11.1 = 2621439*38 + 1048575*35 + 524287*40
      27,12 = 305834*20.1 + 895658*12.1
      27,12.1 = 3495253*39 + 699050*38
      27,13 = 3407871*39 + 778239*38 + 8191*40
      27,13.1 = 316415*20.1 + 857599*12.1 + 32767*40
      27,14 = 1747626*39 + 2282837*38 + 163839*40
      27,14.1 = 517461*20.1 + 134485*12.1 + 655359*40
      27,15 = 961194*38 + 2446677*35 + 786431*40
      27,15.1 = 2009770*28 + 87381*23 + 1048575*40
      27,16 = 306165*20.1 + 894469*12.1 + 1023*40
      27,16.1 = 3492522*39 + 701525*38 + 255*40
      27,17 = 306495*20.1 + 893279*12.1 + 2047*40
      27,17.1 = 3489791*39 + 703999*38 + 511*40
      27,18 = 699050*39 + 3233109*38 + 262143*40
      27,18.1 = 322218*27 + 1048575*40
      27,19 = 3473407*39 + 718847*38 + 2047*40
      27,19.1 = 308479*20.1 + 886143*12.1 + 8191*40
      27,20 = 3484330*39 + 708949*38 + 1023*40
      27,20.1 = 307157*20.1 + 890901*12.1 + 4095*40
      27,21 = 1179647*35 + 1441791*28 + 1048575*40
      27,21.1 = 131071*38 + 3145727*35 + 917503*40
      27,22 = 469674*33 + 54613*12 + 1048575*40
      27,22.1 = 3451562*38 + 349525*35 + 393215*40
      27,23 = 1398101*39 + 2599594*38 + 196607*40
      27,23.1 = 35498*25 + 506538*20.1 + 786431*40
      27,24 = 337578*20.1 + 781482*12.1 + 98303*40
      27,24.1 = 3233109*39 + 936618*38 + 24575*40
      28,0 = 1496405*35 + 1125034*28
      28,0.1 = 3888469*8.1 + 305834*5.1
      28,1 = 649962*27 + 65535*25.1
      28,1.1 = 1332565*4.1 + 2861738*7
      28,2 = 386389*20 + 331093*12
      28,2.1 = 3233109*32 + 961194*9
      28,3 = 647509*20 + 69461*12
      28,3.1 = 3801087*2.1 + 393215*32
      28,4 = 2665130*17 + 1529173*34
      28,4.1 = 453546*27 + 262143*25.1
      28,5 = 2839893*30 + 1354410*3
      28,5.1 = 1049941*13 + 260778*33
      28,6 = 384341*25.1 + 332117*20
      28,6.1 = 1135957*22 + 3058346*11
      28,7 = 645973*25.1 + 70229*20
      28,7.1 = 3997695*22 + 196607*11
      28,8 = 4095999*17 + 98303*34
      28,8.1 = 519018*27 + 196607*25.1
      28,9 = 191658*27 + 524287*25.1
      28,9.1 = 1135957*34 + 3058346*1
      28,10 = 1747626*39 + 2446677*38
      28,10.1 = 1747626*39 + 2446677*38
      28,11 = 1004885*28 + 1092266*23
      28,11.1 = 1223338*0 + 2970965*10.1
      28,12 = 715434*27
      28,12.1 = 4194303*4.1
      28,13 = 2665130*7 + 1529173*17
      28,13.1 = 584490*27 + 131071*25.1
      28,14 = 371370*32 + 3822933*9
      28,14.1 = 125269*20 + 592725*12
      28,15 = 3276799*5.1 + 917503*39
      28,15.1 = 939349*38 + 2206378*35
      28,16 = 711342*27 + 4095*25.1
      28,16.1 = 4015445*4.1 + 178858*7
      28,17 = 707250*27 + 8191*25.1
      28,17.1 = 3836586*4.1 + 357717*7
      28,18 = 174762*31 + 4019541*6
      28,18.1 = 267605*13 + 780970*33
      28,19 = 2763434*4.1 + 1430869*7
      28,19.1 = 682698*27 + 32767*25.1
      28,20 = 3478869*4.1 + 715434*7
      28,20.1 = 699066*27 + 16383*25.1
      28,21 = 3003733*38 + 666282*35
      28,21.1 = 415061*5.1 + 3779242*39
      28,22 = 518826*23 + 1054037*13
      28,22.1 = 2752511*3 + 1441791*0
      28,23 = 1703935*9 + 2490367*31
      28,23.1 = 271701*33 + 514730*12
      28,24 = 322602*27 + 393215*25.1
      28,24.1 = 3997695*34 + 196607*1
      29,0 = 1660245*13 + 961194*33
      29,0.1 = 349525*35 + 3844778*28
      29,1 = 1159850*27 + 65535*25.1
      29,1.1 = 4041386*5.1 + 152917*39
      29,2 = 480597*25.1 + 808277*20
      29,2.1 = 3495253*39 + 699050*38
      29,3 = 972117*25.1 + 300373*20
      29,3.1 = 524287*5.1 + 3670015*39
      29,4 = 3582634*5.1 + 611669*39
      29,4.1 = 969386*27 + 262143*25.1
      29,5 = 2271914*38 + 1922389*35
      29,5.1 = 152917*20 + 1234261*12
      29,6 = 207530*27 + 1048575*25.1
      29,6.1 = 1747626*5.1 + 2446677*39
      29,7 = 461482*27 + 786431*25.1
      29,7.1 = 2359295*5.1 + 1835007*39
      29,8 = 3735551*5.1 + 458751*39
      29,8.1 = 1032874*27 + 196607*25.1
      29,9 = 715434*27 + 524287*25.1
      29,9.1 = 2970965*5.1 + 1223338*39
      29,10 = 2796202*23 + 1398101*13
      29,10.1 = 2796202*23 + 1398101*13
      29,11 = 349525*13 + 1747626*33
      29,11.1 = 2796202*35 + 1398101*28
      29,12 = 1223338*27
      29,12.1 = 4194303*5.1
      29,13 = 3888469*5.1 + 305834*39
      29,13.1 = 1096362*27 + 131071*25.1
      29,14 = 2271914*39 + 1922389*38
      29,14.1 = 1299797*20 + 5461*12
      29,15 = 2097151*28 + 2097151*23
      29,15.1 = 2970965*13 + 174762*33
      29,16 = 1219370*27 + 4095*25.1
      29,16.1 = 4184746*5.1 + 9557*39
      29,17 = 1215402*27 + 8191*25.1
      29,17.1 = 4175189*5.1 + 19114*39
      29,18 = 3495253*38 + 699050*35
      29,18.1 = 611669*20 + 742741*12
      29,19 = 4117845*5.1 + 76458*39
      29,19.1 = 1191594*27 + 32767*25.1
      29,20 = 4156074*5.1 + 38229*39
      29,20.1 = 1207466*27 + 16383*25.1
      29,21 = 1223338*23 + 2446677*13
      29,21.1 = 4019541*23 + 174762*13
      29,22 = 611669*33 + 961194*12
      29,22.1 = 1048575*38 + 3145727*35
      29,23 = 1048575*39 + 3145727*38
      29,23.1 = 1070421*20 + 251221*12
      29,24 = 842410*27 + 393215*25.1
      29,24.1 = 3276799*5.1 + 917503*39
      30,0 = 567978*25 + 1813162*20.1
      30,0.1 = 2271914*25 + 174762*20.1
      30,1 = 711338*20.1 + 692906*12.1
      30,1.1 = 1561941*27 + 16383*25
      30,2 = 1092266*20.1 + 502442*12.1
      30,2.1 = 1223338*27 + 524287*25
      30,3 = 993962*20.1 + 551594*12.1
      30,3.1 = 1310719*27 + 393215*25
      30,4 = 1529173*27 + 65535*25
      30,4.1 = 748202*20.1 + 674474*12.1
      30,5 = 699050*27 + 1310719*25
      30,5.1 = 1682090*20.1 + 207530*12.1
      30,6 = 895658*20.1 + 600746*12.1
      30,6.1 = 1398101*27 + 262143*25
      30,7 = 846506*20.1 + 625322*12.1
      30,7.1 = 1441791*27 + 196607*25
      30,8 = 1540095*27 + 49151*25
      30,8.1 = 735914*20.1 + 680618*12.1
      30,9 = 797354*20.1 + 649898*12.1
      30,9.1 = 1485482*27 + 131071*25
      30,10 = 1747626*25 + 1223338*20.1
      30,10.1 = 1747626*25 + 1223338*20.1
      30,11 = 174762*25 + 2009770*20.1
      30,11.1 = 174762*27 + 2097151*25
      30,12 = 699050*20.1 + 699050*12.1
      30,12.1 = 1572863*27
      30,13 = 1551018*27 + 32767*25
      30,13.1 = 723626*20.1 + 686762*12.1
      30,14 = 1135957*27 + 655359*25
      30,14.1 = 1190570*20.1 + 453290*12.1
      30,15 = 2097151*25 + 524287*20.1
      30,15.1 = 961194*25 + 1616554*20.1
      30,16 = 699818*20.1 + 698666*12.1
      30,16.1 = 1572181*27 + 1023*25
      30,17 = 700586*20.1 + 698282*12.1
      30,17.1 = 1571498*27 + 2047*25
      30,18 = 873813*27 + 1048575*25
      30,18.1 = 1485482*20.1 + 305834*12.1
      30,19 = 1567402*27 + 8191*25
      30,19.1 = 705194*20.1 + 695978*12.1
      30,20 = 1570133*27 + 4095*25
      30,20.1 = 702122*20.1 + 697514*12.1
      30,21 = 1354410*25 + 1419946*20.1
      30,21.1 = 1922389*25 + 873813*20.1
      30,22 = 1878698*20.1 + 109226*12.1
      30,22.1 = 524287*27 + 1572863*25
      30,23 = 1048575*27 + 786431*25
      30,23.1 = 1288874*20.1 + 404138*12.1
      30,24 = 772778*20.1 + 662186*12.1
      30,24.1 = 1507327*27 + 98303*25
      31,0 = 3145727*23.1 + 393215*13.1 + 655359*40
      31,0.1 = 1572863*33.1 + 1048575*40
      31,1 = 4141055*35.1 + 49151*28.1 + 4095*40
      31,1.1 = 1056767*20 + 503807*12 + 16383*40
      31,2 = 2490367*35.1 + 1572863*28.1 + 131071*40
      31,2.1 = 262143*25.1 + 917503*20 + 524287*40
      31,3 = 2916351*35.1 + 1179647*28.1 + 98303*40
      31,3.1 = 1245183*20 + 32767*12 + 393215*40
      31,4 = 1081343*20 + 442367*12 + 65535*40
      31,4.1 = 3981311*35.1 + 196607*28.1 + 16383*40
      31,5 = 655359*25 + 196607*20.1 + 1048575*40
      31,5.1 = 3801087*28.1 + 65535*23.1 + 327679*40
      31,6 = 3342335*35.1 + 786431*28.1 + 65535*40
      31,6.1 = 1179647*20 + 196607*12 + 262143*40
      31,7 = 3555327*35.1 + 589823*28.1 + 49151*40
      31,7.1 = 1146879*20 + 278527*12 + 196607*40
      31,8 = 1073151*20 + 462847*12 + 49151*40
      31,8.1 = 4034559*35.1 + 147455*28.1 + 12287*40
      31,9 = 3768319*35.1 + 393215*28.1 + 32767*40
      31,9.1 = 1114111*20 + 360447*12 + 131071*40
      31,10 = 3145727*13.1 + 1048575*40
      31,10.1 = 3145727*13.1 + 1048575*40
      31,11 = 1048575*28.1 + 2621439*23.1 + 524287*40
      31,11.1 = 1048575*12.1 + 1048575*40
      31,12 = 4194303*35.1
      31,12.1 = 1048575*20 + 524287*12
      31,13 = 1064959*20 + 483327*12 + 32767*40
      31,13.1 = 4087807*35.1 + 98303*28.1 + 8191*40
      31,14 = 589823*25.1 + 491519*20 + 655359*40
      31,14.1 = 2064383*35.1 + 1966079*28.1 + 163839*40
      31,15 = 1048575*13.1 + 1048575*33.1 + 1048575*40
      31,15.1 = 2097151*23.1 + 1310719*13.1 + 786431*40
      31,16 = 4190975*35.1 + 3071*28.1 + 255*40
      31,16.1 = 1049087*20 + 523007*12 + 1023*40
      31,17 = 4187647*35.1 + 6143*28.1 + 511*40
      31,17.1 = 1049599*20 + 521727*12 + 2047*40
      31,18 = 786431*27 + 1048575*40
      31,18.1 = 786431*35.1 + 3145727*28.1 + 262143*40
      31,19 = 1052671*20 + 514047*12 + 8191*40
      31,19.1 = 4167679*35.1 + 24575*28.1 + 2047*40
      31,20 = 1050623*20 + 519167*12 + 4095*40
      31,20.1 = 4180991*35.1 + 12287*28.1 + 1023*40
      31,21 = 1048575*23.1 + 2228223*13.1 + 917503*40
      31,21.1 = 2097151*13.1 + 524287*33.1 + 1048575*40
      31,22 = 2883583*28.1 + 917503*23.1 + 393215*40
      31,22.1 = 786431*20.1 + 131071*12.1 + 1048575*40
      31,23 = 917503*25.1 + 65535*20 + 786431*40
      31,23.1 = 1638399*35.1 + 2359295*28.1 + 196607*40
      31,24 = 3874815*35.1 + 294911*28.1 + 24575*40
      31,24.1 = 1097727*20 + 401407*12 + 98303*40
      32,0 = 2271914*27
      32,0.1 = 2271914*27
      32,1 = 1403562*27
      32,1.1 = 1403562*27
      32,2 = 1572863*27
      32,2.1 = 1572863*27
      32,3 = 1529173*27
      32,3.1 = 1529173*27
      32,4 = 1419946*27
      32,4.1 = 1419946*27
      32,5 = 1835007*27
      32,5.1 = 1835007*27
      32,6 = 1485482*27
      32,6.1 = 1485482*27
      32,7 = 1463637*27
      32,7.1 = 1463637*27
      32,8 = 1414485*27
      32,8.1 = 1414485*27
      32,9 = 1441791*27
      32,9.1 = 1441791*27
      32,10 = 2796202*27
      32,10.1 = 2796202*27
      32,11 = 2097151*27
      32,11.1 = 2097151*27
      32,12 = 1398101*27
      32,12.1 = 1398101*27
      32,13 = 1409023*27
      32,13.1 = 1409023*27
      32,14 = 1616554*27
      32,14.1 = 1616554*27
      32,15 = 2446677*27
      32,15.1 = 2446677*27
      32,16 = 1398442*27
      32,16.1 = 1398442*27
      32,17 = 1398783*27
      32,17.1 = 1398783*27
      32,18 = 1747626*27
      32,18.1 = 1747626*27
      32,19 = 1400831*27
      32,19.1 = 1400831*27
      32,20 = 1399466*27
      32,20.1 = 1399466*27
      32,21 = 2621439*27
      32,21.1 = 2621439*27
      32,22 = 1922389*27
      32,22.1 = 1922389*27
      32,23 = 1660245*27
      32,23.1 = 1660245*27
      32,24 = 1430869*27
      32,24.1 = 1430869*27
      33,0 = 2228223*13 + 393215*33
      33,0.1 = 2621439*35 + 1572863*28
      33,1 = 1072127*27 + 65535*25.1
      33,1.1 = 1114111*10.1 + 3080191*8.1
      33,2 = 283989*25.1 + 906581*20
      33,2.1 = 2446677*5.1 + 1747626*39
      33,3 = 780970*25.1 + 395946*20
      33,3.1 = 3582634*5.1 + 611669*39
      33,4 = 262143*10.1 + 3932159*8.1
      33,4.1 = 880639*27 + 262143*25.1
      33,5 = 4106922*38 + 87381*35
      33,5.1 = 152917*33 + 1157802*12
      33,6 = 114687*27 + 1048575*25.1
      33,6.1 = 1048575*8.1 + 3145727*5.1
      33,7 = 370005*27 + 786431*25.1
      33,7.1 = 2184533*8.1 + 2009770*5.1
      33,8 = 546133*10.1 + 3648170*8.1
      33,8.1 = 944469*27 + 196607*25.1
      33,9 = 625322*27 + 524287*25.1
      33,9.1 = 3320490*8.1 + 873813*5.1
      33,10 = 4194303*23
      33,10.1 = 4194303*23
      33,11 = 873813*13 + 1223338*33
      33,11.1 = 699050*38 + 3495253*35
      33,12 = 1135957*27
      33,12.1 = 1398101*10.1 + 2796202*8.1
      33,13 = 830122*10.1 + 3364181*8.1
      33,13.1 = 1008298*27 + 131071*25.1
      33,14 = 1310719*5.1 + 2883583*39
      33,14.1 = 1097727*20 + 106495*12
      33,15 = 349525*35 + 3844778*28
      33,15.1 = 873813*23 + 2271914*13
      33,16 = 1131967*27 + 4095*25.1
      33,16.1 = 1380351*10.1 + 2813951*8.1
      33,17 = 1127978*27 + 8191*25.1
      33,17.1 = 1362602*10.1 + 2831701*8.1
      33,18 = 2097151*39 + 2097151*38
      33,18.1 = 393215*20 + 851967*12
      33,19 = 1256106*10.1 + 2938197*8.1
      33,19.1 = 1104042*27 + 32767*25.1
      33,20 = 1327103*10.1 + 2867199*8.1
      33,20.1 = 1119999*27 + 16383*25.1
      33,21 = 2534058*23 + 1135957*13
      33,21.1 = 2271914*28 + 1922389*23
      33,22 = 1092266*33 + 480597*12
      33,22.1 = 2970965*38 + 1223338*35
      33,23 = 174762*5.1 + 4019541*39
      33,23.1 = 862890*20 + 354986*12
      33,24 = 752981*27 + 393215*25.1
      33,24.1 = 3888469*8.1 + 305834*5.1
      34,0 = 1851391*35 + 770047*28
      34,0.1 = 1114111*10.1 + 3080191*8.1
      34,1 = 636255*27 + 65535*25.1
      34,1.1 = 1376255*21 + 2818047*26
      34,2 = 355669*20 + 346453*12
      34,2.1 = 2009770*2.1 + 2184533*32
      34,3 = 617642*20 + 84394*12
      34,3.1 = 3429717*11 + 764586*2.1
      34,4 = 2752511*37 + 1441791*4.1
      34,4.1 = 439679*27 + 262143*25.1
      34,5 = 939349*6 + 3254954*30
      34,5.1 = 1121621*13 + 189098*33
      34,6 = 355327*25.1 + 346623*20
      34,6.1 = 1310719*1 + 2883583*22
      34,7 = 617386*25.1 + 84522*20
      34,7.1 = 2730666*34 + 1463637*1
      34,8 = 1365333*29 + 2828970*37
      34,8.1 = 505205*27 + 196607*25.1
      34,9 = 177578*27 + 524287*25.1
      34,9.1 = 4150613*17 + 43690*34
      34,10 = 2621439*39 + 1572863*38
      34,10.1 = 2621439*39 + 1572863*38
      34,11 = 1332565*28 + 764586*23
      34,11.1 = 2534058*0 + 1660245*10.1
      34,12 = 701781*27
      34,12.1 = 1398101*16 + 2796202*19
      34,13 = 4172458*29 + 21845*37
      34,13.1 = 570730*27 + 131071*25.1
      34,14 = 2392063*32 + 1802239*9
      34,14.1 = 93695*20 + 608511*12
      34,15 = 4041386*5.1 + 152917*39
      34,15.1 = 1321642*38 + 1824085*35
      34,16 = 697685*27 + 4095*25.1
      34,16.1 = 696319*16 + 3497983*19
      34,17 = 693590*27 + 8191*25.1
      34,17.1 = 4188842*19 + 5461*21
      34,18 = 2359295*31 + 1835007*6
      34,18.1 = 335871*13 + 712703*33
      34,19 = 4183381*21 + 10922*26
      34,19.1 = 669018*27 + 32767*25.1
      34,20 = 2785279*19 + 1409023*21
      34,20.1 = 685399*27 + 16383*25.1
      34,21 = 3413333*38 + 256682*35
      34,21.1 = 1234261*5.1 + 2960042*39
      34,22 = 669013*23 + 903850*13
      34,22.1 = 3954005*3 + 240298*0
      34,23 = 3779242*9 + 415061*31
      34,23.1 = 336554*33 + 449877*12
      34,24 = 308629*27 + 393215*25.1
      34,24.1 = 1332565*4.1 + 2861738*7
      35,0 = 524287*12 + 2097151*40
      35,0.1 = 2097151*23 + 786431*13 + 1310719*40
      35,1 = 1376255*33.1 + 704511*12.1 + 16383*40
      35,1.1 = 2768895*28 + 1417215*23 + 8191*40
      35,2 = 699050*33.1 + 873813*12.1 + 524287*40
      35,2.1 = 1922389*28 + 2009770*23 + 262143*40
      35,3 = 873813*33.1 + 830122*12.1 + 393215*40
      35,3.1 = 2140842*28 + 1856853*23 + 196607*40
      35,4 = 2686975*28 + 1474559*23 + 32767*40
      35,4.1 = 1310719*33.1 + 720895*12.1 + 65535*40
      35,5 = 611669*28 + 2927274*23 + 655359*40
      35,5.1 = 174762*20.1 + 699050*12.1 + 1310719*40
      35,6 = 1048575*33.1 + 786431*12.1 + 262143*40
      35,6.1 = 2359295*28 + 1703935*23 + 131071*40
      35,7 = 1135957*33.1 + 764586*12.1 + 196607*40
      35,7.1 = 2468522*28 + 1627477*23 + 98303*40
      35,8 = 2714282*28 + 1455445*23 + 24575*40
      35,8.1 = 1332565*33.1 + 715434*12.1 + 49151*40
      35,9 = 1223338*33.1 + 742741*12.1 + 131071*40
      35,9.1 = 2577749*28 + 1551018*23 + 65535*40
      35,10 = 2097151*13 + 2097151*40
      35,10.1 = 2097151*13 + 2097151*40
      35,11 = 349525*27 + 2097151*40
      35,11.1 = 2796202*23 + 349525*13 + 1048575*40
      35,12 = 1398101*33.1 + 699050*12.1
      35,12.1 = 2796202*28 + 1398101*23
      35,13 = 2741589*28 + 1436330*23 + 16383*40
      35,13.1 = 1354410*33.1 + 709973*12.1 + 32767*40
      35,14 = 1703935*28 + 2162687*23 + 327679*40
      35,14.1 = 524287*33.1 + 917503*12.1 + 655359*40
      35,15 = 1398101*23 + 1223338*13 + 1572863*40
      35,15.1 = 349525*13 + 699050*33 + 2097151*40
      35,16 = 1396735*33.1 + 699391*12.1 + 1023*40
      35,16.1 = 2794495*28 + 1399295*23 + 511*40
      35,17 = 1395370*33.1 + 699733*12.1 + 2047*40
      35,17.1 = 2792789*28 + 1400490*23 + 1023*40
      35,18 = 1048575*28 + 2621439*23 + 524287*40
      35,18.1 = 1048575*12.1 + 1048575*40
      35,19 = 2782549*28 + 1407658*23 + 4095*40
      35,19.1 = 1387178*33.1 + 701781*12.1 + 8191*40
      35,20 = 2789375*28 + 1402879*23 + 2047*40
      35,20.1 = 1392639*33.1 + 700415*12.1 + 4095*40
      35,21 = 1223338*13 + 349525*33 + 2097151*40
      35,21.1 = 699050*23 + 1660245*13 + 1835007*40
      35,22 = 349525*20.1 + 349525*12.1 + 1572863*40
      35,22.1 = 174762*28 + 3233109*23 + 786431*40
      35,23 = 1485482*28 + 2315605*23 + 393215*40
      35,23.1 = 349525*33.1 + 961194*12.1 + 786431*40
      35,24 = 1267029*33.1 + 731818*12.1 + 98303*40
      35,24.1 = 2632362*28 + 1512789*23 + 49151*40
      36,0 = 1135957*25.1 + 1398101*20
      36,0.1 = 1725781*20 + 709973*12
      36,1 = 1641130*27 + 24575*25.1
      36,1.1 = 673109*33 + 899754*12
      36,2 = 1048575*27 + 786431*25.1
      36,2.1 = 65535*20 + 1540095*12
      36,3 = 1201493*27 + 589823*25.1
      36,3.1 = 76458*33 + 1496405*12
      36,4 = 595285*33 + 977578*12
      36,4.1 = 1583786*27 + 98303*25.1
      36,5 = 688127*20 + 1228799*12
      36,5.1 = 131071*27 + 1966079*25.1
      36,6 = 1354410*27 + 393215*25.1
      36,6.1 = 283989*33 + 1288874*12
      36,7 = 1430869*27 + 294911*25.1
      36,7.1 = 387754*33 + 1185109*12
      36,8 = 621226*33 + 951637*12
      36,8.1 = 1602901*27 + 73727*25.1
      36,9 = 1507327*27 + 196607*25.1
      36,9.1 = 491519*33 + 1081343*12
      36,10 = 2970965*20 + 87381*12
      36,10.1 = 2970965*20 + 87381*12
      36,11 = 1572863*25.1 + 786431*20
      36,11.1 = 1310719*20 + 917503*12
      36,12 = 1660245*27
      36,12.1 = 699050*33 + 873813*12
      36,13 = 647167*33 + 925695*12
      36,13.1 = 1622015*27 + 49151*25.1
      36,14 = 169301*20 + 1488213*12
      36,14.1 = 895658*27 + 983039*25.1
      36,15 = 2140842*20 + 502442*12
      36,15.1 = 699050*25.1 + 2009770*20
      36,16 = 1659050*27 + 1535*25.1
      36,16.1 = 697429*33 + 875434*12
      36,17 = 1657855*27 + 3071*25.1
      36,17.1 = 695807*33 + 877055*12
      36,18 = 480597*20 + 1332565*12
      36,18.1 = 436906*27 + 1572863*25.1
      36,19 = 686079*33 + 886783*12
      36,19.1 = 1650687*27 + 12287*25.1
      36,20 = 692565*33 + 880298*12
      36,20.1 = 1655466*27 + 6143*25.1
      36,21 = 262143*25.1 + 2621439*20
      36,21.1 = 2555903*20 + 294911*12
      36,22 = 2009770*25.1 + 174762*20
      36,22.1 = 895658*20 + 1125034*12
      36,23 = 273066*20 + 1436330*12
      36,23.1 = 742741*27 + 1179647*25.1
      36,24 = 1545557*27 + 147455*25.1
      36,24.1 = 543402*33 + 1029461*12
      37,0 = 1070421*35 + 1551018*28
      37,0.1 = 2184533*8.1 + 2009770*5.1
      37,1 = 666410*27 + 65535*25.1
      37,1.1 = 2730666*34 + 1463637*1
      37,2 = 423253*20 + 312661*12
      37,2.1 = 873813*32 + 3320490*9
      37,3 = 683349*20 + 51541*12
      37,3.1 = 3801087*32 + 393215*9
      37,4 = 2534058*1 + 1660245*22
      37,4.1 = 470186*27 + 262143*25.1
      37,5 = 87381*30 + 4106922*3
      37,5.1 = 963925*13 + 346794*33
      37,6 = 419157*25.1 + 314709*20
      37,6.1 = 873813*11 + 3320490*2.1
      37,7 = 680277*25.1 + 53077*20
      37,7.1 = 3801087*11 + 393215*2.1
      37,8 = 3997695*1 + 196607*22
      37,8.1 = 535594*27 + 196607*25.1
      37,9 = 208554*27 + 524287*25.1
      37,9.1 = 2534058*22 + 1660245*11
      37,10 = 699050*39 + 3495253*38
      37,10.1 = 699050*39 + 3495253*38
      37,11 = 611669*28 + 1485482*23
      37,11.1 = 3844778*10.1 + 349525*8.1
      37,12 = 731818*27
      37,12.1 = 4194303*34
      37,13 = 1267029*34 + 2927274*1
      37,13.1 = 601002*27 + 131071*25.1
      37,14 = 2140842*9 + 2053461*31
      37,14.1 = 163157*20 + 573781*12
      37,15 = 2359295*5.1 + 1835007*39
      37,15.1 = 480597*38 + 2665130*35
      37,16 = 727730*27 + 4095*25.1
      37,16.1 = 4102826*34 + 91477*1
      37,17 = 723642*27 + 8191*25.1
      37,17.1 = 4011349*34 + 182954*1
      37,18 = 1747626*6 + 2446677*30
      37,18.1 = 185685*13 + 862890*33
      37,19 = 3462485*34 + 731818*1
      37,19.1 = 699114*27 + 32767*25.1
      37,20 = 3828394*34 + 365909*1
      37,20.1 = 715466*27 + 16383*25.1
      37,21 = 2512213*38 + 1157802*35
      37,21.1 = 3626325*39 + 567978*38
      37,22 = 338602*23 + 1234261*13
      37,22.1 = 1310719*3 + 2883583*0
      37,23 = 3407871*31 + 786431*6
      37,23.1 = 193877*33 + 592554*12
      37,24 = 339370*27 + 393215*25.1
      37,24.1 = 3997695*22 + 196607*11
      38,0 = 873813*33 + 1747626*12
      38,0.1 = 4019541*13 + 174762*33
      38,1 = 1686186*27 + 65535*25.1
      38,1.1 = 4085077*35 + 109226*28
      38,2 = 1660245*25.1 + 218453*20
      38,2.1 = 699050*35 + 3495253*28
      38,3 = 273066*27 + 1572863*25.1
      38,3.1 = 1572863*35 + 2621439*28
      38,4 = 3757397*35 + 436906*28
      38,4.1 = 1501866*27 + 262143*25.1
      38,5 = 4019541*23 + 174762*13
      38,5.1 = 1529173*20 + 546133*12
      38,6 = 764586*27 + 1048575*25.1
      38,6.1 = 2446677*35 + 1747626*28
      38,7 = 1010346*27 + 786431*25.1
      38,7.1 = 2883583*35 + 1310719*28
      38,8 = 3866623*35 + 327679*28
      38,8.1 = 1563306*27 + 196607*25.1
      38,9 = 1256106*27 + 524287*25.1
      38,9.1 = 3320490*35 + 873813*28
      38,10 = 1398101*13 + 2796202*33
      38,10.1 = 1398101*13 + 2796202*33
      38,11 = 349525*20 + 1922389*12
      38,11.1 = 1398101*23 + 2796202*13
      38,12 = 1747626*27
      38,12.1 = 4194303*35
      38,13 = 3975850*35 + 218453*28
      38,13.1 = 1624746*27 + 131071*25.1
      38,14 = 4019541*28 + 174762*23
      38,14.1 = 1201493*25.1 + 709973*20
      38,15 = 3145727*13 + 1048575*33
      38,15.1 = 2446677*33 + 699050*12
      38,16 = 1743786*27 + 4095*25.1
      38,16.1 = 4187477*35 + 6826*28
      38,17 = 1739946*27 + 8191*25.1
      38,17.1 = 4180650*35 + 13653*28
      38,18 = 1398101*28 + 2796202*23
      38,18.1 = 1922389*20 + 87381*12
      38,19 = 4139690*35 + 54613*28
      38,19.1 = 1716906*27 + 32767*25.1
      38,20 = 4166997*35 + 27306*28
      38,20.1 = 1732266*27 + 16383*25.1
      38,21 = 349525*13 + 3320490*33
      38,21.1 = 2271914*13 + 1922389*33
      38,22 = 1135957*20 + 1004885*12
      38,22.1 = 3145727*23 + 1048575*13
      38,23 = 3145727*28 + 1048575*23
      38,23.1 = 742741*25.1 + 1201493*20
      38,24 = 1378986*27 + 393215*25.1
      38,24.1 = 3538943*35 + 655359*28
      39,0 = 1638399*35 + 983039*28
      39,0.1 = 262143*10.1 + 3932159*8.1
      39,1 = 644479*27 + 65535*25.1
      39,1.1 = 2752511*37 + 1441791*4.1
      39,2 = 374101*20 + 337237*12
      39,2.1 = 4019541*32 + 174762*9
      39,3 = 635562*20 + 75434*12
      39,3.1 = 1135957*11 + 3058346*2.1
      39,4 = 2621439*7 + 1572863*17
      39,4.1 = 447999*27 + 262143*25.1
      39,5 = 3757397*30 + 436906*3
      39,5.1 = 1078613*13 + 232106*33
      39,6 = 372735*25.1 + 337919*20
      39,6.1 = 2621439*22 + 1572863*11
      39,7 = 634538*25.1 + 75946*20
      39,7.1 = 2534058*1 + 1660245*22
      39,8 = 1267029*4.1 + 2927274*7
      39,8.1 = 513493*27 + 196607*25.1
      39,9 = 186026*27 + 524287*25.1
      39,9.1 = 4019541*34 + 174762*1
      39,10 = 2097151*39 + 2097151*38
      39,10.1 = 2097151*39 + 2097151*38
      39,11 = 1135957*28 + 961194*23
      39,11.1 = 1747626*0 + 2446677*10.1
      39,12 = 709973*27
      39,12.1 = 1398101*29 + 2796202*37
      39,13 = 4106922*4.1 + 87381*7
      39,13.1 = 578986*27 + 131071*25.1
      39,14 = 1179647*32 + 3014655*9
      39,14.1 = 112639*20 + 599039*12
      39,15 = 3582634*5.1 + 611669*39
      39,15.1 = 1092266*38 + 2053461*35
      39,16 = 705879*27 + 4095*25.1
      39,16.1 = 1220607*29 + 2973695*37
      39,17 = 701786*27 + 8191*25.1
      39,17.1 = 1043114*29 + 3151189*37
      39,18 = 1048575*31 + 3145727*6
      39,18.1 = 294911*13 + 753663*33
      39,19 = 4172458*37 + 21845*4.1
      39,19.1 = 677226*27 + 32767*25.1
      39,20 = 688127*29 + 3506175*37
      39,20.1 = 693599*27 + 16383*25.1
      39,21 = 3167573*38 + 502442*35
      39,21.1 = 742741*5.1 + 3451562*39
      39,22 = 578901*23 + 993962*13
      39,22.1 = 3233109*3 + 961194*0
      39,23 = 2534058*9 + 1660245*31
      39,23.1 = 297642*33 + 488789*12
      39,24 = 317013*27 + 393215*25.1
      39,24.1 = 2665130*17 + 1529173*34
      40,0 = 349525*23 + 2271914*13
      40,0.1 = 699050*38 + 3495253*35
      40,1 = 984405*27 + 65535*25.1
      40,1.1 = 2534058*0 + 1660245*10.1
      40,2 = 87381*25.1 + 1004885*20
      40,2.1 = 2796202*8.1 + 1398101*5.1
      40,3 = 589823*25.1 + 491519*20
      40,3.1 = 699050*10.1 + 3495253*8.1
      40,4 = 1747626*0 + 2446677*10.1
      40,4.1 = 791893*27 + 262143*25.1
      40,5 = 3495253*39 + 699050*38
      40,5.1 = 611669*33 + 699050*12
      40,6 = 21845*27 + 1048575*25.1
      40,6.1 = 2796202*10.1 + 1398101*8.1
      40,7 = 278527*27 + 786431*25.1
      40,7.1 = 3844778*10.1 + 349525*8.1
      40,8 = 2009770*0 + 2184533*10.1
      40,8.1 = 856063*27 + 196607*25.1
      40,9 = 535210*27 + 524287*25.1
      40,9.1 = 699050*0 + 3495253*10.1
      40,10 = 2796202*28 + 1398101*23
      40,10.1 = 2796202*28 + 1398101*23
      40,11 = 1398101*13 + 699050*33
      40,11.1 = 2796202*38 + 1398101*35
      40,12 = 1048575*27
      40,12.1 = 2796202*0 + 1398101*10.1
      40,13 = 2271914*0 + 1922389*10.1
      40,13.1 = 920234*27 + 131071*25.1
      40,14 = 699050*8.1 + 3495253*5.1
      40,14.1 = 895658*20 + 207530*12
      40,15 = 2796202*35 + 1398101*28
      40,15.1 = 2097151*23 + 1048575*13
      40,16 = 1044565*27 + 4095*25.1
      40,16.1 = 2779818*0 + 1414485*10.1
      40,17 = 1040554*27 + 8191*25.1
      40,17.1 = 2763434*0 + 1430869*10.1
      40,18 = 1398101*5.1 + 2796202*39
      40,18.1 = 174762*20 + 961194*12
      40,19 = 2665130*0 + 1529173*10.1
      40,19.1 = 1016490*27 + 32767*25.1
      40,20 = 2730666*0 + 1463637*10.1
      40,20.1 = 1032533*27 + 16383*25.1
      40,21 = 349525*28 + 3320490*23
      40,21.1 = 699050*35 + 3495253*28
      40,22 = 1572863*33
      40,22.1 = 1398101*39 + 2796202*38
      40,23 = 3495253*5.1 + 699050*39
      40,23.1 = 655359*20 + 458751*12
      40,24 = 663551*27 + 393215*25.1
      40,24.1 = 1223338*0 + 2970965*10.1
      41,0 = 1917951*35 + 703487*28
      41,0.1 = 1380351*10.1 + 2813951*8.1
      41,1 = 633685*27 + 65535*25.1
      41,1.1 = 696319*16 + 3497983*19
      41,2 = 349909*20 + 349333*12
      41,2.1 = 2747050*2.1 + 1447253*32
      41,3 = 612042*20 + 87194*12
      41,3.1 = 4146517*11 + 47786*2.1
      41,4 = 1220607*29 + 2973695*37
      41,4.1 = 437079*27 + 262143*25.1
      41,5 = 1369429*6 + 2824874*30
      41,5.1 = 1135061*13 + 175658*33
      41,6 = 349887*25.1 + 349343*20
      41,6.1 = 2703359*1 + 1490943*22
      41,7 = 612026*25.1 + 87202*20
      41,7.1 = 4102826*34 + 91477*1
      41,8 = 4017493*29 + 176810*37
      41,8.1 = 502615*27 + 196607*25.1
      41,9 = 174938*27 + 524287*25.1
      41,9.1 = 2615978*7 + 1578325*17
      41,10 = 2785279*39 + 1409023*38
      41,10.1 = 2785279*39 + 1409023*38
      41,11 = 1394005*28 + 703146*23
      41,11.1 = 2779818*0 + 1414485*10.1
      41,12 = 699221*27
      41,12.1 = 2796202*18 + 1398101*24
      41,13 = 1045845*21 + 3148458*26
      41,13.1 = 568150*27 + 131071*25.1
      41,14 = 2770943*32 + 1423359*9
      41,14.1 = 87775*20 + 611471*12
      41,15 = 4184746*5.1 + 9557*39
      41,15.1 = 1393322*38 + 1752405*35
      41,16 = 695125*27 + 4095*25.1
      41,16.1 = 2795519*24 + 1398783*36
      41,17 = 691029*27 + 8191*25.1
      41,17.1 = 4193621*36 + 682*15
      41,18 = 2768895*31 + 1425407*6
      41,18.1 = 348671*13 + 699903*33
      41,19 = 2095786*15 + 2098517*16
      41,19.1 = 666453*27 + 32767*25.1
      41,20 = 1396735*36 + 2797567*15
      41,20.1 = 682837*27 + 16383*25.1
      41,21 = 3490133*38 + 179882*35
      41,21.1 = 1387861*5.1 + 2806442*39
      41,22 = 697173*23 + 875690*13
      41,22.1 = 4179285*3 + 15018*0
      41,23 = 4168362*9 + 25941*31
      41,23.1 = 348714*33 + 437717*12
      41,24 = 306009*27 + 393215*25.1
      41,24.1 = 4015445*4.1 + 178858*7
      42,0 = 1485482*23 + 1135957*13
      42,0.1 = 2970965*38 + 1223338*35
      42,1 = 896682*27 + 65535*25.1
      42,1.1 = 3954005*3 + 240298*0
      42,2 = 939349*20 + 54613*12
      42,2.1 = 699050*0 + 3495253*10.1
      42,3 = 398677*25.1 + 587093*20
      42,3.1 = 2621439*0 + 1572863*10.1
      42,4 = 3233109*3 + 961194*0
      42,4.1 = 703146*27 + 262143*25.1
      42,5 = 2970965*5.1 + 1223338*39
      42,5.1 = 1070421*33 + 240298*12
      42,6 = 906581*25.1 + 70997*20
      42,6.1 = 349525*3 + 3844778*0
      42,7 = 187050*27 + 786431*25.1
      42,7.1 = 1310719*3 + 2883583*0
      42,8 = 3473407*3 + 720895*0
      42,8.1 = 767658*27 + 196607*25.1
      42,9 = 445098*27 + 524287*25.1
      42,9.1 = 2271914*3 + 1922389*0
      42,10 = 1398101*35 + 2796202*28
      42,10.1 = 1398101*35 + 2796202*28
      42,11 = 1922389*13 + 174762*33
      42,11.1 = 1398101*39 + 2796202*38
      42,12 = 961194*27
      42,12.1 = 4194303*3
      42,13 = 3713706*3 + 480597*0
      42,13.1 = 832170*27 + 131071*25.1
      42,14 = 2970965*10.1 + 1223338*8.1
      42,14.1 = 693589*20 + 308565*12
      42,15 = 1048575*38 + 3145727*35
      42,15.1 = 349525*28 + 2796202*23
      42,16 = 957162*27 + 4095*25.1
      42,16.1 = 4179285*3 + 15018*0
      42,17 = 953130*27 + 8191*25.1
      42,17.1 = 4164266*3 + 30037*0
      42,18 = 1398101*8.1 + 2796202*5.1
      42,18.1 = 87381*33 + 961194*12
      42,19 = 4074154*3 + 120149*0
      42,19.1 = 928938*27 + 32767*25.1
      42,20 = 4134229*3 + 60074*0
      42,20.1 = 945066*27 + 16383*25.1
      42,21 = 2970965*28 + 699050*23
      42,21.1 = 3320490*35 + 873813*28
      42,22 = 480597*13 + 1092266*33
      42,22.1 = 1048575*5.1 + 3145727*39
      42,23 = 1048575*10.1 + 3145727*8.1
      42,23.1 = 447829*20 + 562517*12
      42,24 = 574122*27 + 393215*25.1
      42,24.1 = 2752511*3 + 1441791*0
      43,0 = 2053461*23 + 567978*13
      43,0.1 = 4106922*38 + 87381*35
      43,1 = 852821*27 + 65535*25.1
      43,1.1 = 939349*6 + 3254954*30
      43,2 = 841045*20 + 103765*12
      43,2.1 = 3844778*0 + 349525*10.1
      43,3 = 303103*25.1 + 634879*20
      43,3.1 = 1485482*3 + 2708821*0
      43,4 = 3757397*30 + 436906*3
      43,4.1 = 658773*27 + 262143*25.1
      43,5 = 1223338*8.1 + 2970965*5.1
      43,5.1 = 1299797*33 + 10922*12
      43,6 = 813738*25.1 + 117418*20
      43,6.1 = 3320490*3 + 873813*0
      43,7 = 141311*27 + 786431*25.1
      43,7.1 = 87381*30 + 4106922*3
      43,8 = 21845*6 + 4172458*30
      43,8.1 = 723455*27 + 196607*25.1
      43,9 = 400042*27 + 524287*25.1
      43,9.1 = 1922389*30 + 2271914*3
      43,10 = 2796202*35 + 1398101*28
      43,10.1 = 2796202*35 + 1398101*28
      43,11 = 174762*23 + 1922389*13
      43,11.1 = 3495253*39 + 699050*38
      43,12 = 917503*27
      43,12.1 = 1398101*6 + 2796202*30
      43,13 = 480597*6 + 3713706*30
      43,13.1 = 788138*27 + 131071*25.1
      43,14 = 2009770*0 + 2184533*10.1
      43,14.1 = 592554*20 + 359082*12
      43,15 = 2271914*38 + 1922389*35
      43,15.1 = 1572863*28 + 1572863*23
      43,16 = 913461*27 + 4095*25.1
      43,16.1 = 1369429*6 + 2824874*30
      43,17 = 909418*27 + 8191*25.1
      43,17.1 = 1340757*6 + 2853546*30
      43,18 = 699050*10.1 + 3495253*8.1
      43,18.1 = 305834*33 + 742741*12
      43,19 = 1168725*6 + 3025578*30
      43,19.1 = 885162*27 + 32767*25.1
      43,20 = 1283413*6 + 2910890*30
      43,20.1 = 901333*27 + 16383*25.1
      43,21 = 611669*35 + 3058346*28
      43,21.1 = 436906*38 + 3757397*35
      43,22 = 720895*13 + 851967*33
      43,22.1 = 2970965*5.1 + 1223338*39
      43,23 = 174762*0 + 4019541*10.1
      43,23.1 = 344063*20 + 614399*12
      43,24 = 529407*27 + 393215*25.1
      43,24.1 = 2839893*30 + 1354410*3
      44,0 = 436906*28 + 87381*23 + 2097151*40
      44,0.1 = 1223338*35 + 1660245*28 + 1310719*40
      44,1 = 172714*13.1 + 1908053*33.1 + 16383*40
      44,1.1 = 2091690*35 + 2094421*28 + 8191*40
      44,2 = 109226*13.1 + 1463637*33.1 + 524287*40
      44,2.1 = 1922389*35 + 2009770*28 + 262143*40
      44,3 = 125610*13.1 + 1578325*33.1 + 393215*40
      44,3.1 = 1966079*35 + 2031615*28 + 196607*40
      44,4 = 2075306*35 + 2086229*28 + 32767*40
      44,4.1 = 166570*13.1 + 1865045*33.1 + 65535*40
      44,5 = 1660245*35 + 1878698*28 + 655359*40
      44,5.1 = 10922*13.1 + 775509*33.1 + 1310719*40
      44,6 = 141994*13.1 + 1693013*33.1 + 262143*40
      44,6.1 = 2009770*35 + 2053461*28 + 131071*40
      44,7 = 150186*13.1 + 1750357*33.1 + 196607*40
      44,7.1 = 2031615*35 + 2064383*28 + 98303*40
      44,8 = 2080767*35 + 2088959*28 + 24575*40
      44,8.1 = 168618*13.1 + 1879381*33.1 + 49151*40
      44,9 = 158378*13.1 + 1807701*33.1 + 131071*40
      44,9.1 = 2053461*35 + 2075306*28 + 65535*40
      44,10 = 699050*35 + 1398101*28 + 2097151*40
      44,10.1 = 699050*35 + 1398101*28 + 2097151*40
      44,11 = 21845*27 + 2097151*40
      44,11.1 = 1398101*35 + 1747626*28 + 1048575*40
      44,12 = 174762*13.1 + 1922389*33.1
      44,12.1 = 2097151*35 + 2097151*28
      44,13 = 2086229*35 + 2091690*28 + 16383*40
      44,13.1 = 170666*13.1 + 1893717*33.1 + 32767*40
      44,14 = 1878698*35 + 1987925*28 + 327679*40
      44,14.1 = 92842*13.1 + 1348949*33.1 + 655359*40
      44,15 = 1048575*35 + 1572863*28 + 1572863*40
      44,15.1 = 174762*35 + 873813*28 + 2097151*40
      44,16 = 174634*13.1 + 1921493*33.1 + 1023*40
      44,16.1 = 2096810*35 + 2096981*28 + 511*40
      44,17 = 174506*13.1 + 1920597*33.1 + 2047*40
      44,17.1 = 2096469*35 + 2096810*28 + 1023*40
      44,18 = 1747626*35 + 1922389*28 + 524287*40
      44,18.1 = 43690*13.1 + 1004885*33.1 + 1048575*40
      44,19 = 2094421*35 + 2095786*28 + 4095*40
      44,19.1 = 173738*13.1 + 1915221*33.1 + 8191*40
      44,20 = 2095786*35 + 2096469*28 + 2047*40
      44,20.1 = 174250*13.1 + 1918805*33.1 + 4095*40
      44,21 = 436906*35 + 1135957*28 + 2097151*40
      44,21.1 = 873813*35 + 1485482*28 + 1835007*40
      44,22 = 502442*33.1 + 21845*12.1 + 1572863*40
      44,22.1 = 1572863*35 + 1835007*28 + 786431*40
      44,23 = 1835007*35 + 1966079*28 + 393215*40
      44,23.1 = 76458*13.1 + 1234261*33.1 + 786431*40
      44,24 = 162474*13.1 + 1836373*33.1 + 98303*40
      44,24.1 = 2064383*35 + 2080767*28 + 49151*40
      45,0 = 1572863*13.1 + 2621439*40
      45,0.1 = 1572863*13 + 2621439*40
      45,1 = 4177919*13.1 + 16383*40
      45,1.1 = 4177919*13 + 16383*40
      45,2 = 3670015*13.1 + 524287*40
      45,2.1 = 3670015*13 + 524287*40
      45,3 = 3801087*13.1 + 393215*40
      45,3.1 = 3801087*13 + 393215*40
      45,4 = 4128767*13 + 65535*40
      45,4.1 = 4128767*13.1 + 65535*40
      45,5 = 2883583*13 + 1310719*40
      45,5.1 = 2883583*13.1 + 1310719*40
      45,6 = 3932159*13.1 + 262143*40
      45,6.1 = 3932159*13 + 262143*40
      45,7 = 3997695*13.1 + 196607*40
      45,7.1 = 3997695*13 + 196607*40
      45,8 = 4145151*13 + 49151*40
      45,8.1 = 4145151*13.1 + 49151*40
      45,9 = 4063231*13.1 + 131071*40
      45,9.1 = 4063231*13 + 131071*40
      45,10 = 4194303*40
      45,10.1 = 4194303*40
      45,11 = 2097151*13.1 + 2097151*40
      45,11.1 = 2097151*13 + 2097151*40
      45,12 = 4194303*13.1
      45,12.1 = 4194303*13
      45,13 = 4161535*13 + 32767*40
      45,13.1 = 4161535*13.1 + 32767*40
      45,14 = 3538943*13 + 655359*40
      45,14.1 = 3538943*13.1 + 655359*40
      45,15 = 1048575*13 + 3145727*40
      45,15.1 = 1048575*13.1 + 3145727*40
      45,16 = 4193279*13.1 + 1023*40
      45,16.1 = 4193279*13 + 1023*40
      45,17 = 4192255*13.1 + 2047*40
      45,17.1 = 4192255*13 + 2047*40
      45,18 = 3145727*13 + 1048575*40
      45,18.1 = 3145727*13.1 + 1048575*40
      45,19 = 4186111*13 + 8191*40
      45,19.1 = 4186111*13.1 + 8191*40
      45,20 = 4190207*13 + 4095*40
      45,20.1 = 4190207*13.1 + 4095*40
      45,21 = 524287*13.1 + 3670015*40
      45,21.1 = 524287*13 + 3670015*40
      45,22 = 2621439*13.1 + 1572863*40
      45,22.1 = 2621439*13 + 1572863*40
      45,23 = 3407871*13 + 786431*40
      45,23.1 = 3407871*13.1 + 786431*40
      45,24 = 4095999*13.1 + 98303*40
      45,24.1 = 4095999*13 + 98303*40
  factor1-link3-5:
    from: factor1-link2-5
    to: branch-5
    bits: 22
    rows: 2050
    data: |
      0,0 = 377855*19 + 289519*20
      0,0.1 = 165894*34 + 501480*35
      0,1 = 341845*0 + 70451*1
      0,1.1 = 179096*72 + 233200*73
      0,2 = 445999*5 + 16029*6
      0,2.1 = 239813*59 + 222215*60
      0,3 = 67694*3 + 381500*4
      0,3.1 = 293309*62 + 155885*63
      0,4 = 406177*71 + 10931*72
      0,4.1 = 135304*0 + 281804*1
      0,5 = 104031*46 + 435001*47
      0,5.1 = 366084*11 + 172949*12
      0,6 = 166803*2 + 269556*3
      0,6.1 = 205590*65 + 230770*66
      0,7 = 7929*1 + 422013*2
      0,7.1 = 320074*67 + 109869*68
      0,8 = 194256*71 + 221248*72
      0,8.1 = 204151*0 + 211353*1
      0,9 = 281237*1 + 142289*2
      0,9.1 = 387827*69 + 35699*70
      0,10 = 299365*26 + 522019*27
      0,10.1 = 299365*26 + 522019*27
      0,11 = 322815*16 + 293222*17
      0,11.1 = 173794*38 + 442244*39
      0,12 = 410692*0
      0,12.1 = 372331*73 + 38360*74
      0,13 = 395958*72 + 17942*73
      0,13.1 = 272998*0 + 140902*1
      0,14 = 56142*56 + 418720*57
      0,14.1 = 390243*6 + 84619*7
      0,15 = 332416*31 + 386295*32
      0,15.1 = 660231*22 + 58479*23
      0,16 = 406389*0 + 4403*1
      0,16.1 = 386199*73 + 24593*74
      0,17 = 402086*0 + 8806*1
      0,17.1 = 400066*73 + 10826*74
      0,18 = 332052*50 + 181312*51
      0,18.1 = 323462*9 + 189903*10
      0,19 = 70665*72 + 340829*73
      0,19.1 = 376268*0 + 35225*1
      0,20 = 16449*72 + 394643*73
      0,20.1 = 393480*0 + 17612*1
      0,21 = 407661*24 + 362386*25
      0,21.1 = 95900*28 + 674147*29
      0,22 = 481718*13 + 82983*14
      0,22.1 = 143416*43 + 421285*44
      0,23 = 236423*54 + 251273*55
      0,23.1 = 351012*7 + 136684*8
      0,24 = 417890*1 + 2426*2
      0,24.1 = 403349*70 + 16968*71
      1,0 = 49997*28 + 431009*29
      1,0.1 = 133551*55 + 347455*56
      1,1 = 226709*0 + 70451*1
      1,1.1 = 213445*135 + 83715*136
      1,2 = 300578*7 + 32426*8
      1,2.1 = 138876*103 + 194128*104
      1,3 = 192405*5 + 131349*6
      1,3.1 = 74664*108 + 249089*109
      1,4 = 255592*130 + 45037*131
      1,4.1 = 18824*0 + 281804*1
      1,5 = 229601*81 + 158904*82
      1,5.1 = 269024*16 + 119481*17
      1,6 = 106731*3 + 207772*4
      1,6.1 = 198452*115 + 116051*116
      1,7 = 72103*2 + 237775*3
      1,7.1 = 171486*119 + 138393*120
      1,8 = 48481*131 + 250991*132
      1,8.1 = 88119*0 + 211353*1
      1,9 = 42830*1 + 262423*2
      1,9.1 = 222062*124 + 83192*125
      1,10 = 51305*40 + 540703*41
      1,10.1 = 51305*40 + 540703*41
      1,11 = 353702*24 + 90304*25
      1,11.1 = 181008*63 + 262997*64
      1,12 = 296004*0
      1,12.1 = 204007*136 + 91997*137
      1,13 = 108588*133 + 189728*134
      1,13.1 = 157414*0 + 140902*1
      1,14 = 223834*99 + 118420*100
      1,14.1 = 88354*8 + 253900*9
      1,15 = 170581*49 + 347425*50
      1,15.1 = 407734*33 + 110273*34
      1,16 = 291673*0 + 4403*1
      1,16.1 = 224030*136 + 72046*137
      1,17 = 287342*0 + 8806*1
      1,17.1 = 244052*136 + 52095*137
      1,18 = 332066*90 + 37938*91
      1,18.1 = 220798*13 + 149206*14
      1,19 = 63511*135 + 233071*136
      1,19.1 = 261356*0 + 35225*1
      1,20 = 284098*136 + 12194*137
      1,20.1 = 278680*0 + 17612*1
      1,21 = 441478*37 + 113529*38
      1,21.1 = 82452*44 + 472555*45
      1,22 = 380014*19 + 26991*20
      1,22.1 = 267315*74 + 139690*75
      1,23 = 73582*95 + 277923*96
      1,23.1 = 232284*10 + 119220*11
      1,24 = 181290*1 + 121651*2
      1,24.1 = 287113*127 + 15828*128
      2,0 = 394178*51.1 + 113452*52.1
      2,0.1 = 503562*27.1 + 4068*28.1
      2,1 = 279671*116.1 + 33936*117.1
      2,1.1 = 243157*0 + 70451*1.1
      2,2 = 65146*95.1 + 286289*96.1
      2,2.1 = 103358*6.1 + 248077*7.1
      2,3 = 140155*99.1 + 201519*100.1
      2,3.1 = 304248*5.1 + 37426*6.1
      2,4 = 35464*0 + 281804*1.1
      2,4.1 = 251487*113.1 + 65781*114.1
      2,5 = 270218*15.1 + 139791*16.1
      2,5.1 = 277913*73.1 + 132095*74.1
      2,6 = 286317*104.1 + 45594*105.1
      2,6.1 = 178025*3.1 + 153886*4.1
      2,7 = 65538*106.1 + 261492*107.1
      2,7.1 = 124374*2.1 + 202656*3.1
      2,8 = 104695*0 + 211353*1.1
      2,8.1 = 272546*114.1 + 43502*115.1
      2,9 = 66032*109.1 + 256117*110.1
      2,9.1 = 76888*1.1 + 245261*2.1
      2,10 = 14495*37.1 + 610281*38.1
      2,10.1 = 14495*37.1 + 610281*38.1
      2,11 = 411306*58.1 + 57276*59.1
      2,11.1 = 150213*22.1 + 318368*23.1
      2,12 = 264288*117.1 + 48099*118.1
      2,12.1 = 312388*0
      2,13 = 173926*0 + 140902*1.1
      2,13.1 = 282177*115.1 + 32651*116.1
      2,14 = 269994*8.1 + 91204*9.1
      2,14.1 = 139315*92.1 + 221883*93.1
      2,15 = 17330*30.1 + 529349*31.1
      2,15.1 = 82451*45.1 + 464228*46.1
      2,16 = 285405*117.1 + 27059*118.1
      2,16.1 = 308061*0 + 4403*1.1
      2,17 = 306522*117.1 + 6018*118.1
      2,17.1 = 303734*0 + 8806*1.1
      2,18 = 146014*12.1 + 244470*13.1
      2,18.1 = 163549*80.1 + 226935*81.1
      2,19 = 277772*0 + 35225*1.1
      2,19.1 = 116526*116.1 + 196472*117.1
      2,20 = 295080*0 + 17612*1.1
      2,20.1 = 34953*116.1 + 277740*117.1
      2,21 = 274191*41.1 + 311536*42.1
      2,21.1 = 227193*34.1 + 358534*35.1
      2,22 = 270820*67.1 + 158712*68.1
      2,22.1 = 37767*17.1 + 391766*18.1
      2,23 = 91571*9.1 + 279389*10.1
      2,23.1 = 112845*89.1 + 258115*90.1
      2,24 = 177757*111.1 + 141952*112.1
      2,24.1 = 215090*1.1 + 104619*2.1
      3,0 = 636*20 + 624140*21
      3,0.1 = 14495*37 + 610281*38
      3,1 = 315528*0 + 70451*1
      3,1.1 = 195408*82 + 190571*83
      3,2 = 261937*5 + 170599*6
      3,2.1 = 196381*66 + 236156*67
      3,3 = 370008*4 + 50514*5
      3,3.1 = 9115*69 + 411406*70
      3,4 = 163549*80 + 226935*81
      3,4.1 = 108680*0 + 281804*1
      3,5 = 155075*51 + 349551*52
      3,5.1 = 418797*12 + 85829*13
      3,6 = 81922*2 + 326585*3
      3,6.1 = 70194*73 + 338313*74
      3,7 = 354365*2 + 48135*3
      3,7.1 = 26509*75 + 375990*76
      3,8 = 308534*81 + 80448*82
      3,8.1 = 177629*0 + 211353*1
      3,9 = 226744*1 + 169748*2
      3,9.1 = 325006*78 + 71486*79
      3,10 = 56141*28 + 712814*29
      3,10.1 = 56141*28 + 712814*29
      3,11 = 132956*17 + 443760*18
      3,11.1 = 316098*42 + 260618*43
      3,12 = 384477*0
      3,12.1 = 325487*83 + 58990*84
      3,13 = 60458*81 + 327022*82
      3,13.1 = 246579*0 + 140902*1
      3,14 = 240599*63 + 203952*64
      3,14.1 = 167779*6 + 276773*7
      3,15 = 418313*34 + 254522*35
      3,15.1 = 63884*23 + 608952*24
      3,16 = 380168*0 + 4403*1
      3,16.1 = 341673*83 + 42898*84
      3,17 = 375859*0 + 8806*1
      3,17.1 = 357859*83 + 26806*84
      3,18 = 97165*55 + 383431*56
      3,18.1 = 451707*10 + 28889*11
      3,19 = 68666*82 + 316562*83
      3,19.1 = 350003*0 + 35225*1
      3,20 = 5295*82 + 379558*83
      3,20.1 = 367240*0 + 17612*1
      3,21 = 334748*26 + 386147*27
      3,21.1 = 422407*31 + 298488*32
      3,22 = 449466*14 + 79190*15
      3,22.1 = 435898*48 + 92758*49
      3,23 = 152879*60 + 303688*61
      3,23.1 = 87807*7 + 368759*8
      3,24 = 363810*1 + 29678*2
      3,24.1 = 251600*79 + 141889*80
      4,0 = 70014*58.1 + 395017*59.1
      4,0.1 = 389039*30.1 + 75992*31.1
      4,1 = 9289*147.1 + 278001*148.1
      4,1.1 = 216840*0 + 70451*1.1
      4,2 = 23297*109.1 + 298647*110.1
      4,2.1 = 207072*7.1 + 114873*8.1
      4,3 = 117666*116.1 + 195335*117.1
      4,3.1 = 125299*5.1 + 187702*6.1
      4,4 = 8840*0 + 281804*1.1
      4,4.1 = 186890*142.1 + 103754*143.1
      4,5 = 19749*16.1 + 355853*17.1
      4,5.1 = 255732*87.1 + 119870*88.1
      4,6 = 98942*125.1 + 205117*126.1
      4,6.1 = 63955*3.1 + 240104*4.1
      4,7 = 99876*131.1 + 199711*132.1
      4,7.1 = 40741*2.1 + 258846*3.1
      4,8 = 78173*0 + 211353*1.1
      4,8.1 = 360*143.1 + 289167*144.1
      4,9 = 250533*137.1 + 44582*138.1
      4,9.1 = 22395*1.1 + 272721*2.1
      4,10 = 50333*42.1 + 522013*43.1
      4,10.1 = 50333*42.1 + 522013*43.1
      4,11 = 237985*67.1 + 191275*68.1
      4,11.1 = 333991*25.1 + 95269*26.1
      4,12 = 162611*150.1 + 123562*151.1
      4,12.1 = 286173*0
      4,13 = 147507*0 + 140902*1.1
      4,13.1 = 41458*145.1 + 246951*146.1
      4,14 = 309934*9.1 + 20954*10.1
      4,14.1 = 108219*104.1 + 222669*105.1
      4,15 = 137041*34.1 + 363762*35.1
      4,15.1 = 349217*52.1 + 151587*53.1
      4,16 = 210564*150.1 + 75679*151.1
      4,16.1 = 281840*0 + 4403*1.1
      4,17 = 258517*150.1 + 27796*151.1
      4,17.1 = 277507*0 + 8806*1.1
      4,18 = 29998*13.1 + 327719*14.1
      4,18.1 = 107456*93.1 + 250261*94.1
      4,19 = 251507*0 + 35225*1.1
      4,19.1 = 243781*149.1 + 42951*150.1
      4,20 = 268840*0 + 17612*1.1
      4,20.1 = 63852*149.1 + 222600*150.1
      4,21 = 470382*47.1 + 66193*48.1
      4,21.1 = 21090*38.1 + 515485*39.1
      4,22 = 251600*79.1 + 141889*80.1
      4,22.1 = 65143*19.1 + 328345*20.1
      4,23 = 93271*10.1 + 246560*11.1
      4,23.1 = 210193*100.1 + 129637*101.1
      4,24 = 138808*139.1 + 154072*140.1
      4,24.1 = 161010*1.1 + 131870*2.1
      5,0 = 211850*27.1 + 583319*28.1
      5,0.1 = 92257*15.1 + 702912*16.1
      5,1 = 51324*53.1 + 439922*54.1
      5,1.1 = 420795*0 + 70451*1.1
      5,2 = 337805*45.1 + 212696*46.1
      5,2.1 = 440741*4.1 + 109761*5.1
      5,3 = 373536*47.1 + 161673*48.1
      5,3.1 = 419971*3.1 + 115238*4.1
      5,4 = 215176*0 + 281804*1.1
      5,4.1 = 36289*52.1 + 460691*53.1
      5,5 = 410192*9.1 + 232059*10.1
      5,5.1 = 267791*36.1 + 374461*37.1
      5,6 = 314321*49.1 + 205596*50.1
      5,6.1 = 421447*2.1 + 98471*3.1
      5,7 = 247529*50.1 + 264743*51.1
      5,7.1 = 173885*1.1 + 338387*2.1
      5,8 = 283716*0 + 211353*1.1
      5,8.1 = 373002*53.1 + 122066*54.1
      5,9 = 155075*51.1 + 349551*52.1
      5,9.1 = 444715*1.1 + 59911*2.1
      5,10 = 454368*21.1 + 524302*22.1
      5,10.1 = 454368*21.1 + 524302*22.1
      5,11 = 224813*30.1 + 509189*31.1
      5,11.1 = 348317*13.1 + 385685*14.1
      5,12 = 378095*54.1 + 111239*55.1
      5,12.1 = 489335*0
      5,13 = 352255*0 + 140902*1.1
      5,13.1 = 212163*53.1 + 280994*54.1
      5,14 = 484215*5.1 + 81578*6.1
      5,14.1 = 211995*43.1 + 353798*44.1
      5,15 = 19216*17.1 + 837120*18.1
      5,15.1 = 598458*25.1 + 257878*26.1
      5,16 = 388425*54.1 + 101028*55.1
      5,16.1 = 485051*0 + 4403*1.1
      5,17 = 398756*54.1 + 90818*55.1
      5,17.1 = 480767*0 + 8806*1.1
      5,18 = 141704*7.1 + 469964*8.1
      5,18.1 = 551680*39.1 + 59988*40.1
      5,19 = 455065*0 + 35225*1.1
      5,19.1 = 460737*54.1 + 29553*55.1
      5,20 = 472200*0 + 17612*1.1
      5,20.1 = 419416*54.1 + 70396*55.1
      5,21 = 674270*23.1 + 243233*24.1
      5,21.1 = 137159*19.1 + 780344*20.1
      5,22 = 418313*34.1 + 254522*35.1
      5,22.1 = 105247*10.1 + 567588*11.1
      5,23 = 550863*6.1 + 30222*7.1
      5,23.1 = 764*41.1 + 580321*42.1
      5,24 = 349217*52.1 + 151587*53.1
      5,24.1 = 78097*0 + 422707*1.1
      6,0 = 90287*22 + 491890*23
      6,0.1 = 65100*41 + 517077*42
      6,1 = 289211*0 + 70451*1
      6,1.1 = 329577*93 + 30085*94
      6,2 = 77876*5 + 325170*6
      6,2.1 = 105542*75 + 297503*76
      6,3 = 222061*4 + 169789*5
      6,3.1 = 384232*80 + 7618*81
      6,4 = 65401*91 + 298459*92
      6,4.1 = 82056*0 + 281804*1
      6,5 = 97075*57 + 373145*58
      6,5.1 = 395778*13 + 74442*14
      6,6 = 377649*3 + 3005*4
      6,6.1 = 41669*84 + 338985*85
      6,7 = 270732*2 + 104324*3
      6,7.1 = 153248*87 + 221808*88
      6,8 = 277839*92 + 84622*93
      6,8.1 = 151108*0 + 211353*1
      6,9 = 172251*1 + 197207*2
      6,9.1 = 276835*90 + 92623*91
      6,10 = 242424*31 + 474102*32
      6,10.1 = 242424*31 + 474102*32
      6,11 = 383705*19 + 153689*20
      6,11.1 = 528489*47 + 8905*48
      6,12 = 358263*0
      6,12.1 = 169806*93 + 188457*94
      6,13 = 124340*92 + 236722*93
      6,13.1 = 220159*0 + 140902*1
      6,14 = 27425*71 + 386816*72
      6,14.1 = 358695*7 + 55546*8
      6,15 = 126966*37 + 499994*38
      6,15.1 = 588541*26 + 38419*27
      6,16 = 353947*0 + 4403*1
      6,16.1 = 179791*93 + 178559*94
      6,17 = 349631*0 + 8806*1
      6,17.1 = 189777*93 + 168660*94
      6,18 = 147985*62 + 299843*63
      6,18.1 = 61493*10 + 386335*11
      6,19 = 249691*93 + 109271*94
      6,19.1 = 323737*0 + 35225*1
      6,20 = 209749*93 + 148864*94
      6,20.1 = 341000*0 + 17612*1
      6,21 = 9364*28 + 662379*29
      6,21.1 = 367829*34 + 303914*35
      6,22 = 335096*15 + 157515*16
      6,22.1 = 166209*53 + 326402*54
      6,23 = 200234*68 + 225203*69
      6,23.1 = 247279*8 + 178158*9
      6,24 = 309730*1 + 56929*2
      6,24.1 = 360242*91 + 6417*92
      7,0 = 26286*29 + 441408*30
      7,0.1 = 325983*58 + 141711*59
      7,1 = 218485*0 + 70451*1
      7,1.1 = 14021*144 + 274915*145
      7,2 = 222656*7 + 101132*8
      7,2.1 = 81534*108 + 242253*109
      7,3 = 136484*5 + 178310*6
      7,3.1 = 273364*115 + 41430*116
      7,4 = 234721*140 + 57587*141
      7,4.1 = 10504*0 + 281804*1
      7,5 = 277146*86 + 100607*87
      7,5.1 = 61295*16 + 316458*17
      7,6 = 71084*3 + 234716*4
      7,6.1 = 105315*123 + 200484*124
      7,7 = 45968*2 + 255334*3
      7,7.1 = 237595*129 + 63708*130
      7,8 = 110003*141 + 181181*142
      7,8.1 = 79831*0 + 211353*1
      7,9 = 25801*1 + 271004*2
      7,9.1 = 121603*135 + 175202*136
      7,10 = 249657*42 + 325967*43
      7,10.1 = 249657*42 + 325967*43
      7,11 = 412205*25 + 19512*26
      7,11.1 = 100208*66 + 331509*67
      7,12 = 287812*0
      7,12.1 = 15297*146 + 272514*147
      7,13 = 233771*143 + 56289*144
      7,13.1 = 149158*0 + 140902*1
      7,14 = 101690*103 + 231092*104
      7,14.1 = 330278*9 + 2504*10
      7,15 = 78997*51 + 424674*52
      7,15.1 = 269561*34 + 234109*35
      7,16 = 283479*0 + 4403*1
      7,16.1 = 52616*146 + 235266*147
      7,17 = 279146*0 + 8806*1
      7,17.1 = 89934*146 + 198018*147
      7,18 = 341268*93 + 18496*94
      7,18.1 = 61798*13 + 297966*14
      7,19 = 23929*145 + 264445*146
      7,19.1 = 253148*0 + 35225*1
      7,20 = 164572*146 + 123521*147
      7,20.1 = 270480*0 + 17612*1
      7,21 = 184814*38 + 354833*39
      7,21.1 = 146331*46 + 393316*47
      7,22 = 117621*19 + 278119*20
      7,22.1 = 208832*78 + 186909*79
      7,23 = 154921*99 + 186855*100
      7,23.1 = 116440*10 + 225336*11
      7,24 = 164390*1 + 130167*2
      7,24.1 = 85124*137 + 209433*138
      8,0 = 203820*29.1 + 548751*30.1
      8,0.1 = 65876*16.1 + 686694*17.1
      8,1 = 60169*58.1 + 404760*59.1
      8,1.1 = 394478*0 + 70451*1.1
      8,2 = 396459*49.1 + 124551*50.1
      8,2.1 = 288567*4.1 + 232444*5.1
      8,3 = 307231*51.1 + 199306*52.1
      8,3.1 = 302545*3.1 + 203992*4.1
      8,4 = 188552*0 + 281804*1.1
      8,4.1 = 109864*57.1 + 360493*58.1
      8,5 = 40693*9.1 + 567152*10.1
      8,5.1 = 340902*39.1 + 266943*40.1
      8,6 = 120255*53.1 + 371810*54.1
      8,6.1 = 336565*2.1 + 155500*3.1
      8,7 = 473147*55.1 + 11682*56.1
      8,7.1 = 118566*1.1 + 366263*2.1
      8,8 = 257194*0 + 211353*1.1
      8,8.1 = 408024*58.1 + 60523*59.1
      8,9 = 305262*56.1 + 172331*57.1
      8,9.1 = 390223*1.1 + 87370*2.1
      8,10 = 488*22.1 + 925753*23.1
      8,10.1 = 488*22.1 + 925753*23.1
      8,11 = 26836*32.1 + 667845*33.1
      8,11.1 = 428307*14.1 + 266373*15.1
      8,12 = 347572*59.1 + 115548*60.1
      8,12.1 = 463121*0
      8,13 = 325836*0 + 140902*1.1
      8,13.1 = 234097*58.1 + 232642*59.1
      8,14 = 295040*5.1 + 240442*6.1
      8,14.1 = 392905*47.1 + 142577*48.1
      8,15 = 677334*19.1 + 133126*20.1
      8,15.1 = 744791*27.1 + 65670*28.1
      8,16 = 358727*59.1 + 104507*60.1
      8,16.1 = 458830*0 + 4403*1.1
      8,17 = 369881*59.1 + 93465*60.1
      8,17.1 = 454540*0 + 8806*1.1
      8,18 = 441417*8.1 + 137483*9.1
      8,18.1 = 448980*42.1 + 129920*43.1
      8,19 = 428799*0 + 35225*1.1
      8,19.1 = 436809*59.1 + 27215*60.1
      8,20 = 445960*0 + 17612*1.1
      8,20.1 = 392191*59.1 + 71382*60.1
      8,21 = 110744*24.1 + 757607*25.1
      8,21.1 = 710561*21.1 + 157790*22.1
      8,22 = 633084*37.1 + 3706*38.1
      8,22.1 = 307702*11.1 + 329089*12.1
      8,23 = 322387*6.1 + 227568*7.1
      8,23.1 = 301326*45.1 + 248629*46.1
      8,24 = 448763*57.1 + 25211*58.1
      8,24.1 = 51268*0 + 422707*1.1
      9,0 = 513084*25 + 26494*26
      9,0.1 = 141631*46 + 397948*47
      9,1 = 262894*0 + 70451*1
      9,1.1 = 196085*103 + 137261*104
      9,2 = 265697*6 + 107857*7
      9,2.1 = 242946*88 + 130608*89
      9,3 = 74114*4 + 289064*5
      9,3.1 = 356461*92 + 6717*93
      9,4 = 153204*101 + 184032*102
      9,4.1 = 55432*0 + 281804*1
      9,5 = 143006*65 + 292807*66
      9,5.1 = 295171*14 + 140643*15
      9,6 = 263578*3 + 89223*4
      9,6.1 = 233849*95 + 118953*96
      9,7 = 187099*2 + 160514*3
      9,7.1 = 272779*97 + 74834*98
      9,8 = 285857*102 + 50082*103
      9,8.1 = 124586*0 + 211353*1
      9,9 = 117758*1 + 224667*2
      9,9.1 = 248445*99 + 93980*100
      9,10 = 14442*34 + 649655*35
      9,10.1 = 14442*34 + 649655*35
      9,11 = 454812*21 + 43261*22
      9,11.1 = 125697*52 + 372376*53
      9,12 = 332049*0
      9,12.1 = 310064*104 + 21984*105
      9,13 = 76409*102 + 258233*103
      9,13.1 = 193740*0 + 140902*1
      9,14 = 231313*83 + 152618*84
      9,14.1 = 102418*7 + 281513*8
      9,15 = 764*41 + 580321*42
      9,15.1 = 201141*28 + 379944*29
      9,16 = 327726*0 + 4403*1
      9,16.1 = 324163*104 + 7966*105
      9,17 = 323404*0 + 8806*1
      9,17.1 = 5865*103 + 326345*104
      9,18 = 135640*71 + 279420*72
      9,18.1 = 81164*11 + 333896*12
      9,19 = 87388*103 + 245309*104
      9,19.1 = 297471*0 + 35225*1
      9,20 = 33039*103 + 299333*104
      9,20.1 = 314760*0 + 17612*1
      9,21 = 32138*31 + 590453*32
      9,21.1 = 523073*38 + 99518*39
      9,22 = 136598*16 + 319969*17
      9,22.1 = 152879*60 + 303688*61
      9,23 = 381150*79 + 13157*80
      9,23.1 = 342302*9 + 52005*10
      9,24 = 255650*1 + 84180*2
      9,24.1 = 210193*100 + 129637*101
      10,0 = 681989*32.1 + 27983*33.1
      10,0.1 = 649966*18.1 + 60007*19.1
      10,1 = 24744*64.1 + 413869*65.1
      10,1.1 = 368162*0 + 70451*1.1
      10,2 = 74301*53.1 + 417218*54.1
      10,2.1 = 136393*4.1 + 355126*5.1
      10,3 = 330173*56.1 + 147692*57.1
      10,3.1 = 185120*3.1 + 292746*4.1
      10,4 = 161928*0 + 281804*1.1
      10,4.1 = 151213*63.1 + 292520*64.1
      10,5 = 239456*10.1 + 333983*11.1
      10,5.1 = 116774*42.1 + 456665*43.1
      10,6 = 455330*59.1 + 8882*60.1
      10,6.1 = 251684*2.1 + 212528*3.1
      10,7 = 235790*60.1 + 221596*61.1
      10,7.1 = 63248*1.1 + 394138*2.1
      10,8 = 230673*0 + 211353*1.1
      10,8.1 = 406466*64.1 + 35560*65.1
      10,9 = 438633*62.1 + 11926*63.1
      10,9.1 = 335730*1.1 + 114829*2.1
      10,10 = 276483*24.1 + 597329*25.1
      10,10.1 = 276483*24.1 + 597329*25.1
      10,11 = 259798*35.1 + 395561*36.1
      10,11.1 = 420528*15.1 + 234831*16.1
      10,12 = 268173*65.1 + 168733*66.1
      10,12.1 = 436906*0
      10,13 = 299417*0 + 140902*1.1
      10,13.1 = 215605*64.1 + 224714*65.1
      10,14 = 105866*5.1 + 399306*6.1
      10,14.1 = 198548*51.1 + 306624*52.1
      10,15 = 367107*20.1 + 397479*21.1
      10,15.1 = 660071*29.1 + 104515*30.1
      10,16 = 280396*65.1 + 156616*66.1
      10,16.1 = 432610*0 + 4403*1.1
      10,17 = 292620*65.1 + 144499*66.1
      10,17.1 = 428313*0 + 8806*1.1
      10,18 = 127229*8.1 + 418904*9.1
      10,18.1 = 45972*45.1 + 500161*46.1
      10,19 = 402534*0 + 35225*1.1
      10,19.1 = 365960*65.1 + 71799*66.1
      10,20 = 419720*0 + 17612*1.1
      10,20.1 = 317067*65.1 + 120266*66.1
      10,21 = 226561*26.1 + 592638*27.1
      10,21.1 = 240378*22.1 + 578821*23.1
      10,22 = 549408*40.1 + 51338*41.1
      10,22.1 = 433821*12.1 + 166925*13.1
      10,23 = 93910*6.1 + 424915*7.1
      10,23.1 = 232184*49.1 + 286642*50.1
      10,24 = 75324*62.1 + 371822*63.1
      10,24.1 = 24439*0 + 422707*1.1
      11,0 = 132406*27 + 364574*28
      11,0.1 = 36289*52 + 460691*53
      11,1 = 236578*0 + 70451*1
      11,1.1 = 210004*122 + 97025*123
      11,2 = 49245*6 + 294818*7
      11,2.1 = 136324*98 + 207739*99
      11,3 = 259511*5 + 74995*6
      11,3.1 = 54362*102 + 280143*103
      11,4 = 76243*118 + 234369*119
      11,4.1 = 28808*0 + 281804*1
      11,5 = 267780*76 + 133627*77
      11,5.1 = 115079*15 + 286328*16
      11,6 = 149508*3 + 175441*4
      11,6.1 = 315123*108 + 9825*109
      11,7 = 103466*2 + 216704*3
      11,7.1 = 281048*111 + 39121*112
      11,8 = 34734*119 + 274684*120
      11,8.1 = 98065*0 + 211353*1
      11,9 = 63265*1 + 252126*2
      11,9.1 = 108750*114 + 206641*115
      11,10 = 551680*39 + 59988*40
      11,10.1 = 551680*39 + 59988*40
      11,11 = 337135*23 + 121616*24
      11,11.1 = 373975*60 + 84776*61
      11,12 = 305834*0
      11,12.1 = 116937*123 + 188897*124
      11,13 = 285796*121 + 22427*122
      11,13.1 = 167321*0 + 140902*1
      11,14 = 335070*95 + 18550*96
      11,14.1 = 197338*8 + 156282*9
      11,15 = 373536*47 + 161673*48
      11,15.1 = 91826*31 + 443383*32
      11,16 = 301506*0 + 4403*1
      11,16.1 = 142360*123 + 163549*124
      11,17 = 297177*0 + 8806*1
      11,17.1 = 167782*123 + 138201*124
      11,18 = 330278*84 + 52014*85
      11,18.1 = 28851*12 + 353441*13
      11,19 = 13459*122 + 292972*123
      11,19.1 = 271206*0 + 35225*1
      11,20 = 218628*123 + 87505*124
      11,20.1 = 288520*0 + 17612*1
      11,21 = 227323*35 + 346116*36
      11,21.1 = 116774*42 + 456665*43
      11,22 = 270108*18 + 150414*19
      11,22.1 = 9115*69 + 411406*70
      11,23 = 356461*92 + 6717*93
      11,23.1 = 7993*9 + 355184*10
      11,24 = 201570*1 + 111432*2
      11,24.1 = 117666*116 + 195335*117
      12,0 = 1213259*3 + 1967421*4
      12,0.1 = 350324*5 + 2830355*6
      12,1 = 1894536*0 + 70451*1
      12,1.1 = 343708*9 + 1621279*10
      12,2 = 2148755*1 + 53254*2
      12,2.1 = 676483*8 + 1525525*9
      12,3 = 450013*0 + 1690828*1
      12,3.1 = 89999*8 + 2050843*9
      12,4 = 590040*9 + 1397884*10
      12,4.1 = 1706120*0 + 281804*1
      12,5 = 1601164*7 + 967846*8
      12,5.1 = 2014032*2 + 554978*3
      12,6 = 952456*0 + 1127219*1
      12,6.1 = 1575371*9 + 504303*10
      12,7 = 1203677*0 + 845414*1
      12,7.1 = 1246928*9 + 802164*10
      12,8 = 507929*9 + 1472349*10
      12,8.1 = 1768925*0 + 211353*1
      12,9 = 1454899*0 + 563609*1
      12,9.1 = 918484*9 + 1100024*10
      12,10 = 1000967*4 + 2913716*5
      12,10.1 = 1000967*4 + 2913716*5
      12,11 = 2573860*3 + 362152*4
      12,11.1 = 1740776*6 + 1195235*7
      12,12 = 1957341*0
      12,12.1 = 261597*9 + 1695744*10
      12,13 = 425818*9 + 1546814*10
      12,13.1 = 1831731*0 + 140902*1
      12,14 = 1262968*8 + 1000208*9
      12,14.1 = 1699566*1 + 563609*2
      12,15 = 1877354*5 + 1547993*6
      12,15.1 = 3275686*4 + 149661*5
      12,16 = 1953416*0 + 4403*1
      12,16.1 = 266729*9 + 1691090*10
      12,17 = 1949491*0 + 8806*1
      12,17.1 = 271860*9 + 1686436*10
      12,18 = 566818*7 + 1879858*8
      12,18.1 = 352002*1 + 2094675*2
      12,19 = 302652*9 + 1658512*10
      12,19.1 = 1925939*0 + 35225*1
      12,20 = 282124*9 + 1677128*10
      12,20.1 = 1941640*0 + 17612*1
      12,21 = 2138327*4 + 1531688*5
      12,21.1 = 3404384*5 + 265631*6
      12,22 = 1223842*2 + 1467502*3
      12,22.1 = 2635510*7 + 55834*8
      12,23 = 1849452*8 + 474890*9
      12,23.1 = 1250378*1 + 1073964*2
      12,24 = 1580509*0 + 422707*1
      12,24.1 = 754262*9 + 1248954*10
      13,0 = 959718*6 + 857813*7
      13,0.1 = 558146*10 + 1259385*11
      13,1 = 1052398*0 + 70451*1
      13,1.1 = 752254*18 + 370595*19
      13,2 = 246456*1 + 1011834*2
      13,2.1 = 1152094*16 + 106196*17
      13,3 = 748486*1 + 474852*2
      13,3.1 = 476809*16 + 746528*17
      13,4 = 1039946*18 + 96011*19
      13,4.1 = 854152*0 + 281804*1
      13,5 = 696634*13 + 771371*14
      13,5.1 = 105613*3 + 1362393*4
      13,6 = 61166*0 + 1127219*1
      13,6.1 = 986785*17 + 201600*18
      13,7 = 325495*0 + 845414*1
      13,7.1 = 626349*17 + 544560*18
      13,8 = 944048*18 + 187539*19
      13,8.1 = 920234*0 + 211353*1
      13,9 = 589823*0 + 563609*1
      13,9.1 = 265913*17 + 887520*18
      13,10 = 1011617*8 + 1225344*9
      13,10.1 = 1011617*8 + 1225344*9
      13,11 = 720530*5 + 957191*6
      13,11.1 = 553526*11 + 1124195*12
      13,12 = 1118481*0
      13,12.1 = 656357*18 + 462123*19
      13,13 = 848151*18 + 279067*19
      13,13.1 = 986316*0 + 140902*1
      13,14 = 525854*15 + 767388*16
      13,14.1 = 1033645*2 + 259597*3
      13,15 = 261597*9 + 1695744*10
      13,15.1 = 1459460*7 + 497881*8
      13,16 = 1114350*0 + 4403*1
      13,16.1 = 662351*18 + 456402*19
      13,17 = 1110220*0 + 8806*1
      13,17.1 = 668344*18 + 450682*19
      13,18 = 1003170*14 + 394930*15
      13,18.1 = 1000634*3 + 397466*4
      13,19 = 704306*18 + 416359*19
      13,19.1 = 1085439*0 + 35225*1
      13,20 = 680331*18 + 439241*19
      13,20.1 = 1101960*0 + 17612*1
      13,21 = 126556*7 + 1970595*8
      13,21.1 = 1763054*9 + 334097*10
      13,22 = 736071*4 + 801839*5
      13,22.1 = 240379*12 + 1297531*13
      13,23 = 1156259*15 + 171936*16
      13,23.1 = 558662*2 + 769533*3
      13,24 = 721988*0 + 422707*1
      13,24.1 = 85695*17 + 1059000*18
      14,0 = 421490*31 + 32892*32
      14,0.1 = 385092*61 + 69290*62
      14,1 = 210261*0 + 70451*1
      14,1.1 = 166557*168 + 114154*169
      14,2 = 144734*7 + 169838*8
      14,2.1 = 216079*115 + 98493*116
      14,3 = 80562*5 + 225272*6
      14,3.1 = 116937*123 + 188897*124
      14,4 = 58498*156 + 225490*157
      14,4.1 = 2184*0 + 281804*1
      14,5 = 28298*90 + 338702*91
      14,5.1 = 218261*17 + 148740*18
      14,6 = 35437*3 + 261659*4
      14,6.1 = 196847*135 + 100249*136
      14,7 = 19833*2 + 272894*3
      14,7.1 = 86982*139 + 205745*140
      14,8 = 90859*159 + 192037*160
      14,8.1 = 71543*0 + 211353*1
      14,9 = 8772*1 + 279585*2
      14,9.1 = 15961*145 + 272397*146
      14,10 = 356616*44 + 202623*45
      14,10.1 = 356616*44 + 202623*45
      14,11 = 21133*25 + 398297*26
      14,11.1 = 288808*70 + 130622*71
      14,12 = 279620*0
      14,12.1 = 279620*178
      14,13 = 32601*162 + 249202*163
      14,13.1 = 140902*0 + 140902*1
      14,14 = 308197*109 + 15113*110
      14,14.1 = 228556*9 + 94754*10
      14,15 = 378095*54 + 111239*55
      14,15.1 = 90106*35 + 399228*36
      14,16 = 275285*0 + 4403*1
      14,16.1 = 230633*177 + 49054*178
      14,17 = 270950*0 + 8806*1
      14,17.1 = 20*175 + 279736*176
      14,18 = 173059*96 + 176465*97
      14,18.1 = 250792*14 + 98732*15
      14,19 = 142404*171 + 137761*172
      14,19.1 = 244940*0 + 35225*1
      14,20 = 209418*174 + 70474*175
      14,20.1 = 262280*0 + 17612*1
      14,21 = 402903*40 + 121384*41
      14,21.1 = 116744*48 + 407543*49
      14,22 = 237427*20 + 147050*21
      14,22.1 = 325487*83 + 58990*84
      14,23 = 310064*104 + 21984*105
      14,23.1 = 595*10 + 331453*11
      14,24 = 147490*1 + 138683*2
      14,24.1 = 162611*150 + 123562*151
      15,0 = 448909*31 + 6139*32
      15,0.1 = 454183*61 + 864*62
      15,1 = 210672*0 + 70451*1
      15,1.1 = 40682*165 + 240441*166
      15,2 = 148630*7 + 166403*8
      15,2.1 = 19406*114 + 295626*115
      15,3 = 83358*5 + 222923*6
      15,3.1 = 269473*123 + 36809*124
      15,4 = 180804*155 + 103601*156
      15,4.1 = 2600*0 + 281804*1
      15,5 = 82666*90 + 284872*91
      15,5.1 = 229349*17 + 138190*18
      15,6 = 37219*3 + 260311*4
      15,6.1 = 23249*134 + 274282*135
      15,7 = 21140*2 + 272016*3
      15,7.1 = 231662*139 + 61493*140
      15,8 = 74674*158 + 208637*159
      15,8.1 = 71957*0 + 211353*1
      15,9 = 9623*1 + 279156*2
      15,9.1 = 226309*145 + 62471*146
      15,10 = 409680*44 + 150378*45
      15,10.1 = 409680*44 + 150378*45
      15,11 = 40686*25 + 379357*26
      15,11.1 = 368105*70 + 51938*71
      15,12 = 280029*0
      15,12.1 = 101147*172 + 178882*173
      15,13 = 135352*161 + 146865*162
      15,13.1 = 141315*0 + 140902*1
      15,14 = 80676*108 + 243108*109
      15,14.1 = 233642*9 + 90141*10
      15,15 = 440077*54 + 49975*55
      15,15.1 = 124475*35 + 365577*36
      15,16 = 275695*0 + 4403*1
      15,16.1 = 1752*171 + 278346*172
      15,17 = 271360*0 + 8806*1
      15,17.1 = 142817*171 + 137349*172
      15,18 = 238843*96 + 111193*97
      15,18.1 = 259379*14 + 90657*15
      15,19 = 211290*169 + 69285*170
      15,19.1 = 245351*0 + 35225*1
      15,20 = 112648*170 + 167654*171
      15,20.1 = 262690*0 + 17612*1
      15,21 = 446682*40 + 78373*41
      15,21.1 = 172846*48 + 352209*49
      15,22 = 251317*20 + 133723*21
      15,22.1 = 36980*82 + 348060*83
      15,23 = 60214*103 + 272321*104
      15,23.1 = 6387*10 + 326147*11
      15,24 = 148335*1 + 138257*2
      15,24.1 = 153817*149 + 132776*150
      16,0 = 20294*30 + 435419*31
      16,0.1 = 66513*60 + 389200*61
      16,1 = 211083*0 + 70451*1
      16,1.1 = 19945*163 + 261589*164
      16,2 = 152526*7 + 162967*8
      16,2.1 = 134277*114 + 181217*115
      16,3 = 86154*5 + 220575*6
      16,3.1 = 111731*122 + 194998*123
      16,4 = 271128*154 + 13692*155
      16,4.1 = 3016*0 + 281804*1
      16,5 = 137033*90 + 231043*91
      16,5.1 = 240436*17 + 127640*18
      16,6 = 39002*3 + 258964*4
      16,6.1 = 237838*134 + 60127*135
      16,7 = 22446*2 + 271138*3
      16,7.1 = 77743*138 + 215841*139
      16,8 = 63939*157 + 219786*158
      16,8.1 = 72372*0 + 211353*1
      16,9 = 10475*1 + 278727*2
      16,9.1 = 138520*144 + 150683*145
      16,10 = 462744*44 + 98134*45
      16,10.1 = 462744*44 + 98134*45
      16,11 = 60240*25 + 360418*26
      16,11.1 = 26330*69 + 394329*70
      16,12 = 280439*0
      16,12.1 = 39611*169 + 240828*170
      16,13 = 183553*160 + 99076*161
      16,13.1 = 141727*0 + 140902*1
      16,14 = 176001*108 + 148257*109
      16,14.1 = 238728*9 + 85529*10
      16,15 = 11114*53 + 479654*54
      16,15.1 = 158843*35 + 331925*36
      16,16 = 276104*0 + 4403*1
      16,16.1 = 125200*169 + 155306*170
      16,17 = 271769*0 + 8806*1
      16,17.1 = 210790*169 + 69785*170
      16,18 = 304626*96 + 45922*97
      16,18.1 = 267967*14 + 82582*15
      16,19 = 106799*166 + 174187*167
      16,19.1 = 245761*0 + 35225*1
      16,20 = 168217*168 + 112495*169
      16,20.1 = 263100*0 + 17612*1
      16,21 = 490461*40 + 35362*41
      16,21.1 = 228947*48 + 296876*49
      16,22 = 265206*20 + 120397*21
      16,22.1 = 132037*82 + 253567*83
      16,23 = 141736*103 + 191285*104
      16,23.1 = 12179*10 + 320841*11
      16,24 = 149180*1 + 137831*2
      16,24.1 = 128415*148 + 158596*149
      17,0 = 127387*29 + 342969*30
      17,0.1 = 109864*57 + 360493*58
      17,1 = 220130*0 + 70451*1
      17,1.1 = 160638*142 + 129943*143
      17,2 = 238240*7 + 87391*8
      17,2.1 = 122992*107 + 202639*108
      17,3 = 147668*5 + 168918*6
      17,3.1 = 87207*113 + 229379*114
      17,4 = 200445*138 + 93527*139
      17,4.1 = 12168*0 + 281804*1
      17,5 = 287867*85 + 92036*86
      17,5.1 = 102840*16 + 277063*17
      17,6 = 78213*3 + 229327*4
      17,6.1 = 68747*121 + 238794*122
      17,7 = 51195*2 + 251822*3
      17,7.1 = 13615*126 + 289402*127
      17,8 = 125851*139 + 166991*140
      17,8.1 = 81489*0 + 211353*1
      17,9 = 29207*1 + 269288*2
      17,9.1 = 194056*133 + 104439*134
      17,10 = 448980*42 + 129920*43
      17,10.1 = 448980*42 + 129920*43
      17,11 = 55372*24 + 378803*25
      17,11.1 = 388727*66 + 45448*67
      17,12 = 289450*0
      17,12.1 = 254055*144 + 35395*145
      17,13 = 19580*140 + 272131*141
      17,13.1 = 150809*0 + 140902*1
      17,14 = 81921*102 + 252755*103
      17,14.1 = 15698*8 + 318978*9
      17,15 = 307231*51 + 199306*52
      17,15.1 = 402081*34 + 104456*35
      17,16 = 285118*0 + 4403*1
      17,16.1 = 287047*144 + 2473*145
      17,17 = 280785*0 + 8806*1
      17,17.1 = 28603*143 + 260988*144
      17,18 = 206705*92 + 155107*93
      17,18.1 = 93598*13 + 268214*14
      17,19 = 214164*143 + 75851*144
      17,19.1 = 254790*0 + 35225*1
      17,20 = 90456*143 + 199276*144
      17,20.1 = 272120*0 + 17612*1
      17,21 = 348539*38 + 194180*39
      17,21.1 = 357830*46 + 184889*47
      17,22 = 170100*19 + 227894*20
      17,22.1 = 156889*77 + 241105*78
      17,23 = 88946*98 + 254775*99
      17,23.1 = 139609*10 + 204113*11
      17,24 = 167770*1 + 128464*2
      17,24.1 = 267843*136 + 28390*137
      18,0 = 424917*31 + 29548*32
      18,0.1 = 393728*61 + 60737*62
      18,1 = 210312*0 + 70451*1
      18,1.1 = 273218*168 + 7545*169
      18,2 = 145221*7 + 169409*8
      18,2.1 = 230951*115 + 83679*116
      18,3 = 80912*5 + 224978*6
      18,3.1 = 136004*123 + 169886*124
      18,4 = 110795*156 + 173246*157
      18,4.1 = 2236*0 + 281804*1
      18,5 = 35094*90 + 331974*91
      18,5.1 = 219647*17 + 147421*18
      18,6 = 35660*3 + 261490*4
      18,6.1 = 210955*135 + 86195*136
      18,7 = 19996*2 + 272784*3
      18,7.1 = 105067*139 + 187713*140
      18,8 = 125493*159 + 157455*160
      18,8.1 = 71595*0 + 211353*1
      18,9 = 8878*1 + 279532*2
      18,9.1 = 42254*145 + 246156*146
      18,10 = 363249*44 + 196093*45
      18,10.1 = 363249*44 + 196093*45
      18,11 = 23577*25 + 395929*26
      18,11.1 = 298720*70 + 120786*71
      18,12 = 279671*0
      18,12.1 = 172975*177 + 106696*178
      18,13 = 82975*162 + 198880*163
      18,13.1 = 140953*0 + 140902*1
      18,14 = 320550*109 + 2819*110
      18,14.1 = 229192*9 + 94177*10
      18,15 = 385843*54 + 103581*55
      18,15.1 = 94402*35 + 395022*36
      18,16 = 275336*0 + 4403*1
      18,16.1 = 191004*176 + 88735*177
      18,17 = 271001*0 + 8806*1
      18,17.1 = 161740*175 + 118067*176
      18,18 = 181282*96 + 168306*97
      18,18.1 = 251865*14 + 97723*15
      18,19 = 248255*171 + 31962*172
      18,19.1 = 244992*0 + 35225*1
      18,20 = 119581*173 + 160362*174
      18,20.1 = 262331*0 + 17612*1
      18,21 = 408376*40 + 116007*41
      18,21.1 = 123757*48 + 400626*49
      18,22 = 239163*20 + 145384*21
      18,22.1 = 337626*83 + 46921*84
      18,23 = 320638*104 + 11471*105
      18,23.1 = 1319*10 + 330790*11
      18,24 = 147596*1 + 138630*2
      18,24.1 = 198575*150 + 87650*151
      19,0 = 46633*30 + 409745*31
      19,0.1 = 133878*60 + 322500*61
      19,1 = 211494*0 + 70451*1
      19,1.1 = 170576*162 + 111369*163
      19,2 = 156422*7 + 159532*8
      19,2.1 = 249147*114 + 66807*115
      19,3 = 88950*5 + 218227*6
      19,3.1 = 259140*122 + 48038*123
      19,4 = 44751*152 + 240485*153
      19,4.1 = 3432*0 + 281804*1
      19,5 = 191401*90 + 177213*91
      19,5.1 = 251524*17 + 117090*18
      19,6 = 40784*3 + 257617*4
      19,6.1 = 149287*133 + 149114*134
      19,7 = 23753*2 + 270260*3
      19,7.1 = 213254*138 + 80758*139
      19,8 = 210292*156 + 73847*157
      19,8.1 = 72786*0 + 211353*1
      19,9 = 11326*1 + 278298*2
      19,9.1 = 43307*143 + 246317*144
      19,10 = 515808*44 + 45889*45
      19,10.1 = 515808*44 + 45889*45
      19,11 = 79794*25 + 341479*26
      19,11.1 = 103793*69 + 317479*70
      19,12 = 280849*0
      19,12.1 = 149168*167 + 131680*168
      19,13 = 188564*159 + 94478*160
      19,13.1 = 142140*0 + 140902*1
      19,14 = 271325*108 + 53405*109
      19,14.1 = 243815*9 + 80916*10
      19,15 = 71429*53 + 420056*54
      19,15.1 = 193212*35 + 298273*36
      19,16 = 276514*0 + 4403*1
      19,16.1 = 274672*167 + 6244*168
      19,17 = 272179*0 + 8806*1
      19,17.1 = 105185*166 + 175801*167
      19,18 = 18753*95 + 332307*96
      19,18.1 = 276554*14 + 74507*15
      19,19 = 131692*164 + 149704*165
      19,19.1 = 246171*0 + 35225*1
      19,20 = 40112*165 + 241010*166
      19,20.1 = 263510*0 + 17612*1
      19,21 = 7529*39 + 519062*40
      19,21.1 = 285048*48 + 241543*49
      19,22 = 279095*20 + 107071*21
      19,22.1 = 227093*82 + 159073*83
      19,23 = 223259*103 + 110248*104
      19,23.1 = 17972*10 + 315536*11
      19,24 = 150025*1 + 137406*2
      19,24.1 = 88428*147 + 199002*148
      20,0 = 228636*1 + 2724852*2
      20,0.1 = 2645433*3 + 308055*4
      20,1 = 1789405*0 + 35225*1
      20,1.1 = 1637429*5 + 187201*6
      20,2 = 917503*0 + 1127219*1
      20,2.1 = 951369*4 + 1093353*5
      20,3 = 1142510*0 + 845414*1
      20,3.1 = 658293*4 + 1329631*5
      20,4 = 1770363*5 + 75567*6
      20,4.1 = 1705028*0 + 140902*1
      20,5 = 319286*3 + 2066224*4
      20,5.1 = 1946161*1 + 439349*2
      20,6 = 1367517*0 + 563609*1
      20,6.1 = 365217*4 + 1565909*5
      20,7 = 1480021*0 + 422707*1
      20,7.1 = 218680*4 + 1684048*5
      20,8 = 1726052*5 + 112778*6
      20,8.1 = 1733154*0 + 105676*1
      20,9 = 1592524*0 + 281804*1
      20,9.1 = 72142*4 + 1802187*5
      20,10 = 1773813*2 + 1861250*3
      20,10.1 = 1773813*2 + 1861250*3
      20,11 = 915646*1 + 1810651*2
      20,11.1 = 1714974*3 + 1011322*4
      20,12 = 1817531*0
      20,12.1 = 1593118*5 + 224412*6
      20,13 = 1681741*5 + 149990*6
      20,13.1 = 1761279*0 + 70451*1
      20,14 = 1244445*4 + 857075*5
      20,14.1 = 692497*0 + 1409023*1
      20,15 = 389085*2 + 2791595*3
      20,15.1 = 2715088*2 + 465592*3
      20,16 = 1815773*0 + 2201*1
      20,16.1 = 1595888*5 + 222087*6
      20,17 = 1814015*0 + 4403*1
      20,17.1 = 1598657*5 + 219761*6
      20,18 = 2123673*4 + 148241*5
      20,18.1 = 17476*0 + 2254438*1
      20,19 = 1615274*5 + 205807*6
      20,19.1 = 1803468*0 + 17612*1
      20,20 = 1604196*5 + 215110*6
      20,20.1 = 1810500*0 + 8806*1
      20,21 = 2244450*2 + 1163421*3
      20,21.1 = 1081449*2 + 2326422*3
      20,22 = 1602656*1 + 896449*2
      20,22.1 = 784515*3 + 1714590*4
      20,23 = 1537521*4 + 620797*5
      20,23.1 = 467490*0 + 1690828*1
      20,24 = 1648776*0 + 211353*1
      20,24.1 = 1858985*5 + 1144*6
      21,0 = 72972*30 + 384072*31
      21,0.1 = 201244*60 + 255801*61
      21,1 = 211906*0 + 70451*1
      21,1.1 = 255612*161 + 26744*162
      21,2 = 160318*7 + 156097*8
      21,2.1 = 46137*113 + 270278*114
      21,3 = 91746*5 + 215879*6
      21,3.1 = 95878*121 + 211748*122
      21,4 = 78439*151 + 207213*152
      21,4.1 = 3848*0 + 281804*1
      21,5 = 245768*90 + 123383*91
      21,5.1 = 262611*17 + 106540*18
      21,6 = 42566*3 + 256270*4
      21,6.1 = 56230*132 + 242606*133
      21,7 = 25060*2 + 269382*3
      21,7.1 = 51032*137 + 243410*138
      21,8 = 34940*154 + 249613*155
      21,8.1 = 73201*0 + 211353*1
      21,9 = 12178*1 + 277869*2
      21,9.1 = 228169*143 + 61878*144
      21,10 = 6256*43 + 556260*44
      21,10.1 = 6256*43 + 556260*44
      21,11 = 99347*25 + 322540*26
      21,11.1 = 181257*69 + 240630*70
      21,12 = 281258*0
      21,12.1 = 232806*165 + 48452*166
      21,13 = 159826*158 + 123629*159
      21,13.1 = 142553*0 + 140902*1
      21,14 = 40170*107 + 285034*108
      21,14.1 = 248901*9 + 76304*10
      21,15 = 131743*53 + 360458*54
      21,15.1 = 227580*35 + 264621*36
      21,16 = 276924*0 + 4403*1
      21,16.1 = 43462*164 + 237864*165
      21,17 = 272589*0 + 8806*1
      21,17.1 = 129683*164 + 151712*165
      21,18 = 82017*95 + 269556*96
      21,18.1 = 285141*14 + 66431*15
      21,19 = 35725*162 + 246082*163
      21,19.1 = 246582*0 + 35225*1
      21,20 = 18173*163 + 263359*164
      21,20.1 = 263920*0 + 17612*1
      21,21 = 49872*39 + 477487*40
      21,21.1 = 341149*48 + 186210*49
      21,22 = 292985*20 + 93745*21
      21,22.1 = 322150*82 + 64580*83
      21,23 = 304781*103 + 29212*104
      21,23.1 = 23764*10 + 310230*11
      21,24 = 150870*1 + 136980*2
      21,24.1 = 35691*146 + 252158*147
      22,0 = 243822*28 + 242508*29
      22,0.1 = 118364*54 + 367967*55
      22,1 = 229998*0 + 70451*1
      22,1.1 = 178277*130 + 122172*131
      22,2 = 331747*7 + 4943*8
      22,2.1 = 68258*101 + 268432*102
      22,3 = 214774*5 + 112564*6
      22,3.1 = 123038*106 + 204300*107
      22,4 = 61620*125 + 242337*126
      22,4.1 = 22152*0 + 281804*1
      22,5 = 143641*79 + 249164*80
      22,5.1 = 352116*16 + 40690*17
      22,6 = 120990*3 + 196995*4
      22,6.1 = 102734*112 + 215251*113
      22,7 = 82558*2 + 230751*3
      22,7.1 = 199810*116 + 113499*117
      22,8 = 227208*127 + 75580*128
      22,8.1 = 91434*0 + 211353*1
      22,9 = 49642*1 + 258991*2
      22,9.1 = 104088*120 + 204544*121
      22,10 = 424882*40 + 173679*41
      22,10.1 = 424882*40 + 173679*41
      22,11 = 53108*23 + 395812*24
      22,11.1 = 264244*62 + 184676*63
      22,12 = 299281*0
      22,12.1 = 260924*132 + 38356*133
      22,13 = 65616*128 + 236002*129
      22,13.1 = 160716*0 + 140902*1
      22,14 = 63069*97 + 282974*98
      22,14.1 = 124682*8 + 221360*9
      22,15 = 76850*48 + 446891*49
      22,15.1 = 137118*32 + 386622*33
      22,16 = 294950*0 + 4403*1
      22,16.1 = 294629*132 + 4724*133
      22,17 = 290620*0 + 8806*1
      22,17.1 = 28018*131 + 271408*132
      22,18 = 347591*88 + 26510*89
      22,18.1 = 284398*13 + 89702*14
      22,19 = 223605*131 + 76260*132
      22,19.1 = 264639*0 + 35225*1
      22,20 = 93214*131 + 206359*132
      22,20.1 = 281960*0 + 17612*1
      22,21 = 193601*36 + 367550*37
      22,21.1 = 480432*44 + 80719*45
      22,22 = 72320*18 + 339190*19
      22,22.1 = 72972*72 + 338539*73
      22,23 = 192864*94 + 162531*95
      22,23.1 = 278622*10 + 76773*11
      22,24 = 188050*1 + 118244*2
      22,24.1 = 273831*123 + 32463*124
      23,0 = 1386312*8 + 90431*9
      23,0.1 = 832314*13 + 644429*14
      23,1 = 841864*0 + 70451*1
      23,1.1 = 524367*23 + 387947*24
      23,2 = 789635*2 + 232726*3
      23,2.1 = 561308*20 + 461053*21
      23,3 = 286122*1 + 707840*2
      23,3.1 = 852717*21 + 141244*22
      23,4 = 832063*23 + 90902*24
      23,4.1 = 641160*0 + 281804*1
      23,5 = 1076894*17 + 115860*18
      23,5.1 = 154992*4 + 1037762*5
      23,6 = 801362*1 + 164201*2
      23,6.1 = 112926*21 + 852637*22
      23,7 = 105949*0 + 845414*1
      23,7.1 = 690348*22 + 261016*23
      23,8 = 729498*23 + 189917*24
      23,8.1 = 708061*0 + 211353*1
      23,9 = 373555*0 + 563609*1
      23,9.1 = 300427*22 + 636737*23
      23,10 = 558146*10 + 1259385*11
      23,10.1 = 558146*10 + 1259385*11
      23,11 = 100783*6 + 1262365*7
      23,11.1 = 416949*14 + 946198*15
      23,12 = 908765*0
      23,12.1 = 421802*23 + 486963*24
      23,13 = 626933*23 + 288932*24
      23,13.1 = 774963*0 + 140902*1
      23,14 = 207641*19 + 843119*20
      23,14.1 = 294680*2 + 756080*3
      23,15 = 990224*12 + 600115*13
      23,15.1 = 1509972*9 + 80367*10
      23,16 = 904584*0 + 4403*1
      23,16.1 = 428213*23 + 480774*24
      23,17 = 900403*0 + 8806*1
      23,17.1 = 434623*23 + 474586*24
      23,18 = 1039946*18 + 96011*19
      23,18.1 = 1061836*4 + 74120*5
      23,19 = 473085*23 + 437455*24
      23,19.1 = 875315*0 + 35225*1
      23,20 = 447444*23 + 462209*24
      23,20.1 = 892040*0 + 17612*1
      23,21 = 135056*9 + 1568879*10
      23,21.1 = 896828*11 + 807107*12
      23,22 = 485860*5 + 763692*6
      23,22.1 = 983273*16 + 266279*17
      23,23 = 869187*19 + 209971*20
      23,23.1 = 875730*3 + 203429*4
      23,24 = 507357*0 + 422707*1
      23,24.1 = 105467*22 + 824597*23
      24,0 = 428344*31 + 26204*32
      24,0.1 = 402365*61 + 52184*62
      24,1 = 210364*0 + 70451*1
      24,1.1 = 87423*167 + 193391*168
      24,2 = 145708*7 + 168979*8
      24,2.1 = 245823*115 + 68864*116
      24,3 = 81261*5 + 224685*6
      24,3.1 = 155071*123 + 150875*124
      24,4 = 163091*156 + 121001*157
      24,4.1 = 2288*0 + 281804*1
      24,5 = 41890*90 + 325245*91
      24,5.1 = 221033*17 + 146102*18
      24,6 = 35883*3 + 261322*4
      24,6.1 = 225063*135 + 72141*136
      24,7 = 20160*2 + 272674*3
      24,7.1 = 123152*139 + 169682*140
      24,8 = 160126*159 + 122873*160
      24,8.1 = 71647*0 + 211353*1
      24,9 = 8985*1 + 279478*2
      24,9.1 = 68548*145 + 219915*146
      24,10 = 369882*44 + 189562*45
      24,10.1 = 369882*44 + 189562*45
      24,11 = 26021*25 + 393562*26
      24,11.1 = 308632*70 + 110951*71
      24,12 = 279722*0
      24,12.1 = 102087*176 + 177634*177
      24,13 = 133349*162 + 148558*163
      24,13.1 = 141005*0 + 140902*1
      24,14 = 9182*108 + 314246*109
      24,14.1 = 229828*9 + 93601*10
      24,15 = 393591*54 + 95923*55
      24,15.1 = 98698*35 + 390815*36
      24,16 = 275387*0 + 4403*1
      24,16.1 = 107860*175 + 171930*176
      24,17 = 271052*0 + 8806*1
      24,17.1 = 60401*174 + 219457*175
      24,18 = 189505*96 + 160147*97
      24,18.1 = 252939*14 + 96713*15
      24,19 = 57504*170 + 222764*171
      24,19.1 = 245043*0 + 35225*1
      24,20 = 10944*172 + 269051*173
      24,20.1 = 262383*0 + 17612*1
      24,21 = 413848*40 + 110631*41
      24,21.1 = 130770*48 + 393709*49
      24,22 = 240900*20 + 143718*21
      24,22.1 = 349766*83 + 34852*84
      24,23 = 331213*104 + 957*105
      24,23.1 = 2043*10 + 330127*11
      24,24 = 147701*1 + 138577*2
      24,24.1 = 234540*150 + 51737*151
      25,0 = 1144626*1.1 + 1695266*2.1
      25,0.1 = 21845*0 + 2818047*1.1
      25,1 = 694675*2.1 + 1059777*3.1
      25,1.1 = 1736840*0 + 17612*1.1
      25,2 = 1339606*2.1 + 626473*3.1
      25,2.1 = 1402470*0 + 563609*1.1
      25,3 = 1173172*2.1 + 738293*3.1
      25,3.1 = 1488759*0 + 422707*1.1
      25,4 = 1704482*0 + 70451*1.1
      25,4.1 = 757088*2.1 + 1017844*3.1
      25,5 = 884736*0 + 1409023*1.1
      25,5.1 = 43759*1.1 + 2250000*2.1
      25,6 = 1006738*2.1 + 850114*3.1
      25,6.1 = 1575048*0 + 281804*1.1
      25,7 = 923522*2.1 + 906024*3.1
      25,7.1 = 1618193*0 + 211353*1.1
      25,8 = 1715268*0 + 52838*1.1
      25,8.1 = 736284*2.1 + 1031822*3.1
      25,9 = 840305*2.1 + 961934*3.1
      25,9.1 = 1661337*0 + 140902*1.1
      25,10 = 2465667*1.1 + 1029586*2.1
      25,10.1 = 2465667*1.1 + 1029586*2.1
      25,11 = 704279*1.1 + 1917160*2.1
      25,11.1 = 367001*0 + 2254438*1.1
      25,12 = 673871*2.1 + 1073755*3.1
      25,12.1 = 1747626*0
      25,13 = 1726054*0 + 35225*1.1
      25,13.1 = 715480*2.1 + 1045799*3.1
      25,14 = 1316181*0 + 704511*1.1
      25,14.1 = 1506040*2.1 + 514653*3.1
      25,15 = 2729944*1.1 + 328402*2.1
      25,15.1 = 1584973*1.1 + 1473373*2.1
      25,16 = 675171*2.1 + 1072881*3.1
      25,16.1 = 1746952*0 + 1100*1.1
      25,17 = 676472*2.1 + 1072007*3.1
      25,17.1 = 1746278*0 + 2201*1.1
      25,18 = 1057314*0 + 1127219*1.1
      25,18.1 = 2005341*2.1 + 179192*3.1
      25,19 = 1742233*0 + 8806*1.1
      25,19.1 = 684273*2.1 + 1066766*3.1
      25,20 = 1744930*0 + 4403*1.1
      25,20.1 = 679072*2.1 + 1070260*3.1
      25,21 = 2025320*1.1 + 1251479*2.1
      25,21.1 = 2597805*1.1 + 678994*2.1
      25,22 = 263932*1.1 + 2139053*2.1
      25,22.1 = 712157*0 + 1690828*1.1
      25,23 = 1229892*0 + 845414*1.1
      25,23.1 = 1672473*2.1 + 402832*3.1
      25,24 = 798696*2.1 + 989889*3.1
      25,24.1 = 1682909*0 + 105676*1.1
      26,0 = 125650*30 + 332725*31
      26,0.1 = 335974*60 + 122402*61
      26,1 = 212728*0 + 70451*1
      26,1.1 = 279851*159 + 3328*160
      26,2 = 168110*7 + 149226*8
      26,2.1 = 267915*113 + 49421*114
      26,3 = 97339*5 + 211183*6
      26,3.1 = 70010*120 + 238511*121
      26,4 = 84455*149 + 202030*150
      26,4.1 = 4680*0 + 281804*1
      26,5 = 354503*90 + 15723*91
      26,5.1 = 284787*17 + 85440*18
      26,6 = 46131*3 + 253576*4
      26,6.1 = 153175*131 + 146532*132
      26,7 = 27673*2 + 267626*3
      26,7.1 = 8951*136 + 286349*137
      26,8 = 158707*152 + 126675*153
      26,8.1 = 74029*0 + 211353*1
      26,9 = 13881*1 + 277011*2
      26,9.1 = 288398*142 + 2494*143
      26,10 = 109126*43 + 455029*44
      26,10.1 = 109126*43 + 455029*44
      26,11 = 138455*25 + 284661*26
      26,11.1 = 336184*69 + 86931*70
      26,12 = 282077*0
      26,12.1 = 15092*161 + 266985*162
      26,13 = 64020*155 + 220260*156
      26,13.1 = 143379*0 + 140902*1
      26,14 = 224036*107 + 102116*108
      26,14.1 = 259073*9 + 67079*10
      26,15 = 252373*53 + 241262*54
      26,15.1 = 296318*35 + 197318*36
      26,16 = 277743*0 + 4403*1
      26,16.1 = 74361*161 + 207785*162
      26,17 = 273409*0 + 8806*1
      26,17.1 = 133630*161 + 148584*162
      26,18 = 208543*95 + 144053*96
      26,18.1 = 302315*14 + 50281*15
      26,19 = 182340*160 + 100288*161
      26,19.1 = 247403*0 + 35225*1
      26,20 = 252169*161 + 30183*162
      26,20.1 = 264740*0 + 17612*1
      26,21 = 134560*39 + 394335*40
      26,21.1 = 453352*48 + 75543*49
      26,22 = 320764*20 + 67092*21
      26,22.1 = 122477*81 + 265379*82
      26,23 = 128771*102 + 206195*103
      26,23.1 = 35348*10 + 299618*11
      26,24 = 152560*1 + 136128*2
      26,24.1 = 180627*145 + 108061*146
      27,0 = 2726297*0
      27,0.1 = 2726297*0
      27,1 = 1684275*0
      27,1.1 = 1684275*0
      27,2 = 1887436*0
      27,2.1 = 1887436*0
      27,3 = 1835007*0
      27,3.1 = 1835007*0
      27,4 = 1703935*0
      27,4.1 = 1703935*0
      27,5 = 2202009*0
      27,5.1 = 2202009*0
      27,6 = 1782579*0
      27,6.1 = 1782579*0
      27,7 = 1756364*0
      27,7.1 = 1756364*0
      27,8 = 1697382*0
      27,8.1 = 1697382*0
      27,9 = 1730150*0
      27,9.1 = 1730150*0
      27,10 = 3355443*0
      27,10.1 = 3355443*0
      27,11 = 2516582*0
      27,11.1 = 2516582*0
      27,12 = 1677721*0
      27,12.1 = 1677721*0
      27,13 = 1690828*0
      27,13.1 = 1690828*0
      27,14 = 1939865*0
      27,14.1 = 1939865*0
      27,15 = 2936012*0
      27,15.1 = 2936012*0
      27,16 = 1678131*0
      27,16.1 = 1678131*0
      27,17 = 1678540*0
      27,17.1 = 1678540*0
      27,18 = 2097151*0
      27,18.1 = 2097151*0
      27,19 = 1680998*0
      27,19.1 = 1680998*0
      27,20 = 1679359*0
      27,20.1 = 1679359*0
      27,21 = 3145727*0
      27,21.1 = 3145727*0
      27,22 = 2306867*0
      27,22.1 = 2306867*0
      27,23 = 1992294*0
      27,23.1 = 1992294*0
      27,24 = 1717043*0
      27,24.1 = 1717043*0
      28,0 = 1054988*9 + 251362*10
      28,0.1 = 762256*15 + 544094*16
      28,1 = 736597*0 + 70451*1
      28,1.1 = 625831*27 + 181216*28
      28,2 = 430138*2 + 474258*3
      28,2.1 = 295568*23 + 608827*24
      28,3 = 54940*1 + 824334*2
      28,3.1 = 442222*24 + 437052*25
      28,4 = 135557*26 + 680911*27
      28,4.1 = 534664*0 + 281804*1
      28,5 = 309417*19 + 745711*20
      28,5.1 = 491233*5 + 563895*6
      28,6 = 576785*1 + 277366*2
      28,6.1 = 528934*25 + 325217*26
      28,7 = 837708*1 + 3883*2
      28,7.1 = 129171*25 + 712420*26
      28,8 = 30902*26 + 782426*27
      28,8.1 = 601975*0 + 211353*1
      28,9 = 265420*0 + 563609*1
      28,9.1 = 554177*26 + 274853*27
      28,10 = 1240172*12 + 367644*13
      28,10.1 = 1240172*12 + 367644*13
      28,11 = 135645*7 + 1070216*8
      28,11.1 = 139167*16 + 1066695*17
      28,12 = 803908*0
      28,12.1 = 516388*27 + 287519*28
      28,13 = 735275*27 + 74913*28
      28,13.1 = 669286*0 + 140902*1
      28,14 = 90470*22 + 839048*23
      28,14.1 = 853538*3 + 75980*4
      28,15 = 1149725*14 + 257113*15
      28,15.1 = 938894*10 + 467944*11
      28,16 = 799701*0 + 4403*1
      28,16.1 = 523228*27 + 280875*28
      28,17 = 795494*0 + 8806*1
      28,17.1 = 530068*27 + 274231*28
      28,18 = 130315*20 + 874569*21
      28,18.1 = 385507*4 + 619377*5
      28,19 = 571110*27 + 234368*28
      28,19.1 = 770252*0 + 35225*1
      28,20 = 543749*27 + 260944*28
      28,20.1 = 787080*0 + 17612*1
      28,21 = 999287*11 + 508040*12
      28,21.1 = 1307195*13 + 200132*14
      28,22 = 684858*6 + 420515*7
      28,22.1 = 368666*18 + 736707*19
      28,23 = 780329*22 + 174311*23
      28,23.1 = 365767*3 + 588873*4
      28,24 = 400042*0 + 422707*1
      28,24.1 = 344867*26 + 477882*27
      29,0 = 178328*30 + 281379*31
      29,0.1 = 10826*59 + 448881*60
      29,1 = 213550*0 + 70451*1
      29,1.1 = 71371*156 + 212630*157
      29,2 = 175903*7 + 142356*8
      29,2.1 = 166160*112 + 152098*113
      29,3 = 102931*5 + 206487*6
      29,3.1 = 34734*119 + 274684*120
      29,4 = 23788*147 + 263528*148
      29,4.1 = 5512*0 + 281804*1
      29,5 = 179619*89 + 191683*90
      29,5.1 = 306962*17 + 64339*18
      29,6 = 49696*3 + 250881*4
      29,6.1 = 233502*130 + 67075*131
      29,7 = 30287*2 + 265870*3
      29,7.1 = 246564*136 + 49592*137
      29,8 = 188967*150 + 97245*151
      29,8.1 = 74858*0 + 211353*1
      29,9 = 15584*1 + 276153*2
      29,9.1 = 28801*140 + 262936*141
      29,10 = 211995*43 + 353798*44
      29,10.1 = 211995*43 + 353798*44
      29,11 = 177562*25 + 246783*26
      29,11.1 = 65731*68 + 358614*69
      29,12 = 282897*0
      29,12.1 = 90859*159 + 192037*160
      29,13 = 224721*153 + 60385*154
      29,13.1 = 144204*0 + 140902*1
      29,14 = 78316*106 + 248783*107
      29,14.1 = 269245*9 + 57854*10
      29,15 = 373002*53 + 122066*54
      29,15.1 = 365055*35 + 130014*36
      29,16 = 278562*0 + 4403*1
      29,16.1 = 137037*159 + 145928*160
      29,17 = 274228*0 + 8806*1
      29,17.1 = 183215*159 + 99819*160
      29,18 = 335070*95 + 18550*96
      29,18.1 = 319490*14 + 34131*15
      29,19 = 156056*158 + 127393*159
      29,19.1 = 248223*0 + 35225*1
      29,20 = 275572*159 + 7601*160
      29,20.1 = 265560*0 + 17612*1
      29,21 = 219248*39 + 311183*40
      29,21.1 = 34578*47 + 495853*48
      29,22 = 348543*20 + 40440*21
      29,22.1 = 308534*81 + 80448*82
      29,23 = 285857*102 + 50082*103
      29,23.1 = 46933*10 + 289006*11
      29,24 = 154250*1 + 135277*2
      29,24.1 = 360*143 + 289167*144
      30,0 = 70578*21 + 532898*22
      30,0.1 = 100013*39 + 503463*40
      30,1 = 302370*0 + 70451*1
      30,1.1 = 102330*88 + 270490*89
      30,2 = 169906*5 + 247885*6
      30,2.1 = 77346*70 + 340445*71
      30,3 = 296034*4 + 110151*5
      30,3.1 = 151410*74 + 254776*75
      30,4 = 170516*86 + 206656*87
      30,4.1 = 95368*0 + 281804*1
      30,5 = 212812*54 + 274611*55
      30,5.1 = 172754*12 + 314669*13
      30,6 = 39481*2 + 355099*3
      30,6.1 = 29291*78 + 365290*79
      30,7 = 312548*2 + 76230*3
      30,7.1 = 274706*81 + 114072*82
      30,8 = 278151*87 + 97571*88
      30,8.1 = 164369*0 + 211353*1
      30,9 = 199497*1 + 183478*2
      30,9.1 = 66509*83 + 316466*84
      30,10 = 570596*30 + 172145*31
      30,10.1 = 570596*30 + 172145*31
      30,11 = 280230*18 + 276825*19
      30,11.1 = 215112*44 + 341943*45
      30,12 = 371370*0
      30,12.1 = 192973*89 + 178396*90
      30,13 = 5927*87 + 368344*88
      30,13.1 = 233369*0 + 140902*1
      30,14 = 254403*67 + 174994*68
      30,14.1 = 56547*6 + 372850*7
      30,15 = 647808*36 + 2089*37
      30,15.1 = 41623*24 + 608274*25
      30,16 = 367058*0 + 4403*1
      30,16.1 = 210710*89 + 160750*90
      30,17 = 362745*0 + 8806*1
      30,17.1 = 228447*89 + 143104*90
      30,18 = 455330*59 + 8882*60
      30,18.1 = 256600*10 + 207612*11
      30,19 = 334868*89 + 37227*90
      30,19.1 = 336870*0 + 35225*1
      30,20 = 263921*89 + 107811*90
      30,20.1 = 354120*0 + 17612*1
      30,21 = 204402*27 + 491917*28
      30,21.1 = 97031*32 + 599288*33
      30,22 = 147196*14 + 363438*15
      30,22.1 = 120744*50 + 389890*51
      30,23 = 291949*64 + 149052*65
      30,23.1 = 396518*8 + 44483*9
      30,24 = 336770*1 + 43303*2
      30,24.1 = 318575*85 + 61499*86
      31,0 = 58496*23 + 502382*24
      31,0.1 = 462744*44 + 98134*45
      31,1 = 276053*0 + 70451*1
      31,1.1 = 124614*97 + 221889*98
      31,2 = 373923*6 + 14377*7
      31,2.1 = 195772*81 + 192527*82
      31,3 = 148087*4 + 229426*5
      31,3.1 = 233240*86 + 144274*87
      31,4 = 304626*96 + 45922*97
      31,4.1 = 68744*0 + 281804*1
      31,5 = 243365*61 + 209651*62
      31,5.1 = 128658*13 + 324359*14
      31,6 = 320614*3 + 46114*4
      31,6.1 = 683*90 + 366045*91
      31,7 = 228915*2 + 132419*3
      31,7.1 = 154291*92 + 207044*93
      31,8 = 131397*96 + 217804*97
      31,8.1 = 137847*0 + 211353*1
      31,9 = 145004*1 + 210937*2
      31,9.1 = 257739*94 + 98202*95
      31,10 = 527437*33 + 162875*34
      31,10.1 = 527437*33 + 162875*34
      31,11 = 442276*20 + 75457*21
      31,11.1 = 150047*49 + 367687*50
      31,12 = 345156*0
      31,12.1 = 287933*98 + 57223*99
      31,13 = 304691*97 + 43160*98
      31,13.1 = 206950*0 + 140902*1
      31,14 = 322174*77 + 76912*78
      31,14.1 = 230557*7 + 168529*8
      31,15 = 130124*39 + 473898*40
      31,15.1 = 425358*27 + 178664*28
      31,16 = 340837*0 + 4403*1
      31,16.1 = 299629*98 + 45611*99
      31,17 = 336518*0 + 8806*1
      31,17.1 = 311325*98 + 33998*99
      31,18 = 68151*66 + 363294*67
      31,18.1 = 295728*11 + 135717*12
      31,19 = 34576*97 + 311254*98
      31,19.1 = 310604*0 + 35225*1
      31,20 = 334718*98 + 10774*99
      31,20.1 = 327880*0 + 17612*1
      31,21 = 391214*30 + 255953*31
      31,21.1 = 512088*36 + 135079*37
      31,22 = 10044*15 + 464545*16
      31,22.1 = 31230*56 + 443359*57
      31,23 = 259030*73 + 150842*74
      31,23.1 = 98040*8 + 311832*9
      31,24 = 282690*1 + 70555*2
      31,24.1 = 288677*95 + 64568*96
      32,0 = 350911*26 + 167369*27
      32,0.1 = 191115*49 + 327164*50
      32,1 = 249736*0 + 70451*1
      32,1.1 = 284874*111 + 35313*112
      32,2 = 157471*6 + 201337*7
      32,2.1 = 232156*93 + 126653*94
      32,3 = 140*4 + 348701*5
      32,3.1 = 85348*96 + 263494*97
      32,4 = 109016*108 + 214909*109
      32,4.1 = 42120*0 + 281804*1
      32,5 = 183077*70 + 235533*71
      32,5.1 = 6640*14 + 411970*15
      32,6 = 206543*3 + 132332*4
      32,6.1 = 67038*100 + 271837*101
      32,7 = 145282*2 + 188609*3
      32,7.1 = 287619*103 + 46273*104
      32,8 = 176431*109 + 146248*110
      32,8.1 = 111325*0 + 211353*1
      32,9 = 90511*1 + 238396*2
      32,9.1 = 85308*105 + 243599*106
      32,10 = 50638*36 + 587244*37
      32,10.1 = 50638*36 + 587244*37
      32,11 = 420158*22 + 58254*23
      32,11.1 = 379997*56 + 98414*57
      32,12 = 318941*0
      32,12.1 = 5605*111 + 313336*112
      32,13 = 235242*110 + 86191*111
      32,13.1 = 180531*0 + 140902*1
      32,14 = 207797*90 + 160978*91
      32,14.1 = 342650*8 + 26125*9
      32,15 = 285864*44 + 272283*45
      32,15.1 = 471169*30 + 86978*31
      32,16 = 314616*0 + 4403*1
      32,16.1 = 23059*111 + 295960*112
      32,17 = 310291*0 + 8806*1
      32,17.1 = 40513*111 + 278583*112
      32,18 = 260192*77 + 138484*78
      32,18.1 = 263177*12 + 135499*13
      32,19 = 145239*111 + 174324*112
      32,19.1 = 284339*0 + 35225*1
      32,20 = 75422*111 + 243830*112
      32,20.1 = 301640*0 + 17612*1
      32,21 = 194065*33 + 403950*34
      32,21.1 = 393751*40 + 204264*41
      32,22 = 223617*17 + 214927*18
      32,22.1 = 17109*64 + 421435*65
      32,23 = 79056*85 + 299686*86
      32,23.1 = 175148*9 + 203595*10
      32,24 = 228610*1 + 97806*2
      32,24.1 = 275386*107 + 51030*108
      33,0 = 896136*4 + 1602969*5
      33,0.1 = 1010109*7 + 1488996*8
      33,1 = 1473467*0 + 70451*1
      33,1.1 = 326299*12 + 1217619*13
      33,2 = 1197605*1 + 532544*2
      33,2.1 = 1240129*11 + 490020*12
      33,3 = 1673214*1 + 8875*2
      33,3.1 = 610743*11 + 1071347*12
      33,4 = 584058*12 + 977882*13
      33,4.1 = 1280136*0 + 281804*1
      33,5 = 918484*9 + 1100024*10
      33,5.1 = 336381*2 + 1682127*3
      33,6 = 506811*0 + 1127219*1
      33,6.1 = 1615094*12 + 18936*13
      33,7 = 764586*0 + 845414*1
      33,7.1 = 1271416*12 + 338585*13
      33,8 = 498138*12 + 1057794*13
      33,8.1 = 1344580*0 + 211353*1
      33,9 = 1022361*0 + 563609*1
      33,9.1 = 927737*12 + 658233*13
      33,10 = 2766917*6 + 308905*7
      33,10.1 = 2766917*6 + 308905*7
      33,11 = 2304027*4 + 2839*5
      33,11.1 = 1681885*8 + 624981*9
      33,12 = 1537911*0
      33,12.1 = 240379*12 + 1297531*13
      33,13 = 412219*12 + 1137707*13
      33,13.1 = 1409023*0 + 140902*1
      33,14 = 89889*10 + 1688320*11
      33,14.1 = 721996*1 + 1056213*2
      33,15 = 2635510*7 + 55834*8
      33,15.1 = 2171530*5 + 519814*6
      33,16 = 1533883*0 + 4403*1
      33,16.1 = 245749*12 + 1292537*13
      33,17 = 1529855*0 + 8806*1
      33,17.1 = 251119*12 + 1287542*13
      33,18 = 1806830*10 + 115558*11
      33,18.1 = 1206459*2 + 715929*3
      33,19 = 283339*12 + 1257575*13
      33,19.1 = 1505689*0 + 35225*1
      33,20 = 261859*12 + 1277553*13
      33,20.1 = 1521800*0 + 17612*1
      33,21 = 933707*5 + 1949876*6
      33,21.1 = 1355974*6 + 1527609*7
      33,22 = 1572526*3 + 542102*4
      33,22.1 = 1950736*9 + 163892*10
      33,23 = 662203*10 + 1164066*11
      33,23.1 = 246387*1 + 1579882*2
      33,24 = 1151249*0 + 422707*1
      33,24.1 = 755897*12 + 818058*13
      34,0 = 329589*29 + 146092*30
      34,0.1 = 130878*56 + 344803*57
      34,1 = 223419*0 + 70451*1
      34,1.1 = 168084*138 + 125786*139
      34,2 = 269409*7 + 59908*8
      34,2.1 = 159219*105 + 170098*106
      34,3 = 170037*5 + 150133*6
      34,3.1 = 281048*111 + 39121*112
      34,4 = 249960*135 + 47340*136
      34,4.1 = 15496*0 + 281804*1
      34,5 = 278400*83 + 105804*84
      34,5.1 = 185932*16 + 198272*17
      34,6 = 92472*3 + 218550*4
      34,6.1 = 193664*118 + 117358*119
      34,7 = 61649*2 + 244799*3
      34,7.1 = 19074*122 + 287374*123
      34,8 = 246564*136 + 49592*137
      34,8.1 = 84804*0 + 211353*1
      34,9 = 36018*1 + 265856*2
      34,9.1 = 168884*128 + 132990*129
      34,10 = 258107*41 + 327347*42
      34,10.1 = 258107*41 + 327347*42
      34,11 = 204537*24 + 234553*25
      34,11.1 = 78185*64 + 360905*65
      34,12 = 292727*0
      34,12.1 = 86982*139 + 205745*140
      34,13 = 220229*137 + 74784*138
      34,13.1 = 154111*0 + 140902*1
      34,14 = 5686*100 + 332779*101
      34,14.1 = 52026*8 + 286439*9
      34,15 = 247529*50 + 264743*51
      34,15.1 = 152448*33 + 359824*34
      34,16 = 288395*0 + 4403*1
      34,16.1 = 111095*139 + 181703*140
      34,17 = 284063*0 + 8806*1
      34,17.1 = 135209*139 + 157661*140
      34,18 = 281138*91 + 84770*92
      34,18.1 = 157198*13 + 208710*14
      34,19 = 279889*139 + 13409*140
      34,19.1 = 258073*0 + 35225*1
      34,20 = 183435*139 + 109577*140
      34,20.1 = 275400*0 + 17612*1
      34,21 = 125154*37 + 423709*38
      34,21.1 = 228368*45 + 320495*46
      34,22 = 275057*19 + 127443*20
      34,22.1 = 26509*75 + 375990*76
      34,23 = 272779*97 + 74834*98
      34,23.1 = 185946*10 + 161666*11
      34,24 = 174530*1 + 125057*2
      34,24.1 = 99876*131 + 199711*132
      35,0 = 348841*10 + 787115*11
      35,0.1 = 1039946*18 + 96011*19
      35,1 = 631330*0 + 70451*1
      35,1.1 = 331014*32 + 370766*33
      35,2 = 70641*2 + 715790*3
      35,2.1 = 692284*28 + 94147*29
      35,3 = 585569*2 + 179017*3
      35,3.1 = 660071*29 + 104515*30
      35,4 = 681989*32 + 27983*33
      35,4.1 = 428168*0 + 281804*1
      35,5 = 674270*23 + 243233*24
      35,5.1 = 543992*6 + 373511*7
      35,6 = 352208*1 + 390532*2
      35,6.1 = 570596*30 + 172145*31
      35,7 = 616434*1 + 115384*2
      35,7.1 = 138367*30 + 593450*31
      35,8 = 564997*32 + 142244*33
      35,8.1 = 495889*0 + 211353*1
      35,9 = 157286*0 + 563609*1
      35,9.1 = 422407*31 + 298488*32
      35,10 = 1003170*14 + 394930*15
      35,10.1 = 1003170*14 + 394930*15
      35,11 = 881527*9 + 167048*10
      35,11.1 = 156753*19 + 891822*20
      35,12 = 699050*0
      35,12.1 = 214022*32 + 485027*33
      35,13 = 448006*32 + 256505*33
      35,13.1 = 563609*0 + 140902*1
      35,14 = 668657*27 + 139619*28
      35,14.1 = 356995*3 + 451282*4
      35,15 = 476809*16 + 746528*17
      35,15.1 = 1180077*12 + 43261*13
      35,16 = 694818*0 + 4403*1
      35,16.1 = 221334*32 + 477886*33
      35,17 = 690585*0 + 8806*1
      35,17.1 = 228646*32 + 470745*33
      35,18 = 276483*24 + 597329*25
      35,18.1 = 578412*5 + 295401*6
      35,19 = 272518*32 + 427897*33
      35,19.1 = 665190*0 + 35225*1
      35,20 = 243270*32 + 456462*33
      35,20.1 = 682120*0 + 17612*1
      35,21 = 1016596*13 + 294123*14
      35,21.1 = 841057*15 + 469662*16
      35,22 = 581966*7 + 379228*8
      35,22.1 = 960292*22 + 901*23
      35,23 = 590579*26 + 239543*27
      35,23.1 = 683655*4 + 146466*5
      35,24 = 292727*0 + 422707*1
      35,24.1 = 197428*31 + 518005*32
      36,0 = 435199*31 + 19516*32
      36,0.1 = 419637*61 + 35077*62
      36,1 = 210466*0 + 70451*1
      36,1.1 = 275587*167 + 5330*168
      36,2 = 146682*7 + 168120*8
      36,2.1 = 275567*115 + 39235*116
      36,3 = 81960*5 + 224097*6
      36,3.1 = 193205*123 + 112853*124
      36,4 = 267684*156 + 16512*157
      36,4.1 = 2392*0 + 281804*1
      36,5 = 55482*90 + 311787*91
      36,5.1 = 223805*17 + 143465*18
      36,6 = 36328*3 + 260985*4
      36,6.1 = 253280*135 + 44034*136
      36,7 = 20486*2 + 272455*3
      36,7.1 = 159322*139 + 133619*140
      36,8 = 229394*159 + 53710*160
      36,8.1 = 71750*0 + 211353*1
      36,9 = 9198*1 + 279371*2
      36,9.1 = 121135*145 + 167434*146
      36,10 = 383148*44 + 176501*45
      36,10.1 = 383148*44 + 176501*45
      36,11 = 30910*25 + 388827*26
      36,11.1 = 328457*70 + 91280*71
      36,12 = 279825*0
      36,12.1 = 215541*175 + 64283*176
      36,13 = 234097*162 + 47914*163
      36,13.1 = 141108*0 + 140902*1
      36,14 = 33013*108 + 290533*109
      36,14.1 = 231099*9 + 92448*10
      36,15 = 409086*54 + 80607*55
      36,15.1 = 107290*35 + 382403*36
      36,16 = 275490*0 + 4403*1
      36,16.1 = 209637*174 + 70255*175
      36,17 = 271155*0 + 8806*1
      36,17.1 = 177850*173 + 102110*174
      36,18 = 205951*96 + 143829*97
      36,18.1 = 255086*14 + 94695*15
      36,19 = 222296*170 + 58075*171
      36,19.1 = 245145*0 + 35225*1
      36,20 = 1958*171 + 278139*172
      36,20.1 = 262485*0 + 17612*1
      36,21 = 424793*40 + 99878*41
      36,21.1 = 144795*48 + 379876*49
      36,22 = 244372*20 + 140387*21
      36,22.1 = 374045*83 + 10713*84
      36,23 = 19452*103 + 312839*104
      36,23.1 = 3491*10 + 328800*11
      36,24 = 147912*1 + 138470*2
      36,24.1 = 18870*149 + 267513*150
      37,0 = 283684*30 + 178686*31
      37,0.1 = 273488*59 + 188881*60
      37,1 = 215195*0 + 70451*1
      37,1.1 = 73757*151 + 211889*152
      37,2 = 191487*7 + 128614*8
      37,2.1 = 265746*111 + 54356*112
      37,3 = 114115*5 + 197095*6
      37,3.1 = 247481*118 + 63728*119
      37,4 = 34936*144 + 254044*145
      37,4.1 = 7176*0 + 281804*1
      37,5 = 223325*88 + 150126*89
      37,5.1 = 351312*17 + 22139*18
      37,6 = 56825*3 + 245493*4
      37,6.1 = 44162*127 + 258156*128
      37,7 = 35514*2 + 262358*3
      37,7.1 = 191554*134 + 106318*135
      37,8 = 45888*146 + 241981*147
      37,8.1 = 76516*0 + 211353*1
      37,9 = 18989*1 + 274437*2
      37,9.1 = 27853*138 + 265573*139
      37,10 = 417735*43 + 151335*44
      37,10.1 = 417735*43 + 151335*44
      37,11 = 255776*25 + 171026*26
      37,11.1 = 368362*68 + 58440*69
      37,12 = 284535*0
      37,12.1 = 17935*154 + 266600*155
      37,13 = 260263*149 + 26494*150
      37,13.1 = 145855*0 + 140902*1
      37,14 = 100707*105 + 228287*106
      37,14.1 = 289590*9 + 39404*10
      37,15 = 114521*52 + 383415*53
      37,15.1 = 4521*34 + 493415*35
      37,16 = 280201*0 + 4403*1
      37,16.1 = 79462*154 + 205142*155
      37,17 = 275867*0 + 8806*1
      37,17.1 = 140989*154 + 143685*155
      37,18 = 225302*94 + 130367*95
      37,18.1 = 353839*14 + 1830*15
      37,19 = 211423*153 + 73667*154
      37,19.1 = 249865*0 + 35225*1
      37,20 = 264043*154 + 20770*155
      37,20.1 = 267200*0 + 17612*1
      37,21 = 388623*39 + 144880*40
      37,21.1 = 252480*47 + 281023*48
      37,22 = 12665*19 + 378571*20
      37,22.1 = 284924*80 + 106311*81
      37,23 = 254077*101 + 83807*102
      37,23.1 = 70102*10 + 267783*11
      37,24 = 157630*1 + 133573*2
      37,24.1 = 117384*141 + 173820*142
      38,0 = 212724*12 + 752839*13
      38,0.1 = 112926*21 + 852637*22
      38,1 = 526062*0 + 70451*1
      38,1.1 = 308139*40 + 288374*41
      38,2 = 375063*3 + 293403*4
      38,2.1 = 216377*34 + 452089*35
      38,3 = 236058*2 + 413840*3
      38,3.1 = 647808*36 + 2089*37
      38,4 = 100013*39 + 503463*40
      38,4.1 = 321672*0 + 281804*1
      38,5 = 453730*28 + 326147*29
      38,5.1 = 306424*7 + 473454*8
      38,6 = 127631*1 + 503698*2
      38,6.1 = 351907*37 + 279422*38
      38,7 = 395159*1 + 226886*2
      38,7.1 = 493967*38 + 128078*39
      38,8 = 572757*40 + 28399*41
      38,8.1 = 389802*0 + 211353*1
      38,9 = 49151*0 + 563609*1
      38,9.1 = 611902*39 + 858*40
      38,10 = 986785*17 + 201600*18
      38,10.1 = 986785*17 + 201600*18
      38,11 = 70959*10 + 820330*11
      38,11.1 = 806847*24 + 84442*25
      38,12 = 594193*0
      38,12.1 = 175831*40 + 418361*41
      38,13 = 440448*40 + 158386*41
      38,13.1 = 457932*0 + 140902*1
      38,14 = 381559*33 + 305476*34
      38,14.1 = 545290*4 + 141745*5
      38,15 = 992301*20 + 47536*21
      38,15.1 = 605822*14 + 434015*15
      38,16 = 589934*0 + 4403*1
      38,16.1 = 184100*40 + 410237*41
      38,17 = 585676*0 + 8806*1
      38,17.1 = 192369*40 + 402113*41
      38,18 = 570596*30 + 172145*31
      38,18.1 = 499327*6 + 243413*7
      38,19 = 241985*40 + 353368*41
      38,19.1 = 560127*0 + 35225*1
      38,20 = 208908*40 + 385865*41
      38,20.1 = 577160*0 + 17612*1
      38,21 = 144920*15 + 969191*16
      38,21.1 = 560460*18 + 553651*19
      38,22 = 169897*8 + 647117*9
      38,22.1 = 153758*26 + 663257*27
      38,23 = 494802*32 + 210801*33
      38,23.1 = 41143*4 + 664460*5
      38,24 = 185412*0 + 422707*1
      38,24.1 = 355958*39 + 252161*40
      39,0 = 736897*14 + 143469*15
      39,0.1 = 475370*24 + 404996*25
      39,1 = 473429*0 + 70451*1
      39,1.1 = 437730*46 + 106150*47
      39,2 = 133501*3 + 475982*4
      39,2.1 = 431235*39 + 178248*40
      39,3 = 61303*2 + 531251*3
      39,3.1 = 82436*40 + 510117*41
      39,4 = 319566*45 + 230663*46
      39,4.1 = 268424*0 + 281804*1
      39,5 = 17445*31 + 693619*32
      39,5.1 = 431332*8 + 279732*9
      39,6 = 15343*1 + 560281*2
      39,6.1 = 249657*42 + 325967*43
      39,7 = 284522*1 + 282636*2
      39,7.1 = 297720*43 + 269438*44
      39,8 = 178209*45 + 369903*46
      39,8.1 = 336759*0 + 211353*1
      39,9 = 553701*1 + 4992*2
      39,9.1 = 321240*44 + 237453*45
      39,10 = 970964*19 + 112564*20
      39,10.1 = 970964*19 + 112564*20
      39,11 = 745060*12 + 67586*13
      39,11.1 = 8151*26 + 804494*27
      39,12 = 541764*0
      39,12.1 = 292030*46 + 249733*47
      39,13 = 36852*45 + 509144*46
      39,13.1 = 405094*0 + 140902*1
      39,14 = 98848*37 + 527566*38
      39,14.1 = 232488*4 + 393926*5
      39,15 = 600366*22 + 347721*23
      39,15.1 = 388*15 + 947699*16
      39,16 = 537493*0 + 4403*1
      39,16.1 = 301136*46 + 240759*47
      39,17 = 533222*0 + 8806*1
      39,17.1 = 310243*46 + 231785*47
      39,18 = 620249*34 + 56956*35
      39,18.1 = 18324*6 + 658880*7
      39,19 = 364880*46 + 177941*47
      39,19.1 = 507596*0 + 35225*1
      39,20 = 328455*46 + 213837*47
      39,20.1 = 524680*0 + 17612*1
      39,21 = 367837*17 + 647970*18
      39,21.1 = 399686*20 + 616121*21
      39,22 = 215400*9 + 529525*10
      39,22.1 = 657041*30 + 87884*31
      39,23 = 322079*36 + 321265*37
      39,23.1 = 358821*5 + 284523*6
      39,24 = 131754*0 + 422707*1
      39,24.1 = 47076*44 + 507384*45
      40,0 = 105270*1.1 + 3355030*2.1
      40,0.1 = 105270*1 + 3355030*2
      40,1 = 1164760*8.1 + 1079847*9.1
      40,1.1 = 1164760*8 + 1079847*9
      40,2 = 881842*6.1 + 1599787*7.1
      40,2.1 = 881842*6 + 1599787*7
      40,3 = 2231432*7.1 + 189030*8.1
      40,3.1 = 2231432*7 + 189030*8
      40,4 = 1624187*8 + 643357*9
      40,4.1 = 1624187*8.1 + 643357*9.1
      40,5 = 1499759*4 + 1348871*5
      40,5.1 = 1499759*4.1 + 1348871*5.1
      40,6 = 1085506*7.1 + 1273789*8.1
      40,6.1 = 1085506*7 + 1273789*8
      40,7 = 512543*7.1 + 1816169*8.1
      40,7.1 = 512543*7 + 1816169*8
      40,8 = 1471045*8 + 788854*9
      40,8.1 = 1471045*8.1 + 788854*9.1
      40,9 = 2236757*8.1 + 61371*9.1
      40,9.1 = 2236757*8 + 61371*9
      40,10 = 4194303*0
      40,10.1 = 4194303*0
      40,11 = 495602*2.1 + 2720030*3.1
      40,11.1 = 495602*2 + 2720030*3
      40,12 = 1011617*8.1 + 1225344*9.1
      40,12.1 = 1011617*8 + 1225344*9
      40,13 = 1317902*8 + 934351*9
      40,13.1 = 1317902*8.1 + 934351*9.1
      40,14 = 1949783*6 + 593013*7
      40,14.1 = 1949783*6.1 + 593013*7.1
      40,15 = 2888400*1 + 816568*2
      40,15.1 = 2888400*1.1 + 816568*2.1
      40,16 = 1021189*8.1 + 1216250*9.1
      40,16.1 = 1021189*8 + 1216250*9
      40,17 = 1030760*8.1 + 1207157*9.1
      40,17.1 = 1030760*8 + 1207157*9
      40,18 = 2389678*5 + 336619*6
      40,18.1 = 2389678*5.1 + 336619*6.1
      40,19 = 1088189*8 + 1152595*9
      40,19.1 = 1088189*8.1 + 1152595*9.1
      40,20 = 1049903*8 + 1188970*9
      40,20.1 = 1049903*8.1 + 1188970*9.1
      40,21 = 1695197*0 + 2254438*1.1
      40,21.1 = 1695197*0 + 2254438*1
      40,22 = 354374*3.1 + 2616591*4.1
      40,22.1 = 354374*3 + 2616591*4
      40,23 = 407346*5 + 2196617*6
      40,23.1 = 407346*5.1 + 2196617*6.1
      40,24 = 1930472*8.1 + 352364*9.1
      40,24.1 = 1930472*8 + 352364*9
  entry-5:
    from: root-4
    to: child-5
    bits: 22
    rows: 54
    data: |
      0 = 4194303*10
      1 = 3947580*21 + 246723*10
      2 = 3236435*15.1 + 957868*21
      3 = 2115506*0 + 2078797*15.1
      4 = 633004*11 + 3561299*0
      5 = 3025771*11 + 1168532*0
      6 = 942731*22 + 3251572*11
      7 = 2805612*22 + 1388691*11
      8 = 510052*5.1 + 3684251*22
      9 = 3410731*5.1 + 783572*22
      10 = 1775850*18.1 + 2418453*5.1
      11 = 4034164*18.1 + 160139*5.1
      12 = 1832490*23.1 + 2361813*18.1
      13 = 3590693*23.1 + 603610*18.1
      14 = 1895490*14.1 + 2298813*23.1
      15 = 438872*2 + 3755431*14.1
      16 = 2854478*2 + 1339825*14.1
      17 = 791590*3 + 3402713*2
      18 = 2672252*3 + 1522051*2
      19 = 137356*6 + 4056947*3
      20 = 1601539*6 + 2592764*3
      21 = 2893465*6 + 1300838*3
      22 = 4033400*6 + 160903*3
      23 = 1689842*7 + 2504461*6
      24 = 3464827*7 + 729476*6
      25 = 836686*9 + 3357617*7
      26 = 2218595*9 + 1975708*7
      27 = 3437927*9 + 756376*7
      28 = 639007*24 + 3555296*9
      29 = 2537620*24 + 1656683*9
      30 = 18562*4.1 + 4175741*24
      31 = 1496721*4.1 + 2697582*24
      32 = 2800979*4.1 + 1393324*24
      33 = 3951794*4.1 + 242509*24
      34 = 1545832*8.1 + 2648471*4.1
      35 = 3337760*8.1 + 856543*4.1
      36 = 724568*13.1 + 3469735*8.1
      37 = 2119667*13.1 + 2074636*8.1
      38 = 3350637*13.1 + 843666*8.1
      39 = 242483*1 + 3951820*13.1
      40 = 1200851*1 + 2993452*13.1
      41 = 2046469*1 + 2147834*13.1
      42 = 2792603*1 + 1401700*13.1
      43 = 3450957*1 + 743346*13.1
      44 = 4031857*1 + 162446*13.1
      45 = 700224*19.1 + 3494079*1
      46 = 1604739*19.1 + 2589564*1
      47 = 2402841*19.1 + 1791462*1
      48 = 3107049*19.1 + 1087254*1
      49 = 3728409*19.1 + 465894*1
      50 = 164728*20.1 + 4029575*19.1
      51 = 1985933*20.1 + 2208370*19.1
      52 = 3403826*20.1 + 790477*19.1
      53 = 4194303*12
  edge-5:
    from: root-5
    to: child-5
    bits: 22
    rows: 147
    data: |
      0 = 4194303*10
      1 = 2033601*21 + 2160702*10
      2 = 3943955*21 + 250348*10
      3 = 1544225*15.1 + 2650078*21
      4 = 3230037*15.1 + 964266*21
      5 = 619375*0 + 3574928*15.1
      6 = 2107039*0 + 2087264*15.1
      7 = 3504541*0 + 689762*15.1
      8 = 623042*11 + 3571261*0
      9 = 1856283*11 + 2338020*0
      10 = 3014782*11 + 1179521*0
      11 = 4103069*11 + 91234*0
      12 = 931096*22 + 3263207*11
      13 = 1891466*22 + 2302837*11
      14 = 2793633*22 + 1400670*11
      15 = 3641123*22 + 553180*11
      16 = 485892*5.1 + 3708411*22
      17 = 1981645*5.1 + 2212658*22
      18 = 3386747*5.1 + 807556*22
      19 = 512387*18.1 + 3681916*5.1
      20 = 1752335*18.1 + 2441968*5.1
      21 = 2917134*18.1 + 1277169*5.1
      22 = 4011339*18.1 + 182964*5.1
      23 = 844925*23.1 + 3349378*18.1
      24 = 1810518*23.1 + 2383785*18.1
      25 = 2717591*23.1 + 1476712*18.1
      26 = 3569689*23.1 + 624614*18.1
      27 = 351683*14.1 + 3842620*23.1
      28 = 1855570*14.1 + 2338733*23.1
      29 = 3268313*14.1 + 925990*23.1
      30 = 401131*2 + 3793172*14.1
      31 = 1647821*2 + 2546482*14.1
      32 = 2818954*2 + 1375349*14.1
      33 = 3919110*2 + 275193*14.1
      34 = 758285*3 + 3436018*2
      35 = 1729129*3 + 2465174*2
      36 = 2641134*3 + 1553169*2
      37 = 3497867*3 + 696436*2
      38 = 108372*6 + 4085931*3
      39 = 864404*6 + 3329899*3
      40 = 1574617*6 + 2619686*3
      41 = 2241786*6 + 1952517*3
      42 = 2868521*6 + 1325782*3
      43 = 3457272*6 + 737031*3
      44 = 4010341*6 + 183962*3
      45 = 671174*7 + 3523129*6
      46 = 1647298*7 + 2547005*6
      47 = 2564263*7 + 1630040*6
      48 = 3425654*7 + 768649*6
      49 = 40535*9 + 4153768*7
      50 = 800679*9 + 3393624*7
      51 = 1514754*9 + 2679549*7
      52 = 2185551*9 + 2008752*7
      53 = 2815694*9 + 1378609*7
      54 = 3407647*9 + 786656*7
      55 = 3963724*9 + 230579*7
      56 = 583590*24 + 3610713*9
      57 = 1565022*24 + 2629281*9
      58 = 2486973*24 + 1707330*9
      59 = 3353048*24 + 841255*9
      60 = 4166634*24 + 27669*9
      61 = 736608*4.1 + 3457695*24
      62 = 1454566*4.1 + 2739737*24
      63 = 2129011*4.1 + 2065292*24
      64 = 2762580*4.1 + 1431723*24
      65 = 3357752*4.1 + 836551*24
      66 = 3916853*4.1 + 277450*24
      67 = 495529*8.1 + 3698774*4.1
      68 = 1482298*8.1 + 2712005*4.1
      69 = 2409263*8.1 + 1785040*4.1
      70 = 3280048*8.1 + 914255*4.1
      71 = 4098058*8.1 + 96245*4.1
      72 = 672188*13.1 + 3522115*8.1
      73 = 1394050*13.1 + 2800253*8.1
      74 = 2072163*13.1 + 2122140*8.1
      75 = 2709178*13.1 + 1485125*8.1
      76 = 3307586*13.1 + 886717*8.1
      77 = 3869727*13.1 + 324576*8.1
      78 = 203495*1 + 3990808*13.1
      79 = 699562*1 + 3494741*13.1
      80 = 1165565*1 + 3028738*13.1
      81 = 1603325*1 + 2590978*13.1
      82 = 2014554*1 + 2179749*13.1
      83 = 2400860*1 + 1793443*13.1
      84 = 2763754*1 + 1430549*13.1
      85 = 3104654*1 + 1089649*13.1
      86 = 3424894*1 + 769409*13.1
      87 = 3725725*1 + 468578*13.1
      88 = 4008324*1 + 185979*13.1
      89 = 158984*19.1 + 4035319*1
      90 = 657749*19.1 + 3536554*1
      91 = 1126286*19.1 + 3068017*1
      92 = 1566427*19.1 + 2627876*1
      93 = 1979892*19.1 + 2214411*1
      94 = 2368299*19.1 + 1826004*1
      95 = 2733166*19.1 + 1461137*1
      96 = 3075920*19.1 + 1118383*1
      97 = 3397901*19.1 + 796402*1
      98 = 3700368*19.1 + 493935*1
      99 = 3984504*19.1 + 209799*1
      100 = 114231*20.1 + 4080072*19.1
      101 = 615709*20.1 + 3578594*19.1
      102 = 1086794*20.1 + 3107509*19.1
      103 = 1529328*20.1 + 2664975*19.1
      104 = 1945042*20.1 + 2249261*19.1
      105 = 2335561*20.1 + 1858742*19.1
      106 = 2702412*20.1 + 1491891*19.1
      107 = 3047030*20.1 + 1147273*19.1
      108 = 3370762*20.1 + 823541*19.1
      109 = 3674874*20.1 + 519429*19.1
      110 = 3960555*20.1 + 233748*19.1
      111 = 69235*17 + 4125068*20.1
      112 = 573440*17 + 3620863*20.1
      113 = 1047086*17 + 3147217*20.1
      114 = 1492027*17 + 2702276*20.1
      115 = 1910002*17 + 2284301*20.1
      116 = 2302644*17 + 1891659*20.1
      117 = 2671491*17 + 1522812*20.1
      118 = 3017983*17 + 1176320*20.1
      119 = 3343475*17 + 850828*20.1
      120 = 3649241*17 + 545062*20.1
      121 = 3936475*17 + 257828*20.1
      122 = 23995*16 + 4170308*17
      123 = 530941*16 + 3663362*17
      124 = 1007163*16 + 3187140*17
      125 = 1454524*16 + 2739779*17
      126 = 1874771*16 + 2319532*17
      127 = 2269549*16 + 1924754*17
      128 = 2640401*16 + 1553902*17
      129 = 2988777*16 + 1205526*17
      130 = 3316040*16 + 878263*17
      131 = 3623468*16 + 570835*17
      132 = 3912264*16 + 282039*17
      133 = 4183558*16 + 10745*17
      134 = 244105*12 + 3950198*16
      135 = 483511*12 + 3710792*16
      136 = 708408*12 + 3485895*16
      137 = 919674*12 + 3274629*16
      138 = 1118137*12 + 3076166*16
      139 = 1479706*12 + 2714597*16
      140 = 1798777*12 + 2395526*16
      141 = 2080345*12 + 2113958*16
      142 = 2328818*12 + 1865485*16
      143 = 2548085*12 + 1646218*16
      144 = 2741580*12 + 1452723*16
      145 = 2912332*12 + 1281971*16
      146 = 4194303*12
  branch-power2-6:
    from: branch-power2-6
    to: short-branch-power2-6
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
      16 = 524287*16
      17 = 524287*17
      18 = 524287*18
      19 = 256047*18 + 268240*19
      20 = 524287*19
      21 = 256047*19 + 268240*20
      22 = 524287*20
      23 = 256047*20 + 268240*21
      24 = 524287*21
      25 = 256047*21 + 268240*22
      26 = 524287*22
      27 = 256047*22 + 268240*23
      28 = 524287*23
      29 = 256047*23 + 268240*24
      30 = 524287*24
      31 = 256047*24 + 268240*25
      32 = 524287*25
      33 = 256047*25 + 268240*26
      34 = 524287*26
      35 = 256047*26 + 268240*27
      36 = 524287*27
      37 = 383933*27 + 140354*28
      38 = 249957*27 + 274330*28
      39 = 122072*27 + 402215*28
      40 = 524287*28
      41 = 383933*28 + 140354*29
      42 = 249957*28 + 274330*29
      43 = 122072*28 + 402215*29
      44 = 524287*29
      45 = 383933*29 + 140354*30
      46 = 249957*29 + 274330*30
      47 = 122072*29 + 402215*30
      48 = 524287*30
      49 = 383933*30 + 140354*31
      50 = 249957*30 + 274330*31
      51 = 122072*30 + 402215*31
      52 = 524287*31
      53 = 383933*31 + 140354*32
      54 = 249957*31 + 274330*32
      55 = 122072*31 + 402215*32
      56 = 524287*32
      57 = 447599*32 + 76688*33
      58 = 374397*32 + 149890*33
      59 = 304522*32 + 219765*33
      60 = 237824*32 + 286463*33
      61 = 174157*32 + 350130*33
      62 = 113384*32 + 410903*33
      63 = 55373*32 + 468914*33
      64 = 524287*33
      65 = 447599*33 + 76688*34
      66 = 374397*33 + 149890*34
      67 = 304522*33 + 219765*34
      68 = 237824*33 + 286463*34
      69 = 174157*33 + 350130*34
      70 = 113384*33 + 410903*34
      71 = 55373*33 + 468914*34
      72 = 524287*34
      73 = 500456*34 + 23831*35
      74 = 477708*34 + 46579*35
      75 = 455994*34 + 68293*35
      76 = 435267*34 + 89020*35
      77 = 396597*34 + 127690*35
      78 = 361362*34 + 162925*35
  poisson-block1-6:
    from: poisson-block1-6
    to: short-poisson-block1-6
    bits: 19
    rows: 85
    data: |
      0 = 524287*0
      1 = 262143*0 + 262143*1
      2 = 11915*0 + 512372*1
      3 = 274655*1 + 249632*2
      4 = 23858*1 + 500429*2
      5 = 287195*2 + 237092*3
      6 = 35828*2 + 488459*3
      7 = 299763*3 + 224524*4
      8 = 47825*3 + 476462*4
      9 = 312360*4 + 211927*5
      10 = 59849*4 + 464438*5
      11 = 324986*5 + 199301*6
      12 = 71901*5 + 452386*6
      13 = 337640*6 + 186647*7
      14 = 83980*6 + 440307*7
      15 = 350323*7 + 173964*8
      16 = 96086*7 + 428201*8
      17 = 363035*8 + 161252*9
      18 = 108220*8 + 416067*9
      19 = 375775*9 + 148512*10
      20 = 120382*9 + 403905*10
      21 = 388545*10 + 135742*11
      22 = 132571*10 + 391716*11
      23 = 401344*11 + 122943*12
      24 = 144788*11 + 379499*12
      25 = 414172*12 + 110115*13
      26 = 157033*12 + 367254*13
      27 = 427028*13 + 97259*14
      28 = 169305*13 + 354982*14
      29 = 439915*14 + 84372*15
      30 = 181606*14 + 342681*15
      31 = 452830*15 + 71457*16
      32 = 193934*15 + 330353*16
      33 = 465775*16 + 58512*17
      34 = 206291*16 + 317996*17
      35 = 478749*17 + 45538*18
      36 = 218675*17 + 305612*18
      37 = 507246*18 + 17041*19
      38 = 370707*18 + 153580*19
      39 = 240374*18 + 283913*19
      40 = 115966*18 + 408321*19
      41 = 520915*19 + 3372*20
      42 = 383755*19 + 140532*20
      43 = 252829*19 + 271458*20
      44 = 127855*19 + 396432*20
      45 = 8561*19 + 515726*20
      46 = 396862*20 + 127425*21
      47 = 265341*20 + 258946*21
      48 = 139797*20 + 384490*21
      49 = 19961*20 + 504326*21
      50 = 410029*21 + 114258*22
      51 = 277909*21 + 246378*22
      52 = 151795*21 + 372492*22
      53 = 31413*21 + 492874*22
      54 = 423256*22 + 101031*23
      55 = 290535*22 + 233752*23
      56 = 163847*22 + 360440*23
      57 = 42917*22 + 481370*23
      58 = 436543*23 + 87744*24
      59 = 303218*23 + 221069*24
      60 = 175953*23 + 348334*24
      61 = 54473*23 + 469814*24
      62 = 449891*24 + 74396*25
      63 = 315959*24 + 208328*25
      64 = 188115*24 + 336172*25
      65 = 66082*24 + 458205*25
      66 = 463300*25 + 60987*26
      67 = 328758*25 + 195529*26
      68 = 200332*25 + 323955*26
      69 = 77744*25 + 446543*26
      70 = 476769*26 + 47518*27
      71 = 341615*26 + 182672*27
      72 = 212605*26 + 311682*27
      73 = 89459*26 + 434828*27
      74 = 518389*27 + 5898*28
      75 = 494826*27 + 29461*28
      76 = 472334*27 + 51953*28
      77 = 450864*27 + 73423*28
      78 = 430370*27 + 93917*28
      79 = 410808*27 + 113479*28
      80 = 392135*27 + 132152*28
      81 = 357296*27 + 166991*28
      82 = 325553*27 + 198734*28
      83 = 296630*27 + 227657*28
      84 = 270276*27 + 254011*28
  poisson-6-6:
    from: poisson-6-6
    to: short-poisson-6-6
    bits: 19
    rows: 15
    data: |
      0 = 524287*0
      1 = 524287*1
      2 = 476625*1 + 47662*2
      3 = 433295*1 + 90992*2
      4 = 393905*1 + 130382*2
      5 = 358095*1 + 166192*2
      6 = 325541*1 + 198746*2
      7 = 295946*1 + 228341*2
      8 = 269042*1 + 255245*2
      9 = 244584*1 + 279703*2
      10 = 222349*1 + 301938*2
      11 = 202135*1 + 322152*2
      12 = 183759*1 + 340528*2
      13 = 167054*1 + 357233*2
      14 = 151867*1 + 372420*2
  poisson-5-6:
    from: poisson-5-6
    to: short-poisson-5-6
    bits: 19
    rows: 23
    data: |
      0 = 524287*0
      1 = 524287*1
      2 = 524287*2
      3 = 249660*2 + 274627*3
      4 = 524287*3
      5 = 373926*3 + 150361*4
      6 = 237234*3 + 287053*4
      7 = 112968*3 + 411319*4
      8 = 524287*4
      9 = 434947*4 + 89340*5
      10 = 353728*4 + 170559*5
      11 = 279893*4 + 244394*5
      12 = 212770*4 + 311517*5
      13 = 151749*4 + 372538*5
      14 = 96276*4 + 428011*5
      15 = 45845*4 + 478442*5
      16 = 524287*5
      17 = 476625*5 + 47662*6
      18 = 433295*5 + 90992*6
      19 = 358095*5 + 166192*6
      20 = 295946*5 + 228341*6
      21 = 244584*5 + 279703*6
      22 = 202135*5 + 322152*6
  poisson-4-6:
    from: poisson-4-6
    to: short-poisson-4-6
    bits: 19
    rows: 28
    data: |
      0 = 524287*0
      1 = 524287*1
      2 = 524287*2
      3 = 524287*3
      4 = 524287*4
      5 = 249660*4 + 274627*5
      6 = 524287*5
      7 = 249660*5 + 274627*6
      8 = 524287*6
      9 = 373926*6 + 150361*7
      10 = 237234*6 + 287053*7
      11 = 112968*6 + 411319*7
      12 = 524287*7
      13 = 434947*7 + 89340*8
      14 = 353728*7 + 170559*8
      15 = 279893*7 + 244394*8
      16 = 212770*7 + 311517*8
      17 = 151749*7 + 372538*8
      18 = 96276*7 + 428011*8
      19 = 45845*7 + 478442*8
      20 = 524287*8
      21 = 476625*8 + 47662*9
      22 = 433295*8 + 90992*9
      23 = 358095*8 + 166192*9
      24 = 295946*8 + 228341*9
      25 = 244584*8 + 279703*9
      26 = 202135*8 + 322152*9
      27 = 167054*8 + 357233*9
  poisson-3-6:
    from: poisson-3-6
    to: short-poisson-3-6
    bits: 19
    rows: 34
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
      9 = 249660*8 + 274627*9
      10 = 524287*9
      11 = 249660*9 + 274627*10
      12 = 524287*10
      13 = 249660*10 + 274627*11
      14 = 524287*11
      15 = 249660*11 + 274627*12
      16 = 524287*12
      17 = 373926*12 + 150361*13
      18 = 237234*12 + 287053*13
      19 = 112968*12 + 411319*13
      20 = 524287*13
      21 = 373926*13 + 150361*14
      22 = 237234*13 + 287053*14
      23 = 112968*13 + 411319*14
      24 = 524287*14
      25 = 434947*14 + 89340*15
      26 = 353728*14 + 170559*15
      27 = 279893*14 + 244394*15
      28 = 212770*14 + 311517*15
      29 = 151749*14 + 372538*15
      30 = 96276*14 + 428011*15
      31 = 524287*15
      32 = 433295*15 + 90992*16
      33 = 358095*15 + 166192*16
  poisson-2-6:
    from: poisson-2-6
    to: short-poisson-2-6
    bits: 19
    rows: 40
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
      11 = 249660*10 + 274627*11
      12 = 524287*11
      13 = 249660*11 + 274627*12
      14 = 524287*12
      15 = 249660*12 + 274627*13
      16 = 524287*13
      17 = 249660*13 + 274627*14
      18 = 524287*14
      19 = 249660*14 + 274627*15
      20 = 524287*15
      21 = 373926*15 + 150361*16
      22 = 237234*15 + 287053*16
      23 = 112968*15 + 411319*16
      24 = 524287*16
      25 = 373926*16 + 150361*17
      26 = 237234*16 + 287053*17
      27 = 112968*16 + 411319*17
      28 = 524287*17
      29 = 373926*17 + 150361*18
      30 = 237234*17 + 287053*18
      31 = 112968*17 + 411319*18
      32 = 524287*18
      33 = 476625*18 + 47662*19
      34 = 433295*18 + 90992*19
      35 = 393905*18 + 130382*19
      36 = 358095*18 + 166192*19
      37 = 325541*18 + 198746*19
      38 = 295946*18 + 228341*19
      39 = 244584*18 + 279703*19
  poisson-1-6:
    from: poisson-1-6
    to: short-poisson-1-6
    bits: 19
    rows: 44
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
      16 = 249660*15 + 274627*16
      17 = 524287*16
      18 = 249660*16 + 274627*17
      19 = 524287*17
      20 = 249660*17 + 274627*18
      21 = 524287*18
      22 = 249660*18 + 274627*19
      23 = 524287*19
      24 = 249660*19 + 274627*20
      25 = 524287*20
      26 = 249660*20 + 274627*21
      27 = 524287*21
      28 = 249660*21 + 274627*22
      29 = 524287*22
      30 = 249660*22 + 274627*23
      31 = 524287*23
      32 = 373926*23 + 150361*24
      33 = 237234*23 + 287053*24
      34 = 112968*23 + 411319*24
      35 = 524287*24
      36 = 373926*24 + 150361*25
      37 = 237234*24 + 287053*25
      38 = 112968*24 + 411319*25
      39 = 524287*25
      40 = 476625*25 + 47662*26
      41 = 433295*25 + 90992*26
      42 = 393905*25 + 130382*26
      43 = 325541*25 + 198746*26
  poisson-6:
    from: poisson-6
    to: short-poisson-6
    bits: 19
    rows: 49
    data: |
      0 = 524287*0
      1 = 238312*0 + 285975*1
      2 = 498290*1 + 25997*2
      3 = 214678*1 + 309609*2
      4 = 472507*2 + 51780*3
      5 = 191239*2 + 333048*3
      6 = 446937*3 + 77350*4
      7 = 167994*3 + 356293*4
      8 = 421579*4 + 102708*5
      9 = 144940*4 + 379347*5
      10 = 396430*5 + 127857*6
      11 = 122078*5 + 402209*6
      12 = 371489*6 + 152798*7
      13 = 99404*6 + 424883*7
      14 = 346754*7 + 177533*8
      15 = 76918*7 + 447369*8
      16 = 322223*8 + 202064*9
      17 = 54617*8 + 469670*9
      18 = 297895*9 + 226392*10
      19 = 32501*9 + 491786*10
      20 = 273769*10 + 250518*11
      21 = 10568*10 + 513719*11
      22 = 249841*11 + 274446*12
      23 = 516967*12 + 7320*13
      24 = 361646*12 + 162641*13
      25 = 220445*12 + 303842*13
      26 = 92081*12 + 432206*13
      27 = 488844*13 + 35443*14
      28 = 336079*13 + 188208*14
      29 = 197203*13 + 327084*14
      30 = 70951*13 + 453336*14
      31 = 461183*14 + 63104*15
      32 = 310933*14 + 213354*15
      33 = 174343*14 + 349944*15
      34 = 50169*14 + 474118*15
      35 = 433978*15 + 90309*16
      36 = 286201*15 + 238086*16
      37 = 151859*15 + 372428*16
      38 = 29730*15 + 494557*16
      39 = 407220*16 + 117067*17
      40 = 261876*16 + 262411*17
      41 = 129745*16 + 394542*17
      42 = 9626*16 + 514661*17
      43 = 480476*17 + 43811*18
      44 = 436796*17 + 87491*18
      45 = 397087*17 + 127200*18
      46 = 360988*17 + 163299*18
      47 = 328171*17 + 196116*18
      48 = 271216*17 + 253071*18
  s52-power2-6:
    from: s52-power2-6
    to: short-s52-power2-6
    bits: 19
    rows: 30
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
      13 = 238312*12 + 285975*13
      14 = 524287*13
      15 = 238312*13 + 285975*14
      16 = 524287*14
      17 = 238312*14 + 285975*15
      18 = 524287*15
      19 = 238312*15 + 285975*16
      20 = 524287*16
      21 = 238312*16 + 285975*17
      22 = 524287*17
      23 = 238312*17 + 285975*18
      24 = 524287*18
      25 = 436906*18 + 87381*19
      26 = 364088*18 + 160199*19
      27 = 303407*18 + 220880*19
      28 = 252839*18 + 271448*19
      29 = 175582*18 + 348705*19
  factor1-link1-6:
    from: child-6
    to: factor1-link1-6
    bits: 19
    rows: 162
    data: |
      0,0 = 196607*8 + 294911*2 + 32767*6
      0,0.1 = 8191*35 + 258047*39
      0,1 = 106495*0.1 + 401407*8 + 16383*9
      0,1.1 = 4095*35 + 131071*26.1 + 129023*39
      0,2 = 315391*0.1 + 200703*8 + 8191*9
      0,2.1 = 2047*35 + 196607*26.1 + 64511*39
      0,3 = 524287*29.1
      0,3.1 = 524287*29.1
      0,4 = 393215*21.1 + 65535*25.1 + 65535*23
      0,4.1 = 16383*22.1 + 229375*5.1 + 32767*36.1
      0,5 = 524287*0.1
      0,5.1 = 262143*26.1
      0,6 = 32767*33.1 + 98303*12.1 + 262143*27
      0,6.1 = 163839*23 + 245759*13.1 + 114687*19.1
      0,7 = 16383*26 + 245759*20.1 + 8191*17
      0,7.1 = 262143*37.1 + 262143*30.1
      0,8 = 327679*34.1 + 196607*11.1
      0,8.1 = 36863*22.1 + 212991*36.1 + 24575*14
      1,0 = 106495*0.1 + 401407*8 + 16383*9
      1,0.1 = 4095*35 + 131071*26 + 129023*39
      1,1 = 122879*4.1 + 393215*0.1 + 8191*9
      1,1.1 = 1023*28 + 262143*35
      1,2 = 63487*7.1 + 458751*4.1 + 2047*3
      1,2.1 = 511*28 + 131071*16 + 131071*35
      1,3 = 262143*13.1 + 262143*29.1
      1,3.1 = 262143*13.1 + 262143*29.1
      1,4 = 229375*34.1 + 32767*25.1 + 262143*21.1
      1,4.1 = 32767*24 + 106495*12.1 + 131071*5.1
      1,5 = 524287*7.1
      1,5.1 = 262143*16
      1,6 = 32767*29.1 + 245759*33.1 + 114687*27
      1,6.1 = 147455*25.1 + 180223*13.1 + 196607*23
      1,7 = 8191*26 + 126975*22.1 + 131071*20.1
      1,7.1 = 131071*2 + 131071*37.1 + 262143*18.1
      1,8 = 65535*37.1 + 262143*34.1 + 196607*30.1
      1,8.1 = 18431*22.1 + 118783*24 + 131071*36.1
      2,0 = 315391*0.1 + 200703*8 + 8191*9
      2,0.1 = 2047*35 + 196607*26 + 64511*39
      2,1 = 63487*7.1 + 458751*4.1 + 2047*3
      2,1.1 = 511*28 + 131071*16.1 + 131071*35
      2,2 = 31743*10.1 + 492031*7.1 + 511*40
      2,2.1 = 131327*28 + 131071*35
      2,3 = 393215*13.1 + 131071*29.1
      2,3.1 = 393215*13.1 + 131071*29.1
      2,4 = 376831*34.1 + 16383*25.1 + 131071*21.1
      2,4.1 = 16383*24 + 184319*12.1 + 65535*5.1
      2,5 = 524287*10.1
      2,5.1 = 131071*28 + 131071*16
      2,6 = 8191*13.1 + 253951*33.1 + 131071*29.1
      2,6.1 = 335871*25.1 + 90111*13.1 + 98303*23
      2,7 = 4095*26 + 194559*22.1 + 65535*20.1
      2,7.1 = 327679*2 + 65535*37.1 + 131071*18.1
      2,8 = 393215*37.1 + 81919*34.1 + 49151*11.1
      2,8.1 = 9215*22.1 + 190463*24 + 65535*36.1
      3,0 = 524287*29.1
      3,0.1 = 524287*29
      3,1 = 262143*13.1 + 262143*29.1
      3,1.1 = 262143*13 + 262143*29
      3,2 = 393215*13.1 + 131071*29.1
      3,2.1 = 393215*13 + 131071*29
      3,3 = 524287*40
      3,3.1 = 524287*40
      3,4 = 524287*31.1
      3,4.1 = 524287*31
      3,5 = 524287*13.1
      3,5.1 = 524287*13
      3,6 = 262143*31 + 262143*40
      3,6.1 = 262143*31.1 + 262143*40
      3,7 = 524287*27.1
      3,7.1 = 524287*27
      3,8 = 262143*27 + 262143*31.1
      3,8.1 = 262143*27.1 + 262143*31
      4,0 = 393215*21.1 + 65535*25.1 + 65535*23
      4,0.1 = 16383*22 + 229375*5 + 32767*36
      4,1 = 229375*34.1 + 32767*25.1 + 262143*21.1
      4,1.1 = 32767*24.1 + 106495*12 + 131071*5
      4,2 = 376831*34.1 + 16383*25.1 + 131071*21.1
      4,2.1 = 16383*24.1 + 184319*12 + 65535*5
      4,3 = 524287*31.1
      4,3.1 = 524287*31.1
      4,4 = 262143*19.1 + 262143*32
      4,4.1 = 131071*17 + 196607*40
      4,5 = 524287*34.1
      4,5.1 = 262143*12
      4,6 = 131071*31.1 + 131071*1.1 + 131071*40
      4,6.1 = 262143*38.1 + 262143*27
      4,7 = 65535*36 + 163839*1 + 65535*14.1
      4,7.1 = 393215*23 + 65535*13.1 + 65535*19.1
      4,8 = 65535*23 + 98303*13.1 + 360447*19.1
      4,8.1 = 196607*14.1 + 32767*1 + 81919*40
      5,0 = 524287*0.1
      5,0.1 = 262143*26
      5,1 = 524287*7.1
      5,1.1 = 262143*16.1
      5,2 = 524287*10.1
      5,2.1 = 131071*28 + 131071*16.1
      5,3 = 524287*13.1
      5,3.1 = 524287*13.1
      5,4 = 524287*34.1
      5,4.1 = 262143*12.1
      5,5 = 524287*15.1
      5,5.1 = 262143*28
      5,6 = 131071*13.1 + 262143*33.1
      5,6.1 = 524287*25.1
      5,7 = 262143*22.1
      5,7.1 = 524287*2
      5,8 = 524287*37.1
      5,8.1 = 262143*24
      6,0 = 32767*33.1 + 98303*12.1 + 262143*27
      6,0.1 = 163839*23.1 + 245759*13 + 114687*19
      6,1 = 32767*29.1 + 245759*33.1 + 114687*27
      6,1.1 = 147455*25 + 180223*13 + 196607*23.1
      6,2 = 8191*13.1 + 253951*33.1 + 131071*29.1
      6,2.1 = 335871*25 + 90111*13 + 98303*23.1
      6,3 = 262143*31 + 262143*40
      6,3.1 = 262143*31 + 262143*40
      6,4 = 131071*31.1 + 131071*1.1 + 131071*40
      6,4.1 = 262143*38 + 262143*27.1
      6,5 = 131071*13.1 + 262143*33.1
      6,5.1 = 524287*25
      6,6 = 131071*38 + 327679*31 + 65535*40
      6,6.1 = 32767*17 + 376831*40
      6,7 = 196607*19 + 131071*13 + 196607*32.1
      6,7.1 = 65535*27 + 98303*12.1 + 229375*31.1
      6,8 = 229375*31.1 + 163839*1.1
      6,8.1 = 32767*19 + 425983*32.1 + 65535*38
      7,0 = 16383*26 + 245759*20.1 + 8191*17
      7,0.1 = 262143*37 + 262143*30
      7,1 = 8191*26 + 126975*22.1 + 131071*20.1
      7,1.1 = 131071*2.1 + 131071*37 + 262143*18
      7,2 = 4095*26 + 194559*22.1 + 65535*20.1
      7,2.1 = 327679*2.1 + 65535*37 + 131071*18
      7,3 = 524287*27.1
      7,3.1 = 524287*27.1
      7,4 = 65535*36 + 163839*1 + 65535*14.1
      7,4.1 = 393215*23.1 + 65535*13 + 65535*19
      7,5 = 262143*22.1
      7,5.1 = 524287*2.1
      7,6 = 196607*19 + 131071*13 + 196607*32.1
      7,6.1 = 65535*27.1 + 98303*12 + 229375*31
      7,7 = 262143*34 + 262143*11
      7,7.1 = 32767*39 + 245759*17
      7,8 = 24575*17 + 49151*20 + 212991*14.1
      7,8.1 = 65535*37 + 131071*21 + 327679*23.1
      8,0 = 327679*34.1 + 196607*11.1
      8,0.1 = 36863*22 + 212991*36 + 24575*14.1
      8,1 = 65535*37.1 + 262143*34.1 + 196607*30.1
      8,1.1 = 18431*22 + 118783*24.1 + 131071*36
      8,2 = 393215*37.1 + 81919*34.1 + 49151*11.1
      8,2.1 = 9215*22 + 190463*24.1 + 65535*36
      8,3 = 262143*27 + 262143*31.1
      8,3.1 = 262143*27 + 262143*31.1
      8,4 = 65535*23 + 98303*13.1 + 360447*19.1
      8,4.1 = 196607*14 + 32767*1.1 + 81919*40
      8,5 = 524287*37.1
      8,5.1 = 262143*24.1
      8,6 = 229375*31.1 + 163839*1.1
      8,6.1 = 32767*19.1 + 425983*32 + 65535*38.1
      8,7 = 24575*17 + 49151*20 + 212991*14.1
      8,7.1 = 65535*37.1 + 131071*21.1 + 327679*23
      8,8 = 376831*23 + 40959*13.1 + 106495*19.1
      8,8.1 = 204799*17 + 94207*40
  factor1-link2-6:
    from: factor1-link1-6
    to: factor1-link2-6
    bits: 19
    rows: 738
    data: |
      0,0 = 36863*30 + 62805*32.1
      0,0.1 = 174762*45 + 349525*10
      0,1 = 66901*36.1 + 32085*30
      0,1.1 = 436906*13 + 87381*45
      0,2 = 66218*22 + 32426*36.1
      0,2.1 = 305834*47 + 218453*13
      0,3 = 174762*53 + 349525*52
      0,3.1 = 174762*53 + 349525*52
      0,4 = 174762*35 + 87381*27
      0,4.1 = 349525*12.1 + 174762*9.1
      0,5 = 98303*38
      0,5.1 = 349525*1.1 + 174762*47
      0,6 = 436906*56 + 87381*53
      0,6.1 = 262143*50 + 131071*42
      0,7 = 174762*3 + 349525*41
      0,7.1 = 120149*48 + 10922*17
      0,8 = 163839*18 + 32767*7.1
      0,8.1 = 87381*0 + 436906*15.1
      1,0 = 109226*32 + 49151*17.1 + 131071*6.1
      1,0.1 = 43690*27 + 218453*18 + 262143*11.1
      1,1 = 54613*32 + 155647*17.1 + 65535*6.1
      1,1.1 = 371370*27 + 21845*18 + 131071*11.1
      1,2 = 27306*32 + 208895*17.1 + 32767*6.1
      1,2.1 = 76458*35 + 382293*27 + 65535*11.1
      1,3 = 174762*43 + 349525*6
      1,3.1 = 174762*43 + 349525*6
      1,4 = 218453*23 + 152917*58
      1,4.1 = 349525*37.1 + 87381*48 + 87381*43
      1,5 = 262143*17.1
      1,5.1 = 174762*35 + 349525*27
      1,6 = 43690*48 + 87381*17 + 393215*43
      1,6.1 = 131071*19.1 + 196607*6 + 98303*58
      1,7 = 174762*46.1 + 262143*18 + 87381*37.1
      1,7.1 = 54613*30.1 + 152917*6.1 + 109226*19
      1,8 = 32767*23 + 262143*19 + 49151*58
      1,8.1 = 87381*18 + 43690*7.1 + 393215*37.1
      2,0 = 174762*3.1 + 349525*41.1
      2,0.1 = 73727*30.1 + 38229*32
      2,1 = 524287*44.1
      2,1.1 = 90111*36 + 20479*30.1
      2,2 = 436906*10.1 + 87381*44.1
      2,2.1 = 88746*22.1 + 21162*36
      2,3 = 524287*50.1
      2,3.1 = 524287*50.1
      2,4 = 349525*2 + 174762*56.1
      2,4.1 = 174762*27.1 + 87381*18.1
      2,5 = 349525*45.1 + 174762*10.1
      2,5.1 = 109226*38
      2,6 = 349525*42.1 + 43690*35.1
      2,6.1 = 349525*53.1 + 174762*52.1
      2,7 = 65535*48.1 + 65535*17.1
      2,7.1 = 524287*15
      2,8 = 174762*12 + 349525*9
      2,8.1 = 43690*18.1 + 152917*7
      3,0 = 415061*29.1 + 54613*42.1 + 54613*31
      3,0.1 = 128341*48 + 2730*17 + 131071*43
      3,1 = 191146*50.1 + 70997*42.1 + 262143*29.1
      3,1.1 = 62805*37.1 + 165205*48 + 34133*43
      3,2 = 314026*50.1 + 79189*42.1 + 131071*29.1
      3,2.1 = 31402*7.1 + 165205*48 + 65535*37.1
      3,3 = 349525*28.1 + 174762*58
      3,3.1 = 349525*28.1 + 174762*58
      3,4 = 436906*24.1 + 87381*28.1
      3,4.1 = 13653*59 + 248490*58
      3,5 = 436906*50.1 + 87381*42.1
      3,5.1 = 131071*7.1 + 131071*48
      3,6 = 262143*57.1 + 131071*58
      3,6.1 = 218453*28.1 + 43690*24.1 + 262143*54.1
      3,7 = 191146*43 + 70997*6
      3,7.1 = 480597*31 + 43690*26
      3,8 = 10922*53.1 + 240298*31 + 273066*24.1
      3,8.1 = 122879*43 + 8191*6 + 131071*58
      4,0 = 27647*30 + 68949*32.1
      4,0.1 = 43690*13 + 480597*45
      4,1 = 61098*36.1 + 34986*30
      4,1.1 = 283989*47 + 240298*13
      4,2 = 60586*22 + 35242*36.1
      4,2.1 = 283989*1.1 + 240298*47
      4,3 = 349525*53 + 174762*52
      4,3.1 = 349525*53 + 174762*52
      4,4 = 240298*35 + 21845*27
      4,4.1 = 87381*15.1 + 436906*12.1
      4,5 = 95573*38
      4,5.1 = 524287*16
      4,6 = 131071*2.1 + 393215*56
      4,6.1 = 338602*50 + 54613*42
      4,7 = 87381*44 + 436906*3
      4,7.1 = 5461*7.1 + 125610*48
      4,8 = 193877*18 + 2730*7.1
      4,8.1 = 327679*0 + 196607*15.1
      5,0 = 49151*36 + 212991*25.1 + 24575*23
      5,0.1 = 65535*35 + 327679*27 + 131071*11.1
      5,1 = 24575*36 + 118783*30.1 + 131071*25.1
      5,1.1 = 294911*35 + 163839*27 + 65535*11.1
      5,2 = 12287*36 + 190463*30.1 + 65535*25.1
      5,2.1 = 409599*35 + 81919*27 + 32767*11.1
      5,3 = 262143*17 + 262143*43
      5,3.1 = 262143*17 + 262143*43
      5,4 = 98303*30 + 65535*6 + 196607*19.1
      5,4.1 = 262143*7.1 + 262143*37.1
      5,5 = 262143*30.1
      5,5.1 = 524287*35
      5,6 = 327679*48 + 196607*43
      5,6.1 = 65535*32.1 + 81919*17 + 262143*6
      5,7 = 131071*11.1 + 327679*18 + 65535*46.1
      5,7.1 = 98303*55 + 212991*23
      5,8 = 73727*23 + 147455*25 + 114687*19.1
      5,8.1 = 262143*18 + 65535*7.1 + 196607*37.1
      6,0 = 32767*2 + 425983*56.1 + 65535*40
      6,0.1 = 20479*30 + 90111*6 + 40959*19.1
      6,1 = 191146*2 + 300373*56.1 + 32767*40
      6,1.1 = 62805*32.1 + 18431*17 + 65535*6
      6,2 = 270335*2 + 237567*56.1 + 16383*40
      6,2.1 = 53247*32.1 + 58367*17 + 32767*6
      6,3 = 349525*28.1 + 174762*24.1
      6,3.1 = 349525*28.1 + 174762*24.1
      6,4 = 131071*39 + 327679*53.1 + 65535*57.1
      6,4.1 = 262143*51.1
      6,5 = 349525*2 + 174762*56.1
      6,5.1 = 43690*32.1 + 98303*17
      6,6 = 218453*24.1 + 43690*14.1 + 131071*54.1
      6,6.1 = 393215*4.1 + 109226*28.1 + 21845*58
      6,7 = 60074*23 + 101034*58
      6,7.1 = 185685*56.1 + 76458*53.1 + 262143*33.1
      6,8 = 251221*33.1 + 202069*53.1 + 70997*39
      6,8.1 = 103765*43.1 + 27306*6.1 + 65535*58
      7,0 = 18431*30 + 75093*32.1
      7,0.1 = 436906*13 + 87381*45
      7,1 = 55295*36.1 + 37887*30
      7,1.1 = 262143*1.1 + 262143*47
      7,2 = 54954*22 + 38058*36.1
      7,2.1 = 480597*16 + 43690*1.1
      7,3 = 524287*53
      7,3.1 = 524287*53
      7,4 = 43690*42 + 218453*35
      7,4.1 = 349525*15.1 + 174762*12.1
      7,5 = 92842*38
      7,5.1 = 174762*49 + 349525*34
      7,6 = 436906*2.1 + 87381*56
      7,6.1 = 43690*52 + 349525*50
      7,7 = 524287*44
      7,7.1 = 32767*7.1 + 98303*48
      7,8 = 54613*27 + 141994*18
      7,8.1 = 87381*41 + 436906*0
      8,0 = 436906*44.1 + 87381*3.1
      8,0.1 = 55295*30.1 + 50517*32
      8,1 = 218453*45.1 + 305834*10.1
      8,1.1 = 78506*36 + 26282*30.1
      8,2 = 109226*13.1 + 415061*45.1
      8,2.1 = 77482*22.1 + 26794*36
      8,3 = 349525*52.1 + 174762*50.1
      8,3.1 = 349525*52.1 + 174762*50.1
      8,4 = 349525*9 + 174762*2
      8,4.1 = 43690*35.1 + 218453*27.1
      8,5 = 524287*13.1
      8,5.1 = 103765*38
      8,6 = 109226*50.1 + 283989*42.1
      8,6.1 = 131071*56.1 + 393215*53.1
      8,7 = 92842*48.1 + 38229*17.1
      8,7.1 = 436906*0.1 + 87381*15
      8,8 = 131071*15 + 393215*12
      8,8.1 = 103765*18.1 + 92842*7
      9,0 = 229375*2 + 229375*56.1 + 65535*40
      9,0.1 = 17407*30 + 96255*6 + 34815*19.1
      9,1 = 376831*2 + 114687*56.1 + 32767*40
      9,1.1 = 51199*32.1 + 27135*17 + 65535*6
      9,2 = 450559*2 + 57343*56.1 + 16383*40
      9,2.1 = 41983*32.1 + 66815*17 + 32767*6
      9,3 = 524287*28.1
      9,3.1 = 524287*28.1
      9,4 = 131071*33.1 + 196607*53.1 + 196607*39
      9,4.1 = 65535*54.1 + 196607*51.1
      9,5 = 524287*2
      9,5.1 = 32767*32.1 + 106495*17
      9,6 = 65535*28.1 + 196607*24.1 + 131071*54.1
      9,6.1 = 425983*53.1 + 98303*58
      9,7 = 53247*23 + 104447*58
      9,7.1 = 65535*2 + 196607*56.1 + 262143*33.1
      9,8 = 49151*56.1 + 81919*53.1 + 393215*33.1
      9,8.1 = 118783*43.1 + 12287*6.1 + 65535*58
      10,0 = 9215*30 + 81237*32.1
      10,0.1 = 305834*47 + 218453*13
      10,1 = 49493*36.1 + 40789*30
      10,1.1 = 480597*16 + 43690*1.1
      10,2 = 49322*22 + 40874*36.1
      10,2.1 = 152917*49 + 371370*34
      10,3 = 174762*56 + 349525*53
      10,3.1 = 174762*56 + 349525*53
      10,4 = 109226*42 + 152917*35
      10,4.1 = 87381*0 + 436906*15.1
      10,5 = 90111*38
      10,5.1 = 349525*8.1 + 174762*49
      10,6 = 218453*9.1 + 305834*2.1
      10,6.1 = 196607*52 + 196607*50
      10,7 = 436906*10 + 87381*44
      10,7.1 = 60074*7.1 + 70997*48
      10,8 = 114687*27 + 81919*18
      10,8.1 = 43690*3 + 480597*41
      11,0 = 13653*55 + 124245*23
      11,0.1 = 109226*12.1 + 406869*9.1 + 8191*58
      11,1 = 6826*36 + 124245*25.1 + 3413*23
      11,1.1 = 404138*12.1 + 116053*9.1 + 4095*58
      11,2 = 3413*36 + 63829*30.1 + 65535*25.1
      11,2.1 = 29354*15.1 + 492885*12.1 + 2047*58
      11,3 = 349525*31.1 + 174762*26.1
      11,3.1 = 349525*31.1 + 174762*26.1
      11,4 = 174762*37.1 + 87381*46.1
      11,4.1 = 109226*33 + 338602*53 + 76458*39.1
      11,5 = 131071*30.1
      11,5.1 = 174762*15.1 + 349525*12.1
      11,6 = 283989*4 + 185685*50 + 54613*28
      11,6.1 = 131071*24 + 131071*35 + 131071*14
      11,7 = 10922*9.1 + 447829*2.1 + 65535*40.1
      11,7.1 = 13653*30 + 103765*6 + 27306*19.1
      11,8 = 49151*48 + 16383*17 + 131071*43
      11,8.1 = 292181*56 + 35498*53 + 196607*33
      12,0 = 43690*22 + 240298*36.1
      12,0.1 = 349525*35 + 174762*27
      12,1 = 10922*38 + 262143*22
      12,1.1 = 87381*42 + 436906*35
      12,2 = 136533*38 + 131071*22
      12,2.1 = 218453*42 + 305834*35
      12,3 = 349525*48 + 174762*17
      12,3.1 = 349525*48 + 174762*17
      12,4 = 349525*32.1
      12,4.1 = 174762*18 + 349525*7.1
      12,5 = 262143*38
      12,5.1 = 349525*42 + 174762*35
      12,6 = 174762*7.1 + 349525*48
      12,6.1 = 393215*17
      12,7 = 349525*27 + 174762*18
      12,7.1 = 87381*36.1 + 218453*30
      12,8 = 196607*30 + 131071*32.1
      12,8.1 = 436906*18 + 87381*7.1
      13,0 = 109226*36.1 + 76458*30
      13,0.1 = 174762*53 + 349525*52
      13,1 = 98303*22 + 81919*36.1
      13,1.1 = 524287*53
      13,2 = 46421*38 + 131071*22
      13,2.1 = 174762*56 + 349525*53
      13,3 = 524287*18
      13,3.1 = 524287*18
      13,4 = 174762*48 + 87381*17
      13,4.1 = 349525*42 + 174762*35
      13,5 = 174762*38
      13,5.1 = 349525*56 + 174762*53
      13,6 = 174762*35 + 349525*27
      13,6.1 = 43690*18 + 349525*7.1
      13,7 = 524287*50
      13,7.1 = 65535*30 + 131071*32.1
      13,8 = 43690*32.1 + 163839*17
      13,8.1 = 174762*50 + 349525*42
      14,0 = 240298*7 + 21845*48.1 + 131071*37
      14,0.1 = 21845*32.1 + 147455*17 + 98303*6
      14,1 = 98303*18.1 + 229375*7 + 65535*37
      14,1.1 = 32767*43 + 212991*17 + 16383*6
      14,2 = 158378*18.1 + 202069*7 + 32767*37
      14,2.1 = 35498*48 + 202069*17 + 24575*43
      14,3 = 262143*19 + 131071*6.1 + 65535*58
      14,3.1 = 262143*19 + 131071*6.1 + 65535*58
      14,4 = 218453*43.1 + 131071*17.1 + 43690*6.1
      14,4.1 = 43690*23 + 262143*19.1 + 43690*58
      14,5 = 218453*18.1 + 174762*7
      14,5.1 = 87381*48 + 174762*17
      14,6 = 152917*23 + 131071*19 + 120149*58
      14,6.1 = 5461*30.1 + 382293*6.1 + 10922*19
      14,7 = 32767*30 + 65535*32.1 + 196607*6
      14,7.1 = 131071*37 + 196607*48.1 + 65535*43.1
      14,8 = 141994*48.1 + 54613*17.1 + 196607*43.1
      14,8.1 = 27306*30 + 109226*6 + 185685*19.1
      15,0 = 87381*32.1
      15,0.1 = 349525*1.1 + 174762*47
      15,1 = 43690*36.1 + 43690*30
      15,1.1 = 174762*49 + 349525*34
      15,2 = 43690*22 + 43690*36.1
      15,2.1 = 349525*8.1 + 174762*49
      15,3 = 349525*56 + 174762*53
      15,3.1 = 349525*56 + 174762*53
      15,4 = 174762*42 + 87381*35
      15,4.1 = 349525*0 + 174762*15.1
      15,5 = 87381*38
      15,5.1 = 524287*20
      15,6 = 524287*9.1
      15,6.1 = 349525*52 + 43690*50
      15,7 = 349525*45 + 174762*10
      15,7.1 = 87381*7.1 + 43690*48
      15,8 = 174762*27 + 21845*18
      15,8.1 = 524287*3
      16,0 = 141994*38 + 65535*22
      16,0.1 = 133802*36.1 + 64170*30
      16,1 = 163839*38 + 32767*22
      16,1.1 = 110591*36.1 + 75775*30
      16,2 = 174762*38 + 16383*22
      16,2.1 = 98986*36.1 + 81578*30
      16,3 = 196607*22 + 163839*36.1
      16,3.1 = 196607*22 + 163839*36.1
      16,4 = 10922*38 + 262143*22
      16,4.1 = 10922*22 + 256682*36.1
      16,5 = 185685*38
      16,5.1 = 87381*36.1 + 87381*30
      16,6 = 103765*22 + 210261*36.1
      16,6.1 = 240298*22 + 76458*36.1
      16,7 = 180223*36.1 + 40959*30
      16,7.1 = 98303*38 + 131071*22
      16,8 = 54613*38 + 196607*22
      16,8.1 = 226645*36.1 + 17749*30
      17,0 = 196607*17.1 + 65535*43.1
      17,0.1 = 196607*17 + 65535*43
      17,1 = 120149*48.1 + 109226*17.1 + 32767*6.1
      17,1.1 = 120149*48 + 109226*17 + 32767*6
      17,2 = 147455*48.1 + 98303*17.1 + 16383*6.1
      17,2.1 = 147455*48 + 98303*17 + 16383*6
      17,3 = 349525*23 + 87381*58
      17,3.1 = 349525*23 + 87381*58
      17,4 = 65535*30.1 + 131071*6.1 + 131071*19
      17,4.1 = 65535*30 + 131071*6 + 131071*19.1
      17,5 = 174762*48.1 + 87381*17.1
      17,5.1 = 174762*48 + 87381*17
      17,6 = 109226*23 + 262143*19.1 + 10922*58
      17,6.1 = 109226*23 + 262143*19 + 10922*58
      17,7 = 43690*32.1 + 98303*17 + 131071*6
      17,7.1 = 43690*32 + 98303*17.1 + 131071*6.1
      17,8 = 49151*30.1 + 54613*32 + 196607*6.1
      17,8.1 = 49151*30 + 54613*32.1 + 196607*6
      18,0 = 15018*25 + 78165*30 + 25258*19.1
      18,0.1 = 424618*0 + 97621*15.1 + 2047*58
      18,1 = 36522*55 + 65535*36.1 + 14506*23
      18,1.1 = 78165*3 + 445098*41 + 1023*58
      18,2 = 50090*38 + 65535*55
      18,2.1 = 475989*3 + 47786*41 + 511*58
      18,3 = 240298*50 + 21845*42 + 262143*29
      18,3.1 = 240298*50 + 21845*42 + 262143*29
      18,4 = 87381*11.1 + 152917*18 + 21845*46.1
      18,4.1 = 60074*2.1 + 431445*56 + 32767*40.1
      18,5 = 98303*22.1 + 16383*36
      18,5.1 = 349525*44 + 174762*3
      18,6 = 103765*53 + 223914*52 + 196607*21.1
      18,6.1 = 163839*42 + 98303*35 + 131071*26.1
      18,7 = 146090*15.1 + 374101*12.1 + 4095*58
      18,7.1 = 2730*48 + 95573*17 + 32767*43
      18,8 = 106495*7.1 + 24575*48 + 65535*37.1
      18,8.1 = 375466*9.1 + 124245*2.1 + 24575*40.1
      19,0 = 45055*30.1 + 40959*6.1 + 90111*19
      19,0.1 = 65535*53 + 196607*52 + 262143*21.1
      19,1 = 51199*30.1 + 53247*32 + 65535*6.1
      19,1.1 = 294911*53 + 98303*52 + 131071*21.1
      19,2 = 9215*30.1 + 124927*32 + 32767*6.1
      19,2.1 = 409599*53 + 49151*52 + 65535*21.1
      19,3 = 524287*14
      19,3.1 = 524287*14
      19,4 = 196607*43 + 65535*6
      19,4.1 = 524287*31.1
      19,5 = 131071*32 + 32767*17.1
      19,5.1 = 524287*53
      19,6 = 131071*35 + 393215*24
      19,6.1 = 262143*46.1 + 131071*51
      19,7 = 131071*52 + 131071*50 + 262143*4
      19,7.1 = 114687*23 + 73727*58
      19,8 = 16383*19.1 + 122879*6 + 61439*58
      19,8.1 = 65535*4 + 294911*50 + 163839*28
      20,0 = 54613*25.1 + 150186*30.1 + 38229*19
      20,0.1 = 152917*48 + 76458*17 + 32767*6
      20,1 = 197973*30.1 + 30037*6.1 + 2730*19
      20,1.1 = 207530*48 + 38229*17 + 16383*6
      20,2 = 165887*30.1 + 42325*32 + 16383*6.1
      20,2.1 = 234837*48 + 19114*17 + 8191*6
      20,3 = 87381*25 + 109226*30 + 218453*19.1
      20,3.1 = 87381*25 + 109226*30 + 218453*19.1
      20,4 = 109226*55 + 207530*23
      20,4.1 = 174762*32.1 + 131071*6
      20,5 = 131071*30.1 + 87381*32
      20,5.1 = 262143*48
      20,6 = 163839*30 + 131071*6 + 65535*19.1
      20,6.1 = 103765*23 + 207530*25 + 54613*19.1
      20,7 = 43690*43 + 196607*17 + 21845*6
      20,7.1 = 10922*36 + 251221*25.1 + 5461*23
      20,8 = 60074*36 + 70997*25.1 + 161109*23
      20,8.1 = 65535*32.1 + 114687*17 + 98303*6
      21,0 = 30719*36.1 + 100351*25 + 15359*23
      21,0.1 = 155647*9.1 + 352255*2.1 + 16383*40.1
      21,1 = 11775*38 + 131071*55
      21,1.1 = 81919*12.1 + 440319*9.1 + 2047*58
      21,2 = 19967*22.1 + 55551*36 + 65535*55
      21,2.1 = 303103*12.1 + 220159*9.1 + 1023*58
      21,3 = 262143*35 + 262143*26.1
      21,3.1 = 262143*35 + 262143*26.1
      21,4 = 98303*7.1 + 32767*48 + 131071*37.1
      21,4.1 = 327679*52 + 65535*50 + 131071*4
      21,5 = 16383*22.1 + 122879*36
      21,5.1 = 524287*12.1
      21,6 = 262143*29 + 196607*42 + 65535*31.1
      21,6.1 = 98303*27 + 32767*18 + 262143*11.1
      21,7 = 352255*56 + 106495*53 + 65535*33
      21,7.1 = 2047*30 + 86015*32.1 + 65535*6
      21,8 = 77823*48 + 53247*17 + 65535*43
      21,8.1 = 311295*53 + 16383*52 + 196607*21.1
      22,0 = 218453*22 + 21845*36.1
      22,0.1 = 240298*48 + 21845*17
      22,1 = 98303*38 + 131071*22
      22,1.1 = 65535*7.1 + 196607*48
      22,2 = 158378*38 + 65535*22
      22,2.1 = 120149*7.1 + 141994*48
      22,3 = 131071*30 + 262143*32.1
      22,3.1 = 131071*30 + 262143*32.1
      22,4 = 87381*36.1 + 218453*30
      22,4.1 = 87381*32.1 + 196607*17
      22,5 = 218453*38
      22,5.1 = 174762*7.1 + 87381*48
      22,6 = 305834*32.1 + 32767*17
      22,6.1 = 262143*30 + 87381*32.1
      22,7 = 131071*48 + 131071*17
      22,7.1 = 262143*36.1
      22,8 = 174762*36.1 + 109226*30
      22,8.1 = 21845*48 + 240298*17
      23,0 = 439637*56.1 + 19114*53.1 + 65535*33.1
      23,0.1 = 50517*55 + 105813*23
      23,1 = 314026*2 + 193877*56.1 + 16383*40
      23,1.1 = 41642*36.1 + 89429*25 + 20821*23
      23,2 = 514730*2 + 2730*33.1 + 6826*39
      23,2.1 = 37205*36.1 + 46933*30 + 65535*25
      23,3 = 174762*24.1 + 262143*35.1 + 87381*14.1
      23,3.1 = 174762*24.1 + 262143*35.1 + 87381*14.1
      23,4 = 218453*4.1 + 283989*50.1 + 21845*28.1
      23,4.1 = 109226*37 + 76458*48.1 + 76458*43.1
      23,5 = 174762*9 + 349525*2
      23,5.1 = 32767*36.1 + 114687*30
      23,6 = 196607*11 + 32767*18.1 + 163839*46
      23,6.1 = 218453*31 + 131071*42.1 + 174762*26
      23,7 = 34133*30.1 + 62805*6.1 + 68266*19
      23,7.1 = 5461*56.1 + 387754*53.1 + 131071*33.1
      23,8 = 240298*21 + 207530*52.1 + 76458*4.1
      23,8.1 = 90111*43.1 + 65535*17.1 + 40959*6.1
      24,0 = 327679*18.1 + 65535*7
      24,0.1 = 131071*22.1 + 131071*36
      24,1 = 109226*27.1 + 283989*18.1
      24,1.1 = 54613*38 + 196607*22.1
      24,2 = 229375*27.1 + 163839*18.1
      24,2.1 = 147455*38 + 98303*22.1
      24,3 = 87381*32 + 327679*17.1
      24,3.1 = 87381*32 + 327679*17.1
      24,4 = 393215*48.1
      24,4.1 = 196607*30.1 + 131071*32
      24,5 = 349525*27.1 + 43690*18.1
      24,5.1 = 240298*38
      24,6 = 305834*32 + 65535*17.1
      24,6.1 = 152917*48.1 + 240298*17.1
      24,7 = 174762*36 + 109226*30.1
      24,7.1 = 87381*18.1 + 305834*7
      24,8 = 240298*7 + 152917*48.1
      24,8.1 = 21845*36 + 283989*30.1
      25,0 = 60074*36.1 + 101034*30
      25,0.1 = 436906*56 + 87381*53
      25,1 = 51882*22 + 105130*36.1
      25,1.1 = 436906*2.1 + 87381*56
      25,2 = 23893*38 + 131071*22
      25,2.1 = 218453*9.1 + 305834*2.1
      25,3 = 174762*35 + 349525*27
      25,3.1 = 174762*35 + 349525*27
      25,4 = 87381*7.1 + 174762*48
      25,4.1 = 349525*50 + 174762*42
      25,5 = 152917*38
      25,5.1 = 524287*9.1
      25,6 = 262143*42 + 262143*35
      25,6.1 = 349525*18 + 43690*7.1
      25,7 = 349525*53 + 174762*52
      25,7.1 = 152917*32.1 + 16383*17
      25,8 = 76458*48 + 120149*17
      25,8.1 = 262143*52 + 262143*50
      26,0 = 73727*30.1 + 125610*32
      26,0.1 = 87381*38 + 131071*22.1
      26,1 = 36863*30.1 + 150186*32
      26,1.1 = 141994*38 + 65535*22.1
      26,2 = 18431*30.1 + 162474*32
      26,2.1 = 169301*38 + 32767*22.1
      26,3 = 218453*36 + 152917*30.1
      26,3.1 = 218453*36 + 152917*30.1
      26,4 = 21845*36 + 251221*30.1
      26,4.1 = 43690*22.1 + 240298*36
      26,5 = 174762*32
      26,5.1 = 196607*38
      26,6 = 262143*36 + 65535*30.1
      26,6.1 = 120149*36 + 202069*30.1
      26,7 = 218453*22.1 + 21845*36
      26,7.1 = 147455*30.1 + 76458*32
      26,8 = 221183*30.1 + 27306*32
      26,8.1 = 131071*22.1 + 131071*36
      27,0 = 65535*50.1 + 196607*42.1 + 262143*29.1
      27,0.1 = 65535*25 + 49151*30 + 98303*19.1
      27,1 = 294911*50.1 + 98303*42.1 + 131071*29.1
      27,1.1 = 139263*30 + 49151*6 + 16383*19.1
      27,2 = 409599*50.1 + 49151*42.1 + 65535*29.1
      27,2.1 = 110591*30 + 57343*32.1 + 32767*6
      27,3 = 524287*37
      27,3.1 = 524287*37
      27,4 = 262143*35.1 + 262143*14.1
      27,4.1 = 262143*6.1
      27,5 = 524287*50.1
      27,5.1 = 65535*30 + 131071*32.1
      27,6 = 131071*48.1 + 262143*43.1
      27,6.1 = 131071*11 + 65535*18.1 + 327679*46
      27,7 = 196607*23 + 32767*58
      27,7.1 = 262143*42.1 + 262143*26
      27,8 = 131071*26 + 262143*35.1 + 131071*24.1
      27,8.1 = 196607*19 + 32767*6.1 + 16383*58
      28,0 = 196607*38
      28,0.1 = 196607*38
      28,1 = 185685*38
      28,1.1 = 185685*38
      28,2 = 180223*38
      28,2.1 = 180223*38
      28,3 = 349525*38
      28,3.1 = 349525*38
      28,4 = 262143*38
      28,4.1 = 262143*38
      28,5 = 174762*38
      28,5.1 = 174762*38
      28,6 = 305834*38
      28,6.1 = 305834*38
      28,7 = 218453*38
      28,7.1 = 218453*38
      28,8 = 240298*38
      28,8.1 = 240298*38
      29,0 = 136533*55 + 62805*23
      29,0.1 = 54613*52 + 404138*50 + 65535*4
      29,1 = 122879*36 + 8191*25.1 + 61439*23
      29,1.1 = 409599*52 + 98303*50 + 16383*28
      29,2 = 116053*36 + 7509*30.1 + 65535*25.1
      29,2.1 = 13653*53 + 477866*52 + 32767*21.1
      29,3 = 262143*18 + 262143*37.1
      29,3.1 = 262143*18 + 262143*37.1
      29,4 = 87381*43 + 131071*17 + 43690*6
      29,4.1 = 87381*26.1 + 349525*35 + 87381*24
      29,5 = 109226*36 + 76458*30.1
      29,5.1 = 174762*53 + 349525*52
      29,6 = 21845*27 + 109226*18 + 393215*11.1
      29,6.1 = 218453*37.1 + 152917*48 + 21845*43
      29,7 = 65535*50 + 196607*42 + 262143*29
      29,7.1 = 65535*25 + 49151*30 + 98303*19.1
      29,8 = 24575*30 + 70997*32.1 + 131071*6
      29,8.1 = 283989*42 + 43690*35 + 196607*26.1
      30,0 = 106495*25 + 6143*30 + 12287*19.1
      30,0.1 = 495615*15.1 + 24575*12.1 + 4095*58
      30,1 = 114005*55 + 8533*23
      30,1.1 = 337237*0 + 185002*15.1 + 2047*58
      30,2 = 46079*55 + 65535*36 + 9727*23
      30,2.1 = 518143*0 + 5119*15.1 + 1023*58
      30,3 = 436906*29 + 43690*42 + 43690*31.1
      30,3.1 = 436906*29 + 43690*42 + 43690*31.1
      30,4 = 131071*18 + 131071*46.1
      30,4.1 = 311295*56 + 81919*53 + 131071*33
      30,5 = 109226*36 + 10922*30.1
      30,5.1 = 349525*41 + 174762*0
      30,6 = 109226*21.1 + 273066*52 + 141994*4
      30,6.1 = 218453*26.1 + 152917*35 + 21845*24
      30,7 = 283989*12.1 + 232106*9.1 + 8191*58
      30,7.1 = 5461*43 + 65535*17 + 60074*6
      30,8 = 103765*37.1 + 79189*48 + 13653*43
      30,8.1 = 51882*9.1 + 423253*2.1 + 49151*40.1
      31,0 = 87381*43.1 + 131071*17.1 + 43690*6.1
      31,0.1 = 87381*26.1 + 349525*35 + 87381*24
      31,1 = 65535*48.1 + 131071*17.1 + 65535*43.1
      31,1.1 = 131071*42 + 262143*35 + 131071*26.1
      31,2 = 152917*48.1 + 76458*17.1 + 32767*6.1
      31,2.1 = 305834*42 + 185685*35 + 32767*14
      31,3 = 524287*43
      31,3.1 = 524287*43
      31,4 = 87381*23 + 218453*58
      31,4.1 = 174762*46.1 + 349525*5
      31,5 = 174762*48.1 + 87381*17.1
      31,5.1 = 349525*42 + 174762*35
      31,6 = 349525*46.1 + 131071*43 + 43690*58
      31,6.1 = 174762*43 + 87381*6 + 131071*58
      31,7 = 262143*35 + 262143*14
      31,7.1 = 262143*6.1
      31,8 = 87381*19 + 87381*6.1 + 109226*58
      31,8.1 = 43690*14 + 131071*35 + 349525*5
      32,0 = 262143*50.1 + 262143*29.1
      32,0.1 = 16383*25 + 61439*30 + 122879*19.1
      32,1 = 76458*52.1 + 382293*50.1 + 65535*4.1
      32,1.1 = 120831*30 + 6826*32.1 + 65535*6
      32,2 = 212991*52.1 + 278527*50.1 + 32767*4.1
      32,2.1 = 76799*30 + 79871*32.1 + 32767*6
      32,3 = 349525*46 + 174762*37
      32,3.1 = 349525*46 + 174762*37
      32,4 = 262143*35.1 + 262143*24.1
      32,4.1 = 65535*43.1 + 196607*6.1
      32,5 = 349525*52.1 + 174762*50.1
      32,5.1 = 32767*30 + 152917*32.1
      32,6 = 152917*37 + 54613*48.1 + 185685*43.1
      32,6.1 = 87381*35.1 + 87381*11 + 349525*5.1
      32,7 = 169301*23 + 46421*58
      32,7.1 = 174762*29.1 + 174762*42.1 + 174762*31
      32,8 = 109226*42.1 + 21845*35.1 + 393215*26
      32,8.1 = 136533*19 + 62805*6.1 + 31402*58
      33,0 = 207530*36.1 + 27306*30
      33,0.1 = 87381*50 + 436906*42
      33,1 = 191146*22 + 35498*36.1
      33,1.1 = 305834*50 + 218453*42
      33,2 = 91477*38 + 131071*22
      33,2.1 = 415061*50 + 109226*42
      33,3 = 349525*7.1 + 174762*48
      33,3.1 = 349525*7.1 + 174762*48
      33,4 = 87381*32.1 + 196607*17
      33,4.1 = 349525*27 + 174762*18
      33,5 = 218453*38
      33,5.1 = 524287*50
      33,6 = 262143*18 + 262143*7.1
      33,6.1 = 305834*48 + 87381*17
      33,7 = 174762*42 + 349525*35
      33,7.1 = 229375*30 + 21845*32.1
      33,8 = 16383*30 + 251221*32.1
      33,8.1 = 262143*35 + 262143*27
      34,0 = 10922*36.1 + 125610*30
      34,0.1 = 349525*12.1 + 174762*9.1
      34,1 = 5461*22 + 128341*36.1
      34,1.1 = 349525*15.1 + 174762*12.1
      34,2 = 1365*38 + 131071*22
      34,2.1 = 87381*0 + 436906*15.1
      34,3 = 349525*42 + 174762*35
      34,3.1 = 349525*42 + 174762*35
      34,4 = 87381*18 + 174762*7.1
      34,4.1 = 174762*53 + 349525*52
      34,5 = 131071*38
      34,5.1 = 349525*0 + 174762*15.1
      34,6 = 349525*50 + 174762*42
      34,6.1 = 131071*35 + 262143*27
      34,7 = 349525*2.1 + 174762*56
      34,7.1 = 43690*32.1 + 98303*17
      34,8 = 196607*48
      34,8.1 = 174762*56 + 349525*53
      35,0 = 155647*36 + 20479*30.1 + 32767*25.1
      35,0.1 = 155647*36.1 + 20479*30 + 32767*25
      35,1 = 132437*36 + 48469*30.1 + 16383*25.1
      35,1.1 = 132437*36.1 + 48469*30 + 16383*25
      35,2 = 120831*36 + 62463*30.1 + 8191*25.1
      35,2.1 = 120831*36.1 + 62463*30 + 8191*25
      35,3 = 109226*38 + 262143*55
      35,3.1 = 109226*38 + 262143*55
      35,4 = 32767*22.1 + 114687*36 + 131071*55
      35,4.1 = 32767*22 + 114687*36.1 + 131071*55
      35,5 = 109226*36 + 76458*30.1
      35,5.1 = 109226*36.1 + 76458*30
      35,6 = 125610*22 + 2730*36.1 + 196607*55
      35,6.1 = 125610*22.1 + 2730*36 + 196607*55
      35,7 = 5461*55 + 196607*36.1 + 30037*23
      35,7.1 = 5461*55 + 196607*36 + 30037*23
      35,8 = 84650*55 + 163839*36 + 6826*23
      35,8.1 = 84650*55 + 163839*36.1 + 6826*23
      36,0 = 5461*36 + 62805*30.1 + 196607*25.1
      36,0.1 = 152917*18 + 174762*7.1 + 65535*37.1
      36,1 = 60074*25.1 + 173397*30.1 + 19114*19
      36,1.1 = 273066*18 + 87381*7.1 + 32767*37.1
      36,2 = 221866*30.1 + 6826*6.1 + 17749*19
      36,2.1 = 333141*18 + 43690*7.1 + 16383*37.1
      36,3 = 174762*32.1 + 262143*6
      36,3.1 = 174762*32.1 + 262143*6
      36,4 = 76458*23 + 152917*25 + 109226*19.1
      36,4.1 = 174762*48 + 87381*17 + 131071*43
      36,5 = 196607*30.1 + 43690*32
      36,5.1 = 393215*18
      36,6 = 65535*43 + 196607*17 + 131071*6
      36,6.1 = 125610*30 + 141994*6 + 120149*19.1
      36,7 = 174762*7.1 + 87381*48 + 131071*37.1
      36,7.1 = 54613*36 + 76458*25.1 + 158378*23
      36,8 = 38229*36.1 + 27306*25 + 248490*23
      36,8.1 = 65535*37.1 + 262143*48 + 65535*43
      37,0 = 110591*30 + 13653*32.1
      37,0.1 = 87381*0 + 436906*15.1
      37,1 = 113322*36.1 + 8874*30
      37,1.1 = 87381*41 + 436906*0
      37,2 = 111274*22 + 9898*36.1
      37,2.1 = 43690*3 + 480597*41
      37,3 = 174762*50 + 349525*42
      37,3.1 = 174762*50 + 349525*42
      37,4 = 218453*18 + 43690*7.1
      37,4.1 = 174762*56 + 349525*53
      37,5 = 120149*38
      37,5.1 = 524287*3
      37,6 = 262143*52 + 262143*50
      37,6.1 = 43690*42 + 349525*35
      37,7 = 174762*12.1 + 349525*9.1
      37,7.1 = 10922*48 + 120149*17
      37,8 = 120149*7.1 + 76458*48
      37,8.1 = 262143*2.1 + 262143*56
      38,0 = 54613*48.1 + 76458*17.1 + 131071*43.1
      38,0.1 = 87381*31.1 + 262143*42 + 174762*26.1
      38,1 = 223914*48.1 + 10922*6.1 + 27306*58
      38,1.1 = 87381*29 + 349525*42 + 87381*31.1
      38,2 = 243029*48.1 + 5461*6.1 + 13653*58
      38,2.1 = 43690*50 + 349525*42 + 131071*29
      38,3 = 174762*54 + 349525*51
      38,3.1 = 174762*54 + 349525*51
      38,4 = 21845*23 + 251221*58
      38,4.1 = 174762*24 + 349525*14
      38,5 = 262143*48.1
      38,5.1 = 174762*50 + 349525*42
      38,6 = 131071*54 + 349525*14 + 43690*58
      38,6.1 = 262143*51 + 131071*58
      38,7 = 349525*26.1 + 87381*35 + 87381*24
      38,7.1 = 109226*43.1 + 152917*6.1
      38,8 = 32767*43.1 + 98303*6.1 + 131071*58
      38,8.1 = 305834*24 + 131071*35 + 87381*14
      39,0 = 172031*30.1 + 16383*32 + 32767*6.1
      39,0.1 = 172031*30 + 16383*32.1 + 32767*6
      39,1 = 118783*30.1 + 73727*32 + 16383*6.1
      39,1.1 = 118783*30 + 73727*32.1 + 16383*6
      39,2 = 92159*30.1 + 102399*32 + 8191*6.1
      39,2.1 = 92159*30 + 102399*32.1 + 8191*6
      39,3 = 262143*55 + 131071*23
      39,3.1 = 262143*55 + 131071*23
      39,4 = 65535*36 + 196607*25.1 + 32767*23
      39,4.1 = 65535*36.1 + 196607*25 + 32767*23
      39,5 = 65535*30.1 + 131071*32
      39,5.1 = 65535*30 + 131071*32.1
      39,6 = 32767*55 + 131071*36.1 + 180223*23
      39,6.1 = 32767*55 + 131071*36 + 180223*23
      39,7 = 65535*25 + 147455*30 + 32767*19.1
      39,7.1 = 65535*25.1 + 147455*30.1 + 32767*19
      39,8 = 16383*36 + 57343*30.1 + 196607*25.1
      39,8.1 = 16383*36.1 + 57343*30 + 196607*25
      40,0 = 262143*18.1 + 262143*37
      40,0.1 = 262143*18 + 262143*37.1
      40,1 = 393215*18.1 + 131071*37
      40,1.1 = 393215*18 + 131071*37.1
      40,2 = 458751*18.1 + 65535*37
      40,2.1 = 458751*18 + 65535*37.1
      40,3 = 524287*58
      40,3.1 = 524287*58
      40,4 = 524287*43.1
      40,4.1 = 524287*43
      40,5 = 524287*18.1
      40,5.1 = 524287*18
      40,6 = 262143*43 + 262143*58
      40,6.1 = 262143*43.1 + 262143*58
      40,7 = 524287*37.1
      40,7.1 = 524287*37
      40,8 = 262143*37 + 262143*43.1
      40,8.1 = 262143*37.1 + 262143*43
  factor1-link3-6:
    from: factor1-link2-6
    to: branch-6
    bits: 19
    rows: 1080
    data: |
      0,0 = 17560*1 + 40192*2
      0,0.1 = 605*18 + 57147*19
      0,1 = 6485*0 + 48059*1
      0,1.1 = 54275*20 + 269*21
      0,2 = 28910*0 + 24029*1
      0,2.1 = 20479*20 + 32460*21
      0,3 = 5439*8 + 97233*9
      0,3.1 = 5439*8 + 97233*9
      0,4 = 35487*5 + 41516*6
      0,4.1 = 76675*13 + 329*14
      0,5 = 51336*0
      0,5.1 = 36722*21 + 14614*22
      0,6 = 36125*10 + 53713*11
      0,6.1 = 51905*7 + 37933*8
      0,7 = 5514*16 + 58656*17
      0,7.1 = 54575*3 + 9594*4
      0,8 = 40857*4 + 29729*5
      0,8.1 = 21316*14 + 49271*15
      1,0 = 40856*26.1 + 3073*27.1
      1,0.1 = 32672*2.1 + 11257*3.1
      1,1 = 2608*27.1 + 38880*28.1
      1,1.1 = 34605*1.1 + 6883*2.1
      1,2 = 4394*28.1 + 35874*29.1
      1,2.1 = 16238*0 + 24029*1.1
      1,3 = 18742*12.1 + 59354*13.1
      1,3.1 = 18742*12.1 + 59354*13.1
      1,4 = 13506*18.1 + 45066*19.1
      1,4.1 = 22107*7.1 + 36465*8.1
      1,5 = 34081*30.1 + 4966*31.1
      1,5.1 = 39048*0
      1,6 = 40504*10.1 + 27830*11.1
      1,6.1 = 40642*15.1 + 27692*16.1
      1,7 = 36874*4.1 + 11936*5.1
      1,7.1 = 22247*22.1 + 26562*23.1
      1,8 = 36299*20.1 + 17392*21.1
      1,8.1 = 52803*6.1 + 887*7.1
      2,0 = 61831*14.1 + 10667*15.1
      2,0.1 = 47754*1.1 + 24745*2.1
      2,1 = 43810*15.1 + 24660*16.1
      2,1.1 = 20411*0 + 48059*1.1
      2,2 = 63397*16.1 + 3060*17.1
      2,2.1 = 42427*0 + 24029*1.1
      2,3 = 25296*6.1 + 103590*7.1
      2,3.1 = 25296*6.1 + 103590*7.1
      2,4 = 33645*9.1 + 63020*10.1
      2,4.1 = 68493*4.1 + 28172*5.1
      2,5 = 12425*16.1 + 52018*17.1
      2,5.1 = 64443*0
      2,6 = 34769*5.1 + 78007*6.1
      2,6.1 = 2847*7.1 + 109928*8.1
      2,7 = 42371*2.1 + 38183*3.1
      2,7.1 = 61620*12.1 + 18933*13.1
      2,8 = 18883*10.1 + 69726*11.1
      2,8.1 = 49025*3.1 + 39584*4.1
      3,0 = 10012*1 + 44054*2
      3,0.1 = 44209*20 + 9858*21
      3,1 = 3003*0 + 48059*1
      3,1.1 = 30135*21 + 20927*22
      3,2 = 25531*0 + 24029*1
      3,2.1 = 42877*22 + 6683*23
      3,3 = 26851*9 + 69267*10
      3,3.1 = 26851*9 + 69267*10
      3,4 = 2254*5 + 69834*6
      3,4.1 = 53149*14 + 18939*15
      3,5 = 48059*0
      3,5.1 = 1618*22 + 46441*23
      3,6 = 37657*11 + 46446*12
      3,6.1 = 81602*8 + 2502*9
      3,7 = 37157*18 + 22916*19
      3,7.1 = 36984*3 + 23090*4
      3,8 = 16079*4 + 50002*5
      3,8.1 = 53893*16 + 12188*17
      4,0 = 109909*0
      4,0.1 = 28536*7 + 85195*8
      4,1 = 57685*0 + 48059*1.1
      4,1.1 = 68570*8 + 39086*9
      4,2 = 31573*0 + 72089*1.1
      4,2.1 = 31041*8 + 73576*9
      4,3 = 80187*3 + 118605*4
      4,3.1 = 80187*3 + 118605*4
      4,4 = 962*1 + 147039*2
      4,4.1 = 105773*5 + 44413*6
      4,5 = 5461*0 + 96119*1.1
      4,5.1 = 94785*9 + 6795*10
      4,6 = 120201*4 + 54287*5
      4,6.1 = 17897*2 + 155499*3
      4,7 = 32783*6 + 93100*7
      4,7.1 = 26487*0 + 96119*1
      4,8 = 75658*1 + 59645*2
      4,8.1 = 8452*5 + 129582*6
      5,0 = 74001*0 + 96119*1.1
      5,0.1 = 56306*4 + 117091*5
      5,1 = 18431*0 + 144179*1.1
      5,1.1 = 155372*5 + 8876*6
      5,2 = 149058*1.1 + 9797*2.1
      5,2.1 = 116866*5 + 42808*6
      5,3 = 13107*1 + 288358*2
      5,3.1 = 13107*1 + 288358*2
      5,4 = 31675*0 + 192238*1
      5,4.1 = 206848*3 + 21435*4
      5,5 = 116196*1.1 + 38905*2.1
      5,5.1 = 78361*5 + 76740*6
      5,6 = 147368*2 + 117506*3
      5,6.1 = 135102*1 + 127587*2
      5,7 = 185864*4 + 5827*5
      5,7.1 = 185139*0
      5,8 = 108407*0 + 96119*1
      5,8.1 = 100642*3 + 109345*4
      6,0 = 2184*0 + 288358*1.1
      6,0.1 = 129476*2 + 163250*3
      6,1 = 213408*1.1 + 62935*2.1
      6,1.1 = 55009*2 + 222426*3
      6,2 = 173696*1.1 + 95547*2.1
      6,2.1 = 17775*2 + 252013*3
      6,3 = 122333*0 + 384477*1
      6,3.1 = 122333*0 + 384477*1
      6,4 = 375739*0
      6,4.1 = 183084*1 + 201393*2
      6,5 = 133984*1.1 + 128159*2.1
      6,5.1 = 241759*3 + 20384*4
      6,6 = 409027*1 + 36616*2
      6,6.1 = 249036*0 + 192238*1
      6,7 = 278411*2 + 44899*3
      6,7.1 = 126702*0 + 192238*1.1
      6,8 = 251221*0 + 96119*1.1
      6,8.1 = 70113*1 + 283781*2
      7,0 = 100945*4.1 + 85832*5.1
      7,0.1 = 90658*0 + 96119*1.1
      7,1 = 43880*4.1 + 132520*5.1
      7,1.1 = 128341*0 + 48059*1.1
      7,2 = 15348*4.1 + 155864*5.1
      7,2.1 = 147182*0 + 24029*1.1
      7,3 = 200402*2.1 + 131646*3.1
      7,3.1 = 200402*2.1 + 131646*3.1
      7,4 = 185465*3.1 + 63571*4.1
      7,4.1 = 107146*1.1 + 141890*2.1
      7,5 = 152212*5.1 + 13812*6.1
      7,5.1 = 166024*0
      7,6 = 280843*2.1 + 9699*3.1
      7,6.1 = 69860*2.1 + 220682*3.1
      7,7 = 15291*0 + 192238*1.1
      7,7.1 = 7201*3.1 + 200329*4.1
      7,8 = 96333*3.1 + 131950*4.1
      7,8.1 = 165348*1.1 + 62935*2.1
      8,0 = 3550*28.1 + 36692*29.1
      8,0.1 = 21078*2.1 + 19164*3.1
      8,1 = 16304*31.1 + 21703*32.1
      8,1.1 = 27476*1.1 + 10530*2.1
      8,2 = 2536*32.1 + 34353*33.1
      8,2.1 = 12859*0 + 24029*1.1
      8,3 = 41573*14.1 + 29969*15.1
      8,3.1 = 41573*14.1 + 29969*15.1
      8,4 = 35580*20.1 + 18077*21.1
      8,4.1 = 28063*8.1 + 25593*9.1
      8,5 = 23336*34.1 + 12435*35.1
      8,5.1 = 35771*0
      8,6 = 20741*11.1 + 41859*12.1
      8,6.1 = 26744*17.1 + 35856*18.1
      8,7 = 14348*4.1 + 30365*5.1
      8,7.1 = 28303*25.1 + 16410*26.1
      8,8 = 32562*22.1 + 16623*23.1
      8,8.1 = 16383*6.1 + 32802*7.1
      9,0 = 51731*15.1 + 17081*16.1
      9,0.1 = 40205*1.1 + 28606*2.1
      9,1 = 26248*16.1 + 38741*17.1
      9,1.1 = 16930*0 + 48059*1.1
      9,2 = 39893*17.1 + 23185*18.1
      9,2.1 = 39048*0 + 24029*1.1
      9,3 = 93338*7.1 + 28995*8.1
      9,3.1 = 93338*7.1 + 28995*8.1
      9,4 = 62946*10.1 + 28804*11.1
      9,4.1 = 41462*4.1 + 50287*5.1
      9,5 = 54358*18.1 + 6807*19.1
      9,5.1 = 61166*0
      9,6 = 102848*6.1 + 4193*7.1
      9,6.1 = 53145*8.1 + 53896*9.1
      9,7 = 29488*2.1 + 46969*3.1
      9,7.1 = 66147*13.1 + 10311*14.1
      9,8 = 37657*11.1 + 46446*12.1
      9,8.1 = 29674*3.1 + 54429*4.1
      10,0 = 2464*1 + 47916*2
      10,0.1 = 13669*21 + 36711*22
      10,1 = 47081*1 + 500*2
      10,1.1 = 34949*23 + 12632*24
      10,2 = 22152*0 + 24029*1
      10,2.1 = 36694*24 + 9488*25
      10,3 = 32294*10 + 57271*11
      10,3.1 = 32294*10 + 57271*11
      10,4 = 34721*6 + 32453*7
      10,4.1 = 13712*15 + 53462*16
      10,5 = 44782*0
      10,5.1 = 31008*25 + 13774*26
      10,6 = 23506*12 + 54863*13
      10,6.1 = 18987*8 + 59382*9
      10,7 = 25966*19 + 30012*20
      10,7.1 = 19392*3 + 36586*4
      10,8 = 52463*5 + 9112*6
      10,8.1 = 60809*18 + 767*19
      11,0 = 87983*5.1 + 66299*6.1
      11,0.1 = 150459*0
      11,1 = 24091*5.1 + 121862*6.1
      11,1.1 = 95982*0 + 48059*1
      11,2 = 133560*6.1 + 8228*7.1
      11,2.1 = 68744*0 + 72089*1
      11,3 = 113516*2.1 + 157365*3.1
      11,3.1 = 113516*2.1 + 157365*3.1
      11,4 = 48385*3.1 + 155868*4.1
      11,4.1 = 111671*1.1 + 90398*2.1
      11,5 = 95929*6.1 + 41696*7.1
      11,5.1 = 41506*0 + 96119*1
      11,6 = 216287*2.1 + 20188*3.1
      11,6.1 = 219094*3.1 + 18473*4.1
      11,7 = 71543*0 + 96119*1.1
      11,7.1 = 42790*4.1 + 128148*5.1
      11,8 = 148867*4.1 + 38729*5.1
      11,8.1 = 177142*1.1 + 7723*2.1
      12,0 = 29704*16.1 + 35422*17.1
      12,0.1 = 32657*1.1 + 32468*2.1
      12,1 = 59734*18.1 + 1773*19.1
      12,1.1 = 13448*0 + 48059*1.1
      12,2 = 31245*18.1 + 28454*19.1
      12,2.1 = 35669*0 + 24029*1.1
      12,3 = 31287*7.1 + 84492*8.1
      12,3.1 = 31287*7.1 + 84492*8.1
      12,4 = 80527*11.1 + 6307*12.1
      12,4.1 = 14431*4.1 + 72403*5.1
      12,5 = 2755*18.1 + 55134*19.1
      12,5.1 = 57890*0
      12,6 = 56496*6.1 + 44811*7.1
      12,6.1 = 91388*9.1 + 9919*10.1
      12,7 = 16606*2.1 + 55756*3.1
      12,7.1 = 58937*14.1 + 13425*15.1
      12,8 = 44945*12.1 + 34653*13.1
      12,8.1 = 10323*3.1 + 69275*4.1
      13,0 = 41368*2 + 5326*3
      13,0.1 = 7304*23 + 39390*24
      13,1 = 39952*1 + 4148*2
      13,1.1 = 3961*25 + 40138*26
      13,2 = 18773*0 + 24029*1
      13,2.1 = 37491*27 + 5311*28
      13,3 = 20509*11 + 62502*12
      13,3.1 = 20509*11 + 62502*12
      13,4 = 57010*7 + 5248*8
      13,4.1 = 17352*17 + 44906*18
      13,5 = 41506*0
      13,5.1 = 3061*27 + 38444*28
      13,6 = 64725*14 + 7910*15
      13,6.1 = 26932*9 + 45703*10
      13,7 = 49895*21 + 1987*22
      13,7.1 = 1800*3 + 50082*4
      13,8 = 22000*5 + 35070*6
      13,8.1 = 45936*19 + 11134*20
      14,0 = 66628*0 + 96119*1.1
      14,0.1 = 15760*4 + 150264*5
      14,1 = 11468*0 + 144179*1.1
      14,1.1 = 108292*5 + 48993*6
      14,2 = 135220*1.1 + 16878*2.1
      14,2.1 = 71171*5 + 81745*6
      14,3 = 273973*2 + 14385*3
      14,3.1 = 273973*2 + 14385*3
      14,4 = 21845*0 + 192238*1
      14,4.1 = 164628*3 + 53825*4
      14,5 = 102777*1.1 + 45771*2.1
      14,5.1 = 34050*5 + 114498*6
      14,6 = 111297*2 + 142108*3
      14,6.1 = 111619*1 + 139602*2
      14,7 = 140813*4 + 42687*5
      14,7.1 = 176947*0
      14,8 = 99396*0 + 96119*1
      14,8.1 = 61940*3 + 139036*4
      15,0 = 58659*18.1 + 2780*19.1
      15,0.1 = 25109*1.1 + 36330*2.1
      15,1 = 4905*18.1 + 53120*19.1
      15,1.1 = 9966*0 + 48059*1.1
      15,2 = 32206*19.1 + 24113*20.1
      15,2.1 = 32290*0 + 24029*1.1
      15,3 = 76998*8.1 + 32227*9.1
      15,3.1 = 76998*8.1 + 32227*9.1
      15,4 = 3361*11.1 + 78558*12.1
      15,4.1 = 68721*5.1 + 13198*6.1
      15,5 = 1002*19.1 + 53610*20.1
      15,5.1 = 54613*0
      15,6 = 10143*6.1 + 85429*7.1
      15,6.1 = 20058*9.1 + 75514*10.1
      15,7 = 3723*2.1 + 64542*3.1
      15,7.1 = 39058*15.1 + 29208*16.1
      15,8 = 39826*13.1 + 35266*14.1
      15,8.1 = 65636*4.1 + 9457*5.1
      16,0 = 29773*2 + 13234*3
      16,0.1 = 42928*27 + 79*28
      16,1 = 32823*1 + 7795*2
      16,1.1 = 15931*28 + 24687*29
      16,2 = 15394*0 + 24029*1
      16,2.1 = 11164*29 + 28259*30
      16,3 = 66147*13 + 10311*14
      16,3.1 = 66147*13 + 10311*14
      16,4 = 10472*7 + 46871*8
      16,4.1 = 50929*19 + 6414*20
      16,5 = 38229*0
      16,5.1 = 29900*31 + 8329*32
      16,6 = 7375*15 + 59525*16
      16,6.1 = 20389*10 + 46512*11
      16,7 = 41329*23 + 6457*24
      16,7.1 = 31243*4 + 16543*5
      16,8 = 43698*6 + 8866*7
      16,8.1 = 12570*20 + 39995*21
      17,0 = 179131*0 + 96119*1
      17,0.1 = 21766*2 + 253485*3
      17,1 = 211899*0 + 48059*1
      17,1.1 = 232377*3 + 27582*4
      17,2 = 228283*0 + 24029*1
      17,2.1 = 199539*3 + 52774*4
      17,3 = 196399*1 + 292935*2
      17,3.1 = 196399*1 + 292935*2
      17,4 = 348693*1 + 18308*2
      17,4.1 = 310332*2 + 56669*3
      17,5 = 244667*0
      17,5.1 = 166701*3 + 77966*4
      17,6 = 71153*1 + 357015*2
      17,6.1 = 272546*1 + 155621*2
      17,7 = 117954*2 + 187879*3
      17,7.1 = 113595*0 + 192238*1
      17,8 = 48059*0 + 288358*1
      17,8.1 = 214143*2 + 122274*3
      18,0 = 61166*0 + 96119*1
      18,0.1 = 93131*5 + 64155*6
      18,1 = 100488*0 + 48059*1
      18,1.1 = 34050*5 + 114498*6
      18,2 = 120149*0 + 24029*1
      18,2.1 = 4509*5 + 139669*6
      18,3 = 35507*2 + 244112*3
      18,3.1 = 35507*2 + 244112*3
      18,4 = 26630*1 + 183084*2
      18,4.1 = 16583*3 + 193131*4
      18,5 = 139810*0
      18,5.1 = 113587*6 + 26222*7
      18,6 = 166701*3 + 77966*4
      18,6.1 = 136560*2 + 108107*3
      18,7 = 34870*4 + 139892*5
      18,7.1 = 156454*1 + 18308*2
      18,8 = 91542*1 + 100696*2
      18,8.1 = 130979*4 + 61259*5
      19,0 = 25434*1.1 + 257462*2.1
      19,0.1 = 249764*1 + 32039*2
      19,1 = 236792*2.1 + 31358*3.1
      19,1.1 = 182928*1 + 84676*2
      19,2 = 200417*2.1 + 60360*3.1
      19,2.1 = 149510*1 + 110995*2
      19,3 = 297096*0 + 192238*1.1
      19,3.1 = 297096*0 + 192238*1.1
      19,4 = 357639*1.1 + 13731*2.1
      19,4.1 = 270882*0 + 96119*1
      19,5 = 164043*2.1 + 89362*3.1
      19,5.1 = 116092*1 + 137313*2
      19,6 = 377924*0 + 48059*1.1
      19,6.1 = 141994*0 + 288358*1.1
      19,7 = 69905*0 + 240298*1
      19,7.1 = 136169*1.1 + 176219*2.1
      19,8 = 246904*1.1 + 94975*2.1
      19,8.1 = 170393*0 + 168209*1
      20,0 = 18179*2 + 21141*3
      20,0.1 = 6995*29 + 32326*30
      20,1 = 25694*1 + 11442*2
      20,1.1 = 12763*32 + 24373*33
      20,2 = 12014*0 + 24029*1
      20,2.1 = 31115*34 + 4929*35
      20,3 = 6846*14 + 63058*15
      20,3.1 = 6846*14 + 63058*15
      20,4 = 14646*8 + 37782*9
      20,4.1 = 9694*20 + 42734*21
      20,5 = 34952*0
      20,5.1 = 34952*35
      20,6 = 54358*18 + 6807*19
      20,6.1 = 59317*12 + 1849*13
      20,7 = 30228*26 + 13462*27
      20,7.1 = 8717*4 + 34973*5
      20,8 = 7279*6 + 40780*7
      20,8.1 = 1618*22 + 46441*23
      21,0 = 67401*9.1 + 31243*10.1
      21,0.1 = 48674*0 + 48059*1.1
      21,1 = 89281*10.1 + 4005*11.1
      21,1.1 = 91238*0
      21,2 = 49293*10.1 + 41313*11.1
      21,2.1 = 65553*0 + 24029*1
      21,3 = 86752*4.1 + 86918*5.1
      21,3.1 = 86752*4.1 + 86918*5.1
      21,4 = 72514*6.1 + 58284*7.1
      21,4.1 = 38722*2.1 + 90983*3.1
      21,5 = 9305*10.1 + 78622*11.1
      21,5.1 = 39867*0 + 48059*1
      21,6 = 43653*3.1 + 108035*4.1
      21,6.1 = 104459*5.1 + 47775*6.1
      21,7 = 69534*1.1 + 38190*2.1
      21,7.1 = 95921*8.1 + 13441*9.1
      21,8 = 96967*7.1 + 23113*8.1
      21,8.1 = 109646*2.1 + 9069*3.1
      22,0 = 228829*0 + 12014*1
      22,0.1 = 144725*0 + 96119*1
      22,1 = 221457*0 + 6007*1
      22,1.1 = 131345*0 + 96119*1
      22,2 = 217770*0 + 3003*1
      22,2.1 = 124654*0 + 96119*1
      22,3 = 332049*0 + 96119*1
      22,3.1 = 332049*0 + 96119*1
      22,4 = 273066*0 + 48059*1
      22,4.1 = 225006*0 + 96119*1
      22,5 = 214084*0
      22,5.1 = 117964*0 + 96119*1
      22,6 = 278527*0 + 96119*1
      22,6.1 = 302557*0 + 72089*1
      22,7 = 171485*0 + 96119*1
      22,7.1 = 243575*0 + 24029*1
      22,8 = 258321*0 + 36044*1
      22,8.1 = 198246*0 + 96119*1
      23,0 = 206698*1.1 + 66368*2.1
      23,0.1 = 206698*1 + 66368*2
      23,1 = 152449*1.1 + 106417*2.1
      23,1.1 = 152449*1 + 106417*2
      23,2 = 125324*1.1 + 126442*2.1
      23,2.1 = 125324*1 + 126442*2
      23,3 = 471859*0
      23,3.1 = 471859*0
      23,4 = 166024*0 + 192238*1.1
      23,4.1 = 166024*0 + 192238*1
      23,5 = 98199*1.1 + 146467*2.1
      23,5.1 = 98199*1 + 146467*2
      23,6 = 318941*0 + 96119*1
      23,6.1 = 318941*0 + 96119*1.1
      23,7 = 13107*0 + 288358*1
      23,7.1 = 13107*0 + 288358*1.1
      23,8 = 89565*0 + 240298*1.1
      23,8.1 = 89565*0 + 240298*1
      24,0 = 51882*0 + 96119*1.1
      24,0.1 = 82835*5 + 68443*6
      24,1 = 139146*1.1 + 2574*2.1
      24,1.1 = 14132*5 + 129227*6
      24,2 = 107542*1.1 + 31038*2.1
      24,2.1 = 118218*6 + 21182*7
      24,3 = 191525*2 + 70618*3
      24,3.1 = 191525*2 + 70618*3
      24,4 = 2184*0 + 192238*1
      24,4.1 = 80187*3 + 118605*4
      24,5 = 75938*1.1 + 59502*2.1
      24,5.1 = 78271*6 + 57169*7
      24,6 = 39155*2 + 191312*3
      24,6.1 = 64651*1 + 163631*2
      24,7 = 50711*4 + 116405*5
      24,7.1 = 160563*0
      24,8 = 81373*0 + 96119*1
      24,8.1 = 166754*4 + 16199*5
      25,0 = 119057*0 + 144179*1.1
      25,0.1 = 163631*1 + 100696*2
      25,1 = 81373*0 + 168209*1.1
      25,1.1 = 121969*1 + 128159*2
      25,2 = 62532*0 + 180223*1.1
      25,2.1 = 101138*1 + 141890*2
      25,3 = 270882*0 + 192238*1
      25,3.1 = 270882*0 + 192238*1
      25,4 = 345156*0
      25,4.1 = 61166*0 + 288358*1
      25,5 = 43690*0 + 192238*1.1
      25,5.1 = 80307*1 + 155621*2
      25,6 = 166024*0 + 240298*1
      25,6.1 = 308019*0 + 96119*1
      25,7 = 246956*1 + 45771*2
      25,7.1 = 194423*0 + 96119*1.1
      25,8 = 269789*0 + 48059*1.1
      25,8.1 = 8738*0 + 312388*1
      26,0 = 67667*6.1 + 64496*7.1
      26,0.1 = 128341*0
      26,1 = 2336*6.1 + 122727*7.1
      26,1.1 = 75093*0 + 48059*1
      26,2 = 89741*7.1 + 31772*8.1
      26,2.1 = 48469*0 + 72089*1
      26,3 = 220922*3.1 + 10638*4.1
      26,3.1 = 220922*3.1 + 10638*4.1
      26,4 = 92759*4.1 + 82003*5.1
      26,4.1 = 51284*1.1 + 121293*2.1
      26,5 = 51971*7.1 + 65993*8.1
      26,5.1 = 21845*0 + 96119*1
      26,6 = 108074*2.1 + 93994*3.1
      26,6.1 = 71322*3.1 + 131838*4.1
      26,7 = 46967*0 + 96119*1.1
      26,7.1 = 49602*5.1 + 96760*6.1
      26,8 = 198*4.1 + 160365*5.1
      26,8.1 = 121787*1.1 + 36044*2.1
      27,0 = 46421*0 + 96119*1
      27,0.1 = 135660*6 + 6880*7
      27,1 = 86562*0 + 48059*1
      27,1.1 = 71649*6 + 62972*7
      27,2 = 106632*0 + 24029*1
      27,2.1 = 39643*6 + 91018*7
      27,3 = 204230*3 + 49175*4
      27,3.1 = 204230*3 + 49175*4
      27,4 = 175778*2 + 14276*3
      27,4.1 = 118965*4 + 71088*5
      27,5 = 126702*0
      27,5.1 = 7638*6 + 119064*7
      27,6 = 68186*3 + 153543*4
      27,6.1 = 64418*2 + 157311*3
      27,7 = 100516*5 + 57862*6
      27,7.1 = 122906*1 + 35472*2
      27,8 = 54639*1 + 119577*2
      27,8.1 = 31866*4 + 142349*5
      28,0 = 44509*0 + 96119*1.1
      28,0.1 = 32986*5 + 110919*6
      28,1 = 124888*1.1 + 9869*2.1
      28,1.1 = 101879*6 + 34516*7
      28,2 = 93704*1.1 + 38118*2.1
      28,2.1 = 63588*6 + 69053*7
      28,3 = 150301*2 + 98734*3
      28,3.1 = 150301*2 + 98734*3
      28,4 = 176583*1 + 8009*2
      28,4.1 = 37966*3 + 150995*4
      28,5 = 62519*1.1 + 66368*2.1
      28,5.1 = 25296*6 + 103590*7
      28,6 = 3084*2 + 215914*3
      28,6.1 = 41168*1 + 175646*2
      28,7 = 5660*4 + 153264*5
      28,7.1 = 152371*0
      28,8 = 72362*0 + 96119*1
      28,8.1 = 117198*4 + 56745*5
      29,0 = 61576*0 + 48059*1
      29,0.1 = 111058*8 + 489*9
      29,1 = 103423*0
      29,1.1 = 40359*8 + 65112*9
      29,2 = 77380*0 + 24029*1.1
      29,2.1 = 5009*8 + 97424*9
      29,3 = 15547*3 + 181060*4
      29,3.1 = 15547*3 + 181060*4
      29,4 = 92829*2 + 54080*3
      29,4.1 = 60680*5 + 87321*6
      29,5 = 51336*0 + 48059*1.1
      29,5.1 = 67611*9 + 31784*10
      29,6 = 64771*4 + 107533*5
      29,6.1 = 129853*3 + 41905*4
      29,7 = 122905*7 + 794*8
      29,7.1 = 98889*1 + 23171*2
      29,8 = 23633*1 + 110852*2
      29,8.1 = 105407*6 + 30443*7
      30,0 = 207530*0 + 48059*1
      30,0.1 = 120565*1 + 135024*2
      30,1 = 217361*0 + 24029*1
      30,1.1 = 91490*1 + 149900*2
      30,2 = 222276*0 + 12014*1
      30,2.1 = 76952*1 + 157338*2
      30,3 = 69905*0 + 384477*1
      30,3.1 = 69905*0 + 384477*1
      30,4 = 148548*0 + 192238*1
      30,4.1 = 295016*1 + 45771*2
      30,5 = 227191*0
      30,5.1 = 62415*1 + 164776*2
      30,6 = 13107*0 + 384477*1
      30,6.1 = 109226*0 + 288358*1
      30,7 = 178715*1 + 105273*2
      30,7.1 = 187869*0 + 96119*1
      30,8 = 168209*0 + 144179*1
      30,8.1 = 236865*1 + 75522*2
      31,0 = 8071*6.1 + 116720*7.1
      31,0.1 = 120968*0
      31,1 = 61583*7.1 + 56517*8.1
      31,1.1 = 68130*0 + 48059*1
      31,2 = 25752*7.1 + 89004*8.1
      31,2.1 = 41710*0 + 72089*1
      31,3 = 164628*3.1 + 53825*4.1
      31,3.1 = 164628*3.1 + 53825*4.1
      31,4 = 38697*4.1 + 126234*5.1
      31,4.1 = 31155*1.1 + 131592*2.1
      31,5 = 100851*8.1 + 10559*9.1
      31,5.1 = 15291*0 + 96119*1
      31,6 = 72004*2.1 + 118596*3.1
      31,6.1 = 22065*3.1 + 169627*4.1
      31,7 = 38775*0 + 96119*1.1
      31,7.1 = 132110*6.1 + 6061*7.1
      31,8 = 99843*5.1 + 51708*6.1
      31,8.1 = 103336*1.1 + 45485*2.1
      32,0 = 201831*2.1 + 63589*3.1
      32,0.1 = 193331*0 + 72089*1.1
      32,1 = 155454*2.1 + 95220*3.1
      32,1.1 = 214630*0 + 36044*1.1
      32,2 = 132266*2.1 + 111035*3.1
      32,2.1 = 225279*0 + 18022*1.1
      32,3 = 362008*1.1 + 109850*2.1
      32,3.1 = 362008*1.1 + 109850*2.1
      32,4 = 120461*1.1 + 233432*2.1
      32,4.1 = 65535*0 + 288358*1.1
      32,5 = 109078*2.1 + 126851*3.1
      32,5.1 = 235929*0
      32,6 = 392279*1.1 + 20597*2.1
      32,6.1 = 241234*1.1 + 171641*2.1
      32,7 = 150732*0 + 144179*1.1
      32,7.1 = 294585*2.1 + 326*3.1
      32,8 = 60074*1.1 + 264328*2.1
      32,8.1 = 108134*0 + 216268*1.1
      33,0 = 101614*0
      33,0.1 = 53060*8 + 52377*9
      33,1 = 49851*0 + 48059*1.1
      33,1.1 = 82050*9 + 17772*10
      33,2 = 23970*0 + 72089*1.1
      33,2.1 = 42562*9 + 54452*10
      33,3 = 16856*3 + 167190*4
      33,3.1 = 16856*3 + 167190*4
      33,4 = 114227*2 + 22715*3
      33,4.1 = 30998*5 + 108128*6
      33,5 = 92205*1.1 + 2002*2.1
      33,5.1 = 3074*9 + 91133*10
      33,6 = 49246*4 + 112341*5
      33,6.1 = 136733*3 + 23761*4
      33,7 = 72969*7 + 43698*8
      33,7.1 = 17271*0 + 96119*1
      33,8 = 54901*1 + 70265*2
      33,8.1 = 64945*6 + 62952*7
      34,0 = 26875*2 + 15211*3
      34,0.1 = 18464*27 + 23621*28
      34,1 = 31041*1 + 8707*2
      34,1.1 = 24367*29 + 15380*30
      34,2 = 14549*0 + 24029*1
      34,2.1 = 10594*30 + 27985*31
      34,3 = 34562*13 + 40257*14
      34,3.1 = 34562*13 + 40257*14
      34,4 = 54898*8 + 1216*9
      34,4.1 = 28462*19 + 27652*20
      34,5 = 37410*0
      34,5.1 = 24049*32 + 13360*33
      34,6 = 38343*16 + 27124*17
      34,6.1 = 273*10 + 65193*11
      34,7 = 9430*23 + 37331*24
      34,7.1 = 25611*4 + 21150*5
      34,8 = 34593*6 + 16844*7
      34,8.1 = 39192*21 + 12246*22
      35,0 = 31675*0 + 96119*1
      35,0.1 = 16467*6 + 111327*7
      35,1 = 72635*0 + 48059*1
      35,1.1 = 77825*7 + 42869*8
      35,2 = 93115*0 + 24029*1
      35,2.1 = 44214*7 + 72930*8
      35,3 = 91642*3 + 135549*4
      35,3.1 = 91642*3 + 135549*4
      35,4 = 113942*2 + 56451*3
      35,4.1 = 10842*4 + 159550*5
      35,5 = 113595*0
      35,5.1 = 10604*7 + 102991*8
      35,6 = 167020*4 + 31772*5
      35,6.1 = 190702*3 + 8090*4
      35,7 = 131245*6 + 10749*7
      35,7.1 = 89357*1 + 52636*2
      35,8 = 17736*1 + 138457*2
      35,8.1 = 85746*5 + 70447*6
      36,0 = 53521*0 + 192238*1.1
      36,0.1 = 221730*0 + 24029*1.1
      36,1 = 39867*0 + 192238*1.1
      36,1.1 = 220091*0 + 12014*1.1
      36,2 = 33041*0 + 192238*1.1
      36,2.1 = 219272*0 + 6007*1.1
      36,3 = 244667*0 + 192238*1.1
      36,3.1 = 244667*0 + 192238*1.1
      36,4 = 135441*0 + 192238*1.1
      36,4.1 = 231560*0 + 96119*1.1
      36,5 = 26214*0 + 192238*1.1
      36,5.1 = 218453*0
      36,6 = 238114*0 + 144179*1.1
      36,6.1 = 190054*0 + 192238*1.1
      36,7 = 225006*0 + 48059*1.1
      36,7.1 = 80827*0 + 192238*1.1
      36,8 = 108134*0 + 192238*1.1
      36,8.1 = 228283*0 + 72089*1.1
      37,0 = 177944*4.1 + 17571*5.1
      37,0.1 = 96119*0 + 96119*1
      37,1 = 106407*4.1 + 78731*5.1
      37,1.1 = 39321*0 + 144179*1
      37,2 = 70638*4.1 + 109312*5.1
      37,2.1 = 10922*0 + 168209*1
      37,3 = 93622*1.1 + 247164*2.1
      37,3.1 = 93622*1.1 + 247164*2.1
      37,4 = 72292*2.1 + 185482*3.1
      37,4.1 = 61166*0 + 192238*1.1
      37,5 = 34870*4.1 + 139892*5.1
      37,5.1 = 156454*1 + 18308*2
      37,6 = 205554*1.1 + 91542*2.1
      37,6.1 = 255580*2.1 + 43700*3.1
      37,7 = 209715*0
      37,7.1 = 99988*3.1 + 116280*4.1
      37,8 = 216749*3.1 + 20272*4.1
      37,8.1 = 135441*0 + 96119*1.1
      38,0 = 235929*0
      38,0.1 = 235929*0
      38,1 = 222822*0
      38,1.1 = 222822*0
      38,2 = 216268*0
      38,2.1 = 216268*0
      38,3 = 419430*0
      38,3.1 = 419430*0
      38,4 = 314572*0
      38,4.1 = 314572*0
      38,5 = 209715*0
      38,5.1 = 209715*0
      38,6 = 367001*0
      38,6.1 = 367001*0
      38,7 = 262143*0
      38,7.1 = 262143*0
      38,8 = 288358*0
      38,8.1 = 288358*0
      39,0 = 103967*6.1 + 30722*7.1
      39,0.1 = 35293*0 + 96119*1
      39,1 = 31523*6.1 + 96169*7.1
      39,1.1 = 107066*1 + 18987*2
      39,2 = 119271*7.1 + 4922*8.1
      39,2.1 = 76405*1 + 46969*2
      39,3 = 98772*2.1 + 133880*3.1
      39,3.1 = 98772*2.1 + 133880*3.1
      39,4 = 161159*4.1 + 15514*5.1
      39,4.1 = 151421*1.1 + 20883*2.1
      39,5 = 77825*7.1 + 42869*8.1
      39,5.1 = 45745*1 + 74950*2
      39,6 = 11813*1.1 + 190665*2.1
      39,6.1 = 160659*3.1 + 44003*4.1
      39,7 = 142131*0
      39,7.1 = 95618*5.1 + 53065*6.1
      39,8 = 55253*4.1 + 107426*5.1
      39,8.1 = 61098*0 + 96119*1.1
      40,0 = 74169*6.1 + 56834*7.1
      40,0.1 = 31607*0 + 96119*1
      40,1 = 3380*6.1 + 120830*7.1
      40,1.1 = 99937*1 + 22635*2
      40,2 = 87276*7.1 + 33538*8.1
      40,2.1 = 69486*1 + 50509*2
      40,3 = 78160*2.1 + 147938*3.1
      40,3.1 = 78160*2.1 + 147938*3.1
      40,4 = 134129*4.1 + 37629*5.1
      40,4.1 = 141357*1.1 + 26032*2.1
      40,5 = 46800*7.1 + 70618*8.1
      40,5.1 = 39035*1 + 78383*2
      40,6 = 71*1.1 + 196673*2.1
      40,6.1 = 136031*3.1 + 62898*4.1
      40,7 = 138035*0
      40,7.1 = 67924*5.1 + 76664*6.1
      40,8 = 30474*4.1 + 127699*5.1
      40,8.1 = 56593*0 + 96119*1.1
      41,0 = 13786*1 + 42123*2
      41,0.1 = 24717*19 + 31192*20
      41,1 = 4744*0 + 48059*1
      41,1.1 = 17603*20 + 35200*21
      41,2 = 27221*0 + 24029*1
      41,2.1 = 34663*21 + 16587*22
      41,3 = 67611*9 + 31784*10
      41,3.1 = 67611*9 + 31784*10
      41,4 = 18871*5 + 55675*6
      41,4.1 = 29298*13 + 45248*14
      41,5 = 49698*0
      41,5.1 = 46628*22 + 3069*23
      41,6 = 82671*11 + 4300*12
      41,6.1 = 24758*7 + 62213*8
      41,7 = 13595*17 + 48526*18
      41,7.1 = 45780*3 + 16342*4
      41,8 = 28468*4 + 39866*5
      41,8.1 = 40642*15 + 27692*16
      42,0 = 16930*0 + 96119*1
      42,0.1 = 5433*7 + 107616*8
      42,1 = 58709*0 + 48059*1
      42,1.1 = 50164*8 + 56604*9
      42,2 = 79598*0 + 24029*1
      42,2.1 = 15875*8 + 87753*9
      42,3 = 179033*4 + 21943*5
      42,3.1 = 179033*4 + 21943*5
      42,4 = 52106*2 + 98625*3
      42,4.1 = 48820*5 + 101912*6
      42,5 = 100488*0
      42,5.1 = 81198*9 + 19290*10
      42,6 = 40877*4 + 134977*5
      42,6.1 = 92187*3 + 83667*4
      42,7 = 124363*7 + 1247*8
      42,7.1 = 55809*1 + 69801*2
      42,8 = 118092*2 + 20079*3
      42,8.1 = 100343*6 + 37827*7
      43,0 = 172058*1.1 + 59502*2.1
      43,0.1 = 175046*3 + 58698*4
      43,1 = 99344*1.1 + 121293*2.1
      43,1.1 = 95815*3 + 125914*4
      43,2 = 62987*1.1 + 152189*2.1
      43,2.1 = 56199*3 + 159523*4
      43,3 = 17476*0 + 384477*1
      43,3.1 = 17476*0 + 384477*1
      43,4 = 297096*0
      43,4.1 = 22053*1 + 283781*2
      43,5 = 26630*1.1 + 183084*2.1
      43,5.1 = 16583*3 + 193131*4
      43,6 = 221157*1 + 132736*2
      43,6.1 = 157286*0 + 192238*1
      43,7 = 72292*2 + 185482*3
      43,7.1 = 61166*0 + 192238*1.1
      43,8 = 179131*0 + 96119*1.1
      43,8.1 = 200615*2 + 81189*3
      44,0 = 6238*1 + 45985*2
      44,0.1 = 5379*20 + 46844*21
      44,1 = 1262*0 + 48059*1
      44,1.1 = 36313*22 + 13008*23
      44,2 = 23842*0 + 24029*1
      44,2.1 = 43987*23 + 3884*24
      44,3 = 78271*10 + 14570*11
      44,3.1 = 78271*10 + 14570*11
      44,4 = 54586*6 + 15045*7
      44,4.1 = 1058*14 + 68573*15
      44,5 = 46421*0
      44,5.1 = 45101*24 + 1319*25
      44,6 = 73531*12 + 7706*13
      44,6.1 = 50295*8 + 30942*9
      44,7 = 4905*18 + 53120*19
      44,7.1 = 28188*3 + 29838*4
      44,8 = 3690*4 + 60138*5
      44,8.1 = 60555*17 + 3273*18
      45,0 = 47165*2 + 1372*3
      45,0.1 = 14746*22 + 33791*23
      45,1 = 43516*1 + 2324*2
      45,1.1 = 24683*24 + 21157*25
      45,2 = 20462*0 + 24029*1
      45,2.1 = 19513*25 + 24979*26
      45,3 = 71953*11 + 14335*12
      45,3.1 = 71953*11 + 14335*12
      45,4 = 14855*6 + 49861*7
      45,4.1 = 19336*16 + 45379*17
      45,5 = 43144*0
      45,5.1 = 5934*26 + 37209*27
      45,6 = 47722*13 + 27780*14
      45,6.1 = 62597*9 + 12905*10
      45,7 = 41332*20 + 12597*21
      45,7.1 = 10596*3 + 43334*4
      45,8 = 37232*5 + 22091*6
      45,8.1 = 25332*18 + 33991*19
      46,0 = 96852*4.1 + 83917*5.1
      46,0.1 = 81373*0 + 96119*1
      46,1 = 29820*4.1 + 141392*5.1
      46,1.1 = 25395*0 + 144179*1
      46,2 = 162562*5.1 + 3871*6.1
      46,2.1 = 162897*1 + 2717*2
      46,3 = 39945*1.1 + 274627*2.1
      46,3.1 = 39945*1.1 + 274627*2.1
      46,4 = 10457*2.1 + 227657*3.1
      46,4.1 = 41506*0 + 192238*1.1
      46,5 = 122671*5.1 + 38983*6.1
      46,5.1 = 129615*1 + 32039*2
      46,6 = 158586*1.1 + 115572*2.1
      46,6.1 = 183438*2.1 + 92904*3.1
      46,7 = 193331*0
      46,7.1 = 29620*3.1 + 170264*4.1
      46,8 = 139344*3.1 + 79654*4.1
      46,8.1 = 117418*0 + 96119*1.1
      47,0 = 35570*2 + 9280*3
      47,0.1 = 33713*25 + 11138*26
      47,1 = 36387*1 + 5971*2
      47,1.1 = 25713*27 + 16646*28
      47,2 = 17083*0 + 24029*1
      47,2.1 = 32250*28 + 8862*29
      47,3 = 47328*12 + 32407*13
      47,3.1 = 47328*12 + 32407*13
      47,4 = 33741*7 + 26059*8
      47,4.1 = 32857*18 + 26943*19
      47,5 = 39867*0
      47,5.1 = 29232*29 + 10635*30
      47,6 = 3952*14 + 65815*15
      47,6.1 = 60619*10 + 9148*11
      47,7 = 496*21 + 49338*22
      47,7.1 = 42505*4 + 7328*5
      47,8 = 6768*5 + 48049*6
      47,8.1 = 4747*19 + 50070*20
      48,0 = 120149*0 + 96119*1
      48,0.1 = 44730*3 + 171538*4
      48,1 = 156194*0 + 48059*1
      48,1.1 = 197054*4 + 7199*5
      48,2 = 174216*0 + 24029*1
      48,2.1 = 164016*4 + 34229*5
      48,3 = 365297*2 + 19180*3
      48,3.1 = 365297*2 + 19180*3
      48,4 = 187661*1 + 100696*2
      48,4.1 = 62989*2 + 225368*3
      48,5 = 192238*0
      48,5.1 = 130979*4 + 61259*5
      48,6 = 214143*2 + 122274*3
      48,6.1 = 84676*1 + 251741*2
      48,7 = 147936*3 + 92362*4
      48,7.1 = 48059*0 + 192238*1
      48,8 = 239154*1 + 25174*2
      48,8.1 = 251142*3 + 13186*4
      49,0 = 23976*2 + 17188*3
      49,0.1 = 33939*28 + 7225*29
      49,1 = 29258*1 + 9619*2
      49,1.1 = 25540*30 + 13337*31
      49,2 = 13704*0 + 24029*1
      49,2.1 = 37451*32 + 282*33
      49,3 = 2977*13 + 70204*14
      49,3.1 = 2977*13 + 70204*14
      49,4 = 41481*8 + 13405*9
      49,4.1 = 5995*19 + 48890*20
      49,5 = 36590*0
      49,5.1 = 22361*33 + 14229*34
      49,6 = 2058*16 + 61975*17
      49,6.1 = 43247*11 + 20786*12
      49,7 = 21079*24 + 24658*25
      49,7.1 = 19980*4 + 25758*5
      49,8 = 25488*6 + 24823*7
      49,8.1 = 12022*21 + 38289*22
      50,0 = 2184*0 + 96119*1
      50,0.1 = 54025*9 + 44278*10
      50,1 = 44782*0 + 48059*1
      50,1.1 = 78271*10 + 14570*11
      50,2 = 66082*0 + 24029*1
      50,2.1 = 39957*10 + 50154*11
      50,3 = 34870*4 + 139892*5
      50,3.1 = 34870*4 + 139892*5
      50,4 = 120879*3 + 10192*4
      50,4.1 = 42954*6 + 88117*7
      50,5 = 87381*0
      50,5.1 = 1642*10 + 85739*11
      50,6 = 63590*5 + 89326*6
      50,6.1 = 146289*4 + 6628*5
      50,7 = 76998*8 + 32227*9
      50,7.1 = 22261*1 + 86965*2
      50,8 = 61409*2 + 58739*3
      50,8.1 = 72654*7 + 47494*8
      51,0 = 141864*1.1 + 74950*2.1
      51,0.1 = 111716*3 + 107283*4
      51,1 = 70828*1.1 + 135883*2.1
      51,1.1 = 36002*3 + 171800*4
      51,2 = 35310*1.1 + 166349*2.1
      51,2.1 = 200263*4 + 1941*5
      51,3 = 366585*1 + 9154*2
      51,3.1 = 366585*1 + 9154*2
      51,4 = 277435*0
      51,4.1 = 267102*2 + 19071*3
      51,5 = 196390*2.1 + 217*3.1
      51,5.1 = 155006*4 + 41601*5
      51,6 = 174190*1 + 156766*2
      51,6.1 = 134348*0 + 192238*1
      51,7 = 20762*2 + 220627*3
      51,7.1 = 44782*0 + 192238*1.1
      51,8 = 161109*0 + 96119*1.1
      51,8.1 = 143932*2 + 119849*3
      52,0 = 85495*1 + 5435*2
      52,0.1 = 51451*10 + 39479*11
      52,1 = 37819*0 + 48059*1
      52,1.1 = 65523*11 + 20356*12
      52,2 = 59323*0 + 24029*1
      52,2.1 = 25868*11 + 57485*12
      52,3 = 122671*5 + 38983*6
      52,3.1 = 122671*5 + 38983*6
      52,4 = 78659*3 + 42582*4
      52,4.1 = 82996*7 + 38245*8
      52,5 = 80827*0
      52,5.1 = 66384*12 + 14442*13
      52,6 = 126831*6 + 14617*7
      52,6.1 = 83217*4 + 58231*5
      52,7 = 87991*9 + 13042*10
      52,7.1 = 5487*1 + 95547*2
      52,8 = 33068*2 + 78069*3
      52,8.1 = 97870*8 + 13268*9
      53,0 = 70399*1 + 13159*2
      53,0.1 = 29083*11 + 54474*12
      53,1 = 30856*0 + 48059*1
      53,1.1 = 33035*12 + 45880*13
      53,2 = 52565*0 + 24029*1
      53,2.1 = 68779*13 + 7815*14
      53,3 = 34050*5 + 114498*6
      53,3.1 = 34050*5 + 114498*6
      53,4 = 36438*3 + 74972*4
      53,4.1 = 100851*8 + 10559*9
      53,5 = 74274*0
      53,5.1 = 24034*13 + 50239*14
      53,6 = 34125*6 + 95853*7
      53,6.1 = 20145*4 + 109833*5
      53,7 = 78271*10 + 14570*11
      53,7.1 = 81018*2 + 11824*3
      53,8 = 4726*2 + 97399*3
      53,8.1 = 101578*9 + 548*10
      54,0 = 111671*1.1 + 90398*2.1
      54,0.1 = 48385*3 + 155868*4
      54,1 = 42312*1.1 + 150472*2.1
      54,1.1 = 168934*4 + 24943*5
      54,2 = 7632*1.1 + 180510*2.1
      54,2.1 = 125929*4 + 62759*5
      54,3 = 312908*1 + 36616*2
      54,3.1 = 312908*1 + 36616*2
      54,4 = 257774*0
      54,4.1 = 205266*2 + 61246*3
      54,5 = 155166*2.1 + 28334*3.1
      54,5.1 = 82924*4 + 100575*5
      54,6 = 127223*1 + 180796*2
      54,6.1 = 111411*0 + 192238*1
      54,7 = 192775*3 + 32231*4
      54,7.1 = 28398*0 + 192238*1.1
      54,8 = 143086*0 + 96119*1.1
      54,8.1 = 87250*2 + 158509*3
      55,0 = 86289*0 + 168209*1.1
      55,0.1 = 86289*0 + 168209*1
      55,1 = 60620*0 + 180223*1.1
      55,1.1 = 60620*0 + 180223*1
      55,2 = 47786*0 + 186231*1.1
      55,2.1 = 47786*0 + 186231*1
      55,3 = 445644*0
      55,3.1 = 445644*0
      55,4 = 240298*0 + 96119*1.1
      55,4.1 = 240298*0 + 96119*1
      55,5 = 34952*0 + 192238*1.1
      55,5.1 = 34952*0 + 192238*1
      55,6 = 342971*0 + 48059*1
      55,6.1 = 342971*0 + 48059*1.1
      55,7 = 137625*0 + 144179*1
      55,7.1 = 137625*0 + 144179*1.1
      55,8 = 188962*0 + 120149*1.1
      55,8.1 = 188962*0 + 120149*1
      56,0 = 55302*1 + 20883*2
      56,0.1 = 60883*13 + 15302*14
      56,1 = 23893*0 + 48059*1
      56,1.1 = 50255*14 + 21697*15
      56,2 = 45806*0 + 24029*1
      56,2.1 = 5399*14 + 64437*15
      56,3 = 78271*6 + 57169*7
      56,3.1 = 78271*6 + 57169*7
      56,4 = 95523*4 + 6056*5
      56,4.1 = 94785*9 + 6795*10
      56,5 = 67720*0
      56,5.1 = 26385*15 + 41335*16
      56,6 = 57142*7 + 61368*8
      56,6.1 = 73541*5 + 44969*6
      56,7 = 46231*11 + 38418*12
      56,7.1 = 55253*2 + 29397*3
      56,8 = 68376*3 + 24738*4
      56,8.1 = 82103*10 + 11012*11
      57,0 = 89026*1.1 + 101983*2.1
      57,0.1 = 887*3 + 192307*4
      57,1 = 20925*1.1 + 161414*2.1
      57,1.1 = 111493*4 + 71938*5
      57,2 = 164255*2.1 + 13750*3.1
      57,2.1 = 70178*4 + 108372*5
      57,3 = 272650*1 + 57213*2
      57,3.1 = 272650*1 + 57213*2
      57,4 = 243029*0
      57,4.1 = 158890*2 + 92877*3
      57,5 = 124248*2.1 + 49421*3.1
      57,5.1 = 28863*4 + 144807*5
      57,6 = 91997*1 + 198818*2
      57,6.1 = 94207*0 + 192238*1
      57,7 = 139999*3 + 72719*4
      57,7.1 = 16110*0 + 192238*1.1
      57,8 = 129570*0 + 96119*1.1
      57,8.1 = 44738*2 + 187505*3
      58,0 = 237187*2.1 + 73015*3.1
      58,0.1 = 237187*2 + 73015*3
      58,1 = 136347*2.1 + 158564*3.1
      58,1.1 = 136347*2 + 158564*3
      58,2 = 85927*2.1 + 201338*3.1
      58,2.1 = 85927*2 + 201338*3
      58,3 = 524287*0
      58,3.1 = 524287*0
      58,4 = 17476*0 + 384477*1.1
      58,4.1 = 17476*0 + 384477*1
      58,5 = 35507*2.1 + 244112*3.1
      58,5.1 = 35507*2 + 244112*3
      58,6 = 270882*0 + 192238*1
      58,6.1 = 270882*0 + 192238*1.1
      58,7 = 93622*1 + 247164*2
      58,7.1 = 93622*1.1 + 247164*2.1
      58,8 = 256942*1.1 + 114427*2.1
      58,8.1 = 256942*1 + 114427*2
      59,0 = 43668*11.1 + 30606*12.1
      59,0.1 = 43668*11 + 30606*12
      59,1 = 69909*13.1 + 2180*14.1
      59,1.1 = 69909*13 + 2180*14
      59,2 = 4858*13.1 + 66138*14.1
      59,2.1 = 4858*13 + 66138*14
      59,3 = 104857*0
      59,3.1 = 104857*0
      59,4 = 17435*4.1 + 69946*5.1
      59,4.1 = 17435*4 + 69946*5
      59,5 = 6846*14.1 + 63058*15.1
      59,5.1 = 6846*14 + 63058*15
      59,6 = 91324*2 + 4795*3
      59,6.1 = 91324*2.1 + 4795*3.1
      59,7 = 21969*8 + 56673*9
      59,7.1 = 21969*8.1 + 56673*9.1
      59,8 = 35675*6.1 + 47336*7.1
      59,8.1 = 35675*6 + 47336*7
  entry-6:
    from: root-5
    to: child-6
    bits: 19
    rows: 147
    data: |
      0 = 524287*3
      1 = 127100*6.1 + 397187*3
      2 = 246497*6.1 + 277790*3
      3 = 358658*6.1 + 165629*3
      4 = 464021*6.1 + 60266*3
      5 = 38710*4 + 485577*6.1
      6 = 131689*4 + 392598*6.1
      7 = 219033*4 + 305254*6.1
      8 = 301084*4 + 223203*6.1
      9 = 378161*4 + 146126*6.1
      10 = 450567*4 + 73720*6.1
      11 = 518585*4 + 5702*6.1
      12 = 116387*8 + 407900*4
      13 = 236433*8 + 287854*4
      14 = 349204*8 + 175083*4
      15 = 455140*8 + 69147*4
      16 = 30368*7.1 + 493919*8
      17 = 123852*7.1 + 400435*8
      18 = 211671*7.1 + 312616*8
      19 = 294168*7.1 + 230119*8
      20 = 371664*7.1 + 152623*8
      21 = 444464*7.1 + 79823*8
      22 = 512852*7.1 + 11435*8
      23 = 52807*0 + 471480*7.1
      24 = 113157*0 + 411130*7.1
      25 = 169849*0 + 354438*7.1
      26 = 223105*0 + 301182*7.1
      27 = 273134*0 + 251153*7.1
      28 = 320130*0 + 204157*7.1
      29 = 364278*0 + 160009*7.1
      30 = 405751*0 + 118536*7.1
      31 = 444710*0 + 79577*7.1
      32 = 481308*0 + 42979*7.1
      33 = 515688*0 + 8599*7.1
      34 = 47392*1 + 476895*0
      35 = 108070*1 + 416217*0
      36 = 165070*1 + 359217*0
      37 = 218616*1 + 305671*0
      38 = 268917*1 + 255370*0
      39 = 316169*1 + 208118*0
      40 = 360557*1 + 163730*0
      41 = 402255*1 + 122032*0
      42 = 441426*1 + 82861*0
      43 = 478223*1 + 46064*0
      44 = 512790*1 + 11497*0
      45 = 41948*2 + 482339*1
      46 = 102956*2 + 421331*1
      47 = 160266*2 + 364021*1
      48 = 214103*2 + 310184*1
      49 = 264677*2 + 259610*1
      50 = 312186*2 + 212101*1
      51 = 356816*2 + 167471*1
      52 = 398740*2 + 125547*1
      53 = 438124*2 + 86163*1
      54 = 475121*2 + 49166*1
      55 = 509876*2 + 14411*1
      56 = 18237*5 + 506050*2
      57 = 48906*5 + 475381*2
      58 = 77717*5 + 446570*2
      59 = 104782*5 + 419505*2
      60 = 130207*5 + 394080*2
      61 = 154091*5 + 370196*2
      62 = 176527*5 + 347760*2
      63 = 197603*5 + 326684*2
      64 = 217402*5 + 306885*2
      65 = 236001*5 + 288286*2
      66 = 253473*5 + 270814*2
      67 = 269886*5 + 254401*2
      68 = 285304*5 + 238983*2
      69 = 299788*5 + 224499*2
      70 = 313394*5 + 210893*2
      71 = 326176*5 + 198111*2
      72 = 338182*5 + 186105*2
      73 = 349462*5 + 174825*2
      74 = 360057*5 + 164230*2
      75 = 370010*5 + 154277*2
      76 = 379361*5 + 144926*2
      77 = 388144*5 + 136143*2
      78 = 396395*5 + 127892*2
      79 = 404146*5 + 120141*2
      80 = 411427*5 + 112860*2
      81 = 418267*5 + 106020*2
      82 = 424693*5 + 99594*2
      83 = 430729*5 + 93558*2
      84 = 436399*5 + 87888*2
      85 = 441726*5 + 82561*2
      86 = 446729*5 + 77558*2
      87 = 451430*5 + 72857*2
      88 = 455846*5 + 68441*2
      89 = 459994*5 + 64293*2
      90 = 463890*5 + 60397*2
      91 = 467551*5 + 56736*2
      92 = 470989*5 + 53298*2
      93 = 474219*5 + 50068*2
      94 = 477254*5 + 47033*2
      95 = 480104*5 + 44183*2
      96 = 482782*5 + 41505*2
      97 = 485298*5 + 38989*2
      98 = 487661*5 + 36626*2
      99 = 489880*5 + 34407*2
      100 = 491966*5 + 32321*2
      101 = 493925*5 + 30362*2
      102 = 495765*5 + 28522*2
      103 = 497493*5 + 26794*2
      104 = 499117*5 + 25170*2
      105 = 500643*5 + 23644*2
      106 = 502076*5 + 22211*2
      107 = 503422*5 + 20865*2
      108 = 504687*5 + 19600*2
      109 = 505874*5 + 18413*2
      110 = 506990*5 + 17297*2
      111 = 508039*5 + 16248*2
      112 = 509024*5 + 15263*2
      113 = 509949*5 + 14338*2
      114 = 510818*5 + 13469*2
      115 = 511634*5 + 12653*2
      116 = 512401*5 + 11886*2
      117 = 513121*5 + 11166*2
      118 = 513798*5 + 10489*2
      119 = 514434*5 + 9853*2
      120 = 515031*5 + 9256*2
      121 = 515592*5 + 8695*2
      122 = 516119*5 + 8168*2
      123 = 516614*5 + 7673*2
      124 = 517079*5 + 7208*2
      125 = 517516*5 + 6771*2
      126 = 517926*5 + 6361*2
      127 = 518312*5 + 5975*2
      128 = 518674*5 + 5613*2
      129 = 519014*5 + 5273*2
      130 = 519334*5 + 4953*2
      131 = 519634*5 + 4653*2
      132 = 519916*5 + 4371*2
      133 = 520181*5 + 4106*2
      134 = 520430*5 + 3857*2
      135 = 520664*5 + 3623*2
      136 = 520883*5 + 3404*2
      137 = 521090*5 + 3197*2
      138 = 521283*5 + 3004*2
      139 = 521637*5 + 2650*2
      140 = 521948*5 + 2339*2
      141 = 522223*5 + 2064*2
      142 = 522466*5 + 1821*2
      143 = 522680*5 + 1607*2
      144 = 522869*5 + 1418*2
      145 = 523036*5 + 1251*2
      146 = 524287*5
  edge-6:
    from: root-6
    to: child-6
    bits: 19
    rows: 35
    data: |
      0 = 524287*3
      1 = 349525*6.1 + 174762*3
      2 = 116508*4 + 407779*6.1
      3 = 359234*4 + 165053*6.1
      4 = 74435*8 + 449852*4
      5 = 411555*8 + 112732*4
      6 = 168200*7.1 + 356087*8
      7 = 402310*7.1 + 121977*8
      8 = 73114*0 + 451173*7.1
      9 = 235691*0 + 288596*7.1
      10 = 371172*0 + 153115*7.1
      11 = 484073*0 + 40214*7.1
      12 = 107737*1 + 416550*0
      13 = 264544*1 + 259743*0
      14 = 395216*1 + 129071*0
      15 = 504109*1 + 20178*0
      16 = 141131*2 + 383156*1
      17 = 292372*2 + 231915*1
      18 = 418406*2 + 105881*1
      19 = 523434*2 + 853*1
      20 = 86670*5 + 437617*2
      21 = 159606*5 + 364681*2
      22 = 220386*5 + 303901*2
      23 = 271036*5 + 253251*2
      24 = 313245*5 + 211042*2
      25 = 348419*5 + 175868*2
      26 = 377730*5 + 146557*2
      27 = 402156*5 + 122131*2
      28 = 422512*5 + 101775*2
      29 = 439474*5 + 84813*2
      30 = 453610*5 + 70677*2
      31 = 465389*5 + 58898*2
      32 = 475206*5 + 49081*2
      33 = 490203*5 + 34084*2
      34 = 524287*5
  branch-power2-7:
    from: branch-power2-7
    to: short-branch-power2-7
    bits: 21
    rows: 39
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
      13 = 1036239*12 + 1060912*13
      14 = 2097151*13
      15 = 1036239*13 + 1060912*14
      16 = 2097151*14
      17 = 1036239*14 + 1060912*15
      18 = 2097151*15
      19 = 1036239*15 + 1060912*16
      20 = 2097151*16
      21 = 1036239*16 + 1060912*17
      22 = 2097151*17
      23 = 1036239*17 + 1060912*18
      24 = 2097151*18
      25 = 1554216*18 + 542935*19
      26 = 1023907*18 + 1073244*19
      27 = 505930*18 + 1591221*19
      28 = 2097151*19
      29 = 1554216*19 + 542935*20
      30 = 1023907*19 + 1073244*20
      31 = 505930*19 + 1591221*20
      32 = 2097151*20
      33 = 2048381*20 + 48770*21
      34 = 2000744*20 + 96407*21
      35 = 1954215*20 + 142936*21
      36 = 1908768*20 + 188383*21
      37 = 1864378*20 + 232773*21
      38 = 1821020*20 + 276131*21
  poisson-block1-7:
    from: poisson-block1-7
    to: short-poisson-block1-7
    bits: 21
    rows: 45
    data: |
      0 = 2097151*0
      1 = 1048575*0 + 1048575*1
      2 = 24385*0 + 2072766*1
      3 = 1073556*1 + 1023595*2
      4 = 48784*1 + 2048367*2
      5 = 1098550*2 + 998601*3
      6 = 73197*2 + 2023954*3
      7 = 1123559*3 + 973592*4
      8 = 97624*3 + 1999527*4
      9 = 1148582*4 + 948569*5
      10 = 122065*4 + 1975086*5
      11 = 1173619*5 + 923532*6
      12 = 146520*5 + 1950631*6
      13 = 1198670*6 + 898481*7
      14 = 170989*6 + 1926162*7
      15 = 1223735*7 + 873416*8
      16 = 195471*7 + 1901680*8
      17 = 1248815*8 + 848336*9
      18 = 219968*8 + 1877183*9
      19 = 1273909*9 + 823242*10
      20 = 244478*9 + 1852673*10
      21 = 1299017*10 + 798134*11
      22 = 269002*10 + 1828149*11
      23 = 1324139*11 + 773012*12
      24 = 293540*11 + 1803611*12
      25 = 1714310*12 + 382841*13
      26 = 1186442*12 + 910709*13
      27 = 670851*12 + 1426300*13
      28 = 167249*12 + 1929902*13
      29 = 1740067*13 + 357084*14
      30 = 1211600*13 + 885551*14
      31 = 695424*13 + 1401727*14
      32 = 191251*13 + 1905900*14
      33 = 1765853*14 + 331298*15
      34 = 1236787*14 + 860364*15
      35 = 720024*14 + 1377127*15
      36 = 215280*14 + 1881871*15
      37 = 1791669*15 + 305482*16
      38 = 1262002*15 + 835149*16
      39 = 744653*15 + 1352498*16
      40 = 239335*15 + 1857816*16
      41 = 2071744*16 + 25407*17
      42 = 2023564*16 + 73587*17
      43 = 1930539*16 + 166612*17
      44 = 1841790*16 + 255361*17
  poisson-6-7:
    from: poisson-6-7
    to: short-poisson-6-7
    bits: 21
    rows: 10
    data: |
      0 = 2097151*0
      1 = 2097151*1
      2 = 1999610*1 + 97541*2
      3 = 1906604*1 + 190547*2
      4 = 1817925*1 + 279226*2
      5 = 1733370*1 + 363781*2
      6 = 1652749*1 + 444402*2
      7 = 1575876*1 + 521275*2
      8 = 1502580*1 + 594571*2
      9 = 1432692*1 + 664459*2
  poisson-5-7:
    from: poisson-5-7
    to: short-poisson-5-7
    bits: 21
    rows: 14
    data: |
      0 = 2097151*0
      1 = 2097151*1
      2 = 2097151*2
      3 = 1023609*2 + 1073542*3
      4 = 2097151*3
      5 = 1534834*3 + 562317*4
      6 = 998672*3 + 1098479*4
      7 = 487447*3 + 1609704*4
      8 = 2097151*4
      9 = 1999610*4 + 97541*5
      10 = 1906604*4 + 190547*5
      11 = 1817925*4 + 279226*5
      12 = 1733370*4 + 363781*5
      13 = 1575876*4 + 521275*5
  poisson-4-7:
    from: poisson-4-7
    to: short-poisson-4-7
    bits: 21
    rows: 18
    data: |
      0 = 2097151*0
      1 = 2097151*1
      2 = 2097151*2
      3 = 2097151*3
      4 = 1023609*3 + 1073542*4
      5 = 2097151*4
      6 = 1023609*4 + 1073542*5
      7 = 2097151*5
      8 = 1534834*5 + 562317*6
      9 = 998672*5 + 1098479*6
      10 = 487447*5 + 1609704*6
      11 = 2097151*6
      12 = 1789292*6 + 307859*7
      13 = 1495751*6 + 601400*7
      14 = 1215863*6 + 881288*7
      15 = 948993*6 + 1148158*7
      16 = 694536*6 + 1402615*7
      17 = 220577*6 + 1876574*7
  poisson-3-7:
    from: poisson-3-7
    to: short-poisson-3-7
    bits: 21
    rows: 24
    data: |
      0 = 2097151*0
      1 = 2097151*1
      2 = 2097151*2
      3 = 2097151*3
      4 = 2097151*4
      5 = 2097151*5
      6 = 1023609*5 + 1073542*6
      7 = 2097151*6
      8 = 1023609*6 + 1073542*7
      9 = 2097151*7
      10 = 1023609*7 + 1073542*8
      11 = 2097151*8
      12 = 1534834*8 + 562317*9
      13 = 998672*8 + 1098479*9
      14 = 487447*8 + 1609704*9
      15 = 2097151*9
      16 = 1789292*9 + 307859*10
      17 = 1495751*9 + 601400*10
      18 = 1215863*9 + 881288*10
      19 = 948993*9 + 1148158*10
      20 = 694536*9 + 1402615*10
      21 = 451914*9 + 1645237*10
      22 = 220577*9 + 1876574*10
      23 = 2097151*10
  poisson-2-7:
    from: poisson-2-7
    to: short-poisson-2-7
    bits: 21
    rows: 30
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
      9 = 1023609*8 + 1073542*9
      10 = 2097151*9
      11 = 1023609*9 + 1073542*10
      12 = 2097151*10
      13 = 1023609*10 + 1073542*11
      14 = 2097151*11
      15 = 1023609*11 + 1073542*12
      16 = 2097151*12
      17 = 1534834*12 + 562317*13
      18 = 998672*12 + 1098479*13
      19 = 487447*12 + 1609704*13
      20 = 2097151*13
      21 = 1534834*13 + 562317*14
      22 = 998672*13 + 1098479*14
      23 = 487447*13 + 1609704*14
      24 = 2097151*14
      25 = 1999610*14 + 97541*15
      26 = 1906604*14 + 190547*15
      27 = 1817925*14 + 279226*15
      28 = 1733370*14 + 363781*15
      29 = 1652749*14 + 444402*15
  poisson-1-7:
    from: poisson-1-7
    to: short-poisson-1-7
    bits: 21
    rows: 32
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
      11 = 1023609*10 + 1073542*11
      12 = 2097151*11
      13 = 1023609*11 + 1073542*12
      14 = 2097151*12
      15 = 1023609*12 + 1073542*13
      16 = 2097151*13
      17 = 1023609*13 + 1073542*14
      18 = 2097151*14
      19 = 1023609*14 + 1073542*15
      20 = 2097151*15
      21 = 1534834*15 + 562317*16
      22 = 998672*15 + 1098479*16
      23 = 487447*15 + 1609704*16
      24 = 2097151*16
      25 = 1534834*16 + 562317*17
      26 = 998672*16 + 1098479*17
      27 = 487447*16 + 1609704*17
      28 = 2097151*17
      29 = 1999610*17 + 97541*18
      30 = 1906604*17 + 190547*18
      31 = 1817925*17 + 279226*18
  poisson-7:
    from: poisson-7
    to: short-poisson-7
    bits: 21
    rows: 35
    data: |
      0 = 2097151*0
      1 = 1024190*0 + 1072961*1
      2 = 1134*0 + 2096017*1
      3 = 1025380*1 + 1071771*2
      4 = 2268*1 + 2094883*2
      5 = 1026569*2 + 1070582*3
      6 = 3402*2 + 2093749*3
      7 = 1027759*3 + 1069392*4
      8 = 4537*3 + 2092614*4
      9 = 1028949*4 + 1068202*5
      10 = 5671*4 + 2091480*5
      11 = 1030139*5 + 1067012*6
      12 = 6806*5 + 2090345*6
      13 = 1031329*6 + 1065822*7
      14 = 7940*6 + 2089211*7
      15 = 1032519*7 + 1064632*8
      16 = 9075*7 + 2088076*8
      17 = 1540110*8 + 557041*9
      18 = 1003991*8 + 1093160*9
      19 = 492809*8 + 1604342*9
      20 = 5402*8 + 2091749*9
      21 = 1541357*9 + 555794*10
      22 = 1005180*9 + 1091971*10
      23 = 493942*9 + 1603209*10
      24 = 6483*9 + 2090668*10
      25 = 1542604*10 + 554547*11
      26 = 1006369*10 + 1090782*11
      27 = 495076*10 + 1602075*11
      28 = 7564*10 + 2089587*11
      29 = 1543851*11 + 553300*12
      30 = 1007558*11 + 1089593*12
      31 = 496210*11 + 1600941*12
      32 = 8645*11 + 2088506*12
      33 = 2001341*12 + 95810*13
      34 = 1908255*12 + 188896*13
  s53-power2-7:
    from: s53-power2-7
    to: short-s53-power2-7
    bits: 21
    rows: 23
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
      11 = 998643*10 + 1098508*11
      12 = 2097151*11
      13 = 998643*11 + 1098508*12
      14 = 2097151*12
      15 = 998643*12 + 1098508*13
      16 = 2097151*13
      17 = 998643*13 + 1098508*14
      18 = 2097151*14
      19 = 1906501*14 + 190650*15
      20 = 1733183*14 + 363968*15
      21 = 1575621*14 + 521530*15
      22 = 1432383*14 + 664768*15
  factor1-link1-7:
    from: child-7
    to: factor1-link1-7
    bits: 21
    rows: 288
    data: |
      0,0 = 131071*5.1 + 1703935*19 + 262143*45
      0,0.1 = 589823*40 + 868351*46
      0,1 = 1572863*14.1 + 524287*25
      0,1.1 = 557055*20.1 + 425983*13 + 327679*43.1
      0,2 = 57343*21 + 1048575*23.1 + 311295*40
      0,2.1 = 1835007*0.1 + 196607*19 + 65535*5.1
      0,3 = 229375*39 + 1081343*4
      0,3.1 = 983039*34.1 + 196607*27.1 + 917503*44.1
      0,4 = 1048575*8 + 1048575*1.1
      0,4.1 = 1048575*8 + 1048575*1.1
      0,5 = 2097151*31
      0,5.1 = 131071*21 + 851967*37.1 + 393215*23.1
      0,6 = 1048575*42.1 + 1048575*29.1
      0,6.1 = 524287*15 + 786431*13
      0,7 = 131071*2 + 393215*37 + 1048575*23
      0,7.1 = 262143*5.1 + 1048575*45 + 786431*39.1
      0,8 = 786431*43.1 + 131071*9 + 393215*4
      0,8.1 = 262143*15.1 + 1310719*34.1 + 524287*11
      0,9 = 1310719*39.1 + 786431*1.1
      0,9.1 = 65535*2 + 1048575*6 + 720895*37
      0,10 = 524287*44.1 + 131071*27.1 + 1441791*10.1
      0,10.1 = 131071*8.1 + 720895*4 + 458751*37.1
      0,11 = 229375*40 + 1048575*23 + 221183*46
      0,11.1 = 196607*5.1 + 458751*19 + 1441791*45
      1,0 = 1572863*14.1 + 524287*25
      1,0.1 = 557055*20 + 425983*13.1 + 327679*43
      1,1 = 1572863*7 + 524287*41.1
      1,1.1 = 540671*33 + 524287*21
      1,2 = 458751*43 + 360447*13.1 + 360447*9.1
      1,2.1 = 262143*28.1 + 1572863*14.1 + 262143*12.1
      1,3 = 737279*24.1 + 262143*3 + 90111*4.1
      1,3.1 = 524287*41.1 + 786431*42.1 + 786431*28.1
      1,4 = 262143*15.1 + 1310719*27.1 + 524287*34.1
      1,4.1 = 262143*15.1 + 1310719*27.1 + 524287*34.1
      1,5 = 1048575*29.1 + 1048575*12.1
      1,5.1 = 65535*24.1 + 131071*3 + 917503*9.1
      1,6 = 1048575*18.1 + 1048575*7
      1,6.1 = 786431*33 + 262143*13
      1,7 = 655359*27.1 + 196607*13.1 + 720895*20
      1,7.1 = 786431*15.1 + 1048575*11 + 262143*25
      1,8 = 32767*33 + 1048575*24.1
      1,8.1 = 1048575*42.1 + 1048575*41.1
      1,9 = 720895*15.1 + 458751*27.1 + 917503*34.1
      1,9.1 = 1540095*27.1 + 163839*20 + 131071*38.1
      1,10 = 524287*42.1 + 1572863*28.1
      1,10.1 = 360447*24.1 + 524287*3 + 212991*4.1
      1,11 = 163839*27.1 + 311295*13.1 + 966655*20
      1,11.1 = 262143*14.1 + 524287*15.1 + 1310719*25
      2,0 = 57343*21 + 1048575*23.1 + 311295*40
      2,0.1 = 1835007*0 + 196607*19.1 + 65535*5
      2,1 = 458751*43 + 360447*13.1 + 360447*9.1
      2,1.1 = 262143*28 + 1572863*14 + 262143*12
      2,2 = 1998847*31.1 + 65535*0 + 32767*5
      2,2.1 = 802815*40 + 577535*46
      2,3 = 98303*15 + 1802239*34 + 196607*11.1
      2,3.1 = 212991*17 + 864255*4.1 + 155647*37
      2,4 = 262143*39 + 1572863*16 + 262143*26
      2,4.1 = 262143*39 + 1572863*16 + 262143*26
      2,5 = 327679*21 + 32767*37 + 983039*23
      2,5.1 = 2097151*30
      2,6 = 262143*15.1 + 917503*13.1
      2,6.1 = 1572863*42 + 524287*29
      2,7 = 131071*5 + 655359*19.1 + 1310719*45.1
      2,7.1 = 327679*2.1 + 1245183*37.1
      2,8 = 131071*15 + 1572863*11.1 + 393215*25.1
      2,8.1 = 32767*24.1 + 262143*9.1 + 901119*4.1
      2,9 = 65535*1 + 1245183*8.1 + 524287*6.1
      2,9.1 = 196607*5 + 262143*45.1 + 1638399*39
      2,10 = 360447*17 + 303103*4.1 + 606207*37
      2,10.1 = 327679*34 + 65535*27 + 1703935*44
      2,11 = 98303*5 + 1802239*19.1 + 196607*45.1
      2,11.1 = 24575*21 + 667647*37.1 + 761855*23.1
      3,0 = 229375*39 + 1081343*4
      3,0.1 = 983039*34 + 196607*27 + 917503*44
      3,1 = 737279*24.1 + 262143*3 + 90111*4.1
      3,1.1 = 524287*41 + 786431*42 + 786431*28
      3,2 = 98303*15 + 1802239*34 + 196607*11.1
      3,2.1 = 212991*17.1 + 864255*4 + 155647*37.1
      3,3 = 1048575*12 + 917503*14 + 131071*25.1
      3,3.1 = 831487*21 + 319487*40
      3,4 = 1048575*0 + 786431*20.1 + 262143*19.1
      3,4.1 = 1048575*0 + 786431*20.1 + 262143*19.1
      3,5 = 655359*17.1 + 360447*4 + 196607*37.1
      3,5.1 = 2097151*11.1
      3,6 = 393215*33 + 655359*13.1
      3,6.1 = 1572863*7.1 + 524287*42
      3,7 = 1441791*10 + 131071*27 + 524287*38
      3,7.1 = 131071*45.1 + 983039*43.1 + 458751*39
      3,8 = 524287*28 + 524287*29 + 1048575*12
      3,8.1 = 327679*36 + 360447*17 + 442367*21
      3,9 = 950271*19.1 + 262143*20.1 + 622591*43.1
      3,9.1 = 720895*38 + 229375*20.1 + 1146879*31.1
      3,10 = 647167*21 + 245759*17.1 + 278527*37.1
      3,10.1 = 524287*12 + 262143*14 + 1310719*25.1
      3,11 = 1179647*44 + 294911*27 + 622591*10
      3,11.1 = 409599*39 + 524287*43.1 + 507903*4
      4,0 = 1048575*8 + 1048575*1.1
      4,0.1 = 1048575*8.1 + 1048575*1
      4,1 = 262143*15.1 + 1310719*27.1 + 524287*34.1
      4,1.1 = 262143*15 + 1310719*27 + 524287*34
      4,2 = 262143*39 + 1572863*16 + 262143*26
      4,2.1 = 262143*39.1 + 1572863*16.1 + 262143*26.1
      4,3 = 1048575*0 + 786431*20.1 + 262143*19.1
      4,3.1 = 1048575*0.1 + 786431*20 + 262143*19
      4,4 = 2097151*46
      4,4.1 = 2097151*46
      4,5 = 2097151*39.1
      4,5.1 = 2097151*39
      4,6 = 2097151*15.1
      4,6.1 = 2097151*15
      4,7 = 1048575*2.1 + 1048575*37.1
      4,7.1 = 1048575*2 + 1048575*37
      4,8 = 2097151*32.1
      4,8.1 = 1048575*38.1 + 524287*20 + 524287*31
      4,9 = 1048575*23 + 1048575*35
      4,9.1 = 1048575*23.1 + 1048575*35.1
      4,10 = 1572863*19 + 524287*43
      4,10.1 = 1572863*19.1 + 524287*43.1
      4,11 = 1572863*6.1 + 262143*8.1 + 262143*37.1
      4,11.1 = 1572863*6 + 262143*8 + 262143*37
      5,0 = 2097151*31
      5,0.1 = 131071*21 + 851967*37 + 393215*23
      5,1 = 1048575*29.1 + 1048575*12.1
      5,1.1 = 65535*24 + 131071*3.1 + 917503*9
      5,2 = 327679*21 + 32767*37 + 983039*23
      5,2.1 = 2097151*30.1
      5,3 = 655359*17.1 + 360447*4 + 196607*37.1
      5,3.1 = 2097151*11
      5,4 = 2097151*39.1
      5,4.1 = 2097151*39.1
      5,5 = 2097151*10.1
      5,5.1 = 1048575*40 + 262143*46
      5,6 = 2097151*42.1
      5,6.1 = 1048575*13
      5,7 = 1048575*8 + 524287*37
      5,7.1 = 2097151*19
      5,8 = 262143*24 + 917503*4
      5,8.1 = 2097151*25
      5,9 = 2097151*45
      5,9.1 = 1572863*16.1 + 262143*8
      5,10 = 2097151*34.1
      5,10.1 = 393215*36.1 + 851967*37.1
      5,11 = 262143*8 + 1179647*37
      5,11.1 = 2097151*0.1
      6,0 = 1048575*42.1 + 1048575*29.1
      6,0.1 = 524287*15.1 + 786431*13.1
      6,1 = 1048575*18.1 + 1048575*7
      6,1.1 = 786431*33 + 262143*13.1
      6,2 = 262143*15.1 + 917503*13.1
      6,2.1 = 1572863*42.1 + 524287*29.1
      6,3 = 393215*33 + 655359*13.1
      6,3.1 = 1572863*7 + 524287*42.1
      6,4 = 2097151*15.1
      6,4.1 = 2097151*15.1
      6,5 = 2097151*42.1
      6,5.1 = 1048575*13.1
      6,6 = 2097151*18.1
      6,6.1 = 1048575*33
      6,7 = 1048575*15.1 + 524287*13.1
      6,7.1 = 2097151*29.1
      6,8 = 524287*33 + 524287*13.1
      6,8.1 = 2097151*7
      6,9 = 1048575*29.1 + 1048575*15.1
      6,9.1 = 1572863*15.1 + 262143*13.1
      6,10 = 1048575*7 + 1048575*42.1
      6,10.1 = 262143*33 + 786431*13.1
      6,11 = 786431*15.1 + 655359*13.1
      6,11.1 = 524287*42.1 + 1572863*29.1
      7,0 = 131071*2 + 393215*37 + 1048575*23
      7,0.1 = 262143*5 + 1048575*45.1 + 786431*39
      7,1 = 655359*27.1 + 196607*13.1 + 720895*20
      7,1.1 = 786431*15 + 1048575*11.1 + 262143*25.1
      7,2 = 131071*5 + 655359*19.1 + 1310719*45.1
      7,2.1 = 327679*2 + 1245183*37
      7,3 = 1441791*10 + 131071*27 + 524287*38
      7,3.1 = 131071*45 + 983039*43 + 458751*39.1
      7,4 = 1048575*2.1 + 1048575*37.1
      7,4.1 = 1048575*2.1 + 1048575*37.1
      7,5 = 1048575*8 + 524287*37
      7,5.1 = 2097151*19.1
      7,6 = 1048575*15.1 + 524287*13.1
      7,6.1 = 2097151*29
      7,7 = 1048575*39 + 1048575*1
      7,7.1 = 262143*40 + 1376255*46
      7,8 = 524287*34 + 524287*27 + 1048575*44
      7,8.1 = 262143*19 + 524287*20 + 786431*43
      7,9 = 262143*2.1 + 1310719*23.1 + 262143*35.1
      7,9.1 = 524287*1 + 524287*8.1 + 1048575*6.1
      7,10 = 917503*39.1 + 655359*4.1
      7,10.1 = 524287*30 + 524287*38 + 1048575*31.1
      7,11 = 131071*5 + 1703935*39 + 262143*26
      7,11.1 = 65535*40 + 1048575*23 + 475135*46
      8,0 = 786431*43.1 + 131071*9 + 393215*4
      8,0.1 = 262143*15 + 1310719*34 + 524287*11.1
      8,1 = 32767*33 + 1048575*24.1
      8,1.1 = 1048575*42 + 1048575*41
      8,2 = 131071*15 + 1572863*11.1 + 393215*25.1
      8,2.1 = 32767*24 + 262143*9 + 901119*4
      8,3 = 524287*28 + 524287*29 + 1048575*12
      8,3.1 = 327679*36.1 + 360447*17.1 + 442367*21
      8,4 = 2097151*32.1
      8,4.1 = 2097151*32.1
      8,5 = 262143*24 + 917503*4
      8,5.1 = 2097151*25.1
      8,6 = 524287*33 + 524287*13.1
      8,6.1 = 2097151*7.1
      8,7 = 524287*34 + 524287*27 + 1048575*44
      8,7.1 = 262143*19.1 + 524287*20.1 + 786431*43.1
      8,8 = 2097151*28
      8,8.1 = 65535*33 + 1048575*21
      8,9 = 524287*0 + 1179647*20.1 + 131071*19.1
      8,9.1 = 786431*10 + 262143*27 + 1048575*38
      8,10 = 98303*24 + 851967*17.1 + 196607*36.1
      8,10.1 = 1048575*14 + 1048575*12
      8,11 = 65535*15 + 327679*27 + 1703935*34
      8,11.1 = 65535*19.1 + 131071*20.1 + 1245183*43.1
      9,0 = 1310719*39.1 + 786431*1.1
      9,0.1 = 65535*2.1 + 1048575*6.1 + 720895*37.1
      9,1 = 720895*15.1 + 458751*27.1 + 917503*34.1
      9,1.1 = 1540095*27 + 163839*20.1 + 131071*38
      9,2 = 65535*1 + 1245183*8.1 + 524287*6.1
      9,2.1 = 196607*5.1 + 262143*45 + 1638399*39.1
      9,3 = 950271*19.1 + 262143*20.1 + 622591*43.1
      9,3.1 = 720895*38.1 + 229375*20 + 1146879*31
      9,4 = 1048575*23 + 1048575*35
      9,4.1 = 1048575*23 + 1048575*35
      9,5 = 2097151*45
      9,5.1 = 1572863*16 + 262143*8.1
      9,6 = 1048575*29.1 + 1048575*15.1
      9,6.1 = 1572863*15 + 262143*13
      9,7 = 262143*2.1 + 1310719*23.1 + 262143*35.1
      9,7.1 = 524287*1.1 + 524287*8 + 1048575*6
      9,8 = 524287*0 + 1179647*20.1 + 131071*19.1
      9,8.1 = 786431*10.1 + 262143*27.1 + 1048575*38.1
      9,9 = 1048575*2 + 786431*37 + 262143*23
      9,9.1 = 65535*40 + 1785855*46
      9,10 = 1572863*0.1 + 393215*20 + 131071*19
      9,10.1 = 917503*45.1 + 589823*43.1 + 327679*39
      9,11 = 622591*2.1 + 688127*37.1 + 524287*23.1
      9,11.1 = 1179647*1.1 + 786431*16.1 + 131071*8
      10,0 = 524287*44.1 + 131071*27.1 + 1441791*10.1
      10,0.1 = 131071*8 + 720895*4.1 + 458751*37
      10,1 = 524287*42.1 + 1572863*28.1
      10,1.1 = 360447*24 + 524287*3.1 + 212991*4
      10,2 = 360447*17 + 303103*4.1 + 606207*37
      10,2.1 = 327679*34.1 + 65535*27.1 + 1703935*44.1
      10,3 = 647167*21 + 245759*17.1 + 278527*37.1
      10,3.1 = 524287*12.1 + 262143*14.1 + 1310719*25
      10,4 = 1572863*19 + 524287*43
      10,4.1 = 1572863*19 + 524287*43
      10,5 = 2097151*34.1
      10,5.1 = 393215*36 + 851967*37
      10,6 = 1048575*7 + 1048575*42.1
      10,6.1 = 262143*33 + 786431*13
      10,7 = 917503*39.1 + 655359*4.1
      10,7.1 = 524287*30.1 + 524287*38.1 + 1048575*31
      10,8 = 98303*24 + 851967*17.1 + 196607*36.1
      10,8.1 = 1048575*14.1 + 1048575*12.1
      10,9 = 1572863*0.1 + 393215*20 + 131071*19
      10,9.1 = 917503*45 + 589823*43 + 327679*39.1
      10,10 = 1441791*25 + 524287*11 + 131071*22
      10,10.1 = 442367*21 + 753663*40
      10,11 = 458751*16.1 + 688127*4.1 + 294911*8
      10,11.1 = 589823*10.1 + 196607*27.1 + 1310719*30.1
      11,0 = 229375*40 + 1048575*23 + 221183*46
      11,0.1 = 196607*5 + 458751*19.1 + 1441791*45.1
      11,1 = 163839*27.1 + 311295*13.1 + 966655*20
      11,1.1 = 262143*14 + 524287*15 + 1310719*25.1
      11,2 = 98303*5 + 1802239*19.1 + 196607*45.1
      11,2.1 = 24575*21 + 667647*37 + 761855*23
      11,3 = 1179647*44 + 294911*27 + 622591*10
      11,3.1 = 409599*39.1 + 524287*43 + 507903*4.1
      11,4 = 1572863*6.1 + 262143*8.1 + 262143*37.1
      11,4.1 = 1572863*6.1 + 262143*8.1 + 262143*37.1
      11,5 = 262143*8 + 1179647*37
      11,5.1 = 2097151*0
      11,6 = 786431*15.1 + 655359*13.1
      11,6.1 = 524287*42 + 1572863*29
      11,7 = 131071*5 + 1703935*39 + 262143*26
      11,7.1 = 65535*40 + 1048575*23.1 + 475135*46
      11,8 = 65535*15 + 327679*27 + 1703935*34
      11,8.1 = 65535*19 + 131071*20 + 1245183*43
      11,9 = 622591*2.1 + 688127*37.1 + 524287*23.1
      11,9.1 = 1179647*1 + 786431*16 + 131071*8.1
      11,10 = 458751*16.1 + 688127*4.1 + 294911*8
      11,10.1 = 589823*10 + 196607*27 + 1310719*30
      11,11 = 294911*5 + 917503*45.1 + 884735*39
      11,11.1 = 409599*40 + 1134591*46
  factor1-link2-7:
    from: factor1-link1-7
    to: factor1-link2-7
    bits: 21
    rows: 1128
    data: |
      0,0 = 906581*29 + 333141*5 + 70997*25.1
      0,0.1 = 283989*39 + 1179647*40 + 633514*14
      0,1 = 442367*63.1 + 172031*12.1 + 217087*5.1
      0,1.1 = 327679*54 + 327679*44 + 1441791*37
      0,2 = 196607*39 + 939349*49 + 961194*40
      0,2.1 = 387754*25.1 + 131071*5 + 660821*61
      0,3 = 983039*42.1 + 98303*11 + 1015807*34.1
      0,3.1 = 843775*64 + 14335*55 + 73727*30
      0,4 = 524287*46.1 + 1398101*23.1 + 174762*35.1
      0,4.1 = 524287*46.1 + 1398101*23.1 + 174762*35.1
      0,5 = 65535*56 + 393215*53 + 589823*55.1
      0,5.1 = 524287*16.1 + 1572863*49
      0,6 = 87381*36.1 + 677205*17.1
      0,6.1 = 1922389*62 + 174762*54
      0,7 = 1004885*14 + 961194*59.1 + 131071*45.1
      0,7.1 = 109226*67 + 524287*10 + 939349*56
      0,8 = 415061*44 + 961194*42.1 + 720895*0
      0,8.1 = 709973*2 + 131071*53.1 + 57343*55
      0,9 = 262143*8 + 1245183*6.1 + 327679*10
      0,9.1 = 1245183*46.1 + 851967*45.1
      0,10 = 715434*64.1 + 166570*30.1 + 83285*68
      0,10.1 = 1463637*34.1 + 567978*16.1 + 65535*39
      0,11 = 360447*40 + 24575*17 + 1712127*14
      0,11.1 = 1236991*56 + 204799*5
      1,0 = 109226*57 + 1228799*68
      1,0.1 = 262143*8 + 1660245*23.1 + 174762*6.1
      1,1 = 327679*43.1 + 98303*17.1 + 884735*26
      1,1.1 = 1048575*11 + 262143*19 + 786431*34.1
      1,2 = 152917*46.1 + 240298*26.1 + 1703935*35.1
      1,2.1 = 305834*41 + 742741*30 + 262143*68
      1,3 = 262143*39 + 1835007*40
      1,3.1 = 819199*56.1 + 491519*5.1
      1,4 = 1398101*25.1 + 699050*20
      1,4.1 = 1398101*25.1 + 699050*20
      1,5 = 524287*31.1 + 262143*55 + 524287*30
      1,5.1 = 1048575*46.1 + 1048575*45.1
      1,6 = 873813*7 + 436906*60.1
      1,6.1 = 699050*54 + 1398101*44
      1,7 = 1398101*67 + 524287*10 + 174762*56
      1,7.1 = 87381*4.1 + 436906*31 + 1048575*41.1
      1,8 = 1048575*49 + 349525*16.1 + 699050*1.1
      1,8.1 = 349525*56.1 + 873813*66 + 87381*12.1
      1,9 = 393215*20 + 131071*25.1 + 1310719*31
      1,9.1 = 917503*48 + 524287*56 + 655359*29
      1,10 = 742741*25 + 262143*5.1 + 305834*61.1
      1,10.1 = 349525*40 + 43690*17 + 1703935*14
      1,11 = 917503*8 + 1179647*10
      1,11.1 = 917503*41.1 + 131071*30.1 + 393215*68
      2,0 = 349525*8.1 + 524287*10.1 + 1223338*67.1
      2,0.1 = 611669*4.1 + 873813*41.1 + 87381*68
      2,1 = 873813*34 + 524287*19.1 + 699050*16
      2,1.1 = 961194*51 + 436906*26.1 + 174762*24
      2,2 = 1092266*31 + 480597*4.1
      2,2.1 = 786431*8.1 + 262143*23 + 1048575*6
      2,3 = 480597*67 + 1048575*10 + 43690*56
      2,3.1 = 436906*40.1 + 21845*17.1 + 1638399*14.1
      2,4 = 699050*31.1 + 1398101*4
      2,4.1 = 699050*31.1 + 1398101*4
      2,5 = 1398101*35 + 699050*23
      2,5.1 = 349525*20 + 699050*25.1 + 524287*31
      2,6 = 2097151*44.1
      2,6.1 = 873813*19 + 699050*7.1
      2,7 = 218453*69 + 1354410*68
      2,7.1 = 1572863*48.1 + 524287*29.1
      2,8 = 699050*23.1 + 524287*26.1 + 349525*6.1
      2,8.1 = 699050*49.1 + 1398101*40.1
      2,9 = 1485482*20.1 + 87381*25 + 524287*31.1
      2,9.1 = 1048575*4 + 21845*69 + 764586*68
      2,10 = 524287*14.1 + 1048575*59 + 524287*45
      2,10.1 = 87381*67 + 1485482*56
      2,11 = 524287*4.1 + 54613*69 + 993962*68
      2,11.1 = 1616554*67.1 + 436906*29.1 + 43690*25
      3,0 = 262143*43.1 + 786431*17.1 + 524287*26
      3,0.1 = 376831*36.1 + 32767*12.1 + 1015807*63.1
      3,1 = 961194*19.1 + 349525*7 + 262143*43.1
      3,1.1 = 529749*47 + 524287*52.1
      3,2 = 267605*32.1 + 330410*36.1 + 780970*63.1
      3,2.1 = 567978*43.1 + 699050*17.1 + 305834*26
      3,3 = 210261*47 + 851967*32.1 + 131071*52
      3,3.1 = 436906*7 + 480597*60.1 + 655359*43.1
      3,4 = 262143*36.1 + 393215*17.1 + 1048575*12.1
      3,4.1 = 262143*36.1 + 393215*17.1 + 1048575*12.1
      3,5 = 873813*43.1 + 611669*17.1 + 87381*26
      3,5.1 = 327679*32.1 + 524287*36.1 + 480597*18.1
      3,6 = 349525*44.1 + 1223338*19.1
      3,6.1 = 436906*47 + 524287*36
      3,7 = 469674*36.1 + 633514*12.1 + 415061*63.1
      3,7.1 = 174762*10.1 + 873813*17.1 + 524287*38.1
      3,8 = 360447*47 + 262143*32.1 + 524287*52
      3,8.1 = 1048575*7 + 524287*43.1
      3,9 = 21845*36.1 + 644437*17.1 + 917503*12.1
      3,9.1 = 469674*36.1 + 92842*17.1 + 1048575*12.1
      3,10 = 699050*60.1 + 87381*17.1 + 786431*43.1
      3,10.1 = 60074*47 + 131071*36.1 + 1048575*32.1
      3,11 = 423253*36.1 + 333141*12.1 + 715434*63.1
      3,11.1 = 589823*26 + 895658*17.1 + 87381*10.1
      4,0 = 87381*2.1 + 458751*55.1 + 1048575*13
      4,0.1 = 699050*6.1 + 1048575*26.1 + 349525*10
      4,1 = 109226*47 + 1048575*12.1
      4,1.1 = 699050*16.1 + 1048575*19 + 349525*1.1
      4,2 = 87381*46.1 + 1485482*26.1 + 524287*35.1
      4,2.1 = 262143*13 + 98303*55.1 + 1179647*64.1
      4,3 = 87381*14 + 1135957*51 + 873813*24
      4,3.1 = 43690*18.1 + 229375*5.1 + 1048575*21
      4,4 = 699050*56 + 1398101*5
      4,4.1 = 699050*56 + 1398101*5
      4,5 = 262143*27 + 1223338*57
      4,5.1 = 699050*26.1 + 1398101*46.1
      4,6 = 1048575*17.1
      4,6.1 = 1398101*44 + 699050*19
      4,7 = 699050*10 + 1398101*66.1
      4,7.1 = 524287*21.1 + 786431*53 + 393215*55.1
      4,8 = 699050*1.1 + 1398101*51
      4,8.1 = 873813*18.1 + 393215*5.1
      4,9 = 87381*56 + 699050*5 + 1048575*53
      4,9.1 = 1223338*56 + 524287*12 + 349525*5
      4,10 = 1310719*2 + 65535*55
      4,10.1 = 174762*51 + 174762*26.1 + 1747626*24
      4,11 = 262143*26.1 + 87381*17 + 1747626*10
      4,11.1 = 830122*2.1 + 262143*53 + 557055*55.1
      5,0 = 1048575*4.1 + 43690*69 + 218453*68
      5,0.1 = 699050*39 + 349525*14 + 1048575*45.1
      5,1 = 174762*46 + 873813*26
      5,1.1 = 1572863*37 + 174762*44 + 349525*50.1
      5,2 = 1048575*39 + 524287*14 + 524287*45.1
      5,2.1 = 524287*4.1 + 109226*69 + 546133*68
      5,3 = 349525*28.1 + 1572863*34.1 + 174762*39
      5,3.1 = 961194*25 + 87381*61.1
      5,4 = 699050*8 + 1398101*67
      5,4.1 = 699050*8 + 1398101*67
      5,5 = 174762*69 + 873813*68
      5,5.1 = 1398101*39 + 699050*14
      5,6 = 699050*7 + 349525*60.1
      5,6.1 = 2097151*62
      5,7 = 2097151*45.1
      5,7.1 = 174762*8 + 699050*20 + 699050*4.1
      5,8 = 1223338*0 + 699050*42.1 + 174762*39
      5,8.1 = 873813*56.1 + 174762*5.1
      5,9 = 436906*8 + 699050*48 + 699050*20
      5,9.1 = 699050*35.1 + 349525*23.1 + 1048575*8
      5,10 = 873813*31.1 + 174762*4
      5,10.1 = 1048575*34.1 + 1048575*39
      5,11 = 349525*39 + 174762*14 + 1572863*45.1
      5,11.1 = 43690*8 + 174762*20 + 1223338*4.1
      6,0 = 611669*8.1 + 1179647*10.1 + 305834*67.1
      6,0.1 = 305834*41.1 + 742741*30.1 + 393215*68
      6,1 = 567978*34 + 655359*19.1 + 873813*16
      6,1.1 = 644437*43 + 70997*17 + 726357*26.1
      6,2 = 557055*31 + 98303*55.1 + 786431*30.1
      6,2.1 = 196607*8.1 + 1288874*23 + 611669*6
      6,3 = 1086805*56 + 262143*12 + 92842*5
      6,3.1 = 1430869*14.1 + 513365*51.1 + 152917*24.1
      6,4 = 349525*20.1 + 699050*25 + 1048575*31.1
      6,4.1 = 349525*20.1 + 699050*25 + 1048575*31.1
      6,5 = 87381*46 + 436906*26 + 1572863*35
      6,5.1 = 961194*31 + 262143*53 + 218453*55.1
      6,6 = 1922389*44.1 + 174762*19.1
      6,6.1 = 1310719*7.1 + 131071*60
      6,7 = 786431*41 + 262143*30 + 524287*68
      6,7.1 = 218453*67.1 + 1354410*56.1 + 524287*48.1
      6,8 = 961194*10 + 131071*38 + 349525*66.1
      6,8.1 = 174762*49.1 + 524287*1 + 1398101*40.1
      6,9 = 546133*48.1 + 240298*29.1 + 1310719*25
      6,9.1 = 109226*4 + 1201493*31.1 + 524287*41
      6,10 = 305834*14.1 + 1660245*59 + 131071*45
      6,10.1 = 983039*29 + 425983*5 + 32767*25.1
      6,11 = 125610*57 + 1347583*68
      6,11.1 = 1070421*67.1 + 458751*10.1 + 567978*56.1
      7,0 = 524287*9 + 1572863*65.1
      7,0.1 = 1310719*44.1
      7,1 = 1922389*3.1 + 174762*9
      7,1.1 = 371370*36.1 + 76458*17.1
      7,2 = 830122*44.1 + 349525*19.1
      7,2.1 = 961194*9 + 1135957*65.1
      7,3 = 218453*7 + 436906*60.1
      7,3.1 = 611669*3.1 + 1485482*9
      7,4 = 2097151*62.1
      7,4.1 = 2097151*62.1
      7,5 = 1398101*9 + 699050*65.1
      7,5.1 = 349525*44.1 + 699050*19.1
      7,6 = 699050*22.1 + 1398101*3.1
      7,6.1 = 436906*47
      7,7 = 1398101*54.1 + 174762*44.1
      7,7.1 = 1747626*65.1 + 349525*62.1
      7,8 = 262143*60.1 + 262143*17.1
      7,8.1 = 1048575*3.1 + 1048575*9
      7,9 = 873813*65.1 + 1223338*62.1
      7,9.1 = 961194*62.1 + 873813*54.1
      7,10 = 174762*3.1 + 1922389*9
      7,10.1 = 174762*19.1 + 611669*7
      7,11 = 699050*54.1 + 742741*44.1
      7,11.1 = 87381*9 + 2009770*65.1
      8,0 = 262143*8.1 + 1223338*6 + 611669*10.1
      8,0.1 = 677205*57 + 802815*68
      8,1 = 262143*34 + 786431*19.1 + 1048575*16
      8,1.1 = 851967*26.1 + 327679*17 + 131071*10
      8,2 = 469674*64.1 + 813738*30.1 + 144725*68
      8,2.1 = 1529173*23 + 393215*26 + 174762*6
      8,3 = 360447*56 + 950271*5
      8,3.1 = 983039*14.1 + 720895*51.1 + 393215*24.1
      8,4 = 1398101*25 + 699050*61.1
      8,4.1 = 1398101*25 + 699050*61.1
      8,5 = 524287*46 + 524287*26 + 1048575*35
      8,5.1 = 262143*13 + 720895*55.1 + 393215*30.1
      8,6 = 1747626*44.1 + 349525*19.1
      8,6.1 = 174762*7.1 + 1135957*60
      8,7 = 43690*13.1 + 513365*55 + 1026730*30
      8,7.1 = 174762*67.1 + 524287*10.1 + 1398101*56.1
      8,8 = 567978*56 + 524287*12 + 218453*5
      8,8.1 = 1048575*40.1 + 699050*1 + 349525*51.1
      8,9 = 327679*56.1 + 196607*5.1 + 1572863*29.1
      8,9.1 = 1179647*31.1 + 524287*53.1 + 131071*55
      8,10 = 87381*14.1 + 524287*24.1 + 1485482*59
      8,10.1 = 152917*56 + 109226*5 + 1048575*53
      8,11 = 360447*57 + 1048575*30 + 122879*68
      8,11.1 = 655359*67.1 + 1179647*10.1 + 262143*56.1
      9,0 = 917503*63 + 65535*12 + 557055*5
      9,0.1 = 1310719*43 + 131071*17 + 655359*26.1
      9,1 = 98303*47 + 1048575*32.1
      9,1.1 = 262143*44 + 786431*19 + 1048575*11
      9,2 = 1703935*43 + 65535*17 + 327679*26.1
      9,2.1 = 720895*18 + 524287*63 + 245759*5
      9,3 = 262143*1.1 + 786431*19 + 1048575*51
      9,3.1 = 229375*27 + 1032191*52.1 + 32767*64.1
      9,4 = 2097151*38
      9,4.1 = 2097151*38
      9,5 = 131071*32 + 1310719*18
      9,5.1 = 2097151*43
      9,6 = 1048575*36.1
      9,6.1 = 2097151*44
      9,7 = 524287*43 + 262143*17 + 1310719*26.1
      9,7.1 = 262143*63 + 917503*12 + 458751*5
      9,8 = 1048575*19 + 1048575*1.1
      9,8.1 = 196607*47 + 1048575*27
      9,9 = 524287*66.1 + 1310719*12
      9,9.1 = 1048575*26.1 + 524287*17 + 524287*10
      9,10 = 131071*18 + 163839*5 + 1048575*52.1
      9,10.1 = 524287*19 + 524287*43 + 1048575*51
      9,11 = 917503*43 + 196607*17 + 983039*26.1
      9,11.1 = 589823*63 + 491519*12 + 507903*5
      10,0 = 87381*67 + 1048575*10 + 174762*56
      10,0.1 = 174762*34.1 + 1398101*16.1 + 524287*39
      10,1 = 163839*32.1 + 589823*18.1
      10,1.1 = 1572863*62 + 524287*15
      10,2 = 1135957*34.1 + 699050*16.1 + 262143*39
      10,2.1 = 873813*56 + 87381*66.1 + 218453*12
      10,3 = 1572863*50.1 + 393215*44 + 131071*0
      10,3.1 = 196607*2.1 + 114687*55.1 + 524287*13
      10,4 = 699050*14 + 1398101*59.1
      10,4.1 = 699050*14 + 1398101*59.1
      10,5 = 524287*56 + 524287*5
      10,5.1 = 2097151*34.1
      10,6 = 349525*36.1 + 349525*17.1
      10,6.1 = 1398101*65 + 699050*62
      10,7 = 1398101*49 + 699050*40
      10,7.1 = 174762*46.1 + 349525*26.1 + 1048575*23.1
      10,8 = 1572863*37 + 174762*44 + 349525*50.1
      10,8.1 = 327679*27 + 480597*57
      10,9 = 1310719*46.1 + 524287*45.1
      10,9.1 = 1048575*40 + 1048575*14
      10,10 = 305834*18 + 65535*53 + 491519*55.1
      10,10.1 = 436906*44 + 349525*42.1 + 1310719*0
      10,11 = 524287*16.1 + 1572863*49
      10,11.1 = 131071*26.1 + 1310719*6.1
      11,0 = 54613*44.1 + 1616554*42 + 425983*0.1
      11,0.1 = 207530*26 + 1103189*46
      11,1 = 1703935*65.1 + 65535*62.1 + 327679*15.1
      11,1.1 = 20479*47 + 524287*52.1 + 131071*27
      11,2 = 92842*46 + 824661*26 + 262143*35
      11,2.1 = 617130*44.1 + 21845*42 + 1458175*0.1
      11,3 = 335871*18.1 + 403455*5.1
      11,3.1 = 622591*15.1 + 1081343*62.1 + 393215*37.1
      11,4 = 1048575*49.1 + 174762*16 + 873813*1
      11,4.1 = 1048575*49.1 + 174762*16 + 873813*1
      11,5 = 1572863*50 + 393215*44.1 + 131071*0.1
      11,5.1 = 327679*26 + 65535*17.1 + 655359*10.1
      11,6 = 873813*9 + 1223338*65.1
      11,6.1 = 611669*36 + 21845*17
      11,7 = 480597*14.1 + 1048575*24.1 + 43690*59
      11,7.1 = 1791317*34 + 131071*19.1 + 174762*16
      11,8 = 57343*32.1 + 136533*18.1 + 524287*21
      11,8.1 = 436906*33.1 + 1441791*62.1 + 218453*15.1
      11,9 = 196607*34 + 1703935*16 + 196607*39.1
      11,9.1 = 1572863*40.1 + 65535*1 + 196607*51.1
      11,10 = 152917*15.1 + 283989*62.1 + 1660245*37.1
      11,10.1 = 103765*56.1 + 262143*12.1 + 420522*5.1
      11,11 = 294911*59 + 524287*24.1 + 622591*46
      11,11.1 = 1490943*42 + 352255*11.1 + 253951*39.1
      12,0 = 349525*14 + 873813*40 + 87381*51
      12,0.1 = 961194*15 + 436906*62 + 699050*37
      12,1 = 27306*47 + 524287*27
      12,1.1 = 1485482*9.1 + 87381*65 + 524287*58
      12,2 = 174762*33 + 917503*62 + 1004885*15
      12,2.1 = 524287*14 + 524287*24 + 131071*59.1
      12,3 = 349525*58 + 1267029*65 + 480597*33
      12,3.1 = 251221*56 + 262143*12 + 141994*5
      12,4 = 699050*0 + 1398101*34.1
      12,4.1 = 699050*0 + 1398101*34.1
      12,5 = 349525*59.1 + 699050*46.1
      12,5.1 = 699050*33 + 1048575*62 + 349525*15
      12,6 = 524287*36.1
      12,6.1 = 699050*3 + 1398101*9.1
      12,7 = 87381*28.1 + 436906*37 + 1572863*50.1
      12,7.1 = 524287*16.1 + 1048575*49
      12,8 = 174762*9.1 + 873813*65 + 1048575*58
      12,8.1 = 218453*18 + 360447*5
      12,9 = 1135957*34.1 + 436906*16.1 + 262143*39
      12,9.1 = 218453*44 + 174762*42.1 + 1703935*0
      12,10 = 65535*26.1 + 65535*17 + 655359*10
      12,10.1 = 961194*65 + 349525*62 + 786431*33
      12,11 = 218453*28.1 + 131071*15 + 1747626*37
      12,11.1 = 742741*49 + 131071*1.1 + 567978*40
      13,0 = 349525*36 + 1135957*17
      13,0.1 = 1747626*7.1 + 349525*60
      13,1 = 611669*47 + 524287*36
      13,1.1 = 1747626*44 + 349525*19
      13,2 = 174762*19 + 1922389*7.1
      13,2.1 = 524287*36 + 917503*17
      13,3 = 174762*44 + 1922389*19
      13,3.1 = 1223338*36 + 43690*17
      13,4 = 1398101*60 + 699050*17
      13,4.1 = 1398101*60 + 699050*17
      13,5 = 699050*36 + 699050*17
      13,5.1 = 699050*19 + 1398101*7.1
      13,6 = 1048575*47
      13,6.1 = 1398101*54 + 699050*44
      13,7 = 699050*7.1 + 1398101*60
      13,7.1 = 1572863*17
      13,8 = 699050*44 + 1398101*19
      13,8.1 = 174762*47 + 1048575*36
      13,9 = 699050*60 + 1135957*17
      13,9.1 = 1922389*60 + 174762*17
      13,10 = 1048575*36 + 262143*17
      13,10.1 = 1747626*19 + 349525*7.1
      13,11 = 1223338*7.1 + 873813*60
      13,11.1 = 174762*36 + 1354410*17
      14,0 = 240298*19 + 21845*7.1 + 1048575*43
      14,0.1 = 1245183*37 + 808277*44 + 43690*50.1
      14,1 = 122879*47 + 524287*32
      14,1.1 = 393215*9.1 + 1441791*65 + 262143*58
      14,2 = 764586*54 + 152917*44 + 1179647*37
      14,2.1 = 60074*60 + 70997*17 + 1048575*43
      14,3 = 786431*65 + 983039*62 + 327679*15
      14,3.1 = 90111*36 + 86015*17 + 524287*12
      14,4 = 699050*11 + 699050*19 + 699050*34.1
      14,4.1 = 699050*11 + 699050*19 + 699050*34.1
      14,5 = 655359*43 + 196607*17 + 196607*26.1
      14,5.1 = 524287*62 + 524287*54 + 1048575*37
      14,6 = 349525*47 + 262143*36.1
      14,6.1 = 1747626*9.1 + 349525*65
      14,7 = 1267029*44 + 174762*42.1 + 655359*0
      14,7.1 = 436906*1.1 + 524287*19 + 611669*51
      14,8 = 1398101*65 + 436906*62 + 262143*15
      14,8.1 = 158378*36 + 207530*12 + 316757*63
      14,9 = 917503*16.1 + 786431*19 + 131071*1.1
      14,9.1 = 458751*44 + 1245183*11 + 393215*42.1
      14,10 = 43690*10 + 283989*17 + 458751*38
      14,10.1 = 174762*33 + 1703935*62 + 218453*15
      14,11 = 163839*37 + 1081343*44 + 851967*50.1
      14,11.1 = 393215*19 + 327679*43 + 720895*51
      15,0 = 524287*7.1 + 786431*60
      15,0.1 = 2097151*44
      15,1 = 218453*47 + 524287*36
      15,1.1 = 1398101*65 + 699050*62
      15,2 = 699050*54 + 1398101*44
      15,2.1 = 1135957*60 + 43690*17
      15,3 = 1398101*62 + 699050*54
      15,3.1 = 305834*36 + 502442*17
      15,4 = 2097151*19
      15,4.1 = 2097151*19
      15,5 = 699050*60 + 349525*17
      15,5.1 = 1398101*54 + 699050*44
      15,6 = 699050*47
      15,6.1 = 699050*9.1 + 1398101*65
      15,7 = 1398101*44 + 699050*19
      15,7.1 = 174762*19 + 1398101*7.1
      15,8 = 2097151*62
      15,8.1 = 524287*36 + 262143*17
      15,9 = 1135957*19 + 699050*7.1
      15,9.1 = 699050*44 + 1398101*19
      15,10 = 87381*36 + 742741*17
      15,10.1 = 699050*62 + 1398101*54
      15,11 = 1747626*44 + 349525*19
      15,11.1 = 1135957*7.1 + 305834*60
      16,0 = 338602*57 + 1048575*30.1 + 8191*68
      16,0.1 = 174762*46.1 + 218453*26.1 + 1703935*23.1
      16,1 = 567978*10.1 + 415061*17.1 + 196607*38.1
      16,1.1 = 699050*11 + 567978*19 + 830122*34.1
      16,2 = 666282*46.1 + 316757*26.1 + 1114111*35.1
      16,2.1 = 671743*57 + 675839*68
      16,3 = 1703935*40 + 349525*1.1 + 43690*51
      16,3.1 = 92842*56.1 + 562517*5.1 + 524287*53.1
      16,4 = 1747626*29 + 174762*5 + 174762*25.1
      16,4.1 = 1747626*29 + 174762*5 + 174762*25.1
      16,5 = 480597*64 + 808277*30 + 10922*68
      16,5.1 = 349525*59.1 + 1223338*46.1 + 524287*45.1
      16,6 = 1048575*60.1 + 131071*17.1
      16,6.1 = 349525*54 + 1747626*44
      16,7 = 174762*8 + 1310719*10 + 611669*67
      16,7.1 = 917503*55.1 + 655359*31
      16,8 = 524287*49 + 349525*16.1 + 1223338*1.1
      16,8.1 = 283989*56.1 + 262143*12.1 + 633514*5.1
      16,9 = 939349*25.1 + 633514*61 + 262143*31
      16,9.1 = 43690*67 + 131071*10 + 1922389*56
      16,10 = 98303*21 + 737279*53.1 + 368639*55
      16,10.1 = 1288874*14 + 502442*51 + 305834*24
      16,11 = 196607*8 + 152917*23.1 + 1747626*6.1
      16,11.1 = 5461*13 + 653994*55.1 + 783701*30.1
      17,0 = 393215*56.1 + 524287*12.1 + 655359*5.1
      17,0.1 = 327679*27 + 1048575*64.1 + 131071*57
      17,1 = 436906*7 + 87381*60.1 + 1048575*43.1
      17,1.1 = 43690*36 + 240298*17 + 786431*12
      17,2 = 21845*52.1 + 1288874*13 + 141994*27
      17,2.1 = 633514*56.1 + 786431*12.1 + 152917*5.1
      17,3 = 742741*18 + 131071*12 + 360447*5
      17,3.1 = 283989*43.1 + 120149*17.1 + 1168725*26
      17,4 = 1048575*21 + 524287*53.1 + 262143*55
      17,4.1 = 1048575*21 + 524287*53.1 + 262143*55
      17,5 = 1048575*66 + 174762*38.1 + 349525*12.1
      17,5.1 = 1398101*2.1
      17,6 = 873813*19.1 + 699050*7
      17,6.1 = 349525*60 + 699050*17
      17,7 = 131071*27 + 611669*13.1 + 873813*64
      17,7.1 = 87381*18.1 + 1507327*5.1
      17,8 = 524287*63 + 262143*12 + 393215*5
      17,8.1 = 786431*43.1 + 131071*17.1 + 655359*26
      17,9 = 567978*18.1 + 98303*5.1 + 1048575*53.1
      17,9.1 = 1398101*2 + 196607*55 + 131071*30
      17,10 = 917503*26 + 218453*17.1 + 436906*10.1
      17,10.1 = 961194*18 + 131071*53 + 196607*55.1
      17,11 = 360447*27 + 524287*64 + 677205*57
      17,11.1 = 152917*56.1 + 262143*12.1 + 1157802*5.1
      18,0 = 961194*62 + 349525*54
      18,0.1 = 699050*3 + 1398101*9.1
      18,1 = 174762*36 + 174762*17
      18,1.1 = 1398101*22 + 699050*3
      18,2 = 1048575*3 + 1048575*9.1
      18,2.1 = 305834*62 + 873813*54
      18,3 = 349525*22 + 1747626*3
      18,3.1 = 480597*19 + 174762*7.1
      18,4 = 699050*9.1 + 1398101*65
      18,4.1 = 699050*9.1 + 1398101*65
      18,5 = 699050*54 + 349525*44
      18,5.1 = 1398101*3 + 699050*9.1
      18,6 = 349525*47
      18,6.1 = 2097151*22
      18,7 = 2097151*9.1
      18,7.1 = 699050*65 + 873813*62
      18,8 = 699050*22 + 1398101*3
      18,8.1 = 349525*7.1 + 174762*60
      18,9 = 1747626*65 + 87381*62
      18,9.1 = 1398101*9.1 + 699050*65
      18,10 = 349525*44 + 436906*19
      18,10.1 = 2097151*3
      18,11 = 349525*3 + 1747626*9.1
      18,11.1 = 174762*65 + 1267029*62
      19,0 = 436906*40.1 + 21845*17.1 + 1638399*14.1
      19,0.1 = 830122*25 + 262143*5.1 + 218453*61.1
      19,1 = 917503*37.1 + 742741*44.1 + 436906*50
      19,1.1 = 283989*63 + 382293*12 + 191146*5
      19,2 = 196607*31.1 + 786431*61.1 + 196607*55
      19,2.1 = 305834*39.1 + 1310719*40.1 + 480597*14.1
      19,3 = 709973*13 + 84650*55.1 + 169301*30.1
      19,3.1 = 1791317*34 + 131071*19.1 + 174762*16
      19,4 = 1398101*23 + 699050*6
      19,4.1 = 1398101*23 + 699050*6
      19,5 = 1398101*49.1 + 699050*40.1
      19,5.1 = 87381*2 + 983039*55
      19,6 = 1398101*62.1 + 699050*54.1
      19,6.1 = 786431*17
      19,7 = 1441791*56.1 + 131071*5.1
      19,7.1 = 1398101*59 + 174762*46 + 524287*45
      19,8 = 567978*21.1 + 240298*53 + 120149*55.1
      19,8.1 = 1835007*42 + 218453*11.1 + 43690*39.1
      19,9 = 567978*46 + 218453*26 + 1310719*35
      19,9.1 = 742741*67.1 + 1048575*10.1 + 43690*56.1
      19,10 = 611669*34 + 1223338*16 + 262143*39.1
      19,10.1 = 851967*57 + 147455*68
      19,11 = 141994*56.1 + 251221*5.1 + 1048575*29.1
      19,11.1 = 1004885*14.1 + 961194*59 + 131071*45
      20,0 = 436906*14.1 + 1485482*51.1 + 174762*24.1
      20,0.1 = 218453*56.1 + 524287*12.1 + 567978*5.1
      20,1 = 262143*37.1 + 1310719*44.1 + 524287*50
      20,1.1 = 753663*32 + 196607*18
      20,2 = 152917*63.1 + 185685*12.1 + 879274*5.1
      20,2.1 = 524287*40.1 + 699050*1 + 873813*51.1
      20,3 = 573439*52 + 458751*13.1 + 32767*64
      20,3.1 = 786431*19.1 + 1310719*34
      20,4 = 699050*46 + 1398101*26
      20,4.1 = 699050*46 + 1398101*26
      20,5 = 2097151*1
      20,5.1 = 524287*18.1 + 655359*5.1
      20,6 = 699050*62.1 + 1398101*54.1
      20,6.1 = 699050*36 + 174762*17
      20,7 = 1048575*66 + 349525*38.1 + 174762*12.1
      20,7.1 = 174762*51.1 + 174762*26 + 1747626*24.1
      20,8 = 983039*27 + 43690*57
      20,8.1 = 174762*44.1 + 1572863*11.1 + 349525*42
      20,9 = 1048575*24.1 + 786431*26 + 262143*46
      20,9.1 = 917503*26 + 131071*17.1 + 786431*10.1
      20,10 = 174762*34 + 524287*19.1 + 1398101*16
      20,10.1 = 109226*52 + 54613*32.1 + 939349*21
      20,11 = 589823*56.1 + 786431*12.1 + 65535*5.1
      20,11.1 = 131071*14.1 + 655359*51.1 + 1310719*24.1
      21,0 = 65535*32.1 + 305834*18.1 + 1048575*21
      21,0.1 = 65535*32 + 305834*18 + 1048575*21.1
      21,1 = 524287*17.1 + 524287*38.1
      21,1.1 = 524287*17 + 524287*38
      21,2 = 327679*21.1 + 939349*18 + 98303*55.1
      21,2.1 = 327679*21 + 939349*18.1 + 98303*55
      21,3 = 393215*63 + 589823*12 + 163839*5
      21,3.1 = 393215*63.1 + 589823*12.1 + 163839*5.1
      21,4 = 1048575*27 + 699050*57
      21,4.1 = 1048575*27 + 699050*57
      21,5 = 1048575*18.1 + 262143*5.1
      21,5.1 = 1048575*18 + 262143*5
      21,6 = 699050*60.1 + 349525*17.1
      21,6.1 = 699050*60 + 349525*17
      21,7 = 393215*52.1 + 1135957*2.1
      21,7.1 = 393215*52 + 1135957*2
      21,8 = 43690*47 + 1048575*12
      21,8.1 = 43690*47 + 1048575*12.1
      21,9 = 131071*52 + 917503*13.1 + 589823*27
      21,9.1 = 131071*52.1 + 917503*13 + 589823*27
      21,10 = 611669*63.1 + 218453*12.1 + 371370*5.1
      21,10.1 = 611669*63 + 218453*12 + 371370*5
      21,11 = 491519*52.1 + 262143*5 + 720895*2.1
      21,11.1 = 491519*52 + 262143*5.1 + 720895*2
      22,0 = 1048575*50 + 262143*0.1 + 786431*28
      22,0.1 = 524287*45 + 524287*35 + 262143*8.1
      22,1 = 524287*9 + 524287*65.1 + 1048575*58.1
      22,1.1 = 131071*18 + 425983*5
      22,2 = 655359*8.1 + 262143*23 + 262143*6
      22,2.1 = 262143*15.1 + 1048575*37.1 + 786431*28
      22,3 = 393215*31.1 + 262143*30
      22,3.1 = 262143*65.1 + 524287*62.1 + 1310719*33.1
      22,4 = 2097151*39.1
      22,4.1 = 2097151*39.1
      22,5 = 2097151*15.1
      22,5.1 = 1048575*67.1
      22,6 = 2097151*9
      22,6.1 = 524287*17
      22,7 = 524287*39.1 + 1048575*45
      22,7.1 = 1048575*34 + 1048575*28
      22,8 = 262143*57 + 327679*68
      22,8.1 = 1048575*65.1 + 1048575*33.1
      22,9 = 524287*28 + 524287*34 + 1048575*39.1
      22,9.1 = 1310719*39.1 + 524287*45
      22,10 = 1048575*33.1 + 524287*62.1 + 524287*15.1
      22,10.1 = 262143*20.1 + 262143*25 + 262143*31.1
      22,11 = 131071*39.1 + 1310719*45
      22,11.1 = 1048575*0.1 + 262143*34 + 786431*28
      23,0 = 371370*56.1 + 152917*5.1 + 1572863*29.1
      23,0.1 = 1267029*31 + 524287*53 + 43690*55.1
      23,1 = 436906*1 + 262143*19.1 + 1398101*51.1
      23,1.1 = 1485482*43 + 262143*26.1 + 87381*51
      23,2 = 720895*25.1 + 851967*61 + 262143*31
      23,2.1 = 2009770*56.1 + 65535*12.1 + 21845*5.1
      23,3 = 218453*6.1 + 262143*26.1 + 1354410*10
      23,3.1 = 43690*23 + 1703935*46 + 349525*6
      23,4 = 1398101*30 + 699050*41
      23,4.1 = 1398101*30 + 699050*41
      23,5 = 349525*67.1 + 1048575*10.1 + 699050*56.1
      23,5.1 = 699050*29 + 436906*5 + 699050*25.1
      23,6 = 349525*44.1 + 1747626*19.1
      23,6.1 = 786431*19 + 1048575*7.1
      23,7 = 262143*31 + 1572863*30.1
      23,7.1 = 1135957*25 + 436906*61.1 + 524287*31.1
      23,8 = 87381*46.1 + 1223338*26.1 + 524287*23.1
      23,8.1 = 174762*59 + 1048575*24.1 + 873813*46
      23,9 = 1398101*31.1 + 436906*55 + 262143*30
      23,9.1 = 371370*57 + 1556479*68
      23,10 = 87381*46 + 699050*26 + 1310719*23
      23,10.1 = 262143*10 + 786431*66.1 + 786431*56
      23,11 = 764586*31 + 546133*55.1 + 524287*30.1
      23,11.1 = 415061*29.1 + 185685*5.1 + 1496405*25
      24,0 = 54613*47 + 1048575*52.1 + 262143*27
      24,0.1 = 21845*36 + 218453*12 + 1092266*63
      24,1 = 294911*32.1 + 524287*36.1 + 152917*18.1
      24,1.1 = 349525*43 + 611669*17 + 87381*26.1
      24,2 = 98303*36 + 458751*12 + 720895*63
      24,2.1 = 136533*47 + 524287*52.1 + 655359*27
      24,3 = 21845*36 + 382293*17 + 655359*12
      24,3.1 = 70997*47 + 524287*32.1 + 524287*52
      24,4 = 786431*32 + 873813*18
      24,4.1 = 786431*32 + 873813*18
      24,5 = 218453*47 + 1048575*27
      24,5.1 = 174762*36 + 699050*12 + 349525*63
      24,6 = 699050*36.1 + 174762*17.1
      24,6.1 = 1048575*60
      24,7 = 131071*32 + 1048575*63 + 262143*18
      24,7.1 = 196607*32 + 218453*18 + 1048575*52.1
      24,8 = 349525*38 + 524287*17 + 174762*12
      24,8.1 = 21845*47 + 1048575*32.1
      24,9 = 1015807*32 + 21845*18 + 524287*21.1
      24,9.1 = 458751*32 + 524287*63 + 567978*18
      24,10 = 120149*47 + 1048575*52
      24,10.1 = 131071*36 + 196607*17 + 786431*12
      24,11 = 43690*18 + 1310719*63 + 32767*5
      24,11.1 = 49151*32 + 54613*18 + 1310719*52.1
      25,0 = 524287*50 + 655359*44.1 + 917503*0.1
      25,0.1 = 1048575*24.1 + 131071*26 + 131071*46
      25,1 = 349525*58.1 + 1660245*65.1 + 87381*33.1
      25,1.1 = 125610*47 + 524287*27
      25,2 = 524287*24.1 + 502442*26 + 152917*46
      25,2.1 = 327679*37.1 + 415061*44.1 + 1354410*50
      25,3 = 207530*63.1 + 158378*12.1 + 341333*5.1
      25,3.1 = 436906*33.1 + 1441791*62.1 + 218453*15.1
      25,4 = 2097151*16
      25,4.1 = 2097151*16
      25,5 = 1572863*37.1 + 174762*44.1 + 349525*50
      25,5.1 = 174762*46 + 873813*26
      25,6 = 1398101*9 + 699050*65.1
      25,6.1 = 87381*47 + 524287*36
      25,7 = 349525*14.1 + 349525*40.1 + 873813*51.1
      25,7.1 = 1835007*42 + 218453*11.1 + 43690*39.1
      25,8 = 655359*18.1 + 32767*5.1
      25,8.1 = 524287*65.1 + 1048575*62.1 + 524287*33.1
      25,9 = 1485482*34 + 262143*19.1 + 349525*16
      25,9.1 = 524287*49.1 + 87381*16 + 1223338*1
      25,10 = 611669*15.1 + 1135957*62.1 + 349525*37.1
      25,10.1 = 240298*56.1 + 524287*12.1 + 21845*5.1
      25,11 = 240298*14.1 + 371370*51.1 + 830122*24.1
      25,11.1 = 415061*44.1 + 961194*42 + 720895*0.1
      26,0 = 229375*69 + 1081343*68
      26,0.1 = 262143*45.1 + 1572863*35.1 + 262143*8
      26,1 = 393215*51.1 + 655359*26 + 262143*24.1
      26,1.1 = 393215*44 + 1572863*42.1 + 131071*0
      26,2 = 393215*46.1 + 1703935*45.1
      26,2.1 = 524287*4 + 49151*69 + 737279*68
      26,3 = 262143*39 + 1835007*49
      26,3.1 = 1277951*56.1 + 32767*5.1
      26,4 = 2097151*20
      26,4.1 = 2097151*20
      26,5 = 524287*4 + 262143*31.1 + 524287*41
      26,5.1 = 1048575*14 + 1048575*45.1
      26,6 = 262143*19.1 + 1048575*7
      26,6.1 = 2097151*54
      26,7 = 1048575*8 + 524287*10 + 524287*67
      26,7.1 = 1048575*4.1 + 65535*69 + 458751*68
      26,8 = 524287*34.1 + 1048575*16.1 + 524287*39
      26,8.1 = 1048575*10.1 + 262143*67.1
      26,9 = 524287*20 + 131071*31 + 1179647*4.1
      26,9.1 = 131071*8 + 393215*67 + 1572863*48
      26,10 = 131071*48.1 + 393215*29.1 + 786431*25
      26,10.1 = 786431*39 + 524287*40 + 786431*14
      26,11 = 1179647*23.1 + 917503*8
      26,11.1 = 524287*4.1 + 147455*69 + 770047*68
      27,0 = 589823*26.1 + 415061*17 + 305834*10
      27,0.1 = 1223338*16.1 + 786431*19 + 87381*1.1
      27,1 = 322218*47 + 524287*27
      27,1.1 = 961194*62 + 611669*54 + 524287*37
      27,2 = 830122*34.1 + 917503*19 + 349525*16.1
      27,2.1 = 983039*38 + 131071*17 + 65535*12
      27,3 = 611669*50.1 + 1288874*44 + 196607*0
      27,3.1 = 600746*18 + 188415*36 + 147455*63
      27,4 = 1398101*43 + 699050*51
      27,4.1 = 1398101*43 + 699050*51
      27,5 = 174762*38 + 873813*12
      27,5.1 = 1747626*11 + 174762*19 + 174762*16.1
      27,6 = 262143*47 + 524287*36.1
      27,6.1 = 699050*65 + 1398101*62
      27,7 = 1223338*1.1 + 524287*19 + 349525*51
      27,7.1 = 655359*43 + 196607*17 + 720895*26.1
      27,8 = 174762*54 + 873813*44 + 1048575*37
      27,8.1 = 622591*32 + 283989*18
      27,9 = 1463637*43 + 54613*17 + 316757*26.1
      27,9.1 = 262143*19 + 87381*43 + 1747626*51
      27,10 = 720895*63 + 163839*12 + 81919*5
      27,10.1 = 1004885*44 + 131071*11 + 961194*42.1
      27,11 = 436906*16.1 + 655359*19 + 1004885*1.1
      27,11.1 = 251221*43 + 267605*17 + 922965*26.1
      28,0 = 131071*16.1 + 262143*19 + 917503*1.1
      28,0.1 = 1441791*62 + 655359*15
      28,1 = 24575*47 + 524287*32
      28,1.1 = 131071*3 + 1703935*9.1 + 262143*58
      28,2 = 524287*33 + 1507327*62 + 65535*15
      28,2.1 = 327679*1.1 + 131071*19 + 720895*51
      28,3 = 196607*9.1 + 1245183*65 + 655359*58
      28,3.1 = 65535*10 + 163839*17 + 425983*38
      28,4 = 1048575*44 + 1048575*0
      28,4.1 = 1048575*44 + 1048575*0
      28,5 = 524287*43 + 524287*51
      28,5.1 = 524287*65 + 1048575*62 + 524287*33
      28,6 = 262143*47 + 262143*36.1
      28,6.1 = 1048575*3 + 1048575*9.1
      28,7 = 262143*62 + 262143*54 + 1572863*37
      28,7.1 = 786431*34.1 + 524287*19 + 262143*16.1
      28,8 = 786431*9.1 + 786431*65 + 524287*58
      28,8.1 = 49151*47 + 524287*12
      28,9 = 196607*44 + 720895*11 + 917503*42.1
      28,9.1 = 851967*37 + 589823*44 + 655359*50.1
      28,10 = 229375*43 + 147455*17 + 409599*26.1
      28,10.1 = 1703935*65 + 393215*33
      28,11 = 196607*15 + 851967*62 + 1048575*37
      28,11.1 = 983039*16.1 + 393215*19 + 65535*1.1
      29,0 = 349525*19 + 961194*7.1
      29,0.1 = 174762*62 + 1922389*54
      29,1 = 120149*47 + 524287*36
      29,1.1 = 873813*9.1 + 1223338*65
      29,2 = 786431*62 + 1310719*54
      29,2.1 = 1004885*7.1 + 174762*60
      29,3 = 1135957*65 + 961194*62
      29,3.1 = 76458*36 + 617130*17
      29,4 = 1398101*44 + 699050*19
      29,4.1 = 1398101*44 + 699050*19
      29,5 = 349525*7.1 + 699050*60
      29,5.1 = 1398101*62 + 699050*54
      29,6 = 611669*47
      29,6.1 = 2097151*9.1
      29,7 = 1048575*54 + 1048575*44
      29,7.1 = 1398101*19 + 174762*7.1
      29,8 = 1747626*65 + 349525*62
      29,8.1 = 305834*36 + 371370*17
      29,9 = 611669*44 + 1223338*19
      29,9.1 = 2009770*44 + 87381*19
      29,10 = 305834*60 + 480597*17
      29,10.1 = 524287*65 + 1572863*62
      29,11 = 1660245*54 + 436906*44
      29,11.1 = 873813*19 + 567978*7.1
      30,0 = 21845*10 + 502442*66.1 + 786431*56
      30,0.1 = 1703935*49 + 349525*16.1 + 43690*1.1
      30,1 = 496981*18.1 + 262143*63.1 + 20479*5.1
      30,1.1 = 21845*15 + 939349*62 + 1135957*37
      30,2 = 120149*34.1 + 1419946*16.1 + 557055*39
      30,2.1 = 778239*56 + 401407*5
      30,3 = 617130*44 + 21845*42.1 + 1458175*0
      30,3.1 = 125610*13 + 18431*55.1 + 723626*64.1
      30,4 = 873813*59.1 + 699050*46.1 + 524287*45.1
      30,4.1 = 873813*59.1 + 699050*46.1 + 524287*45.1
      30,5 = 480597*25.1 + 524287*5 + 43690*61
      30,5.1 = 1135957*34.1 + 699050*16.1 + 262143*39
      30,6 = 262143*36.1 + 458751*17.1
      30,6.1 = 873813*65 + 1223338*62
      30,7 = 305834*39 + 1310719*40 + 480597*14
      30,7.1 = 131071*23.1 + 1441791*6.1
      30,8 = 327679*37 + 415061*44 + 1354410*50.1
      30,8.1 = 155647*27 + 365909*13.1 + 316757*64
      30,9 = 382293*46.1 + 404138*26.1 + 1048575*35.1
      30,9.1 = 1496405*14 + 32767*17 + 567978*59.1
      30,10 = 442367*2.1 + 454655*55.1
      30,10.1 = 322218*0 + 1682090*42.1 + 92842*39
      30,11 = 196607*39 + 939349*49 + 961194*40
      30,11.1 = 300373*67 + 1048575*10 + 92842*56
      31,0 = 262143*39.1 + 786431*49.1 + 1048575*40.1
      31,0.1 = 1015807*56.1 + 294911*5.1
      31,1 = 305834*62.1 + 480597*54.1 + 1310719*37.1
      31,1.1 = 76458*18 + 524287*63 + 204799*5
      31,2 = 447829*29.1 + 431445*5.1 + 300373*25
      31,2.1 = 1703935*49.1 + 349525*16 + 43690*1
      31,3 = 77823*27 + 821930*57
      31,3.1 = 54613*44.1 + 1616554*42 + 425983*0.1
      31,4 = 1048575*46 + 1048575*35
      31,4.1 = 1048575*46 + 1048575*35
      31,5 = 174762*34 + 1398101*16 + 524287*39.1
      31,5.1 = 873813*61.1 + 174762*53.1
      31,6 = 349525*65.1 + 1747626*62.1
      31,6.1 = 174762*36 + 567978*17
      31,7 = 480597*67.1 + 1048575*10.1 + 43690*56.1
      31,7.1 = 436906*40.1 + 21845*17.1 + 1638399*14.1
      31,8 = 327679*2.1 + 16383*55.1 + 524287*13
      31,8.1 = 524287*50 + 655359*44.1 + 917503*0.1
      31,9 = 43690*14.1 + 1660245*59 + 393215*45
      31,9.1 = 1529173*23 + 262143*26 + 43690*6
      31,10 = 436906*42 + 43690*11.1 + 1616554*34
      31,10.1 = 578901*13.1 + 117418*55 + 234837*30
      31,11 = 415061*10.1 + 109226*66 + 917503*56.1
      31,11.1 = 283989*39.1 + 1179647*40.1 + 633514*14.1
      32,0 = 524287*49.1 + 1048575*1 + 524287*40.1
      32,0.1 = 786431*56.1 + 524287*12.1
      32,1 = 1048575*54.1 + 1048575*37.1
      32,1.1 = 458751*32 + 393215*18
      32,2 = 393215*56.1 + 262143*12.1 + 524287*5.1
      32,2.1 = 524287*49.1 + 786431*16 + 786431*1
      32,3 = 229375*52 + 196607*2 + 524287*13.1
      32,3.1 = 262143*44.1 + 262143*11.1 + 1572863*42
      32,4 = 2097151*46
      32,4.1 = 2097151*46
      32,5 = 2097151*16
      32,5.1 = 1048575*5.1
      32,6 = 2097151*62.1
      32,6.1 = 524287*36 + 262143*17
      32,7 = 524287*26 + 1048575*10.1
      32,7.1 = 1048575*14.1 + 1048575*51.1
      32,8 = 655359*27 + 262143*57
      32,8.1 = 1048575*44.1 + 1048575*0.1
      32,9 = 1048575*24.1 + 1048575*59
      32,9.1 = 262143*46 + 1048575*26 + 524287*35
      32,10 = 1048575*11.1 + 1048575*34
      32,10.1 = 786431*21 + 131071*53.1 + 65535*55
      32,11 = 524287*10.1 + 131071*38.1 + 786431*66
      32,11.1 = 1572863*40.1 + 262143*1 + 262143*51.1
      33,0 = 1135957*47
      33,0.1 = 1135957*47
      33,1 = 786431*47
      33,1.1 = 786431*47
      33,2 = 1092266*47
      33,2.1 = 1092266*47
      33,3 = 917503*47
      33,3.1 = 917503*47
      33,4 = 1398101*47
      33,4.1 = 1398101*47
      33,5 = 1048575*47
      33,5.1 = 1048575*47
      33,6 = 699050*47
      33,6.1 = 699050*47
      33,7 = 1223338*47
      33,7.1 = 1223338*47
      33,8 = 873813*47
      33,8.1 = 873813*47
      33,9 = 1310719*47
      33,9.1 = 1310719*47
      33,10 = 961194*47
      33,10.1 = 961194*47
      33,11 = 1179647*47
      33,11.1 = 1179647*47
      34,0 = 240298*46.1 + 546133*26.1 + 524287*23.1
      34,0.1 = 436906*42.1 + 43690*11 + 1616554*34.1
      34,1 = 8191*32.1 + 169301*18.1 + 524287*52
      34,1.1 = 1135957*65 + 567978*62 + 393215*15
      34,2 = 322218*0 + 1682090*42.1 + 92842*39
      34,2.1 = 327679*6.1 + 393215*26.1 + 458751*10
      34,3 = 152917*15 + 283989*62 + 1660245*37
      34,3.1 = 464213*18 + 90111*53 + 217087*55.1
      34,4 = 349525*49 + 1747626*40
      34,4.1 = 349525*49 + 1747626*40
      34,5 = 174762*10 + 873813*66.1
      34,5.1 = 436906*44 + 349525*42.1 + 1310719*0
      34,6 = 524287*36.1 + 131071*17.1
      34,6.1 = 349525*9.1 + 1747626*65
      34,7 = 611669*34.1 + 1223338*16.1 + 262143*39
      34,7.1 = 786431*59.1 + 786431*46.1
      34,8 = 611669*15 + 1135957*62 + 349525*37
      34,8.1 = 147455*52.1 + 600746*2.1
      34,9 = 1070421*14 + 283989*51 + 480597*24
      34,9.1 = 1310719*49 + 349525*16.1 + 436906*1.1
      34,10 = 32767*18 + 761855*5
      34,10.1 = 1114111*37 + 152917*44 + 830122*50.1
      34,11 = 1463637*34.1 + 567978*16.1 + 65535*39
      34,11.1 = 109226*23.1 + 1179647*46.1 + 152917*6.1
      35,0 = 830122*48.1 + 524287*56.1 + 742741*29.1
      35,0.1 = 305834*20 + 218453*25.1 + 1310719*31
      35,1 = 174762*16 + 262143*19.1 + 1660245*1
      35,1.1 = 1529173*51 + 218453*26.1 + 87381*24
      35,2 = 240298*20 + 1332565*25.1 + 262143*31
      35,2.1 = 917503*67.1 + 131071*10.1 + 1048575*56.1
      35,3 = 480597*23.1 + 262143*26.1 + 1092266*6.1
      35,3.1 = 699050*59 + 1004885*46 + 393215*45
      35,4 = 699050*4 + 699050*41 + 699050*68
      35,4.1 = 699050*4 + 699050*41 + 699050*68
      35,5 = 349525*8.1 + 1048575*10.1 + 699050*67.1
      35,5.1 = 174762*48 + 1398101*29 + 262143*25.1
      35,6 = 1048575*44.1 + 1048575*19.1
      35,6.1 = 1485482*19 + 349525*7.1
      35,7 = 436906*4.1 + 1223338*41.1 + 174762*68
      35,7.1 = 786431*20.1 + 786431*25 + 524287*31.1
      35,8 = 1310719*46.1 + 174762*10 + 349525*6.1
      35,8.1 = 873813*14.1 + 1048575*24.1 + 174762*59
      35,9 = 742741*4 + 1092266*31.1 + 262143*41
      35,9.1 = 141994*69 + 1693013*68
      35,10 = 393215*46 + 393215*26 + 1310719*35
      35,10.1 = 567978*67 + 1048575*10 + 218453*56
      35,11 = 371370*4.1 + 939349*31 + 524287*41.1
      35,11.1 = 808277*48.1 + 1277951*25 + 10922*31.1
      36,0 = 131071*63.1 + 65535*12.1 + 1179647*18.1
      36,0.1 = 163839*27 + 868351*52.1 + 360447*64.1
      36,1 = 87381*46 + 655359*17.1 + 305834*26
      36,1.1 = 382293*36 + 70997*17 + 524287*12
      36,2 = 876543*52.1 + 464213*2.1
      36,2.1 = 436906*18.1 + 655359*63.1 + 229375*5.1
      36,3 = 253951*32 + 524287*63 + 354986*18
      36,3.1 = 109226*36.1 + 10922*17.1 + 983039*12.1
      36,4 = 917503*52 + 786431*2
      36,4.1 = 917503*52 + 786431*2
      36,5 = 873813*63.1 + 87381*12.1 + 305834*5.1
      36,5.1 = 983039*52.1 + 262143*5 + 43690*2.1
      36,6 = 873813*60.1 + 174762*17.1
      36,6.1 = 174762*36 + 699050*17
      36,7 = 1343487*27 + 152917*57
      36,7.1 = 262143*32.1 + 699050*18.1 + 524287*21
      36,8 = 65535*32 + 32767*36 + 983039*63
      36,8.1 = 262143*17.1 + 786431*12.1
      36,9 = 983039*52 + 393215*5.1 + 218453*2
      36,9.1 = 316757*27 + 813738*52 + 469674*64
      36,10 = 436906*63.1 + 699050*12.1 + 21845*5.1
      36,10.1 = 409599*32 + 775509*18
      36,11 = 267605*52.1 + 256682*13 + 920234*27
      36,11.1 = 98303*32.1 + 1201493*18.1 + 131071*21
      37,0 = 1660245*56.1 + 349525*66 + 87381*12.1
      37,0.1 = 305834*13 + 447829*55.1 + 895658*30.1
      37,1 = 873813*1 + 524287*19.1 + 699050*51.1
      37,1.1 = 567978*43 + 240298*17 + 764586*26.1
      37,2 = 65535*2.1 + 1523711*55.1
      37,2.1 = 174762*67.1 + 1310719*10.1 + 611669*56.1
      37,3 = 895658*56 + 524287*12 + 152917*5
      37,3.1 = 87381*59 + 524287*24.1 + 1485482*46
      37,4 = 1398101*55 + 699050*31.1
      37,4.1 = 1398101*55 + 699050*31.1
      37,5 = 1398101*6 + 699050*10.1
      37,5.1 = 174762*56 + 699050*53 + 699050*55.1
      37,6 = 699050*44.1 + 1398101*19.1
      37,6.1 = 1048575*7.1 + 524287*60
      37,7 = 786431*57 + 983039*68
      37,7.1 = 1223338*29.1 + 436906*5.1 + 436906*25
      37,8 = 349525*10 + 524287*38 + 699050*66.1
      37,8.1 = 174762*14.1 + 174762*51.1 + 1747626*24.1
      37,9 = 436906*25 + 1135957*61.1 + 524287*31.1
      37,9.1 = 218453*13.1 + 207530*55 + 1463637*30
      37,10 = 1572863*46 + 174762*10.1 + 349525*6
      37,10.1 = 655359*56 + 917503*5
      37,11 = 546133*57 + 1048575*30.1 + 114687*68
      37,11.1 = 1201493*56.1 + 371370*5.1 + 524287*29.1
      38,0 = 152917*10 + 262143*38 + 895658*66.1
      38,0.1 = 393215*49 + 873813*16.1 + 830122*1.1
      38,1 = 79189*52 + 563882*32.1 + 182954*21
      38,1.1 = 633514*62 + 546133*54 + 917503*37
      38,2 = 2031615*16.1 + 32767*19 + 32767*1.1
      38,2.1 = 554325*56 + 524287*12 + 101034*5
      38,3 = 824661*44 + 502442*42.1 + 770047*0
      38,3.1 = 264191*52.1 + 131071*5 + 522922*2.1
      38,4 = 349525*59.1 + 1048575*24 + 699050*46.1
      38,4.1 = 349525*59.1 + 1048575*24 + 699050*46.1
      38,5 = 152917*56 + 262143*12 + 633514*5
      38,5.1 = 961194*34.1 + 262143*19 + 873813*16.1
      38,6 = 611669*36.1 + 152917*17.1
      38,6.1 = 524287*65 + 1572863*62
      38,7 = 1310719*40 + 524287*1.1 + 262143*51
      38,7.1 = 218453*23.1 + 1048575*26.1 + 305834*6.1
      38,8 = 196607*37 + 808277*44 + 1092266*50.1
      38,8.1 = 202069*52.1 + 322218*13 + 363178*27
      38,9 = 382293*26.1 + 1452714*46.1
      38,9.1 = 709973*14 + 578901*51 + 808277*24
      38,10 = 649898*18 + 73727*53 + 225279*55.1
      38,10.1 = 98303*44 + 491519*11 + 1507327*42.1
      38,11 = 502442*49 + 1245183*1.1 + 349525*40
      38,11.1 = 401407*26.1 + 84650*17 + 955733*10
      39,0 = 786431*55.1 + 524287*30.1
      39,0.1 = 1048575*46.1 + 1048575*35.1
      39,1 = 699050*38.1 + 349525*12.1
      39,1.1 = 349525*44 + 1048575*11 + 699050*42.1
      39,2 = 873813*59.1 + 699050*46.1 + 524287*45.1
      39,2.1 = 349525*64.1 + 873813*30.1 + 43690*68
      39,3 = 1048575*49 + 174762*16.1 + 873813*1.1
      39,3.1 = 43690*32.1 + 961194*53.1 + 87381*21
      39,4 = 2097151*56
      39,4.1 = 2097151*56
      39,5 = 699050*57 + 524287*68
      39,5.1 = 699050*14 + 1398101*59.1
      39,6 = 699050*60.1 + 349525*17.1
      39,6.1 = 1398101*54 + 699050*44
      39,7 = 1398101*23.1 + 699050*6.1
      39,7.1 = 349525*25.1 + 699050*61 + 524287*31
      39,8 = 2097151*16.1
      39,8.1 = 1048575*5.1
      39,9 = 1223338*29 + 174762*5 + 436906*25.1
      39,9.1 = 873813*67 + 1048575*10 + 174762*56
      39,10 = 349525*2 + 786431*55
      39,10.1 = 349525*49 + 1747626*40
      39,11 = 524287*46.1 + 1398101*23.1 + 174762*35.1
      39,11.1 = 699050*31 + 262143*53 + 480597*55.1
      40,0 = 43690*56.1 + 1485482*53.1 + 43690*55
      40,0.1 = 43690*56 + 1485482*53 + 43690*55.1
      40,1 = 1179647*43.1 + 196607*17.1 + 196607*26
      40,1.1 = 1179647*43 + 196607*17 + 196607*26.1
      40,2 = 174762*25.1 + 786431*5 + 611669*61
      40,2.1 = 174762*25 + 786431*5.1 + 611669*61.1
      40,3 = 1048575*10 + 131071*17 + 393215*38
      40,3.1 = 1048575*10.1 + 131071*17.1 + 393215*38.1
      40,4 = 1398101*57 + 524287*68
      40,4.1 = 1398101*57 + 524287*68
      40,5 = 524287*56.1 + 1048575*5.1
      40,5.1 = 524287*56 + 1048575*5
      40,6 = 174762*19.1 + 1398101*7
      40,6.1 = 174762*19 + 1398101*7.1
      40,7 = 436906*2.1 + 1245183*55.1
      40,7.1 = 436906*2 + 1245183*55
      40,8 = 1310719*26.1 + 87381*17 + 174762*10
      40,8.1 = 1310719*26 + 87381*17.1 + 174762*10.1
      40,9 = 917503*64 + 229375*55 + 655359*30
      40,9.1 = 917503*64.1 + 229375*55.1 + 655359*30.1
      40,10 = 349525*56.1 + 873813*66 + 349525*12.1
      40,10.1 = 349525*56 + 873813*66.1 + 349525*12
      40,11 = 196607*21.1 + 688127*53 + 737279*55.1
      40,11.1 = 196607*21 + 688127*53.1 + 737279*55
      41,0 = 87381*42.1 + 480597*11 + 742741*34.1
      41,0.1 = 349525*58 + 1267029*65 + 480597*33
      41,1 = 303103*32 + 147455*18
      41,1.1 = 1703935*3 + 131071*9.1 + 262143*58
      41,2 = 21845*9.1 + 895658*65 + 1179647*58
      41,2.1 = 415061*34.1 + 131071*19 + 633514*16.1
      41,3 = 589823*3 + 851967*9.1 + 655359*58
      41,3.1 = 212991*43 + 24575*17 + 417791*26.1
      41,4 = 699050*15 + 699050*62 + 699050*37
      41,4.1 = 699050*15 + 699050*62 + 699050*37
      41,5 = 524287*16.1 + 524287*1.1
      41,5.1 = 524287*9.1 + 524287*65 + 1048575*58
      41,6 = 174762*47 + 262143*36.1
      41,6.1 = 349525*22 + 1747626*3
      41,7 = 611669*65 + 699050*62 + 786431*33
      41,7.1 = 174762*50.1 + 480597*44 + 917503*0
      41,8 = 961194*3 + 611669*9.1 + 524287*58
      41,8.1 = 480597*38 + 43690*12
      41,9 = 1114111*37 + 65535*44 + 655359*50.1
      41,9.1 = 524287*33 + 1179647*62 + 393215*15
      41,10 = 415061*51 + 152917*26.1 + 218453*24
      41,10.1 = 218453*3 + 1092266*9.1 + 786431*58
      41,11 = 1114111*65 + 262143*62 + 720895*33
      41,11.1 = 98303*44 + 1179647*42.1 + 163839*0
      42,0 = 174762*44 + 1135957*19
      42,0.1 = 349525*65 + 1747626*62
      42,1 = 21845*47 + 524287*36
      42,1.1 = 349525*3 + 1747626*9.1
      42,2 = 873813*65 + 1223338*62
      42,2.1 = 917503*19 + 262143*7.1
      42,3 = 873813*9.1 + 1223338*65
      42,3.1 = 305834*60 + 349525*17
      42,4 = 1398101*54 + 699050*44
      42,4.1 = 1398101*54 + 699050*44
      42,5 = 349525*19 + 699050*7.1
      42,5.1 = 1398101*65 + 699050*62
      42,6 = 524287*47
      42,6.1 = 1398101*3 + 699050*9.1
      42,7 = 1398101*62 + 699050*54
      42,7.1 = 1048575*44 + 524287*19
      42,8 = 1398101*9.1 + 699050*65
      42,8.1 = 87381*36 + 480597*17
      42,9 = 174762*54 + 1660245*44
      42,9.1 = 349525*62 + 1747626*54
      42,10 = 786431*60
      42,10.1 = 349525*9.1 + 1747626*65
      42,11 = 1922389*62 + 174762*54
      42,11.1 = 611669*44 + 830122*19
      43,0 = 524287*24.1 + 393215*26 + 1179647*46
      43,0.1 = 81919*32.1 + 294911*18.1 + 1048575*53.1
      43,1 = 305834*44.1 + 218453*19.1 + 1572863*11.1
      43,1.1 = 10922*32 + 5461*36 + 1037653*63
      43,2 = 797354*21 + 387754*53.1 + 193877*55
      43,2.1 = 1310719*24.1 + 109226*26 + 677205*46
      43,3 = 434175*52.1 + 469674*13 + 289450*64.1
      43,3.1 = 87381*16 + 131071*19.1 + 1878698*1
      43,4 = 2097151*66
      43,4.1 = 2097151*66
      43,5 = 174762*14.1 + 174762*51.1 + 1747626*24.1
      43,5.1 = 1135957*2 + 196607*55
      43,6 = 699050*54.1 + 1398101*44.1
      43,6.1 = 349525*36 + 611669*17
      43,7 = 218453*56.1 + 1354410*5.1
      43,7.1 = 87381*46 + 1485482*26 + 524287*35
      43,8 = 557055*52.1 + 262143*5 + 327679*2.1
      43,8.1 = 1048575*16 + 524287*19.1 + 524287*1
      43,9 = 655359*26 + 43690*17.1 + 1398101*10.1
      43,9.1 = 895658*56.1 + 524287*12.1 + 415061*5.1
      43,10 = 524287*40.1 + 699050*1 + 873813*51.1
      43,10.1 = 573439*27 + 666282*57
      43,11 = 120149*18.1 + 827391*5.1 + 524287*53.1
      43,11.1 = 546133*26 + 131071*66 + 1419946*46
      44,0 = 851967*6.1 + 262143*26.1 + 196607*10
      44,0.1 = 1245183*34.1 + 655359*16.1 + 196607*39
      44,1 = 348159*32.1 + 117418*18.1 + 262143*21
      44,1.1 = 109226*65 + 1529173*62 + 458751*33
      44,2 = 109226*42.1 + 10922*11 + 1977002*34.1
      44,2.1 = 731818*10 + 316757*66.1 + 131071*56
      44,3 = 1228799*37 + 158378*44 + 709973*50.1
      44,3.1 = 68266*2.1 + 524287*21.1 + 210943*55.1
      44,4 = 1572863*14 + 524287*51
      44,4.1 = 1572863*14 + 524287*51
      44,5 = 677205*56 + 262143*12 + 109226*5
      44,5.1 = 283989*0 + 1660245*42.1 + 152917*39
      44,6 = 436906*36.1 + 240298*17.1
      44,6.1 = 1922389*65 + 174762*62
      44,7 = 87381*39 + 873813*16.1 + 1135957*49
      44,7.1 = 808277*46.1 + 240298*26.1 + 524287*35.1
      44,8 = 131071*15 + 393215*62 + 1572863*37
      44,8.1 = 237567*27 + 507903*13 + 32767*64.1
      44,9 = 21845*14 + 1813162*59.1
      44,9.1 = 131071*39 + 567978*49 + 1398101*40
      44,10 = 169301*18 + 135167*5 + 524287*53
      44,10.1 = 1354410*50.1 + 382293*44 + 360447*0
      44,11 = 338602*34.1 + 1332565*16.1 + 425983*39
      44,11.1 = 223914*46.1 + 431445*26.1 + 786431*23.1
      45,0 = 43690*14.1 + 1660245*59 + 393215*45
      45,0.1 = 677205*31.1 + 524287*53.1 + 109226*55
      45,1 = 1114111*44.1 + 262143*42 + 720895*0.1
      45,1.1 = 32767*56 + 786431*12 + 98303*5
      45,2 = 27306*13.1 + 910677*55 + 248490*30
      45,2.1 = 1496405*14.1 + 32767*17.1 + 567978*59
      45,3 = 442367*21.1 + 40959*53 + 544767*55.1
      45,3.1 = 196607*34 + 1703935*16 + 196607*39.1
      45,4 = 873813*67.1 + 1048575*10.1 + 174762*56.1
      45,4.1 = 873813*67.1 + 1048575*10.1 + 174762*56.1
      45,5 = 1048575*40.1 + 1048575*14.1
      45,5.1 = 393215*64 + 98303*55 + 655359*30
      45,6 = 349525*62.1 + 1747626*54.1
      45,6.1 = 349525*60 + 567978*17
      45,7 = 567978*29.1 + 240298*5.1 + 764586*25
      45,7.1 = 567978*46 + 218453*26 + 1310719*35
      45,8 = 283989*18 + 180223*5 + 524287*53
      45,8.1 = 1485482*34 + 262143*19.1 + 349525*16
      45,9 = 131071*8.1 + 917503*23 + 1048575*6
      45,9.1 = 1802239*56.1 + 32767*5.1
      45,10 = 1310719*49.1 + 349525*16 + 436906*1
      45,10.1 = 38229*64.1 + 562517*13 + 466943*30.1
      45,11 = 622591*25 + 688127*61.1 + 131071*31.1
      45,11.1 = 1245183*46 + 851967*45
      46,0 = 2097151*25
      46,0.1 = 2097151*25.1
      46,1 = 2097151*51.1
      46,1.1 = 2097151*51
      46,2 = 2097151*29
      46,2.1 = 2097151*29.1
      46,3 = 1048575*26.1 + 1048575*35.1
      46,3.1 = 1048575*26 + 1048575*35
      46,4 = 2097151*68
      46,4.1 = 2097151*68
      46,5 = 2097151*56.1
      46,5.1 = 2097151*56
      46,6 = 2097151*19.1
      46,6.1 = 2097151*19
      46,7 = 2097151*31
      46,7.1 = 2097151*31.1
      46,8 = 2097151*46.1
      46,8.1 = 2097151*46
      46,9 = 2097151*41
      46,9.1 = 2097151*41.1
      46,10 = 2097151*6
      46,10.1 = 2097151*6.1
      46,11 = 1048575*25.1 + 1048575*31
      46,11.1 = 1048575*25 + 1048575*31.1
  factor1-link3-7:
    from: factor1-link2-7
    to: branch-7
    bits: 21
    rows: 1680
    data: |
      0,0 = 179835*4 + 484262*5
      0,0.1 = 623265*9 + 47385*10
      0,1 = 454382*0
      0,1.1 = 294137*12 + 175537*13
      0,2 = 285300*9 + 360229*10
      0,2.1 = 455194*4 + 182688*5
      0,3 = 537325*11 + 7715*12
      0,3.1 = 455918*2 + 77107*3
      0,4 = 119062*6 + 702321*7
      0,4.1 = 119062*6 + 702321*7
      0,5 = 116119*3 + 495549*4
      0,5.1 = 593130*10 + 27277*11
      0,6 = 79475*1.1 + 339954*2.1
      0,6.1 = 158841*13 + 260589*14
      0,7 = 564852*8 + 156043*9
      0,7.1 = 336814*5 + 379712*6
      0,8 = 302394*11 + 217524*12
      0,8.1 = 256318*1 + 250493*2
      0,9 = 590211*6 + 178744*7
      0,9.1 = 395433*7 + 375706*8
      0,10 = 142603*2 + 416636*3
      0,10.1 = 192802*10 + 377360*11
      0,11 = 259284*8 + 436489*9
      0,11.1 = 592514*5 + 97797*6
      1,0 = 583089*6.1 + 343153*7.1
      1,0.1 = 586457*3.1 + 333231*4.1
      1,1 = 590246*10.1 + 56375*11.1
      1,1.1 = 631330*0
      1,2 = 840268*3.1 + 43374*4.1
      1,2.1 = 266145*6.1 + 625144*7.1
      1,3 = 342477*1.1 + 396986*2.1
      1,3.1 = 470957*8.1 + 280521*9.1
      1,4 = 177248*4.1 + 958708*5.1
      1,4.1 = 177248*4.1 + 958708*5.1
      1,5 = 804329*7.1 + 52007*8.1
      1,5.1 = 240749*2.1 + 606849*3.1
      1,6 = 56796*10.1 + 519920*11.1
      1,6.1 = 397793*1 + 178923*2
      1,7 = 78833*3.1 + 912944*4.1
      1,7.1 = 215693*5.1 + 780453*6.1
      1,8 = 654215*1.1 + 49204*2.1
      1,8.1 = 68004*8.1 + 648522*9.1
      1,9 = 766559*5.1 + 299492*6.1
      1,9.1 = 624868*4.1 + 438998*5.1
      1,10 = 85444*7.1 + 700987*8.1
      1,10.1 = 30739*1.1 + 744769*2.1
      1,11 = 332645*3.1 + 623087*4.1
      1,11.1 = 900032*6.1 + 61161*7.1
      2,0 = 810383*1.1 + 801801*2.1
      2,0.1 = 1032191*0 + 563609*1
      2,1 = 341767*3.1 + 798559*4.1
      2,1.1 = 539172*2 + 597876*3
      2,2 = 693043*0 + 845414*1
      2,2.1 = 474628*1.1 + 1078574*2.1
      2,3 = 629730*1 + 679350*2
      2,3.1 = 428206*2.1 + 889066*3.1
      2,4 = 838860*0 + 1127219*1.1
      2,4.1 = 838860*0 + 1127219*1.1
      2,5 = 138873*1.1 + 1355346*2.1
      2,5.1 = 353894*0 + 1127219*1
      2,6 = 407217*4.1 + 615143*5.1
      2,6.1 = 608828*3 + 413532*4
      2,7 = 1710489*0
      2,7.1 = 1481893*1.1 + 248256*2.1
      2,8 = 225162*1 + 1026574*2
      2,8.1 = 25475*2.1 + 1232816*3.1
      2,9 = 298188*0 + 1549926*1.1
      2,9.1 = 1274675*0 + 563609*1.1
      2,10 = 830938*2.1 + 545317*3.1
      2,10.1 = 1034298*1 + 332127*2
      2,11 = 1371340*0 + 281804*1
      2,11.1 = 1146138*1.1 + 525029*2.1
      3,0 = 8506*11 + 303881*12
      3,0.1 = 214118*16 + 98270*17
      3,1 = 90019*3 + 126249*4
      3,1.1 = 162345*18 + 53923*19
      3,2 = 100586*16 + 199786*17
      3,2.1 = 163315*11 + 137057*12
      3,3 = 238879*18 + 13433*19
      3,3.1 = 231715*8 + 20597*9
      3,4 = 150000*14 + 234476*15
      3,4.1 = 150000*14 + 234476*15
      3,5 = 28398*10 + 259960*11
      3,5.1 = 274136*17 + 14222*18
      3,6 = 192238*0
      3,6.1 = 111322*18 + 80916*19
      3,7 = 95352*15 + 241066*16
      3,7.1 = 20797*12 + 315620*13
      3,8 = 213368*18 + 26930*19
      3,8.1 = 76262*6 + 164036*7
      3,9 = 67259*13 + 293188*14
      3,9.1 = 280146*15 + 80301*16
      3,10 = 159056*9 + 105272*10
      3,10.1 = 633*17 + 263694*18
      3,11 = 2954*15 + 321448*16
      3,11.1 = 171051*12 + 153351*13
      4,0 = 813060*2.1 + 541350*3.1
      4,0.1 = 581085*0 + 751479*1
      4,1 = 48742*5.1 + 921190*6.1
      4,1.1 = 935024*4 + 30538*5
      4,2 = 159470*0 + 1127219*1
      4,2.1 = 370036*2.1 + 936314*3.1
      4,3 = 632076*2 + 471112*3
      4,3.1 = 785135*4.1 + 328976*5.1
      4,4 = 139810*0 + 1502958*1.1
      4,4.1 = 139810*0 + 1502958*1.1
      4,5 = 1183567*3.1 + 74723*4.1
      4,5.1 = 972429*1 + 268385*2
      4,6 = 513344*7.1 + 360469*8.1
      4,6.1 = 493217*5 + 380595*6
      4,7 = 1424315*0
      4,7.1 = 242795*1.1 + 1207734*2.1
      4,8 = 97303*2 + 960010*3
      4,8.1 = 223501*4.1 + 842551*5.1
      4,9 = 1014351*1.1 + 532297*2.1
      4,9.1 = 782062*0 + 751479*1.1
      4,10 = 180305*3.1 + 981866*4.1
      4,10.1 = 17372*1 + 1131692*2
      4,11 = 1002700*0 + 375739*1
      4,11.1 = 1256083*2.1 + 146387*3.1
      5,0 = 882551*0 + 751479*1
      5,0.1 = 767969*2 + 892275*3
      5,1 = 43898*1.1 + 1118273*2.1
      5,1.1 = 1117375*5 + 53533*6
      5,2 = 383142*2 + 1215935*3
      5,2.1 = 1192755*0 + 375739*1
      5,3 = 170717*3 + 1183693*4
      5,3.1 = 205346*0 + 1127219*1.1
      5,4 = 1025274*1 + 1001972*2
      5,4.1 = 1025274*1 + 1001972*2
      5,5 = 1502958*0
      5,5.1 = 1536187*3 + 1724*4
      5,6 = 70459*2.1 + 978116*3.1
      5,6.1 = 962184*6 + 86391*7
      5,7 = 1537624*2 + 244955*3
      5,7.1 = 262143*0 + 1502958*1
      5,8 = 1002032*4 + 291211*5
      5,8.1 = 1043166*1.1 + 232600*2.1
      5,9 = 1529381*1 + 366793*2
      5,9.1 = 393007*1 + 1511905*2
      5,10 = 637883*0 + 751479*1.1
      5,10.1 = 625873*3 + 789703*4
      5,11 = 1152797*2 + 568615*3
      5,11.1 = 572347*0 + 1127219*1
      6,0 = 104268*3.1 + 1112516*4.1
      6,0.1 = 884007*1.1 + 313116*2.1
      6,1 = 712578*7.1 + 145942*8.1
      6,1.1 = 176635*1 + 670963*2
      6,2 = 21845*0 + 1127219*1.1
      6,2.1 = 933893*4.1 + 238109*5.1
      6,3 = 589823*0 + 375739*1
      6,3.1 = 353319*5.1 + 639551*6.1
      6,4 = 624944*2.1 + 860537*3.1
      6,4.1 = 624944*2.1 + 860537*3.1
      6,5 = 544250*4.1 + 582968*5.1
      6,5.1 = 349525*0 + 751479*1.1
      6,6 = 360607*8.1 + 408348*9.1
      6,6.1 = 768093*3 + 862*4
      6,7 = 309163*1.1 + 984080*2.1
      6,7.1 = 777947*3.1 + 528403*4.1
      6,8 = 174762*0 + 751479*1
      6,8.1 = 855551*6.1 + 92535*7.1
      6,9 = 54415*2.1 + 1341501*3.1
      6,9.1 = 1117356*2.1 + 272006*3.1
      6,10 = 797022*5.1 + 240631*6.1
      6,10.1 = 1004885*0
      6,11 = 596585*1.1 + 648598*2.1
      6,11.1 = 441108*3.1 + 820459*4.1
      7,0 = 110394*5.1 + 968764*6.1
      7,0.1 = 441041*3.1 + 638118*4.1
      7,1 = 144196*8.1 + 602913*9.1
      7,1.1 = 742637*1.1 + 4473*2.1
      7,2 = 672215*3.1 + 365438*4.1
      7,2.1 = 880043*6.1 + 157610*7.1
      7,3 = 708414*2.1 + 163214*3.1
      7,3.1 = 494339*7.1 + 377288*8.1
      7,4 = 359671*4.1 + 968524*5.1
      7,4.1 = 359671*4.1 + 968524*5.1
      7,5 = 567903*6.1 + 428243*7.1
      7,5.1 = 903388*3.1 + 92758*4.1
      7,6 = 648449*10.1 + 15648*11.1
      7,6.1 = 664098*0
      7,7 = 1140358*4.1 + 21813*5.1
      7,7.1 = 639073*5.1 + 523098*6.1
      7,8 = 141266*1.1 + 688856*2.1
      7,8.1 = 133262*7.1 + 696860*8.1
      7,9 = 1167752*5.1 + 77431*6.1
      7,9.1 = 750015*4.1 + 495168*5.1
      7,10 = 855417*7.1 + 57717*8.1
      7,10.1 = 442075*2.1 + 471059*3.1
      7,11 = 209867*3.1 + 910797*4.1
      7,11.1 = 374734*5.1 + 745931*6.1
      8,0 = 200977*0 + 751479*1
      8,0.1 = 590934*4 + 387736*5
      8,1 = 442106*3.1 + 248205*4.1
      8,1.1 = 121658*8 + 577391*9
      8,2 = 201237*4 + 742481*5
      8,2.1 = 537395*0 + 375739*1
      8,3 = 203993*6 + 599915*7
      8,3.1 = 428688*1.1 + 353374*2.1
      8,4 = 499955*2 + 688430*3
      8,4.1 = 499955*2 + 688430*3
      8,5 = 873813*0
      8,5.1 = 715819*5 + 192946*6
      8,6 = 625614*5.1 + 3531*6.1
      8,6.1 = 411788*10 + 217357*11
      8,7 = 314268*3 + 734307*4
      8,7.1 = 548005*1 + 483093*2
      8,8 = 487184*7 + 281771*8
      8,8.1 = 733161*2.1 + 18318*3.1
      8,9 = 1046054*2 + 63688*3
      8,9.1 = 1007257*3 + 111223*4
      8,10 = 61166*0 + 751479*1.1
      8,10.1 = 683204*6 + 155655*7
      8,11 = 980630*4 + 32992*5
      8,11.1 = 853112*1 + 138665*2
      9,0 = 313472*14.1 + 84112*15.1
      9,0.1 = 286950*10.1 + 110634*11.1
      9,1 = 124953*17.1 + 150298*18.1
      9,1.1 = 57880*2.1 + 217370*3.1
      9,2 = 80368*9.1 + 301924*10.1
      9,2.1 = 122755*14.1 + 259537*15.1
      9,3 = 251397*6.1 + 69728*7.1
      9,3.1 = 296686*16.1 + 24439*17.1
      9,4 = 414605*12.1 + 74729*13.1
      9,4.1 = 414605*12.1 + 74729*13.1
      9,5 = 330545*15.1 + 36456*16.1
      9,5.1 = 7175*8.1 + 359826*9.1
      9,6 = 222645*18.1 + 22022*19.1
      9,6.1 = 244667*0
      9,7 = 13014*10.1 + 415153*11.1
      9,7.1 = 254475*13.1 + 173692*14.1
      9,8 = 257156*5.1 + 48678*6.1
      9,8.1 = 152191*16.1 + 153642*17.1
      9,9 = 124448*12.1 + 334303*13.1
      9,9.1 = 185257*11.1 + 273494*12.1
      9,10 = 95352*15.1 + 241066*16.1
      9,10.1 = 268520*7.1 + 67897*8.1
      9,11 = 149982*10.1 + 262894*11.1
      9,11.1 = 87115*13.1 + 325761*14.1
      10,0 = 1056429*1 + 225891*2
      10,0.1 = 457420*3 + 844561*4
      10,1 = 296004*1.1 + 610577*2.1
      10,1.1 = 301017*6 + 616486*7
      10,2 = 106998*3 + 1146924*4
      10,2.1 = 103765*0 + 1127219*1
      10,3 = 791566*5 + 270116*6
      10,3.1 = 658636*0 + 375739*1.1
      10,4 = 947067*2 + 643273*3
      10,4.1 = 947067*2 + 643273*3
      10,5 = 428168*0 + 751479*1
      10,5.1 = 956642*4 + 249220*5
      10,6 = 160218*2.1 + 661165*3.1
      10,6.1 = 57246*7 + 764138*8
      10,7 = 1158266*3 + 239835*4
      10,7.1 = 494848*1 + 890145*2
      10,8 = 326994*5 + 686629*6
      10,8.1 = 240298*0 + 751479*1.1
      10,9 = 1419346*2 + 68321*3
      10,9.1 = 356404*2 + 1137816*3
      10,10 = 1076974*0
      10,10.1 = 142990*4 + 966752*5
      10,11 = 807843*3 + 542198*4
      10,11.1 = 775639*1 + 558018*2
      11,0 = 408511*4 + 377920*5
      11,0.1 = 58573*7 + 731135*8
      11,1 = 166024*0 + 375739*1
      11,1.1 = 446654*11 + 102755*12
      11,2 = 523763*8 + 235907*9
      11,2.1 = 660959*4 + 94889*5
      11,3 = 557205*10 + 82316*11
      11,3.1 = 370773*2 + 262740*3
      11,4 = 803478*6 + 166454*7
      11,4.1 = 803478*6 + 166454*7
      11,5 = 183767*3 + 541497*4
      11,5.1 = 197851*8 + 531783*9
      11,6 = 113595*0 + 375739*1.1
      11,6.1 = 414605*12 + 74729*13
      11,7 = 636562*7 + 213220*8
      11,7.1 = 748918*5 + 98680*6
      11,8 = 338793*10 + 270691*11
      11,8.1 = 66160*1 + 536771*2
      11,9 = 293167*5 + 615598*6
      11,9.1 = 297607*6 + 612250*7
      11,10 = 70880*2 + 593217*3
      11,10.1 = 204775*9 + 464783*10
      11,11 = 347567*7 + 472178*8
      11,11.1 = 156062*4 + 660952*5
      12,0 = 954641*1 + 657544*2
      12,0.1 = 1293561*3 + 331731*4
      12,1 = 371370*0 + 751479*1.1
      12,1.1 = 683448*5 + 452509*6
      12,2 = 939210*3 + 624915*4
      12,2.1 = 1211115*1 + 337718*2
      12,3 = 829878*4 + 489579*5
      12,3.1 = 919688*0 + 375739*1
      12,4 = 1394178*2 + 598116*3
      12,4.1 = 1394178*2 + 598116*3
      12,5 = 1467590*1 + 17892*2
      12,5.1 = 584859*3 + 918099*4
      12,6 = 512637*1.1 + 500986*2.1
      12,6.1 = 699330*6 + 314292*7
      12,7 = 248714*2 + 1498911*3
      12,7.1 = 441691*1 + 1297196*2
      12,8 = 405924*4 + 852367*5
      12,8.1 = 1232076*0
      12,9 = 1792637*2 + 72954*3
      12,9.1 = 821446*2 + 1048514*3
      12,10 = 607300*0 + 751479*1
      12,10.1 = 1253833*4 + 126791*5
      12,11 = 1647912*3 + 38547*4
      12,11.1 = 698166*1 + 977370*2
      13,0 = 670651*0 + 939349*1.1
      13,0.1 = 1068496*1 + 552426*2
      13,1 = 175526*2.1 + 971353*3.1
      13,1.1 = 428390*3 + 720673*4
      13,2 = 708699*1 + 853242*2
      13,2.1 = 330956*0 + 1221154*1.1
      13,3 = 578126*2 + 747885*3
      13,3.1 = 268255*1.1 + 1052294*2.1
      13,4 = 1223338*0 + 751479*1
      13,4.1 = 1223338*0 + 751479*1
      13,5 = 1485274*1.1 + 8946*2.1
      13,5.1 = 348901*1 + 1154057*2
      13,6 = 241827*3.1 + 789272*4.1
      13,6.1 = 453038*4 + 578060*5
      13,7 = 48059*0 + 1690828*1
      13,7.1 = 1350041*0 + 375739*1.1
      13,8 = 150779*2 + 1116249*3
      13,8.1 = 1121970*2.1 + 140689*3.1
      13,9 = 1658060*0 + 187869*1
      13,9.1 = 635699*0 + 1221154*1
      13,10 = 673928*1.1 + 704511*2.1
      13,10.1 = 1005473*2 + 379520*3
      13,11 = 1428294*1 + 251611*2
      13,11.1 = 1010346*0 + 657544*1.1
      14,0 = 495762*2 + 434848*3
      14,0.1 = 304443*5 + 639275*6
      14,1 = 548109*1.1 + 102881*2.1
      14,1.1 = 201969*9 + 462128*10
      14,2 = 884377*6 + 24388*7
      14,2.1 = 775522*2 + 117951*3
      14,3 = 154920*7 + 614034*8
      14,3.1 = 369186*0 + 375739*1
      14,4 = 1094537*4 + 58896*5
      14,4.1 = 1094537*4 + 58896*5
      14,5 = 194319*1 + 662017*2
      14,5.1 = 513344*6 + 360469*7
      14,6 = 249977*2.1 + 344215*3.1
      14,6.1 = 175127*10 + 419066*11
      14,7 = 960972*5 + 52651*6
      14,7.1 = 939609*3 + 65275*4
      14,8 = 467916*8 + 266087*9
      14,8.1 = 707788*0
      14,9 = 441041*3 + 638118*4
      14,9.1 = 521555*4 + 561973*5
      14,10 = 30583*0 + 751479*1
      14,10.1 = 569740*7 + 234167*8
      14,11 = 632707*5 + 345963*6
      14,11.1 = 216002*2 + 751745*3
      15,0 = 305624*5 + 273277*6
      15,0.1 = 416595*10 + 168859*11
      15,1 = 395400*0
      15,1.1 = 132450*13 + 278241*14
      15,2 = 238619*10 + 324990*11
      15,2.1 = 25620*4 + 530343*5
      15,3 = 455405*12 + 20823*13
      15,3.1 = 244525*2 + 219687*3
      15,4 = 31086*7 + 685440*8
      15,4.1 = 31086*7 + 685440*8
      15,5 = 318162*4 + 214864*5
      15,5.1 = 60642*10 + 481122*11
      15,6 = 339737*2.1 + 27264*3.1
      15,6.1 = 330545*15 + 36456*16
      15,7 = 276880*9 + 352265*10
      15,7.1 = 371368*6 + 253408*7
      15,8 = 215119*12 + 239262*13
      15,8.1 = 123686*1 + 317589*2
      15,9 = 518036*7 + 152615*8
      15,9.1 = 202140*8 + 470696*9
      15,10 = 406418*3 + 80732*4
      15,10.1 = 188532*11 + 309541*12
      15,11 = 594572*10 + 12727*11
      15,11.1 = 29054*5 + 572784*6
      16,0 = 782055*7.1 + 58990*8.1
      16,0.1 = 233304*3.1 + 601187*4.1
      16,1 = 190879*10.1 + 396759*11.1
      16,1.1 = 572347*0
      16,2 = 500699*3.1 + 301024*4.1
      16,2.1 = 451118*7.1 + 358250*8.1
      16,3 = 203213*1.1 + 467438*2.1
      16,3.1 = 466912*9.1 + 215754*10.1
      16,4 = 649621*5.1 + 381478*6.1
      16,4.1 = 649621*5.1 + 381478*6.1
      16,5 = 120182*7.1 + 657511*8.1
      16,5.1 = 768093*3.1 + 862*4.1
      16,6 = 211723*11.1 + 312564*12.1
      16,6.1 = 291687*1 + 232600*2
      16,7 = 591365*4.1 + 308662*5.1
      16,7.1 = 526983*6.1 + 377412*7.1
      16,8 = 521583*1.1 + 116300*2.1
      16,8.1 = 55924*9.1 + 595066*10.1
      16,9 = 140492*5.1 + 827255*6.1
      16,9.1 = 109379*4.1 + 856184*5.1
      16,10 = 159754*8.1 + 554587*9.1
      16,10.1 = 585521*2.1 + 117897*3.1
      16,11 = 832358*4.1 + 34901*5.1
      16,11.1 = 234682*6.1 + 638038*7.1
      17,0 = 947067*2 + 643273*3
      17,0.1 = 140622*3 + 1449717*4
      17,1 = 349525*0 + 751479*1
      17,1.1 = 249520*5 + 851484*6
      17,2 = 1413561*4 + 115611*5
      17,2.1 = 1153007*2 + 376165*3
      17,3 = 130565*4 + 1153940*5
      17,3.1 = 676165*1 + 608340*2
      17,4 = 1661894*3 + 295447*4
      17,4.1 = 1661894*3 + 295447*4
      17,5 = 1358948*2 + 109058*3
      17,5.1 = 1092812*4 + 375193*5
      17,6 = 978670*0
      17,6.1 = 436476*6 + 542194*7
      17,7 = 647713*3 + 1064961*4
      17,7.1 = 535185*2 + 1177488*3
      17,8 = 1028626*5 + 194712*6
      17,8.1 = 937060*1 + 286277*2
      17,9 = 123304*2 + 1711703*3
      17,9.1 = 1154803*3 + 680204*4
      17,10 = 415269*1 + 930403*2
      17,10.1 = 451314*4 + 894358*5
      17,11 = 394167*3 + 1257339*4
      17,11.1 = 741126*2 + 910380*3
      18,0 = 1002700*0 + 563609*1
      18,0.1 = 36044*1 + 1549926*2
      18,1 = 510400*1.1 + 597157*2.1
      18,1.1 = 81896*3 + 1032215*4
      18,2 = 1293988*2 + 233000*3
      18,2.1 = 1222246*0 + 281804*1
      18,3 = 1268992*3 + 22066*4
      18,3.1 = 429260*0 + 845414*1.1
      18,4 = 1617802*1 + 322062*2
      18,4.1 = 1617802*1 + 322062*2
      18,5 = 1441791*0
      18,5.1 = 965103*2 + 502903*3
      18,6 = 697089*2.1 + 299058*3.1
      18,6.1 = 269753*4 + 726393*5
      18,7 = 563297*1 + 1140638*2
      18,7.1 = 563609*0 + 1127219*1
      18,8 = 873293*3 + 358783*4
      18,8.1 = 91750*0 + 1127219*1.1
      18,9 = 124518*0 + 1690828*1
      18,9.1 = 1090550*1 + 731350*2
      18,10 = 766771*0 + 563609*1.1
      18,10.1 = 307331*2 + 1042709*3
      18,11 = 299671*1 + 1345282*2
      18,11.1 = 783155*0 + 845414*1
      19,0 = 637186*4 + 271579*5
      19,0.1 = 817409*7 + 91356*8
      19,1 = 503899*1 + 125246*2
      19,1.1 = 411788*10 + 217357*11
      19,2 = 513344*7 + 360469*8
      19,2.1 = 866724*4 + 7089*5
      19,3 = 14350*8 + 719652*9
      19,3.1 = 285628*2 + 448374*3
      19,4 = 360821*5 + 757659*6
      19,4.1 = 360821*5 + 757659*6
      19,5 = 251414*3 + 587445*4
      19,5.1 = 209278*7 + 629581*8
      19,6 = 559240*0
      19,6.1 = 494741*11 + 64499*12
      19,7 = 436476*6 + 542194*7
      19,7.1 = 178111*4 + 800559*5
      19,8 = 359240*9 + 339809*10
      19,8.1 = 572100*2 + 126950*3
      19,9 = 760922*5 + 287653*6
      19,9.1 = 962184*6 + 86391*7
      19,10 = 768093*3 + 862*4
      19,10.1 = 360607*8 + 408348*9
      19,11 = 173622*6 + 770096*7
      19,11.1 = 407648*4 + 536069*5
      20,0 = 1218969*0
      20,0.1 = 5342*2 + 1246395*3
      20,1 = 450629*3.1 + 436291*4.1
      20,1.1 = 336663*6 + 556810*7
      20,2 = 819561*3 + 387392*4
      20,2.1 = 801723*0 + 375739*1.1
      20,3 = 74635*4 + 953187*5
      20,3.1 = 123530*1.1 + 887908*2.1
      20,4 = 768955*1 + 751479*2
      20,4.1 = 768955*1 + 751479*2
      20,5 = 384477*0 + 751479*1.1
      20,5.1 = 381916*3 + 780255*4
      20,6 = 87330*4.1 + 716577*5.1
      20,6.1 = 706865*8 + 97043*9
      20,7 = 772794*2 + 568508*3
      20,7.1 = 567978*0 + 751479*1
      20,8 = 554869*5 + 428170*6
      20,8.1 = 616558*2.1 + 353374*3.1
      20,9 = 1334957*1 + 84988*2
      20,9.1 = 106834*1 + 1324035*2
      20,10 = 592216*1.1 + 460728*2.1
      20,10.1 = 567484*4 + 505121*5
      20,11 = 389068*2 + 907451*3
      20,11.1 = 893474*0 + 375739*1
      21,0 = 552270*1.1 + 1051176*2.1
      21,0.1 = 1393732*0 + 187869*1
      21,1 = 255143*3.1 + 876444*4.1
      21,1.1 = 902819*2 + 224400*3
      21,2 = 1055129*0 + 469674*1
      21,2.1 = 240558*1.1 + 1303906*2.1
      21,3 = 991205*1 + 306406*2
      21,3.1 = 278286*2.1 + 1030248*3.1
      21,4 = 454382*0 + 1502958*1.1
      21,4.1 = 454382*0 + 1502958*1.1
      21,5 = 1412635*2.1 + 72847*3.1
      21,5.1 = 716526*0 + 751479*1
      21,6 = 361396*4.1 + 652227*5.1
      21,6.1 = 975830*3 + 37793*4
      21,7 = 1328196*0 + 375739*1.1
      21,7.1 = 1175695*1.1 + 545717*2.1
      21,8 = 587743*1 + 653071*2
      21,8.1 = 1147346*3.1 + 102206*4.1
      21,9 = 1799119*1.1 + 40257*2.1
      21,9.1 = 891289*0 + 939349*1.1
      21,10 = 656402*2.1 + 711115*3.1
      21,10.1 = 39321*0 + 1315089*1
      21,11 = 1546649*0 + 93934*1.1
      21,11.1 = 863982*1.1 + 798446*2.1
      22,0 = 189791*15 + 37400*16
      22,0.1 = 185537*18 + 41653*19
      22,1 = 156403*5 + 882*6
      22,1.1 = 37107*18 + 120178*19
      22,2 = 166983*18 + 51469*19
      22,2.1 = 111620*14 + 106832*15
      22,3 = 92768*18 + 90731*19
      22,3.1 = 39935*10 + 143564*11
      22,4 = 174680*17 + 104939*18
      22,4.1 = 174680*17 + 104939*18
      22,5 = 79420*13 + 130294*14
      22,5.1 = 148430*18 + 61285*19
      22,6 = 139810*0
      22,6.1 = 139810*19
      22,7 = 222645*18 + 22022*19
      22,7.1 = 12715*15 + 231951*16
      22,8 = 74215*18 + 100547*19
      22,8.1 = 89810*9 + 84952*10
      22,9 = 81562*16 + 180581*17
      22,9.1 = 259752*18 + 2391*19
      22,10 = 44019*11 + 148219*12
      22,10.1 = 111322*18 + 80916*19
      22,11 = 204091*18 + 31838*19
      22,11.1 = 101253*15 + 134676*16
      23,0 = 876778*4.1 + 254810*5.1
      23,0.1 = 711585*1.1 + 400341*2.1
      23,1 = 199468*7.1 + 600070*8.1
      23,1.1 = 57265*1 + 731350*2
      23,2 = 1005639*1.1 + 61505*2.1
      23,2.1 = 504318*4.1 + 585763*5.1
      23,3 = 521011*0 + 375739*1
      23,3.1 = 837107*6.1 + 86949*7.1
      23,4 = 302822*2.1 + 1077802*3.1
      23,4.1 = 302822*2.1 + 1077802*3.1
      23,5 = 131858*4.1 + 916717*5.1
      23,5.1 = 270882*0 + 751479*1.1
      23,6 = 553968*9.1 + 162558*10.1
      23,6.1 = 550768*3 + 165757*4
      23,7 = 123478*1.1 + 1078015*2.1
      23,7.1 = 397629*3.1 + 816970*4.1
      23,8 = 109226*0 + 751479*1
      23,8.1 = 362700*6.1 + 519851*7.1
      23,9 = 1044143*3.1 + 253468*4.1
      23,9.1 = 815367*2.1 + 475692*3.1
      23,10 = 337906*5.1 + 627657*6.1
      23,10.1 = 932795*0
      23,11 = 417531*1.1 + 739178*2.1
      23,11.1 = 74372*3.1 + 1098721*4.1
      24,0 = 477726*2 + 575218*3
      24,0.1 = 798522*5 + 264252*6
      24,1 = 353894*0 + 375739*1.1
      24,1.1 = 281822*8 + 462011*9
      24,2 = 465370*5 + 557537*6
      24,2.1 = 744065*2 + 267373*3
      24,3 = 838403*7 + 25032*8
      24,3.1 = 93934*0 + 751479*1
      24,4 = 155003*3 + 1146977*4
      24,4.1 = 155003*3 + 1146977*4
      24,5 = 39529*1 + 930403*2
      24,5.1 = 132217*5 + 850822*6
      24,6 = 189950*1.1 + 474147*2.1
      24,6.1 = 648449*10 + 15648*11
      24,7 = 314820*4 + 827690*5
      24,7.1 = 1079698*3 + 56258*4
      24,8 = 408513*7 + 415055*8
      24,8.1 = 428168*0 + 375739*1
      24,9 = 617351*3 + 601618*4
      24,9.1 = 887748*4 + 334497*5
      24,10 = 640900*1 + 246020*2
      24,10.1 = 356501*6 + 546802*7
      24,11 = 28356*4 + 1074286*5
      24,11.1 = 211388*2 + 883062*3
      25,0 = 528790*2.1 + 893340*3.1
      25,0.1 = 1389363*0
      25,1 = 207418*5.1 + 804020*6.1
      25,1.1 = 939609*3 + 65275*4
      25,2 = 965563*0 + 375739*1
      25,2.1 = 124932*2.1 + 1245862*3.1
      25,3 = 402058*1 + 747006*2
      25,3.1 = 796321*4.1 + 369127*5.1
      25,4 = 1193379*1.1 + 536771*2.1
      25,4.1 = 1193379*1.1 + 536771*2.1
      25,5 = 1033890*3.1 + 285567*4.1
      25,5.1 = 541764*0 + 751479*1
      25,6 = 817409*7.1 + 91356*8.1
      25,6.1 = 637186*4 + 271579*5
      25,7 = 751479*0 + 751479*1.1
      25,7.1 = 1336508*2.1 + 188295*3.1
      25,8 = 1019211*2 + 81793*3
      25,8.1 = 269106*4.1 + 845005*5.1
      25,9 = 504731*1.1 + 1122746*2.1
      25,9.1 = 113595*0 + 1502958*1.1
      25,10 = 104268*3.1 + 1112516*4.1
      25,10.1 = 884007*1 + 313116*2
      25,11 = 1070421*0 + 375739*1.1
      25,11.1 = 932649*2.1 + 540818*3.1
      26,0 = 1162622*4.1 + 121883*5.1
      26,0.1 = 264952*1.1 + 1006445*2.1
      26,1 = 61411*6.1 + 838615*7.1
      26,1.1 = 135441*0 + 751479*1
      26,2 = 547953*1.1 + 673200*2.1
      26,2.1 = 807399*4.1 + 429046*5.1
      26,3 = 644437*0 + 375739*1.1
      26,3.1 = 416107*5.1 + 628099*6.1
      26,4 = 105689*2.1 + 1467174*3.1
      26,4.1 = 105689*2.1 + 1467174*3.1
      26,5 = 452176*4.1 + 736209*5.1
      26,5.1 = 830954*1.1 + 339954*2.1
      26,6 = 706865*8.1 + 97043*9.1
      26,6.1 = 88213*1 + 715694*2
      26,7 = 1063669*2.1 + 308217*3.1
      26,7.1 = 480990*3.1 + 899634*4.1
      26,8 = 969932*0
      26,8.1 = 4367*5.1 + 991779*6.1
      26,9 = 1081030*3.1 + 395713*4.1
      26,9.1 = 584679*2.1 + 887695*3.1
      26,10 = 827848*5.1 + 264418*6.1
      26,10.1 = 318941*0 + 751479*1.1
      26,11 = 1303164*2.1 + 18478*3.1
      26,11.1 = 180971*3.1 + 1151594*4.1
      27,0 = 419430*0 + 1127219*1.1
      27,0.1 = 419430*0 + 1127219*1
      27,1 = 598522*2.1 + 493744*3.1
      27,1.1 = 598522*2 + 493744*3
      27,2 = 174762*0 + 1315089*1
      27,2.1 = 174762*0 + 1315089*1.1
      27,3 = 439611*1 + 823048*2
      27,3.1 = 439611*1.1 + 823048*2.1
      27,4 = 1887436*0
      27,4.1 = 1887436*0
      27,5 = 1361484*1.1 + 71569*2.1
      27,5.1 = 1361484*1 + 71569*2
      27,6 = 830947*3.1 + 147723*4.1
      27,6.1 = 830947*3 + 147723*4
      27,7 = 908765*0 + 751479*1
      27,7.1 = 908765*0 + 751479*1.1
      27,8 = 132320*1 + 1073542*2
      27,8.1 = 132320*1.1 + 1073542*2.1
      27,9 = 1398101*0 + 375739*1.1
      27,9.1 = 1398101*0 + 375739*1
      27,10 = 746902*1.1 + 572555*2.1
      27,10.1 = 746902*1 + 572555*2
      27,11 = 664098*0 + 939349*1
      27,11.1 = 664098*0 + 939349*1.1
      28,0 = 449154*9.1 + 153776*10.1
      28,0.1 = 25567*3.1 + 564256*4.1
      28,1 = 392964*13.1 + 35204*14.1
      28,1.1 = 70633*1 + 344428*2
      28,2 = 329183*3.1 + 236611*4.1
      28,2.1 = 89654*9.1 + 491431*10.1
      28,3 = 93934*0 + 375739*1.1
      28,3.1 = 279203*11.1 + 214501*12.1
      28,4 = 327357*6.1 + 406645*7.1
      28,4.1 = 327357*6.1 + 406645*7.1
      28,5 = 419480*10.1 + 139760*11.1
      28,5.1 = 88916*2.1 + 452847*3.1
      28,6 = 150000*14.1 + 234476*15.1
      28,6.1 = 364845*4 + 19632*5
      28,7 = 42371*4.1 + 595511*5.1
      28,7.1 = 509404*8.1 + 137217*9.1
      28,8 = 445644*0
      28,8.1 = 39293*11.1 + 432566*12.1
      28,9 = 467564*7.1 + 222748*8.1
      28,9.1 = 142037*5.1 + 543905*6.1
      28,10 = 3399*10.1 + 512150*11.1
      28,10.1 = 229792*1.1 + 263912*2.1
      28,11 = 329186*4.1 + 284667*5.1
      28,11.1 = 179602*8.1 + 445174*9.1
      29,0 = 965563*0 + 375739*1
      29,0.1 = 124932*2 + 1245862*3
      29,1 = 209291*2.1 + 756272*3.1
      29,1.1 = 882210*6 + 90999*7
      29,2 = 1065883*3 + 255213*4
      29,2.1 = 1286690*0
      29,3 = 441071*4 + 681232*5
      29,3.1 = 693901*1.1 + 409287*2.1
      29,4 = 684903*1 + 984080*2
      29,4.1 = 684903*1 + 984080*2
      29,5 = 865075*0 + 375739*1.1
      29,5.1 = 633064*3 + 638333*4
      29,6 = 866724*4.1 + 7089*5.1
      29,6.1 = 513344*7 + 360469*8
      29,7 = 873352*2 + 596838*3
      29,7.1 = 323310*0 + 1127219*1
      29,8 = 1019623*5 + 52982*6
      29,8.1 = 216372*1.1 + 840941*2.1
      29,9 = 1233221*1 + 326535*2
      29,9.1 = 50972*1 + 1518614*2
      29,10 = 21845*0 + 1127219*1.1
      29,10.1 = 933893*4 + 238109*5
      29,11 = 499142*2 + 921350*3
      29,11.1 = 644437*0 + 751479*1
      30,0 = 677153*1.1 + 1035520*2.1
      30,0.1 = 198792*0 + 1502958*1
      30,1 = 532256*4.1 + 691082*5.1
      30,1.1 = 223184*3 + 997969*4
      30,2 = 1399011*1 + 242665*2
      30,2.1 = 216762*1.1 + 1434744*2.1
      30,3 = 760421*2 + 640956*3
      30,3.1 = 1144083*3.1 + 262755*4.1
      30,4 = 1328196*0 + 751479*1.1
      30,4.1 = 1328196*0 + 751479*1.1
      30,5 = 1340912*2.1 + 249428*3.1
      30,5.1 = 892745*1 + 688856*2
      30,6 = 249520*5.1 + 851484*6.1
      30,6.1 = 1094824*5 + 6180*6
      30,7 = 1070421*0 + 751479*1
      30,7.1 = 1597934*1.1 + 237073*2.1
      30,8 = 182027*2 + 1159276*3
      30,8.1 = 537719*3.1 + 807953*4.1
      30,9 = 548317*0 + 1409023*1.1
      30,9.1 = 1942050*0
      30,10 = 275874*2.1 + 1192132*3.1
      30,10.1 = 1338815*2 + 122637*3
      30,11 = 634606*0 + 1127219*1
      30,11.1 = 1137543*1.1 + 636297*2.1
      31,0 = 751479*0 + 751479*1.1
      31,0.1 = 1336508*2 + 188295*3
      31,1 = 459151*3.1 + 624376*4.1
      31,1.1 = 800022*5 + 287874*6
      31,2 = 873352*2 + 596838*3
      31,2.1 = 323310*0 + 1127219*1.1
      31,3 = 249151*3 + 1002586*4
      31,3.1 = 1054862*2.1 + 185952*3.1
      31,4 = 349525*0 + 1502958*1
      31,4.1 = 349525*0 + 1502958*1
      31,5 = 1290747*1.1 + 107354*2.1
      31,5.1 = 410196*2 + 1005380*3
      31,6 = 178111*4.1 + 800559*5.1
      31,6.1 = 436476*6 + 542194*7
      31,7 = 614165*1 + 1019864*2
      31,7.1 = 1607816*0
      31,8 = 910820*4 + 286303*5
      31,8.1 = 499955*2.1 + 688430*3.1
      31,9 = 978670*0 + 751479*1
      31,9.1 = 1412248*1 + 331008*2
      31,10 = 309163*1.1 + 984080*2.1
      31,10.1 = 777947*3 + 528403*4
      31,11 = 215124*1 + 1364293*2
      31,11.1 = 1179647*0 + 375739*1.1
      32,0 = 1122850*0 + 375739*1
      32,0.1 = 943614*1 + 568082*2
      32,1 = 976902*1.1 + 76042*2.1
      32,1.1 = 294225*2 + 763088*3
      32,2 = 732494*1 + 722404*2
      32,2.1 = 1251737*0 + 187869*1
      32,3 = 1113058*2 + 114649*3
      32,3.1 = 653175*0 + 563609*1.1
      32,4 = 349525*0 + 1502958*1
      32,4.1 = 349525*0 + 1502958*1
      32,5 = 1380625*0
      32,5.1 = 521375*1 + 876726*2
      32,6 = 371162*1.1 + 572555*2.1
      32,6.1 = 686064*3 + 257654*4
      32,7 = 1365853*1 + 259439*2
      32,7.1 = 865075*0 + 751479*1
      32,8 = 840114*2 + 330795*3
      32,8.1 = 410692*0 + 751479*1.1
      32,9 = 607300*0 + 1127219*1
      32,9.1 = 48059*0 + 1690828*1
      32,10 = 895658*0 + 375739*1.1
      32,10.1 = 99136*1 + 1185369*2
      32,11 = 1154733*1 + 413761*2
      32,11.1 = 993962*0 + 563609*1
      33,0 = 251095*6 + 242609*7
      33,0.1 = 332269*11 + 167988*12
      33,1 = 336418*0
      33,1.1 = 251882*15 + 99827*16
      33,2 = 150403*11 + 331285*12
      33,2.1 = 60471*5 + 413572*6
      33,3 = 200453*13 + 206961*14
      33,3.1 = 33133*2 + 362267*3
      33,4 = 314335*9 + 297333*10
      33,4.1 = 314335*9 + 297333*10
      33,5 = 357909*5 + 96473*6
      33,5.1 = 430143*12 + 32977*13
      33,6 = 178676*2.1 + 135896*3.1
      33,6.1 = 234760*16 + 79812*17
      33,7 = 151313*10 + 386081*11
      33,7.1 = 206815*7 + 326210*8
      33,8 = 349653*14 + 39193*15
      33,8.1 = 366580*2 + 9159*3
      33,9 = 227173*8 + 345174*9
      33,9.1 = 462892*10 + 111639*11
      33,10 = 107597*3 + 307464*4
      33,10.1 = 11749*12 + 414234*13
      33,11 = 514134*11 + 4692*12
      33,11.1 = 478796*7 + 34568*8
      34,0 = 40896*7.1 + 714952*8.1
      34,0.1 = 626593*4.1 + 122701*5.1
      34,1 = 310124*11.1 + 218532*12.1
      34,1.1 = 513365*0
      34,2 = 161129*3.1 + 558674*4.1
      34,2.1 = 459688*8.1 + 267760*9.1
      34,3 = 63949*1.1 + 537889*2.1
      34,3.1 = 458566*10.1 + 155287*11.1
      34,4 = 907625*6.1 + 18616*7.1
      34,4.1 = 907625*6.1 + 18616*7.1
      34,5 = 121658*8.1 + 577391*9.1
      34,5.1 = 442106*3.1 + 248205*4.1
      34,6 = 248801*12.1 + 223057*13.1
      34,6.1 = 185581*1 + 286277*2
      34,7 = 110241*4.1 + 698035*5.1
      34,7.1 = 645756*7.1 + 166889*8.1
      34,8 = 388950*1.1 + 183396*2.1
      34,8.1 = 236215*10.1 + 349239*11.1
      34,9 = 372308*6.1 + 497135*7.1
      34,9.1 = 451479*5.1 + 415779*6.1
      34,10 = 74651*9.1 + 567601*10.1
      34,10.1 = 364062*2.1 + 267267*3.1
      34,11 = 368417*4.1 + 410368*5.1
      34,11.1 = 343326*7.1 + 440920*8.1
      35,0 = 430020*4.1 + 616370*5.1
      35,0.1 = 539163*1.1 + 487567*2.1
      35,1 = 419447*8.1 + 321108*9.1
      35,1.1 = 666052*2 + 63581*3
      35,2 = 839849*1.1 + 145375*2.1
      35,2.1 = 74743*4.1 + 933418*5.1
      35,3 = 452198*0 + 375739*1
      35,3.1 = 319613*6.1 + 535631*7.1
      35,4 = 1256008*3.1 + 19758*4.1
      35,4.1 = 1256008*3.1 + 19758*4.1
      35,5 = 682720*5.1 + 287212*6.1
      35,5.1 = 192238*0 + 751479*1.1
      35,6 = 648449*10.1 + 15648*11.1
      35,6.1 = 333444*3 + 330653*4
      35,7 = 1046054*2.1 + 63688*3.1
      35,7.1 = 17311*3.1 + 1105538*4.1
      35,8 = 43690*0 + 751479*1
      35,8.1 = 683764*7.1 + 133250*8.1
      35,9 = 636660*3.1 + 562648*4.1
      35,9.1 = 513377*2.1 + 679377*3.1
      35,10 = 769378*6.1 + 124095*7.1
      35,10.1 = 860706*0
      35,11 = 238478*1.1 + 829758*2.1
      35,11.1 = 785297*4.1 + 299323*5.1
      36,0 = 1065220*1 + 411524*2
      36,0.1 = 1385791*2 + 90952*3
      36,1 = 646621*0 + 375739*1
      36,1.1 = 1012051*3 + 10310*4
      36,2 = 1211308*2 + 208637*3
      36,2.1 = 1142614*1 + 277331*2
      36,3 = 513377*2 + 679377*3
      36,3.1 = 253405*0 + 939349*1
      36,4 = 600850*1 + 1216681*2
      36,4.1 = 600850*1 + 1216681*2
      36,5 = 1220009*1 + 143138*2
      36,5.1 = 1036826*2 + 326322*3
      36,6 = 908765*0
      36,6.1 = 541181*3 + 367584*4
      36,7 = 141058*1 + 1449281*2
      36,7.1 = 910430*1 + 679909*2
      36,8 = 338894*2 + 797062*3
      36,8.1 = 384477*0 + 751479*1
      36,9 = 755640*1 + 948295*2
      36,9.1 = 370954*1 + 1332981*2
      36,10 = 122333*0 + 1127219*1
      36,10.1 = 687860*2 + 561692*3
      36,11 = 26110*1 + 1507432*2
      36,11.1 = 987825*1 + 545717*2
      37,0 = 119486*5 + 496551*6
      37,0.1 = 495544*10 + 123770*11
      37,1 = 48059*0 + 375739*1
      37,1.1 = 324961*13 + 106484*14
      37,2 = 321505*10 + 274325*11
      37,2.1 = 389099*5 + 202908*6
      37,3 = 109195*11 + 392701*12
      37,3.1 = 442639*3 + 53249*4
      37,4 = 727609*8 + 32608*9
      37,4.1 = 727609*8 + 32608*9
      37,5 = 88624*4 + 479354*5
      37,5.1 = 147467*10 + 424880*11
      37,6 = 8738*0 + 375739*1.1
      37,6.1 = 150000*14 + 234476*15
      37,7 = 342401*9 + 323881*10
      37,7.1 = 234364*6 + 429734*7
      37,8 = 377039*12 + 101373*13
      37,8.1 = 268014*2 + 203845*3
      37,9 = 436096*7 + 276061*8
      37,9.1 = 205630*8 + 507620*9
      37,10 = 139023*3 + 380894*4
      37,10.1 = 315103*11 + 210276*12
      37,11 = 51714*9 + 591084*10
      37,11.1 = 486366*6 + 153701*7
      38,0 = 609796*1 + 831995*2
      38,0.1 = 587256*3 + 867642*4
      38,1 = 253405*0 + 751479*1.1
      38,1.1 = 948545*6 + 69447*7
      38,2 = 260070*3 + 1140215*4
      38,2.1 = 879534*1 + 505459*2
      38,3 = 108193*4 + 1073639*5
      38,3.1 = 782062*0 + 375739*1
      38,4 = 749933*2 + 1032645*3
      38,4.1 = 749933*2 + 1032645*3
      38,5 = 1149272*1 + 178923*2
      38,5.1 = 1276960*4 + 68712*5
      38,6 = 300425*1.1 + 608340*2.1
      38,6.1 = 817409*7 + 91356*8
      38,7 = 1241627*3 + 322498*4
      38,7.1 = 70321*1 + 1485066*2
      38,8 = 839123*5 + 288095*6
      38,8.1 = 1101004*0
      38,9 = 1188658*2 + 480324*3
      38,9.1 = 217467*2 + 1455884*3
      38,10 = 463121*0 + 751479*1
      38,10.1 = 497782*4 + 738663*5
      38,11 = 914441*3 + 595070*4
      38,11.1 = 340059*1 + 1158530*2
      39,0 = 731872*3 + 28344*4
      39,0.1 = 746701*7 + 26623*8
      39,1 = 309371*1.1 + 223654*2.1
      39,1.1 = 514657*11 + 31475*12
      39,2 = 388893*7 + 356032*8
      39,2.1 = 272207*2 + 457426*3
      39,3 = 185129*9 + 446200*10
      39,3.1 = 231560*0 + 375739*1
      39,4 = 938421*5 + 5297*6
      39,4.1 = 938421*5 + 5297*6
      39,5 = 572100*2 + 126950*3
      39,5.1 = 31086*7 + 685440*8
      39,6 = 415473*3.1 + 73861*4.1
      39,6.1 = 414605*12 + 74729*13
      39,7 = 617491*6 + 212631*7
      39,7.1 = 178973*3 + 642411*4
      39,8 = 474799*10 + 128131*11
      39,8.1 = 576716*0
      39,9 = 499722*4 + 382828*5
      39,9.1 = 365367*5 + 521553*6
      39,10 = 521583*1 + 116300*2
      39,10.1 = 617652*9 + 42076*10
      39,11 = 295743*6 + 505980*7
      39,11.1 = 455423*3 + 335377*4
      40,0 = 85140*2 + 840009*3
      40,0.1 = 919249*6 + 15730*7
      40,1 = 265420*0 + 375739*1.1
      40,1.1 = 46560*9 + 608799*10
      40,2 = 575261*6 + 324766*7
      40,2.1 = 366578*2 + 521980*3
      40,3 = 699261*8 + 60956*9
      40,3.1 = 732689*1 + 9505*2
      40,4 = 635892*4 + 508802*5
      40,4.1 = 635892*4 + 508802*5
      40,5 = 648016*2 + 203951*3
      40,5.1 = 231272*6 + 633802*7
      40,6 = 30791*1.1 + 554663*2.1
      40,6.1 = 115961*10 + 469493*11
      40,7 = 588333*5 + 416552*6
      40,7.1 = 509221*3 + 489110*4
      40,8 = 267960*8 + 457304*9
      40,8.1 = 329864*0 + 375739*1
      40,9 = 6125*3 + 1065387*4
      40,9.1 = 114513*4 + 960276*5
      40,10 = 422057*1 + 356729*2
      40,10.1 = 327592*7 + 467577*8
      40,11 = 286484*5 + 683448*6
      40,11.1 = 760769*3 + 200971*4
      41,0 = 504731*1.1 + 1122746*2.1
      41,0.1 = 113595*0 + 1502958*1
      41,1 = 222962*4.1 + 941394*5.1
      41,1.1 = 1140358*4 + 21813*5
      41,2 = 1233221*1 + 326535*2
      41,2.1 = 50972*1.1 + 1518614*2.1
      41,3 = 549028*2 + 783536*3
      41,3.1 = 858845*3.1 + 479181*4.1
      41,4 = 1223338*0 + 751479*1.1
      41,4.1 = 1223338*0 + 751479*1.1
      41,5 = 1099320*2.1 + 412376*3.1
      41,5.1 = 733587*1 + 769371*2
      41,6 = 962184*6.1 + 86391*7.1
      41,6.1 = 760922*5 + 287653*6
      41,7 = 978670*0 + 751479*1
      41,7.1 = 1412248*1.1 + 331008*2.1
      41,8 = 1256008*3 + 19758*4
      41,8.1 = 266063*3.1 + 1014073*4.1
      41,9 = 450013*0 + 1409023*1.1
      41,9.1 = 1843746*0
      41,10 = 54415*2.1 + 1341501*3.1
      41,10.1 = 1117356*2 + 272006*3
      41,11 = 546133*0 + 1127219*1
      41,11.1 = 958490*1.1 + 726877*2.1
      42,0 = 401696*8.1 + 328483*9.1
      42,0.1 = 294173*4.1 + 431091*5.1
      42,1 = 139593*11.1 + 369949*12.1
      42,1.1 = 310203*0 + 187869*1.1
      42,2 = 558077*4.1 + 138788*5.1
      42,2.1 = 85955*8.1 + 616644*9.1
      42,3 = 413346*2.1 + 169924*3.1
      42,3.1 = 274922*10.1 + 317359*11.1
      42,4 = 461270*6.1 + 434388*7.1
      42,4.1 = 461270*6.1 + 434388*7.1
      42,5 = 439765*9.1 + 235255*10.1
      42,5.1 = 149943*3.1 + 518523*4.1
      42,6 = 82997*12.1 + 371384*13.1
      42,6.1 = 342555*1 + 111827*2
      42,7 = 542866*5.1 + 239196*6.1
      42,7.1 = 242074*7.1 + 543265*8.1
      42,8 = 161239*1.1 + 393632*2.1
      42,8.1 = 65634*10.1 + 499067*11.1
      42,9 = 804992*7.1 + 35506*8.1
      42,9.1 = 59290*5.1 + 779570*6.1
      42,10 = 484210*10.1 + 135650*11.1
      42,10.1 = 106742*2.1 + 504926*3.1
      42,11 = 30269*4.1 + 723394*5.1
      42,11.1 = 717436*8.1 + 40323*9.1
      43,0 = 197966*2 + 892115*3
      43,0.1 = 750010*5 + 346625*6
      43,1 = 749294*0
      43,1.1 = 430716*8 + 333869*9
      43,2 = 432839*5 + 622290*6
      43,2.1 = 460949*2 + 586534*3
      43,3 = 33359*6 + 855745*7
      43,3.1 = 621005*1 + 256084*2
      43,4 = 1276960*4 + 68712*5
      43,4.1 = 1276960*4 + 68712*5
      43,5 = 723932*2 + 280952*3
      43,5.1 = 115668*5 + 897955*6
      43,6 = 610004*1.1 + 71569*2.1
      43,6.1 = 164513*9 + 517060*10
      43,7 = 199943*4 + 979704*5
      43,7.1 = 839469*3 + 335809*4
      43,8 = 506804*7 + 340794*8
      43,8.1 = 83012*0 + 751479*1
      43,9 = 386177*3 + 874298*4
      43,9.1 = 738451*4 + 524208*5
      43,10 = 322530*1 + 597157*2
      43,10.1 = 399588*6 + 531022*7
      43,11 = 1067181*5 + 70960*6
      43,11.1 = 1066116*3 + 66564*4
      44,0 = 475940*5 + 262431*6
      44,0.1 = 57632*8 + 680739*9
      44,1 = 265160*1 + 246020*2
      44,1.1 = 105591*11 + 405589*12
      44,2 = 480945*9 + 229027*10
      44,2.1 = 7574*4 + 702398*5
      44,3 = 189918*10 + 406459*11
      44,3.1 = 455955*3 + 140421*4
      44,4 = 817409*7 + 91356*8
      44,4.1 = 817409*7 + 91356*8
      44,5 = 271478*4 + 410095*5
      44,5.1 = 164513*9 + 517060*10
      44,6 = 454382*0
      44,6.1 = 82997*12 + 371384*13
      44,7 = 620300*8 + 174869*9
      44,7.1 = 787352*6 + 7817*7
      44,8 = 565495*11 + 2483*12
      44,8.1 = 169447*2 + 398531*3
      44,9 = 349060*6 + 502907*7
      44,9.1 = 323303*7 + 528664*8
      44,10 = 170450*3 + 454325*4
      44,10.1 = 382205*10 + 242570*11
      44,11 = 338966*8 + 427804*9
      44,11.1 = 234152*5 + 532619*6
      45,0 = 944058*5.1 + 17135*6.1
      45,0.1 = 366741*1.1 + 574792*2.1
      45,1 = 512787*9.1 + 168786*10.1
      45,1.1 = 484858*2 + 185793*3
      45,2 = 674058*1.1 + 229245*2.1
      45,2.1 = 562962*5.1 + 363279*6.1
      45,3 = 383385*0 + 375739*1
      45,3.1 = 583839*7.1 + 202592*8.1
      45,4 = 821359*3.1 + 349550*4.1
      45,4.1 = 821359*3.1 + 349550*4.1
      45,5 = 181866*5.1 + 709423*6.1
      45,5.1 = 113595*0 + 751479*1.1
      45,6 = 293457*10.1 + 318211*11.1
      45,6.1 = 116119*3 + 495549*4
      45,7 = 764197*2.1 + 253794*3.1
      45,7.1 = 659450*4.1 + 371649*5.1
      45,8 = 707268*1 + 22365*2
      45,8.1 = 113642*7.1 + 637836*8.1
      45,9 = 229176*3.1 + 871828*4.1
      45,9.1 = 211388*2.1 + 883062*3.1
      45,10 = 227241*6.1 + 594143*7.1
      45,10.1 = 788616*0
      45,11 = 59424*1.1 + 920338*2.1
      45,11.1 = 321356*4.1 + 674790*5.1
      46,0 = 269106*4.1 + 845005*5.1
      46,0.1 = 1019211*2.1 + 81793*3.1
      46,1 = 717237*8.1 + 64825*9.1
      46,1.1 = 17476*0 + 751479*1
      46,2 = 216372*1.1 + 840941*2.1
      46,2.1 = 1019623*5.1 + 52982*6.1
      46,3 = 506811*0 + 375739*1.1
      46,3.1 = 435233*6.1 + 471347*7.1
      46,4 = 811771*3.1 + 551377*4.1
      46,4.1 = 811771*3.1 + 551377*4.1
      46,5 = 649621*5.1 + 381478*6.1
      46,5.1 = 512637*1.1 + 500986*2.1
      46,6 = 359240*9.1 + 339809*10.1
      46,6.1 = 572100*2 + 126950*3
      46,7 = 499955*2.1 + 688430*3.1
      46,7.1 = 910820*4.1 + 286303*5.1
      46,8 = 838860*0
      46,8.1 = 14915*6.1 + 850159*7.1
      46,9 = 266063*3.1 + 1014073*4.1
      46,9.1 = 1256008*3.1 + 19758*4.1
      46,10 = 855551*6.1 + 92535*7.1
      46,10.1 = 174762*0 + 751479*1.1
      46,11 = 759583*2.1 + 385111*3.1
      46,11.1 = 589963*4.1 + 565654*5.1
      47,0 = 1363148*0
      47,0.1 = 1363148*0
      47,1 = 943718*0
      47,1.1 = 943718*0
      47,2 = 1310719*0
      47,2.1 = 1310719*0
      47,3 = 1101004*0
      47,3.1 = 1101004*0
      47,4 = 1677721*0
      47,4.1 = 1677721*0
      47,5 = 1258291*0
      47,5.1 = 1258291*0
      47,6 = 838860*0
      47,6.1 = 838860*0
      47,7 = 1468006*0
      47,7.1 = 1468006*0
      47,8 = 1048575*0
      47,8.1 = 1048575*0
      47,9 = 1572863*0
      47,9.1 = 1572863*0
      47,10 = 1153433*0
      47,10.1 = 1153433*0
      47,11 = 1415577*0
      47,11.1 = 1415577*0
      48,0 = 795170*0 + 375739*1
      48,0.1 = 792396*3 + 408004*4
      48,1 = 690858*3.1 + 156740*4.1
      48,1.1 = 850204*7 + 5040*8
      48,2 = 386743*3 + 770512*4
      48,2.1 = 1122850*0
      48,3 = 697383*5 + 287295*6
      48,3.1 = 415373*1.1 + 550190*2.1
      48,4 = 260479*1 + 1198788*2
      48,4.1 = 260479*1 + 1198788*2
      48,5 = 707788*0 + 375739*1.1
      48,5.1 = 1094752*4 + 19359*5
      48,6 = 316868*4.1 + 452087*5.1
      48,6.1 = 360607*8 + 408348*9
      48,7 = 309639*2 + 977051*3
      48,7.1 = 139810*0 + 1127219*1
      48,8 = 184867*5 + 756666*6
      48,8.1 = 876186*2.1 + 50056*3.1
      48,9 = 835323*1 + 527824*2
      48,9.1 = 1017794*2 + 355184*3
      48,10 = 879638*1.1 + 125246*2.1
      48,10.1 = 177841*4 + 849981*5
      48,11 = 1198048*3 + 45496*4
      48,11.1 = 467490*0 + 751479*1
      49,0 = 659164*3 + 180788*4
      49,0.1 = 278542*6 + 571241*7
      49,1 = 206438*0 + 375739*1.1
      49,1.1 = 280108*10 + 316268*11
      49,2 = 776332*7 + 41774*8
      49,2.1 = 114920*2 + 691718*3
      49,3 = 17567*8 + 673837*9
      49,3.1 = 593425*1 + 79956*2
      49,4 = 86037*4 + 953800*5
      49,4.1 = 86037*4 + 953800*5
      49,5 = 406424*2 + 366900*3
      49,5.1 = 417707*7 + 368724*8
      49,6 = 455918*2.1 + 77107*3.1
      49,6.1 = 282477*11 + 250548*12
      49,7 = 4003*5 + 909131*6
      49,7.1 = 128903*3 + 777677*4
      49,8 = 269378*9 + 390350*10
      49,8.1 = 264328*0 + 375739*1
      49,9 = 562295*4 + 410913*5
      49,9.1 = 565963*5 + 410522*6
      49,10 = 276161*1 + 430535*2
      49,10.1 = 416406*8 + 306674*9
      49,11 = 597888*6 + 283571*7
      49,11.1 = 394034*3 + 479232*4
      50,0 = 192146*9.1 + 452837*10.1
      50,0.1 = 483851*5.1 + 156217*6.1
      50,1 = 96274*12.1 + 354285*13.1
      50,1.1 = 251221*0 + 187869*1.1
      50,2 = 128502*4.1 + 486443*5.1
      50,2.1 = 557400*10.1 + 63280*11.1
      50,3 = 201953*2.1 + 312504*3.1
      50,3.1 = 323260*11.1 + 200208*12.1
      50,4 = 455715*7.1 + 335085*8.1
      50,4.1 = 455715*7.1 + 335085*8.1
      50,5 = 370298*10.1 + 226078*11.1
      50,5.1 = 409589*4.1 + 180234*5.1
      50,6 = 367963*14.1 + 33990*15.1
      50,6.1 = 236449*1 + 165504*2
      50,7 = 647862*6.1 + 42450*7.1
      50,7.1 = 124251*8.1 + 569337*9.1
      50,8 = 28606*1.1 + 460728*2.1
      50,8.1 = 102840*11.1 + 396325*12.1
      50,9 = 690809*8.1 + 51385*9.1
      50,9.1 = 160284*6.1 + 580271*7.1
      50,10 = 543680*11.1 + 4091*12.1
      50,10.1 = 422131*3.1 + 117447*4.1
      50,11 = 221194*5.1 + 443996*6.1
      50,11.1 = 506472*9.1 + 162813*10.1
      51,0 = 939609*3 + 65275*4
      51,0.1 = 207418*5 + 804020*6
      51,1 = 690312*0
      51,1.1 = 548354*9 + 157249*10
      51,2 = 882210*6 + 90999*7
      51,2.1 = 209291*2 + 756272*3
      51,3 = 324630*7 + 495661*8
      51,3.1 = 481741*1 + 326535*2
      51,4 = 727104*4 + 513710*5
      51,4.1 = 727104*4 + 513710*5
      51,5 = 482340*2 + 443901*3
      51,5.1 = 540623*6 + 394356*7
      51,6 = 503899*1.1 + 125246*2.1
      51,6.1 = 411788*10 + 217357*11
      51,7 = 800022*5 + 287874*6
      51,7.1 = 459151*3 + 624376*4
      51,8 = 717237*8 + 64825*9
      51,8.1 = 17476*0 + 751479*1
      51,9 = 1140358*4 + 21813*5
      51,9.1 = 222962*4 + 941394*5
      51,10 = 176635*1 + 670963*2
      51,10.1 = 712578*7 + 145942*8
      51,11 = 503720*5 + 545947*6
      51,11.1 = 699380*3 + 344826*4
      52,0 = 1459840*1.1 + 69332*2.1
      52,0.1 = 1142510*0 + 375739*1
      52,1 = 446374*2.1 + 628416*3.1
      52,1.1 = 247320*1 + 825285*2
      52,2 = 898935*0 + 563609*1
      52,2.1 = 1200635*1.1 + 271740*2.1
      52,3 = 1162561*1 + 77160*2
      52,3.1 = 163813*1.1 + 1081370*2.1
      52,4 = 1118481*0 + 751479*1.1
      52,4.1 = 1118481*0 + 751479*1.1
      52,5 = 941429*1.1 + 474147*2.1
      52,5.1 = 655359*0 + 751479*1
      52,6 = 758505*3.1 + 202688*4.1
      52,6.1 = 589715*2 + 371479*3
      52,7 = 1629661*0
      52,7.1 = 327680*0 + 1315089*1.1
      52,8 = 857481*1 + 326535*2
      52,8.1 = 1090723*2.1 + 97662*3.1
      52,9 = 723080*0 + 1033284*1.1
      52,9.1 = 1374071*0 + 375739*1.1
      52,10 = 423019*1.1 + 878962*2.1
      52,10.1 = 168209*0 + 1127219*1
      52,11 = 1386086*0 + 187869*1
      52,11.1 = 129979*0 + 1455991*1.1
      53,0 = 1644953*0
      53,0.1 = 1313963*2 + 363758*3
      53,1 = 479823*2.1 + 702009*3.1
      53,1.1 = 142559*4 + 1045826*5
      53,2 = 879905*2 + 736649*3
      53,2.1 = 1211323*0 + 375739*1.1
      53,3 = 495172*3 + 876713*4
      53,3.1 = 819850*1.1 + 535652*2.1
      53,4 = 1830014*1 + 214708*2
      53,4.1 = 1830014*1 + 214708*2
      53,5 = 777693*0 + 751479*1.1
      53,5.1 = 445847*2 + 1109539*3
      53,6 = 386710*3.1 + 679341*4.1
      53,6.1 = 26918*5 + 1039133*6
      53,7 = 373139*1 + 1426916*2
      53,7.1 = 1026730*0 + 751479*1
      53,8 = 1300086*4 + 10633*5
      53,8.1 = 318005*1.1 + 979607*2.1
      53,9 = 408507*0 + 1502958*1
      53,9.1 = 1101576*1 + 820812*2
      53,10 = 1321694*1.1 + 91698*2.1
      53,10.1 = 1000732*3 + 432321*4
      53,11 = 8920*1 + 1729968*2
      53,11.1 = 1335842*0 + 375739*1
      54,0 = 584937*6 + 68238*7
      54,0.1 = 574493*10 + 78682*11
      54,1 = 145791*1 + 306406*2
      54,1.1 = 62272*12 + 389925*13
      54,2 = 404392*10 + 223660*11
      54,2.1 = 196005*5 + 432047*6
      54,3 = 238256*11 + 289308*12
      54,3.1 = 170717*3 + 356847*4
      54,4 = 706865*8 + 97043*9
      54,4.1 = 706865*8 + 97043*9
      54,5 = 458662*5 + 144268*6
      54,5.1 = 234292*10 + 368638*11
      54,6 = 401954*0
      54,6.1 = 367963*14 + 33990*15
      54,7 = 407922*9 + 295497*10
      54,7.1 = 97359*6 + 606059*7
      54,8 = 34837*11 + 467605*12
      54,8.1 = 469804*3 + 32637*4
      54,9 = 354155*7 + 399508*8
      54,9.1 = 209120*8 + 544543*9
      54,10 = 421259*4 + 131426*5
      54,10.1 = 441675*11 + 111011*12
      54,11 = 128002*9 + 550295*10
      54,11.1 = 341148*6 + 337149*7
      55,0 = 160927*1.1 + 1534270*2.1
      55,0.1 = 921873*0 + 751479*1
      55,1 = 337407*4.1 + 868454*5.1
      55,1.1 = 948132*3 + 253361*4
      55,2 = 487150*0 + 1127219*1
      55,2.1 = 1376668*2.1 + 257362*3.1
      55,3 = 96899*1 + 1281540*2
      55,3.1 = 819628*3.1 + 569734*4.1
      55,4 = 559240*0 + 1502958*1.1
      55,4.1 = 559240*0 + 1502958*1.1
      55,5 = 893380*2.1 + 679483*3.1
      55,5.1 = 52428*0 + 1502958*1
      55,6 = 138219*5.1 + 945308*6.1
      55,6.1 = 727966*4 + 355561*5
      55,7 = 1791317*0
      55,7.1 = 985536*1.1 + 831995*2.1
      55,8 = 902608*2 + 416849*3
      55,8.1 = 263666*3.1 + 1064529*4.1
      55,9 = 1810145*1.1 + 129719*2.1
      55,9.1 = 1175278*0 + 751479*1.1
      55,10 = 1375590*3.1 + 74939*4.1
      55,10.1 = 600954*1 + 836468*2
      55,11 = 1356595*0 + 375739*1
      55,11.1 = 573231*1.1 + 1183132*2.1
      56,0 = 541764*0 + 751479*1
      56,0.1 = 1033890*3 + 285567*4
      56,1 = 482340*2.1 + 443901*3.1
      56,1.1 = 540623*6 + 394356*7
      56,2 = 633064*3 + 638333*4
      56,2.1 = 865075*0 + 375739*1
      56,3 = 85821*4 + 993337*5
      56,3.1 = 985744*1.1 + 71569*2.1
      56,4 = 176427*1 + 1431389*2
      56,4.1 = 176427*1 + 1431389*2
      56,5 = 1188386*0
      56,5.1 = 232239*3 + 991099*4
      56,6 = 251414*3.1 + 587445*4.1
      56,6.1 = 209278*7 + 629581*8
      56,7 = 410196*2 + 1005380*3
      56,7.1 = 1290747*1 + 107354*2
      56,8 = 649621*5 + 381478*6
      56,8.1 = 512637*1.1 + 500986*2.1
      56,9 = 733587*1 + 769371*2
      56,9.1 = 1099320*2 + 412376*3
      56,10 = 349525*0 + 751479*1.1
      56,10.1 = 544250*4 + 582968*5
      56,11 = 65635*2 + 1301882*3
      56,11.1 = 218453*0 + 1127219*1
      57,0 = 1584722*1.1 + 53677*2.1
      57,0.1 = 1584722*1 + 53677*2
      57,1 = 601637*3.1 + 564902*4.1
      57,1.1 = 601637*3 + 564902*4
      57,2 = 1176839*1 + 402578*2
      57,2.1 = 1176839*1.1 + 402578*2.1
      57,3 = 877966*2 + 465521*3
      57,3.1 = 877966*2.1 + 465521*3.1
      57,4 = 1992294*0
      57,4.1 = 1992294*0
      57,5 = 768955*1.1 + 751479*2.1
      57,5.1 = 768955*1 + 751479*2
      57,6 = 544681*4.1 + 503894*5.1
      57,6.1 = 544681*4 + 503894*5
      57,7 = 629145*0 + 1127219*1
      57,7.1 = 629145*0 + 1127219*1.1
      57,8 = 401389*2 + 883116*3
      57,8.1 = 401389*2.1 + 883116*3.1
      57,9 = 1310719*0 + 563609*1.1
      57,9.1 = 1310719*0 + 563609*1
      57,10 = 1354544*2.1 + 47925*3.1
      57,10.1 = 1354544*2 + 47925*3
      57,11 = 288358*0 + 1409023*1
      57,11.1 = 288358*0 + 1409023*1.1
      58,0 = 332688*8 + 112956*9
      58,0.1 = 196336*12 + 252584*13
      58,1 = 234265*1 + 71569*2
      58,1.1 = 245827*16 + 67653*17
      58,2 = 19198*12 + 412792*13
      58,2.1 = 180655*7 + 247512*8
      58,3 = 358213*15 + 6057*16
      58,3.1 = 227381*4 + 130881*5
      58,4 = 119807*10 + 430694*11
      58,4.1 = 119807*10 + 430694*11
      58,5 = 59531*6 + 351160*7
      58,5.1 = 249512*13 + 165549*14
      58,6 = 181212*1.1 + 98408*2.1
      58,6.1 = 174680*17 + 104939*18
      58,7 = 64712*11 + 418069*12
      58,7.1 = 246978*9 + 233619*10
      58,8 = 218283*15 + 129057*16
      58,8.1 = 202942*3 + 137844*4
      58,9 = 364160*10 + 151389*11
      58,9.1 = 370397*11 + 146244*12
      58,10 = 279707*5 + 96031*6
      58,10.1 = 218004*14 + 163196*15
      58,11 = 373474*12 + 92377*13
      58,11.1 = 52251*8 + 410869*9
      59,0 = 847034*5.1 + 181880*6.1
      59,0.1 = 757486*2.1 + 258321*3.1
      59,1 = 132927*8.1 + 590152*9.1
      59,1.1 = 667478*1 + 42494*2
      59,2 = 50582*1.1 + 924811*2.1
      59,2.1 = 497901*5.1 + 492784*6.1
      59,3 = 437998*0 + 375739*1.1
      59,3.1 = 753549*7.1 + 84219*8.1
      59,4 = 377122*3.1 + 881168*4.1
      59,4.1 = 377122*3.1 + 881168*4.1
      59,5 = 148767*5.1 + 803689*6.1
      59,5.1 = 353478*1.1 + 581501*2.1
      59,6 = 530119*10.1 + 116502*11.1
      59,6.1 = 411039*2 + 235582*3
      59,7 = 218099*2.1 + 878536*3.1
      59,7.1 = 429697*4.1 + 675676*5.1
      59,8 = 773324*0
      59,8.1 = 310223*7.1 + 489315*8.1
      59,9 = 1037044*4.1 + 144787*5.1
      59,9.1 = 848525*3.1 + 328938*4.1
      59,10 = 313414*6.1 + 562583*7.1
      59,10.1 = 102673*0 + 751479*1.1
      59,11 = 487793*2.1 + 568428*3.1
      59,11.1 = 126023*4.1 + 941121*5.1
      60,0 = 1147346*3 + 102206*4
      60,0.1 = 1195577*5 + 53975*6
      60,1 = 113595*0 + 751479*1
      60,1.1 = 437327*7 + 427747*8
      60,2 = 889500*5 + 311992*6
      60,2.1 = 146376*2 + 1055117*3
      60,3 = 666473*6 + 342780*7
      60,3.1 = 119109*1 + 890145*2
      60,4 = 1459382*4 + 78528*5
      60,4.1 = 1459382*4 + 78528*5
      60,5 = 392581*2 + 760851*3
      60,5.1 = 583423*5 + 570010*6
      60,6 = 768955*0
      60,6.1 = 360607*8 + 408348*9
      60,7 = 451314*4 + 894358*5
      60,7.1 = 739330*3 + 606342*4
      60,8 = 305049*6 + 656145*7
      60,8.1 = 406531*1 + 554663*2
      60,9 = 331313*3 + 1110478*4
      60,9.1 = 955348*4 + 486443*5
      60,10 = 884993*2 + 172320*3
      60,10.1 = 1027898*6 + 29415*7
      60,11 = 199297*4 + 1098315*5
      60,11.1 = 943338*3 + 354274*4
      61,0 = 1559756*0
      61,0.1 = 1052239*2 + 540285*3
      61,1 = 298629*2.1 + 824220*3.1
      61,1.1 = 958699*5 + 170704*6
      61,2 = 628247*2 + 906386*3
      61,2.1 = 1129403*0 + 375739*1.1
      61,3 = 209934*3 + 1093139*4
      61,3.1 = 680586*1.1 + 606103*2.1
      61,4 = 1617802*1 + 322062*2
      61,4.1 = 1617802*1 + 322062*2
      61,5 = 699050*0 + 751479*1.1
      61,5.1 = 204256*2 + 1272488*3
      61,6 = 169385*3.1 + 844237*4.1
      61,6.1 = 699330*6 + 314292*7
      61,7 = 187453*1 + 1520851*2
      61,7.1 = 934980*0 + 751479*1
      61,8 = 956426*4 + 288757*5
      61,8.1 = 185373*1.1 + 1046703*2.1
      61,9 = 310203*0 + 1502958*1
      61,9.1 = 902628*1 + 921456*2
      61,10 = 1175799*1.1 + 165504*2.1
      61,10.1 = 701910*3 + 659053*4
      61,11 = 1476230*2 + 174184*3
      61,11.1 = 1247368*0 + 375739*1
      62,0 = 510880*7 + 57097*8
      62,0.1 = 565495*11 + 2483*12
      62,1 = 26422*1 + 366793*2
      62,1.1 = 258982*14 + 134233*15
      62,2 = 388609*11 + 157523*12
      62,2.1 = 212661*6 + 333472*7
      62,3 = 124448*12 + 334303*13
      62,3.1 = 341503*4 + 117248*5
      62,4 = 359240*9 + 339809*10
      62,4.1 = 359240*9 + 339809*10
      62,5 = 481092*6 + 43195*7
      62,5.1 = 211723*11 + 312564*12
      62,6 = 349525*0
      62,6.1 = 196149*15 + 153376*16
      62,7 = 293457*10 + 318211*11
      62,7.1 = 4926*7 + 606742*8
      62,8 = 350110*13 + 86795*14
      62,8.1 = 198149*3 + 238757*4
      62,9 = 142402*8 + 512957*9
      62,9.1 = 589284*10 + 66075*11
      62,10 = 43234*4 + 437363*5
      62,10.1 = 331703*12 + 148893*13
      62,11 = 145544*10 + 444279*11
      62,11.1 = 257903*7 + 331920*8
      63,0 = 240298*0 + 1315089*1
      63,0.1 = 1076880*2 + 491614*3
      63,1 = 148548*0 + 939349*1.1
      63,1.1 = 1003110*4 + 93525*5
      63,2 = 797225*2 + 712286*3
      63,2.1 = 460936*0 + 1033284*1
      63,3 = 944536*3 + 329046*4
      63,3.1 = 1157802*0 + 93934*1.1
      63,4 = 813062*1 + 1109326*2
      63,4.1 = 813062*1 + 1109326*2
      63,5 = 681574*0 + 751479*1
      63,5.1 = 517570*2 + 932959*3
      63,6 = 441899*1.1 + 536771*2.1
      63,6.1 = 178111*4 + 800559*5
      63,7 = 1636190*2 + 50269*3
      63,7.1 = 1471959*1 + 205762*2
      63,8 = 599241*3 + 615359*4
      63,8.1 = 821384*0 + 375739*1.1
      63,9 = 1142510*1 + 657544*2
      63,9.1 = 381981*1 + 1422443*2
      63,10 = 1122850*0 + 187869*1
      63,10.1 = 1289832*3 + 42732*4
      63,11 = 1356535*2 + 270941*3
      63,11.1 = 19660*0 + 1596893*1
      64,0 = 1326609*1.1 + 303051*2.1
      64,0.1 = 309111*0 + 1315089*1
      64,1 = 515014*3.1 + 642788*4.1
      64,1.1 = 964111*3 + 192598*4
      64,2 = 1533893*1 + 31870*2
      64,2.1 = 942769*1.1 + 627910*2.1
      64,3 = 1236579*2 + 95439*3
      64,3.1 = 728046*2.1 + 606703*3.1
      64,4 = 1607816*0 + 375739*1.1
      64,4.1 = 1607816*0 + 375739*1.1
      64,5 = 558928*1.1 + 952768*2.1
      64,5.1 = 1127115*1 + 380212*2
      64,6 = 498860*4.1 + 540977*5.1
      64,6.1 = 911683*4 + 128154*5
      64,7 = 989593*0 + 751479*1
      64,7.1 = 338602*0 + 1409023*1.1
      64,8 = 761680*2 + 511902*3
      64,8.1 = 276084*2.1 + 999682*3.1
      64,9 = 973209*0 + 892381*1.1
      64,9.1 = 1670075*0 + 187869*1
      64,10 = 1180008*2.1 + 213723*3.1
      64,10.1 = 313558*1 + 1076896*2
      64,11 = 649352*0 + 1033284*1
      64,11.1 = 21299*0 + 1667345*1.1
      65,0 = 247020*8 + 235761*9
      65,0.1 = 352429*12 + 130352*13
      65,1 = 239073*2 + 95159*3
      65,1.1 = 78552*15 + 255681*16
      65,2 = 176262*12 + 287950*13
      65,2.1 = 51205*7 + 413008*8
      65,3 = 218114*14 + 171825*15
      65,3.1 = 370139*5 + 19799*6
      65,4 = 175127*10 + 419066*11
      65,4.1 = 175127*10 + 419066*11
      65,5 = 332688*7 + 112956*8
      65,5.1 = 96*12 + 445548*13
      65,6 = 297096*0
      65,6.1 = 69623*16 + 227472*17
      65,7 = 176346*11 + 343572*12
      65,7.1 = 220748*9 + 299169*10
      65,8 = 364144*15 + 7226*16
      65,8.1 = 296113*4 + 75256*5
      65,9 = 404688*10 + 152367*11
      65,9.1 = 477052*11 + 80003*12
      65,10 = 65745*5 + 342762*6
      65,10.1 = 39297*13 + 369210*14
      65,11 = 25992*11 + 475357*12
      65,11.1 = 478216*9 + 23133*10
      66,0 = 810573*3.1 + 576605*4.1
      66,0.1 = 1228852*1.1 + 138665*2.1
      66,1 = 744584*6.1 + 231901*7.1
      66,1.1 = 415373*1 + 550190*2
      66,2 = 185685*0 + 1127219*1.1
      66,2.1 = 446567*3.1 + 889274*4.1
      66,3 = 727449*0 + 375739*1
      66,3.1 = 97007*4.1 + 1033488*5.1
      66,4 = 1269189*2.1 + 426008*3.1
      66,4.1 = 1269189*2.1 + 426008*3.1
      66,5 = 82562*3.1 + 1201943*4.1
      66,5.1 = 506811*0 + 751479*1.1
      66,6 = 513344*7.1 + 360469*8.1
      66,6.1 = 321279*2 + 552533*3
      66,7 = 680534*1.1 + 796210*2.1
      66,7.1 = 47599*2.1 + 1442252*3.1
      66,8 = 305834*0 + 751479*1
      66,8.1 = 744372*5.1 + 334786*6.1
      66,9 = 658394*2.1 + 934130*3.1
      66,9.1 = 132216*1.1 + 1453754*2.1
      66,10 = 521016*4.1 + 660816*5.1
      66,10.1 = 1149064*0
      66,11 = 954693*1.1 + 467438*2.1
      66,11.1 = 1174578*3.1 + 263936*4.1
      67,0 = 371370*0 + 751479*1
      67,0.1 = 327585*3 + 821479*4
      67,1 = 119953*2.1 + 688323*3.1
      67,1.1 = 462255*7 + 354759*8
      67,2 = 1060386*4 + 47171*5
      67,2.1 = 701235*0 + 375739*1
      67,3 = 290530*5 + 651003*6
      67,3.1 = 707216*1.1 + 212471*2.1
      67,4 = 1144200*2 + 253901*3
      67,4.1 = 1144200*2 + 253901*3
      67,5 = 1031099*0
      67,5.1 = 636324*4 + 429728*5
      67,6 = 546406*4.1 + 187596*5.1
      67,6.1 = 14350*8 + 719652*9
      67,7 = 1074904*3 + 157171*4
      67,7.1 = 919376*1 + 295224*2
      67,8 = 710484*6 + 189543*7
      67,8.1 = 247372*1.1 + 635179*2.1
      67,9 = 335689*1 + 970660*2
      67,9.1 = 495341*2 + 819747*3
      67,10 = 205346*0 + 751479*1.1
      67,10.1 = 766195*5 + 216844*6
      67,11 = 701245*3 + 489325*4
      67,11.1 = 41506*0 + 1127219*1
      68,0 = 1193379*1.1 + 536771*2.1
      68,0.1 = 1193379*1 + 536771*2
      68,1 = 727104*4.1 + 513710*5.1
      68,1.1 = 727104*4 + 513710*5
      68,2 = 684903*1 + 984080*2
      68,2.1 = 684903*1.1 + 984080*2.1
      68,3 = 43195*2 + 1381120*3
      68,3.1 = 43195*2.1 + 1381120*3.1
      68,4 = 2097151*0
      68,4.1 = 2097151*0
      68,5 = 176427*1.1 + 1431389*2.1
      68,5.1 = 176427*1 + 1431389*2
      68,6 = 360821*5.1 + 757659*6.1
      68,6.1 = 360821*5 + 757659*6
      68,7 = 349525*0 + 1502958*1
      68,7.1 = 349525*0 + 1502958*1.1
      68,8 = 811771*3 + 551377*4
      68,8.1 = 811771*3.1 + 551377*4.1
      68,9 = 1223338*0 + 751479*1.1
      68,9.1 = 1223338*0 + 751479*1
      68,10 = 624944*2.1 + 860537*3.1
      68,10.1 = 624944*2 + 860537*3
      68,11 = 1701855*1 + 89461*2
      68,11.1 = 1701855*1.1 + 89461*2.1
      69,0 = 858150*2.1 + 190425*3.1
      69,0.1 = 858150*2 + 190425*3
      69,1 = 487184*7.1 + 281771*8.1
      69,1.1 = 487184*7 + 281771*8
      69,2 = 356930*2 + 656692*3
      69,2.1 = 356930*2.1 + 656692*3.1
      69,3 = 41078*4 + 832734*5
      69,3.1 = 41078*4.1 + 832734*5.1
      69,4 = 1258291*0
      69,4.1 = 1258291*0
      69,5 = 830947*3.1 + 147723*4.1
      69,5.1 = 830947*3 + 147723*4
      69,6 = 359240*9.1 + 339809*10.1
      69,6.1 = 359240*9 + 339809*10
      69,7 = 724848*1 + 393632*2
      69,7.1 = 724848*1.1 + 393632*2.1
      69,8 = 270616*5 + 568244*6
      69,8.1 = 270616*5.1 + 568244*6.1
      69,9 = 436906*0 + 751479*1.1
      69,9.1 = 436906*0 + 751479*1
      69,10 = 637186*4.1 + 271579*5.1
      69,10.1 = 637186*4 + 271579*5
      69,11 = 269425*1 + 814102*2
      69,11.1 = 269425*1.1 + 814102*2.1
  entry-7:
    from: root-6
    to: child-7
    bits: 21
    rows: 35
    data: |
      0 = 2097151*4
      1 = 699050*7.1 + 1398101*9
      2 = 1864135*11.1 + 233016*7.1
      3 = 1553445*2.1 + 543706*0
      4 = 297743*10 + 1799408*5
      5 = 1646221*10 + 450930*5
      6 = 1345600*3.1 + 751551*10
      7 = 1121333*8.1 + 975818*3.1
      8 = 292459*1 + 1804692*8.1
      9 = 942767*1 + 1154384*8.1
      10 = 1484689*1 + 612462*8.1
      11 = 1936292*1 + 160859*8.1
      12 = 215475*6 + 1881676*1
      13 = 529088*6 + 1568063*1
      14 = 790432*6 + 1306719*1
      15 = 1008218*6 + 1088933*1
      16 = 1189707*6 + 907444*1
      17 = 1340948*6 + 756203*1
      18 = 1466982*6 + 630169*1
      19 = 1572010*6 + 525141*1
      20 = 1659534*6 + 437617*1
      21 = 1732470*6 + 364681*1
      22 = 1793250*6 + 303901*1
      23 = 1843900*6 + 253251*1
      24 = 1886109*6 + 211042*1
      25 = 1921283*6 + 175868*1
      26 = 1950594*6 + 146557*1
      27 = 1975020*6 + 122131*1
      28 = 1995376*6 + 101775*1
      29 = 2012338*6 + 84813*1
      30 = 2026474*6 + 70677*1
      31 = 2038253*6 + 58898*1
      32 = 2048070*6 + 49081*1
      33 = 2063067*6 + 34084*1
      34 = 2097151*6
  edge-7:
    from: root-7
    to: child-7
    bits: 21
    rows: 29
    data: |
      0 = 2097151*4
      1 = 1525201*9 + 571950*4
      2 = 814596*7.1 + 1282555*9
      3 = 2075093*7.1 + 22058*9
      4 = 150543*0 + 1946608*11.1
      5 = 136857*2.1 + 1960294*0
      6 = 2030917*2.1 + 66234*0
      7 = 1655638*5 + 441513*2.1
      8 = 561912*10 + 1535239*5
      9 = 1273430*10 + 823721*5
      10 = 1920264*10 + 176887*5
      11 = 822288*3.1 + 1274863*10
      12 = 1891435*3.1 + 205716*10
      13 = 766236*8.1 + 1330915*3.1
      14 = 1649829*8.1 + 447322*3.1
      15 = 177971*1 + 1919180*8.1
      16 = 543092*1 + 1554059*8.1
      17 = 875021*1 + 1222130*8.1
      18 = 1176774*1 + 920377*8.1
      19 = 1451095*1 + 646056*8.1
      20 = 1700477*1 + 396674*8.1
      21 = 1927189*1 + 169962*8.1
      22 = 36138*6 + 2061013*1
      23 = 223503*6 + 1873648*1
      24 = 393835*6 + 1703316*1
      25 = 548682*6 + 1548469*1
      26 = 689452*6 + 1407699*1
      27 = 933763*6 + 1163388*1
      28 = 2097151*6
  branch-power2-8:
    from: branch-power2-8
    to: short-branch-power2-8
    bits: 23
    rows: 35
    data: |
      0 = 8388607*0
      1 = 8388607*1
      2 = 8388607*2
      3 = 8388607*3
      4 = 8388607*4
      5 = 8388607*5
      6 = 8388607*6
      7 = 8388607*7
      8 = 8388607*8
      9 = 8388607*9
      10 = 8388607*10
      11 = 4169775*10 + 4218832*11
      12 = 8388607*11
      13 = 4169775*11 + 4218832*12
      14 = 8388607*12
      15 = 4169775*12 + 4218832*13
      16 = 8388607*13
      17 = 4169775*13 + 4218832*14
      18 = 8388607*14
      19 = 4169775*14 + 4218832*15
      20 = 8388607*15
      21 = 6254521*15 + 2134086*16
      22 = 4145249*15 + 4243358*16
      23 = 2060504*15 + 6328103*16
      24 = 8388607*16
      25 = 6254521*16 + 2134086*17
      26 = 4145249*16 + 4243358*17
      27 = 2060504*16 + 6328103*17
      28 = 8388607*17
      29 = 8291066*17 + 97541*18
      30 = 8194658*17 + 193949*18
      31 = 8099371*17 + 289236*18
      32 = 8005192*17 + 383415*18
      33 = 7912109*17 + 476498*18
      34 = 7820107*17 + 568500*18
  poisson-block1-8:
    from: poisson-block1-8
    to: short-poisson-block1-8
    bits: 23
    rows: 41
    data: |
      0 = 8388607*0
      1 = 4194303*0 + 4194303*1
      2 = 48770*0 + 8339837*1
      3 = 4243655*1 + 4144952*2
      4 = 97548*1 + 8291059*2
      5 = 4293013*2 + 4095594*3
      6 = 146333*2 + 8242274*3
      7 = 4342379*3 + 4046228*4
      8 = 195124*3 + 8193483*4
      9 = 4391751*4 + 3996856*5
      10 = 243922*4 + 8144685*5
      11 = 4441130*5 + 3947477*6
      12 = 292727*5 + 8095880*6
      13 = 4490515*6 + 3898092*7
      14 = 341538*6 + 8047069*7
      15 = 4539908*7 + 3848699*8
      16 = 390356*7 + 7998251*8
      17 = 4589308*8 + 3799299*9
      18 = 439181*8 + 7949426*9
      19 = 4638714*9 + 3749893*10
      20 = 488013*9 + 7900594*10
      21 = 6516600*10 + 1872007*11
      22 = 4416543*10 + 3972064*11
      23 = 2340905*10 + 6047702*11
      24 = 289403*10 + 8099204*11
      25 = 6566604*11 + 1822003*12
      26 = 4465966*11 + 3922641*12
      27 = 2389754*11 + 5998853*12
      28 = 337684*11 + 8050923*12
      29 = 6616623*12 + 1771984*13
      30 = 4515403*12 + 3873204*13
      31 = 2438616*12 + 5949991*13
      32 = 385978*12 + 8002629*13
      33 = 6666656*13 + 1721951*14
      34 = 4564854*13 + 3823753*14
      35 = 2487492*13 + 5901115*14
      36 = 434285*13 + 7954322*14
      37 = 8311749*14 + 76858*15
      38 = 8215100*14 + 173507*15
      39 = 8025162*14 + 363445*15
      40 = 7839616*14 + 548991*15
  poisson-6-8:
    from: poisson-6-8
    to: short-poisson-6-8
    bits: 23
    rows: 11
    data: |
      0 = 8388607*0
      1 = 8388607*1
      2 = 8193524*1 + 195083*2
      3 = 8002977*1 + 385630*2
      4 = 7816861*1 + 571746*2
      5 = 7635073*1 + 753534*2
      6 = 7457513*1 + 931094*2
      7 = 7284083*1 + 1104524*2
      8 = 7114686*1 + 1273921*2
      9 = 6949228*1 + 1439379*2
      10 = 6787618*1 + 1600989*2
  poisson-5-8:
    from: poisson-5-8
    to: short-poisson-5-8
    bits: 23
    rows: 13
    data: |
      0 = 8388607*0
      1 = 8388607*1
      2 = 8388607*2
      3 = 4144959*2 + 4243648*3
      4 = 8388607*3
      5 = 6216865*3 + 2171742*4
      6 = 4095628*3 + 4292979*4
      7 = 2023722*3 + 6364885*4
      8 = 8388607*4
      9 = 8193524*4 + 195083*5
      10 = 8002977*4 + 385630*5
      11 = 7816861*4 + 571746*5
      12 = 7635073*4 + 753534*5
  poisson-4-8:
    from: poisson-4-8
    to: short-poisson-4-8
    bits: 23
    rows: 19
    data: |
      0 = 8388607*0
      1 = 8388607*1
      2 = 8388607*2
      3 = 8388607*3
      4 = 4144959*3 + 4243648*4
      5 = 8388607*4
      6 = 4144959*4 + 4243648*5
      7 = 8388607*5
      8 = 6216865*5 + 2171742*6
      9 = 4095628*5 + 4292979*6
      10 = 2023722*5 + 6364885*6
      11 = 8388607*6
      12 = 7251672*6 + 1136935*7
      13 = 6141176*6 + 2247431*7
      14 = 5056506*6 + 3332101*7
      15 = 3997061*6 + 4391546*7
      16 = 2962254*6 + 5426353*7
      17 = 1951512*6 + 6437095*7
      18 = 964277*6 + 7424330*7
  poisson-3-8:
    from: poisson-3-8
    to: short-poisson-3-8
    bits: 23
    rows: 26
    data: |
      0 = 8388607*0
      1 = 8388607*1
      2 = 8388607*2
      3 = 8388607*3
      4 = 8388607*4
      5 = 8388607*5
      6 = 4144959*5 + 4243648*6
      7 = 8388607*6
      8 = 4144959*6 + 4243648*7
      9 = 8388607*7
      10 = 4144959*7 + 4243648*8
      11 = 8388607*8
      12 = 6216865*8 + 2171742*9
      13 = 4095628*8 + 4292979*9
      14 = 2023722*8 + 6364885*9
      15 = 8388607*9
      16 = 7251672*9 + 1136935*10
      17 = 6141176*9 + 2247431*10
      18 = 5056506*9 + 3332101*10
      19 = 3997061*9 + 4391546*10
      20 = 2962254*9 + 5426353*10
      21 = 1951512*9 + 6437095*10
      22 = 964277*9 + 7424330*10
      23 = 8388607*10
      24 = 8193524*10 + 195083*11
      25 = 8002977*10 + 385630*11
  poisson-2-8:
    from: poisson-2-8
    to: short-poisson-2-8
    bits: 23
    rows: 30
    data: |
      0 = 8388607*0
      1 = 8388607*1
      2 = 8388607*2
      3 = 8388607*3
      4 = 8388607*4
      5 = 8388607*5
      6 = 8388607*6
      7 = 8388607*7
      8 = 8388607*8
      9 = 4144959*8 + 4243648*9
      10 = 8388607*9
      11 = 4144959*9 + 4243648*10
      12 = 8388607*10
      13 = 4144959*10 + 4243648*11
      14 = 8388607*11
      15 = 4144959*11 + 4243648*12
      16 = 8388607*12
      17 = 6216865*12 + 2171742*13
      18 = 4095628*12 + 4292979*13
      19 = 2023722*12 + 6364885*13
      20 = 8388607*13
      21 = 6216865*13 + 2171742*14
      22 = 4095628*13 + 4292979*14
      23 = 2023722*13 + 6364885*14
      24 = 8388607*14
      25 = 8193524*14 + 195083*15
      26 = 8002977*14 + 385630*15
      27 = 7816861*14 + 571746*15
      28 = 7635073*14 + 753534*15
      29 = 7457513*14 + 931094*15
  poisson-1-8:
    from: poisson-1-8
    to: short-poisson-1-8
    bits: 23
    rows: 32
    data: |
      0 = 8388607*0
      1 = 8388607*1
      2 = 8388607*2
      3 = 8388607*3
      4 = 8388607*4
      5 = 8388607*5
      6 = 8388607*6
      7 = 8388607*7
      8 = 8388607*8
      9 = 8388607*9
      10 = 8388607*10
      11 = 4144959*10 + 4243648*11
      12 = 8388607*11
      13 = 4144959*11 + 4243648*12
      14 = 8388607*12
      15 = 4144959*12 + 4243648*13
      16 = 8388607*13
      17 = 4144959*13 + 4243648*14
      18 = 8388607*14
      19 = 4144959*14 + 4243648*15
      20 = 8388607*15
      21 = 6216865*15 + 2171742*16
      22 = 4095628*15 + 4292979*16
      23 = 2023722*15 + 6364885*16
      24 = 8388607*16
      25 = 6216865*16 + 2171742*17
      26 = 4095628*16 + 4292979*17
      27 = 2023722*16 + 6364885*17
      28 = 8388607*17
      29 = 8193524*17 + 195083*18
      30 = 8002977*17 + 385630*18
      31 = 7635073*17 + 753534*18
  poisson-8:
    from: poisson-8
    to: short-poisson-8
    bits: 23
    rows: 36
    data: |
      0 = 8388607*0
      1 = 4096762*0 + 4291845*1
      2 = 8288797*1 + 99810*2
      3 = 3999272*1 + 4389335*2
      4 = 8189041*2 + 199566*3
      5 = 3901836*2 + 4486771*3
      6 = 8089338*3 + 299269*4
      7 = 3804452*3 + 4584155*4
      8 = 7989690*4 + 398917*5
      9 = 3707121*4 + 4681486*5
      10 = 7890095*5 + 498512*6
      11 = 3609843*5 + 4778764*6
      12 = 7790554*6 + 598053*7
      13 = 3512617*6 + 4875990*7
      14 = 7691067*7 + 697540*8
      15 = 3415443*7 + 4973164*8
      16 = 7980854*8 + 407753*9
      17 = 5794508*8 + 2594099*9
      18 = 3659008*8 + 4729599*9
      19 = 1573171*8 + 6815436*9
      20 = 7879191*9 + 509416*10
      21 = 5695210*9 + 2693397*10
      22 = 3562019*9 + 4826588*10
      23 = 1478437*9 + 6910170*10
      24 = 7777638*10 + 610969*11
      25 = 5596018*10 + 2792589*11
      26 = 3465134*10 + 4923473*11
      27 = 1383805*10 + 7004802*11
      28 = 7676195*11 + 712412*12
      29 = 5496934*11 + 2891673*12
      30 = 3368354*11 + 5020253*12
      31 = 1289276*11 + 7099331*12
      32 = 8316312*12 + 72295*13
      33 = 8122909*12 + 265698*13
      34 = 7934004*12 + 454603*13
      35 = 7569272*12 + 819335*13
  s52-power2-8:
    from: s52-power2-8
    to: short-s52-power2-8
    bits: 23
    rows: 23
    data: |
      0 = 8388607*0
      1 = 8388607*1
      2 = 8388607*2
      3 = 8388607*3
      4 = 8388607*4
      5 = 8388607*5
      6 = 8388607*6
      7 = 8388607*7
      8 = 8388607*8
      9 = 8388607*9
      10 = 8388607*10
      11 = 4096762*10 + 4291845*11
      12 = 8388607*11
      13 = 4096762*11 + 4291845*12
      14 = 8388607*12
      15 = 4096762*12 + 4291845*13
      16 = 8388607*13
      17 = 4096762*13 + 4291845*14
      18 = 8388607*14
      19 = 4096762*14 + 4291845*15
      20 = 8388607*15
      21 = 8007307*15 + 381300*16
      22 = 7643339*15 + 745268*16
  factor1-link1-8:
    from: child-8
    to: factor1-link1-8
    bits: 23
    rows: 288
    data: |
      0,0 = 1048575*4.1 + 6291455*14 + 1048575*6.1
      0,0.1 = 1179647*17 + 4653055*40
      0,1 = 2883583*37.1 + 3276799*31 + 655359*30
      0,1.1 = 1572863*38.1 + 5767167*32.1 + 1048575*26.1
      0,2 = 851967*17 + 3571711*20.1 + 1245183*9.1
      0,2.1 = 262143*25 + 6815743*0.1 + 1310719*14
      0,3 = 4194303*7 + 4194303*1.1
      0,3.1 = 4194303*7 + 4194303*1.1
      0,4 = 8388607*27
      0,4.1 = 262143*28 + 3145727*31.1 + 2097151*20.1
      0,5 = 6291455*34.1 + 2097151*11.1
      0,5.1 = 2097151*11 + 3145727*10
      0,6 = 1048575*33 + 1572863*31 + 3670015*20
      0,6.1 = 2097151*35 + 6291455*38.1
      0,7 = 524287*22.1 + 5242879*12.1 + 2621439*1.1
      0,7.1 = 4456447*5 + 2621439*7 + 786431*24.1
      0,8 = 3145727*35.1 + 524287*8 + 1572863*3
      0,8.1 = 1572863*11.1 + 3145727*23.1 + 3670015*19
      0,9 = 524287*32.1 + 1572863*3.1 + 6291455*26.1
      0,9.1 = 1572863*2 + 4194303*24.1 + 1572863*21.1
      0,10 = 524287*19 + 4456447*23.1 + 3407871*36
      0,10.1 = 1048575*24 + 2883583*3 + 1310719*31.1
      0,11 = 458751*17 + 2850815*20 + 2686975*9
      0,11.1 = 2621439*4.1 + 3670015*6.1 + 2097151*39
      1,0 = 2883583*37.1 + 3276799*31 + 655359*30
      1,0.1 = 1572863*38 + 5767167*32 + 1048575*26
      1,1 = 3670015*15.1 + 1835007*7.1 + 2883583*5.1
      1,1.1 = 294911*17 + 6668287*40
      1,2 = 1310719*38 + 5767167*39.1 + 1310719*32
      1,2.1 = 524287*2 + 1441791*5 + 4849663*24.1
      1,3 = 4194303*30.1 + 4194303*33.1
      1,3.1 = 4194303*30.1 + 4194303*33.1
      1,4 = 1048575*12.1 + 5767167*7
      1,4.1 = 2097151*4 + 2097151*14.1 + 4194303*6
      1,5 = 5242879*11.1 + 1572863*10.1
      1,5.1 = 3145727*34 + 5242879*11
      1,6 = 1048575*3 + 7340031*1
      1,6.1 = 524287*29 + 1048575*20 + 5242879*9
      1,7 = 3276799*29.1 + 1048575*30.1 + 3538943*20.1
      1,7.1 = 4456447*21 + 786431*31.1 + 3145727*37
      1,8 = 524287*19.1 + 5505023*23 + 2359295*36.1
      1,8.1 = 3145727*14 + 2359295*16 + 1310719*8.1
      1,9 = 1048575*29.1 + 5767167*9.1 + 524287*18.1
      1,9.1 = 3145727*2.1 + 1572863*5.1 + 3670015*24
      1,10 = 4325375*32.1 + 2097151*35 + 393215*3.1
      1,10.1 = 6553599*27.1 + 1310719*16.1 + 524287*0
      1,11 = 4980735*26 + 524287*3 + 2883583*12
      1,11.1 = 2228223*33 + 458751*31 + 4128767*20
      2,0 = 851967*17 + 3571711*20.1 + 1245183*9.1
      2,0.1 = 262143*25.1 + 6815743*0 + 1310719*14.1
      2,1 = 1310719*38 + 5767167*39.1 + 1310719*32
      2,1.1 = 524287*2.1 + 1441791*5.1 + 4849663*24
      2,2 = 7733247*27.1 + 524287*0 + 131071*25.1
      2,2.1 = 1605631*17 + 3915775*40
      2,3 = 2097151*26 + 6291455*12
      2,3.1 = 2097151*26 + 6291455*12
      2,4 = 131071*28 + 4194303*20 + 1048575*17
      2,4.1 = 2097151*10 + 6291455*36.1
      2,5 = 1048575*11.1 + 3670015*10.1
      2,5.1 = 7340031*34 + 1048575*11
      2,6 = 3145727*4 + 5242879*6
      2,6.1 = 2621439*21 + 3670015*31.1
      2,7 = 5373951*1 + 1572863*3 + 917503*7.1
      2,7.1 = 3801087*32 + 917503*3 + 3670015*26
      2,8 = 2883583*11 + 1572863*23 + 3932159*19.1
      2,8.1 = 65535*28 + 1048575*8.1 + 3670015*3.1
      2,9 = 524287*15.1 + 4980735*7.1 + 1835007*5.1
      2,9.1 = 2621439*38 + 524287*35.1 + 5242879*32
      2,10 = 360447*28 + 1572863*3.1 + 3145727*31
      2,10.1 = 2359295*19.1 + 4325375*23 + 1703935*36.1
      2,11 = 786431*4 + 6815743*14.1 + 786431*6
      2,11.1 = 49151*28 + 2621439*31.1 + 3145727*20.1
      3,0 = 4194303*7 + 4194303*1.1
      3,0.1 = 4194303*7.1 + 4194303*1
      3,1 = 4194303*30.1 + 4194303*33.1
      3,1.1 = 4194303*30 + 4194303*33
      3,2 = 2097151*26 + 6291455*12
      3,2.1 = 2097151*26.1 + 6291455*12.1
      3,3 = 8388607*40
      3,3.1 = 8388607*40
      3,4 = 8388607*32.1
      3,4.1 = 8388607*32
      3,5 = 8388607*11.1
      3,5.1 = 8388607*11
      3,6 = 8388607*21
      3,6.1 = 8388607*21.1
      3,7 = 4194303*9 + 4194303*18
      3,7.1 = 4194303*9.1 + 4194303*18.1
      3,8 = 2097151*36.1 + 2097151*10 + 4194303*27.1
      3,8.1 = 2097151*36 + 2097151*10.1 + 4194303*27
      3,9 = 4194303*29 + 4194303*20
      3,9.1 = 4194303*29.1 + 4194303*20.1
      3,10 = 4194303*14 + 4194303*6.1
      3,10.1 = 4194303*14.1 + 4194303*6
      3,11 = 6291455*5.1 + 2097151*24
      3,11.1 = 6291455*5 + 2097151*24.1
      4,0 = 8388607*27
      4,0.1 = 262143*28 + 3145727*31 + 2097151*20
      4,1 = 1048575*12.1 + 5767167*7
      4,1.1 = 2097151*4.1 + 2097151*14 + 4194303*6.1
      4,2 = 131071*28 + 4194303*20 + 1048575*17
      4,2.1 = 2097151*10.1 + 6291455*36
      4,3 = 8388607*32.1
      4,3.1 = 8388607*32.1
      4,4 = 4194303*23.1 + 4194303*36
      4,4.1 = 2097151*17 + 3145727*40
      4,5 = 8388607*34.1
      4,5.1 = 4194303*10
      4,6 = 2097151*7 + 4194303*24.1
      4,6.1 = 8388607*14
      4,7 = 4194303*38.1 + 2097151*35 + 2097151*32.1
      4,7.1 = 1572863*32.1 + 2097151*3.1 + 4194303*26.1
      4,8 = 524287*28 + 4194303*3
      4,8.1 = 4194303*11.1 + 4194303*19
      4,9 = 8388607*39
      4,9.1 = 4194303*12.1 + 1048575*3.1 + 2097151*1.1
      4,10 = 4194303*23.1 + 4194303*19
      4,10.1 = 786431*28 + 4194303*31.1
      4,11 = 2097151*24.1 + 3670015*31
      4,11.1 = 8388607*0.1
      5,0 = 6291455*34.1 + 2097151*11.1
      5,0.1 = 2097151*11.1 + 3145727*10.1
      5,1 = 5242879*11.1 + 1572863*10.1
      5,1.1 = 3145727*34.1 + 5242879*11.1
      5,2 = 1048575*11.1 + 3670015*10.1
      5,2.1 = 7340031*34.1 + 1048575*11.1
      5,3 = 8388607*11.1
      5,3.1 = 8388607*11.1
      5,4 = 8388607*34.1
      5,4.1 = 4194303*10.1
      5,5 = 8388607*13.1
      5,5.1 = 4194303*28
      5,6 = 4194303*11.1 + 2097151*10.1
      5,6.1 = 4194303*34.1 + 4194303*11.1
      5,7 = 1048575*34.1 + 7340031*11.1
      5,7.1 = 7340031*11.1 + 524287*10.1
      5,8 = 2097151*28 + 2097151*10.1
      5,8.1 = 4194303*13.1 + 4194303*34.1
      5,9 = 2097151*34.1 + 6291455*11.1
      5,9.1 = 6291455*11.1 + 1048575*10.1
      5,10 = 2097151*13.1 + 6291455*34.1
      5,10.1 = 1048575*28 + 3145727*10.1
      5,11 = 3145727*11.1 + 2621439*10.1
      5,11.1 = 5242879*34.1 + 3145727*11.1
      6,0 = 1048575*33 + 1572863*31 + 3670015*20
      6,0.1 = 2097151*35.1 + 6291455*38
      6,1 = 1048575*3 + 7340031*1
      6,1.1 = 524287*29.1 + 1048575*20.1 + 5242879*9.1
      6,2 = 3145727*4 + 5242879*6
      6,2.1 = 2621439*21.1 + 3670015*31
      6,3 = 8388607*21
      6,3.1 = 8388607*21
      6,4 = 2097151*7 + 4194303*24.1
      6,4.1 = 8388607*14.1
      6,5 = 4194303*11.1 + 2097151*10.1
      6,5.1 = 4194303*34 + 4194303*11
      6,6 = 4194303*26 + 4194303*12
      6,6.1 = 524287*17 + 6029311*40
      6,7 = 2621439*37 + 262143*31.1 + 4980735*30.1
      6,7.1 = 1048575*21 + 6291455*5.1 + 1048575*31.1
      6,8 = 2097151*19.1 + 5242879*23 + 1048575*36.1
      6,8.1 = 4194303*6.1 + 1048575*16 + 1048575*8.1
      6,9 = 2097151*33.1 + 4194303*20.1 + 1048575*29.1
      6,9.1 = 4194303*15.1 + 2097151*7.1 + 2097151*5.1
      6,10 = 3670015*32.1 + 2621439*3.1
      6,10.1 = 3670015*36.1 + 1572863*10 + 3145727*27.1
      6,11 = 1048575*38 + 5242879*32 + 2097151*26
      6,11.1 = 65535*28 + 2097151*20 + 4194303*9
      7,0 = 524287*22.1 + 5242879*12.1 + 2621439*1.1
      7,0.1 = 4456447*5.1 + 2621439*7.1 + 786431*24
      7,1 = 3276799*29.1 + 1048575*30.1 + 3538943*20.1
      7,1.1 = 4456447*21.1 + 786431*31 + 3145727*37.1
      7,2 = 5373951*1 + 1572863*3 + 917503*7.1
      7,2.1 = 3801087*32.1 + 917503*3.1 + 3670015*26.1
      7,3 = 4194303*9 + 4194303*18
      7,3.1 = 4194303*9 + 4194303*18
      7,4 = 4194303*38.1 + 2097151*35 + 2097151*32.1
      7,4.1 = 1572863*32 + 2097151*3 + 4194303*26
      7,5 = 1048575*34.1 + 7340031*11.1
      7,5.1 = 7340031*11 + 524287*10
      7,6 = 2621439*37 + 262143*31.1 + 4980735*30.1
      7,6.1 = 1048575*21.1 + 6291455*5 + 1048575*31
      7,7 = 4194303*29 + 3670015*20 + 524287*9
      7,7.1 = 32767*17 + 7847935*40
      7,8 = 4718591*27.1 + 655359*10 + 2490367*16.1
      7,8.1 = 786431*23.1 + 2621439*10.1 + 4980735*36
      7,9 = 3145727*33 + 4194303*30 + 1048575*29
      7,9.1 = 524287*29.1 + 4718591*9.1 + 2621439*18.1
      7,10 = 6815743*14 + 1310719*16 + 262143*8.1
      7,10.1 = 262143*4 + 4980735*6 + 2621439*39.1
      7,11 = 917503*2.1 + 2097151*24 + 4849663*21
      7,11.1 = 262143*1.1 + 2883583*7 + 5242879*15
      8,0 = 3145727*35.1 + 524287*8 + 1572863*3
      8,0.1 = 1572863*11 + 3145727*23 + 3670015*19.1
      8,1 = 524287*19.1 + 5505023*23 + 2359295*36.1
      8,1.1 = 3145727*14.1 + 2359295*16.1 + 1310719*8
      8,2 = 2883583*11 + 1572863*23 + 3932159*19.1
      8,2.1 = 65535*28 + 1048575*8 + 3670015*3
      8,3 = 2097151*36.1 + 2097151*10 + 4194303*27.1
      8,3.1 = 2097151*36.1 + 2097151*10 + 4194303*27.1
      8,4 = 524287*28 + 4194303*3
      8,4.1 = 4194303*11 + 4194303*19.1
      8,5 = 2097151*28 + 2097151*10.1
      8,5.1 = 4194303*13 + 4194303*34
      8,6 = 2097151*19.1 + 5242879*23 + 1048575*36.1
      8,6.1 = 4194303*6 + 1048575*16.1 + 1048575*8
      8,7 = 4718591*27.1 + 655359*10 + 2490367*16.1
      8,7.1 = 786431*23 + 2621439*10 + 4980735*36.1
      8,8 = 6291455*34 + 2097151*19.1
      8,8.1 = 262143*28 + 4194303*17
      8,9 = 2097151*0 + 4718591*16.1 + 524287*14.1
      8,9.1 = 3670015*23 + 1048575*10 + 3670015*36.1
      8,10 = 1441791*28 + 1048575*3 + 2097151*31.1
      8,10.1 = 3145727*34 + 2097151*11 + 3145727*19.1
      8,11 = 262143*11 + 4718591*23 + 3407871*19.1
      8,11.1 = 1572863*6 + 524287*8 + 3670015*35.1
      9,0 = 524287*32.1 + 1572863*3.1 + 6291455*26.1
      9,0.1 = 1572863*2.1 + 4194303*24 + 1572863*21
      9,1 = 1048575*29.1 + 5767167*9.1 + 524287*18.1
      9,1.1 = 3145727*2 + 1572863*5 + 3670015*24.1
      9,2 = 524287*15.1 + 4980735*7.1 + 1835007*5.1
      9,2.1 = 2621439*38.1 + 524287*35 + 5242879*32.1
      9,3 = 4194303*29 + 4194303*20
      9,3.1 = 4194303*29 + 4194303*20
      9,4 = 8388607*39
      9,4.1 = 4194303*12 + 1048575*3 + 2097151*1
      9,5 = 2097151*34.1 + 6291455*11.1
      9,5.1 = 6291455*11 + 1048575*10
      9,6 = 2097151*33.1 + 4194303*20.1 + 1048575*29.1
      9,6.1 = 4194303*15 + 2097151*7 + 2097151*5
      9,7 = 3145727*33 + 4194303*30 + 1048575*29
      9,7.1 = 524287*29 + 4718591*9 + 2621439*18
      9,8 = 2097151*0 + 4718591*16.1 + 524287*14.1
      9,8.1 = 3670015*23.1 + 1048575*10.1 + 3670015*36
      9,9 = 3145727*21.1 + 1048575*31 + 4194303*37.1
      9,9.1 = 131071*17 + 7274495*40
      9,10 = 6291455*0.1 + 1572863*16 + 524287*14
      9,10.1 = 3670015*39.1 + 2359295*35.1 + 1310719*32
      9,11 = 2883583*37 + 1703935*31.1 + 2752511*30.1
      9,11.1 = 2097151*12.1 + 524287*3.1 + 5767167*1.1
      10,0 = 524287*19 + 4456447*23.1 + 3407871*36
      10,0.1 = 1048575*24.1 + 2883583*3.1 + 1310719*31
      10,1 = 4325375*32.1 + 2097151*35 + 393215*3.1
      10,1.1 = 6553599*27 + 1310719*16 + 524287*0.1
      10,2 = 360447*28 + 1572863*3.1 + 3145727*31
      10,2.1 = 2359295*19 + 4325375*23.1 + 1703935*36
      10,3 = 4194303*14 + 4194303*6.1
      10,3.1 = 4194303*14 + 4194303*6.1
      10,4 = 4194303*23.1 + 4194303*19
      10,4.1 = 786431*28 + 4194303*31
      10,5 = 2097151*13.1 + 6291455*34.1
      10,5.1 = 1048575*28 + 3145727*10
      10,6 = 3670015*32.1 + 2621439*3.1
      10,6.1 = 3670015*36 + 1572863*10.1 + 3145727*27
      10,7 = 6815743*14 + 1310719*16 + 262143*8.1
      10,7.1 = 262143*4.1 + 4980735*6.1 + 2621439*39
      10,8 = 1441791*28 + 1048575*3 + 2097151*31.1
      10,8.1 = 3145727*34.1 + 2097151*11.1 + 3145727*19
      10,9 = 6291455*0.1 + 1572863*16 + 524287*14
      10,9.1 = 3670015*39 + 2359295*35 + 1310719*32.1
      10,10 = 3407871*11.1 + 524287*23.1 + 4456447*19
      10,10.1 = 3276799*17 + 1507327*40
      10,11 = 1835007*1.1 + 3670015*3.1 + 262143*7
      10,11.1 = 1966079*23.1 + 1310719*10.1 + 5111807*36
      11,0 = 458751*17 + 2850815*20 + 2686975*9
      11,0.1 = 2621439*4 + 3670015*6 + 2097151*39.1
      11,1 = 4980735*26 + 524287*3 + 2883583*12
      11,1.1 = 2228223*33.1 + 458751*31.1 + 4128767*20.1
      11,2 = 786431*4 + 6815743*14.1 + 786431*6
      11,2.1 = 49151*28 + 2621439*31 + 3145727*20
      11,3 = 6291455*5.1 + 2097151*24
      11,3.1 = 6291455*5.1 + 2097151*24
      11,4 = 2097151*24.1 + 3670015*31
      11,4.1 = 8388607*0
      11,5 = 3145727*11.1 + 2621439*10.1
      11,5.1 = 5242879*34 + 3145727*11
      11,6 = 1048575*38 + 5242879*32 + 2097151*26
      11,6.1 = 65535*28 + 2097151*20.1 + 4194303*9.1
      11,7 = 917503*2.1 + 2097151*24 + 4849663*21
      11,7.1 = 262143*1 + 2883583*7.1 + 5242879*15.1
      11,8 = 262143*11 + 4718591*23 + 3407871*19.1
      11,8.1 = 1572863*6.1 + 524287*8.1 + 3670015*35
      11,9 = 2883583*37 + 1703935*31.1 + 2752511*30.1
      11,9.1 = 2097151*12 + 524287*3 + 5767167*1
      11,10 = 1835007*1.1 + 3670015*3.1 + 262143*7
      11,10.1 = 1966079*23 + 1310719*10 + 5111807*36.1
      11,11 = 6029311*38 + 1835007*35.1 + 524287*32
      11,11.1 = 819199*17 + 5357567*40
  factor1-link2-8:
    from: factor1-link1-8
    to: factor1-link2-8
    bits: 23
    rows: 984
    data: |
      0,0 = 480597*35.1 + 808277*3 + 3954005*16
      0,0.1 = 1135957*28 + 2359295*0.1 + 4893354*11
      0,1 = 283989*13 + 720895*14 + 7383722*40.1
      0,1.1 = 2512213*44 + 4085077*6 + 218453*43.1
      0,2 = 2665130*28 + 3801087*0.1 + 1922389*11
      0,2.1 = 3375103*7.1 + 797354*3 + 546133*30
      0,3 = 2446677*33.1 + 2097151*20.1 + 3844778*18.1
      0,3.1 = 2446677*33.1 + 2097151*20.1 + 3844778*18.1
      0,4 = 1048575*30 + 786431*3 + 2359295*38.1
      0,4.1 = 4194303*28 + 1048575*15 + 3145727*0.1
      0,5 = 174762*34 + 2883583*14.1
      0,5.1 = 8039082*42 + 349525*32
      0,6 = 4456447*11 + 961194*13 + 2970965*40.1
      0,6.1 = 436906*44 + 4194303*43.1 + 1660245*39
      0,7 = 152917*4 + 7034197*18.1 + 677205*27
      0,7.1 = 5417642*33.1 + 283989*14 + 2686975*20.1
      0,8 = 4543829*32 + 961194*15 + 2883583*23.1
      0,8.1 = 709973*34 + 262143*3.1 + 2621439*38
      0,9 = 1048575*4 + 2490367*18.1 + 3801087*6
      0,9.1 = 2490367*13 + 5898239*33.1
      0,10 = 1430869*29.1 + 333141*24.1 + 2097151*9.1
      0,10.1 = 2927274*23.1 + 4063231*15 + 1398101*28
      0,11 = 524287*0.1 + 196607*41 + 7667711*11
      0,11.1 = 4947967*39 + 819199*3
      1,0 = 218453*21 + 5133653*45
      1,0.1 = 1398101*4 + 6640981*18.1 + 349525*27
      1,1 = 3320490*44 + 4543829*39 + 524287*26
      1,1.1 = 4106922*25 + 611669*38.1 + 2097151*12
      1,2 = 4019541*33.1 + 1572863*20.1 + 2796202*18.1
      1,2.1 = 611669*36 + 2534058*24 + 2097151*9
      1,3 = 6990506*1 + 1398101*7.1
      1,3.1 = 6990506*1 + 1398101*7.1
      1,4 = 1048575*38 + 4194303*37
      1,4.1 = 2097151*13 + 6291455*33.1
      1,5 = 1747626*15.1 + 3495253*41.1
      1,5.1 = 1398101*42 + 6990506*32
      1,6 = 5592405*44 + 1398101*6 + 1398101*43.1
      1,6.1 = 349525*12 + 3844778*37.1 + 2097151*36.1
      1,7 = 4369066*19.1 + 2621439*7.1 + 873813*5.1
      1,7.1 = 2970965*26 + 5242879*16 + 174762*1
      1,8 = 2796202*28 + 699050*15 + 4893354*0.1
      1,8.1 = 1747626*44.1 + 2097151*8.1 + 1398101*39.1
      1,9 = 3145727*2.1 + 1572863*5.1 + 2621439*30
      1,9.1 = 2097151*26 + 5242879*39 + 1048575*1
      1,10 = 873813*1.1 + 1048575*3.1 + 3320490*7
      1,10.1 = 349525*0.1 + 349525*41 + 7689557*11
      1,11 = 3670015*4 + 4718591*6
      1,11.1 = 262143*36.1 + 2359295*24.1 + 3145727*22.1
      2,0 = 699050*18 + 699050*20 + 6990506*44.1
      2,0.1 = 2446677*12 + 1747626*37.1 + 2097151*36.1
      2,1 = 2053461*36 + 480597*46 + 4281685*22
      2,1.1 = 3495253*26.1 + 2097151*16.1 + 2796202*1.1
      2,2 = 1922389*2.1 + 4369066*25
      2,2.1 = 5242879*4.1 + 1048575*18 + 2097151*27.1
      2,3 = 5592405*2 + 2796202*25.1
      2,3.1 = 5592405*2 + 2796202*25.1
      2,4 = 2796202*33 + 5592405*18
      2,4.1 = 2796202*19.1 + 2097151*7.1 + 1398101*5.1
      2,5 = 8388607*32.1
      2,5.1 = 4893354*15 + 1398101*41
      2,6 = 873813*46 + 5417642*45
      2,6.1 = 4194303*39.1 + 4194303*26.1
      2,7 = 4194303*19 + 2097151*5 + 2097151*2
      2,7.1 = 349525*2 + 1223338*25.1 + 6291455*12.1
      2,8 = 4194303*18.1 + 1398101*20.1 + 699050*27
      2,8.1 = 1398101*28.1 + 4194303*0 + 2796202*11.1
      2,9 = 699050*26.1 + 3495253*1.1 + 4194303*19
      2,9.1 = 2184533*12.1 + 43690*47 + 5111807*36
      2,10 = 1048575*11.1 + 1048575*13.1 + 6291455*40
      2,10.1 = 349525*44 + 5941930*39
      2,11 = 2315605*36.1 + 218453*46 + 3757397*22.1
      2,11.1 = 4893354*44.1 + 2446677*39.1 + 1048575*26.1
      3,0 = 2271914*29.1 + 2184533*38.1 + 1922389*31.1
      3,0.1 = 4194303*18.1 + 1398101*20.1 + 2796202*27
      3,1 = 1398101*44 + 3145727*8 + 3844778*39
      3,1.1 = 218453*34 + 3670015*3 + 3145727*38.1
      3,2 = 1398101*33.1 + 6291455*20.1 + 699050*18.1
      3,2.1 = 2883583*29.1 + 2228223*24.1 + 1048575*9.1
      3,3 = 2796202*39 + 5592405*3
      3,3.1 = 2796202*39 + 5592405*3
      3,4 = 3495253*21 + 2446677*45
      3,4.1 = 2796202*14 + 5592405*33.1
      3,5 = 4194303*14.1
      3,5.1 = 5592405*32 + 2796202*15
      3,6 = 4194303*6 + 1398101*8 + 2796202*43.1
      3,6.1 = 524287*34 + 2097151*3 + 4194303*38.1
      3,7 = 1048575*1 + 5767167*3 + 1048575*7.1
      3,7.1 = 3844778*39 + 1048575*8 + 3495253*3
      3,8 = 5592405*0.1 + 1398101*41 + 1398101*11
      3,8.1 = 873813*34 + 4194303*3.1
      3,9 = 1398101*30 + 4893354*3 + 1048575*38.1
      3,9.1 = 4893354*39 + 2097151*8 + 1398101*3
      3,10 = 1310719*34 + 4194303*38
      3,10.1 = 699050*41 + 2796202*13 + 4893354*11
      3,11 = 1048575*20.1 + 349525*14 + 6990506*6
      3,11.1 = 830122*34 + 524287*3 + 5242879*38.1
      4,0 = 1310719*2.1 + 87381*47 + 3844778*12
      4,0.1 = 2796202*10 + 5592405*40.1
      4,1 = 4893354*33.1 + 1398101*18.1 + 2097151*4
      4,1.1 = 5417642*26 + 1048575*16 + 349525*1
      4,2 = 4194303*11 + 4194303*10
      4,2.1 = 4106922*36.1 + 436906*46 + 174762*22.1
      4,3 = 2796202*4 + 5592405*44
      4,3.1 = 2796202*4 + 5592405*44
      4,4 = 699050*46 + 3495253*45
      4,4.1 = 5592405*28 + 2796202*11
      4,5 = 1398101*15.1 + 2796202*41.1
      4,5.1 = 8388607*42
      4,6 = 8388607*33.1
      4,6.1 = 2796202*26 + 2796202*19.1 + 699050*2.1
      4,7 = 1223338*4 + 4543829*44 + 2097151*26
      4,7.1 = 6291455*4 + 2097151*6
      4,8 = 2796202*32 + 1398101*15 + 4194303*23.1
      4,8.1 = 3495253*39.1 + 699050*3.1
      4,9 = 2796202*44 + 349525*39 + 4194303*26
      4,9.1 = 1398101*33.1 + 2796202*18.1 + 4194303*4
      4,10 = 699050*2 + 3495253*25.1
      4,10.1 = 2097151*23.1 + 2097151*15 + 4194303*28
      4,11 = 1398101*10 + 2796202*40.1 + 4194303*33.1
      4,11.1 = 699050*26 + 699050*19.1 + 4369066*2.1
      5,0 = 2446677*4.1 + 4718591*6.1 + 1223338*44.1
      5,0.1 = 611669*36.1 + 2009770*24.1 + 3145727*9.1
      5,1 = 2577749*36 + 3145727*37 + 1092266*24
      5,1.1 = 5592405*35 + 524287*16.1 + 2271914*26.1
      5,2 = 4456447*37.1 + 786431*31.1 + 524287*24.1
      5,2.1 = 2009770*4.1 + 5155498*18 + 1223338*27.1
      5,3 = 7689557*5 + 699050*30.1
      5,3.1 = 7689557*5 + 699050*30.1
      5,4 = 3495253*33 + 2097151*20 + 2796202*18
      5,4.1 = 2796202*25 + 2097151*30 + 873813*38.1
      5,5 = 7689557*32.1 + 699050*15.1
      5,5.1 = 2621439*15 + 3145727*41
      5,6 = 1572863*36 + 524287*24 + 4194303*9
      5,6.1 = 1398101*44.1 + 5941930*39.1 + 1048575*26.1
      5,7 = 2708821*1.1 + 3058346*7 + 2621439*19
      5,7.1 = 2490367*2 + 2097151*30.1 + 3276799*25.1
      5,8 = 4980735*6 + 611669*8 + 174762*43.1
      5,8.1 = 174762*42.1 + 4893354*0 + 3320490*11.1
      5,9 = 349525*26.1 + 3145727*16.1 + 4893354*1.1
      5,9.1 = 436906*25.1 + 2708821*38 + 4194303*12.1
      5,10 = 2359295*11.1 + 1660245*13.1 + 4369066*40
      5,10.1 = 786431*35.1 + 1179647*3 + 3801087*16
      5,11 = 251221*21 + 5641557*45
      5,11.1 = 4281685*44.1 + 3670015*43 + 436906*39.1
      6,0 = 1747626*30 + 2708821*3 + 786431*38.1
      6,0.1 = 3145727*11 + 2446677*13 + 2796202*40.1
      6,1 = 2970965*33.1 + 4718591*20.1 + 699050*18.1
      6,1.1 = 4762282*39 + 1048575*8 + 1004885*3
      6,2 = 1048575*41 + 524287*13 + 6815743*11
      6,2.1 = 251221*34 + 1572863*3 + 3145727*38.1
      6,3 = 1398101*18.1 + 6990506*6
      6,3.1 = 1398101*18.1 + 6990506*6
      6,4 = 611669*34 + 4194303*38.1
      6,4.1 = 2796202*0.1 + 699050*41 + 4893354*11
      6,5 = 349525*34 + 3145727*14.1
      6,5.1 = 4194303*42 + 4194303*32
      6,6 = 2097151*14 + 6291455*33.1
      6,6.1 = 3320490*39 + 2970965*3
      6,7 = 4063231*6 + 218453*8 + 3582634*43.1
      6,7.1 = 2097151*4 + 2621439*18.1 + 3670015*27
      6,8 = 2446677*23.1 + 5242879*15 + 699050*28
      6,8.1 = 1004885*34 + 1048575*3.1 + 2097151*38
      6,9 = 5242879*39 + 1922389*27 + 174762*8
      6,9.1 = 5242879*18.1 + 2796202*20.1 + 349525*27
      6,10 = 2665130*21 + 1813162*45
      6,10.1 = 2097151*28 + 1048575*15 + 5242879*0.1
      6,11 = 2446677*40.1 + 3320490*13 + 2621439*33.1
      6,11.1 = 1660245*1 + 3670015*3 + 436906*7.1
      7,0 = 1048575*4.1 + 2446677*18 + 4893354*6.1
      7,0.1 = 1354410*21 + 4565674*45
      7,1 = 1135957*25.1 + 3582634*38 + 2097151*37
      7,1.1 = 5941930*39.1 + 349525*3.1 + 2097151*35
      7,2 = 939349*29.1 + 2676053*24.1 + 2097151*9.1
      7,2.1 = 6815743*18 + 1223338*20 + 349525*27.1
      7,3 = 1398101*1.1 + 6990506*7
      7,3.1 = 1398101*1.1 + 6990506*7
      7,4 = 4194303*33 + 4194303*20
      7,4.1 = 262143*34 + 1048575*38.1 + 4194303*31.1
      7,5 = 6990506*32.1 + 1398101*15.1
      7,5.1 = 349525*15 + 4893354*41
      7,6 = 87381*29 + 4194303*31 + 2053461*24
      7,6.1 = 699050*44.1 + 4194303*43 + 3495253*39.1
      7,7 = 349525*16.1 + 2446677*3.1 + 5592405*1.1
      7,7.1 = 2009770*5 + 2621439*7 + 3233109*30.1
      7,8 = 2271914*39 + 2097151*8 + 873813*3
      7,8.1 = 5592405*0 + 349525*41.1 + 2446677*11.1
      7,9 = 4194303*35 + 4194303*16.1
      7,9.1 = 2621439*25.1 + 4194303*30.1 + 524287*38
      7,10 = 3670015*11.1 + 2271914*13.1 + 2446677*40
      7,10.1 = 2446677*30 + 2534058*3 + 262143*38.1
      7,11 = 720895*29 + 2260991*24 + 3145727*9
      7,11.1 = 2621439*6.1 + 1048575*8.1 + 4718591*44.1
      8,0 = 917503*34 + 2097151*8 + 3145727*3
      8,0.1 = 6291455*13 + 2097151*11
      8,1 = 1048575*33.1 + 2097151*14 + 5242879*20.1
      8,1.1 = 262143*39 + 5242879*8 + 1310719*3
      8,2 = 2097151*41 + 3145727*13 + 3145727*11
      8,2.1 = 1245183*34 + 1048575*8 + 3670015*3
      8,3 = 8388607*27
      8,3.1 = 8388607*27
      8,4 = 1572863*34 + 4194303*3
      8,4.1 = 4194303*41 + 4194303*11
      8,5 = 2097151*34 + 2097151*14.1
      8,5.1 = 8388607*32
      8,6 = 4194303*14 + 4194303*33.1
      8,6.1 = 262143*34 + 4194303*8 + 2097151*3
      8,7 = 1048575*6 + 3670015*27 + 3145727*8
      8,7.1 = 2621439*20.1 + 524287*14 + 5242879*27
      8,8 = 4194303*15 + 4194303*0.1
      8,8.1 = 786431*34 + 4194303*21
      8,9 = 6291455*8 + 1048575*44
      8,9.1 = 5242879*20.1 + 1048575*14 + 2097151*27
      8,10 = 2228223*34 + 1048575*3 + 2097151*38.1
      8,10.1 = 2097151*41 + 6291455*0.1
      8,11 = 5242879*13 + 1048575*14 + 2097151*33.1
      8,11.1 = 589823*34 + 3145727*8 + 2621439*3
      9,0 = 2271914*1.1 + 5242879*16.1 + 873813*7
      9,0.1 = 3582634*5.1 + 2621439*7.1 + 1660245*30
      9,1 = 2665130*36.1 + 1048575*31.1 + 4150613*24.1
      9,1.1 = 6204074*25.1 + 611669*38 + 1572863*37
      9,2 = 4587519*1 + 1572863*3 + 1703935*7.1
      9,2.1 = 2359295*39.1 + 5592405*35 + 436906*1.1
      9,3 = 6990506*9 + 1398101*22
      9,3.1 = 6990506*9 + 1398101*22
      9,4 = 699050*44.1 + 4194303*43 + 3495253*39.1
      9,4.1 = 6640981*35.1 + 349525*3 + 873813*16
      9,5 = 699050*32.1 + 7689557*15.1
      9,5.1 = 6815743*15 + 1048575*41
      9,6 = 1572863*25 + 6291455*37.1
      9,6.1 = 2097151*2 + 1747626*5 + 4543829*30.1
      9,7 = 2534058*36 + 5330261*24 + 524287*22
      9,7.1 = 360447*21 + 7684095*45
      9,8 = 4369066*33.1 + 1660245*14 + 1835007*20.1
      9,8.1 = 3495253*40 + 3844778*13.1 + 1048575*33
      9,9 = 174762*12.1 + 7165269*37 + 1048575*36
      9,9.1 = 524287*36.1 + 7165269*9.1 + 174762*22.1
      9,10 = 349525*4.1 + 6116693*18 + 1922389*27.1
      9,10.1 = 1310719*44 + 6029311*6 + 524287*43.1
      9,11 = 5723477*25 + 2097151*30 + 43690*38.1
      9,11.1 = 174762*1.1 + 5592405*7 + 2621439*19
      10,0 = 699050*34 + 5242879*14
      10,0.1 = 3495253*15 + 4893354*41
      10,1 = 349525*15 + 8039082*41
      10,1.1 = 1398101*41 + 5417642*14
      10,2 = 4543829*15 + 3844778*41
      10,2.1 = 1048575*34 + 4718591*14
      10,3 = 5592405*41 + 2796202*14
      10,3.1 = 5592405*41 + 2796202*14
      10,4 = 1398101*34 + 4194303*14
      10,4.1 = 5592405*15 + 2796202*41
      10,5 = 4194303*34
      10,5.1 = 2796202*42 + 5592405*32
      10,6 = 1398101*15 + 6990506*41
      10,6.1 = 6291455*14
      10,7 = 4194303*41 + 3670015*14
      10,7.1 = 6640981*41 + 1747626*14
      10,8 = 2796202*32 + 5592405*15
      10,8.1 = 2796202*34 + 2097151*14
      10,9 = 2796202*41 + 4543829*14
      10,9.1 = 7689557*41 + 699050*14
      10,10 = 2097151*34 + 3145727*14
      10,10.1 = 7689557*15 + 699050*41
      10,11 = 2446677*15 + 5941930*41
      10,11.1 = 349525*34 + 5767167*14
      11,0 = 1048575*15 + 4194303*41
      11,0.1 = 8388607*32
      11,1 = 4194303*32 + 4194303*15
      11,1.1 = 4718591*15 + 2097151*41
      11,2 = 1398101*42 + 6990506*32
      11,2.1 = 4543829*41 + 174762*14
      11,3 = 8388607*15
      11,3.1 = 8388607*15
      11,4 = 2796202*41 + 1398101*14
      11,4.1 = 2796202*42 + 5592405*32
      11,5 = 2796202*34
      11,5.1 = 2796202*17 + 5592405*42
      11,6 = 5592405*32 + 2796202*15
      11,6.1 = 3495253*15 + 2796202*41
      11,7 = 7165269*15 + 699050*41
      11,7.1 = 1398101*32 + 6990506*15
      11,8 = 8388607*42
      11,8.1 = 1048575*34 + 2097151*14
      11,9 = 5941930*15 + 1398101*41
      11,9.1 = 2796202*32 + 5592405*15
      11,10 = 174762*34 + 3145727*14
      11,10.1 = 5592405*42 + 2796202*32
      11,11 = 6990506*32 + 1398101*15
      11,11.1 = 2271914*15 + 3495253*41
      12,0 = 677205*29.1 + 2807125*24.1 + 2097151*9.1
      12,0.1 = 699050*33.1 + 1572863*20.1 + 6116693*18.1
      12,1 = 2009770*44 + 5767167*43.1 + 611669*39
      12,1.1 = 524287*2.1 + 1092266*5.1 + 5199189*30
      12,2 = 4893354*33.1 + 218453*14 + 3276799*20.1
      12,2.1 = 1343487*21 + 4046847*45
      12,3 = 699050*35.1 + 7340031*16 + 349525*26
      12,3.1 = 699050*35.1 + 7340031*16 + 349525*26
      12,4 = 961194*29 + 3189418*24 + 1048575*9
      12,4.1 = 1398101*40.1 + 2796202*13 + 4194303*33.1
      12,5 = 4194303*41.1 + 524287*14.1
      12,5.1 = 699050*42 + 7689557*32
      12,6 = 699050*4 + 5242879*6 + 2446677*44
      12,6.1 = 2621439*25 + 3670015*38.1
      12,7 = 4325375*1 + 1572863*3 + 1966079*7.1
      12,7.1 = 1572863*39 + 6640981*35.1 + 174762*1
      12,8 = 1747626*28 + 699050*15 + 5941930*0.1
      12,8.1 = 1135957*39.1 + 1048575*8.1 + 2534058*3.1
      12,9 = 1660245*5.1 + 5242879*7.1 + 436906*30
      12,9.1 = 174762*44 + 1048575*43.1 + 7165269*39
      12,10 = 98303*34 + 1572863*3.1 + 3145727*38
      12,10.1 = 699050*0.1 + 961194*41 + 6728362*11
      12,11 = 4281685*4 + 611669*18.1 + 3495253*27
      12,11.1 = 10922*29.1 + 5242879*31.1 + 518826*24.1
      13,0 = 4543829*42 + 699050*32
      13,0.1 = 4893354*17 + 3495253*42
      13,1 = 3844778*17 + 4543829*42
      13,1.1 = 1223338*17 + 5592405*42
      13,2 = 5242879*17 + 3145727*42
      13,2.1 = 2970965*42 + 1747626*32
      13,3 = 2796202*17 + 5592405*42
      13,3.1 = 2796202*17 + 5592405*42
      13,4 = 1398101*42 + 2796202*32
      13,4.1 = 5592405*17 + 2796202*42
      13,5 = 1398101*34
      13,5.1 = 8388607*17
      13,6 = 4194303*17 + 4194303*42
      13,6.1 = 699050*17 + 5592405*42
      13,7 = 2271914*17 + 5592405*42
      13,7.1 = 3145727*17 + 5242879*42
      13,8 = 6990506*17 + 1398101*42
      13,8.1 = 699050*15 + 1398101*41
      13,9 = 1747626*17 + 5592405*42
      13,9.1 = 3495253*17 + 4893354*42
      13,10 = 1398101*32 + 1747626*15
      13,10.1 = 6291455*17 + 2097151*42
      13,11 = 4543829*17 + 3844778*42
      13,11.1 = 174762*17 + 5592405*42
      14,0 = 699050*0 + 174762*41.1 + 7514794*11.1
      14,0.1 = 1223338*1.1 + 1048575*3.1 + 2970965*7
      14,1 = 961194*44.1 + 4194303*43 + 1660245*39.1
      14,1.1 = 1835007*13.1 + 349525*14.1 + 6204074*33
      14,2 = 393215*7 + 393215*3.1 + 3932159*30.1
      14,2.1 = 1223338*28.1 + 2621439*0 + 4543829*11.1
      14,3 = 1398101*4.1 + 5592405*18 + 1398101*27.1
      14,3.1 = 1398101*4.1 + 5592405*18 + 1398101*27.1
      14,4 = 2796202*28.1 + 4194303*0 + 1398101*11.1
      14,4.1 = 87381*34 + 4194303*38
      14,5 = 6990506*42.1 + 1398101*32.1
      14,5.1 = 3145727*14
      14,6 = 5767167*39.1 + 524287*3.1
      14,6.1 = 7340031*40 + 873813*14.1 + 174762*33
      14,7 = 1747626*33 + 1572863*20 + 5068117*18
      14,7.1 = 1572863*4.1 + 1835007*18 + 4456447*6.1
      14,8 = 567978*34 + 1048575*3 + 2097151*38.1
      14,8.1 = 2796202*32.1 + 2446677*15.1 + 3145727*23
      14,9 = 4893354*33 + 3145727*20 + 349525*18
      14,9.1 = 2970965*44.1 + 4019541*6.1 + 349525*43
      14,10 = 1223338*23 + 3670015*15.1 + 3495253*28.1
      14,10.1 = 1703935*21 + 2293759*45
      14,11 = 2184533*35 + 480597*3.1 + 3102037*16.1
      14,11.1 = 4456447*11.1 + 961194*13.1 + 2970965*40
      15,0 = 2359295*4.1 + 2883583*18 + 3145727*6.1
      15,0.1 = 32767*21 + 4194303*9.1 + 1294335*45
      15,1 = 524287*2 + 4784127*37 + 1507327*12.1
      15,1.1 = 6160383*39.1 + 2228223*26.1
      15,2 = 1419946*36.1 + 1572863*31.1 + 2512213*24.1
      15,2.1 = 1398101*33 + 393215*20 + 6597290*18
      15,3 = 1048575*1.1 + 3145727*7 + 4194303*19
      15,3.1 = 1048575*1.1 + 3145727*7 + 4194303*19
      15,4 = 5941930*33 + 349525*14.1 + 2097151*20
      15,4.1 = 1398101*25 + 3058346*38.1 + 1048575*12
      15,5 = 349525*42.1 + 8039082*32.1
      15,5.1 = 2184533*15 + 3320490*41
      15,6 = 3058346*36 + 3233109*24
      15,6.1 = 4019541*44.1 + 1048575*43 + 3320490*39.1
      15,7 = 7689557*1.1 + 655359*3.1 + 43690*7
      15,7.1 = 1572863*2 + 4696746*5 + 1594709*30.1
      15,8 = 2228223*6 + 917503*8 + 2359295*43.1
      15,8.1 = 1572863*28.1 + 5767167*0 + 1048575*11.1
      15,9 = 2271914*35 + 3407871*16.1 + 2708821*26.1
      15,9.1 = 1004885*2 + 6335146*25.1
      15,10 = 5898239*11.1 + 1004885*13.1 + 1485482*40
      15,10.1 = 2927274*1 + 2359295*3 + 218453*7.1
      15,11 = 830122*22 + 3364181*9 + 1572863*45
      15,11.1 = 699050*4.1 + 3276799*6.1 + 4412757*44.1
      16,0 = 2796202*0 + 1747626*41.1 + 3844778*11.1
      16,0.1 = 873813*39.1 + 2097151*8.1 + 2271914*3.1
      16,1 = 5330261*6.1 + 1092266*14.1 + 393215*8.1
      16,1.1 = 1572863*11.1 + 4369066*13.1 + 2446677*40
      16,2 = 152917*34 + 1048575*8.1 + 3670015*3.1
      16,2.1 = 5592405*0 + 873813*41.1 + 1922389*11.1
      16,3 = 2796202*33 + 1398101*14.1 + 4194303*20
      16,3.1 = 2796202*33 + 1398101*14.1 + 4194303*20
      16,4 = 8388607*0
      16,4.1 = 524287*34 + 4194303*3.1
      16,5 = 5592405*42.1 + 2796202*32.1
      16,5.1 = 1398101*34 + 2097151*14
      16,6 = 3145727*6.1 + 2446677*8.1 + 699050*43
      16,6.1 = 699050*41.1 + 2796202*13.1 + 4893354*11.1
      16,7 = 524287*13.1 + 2796202*14.1 + 5068117*33
      16,7.1 = 1048575*18 + 6640981*20 + 174762*27.1
      16,8 = 4019541*21 + 87381*45
      16,8.1 = 2796202*32.1 + 3495253*15.1 + 2097151*23
      16,9 = 5242879*13.1 + 3145727*33
      16,9.1 = 2097151*18 + 2097151*20 + 3145727*27.1
      16,10 = 349525*23 + 5242879*15.1 + 2796202*28.1
      16,10.1 = 1267029*34 + 1048575*3.1 + 2097151*38
      16,11 = 2359295*39.1 + 3145727*8.1 + 262143*3.1
      16,11.1 = 2621439*41.1 + 5767167*11.1
      17,0 = 1485482*34 + 2097151*3.1 + 2097151*38
      17,0.1 = 1485482*34 + 2097151*3 + 2097151*38.1
      17,1 = 43690*34 + 2097151*38.1 + 4194303*29.1
      17,1.1 = 43690*34 + 2097151*38 + 4194303*29
      17,2 = 1267029*34 + 3145727*3 + 1048575*38.1
      17,2.1 = 1267029*34 + 3145727*3.1 + 1048575*38
      17,3 = 5592405*21 + 1398101*45
      17,3.1 = 5592405*21 + 1398101*45
      17,4 = 1048575*34 + 4194303*3.1
      17,4.1 = 1048575*34 + 4194303*3
      17,5 = 2796202*41.1 + 1398101*14.1
      17,5.1 = 2796202*41 + 1398101*14
      17,6 = 1922389*34 + 4194303*38.1
      17,6.1 = 1922389*34 + 4194303*38
      17,7 = 961194*21 + 4194303*29 + 1616554*45
      17,7.1 = 961194*21 + 4194303*29.1 + 1616554*45
      17,8 = 174762*34 + 4194303*8
      17,8.1 = 174762*34 + 4194303*8.1
      17,9 = 4718591*29 + 1835007*24
      17,9.1 = 4718591*29.1 + 1835007*24.1
      17,10 = 611669*34 + 2097151*8.1 + 2097151*3.1
      17,10.1 = 611669*34 + 2097151*8 + 2097151*3
      17,11 = 1703935*34 + 1048575*3 + 3145727*38.1
      17,11.1 = 1703935*34 + 1048575*3.1 + 3145727*38
      18,0 = 1398101*26.1 + 5242879*16.1 + 1747626*1.1
      18,0.1 = 611669*1 + 2009770*7.1 + 5242879*5.1
      18,1 = 5199189*36.1 + 1048575*31.1 + 1616554*24.1
      18,1.1 = 349525*2 + 6466218*25.1 + 1572863*12.1
      18,2 = 961194*16 + 1092266*3 + 5810858*1
      18,2.1 = 786431*26.1 + 6553599*39.1 + 1048575*1.1
      18,3 = 6990506*22 + 1398101*9
      18,3.1 = 6990506*22 + 1398101*9
      18,4 = 2796202*44.1 + 4194303*43 + 1398101*39.1
      18,4.1 = 3670015*39 + 2796202*35.1 + 1398101*1
      18,5 = 2097151*32.1 + 6291455*15.1
      18,5.1 = 7514794*15 + 349525*41
      18,6 = 4019541*12 + 1572863*38.1 + 2271914*37.1
      18,6.1 = 2097151*2 + 4194303*5 + 2097151*30.1
      18,7 = 5242879*36 + 2621439*24 + 524287*22
      18,7.1 = 316757*46 + 7547562*45
      18,8 = 786431*13 + 1747626*14 + 5330261*33.1
      18,8.1 = 1572863*11.1 + 2970965*13.1 + 3844778*40
      18,9 = 2796202*12.1 + 4543829*37 + 1048575*36
      18,9.1 = 6466218*22.1 + 524287*24.1 + 873813*9.1
      18,10 = 1572863*20 + 6815743*18
      18,10.1 = 1572863*4 + 87381*18.1 + 6204074*6
      18,11 = 2315605*2.1 + 2097151*30 + 3451562*25
      18,11.1 = 2534058*1.1 + 3233109*7 + 2621439*19
      19,0 = 1048575*42.1 + 2097151*32.1 + 5242879*23
      19,0.1 = 3145727*33 + 1048575*18 + 1048575*4.1
      19,1 = 3670015*10.1 + 524287*11.1 + 2621439*40
      19,1.1 = 4718591*23 + 1572863*15.1 + 2097151*28.1
      19,2 = 3145727*4.1 + 1048575*18 + 524287*27.1
      19,2.1 = 2621439*42.1 + 1048575*32.1 + 4718591*23
      19,3 = 8388607*28.1
      19,3.1 = 8388607*28.1
      19,4 = 4194303*42.1 + 4194303*23
      19,4.1 = 4194303*44.1
      19,5 = 4194303*17.1 + 4194303*42.1
      19,5.1 = 2097151*14
      19,6 = 2097151*10.1 + 2097151*40 + 2097151*33
      19,6.1 = 2097151*15.1 + 6291455*23
      19,7 = 1572863*23 + 524287*15.1 + 6291455*28.1
      19,7.1 = 6815743*28.1 + 1048575*33
      19,8 = 524287*21 + 1835007*45
      19,8.1 = 2097151*17.1 + 4194303*42.1 + 2097151*23
      19,9 = 3145727*23 + 1048575*15.1 + 4194303*28.1
      19,9.1 = 1048575*28.1 + 2097151*11.1 + 4194303*10.1
      19,10 = 1048575*17.1 + 4194303*42.1 + 3145727*23
      19,10.1 = 1048575*7 + 2097151*19
      19,11 = 524287*10.1 + 524287*40 + 4718591*33
      19,11.1 = 2097151*32.1 + 524287*15.1 + 5767167*23
      20,0 = 4543829*35 + 3670015*16.1 + 174762*26.1
      20,0.1 = 2970965*25 + 4194303*30 + 174762*38.1
      20,1 = 240298*29.1 + 928426*24.1 + 6291455*9.1
      20,1.1 = 1922389*2 + 5242879*30.1 + 1223338*25.1
      20,2 = 786431*5.1 + 5242879*7.1 + 1310719*30
      20,2.1 = 8039082*39.1 + 262143*8.1 + 87381*3.1
      20,3 = 1398101*36 + 6990506*24
      20,3.1 = 1398101*36 + 6990506*24
      20,4 = 1398101*44.1 + 1398101*6.1 + 5592405*43
      20,4.1 = 4893354*16 + 699050*3 + 1747626*7.1
      20,5 = 1398101*32.1 + 6990506*15.1
      20,5.1 = 5242879*15 + 2097151*41
      20,6 = 1048575*36.1 + 2097151*31.1 + 4194303*24.1
      20,6.1 = 3495253*5 + 4194303*7 + 699050*30.1
      20,7 = 6990506*37 + 349525*31 + 1048575*24
      20,7.1 = 196607*29 + 425983*24 + 7340031*9
      20,8 = 349525*33.1 + 5242879*20.1 + 1747626*18.1
      20,8.1 = 2097151*11.1 + 3495253*13.1 + 2796202*40
      20,9 = 2446677*25.1 + 3844778*38 + 2097151*12.1
      20,9.1 = 742741*21 + 6968661*45
      20,10 = 349525*33 + 3145727*20 + 4893354*18
      20,10.1 = 2097151*43.1 + 1572863*27 + 3670015*39
      20,11 = 961194*25 + 2184533*38.1 + 4194303*37.1
      20,11.1 = 5068117*1.1 + 1572863*3.1 + 1747626*7
      21,0 = 2097151*36 + 4194303*31
      21,0.1 = 3145727*44 + 4194303*43.1 + 1048575*39
      21,1 = 6815743*1 + 1048575*3 + 524287*7.1
      21,1.1 = 1048575*36.1 + 524287*24.1 + 5242879*9.1
      21,2 = 1922389*4 + 5242879*6 + 1223338*44
      21,2.1 = 3844778*25.1 + 2446677*38
      21,3 = 8388607*25
      21,3.1 = 8388607*25
      21,4 = 1398101*5 + 2097151*7 + 2796202*30.1
      21,4.1 = 1398101*4 + 5592405*18.1 + 1398101*27
      21,5 = 3495253*15.1 + 2796202*41.1
      21,5.1 = 5592405*32 + 2796202*15
      21,6 = 3495253*35.1 + 3145727*16 + 1747626*26
      21,6.1 = 349525*21 + 6116693*45
      21,7 = 1223338*2.1 + 349525*25 + 6291455*37.1
      21,7.1 = 2097151*2.1 + 2970965*5.1 + 3320490*30
      21,8 = 2097151*0.1 + 1048575*41 + 5242879*11
      21,8.1 = 2097151*20 + 4194303*6.1
      21,9 = 3495253*36.1 + 2097151*31.1 + 1747626*24.1
      21,9.1 = 3495253*19.1 + 4194303*7.1 + 699050*5.1
      21,10 = 4543829*39.1 + 1747626*3.1
      21,10.1 = 699050*40.1 + 2970965*13 + 4718591*33.1
      21,11 = 174762*44 + 7165269*39 + 1048575*26
      21,11.1 = 349525*36 + 1747626*24 + 4194303*9
      22,0 = 917503*46 + 4325375*45
      22,0.1 = 4194303*33.1 + 3145727*18.1 + 1048575*4
      22,1 = 524287*4 + 7340031*44 + 524287*26
      22,1.1 = 4456447*2.1 + 262143*25 + 2097151*12
      22,2 = 786431*13 + 7602175*33.1
      22,2.1 = 3342335*36 + 196607*46 + 1703935*22
      22,3 = 4194303*26 + 4194303*1
      22,3.1 = 4194303*26 + 4194303*1
      22,4 = 1048575*38 + 4194303*12.1
      22,4.1 = 8388607*40.1
      22,5 = 3145727*15.1 + 2097151*41.1
      22,5.1 = 4194303*42 + 4194303*32
      22,6 = 4194303*4 + 2097151*6 + 2097151*44
      22,6.1 = 4456447*12 + 131071*47 + 1703935*36.1
      22,7 = 2359295*26 + 262143*1 + 5242879*19.1
      22,7.1 = 2621439*39 + 5767167*26
      22,8 = 1048575*23.1 + 3145727*15 + 4194303*28
      22,8.1 = 4194303*6.1 + 1048575*44.1
      22,9 = 524287*26 + 3145727*19.1 + 3670015*2.1
      22,9.1 = 4194303*44 + 1048575*39 + 3145727*26
      22,10 = 1048575*16.1 + 524287*3.1 + 3670015*1.1
      22,10.1 = 3145727*28 + 1048575*0.1 + 4194303*11
      22,11 = 4718591*18.1 + 3670015*4
      22,11.1 = 3211263*36.1 + 589823*46 + 1966079*22.1
      23,0 = 2970965*20.1 + 1048575*14 + 1223338*27
      23,0.1 = 2446677*28 + 5592405*15 + 349525*0.1
      23,1 = 436906*15 + 1135957*41 + 6815743*0.1
      23,1.1 = 43690*41 + 5155498*13 + 1616554*11
      23,2 = 1660245*23.1 + 6029311*15 + 699050*28
      23,2.1 = 3932159*27 + 524287*14 + 262143*8
      23,3 = 1398101*0.1 + 3495253*41 + 3495253*11
      23,3.1 = 1398101*0.1 + 3495253*41 + 3495253*11
      23,4 = 699050*27 + 3495253*8
      23,4.1 = 1398101*32 + 4893354*15 + 2097151*23.1
      23,5 = 2097151*34 + 1048575*14.1
      23,5.1 = 699050*17 + 7689557*42
      23,6 = 1747626*15 + 349525*41 + 6291455*0.1
      23,6.1 = 3670015*13 + 1048575*14 + 1572863*33.1
      23,7 = 3276799*41 + 786431*13 + 3801087*11
      23,7.1 = 3495253*0.1 + 2708821*41 + 2184533*11
      23,8 = 2446677*42 + 4893354*32 + 1048575*23.1
      23,8.1 = 1529173*34 + 2097151*3
      23,9 = 1660245*41 + 2970965*13 + 2708821*11
      23,9.1 = 5592405*0.1 + 1922389*41 + 873813*11
      23,10 = 720895*34 + 2097151*8 + 1048575*3
      23,10.1 = 5592405*32 + 1223338*15 + 1572863*23.1
      23,11 = 873813*28 + 3495253*15 + 4019541*0.1
      23,11.1 = 2009770*33.1 + 2577749*14 + 1179647*20.1
      24,0 = 983039*29 + 2129919*24 + 3145727*9
      24,0.1 = 524287*6 + 2097151*8 + 5767167*44
      24,1 = 524287*35.1 + 262143*3 + 7602175*16
      24,1.1 = 229375*29.1 + 3145727*31.1 + 3555327*24.1
      24,2 = 786431*4 + 2009770*18.1 + 5592405*6
      24,2.1 = 535210*29 + 5242879*31 + 256682*24
      24,3 = 2097151*5.1 + 6291455*30
      24,3.1 = 2097151*5.1 + 6291455*30
      24,4 = 43690*34 + 524287*3.1 + 5242879*38
      24,4.1 = 6291455*18.1 + 1398101*20.1 + 699050*27
      24,5 = 1223338*15.1 + 4543829*41.1
      24,5.1 = 4893354*32 + 3495253*15
      24,6 = 3495253*39 + 699050*3 + 4194303*35.1
      24,6.1 = 830122*29.1 + 1682090*24.1 + 4194303*9.1
      24,7 = 2839893*25 + 2097151*30 + 2927274*38.1
      24,7.1 = 1223338*5.1 + 5767167*7.1 + 1398101*30
      24,8 = 2097151*0.1 + 1572863*41 + 4718591*11
      24,8.1 = 1572863*44.1 + 3145727*8.1 + 1048575*39.1
      24,9 = 2970965*37.1 + 3145727*38.1 + 1223338*31.1
      24,9.1 = 3495253*1 + 1572863*3 + 3320490*7.1
      24,10 = 1135957*1.1 + 3670015*3.1 + 961194*7
      24,10.1 = 1398101*40.1 + 3582634*13 + 3407871*33.1
      24,11 = 1922389*43.1 + 436906*27 + 6029311*39
      24,11.1 = 1430869*21 + 5051733*45
      25,0 = 5767167*28.1 + 2097151*40 + 524287*33
      25,0.1 = 1310719*26.1 + 1572863*19 + 2359295*2
      25,1 = 1179647*4.1 + 3538943*44.1 + 2097151*26.1
      25,1.1 = 1835007*10.1 + 786431*40 + 5767167*33
      25,2 = 2670591*2 + 16383*47 + 2031615*12.1
      25,2.1 = 7077887*28.1 + 262143*0 + 1048575*11.1
      25,3 = 2097151*33 + 2097151*18 + 4194303*4.1
      25,3.1 = 2097151*33 + 2097151*18 + 4194303*4.1
      25,4 = 1048575*23 + 1048575*15.1 + 6291455*28.1
      25,4.1 = 262143*12.1 + 131071*47 + 3801087*36
      25,5 = 1048575*17.1 + 7340031*42.1
      25,5.1 = 524287*15 + 3145727*41
      25,6 = 1572863*44.1 + 524287*39.1 + 4194303*26.1
      25,6.1 = 3145727*10.1 + 3145727*40 + 2097151*33
      25,7 = 5242879*33 + 786431*18 + 2359295*4.1
      25,7.1 = 5767167*4.1 + 917503*18 + 1179647*6.1
      25,8 = 2621439*16 + 262143*3 + 786431*7.1
      25,8.1 = 1572863*42.1 + 3145727*32.1 + 3670015*23
      25,9 = 524287*10.1 + 7077887*33 + 786431*4.1
      25,9.1 = 2883583*4.1 + 4456447*44.1
      25,10 = 2883583*15.1 + 5505023*23
      25,10.1 = 2359295*36.1 + 1048575*37.1 + 262143*24.1
      25,11 = 3538943*26.1 + 1179647*1.1 + 1048575*19
      25,11.1 = 4456447*10.1 + 1572863*11.1 + 2359295*40
      26,0 = 786431*36.1 + 2359295*24.1 + 2097151*22.1
      26,0.1 = 5242879*33.1 + 1572863*20.1 + 1572863*18.1
      26,1 = 1572863*4 + 2883583*6 + 3932159*44
      26,1.1 = 524287*2.1 + 6160383*5.1 + 131071*30
      26,2 = 1747626*40.1 + 1529173*13 + 5111807*33.1
      26,2.1 = 251221*21 + 4592981*45
      26,3 = 1048575*39 + 4194303*35.1 + 3145727*26
      26,3.1 = 1048575*39 + 4194303*35.1 + 3145727*26
      26,4 = 349525*36 + 3320490*24 + 1048575*9
      26,4.1 = 2097151*11 + 699050*13 + 5592405*40.1
      26,5 = 873813*15.1 + 3844778*41.1
      26,5.1 = 3495253*42 + 4893354*32
      26,6 = 3145727*4 + 2446677*18.1 + 2796202*6
      26,6.1 = 1223338*2.1 + 5068117*25
      26,7 = 1878698*26 + 3145727*16 + 2839893*1
      26,7.1 = 1922389*44 + 4631210*39 + 1835007*26
      26,8 = 524287*23.1 + 3670015*15 + 4194303*28
      26,8.1 = 2883583*39.1 + 1048575*8.1 + 786431*3.1
      26,9 = 3757397*1 + 1485482*7.1 + 2097151*19.1
      26,9.1 = 5417642*44 + 1048575*43.1 + 1922389*39
      26,10 = 1441791*7 + 43690*3.1 + 3233109*30.1
      26,10.1 = 1922389*28 + 2621439*0.1 + 3844778*11
      26,11 = 1223338*33.1 + 6378837*18.1 + 786431*4
      26,11.1 = 1529173*12 + 3713706*37.1 + 524287*36.1
      27,0 = 2621439*28.1 + 3670015*0 + 2097151*11.1
      27,0.1 = 4063231*39.1 + 1179647*3.1
      27,1 = 524287*4.1 + 3014655*18 + 3276799*6.1
      27,1.1 = 5111807*11.1 + 917503*13.1 + 2359295*40
      27,2 = 2839893*16.1 + 1201493*3.1 + 677205*7
      27,2.1 = 4106922*28.1 + 699050*15.1 + 3582634*0
      27,3 = 6291455*33 + 1048575*14.1 + 1048575*20
      27,3.1 = 6291455*33 + 1048575*14.1 + 1048575*20
      27,4 = 349525*23 + 3145727*15.1 + 4893354*28.1
      27,4.1 = 524287*7 + 1223338*3.1 + 2446677*30.1
      27,5 = 349525*17.1 + 8039082*42.1
      27,5.1 = 349525*34 + 2621439*14
      27,6 = 1922389*44.1 + 4019541*6.1 + 349525*43
      27,6.1 = 699050*0 + 174762*41.1 + 7514794*11.1
      27,7 = 1398101*40 + 2402986*13.1 + 4587519*33
      27,7.1 = 3102037*33 + 2621439*20 + 2140842*18
      27,8 = 1703935*29.1 + 1376255*38.1 + 393215*31.1
      27,8.1 = 524287*42.1 + 5242879*32.1 + 2621439*23
      27,9 = 262143*11.1 + 1660245*13.1 + 6466218*40
      27,9.1 = 6291455*18 + 961194*20 + 87381*27.1
      27,10 = 699050*32.1 + 3757397*15.1 + 3932159*23
      27,10.1 = 1157802*29 + 2097151*31 + 469674*24
      27,11 = 3320490*43 + 218453*27.1 + 2228223*39.1
      27,11.1 = 1135957*28.1 + 2359295*0 + 4893354*11.1
      28,0 = 4543829*34
      28,0.1 = 4543829*34
      28,1 = 5068117*34
      28,1.1 = 5068117*34
      28,2 = 4369066*34
      28,2.1 = 4369066*34
      28,3 = 5592405*34
      28,3.1 = 5592405*34
      28,4 = 4194303*34
      28,4.1 = 4194303*34
      28,5 = 2796202*34
      28,5.1 = 2796202*34
      28,6 = 4893354*34
      28,6.1 = 4893354*34
      28,7 = 5417642*34
      28,7.1 = 5417642*34
      28,8 = 3495253*34
      28,8.1 = 3495253*34
      28,9 = 5242879*34
      28,9.1 = 5242879*34
      28,10 = 3844778*34
      28,10.1 = 3844778*34
      28,11 = 4718591*34
      28,11.1 = 4718591*34
      29,0 = 1747626*26.1 + 5242879*39.1 + 1398101*1.1
      29,0.1 = 3145727*2.1 + 1223338*5.1 + 2970965*30
      29,1 = 961194*36.1 + 87381*24.1 + 6291455*22.1
      29,1.1 = 3145727*2 + 3844778*5 + 1398101*30.1
      29,2 = 2009770*1 + 3233109*7.1 + 2097151*19.1
      29,2.1 = 3670015*44.1 + 1048575*43 + 3670015*39.1
      29,3 = 6990506*36 + 1398101*24
      29,3.1 = 6990506*36 + 1398101*24
      29,4 = 1398101*4.1 + 4194303*6.1 + 2796202*44.1
      29,4.1 = 699050*35.1 + 5242879*16 + 1398101*26
      29,5 = 4194303*32.1 + 4194303*15.1
      29,5.1 = 6640981*15 + 699050*41
      29,6 = 4893354*36.1 + 2097151*37.1 + 349525*24.1
      29,6.1 = 2097151*1.1 + 2097151*7 + 4194303*19
      29,7 = 4194303*12.1 + 3145727*37 + 1048575*36
      29,7.1 = 578901*36 + 54613*47 + 7230805*22
      29,8 = 3844778*33.1 + 873813*14 + 2621439*20.1
      29,8.1 = 349525*41.1 + 1398101*13.1 + 6640981*11.1
      29,9 = 1398101*2 + 4893354*25.1 + 2097151*12.1
      29,9.1 = 567978*46 + 6772053*45
      29,10 = 4194303*33 + 3145727*20 + 1048575*18
      29,10.1 = 2446677*6 + 873813*8 + 4019541*44
      29,11 = 1485482*25 + 1660245*38.1 + 4194303*12
      29,11.1 = 1398101*26.1 + 3145727*16.1 + 3844778*1.1
      30,0 = 174762*26.1 + 7864319*39.1 + 349525*1.1
      30,0.1 = 436906*25 + 4281685*38.1 + 2097151*12
      30,1 = 513365*21 + 6559061*45
      30,1.1 = 174762*1.1 + 3495253*7 + 4718591*5
      30,2 = 524287*2.1 + 1267029*5.1 + 5024426*30
      30,2.1 = 2184533*44.1 + 5767167*43 + 436906*39.1
      30,3 = 7689557*37 + 699050*12.1
      30,3.1 = 7689557*37 + 699050*12.1
      30,4 = 2097151*4.1 + 6291455*6.1
      30,4.1 = 1048575*1 + 524287*3 + 5242879*7.1
      30,5 = 3495253*32.1 + 4893354*15.1
      30,5.1 = 4369066*15 + 2446677*41
      30,6 = 43690*29.1 + 1551018*24.1 + 5242879*9.1
      30,6.1 = 5592405*1.1 + 1048575*3.1 + 1747626*7
      30,7 = 6116693*25.1 + 699050*38 + 1572863*37
      30,7.1 = 2577749*36 + 1048575*31 + 4237994*24
      30,8 = 3145727*18.1 + 1747626*20.1 + 1922389*27
      30,8.1 = 873813*41.1 + 1398101*13.1 + 6116693*11.1
      30,9 = 3145727*2 + 5242879*30.1
      30,9.1 = 262143*36 + 786431*24 + 6291455*9
      30,10 = 4543829*33 + 436906*14.1 + 3407871*20
      30,10.1 = 5548714*39 + 1048575*8 + 218453*3
      30,11 = 1703935*36.1 + 3145727*31.1 + 1966079*24.1
      30,11.1 = 3145727*35 + 4194303*16.1 + 1048575*26.1
      31,0 = 7340031*39.1 + 699050*27.1 + 349525*8.1
      31,0.1 = 611669*29.1 + 4194303*31.1 + 1791317*24.1
      31,1 = 1004885*29 + 1070421*24 + 5242879*9
      31,1.1 = 1747626*1.1 + 1048575*3.1 + 5592405*7
      31,2 = 65535*34 + 6291455*38.1
      31,2.1 = 349525*6.1 + 2446677*8.1 + 5592405*44.1
      31,3 = 2796202*25.1 + 5592405*38
      31,3.1 = 2796202*25.1 + 5592405*38
      31,4 = 2796202*18 + 5592405*6.1
      31,4.1 = 2796202*30 + 1398101*3 + 2097151*38.1
      31,5 = 2796202*32.1 + 5592405*15.1
      31,5.1 = 2097151*15 + 4194303*41
      31,6 = 1572863*21 + 5505023*45
      31,6.1 = 6990506*16.1 + 699050*3.1 + 699050*7
      31,7 = 1747626*25.1 + 6291455*30.1 + 349525*38
      31,7.1 = 1048575*37 + 1572863*38 + 5242879*31
      31,8 = 4543829*6 + 174762*14 + 1572863*8
      31,8.1 = 1398101*41.1 + 1398101*13.1 + 5592405*11.1
      31,9 = 699050*5 + 4194303*7 + 3495253*30.1
      31,9.1 = 436906*29 + 2097151*31 + 5024426*24
      31,10 = 4893354*33 + 1398101*14.1 + 2097151*20
      31,10.1 = 2621439*39 + 3670015*3
      31,11 = 1092266*29.1 + 1551018*24.1 + 4194303*9.1
      31,11.1 = 2970965*39.1 + 1223338*3.1 + 4194303*35
      32,0 = 1048575*38.1 + 4194303*31.1
      32,0.1 = 6291455*33.1 + 1048575*14 + 1048575*20.1
      32,1 = 2097151*4 + 1048575*18.1 + 5242879*6
      32,1.1 = 2097151*1 + 524287*3 + 4194303*7.1
      32,2 = 3495253*40.1 + 2271914*13 + 2621439*33.1
      32,2.1 = 699050*29.1 + 3320490*24.1 + 1048575*9.1
      32,3 = 8388607*39
      32,3.1 = 8388607*39
      32,4 = 1398101*21 + 3495253*45
      32,4.1 = 4194303*11 + 1398101*13 + 2796202*40.1
      32,5 = 2796202*41.1 + 1398101*14.1
      32,5.1 = 2796202*42 + 5592405*32
      32,6 = 1398101*4 + 5592405*18.1 + 1398101*27
      32,6.1 = 1398101*5.1 + 2097151*7.1 + 2796202*30
      32,7 = 524287*39 + 6990506*35.1 + 349525*1
      32,7.1 = 1747626*44 + 4194303*43.1 + 2446677*39
      32,8 = 4194303*15 + 4194303*28
      32,8.1 = 4194303*3.1
      32,9 = 699050*1 + 6291455*16 + 349525*7.1
      32,9.1 = 2796202*6 + 699050*8 + 4893354*44
      32,10 = 349525*34 + 4194303*38
      32,10.1 = 699050*28 + 4194303*0.1 + 3495253*11
      32,11 = 2446677*33.1 + 2097151*20.1 + 3844778*18.1
      32,11.1 = 1747626*25 + 2097151*30 + 1922389*38.1
      33,0 = 1922389*44.1 + 5941930*39.1 + 524287*26.1
      33,0.1 = 2708821*25 + 2009770*38.1 + 2097151*12
      33,1 = 120149*46 + 6695594*45
      33,1.1 = 349525*1.1 + 3320490*7 + 4718591*19
      33,2 = 524287*2.1 + 3451562*5.1 + 2839893*30
      33,2.1 = 4369066*44.1 + 1747626*6.1 + 2271914*43
      33,3 = 3495253*12.1 + 4893354*37
      33,3.1 = 3495253*12.1 + 4893354*37
      33,4 = 2097151*4.1 + 2097151*18 + 4194303*6.1
      33,4.1 = 3145727*1 + 524287*3 + 3145727*7.1
      33,5 = 4893354*32.1 + 3495253*15.1
      33,5.1 = 5068117*15 + 1747626*41
      33,6 = 4543829*22.1 + 1572863*24.1 + 699050*9.1
      33,6.1 = 1398101*16.1 + 349525*3.1 + 6640981*1.1
      33,7 = 436906*2 + 6378837*25.1 + 1572863*12.1
      33,7.1 = 5286570*36 + 1048575*31 + 1529173*24
      33,8 = 3145727*18.1 + 3495253*20.1 + 174762*27
      33,8.1 = 349525*0 + 1398101*41.1 + 6640981*11.1
      33,9 = 3145727*2 + 2621439*5 + 2621439*30.1
      33,9.1 = 5767167*22 + 1048575*24 + 524287*9
      33,10 = 6466218*33 + 1398101*14.1 + 524287*20
      33,10.1 = 1747626*43.1 + 611669*27 + 4456447*39
      33,11 = 2490367*36.1 + 3145727*37.1 + 1179647*24.1
      33,11.1 = 5505023*35 + 655359*16.1 + 2228223*26.1
      34,0 = 699050*32 + 4543829*15
      34,0.1 = 349525*17 + 8039082*42
      34,1 = 5941930*42 + 2446677*32
      34,1.1 = 5941930*32 + 873813*15
      34,2 = 873813*17 + 7514794*42
      34,2.1 = 4194303*15 + 524287*41
      34,3 = 2796202*42 + 5592405*32
      34,3.1 = 2796202*42 + 5592405*32
      34,4 = 2796202*15 + 1398101*41
      34,4.1 = 1398101*17 + 6990506*42
      34,5 = 2097151*34
      34,5.1 = 5592405*17 + 2796202*42
      34,6 = 6990506*42 + 1398101*32
      34,6.1 = 4194303*32 + 2097151*15
      34,7 = 1572863*42 + 6291455*32
      34,7.1 = 3844778*42 + 4543829*32
      34,8 = 3495253*17 + 4893354*42
      34,8.1 = 174762*34 + 2097151*14
      34,9 = 349525*42 + 6990506*32
      34,9.1 = 4893354*42 + 3495253*32
      34,10 = 3145727*41
      34,10.1 = 2446677*17 + 5941930*42
      34,11 = 8039082*42 + 349525*32
      34,11.1 = 2446677*32 + 3320490*15
      35,0 = 4718591*13.1 + 3670015*33
      35,0.1 = 458751*34 + 3145727*3.1 + 2097151*38
      35,1 = 2228223*39.1 + 1048575*8.1 + 3538943*3.1
      35,1.1 = 3670015*18 + 2621439*20 + 2097151*27.1
      35,2 = 797354*34 + 1572863*3.1 + 3145727*38
      35,2.1 = 2359295*11.1 + 3757397*13.1 + 2271914*40
      35,3 = 4194303*8.1 + 4194303*44.1
      35,3.1 = 4194303*8.1 + 4194303*44.1
      35,4 = 1398101*41.1 + 1398101*13.1 + 5592405*11.1
      35,4.1 = 1135957*34 + 4194303*38
      35,5 = 1398101*42.1 + 6990506*32.1
      35,5.1 = 699050*34 + 3145727*14
      35,6 = 873813*39.1 + 5417642*3.1
      35,6.1 = 1398101*33 + 6291455*20 + 699050*18
      35,7 = 7252650*6.1 + 218453*14.1 + 917503*8.1
      35,7.1 = 436906*44.1 + 3145727*8.1 + 4281685*39.1
      35,8 = 1441791*34 + 1048575*3 + 2097151*38.1
      35,8.1 = 2097151*28.1 + 4194303*15.1 + 2097151*0
      35,9 = 2446677*4.1 + 349525*18 + 5592405*27.1
      35,9.1 = 3582634*39.1 + 2097151*8.1 + 1660245*3.1
      35,10 = 5592405*0 + 873813*41.1 + 1922389*11.1
      35,10.1 = 3626325*21 + 1332565*45
      35,11 = 120149*34 + 4718591*3.1 + 1048575*38
      35,11.1 = 4893354*33 + 2184533*14.1 + 1310719*20
      36,0 = 873813*23 + 524287*15.1 + 6990506*28.1
      36,0.1 = 786431*39.1 + 349525*35 + 4106922*26.1
      36,1 = 5155498*4.1 + 1223338*18 + 436906*27.1
      36,1.1 = 5068117*10.1 + 1048575*11.1 + 2271914*40
      36,2 = 1660245*26.1 + 2970965*19 + 87381*2
      36,2.1 = 2883583*23 + 1310719*15.1 + 4194303*28.1
      36,3 = 1398101*10.1 + 6291455*33 + 699050*4.1
      36,3.1 = 1398101*10.1 + 6291455*33 + 699050*4.1
      36,4 = 4893354*23 + 2097151*15.1 + 1398101*28.1
      36,4.1 = 3495253*2 + 699050*25.1
      36,5 = 2097151*17.1 + 6291455*42.1
      36,5.1 = 2796202*41 + 349525*14
      36,6 = 2446677*4.1 + 3844778*44.1
      36,6.1 = 2097151*28.1 + 2097151*11.1 + 4194303*10.1
      36,7 = 2621439*10.1 + 524287*40 + 5242879*33
      36,7.1 = 87381*10.1 + 6160383*33 + 1616554*4.1
      36,8 = 349525*5.1 + 1048575*7.1 + 1747626*30
      36,8.1 = 4543829*42.1 + 699050*32.1 + 3145727*23
      36,9 = 3844778*10.1 + 2446677*40 + 2097151*33
      36,9.1 = 2970965*33 + 1223338*18 + 3145727*4.1
      36,10 = 524287*42.1 + 3145727*32.1 + 4718591*23
      36,10.1 = 218453*46 + 2927274*45
      36,11 = 611669*4.1 + 3058346*44.1 + 2097151*26.1
      36,11.1 = 7514794*28.1 + 699050*40 + 174762*33
      37,0 = 1179647*2 + 131071*25.1 + 5242879*37
      37,0.1 = 3932159*44 + 1572863*43.1 + 2883583*39
      37,1 = 5373951*1 + 1703935*7.1 + 1310719*19.1
      37,1.1 = 4063231*22.1 + 131071*9.1 + 2621439*45
      37,2 = 1485482*4 + 4063231*6 + 2839893*44
      37,2.1 = 1856853*2 + 3145727*30.1 + 1551018*25.1
      37,3 = 3145727*25 + 1048575*38.1 + 4194303*12
      37,3.1 = 3145727*25 + 1048575*38.1 + 4194303*12
      37,4 = 436906*1.1 + 4543829*7 + 1572863*19
      37,4.1 = 2796202*4 + 3844778*18.1 + 1747626*27
      37,5 = 4631210*15.1 + 1922389*41.1
      37,5.1 = 5941930*32 + 2446677*15
      37,6 = 2796202*26 + 5242879*16 + 349525*1
      37,6.1 = 3320490*22 + 873813*9 + 2359295*45
      37,7 = 1725781*12 + 3517098*37.1 + 2621439*36.1
      37,7.1 = 4106922*2.1 + 2359295*30 + 1922389*25
      37,8 = 2097151*0.1 + 786431*41 + 5505023*11
      37,8.1 = 3670015*18 + 1572863*20 + 1310719*27.1
      37,9 = 3451562*36.1 + 1791317*24.1 + 2097151*22.1
      37,9.1 = 524287*1 + 7165269*5.1 + 699050*19.1
      37,10 = 6007466*39.1 + 524287*8.1 + 21845*3.1
      37,10.1 = 349525*40.1 + 2665130*13 + 5373951*33.1
      37,11 = 2053461*26 + 5898239*39 + 436906*1
      37,11.1 = 3123882*36 + 2905429*24 + 524287*22
      38,0 = 2446677*12 + 1048575*38.1 + 1747626*37.1
      38,0.1 = 5767167*40.1 + 436906*14 + 2184533*33.1
      38,1 = 2271914*4 + 5941930*18.1 + 174762*27
      38,1.1 = 349525*26 + 1048575*16 + 5417642*1
      38,2 = 3932159*11 + 87381*13 + 4369066*40.1
      38,2.1 = 1048575*36.1 + 2621439*24.1 + 1048575*22.1
      38,3 = 5592405*44 + 2796202*39
      38,3.1 = 5592405*44 + 2796202*39
      38,4 = 349525*21 + 4019541*45
      38,4.1 = 1398101*28 + 6990506*11
      38,5 = 4194303*41.1
      38,5.1 = 5592405*42 + 2796202*32
      38,6 = 3495253*33.1 + 4893354*18.1
      38,6.1 = 2097151*7.1 + 4194303*19.1
      38,7 = 1572863*44 + 4194303*39 + 2097151*26
      38,7.1 = 699050*20.1 + 174762*14 + 7514794*44
      38,8 = 3495253*23.1 + 4194303*15 + 699050*28
      38,8.1 = 1747626*39.1 + 2446677*3.1
      38,9 = 3844778*35.1 + 524287*16 + 2970965*26
      38,9.1 = 4194303*4 + 349525*18.1 + 3844778*6
      38,10 = 1048575*25.1 + 3145727*38
      38,10.1 = 4543829*28 + 349525*15 + 3495253*0.1
      38,11 = 7165269*33.1 + 436906*14 + 786431*20.1
      38,11.1 = 2796202*2.1 + 2097151*30 + 873813*25
      39,0 = 262143*11.1 + 1660245*13.1 + 6466218*40
      39,0.1 = 611669*25.1 + 4194303*30.1 + 436906*38
      39,1 = 5199189*35 + 21845*3.1 + 1594709*16.1
      39,1.1 = 1398101*33 + 1310719*20 + 5679786*18
      39,2 = 27306*34 + 2621439*38 + 2097151*31
      39,2.1 = 6422527*11.1 + 830122*13.1 + 1135957*40
      39,3 = 2796202*6.1 + 699050*8.1 + 4893354*44.1
      39,3.1 = 2796202*6.1 + 699050*8.1 + 4893354*44.1
      39,4 = 2097151*0 + 6291455*11.1
      39,4.1 = 786431*29 + 3801087*24
      39,5 = 4893354*42.1 + 3495253*32.1
      39,5.1 = 1398101*41 + 2271914*14
      39,6 = 349525*16.1 + 1922389*3.1 + 4019541*1.1
      39,6.1 = 4893354*33 + 3145727*20 + 349525*18
      39,7 = 2359295*4.1 + 436906*18 + 5592405*6.1
      39,7.1 = 1616554*44.1 + 4194303*43 + 2053461*39.1
      39,8 = 283989*34 + 2621439*3 + 1048575*38.1
      39,8.1 = 2970965*23 + 4718591*15.1 + 699050*28.1
      39,9 = 2621439*4.1 + 3670015*18 + 2097151*27.1
      39,9.1 = 7208959*39.1 + 131071*3.1
      39,10 = 3320490*28.1 + 699050*15.1 + 4369066*0
      39,10.1 = 1201493*29.1 + 1048575*31.1 + 2020693*24.1
      39,11 = 393215*5 + 4718591*7 + 655359*30.1
      39,11.1 = 2490367*13.1 + 5898239*33
      40,0 = 4194303*1.1 + 4194303*7
      40,0.1 = 4194303*1 + 4194303*7.1
      40,1 = 6291455*37.1 + 2097151*12
      40,1.1 = 6291455*37 + 2097151*12.1
      40,2 = 2097151*35.1 + 5242879*16 + 1048575*26
      40,2.1 = 2097151*35 + 5242879*16.1 + 1048575*26.1
      40,3 = 8388607*45
      40,3.1 = 8388607*45
      40,4 = 8388607*39.1
      40,4.1 = 8388607*39
      40,5 = 8388607*15.1
      40,5.1 = 8388607*15
      40,6 = 8388607*25
      40,6.1 = 8388607*25.1
      40,7 = 4194303*22 + 4194303*9
      40,7.1 = 4194303*22.1 + 4194303*9.1
      40,8 = 4194303*13 + 4194303*33.1
      40,8.1 = 4194303*13.1 + 4194303*33
      40,9 = 4194303*36 + 4194303*24
      40,9.1 = 4194303*36.1 + 4194303*24.1
      40,10 = 4194303*18 + 4194303*6.1
      40,10.1 = 4194303*18.1 + 4194303*6
      40,11 = 6291455*5.1 + 2097151*30
      40,11.1 = 6291455*5 + 2097151*30.1
  factor1-link3-8:
    from: factor1-link2-8
    to: branch-8
    bits: 23
    rows: 1152
    data: |
      0,0 = 2192445*11.1 + 1512522*12.1
      0,0.1 = 882661*6.1 + 2796092*7.1
      0,1 = 2483224*8.1 + 1628067*9.1
      0,1.1 = 1829962*10.1 + 2294436*11.1
      0,2 = 3061519*6.1 + 473055*7.1
      0,2.1 = 924036*11.1 + 2641121*12.1
      0,3 = 1166668*9.1 + 3377161*10.1
      0,3.1 = 1166668*9.1 + 3377161*10.1
      0,4 = 3072825*12.1 + 352522*13.1
      0,4.1 = 1828470*5.1 + 1561925*6.1
      0,5 = 148247*15.1 + 2158620*16.1
      0,5.1 = 848216*2 + 1458650*3
      0,6 = 451175*7.1 + 3515936*8.1
      0,6.1 = 727457*10.1 + 3257131*11.1
      0,7 = 4034972*10.1 + 369046*11.1
      0,7.1 = 2985688*9.1 + 1413961*10.1
      0,8 = 2386609*2.1 + 427069*3.1
      0,8.1 = 122541*13.1 + 2743566*14.1
      0,9 = 2932467*10.1 + 1331741*11.1
      0,9.1 = 542852*8.1 + 3712618*9.1
      0,10 = 196346*12.1 + 2949381*13.1
      0,10.1 = 175790*3.1 + 2926246*4.1
      0,11 = 2511488*7.1 + 1311445*8.1
      0,11.1 = 3460854*11.1 + 383923*12.1
      1,0 = 5216665*0
      1,0.1 = 1972352*5 + 3375384*6
      1,1 = 5522141*4 + 402313*5
      1,1.1 = 2662920*1 + 3195997*2
      1,2 = 3933910*6 + 1221588*7
      1,2.1 = 2031616*0 + 3005917*1.1
      1,3 = 1271498*2 + 5229673*3
      1,3.1 = 1271498*2 + 5229673*3
      1,4 = 3691398*1.1 + 1167003*2.1
      1,4.1 = 524526*6 + 4438733*7
      1,5 = 2729105*9.1 + 696242*10.1
      1,5.1 = 1292116*12 + 2133231*13
      1,6 = 2569382*4 + 3162833*5
      1,6.1 = 5273514*1 + 371319*2
      1,7 = 3698721*2 + 2588365*3
      1,7.1 = 5059207*3 + 1249725*4
      1,8 = 3761911*10 + 432392*11
      1,8.1 = 2303089*4.1 + 1838785*5.1
      1,9 = 52325*1 + 6020676*2
      1,9.1 = 2330785*3 + 3785907*4
      1,10 = 1351621*2.1 + 3148516*3.1
      1,10.1 = 2768219*8 + 1810562*9
      1,11 = 5152089*5 + 387887*6
      1,11.1 = 2424832*0 + 3005917*1
      2,0 = 959071*4.1 + 4458571*5.1
      2,0.1 = 4640668*1 + 689592*2
      2,1 = 2909798*0 + 3005917*1.1
      2,1.1 = 4946009*3.1 + 1048350*4.1
      2,2 = 1230226*1 + 3916534*2
      2,2.1 = 2809892*5.1 + 2415510*6.1
      2,3 = 1054332*1.1 + 5516743*2.1
      2,3.1 = 1054332*1.1 + 5516743*2.1
      2,4 = 4255915*6.1 + 777249*7.1
      2,4.1 = 2757394*2 + 2205865*3
      2,5 = 1899942*12.1 + 1595310*13.1
      2,5.1 = 1860437*10 + 1634816*11
      2,6 = 5697262*0
      2,6.1 = 1828430*3.1 + 3973690*4.1
      2,7 = 4746488*2.1 + 1632348*3.1
      2,7.1 = 3656137*1.1 + 2696485*2.1
      2,8 = 638119*5 + 3591136*6
      2,8.1 = 1557277*9.1 + 2706931*10.1
      2,9 = 1855164*2.1 + 4331434*3.1
      2,9.1 = 122333*0 + 6011835*1.1
      2,10 = 1240089*7.1 + 3408597*8.1
      2,10.1 = 32453*3 + 4563804*4
      2,11 = 2507844*0 + 3005917*1
      2,11.1 = 4305566*4.1 + 1304314*5.1
      3,0 = 524288*0 + 6011835*1
      3,0.1 = 5979963*5 + 661017*6
      3,1 = 448630*3 + 6926354*4
      3,1.1 = 6841816*2 + 480738*3
      3,2 = 2874624*5 + 3521689*6
      3,2.1 = 3268061*0 + 3005917*1
      3,3 = 8106755*3 + 2231*4
      3,3.1 = 8106755*3 + 2231*4
      3,4 = 6011835*0
      3,4.1 = 5918216*6 + 233429*7
      3,5 = 422138*5.1 + 3772165*6.1
      3,5.1 = 3696407*11 + 497896*12
      3,6 = 5001484*4 + 2128832*5
      3,6.1 = 2038760*1 + 5021651*2
      3,7 = 2279134*2 + 5567708*3
      3,7.1 = 5554047*3 + 2310272*4
      3,8 = 2598325*8 + 2574649*9
      3,8.1 = 3181778*2.1 + 1921291*3.1
      3,9 = 4560475*2 + 3024223*3
      3,9.1 = 3001338*3 + 4618313*4
      3,10 = 5097724*1.1 + 459728*2.1
      3,10.1 = 4797388*7 + 864922*8
      3,11 = 2174076*4 + 4711572*5
      3,11.1 = 4552670*1 + 2245597*2
      4,0 = 1581910*1 + 2227915*2
      4,0.1 = 628156*8 + 3286527*9
      4,1 = 798647*6 + 3535466*7
      4,1.1 = 1865044*3 + 2416640*4
      4,2 = 1405947*9 + 2368926*10
      4,2.1 = 646621*0 + 3005917*1
      4,3 = 3877833*5 + 875711*6
      4,3.1 = 3877833*5 + 875711*6
      4,4 = 3495253*0
      4,4.1 = 2750527*10 + 884535*11
      4,5 = 2427078*10.1 + 89503*11.1
      4,5.1 = 1567179*15 + 949402*16
      4,6 = 2345334*7 + 1848969*8
      4,6.1 = 211089*2 + 3913309*3
      4,7 = 1479204*4 + 3117053*5
      4,7.1 = 1420436*5 + 3193297*6
      4,8 = 1814406*12 + 1261416*13
      4,8.1 = 2787856*4.1 + 218061*5.1
      4,9 = 3823938*4 + 615033*5
      4,9.1 = 3424764*6 + 1049159*7
      4,10 = 456850*1.1 + 2793735*2.1
      4,10.1 = 2609218*11 + 746224*12
      4,11 = 3597693*8 + 456800*9
      4,11.1 = 2810718*2 + 1156394*3
      5,0 = 555970*4.1 + 5167506*5.1
      5,0.1 = 2608332*0 + 3005917*1
      5,1 = 255590*0 + 6011835*1.1
      5,1.1 = 3821664*3.1 + 2517851*4.1
      5,2 = 4820853*1 + 598973*2
      5,2.1 = 2826075*5.1 + 2692055*6.1
      5,3 = 5727808*2.1 + 1227745*3.1
      5,3.1 = 5727808*2.1 + 1227745*3.1
      5,4 = 4671490*6.1 + 641294*7.1
      5,4.1 = 1388437*1 + 3836965*2
      5,5 = 3419506*12.1 + 250509*13.1
      5,5.1 = 1969874*9 + 1700141*10
      5,6 = 3032132*0 + 3005917*1.1
      5,6.1 = 845303*3.1 + 5288866*4.1
      5,7 = 2989014*2.1 + 3761193*3.1
      5,7.1 = 1366361*1.1 + 5359816*2.1
      5,8 = 718780*4 + 3728929*5
      5,8.1 = 3118425*9.1 + 1372975*10.1
      5,9 = 250220*2.1 + 6294641*3.1
      5,9.1 = 3946192*1.1 + 2550609*2.1
      5,10 = 2129414*7.1 + 2772678*8.1
      5,10.1 = 4124006*3 + 712550*4
      5,11 = 5808674*0
      5,11.1 = 3772694*4.1 + 2156129*5.1
      6,0 = 3261350*2 + 1867933*3
      6,0.1 = 3455852*7 + 1752075*8
      6,1 = 290063*5 + 5494581*6
      6,1.1 = 1597198*3 + 4148124*4
      6,2 = 629712*7 + 4385976*8
      6,2.1 = 781960*1 + 4141978*2
      6,3 = 1065170*4 + 5296190*5
      6,3.1 = 1065170*4 + 5296190*5
      6,4 = 3410133*1 + 1308458*2
      6,4.1 = 2601182*8 + 2222267*9
      6,5 = 1180527*5.1 + 2105010*6.1
      6,5.1 = 76465*12 + 3209072*13
      6,6 = 3474845*6 + 2117559*7
      6,6.1 = 3874466*3 + 1665509*4
      6,7 = 3163883*4 + 2992131*5
      6,7.1 = 5056062*5 + 1113059*6
      6,8 = 1172502*10 + 2881991*11
      6,8.1 = 1898333*1.1 + 2068778*2.1
      6,9 = 5262597*4 + 688071*5
      6,9.1 = 2673062*5 + 3303820*6
      6,10 = 4307899*0
      6,10.1 = 895698*9 + 3543273*10
      6,11 = 871571*6 + 4528594*7
      6,11.1 = 807603*2 + 4527026*3
      7,0 = 152870*4.1 + 5876441*5.1
      7,0.1 = 5898239*0
      7,1 = 4192299*1.1 + 2426836*2.1
      7,1.1 = 2697319*3.1 + 3987352*4.1
      7,2 = 2686975*0 + 3005917*1
      7,2.1 = 2842258*5.1 + 2968600*6.1
      7,3 = 3817803*2.1 + 3522228*3.1
      7,3.1 = 3817803*2.1 + 3522228*3.1
      7,4 = 5087065*6.1 + 505339*7.1
      7,4.1 = 4957091*1 + 530456*2
      7,5 = 1068990*11.1 + 2775787*12.1
      7,5.1 = 3269331*8 + 575446*9
      7,6 = 367001*0 + 6011835*1.1
      7,6.1 = 6326773*4.1 + 139445*5.1
      7,7 = 1231539*2.1 + 5890038*3.1
      7,7.1 = 6165454*2.1 + 934278*3.1
      7,8 = 317047*3 + 4349115*4
      7,8.1 = 4679573*9.1 + 39018*10.1
      7,9 = 5532463*3.1 + 1370661*4.1
      7,9.1 = 1634442*1.1 + 5224992*2.1
      7,10 = 3018738*7.1 + 2136759*8.1
      7,10.1 = 3102206*2 + 1974648*3
      7,11 = 3132620*0 + 3005917*1.1
      7,11.1 = 3239821*4.1 + 3007943*5.1
      8,0 = 1112354*2 + 5336388*3
      8,0.1 = 3616300*6 + 2884870*7
      8,1 = 4074483*5 + 3160691*6
      8,1.1 = 1329351*3 + 5879608*4
      8,2 = 1035869*6 + 5220633*7
      8,2.1 = 3420219*2 + 2775117*3
      8,3 = 2995868*4 + 4973308*5
      8,3.1 = 2995868*4 + 4973308*5
      8,4 = 5728084*2 + 213846*3
      8,4.1 = 4449103*7 + 1562732*8
      8,5 = 4053377*3.1 + 1115*4.1
      8,5.1 = 2645441*11 + 1409052*12
      8,6 = 1765880*5 + 5224626*6
      8,6.1 = 3410962*3 + 3544592*4
      8,7 = 4848562*4 + 2867208*5
      8,7.1 = 955932*4 + 6768577*5
      8,8 = 2987792*9 + 2045372*10
      8,8.1 = 4928307*0
      8,9 = 6701256*4 + 761108*5
      8,9.1 = 6383085*5 + 1096756*6
      8,10 = 4851617*1 + 583501*2
      8,10.1 = 4245846*8 + 1276654*9
      8,11 = 6196731*6 + 549107*7
      8,11.1 = 5492572*3 + 1209575*4
      9,0 = 515391*2.1 + 6370257*3.1
      9,0.1 = 5449306*2 + 1414497*3
      9,1 = 1579417*0 + 6011835*1
      9,1.1 = 3734061*1.1 + 3885590*2.1
      9,2 = 1636203*2 + 4985117*3
      9,2.1 = 3492343*3.1 + 3148638*4.1
      9,3 = 5347737*0 + 3005917*1.1
      9,3.1 = 5347737*0 + 3005917*1.1
      9,4 = 5968926*4.1 + 427387*5.1
      9,4.1 = 4176327*3 + 2202509*4
      9,5 = 1071273*10.1 + 3367698*11.1
      9,5.1 = 2770591*10 + 1668380*11
      9,6 = 5660151*1 + 1688618*2
      9,6.1 = 390645*1.1 + 6984338*2.1
      9,7 = 2285021*0 + 5823965*1.1
      9,7.1 = 8076219*0
      9,8 = 3756325*6 + 1652579*7
      9,8.1 = 5204306*7.1 + 213336*8.1
      9,9 = 7077476*1.1 + 786843*2.1
      9,9.1 = 4827818*0 + 3005917*1
      9,10 = 3436205*5.1 + 2470772*6.1
      9,10.1 = 1821958*4 + 4071912*5
      9,11 = 2131050*1 + 4975236*2
      9,11.1 = 4142808*2.1 + 2987507*3.1
      10,0 = 2990595*5 + 72120*6
      10,0.1 = 1118839*11 + 2009411*12
      10,1 = 1799752*10 + 1669286*11
      10,1.1 = 2550150*7 + 886120*8
      10,2 = 2729384*12 + 285271*13
      10,2.1 = 2441192*4 + 497004*5
      10,3 = 3444363*9 + 365462*10
      10,3.1 = 3444363*9 + 365462*10
      10,4 = 2115104*3 + 698574*4
      10,4.1 = 1185196*12 + 1715863*13
      10,5 = 298440*7.1 + 1693854*8.1
      10,5.1 = 1988333*17 + 3960*18
      10,6 = 545517*10 + 2809925*11
      10,6.1 = 1445620*6 + 1866132*7
      10,7 = 1764665*8 + 1920642*9
      10,7.1 = 1202719*9 + 2493510*10
      10,8 = 2302015*15 + 144662*16
      10,8.1 = 1687487*1.1 + 663070*2.1
      10,9 = 325920*7 + 3234868*8
      10,9.1 = 3053987*10 + 528646*11
      10,10 = 2118174*1 + 446467*2
      10,10.1 = 725645*13 + 1948223*14
      10,11 = 2516355*11 + 725491*12
      10,11.1 = 573081*5 + 2614152*6
      11,0 = 156008*4 + 3566435*5
      11,0.1 = 1091640*10 + 2683233*11
      11,1 = 1654929*9 + 2539374*10
      11,1.1 = 1206863*6 + 2961225*7
      11,2 = 3406499*11 + 228563*12
      11,2.1 = 2545473*4 + 1028423*5
      11,3 = 3923198*8 + 690536*9
      11,3.1 = 3923198*8 + 690536*9
      11,4 = 1492035*3 + 1933312*4
      11,4.1 = 1920648*11 + 1574604*12
      11,5 = 1938916*5.1 + 437855*6.1
      11,5.1 = 621224*15 + 1755547*16
      11,6 = 3721479*10 + 333013*11
      11,6.1 = 3354037*6 + 665504*7
      11,7 = 1341379*7 + 3123806*8
      11,7.1 = 1778849*8 + 2695074*9
      11,8 = 1726085*13 + 1209927*14
      11,8.1 = 2831155*0
      11,9 = 3365265*7 + 951372*8
      11,9.1 = 3964315*9 + 369798*10
      11,10 = 210743*1 + 2917508*2
      11,10.1 = 2139702*12 + 1075930*13
      11,11 = 2406560*10 + 1508123*11
      11,11.1 = 1611261*5 + 2259731*6
      12,0 = 2399234*1.1 + 3328611*2.1
      12,0.1 = 4851178*4 + 942203*5
      12,1 = 2723843*2 + 3685577*3
      12,1.1 = 6324223*0
      12,2 = 1240718*4 + 4347317*5
      12,2.1 = 4474824*2.1 + 1054229*3.1
      12,3 = 5009726*1 + 2015733*2
      12,3.1 = 5009726*1 + 2015733*2
      12,4 = 794341*2.1 + 4535919*3.1
      12,4.1 = 2985070*5 + 2397619*6
      12,5 = 1718776*10.1 + 2021144*11.1
      12,5.1 = 280765*11 + 3459155*12
      12,6 = 5799790*3 + 404284*4
      12,6.1 = 3119513*0 + 3005917*1.1
      12,7 = 779878*0 + 6011835*1
      12,7.1 = 2125576*1 + 4694536*2
      12,8 = 952946*8 + 3608358*9
      12,8.1 = 3868344*6.1 + 666746*7.1
      12,9 = 3552051*0 + 3005917*1
      12,9.1 = 5847269*2 + 767497*3
      12,10 = 3201342*4.1 + 1731333*5.1
      12,10.1 = 184840*6 + 4787157*7
      12,11 = 2434270*3 + 3564457*4
      12,11.1 = 5840439*1.1 + 86199*2.1
      13,0 = 610589*4 + 4431313*5
      13,0.1 = 4191311*9 + 876806*10
      13,1 = 165918*7 + 5478915*8
      13,1.1 = 5372224*6 + 259502*7
      13,2 = 1746440*9 + 3129438*10
      13,2.1 = 2754034*4 + 2091260*5
      13,3 = 6197557*7 + 23993*8
      13,3.1 = 6197557*7 + 23993*8
      13,4 = 245898*3 + 4402788*4
      13,4.1 = 4328249*10 + 355389*11
      13,5 = 245901*1.1 + 2899826*2.1
      13,5.1 = 1979580*13 + 1166147*14
      13,6 = 3586266*8 + 1866328*9
      13,6.1 = 1715568*5 + 3719550*6
      13,7 = 1774931*6 + 4250011*7
      13,7.1 = 4187011*7 + 1842300*8
      13,8 = 2464242*11 + 1450440*12
      13,8.1 = 1687384*1 + 2174869*2
      13,9 = 3573578*6 + 2254756*7
      13,9.1 = 2176465*7 + 3660607*8
      13,10 = 608949*2 + 3646521*3
      13,10.1 = 1455671*10 + 2843489*11
      13,11 = 1359827*8 + 3900528*9
      13,11.1 = 3687622*5 + 1550888*6
      14,0 = 1065170*4 + 5296190*5
      14,0.1 = 838444*7 + 5522916*8
      14,1 = 6958033*7 + 137331*8
      14,1.1 = 2413822*5 + 4681541*6
      14,2 = 4901140*8 + 1215552*9
      14,2.1 = 2962595*4 + 3154098*5
      14,3 = 5187228*6 + 2642139*7
      14,3.1 = 5187228*6 + 2642139*7
      14,4 = 4860020*4 + 1012005*5
      14,4.1 = 2592611*8 + 3279413*9
      14,5 = 3914683*0
      14,5.1 = 1594474*11 + 2320209*12
      14,6 = 4918170*7 + 1932526*8
      14,6.1 = 4088902*5 + 2761793*6
      14,7 = 6637347*6 + 947352*7
      14,7.1 = 3412907*6 + 4171792*7
      14,8 = 3964066*10 + 929287*11
      14,8.1 = 2545202*2 + 2348152*3
      14,9 = 738742*5 + 6601289*6
      14,9.1 = 1638586*6 + 5701445*7
      14,10 = 3234131*3 + 2148558*4
      14,10.1 = 3334427*9 + 2048262*10
      14,11 = 2878307*7 + 3727721*8
      14,11.1 = 5763982*5 + 842046*6
      15,0 = 1290592*8 + 2344470*9
      15,0.1 = 3115593*12 + 519469*13
      15,1 = 2645441*11 + 1409052*12
      15,1.1 = 3721479*10 + 333013*11
      15,2 = 1899942*12 + 1595310*13
      15,2.1 = 3272188*8 + 223064*9
      15,3 = 1293796*10 + 3180128*11
      15,3.1 = 1293796*10 + 3180128*11
      15,4 = 1876267*7 + 1479175*8
      15,4.1 = 684291*12 + 2671151*13
      15,5 = 2236962*0
      15,5.1 = 1896678*16 + 340283*17
      15,6 = 1594474*11 + 2320209*12
      15,6.1 = 1210642*9 + 2704041*10
      15,7 = 2103024*10 + 2231090*11
      15,7.1 = 403705*10 + 3930408*11
      15,8 = 1280148*14 + 1516053*15
      15,8.1 = 1714316*4 + 1081886*5
      15,9 = 2912251*10 + 1282052*11
      15,9.1 = 3696407*11 + 497896*12
      15,10 = 2959108*6 + 116714*7
      15,10.1 = 1287464*13 + 1788358*14
      15,11 = 543507*11 + 3231366*12
      15,11.1 = 3075741*9 + 699132*10
      16,0 = 2529689*0 + 3005917*1
      16,0.1 = 1870344*5 + 3783227*6
      16,1 = 4729725*4 + 1539885*5
      16,1.1 = 329196*1 + 5881431*2
      16,2 = 4243011*6 + 1205214*7
      16,2.1 = 5310600*0
      16,3 = 6239630*3 + 646018*4
      16,3.1 = 6239630*3 + 646018*4
      16,4 = 2114628*0 + 3005917*1.1
      16,4.1 = 940101*6 + 4302778*7
      16,5 = 653755*7.1 + 2946355*8.1
      16,5.1 = 2811680*12 + 788430*13
      16,6 = 1906737*4 + 4157526*5
      16,6.1 = 2917816*1 + 3067804*2
      16,7 = 1755561*2 + 4905080*3
      16,7.1 = 3652427*3 + 3027875*4
      16,8 = 711387*9 + 3710108*10
      16,8.1 = 2185212*3.1 + 2175115*4.1
      16,9 = 4149629*2 + 2286005*3
      16,9.1 = 1065223*3 + 5409733*4
      16,10 = 412799*1.1 + 4327637*2.1
      16,10.1 = 3921412*8 + 910775*9
      16,11 = 4931889*5 + 927028*6
      16,11.1 = 5506437*1 + 254176*2
      17,0 = 775935*17 + 132830*18
      17,0.1 = 484959*17 + 423806*18
      17,1 = 630447*17 + 383176*18
      17,1.1 = 775935*17 + 237688*18
      17,2 = 436463*17 + 437349*18
      17,2.1 = 775935*17 + 97878*18
      17,3 = 775935*17 + 342546*18
      17,3.1 = 775935*17 + 342546*18
      17,4 = 775935*17 + 62925*18
      17,4.1 = 387967*17 + 450893*18
      17,5 = 559240*0
      17,5.1 = 559240*18
      17,6 = 581951*17 + 396719*18
      17,6.1 = 775935*17 + 202735*18
      17,7 = 775935*17 + 307593*18
      17,7.1 = 727439*17 + 356089*18
      17,8 = 193983*17 + 505066*18
      17,8.1 = 320037*14 + 379013*15
      17,9 = 775935*17 + 272640*18
      17,9.1 = 678943*17 + 369632*18
      17,10 = 145718*16 + 623237*17
      17,10.1 = 290975*17 + 477980*18
      17,11 = 533455*17 + 410263*18
      17,11.1 = 775935*17 + 167783*18
      18,0 = 2273534*8.1 + 2252818*9.1
      18,0.1 = 1192477*2.1 + 3255232*3.1
      18,1 = 3469727*4.1 + 1515377*5.1
      18,1.1 = 565051*6.1 + 4459374*7.1
      18,2 = 3725796*2.1 + 542781*3.1
      18,2.1 = 3823334*9.1 + 536994*10.1
      18,3 = 2255520*5.1 + 3266979*6.1
      18,3.1 = 2255520*5.1 + 3266979*6.1
      18,4 = 820032*9.1 + 3374271*10.1
      18,4.1 = 2144440*1.1 + 1945005*2.1
      18,5 = 2058551*14.1 + 807556*15.1
      18,5.1 = 1438261*6 + 1427845*7
      18,6 = 886234*3.1 + 3919738*4.1
      18,6.1 = 2988543*7.1 + 1869858*8.1
      18,7 = 34506*5.1 + 5321969*6.1
      18,7.1 = 4335564*5.1 + 1007803*6.1
      18,8 = 843589*1 + 2599234*2
      18,8.1 = 1313621*11.1 + 2216584*12.1
      18,9 = 2978220*6.1 + 2212231*7.1
      18,9.1 = 1236821*4.1 + 3927415*5.1
      18,10 = 1223117*10.1 + 2639137*11.1
      18,10.1 = 3731182*0
      18,11 = 3270225*3.1 + 1356616*4.1
      18,11.1 = 380960*7.1 + 4311417*8.1
      19,0 = 4180175*5.1 + 1202515*6.1
      19,0.1 = 2267545*0 + 3005917*1
      19,1 = 5761334*1.1 + 125983*2.1
      19,1.1 = 2274187*3.1 + 3685219*4.1
      19,2 = 4161638*1 + 930508*2
      19,2.1 = 801254*5.1 + 4389196*6.1
      19,3 = 4454655*2.1 + 2081468*3.1
      19,3.1 = 4454655*2.1 + 2081468*3.1
      19,4 = 2390220*6.1 + 2607991*7.1
      19,4.1 = 755591*1 + 4155239*2
      19,5 = 1596029*12.1 + 1864271*13.1
      19,5.1 = 3337232*10 + 123067*11
      19,6 = 2665130*0 + 3005917*1.1
      19,6.1 = 5110722*4.1 + 656445*5.1
      19,7 = 1755647*2.1 + 4588237*3.1
      19,7.1 = 548934*1.1 + 5770920*2.1
      19,8 = 3555089*5 + 630476*6
      19,8.1 = 353758*9.1 + 3875498*10.1
      19,9 = 5197187*3.1 + 954458*4.1
      19,9.1 = 3155134*1.1 + 2948451*2.1
      19,10 = 4335792*8.1 + 277941*9.1
      19,10.1 = 2950057*3 + 1598140*4
      19,11 = 5454779*0
      19,11.1 = 1961094*4.1 + 3613834*5.1
      20,0 = 3918913*8.1 + 1219109*9.1
      20,0.1 = 2024608*3.1 + 3060984*4.1
      20,1 = 770783*4.1 + 4917741*5.1
      20,1.1 = 331456*6.1 + 5383282*7.1
      20,2 = 4319664*3.1 + 564952*4.1
      20,2.1 = 1279880*8.1 + 3665903*9.1
      20,3 = 633208*5.1 + 5658247*6.1
      20,3.1 = 633208*5.1 + 5658247*6.1
      20,4 = 3378401*9.1 + 1375142*10.1
      20,4.1 = 1908626*2.1 + 2775013*3.1
      20,5 = 2671697*13.1 + 543935*14.1
      20,5.1 = 638255*3 + 2577377*4
      20,6 = 2891862*4.1 + 2595685*5.1
      20,6.1 = 3631752*7.1 + 1890748*8.1
      20,7 = 4731894*6.1 + 1367322*7.1
      20,7.1 = 2578264*5.1 + 3512214*6.1
      20,8 = 3879731*0
      20,8.1 = 3859495*11.1 + 125093*12.1
      20,9 = 2531675*6.1 + 3375302*7.1
      20,9.1 = 4523320*5.1 + 1366181*6.1
      20,10 = 3175205*10.1 + 1193860*11.1
      20,10.1 = 2531180*1.1 + 1750505*2.1
      20,11 = 5012941*4.1 + 273628*5.1
      20,11.1 = 1213409*7.1 + 4116852*8.1
      21,0 = 3322135*1.1 + 2864462*2.1
      21,0.1 = 3322135*1 + 2864462*2
      21,1 = 2359295*0 + 4508876*1
      21,1.1 = 2359295*0 + 4508876*1.1
      21,2 = 1344438*1 + 4614968*2
      21,2.1 = 1344438*1.1 + 4614968*2.1
      21,3 = 7549747*0
      21,3.1 = 7549747*0
      21,4 = 5091507*2.1 + 640707*3.1
      21,4.1 = 5091507*2 + 640707*3
      21,5 = 2593614*6.1 + 1321069*7.1
      21,5.1 = 2593614*6 + 1321069*7
      21,6 = 629145*0 + 6011835*1
      21,6.1 = 629145*0 + 6011835*1.1
      21,7 = 5819596*0 + 1502958*1.1
      21,7.1 = 5819596*0 + 1502958*1
      21,8 = 957382*3 + 3866066*4
      21,8.1 = 957382*3.1 + 3866066*4.1
      21,9 = 4089446*0 + 3005917*1.1
      21,9.1 = 4089446*0 + 3005917*1
      21,10 = 635197*2.1 + 4642634*3.1
      21,10.1 = 635197*2 + 4642634*3
      21,11 = 5299832*1 + 1113957*2
      21,11.1 = 5299832*1.1 + 1113957*2.1
      22,0 = 6019710*3.1 + 525151*4.1
      22,0.1 = 4414869*2 + 2108146*3
      22,1 = 1199308*0 + 6011835*1
      22,1.1 = 2969371*1.1 + 4270171*2.1
      22,2 = 641552*2 + 5652087*3
      22,2.1 = 2158310*3.1 + 4154990*4.1
      22,3 = 4928307*0 + 3005917*1.1
      22,3.1 = 4928307*0 + 3005917*1.1
      22,4 = 4358616*4.1 + 1723124*5.1
      22,4.1 = 2895656*3 + 3168608*4
      22,5 = 3959149*11.1 + 270106*12.1
      22,5.1 = 1435456*10 + 2793800*11
      22,6 = 4921830*1 + 2059937*2
      22,6.1 = 6656217*2.1 + 351765*3.1
      22,7 = 1878698*0 + 5823965*1.1
      22,7.1 = 7669896*0
      22,8 = 1855267*6 + 3291493*7
      22,8.1 = 3018738*7.1 + 2136759*8.1
      22,9 = 6286418*1.1 + 1184685*2.1
      22,9.1 = 4434602*0 + 3005917*1
      22,10 = 1654363*5.1 + 3964256*6.1
      22,10.1 = 345840*4 + 5259672*5
      22,11 = 1419098*1 + 5333293*2
      22,11.1 = 3068586*2.1 + 3707836*3.1
      23,0 = 1663927*14.1 + 747797*15.1
      23,0.1 = 95860*7.1 + 2263435*8.1
      23,1 = 1562219*10.1 + 1085434*11.1
      23,1.1 = 545294*12.1 + 2128574*13.1
      23,2 = 290268*6.1 + 1972908*7.1
      23,2.1 = 224425*14.1 + 2099918*15.1
      23,3 = 1195855*11.1 + 1740157*12.1
      23,3.1 = 1195855*11.1 + 1740157*12.1
      23,4 = 1607770*15.1 + 629191*16.1
      23,4.1 = 643031*5.1 + 1524025*6.1
      23,5 = 1357886*17.1 + 180025*18.1
      23,5.1 = 1307732*8 + 230178*9
      23,6 = 192724*9.1 + 2358810*10.1
      23,6.1 = 1911210*13.1 + 675277*14.1
      23,7 = 104117*11.1 + 2744514*12.1
      23,7.1 = 2212853*11.1 + 627040*12.1
      23,8 = 1782579*0
      23,8.1 = 81527*16.1 + 1805909*17.1
      23,9 = 1750253*12.1 + 1010996*13.1
      23,9.1 = 474838*10.1 + 2268935*11.1
      23,10 = 2001632*16.1 + 60566*17.1
      23,10.1 = 1813243*3.1 + 161574*4.1
      23,11 = 62450*8.1 + 2392964*9.1
      23,11.1 = 590351*13.1 + 1908754*14.1
      24,0 = 5319018*3.1 + 1531678*4.1
      24,0.1 = 1528967*1 + 5278038*2
      24,1 = 4521983*0 + 3005917*1
      24,1.1 = 1192703*1.1 + 6391995*2.1
      24,2 = 4547489*2 + 2019217*3
      24,2.1 = 1598836*3.1 + 5007192*4.1
      24,3 = 2306867*0 + 6011835*1.1
      24,3.1 = 2306867*0 + 6011835*1.1
      24,4 = 4215058*4.1 + 2146302*5.1
      24,4.1 = 741017*2 + 5585390*3
      24,5 = 848750*10.1 + 3555268*11.1
      24,5.1 = 4247387*10 + 156631*11
      24,6 = 1275767*0 + 6011835*1
      24,6.1 = 5356334*2.1 + 1983697*3.1
      24,7 = 7499374*1.1 + 574660*2.1
      24,7.1 = 5037533*0 + 3005917*1.1
      24,8 = 1283606*5 + 4081607*6
      24,8.1 = 4097303*7.1 + 1285386*8.1
      24,9 = 4346039*1.1 + 3483328*2.1
      24,9.1 = 7768200*0
      24,10 = 2025120*5.1 + 3846905*6.1
      24,10.1 = 4725827*4 + 1119983*5
      24,11 = 5053673*1 + 1993630*2
      24,11.1 = 1921233*2.1 + 5174131*3.1
      25,0 = 6011835*1.1
      25,0.1 = 4448077*4 + 1651139*5
      25,1 = 1271429*2 + 5483147*3
      25,1.1 = 3670015*0 + 3005917*1
      25,2 = 967389*4 + 4913373*5
      25,2.1 = 2548656*1.1 + 3253464*2.1
      25,3 = 2741923*1 + 4668013*2
      25,3.1 = 2741923*1 + 4668013*2
      25,4 = 4667123*2.1 + 925281*3.1
      25,4.1 = 3119444*5 + 2542865*6
      25,5 = 1210642*9.1 + 2704041*10.1
      25,5.1 = 1594474*11 + 2320209*12
      25,6 = 4816662*3 + 1719460*4
      25,6.1 = 6431266*0
      25,7 = 5290991*1 + 1874278*2
      25,7.1 = 21485*1 + 7169998*2
      25,8 = 2271392*8 + 2517104*9
      25,8.1 = 3877833*5.1 + 875711*6.1
      25,9 = 908765*0 + 6011835*1
      25,9.1 = 4242325*2 + 2730704*3
      25,10 = 2380350*3.1 + 2792624*4.1
      25,10.1 = 813364*6 + 4412039*7
      25,11 = 1592361*3 + 4725309*4
      25,11.1 = 3215633*0 + 3005917*1.1
      26,0 = 4535091*0
      26,0.1 = 2400543*6 + 2265619*7
      26,1 = 1630557*4 + 3533679*5
      26,1.1 = 1133541*1 + 3965159*2
      26,2 = 3671772*7 + 828366*8
      26,2.1 = 1376255*0 + 3005917*1.1
      26,3 = 4372505*3 + 1289804*4
      26,3.1 = 4372505*3 + 1289804*4
      26,4 = 2425705*1.1 + 1803550*2.1
      26,4.1 = 248595*7 + 4085518*8
      26,5 = 2143757*10.1 + 862160*11.1
      26,5.1 = 595347*13 + 2410570*14
      26,6 = 3796226*5 + 1201985*6
      26,6.1 = 3796873*1 + 1113957*2
      26,7 = 1231987*2 + 4242452*3
      26,7.1 = 1750806*3 + 3745478*4
      26,8 = 424072*10 + 3245943*11
      26,8.1 = 3232346*5.1 + 385240*6.1
      26,9 = 3738782*2 + 1547787*3
      26,9.1 = 4449124*4 + 881137*5
      26,10 = 3519764*3.1 + 403656*4.1
      26,10.1 = 1297301*9 + 2704763*10
      26,11 = 778475*5 + 4053711*6
      26,11.1 = 1717043*0 + 3005917*1
      27,0 = 4799395*3 + 967772*4
      27,0.1 = 4477541*7 + 1342055*8
      27,1 = 5844524*6 + 630432*7
      27,1.1 = 4662367*4 + 1786375*5
      27,2 = 1840641*7 + 3760501*8
      27,2.1 = 1430918*2 + 4109058*3
      27,3 = 5816750*5 + 1313566*6
      27,3.1 = 5816750*5 + 1313566*6
      27,4 = 3818355*2 + 1494430*3
      27,4.1 = 4577064*8 + 805625*9
      27,5 = 2345816*3.1 + 1289246*4.1
      27,5.1 = 3115593*12 + 519469*13
      27,6 = 3454199*6 + 2802303*7
      27,6.1 = 422729*3 + 5798821*4
      27,7 = 688593*4 + 6214531*5
      27,7.1 = 3670132*5 + 3241730*6
      27,8 = 3215636*10 + 1293240*11
      27,8.1 = 4404019*0
      27,9 = 2675480*4 + 4000453*5
      27,9.1 = 1523515*5 + 5169894*6
      27,10 = 3691398*1 + 1167003*2
      27,10.1 = 3736030*9 + 1209753*10
      27,11 = 1063874*6 + 4974175*7
      27,11.1 = 2611062*3 + 3383296*4
      28,0 = 2705633*6 + 335236*7
      28,0.1 = 2856716*12 + 236582*13
      28,1 = 196534*10 + 3237552*11
      28,1.1 = 2447713*8 + 960158*9
      28,2 = 1423823*12 + 1555880*13
      28,2.1 = 2099674*5 + 818862*6
      28,3 = 3640617*10 + 134255*11
      28,3.1 = 3640617*10 + 134255*11
      28,4 = 1714316*4 + 1081886*5
      28,4.1 = 2856822*13 + 9285*14
      28,5 = 1296807*6.1 + 660534*7.1
      28,5.1 = 1939837*17 + 17504*18
      28,6 = 2346477*11 + 974013*12
      28,6.1 = 1293449*7 + 1992088*8
      28,7 = 1785563*9 + 1866976*10
      28,7.1 = 2492589*10 + 1168688*11
      28,8 = 1823963*15 + 587760*16
      28,8.1 = 2306867*0
      28,9 = 301223*8 + 3228982*9
      28,9.1 = 1344562*10 + 2203120*11
      28,10 = 1590889*2 + 960645*3
      28,10.1 = 2327738*14 + 311177*15
      28,11 = 1057682*11 + 2149212*12
      28,11.1 = 368354*6 + 2794849*7
      29,0 = 1351018*1.1 + 4800627*2.1
      29,0.1 = 117964*0 + 6011835*1
      29,1 = 5301862*0 + 1502958*1
      29,1.1 = 6713867*1.1 + 119352*2.1
      29,2 = 4275851*1 + 1628942*2
      29,2.1 = 5482719*2.1 + 441734*3.1
      29,3 = 4508876*0 + 3005917*1.1
      29,3.1 = 4508876*0 + 3005917*1.1
      29,4 = 3446880*2.1 + 2250381*3.1
      29,4.1 = 2302549*1 + 3377237*2
      29,5 = 2340139*6.1 + 1539591*7.1
      29,5.1 = 1665256*5 + 2214474*6
      29,6 = 3573896*0 + 3005917*1
      29,6.1 = 4926251*1.1 + 1679777*2.1
      29,7 = 2966596*0 + 4321006*1.1
      29,7.1 = 5769352*0 + 1502958*1.1
      29,8 = 3892773*3 + 886984*4
      29,8.1 = 36770*3.1 + 4751726*4.1
      29,9 = 1424315*0 + 5636095*1.1
      29,9.1 = 7029828*0
      29,10 = 4610732*3.1 + 632147*4.1
      29,10.1 = 3566376*2 + 1663395*3
      29,11 = 1845930*0 + 4508876*1
      29,11.1 = 3138634*1.1 + 3240202*2.1
      30,0 = 3289907*0 + 3005917*1.1
      30,0.1 = 4044976*4 + 2360074*5
      30,1 = 6916619*3 + 183113*4
      30,1.1 = 1015808*0 + 6011835*1
      30,2 = 694060*4 + 5479430*5
      30,2.1 = 63351*0 + 6011835*1.1
      30,3 = 474120*1 + 7320294*2
      30,3.1 = 474120*1 + 7320294*2
      30,4 = 2654130*1.1 + 3200418*2.1
      30,4.1 = 3253818*5 + 2688112*6
      30,5 = 2277105*8.1 + 1812340*9.1
      30,5.1 = 2908182*11 + 1181263*12
      30,6 = 3833535*3 + 3034637*4
      30,6.1 = 3766135*0 + 3005917*1
      30,7 = 3001214*1 + 4537609*2
      30,7.1 = 5455747*2 + 2107106*3
      30,8 = 3589837*8 + 1425851*9
      30,8.1 = 3402631*4.1 + 1569366*5.1
      30,9 = 5528308*1 + 1754925*2
      30,9.1 = 2637381*2 + 4693912*3
      30,10 = 1046319*2.1 + 4366953*3.1
      30,10.1 = 1441889*6 + 4036920*7
      30,11 = 750451*3 + 5886160*4
      30,11.1 = 6516462*0
      31,0 = 3230932*3.1 + 3584811*4.1
      31,0.1 = 4455985*1 + 2294222*2
      31,1 = 7464550*0
      31,1.1 = 6185226*2.1 + 1364520*3.1
      31,2 = 935674*1 + 5576419*2
      31,2.1 = 6272939*4.1 + 298136*5.1
      31,3 = 7541111*1.1 + 742638*2.1
      31,3.1 = 7541111*1.1 + 742638*2.1
      31,4 = 2461191*4.1 + 3865217*5.1
      31,4.1 = 3658935*2 + 2615044*3
      31,5 = 626228*10.1 + 3742838*11.1
      31,5.1 = 2663144*9 + 1705922*10
      31,6 = 4220518*0 + 3005917*1
      31,6.1 = 2942442*2.1 + 4362637*3.1
      31,7 = 4577856*1.1 + 3461226*2.1
      31,7.1 = 1998848*0 + 6011835*1.1
      31,8 = 4200576*5 + 1120946*6
      31,8.1 = 2990300*7.1 + 2357436*8.1
      31,9 = 1614601*1.1 + 6179813*2.1
      31,9.1 = 4731699*0 + 3005917*1.1
      31,10 = 614034*5.1 + 5223038*6.1
      31,10.1 = 1810643*3 + 3987108*4
      31,11 = 976486*0 + 6011835*1
      31,11.1 = 6756535*3.1 + 303876*4.1
      32,0 = 1809974*10 + 1143515*11
      32,0.1 = 76260*13 + 2877228*14
      32,1 = 152444*12 + 3141832*13
      32,1.1 = 2149420*11 + 1144855*12
      32,2 = 1766650*14 + 1073242*15
      32,2.1 = 2786093*10 + 53799*11
      32,3 = 3115593*12 + 519469*13
      32,3.1 = 3115593*12 + 519469*13
      32,4 = 2035835*9 + 690461*10
      32,4.1 = 501746*14 + 2224551*15
      32,5 = 1817531*0
      32,5.1 = 1745853*17 + 71677*18
      32,6 = 2325639*13 + 855041*14
      32,6.1 = 3035047*11 + 145632*12
      32,7 = 378167*11 + 3143300*12
      32,7.1 = 2127877*12 + 1393590*13
      32,8 = 2179446*16 + 92468*17
      32,8.1 = 1290973*5 + 980940*6
      32,9 = 1263794*11 + 2144077*12
      32,9.1 = 1140160*12 + 2267711*13
      32,10 = 1261495*7 + 1237610*8
      32,10.1 = 1448935*15 + 1050171*16
      32,11 = 1200949*13 + 1866135*14
      32,11.1 = 833854*10 + 2233230*11
      33,0 = 3660833*10.1 + 183945*11.1
      33,0.1 = 2879429*3.1 + 886706*4.1
      33,1 = 3798068*5.1 + 426819*6.1
      33,1.1 = 3513460*8.1 + 750748*9.1
      33,2 = 1736495*2.1 + 1876722*3.1
      33,2.1 = 2133498*10.1 + 1571469*11.1
      33,3 = 1721171*6.1 + 2962468*7.1
      33,3.1 = 1721171*6.1 + 2962468*7.1
      33,4 = 606164*10.1 + 2958994*11.1
      33,4.1 = 878747*1.1 + 2581552*2.1
      33,5 = 1094201*15.1 + 1352475*16.1
      33,5.1 = 824382*7 + 1622294*8
      33,6 = 1945242*4.1 + 2126727*5.1
      33,6.1 = 956517*8.1 + 3167881*9.1
      33,7 = 4036033*7.1 + 507795*8.1
      33,7.1 = 3836660*6.1 + 694061*7.1
      33,8 = 2704897*2 + 213638*3
      33,8.1 = 316226*12.1 + 2689691*13.1
      33,9 = 1647007*7.1 + 2757011*8.1
      33,9.1 = 1556038*5.1 + 2821766*6.1
      33,10 = 779082*11.1 + 2506455*12.1
      33,10.1 = 3154466*0
      33,11 = 388715*3.1 + 3530337*4.1
      33,11.1 = 2365335*9.1 + 1619253*10.1
      34,0 = 5452595*0
      34,0.1 = 5452595*0
      34,1 = 6081740*0
      34,1.1 = 6081740*0
      34,2 = 5242879*0
      34,2.1 = 5242879*0
      34,3 = 6710886*0
      34,3.1 = 6710886*0
      34,4 = 5033164*0
      34,4.1 = 5033164*0
      34,5 = 3355443*0
      34,5.1 = 3355443*0
      34,6 = 5872025*0
      34,6.1 = 5872025*0
      34,7 = 6501171*0
      34,7.1 = 6501171*0
      34,8 = 4194303*0
      34,8.1 = 4194303*0
      34,9 = 6291455*0
      34,9.1 = 6291455*0
      34,10 = 4613734*0
      34,10.1 = 4613734*0
      34,11 = 5662310*0
      34,11.1 = 5662310*0
      35,0 = 5175858*6.1 + 289843*7.1
      35,0.1 = 845414*0 + 4508876*1.1
      35,1 = 4385167*2.1 + 1621206*3.1
      35,1.1 = 2387725*4.1 + 3674354*5.1
      35,2 = 3633971*0 + 1502958*1.1
      35,2.1 = 2021239*6.1 + 3245670*7.1
      35,3 = 3758070*3.1 + 2900387*4.1
      35,3.1 = 3758070*3.1 + 2900387*4.1
      35,4 = 3921403*7.1 + 1146713*8.1
      35,4.1 = 3434086*0 + 1502958*1
      35,5 = 1747986*12.1 + 1729790*13.1
      35,5.1 = 1265011*7 + 2212765*8
      35,6 = 1001647*1.1 + 4787366*2.1
      35,6.1 = 5556439*5.1 + 306847*6.1
      35,7 = 1294837*3.1 + 5164827*4.1
      35,7.1 = 5986424*3.1 + 454671*4.1
      35,8 = 3119295*3 + 1088115*4
      35,8.1 = 3625342*10.1 + 647604*11.1
      35,9 = 5078730*4.1 + 1182142*5.1
      35,9.1 = 1967891*2.1 + 4255844*3.1
      35,10 = 1777243*8.1 + 2893289*9.1
      35,10.1 = 1595043*1 + 2977184*2
      35,11 = 3605649*1.1 + 1966002*2.1
      35,11.1 = 2634982*5.1 + 3029512*6.1
      36,0 = 2544231*3.1 + 3624890*4.1
      36,0.1 = 157800*1 + 5967631*2
      36,1 = 3761766*0 + 3005917*1
      36,1.1 = 6483846*2.1 + 340636*3.1
      36,2 = 2558188*2 + 3353158*3
      36,2.1 = 4868861*4.1 + 1081807*5.1
      36,3 = 1468006*0 + 6011835*1.1
      36,3.1 = 1468006*0 + 6011835*1.1
      36,4 = 994437*4.1 + 4737777*5.1
      36,4.1 = 4514802*3 + 1182460*4
      36,5 = 2119957*11.1 + 1864631*12.1
      36,5.1 = 1577116*10 + 2407472*11
      36,6 = 541764*0 + 6011835*1
      36,6.1 = 3128317*2.1 + 3477711*3.1
      36,7 = 5864521*1.1 + 1396867*2.1
      36,7.1 = 4224887*0 + 3005917*1.1
      36,8 = 2861805*6 + 1979119*7
      36,8.1 = 4581349*8.1 + 277052*9.1
      36,9 = 2763922*1.1 + 4279012*2.1
      36,9.1 = 6981768*0
      36,10 = 3738643*6.1 + 1556665*7.1
      36,10.1 = 1773591*4 + 3495502*5
      36,11 = 3629769*1 + 2709746*2
      36,11.1 = 6157690*3.1 + 229885*4.1
      37,0 = 1843539*3.1 + 4631417*4.1
      37,0.1 = 3770401*1 + 2639019*2
      37,1 = 7084441*0
      37,1.1 = 5031432*2.1 + 2138206*3.1
      37,2 = 276459*1 + 5907954*2
      37,2.1 = 4595532*4.1 + 1647863*5.1
      37,3 = 6697316*1.1 + 1167003*2.1
      37,3.1 = 6697316*1.1 + 1167003*2.1
      37,4 = 850880*4.1 + 5160955*5.1
      37,4.1 = 2704070*2 + 3255336*3
      37,5 = 3433666*11.1 + 725685*12.1
      37,5.1 = 451410*9 + 3707940*10
      37,6 = 3853516*0 + 3005917*1
      37,6.1 = 1828433*2.1 + 5109644*3.1
      37,7 = 3760429*1.1 + 3872329*2.1
      37,7.1 = 1592524*0 + 6011835*1.1
      37,8 = 2580720*5 + 2478659*6
      37,8.1 = 804733*7.1 + 4280859*8.1
      37,9 = 823543*1.1 + 6577655*2.1
      37,9.1 = 4338483*0 + 3005917*1.1
      37,10 = 4367167*6.1 + 1181546*7.1
      37,10.1 = 636694*3 + 4872698*4
      37,11 = 622591*0 + 6011835*1
      37,11.1 = 5315780*3.1 + 1390736*4.1
      38,0 = 1142847*3.1 + 5637944*4.1
      38,0.1 = 681574*0 + 6011835*1
      38,1 = 4430233*0 + 3005917*1.1
      38,1.1 = 3579018*2.1 + 3935776*3.1
      38,2 = 3867086*1 + 2590393*2
      38,2.1 = 4322203*4.1 + 2213920*5.1
      38,3 = 4429513*1.1 + 3819283*2.1
      38,3.1 = 4429513*1.1 + 3819283*2.1
      38,4 = 707323*4.1 + 5584132*5.1
      38,4.1 = 351170*1 + 5870380*2
      38,5 = 403705*10.1 + 3930408*11.1
      38,5.1 = 1284879*8 + 3049234*9
      38,6 = 7165269*0
      38,6.1 = 528550*2.1 + 6741576*3.1
      38,7 = 1656338*1.1 + 6347791*2.1
      38,7.1 = 6925844*1.1 + 1052071*2.1
      38,8 = 1818322*4 + 3459510*5
      38,8.1 = 1883298*7.1 + 3429486*8.1
      38,9 = 6629486*2.1 + 1129975*3.1
      38,9.1 = 1695197*0 + 6011835*1.1
      38,10 = 4995692*6.1 + 806428*7.1
      38,10.1 = 4728247*3 + 1021444*4
      38,11 = 3923421*0 + 3005917*1
      38,11.1 = 4473871*3.1 + 2551588*4.1
      39,0 = 4324245*1 + 848729*2
      39,0.1 = 2805796*6 + 2472036*7
      39,1 = 45725*4 + 5808824*5
      39,1.1 = 2226638*2 + 3575482*3
      39,2 = 4882701*7 + 202892*8
      39,2.1 = 1957341*0 + 3005917*1
      39,3 = 1276510*3 + 5154755*4
      39,3.1 = 1276510*3 + 5154755*4
      39,4 = 4753544*0
      39,4.1 = 1648764*7 + 3244589*8
      39,5 = 1876267*7.1 + 1479175*8.1
      39,5.1 = 684291*12 + 2671151*13
      39,6 = 3119444*5 + 2542865*6
      39,6.1 = 4667123*2 + 925281*3
      39,7 = 3535991*3 + 2685559*4
      39,7.1 = 5163771*4 + 1075255*5
      39,8 = 2467206*10 + 1657192*11
      39,8.1 = 4053377*3.1 + 1115*4.1
      39,9 = 5795473*3 + 216362*4
      39,9.1 = 2604748*4 + 3442040*5
      39,10 = 2777287*1.1 + 1626732*2.1
      39,10.1 = 4137633*9 + 371243*10
      39,11 = 338076*5 + 5131995*6
      39,11.1 = 1704861*1 + 3677828*2
      40,0 = 2376236*10.1 + 1433589*11.1
      40,0.1 = 3417724*4.1 + 326565*5.1
      40,1 = 435637*5.1 + 3760850*6.1
      40,1.1 = 501806*8.1 + 3727449*9.1
      40,2 = 2176839*3.1 + 1416718*4.1
      40,2.1 = 955109*10.1 + 2714906*11.1
      40,3 = 2871276*7.1 + 1777410*8.1
      40,3.1 = 2871276*7.1 + 1777410*8.1
      40,4 = 3053158*11.1 + 477047*12.1
      40,4.1 = 1219277*2.1 + 2223547*3.1
      40,5 = 857713*15.1 + 1554011*16.1
      40,5.1 = 1367534*6 + 1044190*7
      40,6 = 2691166*5.1 + 1354589*6.1
      40,6.1 = 2218856*9.1 + 1870589*10.1
      40,7 = 686148*7.1 + 3822728*8.1
      40,7.1 = 374588*6.1 + 4123365*7.1
      40,8 = 2742231*1 + 132614*2
      40,8.1 = 2527856*13.1 + 443108*14.1
      40,9 = 2852452*8.1 + 1516614*9.1
      40,9.1 = 2505919*6.1 + 1841301*7.1
      40,10 = 3111381*12.1 + 139204*13.1
      40,10.1 = 135441*0 + 3005917*1.1
      40,11 = 1039443*4.1 + 2855579*5.1
      40,11.1 = 3797364*10.1 + 152272*11.1
      41,0 = 4002440*6 + 995771*7
      41,0.1 = 4631634*10 + 366577*11
      41,1 = 5361849*9 + 213079*10
      41,1.1 = 4068865*7 + 1506063*8
      41,2 = 3407760*10 + 1398213*11
      41,2.1 = 1014858*5 + 3791114*6
      41,3 = 5230930*8 + 920715*9
      41,3.1 = 5230930*8 + 920715*9
      41,4 = 3013909*5 + 1599824*6
      41,4.1 = 2183886*10 + 2429848*11
      41,5 = 3075822*0
      41,5.1 = 1287464*13 + 1788358*14
      41,6 = 3334427*9 + 2048262*10
      41,6.1 = 341779*6 + 5040910*7
      41,7 = 749615*7 + 5209791*8
      41,7.1 = 3417086*8 + 2542320*9
      41,8 = 1068990*11 + 2775787*12
      41,8.1 = 3199597*3 + 645181*4
      41,9 = 2409240*7 + 3357927*8
      41,9.1 = 1603242*8 + 4163925*9
      41,10 = 2750398*4 + 1478858*5
      41,10.1 = 3959149*11 + 270106*12
      41,11 = 1307004*9 + 3883446*10
      41,11.1 = 2172110*6 + 3018341*7
      42,0 = 1947245*12 + 324668*13
      42,0.1 = 2179446*16 + 92468*17
      42,1 = 1685423*15 + 848634*16
      42,1.1 = 1392122*13 + 1141935*14
      42,2 = 1472526*16 + 712007*17
      42,2.1 = 765520*11 + 1419012*12
      42,3 = 1280148*14 + 1516053*15
      42,3.1 = 1280148*14 + 1516053*15
      42,4 = 1848203*11 + 248948*12
      42,4.1 = 765606*16 + 1331545*17
      42,5 = 1398101*0
      42,5.1 = 1163902*17 + 234198*18
      42,6 = 1094201*15 + 1352475*16
      42,6.1 = 2349831*13 + 96846*14
      42,7 = 2173142*14 + 535678*15
      42,7.1 = 307145*14 + 2401675*15
      42,8 = 1648861*17 + 98764*18
      42,8.1 = 1520951*7 + 226675*8
      42,9 = 434414*13 + 2187025*14
      42,9.1 = 2276645*15 + 344794*16
      42,10 = 236698*9 + 1685690*10
      42,10.1 = 1891341*17 + 31047*18
      42,11 = 502980*15 + 1856315*16
      42,11.1 = 926319*12 + 1432976*13
      43,0 = 537046*6.1 + 4705833*7.1
      43,0.1 = 1239015*1.1 + 3912113*2.1
      43,1 = 4826076*3.1 + 947645*4.1
      43,1.1 = 3095437*5.1 + 2724159*6.1
      43,2 = 3862794*1.1 + 1080804*2.1
      43,2.1 = 2756206*7.1 + 2294434*8.1
      43,3 = 4393982*4.1 + 2002331*5.1
      43,3.1 = 4393982*4.1 + 2002331*5.1
      43,4 = 4581349*8.1 + 277052*9.1
      43,4.1 = 1730150*0 + 3005917*1.1
      43,5 = 380378*12.1 + 2940112*13.1
      43,5.1 = 1508989*6 + 1811501*7
      43,6 = 1510490*2.1 + 4055700*3.1
      43,6.1 = 513253*5.1 + 5114104*6.1
      43,7 = 2031827*4.1 + 4172247*5.1
      43,7.1 = 289326*3.1 + 5899456*4.1
      43,8 = 2943338*2 + 1067464*3
      43,8.1 = 1819854*10.1 + 2269591*11.1
      43,9 = 5677621*5.1 + 334213*6.1
      43,9.1 = 2557701*3.1 + 3423550*4.1
      43,10 = 2516665*9.1 + 1957258*10.1
      43,10.1 = 1350041*0 + 3005917*1
      43,11 = 3957606*2.1 + 1401054*3.1
      43,11.1 = 3341848*6.1 + 2093270*7.1
      44,0 = 2953077*1 + 1538322*2
      44,0.1 = 2434162*7 + 2162095*8
      44,1 = 1203227*5 + 3891103*6
      44,1.1 = 4959999*3 + 81903*4
      44,2 = 3842178*8 + 588054*9
      44,2.1 = 1301981*0 + 3005917*1
      44,3 = 3428632*4 + 2163772*5
      44,3.1 = 3428632*4 + 2163772*5
      44,4 = 4124398*0
      44,4.1 = 625299*8 + 3638909*9
      44,5 = 1296305*8.1 + 1639706*9.1
      44,5.1 = 2836953*14 + 99059*15
      44,6 = 3495491*6 + 1432815*7
      44,6.1 = 2439106*2 + 2419295*3
      44,7 = 227591*3 + 5181312*4
      44,7.1 = 1003802*4 + 4422578*5
      44,8 = 2708873*11 + 891237*12
      44,8.1 = 1918926*3.1 + 1611279*4.1
      44,9 = 2593795*3 + 2631607*4
      44,9.1 = 3822610*5 + 1437746*6
      44,10 = 1617068*1.1 + 2210233*2.1
      44,10.1 = 2942651*10 + 989508*11
      44,11 = 679268*6 + 4083013*7
      44,11.1 = 280956*1 + 4393944*2
      45,0 = 2544650*2.1 + 4375950*3.1
      45,0.1 = 2544650*2 + 4375950*3
      45,1 = 6275418*1 + 1379185*2
      45,1.1 = 6275418*1.1 + 1379185*2.1
      45,2 = 5385849*3 + 1290083*4
      45,2.1 = 5385849*3.1 + 1290083*4.1
      45,3 = 8388607*0
      45,3.1 = 8388607*0
      45,4 = 1276510*3.1 + 5154755*4.1
      45,4.1 = 1276510*3 + 5154755*4
      45,5 = 1293796*10.1 + 3180128*11.1
      45,5.1 = 1293796*10 + 3180128*11
      45,6 = 2741923*1 + 4668013*2
      45,6.1 = 2741923*1.1 + 4668013*2.1
      45,7 = 5138022*0 + 3005917*1.1
      45,7.1 = 5138022*0 + 3005917*1
      45,8 = 848728*6 + 4603866*7
      45,8.1 = 848728*6.1 + 4603866*7.1
      45,9 = 1887436*0 + 6011835*1.1
      45,9.1 = 1887436*0 + 6011835*1
      45,10 = 4847291*5.1 + 1094638*6.1
      45,10.1 = 4847291*5 + 1094638*6
      45,11 = 6364384*2 + 800884*3
      45,11.1 = 6364384*2.1 + 800884*3.1
      46,0 = 2571474*4.1 + 1622829*5.1
      46,0.1 = 2571474*4 + 1622829*5
      46,1 = 157903*1 + 4455831*2
      46,1.1 = 157903*1.1 + 4455831*2.1
      46,2 = 2745161*5 + 1309332*6
      46,2.1 = 2745161*5.1 + 1309332*6.1
      46,3 = 5033164*0
      46,3.1 = 5033164*0
      46,4 = 2593614*6.1 + 1321069*7.1
      46,4.1 = 2593614*6 + 1321069*7
      46,5 = 1280148*14.1 + 1516053*15.1
      46,5.1 = 1280148*14 + 1516053*15
      46,6 = 1272049*2 + 3201874*3
      46,6.1 = 1272049*2.1 + 3201874*3.1
      46,7 = 1887436*0 + 3005917*1.1
      46,7.1 = 1887436*0 + 3005917*1
      46,8 = 970347*10 + 2385096*11
      46,8.1 = 970347*10.1 + 2385096*11.1
      46,9 = 3480449*1.1 + 1273094*2.1
      46,9.1 = 3480449*1 + 1273094*2
      46,10 = 1290592*8.1 + 2344470*9.1
      46,10.1 = 1290592*8 + 2344470*9
      46,11 = 2078490*3 + 2255624*4
      46,11.1 = 2078490*3.1 + 2255624*4.1
      47,0 = 597927*11.1 + 870078*12.1
      47,0.1 = 597927*11 + 870078*12
      47,1 = 158302*5 + 1414561*6
      47,1.1 = 158302*5.1 + 1414561*6.1
      47,2 = 1428411*13 + 4642*14
      47,2.1 = 1428411*13.1 + 4642*14.1
      47,3 = 1677721*0
      47,3.1 = 1677721*0
      47,4 = 640074*14.1 + 758026*15.1
      47,4.1 = 640074*14 + 758026*15
      47,5 = 775935*17.1 + 342546*18.1
      47,5.1 = 775935*17 + 342546*18
      47,6 = 1307732*8 + 230178*9
      47,6.1 = 1307732*8.1 + 230178*9.1
      47,7 = 263583*1.1 + 1379185*2.1
      47,7.1 = 263583*1 + 1379185*2
      47,8 = 1163902*17 + 94388*18
      47,8.1 = 1163902*17.1 + 94388*18.1
      47,9 = 319127*3.1 + 1288688*4.1
      47,9.1 = 319127*3 + 1288688*4
      47,10 = 619887*16.1 + 708308*17.1
      47,10.1 = 619887*16 + 708308*17
      47,11 = 1071878*10 + 431080*11
      47,11.1 = 1071878*10.1 + 431080*11.1
  entry-8:
    from: root-7
    to: child-8
    bits: 23
    rows: 29
    data: |
      0 = 8388607*3
      1 = 3813003*9 + 4575604*7
      2 = 6516769*1.1 + 1871838*9
      3 = 8212138*6.1 + 176469*1.1
      4 = 602173*0 + 7786434*11.1
      5 = 547430*2.1 + 7841177*0
      6 = 8123671*2.1 + 264936*0
      7 = 6622555*4 + 1766052*2.1
      8 = 2247651*10 + 6140956*4
      9 = 5093722*10 + 3294885*4
      10 = 7681059*10 + 707548*4
      11 = 1644576*8.1 + 6744031*10
      12 = 3782871*8.1 + 4605736*10
      13 = 5726776*8.1 + 2661831*10
      14 = 7493962*8.1 + 894645*10
      15 = 355943*5 + 8032664*8.1
      16 = 1086185*5 + 7302422*8.1
      17 = 1750042*5 + 6638565*8.1
      18 = 2353548*5 + 6035059*8.1
      19 = 2902190*5 + 5486417*8.1
      20 = 3400955*5 + 4987652*8.1
      21 = 3854378*5 + 4534229*8.1
      22 = 4266581*5 + 4122026*8.1
      23 = 4641310*5 + 3747297*8.1
      24 = 4981974*5 + 3406633*8.1
      25 = 5291668*5 + 3096939*8.1
      26 = 5573208*5 + 2815399*8.1
      27 = 6061831*5 + 2326776*8.1
      28 = 8388607*5
  edge-8:
    from: root-8
    to: child-8
    bits: 23
    rows: 31
    data: |
      0 = 8388607*3
      1 = 6100805*7 + 2287802*3
      2 = 3535694*9 + 4852913*7
      3 = 705878*1.1 + 7682729*9
      4 = 6011998*1.1 + 2376609*9
      5 = 2688322*6.1 + 5700285*1.1
      6 = 7523030*6.1 + 865577*1.1
      7 = 3749371*11.1 + 4639236*6.1
      8 = 8154549*11.1 + 234058*6.1
      9 = 3970884*0 + 4417723*11.1
      10 = 7984694*0 + 403913*11.1
      11 = 3427449*2.1 + 4961158*0
      12 = 7084660*2.1 + 1303947*0
      13 = 2187025*4 + 6201582*2.1
      14 = 5519318*4 + 2869289*2.1
      15 = 155767*10 + 8232840*4
      16 = 1673888*10 + 6714719*4
      17 = 3123004*10 + 5265603*4
      18 = 4506251*10 + 3882356*4
      19 = 5826623*10 + 2561984*4
      20 = 7086978*10 + 1301629*4
      21 = 8290044*10 + 98563*4
      22 = 1049817*8.1 + 7338790*10
      23 = 2145999*8.1 + 6242608*10
      24 = 3192355*8.1 + 5196252*10
      25 = 4191149*8.1 + 4197458*10
      26 = 5144543*8.1 + 3244064*10
      27 = 6054601*8.1 + 2334006*10
      28 = 6923293*8.1 + 1465314*10
      29 = 77703*5 + 8310904*8.1
      30 = 8388607*5
...
