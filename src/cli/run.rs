//! `coc run` and `coc exec`.

use std::{
    io::{IsTerminal, Write},
    process::ExitCode,
};

use anyhow::{Result, bail};

use super::{exit_code::exit_code, flags::RunFlags, keyboard::Keyboard, terminal::Terminal};
use crate::{
    agent::{Order, Task},
    setup::Rig,
    trace::Event,
};

/// Carries out one task, or with none, holds a conversation.
pub fn run(task: Option<Task>, flags: RunFlags) -> Result<ExitCode> {
    match &task {
        None if !std::io::stdin().is_terminal() => {
            bail!("give a command, as in: coc run \"Put the cup on the tray.\"")
        }
        Some(Task::Command(command)) if command.trim().is_empty() => bail!("the command is empty"),
        _ => {}
    }
    let settings = flags.common.settings()?;
    let mut rig = Rig::simulated(&settings)?;
    let mut keyboard = Keyboard::new(flags.reply, flags.dry_run)?;

    let mut carry_out = |task: Task, keyboard: &mut Keyboard| {
        let terminal = Terminal::new(flags.json);
        let stop = keyboard.stop();
        let mut order = Order {
            dry_run: flags.dry_run,
            arguments: flags.arguments.clone().unwrap_or_default(),
            label: flags.label.clone(),
            ..Order::new(task)
        };
        if !settings.reuse && !flags.json && std::io::stdin().is_terminal() {
            order.precedent = rig.precedent(&order.task).filter(|program| keyboard.accepts(program, &stop));
        }
        if matches!(order.task, Task::Command(_)) && !order.dry_run {
            keyboard.hear_corrections();
        }
        let outcome = rig.run(&order, keyboard, &|event| terminal.show(event), &stop);
        terminal.conclude(&outcome);
        if let Some(words) = stop.take_correction() {
            terminal.show(Event::late_correction(&words));
        }
        if flags.json {
            writeln!(std::io::stdout(), "{}", serde_json::json!(outcome)).ok();
        }
        outcome.status
    };
    let Some(task) = task else {
        while let Some(command) = keyboard.next_command() {
            carry_out(Task::Command(command), &mut keyboard);
        }
        return Ok(ExitCode::SUCCESS);
    };
    Ok(exit_code(carry_out(task, &mut keyboard)))
}
