//! Lets the process exit while llama.cpp is at work on another thread.
//!
//! `exit` destroys C++'s static objects, which crashes a thread that still uses them, and waiting for that
//! thread can take seconds. So if one is busy, the process ends before the destructors run.

use std::{
    io::Write,
    sync::{PoisonError, RwLock, RwLockReadGuard},
};

/// Read by busy threads, and written, for good, by the one that exits.
static IN_USE: RwLock<()> = RwLock::new(());

/// Held while this thread may call llama.cpp.
pub struct Busy(Option<RwLockReadGuard<'static, ()>>);

impl Busy {
    pub fn begin() -> Self {
        Self(Some(IN_USE.read().unwrap_or_else(PoisonError::into_inner)))
    }

    /// Allows an ordinary exit during `wait`.
    pub fn rest<T>(&mut self, wait: impl FnOnce() -> T) -> T {
        self.0 = None;
        let result = wait();
        *self = Self::begin();
        result
    }
}

/// Returns only if no thread is busy, and none can be from then on.
pub fn leave_now_if_busy(status: u8) {
    match IN_USE.try_write() {
        Ok(guard) => std::mem::forget(guard),
        Err(_) => {
            std::io::stdout().flush().ok();
            // SAFETY: `_exit` may be called at any time.
            unsafe { libc::_exit(status.into()) }
        }
    }
}
