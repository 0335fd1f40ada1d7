//! The benchmark's files, and our own examples for its tasks.

use std::{collections::BTreeMap, fs, ops::Range, path::Path};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::{chain::Example, files};

/// The tasks that Suzgun et al. class as algorithmic, by how their files' names begin.
const ALGORITHMIC: [&str; 11] = [
    "boolean_expressions",
    "dyck_languages",
    "geometric_shapes",
    "logical_deduction",
    "multistep_arithmetic",
    "navigate",
    "object_counting",
    "temporal_sequences",
    "tracking_shuffled_objects",
    "web_of_lies",
    "word_sorting",
];

/// One question of the benchmark.
#[derive(Clone, Debug)]
pub struct Item {
    /// Its file's name, without `.json`.
    pub task: String,
    /// Its place in that file, counting from 0.
    pub index: usize,
    pub(super) question: String,
    pub(super) target: String,
}

/// Which worked examples come before a question.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Prompting {
    /// The general examples, and then one of the question's own kind
    #[default]
    SameTask,
    /// The general examples alone, none of which is of a kind that the benchmark has
    CrossTask,
}

impl Item {
    /// The items at `places` of each JSON file in `folder` whose name holds `only`.
    pub fn load_all(folder: &Path, only: &str, places: Range<usize>) -> Result<Vec<Self>> {
        #[derive(Deserialize)]
        struct File {
            examples: Vec<Entry>,
        }
        #[derive(Deserialize)]
        struct Entry {
            input: String,
            target: String,
        }
        let entries = fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
        let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json")));
        paths.sort();

        let mut items = Vec::new();
        for path in paths {
            let task = path.file_stem().unwrap_or_default().to_string_lossy();
            if !task.contains(only) {
                continue;
            }
            let file: File = serde_json::from_str(&files::read_text(&path)?)
                .with_context(|| format!("{} is not a file of BIG-Bench Hard", path.display()))?;
            let entries = file.examples.into_iter().enumerate().filter(|(index, _)| places.contains(index));
            items.extend(entries.map(|(index, entry)| Self {
                task: task.to_string(),
                index,
                question: entry.input,
                target: entry.target,
            }));
        }
        ensure!(!items.is_empty(), "{} has no item to run", folder.display());
        Ok(items)
    }
}

impl Prompting {
    /// Those that are shown besides the general ones.
    pub(super) fn examples(self, task: &str) -> Result<Vec<Example>> {
        if self == Self::CrossTask {
            return Ok(Vec::new());
        }
        let kinds: BTreeMap<String, Vec<Example>> =
            files::parse_yaml(include_str!("../../../config/prompts/bbh.yaml"))?;
        let own = kinds.into_iter().find(|(kind, _)| task.starts_with(kind));
        Ok(own.with_context(|| format!("there is no example for {task}; use --examples cross-task"))?.1)
    }
}

pub(super) fn is_algorithmic(task: &str) -> bool {
    ALGORITHMIC.iter().any(|kind| task.starts_with(kind))
}
