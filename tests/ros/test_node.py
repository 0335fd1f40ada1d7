"""The node's own interfaces, over its embedded simulator."""

import json
import signal
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from action_msgs.msg import GoalStatus
from coc_arm_msgs.srv import CallSkill
from harness import CHECKOUT, LATCHED, Coc, until
from rcl_interfaces.msg import Log, Parameter, ParameterType, ParameterValue
from rcl_interfaces.srv import GetParameters, SetParameters
from rclpy.qos import DurabilityPolicy, QoSProfile
from sensor_msgs.msg import Image, JointState
from std_msgs.msg import String
from std_srvs.srv import Trigger
from vision_msgs.msg import Detection3DArray
from visualization_msgs.msg import MarkerArray

SORTED = {
    **dict.fromkeys(["banana peel", "apple core", "egg shell"], "compost bin"),
    **dict.fromkeys(["soda can", "plastic bottle"], "recycle bin"),
    **dict.fromkeys(["compost bin", "recycle bin"], "table"),
}
STOW = "pick_place('plum', 'crate')"
WAIT = "ask('Ready?')"


@pytest.fixture
def scene(cell):
    objects = [{"name": "plum", "at": [0.4, 0.2]}, {"name": "crate", "shape": "bin", "at": [0.5, -0.2]}]
    return cell.file("scene.yaml", {"objects": objects})


