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
ordinals: [First, Second, Third, Fourth, Fifth, Sixth, Seventh, Eighth, Ninth, Tenth]
symbols: {".": dot, "@": at}

words:
  # Guards: words in a sense that has no picture.
  plain: >
    the|a =lift|=lifts is|are|on|at, come =back,
    =more compact|quiet|relaxed|gentle|careful|narrow|slender|modest|limited|basic|affordable,
    =more slowly|gently|quietly|carefully|likely|important|common|difficult|comfortable|useful|efficient|reliable,
    couldn't|can't be happier|better|prouder,
    down|up the|this|that corridor|hall|hallway|street|road|aisle|lane|avenue, heart|spirits sink,
    huge|big|enormous|massive|deep disappointment|blow|shock|setback|regret|sorrow|sadness,
    all right, roll his|her|your|my|their eye,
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
    raise your voice, lift a|the ban|restriction, spring break, deep sleep, ball park, on the ball, go on$,
    deep breath, curl up, short on, a little about, right of, at all, after all, above all, all of a, first name,
    last name, long for, no longer have, as|so long as, so long$, how long|many|much|far|big|high, as|so far as,
    so far, by far, as soon as, as many|much as,
    turn down a|an|the|that|this|your|my offer|job|request|invitation|application, turned ... down$, turn up at|late,
    turn out, turn into, come true, come with, come in handy, come across, come up, come to mind|terms|think,
    come on$, how come, when it comes, give up, give it a, give me|us a moment|second|minute, make up, set up,
    sign up, show up, look up, end up, follow up, catch up, wake up, keep up, clean up, mess up,
    back up your|the|it|my|a|all, backed up, up to, up for, what's up, write down, jot down, note down,
    let you|me|him|her|them down, feel down, go over, all over$, be over$, left over, over to you, over and above,
    go|went through a|an|this|that|so|such, going through, go through$, get through, get over, get across,
    get around to, find out, figure out, work out, check out, point out, reach out, carry out, fill in|out, hang out,
    help out, try out, sort out, rule out, watch over, look forward, looking forward, move forward with,
    fall asleep|silent|quiet|due|ill|sick|short|behind, fall in love, this|last|next|the =fall, in =fall,
    drop by|in|off, drop me|us a,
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
    thank god|goodness, the|a =lift, a|the =lot$, parking lot, that way you|we|it|they|the, in a way, the way,
    and so on, by heart, at least, at most, in case, in order, of late, as usual, in return, the =wind, a|the =bear,
    the =present$, a =present, spread the word, blow your|my mind, cut corners, hit the road, under the weather,
    over the moon, piece of cake, piece of advice|news|information, break a leg, long story, long shot,
    in the long run$, round the clock, around the clock, around <number>$, down to earth, down payment, on the house,
    all set, all done, all ears, all good, all the best, all you, step on, the|your =balance,
    account|current|remaining|outstanding balance, a|one|two|three|few =block, drive yourself, kind of, sort of,
    pretty much, very much, so much$, thanks a lot$, once upon, a =while, going to, high five

  # Social acts
  greeting: hello, hi, hey, hiya, howdy, greetings, good morning|afternoon|evening, nice to meet you
  farewell: >
    goodbye, bye, bye-bye, see you soon|later|tomorrow|then, see you$, good night, goodnight, farewell, take care$,
    have a good|great|nice|lovely|wonderful|safe day|evening|night|weekend|trip|journey|flight|one, safe travels,
    talk soon
  welcome: =welcome, you're welcome, you're very|most welcome, my pleasure
  thanks: >
    =thanks, thank you, many thanks, thanks a lot, thank you very|so much, thanks so much, i|we appreciate,
    i|we really appreciate, grateful
  cause-not-thanks: =thanks to
  apology: sorry, apolog*, excuse me, my mistake|fault, forgive me, pardon me
  congratulation: congratulations, congrats, well done, bravo, nicely done, way to go, good for you, you did it
  wish: good luck, best of luck, fingers crossed
  reassurance: >
    don't worry|panic|fret|stress, do not worry|panic, no worries, no problem, not a problem, no need to worry|panic,
    nothing to worry, take it easy, rest assured, calm down, it's okay|ok|alright, that's okay|ok|alright, no rush,
    take your time, perfectly normal, completely normal
  request: =please
  warning: >
    careful, beware, =warning, watch out, look out$, caution, danger*, hazard*, toxic, poisonous, deadly, unsafe,
    mind the
  advice: >
    why don't you|we, recommend*, suggest*, how about, why not, you could, ^consider, i'd advise, my advice,
    you might want|try|like
  promise: i|we promise, i|we guarantee, i assure you, you have my word
  waiting: =wait, hold on, hang on, one moment|second, just a moment|second|minute, bear with me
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
    however, on the other hand, whereas, unlike, in|by contrast, on the contrary, conversely, nevertheless,
    instead, otherwise, ^while
  but: but, although, ^though, ^yet
  cause: because, therefore, as a result, that's why, that is why, lead to, which means, consequently, hence
  example: for example|instance, e.g, in particular, specifically
  addition: in addition, moreover, furthermore, besides, additionally, on top of that, what's more, ^plus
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
  one: only|just one, one thing|reason|catch|question|rule, a single
  two: two, 2, twice, both, a pair of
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
    up into|toward|towards|onto|high|above|by, up to the top|roof|sky|surface|second|third|fourth|first, back up
    to|into, turn the volume|heat|sound|music|temperature|brightness up, raise|lift|pull|push|hold|bring|move ...
    =up$, rise, =rose, =risen, climb, ascend, ascent, soar, surge, skyrocket, =rocketed, spike, raise, hoist,
    elevate, heighten, escalate, increase, boost, uplift, upward, upwards, uphill, upstairs, upswing, upturn,
    uptick, uptrend, skyward, aloft, =higher, clamber, levitate, evaporate, erupt, =rallied, =mounting, hike in,
    price|rate hike, improve, improvement, takeoff, liftoff, lift-off,
    go|move|come|shoot|creep|edge|tick|inch|push|drive|walk|run|fly|float|head|swim|scroll|swipe|jump|pull|ramp|scale|bump|step|stand|sit|reach|drift|bubble|well|spring|leap|hop|roll|way|stairs|elevator|escalator|straight|curve|point|trend|crank|heat|warm
    =up, turn up the, turn it|them up, pick ... up$, pick up the|a|your, build|pile|stack up, be up
    <number>|by|from|slightly|sharply, =up the hill|stairs|mountain|slope|ladder|steps|tree|wall|ramp|cliff, jump
    <number>|by|from|sharply|nearly|almost, jump one|two|three|four|five|six|seven|eight|nine|ten|twenty percent, to
    the top|summit|surface, get to your feet, sunrise, through the roof, go through the roof, lift
  down: >
    =down, swoop, turn the volume|heat|sound|music|temperature|brightness down, fall, =fell, sink, =sunk, descend,
    descent, drop, plunge, plummet, tumble, slump, dip, dive, decrease, =declining,
    decline in|by|of|from|sharply|steadily|slightly, a|the|steady|sharp|slow|gradual =decline, =lower, =lowered,
    =lowering, =lowers, downward, downwards, downhill, downstairs, downturn, downtrend, downswing, collapse, topple,
    subside, sag, droop, nosedive, submerge, crouch, kneel, squat, stoop, drip, cascade, deteriorate, worsen,
    depreciate, ebb, =landed, touchdown, sunset, =crashed, cave in,
    go|move|come|walk|run|fly|float|climb|swim|scroll|swipe|jump|pull|push|press|scale|step|sit|lie|lay|bend|slide|roll|drift|pour|rain|trickle|flow|bring|put|set|look|edge|tick|way|stairs|elevator|escalator|cool|point|trend|tumble|sink|fall|drop|settle|weigh|knock =down,
    turn down the, put|set|lay|bring|push|press|hold ... =down$, hold down, hold|press ... =down for|until,
    be down <number>|by|from|slightly|sharply,
    =down the hill|stairs|mountain|slope|ladder|steps|drain|well|cliff|hole, to the bottom|ground,
    slide|slip <number>|by
  forward: >
    =forward, =forwards, ahead, onward, onwards, advance to|toward|towards|through|on, =advancing, proceed, progress,
    propel, in front, head toward|towards|for, walk|run|move|drive|sail|march|swim|fly toward|towards, press on,
    move on, march on|forward|toward|towards|into, lunge, head-on
  back: >
    backward, backwards, retreat, reverse, rewind, recede, recoil, backtrack, retrace, revert, =returned to|home,
    return to|home, u-turn,
    go|head|walk|step|move|turn|run|fly|swim|drive|lean|sit|pull|roll|look|travel|flow|hurry|way|scroll|drift =back,
    carry|bring|send|put ... =back$, at|on|in|to the =back, rear, back away|off, turn around
  straight: >
    straight, straighten, straight ahead|on|down|through|along|across,
    go|walk|continue|keep|head|drive|carry straight, in a line|row, linear, beeline,
    go|walk|continue|head|drive down the|this|that street|road|corridor|hall|hallway|path|lane|aisle|avenue,
    follow the|this|that road|street|path|corridor|trail|lane|river|signs|hallway, along the
  around: >
    surround, encircle, orbit, revolve, =circled, =circling, circulate, circulation, wrap, envelop, enclose, loop,
    roundabout, detour, bypass, circuit, perimeter, circumference, encompass, coil, all around,
    around|round the|a|an|it|its|your|each|them|him|her,
    go|walk|run|fly|travel|move|swim|look|drive|wrap|circle|gather around
  through: >
    through, pierce, penetrate, tunnel, permeate, puncture, seep, burrow, drill,
    pass|go|cut|walk|run|flow|travel|slip|squeeze|push through the|its|your
  across: >
    across, =cross the|a|over|it|at|to, =crosses, =crossed, =crossing, traverse, span, sideways, side to side,
    horizontal, horizontally, diagonal, diagonally, crosswalk, on|to the other|opposite|far side, from one side|end,
    coast to coast, sweep, swipe
  over: >
    leap, =leapt, jump, vault, hurdle, overpass, overflow, flyover,
    jump|leap|hop|climb|fly|step|go|pass|pour|float|soar|sail|spill|boil|peer|lean|throw over the|a|an|it|them,
    over the bridge|wall|fence|hill|river|mountain|top|edge|ocean|sea|rooftops|gate|stream, flip, turn it|them over
  under: >
    under the|a|an|it|your|his|her|its|their|my|them, underground, underwater, underpass, undersea, subterranean,
    go|crawl|duck|slide|pass|hide|slip|tuck under, bury
  come: >
    come here|closer|in$, come here|closer|over|along|home|toward|towards, approach the|a|us|you|it, =approaching,
    =approached, arrive, beckon, incoming, attract, attraction, toward|towards me|us, summon, join us|me,
    draw near|closer
  away: >
    away, depart, flee, escape, vanish, disappear, discard, remove, eliminate, banish, expel, repel, dismiss,
    evacuate, get rid of,
    throw|toss|push|run|walk|fly|drift|float|fade|move|go|take|wash|blow|sweep|swim|drive|melt|slip|sail|put|scare|chase away,
    throw|toss out, push|throw|take|put|blow|wash|carry|send ... away$,
    run|fly|drive|ride|wander|dash|sail|wipe|brush off, delete, erase
  near: >
    near, nearby, =nearer, =nearest, =closer, =closest, =close to|by|together,
    very|so|quite|really|pretty|too|you're|stay|get =close$, next to, next door, beside, adjacent, alongside,
    neighbouring, neighboring, proximity, within reach, walking distance, around the corner, side by side, not far,
    a stone's throw
  far: >
    far away|from|off|out|beyond|apart, too|very|quite|that|really =far, =far$, faraway, far-off, =farther,
    =farthest, =furthest, =further away|out|from|along|on, distant, remote island|village|area|place|region|corner,
    horizon, in the distance, =miles|=kilometers|=kilometres|light-years away, a long way, overseas, abroad,
    beyond the, yonder, afar, outskirts
  zigzag: >
    zigzag, zig-zag, =winding, =winds through|up|down|along|its|uphill|around, meander, swerve, weave, wiggle,
    wriggle, slither, =snakes through|along, =snaking, serpentine, twisty, switchback, wobble, sway, stagger, waver,
    oscillate, oscillation, fluctuate, fluctuation, volatile, volatility, back and forth, to and fro, up and down,
    ups and downs, slalom, =swinging, =swings, pendulum, jagged
  bounce: >
    bounce, bouncy, rebound, hop, ricochet, =bobbing, =bobbed, =skipping, skip along|across, =bounded, =bounding,
    dribble, trampoline, springy, bounce back|off, jump up and down, gallop, prance
  spin: >
    spin, =spun, rotate, rotation, twirl, whirl, swirl, spiral, twist, swivel, pivot, pirouette, gyrate, vortex,
    whirlpool, whirlwind, tornado, cyclone, turbine, propeller, clockwise, counterclockwise, anticlockwise,
    counter-clockwise, unscrew, tighten the screw|bolt|nut|lid|cap, round and round, on its axis,
    turn the knob|dial|wheel|key|handle|crank, =rolling, =rolled, =rolls, churn
  flow: >
    flow, =streaming down|through|in|out, =streamed, ripple, trickle, gush, glide, drift, =waves, undulate, billow,
    ooze, spill, drizzle, =currents, the =current$, ocean|electric|electrical|strong =current, breeze, torrent,
    airflow, bloodstream, slosh, float

  # Size
  big: >
    big, =bigger, =biggest, large, huge, enormous, giant, gigantic, massive, immense, colossal, mammoth, monumental,
    tremendous, jumbo, oversized, oversize, bulky, hefty, sizable, sizeable, substantial, spacious, roomy, grand,
    mighty, titanic, humongous, ginormous, gargantuan, whopping, monstrous, hulking, cavernous, voluminous,
    king-size, large-scale, supermassive, behemoth
  small: >
    small, little, compact, mini, miniature, petite, modest, minor, wee, puny, diminutive, undersized, bite-size,
    bite-sized, pocket-sized, small-scale, dainty, teeny, dinky, cramped, snug
  tiny: >
    tiny, microscopic, minuscule, miniscule, infinitesimal, itty-bitty, teeny-tiny,
    a pinch|dash|speck|grain|smidgen|tad|hint|trace of, speck, crumb, droplet, particle, subatomic, nanoscale,
    negligible, a tiny bit
  wide: >
    wide, broad, vast, expansive, extensive, sprawling, sweeping, boundless, limitless, panoramic, panorama, width,
    breadth, expanse, wingspan, widen, broaden, outstretched, gaping, wide-ranging, far-reaching, far and wide
  narrow: >
    narrow, slender, slit, tight space|gap|spot|squeeze|corner|passage|fit, bottleneck, taper, constrict, alley,
    alleyway, crevice, narrow down
  tall: >
    tall, high, =highest, towering, lofty, height, altitude, skyscraper, tower, high-rise, sky-high, summit, treetop,
    mountaintop, elevated, steep, upright, vertical, vertically
  low: >
    low, =lowest, shallow, low-lying, knee-high, ground level|floor, rock bottom, sea level, at|on|near the bottom,
    the bottom
  long: >
    =long, =longer, =longest, lengthy, length, lengthen, elongate, elongated, prolong, extend, stretch, endless,
    long-term, long-lasting, long-distance, everlasting, forever, marathon, for ages|hours|miles|decades|centuries
  short: >
    =short, =shorter, =shortest, shorten, =brief, briefly, short-term, short-lived, shortcut, concise, succinct,
    stubby, fleeting, momentary, abbreviate, truncate
  thick: thick, thicken, thickness, thickly, chunky, dense, plump, chubby, stout, sturdy, padded, slab
  thin: >
    thin, thinly, slim, skinny, flimsy, paper-thin, wafer-thin, razor-thin, sliver, wispy, lanky, scrawny,
    threadlike, fine line|layer|thread|mist
  deep: >
    deep, depth, deepen, bottomless, abyss, chasm, trench, canyon, gorge, ravine, crater, dig, excavate, delve,
    seabed, ocean|sea floor, deep-sea, deep down|inside

  # Shape
  round: >
    =round, =rounded, =rounder, circle, circular, sphere, spherical, globe, ball, orb, disc, =ring of, a|the =ring,
    hoop, oval, ellipse, elliptical, bubble, wheel, dome, globular, bulb, doughnut, donut, halo, cylinder,
    cylindrical
  flat: >
    =flat, =flatter, =flattest, flatten, =smooth, smooth out, level off|out, =level surface|ground|with, plateau,
    evenly, even layer|surface, stabilize, stabilise, =stable, unchanged, stagnant, stagnate,
    hold|stay|remain steady, =plains, prairie, tabletop, roll out the, lay|lie flat
  square: >
    =square, =squares, rectangle, rectangular, cube, cubic, =box, =boxes, boxy, =frame, grid, crate, carton, oblong,
    brick
  sharp: >
    =sharp, =sharper, =pointed tip|end|roof|hat|ears|top|nose, pointy, peak, spiky, spire, cone, conical, pyramid,
    triangle, triangular, apex, pinnacle, steeple, wedge, thorn, sharpen
  curved: >
    curve, curvy, curvature, bend, =bent, arch, arc, crescent, =bowed, curl, curly, rainbow, parabola, parabolic,
    concave, convex, semicircle, warp, hump, hook, bulge, trajectory, horseshoe

  # Amount and growth
  many: >
    many, a lot of, a lot, =lots, plenty, =dozens, =hundreds, =thousands, =millions, =billions, =trillions,
    a hundred|thousand|million|billion|trillion,
    two|three|four|five|ten|<number> hundred|thousand|million|billion|trillion, countless, numerous, myriad,
    multitude, abundant, abundance, plentiful, ample, innumerable,
    =loads|=tons|=tonnes|=heaps|=piles|=masses|=scores of, a ton|host|wealth|bunch|variety|range of, a great deal,
    crowd, swarm, flock, herd, horde, throng, galore, unlimited, infinite, all kinds|sorts, majority, teem
  few: >
    few, a handful, a couple of, scarce, scarcity, sparse, rare, rarely, seldom, hardly any, barely any|enough,
    scant, meager, meagre, minimal, shortage, minority, a little bit, a bit|little of, very little
  all: >
    everything, whole, entire, entirely, entirety, everywhere, all of, all the|your|these|those|our|their|its|my,
    all day|night|week|year, the full <number>|amount|price|cost|range, altogether, in total, every single,
    each and every, worldwide, global, globally, nationwide, universal, throughout, comprehensive, across the board,
    all over the, around the world|globe, universe
  none: no, nothing, nobody, none, no one, no-one, nowhere, zero, without, not a single, not any, nil
  half: >
    half, =halves, halve, halfway, midway, midpoint, fifty-fifty, fifty|50 percent, in half, in|down the middle,
    a quarter|third|fraction|portion|slice|piece of, =slices, =pieces, =portions, hemisphere, bisect
  more: >
    =more, =more than, extra, additional, =greater, =doubled, =doubles, =doubling, triple, quadruple, exceed,
    surpass, surplus, add, =gained, =gains, maximize, maximise, maximum, top up, more and more, twice as|the,
    two|three|four|five|ten|<number> times as|more|the, upgrade, outnumber, intensify, strengthen, amplify, =double
    in|the|your|its|their
  less: >
    =less, =fewer, =lesser, reduce, reduction, lessen, minimize, minimise, minimum, subtract, deduct, minus,
    discount, =cheaper, =cheapest, cut back|down, cut down on, cut cost|spending|price|tax|emission|expense,
    scale back, less and less, =less|=fewer than, weaken, diminish, downgrade, curb, slash, trim
  equal: >
    the same, equal, equally, equality, identical, equivalent, alike, similar*, =matching, comparable, on par,
    on a par, just as, neck and neck, parallel, symmetrical, symmetric, symmetry, uniform, no difference,
    evenly matched
  grow: >
    grow, growth, expand, expansion, enlarge, swell, =swollen, inflate, =ballooned, =ballooning, bloom, blossom,
    sprout, flourish, thrive, multiply, accumulate, magnify, dilate, snowball, =mushroomed, burgeon, proliferate,
    =booming, puff up, zoom in, get|become|grow =bigger|=larger|=wider, bigger and bigger, larger and larger,
    compound interest, exponential, exponentially
  shrink: >
    shrink, =shrunk, =shrank, shrinkage, =contracted, =contracting, =contracts$, =contract$, contraction, dwindle,
    deflate, shrivel, wither, compress, compression, condense, squeeze, squash, melt, erode, wane, downsize,
    get|become|grow =smaller|=narrower|=thinner, smaller and smaller, zoom out, crumple
  spread: >
    spread, scatter, disperse, distribute, distribution, diffuse, diffusion, radiate, sprinkle, strew, sprawl,
    unfold, unfurl, unroll, widespread, disseminate, propagate, smear, splash, spray, broadcast, diversify,
    fan|branch|spread|stretch|space|lay out, outward, outwards, in all directions, in every direction

  # Speed and phase
  fast: >
    =fast, =faster, =fastest, quick, quickly, rapid, rapidly, swift, swiftly, speedy, speed up, =sped, =speeding,
    high-speed, accelerate, acceleration, hurry, rush, dash, sprint, =raced, =racing, =darted, =zoomed, =bolted,
    whiz, whizz, zip through|past|along, scurry, scamper, hurtle, hasten, hastily, brisk, briskly, promptly,
    in no time, in a flash, lightning-fast, =ran$
  slow: >
    slow, slowly, slow down, sluggish, leisurely, unhurried, gently, =gentle, calmly, crawl, creep, =crept, plod,
    trudge, amble, stroll, linger, dawdle, decelerate, slowdown, patiently, tiptoe, lazily
  sudden: >
    sudden, suddenly, all of a sudden, abrupt, abruptly, instantly, instantaneous, all at once, out of nowhere,
    out of the blue, burst, explode, explosion, =blast, =bang, ^boom, =popped, =pops, jolt, =flashed, sharply,
    unexpectedly, blow up, detonate, pounce
  gradual: >
    gradual, gradually, steadily, progressively, incremental, incrementally, little by little, bit by bit,
    day by day, slowly but surely, over time, a little at a time, inch by inch, by degrees
  start: >
    start, begin, =beginning, launch, commence, initiate, kick off, set off|out, embark, get started|going, outset,
    from scratch, activate
  stop: >
    stop, halt, cease, pause, cancel, terminate, suspend, discontinue, =froze, standstill, =stuck, =stalled, brake,
    shut|cut|switch|turn off, shut down, come to an end, put an end, dead end, call off, interrupt
  continue: >
    continue, keep going|on|walking|moving|driving|trying|practicing|practising|working, keep it|that up, carry on,
    persist, ongoing, continuous, continuously, continual, continually, constantly, nonstop, non-stop, resume,
    on and on, persevere
  repeat: >
    again, start over, repeat, repeatedly, repetition, repetitive, cycle, cyclical, over and over, again and again,
    regularly, every day|week|month|year|night|morning|time|hour, daily, weekly, recur, recurring, periodic,
    periodically, iterate, iteration, retry, redo, restart, reboot, recycle, once more, rehearse

  # Containment
  inside: >
    take in, inside, indoors, inward, inwards, interior, insert, enter the|a|an, contain, absorb, inject, embed,
    immerse, inhale, tuck, stuff into, swallow, engulf, soak up, plug in|into, plug ... in$, breathe in,
    put|place|pour|slide|go|step|walk|fit|pack|get|crawl|climb|dive|jump|slip|sneak|flow|load into,
    put|place|pour|slide|pack|load ... into, pour|step|walk|let =in, hide in, internal, deposit
  outside: >
    give off, outside, outdoors, outdoor, exterior, external, exit the|through, emerge, extract, eject, exhale, emit,
    leak, protrude, unpack, unload, release,
    breathe|come|go|step|walk|get|take|pull|pop|climb|crawl|jump|pour|spill|stick|run|fly|rush|let|pump|flow|peek|slip|head out,
    take|pull|let|get it|them out, out of the|a|its|your|his|her
  open: >
    open, reopen, unlock, unwrap, unzip, unseal, uncover, unveil, reveal, ajar, open up, wide open,
    swing|burst|fly|pop|crack|push|pull open
  close: >
    shut, =closed, =closes, =closing, ^=close, =close the|your|it|them|all|any|its|his|her|their|every|this|that,
    seal, lock the|it|your|them, =locked, slam, clamp, clench, zip up, cover the pan|pot|bowl|dish|jar|lid,
    cover it with, fold
  full: >
    =full, fill, refill, =packed, =crowded, =crammed, =stuffed, brim, overflowing, saturated, =loaded with,
    jam-packed, at capacity, fill up, fully booked|charged, sold out, replenish
  empty: >
    empty, emptiness, hollow, vacant, vacuum, void, blank, barren, deserted, =bare, drain, deplete, run out, use up,
    all gone, nothing left, devoid

  # Joining, parting and force
  join: >
    together, join, combine, combination, connect, connection, reconnect, merge, merger, unite, reunite, unify,
    attach, =linked, =links, =linking, link up, bind, =bond, =bonds between|with, =bonded, fuse, fusion, assemble,
    gather, converge, collide, collision, integrate, consolidate, interlock, intertwine, fasten, glue, weld, stitch,
    =paired, pair up|with, team up, collaborate, cooperate, partnership, cluster, clump, huddle, bundle, overlap,
    meet in the middle, put|bring|come|stick|fit|hold|press|tie|work together, sync, synchronize
  part: >
    separate, separately, separation, split, divide, division, apart, detach, disconnect, diverge, sever, partition,
    isolate, segregate, dismantle, disassemble, =branches into|off, branch into|off, =forks, =parted, gap, break
    down|up into, break it|this|that|them down, pull|take|tear|drift|move|fall|come|keep apart, peel, sort into, in
    two, distinguish
  cut: slice, chop, dice, cut into|in|up, cut ... into
  mix: >
    mix, stir, blend, whisk, mingle, shuffle, scramble, jumble, knead, dissolve,
    =beat the egg|butter|cream|mixture|batter, fold in, whip, toss the|with|it|them|everything,
    mix|stir|blend|whisk in|together, muddle, mash
  break: >
    break, =broken, snap, shatter, smash, crack, fracture, rupture, crumble, splinter, =tore, =torn,
    =tear the|it|off|open|up, rip, crush, wreck, demolish, destroy, breakage, break apart|off
  exchange: >
    exchange, swap, switch to|from|between|places|sides|them|over, =trade, =traded, barter, replace, replacement,
    substitute, interchange, interchangeable, alternate, transfer, convert, vice versa, the other way around|round,
    take turns, in exchange, reciprocal, mutual
  give: >
    give, offer, =handed, hand over|out|in, hand it|them|you|him|her, donate, deliver, provide, lend, =grant you,
    =granted, contribute, supply you|the|them, share with|it|your|the, pass me|it|the|them, send you|it|them|over,
    bestow, award
  take: >
    grab, grasp, grip, seize, snatch, catch, =caught, clutch, pluck, collect, capture, scoop, steal, fetch, harvest,
    take hold, hold on to, hold onto, take one|it$, cling, retrieve, snag
  push: push, shove, thrust, nudge, ram, =pump, =pumps, =pumping, pressure, push against
  press: press, prod, poke, press and hold
  pull: >
    pull, drag, tug, haul, yank, tow, =heave, =heaved, reel in, unplug, withdraw, retract, suck, draw in|back|out,
    gravity, =wrench, lug

  # Time
  past: >
    yesterday, ago, in the past, the past,
    last week|year|night|month|time|summer|winter|spring|weekend|quarter|century|decade|season,
    last monday|tuesday|wednesday|thursday|friday|saturday|sunday, previously, formerly, historically, back then,
    back in the|<number>, long ago, a long time ago, once upon a time, i|we|you|he|she|they|it|people =used to,
    ancient, prehistoric, originally, in those days, the old days, ancestor, childhood, in retrospect, in hindsight,
    earlier
  future: >
    tomorrow, soon, future, next week|year|month|time|summer|winter|spring|weekend|quarter|decade|season,
    next monday|tuesday|wednesday|thursday|friday|saturday|sunday, upcoming, forthcoming, eventually, someday,
    some day, shortly, from now on, going forward, in the coming, in the long run|term,
    years|days|weeks|months ahead, to come$, postpone, =pushed back, forecast, later
  now: >
    right now, =now$, today, tonight, at the moment, currently, immediately, nowadays, at present, these days,
    right away, straight away, at once, this instant, for now, as we speak, the present moment|day
  before: before, beforehand, prior to, in advance, ahead of time, precede, previous, =sooner, at first, initially
  after: >
    after, afterward, afterwards, subsequently, subsequent, thereafter, followed by,
    the next|following day|morning|week|year, in the end, at the end

  # Degree
  very: >
    very, completely, totally, really, extremely, incredibly, hugely, enormously, immensely, tremendously,
    remarkably, exceptionally, dramatically, drastically, significantly, substantially, considerably, massively,
    vastly, greatly, super, terribly, awfully, utterly, steeply, much, =far, so, too
  slightly: >
    slightly, slight, somewhat, a little, a bit, a tad, a touch, marginally, mildly, fairly, barely, modestly,
    moderately, faintly, lightly

  # Other qualities, and things done
  excess: too much|many, overwhelm*, excessive, overload*
  roughly: roughly, approximately, more or less, or so$, give or take, ballpark, thereabouts
  good: >
    excellent, =perfect, fantastic, awesome, superb, brilliant, terrific, outstanding job|work|result,
    great|good|nice job|work|choice
  bad: terrible, awful, horrible, =worst, dreadful
  important: >
    important*, essential, crucial, vital, critical, the key$, the key is|point|thing|idea|difference,
    =key point|thing|idea|difference, most importantly, priority, keep in mind, don't|never forget, do not forget,
    ^remember
  difficult: complicated, =complex, tricky, confusing, puzzling
  easy: easy, easily, =simple, effortless, straightforward
  money: money, cash, expensive, pricey, costly
  writing: >
    write, jot, scribble, =write|jot|note down, write|jot|note it|them|this|that down, sign here|the, signature,
    take notes
  drinking: drink, sip, gulp, stay hydrated
  calling: >
    call me|us, phone call, give me|us|them|him|her a call|ring,
    call your|the|a doctor|bank|office|number|clinic|helpline|gp|vet|provider, call 911|999|112|emergency,
    on|over the phone
  balance: balanc*, equilibrium, weigh up
  blocking: >
    =blocked, =blocking, =blocks the|it|your|out, =block the|it|out, barrier, obstacle, obstruct, blockage, prevent,
    shield

  # Place
  here: right here, over here, =here$
  offering: here is|are, here's, here you go|are
  there: over there, that one$, that way$, right there
  above: above, up there, overhead, the sky, the ceiling, at the top, the top
  below: below, down there, underneath, beneath, basement, cellar
  behind: behind

  # People
  speaker: my name, myself, personally, in my opinion|view, as for me, for my part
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
  surprise: wow, surprising*, surprised, incredible, unbelievable
  anger: angry, furious, outrageous
  worry: worried, scared, frightened, anxious
  disgust: disgusting, yuck
