//! The ways in which a tool could take an object, best first.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4};

use nalgebra::{Isometry3, Point3, UnitQuaternion, Vector3};

use super::stage::pointing_down;
use crate::{
    fault::{FaultKind, Result},
    world::{Object, Robot},
};

/// How much wider than the object the fingers open, from comfortable to the least that is safe.
pub(super) const CLEARANCES: [f64; 3] = [0.024, 0.012, 0.007];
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
        if body.shape.is_container() {
            return Err(FaultKind::Impossible
                .because(format!("\"{name}\" is a container, with no top for the cup to seal on")));
        }
        return Ok(vec![Grasp { pose: at(body.top(), body.yaw), width: 0.0, opening: 0.0 }]);
    };

    // Just below the middle, which a ball needs, but never so deep that the palm meets the top.
    let height = (body.position.z - 0.01)
        .max(body.top() - 0.8 * finger.z)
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

/// The same grasps, leant over about the line between the fingers: slanted before level, and with the
/// wrist towards the arm's base before away from it. A cup has none.
pub(super) fn from_the_side(from_above: &[Grasp], robot: &Robot) -> Vec<Grasp> {
    let leant = |angle: f64| {
        from_above.iter().map(move |grasp| {
            let outwards = (grasp.pose * Vector3::x()).xy().dot(&grasp.pose.translation.vector.xy()).signum();
            Grasp { pose: grasp.pose * Isometry3::rotation(Vector3::y() * angle * outwards), ..*grasp }
        })
    };
    let angles = [FRAC_PI_4, -FRAC_PI_4, FRAC_PI_2].into_iter().filter(|_| robot.tool.finger.is_some());
    angles.flat_map(leant).collect()
}
