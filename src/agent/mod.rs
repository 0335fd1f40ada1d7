//! Takes a command from words to a checked result. It joins `chain` to `skills`.

mod brief;
mod execution;
mod ledger;
mod outcome;
mod rehearsal;
mod run;

use std::sync::Arc;

pub use outcome::{DryRun, Motion, Outcome, Status};

use self::run::{Run, State};
use crate::{
    chain::{Facts, Lmulator, Meter},
    fault::{FaultKind, Result},
    model::Model,
    sandbox::Sandbox,
    skills::Executor,
    stop::Stop,
    trace::{Observer, Step},
};

/// How many earlier commands the model is reminded of.
const COMMANDS_REMEMBERED: usize = 3;

/// One robot's agent. It keeps the world and the conversation from one command to the next.
pub struct Agent {
    executor: Executor,
    sandbox: Sandbox,
    model: Option<Arc<dyn Model>>,
    facts: Facts,
    policy: Policy,
    earlier: Vec<String>,
}

/// What the user wants.
#[derive(Clone, Debug, PartialEq)]
pub struct Order {
    /// In words or in Python.
    pub task: Task,
    /// Rehearse only.
    pub dry_run: bool,
}

/// The two ways to say what to do.
#[derive(Clone, Debug, PartialEq)]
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
    fn approve(&mut self, plan: &[Step], stop: &Stop) -> Result<bool>;
}

/// The rules that an agent works under.
#[derive(Clone, Debug, Default)]
pub struct Policy {
    /// Ask for approval before moving.
    pub confirm: bool,
    /// For programs' randomness.
    pub seed: u64,
    /// What a command may use.
    pub limits: Limits,
}

/// What one command may use. `docs/configuration.md` describes each.
#[derive(Clone, Debug)]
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
    /// Nothing moves, and no model is loaded, until the first command.
    pub fn new(
        executor: Executor,
        sandbox: Sandbox,
        model: Option<Arc<dyn Model>>,
        facts: Facts,
        policy: Policy,
    ) -> Self {
        Self { executor, sandbox, model, facts, policy, earlier: Vec::new() }
    }

    /// Carries out one order, and blocks until it has ended one way or another.
    pub fn run(
        &mut self,
        order: &Order,
        operator: &mut dyn Operator,
        observer: Observer,
        stop: &Stop,
    ) -> Outcome {
        let command = match &order.task {
            Task::Command(command) => command.as_str(),
            Task::Program(_) => "Run a program.",
        };
        let meter = Meter::new(self.model.as_deref(), self.policy.limits.max_model_requests, observer, stop);
        let mut run = Run {
            order,
            policy: &self.policy,
            sandbox: &self.sandbox,
            earlier: &self.earlier,
            meter: &meter,
            lmulator: Lmulator::new(&meter, &self.facts, command),
            executor: &mut self.executor,
            operator,
            observer,
            stop,
            state: State::default(),
        };
        let error = run.carry_out().err();

        // Faulty hardware is not moved again, nor is an arm whose operator has just said no.
        let may_tidy = |kind| !matches!(kind, FaultKind::Stopped | FaultKind::Hardware | FaultKind::Declined);
        if error.as_ref().is_some_and(|fault| may_tidy(fault.kind))
            && run.state.has_moved
            && run.executor.situation().held().is_some()
        {
            run.put_down();
        }
        let State { outcome, has_moved, journeys, .. } = run.state;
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
        let world_after = self.executor.situation().world.placements();
        Outcome { status, error, world_after, model_requests: meter.requests(), ..outcome }
    }
}
