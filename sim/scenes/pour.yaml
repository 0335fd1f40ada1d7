# Try: "Pour the beans into the pot."
version: 1
objects:
  - {name: beaker, shape: cup, color: blue, size: [0.06, 0.06, 0.08], at: [0.42, 0.2]}
  - {name: bean, shape: sphere, color: red, size: [0.016, 0.016, 0.016], support: beaker}
  - {name: bean, shape: sphere, color: red, size: [0.016, 0.016, 0.016], support: beaker}
  - {name: bean, shape: sphere, color: red, size: [0.016, 0.016, 0.016], support: beaker}
  - {name: pot, shape: bin, color: white, size: [0.18, 0.18, 0.05], at: [0.52, -0.06]}
