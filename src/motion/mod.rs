//! From a URDF to trajectories that are safe to send.

mod branches;
mod chain;
mod collision;
mod gate;
mod ik;
mod path;
mod planner;
mod search;
mod shapes;
#[cfg(test)]
mod tests;
mod timing;

pub(crate) use branches::side_links;
pub use chain::Chain;
pub use collision::{Load, Obstacles};
pub(crate) use gate::GatedArm;
pub use planner::{Move, Planner};
