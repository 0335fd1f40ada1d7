"""The node on one host and the driver on another."""

import os
import subprocess

import pytest
from harness import CHECKOUT, until


@pytest.fixture
def other_host():
    """A launcher into a second network namespace, with its own shared memory, across a veth pair."""
    if not os.environ.get("COC_ISOLATED"):
        pytest.skip("no network namespace can be made here")
    script = "mount -t tmpfs tmpfs /dev/shm && echo made && exec cat"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(["unshare", "--net", "--mount", "sh", "-c", script], **pipes) as host:
        assert host.stdout.readline() == b"made\n"
        enter = ["nsenter", f"--target={host.pid}", "--net", "--mount"]
        subprocess.run(f"ip link add near type veth peer far netns {host.pid}".split(), check=True)
        ends = (([], "near", "192.0.2.1"), (enter, "far", "192.0.2.2"))
        for launcher, device, address in ends:
            commands = f"link set lo up\naddr add {address}/30 dev {device}\nlink set {device} up"
            subprocess.run([*launcher, "ip", "-batch", "-"], input=commands, text=True, check=True)
        # Fast DDS ignores an interface that has no carrier when it starts.
        for launcher, device, _ in ends:
            show = [*launcher, "ip", "link", "show", device]
            until(lambda show=show: b"state UP" in subprocess.check_output(show))
        yield enter
        subprocess.run(["ip", "link", "delete", "near"], check=True)


def test_the_node_drives_an_arm_across_a_network(cell, other_host):
    coc = ["env", "ROS_STATIC_PEERS=192.0.2.1;192.0.2.2", str(CHECKOUT / "coc")]
    scene = cell.file("scene.yaml", {"objects": ["plum", {"name": "crate", "shape": "bin"}]})
    driver = cell.driver(launcher=[*other_host, *coc], scene=scene)
    node = cell.node(launcher=coc, scene=scene, confirm=False, speed=1.0)
    node.await_health()
    assert os.readlink(f"/proc/{driver.process.pid}/ns/net") != os.readlink(
        f"/proc/{node.process.pid}/ns/net"
    )

    outcome = node.run("pick_place('plum', 'crate')")
    assert outcome["status"] == "done", outcome["message"]
    assert {item["name"]: item["support"] for item in outcome["world_after"]}["plum"] == "crate"

    subprocess.run(["ip", "link", "set", "near", "down"], check=True)
    assert until(lambda: node.run("say('hello')")["error"])["kind"] == "hardware"
