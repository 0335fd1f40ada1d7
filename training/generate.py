"""Writes the training set: each command whose program, run by the product, ends in the intended world.

The prompts are those that the product sent, so the adapter is trained on exactly what it will be shown.
"""

import argparse
import hashlib
import json
import os
import random
import re
import subprocess
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import yaml

import lessons
from table import Command, Json, Lesson
from words import FOLDER

# A command that has this share of its words in common with a test case is left out.
TOO_ALIKE = 0.7
RULINGS = re.compile(r"^Prefer these tests: .*\n", re.MULTILINE)


class Teacher(ThreadingHTTPServer):
    """A model server that gives each command of a lesson its program, and notes what it was sent."""

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.lesson = lesson
        self.conversations: dict[str, list[Json]] = {}
        self.repaired: set[str] = set()

    def reply(self, messages: list[Json]) -> str:
        asked = [it["content"] for it in messages if it["role"] == "user"]
        request, (_, is_correction, words) = asked[-1], asked[-1].partition("\nCorrection: ")
        say = asked[-2 if is_correction else -1].rpartition("\nCommand: ")[2]
        name = f"{say} / {words}" if is_correction else say
        known = [
            it for it in [self.lesson.earlier, *self.lesson.commands] if it and name in (it.say, it.name)
        ]
        if not known:
            return "[]"
        if request.startswith("That failed"):
            self.repaired.add(say)
        origins = re.findall(r" from (\(.*?\)) to ", request)
        taught = known[0].correction if is_correction and known[0].correction else known[0]
        program = taught.program.replace("ORIGIN", "".join(origins[-1:]))
        self.conversations[name] = [*messages, {"role": "assistant", "content": program}]
        return program


class Handler(BaseHTTPRequestHandler):
    server: Teacher

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        choice = {"message": {"content": self.server.reply(request["messages"])}, "finish_reason": "stop"}
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({"choices": [choice]}).encode())

    def log_message(self, format: str, *args: Any) -> None:
        pass


def case(lesson: Lesson, command: Command) -> Json:
    return {
        "name": command.name,
        "objects": lesson.objects,
        "earlier": [lesson.earlier.say] if lesson.earlier else [],
        "command": command.say,
        "facts": lesson.facts | command.truth,
        "replies": command.replies,
        "arguments": lesson.arguments,
        "corrections": [{"at": it.at, "say": it.say} for it in [command.correction] if it],
        "stop_after": command.stop_after,
        "expect": command.expect,
    }


def evaluate(lesson: Lesson, coc: str, port: int) -> tuple[list[Json], str]:
    """The trials of a lesson's commands, or none and the reason."""
    with tempfile.TemporaryDirectory() as name:

        def saved(file: str, content: object) -> str:
            Path(name, file).write_text(
                content if isinstance(content, str) else json.dumps(content, ensure_ascii=False)
            )
            return str(Path(name, file))

        settings: Json = {"version": 1, "model": f"http://127.0.0.1:{port}", "model_name": "teacher"}
        if lesson.skills:
            settings["skills"] = saved(
                "skills.yaml", {"version": 1, "python": [saved("site.py", lesson.skills)]}
            )
        if lesson.examples:
            settings["programs"] = saved("examples.yaml", {"version": 1, "examples": lesson.examples})
        cases = saved("cases.yaml", [case(lesson, command) for command in lesson.commands])
        command = [coc, "eval", cases, "--json", "--out", name, "--config", saved("config.yaml", settings)]
        ran = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL, check=False)
    return (json.loads(ran.stdout)["trials"] if ran.stdout else []), ran.stderr


def check(lesson: Lesson, coc: str) -> Json:
    """The conversations of the commands that came out right, and the flaws of the others."""
    with Teacher(lesson) as teacher:
        threading.Thread(target=teacher.serve_forever, args=[0.01], daemon=True).start()
        trials, errors = evaluate(lesson, coc, teacher.server_port)
        teacher.shutdown()
    kept, dropped = [], {} if trials else {"all": errors}
    # The facts that stand in for the LMulator are no part of the lesson.
    ruled = ", ".join(sorted(set(lesson.facts) - {"notes"}))
    for trial in trials:
        if trial["flaws"] or trial["case"] in teacher.repaired:
            dropped[trial["case"]] = f"{trial['program']}{trial['flaws']}"
            continue
        conversation = teacher.conversations[trial["case"]]
        for message in conversation:
            message["content"] = RULINGS.sub(
                f"Prefer these tests: {ruled}\n" if ruled else "", message["content"]
            )
        kept.append(conversation)
    return {"kept": kept, "dropped": dropped}


def word_set(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", text.lower()))


def tested_wordings(files: list[Path]) -> list[frozenset[str]]:
    """From case files, and from text files with a command on each line."""
    lines: list[str] = []
    for path in files:
        text = path.read_text()
        if path.suffix != ".yaml":
            lines += text.splitlines()
            continue
        for it in yaml.safe_load(text):
            lines += [it.get("command", ""), *(correction["say"] for correction in it.get("corrections", []))]
    return list(set(map(word_set, lines)))


def is_unlike(command: Command, tested: list[frozenset[str]]) -> bool:
    wordings = [word_set(it.say) for it in (command, command.correction) if it]
    return all(len(words & other) < TOO_ALIKE * len(words | other) for words in wordings for other in tested)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for the training set, and the checks that are done")
    parser.add_argument(
        "--scenes", type=int, default=240, help="how many to generate, beside the written ones"
    )
    parser.add_argument(
        "--kinds", nargs="*", default=[], choices=[it.__name__ for it in lessons.MIX], help="to stress"
    )
    parser.add_argument("--tables", default="*", help="a pattern for the files of written scenes to use")
    parser.add_argument("--revise", type=int, default=0, help="how many of the other written scenes to add")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--avoid", type=Path, nargs="*", default=[], help="more test commands to keep out")
    parser.add_argument("--coc", default=str(FOLDER.parent / "coc"))
    options = parser.parse_args()

    random.seed(options.seed)
    course = list(lessons.written(options.tables))
    course += random.sample([it for it in lessons.written("*") if it not in course], options.revise)
    course += lessons.generated(options.scenes, options.kinds)
    tested = tested_wordings([*(FOLDER.parent / "tests/cases").glob("*.yaml"), *options.avoid])
    for lesson in course:
        lesson.commands = list({it.name: it for it in lesson.commands if is_unlike(it, tested)}.values())
    checks = options.folder / "checks"
    checks.mkdir(parents=True, exist_ok=True)
    prompt = (FOLDER.parent / "config/prompts/writer.yaml").read_text()

    def checked(lesson: Lesson) -> Any:
        path = checks / hashlib.sha256(json.dumps([prompt, asdict(lesson)]).encode()).hexdigest()[:16]
        if not path.exists():
            path.with_suffix(".new").write_text(json.dumps(check(lesson, options.coc)))
            path.with_suffix(".new").rename(path)
        return json.loads(path.read_text())

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(checked, course))
    rows = [result["kept"] for result in results if result["kept"]]
    dropped = [result["dropped"] for result in results if result["dropped"]]
    (options.folder / "examples.json").write_text(json.dumps(rows))
    (options.folder / "dropped.yaml").write_text(yaml.safe_dump(dropped, allow_unicode=True, width=200))
    total = sum(len(lesson.commands) for lesson in course)
    print(f"Kept {sum(map(len, rows))} of {total} commands, in {len(rows)} scenes.")


if __name__ == "__main__":
    main()
