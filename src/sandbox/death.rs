//! Says why a child ended without a message, from its exit status and its standard error.

use std::io::Read;
use std::os::fd::AsRawFd;
use std::os::unix::process::ExitStatusExt;
use std::process::{ChildStderr, ExitStatus};

use super::Job;
use crate::fault::{Fault, FaultKind};

/// A child that catches a fatal signal exits with this plus the signal, as a shell would report it.
pub const SIGNAL_EXIT_BASE: i32 = 128;
/// It first writes a line of this and the program's line number to standard error.
pub const LINE_MARK: &str = "program line ";

/// The start of what the child wrote to standard error.
pub fn last_words(mut pipe: ChildStderr) -> String {
    // SAFETY: sets a flag on a descriptor that `pipe` owns, so that a stray writer cannot block us.
    unsafe { libc::fcntl(pipe.as_raw_fd(), libc::F_SETFL, libc::O_NONBLOCK) };
    let mut words = [0; 2048];
    let count = pipe.read(&mut words).unwrap_or(0);
    String::from_utf8_lossy(&words[..count]).into_owned()
}

/// The fault, and the line that the child claims to have been on.
pub fn explain(status: ExitStatus, last_words: &str, job: &Job) -> (Fault, Option<u32>) {
    let (cause, line) = match last_words.rsplit_once(LINE_MARK) {
        Some((cause, line)) => (cause.trim(), line.trim().parse().ok()),
        None => (last_words.trim(), None),
    };
    let Job { cpu_seconds, memory_megabytes, .. } = job;
    let is_out_of_memory = ["memory allocation", "capacity overflow"].iter().any(|sign| cause.contains(sign));
    let fault = match status.signal().or(status.code().map(|code| code - SIGNAL_EXIT_BASE)) {
        _ if is_out_of_memory => FaultKind::Limit.because(out_of_memory(*memory_megabytes)),
        Some(libc::SIGXCPU) => {
            FaultKind::Limit.because(format!("the program used more than {cpu_seconds} s of processor time"))
        }
        Some(libc::SIGSEGV) => FaultKind::Limit.because("the program nests too deeply: the stack overflowed"),
        Some(libc::SIGKILL) => FaultKind::Limit.because("the system killed the program, for time or memory"),
        _ if cause.is_empty() => FaultKind::Program.because(format!("the interpreter crashed ({status})")),
        _ => FaultKind::Program.because(format!("the interpreter crashed: {cause}")),
    };
    (fault, line)
}

/// The one wording for a refused allocation, however it was noticed.
pub fn out_of_memory(megabytes: u32) -> String {
    format!("the program needs more than {megabytes} MB of memory")
}
