"""Tasks that are corrected while the arm works. The reply is the whole task again, as it then is."""

import random
from collections.abc import Callable, Iterator
from dataclasses import replace

from groups import loop
from mentions import quoted
from shifts import forever
from table import COLORS, Command, Correction, Json, Lesson, Table, Thing
from words import PLACES, chance, expand, load, number, plural, spoken

WORDINGS: dict[str, list[str]] = load("corrections.yaml")
CORRECTIONS_OF_A_TASK = 4

# Where each thing goes, in order.
Homes = dict[Thing, Thing]


def words(kind: str, target: Thing | None = None, **slots: str) -> str:
    if target:
        slots |= target.prepositions() | {"y": f"the {target.name}"}
    return expand(random.choice(WORDINGS[kind]), **slots)


def the(thing: Thing) -> str:
    """In a hurry, people use one word of a name."""
    return f"the {thing.noun if chance(0.4) else thing.name}"


def lines(homes: Homes) -> str:
    return (
        "\n".join(f"pick_place({quoted(it.name)}, {quoted(home.name)})" for it, home in homes.items())
        or "pass"
    )


def ending(homes: Homes) -> Json:
    return {"support": {it.name: home.name for it, home in homes.items()}}


def without(homes: Homes, thing: Thing) -> Homes:
    return {it: home for it, home in homes.items() if it is not thing}


def elsewhere(table: Table, home: Thing) -> tuple[Thing, str]:
    """Another container, and words that send the task there."""
    others = [it for it in table.holders if it is not home]
    alike = [it for it in others if it.noun == home.noun]
    if len(alike or others) == 1 and chance(0.5):
        return (alike or others)[0], words("other", noun=home.noun if alike and chance(0.6) else "one")
    other = random.choice(others)
    if other in alike and chance(0.5):
        return other, words("that_one", word=other.name.split()[0])
    return other, words("instead", other, old=f"the {home.name}")


def amended(task: Command, at: str, say: str, program: str, expect: Json) -> Command:
    say = expand(random.choice(WORDINGS["openings"]), say=say) if chance(0.5) else say
    return replace(task, expect=expect, correction=Correction(at, spoken(say, may_slip=False), program))


def moment(thing: Thing) -> str:
    return f"{random.choice(['pick', 'place', 'place'])} {thing.name}"


def listed(table: Table) -> Iterator[Command]:
    """A few things, each by name."""
    things, holder = random.sample(table.loose, random.choice([1, 1, 2, 2, 3])), random.choice(table.holders)
    homes = {
        it: random.choice(table.holders) if len(things) == 2 and chance(0.3) else holder for it in things
    }
    clauses = [f"the {it.name} {home.prepositions()['in']} the {home.name}" for it, home in homes.items()]
    if len(set(homes.values())) == 1:
        clauses = [f"the {it.name}" for it in things[:-1]] + clauses[-1:]
    joined = random.choice([" and ", " and then ", ", then "]).join(clauses)
    task = Command(spoken(expand(f"(put|place|drop|get|move) {joined}"), False), lines(homes), {})
    while True:
        index = random.randrange(len(things))
        now, named, spare = (
            things[index],
            random.choice(things),
            random.choice([it for it in table.loose if it not in homes]),
        )
        other, redirection = elsewhere(table, homes[now])
        apart, later = elsewhere(table, homes[named])[0], random.choice(things[index:])
        alike = {it: other for it in things if homes[it] is homes[now]}
        swapped = {spare if it is later else it: home for it, home in homes.items()}
        added = random.choice([homes[things[-1]], other])
        addition = words("too" if added is homes[things[-1]] else "too_there", added, x=the(spare))
        ways: list[tuple[float, str, Homes]] = [
            (5, redirection, homes | alike),
            (len(things) - 1, words("this_there", other), homes | {now: other}),
            (2, words("named_there", apart, x=the(named)), homes | {named: apart}),
            (1.5 * bool(index), words("rest_there", other), homes | dict.fromkeys(things[index:], other)),
            (3, words("leave", x=the(later)), without(homes, later)),
            (1, words("leave_this"), without(homes, now)),
            (len(things) - 1, words("only", x=the(things[0])), {things[0]: homes[things[0]]}),
            (3, words("swap", x=the(spare), old=the(later)), swapped),
            (1.5 * (later is now), words("swap_this", x=the(spare)), swapped),
            (3, addition, homes | {spare: added}),
            (1.5, words("enough"), {it: homes[it] for it in things[:index]}),
        ]
        _, say, new = random.choices(ways, [way[0] for way in ways])[0]
        at = moment(now)
        made = amended(task, at, say, lines(new), ending(new))
        if index and chance(0.2):
            first = things[0]
            program = f'{task.program}\npick_place({quoted(first.name)}, "table")'
            expect = {"support": ending(homes)["support"] | {first.name: "table"}}
            made = amended(task, at, words("undo", homes[first], x=the(first)), program, expect)
        elif len(table.holders) > 2 and len(things) == 1 and chance(0.3):
            program = f"pick_place({quoted(now.name)}, choose(containers()))"
            say = words(random.choice(["other", "not_there"]), noun="one")
            made = replace(amended(task, at, say, program, ending({now: other})), replies=[other.name])
        elif chance(0.04):
            made = amended(
                task, at, words("unclear"), 'refuse("I do not know what to change.")', ending(homes)
            )
            made.replies = ["carry on"]
        yield made


