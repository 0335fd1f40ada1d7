#!/usr/bin/env python3
"""Time and memory of `coc exec` for a usual scene and program, and for ten times each."""

import json
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

COC = str(Path(__file__).parent.parent / "coc")


def scene(count: int) -> str:
    """Blocks on a grid, with room for the fingers."""
    places = [[0.3 + 0.06 * (n % 5), -0.27 + 0.06 * (n // 5)] for n in range(count)]
    return json.dumps(
        {"objects": [{"name": f"part {n}", "size": [0.02] * 3, "at": at} for n, at in enumerate(places)]}
    )


def measure(title: str, objects: int, program: str) -> None:
    seconds, megabytes = [], []
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "scene.json").write_text(scene(objects))
        Path(folder, "program.py").write_text(program)
        command = [COC, "exec", "program.py", "--scene", "scene.json", "--model", "none", "--json"]
        for _ in range(3):
            began = time.monotonic()
            process = subprocess.Popen(
                [*command, "--journal", "journal"],
                cwd=folder,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )
            _, status, usage = os.wait4(process.pid, 0)
            assert status == 0, f"{title} did not end as done"
            seconds.append(time.monotonic() - began)
            megabytes.append(usage.ru_maxrss / 1024)
    print(
        f"| {title} | {statistics.median(seconds):.1f} s | {statistics.median(megabytes):.0f} MB |",
        flush=True,
    )


def main() -> None:
    subprocess.run([COC, "--version"], stdout=subprocess.DEVNULL, check=True)
    print("| Job | Time | Peak memory |\n|---|---|---|")
    for count in (5, 50):
        lift_each = "for part in detect():\n    pick(part)\n    place('table')\n"
        measure(f"Pick and place each of {count} objects", count, lift_each)
    for count in (100, 1000):
        lines = "".join(f"x{n} = find('part {n % 5}').position.x + {n}\n" for n in range(count))
        measure(f"A program of {count} lines, each with two calls to the robot", 5, lines)


if __name__ == "__main__":
    main()
