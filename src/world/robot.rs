//! The robot file: all that is known about one arm beyond its URDF. Metres and radians.

use std::{collections::BTreeMap, path::PathBuf};

use nalgebra::{Isometry3, Point3, Translation3, UnitQuaternion, Vector3};
use serde::Deserialize;

/// An arm with its tool, camera and surroundings.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Robot {
    /// The format's version.
    pub version: u32,
    /// Relative to the robot file. Without it, the node reads the topic `robot_description`.
    pub urdf: Option<PathBuf>,
    /// The text of the URDF, once it has been read.
    #[serde(skip)]
    pub description: Option<String>,
    /// The link in whose frame programs give positions.
    pub base_frame: String,
    /// The link that carries the tool.
    pub tool_frame: String,
    /// The joints between those two.
    pub arm: ArmSpec,
    /// Where the tool grips, and the room it takes.
    pub tool: ToolSpec,
    /// How the tool is driven.
    pub gripper: GripperSpec,
    /// Where pictures come from.
    pub camera: CameraSpec,
    /// The part of the table top that is in reach and in view. `min` and `max` have the same z.
    pub table: Region,
    /// The tool centre point never leaves this box.
    pub workspace: Region,
    /// Named boxes that no part of the robot enters.
    #[serde(default)]
    pub keep_out: BTreeMap<String, Region>,
}

/// The arm's controller, poses and limits. Poses list the joints from base to tool.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArmSpec {
    /// The name of its `FollowJointTrajectory` action.
    pub controller: String,
    /// Where `home()` goes.
    pub rest: Vec<f64>,
    /// Where the arm stands while the camera looks; by default, at rest.
    pub look: Option<Vec<f64>>,
    /// Joint ranges that are narrower than the URDF's.
    #[serde(default)]
    pub ranges: BTreeMap<String, [f64; 2]>,
    /// Each joint's acceleration limit, which a URDF does not give.
    pub accelerations: Vec<f64>,
    /// Capsules, in each link's own frame, in place of that link's collision geometry.
    #[serde(default)]
    pub shapes: BTreeMap<String, Vec<Capsule>>,
}

/// The points within `radius` of a line segment.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Capsule {
    /// One end.
    pub from: Point3<f64>,
    /// The other.
    pub to: Point3<f64>,
    /// Half its thickness.
    pub radius: f64,
}

/// The tool's geometry.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ToolSpec {
    /// The tool centre point in the tool frame: midway between the fingertips, or the face of the
    /// cup. Its z points out of the tool, and fingers close along its y.
    pub center: Pose,
    /// Boxes around the tool without its fingers, in the tool centre point's frame.
    pub body: Vec<Region>,
    /// One finger's width (x), thickness (y) and length (z). A suction tool has none.
    pub finger: Option<Vector3<f64>>,
}

/// The gripper's driver.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GripperSpec {
    /// Which interface it offers.
    pub kind: GripperKind,
    /// The name of its action, or of its service for suction.
    pub controller: String,
    /// The joint that the controller drives. A suction tool has none.
    pub joint: Option<String>,
    /// Pairs of opening and joint position, from closed to open.
    #[serde(default)]
    pub widths: Vec<[f64; 2]>,
    /// The effort to close with, in the controller's own unit.
    pub effort: Option<f64>,
}

/// The interfaces that grippers offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GripperKind {
    /// `control_msgs/GripperCommand`.
    GripperCommand,
    /// `control_msgs/ParallelGripperCommand`.
    ParallelGripperCommand,
    /// `control_msgs/FollowJointTrajectory`.
    JointTrajectory,
    /// `std_srvs/SetBool`.
    Suction,
}

impl GripperSpec {
    /// The widest opening; zero for suction.
    pub fn max_width(&self) -> f64 {
        self.widths.last().map_or(0.0, |[width, _]| *width)
    }
}

/// The camera's topics and mount.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CameraSpec {
    /// The topic of colour images.
    pub color: String,
    /// The topic of depth images, aligned to the colour.
    pub depth: String,
    /// The topic of the colour camera's `CameraInfo`.
    pub info: String,
    /// What it is fixed to.
    pub mount: Mount,
    /// The optical frame in the mount's frame. Simulators need it; on ROS, TF gives it.
    pub pose: Option<Pose>,
}

/// What a camera is fixed to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mount {
    /// The base frame.
    Fixed,
    /// The tool frame.
    Wrist,
}

/// A pose as a URDF writes it.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pose {
    /// Its position.
    pub xyz: [f64; 3],
    /// Roll, pitch and yaw.
    #[serde(default)]
    pub rpy: [f64; 3],
}

impl From<Pose> for Isometry3<f64> {
    fn from(Pose { xyz, rpy: [roll, pitch, yaw] }: Pose) -> Self {
        Self::from_parts(Translation3::from(xyz), UnitQuaternion::from_euler_angles(roll, pitch, yaw))
    }
}

/// A box along the axes.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Region {
    /// The lowest corner.
    pub min: Point3<f64>,
    /// The highest corner.
    pub max: Point3<f64>,
}

impl Region {
    /// Its middle.
    pub fn center(&self) -> Point3<f64> {
        nalgebra::center(&self.min, &self.max)
    }

    /// Whether it holds a point.
    pub fn contains(&self, point: &Point3<f64>) -> bool {
        self.min <= *point && *point <= self.max
    }
}
