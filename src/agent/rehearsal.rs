//! Runs a program against the world as last seen. Nothing here reaches the arm or the user.

use super::{
    Limits,
    ledger::{Deed, Entry, Ledger},
};
use crate::{
    chain::{self, Answer, History, Lmulator, Notebook, Question, Setting},
    fault::{FaultKind, Result},
    motion::Planner,
    name::fold,
    perception::UNKNOWN,
    sandbox::{Call, Job, Report, Request, Session, Statement, Value},
    skills::{self, Intent, OwnSkills, Scope, Situation, Stage},
    stop::Stop,
    trace::{Action, Event, Observer, Source, Step},
    world::{Object, ObjectId, robot::Region},
};

/// Bounds the log, which a loop that only reads would otherwise fill until its time ran out.
const MOST_REQUESTS: usize = 100_000;

/// In metres: 3 cm, and the error of planning.
pub(super) const HARMLESS_FALL: f64 = 0.031;

/// The part of a program from the end of the log to its own end, or to a question.
pub(super) struct Stretch {
    pub calls: Vec<Rehearsed>,
    pub end: End,
    /// A semantic call was about an object that nothing could name.
    pub has_judged_unnamed: bool,
    /// What the program took its lists of objects to cover.
    pub listings: Vec<Scope>,
}

pub(super) struct Rehearsed {
    pub entry: Entry,
    pub steps: Vec<(Step, Intent)>,
}

pub(super) enum End {
    Finished { answer: Value },
    Question { line: u32, text: String },
}

impl Stretch {
    pub fn steps(&self) -> impl Iterator<Item = &(Step, Intent)> {
        self.calls.iter().flat_map(|call| &call.steps)
    }
}

/// What a rehearsal reads and never changes.
#[derive(Clone, Copy)]
pub(super) struct Set<'a> {
    pub job: &'a Job,
    /// By the model, and not by the user.
    pub is_written: bool,
    pub planner: &'a Planner,
    pub own: &'a OwnSkills,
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
    pub fn count(&mut self, intent: &Intent) {
        match intent {
            Intent::Say(_) | Intent::Remember(_) => self.utterances += 1,
            _ => self.motions += 1,
        }
    }
}

