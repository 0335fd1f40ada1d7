"""Commands that move one or two things. Each raises `IndexError` if the table has nothing that it needs."""

import random
from collections.abc import Callable

from mentions import Mention, by_extreme, mention, quoted, reply, said
from table import HOLDER_SIDE, Command, Json, Table, Thing
from words import PHRASES, PLACES, chance, expand, phrase

Maker = Callable[[Table], Command]
RELATIONS = ["next_to", "next_to", "left_of", "right_of", "in_front_of", "behind"]
REGIONS = ["left", "right", "front", "back", "center"] * 2 + [
    "back left",
    "back right",
    "front left",
    "front right",
]


def some(table: Table, things: list[Thing]) -> Thing:
    """Mostly one that shares its noun, since those are the hard ones to speak of."""
    return random.choice([thing for thing in things for _ in range(1 + 3 * (len(table.alike(thing)) > 1))])


def movable(table: Table, *others: Thing) -> Thing:
    return some(table, [thing for thing in table.loose if thing not in others and not table.upon(thing)])


def target_for(table: Table, *things: Thing) -> Thing:
    return some(table, [it for it in table.holders if all(thing.support is not it for thing in things)])


def landmark(table: Table, *others: Thing) -> Thing:
    return random.choice([thing for thing in table.things if thing not in others and not thing.support])


def ends_in(table: Table, things: list[Thing], holder: Thing) -> Json:
    corners = [[value + sign * HOLDER_SIDE / 2 for value in holder.at] for sign in (-1, 1)]
    keys = [table.key(thing) for thing in things]
    return {"support": dict.fromkeys(keys, holder.name), "within": dict.fromkeys(keys, corners)}


def is_moved(table: Table, thing: Thing) -> Json:
    return {"support": {table.key(thing): "table"}, "picks": 1}


def command(say: str, program: str, expect: Json, *mentions: Mention) -> Command:
    replies = [reply for mention in mentions for reply in mention.replies]
    meanings = {
        word: names for it in mentions for word, names in it.truth.get("objects_meant_by", {}).items()
    }
    truth = {"objects_meant_by": meanings} if meanings else {}
    return Command(say, program, expect | {"asks": len(replies)}, replies, truth)


def move(table: Table) -> Command:
    thing = movable(table)
    holder = target_for(table, thing)
    x = mention(table, thing)
    y = mention(table, holder)
    say = phrase("move", x=x.words, y=y.words, **holder.prepositions())
    return command(say, f"pick_place({x.code}, {y.code})", ends_in(table, [thing], holder), x, y)


def sourced(table: Table) -> tuple[Thing, Thing, dict[str, str], str]:
    """A thing that its noun and its support single out, with the words and the code for it."""
    thing = some(table, [it for it in table.loose if it.support and not table.upon(it)])
    base = random.choice([it for it in table.things if it is thing.support])
    source = mention(table, base, plainly=True)
    noun = thing.noun if len(table.alike(thing)) > 1 else thing.name
    slots = base.prepositions() | {"x": f"the {noun}", "source": source.words}
    return thing, base, slots, f"find({quoted(noun)}, on={source.code})"


def move_from(table: Table) -> Command:
    thing, _, slots, code = sourced(table)
    holder = target_for(table, thing)
    y = mention(table, holder)
    say = phrase("from", y=y.words, **slots | {"in": holder.prepositions()["in"]})
    return command(say, f"pick_place({code}, {y.code})", ends_in(table, [thing], holder), y)


def move_from_table(table: Table) -> Command:
    """People call the table what they like."""
    thing = random.choice([it for it in table.loose if not it.support and not table.upon(it)])
    holder, source = (
        target_for(table, thing),
        random.choice([it for it in PHRASES["elsewhere"] if table.is_new(it)]),
    )
    x, y = mention(table, thing, plainly=True), mention(table, holder)
    say = phrase("from", x=x.words, y=y.words, source=source, **holder.prepositions() | {"from": "from"})
    return command(say, f"pick_place({x.code}, {y.code})", ends_in(table, [thing], holder), y)


