//! The command line: reads flags and config, and wires the parts.

#[cfg(feature = "ros")]
mod attach;
mod bbh;
mod calibrate;
mod detect;
mod doctor;
mod eval;
mod exit_code;
mod facts;
mod flags;
mod init;
mod keyboard;
mod listen;
mod measure;
mod on_ros;
mod reason;
mod replay;
mod run;
mod runs;
mod scoring;
mod source;
mod station;
mod teach;
mod terminal;
mod tidybot;
mod verbs;

use std::{io::Write, process::ExitCode};

use anyhow::Result;
use clap::{CommandFactory, Parser};
use tracing_subscriber::{filter::Targets, fmt, prelude::*};

use self::{
    exit_code::BAD_USAGE,
    flags::CommonFlags,
    run::run,
    verbs::{Cli, Verb},
};
use crate::{agent::Task, files};

/// Runs the verb that the process's arguments name.
pub fn main() -> ExitCode {
    start_log();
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
        Verb::Runs(flags) => runs::run(flags),
        Verb::Node(flags) => on_ros::node(flags),
        #[cfg(feature = "ros")]
        Verb::Attach { node, .. } => attach::run(node.as_deref()),
        #[cfg(not(feature = "ros"))]
        Verb::Attach { node, .. } => on_ros::ros::missing(node),
        Verb::Driver(flags) => on_ros::driver(flags),
        Verb::Measure(benchmark) => benchmark.run().map(|()| ExitCode::SUCCESS),
        Verb::Completions { shell } => print_completions(shell),
        Verb::Init(flags) => init::run(flags),
        Verb::Calibrate(flags) => calibrate::run(flags),
        Verb::Doctor { json, flags } => doctor::run(flags, json),
    };
    result.unwrap_or_else(|error| {
        writeln!(std::io::stderr(), "coc: {}", terminal::printable(&format!("{error:#}"))).ok();
        ExitCode::from(BAD_USAGE)
    })
}

/// Diagnostics go to standard error, and only if `RUST_LOG` asks for them.
fn start_log() {
    match std::env::var("RUST_LOG").ok().filter(|it| !it.is_empty()).map(|it| it.parse::<Targets>()) {
        Some(Ok(targets)) => tracing_subscriber::registry()
            .with(fmt::layer().with_writer(std::io::stderr))
            .with(targets)
            .init(),
        Some(Err(error)) => eprintln!("warning: RUST_LOG is ignored: {error}"),
        None => {}
    }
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
