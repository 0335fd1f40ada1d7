//! Takes a command from words to a checked result. It joins `chain` to `skills`.

mod brief;
mod doubt;
mod evidence;
mod examples;
mod execution;
mod ledger;
mod outcome;
mod rehearsal;
mod run;

use std::sync::Arc;

pub use examples::Examples;
pub use outcome::{DryRun, Motion, Outcome, Status};
use serde::{Deserialize, Serialize};

use self::run::{Run, State};
use crate::{
    chain::{Facts, Lmulator, Meter, Ruling},
    fault::{FaultKind, Result},
    model::Model,
    motion::Planner,
    name::fold,
    sandbox::Sandbox,
    skills::{OwnSkills, Performer, Services, Situation},
    stop::Stop,
    trace::{Observer, Step},
    world::robot::Region,
};

/// How many earlier commands the model is reminded of.
const COMMANDS_REMEMBERED: usize = 3;

/// One robot's agent. It keeps the world and the conversation from one command to the next.
///
/// It is plain data, and all else reaches it through its [`Surroundings`]. So a copy of it, given the
/// same answers, does the same again.
#[derive(Clone)]
pub struct Agent {
    pub(crate) planner: Planner,
    pub(crate) skills: OwnSkills,
    pub(crate) examples: Examples,
    /// May be changed between commands.
    pub facts: Facts,
    pub(crate) policy: Policy,
    pub(crate) earlier: Vec<String>,
    pub(crate) situation: Situation,
}

/// What an agent deals with during one command.
pub struct Surroundings<'a> {
    /// The robot.
    pub performer: &'a mut dyn Performer,
    /// Writes the programs, and is the LMulator.
    pub model: Option<&'a dyn Model>,
    /// The person beside the robot.
    pub operator: &'a mut dyn Operator,
    /// Where programs run.
    pub sandbox: &'a Sandbox,
    /// What a program's clock reads, in seconds since 1970.
    pub clock: f64,
    /// Sees each event.
    pub observer: Observer<'a>,
    /// Ends the command.
    pub stop: &'a Stop,
}

/// What the user wants.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Order {
    /// In words or in Python.
    pub task: Task,
    /// Rehearse only.
    pub dry_run: bool,
    /// For a command, a program to rehearse before the model is asked for one.
    pub precedent: Option<String>,
}

impl Order {
    /// To be carried out, with no precedent.
    pub fn new(task: Task) -> Self {
        Self { task, dry_run: false, precedent: None }
    }

    /// Takes a picture from where the arm stands, and does nothing else.
    pub fn glance() -> Self {
        Self { dry_run: true, ..Self::new(Task::Program(String::new())) }
    }
}

/// The two ways to say what to do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// Words, for the model to turn into a program.
    Command(String),
    /// A program, which is never repaired.
    Program(String),
}

/// The person beside the robot. Both methods return promptly once `stop` is raised.
pub trait Operator {
    /// Their reply, or a fault of kind `NoReply`.
    fn ask(&mut self, question: &str, stop: &Stop) -> Result<String>;

    /// Whether these steps may be made.
    fn approve(&mut self, plan: &[Step], stop: &Stop) -> Result<Verdict>;
}

/// What the operator says to a plan.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Verdict {
    /// Yes or no.
    Decision(bool),
    /// A semantic answer was wrong, so the plan is rehearsed again with this one.
    Correction(Ruling),
}

/// The rules that an agent works under.
#[derive(Clone, Debug)]
pub struct Policy {
    /// Ask for approval before moving.
    pub confirm: bool,
    /// For programs' randomness.
    pub seed: u64,
    /// What a command may use.
    pub limits: Limits,
    /// The user is asked if the model gave another object these odds against the one that it named.
    pub doubt: f64,
}

impl Default for Policy {
    fn default() -> Self {
        Self { confirm: false, seed: 0, limits: Limits::default(), doubt: 0.5 }
    }
}

