//! The way in and out over ROS 2. No other module knows r2r.
//!
//! `graph` makes ROS usable from code that blocks. On it stand `hardware`, which drives any
//! `ros2_control` arm; `node`, which takes commands; and `driver`, which serves a simulator as if
//! it were such an arm.

mod calibrate;
mod convert;
mod discover;
mod driver;
mod examine;
mod graph;
mod hardware;
mod node;
mod remote;
mod settings;
mod shutdown;
mod skeleton;
mod skills;

pub use calibrate::with_subject;
pub use discover::discover;
pub use driver::run_driver;
pub use examine::{examine, with_camera};
pub use node::run_node;
pub use remote::{Ending, RemoteNode, Sent};
