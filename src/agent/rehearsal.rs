//! Runs a program against the world as last seen. Nothing here reaches the arm or the user.

use std::mem::take;

use super::ledger::{Entry, Ledger, Record, Unfinished};
use crate::{
    chain::{self, Answer, FactStore, History, Lmulator, Question, Setting},
    fault::{FaultKind, Result},
    limits::Limits,
    motion::Planner,
    perception::UNKNOWN,
    sandbox::{Call, Job, ProgramEvent, Request, Session, Statement, Value},
    skills::{self, Action, Destination, Host, Pick, Place, Plan, Scope, SiteSkills},
    stop::Stop,
    trace::{Event, Observer, Source, Step, StepKind},
    world::{Object, ObjectId, WorldState, robot::Region},
};

/// Bounds the log, which a loop that only reads would otherwise fill until its time ran out.
const MOST_REQUESTS: usize = 100_000;

/// In metres: 3 cm, and the error of planning.
pub(super) const HARMLESS_FALL: f64 = 0.031;

/// The part of a program from the end of the log to its own end, or to a question.
pub(super) struct RehearsedPlan {
    pub calls: Vec<RehearsedCall>,
    pub end: End,
    /// A semantic call was about an object that nothing could name.
    pub has_judged_unnamed: bool,
    /// What the program took its lists of objects to cover.
    pub listings: Vec<Scope>,
}

pub(super) struct RehearsedCall {
    pub entry: Entry,
    /// All that it does. Its `steps` are those that are yet to be made.
    pub actions: Vec<Action>,
    pub steps: Vec<RehearsedStep>,
    /// If not, these steps lead up to a question, and it runs again once that has its reply.
    pub is_finished: bool,
}

pub(super) struct RehearsedStep {
    pub step: Step,
    pub action: Action,
    /// Among the actions of its call.
    pub index: usize,
    pub ends_with_look: bool,
    /// It may change the table, and only a later look can tell how.
    pub leaves_change_unseen: bool,
}

pub(super) enum End {
    Finished { answer: Value },
    Question { line: u32, text: String },
}

impl RehearsedPlan {
    pub fn steps(&self) -> impl Iterator<Item = &RehearsedStep> {
        self.calls.iter().flat_map(|call| &call.steps)
    }
}

/// What a rehearsal reads and never changes.
#[derive(Clone, Copy)]
pub(super) struct Inputs<'a> {
    pub job: &'a Job,
    /// By the model, and not by the user.
    pub is_written: bool,
    pub planner: &'a Planner,
    pub site_skills: &'a SiteSkills,
    pub ledger: &'a Ledger,
    pub limits: &'a Limits,
    pub observer: Observer<'a>,
    pub stop: &'a Stop,
}

/// How much of its limits a command has used.
#[derive(Clone, Copy, Default)]
pub(super) struct Spent {
    pub motions: u32,
    pub utterances: u32,
}

impl Spent {
    pub fn count(&mut self, action: &Action) {
        *if action.is_speech() { &mut self.utterances } else { &mut self.motions } += 1;
    }
}

