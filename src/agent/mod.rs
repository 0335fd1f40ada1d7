//! Takes a command from words to a checked result. It joins `chain` to `skills`.

mod approval;
mod correction;
mod deeds;
mod doubt;
mod entry;
mod evidence;
mod examples;
mod execution;
mod interpreter;
mod interruption;
mod ledger;
mod order;
mod outcome;
mod past;
mod permits;
mod progress;
mod rehearsal;
mod run;
mod stretch;
mod writer_prompt;

use std::sync::Arc;

pub use examples::Examples;
pub use order::{Arguments, Order, Task, parse_arguments};
pub use outcome::{Motion, Outcome, Status};
use serde::{Deserialize, Serialize};

use self::{
    progress::{Interruption, Progress},
    run::{Run, State},
};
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
    world::{Region, WorldState},
};

/// How many earlier commands the model is reminded of.
const COMMANDS_REMEMBERED: usize = 3;

/// One robot's agent. It keeps the world and the conversation from one command to the next.
///
/// All else reaches it through its [`Environment`]. So a copy of it, given the same answers, does the same again.
pub struct Agent {
    pub(crate) planner: Planner,
    pub(crate) skills: SiteSkills,
    pub(crate) examples: Examples,
    /// May be changed between commands.
    pub facts: Facts,
    pub(crate) policy: Policy,
    pub(crate) earlier: Vec<String>,
    pub(crate) world_state: WorldState,
    /// The task that was cut short, until it is taken up or another moves the arm.
    interruption: Option<Interruption>,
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

/// The person beside the robot. Each method returns promptly once `stop` is raised.
pub trait Operator {
    /// Their reply, or a fault of kind `NoReply`.
    fn ask(&mut self, question: &str, stop: &Stop) -> Result<String>;

    /// Whether these steps may be made.
    fn approve(&mut self, plan: &[Step], stop: &Stop) -> Result<Verdict>;

    /// What they have said to correct the task since this was last called. It does not wait.
    fn correction(&mut self, stop: &Stop) -> Option<String> {
        stop.take_correction()
    }
}

/// What the operator says to a plan.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Verdict {
    /// Yes or no.
    Decision(bool),
    /// A semantic answer was wrong, so the plan is rehearsed again with this one.
    Correction(Ruling),
    /// The task is corrected in these words.
    Words(String),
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
            interruption: None,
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

    /// The order that this one would go on with.
    pub(crate) fn continued_by(&self, order: &Order) -> Option<&Order> {
        let is_asked = !order.dry_run && (order.carries_on || order.says_carry_on());
        self.interruption.as_ref().filter(|_| is_asked).map(|it| &it.order)
    }

    /// The clock of the run that was cut short, if its task can be carried on with.
    pub(crate) fn interrupted_at(&self) -> Option<f64> {
        self.interruption.as_ref().map(|it| it.clock)
    }

    /// Takes over another's task, if that was cut short.
    pub(crate) fn inherit(&mut self, other: Self) {
        self.interruption = other.interruption;
    }

    /// Carries out one order, and blocks until it has ended one way or another.
    pub fn run(&mut self, order: &Order, environment: Environment) -> Outcome {
        let Environment { backend, model, operator, sandbox, clock, observer, stop } = environment;
        let continued = self.continued_by(order).cloned();
        if order.carries_on && continued.is_none() {
            return Outcome::never_run(FaultKind::NotFound.because("there is no task to carry on with"));
        }
        let interruption = self.interruption.take_if(|_| continued.is_some());
        let order = continued.as_ref().unwrap_or(order);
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
            progress: Progress::default(),
        };
        interruption.into_iter().for_each(|interruption| run.take_up(interruption));
        let error = run.carry_out().err();

        // Faulty hardware is not moved again, nor is an arm whose operator has just said no.
        let may_tidy = |kind| !matches!(kind, FaultKind::Stopped | FaultKind::Hardware | FaultKind::Declined);
        if error.as_ref().is_some_and(|fault| may_tidy(fault.kind))
            && run.state.has_moved
            && run.state.world_state.held().is_some()
        {
            run.put_down();
        }
        let (State { mut outcome, has_moved, journeys, world_state, unseen, .. }, interruption) =
            run.end(error.as_ref());
        if has_moved || interruption.is_some() {
            self.interruption = interruption;
        }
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
