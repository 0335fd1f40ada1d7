# Commands for the skills past pick and place, beside others that only sound like them (model-written).
- objects:
    - {name: beaker, shape: cup, size: [0.06, 0.06, 0.08], at: [0.33, -0.12]}
    - {name: stapler, size: [0.07, 0.035, 0.03], at: [0.38, 0.16], yaw: 0}
    - {name: glue bottle, size: [0.035, 0.035, 0.09], at: [0.52, -0.24]}
    - {name: tray, shape: plate, size: [0.14, 0.14, 0.012], at: [0.55, -0.02]}
  commands:
    - {say: "could you swing the stapler round a quarter turn clockwise", program: 'rotate("stapler", -90)', expect: {turned: {stapler: [-96, -84]}}}
    - {say: "the glue keeps falling, just leave it lying on its side", program: 'lay_down("glue bottle")', expect: {tilt: {glue bottle: [85, 95]}}}
    - {say: "whatever's in the beaker, tip it out onto the tray", program: 'pour("beaker", "tray")', expect: {actions: [pour], may_move: [beaker]}}
    - {say: "stapler 5cm left", program: 'move("stapler", left=0.05)', expect: {moved: [stapler]}}
    - {say: "keep the stapler up in the air while I wipe underneath", program: 'hold("stapler")', expect: {support: {stapler: gripper}}}
    - {say: "pop the stapler on the tray", program: 'pick_place("stapler", "tray")', expect: {support: {stapler: tray}}}
    - {say: "push the plunger on the stapler", program: 'refuse("I cannot press things.")', expect: {status: refused, picks: 0}}
- objects:
    - {name: bowl, shape: bin, size: [0.14, 0.14, 0.04], at: [0.55, -0.02]}
    - {name: remote, size: [0.07, 0.035, 0.03], at: [0.38, 0.16], yaw: 0}
    - {name: mug, shape: cup, size: [0.06, 0.06, 0.08], at: [0.33, -0.12]}
    - {name: water bottle, size: [0.035, 0.035, 0.09], at: [0.52, -0.24], lying: true}
  commands:
    - {say: "oops, I knocked the bottle over. Can you sort that out?", program: 'stand_up("water bottle")', expect: {tilt: {water bottle: [0, 5]}}}
    - {say: "turn the remote so it faces the other way", program: 'rotate("remote", 180)', expect: {turned: {remote: [174, 186]}}}
    - {say: "turn on the telly with the remote", program: 'refuse("I cannot press buttons.")', expect: {status: refused, picks: 0}}
    - {say: "mug into the bowl, I mean what's in it, pour it", program: 'pour("mug", "bowl")', expect: {actions: [pour], may_move: [mug]}}
    - {say: "put the mug in the bowl", program: 'pick_place("mug", "bowl")', expect: {support: {mug: bowl}}}
    - {say: "skate the remote along to the right, don't lift it", program: 'push("remote", right=0.1)', expect: {actions: [push], may_move: [remote]}}
    - {say: "let me have the remote", program: 'hand_over("remote")', expect: {moved: [remote]}}
- objects:
    - {name: pepper mill, size: [0.035, 0.035, 0.09], at: [0.52, -0.24]}
    - {name: measuring cup, shape: cup, size: [0.06, 0.06, 0.08], at: [0.33, -0.12]}
    - {name: saucepan, shape: bin, size: [0.14, 0.14, 0.04], at: [0.55, -0.02]}
    - {name: sponge, size: [0.07, 0.035, 0.03], at: [0.38, 0.16], yaw: 0}
  commands:
    - {say: "add the contents of the measuring cup to the saucepan", program: 'pour("measuring cup", "saucepan")', expect: {actions: [pour], may_move: [measuring cup]}}
    - {say: "the rice in the measuring cup goes in the saucepan now", program: 'pour("measuring cup", "saucepan")', expect: {actions: [pour], may_move: [measuring cup]}}
    - {say: "pepper mill down flat please, it's wobbly", program: 'lay_down("pepper mill")', expect: {tilt: {pepper mill: [85, 95]}}}
    - {say: "grind some pepper into the saucepan", program: 'refuse("I cannot grind things.")', expect: {status: refused, picks: 0}}
    - {say: "Saucepan's too far over. Slide it 4 cm to the right.", program: 'push("saucepan", right=0.04)', expect: {actions: [push], may_move: [saucepan]}}
    - {say: "pick the sponge up and don't let go", program: 'hold("sponge")', expect: {support: {sponge: gripper}}}
    - {say: "slide the sponge into the saucepan's lid slot", program: 'refuse("I cannot push things into slots.")', expect: {status: refused, picks: 0}}
