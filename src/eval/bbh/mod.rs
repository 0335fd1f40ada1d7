//! BIG-Bench Hard (Suzgun et al., 2022), the benchmark of the paper.

mod chart;
mod items;
mod marking;
mod report;

use std::{fs, path::Path};

use anyhow::{Context, Result};
pub use items::{Item, Prompting};
pub use report::{Attempt, Report};

use super::{campaign, write_report};
use crate::{
    chain::{Method, Reasoner},
    setup::{Resources, Settings},
    stop::Stop,
    trace::Observer,
};

/// Noon on 1 January 2024. With a fixed clock, a program makes the same requests in every run.
const CLOCK: f64 = 1_704_110_400.0;

/// The methods that share a conversation come together, so that a local model reads it once.
const ORDER: [Method; 8] = [
    Method::Python,
    Method::Model,
    Method::TryPython,
    Method::ModelState,
    Method::TryPythonState,
    Method::Interweave,
    Method::Thought,
    Method::Direct,
];

/// Items, and the ways to put them to some models.
pub struct Benchmark {
    /// What is asked.
    pub items: Vec<Item>,
    /// Which examples the model is shown.
    pub prompting: Prompting,
    /// The methods to try.
    pub methods: Vec<Method>,
    /// One for each model.
    pub contestants: Vec<Settings>,
    /// For a trace or a chain of thought.
    pub max_tokens: u32,
    /// How many items are under way at once; by default, as suits the model.
    pub jobs: Option<u16>,
}

impl Benchmark {
    /// Tells `progress` of each item's attempts, and writes the report into `folder`. After a stop
    /// there is no report. Every reply is kept in `folder`, which is how a second run goes on from the
    /// first, and how the methods come to share one program.
    pub fn run(
        &self,
        folder: &Path,
        progress: &dyn Fn(&[Attempt]),
        observer: Observer,
        stop: &Stop,
    ) -> Result<Option<Report>> {
        let mut attempts = Vec::new();
        for settings in &self.contestants {
            let attempt_item = |item: &Item, resources: Resources, observer: Observer, stop: &Stop| {
                let mut reasoner = resources.reasoner(settings)?;
                reasoner.options.clock = Some(CLOCK);
                reasoner.options.max_working_tokens = self.max_tokens;
                reasoner.options.examples = self.prompting.examples(&item.task)?;
                Ok(self.attempt(item, &settings.model_label(), reasoner, observer, stop))
            };
            let campaign = campaign::Campaign { settings, folder, jobs: self.jobs, observer, stop };
            let Some(made) = campaign.run(&self.items, attempt_item, |made| progress(made))? else {
                return Ok(None);
            };
            attempts.extend(made.into_iter().flatten());
        }
        let report = Report::new(self.prompting, self.max_tokens, attempts);
        write_report(folder, "bbh", &report)?;
        let chart = folder.join("bbh.svg");
        fs::write(&chart, chart::draw(&report))
            .with_context(|| format!("cannot write {}", chart.display()))?;
        Ok(Some(report))
    }

    fn attempt(
        &self,
        item: &Item,
        model: &str,
        mut reasoner: Reasoner,
        observer: Observer,
        stop: &Stop,
    ) -> Vec<Attempt> {
        let attempt = |method: Method| {
            reasoner.options.method = method;
            let reasoning = reasoner.answer(&item.question, observer, stop);
            Attempt {
                model: model.to_owned(),
                method,
                task: item.task.clone(),
                index: item.index,
                is_right: marking::is_right(&reasoning.answer, &item.target, &item.question),
                answer: reasoning.answer,
                answered_by: reasoning.answered_by,
                model_requests: reasoning.model_requests,
                error: reasoning.error.or(reasoning.recovered_from),
            }
        };
        ORDER.into_iter().filter(|method| self.methods.contains(method)).map(attempt).collect()
    }
}
