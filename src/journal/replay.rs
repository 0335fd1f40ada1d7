//! Runs the agent again, with the journal in place of the model, the robot and the operator.

use std::{
    collections::VecDeque,
    path::Path,
    sync::{Arc, Mutex, MutexGuard},
};

use anyhow::{Context, ensure};
use serde::Serialize;
use serde_json::{Value, json};

use super::format::{self, Header, Record};
use crate::{
    agent::{Agent, Environment, Operator, Outcome, Verdict},
    fault::{Fault, FaultKind, Result},
    model::{Model, Progress, Reply, Request},
    perception::Inquiry,
    sandbox::Sandbox,
    skills::{Action, Effect, RobotBackend, ServiceReply, Services},
    stop::Stop,
    sync::lock,
    trace::{Event, Observer, Source, Step},
    world::{ObjectId, WorldState},
};

/// How a replay went.
#[derive(Clone, Debug, Serialize)]
pub struct Replay {
    /// Its worlds are what the camera saw.
    #[serde(flatten)]
    pub outcome: Outcome,
    /// The first difference from the journal, at which the replay stopped.
    pub departure: Option<Departure>,
    /// The journal ends before its run did, and so does the replay.
    pub is_cut_short: bool,
}

/// A place where a replay did something else than the run.
#[derive(Clone, Debug, Serialize)]
pub struct Departure {
    /// Of the journal's file, counting from 1.
    pub line: usize,
    /// What the run did there.
    pub recorded: String,
    /// What the replay did.
    pub replayed: String,
}

/// Repeats the run in `file`. Its programs really run, and its steps are really planned.
pub fn replay(file: &Path, sandbox: &Sandbox, observer: Observer, stop: &Stop) -> anyhow::Result<Replay> {
    // A run that carries on with a task needs the program where the runs before it left it.
    let (mut chain, mut earlier) = (vec![file.to_owned()], None);
    while let Some(run) = chain.last().and_then(|file| format::continued(file)) {
        let file = file
            .with_file_name("..")
            .join(Path::new(&run).file_name().unwrap_or_default())
            .join(format::FILE);
        ensure!(
            file.exists() && !chain.contains(&file),
            "it carries on from the run {run}, which is not beside it"
        );
        chain.push(file);
    }
    for file in chain[1..].iter().rev() {
        let (agent, replay) = repeat(file, earlier.take(), sandbox, &|_| {}, stop)?;
        ensure!(replay.departure.is_none(), "it carries on from {}, whose replay departs", file.display());
        earlier = Some(agent);
    }
    repeat(file, earlier, sandbox, observer, stop).map(|(_, replay)| replay)
}

fn repeat(
    file: &Path,
    earlier: Option<Agent>,
    sandbox: &Sandbox,
    observer: Observer,
    stop: &Stop,
) -> anyhow::Result<(Agent, Replay)> {
    let unreadable = || format!("cannot read the journal {}", file.display());
    let (Header { clock, order, has_model, agent, .. }, mut records) =
        format::read(file).with_context(unreadable)?;
    let mut agent = Agent::try_from(agent).context("line 1").with_context(unreadable)?;
    earlier.into_iter().for_each(|earlier| agent.inherit(earlier));
    records.retain(|(_, record)| !matches!(record, Record::Frame { .. } | Record::Spots(_)));
    let ending = match records.last() {
        Some((line, Record::Outcome(outcome))) => Some((*line, outcome.clone())),
        _ => None,
    };
    let is_interrupted = ending.as_ref().is_none_or(|(_, outcome)| outcome["status"] == "stopped");
    // How far a program gets before it meets a limit depends on the machine.
    let has_met_limit = records.iter().any(|(_, record)| match record {
        Record::Event(Event::Rejected { fault }) => fault.kind == FaultKind::Limit,
        Record::Outcome(outcome) => outcome["error"]["kind"] == "limit",
        _ => false,
    });
    let is_compared = |event: &Event| {
        // A released journal has no measurements, and each follows from the world.
        !(format::is_fleeting(event)
            || matches!(event, Event::Answered { source: Source::Measurement, .. })
            || has_met_limit && matches!(event, Event::Ran { .. } | Event::Printed { .. }))
    };
    records.retain(|(_, record)| !matches!(record, Record::Event(event) if !is_compared(event)));
    let tape = Tape { records: records.into(), is_interrupted, ..Tape::default() };
    let player = Player { tape: Mutex::new(tape), stop: stop.child() };

    agent.connect(Arc::new(Assumed));
    let watch = |event: Event| {
        if !is_compared(&event) || player.expect(&event) {
            observer(event);
        }
    };
    let outcome = agent.run(
        &order.into(),
        Environment {
            backend: &mut &player,
            model: has_model.then_some(&player),
            operator: &mut &player,
            sandbox,
            clock,
            observer: &watch,
            stop: &player.stop,
        },
    );
    if !stop.is_raised() {
        player.conclude(&outcome, ending.as_ref());
    }
    let departure = player.tape().departure.take();
    Ok((agent, Replay { outcome, departure, is_cut_short: ending.is_none() }))
}

