//! Builds a working agent from settings.

mod settings;

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result};
pub use settings::{Settings, SimKind};

use crate::{
    agent::{Agent, Operator, Order, Outcome, Policy},
    chain::{Facts, Reasoner, Terms},
    hardware::Hardware,
    model::{self, Model},
    motion::Planner,
    sandbox::Sandbox,
    sim::Simulator,
    skills::{Executor, OwnSkills},
    stop::Stop,
    trace::Observer,
    world::{Robot, Scene},
};

/// The share of its top speed at which a real arm moves unless told otherwise.
const CAUTIOUS_SPEED: f64 = 0.1;

/// An agent with the hardware that it drives.
pub struct Rig {
    agent: Agent,
    simulator: Option<Simulator>,
}

/// What a rig is given besides its hardware. Clones share the model.
#[derive(Clone)]
pub struct Supplies {
    /// What is on the simulated table; on any table, the looks that perception is taught.
    pub scene: Option<Scene>,
    /// The site's rulings.
    pub facts: Facts,
    /// Writes the programs, and is the LMulator.
    pub model: Option<Arc<dyn Model>>,
    /// The site's own skills.
    pub skills: OwnSkills,
    /// Where programs run.
    pub sandbox: Sandbox,
}

impl Supplies {
    /// Reads the files, and opens the model, that the settings name.
    pub fn load(settings: &Settings) -> Result<Self> {
        settings.validate()?;
        let timeout = Duration::from_secs(settings.model_timeout_seconds.into());
        let options = model::Options { name: settings.model_name.clone(), seed: settings.seed, timeout };
        Ok(Self {
            scene: settings.load_scene()?,
            facts: settings.facts.as_deref().map(Facts::load).transpose()?.unwrap_or_default(),
            skills: settings.skills.as_deref().map(OwnSkills::load).transpose()?.unwrap_or_default(),
            model: model::open(&settings.model_choice()?, &options)?,
            sandbox: Sandbox::this_executable(),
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
        let agent = assemble(&settings, simulator.robot().clone(), simulator.hardware(), supplies)?;
        Ok(Self { agent, simulator: Some(simulator) })
    }

    /// On any hardware: slowly and with approval, unless the settings say otherwise.
    pub fn on_hardware(settings: &Settings, robot: Robot, hardware: Hardware) -> Result<Self> {
        Self::on_hardware_with(settings, robot, hardware, Supplies::load(settings)?)
    }

    /// Like [`on_hardware`](Self::on_hardware), with supplies that were loaded before.
    pub fn on_hardware_with(
        settings: &Settings,
        robot: Robot,
        hardware: Hardware,
        supplies: Supplies,
    ) -> Result<Self> {
        Ok(Self { agent: assemble(settings, robot, hardware, supplies)?, simulator: None })
    }

    /// The simulator that it runs in, if it does.
    pub fn simulator(&self) -> Option<&Simulator> {
        self.simulator.as_ref()
    }

    /// Carries out one order. In a simulator, the outcome's worlds are its ground truth.
    pub fn run(
        &mut self,
        order: &Order,
        operator: &mut dyn Operator,
        observer: Observer,
        stop: &Stop,
    ) -> Outcome {
        let Some(simulator) = &self.simulator else { return self.agent.run(order, operator, observer, stop) };
        let world_before = simulator.truth();
        let outcome = self.agent.run(order, operator, observer, stop);
        Outcome { world_before, world_after: simulator.truth(), ..outcome }
    }
}

fn assemble(settings: &Settings, robot: Robot, hardware: Hardware, supplies: Supplies) -> Result<Agent> {
    let Supplies { scene, facts, model, skills, sandbox } = supplies;
    let items = scene.map(|scene| settings.lay_out(&scene, &robot)).transpose()?.unwrap_or_default();
    let planner = Planner::new(robot, settings.speed.unwrap_or(CAUTIOUS_SPEED))?;
    let executor = Executor::new(planner, hardware, items.into_iter().map(|item| item.look).collect())
        .with_skills(skills);
    let policy =
        Policy { confirm: settings.confirm.unwrap_or(true), seed: settings.seed, limits: settings.limits() };
    Ok(Agent::new(executor, sandbox, model, facts, policy))
}
