//! Objects, scenes, robots and pictures, as plain data.

mod frame;
mod object;
pub mod robot;

pub use frame::{Frame, Lens};
pub use object::{Body, Object, ObjectId, Shape, Support};
pub use robot::Robot;
