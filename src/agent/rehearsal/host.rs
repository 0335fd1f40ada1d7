//! Plans the steps and notes the questions that native functions ask for.

use super::{End, HARMLESS_FALL, Rehearsal, RehearsedStep, sight::call_on};
use crate::{
    agent::{
        deeds::Deed,
        ledger::{Record, Unfinished},
    },
    chain::{self, FactStore},
    fault::{FaultKind, Result},
    sandbox::Value,
    skills::{self, Action, Destination, Host, Pick, Place, Plan, Quality, Scope, Skill},
    trace::{Event, Step, StepKind},
    world::{Object, ObjectId, Region, WorldState},
};

impl<'a> Rehearsal<'a, '_> {
    /// The call being served, if it was cut short.
    fn resumed(&self) -> Option<&'a Unfinished> {
        self.inputs.ledger.unfinished.as_ref().filter(|it| it.call == self.call)
    }

    /// Plans one action, and moves `state` on to what it predicts.
    fn rehearse_step(
        &mut self,
        action: &Action,
        index: usize,
        state: &mut WorldState,
    ) -> Result<RehearsedStep> {
        if let Action::Remember(note) = action {
            FactStore::admit(note).map_err(|error| FaultKind::Program.because(error.to_string()))?;
        }
        // Tries that fail count too, or a loop that catches their errors could plan for ever.
        self.spent.count(action);
        self.check_limits()?;
        self.inputs.stop.check()?;
        let plan =
            action.skill().map(|skill| skills::predict(self.inputs.planner, state, skill)).transpose()?;
        let (mut kind, fall) = (action.describe(state), plan.as_ref().map_or(0.0, |plan| plan.fall));
        if let (StepKind::Place { fall_cm, .. }, Some(held), true) =
            (&mut kind, state.held(), fall > HARMLESS_FALL)
        {
            self.seek_leave_to_drop(held, *fall_cm.insert((fall * 100.0).round() as u32))?;
        }
        let rehearsed = RehearsedStep {
            step: Step { line: self.line, kind, spot: plan.as_ref().and_then(Plan::spot) },
            action: action.clone(),
            index,
            ends_with_look: plan.as_ref().is_some_and(Plan::is_verified),
            // A service may do anything to the table.
            leaves_change_unseen: plan.as_ref().is_some_and(Plan::ends_open)
                || matches!(action, Action::Call { .. }),
            bodies: plan
                .as_ref()
                .filter(|_| action.skill().is_some_and(Skill::takes_shortcuts))
                .map(Plan::bodies),
        };
        plan.into_iter().for_each(|plan| *state = plan.after);
        Ok(rehearsed)
    }

    /// Asks the user before something fragile is let fall.
    fn seek_leave_to_drop(&mut self, object: &Object, centimetres: u32) -> Result<()> {
        let call = call_on(object, "is_fragile");
        if !self.lmulator.can_answer(&call) || self.evaluate(&call, Some("bool"))? != Value::Bool(true) {
            return Ok(());
        }
        let risk = format!("{} is fragile, and would fall {centimetres} cm", object.name);
        match self.agrees(&format!("The {risk}. Shall I let it go? Say yes or no."))? {
            true => Ok(()),
            false => Err(FaultKind::Declined.because(format!("the {risk}"))),
        }
    }

    /// Takes the first unclaimed record that `is_wanted`, for the request being served.
    fn claim(&mut self, is_wanted: impl Fn(&Record) -> bool) -> Option<&Record> {
        let records = &self.inputs.ledger.records;
        let index =
            self.unclaimed.remove(self.unclaimed.iter().position(|&index| is_wanted(&records[index]))?);
        self.claimed.push(index);
        Some(&records[index])
    }

    fn check_limits(&self) -> Result<()> {
        let (spent, limits) = (self.spent, self.inputs.limits);
        for (what, used, limit) in [
            ("motions", spent.motions, limits.max_motions),
            ("utterances", spent.utterances, limits.max_utterances),
        ] {
            if used > limit {
                return Err(FaultKind::Limit
                    .because(format!("the program makes more than {limit} {what}; is a loop endless?")));
            }
        }
        Ok(())
    }
}

impl Host for Rehearsal<'_, '_> {
    fn world_state(&self) -> &WorldState {
        &self.world_state
    }

    fn table(&self) -> Region {
        self.inputs.planner.robot().table
    }

    fn has_moved(&self, id: ObjectId) -> bool {
        self.picked.contains(&id)
    }

    fn is_misplaced(&self, id: ObjectId) -> bool {
        self.deeds_left().flat_map(Deed::moved).any(|moved| moved == id)
    }

    fn keep(&mut self, id: ObjectId) {
        self.kept = Some(id);
    }

    fn hand_over_pose(&self) -> Option<Vec<f64>> {
        self.inputs.planner.robot().arm.hand_over.clone()
    }

    fn note_listing(&mut self, scope: Scope) {
        if !self.listings.contains(&scope) {
            self.listings.push(scope);
        }
    }

    fn pick_place(&mut self, id: ObjectId, destination: Destination) -> Result<()> {
        if self.inputs.is_written
            && self.resumed().is_none()
            && let Some(remark) = destination.why_needless(id, &self.world_state)?
        {
            self.picked.push(id);
            self.retaken.push(id);
            return self.perform(&[Action::Say(remark)]);
        }
        self.perform(&[Pick::new(id).into(), Place(destination).into()])
    }

