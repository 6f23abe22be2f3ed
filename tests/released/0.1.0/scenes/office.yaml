version: 1
agent: {position: [0, 0, -1]}
background: "#102030"
objects:
  desk:
    shape: box
    size: [1.2, 1, 0.6]
    position: [1, 0.5, 1]
    turn: 90
    colour: "#ff0000"
    objects:
      cup: {shape: cylinder, size: [0.08, 0.1], position: [0.5, 0.55, 0]}
  spot: {position: [0, 0, 0.5], scale: 2}
