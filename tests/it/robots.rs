//! The robot files that are shipped.

use std::{fs, path::Path, process::Output};

use coc_arm::world::Robot;
use serde_json::Value;

use crate::it::{cli, needs::outside_data};

const ROBOTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/config/robots");
pub const SMALL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/sim/so101_scene.yaml");
pub const SORT: &str = r#"
for name in ["banana peel", "apple core", "egg shell"]:
    pick_place(name, "compost bin")
for name in ["soda can", "plastic bottle"]:
    pick_place(name, "recycle bin")
"#;
pub const SORTED: [&str; 7] =
    ["compost bin", "compost bin", "recycle bin", "recycle bin", "compost bin", "table", "table"];

#[test]
fn every_robot_file_loads() {
    let mut count = 0;
    for entry in fs::read_dir(ROBOTS).unwrap() {
        Robot::load(&entry.unwrap().path()).unwrap();
        count += 1;
    }
    assert!(count >= 5, "only {count} robot files were found");
}

#[test]
fn the_ur5e_sorts_rubbish() {
    let Some(urdf) = outside_data("arms/ur5e/ur5e.urdf") else { return };
    assert_eq!(supports(exec(SORT, &shipped("ur5e_robotiq_2f85.yaml"), &urdf, &[])), SORTED);
}

#[test]
fn the_panda_sorts_rubbish_by_capsules_and_by_its_meshes() {
    let Some(urdf) = outside_data("arms/panda/urdf/panda.urdf") else { return };
    let mut robot = shipped("panda.yaml");
    assert_eq!(supports(exec(SORT, &robot, &urdf, &[])), SORTED);
    // In these layouts its wide hand has no room above the middle of the peel.
    for seed in ["5", "7", "8"] {
        assert_eq!(supports(exec(SORT, &robot, &urdf, &["--seed", seed])), SORTED);
    }
    robot["arm"].as_object_mut().unwrap().remove("shapes").unwrap();
    assert_eq!(supports(exec(SORT, &robot, &urdf, &[])), SORTED);
}

#[test]
fn the_so101_sorts_a_small_scene() {
    let Some(urdf) = outside_data("arms/so101/so101.urdf") else { return };
    let program = "for it in loose_objects():\n    pick_place(it, it.name.split()[1] + ' tray')\n";
    let supports = supports(exec(program, &shipped("so101.yaml"), &urdf, &["--scene", SMALL]));
    assert_eq!(supports, ["cube tray", "cube tray", "bead tray", "table", "table"]);
}

#[test]
fn an_arm_of_five_joints_says_why_it_cannot_pour() {
    let Some(urdf) = outside_data("arms/so101/so101.urdf") else { return };
    let mut robot = shipped("so101.yaml");
    robot["urdf"] = urdf.to_str().into();
    let scene = "objects: [{name: cup, shape: cup, size: [0.035, 0.035, 0.04], at: [0.16, 0.06]},
                           {name: tray, shape: bin, size: [0.06, 0.06, 0.02], at: [0.2, -0.05]}]";
    let output = cli::run(
        &["exec", "pour.py", "--robot", "robot.yaml", "--scene", "scene.yaml", "--model", "none"],
        &[("pour.py", "pour('cup', 'tray')"), ("robot.yaml", &robot.to_string()), ("scene.yaml", scene)],
    );
    let reason = "nothing was touched: cannot pour \"cup\" into \"tray\": an arm of 5 joints cannot lean";
    assert!(String::from_utf8_lossy(&output.stdout).contains(reason), "{output:?}");
}

#[test]
fn a_mesh_that_cannot_be_found_is_named() {
    let Some(urdf) = outside_data("arms/so101/so101.urdf") else { return };
    let mut robot = shipped("so101.yaml");
    robot["arm"].as_object_mut().unwrap().remove("shapes").unwrap();
    let output = exec("home()", &robot, &urdf, &["--scene", SMALL]);
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(error.contains(".stl cannot be found") && error.contains("arm.shapes"), "{output:?}");
}

fn shipped(file: &str) -> Value {
    serde_saphyr::from_str(&fs::read_to_string(Path::new(ROBOTS).join(file)).unwrap()).unwrap()
}

/// Simulates a robot with its maker's URDF.
fn exec(program: &str, robot: &Value, urdf: &Path, flags: &[&str]) -> Output {
    let mut robot = robot.clone();
    robot["urdf"] = urdf.to_str().into();
    let arguments =
        [&["exec", "sort.py", "--robot", "robot.yaml", "--model", "none", "--json"], flags].concat();
    cli::run(&arguments, &[("sort.py", program), ("robot.yaml", &robot.to_string())])
}

pub fn supports(output: Output) -> Vec<String> {
    assert!(output.status.success(), "{output:?}");
    let result: Value = serde_json::from_slice(&output.stdout).unwrap();
    let objects = result["world_after"].as_array().unwrap();
    objects.iter().map(|object| object["support"].as_str().unwrap().to_owned()).collect()
}
