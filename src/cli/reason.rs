//! `coc reason`.

use std::{io::Write, process::ExitCode};

use anyhow::{Result, ensure};
use clap::Args;
use serde::Serialize;

use super::{
    flags::CommonFlags,
    keyboard::Keyboard,
    terminal::{Terminal, printable},
};
use crate::{
    agent::Status,
    chain::{Method, Reasoning},
    fault::FaultKind,
    setup::Resources,
    trace::{Event, Phase},
};

#[derive(Args)]
pub struct ReasonFlags {
    /// In any words
    #[arg(allow_hyphen_values = true)]
    question: String,
    /// Which of the paper's variants to use
    #[arg(long, default_value_t)]
    method: Method,
    /// Print the result, with the trace, as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    common: CommonFlags,
}

#[derive(Serialize)]
struct Verdict<'a> {
    status: Status,
    #[serde(flatten)]
    reasoning: &'a Reasoning,
}

pub fn run(flags: ReasonFlags) -> Result<ExitCode> {
    let (question, settings) = (flags.question.trim(), flags.common.settings()?);
    ensure!(!question.is_empty(), "the question is empty");
    let limit = settings.limits.max_command_bytes as usize;
    ensure!(question.len() <= limit, "the question is longer than `max_command_bytes`, which is {limit}");
    let mut reasoner = Resources::load(&settings)?.reasoner(&settings)?;
    reasoner.options.method = flags.method;

    // Standard output is left to the answer.
    let terminal = Terminal::new(true);
    let stop = Keyboard::new(Vec::new(), true)?.stop();
    let reasoning = reasoner.answer(question, &|event| terminal.show(event), &stop);
    // This shows nothing, and ends the model's last line.
    terminal.show(Event::Phase { phase: Phase::Approve });

    let (status, code) = match &reasoning.error {
        None => (Status::Done, 0),
        Some(fault) if fault.kind == FaultKind::Stopped => (Status::Stopped, 130),
        Some(_) => (Status::Refused, 3),
    };
    let answer = reasoning.answer.as_str().map_or_else(|| reasoning.answer.to_string(), printable);
    match &reasoning.error {
        _ if flags.json => {
            writeln!(std::io::stdout(), "{}", serde_json::json!(Verdict { status, reasoning: &reasoning }))
        }
        None => writeln!(std::io::stdout(), "{answer}"),
        Some(fault) => {
            let place = fault.line.map_or(String::new(), |line| format!("line {line}: "));
            writeln!(std::io::stderr(), "coc: no answer: {place}{}", printable(&fault.message))
        }
    }
    .ok();
    Ok(ExitCode::from(code))
}
