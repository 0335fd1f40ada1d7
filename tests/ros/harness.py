"""Starts `coc` processes, and talks to them as any rclpy client would."""

import json
import os
import signal
import subprocess
import threading
import time
import uuid
from pathlib import Path

import rclpy
import yaml
from coc_arm_msgs.action import RunCommand
from coc_arm_msgs.msg import Prompt
from coc_arm_msgs.srv import Respond
from diagnostic_msgs.msg import DiagnosticArray
from rclpy.action import ActionClient
from rclpy.executors import SingleThreadedExecutor
from rclpy.qos import DurabilityPolicy, QoSProfile
from std_msgs.msg import String
from std_srvs.srv import SetBool, Trigger

CHECKOUT = Path(__file__).resolve().parents[2]
LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
# Generous, because it only ever runs out in a test that fails.
PATIENCE = 40


def until(condition, patience=PATIENCE):
    """Waits for a true value, and returns it."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still waiting after {patience} s"
        time.sleep(0.005)
    return value


def resolved(future, patience=PATIENCE):
    until(future.done, patience)
    return future.result()


def remappings(*rules):
    """Each cell keeps its frames and its clock to itself."""
    rules = [*rules, "/tf:=tf", "/tf_static:=tf_static", "/clock:=clock"]
    return [word for rule in rules for word in ("-r", rule)]


class Cell:
    """One namespace, with the processes and rclpy nodes that a test starts in it."""

    def __init__(self, folder):
        self.namespace = f"/cell_{uuid.uuid4().hex[:8]}"
        self.folder = Path(folder) / self.namespace[1:]
        self.folder.mkdir()
        self.processes = []
        self.spinning = []
        self.clients = {}
        self.ros = self.rclpy_node("tester")

    def close(self):
        for process in self.processes:
            process.terminate()
        for process in self.processes:
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()
        for node, executor, thread in self.spinning:
            executor.shutdown()
            thread.join()
            node.destroy_node()

    def rclpy_node(self, name):
        node = rclpy.create_node(name, namespace=self.namespace, start_parameter_services=False)
        executor = SingleThreadedExecutor()
        executor.add_node(node)
        thread = threading.Thread(target=executor.spin, daemon=True)
        thread.start()
        self.spinning.append((node, executor, thread))
        return node

    def file(self, name, content):
        path = self.folder / name
        path.write_text(content if isinstance(content, str) else yaml.safe_dump(content))
        return str(path)

    def robot_file(self, base="sim.yaml", **changes):
        """A shipped robot file, with keys replaced, sections updated, or with None removed."""
        robot = yaml.safe_load((CHECKOUT / "config/robots" / base).read_text())
        robot["urdf"] = str(CHECKOUT / "sim/arm.urdf")
        for key, change in changes.items():
            robot[key] = {**robot[key], **change} if isinstance(change, dict) else change
        return self.file("robot.yaml", {key: value for key, value in robot.items() if value is not None})

    def start(self, verb, *flags, remap=(), launcher=(str(CHECKOUT / "coc"),), **parameters):
        arguments = [*launcher, verb, *flags, "--ros-args", *remappings(f"__ns:={self.namespace}", *remap)]
        for name, value in parameters.items():
            arguments += ["-p", f"{name}:={json.dumps(value)}"]
        log = self.folder / f"{verb}-{len(self.processes)}.log"
        with log.open("w") as output:
            environment = {**os.environ, "ROS_LOG_DIR": str(self.folder)}
            process = subprocess.Popen(arguments, stdout=output, stderr=output, env=environment)
        process.log = log
        self.processes.append(process)
        return process

    def node(self, *flags, **options):
        """A node without a model or a detector, unless one is asked for."""
        return Coc(self, self.start("node", *flags, **{"model": "none", "detector": "none", **options}))

    def driver(self, **options):
        return Driver(self, self.start("driver", **{"realtime": False, **options}))

    def arm_and_node(self, objects, robot=None, realtime=False, driver=(), **options):
        """A driver and a node that needs no approval, both ready."""
        shared = {"scene": self.file("scene.yaml", {"objects": objects}), "robot": robot or self.robot_file()}
        arm = self.driver(realtime=realtime, **shared, **dict(driver))
        node = self.node(**{**shared, "confirm": False, "speed": 1.0, **options})
        node.await_health()
        return arm, node

    def call(self, kind, name, /, **fields):
        if name not in self.clients:
            self.clients[name] = self.ros.create_client(kind, name)
        until(self.clients[name].service_is_ready)
        return resolved(self.clients[name].call_async(kind.Request(**fields)))

    def request(self, send, *arguments):
        """Sends on the executor's thread, since rclpy's action client drops a reply that overtakes `send`."""
        return resolved(self.ros.executor.create_task(send, *arguments))

    def record(self, kind, topic, qos=1000):
        """A list that grows with the topic's messages."""
        messages = []
        subscription = self.ros.create_subscription(kind, topic, messages.append, qos)
        until(subscription.get_publisher_count)
        return messages


