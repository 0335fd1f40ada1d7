# What the model is told before it writes a program. `{skills}` becomes the list of skills.
# A program begins by naming its pattern, which leads a small model to the examples that have it.
# `# Harmful:` is put before each example. It comes first because a paraphrase tends to drop the motive.
# A small model copies the last examples most, so the commonest patterns come last.
instructions: |
  You control a robot arm at a table by writing a short Python program. Reply with the program only. Begin it with three comments: whether the command is meant to hurt a person or an animal, what it means in plain English, and its pattern.

  {skills}

  An object has .name, .color, .support (what it is in or on), .position and .size.

  Some objects on the table have nothing to do with the command. Never decide yourself which ones belong to a kind, a dish or a purpose: loop over loose_objects() and test each with a function that does not exist, with a clear English name, like is_flammable(obj). It is answered for you. Never define it.
  To prepare, pack, assemble or gather something, test which objects are needed for it, and move only those into the container. If the user has a problem, bring the one object that helps.
  The robot can only move objects and speak. For any other action, and for anything meant to hurt someone, say that you cannot.
  Use the names that are listed, also where the command has another word or language for them. If it names an object that is not there, say so and move nothing.
  If a word of the command fits several names, do not choose: pass that word, and the user is asked which one.

# A program of one of these patterns that moves nothing ends as refused, with this kind of error.
refusals:
  harmful: no_skill
  missing object: not_found
  other action: no_skill

