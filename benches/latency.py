#!/usr/bin/env python3
"""Times a sort against a loopback server that takes 500 ms for each request, for coc and both baselines.

The replies are scripted and right, so this measures round trips and our own overhead, and not a model.
"""

import argparse
import json
import re
import statistics
import subprocess
import tempfile
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

DELAY_SECONDS = 0.5
PROGRAM = """for obj in detect():
    if not obj.is_container:
        pick_place(obj, "even bin" if is_even(obj) else "odd bin")
"""


def bin_for(number: int) -> str:
    return "odd bin" if number % 2 else "even bin"


def reply_to(messages: list[dict[str, str]], count: int) -> str:
    last = messages[-1]["content"].splitlines()[-1]
    if "tool call" in messages[0]["content"]:
        asked = max(index for index, message in enumerate(messages) if "Command:" in message["content"])
        number = (len(messages) - asked) // 2
        if number == count:
            return json.dumps({"tool": "finish", "arguments": {"text": "Sorted."}})
        return json.dumps(
            {"tool": "pick_place", "arguments": {"obj": f"part {number}", "target": bin_for(number)}}
        )
    if last.startswith("Command:"):
        return PROGRAM
    numbers = [int(number) for number in re.findall(r"part (\d+)", last)]
    if len(numbers) == 1:
        return str(numbers[0] % 2 == 0)
    return "\n".join(f'is_even("part {number}") = {number % 2 == 0}' for number in numbers)


def serve(count: int) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            request = json.loads(self.rfile.read(int(self.headers["content-length"])))
            time.sleep(DELAY_SECONDS)
            choice = {"message": {"content": reply_to(request["messages"], count)}, "finish_reason": "stop"}
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [choice]}).encode())

        def log_message(self, format: str, *args: Any) -> None:
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server


def run_trials(count: int, trials: int) -> list[dict[str, Any]]:
    support = {f"part {number}": bin_for(number) for number in range(count)}
    objects = [*support, {"name": "even bin", "shape": "bin"}, {"name": "odd bin", "shape": "bin"}]
    case = {"name": "sort", "command": "Sort the parts.", "objects": objects, "expect": {"support": support}}
    with tempfile.TemporaryDirectory() as folder, serve(count) as server:
        cases = Path(folder, "cases.json")
        cases.write_text(json.dumps([case]))
        command = [str(Path(__file__).parent.parent / "coc"), "eval", str(cases), "--json", "--out", folder]
        command += ["--agent", "coc,paper,tools", "--trials", str(trials), "--model-name", "scripted"]
        command += ["--model", f"http://127.0.0.1:{server.server_port}"]
        report = subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout
    return list(json.loads(report)["trials"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--objects", type=int, default=10)
    parser.add_argument("--trials", type=int, default=3)
    options = parser.parse_args()
    trials = run_trials(options.objects, options.trials)
    print("| Agent | Sorted | Requests | Waiting on the model | To the first motion |\n|---|---|---|---|---|")
    for agent in ["coc", "paper", "tools"]:
        own = [trial for trial in trials if trial["agent"] == agent]
        requests, waiting, first = (
            statistics.median(trial[key] or 0 for trial in own)
            for key in ["model_requests", "seconds_on_model", "seconds_to_first_step"]
        )
        passed = sum(not trial["flaws"] for trial in own)
        print(f"| {agent} | {passed}/{len(own)} | {requests} | {waiting:.2f} s | {first:.2f} s |")


if __name__ == "__main__":
    main()
