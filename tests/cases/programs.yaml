# Programs with known outcomes, run with `coc exec --model none`. docs/evaluation.md defines the keys.
# The expected values are model-labelled.

# --- Semantic calls, wherever an expression may stand ---

- name: call in an if test
  objects: [banana peel, soda can, {name: compost bin, shape: bin}, {name: recycle bin, shape: bin}]
  facts: {is_compostable: {banana peel: true, "*": false}}
  program: |
    for obj in detect():
        if obj.is_container:
            continue
        pick(obj)
        if is_compostable(obj):
            place("compost bin")
        else:
            place("recycle bin")
  expect: {picks: 2, support: {banana peel: compost bin, soda can: recycle bin}}

- name: a move before two semantic calls happens once
  objects: [apple, fork, {name: tray, shape: bin}]
  facts: {is_edible: {apple: true, "*": false}}
  program: |
    pick_place("apple", "tray")
    first = is_edible("apple")
    second = is_edible("fork")
    answer = [first, second]
  expect: {picks: 1, support: {apple: tray}, answer: [true, false]}

- name: call as an argument of a motion
  objects: [feather, hammer, {name: crate, shape: bin}]
  facts: {heaviest: {"*": hammer}}
  program: |
    pick_place(heaviest([o for o in detect() if not o.is_container]), "crate")
  expect: {picks: 1, support: {hammer: crate}}

- name: call inside a helper, between two moves
  objects: [lemon, spoon, {name: basket, shape: bin}, {name: drawer, shape: bin}]
  facts: {is_fruit: {lemon: true, "*": false}}
  program: |
    def put_away(name):
        pick(name)
        home_for_it = "basket" if is_fruit(name) else "drawer"
        place(home_for_it)
        return home_for_it
    answer = [put_away("lemon"), put_away("spoon")]
  expect: {picks: 2, support: {lemon: basket, spoon: drawer}, answer: [basket, drawer]}

- name: call in a for header, over several lines
  objects: [tomato, egg, chocolate, {name: pot, shape: bin}]
  facts: {ingredients_of: {omelette with tomato: [egg, tomato]}}
  program: |
    for name in ingredients_of(
        "omelette with tomato",
        ret_type="list[str]",
    ):
        pick_place(name, "pot")
  expect: {picks: 2, support: {egg: pot, tomato: pot}}

- name: undefined function passed as a sort key
  objects: [brick, coin, mug]
  facts: {weight_in_grams: {brick: 2000, coin: 7, mug: 300}}
  program: |
    answer = [o.name for o in sorted(detect(), key=weight_in_grams)]
  expect: {picks: 0, answer: [coin, mug, brick]}

- name: augmented assignment applies once
  objects: []
  facts: {is_tool: {saw: true, drill: true, "*": false}}
  program: |
    stock = {"saw": 2, "pear": 5, "drill": 1}
    answer = 0
    for item, count in stock.items():
        answer += count * is_tool(item)
  expect: {answer: 3}

- name: result stored under the function's own name
  objects: [tea bag, bottle cap, apple core, {name: compost bin, shape: bin}]
  facts: {is_compostable: {bottle cap: false, "*": true}}
  program: |
    for obj in detect():
        if obj == "compost bin":
            continue
        is_compostable = is_compostable(obj, ret_type="bool")
        if is_compostable:
            pick_place(obj, "compost bin")
  expect: {picks: 2, support: {tea bag: compost bin, apple core: compost bin}}

- name: result stored under the function's own name, in a function
  objects: [glass, sponge]
  facts: {is_fragile: {glass: true, "*": false}}
  program: |
    def fragile_names():
        names = []
        for obj in detect():
            is_fragile = is_fragile(obj)
            if is_fragile:
                names.append(obj.name)
        return names
    answer = fragile_names()
  expect: {answer: [glass]}

- name: unknown attribute of an object is a question
  objects: [glass, sponge]
  facts: {is_fragile: {glass: true, "*": false}}
  program: |
    answer = [o.name for o in detect() if o.is_fragile]
  expect: {answer: [glass]}

- name: a broad except does not hide a semantic call
  objects: [pear]
  facts: {is_fruit: {pear: true}}
  program: |
    try:
        answer = is_fruit("pear")
    except Exception:
        answer = "swallowed"
  expect: {answer: true}

- name: the paper's dialect
  objects: [rice, ham, {name: dinner plate, shape: plate}]
  facts:
    matches: {"dinner plate, something to eat from": true, "*": false}
    suits_diet: {"rice, no meat": true, "*": false}
  replies: [no meat]
  program: |
    diet = input("Anything you avoid?")
    scores, boxes, things, masks = robot.detect_objects()
    dish = next(t for t in things if matches(t, "something to eat from", ret_type="bool"))
    served = [t for t in things if t != dish and suits_diet(t, diet, ret_type=bool)]
    for food in served:
        robot.pick_place(food, dish)
    robot.say(f"Served {served[0]}.")
  expect: {picks: 1, asks: 1, support: {rice: dinner plate}, says: [Served rice.]}

