//! What the agent is asked to do.

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{
    fault::{FaultKind, Result},
    limits::Limits,
    motion::check_speed,
    name::fold,
};

const CARRY_ON: [&str; 5] = ["carry on", "continue", "go on", "keep going", "proceed"];
const FILLERS: [&str; 6] = ["", "please", "ok", "okay", "now", "then"];

/// Data that comes with an order.
pub type Arguments = serde_json::Map<String, serde_json::Value>;

/// Reads arguments from JSON. No text is none.
pub fn parse_arguments(text: &str) -> Result<Arguments> {
    let text = if text.trim().is_empty() { "{}" } else { text };
    serde_json::from_str(text)
        .map_err(|error| FaultKind::Program.because(format!("the arguments must be a JSON object: {error}")))
}

/// What the user wants.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Order {
    /// In words or in Python.
    pub task: Task,
    /// Rehearse only.
    pub dry_run: bool,
    /// For a command, a program to rehearse before the model is asked for one.
    pub precedent: Option<String>,
    /// The program's `arguments`.
    pub arguments: Arguments,
    /// The caller's own, for the journal.
    pub label: Option<String>,
    /// The most of the arm's top speed to use.
    pub speed: Option<f64>,
    /// In place of a task of its own, it goes on with the one that was cut short.
    pub carries_on: bool,
}

impl Order {
    /// To be carried out, with no precedent.
    pub fn new(task: Task) -> Self {
        let arguments = Arguments::new();
        Self { task, dry_run: false, precedent: None, arguments, label: None, speed: None, carries_on: false }
    }

    /// Goes on with the task that was cut short.
    pub fn carry_on() -> Self {
        Self { carries_on: true, ..Self::new(Task::Command("Carry on.".into())) }
    }

    /// Whether its words, and nothing more, ask for that.
    pub(super) fn says_carry_on(&self) -> bool {
        matches!(&self.task, Task::Command(command) if means_carry_on(command))
    }

    pub(super) fn admit(&self, limits: &Limits) -> Result<()> {
        self.task.admit(limits)?;
        self.speed
            .map_or(Ok(()), check_speed)
            .map_err(|error| FaultKind::Program.because(error.to_string()))?;
        let label = self.label.as_deref().unwrap_or_default();
        check_length("label", label, limits.max_command_bytes)?;
        check_length("JSON of the arguments", &json!(self.arguments).to_string(), limits.max_program_bytes)
    }

    /// Takes a picture from where the arm stands, and does nothing else.
    pub fn glance() -> Self {
        Self { dry_run: true, ..Self::new(Task::Program(String::new())) }
    }
}

/// The two ways to say what to do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// Words, for the model to turn into a program.
    Command(String),
    /// A program, which is never repaired.
    Program(String),
}

impl Task {
    /// The words, or the program.
    pub fn text(&self) -> &str {
        let (Self::Command(text) | Self::Program(text)) = self;
        text
    }

    pub(super) fn admit(&self, limits: &Limits) -> Result<()> {
        match self {
            Task::Command(text) if text.trim().is_empty() => {
                Err(FaultKind::Program.because("the command is empty"))
            }
            Task::Command(text) => check_length("command", text, limits.max_command_bytes),
            Task::Program(text) => check_length("program", text, limits.max_program_bytes),
        }
    }
}

pub(super) fn means_carry_on(text: &str) -> bool {
    let text = fold(text);
    let words = text.split(|it: char| !it.is_alphabetic()).filter(|it| !FILLERS.contains(it));
    CARRY_ON.contains(&Vec::from_iter(words).join(" ").as_str())
}

fn check_length(what: &str, text: &str, limit: u32) -> Result<()> {
    if text.len() > limit as usize {
        return Err(FaultKind::Limit
            .because(format!("the {what} is {} bytes long, and the limit is {limit}", text.len())));
    }
    Ok(())
}
