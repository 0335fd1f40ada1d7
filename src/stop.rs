//! The signal that wins over everything.

use tokio_util::sync::CancellationToken;

use crate::fault::{Fault, Result};

/// A one-way latch that every long operation watches. Clones share it; each command gets a new one.
#[derive(Clone, Debug, Default)]
pub struct Stop(CancellationToken);

impl Stop {
    /// Asks everything that holds this latch to halt. Never blocks.
    pub fn raise(&self) {
        self.0.cancel();
    }

    /// A latch that is raised with this one, and can be raised without it.
    pub fn child(&self) -> Self {
        Self(self.0.child_token())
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
}
