//! Inverse kinematics by damped least squares.

use std::f64::consts::TAU;

use nalgebra::{Isometry3, Matrix6, Vector3, Vector6};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{
    KinematicChain,
    kinematics::{Joint, MOST_JOINTS},
};

const ITERATIONS: usize = 80;
/// In metres and radians together.
const TOLERANCE: f64 = 1e-6;
/// Five joints reach a pose only as exactly as the URDF's right angles are written.
const FIVE_JOINT_TOLERANCE: f64 = 1e-3;
/// Short steps keep the solution on the seed's side of the elbow and wrist.
const SHORT_STEP: f64 = 0.3;
const LONG_STEP: f64 = 1.5;
/// A descent ends after this many steps that each mend under a twentieth of the error.
const PATIENCE: usize = 4;
const RESTARTS: usize = 100;

impl KinematicChain {
    /// Joint positions near `seed` and within range that put the tool centre point at `target`.
    pub fn solve(&self, target: &Isometry3<f64>, seed: &[f64]) -> Option<Vec<f64>> {
        self.descend(target, seed.to_vec(), &self.ranges(), SHORT_STEP)
    }

    /// Like [`solve`](Self::solve), but starts again from anywhere that is within `roam` of the seed in
    /// each joint. A flip of the wrist takes half a turn, so a lesser `roam` rules that out.
    pub fn search(&self, target: &Isometry3<f64>, seed: &[f64], roam: f64) -> Option<Vec<f64>> {
        let around = |(joint, at): (&Joint, &f64)| {
            [at - roam, at + roam].map(|end| end.clamp(joint.range[0], joint.range[1]))
        };
        let ranges: Vec<_> = self.joints.iter().zip(seed).map(around).collect();
        let descend = |start| self.descend(target, start, &ranges, LONG_STEP);
        descend(seed.to_vec()).or_else(|| {
            let mut random = ChaCha8Rng::seed_from_u64(0);
            let mut anywhere =
                || ranges.iter().map(|[low, high]| random.random_range(*low..=*high)).collect();
            (0..RESTARTS).find_map(|_| descend(anywhere()))
        })
    }

    fn descend(
        &self,
        target: &Isometry3<f64>,
        mut positions: Vec<f64>,
        ranges: &[[f64; 2]],
        largest_step: f64,
    ) -> Option<Vec<f64>> {
        let (mut least, mut stalls) = (f64::INFINITY, 0);
        for _ in 0..ITERATIONS {
            let (error, mut columns) = self.error_and_jacobian(target, &positions);
            let size = error.norm();
            if size < TOLERANCE {
                return Some(positions);
            }
            stalls = if size < 0.95 * least { 0 } else { stalls + 1 };
            least = least.min(size);
            if stalls == PATIENCE {
                return (positions.len() < 6 && size < FIVE_JOINT_TOLERANCE).then_some(positions);
            }

            // Damping that fades with the error is steady far away and quick at the end.
            let mut normal = Matrix6::identity() * (0.02 * size * size + 1e-9);
            for ((column, position), [low, high]) in columns.iter_mut().zip(&positions).zip(ranges) {
                // A joint that is pressed against its limit leaves the work to the others.
                let pull = column.dot(&error);
                if (position <= low && pull < 0.0) || (position >= high && pull > 0.0) {
                    column.fill(0.0);
                }
                normal += *column * column.transpose();
            }
            let force = normal.cholesky()?.solve(&error);
            let steps = columns.map(|column| column.dot(&force));
            let scale = largest_step / steps.iter().fold(largest_step, |most, step| most.max(step.abs()));
            for ((position, step), [low, high]) in positions.iter_mut().zip(steps).zip(ranges) {
                *position += step * scale;
                let excess = *position - position.clamp(*low, *high);
                // Only a search may come round from the other end of a range.
                let wraps = excess != 0.0 && largest_step == LONG_STEP && high - low >= TAU;
                *position =
                    if wraps { *position - TAU.copysign(excess) } else { position.clamp(*low, *high) };
            }
        }
        None
    }

    /// The twist from the tool to `target`, and the twist that each joint gives the tool.
    fn error_and_jacobian(
        &self,
        target: &Isometry3<f64>,
        positions: &[f64],
    ) -> (Vector6<f64>, [Vector6<f64>; MOST_JOINTS]) {
        let frames = self.frames(positions);
        let tool = self.tool_from(&frames);
        let mut columns = [Vector6::zeros(); MOST_JOINTS];
        for (axis, frame) in self.axes.iter().zip(&frames[1..]) {
            let direction = frame.rotation * *axis.direction * axis.multiplier;
            columns[axis.joint] += if axis.slides {
                twist(direction, Vector3::zeros())
            } else {
                twist(direction.cross(&(tool.translation.vector - frame.translation.vector)), direction)
            };
        }
        let turn = target.rotation * tool.rotation.inverse();
        (twist(target.translation.vector - tool.translation.vector, turn.scaled_axis()), columns)
    }
}

fn twist(linear: Vector3<f64>, angular: Vector3<f64>) -> Vector6<f64> {
    Vector6::new(linear.x, linear.y, linear.z, angular.x, angular.y, angular.z)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::Robot;

    #[test]
    fn it_finds_poses_near_the_seed_and_not_those_out_of_reach() {
        let robot = Robot::simulated().unwrap();
        let (chain, rest) = (KinematicChain::new(&robot).unwrap(), &robot.arm.rest);
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        for _ in 0..200 {
            let wanted: Vec<f64> =
                rest.iter().map(|position| position + random.random_range(-0.4..0.4)).collect();
            let found = chain.solve(&chain.tool(&wanted), rest).unwrap();
            assert!(
                (chain.tool(&found).translation.vector - chain.tool(&wanted).translation.vector).norm()
                    < 1e-5
            );
            assert_eq!(chain.check_ranges(&found, 0.0), Ok(()));
        }
        assert_eq!(chain.solve(&Isometry3::translation(3.0, 0.0, 0.0), rest), None);
    }

    #[test]
    fn a_search_finds_any_reachable_pose_and_keeps_within_its_bounds() {
        let robot = Robot::simulated().unwrap();
        let (chain, rest) = (KinematicChain::new(&robot).unwrap(), &robot.arm.rest);
        let mut random = ChaCha8Rng::seed_from_u64(2);
        for _ in 0..200 {
            let wanted: Vec<f64> = chain
                .joints
                .iter()
                .map(|joint| random.random_range(joint.range[0]..joint.range[1]))
                .collect();
            let target = chain.tool(&wanted);
            let found = chain.search(&target, rest, f64::INFINITY).unwrap();
            assert!(chain.error_and_jacobian(&target, &found).0.norm() < TOLERANCE);
            assert_eq!(chain.check_ranges(&found, 0.0), Ok(()));
            let near = chain.search(&target, rest, 1.5);
            assert!(near.is_none_or(|near| crate::motion::path::distance(&near, rest) <= 1.5 + 1e-9));
        }
    }
}