    fn perform(&mut self, actions: &[Action]) -> Result<()> {
        if self.resumed().is_none() && self.skips(actions) {
            return Ok(());
        }
        let (actions, held) = (&self.with_lift(actions)[..], self.world_state.hold.map(|hold| hold.object));
        let is_corrected = self.inputs.ledger.earlier.as_ref().is_some_and(|it| it.is_corrected);
        // A handler may take over the object from a call that was cut short, and then failed. So may
        // a corrected program.
        let inherited = self
            .inputs
            .ledger
            .unfinished
            .as_ref()
            .and_then(Unfinished::picked)
            .filter(|it| Some(*it) == held)
            .or(held.filter(|id| is_corrected && !self.retaken.contains(id)));
        let (actions, first) = match self.resumed().filter(|_| self.actions.is_empty()) {
            Some(call) => (call.actions.as_slice(), call.next_step(held)),
            None => (
                actions,
                usize::from(inherited.is_some() && actions.first().and_then(Action::picked) == held),
            ),
        };
        let (mut world_state, mut steps) = (self.world_state.clone(), Vec::new());
        for (index, action) in actions.iter().enumerate() {
            let is_said = action.is_speech()
                && self.claim(|it| matches!(it, Record::Step(made) if made == action)).is_some();
            if !is_said && index >= first {
                steps.push(self.rehearse_step(action, self.actions.len() + index, &mut world_state)?);
            }
        }
        steps.iter().for_each(|it| (self.inputs.observer)(Event::Rehearsed { step: it.step.clone() }));
        self.actions.extend_from_slice(actions);
        self.steps.extend(steps);
        self.world_state = world_state;
        self.picked.extend(actions.iter().filter_map(Action::picked));
        self.retaken.extend(actions.iter().filter_map(Action::picked));
        Ok(())
    }

    fn await_step(&mut self, action: Action, may_change_table: bool) -> Result<String> {
        if let Some(Record::Pause(reply)) = self.claim(|record| matches!(record, Record::Pause(_))) {
            return reply.clone();
        }
        let step = self.rehearse_step(&action, 0, &mut self.world_state.clone())?.step;
        (self.inputs.observer)(Event::Rehearsed { step: step.clone() });
        self.end = Some((End::Pause { step: Box::new(step), action, may_change_table }, false));
        Err(FaultKind::NoReply.because("rehearsal ends here until this step is made"))
    }

    fn is_dry_run(&self) -> bool {
        self.inputs.is_dry_run
    }

    fn ask(&mut self, question: &str) -> Result<String> {
        if let Some(Record::Reply { reply, .. }) =
            self.claim(|record| matches!(record, Record::Reply { question: asked, .. } if asked == question))
        {
            return Ok(reply.clone());
        }
        self.spent.utterances += 1;
        self.check_limits()?;
        self.end = Some((End::Question { line: self.line, text: question.to_owned() }, false));
        Err(FaultKind::NoReply.because("rehearsal ends here until the question has its reply"))
    }

    /// The model's program is one reading of one command, so the user is asked once, and before any of it is made.
    fn clarify(&mut self, question: &str) -> Result<String> {
        if !self.inputs.is_written {
            return self.ask(question);
        }
        if let Some(reply) = self.inputs.ledger.reply_to(question) {
            return Ok(reply.to_owned());
        }
        let asked = self.ask(question);
        self.end.iter_mut().for_each(|(_, comes_first)| *comes_first = true);
        asked
    }

    fn has_ruling_on(&self, description: &str) -> bool {
        self.lmulator.has_ruling_on(&chain::meaning_of(description))
    }

    fn choose(&mut self, description: &str, among: &[Object]) -> Result<Option<Vec<String>>> {
        let note = |object: &Object| {
            format!("{}{}", object.color, if object.body.shape.is_container() { " container" } else { "" })
        };
        let options: Vec<_> = among.iter().map(|object| (object.name.clone(), note(object))).collect();
        let Some((call, names, source)) = self.lmulator.choose(description, &options)? else {
            return Ok(None);
        };
        self.show_answer(&call, &Value::List(names.iter().cloned().map(Value::Str).collect()), source);
        Ok(Some(names))
    }

    fn see(&mut self, object: &Object, quality: &Quality) -> Result<Option<bool>> {
        let call = call_on(object, &quality.function);
        if self.lmulator.has_ruling_on(&call) {
            return Ok(Some(self.evaluate(&call, Some("bool"))? == Value::Bool(true)));
        }
        self.sees(object, quality)
    }

    fn likely_name(&mut self, object: &Object) -> Result<String> {
        let is_ruled = self.lmulator.has_ruling_on(&call_on(object, "place_for"));
        Ok(if is_ruled { None } else { self.guess_name(object)? }.unwrap_or_else(|| object.name.clone()))
    }

    fn place_for(&mut self, item: &str) -> Result<String> {
        let world = &self.world_state.world;
        let container_of =
            |it: &Object| world.holder(it).filter(|it| it.body.shape.is_container()).map(|it| it.id);
        let containers = world.objects.iter().filter(|it| it.body.shape.is_container());
        let holders: Vec<_> = containers
            .map(|holder| {
                (holder.name.clone(), self.names(|it| container_of(it) == Some(holder.id) && it.name != item))
            })
            .collect();
        let others = self.names(|it| !it.body.shape.is_container() && container_of(it).is_none());
        let (call, name, source) = self.lmulator.place_for(item, &others, &holders)?;
        self.show_answer(&call, &Value::Str(name.clone()), source);
        Ok(name)
    }
}
