//! The messages between host and child: one line of JSON each, over a socket pair.
//!
//! The host sends a [`Job`](super::Job), then a [`Reply`] to each request. Both ends are the same
//! executable, so the format needs no version.

use serde::{Deserialize, Serialize};

use super::{ProgramEvent, Value};
use crate::fault::Fault;

/// The argument that makes the executable serve as the child. The job's seed follows it.
pub const CHILD_ARGUMENT: &str = "--serve-sandbox";

/// From the host.
#[derive(Debug, Serialize, Deserialize)]
pub struct Reply {
    pub result: Result<Value, Fault>,
    /// The program's clock must show at least this many seconds since its start.
    pub elapsed: f64,
}

/// From the child.
#[derive(Debug, Serialize, Deserialize)]
pub enum Message {
    /// Always the first, and sent before the program is so much as parsed.
    Confined {
        missing_protections: Vec<String>,
    },
    Report(ProgramEvent),
    Failed {
        failure: Failure,
        line: Option<u32>,
    },
}

/// Narrower than a [`Fault`], so that a child cannot make up a stop or a hardware fault.
#[derive(Debug, Serialize, Deserialize)]
pub enum Failure {
    Program(String),
    Forbidden(String),
    Limit(String),
    /// The program did not handle an error from the host: which one, counting from 0.
    Unhandled(usize),
}
