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

    /// Closes until the fingers stall or meet. Closing on nothing is not a fault. Some hands
    /// must be told the `width` of what they are to hold.
    fn close(&mut self, width: Option<f64>, stop: &Stop) -> Result<Grip>;

    /// Takes note that an earlier process closed it. Nothing moves.
    fn assume_closed(&mut self) {}
}

/// An RGB-D camera.
pub trait Camera: Send {
    /// A frame that was taken after this call began.
    fn capture(&mut self, stop: &Stop) -> Result<Frame>;

    /// The newest frame, which may be coarse, and when it was taken on the arm's clock. It is asked for during a
    /// move, so it is quick, and gives none rather than fail.
    fn glimpse(&mut self, _stop: &Stop) -> Option<(f64, Frame)> {
        None
    }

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

    /// The same motion in at most so many points, and how far that may take a joint off its path.
    pub fn thinned(&self, most: usize) -> (Self, f64) {
        let points = &self.points;
        if points.len() <= most {
            return (self.clone(), 0.0);
        }
        // The point between two that is furthest from the line that joins them.
        let worst = |[first, last]: [usize; 2]| {
            let chord = Self { points: vec![points[first].clone(), points[last].clone()] };
            let error = |index: usize| {
                let pairs = chord.positions_at(points[index].time).into_iter().zip(&points[index].positions);
                pairs.map(|(a, b)| (a - b).abs()).fold(0.0, f64::max)
            };
            let errors = (first + 1..last).map(|index| (error(index), [first, index, last]));
            errors.max_by(|a, b| a.0.total_cmp(&b.0))
        };
        let mut kept = vec![0, points.len() - 1];
        let mut gaps = Vec::from_iter(worst([0, points.len() - 1]));
        while kept.len() < most
            && let Some((_, [first, index, last])) = gaps.pop()
        {
            kept.push(index);
            gaps.extend([[first, index], [index, last]].into_iter().filter_map(worst));
            gaps.sort_by(|a, b| a.0.total_cmp(&b.0));
        }
        kept.sort_unstable();
        let points = kept.into_iter().map(|index| points[index].clone()).collect();
        (Self { points }, gaps.last().map_or(0.0, |(error, _)| *error))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thinning_keeps_the_ends_and_the_corners() {
        let point = |step: i32| TrajectoryPoint {
            time: f64::from(step),
            positions: vec![f64::from(step), f64::from((step - 337).abs())],
            velocities: Vec::new(),
        };
        let whole = Trajectory { points: (0..=1000).map(point).collect() };
        assert_eq!(whole.thinned(3).0.points, [0, 337, 1000].map(point));
        assert!(whole.thinned(3).1 < 1e-9 && whole.thinned(2).1 > 300.0);
    }
}
