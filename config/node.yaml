# Parameters that the launch files have no argument for, at their defaults. docs/ros.md lists all.
/**:
  ros__parameters:
    queue: 0
    prompt_seconds: 300.0
    pause_seconds: 30.0