pub(super) fn rehearse(
    inputs: Inputs,
    mut session: Session,
    lmulator: &mut Lmulator,
    world_state: WorldState,
    spent: Spent,
) -> Result<RehearsedPlan> {
    let unclaimed = inputs.ledger.unclaimed();
    let mut rehearsal = Rehearsal {
        inputs,
        lmulator,
        world_state,
        spent,
        unclaimed,
        history: History::new(&inputs.job.program),
        line: 0,
        call: 0,
        kept: None,
        actions: vec![],
        claimed: vec![],
        steps: vec![],
        question: None,
        has_judged_unnamed: false,
        listings: vec![],
        picked: inputs.ledger.steps().filter_map(Action::picked).collect(),
    };
    let mut log = inputs.ledger.log.iter();
    let mut calls: Vec<RehearsedCall> = Vec::new();
    loop {
        let is_new = log.len() == 0;
        let event = session.next(inputs.stop)?;
        rehearsal.history.note(&event);
        match event {
            ProgramEvent::Ran { line, changes } if is_new => (inputs.observer)(Event::Ran { line, changes }),
            ProgramEvent::Printed { line, text } if is_new => {
                (inputs.observer)(Event::Printed { line, text })
            }
            ProgramEvent::Ran { .. } | ProgramEvent::Printed { .. } => {}
            ProgramEvent::Request { line, request } if is_new => {
                rehearsal.call = inputs.ledger.log.len() + calls.len();
                if rehearsal.call >= MOST_REQUESTS {
                    return Err(FaultKind::Limit
                        .because(format!("the program made over {MOST_REQUESTS} calls to the robot"))
                        .at(line));
                }
                let reply = rehearsal.serve(line, &request);
                if let Some((text, comes_first)) = rehearsal.question.take() {
                    if comes_first {
                        calls.clear();
                    } else if !rehearsal.steps.is_empty() {
                        calls.push(RehearsedCall {
                            is_finished: false,
                            ..rehearsal.conclude(request, Ok(Value::None))
                        });
                    }
                    return Ok(rehearsal.into_rehearsed(calls, End::Question { line, text }));
                }
                let call = rehearsal.conclude(request, reply?);
                session.reply(call.entry.reply.clone())?;
                calls.push(call);
            }
            ProgramEvent::Finished { answer } if is_new => {
                let entries = inputs.ledger.log.iter().chain(calls.iter().map(|call| &call.entry));
                let kept = entries.rev().find_map(|entry| entry.kept);
                // A program that only speaks or answers leaves what an earlier command holds.
                let has_moved = rehearsal.spent.motions > 0;
                if let Some(held) =
                    rehearsal.world_state.held().filter(|held| has_moved && Some(held.id) != kept)
                {
                    return Err(FaultKind::Impossible.because(format!(
                        "the program ends with \"{}\" still in the gripper; place it",
                        held.name
                    )));
                }
                return Ok(rehearsal.into_rehearsed(calls, End::Finished { answer }));
            }
            replayed => match (replayed, log.next()) {
                (ProgramEvent::Request { request, .. }, Some(entry)) if request == entry.request => {
                    session.reply(entry.reply.clone())?
                }
                _ => {
                    return Err(FaultKind::Program
                        .because("the program took another path when it was resumed, so it cannot go on"));
                }
            },
        }
    }
}

/// Whether a program may catch this kind. It may not hide a limit, a missing skill or a missing model.
pub(super) fn is_catchable(kind: FaultKind) -> bool {
    matches!(kind, FaultKind::NotFound | FaultKind::Impossible | FaultKind::Program | FaultKind::Perception)
}

struct Rehearsal<'a, 'b> {
    inputs: Inputs<'a>,
    lmulator: &'a mut Lmulator<'b>,
    world_state: WorldState,
    spent: Spent,
    unclaimed: Vec<usize>,
    history: History,
    picked: Vec<ObjectId>,
    has_judged_unnamed: bool,
    listings: Vec<Scope>,
    // These belong to the request being served.
    line: u32,
    /// The index that it will have in the log.
    call: usize,
    kept: Option<ObjectId>,
    actions: Vec<Action>,
    claimed: Vec<usize>,
    steps: Vec<RehearsedStep>,
    /// With whether it is put before the steps that lead up to it.
    question: Option<(String, bool)>,
}

