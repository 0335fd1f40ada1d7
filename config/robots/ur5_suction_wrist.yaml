# The paper's set-up: a UR5 under ur_robot_driver, a suction cup, and a RealSense on the wrist.
# Not yet run on hardware: read docs/robots.md, and measure your own table and tool.
version: 1
# Not `base`, which the teach pendant uses and which is turned by half a turn.
base_frame: base_link
tool_frame: tool0

arm:
  controller: scaled_joint_trajectory_controller/follow_joint_trajectory
  # Turned to the left of the table, with the elbow up and the tool pointing down.
  rest: [1.5708, -1.7, 1.7, -1.5708, -1.5708, 0.0]
  # The camera is high over the middle of the table, looking straight down.
  look: [-0.25, -1.45, 0.55, -0.6708, -1.5708, -0.25]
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
      - {from: [-0.001, -0.001, 0.008], to: [0.001, 0.0, 0.008], radius: 0.074}
      - {from: [-0.042, 0.076, 0.007], to: [0.042, 0.076, 0.007], radius: 0.035}
    shoulder_link:
      - {from: [0.0, -0.001, -0.009], to: [0.0, -0.013, 0.0], radius: 0.082}
    upper_arm_link:
      - {from: [-0.401, 0.0, 0.136], to: [-0.424, 0.0, 0.128], radius: 0.084}
      - {from: [-0.327, 0.0, 0.136], to: [-0.098, 0.0, 0.136], radius: 0.052}
      - {from: [0.0, 0.0, 0.129], to: [-0.025, 0.0, 0.136], radius: 0.083}
    forearm_link:
      - {from: [-0.388, 0.0, 0.013], to: [-0.39, 0.001, 0.019], radius: 0.062}
      - {from: [-0.336, 0.0, 0.016], to: [-0.096, 0.0, 0.017], radius: 0.039}
      - {from: [-0.046, 0.001, 0.018], to: [0.0, 0.0, 0.058], radius: 0.061}
    wrist_1_link:
      - {from: [0.0, 0.008, -0.003], to: [0.0, -0.007, -0.002], radius: 0.058}
    wrist_2_link:
      - {from: [0.0, -0.009, -0.004], to: [0.0, 0.008, -0.003], radius: 0.057}
    wrist_3_link:
      - {from: [0.0, -0.003, -0.02], to: [0.0, 0.0, -0.021], radius: 0.041}

# An example, since cups and brackets are made to order.
tool:
  center: {xyz: [0.0, 0.0, 0.15]}
  body:
    # The cup on its stem, the bracket, and the camera.
    - {min: [-0.01, -0.01, -0.15], max: [0.01, 0.01, -0.003]}
    - {min: [-0.035, -0.115, -0.15], max: [0.035, 0.035, -0.13]}
    - {min: [-0.06, -0.115, -0.13], max: [0.06, -0.085, -0.095]}

gripper:
  kind: suction
  # The UR driver has no such service. Yours might call io_and_status_controller/set_io.
  controller: suction/set

camera:
  # realsense2_camera's default names. Launch it with `align_depth.enable:=true`.
  color: camera/camera/color/image_raw
  depth: camera/camera/aligned_depth_to_color/image_raw
  info: camera/camera/color/camera_info
  mount: wrist
  # For simulation only: far enough from the cup that what it holds hides little.
  pose: {xyz: [0.0, -0.1, 0.056]}

table: {min: [0.35, -0.35, 0.0], max: [0.7, 0.35, 0.0]}
workspace: {min: [-0.3, -0.8, 0.0], max: [0.85, 0.8, 0.9]}
