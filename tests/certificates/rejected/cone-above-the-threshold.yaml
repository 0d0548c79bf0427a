# Here d lambda^2 = 5/4.
format: 1
model:
  family: potts
  q: 2
  lambda: 1/2
  degree: 5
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
