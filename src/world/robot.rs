//! The robot file: all that is known about one arm beyond its URDF. Metres and radians.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use nalgebra::{Isometry3, Point3, Vector3};
use serde::{Deserialize, Serialize};

use super::{Pose, Region, Solid};
use crate::files;

/// The corners of each mesh's convex hull, by the mesh's name in the URDF.
pub type Hulls = BTreeMap<String, Vec<Point3<f64>>>;

/// An arm with its tool, camera and environment.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Robot {
    /// The format's version.
    #[serde(deserialize_with = "files::version")]
    pub version: u32,
    /// Relative to the robot file. Without it, the node reads the topic `robot_description`.
    pub urdf: Option<PathBuf>,
    /// The text of the URDF, once it has been read.
    #[serde(skip)]
    pub description: Option<String>,
    /// The URDF's collision meshes that need not be read, because their hulls came from a journal.
    #[serde(skip)]
    pub hulls: Hulls,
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

impl Robot {
    /// The arm of the embedded simulator.
    pub fn simulated() -> Result<Self> {
        let robot = Self::parse(include_str!("../../config/robots/sim.yaml"))?;
        Ok(Self { description: Some(include_str!("../../sim/arm.urdf").to_owned()), ..robot })
    }

    /// Reads and checks a robot file, and reads the URDF that it names.
    pub fn load(path: &Path) -> Result<Self> {
        let mut robot = files::read_with(path, "robot", Self::parse)?;
        if let Some(urdf) = &mut robot.urdf {
            *urdf = path.parent().unwrap_or(path).join(&urdf);
            robot.description = Some(files::read_text(urdf)?);
        }
        Ok(robot)
    }

    /// Reads and checks the text of a robot file.
    pub fn parse(text: &str) -> Result<Self> {
        let robot: Self = files::parse_yaml(text)?;
        robot.check().map(|()| robot)
    }

    /// Checks what can be checked without the URDF.
    pub fn check(&self) -> Result<()> {
        files::check_version(self.version)?;
        let named = [("table", &self.table), ("workspace", &self.workspace)].into_iter();
        let boxes = named
            .chain(self.tool.body.iter().map(|region| ("tool.body", region)))
            .chain(self.keep_out.iter().map(|(name, region)| (name.as_str(), region)));
        for (name, region) in boxes {
            ensure!(region.min <= region.max, "`{name}` has a `min` that is above its `max`");
            ensure!(
                (region.max - region.min).max() < 20.0,
                "`{name}` is over 20 m across; is it in millimetres?"
            );
        }
        let Flaws { depth_noise, holes, lighting, .. } = self.camera.flaws.unwrap_or_default();
        for (key, value) in [("depth_noise", depth_noise), ("holes", holes), ("lighting", lighting)] {
            ensure!((0.0..=0.5).contains(&value), "`camera.flaws.{key}` must be from 0 to 0.5");
        }
        ensure!((0.001..=0.1).contains(&self.arm.tolerance()), "`arm.tolerance` must be from 0.001 to 0.1");
        ensure!(
            self.camera.depth_unit.is_none_or(|unit| unit.is_normal() && unit > 0.0),
            "`camera.depth_unit` must be above 0"
        );
        let gripper = &self.gripper;
        if gripper.kind == GripperKind::Suction {
            ensure!(self.tool.finger.is_none(), "a suction tool has no `tool.finger`");
        } else {
            ensure!(
                self.tool.finger.is_some_and(|size| size.min() > 0.0),
                "`tool.finger` needs three sides above 0"
            );
            ensure!(gripper.joint.is_some(), "a gripper with fingers needs `gripper.joint`");
            ensure!(
                gripper.widths.len() >= 2 && gripper.widths.is_sorted_by(|a, b| a[0] < b[0]),
                "`gripper.widths` needs two or more pairs, from closed to open"
            );
            ensure!(
                gripper.widths.iter().all(|[width, _]| (0.0..=1.0).contains(width)),
                "`gripper.widths` begins each pair with an opening in metres, from 0 to 1"
            );
        }
        Ok(())
    }

    /// The links and joints of its URDF.
    pub fn model(&self) -> Result<urdf_rs::Robot> {
        super::urdf::read(self.description.as_deref().context("the robot file names no `urdf`")?)
    }

