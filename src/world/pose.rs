//! Poses as files write them.

use std::fmt;

use nalgebra::{Isometry3, Translation3, UnitQuaternion};
use serde::{Deserialize, Serialize};

/// A pose as a URDF writes it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pose {
    /// Its position.
    pub xyz: [f64; 3],
    /// Roll, pitch and yaw.
    #[serde(default)]
    pub rpy: [f64; 3],
}

impl From<Pose> for Isometry3<f64> {
    fn from(Pose { xyz, rpy: [roll, pitch, yaw] }: Pose) -> Self {
        Self::from_parts(Translation3::from(xyz), UnitQuaternion::from_euler_angles(roll, pitch, yaw))
    }
}

impl From<Isometry3<f64>> for Pose {
    fn from(pose: Isometry3<f64>) -> Self {
        Self { xyz: pose.translation.vector.into(), rpy: pose.rotation.euler_angles().into() }
    }
}

/// As a robot file has it.
impl fmt::Display for Pose {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{{xyz: [{}], rpy: [{}]}}",
            self.xyz.map(decimal).join(", "),
            self.rpy.map(decimal).join(", ")
        )
    }
}

/// To five places, which is finer than any arm moves.
pub fn rounded(number: f64) -> f64 {
    (number * 1e5).round() / 1e5 + 0.0
}

/// Rounded, and with no exponent, which some readers of YAML take for text.
pub fn decimal(number: f64) -> String {
    if rounded(number).fract() == 0.0 {
        format!("{:.1}", rounded(number))
    } else {
        rounded(number).to_string()
    }
}
