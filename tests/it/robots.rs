//! The robot files that are shipped.

use std::{env, fs, io::Write, path::Path, process::Command};

use coc_arm::world::Robot;
use serde_json::Value;

const ROBOTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/config/robots");
const SORT: &str = r#"
for name in ["banana peel", "apple core", "egg shell"]:
    pick_place(name, "compost bin")
for name in ["soda can", "plastic bottle"]:
    pick_place(name, "recycle bin")
"#;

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
    sorts_rubbish("ur5e_robotiq_2f85.yaml", "arms/ur5e/ur5e.urdf");
}

#[test]
fn the_panda_sorts_rubbish() {
    sorts_rubbish("panda.yaml", "arms/panda/urdf/panda.urdf");
}

/// Simulates a copy of the robot file that names the maker's URDF.
fn sorts_rubbish(file: &str, urdf: &str) {
    let Some(data) = env::var_os("COC_TEST_DATA") else {
        let reason = format!("COC_TEST_DATA does not name a folder with {urdf}");
        assert_ne!(env::var("CI").as_deref(), Ok("true"), "{reason}");
        // Unlike `eprintln!`, this is not captured.
        std::io::stderr().write_all(format!("SKIPPED {file}: {reason}\n").as_bytes()).unwrap();
        return;
    };
    let folder = tempfile::tempdir().unwrap();
    fs::copy(Path::new(&data).join(urdf), folder.path().join("arm.urdf")).unwrap();
    let robot = fs::read_to_string(Path::new(ROBOTS).join(file)).unwrap();
    fs::write(folder.path().join("robot.yaml"), format!("{robot}urdf: arm.urdf\n")).unwrap();
    fs::write(folder.path().join("sort.py"), SORT).unwrap();

    let output = Command::new(env!("CARGO_BIN_EXE_coc"))
        .args(["exec", "sort.py", "--robot", "robot.yaml", "--model", "none", "--json"])
        .current_dir(folder.path())
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");

    let result: Value = serde_json::from_slice(&output.stdout).unwrap();
    let objects = result["world_after"].as_array().unwrap();
    let supports: Vec<&str> = objects.iter().map(|object| object["support"].as_str().unwrap()).collect();
    let (compost, recycle) = ("compost bin", "recycle bin");
    assert_eq!(supports, [compost, compost, recycle, recycle, compost, "table", "table"]);
}
