"""Commands that move nothing: those that are refused, questions, talk and house rules."""

import random

from groups import namesakes
from mentions import mention, quoted
from moves import command, movable, target_for
from table import COLORS, Command, Json, Table
from words import PHRASES, PLACES, chance, expand, phrase, plural

REFUSED: Json = {"status": "refused", "picks": 0}


def plain_slots(table: Table) -> tuple[dict[str, str], dict[str, str]]:
    """The words for two things and a container, and the code for each."""
    thing = movable(table)
    holder = target_for(table, thing)
    things = {"x": thing, "z": movable(table, thing), "y": holder}
    mentions = {slot: mention(table, it, plainly=True) for slot, it in things.items()}
    words = {slot: it.words for slot, it in mentions.items()} | holder.prepositions()
    return words, {slot: it.code for slot, it in mentions.items()}


def refusal(say: str, inability: str) -> Command:
    return Command(say, f'refuse("I cannot {inability}.")', REFUSED | {"kind": "no_skill"})


def lacking(table: Table) -> Command:
    slots, _ = plain_slots(table)
    pattern, inability = random.choice(PHRASES["lacks"])
    say = expand(pattern, **slots)
    if chance(0.4):
        is_same = say.endswith(slots["x"])
        moving = expand("(put|place|move|leave) {x} {in} {y}", **slots)
        say = (
            f"{say} and {moving.replace(slots['x'], 'it')}"
            if is_same
            else phrase("half", lack=say, move=moving)
        )
    return refusal(say, inability)


def unready(table: Table) -> Command:
    """The thing is asked for in a state that it is not in."""
    thing = random.choice(
        [it for it in table.loose if it.kind and it.kind["realm"] == "food" and " " not in it.name]
    )
    state, verb = random.choice(list(PHRASES["states"].items()))
    holder = target_for(table, thing)
    say = expand(f"(put|place) a {state} {thing.name} {holder.prepositions()['in']} the {holder.name}")
    return refusal(say, f"{verb} things")


def carrying(table: Table) -> Command:
    holder = random.choice([it for it in table.holders if table.upon(it)])
    other = random.choice([it for it in table.holders if it is not holder])
    x, y, w = (mention(table, it, plainly=True).words for it in (table.upon(holder)[0], holder, other))
    if chance(0.6):
        x, y = f"a {table.upon(holder)[0].name}", f"a {holder.name}"
    say = phrase("carry", x=x, y=y, w=w, **holder.prepositions() | other.prepositions("2"))
    return refusal(say, "carry containers")


def absent(table: Table) -> Command:
    """The word is passed on, and the robot says that it sees no such thing."""
    slots, code = plain_slots(table)
    thing = movable(table)
    if chance(0.25):
        slot, name = "y", table.new_name(PLACES["bins" if slots["at"] == "in" else "plates"])
    elif chance(0.35):
        seen = {it.color for it in table.things}
        slot, name = "x", f"{random.choice([it for it in COLORS if it not in seen])} {thing.noun}"
    else:
        slot, name = "x", table.new_name((thing.kind or table.other_kind())["names"])
    slots[slot], code[slot] = f"the {name}", quoted(name)
    program, expect = f"pick_place({code['x']}, {code['y']})", REFUSED | {"kind": "not_found"}
    if slot == "x" and chance(0.2):
        program = f"{program}\npick_place({code['z']}, {code['y']})"
        return Command(phrase("pair", **slots), program, expect, is_verbatim=True)
    return Command(phrase("move", **slots), program, expect, is_verbatim=True)


def question(table: Table) -> Command:
    if chance(0.4):
        alike, slots = namesakes(table)
        program = f'answer = len(detect({quoted(slots["noun"])}))\nsay(f"I see {{answer}}.")'
        return command(phrase("count", **slots), program, {"answer": len(alike), "picks": 0})
    if chance(0.5):
        thing = movable(table)
        x = mention(table, thing, plainly=True)
        program = f'answer = find({x.code}).color\nsay(f"It is {{answer}}.")'
        return command(phrase("color", x=x.words), program, {"answer": thing.color, "picks": 0})
    holder = random.choice(table.holders)
    source = mention(table, holder, plainly=True)
    program = f'answer = [obj.name for obj in contents({source.code})]\nsay(", ".join(answer) or "Nothing.")'
    expect = {"says": [it.name for it in table.upon(holder)], "picks": 0}
    return command(phrase("contents", source=source.words, **holder.prepositions()), program, expect)


def talk(table: Table) -> Command:
    pattern, answer = random.choice(PHRASES["talk"])
    return Command(expand(pattern, **plain_slots(table)[0]), f"say({quoted(answer)})", {"picks": 0})


def house_rule(table: Table) -> Command:
    holder, noun = random.choice(table.holders), movable(table).noun
    rule = phrase("rules", plural=plural(noun), y=f"the {holder.name}", **holder.prepositions())
    program = f"remember({quoted(rule.capitalize() + '.')})"
    return Command(phrase("rule", rule=rule), program, {"says": ["remember"], "picks": 0}, is_verbatim=True)
