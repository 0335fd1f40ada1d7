//! Runs the desk's commands, one after another.

use std::{sync::Arc, time::Duration};

use super::{
    broadcast::Broadcast,
    desk::{self, Desk, Job},
    health::Health,
    prompts::Prompts,
};
use crate::{
    agent::Outcome,
    fault::{FaultKind, Result},
    ros::{graph::Link, hardware::Devices, skills::SkillClients},
    setup::{Rig, Settings, Supplies},
    sim::Simulator,
    world::Scene,
};

/// The agent, and what it is made from.
pub struct Worker {
    settings: Settings,
    supplies: Supplies,
    /// None with a simulator of its own.
    devices: Option<Arc<Devices>>,
    /// None until the URDF has arrived.
    rig: Option<Rig>,
    prompts: Prompts,
}

impl Worker {
    /// Fails on a bad file now rather than at the first command, but does not wait for the robot.
    pub fn new(
        link: &Link,
        settings: Settings,
        devices: Option<Arc<Devices>>,
        prompts: Prompts,
    ) -> anyhow::Result<Self> {
        let mut supplies = Supplies::load(&settings)?;
        supplies.skills.connect(Arc::new(SkillClients::new(link, supplies.skills.services())?));
        if settings.robot.is_none() {
            // With no files at all, this is the arm and the scene that `coc driver` serves by default.
            supplies.scene.get_or_insert(Scene::trash()?);
        }
        let mut worker = Self { settings, supplies, devices, rig: None, prompts };
        if worker.devices.as_ref().is_none_or(|devices| devices.robot().is_ok()) {
            worker.rig = Some(worker.assemble()?);
        }
        Ok(worker)
    }

    /// Its own simulator, if it has one.
    pub fn simulator(&self) -> Option<&Simulator> {
        self.rig.as_ref()?.simulator()
    }

    /// Returns once the desk is closed.
    pub fn work(&mut self, desk: &Desk, health: &Health, broadcast: &Broadcast) {
        while let Some(job) = desk.next() {
            job.goal.iter().for_each(|goal| goal.begin());
            let outcome = self.run(&job, health, broadcast).unwrap_or_else(desk::never_run);
            health.record(&outcome);
            broadcast.conclude(&job, &outcome);
            desk.finish(&job, &outcome);
        }
    }

    fn run(&mut self, job: &Job, health: &Health, broadcast: &Broadcast) -> Result<Outcome> {
        if let Some(devices) = &self.devices {
            // Before the model is asked or the arm moves, and all that is missing at once.
            health.examine(devices, &job.stop)?;
        }
        let rig = self.rig.take().map_or_else(|| self.assemble(), Ok);
        let rig = self.rig.insert(rig.map_err(|error| FaultKind::Hardware.because(format!("{error:#}")))?);
        Ok(rig.run(&job.order, &mut self.prompts, &broadcast.observer(job), &job.stop))
    }

    fn assemble(&self) -> anyhow::Result<Rig> {
        let (settings, supplies) = (&self.settings, self.supplies.clone());
        let Some(devices) = &self.devices else { return Rig::simulated_with(settings, supplies) };
        let hardware = devices.hardware(Duration::from_secs_f64(settings.pause_seconds))?;
        Rig::on_hardware_with(settings, devices.robot()?, hardware, supplies)
    }
}
