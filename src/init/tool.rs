//! Measures the end effector: where it grips, the room that it takes, and how far it opens.

use nalgebra::{Isometry3, Point3, Vector3};
use parry3d_f64::bounding_volume::{Aabb, BoundingVolume};

use super::{
    anatomy::{Anatomy, Positions},
    draft::Draft,
    fingers::{self, Fingers},
    hand::Hand,
    shapes::bounds_beyond,
};
use crate::world::{
    Region,
    robot::{GripperKind, ToolSpec},
};

/// Of a cup that the URDF does not show, in metres.
const CUP_LENGTH: f64 = 0.1;
const CUP_RADIUS: f64 = 0.008;
/// A cup's box ends this far short of its face.
const LIP: f64 = 0.003;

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
    let mut boxes = boxes(&hand, draft, fingers.as_ref(), center, palm);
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

/// Around all that is behind the palm. A link that reaches past it is left to these boxes and the fingers.
fn boxes(
    hand: &Hand,
    draft: &mut Draft,
    fingers: Option<&Fingers>,
    center: Point3<f64>,
    palm: f64,
) -> Vec<Aabb> {
    let widths = fingers.map_or(&[[0.0; 2]][..], |it| &it.widths);
    let (mut boxes, mut swept) = (Vec::new(), None::<Aabb>);
    let mut is_unknown = fingers.is_some_and(|it| it.is_estimate);
    for (link, corners) in &hand.links {
        let behind = widths.iter().filter_map(|[_, at]| bounds_beyond(&hand.points(link, *at), palm, false));
        let behind = behind.reduce(|a, b| a.merged(&b));
        if hand.moves(link) {
            swept = swept.into_iter().chain(behind).reduce(|a, b| a.merged(&b));
            continue;
        }
        let is_replaced = corners.is_none() || hand.points(link, 0.0).iter().any(|it| it.z > palm + 0.001);
        if is_replaced {
            draft.robot.arm.shapes.insert((*link).into(), Vec::new());
        }
        is_unknown |= corners.is_none();
        boxes.extend(behind.filter(|_| is_replaced || !hand.anatomy.is_below(&hand.anatomy.tool, link)));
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
