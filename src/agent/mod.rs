//! Takes a command from words to a checked result. It joins `chain` to `skills`.

mod doubt;
mod evidence;
mod examples;
mod execution;
mod ledger;
mod outcome;
mod rehearsal;
mod run;
mod writer_prompt;

use std::sync::Arc;

pub use examples::Examples;
pub use outcome::{Motion, Outcome, Status};
use serde::{Deserialize, Serialize};

use self::run::{Run, State};
use crate::{
    chain::{Facts, Lmulator, MeteredModel, Ruling},
    fault::{FaultKind, Result},
    limits::Limits,
    model::Model,
    motion::Planner,
    name::fold,
    sandbox::Sandbox,
    skills::{RobotBackend, Services, SiteSkills},
    stop::Stop,
    trace::{Observer, Step},
    world::{WorldState, robot::Region},
};

/// How many earlier commands the model is reminded of.
const COMMANDS_REMEMBERED: usize = 3;

/// One robot's agent. It keeps the world and the conversation from one command to the next.
///
/// It is plain data, and all else reaches it through its [`Environment`]. So a copy of it, given the
/// same answers, does the same again.
#[derive(Clone)]
pub struct Agent {
    pub(crate) planner: Planner,
    pub(crate) skills: SiteSkills,
    pub(crate) examples: Examples,
    /// May be changed between commands.
    pub facts: Facts,
    pub(crate) policy: Policy,
    pub(crate) earlier: Vec<String>,
    pub(crate) world_state: WorldState,
}

/// What an agent deals with during one command.
pub struct Environment<'a> {
    /// The robot.
    pub backend: &'a mut dyn RobotBackend,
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

impl Task {
    fn admit(&self, limits: &Limits) -> Result<()> {
        let (what, text, limit) = match self {
            Task::Command(text) if text.trim().is_empty() => {
                return Err(FaultKind::Program.because("the command is empty"));
            }
            Task::Command(text) => ("command", text, limits.max_command_bytes),
            Task::Program(text) => ("program", text, limits.max_program_bytes),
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
    pub fn new(planner: Planner, skills: SiteSkills, examples: Examples, policy: Policy) -> Self {
        Self {
            planner,
            skills,
            examples,
            facts: Facts::default(),
            policy,
            earlier: Vec::new(),
            world_state: WorldState::default(),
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
    pub fn run(&mut self, order: &Order, environment: Environment) -> Outcome {
        let Environment { backend, model, operator, sandbox, clock, observer, stop } = environment;
        let command = match &order.task {
            Task::Command(command) => command.as_str(),
            Task::Program(_) => "Run a program.",
        };
        let _span = tracing::info_span!("command", text = command).entered();
        let meter = MeteredModel::new(model, self.policy.limits.max_model_requests, observer, stop);
        let mut run = Run {
            order,
            agent: self,
            sandbox,
            spare: None,
            clock,
            meter: &meter,
            lmulator: Lmulator::new(&meter, &self.facts, command),
            backend,
            operator,
            observer,
            stop,
            state: State { world_state: self.world_state.clone(), ..State::default() },
        };
        let error = run.carry_out().err();

        // Faulty hardware is not moved again, nor is an arm whose operator has just said no.
        let may_tidy = |kind| !matches!(kind, FaultKind::Stopped | FaultKind::Hardware | FaultKind::Declined);
        if error.as_ref().is_some_and(|fault| may_tidy(fault.kind))
            && run.state.has_moved
            && run.state.world_state.held().is_some()
        {
            run.put_down();
        }
        let State { mut outcome, has_moved, journeys, world_state, unseen, .. } = run.state;
        unseen.into_iter().for_each(|(_, kind)| outcome.record(kind, false));
        self.world_state = world_state;
        let status = match &error {
            None => Status::Done,
            Some(_) if stop.is_raised() => Status::Stopped,
            Some(_) if has_moved => Status::Failed,
            Some(_) => Status::Refused,
        };
        tracing::info!(?status, ?error, "ended");
        if !journeys.is_empty() {
            self.earlier.push(format!("\"{command}\" moved {}", journeys.join(", ")));
            self.earlier.drain(..self.earlier.len().saturating_sub(COMMANDS_REMEMBERED));
        }
        let world_after = self.world_state.world.placements();
        let holding = self.world_state.held().map(|held| held.name.clone());
        Outcome { status, error, world_after, holding, model_requests: meter.requests(), ..outcome }
    }
}
