"""Follows docs/your-own-arm.md, with `coc driver` for an arm whose camera is not where TF says."""

import json
import re
import shlex
import subprocess
import xml.etree.ElementTree as xml

import numpy as np
import yaml
from geometry_msgs.msg import TransformStamped
from harness import CHECKOUT, LATCHED, remappings
from tf2_msgs.msg import TFMessage

MANUAL = (CHECKOUT / "docs/your-own-arm.md").read_text()
OBJECTS = [{"name": "cube", "at": [0.45, 0.1]}, {"name": "tub", "shape": "bin", "at": [0.45, -0.18]}]


def follow(cell, verb, *flags, stdin=""):
    """Runs the manual's line for a verb."""
    words = shlex.split(re.search(rf"^ros2 run coc_arm coc ({verb} .*)$", MANUAL, re.M)[1])
    words = [word for word in words if word != "--ros-args"]
    command = [CHECKOUT / "coc", *words, *flags, "--ros-args", *remappings(f"__ns:={cell.namespace}")]
    return subprocess.run(command, cwd=cell.folder, input=stdin, capture_output=True, text=True, timeout=120)


def launch(cell, file):
    """Does what static_transform_publisher would."""
    words = xml.parse(file).find("node").get("args").split()
    given = dict(zip(words[::2], words[1::2], strict=True))
    edge = TransformStamped(child_frame_id=given["--child-frame-id"])
    edge.header.frame_id = given["--frame-id"]
    at, turn = edge.transform.translation, edge.transform.rotation
    at.x, at.y, at.z = (float(given[f"--{axis}"]) for axis in "xyz")
    halves = np.array([float(given[f"--{angle}"]) for angle in ("roll", "pitch", "yaw")]) / 2
    (cr, cp, cy), (sr, sp, sy) = np.cos(halves), np.sin(halves)
    turn.x, turn.y = sr * cp * cy - cr * sp * sy, cr * sp * cy + sr * cp * sy
    turn.z, turn.w = cr * cp * sy - sr * sp * cy, cr * cp * cy + sr * sp * sy
    cell.ros.create_publisher(TFMessage, "calibrated", LATCHED).publish(TFMessage(transforms=[edge]))


def test_init_calibrate_doctor_and_a_first_move(cell):
    flaws = {"depth_noise": 0.001, "calibration": {"xyz": [0.02, -0.02, 0.01], "rpy": [0.03, 0.02, -0.03]}}
    scene = cell.file("scene.yaml", {"objects": OBJECTS})
    arm = cell.driver(robot=cell.robot_file(camera={"flaws": flaws}), scene=scene)

    written = follow(cell, "init")
    assert written.returncode == 0, written.stderr
    robot = yaml.safe_load((cell.folder / "my_robot.yaml").read_text())
    assert robot["gripper"]["widths"] == [[0.0, 0.0], [0.085, 0.0425]]
    assert robot["camera"]["depth"] == "camera/aligned_depth_to_color/image_raw"
    assert "✗ table" in follow(cell, "doctor", "--model", "none").stdout

    assert follow(cell, "calibrate", stdin="n\n").returncode == 3
    calibrated = follow(cell, "calibrate", stdin="y\n")
    assert calibrated.returncode == 0, calibrated.stdout + calibrated.stderr
    launch(cell, cell.folder / "camera.launch.xml")

    # The driver's own transform stands for the old publisher, which a user would stop.
    remap, robot = ["/tf_static:=calibrated"], str(cell.folder / "my_robot.yaml")
    doctor = cell.start("doctor", "--json", "--model", "none", "--robot", robot, remap=remap)
    assert doctor.wait(60) == 0, json.loads(doctor.log.read_text().splitlines()[-1])
    node = cell.node(robot=robot, scene=scene, confirm=False, remap=remap)
    outcome = node.run("pick_place('cube', 'tub')")
    assert outcome["status"] == "done", outcome["message"]
    assert arm.supports()["cube"] == "tub"
