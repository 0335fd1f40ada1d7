//! What the interpreter keeps of the host: the channel, its objects and its errors.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use rustpython_vm::frame::Frame;
use rustpython_vm::{AsObject, Py, PyObject, PyObjectRef, PyResult, VirtualMachine};

use super::channel::Channel;
use crate::fault::Fault;
use crate::sandbox::rewrite::PROGRAM_PATH;
use crate::sandbox::wire::{Failure, Message};
use crate::sandbox::{Handle, Job, ProgramEvent};

/// The module made from `python/dialect.py`.
pub const DIALECT_MODULE: &str = "_dialect";

/// What the native functions share.
pub struct Bridge {
    pub channel: Channel,
    pub job: Job,
    /// As the host's last reply gave it.
    pub elapsed: Cell<f64>,
    /// By [`Handle::id`]. Keeping them alive keeps their addresses from being used again.
    objects: RefCell<HashMap<u32, PyObjectRef>>,
    /// By the Python object's address.
    handles: RefCell<HashMap<usize, Handle>>,
    /// The exceptions made from the host's errors, in order.
    errors: RefCell<Vec<PyObjectRef>>,
}

impl Bridge {
    /// It lives as long as the process, as the functions that capture it do.
    pub fn leak(channel: Channel, job: Job) -> &'static Self {
        let (elapsed, objects, handles, errors) = Default::default();
        Box::leak(Box::new(Self { channel, job, elapsed, objects, handles, errors }))
    }

    /// Tells the host something about the current line. Work that outlasts the last line, such as
    /// flushing output, belongs to that line.
    pub fn report(&self, vm: &VirtualMachine, report: impl FnOnce(u32) -> ProgramEvent) {
        let line =
            current_line(vm).unwrap_or_else(|| self.job.program.trim_end().lines().count().max(1) as u32);
        self.channel.send(&Message::Report(report(line)));
    }

    /// Ends the program where it stands. No exception is involved, so nothing can catch it.
    pub fn fail(&self, failure: Failure, vm: &VirtualMachine) -> ! {
        self.fail_at(failure, current_line(vm))
    }

    pub fn fail_at(&self, failure: Failure, line: Option<u32>) -> ! {
        self.channel.finish(&Message::Failed { failure, line })
    }

    /// The one Python object that stands for `handle`.
    pub fn object(&self, handle: &Handle, vm: &VirtualMachine) -> PyResult {
        if let Some(object) = self.objects.borrow().get(&handle.id) {
            return Ok(object.clone());
        }
        let object = self.support("Object", vm)?.call((handle.name.clone(),), vm)?;
        self.handles.borrow_mut().insert(object.get_id(), handle.clone());
        self.objects.borrow_mut().insert(handle.id, object.clone());
        Ok(object)
    }

    /// `None` for anything but a host's object.
    pub fn handle(&self, object: &PyObject) -> Option<Handle> {
        self.handles.borrow().get(&object.get_id()).cloned()
    }

    /// Which of the host's errors `exception` is, if any.
    pub fn index_of_error(&self, exception: &PyObject) -> Option<usize> {
        self.errors.borrow().iter().position(|error| error.is(exception))
    }

    /// A name from `python/dialect.py`.
    pub fn support(&self, name: &'static str, vm: &VirtualMachine) -> PyResult {
        vm.sys_module.get_attr("modules", vm)?.get_item(DIALECT_MODULE, vm)?.get_attr(name, vm)
    }

    /// What the program sees of a host's error.
    pub fn exception(&self, fault: &Fault, vm: &VirtualMachine) -> PyResult {
        let kind = serde_json::json!(fault.kind).as_str().unwrap_or_default().to_owned();
        let made =
            self.support("robot_error", vm).and_then(|make| make.call((kind, fault.message.clone()), vm));
        // Every error takes a place, so that the host's count and ours agree.
        self.errors.borrow_mut().push(made.clone().unwrap_or_else(|_| vm.ctx.none()));
        made
    }
}

/// Whether the frame runs the program's own text.
pub fn is_program(frame: &Py<Frame>) -> bool {
    frame.code.source_path().as_bytes() == PROGRAM_PATH.as_bytes()
}

/// The innermost running line of the program's own text. Does not allocate.
pub fn current_line(vm: &VirtualMachine) -> Option<u32> {
    let frames = vm.frames.try_borrow().ok()?;
    // SAFETY: a frame is alive for as long as it is on this list.
    let innermost =
        frames.iter().rev().map(|frame| unsafe { frame.as_ref() }).find(|frame| is_program(frame))?;
    innermost.f_lineno().try_into().ok()
}
