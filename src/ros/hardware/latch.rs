//! The stop that lasts until somebody resumes.

use std::sync::{Arc, Mutex};

use crate::{
    fault::{Fault, FaultKind, Result},
    ros::graph::lock,
};

/// While it is set, no command starts and no device moves. Clones share it.
#[derive(Clone, Default)]
pub struct Latch(Arc<Mutex<Option<Fault>>>);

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
