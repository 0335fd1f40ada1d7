//! Lets the process exit while llama.cpp is at work on another thread.
//!
//! `exit` destroys C++'s static objects, which crashes a thread that still uses them, and waiting for that
//! thread can take seconds. So if one is busy, the process ends before the destructors run, with the
//! status that it was given. Rust has flushed its own output by then.

use std::{
    ffi::{c_int, c_void},
    sync::{
        PoisonError, RwLock, RwLockReadGuard,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
};

/// Read by busy threads, and written, for good, by the one that exits.
static IN_USE: RwLock<()> = RwLock::new(());

/// Held while this thread may call llama.cpp.
pub struct Busy(Option<RwLockReadGuard<'static, ()>>);

impl Busy {
    pub fn begin() -> Self {
        let guard = IN_USE.read().unwrap_or_else(PoisonError::into_inner);
        renew_handler();
        Self(Some(guard))
    }

    /// Allows an ordinary exit during `wait`.
    pub fn rest<T>(&mut self, wait: impl FnOnce() -> T) -> T {
        self.0 = None;
        let result = wait();
        *self = Self::begin();
        result
    }
}

/// Handlers and destructors run newest first, and llama.cpp makes its statics on first use. So call this
/// after each step that may have made some.
pub fn renew_handler() {
    // Each registration lasts for ever, and the first few requests make every static that there is.
    const MOST: usize = 10_000;
    static REGISTERED: AtomicUsize = AtomicUsize::new(0);

    unsafe extern "C" {
        /// glibc's `atexit` with the exit status.
        fn on_exit(handler: extern "C" fn(c_int, *mut c_void), argument: *mut c_void) -> c_int;
    }
    if REGISTERED.fetch_add(1, Ordering::Relaxed) < MOST {
        // SAFETY: the handler is a plain function that ignores its argument.
        unsafe { on_exit(leave_now_if_busy, std::ptr::null_mut()) };
    }
}

extern "C" fn leave_now_if_busy(status: c_int, _: *mut c_void) {
    static HAS_RUN: AtomicBool = AtomicBool::new(false);
    if HAS_RUN.swap(true, Ordering::Relaxed) {
        return;
    }
    match IN_USE.try_write() {
        Ok(guard) => std::mem::forget(guard),
        // SAFETY: `_exit` may be called at any time.
        Err(_) => unsafe { libc::_exit(status) },
    }
}
