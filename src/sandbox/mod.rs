//! RustPython in a child process that has no files and no network.
//!
//! The program suspends with a typed [`Request`], and the host does all I/O. [`Session`] is the
//! host's end. Everything under `child` and `rewrite` runs on the far side of the wall, and nothing
//! that it sends is trusted. `docs/sandbox.md` describes the wall and the dialect.

mod child;
mod death;
mod launch;
mod library;
mod process;
mod protocol;
mod rewrite;
mod session;
mod tally;
mod value;
mod wire;

pub use child::serve_if_asked;
pub use launch::Sandbox;
pub(crate) use library::Library;
pub(crate) use process::Process;
pub use protocol::Call;
pub(crate) use protocol::{Emulation, Job, ProgramEvent, Request, SLEEP, SORT_KEY, Statement, Wanted};
pub(crate) use session::Session;
pub(crate) use value::quoted;
pub use value::{Handle, Value};
