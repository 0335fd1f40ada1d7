//! What the robot can do: the calls that programs make, planned and carried out.

mod arguments;
mod calls;
mod description;
mod executor;
mod find;
mod grasp;
mod helpers;
mod hold_file;
mod intent;
mod measures;
mod objects;
mod own;
mod performer;
mod plan;
mod primitives;
mod region;
mod spot;
pub(crate) mod stored;
mod which;

pub(crate) use calls::{Scope, Stage, api_text};
pub use executor::Executor;
pub use hold_file::HoldFile;
pub use intent::{Destination, Intent, Relation, Situation};
pub(crate) use measures::measure;
pub(crate) use objects::{attribute, handle};
pub use own::{OwnSkills, ServiceSkill, Services};
pub use performer::{Effect, Operation, Performer};
pub use plan::predict;
pub(crate) use region::Side;
