#!/usr/bin/env python3
"""Calibrates a simulated camera from guesses that are out by 5 cm and 5 degrees. Needs NumPy and PyYAML.

benches/calibrate.py 20 [--robot FILE] [-- --sim gazebo]
"""

import argparse
import json
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import yaml

CHECKOUT = Path(__file__).resolve().parents[1]


def rotation(vector: Any) -> Any:
    angle = np.linalg.norm(vector)
    cross = np.cross(np.eye(3), vector / angle) if angle else np.zeros((3, 3))
    return np.eye(3) + np.sin(angle) * cross + (1 - np.cos(angle)) * cross @ cross


def matrix(pose: dict[str, Any]) -> Any:
    roll, pitch, yaw = map(rotation, np.diag(pose["rpy"]))
    return np.block([[yaw @ pitch @ roll, np.c_[pose["xyz"]]], [np.zeros(3), 1]])


def pose(matrix: Any) -> dict[str, Any]:
    rpy = [np.arctan2(*matrix[2, 1:3]), -np.arcsin(matrix[2, 0]), np.arctan2(matrix[1, 0], matrix[0, 0])]
    return {"xyz": matrix[:3, 3].tolist(), "rpy": [float(it) for it in rpy]}


def trial(seed: int, options: argparse.Namespace) -> tuple[float, float] | str:
    """The error in millimetres and degrees, or why there is no result."""
    robot = yaml.safe_load(options.robot.read_text())
    robot["urdf"] = str((options.robot.parent / robot["urdf"]).resolve())
    shift, axis = (it / np.linalg.norm(it) for it in np.random.default_rng(seed).normal(size=(2, 3)))
    error = np.block([[rotation(axis * np.radians(5)), np.c_[shift * 0.05]], [np.zeros(3), 1]])
    truth = matrix(robot["camera"]["pose"])
    robot["camera"]["pose"] = pose(truth @ np.linalg.inv(error))
    robot["camera"]["flaws"] = {"depth_noise": options.noise, "holes": 0.03, "calibration": pose(error)}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "robot.yaml").write_text(yaml.safe_dump(robot))
        flags = ["--robot", f"{folder}/robot.yaml", "--out", f"{folder}/out.xml", "--seed", str(seed)]
        command = [options.coc, "calibrate", "--json", *flags, *(options.flags or ["--sim", "embedded"])]
        ended = subprocess.run(command, capture_output=True, text=True)
    if ended.returncode:
        return ended.stdout.strip() or ended.stderr.strip()
    left = np.linalg.inv(truth) @ matrix(json.loads(ended.stdout)["pose"])
    angle = np.arccos(min(1, (np.trace(left[:3, :3]) - 1) / 2))
    return float(np.linalg.norm(left[:3, 3]) * 1e3), float(np.degrees(angle))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", type=int)
    parser.add_argument("flags", nargs="*", help="for coc, after --")
    parser.add_argument("--robot", type=Path, default=CHECKOUT / "config/robots/sim.yaml")
    parser.add_argument("--noise", type=float, default=0.002, help="in metres, at one metre")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--coc", default=str(CHECKOUT / "coc"))
    options = parser.parse_intermixed_args()
    with ThreadPoolExecutor(options.jobs) as pool:
        ends = list(pool.map(lambda seed: trial(seed, options), range(options.runs)))
    errors = np.array([it for it in ends if not isinstance(it, str)]).reshape(-1, 2)
    print(f"{(errors <= [3, 0.3]).all(1).sum()} of {len(ends)} within 3 mm and 0.3 degrees")
    print("The worst that was accepted: {:.2f} mm, {:.3f} degrees".format(*errors.max(0, initial=0)))
    for seed, end in enumerate(ends):
        if isinstance(end, str):
            print(f"  seed {seed}: {end}")


if __name__ == "__main__":
    main()
