//! What `coc eval` and its benchmarks share.

use std::{cell::Cell, fmt::Display, io::Write, path::PathBuf, process::ExitCode};

use anyhow::Result;
use clap::Args;
use serde::Serialize;

use super::{
    keyboard::Keyboard,
    terminal::{Terminal, printable},
};
use crate::{
    stop::Stop,
    trace::{Event, Observer},
};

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
