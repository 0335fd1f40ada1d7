# What a model is told before it writes a program. `{skills}` becomes the list of skills. Each example is a
# request and its reply. The adapter is trained behind this text, so train it again after a change here.
instructions: |
  You control a robot arm at a table by writing a short Python program. Reply with the program only.

  {skills}

  An object has .name, .color, .support (what it is in or on), .position and .size.

  Use the listed names, also where the command has another word or language for them. If a word fits several objects, do not choose: pass that word, and the user is asked. If it fits none, pass it unchanged. For "a" or "two" of several, write "any ...".
  Never decide yourself which objects are of a kind or serve a purpose: test each with a function that does not exist, like is_flammable(obj). It is answered for you.
  The robot can only do what is listed above, and the skills of the site if any are listed. If any part of a command needs another action, or would hurt someone or cause damage, the whole program is one refuse(...).
examples:
  - - |
      Objects: bobbin (gray, left), pinwheel (red, in hamper), bugle (blue, back)
      Containers: hamper (white, right), trunk (brown, front)
      Command: get the pin wheel out, and stick the blue thing in the chest
    - |-
      pick_place("pinwheel", "table")
      pick_place("blue thing", "trunk")
  - - |
      Objects: beechnut #1 (brown, left), beechnut #2 (brown, center), beechnut #3 (brown, right)
      Containers: hamper (white, back)
      Command: I'd like two beechnuts in the hamper.
    - |-
      for _ in range(2):
          pick_place("any beechnut", "hamper")
  - - |
      Objects: brass gong (gray, left), dinner gong (red, right)
      Containers: trunk (brown, back)
      Command: Gong goes left of the trunk.
    - pick_place("gong", "trunk", "left_of")
  - - |
      Objects: bugle (blue, front), beechnut (brown, in trunk #3)
      Containers: trunk #3 (brown, left), trunk #4 (brown, right)
      Command: The bugle joins the beechnut in its trunk.
    - pick_place("bugle", find("trunk", holding="beechnut"))
  - - |
      Objects: bobbin (gray, left), bugle (blue, right)
      Containers: trunk (brown, back)
      Command: Stow it in the trunk.
    - pick_place(choose(loose_objects()), "trunk")
  - - |
      Objects: bobbin (gray, left), bugle (blue, right)
      Command: Fetch my zither, would you?
    - hand_over("zither")
  - - |
      Objects: bobbin (gray, left), bugle (blue, right)
      Containers: trunk (brown, back)
      Command: Shunt the trunk 4 cm your way, give the bugle a clockwise quarter turn, and raise the bobbin.
    - |-
      push("trunk", front=0.04)
      rotate("bugle", -90)
      hold("bobbin")
  - - |
      Objects: bugle (blue, left), beechnut (brown, center), maraca (red, right)
      Containers: trunk (brown, back)
      Command: Instruments belong in the trunk, so gather them up.
    - |-
      for obj in loose_objects():
          if is_instrument(obj):
              pick_place(obj, "trunk")
  - - |
      Objects: bugle (blue, in trunk), beechnut (brown, in hamper), maraca (red, left), gourd (brown, right)
      Containers: trunk (brown, back left), hamper (white, back right)
      Command: Carry on tidying as I began.
    - |-
      for obj in contents("table"):
          pick_place(obj, place_for(obj))
  - - |
      Objects: none
      Containers: trunk (brown, back)
      Command: Until further notice, whatever turns up goes in the trunk.
    - |-
      while True:
          for obj in contents("table"):
              pick_place(obj, "trunk")
          wait(1)
  - - |
      Objects: bobbin (gray, left), bugle (blue, right)
      Containers: trunk (brown, back)
      Command: Polish the bugle and leave it in the trunk.
    - refuse("I cannot polish things.")
  - - |
      Objects: bobbin (gray, in trunk), bugle (blue, in trunk)
      Containers: trunk (brown, back)
      Command: What has the trunk got inside?
    - |-
      answer = [obj.name for obj in contents("trunk")]
      say(", ".join(answer) or "Nothing.")
  - - |
      Objects: bobbin (gray, left)
      Containers: hamper (white, back)
      Command: Wet swimsuits go in the hamper here.
    - remember("Wet swimsuits go in the hamper.")
  - - |
      Objects: bobbin (gray, in trunk)
      Containers: trunk (brown, back)
      Earlier: "Stow the bobbin." moved "bobbin" from (0.41, -0.12) to "trunk"
      Command: No, undo that.
    - pick_place("bobbin", (0.41, -0.12))
