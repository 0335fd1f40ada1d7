//! Objects, scenes, robots and pictures, as plain data.

mod belief;
pub mod color;
mod frame;
mod layout;
mod look;
pub mod mesh;
mod object;
pub mod pictures;
pub mod robot;
mod scene;
mod solid;
mod unseen;

pub use belief::{Placement, World};
pub use frame::{Frame, Label, Lens, Window};
pub use layout::Item;
pub use look::Look;
pub use object::{Body, Evidence, Object, ObjectId, Shape, Support};
pub use robot::Robot;
pub use scene::Scene;
pub use solid::Solid;
pub use unseen::Unseen;
