import os

import pytest
import rclpy
from harness import Cell


@pytest.fixture(scope="session", autouse=True)
def ros():
    if os.environ.get("ROS_AUTOMATIC_DISCOVERY_RANGE") != "LOCALHOST":
        pytest.exit("run these tests with scripts/test-ros, which keeps them away from real arms", 2)
    rclpy.init()
    yield
    rclpy.shutdown()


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
