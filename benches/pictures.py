#!/usr/bin/env python3
"""Answers pictures.yaml by picture with the local detector, and by name with the model. Needs PyYAML."""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path

import yaml

FOLDER = Path(__file__).parent
WHOLE = [0, 0, 4096, 4096]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--coc", default=str(FOLDER.parent / "coc"))
    options = parser.parse_args()
    rows = yaml.safe_load((FOLDER / "pictures.yaml").read_text())

    asked = json.dumps(
        [[str(options.data / file), box or WHOLE, name, call] for file, box, name, call, _ in rows]
    )
    seen = subprocess.check_output([options.coc, "measure", "sight"], input=asked, text=True).splitlines()
    with tempfile.TemporaryDirectory() as folder:
        # On an empty table, a name is all that there is to go by.
        Path(folder, "scene.yaml").write_text("objects: []")
        Path(folder, "ask.py").write_text(f"answer = [{', '.join(f'{it[3]}({it[2]!r})' for it in rows)}]")
        Path(folder, "config.yaml").write_text("{scene: scene.yaml, max_model_requests: 100}")
        command = [options.coc, "exec", f"{folder}/ask.py", "--config", f"{folder}/config.yaml", "--json"]
        named = json.loads(subprocess.check_output([*command, "--model", "local"]))["answer"]

    for way, answers in [("picture", list(map(json.loads, seen))), ("name", named)]:
        right = sum(answer == row[-1] for answer, row in zip(answers, rows, strict=True))
        print(f"By {way}: {right} of {len(rows)} right, and {answers.count(None)} left to the user.")


if __name__ == "__main__":
    main()
