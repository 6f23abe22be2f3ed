# Camille smiles readily, and talks with both hands.
version: 1
intentions:
  performative-greet:
    means: Greets with a wave and a wide smile.
    also: [performative-hello]
    signals:
      - {gesture: {wave: 4, greet: 1}, core: true}
      - {face: [greeting, joy], core: true}
      - {head: [tilt_left, nod_up]}
  performative-inform:
    means: Tells it like a story.
    signals:
      - {gesture: {inform: 2, reveal: 1, beat_social: 1, offer: 1, beat_flick: 1}, core: true}
      - {face: [smile_slight, interest], amount: 0.8}
      - {head: [dip_aside, tilt, nod_small]}
      - {gaze: look_at}
  performative-agree:
    means: Agrees eagerly.
    also: [performative-yes]
    signals:
      - {gesture: [beat_ring, thumbs_up], core: true}
      - {head: [nod_double, nod_quick], core: true}
      - {face: smile_open}
  certainty-uncertain:
    means: Shrugs with face and hands.
    signals:
      - {face: mouth_shrug, core: true}
      - {gesture: {shrug: 3, so_so: 1}}
      - {head: wobble}
  idle-rest:
    means: Waits with her hands together, or with one on the hip.
    signals:
      - {gesture: {hands_together: 4, hand_on_hip: 2, talk_folded: 2}, core: true}
      - {head: tilt}
  idle-touch:
    means: Touches an ear or her neck, or brushes her clothes straight.
    signals:
      - {gesture: {touch_ear: 3, smooth_clothes: 2, rub_neck: 1}, core: true}
      - {gaze: look_away}
