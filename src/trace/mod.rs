//! The one stream of events that feeds the terminal, the journal, ROS and the console.

use std::{fmt, sync::Arc};

use nalgebra::Point3;
use serde::{Deserialize, Serialize};

use crate::{
    fault::Fault,
    name::label,
    world::{Frame, Object},
};

/// Receives events in order, on the thread that runs the command. It must not block for long.
pub type Observer<'a> = &'a dyn Fn(Event);

/// Something that happened on the way of a command. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// The command entered a phase.
    Phase { phase: Phase },
    /// One-time work, such as a download, has got to `done` of `total`.
    Preparing { task: String, done: u64, total: u64 },
    /// The camera took `frame`, and these objects are now known.
    Seen {
        objects: Vec<Object>,
        #[serde(skip)]
        frame: Arc<Frame>,
    },
    /// The model wrote the next piece of a program.
    Writing { text: String },
    /// This program is about to be rehearsed.
    Program { text: String },
    /// The interpreter ran a line, which gave these variables these values.
    Ran { line: u32, changes: Vec<(String, String)> },
    /// The program printed.
    Printed { line: u32, text: String },
    /// A semantic call got its value.
    Answered {
        line: u32,
        call: String,
        value: String,
        source: Source,
        /// What a fact would have to rule on to change it, if one can.
        #[serde(skip)]
        subject: Option<Subject>,
    },
    /// Rehearsal found that a step can be made.
    Rehearsed { step: Step },
    /// Rehearsal failed, and the program goes back to the model.
    Rejected { fault: Fault },
    /// These steps are about to be approved and made.
    Plan { steps: Vec<Step> },
    /// The robot began a step.
    Started { step: Step },
    /// The robot made a step, and checked it.
    Completed { step: Step },
    /// The world is not as rehearsal predicted.
    Departed { reason: String },
    /// The robot spoke.
    Said { text: String },
    /// The robot asked a question.
    Asked { text: String },
    /// The user answered it.
    Replied { text: String },
    /// The user corrected the task, and the arm has paused.
    Corrected { text: String },
    /// The gripper has, or may have, this object from now on.
    Holding { object: Option<String> },
    /// Something is amiss that does not end the command.
    Warning { text: String },
}

impl Event {
    /// The warning for a correction that no command was left to follow.
    pub fn late_correction(words: &str) -> Self {
        Self::Warning { text: format!("the command had ended, so this was not followed: {words}") }
    }

    /// A line and a text for a report of progress. Each token and each interpreted line has none.
    pub fn headline(&self) -> Option<(u32, String)> {
        Some(match self {
            Self::Phase { .. } => (0, String::new()),
            Self::Preparing { task, done, total } => (0, format!("{task}: {}%", done * 100 / total.max(&1))),
            Self::Seen { objects, .. } => (
                0,
                format!("seen: {}", objects.iter().map(|it| it.name.as_str()).collect::<Vec<_>>().join(", ")),
            ),
            Self::Program { text } | Self::Asked { text } | Self::Departed { reason: text } => {
                (0, text.clone())
            }
            Self::Printed { line, text } => (*line, text.clone()),
            Self::Answered { line, call, value, .. } => (*line, format!("{call} = {value}")),
            Self::Rejected { fault } => (fault.line.unwrap_or(0), fault.message.clone()),
            Self::Rehearsed { step } | Self::Started { step } => (step.line, step.kind.to_string()),
            _ => return None,
        })
    }
}

/// The phases of a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// Finding the objects.
    Look,
    /// The model writes a program.
    Write,
    /// The program runs against the world as last seen.
    Rehearse,
    /// The model mends its program.
    Repair,
    /// The operator decides.
    Approve,
    /// The robot acts.
    Execute,
}

/// A semantic call, as a facts file names it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Subject {
    /// The function's name.
    pub function: String,
    /// The positional arguments as text, joined by `", "`.
    pub arguments: String,
}

