//! The native functions, and the Python support code that is built on them.

use rustpython_vm::builtins::{PyDictRef, PyModule, PyStr, PyStrRef};
use rustpython_vm::compiler::Mode;
use rustpython_vm::function::{FuncArgs, IntoPyNativeFn};
use rustpython_vm::scope::Scope;
use rustpython_vm::{AsObject, PyObjectRef, PyRef, PyResult, VirtualMachine};

use super::bridge::{Bridge, DIALECT_MODULE};
use super::tracer::Tracer;
use super::{convert, sketch};
use crate::sandbox::rewrite::{hook, is_forbidden_module};
use crate::sandbox::wire::Failure;
use crate::sandbox::{Emulation, ProgramEvent, Request, death};

/// Makes the interpreter ready for the program, and returns the program's globals.
pub fn install(bridge: &'static Bridge, vm: &VirtualMachine) -> PyResult<PyDictRef> {
    let main = new_module("__main__", vm)?;
    install_host_module(bridge, vm)?;
    load(DIALECT_MODULE, include_str!("../python/dialect.py"), vm)?;
    load("_library", include_str!("../python/library.py"), vm)?;
    install_natives(bridge, vm)?;
    // As globals: at module level, RustPython takes ten times as long to find a builtin.
    install_attribute_hooks(&main, bridge, vm)?;
    install_trace_hooks(&main, bridge, vm)?;
    guard_imports(bridge, vm)?;
    install_libraries(bridge, vm)?;
    Ok(main.dict())
}

/// The module that `python/_host.pyi` describes.
fn install_host_module(bridge: &'static Bridge, vm: &VirtualMachine) -> PyResult<()> {
    let host = new_module("_host", vm)?;
    host.set_attr("seed", vm.new_pyobj(bridge.job.seed), vm)?;
    host.set_attr("clock", vm.new_pyobj(bridge.job.clock), vm)?;

    let attribute =
        move |object: PyObjectRef, name: String, expected: Option<String>, vm: &VirtualMachine| {
            let object =
                bridge.handle(&object).ok_or_else(|| vm.new_type_error("a program cannot make objects"))?;
            bridge.request(Request::Attribute { object, name, expected }, vm)
        };
    let semantic = move |mut arguments: FuncArgs, vm: &VirtualMachine| {
        let (function, expected) = (take_first(&mut arguments, vm)?, take_first(&mut arguments, vm)?);
        let call = bridge.call(function, arguments, vm)?;
        bridge.request(Request::Semantic { call, expected }, vm)
    };
    let action = move |mut arguments: FuncArgs, vm: &VirtualMachine| {
        let function: String = take_first(&mut arguments, vm)?;
        if bridge.job.emulation == Emulation::Everything {
            return Err(vm.invoke_exception(
                bridge.support("Undefined", vm)?.try_into_value(vm)?,
                vec![vm.new_pyobj(format!("name '{function}' is not defined"))],
            )?);
        }
        bridge.request(Request::Action(bridge.call(function, arguments, vm)?), vm)
    };
    let printed = move |text: PyStrRef, vm: &VirtualMachine| {
        bridge.report(vm, |line| ProgramEvent::Printed { line, text: sketch::text(&text) });
    };
    let forbid =
        move |what: String, vm: &VirtualMachine| -> PyResult<()> { bridge.fail(forbidden(&what), vm) };
    // Native, because at the recursion limit no Python function can be called.
    let on_raise =
        move |_code: PyObjectRef, _offset: PyObjectRef, exception: PyObjectRef, vm: &VirtualMachine| {
            if exception.fast_isinstance(vm.ctx.exceptions.memory_error) {
                bridge.fail(Failure::Limit(death::out_of_memory(bridge.job.memory_megabytes)), vm);
            } else if exception.fast_isinstance(vm.ctx.exceptions.recursion_error) {
                bridge.fail(Failure::Limit("the program went past the maximum recursion depth".into()), vm);
            }
        };
    define(&host, "elapsed", move || bridge.elapsed.get(), vm)?;
    define(&host, "attribute", attribute, vm)?;
    define(&host, "semantic", semantic, vm)?;
    define(&host, "action", action, vm)?;
    define(&host, "printed", printed, vm)?;
    define(&host, "forbid", forbid, vm)?;
    define(&host, "end_if_past_a_limit", on_raise, vm)
}

/// As builtins, so that the program may shadow them.
fn install_natives(bridge: &'static Bridge, vm: &VirtualMachine) -> PyResult<()> {
    let robot = bridge.support("robot", vm)?;
    for name in &bridge.job.natives {
        let native = vm.new_function(name, move |arguments: FuncArgs, vm: &VirtualMachine| {
            bridge.native(name, arguments, vm)
        });
        vm.builtins.set_attr(name.as_str(), native.clone(), vm)?;
        robot.set_attr(name.as_str(), native, vm)?;
    }
    if let Some(arguments) = &bridge.job.arguments {
        let arguments = convert::import(arguments, bridge, vm)?;
        vm.builtins.set_attr("arguments", arguments.clone(), vm)?;
        robot.set_attr("arguments", arguments, vm)?;
    }
    for handle in &bridge.job.objects {
        vm.builtins.set_attr(handle.name.as_str(), bridge.object(handle, vm)?, vm)?;
    }
    Ok(())
}

