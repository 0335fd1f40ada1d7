import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

MARKUP = "<img src=x onerror=document.title=1></script>"
PROGRAM = """for obj in loose_objects():
    if is_soft(obj):
        pick_place(obj, "crate")
"""


class Model(BaseHTTPRequestHandler):
    """Writes one program, and as the LMulator finds everything soft."""

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        soft = "\n".join(f'is_soft("{name}") = True' for name in ("plum", MARKUP))
        content = PROGRAM if "Command:" in request["messages"][-1]["content"] else soft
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
        scene = folder / "scene.yaml"
        scene.write_text(json.dumps({"objects": ["plum", MARKUP, {"name": "crate", "shape": "bin"}]}))
        self.flags = ["--scene", str(scene), "--model", model, "--model-name", "any"]


@pytest.fixture
def coc(tmp_path):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Model)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield Coc(tmp_path, f"http://127.0.0.1:{server.server_port}/v1")
    server.shutdown()
