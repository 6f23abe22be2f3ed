# Rest poses: where the hands stay between gestures.
version: 1
gestures:
  rest_along:
    means: The arms hang at the sides.
    kind: rest
    also: [rest, along, "rest=*"]
    hands: both
    stroke:
      - {touch: thigh, by: {outward: 0.095, up: 0.035, forward: 0.07}, shape: relaxed, wrist: [-20, 0, 5], openness: 14}
  rest_ready:
    means: The hands wait at the waist, ready to speak.
    kind: rest
    hands: both
    stroke:
      - {side: 0.33, height: -0.08, distance: 0.44, shape: relaxed, palm: inward-inward-back-down}
  hands_together:
    means: One hand covers the other before the waist; polite attention.
    kind: rest
    stroke:
      - {side: 0.17, height: -0.1, distance: 0.32, shape: cup, palm: back, fingers: inward-inward-inward-down-forward, fixed: [side, height, distance]}
    other:
      - {side: 0.15, height: -0.1, distance: 0.4, shape: relaxed, palm: back, fingers: inward-inward-inward-down-forward, fixed: [side, height, distance]}
  hands_together_lean:
    means: Leaning in with the fingertips together; confident attention.
    kind: rest
    also: [steeple]
    hands: both
    body: {torso: {forward: 6}}
    stroke:
      - {side: 0.1, height: 0.12, distance: 0.46, shape: spread_soft, palm: inward, fingers: [-0.15, 0.6, 0.8], fixed: [side]}
  arms_crossed:
    means: The arms are folded; reserve.
    kind: rest
    stroke:
      - {side: -0.05, height: 0.16, distance: 0.37, shape: relaxed, palm: back, fingers: inward-inward-inward-back, openness: open, fixed: [side, height, distance]}
    other:
      - {side: -0.05, height: 0.04, distance: 0.31, shape: fist_loose, palm: back, fingers: inward, openness: open, fixed: [side, height, distance]}
  akimbo:
    means: Hands on hips; assurance or impatience.
    kind: rest
    also: [arms_akimbo]
    hands: both
    body: {torso: {straighten: 3}}
    stroke:
      - {touch: hip, using: knuckles, by: {down: 0.14}, shape: fist_loose, palm: back, fingers: inward-down, openness: 55}
  hand_on_hip:
    means: One hand on the hip; at ease.
    kind: rest
    leads: left
    body: {torso: {tilt_left: 2}}
    stroke:
      - {touch: hip, using: knuckles, by: {down: 0.14}, shape: fist_loose, palm: back, fingers: inward-down, openness: 55}
    other:
      - {touch: thigh, by: {outward: 0.095, up: 0.035, forward: 0.07}, shape: relaxed, wrist: [-20, 0, 5], openness: 14}
  over_desk:
    means: The forearms lie as on a desk.
    kind: rest
    hands: both
    stroke:
      - {side: 0.28, height: 0.0, distance: 0.56, shape: relaxed, palm: down}
  over_desk_lean:
    means: Leaning on the forearms, as over a desk.
    kind: rest
    hands: both
    body: {torso: {forward: 10}, head: {up: 6}}
    stroke:
      - {side: 0.2, height: 0.1, distance: 0.62, shape: fist_loose, palm: down-inward, openness: open}
  under_table:
    means: The hands lie on the front of the thighs, as under a table.
    kind: rest
    hands: both
    stroke:
      - {side: 0.26, height: -0.36, distance: 0.22, shape: relaxed, wrist: [-60, -5, 12]}

  # Talking rests, which a character's TALKING_RESTS names. A hand takes its first pose while the other
  # gestures, and its last while both rest. There the leading hand slides until it just touches the other.
  talk_folded:
    means: One hand lies over the other, low on the belly.
    kind: rest
    stroke:
      - {side: 0.3, height: -0.24, distance: 0.22, shape: relaxed, palm: back, fingers: [-1, -1.1, 0.4]}
      - {side: 0.15, height: -0.26, distance: 0.3, fingers: [-1, -1, 0.1]}
    other:
      - {side: 0.28, height: -0.26, distance: 0.22, shape: relaxed, palm: back, fingers: [-1, -1.1, 0.35]}
      - {side: 0.16, height: -0.28, distance: 0.22, fingers: [-1, -0.9, 0.1]}
  talk_cupped:
    means: One hand lies in the other before the waist.
    kind: rest
    stroke:
      - {side: 0.28, height: -0.05, distance: 0.27, shape: relaxed, palm: back, fingers: [-1, -0.3, 0.45]}
      - {side: 0.19, height: -0.02, distance: 0.3, palm: up-up-back, fingers: [-1, -0.2, 0.4]}
    other:
      - {side: 0.26, height: -0.08, distance: 0.26, shape: relaxed, palm: back-back-up, fingers: [-1, -0.25, 0.4]}
      - {side: 0.18, height: -0.1, distance: 0.33, palm: up-up-back, fingers: [-1, -0.2, 0.4]}
  talk_fingers:
    means: One hand covers the other's fingers before the stomach.
    kind: rest
    stroke:
      - {side: 0.28, height: 0.05, distance: 0.3, shape: relaxed, palm: back-back-down, fingers: [-1, -0.15, 0.5]}
      - {side: 0.19, height: 0.1, distance: 0.37, shape: cup, palm: down-back, fingers: [-1, 0, 0.5]}
    other:
      - {side: 0.25, height: 0.03, distance: 0.29, shape: fist_loose, palm: back, fingers: [-1, -0.1, 0.45]}
      - {side: 0.17, height: 0.05, distance: 0.32, shape: relaxed, palm: back-back-down, fingers: [-1, 0, 0.45]}
  talk_fist:
    means: One hand wraps the other's loose fist.
    kind: rest
    stroke:
      - {side: 0.3, height: -0.08, distance: 0.27, shape: relaxed, palm: back, fingers: [-1, -0.4, 0.45]}
      - {side: 0.16, height: -0.06, distance: 0.37, fingers: [-1, -0.2, 0.4]}
    other:
      - {side: 0.25, height: -0.08, distance: 0.27, shape: fist_loose, palm: back, fingers: [-1, -0.3, 0.4]}
      - {side: 0.14, height: -0.07, distance: 0.31, fingers: [-1, -0.2, 0.3]}
  talk_loose:
    means: One hand stays at the belt, and the other sinks to the front of the thigh.
    kind: rest
    stroke:
      - {side: 0.25, height: -0.08, distance: 0.28, shape: fist_loose, palm: back, fingers: [-1, -0.25, 0.45]}
    other:
      - {side: 0.33, height: -0.33, distance: 0.21, shape: relaxed, wrist: [-35, -8, 8]}
