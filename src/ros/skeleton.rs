//! A simulated robot's description, joint states and TF, as `robot_state_publisher` would give them.

use anyhow::Result;
use nalgebra::Isometry3;
use r2r::{
    QosProfile,
    builtin_interfaces::msg::Time,
    geometry_msgs::msg::TransformStamped,
    sensor_msgs::msg::JointState,
    std_msgs::msg::{self, Header},
    tf2_msgs::msg::TFMessage,
};

use super::{
    convert,
    graph::{LATCHED, NodeHandle, Publisher},
    hardware::{SIMULATOR, position_at},
};
use crate::{
    motion::KinematicChain,
    sim::{OPTICAL_FRAME, State, description},
    world::Robot,
};

/// The publishers.
pub struct Skeleton {
    robot: Robot,
    chain: KinematicChain,
    signature: String,
    joint_states: Publisher<JointState>,
    tf: Publisher<TFMessage>,
}

impl Skeleton {
    /// Publishes what never changes.
    pub fn new(handle: &NodeHandle, robot: &Robot) -> Result<Self> {
        let description = msg::String { data: description(robot)? };
        handle.publisher("robot_description", LATCHED)?.publish(&description);
        let mount = robot.mount_frame();
        let camera =
            robot.camera.pose.map(|pose| stamped(Time::default(), mount, OPTICAL_FRAME, &pose.into()));
        handle
            .publisher("/tf_static", LATCHED)?
            .publish(&TFMessage { transforms: camera.into_iter().collect() });
        Ok(Self {
            robot: robot.clone(),
            chain: KinematicChain::new(robot)?,
            signature: format!("{SIMULATOR}{}", uuid::Uuid::new_v4().simple()),
            joint_states: handle.publisher("joint_states", QosProfile::default())?,
            tf: handle.publisher("/tf", QosProfile::default().keep_last(100))?,
        })
    }

    /// From base to tool.
    pub fn joint_names(&self) -> Vec<String> {
        self.chain.joint_names()
    }

    /// Publishes the positions of the arm's joints and the gripper's.
    pub fn publish_joints(&self, stamp: Time, state: &State) {
        let (mut name, mut position) = (self.joint_names(), state.joints.clone());
        if let (Some(joint), Some(width)) = (&self.robot.gripper.joint, state.grip.width) {
            name.push(joint.clone());
            position.push(position_at(&self.robot.gripper, width));
        }
        let header = Header { stamp, frame_id: self.signature.clone() };
        self.joint_states.publish(&JointState { header, name, position, ..Default::default() });
    }

    /// Publishes each link's pose in the base frame.
    pub fn publish_links(&self, stamp: Time, state: &State) {
        let base = &self.robot.base_frame;
        let links = self.chain.link_poses(&state.joints).filter(|(link, _)| link.name != *base);
        let transforms = links.map(|(link, pose)| stamped(stamp.clone(), base, &link.name, &pose)).collect();
        self.tf.publish(&TFMessage { transforms });
    }
}

fn stamped(stamp: Time, parent: &str, child: &str, pose: &Isometry3<f64>) -> TransformStamped {
    TransformStamped {
        header: Header { stamp, frame_id: parent.to_owned() },
        child_frame_id: child.to_owned(),
        transform: convert::transform(pose),
    }
}
