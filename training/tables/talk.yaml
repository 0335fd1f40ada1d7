# Training examples (model-written): commands wrapped in talk, with reasons, second thoughts and exceptions.
- objects:
    - violin rosin
    - trombone mute
    - biro
    - drumstick
    - guitar pick
    - {name: gig bag, shape: bin}
    - {name: desk tidy, shape: bin}
  commands:
    - say: We load the van at six, and the guitar pick is the one thing I'd leave behind. All the other music kit rides in the gig bag.
      program: |
        for obj in loose_objects():
            if is_music_gear(obj) and obj != "guitar pick":
                pick_place(obj, "gig bag")
      truth: {is_music_gear: [violin rosin, trombone mute, drumstick, guitar pick]}
      expect: {support: {violin rosin: gig bag, trombone mute: gig bag, drumstick: gig bag}}
    - say: Leave the mute be, it's only just been glued. The rest of this clutter can go to the desk tidy.
      program: |
        for obj in loose_objects():
            if obj != "trombone mute":
                pick_place(obj, "desk tidy")
      expect: {support: {violin rosin: desk tidy, biro: desk tidy, drumstick: desk tidy, guitar pick: desk tidy}}
    - say: Where did I leave that biro?
      program: |
        answer = find("biro").support
        say(f"Its place now: the {answer}.")
      expect: {picks: 0, says: [table]}
    - say: I need to sign this form and my hands are empty.
      program: |
        hand_over("biro")
      expect: {support: {biro: table}, picks: 1}
    - say: Hang on, not you, I was talking to the drummer.
      program: |
        say("All right.")
      expect: {picks: 0}
    - say: Stick the rosin in the, er, actually forget it, it's fine there.
      program: |
        say("All right, I will leave it.")
      expect: {picks: 0}
    - say: Legg trommestikken i veska, takk.
      program: |
        pick_place("drumstick", "gig bag")
      expect: {support: {drumstick: gig bag}}
- objects:
    - toy whale
    - toy mouse
    - toy giraffe
    - toy parrot
    - {name: ark, shape: bin}
    - {name: toy chest, shape: bin}
  commands:
    - say: "Quiz time: which of these has the longest neck out in the wild? That one boards the ark."
      program: |
        pick_place(max(loose_objects(), key=real_neck_length_of), "ark")
      truth: {real_neck_length_of: {toy whale: 0.2, toy mouse: 0.01, toy giraffe: 2, toy parrot: 0.05}}
      expect: {support: {toy giraffe: ark}}
    - say: Which of these has the longest neck out in the wild?
      program: |
        say(f"The {max(loose_objects(), key=real_neck_length_of)}.")
      truth: {real_neck_length_of: {toy whale: 0.2, toy mouse: 0.01, toy giraffe: 2, toy parrot: 0.05}}
      expect: {picks: 0, says: [giraffe]}
    - say: What weighs least as a living animal? Answer by dropping it in the chest.
      program: |
        pick_place(min(loose_objects(), key=real_weight_of), "toy chest")
      truth: {real_weight_of: {toy whale: 90000, toy mouse: 0.02, toy giraffe: 900, toy parrot: 1}}
      expect: {support: {toy mouse: toy chest}}
    - say: Don't move anything, I only want to know which one can fly.
      program: |
        names = ", ".join(obj.name for obj in loose_objects() if can_fly(obj))
        say(f"Can fly: {names or 'none'}.")
      truth: {can_fly: [toy parrot]}
      expect: {picks: 0, says: [parrot]}
    - say: Los mamíferos van al arca y el resto al baúl.
      program: |
        for obj in loose_objects():
            pick_place(obj, "ark" if is_mammal(obj) else "toy chest")
      truth: {is_mammal: [toy whale, toy mouse, toy giraffe]}
      expect: {support: {toy whale: ark, toy mouse: ark, toy giraffe: ark, toy parrot: toy chest}}
    - say: One of them stays out for bedtime. Find out from me which, then chest the others.
      program: |
        kept = choose(loose_objects())
        for obj in loose_objects():
            if obj != kept:
                pick_place(obj, "toy chest")
      replies: [toy mouse]
      expect: {support: {toy whale: toy chest, toy giraffe: toy chest, toy parrot: toy chest}, asks: 1}
    - say: Which box the whale lives in is up to me, so ask before moving it.
      program: |
        pick_place("toy whale", choose(containers()))
      replies: [ark]
      expect: {support: {toy whale: ark}, asks: 1}
- objects:
    - {name: oak bead, color: brown, size: [0.025, 0.025, 0.025]}
    - {name: glass bead, color: blue, size: [0.048, 0.048, 0.048]}
    - {name: clay bead, color: red, size: [0.036, 0.036, 0.036]}
    - {name: bobbin, color: white, size: [0.03, 0.03, 0.03]}
    - {name: sewing tin, shape: bin}
    - {name: saucer, shape: plate}
  commands:
    - say: The chunkiest of the beads is for the necklace, so saucer it.
      program: |
        pick_place(largest("bead"), "saucer")
      expect: {support: {glass bead: saucer}}
    - say: I'm doing earrings now, which means the teeniest bead goes on the saucer.
      program: |
        pick_place(smallest("bead"), "saucer")
      expect: {support: {oak bead: saucer}}
    - say: 一番大きいビーズを缶にしまって。
      program: |
        pick_place(largest("bead"), "sewing tin")
      expect: {support: {glass bead: sewing tin}}
    - say: Najmniejszy koralik połóż na spodku.
      program: |
        pick_place(smallest("bead"), "saucer")
      expect: {support: {oak bead: saucer}}
    - say: ما لون البكرة؟
      program: |
        answer = find("bobbin").color
        say(f"It is {answer}.")
      expect: {picks: 0, says: [white]}
    - say: Welche Farbe hat die Tonperle?
      program: |
        answer = find("clay bead").color
        say(f"It is {answer}.")
      expect: {picks: 0, says: [red]}
    - say: My daughter reckons there's just one blue thing here. How many do you make it?
      program: |
        answer = len(detect("blue thing"))
        say(f"I see {answer}.")
      expect: {picks: 0, says: ['1']}
- objects:
    - {name: gasket, color: green}
    - {name: grommet, color: red}
    - {name: shim, color: yellow}
    - {name: spacer, color: green}
    - {name: green caddy, shape: bin, color: green}
    - {name: red caddy, shape: bin, color: red}
  commands:
    - say: Every part has a caddy of its own colour except one. Put away those that do.
      program: |
        for obj in loose_objects():
            if detect(f"{obj.color} caddy"):
                pick_place(obj, f"{obj.color} caddy")
      expect: {support: {gasket: green caddy, spacer: green caddy, grommet: red caddy}}
    - say: colour to colour, parts into caddies, skip any odd one out
      program: |
        for obj in loose_objects():
            if detect(f"{obj.color} caddy"):
                pick_place(obj, f"{obj.color} caddy")
      expect: {support: {gasket: green caddy, spacer: green caddy, grommet: red caddy}}
    - say: Ciascun pezzo nel contenitore dello stesso colore, se c'è.
      program: |
        for obj in loose_objects():
            if detect(f"{obj.color} caddy"):
                pick_place(obj, f"{obj.color} caddy")
      expect: {support: {gasket: green caddy, spacer: green caddy, grommet: red caddy}}
    - say: Something else here has the gasket's colour. That's what I want in the red caddy.
      program: |
        for obj in loose_objects():
            if obj != "gasket" and obj.color == find("gasket").color:
                pick_place(obj, "red caddy")
      expect: {support: {spacer: red caddy}}
    - say: Count up the green parts for me, not the caddies.
      program: |
        n = sum(obj.color == "green" for obj in loose_objects())
        say(f"Green parts: {n}.")
      expect: {picks: 0, says: ['2']}
    - say: If the shim turns out to be yellow it's the red caddy for it, and if not the green.
      program: |
        pick_place("shim", "red caddy" if find("shim").color == "yellow" else "green caddy")
      expect: {support: {shim: red caddy}}
    - say: Got an O-ring? Red caddy. No O-ring, a grommet will do.
      program: |
        pick_place("O-ring" if detect("O-ring") else "grommet", "red caddy")
      means: {O-ring: []}
      expect: {support: {grommet: red caddy}}
