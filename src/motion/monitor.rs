//! Looks in a depth frame for something that has entered the rest of a route.

use std::cell::OnceCell;

use nalgebra::{Point3, Vector3};
use parry3d_f64::bounding_volume::{Aabb, BoundingVolume};

use super::{Planner, PlanningScene, ToolState, path};
use crate::{
    hardware::Trajectory,
    world::{Frame, Intrinsics, Solid, World},
};

/// A route is sampled at one posture in this many.
const PATH_STRIDE: usize = 3;
/// A point this near to the planning scene, to the tool or to a link is part of it, in metres. Links wear cables.
const SCENE_MARGIN: f64 = 0.015;
const TOOL_MARGIN: f64 = 0.02;
const LINK_MARGIN: f64 = 0.05;
/// What has arrived is in the way if the robot would come this near to it, and this much nearer than it is.
const CLEARANCE: f64 = 0.03;
const APPROACH: f64 = 0.005;
/// It may reach this far below what the camera sees of it.
const UNDERSIDES: [f64; 3] = [0.0, 0.05, 0.1];
/// Neighbouring pixels of one surface are this near in depth. Noise, and the blur at an edge, make no surface.
const SMOOTHNESS: f32 = 0.02;
const FEWEST_POINTS: usize = 3;
const MOST_POINTS: usize = 24;

/// Watches one move, and the ways of those that follow it.
pub struct Monitor<'a> {
    planner: &'a Planner,
    scene: Volume,
    /// The frame of the last look.
    pub background: Option<&'a Frame>,
    /// What is this near to the tool centre point is being pushed or poured.
    pub working_radius: f64,
    route: Vec<(&'a Trajectory, ToolState)>,
    /// The robot along the route, with the time in the first move. Most frames have no need of it.
    sweep: OnceCell<Vec<(f64, Volume)>>,
}

/// Where the arm was while a frame was taken. Frames and joint states come late, each by its own delay.
pub struct Exposure<'a> {
    pub earliest: &'a [f64],
    pub now: &'a [f64],
    /// It may have been this many seconds further on.
    pub lead: f64,
}

