"""Corrections of a side, an angle, a distance or an order, in tasks that do more than fill containers."""

import random
from collections.abc import Iterator

from corrections import amended, ending, lines, moment, the, words
from mentions import quoted
from table import Command, Table, Thing
from words import chance, expand, number, phrase, spoken

OPPOSITES = {"left_of": "right_of", "right_of": "left_of", "in_front_of": "behind", "behind": "in_front_of"}
WAYS = {"left": "right", "right": "left", "front": "back", "back": "front"}


def turned(table: Table) -> Iterator[Command]:
    thing, spare = random.sample(table.loose, 2)
    degrees, (sense, sign) = (
        random.choice([20, 30, 45, 60, 90]),
        random.choice([("anticlockwise", 1), ("clockwise", -1)]),
    )
    say = expand(f"(turn|rotate|spin) the {thing.name} (by |){degrees} degrees {sense}")
    task = Command(spoken(say, False), f"rotate({quoted(thing.name)}, {sign * degrees})", {})
    while True:
        angle = random.choice([it for it in (15, 25, 30, 40, 45, 60) if it != degrees])
        say, turnee, turn = random.choice(
            [
                (
                    words(
                        "other_way",
                        way=expand("(clockwise)" if sign > 0 else "(anticlockwise|counterclockwise)"),
                    ),
                    thing,
                    -sign * degrees,
                ),
                (words("angle", number=str(angle)), thing, sign * angle),
                (words("swap", x=the(spare), old=the(thing)), spare, sign * degrees),
            ]
        )
        yield amended(
            task, moment(thing), say, f"rotate({quoted(turnee.name)}, {turn})", {"may_move": [turnee.name]}
        )


def stacked(table: Table) -> Iterator[Command]:
    a, b, c, spare = random.sample(table.loose, 4)
    for thing in table.loose:
        thing.shape, thing.side = "box", 0.04

    def program(*tower: Thing) -> str:
        return f"stack([{', '.join(quoted(it.name) for it in tower)}])"

    task = Command(spoken(words("stack", a=a.name, b=b.name, c=c.name), False), program(a, b, c), {})
    while True:
        say, tower = random.choice(
            [
                (words("leave", x=the(c)), [a, b]),
                (words("on_top", x=the(spare), old=the(c)), [a, b, spare]),
                (words("reorder", first=the(c), top=the(b)), [a, c, b]),
                (words("top_too", x=the(spare)), [a, b, c, spare]),
            ]
        )
        yield amended(
            task, moment(b), say, program(*tower), ending(dict(zip(tower[1:], tower, strict=False)))
        )


def placed(table: Table) -> Iterator[Command]:
    """Beside or on another thing."""
    thing, mark, spare = random.sample(table.loose, 3)
    relation, holder = random.choice(list(OPPOSITES)), random.choice(table.holders)
    x, y, z = (quoted(it.name) for it in (thing, mark, spare))
    say = phrase("beside", x=f"the {thing.name}", y=f"the {mark.name}", relation=phrase(relation))
    task = Command(spoken(say, False), f'pick_place({x}, {y}, "{relation}")', {})
    while True:
        other = random.choice([it for it in OPPOSITES if it != relation])
        say, program = random.choice(
            [
                (words("other_side"), f'pick_place({x}, {y}, "{OPPOSITES[relation]}")'),
                (words("relation", relation=phrase(other), x="it"), f'pick_place({x}, {y}, "{other}")'),
                (words("relation", relation=phrase(other), x=the(spare)), f'pick_place({x}, {z}, "{other}")'),
                (words("instead", holder, old="there"), lines({thing: holder})),
            ]
        )
        yield amended(task, moment(thing), say, program, {"moved": [thing.name]})


def followed(table: Table) -> Iterator[Command]:
    """One thing is put away, and what comes after it is changed meanwhile."""
    (first, thing, spare), holder = random.sample(table.loose, 3), random.choice(table.holders)
    skill, way = random.choice(["push", "move", "hand_over"]), random.choice(list(WAYS))
    far, other_far = random.sample(range(3, 9), 2)
    opening, x = lines({first: holder}), f"the {thing.name}"

    def call(name: str, way: str = way, far: int = far) -> str:
        return f"{skill}({quoted(name)}" + (")" if skill == "hand_over" else f", {way}={far / 100})")

    if skill == "hand_over":
        second = phrase("bring", x=x)
    else:
        second = phrase(f"{skill}_by", x=x, far=f"{number(far)} cm", way=phrase(f"way_{way}"))
    say = phrase(
        "then", first=f"put the {first.name} {holder.prepositions()['in']} the {holder.name}", second=second
    )
    task = Command(spoken(say, False), f"{opening}\n{call(thing.name)}", {})
    while True:
        ways = [
            (words("swap", x=the(spare), old=the(thing)), call(spare.name)),
            (words("leave", x=the(thing)), ""),
            (words("named_there", holder, x=the(thing)), lines({thing: holder})),
        ]
        if skill != "hand_over" and chance(0.7):
            ways = [
                (words("distance", number=number(other_far)), call(thing.name, far=other_far)),
                (words("way", x=the(thing), way=phrase(f"way_{WAYS[way]}")), call(thing.name, WAYS[way])),
            ]
        say, program = random.choice(ways)
        expect = ending({first: holder}) | {"may_move": [thing.name, spare.name]}
        yield amended(task, moment(first), say, f"{opening}\n{program}".strip(), expect)
