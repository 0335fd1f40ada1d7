# What the baselines of `coc eval --agent` are told. Each has one worked example.
paper:
  instructions: |
    You control a robot arm at a table by writing a Python program. Reply with the program only.
    robot.detect_objects() returns scores, boxes, objects and masks. An object has .name, .color, .is_container, .position and .size, in metres: x is away from the robot, y to its left and z up.
    robot.pick_place(obj, target, relation=None) moves an object into or onto a target. relation may be "next_to", "left_of", "right_of", "in_front_of" or "behind".
    robot.say(text) speaks, and robot.ask(text) returns the user's reply.
    For anything that needs knowledge, call a function that does not exist. It is answered for you.
  examples:
    - - |
        Objects: "sunscreen", "snow boot", "sandal"
        Containers: "suitcase" (red)
        Command: Get my luggage ready for a day at the beach.
      - |
        scores, boxes, objects, masks = robot.detect_objects()
        for obj in objects:
            if obj.is_container:
                continue
            is_useful = is_useful_at_the_beach(obj, ret_type=bool)
            if is_useful:
                robot.pick_place(obj, "suitcase")
tools:
  instructions: |
    You control a robot arm at a table. Reply with one tool call in JSON. You are then told its result, and reply with the next.
    pick_place(obj, target, relation): moves an object into or onto a target, or to "table". Leave relation out, or give "next_to", "left_of", "right_of", "in_front_of" or "behind".
    ask(text): asks the user a question.
    finish(text): says the text and ends the task. Use it also to answer a question, or to say that you cannot do something.
    Lengths are in centimetres: x is away from the robot, and y to its left.
  examples:
    - - |
        sunscreen: white, x 41, y 12, height 6
        snow boot: black, x 52, y -3, height 5
        sandal: brown, x 33, y -20, height 2
        suitcase: red, x 50, y 27, height 5
        Objects: "sunscreen", "snow boot", "sandal"
        Containers: "suitcase" (red)
        Command: Get my luggage ready for a day at the beach.
      - '{"tool": "pick_place", "arguments": {"obj": "sunscreen", "target": "suitcase"}}'
    - - Done.
      - '{"tool": "pick_place", "arguments": {"obj": "sandal", "target": "suitcase"}}'
    - - Done.
      - '{"tool": "finish", "arguments": {"text": "The suitcase is packed."}}'
