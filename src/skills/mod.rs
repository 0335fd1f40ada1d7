//! What the robot can do: the calls that programs make, planned as stages and carried out.

mod action;
mod arguments;
mod arrange;
mod backend;
mod calls;
mod description;
mod destination;
mod executor;
mod find;
mod give;
mod grasp;
mod handling;
mod helpers;
mod hold_file;
mod host;
mod measures;
mod objects;
mod pick;
mod place;
mod plan;
mod pour;
mod primitives;
mod push;
mod quality;
mod region;
mod service;
mod shortcut;
mod site;
mod skill;
mod spot;
mod stage;
pub mod stored;
// The example of docs/adding-a-skill.md.
#[cfg(test)]
mod tap;
mod which;

pub use action::Action;
pub use backend::{Effect, RobotBackend};
pub use calls::api_text;
pub use destination::{Destination, Relation};
pub use executor::Executor;
pub use hold_file::HoldFile;
use host::Native;
pub use host::{Host, Scope};
pub use measures::{measure, object};
pub use objects::{attribute, handle};
pub use pick::Pick;
pub use place::Place;
pub use plan::{Plan, Planning};
use primitives::Home;
pub use quality::Quality;
pub use region::Side;
pub use service::{ServiceReply, ServiceSkill, Services, service_value};
pub use site::SiteSkills;
pub use skill::{SPOT_TOLERANCE, Skill, predict};
use stage::Stage;
