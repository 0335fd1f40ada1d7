# The simulated arm with a suction cup, and a camera on its wrist.
version: 1
urdf: ../../sim/arm.urdf
base_frame: base_link
tool_frame: tool0

arm:
  controller: joint_trajectory_controller/follow_joint_trajectory
  rest: [-1.5708, 0.0, 1.9, 0.0, 1.2416, 0.0]
  # High over the table, with the tool pointing down.
  look: [0.0, 0.1, 0.9, 0.0, 2.1416, 0.0]
  accelerations: [4.0, 4.0, 5.0, 8.0, 8.0, 8.0]

tool:
  center: {xyz: [0.0, 0.0, 0.12]}
  body:
    - {min: [-0.008, -0.008, -0.12], max: [0.008, 0.008, -0.003]}

gripper:
  kind: suction
  controller: suction/set

camera:
  color: camera/color/image_raw
  depth: camera/aligned_depth_to_color/image_raw
  info: camera/color/camera_info
  mount: wrist
  # Beside the cup and level with its face, so that what the cup holds hides little.
  pose: {xyz: [-0.1, 0.0, 0.1], rpy: [0.0, 0.0, -1.5708]}

table: {min: [0.25, -0.35, 0.0], max: [0.65, 0.35, 0.0]}
workspace: {min: [-0.3, -0.8, 0.0], max: [0.85, 0.8, 0.9]}
