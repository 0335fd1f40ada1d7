//! The few lines on each run that a supervisor reads. They have a file for each day, and outlast the run's folder.

use std::{
    fs::{self, DirBuilder, File},
    io::{BufRead, BufReader, Write},
    os::unix::fs::DirBuilderExt,
    path::{Path, PathBuf},
    time::SystemTime,
};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::folder;

/// Inside the journal's folder.
const FOLDER: &str = ".logbook";
/// A run's name begins with its day.
const DAY_LETTERS: usize = "2000-01-01".len();

#[derive(Serialize, Deserialize)]
pub struct Line {
    pub run: String,
    /// In seconds since 1970.
    pub time: f64,
    #[serde(flatten)]
    pub entry: Entry,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Began {
        version: u32,
        task: String,
        label: Option<String>,
        model: Option<String>,
        dry_run: bool,
    },
    /// `seconds` are from the start of its pick.
    Moved {
        action: String,
        object: String,
        target: Option<String>,
        seconds: Option<f64>,
    },
    /// A step that failed, whether or not the program went on.
    Fault(String),
    Ended {
        status: String,
        error: Option<String>,
    },
}

/// One run's way into it. Several processes may write at once.
pub struct Logbook {
    run: String,
    file: File,
}

impl Logbook {
    /// The oldest days go once all have `most_bytes`.
    pub fn open(journal: &Path, run: String, most_bytes: u64) -> Result<Self> {
        let mut total = 0;
        for day in days(journal).iter().rev().skip(1) {
            total += day.metadata().map_or(0, |it| it.len());
            if total > most_bytes {
                fs::remove_file(day).ok();
            }
        }
        DirBuilder::new().recursive(true).mode(0o700).create(journal.join(FOLDER))?;
        let day = journal.join(FOLDER).join(format!("{run:.DAY_LETTERS$}.jsonl"));
        Ok(Self { run, file: File::options().create(true).append(true).open(day)? })
    }

    pub fn write(&mut self, entry: Entry) -> Result<()> {
        let line = serde_json::to_string(&Line { run: self.run.clone(), time: now(), entry })?;
        // The newline comes first, in case the last line was cut short.
        Ok(self.file.write_all(format!("\n{line}").as_bytes())?)
    }
}

/// All that can be read, oldest day first.
pub fn lines(journal: &Path) -> impl Iterator<Item = Line> {
    let files = days(journal).into_iter().filter_map(|day| File::open(day).ok());
    let lines = files.flat_map(|file| BufReader::new(file).split(b'\n').map_while(Result::ok));
    lines.filter_map(|line| serde_json::from_slice(&line).ok())
}

pub fn now() -> f64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64()
}

fn days(journal: &Path) -> Vec<PathBuf> {
    let is_day =
        |name: &str| name.strip_suffix(".jsonl").is_some_and(|day| day.parse::<chrono::NaiveDate>().is_ok());
    let mut days: Vec<_> = folder::entries(&journal.join(FOLDER)).map(|it| it.path()).collect();
    days.retain(|day| is_day(&folder::name(day)));
    days.sort();
    days
}
