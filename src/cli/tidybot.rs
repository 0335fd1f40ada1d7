//! `coc eval tidybot`.

use std::{path::PathBuf, process::ExitCode};

use anyhow::{Result, ensure};
use clap::Args;

use super::{flags::CommonFlags, scoring::ScoringFlags};
use crate::eval::tidybot::{self, Scenario};

#[derive(Args)]
pub struct TidybotFlags {
    /// The benchmark's scenarios.yml
    file: PathBuf,
    /// How many scenarios to take, evenly spaced through the file [default: all]
    #[arg(long, value_name = "N")]
    items: Option<usize>,
    #[command(flatten)]
    scoring: ScoringFlags,
    #[command(flatten)]
    common: CommonFlags,
}

pub fn run(flags: TidybotFlags) -> Result<ExitCode> {
    let TidybotFlags { file, items, scoring, common } = flags;
    let (mut scenarios, settings) = (Scenario::load_all(&file)?, common.settings()?);
    scenarios.retain(|scenario| scenario.tags.join(" ").contains(&scoring.only));
    // The file is sorted by room.
    let count = items.unwrap_or(usize::MAX).min(scenarios.len());
    let scenarios: Vec<_> =
        (0..count).map(|index| scenarios[index * scenarios.len() / count].clone()).collect();
    ensure!(!scenarios.is_empty(), "{} has no scenario to run", file.display());
    scoring.conduct(
        scenarios.len(),
        |tick, observer, stop| {
            tidybot::run(
                &scenarios,
                &settings,
                &scoring.out,
                &|score| tick(format!("{score} right")),
                observer,
                stop,
            )
        },
        |_| true,
    )
}
