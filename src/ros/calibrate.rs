//! Hardware on ROS for `coc calibrate`, whose camera TF need not know yet.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result, bail};
use nalgebra::Isometry3;

use super::{
    examine::{checkup, visit},
    graph::NodeHandle,
    hardware::{CAMERA_FRAME, Devices},
};
use crate::{
    calibration::{Attachment, Subject},
    fault,
    hardware::{Camera, Hardware},
    motion::Planner,
    setup::{CAUTIOUS_SPEED, Settings},
    stop::Stop,
    world::{Frame, robot::Mount},
};

struct Unplaced(Arc<Devices>);

impl Camera for Unplaced {
    fn capture(&mut self, stop: &Stop) -> fault::Result<Frame> {
        Ok(self.0.capture_unplaced(stop)?.0)
    }
}

/// Lends the robot that a node with these settings would drive. The guess is TF's, or else the robot file's.
pub fn with_subject<T>(
    settings: &Settings,
    work: impl FnOnce(&Settings, Subject, Attachment) -> Result<T>,
) -> Result<T> {
    visit("coc_calibrate", settings, |handle, settings, devices| {
        let (settings, stop) = (settings.with_defaults(false), Stop::default());
        for finding in checkup(devices)?.into_iter().filter(|it| it.subject != CAMERA_FRAME) {
            if let Some(remedy) = finding.remedy {
                bail!("{}. {remedy}", finding.text);
            }
        }
        let planner = Planner::new(devices.robot()?, settings.speed.unwrap_or(CAUTIOUS_SPEED))?;
        let mut hardware = devices.hardware(Duration::from_secs_f64(settings.pause_seconds))?;
        let spec = &planner.robot().camera;
        let guess = match (devices.capture(&stop), spec.mount) {
            (Ok(frame), Mount::Fixed) => frame.pose,
            (Ok(frame), Mount::Wrist) => planner.chain().flange(&hardware.arm.joints()?).inv_mul(&frame.pose),
            (Err(fault), _) => spec
                .pose
                .with_context(|| format!("{fault}, so the robot file needs a rough `camera.pose`"))?
                .into(),
        };
        let attachment = attachment(handle, devices, &planner, &stop)?;
        let hardware = Hardware { camera: Box::new(Unplaced(devices.clone())), ..hardware };
        work(&settings, Subject { planner, hardware, guess }, attachment)
    })
}

/// Where the camera's own frames hang on the arm's, or would.
fn attachment(handle: &NodeHandle, devices: &Devices, planner: &Planner, stop: &Stop) -> Result<Attachment> {
    let (robot, transforms) = (planner.robot(), &devices.views().transforms);
    let (optical, mount) = (devices.capture_unplaced(stop)?.1, robot.mount_frame());
    let mut of_arm = transforms.ancestry(mount)?;
    of_arm.extend(planner.chain().link_poses(&robot.arm.rest).map(|(link, _)| link.name.clone()));
    let frames = transforms.ancestry(&optical)?;
    let own = frames.iter().take_while(|frame| !of_arm.contains(frame)).count();
    let child = frames[..own]
        .last()
        .with_context(|| format!("the images are in '{optical}', which is a frame of the arm"))?;
    let parent = frames.get(own).map_or(mount, String::as_str);
    let body: Isometry3<f64> = transforms.recent(child, &optical, handle)?.inverse();
    Ok(Attachment {
        parent: parent.into(),
        child: child.clone(),
        mount: transforms.recent(parent, mount, handle)?,
        body,
    })
}
