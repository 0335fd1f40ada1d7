//! The integration tests. They are one binary, because each further one costs a long link.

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
mod cli;
mod detect;
mod faults;
mod floors;
mod fuzz;
mod gazebo;
mod journal;
mod limits;
#[cfg(feature = "local-model")]
mod llama_server;
mod model;
#[path = "../../src/mutants.rs"]
mod mutants;
mod needs;
mod own_skills;
mod prompts;
mod reason;
mod released;
mod robots;
mod sandbox_dialect;
mod sandbox_emulation;
mod sandbox_host;
mod sandbox_properties;
mod sandbox_python;
mod sandbox_wall;
mod server;
#[cfg(feature = "local-speech")]
mod voice;
