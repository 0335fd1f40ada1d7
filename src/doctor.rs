//! Checks of a set-up, each of which says how to mend what it finds.

use std::fmt::Display;

use anyhow::{Context, Result, ensure};
use nalgebra::Vector3;

use crate::{
    calibration,
    hardware::{Arm, Camera, Hardware},
    model::{Message, Progress, Request, Role},
    motion::{Contact, Planner, PlanningScene, ToolState, pointing_down},
    perception,
    setup::{Resources, Settings},
    stop::Stop,
    trace::{Event, Observer},
    world::{Frame, Robot, World, robot::Mount, urdf},
};

/// How far the table may seem to be from its stated height, in metres.
const HEIGHT_TOLERANCE: f64 = 0.004;

/// How far from level it may seem, in degrees.
const TILT_TOLERANCE: f64 = 0.5;

/// How far from its true place the camera may see the arm, in metres.
const PLACE_TOLERANCE: f64 = 0.005;

/// What one check found.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Finding {
    /// What was checked.
    pub subject: String,
    /// What is there, or what is wrong.
    pub text: String,
    /// How to mend it; none if all is well.
    pub remedy: Option<String>,
}

impl Finding {
    /// The finding of a check that tells what it saw, or fails.
    pub fn new(subject: &str, result: Result<String, impl Display>, remedy: &str) -> Self {
        match result {
            Ok(text) => Self { subject: subject.into(), text, remedy: None },
            Err(problem) => {
                Self { subject: subject.into(), text: format!("{problem:#}"), remedy: Some(remedy.into()) }
            }
        }
    }
}

/// Reads the files that the settings name, and asks the model for a word. A local model is downloaded first if need be.
pub fn model(settings: &Settings, observer: Observer) -> Finding {
    let ask = || -> Result<String> {
        let Some(model) = Resources::load(settings)?.model else {
            return Ok("none, so only programs can be run".into());
        };
        let mut report = |progress: Progress| {
            if let Progress::Preparing { task, done, total } = progress {
                observer(Event::Preparing { task: task.into(), done, total });
            }
        };
        for role in [Role::Writer, Role::Lmulator] {
            let messages = vec![Message::User("Say OK.".into())];
            let request = Request { role, messages, max_tokens: 16, ..Request::default() };
            model.complete(&request, &mut report, &Stop::default())?;
        }
        Ok("it answers".into())
    };
    Finding::new(
        "model and files",
        ask(),
        "Mend what is named. A server must be up, have its key, and know `model_name`.",
    )
}

/// Whether the robot file fits its URDF, and its poses are free.
pub fn robot(robot: &Robot) -> Finding {
    let plan = || -> Result<String> {
        let joints = Planner::new(robot.clone(), 1.0)?.chain().joint_names();
        for joint in robot.model()?.joints.iter().filter(|it| joints.contains(&it.name)) {
            ensure!(
                !urdf::is_too_fast(joint) || !robot.arm.speeds.is_empty(),
                "the URDF lets {} turn at {} rad/s, which must be degrees or a placeholder; give `arm.speeds`",
                joint.name,
                joint.limit.velocity
            );
        }
        Ok("its rest and look poses are in range and free".into())
    };
    Finding::new(
        "robot file",
        plan(),
        "Mend the key that is named; `joint_states` gives a pose that the arm is in.",
    )
}

/// Whether the camera sees the table where the robot file puts it, which tests the calibration.
pub fn table(robot: &Robot, frame: Result<Frame>) -> Finding {
    if let Some(scale) =
        frame.as_ref().ok().and_then(|it| depth_scale(robot, it)).filter(|it| !(0.5..2.0).contains(it))
    {
        let problem =
            format!("depths are {scale:.3} times what they should be, so their unit is not the one assumed");
        let remedy = "Set `camera.depth_unit` to the metres in a depth of 1: 0.001 for millimetres, 0.0001 for tenths.";
        return Finding::new("table", Err(problem), remedy);
    }
    let measure = || -> Result<String> {
        let seen = perception::survey(&frame?, &robot.table)
            .with_context(|| format!("the camera sees no flat surface over {}", robot.table))?;
        let text = format!(
            "the camera sees it {:.1} mm too {} and tilted by {:.2} degrees",
            seen.height_error.abs() * 1e3,
            if seen.height_error < 0.0 { "low" } else { "high" },
            seen.tilt.to_degrees()
        );
        ensure!(
            seen.height_error.abs() <= HEIGHT_TOLERANCE && seen.tilt.to_degrees() <= TILT_TOLERANCE,
            text
        );
        Ok(text)
    };
    let remedy = "Have the table in view and mostly clear. Then measure `table` in the robot file again, or run \
                  `coc calibrate`.";
    Finding::new("table", measure(), remedy)
}

