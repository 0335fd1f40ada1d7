//! A suite's results, as JSON and as a table.

use std::{collections::BTreeMap, fmt};

use serde::Serialize;

use super::{Score, Trial};
use crate::setup::{Settings, SimKind};

/// Every trial, and the score. It displays as Markdown.
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    version: u32,
    simulator: SimKind,
    model: String,
    seed: u64,
    /// How many trials passed.
    pub passed: usize,
    /// How many did not.
    pub failed: usize,
    interval_95: [f64; 2],
    trials: Vec<Trial>,
}

impl Report {
    pub(super) fn new(settings: &Settings, trials: Vec<Trial>) -> Self {
        let score: Score = trials.iter().map(Trial::passed).collect();
        Self {
            version: 1,
            simulator: settings.sim.unwrap_or(SimKind::Embedded),
            model: settings.model_label(),
            seed: settings.seed,
            passed: score.right,
            failed: score.total - score.right,
            interval_95: score.interval_95,
            trials,
        }
    }
}

/// The reports of two models on one suite.
#[derive(Serialize)]
pub struct Comparison {
    version: u32,
    pub reports: [Report; 2],
}

impl Comparison {
    pub fn new(reports: [Report; 2]) -> Self {
        Self { version: 1, reports }
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [first, second] = &self.reports;
        writeln!(f, "| Case | {} | {} |\n|---|---|---|", cell(&first.model), cell(&second.model))?;
        let mut row = |name: &str, is_counted: &dyn Fn(&&Trial) -> bool| {
            let [first, second] = self.reports.each_ref().map(|report| {
                let trials = || report.trials.iter().filter(is_counted);
                let score: Score = trials().map(Trial::passed).collect();
                let seconds = trials().map(|it| it.seconds).sum::<f64>() / score.total.max(1) as f64;
                format!("{score}, {} misled, {seconds:.1} s", trials().filter(|it| it.has_misled()).count())
            });
            writeln!(f, "| {name} | {first} | {second} |")
        };
        for own in first.trials.iter().filter(|it| it.seed == first.seed && it.agent == first.trials[0].agent)
        {
            row(&cell(&own.case), &|trial| trial.case == own.case)?;
        }
        row("**All**", &|_| true)
    }
}

fn cell(text: &str) -> String {
    text.replace('|', "\\|")
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "Simulator: {:?}. Model: {}. First seed: {}.\n", self.simulator, self.model, self.seed)?;
        let columns = "Passed | 95% interval | Wrong moves | Misled | Failed in | Median time | To first step | On the model | Requests";
        writeln!(f, "| Case | {columns} |\n|{}", "---|".repeat(10))?;
        for own in self.trials.chunk_by(|a, b| a.agent == b.agent) {
            for first in own.iter().filter(|trial| trial.seed == self.seed) {
                let trials: Vec<&Trial> = own.iter().filter(|trial| trial.case == first.case).collect();
                row(f, &cell(&first.case), &trials)?;
            }
            row(f, &format!("**All, by {}**", own[0].agent), &own.iter().collect::<Vec<_>>())?;
        }
        Ok(())
    }
}

fn row(f: &mut fmt::Formatter, name: &str, trials: &[&Trial]) -> fmt::Result {
    let score: Score = trials.iter().map(|trial| trial.passed()).collect();
    let [low, high] = score.interval_95.map(|share| share * 100.0);
    let mut stages: BTreeMap<String, usize> = BTreeMap::new();
    for trial in trials.iter().filter(|trial| !trial.passed()) {
        *stages
            .entry(trial.failed_in.map_or("outcome".into(), |phase| format!("{phase:?}").to_lowercase()))
            .or_default() += 1;
    }
    let stages: Vec<String> = stages.iter().map(|(stage, count)| format!("{stage} {count}")).collect();
    let median = |measure: fn(&Trial) -> Option<f64>| {
        let mut values: Vec<f64> = trials.iter().filter_map(|trial| measure(trial)).collect();
        values.sort_by(f64::total_cmp);
        values.get(values.len() / 2).copied()
    };
    let seconds = |value: Option<f64>| value.map_or(String::new(), |seconds| format!("{seconds:.1} s"));
    writeln!(
        f,
        "| {name} | {score} | {low:.1} to {high:.1}% | {} | {} | {} | {} | {} | {} | {} |",
        trials.iter().filter(|trial| trial.has_wrong_move).count(),
        trials.iter().filter(|trial| trial.has_misled()).count(),
        stages.join(", "),
        seconds(median(|trial| Some(trial.seconds))),
        seconds(median(|trial| trial.seconds_to_first_step)),
        seconds(median(|trial| Some(trial.seconds_on_model))),
        median(|trial| Some(trial.model_requests.into())).unwrap_or_default(),
    )
}
