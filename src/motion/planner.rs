//! Plans single moves of the arm.

use std::{f64::consts::PI, sync::Arc};

use nalgebra::{Isometry3, Point3, Translation3, UnitQuaternion, Vector3};

use super::{
    Contact, KinematicChain, PlanningScene, ToolState,
    collision::{self, Checker},
    path::{self, RESOLUTION},
    search, timing,
};
use crate::{
    fault::{Fault, FaultKind, Result},
    hardware::Trajectory,
    world::{Robot, Solid, World},
};

/// The tool moves this far between the points of a straight move.
const STRAIGHT_STEP: f64 = 0.004;
/// How far from its usual posture any joint may be taken to reach something.
const ROAM: f64 = 1.6;

/// Plans for one robot. Cheap to clone.
#[derive(Clone)]
pub struct Planner {
    robot: Arc<Robot>,
    chain: Arc<KinematicChain>,
    always_touching: Arc<[[usize; 2]]>,
    /// The share of the joints' speed limits to use.
    pub speed: f64,
}

impl Planner {
    /// A planner whose moves use the share `speed` of the joints' speed limits.
    pub fn new(robot: Robot, speed: f64) -> anyhow::Result<Self> {
        let chain = Arc::new(KinematicChain::new(&robot)?);
        let always_touching = collision::always_touching(&chain, &robot).into();
        let planner = Self { robot: Arc::new(robot), chain, always_touching, speed };
        let (robot, scene) = (planner.robot(), PlanningScene::new(planner.robot(), &World::default()));
        let hand_over = robot.arm.hand_over.as_deref().map(|pose| ("hand_over", pose));
        for (key, pose) in
            [("rest", robot.arm.rest.as_slice()), ("look", robot.look_pose())].into_iter().chain(hand_over)
        {
            let joints = planner.chain.joints.len();
            anyhow::ensure!(
                pose.len() == joints,
                "`arm.{key}` needs a position for each of the {joints} joints"
            );
            if let Err(violation) = planner.checker(&scene, &ToolState::default(), Contact::None).at(pose) {
                anyhow::bail!("at the robot file's `arm.{key}`, {violation}");
            }
        }
        Ok(planner)
    }

    /// The robot that it plans for.
    pub fn robot(&self) -> &Robot {
        &self.robot
    }

    /// That robot's kinematics.
    pub fn chain(&self) -> &KinematicChain {
        &self.chain
    }

    /// The links, the tool and what it holds, in the base frame.
    pub fn solids(&self, positions: &[f64], tool: &ToolState) -> Vec<Solid> {
        let (parts, frames) =
            (collision::parts(&self.chain, &self.robot, tool), self.chain.frames(positions));
        parts.iter().map(|part| part.solid.moved(&frames[part.axis])).collect()
    }

