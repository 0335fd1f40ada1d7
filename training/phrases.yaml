# Ways to say each kind of command (model-written). `(a|b|)` is a choice, and `{x}` is filled in.
# `{in}` is a preposition that suits the target, and `{from}` one that suits the source.
move:
  - (put|place|set|move|drop|pop|stick|lay|leave|transfer|deposit|position) {x} {in} {y}
  - (put|place) {x} {in} {y}
  - (move|take|carry|bring|transfer|shift|relocate|return|deliver) {x} (to|over to|back to) {y}
  - (pick up|grab|take|get|lift|grasp|pick|fetch|find) {x}(,| and| and then|, then) (put|place|drop|set|leave|store) it {in} {y}
  - (pick|pick up|grab) {x} and (place|put|drop) {in} {y}
  - "{x} (goes|should go|needs to go|belongs|can go|has to be|should be) {in} {y}"
  - "{x} {in} {y}"
  - (I want|I need|I'd like|let's have|let's get|make sure you get) {x} {in} {y}
  - "{in} {y}(,|) (put|place|I want|goes) {x}"
  - (put|place|set) {x} (away|down|back|neatly|carefully|gently) {in} {y}
  - (put away|store|stow|load|pack|add|throw|chuck|toss) {x} {in} {y}
  - (to move|moving|placing|to put) {x} {in} {y}
  - (go to|walk over to|reach for|look for) {x}, (pick it up|take it|grab it)(,|) and (put|place) it {in} {y}
  - "{y} is (where {x} goes|the place for {x})"
  - (see|you see|got) {x}? (put it|it goes|that goes) {in} {y}
from:
  - (move|take|transfer|carry|bring) {x} from {source} (to|{in}) {y}
  - (take|get|lift|remove|pick|pick up|grab) {x} {from} {source} and (put|place|set|leave|drop) it {in} {y}
  - (put|place) {x} {from} {source} {in} {y}
  - from {source}, (move|put) {x} {in} {y}
out:
  - (take|lift|pull|pick|fish|grab|move) {x} {from} {source}
  - remove {x} from {source}
  - (take|remove|pick) {x} {from} {source} and (put|set|place|leave) it (on the table|down|aside|on the tabletop)
  - "{x} (doesn't belong|shouldn't be|must not stay) {at} {source}"
  - (unload|unpack|retrieve|extract) {x} from {source}
empty:
  - (empty|empty out|unload|unpack|clear|clear out) {source}
  - (take|get|remove) (everything|it all|all the things|whatever is) {from} {source}
  - (I need|I want|leave) {source} empty
pour_over:
  - (move|transfer|shift) (everything|all the stuff|the contents|all items) (from|of|{at}) {source} (to|{in}) {y}
  - (empty|unload) {source} {in} {y}
  - whatever is {at} {source} goes {in} {y}
onto:
  - (put|place|set|stack|rest|balance|lay) {x} (on|on top of|onto|atop|upon) {y}
  - (pick up|take|grab) {x} and (put|place|stack) it (on|on top of) {y}
  - "{x} (goes|should sit|) on top of {y}"
  - (cover|top) {y} with {x}
beside:
  - (put|place|move|set|shift|position|bring|slide) {x} {relation} {y}
  - (pick up|take|grab) {x} and (put|place|set|leave) it {relation} {y}
  - "{x} (goes|should be|should end up|belongs|) {relation} {y}"
  - (move|put) {x} so (it is|that it's|it sits) {relation} {y}
  - (place|put) {x} on the table(,|) {relation} {y}
next_to: [next to, beside, near, close to, by, alongside, closer to, right next to, over by, adjacent to, towards]
left_of: [left of, to the left of, on the left of, on the left side of, to the left side of, just left of]
right_of: [right of, to the right of, on the right of, on the right side of, to the right side of, just right of]
in_front_of: [in front of, to the front of, just in front of, directly in front of]
behind: [behind, in back of, at the back of, just behind, on the far side of]
between:
  - (put|place|move|position|slot|leave) {x} (between|in between|halfway between|midway between|in the gap between) {a} and {b}
  - "{x} (goes|should sit|) (between|in between) {a} and {b}"
  - (put|place|move) {x} in the middle of {a} and {b}
region:
  - (move|put|place|shift|bring|set|take) {x} {region}
  - (pick up|grab|take) {x} and (put|place|move) it {region}
  - "{x} (goes|should be|belongs|) {region}"
left: [to the left, on the left, to the left side( of the table|), (at|to) the left (edge|end)( of the table|), over on the left-hand side]
right: [to the right, on the right, to the right side( of the table|), (at|to) the right (edge|end)( of the table|), across to the right-hand side]
front: [(to|at) the front( of the table|), (to|at) the (front|bottom|near) edge( of the table|), close to your base]
back: [(to|at) the back( of the table|), (to|at) the (far|back|top) (edge|side)( of the table|), to the rear]
center: [(in|to) the (middle|center|centre)( of the table|)]
back left: [(in|to) the (back|top|upper|far) left( corner|)( of the table|)]
back right: [(in|to) the (back|top|upper|far) right( corner|)( of the table|)]
front left: [(in|to) the (front|bottom|lower|near) left( corner|)( of the table|)]
front right: [(in|to) the (front|bottom|lower|near) right( corner|)( of the table|)]
bring:
  - (bring|give|hand|pass|get|fetch|grab) me {x}
  - (can|could|may) I (have|get) {x}
  - (bring|pass) {x} (here|over here|to me|over)
  - I (need|want|could use|would like) {x}
discard:
  - (throw away|throw out|discard|dispose of|get rid of|bin|trash|chuck|ditch|junk|toss out) {x}
  - (throw|toss|chuck) {x} (away|out)
  - (I'm done with|I don't need|nobody wants) {x}(,|.) (throw it away|get rid of it|bin it|dispose of it)
  - (put|throw|drop) {x} in the (trash|garbage|rubbish|bin)
verb: ["{verb} {x}"]
# A container, and the verb that means putting something there.
verbs: {box: box( up|), crate: crate( up|), bag: bag up, plate: plate( up|), refrigerator: (refrigerate|fridge),
  rack: rack, bookshelf: (reshelve|shelve), recycling bin: recycle, compost bin: compost, jar: jar, pot: pot,
  holster: holster, filing cabinet: file( away|), pallet: palletize, dock: dock, pouch: pouch, locker: lock up}
pair:
  - (put|place|move|drop|pack) (both |){x} and {z} {in} {y}
  - "{x} and {z} (go|both go|belong|) {in} {y}"
  - (put|place) {x} {in} {y}(,|.) (and {z} too|then {z} as well|same with {z}|along with {z})
then: ["{first}(, then| and then|. Then| and|,|;|. After that|. Next,) {second}"]
only:
  - (put|move) {x} {in} {y}(,|) (but not|not|but leave|and don't touch) {z}
  - (leave|ignore|forget) {z}(,|.) (just |only |)(put|move) {x} {in} {y}
  - (put|move) {z}, (no|sorry|I mean|no wait|actually) {x}(,|) {in} {y}
swap: ["(swap|switch|exchange) {x} and {z}( around| over|)", "{x} and {z} should (trade|change) places"]
several:
  - (put|place|move|drop|pack|load|transfer|stick|get) {xs} {in} {y}
  - (move|take|carry|bring|transfer) {xs} to {y}
  - (gather|collect|pick up|grab|find|take) {xs} and (put|place|drop) them {in} {y}
  - "{xs} (go|should go|belong|need to be|) {in} {y}"
  - (I want|I need) {xs} {in} {y}
all: ["all the {plural}", "all {plural}", "the {plural}", "every {noun}", "each {noun}", "all of the {plural}"]
some: ["{number} {plural}", "{number} {plural}", "{number} of (the|those|these) {plural}", "(just|exactly|only) {number} {plural}"]
one: ["a {noun}", "a {noun}", "one {noun}", "one of the {plural}", "any {noun}", "a single {noun}"]
everything: [everything, all the objects, all the items, every object, all of this stuff, the lot, all the things on the table]
except: ["(everything|all the objects|all items|it all) (except|but|apart from|other than|except for|besides) {z}"]
fill:
  - (make sure|see to it that|ensure) {y} (has|holds|contains) {number} {plural}( in total| altogether|)
  - (top up|fill|restock) {y} (to|until it has|so that it holds) {number} {plural}
  - there (should|must|need to) be {number} {plural} {at} {y}( when you finish| in all| in total)
  - bring the (number|count) of {plural} {at} {y} up to {number}
each:
  - (put|place|drop) (a|one) {noun} (in|on) (each|every) {holder}
  - (each|every) {holder} (gets|needs) (a|one) {noun}
sort:
  - "(put |sort |){xs} {in} {y}(,| and) {zs} {in2} {w}"
  - "(sort|separate) these(:|,) {xs} (to|{in}) {y}, {zs} (to|{in2}) {w}"
rest: ["(put |){xs} {in} {y}(,| and) (the rest|everything else|the others) {in2} {w}"]
match:
  - (put|place|sort) the {plural} (in|into) the {holders} (with matching colors|of the same color|that match them)
  - (match|pair) (each|every) {noun} (to|with) the {holder} (of that color|that shares its colour)
  - sort the {plural} by (color|colour)
stack_all: ["(stack|stack up|pile up) (all |)the {plural}", "(make|build) a (tower|stack|pile) (of|from|with|out of) the {plural}"]
stack_order:
  - (stack|pile) {a}, {b} and {c}(, bottom to top|, from the bottom up| in that order)
  - (build|make) a (tower|stack) with {a} (at the bottom|as the base), {b} in the middle and {c} on top
  - (build|make) a (tower|stack) with {c} on top, then {b}, and {a} (at the bottom|underneath)
stack_size: ["(stack|pile) the {plural} (by size, biggest at the bottom|from largest to smallest|with the smallest on top)"]
unstack:
  - (unstack|unpile|separate) (the {plural}|them|everything)
  - (dismantle|take down|break up|undo|disassemble|split up) (the|this) (tower|stack|pile|heap)( of {plural}|)
  - (pull|break) (the|this) (tower|stack|heap) (apart|down)
  - (lay|put) (all the {plural}|everything) (flat|separately|side by side) on the table
uncover: ["(uncover|free|expose|dig out) {x}", "(clear|take|get) (everything|whatever is|the stuff) off {x}"]
pronoun: [it, that, this, that one, this one, that thing, this thing, the thing, that thing there, the object, the item]
remark: [(that one|this|it|that thing) (is|looks) (dirty|expired|mine|no good|finished|wet|faulty), I'm finished with (it|this|that)]
no_target: ["(move|put|place) {x} (there|over there|in there|in that|on that one|in it)", "{x} goes (in there|over there)"]
put_away: ["(put|tidy|pack) {x} away", "(put|return) {x} where it belongs", "(put away|store|stow) {x}"]
lift:
  - (pick up|pick up|lift|lift|grasp|hold|raise|lift up|grab and hold|take hold of|hold up|hang on to) {x}
  - (hold|keep) {x} (up|in the air|for a moment|until I say)
  - (go and |)(grasp|grip|grab|take) {x}(,| and| and then) (lift|raise|hold|pick) it up
  - (pick|lift) {x} up
lift_at: ["(pick up|lift|raise|grasp) {x} (lying |sitting |resting ||){at} {source}", "{at} {source}(,|) (grasp|pick up|lift) {x}"]
a_little: [a bit, a little, slightly, a touch, a tad, just a smidge]
way_left: [left, to the left, to the left, leftwards, towards the left, further left]
way_right: [right, to the right, to the right, rightwards, towards the right, further right]
way_front: [forward, forwards, towards you, to the front, closer to your base, away from me]
way_back: [back, backwards, towards me, to the back, away from you, further back]
move_by:
  - (move|move|shift|put|place|set|reposition|offset) {x} {far} {way}
  - (move|shift) {x} {way}( by|,|) {far}
  - "{x} (needs to go|should be|has to move|) {far} {way}"
push_by:
  - (push|push|slide|nudge|shove|scoot|drag|budge) {x} {far} {way}
  - (push|slide|nudge) {x} {way}( by|,|) {far}
push:
  - (push|push|slide|slide|shove|sweep|scoot|drag|nudge) {x} {way}
  - (go |go and |)(push|slide) {x} {way}
  - (give|I'd give) {x} a (push|shove|nudge) {way}
  - (without lifting it|don't pick it up|keeping it on the table)(,|) (move|get|slide) {x} {way}
  - "{way}(,|) (push|slide) {x}"
far_end: {left: (to the left (edge|end)|all the way (left|to the left)), right: (to the right (edge|end)|all the way (right|to the right)),
  center: (to|into) the (middle|centre|center)( of the table|), back: to the (far|back) edge, front: to the (near|front) edge}
anticlockwise: [anticlockwise, counterclockwise, counter-clockwise, left, to the left, to the left, towards the left, ccw]
clockwise: [clockwise, clockwise, clockwise, right, to the right, to the right, towards the right, cw]
half_turn: [around, round, half a turn, 180 degrees, to face the other way, back to front]
turn:
  - (rotate|rotate|turn|turn|spin|twist|swivel|pivot) {x} {far} {way}
  - (rotate|turn) {x} {way} {far}
  - (take|grasp|pick up|grab|lift) {x}(,| and| and then|, then) (rotate|turn) it {far} {way}
  - "{x} (needs turning|should be rotated|has to be turned) {far} {way}"
stand_up:
  - (stand|stand|set|put|turn|prop) {x} (up|upright|upright|on its end|back upright|vertical)
  - (stand up|right|upend) {x}
  - "{x} (has fallen over|fell over|is lying down|got knocked over|is on its side)(,|.) (fix it|stand it up|set it upright|put it right)"
  - (make|I want) {x} (stand up|upright|standing)
lay_down:
  - (lay|lay|lie|put|turn|tip|rest) {x} (on its side|flat|down flat|sideways|horizontally)
  - (lay down|lay flat|tip over) {x}
  - lay {x} down
  - "{x} (should lie flat|should be lying down|must not stay standing|needs to be horizontal)"
pour:
  - (pour|pour|empty|tip|dump|decant|drain)( out|) {x} (into|into|over|{in}) {y}
  - (pour|tip|empty|sprinkle) (the {stuff}|the contents|everything|what's left) (from|out of|in) {x} {in} {y}
  - (fill|top up) {y} from {x}
  - (take|pick up|grab) {x} and (pour|empty|tip) it( out|) {in} {y}
stuff: [water, rice, beans, milk, sand, seeds, juice, beads, sugar, screws, tea]
cups: [cup, mug, beaker, tumbler, jug, glass, measuring cup, paper cup, teacup, goblet, pitcher, ramekin, creamer, flask]
long: [bottle, can, candle, vase, thermos, marker, skittle, figurine, tube, carton, domino, flashlight, spray can, trophy]
row: ["(line up|align) {xs}", "(put|arrange|lay out|place|set out|organise) {xs} (in a row|in a line|in a straight line|side by side in a row)", "make a (row|line) (of|with|out of) {xs}"]
column: ["(put|arrange|line up|lay out) {xs} (in a column|one behind the other|in single file from front to back)"]
circle: ["(put|arrange|lay out|place) {xs} in a (circle|ring)", "(make|form) a (circle|ring) (of|with|from) {xs}"]
square: ["(put|arrange|lay out) {xs} in a square", "(make|form) a square (of|with|from) {xs}"]
pyramid: ["(stack|arrange|pile) {xs} (in|into) a pyramid", "(build|make) a pyramid (of|with|from|out of) {xs}"]
carry:
  - (put|move|place|carry|take) {y} (with|holding|containing) {x}( in it| on it|) (to|{in2}) {w}
  - (put|place|set) {y} with {x} {in2} {w}
  - (put|place|move) {y} (with|and its) {x} {in2} {w}
  - (put|place) {x} {in} {y}(,| and) (then |)(move|carry|take) (it all|both|{y}) to {w}
# What the arm cannot do: the words, and what it says that it cannot do.
lacks:
  - ["(open|open up|pull open) {y}", open things]
  - ["(close|shut|push in) {y}", close things]
  - ["(open|unscrew|uncap|unwrap) {x}", open things]
  - ["(turn|switch|flick) (on|off) (the light|the lamp|the stove|the tap|the led|{x})", switch things]
  - ["(press|push|hit|toggle) the (button|switch|lever)", press things]
  - ["(sweep|push|brush|knock) {x} (off the edge|off the table|onto the floor)", push things off the table]
  - ["(sweep|push|brush|knock) {x} {in} {y}", push things into containers]
  - ["(slide|pull|move) the (door|slider|handle|lever) (left|right|to the left|to the right|down)", work doors or levers]
  - ["(take|grasp|pick up) {x}(,| and) (then |)(shake|wave|squeeze) it( a bit| around|)", do that to things]
  - ["(flip|turn over|invert) {x}", turn things upside down]
  - ["(turn|twist|rotate) the (knob|dial|key|tap|handle)( left| right| clockwise|)", turn controls]
  - ["(wipe|clean|dust|scour|polish|mop) {y}( with {x}|)", clean things]
  - ["(wash|rinse|dry|sanitize|soak) {x}", wash things]
  - ["(cut|chop|slice|dice|peel|grate) {x}( with {z}|)", cut things]
  - ["(heat|warm up|cook|boil|fry|toast|bake) {x}", heat things]
  - ["(chill|cool|cool down) {x}", cool things]
  - ["(squirt|spray|pump) (some soap|some of {x}) {in} {y}", squeeze things]
  - ["fill {y} (with water from the tap|at the sink)", run water]
  - ["(stir|mix|whisk) {y}( with {x}|)", stir]
  - ["(fold|unfold|crumple|roll up|tear|squeeze|shake) {x}", do that to things]
  - ["(examine|inspect|look at|read|view) {x} (under|by|in) the (lamp|light|lamplight)", hold things to a light]
  - ["(carry|hold|pick up) {x} (and|while you) (turn|switch) on the (lamp|light)", switch things]
  - ["(plug in|unplug|charge|tighten|assemble|repair|weigh|scan|label|paint) {x}", do that to things]
  - ["(go|drive|walk|come) to the (kitchen|door|office|hallway)", leave this table]
half: ["{lack}(, then| and|, and then|. Then) {move}", "{move}(, then| and|, and then|. Then) {lack}"]
# States that the arm cannot bring about, unless a name shows that the object is in one.
states: {cooked: heat, heated: heat, warmed: heat, microwaved: heat, toasted: heat, chilled: cool, cooled: cool,
  washed: wash, rinsed: wash, cleaned: wash, sliced: cut, chopped: cut, peeled: cut}
adjectives: [little, small, big, old, new, nice, shiny, round, spare, favourite, wooden, metal, plastic, large, square]
elsewhere: [the table, the table, the desk, the counter, the work surface, the side, where it is]
count: ["how many {plural} (are there|do you see|have we got|are on the table)", "count the {plural}( for me|)"]
color: ["what (color|colour) is {x}", "(tell me|say) the (color|colour) of {x}"]
contents: ["what('s| is) {at} {source}", "(tell me|list) what {source} (has|holds|contains)"]
conditional: ["if (there is|there's|you see|you find) a {noun}(,|) (put|move) it {in} {y}(, otherwise|; if not,|. Else) (use|take|move) {z}"]
rule: ["(from now on|in future|remember:|as a rule|note that|for the record|around here)(,|) {rule}"]
rules: ["{plural} (always go|belong|are kept|live) {at} {y}", "{plural} (never go|are not allowed) {at} {y}", "{plural} count as (fragile|waste|valuable|urgent)"]
back_again: ["(put|move) (it|that) back( where it was|)", "(undo that|undo|revert that|no, take that back)", "(oops|sorry), (return it|that was wrong, put it back)"]
instead: ["(no|actually|sorry), (put it |move it |I meant |){in} {y}( instead|)", "(now|then|next) (put|move) (it|that) {in} {y}"]
likewise: ["(and|now) {x}( too| as well|)", "(same|do the same|likewise) (for|with) {x}", "(put|add) {x} (there too|with it|in the same place)"]
before: [please, please, can you, could you, would you, "robot,", hey, ok, okay so, now, um, uh, go ahead and, I need you to, "hi, can you", just, kindly, "when you get a moment,"]
after: [please, ", please", thanks, ", thank you", for me, now, ok, ", cheers", if you can, right away]
prepare:
  - (make|assemble|put together|set up|get ready|fix me|do|prep|prepare|prepare) {dish} (in|using) {y}
  - (let's have|I fancy|tonight it's) {dish}(,|.) (prepare it|get it ready|set it up) {in} {y}
  - (gather|collect|round up) what (I need|it takes|we need) for {dish} {in} {y}
ask_first:
  - (ask|check with me|find out from me) which {noun} (I'd like|to use|I mean|I prefer)(,| and) (then |)(put|place|leave) (it|that one) {in} {y}
  - let me (pick|choose) a {noun}(,| and) (then |)(put|move) it {in} {y}
  - (first |)ask (me |)(what|which) {noun} (I need|I am after|to take|is wanted)(,| and|.) (then |)(drop|set|put) that {in} {y}
  - (put|place) a {noun} {in} {y}(,|) but (ask me which first|check which with me|let me say which)
  - (offer me a choice of|give me a choice of|see if I have a favourite) {noun}(,| and) (then |)(put|leave) (it|my pick) {in} {y}
stack_down:
  - (stack|pile up) {c}, {b} and {a}(,|) (from the top down|top to bottom|with the first of them uppermost)
  - (build|make) a (tower|column) (of the {plural} |)(with|that has) {c} (on top|at the top|uppermost), {b} (below it|in the middle) and {a} (last|at the bottom)
# Towers that take knowledge, with their colours from the top down.
stack_like:
  - ["(stack|pile) the {plural} (like|to look like|to match) the German flag", [black, red, yellow]]
  - ["(stack|pile) the {plural} (like|to look like|to match) the Dutch flag", [red, white, blue]]
  - ["(stack|pile) the {plural} as a landscape: sky on top, then grass, then soil", [blue, green, brown]]
  - ["(stack|pile) the {plural} (like|as in|to match) the flag of Estonia", [blue, black, white]]
  - ["(stack|pile) the {plural} (like|as in|to match) the flag of Hungary", [red, white, green]]
  - ["(stack|pile) the {plural} (like|as in|to match) the flag of India", [orange, white, green]]
  - ["(stack|pile) the {plural} like a slice of watermelon, with the flesh uppermost", [red, white, green]]
  - ["(stack|pile) the {plural} like a daffodil in the ground, with its flower at the top", [yellow, green, brown]]
  - ["(stack|pile) the {plural} in the order of the spectrum, with the warm end highest", [orange, yellow, blue]]
  - ["(stack|pile) the {plural} from light to dark, with the lightest at the top", [white, gray, black]]
  - ["(stack|pile) the {plural} like a banana as it ripens, with the first stage at the top", [green, yellow, brown]]
  - ["(stack|pile) the {plural} like a rainbow, with its outer band at the top", [red, green, purple]]
# What only knowledge can rank: a function, and the words for its greatest and its least.
reputes:
  - [price_of, "(priciest|most valuable|dearest) {noun}", "{noun} that (costs the least|is worth least)"]
  - [weight_of, "{noun} that weighs the most", "(lightest|least heavy) {noun}"]
  - [sugar_in, "{noun} (with|that has) the most sugar", "{noun} (with|that has) the least sugar"]
  - [salt_in, "(saltiest {noun}|{noun} with the most salt)", "{noun} (lowest in salt|with the least salt)"]
  - [water_in, "{noun} with the (most water in it|highest water content)", "driest {noun}"]
  - [iron_in, "{noun} (with the most|richest in) iron", "{noun} (with the least|poorest in) iron"]
  - [fat_in, "(fattiest {noun}|{noun} with the most fat)", "{noun} with the least fat"]
  - [hardness_of, "(hardest|toughest) {noun}", "(softest|squishiest) {noun}"]
  - [fragility_of, "(most (fragile|delicate) {noun}|{noun} most likely to break)", "sturdiest {noun}"]
  - [smelliness_of, "{noun} with the strongest smell", "{noun} with the faintest smell"]
  - [lifetime_of, "{noun} that (lasts|keeps) the longest", "{noun} that (wears out|goes off) first"]
  - [danger_of, "most dangerous {noun}", "(safest|least risky) {noun}"]
  - [year_invented, "most (modern|recently invented) {noun}", "{noun} that was invented first"]
  - [number_of_parts, "{noun} with the most parts", "{noun} with the fewest parts"]
# Words that ask for no move, each with a reply.
talk:
  - ["(forget it|forget that|scratch that|on second thoughts)(,|.) (don't move anything|do nothing|it can all stay)", "All right, I will move nothing."]
  - ["(don't|do not) (touch|move|pick up) (anything|a thing|{x})( for now| yet|)", "All right, I will move nothing."]
  - ["(leave|keep) {x} (alone|as it is|right there)", "All right, I will move nothing."]
  - ["(that's all|that will do|we're finished|nothing else)( for now| for today|)", "All right."]
  - ["(thanks|thank you|nice work|well done|good job)( robot| a lot|)", "You are welcome."]
  - ["(hello|hi there|good afternoon|are you there|hey robot)", "Hello! What shall I move?"]

# Tasks that go on, wait, or come with data.
arrivals: [whatever arrives, everything that comes in, the incoming parts, each new item, anything that lands on the table]
endless:
  - (for the whole shift|all day|until I tell you otherwise|from now until I say so|continuously|keep at it|on repeat|as things arrive)(,|:) {task}
  - "{task}(,|) (and keep going|and keep doing that|for the rest of the shift|all afternoon|as they come|until I come back|again and again)"
wait_first: ["(wait|pause|hold off) (for |){number} seconds(,| and|, then) {task}", "(in|after) {number} seconds(,|) {task}"]
look_first: ["(look again|have another look|take a new picture|check the table again)(,| and|, then) {task}"]
order: ["(fill|fulfil|pack|do|prepare|run|process) (the|this|the next) (order|job|request|ticket)"]
order_to: ["(put|pack|place) (the ordered parts|what was ordered|the requested quantity|this order) {in} {y}"]
order_one: ["(put|place) (one|a single one|just one) of the (ordered|requested) {what}s {in} {y}"]
