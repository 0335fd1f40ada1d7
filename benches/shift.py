"""Run by `scripts/bench-ros shift`. One command through the node sorts parts that keep arriving."""

import argparse
import json
import tempfile
import time
from collections import Counter
from typing import Any

import rclpy
from harness import Cell, until
from soak import usage
from std_msgs.msg import String

PROGRAM = """while True:
    for part in contents("table"):
        pick_place(part, "steel bin" if is_steel(part) else "plastic bin")
    wait(0.1)
"""
PARTS = {"bolt": [0.35, 0.05], "cap": [0.45, 0.05], "nut": [0.35, -0.05], "plug": [0.45, -0.05]}
BINS = {"steel bin": [0.52, 0.24], "plastic bin": [0.52, -0.24]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", type=int, default=1000)
    parts = parser.parse_args().parts
    # No kind may run out, or the last hundreds would measure the wait for the others.
    arrives = {"times": parts, "stays": 8}
    objects = [{"name": name, "at": at, "arrives": arrives} for name, at in PARTS.items()]
    objects += [
        {"name": name, "at": at, "shape": "bin", "size": [0.18, 0.18, 0.04]} for name, at in BINS.items()
    ]
    placed: Counter[str] = Counter()

    def hear(message: Any) -> None:
        event = json.loads(message.data)
        if event["event"] == "completed" and event["step"]["action"] == "place":
            placed[f"{event['step']['object']} in {event['step']['target']}"] += 1

    rclpy.init()
    with tempfile.TemporaryDirectory() as folder:
        cell = Cell(folder)
        try:
            facts = cell.file("facts.yaml", {"is_steel": {"bolt": True, "nut": True, "*": False}})
            scene = cell.file("scene.yaml", {"objects": objects})
            node = cell.node(sim="embedded", scene=scene, facts=facts, journal=f"{folder}/journal")
            cell.ros.create_subscription(String, "coc/trace", hear, 1000)
            node.catch_up()
            goal, began = node.send(PROGRAM), time.monotonic()
            for count in range(100, parts + 1, 100):
                until(lambda count=count: placed.total() >= count or goal.response.done(), 600)
                assert not goal.response.done(), goal.outcome()["message"]
                seconds, began = time.monotonic() - began, time.monotonic()
                print(f"to {count}: {seconds:.1f} s, {usage(node.process.pid)}", flush=True)
            node.stop()
            print(goal.outcome()["message"], dict(placed))
        finally:
            cell.close()


if __name__ == "__main__":
    main()
