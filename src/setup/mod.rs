//! Builds a working agent from settings.

mod models;
mod perception;
mod places;
mod settings;
mod simulator;

use std::{path::PathBuf, sync::Arc, time::SystemTime};

use anyhow::{Context, Result};
pub use settings::{Settings, SimKind};

use crate::{
    agent::{Agent, Environment, Examples, Operator, Order, Outcome, Policy, Task},
    chain::{FactStore, Facts, Reasoner, ReasonerOptions},
    fault::{self, FaultKind},
    hardware::Hardware,
    journal::Journal,
    model::Model,
    motion::{Planner, Steering},
    perception::AppearanceStore,
    sandbox::Sandbox,
    sim::Simulator,
    skills::{Executor, HoldFile, SiteSkills},
    stop::Stop,
    trace::{Event, Observer},
    world::{Robot, Scene, robot::Mount},
};

/// The share of its top speed at which a real arm moves unless told otherwise.
pub const CAUTIOUS_SPEED: f64 = 0.1;

/// An agent with the hardware that it drives.
pub struct Rig {
    agent: Agent,
    executor: Executor,
    model: Option<Arc<dyn Model>>,
    sandbox: Sandbox,
    journal: Option<Journal>,
    simulator: Option<Simulator>,
    facts: Facts,
    fact_store: FactStore,
    looks_file: PathBuf,
    reuses: bool,
}

/// What a rig is given besides its hardware. Clones share the model.
#[derive(Clone)]
pub struct Resources {
    /// What is on the simulated table; on any table, the looks that perception is taught.
    pub scene: Option<Scene>,
    /// The site's rulings.
    pub facts: Facts,
    /// Those that the robot has been told to remember.
    pub fact_store: FactStore,
    /// The site's own worked examples.
    pub examples: Examples,
    /// Writes the programs, and is the LMulator.
    pub model: Option<Arc<dyn Model>>,
    /// The site's own skills.
    pub skills: SiteSkills,
    /// Where programs run.
    pub sandbox: Sandbox,
    /// Where runs are kept.
    pub journal: Option<Journal>,
}

impl Settings {
    /// The site's own skills, of which there are none without a skills file.
    pub fn load_skills(&self) -> Result<SiteSkills> {
        Ok(self.skills.as_deref().map(SiteSkills::load).transpose()?.unwrap_or_default())
    }
}

impl Resources {
    /// Reads the files, and opens the model, that the settings name.
    pub fn load(settings: &Settings) -> Result<Self> {
        settings.validate()?;
        let journal = || {
            let mut journal = Journal::new(settings.journal_folder()?, settings.journal_megabytes);
            journal.model = Some(settings.model_label());
            anyhow::Ok(journal)
        };
        let fact_store = settings.fact_store()?;
        fact_store.read()?;
        settings.namer(true)?;
        Ok(Self {
            fact_store,
            examples: settings.programs.as_deref().map(Examples::load).transpose()?.unwrap_or_default(),
            scene: settings.load_scene()?,
            facts: settings.facts.as_deref().map(Facts::load).transpose()?.unwrap_or_default(),
            skills: settings.load_skills()?,
            model: settings.open_model()?,
            sandbox: Sandbox::this_executable(),
            journal: (settings.journal_megabytes > 0).then(journal).transpose()?,
        })
    }

    /// Chain of Code with no robot. It needs a model.
    pub fn reasoner(self, settings: &Settings) -> Result<Reasoner> {
        let model = self.model.context("reasoning needs a model; choose one with --model")?;
        let mut reasoner = Reasoner::new(model, self.sandbox);
        reasoner.options = ReasonerOptions {
            facts: self.facts,
            seed: settings.seed,
            limits: settings.limits.clone(),
            ..ReasonerOptions::default()
        };
        Ok(reasoner)
    }
}

impl Rig {
    /// In a simulator: at full speed and without approval, unless the settings say otherwise.
    pub fn simulated(settings: &Settings) -> Result<Self> {
        Self::simulated_with(settings, Resources::load(settings)?)
    }

    /// Like [`simulated`](Self::simulated), with resources that need not come from files.
    pub fn simulated_with(settings: &Settings, mut resources: Resources) -> Result<Self> {
        let simulator = settings.simulate(resources.scene.get_or_insert(Scene::trash()?))?;
        let settings = settings.with_defaults(true);
        let rig = Self::on_hardware(&settings, simulator.robot().clone(), simulator.hardware(), resources)?;
        Ok(Self { simulator: Some(simulator), ..rig })
    }

