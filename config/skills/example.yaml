# Try: ./coc run --skills config/skills/example.yaml "Shake the soda can."
version: 1
python: [gestures.py]
