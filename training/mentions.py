"""The ways to speak of one thing on a table, each with the code that finds it."""

import json
import math
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from table import Json, Table, Thing
from words import PHRASES, chance, expand, phrase

# In metres. A smaller lead is not one that a person would go by.
CLEAR_LEAD = 0.06


@dataclass
class Mention:
    words: str
    code: str
    # What the user says when asked, if the words fit several things.
    replies: list[str] = field(default_factory=list)
    truth: Json = field(default_factory=dict)


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def mention(table: Table, thing: Thing, plainly: bool = False) -> Mention:
    """One at random. A plain one needs no question, and stays true while other things move."""
    alike = table.alike(thing)
    by_name = list(names(table, thing))
    if by_name and (plainly or chance(0.8 if len(alike) == 1 else 0.15)):
        return random.choice(by_name)
    if plainly:
        raise IndexError("it has no name of its own")
    if len(alike) > 1 and chance(0.3):
        word = table.word_for(thing)
        return said(Mention(f"(the|the|that) {word}", quoted(word), [reply(thing, alike)]))
    ways = [by_kind, by_support, by_landmark, by_color] + [
        by_extreme,
        by_extreme,
        by_support,
        by_landmark,
    ] * (len(alike) > 1)
    random.shuffle(ways)
    found = next((found for way in ways if (found := list(way(table, thing)))), by_name)
    return said(random.choice(found))


def said(mention: Mention) -> Mention:
    mention.words = expand(mention.words)
    return mention


def reply(thing: Thing, among: list[Thing]) -> str:
    if [other.name for other in among].count(thing.name) == 1:
        return thing.name
    rank = sorted(among, key=lambda other: -other.at[1]).index(thing)
    return ["first", "second", "third", "last", "last"][rank]


def names(table: Table, thing: Thing) -> Iterator[Mention]:
    """A noun is passed on as it is said, so that the robot and not the model counts what it fits."""
    name, alike = quoted(thing.name), table.alike(thing)
    if table.key(thing) != thing.name:
        if [other.color for other in alike].count(thing.color) == 1:
            yield Mention(f"the {thing.color} {thing.noun}", quoted(f"{thing.color} {thing.noun}"))
        return
    yield from [Mention(f"the {thing.name}", name) for _ in range(5)]
    if chance(0.5):
        yield Mention(expand(f"(my|that|this) {thing.name}"), name)
    if len(alike) == 1 and chance(0.7):
        yield Mention(f"a {thing.name}", quoted(f"any {thing.name}"))
    if thing.alias:
        yield from [Mention(f"the {thing.alias}", name) for _ in range(16)]
    if len(alike) == 1 and thing.noun != thing.name:
        yield from [Mention(f"the {thing.noun}", quoted(thing.noun)) for _ in range(2)]
    if len(alike) == 1 and thing.color not in thing.name:
        colored = f"{thing.color} {thing.name}"
        yield (
            Mention(f"the {colored}", quoted(colored))
            if chance(0.5)
            else Mention(f"the {phrase('adjectives')} {thing.name}", name)
        )


def by_color(table: Table, thing: Thing) -> Iterator[Mention]:
    alike = table.alike(thing)
    if len(alike) > 1 and [other.color for other in alike].count(thing.color) == 1:
        words = f"the ({thing.color} {thing.noun}|{thing.noun} that is {thing.color})"
        yield Mention(words, quoted(f"{thing.color} {thing.noun}"))
    elif [other.color for other in table.things].count(thing.color) == 1:
        words, noun = ("container", "container") if thing.is_holder else ("(thing|object|item|one)", "thing")
        yield Mention(f"the {thing.color} {words}", quoted(f"{thing.color} {noun}"))


def by_kind(table: Table, thing: Thing) -> Iterator[Mention]:
    if thing.kind and all(other.kind for other in table.loose):
        word, fitting = thing.kind["one"], [other for other in table.loose if other.kind is thing.kind]
        replies = [reply(thing, fitting)] if len(fitting) > 1 else []
        truth = {"objects_meant_by": {word: [other.name for other in fitting]}}
        yield Mention(f"(the|that|this) {word}", quoted(word), replies, truth)


def by_support(table: Table, thing: Thing) -> Iterator[Mention]:
    noun, others = table.word_for(thing), [other for other in table.alike(thing) if other is not thing]
    base = thing.support
    if base and all(other.support is not base for other in others) and table.key(base) == base.name:
        words = f"the {noun} (that is |that's |sitting |lying |||){base.prepositions()['at']} the {base.name}"
        yield Mention(words, f"find({quoted(noun)}, on={quoted(base.name)})")
    if not base and others and all(other.support for other in others):
        yield Mention(f"the {noun} (that's |)on the table", f'find({quoted(noun)}, on="table")')
    for load in table.upon(thing):
        if len(table.alike(load)) == 1:
            at = thing.prepositions()["at"]
            holds = (
                f"(with the {load.name}( {at} it|)|(that has|holding|containing|that holds) the {load.name})"
            )
            words = f"the {noun} ({holds}|where the {load.name} is)"
            yield Mention(words, f"find({quoted(noun)}, holding={quoted(load.name)})")
    if thing.is_holder and others and not table.upon(thing) and all(map(table.upon, others)):
        bare = "(that is empty|without anything|with nothing inside|that holds nothing|that has no contents)"
        words = f"the ((empty|empty|unused|free|vacant) {noun}|{noun} {bare})"
        yield Mention(words, quoted(f"empty {noun}"))


