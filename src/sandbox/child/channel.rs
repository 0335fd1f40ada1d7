//! The child's end of the socket. A child that cannot reach its host has no purpose, and exits.

use std::cell::RefCell;
use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::os::fd::FromRawFd;

use serde::de::DeserializeOwned;

use crate::sandbox::wire::Message;

/// Standard input, which the host made a two-way socket. Standard output would not do, since any
/// shared library may write to it.
pub struct Channel(RefCell<BufReader<File>>);

impl Channel {
    pub fn open() -> Self {
        // SAFETY: standard input is open, and nothing else in the child uses it.
        let socket = unsafe { File::from_raw_fd(libc::STDIN_FILENO) };
        Self(RefCell::new(BufReader::new(socket)))
    }

    pub fn send(&self, message: &Message) {
        let mut line = serde_json::to_vec(message).unwrap_or_else(|error| give_up(&error));
        line.push(b'\n');
        self.0.borrow_mut().get_mut().write_all(&line).unwrap_or_else(|error| give_up(&error));
    }

    pub fn receive<T: DeserializeOwned>(&self) -> T {
        let mut line = String::new();
        self.0.borrow_mut().read_line(&mut line).unwrap_or_else(|error| give_up(&error));
        serde_json::from_str(&line).unwrap_or_else(|error| give_up(&error))
    }

    /// Sends the last message. No `finally` block or destructor runs after it.
    pub fn finish(&self, message: &Message) -> ! {
        self.send(message);
        exit(0)
    }
}

fn give_up(error: &dyn std::error::Error) -> ! {
    eprintln!("the link to the host failed: {error}");
    exit(1)
}

/// Ends the process without running the exit handlers of its shared libraries.
pub fn exit(code: i32) -> ! {
    // SAFETY: `_exit` has no preconditions, and may be called from a signal handler.
    unsafe { libc::_exit(code) }
}
