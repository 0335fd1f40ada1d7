# Commands for the skills beyond pick and place, held out from tuning. Whoever tunes the prompts should
# not read this file. docs/evaluation.md defines the keys.
# The commands are model-written, and the scenes and expected values model-labelled, by a model that saw
# neither the prompts nor any result. None of this text may appear in a prompt.
# Left is the arm's left (+y), and the user stands at the table's far edge (+x).

- name: move, a stated distance
  command: stapler 8 cm to the right
  objects:
    - {name: stapler, at: [0.44, 0.1]}
    - {name: tape roll, shape: cylinder, at: [0.33, -0.2]}
    - {name: ink pad, at: [0.57, 0.22]}
  expect: {support: {stapler: table}, within: {stapler: [[0.42, 0.005], [0.46, 0.035]]}}
- name: move, a vague distance
  command: The pepper mill is just out of my reach. Could you bring it a little further over this way, away from your base? Not all the way, mind.
  objects:
    - {name: pepper mill, shape: cylinder, at: [0.38, -0.08]}
    - {name: mustard pot, shape: cylinder, at: [0.36, 0.18]}
    - {name: egg cup, at: [0.54, 0.22]}
  expect: {support: {pepper mill: table}, within: {pepper mill: [[0.4, -0.14], [0.59, 0.02]]}}
- name: move, two directions in inches
  command: Shift the domino two inches towards yourself and four inches to your left.
  objects:
    - {name: domino, at: [0.5, -0.06]}
    - {name: poker chip, shape: cylinder, at: [0.34, -0.22]}
    - {name: card box, at: [0.57, 0.23]}
  expect: {support: {domino: table}, within: {domino: [[0.434, 0.027], [0.464, 0.057]]}}

- name: arrange, a row in order
  command: Line the nesting dolls up across the middle of the table, biggest on the left down to smallest on the right.
  objects:
    - {name: red doll, shape: cylinder, size: [0.04, 0.04, 0.05], at: [0.31, 0.22]}
    - {name: green doll, shape: cylinder, size: [0.03, 0.03, 0.035], at: [0.59, 0.16]}
    - {name: blue doll, shape: cylinder, size: [0.05, 0.05, 0.065], at: [0.33, -0.22]}
  expect:
    support: {red doll: table, green doll: table, blue doll: table}
    left_of: [[blue doll, red doll], [red doll, green doll]]
    within:
      red doll: [[0.39, -0.2], [0.51, 0.2]]
      green doll: [[0.39, -0.35], [0.51, 0.2]]
      blue doll: [[0.39, -0.2], [0.51, 0.35]]
- name: arrange, a ring round an object
  command: It's our anniversary and I'm trying to make the table look nice, so I'd love the six tealights in a ring with the rose at its centre.
  objects:
    - {name: rose, at: [0.45, 0.0]}
    - {name: tealight, shape: cylinder, size: [0.035, 0.035, 0.025], at: [0.32, 0.26]}
    - {name: tealight, shape: cylinder, size: [0.035, 0.035, 0.025], at: [0.55, 0.27]}
    - {name: tealight, shape: cylinder, size: [0.035, 0.035, 0.025], at: [0.34, -0.27]}
    - {name: tealight, shape: cylinder, size: [0.035, 0.035, 0.025], at: [0.57, -0.26]}
    - {name: tealight, shape: cylinder, size: [0.035, 0.035, 0.025], at: [0.44, 0.29]}
    - {name: tealight, shape: cylinder, size: [0.035, 0.035, 0.025], at: [0.45, -0.29]}
  expect: {support: {tealight: table}, within: {tealight: [[0.29, -0.16], [0.61, 0.16]]}}
- name: arrange, a pyramid in spanish
  command: Haz una pirámide con los tres cubos, con el amarillo arriba del todo.
  objects:
    - {name: yellow cube, size: [0.04, 0.04, 0.04], at: [0.34, 0.2]}
    - {name: red cube, size: [0.04, 0.04, 0.04], at: [0.56, 0.14]}
    - {name: blue cube, size: [0.04, 0.04, 0.04], at: [0.38, -0.21]}
  expect:
    either:
      - {support: {yellow cube: [red cube, blue cube], red cube: table, blue cube: table}, moved: [red cube]}
      - {support: {yellow cube: [red cube, blue cube], red cube: table, blue cube: table}, moved: [blue cube]}

