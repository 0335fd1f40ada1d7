//! What a rehearsal comes to.

use crate::{
    agent::ledger::Entry,
    sandbox::Value,
    skills::{Action, Scope},
    trace::Step,
};

/// The part of a program from the end of the log to its own end, or to a question.
pub struct RehearsedPlan {
    pub calls: Vec<RehearsedCall>,
    pub end: End,
    /// A semantic call was about an object that nothing could name.
    pub has_judged_unnamed: bool,
    /// What the program took its lists of objects to cover.
    pub listings: Vec<Scope>,
}

pub struct RehearsedCall {
    pub entry: Entry,
    /// All that it does. Its `steps` are those that are yet to be made.
    pub actions: Vec<Action>,
    pub steps: Vec<RehearsedStep>,
    /// If not, these steps lead up to a question, and it runs again once that has its reply.
    pub is_finished: bool,
}

pub struct RehearsedStep {
    pub step: Step,
    pub action: Action,
    /// Among the actions of its call.
    pub index: usize,
    pub ends_with_look: bool,
    /// It may change the table, and only a later look can tell how.
    pub leaves_change_unseen: bool,
}

pub enum End {
    Finished { answer: Value },
    Question { line: u32, text: String },
}

impl RehearsedPlan {
    pub fn steps(&self) -> impl Iterator<Item = &RehearsedStep> {
        self.calls.iter().flat_map(|call| &call.steps)
    }
}