/// What one command may use. `docs/configuration.md` describes each.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
#[expect(missing_docs, reason = "the names are those of the settings")]
pub struct Limits {
    pub cpu_seconds: u32,
    pub memory_megabytes: u32,
    pub max_motions: u32,
    pub max_utterances: u32,
    pub max_model_requests: u32,
    pub max_repairs: u32,
    pub max_program_bytes: u32,
    pub max_command_bytes: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            cpu_seconds: 5,
            memory_megabytes: 512,
            max_motions: 200,
            max_utterances: 100,
            max_model_requests: 200,
            max_repairs: 2,
            max_program_bytes: 64 << 10,
            max_command_bytes: 4 << 10,
        }
    }
}

impl Limits {
    fn admit(&self, task: &Task) -> Result<()> {
        let (what, text, limit) = match task {
            Task::Command(text) if text.trim().is_empty() => {
                return Err(FaultKind::Program.because("the command is empty"));
            }
            Task::Command(text) => ("command", text, self.max_command_bytes),
            Task::Program(text) => ("program", text, self.max_program_bytes),
        };
        if text.len() > limit as usize {
            return Err(FaultKind::Limit
                .because(format!("the {what} is {} bytes long, and the limit is {limit}", text.len())));
        }
        Ok(())
    }
}

impl Agent {
    /// `planner` and `skills` must be those of the robot that it will drive.
    pub fn new(planner: Planner, skills: OwnSkills, examples: Examples, policy: Policy) -> Self {
        Self {
            planner,
            skills,
            examples,
            facts: Facts::default(),
            policy,
            earlier: Vec::new(),
            situation: Situation::default(),
        }
    }

    pub(crate) fn table(&self) -> Region {
        self.planner.robot().table
    }

    /// Whether a program has a name or a place that an earlier command could tell, and its own does not.
    pub(crate) fn draws_on_earlier(&self, command: &str, program: &str) -> bool {
        let mut told = self.earlier.iter().flat_map(|moved| moved.split(['"', '(', ')']).skip(1).step_by(2));
        let is_said = |name: &str| name.split(' ').any(|word| fold(command).contains(&fold(word)));
        told.any(|it| {
            let it = it.split(" #").next().unwrap_or(it);
            !it.is_empty() && program.contains(it) && !is_said(it)
        })
    }

    /// Gives the skills that are bound to services their way to them.
    pub fn connect(&mut self, services: Arc<dyn Services>) {
        self.skills.connect(services);
    }

    /// Carries out one order, and blocks until it has ended one way or another.
    pub fn run(&mut self, order: &Order, surroundings: Surroundings) -> Outcome {
        let Surroundings { performer, model, operator, sandbox, clock, observer, stop } = surroundings;
        let command = match &order.task {
            Task::Command(command) => command.as_str(),
            Task::Program(_) => "Run a program.",
        };
        let meter = Meter::new(model, self.policy.limits.max_model_requests, observer, stop);
        let mut run = Run {
            order,
            agent: self,
            sandbox,
            spare: None,
            clock,
            meter: &meter,
            lmulator: Lmulator::new(&meter, &self.facts, command),
            performer,
            operator,
            observer,
            stop,
            state: State { situation: self.situation.clone(), ..State::default() },
        };
        let error = run.carry_out().err();

        // Faulty hardware is not moved again, nor is an arm whose operator has just said no.
        let may_tidy = |kind| !matches!(kind, FaultKind::Stopped | FaultKind::Hardware | FaultKind::Declined);
        if error.as_ref().is_some_and(|fault| may_tidy(fault.kind))
            && run.state.has_moved
            && run.state.situation.held().is_some()
        {
            run.put_down();
        }
        let State { mut outcome, has_moved, journeys, situation, unseen, .. } = run.state;
        unseen.into_iter().for_each(|(_, action)| outcome.record(action, false));
        self.situation = situation;
        let status = match &error {
            None => Status::Done,
            Some(_) if stop.is_raised() => Status::Stopped,
            Some(_) if has_moved => Status::Failed,
            Some(_) => Status::Refused,
        };
        if !journeys.is_empty() {
            self.earlier.push(format!("\"{command}\" moved {}", journeys.join(", ")));
            self.earlier.drain(..self.earlier.len().saturating_sub(COMMANDS_REMEMBERED));
        }
        let world_after = self.situation.world.placements();
        let holding = self.situation.held().map(|held| held.name.clone());
        Outcome { status, error, world_after, holding, model_requests: meter.requests(), ..outcome }
    }
}
