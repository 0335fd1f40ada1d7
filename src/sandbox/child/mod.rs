//! The child process: builds an interpreter, shuts itself in, and runs one program.

mod bridge;
mod channel;
mod confine;
mod convert;
mod crash;
mod emulation;
mod hooks;
mod request;
mod sketch;
mod tracer;

use rustpython_vm::builtins::{PyBaseExceptionRef, PyDictRef};
use rustpython_vm::scope::Scope;
use rustpython_vm::{AsObject, Interpreter, PyResult, Settings, VirtualMachine, suggestion};

use self::bridge::Bridge;
use self::channel::Channel;
use super::rewrite::{self, PROGRAM_PATH};
use super::wire::{CHILD_ARGUMENT, Failure, Message};
use super::{Job, ProgramEvent, Value};

/// If this process was started as a sandbox, runs its program and exits. Call it first in `main`,
/// before any thread starts or any file is read.
pub fn serve_if_asked() {
    let mut arguments = std::env::args_os().skip(1);
    if arguments.next().is_some_and(|argument| argument == CHILD_ARGUMENT) {
        serve(arguments.next().and_then(|seed| seed.to_str()?.parse().ok()).unwrap_or_default());
    }
}

fn serve(seed: u64) -> ! {
    confine::detach_from_parent();
    let channel = Channel::open();
    interpreter(seed).enter(|vm| {
        let job: Job = channel.receive();
        crash::leave_last_words(vm);
        let missing_protections =
            confine::confine((!job.is_renewable).then_some(job.cpu_seconds), job.memory_megabytes);
        channel.send(&Message::Confined { missing_protections });
        let bridge = Bridge::leak(channel, job);
        match run(bridge, vm) {
            Ok(answer) => bridge.channel.finish(&Message::Report(ProgramEvent::Finished { answer })),
            Err(exception) => bridge.fail_at(failure(&exception, bridge, vm), line_of(&exception)),
        }
    })
}

fn interpreter(seed: u64) -> Interpreter {
    let mut settings = Settings::default();
    settings.hash_seed = Some((seed ^ (seed >> 32)) as u32);
    settings.install_signal_handlers = false;
    settings.argv = vec![PROGRAM_PATH.to_owned()];
    let builder = Interpreter::builder(settings);
    let native_modules = rustpython_stdlib::stdlib_module_defs(&builder.ctx);
    builder.add_native_modules(&native_modules).add_frozen_modules(rustpython_pylib::FROZEN_STDLIB).build()
}

fn run(bridge: &'static Bridge, vm: &VirtualMachine) -> PyResult<Value> {
    let globals = hooks::install(bridge, vm)?;
    let builtins = vm.builtins.dict();
    let is_builtin = |name: &str| builtins.contains_key(name, vm);
    let (code, guards) = rewrite::compile(&bridge.job, &is_builtin).unwrap_or_else(|error| {
        bridge.fail_at(Failure::Program(format!("SyntaxError: {}", error.cause)), error.line)
    });
    emulation::install(guards, &globals, bridge, vm)?;
    let ended = vm.run_code_obj(vm.ctx.new_code(code), Scope::with_builtins(None, globals.clone(), vm));
    bridge.support("output", vm)?.get_attr("flush", vm)?.call((), vm)?;
    match ended {
        Err(exception) if !is_clean_exit(&exception, vm)? => Err(exception),
        _ => answer(&globals, bridge, vm),
    }
}

fn answer(globals: &PyDictRef, bridge: &Bridge, vm: &VirtualMachine) -> PyResult<Value> {
    match globals.get_item_opt("answer", vm)? {
        Some(answer) => convert::Exporter::new(bridge, vm).value(&answer),
        None => Ok(Value::None),
    }
}

fn is_clean_exit(exception: &PyBaseExceptionRef, vm: &VirtualMachine) -> PyResult<bool> {
    if !exception.fast_isinstance(vm.ctx.exceptions.system_exit) {
        return Ok(false);
    }
    let code = exception.as_object().get_attr("code", vm)?;
    Ok(vm.is_none(&code) || vm.bool_eq(&code, &vm.new_pyobj(0))?)
}

fn failure(exception: &PyBaseExceptionRef, bridge: &Bridge, vm: &VirtualMachine) -> Failure {
    if let Some(index) = bridge.index_of_error(exception.as_object()) {
        return Failure::Unhandled(index);
    }
    let mut message = exception.class().name().to_string();
    if let Ok(text) = exception.as_object().str(vm)
        && !text.is_empty()
    {
        message = format!("{message}: {}", sketch::shorten(&sketch::text(&text), 1000));
    }
    if let Some(name) = suggestion::offer_suggestions(exception, vm) {
        message = format!("{message}. Did you mean: '{name}'?");
    }
    if let Some(place) = place_in_library(exception, bridge) {
        message = format!("{message} ({place})");
    }
    Failure::Program(message)
}

/// The innermost line of a library that the exception passed through.
fn place_in_library(exception: &PyBaseExceptionRef, bridge: &Bridge) -> Option<String> {
    let entries = std::iter::successors(exception.__traceback__(), |entry| entry.next.lock().clone());
    let places = entries.filter_map(|entry| {
        let path = entry.frame.code.source_path().as_bytes();
        let library = bridge.job.libraries.iter().find(|library| library.file.as_bytes() == path)?;
        Some(format!("{}, line {}", library.file, entry.lineno.get()))
    });
    places.last()
}

/// The innermost line of the program's own text that the exception passed through.
fn line_of(exception: &PyBaseExceptionRef) -> Option<u32> {
    let entries = std::iter::successors(exception.__traceback__(), |entry| entry.next.lock().clone());
    let innermost = entries.filter(|entry| bridge::is_program(&entry.frame)).last()?;
    innermost.lineno.get().try_into().ok()
}