/// Who answered a semantic call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// The site's facts.
    Facts,
    /// The model, from names alone, now or earlier in this command.
    Lmulator,
    /// The camera's measurements.
    Measurement,
    /// The object's picture.
    Picture,
    /// The user, because only a look could tell and nothing else can see.
    Operator,
}

/// One thing that the robot does, as the operator approves it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// The program line that asks for it; zero for a step of the agent's own.
    pub line: u32,
    /// What it is.
    #[serde(flatten)]
    pub kind: StepKind,
    /// Where rehearsal expects the object or the tool to be, for drawing the plan.
    #[serde(skip)]
    pub spot: Option<Point3<f64>>,
}

impl Step {
    /// One that no program line asks for.
    pub fn own(kind: StepKind) -> Self {
        Self { line: 0, kind, spot: None }
    }
}

/// What a [`Step`] does, by name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "lowercase")]
pub enum StepKind {
    /// Takes up an object. An id is given only where two objects share the name.
    Pick {
        object: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        id: Option<u32>,
    },
    /// Puts the held object down, in a relation such as `in` or `left_of` to a target.
    Place {
        object: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        id: Option<u32>,
        target: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        target_id: Option<u32>,
        relation: String,
        /// Given if it must be let go high up.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        fall_cm: Option<u32>,
    },
    /// Goes to the rest pose.
    Home,
    /// Goes to where the camera can see the table.
    Look,
    /// Stands still.
    Wait { seconds: f64 },
    /// Ends a plan that is put to the operator: the program goes on, and may then do what `permits` names.
    #[serde(rename = "go_on")]
    GoOn { program: String, permits: Vec<String> },
    /// Speaks.
    Say { text: String },
    /// Keeps a fact for later commands.
    Remember { text: String },
    /// Takes the tool to a position, for one of a site's own skills.
    Move { position: [f64; 3], yaw: Option<f64> },
    /// Closes the empty gripper.
    Close,
    /// Opens the empty gripper.
    Open,
    /// Calls the service that a skill is bound to.
    Call { skill: String, arguments: serde_json::Value },
    /// Any other skill, such as a push.
    #[serde(untagged)]
    Other {
        action: String,
        object: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        id: Option<u32>,
        /// A word such as `into`, and what follows it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        target: Option<(String, String)>,
    },
}

impl StepKind {
    /// Whether it empties the gripper.
    pub fn lets_go(&self) -> bool {
        matches!(self, Self::Place { .. }) || matches!(self, Self::Other { action, .. } if action == "give")
    }
}

impl fmt::Display for StepKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Pick { object, id } => write!(f, "pick {}", label(object, *id)),
            Self::Place { object, id, target, target_id, relation, fall_cm } => {
                let (object, target) = (label(object, *id), label(target, *target_id));
                write!(f, "place {object} {} {target}", relation.replace('_', " "))?;
                fall_cm.map_or(Ok(()), |fall| write!(f, ", with a fall of {fall} cm"))
            }
            Self::Move { position: [x, y, z], yaw } => {
                write!(f, "move the tool to ({x:.3}, {y:.3}, {z:.3})")?;
                yaw.map_or(Ok(()), |yaw| write!(f, ", turned to {:.0} degrees", yaw.to_degrees()))
            }
            Self::Other { action, object, id, target } => {
                write!(f, "{action} {}", label(object, *id))?;
                target.iter().try_for_each(|(relation, target)| write!(f, " {relation} {target}"))
            }
            Self::Close => write!(f, "close the gripper"),
            Self::Open => write!(f, "open the gripper"),
            Self::Call { skill, arguments } => write!(f, "call {skill} with {arguments}"),
            Self::Remember { text } => write!(f, "remember \"{text}\""),
            Self::Wait { seconds } => write!(f, "wait {seconds} s"),
            Self::GoOn { permits, .. } => {
                write!(f, "go on with this program, and without asking again: {}", permits.join("; "))
            }
            Self::Home => write!(f, "go home"),
            Self::Look => write!(f, "move to where the camera can see the table"),
            Self::Say { text } => write!(f, "say \"{text}\""),
        }
    }
}
