//! Takes a rehearsed plan to the operator and the arm. `Break` means that the command is over,
//! and `Continue` that the program must be resumed.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{
    entry::Entry,
    ledger::{Claim, Record, Unfinished},
    outcome::DryRun,
    progress::{Doubt, Progress},
    rehearsal::{self, End, RehearsedCall, RehearsedPlan, RehearsedStep},
    run::Run,
};
use crate::{
    fault::{Fault, FaultKind, Result},
    name::label,
    skills::{self, Action, Destination, Place},
    trace::{Event, Phase, Step, StepKind},
    world::Shape,
};

/// Of a longer command, the next one's prompt has the last journeys.
const MOST_JOURNEYS: usize = 30;

impl Run<'_> {
    /// Shows a plan without making it.
    pub fn preview(&mut self, rehearsed: RehearsedPlan) -> Result<ControlFlow<()>> {
        let (mut open_question, mut goes_on) = (None, false);
        match &rehearsed.end {
            End::Finished { answer } => self.state.outcome.answer = answer.into(),
            End::Question { line, text } => match self.ask(*line, text) {
                Err(Fault { kind: FaultKind::NoReply, .. }) => open_question = self.state.outcome.asked.pop(),
                reply => {
                    self.progress.ledger.note(Record::Reply { question: text.clone(), reply: reply? });
                    return Ok(Continue(()));
                }
            },
            End::Pause { .. } => goes_on = true,
        }
        self.state.outcome.dry_run = Some(DryRun { plan: self.present(&rehearsed), open_question, goes_on });
        Ok(Break(()))
    }

    /// Makes a plan for as long as the world is as predicted.
    pub fn execute(&mut self, rehearsed: RehearsedPlan) -> Result<ControlFlow<()>> {
        self.state.outcome.remaining = rehearsed.plan();
        if self.hears_correction() {
            return Ok(Continue(()));
        }
        self.note_missing();
        let plan = self.present(&rehearsed);
        if !plan.is_empty() {
            if !self.approve(&rehearsed, &plan)? {
                return Ok(Continue(()));
            }
            self.enter(Phase::Execute);
        }
        let mut outlooks = rehearsed.outlooks().into_iter();
        // Reads wait here until a step depends on them, so that after a surprise they are made afresh.
        let mut reads: Vec<Entry> = Vec::new();
        let (mut has_fresh_look, mut is_change_unseen) = (false, false);
        for RehearsedCall { mut entry, actions, steps, is_finished } in rehearsed.calls {
            if steps.is_empty() {
                reads.push(entry);
                continue;
            }
            for RehearsedStep { step, action, index, ends_with_look, leaves_change_unseen, .. } in steps {
                let (line, is_away) = (step.line, self.state.world_state.excursion.is_some());
                let needs_look = match action.skill() {
                    Some(skill) => !(is_away && skill.is_primitive()),
                    None => is_change_unseen && !is_away,
                };
                if self.hears_correction() {
                    return Ok(Continue(()));
                }
                if needs_look && !has_fresh_look {
                    self.perform(&Action::Look).map_err(|fault| fault.at(line))?;
                }
                self.check_fall(&step.kind, &action);
                if self.is_surprised() {
                    return Ok(Continue(()));
                }
                self.progress.ledger.log.append(&mut reads);
                self.stop.check().map_err(|fault| fault.at(line))?;
                self.backend.foresee(&outlooks.next().unwrap_or_default());
                if let Some(fault) = self.make_and_note(step, &actions, index, &mut entry)? {
                    // The program was told that this call succeeds. Now it is told the truth.
                    self.state.surprises.clear();
                    (self.observer)(Event::Departed { reason: fault.message.clone() });
                    self.progress.ledger.finish(Entry { reply: Err(fault), ..entry });
                    return Ok(Continue(()));
                }
                has_fresh_look = ends_with_look || (has_fresh_look && matches!(action, Action::Say(_)));
                is_change_unseen = (is_change_unseen && !needs_look) || leaves_change_unseen;
            }
            if is_finished {
                self.progress.ledger.finish(entry);
            }
        }
        let may_look =
            matches!(rehearsed.end, End::Finished { .. }) || self.state.world_state.excursion.is_none();
        if is_change_unseen && may_look {
            self.perform(&Action::Look)?;
        }
        if self.is_surprised() || self.hears_correction() {
            return Ok(Continue(()));
        }
        self.progress.ledger.log.append(&mut reads);
        match rehearsed.end {
            End::Finished { answer } => {
                self.check_claims()?;
                self.mention_latecomers();
                self.mention_unseen();
                self.tell_caveats();
                self.state.outcome.answer = (&answer).into();
                Ok(Break(()))
            }
            End::Question { line, text } => {
                let reply = self.ask(line, &text)?;
                self.progress.ledger.note(Record::Reply { question: text, reply });
                Ok(Continue(()))
            }
            End::Pause { step, action, may_change_table } => {
                let line = step.line;
                self.pause(*step, &action, may_change_table).map(Continue).map_err(|fault| fault.at(line))
            }
        }
    }

    /// Makes one of a call's actions, and notes how far the call has got. Gives the fault if the program may catch it.
    fn make_and_note(
        &mut self,
        step: Step,
        actions: &[Action],
        index: usize,
        entry: &mut Entry,
    ) -> Result<Option<Fault>> {
        let (action, held) = (&actions[index], self.state.world_state.hold.map(|hold| hold.object));
        let (line, kind) = (step.line, step.kind.clone());
        let result = self.make(step.clone(), action).map_err(|fault| fault.at(line));
        let (state, Progress { ledger, in_doubt, deeds, .. }) = (&self.state, &mut self.progress);
        let has_gripped = held.is_none() && state.world_state.hold.is_some();
        match &result {
            Err(refusal) if state.reply.is_some() => {
                entry.records.push(ledger.note(Record::Step(action.clone())));
                return Ok(Some(refusal.clone()));
            }
            Err(fault) if rehearsal::is_catchable(fault.kind) => return Ok(Some(fault.clone())),
            Err(fault) if !has_gripped && !state.is_unconfirmed => return Err(fault.clone()),
            // The gripper will tell how a pick or a place went.
            Err(_) if !kind.lets_go() && !matches!(kind, StepKind::Pick { .. }) => {
                *in_doubt = Some(Doubt { step: kind.clone(), pause: None });
            }
            _ => {}
        }
        entry.records.push(ledger.note(Record::Step(action.clone())));
        let holds = state.world_state.hold.map(|hold| hold.object);
        deeds.note(entry, actions.split_at(index + 1), &step, holds, &state.outcome.program);
        let (call, released) = (ledger.log.len(), held.filter(|_| kind.lets_go()));
        ledger.unfinished = Some(Unfinished { call, actions: actions.to_vec(), made: index + 1, released });
        result.map(|()| None)
    }

    /// After a failure, puts what is held back on the table, if that can be done safely.
    pub fn put_down(&mut self) {
        self.state.is_ending = true;
        let action = Action::from(Place(Destination::Table));
        let step = Step::own(action.describe(&self.state.world_state));
        let mut attempt = || {
            while !self.seek_approval(std::slice::from_ref(&step))? {}
            self.perform(&Action::Look)?;
            self.make(step.clone(), &action)
        };
        if let Err(fault) = attempt() {
            (self.observer)(Event::Departed { reason: format!("the held object was not put down: {fault}") });
        }
    }

    /// A resumed loop skips an object that has gone, which must not pass for the whole plan being done.
    fn note_missing(&mut self) {
        for (kind, action) in self.state.approved.clone() {
            if let (StepKind::Pick { object, .. }, Some(id)) = (kind, action.picked())
                && self.state.world_state.world.get(id).is_none()
            {
                self.state.caution_once(format!("I no longer see the {object}, and leave it out."));
            }
        }
    }

    pub fn tell_caveats(&mut self) {
        for text in std::mem::take(&mut self.state.caveats) {
            self.state.outcome.said.push(text.clone());
            (self.observer)(Event::Said { text });
        }
    }

    pub fn make(&mut self, step: Step, action: &Action) -> Result<()> {
        (self.state.is_unconfirmed, self.state.reply) = (false, None);
        self.stop.check()?;
        self.state.spent.count(action);
        if self.state.approved.first().is_some_and(|(_, next)| next == action) {
            self.state.approved.remove(0);
        }
        let carried = self.state.world_state.held().map(|held| (held.id, held.body.position));
        (self.observer)(Event::Started { step: step.clone() });
        let result = self.perform(action);

        let (state, claims) = (&mut self.state, &mut self.progress.claims);
        // A pick that was cut short on the way up has still put the object in the gripper.
        let gripped = state.world_state.held().map(|held| held.id).filter(|_| carried.is_none());
        let is_made = result.is_ok() || gripped.is_some();
        if !is_made && !state.is_unconfirmed {
            return result;
        }
        if state.outcome.remaining.first() == Some(&step) {
            state.outcome.remaining.remove(0);
        }
        if gripped.is_none() && state.world_state.held().is_some_and(|it| it.body.shape == Shape::Cup) {
            // What is poured out is expected, and no latecomer.
            state.seen_at_first.extend(state.world_state.world.objects.iter().map(|it| it.id));
        }
        let is_lifted =
            |claim: &Claim| gripped.is_some() && [Some(claim.object), claim.holder].contains(&gripped);
        claims.retain(|claim| !is_lifted(claim) && !matches!(action, Action::Call { .. }));
        if matches!(step.kind, StepKind::Other { .. }) {
            // A push moves what an earlier step has put down.
            claims.iter_mut().for_each(|claim| claim.spot = None);
        }
        if let (StepKind::Place { object, id, target, target_id, .. }, Some((carried, origin))) =
            (&step.kind, carried)
        {
            let (object, target) = (label(object, *id), label(target, *target_id));
            state
                .journeys
                .push(format!("\"{object}\" from ({:.2}, {:.2}) to \"{target}\"", origin.x, origin.y));
            state.journeys.drain(..state.journeys.len().saturating_sub(MOST_JOURNEYS));
            if state.world_state.hold.is_none() {
                let claim = if target == "table" { Claim::new } else { Claim::in_place };
                claims.push(claim(carried, &state.world_state.world));
            }
        }
        match gripped.or(carried.map(|(id, _)| id)) {
            Some(object) if state.is_unconfirmed && action.is_primitive() => {
                state.unseen.push((object, step.kind.clone()));
            }
            _ => state.outcome.record(step.kind.clone(), !state.is_unconfirmed),
        }
        if is_made {
            (self.observer)(Event::Completed { step });
        }
        result
    }

    /// A place is planned again from the last look, and may then need a fall that nobody has agreed to.
    fn check_fall(&mut self, kind: &StepKind, action: &Action) {
        if let (StepKind::Place { object, fall_cm, .. }, Some(skill)) = (kind, action.skill())
            && !skill.is_primitive()
            && let Ok(plan) = skills::predict(&self.agent.planner, &self.state.world_state, skill)
            && plan.fall
                > rehearsal::HARMLESS_FALL.max(fall_cm.map_or(0.0, |agreed| f64::from(agreed + 1) / 100.0))
        {
            self.state.surprises.push(format!("\"{object}\" would fall further than planned"));
        }
    }

    fn is_surprised(&mut self) -> bool {
        let surprises = std::mem::take(&mut self.state.surprises);
        if !surprises.is_empty() {
            (self.observer)(Event::Departed { reason: surprises.join(", ") });
        }
        !surprises.is_empty()
    }

    pub fn ask(&mut self, line: u32, question: &str) -> Result<String> {
        self.state.spent.utterances += 1;
        self.state.outcome.asked.push(question.to_owned());
        (self.observer)(Event::Asked { text: question.to_owned() });
        let reply = self.operator.ask(question, self.stop).map_err(|fault| fault.at(line))?;
        (self.observer)(Event::Replied { text: reply.clone() });
        Ok(reply)
    }
}
