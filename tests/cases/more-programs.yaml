# Programs that probe the table's geometry and the skills' edges. The expected values are model-labelled.

- name: an object under another cannot be picked
  objects:
    - {name: base, size: [0.04, 0.04, 0.04], at: [0.5, 0.1]}
    - {name: cap, size: [0.04, 0.04, 0.04], support: base}
  program: pick_place("base", "table")
  expect: {status: refused, kind: impossible, error: [cap], line: 1}

- name: a given stack is seen and taken down
  objects: [low, {name: middle, support: low}, {name: high, support: middle}, {name: crate, shape: bin}]
  program: |
    answer = [find(name).support for name in ("low", "middle", "high")]
    for name in ("high", "middle", "low"):
        pick_place(name, "crate")
  expect: {answer: [table, low, middle], support: {low: crate, middle: crate, high: crate}}

- name: a stack is turned over
  objects:
    - {name: one, size: [0.04, 0.04, 0.04], yaw: 20}
    - {name: two, size: [0.04, 0.04, 0.04], support: one}
  program: |
    pick_place("two", "table")
    pick_place("one", "two")
  expect: {picks: 2, support: {one: two, two: table}}

- name: a tower of five
  objects: [a, b, c, d, e]
  program: |
    for lower, upper in zip("abcd", "bcde"):
        pick_place(upper, lower)
  expect: {support: {b: a, c: b, d: c, e: d}}

- name: a bin is emptied into another
  objects:
    - {name: old, shape: bin}
    - {name: new, shape: bin}
    - {name: nut, support: old}
    - {name: bead, shape: sphere, support: old}
    - {name: peg, shape: cylinder, support: old}
  program: |
    for obj in detect():
        if obj.support == "old":
            pick_place(obj, "new")
  expect: {picks: 3, support: {nut: new, bead: new, peg: new}}

- name: things come off a plate
  objects: [{name: dish, shape: plate}, {name: bun, support: dish}, {name: olive, shape: sphere, support: dish}]
  program: |
    for obj in loose_objects():
        pick_place(obj, "table")
  expect: {support: {bun: table, olive: table}}

- name: twelve objects fit one bin
  objects: [p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, {name: crate, shape: bin}]
  program: |
    for obj in loose_objects():
        pick_place(obj, "crate")
    answer = sum(obj.support == "crate" for obj in detect())
  expect: {picks: 12, answer: 12, support: {p1: crate, p6: crate, p12: crate}}

- name: six objects fit one plate
  objects: [p1, p2, p3, p4, p5, p6, {name: dish, shape: plate}]
  program: |
    for obj in loose_objects():
        pick_place(obj, "dish")
  expect: {support: {p1: dish, p2: dish, p3: dish, p4: dish, p5: dish, p6: dish}}

- name: four bins
  objects: [w, x, y1, z, {name: W2, shape: bin}, {name: X2, shape: bin}, {name: Y2, shape: bin}, {name: Z2, shape: bin}]
  program: |
    for obj in loose_objects():
        pick_place(obj, obj.name[0] + "2")
  expect: {support: {w: W2, x: X2, y1: Y2, z: Z2}}

- name: a deep narrow bin is dropped into
  objects: [bead, {name: tube, shape: bin, size: [0.08, 0.08, 0.12]}]
  program: pick_place("bead", "tube")
  expect: {support: {bead: tube}}

- name: twins are two objects
  objects: [dice, dice, dice, {name: cup, shape: bin}]
  program: |
    first, second, third = detect("dice")
    answer = [first == second, first == "dice", len({first, second, third})]
    for one in (first, second, third):
        pick_place(one, "cup")
  expect: {picks: 3, answer: [false, true, 3], support: {dice: cup}}

- name: twins are stacked and unstacked
  objects: [dice, dice, {name: cup, shape: bin}]
  program: |
    lower, upper = detect("dice")
    pick_place(upper, lower)
    pick_place(upper, "cup")
    pick_place(lower, "cup")
  expect: {picks: 3, support: {dice: cup}}

- name: the user says which twin
  objects: [{name: dice, at: [0.4, 0.2]}, {name: dice, at: [0.4, -0.2]}]
  replies: [the right one]
  program: answer = find("dice").position.y < 0
  expect: {asks: 1, answer: true}

