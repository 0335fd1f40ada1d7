//! Finds the arm in a URDF's tree of links.

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};
use nalgebra::{Isometry3, Vector3};
use urdf_rs::{Joint, JointType};

use crate::{motion::isometry, world::urdf::is_driven};

/// By joint name. A joint that is left out stands at zero.
pub type Positions = HashMap<String, f64>;

/// What joints of hands are called.
const OF_A_HAND: [&str; 6] = ["finger", "gripper", "jaw", "knuckle", "claw", "thumb"];
/// What flanges are called, the best first.
const FLANGES: [&str; 6] = ["tool0", "end_effector", "eef", "ee_link", "link8", "flange"];

pub struct Anatomy {
    pub model: urdf_rs::Robot,
    pub base: String,
    pub tool: String,
    /// The joints that its controller drives, from base to tool.
    pub arm: Vec<Joint>,
    /// The link that the last of them moves.
    pub wrist: String,
}

impl Anatomy {
    /// A frame that is not given is looked for.
    pub fn new(model: urdf_rs::Robot, base: Option<String>, tool: Option<String>) -> Result<Self> {
        for link in base.iter().chain(&tool) {
            ensure!(model.links.iter().any(|it| it.name == *link), "the URDF has no link {link}");
        }
        let mut it =
            Self { model, base: String::new(), tool: String::new(), arm: Vec::new(), wrist: String::new() };
        it.arm = it.longest_arm(base.as_deref(), tool.as_deref())?;
        let (first, last) = it.arm.first().zip(it.arm.last()).context("the URDF has no joint that moves")?;
        ensure!(
            (5..=7).contains(&it.arm.len()),
            "the arm from {} to {} has {} joints, and five to seven are supported; --base-frame and --tool-frame \
             choose a part",
            first.name,
            last.name,
            it.arm.len()
        );
        it.wrist = last.child.link.clone();
        it.base = base.unwrap_or_else(|| it.foot(&it.arm[0].parent.link));
        let flange =
            |word: &&str| it.hand().find(|link| link.contains(word) && it.is_fixed_to(link, &it.wrist));
        it.tool = tool.unwrap_or_else(|| FLANGES.iter().find_map(flange).unwrap_or(&it.wrist).to_owned());
        Ok(it)
    }

    fn longest_arm(&self, base: Option<&str>, tool: Option<&str>) -> Result<Vec<Joint>> {
        let arm_to = |link: &str| -> Vec<&Joint> {
            let path = self.path(link);
            let first = path.iter().position(|it| Some(it.parent.link.as_str()) == base);
            let driven = path.into_iter().skip(first.unwrap_or(if base.is_some() { usize::MAX } else { 0 }));
            let is_of_arm =
                |(index, joint): &(usize, &Joint)| *index < 4 || tool.is_some() || !self.is_of_hand(joint);
            driven.filter(|it| is_driven(it)).enumerate().take_while(is_of_arm).map(|(_, it)| it).collect()
        };
        let links = self.model.links.iter().map(|link| link.name.as_str());
        let arms: Vec<_> = links.filter(|link| tool.is_none_or(|tool| tool == *link)).map(arm_to).collect();
        let longest = arms.iter().max_by_key(|arm| arm.len()).cloned().unwrap_or_default();
        let end = |arm: &[&Joint]| arm.last().map(|it| it.child.link.clone()).unwrap_or_default();
        if let Some(other) = arms.iter().find(|arm| arm.len() == longest.len() && end(arm) != end(&longest)) {
            bail!(
                "the URDF has arms that end in {} and in {}; choose one with --tool-frame",
                end(other),
                end(&longest)
            );
        }
        Ok(longest.into_iter().cloned().collect())
    }

    /// By its name, by its short stroke, or since a joint on another branch mimics it.
    fn is_of_hand(&self, joint: &Joint) -> bool {
        let is_twin = |other: &Joint| {
            other.mimic.as_ref().is_some_and(|it| it.joint == joint.name)
                && other.parent.link == joint.parent.link
                && self
                    .model
                    .joints
                    .iter()
                    .all(|it| !is_driven(it) || !self.is_below(&it.parent.link, &joint.child.link))
        };
        OF_A_HAND.iter().any(|word| joint.name.to_lowercase().contains(word))
            || (joint.joint_type == JointType::Prismatic && joint.limit.upper - joint.limit.lower < 0.1)
            || self.model.joints.iter().any(is_twin)
    }

    /// The outermost link that stands where this one does, and upright. `world` is a last resort.
    fn foot(&self, link: &str) -> String {
        let is_upright = |link: &&str| (self.pose(link, &Positions::new()) * Vector3::z()).z > 0.9999;
        let path = self.path(link);
        let is_in_place = |it: &&&Joint| it.joint_type == JointType::Fixed && it.origin.xyz.0 == [0.0; 3];
        let outer = path.iter().rev().take_while(is_in_place).map(|it| it.parent.link.as_str());
        let foot = std::iter::once(link).chain(outer.filter(|it| *it != "world")).filter(is_upright).last();
        foot.or(path.first().map(|it| it.parent.link.as_str())).unwrap_or(link).to_owned()
    }

    /// The joints from the root to a link.
    pub fn path(&self, link: &str) -> Vec<&Joint> {
        let above = |link: &str| self.model.joints.iter().find(|it| it.child.link == link);
        let upwards = std::iter::successors(above(link), |it| above(&it.parent.link));
        let mut path: Vec<_> = upwards.take(self.model.joints.len()).collect();
        path.reverse();
        path
    }

    /// Whether a link is `other`, or is carried by it.
    pub fn is_below(&self, link: &str, other: &str) -> bool {
        link == other || self.path(link).iter().any(|it| it.parent.link == other)
    }

    /// Whether no joint moves between two links.
    pub fn is_fixed_to(&self, link: &str, other: &str) -> bool {
        let mover = |link| {
            self.path(link).into_iter().rfind(|it| it.joint_type != JointType::Fixed).map(|it| &it.name)
        };
        mover(link) == mover(other)
    }

    /// The wrist, and the links that it carries.
    pub fn hand(&self) -> impl Iterator<Item = &str> {
        self.model.links.iter().map(|link| link.name.as_str()).filter(|link| self.is_below(link, &self.wrist))
    }

    /// The pose of `link` in `frame`.
    pub fn between(&self, frame: &str, link: &str, positions: &Positions) -> Isometry3<f64> {
        self.pose(frame, positions).inv_mul(&self.pose(link, positions))
    }

    fn pose(&self, link: &str, positions: &Positions) -> Isometry3<f64> {
        let step = |joint: &Joint| {
            let of = |name: &String| positions.get(name).copied().unwrap_or_default();
            let position = joint.mimic.as_ref().map_or(of(&joint.name), |it| {
                it.multiplier.unwrap_or(1.0) * of(&it.joint) + it.offset.unwrap_or_default()
            });
            isometry(&joint.origin)
                * match joint.joint_type {
                    JointType::Prismatic => Isometry3::from(axis(joint) * position),
                    JointType::Revolute | JointType::Continuous => {
                        Isometry3::rotation(axis(joint) * position)
                    }
                    _ => Isometry3::identity(),
                }
        };
        self.path(link).into_iter().fold(Isometry3::identity(), |pose, joint| pose * step(joint))
    }
}

/// In the frame of the link that it moves.
pub fn axis(joint: &Joint) -> Vector3<f64> {
    Vector3::from(joint.axis.xyz.0).try_normalize(1e-9).unwrap_or_else(Vector3::x)
}