/// The depth at the table's middle, over the true one.
fn depth_scale(robot: &Robot, frame: &Frame) -> Option<f64> {
    let offsets =
        (-4..=4).flat_map(|x| (-4..=4).map(move |y| Vector3::new(f64::from(x), f64::from(y), 0.0) / 10.0));
    let places =
        offsets.map(|it| robot.table.center() + it.component_mul(&(robot.table.max - robot.table.min)));
    let scale = |place| Some(1.0 + frame.depth_past(&place)? / frame.pose.inverse_transform_point(&place).z);
    let mut scales: Vec<f64> = places.filter_map(scale).collect();
    scales.sort_by(f64::total_cmp);
    scales.get(scales.len() * 3 / 4).copied()
}

/// Whether the camera sees the robot where it is, which also shows a knock along the table. Moves nothing.
pub fn camera(
    robot: &Robot,
    frame: &Frame,
    Hardware { mut arm, mut gripper, .. }: Hardware,
) -> Option<Finding> {
    let (planner, opening) = (Planner::new(robot.clone(), 1.0).ok()?, gripper.grip().ok()?.width);
    let solids = planner.solids(&arm.joints().ok()?, &ToolState::empty(opening.unwrap_or_default()));
    let seen = calibration::displacement(frame, solids, robot.table.max.z + calibration::clearance(&planner));
    let text = seen.map_or_else(
        || "not checked along the table; for that, jog the arm into the camera's view".into(),
        |shift| format!("the camera sees the robot {:.1} mm from where it is", shift.norm() * 1e3),
    );
    let result = if seen.is_some_and(|shift| shift.norm() > PLACE_TOLERANCE) { Err(text) } else { Ok(text) };
    Some(Finding::new(
        "camera pose",
        result,
        "The camera has been moved, or was never calibrated. Run `coc calibrate`.",
    ))
}

/// The robot, the table and the camera, in a simulator.
pub fn simulator(settings: &Settings) -> Result<Vec<Finding>> {
    let (mut simulator, stop) = (settings.simulator()?, Stop::default());
    let spec = simulator.robot().clone();
    let mut findings = vec![robot(&spec), table(&spec, Ok(simulator.camera_at_look_pose()?.capture(&stop)?))];
    // A simulated arm can be put in view.
    if let Some(planner) = Planner::new(spec.clone(), 1.0).ok().filter(|_| spec.camera.mount == Mount::Fixed)
    {
        let scene = PlanningScene::new(&spec, &World::default());
        let over =
            pointing_down(spec.table.center() + Vector3::z() * 1.6 * calibration::clearance(&planner), 0.5);
        let checker = planner.checker(&scene, &ToolState::default(), Contact::None);
        if let Ok(way) =
            planner.reach(&over).and_then(|over| planner.travel(spec.look_pose(), &over, &checker))
        {
            simulator.follow(&way, &mut |_, _| {}, &stop)?;
        }
    }
    findings.extend(camera(&spec, &simulator.capture(&stop)?, simulator.hardware()));
    Ok(findings)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_is_wrong_with_the_simulated_robots() {
        let robots = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("config/robots");
        for robot in [None, Some(robots.join("sim_suction_wrist.yaml"))] {
            for finding in simulator(&Settings { robot, ..Settings::default() }).unwrap() {
                assert_eq!(finding.remedy, None, "{finding:?}");
            }
        }
    }
}
