//! The documented exit codes.

use std::process::ExitCode;

use crate::agent::Status;

pub const BAD_USAGE: u8 = 2;

pub fn exit_code(status: Status) -> ExitCode {
    ExitCode::from(match status {
        Status::Done => 0,
        Status::Failed => 1,
        Status::Refused => 3,
        Status::Stopped => 130,
    })
}
