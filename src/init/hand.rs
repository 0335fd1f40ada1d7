//! The end effector's links, and where they are as its joint moves.
//!
//! Points are in the hand's frame, which is at the wrist, has its z out of the tool, and its y across the fingers.

use std::collections::BTreeMap;

use nalgebra::{Isometry3, Point3, UnitQuaternion, Vector3};
use parry3d_f64::bounding_volume::Aabb;
use urdf_rs::{Joint, JointType};

use super::{
    anatomy::{Anatomy, Positions, axis},
    draft::Draft,
    shapes::{self, Points},
};
use crate::world::urdf::is_driven;

/// The links from the wrist on.
pub struct Hand<'a> {
    pub anatomy: &'a Anatomy,
    /// The hand's frame in the wrist's.
    pub frame: Isometry3<f64>,
    /// In each link's own frame; none if its mesh cannot be read.
    pub links: BTreeMap<&'a str, Option<Points>>,
    /// The driven joints. The controller's is the first.
    pub joints: Vec<&'a Joint>,
}

impl<'a> Hand<'a> {
    pub fn new(anatomy: &'a Anatomy, draft: &mut Draft) -> Self {
        let links =
            anatomy.hand().map(|link| (link, shapes::corners(anatomy, &mut draft.robot, link))).collect();
        let is_own = |it: &&Joint| is_driven(it) && anatomy.is_below(&it.parent.link, &anatomy.wrist);
        let mut joints: Vec<_> = anatomy.model.joints.iter().filter(is_own).collect();
        joints.retain(|it| it.limit.lower < it.limit.upper);
        joints.sort_by_key(|it| anatomy.path(&it.child.link).len());
        let mut hand = Self { anatomy, frame: Isometry3::identity(), links, joints };
        let out = hand.outwards();
        let up = if out.y.abs() < 0.9 { Vector3::y() } else { Vector3::z() };
        hand.frame.rotation = UnitQuaternion::face_towards(&out, &up);
        hand
    }

    /// In the wrist's frame: along the last axis, unless the tool sticks out across it.
    fn outwards(&self) -> Vector3<f64> {
        let (anatomy, zero) = (self.anatomy, Positions::new());
        let carried = self.links.keys().filter(|link| **link != anatomy.wrist);
        let places: Vec<_> = carried.map(|link| self.middle(link, 0.0).coords).collect();
        let tool = places.iter().sum::<Vector3<f64>>() / places.len().max(1) as f64;
        let roll = anatomy.arm.last().map_or_else(Vector3::z, axis);
        if tool.norm() < 0.01 {
            let behind =
                anatomy.arm.iter().rev().map(|it| anatomy.between(&anatomy.wrist, &it.child.link, &zero));
            let behind = behind.map(|it| it.translation.vector.dot(&roll)).find(|along| along.abs() > 0.01);
            return roll * -behind.unwrap_or(-1.0).signum();
        }
        let nearest =
            if tool.dot(&roll).abs() > tool.norm() / 2.0 { roll } else { Vector3::ith(tool.iamax(), 1.0) };
        nearest * nearest.dot(&tool).signum()
    }

    /// A link's pose, when the controller's joint stands at `position`.
    pub fn pose(&self, link: &str, position: f64) -> Isometry3<f64> {
        // A second finger that mimics nothing moves alike, or if its range is the mirror image, the other way.
        let own = |joint: &&Joint| {
            let is_mirrored =
                self.joints[0].limit.lower == -joint.limit.upper && joint.limit.lower != -joint.limit.upper;
            (
                joint.name.clone(),
                (if is_mirrored { -position } else { position }).clamp(joint.limit.lower, joint.limit.upper),
            )
        };
        self.frame.inv_mul(&self.anatomy.between(
            &self.anatomy.wrist,
            link,
            &self.joints.iter().map(own).collect(),
        ))
    }

    /// Its corners in its own frame.
    pub fn corners(&self, link: &str) -> &[Point3<f64>] {
        self.links.get(link).and_then(Option::as_deref).unwrap_or_default()
    }

    pub fn points(&self, link: &str, position: f64) -> Points {
        let pose = self.pose(link, position);
        self.corners(link).iter().map(|it| pose * it).collect()
    }

    /// Of its geometry, or else its origin.
    pub fn middle(&self, link: &str, position: f64) -> Point3<f64> {
        match self.points(link, position) {
            points if points.is_empty() => self.pose(link, position) * Point3::origin(),
            points => Aabb::from_points(points).center(),
        }
    }

    pub fn links(&self) -> impl Iterator<Item = &'a str> {
        self.links.keys().copied()
    }

    pub fn moves(&self, link: &str) -> bool {
        !self.anatomy.is_fixed_to(link, &self.anatomy.wrist)
    }

    /// How far out the chosen links reach, frames without geometry too.
    pub fn furthest(&self, is_chosen: impl Fn(&str) -> bool, position: f64) -> f64 {
        let reach = |link| {
            self.points(link, position).into_iter().chain([self.pose(link, position) * Point3::origin()])
        };
        self.links().filter(|link| is_chosen(link)).flat_map(reach).map(|it| it.z).fold(0.0, f64::max)
    }

    /// Whether more than one finger moves.
    pub fn is_two_sided(&self) -> bool {
        let is_root = |it: &&Joint| {
            it.joint_type != JointType::Fixed
                && self.links.contains_key(it.parent.link.as_str())
                && !self.moves(&it.parent.link)
        };
        self.anatomy.model.joints.iter().filter(is_root).count() > 1
    }
}
