//! An arm behind `FollowJointTrajectory`.

use std::{sync::Arc, time::Duration};

use nalgebra::DVector;
use r2r::{
    GoalStatus,
    control_msgs::{action::FollowJointTrajectory, msg::JointTolerance},
    trajectory_msgs::msg::{JointTrajectory, JointTrajectoryPoint},
};

use super::{Devices, fault, joints::Timestamp, turns::Turns};
use crate::{
    fault::Result,
    hardware::{Arm, Tick, Trajectory, TrajectoryPoint},
    motion::KinematicChain,
    ros::{convert, graph::poll},
    stop::Stop,
};

/// How far a joint may stray on the way before its goal is cancelled, in radians.
const PATH_TOLERANCE: f64 = 0.2;

/// The points in a goal at first: MotoROS2 takes no more. A controller that finds a goal invalid gets half as many.
const MOST_POINTS: usize = 200;

/// How far off its checked path leaving out points may take a joint.
const THINNING_TOLERANCE: f64 = 0.005;

/// The least travel that counts as progress.
const PROGRESS: f64 = 1e-3;

/// The robot file's arm.
pub struct RosArm {
    devices: Arc<Devices>,
    /// From base to tool.
    names: Vec<String>,
    /// How long it may make no progress, as it does while a pendant pauses it.
    longest_pause: Duration,
    turns: Turns,
    most_points: usize,
}

impl Arm for RosArm {
    fn joints(&mut self) -> Result<Vec<f64>> {
        let reported = self.devices.joints.wait(&self.names, &Stop::default());
        Ok(self.turns.count(&reported.map_err(|it| self.devices.latch.trip(it))?))
    }

    fn follow(&mut self, trajectory: &Trajectory, tick: Tick, stop: &Stop) -> Result<()> {
        let latch = self.devices.latch.clone();
        let start = self.joints()?;
        let ending = loop {
            let ending = self.send(trajectory, tick, stop)?;
            let is_invalid = ending.1.error_code == FollowJointTrajectory::Result::INVALID_GOAL as i32;
            let fewer = self.most_points.min(trajectory.points.len()) / 2;
            let is_unmoved = self.joints().is_ok_and(|now| self.devices.robot.arm.is_near(&now, &start));
            if !(is_invalid && is_unmoved && fewer >= MOST_POINTS / 8) {
                break ending;
            }
            self.most_points = fewer;
        };
        check_ending(self.devices.arm.name(), &ending)
            .and_then(|()| self.settle(trajectory.end(), stop))
            .map_err(|it| latch.trip(it))
    }

    fn time(&self) -> f64 {
        self.devices.handle.now().as_secs_f64()
    }

    fn wait(&mut self, seconds: f64, stop: &Stop) -> Result<()> {
        let began = Timestamp::now(&self.devices.handle);
        let is_over = || self.devices.joints.waited(began).as_secs_f64() >= seconds;
        poll(stop, Duration::MAX, || Ok(is_over().then_some(()))).map(drop)
    }
}

impl RosArm {
    pub fn new(devices: Arc<Devices>, longest_pause: Duration) -> anyhow::Result<Self> {
        let robot = devices.robot()?;
        let chain = KinematicChain::new(&robot)?;
        let (names, turns) = (chain.joint_names(), Turns::new(&robot, &chain)?);
        Ok(Self { devices, names, longest_pause, turns, most_points: MOST_POINTS })
    }

    /// Sends one goal, and watches the arm until it ends.
    fn send(
        &mut self,
        trajectory: &Trajectory,
        tick: Tick,
        stop: &Stop,
    ) -> Result<(GoalStatus, FollowJointTrajectory::Result)> {
        let devices = self.devices.clone();
        let Devices { arm, joints, latch, handle, .. } = &*devices;
        let (thinned, error) = trajectory.thinned(self.most_points);
        if error > THINNING_TOLERANCE {
            return Err(fault(format!("the move does not fit into a goal of {} points", self.most_points)));
        }
        let reported = joints.wait(&self.names, stop).map_err(|it| latch.trip(it))?;
        let start = self.turns.count(&reported);
        let turns: Vec<f64> = reported.iter().zip(&start).map(|(reported, start)| reported - start).collect();

        let mut progress = Progress::new(start, trajectory);
        let began = Timestamp::now(handle);
        let mut last_advance = began;
        let ending = arm.run_until(self.goal(&thinned, &turns), stop, || {
            let now = self.turns.count(&joints.now(&self.names)?);
            tick(joints.waited(began).as_secs_f64(), &now);
            let stray = stray(trajectory, &now);
            if stray > PATH_TOLERANCE {
                let (action, topic) = (arm.name(), joints.topic());
                return Err(fault(format!(
                    "the arm strayed {stray:.2} from its path under {action}, says {topic}"
                )));
            }
            if progress.advances(&now) {
                last_advance = Timestamp::now(handle);
            }
            if joints.waited(last_advance) > self.longest_pause {
                let pause = self.longest_pause;
                return Err(fault(format!("the arm made no progress for {pause:?} under {}", arm.name())));
            }
            Ok(false)
        })?;
        ending.ok_or_else(|| fault(format!("the goal of {} did not end", arm.name())))
    }

