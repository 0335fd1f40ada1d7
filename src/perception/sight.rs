//! What a camera can see past the robot.

use nalgebra::{Isometry3, Point3, Vector2};
use parry3d_f64::{bounding_volume::BoundingVolume, shape::SharedShape};

use crate::world::{Body, Solid};

/// What comes nearer than this to the robot's outline may be cut off by it, in metres.
const MARGIN: f64 = 0.008;

/// Whether none of these solids comes between the eye and the body.
pub fn is_in_view(body: &Body, eye: Point3<f64>, solids: &[Solid]) -> bool {
    let corners = (0..8).flat_map(|eighth| {
        let (sin, cos) = (body.yaw + (f64::from(eighth) + 0.5) * std::f64::consts::FRAC_PI_4).sin_cos();
        let [along, across] = body.axes();
        let reach = |axis: Vector2<f64>| {
            let share = axis.dot(&Vector2::new(cos, sin));
            axis * (body.reach(axis) + MARGIN) * if body.is_round() { share * 1.08 } else { share.signum() }
        };
        let corner = body.position.xy() + reach(along) + reach(across);
        [body.bottom(), body.top()].map(|z| Point3::new(corner.x, corner.y, z))
    });
    SharedShape::convex_hull(&Vec::from_iter(corners.chain([eye]))).is_some_and(|shape| {
        let rays = Solid { pose: Isometry3::identity(), shape };
        let bounds = rays.bounds();
        !solids.iter().any(|solid| bounds.intersects(&solid.bounds()) && solid.touches(&rays))
    })
}
