<?xml version="1.0"?>
<!-- A six-joint arm with a spherical wrist. At zero it points straight up.
     Its tool is described in the robot file. -->
<robot name="coc_arm">
  <material name="shell"><color rgba="0.86 0.87 0.89 1"/></material>
  <material name="joint"><color rgba="0.22 0.25 0.30 1"/></material>

  <link name="base_link">
    <visual><origin xyz="0 0 0.05"/><geometry><cylinder radius="0.075" length="0.1"/></geometry><material name="joint"/></visual>
    <collision><origin xyz="0 0 0.05"/><geometry><cylinder radius="0.075" length="0.1"/></geometry></collision>
  </link>
  <link name="shoulder">
    <visual><origin xyz="0 0 0.1"/><geometry><cylinder radius="0.06" length="0.2"/></geometry><material name="shell"/></visual>
    <collision><origin xyz="0 0 0.1"/><geometry><cylinder radius="0.06" length="0.2"/></geometry></collision>
  </link>
  <link name="upper_arm">
    <visual><origin xyz="0 0 0.225"/><geometry><cylinder radius="0.042" length="0.45"/></geometry><material name="shell"/></visual>
    <collision><origin xyz="0 0 0.225"/><geometry><cylinder radius="0.042" length="0.45"/></geometry></collision>
  </link>
  <link name="elbow">
    <visual><origin xyz="0 0 0.04"/><geometry><cylinder radius="0.044" length="0.16"/></geometry><material name="joint"/></visual>
    <collision><origin xyz="0 0 0.04"/><geometry><cylinder radius="0.044" length="0.16"/></geometry></collision>
  </link>
  <link name="forearm">
    <visual><origin xyz="0 0 0.165"/><geometry><cylinder radius="0.032" length="0.33"/></geometry><material name="shell"/></visual>
    <collision><origin xyz="0 0 0.165"/><geometry><cylinder radius="0.032" length="0.33"/></geometry></collision>
  </link>
  <link name="wrist">
    <visual><origin xyz="0 0 0"/><geometry><sphere radius="0.042"/></geometry><material name="joint"/></visual>
    <collision><origin xyz="0 0 0"/><geometry><sphere radius="0.042"/></geometry></collision>
  </link>
  <link name="flange">
    <visual><origin xyz="0 0 0.025"/><geometry><cylinder radius="0.032" length="0.05"/></geometry><material name="shell"/></visual>
    <collision><origin xyz="0 0 0.025"/><geometry><cylinder radius="0.032" length="0.05"/></geometry></collision>
  </link>
  <link name="tool0"/>

  <joint name="shoulder_pan" type="revolute">
    <parent link="base_link"/><child link="shoulder"/>
    <origin xyz="0 0 0.1"/><axis xyz="0 0 1"/>
    <limit lower="-3.1" upper="3.1" effort="150" velocity="2.0"/>
  </joint>
  <joint name="shoulder_lift" type="revolute">
    <parent link="shoulder"/><child link="upper_arm"/>
    <origin xyz="0 0 0.15"/><axis xyz="0 1 0"/>
    <limit lower="-1.6" upper="1.9" effort="150" velocity="2.0"/>
  </joint>
  <joint name="elbow_flex" type="revolute">
    <parent link="upper_arm"/><child link="elbow"/>
    <origin xyz="0 0 0.45"/><axis xyz="0 1 0"/>
    <limit lower="0.0" upper="2.75" effort="100" velocity="2.5"/>
  </joint>
  <joint name="forearm_roll" type="revolute">
    <parent link="elbow"/><child link="forearm"/>
    <origin xyz="0 0 0.12"/><axis xyz="0 0 1"/>
    <limit lower="-3.1" upper="3.1" effort="30" velocity="3.0"/>
  </joint>
  <joint name="wrist_flex" type="revolute">
    <parent link="forearm"/><child link="wrist"/>
    <origin xyz="0 0 0.33"/><axis xyz="0 1 0"/>
    <limit lower="-2.2" upper="2.2" effort="30" velocity="3.0"/>
  </joint>
  <joint name="wrist_roll" type="revolute">
    <parent link="wrist"/><child link="flange"/>
    <origin xyz="0 0 0.04"/><axis xyz="0 0 1"/>
    <limit lower="-6.2" upper="6.2" effort="20" velocity="3.5"/>
  </joint>
  <joint name="flange_to_tool" type="fixed">
    <parent link="flange"/><child link="tool0"/>
    <origin xyz="0 0 0.05"/>
  </joint>
</robot>
