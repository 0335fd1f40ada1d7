# Ten skills of an imagined shop and lab, for the model-labelled cases in tests/cases/site-skills.yaml.
# Run with `./coc eval tests/cases/site-skills.yaml --skills tests/site/skills.yaml`.
version: 1
python: [skills.py]
