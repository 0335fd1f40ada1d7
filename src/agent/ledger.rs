//! What has really happened in a command, kept so that none of it happens twice.

use std::collections::HashMap;

use nalgebra::Point2;

use crate::{
    fault::{Fault, Result},
    sandbox::{Request, Value},
    skills::{Action, SPOT_TOLERANCE},
    world::{Object, ObjectId, World},
};

/// `log` takes the interpreter from the start of a stretch, which is a pause or the first line, to where the arm is.
///
/// A call may be cut short by a question, or by a surprise between two of its steps. It is then not in the
/// log, and runs again. It goes on from the step that it had reached, whatever it would compute now. Speech
/// and replies are claimed by their text, so that a repaired program does not repeat them either.
#[derive(Default)]
pub(super) struct Ledger {
    pub log: Vec<Entry>,
    pub records: Vec<Record>,
    pub unfinished: Option<Unfinished>,
    /// How far the last call that failed had got.
    failed: Option<Unfinished>,
    /// If there has been a pause.
    pub earlier: Option<Earlier>,
}

/// What still matters of the stretches before this one.
#[derive(Default)]
pub(super) struct Earlier {
    pub has_moved: bool,
    /// The objects that are still where the command put them.
    pub placed: Vec<ObjectId>,
    pub kept: Option<ObjectId>,
    /// The last reply to each question.
    replies: HashMap<String, String>,
}

/// A finished request of the program's.
pub(super) struct Entry {
    pub request: Request,
    pub reply: Result<Value>,
    /// The indices of the records that belong to it.
    pub records: Vec<usize>,
    /// The object that the program may from now on end with in the gripper.
    pub kept: Option<ObjectId>,
}

/// What has reached the world or the user.
pub(super) enum Record {
    Step(Action),
    Reply {
        question: String,
        reply: String,
    },
    /// The step with which the stretch began, and a service's message.
    Pause(Result<String>),
}

/// A call of which some steps are made.
pub(super) struct Unfinished {
    /// The index that it will have in the log.
    pub call: usize,
    pub actions: Vec<Action>,
    pub made: usize,
    /// The object that the last of those let go of.
    pub released: Option<ObjectId>,
}

impl Unfinished {
    /// The step to go on from. A pick counts as made only while its object is in the gripper, and a place only
    /// while it is not.
    pub fn next_step(&self, held: Option<ObjectId>) -> usize {
        let is_undone = self.picked().is_some_and(|picked| Some(picked) != held)
            || (held.is_some() && self.released == held);
        self.made - usize::from(is_undone)
    }

    /// The object that its last step took up.
    pub fn picked(&self) -> Option<ObjectId> {
        self.actions[..self.made].last()?.picked()
    }
}

impl Ledger {
    /// The indices of the records that belong to no entry of the log.
    pub fn unclaimed(&self) -> Vec<usize> {
        let claimed: Vec<usize> = self.log.iter().flat_map(|entry| entry.records.iter().copied()).collect();
        (0..self.records.len()).filter(|index| !claimed.contains(index)).collect()
    }

    /// The steps that have been made.
    pub fn steps(&self) -> impl Iterator<Item = &Action> {
        self.records
            .iter()
            .filter_map(|record| if let Record::Step(action) = record { Some(action) } else { None })
    }

    /// What the user has replied to this question.
    pub fn reply_to(&self, asked: &str) -> Option<&str> {
        let recent = self.records.iter().find_map(|record| match record {
            Record::Reply { question, reply } if question == asked => Some(reply),
            _ => None,
        });
        recent.or_else(|| self.earlier.as_ref()?.replies.get(asked)).map(String::as_str)
    }

    /// The object that the program may end with in the gripper.
    pub fn kept(&self) -> Option<ObjectId> {
        self.log.iter().rev().find_map(|entry| entry.kept).or_else(|| self.earlier.as_ref()?.kept)
    }

