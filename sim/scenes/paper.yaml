# Try: "Place all paper-made objects in the grass-colored container."
version: 1
objects:
  - {name: envelope, color: beige, size: [0.08, 0.05, 0.008]}
  - {name: newspaper, color: white, size: [0.08, 0.06, 0.015]}
  - {name: steel spoon, color: gray, size: [0.09, 0.02, 0.012]}
  - {name: bowl, shape: bin, color: green}
  - {name: tub, shape: bin, color: red}