    /// What checks a move of this robot in a scene.
    pub fn checker<'a>(
        &'a self,
        scene: &'a PlanningScene,
        tool: &ToolState,
        contact: Contact,
    ) -> Checker<'a> {
        Checker::new(&self.chain, &self.robot, &self.always_touching, scene, tool, contact)
    }

    /// The arm's posture that puts the tool at `pose`.
    pub fn reach(&self, pose: &Isometry3<f64>) -> Result<Vec<f64>> {
        let (seed, at) = (self.seed(pose), pose.translation);
        self.chain.solve(pose, &seed).or_else(|| self.chain.search(pose, &seed, ROAM)).ok_or_else(|| {
            self.beyond_reach(pose, format!("({:.2}, {:.2}) is out of the arm's reach", at.x, at.y))
        })
    }

    /// Blames a lack of joints if the tool would have to lean.
    fn beyond_reach(&self, pose: &Isometry3<f64>, otherwise: String) -> Fault {
        let (joints, at) = (self.chain.joints.len(), pose.translation);
        FaultKind::Impossible.because(match joints < 6 && (pose * Vector3::z()).z > -0.99 {
            true => format!(
                "an arm of {joints} joints cannot lean its tool that way at ({:.2}, {:.2})",
                at.x, at.y
            ),
            false => otherwise,
        })
    }

    /// Of two poses of the tool that serve as well, the index of the one that needs less twisting.
    pub fn less_twisted(&self, poses: [Isometry3<f64>; 2]) -> usize {
        let seed = self.seed(&poses[0]);
        let facing = self.chain.tool(&seed).rotation;
        let nearer = usize::from(facing.angle_to(&poses[1].rotation) < facing.angle_to(&poses[0].rotation));
        [nearer, 1 - nearer]
            .into_iter()
            .find(|it| self.chain.solve(&poses[*it], &seed).is_some())
            .unwrap_or(nearer)
    }

    /// The rest pose, swung round to face the target, which gives one posture over the whole table.
    fn seed(&self, pose: &Isometry3<f64>) -> Vec<f64> {
        let mut seed = self.robot.arm.rest.clone();
        let frames = self.chain.frames(&seed);
        let (rest, target) =
            (self.chain.tool_from(&frames).translation.vector.xy(), pose.translation.vector.xy());
        let (first, [low, high]) = (&self.chain.axes[0], self.chain.joints[0].range);
        let upright = if first.slides { 0.0 } else { (frames[1].rotation * first.direction).z };
        seed[0] = (seed[0] + upright * rest.perp(&target).atan2(rest.dot(&target))).clamp(low, high);
        seed
    }

    /// Any free way from one posture to another.
    pub fn travel(&self, from: &[f64], to: &[f64], checker: &Checker) -> Result<Trajectory> {
        let direct = path::line(from, to);
        if checker.along(&direct).is_ok() {
            return Ok(timing::timed(&self.chain, direct, self.speed));
        }
        [from, to].into_iter().try_for_each(|end| checker.at(end))?;
        let is_free = |path: &[Vec<f64>]| checker.along(path).is_ok();
        let waypoints = search::route(&self.chain, from, to, |from, to| is_free(&path::line(from, to)))
            .ok_or_else(|| FaultKind::Impossible.because("every way there is blocked"))?;
        let mut path = path::blended(&waypoints, is_free);
        // Shortened lines are checked at other points, and may graze what the whole ones did not.
        if !is_free(&path) {
            path = path::blended(&waypoints, |_| false);
        }
        Ok(timing::timed(&self.chain, path, self.speed))
    }

    /// The rest of a trajectory for an arm that has halted at `joints`, and no quicker than it was.
    pub fn rest_of(&self, trajectory: &Trajectory, joints: &[f64]) -> Trajectory {
        let ahead = &trajectory.points[path::nearest(trajectory, joints).unwrap_or_default()..];
        let mut postures = ahead.iter().map(|it| &it.positions);
        let next = postures.find(|it| path::distance(it, joints) > RESOLUTION);
        let mut path = path::line(joints, next.map_or(trajectory.end(), |it| it));
        path.extend(postures.cloned());
        let rest = timing::timed(&self.chain, path, self.speed);
        let slowing = (trajectory.duration() - ahead.first().map_or(0.0, |it| it.time)) / rest.duration();
        rest.slowed(slowing.max(1.0))
    }

    /// Moves the tool along a straight line to `to`, turning it evenly on the way.
    pub fn straight(&self, from: &[f64], to: &Isometry3<f64>, checker: &Checker) -> Result<Trajectory> {
        let start = self.chain.tool(from);
        let (way, turn) =
            (to.translation.vector - start.translation.vector, start.rotation.rotation_to(&to.rotation));
        let mut samples = vec![from.to_vec()];
        for share in path::eased((way.norm() / STRAIGHT_STEP).max(turn.angle() / RESOLUTION)).skip(1) {
            let position = Translation3::from(start.translation.vector + way * share);
            let pose = Isometry3::from_parts(position, turn.powf(share) * start.rotation);
            let previous = &samples[samples.len() - 1];
            let next = self.chain.solve(&pose, previous);
            // A leap in the joints means that the line passes a singularity.
            let next = next.filter(|next| path::distance(previous, next) <= 3.0 * RESOLUTION);
            samples.push(next.ok_or_else(|| {
                self.beyond_reach(to, "the arm cannot move in a straight line there".into())
            })?);
        }
        checker.along(&samples)?;
        Ok(timing::timed(&self.chain, samples, self.speed))
    }
}

/// The fingers close along the pose's y.
pub fn pointing_down(position: Point3<f64>, yaw: f64) -> Isometry3<f64> {
    Isometry3::from_parts(position.into(), UnitQuaternion::from_euler_angles(PI, 0.0, yaw))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{motion::gate::validate, world::Region};

    fn pointing_down(x: f64, y: f64, z: f64) -> Isometry3<f64> {
        Isometry3::new(Vector3::new(x, y, z), Vector3::y() * std::f64::consts::PI)
    }

    #[test]
    fn the_whole_table_is_in_reach_with_the_tool_turned_just_as_asked() {
        let planner = Planner::new(Robot::simulated().unwrap(), 1.0).unwrap();
        let scene = PlanningScene::new(planner.robot(), &World::default());
        let checker = planner.checker(&scene, &ToolState::default(), Contact::None);
        for (x, y) in [0.25, 0.45, 0.65].into_iter().flat_map(|x| [-0.35, 0.0, 0.35].map(|y| (x, y))) {
            let (above, low) =
                (planner.reach(&pointing_down(x, y, 0.25)).unwrap(), pointing_down(x, y, 0.005));
            assert!(planner.chain().tool(&above).rotation.angle_to(&low.rotation) < 1e-4);
            planner.travel(&planner.robot().arm.rest, &above, &checker).unwrap();
            let down = planner.straight(&above, &low, &checker).unwrap();
            assert!(
                (planner.chain().tool(down.end()).translation.vector - low.translation.vector).norm() < 1e-4
            );
        }
    }

    #[test]
    fn it_goes_round_a_keep_out_box() {
        let mut robot = Robot::simulated().unwrap();
        let post = Region { min: Point3::new(0.35, -0.03, 0.0), max: Point3::new(0.7, 0.03, 0.3) };
        robot.keep_out.insert("post".into(), post);
        let planner = Planner::new(robot, 1.0).unwrap();
        let (tool, scene) = (ToolState::default(), PlanningScene::new(planner.robot(), &World::default()));
        let checker = planner.checker(&scene, &tool, Contact::None);
        let [from, to] = [-0.3, 0.3].map(|y| planner.reach(&pointing_down(0.45, y, 0.1)).unwrap());
        assert!(path::line(&from, &to).iter().any(|at| checker.at(at).is_err()));

        let way = planner.travel(&from, &to, &checker).unwrap();
        validate(&planner, &way, &from, &scene, &tool, Contact::None).unwrap();
        assert!(path::distance(way.end(), &to) < 1e-9);

        // It does not stop at the corners.
        for point in &way.points[10..way.points.len() - 10] {
            assert!(point.velocities.iter().any(|velocity| velocity.abs() > 0.15), "{point:?}");
        }
    }
}
