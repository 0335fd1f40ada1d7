<?xml version="1.0"?>
<package format="3">
  <name>coc_arm</name>
  <version>0.1.0</version>
  <description>Tell a robot arm what to do: Chain of Code with a sandbox and a rehearsal.</description>
  <maintainer email="maintainers@coc-arm.invalid">The coc-arm maintainers</maintainer>
  <license>Apache-2.0</license>

  <!-- Rust comes from rustup: the `cargo` that rosdep would install is too old. -->
  <buildtool_depend>ament_cmake</buildtool_depend>
  <build_depend>clang</build_depend>
  <build_depend>libclang-dev</build_depend>
  <build_depend>pkg-config</build_depend>

  <depend>libasound2-dev</depend>
  <depend>libopencv-dev</depend>
  <depend>rcl</depend>
  <depend>rcl_action</depend>

  <depend>action_msgs</depend>
  <depend>builtin_interfaces</depend>
  <depend>coc_arm_msgs</depend>
  <depend>control_msgs</depend>
  <depend>diagnostic_msgs</depend>
  <depend>geometry_msgs</depend>
  <depend>rcl_interfaces</depend>
  <depend>rosgraph_msgs</depend>
  <depend>sensor_msgs</depend>
  <depend>std_msgs</depend>
  <depend>std_srvs</depend>
  <depend>tf2_msgs</depend>
  <depend>trajectory_msgs</depend>
  <depend>unique_identifier_msgs</depend>
  <depend>vision_msgs</depend>
  <depend>visualization_msgs</depend>

  <exec_depend>launch_ros</exec_depend>
  <exec_depend>launch_xml</exec_depend>
  <exec_depend>rviz2</exec_depend>

  <export>
    <build_type>ament_cmake</build_type>
  </export>
</package>