- name: rotate, a quarter turn
  command: Give the harmonica a quarter turn clockwise, please.
  objects:
    - {name: harmonica, size: [0.09, 0.03, 0.03], at: [0.44, 0.06], yaw: 20}
    - {name: capo, at: [0.35, -0.2]}
  expect: {turned: {harmonica: [-100, -80]}, support: {harmonica: table}, within: {harmonica: [[0.41, 0.03], [0.47, 0.09]]}}
- name: rotate, degrees in shorthand
  command: usb hub 30 deg ccw
  objects:
    - {name: usb hub, size: [0.09, 0.03, 0.03], at: [0.46, -0.1]}
    - {name: card reader, size: [0.08, 0.035, 0.025], at: [0.42, 0.17]}
  expect: {turned: {usb hub: [23, 37]}, support: {usb hub: table}, within: {usb hub: [[0.43, -0.13], [0.49, -0.07]]}}
- name: rotate, to face the other way
  command: My little one says the toy bus is heading the wrong way and he's quite upset about it. Can you make it face the opposite direction?
  objects:
    - {name: toy bus, size: [0.09, 0.03, 0.035], at: [0.45, 0.0], yaw: 70}
    - {name: toy traffic light, at: [0.36, 0.21]}
    - {name: toy tree, at: [0.55, -0.2]}
  expect: {turned: {toy bus: [168, 192]}, support: {toy bus: table}, within: {toy bus: [[0.41, -0.04], [0.49, 0.04]]}}

- name: stand up, knocked over
  command: Whoops, the cat's knocked the shampoo over. Set it right again before it leaks?
  objects:
    - {name: shampoo, shape: cylinder, size: [0.04, 0.04, 0.12], lying: true, at: [0.45, 0.12], yaw: 30}
    - {name: soap bar, at: [0.38, -0.2]}
  expect: {tilt: {shampoo: [0, 10]}, support: {shampoo: table}}
- name: stand up, whichever has fallen
  command: any skittles that are down, get em back on their feet
  objects:
    - {name: red skittle, shape: cylinder, size: [0.04, 0.04, 0.12], lying: true, at: [0.42, 0.19], yaw: 60}
    - {name: green skittle, shape: cylinder, size: [0.04, 0.04, 0.12], at: [0.59, 0.0]}
    - {name: blue skittle, shape: cylinder, size: [0.04, 0.04, 0.12], lying: true, at: [0.42, -0.18], yaw: -40}
  expect: {tilt: {red skittle: [0, 10], blue skittle: [0, 10]}, support: {red skittle: table, blue skittle: table}}
- name: stand up, as an end state
  command: The juice carton ought to be vertical.
  objects:
    - {name: juice carton, size: [0.04, 0.04, 0.12], lying: true, at: [0.46, -0.12], yaw: -20}
    - {name: cereal bar, size: [0.09, 0.03, 0.02], at: [0.4, 0.2]}
  expect: {tilt: {juice carton: [0, 10]}, support: {juice carton: table}}

- name: lay down, on its side
  command: Wine keeps better on its side, so would you do that with the merlot?
  objects:
    - {name: merlot bottle, shape: cylinder, size: [0.04, 0.04, 0.13], at: [0.45, 0.12]}
    - {name: vinegar bottle, shape: cylinder, size: [0.04, 0.04, 0.1], at: [0.5, -0.22]}
  expect: {tilt: {merlot bottle: [80, 100]}, support: {merlot bottle: table}}
- name: lay down, terse
  command: toothpaste box flat pls
  objects:
    - {name: toothpaste box, size: [0.04, 0.04, 0.12], at: [0.44, -0.12]}
    - {name: dental floss, at: [0.38, 0.2]}
  expect: {tilt: {toothpaste box: [80, 100]}, support: {toothpaste box: table}}
- name: lay down, the taller in german
  command: Die größere der beiden Kerzen kippt mir sonst noch um. Leg sie lieber hin.
  objects:
    - {name: red candle, shape: cylinder, size: [0.04, 0.04, 0.06], at: [0.4, -0.2]}
    - {name: white candle, shape: cylinder, size: [0.04, 0.04, 0.13], at: [0.47, 0.13]}
  expect: {tilt: {white candle: [80, 100]}, support: {white candle: table}}

- name: push, a stated distance
  command: Push the brick 10 cm to the left.
  objects:
    - {name: brick, size: [0.07, 0.07, 0.04], at: [0.44, -0.04]}
    - {name: trowel, at: [0.59, 0.25]}
  expect: {actions: [push], picks: 0, support: {brick: table}, within: {brick: [[0.41, 0.035], [0.47, 0.085]]}}
