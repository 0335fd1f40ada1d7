//! Reports each line that ran, with the variables that it changed.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use rustpython_vm::builtins::{PyDict, PyModule, PyStr};
use rustpython_vm::bytecode::CodeFlags;
use rustpython_vm::{AsObject, Py, PyResult, VirtualMachine};

use super::bridge::Bridge;
use super::sketch::{shorten, sketch};
use crate::sandbox::ProgramEvent;
use crate::sandbox::rewrite::hook;

/// More than anybody reads. After these the program runs untraced, and at full speed.
const MOST_LINES: usize = 500;
const MOST_CHANGES: usize = 12;
const MOST_CHARACTERS: usize = 100;

#[derive(Default)]
pub struct Tracer {
    lines: Cell<usize>,
    /// The last sketch of each variable, by the address of its frame or of the globals.
    scopes: RefCell<HashMap<usize, HashMap<String, String>>>,
}

impl Tracer {
    /// A function begins. Its frame may have the address of one that has ended.
    pub fn entered(&self, bridge: &Bridge, vm: &VirtualMachine) -> PyResult<()> {
        if let Some(frame) = vm.current_frame() {
            self.scopes.borrow_mut().remove(&frame.get_id());
        }
        self.ran(bridge, vm)
    }

    /// The calling line has finished.
    pub fn ran(&self, bridge: &Bridge, vm: &VirtualMachine) -> PyResult<()> {
        if self.lines.get() >= MOST_LINES {
            return Ok(());
        }
        let Some(frame) = vm.current_frame() else { return Ok(()) };
        let mut changes = Vec::new();
        // Only in a function: reading a module's locals makes RustPython delete some of its globals.
        if frame.code.flags.contains(CodeFlags::OPTIMIZED)
            && let Some(locals) = frame.locals(vm)?.obj().downcast_ref::<PyDict>()
        {
            changes = self.changes(frame.get_id(), locals, vm);
        }
        changes.extend(self.changes(frame.globals.get_id(), &frame.globals, vm));
        changes.truncate(MOST_CHANGES);
        bridge.report(vm, |line| ProgramEvent::Ran { line, changes });

        self.lines.update(|lines| lines + 1);
        if self.lines.get() == MOST_LINES {
            frame.globals.set_item(hook::TRACING, vm.new_pyobj(false), vm)?;
        }
        Ok(())
    }

    fn changes(&self, scope: usize, variables: &Py<PyDict>, vm: &VirtualMachine) -> Vec<(String, String)> {
        let mut scopes = self.scopes.borrow_mut();
        let last_sketches = scopes.entry(scope).or_default();
        let mut changes = Vec::new();
        for (name, value) in variables {
            let Some(name) = name.downcast_ref::<PyStr>().and_then(|name| name.to_str()) else { continue };
            if name.starts_with("__") || value.is_callable() || value.downcastable::<PyModule>() {
                continue;
            }
            let now = sketch(&value, vm);
            if last_sketches.get(name) != Some(&now) {
                changes.push((shorten(name, MOST_CHARACTERS), shorten(&now, MOST_CHARACTERS)));
                last_sketches.insert(name.to_owned(), now);
            }
        }
        changes
    }
}
