//! The embedded simulator: rigid bodies and a rendered camera, in this process.

mod cell;
mod physics;
mod render;

use std::{
    sync::{Mutex, MutexGuard},
    time::{Duration, Instant},
};

use nalgebra::Isometry3;

use self::{cell::Cell, physics::STEP};
use super::{Backend, Options, State, record::VideoRecorder, workcell::Workcell};
use crate::{
    fault::Result,
    hardware::{Tick, Trajectory},
    stop::Stop,
    sync::lock,
    world::{Frame, Item, Placement},
};

/// Time passes only while something is being done.
pub struct Embedded {
    cell: Mutex<Cell>,
    realtime: bool,
    recorder: Option<VideoRecorder>,
}

impl Embedded {
    pub fn new(workcell: Workcell, items: Vec<Item>, options: &Options) -> anyhow::Result<Self> {
        let recorder = options.record.as_deref().map(VideoRecorder::create).transpose()?;
        Ok(Self { cell: Mutex::new(Cell::new(workcell, items)), realtime: options.realtime, recorder })
    }

    /// Calls `step` with the seconds so far until it says that it is done.
    fn run(&self, stop: &Stop, mut step: impl FnMut(f64) -> bool) -> Result<()> {
        let began = Instant::now();
        let mut elapsed = 0.0;
        loop {
            stop.check()?;
            elapsed += STEP;
            let is_done = step(elapsed);
            if self.realtime {
                std::thread::sleep(Duration::from_secs_f64(elapsed).saturating_sub(began.elapsed()));
            }
            if is_done {
                return Ok(());
            }
        }
    }

    /// Lets one step of time pass after `act`.
    fn step<T>(&self, act: impl FnOnce(&mut Cell) -> T) -> T {
        let mut cell = self.cell();
        let result = act(&mut cell);
        cell.step();
        if let Some(recorder) = &self.recorder {
            recorder.offer(cell.time, || cell.overview().color.into_flattened());
        }
        result
    }

    fn cell(&self) -> MutexGuard<'_, Cell> {
        lock(&self.cell)
    }
}

impl Backend for Embedded {
    fn state(&self) -> State {
        let cell = self.cell();
        State { time: cell.time, joints: cell.joints.clone(), grip: cell.grip() }
    }

    fn truth(&self) -> Vec<Placement> {
        self.cell().truth()
    }

    fn wait(&self, seconds: f64, stop: &Stop) -> Result<()> {
        self.run(stop, |elapsed| self.step(|_| elapsed >= seconds))
    }

    fn disturb(&self, index: usize, pose: Isometry3<f64>) {
        self.cell().physics.teleport(index, pose);
    }

    fn follow(&self, trajectory: &Trajectory, tick: Tick, stop: &Stop) -> Result<()> {
        self.run(stop, |elapsed| {
            let joints = trajectory.positions_at(elapsed);
            self.step(|cell| cell.joints.clone_from(&joints));
            tick(elapsed, &joints);
            elapsed >= trajectory.duration()
        })
    }

    fn open(&self, width: f64, stop: &Stop) -> Result<()> {
        self.run(stop, |_| self.step(|cell| cell.open_towards(width)))
    }

    fn close(&self, stop: &Stop) -> Result<()> {
        self.run(stop, |_| self.step(Cell::close_further))
    }

    fn capture(&self, stop: &Stop) -> Result<Frame> {
        stop.check()?;
        Ok(self.cell().picture())
    }

    fn glimpse(&self, _: &Stop) -> Result<(f64, Frame)> {
        let mut cell = self.cell();
        Ok((cell.time, cell.coarse_picture()))
    }
}

#[cfg(test)]
mod tests {
    use nalgebra::Vector3;

    use super::*;
    use crate::{
        hardware::{Arm, Gripper},
        motion::{Contact, Planner, PlanningScene, ToolState},
        sim::Simulator,
        world::{Robot, Scene, World},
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
        let (nothing, stop) = (PlanningScene::new(sim.robot(), &World::default()), Stop::default());
        let checker = planner.checker(&nothing, &ToolState::default(), Contact::None);
        let [high, low] =
            [0.15, 0.01].map(|z| Isometry3::new(Vector3::new(x, y, z), Vector3::y() * std::f64::consts::PI));
        let over = planner.travel(&sim.state().joints, &planner.reach(&high).unwrap(), &checker).unwrap();
        let down = planner.straight(over.end(), &low, &checker).unwrap();
        sim.follow(&over, &mut |_, _| {}, &stop).unwrap();
        sim.follow(&down, &mut |_, _| {}, &stop).unwrap();
        sim.close(None, &stop).unwrap();
        sim.follow(&planner.straight(down.end(), &high, &checker).unwrap(), &mut |_, _| {}, &stop).unwrap();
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
