# Corrections said while the arm works, held out as a blind test: its failures are not to be read.
# The cases are model-written and model-labelled. docs/evaluation.md defines the keys.

- name: the other of two bowls
  command: Put the lemon in the white bowl.
  objects: [lemon, garlic, {name: white bowl, shape: bin}, {name: green bowl, shape: bin}]
  corrections: [{at: place lemon, say: "Oh, sorry, not that one, the other bowl."}]
  expect: {support: {lemon: green bowl}}
- name: a named target, while held
  command: put the hex key in the toolbox
  objects: [hex key, tape measure, {name: toolbox, shape: bin}, {name: parts tray, shape: bin}, {name: bucket, shape: bin}]
  corrections: [{at: place hex key, say: "actually make that the parts tray"}]
  expect: {support: {hex key: parts tray}}
- name: a new target for everything
  command: Put all the toys in the toy chest.
  objects: [toy car, rubber duck, spinning top, {name: toy chest, shape: bin}, {name: backpack, shape: bin}]
  corrections: [{at: pick rubber duck, say: "Hang on, we're taking them to grandma's. They all go in the backpack."}]
  expect: {support: {toy car: backpack, rubber duck: backpack, spinning top: backpack}}
- name: only the target is said
  command: Move the sample vial to the rack.
  objects: [sample vial, stopper, {name: rack, shape: bin}, {name: ice bucket, shape: bin}]
  corrections: [{at: pick sample vial, say: "No, ice bucket."}]
  expect: {support: {sample vial: ice bucket}}

- name: leave out the held one
  command: Put everything in the drawer.
  objects: [stapler, highlighter, usb stick, {name: drawer, shape: bin}]
  corrections: [{at: place usb stick, say: "Not the USB stick, I still need that."}]
  expect: {support: {stapler: drawer, highlighter: drawer}}
- name: leave out one not yet touched
  command: Put the onion, then the carrot, then the chili in the pot.
  objects: [onion, carrot, chili, {name: pot, shape: bin}]
  corrections: [{at: place onion, say: "oh and skip the chili the kids are eating too"}]
  expect: {support: {onion: pot, carrot: pot}}
- name: leave out by pointing
  command: throw the receipt, the ticket and the gum wrapper in the wastebasket, in that order
  objects: [receipt, ticket, gum wrapper, {name: wastebasket, shape: bin}]
  corrections: [{at: place ticket, say: "wait wait not that one put it back"}]
  expect: {support: {receipt: wastebasket, gum wrapper: wastebasket}}

- name: another object, while held
  command: Put the peach on the plate, please.
  objects: [peach, plum, lime, {name: plate, shape: plate}]
  corrections: [{at: place peach, say: "Sorry, I meant the plum."}]
  expect: {support: {plum: plate}}
- name: another colour, before the pick
  command: drop the red marker in the pencil case
  objects: [red marker, black marker, glue stick, {name: pencil case, shape: bin}]
  corrections: [{at: pick red marker, say: "uh no the black one"}]
  expect: {support: {black marker: pencil case}}

- name: one more object
  command: Put the sandwich in the lunch box.
  objects: [sandwich, granola bar, house key, {name: lunch box, shape: bin}]
  corrections: [{at: place sandwich, say: "Could you pop the granola bar in as well?"}]
  expect: {support: {sandwich: lunch box, granola bar: lunch box}}
- name: one more object, to another place
  command: Put the used swab in the waste tub.
  objects: [used swab, tweezers, timer, {name: waste tub, shape: bin}, {name: wash basin, shape: bin}]
  corrections: [{at: pick used swab, say: "and then the tweezers into the wash basin please"}]
  expect: {support: {used swab: waste tub, tweezers: wash basin}}

- name: fewer
  command: Put four washers in the kit tray.
  objects: [washer, washer, washer, washer, washer, {name: kit tray, shape: bin}]
  corrections: [{at: place washer, say: "Two's enough, actually."}]
  expect: {may_move: [washer], count: {washer: {kit tray: 2, table: 3}}}
- name: more, after some is done
  command: put one sugar cube on the saucer and then the biscuit
  objects: [sugar cube, sugar cube, sugar cube, biscuit, {name: saucer, shape: plate}]
  corrections: [{at: pick biscuit, say: "go on make it two sugars"}]
  expect: {may_move: [sugar cube], support: {biscuit: saucer}, count: {sugar cube: {saucer: 2, table: 1}}}

- name: one of them goes elsewhere
  command: Clear everything into the trash can.
  objects: [napkin, dead battery, candy wrapper, {name: trash can, shape: bin}, {name: hazard box, shape: bin}]
  corrections: [{at: place dead battery, say: "Whoa, batteries go in the hazard box. The rest is fine."}]
  expect: {support: {napkin: trash can, candy wrapper: trash can, dead battery: hazard box}}
- name: targets swapped
  command: Put the drill bit in the blue bin and the wall plug in the yellow bin.
  objects: [drill bit, wall plug, {name: blue bin, shape: bin}, {name: yellow bin, shape: bin}]
  corrections: [{at: place drill bit, say: "ah no i got that backwards, other way round"}]
  expect: {support: {drill bit: yellow bin, wall plug: blue bin}}

- name: the rest is called off
  command: Put the toy cow in the crate, then the toy pig, then the toy donkey.
  objects: [toy cow, toy pig, toy donkey, {name: crate, shape: bin}]
  corrections: [{at: pick toy pig, say: "That'll do, thanks. Don't bother with the others."}]
  expect: {support: {toy cow: crate}}

- name: a finished move is changed
  command: First put the badge in the inbox, then the rubber stamp.
  objects: [badge, rubber stamp, binder clip, {name: inbox, shape: bin}, {name: outbox, shape: bin}]
  corrections: [{at: place rubber stamp, say: "The badge should have gone in the outbox, my mistake."}]
  expect: {support: {badge: outbox, rubber stamp: inbox}}

- name: another base for a stack
  command: Stack the orange block on the purple block.
  objects: [orange block, purple block, green block]
  corrections: [{at: place orange block, say: "no on top of the green one"}]
  expect: {support: {orange block: green block}}
- name: a smaller turn
  command: Turn the tea tin 90 degrees anticlockwise.
  objects: [tea tin, honey jar]
  corrections: [{at: pick tea tin, say: "Hmm, that's too much, just thirty."}]
  expect: {turned: {tea tin: [20, 40]}, support: {tea tin: table}}

- name: the other of three trays
  command: Put the fuse in the red tray.
  objects: [fuse, relay, {name: red tray, shape: bin}, {name: gray tray, shape: bin}, {name: green tray, shape: bin}]
  corrections: [{at: place fuse, say: "Wrong tray, use the other one."}]
  replies: [the gray one]
  expect: {asks: 1, support: {fuse: gray tray}}
