"""The node and the driver, as separate processes."""

import signal
import time

import pytest
from action_msgs.msg import GoalStatus
from coc_arm_msgs.msg import Prompt
from harness import Coc, until
from sensor_msgs.msg import JointState

BIN = {"name": "crate", "shape": "bin"}
OBJECTS = ["plum", "cork", BIN]
STOW_THE_PLUM = "pick_place('plum', 'crate')"


def assert_stowed(arm, outcome):
    assert outcome["status"] == "done", outcome["message"]
    assert arm.supports() == {"plum": "crate", "cork": "table", "crate": "table"}


class Watcher:
    """Tells from the joint states whether the arm moves."""

    def __init__(self, cell):
        self.states = cell.record(JointState, "joint_states")

    def travel(self, count):
        """The arm's largest change over the next `count` states."""
        first = len(self.states)
        until(lambda: len(self.states) > first + count)
        before, after = self.states[first].position[:6], self.states[first + count].position[:6]
        return max(abs(a - b) for a, b in zip(before, after, strict=True))

    def await_motion(self):
        until(lambda: self.travel(2) > 1e-3)

    def is_still(self):
        return self.travel(15) == 0


def test_a_sort_by_the_facts(cell):
    bins = [{"name": "compost bin", "shape": "bin"}, {"name": "recycle bin", "shape": "bin"}]
    facts = cell.file("facts.yaml", {"is_compostable": {"tea bag": True, "*": False}})
    arm, node = cell.arm_and_node(["tea bag", "tin", "jar lid", *bins], facts=facts)
    goal = node.send(
        "for thing in detect():\n"
        "    if not thing.is_container:\n"
        "        pick_place(thing, 'compost bin' if is_compostable(thing) else 'recycle bin')\n"
    )
    outcome = goal.outcome()
    assert (outcome["status"], outcome["goal_status"]) == ("done", GoalStatus.STATUS_SUCCEEDED)
    supports = arm.supports()
    assert [supports[name] for name in ("tea bag", "tin", "jar lid")] == ["compost bin", *["recycle bin"] * 2]
    assert {item["name"]: item["support"] for item in outcome["world_after"]} == supports
    assert ("execute", 3, "pick tea bag") in [(it.phase, it.line, it.text) for it in goal.feedback]


def test_a_question(cell):
    arm, node = cell.arm_and_node(OBJECTS)
    goal = node.send("pick_place(ask('Which one?'), 'crate')")
    question = node.prompt()
    assert (question.kind, question.text) == (Prompt.QUESTION, "Which one?")
    assert node.respond(question, text="plum")
    assert_stowed(arm, goal.outcome())
    until(lambda: node.prompts[-1].kind == Prompt.NONE)


def test_a_real_arm_waits_for_approval_and_a_stale_one_is_refused(cell):
    arm, node = cell.arm_and_node(OBJECTS, confirm="", speed="")
    watcher = Watcher(cell)
    declined = node.send("pick_place('cork', 'crate')")
    first = node.prompt()
    assert (first.kind, first.steps) == (Prompt.APPROVAL, ["pick cork", "place cork in crate"])
    assert node.respond(first, approve=False)
    assert (declined.outcome()["status"], declined.outcome()["error"]["kind"]) == ("refused", "declined")

    goal = node.send(STOW_THE_PLUM)
    second = node.prompt(other_than=first)
    assert not node.respond(first, approve=True)
    assert watcher.is_still()
    assert not goal.response.done()
    assert node.respond(second, approve=True)
    assert not node.respond(second, approve=True)
    assert_stowed(arm, goal.outcome())


def test_cancel_stop_and_resume(cell):
    arm, node = cell.arm_and_node(OBJECTS, realtime=True, queue=1)
    watcher = Watcher(cell)

    cancelled = node.send(STOW_THE_PLUM)
    watcher.await_motion()
    assert len(cancelled.cancel().goals_canceling) == 1
    outcome = cancelled.outcome()
    assert (outcome["status"], outcome["goal_status"]) == ("stopped", GoalStatus.STATUS_CANCELED)
    assert watcher.is_still()

    # A cancel ends one goal only. A stop keeps the grip, and drops the command that waits.
    running, waiting = node.send(STOW_THE_PLUM), node.send("pick_place('cork', 'crate')")
    until(lambda: arm.supports()["plum"] == "gripper")
    watcher.await_motion()
    assert node.stop().success
    assert (running.outcome()["status"], running.outcome()["goal_status"]) == (
        "stopped",
        GoalStatus.STATUS_ABORTED,
    )
    assert waiting.outcome()["error"]["kind"] == "stopped"
    assert node.run(STOW_THE_PLUM)["status"] == "refused"
    node.await_complaint("stopped")

    assert node.resume().success
    assert watcher.is_still()
    assert arm.supports()["plum"] == "gripper"
    assert_stowed(arm, node.run("assert holding() == 'plum'\nplace('crate')"))


