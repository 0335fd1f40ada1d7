//! Lets a corrected program skip what the task has done.

use super::Rehearsal;
use crate::{
    agent::{deeds::Deed, ledger::Record},
    fault::Result,
    sandbox::{Request, Value},
    skills::{Action, Host, Pick},
};

impl<'a> Rehearsal<'a, '_> {
    /// The deeds with an effect that the program has not claimed, and that still stand.
    pub(super) fn deeds_left(&self) -> impl Iterator<Item = &'a Deed> {
        self.open_deeds().map(|(_, deed)| deed).filter(|deed| !deed.actions.is_empty())
    }

    pub(super) fn is_done(&self, request: &Request) -> bool {
        self.find_deed(|deed| deed.answers(request, &self.world_state.world)).is_some()
    }

    /// Gives a request that [is done](Self::is_done) its earlier reply.
    pub(super) fn skip(&mut self, request: &Request) -> Result<Value> {
        let found = self.find_deed(|deed| deed.answers(request, &self.world_state.world));
        found.map_or(Ok(Value::None), |found| self.claim_deed(found))
    }

    /// Whether a call in other words has made these very actions.
    pub(super) fn skips(&mut self, actions: &[Action]) -> bool {
        let found =
            self.find_deed(|deed| !actions.is_empty() && deed.rest.is_empty() && deed.actions == actions);
        found.is_some_and(|found| self.claim_deed(found).is_ok())
    }

    /// A pick that was skipped is made after all, if its object is now to go elsewhere.
    pub(super) fn with_lift(&mut self, actions: &[Action]) -> Vec<Action> {
        let lifted = self.lifted.take_if(|_| actions.iter().any(|action| action.skill().is_some()));
        let pick = lifted.filter(|id| self.world_state.hold.is_none_or(|hold| hold.object != *id));
        pick.map(|id| Pick::new(id).into()).into_iter().chain(actions.iter().cloned()).collect()
    }

    /// Each with its place among the unclaimed records. Moving an object again undoes what was done with it.
    fn open_deeds(&self) -> impl Iterator<Item = (usize, &'a Deed)> {
        let records = &self.inputs.ledger.records;
        self.unclaimed.iter().enumerate().filter_map(|(place, index)| match &records[*index] {
            Record::Deed(deed) if !deed.moved().any(|id| self.retaken.contains(&id)) => Some((place, deed)),
            _ => None,
        })
    }

    fn find_deed(&self, is_wanted: impl Fn(&Deed) -> bool) -> Option<(usize, &'a Deed)> {
        self.open_deeds()
            .find(|(_, deed)| (!deed.moves_arm() || deed.needs == self.lifted) && is_wanted(deed))
    }

    fn claim_deed(&mut self, (place, deed): (usize, &Deed)) -> Result<Value> {
        self.claimed.push(self.unclaimed.remove(place));
        self.picked.extend(deed.moved());
        self.kept = deed.kept;
        if deed.moves_arm() {
            self.lifted = deed.holds;
        }
        self.perform(&deed.rest).map(|()| deed.reply.clone())
    }
}
