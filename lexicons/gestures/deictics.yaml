# Deictics point at people, places and times. The index finger singles out, the open hand presents and
# the thumb points where the exact place does not matter (Kendon). Time runs from back to front (Calbris).
version: 1
gestures:
  me:
    means: The speaker, with a hand on the chest.
    kind: deictic
    also: [self, myself, point_me, point_self]
    stroke:
      - {side: 0.3, height: 0.2, distance: 0.55, shape: relaxed, palm: inward-back}
      - {touch: chest, using: palm, shape: open, palm: back, fingers: inward-inward-up}
  me_thumb:
    means: The speaker and no one else, with a thumb to the chest.
    kind: deictic
    stroke:
      - {side: 0.34, height: 0.2, distance: 0.62, shape: fist_loose, palm: inward}
      - {touch: chest, using: thumb, shape: thumb_up, palm: inward-down, fingers: up-inward-forward}
  you:
    means: The listener, shown politely with an open hand.
    kind: deictic
    stroke:
      - {side: 0.33, height: 0.2, distance: 0.46, shape: relaxed, palm: inward}
      - {side: 0.26, height: 0.17, distance: 0.76, shape: flat, palm: up-inward, fingers: forward}
  you_point:
    means: The listener, singled out with the index finger.
    kind: deictic
    also: [index, point, point_you]
    stroke:
      - {side: 0.35, height: 0.3, distance: 0.45, shape: fist_loose, palm: inward}
      - {side: 0.26, height: 0.32, distance: 0.8, shape: point, palm: down-inward, fingers: forward}
  you_all:
    means: Everyone present, taken in with a sweep of the open hand.
    kind: deictic
    also: [everyone]
    body: {torso: {right: 4}}
    stroke:
      - {side: 0.08, height: 0.18, distance: 0.62, shape: open, palm: up-inward}
      - {side: 0.72, height: 0.18, distance: 0.62, palm: up, path: {arc: {forward: 0.12}}}
  we:
    means: Speaker and listener, joined by a level circle.
    kind: deictic
    also: [us]
    stroke:
      - {side: 0.28, height: 0.16, distance: 0.72, shape: open, palm: inward-up}
      - {side: 0.22, distance: 0.5, palm: inward-back, path: {circle: 0.09, plane: flat}}
  you_and_me:
    means: What passes between the two of us.
    kind: deictic
    repeat: 2
    stroke:
      - {side: 0.22, height: 0.24, distance: 0.44, shape: open, palm: back, fingers: inward}
      - {side: 0.3, height: 0.18, distance: 0.7, palm: inward-up, fingers: forward}
  here:
    means: This very place, or this moment.
    kind: deictic
    also: [now, point_here]
    stroke:
      - {side: 0.32, height: 0.26, distance: 0.5, shape: fist_loose, palm: down}
      - {side: 0.28, height: 0.0, distance: 0.54, shape: point, palm: down-back, fingers: down-forward}
  right_here:
    means: The ground that we stand on, shown with both hands.
    kind: deictic
    hands: both
    body: {head: {down: 5}}
    stroke:
      - {side: 0.3, height: 0.14, distance: 0.52, shape: relaxed, palm: inward}
      - {side: 0.3, height: -0.16, distance: 0.5, shape: flat, palm: up-forward, fingers: forward-down}
  there:
    means: A place to one side, picked out with the index finger.
    kind: deictic
    also: [point_there]
    body: {head: {right: 10}, torso: {right: 4}}
    stroke:
      - {side: 0.42, height: 0.28, distance: 0.46, shape: fist_loose, palm: inward}
      - {side: 0.74, height: 0.32, distance: 0.68, shape: point, palm: down-down-inward-forward, fingers: forward-outward}
  far_away:
    means: Somewhere distant, beyond what can be seen.
    kind: deictic
    also: [point_away]
    body: {head: {up: 5, right: 6}}
    stroke:
      - {side: 0.42, height: 0.42, distance: 0.44, shape: fist_loose, palm: inward-forward}
      - {side: 0.66, height: 0.7, distance: 0.9, shape: point, palm: down-down-forward, path: {arc: {up: 0.1}}}
  across:
    means: Something on the other side, pointed at across the body.
    kind: deictic
    body: {head: {left: 10}, torso: {left: 5}}
    stroke:
      - {side: 0.3, height: 0.22, distance: 0.52, shape: fist_loose, palm: inward}
      - {side: -0.05, height: 0.32, distance: 0.6, shape: point, palm: down-back, fingers: inward-inward-forward}
  above:
    means: Something overhead, or higher in rank.
    kind: deictic
    also: [point_up, point_above]
    body: {head: {up: 7}}
    stroke:
      - {side: 0.45, height: 0.42, distance: 0.46, shape: fist_loose, palm: inward}
      - {side: 0.52, height: 0.88, distance: 0.45, shape: point, fingers: up}
  below:
    means: Something on the floor, or further down.
    kind: deictic
    also: [point_down, point_below]
    body: {head: {down: 10, right: 5}}
    stroke:
      - {side: 0.45, height: 0.08, distance: 0.5, shape: fist_loose, palm: inward-down}
      - {side: 0.56, height: -0.28, distance: 0.42, shape: point, palm: back-inward, fingers: down-down-forward}
  behind:
    means: Something behind the speaker, shown with the thumb.
    kind: deictic
    body: {head: {right: 6}}
    stroke:
      - {side: 0.42, height: 0.32, distance: 0.54, shape: fist_loose, palm: inward}
      - {side: 0.54, height: 0.58, distance: 0.34, shape: thumb_up, fingers: up}
  present:
    means: A person or thing at the side, introduced with an open hand.
    kind: deictic
    also: [they, "deictic=*"]
    body: {head: {right: 7}, torso: {right: 4}}
    stroke:
      - {side: 0.36, height: 0.16, distance: 0.52, shape: relaxed, palm: inward}
      - {side: 0.68, height: 0.1, distance: 0.5, shape: flat, palm: up-up-forward, fingers: outward-forward}
  present_both:
    means: Both hands turn the listener towards an exhibit at the side.
    kind: deictic
    body: {head: {right: 10}, torso: {right: 8}}
    stroke:
      - {side: 0.4, height: 0.16, distance: 0.5, shape: relaxed, palm: inward}
      - {side: 0.72, height: 0.2, distance: 0.52, shape: open, palm: up, fingers: outward-forward}
    other:
      - {side: 0.25, height: 0.1, distance: 0.5, shape: relaxed, palm: inward}
      - {side: -0.02, height: 0.08, distance: 0.54, shape: open, palm: up, fingers: inward-forward}
  past:
    means: Time gone by, waved back over the shoulder.
    kind: deictic
    stroke:
      - {side: 0.4, height: 0.3, distance: 0.58, shape: open, palm: up-back-inward}
      - {side: 0.5, height: 0.6, distance: 0.34, shape: flat, palm: back-inward, fingers: up-up-up-back, path: {arc: {up: 0.04, forward: 0.04}}}
  future:
    means: Time to come, reached by an arc forward.
    kind: deictic
    stroke:
      - {side: 0.34, height: 0.28, distance: 0.44, shape: relaxed, palm: inward}
      - {side: 0.34, height: 0.32, distance: 0.84, shape: flat, fingers: forward, path: {arc: {up: 0.12}}}
  my_head:
    means: The speaker's own mind; think about it.
    kind: deictic
    also: [think]
    stroke:
      - {side: 0.52, height: 0.45, distance: 0.42, shape: point, palm: inward}
      - {touch: temple, using: index, palm: inward-down, fingers: up-inward, openness: 30}
