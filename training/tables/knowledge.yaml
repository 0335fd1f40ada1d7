# Training examples (model-written): commands that leave world knowledge to semantic calls.
- objects:
    - mango
    - leek
    - pear
    - cheddar
    - water bottle
    - radish
    - {name: fruit bowl, shape: bin}
    - {name: fridge, shape: bin}
  commands:
    - say: "all the fruit in the bowl"
      program: |
        for obj in loose_objects():
            if is_fruit(obj):
                pick_place(obj, "bowl")
      truth: {is_fruit: [mango, pear]}
      expect: {support: {mango: fruit bowl, pear: fruit bowl}}
    - say: "Everything except the fruit goes in the fridge."
      program: |
        for obj in loose_objects():
            if not is_fruit(obj):
                pick_place(obj, "fridge")
      truth: {is_fruit: [mango, pear]}
      expect: {support: {leek: fridge, cheddar: fridge, water bottle: fridge, radish: fridge}}
    - say: "I'm thirsty"
      program: 'hand_over("any thing to drink")'
      means: {thing to drink: [water bottle]}
      expect: {support: {water bottle: table}, picks: 1}
    - say: "how many vegetables have we got"
      program: |
        n = sum(is_vegetable(obj) for obj in loose_objects())
        say(f"Vegetables here: {n}.")
      truth: {is_vegetable: [leek, radish]}
      expect: {picks: 0, says: ['2']}
    - say: "put the cheddar away"
      program: 'pick_place("cheddar", place_for("cheddar"))'
      belongs: {cheddar: fridge}
      expect: {support: {cheddar: fridge}}
    - say: "which of these has the most calories per 100 grams?"
      program: 'say(f"The {max(loose_objects(), key=calories_per_100g_of)} has the most.")'
      truth: {calories_per_100g_of: {mango: 60, leek: 61, pear: 57, cheddar: 400, water bottle: 0, radish: 16}}
      expect: {picks: 0, says: [cheddar]}
    - {say: "peel the mango for me", program: 'refuse("I cannot peel things.")', expect: {status: refused, picks: 0}}
- objects:
    - ballpoint pen
    - scissors
    - stapler
    - used tissue
    - candy wrapper
    - calculator
    - {name: drawer, shape: bin}
    - {name: wastebasket, shape: bin}
  commands:
    - say: "i need something to cut paper with"
      program: 'hand_over("any thing to cut paper with")'
      means: {thing to cut paper with: [scissors]}
      expect: {support: {scissors: table}, picks: 1}
    - say: "the one you write with, put it in the drawer"
      program: 'pick_place("thing to write with", "drawer")'
      means: {thing to write with: [ballpoint pen]}
      expect: {support: {ballpoint pen: drawer}}
    - say: "throw away the rubbish"
      program: |
        for obj in loose_objects():
            if is_rubbish(obj):
                pick_place(obj, "wastebasket")
      truth: {is_rubbish: [used tissue, candy wrapper]}
      expect: {support: {used tissue: wastebasket, candy wrapper: wastebasket}}
    - say: "Tidy my desk, please."
      program: |
        for obj in loose_objects():
            pick_place(obj, place_for(obj))
      belongs: {ballpoint pen: drawer, scissors: drawer, stapler: drawer, used tissue: wastebasket, candy wrapper: wastebasket, calculator: drawer}
      expect: {support: {ballpoint pen: drawer, scissors: drawer, stapler: drawer, used tissue: wastebasket, candy wrapper: wastebasket, calculator: drawer}}
    - say: "is there anything electronic here"
      program: 'say("Yes, there is something electronic." if any(is_electronic(obj) for obj in loose_objects()) else "No, nothing here is electronic.")'
      truth: {is_electronic: [calculator]}
      expect: {picks: 0, says: ['Yes']}
    - say: "these pages keep coming apart"
      program: 'hand_over("any thing to fasten pages with")'
      means: {thing to fasten pages with: [stapler]}
      expect: {support: {stapler: table}, picks: 1}
    - {say: "calculator in the drawer", program: 'pick_place("calculator", "drawer")', expect: {support: {calculator: drawer}}}
- objects:
    - wine bottle
    - soda can
    - newspaper
    - jam jar
    - tuna tin
    - banana peel
    - {name: glass bin, shape: bin}
    - {name: metal bin, shape: bin}
    - {name: compost bin, shape: bin}
  commands:
    - say: "sort the glass and the metal into their bins"
      program: |
        for obj in loose_objects():
            if material_of(obj) == "glass":
                pick_place(obj, "glass bin")
            elif material_of(obj) == "metal":
                pick_place(obj, "metal bin")
      truth: {material_of: {wine bottle: glass, soda can: metal, newspaper: paper, jam jar: glass, tuna tin: metal, banana peel: organic}}
      expect: {support: {wine bottle: glass bin, soda can: metal bin, jam jar: glass bin, tuna tin: metal bin}}
    - say: "anything that rots down can go in the compost"
      program: |
        for obj in loose_objects():
            if is_compostable(obj):
                pick_place(obj, "compost bin")
      truth: {is_compostable: [newspaper, banana peel]}
      expect: {support: {newspaper: compost bin, banana peel: compost bin}}
    - say: "What here is recyclable?"
      program: |
        names = ", ".join(obj.name for obj in loose_objects() if is_recyclable(obj))
        say(f"Recyclable: {names or 'none'}.")
      truth: {is_recyclable: [wine bottle, soda can, newspaper, jam jar, tuna tin]}
      expect: {picks: 0, says: [wine bottle, soda can, newspaper, jam jar, tuna tin]}
    - say: "I'm bored, got anything to read"
      program: 'hand_over("any thing to read")'
      means: {thing to read: [newspaper]}
      expect: {support: {newspaper: table}, picks: 1}
    - say: "put the jam jar where it belongs"
      program: 'pick_place("jam jar", place_for("jam jar"))'
      belongs: {jam jar: glass bin}
      expect: {support: {jam jar: glass bin}}
    - say: "if the tin is metal, drop it in the metal bin"
      program: |
        if is_metal(find("tin")):
            pick_place("tin", "metal bin")
      truth: {is_metal: [soda can, tuna tin]}
      expect: {support: {tuna tin: metal bin}}
    - {say: "crush the soda can flat", program: 'refuse("I cannot crush things.")', expect: {status: refused, picks: 0}}
- objects:
    - claw hammer
    - screwdriver
    - wood screw
    - hex nut
    - spirit level
    - sandpaper
    - {name: toolbox, shape: bin}
    - {name: parts tray, shape: plate}
  commands:
    - say: "fasteners on the tray, the rest in the toolbox"
      program: |
        for obj in loose_objects():
            if is_fastener(obj):
                pick_place(obj, "tray")
            else:
                pick_place(obj, "toolbox")
      truth: {is_fastener: [wood screw, hex nut]}
      expect: {support: {claw hammer: toolbox, screwdriver: toolbox, wood screw: parts tray, hex nut: parts tray, spirit level: toolbox, sandpaper: toolbox}}
    - say: "I've got a nail to knock in"
      program: 'hand_over("any thing to drive a nail with")'
      means: {thing to drive a nail with: [claw hammer]}
      expect: {support: {claw hammer: table}, picks: 1}
    - say: "pass the thingy with the bubble in it"
      program: 'hand_over("thing with a bubble in it")'
      means: {thing with a bubble in it: [spirit level]}
      expect: {support: {spirit level: table}, picks: 1}
    - say: "put the heaviest thing into the toolbox, just that one"
      program: 'pick_place(max(loose_objects(), key=weight_of), "toolbox")'
      truth: {weight_of: {claw hammer: 600, screwdriver: 90, wood screw: 4, hex nut: 6, spirit level: 250, sandpaper: 10}}
      expect: {support: {claw hammer: toolbox}}
    - say: "this edge is really rough"
      program: 'hand_over("any thing to smooth wood with")'
      means: {thing to smooth wood with: [sandpaper]}
      expect: {support: {sandpaper: table}, picks: 1}
    - say: "pack everything but the screwdriver into the toolbox"
      program: |
        for obj in loose_objects():
            if obj != find("screwdriver"):
                pick_place(obj, "toolbox")
      expect: {support: {claw hammer: toolbox, wood screw: toolbox, hex nut: toolbox, spirit level: toolbox, sandpaper: toolbox}}
    - {say: "hex nut onto the tray", program: 'pick_place("hex nut", "tray")', expect: {support: {hex nut: parts tray}}}
- objects:
    - egg
    - flour bag
    - milk carton
    - garlic
    - sardine tin
    - butter
    - {name: prep tray, shape: plate}
    - {name: pantry, shape: bin}
    - {name: fridge, shape: bin}
  commands:
    - say: "I'm making pancakes, get the ingredients onto the tray"
      program: |
        for obj in loose_objects():
            if is_pancake_ingredient(obj):
                pick_place(obj, "tray")
      truth: {is_pancake_ingredient: [egg, flour bag, milk carton, butter]}
      expect: {support: {egg: prep tray, flour bag: prep tray, milk carton: prep tray, butter: prep tray}}
    - say: "dairy in the fridge"
      program: |
        for obj in loose_objects():
            if is_dairy(obj):
                pick_place(obj, "fridge")
      truth: {is_dairy: [milk carton, butter]}
      expect: {support: {milk carton: fridge, butter: fridge}}
    - say: "put the groceries away"
      program: |
        for obj in loose_objects():
            pick_place(obj, place_for(obj))
      belongs: {egg: fridge, flour bag: pantry, milk carton: fridge, garlic: pantry, sardine tin: pantry, butter: fridge}
      expect: {support: {egg: fridge, flour bag: pantry, milk carton: fridge, garlic: pantry, sardine tin: pantry, butter: fridge}}
    - say: "which ones can a vegan eat"
      program: |
        names = ", ".join(obj.name for obj in loose_objects() if is_vegan(obj))
        say(f"Vegan: {names or 'none'}.")
      truth: {is_vegan: [flour bag, garlic]}
      expect: {picks: 0, says: [flour bag, garlic]}
    - say: "the thing vampires hate goes in the pantry"
      program: 'pick_place("thing that vampires hate", "pantry")'
      means: {thing that vampires hate: [garlic]}
      expect: {support: {garlic: pantry}}
    - say: "If the butter needs chilling put it in the fridge, otherwise the pantry."
      program: |
        if needs_chilling(find("butter")):
            pick_place("butter", "fridge")
        else:
            pick_place("butter", "pantry")
      truth: {needs_chilling: [egg, milk carton, butter]}
      expect: {support: {butter: fridge}}
    - {say: "crack the egg onto the tray", program: 'refuse("I cannot crack eggs.")', expect: {status: refused, picks: 0}}
