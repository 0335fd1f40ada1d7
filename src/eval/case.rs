//! The case file: scenes, tasks, and what should come of them.

use std::{collections::BTreeMap, num::NonZeroUsize, path::Path};

use anyhow::{Context, Result, bail, ensure};
use regex::{Regex, RegexBuilder};
use serde::{Deserialize, Deserializer};

use crate::{
    agent::{Arguments, Status, Task},
    chain::Facts,
    fault::FaultKind,
    files,
    world::Scene,
};

/// A task in a scene, with its right outcome.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Case {
    /// Unique in its file.
    pub name: String,
    #[serde(rename = "objects", deserialize_with = "Scene::from_objects")]
    pub(super) scene: Scene,
    program: Option<String>,
    command: Option<String>,
    /// Commands that are given first, and not judged.
    #[serde(default)]
    pub(super) earlier: Vec<String>,
    pub(super) facts: Option<Facts>,
    #[serde(default)]
    pub(super) replies: Vec<String>,
    #[serde(default)]
    pub(super) arguments: Arguments,
    /// A task that goes on is stopped once it has placed so many objects.
    pub(super) stop_after: Option<NonZeroUsize>,
    #[serde(default)]
    pub(super) corrections: Vec<Correction>,
    pub(super) expect: Expectation,
}

/// Words that are said as the first step that begins with `at` starts.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Correction {
    pub at: String,
    pub say: String,
}

/// `docs/evaluation.md` describes each key.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Expectation {
    pub status: Option<OneOf<Status>>,
    pub kind: Option<OneOf<FaultKind>>,
    pub support: BTreeMap<String, OneOf<String>>,
    /// For a name, how many objects of that name each support has.
    pub count: BTreeMap<String, BTreeMap<String, usize>>,
    /// The lowest and the highest corner of where an object must end.
    pub within: BTreeMap<String, [[f64; 2]; 2]>,
    /// The least and the most by which its yaw must have grown, in degrees.
    pub turned: BTreeMap<String, [f64; 2]>,
    /// Likewise for its final angle from upright.
    pub tilt: BTreeMap<String, [f64; 2]>,
    pub actions: Vec<String>,
    pub either: Vec<Self>,
    pub left_of: Vec<(String, String)>,
    pub moved: Vec<String>,
    pub may_move: Vec<String>,
    pub picks: Option<usize>,
    pub asks: Option<usize>,
    #[serde(deserialize_with = "even_if_null")]
    pub answer: Option<serde_json::Value>,
    pub said: Option<Vec<String>>,
    pub line: Option<u32>,
    pub says: Vec<String>,
    pub error: Vec<String>,
    pub tells: Vec<String>,
    pub seconds: Option<f64>,
}

/// One value, or a list of alternatives.
#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "a valid value, or a list of them")]
pub(super) enum OneOf<T> {
    One(T),
    Any(Vec<T>),
}

impl<T> OneOf<T> {
    pub fn options(&self) -> &[T] {
        match self {
            Self::One(only) => std::slice::from_ref(only),
            Self::Any(options) => options,
        }
    }
}

impl Case {
    /// Reads and checks a file of cases.
    pub fn load_all(path: &Path) -> Result<Vec<Self>> {
        let cases: Vec<Self> = files::read_yaml(path, "case")?;
        for (index, case) in cases.iter().enumerate() {
            case.check(&cases[..index])
                .with_context(|| format!("{}, case \"{}\"", path.display(), case.name))?;
        }
        Ok(cases)
    }

    pub(super) fn task(&self) -> Result<Task> {
        match (&self.program, &self.command) {
            (Some(program), None) => Ok(Task::Program(program.clone())),
            (None, Some(command)) => Ok(Task::Command(command.clone())),
            _ => bail!("it needs either `program` or `command`"),
        }
    }

    fn check(&self, earlier: &[Self]) -> Result<()> {
        self.task()?;
        ensure!(earlier.iter().all(|other| other.name != self.name), "an earlier case has the same name");
        self.expect.check(&self.scene)
    }
}

impl Expectation {
    fn check(&self, scene: &Scene) -> Result<()> {
        self.tells.iter().try_for_each(|pattern| any_case(pattern).map(drop))?;
        let names: Vec<&str> = scene.objects.iter().map(|entry| entry.name.as_str()).collect();
        // A misspelt name would be an expectation that cannot fail.
        for key in self.free_to_move().chain(self.left_of.iter().map(|(_, right)| right)) {
            ensure!(
                (0..names.len()).any(|index| is_key_of(key, &names, index)),
                "`expect` names \"{key}\", which is not among its objects"
            );
        }
        let rest = format!("{:?}", Self { either: Vec::new(), ..self.clone() });
        ensure!(
            self.either.is_empty() || rest == format!("{:?}", Self::default()),
            "`either` must stand alone"
        );
        self.either.iter().try_for_each(|alternative| alternative.check(scene))
    }

    pub fn free_to_move(&self) -> impl Iterator<Item = &String> {
        (self.support.keys().chain(self.count.keys()).chain(self.within.keys()))
            .chain(self.turned.keys().chain(self.tilt.keys()))
            .chain(&self.moved)
            .chain(&self.may_move)
            .chain(self.left_of.iter().map(|(left, _)| left))
    }

    /// The outcomes that would be right.
    pub fn alternatives(&self) -> &[Self] {
        if self.either.is_empty() { std::slice::from_ref(self) } else { &self.either }
    }
}

/// A key is a name, or `name#2` for the scene's second object of that name.
pub(super) fn is_key_of(key: &str, names: &[&str], index: usize) -> bool {
    let rank = names[..=index].iter().filter(|name| **name == names[index]).count();
    key == names[index] || key == format!("{}#{rank}", names[index])
}

pub(super) fn any_case(pattern: &str) -> Result<Regex> {
    Ok(RegexBuilder::new(pattern).case_insensitive(true).build()?)
}

fn even_if_null<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<serde_json::Value>, D::Error> {
    serde_json::Value::deserialize(deserializer).map(Some)
}
