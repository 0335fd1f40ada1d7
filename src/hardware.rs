//! What the agent needs from an arm, a gripper and a camera, simulated or real.
//!
//! Every method blocks until it is done, fails rather than hangs, and returns promptly once its
//! [`Stop`] is raised.

use crate::{
    fault::Result,
    stop::Stop,
    world::{Frame, Label},
};

/// One robot's devices.
pub struct Hardware {
    /// Its arm.
    pub arm: Box<dyn Arm>,
    /// Its gripper.
    pub gripper: Box<dyn Gripper>,
    /// Its camera.
    pub camera: Box<dyn Camera>,
}

/// A serial arm. Joints are listed from base to tool.
pub trait Arm: Send {
    /// Where the joints are now.
    fn joints(&mut self) -> Result<Vec<f64>>;

    /// Follows a trajectory and returns once the arm has settled at its end. A stop halts the arm
    /// where it is.
    fn follow(&mut self, trajectory: &Trajectory, tick: Tick, stop: &Stop) -> Result<()>;

    /// What the arm's own clock reads, in seconds.
    fn time(&self) -> f64;

    /// Lets time pass on the arm's own clock.
    fn wait(&mut self, seconds: f64, stop: &Stop) -> Result<()>;
}

/// Is called all through a move with the seconds so far, on the arm's own clock, and the joint positions.
pub type Tick<'a> = &'a mut dyn FnMut(f64, &[f64]);

/// Two fingers, or a suction cup.
pub trait Gripper: Send {
    /// Its state now.
    fn grip(&mut self) -> Result<Grip>;

    /// Lets go, and sets the fingers `width` metres apart.
    fn open(&mut self, width: f64, stop: &Stop) -> Result<()>;

    /// Closes until the fingers stall or meet. Closing on nothing is not a fault.
    fn close(&mut self, stop: &Stop) -> Result<Grip>;

    /// Takes note that an earlier process closed it. Nothing moves.
    fn assume_closed(&mut self) {}
}

/// An RGB-D camera.
pub trait Camera: Send {
    /// A frame that was taken after this call began.
    fn capture(&mut self, stop: &Stop) -> Result<Frame>;

    /// What a detector that watches this camera, if there is one, finds in such a frame.
    fn labels(&mut self, _stop: &Stop) -> Result<Vec<Label>> {
        Ok(Vec::new())
    }
}

/// What a gripper can tell about itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grip {
    /// The gap between the fingers, in metres; none for suction.
    pub width: Option<f64>,
    /// It was told to close and something is in the way; or, with no way to tell, suction is on.
    pub holding: bool,
}

/// Joint positions over time, which start and end at rest.
#[derive(Clone, Debug, PartialEq)]
pub struct Trajectory {
    /// The first is where the arm is, at time zero. Times strictly increase.
    pub points: Vec<TrajectoryPoint>,
}

/// One instant of a [`Trajectory`].
#[derive(Clone, Debug, PartialEq)]
pub struct TrajectoryPoint {
    /// Seconds from the start.
    pub time: f64,
    /// One for each joint.
    pub positions: Vec<f64>,
    /// One for each joint.
    pub velocities: Vec<f64>,
}

impl Trajectory {
    /// Its length in seconds.
    pub fn duration(&self) -> f64 {
        self.points.last().map_or(0.0, |point| point.time)
    }

    /// The same path, in `factor` times the time.
    pub fn slowed(mut self, factor: f64) -> Self {
        for point in &mut self.points {
            point.time *= factor;
            point.velocities.iter_mut().for_each(|velocity| *velocity /= factor);
        }
        self
    }

    /// The joint positions at its end.
    pub fn end(&self) -> &[f64] {
        self.points.last().map_or(&[], |point| &point.positions)
    }

    /// The joint positions at `time`, on straight lines between the points.
    pub fn positions_at(&self, time: f64) -> Vec<f64> {
        let next = self.points.partition_point(|point| point.time <= time);
        match (self.points[..next].last(), self.points.get(next)) {
            (Some(from), Some(to)) => {
                let share = (time - from.time) / (to.time - from.time);
                from.positions.iter().zip(&to.positions).map(|(a, b)| a + (b - a) * share).collect()
            }
            (Some(only), None) | (None, Some(only)) => only.positions.clone(),
            (None, None) => Vec::new(),
        }
    }
}
