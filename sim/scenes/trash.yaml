# Try: "Sort the objects on the table into the compost bin and the recycle bin."
version: 1
objects:
  - {name: banana peel, color: yellow, size: [0.07, 0.03, 0.02]}
  - {name: apple core, shape: cylinder, color: beige, size: [0.03, 0.03, 0.05]}
  - {name: soda can, shape: cylinder, color: red, size: [0.05, 0.05, 0.09]}
  - {name: plastic bottle, shape: cylinder, color: cyan, size: [0.045, 0.045, 0.11]}
  - {name: egg shell, shape: sphere, color: white, size: [0.04, 0.04, 0.04]}
  - {name: compost bin, shape: bin, color: green}
  - {name: recycle bin, shape: bin, color: blue}
