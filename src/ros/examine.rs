//! Looks at hardware on ROS without moving it, for `coc doctor`, `coc detect` and `coc teach`.

use std::sync::Arc;

use anyhow::Result;

use super::{graph::NodeHandle, hardware::Devices, settings};
use crate::{
    doctor::{self, Finding},
    hardware::Camera,
    setup::Settings,
    stop::{Latch, Stop},
};

/// Checks what a node with these settings and the process's `--ros-args` would use. Moves nothing.
/// Also gives the settings with the parameters applied.
pub fn examine(settings: &Settings) -> Result<(Settings, Vec<Finding>)> {
    visit("coc_doctor", settings, |settings, devices| Ok((settings, findings(devices)?)))
}

/// Lends the camera that such a node would use.
pub fn with_camera<T>(
    settings: &Settings,
    look: impl FnOnce(&Settings, &mut dyn Camera) -> Result<T>,
) -> Result<T> {
    visit("coc_detect", settings, |settings, devices| look(&settings, &mut *devices.camera()))
}

fn visit<T>(
    name: &str,
    settings: &Settings,
    work: impl FnOnce(Settings, &Arc<Devices>) -> Result<T>,
) -> Result<T> {
    let handle = NodeHandle::open(name)?;
    let connect = || {
        let (settings, use_sim_time) = settings::read(&handle, settings, settings::OF_NODE)?;
        if use_sim_time {
            handle.use_sim_time()?;
        }
        let devices = Devices::connect(&handle, settings.load_robot()?, &Latch::default())?;
        work(settings, &devices)
    };
    let result = connect();
    handle.close();
    result
}

fn findings(devices: &Arc<Devices>) -> Result<Vec<Finding>> {
    let stop = Stop::default();
    let mut findings = devices.checkup(&stop)?;
    // A process that has only just joined the graph can take a few seconds to be heard.
    if findings.iter().any(|finding| finding.remedy.is_some()) {
        findings = devices.checkup(&stop)?;
    }
    if let Ok(robot) = devices.robot() {
        findings.push(doctor::robot(&robot));
        findings.push(doctor::table(&robot, devices.capture(&stop).map_err(Into::into)));
    }
    Ok(findings)
}
