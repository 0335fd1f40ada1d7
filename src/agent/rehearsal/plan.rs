//! What a rehearsal comes to.

use crate::{
    agent::entry::Entry,
    sandbox::Value,
    skills::{Action, Scope},
    trace::Step,
    world::Body,
};

/// The part of a program from the end of the log to its own end, or to what it must wait for.
pub struct RehearsedPlan {
    pub calls: Vec<RehearsedCall>,
    pub end: End,
    /// A semantic call was about an object that nothing could name.
    pub has_judged_unnamed: bool,
    /// What the program took its lists of objects to cover.
    pub listings: Vec<Scope>,
    /// What was done before a correction, and is neither wanted nor undone.
    pub left_done: Vec<String>,
    /// The stretch ends with something in the gripper that the program did not take up.
    pub strands_load: bool,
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
    /// What the camera must see before it, if it may start from where the last step ended.
    pub bodies: Option<Vec<Body>>,
}

pub enum End {
    Finished {
        answer: Value,
    },
    Question {
        line: u32,
        text: String,
    },
    /// A step that rehearsal cannot see past, which ends the stretch.
    Pause {
        step: Box<Step>,
        action: Action,
        may_change_table: bool,
    },
}

impl RehearsedPlan {
    pub fn steps(&self) -> impl Iterator<Item = &RehearsedStep> {
        self.calls.iter().flat_map(|call| &call.steps)
    }

    /// Each step with its action, the one that ends the stretch too.
    pub fn actions(&self) -> impl Iterator<Item = (&Step, &Action)> {
        let last =
            if let End::Pause { step, action, .. } = &self.end { Some((&**step, action)) } else { None };
        self.steps().map(|it| (&it.step, &it.action)).chain(last)
    }

    pub fn plan(&self) -> Vec<Step> {
        self.actions().map(|(step, _)| step.clone()).collect()
    }

    /// For each step, what the next deals with, if the arm can go from the one straight to the other.
    pub fn outlooks(&self) -> Vec<Vec<Body>> {
        let steps: Vec<_> = self.steps().collect();
        let outlook = |(index, step): (usize, &&RehearsedStep)| {
            let next = steps[index + 1..].iter().find(|it| !matches!(it.action, Action::Say(_)));
            step.bodies.as_ref().and(next.and_then(|it| it.bodies.clone())).unwrap_or_default()
        };
        steps.iter().enumerate().map(outlook).collect()
    }
}