struct Player {
    tape: Mutex<Tape>,
    /// Raised where the run was stopped or cut short, and at a departure.
    stop: Stop,
}

#[derive(Default)]
struct Tape {
    records: VecDeque<(usize, Record)>,
    is_interrupted: bool,
    world_state: WorldState,
    departure: Option<Departure>,
}

impl Player {
    /// Takes the next record if `take` wants it. If not, the replay has departed by doing `replayed`.
    fn next<T>(&self, replayed: &str, take: impl FnOnce(&Record) -> Option<T>) -> Result<T> {
        let tape = &mut *self.tape();
        let is_over = |tape: &Tape| {
            tape.is_interrupted && matches!(tape.records.front(), None | Some((_, Record::Outcome(_))))
        };
        let mut taken = None;
        if !is_over(tape)
            && tape.departure.is_none()
            && let Some((line, record)) = tape.records.pop_front()
        {
            taken = take(&record);
            let departure = || Departure { line, recorded: describe(&record), replayed: replayed.to_owned() };
            tape.departure = taken.is_none().then(departure);
        }
        if taken.is_none() || is_over(tape) {
            self.stop.raise();
        }
        taken.ok_or_else(Fault::stopped)
    }

    /// Whether the run had this event next.
    fn expect(&self, event: &Event) -> bool {
        let replayed = comparable(json!(event), "fault");
        let is_same = |record: &Record| matches!(record, Record::Event(event) if comparable(json!(event), "fault") == replayed);
        self.next(&replayed.to_string(), |record| is_same(record).then_some(())).is_ok()
    }

    /// The event that the run had next, if that is what it had.
    fn upcoming_event(&self) -> Option<Event> {
        match &*self.tape() {
            Tape { departure: None, records, .. } => match records.front()? {
                (_, Record::Event(event)) => Some(event.clone()),
                _ => None,
            },
            _ => None,
        }
    }

    /// Shows what the robot saw and said meanwhile. The observer takes each off the tape.
    fn catch_up(&self, observer: Observer) {
        while let Some(event @ (Event::Seen { .. } | Event::Said { .. } | Event::Warning { .. })) =
            self.upcoming_event()
        {
            observer(event);
        }
    }

    fn conclude(&self, outcome: &Outcome, ending: Option<&(usize, Value)>) {
        let (tape, replayed) = (&mut *self.tape(), comparable(json!(outcome), "error"));
        let departure = match (tape.records.front(), ending) {
            (Some((_, Record::Outcome(recorded))), Some((line, _))) => {
                let recorded = comparable(recorded.clone(), "error");
                // The line at which a stop is noticed is a matter of timing.
                let differs = |(key, value): &(&String, &Value)| {
                    !(agrees(value, &replayed[key]) || tape.is_interrupted && *key == "error")
                };
                recorded.as_object().into_iter().flatten().find(differs).map(|(key, value)| Departure {
                    line: *line,
                    recorded: format!("the result's `{key}` is {value}"),
                    replayed: format!("the result's `{key}` is {}", replayed[key]),
                })
            }
            (next, _) => next.map(|(line, record)| Departure {
                line: *line,
                recorded: describe(record),
                replayed: format!("the end. {}", outcome.summary()),
            }),
        };
        tape.departure = tape.departure.take().or(departure);
    }

    fn tape(&self) -> MutexGuard<'_, Tape> {
        lock(&self.tape)
    }
}

/// Whether all that was recorded is still so. The objects of a released journal's worlds have fewer keys.
fn agrees(recorded: &Value, replayed: &Value) -> bool {
    match (recorded, replayed) {
        (Value::Array(a), Value::Array(b)) if a.first().is_some_and(|it| it.get("support").is_some()) => {
            let is_kept = |(a, b): (&Value, &Value)| {
                a.as_object().into_iter().flatten().all(|(key, value)| b[key] == *value)
            };
            a.len() == b.len() && a.iter().zip(b).all(is_kept)
        }
        _ => recorded == replayed,
    }
}

