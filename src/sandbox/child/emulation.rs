//! The native half of statement emulation. `python/emulation.py` is the other.

use std::cell::OnceCell;

use rustpython_vm::builtins::{PyDictRef, PyModule, PyStrRef};
use rustpython_vm::{PyObjectRef, PyRef, PyResult, VirtualMachine};

use super::bridge::Bridge;
use super::sketch::{self, shorten, sketch};
use super::{convert, hooks};
use crate::sandbox::rewrite::{Guards, hook};
use crate::sandbox::wire::Failure;
use crate::sandbox::{Emulation, Request, Statement, Value, Wanted};

const MODULE: &str = "_emulation";
const MOST_CHARACTERS: usize = 1000;

/// Gives the program the globals that its guards use.
pub fn install(
    guards: Guards,
    globals: &PyDictRef,
    bridge: &'static Bridge,
    vm: &VirtualMachine,
) -> PyResult<()> {
    let errors = &vm.ctx.exceptions;
    let emulable = match bridge.job.emulation {
        Emulation::Everything => vec![errors.exception_type],
        _ => vec![errors.name_error, errors.attribute_error, errors.import_error],
    };
    let emulable = emulable.into_iter().map(|kind| kind.to_owned().into()).collect();
    globals.set_item(hook::EMULABLE, vm.ctx.new_tuple(emulable).into(), vm)?;

    // Most programs never fail, and so do not pay for compiling the other half.
    let loaded: &OnceCell<PyObjectRef> = Box::leak(Box::default());
    let emulate = move |site: PyObjectRef, vm: &VirtualMachine| {
        let function = match loaded.get() {
            Some(function) => function,
            None => {
                let function = load(&guards, bridge, vm)?;
                loaded.get_or_init(|| function)
            }
        };
        function.call((site,), vm)
    };
    globals.set_item(hook::EMULATE, vm.new_function(hook::EMULATE, emulate).into(), vm)
}

fn load(guards: &Guards, bridge: &'static Bridge, vm: &VirtualMachine) -> PyResult {
    let module = |name: &str| vm.sys_module.get_attr("modules", vm)?.get_item(name, vm);
    let host: PyRef<PyModule> = module("_host")?.try_into_value(vm)?;
    for (name, value) in [
        ("natives", Value::List(bridge.job.given_functions().cloned().map(Value::Str).collect())),
        ("emulates_everything", Value::Bool(bridge.job.emulation == Emulation::Everything)),
        ("sites", Value::List(guards.sites.clone())),
        ("handlers", Value::List(guards.handlers.clone())),
    ] {
        host.set_attr(name, convert::import(&value, bridge, vm)?, vm)?;
    }
    let statement = move |text: String,
                          error: Option<PyStrRef>,
                          form: String,
                          targets: Vec<String>,
                          variables: PyDictRef,
                          vm: &VirtualMachine| {
        let wanted = match form.as_str() {
            "assign" | "augment" => Wanted::AllOf(targets),
            "change" => Wanted::SomeOf(targets),
            "free" => Wanted::Any,
            _ => Wanted::Value(form),
        };
        let show = |(name, value): (PyObjectRef, PyObjectRef)| {
            Ok((name.try_into_value(vm)?, shorten(&sketch(&value, vm), MOST_CHARACTERS)))
        };
        let variables = variables.into_iter().map(show).collect::<PyResult<_>>()?;
        let error = error.map(|error| shorten(&sketch::text(&error), MOST_CHARACTERS));
        bridge.request(Request::Statement(Statement { text, error, wanted, variables }), vm)
    };
    hooks::define(&host, "statement", statement, vm)?;
    let refuse = move |reason: String, vm: &VirtualMachine| -> PyResult<()> {
        bridge.fail(Failure::Program(reason), vm)
    };
    hooks::define(&host, "refuse", refuse, vm)?;
    hooks::load(MODULE, include_str!("../python/emulation.py"), vm)?;
    module(MODULE)?.get_attr("emulate", vm)
}
