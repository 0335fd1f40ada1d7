cmake_minimum_required(VERSION 3.16)
project(coc_arm_msgs)

find_package(ament_cmake REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(action_msgs REQUIRED)

rosidl_generate_interfaces(${PROJECT_NAME}
  action/RunCommand.action
  msg/Prompt.msg
  msg/State.msg
  srv/AddKeepOut.srv
  srv/CallSkill.srv
  srv/RemoveKeepOut.srv
  srv/Respond.srv
  DEPENDENCIES action_msgs
)

ament_export_dependencies(rosidl_default_runtime)
ament_package()
