//! Runs the dispatcher's commands, one after another.

use std::{sync::Arc, thread, time::Duration};

use super::health::Health;
use crate::{
    agent::Outcome,
    dispatch::Dispatcher,
    fault::{FaultKind, Result},
    motion::Steering,
    ros::{graph::NodeHandle, hardware::Devices, skills::SkillClients},
    setup::{Resources, Rig, Settings},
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
    resources: Resources,
    /// None with a simulator of its own.
    devices: Option<Arc<Devices>>,
    steering: Steering,
    /// None until the URDF has arrived.
    rig: Option<Rig>,
    /// What an earlier node left in the gripper, until that has been looked into.
    legacy: Option<HoldFile>,
}

impl Worker {
    /// Fails on a bad file now rather than at the first command, but does not wait for the robot.
    pub fn new(
        handle: &NodeHandle,
        settings: Settings,
        devices: Option<Arc<Devices>>,
        steering: Steering,
    ) -> anyhow::Result<Self> {
        let mut resources = Resources::load(&settings)?;
        resources.skills.connect(Arc::new(SkillClients::new(handle, resources.skills.services())?));
        if settings.robot.is_none() {
            // With no files at all, this is the arm and the scene that `coc driver` serves by default.
            resources.scene.get_or_insert(Scene::trash()?);
        }
        let legacy = devices.as_ref().map(|it| Settings::hold_file(&it.gripper_name())).transpose()?;
        let mut worker = Self { settings, resources, devices, steering, rig: None, legacy };
        if worker.devices.as_ref().is_none_or(|devices| devices.robot().is_ok()) {
            worker.rig = Some(worker.assemble()?);
        }
        Ok(worker)
    }

    /// Its own simulator, if it has one.
    pub fn simulator(&self) -> Option<&Simulator> {
        self.rig.as_ref()?.simulator()
    }

    /// Returns once the dispatcher is closed.
    pub fn work(&mut self, dispatcher: &Dispatcher, health: &Health, end: &Stop) {
        // Nobody should have to give a command to learn that the gripper is not empty.
        while self.legacy.as_ref().is_some_and(|file| file.path.exists())
            && !dispatcher.is_busy()
            && !end.is_raised()
        {
            if self.ready(dispatcher, health, end).is_err() {
                thread::sleep(RETRY);
            }
        }
        dispatcher.work(|order, operator, observer, stop| {
            let ran =
                self.ready(dispatcher, health, stop).map(|rig| rig.run(order, operator, observer, stop));
            let outcome = ran.unwrap_or_else(Outcome::never_run);
            health.record(&outcome);
            outcome
        });
    }

    fn ready(&mut self, dispatcher: &Dispatcher, health: &Health, stop: &Stop) -> Result<&mut Rig> {
        if let Some(devices) = &self.devices {
            // Before the model is asked or the arm moves, and all that is missing at once.
            health.examine(devices, stop)?;
        }
        let rig = self.rig.take().map_or_else(|| self.assemble(), Ok);
        let rig = self.rig.insert(rig.map_err(|error| FaultKind::Hardware.because(format!("{error:#}")))?);
        if let Some(file) = self.legacy.clone() {
            let file = HoldFile { simulator: self.devices.as_ref().and_then(|it| it.simulator()), ..file };
            health.record_hold(rig.take_over(file, &|event| dispatcher.announce(event))?);
            self.legacy = None;
        }
        Ok(rig)
    }

    fn assemble(&self) -> anyhow::Result<Rig> {
        let (settings, resources) = (&self.settings, self.resources.clone());
        let mut rig = match &self.devices {
            Some(devices) => {
                let hardware = devices.hardware(Duration::from_secs_f64(settings.pause_seconds))?;
                Rig::on_hardware(settings, devices.robot()?, hardware, resources)?
            }
            None => Rig::simulated_with(settings, resources)?,
        };
        rig.steer_by(self.steering.clone());
        Ok(rig)
    }
}
