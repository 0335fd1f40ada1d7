//! Finds the table in a frame whose pose nobody knows.

use std::ops::Range;

use nalgebra::{Isometry3, Point3, Rotation3, Vector3};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::{
    fault::{FaultKind, Result},
    world::{Frame, Region},
};

const SAMPLES: usize = 900;
const TRIALS: usize = 400;
const FLATNESS: f64 = 0.005;
/// Nothing is seen this far under a table, in metres. A floor is further.
const JUST_UNDER: Range<f64> = 0.015..0.15;

/// Gives the frame a pose, and returns the table. The origin is on the table's plane under the camera,
/// with z up and x the way that the camera faces.
pub fn locate(frame: &mut Frame) -> Result<Region> {
    let (intrinsics, random) = (frame.intrinsics, &mut ChaCha8Rng::seed_from_u64(0));
    // An odd stride does not fall into columns.
    let known = frame.depth.iter().enumerate().step_by((frame.depth.len() / SAMPLES) | 1);
    let point = |(pixel, depth): (usize, &f32)| {
        intrinsics
            .unproject(
                (pixel % intrinsics.width) as f64,
                (pixel / intrinsics.width) as f64,
                f64::from(*depth),
            )
            .coords
    };
    let samples: Vec<Vector3<f64>> = known.filter(|(_, depth)| **depth > 0.0).map(point).collect();

    // A camera is aimed at its table. The floor may fill more of the picture, but it is further away.
    let weight = |point: &Vector3<f64>| {
        let sides = [intrinsics.width, intrinsics.height];
        let offset = |axis: usize| point[axis] / point.z * intrinsics.focal[axis] / sides[axis] as f64;
        (-8.0 * (offset(0).powi(2) + offset(1).powi(2))).exp() / point.z.powi(2)
    };
    let weights: Vec<f64> = samples.iter().map(weight).collect();

    let trial = |_| {
        let [a, b, c] = samples.choose_multiple_array(random)?;
        let normal = (b - a).cross(&(c - a)).try_normalize(1e-9)?;
        let up = normal * -normal.dot(&a).signum();
        let height = -up.dot(&a);
        let vote = |(point, weight): (&Vector3<f64>, &f64)| match up.dot(point) + height {
            above if above.abs() < FLATNESS => *weight,
            above if JUST_UNDER.contains(&-above) => -weight,
            _ => 0.0,
        };
        // The walls of a deep bin are seen aslant.
        Some((samples.iter().zip(&weights).map(vote).sum::<f64>() * up.z.abs().sqrt(), up, height))
    };
    let (_, up, height) = ((0..TRIALS).filter_map(trial).max_by(|a, b| a.0.total_cmp(&b.0)))
        .ok_or_else(|| FaultKind::Perception.because("the depth picture shows no table"))?;

    let forward = up.cross(&Vector3::x()).try_normalize(1e-3).unwrap_or_else(Vector3::z);
    let axes = Rotation3::from_basis_unchecked(&[forward, up.cross(&forward), up]);
    frame.pose = Isometry3::from_parts([0.0, 0.0, height].into(), axes.inverse().into());
    Ok(Region { min: Point3::new(-1.0, -1.0, 0.0), max: Point3::new(1.5, 1.0, 0.0) })
}
