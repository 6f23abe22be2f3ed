# What a speaker does with words, in every language. docs/text.md describes the keys.
version: 1

concepts:
  plain: {means: Words that would be taken in a wrong sense. Nothing is shown.}
  abstract:
    means: A thing that no hand can touch, so that what is done to it is a figure of speech.
    rules_out: [push, pull, take, break, cut, mix, spin, bounce, flow, over, under, round, square, sharp, curved, thick,
                thin, deep, full]
  small-measure:
    means: A unit so small that a size given in it is not large.
    rules_out: [big, wide, tall, long, thick, deep, far]

  # Social acts
  greeting: {means: Says hello., intention: performative-greet, place: start, weight: 1}
  farewell: {means: Says goodbye., intention: performative-farewell, weight: 1}
  welcome: {means: Welcomes the listener., intention: performative-welcome, place: start, weight: 0.85}
  thanks: {means: Thanks the listener., intention: performative-thank, weight: 0.9}
  cause-not-thanks: {means: Names what something is owed to., intention: belief-relation-cause, weight: 0.4}
  apology: {means: Apologizes for a fault., intention: performative-apologize, weight: 0.9}
  congratulation: {means: Congratulates the listener., intention: performative-congratulate, weight: 0.9}
  wish: {means: Wishes the listener luck., intention: performative-wish, weight: 0.8}
  reassurance: {means: Tells the listener not to worry., intention: performative-reassure, weight: 0.85}
  request: {means: Asks politely for something., intention: performative-request, weight: 0.45}
  warning: {means: Warns of a danger., intention: performative-warn, weight: 0.75}
  advice: {means: Suggests what to do., intention: [performative-suggest, performative-advise], weight: 0.5}
  promise: {means: Gives a promise., intention: performative-promise, weight: 0.75}
  waiting: {means: Asks the listener to wait., intention: performative-wait, place: start, weight: 0.75}
  halting: {means: Tells the listener to stop., intention: performative-stop, place: alone, weight: 0.85}

  # Yes and no
  agreement: {means: Says yes., intention: [performative-agree, performative-confirm], place: alone, weight: 0.8}
  refusal: {means: Says no., intention: performative-negation, place: alone, weight: 0.88}
  negation:
    means: Denies what follows.
    intention: performative-negation
    reach: word
    weight: 0.7
    intensity: 0.7
    negates: clause
  condition: {means: Supposes what follows., negates: claims}
  not-only: {means: Says that there is more than this., intention: belief-relation-addition, weight: 0.45}
  avoiding:
    means: Tells the listener to keep away from something.
    intention: performative-dismiss
    weight: 0.55
    intensity: 0.5
    negates: clause

  # Certainty
  doubt: {means: Is not sure., intention: certainty-uncertain, weight: 0.72, intensity: 0.8}
  ignorance: {means: Does not know., intention: certainty-unknown, weight: 0.85}
  likelihood: {means: Thinks it probable., intention: certainty-probable, weight: 0.5}
  certainty: {means: Is sure., intention: certainty-certain, weight: 0.6}
  obviousness: {means: Finds it obvious., intention: certainty-obvious, weight: 0.55}
  thinking: {means: Stops to think., intention: metacognitive-thinking, weight: 0.75}
  idea: {means: Has an idea., intention: metacognitive-idea, weight: 0.6}

  # Relations
  contrast: {means: Sets one thing against another., intention: belief-relation-contrast, weight: 0.75, compares: subjects}
  but: {means: Turns to an objection., intention: belief-relation-contrast, weight: 0.56, compares: subjects}
  cause: {means: Gives a cause or a result., intention: belief-relation-cause, weight: 0.5}
  example: {means: Gives an example., intention: belief-relation-example, weight: 0.55}
  addition: {means: Adds a further point., intention: belief-relation-addition, weight: 0.42}
  alternative: {means: Weighs two choices., intention: belief-relation-alternative, weight: 0.6}
  aside: {means: Makes a remark in passing., intention: belief-relation-digression, weight: 0.65}
  summary: {means: Sums up., intention: performative-conclude, place: start, weight: 0.7}
  sequence: {means: Things that come one after another., intention: belief-relation-list, weight: 0.52}

  # Counting
  first: {means: The first point., intention: iconic-one, weight: 0.88, lends: {place: step_1}}
  second: {means: The second point., intention: iconic-two, weight: 0.88, lends: {place: step_2}}
  third: {means: The third point., intention: iconic-three, weight: 0.88, lends: {place: step_3}}
  one: {means: A single thing., intention: iconic-one, weight: 0.7}
  two: {means: Two things., intention: iconic-two, weight: 0.72}
  three: {means: Three things., intention: iconic-three, weight: 0.78}
  four: {means: Four things., intention: iconic-four, weight: 0.72}
  five: {means: Five things., intention: iconic-five, weight: 0.72}

  # Quantity and size
  excess: {means: More than is bearable., intention: adjectival-toomuch, weight: 0.68}
  roughly: {means: Not an exact amount., intention: adjectival-approximate, weight: 0.58}
  tiny:
    means: Small enough to hold between two fingers.
    intention: adjectival-tiny
    weight: 0.74
    takes: [place]
    lends: {size: -1}

  # Qualities and things done
  good: {means: Praises something., intention: adjectival-good, weight: 0.55}
  bad: {means: Finds something very bad., intention: adjectival-bad, weight: 0.55}
  important: {means: Something that matters., intention: adjectival-important, weight: 0.64}
  difficult: {means: Something hard to do or to understand., intention: iconic-difficult, weight: 0.55}
  easy: {means: Something easy., intention: iconic-easy, weight: 0.48}
  money: {means: "Money, or what something costs.", intention: iconic-money, weight: 0.5}
  writing: {means: Writing by hand., intention: iconic-write, weight: 0.5}
  drinking: {means: Drinking., intention: iconic-drink, weight: 0.5}
  calling: {means: A telephone call., intention: iconic-phone, weight: 0.55}
  balance: {means: Two things in balance., intention: imageschema-balance, weight: 0.6}
  blocking: {means: Something that stands in the way., intention: imageschema-blockage, weight: 0.5}

  # Time and place
  here: {means: The place where the speaker is., intention: deictic-here, weight: 0.5}
  offering: {means: Presents something to the listener., intention: performative-offer, weight: 0.55, intensity: 0.7}
  there: {means: A place that can be pointed at., intention: deictic-there, weight: 0.72}
  above: {means: Something overhead., intention: deictic-up, weight: 0.56}
  below: {means: Something underneath., intention: deictic-down, weight: 0.56}
  behind: {means: Something behind., intention: deictic-behind, weight: 0.5}

  # People
  speaker: {means: "The speaker, as opposed to others.", intention: deictic-me, weight: 0.6}
  i: {means: "The speaker, as a pronoun.", intention: deictic-me, weight: 0.7, contrastive: true}
  listener: {means: "The listener, as opposed to others.", intention: deictic-you, weight: 0.6}
  you: {means: "The listener, as a pronoun.", intention: deictic-you, weight: 0.7, contrastive: true}
  we: {means: "Speaker and listener, as a pronoun.", intention: deictic-we, weight: 0.7, contrastive: true}
  everyone: {means: All who are present., intention: deictic-everyone, weight: 0.6}

  # Feeling
  joy: {means: Is glad., intention: emotion-joy, weight: 0.57, intensity: 0.6}
  excitement: {means: Is excited., intention: emotion-excitement, weight: 0.6, intensity: 0.7}
  liking: {means: Is fond of something., intention: emotion-love, weight: 0.55, intensity: 0.7}
  hope: {means: Hopes for something., intention: emotion-hope, weight: 0.5, intensity: 0.7}
  sympathy: {means: Feels for the listener., intention: emotion-sympathy, reach: sentence, weight: 0.9}
  sadness: {means: Regrets something., intention: emotion-sadness, weight: 0.6, intensity: 0.55}
  surprise: {means: Is surprised., intention: emotion-surprise, reach: word, weight: 0.62, intensity: 0.7}
  anger: {means: Is angry., intention: emotion-anger, weight: 0.6, intensity: 0.6}
  worry: {means: Is worried., intention: emotion-worry, weight: 0.55, intensity: 0.6}
  disgust: {means: Is disgusted., intention: emotion-disgust, weight: 0.6, intensity: 0.7}
