# The concepts of form, which all languages share. A language's file gives their words.
# docs/text.md describes the keys.
version: 1

concepts:
  # Direction and path. Left and right are the speaker's own.
  left:
    means: To or on the left.
    intention: deictic-left
    weight: 0.9
    gap: 0.55
    lends: {place: place_left}
    rules_out: [after, next, across, slow, there]  # Their strokes may go the other way.
  right:
    means: To or on the right; never "correct".
    intention: deictic-right
    weight: 0.9
    gap: 0.55
    lends: {place: place_right}
    rules_out: [before, fast, there]
  up:
    means: Moves upward or rises, as a climber or a price does.
    intention: [imageschema-rise, imageschema-more]
    weight: 0.8
    rules_out: [deep, low, below]
    takes: [size, speed, place]
  down:
    means: Moves downward or falls, as a stone or a price does.
    intention: [imageschema-sink, imageschema-less]
    weight: 0.8
    rules_out: [tall, above, more, grow]
    takes: [size, speed, place]
  forward:
    means: Moves ahead, or lies in front.
    intention: deictic-forward
    weight: 0.76
    takes: [speed]
  back:
    means: Moves backward, returns, or lies behind.
    intention: deictic-back
    weight: 0.7
    takes: [speed]
  straight:
    means: Goes straight on.
    intention: imageschema-straight
    weight: 0.88
    gap: 0.55
    takes: [speed]
  around:
    means: Goes round something, or surrounds it.
    intention: imageschema-around
    weight: 0.68
    takes: [size, speed, place]
  through:
    means: Passes through something.
    intention: imageschema-through
    weight: 0.66
    takes: [speed]
  across:
    means: Crosses from one side to the other.
    intention: imageschema-across
    weight: 0.7
    takes: [size, speed]
  over:
    means: Passes over something, or leaps.
    intention: imageschema-over
    weight: 0.68
    takes: [size, speed, place]
  under:
    means: Passes or lies below something.
    intention: imageschema-under
    weight: 0.68
    takes: [speed]
  come:
    means: Comes toward the speaker.
    intention: imageschema-toward
    weight: 0.6
    takes: [speed]
  away:
    means: Leaves, or is sent off.
    intention: imageschema-away
    weight: 0.66
    takes: [speed, place]
  near:
    means: Is close by.
    intention: imageschema-near
    weight: 0.62
  far:
    means: Is a long way off.
    intention: deictic-far
    weight: 0.72
    takes: [place]
  zigzag:
    means: Winds from side to side.
    intention: iconic-zigzag
    weight: 0.76
    takes: [size, speed, place]
  bounce:
    means: Hops or rebounds.
    intention: iconic-bounce
    weight: 0.76
    takes: [size, speed, place]
  spin:
    means: Turns round and round.
    intention: iconic-spin
    weight: 0.76
    takes: [size, speed, place]
  flow:
    means: Flows or ripples, as water does.
    intention: iconic-flow
    weight: 0.68
    takes: [size, speed, place]

  # Size
  big:
    means: Large.
    intention: adjectival-sizeable
    weight: 0.76
    takes: [place]
    lends: {size: 0.8}
    utmost: adjectival-huge
  small:
    means: Small.
    intention: [adjectival-small, adjectival-tiny]
    rules_out: [more, grow]
    weight: 0.74
    takes: [place]
    lends: {size: -0.8}
    utmost: adjectival-tiny
  wide:
    means: Broad from side to side.
    intention: adjectival-sizeable
    utmost: adjectival-wide
    weight: 0.76
    lends: {size: 0.8}
  narrow:
    means: Slim from side to side.
    intention: adjectival-narrow
    weight: 0.76
    takes: [place]
    lends: {size: -0.6}
  tall:
    means: Of great height, or high up.
    intention: adjectival-tall
    weight: 0.74
    takes: [size, place]
  low:
    means: Of little height, or low down.
    intention: adjectival-low
    weight: 0.7
    takes: [place]
  long:
    means: Of great length, in space or time.
    intention: adjectival-long
    weight: 0.66
    lends: {size: 0.6}
  short:
    means: Of little length, in space or time.
    intention: adjectival-brief
    weight: 0.66
    takes: [place]
    lends: {size: -0.6}
  thick:
    means: Thick.
    intention: adjectival-thick
    weight: 0.7
    takes: [size]
  thin:
    means: Thin.
    intention: adjectival-thin
    weight: 0.7
  deep:
    means: Reaches far down.
    intention: adjectival-deep
    weight: 0.72

  # Shape
  round:
    means: Shaped like a ball or a circle.
    intention: iconic-round
    weight: 0.76
    takes: [size, place]
  flat:
    means: Level and even.
    intention: iconic-flat
    weight: 0.72
    takes: [size, place]
  square:
    means: Shaped like a box or a rectangle.
    intention: iconic-square
    weight: 0.72
    takes: [size, place]
  sharp:
    means: Comes to a point or a peak.
    intention: iconic-pointed
    weight: 0.68
    takes: [size, place]
  curved:
    means: Bent like a bow or an arch.
    intention: iconic-curved
    weight: 0.72
    takes: [size, speed, place]

  # Amount and growth
  many:
    means: A great number or amount.
    intention: iconic-many
    weight: 0.64
    takes: [place]
  few:
    means: A small number or amount.
    intention: iconic-few
    weight: 0.6
    takes: [place]
  all:
    means: The whole, or every one.
    intention: imageschema-whole
    weight: 0.62
  none:
    means: Not any.
    intention: iconic-none
    weight: 0.62
    negates: true
  half:
    means: One of two equal parts.
    intention: imageschema-half
    weight: 0.66
  more:
    means: A greater amount.
    intention: [imageschema-more, imageschema-rise]
    weight: 0.64
    takes: [size, speed, place]
  less:
    means: A smaller amount.
    intention: [imageschema-less, imageschema-sink]
    weight: 0.64
    rules_out: [up, grow, spread, tall, wide, long, thick, deep, far, many, full]
    takes: [size, speed, place]
  equal:
    means: The same in amount or kind.
    intention: imageschema-equal
    weight: 0.64
  grow:
    means: Becomes larger.
    intention: imageschema-grow
    weight: 0.76
    takes: [size, speed, place]
  shrink:
    means: Becomes smaller.
    intention: imageschema-shrink
    weight: 0.76
    takes: [size, speed, place]
  spread:
    means: Spreads or scatters over an area.
    intention: imageschema-spread
    weight: 0.74
    takes: [size, speed]

  # Speed and phase
  fast:
    means: Quick.
    intention: adjectival-quick
    weight: 0.64
    takes: [place]
    lends: {speed: 0.8}
  slow:
    means: Slow.
    intention: adjectival-unhurried
    rules_out: [more]
    weight: 0.64
    takes: [place]
    lends: {speed: -0.8}
  sudden:
    means: All at once, like a burst.
    intention: adjectival-sudden
    weight: 0.66
    lends: {speed: 1}
  gradual:
    means: Little by little.
    intention: adjectival-gradual
    weight: 0.62
    lends: {speed: -0.7}
  start:
    means: Begins.
    intention: imageschema-start
    weight: 0.52
    takes: [speed]
  stop:
    means: Halts or ends.
    intention: imageschema-stop
    negates: true  # "Stop drinking" shows no drinking.
    weight: 0.68
    takes: [speed]
  continue:
    means: Goes on.
    intention: imageschema-continue
    weight: 0.56
    takes: [speed, place]
  repeat:
    means: Happens again.
    intention: imageschema-repeat
    weight: 0.58
    takes: [speed, place]

  # Containment
  inside:
    means: Is in something, or goes into it.
    intention: imageschema-into
    weight: 0.62
    takes: [speed]
  outside:
    means: Is out of something, or comes out of it.
    intention: imageschema-out
    weight: 0.62
    takes: [speed]
  open:
    means: Opens.
    intention: iconic-open
    weight: 0.66
    takes: [size, speed]
  close:
    means: Shuts; never "near".
    intention: iconic-shut
    weight: 0.66
    takes: [speed]
  full:
    means: Is full, or fills.
    intention: imageschema-full
    weight: 0.64
    takes: [speed]
  empty:
    means: Has nothing in it.
    intention: imageschema-empty
    weight: 0.64

  # Joining, parting and force
  join:
    means: Things come together.
    intention: imageschema-join
    weight: 0.7
    takes: [speed]
  part:
    means: Things come apart.
    intention: imageschema-separate
    weight: 0.7
    takes: [size, speed]
  mix:
    means: Things are stirred or blended.
    intention: iconic-mix
    weight: 0.7
    takes: [speed]
  break:
    means: Snaps or shatters.
    intention: iconic-break
    weight: 0.7
    takes: [speed]
  exchange:
    means: Things change places.
    intention: imageschema-exchange
    weight: 0.68
    takes: [speed]
  give:
    means: Hands something over.
    intention: iconic-give
    weight: 0.56
    takes: [speed]
  take:
    means: Takes hold of something.
    intention: iconic-take
    weight: 0.58
    takes: [speed, place]
  push:
    means: Pushes something heavy.
    intention: iconic-push
    weight: 0.72
    takes: [size, speed]
  press:
    means: Presses a button or the like.
    intention: iconic-press
    weight: 0.72
    takes: [size]
  cut:
    means: Cuts with a knife.
    intention: iconic-slice
    weight: 0.7
  pull:
    means: Pulls or drags.
    intention: iconic-pull
    weight: 0.72
    takes: [size, speed]

  # Time. The past is behind and the future ahead; order runs from the speaker's left to the right.
  past:
    means: Before now.
    intention: deictic-past
    weight: 0.73
  future:
    means: After now.
    intention: deictic-future
    weight: 0.66
  now:
    means: At this time.
    intention: deictic-now
    weight: 0.54
  before:
    means: Earlier than something else.
    intention: deictic-before
    weight: 0.56
  after:
    means: Later than something else.
    intention: deictic-after
    weight: 0.56

  # Degree. These have no stroke of their own, and change that of a concept beside them.
  very:
    means: To a high degree.
    lends: {degree: 1.6}
  slightly:
    means: To a low degree.
    lends: {degree: 0.25}

  # Space. Two things that are compared get the places of "former" and "latter", and a list's items the steps.
  or:
    means: Stands between two choices, as "or", "versus" and "rather than" do.
    compares: neighbours
  than:
    means: Measures the subject against what follows, as "than" and "compared with" do.
    compares: subject
  former:
    means: On the one hand; the first of two.
    intention: deictic-former
    weight: 0.84
    gap: 0.4
    lends: {place: place_left}
  latter:
    means: The second of two.
    intention: deictic-latter
    weight: 0.84
    gap: 0.4
    lends: {place: place_right}
  next:
    means: Opens the next step of a procedure.
    intention: imageschema-step2
    weight: 0.62
  step1: {means: The first item of a list., intention: imageschema-step1, lends: {place: step_1}}
  step2: {means: The second item of a list., intention: imageschema-step2, lends: {place: step_2}}
  step3: {means: The third item of a list., intention: imageschema-step3, lends: {place: step_3}}
  step4: {means: The fourth item of a list., intention: imageschema-step4, lends: {place: step_4}}
  step5: {means: The fifth item of a list., intention: imageschema-step5, lends: {place: step_5}}
