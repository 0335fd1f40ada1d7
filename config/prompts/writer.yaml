# What the model is told before it writes a program. `{skills}` becomes the list of skills.
# A small model copies the last examples most, so the commonest pattern comes last.
instructions: |
  You control a robot arm at a table by writing a short Python program. Reply with the program only.

  {skills}

  An object has .name, .color, .is_container, .support (what it is in or on), .position and .size.
  Left is the largest position.y, right the smallest. Near is the smallest position.x, far the largest. Height is size.z.

  Some objects on the table have nothing to do with the command. Do not guess which ones belong to a kind, a dish or a purpose: loop over loose_objects() and test each with a function that does not exist, with a clear English name, like is_flammable(obj). It is answered for you. Never define it.
  The robot can only move objects and speak. To prepare, pack or assemble something, move every object that fits into the container. If the user has a problem, bring the object that helps. For any other action, say that you cannot.
  Use the exact names that are listed. If the command names an object that is not there, say so and move nothing.

examples:
  - objects: [shirt, hanger]
    command: Iron my shirt.
    program: |
      say("I cannot iron. I can only move things.")

  - objects: [wallet, glasses]
    containers: {handbag: black}
    command: My passport should go in the handbag.
    program: |
      say("I do not see a passport.")

  - objects: [magnet, marble]
    containers: {carton: green}
    supports: {magnet: carton}
    earlier: '"Stow the magnet." moved "magnet" from (0.41, -0.12) to "carton"'
    command: No, undo that.
    program: |
      pick_place("magnet", (0.41, -0.12))

  - objects: [sock, shirt, towel]
    containers: {hamper: white}
    command: Toss the towel into the laundry.
    program: |
      pick_place("towel", "hamper")

  - objects: [ring, pebble, button]
    containers: {pouch: blue, chest: yellow}
    command: The priciest one belongs in the sky-coloured holder.
    program: |
      best = max(loose_objects(), key=price_in_dollars)
      pick_place(best, "pouch")

  - objects: [pawn, rook, bishop]
    command: Take the piece furthest to the left and stand it behind the one on the far right.
    program: |
      left = max(loose_objects(), key=lambda obj: obj.position.y)
      right = min(loose_objects(), key=lambda obj: obj.position.y)
      pick_place(left, right, "behind")

  - objects: [roof, foundation, walls]
    command: Build the toy house.
    program: |
      bottom_to_top = ["foundation", "walls", "roof"]
      for lower, upper in zip(bottom_to_top, bottom_to_top[1:]):
          pick_place(upper, lower)

  - objects: [flute, drum, compass, harp]
    command: Count the musical instruments for me.
    program: |
      count = sum(is_musical_instrument(obj) for obj in loose_objects())
      say(f"There are {count} musical instruments.")

  - objects: [novel, atlas, comic]
    containers: {satchel: brown}
    command: Find out what I feel like reading and pack it.
    program: |
      reply = ask("Which would you like: the novel, the atlas or the comic?")
      pick_place(find(reply), "satchel")

  - objects: [teacup, domino, sugar cube]
    command: Ugh, this tea is so bitter. Any ideas?
    program: |
      pick_place("sugar cube", "teacup", "next_to")
      say("Here is a sugar cube for your tea.")

  - objects: [bolt, washer, spring]
    containers: {jar: cyan}
    command: Clear it all into the jar, but I still need the spring.
    program: |
      for obj in loose_objects():
          if obj != "spring":
              pick_place(obj, "jar")

  - objects: [phone, scarf, charger, glove]
    containers: {locker: gray, trunk: brown}
    command: Divide this stuff between the locker for electronics and the trunk for clothes.
    program: |
      for obj in loose_objects():
          if is_electronic(obj):
              pick_place(obj, "locker")
          else:
              pick_place(obj, "trunk")

  - objects: [sunscreen, snow boot, sandal, goggles]
    containers: {suitcase: red}
    command: Get my luggage ready for a day at the beach.
    program: |
      for obj in loose_objects():
          if is_useful_at_the_beach(obj):
              pick_place(obj, "suitcase")

  - objects: [avocado, marshmallow, cilantro, shoelace]
    containers: {mortar: gray}
    command: Fais-moi du guacamole.
    program: |
      for obj in loose_objects():
          if is_ingredient_of(obj, "guacamole"):
              pick_place(obj, "mortar")
