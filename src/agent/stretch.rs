//! Ends one stretch of a task that goes on, and begins the next.

use super::{
    entry::Entry,
    interpreter::Interpreter,
    progress::{Doubt, Progress},
    run::Run,
};
use crate::{
    fault::Result,
    skills::{Action, service_value},
    trace::{Event, Step},
};

impl Run<'_> {
    /// Makes the step that rehearsal could not see past.
    pub fn pause(&mut self, step: Step, action: &Action, may_change_table: bool) -> Result<()> {
        // In a cell, what has been seen in its place may well be taken away.
        let world = &self.state.world_state.world;
        self.progress.claims.retain(|claim| !claim.was_seen || claim.holds_in(world));
        self.check_claims()?;

        let kind = step.kind.clone();
        let reply = match (self.make(step.clone(), action), self.state.reply.take()) {
            (Ok(()), message) => Ok(message.unwrap_or_default()),
            (Err(refusal), Some(_)) => {
                (self.observer)(Event::Departed { reason: refusal.message.clone() });
                Err(refusal)
            }
            (Err(fault), None) => {
                if self.state.is_unconfirmed && action.is_motion() {
                    self.progress.in_doubt = Some(Doubt { step: kind, pause: Some(action.clone()) });
                }
                return Err(fault);
            }
        };
        self.note_pause(&step, action, &reply);
        self.turn(action, reply)?;
        if *action != Action::Look && (may_change_table || self.state.world_state.excursion.is_none()) {
            self.perform(&Action::Look)?;
        }
        self.take_stock();
        Ok(())
    }

    /// A service's call is a deed.
    fn note_pause(&mut self, step: &Step, action: &Action, reply: &Result<String>) {
        let Progress { deeds, interpreter, .. } = &mut self.progress;
        deeds.pause_at(step);
        if let Some(request) = interpreter.as_ref().and_then(Interpreter::waiting) {
            let entry = Entry {
                request: request.clone(),
                reply: reply.clone().map(service_value),
                records: vec![],
                kept: None,
            };
            deeds.note(&entry, (std::slice::from_ref(action), &[]), step, None, &self.state.outcome.program);
        }
    }

    /// Renews the limits, and lets go of all that the next stretch does not need.
    pub fn turn(&mut self, action: &Action, reply: Result<String>) -> Result<()> {
        let Progress { ledger, interpreter, began, .. } = &mut self.progress;
        ledger.turn(action, reply);
        self.meter.renew();
        (self.state.spent, self.state.listings, self.state.approved) = Default::default();
        self.state.turns += 1;
        let elapsed = self.state.time - began.unwrap_or_default();
        interpreter.iter_mut().try_for_each(|interpreter| interpreter.turn(elapsed))
    }

    /// Whatever the table has become is no surprise.
    fn take_stock(&mut self) {
        let (world, Progress { claims, ledger, .. }) = (&self.state.world_state.world, &mut self.progress);
        self.state.surprises.clear();
        self.state.seen_at_first = world.objects.iter().map(|it| it.id).collect();
        claims.retain(|claim| claim.holds_in(world));
        if let Some(earlier) = &mut ledger.earlier {
            earlier.placed = claims.iter().map(|claim| claim.object).collect();
        }
    }
}
