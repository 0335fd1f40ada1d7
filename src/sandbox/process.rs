//! A child process.

use std::os::unix::net::UnixStream;
use std::process::Child;
use std::time::Duration;

/// A child, and the way to it. Dropping this kills and reaps the child.
#[derive(Debug)]
pub(crate) struct Process {
    pub(super) child: Child,
    pub(super) socket: UnixStream,
    pub(super) seed: u64,
}

impl Process {
    /// How much it has used, unless it has ended.
    pub(super) fn processor_time(&self) -> Option<Duration> {
        let (mut clock, mut time) = (0, libc::timespec { tv_sec: 0, tv_nsec: 0 });
        // SAFETY: both pointers are to initialised values of the right types.
        let is_read = unsafe {
            libc::clock_getcpuclockid(self.child.id() as libc::pid_t, &mut clock) == 0
                && libc::clock_gettime(clock, &mut time) == 0
        };
        is_read.then(|| Duration::new(time.tv_sec as u64, time.tv_nsec as u32))
    }

    pub(super) fn signal(&mut self, signal: libc::c_int) {
        if let Ok(None) = self.child.try_wait() {
            // SAFETY: the child has not been reaped, so the id is still its own.
            unsafe { libc::kill(self.child.id() as libc::pid_t, signal) };
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
