# For an arm as small as the SO-101.
version: 1
objects:
  - {name: red cube, size: [0.02, 0.02, 0.02], at: [0.16, 0.0], yaw: 20}
  - {name: blue cube, size: [0.02, 0.02, 0.02], at: [0.24, 0.03], yaw: -30}
  - {name: green bead, shape: sphere, size: [0.022, 0.022, 0.022], at: [0.24, -0.035]}
  - {name: cube tray, shape: bin, color: yellow, size: [0.1, 0.08, 0.02], at: [0.17, 0.1]}
  - {name: bead tray, shape: bin, color: purple, size: [0.1, 0.08, 0.02], at: [0.17, -0.1]}