    /// The frame that the camera is fixed to.
    pub fn mount_frame(&self) -> &str {
        match self.camera.mount {
            Mount::Fixed => &self.base_frame,
            Mount::Wrist => &self.tool_frame,
        }
    }

    /// Where the arm stands while the camera looks.
    pub fn look_pose(&self) -> &[f64] {
        self.arm.look.as_deref().unwrap_or(&self.arm.rest)
    }
}

/// The arm's controller, poses and limits. Poses list the joints from base to tool.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArmSpec {
    /// The name of its `FollowJointTrajectory` action.
    pub controller: String,
    /// Where `home()` goes.
    pub rest: Vec<f64>,
    /// Where the arm stands while the camera looks; by default, at rest.
    pub look: Option<Vec<f64>>,
    /// Where `hand_over` offers an object to the user.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hand_over: Option<Vec<f64>>,
    /// Joint ranges that are narrower than the URDF's.
    #[serde(default)]
    pub ranges: BTreeMap<String, [f64; 2]>,
    /// Each joint's acceleration limit, which a URDF does not give.
    pub accelerations: Vec<f64>,
    /// Each joint's speed limit, where the URDF's is missing, too high or not to be believed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub speeds: Vec<f64>,
    /// How far from its goal a joint may come to rest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tolerance: Option<f64>,
    /// Capsules, in each link's own frame, in place of that link's collision geometry.
    #[serde(default)]
    pub shapes: BTreeMap<String, Vec<Capsule>>,
}

impl ArmSpec {
    /// How far apart two postures may be in any joint, and count as one.
    pub fn tolerance(&self) -> f64 {
        self.tolerance.unwrap_or(0.02)
    }

    /// Whether they are.
    pub fn is_near(&self, a: &[f64], b: &[f64]) -> bool {
        a.iter().zip(b).all(|(a, b)| (a - b).abs() <= self.tolerance())
    }
}

/// The points within `radius` of a line segment.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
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
#[derive(Clone, Debug, Serialize, Deserialize)]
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

impl ToolSpec {
    /// The body's solids, in the tool centre point's frame.
    pub fn body_solids(&self) -> impl Iterator<Item = Solid> {
        self.body.iter().map(Solid::from)
    }

    /// The fingers when they are `opening` apart, in the tool centre point's frame.
    pub fn finger_solids(&self, opening: f64) -> impl Iterator<Item = Solid> {
        self.finger.into_iter().flat_map(move |size| {
            [-0.5, 0.5].map(|side| {
                Solid::cuboid(Isometry3::translation(0.0, side * (opening + size.y), -size.z / 2.0), size)
            })
        })
    }
}

/// The gripper's driver.
#[derive(Clone, Debug, Serialize, Deserialize)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CameraSpec {
    /// The topic of colour images.
    pub color: String,
    /// The topic of depth images, aligned to the colour.
    pub depth: String,
    /// The metres in a depth of 1, if that is neither a millimetre for integers nor a metre for floats.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub depth_unit: Option<f64>,
    /// The topic of the colour camera's `CameraInfo`.
    pub info: String,
    /// The topic of `vision_msgs/Detection2DArray` from a detector that watches the colour images.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub detections: Option<String>,
    /// What it is fixed to.
    pub mount: Mount,
    /// The optical frame in the mount's frame. Simulators need it; on ROS, TF gives it.
    pub pose: Option<Pose>,
    /// The flaws that a simulator gives it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub flaws: Option<Flaws>,
}

/// How a simulated camera falls short of a perfect one.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Flaws {
    /// The standard deviation of depth at one metre. It grows with the square of the distance.
    pub depth_noise: f32,
    /// The share of pixels that have no depth.
    pub holes: f32,
    /// The share by which the light varies between frames, and again across each.
    pub lighting: f32,
    /// The true optical frame in the one that the camera reports.
    pub calibration: Option<Pose>,
}

impl Flaws {
    /// The same as `calibration`, and no offset if that is left out.
    pub fn error(&self) -> Isometry3<f64> {
        self.calibration.map_or_else(Isometry3::identity, Isometry3::from)
    }
}

/// What a camera is fixed to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mount {
    /// The base frame.
    Fixed,
    /// The tool frame.
    Wrist,
}
