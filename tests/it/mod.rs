//! The integration tests. They are built into the library's own test binary, which lets them see its private
//! modules and saves a long link.

// Clippy exempts test functions, but not their helpers.
#![allow(clippy::unwrap_used)]

mod agent_emulation;
mod agent_memory;
mod agent_model;
mod agent_surprises;
mod agent_unseen;
mod agent_words;
mod baselines;
mod bbh;
mod bench;
mod calibrate;
mod carry_on;
mod cli;
mod corrections;
mod detect;
mod faults;
#[cfg(feature = "local-model")]
mod first_walk;
mod floors;
mod fuzz;
mod gate;
mod gazebo;
mod handling;
mod init;
mod journal;
mod limits;
#[cfg(feature = "local-model")]
mod llama_server;
mod model;
mod monitor;
mod needs;
mod own_skills;
mod prompts;
mod reason;
mod released;
mod robots;
mod runs;
mod sandbox_dialect;
mod sandbox_emulation;
mod sandbox_host;
mod sandbox_properties;
mod sandbox_python;
mod sandbox_wall;
mod seeing;
mod server;
mod shift;
mod sight;
mod stages;
#[cfg(feature = "local-speech")]
mod voice;

/// The `coc` that Cargo built for `tests/library.rs`. With `--lib` it is not built again.
fn binary() -> std::path::PathBuf {
    std::env::current_exe().unwrap().ancestors().nth(2).unwrap().join("coc")
}
