//! Plans single moves of the arm.

use std::sync::Arc;

use nalgebra::{Isometry3, Translation3};

use super::{
    Chain, Load, Obstacles,
    collision::Checker,
    path::{self, RESOLUTION},
    search, timing,
};
use crate::{
    fault::{FaultKind, Result},
    hardware::Trajectory,
    world::{Robot, Solid},
};

/// The tool moves this far between the points of a straight move.
const STRAIGHT_STEP: f64 = 0.004;
/// How far from its usual posture any joint may be taken to reach something.
const ROAM: f64 = 1.6;

/// Plans for one robot. Cheap to clone.
#[derive(Clone)]
pub struct Planner {
    robot: Arc<Robot>,
    chain: Arc<Chain>,
    checker: Arc<Checker>,
    /// The share of the joints' speed limits to use.
    pub(crate) speed: f64,
}

/// A trajectory, with the situation in which it is safe.
#[derive(Clone)]
pub struct Move {
    /// The motion.
    pub trajectory: Trajectory,
    /// The tool's state meanwhile.
    pub load: Load,
    /// What must not be touched.
    pub obstacles: Obstacles,
}

impl Move {
    /// The joint positions at its end.
    pub fn end(&self) -> &[f64] {
        self.trajectory.points.last().map_or(&[], |point| &point.positions)
    }
}

impl Planner {
    /// A planner whose moves use the share `speed` of the joints' speed limits.
    pub fn new(robot: Robot, speed: f64) -> anyhow::Result<Self> {
        let chain = Arc::new(Chain::new(&robot)?);
        let checker = Arc::new(Checker::new(chain.clone(), &robot));
        let planner = Self { robot: Arc::new(robot), chain, checker, speed };
        let robot = planner.robot();
        for (key, pose) in [("rest", robot.arm.rest.as_slice()), ("look", robot.look_pose())] {
            if let Some(problem) = planner.problem_at(pose, &Load::default(), &Obstacles::fixed(robot)) {
                anyhow::bail!("at the robot file's `arm.{key}`, {problem}");
            }
        }
        Ok(planner)
    }

    /// The robot that it plans for.
    pub fn robot(&self) -> &Robot {
        &self.robot
    }

    /// That robot's kinematics.
    pub fn chain(&self) -> &Chain {
        &self.chain
    }

    /// The links, the tool and its load, in the base frame.
    pub fn solids(&self, positions: &[f64], load: &Load) -> Vec<Solid> {
        self.checker.solids(positions, load)
    }

    /// The arm's posture that puts the tool at `pose`, or at `pose` turned by half a turn about the
    /// tool's axis, whichever needs less twisting. Grippers and objects look the same both ways.
    pub fn reach(&self, pose: &Isometry3<f64>) -> Result<Vec<f64>> {
        // Starting from the rest pose, swung round to face the target, gives one posture everywhere.
        let mut seed = self.robot.arm.rest.clone();
        let (rest, target) = (self.chain.tool(&seed).translation.vector.xy(), pose.translation.vector.xy());
        let (first, [low, high]) = (&self.chain.axes[0], self.chain.joints[0].range);
        let upright =
            if first.slides { 0.0 } else { (self.chain.frames(&seed)[1].rotation * first.direction).z };
        seed[0] = (seed[0] + upright * rest.perp(&target).atan2(rest.dot(&target))).clamp(low, high);

        let flipped = pose * Isometry3::rotation(nalgebra::Vector3::z() * std::f64::consts::PI);
        let facing = self.chain.tool(&seed).rotation;
        let is_nearer = facing.angle_to(&pose.rotation) <= facing.angle_to(&flipped.rotation);
        let poses = if is_nearer { [pose, &flipped] } else { [&flipped, pose] };
        let near = poses.into_iter().find_map(|pose| self.chain.solve(pose, &seed));
        near.or_else(|| self.chain.search(poses[0], &seed, ROAM)).ok_or_else(|| {
            FaultKind::Impossible
                .because(format!("({:.2}, {:.2}) is out of the arm's reach", target.x, target.y))
        })
    }

    /// Any free way from one posture to another.
    pub fn travel(&self, from: &[f64], to: &[f64], load: &Load, obstacles: &Obstacles) -> Result<Move> {
        refuse([from, to].into_iter().find_map(|end| self.problem_at(end, load, obstacles)))?;
        let is_free = |path: &[Vec<f64>]| self.problem_along(path, load, obstacles).is_none();
        let waypoints = search::route(&self.chain, from, to, |from, to| is_free(&path::line(from, to)))
            .ok_or_else(|| FaultKind::Impossible.because("every way there is blocked"))?;
        let mut path = path::blended(&waypoints, is_free);
        // Shortened lines are checked at other points, and may graze what the whole ones did not.
        if waypoints.len() > 2 && !is_free(&path) {
            path = path::blended(&waypoints, |_| false);
        }
        Ok(self.timed(path, load, obstacles))
    }

