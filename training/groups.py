"""Commands about several things: counts, kinds, colours, contents and towers."""

import random

from mentions import Mention, mention, quoted
from moves import REGIONS, command, ends_in, movable, target_for
from table import Command, Json, Table, Thing
from words import PHRASES, chance, expand, number, phrase, plural


def loop(source: str, body: str, condition: str = "") -> str:
    return f"for obj in {source}:\n    " + (f"if {condition}:\n        {body}" if condition else body)


def namesakes(table: Table) -> tuple[list[Thing], dict[str, str]]:
    """Loose things that share a noun, and the words for them."""
    alike = table.alike(random.choice([it for it in table.loose if len(table.alike(it)) > 1]))
    noun = alike[0].name if len({it.name for it in alike}) == 1 else alike[0].noun
    return alike, {"noun": noun, "plural": plural(noun)}


def gathering(table: Table, things: list[Thing], words: str, source: str, condition: str = "") -> Command:
    """All of them go to one container, or now and then to one part of the table."""
    if chance(0.15):
        region = random.choice(REGIONS)
        program = loop(source, f'pick_place(obj, region("{region}"))', condition)
        expect = {"support": {table.key(it): "table" for it in things}, "picks": len(things)}
        return command(expand(f"(move|put|shift|gather) {words} {phrase(region)}"), program, expect)
    holder = target_for(table, random.choice(things))
    y = mention(table, holder, plainly=chance(0.7))
    say, expect = (
        phrase("several", xs=words, y=y.words, **holder.prepositions()),
        ends_in(table, things, holder),
    )
    if y.code.startswith(("find", '"empty')):
        # The first move could change what these words mean.
        found = y.code if y.code.startswith("find") else f"find({y.code})"
        return command(
            say, f"target = {found}\n" + loop(source, "pick_place(obj, target)", condition), expect, y
        )
    return command(say, loop(source, f"pick_place(obj, {y.code})", condition), expect, y)


def all_alike(table: Table) -> Command:
    alike, slots = namesakes(table)
    words = (
        expand(f"both (of the |the |){slots['plural']}")
        if len(alike) == 2 and chance(0.5)
        else phrase("all", **slots)
    )
    color = random.choice(alike).color
    colored = [it for it in alike if it.color == color]
    if 1 < len(colored) < len(alike) and chance(0.7):
        alike, slots = colored, {key: f"{color} {word}" for key, word in slots.items()}
        words = phrase("all", **slots)
    return gathering(table, alike, words, f"detect({quoted(slots['noun'])})")


def counted(table: Table) -> Command:
    alike, slots = namesakes(table)
    holder = target_for(table, *alike[-1:])
    inside = sum(it.support is holder for it in alike)
    y, count = mention(table, holder, plainly=True), random.choice([1, 2, 2, 3])
    line = f"pick_place({quoted('any ' + slots['noun'])}, {y.code})"
    expect: Json = {"picks": count, "may_move": [it.name for it in alike]}
    if len({it.name for it in alike}) == 1:
        expect["count"] = {alike[0].name: {holder.name: inside + count}}
    slots |= holder.prepositions() | {"y": y.words}
    if inside and chance(0.6):
        lacking = f"{inside + count} - len(detect({quoted(slots['noun'])}, on={y.code}))"
        say = phrase("fill", number=number(inside + count), **slots)
        return command(say, f"for _ in range({lacking}):\n    {line}", expect)
    if count == 1:
        return command(phrase("move", x=phrase("one", **slots), **slots), line, expect)
    words = phrase("some", number=number(count), **slots)
    words = expand(f"a (couple|pair) of {slots['plural']}") if count == 2 and chance(0.15) else words
    return command(phrase("several", xs=words, **slots), f"for _ in range({count}):\n    {line}", expect)


def counted_from(table: Table) -> Command:
    alike, slots = namesakes(table)
    base = random.choice([it.support for it in alike if it.support])
    holder = target_for(table, *table.upon(base))
    count = random.randint(1, sum(it.support is base for it in alike))
    source, y = mention(table, base, plainly=True), mention(table, holder, plainly=True)
    words = phrase("one", **slots) if count == 1 else phrase("some", number=number(count), **slots)
    say = expand(
        f"(move|transfer|take) {words} from {source.words} (to|{holder.prepositions()['in']}) {y.words}"
    )
    line = f"pick_place(find({quoted('any ' + slots['noun'])}, on={source.code}), {y.code})"
    program = line if count == 1 else f"for _ in range({count}):\n    {line}"
    return command(say, program, {"picks": count, "may_move": [it.name for it in alike]})


