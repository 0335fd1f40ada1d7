//! Runs a program against the world as last seen. Nothing here reaches the arm or the user.

mod host;
mod plan;
mod semantic;

use std::mem::take;

pub(super) use self::plan::{End, RehearsedCall, RehearsedPlan, RehearsedStep};
use super::ledger::{Entry, Ledger};
use crate::{
    chain::{History, Lmulator},
    fault::{FaultKind, Result},
    limits::Limits,
    motion::Planner,
    sandbox::{Call, Job, ProgramEvent, Request, Session, Value},
    skills::{Action, Scope, SiteSkills},
    stop::Stop,
    trace::{Event, Observer},
    world::{ObjectId, WorldState},
};

/// Bounds the log, which a loop that only reads would otherwise fill until its time ran out.
const MOST_REQUESTS: usize = 100_000;

/// In metres: 3 cm, and the error of planning.
pub(super) const HARMLESS_FALL: f64 = 0.031;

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

impl Rehearsal<'_, '_> {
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
}
