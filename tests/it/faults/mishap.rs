//! What can go wrong.

use std::{fs, os::fd::AsRawFd, path::Path};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mishap {
    ModelTimesOut,
    ModelDies,
    ModelBabbles,
    InterpreterKilled,
    GoalRejected,
    GoalAborted,
    ControllerVanishes,
    FramesFreeze,
    FramesMissing,
    TfGone,
    GraspSlips,
    ObjectMoved,
    ObjectAdded,
    ObjectTaken,
    /// To the agent, a cancel is the same signal.
    Stop,
    DiskFull,
}

impl Mishap {
    pub const ALL: [Self; 16] = [
        Self::ModelTimesOut,
        Self::ModelDies,
        Self::ModelBabbles,
        Self::InterpreterKilled,
        Self::GoalRejected,
        Self::GoalAborted,
        Self::ControllerVanishes,
        Self::FramesFreeze,
        Self::FramesMissing,
        Self::TfGone,
        Self::GraspSlips,
        Self::ObjectMoved,
        Self::ObjectAdded,
        Self::ObjectTaken,
        Self::Stop,
        Self::DiskFull,
    ];

    /// Whether it needs the model or the interpreter to be at work, which is mostly before the first move.
    pub fn is_early(self) -> bool {
        self <= Self::InterpreterKilled
    }
}

/// Kills the interpreter in which this thread runs a program, if there is one.
pub fn kill_interpreter() -> bool {
    let children = fs::read_to_string("/proc/thread-self/children").unwrap();
    // A spare, which waits for its program, is not limited yet.
    let has_program = |id: &&str| {
        let limits = fs::read_to_string(format!("/proc/{id}/limits")).unwrap_or_default();
        limits.lines().any(|line| line.starts_with("Max address space") && !line.contains("unlimited"))
    };
    // SAFETY: only this thread reaps its children, so the id is still the child's.
    children
        .split_whitespace()
        .filter(has_program)
        .any(|id| unsafe { libc::kill(id.parse().unwrap(), libc::SIGKILL) } == 0)
}

/// Makes each further write to the open journal under `folder` fail as on a full disk.
pub fn fill_disk(folder: &Path) -> bool {
    let is_journal = |file: &Path| file.starts_with(folder) && file.ends_with("run.jsonl");
    let mut descriptors = fs::read_dir("/proc/self/fd").unwrap().flatten();
    let Some(journal) =
        descriptors.find(|entry| fs::read_link(entry.path()).is_ok_and(|file| is_journal(&file)))
    else {
        return false;
    };
    let full = fs::OpenOptions::new().write(true).open("/dev/full").unwrap();
    let journal = journal.file_name().to_str().unwrap().parse().unwrap();
    // SAFETY: the descriptor stays open, and its owner is waiting further up this thread's stack.
    unsafe { libc::dup3(full.as_raw_fd(), journal, libc::O_CLOEXEC) == journal }
}