def one_each(table: Table) -> Command:
    alike, slots = namesakes(table)
    holders = table.alike(random.choice([it for it in table.holders if len(table.alike(it)) > 1]))
    program = loop(f"detect({quoted(holders[0].noun)})", f"pick_place({quoted('any ' + slots['noun'])}, obj)")
    expect = {"picks": len(holders), "may_move": [it.name for it in alike]}
    return command(phrase("each", holder=holders[0].noun, **slots), program, expect)


def everything(table: Table) -> Command:
    if chance(0.4):
        return gathering(table, table.loose, phrase("everything"), "loose_objects()")
    spared = random.choice([it for it in table.loose if len(table.alike(it)) == 1])
    words, rest = phrase("except", z=f"the {spared.name}"), [it for it in table.loose if it is not spared]
    return gathering(table, rest, words, "loose_objects()", f"obj != {quoted(spared.name)}")


def all_colored(table: Table) -> Command:
    color = movable(table).color
    words = expand(
        f"((all the|the|all) {color} (things|objects|items|stuff)|(everything|anything) (that is |){color})"
    )
    things = [it for it in table.loose if it.color == color]
    return gathering(table, things, words, "loose_objects()", f'obj.color == "{color}"')


def on_a_side(table: Table) -> Command:
    side, sign = random.choice([("left", 1), ("right", -1)])
    if any(abs(it.at[1]) < 0.05 for it in table.loose):
        raise IndexError("something is on neither side")
    words = expand(f"(everything|all the things|whatever is) on the {side}( side| half|)")
    return gathering(
        table, [it for it in table.loose if sign * it.at[1] > 0], words, f'detect("thing", side="{side}")'
    )


def emptying(table: Table) -> Command:
    base = random.choice([it for it in table.holders if table.upon(it)])
    things, source = table.upon(base), mention(table, base, plainly=True)
    slots = base.prepositions() | {"source": source.words}
    if chance(0.5):
        program = loop(f"contents({source.code})", 'pick_place(obj, "table")')
        return command(
            phrase("empty", **slots), program, {"support": {table.key(it): "table" for it in things}}
        )
    holder = target_for(table, *things)
    y = mention(table, holder, plainly=True)
    say = phrase("pour_over", y=y.words, **slots | {"in": holder.prepositions()["in"]})
    program = loop(f"contents({source.code})", f"pick_place(obj, {y.code})")
    return command(say, program, ends_in(table, things, holder))


def a_kind(table: Table, *other_than: str) -> tuple[list[Thing], str, str, Json]:
    """Its members here, a word for them, its test, and that test's answers."""
    kind = random.choice([it.kind for it in table.loose if it.kind and it.kind["test"] not in other_than])
    members = [it for it in table.loose if it.kind is kind]
    truth = {kind["test"]: {"*": False} | {it.name: True for it in members}}
    return members, random.choice(kind["many"]), kind["test"], truth


def of_a_kind(table: Table) -> Command:
    members, word, test, truth = a_kind(table)
    words, condition, color = (
        expand(f"(all the|the|all|any) {word}"),
        f"{test}(obj)",
        random.choice(members).color,
    )
    if chance(0.3):
        members = [it for it in members if it.color == color]
        words, condition = (
            expand(f"(all the|the|only the) {color} {word}"),
            f'obj.color == "{color}" and {condition}',
        )
    elif chance(0.2):
        members = [it for it in table.loose if it not in members]
        words, condition = phrase("except", z=f"the {word}"), f"not {condition}"
    made = gathering(table, members, words, "loose_objects()", condition)
    made.truth |= truth
    return made


def sorting(table: Table) -> Command:
    members, word, test, truth = a_kind(table)
    here = random.choice(table.holders)
    there = random.choice([it for it in table.holders if it is not here])
    y, w = mention(table, here, plainly=True), mention(table, there, plainly=True)
    slots = here.prepositions() | there.prepositions("2") | {"xs": f"the {word}", "y": y.words, "w": w.words}
    if chance(0.4):
        others, say = [it for it in table.loose if it not in members], phrase("rest", **slots)
        program = loop("loose_objects()", f"pick_place(obj, {y.code} if {test}(obj) else {w.code})")
    else:
        others, other_word, other_test, other_truth = a_kind(table, test)
        say, truth = phrase("sort", zs=f"the {other_word}", **slots), truth | other_truth
        program = loop("loose_objects()", f"pick_place(obj, {y.code})", f"{test}(obj)")
        program += f"\n    elif {other_test}(obj):\n        pick_place(obj, {w.code})"
    support = ends_in(table, members, here)["support"] | ends_in(table, others, there)["support"]
    return Command(say, program, {"support": support}, truth=truth)


