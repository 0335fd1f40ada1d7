# The five-joint SO-101, named as in TheRobotStudio's URDF, with a RealSense above a small table.
# Not yet run on hardware: read docs/robots.md, and measure your own table and tool.
version: 1
base_frame: base_link
tool_frame: gripper_frame_link

arm:
  controller: arm_controller/follow_joint_trajectory
  # Turned to the right of the table, with the forearm level and the jaws pointing down.
  rest: [1.5708, 0.0, 0.0, 1.5708, 0.0]
  accelerations: [3.0, 3.0, 3.0, 4.0, 4.0]
  # Estimated from the joints' places. Leave them out if you have the URDF's meshes.
  shapes:
    base_link:
      - {from: [0.005, 0.0, 0.025], to: [0.025, 0.0, 0.025], radius: 0.05}
    shoulder_link:
      - {from: [-0.01, 0.0, -0.01], to: [-0.03, 0.0, -0.054], radius: 0.032}
    upper_arm_link:
      - {from: [0.0, 0.0, 0.018], to: [-0.113, -0.02, 0.018], radius: 0.033}
    lower_arm_link:
      - {from: [0.0, 0.0, 0.018], to: [-0.135, 0.005, 0.018], radius: 0.033}
    wrist_link:
      - {from: [0.0, 0.0, 0.018], to: [0.0, -0.045, 0.018], radius: 0.033}
    gripper_link: []

tool:
  # Only one jaw moves. The centre is midway between the two at the widest opening below.
  center: {xyz: [-0.022, 0.0, 0.005], rpy: [0.0, 0.0, 1.5708]}
  body:
    - {min: [-0.025, -0.035, -0.103], max: [0.025, 0.045, -0.06]}
  finger: [0.014, 0.008, 0.06]

gripper:
  kind: gripper_command
  controller: gripper_controller/gripper_cmd
  joint: gripper
  widths: [[0.0, -0.17], [0.044, 0.42]]

camera:
  # realsense2_camera's default names. Launch it with `align_depth.enable:=true`.
  color: camera/camera/color/image_raw
  depth: camera/camera/aligned_depth_to_color/image_raw
  info: camera/camera/color/camera_info
  mount: fixed
  # For simulation only: beyond the table's far edge, tilted back by 18 degrees.
  pose: {xyz: [0.38, 0.0, 0.55], rpy: [-2.827, 0.0, 1.5708]}

# As far as the jaws reach while they point straight down.
table: {min: [0.12, -0.13, 0.0], max: [0.26, 0.13, 0.0]}
workspace: {min: [-0.1, -0.35, 0.0], max: [0.35, 0.35, 0.3]}
