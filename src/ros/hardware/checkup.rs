//! Whether every topic, action and frame that the robot file names is there and makes sense.

use std::{thread, time::Duration};

use nalgebra::Isometry3;

use super::{Devices, PATIENCE, camera::CameraReadings};
use crate::{doctor::Finding, fault::Result, ros::graph::poll, stop::Stop};

/// The subject of the check that needs a calibration.
pub const CAMERA_FRAME: &str = "camera frame";

/// One thing to look at, what to do if it is wrong, and a look that never waits.
type Check<'a> = (&'static str, &'static str, Box<dyn FnMut() -> Result<String> + 'a>);

impl Devices {
    /// Looks at everything side by side, for three seconds at most. Moves nothing.
    pub fn checkup(&self, stop: &Stop) -> Result<Vec<Finding>> {
        let mut checks = self.checks();
        let mut results: Vec<_> = checks.iter_mut().map(|(.., look)| look()).collect();
        poll(stop, PATIENCE, || {
            if results.iter().all(Result::is_ok) {
                return Ok(Some(()));
            }
            thread::sleep(Duration::from_millis(20));
            for ((.., look), result) in
                checks.iter_mut().zip(&mut results).filter(|(_, result)| result.is_err())
            {
                *result = look();
            }
            Ok(None)
        })?;
        let findings = checks.iter().zip(results);
        Ok(findings.map(|((subject, remedy, _), result)| Finding::new(subject, result, remedy)).collect())
    }

    /// Whether the graph lists every server and publisher. Costs no subscription.
    pub fn is_in_graph(&self) -> bool {
        self.arm.check().is_ok()
            && self.gripper.check().is_ok()
            && self.joints.is_published()
            && self.views.color.is_published()
            && self.views.depth.is_published()
            && self.views.info.is_published()
    }

    fn checks(&self) -> Vec<Check<'_>> {
        let Self { views, robot, .. } = self;
        let since = views.moment();
        let mut readings = CameraReadings::default();
        let mut names = None;
        vec![
            (
                "URDF",
                "Start robot_state_publisher or give `urdf` in the robot file, and check the file's frames and poses.",
                Box::new(|| {
                    Ok(format!(
                        "{} joints from {} to {}",
                        self.joint_names()?.len(),
                        robot.base_frame,
                        robot.tool_frame
                    ))
                }),
            ),
            (
                "arm controller",
                "Activate it, and set `arm.controller` to its name in `ros2 action list`.",
                Box::new(|| self.arm.check().map(|()| self.arm.name().to_owned())),
            ),
            (
                "gripper controller",
                "Activate it, and set `gripper.kind` and `gripper.controller` to match `ros2 action list -t`.",
                Box::new(|| self.gripper.check().map(|()| self.gripper.name().to_owned())),
            ),
            (
                "joint states",
                "Start joint_state_broadcaster or remap joint_states, and check `gripper.joint`.",
                Box::new(move || {
                    names = names.take().or_else(|| self.joint_names().ok());
                    let names: Vec<_> = names.iter().flatten().chain(&robot.gripper.joint).cloned().collect();
                    self.joints.now(&names).map(|_| names.join(", "))
                }),
            ),
            (
                "colour images",
                "Start the camera's driver, and set `camera.color` to its rectified colour topic.",
                Box::new(move || views.image(&views.color, since).map(|_| views.color.name())),
            ),
            (
                "depth images",
                "Have the camera's driver align depth to colour, and set `camera.depth` to that topic.",
                Box::new(move || views.image(&views.depth, since).map(|_| views.depth.name())),
            ),
            (
                "camera info",
                "Set `camera.info` to the colour camera's topic, and give colour and depth the size that it states.",
                Box::new(move || {
                    let intrinsics = views.optics()?.intrinsics;
                    if let (Ok(color), Ok(depth)) =
                        (views.image(&views.color, since), views.image(&views.depth, since))
                    {
                        views.frame(&color, &depth, Isometry3::identity())?;
                    }
                    Ok(format!("{}, {}x{}", views.info.name(), intrinsics.width, intrinsics.height))
                }),
            ),
            (
                CAMERA_FRAME,
                "Once images arrive, run `coc calibrate`, and launch the file that it writes.",
                Box::new(move || {
                    let (image, _) = readings.attempt(views, since)?;
                    Ok(format!("{} in {}", image.header.frame_id, robot.base_frame))
                }),
            ),
        ]
    }
}
