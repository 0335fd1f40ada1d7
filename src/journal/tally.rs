//! Follows a run's steps, and says what belongs in the logbook.

use super::logbook::{Entry, now};
use crate::{
    agent::{Motion, Outcome},
    fault::FaultKind,
    skills::Effect,
    trace::{Event, StepKind},
};

#[derive(Default)]
pub struct Tally {
    /// When the arm set out for the object that it deals with.
    cycle_began: Option<f64>,
    is_holding: bool,
    is_unconfirmed: bool,
    /// Let go of by a site's skill, and not yet seen to have arrived.
    unconfirmed: Vec<Entry>,
    confirmed: usize,
}

impl Tally {
    pub fn after_effect(&mut self, effect: &Effect) -> Option<Entry> {
        (self.is_holding, self.is_unconfirmed) = (effect.world_state.hold.is_some(), effect.is_unconfirmed);
        let fault = effect.result.as_ref().err().filter(|fault| fault.kind != FaultKind::Stopped)?;
        Some(Entry::Fault(fault.message.clone()))
    }

    pub fn after_event(&mut self, event: &Event) -> Option<Entry> {
        let (action, object, target) = match event {
            Event::Started { .. } if !self.is_holding => {
                self.cycle_began = Some(now());
                return None;
            }
            Event::Completed { step } => match step.kind.clone() {
                StepKind::Place { object, target, .. } => ("place".into(), object, Some(target)),
                StepKind::Other { action, object, target, .. } => (action, object, target.map(|it| it.1)),
                _ => return None,
            },
            _ => return None,
        };
        if !Motion::DELIVERIES.contains(&action.as_str()) {
            return None;
        }
        let entry = Entry::Moved {
            action,
            object,
            target,
            seconds: self.cycle_began.take().map(|began| now() - began),
        };
        if self.is_unconfirmed {
            self.unconfirmed.push(entry);
            return None;
        }
        self.confirmed += 1;
        Some(entry)
    }

    /// The outcome tells how many of the unconfirmed were borne out by a later look.
    pub fn conclude(self, outcome: &Outcome) -> impl Iterator<Item = Entry> {
        let delivered = outcome.motions.iter().filter(|it| Motion::DELIVERIES.contains(&it.action.as_str()));
        let status = serde_json::json!(outcome.status).as_str().unwrap_or_default().into();
        let error = outcome.error.as_ref().map(|fault| fault.message.clone());
        let borne_out = self.unconfirmed.into_iter().take(delivered.count().saturating_sub(self.confirmed));
        borne_out.chain([Entry::Ended { status, error }])
    }
}