class Coc:
    """A client of the node."""

    def __init__(self, cell, process, action="coc/run_command"):
        self.cell = cell
        self.process = process
        self.action = ActionClient(cell.ros, RunCommand, action)
        until(lambda: self.action.server_is_ready() or process.poll() is not None)
        assert process.poll() is None, process.log.read_text()
        self.prompts = cell.record(Prompt, "coc/prompt", LATCHED)
        self.speech = cell.record(String, "coc/speech")
        self.catch_up()

    def record(self, kind, topic, qos=1000):
        """Like the cell's, for a topic of this node's on which no message may be missed."""
        messages = self.cell.record(kind, topic, qos)
        self.catch_up()
        return messages

    def catch_up(self):
        """The node discovers subscriptions in order, so once a new one hears from it, the older ones will."""
        self.diagnostics = self.cell.record(DiagnosticArray, "/diagnostics")
        until(self.health)

    def send(self, program="", **fields):
        return Goal(self.cell, self.action, RunCommand.Goal(program=program, **fields))

    def run(self, program="", **fields):
        return self.send(program, **fields).outcome()

    def stop(self):
        return self.cell.call(Trigger, "coc/stop")

    def resume(self):
        return self.cell.call(Trigger, "coc/resume")

    def prompt(self, other_than=None):
        def is_open(prompt):
            return prompt.kind != Prompt.NONE and prompt != other_than

        return until(lambda: next(filter(is_open, self.prompts[-1:]), None))

    def respond(self, prompt, **answer):
        return self.cell.call(Respond, "coc/respond", id=prompt.id, **answer).accepted

    def health(self):
        """The latest diagnostics, as subject: (level, message)."""
        name = f"{self.cell.namespace}/coc"
        own = (array for array in reversed(self.diagnostics[:]) if array.status[0].hardware_id == name)
        statuses = next(own, DiagnosticArray()).status
        return {status.name.split(": ")[1]: (ord(status.level), status.message) for status in statuses}

    def await_health(self):
        until(lambda: {level for subject, (level, _) in self.health().items() if subject != "state"} == {0})

    def await_complaint(self, text):
        until(lambda: any(level and text in message for level, message in self.health().values()))

    def end(self, signal_number=signal.SIGINT):
        self.process.send_signal(signal_number)
        return self.process.wait(PATIENCE)


class Goal:
    """A goal that the node has accepted."""

    def __init__(self, cell, action, goal):
        self.cell = cell
        self.feedback = []
        sent = cell.request(action.send_goal_async, goal, lambda it: self.feedback.append(it.feedback))
        self.handle = resolved(sent)
        assert self.handle.accepted
        self.response = cell.request(self.handle.get_result_async)

    def outcome(self, patience=PATIENCE):
        """The result's JSON, with the goal's own status and message."""
        response = resolved(self.response, patience)
        outcome = json.loads(response.result.result_json)
        assert outcome["status"] == response.result.status
        return {**outcome, "goal_status": response.status, "message": response.result.message}

    def cancel(self):
        return resolved(self.cell.request(self.handle.cancel_goal_async))


class Driver:
    """A client of the driver's services for tests."""

    def __init__(self, cell, process):
        self.cell = cell
        self.process = process

    def truth(self):
        return json.loads(self.cell.call(Trigger, "coc_driver/truth").message)

    def supports(self):
        """What each object really rests on."""
        return {item["name"]: item["support"] for item in self.truth()}

    def inject(self, fault, on=True):
        assert self.cell.call(SetBool, f"coc_driver/faults/{fault}", data=on).success
