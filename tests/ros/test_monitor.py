"""The monitor, with the frames and the joint states coming over ROS."""

import json

from coc_arm_msgs.srv import CallSkill
from harness import until
from std_msgs.msg import String

OBJECTS = [
    {"name": "plum", "at": [0.4, 0.25]},
    {"name": "post", "size": [0.04, 0.04, 0.2], "at": [0.45, 0.0]},
    {"name": "crate", "shape": "bin", "at": [0.4, -0.22]},
]


def test_the_arm_pauses_without_frames_and_before_an_obstacle(cell):
    def post(service):
        assert cell.call(CallSkill, f"coc_driver/{service}", arguments_json='{"name": "post"}').success

    def await_event(**fields):
        def fits(message):
            event = json.loads(message.data)
            return all(text in json.dumps(event.get(key)) for key, text in fields.items())

        until(lambda: any(map(fits, trace[:])))
        trace.clear()

    arm, node = cell.arm_and_node(OBJECTS, realtime=True, speed=0.3)
    trace = node.record(String, "coc/trace")
    post("remove_object")
    goal = node.send("pick_place('plum', 'crate')")

    await_event(event="started", step="pick")
    arm.inject("silence_camera")
    await_event(text="paused: no depth frames")
    arm.inject("silence_camera", on=False)

    await_event(event="started", step="place")
    post("add_object")
    await_event(text="paused: something is in the way")
    [standing] = (it for it in arm.truth() if it["name"] == "post")
    assert standing["tilt"] < 1 and abs(standing["position"][1]) < 0.002
    post("remove_object")

    assert goal.outcome()["status"] == "done"
    assert arm.supports()["plum"] == "crate"
