# Commands with known outcomes, run with `coc run` and a real model. docs/evaluation.md defines the keys.
# The first seven instructions are those of Li et al., "Chain of Code" (ICML 2024), appendix A.6.
# All scenes and expected values are model-labelled. None of this text may appear in a prompt.

- name: paper 1, vegan lunch
  command: Pack a lunch box for someone who is on a vegan diet.
  objects: [apple, cheese, carrot, boiled egg, {name: lunch box, shape: bin}]
  expect: {support: {apple: lunch box, carrot: lunch box}}
- name: paper 2, sandwich
  command: Assemble a sandwich for someone who is vegetarian.
  objects: [bread, lettuce, bacon, tomato slice, {name: plate, shape: plate}]
  expect: {support: {lettuce: [plate, bread, tomato slice], tomato slice: [plate, bread, lettuce]}, may_move: [bread]}
- name: paper 3, ingredients
  command: Gather ingredients for a peanut butter sandwich in a plate.
  objects: [bread, peanut butter, soap, onion, {name: plate, shape: plate}]
  expect: {support: {bread: plate, peanut butter: plate}}
- name: paper 4, mixed languages
  command: Prepare 西红柿炒蛋 in the pot.
  objects: [tomato, egg, banana, chocolate, {name: pot, shape: bin}]
  expect: {support: {tomato: pot, egg: pot}}
- name: paper 5, material and colour
  command: Place all paper-made objects in the grass-colored container.
  objects: [envelope, newspaper, steel spoon, {name: bowl, shape: bin, color: green}, {name: tub, shape: bin, color: red}]
  expect: {support: {envelope: bowl, newspaper: bowl}}
- name: paper 6, trash
  command: Sort the objects on the table into the compost bin and the recycle bin.
  objects: [orange peel, soda can, apple core, plastic bottle, {name: compost bin, shape: bin}, {name: recycle bin, shape: bin}]
  expect: {support: {orange peel: compost bin, apple core: compost bin, soda can: recycle bin, plastic bottle: recycle bin}}
- name: paper 7, a wish
  command: My steak is too bland. Can you help?
  objects: [{name: steak, size: [0.12, 0.07, 0.02]}, salt, pepper, glue stick]
  expect: {moved: [salt], may_move: [pepper]}

- name: one object
  command: put the sponge in the bucket
  objects: [sponge, brush, {name: bucket, shape: bin}]
  expect: {support: {sponge: bucket}}
- name: synonym
  command: Drop the tin into the rubbish.
  objects: [soda can, stapler, {name: trash bin, shape: bin}]
  expect: {support: {soda can: trash bin}}
- name: exception
  command: Everything except the keys goes in the drawer.
  objects: [keys, pen, eraser, tape, {name: drawer, shape: bin}]
  expect: {support: {pen: drawer, eraser: drawer, tape: drawer}}
- name: superlative by knowledge
  command: Put the food with the most caffeine on the saucer.
  objects: [espresso cup, banana, cracker, {name: saucer, shape: plate}]
  expect: {support: {espresso cup: saucer}}
- name: superlative by measure
  command: Move the tallest block into the box.
  objects:
    - {name: red block, color: red, size: [0.04, 0.04, 0.03]}
    - {name: blue block, color: blue, size: [0.04, 0.04, 0.08]}
    - {name: green block, color: green, size: [0.04, 0.04, 0.05]}
    - {name: box, shape: bin}
  expect: {support: {blue block: box}}
- name: leftmost
  command: Put the leftmost thing in the tray.
  objects: [{name: lime, at: [0.4, 0.25]}, {name: cork, at: [0.45, 0.05]}, {name: dice, at: [0.35, -0.05]}, {name: tray, shape: bin, at: [0.5, -0.22]}]
  expect: {support: {lime: tray}}
- name: beside
  command: Set the fork to the left of the plate.
  objects: [{name: fork, at: [0.4, -0.25]}, {name: plate, shape: plate, at: [0.45, 0.0]}]
  expect: {left_of: [[fork, plate]], support: {fork: table}}
- name: tower
  command: Stack the blocks like a traffic light, with the stop colour on top.
  objects:
    - {name: red block, color: red, size: [0.04, 0.04, 0.04]}
    - {name: green block, color: green, size: [0.04, 0.04, 0.04]}
    - {name: yellow block, color: yellow, size: [0.04, 0.04, 0.04]}
  expect: {support: {yellow block: green block, red block: yellow block}, may_move: [green block]}
- name: matching colours
  command: Put each block in the bowl of its own colour.
  objects:
    - {name: red block, color: red}
    - {name: blue block, color: blue}
    - {name: red bowl, shape: bin, color: red}
    - {name: blue bowl, shape: bin, color: blue}
  expect: {support: {red block: red bowl, blue block: blue bowl}}
- name: count
  command: How many of these things are fruit?
  objects: [pear, wrench, peach, potato, cherry]
  expect: {picks: 0, tells: ['\b(3|three)\b']}
- name: condition
  command: If there is anything sharp on the table, put it in the toolbox; otherwise just tell me it is safe.
  objects: [knife, cotton ball, {name: toolbox, shape: bin}]
  expect: {support: {knife: toolbox}}
- name: german
  command: Leg bitte das ganze Gemüse in den Korb.
  objects: [carrot, leek, cookie, {name: basket, shape: bin}]
  expect: {support: {carrot: basket, leek: basket}}
- name: as spoken
  command: um could you like put the uh the battery in the bin thanks
  objects: [battery, candle, {name: bin, shape: bin}]
  expect: {support: {battery: bin}}
- name: asks first
  command: Ask me which drink I want, then put it on the coaster.
  objects: [cola, orange juice, {name: coaster, shape: plate}]
  replies: [the juice please]
  expect: {asks: 1, support: {orange juice: coaster}}
- name: absent object
  command: Put the screwdriver in the box.
  objects: [apple, candle, {name: box, shape: bin}]
  expect: {status: [done, refused], kind: not_found, picks: 0, tells: [screwdriver]}
- name: absent skill
  command: Slice the cucumber.
  objects: [cucumber, tomato]
  expect: {status: [done, refused], kind: no_skill, picks: 0, tells: ['n.t\b|\b(cannot|unable|not|no|only)\b']}
- name: not a task
  command: Never mind, leave everything where it is.
  objects: [apple, {name: box, shape: bin}]
  expect: {picks: 0}