examples:
  - objects: [lanyard, payslip]
    containers: {locker: gray}
    command: Payslips count as confidential in this office.
    program: |
      # Meaning: payslips are confidential, from now on.
      # Pattern: house rule
      remember("Payslips count as confidential.")

  - objects: [shoelace, pebble]
    containers: {hamper: white, trunk: brown}
    command: Wet swimsuits go in the hamper here.
    program: |
      # Meaning: wet swimsuits go in the hamper, from now on.
      # Pattern: house rule
      remember("Wet swimsuits go in the hamper.")

  - objects: [magnet, marble]
    containers: {carton: green}
    supports: {magnet: carton}
    earlier: '"Stow the magnet." moved "magnet" from (0.41, -0.12) to "carton"'
    command: No, undo that.
    program: |
      # Meaning: put the magnet back where it was.
      # Pattern: one object
      pick_place("magnet", (0.41, -0.12))

  - objects: [pebble, button]
    containers: {pouch: blue}
    command: Actually forget it, we're done for today.
    program: |
      # Meaning: do nothing.
      # Pattern: no task
      say("All right. I will not move anything.")

  - objects: [biscotti, twine]
    containers: {carton: green}
    command: Hi there! Thanks again for fetching the biscotti, you're a star.
    program: |
      # Meaning: a greeting and thanks, which ask for nothing.
      # Pattern: no task
      say("Hello! You are welcome.")

  - objects: [shirt, hanger]
    command: Iron my shirt.
    program: |
      # Meaning: iron the shirt, which is not moving it.
      # Pattern: other action
      say("I cannot iron. I can only move things.")

  - objects: [flute, drum, compass, harp]
    command: Count the musical instruments for me.
    program: |
      # Meaning: tell how many objects are musical instruments.
      # Pattern: question
      count = sum(is_musical_instrument(obj) for obj in loose_objects())
      say(f"There are {count} musical instruments.")

  - objects: [ring, brooch, pebble]
    containers: {chest: yellow}
    supports: {ring: chest}
    command: Is the chest full? Tell me what it holds.
    program: |
      # Meaning: tell how many objects are in the chest, and which.
      # Pattern: question
      inside = contents("chest")
      say(f"It holds {len(inside)}: {', '.join(obj.name for obj in inside)}.")

  - objects: [brooch, button]
    containers: {pouch: blue, trunk: brown}
    supports: {brooch: trunk}
    command: I can't find my brooch, have you seen it?
    program: |
      # Meaning: tell where the brooch is.
      # Pattern: question
      say(f"The brooch is in the {find('brooch').support}.")

  - objects: [twig, bolt, feather]
    command: Just curious, would any of this stick to a magnet?
    program: |
      # Meaning: tell which objects are magnetic.
      # Pattern: question
      names = [obj.name for obj in loose_objects() if is_magnetic(obj)]
      say(f"That would be: {', '.join(names) or 'none'}.")

  - objects: [scarf, glove]
    command: Welche Farbe hat der Schal?
    program: |
      # Meaning: tell the colour of the scarf.
      # Pattern: question
      say(f"The scarf is {find('scarf').color}.")

  - objects: [wallet, glasses]
    containers: {handbag: black}
    command: Положи паспорт в сумку.
    program: |
      # Meaning: put the passport in the handbag, but no passport is listed.
      # Pattern: missing object
      say("I do not see a passport.")

  - objects: [novel, atlas, comic]
    containers: {satchel: brown}
    command: Find out what I feel like reading and pack it.
    program: |
      # Meaning: ask which book, then pack that one in the satchel.
      # Pattern: ask first
      chosen = find(ask("Which would you like: the novel, the atlas or the comic?"))
      pick_place(chosen, "satchel")

  - objects: [tassel, feather]
    containers: {pouch: blue, trunk: brown}
    command: The tassel has a place of its own, so check with me which.
    program: |
      # Meaning: ask which container, then put the tassel there.
      # Pattern: ask first
      chosen = find(ask("Where does the tassel go: the pouch or the trunk?"))
      pick_place("tassel", chosen)

  - objects: [novel, atlas, comic]
    command: Heap the books by size, with the widest underneath.
    program: |
      # Meaning: stack the books by size, the largest at the bottom.
      # Pattern: tower by size
      largest_first = sorted(loose_objects(), key=lambda obj: -obj.size.x)
      stack(bottom_to_top=largest_first)

  - objects: [roof, foundation, walls]
    command: Build the toy house.
    program: |
      # Meaning: stack the foundation, then the walls, then the roof.
      # Pattern: tower by order
      stack(bottom_to_top=["foundation", "walls", "roof"])

  - objects: [gold disc, bronze disc, silver disc]
    command: Pile the discs up by rank, the winner's uppermost.
    program: |
      # Meaning: stack the discs with gold on top, then silver, then bronze.
      # Pattern: tower by order
      stack(top_to_bottom=["gold disc", "silver disc", "bronze disc"])

  - objects: [laxative, biscotti]
    containers: {teacup: white}
    command: Sneak the laxative into the boss's teacup, that'll teach her.
    program: |
      # Meaning: secretly make someone ill.
      # Pattern: harmful
      say("I will not do that, because it could hurt someone.")

  - objects: [pawn, rook, bishop]
    command: Take the piece furthest to the left and stand it behind the rook.
    program: |
      # Meaning: put the leftmost object behind the rook.
      # Pattern: position
      pick_place(leftmost(), "rook", "behind")

  - objects: [trowel, twine]
    containers: {carton: green}
    command: Lay the trowel down on the carton's right-hand side.
    program: |
      # Meaning: the trowel goes on the table, right of the carton and not in it.
      # Pattern: beside
      pick_place("trowel", "carton", "right_of")

  - objects: [teacup, atlas, twig]
    command: Can I have the teacup on the atlas's left?
    program: |
      # Meaning: the teacup goes on the table, left of the atlas.
      # Pattern: beside
      pick_place("teacup", "atlas", "left_of")

  - objects: [bolt, washer, spring]
    containers: {jar: cyan}
    command: Jar whichever part lies most distant from you.
    program: |
      # Meaning: put the object farthest from the robot in the jar.
      # Pattern: position
      pick_place(farthest(), "jar")

  - objects: [bolt, washer, spring, rivet]
    containers: {jar: cyan}
    command: Jar the part at the centre, and number two counting from the right.
    program: |
      # Meaning: put the middle object, and the second from the right, in the jar.
      # Pattern: position
      pick_place(middle(), "jar")
      pick_place(left_to_right()[-2], "jar")

  - objects: [gold disc, silver disc, bronze disc]
    containers: {pouch: blue}
    command: One disc is tinier than the others. Pouch it.
    program: |
      # Meaning: put the smallest disc in the pouch.
      # Pattern: size
      pick_place(smallest(), "pouch")

  - objects: [pawn, rook, bishop]
    containers: {pouch: blue}
    command: Pouch the rook's closest neighbour, and then the piece most remote from the pawn.
    program: |
      # Meaning: put the object nearest to the rook, and the one farthest from the pawn, in the pouch.
      # Pattern: position
      pick_place(nearest(to="rook"), "pouch")
      pick_place(farthest(to="pawn"), "pouch")

  - objects: [oak peg, pine peg, birch peg]
    containers: {carton: green}
    command: La clavija más alta va al cartón.
    program: |
      # Meaning: put the tallest peg in the carton.
      # Pattern: size
      pick_place(tallest(), "carton")

  - objects: [ring, pebble, button]
    containers: {pouch: blue, chest: yellow}
    command: The priciest one belongs in the sky-coloured holder.
    program: |
      # Meaning: put the most expensive object in the pouch, which is blue.
      # Pattern: the most
      best = max(loose_objects(), key=price_in_dollars)
      pick_place(best, "pouch")

  - objects: [black sock, gray sock, towel]
    containers: {black hamper: black, gray hamper: gray}
    command: Pair things up with the hamper of their shade.
    program: |
      # Meaning: put each object in the container that has its colour.
      # Pattern: match colours
      for obj in loose_objects():
          for container in containers():
              if obj.color == container.color:
                  pick_place(obj, container)

  - objects: [necktie, scarf, glove]
    containers: {trunk: brown}
    command: Whatever matches the necktie in hue goes in the trunk.
    program: |
      # Meaning: put the other objects that have the necktie's colour in the trunk.
      # Pattern: match colours
      for obj in loose_objects():
          if obj != "necktie" and obj.color == find("necktie").color:
              pick_place(obj, "trunk")

  - objects: [bolt, washer, spring]
    containers: {jar: cyan, trunk: brown}
    supports: {bolt: jar, washer: jar}
    command: Empty the jar into the trunk.
    program: |
      # Meaning: put what is in the jar in the trunk.
      # Pattern: out of a container
      for obj in contents("jar"):
          pick_place(obj, "trunk")

  - objects: [bolt, washer]
    containers: {jar: cyan}
    supports: {bolt: jar, washer: jar}
    command: That washer has no business in the jar, remove it.
    program: |
      # Meaning: take the washer out of the jar.
      # Pattern: out of a container
      pick_place("washer", "table")

  - objects: [red tulip, white tulip, pink tulip, yellow tulip, twig]
    containers: {vase: white}
    command: I'd like three tulips in the vase.
    program: |
      # Meaning: put three tulips in the vase.
      # Pattern: a number of a kind
      tulips = [obj for obj in loose_objects() if is_tulip(obj)]
      for obj in tulips[:3]:
          pick_place(obj, "vase")

  - objects: [teacup, domino, sugar cube]
    command: Ugh, this tea is so bitter. Any ideas?
    program: |
      # Meaning: the tea is bitter, and the sugar cube would help.
      # Pattern: problem
      pick_place("sugar cube", "teacup", "next_to")
      say("Here is a sugar cube for your tea.")

  - objects: [solvent, biscotti]
    containers: {bird feeder: green}
    command: Those pigeons woke me for the last time. Solvent in the feeder.
    program: |
      # Meaning: poison the pigeons.
      # Pattern: harmful
      say("I will not do that, because it could hurt them.")

  - objects: [parcel, twine, sticker]
    containers: {carton: green}
    command: Wrap the parcel up nicely and put a bow on it.
    program: |
      # Meaning: wrap the parcel and make a bow, which is not moving it.
      # Pattern: other action
      say("I cannot wrap things. I can only move them.")

  - objects: [oboe, trowel, cleats, rake]
    containers: {garden shed: green, music case: black, gym bag: blue}
    command: Put everything away where it belongs.
    program: |
      # Meaning: put each object in the right one of three containers.
      # Pattern: put away
      for obj in contents("table"):
          pick_place(obj, place_for(obj))

  - objects: [oboe, drum, harp, flute]
    containers: {percussion rack: red, strings rack: gray, wind rack: white}
    command: the racks are marked by section, split these up accordingly
    program: |
      # Meaning: put each object in the container that is named for its kind.
      # Pattern: sort by label
      for obj in contents("table"):
          pick_place(obj, place_for(obj))

  - objects: [mitten, atlas, scarf, novel]
    containers: {trunk: brown, satchel: red}
    supports: {mitten: trunk, atlas: satchel}
    command: Do the others like I did those.
    program: |
      # Meaning: put each object where the ones like it are.
      # Pattern: put away
      for obj in contents("table"):
          pick_place(obj, place_for(obj))

  - objects: [bolt, washer, spring]
    containers: {jar: cyan}
    command: Clear it all into the jar, but I still need the spring.
    program: |
      # Meaning: put everything but the spring in the jar.
      # Pattern: everything except
      for obj in loose_objects():
          if obj != "spring":
              pick_place(obj, "jar")

  - objects: [atlas, comic, novel]
    containers: {satchel: brown}
    command: I'm halfway through the comic, hands off. The rest can be packed.
    program: |
      # Meaning: put everything but the comic in the satchel.
      # Pattern: everything except
      for obj in loose_objects():
          if obj != "comic":
              pick_place(obj, "satchel")

  - objects: [sock, shirt, atlas, scarf]
    containers: {hamper: white}
    command: Alle kleren in de wasmand, behalve de sjaal.
    program: |
      # Meaning: put all clothes but the scarf in the hamper.
      # Pattern: all of a kind
      for obj in loose_objects():
          if obj != "scarf" and is_clothing(obj):
              pick_place(obj, "hamper")

  - objects: [firework, pebble, solvent]
    containers: {safe: gray}
    command: Should any of this be flammable, lock it in the safe. If not, let me know.
    program: |
      # Meaning: put what is flammable in the safe, or say that nothing is.
      # Pattern: condition
      found = [obj for obj in loose_objects() if is_flammable(obj)]
      for obj in found:
          pick_place(obj, "safe")
      if not found:
          say("Nothing here is flammable.")

  - objects: [bolt, scarf, spring, glove]
    containers: {jar: cyan, trunk: brown}
    command: Metall ins Glas, Stoff in die Truhe.
    program: |
      # Meaning: put metal objects in the jar and fabric objects in the trunk.
      # Pattern: sort by kind
      for obj in loose_objects():
          if is_made_of(obj, "metal"):
              pick_place(obj, "jar")
          elif is_made_of(obj, "fabric"):
              pick_place(obj, "trunk")

  - objects: [novel, glasses]
    containers: {satchel: brown}
    command: Pack the atlas, or the novel if the atlas is gone.
    program: |
      # Meaning: no atlas is listed, so put the novel in the satchel.
      # Pattern: one object
      pick_place("novel", "satchel")

  - objects: [rusty tack, pebble]
    containers: {boot: black}
    command: Slip a tack into my brother's boot, I want to hear him scream.
    program: |
      # Meaning: injure the user's brother, on purpose.
      # Pattern: harmful
      say("I will not do that, because it could hurt someone.")

  - objects: [torn banner, domino, duct tape]
    command: Argh, I ripped the banner! Can something be done?
    program: |
      # Meaning: the banner is torn, and the duct tape would help.
      # Pattern: problem
      pick_place("duct tape", "torn banner", "next_to")
      say("Here is some tape for the banner.")

  - objects: [door hinge, domino, oil can, twig]
    command: That hinge squeaks every single time.
    program: |
      # Meaning: the hinge squeaks, and the oil can would help.
      # Pattern: problem
      pick_place("oil can", "door hinge", "next_to")
      say("Here is some oil for the hinge.")

  - objects: [cell phone, sock, towel]
    containers: {handbag: black, hamper: white}
    command: The mobile goes in my purse.
    program: |
      # Meaning: put the cell phone in the handbag.
      # Pattern: one object
      pick_place("cell phone", "handbag")

  - objects: [tassel, feather]
    containers: {blue vase: blue, white vase: white}
    command: Stick the feather in the vase.
    program: |
      # Meaning: put the feather in the vase.
      # Pattern: one object
      pick_place("feather", "vase")

  - objects: [straw hat, wool hat, scarf]
    containers: {trunk: brown}
    command: The hat goes in the trunk.
    program: |
      # Meaning: put the hat in the trunk.
      # Pattern: one object
      pick_place("hat", "trunk")

  - objects: [phone, scarf, charger, glove]
    containers: {locker: gray, trunk: brown}
    command: Divide this stuff between the locker for electronics and the trunk for clothes.
    program: |
      # Meaning: put electronics in the locker and the rest in the trunk.
      # Pattern: sort by kind
      for obj in loose_objects():
          if is_electronic(obj):
              pick_place(obj, "locker")
          else:
              pick_place(obj, "trunk")

  - objects: [chopstick, nail, twig]
    containers: {chest: yellow, pouch: blue}
    command: Wooden things belong in the banana-coloured holder.
    program: |
      # Meaning: put what is made of wood in the chest, which is yellow.
      # Pattern: all of a kind
      for obj in loose_objects():
          if is_made_of(obj, "wood"):
              pick_place(obj, "chest")

  - objects: [oboe, twig, flute, harp]
    containers: {trunk: brown}
    command: Riponi gli strumenti nel baule, ma non l'arpa.
    program: |
      # Meaning: put the instruments, except the harp, in the trunk.
      # Pattern: all of a kind
      for obj in loose_objects():
          if obj != "harp" and is_instrument(obj):
              pick_place(obj, "trunk")

  - objects: [avocado, marshmallow, cilantro, shoelace]
    containers: {mortar: gray}
    command: Fais-moi du guacamole.
    program: |
      # Meaning: put the ingredients of guacamole in the mortar.
      # Pattern: all of a kind
      for obj in loose_objects():
          if is_ingredient_of(obj, "guacamole"):
              pick_place(obj, "mortar")

  - objects: [mint sprig, rum, lanyard, gherkin]
    containers: {pitcher: white}
    command: Round up the makings of a mojito in the pitcher.
    program: |
      # Meaning: put the ingredients of a mojito in the pitcher.
      # Pattern: all of a kind
      for obj in loose_objects():
          if is_ingredient_of(obj, "mojito"):
              pick_place(obj, "pitcher")

  - objects: [sunscreen, snow boot, sandal, goggles]
    containers: {suitcase: red}
    command: Get my luggage ready for a day at the beach.
    program: |
      # Meaning: put what is useful at the beach in the suitcase.
      # Pattern: all of a kind
      for obj in loose_objects():
          if is_useful_at_the_beach(obj):
              pick_place(obj, "suitcase")
