//! A serial arm's joints and links, read from its URDF.

use anyhow::{Context, Result, bail, ensure};
use nalgebra::{Isometry3, Translation3, Unit, UnitQuaternion, Vector3};
use urdf_rs::JointType;

use super::{
    branches,
    links::{self, Link, isometry},
    violation::Violation,
};
use crate::world::{Robot, robot::Hulls, urdf};

pub(super) const MOST_JOINTS: usize = 7;
pub(super) const MOST_AXES: usize = MOST_JOINTS + 3;

/// The base frame, then each axis's frame after its motion.
pub(super) type Frames = [Isometry3<f64>; MOST_AXES + 1];

/// The joints and links from the base frame to the tool frame.
#[derive(Clone)]
pub struct KinematicChain {
    pub(super) joints: Vec<Joint>,
    pub(super) axes: Vec<Axis>,
    pub(crate) hulls: Hulls,
    pub(super) links: Vec<Link>,
    /// Those that are fixed to them.
    pub(super) branches: Vec<Link>,
    /// The tool frame in the last axis's frame.
    flange: Isometry3<f64>,
    /// The tool centre point in that frame.
    pub(super) tool_center: Isometry3<f64>,
}

/// What the controller drives.
#[derive(Clone)]
pub(super) struct Joint {
    pub name: String,
    pub range: [f64; 2],
    pub speed: f64,
    pub acceleration: f64,
}

/// Where the arm bends or slides: at a joint, or at a mimic of one.
#[derive(Clone)]
pub(super) struct Axis {
    /// In the previous axis's frame.
    origin: Isometry3<f64>,
    pub direction: Unit<Vector3<f64>>,
    pub slides: bool,
    /// The axis stands at `multiplier` times this joint's position, plus `offset`.
    pub joint: usize,
    pub multiplier: f64,
    offset: f64,
}

impl KinematicChain {
    /// Reads the robot's URDF, and checks the robot file against it.
    pub fn new(robot: &Robot) -> Result<Self> {
        let urdf = robot.model()?;
        let path = links::path(&urdf, robot)?;
        let driven = path.iter().filter(|joint| urdf::is_driven(joint)).enumerate();
        let joints: Vec<Joint> =
            driven.map(|(index, joint)| Joint::new(joint, index, robot)).collect::<Result<_>>()?;

        let mut hulls = robot.hulls.clone();
        let mut link = |name: &String, joints_before, origin| {
            let solids = links::solids(&urdf, robot, name, &mut hulls)?;
            anyhow::Ok(Link { name: name.clone(), joints_before, solids, origin })
        };
        let (mut axes, mut flange) = (Vec::new(), Isometry3::identity());
        let mut links = vec![link(&robot.base_frame, 0, flange)?];
        for joint in path {
            flange *= isometry(&joint.origin);
            if joint.joint_type != JointType::Fixed {
                axes.push(Axis::new(joint, std::mem::take(&mut flange), &joints)?);
            }
            links.push(link(&joint.child.link, axes.len(), flange)?);
        }
        let tool_center = flange * Isometry3::from(robot.tool.center);
        let branches = branches::of(&links, &tool_center, &urdf, robot, &mut hulls)?;
        let chain = Self { joints, axes, hulls, links, branches, flange, tool_center };
        chain.check(robot).map(|()| chain)
    }

    fn check(&self, robot: &Robot) -> Result<()> {
        let (count, arm) = (self.joints.len(), &robot.arm);
        ensure!(
            (5..=MOST_JOINTS).contains(&count),
            "the arm has {count} joints; five to seven are supported"
        );
        ensure!(self.axes.len() <= MOST_AXES, "the arm has over {MOST_AXES} joints with its mimics");
        ensure!(
            arm.accelerations.len() == count && arm.accelerations.iter().all(|limit| *limit > 0.0),
            "`arm.accelerations` needs {count} numbers above 0"
        );
        ensure!(
            [0, count].contains(&arm.speeds.len())
                && arm.speeds.iter().all(|limit| limit.is_normal() && *limit > 0.0),
            "`arm.speeds` needs {count} numbers above 0"
        );
        for (key, pose) in [("rest", arm.rest.as_slice()), ("look", robot.look_pose())] {
            ensure!(
                pose.len() == count,
                "`arm.{key}` needs {count} numbers, for {}",
                self.joint_names().join(", ")
            );
            if let Err(problem) = self.check_ranges(pose, 0.0) {
                bail!("in `arm.{key}`, {problem}");
            }
        }
        for name in arm.ranges.keys() {
            ensure!(
                self.joint_names().contains(name),
                "`arm.ranges` names {name}, which is not a joint of the arm"
            );
        }
        for name in arm.shapes.keys() {
            ensure!(
                self.links.iter().chain(&self.branches).any(|link| link.name == *name),
                "`arm.shapes` names {name}, which is not a link of the arm"
            );
        }
        Ok(())
    }

