import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
import rclpy
from harness import CHECKOUT, Cell


@pytest.fixture(scope="session", autouse=True)
def ros():
    if os.environ.get("ROS_AUTOMATIC_DISCOVERY_RANGE") != "LOCALHOST":
        pytest.exit("run these tests with scripts/test-ros, which keeps them away from real arms", 2)
    rclpy.init()
    yield
    rclpy.shutdown()


class Colcon:
    """`colcon build` in a fresh workspace, beside the other tests, which mostly wait."""

    def __init__(self):
        # A launcher that leaves out the coc_arm_msgs that ./coc has built.
        self.bare = ["env"]
        for name in ("AMENT_PREFIX_PATH", "LD_LIBRARY_PATH", "PYTHONPATH"):
            paths = [path for path in os.environ[name].split(":") if "/ros/msgs-" not in path]
            self.bare.append(f"{name}={':'.join(paths)}")
        # Always at one path, since r2r is built again for each new one.
        self.workspace = Path(os.environ["CARGO_TARGET_DIR"]) / "workspace"
        shutil.rmtree(self.workspace, ignore_errors=True)
        (self.workspace / "src").mkdir(parents=True)
        (self.workspace / "src/coc-arm").symlink_to(CHECKOUT)
        self.log = self.workspace / "output"
        with self.log.open("w") as log:
            command = [*self.bare, "nice", "-n", "5", "colcon", "build"]
            self.process = subprocess.Popen(command, cwd=self.workspace, stdout=log, stderr=log)


def pytest_collection_modifyitems(items):
    """The tests that need the build come last, and before them the one that needs every core."""
    items.sort(key=lambda item: ("install" in item.fixturenames, "local_model" in item.name))


@pytest.fixture(scope="session", autouse=True)
def colcon(request):
    if not any("install" in item.fixturenames for item in request.session.items):
        yield None
        return
    build = Colcon()
    yield build
    build.process.send_signal(signal.SIGINT)
    build.process.wait()


@pytest.fixture
def make_cell(tmp_path):
    cells = []

    def make():
        cells.append(Cell(tmp_path))
        return cells[-1]

    yield make
    for cell in cells:
        cell.close()
        for process in cell.processes:
            log = process.log.read_text()
            print(f"--- {' '.join(process.args)}\n{log}")
            assert "panicked" not in log


@pytest.fixture
def cell(make_cell):
    return make_cell()
