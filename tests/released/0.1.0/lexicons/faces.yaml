version: 1
faces:
  sly:
    units: {12: {left: 0.7, right: 0.1}, 99: 0.3}
