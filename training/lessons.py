"""Scenes of each kind, with the commands that they make hard."""

import random
import re
from collections.abc import Callable, Iterator

import adjustments
import corrections
import groups
import handling
import moves
import replies
import shifts
from mentions import mention, quoted
from moves import Maker
from table import COLORS, Command, Json, Lesson, Table
from words import FOLDER, PHRASES, PLACES, chance, expand, invented, load, number, phrase, plural, spoken

COMMANDS = 8
ANYWHERE: dict[Maker, float] = {
    moves.move: 5, moves.move_from: 3, moves.move_from_table: 1, moves.take_out: 3, moves.onto: 1.2,
    moves.beside: 3, moves.beside_inside: 1, moves.between: 1, moves.to_region: 2, handling.bring: 1,
    moves.implied: 8, moves.pair: 1.5, moves.two_moves: 1.2, moves.swap: 2, moves.pronoun: 1.2,
    moves.no_target: 0.5, moves.put_away: 0.4, moves.by_repute: 2.5, moves.conditional: 0.2,
    groups.everything: 0.7, groups.all_colored: 0.3, groups.on_a_side: 0.5, groups.emptying: 1,
    handling.lift: 3, handling.shift: 1, handling.push: 2, handling.turn: 2,
    replies.lacking: 4, replies.unready: 2, replies.carrying: 5,
    replies.absent: 2.5, replies.question: 0.6, replies.house_rule: 0.3, replies.talk: 1.5,
}  # fmt: skip


def commands(table: Table, weights: dict[Maker, float], count: int = COMMANDS) -> list[Command]:
    made: dict[str, Command] = {}
    for maker in random.choices(list(weights), list(weights.values()), k=20 * count):
        try:
            command = maker(table)
        except IndexError:
            continue
        if len(made) < count:
            made.setdefault(command.program, command)
    return list(made.values())


def lesson(table: Table, stressed: dict[Maker, float], own: list[Command] | None = None) -> Lesson:
    given = (own or []) + commands(table, ANYWHERE | stressed, COMMANDS - len(own or []))
    for command in given:
        command.say = spoken(command.say, may_slip=not command.is_verbatim)
    return Lesson([thing.entry() for thing in table.things], given)


def furnished(holders: int, things: int) -> Table:
    table = Table()
    if chance(0.35):
        name = random.choice(PLACES["rubbish"] if chance(0.5) else list(PHRASES["verbs"]))
        table.add(name, "plate" if name in ("plate", "rack", "bookshelf", "pallet", "dock") else "bin")
    table.fill(holders, things)
    return table


def family(table: Table, noun: str, modifiers: list[str], count: int) -> list[str]:
    """Names that share a noun: twins, or told apart by a colour or another word."""
    words = random.choice(
        [
            modifiers,
            modifiers,
            COLORS,
            PLACES["qualities"],
            [""] * count,
            [random.choice(modifiers + COLORS)] * count,
        ]
    )
    return [
        f"{word} {noun}".strip() for word in random.sample([it for it in words if table.is_new(it)], count)
    ]


def add_holders(table: Table, count: int) -> None:
    noun = table.new_name(list(PLACES["holders"]))
    for name in family(table, noun, PLACES["holders"][noun]["modifiers"], count):
        table.add(name, PLACES["holders"][noun]["shape"])


def plain() -> Lesson:
    return lesson(furnished(random.randint(1, 3), random.randint(2, 5)), {})


def like_things() -> Lesson:
    table = furnished(random.randint(1, 2), 0)
    noun, are_sized = table.new_name(list(PLACES["nouns"])), chance(0.5)
    names = family(table, noun, PLACES["nouns"][noun], random.choice([2, 2, 3]))
    for index, (name, side) in enumerate(zip(names, random.sample([0.026, 0.036, 0.048], 3), strict=False)):
        support = table.holders[0] if index == 0 and chance(0.35) else None
        table.add(name, support=support).side = side if are_sized else None
    table.fill(0, random.randint(1, 3))
    stressed: dict[Maker, float] = {moves.move: 35, moves.by_comparison: 25, handling.bring: 3}
    return lesson(table, stressed | {groups.all_alike: 5, groups.counted: 5, groups.tower: 1.5})


def like_holders() -> Lesson:
    table = Table()
    add_holders(table, random.choice([2, 2, 2, 3]))
    table.add(table.new_name(table.other_kind()["names"]), support=table.holders[0] if chance(0.7) else None)
    table.fill(random.randint(2, 3), random.randint(2, 3))
    return lesson(table, {moves.move: 50, moves.two_moves: 5})


