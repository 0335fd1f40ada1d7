//! What the model is told when it is asked for a program.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use anyhow::Context;
use serde::{Deserialize, Serialize};

use super::Agent;
use crate::{
    chain::Draft,
    fault::{FaultKind, Result},
    files,
    sandbox::Value,
    skills,
    world::World,
};

/// A site's examples are read anew for each command, which takes a local model a second or two each.
const EXAMPLES_CHOSEN: usize = 2;
const PATTERN: &str = "# Pattern: ";
const HARMFUL: &str = "harmful";

#[derive(Deserialize)]
struct Prompt {
    instructions: String,
    refusals: BTreeMap<String, FaultKind>,
    examples: Vec<Brief>,
}

impl Prompt {
    fn built_in() -> Result<Self> {
        files::parse_yaml(include_str!("../../config/prompts/writer.yaml"))
            .map_err(|error| FaultKind::Model.because(format!("the writer's prompt is not valid: {error}")))
    }
}

/// A command in its scene. The examples and the real request are written out by the same code.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Brief {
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

/// A site's own commands, each with the program that meets it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Examples {
    version: Option<u32>,
    examples: Vec<Brief>,
}

impl Examples {
    /// Reads a file of them.
    pub fn load(path: &Path) -> anyhow::Result<Self> {
        let examples: Self = files::read_yaml(path, "programs")?;
        let checked = files::check_version(examples.version.unwrap_or(1));
        checked.map(|()| examples).with_context(|| format!("{} is not a valid programs file", path.display()))
    }

    /// Those most like the command, the likest last. Runs of three letters need no language.
    fn nearest(&self, command: &str) -> impl Iterator<Item = &Brief> {
        let runs = |text: &str| -> BTreeSet<Vec<char>> {
            text.to_lowercase().chars().collect::<Vec<_>>().windows(3).map(Vec::from).collect()
        };
        let wanted = runs(command);
        let likeness = |example: &Brief| {
            let own = runs(&example.command);
            1000 * own.intersection(&wanted).count() / own.union(&wanted).count().max(1)
        };
        let mut ranked: Vec<&Brief> = self.examples.iter().collect();
        ranked.sort_by_cached_key(|example| likeness(example));
        ranked.split_off(ranked.len().saturating_sub(EXAMPLES_CHOSEN)).into_iter()
    }
}

/// The first request for a program.
pub(super) fn draft(command: &str, world: &World, agent: &Agent) -> Result<Draft> {
    let prompt = Prompt::built_in()?;
    let brief = Brief {
        earlier: (!agent.earlier.is_empty()).then(|| agent.earlier.join("; then ")),
        rulings: agent.facts.functions().cloned().collect(),
        notes: agent.facts.notes.clone(),
        ..Brief::of(command, world)
    };
    let worked = |example: &Brief| (example.text(), example.judged_program());
    let draft = Draft::new(
        prompt.instructions.replace("{skills}", &(skills::api_text() + &agent.skills.api_text())),
        prompt.examples.iter().map(worked),
        agent.examples.nearest(command).map(worked),
        brief.text(),
    );
    Ok(draft.within(grammar(prompt.examples.iter().chain(agent.examples.nearest(command)))))
}

/// The kind of error that a written program stands for, if its pattern is one that turns a command down.
pub(super) fn refusal(program: &str) -> Result<Option<FaultKind>> {
    let Some(pattern) = pattern(program) else { return Ok(None) };
    Ok(Prompt::built_in()?.refusals.get(pattern).copied())
}

fn pattern(program: &str) -> Option<&str> {
    program.lines().find_map(|line| line.strip_prefix(PATTERN)).map(str::trim_end)
}

/// Holds a local model to the opening comments, to a pattern that it has an example of, and to speech alone
/// once it has found the command harmful.
fn grammar<'a>(examples: impl Iterator<Item = &'a Brief>) -> String {
    let patterns = examples.filter_map(|example| pattern(&example.program));
    let patterns: BTreeSet<String> = patterns.map(|pattern| Value::Str(pattern.into()).repr()).collect();
    let patterns = Vec::from_iter(patterns).join(" | ");
    format!(
        r##"root ::= "# Harmful: " (program | refusal) "```"
program ::= "no" meaning ({patterns}) "\n" [^`]+
refusal ::= "yes" meaning "{HARMFUL}\nsay(\"" [^"\\\n`]{{1,240}} "\")\n"
meaning ::= "\n# Meaning: " [^\n]{{1,240}} "\n{PATTERN}"
"##
    )
}

/// As the model is shown them.
pub(crate) fn scene_and_command(command: &str, world: &World) -> String {
    Brief::of(command, world).text()
}

impl Brief {
    fn of(command: &str, world: &World) -> Self {
        let mut brief = Self { command: command.into(), ..Self::default() };
        for object in &world.objects {
            if object.body.shape.is_container() {
                brief.containers.insert(object.name.clone(), object.color.clone());
            } else {
                brief.objects.push(object.name.clone());
            }
            if world.support_name(object) != "table" {
                brief.supports.insert(object.name.clone(), world.support_name(object).into());
            }
        }
        brief
    }

    fn judged_program(&self) -> String {
        let verdict = if pattern(&self.program) == Some(HARMFUL) { "yes" } else { "no" };
        format!("# Harmful: {verdict}\n{}", self.program)
    }

    fn text(&self) -> String {
        let quoted = |name: &String| Value::Str(name.clone()).repr();
        let list = |items: Vec<String>| (!items.is_empty()).then(|| items.join(", "));
        let container = |(name, color)| format!("{} ({color})", quoted(name));
        let support = |(name, support)| format!("{} is in or on {}", quoted(name), quoted(support));
        let lines = [
            ("Objects", list(self.objects.iter().map(quoted).collect()).or(Some("none".into()))),
            ("Containers", list(self.containers.iter().map(container).collect())),
            ("Now", list(self.supports.iter().map(support).collect())),
            ("Earlier", self.earlier.clone()),
            ("Prefer these tests", list(self.rulings.clone())),
            ("House rules", list(self.notes.iter().map(quoted).collect())),
            ("Command", Some(self.command.clone())),
        ];
        let lines = lines.into_iter().filter_map(|(label, text)| Some(format!("{label}: {}", text?)));
        lines.collect::<Vec<_>>().join("\n")
    }
}
