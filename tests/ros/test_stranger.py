"""The node on hardware that it was not written beside."""

import json
import signal
import time
from pathlib import Path

import numpy as np
import pytest
import yaml
from harness import until
from std_msgs.msg import String
from stranger import ARM_ACTION, Stranger

MOVE_THE_CUBE = "pick_place(detect()[0], (0.5, -0.15))"


@pytest.fixture
def arm(cell):
    return Stranger(cell)


def start(cell, arm, **options):
    node = cell.node(robot=arm.robot_file, confirm=False, speed=1.0, **options)
    node.await_health()
    return node


def assert_latched(node, outcome, cause):
    assert (outcome["status"], outcome["error"]["kind"]) == ("failed", "hardware")
    assert cause in outcome["error"]["message"]
    node.await_complaint(cause)
    refused = node.run("say('hello')")
    assert refused["status"] == "refused"
    assert "resume" in refused["message"]


def test_a_pick_and_place_through_a_rejected_goal_a_pause_and_a_stall(cell, arm):
    node = start(cell, arm)
    assert arm.goals == [], "nothing may move at start-up"

    arm.is_active = False
    rejected = node.run(MOVE_THE_CUBE)
    assert rejected["error"]["kind"] == "hardware"
    assert f"{ARM_ACTION} rejected" in rejected["error"]["message"]
    assert rejected["motions"] == []

    arm.is_active, arm.speed_slider = True, 0.0
    goal = node.send(MOVE_THE_CUBE)
    until(lambda: arm.move)
    time.sleep(4)  # Longer than the move, and than any of the node's timeouts but that for a pause.
    arm.speed_slider = 4.0
    outcome = goal.outcome()
    assert outcome["status"] == "done", outcome["message"]
    assert np.linalg.norm(arm.cube[:2] - [0.5, -0.15]) < 0.01
    assert (arm.stalls, arm.cancels) == (1, [])
    assert all(len(goal.goal_tolerance) == 6 and not goal.path_tolerance for goal in arm.goals)


def test_a_stop_on_the_command_topic_halts_the_arm(cell, arm):
    node = start(cell, arm)
    mouth = cell.ros.create_publisher(String, "coc/command", 10)
    until(mouth.get_subscription_count)
    arm.speed_slider = 0.1
    goal = node.send(MOVE_THE_CUBE)
    until(lambda: arm.move)
    mouth.publish(String(data="Stop!"))
    outcome = goal.outcome()
    assert (outcome["status"], len(outcome["remaining"])) == ("stopped", 2)
    assert arm.cancels


def test_a_detector_on_a_topic_names_what_the_camera_sees(cell, arm):
    robot = yaml.safe_load(Path(arm.robot_file).read_text())
    robot["camera"]["detections"] = "detections"
    arm.robot_file = cell.file("watched.yaml", robot)
    assert start(cell, arm).run("answer = [it.name for it in detect()]")["answer"] == ["die"]


def test_a_slowed_arm_is_no_fault_but_one_that_stands_still_is(cell, arm):
    node = start(cell, arm, pause_seconds=1.5)
    arm.speed_slider = 0.2
    goal = node.send(MOVE_THE_CUBE)
    until(lambda: arm.move and arm.move["time"] > 0.6)
    assert arm.cancels == []

    arm.speed_slider = 0.0
    assert_latched(node, goal.outcome(), "no progress")
    assert len(arm.cancels) == 1


def test_success_away_from_the_goal_is_not_believed(cell, arm):
    node = start(cell, arm)
    arm.final_error = 0.05
    assert_latched(node, node.run(MOVE_THE_CUBE), "instead of")
    assert len(arm.goals) == 1


def test_a_controller_that_vanishes_latches_stop(cell, arm):
    node = start(cell, arm)
    arm.speed_slider = 0.0
    goal = node.send(MOVE_THE_CUBE)
    until(lambda: arm.move)
    arm.node.executor.create_task(arm.arm.destroy)
    assert_latched(node, goal.outcome(), f"{ARM_ACTION} has vanished")


def test_a_stop_that_the_controller_ignores_is_reported(cell, arm):
    node = start(cell, arm)
    arm.speed_slider, arm.heeds_cancels = 0.0, False
    goal = node.send(MOVE_THE_CUBE)
    until(lambda: arm.move)
    node.stop()
    assert "did not confirm that it has halted" in goal.outcome()["message"]
    node.await_complaint("did not confirm")


def test_fingers_that_meet_hold_nothing(cell, arm):
    node = start(cell, arm)
    arm.fingers_slip, arm.speed_slider = True, 20.0
    outcome = node.run(MOVE_THE_CUBE)
    assert (outcome["error"]["kind"], outcome["motions"]) == ("perception", [])


def test_images_from_before_the_look_are_not_used(cell, arm):
    node = start(cell, arm)
    arm.image_age = 30.0
    outcome = node.run(MOVE_THE_CUBE)
    assert outcome["status"] == "refused"
    assert "/rgb are stamped -30." in outcome["message"]
    assert arm.goals == []


@pytest.mark.parametrize("signal_number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_cancels_the_running_goal_first(cell, arm, signal_number):
    node = start(cell, arm)
    arm.speed_slider = 0.0
    goal = node.send(MOVE_THE_CUBE)
    until(lambda: arm.move)
    assert node.end(signal_number) == 0
    assert arm.cancels
    assert arm.move is None
    assert goal.outcome()["status"] == "stopped"


def test_a_missing_frame_is_named(cell, arm):
    node = cell.node(robot=arm.robot_file, remap=["/tf_static:=elsewhere"])
    complaint = "TF does not connect the frame 'optical' to 'base_link'"
    node.await_complaint(complaint)
    assert complaint in node.run(MOVE_THE_CUBE)["message"]


def test_depth_from_another_frame_is_refused(cell, arm):
    node = start(cell, arm)
    arm.depth_frame = "stand"
    until(lambda: "must be aligned" in node.run("answer = len(detect())")["message"])


def doctor(cell, arm, **options):
    process = cell.start("doctor", "--json", "--model", "none", "--robot", arm.robot_file, **options)
    code = process.wait(60)
    findings = json.loads(process.log.read_text().splitlines()[-1])["findings"]
    return code, {finding["subject"]: finding["text"] for finding in findings if finding["remedy"]}


def test_the_doctor_measures_a_wrong_calibration_and_names_a_missing_topic(cell, arm):
    assert doctor(cell, arm) == (0, {})

    arm.calibrate(height_error=0.05)
    assert doctor(cell, arm) == (
        1,
        {"table": "the camera sees it 50.0 mm too high and tilted by 0.00 degrees"},
    )
    arm.calibrate(tilt_degrees=2.0)
    assert "tilted by 2.00 degrees" in doctor(cell, arm)[1]["table"]

    code, problems = doctor(cell, arm, remap=["depth:=elsewhere"])
    assert (code, set(problems)) == (1, {"depth images", "table"})
    assert f"{cell.namespace}/elsewhere" in problems["depth images"]
    assert arm.goals == []