- name: one colour word, two names
  objects: [{name: cherry, color: red}, {name: ruby, color: red}, {name: tin, shape: bin, color: red}]
  program: |
    answer = [obj.color for obj in detect()]
    pick_place("ruby", "tin")
  expect: {answer: [red, red, red], support: {ruby: tin}}

- name: whites, greys and blacks
  objects:
    - {name: egg, color: white}
    - {name: chalk, color: white}
    - {name: coal, color: black}
    - {name: olive, color: black}
    - {name: stone, color: gray}
    - {name: dish, shape: plate, color: white}
  program: |
    answer = sorted(detect())
    pick_place("chalk", "dish")
  expect: {answer: [chalk, coal, dish, egg, olive, stone], support: {chalk: dish}}

- name: sizes and places are measured
  objects:
    - {name: bar, size: [0.1, 0.03, 0.02], at: [0.3, -0.3]}
    - {name: can, shape: cylinder, size: [0.06, 0.06, 0.12], at: [0.6, 0.3]}
    - {name: ball, shape: sphere, size: [0.05, 0.05, 0.05], at: [0.3, 0.3]}
  program: |
    answer = [[round(100 * n) for n in (*find(name).position, *find(name).size)] for name in ("bar", "can")]
    answer.append(round(100 * find("ball").size.z))
  expect: {answer: [[30, -30, 1, 10, 3, 2], [60, 30, 6, 6, 6, 12], 5]}

- name: every side
  objects: [{name: hub, at: [0.45, 0.0]}, far, near, e, w]
  program: |
    for name, side in [("far", "behind"), ("near", "in_front_of"), ("e", "right_of"), ("w", "left_of")]:
        pick_place(name, "hub", side)
    hub = find("hub").position
    answer = [find("far").position.x > hub.x, find("near").position.x < hub.x]
  expect: {picks: 4, answer: [true, true], left_of: [[w, hub], [hub, e]]}

- name: two things on one wide thing
  objects: [{name: board, size: [0.14, 0.07, 0.02]}, nut, bead]
  program: |
    pick_place("nut", "board")
    pick_place("bead", "board", "on")
  expect: {support: {nut: board, bead: board}}

- name: two objects swap places
  objects: [{name: a, at: [0.35, 0.2]}, {name: b, at: [0.55, -0.2]}]
  program: |
    first, second = find("a").position, find("b").position
    pick_place("a", (0.45, 0.0))
    pick_place("b", first)
    pick_place("a", second[:2])
  expect: {picks: 3, left_of: [[b, a]]}

- name: a thin card and a long rod
  objects: [{name: card, size: [0.08, 0.05, 0.005]}, {name: rod, size: [0.16, 0.015, 0.015], yaw: 70}, {name: crate, shape: bin}]
  program: |
    pick_place("card", "crate")
    pick_place("rod", "crate")
  expect: {support: {card: crate, rod: crate}}

- name: touching objects are parted
  objects: [{name: a, size: [0.04, 0.04, 0.04], at: [0.45, 0.0]}, {name: b, size: [0.04, 0.04, 0.04], at: [0.45, 0.04]}, {name: crate, shape: bin}]
  program: pick_place("a", "crate")
  expect: {support: {a: crate}}

- name: too wide
  objects: [{name: slab, size: [0.1, 0.1, 0.03]}]
  program: pick("slab")
  expect: {status: refused, kind: impossible, error: [slab, wide], line: 1}

- name: a spot that is taken
  objects: [a, {name: b, at: [0.45, 0.0]}]
  program: pick_place("a", (0.45, 0.0))
  expect: {status: refused, kind: impossible, error: ['"b"']}

- name: a place with an empty gripper
  objects: [{name: crate, shape: bin}]
  program: place("crate")
  expect: {status: refused, kind: impossible, error: [empty], line: 1}

- name: a failed pick_place that is caught leaves the gripper empty
  objects: [a, {name: crate, shape: bin}]
  program: |
    try:
        pick_place("a", (2, 2))
    except Exception:
        answer = holding()
        pick_place("a", "crate")
  expect: {picks: 1, answer: null, support: {a: crate}}

