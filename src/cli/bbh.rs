//! `coc eval bbh`.

use std::{path::PathBuf, process::ExitCode};

use anyhow::Result;
use clap::{Args, ValueEnum, value_parser};

use super::{flags::CommonFlags, scoring::ScoringFlags};
use crate::{
    chain::{Method, ReasonerOptions},
    eval::bbh::{Attempt, Benchmark, Item, Prompting},
    setup::Settings,
};

#[derive(Args)]
pub struct BbhFlags {
    /// The folder of the benchmark's JSON files
    folder: PathBuf,
    /// How many items to take from the start of each file [default: all]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    items: Option<u32>,
    /// How many items to pass over first in each file
    #[arg(long, value_name = "N", default_value_t = 0)]
    skip: u16,
    /// Which worked examples the model is shown
    #[arg(long, value_enum, default_value_t)]
    examples: Prompting,
    /// The methods to try, joined by commas [default: all]
    #[arg(long, value_delimiter = ',')]
    method: Vec<Method>,
    /// A further model: another --model-name, or a FILE.gguf; repeat it for more
    #[arg(long, value_name = "MODEL")]
    compare: Vec<String>,
    /// The most tokens for a trace or a chain of thought
    #[arg(long, value_name = "N", default_value_t = ReasonerOptions::default().max_working_tokens, value_parser = value_parser!(u32).range(1..))]
    max_tokens: u32,
    /// How many items to have under way at once [default: 4 for a server, else 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    #[command(flatten)]
    scoring: ScoringFlags,
    #[command(flatten)]
    common: CommonFlags,
}

pub fn run(flags: BbhFlags) -> Result<ExitCode> {
    let BbhFlags { folder, items, skip, examples, method, compare, max_tokens, jobs, scoring, common } =
        flags;
    let mut contestants = vec![common.settings()?];
    for model in compare {
        let rival = rival(&contestants[0], model);
        rival.validate()?;
        if !contestants.contains(&rival) {
            contestants.push(rival);
        }
    }
    let places = skip.into()..(items.unwrap_or(u32::MAX) as usize).saturating_add(skip.into());
    let benchmark = Benchmark {
        items: Item::load_all(&folder, &scoring.only, places)?,
        prompting: examples,
        methods: if method.is_empty() { Method::value_variants().into() } else { method },
        contestants,
        max_tokens,
        jobs,
    };
    scoring.conduct(
        benchmark.items.len() * benchmark.contestants.len(),
        |tick, observer, stop| {
            benchmark.run(&scoring.out, &|attempts| tick(describe(attempts)), observer, stop)
        },
        |_| true,
    )
}

/// A second server cannot be named, since it would be sent the key of the first.
fn rival(first: &Settings, model: String) -> Settings {
    if model.to_ascii_lowercase().ends_with(".gguf") {
        Settings { model, model_name: None, ..first.clone() }
    } else {
        Settings { model_name: Some(model), ..first.clone() }
    }
}

fn describe(attempts: &[Attempt]) -> String {
    let right: Vec<String> = attempts
        .iter()
        .filter(|attempt| attempt.is_right)
        .map(|attempt| attempt.method.to_string())
        .collect();
    let right = if right.is_empty() { "no method".into() } else { right.join(", ") };
    attempts
        .first()
        .map_or(String::new(), |first| format!("{} {}: right by {right}", first.task, first.index))
}
