//! What the host and the interpreter say to each other.

use serde::{Deserialize, Serialize};

use super::{Handle, Library, Value};

/// Everything that decides how a program runs. The same job, given the same replies, makes the
/// same requests in the same order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    /// Python source.
    pub program: String,
    /// The names of the host's functions. Each is a global, and a method of `robot`.
    pub natives: Vec<String>,
    /// Run before the program. Their functions are globals and methods of `robot` too.
    pub libraries: Vec<Library>,
    /// Seeds `random` and string hashing.
    pub seed: u64,
    /// What the program's clock reads, in seconds since 1970.
    pub clock: f64,
    /// Processor time that the program may use.
    pub cpu_seconds: u32,
    /// Memory that the program may use.
    pub memory_megabytes: u32,
}

/// The next thing that a running program did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Report {
    /// It waits for a reply.
    Request {
        /// Where in the program.
        line: u32,
        /// What it needs.
        request: Request,
    },
    /// It finished a line.
    Ran {
        /// Where in the program.
        line: u32,
        /// The variables that the line changed, each with a short `repr`.
        changes: Vec<(String, String)>,
    },
    /// It called `print`.
    Printed {
        /// Where in the program.
        line: u32,
        /// Without the final newline.
        text: String,
    },
    /// It ran to its end.
    Finished {
        /// Its variable `answer`, or `None`.
        answer: Value,
    },
}

/// What only the host can do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Run one of [`Job::natives`].
    Native(Call),
    /// Read an attribute of a host's object, known to the host or not.
    Attribute {
        /// Whose.
        object: Handle,
        /// Which.
        name: String,
        /// What the place where it stands calls for, such as `bool` in an `if`.
        expected: Option<String>,
    },
    /// Give the value of a function that nobody defined. `obj.fits(x)` arrives as `fits(obj, x)`.
    Semantic {
        /// Without `ret_type`.
        call: Call,
        /// The call's `ret_type` as text, such as `list[str]`; else what its place calls for.
        expected: Option<String>,
    },
    /// An undefined call whose value is unused, or an unknown method of `robot`. It gets no reply.
    Action(Call),
}

/// A function and its arguments.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Call {
    /// The function's name.
    pub function: String,
    /// Positional arguments.
    pub arguments: Vec<Value>,
    /// Keyword arguments, in the order written.
    pub keywords: Vec<(String, Value)>,
}
