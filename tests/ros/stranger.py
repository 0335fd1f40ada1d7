"""An arm, a gripper and a camera written from ROS 2's documentation, sharing no code with the driver.

One red cube lies on the table. The gripper is a Robotiq 2F-85's: 0 open, 0.8 closed.
"""

import random
import time
import xml.etree.ElementTree as xml

import numpy as np
from control_msgs.action import FollowJointTrajectory, GripperCommand
from geometry_msgs.msg import TransformStamped
from harness import CHECKOUT, LATCHED
from rclpy.action import ActionServer, CancelResponse, GoalResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.qos import qos_profile_sensor_data
from rclpy.task import Future
from sensor_msgs.msg import CameraInfo, Image, JointState
from std_msgs.msg import Header, String
from tf2_msgs.msg import TFMessage
from vision_msgs.msg import Detection2D, Detection2DArray, ObjectHypothesisWithPose

URDF = (CHECKOUT / "sim/arm.urdf").read_text()
JOINTS = xml.fromstring(URDF).findall("joint")
NAMES = [joint.get("name") for joint in JOINTS if joint.get("type") != "fixed"]
ARM_ACTION = "scaled_joint_trajectory_controller/follow_joint_trajectory"
KNUCKLE, CLOSED, STROKE = "left_knuckle_joint", 0.8, 0.085
TOOL_LENGTH, SIDE = 0.14, 0.04
WIDTH, HEIGHT, FOCAL, EYE = 424, 320, 400.0, np.array([0.45, 0.0, 0.9])
REST = [-1.5708, 0.0, 1.9, 0.0, 1.2416, 0.0]


def seconds(span):
    return span.sec + span.nanosec * 1e-9


def fingertips(positions):
    """Forward kinematics. The URDF's origins have no rotation."""
    at, turn = np.zeros(3), np.eye(3)
    for joint in JOINTS:
        at = at + turn @ np.array(joint.find("origin").get("xyz").split(), float)
        if joint.get("name") in positions:
            cross = np.cross(np.eye(3), np.array(joint.find("axis").get("xyz").split(), float))
            angle = positions[joint.get("name")]
            turn = turn @ (np.eye(3) + np.sin(angle) * cross + (1 - np.cos(angle)) * cross @ cross)
    return at + turn @ [0, 0, TOOL_LENGTH]


