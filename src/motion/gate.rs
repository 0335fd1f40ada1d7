//! The one check that every trajectory passes on its way to an arm.

use super::{Move, Planner, path, timing};
use crate::{
    fault::{FaultKind, Result},
    hardware::Arm,
    stop::Stop,
};

/// How far an arm may be from where a move expects it, in any joint.
const START_TOLERANCE: f64 = 0.02;

/// An arm that takes only moves that pass the gate. The agent holds no other.
pub struct GatedArm {
    arm: Box<dyn Arm>,
    planner: Planner,
}

impl GatedArm {
    /// Puts the gate of the planner's robot in front of `arm`.
    pub fn new(arm: Box<dyn Arm>, planner: Planner) -> Self {
        Self { arm, planner }
    }

    /// Where the joints are now.
    pub fn joints(&mut self) -> Result<Vec<f64>> {
        let (joints, expected) = (self.arm.joints()?, self.planner.chain().joints.len());
        if joints.len() != expected || joints.iter().any(|position| !position.is_finite()) {
            return Err(
                FaultKind::Hardware.because(format!("the arm reports {joints:?} for its {expected} joints"))
            );
        }
        Ok(joints)
    }

    /// Whether the arm stands at these joint positions.
    pub fn is_at(&mut self, positions: &[f64]) -> Result<bool> {
        Ok(path::distance(&self.joints()?, positions) <= START_TOLERANCE)
    }

    /// Checks a move, makes it, and checks that the arm arrived.
    pub fn make(&mut self, planned: &Move, stop: &Stop) -> Result<()> {
        let now = self.joints()?;
        self.planner.clear(planned, &now)?;
        stop.check()?;
        self.arm.follow(&planned.trajectory, stop)?;
        // Controllers report success within tolerances of their own, which can be wide.
        if !self.is_at(planned.end())? {
            return Err(FaultKind::Hardware
                .because("the controller reported success, but the arm is not at the goal"));
        }
        Ok(())
    }
}

impl Planner {
    /// Checks a move from scratch, trusting nothing about how it was planned.
    pub(super) fn clear(&self, planned: &Move, now: &[f64]) -> Result<()> {
        self.objection(planned, now).map_or(Ok(()), |reason| {
            Err(FaultKind::Impossible.because(format!("the safety gate refused a move: {reason}")))
        })
    }

    fn objection(&self, Move { trajectory, load, obstacles }: &Move, now: &[f64]) -> Option<String> {
        let (points, joints) = (&trajectory.points, &self.chain().joints);
        let (Some(first), Some(last)) = (points.first(), points.last()) else {
            return Some("it is empty".into());
        };
        if points
            .iter()
            .any(|point| point.positions.len() != joints.len() || point.velocities.len() != joints.len())
        {
            return Some("it has the wrong number of joints".into());
        }
        // Comparisons and `max` both pass over NaN.
        let numbers = || points.iter().flat_map(|point| point.positions.iter().chain(&point.velocities));
        if let Some((_, joint)) = numbers().zip(joints.iter().cycle()).find(|(number, _)| !number.is_finite())
        {
            return Some(format!("it gives {} a value that is not a number", joint.name));
        }
        if path::distance(&first.positions, now) > START_TOLERANCE {
            return Some("it does not start where the arm is".into());
        }
        if first.velocities.iter().chain(&last.velocities).any(|velocity| *velocity != 0.0) {
            return Some("it does not start and end at rest".into());
        }
        for pair in points.windows(2) {
            let (from, to) = (&pair[0], &pair[1]);
            let seconds = to.time - from.time;
            if !seconds.is_normal() || seconds < 0.0 {
                return Some("its times do not increase".into());
            }
            if path::distance(&from.positions, &to.positions) > 3.0 * path::RESOLUTION {
                return Some("its points are too far apart to check for collisions".into());
            }
            for (joint, [speed, acceleration]) in joints.iter().zip(timing::strains(joints, from, to)) {
                let shares = [("speed", speed / self.speed), ("acceleration", acceleration)];
                if let Some((what, share)) = shares.into_iter().find(|(_, share)| *share > 1.0) {
                    return Some(format!("the {what} of {} would be {share:.2} times its limit", joint.name));
                }
            }
        }
        let path: Vec<_> = points.iter().map(|point| &point.positions).collect();
        self.problem_along(&path, load, obstacles)
    }
}

#[cfg(test)]
mod tests {
    use nalgebra::Point3;

    use super::*;
    use crate::{
        motion::{Load, Obstacles},
        world::{Robot, robot::Region},
    };

    #[test]
    fn each_kind_of_unsafe_move_is_refused() {
        let planner = Planner::new(Robot::simulated().unwrap(), 0.5).unwrap();
        let rest = planner.robot().arm.rest.clone();
        let goal = [&[0.0], &rest[1..]].concat();
        let good =
            planner.travel(&rest, &goal, &Load::default(), &Obstacles::fixed(planner.robot())).unwrap();
        planner.clear(&good, &rest).unwrap();
        assert!(planner.clear(&good, &goal).unwrap_err().message.contains("where the arm is"));

        let refusal = |spoil: &dyn Fn(&mut Move)| {
            let mut bad = good.clone();
            spoil(&mut bad);
            planner.clear(&bad, &rest).unwrap_err().message
        };
        assert!(
            refusal(&|bad| bad.trajectory.points.iter_mut().for_each(|point| point.time /= 3.0))
                .contains("shoulder_pan")
        );
        assert!(refusal(&|bad| bad.trajectory.points[5].time = 0.0).contains("times"));
        assert!(refusal(&|bad| bad.trajectory.points[5].positions[1] = f64::NAN).contains("shoulder_lift"));
        assert!(refusal(&|bad| bad.trajectory.points.truncate(20)).contains("at rest"));
        assert!(refusal(&|bad| drop(bad.trajectory.points.drain(10..60))).contains("too far apart"));

        let mut fenced = planner.robot().clone();
        fenced.keep_out.insert(
            "lamp".into(),
            Region { min: Point3::new(0.3, -0.1, 0.0), max: Point3::new(0.6, 0.1, 0.6) },
        );
        assert!(refusal(&|bad| bad.obstacles = Obstacles::fixed(&fenced)).contains("lamp"));
    }
}
