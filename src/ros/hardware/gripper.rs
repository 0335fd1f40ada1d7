//! The four kinds of gripper.

use std::{slice, sync::Arc, time::Duration};

use r2r::{
    GoalStatus,
    control_msgs::{
        action::{FollowJointTrajectory, GripperCommand, ParallelGripperCommand},
        msg,
    },
    sensor_msgs::msg::JointState,
    std_srvs::srv::SetBool,
    trajectory_msgs::msg::{JointTrajectory, JointTrajectoryPoint},
};

use super::{Devices, Latch, PATIENCE, arm, controller::Controller, fault, joints::Timestamp};
use crate::{
    fault::Result,
    hardware::{Grip, Gripper},
    ros::{
        convert,
        graph::{Client, NodeHandle, poll},
    },
    stop::Stop,
    world::robot::{GripperKind, GripperSpec},
};

/// Fingers that stop further than this from closed have something between them, in metres.
const THINNEST_OBJECT: f64 = 0.003;

/// How far short of the wanted width an opening may end.
const OPENING_TOLERANCE: f64 = 0.008;

/// How long fingers may take to arrive or stall.
const LONGEST_STROKE: Duration = Duration::from_secs(10);

/// Seconds that a trajectory gives the fingers.
const STROKE: f64 = 1.0;

/// How long a vacuum takes to build or fade.
const SUCTION_DWELL: Duration = Duration::from_millis(300);

/// The client for a gripper's driver.
pub enum Drive {
    /// `GripperCommand`.
    Command(Controller<GripperCommand::Action>),
    /// `ParallelGripperCommand`.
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
            GripperKind::ParallelGripperCommand => Self::Parallel(Controller::new(handle, name, latch)?),
            GripperKind::JointTrajectory => Self::Trajectory(Controller::new(handle, name, latch)?),
            GripperKind::Suction => Self::Suction(Client::new(handle, name)?),
        })
    }

    /// The full name of its action or service.
    pub fn name(&self) -> &str {
        match self {
            Self::Command(controller) => controller.name(),
            Self::Parallel(controller) => controller.name(),
            Self::Trajectory(controller) => controller.name(),
            Self::Suction(client) => client.name(),
        }
    }

    /// Fails unless the driver is in the graph.
    pub fn check(&self) -> Result<()> {
        match self {
            Self::Command(controller) => controller.check(),
            Self::Parallel(controller) => controller.check(),
            Self::Trajectory(controller) => controller.check(),
            Self::Suction(client) if client.is_available() => Ok(()),
            Self::Suction(client) => Err(fault(format!("nothing offers the service {}", client.name()))),
        }
    }
}

/// The robot file's gripper.
pub struct RosGripper {
    devices: Arc<Devices>,
    /// The last closing met something, and there has been no opening since.
    gripped: bool,
}

impl Gripper for RosGripper {
    fn grip(&mut self) -> Result<Grip> {
        let Devices { joints, latch, robot, .. } = &*self.devices;
        let Some(joint) = self.joint() else { return Ok(Grip { width: None, holding: self.gripped }) };
        let positions = joints.wait(slice::from_ref(joint), &Stop::default()).map_err(|it| latch.trip(it))?;
        let width = width_at(&robot.gripper, positions[0]);
        Ok(Grip {
            width: Some(width),
            holding: self.gripped && width > self.closed_width() + THINNEST_OBJECT,
        })
    }

    fn open(&mut self, width: f64, stop: &Stop) -> Result<()> {
        let wanted = width.min(self.devices.robot.gripper.max_width());
        let was_stopped = stop.is_raised();
        let reached = self.drive(Some(wanted), stop).inspect_err(|_| {
            // Suction that was asked to end does so through a stop.
            self.gripped &= self.joint().is_some() || was_stopped || !stop.is_raised();
        })?;
        if let Some(reached) = reached.filter(|reached| *reached < wanted - OPENING_TOLERANCE) {
            let (reached, wanted) = (reached * 1e3, wanted * 1e3);
            let blocked = fault(format!("the gripper opened {reached:.0} mm instead of {wanted:.0} mm"));
            return Err(self.devices.latch.trip(blocked));
        }
        self.gripped = false;
        Ok(())
    }

    fn close(&mut self, stop: &Stop) -> Result<Grip> {
        let was_stopped = stop.is_raised();
        let width = self.drive(None, stop).inspect_err(|_| {
            // Suction that was asked for stays on through a stop.
            self.gripped |= self.joint().is_none() && !was_stopped && stop.is_raised();
        })?;
        self.gripped = width.is_none_or(|width| width > self.closed_width() + THINNEST_OBJECT);
        Ok(Grip { width, holding: self.gripped })
    }

    fn assume_closed(&mut self) {
        self.gripped = true;
    }
}

impl RosGripper {
    /// It is taken to hold nothing.
    pub fn new(devices: Arc<Devices>) -> Self {
        Self { devices, gripped: false }
    }

    fn joint(&self) -> Option<&String> {
        let spec = &self.devices.robot.gripper;
        spec.joint.as_ref().filter(|_| spec.kind != GripperKind::Suction)
    }

