# Try: "Prepare 西红柿炒蛋 in the pot."
version: 1
objects:
  - {name: tomato, shape: sphere, color: red}
  - {name: egg, shape: sphere, color: white}
  - {name: banana, color: yellow, size: [0.1, 0.03, 0.03]}
  - {name: chocolate, color: brown, size: [0.07, 0.04, 0.012]}
  - {name: pot, shape: bin, color: gray}
