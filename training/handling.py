"""Commands that lift, give, shift, push, turn, pour and arrange."""

import random

from groups import namesakes
from mentions import mention, quoted
from moves import Maker, command, landmark, movable, sourced
from table import Command, Json, Table, Thing
from words import PHRASES, chance, expand, number, phrase

STEPS = {"left": (0, 1), "right": (0, -1), "front": (-1, 0), "back": (1, 0)}


def standing(table: Table) -> Thing:
    """A loose thing on the table itself, with nothing on it."""
    return movable(table, *[it for it in table.loose if it.support])


def near(table: Table, thing: Thing, point: tuple[float, float], within: float) -> Json:
    return {"within": {table.key(thing): [[value + sign * within for value in point] for sign in (-1, 1)]}}


def lift(table: Table) -> Command:
    if chance(0.2):
        thing, _, slots, code = sourced(table)
        return command(
            phrase("lift_at", **slots), f"hold({code})", {"support": {table.key(thing): "gripper"}}
        )
    thing = movable(table)
    x = mention(table, thing)
    return command(
        phrase("lift", x=x.words), f"hold({x.code})", {"support": {table.key(thing): "gripper"}}, x
    )


def bring(table: Table) -> Command:
    thing = movable(table)
    x = mention(table, thing)
    return command(phrase("bring", x=x.words), f"hand_over({x.code})", near(table, thing, (0.6, 0), 0.25), x)


def distance() -> tuple[str, float]:
    """Words for one, and its length in metres."""
    count = random.choice([2, 3, 4, 5, 5, 6, 7, 8, 9])
    return random.choice(
        [
            *[(expand(f"{number(count)} (cm|cm|centimetres|centimeters)"), count / 100)] * 4,
            *[(phrase("a_little"), 0.03)] * 3,
            (expand("(10|ten) (cm|centimetres)"), 0.1),
            (f"{count + 10}cm", (count + 10) / 100),
            (f"{count * 10} mm", count / 100),
            random.choice([("an inch", 0.025), ("two inches", 0.05), ("3 inches", 0.075)]),
        ]
    )


def by_distance(table: Table, thing: Thing, call: str, far: str, metres: float) -> Command:
    side, x = random.choice(["left", "right", *STEPS]), mention(table, thing, plainly=chance(0.7))
    say = phrase(f"{call}_by" if far else "push", x=x.words, far=far, way=phrase(f"way_{side}"))
    goal = (thing.at[0] + metres * STEPS[side][0], thing.at[1] + metres * STEPS[side][1])
    expect = near(table, thing, goal, 0.015) | {"may_move": [table.key(it) for it in table.upon(thing)]}
    return command(say, f"{call}({x.code}, {side}={metres})", expect, x)


def shift(table: Table) -> Command:
    return by_distance(table, standing(table), "move", *distance())


def push(table: Table) -> Command:
    thing = random.choice(table.holders) if chance(0.25) else standing(table)
    return by_distance(table, thing, "push", *(distance() if chance(0.45) else ("", 0.1)))


def push_to(table: Table) -> Command:
    thing = random.choice(table.holders) if chance(0.25) else standing(table)
    x, region = mention(table, thing, plainly=True), random.choice(list(PHRASES["far_end"]))
    if chance(0.5):
        y = mention(table, landmark(table, thing), plainly=True)
        way, target = expand(f"(up to|over to|next to|towards|up against|across to) {y.words}"), y.code
    else:
        way, target = expand(PHRASES["far_end"][region]), f'region("{region}")'
    expect = {"actions": ["push"], "may_move": [table.key(it) for it in [thing, *table.upon(thing)]]}
    return command(phrase("push", x=x.words, way=way), f"push({x.code}, {target})", expect)


def turn(table: Table) -> Command:
    thing, (sense, sign) = standing(table), random.choice([("anticlockwise", 1), ("clockwise", -1)])
    x, degrees = mention(table, thing, plainly=chance(0.7)), random.choice([15, 20, 30, 45, 60, 90, 90, 120])
    far, way, angle = random.choice(
        [
            *[("", phrase(sense), sign * 90)] * 4,
            *[(expand(f"(by |){degrees}( degrees| degrees| deg|°)"), phrase(sense), sign * degrees)] * 3,
            (expand(f"(by |through |){degrees} degrees"), "", degrees),
            ("a quarter turn", phrase(sense), sign * 90),
            (phrase("a_little"), phrase(sense), sign * 20),
            (phrase("half_turn"), "", 180),
        ]
    )
    expect = {"turned": {table.key(thing): [angle - 6, angle + 6]}}
    return command(phrase("turn", x=x.words, far=far, way=way), f"rotate({x.code}, {angle})", expect, x)


def tip(table: Table) -> Command:
    thing = random.choice([it for it in table.loose if it.is_long and not table.upon(it)])
    call, tilt = ("stand_up", [0, 5]) if thing.is_lying else ("lay_down", [85, 95])
    x = mention(table, thing, plainly=chance(0.7))
    return command(phrase(call, x=x.words), f"{call}({x.code})", {"tilt": {table.key(thing): tilt}}, x)


def pour(table: Table) -> Command:
    cup, holder = random.choice([it for it in table.loose if it.shape == "cup"]), random.choice(table.holders)
    x, y = mention(table, cup, plainly=True), mention(table, holder, plainly=True)
    say = phrase("pour", x=x.words, y=y.words, stuff=phrase("stuff"), **holder.prepositions())
    return command(say, f"pour({x.code}, {y.code})", {"actions": ["pour"], "may_move": [table.key(cup)]})


def arrange(table: Table) -> Command:
    figure, things = random.choice(["row", "row", "row", "column", "circle", "square"]), table.loose
    if chance(0.5):
        things, slots = namesakes(table)
        words, code = expand("(all |)the {plural}", **slots), f"detect({quoted(slots['noun'])})"
        if all(it.side for it in things) and figure == "row" and chance(0.7):
            order, reverse = random.choice([("smallest", ""), ("biggest", ", reverse=True")])
            words += expand(
                f"(,|) (by size, {order} first|with the {order} on the left|starting with the {order})"
            )
            code = f"sorted({code}, key=lambda obj: max(obj.size){reverse})"
        elif all(it.side for it in things) and len(things) == 3 and chance(0.6):
            figure = "pyramid"
    elif chance(0.5) and figure != "square":
        things = []
        for _ in range(3):
            things.append(movable(table, *things))
        a, b, c = (mention(table, it, plainly=True) for it in things)
        words, code = f"{a.words}, {b.words} and {c.words}", f"[{a.code}, {b.code}, {c.code}]"
    else:
        words, code = phrase("everything"), "loose_objects()"
    say, call = phrase(figure, xs=words), f'arrange({code}, "{figure}")'
    if figure == "circle" and chance(0.5):
        y = mention(table, landmark(table, *things), plainly=True)
        say, call = f"{say} {expand('(around|round)')} {y.words}", f"{call[:-1]}, around={y.code})"
    return command(say, call, {"may_move": [table.key(it) for it in things]})


def one_after_another(table: Table) -> Command:
    firsts: list[Maker] = [shift, push, turn, tip, pour]
    first, second = random.choice(firsts)(table), random.choice([*firsts, lift, bring])(table)
    if first.replies or second.replies or "est(" in second.program or set(first.expect) & set(second.expect):
        raise IndexError("the first could change what the second means")
    say = phrase("then", first=first.say, second=second.say)
    return Command(say, f"{first.program}\n{second.program}", first.expect | second.expect)
