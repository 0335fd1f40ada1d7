//! Looks in a depth frame for something that has entered the rest of a path.

use nalgebra::Point3;
use parry3d_f64::bounding_volume::{Aabb, BoundingVolume};

use super::{Planner, PlanningScene, ToolState, path};
use crate::{
    hardware::Trajectory,
    world::{Frame, Solid, WorldState},
};

/// One pixel in this many is used, along each side.
const STRIDE: usize = 4;
/// The path is sampled at one posture in this many.
const PATH_STRIDE: usize = 4;
/// A point this near to the robot or to the planning scene is part of it, in metres.
const EXPLAINED_WITHIN: f64 = 0.02;
/// Any other point this near to the path is in the way.
const CLEARANCE: f64 = 0.02;
/// Fewer points are noise.
const FEWEST_POINTS: usize = 6;

/// Watches one move.
pub struct Monitor<'a> {
    planner: &'a Planner,
    scene: PlanningScene,
    tool: ToolState,
    trajectory: &'a Trajectory,
}

impl<'a> Monitor<'a> {
    pub fn new(
        planner: &'a Planner,
        state: &WorldState,
        tool: ToolState,
        trajectory: &'a Trajectory,
    ) -> Self {
        Self { planner, scene: PlanningScene::new(planner.robot(), &state.world), tool, trajectory }
    }

    /// Where something is in the way. The frame was taken at most `lag` seconds after the arm was at `joints`.
    pub fn intruder(&self, frame: &Frame, joints: &[f64], lag: f64) -> Option<Point3<f64>> {
        let points = &self.trajectory.points;
        let distance = |index: &usize| path::distance(&points[*index].positions, joints);
        let ahead = &points[(0..points.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))?..];
        let solids = |joints: &[f64]| self.planner.solids(joints, &self.tool);

        let postures = ahead.iter().rev().step_by(PATH_STRIDE);
        let swept = Volume::new(postures.flat_map(|it| solids(&it.positions)), CLEARANCE);
        let reached = ahead.iter().skip(1).take_while(|it| it.time < ahead[0].time + lag);
        let robot = reached.flat_map(|it| solids(&it.positions)).chain(solids(joints));
        let scene = self.scene.obstacles.iter().map(|it| it.solid.clone());
        let explained = Volume::new(scene.chain(robot), EXPLAINED_WITHIN);

        let (width, height) = (frame.intrinsics.width, frame.intrinsics.height);
        let pixels =
            (0..height).step_by(STRIDE).flat_map(|y| (0..width).step_by(STRIDE).map(move |x| (x, y)));
        let seen = pixels.filter_map(|(x, y)| {
            let depth = frame.depth.get(y * width + x).filter(|depth| **depth > 0.0)?;
            Some(frame.pose * frame.intrinsics.unproject(x as f64, y as f64, f64::from(*depth)))
        });
        seen.filter(|point| !explained.contains(point) && swept.contains(point)).nth(FEWEST_POINTS - 1)
    }
}

/// Solids, each grown by a margin.
struct Volume {
    solids: Vec<(Aabb, Solid)>,
    margin: f64,
}

impl Volume {
    fn new(solids: impl Iterator<Item = Solid>, margin: f64) -> Self {
        Self { solids: solids.map(|solid| (solid.bounds().loosened(margin), solid)).collect(), margin }
    }

    fn contains(&self, point: &Point3<f64>) -> bool {
        self.solids.iter().any(|(bounds, Solid { pose, shape })| {
            bounds.contains_local_point(point) && shape.distance_to_point(pose, point, true) <= self.margin
        })
    }
}
