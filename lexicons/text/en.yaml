# English words for the concepts of acts.yaml and concepts.yaml. docs/text.md describes the keys.
version: 1
language: en

function_words: >
  a an the this that these those some any each every either neither such what which who whom whose
  i me my mine you your yours he him his she her hers it its we us our ours they them their theirs one
  i'm i've i'll i'd you're you've you'll you'd he'll he'd she'll she'd it'll we're we've we'll we'd
  they're they've they'll they'd let's there's here's
  am is are was were be been being do does did have has had having get gets got
  can could may might must shall should will would
  and or but nor so yet if then than as because while when where how why though although unless until
  of to in on at by for from with without into onto about over under up out off through between per via
  there just also very quite like well too not
joiners: and or
abbreviations: >
  mr. mrs. ms. dr. prof. st. mt. jr. sr. vs. approx. fig. vol. inc. ltd. dept. ave. cf. ph.d.
  jan. feb. aug. sept. oct. nov. dec.
ordinals: [First, Second, Third, Fourth, Fifth, Sixth, Seventh, Eighth, Ninth, Tenth]
symbols: {".": dot, "@": at}

words:
  # Social acts
  greeting: hello, hi, hey, greetings, good morning, good afternoon, good evening
  farewell: goodbye, bye, see you soon, see you later, see you tomorrow, good night, farewell
  welcome: welcome, you're welcome
  thanks: thanks, thank you, many thanks
  cause-not-thanks: thanks to
  apology: sorry, apolog*, excuse me, my mistake
  congratulation: congratulations, congrats, well done
  wish: good luck, fingers crossed
  reassurance: don't worry, no worries, no problem, do not worry, don't panic, take it easy
  request: please
  warning: careful, beware, warning, watch out, caution, danger*
  advice: recommend*, suggest*, how about, why not, you could, consider
  promise: i promise
  waiting: wait, hold on, one moment, just a moment
  halting: stop

  # Yes and no
  agreement: >
    yes, yeah, sure, of course, absolutely, certainly, exactly, indeed, i agree, that's right, okay, ok
  refusal: no, nope, no way, not at all
  negation: >
    not, never, cannot, can't, don't, doesn't, didn't, won't, wouldn't, shouldn't, couldn't, isn't, aren't,
    wasn't, weren't, haven't, hasn't, mustn't, impossible
  none: no, nothing, nobody, none, no one, nowhere
  condition: if, unless
  not-only: not only, not just
  avoiding: avoid*, get rid of, forget about

  # Certainty
  doubt: maybe, perhaps, possibly, not sure, not certain, unsure, uncertain, it depends, i guess, i doubt
  ignorance: don't know, do not know, no idea, who knows, nobody knows, no one knows
  likelihood: probably, likely
  certainty: definitely, certainly, absolutely, no doubt, without a doubt
  obviousness: obviously, of course, clearly
  thinking: let me think, let me see, hmm, i wonder
  idea: an idea

  # Relations
  contrast: however, on the other hand, instead, whereas, unlike, in contrast, on the contrary, otherwise
  but: but, although
  cause: because, therefore, as a result, that's why, that is why, leads to, which means
  example: for example, for instance, e.g, in particular, specifically
  addition: in addition, moreover, furthermore, as well, besides
  alternative: either, whether, alternatively, versus, trade-off*, compar*
  equal: the same, similar*, equal, identical
  aside: by the way, incidentally
  summary: in short, in summary, to sum up, overall, in conclusion, all in all, finally
  sequence: step by step, steps, one by one, stages

  # Counting
  first: ^first$, firstly, ^first of all$
  second: ^second$, secondly
  third: ^third$, thirdly
  one: only one, just one, one thing, a single
  two: two, 2, twice, both
  three: three, 3
  four: four, 4
  five: five, 5

  # Quantity and size
  many: >
    many, a lot, lots, plenty, dozens, hundreds, thousands, millions, billions, countless, two hundred, three
    hundred, four hundred, five hundred, two thousand, three thousand, five thousand
  all: everything, whole, entire*, everywhere, all of, completely
  half: half, part of, piece, pieces, slice*, portion*
  excess: too much, too many, overwhelm*
  roughly: roughly, approximately, more or less, or so
  big: big, bigger, biggest, large*, huge, enormous, giant, massive, vast, wide, wider
  small: small*, little, a bit, narrow
  tiny: tiny, microscopic, a pinch
  tall: tall*, high, highest
  low: low, lowest
  long: long, longer, longest
  plain: as long as
  up: increas*, grow*, rise, rises, rising, higher, boost*, improv*, go up, goes up
  down: decreas*, reduc*, lower, drop, drops, fewer, shrink*, go down, goes down

  # Qualities and things done
  fast: fast, faster, quick*, rapid*
  slow: slowly, slow down, gradually, gently, calm
  good: excellent, perfect, fantastic, awesome, great job, good job
  bad: terrible, awful, horrible, worst
  important: important*, essential, crucial, vital, the key
  difficult: difficult, complicated, complex, tricky
  easy: easy, easier, easily, simple
  money: money, expensive, cost, costs, price*, budget*
  writing: write, writing, jot
  drinking: drink, drinking
  calling: call me, call us, phone call
  repeat: again, repeat*, cycle*, over and over, regularly, every day, routine*
  join: together, combin*, connect*, merg*
  part: separat*, split*, divid*, apart
  balance: balanc*
  blocking: block, blocks, barrier*, obstacle*, limit, limits
  inside: inside, contain*

  # Time and place
  past: yesterday, ago, earlier, in the past, last week, last year, last night, previously
  now: right now, today, at the moment, currently, immediately
  future: tomorrow, later, soon, future, next week, next year, next time, ahead, over time
  here: here, right here
  offering: here is, here are, here's
  there: over there, that one, that way
  far: far away, distant, far from
  above: above, up there, overhead, upstairs, the sky
  below: below, down there, underneath, beneath, downstairs
  behind: behind

  # People
  speaker: my name, myself, personally, i think, i believe, in my opinion, i feel
  i: i, i'm
  listener: yourself, up to you, what about you
  you: you, you're, you'll, you'd
  we: we, let's, we'll, we're
  everyone: everyone, everybody, all of you

  # Feeling
  joy: >
    happy, glad, delighted, wonderful, pleasure, enjoy, great question, good question, good news, great news
  excitement: excited, exciting, amazing, can't wait
  liking: i love, lovely
  hope: i hope, hopefully
  sympathy: sorry to hear, sorry for your
  sadness: sad, sadly, unfortunately, bad news, i'm afraid
  surprise: wow, surprising*, surprised, incredible, unbelievable
  anger: angry, furious, outrageous
  worry: worried, scared, frightened, anxious
  disgust: disgusting, yuck
