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
articles: a an the my your our his her their
abbreviations: >
  mr. mrs. ms. dr. prof. st. mt. jr. sr. vs. approx. fig. vol. inc. ltd. dept. ave. cf. ph.d.
  jan. feb. aug. sept. oct. nov. dec.
murmurs: [mm-hmm, uh-huh, yeah]
ordinals: [First, Second, Third, Fourth, Fifth, Sixth, Seventh, Eighth, Ninth, Tenth]
symbols: {".": dot, "@": at}

words:
  # Guards: words in a sense that has no picture.
  plain: >
    come =back, =more compact|quiet|relaxed|gentle|careful|narrow|slender|modest|limited|basic|affordable,
    =more slowly|gently|quietly|carefully|likely|important|common|difficult|comfortable|useful|efficient|reliable,
    couldn't|can't be happier|better|prouder,
    down|up the|this|that corridor|hall|hallway|street|road|aisle|lane|avenue, heart|spirits sink,
    huge|big|enormous|massive|deep disappointment|blow|shock|setback|regret|sorrow|sadness, all right,
    roll his|her|your|my|their eye,
    go|run|read|look through the|your|these|them steps|options|details|list|basics|process|numbers|terms|together,
    drop the|a|that|this feature|idea|subject|charge|case|class|course|plan, how little, slim chance, come down with,
    be =down$, be =down for|to|with|right|at, track|hunt|pin|tie|boil|come down to, track|hunt|pin|tie down,
    let ... =down$, =down the road|street|hall|corridor|line|lane, the|a =press,
    press coverage|release|conference|office, catch a|the cold|flu|bus|train|flight|plane|virus|break|glimpse,
    the|a =catch, the =square,
    through the|our|your app|website|portal|site|form|link|menu|settings|process|steps|options|details|year|night|day|spring|summer|winter|autumn,
    through monday|tuesday|wednesday|thursday|friday|saturday|sunday|<number>, walk|talk you through,
    think it through, under <number>, under a|an minute|hour|week|month|year|second,
    under the|your|our|this name|terms|law|policy|plan|tab|heading|section|warranty|contract, be =mixed$,
    a|the|special|this|our|your|job =offer, a|the|your|my =share, the|a =trade, in a =rush, rush hour,
    enter the|a|an code|number|password|amount|date|name|address|email|pin, text|check|dialog|search =box,
    time =frame, flat out, pressure to, blood pressure, under pressure, more about|information|details|info,
    release date|notes, the|a|new|latest =release, high time, low on, to start|begin with, small wonder,
    all the same, just as well, full of yourself, <number>|o'clock =sharp, fall into place|a|the category|trap|habit,
    raise your voice, lift a|the ban|restriction, spring break, deep sleep, go on$, deep breath, curl up, short on,
    a little about, right of, at all, after all, above all, all of a, first name, last name, long for,
    no longer have, as|so long as, so long$, how long|many|much|far|big|high, as|so far as, so far, by far,
    as soon as, as many|much as, turn down a|an|the|that|this|your|my offer|job|request|invitation|application,
    turned ... down$, turn up at|late, turn out, turn into, come true, come with, come in handy, come across,
    come up, come to mind|terms|think, come on$, how come, when it comes, give up, give it a,
    give me|us a moment|second|minute, make up, set up, sign up, show up, end up, follow up, catch up, wake up,
    keep up, clean up, mess up, back up your|the|it|my|a|all, backed up, up to, up for, what's up, write down,
    jot down, note down, let you|me|him|her|them down, feel down, go over, all over$, be over$, left over,
    over to you, over and above, go|went through a|an|this|that|so|such, going through, go through$, get through,
    get over, get across, get around to, find out, figure out, work out, check out, point out, reach out, carry out,
    fill in|out, hang out, help out, try out, sort out, rule out, watch over, look forward, looking forward,
    move forward with, fall asleep|silent|quiet|due|ill|sick|short|behind, fall in love, this|last|next|the =fall,
    in =fall, drop by|in|off, drop me|us a,
    raise a|the|your|an|her|his|their question|concern|issue|child|family|ticket|complaint|kid|claim,
    raise awareness|children|kids|money|funds, grow up, a|the|red|white|wild|single =rose,
    the|kitchen|bathroom|a =sink, sink in$, take a|your|my break,
    a|short|coffee|lunch|quick|summer|spring|tax =break, break even, break the news|law|rule|ice|habit,
    push notification, pull request, pull off, pull yourself, pull through, open to, open source, open question,
    open an|a|your account|ticket|case|claim, close friend|family|relative|attention|call|look,
    close an|a|your account|ticket|case|claim, a|the|your|my|her|his|their|new =flat$,
    flat tire|tyre|battery|rate|fee, square feet|foot|meter|metre|kilometer|kilometre|mile|root|one|inch,
    town|market|main|times|city =square, round trip, next|first|second|final|last =round, a =round of,
    sharp pain|knife|mind|eye, short of breath, shortness of, high school, big deal, big brother|sister,
    little brother|sister, small talk, long live, fast food, fast asleep, to =fast, full name|address|time|stop,
    half past, deep fry, deep learning, spin class, cash flow, mixed feelings, mix up, stock exchange, exchange rate,
    return policy|address|label|ticket|flight, tax return, bus|train|tram|next|last|first|second|third =stop,
    stop by, don't|never|can't|won't stop, link below, not to mention, no matter, no wonder, not bad, why not$,
    if not, or not, believe it or not, can't help, can't miss, not until,
    isn't|hasn't|wasn't|doesn't|didn't|won't|aren't|don't|haven't|wouldn't it|he|she|they|you|we|there$,
    <number> left, nothing but, anything but, more than happy|welcome|glad, any more, any longer, no more than,
    little did, pass away, pass out, first aid, one of, a second, per second, second hand, one another,
    thank god|goodness, a|the =lot$, parking lot, that way you|we|it|they|the, in a way, the way, and so on,
    by heart, at least, at most, in case, in order, of late, as usual, in return, the =wind, a|the =bear,
    the =present$, a =present, spread the word, blow your|my mind, cut corners, hit the road, under the weather,
    over the moon, piece of cake, piece of advice|news|information, break a leg, long story, long shot,
    in the long run$, round the clock, around the clock, around <number>$, down to earth, down payment, on the house,
    all set, all done, all ears, all good, all the best, all you, step on, the|your =balance,
    account|current|remaining|outstanding balance, a|one|two|three|few =block, drive yourself, kind of, sort of,
    pretty much, very much, so much$, thanks a lot$, once upon, a =while, going to, high five, go ahead,
    two|three|four =thirds|=quarters|=fifths, lower back|body|case|abdomen,
    high quality|street|chair|tea|season|heel, high-quality,
    deep red|blue|green|brown|golden|gold|purple|breathing|clean|condition*|down$, in deep, drop off|out|in,
    drop it|them|you|him|her|that|this off|by|in, a|the|few|eye|ear|two|three|cough|of =drop|=drops of,
    eye|ear|few|cough =drops, a|the|yogurt|cheese|bean =dip$, the|your|a =sink|=sinks,
    =fall foliage|semester|term|colors|colours|season, fall under|on|within|for|apart|through|back, give rise,
    rise and shine, =rose garden|bush|petal|water|gold, =roses, tumble dry|dryer, little or|to no,
    big day|picture|question|fan|thank|thanks|mistake|news, huge fan|thank|thanks|congratulations,
    short answer|for|notice|of, before long, long gone|since, all the more, more or fewer, no less, nonetheless,
    couldn't|can't agree, can't go wrong, can't|couldn't recommend|thank ... enough, never been better|easier,
    nothing beats, no sooner, second to none, go back to sleep, look back, get|come|call|write back, go down well|as,
    come down$, step down|up, move up the, sign|log|check in|out, spread a|the|your risk|cost, half board,
    open mind|minded, stir up|fry, drink ... and drive, get out of, breaking news, =spins a, cut ... short,
    bus|train|tram stop, =closing time|remarks|costs, from scratch, run out$, near future, one more, once more$,
    think twice, just about, grow tired|old|fond|quiet|dark|cold|weak|faint|smaller|shorter,
    the|a|two|ski =lift|=lifts, =lift|=lifts is|are, lift ... ban|restriction|mood|spirits, niagara|the =falls,
    drop the ball|act|price$, drop a line|hint|note, drop you|me|him|her|us, fall to you|me|us|him|her|them,
    fall flat|foul|victim|prey|open|over$, high and low|dry, thin ice|air, thick of|skin, through thick,
    learning =curve, look it|them|that up, look up the|a|your|how|what, tall order|tale, deep end|pockets|dive,
    open book, opening day|night|hours|times|line, close call|shave, stop at nothing, go up against,
    rise to the occasion|challenge, sink your|in, long face|haul, far cry, wide awake, bounce ideas,
    email|payment|cheque|check|message bounce, pull the|your|a plug|leg|muscle|trigger|strings|weight,
    push the|your boat|envelope|luck, press on, straight face|answer, big ask, spread too|yourself,
    raise the alarm|bar|issue|subject|matter, raise your|his|her|their hopes|children|kids|eyebrows, two cents,
    cloud nine, take five, give or, give in|way|birth|rise, now and then, under|over|aged two|three|four|five,
    the|a|your|each|every|this|that =stop|=stops, at the =open,
    go|head|walk|step|move|run|fly|swim|drive|sit|pull|roll|travel|flow|way|scroll|drift back up|down|in|out,
    behind the scenes|times|schedule|idea|decision, hand over hand|fist, fall off the wagon, night|silence|darkness fall, deep inside$

  # Social acts
  greeting: hello, hi, hey, hiya, howdy, greetings, good morning|afternoon|evening, nice to meet you
  farewell: >
    goodbye, bye, bye-bye, see you soon|later|tomorrow|then, good night, goodnight, farewell, take care$,
    have a good|great|nice|lovely|wonderful|safe day|evening|night|weekend|trip|journey|flight|one, safe travels,
    talk soon, ^see you$
  welcome: =welcome, you're welcome, you're very|most welcome, my pleasure
  thanks: >
    =thanks, thank you, many thanks, thanks a lot, thank you very|so much, thanks so much, i|we appreciate,
    i|we really appreciate, grateful
  cause-not-thanks: =thanks to
  apology: sorry, apolog*, excuse me, my mistake|fault, forgive me, pardon me
  congratulation: congratulations, congrats, bravo, nicely done, ^well done, ^way to go, ^good for you$, you did it$
  wish: good luck, best of luck, fingers crossed
  reassurance: >
    don't worry|panic|fret|stress, do not worry|panic, no worries, no problem, not a problem, no need to worry|panic,
    nothing to worry, rest assured, calm down, it's okay|ok|alright, that's okay|ok|alright, no rush, take your time,
    perfectly normal, completely normal
  request: =please
  warning: >
    careful, beware, =warning, watch out, look out$, caution, danger*, hazard*, toxic, poisonous, deadly, unsafe,
    ^mind the
  advice: >
    why don't you|we, recommend*, suggest*, how about, why not, you could, ^consider, i'd advise, my advice,
    you might want|try|like, ^try, i'd go|pick|choose|start|say, your best bet, it's best|worth|wise, you should
  promise: i|we promise, i|we guarantee, i assure you, you have my word
  waiting: >
    just a moment|second|minute, bear with me, =wait$, =wait a|for|until|here, hold|hang on$, hold|hang on a|while,
    one moment, one second$
  halting: =stop, =halt

  # Yes and no
  agreement: >
    yes, yeah, yep, sure, sure thing, of course, absolutely, certainly, exactly, indeed, i agree, =agreed,
    that's right|correct|true|it, you're right, you're absolutely|exactly|quite right, =correct, okay, ok, precisely,
    spot on
  refusal: >
    no, nope, no way, not at all, not quite, not really, not exactly, absolutely|certainly|definitely not,
    of course not
  negation: >
    not, never, cannot, can't, don't, doesn't, didn't, won't, wouldn't, shouldn't, couldn't, isn't, aren't, wasn't,
    weren't, haven't, hasn't, hadn't, mustn't, needn't, impossible, no longer, unable, neither, nor,
    under no circumstances, forbidden, prohibited
  condition: if, unless, suppose, supposing
  not-only: not only|just|merely
  avoiding: >
    avoid*, forget about, refrain from, steer clear, stay away from, quit, resist, dangerous|unsafe|illegal|risky to,
    never mind

  # Certainty
  doubt: >
    maybe, perhaps, possibly, not sure|certain, not entirely|quite|completely|really sure|certain, unsure, uncertain,
    unclear, it depends, it really|all depends, that depends, i guess, i doubt, hard to say|tell
  ignorance: i|we don't know, i|we do not know, no idea|clue, who knows, nobody knows, no one knows
  likelihood: probably, likely, presumably, chances are
  certainty: definitely, certainly, absolutely, no doubt, without a doubt, undoubtedly, for sure
  obviousness: obviously, of course, clearly, naturally$, needless to say
  thinking: let me think|see, let's see, hmm, i wonder
  idea: an idea

  # Relations
  contrast: >
    however, on the other hand, whereas, unlike, in|by contrast, on the contrary, conversely, nevertheless, instead,
    otherwise, ^while, the other$, the other one|is|has|gives|side, on the other$, the catch is
  but: but, although, ^though, ^yet
  cause: >
    because, therefore, as a result, that's why, that is why, lead to, which means, consequently, hence, ^so, ^since,
    so that, that means, which is why, due to
  example: for example|instance, e.g, in particular, specifically, such as, ^imagine, think of
  addition: >
    in addition, moreover, furthermore, besides, additionally, on top of that, what's more, ^plus, as well$, ^also
  alternative: either, whether, alternatively, trade-off*, tradeoff*, compare, comparison, pros and cons, choose between
  or: or, versus, vs, rather than, instead of, as opposed to
  than: than, =compared to|with
  former: on the one hand, on one hand, the former$, the former is|has|was|will|can
  latter: the latter
  next: ^next$, ^then, ^finally, and then|finally, the next step, after that$, lastly
  aside: by the way, incidentally
  summary: >
    in short|summary|conclusion, to sum up, to summarize|summarise, overall, all in all, in a nutshell, bottom line
  sequence: >
    step by step, step-by-step, =steps, one by one, one at a time, one after another, =stages, =phases, in turn,
    in sequence, checklist

  # Counting
  first: ^first$, firstly, first of all, first off, step one
  second: ^second$, secondly, step two
  third: ^third$, thirdly, step three
  one: only|just one, one thing|reason|catch|question|rule, ^one is|offers|sends|has|gives
  two: two, 2, both, a pair of
  three: three, 3, trio
  four: four, 4
  five: five, 5

  # Direction and path. "Left" and "right" count only in a phrase that makes them a direction.
  left: >
    turn|bear|veer|swing|swipe|head|go|keep|look|lean|move|slide|shift|steer|step|scroll|stay|tilt|rotate|drag =left,
    turn|bear|veer sharp|slightly|immediately =left,
    on|to|from|at|toward|towards the|your|my|our|its|his|her|their =left, take|make|hang a =left,
    first|second|third|next|sharp|far|top|bottom|upper|lower|hard|another =left,
    =left side|hand|turn|lane|corner|arm|leg|foot|edge|column|panel|bank|wing|door|button|knee|shoulder|eye|ear|menu|sidebar|fork|half|ventricle,
    ^then =left, and|or then =left, =left at the, left-hand, leftward, leftwards, leftmost, top-left, bottom-left,
    upper-left, lower-left
  right: >
    turn|bear|veer|swing|swipe|head|keep|look|lean|move|slide|shift|steer|step|scroll|stay|tilt|rotate|drag =right,
    go =right$, go =right at|onto, turn|bear|veer sharp|slightly|immediately =right,
    on|to|from|at|toward|towards the|your|my|our|its|his|her|their =right$,
    on|to the|your|my|our =right of|is|you'll|you|just|after|past|at|as|side|by|next|behind|opposite|there|and|will,
    on|to your|my|our =right, take|make|hang a =right,
    first|second|third|next|sharp|far|top|bottom|upper|lower|hard|another =right,
    =right side|hand|turn|lane|corner|arm|leg|foot|edge|column|panel|bank|wing|knee|shoulder|eye|ear|sidebar|fork|half|ventricle,
    ^then =right, and|or then =right, right-hand, rightward, rightwards, rightmost, top-right, bottom-right,
    upper-right, lower-right
  up: >
    up into|toward|towards|onto|high|above|by, up to the top|roof|sky|surface|second|third|fourth|first,
    back up to|into, turn the volume|heat|sound|music|temperature|brightness up, rise, =rose, =risen, climb, ascend,
    ascent, soar, surge, skyrocket, =rocketed, hoist, heighten, increase, boost, upward, upwards, uphill, upstairs,
    upswing, upturn, uptick, uptrend, skyward, aloft, =higher, levitate, hike in, price|rate hike, improve,
    improvement, liftoff, lift-off, turn up the, turn it|them up, build|pile|stack up,
    be up <number>|by|from|slightly|sharply, =up the hill|stairs|mountain|slope|ladder|steps|tree|wall|ramp|cliff,
    jump <number>|by|from|sharply|nearly|almost,
    jump one|two|three|four|five|six|seven|eight|nine|ten|twenty percent, to the top|summit|surface,
    get to your feet, go through the roof, raise the|your|its|their|his|her|it|them|prices|rates|taxes,
    =raised|=raises, raise|lift ... =up$, =spiked, =spikes, lift,
    go|move|shoot|edge|tick|inch|push|drive|walk|fly|float|head|swim|scroll|swipe|jump|ramp|scale|bump|stand|reach|drift|bubble|leap|roll|way|stairs|elevator|escalator|straight|curve|trend|crank =up,
    look up$, look up at|and|to, up and up, =up from <number>, warm|heat =up, clamber, =up to the
  down: >
    swoop, turn the volume|heat|sound|music|temperature|brightness down, fall, =fell, sink, =sunk, descend, descent,
    drop, plunge, plummet, tumble, slump, dip, decrease, =declining, decline in|by|of|from|sharply|steadily|slightly,
    a|the|steady|sharp|slow|gradual =decline, =lower, =lowered, =lowering, =lowers, downward, downwards, downhill,
    downstairs, downturn, downtrend, downswing, collapse, topple, subside, sag, droop, nosedive, submerge, crouch,
    kneel, squat, stoop, deteriorate, depreciate, ebb,
    go|move|come|walk|run|fly|float|climb|swim|scroll|swipe|jump|pull|push|press|scale|step|sit|lie|lay|bend|slide|roll|drift|pour|rain|trickle|flow|bring|put|set|look|edge|tick|way|stairs|elevator|escalator|cool|point|trend|tumble|sink|fall|drop|settle|weigh|knock =down,
    put|set|lay|bring|push|press|hold ... =down$, hold down, hold|press ... =down for|until,
    be down <number>|by|from|slightly|sharply,
    =down the hill|stairs|mountain|slope|ladder|steps|drain|well|cliff|hole, to the bottom|ground,
    slide|slip <number>|by, turn down the volume|heat|sound|music|temperature|brightness,
    =down into|toward|towards|onto|below|through, =down to the, =dived, =dove, =dives, look down, face|side =down,
    =down from <number>, turn the|it|your ... =down
  forward: >
    onward, onwards, advance to|toward|towards|through|on, =advancing, proceed, propel, in front,
    head toward|towards|for, walk|run|move|drive|sail|march|swim|fly toward|towards,
    march on|forward|toward|towards|into, lunge,
    go|move|walk|step|lean|bend|drive|run|push|roll|jump|leap|slide|swim|march|rush|surge|inch|way|it|them =forward|=forwards,
    just|up|lie|is|road|path|right|directly|metres|meters ahead, make progress, opposite the|you, straight in front
  back: >
    backward, backwards, retreat, rewind, recede, recoil, backtrack, retrace, revert, =returned to|home, u-turn,
    go|head|walk|step|move|turn|run|fly|swim|drive|lean|sit|pull|roll|look|travel|flow|hurry|way|scroll|drift =back,
    back away|off, turn around, return home, at|in|to the =back$, at the =back of
  straight: >
    straight ahead|on|down|through|along|across, go|walk|continue|keep|head|drive|carry straight, beeline,
    go|walk|continue|head|drive down the|this|that street|road|corridor|hall|hallway|path|lane|aisle|avenue,
    follow the|this|that road|street|path|corridor|trail|lane|river|signs|hallway, =straight line|path|road|up$,
    straight$, in a line
  around: >
    surround, encircle, orbit, revolve, =circled, =circling, circulate, envelop, roundabout, detour, perimeter,
    circumference, all around, around|round the|a|an|it|its|your|each|them|him|her,
    go|walk|run|fly|travel|move|swim|look|drive|wrap|circle|gather around
  through: >
    pierce, penetrate, permeate, seep, burrow,
    pass|go|cut|walk|run|flow|travel|slip|squeeze|push through the|its|your,
    through the|a|an ... door|doors|gate|gates|tunnel|wall|forest|woods|trees|park|window|hole|pipe|tube|air|water|body|arch|archway|sieve|wire|lobby|clouds|town|village|valley|veins|arteries|glass|prism|atmosphere|membrane|filter|garden|crowd|pines|nose|market|square,
    through it$
  across: >
    across, =cross the|a|over|it|at|to, =crosses, traverse, sideways, side to side, horizontal, horizontally,
    diagonal, diagonally, crosswalk, on|to the other|opposite|far side, coast to coast,
    =crossed|=crossing the|a|over, from edge|end|wall to
  over: >
    leap, =leapt, overpass, flyover,
    jump|leap|hop|climb|fly|step|go|pass|pour|float|soar|sail|spill|boil|peer|lean|throw over the|a|an|it|them,
    over the bridge|wall|fence|hill|river|mountain|top|edge|ocean|sea|rooftops|gate|stream,
    =jumped|=jumps onto|off|into|across
  under: >
    underground, underwater, underpass, undersea, subterranean, go|crawl|duck|slide|pass|hide|slip|tuck under,
    under the|a|an|your|his|her|its|their|my ... table|bed|bridge|tree|surface|ground|water|sink|seat|door|mat|rug|blanket|pillow|skin|floor|sea|ice|snow|rock|stone|arch|desk|lid|roof|stairs,
    under it|them$
  come: >
    come here|closer|in$, come here|closer|over|along|home|toward|towards, beckon, attract, toward|towards me|us,
    join us|me, draw near|closer
  away: >
    flee, vanish, disappear, discard, remove, eliminate, banish, expel, repel, evacuate, get rid of,
    throw|toss|push|run|walk|fly|drift|float|fade|move|go|take|wash|blow|sweep|swim|drive|melt|slip|sail|put|scare|chase away,
    throw|toss out, push|throw|take|put|blow|wash|carry|send ... away$,
    run|fly|drive|ride|wander|dash|sail|wipe|brush off, delete, erase, far|keep|stay|well|turn|look|slide|roll away,
    away from, throw away, =throws away
  near: >
    near, nearby, =nearer, =nearest, =closer, =closest, =close to|by|together,
    very|so|quite|really|pretty|too|you're|stay|get =close$, next to, next door, beside, adjacent, neighbouring,
    neighboring, proximity, within reach, walking distance, around the corner, side by side, not far,
    a stone's throw
  far: >
    far away|from|off|out|beyond|apart, too|very|quite|that|really =far, faraway, far-off, =farther, =farthest,
    =furthest, =further away|out|from|along|on, distant, remote island|village|area|place|region|corner,
    in the distance, =miles|=kilometers|=kilometres|light-years away, yonder, afar,
    =beyond the hills|mountains|horizon|sea|river, on the horizon, a long way from|off|away$
  zigzag: >
    zigzag, zig-zag, =winding, =winds through|up|down|along|its|uphill|around, meander, swerve, wiggle, wriggle,
    slither, =snakes through|along, =snaking, serpentine, twisty, switchback, wobble, sway, oscillate, oscillation,
    fluctuate, fluctuation, volatility, back and forth, to and fro, slalom, =swinging, pendulum
  bounce: >
    bounce, bouncy, ricochet, =bobbing, =bobbed, skip along|across, =bounding, trampoline, bounce back|off,
    jump up and down
  spin: >
    spin, =spun, rotate, twirl, whirl, swirl, swivel, pirouette, gyrate, vortex, whirlpool, tornado, cyclone,
    propeller, clockwise, counterclockwise, anticlockwise, counter-clockwise, unscrew,
    tighten the screw|bolt|nut|lid|cap, round and round, on its axis, turn the knob|dial|wheel|key|handle|crank,
    =twist the|it, spiral staircase|stairs|galaxy
  flow: >
    flow, =streaming down|through|in|out, ripple, trickle, glide, =waves, undulate, billow, =currents,
    ocean|electric|electrical|strong =current, airflow, slosh

  # Size
  big: >
    big, =bigger, =biggest, large, huge, enormous, giant, gigantic, massive, immense, colossal, monumental, jumbo,
    oversized, oversize, bulky, hefty, sizable, sizeable, spacious, roomy, titanic, humongous, ginormous, gargantuan,
    whopping, hulking, cavernous, voluminous, king-size, large-scale, supermassive, behemoth
  small: >
    small, compact, mini, miniature, petite, wee, puny, diminutive, undersized, bite-size, bite-sized, pocket-sized,
    small-scale, dainty, teeny, dinky, cramped, little girl|boy, the|this|that|your|his|her =little
  tiny: >
    tiny, microscopic, minuscule, miniscule, infinitesimal, itty-bitty, teeny-tiny,
    a pinch|dash|speck|grain|smidgen|tad|hint|trace of, speck, droplet, subatomic, nanoscale, negligible, a tiny bit
  wide: >
    wide, broad, vast, expansive, sprawling, boundless, panoramic, panorama, breadth, expanse, wingspan, widen,
    broaden, outstretched, wide-ranging, far-reaching, far and wide
  narrow: >
    narrow, slender, slit, tight space|gap|spot|squeeze|corner|passage|fit, constrict, alleyway, crevice,
    narrow down
  tall: >
    tall, high, =highest, towering, lofty, skyscraper, high-rise, sky-high, treetop, mountaintop, vertical,
    vertically
  low: low, =lowest, shallow, low-lying, knee-high, rock bottom, at|on|near the bottom
  long: >
    =long, =longest, lengthy, lengthen, elongate, elongated, prolong, extend, endless, long-term, long-lasting,
    long-distance, everlasting, forever, for ages|hours|miles|decades|centuries, =longer than,
    much|take|last|is|are|get|a|far|bit =longer, stretch for|across|from
  short: >
    =short, =shorter, =shortest, shorten, =brief, short-term, short-lived, shortcut, concise, succinct, stubby,
    fleeting, momentary, abbreviate, truncate
  thick: thick, thickly
  thin: >
    thinly, paper-thin, wafer-thin, razor-thin, sliver, wispy, threadlike,
    =thin layer|slice|strip|sheet|wall|line|crust|film|coat|wire|piece|circle|and, =thinner,
    is|are|very|too|so|a|paper|as =thin
  deep: deep, bottomless, abyss, chasm, canyon, ravine, crater, excavate, seabed, ocean|sea floor, deep-sea

  # Shape
  round: >
    =rounder, circular, sphere, spherical, orb, =ring of, hoop, oval, ellipse, elliptical, globular,
    a|the|in|into|small|big|large|perfect|full =circle|=circles,
    =round table|shape|tin|pan|face|window|stone|tower|room|loaf|button|hole|cake|dish|plate|object|one,
    is|are|was|perfectly|nearly|almost|and =round, =balls, a|small|tight|smooth =ball
  flat: >
    =flatter, =flattest, flatten, smooth out, level off|out, =level surface|ground|with, plateau, even layer|surface,
    stabilize, stabilise, =stable, unchanged, stagnant, stagnate, hold|stay|remain steady, =plains, prairie,
    lay|lie flat, is|are|was|were|stay|remain|it|them|completely|perfectly|mostly|fairly|panels =flat,
    =flat surface|ground|land|roof|terrain|road|on|against, =smooth surface
  square: =squares, rectangle, rectangular, cube, boxy, oblong, a|perfect =square$, a|cardboard|wooden =box
  sharp: >
    =pointed tip|end|roof|hat|ears|top|nose, pointy, spire, cone, conical, pyramid, triangle, triangular, steeple,
    mountain|sharp =peak|=peaks
  curved: >
    curvy, curvature, arch, arc, crescent, rainbow, parabola, parabolic, convex, semicircle, horseshoe, =bends,
    =bend in, =curves, =curved, =curving, a|the|gentle|smooth|sharp =curve

  # Amount and growth
  many: >
    many, a lot of, a lot, =lots, plenty, =dozens, =hundreds, =thousands, =millions, =billions, =trillions,
    a hundred|thousand|million|billion|trillion,
    two|three|four|five|ten|<number> hundred|thousand|million|billion|trillion, countless, numerous, myriad,
    multitude, abundant, abundance, plentiful, ample, innumerable,
    =loads|=tons|=tonnes|=heaps|=piles|=masses|=scores of, a ton|host|wealth|bunch|variety|range of, crowd, swarm,
    horde, throng, galore, unlimited, infinite, all kinds|sorts, majority, teem, too much|many
  few: >
    few, a handful, a couple of, scarce, scarcity, sparse, rarely, seldom, hardly any, barely any|enough, scant,
    meager, meagre, shortage, a little bit, a bit|little of, very little, a squeeze|splash|touch|drop|little of,
    only a
  all: >
    everything, whole, entire, entirely, entirety, everywhere, all of, all the|your|these|those|our|their|its|my,
    all day|night|week|year, the full <number>|amount|price|cost|range, in total, every single, each and every,
    worldwide, global, globally, nationwide, comprehensive, across the board, all over the, around the world|globe,
    every one, each of, all of them
  none: no, nothing, nobody, none, no one, no-one, nowhere, zero, without, not a single, not any, nil
  half: >
    half, =halves, halve, halfway, midway, midpoint, fifty-fifty, fifty|50 percent, in half, in|down the middle,
    bisect, a slice of
  more: >
    =more than, extra, additional, =greater, =doubled, =doubling, quadruple, exceed, surpass, surplus, =gained,
    =gains, maximize, maximise, top up, more and more, twice as|the,
    two|three|four|five|ten|<number> times as|more|the, outnumber, intensify, strengthen, amplify, =more$,
    =more money|time|people|space|room|water|energy|power|storage|options|often|expensive|of|and,
    much|even|far|lot|bit|little|cost|get|need|pay|earn|use|have =more, add up|more|to, =doubles in, =tripled
  less: >
    =less, =fewer, =lesser, reduce, reduction, lessen, minimize, minimise, subtract, deduct, minus, =cheaper,
    =cheapest, cut back|down, cut down on, cut cost|spending|price|tax|emission|expense, scale back, less and less,
    =less|=fewer than, weaken, diminish, downgrade, slow the|its|their
  equal: >
    the same, equal, equally, equality, identical, equivalent, alike, similar*, =matching, comparable, on par,
    on a par, neck and neck, symmetrical, symmetric, symmetry, no difference, evenly matched
  grow: >
    grow, growth, expand, expansion, enlarge, inflate, =ballooned, =ballooning, flourish, accumulate, magnify,
    dilate, snowball, =mushroomed, burgeon, proliferate, puff up, zoom in, get|become|grow =bigger|=larger|=wider,
    bigger and bigger, larger and larger, exponential, exponentially, =swells, =swelled, =multiplies
  shrink: >
    shrink, =shrunk, =shrank, shrinkage, dwindle, deflate, shrivel, wane, downsize,
    get|become|grow =smaller|=narrower|=thinner, smaller and smaller, zoom out, =contracts and, =compressed,
    =compresses
  spread: >
    spread, scatter, disperse, distribute, diffuse, diffusion, radiate, sprinkle, strew, sprawl, unfurl, unroll,
    widespread, disseminate, propagate, diversify, fan|branch|spread|stretch|space|lay out, outward, outwards,
    in all directions, in every direction

  # Speed and phase
  fast: >
    =faster, =fastest, quick, quickly, rapid, rapidly, swift, swiftly, speedy, speed up, =sped, =speeding,
    high-speed, accelerate, acceleration, hurry, sprint, =raced, =darted, whiz, whizz, zip through|past|along,
    scurry, scamper, hurtle, hasten, hastily, brisk, briskly, promptly, in no time, in a flash, lightning-fast,
    very|so|too|is|are|as|really|pretty|quite =fast, =fast$, =fast enough|train|car
  slow: >
    slow, slowly, slow down, sluggish, leisurely, unhurried, =crept, plod, trudge, amble, dawdle, decelerate,
    slowdown, tiptoe, lazily, =crawled
  sudden: >
    sudden, suddenly, all of a sudden, abrupt, abruptly, out of nowhere, out of the blue, burst, explode, explosion,
    ^boom, detonate
  gradual: >
    gradual, gradually, steadily, progressively, incremental, incrementally, little by little, bit by bit,
    day by day, slowly but surely, over time, a little at a time, inch by inch, by degrees
  start: >
    start, begin, =beginning, launch, commence, initiate, kick off, set off|out, embark, get started|going, outset,
    from scratch, activate
  stop: >
    stop, halt, cease, pause, cancel, terminate, suspend, discontinue, standstill, =stalled,
    shut|cut|switch|turn off, shut down, come to an end, put an end, dead end, call off, interrupt
  continue: >
    continue, keep going|on|walking|moving|driving|trying|practicing|practising|working, keep it|that up, carry on,
    persist, ongoing, continuous, continuously, continual, continually, constantly, nonstop, non-stop, resume,
    on and on, persevere
  repeat: >
    again, start over, repeat, repeatedly, repetition, repetitive, cyclical, over and over, again and again,
    regularly, every day|week|month|year|night|morning|time|hour, daily, weekly, recur, recurring, periodic,
    periodically, iterate, iteration, retry, redo, restart, reboot, once more, each time|day|morning|night|week

  # Containment
  inside: >
    inside, indoors, inward, inwards, insert, absorb, embed, stuff into, engulf, plug in|into, plug ... in$,
    put|place|pour|slide|go|step|walk|fit|pack|get|crawl|climb|dive|jump|slip|sneak|flow|load into,
    put|place|pour|slide|pack|load ... into, pour|step|walk|let =in, hide in, contain the|a|an$, ^=add the|a|some,
    pour the|it ... into|in
  outside: >
    outside, outdoors, exit the|through, emerge, eject, exhale, emit, protrude, unpack, unload,
    breathe|come|go|step|walk|get|take|pull|pop|climb|crawl|jump|pour|spill|stick|run|fly|rush|let|pump|flow|peek|slip|head out,
    take|pull|let|get it|them out,
    =out of the|its|your box|bag|oven|pan|house|room|water|ground|window|door|building|station|cave|nest|pocket|fridge
  open: >
    ^=open, =opened, =opening, =opens, =open$, =open the|a|an|it|them|your|his|her|its|their|and|to|into,
    reopen, unwrap, unzip, unseal, unveil, ajar, open up, wide open, swing|burst|fly|pop|crack|push|pull open
  close: >
    shut, =closed, =closes, =closing, ^=close, =close the|your|it|them|all|any|its|his|her|their|every|this|that,
    lock the|it|your|them
  full: >
    refill, =crowded, =crammed, overflowing, jam-packed, at capacity, fill up, replenish, =full$, =full of,
    =fill|=fills|=filled|=filling the|a|it|them|with|each ... water|air|pot|glass|jar|tank|bowl|bottle|cup|tub|bucket|room|lungs|soil,
    to the brim
  empty: empty, emptiness, vacant, deserted, deplete, run out, use up, all gone, nothing left, devoid

  # Joining, parting and force
  join: >
    together, combine, combination, connect, reconnect, merge, merger, unite, reunite, unify, attach, =linked,
    =linking, link up, bind, =bonds between|with, =bonded, fusion, assemble, gather, converge, collide, collision,
    integrate, consolidate, interlock, intertwine, fasten, weld, =paired, pair up|with, team up, collaborate,
    cooperate, partnership, cluster, clump, huddle, overlap, meet in the middle,
    put|bring|come|stick|fit|hold|press|tie|work together, sync, synchronize, =joins|=joined the two,
    =join the two|pieces|ends
  part: >
    separate, separately, separation, split, divide, apart, detach, disconnect, diverge, sever, partition, segregate,
    dismantle, disassemble, =branches into|off, branch into|off, =parted, break down|up into,
    break it|this|that|them down, pull|take|tear|drift|move|fall|come|keep apart, sort into, distinguish
  cut: >
    chop, cut ... into, =slice|=dice the|it|them|a|an|thinly|into, =sliced,
    cut ... into pieces|slices|strips|cubes|squares|wedges|chunks|halves|quarters
  mix: >
    stir, whisk, =beat the egg|butter|cream|mixture|batter, fold in, mix|stir|blend|whisk in|together,
    =mix|=mixes|=mixing|=blend the|it|them|well|everything|until|with|a|two|all
  break: >
    shatter, =tore, =tear the|it|off|open|up, break apart|off, break in half|two, break into pieces, =snapped,
    =snaps in|off, =cracked open, =crack the|an|two|three egg|eggs,
    rope|branch|stick|glass|ice|chain|string|twig break
  exchange: >
    exchange, swap, switch to|from|between|places|sides|them|over, =traded, barter, replace, replacement, substitute,
    interchange, interchangeable, transfer, vice versa, the other way around|round, take turns, in exchange,
    reciprocal
  give: >
    give, =handed, hand over|out|in, hand it|them|you|him|her, donate, deliver, provide, lend, =grant you,
    contribute, supply you|the|them, share with|it|your|the, pass me|it|the|them, send you|it|them|over, bestow,
    i|we offer, offer you
  take: grab, seize, snatch, pluck, take hold, hold on to, hold onto, cling
  push: >
    shove, push against, =push|=pushes|=pushed|=pushing the|it|them|a|an|his|her|each|hard|on|air|water|blood,
    =pushed$, =push$
  press: >
    press and hold, =press|=pressing|=pressed the|it|a|any|and|on|enter|ok|start|play|firmly|gently|that|this|both
  pull: >
    tug, yank, =heave, =heaved, reel in,
    =pull|=pulls|=pulled|=pulling the|it|them|a|an|his|her|on|at|hard|gently|everything, =dragged, =pulled$, =pull$

  # Time
  past: >
    yesterday, ago, in the past,
    last week|year|night|month|time|summer|winter|spring|weekend|quarter|century|decade|season,
    last monday|tuesday|wednesday|thursday|friday|saturday|sunday, previously, formerly, historically, back then,
    long ago, a long time ago, once upon a time, i|we|you|he|she|they|it|people =used to, ancient, prehistoric,
    originally, in those days, the old days, childhood, in retrospect, in hindsight, in the =past$, the =past$,
    back in <number>, =earlier today|this, last <number>|few|two|three
  future: >
    tomorrow, soon, future, next week|year|month|time|summer|winter|spring|weekend|quarter|decade|season,
    next monday|tuesday|wednesday|thursday|friday|saturday|sunday, upcoming, forthcoming, eventually, someday,
    some day, shortly, from now on, going forward, in the coming, in the long run|term,
    years|days|weeks|months ahead, to come$, postpone, =pushed back, later,
    by monday|tuesday|wednesday|thursday|friday|saturday|sunday, in a moment|minute|few$,
    within <number>|a|two|three|five|ten hour|day|week|minute
  now: >
    right now, =now$, today, tonight, at the moment, currently, immediately, nowadays, at present, these days,
    right away, straight away, this instant, for now, as we speak, the present moment|day
  before: before, beforehand, prior to, in advance, ahead of time, precede, previous, =sooner, at first, initially
  after: >
    after, afterward, afterwards, subsequently, subsequent, thereafter, followed by,
    the next|following day|morning|week|year, in the end, at the end, ^afterwards, ^once you|the|it

  # Degree
  very: >
    very, completely, totally, really, extremely, incredibly, hugely, enormously, immensely, tremendously,
    remarkably, exceptionally, dramatically, drastically, significantly, substantially, considerably, massively,
    vastly, greatly, super, terribly, awfully, utterly, steeply, much, =far, so, too
  slightly: >
    slightly, slight, somewhat, a little, a bit, a tad, a touch, marginally, mildly, fairly, barely, modestly,
    moderately, faintly, lightly, a little too

  # Other qualities, and things done
  excess: far|way too much$
  roughly: roughly, approximately, more or less, or so$, give or take, ballpark, thereabouts
  good: >
    excellent, =perfect, fantastic, awesome, superb, terrific, outstanding job|work|result,
    great|good|nice job|work|choice
  bad: ^terrible|awful|horrible|dreadful$, a terrible|awful|horrible idea|choice
  important: >
    important*, essential, crucial, vital, critical, the key$, the key is|point|thing|idea|difference,
    =key point|thing|idea|difference, most importantly, priority, keep in mind, don't|never forget, do not forget,
    ^remember, make sure, be sure to, urgent, the main
  difficult: complicated, tricky, confusing, puzzling
  easy: easy, easily, =simple, effortless, straightforward
  money: save|spend|make|earn|cost money, expensive, pricey, costly
  writing: >
    jot, scribble, =write|jot|note down, write|jot|note it|them|this|that down, take notes, write down|your|it|them,
    write a letter|note|list, sign here
  drinking: sip, gulp, =drink water|plenty|lots|more|a|some|it|enough|fluids, =drank
  calling: >
    call me|us, phone call, give me|us|them|him|her a call|ring,
    call your|the|a doctor|bank|office|number|clinic|helpline|gp|vet|provider, call 911|999|112|emergency,
    on|over the phone
  balance: equilibrium, weigh up, =balanced, =balancing, balance between|of|out, in|right|good balance
  blocking: =blocked, =blocking, =blocks the|it|your|out, =block the|it|out, barrier, obstacle, obstruct, blockage

  # Place
  here: right here, over here, =here$
  offering: >
    here is|are, here's, here you go|are, i can help|send|put|offer|book|arrange|check|show|do|also|add|move|set|get,
    i've|we've sent|added|applied|booked|reserved|moved|passed|updated|issued|arranged|attached|refunded|emailed,
    i'll|we'll send|get|add|book|arrange|check|email, let me know, feel free, happy|glad to help,
    you can choose|pick|select|also|either|always, is|are yours
  there: over there, that one$, right there
  above: >
    up there, overhead, at the top, =above$, =above the|your|his|her|us|you|it, in|into|to|at|across the sky,
    on the ceiling
  below: below, down there, underneath, beneath
  behind: behind you|me|us|her|him|them|your

  # People
  speaker: my name, i ... myself, ^personally, i personally, in my opinion|view, as for me, for my part, on us$
  i: i, i'm, i'll, i've, i'd, me
  listener: up to you, what|how about you, your turn|choice|call, you yourself, and you$
  you: you, you're, you'll, you'd, you've
  we: we, we'll, we're, we've, us
  everyone: everyone, everybody, all of you|us

  # Feeling
  joy: >
    happy, glad, delighted, wonderful, pleasure, enjoy, great question, good question, good news, great news
  excitement: excited, exciting, amazing, can't wait
  liking: i love, lovely
  hope: i hope, hopefully
  sympathy: sorry to hear, sorry for your
  sadness: sad, sadly, unfortunately, bad news, i'm afraid
  surprise: wow, unbelievable, i'm|am surprised, that's|how surprising|incredible
  anger: outrageous, i'm|am angry|furious, furious
  worry: i'm|am worried|scared|frightened|anxious
  disgust: disgusting, yuck

  # These show nothing, and rule out the strokes of words near them.
  abstract: >
    idea, plan, meeting, appointment, deadline, date, schedule, record, rule, law, habit, promise, news, silence,
    heart, mind, feeling, emotion, thought, memory, spirit, mood, relationship, friendship, career, job, business,
    company, economy, market, price, cost, rate, fee, tax, budget, debt, loan, income, profit, sales, account,
    payment, insurance, policy, contract, subscription, data, file, code, software, app, update, website, server,
    password, email, message, link, report, story, plot, argument, question, problem, issue, topic, limit, boundary,
    luck, trigger, yourself, leg$, muscle, team, project, process, conversation, language, sentence, grade, score,
    song, culture, style, opportunity
  small-measure: centimetre, centimeter, cm, millimetre, millimeter, mm, inch, half-inch, finger
