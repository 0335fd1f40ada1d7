//! Takes the user's correction in mid-task: the model writes the whole task again, and what is done is skipped.

use std::mem::take;

use super::{
    Task, doubt,
    ledger::{Ledger, Record},
    order::means_carry_on,
    rehearsal::{End, RehearsedPlan},
    run::Run,
};
use crate::{
    chain::Draft,
    fault::{Fault, FaultKind, Result},
    trace::{Event, Phase, StepKind},
};

/// The model is told of so many of the latest deeds.
const DEEDS_TOLD: usize = 8;
const PUT_BACK: &str = "  # it is not wanted now\n";

impl Run<'_> {
    /// Whether a correction waits to be followed.
    pub fn hears_correction(&mut self) -> bool {
        if self.stop.is_raised() || !self.may_pause() {
            return false;
        }
        if let Some(words) = self.operator.correction(self.stop) {
            self.note_correction(words);
        }
        self.progress.correction.is_some()
    }

    /// A cup that has been poured is first put down, and what has been offered is first given.
    pub fn may_pause(&self) -> bool {
        let last = self.progress.ledger.unfinished.as_ref().and_then(|call| call.actions[..call.made].last());
        last.is_none_or(|action| !matches!(action.describe(&self.state.world_state), StepKind::Other { .. }))
    }

    pub fn note_correction(&mut self, words: String) {
        (self.observer)(Event::Corrected { text: words.clone() });
        self.state.outcome.corrections.push(words.clone());
        let earlier = self.progress.correction.take();
        self.progress.correction =
            Some(earlier.map_or(words.clone(), |earlier| format!("{earlier} {words}")));
    }

    /// The plan of the corrected task. None if the task goes on as it was. The arm is still meanwhile.
    pub fn follow_correction(&mut self) -> Result<Option<RehearsedPlan>> {
        while let Some(words) = self.progress.correction.clone().filter(|words| !means_carry_on(words)) {
            let Some(draft) = &self.progress.draft else {
                self.progress.correction = None;
                return Err(FaultKind::Declined
                    .because("a given program cannot be corrected; say \"carry on\" to go on with it"));
            };
            let program = self.state.outcome.program.clone();
            let written = program.split_once(PUT_BACK).map_or(&*program, |(_, rest)| rest);
            let draft = draft.followed_by(written, self.assignment(&words));
            let before = (take(&mut self.progress.ledger), self.progress.interpreter.take());
            let fault = match self.rewrite_task(&words, &draft, written, &before.0) {
                Ok(rehearsed) => {
                    let (progress, state) = (&mut self.progress, &mut self.state);
                    (progress.draft, progress.correction) = (Some(draft), None);
                    (state.approved, state.permits) = Default::default();
                    if !rehearsed.left_done.is_empty() {
                        let done = rehearsed.left_done.join(", ");
                        state.caution_once(format!("I had done this already, and leave it so: {done}."));
                    }
                    return Ok(Some(rehearsed));
                }
                Err(fault) => fault,
            };
            (self.progress.ledger, self.progress.interpreter) = before;
            (self.state.outcome.program, self.state.is_shown) = (program, false);
            if matches!(fault.kind, FaultKind::Stopped | FaultKind::NoReply) {
                return Err(fault);
            }
            let question = format!(
                "I cannot follow that: {}. What should I change? Or say \"carry on\", and I go on as before.",
                fault.message.trim_end_matches('.')
            );
            let reply = self.ask(0, &question).map_err(|fault| Fault { line: None, ..fault })?;
            self.state.outcome.corrections.push(reply.clone());
            self.progress.correction = Some(reply);
        }
        self.progress.correction = None;
        Ok(None)
    }

    /// The adapter is trained on this text.
    fn assignment(&self, words: &str) -> String {
        let deeds = &self.progress.deeds.all;
        let done = Vec::from_iter(deeds[deeds.len().saturating_sub(DEEDS_TOLD)..].iter().map(|it| &*it.text));
        let mut remaining = self.state.outcome.remaining.iter().map(|step| &step.kind);
        let next = remaining.find(|kind| !matches!(kind, StepKind::Pick { .. } | StepKind::Say { .. }));
        let done = if done.is_empty() { String::new() } else { format!("Done: {}\n", done.join("; ")) };
        let next = next.map(|kind| format!("Next: {kind}\n")).unwrap_or_default();
        format!(
            "Write the whole program again, with the correction. What is done will be skipped.\n\
             {done}{next}Correction: {words}"
        )
    }

    fn rewrite_task(
        &mut self,
        words: &str,
        draft: &Draft,
        old: &str,
        ledger: &Ledger,
    ) -> Result<RehearsedPlan> {
        Task::Command(words.into()).admit(&self.agent.policy.limits)?;
        let program = self.write(Phase::Write, draft)?;
        if program.trim() == old.trim() {
            return Err(FaultKind::Program.because("I do not see what it changes"));
        }
        let before = format!("{old}\n{}", self.assignment(words));
        let program = doubt::unguessed(&program, &before, words, &self.state.world_state.world);
        let deeds = &self.progress.deeds;
        let mut ledger = ledger.corrected(deeds.all.iter().chain(&deeds.partial).cloned());
        // What is held goes back first, unless the program can go on with it.
        let origin = self.state.world_state.held().map(|held| held.body.position);
        let places = origin.map(|at| [format!("({:.3}, {:.3})", at.x, at.y), "\"table\"".into()]);
        let mut openings = places.into_iter().flatten().map(|place| format!("place({place}){PUT_BACK}"));
        self.state.outcome.program = program.clone();
        loop {
            (self.progress.ledger, self.progress.interpreter, self.state.is_shown) =
                (ledger.clone(), None, false);
            let rehearsed = self.rehearse();
            let is_hampered = match &rehearsed {
                Ok(plan @ RehearsedPlan { end: End::Question { line, text }, .. })
                    if plan.steps().next().is_none() =>
                {
                    ledger.note(Record::Reply { question: text.clone(), reply: self.ask(*line, text)? });
                    continue;
                }
                Ok(plan) => plan.strands_load,
                Err(fault) => fault.kind == FaultKind::Impossible,
            };
            match is_hampered.then(|| openings.next()).flatten() {
                Some(opening) => self.state.outcome.program = opening + &program,
                None => return rehearsed,
            }
        }
    }
}