/// Without what may differ in the fault under `key`: its wording, and the line at which a limit was met.
fn comparable(mut record: Value, key: &str) -> Value {
    if let Some(Value::Object(fault)) = record.get_mut(key) {
        let is_limit = fault.get("kind").is_some_and(|kind| kind == "limit");
        fault.retain(|key, _| key == "kind" || (key == "line" && !is_limit));
    }
    record
}

const MODEL: &str = "a request to the model";
const SIGHT: &str = "a look at an object's picture";
const POSE: &str = "a check of the arm's pose";
const QUESTION: &str = "a question to the operator";
const APPROVAL: &str = "a request for approval";
const CORRECTION: &str = "a correction";

fn describe(record: &Record) -> String {
    match record {
        Record::Event(event) => json!(event).to_string(),
        Record::Robot { operation, .. } => operation.to_string(),
        Record::Frame { .. } | Record::Spots(_) => "a picture".into(),
        Record::Model { .. } => MODEL.into(),
        Record::Crop | Record::Examined(_) => SIGHT.into(),
        Record::AtLookPose(_) => POSE.into(),
        Record::Reply(_) => QUESTION.into(),
        Record::Approval(_) => APPROVAL.into(),
        Record::Correction(_) => CORRECTION.into(),
        Record::Outcome(outcome) => format!("the end, as {}", outcome["status"]),
    }
}

/// Prompts are not compared, so that a run still replays after they have been improved.
impl Model for Player {
    fn may_see(&self) -> bool {
        matches!(self.tape().records.front(), Some((_, Record::Model { .. })))
    }

    fn complete(&self, request: &Request, progress: &mut dyn FnMut(Progress), _: &Stop) -> Result<Reply> {
        let reply = self.next(MODEL, |record| match record {
            Record::Model { request: recorded, reply } if recorded["role"] == json!(request.role) => {
                Some(reply.clone().map(Reply::from))
            }
            _ => None,
        })??;
        progress(Progress::Text(&reply.text));
        Ok(reply)
    }
}

impl RobotBackend for &Player {
    fn is_at_look_pose(&mut self) -> Result<bool> {
        self.next(POSE, |record| {
            if let Record::AtLookPose(is_there) = record { Some(is_there.clone()) } else { None }
        })?
    }

    fn picture(&mut self, _: ObjectId) -> Option<Vec<u8>> {
        let had_one = matches!(self.tape().records.front(), Some((_, Record::Crop)));
        had_one.then(|| self.next(SIGHT, |_| Some(Vec::new())).ok())?
    }

    fn examine(&mut self, _: ObjectId, _: &Inquiry, observer: Observer, _: &Stop) -> Option<String> {
        self.catch_up(observer);
        self.next(SIGHT, |record| if let Record::Examined(it) = record { Some(it.clone()) } else { None })
            .ok()?
    }

    fn perform(&mut self, action: &Action, observer: Observer, _: &Stop) -> Effect {
        self.catch_up(observer);
        let operation = action.key();
        let effect = self.next(&operation.to_string(), |record| match record {
            Record::Robot { operation: recorded, effect, .. } if *recorded == operation => {
                Some(Effect::from(*effect.clone()))
            }
            _ => None,
        });
        let world_state = &mut self.tape().world_state;
        effect.inspect(|effect| *world_state = effect.world_state.clone()).unwrap_or_else(|fault| Effect {
            result: Err(fault),
            world_state: world_state.clone(),
            surprises: Vec::new(),
            has_moved: false,
            is_unconfirmed: false,
            reply: None,
            span: [0.0; 2],
            trajectories: Vec::new(),
        })
    }
}

impl Operator for &Player {
    fn ask(&mut self, _: &str, _: &Stop) -> Result<String> {
        self.next(
            QUESTION,
            |record| if let Record::Reply(reply) = record { Some(reply.clone()) } else { None },
        )?
    }

    fn approve(&mut self, _: &[Step], _: &Stop) -> Result<Verdict> {
        self.next(
            APPROVAL,
            |record| if let Record::Approval(given) = record { Some(given.clone()) } else { None },
        )?
    }

    fn correction(&mut self, _: &Stop) -> Option<String> {
        let words = match self.tape().records.front()? {
            (_, Record::Correction(words)) => words.clone(),
            _ => return None,
        };
        self.next(CORRECTION, |_| Some(words)).ok()
    }
}

/// Rehearsal takes each service to be there. The journal says how each call went.
struct Assumed;

impl Services for Assumed {
    fn check(&self, _: &str) -> Result<()> {
        Ok(())
    }

    fn call(&self, _: &str, _: &Value, _: &Stop) -> Result<ServiceReply> {
        Err(Fault::stopped())
    }
}
