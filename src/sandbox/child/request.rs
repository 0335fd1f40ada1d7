//! Requests out, values and errors in.

use rustpython_vm::bytecode::Instruction;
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
        let Reply { result, elapsed } = self.channel.receive();
        self.elapsed.set(elapsed);
        match result {
            Ok(value) => convert::import(&value, self, vm),
            Err(fault) => Err(self.exception(&fault, vm)?.try_into_value(vm)?),
        }
    }

    /// Calls one of the host's functions.
    pub fn native(&self, name: &String, arguments: FuncArgs, vm: &VirtualMachine) -> PyResult {
        let call = self.call(name.clone(), arguments, vm)?;
        let is_query = self.job.queries.contains(name) && !is_value_dropped(vm);
        self.request(if is_query { Request::Query(call) } else { Request::Native(call) }, vm)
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

/// Whether the call under way is a whole statement. Unlike the source, the bytecode tells that of any alias too.
fn is_value_dropped(vm: &VirtualMachine) -> bool {
    let next = || {
        let frame = vm.current_frame()?;
        let (code, call) = (&frame.code.instructions, (frame.lasti() as usize).checked_sub(1)?);
        let next = call + 1 + code.get(call)?.op.cache_entries();
        Some(code.get(next)?.op)
    };
    matches!(next(), Some(Instruction::PopTop))
}
