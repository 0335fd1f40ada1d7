"""The node on drivers with habits that their sources, or their users' reports, show."""

import io
import math
import struct
import time
import zlib

import numpy as np
import pytest
from control_msgs.action import FollowJointTrajectory, GripperCommand
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from harness import LATCHED, until
from rclpy.qos import qos_profile_sensor_data
from rclpy.task import Future
from sensor_msgs.msg import CompressedImage, JointState
from std_msgs.msg import String
from stranger import ARM_ACTION, CLOSED, KNUCKLE, NAMES, STROKE, URDF, Stranger
from test_stranger import MOVE_THE_CUBE, doctor, start


class Franka(Stranger):
    """Lets go unless it ends within 5 mm of the width that it was asked for."""

    def squeeze(self, goal):
        wanted = goal.request.command.position
        self.work_fingers(wanted)
        is_near = abs(self.positions[KNUCKLE] - wanted) / CLOSED * STROKE < 0.005
        self.holds_cube &= is_near
        goal.succeed() if is_near else goal.abort()
        return GripperCommand.Result(reached_goal=is_near)


class Robotiq(Stranger):
    """Says that it has stalled before the fingers have set off, and has no force unless it is given one."""

    def squeeze(self, goal):
        command = goal.request.command

        def arrive():
            timer.cancel()
            self.fingers_slip = command.max_effort == 0
            self.work_fingers(command.position)

        timer = self.node.create_timer(0.3, arrive)
        goal.succeed()
        return GripperCommand.Result(stalled=True)


class Restless(Stranger):
    """Never calls it a stall, so a grasp's goal stays open until the next. A cancel ends the squeeze."""

    squeezing = None

    async def squeeze(self, goal):
        if self.squeezing:
            self.squeezing.set_result(None)
        self.squeezing = (
            Future(executor=self.node.executor) if self.work_fingers(goal.request.command.position) else None
        )
        if self.squeezing:
            await self.squeezing
        goal.succeed()
        return GripperCommand.Result()


class Quirky(Stranger):
    """Stops short, takes 100 points, and reports its continuous wrist wrapped."""

    urdf = URDF.replace('"wrist_roll" type="revolute"', '"wrist_roll" type="continuous"').replace(
        'lower="-6.2" upper="6.2" ', ""
    )

    def __init__(self, cell):
        super().__init__(cell, arm={"rest": [-1.5708, 0.0, 1.9, 0.0, 1.2416, 3.2]})
        self.positions["wrist_roll"] = 3.2 - math.tau

    async def follow(self, goal):
        points = goal.request.trajectory.points
        assert abs(points[0].positions[5] - self.positions["wrist_roll"]) < 0.02
        if len(points) <= 100:
            return await super().follow(goal)
        goal.abort()
        return FollowJointTrajectory.Result(error_code=FollowJointTrajectory.Result.INVALID_GOAL)

    def advance(self, move, elapsed):
        super().advance(move, elapsed)
        self.positions["shoulder_pan"] += 0.015
        self.positions["wrist_roll"] = math.remainder(self.positions["wrist_roll"], math.tau)


class Thrifty(Stranger):
    """Sends its colour as PNG, and its depth in tenths of a millimetre."""

    def __init__(self, cell, **camera):
        self.packed = None
        super().__init__(cell, camera={"color": "rgb/compressed", **camera})
        self.packed = self.node.create_publisher(CompressedImage, "rgb/compressed", 2)

    def is_watched(self):
        return self.packed and self.packed.get_subscription_count()

    def send(self, publisher, image):
        if publisher is self.depth:
            tenths = np.frombuffer(image.data, "<u2") * 10
            del image.data[:]
            image.data.frombytes(tenths.tobytes())
            return publisher.publish(image)
        rows = np.frombuffer(image.data, np.uint8).reshape(image.height, -1)[:, : 3 * image.width]
        rgb = rows.reshape(image.height, -1, 3)[..., ::-1].reshape(image.height, -1)
        png = io.BytesIO(b"\x89PNG\r\n\x1a\n")
        png.seek(0, io.SEEK_END)
        head = struct.pack(">II5B", image.width, image.height, 8, 2, 0, 0, 0)
        for chunk in (
            b"IHDR" + head,
            b"IDAT" + zlib.compress(np.pad(rgb, ((0, 0), (1, 0))).tobytes()),
            b"IEND",
        ):
            png.write(struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)))
        return self.packed.publish(CompressedImage(header=image.header, format="png", data=png.getvalue()))


@pytest.mark.parametrize("kind", [Franka, Robotiq, Restless, Quirky])
def test_the_cube_is_moved(cell, kind):
    arm = kind(cell)
    outcome = start(cell, arm).run(MOVE_THE_CUBE)
    assert outcome["status"] == "done", outcome["message"]
    assert np.linalg.norm(arm.cube[:2] - [0.5, -0.15]) < 0.015


def test_compressed_colour_is_read_and_the_unit_of_depth_is_named(cell):
    arm = Thrifty(cell)
    assert "10.000 times what they should be" in doctor(cell, arm)[1]["table"]
    arm.describe(cell, camera={"color": "rgb/compressed", "depth_unit": 0.0001})
    assert start(cell, arm).run("answer = [it.color for it in detect()]")["answer"] == ["red"]


def test_a_rival_on_joint_states_and_an_inactive_controller_are_named(cell):
    arm, rival = Stranger(cell), cell.rclpy_node("leftover")
    zeros = rival.create_publisher(JointState, "joint_states", 10)
    rival.create_timer(0.1, lambda: zeros.publish(JointState(name=NAMES, position=[0.0] * 6)))
    state = KeyValue(key=ARM_ACTION.split("/")[0], value="inactive")
    status = DiagnosticStatus(name="controller_manager: Controllers Activity", values=[state])
    diagnostics = rival.create_publisher(DiagnosticArray, "/diagnostics", 1)
    rival.create_timer(1.0, lambda: diagnostics.publish(DiagnosticArray(status=[status])))

    problems = doctor(cell, arm)[1]
    assert problems["arm controller"] == "the controller scaled_joint_trajectory_controller is inactive"
    assert "leftover" in problems["joint states"]
    outcome = cell.node(robot=arm.robot_file, confirm=False).run(MOVE_THE_CUBE)
    assert "joint_states has publishers that disagree" in outcome["message"]
    assert arm.goals == []


def test_a_cameras_urdf_is_passed_over_and_any_publishers_command_is_heard_once(cell):
    arm = Stranger(cell)
    node = start(cell, arm)
    small = String(data='<robot name="camera"><link name="camera_link"/></robot>')
    cell.ros.create_publisher(String, "robot_description", LATCHED).publish(small)
    for count, qos in enumerate([qos_profile_sensor_data, 10], 1):
        mouth = cell.ros.create_publisher(String, "coc/command", qos)
        time.sleep(1.5)
        mouth.publish(String(data="Tidy up."))
        until(lambda count=count: len(node.speech) >= count)
    assert node.run("answer = len(detect())")["answer"] == 1
    assert len(node.speech) == 2
