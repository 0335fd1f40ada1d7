//! Why a command did not end as asked, in the terms that users and scripts see.

use serde::{Deserialize, Serialize};

/// The result of anything that can end a command.
pub type Result<T, E = Fault> = std::result::Result<T, E>;

/// A failure with its cause, and the program line it came from if there is one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct Fault {
    /// Which of the documented kinds this is.
    pub kind: FaultKind,
    /// The cause, for a person or for the model that repairs the program.
    pub message: String,
    /// Counts from 1.
    pub line: Option<u32>,
    /// The stage of a skill at which it came, such as `approach`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stage: Option<String>,
}

/// The kinds of [`Fault`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FaultKind {
    /// No such object.
    NotFound,
    /// An action that the robot does not have.
    NoSkill,
    /// A move that cannot be made.
    Impossible,
    /// Any other bug in the program.
    Program,
    /// Files, processes or the network.
    Forbidden,
    /// Past a limit on time, memory or count.
    Limit,
    /// No model, no reply, or no usable reply.
    Model,
    /// The user did not answer.
    NoReply,
    /// The user did not approve.
    Declined,
    /// A controller, gripper or camera fault.
    Hardware,
    /// The camera does not show what it should, or a grasp keeps failing.
    Perception,
    /// The user said stop.
    Stopped,
}

impl FaultKind {
    /// A fault of this kind, on no line yet.
    pub fn because(self, message: impl Into<String>) -> Fault {
        Fault { kind: self, message: message.into(), line: None, stage: None }
    }
}

impl Fault {
    /// The fault of work that was cut short by a [`Stop`](crate::stop::Stop).
    pub fn stopped() -> Self {
        FaultKind::Stopped.because("stopped by the user")
    }

    /// Blames `line`, unless a line is blamed already.
    pub fn at(mut self, line: u32) -> Self {
        self.line.get_or_insert(line);
        self
    }

    /// Blames a stage, unless one is blamed already. A stop is no stage's fault.
    pub(crate) fn in_stage(mut self, name: &str) -> Self {
        if self.stage.is_none() && self.kind != FaultKind::Stopped {
            self.message += &format!("; stage: {name}");
            self.stage = Some(name.into());
        }
        self
    }

    /// Says first what could not be done, such as `cannot pick "cup"`.
    pub(crate) fn context(self, what: impl std::fmt::Display) -> Self {
        Self { message: format!("{what}: {self}"), ..self }
    }
}
