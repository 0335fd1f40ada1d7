//! The hardware traits over the standard interfaces of `ros2_control` and camera drivers.

mod activity;
mod arm;
mod camera;
mod checkup;
mod controller;
mod drive;
mod flicker;
mod gripper;
mod images;
mod joints;
mod optics;
mod tf;
mod turns;

use std::{
    ops::ControlFlow,
    sync::{Arc, Mutex},
    time::Duration,
};

pub use gripper::{position_at, width_at};
use r2r::{control_msgs::action::FollowJointTrajectory, std_msgs};

pub use self::{activity::Activity, camera::Views, checkup::CAMERA_FRAME, joints::Joints};
use self::{controller::Controller, drive::Drive};
use super::graph::{LATCHED, NodeHandle, lock};
use crate::{
    fault::{Fault, FaultKind, Result},
    hardware::{Camera, Hardware},
    motion::KinematicChain,
    stop::Latch,
    world::{Robot, urdf},
};

/// How long anything that should answer at once is waited for.
const PATIENCE: Duration = Duration::from_secs(3);

/// How the `frame_id` of a simulator's joint states begins. Drivers of real arms have no use for that field.
pub const SIMULATOR: &str = "coc_simulator_";

#[cfg(not(parallel_gripper))]
pub const NO_PARALLEL_GRIPPER: &str =
    "this ROS 2 has no ParallelGripperCommand; set `gripper.kind` to what `ros2 action list -t` shows";

pub const DESCRIPTION_TOPIC: &str = "robot_description";

fn fault(message: impl Into<String>) -> Fault {
    FaultKind::Hardware.because(message)
}

/// The connections to one robot. None of the other ends need be there yet.
pub struct Devices {
    handle: NodeHandle,
    robot: Robot,
    description: Arc<Mutex<Option<String>>>,
    arm: Controller<FollowJointTrajectory::Action>,
    gripper: Drive,
    joints: Joints,
    views: Views,
    latch: Latch,
}

impl Devices {
    /// Sends nothing to the robot.
    pub fn connect(handle: &NodeHandle, robot: Robot, latch: &Latch) -> anyhow::Result<Arc<Self>> {
        let description = Arc::new(Mutex::new(robot.description.clone()));
        if robot.description.is_none() {
            let (description, tool) = (description.clone(), robot.tool_frame.clone());
            handle.subscribe(
                DESCRIPTION_TOPIC,
                LATCHED.keep_last(10),
                move |std_msgs::msg::String { data }| {
                    // A camera's launch file may put a URDF of its own on the same topic.
                    let has_arm =
                        urdf::read(&data).is_ok_and(|it| it.links.iter().any(|link| link.name == tool));
                    lock(&description).take_if(|_| has_arm);
                    lock(&description).get_or_insert(data);
                    ControlFlow::Continue(())
                },
            )?;
        }
        Ok(Arc::new(Self {
            handle: handle.clone(),
            description,
            arm: Controller::new(handle, &robot.arm.controller, latch)?,
            gripper: Drive::new(handle, &robot.gripper, latch)?,
            joints: Joints::new(handle),
            views: Views::new(handle, &robot.base_frame, &robot.camera)?,
            latch: latch.clone(),
            robot,
        }))
    }

    /// The robot with its URDF, from the file or the topic.
    pub fn robot(&self) -> Result<Robot> {
        let Some(description) = lock(&self.description).clone() else {
            return Err(fault(format!(
                "no URDF arrives on the topic {}",
                self.handle.resolve(DESCRIPTION_TOPIC)
            )));
        };
        Ok(Robot { description: Some(description), ..self.robot.clone() })
    }

    /// The devices as the agent uses them. The arm may stand still for `longest_pause` in a move.
    pub fn hardware(self: &Arc<Self>, longest_pause: Duration) -> Result<Hardware> {
        let arm =
            arm::RosArm::new(self.clone(), longest_pause).map_err(|error| fault(format!("{error:#}")))?;
        Ok(Hardware {
            arm: Box::new(arm),
            gripper: Box::new(gripper::RosGripper::new(self.clone())),
            camera: self.camera(),
        })
    }

    /// The camera alone, which needs no URDF.
    pub fn camera(self: &Arc<Self>) -> Box<dyn Camera> {
        Box::new(camera::RosCamera(self.clone()))
    }

    /// The camera's subscriptions.
    pub fn views(&self) -> &Views {
        &self.views
    }

    /// The full names of the arm's action, and of the gripper's action or service.
    pub fn controllers(&self) -> [&str; 2] {
        [self.arm.name(), self.gripper.name()]
    }

    /// Tells this gripper from any other that the machine can reach.
    pub fn gripper_name(&self) -> String {
        let domain = std::env::var("ROS_DOMAIN_ID").unwrap_or_else(|_| "0".into());
        format!("{domain}{}", self.gripper.name())
    }

    /// Which start of `coc driver` this is, if it is that. Known once joint states have arrived.
    pub fn simulator(&self) -> Option<String> {
        self.joints.simulator()
    }

    /// Cancels every goal of the arm's controller, even one left by an earlier node. Never blocks.
    pub fn halt(&self) {
        self.arm.halt();
    }

    fn joint_names(&self) -> Result<Vec<String>> {
        let chain = KinematicChain::new(&self.robot()?).map_err(|error| fault(format!("{error:#}")))?;
        Ok(chain.joint_names())
    }
}