    /// Positions are as the driver counts them, which differs by `turns`. The stamp stays zero, which means "now" on
    /// the controller's own clock. A path tolerance would replace the site's, which may be tighter.
    fn goal(&self, trajectory: &Trajectory, turns: &[f64]) -> FollowJointTrajectory::Goal {
        let points = trajectory.points.iter().map(|point| JointTrajectoryPoint {
            positions: point.positions.iter().zip(turns).map(|(position, turns)| position + turns).collect(),
            velocities: point.velocities.clone(),
            time_from_start: convert::span(point.time),
            ..Default::default()
        });
        FollowJointTrajectory::Goal {
            trajectory: JointTrajectory {
                joint_names: self.names.clone(),
                points: points.collect(),
                ..Default::default()
            },
            goal_tolerance: tolerances(&self.names, self.devices.robot.arm.tolerance()),
            ..Default::default()
        }
    }

    /// A controller may ignore the tolerances, and report success from a tenth of a radian away.
    fn settle(&mut self, goal: &[f64], stop: &Stop) -> Result<()> {
        let (joints, spec) = (&self.devices.joints, &self.devices.robot.arm);
        if joints.settle(&self.names, stop, |reported| spec.is_near(&self.turns.count(reported), goal))? {
            return Ok(());
        }
        let positions = self.turns.count(&joints.now(&self.names)?);
        Err(fault(match positions.iter().zip(goal).position(|(at, to)| (at - to).abs() > spec.tolerance()) {
            Some(joint) => format!(
                "the arm stopped with the joint '{}' at {:.3} instead of {:.3}; for servos that always stop short, \
                 raise `arm.tolerance`",
                self.names[joint], positions[joint], goal[joint]
            ),
            None => "the arm does not come to rest".into(),
        }))
    }
}

/// One position tolerance for all of these joints. -1 lifts the controller's own.
pub fn tolerances(names: &[String], position: f64) -> Vec<JointTolerance> {
    names.iter().map(|name| JointTolerance { name: name.clone(), position, ..Default::default() }).collect()
}

/// A cancelled goal has the error code of success, so the status is read too.
pub fn check_ending(
    action: &str,
    (status, result): &(GoalStatus, FollowJointTrajectory::Result),
) -> Result<()> {
    if *status == GoalStatus::Succeeded && result.error_code == 0 {
        return Ok(());
    }
    let detail = match (result.error_code, result.error_string.as_str()) {
        (0, "") => String::new(),
        (code, "") => format!(" (error {code})"),
        (code, text) => format!(" (error {code}: {text})"),
    };
    Err(fault(format!("the goal of {action} ended as {status}{detail}")))
}

/// Whether the arm gets on, whatever the clock says.
struct Progress {
    last: Vec<f64>,
    /// Travel that may still count, so that an arm which only trembles runs out of it.
    allowance: f64,
}

impl Progress {
    fn new(start: Vec<f64>, trajectory: &Trajectory) -> Self {
        let length: f64 =
            trajectory.points.windows(2).map(|pair| distance(&pair[0].positions, &pair[1].positions)).sum();
        Self { last: start, allowance: 2.0 * length + PATH_TOLERANCE }
    }

    fn advances(&mut self, joints: &[f64]) -> bool {
        let step = distance(&self.last, joints);
        let advanced = step > PROGRESS && self.allowance > 0.0;
        if advanced {
            (self.last, self.allowance) = (joints.to_vec(), self.allowance - step);
        }
        advanced
    }
}

/// How far the worst joint is from the nearest place on the path, however late the arm is.
fn stray(trajectory: &Trajectory, joints: &[f64]) -> f64 {
    let joints = DVector::from_column_slice(joints);
    let from_piece = |pair: &[TrajectoryPoint]| {
        let [from, to] = [&pair[0], &pair[1]].map(|point| DVector::from_column_slice(&point.positions));
        let (way, offset) = (to - &from, &joints - from);
        let share = (offset.dot(&way) / way.norm_squared().max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
        (offset - way * share).amax()
    };
    trajectory.points.windows(2).map(from_piece).reduce(f64::min).unwrap_or(0.0)
}

fn distance(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The most readings in a row without progress, on a move from 0 to 1 and back.
    fn longest_wait(readings: impl Iterator<Item = f64>) -> usize {
        let point = |time, at| TrajectoryPoint { time, positions: vec![at], velocities: vec![0.0] };
        let trajectory = Trajectory { points: vec![point(0.0, 0.0), point(1.0, 1.0), point(2.0, 0.0)] };
        let mut progress = Progress::new(vec![0.0], &trajectory);
        let advances: Vec<_> = readings.map(|at| progress.advances(&[at])).collect();
        advances.split(|advanced| *advanced).map(<[bool]>::len).max().unwrap()
    }

    #[test]
    fn straying_is_measured_from_the_path_and_not_from_its_points() {
        let point = |time: f64| TrajectoryPoint { time, positions: vec![time, 0.0], velocities: Vec::new() };
        let trajectory = Trajectory { points: vec![point(0.0), point(2.0)] };
        assert_eq!([[1.0, 0.0], [1.0, 0.25], [2.5, 0.0]].map(|at| stray(&trajectory, &at)), [0.0, 0.25, 0.5]);
    }

    #[test]
    fn a_crawl_is_progress_all_the_way() {
        assert!(longest_wait((0..4000).map(|step| 1.0 - (f64::from(step) / 2000.0 - 1.0).abs())) < 10);
    }

    #[test]
    fn trembling_is_not_for_long() {
        assert!(longest_wait((0..1000).map(|step| 0.02 * f64::from(step % 2))) > 750);
    }
}