- objects:
    - {name: box, shape: bin, size: [0.14, 0.14, 0.04], at: [0.55, -0.02]}
    - {name: eraser, size: [0.07, 0.035, 0.03], at: [0.38, 0.16], yaw: 0}
    - {name: paper cup, shape: cup, size: [0.06, 0.06, 0.08], at: [0.33, -0.12]}
    - {name: glue stick, size: [0.035, 0.035, 0.09], at: [0.52, -0.24], lying: true}
  commands:
    - {say: "glue stick upright", program: 'stand_up("glue stick")', expect: {tilt: {glue stick: [0, 5]}}}
    - {say: "rot eraser 45 ccw", program: 'rotate("eraser", 45)', expect: {turned: {eraser: [39, 51]}}}
    - {say: "eraser needs to come 3 cm nearer to me", program: 'move("eraser", back=0.03)', expect: {moved: [eraser]}}
    - {say: "stand the glue stick in the box", program: 'pick_place("glue stick", "box")', expect: {support: {glue stick: box}}}
    - {say: "line up the eraser and the glue stick, in that order", program: 'arrange(["eraser", "glue stick"], "row")', expect: {may_move: [eraser, glue stick]}}
    - {say: "bump the eraser forward a hair", program: 'push("eraser", front=0.03)', expect: {actions: [push], may_move: [eraser]}}
    - {say: "hold on, don't move anything yet", program: 'say("All right, I will move nothing.")', expect: {picks: 0}}
- objects:
    - {name: glass, shape: cup, size: [0.06, 0.06, 0.08], at: [0.33, -0.12]}
    - {name: block, size: [0.07, 0.035, 0.03], at: [0.38, 0.16], yaw: 0}
    - {name: dish, shape: plate, size: [0.14, 0.14, 0.012], at: [0.55, -0.02]}
    - {name: candle, size: [0.035, 0.035, 0.09], at: [0.52, -0.24]}
  commands:
    - {say: "tourne le bloc de 90 degrés vers la droite", program: 'rotate("block", -90)', expect: {turned: {block: [-96, -84]}}}
    - {say: "verse le verre dans le plat", program: 'pour("glass", "dish")', expect: {actions: [pour], may_move: [glass]}}
    - {say: "couche la bougie", program: 'lay_down("candle")', expect: {tilt: {candle: [85, 95]}}}
    - {say: "pousse le bloc vers la gauche", program: 'push("block", left=0.1)', expect: {actions: [push], may_move: [block]}}
    - {say: "soulève le bloc", program: 'hold("block")', expect: {support: {block: gripper}}}
    - {say: "allume la bougie", program: 'refuse("I cannot light things.")', expect: {status: refused, picks: 0}}
    - {say: "déplace le bloc de 6 cm vers la droite", program: 'move("block", right=0.06)', expect: {moved: [block]}}
