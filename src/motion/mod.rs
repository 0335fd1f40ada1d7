//! From a URDF to trajectories that are safe to send.

mod blend;
mod branches;
mod collision;
mod gate;
mod grip;
mod ik;
mod kinematics;
mod links;
mod monitor;
mod path;
mod planner;
mod scene;
mod search;
mod steering;
#[cfg(test)]
mod tests;
mod timing;
mod violation;

pub use blend::blend;
pub use branches::side_links;
pub use collision::Checker;
pub use gate::{Gate, validate};
pub use kinematics::KinematicChain;
pub use links::{isometry, solids as link_solids, with_whole_paths};
pub use monitor::{Exposure, Monitor};
pub use planner::{Planner, pointing_down};
pub use scene::{Contact, PlanningScene, ToolState};
pub use steering::{Steering, check_speed};
