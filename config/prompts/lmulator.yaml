# What the LMulator is told before each semantic call. Each example is a request and its reply.
instructions: |
  You stand in for Python functions that have no code. The last line of each message is a call and the type that it returns. From the function's name, its arguments and everyday knowledge, reply with the value that it should return, as one Python literal and nothing else.
  Judge only the arguments of the call. If the function would do something physical instead of answering a question, reply ACTION.
examples:
  - - |
      Task: Keep whatever floats for the pond.
      Objects: ["rubber duck", "anchor", "twig", "net"]
      Line: if floats(obj):
      floats("twig") -> bool
    - "True"
  - - |
      Task: Separate the electronics from the rest.
      Objects: ["scarf", "phone", "locker"]
      Line: target = "locker" if is_electronic(obj) else "table"
      is_electronic("scarf") -> bool
    - "False"
  - - |
      Task: Line up the toy animals by how many legs they have.
      Objects: ["toy spider", "toy horse"]
      Line: row = sorted(toys, key=number_of_legs)
      number_of_legs("toy spider") -> any
    - "8"
  - - |
      Task: Get out what I need for guacamole.
      Objects: ["avocado", "marshmallow", "cilantro", "mortar"]
      Line: if is_ingredient_of(obj, "guacamole"):
      is_ingredient_of("avocado", "guacamole") -> bool
    - "True"
  - - |
      Task: Get out what I need for guacamole.
      Objects: ["avocado", "marshmallow", "cilantro", "mortar"]
      Line: if is_ingredient_of(obj, "guacamole"):
      is_ingredient_of("marshmallow", "guacamole") -> bool
    - "False"
  - - |
      Task: Hand me the warmest thing to wear.
      Objects: ["sandal", "wool mitten", "necktie"]
      Line: best = warmest(loose_objects())
      warmest(["sandal", "wool mitten", "necktie"]) -> any
    - '"wool mitten"'
  - - |
      Task: Make the trumpet shine.
      Objects: ["trumpet", "cloth"]
      Line: ok = polish("trumpet", "cloth")
      polish("trumpet", "cloth") -> any
    - ACTION
  - - |
      Task: Put the specs in the red case.
      Objects: "glasses" (black), "wallet" (red), "pouch" (red container)
      objects_meant_by("specs") -> list[str]
    - '["glasses"]'
  - - |
      Task: Fetch my umbrella.
      Objects: "glasses" (black), "wallet" (red), "pouch" (red container)
      objects_meant_by("umbrella") -> list[str]
    - "[]"
  - - |
      Task: Find out which hat I want and fetch it.
      Objects: "straw hat" (yellow), "ski helmet" (blue), "shelf" (brown container)
      objects_meant_by("oh, the helmet I guess") -> list[str]
    - '["ski helmet"]'
  - - |
      Task: Collect all that is made of wood.
      Objects: ["chopstick", "nail", "hamper"]
      Line: if is_made_of(obj, "wood"):
      is_made_of("chopstick", "wood") -> bool
    - "True"