@pytest.fixture
def model():
    """A model server that replies with the programs that it is given, and keeps the requests."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            message = {"content": f"```python\n{server.programs.pop(0)}\n```"}
            body = json.dumps({"choices": [{"message": message, "finish_reason": "stop"}]}).encode()
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    server = HTTPServer(("127.0.0.1", 0), Handler)
    server.programs, server.requests = [], []
    server.options = {"model": f"http://127.0.0.1:{server.server_port}/v1", "model_name": "scripted"}
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield server
    server.shutdown()


def test_the_local_model_sorts_the_trash(cell):
    node = cell.node("--sim", "embedded", model="local")
    goal = node.send(command="Sort the objects on the table into the compost bin and the recycle bin.")
    outcome = goal.outcome(patience=900)
    assert outcome["status"] == "done", outcome
    assert outcome["model_requests"] > 1
    assert {item["name"]: item["support"] for item in outcome["world_after"]} == SORTED
    assert {"look", "write", "rehearse", "execute"} <= {feedback.phase for feedback in goal.feedback}


def test_everything_can_be_watched(cell, scene):
    node = cell.node(sim="embedded", scene=scene)
    trace, states = node.record(String, "coc/trace"), node.record(JointState, "joint_states")
    log = cell.record(Log, "/rosout", QoSProfile(depth=1000, durability=DurabilityPolicy.TRANSIENT_LOCAL))
    assert node.run(STOW + "\nsay('Stowed\\0 — 完了')")["status"] == "done"

    until(lambda: trace and json.loads(trace[-1].data)["event"] == "outcome")
    events = [json.loads(message.data) for message in trace]
    assert {event["version"] for event in events} == {1}
    assert [event["step"]["action"] for event in events if event["event"] == "completed"] == [
        "pick",
        "place",
        "say",
    ]
    assert until(lambda: node.speech)[0].data == "Stowed\ufffd — 完了"
    until(lambda: any(it.msg == "pick plum" and it.name == f"{cell.namespace[1:]}.coc" for it in log))
    assert len(until(lambda: states)[0].name) == 7

    # These are kept for whoever subscribes late.
    late = [
        cell.record(*it, LATCHED) for it in ((Detection3DArray, "coc/objects"), (MarkerArray, "coc/markers"))
    ]
    objects, markers = (until(lambda it=it: it)[0] for it in late)
    places = {it.results[0].hypothesis.class_id: it.bbox.center.position for it in objects.detections}
    assert (objects.header.frame_id, places["crate"].y) == ("base_link", pytest.approx(-0.2, abs=0.01))
    assert {marker.text for marker in markers.markers} == {"", "plum", "crate"}
    images = cell.record(Image, "coc/detections_image", LATCHED)
    image = until(lambda: images)[0]
    assert len(image.data) == image.width * image.height * 3 > 0


def test_a_second_command_is_refused_while_one_runs(cell, scene):
    node = cell.node(sim="embedded", scene=scene)
    first = node.send(WAIT)
    question = node.prompt()
    second = node.run(STOW)
    assert (second["status"], second["goal_status"]) == ("refused", GoalStatus.STATUS_ABORTED)
    assert "busy" in second["message"]
    node.respond(question, text="yes")
    assert first.outcome()["status"] == "done"
    assert [node.run(f"answer = {number}")["answer"] for number in range(5)] == list(range(5))


def test_a_queue_keeps_its_order_and_a_waiting_goal_can_be_cancelled(cell, scene):
    node = cell.node(sim="embedded", scene=scene, queue=3)
    first = node.send(WAIT)
    question = node.prompt()
    waiting = [node.send(f"say('{word}')") for word in ("one", "two", "three")]
    assert node.run("say('four')")["status"] == "refused"
    waiting[1].cancel()
    assert waiting[1].outcome()["goal_status"] == GoalStatus.STATUS_CANCELED
    node.respond(question, text="yes")
    assert [goal.outcome()["status"] for goal in (first, *waiting)] == ["done", "done", "stopped", "done"]
    until(lambda: [it.data for it in node.speech] == ["Ready?", "one", "three"])
    assert first.cancel().return_code == 3  # ERROR_GOAL_TERMINATED


def test_speech_in_and_out_with_a_follow_up(cell, scene, model):
    node = cell.node(sim="embedded", scene=scene, **model.options)
    model.programs += ["pick_place(ask('Which?'), 'crate')\nsay('Done.')", "pick_place('plum', (0.4, 0.2))"]
    mouth = cell.ros.create_publisher(String, "coc/command", 10)
    until(mouth.get_subscription_count)
    mouth.publish(String(data="Put it away."))
    node.prompt()
    mouth.publish(String(data="plum"))
    until(lambda: [it.data for it in node.speech] == ["Which?", "Done."])
    until(lambda: node.health().get("state") == (0, "idle"))

    outcome = node.run(command="Now put it back.")
    assert (outcome["world_before"][0]["support"], outcome["world_after"][0]["support"]) == ("crate", "table")
    request = model.requests[-1]["messages"][-1]["content"]
    assert "Put it away." in request
    assert "(0.40, 0.20)" in request


def test_bad_goals_and_silence_end_with_a_reason(cell, scene):
    node = cell.node(sim="embedded", scene=scene, prompt_seconds=0.2)
    for fields, kind in (
        ({}, "program"),
        ({"command": "Tidy up.", "program": STOW}, "program"),
        ({"command": "Tidy up."}, "model"),
        ({"command": "x" * 100_000}, "limit"),
        ({"program": "import os\nos.getcwd()"}, "forbidden"),
        ({"program": WAIT}, "no_reply"),
    ):
        outcome = node.run(**fields)
        assert (outcome["status"], outcome["error"]["kind"]) == ("refused", kind)
    rehearsed = node.run(STOW, dry_run=True)
    assert (rehearsed["status"], rehearsed["world_after"][0]["support"]) == ("done", "table")


def test_stop_and_signals_end_a_program_that_spins_and_a_question(cell, scene):
    node = cell.node(sim="embedded", scene=scene, cpu_seconds=600)
    spinning = node.send("print('off')\nsum(range(10**14))")
    until(lambda: any(it.text == "off" for it in spinning.feedback))
    node.stop()
    assert spinning.outcome()["status"] == "stopped"
    node.resume()
    asking = node.send(WAIT)
    node.prompt()
    assert node.end(signal.SIGTERM) == 0
    assert asking.outcome()["status"] == "stopped"


def test_names_can_be_remapped(cell, scene):
    process = cell.start("node", sim="embedded", model="none", remap=["~/run_command:=go", "~/stop:=halt"])
    node = Coc(cell, process, action="go")
    assert node.run("answer = 1")["answer"] == 1
    assert cell.call(Trigger, "halt").success
    assert node.run("answer = 1")["status"] == "refused"


def test_parameters_win_over_the_config_file_and_are_read_only(cell):
    cell.node("--config", cell.file("config.yaml", {"queue": 2, "seed": 5}), seed=6)
    values = cell.call(
        GetParameters, "coc/get_parameters", names=["queue", "seed", "confirm", "speed", "x"]
    ).values
    assert [values[0].integer_value, values[1].integer_value] == [2, 6]
    assert (values[2].bool_value, values[3].double_value) == (True, 0.1), (
        "a real arm's defaults are the safe ones"
    )
    assert values[4].type == ParameterType.PARAMETER_NOT_SET
    bolder = Parameter(
        name="doubt", value=ParameterValue(type=ParameterType.PARAMETER_DOUBLE, double_value=1.0)
    )
    assert not cell.call(SetParameters, "coc/set_parameters", parameters=[bolder]).results[0].successful


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"sped": 0.5}, "no parameter 'sped'"),
        ({"speed": "fast"}, "'speed' must be"),
        ({"speed": 7.0}, "`speed`"),
        ({"queue": -1}, "'queue'"),
        ({"prompt_seconds": 1.5e300}, "`prompt_seconds`"),
        ({"use_sim_time": "yes please"}, "'use_sim_time' must be"),
        ({"sim": "holodeck"}, "holodeck"),
        ({"robot": "absent.yaml"}, "absent.yaml"),
        ({"facts": "absent.yaml"}, "absent.yaml"),
        ({"remap": ["no rule"]}, "no rule"),
    ],
)
def test_a_bad_start_names_its_cause(cell, options, cause):
    process = cell.start("node", **options)
    assert process.wait(60) == 2
    assert cause in process.log.read_text()


def test_skills_of_ones_own_reach_the_prompt_the_rehearsal_and_their_services(cell, scene, model):
    services = [
        {"name": "ring_bell", "description": "calls a person over", "service": "bell"},
        {
            "name": "label",
            "description": "prints a label",
            "service": "printer",
            "parameters": ["obj", "text"],
        },
    ]
    python = [str(CHECKOUT / "config/skills/gestures.py")]
    skills = cell.file("skills.yaml", {"version": 1, "python": python, "services": services})
    node = cell.node(sim="embedded", scene=scene, skills=skills, **model.options)
    program = "point_at('plum')\nlabel(find('plum'), text='ripe')\nring_bell()"

    missing = node.run(program)
    assert missing["status"] == "refused"
    assert f"{cell.namespace}/printer" in missing["message"]

    calls = []

    def answer(request, response):
        calls.append(json.loads(getattr(request, "arguments_json", "{}")))
        response.success, response.message = len(calls) <= 2, "out of paper"
        return response

    cell.ros.create_service(Trigger, "bell", answer)
    cell.ros.create_service(CallSkill, "printer", answer)
    plan = node.run(program, dry_run=True)["dry_run"]["plan"]
    assert ([step["action"] for step in plan], calls) == (["move", "call", "call"], [])

    model.programs.append(program)
    assert node.run(command="Label the plum and call me.")["status"] == "done"
    assert (calls[0]["obj"]["name"], calls[0]["text"], calls[1:]) == ("plum", "ripe", [{}])
    request = model.requests[0]["messages"][-1]["content"]
    assert "label(obj, text): prints a label" in request
    assert "point_at(obj: Any): points at obj without touching it" in request

    failed = node.run(program)
    assert (failed["status"], failed["error"]["line"], len(calls)) == ("failed", 2, 3)
    assert "out of paper" in failed["message"]