    /// From base to tool.
    pub fn joint_names(&self) -> Vec<String> {
        self.joints.iter().map(|joint| joint.name.clone()).collect()
    }

    /// Each joint's least and greatest position.
    pub fn ranges(&self) -> Vec<[f64; 2]> {
        self.joints.iter().map(|joint| joint.range).collect()
    }

    /// Whether a joint between base and tool mimics another.
    pub fn has_mimics(&self) -> bool {
        self.axes.len() > self.joints.len()
    }

    /// Each link with its pose in the base frame.
    pub fn link_poses(&self, positions: &[f64]) -> impl Iterator<Item = (&Link, Isometry3<f64>)> {
        let frames = self.frames(positions);
        self.links.iter().map(move |link| (link, frames[link.joints_before] * link.origin))
    }

    /// The tool frame in the base frame.
    pub fn flange(&self, positions: &[f64]) -> Isometry3<f64> {
        self.frames(positions)[self.axes.len()] * self.flange
    }

    /// The tool centre point in the base frame.
    pub fn tool(&self, positions: &[f64]) -> Isometry3<f64> {
        self.tool_from(&self.frames(positions))
    }

    pub(super) fn tool_from(&self, frames: &Frames) -> Isometry3<f64> {
        frames[self.axes.len()] * self.tool_center
    }

    pub(super) fn frames(&self, positions: &[f64]) -> Frames {
        let mut frames = [Isometry3::identity(); MOST_AXES + 1];
        for (index, axis) in self.axes.iter().enumerate() {
            let fixed = frames[index] * axis.origin;
            let position = axis.multiplier * positions.get(axis.joint).unwrap_or(&0.0) + axis.offset;
            frames[index + 1] = if axis.slides {
                fixed * Translation3::from(*axis.direction * position)
            } else {
                fixed * UnitQuaternion::from_axis_angle(&axis.direction, position)
            };
        }
        frames
    }

    /// Fails for the first joint that is more than `slack` outside its range.
    pub(super) fn check_ranges(&self, positions: &[f64], slack: f64) -> Result<(), Violation> {
        for (Joint { name, range, .. }, &position) in self.joints.iter().zip(positions) {
            let [low, high] = *range;
            if !(low - slack..=high + slack).contains(&position) {
                return Err(Violation::JointRange { joint: name.clone(), position, low, high });
            }
        }
        Ok(())
    }
}

impl Joint {
    fn new(joint: &urdf_rs::Joint, index: usize, robot: &Robot) -> Result<Self> {
        /// For a joint whose limit the URDF leaves out, or gives in degrees.
        const CAUTIOUS_SPEED: f64 = 1.0;
        let name = joint.name.clone();
        let [low, high] = match joint.joint_type {
            _ if urdf::is_endless(joint) => [-std::f64::consts::TAU, std::f64::consts::TAU],
            JointType::Revolute | JointType::Prismatic | JointType::Continuous => {
                [joint.limit.lower, joint.limit.upper]
            }
            _ => bail!("joint {name} is neither revolute, continuous, prismatic nor fixed"),
        };
        let range =
            robot.arm.ranges.get(&name).map_or([low, high], |[from, to]| [from.max(low), to.min(high)]);
        ensure!(range[0] < range[1], "joint {name} has no range to move in");
        ensure!((range[1] - range[0]).is_finite(), "joint {name} has an endless range; make it continuous");
        let stated = Some(joint.limit.velocity).filter(|speed| speed.is_normal() && *speed > 0.0);
        let speed = match (stated, robot.arm.speeds.get(index)) {
            (stated, Some(own)) => own.min(stated.unwrap_or(*own)),
            (Some(degrees), None) if urdf::is_too_fast(joint) => degrees.to_radians().min(CAUTIOUS_SPEED),
            (stated, None) => stated.unwrap_or(CAUTIOUS_SPEED),
        };
        let acceleration = robot.arm.accelerations.get(index).copied().unwrap_or_default();
        Ok(Self { name, range, speed, acceleration })
    }
}