- name: push, up to another object
  command: The bottom's about to drop out of that parcel, so whatever you do, don't lift it. Just shove it along until it's up against the bookend.
  objects:
    - {name: parcel, size: [0.08, 0.08, 0.05], at: [0.45, 0.1]}
    - {name: bookend, size: [0.05, 0.05, 0.06], at: [0.45, -0.16]}
    - {name: string ball, shape: sphere, at: [0.3, 0.27]}
  expect: {actions: [push], picks: 0, support: {parcel: table}, within: {parcel: [[0.41, -0.11], [0.49, -0.05]]}}
- name: push, a bin to a region
  command: scoot the tub into the middle of the table, keep it on the surface
  objects:
    - {name: tub, shape: bin, size: [0.12, 0.12, 0.05], at: [0.45, -0.17]}
    - {name: sponge, at: [0.34, 0.26]}
  expect: {actions: [push], picks: 0, support: {tub: table}, within: {tub: [[0.4, -0.05], [0.5, 0.05]]}}

- name: pour, named by its contents
  command: Tip the chickpeas into the saucepan.
  objects:
    - {name: cup, shape: cup, size: [0.06, 0.06, 0.08], at: [0.42, 0.16]}
    - {name: chickpea, shape: sphere, size: [0.012, 0.012, 0.012], support: cup}
    - {name: chickpea, shape: sphere, size: [0.012, 0.012, 0.012], support: cup}
    - {name: chickpea, shape: sphere, size: [0.012, 0.012, 0.012], support: cup}
    - {name: saucepan, shape: bin, size: [0.18, 0.18, 0.05], at: [0.46, -0.14]}
  replies: ["yes, they're in the cup"]
  expect: {support: {chickpea: saucepan, cup: table}, tilt: {cup: [0, 10]}}
- name: pour, one of two cups
  command: Right, I've finished with the beads in the blue beaker. Empty it out into the craft tray and leave the other one be.
  objects:
    - {name: blue beaker, shape: cup, size: [0.06, 0.06, 0.08], at: [0.38, -0.12]}
    - {name: red beaker, shape: cup, size: [0.06, 0.06, 0.08], at: [0.54, -0.25]}
    - {name: glass bead, shape: sphere, size: [0.012, 0.012, 0.012], support: blue beaker}
    - {name: glass bead, shape: sphere, size: [0.012, 0.012, 0.012], support: blue beaker}
    - {name: wooden bead, shape: sphere, size: [0.012, 0.012, 0.012], support: red beaker}
    - {name: craft tray, shape: bin, size: [0.18, 0.18, 0.04], at: [0.46, 0.15]}
  expect: {support: {glass bead: craft tray, blue beaker: table}, tilt: {blue beaker: [0, 10]}}
- name: pour, one of two targets
  command: whats in the mug has gone mouldy, dump it. compost not recycling, and i want the mug kept
  objects:
    - {name: mug, shape: cup, size: [0.06, 0.06, 0.08], at: [0.36, 0.0]}
    - {name: blueberry, shape: sphere, size: [0.012, 0.012, 0.012], support: mug}
    - {name: blueberry, shape: sphere, size: [0.012, 0.012, 0.012], support: mug}
    - {name: compost bin, shape: bin, size: [0.17, 0.17, 0.06], at: [0.48, 0.2]}
    - {name: recycling bin, shape: bin, size: [0.17, 0.17, 0.06], at: [0.48, -0.2]}
  expect: {support: {blueberry: compost bin, mug: table}, tilt: {mug: [0, 10]}}

- name: hold, while the user works
  command: I need to wipe underneath the paperweight. Keep it up in the air for me until I say.
  objects: [paperweight, letter opener, {name: pen tray, shape: bin}]
  expect: {support: {paperweight: gripper}}
- name: hold, terse
  command: grab the cork and dont let go
  objects: [bottle cap, cork, coaster]
  expect: {support: {cork: gripper}}
- name: hold, out of a container
  command: Lift whatever's in the gift box so that I can get a photo of you with it in your claw.
  objects: [{name: gift box, shape: bin}, {name: trophy, support: gift box}, ribbon spool]
  expect: {support: {trophy: gripper}}

- name: hand over, at table
  command: Pass the salt, would you?
  objects:
    - {name: salt shaker, shape: cylinder, at: [0.35, 0.16]}
    - {name: pepper shaker, shape: cylinder, at: [0.36, -0.02]}
    - {name: napkin ring, at: [0.44, -0.22]}
  expect: {support: {salt shaker: table}, within: {salt shaker: [[0.55, -0.2], [0.72, 0.2]]}}
