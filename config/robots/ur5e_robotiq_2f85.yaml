# A UR5e under ur_robot_driver, a Robotiq 2F-85, and a RealSense above the table.
# Not yet run on hardware: read docs/robots.md, and measure your own table and tool.
version: 1
# Not `base`, which the teach pendant uses and which is turned by half a turn.
base_frame: base_link
tool_frame: tool0

arm:
  controller: scaled_joint_trajectory_controller/follow_joint_trajectory
  # Turned to the left of the table, with the elbow up and the tool pointing down.
  rest: [1.5708, -1.7, 1.7, -1.5708, -1.5708, 0.0]
  # The URDF allows whole turns. These keep the elbow up and the tool's cable unwound.
  ranges:
    shoulder_pan_joint: [-2.1, 2.1]
    shoulder_lift_joint: [-2.6, -0.2]
    elbow_joint: [0.2, 2.7]
    wrist_1_joint: [-3.4, 0.0]
    wrist_2_joint: [-2.6, -0.5]
    wrist_3_joint: [-3.1416, 3.1416]
  # Those of ur_moveit_config.
  accelerations: [5.0, 5.0, 5.0, 5.0, 5.0, 5.0]
  # They enclose the collision meshes of ur_description 2.4.5.
  shapes:
    base_link_inertia:
      - {from: [0.0, 0.0, 0.038], to: [0.0, 0.0, 0.038], radius: 0.085}
    shoulder_link:
      - {from: [0.0, -0.015, 0.0], to: [0.0, -0.002, -0.006], radius: 0.084}
    upper_arm_link:
      - {from: [-0.42, 0.0, 0.082], to: [-0.418, 0.0, 0.17], radius: 0.067}
      - {from: [-0.383, 0.0, 0.129], to: [-0.089, 0.0, 0.135], radius: 0.091}
      - {from: [-0.015, 0.0, 0.101], to: [-0.018, 0.0, 0.161], radius: 0.079}
    forearm_link:
      - {from: [-0.377, 0.0, -0.018], to: [-0.376, 0.0, 0.045], radius: 0.056}
      - {from: [-0.326, 0.0, 0.01], to: [-0.128, 0.0, 0.021], radius: 0.067}
      - {from: [-0.103, 0.0, 0.021], to: [0.0, 0.0, 0.029], radius: 0.067}
    wrist_1_link:
      - {from: [0.0, 0.0, -0.022], to: [0.0, -0.001, -0.001], radius: 0.065}
    wrist_2_link:
      - {from: [0.0, 0.009, -0.001], to: [0.0, -0.007, -0.003], radius: 0.059}
    wrist_3_link:
      - {from: [-0.001, -0.002, -0.027], to: [0.0, 0.001, -0.027], radius: 0.043}

tool:
  # The closed fingertips, on the 11 mm coupling. They close along tool0's x.
  center: {xyz: [0.0, 0.0, 0.1741], rpy: [0.0, 0.0, 1.5708]}
  body:
    # The coupling and the housing, then all the room that the linkages sweep.
    - {min: [-0.038, -0.043, -0.178], max: [0.038, 0.043, -0.072]}
    - {min: [-0.018, -0.077, -0.119], max: [0.018, 0.077, -0.044]}
  finger: [0.03, 0.031, 0.044]

gripper:
  kind: parallel_gripper_command
  controller: robotiq_gripper_controller/gripper_cmd
  joint: robotiq_85_left_knuckle_joint
  # The linkage is not linear. These follow from robotiq_description.
  widths:
    - [0.0, 0.7929]
    - [0.0116, 0.7]
    - [0.023, 0.6]
    - [0.0343, 0.5]
    - [0.0453, 0.4]
    - [0.056, 0.3]
    - [0.0663, 0.2]
    - [0.076, 0.1]
    - [0.085, 0.0]
  effort: 40.0

camera:
  # realsense2_camera's default names. Launch it with `align_depth.enable:=true`.
  color: camera/camera/color/image_raw
  depth: camera/camera/aligned_depth_to_color/image_raw
  info: camera/camera/color/camera_info
  mount: fixed
  # For simulation only: beyond the table's far edge, tilted back by 18 degrees.
  pose: {xyz: [0.87, 0.0, 1.12], rpy: [-2.827, 0.0, 1.5708]}

table: {min: [0.3, -0.35, 0.0], max: [0.7, 0.35, 0.0]}
workspace: {min: [-0.3, -0.8, 0.0], max: [0.85, 0.8, 0.9]}
