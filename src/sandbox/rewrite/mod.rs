//! Compiles a program so that what it leaves undefined reaches the host, wherever it stands.
//!
//! | The program has | It runs as |
//! |---|---|
//! | `if is_ripe(x):` | `if __undefined__("is_ripe", "bool")(x):` |
//! | `x.fits(y)`, as a statement | `__method__(x, "fits", "unused")(y)` |
//! | `x.color` | `__attribute__(x, "color", None)` |
//! | any statement | the statement, then `if __tracing__: __ran__()` |
//! | pseudocode | a name that is never defined, so that it fails as `guards` expects |
//!
//! No line runs twice, and the program's own handlers see its own errors and no others. New nodes take the place in the text of those they replace, which keeps line numbers.

mod calls;
mod guards;
mod lines;
mod nodes;
mod pseudocode;
mod scopes;
mod usage;

use ruff_python_ast::{Mod, Stmt};
use rustpython_vm::compiler::codegen::compile::compile_top;
use rustpython_vm::compiler::core::SourceFileBuilder;
use rustpython_vm::compiler::{CodeObject, CompileError, CompileOpts, Mode};

pub use self::guards::Guards;
use super::{Emulation, Job};

/// The file name of the program's own text, in frames and tracebacks.
pub const PROGRAM_PATH: &str = "<program>";

/// The globals that rewritten code uses.
pub mod hook {
    pub const UNDEFINED: &str = "__undefined__";
    pub const ATTRIBUTE: &str = "__attribute__";
    pub const METHOD: &str = "__method__";
    pub const TRACING: &str = "__tracing__";
    pub const ENTERED: &str = "__entered__";
    pub const RAN: &str = "__ran__";
    pub const EMULABLE: &str = "__emulable__";
    pub const EMULATE: &str = "__emulate__";
}

/// Modules whose purpose is files, processes or the network, whether or not they are installed.
const FORBIDDEN_MODULES: &str = "_ctypes _posixsubprocess _socket _thread aiohttp asyncio cffi concurrent ctypes dbm \
    fcntl fileinput ftplib getpass glob http httpx imaplib mailbox mmap multiprocessing nt os paramiko pathlib pdb \
    pexpect poplib posix psutil pty rclpy requests resource rospy runpy select selectors serial shelve shutil signal \
    smtplib socket socketserver sqlite3 ssl subprocess tarfile telnetlib tempfile termios threading tty urllib urllib3 \
    webbrowser websocket websockets xmlrpc zipfile zmq";

/// Whether a program that imports `name`, which may be dotted, is refused.
pub fn is_forbidden_module(name: &str) -> bool {
    FORBIDDEN_MODULES.split(' ').any(|forbidden| name.split('.').next() == Some(forbidden))
}

/// Why a text is not a program.
pub struct SyntaxError {
    pub cause: String,
    pub line: Option<u32>,
}

impl From<CompileError> for SyntaxError {
    fn from(error: CompileError) -> Self {
        let line = error.location().and_then(|location| location.line.get().try_into().ok());
        Self { cause: error.to_string(), line }
    }
}

/// Parses, rewrites and compiles. A name that `is_builtin` is never taken for undefined.
pub fn compile(job: &Job, is_builtin: &dyn Fn(&str) -> bool) -> Result<(CodeObject, Guards), SyntaxError> {
    let written = job.program.replace("\r\n", "\n").replace('\r', "\n");
    let (parsed, module) = pseudocode::parse(&written, job);
    let source = SourceFileBuilder::new(PROGRAM_PATH, parsed).finish();
    let mut module = module.map_err(|error| CompileError::from_ruff_parse_error(error, &source))?;
    drop_idle_imports(&mut module.body, &written);
    calls::redirect(&mut module.body, source.source_text(), is_builtin);
    lines::report_each(&mut module.body);
    let guards = match job.emulation {
        Emulation::Off => Guards::default(),
        _ => guards::guard_each(&mut module.body, source.source_text(), &written),
    };
    let code = compile_top(Mod::Module(module), source, Mode::Exec, CompileOpts::default());
    Ok((code.map_err(CompileError::from)?, guards))
}

/// Models import `os` from habit. A forbidden module that the text never names again is no attempt on anything.
fn drop_idle_imports(module: &mut Vec<Stmt>, text: &str) {
    let words = || text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    module.retain_mut(|statement| {
        let Stmt::Import(import) = statement else { return true };
        import.names.retain(|alias| {
            let bound = alias.asname.as_ref().unwrap_or(&alias.name).split('.').next();
            !is_forbidden_module(&alias.name) || words().filter(|word| Some(*word) == bound).count() > 1
        });
        !import.names.is_empty()
    });
}
