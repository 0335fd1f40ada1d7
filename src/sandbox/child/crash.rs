//! Makes a child that dies of a signal or a panic say which line of the program it was on.

use std::io::Write;
use std::sync::atomic::{AtomicPtr, Ordering};

use rustpython_vm::VirtualMachine;

use super::{bridge, channel};
use crate::sandbox::death::{LINE_MARK, SIGNAL_EXIT_BASE};

static INTERPRETER: AtomicPtr<VirtualMachine> = AtomicPtr::new(std::ptr::null_mut());

/// The process must exit before `vm` is dropped.
pub fn leave_last_words(vm: &VirtualMachine) {
    INTERPRETER.store(std::ptr::from_ref(vm).cast_mut(), Ordering::Release);
    std::panic::set_hook(Box::new(|panic| {
        eprintln!("{}", panic.payload_as_str().unwrap_or("a panic"));
        report_and_exit(libc::SIGABRT);
    }));
    for signal in [libc::SIGXCPU, libc::SIGABRT, libc::SIGSEGV] {
        // SAFETY: all zeroes is a valid `sigaction`, and the handler neither allocates nor returns.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            action.sa_sigaction = report_and_exit as *const () as usize;
            // Rust's runtime gave this thread a spare stack, which a stack overflow needs.
            action.sa_flags = libc::SA_ONSTACK | libc::SA_RESETHAND;
            libc::sigaction(signal, &action, std::ptr::null_mut());
        }
    }
}

extern "C" fn report_and_exit(signal: i32) {
    // SAFETY: the interpreter outlives the process. Its frames are read only if the interrupted code
    // was not changing them, and at worst a process that is dying dies without naming its line.
    let vm = unsafe { INTERPRETER.load(Ordering::Acquire).as_ref() };
    if let Some(line) = vm.and_then(bridge::current_line) {
        let mut words = std::io::Cursor::new([0; 64]);
        writeln!(words, "{LINE_MARK}{line}").ok();
        // SAFETY: the cursor's position is within its buffer.
        unsafe {
            libc::write(libc::STDERR_FILENO, words.get_ref().as_ptr().cast(), words.position() as usize)
        };
    }
    channel::exit(SIGNAL_EXIT_BASE + signal)
}
