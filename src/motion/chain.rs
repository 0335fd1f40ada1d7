//! A serial arm's joints and links, read from its URDF.

use anyhow::{Context, Result, anyhow, bail, ensure};
use nalgebra::{Isometry3, Point3, Unit, UnitQuaternion, Vector3};
use parry3d_f64::shape::SharedShape;
use urdf_rs::{Geometry, JointType};

use crate::world::{Robot, Solid, robot::Pose};

pub(super) const MOST_JOINTS: usize = 7;

/// The joints and links from the base frame to the tool frame.
#[derive(Clone)]
pub struct Chain {
    pub(super) joints: Vec<Joint>,
    links: Vec<Link>,
    /// The tool frame in the last joint's frame.
    flange: Isometry3<f64>,
    /// The tool centre point in the tool frame.
    tool_center: Isometry3<f64>,
}

#[derive(Clone)]
pub(super) struct Joint {
    pub name: String,
    /// In the previous joint's frame.
    origin: Isometry3<f64>,
    pub axis: Unit<Vector3<f64>>,
    pub slides: bool,
    pub range: [f64; 2],
    pub speed: f64,
    pub acceleration: f64,
}

/// One link of the URDF.
#[derive(Clone)]
pub struct Link {
    /// Its name there.
    pub name: String,
    /// How many joints move it.
    pub joints_before: usize,
    /// Its collision geometry, in its own frame.
    pub solids: Vec<Solid>,
    /// In the frame of the last of those joints.
    origin: Isometry3<f64>,
}

impl Chain {
    /// Reads the robot's URDF, and checks the robot file against it.
    pub fn new(robot: &Robot) -> Result<Self> {
        let text = robot.description.as_deref().context("the robot file names no `urdf`")?;
        let urdf =
            urdf_rs::read_from_string(text).map_err(|error| anyhow!("the URDF is not valid: {error}"))?;

        let mut chain = Self {
            joints: Vec::new(),
            links: vec![link(&urdf, robot, &robot.base_frame, 0, Isometry3::identity())?],
            flange: Isometry3::identity(),
            tool_center: robot.tool.center.into(),
        };
        for joint in path(&urdf, robot)? {
            chain.flange *= isometry(&joint.origin);
            if joint.joint_type != JointType::Fixed {
                let acceleration =
                    robot.arm.accelerations.get(chain.joints.len()).copied().unwrap_or_default();
                chain.joints.push(Joint::new(joint, chain.flange, acceleration, robot)?);
                chain.flange = Isometry3::identity();
            }
            chain.links.push(link(&urdf, robot, &joint.child.link, chain.joints.len(), chain.flange)?);
        }
        chain.check(robot)?;
        Ok(chain)
    }

    fn check(&self, robot: &Robot) -> Result<()> {
        let (count, arm) = (self.joints.len(), &robot.arm);
        ensure!((6..=MOST_JOINTS).contains(&count), "the arm has {count} joints; six or seven are supported");
        ensure!(
            arm.accelerations.len() == count && arm.accelerations.iter().all(|limit| *limit > 0.0),
            "`arm.accelerations` needs {count} numbers above 0"
        );
        for (key, pose) in [("rest", arm.rest.as_slice()), ("look", robot.look_pose())] {
            ensure!(
                pose.len() == count,
                "`arm.{key}` needs {count} numbers, for {}",
                self.joint_names().join(", ")
            );
            if let Some(problem) = self.past_range(pose, 0.0) {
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
                self.links.iter().any(|link| link.name == *name),
                "`arm.shapes` names {name}, which is not a link of the arm"
            );
        }
        Ok(())
    }

    /// From base to tool.
    pub fn joint_names(&self) -> Vec<String> {
        self.joints.iter().map(|joint| joint.name.clone()).collect()
    }

    /// Each link with its pose in the base frame.
    pub fn link_poses(&self, positions: &[f64]) -> impl Iterator<Item = (&Link, Isometry3<f64>)> {
        let frames = self.frames(positions);
        self.links.iter().map(move |link| (link, frames[link.joints_before] * link.origin))
    }

    /// The tool frame in the base frame.
    pub fn flange(&self, positions: &[f64]) -> Isometry3<f64> {
        self.frames(positions)[self.joints.len()] * self.flange
    }

    /// The tool centre point in the base frame.
    pub fn tool(&self, positions: &[f64]) -> Isometry3<f64> {
        self.tool_from(&self.frames(positions))
    }

    pub(super) fn tool_from(&self, frames: &[Isometry3<f64>]) -> Isometry3<f64> {
        frames[self.joints.len()] * self.flange * self.tool_center
    }

    /// The base frame, then each joint's frame after its motion.
    pub(super) fn frames(&self, positions: &[f64]) -> [Isometry3<f64>; MOST_JOINTS + 1] {
        let mut frames = [Isometry3::identity(); MOST_JOINTS + 1];
        for (index, (joint, &position)) in self.joints.iter().zip(positions).enumerate() {
            let fixed = frames[index] * joint.origin;
            frames[index + 1] = if joint.slides {
                fixed * nalgebra::Translation3::from(*joint.axis * position)
            } else {
                fixed * UnitQuaternion::from_axis_angle(&joint.axis, position)
            };
        }
        frames
    }