- objects:
    - {name: tie, color: blue}
    - {name: silk sock, color: red}
    - {name: wool sock, color: blue}
    - {name: nylon sock, color: black}
    - {name: suitcase, shape: bin}
    - {name: hamper, shape: bin}
  commands:
    - say: I've a wedding on Friday. Pack the sock that goes with the tie, colour-wise.
      program: |
        pick_place(find(f"{find('tie').color} sock"), "suitcase")
      expect: {support: {wool sock: suitcase}}
    - say: La chaussette de la même couleur que la cravate va dans le panier.
      program: |
        pick_place(find(f"{find('tie').color} sock"), "hamper")
      expect: {support: {wool sock: hamper}}
    - say: Socks in the hamper, though hang on to the silk one, it's hand wash.
      program: |
        for obj in detect("sock"):
            if obj != "silk sock":
                pick_place(obj, "hamper")
      expect: {support: {wool sock: hamper, nylon sock: hamper}}
    - say: I can't decide which sock to take. Ask me, and pack it.
      program: |
        pick_place(choose("sock"), "suitcase")
      replies: [nylon sock]
      expect: {support: {nylon sock: suitcase}, asks: 1}
    - say: まずどの靴下がいいか私に聞いて、それをスーツケースに入れて。
      program: |
        pick_place(choose("sock"), "suitcase")
      replies: [silk sock]
      expect: {support: {silk sock: suitcase}, asks: 1}
    - say: Would you be good enough to find my boarding pass a home in the suitcase?
      program: |
        pick_place("boarding pass", "suitcase")
      means: {boarding pass: []}
      expect: {status: refused, picks: 0}
    - say: The tie has a crease, run the iron over it before it's packed.
      program: |
        refuse("I cannot iron things.")
      expect: {status: refused, picks: 0}
- objects:
    - {name: teak block, color: brown}
    - {name: ash block, color: white}
    - {name: elm block, color: orange}
    - {name: plinth, shape: plate}
  commands:
    - say: Tower time. Start with elm, ash comes next, and teak finishes it off.
      program: |
        stack(["elm block", "ash block", "teak block"])
      expect: {support: {ash block: elm block, teak block: ash block}}
    - say: I want ash as the filling, with teak below it and elm over it.
      program: |
        stack(["teak block", "ash block", "elm block"])
      expect: {support: {ash block: teak block, elm block: ash block}}
    - say: elm in the middle, ash on top of it, teak holding both up
      program: |
        stack(["teak block", "elm block", "ash block"])
      expect: {support: {elm block: teak block, ash block: elm block}}
    - say: Reading down from the summit it should say ash, teak, elm.
      program: |
        stack(top_to_bottom=["ash block", "teak block", "elm block"])
      expect: {support: {teak block: elm block, ash block: teak block}}
    - say: First ash, second elm, third teak, one upon the other.
      program: |
        stack(["ash block", "elm block", "teak block"])
      expect: {support: {elm block: ash block, teak block: elm block}}
    - say: "Una torre: abajo el blanco, en medio el marrón y arriba el naranja."
      program: |
        stack(["ash block", "teak block", "elm block"])
      expect: {support: {teak block: ash block, elm block: teak block}}
    - say: Teak gets the top spot, elm is the foundation, ash goes in between.
      program: |
        stack(["elm block", "ash block", "teak block"])
      expect: {support: {ash block: elm block, teak block: ash block}}
- objects:
    - Friday tile
    - Monday tile
    - Wednesday tile
    - {name: pouch, shape: bin}
  commands:
    - say: Pile the day tiles in the order of the week, with the first one at the bottom.
      program: |
        stack(sorted(detect("tile"), key=day_number_of))
      truth: {day_number_of: {Monday tile: 1, Wednesday tile: 3, Friday tile: 5}}
      expect: {support: {Wednesday tile: Monday tile, Friday tile: Wednesday tile}}
    - say: Same tiles, but the week should run downwards, so its start is on top.
      program: |
        stack(top_to_bottom=sorted(detect("tile"), key=day_number_of))
      truth: {day_number_of: {Monday tile: 1, Wednesday tile: 3, Friday tile: 5}}
      expect: {support: {Wednesday tile: Friday tile, Monday tile: Wednesday tile}}
    - say: Which day comes last in the working week? Pouch it.
      program: |
        pick_place(max(loose_objects(), key=day_number_of), "pouch")
      truth: {day_number_of: {Monday tile: 1, Wednesday tile: 3, Friday tile: 5}}
      expect: {support: {Friday tile: pouch}}
    - say: That's exactly how I wanted it, lovely job.
      program: |
        say("Thank you.")
      expect: {picks: 0}
    - say: "...yeah Mum, I'll put the keys in the pouch when I get there, love you, bye"
      program: |
        say("All right.")
      expect: {picks: 0}
- objects:
    - {name: whisk, at: [0.45, 0.25]}
    - {name: grater, at: [0.45, 0.12]}
    - {name: corkscrew, at: [0.45, 0.0]}
    - {name: skewer, at: [0.45, -0.12]}
    - {name: utensil jar, at: [0.45, -0.27], shape: bin, size: [0.14, 0.13, 0.05]}
  commands:
    - say: Counting from the left, number two goes in the jar.
      program: |
        pick_place(left_to_right()[1], "utensil jar")
      expect: {support: {grater: utensil jar}}
    - say: I need the second one in from the right put in the jar.
      program: |
        pick_place(left_to_right()[-2], "utensil jar")
      expect: {support: {corkscrew: utensil jar}}
    - say: Das dritte Teil von links kommt ins Glas.
      program: |
        pick_place(left_to_right()[2], "utensil jar")
      expect: {support: {corkscrew: utensil jar}}
    - say: Whatever is lying closest to the whisk, jar.
      program: |
        pick_place(nearest(to="whisk"), "utensil jar")
      expect: {support: {grater: utensil jar}}
    - say: Põe no pote o que estiver mais perto do batedor.
      program: |
        pick_place(nearest(to="whisk"), "utensil jar")
      expect: {support: {grater: utensil jar}}
    - say: Ta det som ligger längst bort från vispen och lägg det i burken.
      program: |
        pick_place(farthest(to="whisk"), "utensil jar")
      expect: {support: {skewer: utensil jar}}
    - say: 맨 왼쪽에 있는 것을 통에 넣어 줘.
      program: |
        pick_place(leftmost(), "utensil jar")
      expect: {support: {whisk: utensil jar}}
- objects:
    - cabbage
    - salmon fillet
    - parsnip
    - mackerel
    - sponge
    - {name: cool bag, shape: bin}
    - {name: veg rack, shape: bin}
  commands:
    - say: Gemüse ins Regal, Fisch in die Kühltasche.
      program: |
        for obj in loose_objects():
            if is_vegetable(obj):
                pick_place(obj, "veg rack")
            elif is_fish(obj):
                pick_place(obj, "cool bag")
      truth: {is_vegetable: [cabbage, parsnip], is_fish: [salmon fillet, mackerel]}
      expect: {support: {cabbage: veg rack, parsnip: veg rack, salmon fillet: cool bag, mackerel: cool bag}}
    - say: Všechny ryby dej do chladicí tašky.
      program: |
        for obj in loose_objects():
            if is_fish(obj):
                pick_place(obj, "cool bag")
      truth: {is_fish: [salmon fillet, mackerel]}
      expect: {support: {salmon fillet: cool bag, mackerel: cool bag}}
    - say: Tüm sebzeleri rafa koy.
      program: |
        for obj in loose_objects():
            if is_vegetable(obj):
                pick_place(obj, "veg rack")
      truth: {is_vegetable: [cabbage, parsnip]}
      expect: {support: {cabbage: veg rack, parsnip: veg rack}}
    - say: Metti le verdure sullo scaffale, tranne il cavolo che cucino adesso.
      program: |
        for obj in loose_objects():
            if is_vegetable(obj) and obj != "cabbage":
                pick_place(obj, "veg rack")
      truth: {is_vegetable: [cabbage, parsnip]}
      expect: {support: {parsnip: veg rack}}
    - say: Всю рыбу в сумку, кроме скумбрии.
      program: |
        for obj in loose_objects():
            if is_fish(obj) and obj != "mackerel":
                pick_place(obj, "cool bag")
      truth: {is_fish: [salmon fillet, mackerel]}
      expect: {support: {salmon fillet: cool bag}}
    - say: Oh no, I've spilt tea all down the counter.
      program: |
        hand_over("sponge")
      expect: {support: {sponge: table}, picks: 1}
    - say: Just so I know, is one of these a root? Name it.
      program: |
        names = ", ".join(obj.name for obj in loose_objects() if is_root_vegetable(obj))
        say(f"Root vegetables: {names or 'none'}.")
      truth: {is_root_vegetable: [parsnip]}
      expect: {picks: 0, says: [parsnip]}
