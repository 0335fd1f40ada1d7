//! The part of `coc doctor` that looks at hardware on ROS.

use anyhow::Result;

use super::{
    graph::Link,
    hardware::{Devices, Latch},
    settings,
};
use crate::{
    doctor::{self, Finding},
    setup::Settings,
    stop::Stop,
};

/// Checks what a node with these settings and the process's `--ros-args` would use. Moves nothing.
/// Also gives the settings with the parameters applied.
pub fn examine(settings: &Settings) -> Result<(Settings, Vec<Finding>)> {
    let link = Link::open("coc_doctor")?;
    let examined = examine_on(&link, settings);
    link.close();
    examined
}

fn examine_on(link: &Link, settings: &Settings) -> Result<(Settings, Vec<Finding>)> {
    let (settings, use_sim_time) = settings::read(link, settings, settings::OF_NODE)?;
    if use_sim_time {
        link.use_sim_time()?;
    }
    let devices = Devices::connect(link, settings.load_robot()?, &Latch::default())?;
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
    Ok((settings, findings))
}
