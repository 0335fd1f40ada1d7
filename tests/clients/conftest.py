import json
import os
import re
import shutil
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

MARKUP = "<img src=x onerror=document.title=1></script>"
PROGRAM = """for obj in loose_objects():
    if is_soft(obj):
        pick_place(obj, "crate")
"""
PROGRAMS = {
    "Stow the plum.": 'pick_place("plum", "crate")',
    "Carry the plum slowly.": 'pick("plum")\nwait(600)\nplace("crate")',
    "Stow one.": 'pick_place(choose(loose_objects()), "crate")',
    "Stow the melon.": 'pick_place("melon", "crate")',
    "Put it where it belongs.": 'pick_place("plum", place_for("plum"))',
    "Put it down.": 'place("crate")',
    "Hello.": 'say("Hello.")',
}
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]

expect.set_options(timeout=90_000)


class Model(BaseHTTPRequestHandler):
    """Writes the program for the last words of its request, and as the LMulator finds everything soft."""

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))["messages"][-1]["content"]
        soft = "\n".join(f'is_soft("{name}") = True' for name in ("plum", MARKUP))
        words = re.findall("^(?:Command|Correction): (.*)", request, re.MULTILINE)
        content = PROGRAMS.get(words[-1], PROGRAM) if words else "[]" if "meant_by" in request else soft
        self.send_response(200)
        self.send_header("content-type", "application/json")
        self.end_headers()
        reply = {"choices": [{"message": {"content": content}, "finish_reason": "stop"}]}
        self.wfile.write(json.dumps(reply).encode())

    def log_message(self, *_):
        pass


class Coc:
    """How to start `coc` with a small scene, a scripted model, and a data folder of its own."""

    markup = MARKUP

    def __init__(self, folder, model):
        self.path = os.environ.get("COC", str(Path(__file__).resolve().parents[2] / "coc"))
        self.environment = {**os.environ, "XDG_DATA_HOME": str(folder)}
        self.processes = []
        scene = self.scene = folder / "scene.yaml"
        scene.write_text(json.dumps({"objects": ["plum", MARKUP, {"name": "crate", "shape": "bin"}]}))
        self.flags = ["--scene", str(scene), "--model", model, "--model-name", "any"]

    def start(self, *arguments, **streams):
        self.processes.append(
            subprocess.Popen([self.path, *arguments], env=self.environment, text=True, **streams)
        )
        return self.processes[-1]

    def console(self, *flags):
        """Its address."""
        process = self.start("console", "--console", "0", *self.flags, *flags, stdout=subprocess.PIPE)
        return process.stdout.readline().split()[-1]

    def run(self, *arguments):
        return subprocess.run([self.path, *arguments], env=self.environment, capture_output=True, text=True)


@pytest.fixture
def coc(tmp_path):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Model)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    coc = Coc(tmp_path, f"http://127.0.0.1:{server.server_port}/v1")
    yield coc
    running = [process for process in coc.processes if process.poll() is None]
    for process in running:
        process.terminate()
    assert [process.wait(30) for process in running] == [0] * len(running)
    server.shutdown()


@pytest.fixture
def url(coc):
    return coc.console()


@pytest.fixture
def page(tmp_path):
    speech = tmp_path / "speech.wav"
    subprocess.run(["espeak-ng", "-s", "140", "-w", speech, "Put the plum in the crate."], check=True)
    microphone = [f"--use-fake-{what}-for-media-stream" for what in ("ui", "device")]
    microphone.append(f"--use-file-for-fake-audio-capture={speech}%noloop")
    path = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])))
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=path, args=QUIET + microphone).new_page()
        problems = []
        page.on("pageerror", problems.append)
        page.on("console", lambda it: "Content Security Policy" in it.text and problems.append(it.text))
        page.on("request", lambda it: urlsplit(it.url).hostname in (None, "127.0.0.1") or problems.append(it))
        yield page
        assert not problems