pub(super) fn rehearse(
    set: Set,
    mut session: Session,
    lmulator: &mut Lmulator,
    situation: Situation,
    spent: Spent,
) -> Result<Stretch> {
    let unclaimed = set.ledger.unclaimed();
    let mut rehearsal = Rehearsal {
        set,
        lmulator,
        situation,
        spent,
        unclaimed,
        history: History::new(&set.job.program),
        line: 0,
        claimed: vec![],
        steps: vec![],
        question: None,
        has_judged_unnamed: false,
        listings: vec![],
        picked: set.ledger.steps().filter_map(Intent::picked).collect(),
    };
    let mut log = set.ledger.log.iter();
    let mut calls = Vec::new();
    loop {
        let is_new = log.len() == 0;
        let report = session.next(set.stop)?;
        rehearsal.history.note(&report);
        match report {
            Report::Ran { line, changes } if is_new => (set.observer)(Event::Ran { line, changes }),
            Report::Printed { line, text } if is_new => (set.observer)(Event::Printed { line, text }),
            Report::Ran { .. } | Report::Printed { .. } => {}
            Report::Request { line, request } if is_new => {
                if set.ledger.log.len() + calls.len() >= MOST_REQUESTS {
                    return Err(FaultKind::Limit
                        .because(format!("the program made over {MOST_REQUESTS} calls to the robot"))
                        .at(line));
                }
                let call = rehearsal.serve(line, request);
                if let Some((text, comes_first)) = rehearsal.question.take() {
                    let calls = if comes_first { Vec::new() } else { calls };
                    return Ok(rehearsal.into_stretch(calls, End::Question { line, text }));
                }
                let call = call?;
                session.reply(call.entry.reply.clone())?;
                calls.push(call);
            }
            Report::Finished { answer } if is_new => {
                if let Some(held) = rehearsal.situation.held() {
                    return Err(FaultKind::Impossible.because(format!(
                        "the program ends with \"{}\" still in the gripper; place it",
                        held.name
                    )));
                }
                return Ok(rehearsal.into_stretch(calls, End::Finished { answer }));
            }
            replayed => match (replayed, log.next()) {
                (Report::Request { request, .. }, Some(entry)) if request == entry.request => {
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
    set: Set<'a>,
    lmulator: &'a mut Lmulator<'b>,
    situation: Situation,
    spent: Spent,
    unclaimed: Vec<usize>,
    history: History,
    picked: Vec<ObjectId>,
    has_judged_unnamed: bool,
    listings: Vec<Scope>,
    // These belong to the request being served.
    line: u32,
    claimed: Vec<usize>,
    steps: Vec<(Step, Intent)>,
    /// With whether it is put before the steps that lead up to it.
    question: Option<(String, bool)>,
}

impl Rehearsal<'_, '_> {
    fn into_stretch(self, calls: Vec<Rehearsed>, end: End) -> Stretch {
        Stretch { calls, end, has_judged_unnamed: self.has_judged_unnamed, listings: self.listings }
    }

    fn serve(&mut self, line: u32, request: Request) -> Result<Rehearsed> {
        self.line = line;
        let reply = match &request {
            Request::Native(call) => self.set.own.call(self, call),
            Request::Action(call) => Err(self.set.own.no_skill(&call.function)),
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
            reply => {
                let entry = Entry { request, reply, deeds: std::mem::take(&mut self.claimed) };
                Ok(Rehearsed { entry, steps: std::mem::take(&mut self.steps) })
            }
        }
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
        let objects: Vec<_> = self.situation.world.objects.iter().map(skills::handle).collect();
        let line =
            self.set.job.program.lines().nth((self.line as usize).saturating_sub(1)).unwrap_or_default();
        let groups = &[false, true]
            .map(|are_containers| self.names(|it| it.body.shape.is_container() == are_containers));
        match self.lmulator.answer(&Question { call, expected, line, objects: &objects, groups })? {
            Answer::Value(value, source) => {
                self.show_answer(call, &value, source);
                Ok(value)
            }
            Answer::Action => Err(self.set.own.no_skill(&call.function)),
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
        let objects: Vec<_> = self.situation.world.objects.iter().map(describe).collect();
        let setting = Setting { history: &self.history, line: self.line, objects: Some(&objects) };
        self.lmulator.emulate(statement, &setting)?.ok_or_else(|| self.set.own.no_skill(&statement.text))
    }

    /// Asks the user before something fragile is let fall.
    fn seek_leave_to_drop(&mut self, object: &Object, centimetres: u32) -> Result<()> {
        let arguments = vec![Value::Object(skills::handle(object))];
        let call = Call { function: "is_fragile".into(), arguments, keywords: vec![] };
        if !self.lmulator.can_answer(&call) || self.evaluate(&call, Some("bool"))? != Value::Bool(true) {
            return Ok(());
        }
        let risk = format!("{} is fragile, and would fall {centimetres} cm", object.name);
        match fold(&self.ask(&format!("The {risk}. Shall I let it go? Say yes or no."))?)
            .trim_end_matches(['.', '!'])
        {
            "yes" | "y" | "yes please" | "yes, please" => Ok(()),
            _ => Err(FaultKind::Declined.because(format!("the {risk}"))),
        }
    }

    fn names(&self, is_wanted: impl Fn(&Object) -> bool) -> Vec<String> {
        self.situation.world.objects.iter().filter(|it| is_wanted(it)).map(|it| it.name.clone()).collect()
    }

    fn show_answer(&self, call: &Call, value: &Value, source: Source) {
        (self.set.observer)(Event::Answered {
            line: self.line,
            call: call.to_string(),
            value: value.repr(),
            source,
            subject: Some(chain::subject(call)),
        });
    }

    /// Takes the first unclaimed deed that `is_wanted`, for the request being served.
    fn claim(&mut self, is_wanted: impl Fn(&Deed) -> bool) -> Option<&Deed> {
        let deeds = &self.set.ledger.deeds;
        let index = self.unclaimed.remove(self.unclaimed.iter().position(|&index| is_wanted(&deeds[index]))?);
        self.claimed.push(index);
        Some(&deeds[index])
    }

    fn check_limits(&self) -> Result<()> {
        let (spent, limits) = (self.spent, self.set.limits);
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

impl Stage for Rehearsal<'_, '_> {
    fn situation(&self) -> &Situation {
        &self.situation
    }

    fn table(&self) -> Region {
        self.set.planner.robot().table
    }

    fn has_moved(&self, id: ObjectId) -> bool {
        self.picked.contains(&id)
    }

    fn note_listing(&mut self, scope: Scope) {
        if !self.listings.contains(&scope) {
            self.listings.push(scope);
        }
    }

    fn perform(&mut self, intents: &[Intent]) -> Result<()> {
        if let (true, [Intent::Pick(id), Intent::Place(destination)]) = (self.set.is_written, intents)
            && !self.unclaimed.iter().any(|&index| matches!(self.set.ledger.deeds[index], Deed::Step(_)))
            && let Some(remark) = self.situation.why_needless(*id, destination)?
        {
            self.picked.push(*id);
            return self.perform(&[Intent::Say(remark)]);
        }
        let (mut situation, mut steps) = (self.situation.clone(), Vec::new());
        for intent in intents {
            // A pick counts as made only while its object is still in the gripper.
            let still_stands =
                !matches!(intent, Intent::Pick(id) if situation.held().is_none_or(|held| held.id != *id));
            if still_stands && self.claim(|deed| matches!(deed, Deed::Step(made) if made == intent)).is_some()
            {
                continue;
            }
            if let Intent::Remember(note) = intent {
                Notebook::admit(note).map_err(|error| FaultKind::Program.because(error.to_string()))?;
            }
            // Tries that fail count too, or a loop that catches their errors could plan for ever.
            self.spent.count(intent);
            self.check_limits()?;
            self.set.stop.check()?;
            let (after, fall) = skills::predict(self.set.planner, &situation, intent)?;
            let (mut action, spot) = (situation.describe(intent), situation.spot(intent, &after));
            if let (Action::Place { fall_cm, .. }, Some(held), true) =
                (&mut action, situation.held(), fall > HARMLESS_FALL)
            {
                self.seek_leave_to_drop(held, *fall_cm.insert((fall * 100.0).round() as u32))?;
            }
            steps.push((Step { line: self.line, action, spot }, intent.clone()));
            situation = after;
        }
        steps.iter().for_each(|(step, _)| (self.set.observer)(Event::Rehearsed { step: step.clone() }));
        self.steps.extend(steps);
        self.situation = situation;
        self.picked.extend(intents.iter().filter_map(Intent::picked));
        Ok(())
    }

    fn ask(&mut self, question: &str) -> Result<String> {
        if let Some(Deed::Reply { reply, .. }) =
            self.claim(|deed| matches!(deed, Deed::Reply { question: asked, .. } if asked == question))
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
        if !self.set.is_written {
            return self.ask(question);
        }
        if let Some(reply) = self.set.ledger.reply_to(question) {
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
        let world = &self.situation.world;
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
