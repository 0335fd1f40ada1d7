//! A suite's results, as JSON and as a table.

use std::{collections::BTreeMap, fmt};

use serde::Serialize;

use super::Trial;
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
        let passed = trials.iter().filter(|trial| trial.passed()).count();
        Self {
            version: 1,
            simulator: settings.sim.unwrap_or(SimKind::Embedded),
            model: settings.model_label(),
            seed: settings.seed,
            passed,
            failed: trials.len() - passed,
            interval_95: wilson_interval(passed, trials.len()),
            trials,
        }
    }
}

/// The 95% Wilson interval of a share, which stays sensible for few trials and near 100%.
pub fn wilson_interval(successes: usize, trials: usize) -> [f64; 2] {
    const Z: f64 = 1.96;
    let (successes, trials) = (successes as f64, trials as f64);
    let spread = Z * (successes * (trials - successes) / trials.max(1.0) + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|offset| ((successes + Z * Z / 2.0 + offset) / (trials + Z * Z)).clamp(0.0, 1.0))
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "Simulator: {:?}. Model: {}. First seed: {}.\n", self.simulator, self.model, self.seed)?;
        writeln!(f, "| Case | Passed | 95% interval | Failed in | Median time | To first step | Requests |")?;
        writeln!(f, "|---|---|---|---|---|---|---|")?;
        for first in self.trials.iter().filter(|trial| trial.seed == self.seed) {
            let trials: Vec<&Trial> = self.trials.iter().filter(|trial| trial.case == first.case).collect();
            row(f, &first.case.replace('|', "\\|"), &trials)?;
        }
        row(f, "**All**", &self.trials.iter().collect::<Vec<_>>())
    }
}

fn row(f: &mut fmt::Formatter, name: &str, trials: &[&Trial]) -> fmt::Result {
    let passed = trials.iter().filter(|trial| trial.passed()).count();
    let [low, high] = wilson_interval(passed, trials.len()).map(|share| share * 100.0);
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
        "| {name} | {passed}/{} | {low:.1} to {high:.1}% | {} | {} | {} | {} |",
        trials.len(),
        stages.join(", "),
        seconds(median(|trial| Some(trial.seconds))),
        seconds(median(|trial| trial.seconds_to_first_step)),
        median(|trial| Some(trial.model_requests.into())).unwrap_or_default(),
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_interval_matches_known_values() {
        let rounded = |successes, trials| {
            super::wilson_interval(successes, trials).map(|share| (share * 1e3).round() / 1e3)
        };
        assert_eq!(rounded(50, 100), [0.404, 0.596]);
        assert_eq!(rounded(10, 10), [0.722, 1.0]);
        assert_eq!(rounded(0, 0), [0.0, 1.0]);
    }
}