    /// On any hardware: slowly and with approval, unless the settings say otherwise.
    pub fn on_hardware(
        settings: &Settings,
        robot: Robot,
        hardware: Hardware,
        resources: Resources,
    ) -> Result<Self> {
        let Resources { scene, facts, fact_store, examples, model, skills, sandbox, journal } = resources;
        let perception = settings.perception_for(scene.as_ref(), &robot)?;
        let planner = Planner::new(robot, settings.speed.unwrap_or(CAUTIOUS_SPEED))?;
        let pen = fact_store.clone();
        let remember = move |note: &str| {
            pen.add(note).map_err(|error| FaultKind::Impossible.because(format!("{error:#}")))
        };
        let mut executor =
            Executor::new(planner.clone(), hardware, perception, skills.clone(), Box::new(remember));
        // A wrist camera looks away from most of the path.
        let sees_path = planner.robot().camera.mount == Mount::Fixed;
        executor.monitor = (settings.monitor && sees_path).then_some(settings.pause_seconds);
        let policy = Policy {
            confirm: settings.confirm.unwrap_or(true),
            seed: settings.seed,
            limits: settings.limits.clone(),
            doubt: settings.doubt,
        };
        let agent = Agent::new(planner, skills, examples, policy);
        Ok(Self {
            agent,
            executor,
            model,
            sandbox,
            journal,
            simulator: None,
            facts,
            fact_store,
            looks_file: settings.looks_file()?,
            reuses: settings.reuse,
        })
    }

    /// The simulator that it runs in, if it does.
    pub fn simulator(&self) -> Option<&Simulator> {
        self.simulator.as_ref()
    }

    /// From now on, its speed and its keep-out boxes follow `steering`.
    pub fn steer_by(&mut self, steering: Steering) {
        self.executor.steering = steering;
    }

    /// Notes in `file` from now on what the gripper holds. If an earlier process left an object in it,
    /// says so and returns its name. Nothing moves.
    pub fn take_over(&mut self, file: HoldFile, observer: Observer) -> fault::Result<Option<String>> {
        let held = self.executor.take_over(file, observer)?.map(|held| held.name.clone());
        if let Some(name) = &held {
            let text = format!("I am still holding the {name}. Tell me where to put it.");
            observer(Event::Said { text });
        }
        Ok(held)
    }

    /// The program that last carried out this very command, if the journal has one.
    pub fn precedent(&self, task: &Task) -> Option<String> {
        let Task::Command(command) = task else { return None };
        self.journal.as_ref()?.precedent(command)
    }

    /// Carries out one order. In a simulator, the outcome's worlds are its ground truth.
    pub fn run(
        &mut self,
        order: &Order,
        operator: &mut dyn Operator,
        observer: Observer,
        stop: &Stop,
    ) -> Outcome {
        let precedent =
            order.precedent.clone().or_else(|| self.reuses.then(|| self.precedent(&order.task))?);
        if let Task::Command(command) = &order.task {
            self.executor.perception.namer.hear(command);
        }
        let continued = self.agent.continued_by(order).and_then(|order| order.speed);
        self.executor.speed_limit = order.speed.or(continued);
        let (order, journal) = (&Order { precedent, ..order.clone() }, self.journal.clone());
        let journal = journal.filter(|_| *order != Order::glance());
        self.lend(operator, observer, stop, |agent, environment| match journal {
            Some(journal) => journal.record(agent, order, environment),
            None => agent.run(order, environment),
        })
    }

    /// Lets `drive` command the robot, with the agent or without it.
    pub(crate) fn lend(
        &mut self,
        operator: &mut dyn Operator,
        observer: Observer,
        stop: &Stop,
        drive: impl FnOnce(&mut Agent, Environment) -> Outcome,
    ) -> Outcome {
        // Read for each command, since `coc facts` and `coc teach` may have changed them.
        let warn = |error: &anyhow::Error| observer(Event::Warning { text: format!("{error:#}") });
        self.agent.facts = self.facts.with(self.fact_store.read().inspect_err(warn).unwrap_or_default());
        if let Ok(taught) = AppearanceStore::load(&self.looks_file).inspect_err(warn) {
            self.executor.perception.namer.taught = taught;
        }
        let truth_before = self.simulator.as_ref().map(Simulator::truth);
        let environment = Environment {
            backend: &mut self.executor,
            model: self.model.as_deref(),
            operator,
            sandbox: &self.sandbox,
            clock: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64(),
            observer,
            stop,
        };
        let outcome = drive(&mut self.agent, environment);
        match truth_before.zip(self.simulator.as_ref().map(Simulator::truth)) {
            Some((world_before, world_after)) => Outcome { world_before, world_after, ..outcome },
            None => outcome,
        }
    }
}
