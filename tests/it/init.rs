//! `coc init`: the file that it writes works as it is.

use std::{fs, path::Path};

use coc_arm::world::{
    Robot,
    robot::{GripperKind, Mount},
};

use crate::it::{
    cli,
    needs::outside_data,
    robots::{SMALL, SORT, SORTED, supports},
};

const ARM: &str = include_str!("../../sim/arm.urdf");

/// The text of the file, and the robot in it.
fn init(urdf: &Path, flags: &[&str], files: &[(&str, &str)]) -> (String, Robot) {
    let (mut command, folder) =
        cli::coc(&[&["init", "--urdf", urdf.to_str().unwrap()], flags].concat(), files);
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let path = folder.path().join("robot.yaml");
    (fs::read_to_string(&path).unwrap(), Robot::load(&path).unwrap())
}

fn exec(program: &str, robot: &str, flags: &[&str]) -> Vec<String> {
    let arguments =
        [&["exec", "sort.py", "--robot", "robot.yaml", "--model", "none", "--json"], flags].concat();
    supports(cli::run(&arguments, &[("sort.py", program), ("robot.yaml", robot)]))
}

fn assert_near(found: impl IntoIterator<Item = f64>, expected: &[f64]) {
    let found: Vec<_> = found.into_iter().collect();
    assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 0.002), "{found:?} is not {expected:?}");
}

#[test]
fn the_gen3_gets_its_linkage_and_a_look_pose_for_its_own_camera() {
    let Some(folder) = outside_data("arms/gen3") else { return };
    let (text, robot) = init(&folder.join("gen3.urdf"), &[], &[]);
    assert_eq!((robot.camera.mount, robot.gripper.widths.len()), (Mount::Wrist, 9));
    assert_near([robot.gripper.max_width(), robot.tool.center.xyz[2]], &[0.085, 0.163]);
    assert_eq!(exec(SORT, &text, &[]), SORTED);
}

#[test]
fn the_panda_gets_its_hand_and_its_soft_limits() {
    let Some(folder) = outside_data("arms/panda") else { return };
    let (text, robot) = init(&folder.join("urdf/panda.urdf"), &[], &[]);
    assert_near(robot.gripper.widths.concat(), &[0.0, 0.0, 0.08, 0.04]);
    assert_near(robot.tool.center.xyz, &[0.0, 0.0, 0.112]);
    assert_eq!(robot.arm.ranges["panda_joint1"], [-2.8973, 2.8973]);
    assert_eq!(exec(SORT, &text, &[]), SORTED);
}

#[test]
fn the_so101_works_without_its_meshes_and_says_what_was_guessed() {
    let Some(urdf) = outside_data("arms/so101/so101.urdf") else { return };
    let (text, _) = init(&urdf, &[], &[]);
    assert!(text.contains("# GUESSED. Meshes were not found"), "{text}");
    let program = "for it in loose_objects():\n    pick_place(it, it.name.split()[1] + ' tray')\n";
    assert_eq!(exec(program, &text, &["--scene", SMALL])[..3], ["cube tray", "cube tray", "bead tray"]);
}

#[test]
fn an_arms_other_files_are_read() {
    let limits = "\u{feff}joint_limits:\r\n  shoulder_pan: {has_velocity_limits: true, max_velocity: 1, max_acceleration: 3}\r\n  \
                  elbow_flex: {has_velocity_limits: false, max_velocity: 0.1, min_position: 0.2, max_position: 9}\r\n";
    let srdf = "<robot><group name='arm'><chain base_link='base_link' tip_link='flange'/></group></robot>";
    let controllers =
        "controller_manager: {ros__parameters: {update_rate: 100, arm: {type: a/JointTrajectoryController}}}";
    let (text, robot) = init(
        Path::new("arm.urdf"),
        &["--joint-limits", "limits.yaml", "--srdf", "arm.srdf", "--controllers", "controllers.yaml"],
        &[("arm.urdf", ARM), ("limits.yaml", limits), ("arm.srdf", srdf), ("controllers.yaml", controllers)],
    );
    assert!(text.contains("\nurdf: arm.urdf\n"), "{text}");
    assert_eq!((&robot.arm.speeds[..3], robot.arm.accelerations[0]), (&[1.0, 2.0, 2.5][..], 3.0));
    assert_eq!(robot.arm.ranges["elbow_flex"], [0.2, 2.75]);
    assert_eq!([&robot.tool_frame, &robot.arm.controller], ["flange", "arm/follow_joint_trajectory"]);
    assert_eq!(robot.gripper.kind, GripperKind::Suction);
}

#[test]
fn what_cannot_be_done_is_named_and_nothing_is_written() {
    let inner = &ARM[ARM.find("<link").unwrap()..ARM.rfind("</robot>").unwrap()];
    let second = inner.replace(r#"name=""#, r#"name="b_"#).replace(r#"link=""#, r#"link="b_"#);
    for (urdf, existing, expected) in [
        (ARM.to_owned(), "robot.yaml", "robot.yaml exists"),
        (ARM.replace("</robot>", &format!("{second}</robot>")), "other", "choose one with --tool-frame"),
        (ARM.replacen("revolute", "fixed", 2), "other", "has 4 joints"),
        ("<robot name='a'><xacro:arm/></robot>".into(), "other", "xacro"),
    ] {
        let (mut command, folder) =
            cli::coc(&["init", "--urdf", "arm.urdf"], &[("arm.urdf", &urdf), (existing, "mine")]);
        let output = command.output().unwrap();
        assert!(
            output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains(expected),
            "{output:?}"
        );
        assert!(fs::read_to_string(folder.path().join("robot.yaml")).ok().is_none_or(|text| text == "mine"));
    }
}
