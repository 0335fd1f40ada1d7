//! Runs a program against the world as last seen. Nothing here reaches the arm or the user.

mod done;
mod host;
mod plan;
mod semantic;
mod sight;

use std::mem::take;

pub(super) use self::plan::{End, RehearsedCall, RehearsedPlan, RehearsedStep};
use super::{deeds::Deed, entry::Entry, interpreter::Interpreter, ledger::Ledger};
use crate::{
    chain::Lmulator,
    fault::{FaultKind, Result},
    limits::Limits,
    motion::Planner,
    sandbox::{Call, ProgramEvent, Request, Value},
    skills::{Action, RobotBackend, Scope, SiteSkills},
    stop::Stop,
    trace::{Event, Observer},
    world::{Object, ObjectId, WorldState},
};

/// Bounds the log, which a loop that only reads would otherwise fill until its time ran out.
const MOST_REQUESTS: usize = 100_000;

/// In metres: 3 cm, and the error of planning.
pub(super) const HARMLESS_FALL: f64 = 0.031;

/// Between two measurements of a thing that has not moved, in metres.
const NOISE: f64 = 0.0035;

/// What a rehearsal reads and never changes.
#[derive(Clone, Copy)]
pub(super) struct Inputs<'a> {
    pub is_dry_run: bool,
    /// By the model, and not by the user.
    pub is_written: bool,
    pub planner: &'a Planner,
    pub site_skills: &'a SiteSkills,
    pub ledger: &'a Ledger,
    pub limits: &'a Limits,
    pub observer: Observer<'a>,
    pub stop: &'a Stop,
}

/// How much of its limits a stretch has used.
#[derive(Clone, Copy, Default)]
pub(super) struct Spent {
    pub motions: u32,
    pub utterances: u32,
}

impl Spent {
    pub fn count(&mut self, action: &Action) {
        self.utterances += u32::from(action.is_speech());
        self.motions += u32::from(action.is_motion());
    }
}