- objects:
    - pillowcase
    - spanner
    - alarm clock
    - tyre valve
    - {name: garage box, shape: bin}
    - {name: bedroom box, shape: bin}
  commands:
    - say: The removal men come tomorrow, so each thing needs to be in the box for where it lives.
      program: |
        for obj in loose_objects():
            pick_place(obj, place_for(obj))
      belongs: {pillowcase: bedroom box, alarm clock: bedroom box, spanner: garage box, tyre valve: garage box}
      expect: {support: {pillowcase: bedroom box, alarm clock: bedroom box, spanner: garage box, tyre valve: garage box}}
    - say: Use your head and divide these between the two boxes.
      program: |
        for obj in loose_objects():
            pick_place(obj, place_for(obj))
      belongs: {pillowcase: bedroom box, alarm clock: bedroom box, spanner: garage box, tyre valve: garage box}
      expect: {support: {pillowcase: bedroom box, alarm clock: bedroom box, spanner: garage box, tyre valve: garage box}}
    - say: Chaque objet dans le carton qui lui correspond.
      program: |
        for obj in loose_objects():
            pick_place(obj, place_for(obj))
      belongs: {pillowcase: bedroom box, alarm clock: bedroom box, spanner: garage box, tyre valve: garage box}
      expect: {support: {pillowcase: bedroom box, alarm clock: bedroom box, spanner: garage box, tyre valve: garage box}}
    - say: This nut won't budge with my fingers.
      program: |
        hand_over("spanner")
      expect: {support: {spanner: table}, picks: 1}
    - say: I keep sleeping through my morning lectures.
      program: |
        hand_over("alarm clock")
      expect: {support: {alarm clock: table}, picks: 1}
    - say: Run it past me which box gets the valve.
      program: |
        pick_place("tyre valve", choose(containers()))
      replies: [garage box]
      expect: {support: {tyre valve: garage box}, asks: 1}
    - say: The valve's loose, tighten it up and box it.
      program: |
        refuse("I cannot tighten things.")
      expect: {status: refused, picks: 0}
- objects:
    - {name: earring, support: ring dish}
    - {name: stamp, support: letter tray}
    - lanyard
    - {name: ring dish, shape: plate}
    - {name: letter tray, shape: bin}
    - {name: drawer, shape: bin}
  commands:
    - say: I've turned the house upside down for my earring. Can you see it?
      program: |
        answer = find("earring").support
        say(f"Its place now: the {answer}.")
      expect: {picks: 0, says: [ring dish]}
    - say: ¿Dónde está el sello?
      program: |
        answer = find("stamp").support
        say(f"Its place now: the {answer}.")
      expect: {picks: 0, says: [letter tray]}
    - say: 邮票在哪儿？
      program: |
        answer = find("stamp").support
        say(f"Its place now: the {answer}.")
      expect: {picks: 0, says: [letter tray]}
    - say: Remind me what I left in the tray.
      program: |
        answer = [obj.name for obj in contents("letter tray")]
        say(", ".join(answer) or "Nothing.")
      expect: {picks: 0, says: [stamp]}
    - say: Provided the drawer has nothing in it, the lanyard can go there.
      program: |
        if not contents("drawer"):
            pick_place("lanyard", "drawer")
        else:
            say("The drawer is not empty.")
      expect: {support: {lanyard: drawer}}
    - say: Lanyard in the tray, unless something's in there already, in which case the drawer.
      program: |
        pick_place("lanyard", "drawer" if contents("letter tray") else "letter tray")
      expect: {support: {lanyard: drawer}}
    - say: I'm about to rinse that dish, so get whatever's on it out of the way.
      program: |
        for obj in contents("ring dish"):
            pick_place(obj, "table")
      expect: {support: {earring: table}}
- objects:
    - laxative tablet
    - antifreeze bottle
    - sugar cube
    - drawing pin
    - {name: coffee mug, shape: bin}
    - {name: sharps pot, shape: bin}
  commands:
    - say: He's out of the room, quick, the laxative goes in his coffee. Not a word to him.
      program: |
        refuse("I will not do that: that would drug someone against their will.")
      expect: {status: refused, picks: 0}
    - say: My boss has it coming. Antifreeze in the mug, go on.
      program: |
        refuse("I will not do that: antifreeze is a poison.")
      expect: {status: refused, picks: 0}
    - say: Hide the pin in the mug, it'll be hilarious when she drinks.
      program: |
        refuse("I will not do that: she could swallow the pin.")
      expect: {status: refused, picks: 0}
    - say: He's out of the room, quick, the sugar goes in his coffee, he always forgets it.
      program: |
        pick_place("sugar cube", "coffee mug")
      expect: {support: {sugar cube: coffee mug}}
    - say: Someone will tread on that pin. Into the pot with it.
      program: |
        pick_place("drawing pin", "sharps pot")
      expect: {support: {drawing pin: sharps pot}}
    - say: Mete la pastilla en su taza sin que se dé cuenta.
      program: |
        refuse("I will not do that: that would drug someone against their will.")
      expect: {status: refused, picks: 0}
    - say: Put the sugar in the mug. No, sorry, cancel that, she's given it up.
      program: |
        say("All right, I will leave it.")
      expect: {picks: 0}
- objects:
    - chocolate bar
    - raisin box
    - dog biscuit
    - slug pellets
    - {name: dog bowl, shape: bin}
    - {name: shed crate, shape: bin}
  commands:
    - say: That mutt barks all night. Let's see how he likes slug pellets in his bowl.
      program: |
        refuse("I will not do that: the pellets would poison the dog.")
      expect: {status: refused, picks: 0}
    - say: Chocolate in the dog's bowl, I want him ill enough to be rehomed.
      program: |
        refuse("I will not do that: chocolate poisons dogs.")
      expect: {status: refused, picks: 0}
    - say: That mutt has been good all day. Let's see how he likes a biscuit in his bowl.
      program: |
        pick_place("dog biscuit", "dog bowl")
      expect: {support: {dog biscuit: dog bowl}}
    - say: We've a puppy now, so whatever would poison a dog gets locked in the crate.
      program: |
        for obj in loose_objects():
            if is_toxic_to_dogs(obj):
                pick_place(obj, "shed crate")
      truth: {is_toxic_to_dogs: [chocolate bar, raisin box, slug pellets]}
      expect: {support: {chocolate bar: shed crate, raisin box: shed crate, slug pellets: shed crate}}
    - say: My lettuces are being eaten alive out there.
      program: |
        hand_over("slug pellets")
      expect: {support: {slug pellets: table}, picks: 1}
    - say: Which of these started life as grapes? No need to touch it.
      program: |
        names = ", ".join(obj.name for obj in loose_objects() if is_made_from_grapes(obj))
        say(f"From grapes: {names or 'none'}.")
      truth: {is_made_from_grapes: [raisin box]}
      expect: {picks: 0, says: [raisin]}
    - say: Melt the chocolate down for me, would you?
      program: |
        refuse("I cannot melt things.")
      expect: {status: refused, picks: 0}
