# Try: "My steak is too bland. Can you help?"
version: 1
objects:
  - {name: steak, color: brown, size: [0.12, 0.07, 0.02]}
  - {name: salt, shape: cylinder, color: white, size: [0.03, 0.03, 0.06]}
  - {name: pepper, shape: cylinder, color: black, size: [0.03, 0.03, 0.06]}
  - {name: glue stick, shape: cylinder, color: yellow, size: [0.025, 0.025, 0.07]}
