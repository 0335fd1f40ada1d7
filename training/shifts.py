"""Commands that go on, that wait, or that come with data."""

import random

from groups import a_kind, loop
from mentions import mention, quoted
from moves import ends_in, movable, target_for
from table import Command, Json, Table, Thing
from words import chance, expand, number, phrase


def forever(body: str) -> str:
    indented = body.replace("\n", "\n    ")
    return f"while True:\n    {indented}\n    wait(1)"


def until_stopped(table: Table, say: str, body: str, homes: dict[Thing, Thing], truth: Json) -> Command:
    placed = [it for it in homes if not it.support]
    if not placed:
        raise IndexError("nothing would be moved")
    expect = {"status": "stopped", "support": {table.key(it): homes[it].name for it in placed}}
    return Command(phrase("endless", task=say), forever(body), expect, truth=truth, stop_after=len(placed))


def endless(table: Table) -> Command:
    holder = random.choice(table.holders)
    y = mention(table, holder, plainly=True)
    say = phrase("several", xs=phrase("arrivals"), y=y.words, **holder.prepositions())
    body = loop('contents("table")', f"pick_place(obj, {y.code})")
    return until_stopped(table, say, body, dict.fromkeys(table.loose, holder), {})


def endless_by_kind(table: Table) -> Command:
    members, word, test, truth = a_kind(table)
    here, there = random.sample(table.holders, 2)
    y, w = mention(table, here, plainly=True), mention(table, there, plainly=True)
    slots = here.prepositions() | {"xs": expand(f"(the|any|all|incoming) {word}"), "y": y.words}
    homes = dict.fromkeys(members, here)
    if chance(0.5):
        body = loop('contents("table")', f"pick_place(obj, {y.code})", f"{test}(obj)")
        return until_stopped(table, phrase("several", **slots), body, homes, truth)
    say = phrase("rest", w=w.words, **slots | there.prepositions("2"))
    body = loop('contents("table")', f"pick_place(obj, {y.code} if {test}(obj) else {w.code})")
    return until_stopped(table, say, body, dict.fromkeys(table.loose, there) | homes, truth)


def after_a_wait(table: Table) -> Command:
    thing = movable(table)
    holder, seconds = target_for(table, thing), random.choice([0, 2, 2, 3])
    x, y = mention(table, thing, plainly=True), mention(table, holder, plainly=True)
    task = expand(f"(put|place|move) {x.words} {holder.prepositions()['in']} {y.words}")
    say = phrase("wait_first" if seconds else "look_first", task=task, number=number(seconds))
    program = f"{f'wait({seconds})' if seconds else 'look()'}\npick_place({x.code}, {y.code})"
    return Command(say, program, ends_in(table, [thing], holder))


def orders(table: Table, parts: list[Thing]) -> tuple[Json, list[Command]]:
    """An order for some of these twins, and commands that draw on it."""
    what, many, where = (
        expand(keys)
        for keys in ("(part|item|sku|product)", "(count|quantity|qty|n)", "(to|target|destination|slot)")
    )
    name, count, (holder, other) = parts[0].name, random.randint(2, 3), random.sample(table.holders, 2)
    arguments = dict(random.sample([(what, name), (many, count), (where, holder.name)], 3))
    part, repeat = f'"any " + arguments["{what}"]', f'for _ in range(arguments["{many}"]):\n    '
    slots = other.prepositions() | {"y": f"the {other.name}", "what": what}

    def delivery(kind: str, program: str, target: Thing, total: int) -> Command:
        return Command(
            phrase(kind, **slots), program, {"may_move": [name], "count": {name: {target.name: total}}}
        )

    return arguments, [
        delivery("order", f'{repeat}pick_place({part}, arguments["{where}"])', holder, count),
        delivery("order_to", f"{repeat}pick_place({part}, {quoted(other.name)})", other, count),
        delivery("order_one", f"pick_place({part}, {quoted(other.name)})", other, 1),
    ]
