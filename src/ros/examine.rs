//! Looks at hardware on ROS without moving it, for `coc doctor`, `coc detect` and `coc teach`.

use std::{sync::Arc, time::Duration};

use anyhow::Result;

use super::{
    graph::NodeHandle,
    hardware::{Activity, Devices},
    settings,
};
use crate::{
    doctor::{self, Finding},
    hardware::Camera,
    setup::Settings,
    stop::{Latch, Stop},
};

/// Checks what a node with these settings and the process's `--ros-args` would use. Moves nothing.
/// Also gives the settings with the parameters applied.
pub fn examine(settings: &Settings) -> Result<(Settings, Vec<Finding>)> {
    visit("coc_doctor", settings, |handle, settings, devices| Ok((settings, findings(handle, devices)?)))
}

/// Lends the camera that such a node would use.
pub fn with_camera<T>(
    settings: &Settings,
    look: impl FnOnce(&Settings, &mut dyn Camera) -> Result<T>,
) -> Result<T> {
    visit("coc_detect", settings, |_, settings, devices| look(&settings, &mut *devices.camera()))
}

pub(super) fn visit<T>(
    name: &str,
    settings: &Settings,
    work: impl FnOnce(&NodeHandle, Settings, &Arc<Devices>) -> Result<T>,
) -> Result<T> {
    let handle = NodeHandle::open(name)?;
    let connect = || {
        let (settings, use_sim_time) = settings::read(&handle, settings, settings::OF_NODE)?;
        if use_sim_time {
            handle.use_sim_time()?;
        }
        let devices = Devices::connect(&handle, settings.load_robot()?, &Latch::default())?;
        work(&handle, settings, &devices)
    };
    let result = connect();
    handle.close();
    result
}

/// A process that has only just joined the graph can take a few seconds to be heard.
pub(super) fn checkup(devices: &Devices) -> Result<Vec<Finding>> {
    let findings = devices.checkup(&Stop::default())?;
    Ok(if findings.iter().all(|it| it.remedy.is_none()) {
        findings
    } else {
        devices.checkup(&Stop::default())?
    })
}

fn findings(handle: &NodeHandle, devices: &Arc<Devices>) -> Result<Vec<Finding>> {
    let (stop, mut findings) = (Stop::default(), checkup(devices)?);
    let activity = Activity::hear(handle, &stop)?;
    for action in devices.controllers() {
        if let Some(((name, state), finding)) =
            activity.idle(action).zip(findings.iter_mut().find(|it| it.text == action))
        {
            finding.text = format!("the controller {name} is {state}");
            finding.remedy = Some(format!(
                "Run `ros2 control set_controller_state {name} active`. On a UR, start the pendant's program."
            ));
        }
    }
    if let Ok(robot) = devices.robot() {
        let frame = devices.capture(&stop);
        findings.push(doctor::robot(&robot));
        findings.push(doctor::table(&robot, frame.clone().map_err(Into::into)));
        if let (Ok(frame), Ok(hardware)) = (frame, devices.hardware(Duration::ZERO)) {
            findings.extend(doctor::camera(&robot, &frame, hardware));
        }
    }
    Ok(findings)
}
