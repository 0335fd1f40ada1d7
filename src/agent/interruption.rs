//! Keeps a task that was cut short, and takes it up again with nothing done twice.

use super::{
    progress::{Doubt, Interruption},
    run::{Run, State},
};
use crate::{
    fault::{Fault, FaultKind, Result},
    name::fold,
    sandbox::Request,
    trace::StepKind,
};

impl Run<'_> {
    pub fn take_up(&mut self, Interruption { cause, mut progress, answers, .. }: Interruption) {
        progress.ledger.retract(&cause);
        (self.progress, self.state.is_continued) = (progress, true);
        self.lmulator.take_up(answers);
    }

    /// What the command came to, and its task if that could be carried on with.
    pub fn end(self, error: Option<&Fault>) -> (State, Option<Interruption>) {
        use FaultKind::{Forbidden, Limit, NoSkill, Program, Stopped};
        let Self { order, clock, state, progress, lmulator, .. } = self;
        // A fault of the program's own would only come again.
        let can_go_on = |fault: &&Fault| {
            let has_begun = state.has_moved || state.is_continued || state.turns > 0 || fault.kind == Stopped;
            has_begun && !order.dry_run && !matches!(fault.kind, Program | Forbidden | Limit | NoSkill)
        };
        let interruption = error.filter(can_go_on).map(|cause| Interruption {
            order: order.clone(),
            clock,
            cause: cause.clone(),
            progress,
            answers: lmulator.into_answers(),
        });
        (state, interruption)
    }

    /// After the first look, brings the ledger into line with the gripper, and with the operator where only they know.
    pub fn settle_interruption(&mut self) -> Result<()> {
        self.progress.ledger.retract_pick(self.state.world_state.hold.map(|hold| hold.object));
        let Some(step) = self.progress.in_doubt.as_ref().map(|it| it.step.clone()) else { return Ok(()) };
        let repeats = self.is_to_be_repeated(&step)?;
        let is_needed =
            matches!(self.progress.interpreter.as_ref().and_then(|it| it.waiting()), Some(Request::Query(_)));
        match self.progress.in_doubt.take() {
            Some(Doubt { pause: None, .. }) if repeats => {
                self.progress.ledger.unfinished.iter_mut().for_each(|call| call.made -= 1);
            }
            Some(Doubt { pause: Some(action), .. }) if !repeats => {
                let reply = match is_needed {
                    true => Err(FaultKind::Hardware.because(format!("there was no reply to: {step}"))),
                    false => Ok(String::new()),
                };
                self.turn(&action, reply)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn is_to_be_repeated(&mut self, step: &StepKind) -> Result<bool> {
        let question = format!(
            "I was cut short at: {step}. I do not know what came of it. Shall I do it again? Say yes or no."
        );
        let reply = fold(&self.ask(0, &question).map_err(|fault| Fault { line: None, ..fault })?);
        match reply.trim_end_matches(['.', '!']) {
            "yes" | "y" => Ok(true),
            "no" | "n" => Ok(false),
            _ => Err(FaultKind::NoReply.because(format!("\"{reply}\" is neither yes nor no"))),
        }
    }
}