/// Each has globals of its own, so a program that shadows a skill does not change a library.
fn install_libraries(bridge: &'static Bridge, vm: &VirtualMachine) -> PyResult<()> {
    let robot = bridge.support("robot", vm)?;
    for (index, library) in bridge.job.libraries.iter().enumerate() {
        let module = new_module(&format!("_skills_{index}"), vm)?;
        let code = vm
            .compile(&library.source, Mode::Exec, library.file.clone())
            .map_err(|error| vm.new_syntax_error(&error, None))?;
        vm.run_code_obj(code, Scope::with_builtins(None, module.dict(), vm))?;
        for name in library.functions.iter().map(|function| function.name.as_str()) {
            if vm.builtins.dict().contains_key(name, vm) {
                return Err(vm.new_value_error(format!("{} redefines Python's `{name}`", library.file)));
            }
            let function = module.get_attr(name, vm)?;
            vm.builtins.set_attr(name, function.clone(), vm)?;
            robot.set_attr(name, function, vm)?;
        }
    }
    Ok(())
}

/// Every method that the program calls comes through these, so the common case stays in Rust.
fn install_attribute_hooks(
    main: &PyRef<PyModule>,
    bridge: &'static Bridge,
    vm: &VirtualMachine,
) -> PyResult<()> {
    for (name, special_case) in [(hook::ATTRIBUTE, "attribute"), (hook::METHOD, "method")] {
        let (robot, special_case) = (bridge.support("robot", vm)?, bridge.support(special_case, vm)?);
        let look_up = move |owner: PyObjectRef, name: PyStrRef, usage: PyObjectRef, vm: &VirtualMachine| {
            if owner.is(&robot) || (owner.downcastable::<PyStr>() && bridge.handle(&owner).is_some()) {
                special_case.call((owner, name, usage), vm)
            } else {
                owner.get_attr(&name, vm)
            }
        };
        define(main, name, look_up, vm)?;
    }
    main.set_attr(hook::UNDEFINED, bridge.support("undefined", vm)?, vm)
}

fn install_trace_hooks(main: &PyRef<PyModule>, bridge: &'static Bridge, vm: &VirtualMachine) -> PyResult<()> {
    let tracer: &Tracer = Box::leak(Box::default());
    let ran = move |vm: &VirtualMachine| tracer.ran(bridge, vm);
    define(main, hook::RAN, ran, vm)?;
    define(main, hook::ENTERED, move |vm: &VirtualMachine| tracer.entered(bridge, vm), vm)?;
    main.set_attr(hook::TRACING, vm.new_pyobj(true), vm)
}

/// This gives a clear fault on the right line. It is not the wall: the kernel is.
fn guard_imports(bridge: &'static Bridge, vm: &VirtualMachine) -> PyResult<()> {
    let importlib = vm.import("_frozen_importlib", 0)?.try_into_value(vm)?;
    // The first serves `import` statements, and the second all of `importlib`.
    for (module, function) in [(&vm.builtins, "__import__"), (&importlib, "_gcd_import")] {
        let import = module.get_attr(function, vm)?;
        let guarded = move |arguments: FuncArgs, vm: &VirtualMachine| {
            let name = arguments.args.first().or(arguments.kwargs.get("name"));
            let name = name.and_then(|name| name.downcast_ref::<PyStr>()?.to_str()).unwrap_or_default();
            if is_forbidden_module(name) && !is_imported_by_library(vm) {
                bridge.fail(forbidden(&format!("the module {name}")), vm);
            }
            // Compiled only for the programs that ask for it.
            if name.split('.').next() == Some("numpy")
                && vm.sys_module.get_attr("modules", vm)?.get_item("numpy", vm).is_err()
            {
                load("numpy", include_str!("../python/arrays.py"), vm)?;
            }
            import.call(arguments, vm)
        };
        define(module, function, guarded, vm)?;
    }
    Ok(())
}

/// Only a module that was imported has a spec: not the program, nor what it gives to `exec`.
fn is_imported_by_library(vm: &VirtualMachine) -> bool {
    let importer = std::iter::successors(vm.current_frame(), |frame| frame.f_back(vm))
        .find(|frame| !matches!(frame.code.obj_name.to_str(), Some("import_module" | "__import__")));
    let spec = importer.and_then(|frame| frame.globals.get_item("__spec__", vm).ok());
    spec.is_some_and(|spec| !vm.is_none(&spec))
}

fn forbidden(what: &str) -> Failure {
    Failure::Forbidden(format!("{what} is forbidden: a program has no files, processes or network"))
}

fn take_first<T: rustpython_vm::TryFromObject>(arguments: &mut FuncArgs, vm: &VirtualMachine) -> PyResult<T> {
    arguments.take_positional().ok_or_else(|| vm.new_type_error("too few arguments"))?.try_into_value(vm)
}

pub fn define<Kind>(
    module: &PyRef<PyModule>,
    name: &'static str,
    function: impl IntoPyNativeFn<Kind>,
    vm: &VirtualMachine,
) -> PyResult<()> {
    module.set_attr(name, vm.new_function(name, function), vm)
}

fn new_module(name: &str, vm: &VirtualMachine) -> PyResult<PyRef<PyModule>> {
    let module = vm.new_module(name, vm.ctx.new_dict(), None);
    vm.sys_module.get_attr("modules", vm)?.set_item(name, module.clone().into(), vm)?;
    Ok(module)
}

pub fn load(name: &str, source: &str, vm: &VirtualMachine) -> PyResult<()> {
    let code = vm
        .compile(source, Mode::Exec, format!("<{name}>"))
        .map_err(|error| vm.new_syntax_error(&error, None))?;
    vm.run_code_obj(code, Scope::with_builtins(None, new_module(name, vm)?.dict(), vm)).map(drop)
}
