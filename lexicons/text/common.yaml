# Text rules for every language. docs/text.md describes the keys.
version: 1

# The least seconds between a stroke and its neighbours, and between two uses of one intention.
pace: {gesture_gap: 1.3, beat_gap: 2.6, stress_gap: 1.1, opposite_gap: 0.65, same_gap: 9}

# Concepts that answer each other. In one sentence, both get their stroke if there is time.
# A model never chooses among them.
opposites: [left right, up down, forward back, over under, come away, near far, above below, big small, big tiny,
            wide narrow, tall low, tall short, long short, thick thin, many few, more less, grow shrink, fast slow,
            start stop, inside outside, open close, full empty, join part, push pull, past future, before after,
            former latter]

# What is found by the shape of the text and not by its words.
patterns:
  beat: {intention: [beat, beat-left, beat-pos, beat-low, performative-inform], weight: 0.3}
  stress: {intention: [emphasis, beat-pos, beat], weight: 0.8}
  question: {intention: [performative-ask, performative-suggest], weight: 0.82}
  exclamation: {intention: [emphasis, beat], weight: 0.35}
  series: {intention: [belief-relation-list, belief-relation-addition], weight: 0.55}
  bullet: {intention: [belief-relation-list, beat-left, beat-pos, beat], weight: 0.58}
  step: {intention: [belief-relation-list, beat], weight: 0.9}
  object: {intention: deictic, weight: 0.92}

# The first items of a numbered list are counted on the fingers.
counting: [iconic-one, iconic-two, iconic-three, iconic-four, iconic-five]

# A sentence encoder puts opposites close together. Of the shipped concepts and gestures it may choose only these, which
# have none. Nor does it choose a user's own whose `means` has a word of one of the `opposites`.
model_choices:
  - zigzag bounce spin flow spread mix break exchange repeat
  - gesture:bounce gesture:spin gesture:snap gesture:layers gesture:jump_over gesture:collide
  - gesture:burst gesture:throw gesture:cut gesture:tangle gesture:weigh

# Short tags, and the long form that each stands for. Every emotion of the lexicon is a tag already.
tags:
  nod: "head:nod"
  shake: "head:shake"
  tilt: "head:tilt"
  smile: "face:smile"
  frown: "face:frown"
  wink: "face:wink"
  wave: "gesture:wave"
  shrug: "gesture:shrug"
  clap: "gesture:clap"
  think: "metacognitive:thinking"
  sigh: "torso:sigh"
  bow: "torso:bow"

# Each emoji of a key gives the tag. Other emoji are silent.
emoji:
  "🙂😊☺😇🤗😌": smile
  "😀😃😄😁🥳🎉🎊🤩✨🌟": joy
  "😂🤣😆😅😹😜😛": amusement
  "😉": wink
  "😍🥰❤💕💖💙💚💛💜🧡😘": love
  "😢😭😞😔🙁☹😥💔": sadness
  "😠😡🤬😤": anger
  "😮😯😲🤯😳": surprise
  "😨😱😰": fear
  "😟😬😕": worry
  "🤢🤮": disgust
  "🤔🧐": "face:thinking"
  "😎": pride
  "😴🥱": tired
  "👋": wave
  "👍": "gesture:thumbs_up"
  "👎": "gesture:thumbs_down"
  "👌": "gesture:okay"
  "👏": clap
  "🙏": "gesture:thank"
  "🤞": "gesture:fingers_crossed"
  "🤷": shrug
  "🤦": "gesture:facepalm"
  "💪": "gesture:fist_pump"

# What a listener says at a pause, in a language that has no list of its own. The first suits any tone.
murmurs: [mm-hmm]