    fn closed_width(&self) -> f64 {
        self.devices.robot.gripper.widths.first().map_or(0.0, |[width, _]| *width)
    }

    /// Opens to a width, or closes. Gives the width at which the fingers came to rest.
    fn drive(&self, opening: Option<f64>, stop: &Stop) -> Result<Option<f64>> {
        let Devices { gripper, joints, latch, handle, robot, .. } = &*self.devices;
        let spec = &robot.gripper;
        let names: Vec<_> = self.joint().cloned().into_iter().collect();
        let position = position_at(spec, opening.unwrap_or(self.closed_width()));
        let began = Timestamp::now(handle);
        let watch = || match joints.waited(began) < LONGEST_STROKE {
            true => Ok(()),
            false => {
                Err(fault(format!("{} neither arrived nor stalled in {LONGEST_STROKE:?}", gripper.name())))
            }
        };
        // Meeting an object aborts the goal, unless the controller has `allow_stalling`.
        let arrived_or_stalled = |status, stalled| match (status, stalled) {
            (GoalStatus::Succeeded, _) | (GoalStatus::Aborted, true) => Ok(()),
            _ => Err(fault(format!("the goal of {} ended as {status}", gripper.name()))),
        };

        let ending = match gripper {
            Drive::Suction(client) => return self.switch(client, opening.is_none(), stop).map(|()| None),
            Drive::Command(controller) => {
                let command = msg::GripperCommand { position, max_effort: spec.effort.unwrap_or_default() };
                let (status, result) = controller.run(GripperCommand::Goal { command }, stop, watch)?;
                arrived_or_stalled(status, result.stalled)
            }
            Drive::Parallel(controller) => {
                let effort = spec.effort.into_iter().collect();
                let command = JointState {
                    name: names.clone(),
                    position: vec![position],
                    effort,
                    ..Default::default()
                };
                let (status, result) =
                    controller.run(ParallelGripperCommand::Goal { command }, stop, watch)?;
                arrived_or_stalled(status, result.stalled)
            }
            Drive::Trajectory(controller) => {
                let ending = controller.run(stroke(&names, position), stop, watch)?;
                let stalls = [
                    FollowJointTrajectory::Result::PATH_TOLERANCE_VIOLATED as i32,
                    FollowJointTrajectory::Result::GOAL_TOLERANCE_VIOLATED as i32,
                ];
                if stalls.contains(&ending.1.error_code) {
                    Ok(())
                } else {
                    arm::check_ending(gripper.name(), &ending)
                }
            }
        };
        let rest = ending.and_then(|()| match joints.settle(&names, stop, |_| true)? {
            Some(positions) => Ok(positions),
            None => joints.now(&names),
        });
        Ok(rest.map_err(|it| latch.trip(it))?.first().map(|position| width_at(spec, *position)))
    }

    fn switch(&self, client: &Client<SetBool::Service>, on: bool, stop: &Stop) -> Result<()> {
        let latch = &self.devices.latch;
        stop.check()?;
        latch.check()?;
        let mut reply = client.request(&SetBool::Request { data: on });
        match poll(stop, PATIENCE, || Ok(reply.take()))? {
            Some(reply) if reply.success => poll(stop, SUCTION_DWELL, || Ok(None::<()>)).map(drop),
            Some(reply) => Err(fault(format!("{} refused: {}", client.name(), reply.message))),
            None => Err(latch.trip(fault(format!("{} does not answer", client.name())))),
        }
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

/// The joint position that gives an opening.
pub fn position_at(spec: &GripperSpec, width: f64) -> f64 {
    interpolate(spec.widths.clone(), width)
}

/// The opening at a joint position.
pub fn width_at(spec: &GripperSpec, position: f64) -> f64 {
    interpolate(spec.widths.iter().map(|[width, position]| [*position, *width]).collect(), position)
}

/// Holds the table's end values beyond its ends.
fn interpolate(mut table: Vec<[f64; 2]>, x: f64) -> f64 {
    table.sort_by(|a, b| a[0].total_cmp(&b[0]));
    let next = table.partition_point(|row| row[0] <= x);
    match (table[..next].last(), table.get(next)) {
        (Some([x0, y0]), Some([x1, y1])) => y0 + (y1 - y0) * (x - x0) / (x1 - x0),
        (Some([_, y]), None) | (None, Some([_, y])) => *y,
        (None, None) => 0.0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_joint_that_grows_as_it_closes_maps_both_ways() {
        let spec = GripperSpec {
            kind: GripperKind::GripperCommand,
            controller: String::new(),
            joint: None,
            widths: vec![[0.0, 0.8], [0.05, 0.4], [0.085, 0.0]],
            effort: None,
        };
        assert!((position_at(&spec, 0.025) - 0.6).abs() < 1e-12);
        assert!((width_at(&spec, 0.6) - 0.025).abs() < 1e-12);
        assert_eq!((width_at(&spec, 0.81), width_at(&spec, -0.01)), (0.0, 0.085));
    }
}
