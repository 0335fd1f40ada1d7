//! Builds a working agent from settings.

mod settings;

use anyhow::Result;
pub use settings::{Settings, SimKind};

use crate::{
    agent::{Agent, Operator, Order, Outcome, Policy},
    chain::Facts,
    hardware::Hardware,
    model,
    motion::Planner,
    sandbox::Sandbox,
    sim::Simulator,
    skills::Executor,
    stop::Stop,
    trace::Observer,
    world::Robot,
};

/// The share of its top speed at which a real arm moves unless told otherwise.
const CAUTIOUS_SPEED: f64 = 0.1;

/// An agent with the hardware that it drives.
pub struct Rig {
    agent: Agent,
    simulator: Option<Simulator>,
}

impl Rig {
    /// On the embedded simulator: at full speed and without approval, unless the settings say otherwise.
    pub fn simulated(settings: &Settings) -> Result<Self> {
        let simulator = settings.simulator()?;
        let settings = Settings {
            confirm: settings.confirm.or(Some(false)),
            speed: settings.speed.or(Some(1.0)),
            ..settings.clone()
        };
        let agent = assemble(&settings, simulator.robot().clone(), simulator.hardware(), true)?;
        Ok(Self { agent, simulator: Some(simulator) })
    }

    /// On any hardware: slowly and with approval, unless the settings say otherwise.
    pub fn on_hardware(settings: &Settings, robot: Robot, hardware: Hardware) -> Result<Self> {
        Ok(Self { agent: assemble(settings, robot, hardware, settings.scene.is_some())?, simulator: None })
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

fn assemble(settings: &Settings, robot: Robot, hardware: Hardware, has_scene: bool) -> Result<Agent> {
    settings.validate()?;
    let items = if has_scene { settings.items(&robot)? } else { Vec::new() };
    let planner = Planner::new(robot, settings.speed.unwrap_or(CAUTIOUS_SPEED))?;
    let executor = Executor::new(planner, hardware, items.into_iter().map(|item| item.look).collect());

    let facts = settings.facts.as_deref().map(Facts::load).transpose()?.unwrap_or_default();
    let timeout = std::time::Duration::from_secs(settings.model_timeout_seconds.into());
    let options = model::Options { name: settings.model_name.clone(), seed: settings.seed, timeout };
    let model = model::open(&settings.model_choice()?, &options)?;
    let policy =
        Policy { confirm: settings.confirm.unwrap_or(true), seed: settings.seed, limits: settings.limits() };
    Ok(Agent::new(executor, Sandbox::this_executable(), model, facts, policy))
}
