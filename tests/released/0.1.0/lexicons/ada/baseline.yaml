version: 1
baseline:
  gesture: {SPC: -0.5}
