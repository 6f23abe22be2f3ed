# Three people talk, one of them seated. docs/dialogue.md describes the keys.
#   greta run examples/dialogue/interview.yaml --open
version: 1

scene:
  background: "#d8cbb9"  # Like the wall, so that all shots seem to be of one room.
  objects:
    chair:
      position: [-0.95, 0, -0.1]
      turn: 55
      objects:
        - {shape: box, size: [0.46, 0.05, 0.44], position: [0, 0.425, 0], colour: "#56707f"}
        - {shape: box, size: [0.46, 0.45, 0.04], position: [0, 0.675, -0.24], colour: "#56707f"}
        - &leg {shape: box, size: [0.04, 0.4, 0.04], position: [0.2, 0.2, 0.19], colour: "#3d3a36"}
        - {<<: *leg, position: [-0.2, 0.2, 0.19]}
        - {<<: *leg, position: [0.2, 0.2, -0.22]}
        - {<<: *leg, position: [-0.2, 0.2, -0.22]}
    wall: {shape: box, size: [6, 2.6, 0.1], position: [0, 1.3, -1.7], colour: "#e3ddd2"}
    board: {shape: box, size: [1.2, 0.8, 0.03], position: [1.2, 1.5, -1.63], colour: "#7d93a3"}

avatars:
  ann: {character: camille, sit: chair}
  bob: {character: victor, position: [0.95, 0, 0.35], turn: -80}
  eva: {character: camille, height: 1.74, position: [0.2, 0, -0.75], turn: -5}

dialogue:
  - ann: "[smile] Welcome, Bob. This is Eva, who runs our kitchen."
    to: bob
  - eva: Nice to meet you. Why did you leave your last job?
    to: bob
  - bob: I worked in a big bakery, for three years. We started at four, and made two thousand loaves a day.
    gap: 0.7
  - eva: Two thousand!
    gap: -0.25
  - bob: Then my father fell ill, and he died in the spring. I stayed with him, so I had to stop.
    to: ann
    gap: 0.6
  - ann: I am sorry to hear that.
    gap: 0.5
  - ann: Eva, when could he start?
    to: eva
    gap: 0.9
  - eva: On Monday, if he likes. And we open at nine.
  - bob: "[smile] That is wonderful news. Thank you both!"
    to: ann
