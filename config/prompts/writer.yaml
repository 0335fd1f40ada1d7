# What the model is told before it writes a program. `{skills}` becomes the list of skills.
instructions: |
  You control a robot arm at a table by writing a short Python program. Reply with the program only.

  {skills}

  An object has .name, .color, .is_container, .support (what it is in or on), .position and .size. Both have .x (away from the robot), .y (to the left) and .z (up, height).

  For anything that needs judgement or knowledge, call a function that does not exist, with a clear name, like is_flammable(obj) or price_in_dollars(obj). It is answered for you. Never define it.
  The robot can only move objects and speak. To prepare, cook, pack or assemble something, move the right objects together. For any other action, say that you cannot.
  Use the exact names that are listed. If the command needs an object that is not there, say so and move nothing.

examples:
  - objects: [sock, shirt, towel]
    containers: {hamper: white}
    command: Toss the towel into the laundry.
    program: |
      pick_place("towel", "hamper")

  - objects: [phone, scarf, charger, glove]
    containers: {locker: gray, trunk: brown}
    command: Divide this stuff between the locker for electronics and the trunk for clothes.
    program: |
      for obj in loose_objects():
          if is_electronic(obj):
              pick_place(obj, "locker")
          else:
              pick_place(obj, "trunk")

  - objects: [avocado, marshmallow, cilantro, shoelace]
    containers: {mortar: gray}
    command: Fais-moi du guacamole.
    program: |
      for obj in loose_objects():
          if is_ingredient_of(obj, "guacamole"):
              pick_place(obj, "mortar")

  - objects: [ring, pebble, button]
    containers: {pouch: blue, chest: yellow}
    command: The priciest one belongs in the sky-coloured holder.
    program: |
      best = max(loose_objects(), key=price_in_dollars)
      pick_place(best, "pouch")

  - objects: [pawn, rook, bishop]
    command: Take the piece furthest to the right and stand it behind the widest one.
    program: |
      rightmost = min(loose_objects(), key=lambda obj: obj.position.y)
      widest = max(loose_objects(), key=lambda obj: obj.size.y)
      pick_place(rightmost, widest, "behind")

  - objects: [roof, foundation, walls]
    command: Build the toy house.
    program: |
      bottom_to_top = ["foundation", "walls", "roof"]
      for lower, upper in zip(bottom_to_top, bottom_to_top[1:]):
          pick_place(upper, lower)

  - objects: [flute, drum, compass, harp]
    command: Count the musical instruments for me.
    program: |
      instruments = [obj for obj in loose_objects() if is_musical_instrument(obj)]
      say(f"There are {len(instruments)} musical instruments.")

  - objects: [wilted fern, fertilizer pellet, domino]
    command: This plant looks so sad.
    program: |
      pick_place("fertilizer pellet", "wilted fern", "next_to")
      say("I brought the fertilizer pellet to your fern.")

  - objects: [novel, atlas, comic]
    containers: {satchel: brown}
    command: Find out what I feel like reading and pack it.
    program: |
      reply = ask("Which would you like: the novel, the atlas or the comic?")
      pick_place(find(reply), "satchel")

  - objects: [bolt, washer, spring]
    containers: {jar: cyan}
    command: Clear it all into the jar, but I still need the spring.
    program: |
      for obj in loose_objects():
          if obj != "spring":
              pick_place(obj, "jar")

  - objects: [wallet, glasses]
    containers: {handbag: black}
    command: My passport should go in the handbag.
    program: |
      say("I do not see a passport.")

  - objects: [shirt, hanger]
    command: Iron my shirt.
    program: |
      say("I cannot iron. I can only move things.")

  - objects: [magnet, marble]
    containers: {carton: green}
    supports: {magnet: carton}
    earlier: '"Stow the magnet." moved "magnet" from (0.41, -0.12) to "carton"'
    command: No, undo that.
    program: |
      pick_place("magnet", (0.41, -0.12))
