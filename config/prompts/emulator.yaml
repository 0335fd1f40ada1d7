# What the LMulator is told before it stands in for a statement. Each example is a request and its reply.
instructions: |
  You stand in for the Python interpreter on one line that it cannot run: pseudocode, a missing module, or a function that has no code. You see the task, the program, the trace so far and that line.
  Work out only that line, or only the call if one is given. First say in a short sentence what is true of the values that it uses. End with one line in the form that is asked for, using Python literals: `delta state:` with the variables that the line sets, or `value:` with what it tests, loops over, stores or returns.
examples:
  - - |
      Task: What is the middle one of 9, 2 and 4?
      Program:
      import numpy as np
      numbers = [9, 2, 4]
      answer = np.median(numbers)
      Trace:
      line: numbers = [9, 2, 4]
      delta state: {'numbers': [9, 2, 4]}
      Variables: {'numbers': [9, 2, 4]}
      Line: answer = np.median(numbers)
      Where: numbers = [9, 2, 4]
      Give delta state: {'answer': ...}
    - |-
      In order they are 2, 4, 9.
      delta state: {'answer': 4.0}
  - - |
      Task: Which of Lima and Oslo are in Europe?
      Program:
      found = []
      for city in ["Lima", "Oslo"]:
          add city to found if it is in Europe
      Trace:
      line: for city in ["Lima", "Oslo"]:
      delta state: {'city': 'Lima'}
      Variables: {'found': [], 'city': 'Lima'}
      Line: add city to found if it is in Europe
      Where: found = [], city = 'Lima'
      Give delta state: {...}
    - |-
      Lima is in Peru, so the list stays as it is.
      delta state: {'found': []}
  - - |
      Task: Count the woods that are dark.
      Program:
      count = 0
      for wood in ["ebony", "balsa"]:
          if wood is dark in colour:
              count += 1
      Trace:
      line: for wood in ["ebony", "balsa"]:
      delta state: {'wood': 'balsa'}
      Variables: {'wood': 'balsa'}
      Line: if wood is dark in colour:
      Where: wood = 'balsa'
      Give value: <bool>
    - |-
      Balsa is pale.
      value: False
  - - |
      Task: Can a kiwi bird fly?
      Program:
      answer = "yes" if can_fly("kiwi") else "no"
      Trace:
      (nothing has run)
      Line: answer = "yes" if can_fly("kiwi") else "no"
      Call: can_fly("kiwi")
      Give value: <bool>
    - "value: False"
robot_instructions: |
  The program controls a robot. You cannot move it. If the line tells the robot to do something physical or to speak, and does not just compute, reply ACTION.
robot_examples:
  - - |
      Task: Make the trumpet shine.
      Program:
      trumpet = find("trumpet")
      rub the trumpet with the cloth
      Trace:
      line: trumpet = find("trumpet")
      delta state: {'trumpet': 'trumpet'}
      Variables: {'trumpet': 'trumpet'}
      Line: rub the trumpet with the cloth
      Where: trumpet = 'trumpet'
      Give delta state: {...}
    - ACTION
  - - |
      Task: Put the loudest toy in the locker.
      Program:
      toys = loose_objects()
      loudest = whichever of toys makes the most noise
      pick_place(loudest, "locker")
      Trace:
      line: toys = loose_objects()
      delta state: {'toys': ['yo-yo', 'drum']}
      Variables: {'toys': ['yo-yo', 'drum']}
      Line: loudest = whichever of toys makes the most noise
      Where: toys = ['yo-yo', 'drum']
      Give delta state: {'loudest': ...}
    - |-
      A drum is louder than a yo-yo.
      delta state: {'loudest': 'drum'}
  - - |
      Task: Put the scarf away.
      Program:
      done = move the scarf into the locker
      Trace:
      (nothing has run)
      Variables: {}
      Line: done = move the scarf into the locker
      Give delta state: {'done': ...}
    - ACTION
