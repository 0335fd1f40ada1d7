//! The four interfaces that grippers offer.

use r2r::{
    GoalStatus,
    control_msgs::{
        action::{FollowJointTrajectory, GripperCommand},
        msg,
    },
    std_srvs::srv::SetBool,
    trajectory_msgs::msg::{JointTrajectory, JointTrajectoryPoint},
};
#[cfg(parallel_gripper)]
use r2r::{control_msgs::action::ParallelGripperCommand, sensor_msgs::msg::JointState};

use super::{Latch, arm, controller::Controller, fault};
use crate::{
    fault::Result,
    ros::{
        convert,
        graph::{Client, NodeHandle},
    },
    stop::Stop,
    world::robot::{GripperKind, GripperSpec},
};

/// Seconds that a trajectory gives the fingers.
const STROKE: f64 = 1.0;

/// The client for a gripper's driver.
pub enum Drive {
    /// `GripperCommand`.
    Command(Controller<GripperCommand::Action>),
    /// `ParallelGripperCommand`.
    #[cfg(parallel_gripper)]
    Parallel(Controller<ParallelGripperCommand::Action>),
    /// `FollowJointTrajectory`.
    Trajectory(Controller<FollowJointTrajectory::Action>),
    /// `SetBool`.
    Suction(Client<SetBool::Service>),
}

impl Drive {
    /// The driver need not be there yet.
    pub fn new(handle: &NodeHandle, spec: &GripperSpec, latch: &Latch) -> anyhow::Result<Self> {
        let name = &spec.controller;
        Ok(match spec.kind {
            GripperKind::GripperCommand => Self::Command(Controller::new(handle, name, latch)?),
            #[cfg(not(parallel_gripper))]
            GripperKind::ParallelGripperCommand => anyhow::bail!(super::NO_PARALLEL_GRIPPER),
            #[cfg(parallel_gripper)]
            GripperKind::ParallelGripperCommand => Self::Parallel(Controller::new(handle, name, latch)?),
            GripperKind::JointTrajectory => Self::Trajectory(Controller::new(handle, name, latch)?),
            GripperKind::Suction => Self::Suction(Client::new(handle, name)?),
        })
    }

    /// The full name of its action or service.
    pub fn name(&self) -> &str {
        match self {
            Self::Command(controller) => controller.name(),
            #[cfg(parallel_gripper)]
            Self::Parallel(controller) => controller.name(),
            Self::Trajectory(controller) => controller.name(),
            Self::Suction(client) => client.name(),
        }
    }

    /// Fails unless the driver is in the graph.
    pub fn check(&self) -> Result<()> {
        match self {
            Self::Command(controller) => controller.check(),
            #[cfg(parallel_gripper)]
            Self::Parallel(controller) => controller.check(),
            Self::Trajectory(controller) => controller.check(),
            Self::Suction(client) if client.is_available() => Ok(()),
            Self::Suction(client) => Err(fault(format!("nothing offers the service {}", client.name()))),
        }
    }

    /// The inner result is the controller's own. The goal of fingers that have stalled stays open, since a cancel
    /// would end their squeeze.
    pub fn send(
        &self,
        names: &[String],
        position: f64,
        effort: f64,
        stop: &Stop,
        has_stalled: impl FnMut() -> Result<bool>,
    ) -> Result<Result<()>> {
        // Meeting an object aborts the goal, unless the controller has `allow_stalling`.
        let arrived_or_stalled = |status, stalled| match (status, stalled) {
            (GoalStatus::Succeeded, _) | (GoalStatus::Aborted, true) => Ok(()),
            _ => Err(fault(format!("the goal of {} ended as {status}", self.name()))),
        };
        let verdict = match self {
            Self::Suction(_) => None,
            Self::Command(controller) => {
                let command = msg::GripperCommand { position, max_effort: effort };
                let ending = controller.run_until(GripperCommand::Goal { command }, stop, has_stalled)?;
                ending.map(|(status, result)| arrived_or_stalled(status, result.stalled))
            }
            #[cfg(parallel_gripper)]
            Self::Parallel(controller) => {
                let command = JointState {
                    name: names.to_vec(),
                    position: vec![position],
                    effort: vec![effort],
                    ..Default::default()
                };
                let ending =
                    controller.run_until(ParallelGripperCommand::Goal { command }, stop, has_stalled)?;
                ending.map(|(status, result)| arrived_or_stalled(status, result.stalled))
            }
            Self::Trajectory(controller) => {
                let stalls = [
                    FollowJointTrajectory::Result::PATH_TOLERANCE_VIOLATED as i32,
                    FollowJointTrajectory::Result::GOAL_TOLERANCE_VIOLATED as i32,
                ];
                let ending = controller.run_until(stroke(names, position), stop, has_stalled)?;
                let ending = ending.filter(|(_, result)| !stalls.contains(&result.error_code));
                ending.map(|ending| arm::check_ending(self.name(), &ending))
            }
        };
        Ok(verdict.unwrap_or(Ok(())))
    }
}

/// The tolerances are lifted so that the controller goes on squeezing an object that it meets.
fn stroke(names: &[String], position: f64) -> FollowJointTrajectory::Goal {
    let point = JointTrajectoryPoint {
        positions: vec![position],
        velocities: vec![0.0],
        time_from_start: convert::span(STROKE),
        ..Default::default()
    };
    FollowJointTrajectory::Goal {
        trajectory: JointTrajectory {
            joint_names: names.to_vec(),
            points: vec![point],
            ..Default::default()
        },
        path_tolerance: arm::tolerances(names, -1.0),
        goal_tolerance: arm::tolerances(names, -1.0),
        ..Default::default()
    }
}
