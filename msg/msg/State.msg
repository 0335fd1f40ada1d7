# What the node is doing.

# No command runs.
uint8 IDLE=0
# A command runs and the arm is still: it waits for the model, a person, a service or the time.
uint8 WAITING=1
# A command runs, and the arm may move at any moment.
uint8 MOVING=2
# Somebody said stop, and no command runs until `resume` is called.
uint8 STOPPED=3
# A device has failed. `message` says which.
uint8 FAULTED=4

uint8 state
# The name of the object in the gripper, or empty.
string holding
# Why it is stopped or faulted.
string message
