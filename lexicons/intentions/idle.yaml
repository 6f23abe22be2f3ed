# What the hands do unasked while the agent waits. A number is a weight; `min` and `max` are the seconds for
# which a rest pose is kept. A character's own entries of these names take their place.
# Only the gestures are made unasked. The other signals join them when a document names the intention.
version: 1
intentions:
  idle-rest:
    means: Rests the arms in another pose for a while.
    signals:
      - {gesture: {hands_together: 3, talk_folded: 3, hand_on_hip: 1, arms_crossed: {weight: 1, min: 10}}, core: true}
      - {head: tilt}
  idle-touch:
    means: Touches itself in passing.
    signals:
      - {gesture: [rub_neck, touch_ear, smooth_clothes], core: true}
      - {gaze: look_away}
