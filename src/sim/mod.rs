//! The embedded simulator, as hardware.

mod cell;
mod physics;
mod render;

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use anyhow::Context;
use nalgebra::Isometry3;

use self::{cell::Cell, physics::STEP};
use crate::{
    fault::Result,
    hardware::{Arm, Camera, Grip, Gripper, Hardware, Trajectory},
    motion::Chain,
    stop::Stop,
    world::{Frame, Item, Placement, Robot},
};

/// A simulated work cell. Clones share it. Time passes only while something is being done in it.
#[derive(Clone)]
pub struct Simulator {
    cell: Arc<Mutex<Cell>>,
    robot: Arc<Robot>,
    realtime: bool,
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

impl Simulator {
    /// The robot at rest, with the items before it. Unless `realtime`, it runs as fast as it can.
    pub fn new(robot: Robot, items: Vec<Item>, realtime: bool) -> anyhow::Result<Self> {
        let camera = robot.camera.pose.context("to be simulated, the robot file needs `camera.pose`")?;
        let cell = Cell::new(robot.clone(), Chain::new(&robot)?, camera.into(), items);
        Ok(Self { cell: Arc::new(Mutex::new(cell)), robot: Arc::new(robot), realtime })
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
        let cell = self.cell();
        State { time: cell.time, joints: cell.joints.clone(), grip: cell.grip() }
    }

    /// Where each object really is, in the scene's order. This is for scoring: the agent never sees it.
    pub fn truth(&self) -> Vec<Placement> {
        self.cell().truth()
    }

    /// Lets time pass with the robot still.
    pub fn idle(&self, seconds: f64) {
        // Nobody else holds this latch, so the run cannot fail.
        self.run(&Stop::default(), |_, elapsed| elapsed >= seconds).ok();
    }

    /// Moves the scene's object at `index` to `position`, as a person's hand would.
    pub fn disturb(&self, index: usize, position: [f64; 3]) {
        self.cell().physics.teleport(index, Isometry3::from(position));
    }

    /// Steps until `act`, which is given the seconds so far, says that it is done.
    fn run(&self, stop: &Stop, mut act: impl FnMut(&mut Cell, f64) -> bool) -> Result<()> {
        let began = Instant::now();
        let mut elapsed = 0.0;
        loop {
            stop.check()?;
            elapsed += STEP;
            let mut cell = self.cell();
            let is_done = act(&mut cell, elapsed);
            cell.step();
            drop(cell);
            if self.realtime {
                std::thread::sleep(Duration::from_secs_f64(elapsed).saturating_sub(began.elapsed()));
            }
            if is_done {
                return Ok(());
            }
        }
    }

    fn cell(&self) -> MutexGuard<'_, Cell> {
        self.cell.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Arm for Simulator {
    fn joints(&mut self) -> Result<Vec<f64>> {
        Ok(self.cell().joints.clone())
    }

    fn follow(&mut self, trajectory: &Trajectory, stop: &Stop) -> Result<()> {
        self.run(stop, |cell, elapsed| {
            cell.joints = trajectory.positions_at(elapsed);
            elapsed >= trajectory.duration()
        })
    }
}

impl Gripper for Simulator {
    fn grip(&mut self) -> Result<Grip> {
        Ok(self.cell().grip())
    }

    fn open(&mut self, width: f64, stop: &Stop) -> Result<()> {
        self.run(stop, |cell, _| cell.open_towards(width))
    }

    fn close(&mut self, stop: &Stop) -> Result<Grip> {
        self.run(stop, |cell, _| cell.close_further())?;
        self.grip()
    }
}

impl Camera for Simulator {
    fn capture(&mut self, stop: &Stop) -> Result<Frame> {
        stop.check()?;
        Ok(self.cell().picture())
    }
}

#[cfg(test)]
mod tests {
    use nalgebra::Vector3;

    use super::*;
    use crate::{
        motion::{Load, Obstacles, Planner},
        world::Scene,
    };

    fn simulate(scene: &str) -> Simulator {
        let robot = Robot::simulated().unwrap();
        let items = Scene::parse(scene).unwrap().lay_out(&robot.table, 0).unwrap();
        Simulator::new(robot, items, false).unwrap()
    }

    /// Closes the gripper low over a spot, lifts, and gives the first object's support.
    fn grasp_at(x: f64, y: f64) -> String {
        let mut sim = simulate("objects: [{name: cube, size: [0.04, 0.04, 0.04], at: [0.45, 0]}]");
        let planner = Planner::new(sim.robot().clone(), 1.0).unwrap();
        let (load, nothing, stop) = (Load::default(), Obstacles::new(sim.robot(), []), Stop::default());
        let above = planner
            .reach(&Isometry3::new(Vector3::new(x, y, 0.15), Vector3::x() * std::f64::consts::PI))
            .unwrap();
        let down = planner.vertical(&above, 0.01, &load, &nothing).unwrap();
        sim.follow(&planner.travel(&sim.state().joints, &above, &load, &nothing).unwrap().trajectory, &stop)
            .unwrap();
        sim.follow(&down.trajectory, &stop).unwrap();
        sim.close(&stop).unwrap();
        sim.follow(&planner.vertical(down.end(), 0.15, &load, &nothing).unwrap().trajectory, &stop).unwrap();
        let cube = sim.truth().remove(0);
        assert_eq!(cube.position[2] > 0.1, cube.support == "gripper");
        cube.support
    }

    #[test]
    fn a_well_aimed_grasp_holds_and_a_badly_aimed_one_misses() {
        assert_eq!(grasp_at(0.45, 0.0), "gripper");
        assert_eq!(grasp_at(0.45, 0.012), "gripper");
        assert_eq!(grasp_at(0.485, 0.0), "table");
    }

    #[test]
    fn a_good_stack_stands_and_a_bad_one_falls() {
        for (offset, support) in [(0.01, "lower"), (0.024, "table")] {
            let sim = simulate(
                "objects: [{name: lower, size: [0.04, 0.04, 0.04], at: [0.45, 0]}, {name: upper, size: [0.04, 0.04, 0.04]}]",
            );
            sim.disturb(1, [0.45 + offset, 0.0, 0.061]);
            sim.idle(3.0);
            assert_eq!(sim.truth()[1].support, support);
        }
    }
}