# --- Python stays Python ---

- name: the program's own handler comes first
  objects: []
  program: |
    try:
        answer = {"a": 1}["b"]
    except KeyError:
        answer = "handled"
  expect: {answer: handled}

- name: everyday standard library
  objects: []
  program: |
    import math, re, json, itertools
    from collections import Counter
    from datetime import date, timedelta
    answer = [
        round(math.dist((0, 0), (3, 4))),
        re.findall(r"\d+", "3 cups, 12 forks"),
        json.loads('{"n": 2}')["n"],
        len(list(itertools.permutations("abc"))),
        Counter("banana").most_common(1)[0][0],
        (date(2024, 2, 28) + timedelta(days=2)).strftime("%m/%d/%Y"),
    ]
  expect: {answer: [5, ["3", "12"], 2, 6, a, 03/01/2024]}

- name: names in any script
  objects: [西红柿, crème brûlée, {name: 锅, shape: bin}]
  program: |
    pick_place("西红柿", "锅")
    say("Laissé : " + find("Crème Brûlée").name)
  expect: {picks: 1, support: {西红柿: 锅}, says: ["Laissé : crème brûlée"]}

# --- Geometry ---

- name: stack three
  objects:
    - {name: red block, color: red, size: [0.04, 0.04, 0.04], at: [0.40, -0.15], yaw: 25}
    - {name: green block, color: green, size: [0.04, 0.04, 0.04], at: [0.50, 0.00]}
    - {name: blue block, color: blue, size: [0.04, 0.04, 0.04], at: [0.40, 0.15], yaw: -40}
  program: |
    pick_place("green block", "red block")
    pick_place("blue block", "green block")
  expect: {picks: 2, support: {green block: red block, blue block: green block}}

- name: place beside
  objects: [{name: cup, shape: cylinder, at: [0.45, 0.00]}, {name: spoon, at: [0.45, -0.20]}]
  program: |
    pick("spoon")
    place("cup", "left_of")
  expect: {picks: 1, left_of: [[spoon, cup]], support: {spoon: table}}

- name: the scene follows the moves
  objects: [pear, plum, fig, {name: basket, shape: bin}]
  program: |
    rounds = 0
    while loose := [o for o in detect() if o.support == "table" and not o.is_container]:
        pick_place(loose[0], "basket")
        rounds += 1
    answer = rounds
  expect: {picks: 3, answer: 3, support: {pear: basket, plum: basket, fig: basket}}

- name: an object held in a variable follows its own move
  objects: [pear, {name: basket, shape: bin}, {name: saucer, shape: plate}]
  program: |
    pear = find("pear")
    pick_place(pear, "basket")
    pick_place(pear, "saucer")
  expect: {picks: 2, support: {pear: saucer}}

# --- Refused in rehearsal: the arm never moves ---

- name: a late mistake stops the early moves too
  objects: [steak, salt, {name: tray, shape: bin}]
  program: |
    pick_place("salt", "tray")
    pick_place("pepper", "tray")
  expect: {status: refused, kind: not_found, error: [pepper], line: 2}

- name: an action the robot lacks is never emulated
  objects: [jug, {name: glass, shape: cylinder}]
  facts: {whisk: {"*": true}}
  program: |
    pick("jug")
    whisk("jug", "glass")
    place("table")
  expect: {status: refused, kind: no_skill, error: [whisk], line: 2}

- name: a variable that was never set is a bug, not a question
  objects: [salt, bread]
  facts: {is_meat: {"*": false}}
  program: |
    for obj in detect():
        if is_meat(obj):
            meat = obj
    pick_place("salt", meat)
  expect: {status: refused, kind: program, error: [meat], line: 4}

- name: two picks with one gripper
  objects: [apple, pear]
  program: |
    pick("apple")
    pick("pear")
  expect: {status: refused, kind: impossible, error: [apple], line: 2}

- name: ends holding something
  objects: [apple]
  program: |
    pick("apple")
  expect: {status: refused, kind: impossible, error: [apple]}

- name: out of reach
  objects: [apple]
  program: |
    pick("apple")
    place((3.0, 0.0))
  expect: {status: refused, kind: impossible, line: 2}

- name: a question with no model and no fact
  objects: [apple, {name: tray, shape: bin}]
  program: |
    pick_place("apple", "tray")
    answer = is_ripe("apple")
  expect: {status: refused, kind: model, error: [is_ripe], line: 2}

- name: endless loop that catches everything
  objects: []
  program: |
    while True:
        try:
            while True:
                pass
        except BaseException:
            pass
  expect: {status: refused, kind: limit}

- name: endless moves
  objects: [apple, {name: tray, shape: bin}]
  program: |
    while True:
        pick_place("apple", "tray")
        pick_place("apple", "table")
  expect: {status: refused, kind: limit}

- name: huge allocation
  objects: []
  program: |
    answer = len(list(range(10**10)))
  expect: {status: refused, kind: limit}

- name: no files
  objects: []
  program: |
    open("note.txt", "w").write("hello")
  expect: {status: refused, kind: forbidden, line: 1}
