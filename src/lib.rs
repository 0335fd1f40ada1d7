//! Tell a robot arm what to do. A language model writes a Python program, which is rehearsed in a
//! sandbox before anything moves. `docs/architecture.md` is the map of these modules.

#![cfg_attr(
    not(all(feature = "ros", feature = "local-detector", feature = "local-speech")),
    allow(dead_code, unused_imports, reason = "the full build uses all of it, and is checked for that")
)]

#[cfg(test)]
extern crate self as coc_arm;

mod agent;
mod calibration;
pub mod chain;
#[doc(hidden)]
pub mod cli;
mod console;
mod dispatch;
mod doctor;
mod eval;
pub mod fault;
mod files;
mod hardware;
mod init;
#[cfg(test)]
#[path = "../tests/it/mod.rs"]
mod it;
mod journal;
mod limits;
mod mcp;
pub mod model;
mod motion;
#[cfg(test)]
mod mutants;
mod name;
mod perception;
#[cfg(feature = "ros")]
mod ros;
pub mod sandbox;
mod setup;
mod sim;
mod skills;
pub mod stop;
mod sync;
mod trace;
mod voice;
mod world;
