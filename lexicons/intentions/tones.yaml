# The tone of a stretch of speech. Any tone but tone-good keeps smiles, and the signals of its unfit-TYPE, from
# the intentions that start in its span. tone-neutral does only that, and so has no entry.
version: 1
intentions:
  tone-good:
    means: Brings good news with a smile.
    signals:
      - {face: smile, core: true}
      - {gaze: look_at, max: 1}
  tone-bad:
    means: Brings bad news with concern.
    signals:
      - {face: oblique_brows, core: true, amount: 0.75}
      - {gaze: look_at, max: 1.5}
  tone-grief:
    means: Speaks of a loss with sympathy.
    signals:
      - {face: sympathy, core: true}
      - {torso: forward_lean, amount: 0.3}
  tone-warning:
    means: Warns with a serious face.
    signals:
      - {face: frown, core: true, amount: 0.6}
      - {torso: forward_lean, amount: 0.4}
  unfit-neutral:
    means: Celebrates, which only good news allows.
    signals:
      - {gesture: [thumbs_up, okay, clap, cheer, fist_pump, rub_hands], core: true}
      - {shoulder: shake}
  unfit-bad:
    means: Is cheerful or offhand, which bad news and warnings do not allow.
    also: [unfit-warning]
    signals:
      - {gesture: [thumbs_up, okay, clap, cheer, fist_pump, rub_hands, wave, welcome, beat_social, air_quotes], core: true}
      - {face: [phew, exasperation, mouth_shrug, guilt, oops, tongue_out]}
      - {shoulder: shake}
      - {head: toss}
  unfit-grief:
    means: Is cheerful, offhand or guilty, which grief does not allow.
    signals:
      - gesture: [thumbs_up, okay, clap, cheer, fist_pump, rub_hands, wave, welcome, beat_social, air_quotes,
                  fingers_crossed, brush_away, throw_away, wag_finger, me, please]
        core: true
      - {face: [phew, exasperation, mouth_shrug, guilt, oops, tongue_out]}
      - {shoulder: shake}
      - {head: toss}
