version: 1
gestures:
  stir_up:
    means: "Stirs: \"round and round\"."
    also: [whisk]
    kind: iconic
    hands: both
    repeat: 2
    body: {head: {down: 5}}
    expressivity: {PWR: 0.5}
    stroke:
      - {at: center, distance: near, fixed: [side], shape: crook, palm: up, openness: open}
      - {side: 0.3, height: 0.2, distance: 0.5, fixed: [], shape: fist, wrist: [20, 10, 5], openness: normal, path: {circle: 0.12, plane: front, turns: 1}, through: [{side: midline, height: chest, distance: middle}], seconds: 0.8, accent: true}
      - {touch: chin, by: {forward: 0.05}, using: index, shape: relaxed, palm: free, fingers: free}
