"""Solves the same reachable poses with coc, KDL and TRAC-IK. Run it with scripts/bench-ik.

Each solver starts from the middle of the joints' ranges. KDL's forward kinematics judges every solution.
"""

import argparse
import json
import random
import subprocess
import sys
import time
import xml.etree.ElementTree as xml
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import PyKDL as kdl
import pytracik

CHECKOUT = Path(__file__).parent.parent
TOLERANCE = 1e-5
ARMS = {
    "UR5e": ("ur5e_robotiq_2f85.yaml", "ur5e/ur5e.urdf", "base_link", "tool0"),
    "Panda": ("panda.yaml", "panda/urdf/panda.urdf", "panda_link0", "panda_link8"),
}
Posture = list[float]
Result = tuple[float, list[Posture | None]]


def triple(joint: xml.Element, tag: str, key: str) -> list[float]:
    element = joint.find(tag)
    return [float(word) for word in (element if element is not None else joint).get(key, "0 0 0").split()]


def array(posture: Posture) -> Any:
    joints = kdl.JntArray(len(posture))
    for index, position in enumerate(posture):
        joints[index] = position
    return joints


class Arm:
    def __init__(self, urdf: Path, base: str, tip: str) -> None:
        joints = xml.parse(urdf).findall("joint")
        above = {child.attrib["link"]: joint for joint in joints for child in joint.findall("child")}
        path = []
        while tip != base:
            path.append(above[tip])
            tip = above[tip].findall("parent")[0].attrib["link"]
        self.chain = kdl.Chain()
        self.low: Posture = []
        self.high: Posture = []
        for joint in reversed(path):
            turn = kdl.Rotation.RPY(*triple(joint, "origin", "rpy"))
            origin = kdl.Frame(turn, kdl.Vector(*triple(joint, "origin", "xyz")))
            hinge = kdl.Joint()
            if joint.get("type") != "fixed":
                hinge = kdl.Joint(
                    origin.p, turn * kdl.Vector(*triple(joint, "axis", "xyz")), kdl.Joint.RotAxis
                )
                self.low += [float(limit.attrib["lower"]) for limit in joint.findall("limit")]
                self.high += [float(limit.attrib["upper"]) for limit in joint.findall("limit")]
            self.chain.addSegment(kdl.Segment(hinge, origin))
        self.forward = kdl.ChainFkSolverPos_recursive(self.chain)
        self.ranges = list(zip(self.low, self.high, strict=True))
        self.seed = [(low + high) / 2 for low, high in self.ranges]

    def pose(self, posture: Posture) -> Any:
        pose = kdl.Frame()
        self.forward.JntToCart(array(posture), pose)
        return pose

    def reaches(self, posture: Posture | None, pose: Any) -> bool:
        if posture is None:
            return False
        error = kdl.diff(self.pose(posture), pose)
        is_in_range = all(
            low - 1e-9 <= at <= high + 1e-9 for at, (low, high) in zip(posture, self.ranges, strict=True)
        )
        return is_in_range and all(abs(error[axis]) <= TOLERANCE for axis in range(6))


def timed(solve: Callable[[Any], Any], goals: list[Any]) -> Result:
    began = time.perf_counter()
    solutions = [solve(goal) for goal in goals]
    return time.perf_counter() - began, [None if it is None else list(it) for it in solutions]


def by_kdl(arm: Arm, poses: list[Any]) -> Result:
    velocity, seed = kdl.ChainIkSolverVel_pinv(arm.chain), array(arm.seed)
    low, high = array(arm.low), array(arm.high)
    solver = kdl.ChainIkSolverPos_NR_JL(arm.chain, low, high, arm.forward, velocity, 100, TOLERANCE)

    def solve(pose: Any) -> Any:
        solution = kdl.JntArray(len(arm.seed))
        return solution if solver.CartToJnt(seed, pose, solution) >= 0 else None

    return timed(solve, poses)


def by_trac_ik(arm: Arm, poses: list[Any], urdf: Path, base: str, tip: str) -> Result:
    """Calls the extension itself, so that the time of its Python wrapper is not counted against it."""
    solver = pytracik.TRAC_IK(base, tip, urdf.read_text(), 0.005, TOLERANCE, pytracik.SolveType.Speed)
    # It reads a joint that has a safety controller as having no range.
    pytracik.set_joint_limits(solver, arm.low, arm.high)
    seed = np.array(arm.seed)
    goals = [(*it.p, *it.M.GetQuaternion()) for it in poses]
    seconds, results = timed(lambda goal: pytracik.ik(solver, seed, *goal), goals)
    return seconds, [it[1:] if it and it[0] >= 0 else None for it in results]


def by_coc(arm: Arm, postures: list[Posture], robot: str, urdf: Path) -> Result:
    command: list[Path | str] = [CHECKOUT / "coc", "measure", "ik", CHECKOUT / "config/robots" / robot, urdf]
    seconds, solutions = json.loads(
        subprocess.check_output(command, input=json.dumps([arm.seed, postures]), text=True)
    )
    return seconds, solutions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("arms", type=Path, help="the folder that holds ur5e and panda")
    parser.add_argument("--poses", type=int, default=10_000)
    options = parser.parse_args()
    print("| Arm | Solver | Solved | Mean time |\n|---|---|---|---|")
    for name, (robot, file, base, tip) in ARMS.items():
        urdf, chance = options.arms / file, random.Random(0)
        arm = Arm(urdf, base, tip)
        postures = [[chance.uniform(*ends) for ends in arm.ranges] for _ in range(options.poses)]
        poses = [arm.pose(posture) for posture in postures]
        results = {
            "coc": by_coc(arm, postures, robot, urdf),
            "KDL": by_kdl(arm, poses),
            "TRAC-IK": by_trac_ik(arm, poses, urdf, base, tip),
        }
        for solver, (seconds, solutions) in results.items():
            solved = sum(map(arm.reaches, solutions, poses)) / len(poses)
            print(f"| {name} | {solver} | {solved:.2%} | {seconds / len(poses) * 1e6:.0f} µs |")
            sys.stdout.flush()


if __name__ == "__main__":
    main()
