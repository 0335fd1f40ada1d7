//! Starts the child processes.

use std::ffi::OsStr;
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use super::wire::CHILD_ARGUMENT;
use super::{Job, Process, Session};
use crate::fault::{FaultKind, Result};

/// Starts programs, each in a process of its own.
#[derive(Clone, Debug)]
pub struct Sandbox {
    executable: PathBuf,
}

impl Sandbox {
    /// `executable` must call [`serve_if_asked`](super::serve_if_asked) first in its `main`.
    pub(crate) fn new(executable: PathBuf) -> Self {
        Self { executable }
    }

    /// Uses the running executable, even after a rebuild or an upgrade has replaced its file.
    pub fn this_executable() -> Self {
        Self::new("/proc/self/exe".into())
    }

    /// Starts `job` and returns at once. Syntax errors come from [`Session::next`].
    pub(crate) fn start(&self, job: &Job) -> Result<Session> {
        self.start_in(None, job)
    }

    /// A child that builds its interpreter while the program is still being written.
    pub(crate) fn spare(&self, seed: u64) -> Option<Process> {
        self.spawn(seed).ok()
    }

    /// Like [`start`](Self::start), but in `spare` if that is alive and has the job's seed.
    pub(crate) fn start_in(&self, mut spare: Option<Process>, job: &Job) -> Result<Session> {
        let spare = spare.take_if(|it| it.seed == job.seed && matches!(it.child.try_wait(), Ok(None)));
        let process = spare.map_or_else(|| self.spawn(job.seed), Ok).map_err(|error| {
            FaultKind::Program
                .because(format!("cannot start the sandbox {}: {error}", self.executable.display()))
        })?;
        Session::new(process, job)
    }

    fn spawn(&self, seed: u64) -> io::Result<Process> {
        let (socket, theirs) = UnixStream::pair()?;
        socket.set_nonblocking(true)?;
        // No `pre_exec`: it would force a real fork, of a parent that may hold a model in memory.
        let child = Command::new(&self.executable)
            .arg0("coc")
            .args([CHILD_ARGUMENT, &seed.to_string()])
            .env_clear()
            .envs(std::env::vars_os().filter(|(name, _)| name == OsStr::new("LD_LIBRARY_PATH")))
            // OpenCV's BLAS would start threads as it loads, which spin on the program's processor time.
            .env("OPENBLAS_NUM_THREADS", "1")
            .stdin(OwnedFd::from(theirs))
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .process_group(0)
            .spawn()?;
        Ok(Process { child, socket, seed })
    }
}
