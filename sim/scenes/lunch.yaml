# Try: "Pack a lunch box for someone who is on a vegan diet."
version: 1
objects:
  - {name: apple, shape: sphere, color: red}
  - {name: cheese, color: yellow}
  - {name: carrot, color: orange, size: [0.08, 0.025, 0.025]}
  - {name: boiled egg, shape: sphere, color: white}
  - {name: lunch box, shape: bin, color: blue}