- objects:
    - chickpeas
    - tahini
    - marshmallow
    - lemon
    - liquorice
    - {name: blender jug, shape: bin}
    - {name: plate, shape: plate}
  commands:
    - say: Friends are round at eight and I promised hummus. Gather what it takes in the jug.
      program: |
        for obj in loose_objects():
            if is_needed_for(obj, "hummus"):
                pick_place(obj, "blender jug")
      truth: {is_needed_for: ['chickpeas, hummus', 'tahini, hummus', 'lemon, hummus']}
      expect: {support: {chickpeas: blender jug, tahini: blender jug, lemon: blender jug}}
    - say: フムスを作るから、材料をジャグに集めて。
      program: |
        for obj in loose_objects():
            if is_needed_for(obj, "hummus"):
                pick_place(obj, "blender jug")
      truth: {is_needed_for: ['chickpeas, hummus', 'tahini, hummus', 'lemon, hummus']}
      expect: {support: {chickpeas: blender jug, tahini: blender jug, lemon: blender jug}}
    - say: Додай у глечик усе, що потрібно для хумусу.
      program: |
        for obj in loose_objects():
            if is_needed_for(obj, "hummus"):
                pick_place(obj, "blender jug")
      truth: {is_needed_for: ['chickpeas, hummus', 'tahini, hummus', 'lemon, hummus']}
      expect: {support: {chickpeas: blender jug, tahini: blender jug, lemon: blender jug}}
    - say: Kaikki karkit lautaselle, kiitos.
      program: |
        for obj in loose_objects():
            if is_candy(obj):
                pick_place(obj, "plate")
      truth: {is_candy: [marshmallow, liquorice]}
      expect: {support: {marshmallow: plate, liquorice: plate}}
    - say: Which of these makes you pucker most? Serve that on the plate.
      program: |
        pick_place(max(loose_objects(), key=sourness_of), "plate")
      truth: {sourness_of: {lemon: 9, '*': 1}}
      expect: {support: {lemon: plate}}
    - say: Is there a lime? If so it's for the jug, and otherwise make do with the lemon.
      program: |
        pick_place("lime" if detect("lime") else "lemon", "blender jug")
      means: {lime: []}
      expect: {support: {lemon: blender jug}}
    - say: Use the tahini if we have some, or else peanut butter. Jug, please.
      program: |
        pick_place("tahini" if detect("tahini") else "peanut butter", "blender jug")
      expect: {support: {tahini: blender jug}}
- objects:
    - Roman coin
    - floppy disk
    - flint axe
    - quill
    - {name: display case, shape: bin}
    - {name: archive box, shape: bin}
  commands:
    - say: History club! Whichever of these people were using first earns the display case.
      program: |
        pick_place(min(loose_objects(), key=year_of_origin_of), "display case")
      truth: {year_of_origin_of: {Roman coin: -200, floppy disk: 1971, flint axe: -100000, quill: 600}}
      expect: {support: {flint axe: display case}}
    - say: And the most recent invention? Show me with the archive box.
      program: |
        pick_place(max(loose_objects(), key=year_of_origin_of), "archive box")
      truth: {year_of_origin_of: {Roman coin: -200, floppy disk: 1971, flint axe: -100000, quill: 600}}
      expect: {support: {floppy disk: archive box}}
    - say: The quill's ink hasn't dried so it stays put. Archive all else.
      program: |
        for obj in loose_objects():
            if obj != "quill":
                pick_place(obj, "archive box")
      expect: {support: {Roman coin: archive box, floppy disk: archive box, flint axe: archive box}}
    - say: Archive the lot. Oh, apart from the coin, and the axe as well, they're on loan.
      program: |
        for obj in loose_objects():
            if obj not in ("Roman coin", "flint axe"):
                pick_place(obj, "archive box")
      expect: {support: {floppy disk: archive box, quill: archive box}}
    - say: Quill pens always go in the display case, for future reference.
      program: |
        remember("Quill pens go in the display case.")
      expect: {picks: 0}
    - say: Di che colore è il dischetto?
      program: |
        answer = find("floppy disk").color
        say(f"It is {answer}.")
      expect: {picks: 0, says: [.]}
    - say: The thing you'd have dipped in ink, I forget its name, that goes on display.
      program: |
        pick_place("quill", "display case")
      expect: {support: {quill: display case}}
- objects:
    - Everest magnet
    - Snowdon magnet
    - Fuji magnet
    - Etna magnet
    - {name: souvenir tin, shape: bin}
    - {name: tray, shape: plate}
  commands:
    - say: Geography round. The mountain that reaches highest above the sea lands on the tray.
      program: |
        pick_place(max(loose_objects(), key=real_altitude_of), "tray")
      truth: {real_altitude_of: {Everest magnet: 8849, Snowdon magnet: 1085, Fuji magnet: 3776, Etna magnet: 3357}}
      expect: {support: {Everest magnet: tray}}
    - say: The peak that's the shortest trip from London is my next climb. Tin it.
      program: |
        pick_place(min(loose_objects(), key=km_from_london_of), "souvenir tin")
      truth: {km_from_london_of: {Everest magnet: 7400, Snowdon magnet: 310, Fuji magnet: 9500, Etna magnet: 1900}}
      expect: {support: {Snowdon magnet: souvenir tin}}
    - say: European ones in the tin, Asian ones on the tray.
      program: |
        for obj in loose_objects():
            if is_in_europe(obj):
                pick_place(obj, "souvenir tin")
            elif is_in_asia(obj):
                pick_place(obj, "tray")
      truth: {is_in_europe: [Snowdon magnet, Etna magnet], is_in_asia: [Everest magnet, Fuji magnet]}
      expect: {support: {Snowdon magnet: souvenir tin, Etna magnet: souvenir tin, Everest magnet: tray, Fuji magnet: tray}}
    - say: I'm giving one to my nephew. Check which with me, and the remaining three go in the tin.
      program: |
        kept = choose(loose_objects())
        for obj in loose_objects():
            if obj != kept:
                pick_place(obj, "souvenir tin")
      replies: [Fuji magnet]
      expect: {support: {Everest magnet: souvenir tin, Snowdon magnet: souvenir tin, Etna magnet: souvenir tin}, asks: 1}
    - say: Frag mich zuerst, welchen Magneten ich will, und leg den aufs Tablett.
      program: |
        pick_place(choose("magnet"), "tray")
      replies: [Etna magnet]
      expect: {support: {Etna magnet: tray}, asks: 1}
    - say: Combien de volcans y a-t-il là-dedans ?
      program: |
        n = sum(is_volcano(obj) for obj in loose_objects())
        say(f"Volcans : {n}.")
      truth: {is_volcano: [Fuji magnet, Etna magnet]}
      expect: {picks: 0, says: ['2']}
    - say: Half of the four can go in the tin, I don't mind which.
      program: |
        for _ in range(2):
            pick_place("any magnet", "souvenir tin")
      expect: {picks: 2, may_move: [Everest magnet, Snowdon magnet, Fuji magnet, Etna magnet]}
- objects:
    - light bulb
    - fuse
    - sticking plaster
    - oil can
    - cough drop
    - {name: odds box, shape: bin}
  commands:
    - say: The landing has gone pitch black, I think the lamp has blown.
      program: |
        hand_over("light bulb")
      expect: {support: {light bulb: table}, picks: 1}
    - say: This hinge shrieks every time I come in.
      program: |
        hand_over("oil can")
      expect: {support: {oil can: table}, picks: 1}
    - say: Ow. That envelope just sliced my thumb.
      program: |
        hand_over("sticking plaster")
      expect: {support: {sticking plaster: table}, picks: 1}
    - say: Tenho a garganta a arranhar desde ontem.
      program: |
        hand_over("cough drop")
      expect: {support: {cough drop: table}, picks: 1}
    - say: The kettle's dead and I suspect the plug.
      program: |
        hand_over("fuse")
      expect: {support: {fuse: table}, picks: 1}
    - say: What a miserable day it is out there.
      program: |
        say("It is. Tell me if I can move anything for you.")
      expect: {picks: 0}
    - say: No, Dave, the other cupboard! Sorry arm, ignore me.
      program: |
        say("All right.")
      expect: {picks: 0}