impl<'a> Monitor<'a> {
    /// `route` has the move itself first, each with the state of the tool.
    pub fn new(
        planner: &'a Planner,
        world: &World,
        route: impl IntoIterator<Item = (&'a Trajectory, ToolState)>,
    ) -> Self {
        let scene = PlanningScene::new(planner.robot(), world).obstacles;
        Self {
            planner,
            scene: scene.into_iter().map(|it| (it.solid, SCENE_MARGIN)).collect(),
            background: None,
            working_radius: 0.0,
            route: route.into_iter().map(|(trajectory, tool)| (trajectory, filled(tool))).collect(),
            sweep: OnceCell::new(),
        }
    }

    /// Points of something that is in the way.
    pub fn intruder(&self, frame: &Frame, exposure: &Exposure) -> Option<Vec<Point3<f64>>> {
        let (trajectory, tool) = self.route.first()?;
        let [from, now] = [exposure.earliest, exposure.now].map(|joints| {
            path::nearest(trajectory, joints).map_or(0.0, |index| trajectory.points[index].time)
        });
        let passed = trajectory.points.iter().filter(|it| (from..=now + exposure.lead).contains(&it.time));
        let postures = [exposure.now].into_iter().chain(passed.step_by(2).map(|it| &it.positions[..]));
        let robot: Vec<Volume> = postures.map(|joints| self.robot(joints, tool)).collect();
        let centre = Point3::from(self.planner.chain().tool(exposure.now).translation.vector);
        let table = self.planner.robot().table.max.z;
        let is_unexplained = |point: &Point3<f64>| {
            point.z > table + SCENE_MARGIN
                && (point - centre).norm() > self.working_radius
                && !self.scene.contains(point)
                && !robot.iter().any(|it| it.contains(point))
        };

        let is_approached = |point: &Point3<f64>, clearance: f64| {
            let mut ahead = self.sweep().iter().filter(|(time, _)| *time >= now);
            let reach = OnceCell::new();
            ahead.any(|(_, robot_then)| {
                robot_then.gap(point).is_some_and(|gap| {
                    gap <= clearance && gap + APPROACH < *reach.get_or_init(|| robot[0].distance(point))
                })
            })
        };
        // What was there at the last look is no hand, so the robot may pass it as closely as it likes.
        let is_in_the_way = |point: &Point3<f64>| match self.is_new(point) {
            true => UNDERSIDES.iter().any(|depth| is_approached(&(point - Vector3::z() * *depth), CLEARANCE)),
            false => is_approached(point, 0.0),
        };
        let points: Vec<_> =
            surfaces(frame, is_unexplained).filter(is_in_the_way).take(MOST_POINTS).collect();
        (points.len() >= FEWEST_POINTS).then_some(points)
    }

    /// Whether the camera now sees past most of an intruder's points. To be hidden is not to have left.
    pub fn has_left(intruder: &[Point3<f64>], frame: &Frame) -> bool {
        let is_there =
            |point: &&Point3<f64>| frame.depth_past(point).is_some_and(|past| past < SCENE_MARGIN / 2.0);
        2 * intruder.iter().filter(is_there).count() < intruder.len()
    }

    fn is_new(&self, point: &Point3<f64>) -> bool {
        self.background.is_some_and(|it| it.depth_past(point).is_none_or(|past| past.abs() > SCENE_MARGIN))
    }

    fn sweep(&self) -> &[(f64, Volume)] {
        self.sweep.get_or_init(|| {
            let legs = self.route.iter().enumerate().flat_map(|(leg, (trajectory, tool))| {
                trajectory.points.iter().rev().step_by(PATH_STRIDE).map(move |point| {
                    let solids = self.planner.solids(&point.positions, tool);
                    let time = if leg == 0 { point.time } else { f64::INFINITY };
                    (time, solids.into_iter().map(|solid| (solid, CLEARANCE)).collect())
                })
            });
            legs.collect()
        })
    }

    /// The tool's solids come first, since most points of the robot are on it or near it.
    fn robot(&self, joints: &[f64], tool: &ToolState) -> Volume {
        let margins = tool.solids(&self.planner.robot().tool).map(|_| TOOL_MARGIN);
        let solids = self.planner.solids(joints, tool).into_iter().rev();
        solids.zip(margins.chain(std::iter::repeat(LINK_MARGIN))).collect()
    }
}

/// A held container, as one box with whatever is in it.
fn filled(tool: ToolState) -> ToolState {
    let bounds =
        tool.held.iter().map(Solid::bounds).reduce(|a, b| a.merged(&b)).filter(|_| tool.held.len() > 1);
    let held = bounds.map_or(tool.held, |it| vec![Solid::cuboid(it.center().into(), it.extents())]);
    ToolState { held, ..tool }
}

/// The points, on a coarse grid, that pass a test along with their neighbours on the same surface.
fn surfaces(frame: &Frame, passes: impl Fn(&Point3<f64>) -> bool) -> impl Iterator<Item = Point3<f64>> {
    let Intrinsics { width, height, .. } = frame.intrinsics;
    let stride = frame.intrinsics.coarse_stride();
    let sample = |(column, row): (usize, usize)| {
        let depth = *frame.depth.get(row * width + column).filter(|depth| **depth > 0.0)?;
        let point = frame.pose * frame.intrinsics.unproject(column as f64, row as f64, f64::from(depth));
        passes(&point).then_some((depth, point))
    };
    let pixels = (0..height).step_by(stride).flat_map(|y| (0..width).step_by(stride).map(move |x| (x, y)));
    let (grid, columns) = (pixels.map(sample).collect::<Vec<_>>(), width.div_ceil(stride));
    (0..grid.len()).filter_map(move |cell| {
        let (depth, point) = grid[cell]?;
        let is_level = |step: usize| matches!(grid.get(cell + step), Some(Some((next, _))) if (next - depth).abs() < SMOOTHNESS);
        [1, columns, columns + 1].into_iter().all(is_level).then_some(point)
    })
}

/// Solids, each grown by a margin.
struct Volume {
    bounds: Aabb,
    solids: Vec<(Aabb, Solid, f64)>,
}

impl FromIterator<(Solid, f64)> for Volume {
    fn from_iter<T: IntoIterator<Item = (Solid, f64)>>(solids: T) -> Self {
        let grown = |(solid, margin): (Solid, f64)| (solid.bounds().loosened(margin), solid, margin);
        let solids: Vec<_> = solids.into_iter().map(grown).collect();
        Self { bounds: solids.iter().fold(Aabb::new_invalid(), |all, (one, ..)| all.merged(one)), solids }
    }
}

impl Volume {
    fn contains(&self, point: &Point3<f64>) -> bool {
        self.gaps(point).next().is_some()
    }

    /// To the nearest solid, if the point is within a margin.
    fn gap(&self, point: &Point3<f64>) -> Option<f64> {
        self.gaps(point).reduce(f64::min)
    }

    fn gaps(&self, point: &Point3<f64>) -> impl Iterator<Item = f64> {
        let solids = if self.bounds.contains_local_point(point) { &self.solids[..] } else { &[] };
        let near = solids.iter().filter(|(bounds, ..)| bounds.contains_local_point(point));
        near.filter_map(|(_, solid, margin)| Some(solid.distance_to(point)).filter(|gap| gap <= margin))
    }

    fn distance(&self, point: &Point3<f64>) -> f64 {
        self.solids.iter().map(|(_, solid, _)| solid.distance_to(point)).fold(f64::INFINITY, f64::min)
    }
}
