//! What has really happened in a command, kept so that none of it happens twice.

use std::collections::HashMap;

use nalgebra::Point2;

use super::{deeds::Deed, entry::Entry};
use crate::{
    fault::{Fault, Result},
    skills::{Action, SPOT_TOLERANCE},
    world::{Object, ObjectId, World},
};

/// `log` takes the interpreter from the start of a stretch, which is a pause or the first line, to where the arm is.
///
/// A call may be cut short by a question, or by a surprise between two of its steps. It is then not in the
/// log, and runs again. It goes on from the step that it had reached, whatever it would compute now. Speech
/// and replies are claimed by their text, so that a repaired program does not repeat them either.
#[derive(Clone, Default)]
pub(super) struct Ledger {
    pub log: Vec<Entry>,
    pub records: Vec<Record>,
    pub unfinished: Option<Unfinished>,
    /// How far the last call that failed had got.
    failed: Option<Unfinished>,
    /// If there has been a pause or a correction.
    pub earlier: Option<Earlier>,
}

/// What still matters of the stretches before this one.
#[derive(Clone, Default)]
pub(super) struct Earlier {
    pub has_moved: bool,
    /// They were another program's.
    pub is_corrected: bool,
    /// The objects that are still where the command put them.
    pub placed: Vec<ObjectId>,
    pub kept: Option<ObjectId>,
    /// The last reply to each question.
    replies: HashMap<String, String>,
}

/// What has reached the world or the user.
#[derive(Clone)]
pub(super) enum Record {
    Step(Action),
    Reply {
        question: String,
        reply: String,
    },
    /// The step with which the stretch began, and a service's message.
    Pause(Result<String>),
    /// A call of a program that has been corrected.
    Deed(Deed),
}

/// A call of which some steps are made.
#[derive(Clone)]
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
        let (mut records, unclaimed) = (vec![Record::Pause(reply)], self.unclaimed());
        for (index, record) in self.records.drain(..).enumerate() {
            match record {
                Record::Reply { question, reply } => drop(earlier.replies.insert(question, reply)),
                Record::Deed(deed) if deed.outlasts_pause() && unclaimed.contains(&index) => {
                    records.push(Record::Deed(deed));
                }
                _ => {}
            }
        }
        *self = Self { records, earlier: Some(earlier), ..Self::default() };
    }

    /// The ledger for a new program of this task, which may claim these deeds, and what was read, said and replied.
    pub fn corrected(&self, deeds: impl Iterator<Item = Deed>) -> Self {
        let is_kept = |record: &&Record| match record {
            Record::Step(action) => action.is_speech(),
            Record::Reply { .. } => true,
            Record::Deed(deed) => deed.actions.is_empty(),
            Record::Pause(_) => false,
        };
        let reads = self.log.iter().filter(|entry| entry.records.is_empty()).filter_map(Deed::reading);
        let records =
            self.records.iter().filter(is_kept).cloned().chain(reads.chain(deeds).map(Record::Deed));
        let replies = self.earlier.as_ref().map(|it| it.replies.clone()).unwrap_or_default();
        let earlier =
            Earlier { has_moved: self.has_moved(), is_corrected: true, replies, ..Earlier::default() };
        Self { records: records.collect(), earlier: Some(earlier), ..Self::default() }
    }

    /// The deeds that the log has claimed, in order.
    pub fn claimed_deeds(&self) -> impl Iterator<Item = &Deed> {
        let claimed = self.log.iter().flat_map(|entry| &entry.records);
        claimed.filter_map(
            |index| if let Record::Deed(deed) = &self.records[*index] { Some(deed) } else { None },
        )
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
        if let ([], [Record::Pause(Err(refusal)), ..]) = (self.log.as_slice(), self.records.as_slice())
            && is_ending(refusal)
            && self.records[1..].iter().all(|record| matches!(record, Record::Deed(_)))
        {
            self.records.remove(0);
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
