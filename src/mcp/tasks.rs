//! The client's commands by number, since one may outlast the call that began it.

use std::collections::BTreeMap;

use crate::agent::Outcome;

/// So many of the latest results can be fetched.
const MOST_RESULTS: u64 = 16;

pub enum Kept<Command> {
    /// No call waits for it.
    Running(Command),
    Ended(Box<Outcome>),
}

pub struct Tasks<Command> {
    latest: u64,
    kept: BTreeMap<u64, Kept<Command>>,
}

impl<Command> Tasks<Command> {
    pub fn new() -> Self {
        Self { latest: 0, kept: BTreeMap::new() }
    }

    pub fn next_number(&mut self) -> u64 {
        self.latest += 1;
        let oldest = self.latest.saturating_sub(MOST_RESULTS);
        self.kept.retain(|number, kept| *number > oldest || matches!(kept, Kept::Running(_)));
        self.latest
    }

    pub fn keep(&mut self, number: u64, kept: Kept<Command>) {
        self.kept.insert(number, kept);
    }

    /// By default the latest.
    pub fn take(&mut self, number: Option<u64>) -> Option<(u64, Kept<Command>)> {
        self.kept.remove_entry(&number.unwrap_or(self.latest))
    }
}
