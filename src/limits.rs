//! What one command or question may use.

use serde::{Deserialize, Serialize};

/// `docs/configuration.md` describes each.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Limits {
    pub cpu_seconds: u32,
    pub memory_megabytes: u32,
    pub max_motions: u32,
    pub max_utterances: u32,
    pub max_model_requests: u32,
    pub max_repairs: u32,
    pub max_program_bytes: u32,
    pub max_command_bytes: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            cpu_seconds: 5,
            memory_megabytes: 512,
            max_motions: 200,
            max_utterances: 100,
            max_model_requests: 200,
            max_repairs: 2,
            max_program_bytes: 64 << 10,
            max_command_bytes: 4 << 10,
        }
    }
}
