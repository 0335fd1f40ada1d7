//! What outlasts a command that is cut short.

use super::{
    Order,
    deeds::Deeds,
    interpreter::Interpreter,
    ledger::{Claim, Ledger},
};
use crate::{
    chain::{Answers, Draft},
    fault::Fault,
    skills::Action,
    trace::StepKind,
};

/// How far a task has come.
#[derive(Default)]
pub(super) struct Progress {
    /// The conversation in which the model writes the program of a command.
    pub draft: Option<Draft>,
    /// None until there is a program.
    pub interpreter: Option<Interpreter>,
    pub ledger: Ledger,
    pub deeds: Deeds,
    /// The user's words, until a program that follows them has been rehearsed.
    pub correction: Option<String>,
    pub claims: Vec<Claim>,
    /// When the task began, on the arm's clock.
    pub began: Option<f64>,
    pub in_doubt: Option<Doubt>,
}

/// A service's call or a pour, which may not be repeated on a guess.
pub(super) struct Doubt {
    pub step: StepKind,
    /// If it ends a stretch.
    pub pause: Option<Action>,
}

/// A task that was cut short.
pub(super) struct Interruption {
    pub order: Order,
    /// Of the run that ended so.
    pub clock: f64,
    pub cause: Fault,
    pub progress: Progress,
    pub answers: Answers,
}
