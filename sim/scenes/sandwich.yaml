# Try: "Assemble a sandwich for someone who is vegetarian."
version: 1
objects:
  - {name: bread, color: beige, size: [0.06, 0.06, 0.015]}
  - {name: lettuce, color: green, size: [0.05, 0.05, 0.01]}
  - {name: bacon, color: pink, size: [0.06, 0.03, 0.01]}
  - {name: tomato slice, shape: cylinder, color: red, size: [0.045, 0.045, 0.01]}
  - {name: plate, shape: plate, color: white}
