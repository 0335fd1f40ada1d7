# The simulated arm, with an 85 mm parallel gripper and a camera above the table.
version: 1
urdf: ../../sim/arm.urdf
base_frame: base_link
tool_frame: tool0

arm:
  controller: joint_trajectory_controller/follow_joint_trajectory
  # Turned aside with the tool pointing down, where it hides nothing from the camera.
  rest: [-1.5708, 0.0, 1.9, 0.0, 1.2416, 0.0]
  accelerations: [4.0, 4.0, 5.0, 8.0, 8.0, 8.0]

tool:
  center: {xyz: [0.0, 0.0, 0.14]}
  body:
    - {min: [-0.02, -0.052, -0.14], max: [0.02, 0.052, -0.075]}
  finger: [0.018, 0.007, 0.075]

gripper:
  kind: gripper_command
  controller: gripper_controller/gripper_cmd
  joint: finger_joint
  widths: [[0.0, 0.0], [0.085, 0.0425]]
  effort: 20.0

camera:
  color: camera/color/image_raw
  depth: camera/aligned_depth_to_color/image_raw
  info: camera/color/camera_info
  mount: fixed
  # Tilted by 18 degrees, so that it sees the sides of a stack as well as its top.
  pose: {xyz: [0.82, 0.0, 1.12], rpy: [-2.827, 0.0, 1.5708]}

table: {min: [0.25, -0.35, 0.0], max: [0.65, 0.35, 0.0]}
workspace: {min: [-0.3, -0.8, 0.0], max: [0.85, 0.8, 0.9]}
