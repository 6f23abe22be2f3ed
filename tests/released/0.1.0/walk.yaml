version: 1
scene: scenes/office.yaml
avatars:
  ada: {character: ada, height: 1.55, position: [0, 0, -0.5], turn: 0}
instructions:
  - ID: walk
    MotionType: Locomotion/Walk
    Properties: {TargetName: spot, Velocity: 1.2}
  - ID: tell
    MotionType: Talk
    Properties: {Text: Here.}
    StartCondition: walk:end + 0.4
