//! Gives a path its times, within each joint's limits on speed and acceleration.

use super::Chain;
use crate::hardware::{Trajectory, TrajectoryPoint};

/// No joint moves further than this between two points, so that checking the points checks the path.
pub(super) const RESOLUTION: f64 = 0.02;
/// The top speed of [`eased`], relative to an even pace.
const PEAK_PACE: f64 = 1.5;
/// Differences of samples read a little under the true peaks.
const HEADROOM: f64 = 1.1;

/// Shares of the way, from 0 to 1, at even times: slow, fast, slow. `steps` even ones would be fine enough.
pub(super) fn eased(steps: f64) -> impl Iterator<Item = f64> {
    let count = ((steps * PEAK_PACE).ceil() as u32).max(8);
    (0..=count).map(move |index| f64::from(index) / f64::from(count)).map(|t| t * t * (3.0 - 2.0 * t))
}

/// The largest difference in any one joint.
pub(super) fn distance(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| (a - b).abs()).fold(0.0, f64::max)
}

/// Eased samples of the straight line in joint space.
pub(super) fn line(from: &[f64], to: &[f64]) -> Vec<Vec<f64>> {
    let at = |share: f64| from.iter().zip(to).map(|(a, b)| a + (b - a) * share).collect();
    eased(distance(from, to) / RESOLUTION).map(at).collect()
}

/// Joins legs of eased samples, each at the quickest pace that `speed` times the limits allows.
pub(super) fn timed(chain: &Chain, legs: &[Vec<Vec<f64>>], speed: f64) -> Trajectory {
    let mut points: Vec<TrajectoryPoint> = Vec::new();
    for samples in legs {
        let mut tick: f64 = 0.005;
        for (index, joint) in chain.joints.iter().enumerate() {
            for window in samples.windows(3) {
                let (before, after) =
                    (window[1][index] - window[0][index], window[2][index] - window[1][index]);
                tick = tick
                    .max(before.abs().max(after.abs()) / joint.speed)
                    .max(((after - before).abs() / joint.acceleration).sqrt());
            }
        }
        tick *= HEADROOM / speed;

        let start = points.pop().map_or(0.0, |point| point.time);
        points.extend(samples.iter().enumerate().map(|(index, positions)| {
            let velocities = match (index.checked_sub(1), samples.get(index + 1)) {
                (Some(previous), Some(next)) => {
                    next.iter().zip(&samples[previous]).map(|(b, a)| (b - a) / (2.0 * tick)).collect()
                }
                _ => vec![0.0; positions.len()],
            };
            TrajectoryPoint { time: start + index as f64 * tick, positions: positions.clone(), velocities }
        }));
    }
    Trajectory { points }
}
