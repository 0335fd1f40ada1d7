//! Sifts the bare table from what stands on it, before the camera's pose is known.

use std::ops::Range;

use nalgebra::{Point3, Vector3};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

const TRIALS: usize = 300;
/// In metres.
const FLATNESS: f64 = 0.0015;
/// A plane with points this far under it is the floor of a bin or a tray.
const JUST_UNDER: Range<f64> = 0.003..0.03;

/// Of points in the optical frame, those on the lowest wide plane.
pub fn bare_table(mut points: Vec<Point3<f64>>) -> Vec<Point3<f64>> {
    let random = &mut ChaCha8Rng::seed_from_u64(0);
    let height = |(up, on): &(Vector3<f64>, Point3<f64>), point: &Point3<f64>| up.dot(&(point - on));
    let trial = |_| {
        let [a, b, c] = points.choose_multiple_array(random)?;
        let normal = (b - a).cross(&(c - a)).try_normalize(1e-9)?;
        Some((normal * -normal.dot(&a.coords).signum(), a))
    };
    let best = (0..TRIALS).filter_map(trial).max_by_key(|plane| {
        let vote = |point| match height(plane, point) {
            above if above.abs() < FLATNESS => 1,
            above if JUST_UNDER.contains(&-above) => -2,
            _ => 0,
        };
        points.iter().map(vote).sum::<i32>()
    });
    points.retain(|point| best.is_some_and(|plane| height(&plane, point).abs() < 2.0 * FLATNESS));
    points
}