    /// Whether a step so far may have changed the table.
    pub fn has_moved(&self) -> bool {
        self.steps().any(Action::is_motion) || self.earlier.as_ref().is_some_and(|it| it.has_moved)
    }

    /// Begins a stretch, after a step that rehearsal could not see past and that came to `reply`.
    pub fn turn(&mut self, action: &Action, reply: Result<String>) {
        let (has_moved, kept) = (self.has_moved() || action.is_motion(), self.kept());
        let mut earlier = Earlier { has_moved, kept, ..self.earlier.take().unwrap_or_default() };
        for record in self.records.drain(..) {
            if let Record::Reply { question, reply } = record {
                earlier.replies.insert(question, reply);
            }
        }
        *self = Self { records: vec![Record::Pause(reply)], earlier: Some(earlier), ..Self::default() };
    }

    /// Takes back the failure that ended the command, so that its call is tried again from where it had got.
    pub fn retract(&mut self, ending: &Fault) {
        let is_ending = |fault: &Fault| (fault.kind, &fault.message) == (ending.kind, &ending.message);
        let last_failure = self.log.iter().rposition(|it| it.reply.as_ref().is_err_and(is_ending));
        if let Some(index) =
            last_failure.filter(|index| self.log[index + 1..].iter().all(|it| it.records.is_empty()))
        {
            self.log.truncate(index);
            self.unfinished = self.failed.take().filter(|it| it.call == index);
        }
        if let ([], [Record::Pause(Err(refusal))]) = (self.log.as_slice(), self.records.as_slice())
            && is_ending(refusal)
        {
            self.records.clear();
        }
    }

    /// Takes back a finished pick whose object is no longer held, if nothing has moved since.
    pub fn retract_pick(&mut self, held: Option<ObjectId>) {
        let last_motion = |entry: &Entry| {
            entry.records.iter().rev().find_map(|index| match &self.records[*index] {
                Record::Step(action) if action.is_motion() => Some(action.picked()),
                _ => None,
            })
        };
        let last =
            self.log.iter().enumerate().rev().find_map(|(index, entry)| Some((index, last_motion(entry)?)));
        if let Some((index, Some(picked))) = last
            && held != Some(picked)
            && self.unfinished.is_none()
        {
            self.log.truncate(index);
        }
    }

    /// Adds a record, and returns its index.
    pub fn note(&mut self, record: Record) -> usize {
        self.records.push(record);
        self.records.len() - 1
    }

    /// Logs a call that had steps.
    pub fn finish(&mut self, entry: Entry) {
        self.failed = self.unfinished.take().filter(|_| entry.reply.is_err());
        self.log.push(entry);
    }
}

/// That an object was put down, and is still there.
pub(super) struct Claim {
    pub object: ObjectId,
    /// The container or the object that should hold it; none for the table.
    pub holder: Option<ObjectId>,
    /// Where on the table, if that was the point of putting it there.
    pub spot: Option<Point2<f64>>,
    /// A look has shown it there.
    pub was_seen: bool,
}

impl Claim {
    /// That it stays on what holds it in `world`.
    pub fn new(object: ObjectId, world: &World) -> Self {
        let holder = world.get(object).and_then(|it| world.holder(it)).map(|it| it.id);
        Self { object, holder, spot: None, was_seen: world.is_in_sight(object) }
    }

    /// Likewise, and at the place where it is seen if that is on the table.
    pub fn in_place(object: ObjectId, world: &World) -> Self {
        let claim = Self::new(object, world);
        let seen = world.get(object).filter(|_| claim.was_seen && claim.holder.is_none());
        Self { spot: seen.map(|it| it.body.position.xy()), ..claim }
    }

    pub fn holds_in(&self, world: &World) -> bool {
        let is_near = |it: &Object| {
            self.spot.is_none_or(|spot| (it.body.position.xy() - spot).norm() <= SPOT_TOLERANCE)
        };
        world.get(self.object).is_some_and(is_near) && Self::new(self.object, world).holder == self.holder
    }
}
