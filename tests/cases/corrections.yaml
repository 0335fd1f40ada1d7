# Corrections said while the arm works, used for tuning. docs/evaluation.md defines the keys.
# The cases are model-written and model-labelled.

- name: the other bin
  command: Put the soda can in the compost bin.
  objects: [soda can, banana peel, {name: compost bin, shape: bin}, {name: recycle bin, shape: bin}]
  corrections: [{at: place soda can, say: "No, the other bin."}]
  expect: {support: {soda can: recycle bin}}
- name: a named target for both
  command: put the spoon and then the whisk in the sink
  objects: [spoon, whisk, egg timer, {name: sink, shape: bin}, {name: utensil caddy, shape: bin}]
  corrections: [{at: place spoon, say: "oh they're both clean so utensil caddy instead"}]
  expect: {support: {spoon: utensil caddy, whisk: utensil caddy}}
- name: leave what is held
  command: Tidy all of this into the basket.
  objects: [yo-yo, domino, teddy bear, {name: basket, shape: bin}]
  corrections: [{at: place teddy bear, say: "Leave the teddy."}]
  expect: {support: {yo-yo: basket, domino: basket}}
- name: leave what comes later
  command: Pack the charger, then the mouse, then the earbuds in the carton.
  objects: [charger, mouse, earbuds, {name: carton, shape: bin}]
  corrections: [{at: pick mouse, say: "The earbuds can stay out, thank you."}]
  expect: {support: {charger: carton, mouse: carton}}
- name: the wrong object
  command: Put the pliers in the tool bag.
  objects: [pliers, wire cutter, chalk, {name: tool bag, shape: bin}]
  corrections: [{at: place pliers, say: "wire cutter, not pliers"}]
  expect: {support: {wire cutter: tool bag}}
- name: that one too
  command: put the test tube in the cooler
  objects: [test tube, reagent bottle, pipette bulb, {name: cooler, shape: bin}]
  corrections: [{at: place test tube, say: "um the reagent bottle too"}]
  expect: {support: {test tube: cooler, reagent bottle: cooler}}
- name: another count
  command: Put two bolts in the satchel.
  objects: [bolt, bolt, bolt, bolt, {name: satchel, shape: bin}]
  corrections: [{at: place bolt, say: "Scratch that, I need three of them."}]
  expect: {may_move: [bolt], count: {bolt: {satchel: 3, table: 1}}}
- name: split by kind
  command: Put all the food in the grocery bag.
  objects: [apple, pear, potato, radish, {name: grocery bag, shape: bin}, {name: colander, shape: bin}]
  corrections: [{at: pick potato, say: "let's do just the fruit in the bag and the vegetables in the colander"}]
  expect: {support: {apple: grocery bag, pear: grocery bag, potato: colander, radish: colander}}
- name: called off with something held
  command: Put the eraser, then the sharpener, then the crayon in the organizer.
  objects: [eraser, sharpener, crayon, {name: organizer, shape: bin}]
  corrections: [{at: place sharpener, say: "you know what forget the rest just the eraser is fine"}]
  expect: {support: {eraser: organizer}}
- name: taken out again
  command: Put the cookie in the gift box, and after that the toffee.
  objects: [cookie, toffee, {name: gift box, shape: bin}]
  corrections: [{at: pick toffee, say: "Oops, she can't have gluten. Take the cookie back out and set it on the table."}]
  expect: {support: {cookie: table, toffee: gift box}}
- name: a stack the other way up
  command: Put the blue cube on top of the yellow cube.
  objects: [blue cube, yellow cube, pink cube]
  corrections: [{at: place blue cube, say: "Flip that: yellow on blue."}]
  expect: {support: {yellow cube: blue cube}}
- name: a different one of three
  command: Drop the marble in the white tub.
  objects: [marble, dice, {name: white tub, shape: bin}, {name: black tub, shape: bin}, {name: orange tub, shape: bin}]
  corrections: [{at: place marble, say: "nope, other tub"}]
  replies: [orange please]
  expect: {asks: 1, support: {marble: orange tub}}
