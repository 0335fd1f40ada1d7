//! Simulators, as hardware.

mod arrivals;
mod description;
mod embedded;
mod flaws;
mod gazebo;
mod record;
mod workcell;

use std::{
    path::PathBuf,
    sync::{Arc, Mutex},
};

pub use arrivals::AWAY;
pub use description::description;
use nalgebra::Isometry3;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use self::{arrivals::Arrivals, embedded::Embedded, gazebo::Gazebo, workcell::Workcell};
use crate::{
    fault::Result,
    hardware::{Arm, Camera, Grip, Gripper, Hardware, Tick, Trajectory, TrajectoryPoint},
    motion::KinematicChain,
    stop::Stop,
    sync::lock,
    world::{Frame, Item, Placement, Robot},
};

/// The frame of a simulated camera's images.
pub const OPTICAL_FRAME: &str = "camera_color_optical_frame";

/// A simulated work cell. Clones share it.
#[derive(Clone)]
pub struct Simulator {
    backend: Arc<dyn Backend>,
    robot: Arc<Robot>,
    chain: Arc<KinematicChain>,
    arrivals: Arc<Mutex<Arrivals>>,
    /// For the camera's flaws.
    random: Arc<Mutex<ChaCha8Rng>>,
}

/// How a simulator is run.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Keep to the pace of a real arm, instead of running as fast as possible.
    pub realtime: bool,
    /// Film the run to this GIF or video.
    pub record: Option<PathBuf>,
    /// Open Gazebo's window.
    pub gui: bool,
    /// The partition of a Gazebo that is running already, to use instead of starting one.
    pub attach: Option<String>,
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
    fn check(&self) -> Result<()> {
        Ok(())
    }
    fn state(&self) -> State;
    fn truth(&self) -> Vec<Placement>;
    fn wait(&self, seconds: f64, stop: &Stop) -> Result<()>;
    fn disturb(&self, index: usize, pose: Isometry3<f64>);
    fn follow(&self, trajectory: &Trajectory, tick: Tick, stop: &Stop) -> Result<()>;
    fn open(&self, width: f64, stop: &Stop) -> Result<()>;
    fn close(&self, stop: &Stop) -> Result<()>;
    fn capture(&self, stop: &Stop) -> Result<Frame>;
    fn glimpse(&self, stop: &Stop) -> Result<(f64, Frame)>;
}

impl Simulator {
    /// The embedded simulator, with the robot at rest and the items before it. Unless `realtime`,
    /// it runs as fast as it can.
    pub fn new(robot: Robot, items: Vec<Item>, realtime: bool) -> anyhow::Result<Self> {
        Self::embedded(robot, items, &Options { realtime, ..Options::default() })
    }

    /// Like [`new`](Self::new), with all options.
    pub fn embedded(robot: Robot, items: Vec<Item>, options: &Options) -> anyhow::Result<Self> {
        Self::around(Arc::new(Embedded::new(Workcell::new(&robot)?, items.clone(), options)?), robot, items)
    }

    /// The same cell in Gazebo. A server that this starts ends with the last clone, or with the process.
    pub fn gazebo(robot: Robot, items: Vec<Item>, options: &Options) -> anyhow::Result<Self> {
        Self::around(Arc::new(Gazebo::new(Workcell::new(&robot)?, items.clone(), options)?), robot, items)
    }

    fn around(backend: Arc<dyn Backend>, robot: Robot, items: Vec<Item>) -> anyhow::Result<Self> {
        // The layout has come from the run's seed.
        let seed = items.first().map_or(0, |item| item.body.position.x.to_bits());
        let random = Arc::new(Mutex::new(ChaCha8Rng::seed_from_u64(seed)));
        let (arrivals, transfers) = Arrivals::new(items, robot.table, backend.state().time);
        transfers.into_iter().for_each(|(index, pose)| backend.disturb(index, pose));
        let chain = Arc::new(KinematicChain::new(&robot)?);
        Ok(Self { backend, robot: Arc::new(robot), chain, arrivals: Arc::new(Mutex::new(arrivals)), random })
    }

    /// Fails if the simulator has died. Its state and truth then stay as they last were.
    pub fn check(&self) -> Result<()> {
        self.backend.check()
    }

    /// Its arm, gripper and camera.
    pub fn hardware(&self) -> Hardware {
        Hardware {
            arm: Box::new(self.clone()),
            gripper: Box::new(self.clone()),
            camera: Box::new(self.clone()),
        }
    }

