"""A shift through the node: tasks that go on, and what an integrator steers."""

import csv
import json
import subprocess
import sys

from coc_arm_msgs.msg import State
from coc_arm_msgs.srv import AddKeepOut, CallSkill, RemoveKeepOut
from harness import CHECKOUT, LATCHED, remappings, until
from rcl_interfaces.msg import Parameter, ParameterType, ParameterValue
from rcl_interfaces.srv import GetParameters, SetParameters
from std_srvs.srv import Trigger

PLUM, CRATE = {"name": "plum", "at": [0.4, 0.2]}, {"name": "crate", "shape": "bin", "at": [0.5, -0.2]}
THERE_AND_BACK = "pick_place('plum', (0.5, 0.1))\npick_place('plum', (0.4, 0.2))"


def set_speed(cell, speed):
    value = ParameterValue(type=ParameterType.PARAMETER_DOUBLE, double_value=speed)
    return cell.call(
        SetParameters, "coc/set_parameters", parameters=[Parameter(name="speed", value=value)]
    ).results[0]


def test_the_kitting_example_fills_three_trays_for_two_orders(cell):
    example, journal = CHECKOUT / "examples/kitting", str(cell.folder / "journal")
    scene = str(example / "scene.yaml")
    driver = cell.driver(scene=scene)
    skills = str(example / "skills.yaml")
    cell.node(scene=scene, skills=skills, confirm=False, speed=1.0, journal=journal).await_health()
    command = [sys.executable, example / "cell.py", "--ros-args", *remappings(f"__ns:={cell.namespace}")]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=180)
    assert ran.stdout.splitlines() == [
        "A-1041: Done: 6 objects moved. Weights: [50.0, 50.0]",
        "A-1042: Done: 2 objects moved. Weights: [50.0]",
    ], ran.stderr
    assert driver.supports() == {"tray": "table", "bolt": "away", "nut": "away", "bushing": "away"}
    report = subprocess.check_output([CHECKOUT / "coc", "runs", "--csv", "--journal", journal], text=True)
    rows = [(row["label"], row["status"], row["objects"]) for row in csv.DictReader(report.splitlines())]
    assert rows == [("A-1041", "done", "6"), ("A-1042", "done", "2")]


def test_a_task_takes_what_arrives_is_approved_once_and_is_carried_on_with(cell):
    spare = {"name": "plum", "at": [0.4, 0.05], "arrives": {"times": 0}}
    driver, node = cell.arm_and_node([PLUM, spare, CRATE], confirm=True)
    states = node.record(State, "coc/state", LATCHED)
    assert not cell.call(Trigger, "coc/carry_on").success
    program = "while True:\n  for it in contents('table'): pick_place(it, arguments['to'])\n  wait(0.2)"
    goal = node.send(program, arguments_json='{"to": "crate"}')
    prompt = node.prompt()
    assert program in prompt.text
    assert prompt.steps[-1].endswith("pick; place in crate")
    until(lambda: states[-1].state == State.WAITING)
    node.respond(prompt, approve=True)
    told = [("step 3 of 3", 3, 3), ("wait 0.2 s", 3, 3)]
    until(lambda: set(told) <= {(it.text, it.step, it.steps) for it in goal.feedback})
    assert (State.MOVING, "plum") in [(it.state, it.holding) for it in states]

    node.stop()
    assert len(goal.outcome()["motions"]) == 2
    until(lambda: states[-1].state == State.STOPPED)
    assert not cell.call(Trigger, "coc/carry_on").success
    node.resume()
    until(lambda: states[-1].state == State.IDLE)
    assert cell.call(CallSkill, "coc_driver/add_object", arguments_json='{"name": "plum"}').success
    assert (
        'no "plum" is away'
        in cell.call(CallSkill, "coc_driver/add_object", arguments_json='{"name": "plum"}').message
    )
    seen = json.loads(cell.call(Trigger, "coc/look").message)
    assert sorted(it["support"] for it in seen if it["name"] == "plum") == ["crate", "table"]

    assert cell.call(Trigger, "coc/carry_on").success
    node.respond(node.prompt(other_than=prompt), approve=True)
    until(lambda: [it["support"] for it in driver.truth()] == ["crate", "crate", "table"])
    driver.inject("abort_goals")
    assert cell.call(CallSkill, "coc_driver/remove_object", arguments_json='{"name": "plum"}').success
    assert cell.call(CallSkill, "coc_driver/add_object", arguments_json='{"name": "plum"}').success
    until(lambda: states[-1].state == State.FAULTED)


def test_the_speed_and_the_keep_out_boxes_can_be_changed_while_it_runs(cell):
    scene = cell.file("scene.yaml", {"objects": [PLUM, CRATE]})
    node = cell.node(sim="embedded", scene=scene, journal=str(cell.folder / "journal"))

    def seconds(**fields):
        """Of motion, on the simulator's clock."""
        with open(node.run(THERE_AND_BACK, **fields)["journal"] + "/run.jsonl") as journal:
            effects = [line["robot"]["effect"] for line in map(json.loads, journal) if "robot" in line]
        return sum(move["points"][-1]["time"] for it in effects for move in it.get("trajectories", []))

    full = seconds()
    assert 1.8 < seconds(speed=0.5) / full < 2.2
    assert set_speed(cell, 0.25).successful
    assert "from 0.01 to 1" in set_speed(cell, 3.0).reason
    assert cell.call(GetParameters, "coc/get_parameters", names=["speed"]).values[0].double_value == 0.25
    assert 3.6 < seconds(speed=0.5) / full < 4.4
    for fields in ({"speed": 2.0}, {"speed": float("nan")}, {"arguments_json": "[1]"}):
        assert node.run(THERE_AND_BACK, **fields)["status"] == "refused"

    def add(low, high):
        return cell.call(AddKeepOut, "coc/add_keep_out", name="jig", min=low, max=high).success

    assert not add([0.5, 0.1, 0.1], [0.4, 0.2, 0.2])
    assert add([0.47, 0.07, 0.0], [0.53, 0.13, 0.1])
    refused = node.run(THERE_AND_BACK)
    assert (refused["status"], 'the keep-out box "jig"' in refused["message"]) == ("refused", True)
    assert [cell.call(RemoveKeepOut, "coc/remove_keep_out", name="jig").success for _ in "12"] == [
        True,
        False,
    ]
    assert node.run(THERE_AND_BACK)["status"] == "done"
