//! A calibration as a transform that a launch file publishes.

use nalgebra::Isometry3;
use quick_xml::escape::escape;

use crate::world::{Pose, rounded};

/// The link of TF that a calibration sets. The optical frame itself has a parent already, in its driver's frames.
pub struct Attachment {
    pub parent: String,
    pub child: String,
    /// The mount's frame in the parent.
    pub mount: Isometry3<f64>,
    /// The child in the optical frame.
    pub body: Isometry3<f64>,
}

impl Attachment {
    /// `camera` is the optical frame in the mount's.
    pub fn launch_file(&self, camera: &Isometry3<f64>, residual: f64) -> String {
        let Pose { xyz, rpy } = (self.mount * camera * self.body).into();
        let ([x, y, z], [roll, pitch, yaw]) = (xyz.map(rounded), rpy.map(rounded));
        let (parent, child) = (escape(&self.parent), escape(&self.child));
        format!(
            r#"<?xml version="1.0"?>
<!-- Written by `coc calibrate`, with a residual of {:.1} mm. Nothing else may publish this transform. -->
<launch>
  <node pkg="tf2_ros" exec="static_transform_publisher" name="coc_camera_calibration"
        args="--x {x} --y {y} --z {z} --roll {roll} --pitch {pitch} --yaw {yaw} --frame-id {parent} --child-frame-id {child}"/>
</launch>
"#,
            residual * 1e3
        )
    }
}
