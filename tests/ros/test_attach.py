"""`coc attach`, driven through a terminal."""

import json
import os
import pty
import select
import signal
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from harness import CHECKOUT, until
from std_msgs.msg import String

PICK = 'pick(ask("Which one?"))\n'
UP, INTERRUPT, END = "\x1b[A", "\x03", "\x04"


class Writer(BaseHTTPRequestHandler):
    """Writes the programs that it was given, in turn."""

    def do_POST(self):
        self.rfile.read(int(self.headers["content-length"]))
        content = self.server.programs.pop(0)
        self.send_response(200)
        self.send_header("content-type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"choices": [{"message": {"content": content}}]}).encode())

    def log_message(self, *_):
        pass


class Attached:
    def __init__(self, *arguments, verb="attach"):
        self.pid, self.terminal = pty.fork()
        if self.pid == 0:
            os.execve(CHECKOUT / "coc", ["coc", verb, *arguments], {**os.environ, "TERM": "xterm"})
        self.unread = ""

    def expect(self, text):
        """What was shown up to the text."""

        def has_come():
            if text not in self.unread and select.select([self.terminal], [], [], 0.05)[0]:
                shown = os.read(self.terminal, 65536).decode(errors="replace")
                print(shown, end="")
                self.unread += shown
            return text in self.unread

        until(has_come)
        shown, self.unread = self.unread.split(text, 1)
        return shown

    def answer(self, prompt, keys):
        shown = self.expect(prompt)
        os.write(self.terminal, keys.encode())
        return shown

    def exit_code(self):
        _, status = until(lambda: (it := os.waitpid(self.pid, os.WNOHANG))[0] and it)
        self.pid = None
        return os.waitstatus_to_exitcode(status)


@pytest.fixture
def attach():
    started = []
    yield lambda *arguments, **options: started.append(Attached(*arguments, **options)) or started[-1]
    for it in started:
        if it.pid:
            os.kill(it.pid, signal.SIGKILL)
            os.waitpid(it.pid, 0)
        os.close(it.terminal)


def test_a_conversation_with_a_stop_and_a_lost_node(cell, attach):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Writer)
    server.programs = [PICK + 'place("crate")', PICK + "wait(600)"]
    threading.Thread(target=server.serve_forever, daemon=True).start()
    scene = cell.file("scene.yaml", {"objects": ["plum", "fig", {"name": "crate", "shape": "bin"}]})
    model = {"model": f"http://127.0.0.1:{server.server_port}/v1", "model_name": "any"}
    node = cell.node(sim="embedded", scene=scene, confirm=True, **model)

    user = attach(f"{cell.namespace}/coc")
    assert "is idle" in user.answer("coc> ", "Stow one.\r")
    shown = user.answer("your reply> ", "plum\r")
    assert 'place("crate")' in shown and "Which one?" in shown
    assert "1. pick plum" in user.answer("[y/N] ", "y\r")
    assert "Done: 1 object moved" in user.answer("coc> ", UP + "\r")

    user.answer("your reply> ", "fig\r")
    user.answer("[y/N] ", "y\r")
    user.expect("Executing")
    user.answer("pick fig", INTERRUPT)
    assert 'is stopped until you type "resume", and holds the fig' in user.answer("coc> ", "resume\r")
    user.expect("is idle, and holds the fig")

    node.end()
    user.answer("I have lost", "Stow one.\r")
    user.expect("nothing was sent")
    user.answer("coc> ", END)
    assert user.exit_code() == 0
    server.shutdown()


@pytest.mark.parametrize("way_in", ["attach", "run", "topic"])
def test_words_in_mid_task_correct_it(cell, attach, way_in):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Writer)
    server.programs = ['pick("plum")\nwait(600)', 'pick_place("fig", "crate")']
    threading.Thread(target=server.serve_forever, daemon=True).start()
    scene = cell.file("scene.yaml", {"objects": ["plum", "fig", {"name": "crate", "shape": "bin"}]})
    flags = ["--scene", scene, "--model", f"http://127.0.0.1:{server.server_port}/v1", "--model-name", "any"]
    if way_in == "run":
        user = attach(*flags, "--detector", "none", verb="run")
    else:
        cell.node(*flags[:2], sim="embedded", model=flags[3], model_name="any")
        user = attach(f"{cell.namespace}/coc")
    user.answer("coc> ", "Stow the plum.\r")
    user.expect("Executing")
    user.answer("pick plum", "" if way_in == "topic" else "No, the fig.\r")
    if way_in == "topic":
        mouth = cell.ros.create_publisher(String, "coc/command", 10)
        until(mouth.get_subscription_count)
        mouth.publish(String(data="No, the fig."))
    shown = user.expect("Done: 2 objects moved")
    assert "paused for:" in shown and "place plum at" in shown and "place fig in crate" in shown
    server.shutdown()


def test_it_lists_several_nodes_and_takes_up_a_waiting_plan(make_cell, attach):
    cells = [make_cell(), make_cell()]
    nodes = [cell.node(sim="embedded", confirm=True) for cell in cells]
    undecided = attach()
    undecided.expect("name one of these nodes")
    listed = undecided.expect("\n")
    assert all(f"{cell.namespace}/coc" in listed for cell in cells) and undecided.exit_code() == 2

    nodes[1].end()
    goal = nodes[0].send("pick_place('soda can', 'recycle bin')")
    nodes[0].prompt()
    assert "2. place soda can in recycle bin" in attach().answer("[y/N] ", "n\r")
    assert goal.outcome()["error"]["kind"] == "declined"
