"""The rest of the cell: a conveyor and a scale around `coc driver`, and the order system."""

import json
import threading
from pathlib import Path
from typing import Any

import rclpy
import yaml
from coc_arm_msgs.action import RunCommand
from coc_arm_msgs.srv import CallSkill
from rclpy.action import ActionClient
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.executors import MultiThreadedExecutor
from std_srvs.srv import Trigger

FOLDER = Path(__file__).parent
SCENE = yaml.safe_load((FOLDER / "scene.yaml").read_text())["objects"]
ORDERS = {
    "A-1041": {"kits": 2, "parts": {"bolt": 2, "nut": 1}, "grams": 50},
    "A-1042": {"kits": 1, "parts": {"bolt": 1, "bushing": 1}, "grams": 50},
}


class Cell:
    def __init__(self) -> None:
        self.node = rclpy.create_node("kitting_cell")
        # The services call the driver's, and wait for its replies.
        clients = ReentrantCallbackGroup()
        self.truth = self.node.create_client(Trigger, "coc_driver/truth", callback_group=clients)
        self.add = self.node.create_client(CallSkill, "coc_driver/add_object", callback_group=clients)
        self.remove = self.node.create_client(CallSkill, "coc_driver/remove_object", callback_group=clients)
        self.robot = ActionClient(self.node, RunCommand, "coc/run_command")
        self.node.create_service(Trigger, "scale/weigh", self.weigh)
        self.node.create_service(Trigger, "conveyor/advance", self.advance)

    def weigh(self, request: Any, response: Any) -> Any:
        truth = json.loads(self.truth.call(Trigger.Request()).message)
        masses = [entry["mass"] for entry, it in zip(SCENE, truth, strict=True) if it["support"] == "tray"]
        response.success, response.message = True, f"{1000 * sum(masses):.1f}"
        return response

    def advance(self, request: Any, response: Any) -> Any:
        tray = CallSkill.Request(arguments_json=json.dumps({"name": "tray"}))
        response.success = self.remove.call(tray).success and self.add.call(tray).success
        return response

    def order(self, label: str, arguments: object) -> Any:
        program = (FOLDER / "kit.py").read_text()
        goal = RunCommand.Goal(program=program, arguments_json=json.dumps(arguments), label=label)
        return self.robot.send_goal(goal).result


def main() -> None:
    rclpy.init()
    cell, executor = Cell(), MultiThreadedExecutor(4)
    executor.add_node(cell.node)
    spinning = threading.Thread(target=executor.spin)
    spinning.start()
    try:
        for client in (cell.truth, cell.add, cell.remove):
            client.wait_for_service()
        cell.robot.wait_for_server()
        for label, arguments in ORDERS.items():
            result = cell.order(label, arguments)
            print(f"{label}: {result.message} Weights: {json.loads(result.result_json)['answer']}")
            if result.status != "done":
                raise SystemExit(1)
    finally:
        executor.shutdown()
        spinning.join()


if __name__ == "__main__":
    main()
