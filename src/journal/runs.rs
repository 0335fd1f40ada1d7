//! What each run came to, for a supervisor.

use std::{collections::BTreeMap, path::Path};

use chrono::{DateTime, Local, SecondsFormat};
use serde::{Serialize, Serializer};

use super::{
    folder,
    format::{self, Record},
    logbook::{self, Entry},
};
use crate::agent::{Motion, Order};

/// `docs/journal.md` describes each key.
#[derive(Default, Serialize)]
pub struct RunSummary {
    pub run: String,
    #[serde(serialize_with = "as_local_time")]
    pub began: f64,
    pub seconds: Option<f64>,
    pub label: Option<String>,
    pub task: String,
    pub model: Option<String>,
    pub status: String,
    pub error: Option<String>,
    pub objects: Vec<Delivery>,
    pub faults: Vec<String>,
}

/// An object that was seen to arrive.
#[derive(Serialize)]
pub struct Delivery {
    pub action: String,
    pub object: String,
    pub target: Option<String>,
    pub time: Option<String>,
    pub cycle_seconds: Option<f64>,
}

impl RunSummary {
    /// The mean of its objects'.
    pub fn cycle_seconds(&self) -> Option<f64> {
        let each: Vec<f64> = self.objects.iter().filter_map(|it| it.cycle_seconds).collect();
        (!each.is_empty()).then(|| rounded(each.iter().sum::<f64>() / each.len() as f64))
    }

    fn note(&mut self, time: Option<f64>, entry: Entry) {
        match entry {
            Entry::Began { task, label, model, dry_run, .. } => {
                (self.task, self.label, self.model) = (task, label, model);
                self.status = if dry_run { REHEARSED } else { UNFINISHED }.into();
            }
            Entry::Moved { action, object, target, seconds } => {
                let (time, cycle_seconds) = (time.map(local_time), seconds.map(rounded));
                self.objects.push(Delivery { action, object, target, time, cycle_seconds });
            }
            Entry::Fault(text) => self.faults.push(text),
            Entry::Ended { status, error } => {
                if !(self.status == REHEARSED && status == "done") {
                    self.status = status;
                }
                (self.error, self.seconds) = (error, time.map(|time| rounded(time - self.began)));
            }
        }
    }
}

/// The status of a run that goes on, or was killed.
const UNFINISHED: &str = "unfinished";
const REHEARSED: &str = "rehearsed";

/// Those that began from `since` until `until`, oldest first.
pub fn summaries(journal: &Path, since: f64, until: f64) -> Vec<RunSummary> {
    let blank = |run: &str| {
        let began = folder::clock_of(run).filter(|clock| (since..until).contains(clock))?;
        Some(RunSummary { run: run.into(), began, ..RunSummary::default() })
    };
    let mut runs = BTreeMap::new();
    for line in logbook::lines(journal) {
        if let Some(blank) = blank(&line.run) {
            runs.entry(line.run).or_insert(blank).note(Some(line.time), line.entry);
        }
    }
    for run in folder::runs(journal) {
        if let Some(mut summary) = blank(&folder::name(&run)).filter(|it| !runs.contains_key(&it.run)) {
            entries_of(&run).into_iter().flatten().for_each(|entry| summary.note(None, entry));
            runs.insert(summary.run.clone(), summary);
        }
    }
    runs.into_values().collect()
}

/// For a run that is not in the logbook, such as one that was copied in.
fn entries_of(run: &Path) -> Option<Vec<Entry>> {
    let (header, mut records) = format::read(&run.join(format::FILE)).ok()?;
    let Order { task, label, dry_run, .. } = header.order.into();
    let mut entries = vec![Entry::Began {
        version: header.version,
        task: task.text().into(),
        label,
        model: header.model,
        dry_run,
    }];
    if let Some((_, Record::Outcome(outcome))) = records.pop() {
        let text = |value: &serde_json::Value| value.as_str().map(String::from);
        for motion in outcome["motions"].as_array()? {
            let (action, object) = (text(&motion["action"])?, text(&motion["object"])?);
            if Motion::DELIVERIES.contains(&action.as_str()) {
                entries.push(Entry::Moved { action, object, target: text(&motion["target"]), seconds: None });
            }
        }
        entries.push(Entry::Ended {
            status: text(&outcome["status"])?,
            error: text(&outcome["error"]["message"]),
        });
    }
    Some(entries)
}

/// As RFC 3339 has it.
pub fn local_time(clock: f64) -> String {
    let time = DateTime::from_timestamp_millis((clock * 1e3).round() as i64).unwrap_or_default();
    time.with_timezone(&Local).to_rfc3339_opts(SecondsFormat::Secs, true)
}

fn as_local_time<S: Serializer>(clock: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&local_time(*clock))
}

fn rounded(seconds: f64) -> f64 {
    (seconds * 100.0).round() / 100.0
}
