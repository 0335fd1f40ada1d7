#!/usr/bin/env python3
"""Tries each skill in random scenes, and judges it by the simulator's ground truth.

benches/skills.py 100 [--only push] [-- FLAGS OF coc exec]
"""

import argparse
import json
import math
import random
import subprocess
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

Json = dict[str, Any]
# From the objects afterwards, in the scene's order.
Judge = Callable[[list[Json]], bool]


class Trial(NamedTuple):
    objects: list[Json]
    program: str
    is_right: Judge


def spot(chance: random.Random, side: int) -> list[float]:
    """In the table's left half, or with `side` -1 in its right."""
    return [round(chance.uniform(0.34, 0.56), 3), round(side * chance.uniform(0.08, 0.2), 3)]


def thing(chance: random.Random, *sides: tuple[float, float], **more: Any) -> Json:
    size = [round(chance.uniform(*side), 3) for side in sides]
    at = spot(chance, chance.choice([-1, 1]))
    return {"name": "it", "size": size, "at": at, "yaw": chance.randint(-90, 90), **more}


def is_at(placement: Json, point: list[float], within: float) -> bool:
    return math.dist(placement["position"][:2], point) < within


def move(chance: random.Random) -> Trial:
    it = thing(chance, (0.02, 0.06), (0.02, 0.06), (0.02, 0.08))
    back, left = round(chance.uniform(-0.07, 0.07), 3), round(chance.uniform(-0.12, 0.12), 3)
    goal = [it["at"][0] + back, it["at"][1] + left]
    return Trial([it], f"move('it', left={left}, back={back})", lambda after: is_at(after[0], goal, 0.008))


def rotate(chance: random.Random) -> Trial:
    it, degrees = thing(chance, (0.07, 0.15), (0.02, 0.05), (0.015, 0.05)), chance.randint(-180, 180)

    def is_right(after: list[Json]) -> bool:
        error = (after[0]["yaw"] - it["yaw"] - degrees + 180) % 360 - 180
        return abs(error) < 6 and is_at(after[0], it["at"], 0.012)

    return Trial([it], f"rotate('it', {degrees})", is_right)


def bottle(chance: random.Random, lying: bool) -> Json:
    shape = chance.choice(["box", "cylinder"])
    return thing(chance, (0.035, 0.055), (0.035, 0.055), (0.09, 0.16), shape=shape, lying=lying)


def stand_up(chance: random.Random) -> Trial:
    return Trial([bottle(chance, True)], "stand_up('it')", lambda after: after[0]["tilt"] < 5)


def lay_down(chance: random.Random) -> Trial:
    return Trial([bottle(chance, False)], "lay_down('it')", lambda after: after[0]["tilt"] > 85)


def push(chance: random.Random) -> Trial:
    shape, mass = chance.choice(["box", "box", "cylinder", "bin"]), round(chance.uniform(0.1, 0.5), 2)
    it = thing(chance, (0.06, 0.14), (0.06, 0.14), (0.03, 0.06), shape=shape, mass=mass)
    goal = spot(chance, chance.choice([-1, 1]))
    return Trial([it], f"push('it', {goal})", lambda after: is_at(after[0], goal, 0.02))


def pour(chance: random.Random) -> Trial:
    side = chance.choice([-1, 1])
    cup = thing(chance, (0.055, 0.07), (0.06, 0.06), (0.06, 0.1), shape="cup", at=spot(chance, side))
    pot = thing(chance, (0.15, 0.2), (0.15, 0.2), (0.04, 0.07), name="pot", shape="bin", yaw=0)
    pot["at"] = spot(chance, -side)
    beans: list[Json] = [{"name": "bean", "shape": "sphere", "size": [0.012] * 3, "support": "it"}] * 3

    def is_right(after: list[Json]) -> bool:
        return [it["support"] for it in after] == ["table"] * 2 + ["pot"] * 3 and after[0]["tilt"] < 5

    return Trial([cup, pot, *beans], "pour('it', 'pot')", is_right)


def arrange(chance: random.Random) -> Trial:
    names = [f"part {number}" for number in range(chance.randint(3, 5))]

    def is_right(after: list[Json]) -> bool:
        xs, ys = ([it["position"][axis] for it in after] for axis in (0, 1))
        return max(xs) - min(xs) < 0.012 and ys == sorted(ys, reverse=True)

    return Trial([{"name": name} for name in names], f"arrange({names}, 'row')", is_right)


def hold(chance: random.Random) -> Trial:
    it = thing(chance, (0.02, 0.06), (0.02, 0.06), (0.02, 0.08))
    return Trial([it], "hold('it')", lambda after: after[0]["support"] == "gripper")


def hand_over(chance: random.Random) -> Trial:
    it = thing(chance, (0.02, 0.06), (0.02, 0.06), (0.02, 0.08))
    return Trial([it], "hand_over('it')", lambda after: is_at(after[0], [0.65, 0], 0.05))


SKILLS = [move, arrange, rotate, stand_up, lay_down, push, pour, hold, hand_over]


def judge(trial: Trial, seed: int, coc: Path, flags: list[str]) -> str:
    """`right`, `untrue`, or how it ended."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "scene.yaml").write_text(json.dumps({"objects": trial.objects}))
        (folder / "program.py").write_text(trial.program)
        (folder / "config.yaml").write_text(f"{{scene: scene.yaml, seed: {seed}, journal_megabytes: 0}}")
        words = [str(coc), "exec", f"{name}/program.py", "--config", f"{name}/config.yaml", "--json"]
        ended = subprocess.run([*words, "--model", "none", *flags], capture_output=True, text=True)
    if not ended.stdout:
        return ended.stderr.strip()
    result = json.loads(ended.stdout)
    if result["status"] != "done":
        return f"{result['status']}: {result['error']['message']}"
    return "right" if trial.is_right(result["world_after"]) else "untrue"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", type=int)
    parser.add_argument("flags", nargs="*")
    parser.add_argument("--only", nargs="+", default=[skill.__name__ for skill in SKILLS])
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--coc", type=Path, default=Path(__file__).parent.parent / "coc")
    options = parser.parse_intermixed_args()
    seeds = range(options.first_seed, options.first_seed + options.runs)
    for skill in (skill for skill in SKILLS if skill.__name__ in options.only):
        trials = [skill(random.Random(seed)) for seed in seeds]
        with ThreadPoolExecutor(options.jobs) as pool:
            ends = list(pool.map(lambda it, seed: judge(it, seed, options.coc, options.flags), trials, seeds))
        print(f"{skill.__name__}: {ends.count('right')} of {len(ends)} right, {ends.count('untrue')} untrue")
        for seed, end in zip(seeds, ends, strict=True):
            if end != "right":
                print(f"  seed {seed}: {end}")


if __name__ == "__main__":
    main()
