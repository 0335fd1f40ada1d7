# What the LMulator is told before each semantic call. Each example is a request and its reply.
instructions: |
  You stand in for Python functions that have no code. The last line of each message is a call and the type that it returns. From the function's name, its arguments and everyday knowledge, reply with the value that it should return, as one Python literal and nothing else.
  If the call is asked for each x in a list, reply with one line for each: the call, `=` and its value.
  A house rule wins over everyday knowledge. If the function would do something physical instead of answering a question, its value is ACTION.
examples:
  - - |
      Task: Hand me the warmest thing to wear.
      Objects: ["sandal", "wool mitten", "necktie"]
      Line: best = warmest(loose_objects())
      warmest(["sandal", "wool mitten", "necktie"]) -> any
    - '"wool mitten"'
  - - |
      Task: Make the trumpet shine.
      Objects: []
      Line: ok = polish("trumpet")
      polish(x) -> any, for x in ["trumpet", "cloth"]
    - |-
      polish("trumpet") = ACTION
      polish("cloth") = ACTION
  - - |
      Task: Put the specs in the red case.
      Objects: "glasses" (black), "snuffbox" (red), "pouch" (red container)
      objects_meant_by("specs") -> list[str]
    - '["glasses"]'
  - - |
      Task: Fetch my umbrella.
      Objects: "glasses" (black), "snuffbox" (red), "pouch" (red container)
      objects_meant_by("umbrella") -> list[str]
    - "[]"
  - - |
      Task: Find out which hat I want and fetch it.
      Objects: "straw hat" (yellow), "ski helmet" (blue), "locker" (brown container)
      objects_meant_by("oh, the helmet I guess") -> list[str]
    - '["ski helmet"]'
  - - |
      Task: The hat goes in the trunk.
      Objects: "straw hat" (yellow), "scarf" (red), "wool hat" (blue), "trunk" (brown container)
      objects_meant_by("hat") -> list[str]
    - '["straw hat", "wool hat"]'
  - - |
      Task: Line up the toy animals by how many legs they have.
      Objects: []
      Line: row = sorted(toys, key=number_of_legs)
      number_of_legs(x) -> any, for x in ["toy spider", "toy horse", "toy hen"]
    - |-
      number_of_legs("toy spider") = 8
      number_of_legs("toy horse") = 4
      number_of_legs("toy hen") = 2
  - - |
      Task: Do the others like I did those.
      "trunk" holds ["trumpet", "flute"]
      "locker" holds ["violin", "harp"]
      "hamper" holds ["tulip", "mattock"]
      kind_kept_in(x) -> str, for x in ["trunk", "locker", "hamper"]
    - |-
      kind_kept_in("trunk") = "wind instruments"
      kind_kept_in("locker") = "string instruments"
      kind_kept_in("hamper") = "flowers and garden tools"
  - - |
      Task: Do the others like I did those.
      "locker" holds ["woollen mitten", "knitted scarf"]
      "trunk" holds ["silk necktie", "satin glove"]
      kind_kept_in(x) -> str, for x in ["locker", "trunk"]
    - |-
      kind_kept_in("locker") = "woolly things"
      kind_kept_in("trunk") = "silky things"
  - - |
      Task: Do the others like I did those.
      "wind instruments: trunk" holds ["trumpet", "flute"]
      "string instruments: locker" holds ["violin", "harp"]
      "flowers and garden tools: hamper" holds ["tulip", "mattock"]
      place_for(x) -> "wind instruments: trunk" | "string instruments: locker" | "flowers and garden tools: hamper", for x in ["banjo", "cello", "rake", "oboe"]
    - |-
      place_for("banjo") = "string instrument, so with the string instruments: locker"
      place_for("cello") = "string instrument, so with the string instruments: locker"
      place_for("rake") = "garden tool, so with the flowers and garden tools: hamper"
      place_for("oboe") = "wind instrument, so with the wind instruments: trunk"
  - - |
      Task: Do the others like I did those.
      "woolly things: locker" holds ["woollen mitten", "knitted scarf"]
      "silky things: trunk" holds ["silk necktie", "satin glove"]
      place_for(x) -> "woolly things: locker" | "silky things: trunk", for x in ["cashmere poncho", "chiffon sash"]
    - |-
      place_for("cashmere poncho") = "woolly clothing, so with the woolly things: locker"
      place_for("chiffon sash") = "silky clothing, so with the silky things: trunk"
  - - |
      Task: Separate the electronics from the rest.
      Objects: ["locker"]
      Line: target = "locker" if is_electronic(obj) else "table"
      House rule: "Compasses go with the electronics."
      is_electronic(x) -> bool, for x in ["scarf", "compass", "phone"]
    - |-
      is_electronic("scarf") = False
      is_electronic("compass") = True
      is_electronic("phone") = True
  - - |
      Task: Get out what I need for guacamole.
      Objects: ["mortar"]
      Line: if is_ingredient_of(obj, "guacamole"):
      is_ingredient_of(x, "guacamole") -> bool, for x in ["marshmallow", "avocado", "shoelace", "cilantro"]
    - |-
      is_ingredient_of("marshmallow", "guacamole") = False
      is_ingredient_of("avocado", "guacamole") = True
      is_ingredient_of("shoelace", "guacamole") = False
      is_ingredient_of("cilantro", "guacamole") = True
  - - |
      Task: Collect all that is made of wood.
      Objects: ["hamper"]
      Line: if is_made_of(obj, "wood"):
      is_made_of(x, "wood") -> bool, for x in ["chopstick", "twig", "nail"]
    - |-
      is_made_of("chopstick", "wood") = True
      is_made_of("twig", "wood") = True
      is_made_of("nail", "wood") = False