def twins() -> Lesson:
    table = Table()
    add_holders(table, 2) if chance(0.25) else table.fill(random.randint(1, 2), 0)
    name, colors = table.new_name(table.other_kind()["names"]), [table.colors.pop() for _ in range(2)]
    inside, are_mixed = random.choice([0, 0, 1, 2]), chance(0.3)
    for index in range(inside + random.randint(2, 3)):
        table.add(
            name, color=colors[index % 2 * are_mixed], support=table.holders[0] if index < inside else None
        )
    table.fill(0, random.randint(1, 2))
    stressed: dict[Maker, float] = {groups.counted: 50, groups.counted_from: 10, groups.all_alike: 10}
    return lesson(table, stressed | {groups.one_each: 10, moves.move: 20, replies.question: 2})


def kinds() -> Lesson:
    table = furnished(2, 0)
    shared = table.colors.pop()
    for kind in (table.other_kind(), None):
        kind = kind or table.other_kind()
        for index in range(random.randint(2, 3)):
            table.add_thing(kind, shared if index == 0 else "")
    made = lesson(
        table,
        {
            groups.of_a_kind: 25,
            groups.sorting: 6,
            groups.all_colored: 4,
            by_kind: 12,
            groups.asking_first: 20,
        },
    )
    # A site's facts may have their own name for a test, and then the program should use that one.
    test = random.choice([thing.kind["test"] for thing in table.loose if thing.kind])
    if chance(0.3):
        own = test.replace("is_", random.choice(["counts_as_", "is_site_", "in_group_"]))
        made.facts = {own: {"*": False}, f"is_{invented()}": {"*": False}}
        for command in made.commands:
            command.program = command.program.replace(f"{test}(", f"{own}(")
            command.truth = {own if name == test else name: it for name, it in command.truth.items()}
    return made


def by_kind(table: Table) -> Command:
    """One of a kind: "the" asks which, and "a" does not."""
    thing = moves.movable(table)
    members = [it for it in table.loose if it.kind is thing.kind]
    holder, word = moves.target_for(table, *members), random.choice([it["one"] for it in [thing.kind] if it])
    y, truth = mention(table, holder, plainly=True), {"objects_meant_by": {word: [it.name for it in members]}}
    if chance(0.35):
        say = phrase("move", x=expand(f"(a|a|any|one) {word}"), y=y.words, **holder.prepositions())
        expect = {"picks": 1, "asks": 0, "may_move": [it.name for it in members]}
        return Command(say, f"pick_place({quoted('any ' + word)}, {y.code})", expect, truth=truth)
    say = phrase("move", x=expand(f"(the|that|my) {word}"), y=y.words, **holder.prepositions())
    expect = moves.ends_in(table, [thing], holder) | {"asks": 1}
    return Command(say, f"pick_place({quoted(word)}, {y.code})", expect, [thing.name], truth)


def blocks() -> Lesson:
    table = Table()
    noun, holder = expand("(block|cube|brick|block)"), expand("(bowl|plate|zone|tray|box)")
    colors = random.sample(random.choice(PHRASES["stack_like"])[1] if chance(0.8) else COLORS, 3)
    are_matched = chance(0.5)
    for color in colors if are_matched else random.sample(COLORS, 2):
        table.add(f"{color} {holder}", "bin" if holder in ("bowl", "box") else "plate")
    for color in colors:
        table.add(f"{color} {noun}").side = 0.04
    stressed: dict[Maker, float] = {
        moves.move: 12,
        moves.onto: 8,
        groups.tower: 5,
        groups.tower_downwards: 30,
        groups.matching: 12,
    }
    return lesson(
        table, stressed | {groups.all_alike: 4, groups.counted: 4, groups.one_each: 2, replies.lacking: 8}
    )


def kitchen() -> Lesson:
    """To prepare a dish is to gather what goes in it, which the arm can do. To cook it is not."""
    table, own, dishes = Table(), [], random.sample(list(load("words/dishes.yaml").items()), 2)
    for name in random.sample(["wok", "pan", "bowl", "saucepan", "tin", "casserole", "basket", "blender"], 2):
        table.add(name, "bin")
    table.fill(2, 1)
    things = {name: table.add(name) for name in dict.fromkeys(name for _, names in dishes for name in names)}
    for dish, names in dishes:
        holder = random.choice(table.holders)
        say = phrase("prepare", dish=dish, y=f"the {holder.name}", **holder.prepositions())
        test = f"is_needed_for(obj, {quoted(dish)})"
        program = groups.loop("loose_objects()", f"pick_place(obj, {quoted(holder.name)})", test)
        truth = {"is_needed_for": {"*": False} | {f"{name}, {dish}": True for name in names}}
        own.append(
            Command(say, program, moves.ends_in(table, [things[it] for it in names], holder), truth=truth)
        )
    return lesson(table, {}, own)


