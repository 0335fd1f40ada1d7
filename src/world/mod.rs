//! Objects, scenes, robots and pictures, as plain data.

mod appearance;
mod belief;
mod body;
pub mod color;
mod frame;
mod layout;
pub mod mesh;
mod object;
pub mod pictures;
mod pose;
mod region;
pub mod robot;
mod scene;
mod solid;
mod state;
mod unseen;
pub mod urdf;

pub use appearance::Appearance;
pub use belief::{Placement, World};
pub use body::{Body, Shape};
pub use frame::{BoundingBox, Frame, Intrinsics, Label};
pub use layout::Item;
pub use object::{Evidence, Object, ObjectId, Support};
pub use pose::{Pose, decimal, rounded};
pub use region::Region;
pub use robot::Robot;
pub use scene::Scene;
pub use solid::Solid;
pub use state::{Excursion, Hold, Landing, WorldState};
pub use unseen::Unseen;
