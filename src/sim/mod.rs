//! Simulators, as hardware.

mod embedded;

use std::sync::Arc;

use anyhow::Context;
use nalgebra::Isometry3;

use self::embedded::Embedded;
use crate::{
    fault::Result,
    hardware::{Arm, Camera, Grip, Gripper, Hardware, Trajectory},
    stop::Stop,
    world::{Frame, Item, Placement, Robot},
};

/// A simulated work cell. Clones share it.
#[derive(Clone)]
pub struct Simulator {
    backend: Arc<dyn Backend>,
    robot: Arc<Robot>,
}

/// What a simulated robot's own sensors read.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// Simulated seconds since the start.
    pub time: f64,
    /// From base to tool.
    pub joints: Vec<f64>,
    /// The gripper's state.
    pub grip: Grip,
}

/// What each simulator does in its own way. [`Simulator`] and the hardware traits describe the methods.
trait Backend: Send + Sync {
    fn state(&self) -> State;
    fn truth(&self) -> Vec<Placement>;
    fn idle(&self, seconds: f64);
    fn disturb(&self, index: usize, position: [f64; 3]);
    fn follow(&self, trajectory: &Trajectory, stop: &Stop) -> Result<()>;
    fn open(&self, width: f64, stop: &Stop) -> Result<()>;
    fn close(&self, stop: &Stop) -> Result<()>;
    fn capture(&self, stop: &Stop) -> Result<Frame>;
}

impl Simulator {
    /// The embedded simulator, with the robot at rest and the items before it. Unless `realtime`,
    /// it runs as fast as it can.
    pub fn new(robot: Robot, items: Vec<Item>, realtime: bool) -> anyhow::Result<Self> {
        Ok(Self { backend: Arc::new(Embedded::new(&robot, items, realtime)?), robot: Arc::new(robot) })
    }

    /// Its arm, gripper and camera.
    pub fn hardware(&self) -> Hardware {
        Hardware {
            arm: Box::new(self.clone()),
            gripper: Box::new(self.clone()),
            camera: Box::new(self.clone()),
        }
    }

    /// The robot that it simulates.
    pub fn robot(&self) -> &Robot {
        &self.robot
    }

    /// Also answers during a move.
    pub fn state(&self) -> State {
        self.backend.state()
    }

    /// Where each object really is, in the scene's order. This is for scoring: the agent never sees it.
    pub fn truth(&self) -> Vec<Placement> {
        self.backend.truth()
    }

    /// Lets time pass with the robot still.
    pub fn idle(&self, seconds: f64) {
        self.backend.idle(seconds);
    }

    /// Moves the scene's object at `index` to `position`, as a person's hand would.
    pub fn disturb(&self, index: usize, position: [f64; 3]) {
        self.backend.disturb(index, position);
    }
}

impl Arm for Simulator {
    fn joints(&mut self) -> Result<Vec<f64>> {
        Ok(self.state().joints)
    }

    fn follow(&mut self, trajectory: &Trajectory, stop: &Stop) -> Result<()> {
        self.backend.follow(trajectory, stop)
    }
}

impl Gripper for Simulator {
    fn grip(&mut self) -> Result<Grip> {
        Ok(self.state().grip)
    }

    fn open(&mut self, width: f64, stop: &Stop) -> Result<()> {
        self.backend.open(width, stop)
    }

    fn close(&mut self, stop: &Stop) -> Result<Grip> {
        self.backend.close(stop)?;
        self.grip()
    }
}

impl Camera for Simulator {
    fn capture(&mut self, stop: &Stop) -> Result<Frame> {
        self.backend.capture(stop)
    }
}

/// The camera's optical frame in its mount's frame.
fn camera_pose(robot: &Robot) -> anyhow::Result<Isometry3<f64>> {
    Ok(robot.camera.pose.context("to be simulated, the robot file needs `camera.pose`")?.into())
}
