//! `coc eval`.

use std::{io::Write, path::PathBuf, process::ExitCode};

use anyhow::{Result, ensure};
use clap::Args;

use super::{
    flags::CommonFlags,
    keyboard::Keyboard,
    terminal::{Terminal, printable},
};
use crate::{
    eval::{Case, Suite, Trial},
    trace::Event,
};

#[derive(Args)]
pub struct EvalFlags {
    /// A YAML file of cases
    cases: PathBuf,
    /// How often to run each case, each time with the next seed
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    trials: u32,
    /// Run only the cases whose name holds this text
    #[arg(long, value_name = "TEXT", default_value = "")]
    only: String,
    /// Where the report goes, and the progress that lets an interrupted run go on
    #[arg(long, value_name = "FOLDER", default_value = "eval-results")]
    out: PathBuf,
    /// Print the report as JSON instead of a table
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    common: CommonFlags,
}

pub fn run(flags: EvalFlags) -> Result<ExitCode> {
    let mut cases = Case::load_all(&flags.cases)?;
    cases.retain(|case| case.name.contains(&flags.only));
    ensure!(!cases.is_empty(), "{} has no case to run", flags.cases.display());
    let total = cases.len() * flags.trials as usize;
    let suite = Suite { cases, trials: flags.trials, settings: flags.common.settings()? };

    let done = std::cell::Cell::new(0);
    let progress = |trial: &Trial| {
        done.set(done.get() + 1);
        let verdict = if trial.passed() { "ok".into() } else { format!("FAIL: {}", trial.flaws.join("; ")) };
        let line = format!("[{}/{total}] {}, seed {}: {verdict}", done.get(), trial.case, trial.seed);
        writeln!(std::io::stderr(), "{}", printable(&line)).ok();
    };
    let terminal = Terminal::new(true);
    let show_downloads = |event: Event| {
        if matches!(event, Event::Preparing { .. }) {
            terminal.show(event);
        }
    };
    let Some(report) =
        suite.run(&flags.out, &progress, &show_downloads, &Keyboard::new(Vec::new(), true)?.stop())?
    else {
        writeln!(std::io::stderr(), "Stopped. The same command goes on from here.").ok();
        return Ok(ExitCode::from(130));
    };
    let text = if flags.json { serde_json::to_string(&report)? } else { printable(&report.to_string()) };
    writeln!(std::io::stdout(), "{text}").ok();
    Ok(ExitCode::from(u8::from(report.failed > 0)))
}
