//! Inverse kinematics by damped least squares.

use nalgebra::{Isometry3, Matrix6, SMatrix, Vector3, Vector6};

use super::{Chain, chain::MOST_JOINTS};

const ITERATIONS: usize = 80;
/// In metres and radians together.
const TOLERANCE: f64 = 1e-6;
/// Short steps keep the solution on the seed's side of the elbow and wrist.
const LARGEST_STEP: f64 = 0.3;

impl Chain {
    /// Joint positions near `seed` and within range that put the tool centre point at `target`.
    pub fn solve(&self, target: &Isometry3<f64>, seed: &[f64]) -> Option<Vec<f64>> {
        let mut positions = seed.to_vec();
        for _ in 0..ITERATIONS {
            let frames = self.frames(&positions);
            let tool = self.tool_from(&frames);
            let error = twist(
                target.translation.vector - tool.translation.vector,
                (target.rotation * tool.rotation.inverse()).scaled_axis(),
            );
            if error.norm() < TOLERANCE {
                return Some(positions);
            }

            let mut jacobian = SMatrix::<f64, 6, MOST_JOINTS>::zeros();
            for (index, (joint, frame)) in self.joints.iter().zip(&frames[1..]).enumerate() {
                let axis = frame.rotation * *joint.axis;
                let lever = tool.translation.vector - frame.translation.vector;
                let column = if joint.slides {
                    twist(axis, Vector3::zeros())
                } else {
                    twist(axis.cross(&lever), axis)
                };
                jacobian.set_column(index, &column);
            }
            // Damping that fades with the error is steady far away and quick at the end.
            let damping = Matrix6::identity() * (0.02 * error.norm_squared() + 1e-9);
            let step =
                jacobian.transpose() * (jacobian * jacobian.transpose() + damping).cholesky()?.solve(&error);
            let scale = (LARGEST_STEP / step.amax()).min(1.0);
            for ((position, joint), change) in positions.iter_mut().zip(&self.joints).zip(&step) {
                *position = (*position + change * scale).clamp(joint.range[0], joint.range[1]);
            }
        }
        None
    }
}

fn twist(linear: Vector3<f64>, angular: Vector3<f64>) -> Vector6<f64> {
    Vector6::new(linear.x, linear.y, linear.z, angular.x, angular.y, angular.z)
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};

    use super::*;
    use crate::world::Robot;

    #[test]
    fn it_finds_poses_near_the_seed_and_not_those_out_of_reach() {
        let robot = Robot::simulated().unwrap();
        let (chain, rest) = (Chain::new(&robot).unwrap(), &robot.arm.rest);
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        for _ in 0..200 {
            let wanted: Vec<f64> =
                rest.iter().map(|position| position + random.random_range(-0.4..0.4)).collect();
            let found = chain.solve(&chain.tool(&wanted), rest).unwrap();
            assert!(
                (chain.tool(&found).translation.vector - chain.tool(&wanted).translation.vector).norm()
                    < 1e-5
            );
            assert_eq!(chain.past_range(&found, 0.0), None);
        }
        assert_eq!(chain.solve(&Isometry3::translation(3.0, 0.0, 0.0), rest), None);
    }
}
