# English commands as strangers type or speak them, with their programs (model-written).
- objects: [{name: red mug, color: red}, {name: blue mug, color: blue}, teaspoon, sponge, {name: bowl, shape: bin}, {name: tray, shape: plate}]
  commands:
    - {say: 'uh put the red, no wait, the blue mug on the tray', program: 'pick_place("blue mug", "tray")', expect: {support: {blue mug: tray}}}
    - {say: tea spoon in the bull, program: 'pick_place("teaspoon", "bowl")', expect: {support: {teaspoon: bowl}}}
    - {say: Moving a sponge to inside of bowl., program: 'pick_place("sponge", "bowl")', expect: {support: {sponge: bowl}}}
    - {say: could the mug go on the tray do you think, program: 'pick_place("mug", "tray")', replies: [red mug], expect: {support: {red mug: tray}, asks: 1}}
    - {say: Put a rinsed off teaspoon on the tray., program: refuse("I cannot rinse things."), expect: {status: refused, picks: 0}}
    - {say: 'leave the mugs alone, it''s only the sponge i want on the tray', program: 'pick_place("sponge", "tray")', expect: {support: {sponge: tray}}}
    - {say: 'morning! you awake?', program: 'say("Good morning! I am ready. What shall I move?")', expect: {picks: 0}}
