#!/usr/bin/env python3
"""Has `coc init` write a robot file for each URDF, and sorts five objects with it, unedited. Needs PyYAML."""

import argparse
import json
import math
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import yaml

CHECKOUT = Path(__file__).resolve().parents[1]
SORT = """for obj in loose_objects():
    pick_place(obj, "recycle bin" if obj in ("soda can", "plastic bottle") else "compost bin")
"""
SORTED = ["compost bin", "compost bin", "recycle bin", "recycle bin", "compost bin", "table", "table"]


def scene(robot: dict[str, Any]) -> dict[str, Any]:
    """The default one, made smaller for a small table or a small hand."""
    rubbish: dict[str, Any] = yaml.safe_load((CHECKOUT / "sim/scenes/trash.yaml").read_text())
    depth, width, _ = (
        high - low for low, high in zip(robot["table"]["min"], robot["table"]["max"], strict=True)
    )
    opening = robot["gripper"].get("widths", [[1.0]])[-1][0]
    scale = min(1.0, math.sqrt(depth * width) / 0.52, opening / 0.075)
    for it in rubbish["objects"] if scale < 1 else []:
        it["size"] = [round(side * scale, 3) for side in it.get("size", [0.22, 0.22, 0.05])]
    return rubbish


def sort(coc: str, folder: Path, seed: int) -> str:
    """`right`, or what went wrong."""
    files = ["--robot", f"{folder}/robot.yaml", "--scene", f"{folder}/scene.yaml", "--journal", str(folder)]
    command = [coc, "exec", f"{folder}/sort.py", "--model", "none", "--json", "--seed", str(seed), *files]
    ended = subprocess.run(command, capture_output=True, text=True)
    if not ended.stdout:
        return ended.stderr.strip()
    result = json.loads(ended.stdout)
    is_right = result["status"] == "done" and [it["support"] for it in result["world_after"]] == SORTED
    return "right" if is_right else f"{result['status']}: {result['error']}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("urdfs", nargs="+", type=Path)
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--coc", default=str(CHECKOUT / "coc"))
    options = parser.parse_args()
    for urdf in options.urdfs:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            command = [options.coc, "init", "--urdf", urdf, "--out", folder / "robot.yaml"]
            if subprocess.run(command, stdout=subprocess.DEVNULL).returncode:
                continue
            robot = yaml.safe_load((folder / "robot.yaml").read_text())
            (folder / "scene.yaml").write_text(json.dumps(scene(robot)))
            (folder / "sort.py").write_text(SORT)
            ends = [sort(options.coc, folder, seed) for seed in range(options.seeds)]
        print(
            f"{urdf.name}: {ends.count('right')} of {len(ends)}, with {robot['gripper']['kind']}", flush=True
        )
        for seed, end in enumerate(ends):
            if end != "right":
                print(f"  seed {seed}: {end}")


if __name__ == "__main__":
    main()
