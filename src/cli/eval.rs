//! `coc eval`.

use std::{path::PathBuf, process::ExitCode};

use anyhow::{Context, Result, ensure};
use clap::{Args, Subcommand};

use super::{bbh, flags::CommonFlags, scoring::ScoringFlags, tidybot};
use crate::{
    eval::{AgentKind, Case, Comparison, Suite, Trial, write_report},
    setup::Settings,
    stop::Stop,
    trace::Observer,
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
    agent: Vec<AgentKind>,
    /// A second model, as --model takes it, to score beside the first
    #[arg(long, value_name = "MODEL")]
    against: Option<String>,
    /// Like --model-name, for the second model. Alone, it names another on the same server
    #[arg(long, value_name = "NAME")]
    against_name: Option<String>,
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

pub fn run(flags: EvalFlags) -> Result<ExitCode> {
    let EvalFlags { benchmark, cases, trials, agent, against, against_name, scoring, common } = flags;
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
    if against.is_none() && against_name.is_none() {
        return scoring.conduct(
            total,
            |tick, observer, stop| suite.run(&scoring.out, &|trial| tick(describe(trial)), observer, stop),
            |report| report.failed == 0,
        );
    }
    let model = against.unwrap_or(suite.settings.model.clone());
    let rival = Suite {
        settings: Settings { model, model_name: against_name, ..suite.settings.clone() },
        ..suite.clone()
    };
    rival.settings.validate()?;
    let compare = |tick: &dyn Fn(String), observer: Observer, stop: &Stop| {
        let tick = |trial: &Trial| tick(describe(trial));
        let Some(first) = suite.run(&scoring.out, &tick, observer, stop)? else { return Ok(None) };
        let Some(second) = rival.run(&scoring.out.join("against"), &tick, observer, stop)? else {
            return Ok(None);
        };
        let comparison = Comparison::new([first, second]);
        write_report(&scoring.out, "comparison", &comparison).map(|()| Some(comparison))
    };
    scoring.conduct(2 * total, compare, |comparison| comparison.reports[0].failed == 0)
}
