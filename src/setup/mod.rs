//! Builds a working agent from settings.

mod eyes;
mod models;
mod places;
mod settings;
mod simulator;

use std::{path::PathBuf, sync::Arc, time::SystemTime};

use anyhow::{Context, Result};
pub use settings::{Settings, SimKind};

use crate::{
    agent::{Agent, Examples, Operator, Order, Outcome, Policy, Surroundings, Task},
    chain::{Facts, Notebook, Reasoner, Terms},
    fault::{self, FaultKind},
    hardware::Hardware,
    journal::Journal,
    model::Model,
    motion::Planner,
    perception::Album,
    sandbox::Sandbox,
    sim::Simulator,
    skills::{Executor, HoldFile, OwnSkills},
    stop::Stop,
    trace::{Event, Observer},
    world::{Robot, Scene},
};

/// The share of its top speed at which a real arm moves unless told otherwise.
const CAUTIOUS_SPEED: f64 = 0.1;

/// An agent with the hardware that it drives.
pub struct Rig {
    agent: Agent,
    executor: Executor,
    model: Option<Arc<dyn Model>>,
    sandbox: Sandbox,
    journal: Option<Journal>,
    simulator: Option<Simulator>,
    facts: Facts,
    notebook: Notebook,
    looks_file: PathBuf,
    reuses: bool,
}

/// What a rig is given besides its hardware. Clones share the model.
#[derive(Clone)]
pub struct Supplies {
    /// What is on the simulated table; on any table, the looks that perception is taught.
    pub scene: Option<Scene>,
    /// The site's rulings.
    pub facts: Facts,
    /// Those that the robot has been told to remember.
    pub notebook: Notebook,
    /// The site's own worked examples.
    pub examples: Examples,
    /// Writes the programs, and is the LMulator.
    pub model: Option<Arc<dyn Model>>,
    /// The site's own skills.
    pub skills: OwnSkills,
    /// Where programs run.
    pub sandbox: Sandbox,
    /// Where runs are kept.
    pub journal: Option<Journal>,
}

impl Supplies {
    /// Reads the files, and opens the model, that the settings name.
    pub fn load(settings: &Settings) -> Result<Self> {
        settings.validate()?;
        let journal = || anyhow::Ok(Journal::new(settings.journal_folder()?, settings.journal_megabytes));
        let notebook = settings.notebook()?;
        notebook.read()?;
        settings.namer(true)?;
        Ok(Self {
            notebook,
            examples: settings.programs.as_deref().map(Examples::load).transpose()?.unwrap_or_default(),
            scene: settings.load_scene()?,
            facts: settings.facts.as_deref().map(Facts::load).transpose()?.unwrap_or_default(),
            skills: settings.skills.as_deref().map(OwnSkills::load).transpose()?.unwrap_or_default(),
            model: settings.open_model()?,
            sandbox: Sandbox::this_executable(),
            journal: (settings.journal_megabytes > 0).then(journal).transpose()?,
        })
    }

    /// Chain of Code with no robot. It needs a model.
    pub fn reasoner(self, settings: &Settings) -> Result<Reasoner> {
        let model = self.model.context("reasoning needs a model; choose one with --model")?;
        let mut reasoner = Reasoner::new(model, self.sandbox);
        reasoner.terms = Terms {
            facts: self.facts,
            seed: settings.seed,
            cpu_seconds: settings.cpu_seconds,
            memory_megabytes: settings.memory_megabytes,
            max_model_requests: settings.max_model_requests,
            ..Terms::default()
        };
        Ok(reasoner)
    }
}

impl Rig {
    /// In a simulator: at full speed and without approval, unless the settings say otherwise.
    pub fn simulated(settings: &Settings) -> Result<Self> {
        Self::simulated_with(settings, Supplies::load(settings)?)
    }

    /// Like [`simulated`](Self::simulated), with supplies that need not come from files.
    pub fn simulated_with(settings: &Settings, mut supplies: Supplies) -> Result<Self> {
        let simulator = settings.simulate(supplies.scene.get_or_insert(Scene::trash()?))?;
        let settings = settings.with_defaults(true);
        let rig = Self::on_hardware(&settings, simulator.robot().clone(), simulator.hardware(), supplies)?;
        Ok(Self { simulator: Some(simulator), ..rig })
    }

    /// On any hardware: slowly and with approval, unless the settings say otherwise.
    pub fn on_hardware(
        settings: &Settings,
        robot: Robot,
        hardware: Hardware,
        supplies: Supplies,
    ) -> Result<Self> {
        let Supplies { scene, facts, notebook, examples, model, skills, sandbox, journal } = supplies;
        let eyes = settings.eyes_for(scene.as_ref(), &robot)?;
        let planner = Planner::new(robot, settings.speed.unwrap_or(CAUTIOUS_SPEED))?;
        let pen = notebook.clone();
        let remember = move |note: &str| {
            pen.add(note).map_err(|error| FaultKind::Impossible.because(format!("{error:#}")))
        };
        let executor = Executor::new(planner.clone(), hardware, eyes, skills.clone(), Box::new(remember));
        let policy = Policy {
            confirm: settings.confirm.unwrap_or(true),
            seed: settings.seed,
            limits: settings.limits(),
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
            notebook,
            looks_file: settings.looks_file()?,
            reuses: settings.reuse,
        })
    }

    /// The simulator that it runs in, if it does.
    pub fn simulator(&self) -> Option<&Simulator> {
        self.simulator.as_ref()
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
            self.executor.namer().hear(command);
        }
        let (order, journal) = (&Order { precedent, ..order.clone() }, self.journal.clone());
        let journal = journal.filter(|_| *order != Order::glance());
        self.lend(operator, observer, stop, |agent, surroundings| match journal {
            Some(journal) => journal.record(agent, order, surroundings),
            None => agent.run(order, surroundings),
        })
    }

    /// Lets `drive` command the robot, with the agent or without it.
    pub(crate) fn lend(
        &mut self,
        operator: &mut dyn Operator,
        observer: Observer,
        stop: &Stop,
        drive: impl FnOnce(&mut Agent, Surroundings) -> Outcome,
    ) -> Outcome {
        // Read for each command, since `coc facts` and `coc teach` may have changed them.
        let warn = |error: &anyhow::Error| observer(Event::Warning { text: format!("{error:#}") });
        self.agent.facts = self.facts.with(self.notebook.read().inspect_err(warn).unwrap_or_default());
        if let Ok(album) = Album::load(&self.looks_file).inspect_err(warn) {
            self.executor.namer().album = album;
        }
        let truth_before = self.simulator.as_ref().map(Simulator::truth);
        let surroundings = Surroundings {
            performer: &mut self.executor,
            model: self.model.as_deref(),
            operator,
            sandbox: &self.sandbox,
            clock: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64(),
            observer,
            stop,
        };
        let outcome = drive(&mut self.agent, surroundings);
        match truth_before.zip(self.simulator.as_ref().map(Simulator::truth)) {
            Some((world_before, world_after)) => Outcome { world_before, world_after, ..outcome },
            None => outcome,
        }
    }
}
