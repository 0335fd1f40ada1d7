//! Requests out, values and errors in.

use rustpython_vm::function::FuncArgs;
use rustpython_vm::{PyResult, VirtualMachine};

use super::bridge::Bridge;
use super::convert::{self, Exporter};
use crate::sandbox::wire::Reply;
use crate::sandbox::{Call, ProgramEvent, Request};

impl Bridge {
    /// Suspends the program until the host replies.
    pub fn request(&self, request: Request, vm: &VirtualMachine) -> PyResult {
        self.report(vm, |line| ProgramEvent::Request { line, request });
        match self.channel.receive::<Reply>() {
            Ok(value) => convert::import(&value, self, vm),
            Err(fault) => Err(self.exception(&fault, vm)?.try_into_value(vm)?),
        }
    }

    pub fn call(&self, function: String, arguments: FuncArgs, vm: &VirtualMachine) -> PyResult<Call> {
        let mut exporter = Exporter::new(self, vm);
        let keywords = arguments.kwargs.into_iter();
        Ok(Call {
            function,
            arguments: arguments.args.iter().map(|value| exporter.value(value)).collect::<PyResult<_>>()?,
            keywords: keywords
                .map(|(name, value)| Ok((name, exporter.value(&value)?)))
                .collect::<PyResult<_>>()?,
        })
    }
}
