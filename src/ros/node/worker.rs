//! Runs the desk's commands, one after another.

use std::{sync::Arc, thread, time::Duration};

use super::health::Health;
use crate::{
    agent::Outcome,
    desk::Desk,
    fault::{FaultKind, Result},
    ros::{graph::Link, hardware::Devices, skills::SkillClients},
    setup::{Rig, Settings, Supplies},
    sim::Simulator,
    skills::HoldFile,
    stop::Stop,
    world::Scene,
};

/// Between two tries to reach a gripper that may hold something.
const RETRY: Duration = Duration::from_millis(100);

/// The agent, and what it is made from.
pub struct Worker {
    settings: Settings,
    supplies: Supplies,
    /// None with a simulator of its own.
    devices: Option<Arc<Devices>>,
    /// None until the URDF has arrived.
    rig: Option<Rig>,
    /// What an earlier node left in the gripper, until that has been looked into.
    legacy: Option<HoldFile>,
}

impl Worker {
    /// Fails on a bad file now rather than at the first command, but does not wait for the robot.
    pub fn new(link: &Link, settings: Settings, devices: Option<Arc<Devices>>) -> anyhow::Result<Self> {
        let mut supplies = Supplies::load(&settings)?;
        supplies.skills.connect(Arc::new(SkillClients::new(link, supplies.skills.services())?));
        if settings.robot.is_none() {
            // With no files at all, this is the arm and the scene that `coc driver` serves by default.
            supplies.scene.get_or_insert(Scene::trash()?);
        }
        let legacy = devices.as_ref().map(|it| Settings::hold_file(&it.gripper_name())).transpose()?;
        let mut worker = Self { settings, supplies, devices, rig: None, legacy };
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
    pub fn work(&mut self, desk: &Desk, health: &Health, end: &Stop) {
        // Nobody should have to give a command to learn that the gripper is not empty.
        while self.legacy.as_ref().is_some_and(|file| file.path.exists())
            && !desk.is_busy()
            && !end.is_raised()
        {
            if self.ready(desk, health, end).is_err() {
                thread::sleep(RETRY);
            }
        }
        desk.work(|order, operator, observer, stop| {
            let ran = self.ready(desk, health, stop).map(|rig| rig.run(order, operator, observer, stop));
            let outcome = ran.unwrap_or_else(Outcome::never_run);
            health.record(&outcome);
            outcome
        });
    }

    fn ready(&mut self, desk: &Desk, health: &Health, stop: &Stop) -> Result<&mut Rig> {
        if let Some(devices) = &self.devices {
            // Before the model is asked or the arm moves, and all that is missing at once.
            health.examine(devices, stop)?;
        }
        let rig = self.rig.take().map_or_else(|| self.assemble(), Ok);
        let rig = self.rig.insert(rig.map_err(|error| FaultKind::Hardware.because(format!("{error:#}")))?);
        if let Some(file) = self.legacy.clone() {
            let file = HoldFile { simulator: self.devices.as_ref().and_then(|it| it.simulator()), ..file };
            health.record_hold(rig.take_over(file, &|event| desk.announce(event))?);
            self.legacy = None;
        }
        Ok(rig)
    }

    fn assemble(&self) -> anyhow::Result<Rig> {
        let (settings, supplies) = (&self.settings, self.supplies.clone());
        let Some(devices) = &self.devices else { return Rig::simulated_with(settings, supplies) };
        let hardware = devices.hardware(Duration::from_secs_f64(settings.pause_seconds))?;
        Rig::on_hardware(settings, devices.robot()?, hardware, supplies)
    }
}
