#!/usr/bin/env python3
"""Scores the writer on other people's commands, which a case file names by file and line.

The commands are not the project's to publish, so they are read from a folder of text files.
Options that are not listed here go to `coc eval`.
"""

import argparse
import json
import subprocess
from pathlib import Path
from typing import Any

import yaml

Json = dict[str, Any]


def filled(case: Json, commands: Path, with_solution: bool) -> Json:
    file, line = case["name"].split(":")
    command = (commands / file).read_text().splitlines()[int(line) - 1]
    task = {"program": case["solution"]} if with_solution else {"command": command}
    return {key: value for key, value in case.items() if key != "solution"} | task


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    parser.add_argument("commands", type=Path, help="the folder with alfred.txt, calvin.txt and libero.txt")
    parser.add_argument(
        "--solutions", action="store_true", help="run each case's own program, to check the case"
    )
    parser.add_argument("--out", type=Path, default=Path("eval-results/strangers"))
    parser.add_argument("--coc", default=str(Path(__file__).parent.parent / "coc"))
    options, others = parser.parse_known_args()

    cases = [
        filled(it, options.commands, options.solutions) for it in yaml.safe_load(options.cases.read_text())
    ]
    options.out.mkdir(parents=True, exist_ok=True)
    (options.out / "cases.json").write_text(json.dumps(cases))
    command = [
        options.coc,
        "eval",
        str(options.out / "cases.json"),
        "--json",
        "--out",
        str(options.out),
        *others,
    ]
    trials = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout)["trials"]

    ambiguous = {case["name"] for case in cases if case.get("replies")}
    rows = {
        "Right": [not it["flaws"] for it in trials],
        "Misled": [it["has_wrong_move"] or (it["status"] == "done" and bool(it["flaws"])) for it in trials],
        "Asked, of the ambiguous": [bool(it["asked"]) for it in trials if it["case"] in ambiguous],
        "Asked, of the plain": [bool(it["asked"]) for it in trials if it["case"] not in ambiguous],
    }
    print("| Commands | Count |\n|---|---|")
    for label, outcomes in rows.items():
        print(f"| {label} | {sum(outcomes)} of {len(outcomes)} |")


if __name__ == "__main__":
    main()
