//! RustPython in a child process that has no files and no network.
//!
//! The program suspends with a typed [`Request`], and the host does all I/O. [`Session`] is the
//! host's end. Everything under `child` and `rewrite` runs on the far side of the wall, and nothing
//! that it sends is trusted. `docs/sandbox.md` describes the wall and the dialect.

mod child;
mod death;
mod launch;
mod library;
mod protocol;
mod rewrite;
mod session;
mod tally;
mod value;
mod wire;

pub use child::serve_if_asked;
pub(crate) use launch::Process;
pub use launch::Sandbox;
pub use library::{Function, Library};
pub use protocol::{Call, Emulation, Job, Report, Request, SORT_KEY, Statement, Wanted};
pub use session::Session;
pub use value::{Handle, Value, quoted};
