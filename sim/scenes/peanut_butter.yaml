# Try: "Gather ingredients for a peanut butter sandwich in a plate."
version: 1
objects:
  - {name: bread, color: beige, size: [0.06, 0.06, 0.015]}
  - {name: peanut butter, shape: cylinder, color: brown, size: [0.05, 0.05, 0.06]}
  - {name: soap, color: pink}
  - {name: onion, shape: sphere, color: purple}
  - {name: plate, shape: plate, color: white}
