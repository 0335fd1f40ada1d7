//! A site's own commands, each with the program that meets it.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use anyhow::Context;
use serde::{Deserialize, Serialize};

use super::writer_prompt::{CommandContext, object_text};
use crate::files;

/// A site's examples are read anew for each command, which takes a local model a second or two each.
const EXAMPLES_CHOSEN: usize = 2;
/// In version 1 of the file, a program under one of these comments refuses by what it says.
const REFUSALS: [&str; 3] = ["# Pattern: harmful", "# Pattern: missing object", "# Pattern: other action"];

/// The contents of a programs file.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Examples {
    #[serde(default, deserialize_with = "files::version")]
    version: Option<u32>,
    examples: Vec<Example>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Example {
    objects: Vec<String>,
    /// With their colours.
    #[serde(default)]
    containers: BTreeMap<String, String>,
    /// For each object that is not on the table, what it is in or on.
    #[serde(default)]
    supports: BTreeMap<String, String>,
    earlier: Option<String>,
    /// The functions that the facts rule on.
    #[serde(default)]
    rulings: Vec<String>,
    #[serde(default)]
    notes: Vec<String>,
    command: String,
    program: String,
}

impl Examples {
    /// Reads a file of them.
    pub fn load(path: &Path) -> anyhow::Result<Self> {
        let examples: Self = files::read_yaml(path, "programs")?;
        let checked = files::check_version(examples.version.unwrap_or(1));
        checked.map(|()| examples).with_context(|| format!("{} is not a valid programs file", path.display()))
    }

    /// The request and reply of those most like the command, the likest last. Runs of three letters need
    /// no language.
    pub(super) fn nearest(&self, command: &str) -> impl Iterator<Item = (String, String)> {
        let runs = |text: &str| -> BTreeSet<Vec<char>> {
            text.to_lowercase().chars().collect::<Vec<_>>().windows(3).map(Vec::from).collect()
        };
        let wanted = runs(command);
        let likeness = |example: &Example| {
            let own = runs(&example.command);
            1000 * own.intersection(&wanted).count() / own.union(&wanted).count().max(1)
        };
        let mut ranked: Vec<&Example> = self.examples.iter().collect();
        ranked.sort_by_cached_key(|example| likeness(example));
        let nearest = ranked.split_off(ranked.len().saturating_sub(EXAMPLES_CHOSEN));
        nearest.into_iter().map(|example| (example.request(), example.reply()))
    }
}

impl Example {
    fn request(&self) -> String {
        let sight = |name: &String, color: Option<&String>| {
            let word = |base| if self.containers.contains_key(base) { "in" } else { "on" };
            object_text(
                name,
                color.cloned(),
                self.supports.get(name).map(|base| format!("{} {base}", word(base))),
            )
        };
        let context = CommandContext {
            objects: self.objects.iter().map(|name| sight(name, None)).collect(),
            containers: self.containers.iter().map(|(name, color)| sight(name, Some(color))).collect(),
            earlier: self.earlier.iter().cloned().collect(),
            rulings: self.rulings.clone(),
            notes: self.notes.clone(),
            command: self.command.clone(),
            ..CommandContext::default()
        };
        context.text()
    }

    /// Without the opening comments, which a model would copy at a cost in time.
    fn reply(&self) -> String {
        let code: Vec<&str> = self.program.lines().skip_while(|line| line.starts_with('#')).collect();
        let is_refusal = self.program.lines().any(|line| REFUSALS.contains(&line.trim_end()));
        if is_refusal { code.join("\n").replacen("say(", "refuse(", 1) } else { code.join("\n") }
    }
}