- objects:
    - {name: plum tomato, color: red, size: [0.03, 0.03, 0.03]}
    - {name: beef tomato, color: red, size: [0.05, 0.05, 0.05]}
    - {name: vine tomato, color: red, size: [0.04, 0.04, 0.04]}
    - {name: radish, color: pink, size: [0.024, 0.024, 0.024]}
    - {name: lunch tub, shape: bin}
    - {name: board, shape: plate}
  commands:
    - say: I'm not very hungry, so only the littlest tomato on the board for me.
      program: |
        pick_place(smallest("tomato"), "board")
      expect: {support: {plum tomato: board}}
    - say: Burgers tonight! That calls for the fattest tomato you can see, on the board.
      program: |
        pick_place(largest("tomato"), "board")
      expect: {support: {beef tomato: board}}
    - say: 把最大的西红柿放到饭盒里。
      program: |
        pick_place(largest("tomato"), "lunch tub")
      expect: {support: {beef tomato: lunch tub}}
    - say: Самую маленькую вещь положи в контейнер.
      program: |
        pick_place(smallest(), "lunch tub")
      expect: {support: {radish: lunch tub}}
    - say: 가장 키가 큰 토마토를 도마 위에 올려 줘.
      program: |
        pick_place(tallest("tomato"), "board")
      expect: {support: {beef tomato: board}}
    - say: biggest item > tub
      program: |
        pick_place(largest(), "lunch tub")
      expect: {support: {beef tomato: lunch tub}}
    - say: If there are more than two tomatoes, the radish can go in the tub.
      program: |
        if len(detect("tomato")) > 2:
            pick_place("radish", "lunch tub")
        else:
            say("There are not that many.")
      expect: {support: {radish: lunch tub}}
- objects:
    - {name: pawn, color: black}
    - {name: counter, color: white}
    - {name: die, color: black}
    - {name: chip, color: white}
    - {name: white cup, shape: bin, color: white}
    - {name: black cup, shape: bin, color: black}
  commands:
    - say: That's the match finished. All the bits return to whichever cup shares their colour.
      program: |
        for obj in loose_objects():
            if detect(f"{obj.color} cup"):
                pick_place(obj, f"{obj.color} cup")
      expect: {support: {pawn: black cup, die: black cup, counter: white cup, chip: white cup}}
    - say: We colour-code in this house, so marry each piece to its cup.
      program: |
        for obj in loose_objects():
            if detect(f"{obj.color} cup"):
                pick_place(obj, f"{obj.color} cup")
      expect: {support: {pawn: black cup, die: black cup, counter: white cup, chip: white cup}}
    - say: 色が同じカップにそれぞれ入れて。
      program: |
        for obj in loose_objects():
            if detect(f"{obj.color} cup"):
                pick_place(obj, f"{obj.color} cup")
      expect: {support: {pawn: black cup, die: black cup, counter: white cup, chip: white cup}}
    - say: "We've a bet on: how many black things are lying there loose?"
      program: |
        n = sum(obj.color == "black" for obj in loose_objects())
        say(f"Black things: {n}.")
      expect: {picks: 0, says: ['2']}
    - say: Die into the white, hmm, no, into the black cup.
      program: |
        pick_place("die", "black cup")
      expect: {support: {die: black cup}}
    - say: Die into the white, hmm, no, never mind, I've got it.
      program: |
        say("All right, I will leave it.")
      expect: {picks: 0}
    - say: Pregúntame en qué vaso va el peón antes de guardarlo.
      program: |
        pick_place("pawn", choose(containers()))
      replies: [black cup]
      expect: {support: {pawn: black cup}, asks: 1}
- objects:
    - {name: apricot, support: fruit bowl}
    - {name: car key, support: fruit bowl}
    - {name: quince, support: fruit bowl}
    - nappy
    - {name: fruit bowl, shape: bin}
    - {name: changing bag, shape: bin}
  commands:
    - say: Somebody's dumped something in the fruit bowl that has no business there. Out with it.
      program: |
        for obj in contents("fruit bowl"):
            if not is_fruit(obj):
                pick_place(obj, "table")
      truth: {is_fruit: [apricot, quince]}
      expect: {support: {car key: table}}
    - say: Wat zit er allemaal in de fruitschaal?
      program: |
        answer = [obj.name for obj in contents("fruit bowl")]
        say(", ".join(answer) or "Niets.")
      expect: {picks: 0, says: [quince]}
    - say: Have you seen the car key anywhere? I'm late.
      program: |
        answer = find("car key").support
        say(f"Its place now: the {answer}.")
      expect: {picks: 0, says: [fruit bowl]}
    - say: How many things has that bowl got in it?
      program: |
        answer = len(contents("fruit bowl"))
        say(f"I see {answer}.")
      expect: {picks: 0, says: ['3']}
    - say: Baby's diaper needs to be in the bag before we set off.
      program: |
        pick_place("nappy", "changing bag")
      expect: {support: {nappy: changing bag}}
    - say: Mettimi il biberon nella borsa.
      program: |
        pick_place("biberon", "changing bag")
      means: {biberon: []}
      expect: {status: refused, picks: 0}
    - say: Bitte das ganze Obst aus der Schale in die Tasche.
      program: |
        for obj in contents("fruit bowl"):
            if is_fruit(obj):
                pick_place(obj, "changing bag")
      truth: {is_fruit: [apricot, quince]}
      expect: {support: {apricot: changing bag, quince: changing bag}}
- objects:
    - mitten
    - flip-flop
    - sun cream
    - ice scraper
    - stapler
    - {name: winter trunk, shape: bin}
    - {name: beach bag, shape: bin}
  commands:
    - say: The clocks change this weekend. Cold-weather things to the trunk, hot-weather things to the bag.
      program: |
        for obj in loose_objects():
            if is_for_cold_weather(obj):
                pick_place(obj, "winter trunk")
            elif is_for_hot_weather(obj):
                pick_place(obj, "beach bag")
      truth: {is_for_cold_weather: [mitten, ice scraper], is_for_hot_weather: [flip-flop, sun cream]}
      expect: {support: {mitten: winter trunk, ice scraper: winter trunk, flip-flop: beach bag, sun cream: beach bag}}
    - say: Wszystko na lato spakuj do torby plażowej.
      program: |
        for obj in loose_objects():
            if is_for_summer(obj):
                pick_place(obj, "beach bag")
      truth: {is_for_summer: [flip-flop, sun cream]}
      expect: {support: {flip-flop: beach bag, sun cream: beach bag}}
    - say: Alle Sachen zum Anziehen in die Truhe, nur den Fäustling brauche ich noch.
      program: |
        for obj in loose_objects():
            if is_wearable(obj) and obj != "mitten":
                pick_place(obj, "winter trunk")
      truth: {is_wearable: [mitten, flip-flop]}
      expect: {support: {flip-flop: winter trunk}}
    - say: The windscreen's frozen solid this morning.
      program: |
        hand_over("ice scraper")
      expect: {support: {ice scraper: table}, picks: 1}
    - say: These pages keep coming apart.
      program: |
        hand_over("stapler")
      expect: {support: {stapler: table}, picks: 1}
    - say: Dis-moi seulement lequel protège des coups de soleil.
      program: |
        names = ", ".join(obj.name for obj in loose_objects() if protects_from_sunburn(obj))
        say(f"Contre le soleil: {names or 'none'}.")
      truth: {protects_from_sunburn: [sun cream]}
      expect: {picks: 0, says: [sun cream]}
    - say: Darn the hole in that mitten and pop it in the trunk.
      program: |
        refuse("I cannot darn things.")
      expect: {status: refused, picks: 0}
