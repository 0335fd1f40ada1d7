//! What the host and the interpreter say to each other.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Handle, Library, Value};

/// Everything that decides how a program runs. The same job, given the same replies, makes the
/// same requests in the same order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Job {
    /// Python source.
    pub program: String,
    /// The names of the host's functions. Each is a global, and a method of `robot`.
    pub natives: Vec<String>,
    /// Those of them that arrive as a [`Request::Query`] where their value is used.
    pub queries: Vec<String>,
    /// The global `arguments`.
    pub arguments: Option<Value>,
    /// The host's objects that are globals, each under its name.
    pub objects: Vec<Handle>,
    /// Run before the program. Their functions are globals and methods of `robot` too.
    pub libraries: Vec<Library>,
    /// Seeds `random` and string hashing.
    pub seed: u64,
    /// What the program's clock reads, in seconds since 1970.
    pub clock: f64,
    /// Processor time that the program may use.
    pub cpu_seconds: u32,
    /// The host counts that time in the kernel's place, and may grant it again.
    pub is_renewable: bool,
    /// Memory that the program may use.
    pub memory_megabytes: u32,
    /// Which statements go to the host when Python cannot run them.
    pub emulation: Emulation,
}

impl Job {
    /// The names of the natives and of the libraries' functions, any of which may have effects.
    pub(super) fn given_functions(&self) -> impl Iterator<Item = &String> {
        let functions = self.libraries.iter().flat_map(|library| &library.functions);
        self.natives.iter().chain(functions.map(|function| &function.name))
    }
}

/// The native that `time.sleep` calls. Without it, sleeping only moves the program's clock.
pub const SLEEP: &str = "time.sleep";

/// Stands for the expected type of a value that things are sorted by, which may be of any type.
pub const SORT_KEY: &str = "sort key";

/// Which statements become a [`Request::Statement`]. One that holds a native call never does, nor
/// one whose error the program raised or will catch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Emulation {
    /// None.
    #[default]
    Off,
    /// Pseudocode, and those that need a missing module or method.
    Missing,
    /// Those, and any other that fails. What would be a [`Request::Action`] is one of them.
    Everything,
}

/// The next thing that a running program did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ProgramEvent {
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
    /// Likewise, and the program goes on to use its value.
    Query(Call),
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
    /// Stand in for a statement that Python cannot run.
    Statement(Statement),
}

/// A statement that failed, or is pseudocode.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Statement {
    /// As it was written; of a compound statement, the header.
    pub text: String,
    /// What Python raised. Pseudocode has none.
    pub error: Option<String>,
    /// What the reply must be.
    pub wanted: Wanted,
    /// The variables in its scope, each with a short `repr`.
    pub variables: Vec<(String, String)>,
}

/// The reply to a [`Statement`]. All but the first are a dict of variables and their new values.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Wanted {
    /// The value that it tests, loops over, stores or returns, of the type with this name.
    Value(String),
    /// Each of these variables.
    AllOf(Vec<String>),
    /// Those of these variables that it changes.
    SomeOf(Vec<String>),
    /// Whichever variables it makes or changes.
    Any,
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

/// As it would be written in Python.
impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let keywords = self.keywords.iter().map(|(name, value)| format!("{name}={}", value.repr()));
        let arguments: Vec<String> = self.arguments.iter().map(Value::repr).chain(keywords).collect();
        write!(f, "{}({})", self.function, arguments.join(", "))
    }
}
