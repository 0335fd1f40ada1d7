//! Some drivers report a continuous joint wrapped to one turn, and others count its turns. The planner sees neither.

use std::f64::consts::{PI, TAU};

use urdf_rs::JointType;

use crate::{
    motion::KinematicChain,
    world::{Robot, urdf},
};

/// A joint that has come further than this between two readings was moved by somebody else.
const CONTINUOUS: f64 = 1.0;

/// Gives each joint's position as the planner counts it.
pub struct Turns(Vec<Option<Winding>>);

struct Winding {
    /// None if the joint may go round for ever.
    range: Option<[f64; 2]>,
    rest: f64,
    last: Option<f64>,
}

impl Turns {
    pub fn new(robot: &Robot, chain: &KinematicChain) -> anyhow::Result<Self> {
        let model = robot.model()?;
        let winding = |((name, range), rest): ((String, [f64; 2]), &f64)| {
            let joint =
                model.joints.iter().find(|it| it.name == name && it.joint_type == JointType::Continuous)?;
            let is_free = urdf::is_endless(joint) && !robot.arm.ranges.contains_key(&name);
            Some(Winding { range: (!is_free).then_some(range), rest: *rest, last: None })
        };
        Ok(Self(
            chain.joint_names().into_iter().zip(chain.ranges()).zip(&robot.arm.rest).map(winding).collect(),
        ))
    }

    /// From what the driver reports now.
    pub fn count(&mut self, reported: &[f64]) -> Vec<f64> {
        let count =
            |(winding, at): (&mut Option<Winding>, &f64)| winding.as_mut().map_or(*at, |it| it.count(*at));
        self.0.iter_mut().zip(reported).map(count).collect()
    }
}

impl Winding {
    fn count(&mut self, reported: f64) -> f64 {
        let nearest = |to: f64| reported + ((to - reported) / TAU).round() * TAU;
        let followed = self.last.filter(|last| (nearest(*last) - last).abs() < CONTINUOUS);
        // A reading that no wrapping driver gives is the true count, and there may be a cable to wind up.
        let is_true = |[low, high]: [f64; 2]| (low..=high).contains(&reported) || reported.abs() > PI + 0.01;
        *self.last.insert(match followed {
            Some(last) => nearest(last),
            None if self.range.is_some_and(is_true) => reported,
            None => nearest(self.rest),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turns_are_counted_from_the_rest_pose_unless_a_cable_may_be_wound() {
        let last = |range, reports: &[f64]| {
            let mut winding = Winding { range, rest: 3.0, last: None };
            reports.iter().map(|at| winding.count(*at)).fold(0.0, |_, at| (at * 10.0_f64).round() / 10.0)
        };
        assert_eq!(last(None, &[3.0, 3.5 - TAU, 4.2 - TAU]), 4.2);
        assert_eq!(last(None, &[3.2 + 2.0 * TAU]), 3.2);
        assert_eq!(last(Some([2.0, 4.0]), &[3.2 - TAU]), 3.2);
        assert_eq!(last(Some([2.0, 4.0]), &[9.5]), 9.5);
    }
}
