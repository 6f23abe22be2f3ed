# One picture for each concept of form (lexicons/text/concepts.yaml). Alternatives all mean the same.
version: 1
intentions:
  # Direction and path. Left and right are the speaker's own.
  deictic-left:
    means: To or on the left.
    signals:
      - {gesture: point_left, core: true}
      - {gaze: left, max: 0.8}
  deictic-right:
    means: To or on the right.
    signals:
      - {gesture: point_right, core: true}
      - {gaze: right, max: 0.8}
  imageschema-rise:
    means: Moves upward or rises, as a climber or a price does.
    signals:
      - {gesture: rise, core: true}
      - {face: raise_brows, amount: 0.4}
  imageschema-sink:
    means: Moves downward or falls, as a stone or a price does.
    signals:
      - {gesture: sink, core: true}
      - {head: nod_small}
  deictic-forward:
    means: Moves ahead, or lies in front.
    signals:
      - {gesture: go_forward, core: true}
      - {head: lift_small}
  deictic-back:
    means: Moves backward, returns, or lies behind.
    signals:
      - {gesture: go_back, core: true}
      - {head: dip_aside}
  imageschema-straight:
    means: Goes straight on.
    signals:
      - {gesture: straight_on, core: true}
      - {head: nod_small}
  imageschema-around:
    means: Goes round something, or surrounds it.
    signals:
      - {gesture: go_around, core: true}
      - {head: tilt}
  imageschema-through:
    means: Passes through something.
    signals:
      - {gesture: pass_through, core: true}
      - {head: forward}
  imageschema-across:
    means: Crosses from one side to the other.
    signals:
      - {gesture: go_across, core: true}
      - {head: sweep, amount: 0.5}
  imageschema-over:
    means: Passes over something, or leaps.
    signals:
      - {gesture: jump_over, core: true}
      - {head: lift_small}
  imageschema-under:
    means: Passes or lies below something.
    signals:
      - {gesture: go_under, core: true}
      - {head: nod_small}
  imageschema-toward:
    means: Comes toward the speaker.
    signals:
      - {gesture: bring_near, core: true}
      - {head: nod_small}
  imageschema-away:
    means: Leaves, or is sent off.
    signals:
      - {gesture: send_away, core: true}
      - {head: dip_aside}
  imageschema-near:
    means: Is close by.
    signals:
      - {gesture: close_by, core: true}
      - {head: forward}
  iconic-zigzag:
    means: Winds from side to side.
    signals:
      - {gesture: winding, core: true}
      - {head: wobble, amount: 0.5}
  iconic-bounce:
    means: Hops or rebounds.
    signals:
      - {gesture: bounce, core: true}
      - {head: nod_double, amount: 0.6}
  iconic-spin:
    means: Turns round and round.
    signals:
      - {gesture: spin, core: true}
      - {head: tilt}
  iconic-flow:
    means: Flows or ripples, as water does.
    signals:
      - {gesture: waves, core: true}
      - {head: sweep, amount: 0.5}

  # Size
  adjectival-sizeable:
    means: Large, but no more than that.
    signals:
      - {gesture: big, core: true}
      - {face: raise_brows, amount: 0.6}
  adjectival-huge:
    means: Very large.
    signals:
      - {gesture: huge, core: true}
      - {face: widen_eyes, amount: 0.7}
  adjectival-wide:
    means: Broad from side to side.
    signals:
      - {gesture: wide, core: true}
      - {face: raise_brows, amount: 0.5}
  adjectival-narrow:
    means: Slim from side to side.
    signals:
      - {gesture: narrow, core: true}
      - {face: squint, amount: 0.4}
  adjectival-brief:
    means: Of little length, in space or time.
    signals:
      - {gesture: brief, core: true}
      - {head: tilt}
  adjectival-thick:
    means: Thick.
    signals:
      - {gesture: thick, core: true}
      - {head: nod_small}
  adjectival-thin:
    means: Thin.
    signals:
      - {gesture: thin, core: true}
      - {face: squint, amount: 0.4}
  adjectival-deep:
    means: Reaches far down.
    signals:
      - {gesture: deep, core: true}
      - {gaze: down, max: 0.8}

  # Shape
  iconic-round:
    means: Shaped like a ball or a circle.
    signals:
      - {gesture: [round, draw_circle], core: true}
      - {head: tilt}
  iconic-flat:
    means: Level and even.
    signals:
      - {gesture: level, core: true}
      - {head: sweep, amount: 0.5}
  iconic-square:
    means: Shaped like a box or a rectangle.
    signals:
      - {gesture: box, core: true}
      - {head: nod_small}
  iconic-pointed:
    means: Comes to a point or a peak.
    signals:
      - {gesture: taper, core: true}
      - {head: lift_small}
  iconic-curved:
    means: Bent like a bow or an arch.
    signals:
      - {gesture: curve, core: true}
      - {head: tilt}

  # Amount and growth
  iconic-few:
    means: A small number or amount.
    signals:
      - {gesture: tiny, core: true}
      - {head: tilt}
  imageschema-half:
    means: One of two equal parts.
    signals:
      - {gesture: halve, core: true}
      - {head: nod_small}
  imageschema-more:
    means: A greater amount.
    signals:
      - {gesture: increase, core: true}
      - {head: lift_small}
  imageschema-less:
    means: A smaller amount.
    signals:
      - {gesture: decrease, core: true}
      - {head: nod_small}
  imageschema-equal:
    means: The same in amount or kind.
    signals:
      - {gesture: [even, same], core: true}
      - {head: nod_small}
  imageschema-grow:
    means: Becomes larger.
    signals:
      - {gesture: grow, core: true}
      - {face: raise_brows, amount: 0.4}
  imageschema-shrink:
    means: Becomes smaller.
    signals:
      - {gesture: shrink, core: true}
      - {face: squint, amount: 0.4}
  imageschema-spread:
    means: Spreads or scatters over an area.
    signals:
      - {gesture: spread_out, core: true}
      - {head: sweep, amount: 0.5}

  # Speed and phase
  adjectival-quick:
    means: Quick.
    signals:
      - {gesture: quick, core: true}
      - {face: widen_eyes, amount: 0.4}
  adjectival-unhurried:
    means: Slow.
    signals:
      - {gesture: creep, core: true}
      - {head: nod_slow}
  adjectival-sudden:
    means: All at once, like a burst.
    signals:
      - {gesture: burst, core: true}
      - {face: widen_eyes, amount: 0.6}
  adjectival-gradual:
    means: Little by little.
    signals:
      - {gesture: inch_on, core: true}
      - {head: nod_slow}
  imageschema-start:
    means: Begins.
    signals:
      - {gesture: set_off, core: true}
      - {head: lift_small}
  imageschema-stop:
    means: Halts or ends.
    signals:
      - {gesture: chop_palm, core: true}
      - {head: nod_small}
  imageschema-continue:
    means: Goes on.
    signals:
      - {gesture: ongoing, core: true}
      - {head: nod_small}
  imageschema-repeat:
    means: Happens again.
    signals:
      - {gesture: [again, ongoing], core: true}
      - {head: nod_double, amount: 0.6}

  # Containment
  imageschema-into:
    means: Is in something, or goes into it.
    signals:
      - {gesture: put_in, core: true}
      - {gaze: down, max: 0.6}
  imageschema-out:
    means: Is out of something, or comes out of it.
    signals:
      - {gesture: take_out, core: true}
      - {head: dip_aside}
  iconic-open:
    means: Opens.
    signals:
      - {gesture: open_up, core: true}
      - {face: raise_brows, amount: 0.4}
  iconic-shut:
    means: Shuts.
    signals:
      - {gesture: shut, core: true}
      - {head: nod_small}
  imageschema-full:
    means: Is full, or fills.
    signals:
      - {gesture: fill, core: true}
      - {head: lift_small}
  imageschema-empty:
    means: Has nothing in it.
    signals:
      - {gesture: empty_hands, core: true}
      - {head: shake_small}

  # Joining, parting and force
  imageschema-join:
    means: Things come together.
    signals:
      - {gesture: join, core: true}
      - {head: nod_small}
  imageschema-separate:
    means: Things come apart.
    signals:
      - {gesture: separate, core: true}
      - {head: tilt}
  iconic-mix:
    means: Things are stirred or blended.
    signals:
      - {gesture: stir, core: true}
      - {gaze: down, max: 0.6}
  iconic-break:
    means: Snaps or shatters.
    signals:
      - {gesture: snap, core: true}
      - {head: nod_small}
  imageschema-exchange:
    means: Things change places.
    signals:
      - {gesture: exchange, core: true}
      - {head: wobble, amount: 0.5}
  iconic-give:
    means: Hands something over.
    signals:
      - {gesture: [give, offer], core: true}
      - {head: nod_small}
  iconic-take:
    means: Takes hold of something.
    signals:
      - {gesture: grab, core: true}
      - {head: nod_small}
  iconic-push:
    means: Pushes something heavy.
    signals:
      - {gesture: push, core: true}
      - {head: forward}
  iconic-press:
    means: Presses a button or the like.
    signals:
      - {gesture: press_button, core: true}
      - {head: nod_small}
  iconic-slice:
    means: Cuts with a knife.
    signals:
      - {gesture: knife_cut, core: true}
      - {head: nod_small}
  iconic-pull:
    means: Pulls or drags.
    signals:
      - {gesture: pull, core: true}
      - {head: lift_small}

  # Time. The past is behind and the future ahead; order runs from the speaker's left to the right.
  deictic-before:
    means: Earlier than something else.
    signals:
      - {gesture: earlier, core: true}
      - {head: dip_aside}
  deictic-after:
    means: Later than something else.
    signals:
      - {gesture: later, core: true}
      - {head: dip_aside}

  # Places
  deictic-former:
    means: The first of two things that are compared.
    signals:
      - {gesture: place_left, core: true}
      - {head: nod_small}
  deictic-latter:
    means: The second of two things that are compared.
    signals:
      - {gesture: place_right, core: true}
      - {head: nod_small}
  imageschema-step1:
    means: The first item of a row.
    signals:
      - {gesture: step_1, core: true}
      - {head: nod_small}
  imageschema-step2:
    means: The second item of a row.
    signals:
      - {gesture: step_2, core: true}
      - {head: nod_small}
  imageschema-step3:
    means: The third item of a row.
    signals:
      - {gesture: step_3, core: true}
      - {head: nod_small}
  imageschema-step4:
    means: The fourth item of a row.
    signals:
      - {gesture: step_4, core: true}
      - {head: nod_small}
  imageschema-step5:
    means: The fifth item of a row.
    signals:
      - {gesture: step_5, core: true}
      - {head: nod_small}
