//! What has really happened in a command, kept so that none of it happens twice.

use crate::{
    fault::Result,
    sandbox::{Request, Value},
    skills::Intent,
};

/// A fresh interpreter is fed `log`, and so arrives where the last one was.
///
/// A call may be cut short after some of its effects: by a question, or by a surprise between its
/// pick and its place. It is then not in the log, and runs again. Its effects are in `deeds`, where
/// it claims them instead of repeating them. A repaired program claims earlier replies and speech
/// in the same way.
#[derive(Default)]
pub(super) struct Ledger {
    pub log: Vec<Entry>,
    pub deeds: Vec<Deed>,
}

/// A finished request of the program's.
pub(super) struct Entry {
    pub request: Request,
    pub reply: Result<Value>,
    /// The indices of the deeds that belong to it.
    pub deeds: Vec<usize>,
}

/// An effect on the world or the user.
pub(super) enum Deed {
    Step(Intent),
    Reply { question: String, reply: String },
}

impl Ledger {
    /// The indices of the deeds that belong to no entry of the log.
    pub fn unclaimed(&self) -> Vec<usize> {
        let claimed: Vec<usize> = self.log.iter().flat_map(|entry| entry.deeds.iter().copied()).collect();
        (0..self.deeds.len()).filter(|index| !claimed.contains(index)).collect()
    }

    /// The steps that have been made.
    pub fn steps(&self) -> impl Iterator<Item = &Intent> {
        self.deeds.iter().filter_map(|deed| if let Deed::Step(intent) = deed { Some(intent) } else { None })
    }

    /// What the user has replied to this question.
    pub fn reply_to(&self, asked: &str) -> Option<&str> {
        self.deeds.iter().find_map(|deed| match deed {
            Deed::Reply { question, reply } if question == asked => Some(reply.as_str()),
            _ => None,
        })
    }

    /// Adds a deed, and returns its index.
    pub fn note(&mut self, deed: Deed) -> usize {
        self.deeds.push(deed);
        self.deeds.len() - 1
    }
}