def leads(
    thing: Thing, among: list[Thing], measure: Callable[[Thing], float], by: float = CLEAR_LEAD
) -> bool:
    return all(measure(thing) > measure(other) + by for other in among if other is not thing)


def by_extreme(table: Table, thing: Thing) -> Iterator[Mention]:
    alike, noun = table.alike(thing), table.word_for(thing)
    extremes: list[tuple[str, str, Callable[[Thing], float]]] = [
        (
            "leftmost({})",
            "((left|leftmost|left-hand) {0}|{0} (on|to|at) the (far |)left)",
            lambda it: it.at[1],
        ),
        ("rightmost({})", "((right|rightmost) {0}|{0} (on|to|at) the (far |)right)", lambda it: -it.at[1]),
        (
            'nearest({}, to="robot")',
            "((nearest|closest|front|front) {0}|{0} (at the front|closest to you))",
            lambda it: -math.hypot(*it.at),
        ),
        (
            'farthest({}, to="robot")',
            "((farthest|far|back|back|rear) {0}|{0} (at the back|furthest from you))",
            lambda it: math.hypot(*it.at),
        ),
    ]
    for code, words, measure in extremes:
        if leads(thing, alike, measure):
            yield Mention("the " + words.format(noun), code.format(quoted(noun)))
    for code, words, sign in [
        ("largest", "(big|bigger|biggest|large|larger|largest)", 1),
        ("smallest", "(small|little|smallest|smaller|smaller)", -1),
        ("tallest", "(tall|taller|tallest)", 1),
        ("shortest", "(short|shorter|shortest)", -1),
    ]:
        sides = [sign * (other.side or math.nan) for other in alike]
        if thing.side and max(sides) == sign * thing.side and sides.count(max(sides)) == 1:
            yield Mention(f"the {words} {noun}", f"{code}({quoted(noun)})")
    if len(alike) == 3 and sorted(alike, key=lambda it: it.at[1])[1] is thing:
        yield Mention(f"the ((middle|center) {noun}|{noun} in the middle)", f"middle({quoted(noun)})")
    if leads(thing, alike, lambda it: -math.dist(it.at, (0.45, 0)), 0.12) and abs(thing.at[1]) < 0.05:
        words = f"the {noun} (in|at|from) the (table's center|center of the table|middle of the table)"
        yield Mention(words, f'nearest({quoted(noun)}, to=region("center"))')


def by_landmark(table: Table, thing: Thing) -> Iterator[Mention]:
    alike, word = table.alike(thing), table.word_for(thing)
    noun = quoted(word)
    landmarks = [
        it for it in table.things if len(table.alike(it)) == 1 and not it.support and it is not thing
    ]
    if thing.support or not landmarks:
        return
    mark = min(landmarks, key=lambda it: math.dist(it.at, thing.at))
    if leads(thing, alike, lambda it: -math.dist(it.at, mark.at)):
        words = f"the {word} (that is |that's ||)(next to|beside|near|by|closest to|nearest) the {mark.name}"
        yield from [Mention(words, f"nearest({noun}, to={quoted(mark.name)})") for _ in range(2)]
    sides = {"left_of": (1, 1), "right_of": (1, -1), "behind": (0, 1), "in_front_of": (0, -1)}
    for relation, (axis, sign) in sides.items() if len(alike) > 1 else []:
        offsets = [sign * (it.at[axis] - mark.at[axis]) for it in alike]
        if [offset > 0 for offset in offsets] == [it is thing for it in alike] and max(offsets) > CLEAR_LEAD:
            words = f"the {word} (that is |that's |){random.choice(PHRASES[relation])} the {mark.name}"
            yield Mention(words, f"find({noun}, {relation}={quoted(mark.name)})")
    for other in landmarks if len(alike) > 1 else []:
        halfway = [(a + b) / 2 for a, b in zip(mark.at, other.at, strict=True)]
        if math.dist(halfway, thing.at) < CLEAR_LEAD:
            words = f"the {word} between the {mark.name} and the {other.name}"
            code = f"nearest({noun}, to=between({quoted(mark.name)}, {quoted(other.name)}))"
            yield from [Mention(words, code) for _ in range(3)]
