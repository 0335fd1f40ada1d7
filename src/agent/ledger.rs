//! What has really happened in a command, kept so that none of it happens twice.

use crate::{
    fault::Result,
    sandbox::{Request, Value},
    skills::Action,
    world::{ObjectId, World},
};

/// A fresh interpreter is fed `log`, and so arrives where the last one was.
///
/// A call may be cut short by a question, or by a surprise between two of its steps. It is then not in the
/// log, and runs again. It goes on from the step that it had reached, whatever it would compute now. Speech
/// and replies are claimed by their text, so that a repaired program does not repeat them either.
#[derive(Default)]
pub(super) struct Ledger {
    pub log: Vec<Entry>,
    pub records: Vec<Record>,
    pub unfinished: Option<Unfinished>,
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
    Reply { question: String, reply: String },
}

/// A call of which some steps are made.
pub(super) struct Unfinished {
    /// The index that it will have in the log.
    pub call: usize,
    pub actions: Vec<Action>,
    pub made: usize,
}

impl Unfinished {
    /// The step to go on from. A pick counts as made only while its object is still in the gripper.
    pub fn next_step(&self, held: Option<ObjectId>) -> usize {
        self.made - usize::from(self.picked().is_some_and(|picked| Some(picked) != held))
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
        self.records.iter().find_map(|record| match record {
            Record::Reply { question, reply } if question == asked => Some(reply.as_str()),
            _ => None,
        })
    }

    /// Adds a record, and returns its index.
    pub fn note(&mut self, record: Record) -> usize {
        self.records.push(record);
        self.records.len() - 1
    }

    /// Logs a call that had steps.
    pub fn finish(&mut self, entry: Entry) {
        self.log.push(entry);
        self.unfinished = None;
    }
}

/// That an object was put down, and is still there.
pub(super) struct Claim {
    pub object: ObjectId,
    /// The container or the object that should hold it; none for the table.
    pub holder: Option<ObjectId>,
}

impl Claim {
    /// That it stays where `world` has it.
    pub fn new(object: ObjectId, world: &World) -> Self {
        Self { object, holder: world.get(object).and_then(|it| world.holder(it)).map(|it| it.id) }
    }

    pub fn holds_in(&self, world: &World) -> bool {
        world.get(self.object).is_some() && Self::new(self.object, world).holder == self.holder
    }
}