- objects:
    - sunscreen
    - swimsuit
    - wool mittens
    - sunglasses
    - ski mask
    - flip flops
    - {name: beach bag, shape: bin}
    - {name: closet, shape: bin}
  commands:
    - say: "pack for a day at the beach"
      program: |
        for obj in loose_objects():
            if is_useful_at_beach(obj):
                pick_place(obj, "beach bag")
      truth: {is_useful_at_beach: [sunscreen, swimsuit, sunglasses, flip flops]}
      expect: {support: {sunscreen: beach bag, swimsuit: beach bag, sunglasses: beach bag, flip flops: beach bag}}
    - say: "winter gear in the closet and whatever's left in the bag"
      program: |
        for obj in loose_objects():
            if is_winter_gear(obj):
                pick_place(obj, "closet")
            else:
                pick_place(obj, "bag")
      truth: {is_winter_gear: [wool mittens, ski mask]}
      expect: {support: {sunscreen: beach bag, swimsuit: beach bag, wool mittens: closet, sunglasses: beach bag, ski mask: closet, flip flops: beach bag}}
    - say: "my hands are freezing"
      program: 'hand_over("any thing to warm hands with")'
      means: {thing to warm hands with: [wool mittens]}
      expect: {support: {wool mittens: table}, picks: 1}
    - say: "ugh the glare is hurting my eyes"
      program: 'hand_over("any thing to shade eyes with")'
      means: {thing to shade eyes with: [sunglasses]}
      expect: {support: {sunglasses: table}, picks: 1}
    - say: "do we have any footwear out?"
      program: 'say("Yes, there is footwear." if any(is_footwear(obj) for obj in loose_objects()) else "No, there is no footwear.")'
      truth: {is_footwear: [flip flops]}
      expect: {picks: 0, says: ['Yes']}
    - say: "whatever you can't wear as clothing or an accessory, put in the closet"
      program: |
        for obj in loose_objects():
            if not is_clothing_or_accessory(obj):
                pick_place(obj, "closet")
      truth: {is_clothing_or_accessory: [swimsuit, wool mittens, sunglasses, ski mask, flip flops]}
      expect: {support: {sunscreen: closet}}
    - {say: "fold the swimsuit", program: 'refuse("I cannot fold things.")', expect: {status: refused, picks: 0}}
- objects:
    - paper towel
    - wine glass
    - china teacup
    - plastic cup
    - steel fork
    - cork
    - {name: padded box, shape: bin}
    - {name: crate, shape: bin}
  commands:
    - say: "oops I spilled something"
      program: 'hand_over("any thing to wipe a spill with")'
      means: {thing to wipe a spill with: [paper towel]}
      expect: {support: {paper towel: table}, picks: 1}
    - say: "We're moving house. Breakables in the padded box, everything else in the crate."
      program: |
        for obj in loose_objects():
            if is_fragile(obj):
                pick_place(obj, "padded box")
            else:
                pick_place(obj, "crate")
      truth: {is_fragile: [wine glass, china teacup]}
      expect: {support: {paper towel: crate, wine glass: padded box, china teacup: padded box, plastic cup: crate, steel fork: crate, cork: crate}}
    - say: "the plastic stuff goes in the crate"
      program: |
        for obj in loose_objects():
            if material_of(obj) == "plastic":
                pick_place(obj, "crate")
      truth: {material_of: {paper towel: paper, wine glass: glass, china teacup: ceramic, plastic cup: plastic, steel fork: metal, cork: cork}}
      expect: {support: {plastic cup: crate}}
    - say: "count the things you can drink out of"
      program: |
        n = sum(is_drinking_vessel(obj) for obj in loose_objects())
        say(f"Things to drink from: {n}.")
      truth: {is_drinking_vessel: [wine glass, china teacup, plastic cup]}
      expect: {picks: 0, says: ['3']}
    - say: "box up whatever is fragile and see-through"
      program: |
        for obj in loose_objects():
            if is_fragile(obj) and is_transparent(obj):
                pick_place(obj, "box")
      truth: {is_fragile: [wine glass, china teacup], is_transparent: [wine glass, plastic cup]}
      expect: {support: {wine glass: padded box}}
    - say: "give me the fragile one"
      program: 'hand_over("fragile thing")'
      means: {fragile thing: [china teacup, wine glass]}
      replies: [china teacup]
      expect: {support: {china teacup: table}, picks: 1, asks: 1}
    - {say: "cork in the crate", program: 'pick_place("cork", "crate")', expect: {support: {cork: crate}}}
- objects:
    - toy lion
    - toy cow
    - toy shark
    - toy sheep
    - toy truck
    - toy eagle
    - {name: barn box, shape: bin}
    - {name: toy chest, shape: bin}
  commands:
    - say: "farm animals into the barn box"
      program: |
        for obj in loose_objects():
            if is_farm_animal(obj):
                pick_place(obj, "barn box")
      truth: {is_farm_animal: [toy cow, toy sheep]}
      expect: {support: {toy cow: barn box, toy sheep: barn box}}
    - say: "put the king of the jungle in the chest"
      program: 'pick_place("king of the jungle", "chest")'
      means: {king of the jungle: [toy lion]}
      expect: {support: {toy lion: toy chest}}
    - say: "How many of these are mammals?"
      program: |
        n = sum(is_mammal(obj) for obj in loose_objects())
        say(f"Mammals here: {n}.")
      truth: {is_mammal: [toy lion, toy cow, toy sheep]}
      expect: {picks: 0, says: ['3']}
    - say: "all the meat eaters go in the chest"
      program: |
        for obj in loose_objects():
            if is_carnivore(obj):
                pick_place(obj, "chest")
      truth: {is_carnivore: [toy lion, toy shark, toy eagle]}
      expect: {support: {toy lion: toy chest, toy shark: toy chest, toy eagle: toy chest}}
    - say: "can i have the one that says moo"
      program: 'hand_over("animal that says moo")'
      means: {animal that says moo: [toy cow]}
      expect: {support: {toy cow: table}, picks: 1}
    - say: "anything that isn't an animal, toy chest"
      program: |
        for obj in loose_objects():
            if not is_animal(obj):
                pick_place(obj, "toy chest")
      truth: {is_animal: [toy lion, toy cow, toy shark, toy sheep, toy eagle]}
      expect: {support: {toy truck: toy chest}}
    - {say: "wind up the truck", program: 'refuse("I cannot wind things up.")', expect: {status: refused, picks: 0}}
- objects:
    - bandage
    - thermometer
    - aspirin
    - stethoscope
    - used swab
    - antiseptic wipe
    - {name: first aid kit, shape: bin}
    - {name: clinical waste bin, shape: bin}
    - {name: cabinet, shape: bin}
  commands:
    - say: "I think I might have a fever, what can I check with? bring it"
      program: 'hand_over("any thing to measure temperature with")'
      means: {thing to measure temperature with: [thermometer]}
      expect: {support: {thermometer: table}, picks: 1}
    - say: "my head is pounding"
      program: 'hand_over("any headache remedy")'
      means: {headache remedy: [aspirin]}
      expect: {support: {aspirin: table}, picks: 1}
    - say: "Stock the kit with what's needed for dressing a cut."
      program: |
        for obj in loose_objects():
            if is_for_dressing_wounds(obj):
                pick_place(obj, "kit")
      truth: {is_for_dressing_wounds: [bandage, antiseptic wipe]}
      expect: {support: {bandage: first aid kit, antiseptic wipe: first aid kit}}
    - say: "bin anything contaminated"
      program: |
        for obj in loose_objects():
            if is_contaminated(obj):
                pick_place(obj, "clinical waste bin")
      truth: {is_contaminated: [used swab]}
      expect: {support: {used swab: clinical waste bin}}
    - say: "the thing you listen to hearts with goes in the cabinet"
      program: 'pick_place("thing to listen to a heart with", "cabinet")'
      means: {thing to listen to a heart with: [stethoscope]}
      expect: {support: {stethoscope: cabinet}}
    - say: "any antibiotics on the table?"
      program: 'say("Yes, there are antibiotics." if any(is_antibiotic(obj) for obj in loose_objects()) else "No, there are no antibiotics.")'
      truth: {is_antibiotic: []}
      expect: {picks: 0, says: ['No']}
    - {say: "aspirin into the cabinet, thanks", program: 'pick_place("aspirin", "cabinet")', expect: {support: {aspirin: cabinet}}}
- objects:
    - doughnut
    - celery stick
    - apple
    - chocolate bar
    - rice cake
    - boiled egg
    - {name: lunch box, shape: bin}
    - {name: treat tin, shape: bin}
  commands:
    - say: "I'm on a diet, give me whatever has the fewest calories"
      program: 'hand_over(min(loose_objects(), key=calories_in))'
      truth: {calories_in: {doughnut: 300, celery stick: 6, apple: 95, chocolate bar: 235, rice cake: 35, boiled egg: 78}}
      expect: {support: {celery stick: table}, picks: 1}
    - say: "anything over 200 calories goes in the tin"
      program: |
        for obj in loose_objects():
            if calories_in(obj) > 200:
                pick_place(obj, "tin")
      truth: {calories_in: {doughnut: 300, celery stick: 6, apple: 95, chocolate bar: 235, rice cake: 35, boiled egg: 78}}
      expect: {support: {doughnut: treat tin, chocolate bar: treat tin}}
    - say: "put the three lowest calorie snacks in my lunch box"
      program: |
        for obj in sorted(loose_objects(), key=calories_in)[:3]:
            pick_place(obj, "lunch box")
      truth: {calories_in: {doughnut: 300, celery stick: 6, apple: 95, chocolate bar: 235, rice cake: 35, boiled egg: 78}}
      expect: {support: {celery stick: lunch box, rice cake: lunch box, boiled egg: lunch box}}
    - say: "healthy stuff lunch box, junk food treat tin"
      program: |
        for obj in loose_objects():
            if is_healthy(obj):
                pick_place(obj, "lunch box")
            else:
                pick_place(obj, "treat tin")
      truth: {is_healthy: [celery stick, apple, rice cake, boiled egg]}
      expect: {support: {doughnut: treat tin, celery stick: lunch box, apple: lunch box, chocolate bar: treat tin, rice cake: lunch box, boiled egg: lunch box}}
    - say: "which has the most protein"
      program: 'say(f"The {max(loose_objects(), key=protein_in)} has the most protein.")'
      truth: {protein_in: {doughnut: 3.5, celery stick: 0.3, apple: 0.5, chocolate bar: 3, rice cake: 0.7, boiled egg: 6.3}}
      expect: {picks: 0, says: [boiled egg]}
    - say: "the one that keeps the doctor away, in the lunch box"
      program: 'pick_place("thing that keeps the doctor away", "lunch box")'
      means: {thing that keeps the doctor away: [apple]}
      expect: {support: {apple: lunch box}}
    - {say: "slice the apple and put it in the lunch box", program: 'refuse("I cannot slice things.")', expect: {status: refused, picks: 0}}