def matching(table: Table) -> Command:
    alike, slots = namesakes(table)
    holders = table.alike(random.choice([it for it in table.holders if len(table.alike(it)) > 1]))
    homes = {
        table.key(it): random.choice([home.name for home in holders if home.color == it.color])
        for it in alike
    }
    noun = holders[0].noun
    program = loop(f"detect({quoted(slots['noun'])})", f'pick_place(obj, f"{{obj.color}} {noun}")')
    return command(phrase("match", holder=noun, holders=plural(noun), **slots), program, {"support": homes})


def tower(table: Table) -> Command:
    alike, slots = namesakes(table)
    source, expect = (
        f"detect({quoted(slots['noun'])})",
        {"picks": len(alike) - 1, "may_move": [it.name for it in alike]},
    )
    if any(it.support for it in alike):
        raise IndexError("they do not stand apart")
    if len(alike) == 3 and chance(0.5):
        a, b, c = (mention(table, it, plainly=True) for it in random.sample(alike, 3))
        say = phrase("stack_order", a=a.words, b=b.words, c=c.words)
        return command(say, f"stack([{a.code}, {b.code}, {c.code}])", expect)
    if alike[0].side and chance(0.5):
        return command(
            phrase("stack_size", **slots), f"stack(sorted({source}, key=lambda obj: -obj.size.x))", expect
        )
    return command(phrase("stack_all", **slots), f"stack({source})", expect)


def from_a_pile(table: Table) -> Command:
    piled = [it for it in table.loose if it.support and not it.support.is_holder]
    thing = random.choice([it.support for it in piled if it.support and not it.support.support])
    x, expect = mention(table, thing, plainly=True), {"support": {table.key(it): "table" for it in piled}}
    if chance(0.4):
        say = phrase("unstack", plural=plural(thing.noun) if len(table.alike(thing)) > 1 else "things")
        return command(say, f"uncover({x.code})", expect)
    if chance(0.3):
        return command(phrase("uncover", x=x.words), f"uncover({x.code})", expect)
    holder = target_for(table, thing)
    y = mention(table, holder, plainly=True)
    if chance(0.4):
        top = random.choice([it for it in piled if not table.upon(it)])
        words = expand("the (top|topmost|uppermost) (one|thing|item)( of the stack| of the pile|)")
        say = phrase("move", x=words, y=y.words, **holder.prepositions())
        return command(say, f"pick_place({quoted(top.name)}, {y.code})", ends_in(table, [top], holder))
    expect["support"][table.key(thing)] = holder.name
    say = phrase("move", x=x.words, y=y.words, **holder.prepositions())
    return command(say, f"uncover({x.code})\npick_place({x.code}, {y.code})", expect)


def tower_downwards(table: Table) -> Command:
    alike, slots = namesakes(table)
    if len(alike) != 3:
        raise IndexError("it takes three")
    a, b, c = (mention(table, it, plainly=True) for it in alike)
    say = phrase("stack_down", a=a.words, b=b.words, c=c.words, **slots)
    for pattern, colors in PHRASES["stack_like"]:
        if sorted(colors) == sorted(it.color for it in alike):
            alike = [it for color in reversed(colors) for it in alike if it.color == color]
            a, b, c = (Mention("", quoted(it.name)) for it in alike)
            say = expand(pattern, **slots)
    expect = {"support": {table.key(alike[1]): alike[0].name, table.key(alike[2]): alike[1].name}}
    return command(say, f"stack(top_to_bottom=[{c.code}, {b.code}, {a.code}])", expect)


def asking_first(table: Table) -> Command:
    thing = movable(table)
    members, holder = [it for it in table.loose if it.kind is thing.kind], target_for(table, thing)
    word = random.choice([kind["one"] for kind in [thing.kind] if kind and len(members) > 1])
    y, truth = mention(table, holder, plainly=True), {"objects_meant_by": {word: [it.name for it in members]}}
    say = phrase("ask_first", noun=word, y=y.words, **holder.prepositions())
    expect = ends_in(table, [thing], holder) | {"asks": 1}
    return Command(say, f"pick_place(choose({quoted(word)}), {y.code})", expect, [thing.name], truth)