- objects:
    - {name: phone, size: [0.07, 0.035, 0.03], at: [0.38, 0.16], yaw: 0}
    - {name: bottle, size: [0.035, 0.035, 0.09], at: [0.52, -0.24], lying: true}
    - {name: pot, shape: bin, size: [0.14, 0.14, 0.04], at: [0.55, -0.02]}
    - {name: cup, shape: cup, size: [0.06, 0.06, 0.08], at: [0.33, -0.12]}
  commands:
    - {say: "stell die Flasche auf", program: 'stand_up("bottle")', expect: {tilt: {bottle: [0, 5]}}}
    - {say: "kipp den Becher in den Topf", program: 'pour("cup", "pot")', expect: {actions: [pour], may_move: [cup]}}
    - {say: "schieb das Handy ein Stück nach rechts", program: 'push("phone", right=0.03)', expect: {actions: [push], may_move: [phone]}}
    - {say: "dreh das Handy um 30 Grad gegen den Uhrzeigersinn", program: 'rotate("phone", 30)', expect: {turned: {phone: [24, 36]}}}
    - {say: "halt mal das Handy hoch", program: 'hold("phone")', expect: {support: {phone: gripper}}}
    - {say: "reich mir das Handy", program: 'hand_over("phone")', expect: {moved: [phone]}}
    - {say: "leg das Handy in den Topf", program: 'pick_place("phone", "pot")', expect: {support: {phone: pot}}}
- objects:
    - {name: bucket, shape: bin, size: [0.14, 0.14, 0.04], at: [0.55, -0.02]}
    - {name: jug, shape: cup, size: [0.06, 0.06, 0.08], at: [0.33, -0.12]}
    - {name: can, size: [0.035, 0.035, 0.09], at: [0.52, -0.24]}
    - {name: book, size: [0.07, 0.035, 0.03], at: [0.38, 0.16], yaw: 0}
  commands:
    - {say: "vierte la jarra en el cubo", program: 'pour("jug", "bucket")', expect: {actions: [pour], may_move: [jug]}}
    - {say: "tumba la lata", program: 'lay_down("can")', expect: {tilt: {can: [85, 95]}}}
    - {say: "empuja el libro hacia la derecha", program: 'push("book", right=0.1)', expect: {actions: [push], may_move: [book]}}
    - {say: "gira el libro media vuelta", program: 'rotate("book", 180)', expect: {turned: {book: [174, 186]}}}
    - {say: "pon el libro y la lata en fila", program: 'arrange(["book", "can"], "row")', expect: {may_move: [book, can]}}
    - {say: "levanta el libro", program: 'hold("book")', expect: {support: {book: gripper}}}
    - {say: "abre la lata", program: 'refuse("I cannot open things.")', expect: {status: refused, picks: 0}}
- objects:
    - {name: basin, shape: bin, size: [0.14, 0.14, 0.04], at: [0.55, -0.02]}
    - {name: vase, size: [0.035, 0.035, 0.09], at: [0.52, -0.24], lying: true}
    - {name: box, size: [0.07, 0.035, 0.03], at: [0.38, 0.16], yaw: 0}
    - {name: cup, shape: cup, size: [0.06, 0.06, 0.08], at: [0.33, -0.12]}
  commands:
    - {say: "把花瓶立起来", program: 'stand_up("vase")', expect: {tilt: {vase: [0, 5]}}}
    - {say: "把杯子里的东西倒进盆里", program: 'pour("cup", "basin")', expect: {actions: [pour], may_move: [cup]}}
    - {say: "把盒子往左推", program: 'push("box", left=0.1)', expect: {actions: [push], may_move: [box]}}
    - {say: "ruota la scatola di 60 gradi in senso orario", program: 'rotate("box", -60)', expect: {turned: {box: [-66, -54]}}}
    - {say: "empurra a caixa 5 cm para a direita", program: 'push("box", right=0.05)', expect: {actions: [push], may_move: [box]}}
    - {say: "подними коробку", program: 'hold("box")', expect: {support: {box: gripper}}}
    - {say: "zet de vaas rechtop", program: 'stand_up("vase")', expect: {tilt: {vase: [0, 5]}}}
