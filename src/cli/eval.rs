//! `coc eval`.

use std::{cell::Cell, fmt::Display, io::Write, path::PathBuf, process::ExitCode};

use anyhow::{Context, Result, ensure};
use clap::{Args, Subcommand};
use serde::Serialize;

use super::{
    bbh,
    flags::CommonFlags,
    keyboard::Keyboard,
    terminal::{Terminal, printable},
    tidybot,
};
use crate::{
    eval::{Case, Contender, Suite, Trial},
    stop::Stop,
    trace::{Event, Observer},
};

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
pub struct EvalFlags {
    #[command(subcommand)]
    benchmark: Option<Benchmark>,
    /// A YAML file of cases
    #[arg(required = true)]
    cases: Option<PathBuf>,
    /// How often to run each case, each time with the next seed
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    trials: u32,
    /// Who carries out the commands; several are joined by commas
    #[arg(long, value_delimiter = ',', default_value = "coc")]
    agent: Vec<Contender>,
    #[command(flatten)]
    scoring: ScoringFlags,
    #[command(flatten)]
    common: CommonFlags,
}

#[derive(Subcommand)]
enum Benchmark {
    /// BIG-Bench Hard, by each of the paper's methods
    Bbh(bbh::BbhFlags),
    /// TidyBot: putting objects away after a few examples
    Tidybot(tidybot::TidybotFlags),
}

/// What every evaluation takes.
#[derive(Args)]
pub struct ScoringFlags {
    /// Run only what has this text in its name
    #[arg(long, value_name = "TEXT", default_value = "")]
    pub only: String,
    /// Where the report goes, and the progress that lets an interrupted run go on
    #[arg(long, value_name = "FOLDER", default_value = "eval-results")]
    pub out: PathBuf,
    /// Print the report as JSON instead of a table
    #[arg(long)]
    json: bool,
}

pub fn run(flags: EvalFlags) -> Result<ExitCode> {
    let EvalFlags { benchmark, cases, trials, agent, scoring, common } = flags;
    let file = match benchmark {
        Some(Benchmark::Bbh(flags)) => return bbh::run(flags),
        Some(Benchmark::Tidybot(flags)) => return tidybot::run(flags),
        None => cases.context("give a file of cases")?,
    };
    let mut cases = Case::load_all(&file)?;
    cases.retain(|case| case.name.contains(&scoring.only));
    ensure!(!cases.is_empty(), "{} has no case to run", file.display());
    let total = agent.len() * cases.len() * trials as usize;
    let suite = Suite { cases, agents: agent, trials, settings: common.settings()? };

    let describe = |trial: &Trial| {
        let verdict = if trial.passed() { "ok".into() } else { format!("FAIL: {}", trial.flaws.join("; ")) };
        format!("{}, seed {}: {verdict}", trial.case, trial.seed)
    };
    scoring.conduct(
        total,
        |tick, observer, stop| suite.run(&scoring.out, &|trial| tick(describe(trial)), observer, stop),
        |report| report.failed == 0,
    )
}

impl ScoringFlags {
    /// Runs an evaluation of `total` parts, which ticks off each with a line, and prints its report.
    pub fn conduct<R: Serialize + Display>(
        &self,
        total: usize,
        evaluate: impl FnOnce(&dyn Fn(String), Observer, &Stop) -> Result<Option<R>>,
        has_passed: impl FnOnce(&R) -> bool,
    ) -> Result<ExitCode> {
        let (done, terminal) = (Cell::new(0), Terminal::new(true));
        let tick = |line: String| {
            done.set(done.get() + 1);
            writeln!(std::io::stderr(), "[{}/{total}] {}", done.get(), printable(&line)).ok();
        };
        let show_downloads = |event: Event| {
            if matches!(event, Event::Preparing { .. }) {
                terminal.show(event);
            }
        };
        let Some(report) = evaluate(&tick, &show_downloads, &Keyboard::new(Vec::new(), true)?.stop())? else {
            writeln!(std::io::stderr(), "Stopped. The same command goes on from here.").ok();
            return Ok(ExitCode::from(130));
        };
        let text = if self.json { serde_json::to_string(&report)? } else { printable(&report.to_string()) };
        writeln!(std::io::stdout(), "{text}").ok();
        Ok(ExitCode::from(u8::from(!has_passed(&report))))
    }
}