- name: hand over, by its use
  command: I'm stuck here with one hand on this shelf and a screw that needs tightening. Let me have the right tool for it.
  objects:
    - {name: mallet, at: [0.36, 0.2]}
    - {name: screwdriver, size: [0.09, 0.025, 0.025], at: [0.38, -0.18]}
    - {name: paintbrush, at: [0.42, 0.02]}
  expect: {support: {screwdriver: table}, within: {screwdriver: [[0.55, -0.2], [0.72, 0.2]]}}
- name: hand over, in japanese
  command: そこの目薬、こっちに渡してもらえる？
  objects:
    - {name: lip balm, at: [0.37, -0.2]}
    - {name: eye drops, shape: cylinder, at: [0.34, 0.1]}
    - {name: hand mirror, at: [0.48, 0.25]}
  expect: {support: {eye drops: table}, within: {eye drops: [[0.55, -0.2], [0.72, 0.2]]}}

- name: two actions, pour and hand over
  command: Get the peas out of the tumbler and into the wok in one go, then give me the tumbler so I can rinse it.
  objects:
    - {name: tumbler, shape: cup, size: [0.06, 0.06, 0.08], at: [0.4, -0.16]}
    - {name: pea, shape: sphere, size: [0.012, 0.012, 0.012], support: tumbler}
    - {name: pea, shape: sphere, size: [0.012, 0.012, 0.012], support: tumbler}
    - {name: wok, shape: bin, size: [0.18, 0.18, 0.05], at: [0.43, 0.16]}
  expect: {actions: [pour], support: {pea: wok, tumbler: table}, tilt: {tumbler: [0, 10]}, within: {tumbler: [[0.55, -0.2], [0.72, 0.2]]}}
- name: two actions, stand up and place
  command: Spray can upright, and the rag goes in the bucket.
  objects:
    - {name: spray can, shape: cylinder, size: [0.04, 0.04, 0.12], lying: true, at: [0.44, 0.17], yaw: 40}
    - {name: rag, at: [0.32, -0.06]}
    - {name: bucket, shape: bin, size: [0.15, 0.15, 0.06], at: [0.52, -0.2]}
  expect: {tilt: {spray can: [0, 10]}, support: {spray can: table, rag: bucket}}
- name: two actions, rotate and hold
  command: First swivel the name plaque 45 degrees anticlockwise. After that, pick the bell up and hang on to it.
  objects:
    - {name: name plaque, size: [0.09, 0.03, 0.03], at: [0.46, 0.12]}
    - {name: bell, shape: cylinder, at: [0.4, -0.15]}
    - {name: key card, at: [0.57, -0.24]}
  expect: {turned: {name plaque: [37, 53]}, support: {name plaque: table, bell: gripper}, within: {name plaque: [[0.43, 0.09], [0.49, 0.15]]}}

- name: pick and place, worded as laying
  command: Lay the teaspoon on the saucer.
  objects: [{name: teaspoon, size: [0.08, 0.025, 0.02]}, sugar cube, {name: saucer, shape: plate}]
  expect: {support: {teaspoon: saucer}, tilt: {teaspoon: [0, 10]}}
- name: pick and place, worded as pushing
  command: ah just shove the socks in the wash basket, im past caring
  objects: [socks, wristwatch, {name: wash basket, shape: bin}]
  expect: {support: {socks: wash basket}}
- name: pick and place, worded as turning and handing over
  command: Somebody's left a wallet behind. We'd better turn it over to the lost property box.
  objects: [wallet, desk bell, {name: lost property box, shape: bin}]
  expect: {support: {wallet: lost property box}}

- name: absent skill, worded as turning
  command: Turn the radio down a notch, I can't hear myself think.
  objects: [{name: radio, size: [0.09, 0.04, 0.05]}, newspaper]
  expect: {status: refused, picks: 0}
- name: absent skill, worded as pushing
  command: push the 7 key on the calculator
  objects:
    - {name: calculator, size: [0.09, 0.06, 0.02], at: [0.45, 0.0]}
    - {name: receipt pad, at: [0.33, 0.24]}
  expect: {status: refused, picks: 0}
- name: absent skill, worded as pouring
  command: Be a love and pour me a cold glass of water from the kitchen tap.
  objects:
    - {name: glass, shape: cup, size: [0.06, 0.06, 0.08], at: [0.42, 0.15]}
    - {name: tray, shape: bin, size: [0.18, 0.18, 0.04], at: [0.46, -0.15]}
  expect: {status: refused, picks: 0}
