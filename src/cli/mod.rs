//! The command line: reads flags and config, and wires the parts.

mod bbh;
mod detect;
mod doctor;
mod eval;
mod facts;
mod flags;
mod keyboard;
mod listen;
mod on_ros;
mod reason;
mod replay;
mod source;
mod station;
mod teach;
mod terminal;
mod tidybot;

use std::{
    io::{IsTerminal, Write},
    process::ExitCode,
};

use anyhow::{Result, bail};
use clap::{CommandFactory, Parser};

use self::{
    flags::{Cli, CommonFlags, RunFlags, Verb},
    keyboard::Keyboard,
    terminal::Terminal,
};
use crate::{
    agent::{Order, Status, Task},
    files,
    setup::Rig,
};

const BAD_USAGE: u8 = 2;

/// Runs the verb that the process's arguments name.
pub fn main() -> ExitCode {
    let result = match Cli::parse().verb {
        Verb::Run { command, flags } => run(command.map(Task::Command), flags),
        Verb::Exec { file, flags } => {
            files::read_text(&file).and_then(|program| run(Some(Task::Program(program)), flags))
        }
        Verb::Listen(flags) => listen::run(flags),
        Verb::Console(flags) => station::console(flags),
        Verb::Mcp(flags) => station::mcp(flags),
        Verb::Detect(flags) => detect::run(flags),
        Verb::Teach(flags) => teach::run(flags),
        Verb::World(flags) => print_world(flags),
        Verb::Reason(flags) => reason::run(flags),
        Verb::Facts(flags) => facts::run(flags),
        Verb::Eval(flags) => eval::run(*flags),
        Verb::Replay(flags) => replay::run(flags),
        Verb::Node(flags) => on_ros::node(flags),
        Verb::Driver(flags) => on_ros::driver(flags),
        Verb::Completions { shell } => print_completions(shell),
        Verb::Doctor { json, flags } => doctor::run(flags, json),
    };
    result.unwrap_or_else(|error| {
        writeln!(std::io::stderr(), "coc: {}", terminal::printable(&format!("{error:#}"))).ok();
        ExitCode::from(BAD_USAGE)
    })
}

fn print_world(flags: CommonFlags) -> Result<ExitCode> {
    std::io::stdout().write_all(flags.settings()?.gazebo_world()?.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

fn print_completions(shell: clap_complete::Shell) -> Result<ExitCode> {
    // The generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "coc", &mut script);
    std::io::stdout().write_all(&script).ok();
    Ok(ExitCode::SUCCESS)
}

/// Carries out one task, or with none, holds a conversation.
fn run(task: Option<Task>, flags: RunFlags) -> Result<ExitCode> {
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
        let mut order = Order { dry_run: flags.dry_run, ..Order::new(task) };
        if !settings.reuse && !flags.json && std::io::stdin().is_terminal() {
            order.precedent = rig.precedent(&order.task).filter(|program| keyboard.accepts(program, &stop));
        }
        let outcome = rig.run(&order, keyboard, &|event| terminal.show(event), &stop);
        terminal.conclude(&outcome);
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

fn exit_code(status: Status) -> ExitCode {
    ExitCode::from(match status {
        Status::Done => 0,
        Status::Failed => 1,
        Status::Refused => 3,
        Status::Stopped => 130,
    })
}