- objects: [hammer, pliers, tape measure, {name: bolt, support: tin}, {name: toolbox, shape: bin}, {name: tin, shape: bin}]
  commands:
    - {say: pliers -> toolbox, program: 'pick_place("pliers", "toolbox")', expect: {support: {pliers: toolbox}}}
    - say: "before you put the hammer in the toolbox get the tape measure in there"
      program: |
        pick_place("tape measure", "toolbox")
        pick_place("hammer", "toolbox")
      expect: {support: {tape measure: toolbox, hammer: toolbox}}
    - {say: 'theres a bolt sat in that tin, fish it out would you', program: 'pick_place(find("bolt", on="tin"), "table")', expect: {support: {bolt: table}}}
    - {say: chuck us the chisel mate, program: 'hand_over("chisel")', expect: {status: refused, picks: 0}}
    - {say: hamer nxt to the plyers, program: 'pick_place("hammer", "pliers", "next_to")', expect: {support: {hammer: table}, moved: [hammer]}}
    - {say: drop the pliers in the toolbox and shut the lid after, program: refuse("I cannot shut lids."), expect: {status: refused, picks: 0}}
    - {say: so what've we got in the tin then, program: 'say(f"In the tin: {'', ''.join(obj.name for obj in contents(''tin'')) or ''nothing''}.")', expect: {picks: 0, says: [bolt]}}
- objects: [{name: red vial, color: red, support: rack}, {name: blue vial, color: blue, support: ice bucket}, pipette, stir bar, {name: rack, shape: plate}, {name: ice bucket, shape: bin}, {name: waste bin, shape: bin}]
  commands:
    - {say: 'red vial: rack to ice', program: 'pick_place("red vial", "ice bucket")', expect: {support: {red vial: ice bucket}}}
    - say: "swap vials"
      program: |
        pick_place("red vial", "ice bucket")
        pick_place("blue vial", "rack")
      expect: {support: {red vial: ice bucket, blue vial: rack}}
    - {say: stirbar 2 waste, program: 'pick_place("stir bar", "waste bin")', expect: {support: {stir bar: waste bin}}}
    - {say: 'vortex blue vial 10 s, return to rack', program: refuse("I cannot vortex things."), expect: {status: refused, picks: 0}}
    - {say: 'okay so the um the vial that''s in the ice bucket, that one''s expired, waste bin', program: 'pick_place(find("vial", on="ice bucket"), "waste bin")', expect: {support: {blue vial: waste bin}}}
    - {say: pipet L of rack, program: 'pick_place("pipette", "rack", "left_of")', expect: {support: {pipette: table}, moved: [pipette], left_of: [[pipette, rack]]}}
    - {say: discard vial, program: 'pick_place("vial", "waste bin")', replies: [red vial], expect: {support: {red vial: waste bin}, asks: 1}}
- objects: [{name: red block, color: red}, {name: green block, color: green}, {name: yellow block, color: yellow}, teddy, {name: toy box, shape: bin}]
  commands:
    - {say: 'make a tower, green at the bottom then yellow then red', program: 'stack(["green block", "yellow block", "red block"])', expect: {support: {yellow block: green block, red block: yellow block}}}
    - say: "My granddaughter has finally gone down for her nap and my back is killing me, so would you be a dear and pop all the blocks in the toy box?"
      program: |
        for obj in detect("block"):
            pick_place(obj, "toy box")
      expect: {support: {red block: toy box, green block: toy box, yellow block: toy box}}
    - {say: red blog on top of the green blog, program: 'pick_place("red block", "green block")', expect: {support: {red block: green block}}}
    - say: "everything in the toy box but not teddy, she sleeps with him"
      program: |
        for obj in loose_objects():
            if obj != "teddy":
                pick_place(obj, "toy box")
      expect: {support: {red block: toy box, green block: toy box, yellow block: toy box}}
    - {say: knock the yellow block over, program: refuse("I cannot knock things over."), expect: {status: refused, picks: 0}}
    - {say: put the purple block on the red one, program: 'pick_place("purple block", "red block")', expect: {status: refused, picks: 0}}
    - {say: 'stick a block in the box, don''t care which', program: 'pick_place("any block", "toy box")', expect: {picks: 1, may_move: [red block, green block, yellow block]}}
- objects: [stapler, {name: pen, support: desk tidy}, eraser, paper clip, {name: desk tidy, shape: bin}, {name: drawer, shape: bin}]
  commands:
    - {say: Take the stapler that is on the desk by the wall and place it into the drawer., program: 'pick_place("stapler", "drawer")', expect: {support: {stapler: drawer}}}
    - {say: gimme something to write with, program: 'hand_over("any thing to write with")', means: {thing to write with: [pen]}, expect: {support: {pen: table}, moved: [pen]}}
    - say: "the rubber goes in the desk tidy and then the clip goes in there too"
      program: |
        pick_place("eraser", "desk tidy")
        pick_place("clip", "desk tidy")
      expect: {support: {eraser: desk tidy, paper clip: desk tidy}}
    - {say: pull the drawer out, program: refuse("I cannot open drawers."), expect: {status: refused, picks: 0}}
    - {say: not the stapler!! the eraser. drawer., program: 'pick_place("eraser", "drawer")', expect: {support: {eraser: drawer}}}
    - {say: can you put that in the drawer, program: 'pick_place(choose(loose_objects()), "drawer")', replies: [paper clip], expect: {support: {paper clip: drawer}, asks: 1}}
    - {say: i need the hole punch over on the left, program: 'pick_place("hole punch", region("left"))', expect: {status: refused, picks: 0}}
- objects: [apple, pear, carrot, leek, egg, {name: fridge, shape: bin}, {name: basket, shape: bin}]
  commands:
    - {say: put the pair in the basket, program: 'pick_place("pear", "basket")', expect: {support: {pear: basket}}}
    - {say: To place a chilled apple into the basket., program: refuse("I cannot chill things."), expect: {status: refused, picks: 0}}
    - say: "veg in fridge fruit in basket ta"
      program: |
        for obj in loose_objects():
            if is_vegetable(obj):
                pick_place(obj, "fridge")
        for obj in loose_objects():
            if is_fruit(obj):
                pick_place(obj, "basket")
      truth: {is_vegetable: [carrot, leek], is_fruit: [apple, pear]}
      expect: {support: {carrot: fridge, leek: fridge, apple: basket, pear: basket}}
    - {say: 'the leak, can you, yeah, just put it beside the carrot', program: 'pick_place("leek", "carrot", "next_to")', expect: {support: {leek: table}, moved: [leek]}}
    - {say: egg goes in the basket. sorry no. fridge., program: 'pick_place("egg", "fridge")', expect: {support: {egg: fridge}}}
    - {say: Robot is to take carrot and puts it between apple and egg, program: 'pick_place("carrot", between("apple", "egg"))', expect: {support: {carrot: table}, moved: [carrot]}}
    - {say: is there an egg left, program: 'say("Yes, there is an egg." if detect("egg") else "No, I see no egg.")', expect: {picks: 0, says: ['Yes']}}
- objects: [trowel, seed packet, twine, glove, {name: bucket, shape: bin}, {name: shelf, shape: plate}]
  commands:
    - {say: 'the towel, trowel, sorry, in the bucket', program: 'pick_place("trowel", "bucket")', expect: {support: {trowel: bucket}}}
    - {say: 'It''s meant to rain all weekend and the roof leaks on that side, so I''d feel better with the seeds up on the shelf.', program: 'pick_place("seed packet", "shelf")', expect: {support: {seed packet: shelf}}}
    - {say: grab the string and set it down behind the glove, program: 'pick_place("twine", "glove", "behind")', expect: {support: {twine: table}, moved: [twine]}}
    - {say: snip me off a bit of twine, program: refuse("I cannot cut things."), expect: {status: refused, picks: 0}}
    - say: "glove on shelf after youve done the trowel in the bucket"
      program: |
        pick_place("trowel", "bucket")
        pick_place("glove", "shelf")
      expect: {support: {trowel: bucket, glove: shelf}}
    - {say: secateurs on the shelf pls, program: 'pick_place("secateurs", "shelf")', expect: {status: refused, picks: 0}}
    - {say: put the bucket up on the shelf, program: refuse("I cannot pick up containers."), expect: {status: refused, picks: 0}}
- objects: [gauze, bandage, thermometer, {name: syringe, support: kidney dish}, {name: kidney dish, shape: plate}, {name: sharps bin, shape: bin}, {name: cart, shape: plate}]
  commands:
    - {say: 'syringe, sharps', program: 'pick_place("syringe", "sharps bin")', expect: {support: {syringe: sharps bin}}}
    - say: "um can I get the gauze and uh the bandage as well on the cart"
      program: |
        pick_place("gauze", "cart")
        pick_place("bandage", "cart")
      expect: {support: {gauze: cart, bandage: cart}}
    - say: "whatever's lying in the kidney dish needs to go in sharps"
      program: |
        for obj in contents("kidney dish"):
            pick_place(obj, "sharps bin")
      expect: {support: {syringe: sharps bin}}
    - {say: thermomiter to me please, program: 'hand_over("thermometer")', expect: {support: {thermometer: table}, moved: [thermometer]}}
    - {say: disinfect the thermometer then cart, program: refuse("I cannot disinfect things."), expect: {status: refused, picks: 0}}
    - {say: 'do not touch the syringe. move only the gauze, to the right side', program: 'pick_place("gauze", region("right"))', expect: {support: {gauze: table}, moved: [gauze]}}
    - {say: 'thanks, that''s all for this shift', program: say("You are welcome. Goodbye!"), expect: {picks: 0}}
- objects: [{name: red can, color: red}, {name: green can, color: green}, chocolate bar, receipt, {name: bag, shape: bin}, {name: counter mat, shape: plate}]
  commands:
    - {say: bag the chocolate, program: 'pick_place("chocolate bar", "bag")', expect: {support: {chocolate bar: bag}}}
    - {say: 'customer wants the can, put it in the bag', program: 'pick_place("can", "bag")', replies: [green can], expect: {support: {green can: bag}, asks: 1}}
    - say: "both cans on the mat and the reciept in the bag"
      program: |
        for obj in detect("can"):
            pick_place(obj, "mat")
        pick_place("receipt", "bag")
      expect: {support: {red can: counter mat, green can: counter mat, receipt: bag}}
    - {say: scan the red can for me, program: refuse("I cannot scan things."), expect: {status: refused, picks: 0}}
    - {say: 'green can to the right, like, to the right of the red one', program: 'pick_place("green can", "red can", "right_of")', expect: {support: {green can: table}, moved: [green can], left_of: [[red can, green can]]}}
    - {say: Place a pack of gum in a bag., program: 'pick_place("gum", "bag")', expect: {status: refused, picks: 0}}
    - {say: how many cans you got there, program: 'say(f"I count {len(detect(''can''))}.")', expect: {picks: 0, says: ['2']}}
- objects: [book, {name: phone, support: book}, remote, key, {name: basket, shape: bin}]
  commands:
    - {say: get whatever's on the book off of it, program: uncover("book"), expect: {support: {phone: table}}}
    - {say: 'the phone''s on top of the book at the moment, I want it in the basket', program: 'pick_place("phone", "basket")', expect: {support: {phone: basket}}}
    - {say: put the clicker in front of the basket, program: 'pick_place("remote", "basket", "in_front_of")', expect: {support: {remote: table}, moved: [remote]}}
    - {say: Examine the key by the light of the lamp., program: refuse("I cannot examine things."), expect: {status: refused, picks: 0}}
    - {say: quay in the basket, program: 'pick_place("key", "basket")', expect: {support: {key: basket}}}
    - {say: take the thing that's on the book and put it by the remote, program: 'pick_place(find("phone", on="book"), "remote", "next_to")', expect: {support: {phone: table}, moved: [phone]}}
    - say: "Carry the book to basket, but first phone must go on table"
      program: |
        pick_place("phone", "table")
        pick_place("book", "basket")
      expect: {support: {phone: table, book: basket}}
- objects: [{name: fork, support: sink}, knife, spoon, cup, {name: sink, shape: bin}, {name: drying rack, shape: plate}]
  commands:
    - {say: move fork out from the sink on to drying rack, program: 'pick_place("fork", "drying rack")', expect: {support: {fork: drying rack}}}
    - {say: 'er the knife and the spoon, no hang on, just the spoon, sink', program: 'pick_place("spoon", "sink")', expect: {support: {spoon: sink}}}
    - {say: Put a clean cup on the rack after washing it., program: refuse("I cannot wash things."), expect: {status: refused, picks: 0}}
    - {say: nife left of cup, program: 'pick_place("knife", "cup", "left_of")', expect: {support: {knife: table}, moved: [knife], left_of: [[knife, cup]]}}
    - {say: 'put the cup in the same place the fork is, in the sync', program: 'pick_place("cup", "sink")', expect: {support: {cup: sink}}}
    - {say: move the spoon, program: 'pick_place("spoon", choose(containers()))', replies: [drying rack], expect: {support: {spoon: drying rack}, asks: 1}}
    - {say: pick up the cup, program: 'hold("cup")', expect: {picks: 1, support: {cup: gripper}}}
- objects: [{name: black pawn, color: black}, {name: white pawn, color: white}, die, coin, {name: pouch, shape: bin}, {name: board, shape: plate}]
  commands:
    - {say: pawn on the board, program: 'pick_place("pawn", "board")', replies: [white pawn], expect: {support: {white pawn: board}, asks: 1}}
    - {say: roll the die for me i'm feeling lucky, program: refuse("I cannot roll things."), expect: {status: refused, picks: 0}}
    - say: "put the dye in the pouch and the coin in with it"
      program: |
        pick_place("die", "pouch")
        pick_place("coin", "pouch")
      expect: {support: {die: pouch, coin: pouch}}
    - say: "We've called it a draw since it's nearly midnight. Both pawns can go back in the pouch, if you'd be so kind."
      program: |
        for obj in detect("pawn"):
            pick_place(obj, "pouch")
      expect: {support: {black pawn: pouch, white pawn: pouch}}
    - {say: coin in between the two pawns, program: 'pick_place("coin", between("black pawn", "white pawn"))', expect: {support: {coin: table}, moved: [coin]}}
    - {say: wite pawn behnd black, program: 'pick_place("white pawn", "black pawn", "behind")', expect: {support: {white pawn: table}, moved: [white pawn]}}
    - {say: queen to the middle, program: 'pick_place("queen", region("center"))', expect: {status: refused, picks: 0}}
- objects: [resistor, capacitor, battery, screwdriver, {name: parts bin, shape: bin}, {name: mat, shape: plate}]
  commands:
    - say: "cap + resistor > parts bin"
      program: |
        pick_place("capacitor", "parts bin")
        pick_place("resistor", "parts bin")
      expect: {support: {capacitor: parts bin, resistor: parts bin}}
    - {say: 'screw driver, put it uh put it on the mat', program: 'pick_place("screwdriver", "mat")', expect: {support: {screwdriver: mat}}}
    - {say: put the resistor on the mat and solder it to the capacitor, program: refuse("I cannot solder things."), expect: {status: refused, picks: 0}}
    - {say: battery back right corner, program: 'pick_place("battery", region("back right"))', expect: {support: {battery: table}, moved: [battery]}}
    - {say: 'dont bin the battery, just set it next to the mat', program: 'pick_place("battery", "mat", "next_to")', expect: {support: {battery: table}, moved: [battery]}}
    - {say: 'wheres the multimeter, put it on the mat', program: 'pick_place("multimeter", "mat")', expect: {status: refused, picks: 0}}
    - say: "clear bench, all into parts bin"
      program: |
        for obj in loose_objects():
            pick_place(obj, "parts bin")
      expect: {support: {resistor: parts bin, capacitor: parts bin, battery: parts bin, screwdriver: parts bin}}
- objects: [{name: muffin, support: white plate}, {name: bagel, support: blue plate}, napkin, jam jar, {name: white plate, shape: plate, color: white}, {name: blue plate, shape: plate, color: blue}, {name: microwave, shape: bin}]
  commands:
    - say: "oops I mixed up the orders, switch the muffin and the bagel"
      program: |
        pick_place("muffin", "blue plate")
        pick_place("bagel", "white plate")
      expect: {support: {muffin: blue plate, bagel: white plate}}
    - {say: Put a warmed muffin on the blue plate., program: refuse("I cannot warm things."), expect: {status: refused, picks: 0}}
    - {say: napkin on the plate, program: 'pick_place("napkin", "plate")', replies: [blue plate], expect: {support: {napkin: blue plate}, asks: 1}}
    - {say: the jam goes on whichever plate has the bagel, program: 'pick_place("jam jar", find("plate", holding="bagel"))', expect: {support: {jam jar: blue plate}}}
    - {say: 'beagle in the microwave, don''t start it or anything', program: 'pick_place("bagel", "microwave")', expect: {support: {bagel: microwave}}}
    - {say: put serviette at left side from white plate, program: 'pick_place("napkin", "white plate", "left_of")', expect: {support: {napkin: table}, moved: [napkin], left_of: [[napkin, white plate]]}}
    - {say: hiya robot hows your day going, program: 'say("Hello! All is well here. What can I move for you?")', expect: {picks: 0}}
- objects: [lipstick, comb, soap, razor, {name: wash bag, shape: bin}, {name: soap dish, shape: plate}]
  commands:
    - say: "Taxi's here in ten minutes and I haven't even found my shoes, please just get the comb and razor into the wash bag"
      program: |
        pick_place("comb", "wash bag")
        pick_place("razor", "wash bag")
      expect: {support: {comb: wash bag, razor: wash bag}}
    - {say: soup on the soup dish, program: 'pick_place("soap", "soap dish")', expect: {support: {soap: soap dish}}}
    - {say: put the soap away, program: 'pick_place("soap", place_for("soap"))', belongs: {soap: soap dish}, expect: {support: {soap: soap dish}}}
    - {say: take the cap off the lipstick, program: refuse("I cannot open things."), expect: {status: refused, picks: 0}}
    - {say: 'Pick up lipstick from the counter, turn around, put lipstick in bag.', program: 'pick_place("lipstick", "bag")', expect: {support: {lipstick: wash bag}}}
    - {say: 'toothbrush in there too, the wash bag i mean', program: 'pick_place("toothbrush", "wash bag")', expect: {status: refused, picks: 0}}
    - {say: 'the comb, I''d like it over here by me', program: 'hand_over("comb")', expect: {support: {comb: table}, moved: [comb]}}
- objects: [{name: red cube, color: red, at: [0.45, 0.2]}, {name: blue cube, color: blue, at: [0.45, 0.0]}, {name: green cube, color: green, at: [0.45, -0.2]}, {name: bin, shape: bin}]
  commands:
    - {say: leftmost cube -> bin, program: 'pick_place(leftmost("cube"), "bin")', expect: {support: {red cube: bin}}}
    - {say: 'the one in the, um, the middle, the middle cube, bin it', program: 'pick_place(middle("cube"), "bin")', expect: {support: {blue cube: bin}}}
    - {say: 'stack: blue (base), red, green', program: 'stack(["blue cube", "red cube", "green cube"])', expect: {support: {red cube: blue cube, green cube: red cube}}}
    - {say: rotate green cube 90 deg, program: 'rotate("green cube", 90)', expect: {turned: {green cube: [85, 95]}}}
    - say: "put red on green but before that put green on blue"
      program: |
        pick_place("green cube", "blue cube")
        pick_place("red cube", "green cube")
      expect: {support: {green cube: blue cube, red cube: green cube}}
    - say: "too cubes in the bin"
      program: |
        for _ in range(2):
            pick_place("any cube", "bin")
      expect: {picks: 2, may_move: [red cube, blue cube, green cube]}
    - {say: cube furthest right go on top the red, program: 'pick_place(rightmost("cube"), "red cube")', expect: {support: {green cube: red cube}}}
- objects: [soda can, banana peel, newspaper, glass jar, {name: recycling bin, shape: bin}, {name: compost bin, shape: bin}]
  commands:
    - {say: 'ew, banana skin. compost.', program: 'pick_place("banana peel", "compost bin")', expect: {support: {banana peel: compost bin}}}
    - say: "I know the council changed the rules again but anyway whatever's recyclable can go in the recycling"
      program: |
        for obj in loose_objects():
            if is_recyclable(obj):
                pick_place(obj, "recycling bin")
      truth: {is_recyclable: [soda can, newspaper, glass jar]}
      expect: {support: {soda can: recycling bin, newspaper: recycling bin, glass jar: recycling bin}}
    - {say: crush the can and then recycle it, program: refuse("I cannot crush things."), expect: {status: refused, picks: 0}}
    - {say: throw the jar in the bin, program: 'pick_place("jar", "bin")', replies: [recycling bin], expect: {support: {glass jar: recycling bin}, asks: 1}}
    - {say: 'im still reading the paper so not that, the can goes in recycling', program: 'pick_place("can", "recycling bin")', expect: {support: {soda can: recycling bin}}}
    - {say: put the peel where it belongs, program: 'pick_place("peel", place_for("peel"))', belongs: {peel: compost bin}, expect: {support: {banana peel: compost bin}}}
    - {say: Placing plastic bottle to the recycle., program: 'pick_place("plastic bottle", "recycling bin")', expect: {status: refused, picks: 0}}
- objects: [paintbrush, {name: red crayon, color: red}, {name: blue crayon, color: blue}, glue stick, {name: pot, shape: bin}, {name: easel tray, shape: plate}]
  commands:
    - say: "crayons in the pot pleeease"
      program: |
        for obj in detect("crayon"):
            pick_place(obj, "pot")
      expect: {support: {red crayon: pot, blue crayon: pot}}
    - {say: can i have the crayon, program: 'hand_over("crayon")', replies: [red crayon], expect: {support: {red crayon: table}, moved: [red crayon], asks: 1}}
    - {say: draw a cat with the blue crayon, program: refuse("I cannot draw."), expect: {status: refused, picks: 0}}
    - {say: 'the glue, not in the pot, on the tray', program: 'pick_place("glue stick", "tray")', expect: {support: {glue stick: easel tray}}}
    - say: "get the brush and put it in the pot and after that the red crown goes on the tray"
      program: |
        pick_place("paintbrush", "pot")
        pick_place("red crayon", "tray")
      expect: {support: {paintbrush: pot, red crayon: easel tray}}
    - {say: blue crayon infront of glue, program: 'pick_place("blue crayon", "glue stick", "in_front_of")', expect: {support: {blue crayon: table}, moved: [blue crayon]}}
    - {say: what sort of stuff can you actually do, program: say("I can pick up loose objects and put them down somewhere else."), expect: {picks: 0}}
- objects: [potato, {name: tomato, support: colander}, onion, peeler, {name: colander, shape: bin}, {name: pan, shape: bin}]
  commands:
    - {say: 'Put a slice of potato in the pan, cutting it first.', program: refuse("I cannot cut things."), expect: {status: refused, picks: 0}}
    - {say: 'tomato, potato, I mean potato, into the pan', program: 'pick_place("potato", "pan")', expect: {support: {potato: pan}}}
    - {say: Move the tomatoe from colander to the pan, program: 'pick_place("tomato", "pan")', expect: {support: {tomato: pan}}}
    - {say: spud in with the tomato, program: 'pick_place("potato", "colander")', expect: {support: {potato: colander}}}
    - say: "onion in the pan once the peeler's out of the way on the left"
      program: |
        pick_place("peeler", region("left"))
        pick_place("onion", "pan")
      expect: {support: {peeler: table, onion: pan}, moved: [peeler]}
    - {say: 'and the garlic, pan', program: 'pick_place("garlic", "pan")', expect: {status: refused, picks: 0}}
    - say: "take everything out the colander"
      program: |
        for obj in contents("colander"):
            pick_place(obj, "table")
      expect: {support: {tomato: table}}
- objects: [wallet, watch, sunglasses, key ring, {name: dish, shape: plate}, {name: safe, shape: bin}]
  commands:
    - {say: 'Hello, sorry to bother you, we''re off to Lisbon tomorrow and I''d rather the watch was in the safe while we''re gone.', program: 'pick_place("watch", "safe")', expect: {support: {watch: safe}}}
    - {say: wallet in the safe and lock it, program: refuse("I cannot lock things."), expect: {status: refused, picks: 0}}
    - {say: shades on the dish, program: 'pick_place("sunglasses", "dish")', expect: {support: {sunglasses: dish}}}
    - say: "put wallet right of the sunglasses then the keys on top of it, the wallet"
      program: |
        pick_place("wallet", "sunglasses", "right_of")
        pick_place("key ring", "wallet")
      expect: {support: {wallet: table, key ring: wallet}, moved: [wallet], left_of: [[sunglasses, wallet]]}
    - {say: Relocate a watch from the dresser to a dish., program: 'pick_place("watch", "dish")', expect: {support: {watch: dish}}}
    - {say: passport into safe, program: 'pick_place("passport", "safe")', expect: {status: refused, picks: 0}}
    - {say: tell me everything thats lying around, program: 'say(f"I see: {'', ''.join(obj.name for obj in loose_objects())}.")', expect: {picks: 0, says: [wallet, watch]}}
- objects: [hex nut, wing nut, washer, spring, {name: left bin, shape: bin}, {name: right bin, shape: bin}]
  commands:
    - say: "nuts L bin, washer R bin"
      program: |
        for obj in detect("nut"):
            pick_place(obj, "left bin")
        pick_place("washer", "right bin")
      expect: {support: {hex nut: left bin, wing nut: left bin, washer: right bin}}
    - {say: nut to right bin, program: 'pick_place("nut", "right bin")', replies: [wing nut], expect: {support: {wing nut: right bin}, asks: 1}}
    - {say: tighten wing nut, program: refuse("I cannot tighten things."), expect: {status: refused, picks: 0}}
    - {say: 'spring in the left, your, no, sorry, the right bin', program: 'pick_place("spring", "right bin")', expect: {support: {spring: right bin}}}
    - {say: hex knot on top of the washer, program: 'pick_place("hex nut", "washer")', expect: {support: {hex nut: washer}}}
    - say: "anything that isn't the spring goes in left bin"
      program: |
        for obj in loose_objects():
            if obj != "spring":
                pick_place(obj, "left bin")
      expect: {support: {hex nut: left bin, wing nut: left bin, washer: left bin}}
    - {say: washer between bins, program: 'pick_place("washer", between("left bin", "right bin"))', expect: {support: {washer: table}, moved: [washer]}}
- objects: [rattle, pacifier, bib, rubber duck, {name: crib, shape: bin}, {name: hamper, shape: bin}]
  commands:
    - {say: 'shh he''s almost asleep, dummy in the cot', program: 'pick_place("pacifier", "crib")', expect: {support: {pacifier: crib}}}
    - {say: 'that bib is absolutely covered in carrot, hamper please', program: 'pick_place("bib", "hamper")', expect: {support: {bib: hamper}}}
    - {say: shake the rattle so she stops crying, program: refuse("I cannot shake things."), expect: {status: refused, picks: 0}}
    - say: "toys go in crib"
      program: |
        for obj in loose_objects():
            if is_toy(obj):
                pick_place(obj, "crib")
      truth: {is_toy: [rattle, rubber duck]}
      expect: {support: {rattle: crib, rubber duck: crib}}
    - {say: put the duct next to the rattle, program: 'pick_place("duck", "rattle", "next_to")', expect: {support: {rubber duck: table}, moved: [rubber duck]}}
    - {say: 'bottle, i need his bottle, pass it here', program: 'hand_over("bottle")', expect: {status: refused, picks: 0}}
    - say: "bib in hamper, ducky in crib, rattle to me"
      program: |
        pick_place("bib", "hamper")
        pick_place("rubber duck", "crib")
        hand_over("rattle")
      expect: {support: {bib: hamper, rubber duck: crib, rattle: table}, moved: [rattle]}
- objects: [flour bag, sugar cube, whisk, lemon, lime, {name: mixing bowl, shape: bin}, {name: scale, shape: plate}]
  commands:
    - {say: flower bag on the scale, program: 'pick_place("flour bag", "scale")', expect: {support: {flour bag: scale}}}
    - {say: 'put the lemon on the scale, actually no the lime, the lemon can stay', program: 'pick_place("lime", "scale")', expect: {support: {lime: scale}}}
    - {say: whisk in the mixing bowl and give it a good stir, program: refuse("I cannot stir things."), expect: {status: refused, picks: 0}}
    - say: "the citrus, both of them, in the bole"
      program: |
        for obj in loose_objects():
            if is_citrus(obj):
                pick_place(obj, "bowl")
      truth: {is_citrus: [lemon, lime]}
      expect: {support: {lemon: mixing bowl, lime: mixing bowl}}
    - {say: A sugar cube is to be putted in the bowl, program: 'pick_place("sugar cube", "bowl")', expect: {support: {sugar cube: mixing bowl}}}
    - {say: wisk over to the front, program: 'pick_place("whisk", region("front"))', expect: {support: {whisk: table}, moved: [whisk]}}
    - {say: is the scale empty right now, program: 'say("No, something is on the scale." if contents("scale") else "Yes, the scale is empty.")', expect: {picks: 0, says: ['Yes']}}
- objects: [usb stick, mouse, charger, earbud case, {name: laptop bag, shape: bin}, {name: inbox, shape: plate}]
  commands:
    - {say: thumb drive in my bag thx, program: 'pick_place("usb stick", "bag")', expect: {support: {usb stick: laptop bag}}}
    - {say: plug the charger in, program: refuse("I cannot plug things in."), expect: {status: refused, picks: 0}}
    - {say: 'So I''m on a call, sorry, one sec, no Dave I''m talking to the robot, mouse in the laptop bag', program: 'pick_place("mouse", "laptop bag")', expect: {support: {mouse: laptop bag}}}
    - say: "charger last, earbuds first, both into the bag"
      program: |
        pick_place("earbud case", "bag")
        pick_place("charger", "bag")
      expect: {support: {earbud case: laptop bag, charger: laptop bag}}
    - {say: put the moose left of the inbox, program: 'pick_place("mouse", "inbox", "left_of")', expect: {support: {mouse: table}, moved: [mouse], left_of: [[mouse, inbox]]}}
    - {say: move it to the inbox, program: 'pick_place(choose(loose_objects()), "inbox")', replies: [usb stick], expect: {support: {usb stick: inbox}, asks: 1}}
    - {say: hdmi cable → bag, program: 'pick_place("hdmi cable", "bag")', expect: {status: refused, picks: 0}}
- objects: [{name: red sock, color: red}, {name: gray sock, color: gray, support: dryer}, scarf, mitten, {name: dryer, shape: bin}, {name: laundry basket, shape: bin}]
  commands:
    - {say: 'the sock in the dryer is done, basket', program: 'pick_place(find("sock", on="dryer"), "basket")', expect: {support: {gray sock: laundry basket}}}
    - {say: fold the scarf and put it in the basket, program: refuse("I cannot fold things."), expect: {status: refused, picks: 0}}
    - {say: hand me the sock, program: 'hand_over("sock")', replies: [red sock], expect: {support: {red sock: table}, moved: [red sock], asks: 1}}
    - {say: 'scarf must NOT go in dryer its wool, basket instead', program: 'pick_place("scarf", "basket")', expect: {support: {scarf: laundry basket}}}
    - say: "mitten in the drier and take the grey sock out"
      program: |
        pick_place("mitten", "dryer")
        pick_place("gray sock", "table")
      expect: {support: {mitten: dryer, gray sock: table}}
    - {say: put the red sock in whatever the gray one is in, program: 'pick_place("red sock", find("dryer", holding="gray sock"))', expect: {support: {red sock: dryer}}}
    - {say: cheers buddy youre a star, program: say("You are welcome!"), expect: {picks: 0}}
- objects: [slide, cover slip, petri dish, forceps, {name: stage, shape: plate}, {name: autoclave bin, shape: bin}]
  commands:
    - {say: slide > stage, program: 'pick_place("slide", "stage")', expect: {support: {slide: stage}}}
    - {say: 'slide the petri dish a bit to the left, push it dont lift', program: 'push("petri dish", left=0.03)', expect: {actions: [push], may_move: [petri dish]}}
    - {say: tweezers autoclave bin, program: 'pick_place("forceps", "autoclave bin")', expect: {support: {forceps: autoclave bin}}}
    - {say: 'uh cover slip on top of the, on top of the slide', program: 'pick_place("cover slip", "slide")', expect: {support: {cover slip: slide}}}
    - {say: peach tree dish in the autoclave bin, program: 'pick_place("petri dish", "autoclave bin")', expect: {support: {petri dish: autoclave bin}}}
    - {say: scalpel to stage, program: 'pick_place("scalpel", "stage")', expect: {status: refused, picks: 0}}
    - say: "forceps front left; dish on stage"
      program: |
        pick_place("forceps", region("front left"))
        pick_place("dish", "stage")
      expect: {support: {forceps: table, petri dish: stage}, moved: [forceps]}
- objects: [candle, matchbox, vase, photo frame, {name: mantel, shape: plate}, {name: box, shape: bin}]
  commands:
    - {say: Put the candle on the mantle., program: 'pick_place("candle", "mantel")', expect: {support: {candle: mantel}}}
    - {say: 'candle on the mantel and light it, it''s our anniversary', program: refuse("I cannot light candles."), expect: {status: refused, picks: 0}}
    - {say: My mother-in-law gave us that vase and she's visiting at four so it had better be on the mantel where she can see it, program: 'pick_place("vase", "mantel")', expect: {support: {vase: mantel}}}
    - {say: hide the matches in the box before the kids get in, program: 'pick_place("matchbox", "box")', expect: {support: {matchbox: box}}}
    - {say: 'photo goes between candle and vase, or, yeah, between them', program: 'pick_place("photo frame", between("candle", "vase"))', expect: {support: {photo frame: table}, moved: [photo frame]}}
    - {say: move clock from the side table to mantel, program: 'pick_place("clock", "mantel")', expect: {status: refused, picks: 0}}
    - say: "vase on the mantel, and the frame, put that in the box"
      program: |
        pick_place("vase", "mantel")
        pick_place("frame", "box")
      expect: {support: {vase: mantel, photo frame: box}}
- objects: [tennis ball, golf ball, whistle, stopwatch, {name: gym bag, shape: bin}, {name: locker, shape: bin}]
  commands:
    - {say: ball in the bag, program: 'pick_place("ball", "bag")', replies: [golf ball], expect: {support: {golf ball: gym bag}, asks: 1}}
    - {say: gulf ball in the locker, program: 'pick_place("golf ball", "locker")', expect: {support: {golf ball: locker}}}
    - {say: start the stopwatch, program: refuse("I cannot press buttons."), expect: {status: refused, picks: 0}}
    - say: "all the balls in the locker and then the whistle in my gym bag"
      program: |
        for obj in detect("ball"):
            pick_place(obj, "locker")
        pick_place("whistle", "gym bag")
      expect: {support: {tennis ball: locker, golf ball: locker, whistle: gym bag}}
    - {say: 'not the golf one, the other ball, bring it here', program: 'hand_over("tennis ball")', expect: {support: {tennis ball: table}, moved: [tennis ball]}}
    - {say: stop watch besides whistle, program: 'pick_place("stopwatch", "whistle", "next_to")', expect: {support: {stopwatch: table}, moved: [stopwatch]}}
    - {say: do we have a shuttlecock anywhere, program: 'say("Yes, there is a shuttlecock." if detect("shuttlecock") else "No, I see no shuttlecock.")', expect: {picks: 0, says: ['No']}}
- objects: [salt shaker, pepper shaker, ketchup, straw, {name: caddy, shape: bin}, {name: tray, shape: plate}]
  commands:
    - {say: pass the salt, program: 'hand_over("salt shaker")', expect: {support: {salt shaker: table}, moved: [salt shaker]}}
    - {say: shaker into the caddy, program: 'pick_place("shaker", "caddy")', replies: [pepper shaker], expect: {support: {pepper shaker: caddy}, asks: 1}}
    - {say: catch up on the tray, program: 'pick_place("ketchup", "tray")', expect: {support: {ketchup: tray}}}
    - {say: squirt some ketchup on the tray, program: refuse("I cannot squeeze things."), expect: {status: refused, picks: 0}}
    - say: "table six is leaving so um salt and pepper both back in the caddy, leave the straw"
      program: |
        pick_place("salt shaker", "caddy")
        pick_place("pepper shaker", "caddy")
      expect: {support: {salt shaker: caddy, pepper shaker: caddy}}
    - {say: Set straw down to right of a ketchup bottle., program: 'pick_place("straw", "ketchup", "right_of")', expect: {support: {straw: table}, moved: [straw], left_of: [[ketchup, straw]]}}
    - {say: mustard on tray, program: 'pick_place("mustard", "tray")', expect: {status: refused, picks: 0}}
- objects: [{name: wrench, support: red crate}, {name: clamp, support: blue crate}, file, sandpaper, {name: red crate, shape: bin, color: red}, {name: blue crate, shape: bin, color: blue}]
  commands:
    - say: "wrench and clamp are in each others crates, fix that"
      program: |
        pick_place("wrench", "blue crate")
        pick_place("clamp", "red crate")
      expect: {support: {wrench: blue crate, clamp: red crate}}
    - {say: file in the crate with the clamp in it, program: 'pick_place("file", find("crate", holding="clamp"))', expect: {support: {file: blue crate}}}
    - {say: spanner out, program: 'pick_place("wrench", "table")', expect: {support: {wrench: table}}}
    - {say: sand paper in the crate, program: 'pick_place("sandpaper", "crate")', replies: [red crate], expect: {support: {sandpaper: red crate}, asks: 1}}
    - {say: tip the red crate out on the bench, program: refuse("I cannot tip containers."), expect: {status: refused, picks: 0}}
    - say: "move whats in blue over to red"
      program: |
        for obj in contents("blue crate"):
            pick_place(obj, "red crate")
      expect: {support: {clamp: red crate}}
    - {say: 'The file is lying on the bench there, take it and leave it behind of the sandpaper.', program: 'pick_place("file", "sandpaper", "behind")', expect: {support: {file: table}, moved: [file]}}
- objects: [tea bag, coffee pod, biscuit, stirrer, {name: mug, shape: bin}, {name: saucer, shape: plate}]
  commands:
    - {say: teabag in mug, program: 'pick_place("tea bag", "mug")', expect: {support: {tea bag: mug}}}
    - {say: pop the tea bag in the mug and top it up with hot water, program: refuse("I cannot pour water."), expect: {status: refused, picks: 0}}
    - {say: 'I really shouldn''t, I''m meant to be cutting down, but go on then, cookie on the saucer', program: 'pick_place("biscuit", "saucer")', expect: {support: {biscuit: saucer}}}
    - {say: 'the coffee pot, pod, the pod, put it by the mug', program: 'pick_place("pod", "mug", "next_to")', expect: {support: {coffee pod: table}, moved: [coffee pod]}}
    - say: "stirer in the mug but only after the tea bag"
      program: |
        pick_place("tea bag", "mug")
        pick_place("stirrer", "mug")
      expect: {support: {tea bag: mug, stirrer: mug}}
    - {say: 'sugar lump in there, in the mug', program: 'pick_place("sugar lump", "mug")', expect: {status: refused, picks: 0}}
    - {say: who am i talking to, program: say("I am a robot arm that moves things on this table."), expect: {picks: 0}}
- objects: [envelope, stamp, parcel, marker, {name: outbox, shape: bin}, {name: scale, shape: plate}]
  commands:
    - {say: parcel on scale, program: 'pick_place("parcel", "scale")', expect: {support: {parcel: scale}}}
    - {say: envelop goes out box, program: 'pick_place("envelope", "outbox")', expect: {support: {envelope: outbox}}}
    - {say: write FRAGILE on the parcel then outbox, program: refuse("I cannot write."), expect: {status: refused, picks: 0}}
    - {say: just rest the stamp on the envelope for now so I don't lose it, program: 'pick_place("stamp", "envelope")', expect: {support: {stamp: envelope}}}
    - {say: dont send the parcel yet!! only the letter goes in the outbox, program: 'pick_place("envelope", "outbox")', expect: {support: {envelope: outbox}}}
    - {say: sharpie over here, program: 'hand_over("marker")', expect: {support: {marker: table}, moved: [marker]}}
    - say: "Take package, keep it left from the scale, and marker right from the scale"
      program: |
        pick_place("parcel", "scale", "left_of")
        pick_place("marker", "scale", "right_of")
      expect: {support: {parcel: table, marker: table}, moved: [parcel, marker], left_of: [[parcel, scale], [scale, marker]]}
- objects: [{name: pink ring, color: pink}, {name: yellow ring, color: yellow}, {name: purple ring, color: purple}, toy car, {name: tub, shape: bin}, {name: play mat, shape: plate}]
  commands:
    - {say: purple on yellow on pink, program: 'stack(["pink ring", "yellow ring", "purple ring"])', expect: {support: {yellow ring: pink ring, purple ring: yellow ring}}}
    - {say: 'umm the the ring, put the ring on the mat', program: 'pick_place("ring", "mat")', replies: [yellow ring], expect: {support: {yellow ring: play mat}, asks: 1}}
    - say: "three rings in the tub"
      program: |
        for _ in range(3):
            pick_place("any ring", "tub")
      expect: {support: {pink ring: tub, yellow ring: tub, purple ring: tub}}
    - {say: car on the matt, program: 'pick_place("car", "mat")', expect: {support: {toy car: play mat}}}
    - say: "put the pink ring by the car and then put the yellow one on top of it, on the pink"
      program: |
        pick_place("pink ring", "car", "next_to")
        pick_place("yellow ring", "pink ring")
      expect: {support: {pink ring: table, yellow ring: pink ring}, moved: [pink ring]}
    - {say: dinosaur in tub, program: 'pick_place("dinosaur", "tub")', expect: {status: refused, picks: 0}}
- objects: [pill bottle, inhaler, glasses, tissue pack, {name: bedside tray, shape: plate}, {name: cabinet, shape: bin}]
  commands:
    - {say: 'Dear, I can''t get up very easily since the operation, would you bring my spectacles over to me?', program: 'hand_over("glasses")', expect: {support: {glasses: table}, moved: [glasses]}}
    - {say: in hailer on the tray, program: 'pick_place("inhaler", "tray")', expect: {support: {inhaler: bedside tray}}}
    - {say: get two tablets out of the pill bottle, program: refuse("I cannot open bottles."), expect: {status: refused, picks: 0}}
    - say: "medicines in the cabnet"
      program: |
        for obj in loose_objects():
            if is_medicine(obj):
                pick_place(obj, "cabinet")
      truth: {is_medicine: [pill bottle, inhaler]}
      expect: {support: {pill bottle: cabinet, inhaler: cabinet}}
    - {say: 'tissues, no, not the cabinet, what was I saying, on the tray', program: 'pick_place("tissue pack", "tray")', expect: {support: {tissue pack: bedside tray}}}
    - {say: 'my hearing aid, on the tray please', program: 'pick_place("hearing aid", "tray")', expect: {status: refused, picks: 0}}
    - {say: good night robot, program: say("Good night!"), expect: {picks: 0}}
- objects: [cheese, ham, {name: butter, support: fridge}, bread roll, {name: fridge, shape: bin}, {name: cutting board, shape: plate}]
  commands:
    - {say: 'butter out the fridge, it needs to soften', program: 'pick_place("butter", "table")', expect: {support: {butter: table}}}
    - {say: Place the cheese that is near to the stove inside of refrigerator, program: 'pick_place("cheese", "fridge")', expect: {support: {cheese: fridge}}}
    - {say: roll on the board then butter it, program: refuse("I cannot spread butter."), expect: {status: refused, picks: 0}}
    - say: "bread roll on the board, ham on there too, cheese in the fridge"
      program: |
        pick_place("bread roll", "board")
        pick_place("ham", "board")
        pick_place("cheese", "fridge")
      expect: {support: {bread roll: cutting board, ham: cutting board, cheese: fridge}}
    - {say: put the meat in the frige, program: 'pick_place("meat", "fridge")', means: {meat: [ham]}, expect: {support: {ham: fridge}}}
    - say: "trade the butter for the ham, butter on the table and ham in the fridge"
      program: |
        pick_place("butter", "table")
        pick_place("ham", "fridge")
      expect: {support: {butter: table, ham: fridge}}
    - {say: wipe the board down, program: refuse("I cannot wipe things."), expect: {status: refused, picks: 0}}
- objects: [{name: red spool, color: red}, {name: white spool, color: white}, thimble, button, scissors, {name: sewing box, shape: bin}]
  commands:
    - {say: the spool can go back in the sewing box, program: 'pick_place("spool", "sewing box")', replies: [white spool], expect: {support: {white spool: sewing box}, asks: 1}}
    - {say: 'symbol, thimble, in the sewing box', program: 'pick_place("thimble", "sewing box")', expect: {support: {thimble: sewing box}}}
    - {say: sew the button on for me, program: refuse("I cannot sew."), expect: {status: refused, picks: 0}}
    - {say: 'sissors to the far right, i keep catching my sleeve on them', program: 'pick_place("scissors", region("right"))', expect: {support: {scissors: table}, moved: [scissors]}}
    - {say: red thread on top of white thread and the button on top of that, program: 'stack(["white spool", "red spool", "button"])', expect: {support: {red spool: white spool, button: red spool}}}
    - {say: 'one of the spools over here, either is fine', program: 'hand_over("any spool")', expect: {picks: 1, may_move: [red spool, white spool]}}
    - {say: pin cushion next to the scissors, program: 'pick_place("pin cushion", "scissors", "next_to")', expect: {status: refused, picks: 0}}
- objects: [gear, bearing, shaft, {name: gasket, support: fixture}, {name: fixture, shape: plate}, {name: pass bin, shape: bin}, {name: reject bin, shape: bin}]
  commands:
    - {say: gear NG -> reject, program: 'pick_place("gear", "reject bin")', expect: {support: {gear: reject bin}}}
    - {say: 'brg OK, pass bin', program: 'pick_place("bearing", "pass bin")', expect: {support: {bearing: pass bin}}}
    - say: "unload fixture to table, load shaft"
      program: |
        for obj in contents("fixture"):
            pick_place(obj, "table")
        pick_place("shaft", "fixture")
      expect: {support: {gasket: table, shaft: fixture}}
    - {say: 'inspect shaft for cracks, reject if any', program: refuse("I cannot inspect things."), expect: {status: refused, picks: 0}}
    - {say: 'the gasket that''s on the fixture, yeah, that''s a pass, pass bin', program: 'pick_place(find("gasket", on="fixture"), "pass bin")', expect: {support: {gasket: pass bin}}}
    - {say: baring in bin, program: 'pick_place("bearing", "bin")', replies: [reject bin], expect: {support: {bearing: reject bin}, asks: 1}}
    - {say: count parts in reject bin, program: 'say(f"The reject bin holds {len(contents(''reject bin''))}.")', expect: {picks: 0, says: ['0']}}
- objects: [dog biscuit, collar, chew toy, brush, {name: dog bowl, shape: bin}, {name: basket, shape: bin}]
  commands:
    - {say: 'who''s a good boy, not you robot, put the dog biscuit in his bowl', program: 'pick_place("dog biscuit", "bowl")', expect: {support: {dog biscuit: dog bowl}}}
    - {say: caller in the basket, program: 'pick_place("collar", "basket")', expect: {support: {collar: basket}}}
    - {say: fill the dog bowl with water, program: refuse("I cannot pour water."), expect: {status: refused, picks: 0}}
    - {say: lead in the basket we're back from the walk, program: 'pick_place("lead", "basket")', expect: {status: refused, picks: 0}}
    - {say: Get brush. Walk to basket. Put it in., program: 'pick_place("brush", "basket")', expect: {support: {brush: basket}}}
    - {say: dont put the chew toy in the bowl put it next to it, program: 'pick_place("chew toy", "bowl", "next_to")', expect: {support: {chew toy: table}, moved: [chew toy]}}
    - {say: grab hold of the collar and keep it up in the air a sec, program: 'hold("collar")', expect: {support: {collar: gripper}}}
- objects: [cd, credit card, pencil, alarm clock, {name: shelf, shape: plate}, {name: garbage can, shape: bin}]
  commands:
    - {say: Move a CD from the desk to the shelf., program: 'pick_place("cd", "shelf")', expect: {support: {cd: shelf}}}
    - {say: Turn on the lamp while holding the alarm clock, program: refuse("I cannot switch things on."), expect: {status: refused, picks: 0}}
    - {say: to throw away a pencil, program: 'pick_place("pencil", "garbage can")', expect: {support: {pencil: garbage can}}}
    - {say: place credit card on left of the clock on desk, program: 'pick_place("credit card", "clock", "left_of")', expect: {support: {credit card: table}, moved: [credit card], left_of: [[credit card, alarm clock]]}}
    - say: "put the disc, and pencil, both to shelf"
      program: |
        pick_place("cd", "shelf")
        pick_place("pencil", "shelf")
      expect: {support: {cd: shelf, pencil: shelf}}
    - {say: Transfer a baseball bat onto shelf, program: 'pick_place("baseball bat", "shelf")', expect: {status: refused, picks: 0}}
    - {say: card ontop the cd, program: 'pick_place("card", "cd")', expect: {support: {credit card: cd}}}
- objects: [{name: red pepper, color: red}, {name: green pepper, color: green}, mushroom, courgette, {name: crate, shape: bin}, {name: scale, shape: plate}]
  commands:
    - {say: pepper on the scales love, program: 'pick_place("pepper", "scale")', replies: [red pepper], expect: {support: {red pepper: scale}, asks: 1}}
    - {say: zucchini in crate, program: 'pick_place("courgette", "crate")', expect: {support: {courgette: crate}}}
    - {say: 'the green, sorry I''m colour blind, the red pepper goes in the crate', program: 'pick_place("red pepper", "crate")', expect: {support: {red pepper: crate}}}
    - {say: much room on the scale, program: 'pick_place("mushroom", "scale")', expect: {support: {mushroom: scale}}}
    - {say: dice the peppers and stick em in the crate, program: refuse("I cannot cut things."), expect: {status: refused, picks: 0}}
    - say: "pack up the lot except for the mushroom, crate's right there"
      program: |
        for obj in loose_objects():
            if obj != "mushroom":
                pick_place(obj, "crate")
      expect: {support: {red pepper: crate, green pepper: crate, courgette: crate}}
    - {say: how many peppers is that, program: 'say(f"There are {len(detect(''pepper''))} peppers.")', expect: {picks: 0, says: ['2']}}
- objects: [coaster, shot glass, cork, bottle opener, {name: ice bucket, shape: bin}, {name: bar mat, shape: plate}]
  commands:
    - {say: glass on a coaster please we're not animals, program: 'pick_place("glass", "coaster")', expect: {support: {shot glass: coaster}}}
    - {say: 'the cork, right, take it and, hmm, put it in the ice bucket I suppose', program: 'pick_place("cork", "ice bucket")', expect: {support: {cork: ice bucket}}}
    - {say: 'opener on the mat, and while you''re at it open me a beer', program: refuse("I cannot open bottles."), expect: {status: refused, picks: 0}}
    - say: "before the glass goes on the mat, the opener needs to go to the left"
      program: |
        pick_place("opener", region("left"))
        pick_place("glass", "mat")
      expect: {support: {bottle opener: table, shot glass: bar mat}, moved: [bottle opener]}
    - {say: costa in the centre, program: 'pick_place("coaster", region("center"))', expect: {support: {coaster: table}, moved: [coaster]}}
    - {say: shift the cork somewhere, program: 'pick_place("cork", choose(containers()))', replies: [bar mat], expect: {support: {cork: bar mat}, asks: 1}}
    - {say: flip the shot glass upside down, program: refuse("I cannot turn things over."), expect: {status: refused, picks: 0}}
- objects: [notebook, {name: calculator, support: notebook}, ruler, highlighter, {name: backpack, shape: bin}, {name: pencil case, shape: bin}]
  commands:
    - say: "i need the notebook in my backpack, calculator's on it so move that off first"
      program: |
        uncover("notebook")
        pick_place("notebook", "backpack")
      expect: {support: {calculator: table, notebook: backpack}}
    - {say: hilighter pencil case, program: 'pick_place("highlighter", "pencil case")', expect: {support: {highlighter: pencil case}}}
    - {say: ruler in the rucksack and zip it up, program: refuse("I cannot close zips."), expect: {status: refused, picks: 0}}
    - {say: exam's at nine and I've had like three hours sleep lol. calc in backpack, program: 'pick_place("calculator", "backpack")', expect: {support: {calculator: backpack}}}
    - {say: protractor in the pencil case, program: 'pick_place("protractor", "pencil case")', expect: {status: refused, picks: 0}}
    - {say: put away the highlighter, program: 'pick_place("highlighter", place_for("highlighter"))', belongs: {highlighter: pencil case}, expect: {support: {highlighter: pencil case}}}
    - {say: whats the calculator sitting on, program: 'say(f"It is on the {find(''calculator'').support}.")', expect: {picks: 0, says: [notebook]}}
- objects: [tulip bulb, onion bulb, plant label, pebble, {name: flower pot, shape: bin}, {name: seed tray, shape: plate}]
  commands:
    - {say: bulb in the pot, program: 'pick_place("bulb", "pot")', replies: [tulip bulb], expect: {support: {tulip bulb: flower pot}, asks: 1}}
    - {say: two lip bulb on the seed tray, program: 'pick_place("tulip bulb", "seed tray")', expect: {support: {tulip bulb: seed tray}}}
    - {say: put the onion bulb in the pot and water it in, program: refuse("I cannot water things."), expect: {status: refused, picks: 0}}
    - say: "stone goes in the pot first for drainage, then the tulip"
      program: |
        pick_place("pebble", "pot")
        pick_place("tulip bulb", "pot")
      expect: {support: {pebble: flower pot, tulip bulb: flower pot}}
    - {say: lable infront of the tray, program: 'pick_place("label", "tray", "in_front_of")', expect: {support: {plant label: table}, moved: [plant label]}}
    - {say: 'neither of the bulbs, just the pebble, bring it here', program: 'hand_over("pebble")', expect: {support: {pebble: table}, moved: [pebble]}}
    - {say: testing testing can you hear me, program: 'say("Yes, I can hear you.")', expect: {picks: 0}}
- objects: [wine glass, china cup, wooden spoon, tea towel, {name: padded box, shape: bin}, {name: carton, shape: bin}]
  commands:
    - say: "Movers come at eight and I've barely started, could you get anything breakable into the padded box, I'd be so grateful"
      program: |
        for obj in loose_objects():
            if is_fragile(obj):
                pick_place(obj, "padded box")
      truth: {is_fragile: [wine glass, china cup]}
      expect: {support: {wine glass: padded box, china cup: padded box}}
    - say: "stuff that won't break can go in the carton"
      program: |
        for obj in loose_objects():
            if not is_fragile(obj):
                pick_place(obj, "carton")
      truth: {is_fragile: [wine glass, china cup]}
      expect: {support: {wooden spoon: carton, tea towel: carton}}
    - {say: wrap the glass in the towel then box it, program: refuse("I cannot wrap things."), expect: {status: refused, picks: 0}}
    - {say: whine glass in the padded box, program: 'pick_place("wine glass", "padded box")', expect: {support: {wine glass: padded box}}}
    - say: "spoon in the carton. the towel to. and cup in the other box"
      program: |
        pick_place("spoon", "carton")
        pick_place("towel", "carton")
        pick_place("cup", "padded box")
      expect: {support: {wooden spoon: carton, tea towel: carton, china cup: padded box}}
    - {say: Teapot is need to be in padded box, program: 'pick_place("teapot", "padded box")', expect: {status: refused, picks: 0}}
    - {say: 'this one, put this in the carton', program: 'pick_place(choose(loose_objects()), "carton")', replies: [tea towel], expect: {support: {tea towel: carton}, asks: 1}}