def looped(table: Table) -> Iterator[Command]:
    """Everything, once or for a whole shift."""
    holder, is_endless = random.choice(table.holders), chance(0.15)
    homes = dict.fromkeys(table.loose, holder)

    def program(target: str, condition: str = "") -> str:
        source = 'contents("table")' if is_endless else "loose_objects()"
        body = loop(source, f"pick_place(obj, {target})", condition)
        return forever(body) if is_endless else body

    home = quoted(holder.name)
    task = Command(spoken(words("endless" if is_endless else "everything", holder), False), program(home), {})
    while True:
        now, (other, redirection) = random.choice(table.loose), elsewhere(table, holder)
        named, there = now if chance(0.5) else table.loose[-1], quoted(other.name)
        name, at = quoted(named.name), moment(now)
        ways = [
            (redirection, program(there), dict.fromkeys(homes, other)),
            (words("leave", x=the(named)), program(home, f"obj != {name}"), without(homes, named)),
            (words("leave_this"), program(home, f"obj != {quoted(now.name)}"), without(homes, now)),
            (
                words("named_there", other, x=the(named)),
                program(f"{there} if obj == {name} else {home}"),
                homes | {named: other},
            ),
        ]
        say, code, new = random.choices(ways, [2, 3, 1, 2])[0]
        made = amended(task, at, say, code, ending(new))
        kind = named.kind
        if is_endless:
            made.stop_after, made.expect = (
                len(table.loose) - 1,
                {"status": "stopped", "may_move": [it.name for it in homes]},
            )
        elif kind and chance(0.3):
            members, test = [it for it in homes if it.kind is kind], kind["test"]
            word = f"the {random.choice(kind['many'])}"
            made = random.choice(
                [
                    amended(
                        task,
                        at,
                        words("kind_there", other, x=word),
                        program(f"{there} if {test}(obj) else {home}"),
                        ending(homes | dict.fromkeys(members, other)),
                    ),
                    amended(
                        task,
                        at,
                        words("leave", x=word),
                        program(home, f"not {test}(obj)"),
                        ending({it: holder for it in homes if it not in members}),
                    ),
                ]
            )
            made.truth = {test: {"*": False} | {it.name: True for it in members}}
        elif chance(0.15):
            made = amended(
                task, at, words("enough"), "pass", {"may_move": [it.name for it in homes if it is not now]}
            )
        yield made


def counted(table: Table) -> Iterator[Command]:
    name, holder, count = (
        table.new_name(table.other_kind()["names"]),
        random.choice(table.holders),
        random.randint(2, 3),
    )
    for _ in range(4):
        table.add(name)

    def program(counts: dict[Thing, int]) -> str:
        calls = {
            f"pick_place({quoted('any ' + name)}, {quoted(it.name)})": total for it, total in counts.items()
        }
        return "\n".join(
            call if total == 1 else f"for _ in range({total}):\n    {call}" for call, total in calls.items()
        )

    say = words("several", holder, number=number(count), plural=plural(name))
    task = Command(spoken(say, False), program({holder: count}), {})
    while True:
        total, (other, redirection) = (
            random.choice([it for it in (1, 2, 3, 4) if it != count]),
            elsewhere(table, holder),
        )
        ways = [
            (
                words("count" if total > 1 else "one", number=number(total), plural=plural(name)),
                {holder: total},
            ),
            (words("one_more"), {holder: count + 1}),
            (words("one_less"), {holder: count - 1}),
            (words("one_there", other), {holder: count - 1, other: 1}),
            (redirection, {other: count}),
        ]
        say, counts = random.choices(ways, [6, 1, 1, 1, 2])[0]
        expect = {"may_move": [name], "count": {name: {it.name: total for it, total in counts.items()}}}
        yield amended(task, f"place {name}", say, program(counts), expect)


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


def corrected() -> Lesson:
    table, noun = Table(), random.choice(list(PLACES["holders"]))
    if chance(0.55):
        for word in random.sample(random.choice([COLORS, PLACES["holders"][noun]["modifiers"]]), 2):
            table.add(f"{word} {noun}", PLACES["holders"][noun]["shape"])
    table.fill(random.choice([2, 2, 3]), 0)
    for _ in range(4):
        kind = table.other_kind()
        table.add(table.new_name(kind["names"])).kind = kind
    weights: dict[Callable[[Table], Iterator[Command]], float] = {
        listed: 4,
        looped: 5,
        counted: 2.5,
        turned: 1,
        stacked: 1.2,
    }
    tasks = [listed(table), random.choices(list(weights), list(weights.values()))[0](table)]
    commands = [next(task) for task in tasks for _ in range(CORRECTIONS_OF_A_TASK)]
    return Lesson([thing.entry() for thing in table.things], commands)
