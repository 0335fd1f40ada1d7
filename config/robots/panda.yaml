# A Franka Panda with its hand, named as in moveit_resources, and a RealSense above the table.
# Not yet run on hardware: read docs/robots.md, and measure your own table and tool.
version: 1
base_frame: panda_link0
tool_frame: panda_link8

arm:
  controller: panda_arm_controller/follow_joint_trajectory
  # Turned to the left of the table, with the elbow up and the hand pointing down.
  rest: [1.5708, 0.0, 0.0, -2.0, 0.0, 2.0, 0.7854]
  # Inside the URDF's soft limits, which are narrower than its `limit` tags, and with the elbow up.
  ranges:
    panda_joint1: [-2.1, 2.1]
    panda_joint2: [-1.2, 1.5]
    panda_joint3: [-1.2, 1.2]
    panda_joint4: [-2.95, -0.5]
    panda_joint5: [-1.5, 1.5]
    panda_joint6: [0.8, 3.65]
    panda_joint7: [-2.8, 2.8]
  # Those of moveit_resources_panda_moveit_config.
  accelerations: [3.75, 1.875, 2.5, 3.125, 3.75, 5.0, 5.0]
  # They enclose the collision meshes of moveit_resources_panda_description.
  shapes:
    panda_link0:
      - {from: [-0.094, -0.023, 0.044], to: [-0.094, 0.024, 0.045], radius: 0.075}
      - {from: [0.0, 0.0, 0.057], to: [-0.02, 0.0, 0.023], radius: 0.1}
    panda_link1:
      - {from: [0.0, -0.026, -0.132], to: [0.0, 0.0, -0.15], radius: 0.071}
      - {from: [0.0, -0.053, 0.001], to: [-0.001, -0.021, -0.075], radius: 0.077}
    panda_link2:
      - {from: [0.0, -0.152, 0.0], to: [0.001, -0.131, 0.025], radius: 0.07}
      - {from: [0.001, -0.076, 0.021], to: [0.0, 0.0, 0.053], radius: 0.077}
    panda_link3:
      - {from: [0.0, 0.0, -0.08], to: [0.083, 0.043, 0.0], radius: 0.07}
    panda_link4:
      - {from: [-0.082, 0.083, 0.0], to: [0.0, 0.0, 0.042], radius: 0.07}
    panda_link5:
      - {from: [0.0, 0.0, -0.222], to: [0.0, 0.033, -0.163], radius: 0.067}
      - {from: [0.0, 0.031, -0.145], to: [0.0, 0.064, 0.0], radius: 0.069}
    panda_link6:
      - {from: [0.011, -0.006, 0.004], to: [0.016, 0.016, 0.001], radius: 0.065}
      - {from: [0.081, -0.016, 0.005], to: [0.077, 0.022, 0.002], radius: 0.064}
    panda_link7:
      - {from: [-0.005, -0.005, 0.073], to: [0.033, 0.033, 0.081], radius: 0.05}

tool:
  # The very ends of the fingers. The hand is turned by 45 degrees on the flange.
  center: {xyz: [0.0, 0.0, 0.1123], rpy: [0.0, 0.0, -0.7854]}
  body:
    - {min: [-0.032, -0.105, -0.139], max: [0.032, 0.105, -0.046]}
  finger: [0.022, 0.027, 0.046]

gripper:
  kind: gripper_command
  controller: panda_hand_controller/gripper_cmd
  joint: panda_finger_joint1
  # The joint moves one finger, so it is half the opening.
  widths: [[0.0, 0.0], [0.08, 0.04]]
  effort: 20.0

camera:
  # realsense2_camera's default names. Launch it with `align_depth.enable:=true`.
  color: camera/camera/color/image_raw
  depth: camera/camera/aligned_depth_to_color/image_raw
  info: camera/camera/color/camera_info
  mount: fixed
  # For simulation only: beyond the table's far edge, tilted back by 18 degrees.
  pose: {xyz: [0.85, 0.0, 1.12], rpy: [-2.827, 0.0, 1.5708]}

table: {min: [0.3, -0.35, 0.0], max: [0.65, 0.35, 0.0]}
workspace: {min: [-0.3, -0.8, 0.0], max: [0.85, 0.8, 0.9]}