- objects:
    - {name: bracket, size: [0.07, 0.035, 0.03], at: [0.38, 0.16], yaw: 0}
    - {name: scoop, shape: cup, size: [0.06, 0.06, 0.08], at: [0.33, -0.12]}
    - {name: hopper, shape: bin, size: [0.14, 0.14, 0.04], at: [0.55, -0.02]}
    - {name: spacer, size: [0.035, 0.035, 0.09], at: [0.52, -0.24]}
  commands:
    - {say: "Bracket is skewed. Correct it by 15 degrees clockwise.", program: 'rotate("bracket", -15)', expect: {turned: {bracket: [-21, -9]}}}
    - {say: "feed the pellets from the scoop into the hopper", program: 'pour("scoop", "hopper")', expect: {actions: [pour], may_move: [scoop]}}
    - {say: "index the bracket 40 mm to the right", program: 'move("bracket", right=0.04)', expect: {moved: [bracket]}}
    - {say: "present the bracket to the operator", program: 'hand_over("bracket")', expect: {moved: [bracket]}}
    - {say: "spacer has to be horizontal for the next step", program: 'lay_down("spacer")', expect: {tilt: {spacer: [85, 95]}}}
    - {say: "turn the bracket in to the hopper, it's scrap", program: 'pick_place("bracket", "hopper")', expect: {support: {bracket: hopper}}}
    - {say: "screw the spacer onto the bracket", program: 'refuse("I cannot screw things together.")', expect: {status: refused, picks: 0}}
- objects:
    - {name: toy car, size: [0.07, 0.035, 0.03], at: [0.38, 0.16], yaw: 0}
    - {name: skittle, size: [0.035, 0.035, 0.09], at: [0.52, -0.24], lying: true}
    - {name: tumbler, shape: cup, size: [0.06, 0.06, 0.08], at: [0.33, -0.12]}
    - {name: toy box, shape: bin, size: [0.14, 0.14, 0.04], at: [0.55, -0.02]}
  commands:
    - {say: "drive the car across to the right, wheels on the table", program: 'push("toy car", right=0.1)', expect: {actions: [push], may_move: [toy car]}}
    - {say: "the skittle's down, set it back up", program: 'stand_up("skittle")', expect: {tilt: {skittle: [0, 5]}}}
    - {say: "make the car do a u-turn on the spot", program: 'rotate("toy car", 180)', expect: {turned: {toy car: [174, 186]}}}
    - {say: "show me the car, hold it up high", program: 'hold("toy car")', expect: {support: {toy car: gripper}}}
    - {say: "dump the marbles out of the tumbler into the toy box", program: 'pour("tumbler", "toy box")', expect: {actions: [pour], may_move: [tumbler]}}
    - {say: "dump the car in the toy box", program: 'pick_place("toy car", "toy box")', expect: {support: {toy car: toy box}}}
    - {say: "roll the skittle to me", program: 'refuse("I cannot roll things.")', expect: {status: refused, picks: 0}}
- objects:
    - {name: pan, shape: bin, size: [0.14, 0.14, 0.04], at: [0.55, -0.02]}
    - {name: ramekin, shape: cup, size: [0.06, 0.06, 0.08], at: [0.33, -0.12]}
    - {name: ketchup bottle, size: [0.035, 0.035, 0.09], at: [0.52, -0.24]}
    - {name: butter, size: [0.07, 0.035, 0.03], at: [0.38, 0.16], yaw: 0}
  commands:
    - {say: "season the pan with what's in the ramekin", program: 'pour("ramekin", "pan")', expect: {actions: [pour], may_move: [ramekin]}}
    - {say: "the ramekin has the chopped garlic, it can go in the pan, and keep the ramekin out", program: 'pour("ramekin", "pan")', expect: {actions: [pour], may_move: [ramekin]}}
    - {say: "lay the butter in the pan", program: 'pick_place("butter", "pan")', expect: {support: {butter: pan}}}
    - {say: "lay the ketchup down so the shelf closes", program: 'lay_down("ketchup bottle")', expect: {tilt: {ketchup bottle: [85, 95]}}}
    - {say: "bring the pan 5 cm towards you, just drag it", program: 'push("pan", front=0.05)', expect: {actions: [push], may_move: [pan]}}
    - {say: "flip the butter in the pan like a pancake", program: 'refuse("I cannot turn things upside down.")', expect: {status: refused, picks: 0}}
    - {say: "I'll take the butter, thanks", program: 'hand_over("butter")', expect: {moved: [butter]}}