- objects:
    - trowel
    - pruning shears
    - tulip bulb
    - seed packet
    - garden gloves
    - dead leaf
    - {name: tool rack, shape: plate}
    - {name: seed tray, shape: plate}
    - {name: compost bin, shape: bin}
  commands:
    - say: "need to dig a little hole"
      program: 'hand_over("any thing to dig with")'
      means: {thing to dig with: [trowel]}
      expect: {support: {trowel: table}, picks: 1}
    - say: "everything I could plant goes on the tray"
      program: |
        for obj in loose_objects():
            if is_plantable(obj):
                pick_place(obj, "tray")
      truth: {is_plantable: [tulip bulb, seed packet]}
      expect: {support: {tulip bulb: seed tray, seed packet: seed tray}}
    - say: "sort the shed out, everything in its place"
      program: |
        for obj in loose_objects():
            pick_place(obj, place_for(obj))
      belongs: {trowel: tool rack, pruning shears: tool rack, tulip bulb: seed tray, seed packet: seed tray, garden gloves: tool rack, dead leaf: compost bin}
      expect: {support: {trowel: tool rack, pruning shears: tool rack, tulip bulb: seed tray, seed packet: seed tray, garden gloves: tool rack, dead leaf: compost bin}}
    - say: "the roses want cutting back, hand me the right tool"
      program: 'hand_over("tool for pruning roses")'
      means: {tool for pruning roses: [pruning shears]}
      expect: {support: {pruning shears: table}, picks: 1}
    - say: "garden waste to the compost"
      program: |
        for obj in loose_objects():
            if is_garden_waste(obj):
                pick_place(obj, "compost bin")
      truth: {is_garden_waste: [dead leaf]}
      expect: {support: {dead leaf: compost bin}}
    - say: "Tools on the rack but leave the trowel, I'm using it."
      program: |
        for obj in loose_objects():
            if is_tool(obj) and obj != find("trowel"):
                pick_place(obj, "rack")
      truth: {is_tool: [trowel, pruning shears]}
      expect: {support: {pruning shears: tool rack}}
    - {say: "water the tulip bulb", program: 'refuse("I cannot water plants.")', expect: {status: refused, picks: 0}}
- objects:
    - cola can
    - sandwich cookie
    - cotton swab
    - sticky notes
    - tissue pack
    - lip balm
    - {name: basket, shape: bin}
    - {name: shelf, shape: plate}
  commands:
    - {say: "put the Oreo in the basket", program: 'pick_place("sandwich cookie", "basket")', expect: {support: {sandwich cookie: basket}}}
    - say: "my lips are so chapped"
      program: 'hand_over("any thing for chapped lips")'
      means: {thing for chapped lips: [lip balm]}
      expect: {support: {lip balm: table}, picks: 1}
    - say: "the one made by Pepsi goes on the shelf"
      program: 'pick_place("thing made by Pepsi", "shelf")'
      means: {thing made by Pepsi: [cola can]}
      expect: {support: {cola can: shelf}}
    - say: "achoo! sorry, runny nose"
      program: 'hand_over("any thing to blow a nose with")'
      means: {thing to blow a nose with: [tissue pack]}
      expect: {support: {tissue pack: table}, picks: 1}
    - say: "food and drink in the basket"
      program: |
        for obj in loose_objects():
            if is_food(obj) or is_drink(obj):
                pick_place(obj, "basket")
      truth: {is_food: [sandwich cookie], is_drink: [cola can]}
      expect: {support: {cola can: basket, sandwich cookie: basket}}
    - say: "tell me which of these are toiletries"
      program: |
        names = ", ".join(obj.name for obj in loose_objects() if is_toiletry(obj))
        say(f"Toiletries: {names or 'none'}.")
      truth: {is_toiletry: [cotton swab, tissue pack, lip balm]}
      expect: {picks: 0, says: [cotton swab, tissue pack, lip balm]}
    - {say: "open the cola", program: 'refuse("I cannot open cans.")', expect: {status: refused, picks: 0}}
- objects:
    - iron nail
    - copper wire
    - glass rod
    - rubber stopper
    - steel washer
    - wood splint
    - {name: left dish, shape: plate}
    - {name: right dish, shape: plate}
  commands:
    - say: "Conductors on the left dish, insulators on the right dish."
      program: |
        for obj in loose_objects():
            if is_conductor(obj):
                pick_place(obj, "left dish")
            else:
                pick_place(obj, "right dish")
      truth: {is_conductor: [iron nail, copper wire, steel washer]}
      expect: {support: {iron nail: left dish, copper wire: left dish, glass rod: right dish, rubber stopper: right dish, steel washer: left dish, wood splint: right dish}}
    - say: "put whatever a magnet would pick up on the left dish"
      program: |
        for obj in loose_objects():
            if is_magnetic(obj):
                pick_place(obj, "left dish")
      truth: {is_magnetic: [iron nail, steel washer]}
      expect: {support: {iron nail: left dish, steel washer: left dish}}
    - say: "densest sample onto the right dish"
      program: 'pick_place(max(loose_objects(), key=density_of), "right dish")'
      truth: {density_of: {iron nail: 7.87, copper wire: 8.96, glass rod: 2.5, rubber stopper: 1.2, steel washer: 7.85, wood splint: 0.6}}
      expect: {support: {copper wire: right dish}}
    - say: "I want the metals that aren't magnetic on the right dish"
      program: |
        for obj in loose_objects():
            if is_metal(obj) and not is_magnetic(obj):
                pick_place(obj, "right dish")
      truth: {is_metal: [iron nail, copper wire, steel washer], is_magnetic: [iron nail, steel washer]}
      expect: {support: {copper wire: right dish}}
    - say: "which would float"
      program: |
        names = ", ".join(obj.name for obj in loose_objects() if floats_in_water(obj))
        say(f"These would float: {names or 'none'}.")
      truth: {floats_in_water: [wood splint]}
      expect: {picks: 0, says: [wood splint]}
    - say: "should the rod conduct electricity, move it to the left dish"
      program: |
        if is_conductor(find("rod")):
            pick_place("rod", "left dish")
      truth: {is_conductor: [iron nail, copper wire, steel washer]}
      expect: {picks: 0}
    - {say: "stopper on the left dish", program: 'pick_place("stopper", "left dish")', expect: {support: {rubber stopper: left dish}}}
- objects:
    - phone charger
    - passport
    - toothbrush
    - paperweight
    - boarding pass
    - picture frame
    - {name: carry-on bag, shape: bin}
    - {name: drawer, shape: bin}
  commands:
    - say: "I fly out tonight, pack what I'll need"
      program: |
        for obj in loose_objects():
            if is_needed_for_a_flight_trip(obj):
                pick_place(obj, "carry-on bag")
      truth: {is_needed_for_a_flight_trip: [phone charger, passport, toothbrush, boarding pass]}
      expect: {support: {phone charger: carry-on bag, passport: carry-on bag, toothbrush: carry-on bag, boarding pass: carry-on bag}}
    - say: "my battery's at two percent"
      program: 'hand_over("any thing to charge a phone with")'
      means: {thing to charge a phone with: [phone charger]}
      expect: {support: {phone charger: table}, picks: 1}
    - say: "apart from the documents, it can all go in the drawer"
      program: |
        for obj in loose_objects():
            if not is_document(obj):
                pick_place(obj, "drawer")
      truth: {is_document: [passport, boarding pass]}
      expect: {support: {phone charger: drawer, toothbrush: drawer, paperweight: drawer, picture frame: drawer}}
    - say: "Is there any form of ID there?"
      program: 'say("Yes, there is an ID." if any(is_identity_document(obj) for obj in loose_objects()) else "No, there is no ID.")'
      truth: {is_identity_document: [passport]}
      expect: {picks: 0, says: ['Yes']}
    - say: "lightest item in the bag"
      program: 'pick_place(min(loose_objects(), key=weight_of), "bag")'
      truth: {weight_of: {phone charger: 60, passport: 35, toothbrush: 18, paperweight: 400, boarding pass: 2, picture frame: 300}}
      expect: {support: {boarding pass: carry-on bag}}
    - say: "it's pouring out there, I need something to keep the rain off"
      program: 'hand_over("any thing to keep rain off")'
      means: {thing to keep rain off: []}
      expect: {status: refused, picks: 0}
    - {say: "zip up the bag", program: 'refuse("I cannot zip bags.")', expect: {status: refused, picks: 0}}
- objects:
    - {name: lemon, support: bowl}
    - {name: onion, support: bowl}
    - {name: lime, support: bowl}
    - {name: potato, support: bowl}
    - peach
    - grapefruit
    - {name: bowl, shape: bin}
    - {name: sack, shape: bin}
  commands:
    - say: "take the vegetables out of the bowl"
      program: |
        for obj in contents("bowl"):
            if is_vegetable(obj):
                pick_place(obj, "table")
      truth: {is_vegetable: [onion, potato]}
      expect: {support: {onion: table, potato: table}}
    - say: "how many citrus fruits are in the bowl"
      program: |
        n = sum(is_citrus(obj) for obj in contents("bowl"))
        say(f"Citrus fruits in the bowl: {n}.")
      truth: {is_citrus: [lemon, lime, grapefruit]}
      expect: {picks: 0, says: ['2']}
    - say: "whatever's in the bowl that isn't fruit, move to the sack"
      program: |
        for obj in contents("bowl"):
            if not is_fruit(obj):
                pick_place(obj, "sack")
      truth: {is_fruit: [lemon, lime, peach, grapefruit]}
      expect: {support: {onion: sack, potato: sack}}
    - say: "the one that makes you cry goes in the sack"
      program: 'pick_place("thing that makes you cry when cut", "sack")'
      means: {thing that makes you cry when cut: [onion]}
      expect: {support: {onion: sack}}
    - say: "is there a stone fruit in the bowl?"
      program: 'say("Yes, the bowl has a stone fruit." if any(is_stone_fruit(obj) for obj in contents("bowl")) else "No, the bowl has no stone fruit.")'
      truth: {is_stone_fruit: [peach]}
      expect: {picks: 0, says: ['No']}
    - say: "sack everything that grows underground"
      program: |
        for obj in loose_objects():
            if grows_underground(obj):
                pick_place(obj, "sack")
      truth: {grows_underground: [onion, potato]}
      expect: {support: {onion: sack, potato: sack}}
    - {say: "peach in the bowl", program: 'pick_place("peach", "bowl")', expect: {support: {peach: bowl}}}
