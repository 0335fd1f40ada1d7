//! Tell a robot arm what to do. A language model writes a Python program, which is rehearsed in a
//! sandbox before anything moves. `docs/architecture.md` is the map of these modules.

pub mod fault;
pub mod hardware;
pub mod model;
pub mod sandbox;
pub mod stop;
pub mod trace;
pub mod world;
