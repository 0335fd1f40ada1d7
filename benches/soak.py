"""Run by `scripts/bench-ros soak`. Sends many commands through node and driver, and watches the node."""

import argparse
import tempfile
import time
from pathlib import Path

import rclpy
from harness import Cell

OBJECTS = ["plum", "cork", {"name": "crate", "shape": "bin"}]
MOVE = "plum = find('plum')\npick_place(plum, 'crate' if plum.support == 'table' else (0.45, 0.0))"
# Each program, whether it is only rehearsed, and the status that it must end with.
ROUND = [
    (MOVE, False, "done"),
    (MOVE, True, "done"),
    ("say(', '.join(o for o in loose_objects() if is_fruit(o)))", False, "done"),
    ("pick('anvil')", False, "refused"),
    ("import os", False, "refused"),
]


def resident(process: Path) -> int:
    status = dict(line.split(":", 1) for line in (process / "status").read_text().splitlines())
    return int(status.get("VmRSS", "0").split()[0])


def usage(pid: int) -> dict[str, int]:
    process = Path(f"/proc/{pid}")
    threads = list((process / "task").iterdir())
    children = [child for thread in threads for child in (thread / "children").read_text().split()]
    return {
        "resident kB": resident(process),
        "children's resident kB": sum(resident(Path(f"/proc/{child}")) for child in children),
        "threads": len(threads),
        "descriptors": len(list((process / "fd").iterdir())),
        "children": len(children),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commands", type=int, default=1000)
    commands = parser.parse_args().commands
    rclpy.init()
    with tempfile.TemporaryDirectory() as folder:
        cell = Cell(folder)
        try:
            facts = cell.file("facts.yaml", {"is_fruit": {"plum": True, "*": False}})
            _, node = cell.arm_and_node(
                OBJECTS, facts=facts, journal=f"{folder}/journal", journal_megabytes=50
            )
            for number in range(1, commands + 1):
                program, dry_run, status = ROUND[number % len(ROUND)]
                outcome = node.run(program, dry_run=dry_run)
                assert outcome["status"] == status, f"command {number}: {outcome['message']}"
                if number % 100 == 0:
                    time.sleep(2)
                    print(f"after {number}: {usage(node.process.pid)}", flush=True)
        finally:
            cell.close()


if __name__ == "__main__":
    main()
