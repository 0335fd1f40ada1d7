//! Tell a robot arm what to do. A language model writes a Python program, which is rehearsed in a
//! sandbox before anything moves. `docs/architecture.md` is the map of these modules.

pub mod agent;
pub mod chain;
pub mod cli;
mod console;
pub mod desk;
mod doctor;
pub mod eval;
pub mod fault;
mod files;
pub mod hardware;
pub mod journal;
mod mcp;
pub mod model;
pub mod motion;
#[cfg(test)]
mod mutants;
mod name;
pub mod perception;
#[cfg(feature = "ros")]
mod ros;
pub mod sandbox;
pub mod setup;
pub mod sim;
pub mod skills;
pub mod stop;
mod sync;
pub mod trace;
pub mod voice;
pub mod world;