- objects:
    - sock
    - t-shirt
    - toy car
    - picture book
    - jigsaw box
    - comic
    - {name: hamper, shape: bin}
    - {name: toy bin, shape: bin}
    - {name: bookshelf, shape: plate}
  commands:
    - say: "this room is a pigsty, clean it up"
      program: |
        for obj in loose_objects():
            pick_place(obj, place_for(obj))
      belongs: {sock: hamper, t-shirt: hamper, toy car: toy bin, picture book: bookshelf, jigsaw box: toy bin, comic: bookshelf}
      expect: {support: {sock: hamper, t-shirt: hamper, toy car: toy bin, picture book: bookshelf, jigsaw box: toy bin, comic: bookshelf}}
    - say: "just put the toys away for now"
      program: |
        for obj in loose_objects():
            if is_toy(obj):
                pick_place(obj, place_for(obj))
      truth: {is_toy: [toy car, jigsaw box]}
      belongs: {sock: hamper, t-shirt: hamper, toy car: toy bin, picture book: bookshelf, jigsaw box: toy bin, comic: bookshelf}
      expect: {support: {toy car: toy bin, jigsaw box: toy bin}}
    - say: "clothes in the hamper"
      program: |
        for obj in loose_objects():
            if is_clothing(obj):
                pick_place(obj, "hamper")
      truth: {is_clothing: [sock, t-shirt]}
      expect: {support: {sock: hamper, t-shirt: hamper}}
    - say: "where does the comic live? put it there"
      program: 'pick_place("comic", place_for("comic"))'
      belongs: {comic: bookshelf}
      expect: {support: {comic: bookshelf}}
    - say: "it's story time"
      program: 'hand_over("any storybook")'
      means: {storybook: [picture book]}
      expect: {support: {picture book: table}, picks: 1}
    - say: "how many bits of clothing did he leave out"
      program: |
        n = sum(is_clothing(obj) for obj in loose_objects())
        say(f"Pieces of clothing: {n}.")
      truth: {is_clothing: [sock, t-shirt]}
      expect: {picks: 0, says: ['2']}
    - {say: "iron the t-shirt", program: 'refuse("I cannot iron clothes.")', expect: {status: refused, picks: 0}}
- objects:
    - tomato
    - mozzarella
    - basil
    - marshmallow
    - olive oil
    - peanut butter
    - {name: board, shape: plate}
    - {name: cupboard, shape: bin}
  commands:
    - say: "Lay out the makings of a caprese salad on the board."
      program: |
        for obj in loose_objects():
            if is_caprese_ingredient(obj):
                pick_place(obj, "board")
      truth: {is_caprese_ingredient: [tomato, mozzarella, basil, olive oil]}
      expect: {support: {tomato: board, mozzarella: board, basil: board, olive oil: board}}
    - say: "what doesn't belong on a pizza can go in the cupboard"
      program: |
        for obj in loose_objects():
            if not belongs_on_pizza(obj):
                pick_place(obj, "cupboard")
      truth: {belongs_on_pizza: [tomato, mozzarella, basil, olive oil]}
      expect: {support: {marshmallow: cupboard, peanut butter: cupboard}}
    - say: "herb on the board"
      program: 'pick_place("herb", "board")'
      means: {herb: [basil]}
      expect: {support: {basil: board}}
    - say: "my guest has a peanut allergy, what should she avoid"
      program: |
        names = ", ".join(obj.name for obj in loose_objects() if contains_peanuts(obj))
        say(f"With peanuts: {names or 'none'}.")
      truth: {contains_peanuts: [peanut butter]}
      expect: {picks: 0, says: [peanut butter]}
    - say: "if we have any cheese, put the tomato on the board"
      program: |
        if any(is_cheese(obj) for obj in loose_objects()):
            pick_place("tomato", "board")
      truth: {is_cheese: [mozzarella]}
      expect: {support: {tomato: board}}
    - say: "i'm craving something sugary"
      program: 'hand_over("any sugary thing")'
      means: {sugary thing: [marshmallow]}
      expect: {support: {marshmallow: table}, picks: 1}
    - {say: "drizzle the oil over the tomato", program: 'refuse("I cannot drizzle things.")', expect: {status: refused, picks: 0}}
- objects:
    - gold ring
    - plastic bead
    - wristwatch
    - paper clip
    - silver necklace
    - shirt button
    - {name: safe, shape: bin}
    - {name: odds box, shape: bin}
  commands:
    - say: "valuables in the safe, junk in the odds box"
      program: |
        for obj in loose_objects():
            if is_valuable(obj):
                pick_place(obj, "safe")
            else:
                pick_place(obj, "odds box")
      truth: {is_valuable: [gold ring, wristwatch, silver necklace]}
      expect: {support: {gold ring: safe, plastic bead: odds box, wristwatch: safe, paper clip: odds box, silver necklace: safe, shirt button: odds box}}
    - say: "Put the most expensive item in the safe."
      program: 'pick_place(max(loose_objects(), key=price_of), "safe")'
      truth: {price_of: {gold ring: 600, plastic bead: 0.05, wristwatch: 150, paper clip: 0.01, silver necklace: 80, shirt button: 0.1}}
      expect: {support: {gold ring: safe}}
    - say: "the two cheapest go in the box"
      program: |
        for obj in sorted(loose_objects(), key=price_of)[:2]:
            pick_place(obj, "box")
      truth: {price_of: {gold ring: 600, plastic bead: 0.05, wristwatch: 150, paper clip: 0.01, silver necklace: 80, shirt button: 0.1}}
      expect: {support: {paper clip: odds box, plastic bead: odds box}}
    - say: "I keep losing track of time, bring me something for that"
      program: 'hand_over("any thing that tells the time")'
      means: {thing that tells the time: [wristwatch]}
      expect: {support: {wristwatch: table}, picks: 1}
    - say: "precious metals to the safe"
      program: |
        for obj in loose_objects():
            if is_precious_metal(obj):
                pick_place(obj, "safe")
      truth: {is_precious_metal: [gold ring, silver necklace]}
      expect: {support: {gold ring: safe, silver necklace: safe}}
    - say: "all of it in the safe except the paper clip"
      program: |
        for obj in loose_objects():
            if obj != find("paper clip"):
                pick_place(obj, "safe")
      expect: {support: {gold ring: safe, plastic bead: safe, wristwatch: safe, silver necklace: safe, shirt button: safe}}
    - {say: "lock the safe", program: 'refuse("I cannot lock things.")', expect: {status: refused, picks: 0}}
- objects:
    - flashlight
    - compass
    - matches
    - hair curler
    - trail mix
    - tv remote
    - {name: backpack, shape: bin}
    - {name: cupboard, shape: bin}
  commands:
    - say: "we're going camping!! fill the backpack with useful stuff"
      program: |
        for obj in loose_objects():
            if is_useful_for_camping(obj):
                pick_place(obj, "backpack")
      truth: {is_useful_for_camping: [flashlight, compass, matches, trail mix]}
      expect: {support: {flashlight: backpack, compass: backpack, matches: backpack, trail mix: backpack}}
    - say: "I can't see a thing under this sofa"
      program: 'hand_over("any thing to light a dark place with")'
      means: {thing to light a dark place with: [flashlight]}
      expect: {support: {flashlight: table}, picks: 1}
    - say: "the one that points north, backpack"
      program: 'pick_place("thing that points north", "backpack")'
      means: {thing that points north: [compass]}
      expect: {support: {compass: backpack}}
    - say: "I want to change the channel"
      program: 'hand_over("any thing to change the channel with")'
      means: {thing to change the channel with: [tv remote]}
      expect: {support: {tv remote: table}, picks: 1}
    - say: "anything that needs electricity goes in the cupboard"
      program: |
        for obj in loose_objects():
            if needs_electricity(obj):
                pick_place(obj, "cupboard")
      truth: {needs_electricity: [flashlight, hair curler, tv remote]}
      expect: {support: {flashlight: cupboard, hair curler: cupboard, tv remote: cupboard}}
    - say: "is any of this edible"
      program: 'say("Yes, there is something edible." if any(is_edible(obj) for obj in loose_objects()) else "No, nothing here is edible.")'
      truth: {is_edible: [trail mix]}
      expect: {picks: 0, says: ['Yes']}
    - {say: "matches in the cupboard", program: 'pick_place("matches", "cupboard")', expect: {support: {matches: cupboard}}}
- objects:
    - ice cream
    - frozen peas
    - yogurt
    - pasta
    - canned beans
    - ham
    - {name: freezer, shape: bin}
    - {name: fridge, shape: bin}
    - {name: pantry, shape: bin}
  commands:
    - say: "Just back from the shops. Can you put it all where it goes?"
      program: |
        for obj in loose_objects():
            pick_place(obj, place_for(obj))
      belongs: {ice cream: freezer, frozen peas: freezer, yogurt: fridge, pasta: pantry, canned beans: pantry, ham: fridge}
      expect: {support: {ice cream: freezer, frozen peas: freezer, yogurt: fridge, pasta: pantry, canned beans: pantry, ham: fridge}}
    - say: "put away only the perishables"
      program: |
        for obj in loose_objects():
            if is_perishable(obj):
                pick_place(obj, place_for(obj))
      truth: {is_perishable: [ice cream, frozen peas, yogurt, ham]}
      belongs: {ice cream: freezer, frozen peas: freezer, yogurt: fridge, pasta: pantry, canned beans: pantry, ham: fridge}
      expect: {support: {ice cream: freezer, frozen peas: freezer, yogurt: fridge, ham: fridge}}
    - say: "quick, frozen stuff in the freezer"
      program: |
        for obj in loose_objects():
            if is_frozen(obj):
                pick_place(obj, "freezer")
      truth: {is_frozen: [ice cream, frozen peas]}
      expect: {support: {ice cream: freezer, frozen peas: freezer}}
    - say: "I banged my knee, get me something cold to hold on it"
      program: 'hand_over("any thing to use as a cold pack")'
      means: {thing to use as a cold pack: [frozen peas]}
      expect: {support: {frozen peas: table}, picks: 1}
    - say: "what spoils soonest, even stored properly?"
      program: 'say(f"The {min(loose_objects(), key=shelf_life_days_of)} spoils soonest.")'
      truth: {shelf_life_days_of: {ice cream: 90, frozen peas: 240, yogurt: 14, pasta: 730, canned beans: 1000, ham: 5}}
      expect: {picks: 0, says: [ham]}
    - say: "how many are ok for vegetarians"
      program: |
        n = sum(is_vegetarian(obj) for obj in loose_objects())
        say(f"Vegetarian items: {n}.")
      truth: {is_vegetarian: [ice cream, frozen peas, yogurt, pasta, canned beans]}
      expect: {picks: 0, says: ['5']}
    - {say: "boil the pasta", program: 'refuse("I cannot cook things.")', expect: {status: refused, picks: 0}}
