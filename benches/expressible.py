#!/usr/bin/env python3
"""Counts how many of other people's commands a program can express, from the labels in expressible.yaml.

The commands are not the project's to publish, so they are read from a folder of text files.
"""

import argparse
import random
import sys
from collections import Counter
from pathlib import Path

import yaml

COLLECTIONS = {"ALFRED": "alfred.txt", "CALVIN": "calvin.txt", "LIBERO": "libero.txt"}
SKILLS = set("pick_place hold push rotate stand_up lay_down pour move arrange hand_over".split())
LACKING = set(
    "heat cool wash cut fill switch open_close carry_container hold_to_light "
    "place_under push_into topple".split()
)
MAYBE = {f"maybe_{it}" for it in LACKING}

Needs = dict[str, set[str]]


def draw(commands: Path) -> list[str]:
    pool = [
        f"{file}:{line}"
        for file in COLLECTIONS.values()
        for line, _ in enumerate((commands / file).read_text().splitlines(), 1)
    ]
    return random.Random(0).sample(pool, 300)


def labels(drawn: list[str]) -> Needs:
    groups = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text())
    pairs = [(name, set(group["needs"])) for group in groups for name in group["commands"]]
    labelled, wanted = Counter(name for name, _ in pairs), Counter(drawn)
    if labelled != wanted:
        missing, extra = list(wanted - labelled), list(labelled - wanted)
        sys.exit(f"The labels do not match the draw. Missing: {missing}. Extra or repeated: {extra}.")
    if unknown := {it for _, needs in pairs for it in needs} - SKILLS - LACKING - MAYBE:
        sys.exit(f"Unknown labels: {sorted(unknown)}.")
    return dict(pairs)


def share(reading: Needs, skills: set[str], file: str = "") -> str:
    fits = [needs <= skills for name, needs in reading.items() if name.startswith(file)]
    return f"{sum(fits)} of {len(fits)} ({sum(fits) / len(fits):.0%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commands", type=Path, help="the folder with alfred.txt, calvin.txt and libero.txt")
    labelled = labels(draw(parser.parse_args().commands))
    strict = {name: {it.removeprefix("maybe_") for it in needs} for name, needs in labelled.items()}
    lenient = {name: needs - MAYBE for name, needs in labelled.items()}

    print("| Commands | Strict reading | Lenient reading |\n|---|---|---|")
    for title, skills in {"Pick and place alone": {"pick_place"}, "All skills": SKILLS}.items():
        for collection, file in ({"overall": ""} | COLLECTIONS).items():
            cells = share(strict, skills, file), share(lenient, skills, file)
            print(f"| {title}, {collection} | {' | '.join(cells)} |")
    lacks = [Counter(it for needs in each.values() for it in needs - SKILLS) for each in (strict, lenient)]
    for need in sorted(lacks[0], key=lambda it: (-lacks[0][it], it)):
        print(f"| Need `{need}` | {lacks[0][need]} | {lacks[1][need]} |")


if __name__ == "__main__":
    main()