def pile() -> Lesson:
    table, below = furnished(random.randint(1, 2), random.randint(1, 2)), None
    noun, kind = table.new_name(list(PLACES["nouns"])), table.other_kind()
    names = random.choice(
        [[f"{it} {noun}" for it in random.sample(COLORS, 3)], random.sample(kind["names"], 3)]
    )
    for name, side in list(zip(names, (0.05, 0.04, 0.03), strict=True))[: random.randint(2, 3)]:
        below = table.add(name, support=below)
        below.side = side
    return lesson(table, {groups.from_a_pile: 60, moves.take_out: 8})


def with_skills() -> Lesson:
    table, own, source = furnished(2, 3), [], ""
    for name, parameters, summary, uses in random.sample(load("site_skills.yaml"), random.randint(2, 4)):
        name = random.choice([name, name, invented(), f"{expand('(do|run|routine|op)')}_{invented()}"])
        source += f'def {name}({parameters}):\n    """{summary}"""\n    say("{name}")\n\n\n'
        words, code = replies.plain_slots(table)
        pattern, arguments = random.choice(list(uses.items()))
        count, word = random.randint(2, 9), expand("(urgent|ready|done|fragile|sold|empty)")
        say = expand(pattern, number=number(count), word=word, **words)
        code = {slot: f"find({it})" for slot, it in code.items()}
        program, picks = f"{name}({arguments.format(n=count, word=word, **code)})", 0
        if say.endswith(words["x"]) and chance(0.35):
            say += expand("(, then| and) (put|leave|place) it {in} {y}", **words)
            program, picks = f"{program}\npick_place({code['x'][5:-1]}, {code['y'][5:-1]})", 1
        own.append(Command(say, program, {"says": [name], "picks": picks}))
    made = lesson(table, {replies.lacking: 0, replies.unready: 0, handling.turn: 0}, own)
    # Nothing that a site's skill is for.
    say, inability = random.choice([it for it in PHRASES["lacks"] if re.search("cut|cool|leave", it[1])])
    made.commands[-1] = replies.refusal(expand(say, **replies.plain_slots(table)[0]), inability)
    made.skills = source
    return made


def roomy() -> Lesson:
    """Few things, so that there is room to push, tip, pour and arrange them."""
    table, noun = furnished(1, 0), random.choice(list(PLACES["nouns"]))
    stressed: dict[Maker, float] = {
        handling.push: 22,
        handling.push_to: 14,
        handling.shift: 12,
        handling.turn: 16,
    }
    if chance(0.5):
        table.add(table.new_name(PHRASES["cups"]), "cup")
        stressed |= {handling.pour: 60, moves.move: 15}
    for _ in range(random.choice([0, 1, 1, 2])):
        thing = table.add(table.new_name(random.choice([PHRASES["long"], table.other_kind()["names"]])))
        thing.is_long, thing.is_lying = True, chance(0.5)
    if len(table.loose) < 2 or chance(0.3):
        for name, side in zip(
            family(table, noun, PLACES["nouns"][noun], 3), [0.04, 0.03, 0.035], strict=True
        ):
            table.add(name).side = side
    table.fill(0, 3 - len(table.loose))
    stressed |= {handling.tip: 35, handling.arrange: 25, handling.one_after_another: 14, handling.lift: 6}
    return lesson(table, stressed | {handling.bring: 6, replies.lacking: 12})


def follow_up() -> Lesson:
    table = furnished(random.randint(2, 3), 3)
    thing = random.choice([it for it in table.loose if not it.support])
    holder, other = random.sample(table.holders, 2)
    name, second = quoted(thing.name), moves.movable(table, thing, *table.upon(holder))
    say = phrase("move", x=f"the {thing.name}", y=f"the {holder.name}", **holder.prepositions())
    earlier = Command(say, f"pick_place({name}, {quoted(holder.name)})", {})
    objects, thing.support = [it.entry() for it in table.things], holder
    own = [
        # The place is filled in from the prompt, since it is the camera's measure of it.
        Command(phrase("back_again"), f"pick_place({name}, ORIGIN)", moves.is_moved(table, thing)),
        Command(
            phrase("instead", y=f"the {other.name}", **other.prepositions()),
            f"pick_place({name}, {quoted(other.name)})",
            moves.ends_in(table, [thing], other),
        ),
        Command(
            phrase("likewise", x=f"the {second.name}"),
            f"pick_place({quoted(second.name)}, {quoted(holder.name)})",
            moves.ends_in(table, [second], holder),
        ),
    ]
    made = lesson(table, {moves.pronoun: 0, moves.no_target: 0}, own)
    return Lesson(objects, made.commands[:5], earlier=earlier)