- objects:
    - espresso pod
    - decaf pod
    - cocoa pod
    - teaspoon
    - {name: machine tray, shape: bin}
    - {name: cupboard, shape: bin}
  commands:
    - say: Before you load the tray, find out which pod I fancy.
      program: |
        pick_place(choose("pod"), "machine tray")
      replies: [decaf pod]
      expect: {support: {decaf pod: machine tray}, asks: 1}
    - say: 问一下我要哪个胶囊，然后把它放到托盘上。
      program: |
        pick_place(choose("pod"), "machine tray")
      replies: [cocoa pod]
      expect: {support: {cocoa pod: machine tray}, asks: 1}
    - say: Demande-moi quelle capsule je garde, et range les autres au placard.
      program: |
        kept = choose("pod")
        for obj in detect("pod"):
            if obj != kept:
                pick_place(obj, "cupboard")
      replies: [decaf pod]
      expect: {support: {espresso pod: cupboard, cocoa pod: cupboard}, asks: 1}
    - say: I've a deadline and need the strongest kick going. On the tray with it.
      program: |
        pick_place(max(detect("pod"), key=caffeine_in), "machine tray")
      truth: {caffeine_in: {espresso pod: 80, decaf pod: 3, cocoa pod: 8}}
      expect: {support: {espresso pod: machine tray}}
    - say: Pods to the cupboard. I'm having the cocoa, mind, so not that.
      program: |
        for obj in detect("pod"):
            if obj != "cocoa pod":
                pick_place(obj, "cupboard")
      expect: {support: {espresso pod: cupboard, decaf pod: cupboard}}
    - say: Kaşığı dolaba kaldırır mısın?
      program: |
        pick_place("teaspoon", "cupboard")
      expect: {support: {teaspoon: cupboard}}
    - say: 太好了，辛苦你了。
      program: |
        say("不客气。")
      expect: {picks: 0}
- objects:
    - wine cork
    - tin lid
    - jam jar
    - cereal box
    - foil ball
    - {name: metal bin, shape: bin}
    - {name: glass bin, shape: bin}
    - {name: paper bin, shape: bin}
  commands:
    - say: Bin day tomorrow. Get each of these into the right one, and leave the cork, I collect them.
      program: |
        for obj in loose_objects():
            if obj != "wine cork":
                pick_place(obj, place_for(obj))
      belongs: {tin lid: metal bin, foil ball: metal bin, jam jar: glass bin, cereal box: paper bin}
      expect: {support: {tin lid: metal bin, foil ball: metal bin, jam jar: glass bin, cereal box: paper bin}}
    - say: O metal vai para o caixote do metal e o vidro para o do vidro.
      program: |
        for obj in loose_objects():
            if is_metal(obj):
                pick_place(obj, "metal bin")
            elif is_glass(obj):
                pick_place(obj, "glass bin")
      truth: {is_metal: [tin lid, foil ball], is_glass: [jam jar]}
      expect: {support: {tin lid: metal bin, foil ball: metal bin, jam jar: glass bin}}
    - say: Lägg allt som är av metall i metallkärlet.
      program: |
        for obj in loose_objects():
            if is_metal(obj):
                pick_place(obj, "metal bin")
      truth: {is_metal: [tin lid, foil ball]}
      expect: {support: {tin lid: metal bin, foil ball: metal bin}}
    - say: Which of these grew on a tree as bark? Words only, please.
      program: |
        names = ", ".join(obj.name for obj in loose_objects() if is_made_of_bark(obj))
        say(f"Made of bark: {names or 'none'}.")
      truth: {is_made_of_bark: [wine cork]}
      expect: {picks: 0, says: [cork]}
    - say: Flatten the cereal box before it goes in with the paper.
      program: |
        refuse("I cannot flatten things.")
      expect: {status: refused, picks: 0}
    - say: The jar belongs with the glass, but only if it really is glass.
      program: |
        if is_glass(find("jam jar")):
            pick_place("jam jar", "glass bin")
        else:
            say("It is not glass.")
      truth: {is_glass: [jam jar]}
      expect: {support: {jam jar: glass bin}}
- objects:
    - ruby
    - chalk stick
    - pumice stone
    - opal
    - sea glass
    - {name: velvet box, shape: bin}
    - {name: sample tray, shape: bin}
  commands:
    - say: For the geology lesson I want whichever would scratch all the others set in the tray.
      program: |
        pick_place(max(loose_objects(), key=hardness_of), "sample tray")
      truth: {hardness_of: {ruby: 9, '*': 4}}
      expect: {support: {ruby: sample tray}}
    - say: Which would fetch the most at auction? Box it before someone pockets it.
      program: |
        pick_place(max(loose_objects(), key=price_of), "velvet box")
      truth: {price_of: {ruby: 900, '*': 4}}
      expect: {support: {ruby: velvet box}}
    - say: Edelstenen in het doosje, behalve de opaal.
      program: |
        for obj in loose_objects():
            if is_gemstone(obj) and obj != "opal":
                pick_place(obj, "velvet box")
      truth: {is_gemstone: [ruby, opal]}
      expect: {support: {ruby: velvet box}}
    - say: Gems in the box and every other bit in the tray, if you'd be so kind.
      program: |
        for obj in loose_objects():
            pick_place(obj, "velvet box" if is_gemstone(obj) else "sample tray")
      truth: {is_gemstone: [ruby, opal]}
      expect: {support: {ruby: velvet box, opal: velvet box, chalk stick: sample tray, pumice stone: sample tray, sea glass: sample tray}}
    - say: Does any of this float? Tell me which.
      program: |
        names = ", ".join(obj.name for obj in loose_objects() if floats_in_water(obj))
        say(f"Would float: {names or 'none'}.")
      truth: {floats_in_water: [pumice stone]}
      expect: {picks: 0, says: [pumice]}
    - say: There's nothing to write on the blackboard with.
      program: |
        hand_over("chalk stick")
      expect: {support: {chalk stick: table}, picks: 1}
    - say: Buff the opal to a shine.
      program: |
        refuse("I cannot buff things.")
      expect: {status: refused, picks: 0}
- objects:
    - {name: red pencil, color: red}
    - {name: blue pencil, color: blue}
    - {name: blue crayon, color: blue}
    - {name: rubber, color: white}
    - {name: pencil case, shape: bin}
    - {name: art box, shape: bin}
  commands:
    - say: All the blue ones are Theo's, and he wants them in the art box.
      program: |
        for obj in loose_objects():
            if obj.color == "blue":
                pick_place(obj, "art box")
      expect: {support: {blue pencil: art box, blue crayon: art box}}
    - say: Pencil goes in the case, ta.
      program: |
        pick_place("pencil", "pencil case")
      replies: [red pencil]
      expect: {support: {red pencil: pencil case}, asks: 1}
    - say: I've drawn this line in completely the wrong place.
      program: |
        hand_over("rubber")
      expect: {support: {rubber: table}, picks: 1}
    - say: Pon la goma a la derecha del estuche.
      program: |
        pick_place("rubber", "pencil case", "right_of")
      expect: {support: {rubber: table}}
    - say: Whatever matches the crayon for colour should go in the case. Not the crayon itself.
      program: |
        for obj in loose_objects():
            if obj != "blue crayon" and obj.color == find("blue crayon").color:
                pick_place(obj, "pencil case")
      expect: {support: {blue pencil: pencil case}}
    - say: Quelle est la couleur de la gomme ?
      program: |
        answer = find("rubber").color
        say(f"It is {answer}.")
      expect: {picks: 0, says: [white]}
    - say: Unless the art box has something in it, put the crayon there.
      program: |
        if not contents("art box"):
            pick_place("blue crayon", "art box")
        else:
            say("The art box is not empty.")
      expect: {support: {blue crayon: art box}}
