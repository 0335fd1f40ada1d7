//! The arm's and the gripper's controllers, with the behaviour that `ros2_control` documents.

use std::sync::{Arc, Mutex, mpsc};

use anyhow::Result;
#[cfg(parallel_gripper)]
use r2r::{control_msgs::action::ParallelGripperCommand, sensor_msgs::msg::JointState};
use r2r::{
    control_msgs::action::{FollowJointTrajectory, GripperCommand},
    std_srvs::srv::SetBool,
    trajectory_msgs::msg::JointTrajectory,
};

use super::faults::{Faults, Injected};
use crate::{
    fault::{self, Fault},
    hardware::{Hardware, Trajectory, TrajectoryPoint},
    ros::{
        convert,
        graph::{Action, Goal, NodeHandle, lock, respond, serve_action},
        hardware::{position_at, width_at},
    },
    stop::Stop,
    world::robot::{GripperKind, GripperSpec},
};

/// One move, for the thread that drives the simulator.
pub type Work = Box<dyn FnOnce(&mut Hardware) + Send>;

/// Takes the goals of one controller, of which a new one ends the one before.
#[derive(Clone)]
pub struct Controller {
    work: mpsc::Sender<Work>,
    latest: Arc<Mutex<Stop>>,
}

impl Controller {
    /// Its moves go to `work`.
    pub fn new(work: &mpsc::Sender<Work>) -> Self {
        Self { work: work.clone(), latest: Arc::default() }
    }

    /// Halts its move.
    pub fn halt(&self) {
        lock(&self.latest).raise();
    }

    /// Offers `FollowJointTrajectory` for the arm's joints.
    pub fn serve_arm(
        &self,
        handle: &NodeHandle,
        action: &str,
        joints: Vec<String>,
        faults: &Faults,
    ) -> Result<()> {
        let (names, gatekeeper, faults) = (joints.clone(), faults.clone(), faults.clone());
        let accepts = move |goal: &FollowJointTrajectory::Goal| {
            !gatekeeper.has(Injected::RejectGoals) && points(&goal.trajectory, &names).is_some()
        };
        self.serve::<FollowJointTrajectory::Action>(handle, action, accepts, move |hardware, goal, stop| {
            let followed = hardware.arm.joints().and_then(|positions| {
                let mut points = points(&goal.trajectory, &joints).unwrap_or_default();
                if points.first().is_none_or(|first| first.time > 0.0) {
                    points.insert(
                        0,
                        TrajectoryPoint { time: 0.0, velocities: vec![0.0; positions.len()], positions },
                    );
                }
                if faults.has(Injected::AbortGoals) {
                    stop.raise();
                }
                hardware.arm.follow(&Trajectory { points }, &mut |_, _| {}, stop)
            });
            match followed {
                Err(_) if faults.has(Injected::AbortGoals) => violation("an injected fault".into()),
                Err(fault) if fault != Fault::stopped() => violation(fault.message),
                _ => (followed.is_ok(), FollowJointTrajectory::Result::default()),
            }
        })
    }

    /// Offers the interface that the robot file names. A stall aborts the goal, as it does without
    /// `allow_stalling`.
    pub fn serve_gripper(&self, handle: &NodeHandle, spec: &GripperSpec) -> Result<()> {
        let (name, spec) = (&spec.controller, spec.clone());
        let joints: Vec<_> = spec.joint.iter().cloned().collect();
        match spec.kind {
            GripperKind::GripperCommand => self.serve::<GripperCommand::Action>(
                handle,
                name,
                |goal| goal.command.position.is_finite(),
                move |hardware, goal, stop| {
                    let Stroke { position, stalled, reached_goal } =
                        stroke(hardware, &spec, goal.command.position, stop);
                    (reached_goal, GripperCommand::Result { position, effort: 0.0, stalled, reached_goal })
                },
            ),
            #[cfg(not(parallel_gripper))]
            GripperKind::ParallelGripperCommand => anyhow::bail!(crate::ros::hardware::NO_PARALLEL_GRIPPER),
            #[cfg(parallel_gripper)]
            GripperKind::ParallelGripperCommand => self.serve::<ParallelGripperCommand::Action>(
                handle,
                name,
                |goal| matches!(goal.command.position[..], [position] if position.is_finite()),
                move |hardware, goal, stop| {
                    let Stroke { position, stalled, reached_goal } =
                        stroke(hardware, &spec, goal.command.position[0], stop);
                    let state =
                        JointState { name: joints.clone(), position: vec![position], ..Default::default() };
                    (reached_goal, ParallelGripperCommand::Result { state, stalled, reached_goal })
                },
            ),
            GripperKind::JointTrajectory => {
                let end = move |goal: &FollowJointTrajectory::Goal| {
                    points(&goal.trajectory, &joints)?.pop()?.positions.pop()
                };
                let has_end = end.clone();
                self.serve::<FollowJointTrajectory::Action>(
                    handle,
                    name,
                    move |goal| has_end(goal).is_some(),
                    move |hardware, goal, stop| {
                        let ended = end(goal).map(|position| stroke(hardware, &spec, position, stop));
                        (
                            ended.is_some_and(|it| it.reached_goal || it.stalled),
                            FollowJointTrajectory::Result::default(),
                        )
                    },
                )
            }
            GripperKind::Suction => {
                let work = self.work.clone();
                handle.serve_later::<SetBool::Service>(name, move |request| {
                    let switch = move |Hardware { gripper, .. }: &mut Hardware| {
                        let stop = Stop::default();
                        let done = if request.message.data {
                            gripper.close(None, &stop).map(drop)
                        } else {
                            gripper.open(0.0, &stop)
                        };
                        let message = done.as_ref().err().map(Fault::to_string).unwrap_or_default();
                        respond(request, SetBool::Response { success: done.is_ok(), message });
                    };
                    work.send(Box::new(switch)).ok();
                })
            }
        }
    }

