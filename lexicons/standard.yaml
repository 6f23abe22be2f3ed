# The lexemes of BML 1.0 that the other files lack, and where the hands rest in each of its stances.
version: 1
gestures:
  arms_open:
    means: The arms are held a little out, with the palms showing.
    kind: rest
    hands: both
    stroke:
      - {side: 0.72, height: -0.2, distance: 0.36, shape: open, palm: forward-up-inward}
  rest_sitting:
    means: The hands lie on the thighs of someone seated.
    kind: rest
    hands: both
    stroke:
      - {touch: hip, by: {down: 0.06, forward: 0.43}, shape: relaxed, palm: down, fingers: forward-forward-forward-down}
  rest_desk:
    means: The hands lie on the desk before someone seated.
    kind: rest
    hands: both
    stroke:
      - {touch: hip, by: {forward: 0.7}, shape: relaxed, palm: down, fingers: forward-forward-inward, openness: open}
  rest_crouching:
    means: The forearms lie over the knees of someone crouching.
    kind: rest
    hands: both
    stroke:
      - {side: 0.2, height: 0.3, distance: 0.72, shape: relaxed, palm: down-inward, openness: open}
  rest_lying:
    means: The hands lie on the belly of someone lying down.
    kind: rest
    hands: both
    stroke:
      - {side: 0.34, height: -0.08, distance: 0.28, shape: relaxed, palm: back, fingers: inward-inward-down, openness: open}
torso:
  leaning_forward:
    means: The trunk leans forward, with the face still upright.
    pose: {forward: 19, head: {up: 12}}
  leaning_backward:
    means: The trunk leans back, with the face still upright.
    pose: {back: 14, head: {down: 9}}