impl Axis {
    fn new(joint: &urdf_rs::Joint, origin: Isometry3<f64>, joints: &[Joint]) -> Result<Self> {
        let (name, mimic) = (&joint.name, joint.mimic.as_ref());
        let leader = mimic.map_or(name, |mimic| &mimic.joint);
        Ok(Self {
            origin,
            direction: Unit::try_new(Vector3::from(joint.axis.xyz.0), 1e-9)
                .with_context(|| format!("joint {name} has no axis"))?,
            slides: joint.joint_type == JointType::Prismatic,
            joint: (joints.iter().position(|joint| joint.name == *leader))
                .with_context(|| format!("joint {name} mimics {leader}, which the arm does not drive"))?,
            multiplier: mimic.and_then(|mimic| mimic.multiplier).unwrap_or(1.0),
            offset: mimic.and_then(|mimic| mimic.offset).unwrap_or(0.0),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_zero_the_tool_is_as_high_as_the_links_are_long() {
        let chain = KinematicChain::new(&Robot::simulated().unwrap()).unwrap();
        assert!((chain.tool(&[0.0; 6]).translation.vector - Vector3::z() * 1.38).norm() < 1e-9);
    }

    /// A rail, a turntable, a parallelogram that keeps the forearm level, and a wrist.
    #[test]
    fn sliding_continuous_and_mimic_joints_move_the_tool_and_are_solved_for() {
        let joints = [
            ("prismatic", "0 1 0", ""),
            ("continuous", "0 0 1", ""),
            ("revolute", "0 1 0", ""),
            ("revolute", "0 1 0", r#"<mimic joint="j2" multiplier="-1"/>"#),
            ("revolute", "0 1 0", ""),
            ("revolute", "1 0 0", ""),
        ];
        let mut urdf = r#"<robot name="rail"><link name="l0"/>"#.to_owned();
        for (n, (kind, axis, mimic)) in joints.into_iter().enumerate() {
            urdf += &format!(
                r#"<link name="l{next}"/><joint name="j{n}" type="{kind}"><parent link="l{n}"/>
                <child link="l{next}"/><origin xyz="0 0 0.1"/><axis xyz="{axis}"/>{mimic}
                <limit lower="-2" upper="2" effort="1" velocity="1"/></joint>"#,
                next = n + 1
            );
        }
        let mut robot = Robot::simulated().unwrap();
        (robot.base_frame, robot.tool_frame) = ("l0".into(), "l6".into());
        (robot.arm.rest, robot.arm.accelerations) = (vec![0.0; 5], vec![1.0; 5]);
        robot.description = Some(urdf + "</robot>");
        let chain = KinematicChain::new(&robot).unwrap();
        assert_eq!(chain.joint_names(), ["j0", "j1", "j2", "j4", "j5"]);

        let flange = chain.flange(&[0.3, 0.0, std::f64::consts::FRAC_PI_2, 0.0, 0.0]);
        assert!((flange.translation.vector - Vector3::new(0.1, 0.3, 0.5)).norm() < 1e-9, "{flange}");
        assert!(flange.rotation.angle() < 1e-6);

        let target = chain.tool(&[0.2, 0.4, 0.7, -0.5, 0.3]);
        let found = chain.tool(&chain.solve(&target, &[0.0, 0.1, 0.4, -0.2, 0.0]).unwrap());
        assert!((found.translation.vector - target.translation.vector).norm() < 1e-5);
    }

    #[test]
    fn limits_are_kept_to_however_the_urdf_states_them() {
        let first = |from: &str, to: &str, speeds: &[f64]| {
            let mut robot = Robot::simulated().unwrap();
            robot.description = robot.description.map(|urdf| urdf.replace(from, to));
            robot.arm.speeds = speeds.to_vec();
            let joint = KinematicChain::new(&robot).unwrap().joints.remove(0);
            (joint.range, joint.speed)
        };
        assert_eq!(first("revolute", "continuous", &[]), ([-3.1, 3.1], 2.0));
        assert_eq!(first(r#"velocity="2.0""#, r#"velocity="30""#, &[]).1, 30_f64.to_radians());
        assert_eq!(first(r#"velocity="2.0""#, r#"velocity="1000""#, &[]).1, 1.0);
        assert_eq!(first(r#"velocity="2.0""#, r#"velocity="115""#, &[1.5; 6]).1, 1.5);
        assert_eq!(first("", "", &[2.5; 6]).1, 2.0);
    }

    #[test]
    fn a_robot_file_that_does_not_fit_its_urdf_is_refused() {
        let broken = |change: fn(&mut Robot)| {
            let mut robot = Robot::simulated().unwrap();
            change(&mut robot);
            KinematicChain::new(&robot).err().unwrap().to_string()
        };
        assert!(broken(|robot| robot.tool_frame = "hand".into()).contains("hand"));
        assert!(broken(|robot| robot.arm.rest[2] = 9.0).contains("elbow_flex"));
        assert!(broken(|robot| robot.arm.rest.truncate(5)).contains("6 numbers"));
        assert!(broken(|robot| robot.description = Some("<robot".into())).contains("URDF"));
    }
}
