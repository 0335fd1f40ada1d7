//! RustPython in a child process that has no files and no network.

mod protocol;
mod value;

pub use protocol::{Call, Job, Report, Request};
pub use value::{Handle, Value};