def take_out(table: Table) -> Command:
    thing, _, slots, code = sourced(table)
    return command(phrase("out", **slots), f'pick_place({code}, "table")', is_moved(table, thing))


def onto(table: Table) -> Command:
    thing = movable(table)
    base = movable(table, thing)
    x, y = mention(table, thing), mention(table, base, plainly=True)
    expect = {"support": {table.key(thing): base.name}}
    return command(phrase("onto", x=x.words, y=y.words), f"pick_place({x.code}, {y.code})", expect, x)


def beside(table: Table) -> Command:
    thing, relation = movable(table), random.choice(RELATIONS)
    x, y = (
        mention(table, thing, plainly=chance(0.6)),
        mention(table, landmark(table, thing), plainly=chance(0.7)),
    )
    say = phrase("beside", x=x.words, y=y.words, relation=phrase(relation))
    return command(say, f'pick_place({x.code}, {y.code}, "{relation}")', is_moved(table, thing), x, y)


def beside_inside(table: Table) -> Command:
    """Both the container and a neighbour in it are named."""
    neighbour, holder, _, _ = sourced(table)
    thing = random.choice([it for it in table.loose if not it.support and not table.upon(it)])
    x, y, z = (mention(table, it, plainly=True) for it in (thing, holder, neighbour))
    say = expand(
        f"(put|place) {x.words} {holder.prepositions()['in']} {y.words}(,|) (next to|with|beside) {z.words}"
    )
    return command(say, f"pick_place({x.code}, {y.code})", ends_in(table, [thing], holder))


def between(table: Table) -> Command:
    thing = movable(table)
    first = landmark(table, thing)
    x, a, b = (mention(table, it, plainly=True) for it in (thing, first, landmark(table, thing, first)))
    say = phrase("between", x=x.words, a=a.words, b=b.words)
    return command(say, f"pick_place({x.code}, between({a.code}, {b.code}))", is_moved(table, thing))


def to_region(table: Table) -> Command:
    thing, region = movable(table), random.choice(REGIONS)
    x = mention(table, thing, plainly=chance(0.7))
    say = phrase("region", x=x.words, region=phrase(region))
    return command(say, f'pick_place({x.code}, region("{region}"))', is_moved(table, thing), x)


def implied(table: Table) -> Command:
    """The verb says where it goes."""
    holder = random.choice([it for it in table.holders if it.name in [*PLACES["rubbish"], *PHRASES["verbs"]]])
    thing = movable(table, *table.upon(holder))
    x, verb = mention(table, thing), PHRASES["verbs"].get(holder.name)
    say = phrase("verb", verb=expand(verb), x=x.words) if verb else phrase("discard", x=x.words)
    return command(say, f"pick_place({x.code}, {quoted(holder.name)})", ends_in(table, [thing], holder), x)


def pair(table: Table) -> Command:
    first = movable(table)
    things = [first, movable(table, first)]
    holder = target_for(table, *things)
    x, z, y = (mention(table, it, plainly=True) for it in (*things, holder))
    is_both = chance(0.6)
    say = phrase("pair" if is_both else "only", x=x.words, z=z.words, y=y.words, **holder.prepositions())
    program = "\n".join(f"pick_place({it.code}, {y.code})" for it in [x, z][: 1 + is_both])
    return command(say, program, ends_in(table, things[: 1 + is_both], holder))


def two_moves(table: Table) -> Command:
    first = movable(table)
    clauses, lines, support = [], [], {}
    for thing in (first, movable(table, first)):
        holder = target_for(table, thing)
        x, y = mention(table, thing, plainly=True), mention(table, holder, plainly=chance(0.5))
        if y.replies or "holding" in y.code or "empty" in y.code:
            raise IndexError("the first move could change what it means")
        clauses.append(expand(f"(put|place|move|) {x.words} {holder.prepositions()['in']} {y.words}"))
        lines.append(f"pick_place({x.code}, {y.code})")
        support[table.key(thing)] = holder.name
    return command(
        phrase("then", first=clauses[0], second=clauses[1]), "\n".join(lines), {"support": support}
    )


