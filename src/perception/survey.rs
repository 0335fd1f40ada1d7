//! Measures the table as the camera sees it, which shows a wrong calibration.

use nalgebra::{Matrix3, Point3, Vector3};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::world::{Frame, Region};

/// Planes are tried through this many triples of them.
const TRIALS: usize = 300;
/// A third of the points must be this near to a plane for it to be a surface.
const FLATNESS: f64 = 0.005;

/// How the table as seen differs from the table as stated.
#[derive(Clone, Copy, Debug)]
pub struct Survey {
    /// How much too high its middle seems, in metres.
    pub height_error: f64,
    /// Its slope, in radians.
    pub tilt: f64,
}

/// Finds the table however far it is from its stated place, if a third of what is in view of it is
/// bare. Least squares alone would be tilted by the floors of bins.
pub fn survey(frame: &Frame, table: &Region) -> Option<Survey> {
    let points = frame.block_means().map(|point| frame.pose * point);
    let samples: Vec<_> = points.filter(|point| table.spans(point.xy(), 0.0)).collect();
    let random = &mut ChaCha8Rng::seed_from_u64(0);

    let scored = |plane: Vector3<f64>| {
        let mut distances: Vec<_> = samples.iter().map(|point| height_over(&plane, point).abs()).collect();
        (*distances.select_nth_unstable_by(samples.len() / 3, f64::total_cmp).1, plane)
    };
    let trials = (0..TRIALS).filter_map(|_| plane_through(samples.choose_multiple(random, 3)));
    let (spread, rough) =
        trials.map(scored).min_by(|a, b| a.0.total_cmp(&b.0)).filter(|it| it.0 < FLATNESS)?;
    let is_on_it = |point: &&Point3<f64>| height_over(&rough, point).abs() <= (5.0 * spread).max(0.001);
    let plane = plane_through(samples.iter().filter(is_on_it))?;
    Some(Survey { height_error: -height_over(&plane, &table.center()), tilt: plane.xy().norm().atan() })
}

/// The a, b and c of z = ax + by + c, by least squares.
fn plane_through<'a>(points: impl Iterator<Item = &'a Point3<f64>>) -> Option<Vector3<f64>> {
    let (mut normal, mut target) = (Matrix3::zeros(), Vector3::zeros());
    for point in points {
        let row = point.xy().coords.push(1.0);
        normal += row * row.transpose();
        target += row * point.z;
    }
    (normal.determinant() > 1e-9).then(|| normal.lu().solve(&target))?
}

fn height_over(plane: &Vector3<f64>, point: &Point3<f64>) -> f64 {
    point.z - plane.dot(&point.xy().coords.push(1.0))
}

#[cfg(test)]
mod tests {
    use std::f64::consts::PI;

    use nalgebra::Isometry3;
    use rand::Rng;

    use super::*;
    use crate::world::Intrinsics;

    /// Straight down from a metre up, with the floor of a bin over two fifths of the view.
    fn seen(error: Isometry3<f64>, noise: f32) -> Option<Survey> {
        let intrinsics = Intrinsics { width: 100, height: 100, focal: [200.0; 2], center: [50.0; 2] };
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let depth = (0..10_000)
            .map(|index| if index < 4000 { 0.994 } else { 1.0 } + random.random_range(-noise..=noise));
        let pose = error * Isometry3::new(Vector3::z(), Vector3::x() * PI);
        let table = Region { min: Point3::new(-0.3, -0.3, 0.0), max: Point3::new(0.3, 0.3, 0.0) };
        survey(&Frame { intrinsics, pose, color: Vec::new(), depth: depth.collect() }, &table)
    }

    #[test]
    fn a_wrong_pose_is_measured_despite_a_bin_and_noise() {
        for (height, degrees) in [(0.0, 0.0), (0.08, 0.0), (-0.01, 3.0_f64)] {
            let survey =
                seen(Isometry3::new(Vector3::z() * height, Vector3::y() * degrees.to_radians()), 0.001)
                    .unwrap();
            assert!((survey.height_error - height).abs() < 5e-4, "{survey:?}");
            assert!((survey.tilt.to_degrees() - degrees).abs() < 0.1, "{survey:?}");
        }
    }

    #[test]
    fn noise_or_a_view_of_something_else_is_no_table() {
        assert!(seen(Isometry3::identity(), 0.2).is_none());
        assert!(seen(Isometry3::translation(5.0, 0.0, 0.0), 0.0).is_none());
    }
}
