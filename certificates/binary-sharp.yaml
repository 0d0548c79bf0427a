format: 1
model:
  family: f81
  q: 2
claim: sharp-threshold
method: binary-cone
epsilon: 1/1000
priors:
  - pi: 2113/10000
    h: [0, 1, -2053/2000, 131/400]
    f: [11548/7887, 464807/6572500, -52032401/13145000, 47863573/19717500]
    g: [-3383/1000, -40023/10000, 167693/10000, -50787/5000]
    c: 7351/10000
  - pi: 2123/10000
    h: [0, 1, -10203/10000, 3201/10000]
    f: [11508/7877, 2741781/39385000, -38894163/9846250, 95421459/39385000]
    g: [-17023/5000, -1601/400, 167859/10000, -101439/10000]
    c: 923/1250
    subdivisions:
      G:
        - rows: 7
          data: |
            split 0 1 1/2
            signs
            split 0 1 1/2
            split 0 1 1/2
            signs
            signs
            signs
        - rows: 1
          data: |
            signs
      information:
        - rows: 13
          data: |
            split 0 1 1/2
            split 0 2 1/2
            split 0 1 1/2
            signs
            signs
            signs
            split 1 2 1/2
            signs
            split 0 2 1/2
            signs
            split 1 2 1/2
            signs
            signs
        - rows: 9
          data: |
            split 1 2 1/2
            split 1 2 1/2
            signs
            signs
            split 0 2 1/2
            signs
            split 1 2 1/2
            signs
            signs
      product:
        - rows: 23
          data: |
            split 0 1 1/2
            split 0 2 1/2
            split 0 1 1/2
            signs
            split 1 2 1/2
            split 0 1 1/2
            signs
            signs
            signs
            split 1 2 1/2
            split 0 1 1/2
            signs
            signs
            signs
            split 1 2 1/2
            split 0 1 1/2
            signs
            split 1 2 1/2
            split 0 1 1/2
            signs
            signs
            signs
            signs
        - rows: 1
          data: |
            signs
  - pi: 2143/10000
    h: [1343/10000000, 1, -9311/10000, 477/2000]
    f: [11428/7857, 2945567/39285000, -77244709/19642500, 47291921/19642500]
    g: [-8553/2500, -19477/5000, 166971/10000, -50847/5000]
    c: 7293/10000
    subdivisions:
      G:
        - rows: 7
          data: |
            split 0 1 1/2
            signs
            split 0 1 1/2
            split 0 1 1/2
            signs
            signs
            signs
        - rows: 1
          data: |
            signs
      information:
        - rows: 13
          data: |
            split 0 1 1/2
            split 0 2 1/2
            split 0 1 1/2
            signs
            signs
            signs
            split 1 2 1/2
            signs
            split 0 2 1/2
            signs
            split 1 2 1/2
            signs
            signs
        - rows: 7
          data: |
            split 1 2 1/2
            signs
            split 0 2 1/2
            signs
            split 1 2 1/2
            signs
            signs
      product:
        - rows: 23
          data: |
            split 0 1 1/2
            split 0 2 1/2
            split 0 1 1/2
            signs
            split 1 2 1/2
            split 0 1 1/2
            signs
            signs
            signs
            split 1 2 1/2
            split 0 1 1/2
            signs
            signs
            signs
            split 1 2 1/2
            split 0 1 1/2
            signs
            split 1 2 1/2
            split 0 1 1/2
            signs
            signs
            signs
            signs
        - rows: 1
          data: |
            signs
  - pi: 2183/10000
    h: [1677/5000000, 1, -2539/2500, 1669/5000]
    f: [11268/7817, -526779/3908500, -14876577/3908500, 97871031/39085000]
    g: [-34419/10000, -17807/5000, 40307/2500, -24869/2500]
    c: 7047/10000
    subdivisions:
      G:
        - rows: 7
          data: |
            split 0 1 1/2
            signs
            split 0 1 1/2
            split 0 1 1/2
            signs
            signs
            signs
        - rows: 1
          data: |
            signs
      information:
        - rows: 13
          data: |
            split 0 1 1/2
            split 0 2 1/2
            split 0 1 1/2
            signs
            signs
            signs
            split 1 2 1/2
            signs
            split 0 2 1/2
            signs
            split 1 2 1/2
            signs
            signs
        - rows: 7
          data: |
            split 1 2 1/2
            signs
            split 0 2 1/2
            signs
            split 1 2 1/2
            signs
            signs
      product:
        - rows: 19
          data: |
            split 0 1 1/2
            split 0 2 1/2
            split 0 1 1/2
            signs
            split 1 2 1/2
            split 0 1 1/2
            signs
            signs
            signs
            split 1 2 1/2
            split 0 1 1/2
            signs
            signs
            signs
            split 1 2 1/2
            split 0 1 1/2
            signs
            signs
            signs
        - rows: 1
          data: |
            signs
  - pi: 2263/10000
    h: [147/250000, 1, -102/125, 31/200]
    f: [10948/7737, -3007963/19342500, -144023677/38685000, 95545933/38685000]
    g: [-353/100, -33921/10000, 19973/1250, -98909/10000]
    c: 3503/5000
    subdivisions:
      G:
        - rows: 7
          data: |
            split 0 1 1/2
            signs
            split 0 1 1/2
            split 0 1 1/2
            signs
            signs
            signs
        - rows: 1
          data: |
            signs
      information:
        - rows: 9
          data: |
            split 0 1 1/2
            signs
            split 1 2 1/2
            signs
            split 0 2 1/2
            signs
            split 1 2 1/2
            signs
            signs
        - rows: 7
          data: |
            split 1 2 1/2
            signs
            split 0 2 1/2
            signs
            split 1 2 1/2
            signs
            signs
      product:
        - rows: 19
          data: |
            split 0 1 1/2
            split 0 2 1/2
            split 0 1 1/2
            signs
            split 1 2 1/2
            split 0 1 1/2
            signs
            signs
            signs
            split 1 2 1/2
            split 0 1 1/2
            signs
            signs
            signs
            split 1 2 1/2
            split 0 1 1/2
            signs
            signs
            signs
        - rows: 1
          data: |
            signs
  - pi: 2423/10000
    h: [801/31250, 1, -2361/2500, 187/625]
    f: [10308/7577, -2002329/3788500, -128945349/37885000, 98108967/37885000]
    g: [-33997/10000, -5059/2000, 64849/5000, -77733/10000]
    c: 6453/10000
    subdivisions:
      F:
        - rows: 9
          data: |
            split 0 1 1/2
            signs
            split 0 1 1/2
            signs
            split 0 1 1/2
            signs
            split 0 1 1/2
            signs
            signs
        - rows: 1
          data: |
            signs
      G:
        - rows: 7
          data: |
            split 0 1 1/2
            signs
            split 0 1 1/2
            split 0 1 1/2
            signs
            signs
            signs
        - rows: 1
          data: |
            signs
      information:
        - rows: 9
          data: |
            split 0 1 1/2
            signs
            split 1 2 1/2
            signs
            split 0 2 1/2
            signs
            split 1 2 1/2
            signs
            signs
        - rows: 7
          data: |
            split 1 2 1/2
            signs
            split 0 2 1/2
            signs
            split 1 2 1/2
            signs
            signs
      product:
        - rows: 15
          data: |
            split 0 1 1/2
            split 0 2 1/2
            split 0 1 1/2
            signs
            split 1 2 1/2
            split 0 1 1/2
            signs
            signs
            signs
            signs
            split 1 2 1/2
            split 0 1 1/2
            signs
            signs
            signs
        - rows: 1
          data: |
            signs
  - pi: 2743/10000
    h: [37/400, 1, -2223/2500, 2701/10000]
    f: [9028/7257, -760609/885000, -32841607/12095000, 21682999/9071250]
    g: [-33831/10000, -3449/2500, 20457/2000, -61527/10000]
    c: 1319/2500
    subdivisions:
      F:
        - rows: 9
          data: |
            split 0 1 1/2
            signs
            split 0 1 1/2
            signs
            split 0 1 1/2
            signs
            split 0 1 1/2
            signs
            signs
        - rows: 1
          data: |
            signs
      G:
        - rows: 5
          data: |
            split 0 1 1/2
            signs
            split 0 1 1/2
            signs
            signs
        - rows: 3
          data: |
            split 0 1 1/2
            signs
            signs
      information:
        - rows: 9
          data: |
            split 0 1 1/2
            signs
            split 1 2 1/2
            signs
            split 0 2 1/2
            signs
            split 1 2 1/2
            signs
            signs
        - rows: 7
          data: |
            split 1 2 1/2
            signs
            split 0 2 1/2
            signs
            split 1 2 1/2
            signs
            signs
      product:
        - rows: 15
          data: |
            split 0 1 1/2
            split 0 2 1/2
            split 0 1 1/2
            signs
            split 1 2 1/2
            split 0 1 1/2
            signs
            signs
            signs
            signs
            split 1 2 1/2
            split 0 1 1/2
            signs
            signs
            signs
        - rows: 1
          data: |
            signs
  - pi: 3383/10000
    h: [39/200, 1, -2163/10000, -1239/5000]
    f: [6468/6617, -3877566/4135625, -7541688/4135625, 30766659/16542500]
    g: [-39923/10000, 479/5000, 90283/10000, -5843/1000]
    c: 3477/10000
    subdivisions:
      F:
        - rows: 7
          data: |
            split 0 1 1/2
            signs
            split 0 1 1/2
            signs
            split 0 1 1/2
            signs
            signs
        - rows: 1
          data: |
            signs
      G:
        - rows: 7
          data: |
            split 0 1 1/2
            signs
            split 0 1 1/2
            split 0 1 1/2
            signs
            signs
            signs
        - rows: 5
          data: |
            split 0 1 1/2
            signs
            split 0 1 1/2
            signs
            signs
      information:
        - rows: 7
          data: |
            split 1 2 1/2
            signs
            split 0 2 1/2
            signs
            split 1 2 1/2
            signs
            signs
        - rows: 3
          data: |
            split 1 2 1/2
            signs
            signs
      product:
        - rows: 13
          data: |
            split 1 2 1/2
            split 0 1 1/2
            split 0 2 1/2
            split 0 1 1/2
            signs
            signs
            signs
            signs
            split 0 2 1/2
            split 0 1 1/2
            signs
            signs
            signs
        - rows: 1
          data: |
            signs
  - pi: 3703/10000
    h: [1013/5000, 1, -551/2500, -9/500]
    f: [5188/6297, -16545829/31485000, -10076393/7871250, 31150049/31485000]
    g: [-30853/10000, 297/2500, 4617/1000, -11653/5000]
    c: 1387/5000
    subdivisions:
      F:
        - rows: 7
          data: |
            split 0 1 1/2
            signs
            split 0 1 1/2
            signs
            split 0 1 1/2
            signs
            signs
        - rows: 1
          data: |
            signs
      G:
        - rows: 7
          data: |
            split 0 1 1/2
            signs
            split 0 1 1/2
            split 0 1 1/2
            signs
            signs
            signs
        - rows: 5
          data: |
            split 0 1 1/2
            signs
            split 0 1 1/2
            signs
            signs
      information:
        - rows: 3
          data: |
            split 1 2 1/2
            signs
            signs
        - rows: 1
          data: |
            signs
      product:
        - rows: 5
          data: |
            split 1 2 1/2
            split 0 1 1/2
            signs
            signs
            signs
        - rows: 1
          data: |
            signs
  - pi: 4023/10000
    h: [3/10, 1, -4529/10000, 759/2500]
    f: [3908/5977, -27648123/29885000, -10171547/29885000, 2420029/3735625]
    g: [-24591/10000, -119/10000, 13351/5000, -9049/10000]
    c: 2481/10000
    subdivisions:
      F:
        - rows: 5
          data: |
            split 0 1 1/2
            signs
            split 0 1 1/2
            signs
            signs
        - rows: 1
          data: |
            signs
      G:
        - rows: 5
          data: |
            split 0 1 1/2
            signs
            split 0 1 1/2
            signs
            signs
        - rows: 5
          data: |
            split 0 1 1/2
            signs
            split 0 1 1/2
            signs
            signs
      information:
        - rows: 3
          data: |
            split 1 2 1/2
            signs
            signs
        - rows: 1
          data: |
            signs
      product:
        - rows: 9
          data: |
            split 1 2 1/2
            split 0 1 1/2
            signs
            signs
            split 0 2 1/2
            signs
            split 1 2 1/2
            signs
            signs
        - rows: 1
          data: |
            signs
  - pi: 4663/10000
    h: [17/40, 1, 3179/10000, -267/10000]
    f: [1348/5337, -1187251/2965000, -1077389/26685000, 2881687/13342500]
    g: [-14521/5000, 3237/10000, 6619/2500, -8047/10000]
    c: 37/500
    subdivisions:
      F:
        - rows: 5
          data: |
            split 0 1 1/2
            signs
            split 0 1 1/2
            signs
            signs
        - rows: 1
          data: |
            signs
      G:
        - rows: 5
          data: |
            split 0 1 1/2
            signs
            split 0 1 1/2
            signs
            signs
        - rows: 5
          data: |
            split 0 1 1/2
            signs
            split 0 1 1/2
            signs
            signs
      product:
        - rows: 9
          data: |
            split 1 2 1/2
            split 0 1 1/2
            signs
            signs
            split 0 2 1/2
            signs
            split 1 2 1/2
            signs
            signs
        - rows: 1
          data: |
            signs
  - pi: 1/2
    h: [1/2, 1, 2927/10000, 9/625]
    f: [0, 0, 0, 0]
    g: [-1259/500, -499/5000, 1067/625, 429/2500]
    c: -201/10000
    subdivisions:
      F:
        - rows: 5
          data: |
            split 0 1 1/2
            signs
            split 0 1 1/2
            signs
            signs
        - rows: 1
          data: |
            signs
      G:
        - rows: 5
          data: |
            split 0 1 1/2
            signs
            split 0 1 1/2
            signs
            signs
        - rows: 5
          data: |
            split 0 1 1/2
            signs
            split 0 1 1/2
            signs
            signs
      product:
        - rows: 5
          data: |
            split 1 2 1/2
            split 0 1 1/2
            signs
            signs
            signs
        - rows: 1
          data: |
            signs
...
