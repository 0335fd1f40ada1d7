//! How a command ended.

use serde::{Deserialize, Serialize};

use crate::{
    fault::{Fault, FaultKind},
    trace::{Step, StepKind},
    world::Placement,
};

/// What really happened. It serialises as the result of `--json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Outcome {
    /// How it ended.
    pub status: Status,
    /// The text that ran.
    pub program: String,
    /// The program's variable `answer`.
    pub answer: serde_json::Value,
    /// What was spoken, in order.
    pub said: Vec<String>,
    /// What was asked, in order.
    pub asked: Vec<String>,
    /// What the user said to correct the task, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub corrections: Vec<String>,
    /// The steps with an object that succeeded.
    pub motions: Vec<Motion>,
    /// Those that were made, and that nobody saw succeed.
    pub unconfirmed: Vec<Motion>,
    /// The steps of the plan that were not made.
    pub remaining: Vec<Step>,
    /// The name of the object in the gripper.
    pub holding: Option<String>,
    /// A simulator's ground truth; on a real arm, what the camera saw.
    #[serde(skip_deserializing)]
    pub world_before: Vec<Placement>,
    /// Likewise.
    #[serde(skip_deserializing)]
    pub world_after: Vec<Placement>,
    /// How many requests went to the model.
    pub model_requests: u32,
    /// Why the status is not `done`.
    pub error: Option<Fault>,
    /// Only in a dry run: what would have been done.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dry_run: Option<DryRun>,
    /// The folder of this run's journal, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub journal: Option<String>,
}

/// The ways in which a command ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// The program ran to its end.
    Done,
    /// It went wrong after motion began.
    Failed,
    /// It went wrong before anything was touched.
    #[default]
    Refused,
    /// The user said stop.
    Stopped,
}

/// A step that dealt with an object.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Motion {
    /// Such as `pick` or `place`.
    pub action: String,
    /// The object's name.
    pub object: String,
    /// Where it went, or for a pour what was in it.
    pub target: Option<String>,
}

impl Motion {
    /// The actions that count as an object moved.
    pub const DELIVERIES: [&str; 3] = ["place", "push", "give"];
}

/// The result of rehearsal alone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DryRun {
    /// The steps that would be taken.
    pub plan: Vec<Step>,
    /// The question, if any, that rehearsal could not get past.
    pub open_question: Option<String>,
    /// Rehearsal could not see past the last step, and the program goes on after it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub goes_on: bool,
}

impl Outcome {
    /// Of a command that ended before it began.
    pub fn never_run(fault: Fault) -> Self {
        let status = if fault.kind == FaultKind::Stopped { Status::Stopped } else { Status::Refused };
        Self { status, error: Some(fault), ..Self::default() }
    }

    /// One line for a person.
    pub fn summary(&self) -> String {
        let unseen = self.unconfirmed.iter().map(|Motion { action, object, target }| {
            match (action.as_str(), target) {
                ("place", Some(target)) => {
                    format!("I let go of the {object} at {target}, and did not see it arrive.")
                }
                ("pick", _) => format!("I closed on the {object}, and do not know that I had it."),
                _ => format!("I tried to {action} the {object}, and did not see it succeed."),
            }
        });
        let is_sure = |name: &String| self.unconfirmed.last().is_none_or(|motion| motion.object != *name);
        let holding = self.holding.iter().map(|name| {
            format!("I {} holding the {name}.", if is_sure(name) { "am" } else { "may still be" })
        });
        let remaining = match self.remaining.len() {
            0 => None,
            _ if self.status == Status::Refused => None,
            1 => Some("1 step was not made.".to_owned()),
            count => Some(format!("{count} steps were not made.")),
        };
        let (ending, more) = (self.ending(), unseen.chain(holding).chain(remaining).collect::<Vec<_>>());
        if more.is_empty() { ending } else { format!("{}. {}", ending.trim_end_matches('.'), more.join(" ")) }
    }

    fn ending(&self) -> String {
        let moved =
            self.motions.iter().filter(|motion| Motion::DELIVERIES.contains(&motion.action.as_str())).count();
        let moved = format!("{moved} object{} moved", if moved == 1 { "" } else { "s" });
        let cause = self.error.as_ref().map_or("", |fault| &fault.message);
        match (self.status, &self.dry_run) {
            (Status::Done, Some(DryRun { open_question: Some(question), .. })) => {
                format!("Rehearsed as far as the question \"{question}\". Nothing moved.")
            }
            (Status::Done, Some(DryRun { goes_on: true, .. })) => {
                "Rehearsed as far as can be foreseen; the program goes on from there. Nothing moved.".into()
            }
            (Status::Done, Some(_)) => "Rehearsed. Nothing moved.".into(),
            (Status::Done, None) => format!("Done: {moved}."),
            (Status::Failed, _) => format!("Failed with {moved}: {cause}"),
            (Status::Refused, _) => format!("Refused, and nothing was touched: {cause}"),
            (Status::Stopped, _) if self.error.as_ref().is_some_and(|it| it.kind == FaultKind::Hardware) => {
                format!("Stopped with {moved}. Warning: {cause}")
            }
            (Status::Stopped, _) => format!("Stopped with {moved}."),
        }
    }

    /// Notes a step that was made.
    pub(crate) fn record(&mut self, kind: StepKind, is_confirmed: bool) {
        let motions = if is_confirmed { &mut self.motions } else { &mut self.unconfirmed };
        match kind {
            StepKind::Pick { object, .. } => {
                motions.push(Motion { action: "pick".into(), object, target: None })
            }
            StepKind::Place { object, target, .. } => {
                motions.push(Motion { action: "place".into(), object, target: Some(target) })
            }
            StepKind::Other { action, object, target, .. } => {
                motions.push(Motion { action, object, target: target.map(|(_, it)| it) })
            }
            StepKind::Say { text } => self.said.push(text),
            StepKind::Home
            | StepKind::Look
            | StepKind::Wait { .. }
            | StepKind::GoOn { .. }
            | StepKind::Move { .. }
            | StepKind::Close
            | StepKind::Open
            | StepKind::Remember { .. }
            | StepKind::Call { .. } => {}
        }
    }
}