def swap(table: Table) -> Command:
    first, here, _, _ = sourced(table)
    second = random.choice([it for it in table.loose if it.support and it.support is not here])
    there = random.choice([it for it in table.holders if it is second.support])
    x, z, y, w = (mention(table, it, plainly=True) for it in (first, second, here, there))
    program = f"pick_place({x.code}, {w.code})\npick_place({z.code}, {y.code})"
    expect = {"support": {table.key(first): there.name, table.key(second): here.name}}
    return command(phrase("swap", x=x.words, z=z.words), program, expect)


def pronoun(table: Table) -> Command:
    thing = movable(table)
    holder = target_for(table, thing)
    x = Mention(phrase("pronoun"), "choose(loose_objects())", [reply(thing, table.loose)])
    y = mention(table, holder, plainly=True)
    say = expand(f"(put|move|drop|stick|place) {x.words} {holder.prepositions()['in']} {y.words}")
    say = f"{phrase('remark')}, {say.replace(x.words, 'it', 1)}" if chance(0.3) else say
    return command(say, f"pick_place({x.code}, {y.code})", ends_in(table, [thing], holder), x)


def no_target(table: Table) -> Command:
    thing = movable(table)
    holder = target_for(table, thing)
    x = mention(table, thing, plainly=True)
    y = Mention("", "choose(containers())", [reply(holder, table.holders)] * (len(table.holders) > 1))
    program = f"pick_place({x.code}, {y.code})"
    return command(phrase("no_target", x=x.words), program, ends_in(table, [thing], holder), y)


def by_repute(table: Table) -> Command:
    """A superlative that no camera measures."""
    thing = movable(table)
    holder, (function, most, least) = target_for(table, thing), random.choice(PHRASES["reputes"])
    extreme, words, value = random.choice([("max", most, 9), ("min", least, 1)])
    noun = random.choice(["thing", "item", "one", *[kind["one"] for kind in [thing.kind] if kind]])
    y = mention(table, holder, plainly=True)
    say = phrase("move", x=expand(f"the {words}", noun=noun), y=y.words, **holder.prepositions())
    program = f"pick_place({extreme}(loose_objects(), key={function}), {y.code})"
    return Command(
        say, program, ends_in(table, [thing], holder), truth={function: {"*": 5, thing.name: value}}
    )


def by_comparison(table: Table) -> Command:
    """One of those that share a noun, by its size or its place."""
    thing = random.choice([it for it in table.loose if len(table.alike(it)) > 1 and not table.upon(it)])
    holder, x = target_for(table, thing), said(random.choice(list(by_extreme(table, thing))))
    y = mention(table, holder, plainly=True)
    say = phrase("move", x=x.words, y=y.words, **holder.prepositions())
    return command(say, f"pick_place({x.code}, {y.code})", ends_in(table, [thing], holder))


def put_away(table: Table) -> Command:
    thing = movable(table)
    holder, x = target_for(table, thing), mention(table, thing, plainly=True)
    program, expect = f"pick_place({x.code}, place_for({x.code}))", ends_in(table, [thing], holder)
    return Command(phrase("put_away", x=x.words), program, expect, truth={"place_for": {"*": holder.name}})


def conditional(table: Table) -> Command:
    thing = movable(table)
    holder, noun = target_for(table, thing), table.new_name(table.other_kind()["names"])
    z, y = mention(table, thing, plainly=True), mention(table, holder, plainly=True)
    say = phrase("conditional", noun=noun, z=z.words, y=y.words, **holder.prepositions())
    program = f"pick_place({quoted('any ' + noun)} if detect({quoted(noun)}) else {z.code}, {y.code})"
    return Command(say, program, ends_in(table, [thing], holder), is_verbatim=True)
