//! The ways in which a tool could take an object, best first.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, FRAC_PI_8};

use nalgebra::{Isometry3, Point3, Translation3, UnitQuaternion, Vector3};

use crate::{
    fault::{FaultKind, Result},
    motion::pointing_down,
    world::{Body, Object, Robot, Shape},
};

/// How much wider than the object the fingers open, from comfortable to the least that is safe.
pub(super) const CLEARANCES: [f64; 3] = [0.024, 0.012, 0.007];
/// For grasps from the side: slanted before level, and with the wrist towards the arm's base before away from it.
const LEANS: [f64; 5] = [FRAC_PI_4, -FRAC_PI_4, FRAC_PI_8, -FRAC_PI_8, FRAC_PI_2];
/// A shallow grasp has the fingertips this far below the top.
const SHALLOW: f64 = 0.009;
/// Fingertips stay this far above whatever the object stands on.
const TIP_CLEARANCE: f64 = 0.003;

#[derive(Clone, Copy)]
pub(super) struct Grasp {
    /// Of the tool centre point.
    pub pose: Isometry3<f64>,
    /// The object's width between the fingers.
    pub width: f64,
    /// The gap between the fingers on the way down.
    pub opening: f64,
}

/// Roomy before tight, and across the narrow side before the wide one.
pub(super) fn from_above(Object { name, body, evidence, .. }: &Object, robot: &Robot) -> Result<Vec<Grasp>> {
    let at =
        |height: f64, yaw: f64| pointing_down(Point3::new(body.position.x, body.position.y, height), yaw);
    let Some(finger) = robot.tool.finger else {
        if body.shape.is_hollow() {
            return Err(FaultKind::Impossible
                .because(format!("\"{name}\" is a container, with no top for the cup to seal on")));
        }
        return Ok(vec![Grasp { pose: at(body.top(), body.yaw), width: 0.0, opening: 0.0 }]);
    };

    // Just below the middle, which a ball needs, but never so deep that the palm meets the top.
    // A cup needs room between its mouth and the palm, to be poured.
    let depth = if body.shape == Shape::Cup { 0.35 } else { 0.8 } * finger.z;
    let height = (body.position.z - 0.01)
        .max(body.top() - depth)
        .max(body.bottom() + TIP_CLEARANCE.min(body.extent().z / 2.0));
    let turns = if body.is_round() { &[0.0, 1.0, 0.5, 1.5, 0.25, 0.75, 1.25, 1.75][..] } else { &[0.0, 1.0] };
    let width_at =
        |yaw: f64| 2.0 * body.reach((UnitQuaternion::from_euler_angles(0.0, 0.0, yaw) * Vector3::y()).xy());
    let mut sides: Vec<(f64, f64)> =
        turns.iter().map(|turn| body.yaw + turn * FRAC_PI_2).map(|yaw| (yaw, width_at(yaw))).collect();
    sides.sort_by(|a, b| a.1.total_cmp(&b.1));

    let widest = robot.gripper.max_width();
    sides.retain(|(_, width)| width + evidence.tolerance.max(0.004) <= widest);
    if sides.is_empty() {
        let advice =
            if body.shape.is_container() { "; it is a container, so put things in it instead" } else { "" };
        return Err(FaultKind::Impossible.because(format!(
            "\"{name}\" is too wide to pick: {:.0} mm give or take {:.0}, and the gripper opens {:.0} mm{advice}",
            body.extent().xy().min() * 1e3,
            evidence.tolerance * 1e3,
            widest * 1e3
        )));
    }
    let with = |clearance: f64| {
        sides.iter().map(move |&(yaw, width)| Grasp {
            pose: at(height, yaw),
            width,
            opening: (width + clearance).min(widest),
        })
    };
    Ok(CLEARANCES.into_iter().flat_map(with).collect())
}

/// What to try when none of those will do, in groups of falling merit: from the side, and then also off centre
/// and with the fingertips alone.
pub(super) fn second_best(from_above: &[Grasp], body: &Body) -> impl Iterator<Item = Vec<Grasp>> {
    // A finger would slip from a curved side.
    let shares = if body.is_round() { &[0.0][..] } else { &[0.0, 0.35, -0.35, 0.7, -0.7] };
    let shifted = |(share, is_shallow): (f64, bool)| {
        from_above.iter().map(move |grasp| {
            let along = (grasp.pose * Vector3::x()).xy();
            let rise = if is_shallow {
                (body.top() - SHALLOW - grasp.pose.translation.z).clamp(0.0, 0.01)
            } else {
                0.0
            };
            Grasp {
                pose: Translation3::from((along * share * body.reach(along)).push(rise)) * grasp.pose,
                ..*grasp
            }
        })
    };
    let depths = if body.shape == Shape::Sphere { &[false][..] } else { &[false, true] };
    let ways = depths.iter().flat_map(|is_shallow| shares.iter().map(move |share| (*share, *is_shallow)));
    let off_centre: Vec<Grasp> = ways.skip(1).flat_map(shifted).collect();
    let centred = LEANS.into_iter().map(move |angle| leant(from_above, angle));
    centred.chain([0.0].into_iter().chain(LEANS).map(move |angle| leant(&off_centre, angle)))
}

/// The same grasps, leant over about the line between the fingers.
fn leant(from_above: &[Grasp], angle: f64) -> Vec<Grasp> {
    let lean = |grasp: &Grasp| {
        let outwards = (grasp.pose * Vector3::x()).xy().dot(&grasp.pose.translation.vector.xy()).signum();
        Grasp { pose: grasp.pose * Isometry3::rotation(Vector3::y() * angle * outwards), ..*grasp }
    };
    from_above.iter().map(lean).collect()
}