    fn serve<A: Action>(
        &self,
        handle: &NodeHandle,
        action: &str,
        accepts: impl Fn(&A::Goal) -> bool + Send + 'static,
        execute: impl Fn(&mut Hardware, &A::Goal, &Stop) -> (bool, A::Result) + Send + Sync + 'static,
    ) -> Result<()> {
        let (controller, execute) = (self.clone(), Arc::new(execute));
        serve_action(handle, action, accepts, move |goal: Goal<A>| {
            std::mem::replace(&mut *lock(&controller.latest), goal.cancel.clone()).raise();
            let execute = execute.clone();
            let work = move |hardware: &mut Hardware| {
                goal.begin();
                let (succeeded, result) = execute(hardware, &goal.request, &goal.cancel);
                goal.finish(succeeded, result);
            };
            controller.work.send(Box::new(work)).ok();
        })
    }
}

fn violation(error_string: String) -> (bool, FollowJointTrajectory::Result) {
    let error_code = FollowJointTrajectory::Result::PATH_TOLERANCE_VIOLATED as i32;
    (false, FollowJointTrajectory::Result { error_code, error_string })
}

/// The points with their joints in the order of `joints`; none if a controller would reject them.
fn points(trajectory: &JointTrajectory, joints: &[String]) -> Option<Vec<TrajectoryPoint>> {
    let columns: Vec<_> = joints
        .iter()
        .map(|joint| trajectory.joint_names.iter().position(|name| name == joint))
        .collect::<Option<_>>()?;
    let ordered = |values: &[f64]| {
        (values.len() == joints.len() && values.iter().all(|value| value.is_finite()))
            .then(|| columns.iter().map(|column| values.get(*column).copied()).collect::<Option<Vec<_>>>())?
    };
    let points = trajectory.points.iter().map(|point| {
        Some(TrajectoryPoint {
            time: convert::span_seconds(&point.time_from_start),
            positions: ordered(&point.positions)?,
            velocities: if point.velocities.is_empty() {
                vec![0.0; joints.len()]
            } else {
                ordered(&point.velocities)?
            },
        })
    });
    let points: Vec<_> = points.collect::<Option<_>>()?;
    let ends_at_rest = points.last()?.velocities.iter().all(|velocity| velocity.abs() < 1e-6);
    (ends_at_rest && points[0].time >= 0.0 && points.is_sorted_by(|a, b| a.time < b.time)).then_some(points)
}

struct Stroke {
    position: f64,
    stalled: bool,
    reached_goal: bool,
}

fn stroke(Hardware { gripper, .. }: &mut Hardware, spec: &GripperSpec, position: f64, stop: &Stop) -> Stroke {
    let width = width_at(spec, position);
    let closes = spec.widths.first().is_some_and(|[closed, _]| width <= closed + 1e-3);
    let moved: fault::Result<()> =
        if closes { gripper.close(None, stop).map(drop) } else { gripper.open(width, stop) };
    let reached = gripper.grip().ok().and_then(|grip| grip.width).unwrap_or(width);
    let is_there = (reached - width).abs() < 2e-3;
    Stroke {
        position: position_at(spec, reached),
        stalled: moved.is_ok() && !is_there,
        reached_goal: moved.is_ok() && is_there,
    }
}

#[cfg(test)]
mod tests {
    use r2r::trajectory_msgs::msg::JointTrajectoryPoint;

    use super::*;

    fn read(names: &[&str], rows: &[(f64, &[f64])]) -> Option<Vec<TrajectoryPoint>> {
        let point = |(time, positions): &(f64, &[f64])| JointTrajectoryPoint {
            positions: positions.to_vec(),
            time_from_start: convert::span(*time),
            ..Default::default()
        };
        let joint_names = names.iter().map(|name| name.to_string()).collect();
        let trajectory =
            JointTrajectory { joint_names, points: rows.iter().map(point).collect(), ..Default::default() };
        points(&trajectory, &["a".into(), "b".into()])
    }

    #[test]
    fn joints_match_by_name() {
        assert_eq!(read(&["b", "a"], &[(1.0, &[2.0, 1.0])]).unwrap()[0].positions, [1.0, 2.0]);
    }

    #[test]
    fn malformed_trajectories_are_rejected() {
        assert_eq!(read(&["a", "c"], &[(1.0, &[0.0, 0.0])]), None);
        assert_eq!(read(&["c", "a", "b"], &[(1.0, &[0.0, 0.0])]), None);
        assert_eq!(read(&["a", "b"], &[]), None);
        assert_eq!(read(&["a", "b"], &[(1.0, &[0.0, f64::NAN])]), None);
        assert_eq!(read(&["a", "b"], &[(1.0, &[0.0, 0.0]), (1.0, &[0.1, 0.0])]), None);
    }
}
