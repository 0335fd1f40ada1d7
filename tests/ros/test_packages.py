"""What a lab gets from `colcon build` in a fresh workspace."""

import re
import xml.etree.ElementTree as xml

import pytest
import yaml
from catkin_pkg.package import parse_package
from harness import CHECKOUT
from rcl_interfaces.srv import DescribeParameters, ListParameters

LAUNCH_FILES = ["arm.launch.xml", "gazebo.launch.xml", "sim.launch.xml"]
MANUAL = (CHECKOUT / "docs/ros.md").read_text()
SETTINGS = (CHECKOUT / "docs/configuration.md").read_text()


@pytest.fixture
def install(colcon):
    assert colcon.process.wait() == 0, colcon.log.read_text()
    return colcon.workspace / "install"


@pytest.fixture
def installed(install, colcon):
    script = f'source {install}/local_setup.bash && exec {install}/coc_arm/lib/coc_arm/coc "$@"'
    return [*colcon.bare, "bash", "-c", script, "coc"]


def parameters_of(cell):
    names = cell.call(ListParameters, "coc/list_parameters").result.names
    return {
        it.name: it
        for it in cell.call(DescribeParameters, "coc/describe_parameters", names=names).descriptors
    }


def test_the_installed_node_runs_a_program_on_an_installed_robot(cell, install, installed):
    assert (install / "coc_arm_msgs/share/coc_arm_msgs/action/RunCommand.action").exists()
    robot = install / "coc_arm/share/coc_arm/config/robots/sim.yaml"
    scene = cell.file("scene.yaml", {"objects": ["plum", {"name": "crate", "shape": "bin"}]})
    node = cell.node(launcher=installed, sim="embedded", robot=str(robot), scene=scene)
    assert node.run("pick_place('plum', 'crate')")["world_after"][0]["support"] == "crate"


@pytest.mark.parametrize("name", LAUNCH_FILES)
def test_every_launch_argument_and_parameter_exists(cell, install, installed, name):
    share = install / "coc_arm/share/coc_arm"
    text = (share / "launch" / name).read_text()
    launch = xml.fromstring(text)
    arguments = {argument.get("name"): argument for argument in launch.iter("arg")}
    assert set(re.findall(r"\$\(var (\w+)\)", text)) == set(arguments)
    for argument_name, argument in arguments.items():
        assert argument.get("description")
        assert f"`{argument_name}`" in MANUAL
    assert launch.find("arg") is None, "outside a group, a default leaks into the next include"
    left_behind = {it.get("name"): it.get("value") for it in launch.findall("let")}
    assert left_behind == {"confirm": "true", "speed": "0.1"}, "a later arm would inherit what this was given"
    for path in re.findall(r"\$\(find-pkg-share coc_arm\)/([\w/.]+)", text):
        assert (share / path).is_file()

    # The node refuses unknown parameters and wrong types, so it is started as the file would start it.
    values = {key: it.get("default", str(share / "config/robots/sim.yaml")) for key, it in arguments.items()}
    values = {key: it.replace("$(find-pkg-share coc_arm)", str(share)) for key, it in values.items()}
    element = launch.find(".//node[@name='coc']")
    parameters = {}
    for parameter in element.findall("param[@name]"):
        value = re.sub(r"\$\(var (\w+)\)", lambda match: values[match[1]], parameter.get("value"))
        parameters[parameter.get("name")] = value if parameter.get("type") == "str" else yaml.safe_load(value)
    parameters |= yaml.safe_load((share / "config/node.yaml").read_text())["/**"]["ros__parameters"]
    assert (element.get("exec"), element.get("args")) == ("coc", "node")
    cell.node(launcher=installed, **parameters)

    declared = parameters_of(cell)
    assert set(parameters) <= set(declared)
    for parameter_name, descriptor in declared.items():
        assert descriptor.description
        assert f"`{parameter_name}`" in MANUAL + SETTINGS


def test_the_manifests_are_valid_and_name_every_interface_package():
    node, messages = (parse_package(str(CHECKOUT / folder)) for folder in ("ros", "msg"))
    assert (node.name, messages.name) == ("coc_arm", "coc_arm_msgs")
    assert f'version = "{node.version}"' in (CHECKOUT / "Cargo.toml").read_text()
    bound = re.search(r'IDL_PACKAGE_FILTER = "(.*)"', (CHECKOUT / ".cargo/config.toml").read_text())[1]
    assert set(bound.split(";")) <= {dependency.name for dependency in node.build_depends}