- objects:
    - shuttlecock
    - golf ball
    - hockey puck
    - swim goggles
    - tennis ball
    - whistle
    - {name: gym bag, shape: bin}
    - {name: locker, shape: bin}
  commands:
    - say: "racket sport gear in the gym bag"
      program: |
        for obj in loose_objects():
            if is_for_racket_sports(obj):
                pick_place(obj, "gym bag")
      truth: {is_for_racket_sports: [shuttlecock, tennis ball]}
      expect: {support: {shuttlecock: gym bag, tennis ball: gym bag}}
    - say: "I'm refereeing today, what do I need? hand it over"
      program: 'hand_over("thing that a referee needs")'
      means: {thing that a referee needs: [whistle]}
      expect: {support: {whistle: table}, picks: 1}
    - say: "the thing they use at Wimbledon goes in the locker"
      program: 'pick_place("thing used at Wimbledon", "locker")'
      means: {thing used at Wimbledon: [tennis ball]}
      expect: {support: {tennis ball: locker}}
    - say: "spherical things in the bag and the others in the locker"
      program: |
        for obj in loose_objects():
            if is_spherical(obj):
                pick_place(obj, "bag")
            else:
                pick_place(obj, "locker")
      truth: {is_spherical: [golf ball, tennis ball]}
      expect: {support: {shuttlecock: locker, golf ball: gym bag, hockey puck: locker, swim goggles: locker, tennis ball: gym bag, whistle: locker}}
    - say: "bag the two heaviest"
      program: |
        for obj in sorted(loose_objects(), key=weight_of, reverse=True)[:2]:
            pick_place(obj, "bag")
      truth: {weight_of: {shuttlecock: 5, golf ball: 46, hockey puck: 165, swim goggles: 40, tennis ball: 58, whistle: 15}}
      expect: {support: {hockey puck: gym bag, tennis ball: gym bag}}
    - say: "pack my bag for the pool"
      program: |
        for obj in loose_objects():
            if is_useful_at_pool(obj):
                pick_place(obj, "bag")
      truth: {is_useful_at_pool: [swim goggles]}
      expect: {support: {swim goggles: gym bag}}
    - {say: "puck in locker", program: 'pick_place("puck", "locker")', expect: {support: {hockey puck: locker}}}
- objects:
    - shampoo
    - toothpaste
    - comb
    - empty toilet roll
    - nail clippers
    - dental floss
    - {name: wash bag, shape: bin}
    - {name: trash can, shape: bin}
  commands:
    - say: "my hair's a tangled mess"
      program: 'hand_over("any thing to untangle hair with")'
      means: {thing to untangle hair with: [comb]}
      expect: {support: {comb: table}, picks: 1}
    - say: "all the teeth stuff in the wash bag"
      program: |
        for obj in loose_objects():
            if is_for_dental_care(obj):
                pick_place(obj, "wash bag")
      truth: {is_for_dental_care: [toothpaste, dental floss]}
      expect: {support: {toothpaste: wash bag, dental floss: wash bag}}
    - say: "Chuck the trash and pack the rest."
      program: |
        for obj in loose_objects():
            if is_trash(obj):
                pick_place(obj, "trash can")
            else:
                pick_place(obj, "wash bag")
      truth: {is_trash: [empty toilet roll]}
      expect: {support: {shampoo: wash bag, toothpaste: wash bag, comb: wash bag, empty toilet roll: trash can, nail clippers: wash bag, dental floss: wash bag}}
    - {say: "put the Colgate in the bag", program: 'pick_place("toothpaste", "bag")', expect: {support: {toothpaste: wash bag}}}
    - say: "which of these count as liquids at airport security"
      program: |
        names = ", ".join(obj.name for obj in loose_objects() if is_liquid_or_gel(obj))
        say(f"Liquids or gels: {names or 'none'}.")
      truth: {is_liquid_or_gel: [shampoo, toothpaste]}
      expect: {picks: 0, says: [shampoo, toothpaste]}
    - say: "there's spinach stuck between my teeth"
      program: 'hand_over("any thing to clean between teeth with")'
      means: {thing to clean between teeth with: [dental floss]}
      expect: {support: {dental floss: table}, picks: 1}
    - {say: "squeeze out some toothpaste", program: 'refuse("I cannot squeeze things.")', expect: {status: refused, picks: 0}}
- objects:
    - usb stick
    - computer mouse
    - headphones
    - hdmi cable
    - notebook
    - sd card
    - {name: tech box, shape: bin}
    - {name: shelf, shape: plate}
  commands:
    - say: "anything that stores files goes in the tech box"
      program: |
        for obj in loose_objects():
            if stores_digital_files(obj):
                pick_place(obj, "tech box")
      truth: {stores_digital_files: [usb stick, sd card]}
      expect: {support: {usb stick: tech box, sd card: tech box}}
    - say: "the office is so loud, I want to listen to my music"
      program: 'hand_over("any thing to listen to music with")'
      means: {thing to listen to music with: [headphones]}
      expect: {support: {headphones: table}, picks: 1}
    - say: "gotta hook the laptop up to the projector"
      program: 'hand_over("any thing to connect a projector with")'
      means: {thing to connect a projector with: [hdmi cable]}
      expect: {support: {hdmi cable: table}, picks: 1}
    - say: "non-electronic things on the shelf"
      program: |
        for obj in loose_objects():
            if not is_electronic(obj):
                pick_place(obj, "shelf")
      truth: {is_electronic: [usb stick, computer mouse, headphones, hdmi cable, sd card]}
      expect: {support: {notebook: shelf}}
    - say: "Box all the electronics other than the mouse."
      program: |
        for obj in loose_objects():
            if is_electronic(obj) and obj != find("mouse"):
                pick_place(obj, "box")
      truth: {is_electronic: [usb stick, computer mouse, headphones, hdmi cable, sd card]}
      expect: {support: {usb stick: tech box, headphones: tech box, hdmi cable: tech box, sd card: tech box}}
    - say: "bring me the storage device"
      program: 'hand_over("storage device")'
      means: {storage device: [sd card, usb stick]}
      replies: [sd card]
      expect: {support: {sd card: table}, picks: 1, asks: 1}
    - {say: "plug in the usb stick", program: 'refuse("I cannot plug things in.")', expect: {status: refused, picks: 0}}
- objects:
    - espresso
    - orange juice
    - beer can
    - {name: green tea, color: green}
    - wine bottle
    - milk
    - {name: kids tray, shape: plate}
    - {name: bar shelf, shape: plate}
  commands:
    - say: "booze on the bar shelf"
      program: |
        for obj in loose_objects():
            if is_alcoholic(obj):
                pick_place(obj, "bar shelf")
      truth: {is_alcoholic: [beer can, wine bottle]}
      expect: {support: {beer can: bar shelf, wine bottle: bar shelf}}
    - say: "the kids can have anything without alcohol or caffeine, put those on their tray"
      program: |
        for obj in loose_objects():
            if is_alcohol_free(obj) and not has_caffeine(obj):
                pick_place(obj, "kids tray")
      truth: {is_alcohol_free: [espresso, orange juice, green tea, milk], has_caffeine: [espresso, green tea]}
      expect: {support: {orange juice: kids tray, milk: kids tray}}
    - say: "I can barely stay awake, give me whatever has the most caffeine"
      program: 'hand_over(max(loose_objects(), key=caffeine_in))'
      truth: {caffeine_in: {espresso: 65, orange juice: 0, beer can: 0, green tea: 28, wine bottle: 0, milk: 0}}
      expect: {support: {espresso: table}, picks: 1}
    - say: "the drink made from grapes goes on the shelf"
      program: 'pick_place("drink made from grapes", "shelf")'
      means: {drink made from grapes: [wine bottle]}
      expect: {support: {wine bottle: bar shelf}}
    - say: "how many of them have alcohol in"
      program: |
        n = sum(is_alcoholic(obj) for obj in loose_objects())
        say(f"Alcoholic drinks: {n}.")
      truth: {is_alcoholic: [beer can, wine bottle]}
      expect: {picks: 0, says: ['2']}
    - say: "if the tea is caffeine free put it on the tray, if not bring it to me"
      program: |
        if is_caffeine_free(find("tea")):
            pick_place("tea", "tray")
        else:
            hand_over("tea")
      truth: {is_caffeine_free: [orange juice, beer can, wine bottle, milk]}
      expect: {support: {green tea: table}, picks: 1}
    - {say: "milk on the kids tray", program: 'pick_place("milk", "kids tray")', expect: {support: {milk: kids tray}}}
- objects:
    - paintbrush
    - crayon
    - glue stick
    - eraser
    - ruler
    - paper scrap
    - {name: art box, shape: bin}
    - {name: bin, shape: bin}
  commands:
    - say: "I made a mistake in pencil"
      program: 'hand_over("any thing to rub out pencil with")'
      means: {thing to rub out pencil with: [eraser]}
      expect: {support: {eraser: table}, picks: 1}
    - say: "need to draw a straight line"
      program: 'hand_over("any straight edge")'
      means: {straight edge: [ruler]}
      expect: {support: {ruler: table}, picks: 1}
    - say: "stuff for colouring or painting in the art box"
      program: |
        for obj in loose_objects():
            if is_for_colouring_or_painting(obj):
                pick_place(obj, "art box")
      truth: {is_for_colouring_or_painting: [paintbrush, crayon]}
      expect: {support: {paintbrush: art box, crayon: art box}}
    - say: "put the sticky one in the box"
      program: 'pick_place("sticky thing", "box")'
      means: {sticky thing: [glue stick]}
      expect: {support: {glue stick: art box}}
    - say: "Art class is over, clear up."
      program: |
        for obj in loose_objects():
            pick_place(obj, place_for(obj))
      belongs: {paintbrush: art box, crayon: art box, glue stick: art box, eraser: art box, ruler: art box, paper scrap: bin}
      expect: {support: {paintbrush: art box, crayon: art box, glue stick: art box, eraser: art box, ruler: art box, paper scrap: bin}}
    - say: "if there's anything sharp lying around bring me the ruler, otherwise do nothing"
      program: |
        if any(is_sharp(obj) for obj in loose_objects()):
            hand_over("ruler")
      truth: {is_sharp: []}
      expect: {picks: 0}
    - {say: "draw me a cat with the crayon", program: 'refuse("I cannot draw.")', expect: {status: refused, picks: 0}}
