//! Rounds the corner between two moves, by starting the second before the first has ended.
//!
//! A bend in the path itself would be slower than stopping, since its curvature sets in all at once.

use super::{Planner, path::RESOLUTION, timing};
use crate::hardware::{Trajectory, TrajectoryPoint};

/// Each move may be slowed by one of these factors, which leaves more acceleration to the other.
const SLOWINGS: [f64; 3] = [1.0, 1.2, 1.5];

/// Both as one, if that is quicker. Nothing is checked. They overlap for at most so many metres of each.
pub fn blend(planner: &Planner, moves: [&Trajectory; 2], reach: [f64; 2]) -> Option<Trajectory> {
    let [first, second] = moves;
    let place = |point: &TrajectoryPoint| planner.chain().tool(&point.positions).translation.vector;
    let corner = place(first.points.last()?);
    let near = |reach: f64| move |point: &&TrajectoryPoint| (place(point) - corner).norm() <= reach;
    let ending = first.duration() - first.points.iter().rev().take_while(near(reach[0])).last()?.time;
    let beginning = second.points.iter().take_while(near(reach[1])).last()?.time;

    let blends = SLOWINGS.into_iter().flat_map(|a| SLOWINGS.map(|b| (a, b))).map(|(a, b)| {
        let moves = [first.clone().slowed(a), second.clone().slowed(b)];
        timing::paced(
            &planner.chain().joints,
            overlaid(&moves, (ending * a).min(beginning * b)),
            planner.speed,
        )
    });
    let best = blends.min_by(|a, b| a.duration().total_cmp(&b.duration()))?;
    (best.duration() < first.duration() + second.duration()).then_some(best)
}

/// The sum of two motions, of which the second begins `overlap` seconds before the first ends.
fn overlaid([first, second]: &[Trajectory; 2], overlap: f64) -> Vec<TrajectoryPoint> {
    let (delay, corner) = (first.duration() - overlap, first.end());
    let fastest = |it: &Trajectory| {
        it.points.iter().flat_map(|it| &it.velocities).fold(0.0, |most, it| it.abs().max(most))
    };
    let duration = delay + second.duration();
    let steps = (duration * (fastest(first) + fastest(second)) / (2.0 * RESOLUTION)).ceil().max(32.0);
    let point = |step: u32| {
        let time = if f64::from(step) == steps { duration } else { duration * f64::from(step) / steps };
        let (a, b) = (along(first, time), along(second, time - delay));
        let positions = (0..corner.len()).map(|joint| a[joint].0 + b[joint].0 - corner[joint]).collect();
        let is_moving = f64::from(step) != steps;
        let velocities =
            (0..corner.len()).map(|joint| if is_moving { a[joint].1 + b[joint].1 } else { 0.0 }).collect();
        TrajectoryPoint { time, positions, velocities }
    };
    (0..=steps as u32).map(point).collect()
}

/// Each joint's position and velocity at `time`, on the cubic that a trajectory controller runs.
fn along(trajectory: &Trajectory, time: f64) -> Vec<(f64, f64)> {
    let points = &trajectory.points;
    let next = points.partition_point(|point| point.time <= time);
    let (Some(from), Some(to)) = (points[..next].last(), points.get(next)) else {
        return trajectory.positions_at(time).into_iter().map(|position| (position, 0.0)).collect();
    };
    let (seconds, t) = (to.time - from.time, (time - from.time) / (to.time - from.time));
    let joint = |joint: usize| {
        let (first, last) = (from.velocities[joint], to.velocities[joint]);
        let mean = (to.positions[joint] - from.positions[joint]) / seconds;
        let (a, b) = (3.0 * mean - 2.0 * first - last, first + last - 2.0 * mean);
        (from.positions[joint] + seconds * t * (first + t * (a + t * b)), first + t * (2.0 * a + 3.0 * t * b))
    };
    (0..from.positions.len()).map(joint).collect()
}
