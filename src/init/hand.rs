//! Measures the end effector: where it grips, the room that it takes, and how far it opens.
//!
//! Points are in the hand's frame, which is at the wrist, has its z out of the tool, and its y across the fingers.

use std::collections::BTreeMap;

use nalgebra::{Isometry3, Point3, UnitQuaternion, Vector3};
use parry3d_f64::bounding_volume::{Aabb, BoundingVolume};
use urdf_rs::{Joint, JointType};

use super::{
    anatomy::{Anatomy, Positions, axis},
    draft::Draft,
    fingers::{self, Fingers},
    shapes::{self, Points, bounds_beyond},
};
use crate::world::{
    Region,
    robot::{GripperKind, ToolSpec},
    urdf::is_driven,
};

/// Of a cup that the URDF does not show, in metres.
const CUP_LENGTH: f64 = 0.1;
const CUP_RADIUS: f64 = 0.008;
/// A cup's box ends this far short of its face.
const LIP: f64 = 0.003;

/// The links from the wrist on.
pub struct Hand<'a> {
    pub anatomy: &'a Anatomy,
    /// The hand's frame in the wrist's.
    frame: Isometry3<f64>,
    /// In each link's own frame; none if its mesh cannot be read.
    links: BTreeMap<&'a str, Option<Points>>,
    /// The driven joints. The controller's is the first.
    pub joints: Vec<&'a Joint>,
}

/// Fills in `tool`, and the gripper's joint and widths.
pub fn measure(anatomy: &Anatomy, draft: &mut Draft) {
    let mut hand = Hand::new(anatomy, draft);
    let fingers = hand.joints.first().copied().map(|joint| {
        hand.frame *= Isometry3::rotation(Vector3::z() * fingers::bearing(&hand, joint));
        let fingers = fingers::measured(&hand, joint).unwrap_or_else(|| {
            let why = "The fingers have no meshes, so their size comes from their joints. Measure them.";
            draft.guess("tool", why);
            draft.guess("gripper.widths", "Measure the gap at a few positions of the joint.");
            fingers::estimated(&hand, joint)
        });
        draft.robot.gripper.joint = Some(joint.name.clone());
        fingers
    });
    let (center, palm) = match &fingers {
        Some(Fingers { center, size, .. }) => (*center, center.z - size.z),
        None => {
            let is_cup = |link: &&str| ["cup", "suction", "vacuum"].iter().any(|word| link.contains(word));
            let beyond = if hand.links.keys().any(is_cup) { LIP } else { CUP_LENGTH };
            let face = hand.furthest(|_| true, 0.0) + beyond;
            draft.guess(
                "tool",
                "The URDF has no fingers that move, so this is a suction cup. Describe your own tool.",
            );
            (Point3::new(0.0, 0.0, face), face - LIP)
        }
    };
    let mut boxes = hand.boxes(draft, fingers.as_ref(), center, palm);
    if fingers.is_none() {
        boxes.push(Aabb::new(
            Point3::new(-CUP_RADIUS, -CUP_RADIUS, 0.0),
            Point3::new(CUP_RADIUS, CUP_RADIUS, palm),
        ));
    }
    let is_needed = |it: &&Aabb| boxes.iter().all(|other| other == *it || !other.loosened(1e-4).contains(it));
    let region = |it: &Aabb| Region { min: it.mins - center.coords, max: it.maxs - center.coords };
    let wrist = anatomy.between(&anatomy.tool, &anatomy.wrist, &Positions::new());
    draft.robot.tool = ToolSpec {
        center: (wrist * hand.frame * Isometry3::from(center.coords)).into(),
        body: boxes.iter().filter(is_needed).map(region).collect(),
        finger: fingers.as_ref().map(|it| it.size),
    };
    match fingers {
        Some(fingers) => draft.robot.gripper.widths = fingers.widths,
        None => {
            let gripper = &mut draft.robot.gripper;
            (gripper.kind, gripper.joint, gripper.widths) = (GripperKind::Suction, None, Vec::new());
        }
    }
}

impl<'a> Hand<'a> {
    fn new(anatomy: &'a Anatomy, draft: &mut Draft) -> Self {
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

    /// Around all that is behind the palm. A link that reaches past it is left to these boxes and the fingers.
    fn boxes(
        &self,
        draft: &mut Draft,
        fingers: Option<&Fingers>,
        center: Point3<f64>,
        palm: f64,
    ) -> Vec<Aabb> {
        let widths = fingers.map_or(&[[0.0; 2]][..], |it| &it.widths);
        let (mut boxes, mut swept) = (Vec::new(), None::<Aabb>);
        let mut is_unknown = fingers.is_some_and(|it| it.is_estimate);
        for (link, corners) in &self.links {
            let behind =
                widths.iter().filter_map(|[_, at]| bounds_beyond(&self.points(link, *at), palm, false));
            let behind = behind.reduce(|a, b| a.merged(&b));
            if self.moves(link) {
                swept = swept.into_iter().chain(behind).reduce(|a, b| a.merged(&b));
                continue;
            }
            let is_replaced =
                corners.is_none() || self.points(link, 0.0).iter().any(|it| it.z > palm + 0.001);
            if is_replaced {
                draft.robot.arm.shapes.insert((*link).into(), Vec::new());
            }
            is_unknown |= corners.is_none();
            boxes.extend(behind.filter(|_| is_replaced || !self.anatomy.is_below(&self.anatomy.tool, link)));
        }
        let half =
            Vector3::new(0.03, widths.last().map_or(0.0, |[width, _]| width / 2.0).max(0.015) + 0.015, 0.0);
        let (start, end) = if fingers.is_some() { (0.0, palm) } else { (-0.03, palm + LIP - CUP_LENGTH) };
        let guessed =
            Aabb::new(center.xy().coords.push(start).into(), center.xy().coords.push(end.max(0.0)).into());
        boxes.extend(
            swept.into_iter().chain(is_unknown.then(|| Aabb::new(guessed.mins - half, guessed.maxs + half))),
        );
        boxes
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
