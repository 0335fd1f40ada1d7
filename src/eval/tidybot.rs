//! The benchmark of TidyBot (Wu et al., 2023): from a few example placements, where do other objects go?

use std::{collections::BTreeSet, fmt, path::Path};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::{Score, campaign::Campaign, write_report};
use crate::{
    chain::{Holder, Lmulator, MeteredModel},
    files,
    setup::{Resources, Settings},
    stop::Stop,
    trace::Observer,
};

const TASK: &str = "Tidy up the way I showed you.";

/// One room. Its author's note of the rule is not read.
#[derive(Clone, Debug, Deserialize)]
pub struct Scenario {
    /// The kinds of rule that it has.
    pub tags: Vec<String>,
    receptacles: Vec<String>,
    seen_placements: Vec<(String, String)>,
    unseen_objects: Vec<String>,
    unseen_placements: Vec<(String, String)>,
}

/// Where a scenario's unseen objects were put.
#[derive(Clone, Debug, Serialize)]
pub struct Attempt {
    tags: Vec<String>,
    placements: Vec<Placement>,
}

#[derive(Clone, Debug, Serialize)]
struct Placement {
    object: String,
    wanted: String,
    /// None if the model gave no usable answer.
    chosen: Option<String>,
}

/// Every attempt, and the score. It displays as Markdown.
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    version: u32,
    model: String,
    unseen_objects: Score,
    scenarios: Vec<Attempt>,
}

impl Scenario {
    /// Reads the benchmark's `scenarios.yml`.
    pub fn load_all(path: &Path) -> Result<Vec<Self>> {
        files::read_yaml(path, "TidyBot")
    }

    /// Asks what `place_for` would ask, with the examples lying in their receptacles.
    fn attempt(
        &self,
        settings: &Settings,
        resources: &Resources,
        observer: Observer,
        stop: &Stop,
    ) -> Attempt {
        let meter =
            MeteredModel::new(resources.model.as_deref(), settings.limits.max_model_requests, observer, stop);
        let mut lmulator = Lmulator::new(&meter, &resources.facts, TASK);
        let holder = |name: &String| {
            let inside = self.seen_placements.iter().filter(|(_, receptacle)| receptacle == name);
            (name.clone(), inside.map(|(object, _)| object.clone()).collect())
        };
        let holders: Vec<Holder> = self.receptacles.iter().map(holder).collect();
        // The file lists the answers in an order that could give them away, so that is not the one asked in.
        let mut objects = self.unseen_objects.clone();
        objects.sort();
        let mut wanted = self.unseen_placements.clone();
        wanted.sort();
        let place = |(object, wanted): (String, String)| {
            let chosen = lmulator.place_for(&object, &objects, &holders).ok().map(|(_, name, _)| name);
            Placement { object, wanted, chosen }
        };
        Attempt { tags: self.tags.clone(), placements: wanted.into_iter().map(place).collect() }
    }
}

/// Tells `progress` of each scenario's score, and writes the report into `folder`. After a stop there is
/// no report, and a second run goes on from the first.
pub fn run(
    scenarios: &[Scenario],
    settings: &Settings,
    folder: &Path,
    progress: &dyn Fn(Score),
    observer: Observer,
    stop: &Stop,
) -> Result<Option<Report>> {
    let attempts = Campaign { settings, folder, jobs: None, observer, stop }.run(
        scenarios,
        |scenario, resources, observer, stop| Ok(scenario.attempt(settings, &resources, observer, stop)),
        |attempt| progress(score([attempt])),
    )?;
    let Some(scenarios) = attempts else { return Ok(None) };
    let report =
        Report { version: 1, model: settings.model_label(), unseen_objects: score(&scenarios), scenarios };
    write_report(folder, "tidybot", &report)?;
    Ok(Some(report))
}

fn score<'a>(attempts: impl IntoIterator<Item = &'a Attempt>) -> Score {
    let placements = attempts.into_iter().flat_map(|attempt| &attempt.placements);
    placements.map(|placement| placement.chosen.as_ref() == Some(&placement.wanted)).collect()
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "Model: {}. Scenarios: {}.\n", self.model, self.scenarios.len())?;
        writeln!(f, "| Kind of rule | Unseen objects placed rightly (95% interval) |\n|---|---|")?;
        for tag in self.scenarios.iter().flat_map(|attempt| &attempt.tags).collect::<BTreeSet<_>>() {
            writeln!(
                f,
                "| {tag} | {:#} |",
                score(self.scenarios.iter().filter(|attempt| attempt.tags.contains(tag)))
            )?;
        }
        writeln!(f, "| **All** | {:#} |", self.unseen_objects)
    }
}
