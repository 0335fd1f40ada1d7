//! Shows a plan, and has it approved.

use super::{
    Verdict,
    permits::Permits,
    rehearsal::{End, RehearsedPlan},
    run::Run,
};
use crate::{
    fault::{FaultKind, Result},
    skills::Action,
    trace::{Event, Phase, Step, StepKind},
};

impl Run<'_> {
    /// Tells the user the caveats and the plan. One that must be approved says what the program may do after it.
    pub fn present(&mut self, rehearsed: &RehearsedPlan) -> Vec<Step> {
        self.tell_caveats();
        let mut plan = rehearsed.plan();
        if let Some(permits) = self.permits_sought(rehearsed) {
            let program = self.state.outcome.program.clone();
            plan.push(Step::own(StepKind::GoOn { program, permits: permits.listed() }));
        }
        if !plan.is_empty() {
            (self.observer)(Event::Plan { steps: plan.clone() });
        }
        plan
    }

    /// False if the operator corrected something instead.
    pub fn approve(&mut self, rehearsed: &RehearsedPlan, plan: &[Step]) -> Result<bool> {
        let permits = self.permits_sought(rehearsed);
        if !self.is_approved(rehearsed) && !self.seek_approval(plan)? {
            return Ok(false);
        }
        self.state.approved = motions(rehearsed).collect();
        permits.into_iter().for_each(|permits| self.state.permits = permits);
        Ok(true)
    }

    /// False if the operator corrected something instead. A refusal is a fault.
    pub fn seek_approval(&mut self, plan: &[Step]) -> Result<bool> {
        if !self.agent.policy.confirm {
            return Ok(true);
        }
        self.enter(Phase::Approve);
        match self.operator.approve(plan, self.stop)? {
            Verdict::Decision(true) => Ok(true),
            Verdict::Decision(false) => Err(FaultKind::Declined.because("the plan was not approved")),
            Verdict::Correction(ruling) => {
                self.lmulator.accept(ruling);
                self.state.corrections += 1;
                // Whatever plan comes of it is shown before it is made.
                (self.state.approved, self.state.permits) = Default::default();
                Ok(false)
            }
            Verdict::Words(words) => {
                self.note_correction(words);
                Ok(false)
            }
        }
    }

    /// Whether each motion is permitted, or all were approved before, in this order.
    fn is_approved(&self, rehearsed: &RehearsedPlan) -> bool {
        let mut approved = self.state.approved.iter();
        rehearsed.actions().all(|(step, _)| self.state.permits.cover(step))
            || motions(rehearsed).all(|motion| approved.any(|other| *other == motion))
    }

    /// Those that there would be once this plan is approved, if it asks for that and the program goes on after it.
    fn permits_sought(&self, rehearsed: &RehearsedPlan) -> Option<Permits> {
        let goes_on = matches!(rehearsed.end, End::Pause { .. }) && !self.order.dry_run;
        (goes_on && self.agent.policy.confirm && !self.is_approved(rehearsed)).then(|| {
            let steps = rehearsed.actions().map(|(step, _)| step);
            self.state.permits.with(steps, &self.state.outcome.program, &self.state.world_state.world)
        })
    }
}

fn motions(rehearsed: &RehearsedPlan) -> impl Iterator<Item = (StepKind, Action)> {
    let needs_approval = |action: &Action| action.is_motion() || matches!(action, Action::Remember(_));
    rehearsed
        .actions()
        .filter(move |it| needs_approval(it.1))
        .map(|(step, action)| (step.kind.clone(), action.clone()))
}
