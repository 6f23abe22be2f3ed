# Strokes for the concepts of form (lexicons/text/concepts.yaml), in pairs of opposites. Each starts near the
# hands' rest where its meaning allows, and ends far from it, so that the stroke is the largest movement.
version: 1
gestures:
  # Direction
  point_left:
    means: To the speaker's own left, pointed out with the left hand.
    kind: deictic
    hands: left
    body: &looks_aside {head: {right: 10}, torso: {right: 4}}
    stroke: &points_aside
      - {side: 0.26, height: 0.18, distance: 0.5, shape: fist_loose, palm: inward-down}
      - {side: 0.98, height: 0.32, distance: 0.44, shape: point, palm: down-forward, fingers: outward-outward-forward}
  point_right:
    means: To the speaker's own right, pointed out with the right hand.
    kind: deictic
    hands: right
    body: *looks_aside
    stroke: *points_aside
  rise:
    means: Something climbs, led by the fingertips.
    kind: iconic
    body: {head: {up: 6}}
    stroke:
      - {side: 0.34, height: -0.02, distance: 0.48, shape: flat, palm: down, fingers: forward}
      - {side: 0.48, height: 0.62, distance: 0.62, palm: forward-down, fingers: up-forward}
  sink:
    means: Something goes down, led by the fingertips.
    kind: iconic
    body: {head: {down: 8}}
    stroke:
      - {side: 0.4, height: 0.54, distance: 0.52, shape: flat, palm: down, fingers: forward}
      - {side: 0.46, height: -0.14, distance: 0.4, palm: down-back, fingers: down-forward}
  go_forward:
    means: Onward, the way that the speaker faces.
    kind: deictic
    also: [point_forward, point_ahead, point_front]
    body: {torso: {forward: 3}}
    stroke:
      - {side: 0.38, height: 0.16, distance: 0.38, shape: fist_loose, palm: down-inward}
      - {side: 0.4, height: 0.38, distance: 0.94, shape: point, palm: down, fingers: forward}
  go_back:
    means: Backward, with the thumb drawn past the shoulder.
    kind: deictic
    also: [point_back, point_backward, point_behind]
    body: {torso: {back: 3}, head: {right: 6}}
    stroke:
      - {side: 0.4, height: 0.2, distance: 0.64, shape: fist_loose, palm: inward}
      - {side: 0.64, height: 0.58, distance: 0.2, shape: thumb_up, fingers: up}
  straight_on:
    means: A straight way ahead, laid out with the edge of the hand.
    kind: iconic
    also: [point_straight]
    stroke:
      - {side: 0.24, height: 0.34, distance: 0.42, shape: flat, palm: inward, fingers: forward-up-up}
      - {side: 0.18, height: 0.36, distance: 0.92, fingers: forward}

  # Path
  pass_through:
    means: One hand goes through a gap that the other holds.
    kind: iconic
    stroke:
      - {side: 0.22, height: 0.2, distance: 0.38, shape: flat, palm: inward}
      - {side: 0.08, height: 0.24, distance: 0.86}
    other:
      - {side: 0.24, height: 0.18, distance: 0.56, shape: c_shape, palm: inward}
  go_across:
    means: A level way from one side to the other.
    kind: iconic
    stroke:
      - {side: 0.04, height: 0.24, distance: 0.56, shape: point, palm: down}
      - {side: 0.76, height: 0.24, distance: 0.54}
  go_under:
    means: A way that dips below something and comes up beyond it.
    kind: iconic
    stroke:
      - {side: 0.28, height: 0.06, distance: 0.4, shape: flat, palm: down, fingers: forward-forward-down}
      - {side: 0.2, height: 0.08, distance: 0.76, fingers: forward, path: {arc: {down: 0.14}}}
    other:
      - {side: 0.14, height: 0.3, distance: 0.54, shape: flat, palm: down, fingers: forward-inward-inward, openness: open}
  send_away:
    means: Something leaves, off to the side and into the distance.
    kind: iconic
    stroke:
      - {side: 0.26, height: 0.12, distance: 0.44, shape: relaxed, palm: back-down-inward}
      - {side: 0.76, height: 0.44, distance: 0.8, shape: spread_soft, palm: down, fingers: forward-outward}
  bring_near:
    means: Something comes toward the speaker.
    kind: iconic
    stroke:
      - {side: 0.52, height: 0.26, distance: 0.8, shape: open, palm: inward-up}
      - {side: 0.22, height: 0.3, distance: 0.38, shape: cup, palm: back, fingers: inward-inward-up}
  close_by:
    means: One hand comes up to the other; there is little way between them.
    kind: iconic
    stroke:
      - {side: 0.42, height: 0.26, distance: 0.76, shape: flat, palm: back-inward-inward, fingers: forward-inward}
      - {side: 0.2, height: 0.24, distance: 0.54, palm: back, fingers: inward}
    other:
      - {side: 0.2, height: 0.2, distance: 0.38, shape: flat, palm: back, fingers: inward}
  bounce:
    means: Something hops along.
    kind: iconic
    stroke:
      - {side: 0.18, height: 0.06, distance: 0.54, shape: purse, palm: down}
      - {by: {outward: 0.28}, path: {arc: {up: 0.26}}}
      - {by: {outward: 0.24}, path: {arc: {up: 0.16}}}
  spin:
    means: Something turns round and round, traced by a finger.
    kind: iconic
    stroke:
      - {side: 0.36, height: 0.32, distance: 0.6, shape: point, palm: down, fingers: forward}
      - {path: {circle: 0.11, plane: front, turns: 2}}

  # Size
  press_button:
    means: The index finger presses a button.
    kind: iconic
    stroke:
      - {side: 0.3, height: 0.3, distance: 0.5, shape: point, palm: down, fingers: forward}
      - {side: 0.28, height: 0.16, distance: 0.64, fingers: forward-forward-down}
  knife_cut:
    means: The edge of the hand cuts like a knife, beside the hand that holds the food.
    kind: iconic
    repeat: 2
    stroke:
      - {side: 0.24, height: 0.22, distance: 0.52, shape: flat, palm: inward, fingers: forward-forward-up}
      - {side: 0.22, height: -0.04, distance: 0.58, fingers: forward}
    other:
      - {side: 0.26, height: -0.02, distance: 0.5, shape: cup, palm: down}
      - {side: 0.26, height: -0.03, distance: 0.5}
  wide:
    means: A great width, between upright palms.
    kind: iconic
    hands: both
    stroke:
      - {side: 0.22, height: 0.12, distance: 0.5, shape: flat, palm: inward, fingers: forward}
      - {side: 0.9, height: 0.2, distance: 0.5, fingers: forward-forward-outward}
  narrow:
    means: A slim gap, between upright palms that close in.
    kind: iconic
    hands: both
    body: {shoulders: {forward: 4}}
    stroke:
      - {side: 0.44, height: 0.2, distance: 0.54, shape: flat, palm: inward, fingers: forward-up}
      - {side: 0.1, height: 0.22, distance: 0.56, fixed: [side]}
  brief:
    means: A short length, between two index fingers.
    kind: iconic
    hands: both
    stroke:
      - {side: 0.44, height: 0.16, distance: 0.54, shape: point, palm: inward, fingers: forward-up}
      - {side: 0.15, fixed: [side]}
  thin:
    means: A thin layer, between one palm that comes down and one below.
    kind: iconic
    stroke:
      - {side: 0.2, height: 0.44, distance: 0.52, shape: flat, palm: down, fingers: forward-inward}
      - {height: 0.17, fixed: [height]}
    other:
      - {side: 0.2, height: 0.04, distance: 0.5, shape: flat, palm: up, fingers: forward-inward, fixed: [height]}
  deep:
    means: One hand reaches far below a surface that the other marks.
    kind: iconic
    body: {head: {down: 9}}
    stroke:
      - {side: 0.36, height: 0.3, distance: 0.54, shape: flat, palm: down}
      - {side: 0.36, height: -0.34, distance: 0.44, palm: back, fingers: down-down-forward}
    other:
      - {side: 0.24, height: 0.26, distance: 0.52, shape: flat, palm: down, fingers: forward-inward}

  # Shape
  taper:
    means: Two slopes meet in a point.
    kind: iconic
    hands: both
    stroke:
      - {side: 0.44, height: 0.0, distance: 0.5, shape: flat, palm: inward-inward-down, fingers: forward-up}
      - {side: 0.18, height: 0.38, distance: 0.54, fingers: up-up-inward-forward, openness: open, fixed: [side]}
  curve:
    means: A bow, smoothed with the cupped hand.
    kind: iconic
    stroke:
      - {side: 0.14, height: 0.24, distance: 0.56, shape: cup, palm: down}
      - {side: 0.76, height: 0.2, distance: 0.56, palm: down-inward, path: {arc: {up: 0.28}}}

  # Amount and growth
  halve:
    means: The edge of one hand divides what lies on the other.
    kind: iconic
    stroke:
      - {side: 0.2, height: 0.52, distance: 0.5, shape: flat, palm: inward, fingers: forward-up}
      - {side: 0.08, height: 0.2, distance: 0.5, fingers: forward, fixed: [side, height, distance]}
      - {side: 0.5, palm: inward-up, fixed: []}
    other:
      - {side: 0.22, height: 0.04, distance: 0.5, shape: flat, palm: up, fingers: forward-inward, fixed: [side, height, distance]}
  even:
    means: Two level hands come to one height.
    stroke:
      - {side: 0.34, height: -0.02, distance: 0.54, shape: flat, palm: down, fingers: forward}
      - {side: 0.26, height: 0.26}
    other:
      - {side: 0.34, height: 0.46, distance: 0.54, shape: flat, palm: down, fingers: forward}
      - {side: 0.26, height: 0.26}
  shrink:
    means: Something dwindles between the hands.
    kind: iconic
    hands: both
    stroke:
      - {side: 0.56, height: 0.38, distance: 0.54, shape: spread_soft, palm: inward}
      - {side: 0.16, height: 0.08, distance: 0.52, shape: claw, fixed: [side]}
  spread_out:
    means: Something spreads over the ground in all directions.
    kind: iconic
    hands: both
    stroke:
      - {side: 0.2, height: 0.12, distance: 0.46, shape: purse, palm: down}
      - {side: 0.76, height: 0.16, distance: 0.68, shape: spread, path: {arc: {forward: 0.1}}}

  # Speed and phase
  creep:
    means: The level hand glides on at a slow pace.
    kind: iconic
    expressivity: {PWR: -0.5}
    stroke:
      - {side: 0.24, height: 0.12, distance: 0.5, shape: open, palm: down}
      - {side: 0.6, height: 0.14, distance: 0.66, seconds: 0.95}
  inch_on:
    means: The hand moves on by small steps; little by little.
    stroke:
      - {side: 0.3, height: 0.08, distance: 0.44, shape: bent, palm: down}
      - {by: {forward: 0.17, up: 0.08}, path: {arc: {up: 0.06}}}
      - {by: {forward: 0.17, up: 0.08}, path: {arc: {up: 0.06}}}
  set_off:
    means: One hand leaves a starting line that the other marks.
    stroke:
      - {side: 0.12, height: 0.14, distance: 0.5, shape: fist_loose, palm: inward}
      - {side: 0.52, height: 0.3, distance: 0.78, shape: open, palm: inward-up, path: {arc: {up: 0.06}}}
    other:
      - {side: 0.22, height: 0.1, distance: 0.5, shape: flat, palm: inward, fingers: forward}

  # Containment
  put_in:
    means: The fingers dip into something that the other hand holds.
    kind: iconic
    body: {head: {down: 5}}
    stroke:
      - {side: 0.42, height: 0.46, distance: 0.52, shape: purse, palm: down}
      - {side: 0.14, height: 0.22, distance: 0.5, palm: down-back, path: {arc: {up: 0.08}}}
    other:
      - {side: 0.18, height: -0.02, distance: 0.5, shape: c_shape, palm: inward}
  take_out:
    means: The fingers leave something that the other hand holds, and open outside it.
    kind: iconic
    stroke:
      - {side: 0.14, height: 0.22, distance: 0.5, shape: purse, palm: down}
      - {side: 0.76, height: 0.26, distance: 0.56, shape: open, palm: up-inward, path: {arc: {up: 0.16}}}
    other:
      - {side: 0.18, height: -0.02, distance: 0.5, shape: c_shape, palm: inward}
  open_up:
    means: The hands swing apart like two doors.
    kind: iconic
    hands: both
    stroke:
      - &doors_shut {side: 0.26, height: 0.24, distance: 0.48, shape: flat, palm: back, fingers: inward-inward-inward-forward, fixed: [side]}
      - &doors_open {side: 0.62, height: 0.24, distance: 0.56, shape: flat, palm: inward-up, fingers: forward-outward, fixed: []}
  shut:
    means: The hands swing together like two doors.
    kind: iconic
    hands: both
    stroke: [*doors_open, *doors_shut]
  fill:
    means: A level rises to the brim, above the hand that is the bottom.
    kind: iconic
    stroke:
      - {side: 0.24, height: 0.14, distance: 0.52, shape: flat, palm: down, fingers: forward-inward}
      - {side: 0.26, height: 0.64, openness: open}
    other:
      - {side: 0.2, height: -0.04, distance: 0.5, shape: cup, palm: up, fingers: forward-inward}
  empty_hands:
    means: The hands turn up and fall open, with nothing in them.
    hands: both
    body: {shoulders: {up: 4}}
    stroke:
      - {side: 0.24, height: 0.16, distance: 0.5, shape: fist_loose, palm: inward}
      - {side: 0.54, height: -0.1, distance: 0.48, shape: spread, palm: up, fingers: forward-outward}

  # Force
  snap:
    means: Two fists break a stick.
    kind: iconic
    hands: both
    expressivity: {PWR: 0.5}
    stroke:
      - {side: 0.14, height: 0.26, distance: 0.54, shape: fist, palm: down, fixed: [side]}
      - {side: 0.5, height: 0.12, palm: inward-up, fixed: []}
  pull:
    means: Both fists haul something in.
    kind: iconic
    hands: both
    body: {torso: {back: 5}}
    stroke:
      - {side: 0.22, height: 0.24, distance: 0.8, shape: grip, palm: inward}
      - {side: 0.3, height: 0.08, distance: 0.36, shape: fist}

  # Time on a line, from the speaker's left to the right
  earlier:
    means: A hop to the left of a moment that the right hand marks.
    hands: both
    leads: left
    stroke: &hops_aside
      - {side: 0.16, height: 0.26, distance: 0.54, shape: point, palm: down}
      - {side: 0.76, height: 0.12, path: {arc: {up: 0.18}}}
    other: &marks_moment
      - {side: 0.16, height: 0.08, distance: 0.52, shape: flat, palm: inward, fingers: forward}
  later:
    means: A hop to the right of a moment that the left hand marks.
    hands: both
    leads: right
    stroke: *hops_aside
    other: *marks_moment

  # Places. Each shows what is put there, and lends its hand and its side to another stroke (`place` in FML).
  place_left:
    means: The first of two things, held out on the left.
    kind: deictic
    hands: left
    body: &turns_aside {head: {right: 6, tilt_right: 3}}
    stroke: &holds_aside
      - {side: 0.4, height: 0.22, distance: 0.48, shape: relaxed, palm: inward}
      - {side: 0.72, height: 0.1, distance: 0.58, shape: cup, palm: up, path: {arc: {up: 0.08}}}
  place_right:
    means: The second of two things, held out on the right.
    kind: deictic
    hands: right
    body: *turns_aside
    stroke: *holds_aside
  step_1:
    means: The first item of a row, set down before the body.
    stroke:
      - {side: 0.14, height: 0.38, distance: 0.52, shape: c_shape, palm: down}
      - {side: 0.1, height: 0.08, distance: 0.6}
  step_2:
    means: The second item of a row, a hop further out.
    stroke:
      - {side: 0.14, height: 0.26, distance: 0.54, shape: c_shape, palm: down}
      - {side: 0.28, height: 0.04, distance: 0.6, path: {arc: {up: 0.12}}}
  step_3:
    means: The third item of a row.
    stroke:
      - {side: 0.28, height: 0.26, distance: 0.54, shape: c_shape, palm: down}
      - {side: 0.46, height: 0.04, distance: 0.6, path: {arc: {up: 0.12}}}
  step_4:
    means: The fourth item of a row.
    stroke:
      - {side: 0.46, height: 0.26, distance: 0.54, shape: c_shape, palm: down}
      - {side: 0.64, height: 0.04, distance: 0.58, path: {arc: {up: 0.12}}}
  step_5:
    means: The fifth item of a row, at its far end.
    stroke:
      - {side: 0.62, height: 0.26, distance: 0.52, shape: c_shape, palm: down}
      - {side: 0.82, height: 0.06, distance: 0.52, path: {arc: {up: 0.12}}}
