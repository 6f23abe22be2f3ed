# Victor is measured, and prefers a nod to a wave.
version: 1
intentions:
  performative-greet:
    means: Greets with a raised hand and a nod.
    also: [performative-hello]
    signals:
      - {gesture: greet, core: true}
      - {face: smile, core: true}
      - {head: [nod, nod_slow]}
      - {gaze: look_at}
  performative-inform:
    means: Sets the facts out in order.
    signals:
      - {gesture: {inform: 2, hold_idea: 1, beat_both: 1, offer: 1}, core: true}
      - {head: nod_small}
      - {face: raise_brows, amount: 0.3}
      - {gaze: look_at}
  performative-agree:
    means: Agrees after thought.
    also: [performative-yes]
    signals:
      - {gesture: [offer, beat_press], core: true}
      - {head: nod_slow, core: true}
      - {face: smile_slight}
  idle-rest:
    means: Waits with his hands clasped, or with folded arms.
    signals:
      - {gesture: {talk_folded: 4, arms_crossed: {weight: 3, min: 12}, akimbo: {weight: 1, max: 12}}, core: true}
      - {head: tilt}
  idle-touch:
    means: Touches his chin or neck, or scratches his head.
    signals:
      - {gesture: {touch_chin: 3, rub_neck: 2, scratch_head: 1}, core: true}
      - {gaze: look_away}
