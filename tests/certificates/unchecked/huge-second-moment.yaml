format: 1
model:
  family: potts
  q: 2
  lambda: 4/5
  degree: 2
claim: reconstruction
method: moments
variances: [[[1/3]], [[1/3]]]
products:
  -
    factors: [1, 1]
    map: [[0, 1, 1, 1]]
  -
    factors: [2, 2]
    map: [[0, 1, 1, 1]]
  -
    factors: [3, 3]
    map: [[0, 1, 1, 1]]
  -
    factors: [4, 4]
    map: [[0, 1, 1, 1]]
  -
    factors: [5, 5]
    map: [[0, 1, 1, 1]]
  -
    factors: [6, 6]
    map: [[0, 1, 1, 1]]
  -
    factors: [7, 7]
    map: [[0, 1, 1, 1]]
  -
    factors: [8, 8]
    map: [[0, 1, 1, 1]]
  -
    factors: [9, 9]
    map: [[0, 1, 1, 1]]
  -
    factors: [10, 10]
    map: [[0, 1, 1, 1]]
  -
    factors: [11, 11]
    map: [[0, 1, 1, 1]]
  -
    factors: [12, 12]
    map: [[0, 1, 1, 1]]
  -
    factors: [13, 13]
    map: [[0, 1, 1, 1]]
  -
    factors: [14, 14]
    map: [[0, 1, 1, 1]]
  -
    factors: [15, 15]
    map: [[0, 1, 1, 1]]
  -
    factors: [16, 16]
    map: [[0, 1, 1, 1]]
  -
    factors: [17, 17]
    map: [[0, 1, 1, 1]]
  -
    factors: [18, 18]
    map: [[0, 1, 1, 1]]
  -
    factors: [19, 19]
    map: [[0, 1, 1, 1]]
  -
    factors: [20, 20]
    map: [[0, 1, 1, 1]]
  -
    factors: [21, 21]
    map: [[0, 1, 1, 1]]
  -
    factors: [22, 22]
    map: [[0, 1, 1, 1]]
  -
    factors: [23, 23]
    map: [[0, 1, 1, 1]]
  -
    factors: [24, 24]
    map: [[0, 1, 1, 1]]
  -
    factors: [25, 25]
    map: [[0, 1, 1, 1]]
  -
    factors: [26, 26]
    map: [[0, 1, 1, 1]]
  -
    factors: [27, 27]
    map: [[0, 1, 1, 1]]
  -
    factors: [28, 28]
    map: [[0, 1, 1, 1]]
  -
    factors: [29, 29]
    map: [[0, 1, 1, 1]]
  -
    factors: [30, 30]
    map: [[0, 1, 1, 1]]
  -
    factors: [31, 31]
    map: [[0, 1, 1, 1]]
  -
    factors: [32, 32]
    map: [[0, 1, 1, 1]]
  -
    factors: [33, 33]
    map: [[0, 1, 1, 1]]
  -
    factors: [34, 34]
    map: [[0, 1, 1, 1]]
  -
    factors: [35, 35]
    map: [[0, 1, 1, 1]]
  -
    factors: [36, 36]
    map: [[0, 1, 1, 1]]
  -
    factors: [37, 37]
    map: [[0, 1, 1, 1]]
  -
    factors: [38, 38]
    map: [[0, 1, 1, 1]]
  -
    factors: [39, 39]
    map: [[0, 1, 1, 1]]
  -
    factors: [40, 40]
    map: [[0, 1, 1, 1]]
  -
    factors: [41, 41]
    map: [[0, 1, 1, 1]]
  -
    factors: [42, 42]
    map: [[0, 1, 1, 1]]
  -
    factors: [43, 43]
    map: [[0, 1, 1, 1]]
  -
    factors: [44, 44]
    map: [[0, 1, 1, 1]]
  -
    factors: [45, 45]
    map: [[0, 1, 1, 1]]
  -
    factors: [46, 46]
    map: [[0, 1, 1, 1]]
  -
    factors: [47, 47]
    map: [[0, 1, 1, 1]]
  -
    factors: [48, 48]
    map: [[0, 1, 1, 1]]
  -
    factors: [49, 49]
    map: [[0, 1, 1, 1]]
  -
    factors: [50, 50]
    map: [[0, 1, 1, 1]]
  -
    factors: [51, 51]
    map: [[0, 1, 1, 1]]
  -
    factors: [52, 52]
    map: [[0, 1, 1, 1]]
  -
    factors: [53, 53]
    map: [[0, 1, 1, 1]]
  -
    factors: [54, 54]
    map: [[0, 1, 1, 1]]
  -
    factors: [55, 55]
    map: [[0, 1, 1, 1]]
  -
    factors: [56, 56]
    map: [[0, 1, 1, 1]]
  -
    factors: [57, 57]
    map: [[0, 1, 1, 1]]
  -
    factors: [58, 58]
    map: [[0, 1, 1, 1]]
  -
    factors: [59, 59]
    map: [[0, 1, 1, 1]]
uses: [0]
...
