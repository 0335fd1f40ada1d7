//! `coc calibrate`: finds the camera's pose by moving the arm.

use std::{io::Write, path::PathBuf, process::ExitCode};

use anyhow::{Context, Result};
use clap::Args;
use nalgebra::Isometry3;
use serde_json::json;

use super::{
    exit_code::exit_code,
    init::check_new,
    keyboard::Keyboard,
    on_ros::{RosFlags, ros},
    terminal::printable,
};
use crate::{
    agent::Status,
    calibration::{self, Attachment, Calibration, Subject, Tour},
    fault::{Fault, FaultKind},
    files,
    hardware::Trajectory,
    motion::Planner,
    setup::Settings,
    sim::OPTICAL_FRAME,
    world::Pose,
};

#[derive(Args)]
pub struct CalibrateFlags {
    /// The launch file to write, which must not exist
    #[arg(long, value_name = "FILE", default_value = "camera.launch.xml")]
    out: PathBuf,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: RosFlags,
}

pub fn run(CalibrateFlags { out, json, flags }: CalibrateFlags) -> Result<ExitCode> {
    check_new(&out)?;
    let (settings, is_on_ros) = flags.settings()?;
    let calibrate = |settings: &Settings, subject: Subject, attachment: Attachment| {
        let guess = subject.guess;
        let Calibration { pose, residual, disagreement, pictures } = match tour(settings, subject)? {
            Ok(calibration) => calibration,
            Err((status, fault)) => {
                let report = json!({"version": 1, "status": status, "message": fault.message});
                show(&if json { report.to_string() } else { format!("Not calibrated: {fault}") });
                return Ok(exit_code(status));
            }
        };
        let ([distance, degrees], found) = (calibration::separation(&guess, &pose), Pose::from(pose));
        let report = json!({"version": 1, "status": Status::Done, "pose": found, "residual": residual, "pictures": pictures});
        let text = format!(
            "The camera is {:.1} mm and {degrees:.2} degrees from where it was thought to be.\n\
             The residual is {:.1} mm, and two halves of the {pictures} pictures agree to {:.1} mm and {:.2} degrees.\n\
             For the robot file:\n  pose: {found}\n\
             {} publishes {} in {}. If a joint of your URDF does that, give the joint those numbers instead.",
            distance * 1e3,
            residual * 1e3,
            disagreement[0] * 1e3,
            disagreement[1],
            out.display(),
            attachment.child,
            attachment.parent,
        );
        show(&if json { report.to_string() } else { text });
        files::create(&out, &attachment.launch_file(&pose, residual)).map(|()| ExitCode::SUCCESS)
    };
    if is_on_ros {
        return ros::with_subject(&settings, calibrate);
    }
    settings.validate()?;
    let (simulator, settings) = (settings.simulator()?, settings.with_defaults(true));
    let (robot, identity) = (simulator.robot(), Isometry3::identity());
    let subject = Subject {
        planner: Planner::new(robot.clone(), settings.speed.unwrap_or(1.0))?,
        hardware: simulator.hardware(),
        guess: robot.camera.pose.context("the robot file has no `camera.pose`")?.into(),
    };
    let attachment = Attachment {
        parent: robot.mount_frame().into(),
        child: OPTICAL_FRAME.into(),
        mount: identity,
        body: identity,
    };
    calibrate(&settings, subject, attachment)
}

/// Plans the moves, has them approved, and makes them.
fn tour(settings: &Settings, subject: Subject) -> Result<Result<Calibration, (Status, Fault)>> {
    let mut keyboard = Keyboard::new(Vec::new(), false)?;
    let (stop, clearance) = (keyboard.stop(), calibration::clearance(&subject.planner));
    let approved = Tour::plan(subject).and_then(|tour| {
        let (moves, seconds) = (tour.moves.len(), tour.moves.iter().map(Trajectory::duration).sum::<f64>());
        eprintln!(
            "The arm will make {moves} moves over the table, in {seconds:.0} s. It cannot see what is in its way: \
             nothing there may be over {:.0} cm tall.",
            (clearance * 100.0).floor()
        );
        match settings.confirm == Some(false) || keyboard.agrees("Go ahead? [y/N] ", &stop)? {
            true => Ok(tour),
            false => Err(FaultKind::Declined.because("the moves were not approved")),
        }
    });
    let status = if approved.is_ok() { Status::Failed } else { Status::Refused };
    let made = approved.and_then(|tour| {
        let moves = tour.moves.len();
        tour.make(&|pictures| eprintln!("picture {pictures} of {moves}"), &stop)
    });
    Ok(made.map_err(|fault| (if fault.kind == FaultKind::Stopped { Status::Stopped } else { status }, fault)))
}

fn show(text: &str) {
    writeln!(std::io::stdout(), "{}", printable(text)).ok();
}
