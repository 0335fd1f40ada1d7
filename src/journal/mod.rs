//! Keeps each run on disk, and repeats it from there.

mod case;
mod folder;
mod format;
mod logbook;
mod pictures;
mod recorder;
mod replay;
mod runs;
mod stored;
mod tally;
mod timeline;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
pub use case::add_case;
pub use replay::{Departure, replay};
pub use runs::{RunSummary, local_time, summaries};
pub use timeline::{Timeline, TimelineEntry};

use self::{
    format::{Header, Record},
    logbook::{Entry, Logbook},
    recorder::Recorder,
};
use crate::{
    agent::{Agent, Environment, Order, Outcome, Task},
    trace::Event,
};

/// A command waits while these are read.
const RUNS_SEARCHED: usize = 200;

/// A folder of runs, which stays under a size by losing its oldest.
#[derive(Clone, Debug)]
pub struct Journal {
    folder: PathBuf,
    most_bytes: u64,
    /// What its runs name as their model.
    pub model: Option<String>,
}

impl Journal {
    /// Nothing is made until the first run.
    pub fn new(folder: PathBuf, megabytes: u32) -> Self {
        Self { folder, most_bytes: u64::from(megabytes) << 20, model: None }
    }

    /// Like [`Agent::run`]. A journal that cannot be written is a warning, and never stops the arm.
    pub fn record(&self, agent: &mut Agent, order: &Order, environment: Environment) -> Outcome {
        let (observer, clock) = (environment.observer, environment.clock);
        let warn = |error: anyhow::Error| {
            observer(Event::Warning {
                text: format!("cannot keep this run in {}: {error:#}", self.folder.display()),
            })
        };
        let (continued, model) =
            (agent.continued_by(order), self.model.clone().filter(|_| environment.model.is_some()));
        let began = Entry::Began {
            version: format::VERSION,
            task: continued.unwrap_or(order).task.text().into(),
            label: order.label.clone().or_else(|| continued?.label.clone()),
            model: model.clone(),
            dry_run: order.dry_run,
        };
        let header = Header {
            model,
            continues: continued.and(agent.interrupted_at()).and_then(|clock| self.run_at(clock)),
            version: format::VERSION,
            release: env!("CARGO_PKG_VERSION").into(),
            clock,
            order: order.clone().into(),
            has_model: environment.model.is_some(),
            agent: (&*agent).into(),
        };
        let begin = || {
            let run = folder::add(&self.folder, clock)?;
            let mut logbook = Logbook::open(&self.folder, folder::name(&run), self.most_bytes)?;
            logbook.write(began)?;
            anyhow::Ok((Recorder::begin(&run, &header, logbook, self.most_bytes)?, run))
        };
        let Ok((recorder, run)) = begin().map_err(warn) else { return agent.run(order, environment) };
        let outcome = recorder.watch(environment, |environment| agent.run(order, environment));
        recorder.end(&outcome).unwrap_or_else(warn);
        folder::trim(&self.folder, self.most_bytes, &run);
        Outcome { journal: Some(run.display().to_string()), ..outcome }
    }

    fn run_at(&self, clock: f64) -> Option<String> {
        let mut names = folder::runs(&self.folder).into_iter().rev().map(|run| folder::name(&run));
        names.find(|name| folder::clock_of(name).is_some_and(|began| (began - clock).abs() < 2e-3))
    }

    /// The program of the latest run in which this command ended as done and moved something, by its own words alone.
    pub fn precedent(&self, command: &str) -> Option<String> {
        let program_of = |run: &PathBuf| {
            let file = run.join(format::FILE);
            let Task::Command(given) = format::order(&file)?.task else { return None };
            if given.trim().to_lowercase() != command.trim().to_lowercase() {
                return None;
            }
            let (header, mut records) = format::read(&file).ok()?;
            let (_, Record::Outcome(outcome)) = records.pop()? else { return None };
            let program = outcome["program"].as_str()?;
            let has_worked = outcome["status"] == "done"
                && header.continues.is_none()
                && outcome["corrections"].is_null()
                && outcome["motions"].get(0).is_some();
            (has_worked && !Agent::try_from(header.agent).ok()?.draws_on_earlier(command, program))
                .then(|| program.to_owned())
        };
        folder::runs(&self.folder).iter().rev().take(RUNS_SEARCHED).find_map(program_of)
    }

    /// The names, orders and statuses of the latest runs in `folder` that are over, newest first.
    pub fn latest(folder: &Path, count: usize) -> Vec<(String, Order, String)> {
        let runs = Vec::from_iter(folder::runs(folder).into_iter().rev().take(count));
        let since = runs.last().and_then(|run| folder::clock_of(&folder::name(run))).unwrap_or(f64::MAX);
        let describe = |summary: RunSummary| {
            let file = folder.join(&summary.run).join(format::FILE);
            let order = format::order(&file).filter(|_| !recorder::is_under_way(&file))?;
            Some((summary.run, order, summary.status))
        };
        summaries(folder, since, f64::MAX).into_iter().rev().filter_map(describe).collect()
    }

    /// The file of a run that is given as `last`, by its name in `folder`, or by a path.
    pub fn find(folder: &Path, run: &Path) -> Result<PathBuf> {
        let found = match [run.to_owned(), folder.join(run)].into_iter().find(|path| path.exists()) {
            None if run == Path::new("last") => folder::runs(folder).pop(),
            found => found,
        };
        let found = found
            .with_context(|| format!("there is no run {}, here or in {}", run.display(), folder.display()))?;
        Ok(if found.is_dir() { found.join(format::FILE) } else { found })
    }
}