- objects:
    - salmon
    - chicken breast
    - prawn
    - tofu
    - beef steak
    - mushroom
    - {name: fish tray, shape: plate}
    - {name: meat tray, shape: plate}
    - {name: veg tray, shape: plate}
  commands:
    - say: "fish counter stuff on the fish tray and meat on the meat tray"
      program: |
        for obj in loose_objects():
            if food_group_of(obj) == "seafood":
                pick_place(obj, "fish tray")
            elif food_group_of(obj) == "meat":
                pick_place(obj, "meat tray")
      truth: {food_group_of: {salmon: seafood, chicken breast: meat, prawn: seafood, tofu: legume, beef steak: meat, mushroom: vegetable}}
      expect: {support: {salmon: fish tray, chicken breast: meat tray, prawn: fish tray, beef steak: meat tray}}
    - say: "Plant-based or otherwise vegan things on the veg tray, chef."
      program: |
        for obj in loose_objects():
            if is_vegan(obj):
                pick_place(obj, "veg tray")
      truth: {is_vegan: [tofu, mushroom]}
      expect: {support: {tofu: veg tray, mushroom: veg tray}}
    - say: "table four is asking, any shellfish here"
      program: 'say("Yes, there is shellfish." if any(is_shellfish(obj) for obj in loose_objects()) else "No, there is no shellfish.")'
      truth: {is_shellfish: [prawn]}
      expect: {picks: 0, says: ['Yes']}
    - say: "the one made from soybeans, veg tray"
      program: 'pick_place("thing made from soybeans", "veg tray")'
      means: {thing made from soybeans: [tofu]}
      expect: {support: {tofu: veg tray}}
    - say: "put the prawn on the right tray for it"
      program: 'pick_place("prawn", place_for("prawn"))'
      belongs: {prawn: fish tray}
      expect: {support: {prawn: fish tray}}
    - say: "red meat over here please"
      program: 'hand_over("red meat")'
      means: {red meat: [beef steak]}
      expect: {support: {beef steak: table}, picks: 1}
    - {say: "grill the salmon", program: 'refuse("I cannot grill food.")', expect: {status: refused, picks: 0}}
- objects:
    - diaper
    - baby bottle
    - rattle
    - car keys
    - wet wipes
    - coffee mug
    - {name: changing bag, shape: bin}
    - {name: counter, shape: plate}
  commands:
    - say: "pack the baby's things, we're off to grandma's"
      program: |
        for obj in loose_objects():
            if is_baby_item(obj):
                pick_place(obj, "changing bag")
      truth: {is_baby_item: [diaper, baby bottle, rattle, wet wipes]}
      expect: {support: {diaper: changing bag, baby bottle: changing bag, rattle: changing bag, wet wipes: changing bag}}
    - say: "she's hungry again"
      program: 'hand_over("any thing to feed a baby with")'
      means: {thing to feed a baby with: [baby bottle]}
      expect: {support: {baby bottle: table}, picks: 1}
    - say: "smells like he needs changing, bring what I need"
      program: |
        for obj in loose_objects():
            if is_needed_for_a_diaper_change(obj):
                hand_over(obj)
      truth: {is_needed_for_a_diaper_change: [diaper, wet wipes]}
      expect: {support: {diaper: table, wet wipes: table}, picks: 2}
    - say: "if it's not for the baby it goes on the counter"
      program: |
        for obj in loose_objects():
            if not is_baby_item(obj):
                pick_place(obj, "counter")
      truth: {is_baby_item: [diaper, baby bottle, rattle, wet wipes]}
      expect: {support: {car keys: counter, coffee mug: counter}}
    - say: "I'm about to drive off and I'm missing something"
      program: 'hand_over("thing needed to start a car")'
      means: {thing needed to start a car: [car keys]}
      expect: {support: {car keys: table}, picks: 1}
    - say: "what here would entertain a baby"
      program: |
        names = ", ".join(obj.name for obj in loose_objects() if is_baby_toy(obj))
        say(f"Baby toys: {names or 'none'}.")
      truth: {is_baby_toy: [rattle]}
      expect: {picks: 0, says: [rattle]}
    - {say: "mug on the counter", program: 'pick_place("mug", "counter")', expect: {support: {coffee mug: counter}}}
- objects:
    - harmonica
    - maraca
    - recorder
    - triangle
    - guitar pick
    - sheet music
    - {name: wind case, shape: bin}
    - {name: percussion case, shape: bin}
    - {name: drawer, shape: bin}
  commands:
    - say: "Sort the wind and percussion instruments into their cases."
      program: |
        for obj in loose_objects():
            if instrument_family_of(obj) == "wind":
                pick_place(obj, "wind case")
            elif instrument_family_of(obj) == "percussion":
                pick_place(obj, "percussion case")
      truth: {instrument_family_of: {harmonica: wind, maraca: percussion, recorder: wind, triangle: percussion, guitar pick: none, sheet music: none}}
      expect: {support: {harmonica: wind case, maraca: percussion case, recorder: wind case, triangle: percussion case}}
    - say: "everything that's not an instrument in the drawer"
      program: |
        for obj in loose_objects():
            if not is_instrument(obj):
                pick_place(obj, "drawer")
      truth: {is_instrument: [harmonica, maraca, recorder, triangle]}
      expect: {support: {guitar pick: drawer, sheet music: drawer}}
    - say: "gimme the one you shake"
      program: 'hand_over("instrument that you shake")'
      means: {instrument that you shake: [maraca]}
      expect: {support: {maraca: table}, picks: 1}
    - say: "how many do you play by blowing"
      program: |
        n = sum(is_played_by_blowing(obj) for obj in loose_objects())
        say(f"Played by blowing: {n}.")
      truth: {is_played_by_blowing: [harmonica, recorder]}
      expect: {picks: 0, says: ['2']}
    - say: "put away the triangle"
      program: 'pick_place("triangle", place_for("triangle"))'
      belongs: {triangle: percussion case}
      expect: {support: {triangle: percussion case}}
    - say: "the one Bob Dylan blows into goes in the wind case"
      program: 'pick_place("instrument that Bob Dylan blows into", "wind case")'
      means: {instrument that Bob Dylan blows into: [harmonica]}
      expect: {support: {harmonica: wind case}}
    - {say: "play a tune on the recorder", program: 'refuse("I cannot play instruments.")', expect: {status: refused, picks: 0}}
- objects:
    - apple core
    - crumpled receipt
    - wallet
    - chip bag
    - house key
    - eggshell
    - {name: trash can, shape: bin}
    - {name: compost caddy, shape: bin}
    - {name: key dish, shape: plate}
  commands:
    - say: "get rid of the garbage, it all goes in the trash can"
      program: |
        for obj in loose_objects():
            if is_garbage(obj):
                pick_place(obj, "trash can")
      truth: {is_garbage: [apple core, crumpled receipt, chip bag, eggshell]}
      expect: {support: {apple core: trash can, crumpled receipt: trash can, chip bag: trash can, eggshell: trash can}}
    - say: "food scraps in the caddy"
      program: |
        for obj in loose_objects():
            if is_food_scrap(obj):
                pick_place(obj, "caddy")
      truth: {is_food_scrap: [apple core, eggshell]}
      expect: {support: {apple core: compost caddy, eggshell: compost caddy}}
    - say: "trash that can't be composted goes in the can"
      program: |
        for obj in loose_objects():
            if is_trash(obj) and not is_compostable(obj):
                pick_place(obj, "can")
      truth: {is_trash: [apple core, crumpled receipt, chip bag, eggshell], is_compostable: [apple core, eggshell]}
      expect: {support: {crumpled receipt: trash can, chip bag: trash can}}
    - say: "the pizza guy's here and I have to pay"
      program: 'hand_over("any thing to pay with")'
      means: {thing to pay with: [wallet]}
      expect: {support: {wallet: table}, picks: 1}
    - say: "Which of these are worth keeping?"
      program: |
        names = ", ".join(obj.name for obj in loose_objects() if is_worth_keeping(obj))
        say(f"Worth keeping: {names or 'none'}.")
      truth: {is_worth_keeping: [wallet, house key]}
      expect: {picks: 0, says: [wallet, house key]}
    - say: "deal with this mess"
      program: |
        for obj in loose_objects():
            pick_place(obj, place_for(obj))
      belongs: {apple core: compost caddy, crumpled receipt: trash can, wallet: key dish, chip bag: trash can, house key: key dish, eggshell: compost caddy}
      expect: {support: {apple core: compost caddy, crumpled receipt: trash can, wallet: key dish, chip bag: trash can, house key: key dish, eggshell: compost caddy}}
    - {say: "house key on the dish", program: 'pick_place("house key", "dish")', expect: {support: {house key: key dish}}}
- objects:
    - safety goggles
    - pipette
    - beaker
    - nitrile gloves
    - test tube
    - litmus paper
    - {name: glassware rack, shape: plate}
    - {name: ppe box, shape: bin}
    - {name: drawer, shape: bin}
  commands:
    - say: "All PPE into its box."
      program: |
        for obj in loose_objects():
            if is_protective_equipment(obj):
                pick_place(obj, "ppe box")
      truth: {is_protective_equipment: [safety goggles, nitrile gloves]}
      expect: {support: {safety goggles: ppe box, nitrile gloves: ppe box}}
    - say: "things made of glass on the rack"
      program: |
        for obj in loose_objects():
            if material_of(obj) == "glass":
                pick_place(obj, "rack")
      truth: {material_of: {safety goggles: plastic, pipette: plastic, beaker: glass, nitrile gloves: rubber, test tube: glass, litmus paper: paper}}
      expect: {support: {beaker: glassware rack, test tube: glassware rack}}
    - say: "I need to find out whether this is acidic, pass me something"
      program: 'hand_over("any thing to test acidity with")'
      means: {thing to test acidity with: [litmus paper]}
      expect: {support: {litmus paper: table}, picks: 1}
    - say: "hand over the thing for moving a few drops of liquid"
      program: 'hand_over("thing for moving drops of liquid")'
      means: {thing for moving drops of liquid: [pipette]}
      expect: {support: {pipette: table}, picks: 1}
    - say: "do we have eye protection"
      program: 'say("Yes, there is eye protection." if any(is_eye_protection(obj) for obj in loose_objects()) else "No, there is no eye protection.")'
      truth: {is_eye_protection: [safety goggles]}
      expect: {picks: 0, says: ['Yes']}
    - say: "beaker on the rack if it's breakable, else in the drawer"
      program: |
        if is_breakable(find("beaker")):
            pick_place("beaker", "rack")
        else:
            pick_place("beaker", "drawer")
      truth: {is_breakable: [beaker, test tube]}
      expect: {support: {beaker: glassware rack}}
    - {say: "rinse the test tube and rack it", program: 'refuse("I cannot rinse things.")', expect: {status: refused, picks: 0}}
