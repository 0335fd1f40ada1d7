//! Checks of a set-up, each of which says how to mend what it finds.

use std::fmt::Display;

use anyhow::{Context, Result, ensure};

use crate::{
    model::{Message, Progress, Request, Role},
    motion::Planner,
    perception,
    setup::{Resources, Settings},
    stop::Stop,
    trace::{Event, Observer},
    world::{Frame, Robot},
};

/// How far the table may seem to be from its stated height, in metres.
const HEIGHT_TOLERANCE: f64 = 0.004;

/// How far from level it may seem, in degrees.
const TILT_TOLERANCE: f64 = 0.5;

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
    let planned =
        Planner::new(robot.clone(), 1.0).map(|_| "its rest and look poses are in range and free".into());
    Finding::new(
        "robot file",
        planned,
        "Mend the key that is named; `joint_states` gives a pose that the arm is in.",
    )
}

/// Whether the camera sees the table where the robot file puts it, which tests the calibration.
pub fn table(robot: &Robot, frame: Result<Frame>) -> Finding {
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
    let remedy = "Have the table in view and mostly clear. Then measure `table` in the robot file again, or redo the \
                  hand-eye calibration.";
    Finding::new("table", measure(), remedy)
}

/// The robot and the table, in the embedded simulator.
pub fn simulator(settings: &Settings) -> Result<Vec<Finding>> {
    let simulator = settings.simulator()?;
    let frame = simulator.camera_at_look_pose()?.capture(&Stop::default())?;
    Ok(vec![robot(simulator.robot()), table(simulator.robot(), Ok(frame))])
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
