# Here d lambda^2 = 1, but nothing is ever forgotten.
format: 1
model:
  family: potts
  q: 2
  lambda: -1
  degree: 1
claim: non-reconstruction
method: cone
cone:
  H: []
  F: []
  G: []
  power: 0
  epsilon: 1
  lambda: [-1, 1]
...