    /// Its camera, once the arm has been set at the look pose, from which alone a wrist camera sees the table.
    pub fn camera_at_look_pose(&self) -> Result<Box<dyn Camera>> {
        let look =
            TrajectoryPoint { time: 0.0, positions: self.robot.look_pose().to_vec(), velocities: Vec::new() };
        self.backend.follow(&Trajectory { points: vec![look] }, &mut |_, _| {}, &Stop::default())?;
        Ok(Box::new(self.clone()))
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
        let mut truth = self.backend.truth();
        lock(&self.arrivals).mark(&mut truth);
        truth
    }

    /// Brings an object of the scene's that is away, to `at` or else to its own place.
    pub fn add_object(&self, name: &str, at: Option<[f64; 2]>) -> anyhow::Result<()> {
        let (index, pose) = lock(&self.arrivals).add(name, at, &self.backend.truth())?;
        self.backend.disturb(index, pose);
        Ok(())
    }

    /// Takes the object of that name that is nearest to `at` off the table, with its load.
    pub fn remove_object(&self, name: &str, at: Option<[f64; 2]>) -> anyhow::Result<()> {
        let transfers = lock(&self.arrivals).remove(name, at, self.state().time, &self.backend.truth())?;
        transfers.into_iter().for_each(|(index, pose)| self.backend.disturb(index, pose));
        Ok(())
    }

    /// Brings and takes what is due. This happens between moves, so nothing lands in the way of one.
    fn tend(&self) {
        let mut arrivals = lock(&self.arrivals);
        if arrivals.are_pending() {
            let State { time, joints, .. } = self.state();
            let tool = self.chain.tool(&joints).translation.vector.into();
            let transfers = arrivals.due(time, &self.backend.truth(), tool);
            transfers.into_iter().for_each(|(index, pose)| self.backend.disturb(index, pose));
        }
    }

    /// Lets time pass with the robot still.
    pub fn idle(&self, seconds: f64) {
        // A simulator that has died must not make its caller spin.
        if self.backend.wait(seconds, &Stop::default()).is_err() {
            std::thread::sleep(std::time::Duration::from_secs_f64(seconds.max(0.0)));
        }
    }

    /// Moves the scene's object at `index` to `position`, as a person's hand would.
    pub fn disturb(&self, index: usize, position: [f64; 3]) {
        self.backend.disturb(index, position.into());
    }
}

impl Arm for Simulator {
    fn joints(&mut self) -> Result<Vec<f64>> {
        self.check().map(|()| self.state().joints)
    }

    fn follow(&mut self, trajectory: &Trajectory, tick: Tick, stop: &Stop) -> Result<()> {
        self.backend.follow(trajectory, tick, stop).inspect(|()| self.tend())
    }

    fn time(&self) -> f64 {
        self.state().time
    }

    fn wait(&mut self, seconds: f64, stop: &Stop) -> Result<()> {
        self.backend.wait(seconds, stop)
    }
}

impl Gripper for Simulator {
    fn grip(&mut self) -> Result<Grip> {
        self.check().map(|()| self.state().grip)
    }

    fn open(&mut self, width: f64, stop: &Stop) -> Result<()> {
        self.backend.open(width, stop)
    }

    fn close(&mut self, _: Option<f64>, stop: &Stop) -> Result<Grip> {
        self.backend.close(stop)?;
        self.grip()
    }
}

impl Camera for Simulator {
    fn capture(&mut self, stop: &Stop) -> Result<Frame> {
        self.tend();
        let mut frame = self.backend.capture(stop)?;
        if let Some(flaws) = &self.robot.camera.flaws {
            flaws::spoil(&mut frame, flaws, &mut *lock(&self.random));
        }
        Ok(frame)
    }

    fn glimpse(&mut self, stop: &Stop) -> Option<(f64, Frame)> {
        let (taken, mut frame) = self.backend.glimpse(stop).ok()?;
        if let Some(flaws) = &self.robot.camera.flaws {
            // The pictures of a seed are the same whether or not moves are watched.
            flaws::spoil(&mut frame, flaws, &mut ChaCha8Rng::seed_from_u64(taken.to_bits()));
        }
        Some((taken, frame))
    }
}

/// The world that [`Simulator::gazebo`] runs, as SDF.
pub fn gazebo_world(robot: &Robot, items: &[Item]) -> anyhow::Result<String> {
    gazebo::world(&Workcell::new(robot)?, items)
}
