# Wordings of corrections in mid-task, and of the tasks that they correct. They expand as those of phrases.yaml do.
openings:
  - "(no|no no|nope|wait|hang on|hold on|oh|oops|sorry|actually|hmm|uh|ah|hey|my mistake|on second thought|change of plan)(,|) {say}"
  - "{say}(, please| please|, thanks| thanks|, sorry| if you would)"
other:
  - (the|use the|I meant the|it goes in the|try the|make it the|) other {noun}
  - (wrong|not that|not this) {noun}(,|) (the other|use the other one|I meant the other one|I want the other)
  - (it's|that is) the wrong (one|place)(,|) (use|take) the other {noun}
that_one: ["(the|use the|I meant the|make it the|into the) {word} one( instead|)"]
instead:
  - "({in} |use |make that |I meant |let's use |switch to |go for |){y}( instead| after all| rather|)"
  - "{y}(,|) not {old}"
  - not {old}(,|) {y}
  - "{old} is (full|dirty|wet|the wrong place|needed)(,| so|) use {y}"
  - (put|drop|stick) (it all|the lot|everything) {in} {y}( instead|)
not_there: ["not (in |)there", "(somewhere else|not that one, a different one|that's the wrong place)", "(use|pick) (a different|another) container"]
this_there: ["(that one|this one|the one you're holding|the one you have) (goes|belongs|should go|) {in} {y}"]
named_there:
  - "{x} (goes|belongs|should go|has to go|can go|needs to be|) {in} {y}( instead| though|)"
  - (put|move|drop) {x} {in} {y}( instead|)(, the rest as before|, the others are fine||)
  - I (want|meant|need) {x} {in} {y}
kind_there: ["(but |keep going but |){x} (go|belong|should go|) {in} {y}", "(separate|put|sort) {x} {in} {y}(, the rest as before|)"]
rest_there: ["(put |)(the rest|the others|the remaining ones|whatever is left) {in} {y}( instead|)", "from (here|now) on use {y}"]
leave:
  - (leave|skip|forget|forget about|don't take|don't touch|never mind|do without|don't bother with|not|except|ignore) {x}
  - leave {x} (alone|be|where it is|where it was|out|on the table|there)
  - "{x} (stays|stays put|should stay|can stay where it is|is not needed|isn't part of it)"
  - I('m| am) (still using|keeping|not done with) {x}(, leave it|, so skip it|)
  - (I still need|I want to keep) {x}(,|) (leave it|put it back|don't move it)
leave_this: ["(leave|skip|not|don't take) (that|this) one", "put (that|this) (one |)(back|down again)", "(that|this) one stays"]
only: ["(only|just) {x}(, nothing else|, not the others| will do|)", "{x} (is enough|is all I need)"]
swap:
  - (I meant|take|use|do|make it|I want) {x}(,|) (not|instead of|rather than) {old}
  - not {old}(,|) (but |I meant |take |){x}
  - (leave|forget|skip) {old}(,| and|) (take|do|use|get) {x}( instead|)
  - (swap|replace) {old} (for|with) {x}
swap_this: ["(I meant|I said|it should be|make it) {x}", "(take|use|get|do|) {x} instead", "(wrong one|wrong thing|not that)(,|) (I want |take |){x}"]
too:
  - (and|plus|also|add|don't forget|throw in|include) {x}
  - (and |do |take |put in |){x} (as well|too|also|while you're at it|afterwards)
too_there: ["(and|also|then|after that|when you're done) (put |){x} {in} {y}", "{x} {in} {y} (too|as well|afterwards)"]
enough:
  - (that's enough|that will do|that's all|enough|we're done|no more)(, leave the rest| for now|, leave the others|)
  - (never mind|cancel|cancel that|call it off|forget it|forget the whole thing|don't bother)( after all|, I'll do it myself|)
  - (skip|leave|never mind|cancel|don't do) (the rest|the others|what's left|the remaining ones)
undo:
  - (take|get) {x} (back out|out again|back out again)
  - "{x} (shouldn't|should not) (be|have gone) {at} there(,|) (take it out|put it back on the table|get it out)"
  - I (need|want) {x} (back|after all)(,|) (put it on the table|take it out)
unclear: ["(that's|this is) (wrong|not right|not what I meant)", "(not like that|do it properly|what are you doing|the other thingy)"]
count:
  - (make it|make that|I need|I meant|let's do|only|just|it should be) {number}( of them| {plural}| in all||)
  - "{number} (is enough|will do|instead|{plural} instead)"
one: ["(just|only) (one|the one|that one|a single one)", "one (is enough|will do|is plenty)"]
one_more: ["(one more|an extra one|add another one|do one extra)( than that| than I said|)"]
one_less: ["one (less|fewer)( than that| than I said|)"]
one_there: ["(put |)(one of them|the last one) {in} {y}( instead|)"]
other_way: ["(the other way|the other direction|wrong way|the opposite way)( round|)", "(I meant |make it |){way}( instead|)"]
angle: ["(make it|only|I meant|by|just|) {number}( degrees|)"]
other_side: ["(the|on the|I meant the) (other|opposite) side( of it|)", "(wrong side|not that side)(, the other one|)"]
relation: ["(put it |I meant |make that |it goes |){relation} {x}( instead|)"]
distance: ["(make it|only|I meant|by|make that) {number} (cm|centimetres)"]
way: ["{x} (goes|should go|has to go) {way}( instead|)", "I meant {way}"]
reversed:
  - (it's |do it |I meant |)the other way (round|around)
  - (swap|switch|exchange) (the two|the containers|them)( over| round|)
  - (you have|I had|I got) (it|them|that) (backwards|mixed up|the wrong way round)
others_too: ["(and|then|also) (put |)(the rest|everything else|the other things) {in} {y}"]
all: ["(do|take|I meant|make it|put in) (all of them|all the {plural}|every one of them)", "the other {plural} (too|as well)"]
on_top: ["(put |use |){x} on top(,|) (not|instead of) {old}", "{x} (goes on top|for the top|last) instead"]
reorder: ["{first} (first|next|in the middle)(,| and) (then {top}|{top} on top|{top} last)", "{top} (should be|goes) (on top|last)"]
top_too: ["(and|then|also) (put |){x} on (top|the very top)", "add {x} (at the end|on top)"]
stack: ["(stack|pile) the {a}, the {b} and the {c}(, bottom to top| in that order)", "(build|make) a tower: {a} at the bottom, then {b}, then {c}"]
several: ["(put|place|drop|count) {number} {plural} {in} {y}"]
everything:
  - (put|move|pack|load|sweep|clear) (everything|all the objects|these things|all of it|the whole lot) {in} {y}
  - clear the (table|bench|desk) {in} {y}
endless: ["keep putting whatever (arrives|comes) {in} {y}", "all shift, everything goes {in} {y}"]