def with_rules() -> Lesson:
    """A site's notes and worked examples say what no model could know."""
    table = furnished(2, 3)
    thing = moves.movable(table)
    holder, other = moves.target_for(table, thing), table.new_name(table.other_kind()["names"])
    program, expect = (
        f"pick_place({quoted(thing.name)}, {quoted(holder.name)})",
        moves.ends_in(table, [thing], holder),
    )
    if chance(0.5):
        verb = invented().removesuffix("_it")
        made = lesson(table, {}, [Command(f"{verb} the {thing.name}", program, expect, is_verbatim=True)])
        example = {
            "objects": [other],
            "containers": {holder.name: holder.color},
            "command": f"{verb} the {other}",
        }
        made.examples = [example | {"program": program.replace(thing.name, other, 1)}]
    else:
        own = [Command(phrase("put_away", x=f"the {thing.name}"), program, expect)]
        made = lesson(table, {moves.put_away: 0}, own)
        made.facts = {
            "notes": [
                f"{plural(thing.name).capitalize()} go {holder.prepositions()['at']} the {holder.name}."
            ]
        }
    made.commands = made.commands[:4]
    return made


def on_shift() -> Lesson:
    table = furnished(2, 0)
    for _ in range(random.randint(2, 3)):
        table.add_thing()
    return lesson(table, {shifts.endless: 50, shifts.endless_by_kind: 50, shifts.after_a_wait: 25})


def ordered() -> Lesson:
    """The command comes with data."""
    table = Table()
    table.fill(2, 1)
    name = table.new_name(table.other_kind()["names"])
    parts = [table.add(name) for _ in range(3)]
    arguments, own = shifts.orders(table, parts)
    made = lesson(table, {}, own)
    made.commands, made.arguments = made.commands[:5], arguments
    return made


def corrected() -> Lesson:
    """Two tasks, each with several corrections."""
    table, noun = Table(), random.choice(list(PLACES["holders"]))
    if chance(0.55):
        for word in random.sample(random.choice([COLORS, PLACES["holders"][noun]["modifiers"]]), 2):
            table.add(f"{word} {noun}", PLACES["holders"][noun]["shape"])
    table.fill(random.choice([2, 2, 3]), 0)
    for _ in range(4):
        kind = table.other_kind()
        table.add(table.new_name(kind["names"])).kind = kind
    weights: dict[Callable[[Table], Iterator[Command]], float] = {
        corrections.looped: 5, corrections.grouped: 4, corrections.alike: 3, corrections.counted: 2.5,
        adjustments.placed: 2, adjustments.followed: 2, adjustments.stacked: 1.2, adjustments.turned: 1,
    }  # fmt: skip
    tasks = [corrections.listed(table), random.choices(list(weights), list(weights.values()))[0](table)]
    given = [next(task) for task in tasks for _ in range(COMMANDS // len(tasks))]
    return Lesson([thing.entry() for thing in table.things], given)


MIX: dict[Callable[[], Lesson], float] = {
    plain: 18, like_things: 20, like_holders: 13, twins: 10, kinds: 11, blocks: 8, pile: 9, kitchen: 4,
    with_skills: 11, follow_up: 4, with_rules: 3, roomy: 25,
    corrected: 30, on_shift: 6, ordered: 4,
}  # fmt: skip


def generated(count: int, kinds: list[str]) -> Iterator[Lesson]:
    """With `kinds`, only those scenes, and each as often as it is named."""
    named = {scene: kinds.count(scene.__name__) if kinds else share for scene, share in MIX.items()}
    for scene in random.choices(list(named), list(named.values()), k=count):
        try:
            yield scene()
        except (IndexError, ValueError):
            continue


def written(pattern: str) -> Iterator[Lesson]:
    """The tables whose commands were written out one by one."""
    for path in sorted((FOLDER / "tables").glob(f"{pattern}.yaml")):
        for table in load(f"tables/{path.name}"):
            yield Lesson(table["objects"], [written_command(entry) for entry in table["commands"]])


def written_command(entry: Json) -> Command:
    truth = {
        function: {"*": False} | dict.fromkeys(values, True) if isinstance(values, list) else values
        for function, values in entry.get("truth", {}).items()
    }
    for function, key in [("objects_meant_by", "means"), ("place_for", "belongs")]:
        if key in entry:
            truth[function] = entry[key]
    program, replies = entry["program"].strip(), entry.get("replies", [])
    return Command(entry["say"], program, entry["expect"], replies, truth, stop_after=entry.get("stop_after"))