    /// Moves the tool straight up or down to `height`, without turning it.
    pub fn vertical(&self, from: &[f64], height: f64, load: &Load, obstacles: &Obstacles) -> Result<Move> {
        let start = self.chain.tool(from);
        self.straight(
            from,
            &(Translation3::new(0.0, 0.0, height - start.translation.z) * start),
            load,
            obstacles,
        )
    }

    /// Moves the tool along a straight line to `to`, turning it evenly on the way.
    pub fn straight(
        &self,
        from: &[f64],
        to: &Isometry3<f64>,
        load: &Load,
        obstacles: &Obstacles,
    ) -> Result<Move> {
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
                FaultKind::Impossible.because("the arm cannot move in a straight line there")
            })?);
        }
        refuse(self.problem_along(&samples, load, obstacles))?;
        Ok(self.timed(samples, load, obstacles))
    }

    /// Describes why the arm may not stand at these joint positions.
    pub(super) fn problem_at(&self, positions: &[f64], load: &Load, obstacles: &Obstacles) -> Option<String> {
        self.past_limits(positions).or_else(|| self.checker.collision(positions, load, obstacles))
    }

    /// Describes why it may not follow a path, between its postures too.
    pub(super) fn problem_along(
        &self,
        path: &[impl AsRef<[f64]>],
        load: &Load,
        obstacles: &Obstacles,
    ) -> Option<String> {
        let on_step = |pair: &[_]| {
            let [from, to]: [&[f64]; 2] = [0, 1].map(|end| AsRef::as_ref(&pair[end]));
            self.past_limits(to).or_else(|| self.checker.collision_between(from, to, load, obstacles))
        };
        let mut ends = path.last().into_iter().chain(path.first());
        (ends.find_map(|end| self.problem_at(end.as_ref(), load, obstacles)))
            .or_else(|| path.windows(2).find_map(on_step))
    }

    fn past_limits(&self, positions: &[f64]) -> Option<String> {
        /// A real joint may settle just past a limit that it was sent to.
        const SLACK: f64 = 0.005;
        let tool = self.chain.tool(positions).translation.vector;
        if !self.robot.workspace.contains(&tool.into()) {
            return Some(format!(
                "the tool at ({:.2}, {:.2}, {:.2}) would be outside the workspace",
                tool.x, tool.y, tool.z
            ));
        }
        self.chain.past_range(positions, SLACK)
    }

    fn timed(&self, path: Vec<Vec<f64>>, load: &Load, obstacles: &Obstacles) -> Move {
        Move {
            trajectory: timing::timed(&self.chain, path, self.speed),
            load: load.clone(),
            obstacles: obstacles.clone(),
        }
    }
}

fn refuse(problem: Option<String>) -> Result<()> {
    problem.map_or(Ok(()), |problem| Err(FaultKind::Impossible.because(problem)))
}

#[cfg(test)]
mod tests {
    use nalgebra::{Point3, Vector3};

    use super::*;
    use crate::world::robot::Region;

    fn pointing_down(x: f64, y: f64, z: f64) -> Isometry3<f64> {
        Isometry3::new(Vector3::new(x, y, z), Vector3::x() * std::f64::consts::PI)
    }

    #[test]
    fn the_whole_table_is_in_reach() {
        let planner = Planner::new(Robot::simulated().unwrap(), 1.0).unwrap();
        let (load, obstacles) = (Load::default(), Obstacles::fixed(planner.robot()));
        for (x, y) in [0.25, 0.45, 0.65].into_iter().flat_map(|x| [-0.35, 0.0, 0.35].map(|y| (x, y))) {
            let above = planner.reach(&pointing_down(x, y, 0.25)).unwrap();
            planner.travel(&planner.robot().arm.rest, &above, &load, &obstacles).unwrap();
            let down = planner.vertical(&above, 0.005, &load, &obstacles).unwrap();
            assert!(
                (planner.chain().tool(down.end()).translation.vector - Vector3::new(x, y, 0.005)).norm()
                    < 1e-4
            );
        }
    }

    #[test]
    fn it_goes_round_a_keep_out_box() {
        let mut robot = Robot::simulated().unwrap();
        let post = Region { min: Point3::new(0.35, -0.03, 0.0), max: Point3::new(0.7, 0.03, 0.3) };
        robot.keep_out.insert("post".into(), post);
        let planner = Planner::new(robot, 1.0).unwrap();
        let (load, obstacles) = (Load::default(), Obstacles::fixed(planner.robot()));
        let [from, to] = [-0.3, 0.3].map(|y| planner.reach(&pointing_down(0.45, y, 0.1)).unwrap());
        assert!(path::line(&from, &to).iter().any(|at| planner.problem_at(at, &load, &obstacles).is_some()));

        let way = planner.travel(&from, &to, &load, &obstacles).unwrap();
        planner.clear(&way, &from).unwrap();
        assert!(path::distance(way.end(), &to) < 1e-9);

        // It does not stop at the corners.
        let points = &way.trajectory.points;
        for point in &points[10..points.len() - 10] {
            assert!(point.velocities.iter().any(|velocity| velocity.abs() > 0.15), "{point:?}");
        }
    }
}
