"""Stops and gripper faults at seeded moments of a pick and a place, through the node and the driver.

COC_ROS_RUNS says how many runs, and COC_FAULT_SEED gives the seed. Each takes over what the last left.
"""

import os
import random
import time
from collections import Counter

from harness import until
from sensor_msgs.msg import JointState

OBJECTS = [
    {"name": "plum", "size": [0.04, 0.04, 0.04], "at": [0.35, -0.1]},
    {"name": "tub", "shape": "bin", "size": [0.14, 0.14, 0.04], "at": [0.33, -0.27]},
    {"name": "pot", "shape": "bin", "size": [0.14, 0.14, 0.04], "at": [0.5, -0.27]},
]
PROGRAM = "if not holding():\n    pick('plum')\nplace({!r})"
FAULTS = ["stop", "stop_fingers", "jam_gripper", "stop_fingers", "drop_load", None]
# About as long as an undisturbed run takes.
SECONDS = 7


def test_no_stop_or_gripper_fault_brings_an_untrue_result(cell):
    chance = random.Random(int(os.environ.get("COC_FAULT_SEED", "0")))
    arm, node = cell.arm_and_node(OBJECTS, realtime=True)
    states, endings = cell.record(JointState, "joint_states"), Counter()

    def await_fingers(goal):
        """Until they are a little way into their first, second or third stroke."""
        for stroke in range(chance.randint(1, 3)):
            if stroke:
                until(lambda: goal.response.done() or states[-1].position[-1] == states[-5].position[-1])
            until(lambda: goal.response.done() or states[-1].position[-1] != states[-2].position[-1])
        time.sleep(chance.uniform(0, 0.15))

    until(lambda: len(states) > 5)
    for run in range(int(os.environ.get("COC_ROS_RUNS", len(FAULTS)))):
        fault, before = FAULTS[run % len(FAULTS)], arm.supports()["plum"]
        target = "pot" if before == "tub" else "tub"
        goal = node.send(PROGRAM.format(target))
        if fault in ("stop_fingers", "jam_gripper"):
            await_fingers(goal)
        elif fault:
            moment = time.monotonic() + chance.uniform(0, SECONDS)
            until(lambda goal=goal, moment=moment: goal.response.done() or time.monotonic() > moment)
        if fault and fault.startswith("stop"):
            node.stop()
        elif fault:
            arm.inject(fault)
            time.sleep(0.2)
            arm.inject(fault, on=False)
        outcome = goal.outcome()

        heard = len(states)
        until(lambda heard=heard: len(states) > heard + 15)
        assert len({tuple(state.position) for state in states[heard + 5 :]}) == 1, (
            "it moves on after its result"
        )
        support, context = arm.supports()["plum"], (run, fault, before, outcome["message"])
        places = [motion["target"] for motion in outcome["motions"] if motion["action"] == "place"]
        assert places == [target] if outcome["status"] == "done" else places in ([], [target]), context
        assert not places or support == target, context
        assert support != target or places or outcome["unconfirmed"], context
        is_in_doubt = outcome["unconfirmed"] or fault == "drop_load"
        assert is_in_doubt or (outcome["holding"] == "plum") == (support == "gripper"), context
        assert fault or outcome["status"] == "done", context
        endings[fault, outcome["status"]] += 1
        node.resume()
    print(*sorted(map(str, endings.items())), sep="\n")
