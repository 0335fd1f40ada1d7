"""Run by scripts/bench-ros. The controller and the client are rclpy, whose own delays are included."""

import argparse
import gc
import os
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import rclpy
from control_msgs.action import FollowJointTrajectory
from harness import Cell, resolved, until
from rclpy.action import ActionClient
from std_msgs.msg import String
from std_srvs.srv import Trigger
from stranger import ARM_ACTION, Stranger

MOVE = "pick_place(detect()[0], (0.5, -0.15))"
COMMAND = "Arrange every object in a circle, then in a square, and describe each step."


def report(title: str, latencies: list[float]) -> None:
    median, high, worst = np.percentile(np.array(latencies) * 1e3, [50, 99, 100])
    print(f"{title}: median {median:.1f} ms, 99th percentile {high:.1f} ms, worst {worst:.1f} ms", end="")
    print(f" ({len(latencies)} stops, load average {os.getloadavg()[0]:.1f})", flush=True)


def time_a_stop(node: Any, arm: Any, goal: Any) -> float:
    """From just before the request is sent until the controller's cancel callback runs."""
    arm.cancels.clear()
    began = time.monotonic()
    reply = node.cell.clients["coc/stop"].call_async(Trigger.Request())
    time.sleep(0.03)  # Polling now would take Python's lock from the controller.
    latency = until(lambda: arm.cancels)[0] - began
    resolved(reply)
    assert goal.outcome()["status"] == "stopped"
    until(lambda: arm.move is None)
    node.resume()
    return float(latency)


def stops_in_motion(node: Any, arm: Any, count: int) -> list[float]:
    def one() -> float:
        goal = node.send(MOVE)
        until(lambda: arm.move)
        return time_a_stop(node, arm, goal)

    return [one() for _ in range(count)]


def await_tokens(trace: list[String]) -> None:
    trace.clear()
    until(lambda: any('"writing"' in event.data for event in trace[:]), 600)


def stops_while_writing(node: Any, arm: Any, count: int) -> list[float]:
    """A node never moves while its model writes, so the goal that is cancelled is the benchmark's."""
    trace = node.cell.record(String, "coc/trace")
    client = ActionClient(node.cell.ros, FollowJointTrajectory, ARM_ACTION)
    until(client.server_is_ready)

    def one() -> float:
        goal = node.send(command=COMMAND)
        await_tokens(trace)
        node.cell.request(client.send_goal_async, arm.goals[-1])
        until(lambda: arm.move)
        return time_a_stop(node, arm, goal)

    return [one() for _ in range(count)]


def beside_a_writer(cell: Any, measure: Callable[[], list[float]]) -> list[float]:
    """Another node's model keeps every core busy meanwhile."""
    writer = cell.node(sim="embedded", model="local")
    trace, done = cell.record(String, "coc/trace"), threading.Event()

    def keep_writing() -> None:
        while not done.is_set():
            goal = writer.send(command=COMMAND, dry_run=True)
            while not goal.response.done() and not done.wait(0.1):
                pass

    thread = threading.Thread(target=keep_writing)
    thread.start()
    try:
        await_tokens(trace)
        return measure()
    finally:
        done.set()
        thread.join()
        writer.end()


def processor_share(node: Any, seconds: float) -> float:
    def used() -> float:
        fields = Path(f"/proc/{node.process.pid}/stat").read_text().rsplit(")", 1)[1].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    before = used()
    time.sleep(seconds)
    return (used() - before) / seconds


def time_to_name_a_missing_controller(cell: Any) -> None:
    began = time.monotonic()
    node = cell.node(robot=cell.robot_file())
    node.await_complaint("follow_joint_trajectory")
    in_diagnostics, began = time.monotonic() - began, time.monotonic()
    assert "follow_joint_trajectory" in node.run(MOVE)["message"]
    print(f"missing hardware is named: in diagnostics {in_diagnostics:.1f} s after start-up, ", end="")
    print(f"in the result {time.monotonic() - began:.1f} s after the goal", flush=True)
    node.end()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stops", type=int, default=200, help="how many stops to time in each setting")
    stops = parser.parse_args().stops
    # The controller shares this interpreter, whose pauses are not the node's.
    gc.disable()
    sys.setswitchinterval(0.0005)
    rclpy.init()
    with tempfile.TemporaryDirectory() as folder:
        cells = [Cell(folder) for _ in range(3)]
        try:
            time_to_name_a_missing_controller(cells[1])
            arm = Stranger(cells[0])
            arm.speed_slider = 0.0
            node = cells[0].node(robot=arm.robot_file, confirm=False, model="local")
            node.await_health()
            node.stop()
            node.resume()
            time.sleep(12)
            print(f"idle before any goal: {processor_share(node, 15):.2%} of a core", flush=True)
            report("stop, arm moving", stops_in_motion(node, arm, stops))
            busy = beside_a_writer(cells[2], lambda: stops_in_motion(node, arm, stops))
            report("stop, arm moving, another node's model writing", busy)
            report("stop, own model writing", stops_while_writing(node, arm, max(1, stops // 4)))
            time.sleep(60)
            print(f"idle a minute after a goal: {processor_share(node, 15):.2%} of a core")
        finally:
            for cell in cells:
                cell.close()


if __name__ == "__main__":
    main()
