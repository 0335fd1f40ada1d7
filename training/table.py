"""A scene, and the commands that are given in it."""

import random
from dataclasses import dataclass, field
from typing import Any

from words import KINDS, PHRASES, PLACES, SYNONYMS, chance, expand

COLORS = ["red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "white", "gray", "black"]
HOLDER_SIDE = 0.16

Point = tuple[float, float]
Json = dict[str, Any]


@dataclass(eq=False)
class Thing:
    name: str
    color: str
    at: Point
    shape: str = "box"
    support: "Thing | None" = None
    side: float | None = None
    is_long: bool = False
    is_lying: bool = False
    # Another word that people have for it.
    alias: str | None = None
    kind: Json | None = None

    @property
    def noun(self) -> str:
        return self.name.split()[-1]

    @property
    def is_holder(self) -> bool:
        return self.shape in ("bin", "plate")

    def prepositions(self, suffix: str = "") -> dict[str, str]:
        into, at, out_of = ("(in|in|into|inside)", "in", "(out of|from)")
        if self.shape != "bin":
            into, at, out_of = ("(on|on|onto|on top of)", "on", "(off|from|off of)")
        return {f"in{suffix}": expand(into), f"at{suffix}": at, f"from{suffix}": expand(out_of)}

    def entry(self) -> Json:
        entry: Json = {"name": self.name, "color": self.color, "shape": self.shape}
        entry |= {"support": self.support.name} if self.support else {"at": self.at}
        if self.is_holder:
            entry["size"] = [HOLDER_SIDE, HOLDER_SIDE, 0.05 if self.shape == "bin" else 0.012]
        elif self.shape == "cup":
            entry["size"] = [0.06, 0.06, 0.08]
        elif self.is_long:
            entry |= {"size": [0.035, 0.035, 0.09], "lying": self.is_lying}
        elif self.side:
            entry["size"] = [self.side] * 3
        return entry


@dataclass
class Correction:
    """What is said as the step `at` begins, and the whole task as it then is."""

    at: str
    say: str
    program: str


@dataclass
class Command:
    """What is said, the program that meets it, and what must come of that program."""

    say: str
    program: str
    expect: Json
    replies: list[str] = field(default_factory=list)
    # The answers to its semantic calls. The model that is trained does not see them.
    truth: Json = field(default_factory=dict)
    # A word that must stay as it is spelt, because nothing on the table shows what it should be.
    is_verbatim: bool = False
    # A program that goes on is stopped once it has placed so many objects.
    stop_after: int | None = None
    # With one, `expect` is that of the corrected task.
    correction: Correction | None = None

    @property
    def name(self) -> str:
        return f"{self.say} / {self.correction.say}" if self.correction else self.say


@dataclass
class Lesson:
    """Commands that share a scene, and so most of their prompt."""

    objects: list[Any]
    commands: list[Command]
    facts: Json = field(default_factory=dict)
    # The source of a site's Python skills.
    skills: str = ""
    examples: list[Json] = field(default_factory=list)
    earlier: Command | None = None
    arguments: Json = field(default_factory=dict)


class Table:
    """Lays things out: the containers along one edge, and the rest on a loose grid."""

    def __init__(self) -> None:
        self.things: list[Thing] = []
        holders_x, rows = random.choice([(0.55, (0.3, 0.4)), (0.35, (0.5, 0.6))])
        self.bays = [(holders_x, y) for y in (-0.23, 0.0, 0.23)]
        self.cells = [
            (x, round(y + random.uniform(-0.015, 0.015), 3))
            for x in rows
            for y in (-0.27, -0.14, 0, 0.14, 0.27)
        ]
        for places in (self.bays, self.cells):
            random.shuffle(places)
        self.colors = random.sample(COLORS, len(COLORS)) * 2

    @property
    def loose(self) -> list[Thing]:
        return [thing for thing in self.things if not thing.is_holder]

    @property
    def holders(self) -> list[Thing]:
        return [thing for thing in self.things if thing.is_holder]

    def upon(self, base: Thing) -> list[Thing]:
        return [thing for thing in self.things if thing.support is base]

    def alike(self, thing: Thing) -> list[Thing]:
        """Those that its noun fits."""
        return [other for other in self.things if other.noun == thing.noun]

    def word_for(self, thing: Thing) -> str:
        """What people call it and those that are like it."""
        return (
            thing.name
            if all(it.name == thing.name for it in self.alike(thing)) and chance(0.7)
            else thing.noun
        )

    def key(self, thing: Thing) -> str:
        """What a case's `expect` calls it."""
        twins = [other for other in self.things if other.name == thing.name]
        return f"{thing.name}#{twins.index(thing) + 1}" if len(twins) > 1 else thing.name

    def add(self, name: str, shape: str = "box", color: str = "", support: Thing | None = None) -> Thing:
        named = next((word for word in name.split()[:-1] if word in COLORS), "")
        places = self.bays if shape in ("bin", "plate") else self.cells
        thing = Thing(
            name, named or color or self.colors.pop(), support.at if support else places.pop(), shape
        )
        thing.support = support
        # A scene finds a support among twins by looking upwards from what it carries.
        self.things.insert(self.things.index(support) + 1 if support else self.free_index(), thing)
        return thing

    def free_index(self) -> int:
        starts = [index for index, thing in enumerate(self.things) if not thing.support]
        return random.choice([*starts, len(self.things)])

    def is_new(self, name: str) -> bool:
        """Whether it shares no word with anything here."""
        taken = {word for thing in self.things for word in f"{thing.name} {thing.alias or ''}".split()}
        return not taken & set(name.split())

    def new_name(self, names: list[str]) -> str:
        return random.choice([name for name in names if self.is_new(name) and name != "table"])

    def other_kind(self) -> Json:
        """One of a realm that is not on the table, so that nothing here could be taken for it."""
        realms = {thing.kind["realm"] for thing in self.things if thing.kind}
        return random.choice([kind for kind in KINDS if kind["realm"] not in realms])

    def add_thing(self, kind: Json | None = None, color: str = "") -> Thing:
        support = random.choice(self.holders) if self.holders and chance(0.25) else None
        support = None if support and len(self.upon(support)) > 1 else support
        said, known = random.choice(SYNONYMS["things"])
        if not kind and chance(0.15) and self.is_new(f"{said} {known}"):
            thing = self.add(known, color=color, support=support)
            thing.alias = said
            return thing
        kind = kind or self.other_kind()
        name = self.new_name(kind["names"])
        if " " not in name and chance(0.15):
            name = f"{self.new_name(PLACES['qualities'] + COLORS * (not color))} {name}"
        alias = None
        if " " not in name and kind["realm"] in ("food", "drink") and chance(0.5):
            form = self.new_name(PLACES["forms"])
            name, alias = f"{name} {form}", random.choice([name, f"{form} of {name}"])
        if kind["realm"] in ("food", "kitchenware") and not alias and chance(0.25):
            name = f"{self.new_name(list(PHRASES['states']))} {name}"
        thing = self.add(name, random.choice(["box", "box", "cylinder"]), color, support)
        thing.kind, thing.alias = kind, alias
        return thing

    def add_holder(self) -> Thing:
        alias, known, shape = random.choice(SYNONYMS["containers"])
        if chance(0.2) and self.is_new(f"{alias} {known}"):
            holder = self.add(known, shape)
            holder.alias = alias
            return holder
        part, whole, shape = random.choice(PLACES["parts"])
        if chance(0.1) and self.is_new(f"{whole} {part}"):
            holder = self.add(
                random.choice([part, f"{whole} {part}"]) if " " in part else f"{whole} {part}", shape
            )
            holder.alias = f"{part} of the {whole}"
            return holder
        shape = random.choice(["bin", "bin", "plate"])
        return self.add(self.new_name(PLACES[f"{shape}s"]), shape)

    def fill(self, holders: int, things: int) -> None:
        while len(self.holders) < holders:
            self.add_holder()
        for _ in range(things):
            self.add_thing()
