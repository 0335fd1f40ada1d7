"""The node and the driver on headless Gazebo, judged by Gazebo's own poses."""

import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest
from harness import until

GZ = os.environ.get("COC_GZ", "gz")


@pytest.fixture(autouse=True)
def gazebo():
    if not shutil.which(GZ):
        assert os.environ.get("CI") != "true", "Gazebo is not installed"
        pytest.skip("Gazebo is not installed; `./coc world --sim gazebo` installs it")


def server_of(driver):
    threads = Path(f"/proc/{driver.process.pid}/task").glob("*/children")
    (server,) = [int(child) for thread in threads for child in thread.read_text().split()]
    return server


def set_paused(server, is_paused):
    environment = dict(
        it.split("=", 1) for it in Path(f"/proc/{server}/environ").read_text().split("\0") if it
    )
    service = "service -s /world/coc/control --reqtype gz.msgs.WorldControl --reptype gz.msgs.Boolean"
    command = [GZ, *service.split(), "--timeout", "9000", "--req", f"pause: {str(is_paused).lower()}"]
    until(lambda: "true" in subprocess.run(command, env=environment, capture_output=True, text=True).stdout)


def test_a_sort_in_gazebo_with_a_pause_and_then_its_death(cell):
    bins = [{"name": "compost bin", "shape": "bin"}, {"name": "recycle bin", "shape": "bin"}]
    objects = [{"name": "plum", "shape": "sphere"}, {"name": "tin", "shape": "cylinder", "mass": 0.3}, *bins]
    facts = cell.file("facts.yaml", {"is_compostable": {"plum": True, "*": False}})
    driver = {"sim": "gazebo", "use_sim_time": True}
    arm, node = cell.arm_and_node(objects, driver=driver, facts=facts, use_sim_time=True)
    goal = node.send(
        "for thing in detect():\n"
        "    if not thing.is_container:\n"
        "        pick_place(thing, 'compost bin' if is_compostable(thing) else 'recycle bin')\n"
    )
    until(lambda: any(it.phase == "execute" for it in goal.feedback))
    set_paused(server_of(arm), True)
    # Longer than the node waits for a silent arm or camera.
    time.sleep(4)
    assert not goal.response.done()
    set_paused(server_of(arm), False)
    outcome = goal.outcome(patience=300)
    assert outcome["status"] == "done", outcome["message"]
    assert arm.supports() == {
        "plum": "compost bin",
        "tin": "recycle bin",
        "compost bin": "table",
        "recycle bin": "table",
    }

    os.kill(server_of(arm), signal.SIGKILL)
    until(lambda: arm.process.poll() is not None)
    assert "Gazebo has ended" in arm.process.log.read_text()