def test_two_arms_in_two_namespaces(make_cell):
    left_arm, left = make_cell().arm_and_node(OBJECTS)
    right_arm, right = make_cell().arm_and_node(OBJECTS)
    right.stop()
    goal = left.send(STOW_THE_PLUM)
    assert right.run("say('hello')")["status"] == "refused"
    right.resume()
    assert right.run("pick_place('cork', 'crate')")["status"] == "done"
    assert_stowed(left_arm, goal.outcome())
    assert right_arm.supports() == {"plum": "table", "cork": "crate", "crate": "table"}


@pytest.mark.parametrize("kind", ["parallel_gripper_command", "joint_trajectory"])
def test_the_other_grippers(cell, kind):
    arm, node = cell.arm_and_node(OBJECTS, robot=cell.robot_file(gripper={"kind": kind}))
    assert_stowed(arm, node.run(STOW_THE_PLUM))


def test_suction_and_a_wrist_camera_on_simulated_time(cell):
    robot = cell.robot_file("sim_suction_wrist.yaml")
    arm, node = cell.arm_and_node(OBJECTS, robot=robot, use_sim_time=True, driver={"use_sim_time": True})
    assert_stowed(arm, node.run(STOW_THE_PLUM))
    assert node.diagnostics[-1].header.stamp.sec < time.time() / 2

    arm.inject("silence_tf")
    assert "no pose of the frame 'tool0'" in node.run(STOW_THE_PLUM)["message"]


def test_an_abort_and_stale_joint_states_latch_stop(cell):
    arm, node = cell.arm_and_node(OBJECTS, realtime=True, speed=0.3)
    watcher = Watcher(cell)
    for fault, cause in (
        ("abort_goals", "ended as aborted"),
        ("silence_joint_states", "joint_states is stale"),
    ):
        goal = node.send(STOW_THE_PLUM)
        watcher.await_motion()
        arm.inject(fault)
        outcome = goal.outcome()
        assert outcome["error"]["kind"] == "hardware"
        assert cause in outcome["message"]
        node.await_complaint(cause)
        arm.inject(fault, on=False)
        assert watcher.is_still()
        assert "resume" in node.run("say('hello')")["message"]
        node.resume()


def test_what_is_missing_is_named_and_what_comes_late_is_found(cell):
    files = {"scene": cell.file("scene.yaml", {"objects": OBJECTS})}
    node = cell.node(robot=cell.robot_file(urdf=None), confirm=False, remap=["joint_states:=states"], **files)
    outcome = node.run(STOW_THE_PLUM)
    assert (outcome["status"], outcome["error"]["kind"]) == ("refused", "hardware")
    for name in ("robot_description", "states", "gripper_controller/gripper_cmd", "camera/color/image_raw"):
        assert f"{cell.namespace}/{name}" in outcome["message"]
        node.await_complaint(f"{cell.namespace}/{name}")

    arm = cell.driver(remap=["joint_states:=states"], **files)
    node.await_health()
    arm.inject("silence_camera")
    assert "camera/color/image_raw" in node.run(STOW_THE_PLUM)["message"]
    arm.inject("silence_camera", on=False)
    assert_stowed(arm, node.run(STOW_THE_PLUM))

    arm.process.terminate()
    node.await_complaint("joint_trajectory_controller/follow_joint_trajectory")


@pytest.mark.parametrize("base", ["sim.yaml", "sim_suction_wrist.yaml"])
def test_a_node_that_was_killed_in_mid_carry_comes_back_knowing_what_it_holds(cell, base):
    robot = cell.robot_file(base)
    arm, node = cell.arm_and_node(OBJECTS, robot=robot, realtime=True)
    watcher = Watcher(cell)
    node.send(STOW_THE_PLUM)
    until(lambda: arm.supports()["plum"] == "gripper")
    watcher.await_motion()
    node.end(signal.SIGKILL)
    # The controller makes the rest of the move that it was given.
    until(watcher.is_still)
    before = watcher.states[-1].position

    scene = str(cell.folder / "scene.yaml")
    restarted = cell.start("node", scene=scene, robot=robot, confirm=False, speed=1.0, model="none")
    until(lambda: "I am still holding the plum." in restarted.log.read_text())
    node.await_complaint('holding "plum"')
    assert (watcher.states[-1].position, arm.supports()["plum"]) == (before, "gripper")
    assert_stowed(arm, Coc(cell, restarted).run("assert holding() == 'plum'\nplace('crate')"))