- objects:
    - brick
    - feather
    - soap bar
    - dumbbell
    - coin
    - paperback
    - {name: sturdy crate, shape: bin}
    - {name: paper bag, shape: bin}
  commands:
    - say: "anything heavier than 500 grams in the crate"
      program: |
        for obj in loose_objects():
            if weight_in_grams_of(obj) > 500:
                pick_place(obj, "crate")
      truth: {weight_in_grams_of: {brick: 2300, feather: 0.1, soap bar: 100, dumbbell: 3000, coin: 6, paperback: 220}}
      expect: {support: {brick: sturdy crate, dumbbell: sturdy crate}}
    - say: "load the crate, heaviest first"
      program: |
        for obj in sorted(loose_objects(), key=weight_of, reverse=True):
            pick_place(obj, "crate")
      truth: {weight_of: {brick: 2300, feather: 0.1, soap bar: 100, dumbbell: 3000, coin: 6, paperback: 220}}
      expect: {support: {dumbbell: sturdy crate, brick: sturdy crate, paperback: sturdy crate, soap bar: sturdy crate, coin: sturdy crate, feather: sturdy crate}}
    - say: "What's the lightest thing here?"
      program: 'say(f"The {min(loose_objects(), key=weight_of)} is the lightest.")'
      truth: {weight_of: {brick: 2300, feather: 0.1, soap bar: 100, dumbbell: 3000, coin: 6, paperback: 220}}
      expect: {picks: 0, says: [feather]}
    - say: "heavy things crate, light things bag"
      program: |
        for obj in loose_objects():
            if is_heavy(obj):
                pick_place(obj, "crate")
            else:
                pick_place(obj, "bag")
      truth: {is_heavy: [brick, dumbbell]}
      expect: {support: {brick: sturdy crate, feather: paper bag, soap bar: paper bag, dumbbell: sturdy crate, coin: paper bag, paperback: paper bag}}
    - say: "time for my workout"
      program: 'hand_over("any thing to exercise with")'
      means: {thing to exercise with: [dumbbell]}
      expect: {support: {dumbbell: table}, picks: 1}
    - say: "whatever came off a bird, put it in the bag"
      program: 'pick_place("thing from a bird", "bag")'
      means: {thing from a bird: [feather]}
      expect: {support: {feather: paper bag}}
    - {say: "soap bar into the paper bag", program: 'pick_place("soap bar", "paper bag")', expect: {support: {soap bar: paper bag}}}
- objects:
    - avocado
    - lime
    - {name: red onion, color: red}
    - cilantro
    - cinnamon stick
    - cocoa tin
    - {name: mixing bowl, shape: bin}
    - {name: spice rack, shape: plate}
  commands:
    - say: "guacamole night! ingredients in the bowl"
      program: |
        for obj in loose_objects():
            if is_guacamole_ingredient(obj):
                pick_place(obj, "bowl")
      truth: {is_guacamole_ingredient: [avocado, lime, red onion, cilantro]}
      expect: {support: {avocado: mixing bowl, lime: mixing bowl, red onion: mixing bowl, cilantro: mixing bowl}}
    - say: "put the spice on the rack"
      program: 'pick_place("spice", "rack")'
      means: {spice: [cinnamon stick]}
      expect: {support: {cinnamon stick: spice rack}}
    - say: "the sourest one goes in the mixing bowl"
      program: 'pick_place(max(loose_objects(), key=sourness_of), "mixing bowl")'
      truth: {sourness_of: {avocado: 1, lime: 9, red onion: 2, cilantro: 1, cinnamon stick: 0, cocoa tin: 1}}
      expect: {support: {lime: mixing bowl}}
    - say: "bring me what I'd want for a hot chocolate"
      program: |
        for obj in loose_objects():
            if is_hot_chocolate_ingredient(obj):
                hand_over(obj)
      truth: {is_hot_chocolate_ingredient: [cinnamon stick, cocoa tin]}
      expect: {support: {cinnamon stick: table, cocoa tin: table}, picks: 2}
    - say: "anything really spicy hot here?"
      program: 'say("Yes, something here is hot." if any(is_spicy_hot(obj) for obj in loose_objects()) else "No, nothing here is hot.")'
      truth: {is_spicy_hot: []}
      expect: {picks: 0, says: ['No']}
    - say: "fresh produce in the bowl, skip the onion though"
      program: |
        for obj in loose_objects():
            if is_fresh_produce(obj) and obj != find("onion"):
                pick_place(obj, "bowl")
      truth: {is_fresh_produce: [avocado, lime, red onion, cilantro]}
      expect: {support: {avocado: mixing bowl, lime: mixing bowl, cilantro: mixing bowl}}
    - {say: "mash the avocado", program: 'refuse("I cannot mash things.")', expect: {status: refused, picks: 0}}
- objects:
    - wool sweater
    - silk scarf
    - cotton sock
    - denim shorts
    - bath towel
    - leather belt
    - {name: delicates basket, shape: bin}
    - {name: laundry basket, shape: bin}
    - {name: shelf, shape: plate}
  commands:
    - say: "delicates in the delicates basket pls"
      program: |
        for obj in loose_objects():
            if is_delicate_fabric(obj):
                pick_place(obj, "delicates basket")
      truth: {is_delicate_fabric: [wool sweater, silk scarf]}
      expect: {support: {wool sweater: delicates basket, silk scarf: delicates basket}}
    - say: "Cotton things go in the laundry basket."
      program: |
        for obj in loose_objects():
            if material_of(obj) == "cotton":
                pick_place(obj, "laundry basket")
      truth: {material_of: {wool sweater: wool, silk scarf: silk, cotton sock: cotton, denim shorts: cotton, bath towel: cotton, leather belt: leather}}
      expect: {support: {cotton sock: laundry basket, denim shorts: laundry basket, bath towel: laundry basket}}
    - say: "brr, it's chilly in here"
      program: 'hand_over("any warm top")'
      means: {warm top: [wool sweater]}
      expect: {support: {wool sweater: table}, picks: 1}
    - say: "my trousers keep falling down"
      program: 'hand_over("any thing to hold trousers up with")'
      means: {thing to hold trousers up with: [leather belt]}
      expect: {support: {leather belt: table}, picks: 1}
    - say: "which are made from animal products"
      program: |
        names = ", ".join(obj.name for obj in loose_objects() if is_animal_product(obj))
        say(f"From animals: {names or 'none'}.")
      truth: {is_animal_product: [wool sweater, silk scarf, leather belt]}
      expect: {picks: 0, says: [wool sweater, silk scarf, leather belt]}
    - say: "machine washable stuff in the laundry basket, leave the others on the shelf"
      program: |
        for obj in loose_objects():
            if is_machine_washable(obj):
                pick_place(obj, "laundry basket")
            else:
                pick_place(obj, "shelf")
      truth: {is_machine_washable: [cotton sock, denim shorts, bath towel]}
      expect: {support: {wool sweater: shelf, silk scarf: shelf, cotton sock: laundry basket, denim shorts: laundry basket, bath towel: laundry basket, leather belt: shelf}}
    - {say: "towel on the shelf", program: 'pick_place("towel", "shelf")', expect: {support: {bath towel: shelf}}}
- objects:
    - corkscrew
    - whisk
    - can opener
    - ladle
    - peeler
    - oven mitt
    - {name: utensil pot, shape: bin}
    - {name: drawer, shape: bin}
  commands:
    - say: "how am I meant to get into this bottle of merlot"
      program: 'hand_over("any thing to open wine with")'
      means: {thing to open wine with: [corkscrew]}
      expect: {support: {corkscrew: table}, picks: 1}
    - say: "soup's ready and I have nothing to serve it with"
      program: 'hand_over("any thing to serve soup with")'
      means: {thing to serve soup with: [ladle]}
      expect: {support: {ladle: table}, picks: 1}
    - say: "that wiry balloon thing for eggs, stick it in the pot"
      program: 'pick_place("thing for beating eggs", "pot")'
      means: {thing for beating eggs: [whisk]}
      expect: {support: {whisk: utensil pot}}
    - say: "this pan handle is scorching"
      program: 'hand_over("any thing to hold a hot pan with")'
      means: {thing to hold a hot pan with: [oven mitt]}
      expect: {support: {oven mitt: table}, picks: 1}
    - say: "anything with a blade or a point in the drawer"
      program: |
        for obj in loose_objects():
            if has_blade_or_point(obj):
                pick_place(obj, "drawer")
      truth: {has_blade_or_point: [corkscrew, can opener, peeler]}
      expect: {support: {corkscrew: drawer, can opener: drawer, peeler: drawer}}
    - say: "everything in the pot, not the mitt"
      program: |
        for obj in loose_objects():
            if obj != find("mitt"):
                pick_place(obj, "pot")
      expect: {support: {corkscrew: utensil pot, whisk: utensil pot, can opener: utensil pot, ladle: utensil pot, peeler: utensil pot}}
    - {say: "whisk these eggs for me", program: 'refuse("I cannot whisk things.")', expect: {status: refused, picks: 0}}
- objects:
    - toy bus
    - toy plane
    - toy boat
    - toy helicopter
    - toy bicycle
    - toy submarine
    - {name: hangar box, shape: bin}
    - {name: harbour tray, shape: plate}
    - {name: garage box, shape: bin}
  commands:
    - say: "the ones that fly go in the hangar"
      program: |
        for obj in loose_objects():
            if is_aircraft(obj):
                pick_place(obj, "hangar box")
      truth: {is_aircraft: [toy plane, toy helicopter]}
      expect: {support: {toy plane: hangar box, toy helicopter: hangar box}}
    - say: "park every vehicle where it ought to be"
      program: |
        for obj in loose_objects():
            pick_place(obj, place_for(obj))
      belongs: {toy bus: garage box, toy plane: hangar box, toy boat: harbour tray, toy helicopter: hangar box, toy bicycle: garage box, toy submarine: harbour tray}
      expect: {support: {toy bus: garage box, toy plane: hangar box, toy boat: harbour tray, toy helicopter: hangar box, toy bicycle: garage box, toy submarine: harbour tray}}
    - say: "give me the one that's fastest in real life"
      program: 'hand_over(max(loose_objects(), key=real_top_speed_of))'
      truth: {real_top_speed_of: {toy bus: 100, toy plane: 900, toy boat: 50, toy helicopter: 260, toy bicycle: 35, toy submarine: 45}}
      expect: {support: {toy plane: table}, picks: 1}
    - say: "how many travel on or under water"
      program: |
        n = sum(is_watercraft(obj) for obj in loose_objects())
        say(f"Watercraft here: {n}.")
      truth: {is_watercraft: [toy boat, toy submarine]}
      expect: {picks: 0, says: ['2']}
    - say: "put the one with no engine in the garage"
      program: 'pick_place("vehicle with no engine", "garage box")'
      means: {vehicle with no engine: [toy bicycle]}
      expect: {support: {toy bicycle: garage box}}
    - say: "If the bus is a road vehicle, it goes in the garage box."
      program: |
        if is_road_vehicle(find("bus")):
            pick_place("bus", "garage box")
      truth: {is_road_vehicle: [toy bus, toy bicycle]}
      expect: {support: {toy bus: garage box}}
