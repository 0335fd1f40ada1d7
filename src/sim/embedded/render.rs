//! Draws solids into an RGB-D frame by casting a ray through each pixel.

use std::ops::Range;

use nalgebra::{Isometry3, Point3, Vector3};
use parry3d_f64::{query::Ray, shape::Cylinder};

use crate::{
    sim::workcell::SKY,
    world::{Frame, Intrinsics, Solid, color::Rgb},
};

/// Nothing nearer to the camera is drawn.
const NEAREST: f64 = 0.05;
/// The share of light that reaches a face turned away from the lamp.
const AMBIENT: f64 = 0.76;

/// A frame that shows nothing yet.
pub fn blank(intrinsics: Intrinsics, pose: Isometry3<f64>) -> Frame {
    let pixels = intrinsics.width * intrinsics.height;
    Frame { intrinsics, pose, color: vec![SKY; pixels], depth: vec![f32::NAN; pixels] }
}

/// Draws a solid wherever it is nearer than what the frame shows.
pub fn draw(frame: &mut Frame, solid: &Solid, rgb: Rgb) {
    let Some((columns, rows)) = bounding_box(frame, solid) else { return };
    let to_solid = solid.pose.inv_mul(&frame.pose);
    let (origin, turn) = (Point3::from(to_solid.translation.vector), to_solid.rotation.to_rotation_matrix());
    // Its z is 1, so that a level face shows its colour in full.
    let lamp = solid.pose.inverse_transform_vector(&Vector3::new(0.35, 0.2, 1.0));
    let cylinder = solid.shape.as_cylinder();

    for row in rows {
        for column in columns.clone() {
            // The direction's z is 1 in the camera's frame, so a hit's parameter is its depth.
            let ray =
                Ray::new(origin, turn * frame.intrinsics.unproject(column as f64, row as f64, 1.0).coords);
            let hit = match cylinder {
                Some(cylinder) => hit_cylinder(cylinder, &ray),
                None => solid
                    .shape
                    .cast_local_ray_and_get_normal(&ray, f64::MAX, true)
                    .map(|hit| (hit.time_of_impact, hit.normal)),
            };
            let pixel = row * frame.intrinsics.width + column;
            let is_hidden = |depth: f64| depth < NEAREST || depth as f32 >= frame.depth[pixel];
            if let Some((depth, normal)) = hit.filter(|(depth, _)| !is_hidden(*depth)) {
                let light = AMBIENT + (1.0 - AMBIENT) * normal.dot(&lamp).clamp(0.0, 1.0);
                frame.color[pixel] = rgb.map(|level| (f64::from(level) * light + 0.5) as u8);
                frame.depth[pixel] = depth as f32;
            }
        }
    }
}

/// The columns and rows that a solid could cover.
fn bounding_box(frame: &Frame, solid: &Solid) -> Option<(Range<usize>, Range<usize>)> {
    let bounds = solid.moved(&frame.pose.inverse()).bounds();
    if bounds.maxs.z < NEAREST {
        return None;
    }
    let span = |axis: usize, pixels: usize| {
        let depths = [bounds.mins.z.max(NEAREST), bounds.maxs.z];
        let pixel = |offset: f64| {
            depths.map(|depth| offset / depth * frame.intrinsics.focal[axis] + frame.intrinsics.center[axis])
        };
        let ([a, b], [c, d]) = (pixel(bounds.mins[axis]), pixel(bounds.maxs[axis]));
        (a.min(b) as usize).min(pixels)..((c.max(d) + 1.0) as usize).min(pixels)
    };
    Some((span(0, frame.intrinsics.width), span(1, frame.intrinsics.height)))
}

/// parry casts rays at cylinders by iteration, which is too slow for every pixel of a plate.
fn hit_cylinder(&Cylinder { half_height, radius }: &Cylinder, ray: &Ray) -> Option<(f64, Vector3<f64>)> {
    let (origin, direction) = (ray.origin.coords.xz(), ray.dir.xz());
    let (a, b) = (direction.norm_squared().max(1e-18), origin.dot(&direction));
    let discriminant = b * b - a * (origin.norm_squared() - radius * radius);
    if discriminant < 0.0 {
        return None;
    }
    let side = [-1.0, 1.0].map(|sign| (-b + sign * discriminant.sqrt()) / a);
    let caps = [-1.0, 1.0].map(|sign| (sign * half_height.copysign(ray.dir.y) - ray.origin.y) / ray.dir.y);
    let entry = side[0].max(caps[0]);
    (entry <= side[1].min(caps[1])).then(|| {
        let point = ray.point_at(entry);
        let outwards = Vector3::new(point.x, 0.0, point.z) / radius;
        (entry, if side[0] > caps[0] { outwards } else { Vector3::y() * -ray.dir.y.signum() })
    })
}
