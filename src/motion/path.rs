//! Paths in joint space, as lists of postures that lie close together.

use crate::hardware::Trajectory;

/// No joint moves further than this between two postures of a path.
pub(super) const RESOLUTION: f64 = 0.02;

/// Shares of the way from 0 to 1, no coarser than `steps` even ones, and finer where the arm is slow.
pub(super) fn eased(steps: f64) -> impl Iterator<Item = f64> {
    const WIDEST_STEP: f64 = 1.5;
    let count = ((steps * WIDEST_STEP).ceil() as u32).max(8);
    (0..=count).map(move |index| f64::from(index) / f64::from(count)).map(|t| t * t * (3.0 - 2.0 * t))
}

/// The largest difference in any one joint.
pub(super) fn distance(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| (a - b).abs()).fold(0.0, f64::max)
}

/// The index of the trajectory's point that is nearest to a posture.
pub(super) fn nearest(Trajectory { points }: &Trajectory, joints: &[f64]) -> Option<usize> {
    let gap = |index: &usize| distance(&points[*index].positions, joints);
    (0..points.len()).min_by(|a, b| gap(a).total_cmp(&gap(b)))
}

pub(super) fn between(from: &[f64], to: &[f64], share: f64) -> Vec<f64> {
    from.iter().zip(to).map(|(a, b)| a + (b - a) * share).collect()
}

pub(super) fn line(from: &[f64], to: &[f64]) -> Vec<Vec<f64>> {
    eased(distance(from, to) / RESOLUTION).map(|share| between(from, to, share)).collect()
}

/// Lines through the waypoints. Each corner is rounded as widely as `is_free` allows.
pub(super) fn blended(waypoints: &[Vec<f64>], is_free: impl Fn(&[Vec<f64>]) -> bool) -> Vec<Vec<f64>> {
    let mut path = Vec::from_iter(waypoints.first().cloned());
    let mut run_into = |piece: Vec<Vec<f64>>| {
        if let Some(straight) = path.last().zip(piece.first()).map(|(from, to)| line(from, to)) {
            path.extend(straight.into_iter().skip(1).chain(piece.into_iter().skip(1)));
        }
    };
    for corner in waypoints.windows(3) {
        let curves =
            [0.5, 0.25, 0.1].into_iter().map(|share| curve(&corner[0], &corner[1], &corner[2], share));
        run_into(curves.into_iter().find(|curve| is_free(curve)).unwrap_or_else(|| vec![corner[1].clone()]));
    }
    run_into(Vec::from_iter(waypoints.last().cloned()));
    path
}

/// A parabola round `corner` that takes up `share` of the shorter leg.
fn curve(before: &[f64], corner: &[f64], after: &[f64], share: f64) -> Vec<Vec<f64>> {
    let cut = share * distance(before, corner).min(distance(corner, after));
    let [from, to] = [before, after].map(|end| between(corner, end, cut / distance(corner, end).max(1e-12)));
    let count = ((2.0 * cut / RESOLUTION).ceil() as u32).max(8);
    let at = |t: f64| between(&between(&from, corner, t), &between(corner, &to, t), t);
    (0..=count).map(|index| at(f64::from(index) / f64::from(count))).collect()
}
