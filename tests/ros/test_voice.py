"""The node's voice on an audio topic, with real Whisper, and its console."""

import array
import json
import re
import subprocess
import time
import urllib.request
import wave

from harness import until
from std_msgs.msg import Int16MultiArray

ESPEAK_RATE = 22050
SCENE = {
    "objects": [{"name": "plum", "at": [0.4, 0.2]}, {"name": "crate", "shape": "bin", "at": [0.5, -0.2]}]
}


def test_a_plan_is_approved_and_stopped_aloud_and_resumed_from_the_console(cell):
    voice = {"voice": True, "audio_topic": "audio", "audio_rate": ESPEAK_RATE, "speaker": "none"}
    scene = cell.file("scene.yaml", SCENE)
    node = cell.node(sim="embedded", scene=scene, realtime=True, confirm=True, console="127.0.0.1:0", **voice)
    audio = cell.ros.create_publisher(Int16MultiArray, "audio", 200)
    until(audio.get_subscription_count)

    def speak(text):
        path = str(cell.folder / "speech.wav")
        subprocess.run(["espeak-ng", "-s", "140", "-w", path, text], check=True)
        with wave.open(path) as file:
            while chunk := file.readframes(ESPEAK_RATE // 20):
                audio.publish(Int16MultiArray(data=array.array("h", chunk)))
                time.sleep(0.05)

    goal = node.send("for _ in range(20): pick_place('plum', 'table')")
    node.prompt()
    time.sleep(1)
    speak("Yes, go ahead.")
    until(lambda: any(feedback.phase == "execute" for feedback in goal.feedback))
    speak("Please stop moving.")
    assert goal.outcome()["status"] == "stopped"
    assert node.run("answer = 1")["status"] == "refused"

    page, token = re.search(r"(http://\S+)\?token=(\S+)", node.process.log.read_text()).groups()
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    assert json.load(opener.open(f"{page}api/picture?token={token}"))["width"] > 0
    opener.open(f"{page}api/resume?token={token}", b"")
    assert node.run("answer = 1", dry_run=True)["status"] == "done"
