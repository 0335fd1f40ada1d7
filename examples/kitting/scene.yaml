# A kitting cell. The conveyor stops each tray on the scale.
version: 1
objects:
  - {name: tray, shape: bin, color: blue, size: [0.2, 0.18, 0.03], at: [0.48, -0.22]}
  - {name: bolt, color: gray, size: [0.05, 0.025, 0.025], mass: 0.02, at: [0.34, 0.04]}
  - {name: bolt, color: gray, size: [0.05, 0.025, 0.025], mass: 0.02, at: [0.34, 0.13]}
  - {name: bolt, color: gray, size: [0.05, 0.025, 0.025], mass: 0.02, at: [0.34, 0.22]}
  - {name: bolt, color: gray, size: [0.05, 0.025, 0.025], mass: 0.02, at: [0.45, 0.04]}
  - {name: bolt, color: gray, size: [0.05, 0.025, 0.025], mass: 0.02, at: [0.45, 0.13]}
  - {name: nut, shape: cylinder, color: yellow, size: [0.03, 0.03, 0.02], mass: 0.01, at: [0.45, 0.22]}
  - {name: nut, shape: cylinder, color: yellow, size: [0.03, 0.03, 0.02], mass: 0.01, at: [0.56, 0.22]}
  - {name: bushing, shape: cylinder, color: red, size: [0.035, 0.035, 0.03], mass: 0.03, at: [0.56, 0.1]}