    /// Describes the first joint that is more than `slack` outside its range.
    pub(super) fn past_range(&self, positions: &[f64], slack: f64) -> Option<String> {
        self.joints.iter().zip(positions).find_map(|(Joint { name, range: [low, high], .. }, position)| {
            (!(low - slack..=high + slack).contains(position))
                .then(|| format!("{name} at {position:.3} is outside its range of {low:.3} to {high:.3}"))
        })
    }
}

impl Joint {
    fn new(joint: &urdf_rs::Joint, origin: Isometry3<f64>, acceleration: f64, robot: &Robot) -> Result<Self> {
        /// For a continuous joint, whose limits a URDF may leave out.
        const CAUTIOUS_SPEED: f64 = 1.0;
        let name = joint.name.clone();
        let [low, high] = match joint.joint_type {
            JointType::Revolute | JointType::Prismatic => [joint.limit.lower, joint.limit.upper],
            JointType::Continuous => [-std::f64::consts::TAU, std::f64::consts::TAU],
            _ => bail!("joint {name} is neither revolute, continuous, prismatic nor fixed"),
        };
        ensure!(joint.mimic.is_none(), "joint {name} mimics another, which is not supported inside the arm");
        let range =
            robot.arm.ranges.get(&name).map_or([low, high], |[from, to]| [from.max(low), to.min(high)]);
        ensure!(range[0] < range[1], "joint {name} has no range to move in");
        let axis = Unit::try_new(Vector3::from(joint.axis.xyz.0), 1e-9)
            .with_context(|| format!("joint {name} has no axis"))?;
        let speed = Some(joint.limit.velocity)
            .filter(|speed| speed.is_normal() && *speed > 0.0)
            .unwrap_or(CAUTIOUS_SPEED);
        Ok(Self {
            name,
            origin,
            axis,
            slides: joint.joint_type == JointType::Prismatic,
            range,
            speed,
            acceleration,
        })
    }
}

/// The URDF's joints from the base frame to the tool frame.
fn path<'a>(urdf: &'a urdf_rs::Robot, robot: &Robot) -> Result<Vec<&'a urdf_rs::Joint>> {
    let mut path = Vec::new();
    let mut link = &robot.tool_frame;
    while *link != robot.base_frame {
        let parent = urdf
            .joints
            .iter()
            .find(|joint| joint.child.link == *link)
            .filter(|_| path.len() < urdf.joints.len());
        let joint = parent.with_context(|| {
            format!(
                "the URDF has no chain from `base_frame` {} to `tool_frame` {}",
                robot.base_frame, robot.tool_frame
            )
        })?;
        path.push(joint);
        link = &joint.parent.link;
    }
    path.reverse();
    let moving = path.iter().filter(|joint| joint.joint_type != JointType::Fixed).count();
    ensure!(moving <= MOST_JOINTS, "the arm has {moving} joints; six or seven are supported");
    Ok(path)
}

fn link(
    urdf: &urdf_rs::Robot,
    robot: &Robot,
    name: &str,
    joints_before: usize,
    origin: Isometry3<f64>,
) -> Result<Link> {
    let capsule = |pose, from, to, radius| Solid { pose, shape: SharedShape::capsule(from, to, radius) };
    let from_urdf = |collision: &urdf_rs::Collision| {
        let pose = isometry(&collision.origin);
        Ok(match collision.geometry {
            Geometry::Box { size } => Solid::cuboid(pose, Vector3::from(size.0)),
            Geometry::Cylinder { radius, length } => Solid::cylinder(pose, radius, length),
            Geometry::Sphere { radius } => Solid { pose, shape: SharedShape::ball(radius) },
            Geometry::Capsule { radius, length } => capsule(
                pose,
                Point3::new(0.0, 0.0, -length / 2.0),
                Point3::new(0.0, 0.0, length / 2.0),
                radius,
            ),
            Geometry::Mesh { .. } => {
                bail!("link {name} collides by a mesh; give it capsules under `arm.shapes`")
            }
        })
    };
    let solids = match robot.arm.shapes.get(name) {
        Some(capsules) => {
            capsules.iter().map(|c| capsule(Isometry3::identity(), c.from, c.to, c.radius)).collect()
        }
        None => {
            let link = urdf.links.iter().find(|link| link.name == name);
            let link = link.with_context(|| format!("the URDF has no link {name}"))?;
            link.collision.iter().map(from_urdf).collect::<Result<_>>()?
        }
    };
    Ok(Link { name: name.to_owned(), joints_before, solids, origin })
}

fn isometry(pose: &urdf_rs::Pose) -> Isometry3<f64> {
    Pose { xyz: pose.xyz.0, rpy: pose.rpy.0 }.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_zero_the_tool_is_as_high_as_the_links_are_long() {
        let chain = Chain::new(&Robot::simulated().unwrap()).unwrap();
        assert!((chain.tool(&[0.0; 6]).translation.vector - Vector3::z() * 1.38).norm() < 1e-9);
    }

    #[test]
    fn a_robot_file_that_does_not_fit_its_urdf_is_refused() {
        let broken = |change: fn(&mut Robot)| {
            let mut robot = Robot::simulated().unwrap();
            change(&mut robot);
            Chain::new(&robot).err().unwrap().to_string()
        };
        assert!(broken(|robot| robot.tool_frame = "hand".into()).contains("hand"));
        assert!(broken(|robot| robot.arm.rest[2] = 9.0).contains("elbow_flex"));
        assert!(broken(|robot| robot.arm.rest.truncate(5)).contains("6 numbers"));
        assert!(broken(|robot| robot.description = Some("<robot".into())).contains("URDF"));
    }
}
