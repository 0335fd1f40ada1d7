//! From a URDF to trajectories that are safe to send.

mod chain;
mod collision;
mod gate;
mod ik;
mod planner;
mod search;
mod timing;

pub use chain::Chain;
pub use collision::{Load, Obstacles};
pub use gate::GatedArm;
pub use planner::{Move, Planner};
