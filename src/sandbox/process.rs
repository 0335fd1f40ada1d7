//! A child process.

use std::os::unix::net::UnixStream;
use std::process::Child;

/// A child, and the way to it. Dropping this kills and reaps the child.
#[derive(Debug)]
pub(crate) struct Process {
    pub(super) child: Child,
    pub(super) socket: UnixStream,
    pub(super) seed: u64,
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