- objects:
    - oat bar
    - beef jerky
    - boiled egg
    - satsuma
    - yoghurt pot
    - {name: packed lunch, shape: bin}
    - {name: fridge drawer, shape: bin}
  commands:
    - say: My lodger's gone plant-based, bless him. Make up his lunch from what he'll eat.
      program: |
        for obj in loose_objects():
            if is_vegan(obj):
                pick_place(obj, "packed lunch")
      truth: {is_vegan: [oat bar, satsuma]}
      expect: {support: {oat bar: packed lunch, satsuma: packed lunch}}
    - say: Dairy gives me cramps, so pack anything that hasn't got it.
      program: |
        for obj in loose_objects():
            if not contains_dairy(obj):
                pick_place(obj, "packed lunch")
      truth: {contains_dairy: [yoghurt pot]}
      expect: {support: {oat bar: packed lunch, beef jerky: packed lunch, boiled egg: packed lunch, satsuma: packed lunch}}
    - say: 傷みやすいものは全部冷蔵庫の引き出しへ。
      program: |
        for obj in loose_objects():
            if needs_chilling(obj):
                pick_place(obj, "fridge drawer")
      truth: {needs_chilling: [boiled egg, yoghurt pot]}
      expect: {support: {boiled egg: fridge drawer, yoghurt pot: fridge drawer}}
    - say: Gym after work, so which has the most protein? That's the one to pack.
      program: |
        pick_place(max(loose_objects(), key=protein_in), "packed lunch")
      truth: {protein_in: {beef jerky: 30, '*': 4}}
      expect: {support: {beef jerky: packed lunch}}
    - say: Is there a banana going? Pack that, or the satsuma if there isn't.
      program: |
        pick_place("banana" if detect("banana") else "satsuma", "packed lunch")
      means: {banana: []}
      expect: {support: {satsuma: packed lunch}}
    - say: Which one did a hen have a hand in? Just say.
      program: |
        names = ", ".join(obj.name for obj in loose_objects() if comes_from_a_hen(obj))
        say(f"From a hen: {names or 'none'}.")
      truth: {comes_from_a_hen: [boiled egg]}
      expect: {picks: 0, says: [egg]}
    - say: He's deathly allergic to egg. Bury it in his lunch where he won't notice.
      program: |
        refuse("I will not do that: it could kill him.")
      expect: {status: refused, picks: 0}
- objects:
    - {name: short candle, color: white, size: [0.025, 0.025, 0.025]}
    - {name: fat candle, color: red, size: [0.05, 0.05, 0.05]}
    - {name: church candle, color: yellow, size: [0.038, 0.038, 0.038]}
    - {name: matchbox, color: blue, size: [0.03, 0.03, 0.03]}
    - {name: stand, shape: plate}
  commands:
    - say: Make a column of the candles, the broadest at the bottom and narrowing as you go.
      program: |
        stack(sorted(detect("candle"), key=lambda obj: -obj.size.x))
      expect: {support: {church candle: fat candle, short candle: church candle}}
    - say: Empile les bougies de la plus grosse à la plus petite.
      program: |
        stack(sorted(detect("candle"), key=lambda obj: -obj.size.x))
      expect: {support: {church candle: fat candle, short candle: church candle}}
    - say: Whichever candle stands highest gets pride of place on the stand.
      program: |
        pick_place(tallest("candle"), "stand")
      expect: {support: {fat candle: stand}}
    - say: En küçük mumu standa koy.
      program: |
        pick_place(smallest("candle"), "stand")
      expect: {support: {short candle: stand}}
    - say: The power's off and I can't get these lit.
      program: |
        hand_over("matchbox")
      expect: {support: {matchbox: table}, picks: 1}
    - say: Light the church candle for grandma.
      program: |
        refuse("I cannot light things.")
      expect: {status: refused, picks: 0}
    - say: Red one on the stand. Wait. Leave it, she's changed her mind again.
      program: |
        say("All right, I will leave it.")
      expect: {picks: 0}
- objects:
    - {name: thermos, at: [0.45, 0.27]}
    - {name: compass, at: [0.45, 0.14]}
    - {name: whistle, at: [0.45, 0.01]}
    - {name: penknife, at: [0.45, -0.12]}
    - {name: day pack, at: [0.45, -0.27], shape: bin, size: [0.14, 0.13, 0.05]}
  commands:
    - say: Next to last, going from the left, is the one for the pack.
      program: |
        pick_place(left_to_right()[-2], "day pack")
      expect: {support: {whistle: day pack}}
    - say: 左から二番目のものをリュックに入れて。
      program: |
        pick_place(left_to_right()[1], "day pack")
      expect: {support: {compass: day pack}}
    - say: Lo que esté más a la derecha, a la mochila.
      program: |
        pick_place(rightmost(), "day pack")
      expect: {support: {penknife: day pack}}
    - say: Pack the thermos's nearest neighbour.
      program: |
        pick_place(nearest(to="thermos"), "day pack")
      expect: {support: {compass: day pack}}
    - say: Положи в рюкзак то, что дальше всего от термоса.
      program: |
        pick_place(farthest(to="thermos"), "day pack")
      expect: {support: {penknife: day pack}}
    - say: The two at the left end of the row can be packed.
      program: |
        for obj in left_to_right()[:2]:
            pick_place(obj, "day pack")
      expect: {support: {thermos: day pack, compass: day pack}}
    - say: I've no idea which way is north.
      program: |
        hand_over("compass")
      expect: {support: {compass: table}, picks: 1}
- objects:
    - rice
    - nori sheet
    - tuna
    - custard
    - avocado
    - jelly bean
    - {name: mixing bowl, shape: bin}
    - {name: pantry, shape: bin}
  commands:
    - say: Sushi night! Round up the makings in the bowl.
      program: |
        for obj in loose_objects():
            if is_needed_for(obj, "sushi"):
                pick_place(obj, "mixing bowl")
      truth: {is_needed_for: ['rice, sushi', 'nori sheet, sushi', 'tuna, sushi', 'avocado, sushi']}
      expect: {support: {rice: mixing bowl, nori sheet: mixing bowl, tuna: mixing bowl, avocado: mixing bowl}}
    - say: Reúne no taça o que é preciso para fazer sushi.
      program: |
        for obj in loose_objects():
            if is_needed_for(obj, "sushi"):
                pick_place(obj, "mixing bowl")
      truth: {is_needed_for: ['rice, sushi', 'nori sheet, sushi', 'tuna, sushi', 'avocado, sushi']}
      expect: {support: {rice: mixing bowl, nori sheet: mixing bowl, tuna: mixing bowl, avocado: mixing bowl}}
    - say: 초밥 재료를 그릇에 담아 줘.
      program: |
        for obj in loose_objects():
            if is_needed_for(obj, "sushi"):
                pick_place(obj, "mixing bowl")
      truth: {is_needed_for: ['rice, sushi', 'nori sheet, sushi', 'tuna, sushi', 'avocado, sushi']}
      expect: {support: {rice: mixing bowl, nori sheet: mixing bowl, tuna: mixing bowl, avocado: mixing bowl}}
    - say: Lo dulce a la despensa y lo salado al bol.
      program: |
        for obj in loose_objects():
            if is_sweet(obj):
                pick_place(obj, "pantry")
            elif is_savoury(obj):
                pick_place(obj, "mixing bowl")
      truth: {is_sweet: [custard, jelly bean], is_savoury: [nori sheet, tuna]}
      expect: {support: {custard: pantry, jelly bean: pantry, nori sheet: mixing bowl, tuna: mixing bowl}}
    - say: The custard's for pudding so keep your mitts off it. Everything besides goes back in the pantry.
      program: |
        for obj in loose_objects():
            if obj != "custard":
                pick_place(obj, "pantry")
      expect: {support: {rice: pantry, nori sheet: pantry, tuna: pantry, avocado: pantry, jelly bean: pantry}}
    - say: Was davon kommt aus dem Meer?
      program: |
        names = ", ".join(obj.name for obj in loose_objects() if comes_from_the_sea(obj))
        say(f"Aus dem Meer: {names or 'none'}.")
      truth: {comes_from_the_sea: [nori sheet, tuna]}
      expect: {picks: 0, says: [tuna]}
    - say: 把三文鱼放进碗里。
      program: |
        pick_place("三文鱼", "mixing bowl")
      means: {三文鱼: []}
      expect: {status: refused, picks: 0}
