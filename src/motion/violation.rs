//! Why the arm may not stand somewhere, or follow a trajectory.

use nalgebra::Point3;

use crate::fault::{Fault, FaultKind};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Violation {
    #[error("{part} would hit {obstacle}")]
    Collision { part: String, obstacle: String },
    #[error("{part} would hit the arm's own {link}")]
    SelfCollision { part: String, link: String },
    #[error("{joint} at {position:.3} is outside its range of {low:.3} to {high:.3}")]
    JointRange { joint: String, position: f64, low: f64, high: f64 },
    #[error("the {quantity} of {joint} would be {share:.2} times its limit")]
    JointRate { joint: String, quantity: &'static str, share: f64 },
    #[error("the tool at ({:.2}, {:.2}, {:.2}) would be outside the workspace", .0.x, .0.y, .0.z)]
    Workspace(Point3<f64>),
    #[error("it gives {joint} a value that is not a number")]
    NotANumber { joint: String },
    #[error("{0}")]
    Malformed(&'static str),
}

impl From<Violation> for Fault {
    fn from(violation: Violation) -> Self {
        FaultKind::Impossible.because(violation.to_string())
    }
}
