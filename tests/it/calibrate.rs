//! `coc calibrate`, and the doctor's check of a camera that was knocked.

use std::process::Output;

use coc_arm::{calibration::separation, world::Pose};
use nalgebra::Isometry3;
use serde_json::{Value, json};

use crate::it::cli;

const FIXED: &str = include_str!("../../config/robots/sim.yaml");
const WRIST: &str = include_str!("../../config/robots/sim_suction_wrist.yaml");
const ROUGH: Pose = Pose { xyz: [0.03, -0.03, 0.026], rpy: [0.05, -0.05, 0.05] };

/// Runs a verb on a robot whose camera is at `error` from where its file says. Also gives the true pose, and
/// the launch file if one was written.
fn run(
    verb: &[&str],
    robot: &str,
    error: Pose,
    depth_noise: f64,
) -> (Output, Isometry3<f64>, Option<String>) {
    let mut robot: Value = serde_saphyr::from_str(robot).unwrap();
    let stated: Pose = serde_json::from_value(robot["camera"]["pose"].clone()).unwrap();
    robot["urdf"] = concat!(env!("CARGO_MANIFEST_DIR"), "/sim/arm.urdf").into();
    robot["camera"]["flaws"] = json!({"depth_noise": depth_noise, "holes": 0.03, "calibration": error});
    let flags = ["--robot", "robot.yaml", "--sim", "embedded", "--model", "none", "--json"];
    let (mut command, folder) = cli::coc(&[verb, &flags].concat(), &[("robot.yaml", &robot.to_string())]);
    let output = command.output().unwrap();
    let truth = Isometry3::from(stated) * Isometry3::from(error);
    (output, truth, std::fs::read_to_string(folder.path().join("camera.launch.xml")).ok())
}

#[test]
fn either_camera_is_found_from_a_rough_guess() {
    for (robot, parent) in [(FIXED, "base_link"), (WRIST, "tool0")] {
        let (output, truth, launch) = run(&["calibrate"], robot, ROUGH, 0.002);
        assert!(output.status.success(), "{output:?}");
        let found: Pose = serde_json::from_value(cli::json(&output)["pose"].clone()).unwrap();
        let [distance, degrees] = separation(&found.into(), &truth);
        assert!(distance < 0.003 && degrees < 0.3, "{distance} m and {degrees} degrees");
        assert!(launch.unwrap().contains(&format!("--frame-id {parent} ")));
    }
}

#[test]
fn a_poor_fit_is_refused_and_so_are_moves_that_nobody_approved() {
    for (verb, noise, code, reason) in [
        (&["calibrate"][..], 0.05, 1, "the fit is refused"),
        (&["calibrate", "--confirm"], 0.0, 3, "not approved"),
    ] {
        let (output, _, launch) = run(verb, FIXED, ROUGH, noise);
        assert!(cli::json(&output)["message"].as_str().unwrap().contains(reason), "{output:?}");
        assert_eq!((output.status.code(), launch), (Some(code), None));
    }
}

#[test]
fn the_doctor_notices_a_knock_along_the_table() {
    // The camera's x runs along the table.
    for (knock, expected) in [(0.0, &[][..]), (0.012, &["camera pose"])] {
        let (output, ..) = run(&["doctor"], FIXED, Pose { xyz: [knock, 0.0, 0.0], rpy: [0.0; 3] }, 0.002);
        let report = cli::json(&output);
        let faulty = report["findings"].as_array().unwrap().iter().filter(|it| !it["remedy"].is_null());
        assert_eq!(
            faulty.map(|it| it["subject"].as_str().unwrap()).collect::<Vec<_>>(),
            expected,
            "{report}"
        );
    }
}