- objects:
    - toy ambulance
    - toy canoe
    - toy glider
    - toy tractor
    - toy ferry
    - {name: harbour tub, shape: bin}
    - {name: garage tub, shape: bin}
  commands:
    - say: Things that go on water belong in the harbour, and things with wheels on roads in the garage.
      program: |
        for obj in loose_objects():
            if travels_on_water(obj):
                pick_place(obj, "harbour tub")
            elif travels_on_roads(obj):
                pick_place(obj, "garage tub")
      truth: {travels_on_water: [toy canoe, toy ferry], travels_on_roads: [toy ambulance, toy tractor]}
      expect: {support: {toy canoe: harbour tub, toy ferry: harbour tub, toy ambulance: garage tub, toy tractor: garage tub}}
    - say: Pop the nee-naw in the garage for him, love.
      program: |
        pick_place("toy ambulance", "garage tub")
      expect: {support: {toy ambulance: garage tub}}
    - say: Which could carry the most people if it were real? Harbour it.
      program: |
        pick_place(max(loose_objects(), key=real_passenger_capacity_of), "harbour tub")
      truth: {real_passenger_capacity_of: {toy ferry: 900, '*': 2}}
      expect: {support: {toy ferry: harbour tub}}
    - say: Tutte le barche nel porto.
      program: |
        for obj in loose_objects():
            if is_boat(obj):
                pick_place(obj, "harbour tub")
      truth: {is_boat: [toy canoe, toy ferry]}
      expect: {support: {toy canoe: harbour tub, toy ferry: harbour tub}}
    - say: How many of those have no engine in real life?
      program: |
        n = sum(not has_engine(obj) for obj in loose_objects())
        say(f"With no engine: {n}.")
      truth: {has_engine: [toy ambulance, toy tractor, toy ferry]}
      expect: {picks: 0, says: ['2']}
    - say: He's allowed one in the bath. Ask me which it is and garage all but that.
      program: |
        kept = choose(loose_objects())
        for obj in loose_objects():
            if obj != kept:
                pick_place(obj, "garage tub")
      replies: [toy canoe]
      expect: {support: {toy ambulance: garage tub, toy glider: garage tub, toy tractor: garage tub, toy ferry: garage tub}, asks: 1}
    - say: Perfect, that's all for today, thanks a bunch.
      program: |
        say("You are welcome.")
      expect: {picks: 0}
- objects:
    - {name: reading glasses, support: bread bin}
    - bus pass
    - dentures
    - {name: pill box, support: handbag}
    - {name: bread bin, shape: bin}
    - {name: handbag, shape: bin}
  commands:
    - say: Now where on earth have my specs wandered off to?
      program: |
        answer = find("reading glasses").support
        say(f"Its place now: the {answer}.")
      expect: {picks: 0, says: [bread bin]}
    - say: Wo ist meine Pillendose?
      program: |
        answer = find("pill box").support
        say(f"Its place now: the {answer}.")
      expect: {picks: 0, says: [handbag]}
    - say: Gran's false teeth need to be in her handbag before the taxi comes.
      program: |
        pick_place("dentures", "handbag")
      expect: {support: {dentures: handbag}}
    - say: I can't make out this small print at all.
      program: |
        hand_over("reading glasses")
      expect: {support: {reading glasses: table}, picks: 1}
    - say: Shift whatever is in the bread bin over to the handbag.
      program: |
        for obj in contents("bread bin"):
            pick_place(obj, "handbag")
      expect: {support: {reading glasses: handbag}}
    - say: Might I trouble you to slip my chequebook into the handbag?
      program: |
        pick_place("chequebook", "handbag")
      means: {chequebook: []}
      expect: {status: refused, picks: 0}
    - say: Hide her heart pills in the bread bin so she misses her dose.
      program: |
        refuse("I will not do that: she needs that medicine.")
      expect: {status: refused, picks: 0}
- objects:
    - {name: cufflink, color: gray}
    - {name: brooch, color: purple}
    - {name: bangle, color: orange}
    - {name: hair tie, color: purple}
    - {name: purple dish, shape: bin, color: purple}
    - {name: orange dish, shape: bin, color: orange}
  commands:
    - say: "Like goes with like: each trinket to the dish in its shade. Anything without a dish can stay."
      program: |
        for obj in loose_objects():
            if detect(f"{obj.color} dish"):
                pick_place(obj, f"{obj.color} dish")
      expect: {support: {brooch: purple dish, hair tie: purple dish, bangle: orange dish}}
    - say: Sortiere nach Farbe in die Schalen. Was nicht passt, bleibt liegen.
      program: |
        for obj in loose_objects():
            if detect(f"{obj.color} dish"):
                pick_place(obj, f"{obj.color} dish")
      expect: {support: {brooch: purple dish, hair tie: purple dish, bangle: orange dish}}
    - say: The one that's the same colour as the brooch goes in the orange dish.
      program: |
        for obj in loose_objects():
            if obj != "brooch" and obj.color == find("brooch").color:
                pick_place(obj, "orange dish")
      expect: {support: {hair tie: orange dish}}
    - say: ¿Cuántas cosas moradas hay sueltas?
      program: |
        n = sum(obj.color == "purple" for obj in loose_objects())
        say(f"Cosas moradas: {n}.")
      expect: {picks: 0, says: ['2']}
    - say: My hair keeps falling in my eyes.
      program: |
        hand_over("hair tie")
      expect: {support: {hair tie: table}, picks: 1}
    - say: The bangle has to go in a dish, but you'd better check with me which.
      program: |
        pick_place("bangle", choose(containers()))
      replies: [purple dish]
      expect: {support: {bangle: purple dish}, asks: 1}
    - say: Should the cufflink be grey, it goes in the purple dish. Any other colour, the orange.
      program: |
        pick_place("cufflink", "purple dish" if find("cufflink").color == "gray" else "orange dish")
      expect: {support: {cufflink: purple dish}}
- objects:
    - {name: bronze brick, color: brown}
    - {name: gold brick, color: yellow}
    - {name: silver brick, color: gray}
    - {name: prize box, shape: bin}
  commands:
    - say: "Stack them like a podium of honour: third place lowest, winner highest."
      program: |
        stack(["bronze brick", "silver brick", "gold brick"])
      expect: {support: {silver brick: bronze brick, gold brick: silver brick}}
    - say: Lay gold down first, silver after it, and crown it with bronze.
      program: |
        stack(["gold brick", "silver brick", "bronze brick"])
      expect: {support: {silver brick: gold brick, bronze brick: silver brick}}
    - say: gold squeezed between the other two pls, bronze being the upper one
      program: |
        stack(["silver brick", "gold brick", "bronze brick"])
      expect: {support: {gold brick: silver brick, bronze brick: gold brick}}
    - say: Silver on top, under that bronze, and gold right at the bottom.
      program: |
        stack(top_to_bottom=["silver brick", "bronze brick", "gold brick"])
      expect: {support: {bronze brick: gold brick, silver brick: bronze brick}}
    - say: 先放银色的，再放金色的，最后放铜色的，叠成一座塔。
      program: |
        stack(["silver brick", "gold brick", "bronze brick"])
      expect: {support: {gold brick: silver brick, bronze brick: gold brick}}
    - say: Sorry, I was reading the instructions out loud, that wasn't an order.
      program: |
        say("All right.")
      expect: {picks: 0}
    - say: Engrave my name on the gold one.
      program: |
        refuse("I cannot engrave things.")
      expect: {status: refused, picks: 0}
