"""Tasks that are corrected while the arm works. The reply is the whole task again, as it then is."""

import random
from collections.abc import Iterator
from dataclasses import replace

from groups import loop
from mentions import quoted
from shifts import forever
from table import COLORS, Command, Correction, Json, Table, Thing
from words import PLACES, chance, expand, load, number, phrase, plural, spoken

WORDINGS: dict[str, list[str]] = load("corrections.yaml")

# Where each thing goes, in order.
Homes = dict[Thing, Thing]
# A program, and what must come of it.
Job = tuple[str, Json]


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


def grouped(table: Table) -> Iterator[Command]:
    """Things of one kind go to one container, and perhaps the rest to another."""
    kind = random.choice([it.kind for it in table.loose if it.kind])
    table.add(table.new_name(kind["names"])).kind = kind
    members = [it for it in table.loose if it.kind is kind]
    others = [it for it in table.loose if it not in members]
    (here, there), test, xs = (
        random.sample(table.holders, 2),
        f"{kind['test']}(obj)",
        random.choice(kind["many"]),
    )
    slots = here.prepositions() | there.prepositions("2") | {"xs": f"the {xs}", "y": f"the {here.name}"}
    has_rest = chance(0.5)

    def job(home: Thing, rest: Thing | None, left: Thing | None = None, added: Thing | None = None) -> Job:
        condition = f"{test} or obj == {quoted(added.name)}" if added else test
        spares = [f"obj != {quoted(left.name)}"] if left else []
        homes = dict.fromkeys(others, rest) if rest else {}
        homes |= dict.fromkeys([*members, added] if added else members, home)
        target = f"{quoted(home.name)} if {condition} else {quoted(rest.name)}" if rest else quoted(home.name)
        tests = spares if rest else [condition, *spares]
        program = loop("loose_objects()", f"pick_place(obj, {target})", " and ".join(tests))
        return program, ending(without(homes, left) if left else homes)

    rest = there if has_rest else None
    say = phrase("rest", w=f"the {there.name}", **slots) if rest else phrase("several", **slots)
    truth = {kind["test"]: {"*": False} | {it.name: True for it in members}}
    task = Command(spoken(say, False), job(here, rest)[0], {}, truth=truth)
    while True:
        now, stray, (other, redirection) = (
            random.choice(members),
            random.choice(others),
            elsewhere(table, here),
        )
        ways = [
            (words("leave", x=the(now)), job(here, rest, left=now)),
            (
                words("named_there", here, x=the(stray)) if rest else words("too", x=the(stray)),
                job(here, rest, added=stray),
            ),
            (words("reversed"), job(there, here)) if rest else (redirection, job(other, None)),
            (words("only", x=f"the {xs}"), job(here, None))
            if rest
            else (words("others_too", there), job(here, there)),
        ]
        say, (program, expect) = random.choice(ways)
        loosely = {"may_move": [it.name for it in others]} if rest else {}
        yield amended(task, moment(now), say, program, expect | loosely)


def alike(table: Table) -> Iterator[Command]:
    """Things with one noun, told apart by colour."""
    noun, holder = table.new_name(list(PLACES["nouns"])), random.choice(table.holders)
    things = [
        table.add(f"{color} {noun}") for color in random.sample([it for it in COLORS if table.is_new(it)], 3)
    ]
    source, step = f"detect({quoted(noun)})", f"pick_place(obj, {quoted(holder.name)})"
    homes, are_all, first = dict.fromkeys(things, holder), chance(0.5), things[0]
    x = f"(all |)the {plural(noun)}" if are_all else f"the {first.name}"
    say = expand(f"(put|place|move) {x} {holder.prepositions()['in']} the {holder.name}")
    task = Command(spoken(say, False), loop(source, step) if are_all else lines({first: holder}), {})
    while True:
        named = random.choice(things[1:])
        x, old = (expand(f"the {it.color} (one|one|{noun})") for it in (named, first))
        if are_all:
            ways = [
                (
                    words("leave", x=x),
                    loop(source, step, f"obj != {quoted(named.name)}"),
                    without(homes, named),
                ),
                (words("only", x=x), lines({named: holder}), {named: holder}),
            ]
        else:
            both = {first: holder, named: holder}
            ways = [
                (words("swap", x=x, old=old), lines({named: holder}), {named: holder}),
                (words("swap_this", x=x), lines({named: holder}), {named: holder}),
                (words("too", x=x), lines(both), both),
                (words("all", plural=plural(noun)), loop(source, step), homes),
            ]
        say, program, new = random.choice(ways)
        expect = ending(new) | {"may_move": [it.name for it in things if it is not named]}
        yield amended(task, moment(named if are_all else first), say, program, expect)
