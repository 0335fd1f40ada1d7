#!/usr/bin/env python3
"""Measures the default sort: its seconds of motion for each object, from the journal, and its time in all."""

import argparse
import json
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

COC = Path(__file__).resolve().parents[1] / "coc"
SORT = """for obj in loose_objects():
    pick_place(obj, "recycle bin" if obj in ("soda can", "plastic bottle") else "compost bin")
"""


def sort(coc: str, seed: int, flags: list[str]) -> tuple[float, float]:
    """The seconds of motion for each object, and the seconds on the wall's clock."""
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "sort.py")
        program.write_text(SORT)
        command = [coc, "exec", str(program), "--model", "none", "--json", "--journal", folder]
        began = time.monotonic()
        result = json.loads(subprocess.check_output([*command, "--seed", str(seed), *flags]))
        seconds = time.monotonic() - began
        records = map(json.loads, Path(result["journal"], "run.jsonl").read_text().splitlines())
    moves = [
        move for it in records if "robot" in it for move in it["robot"]["effect"].get("trajectories", [])
    ]
    return sum(move["points"][-1]["time"] for move in moves) / (len(result["motions"]) / 2), seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seeds", type=int)
    parser.add_argument("--coc", default=str(COC))
    parser.add_argument("flags", nargs="*", help="for coc, after --")
    options = parser.parse_intermixed_args()
    runs = [sort(options.coc, seed, options.flags) for seed in range(options.seeds)]
    for name, each in zip(["Motion for each object", "In all"], zip(*runs, strict=True), strict=True):
        print(
            f"{name}: {each[0]:.2f} s at seed 0, mean {statistics.mean(each):.2f} s, most {max(each):.2f} s"
        )


if __name__ == "__main__":
    main()