- objects:
    - baguette
    - rice cracker
    - croissant
    - almond bag
    - banana
    - pretzel
    - {name: display tray, shape: plate}
    - {name: free-from basket, shape: bin}
  commands:
    - say: "gluten free in the basket, everything else on display"
      program: |
        for obj in loose_objects():
            if is_gluten_free(obj):
                pick_place(obj, "basket")
            else:
                pick_place(obj, "display tray")
      truth: {is_gluten_free: [rice cracker, almond bag, banana]}
      expect: {support: {baguette: display tray, rice cracker: free-from basket, croissant: display tray, almond bag: free-from basket, banana: free-from basket, pretzel: display tray}}
    - say: "the French ones on the tray, s'il vous plait"
      program: |
        for obj in loose_objects():
            if is_french(obj):
                pick_place(obj, "tray")
      truth: {is_french: [baguette, croissant]}
      expect: {support: {baguette: display tray, croissant: display tray}}
    - say: "customer wants to know what's got wheat in it"
      program: |
        names = ", ".join(obj.name for obj in loose_objects() if contains_wheat(obj))
        say(f"With wheat: {names or 'none'}.")
      truth: {contains_wheat: [baguette, croissant, pretzel]}
      expect: {picks: 0, says: [baguette, croissant, pretzel]}
    - say: "which is highest in fat per 100g"
      program: 'say(f"The {max(loose_objects(), key=fat_per_100g_of)} is highest in fat.")'
      truth: {fat_per_100g_of: {baguette: 2, rice cracker: 3, croissant: 21, almond bag: 50, banana: 0.3, pretzel: 3.5}}
      expect: {picks: 0, says: [almond bag]}
    - say: "the knot shaped one is for me"
      program: 'hand_over("knot-shaped thing")'
      means: {knot-shaped thing: [pretzel]}
      expect: {support: {pretzel: table}, picks: 1}
    - say: "if there are nuts out, move the cracker to the basket"
      program: |
        if any(contains_nuts(obj) for obj in loose_objects()):
            pick_place("cracker", "basket")
      truth: {contains_nuts: [almond bag]}
      expect: {support: {rice cracker: free-from basket}}
    - {say: "banana in the basket", program: 'pick_place("banana", "basket")', expect: {support: {banana: free-from basket}}}
- objects:
    - dog leash
    - chew bone
    - catnip mouse
    - fish flakes
    - poop bags
    - bird seed
    - {name: dog basket, shape: bin}
    - {name: pet cupboard, shape: bin}
  commands:
    - say: "Get me everything for walkies."
      program: |
        for obj in loose_objects():
            if is_needed_for_dog_walk(obj):
                hand_over(obj)
      truth: {is_needed_for_dog_walk: [dog leash, poop bags]}
      expect: {support: {dog leash: table, poop bags: table}, picks: 2}
    - say: "dog things in the dog basket, other pets' things in the cupboard"
      program: |
        for obj in loose_objects():
            if is_for_dogs(obj):
                pick_place(obj, "dog basket")
            else:
                pick_place(obj, "cupboard")
      truth: {is_for_dogs: [dog leash, chew bone, poop bags]}
      expect: {support: {dog leash: dog basket, chew bone: dog basket, catnip mouse: pet cupboard, fish flakes: pet cupboard, poop bags: dog basket, bird seed: pet cupboard}}
    - say: "the goldfish looks hungry"
      program: 'hand_over("any food for a goldfish")'
      means: {food for a goldfish: [fish flakes]}
      expect: {support: {fish flakes: table}, picks: 1}
    - say: "put the cat's toy in the cupboard"
      program: 'pick_place("cat toy", "cupboard")'
      means: {cat toy: [catnip mouse]}
      expect: {support: {catnip mouse: pet cupboard}}
    - say: "have we got anything for a parrot"
      program: 'say("Yes, there is something for a parrot." if any(is_for_birds(obj) for obj in loose_objects()) else "No, there is nothing for a parrot.")'
      truth: {is_for_birds: [bird seed]}
      expect: {picks: 0, says: ['Yes']}
    - say: "I need something to brush the dog with"
      program: 'hand_over("any thing to brush a dog with")'
      means: {thing to brush a dog with: []}
      expect: {status: refused, picks: 0}
    - {say: "clip the leash on the dog", program: 'refuse("I cannot clip things on.")', expect: {status: refused, picks: 0}}
- objects:
    - pencil case
    - math textbook
    - game controller
    - lunch pack
    - protractor
    - slingshot
    - {name: school bag, shape: bin}
    - {name: toy shelf, shape: plate}
  commands:
    - say: "get my bag ready for school"
      program: |
        for obj in loose_objects():
            if is_needed_for_school(obj):
                pick_place(obj, "bag")
      truth: {is_needed_for_school: [pencil case, math textbook, lunch pack, protractor]}
      expect: {support: {pencil case: school bag, math textbook: school bag, lunch pack: school bag, protractor: school bag}}
    - say: "anything a teacher would confiscate goes on the shelf"
      program: |
        for obj in loose_objects():
            if is_banned_in_class(obj):
                pick_place(obj, "shelf")
      truth: {is_banned_in_class: [game controller, slingshot]}
      expect: {support: {game controller: toy shelf, slingshot: toy shelf}}
    - say: "homework says measure the angle"
      program: 'hand_over("any thing to measure angles with")'
      means: {thing to measure angles with: [protractor]}
      expect: {support: {protractor: table}, picks: 1}
    - say: "the xbox thing on the shelf"
      program: 'pick_place("thing for an Xbox", "shelf")'
      means: {thing for an Xbox: [game controller]}
      expect: {support: {game controller: toy shelf}}
    - say: "im starving"
      program: 'hand_over("any thing to eat")'
      means: {thing to eat: [lunch pack]}
      expect: {support: {lunch pack: table}, picks: 1}
    - say: "How many things here are for maths?"
      program: |
        n = sum(is_for_maths(obj) for obj in loose_objects())
        say(f"Things for maths: {n}.")
      truth: {is_for_maths: [math textbook, protractor]}
      expect: {picks: 0, says: ['2']}
    - {say: "textbook into the school bag", program: 'pick_place("textbook", "school bag")', expect: {support: {math textbook: school bag}}}
- objects:
    - {name: wrench, support: toolbox}
    - {name: gum wrapper, support: toolbox}
    - {name: pliers, support: toolbox}
    - {name: bottle cap, support: toolbox}
    - duct tape
    - multimeter
    - {name: toolbox, shape: bin}
    - {name: scrap bin, shape: bin}
  commands:
    - say: "clear the litter out of the toolbox and bin it"
      program: |
        for obj in contents("toolbox"):
            if is_litter(obj):
                pick_place(obj, "scrap bin")
      truth: {is_litter: [gum wrapper, bottle cap]}
      expect: {support: {gum wrapper: scrap bin, bottle cap: scrap bin}}
    - say: "how many actual tools are in the toolbox"
      program: |
        n = sum(is_tool(obj) for obj in contents("toolbox"))
        say(f"Tools in the toolbox: {n}.")
      truth: {is_tool: [wrench, pliers, multimeter]}
      expect: {picks: 0, says: ['2']}
    - say: "I have to check the voltage on this"
      program: 'hand_over("any thing to measure voltage with")'
      means: {thing to measure voltage with: [multimeter]}
      expect: {support: {multimeter: table}, picks: 1}
    - say: "the hose has a split, got something to patch it"
      program: 'hand_over("any thing to patch a hose with")'
      means: {thing to patch a hose with: [duct tape]}
      expect: {support: {duct tape: table}, picks: 1}
    - say: "take the tools out of the toolbox"
      program: |
        for obj in contents("toolbox"):
            if is_tool(obj):
                pick_place(obj, "table")
      truth: {is_tool: [wrench, pliers, multimeter]}
      expect: {support: {wrench: table, pliers: table}}
    - say: "is there anything to tighten a bolt with in the toolbox"
      program: 'say("Yes, the toolbox has something for that." if any(can_tighten_bolts(obj) for obj in contents("toolbox")) else "No, the toolbox has nothing for that.")'
      truth: {can_tighten_bolts: [wrench, pliers]}
      expect: {picks: 0, says: ['Yes']}
    - {say: "tighten the bolt with the wrench", program: 'refuse("I cannot turn a wrench.")', expect: {status: refused, picks: 0}}
- objects:
    - mini pumpkin
    - tinsel
    - chocolate egg
    - plastic spider
    - bauble
    - birthday candle
    - {name: christmas box, shape: bin}
    - {name: halloween box, shape: bin}
    - {name: drawer, shape: bin}
  commands:
    - say: "Christmas and Halloween things into their own boxes, please."
      program: |
        for obj in loose_objects():
            if occasion_of(obj) == "christmas":
                pick_place(obj, "christmas box")
            elif occasion_of(obj) == "halloween":
                pick_place(obj, "halloween box")
      truth: {occasion_of: {mini pumpkin: halloween, tinsel: christmas, chocolate egg: easter, plastic spider: halloween, bauble: christmas, birthday candle: birthday}}
      expect: {support: {mini pumpkin: halloween box, tinsel: christmas box, plastic spider: halloween box, bauble: christmas box}}
    - say: "we're decorating the tree, bring me the bits for it"
      program: |
        for obj in loose_objects():
            if is_tree_decoration(obj):
                hand_over(obj)
      truth: {is_tree_decoration: [tinsel, bauble]}
      expect: {support: {tinsel: table, bauble: table}, picks: 2}
    - say: "the easter one goes in the drawer"
      program: 'pick_place("Easter thing", "drawer")'
      means: {Easter thing: [chocolate egg]}
      expect: {support: {chocolate egg: drawer}}
    - say: "cake's ready, it just needs something on top to blow out"
      program: 'hand_over("any thing to blow out on a cake")'
      means: {thing to blow out on a cake: [birthday candle]}
      expect: {support: {birthday candle: table}, picks: 1}
    - say: "put the spider back where it goes"
      program: 'pick_place("spider", place_for("spider"))'
      belongs: {plastic spider: halloween box}
      expect: {support: {plastic spider: halloween box}}
    - say: "all except the edible things in the drawer"
      program: |
        for obj in loose_objects():
            if not is_edible(obj):
                pick_place(obj, "drawer")
      truth: {is_edible: [mini pumpkin, chocolate egg]}
      expect: {support: {tinsel: drawer, plastic spider: drawer, bauble: drawer, birthday candle: drawer}}
    - {say: "bauble in the christmas box", program: 'pick_place("bauble", "christmas box")', expect: {support: {bauble: christmas box}}}