- objects:
    - {name: slide box, size: [0.07, 0.035, 0.03], at: [0.38, 0.16], yaw: 0}
    - {name: test tube, size: [0.035, 0.035, 0.09], at: [0.52, -0.24], lying: true}
    - {name: flask, shape: cup, size: [0.06, 0.06, 0.08], at: [0.33, -0.12]}
    - {name: waste tub, shape: bin, size: [0.14, 0.14, 0.04], at: [0.55, -0.02]}
  commands:
    - {say: "that tube shouldn't be lying down", program: 'stand_up("test tube")', expect: {tilt: {test tube: [0, 5]}}}
    - {say: "discard what's in the flask into the waste tub", program: 'pour("flask", "waste tub")', expect: {actions: [pour], may_move: [flask]}}
    - {say: "discard the test tube", program: 'pick_place("test tube", "waste tub")', expect: {support: {test tube: waste tub}}}
    - {say: "swirl the flask", program: 'refuse("I cannot swirl things.")', expect: {status: refused, picks: 0}}
    - {say: "slide box two inches to the left", program: 'move("slide box", left=0.05)', expect: {moved: [slide box]}}
    - {say: "raise the slide box so I can read the label under it", program: 'hold("slide box")', expect: {support: {slide box: gripper}}}
    - {say: "tube and slide box one behind the other, tube nearest you", program: 'arrange(["test tube", "slide box"], "column")', expect: {may_move: [test tube, slide box]}}
- objects: [gasket, bearing, {name: tote, shape: bin}]
  commands:
    - say: "run the line: each part that comes in goes to the tote, don't stop till I tell you"
      program: |-
        while True:
            for obj in contents("table"):
                pick_place(obj, "tote")
            wait(1)
      stop_after: 2
      expect: {status: stopped, support: {gasket: tote, bearing: tote}}
    - say: "every time a bearing shows up, drop it in the tote"
      program: |-
        while True:
            for obj in detect("bearing", on="table"):
                pick_place(obj, "tote")
            wait(1)
      stop_after: 1
      expect: {status: stopped, support: {bearing: tote}}
    - {say: "parts in the tote please", program: "for obj in loose_objects():\n    pick_place(obj, \"tote\")", expect: {support: {gasket: tote, bearing: tote}}}
- objects: [teabag, jam jar, {name: food caddy, shape: bin}, {name: glass crate, shape: bin}]
  commands:
    - say: "I'll be feeding you rubbish all afternoon, just go on separating it"
      program: |-
        while True:
            for obj in contents("table"):
                pick_place(obj, place_for(obj))
            wait(1)
      stop_after: 2
      expect: {status: stopped, support: {teabag: food caddy, jam jar: glass crate}}
      belongs: {teabag: food caddy, jam jar: glass crate}
    - say: "watch the table and keep putting anything made of glass in the crate"
      program: |-
        while True:
            for obj in contents("table"):
                if is_glass(obj):
                    pick_place(obj, "glass crate")
            wait(1)
      stop_after: 1
      expect: {status: stopped, support: {jam jar: glass crate}}
      truth: {is_glass: [jam jar]}
    - {say: "give it a second, then teabag in the caddy", program: "wait(1)\npick_place(\"teabag\", \"food caddy\")", expect: {support: {teabag: food caddy}}}
- objects: [red brick, blue brick, {name: left tub, shape: bin}, {name: toy chest, shape: bin}]
  commands:
    - say: "as new bricks land, put them where they belong, nonstop"
      program: |-
        while True:
            for obj in contents("table"):
                pick_place(obj, place_for(obj))
            wait(1)
      stop_after: 2
      expect: {status: stopped, support: {red brick: left tub, blue brick: toy chest}}
      belongs: {red brick: left tub, blue brick: toy chest}
    - say: "keep this table clear into the toy chest until the shift ends"
      program: |-
        while True:
            for obj in contents("table"):
                pick_place(obj, "toy chest")
            wait(1)
      stop_after: 2
      expect: {status: stopped, support: {red brick: toy chest, blue brick: toy chest}}
    - {say: "keep the red brick in the toy chest", program: 'pick_place("red brick", "toy chest")', expect: {support: {red brick: toy chest}}}
