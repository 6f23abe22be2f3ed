version: 1
origin: greta
intentions:
  performative-lift:
    signals:
      - {gesture: {iconic=lift: 0.75, beat=beat: 0.25}, core: true, id: '1'}
      - {head: slow_nod, not_with: ['1']}
qualifiers:
  performative-lift:
    steps:
      - {set: gesture.SPC, add: [gesture.SPC, 0.5]}
baseline:
  gesture: {SPC: 0.2}
gestures:
  iconic=lift:
    also: [lift]
    kind: iconic
    hands: right
    stroke:
      - {side: 0.3, height: 0.1, distance: 0.5, shape: flat, palm: [0, 1, 0], fingers: [0, 0, 1], openness: 0}
      - {side: 0.3, height: 0.4, distance: 0.5, shape: flat, palm: [0, 1, 0], fingers: [0, 0, 1], openness: 0, path: [{wave: {outward: 0.05}, turns: 2}]}
hands:
  claw:
    thumb: {bend: [20, 15], close: 25}
    pinky: {bend: [0, 0, 0]}
    ring: {bend: [0, 0, 0]}
    middle: {bend: [0, 0, 0]}
    index: {bend: [10, 70, 50], spread: 5}
head:
  slow_nod:
    moves:
      - {down: 12}
      - {}
    repeat: 2
torso:
  lean_in:
    pose: {forward: 9}
gaze:
  skyward:
    up: 23
faces:
  gaze=skyward:
    units: {63: 1}
  wry:
    units: {12: {left: 0.7, right: 0.1}}
action_units:
  '98':
    faps: {open_jaw: 300}