pub(super) fn rehearse(
    inputs: Inputs,
    interpreter: &mut Interpreter,
    lmulator: &mut Lmulator,
    backend: &mut dyn RobotBackend,
    world_state: WorldState,
    spent: Spent,
) -> Result<RehearsedPlan> {
    let Inputs { ledger, observer, stop, .. } = inputs;
    interpreter.rewind_to(&ledger.log, stop)?;
    let placed = ledger.earlier.iter().flat_map(|earlier| earlier.placed.clone());
    let retaken = Vec::from_iter(ledger.steps().filter_map(Action::picked));
    let last_deed = ledger.claimed_deeds().filter(|deed| deed.moves_arm()).last();
    let mut rehearsal = Rehearsal {
        inputs,
        interpreter,
        lmulator,
        backend,
        world_state,
        spent,
        unclaimed: ledger.unclaimed(),
        line: 0,
        call: 0,
        kept: None,
        actions: vec![],
        claimed: vec![],
        steps: vec![],
        end: None,
        has_judged_unnamed: false,
        listings: vec![],
        picked: placed.chain(retaken.clone()).chain(ledger.claimed_deeds().flat_map(Deed::moved)).collect(),
        lifted: last_deed.and_then(|deed| deed.holds).filter(|_| !ledger.steps().any(Action::is_motion)),
        retaken,
    };
    let mut calls: Vec<RehearsedCall> = Vec::new();
    loop {
        match rehearsal.interpreter.next(stop)? {
            ProgramEvent::Ran { line, changes } => observer(Event::Ran { line, changes }),
            ProgramEvent::Printed { line, text } => observer(Event::Printed { line, text }),
            ProgramEvent::Request { line, request } => {
                rehearsal.call = ledger.log.len() + calls.len();
                if rehearsal.call >= MOST_REQUESTS {
                    return Err(FaultKind::Limit
                        .because(format!("the program made over {MOST_REQUESTS} calls to the robot"))
                        .at(line));
                }
                let reply = rehearsal.serve(line, &request);
                if let Some((end, comes_first)) = rehearsal.end.take() {
                    if comes_first {
                        calls.clear();
                    } else if !rehearsal.steps.is_empty() {
                        calls.push(RehearsedCall {
                            is_finished: false,
                            ..rehearsal.conclude(request, Ok(Value::None))
                        });
                    }
                    return Ok(rehearsal.into_rehearsed(calls, end));
                }
                let reply = rehearsal.steadied(reply?);
                let call = rehearsal.conclude(request, reply);
                rehearsal.interpreter.reply(call.entry.reply.clone())?;
                calls.push(call);
            }
            ProgramEvent::Finished { answer } => {
                let kept = calls.iter().rev().find_map(|call| call.entry.kept).or(ledger.kept());
                // A program that only speaks or answers leaves what an earlier command holds.
                let has_moved = rehearsal.spent.motions > 0 || ledger.has_moved();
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
        }
    }
}

/// Whether a program may catch this kind. It may not hide a limit, a missing skill or a missing model.
pub(super) fn is_catchable(kind: FaultKind) -> bool {
    matches!(kind, FaultKind::NotFound | FaultKind::Impossible | FaultKind::Program | FaultKind::Perception)
}

struct Rehearsal<'a, 'b> {
    inputs: Inputs<'a>,
    interpreter: &'a mut Interpreter,
    lmulator: &'a mut Lmulator<'b>,
    /// Only for the objects' pictures.
    backend: &'a mut dyn RobotBackend,
    world_state: WorldState,
    spent: Spent,
    unclaimed: Vec<usize>,
    picked: Vec<ObjectId>,
    /// Those of them that this program has moved itself.
    retaken: Vec<ObjectId>,
    /// What the program takes to be in the gripper, by a deed that it has claimed.
    lifted: Option<ObjectId>,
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
    /// What it must wait for, with whether that comes before the steps that lead up to it.
    end: Option<(End, bool)>,
}

impl Rehearsal<'_, '_> {
    fn into_rehearsed(self, calls: Vec<RehearsedCall>, end: End) -> RehearsedPlan {
        let left_done =
            self.deeds_left().filter(|_| matches!(end, End::Finished { .. })).map(|it| it.text.clone());
        let is_unwanted = |held: &Object| !self.picked.contains(&held.id);
        RehearsedPlan {
            left_done: left_done.collect(),
            strands_load: matches!(end, End::Pause { .. })
                && self.world_state.held().is_some_and(is_unwanted),
            calls,
            end,
            has_judged_unnamed: self.has_judged_unnamed,
            listings: self.listings,
        }
    }

    /// The inner error is the program's to catch. The outer one ends it.
    fn serve(&mut self, line: u32, request: &Request) -> Result<Result<Value>> {
        self.line = line;
        let reply = match request {
            _ if self.is_done(request) => self.skip(request),
            Request::Native(call) => self.inputs.site_skills.call(self, call, false),
            Request::Query(call) => self.inputs.site_skills.call(self, call, true),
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
            Err(fault) if !is_catchable(fault.kind) && !self.is_refused(request) => Err(fault),
            reply => Ok(reply),
        }
    }

    /// Whether a service's request has been answered, really or by a stand-in, so that its error is a refusal.
    fn is_refused(&self, request: &Request) -> bool {
        let is_service = matches!(request, Request::Native(call) | Request::Query(call) if self.interpreter.job.queries.contains(&call.function));
        is_service && !(self.claimed.is_empty() && self.steps.is_empty())
    }

    /// In a task that goes on, a measurement that differs only by noise from what the program was told stays as it
    /// was, since another reply costs a new interpreter.
    fn steadied(&self, reply: Result<Value>) -> Result<Value> {
        match (self.interpreter.told().filter(|_| self.inputs.ledger.earlier.is_some()), &reply) {
            (Some(Ok(Value::Vector(told))), Ok(Value::Vector(now)))
                if told.iter().zip(now).all(|(a, b)| (a - b).abs() <= NOISE) =>
            {
                Ok(Value::Vector(*told))
            }
            _ => reply,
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
}
