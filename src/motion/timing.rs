//! Gives a path its times, as short as each joint's limits on speed and acceleration allow.

use nalgebra::SVector;

use super::{
    KinematicChain,
    kinematics::{Joint, MOST_JOINTS},
    path,
};
use crate::hardware::{Trajectory, TrajectoryPoint};

/// A controller needs some speed and acceleration to spare, to correct its errors.
const HEADROOM: f64 = 1.1;
/// The share of a joint's acceleration that a bend may use. The rest is for changing pace.
const BENDING: f64 = 0.5;

type Vector = SVector<f64, MOST_JOINTS>;

/// The path at one posture, by its length in joint space.
struct Waypoint {
    /// From the one before.
    length: f64,
    tangent: Vector,
    curvature: Vector,
    /// The square of the speed along the path.
    energy: f64,
}

/// From rest to rest, at the share `speed` of the quickest pace.
pub(super) fn timed(chain: &KinematicChain, mut path: Vec<Vec<f64>>, speed: f64) -> Trajectory {
    path.dedup_by(|a, b| path::distance(a, b) < 1e-9);
    if let [only] = path.as_slice() {
        path.push(only.clone());
    }
    let mut waypoints = waypoints(&chain.joints, &path);
    for index in 1..waypoints.len() {
        let reachable = waypoints[index - 1].energy_after(waypoints[index].length, &chain.joints);
        waypoints[index].energy = waypoints[index].energy.min(reachable);
    }
    for index in (1..waypoints.len()).rev() {
        let stoppable = waypoints[index].energy_after(waypoints[index].length, &chain.joints);
        waypoints[index - 1].energy = waypoints[index - 1].energy.min(stoppable);
    }

    let (mut time, mut pace_before) = (0.0, 0.0);
    let point = |(positions, waypoint): (Vec<f64>, &Waypoint)| {
        let pace = waypoint.energy.sqrt();
        time += 2.0 * waypoint.length / (pace + std::mem::replace(&mut pace_before, pace)).max(1e-6);
        let velocities = waypoint.tangent.iter().take(positions.len()).map(|share| share * pace).collect();
        TrajectoryPoint { time, positions, velocities }
    };
    let points: Vec<_> = path.into_iter().zip(&waypoints).map(point).collect();

    // The passes above see the path only at its stations, so they may have asked a little too much.
    let strain = strain(&chain.joints, &points).max(1.0);
    Trajectory { points }.slowed(strain * HEADROOM / speed)
}

/// The same motion, at the share `speed` of the quickest pace that is even throughout.
pub(super) fn paced(joints: &[Joint], points: Vec<TrajectoryPoint>, speed: f64) -> Trajectory {
    let strain = strain(joints, &points);
    Trajectory { points }.slowed(strain * HEADROOM / speed)
}

/// How many times as long the motion must take to stay within the limits.
fn strain(joints: &[Joint], points: &[TrajectoryPoint]) -> f64 {
    let strains = points.windows(2).flat_map(|pair| strains(joints, &pair[0], &pair[1]));
    strains.fold(0.0, |most, [speed, acceleration]| speed.max(acceleration.sqrt()).max(most))
}

/// For each joint, the shares of its limits on speed and on acceleration that a step uses,
/// along the cubic that a trajectory controller runs.
pub(super) fn strains(
    joints: &[Joint],
    from: &TrajectoryPoint,
    to: &TrajectoryPoint,
) -> impl Iterator<Item = [f64; 2]> {
    joints.iter().enumerate().map(|(index, joint)| {
        let (seconds, first, last) = (to.time - from.time, from.velocities[index], to.velocities[index]);
        let mean = (to.positions[index] - from.positions[index]) / seconds;
        // At the share t of the step, the velocity is first + 2 a t + 3 b t².
        let (a, b) = (3.0 * mean - 2.0 * first - last, first + last - 2.0 * mean);
        let peak = if (0.0..1.0).contains(&(-a / (3.0 * b))) { first - a * a / (3.0 * b) } else { mean };
        let speed = peak.abs().max(first.abs()).max(last.abs());
        let acceleration = 2.0 * a.abs().max((a + 3.0 * b).abs()) / seconds;
        [speed / joint.speed, acceleration / joint.acceleration]
    })
}

/// Each with the most energy that its own direction and bend allow.
fn waypoints(joints: &[Joint], path: &[Vec<f64>]) -> Vec<Waypoint> {
    let step = |pair: &[Vec<f64>]| {
        let change = pair[1].iter().zip(&pair[0]).map(|(to, from)| to - from);
        let change = Vector::from_iterator(change.chain(std::iter::repeat(0.0)));
        let length = change.norm().max(1e-9);
        (length, change / length)
    };
    let steps: Vec<(f64, Vector)> = path.windows(2).map(step).collect();
    let inner = steps.windows(2).map(|pair| {
        let ((length, arriving), (onward, leaving)) = (pair[0], pair[1]);
        let tangent = (arriving * onward + leaving * length) / (length + onward);
        let curvature = (leaving - arriving) * 2.0 / (length + onward);
        let most = |(index, joint): (usize, &Joint)| {
            let by_speed = (joint.speed / arriving[index].abs().max(leaving[index].abs())).powi(2);
            by_speed.min(BENDING * joint.acceleration / curvature[index].abs())
        };
        Waypoint {
            length,
            tangent,
            curvature,
            energy: joints.iter().enumerate().map(most).fold(1e6, f64::min),
        }
    });
    let at_rest = |length, tangent| Waypoint { length, tangent, curvature: Vector::zeros(), energy: 0.0 };
    let first = steps.first().map(|(_, tangent)| at_rest(0.0, *tangent));
    let last = steps.last().map(|(length, tangent)| at_rest(*length, *tangent));
    first.into_iter().chain(inner).chain(last).collect()
}

impl Waypoint {
    /// After speeding up from here over `length`, as hard as the joints can.
    fn energy_after(&self, length: f64, joints: &[Joint]) -> f64 {
        let spare = |(index, joint): (usize, &Joint)| {
            (joint.acceleration - self.curvature[index].abs() * self.energy) / self.tangent[index].abs()
        };
        self.energy + 2.0 * length * joints.iter().enumerate().map(spare).fold(1e6, f64::min)
    }
}
