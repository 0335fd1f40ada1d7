#!/usr/bin/env python3
"""Writes random cases for `coc eval` to standard output: single picks, or three-block towers.

benches/picks.py picks 100 > picks.json && ./coc eval picks.json --model none
"""

import argparse
import json
import math
import random
from typing import Any

Json = dict[str, Any]


def spots(count: int, chance: random.Random) -> list[list[float]]:
    """Places on the middle of the table, far enough apart for fingers."""
    chosen: list[list[float]] = []
    while len(chosen) < count:
        spot = [round(chance.uniform(0.27, 0.63), 3), round(chance.uniform(-0.15, 0.15), 3)]
        if all(math.dist(spot, other) > 0.11 for other in chosen):
            chosen.append(spot)
    return chosen


def loose_object(name: str, at: list[float], chance: random.Random) -> Json:
    shape = chance.choice(["box", "cylinder", "sphere"])
    x, y, z = (round(chance.uniform(0.02, 0.06), 3) for _ in range(3))
    size = {"box": [x, y, z], "cylinder": [x, x, z], "sphere": [x, x, x]}[shape]
    mass, yaw = round(chance.uniform(0.01, 0.3), 3), round(chance.uniform(-180, 180))
    return {"name": name, "shape": shape, "size": size, "mass": mass, "at": at, "yaw": yaw}


def pick_case(chance: random.Random) -> Json:
    """One of three objects goes into one of two bins. The others must stay where they are."""
    objects = [loose_object(name, at, chance) for name, at in zip("abc", spots(3, chance), strict=True)]
    for name, y in [("left bin", 0.29), ("right bin", -0.29)]:
        at = [round(chance.uniform(0.33, 0.57), 3), y]
        objects.append({"name": name, "shape": "bin", "size": [0.16, 0.14, 0.05], "at": at})
    target = chance.choice(["left bin", "right bin"])
    return {
        "objects": objects,
        "program": f'pick_place("a", "{target}")',
        "expect": {"support": {"a": target}},
    }


def tower_case(chance: random.Random) -> Json:
    objects = [
        {"name": name, "size": [0.04] * 3, "at": at, "yaw": round(chance.uniform(-180, 180))}
        for name, at in zip("abc", spots(3, chance), strict=True)
    ]
    program = 'pick_place("b", "a")\npick_place("c", "b")'
    return {"objects": objects, "program": program, "expect": {"support": {"b": "a", "c": "b"}}}


def main() -> None:
    kinds = {"picks": pick_case, "towers": tower_case}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("kind", choices=kinds)
    parser.add_argument("count", type=int)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    chance = random.Random(options.seed)
    cases = [{"name": f"{options.kind} {n + 1}", **kinds[options.kind](chance)} for n in range(options.count)]
    print("[\n " + ",\n ".join(json.dumps(case) for case in cases) + "\n]")


if __name__ == "__main__":
    main()
