version: 1
hands:
  crook:
    means: The index finger beckons.
    thumb: {bend: [20, 15], close: 25}
    index: {bend: [10, 70, 50], spread: 5}
    middle: [0, 0, 0]
    ring: [0, 0, 0]
    pinky: [0, 0, 0]
