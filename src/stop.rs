//! The signal that wins over everything.

use std::sync::{Arc, Mutex};

use tokio_util::sync::CancellationToken;

use crate::{
    fault::{Fault, FaultKind, Result},
    sync::lock,
};

/// A one-way signal that every long operation watches. Clones share it; each command gets a new one.
///
/// It also carries a correction, which asks for a pause at the end of the stage.
#[derive(Clone, Debug, Default)]
pub struct Stop(CancellationToken, Arc<Mutex<Option<String>>>);

impl Stop {
    /// Asks everything that holds this latch to halt. Never blocks.
    pub fn raise(&self) {
        self.0.cancel();
    }

    /// A latch that is raised with this one, and can be raised without it. It hears no correction of this one's.
    pub fn child(&self) -> Self {
        Self(self.0.child_token(), Arc::default())
    }

    /// Whether [`raise`](Self::raise) has been called.
    pub fn is_raised(&self) -> bool {
        self.0.is_cancelled()
    }

    /// Fails once raised, for use with `?` in loops.
    pub fn check(&self) -> Result<()> {
        if self.is_raised() { Err(Fault::stopped()) } else { Ok(()) }
    }

    /// Resolves once raised. Works on any executor.
    pub async fn raised(&self) {
        self.0.cancelled().await;
    }

    /// Leaves a correction, after any that has not been taken yet.
    pub(crate) fn correct(&self, words: &str) {
        let waiting = &mut *lock(&self.1);
        *waiting = Some(waiting.take().map_or(words.into(), |earlier| format!("{earlier} {words}")));
    }

    pub(crate) fn take_correction(&self) -> Option<String> {
        lock(&self.1).take()
    }

    /// Like [`check`](Self::check), at a place from which work can go on. It fails for a correction too.
    pub(crate) fn check_pause(&self) -> Result<()> {
        if lock(&self.1).is_some() { Err(Fault::stopped()) } else { self.check() }
    }
}

/// The stop that lasts until somebody resumes. While it is set, no command starts and no device moves.
/// Clones share it.
#[derive(Clone, Default)]
pub(crate) struct Latch(Arc<Mutex<Option<Fault>>>);

impl Latch {
    /// Sets it, unless it has a cause already.
    pub fn set(&self, cause: Fault) {
        lock(&self.0).get_or_insert(cause);
    }

    /// Sets it because of a device's fault, and hands that fault on. A stop is no device's fault.
    pub fn trip(&self, fault: Fault) -> Fault {
        if fault.kind != FaultKind::Stopped {
            // That the arm may not have halted matters more than who asked it to.
            let mut cause = lock(&self.0);
            cause.take_if(|cause| cause.kind == FaultKind::Stopped);
            cause.get_or_insert(fault.clone());
        }
        fault
    }

    /// Fails with its cause while it is set.
    pub fn check(&self) -> Result<()> {
        lock(&self.0).clone().map_or(Ok(()), Err)
    }

    /// Clears it, and tells why it was set.
    pub fn release(&self) -> Option<Fault> {
        lock(&self.0).take()
    }
}