class Stranger:
    urdf = URDF

    def __init__(self, cell, **keys):
        self.positions = dict(zip(NAMES, REST, strict=True)) | {KNUCKLE: 0.0, "conveyor": 7.0}
        self.cube = np.array([0.45, 0.1, SIDE / 2])
        self.holds_cube = False
        # What a test may change.
        self.speed_slider = 4.0
        self.is_active = True
        self.heeds_cancels = True
        self.final_error = 0.0
        self.fingers_slip = False
        self.image_age = 0.0
        self.depth_frame = "optical"
        # What a test may read.
        self.goals = []
        self.cancels = []
        self.stalls = 0
        self.move = None

        self.describe(cell, **keys)
        self.node = node = cell.rclpy_node("stranger")
        self.description = node.create_publisher(String, "robot_description", LATCHED)
        self.description.publish(String(data=self.urdf))
        self.tf_static = node.create_publisher(TFMessage, "tf_static", LATCHED)
        self.calibrate()
        self.states = node.create_publisher(JointState, "joint_states", qos_profile_sensor_data)
        self.color = node.create_publisher(Image, "rgb", qos_profile_sensor_data)
        self.depth = node.create_publisher(Image, "depth", qos_profile_sensor_data)
        self.info = node.create_publisher(CameraInfo, "info", qos_profile_sensor_data)
        self.detections = node.create_publisher(Detection2DArray, "detections", 1)
        self.arm = ActionServer(
            node,
            FollowJointTrajectory,
            ARM_ACTION,
            self.follow,
            goal_callback=self.judge,
            cancel_callback=self.cancel,
            callback_group=ReentrantCallbackGroup(),
        )
        self.gripper = ActionServer(
            node,
            GripperCommand,
            "gripper_controller/gripper_cmd",
            self.squeeze,
            callback_group=ReentrantCallbackGroup(),
        )
        self.last_tick = time.monotonic()
        self.control_loop = node.create_timer(0.02, self.tick)
        self.shutter = node.create_timer(0.1, self.photograph)

    def describe(self, cell, arm=(), camera=()):
        self.robot_file = cell.robot_file(
            urdf=None,
            arm={"controller": ARM_ACTION, **dict(arm)},
            gripper={"joint": KNUCKLE, "widths": [[0.0, CLOSED], [STROKE, 0.0]], "effort": None},
            camera={"color": "rgb", "depth": "depth", "info": "info", **dict(camera)},
        )

    def calibrate(self, height_error=0.0, tilt_degrees=0.0):
        """Two links from the base to the optical frame, which looks straight down."""
        stand, lens = TransformStamped(child_frame_id="stand"), TransformStamped(child_frame_id="optical")
        stand.header.frame_id, lens.header.frame_id = "base_link", "stand"
        stand.transform.translation.x, stand.transform.translation.z = EYE[0], EYE[2] + height_error
        half_tilt = np.radians(tilt_degrees) / 2
        stand.transform.rotation.x, stand.transform.rotation.w = np.sin(half_tilt), np.cos(half_tilt)
        turn = lens.transform.rotation
        turn.x, turn.y, turn.w = 0.5**0.5, 0.5**0.5, 0.0
        self.tf_static.publish(TFMessage(transforms=[lens, stand]))

    def judge(self, goal):
        self.goals.append(goal)
        trajectory = goal.trajectory
        times = [seconds(point.time_from_start) for point in trajectory.points]
        is_valid = (
            sorted(trajectory.joint_names) == sorted(NAMES)
            and seconds(trajectory.header.stamp) == 0
            and all(np.diff(times) > 0)
            and not any(trajectory.points[-1].velocities)
        )
        return GoalResponse.ACCEPT if is_valid and self.is_active else GoalResponse.REJECT

    def cancel(self, _):
        self.cancels.append(time.monotonic())
        return CancelResponse.ACCEPT if self.heeds_cancels else CancelResponse.REJECT

    async def follow(self, goal):
        ended = Future(executor=self.node.executor)
        self.move = {"goal": goal, "time": 0.0, "ended": ended}
        await ended
        # Cancelled or not, the error code is SUCCESSFUL.
        goal.canceled() if goal.is_cancel_requested else goal.succeed()
        return FollowJointTrajectory.Result()

    def tick(self):
        elapsed, self.last_tick = time.monotonic() - self.last_tick, time.monotonic()
        if self.move:
            self.advance(self.move, elapsed)
        # The gripper has a publisher of its own, and neither keeps to an order.
        for names in (random.sample([*NAMES, "conveyor"], len(NAMES) + 1), [KNUCKLE]):
            state = JointState(name=names, position=[float(self.positions[name]) for name in names])
            state.header.stamp = self.node.get_clock().now().to_msg()
            self.states.publish(state)

    def advance(self, move, elapsed):
        trajectory = move["goal"].request.trajectory
        times = [seconds(point.time_from_start) for point in trajectory.points]
        move["time"] += elapsed * self.speed_slider
        has_arrived = move["time"] >= times[-1]
        for column, name in enumerate(trajectory.joint_names):
            path = [point.positions[column] for point in trajectory.points]
            self.positions[name] = np.interp(move["time"], times, path) + has_arrived * self.final_error
        if has_arrived or move["goal"].is_cancel_requested:
            self.move = None
            move["ended"].set_result(None)

    def work_fingers(self, wanted):
        """Whether they meet the cube."""
        tips = fingertips(self.positions)
        contact = CLOSED * (1 - SIDE / STROKE)
        is_around_cube = self.holds_cube or np.linalg.norm(tips - self.cube) < 0.02
        stalled = bool(is_around_cube and wanted > contact and not self.fingers_slip)
        if self.holds_cube and not stalled:
            self.cube = np.array([*tips[:2], SIDE / 2])
        self.holds_cube = stalled
        self.stalls += stalled
        self.positions[KNUCKLE] = contact if stalled else wanted
        return stalled

    def squeeze(self, goal):
        stalled = self.work_fingers(goal.request.command.position)
        # Without `allow_stalling`, meeting an object aborts the goal.
        goal.abort() if stalled else goal.succeed()
        return GripperCommand.Result(
            position=self.positions[KNUCKLE], stalled=stalled, reached_goal=not stalled
        )

    def is_watched(self):
        return self.color.get_subscription_count()

    def send(self, publisher, image):
        publisher.publish(image)

    def photograph(self):
        if not self.is_watched():
            return
        rows, columns = np.indices((HEIGHT, WIDTH))
        top = EYE[2] - SIDE
        x, y = EYE[0] + (rows - HEIGHT / 2) / FOCAL * top, EYE[1] + (columns - WIDTH / 2) / FOCAL * top
        on_cube = (np.maximum(abs(x - self.cube[0]), abs(y - self.cube[1])) < SIDE / 2) & (
            not self.holds_cube
        )
        millimetres = np.where(on_cube, round(top * 1000), round(EYE[2] * 1000)).astype("<u2")
        millimetres[:, :12] = 0
        bgr = np.where(on_cube[..., None], [30, 30, 210], [170, 175, 180]).astype(np.uint8)
        padded = np.pad(bgr.reshape(HEIGHT, -1), ((0, 0), (0, 8)))

        info = CameraInfo(width=WIDTH, height=HEIGHT)
        info.k = [FOCAL, 0.0, WIDTH / 2, 0.0, FOCAL, HEIGHT / 2, 0.0, 0.0, 1.0]
        info.header.frame_id = "optical"
        stamp = self.node.get_clock().now().nanoseconds - round(self.image_age * 1e9)
        info.header.stamp.sec, info.header.stamp.nanosec = divmod(stamp, 10**9)
        self.info.publish(info)
        for publisher, encoding, pixels in ((self.color, "bgr8", padded), (self.depth, "16UC1", millimetres)):
            image = Image(header=info.header, width=WIDTH, height=HEIGHT, encoding=encoding)
            if publisher is self.depth:
                image.header = Header(stamp=info.header.stamp, frame_id=self.depth_frame)
            image.step = pixels[0].nbytes
            image.data.frombytes(pixels.tobytes())
            self.send(publisher, image)
        if on_cube.any():
            self.announce("die", columns[on_cube], rows[on_cube], info.header)

    def announce(self, name, columns, rows, header):
        """As a detector that watches the colour images would."""
        result = ObjectHypothesisWithPose()
        result.hypothesis.class_id, result.hypothesis.score = name, 0.8
        detection = Detection2D(results=[result])
        box = detection.bbox
        box.center.position.x, box.center.position.y = float(columns.mean()), float(rows.mean())
        box.size_x, box.size_y = float(np.ptp(columns)), float(np.ptp(rows))
        self.detections.publish(Detection2DArray(header=header, detections=[detection]))