impl<'a> Rehearsal<'a, '_> {
    fn into_rehearsed(self, calls: Vec<RehearsedCall>, end: End) -> RehearsedPlan {
        RehearsedPlan { calls, end, has_judged_unnamed: self.has_judged_unnamed, listings: self.listings }
    }

    /// The inner error is the program's to catch. The outer one ends it.
    fn serve(&mut self, line: u32, request: &Request) -> Result<Result<Value>> {
        self.line = line;
        let reply = match request {
            Request::Native(call) => self.inputs.site_skills.call(self, call),
            Request::Action(call) => Err(self.inputs.site_skills.no_skill(&call.function)),
            Request::Semantic { call, expected } => self.evaluate(call, expected.as_deref()),
            Request::Statement(statement) => Ok(self.emulate(statement).map_err(|fault| fault.at(line))?),
            Request::Attribute { object, name, expected } => {
                let call = Call {
                    function: name.clone(),
                    arguments: vec![Value::Object(object.clone())],
                    keywords: vec![],
                };
                self.evaluate(&call, expected.as_deref())
            }
        };
        match reply.map_err(|fault| fault.at(line)) {
            Err(fault) if !is_catchable(fault.kind) => Err(fault),
            reply => Ok(reply),
        }
    }

    fn conclude(&mut self, request: Request, reply: Result<Value>) -> RehearsedCall {
        let entry = Entry { request, reply, records: take(&mut self.claimed), kept: self.kept.take() };
        RehearsedCall {
            entry,
            actions: take(&mut self.actions),
            steps: take(&mut self.steps),
            is_finished: true,
        }
    }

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
        };
        plan.into_iter().for_each(|plan| *state = plan.after);
        Ok(rehearsed)
    }

    /// What the camera measures is never guessed, whether it is spelt `obj.color` or `color(obj)`.
    fn evaluate(&mut self, call: &Call, expected: Option<&str>) -> Result<Value> {
        if let [Value::Object(object)] = call.arguments.as_slice()
            && !(call.function == "id" && self.lmulator.has_ruling_on(call))
            && let Some(measured) = skills::attribute(self, object, &call.function)
        {
            return measured;
        }
        if let Some(measured) = skills::measure(self, call).filter(|_| !self.lmulator.has_ruling_on(call)) {
            return Ok(measured);
        }
        self.has_judged_unnamed |= call.arguments.iter().any(|it| it.to_string() == UNKNOWN);
        let objects: Vec<_> = self.world_state.world.objects.iter().map(skills::handle).collect();
        let line =
            self.inputs.job.program.lines().nth((self.line as usize).saturating_sub(1)).unwrap_or_default();
        let groups = &[false, true]
            .map(|are_containers| self.names(|it| it.body.shape.is_container() == are_containers));
        match self.lmulator.answer(&Question { call, expected, line, objects: &objects, groups })? {
            Answer::Value(value, source) => {
                self.show_answer(call, &value, source);
                Ok(value)
            }
            Answer::Action => Err(self.inputs.site_skills.no_skill(&call.function)),
        }
    }

    /// No handler of the program's sees a failure here, or it could hide an action that was not made.
    fn emulate(&mut self, statement: &Statement) -> Result<Value> {
        let describe = |object: &Object| {
            let handle = skills::handle(object);
            let measured = ["color", "position", "size", "support"].into_iter().filter_map(|name| {
                Some(format!("{name}={}", skills::attribute(self, &handle, name)?.ok()?.repr()))
            });
            let note = measured.collect::<Vec<_>>().join(", ");
            (handle, note)
        };
        let objects: Vec<_> = self.world_state.world.objects.iter().map(describe).collect();
        let setting = Setting { history: &self.history, line: self.line, objects: Some(&objects) };
        self.lmulator
            .emulate(statement, &setting)?
            .ok_or_else(|| self.inputs.site_skills.no_skill(&statement.text))
    }

    /// Asks the user before something fragile is let fall.
    fn seek_leave_to_drop(&mut self, object: &Object, centimetres: u32) -> Result<()> {
        let arguments = vec![Value::Object(skills::handle(object))];
        let call = Call { function: "is_fragile".into(), arguments, keywords: vec![] };
        if !self.lmulator.can_answer(&call) || self.evaluate(&call, Some("bool"))? != Value::Bool(true) {
            return Ok(());
        }
        let risk = format!("{} is fragile, and would fall {centimetres} cm", object.name);
        match self.agrees(&format!("The {risk}. Shall I let it go? Say yes or no."))? {
            true => Ok(()),
            false => Err(FaultKind::Declined.because(format!("the {risk}"))),
        }
    }

    fn names(&self, is_wanted: impl Fn(&Object) -> bool) -> Vec<String> {
        self.world_state.world.objects.iter().filter(|it| is_wanted(it)).map(|it| it.name.clone()).collect()
    }

    fn show_answer(&self, call: &Call, value: &Value, source: Source) {
        (self.inputs.observer)(Event::Answered {
            line: self.line,
            call: call.to_string(),
            value: value.repr(),
            source,
            subject: Some(chain::subject(call)),
        });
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
            return self.perform(&[Action::Say(remark)]);
        }
        self.perform(&[Pick::new(id).into(), Place(destination).into()])
    }

    fn perform(&mut self, actions: &[Action]) -> Result<()> {
        let held = self.world_state.hold.map(|hold| hold.object);
        // A handler may take over the object from a call that was cut short, and then failed.
        let inherited = self
            .inputs
            .ledger
            .unfinished
            .as_ref()
            .and_then(Unfinished::picked)
            .filter(|it| Some(*it) == held);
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
        Ok(())
    }

    fn ask(&mut self, question: &str) -> Result<String> {
        if let Some(Record::Reply { reply, .. }) =
            self.claim(|record| matches!(record, Record::Reply { question: asked, .. } if asked == question))
        {
            return Ok(reply.clone());
        }
        self.spent.utterances += 1;
        self.check_limits()?;
        self.question = Some((question.to_owned(), false));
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
        self.question.iter_mut().for_each(|(_, comes_first)| *comes_first = true);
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