- name: an absent object can be caught
  objects: [a]
  program: |
    try:
        find("zebra")
    except Exception as error:
        say(str(error))
  expect: {says: [zebra, '"a"']}

- name: a wrong relation lists the right ones
  objects: [a, b]
  program: pick_place("a", "b", "under")
  expect: {status: refused, kind: program, error: [left_of], line: 1}

- name: nothing repeats across questions
  objects: [a, b, {name: crate, shape: bin}]
  replies: [b, "no"]
  program: |
    import random
    lucky = random.random()
    say(f"Starting {lucky < 2}")
    pick_place("a", "crate")
    pick(ask("Next?"))
    place("table" if ask("Next?") == "yes" else "crate")
    home()
    say("Finished")
  expect: {picks: 2, asks: 2, said: [Starting True, Finished], support: {a: crate, b: crate}}

- name: after a failure the held object is put down
  objects: [a]
  replies: [zebra]
  program: |
    pick("a")
    place(ask("Where?"))
  expect: {status: failed, kind: not_found, line: 2, picks: 1, support: {a: table}}

- name: a question with no reply
  objects: []
  program: answer = ask("Which?")
  expect: {status: refused, kind: no_reply, line: 1}

- name: endless talk
  objects: []
  program: |
    while True:
        say("again")
  expect: {status: refused, kind: limit, said: []}

- name: endless failing moves
  objects: [a]
  program: |
    while True:
        try:
            pick_place("a", (0.0, 0.0))
        except Exception:
            pass
  expect: {status: refused, kind: limit}

- name: a fact that names an object is that object
  objects: [feather, anvil]
  facts: {heaviest: {"*": anvil}}
  program: answer = heaviest(detect()).is_container
  expect: {answer: false}

- name: a fact of the wrong type is refused
  objects: [a]
  facts: {is_soft: {a: perhaps}}
  program: answer = is_soft("a", ret_type=bool)
  expect: {status: refused, kind: model, error: [perhaps], line: 1}
- name: helpers choose by the camera's measurements
  objects:
    - {name: post, size: [0.03, 0.03, 0.08], at: [0.3, 0.2]}
    - {name: slab, size: [0.07, 0.06, 0.02], at: [0.6, 0.1]}
    - {name: chip, size: [0.025, 0.025, 0.03], at: [0.3, -0.1]}
    - {name: tub, shape: bin, size: [0.12, 0.12, 0.05], at: [0.55, -0.25]}
  program: |
    answer = [leftmost(), rightmost(), rightmost(detect()), tallest(), shortest(), largest(), smallest(),
              nearest(), farthest(), nearest("post"), farthest(["post", "chip"], to="tub"), containers()]
  expect: {answer: [post, chip, tub, post, slab, slab, chip, chip, slab, chip, post, [tub]]}
- name: the middle and the order of a row that runs away from the arm
  objects: [{name: near, at: [0.3, 0.0]}, {name: far, at: [0.6, 0.02]}, {name: between, at: [0.38, 0.04]}]
  program: answer = [middle(), left_to_right()]
  expect: {answer: [between, [between, far, near]]}
- name: out of a container is onto the table
  objects: [{name: tub, shape: bin}, {name: cog, support: tub}]
  program: pick_place("cog", "tub", "out of")
  expect: {support: {cog: table}}
- name: out of a container that it is not in
  objects: [{name: tub, shape: bin}, {name: vat, shape: bin}, {name: cog, support: vat}]
  program: pick_place("cog", "tub", "out_of")
  expect: {status: refused, kind: program, error: ['"cog" is not in "tub"']}
- name: a tower from the top down, on a base that is built already
  objects: [base, {name: middle, support: base}, top]
  program: stack(top_to_bottom=["top", "middle", "base"])
  expect: {picks: 1, support: {top: middle}}
- name: contents come from the top down
  objects: [{name: tub, shape: bin}, {name: low, support: tub}, spare]
  program: |
    pick_place("spare", "low")
    answer = [contents("tub"), contents("table")]
  expect: {answer: [[spare, low], []], support: {spare: tub}}
