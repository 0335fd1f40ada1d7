//! Checks postures and paths against the joints' ranges, the workspace, the planning scene and the robot itself.

use std::ops::Range;

use nalgebra::Isometry3;
use parry3d_f64::bounding_volume::{Aabb, BoundingVolume};

use super::{
    Contact, KinematicChain, PlanningScene, ToolState,
    kinematics::{Frames, MOST_AXES},
    path,
    scene::{MARGIN, Obstacle},
    violation::Violation,
};
use crate::world::{Robot, Solid};

/// A real joint may settle just past a limit that it was sent to.
const RANGE_SLACK: f64 = 0.005;
/// Parts that travel further than this are told apart by their bounds alone, which is much quicker.
const EXACT_WITHIN: f64 = 0.04;

/// One solid of the robot.
pub(super) struct Part<'a> {
    name: &'a str,
    /// How many axes move it. Its solid is in the frame of the last.
    pub axis: usize,
    pub solid: Solid,
    bounds: Aabb,
    /// The base, and a link that only turns on it, cannot be moved out of anything's way.
    is_movable: bool,
}

/// A part, and what it must keep clear of.
#[derive(Clone, Copy)]
struct Pair {
    part: usize,
    other: Other,
}

#[derive(Clone, Copy)]
enum Other {
    Obstacle(usize),
    Part(usize),
}

/// For each axis, a distance that bounds how far any point of its parts moves.
type Travel = [f64; MOST_AXES + 1];

/// One robot with one state of its tool, in one scene.
pub struct Checker<'a> {
    chain: &'a KinematicChain,
    robot: &'a Robot,
    obstacles: &'a [Obstacle],
    parts: Vec<Part<'a>>,
    pairs: Vec<Pair>,
    /// For each axis, how far its parts reach from its frame's origin.
    radii: Travel,
}

/// The links, the branches and then the tool.
pub(super) fn parts<'a>(chain: &'a KinematicChain, robot: &Robot, tool: &ToolState) -> Vec<Part<'a>> {
    let first_movable = if chain.axes[0].slides { 1 } else { 2 };
    let part =
        |name, axis, solid: Solid, is_movable| Part { name, axis, bounds: solid.bounds(), solid, is_movable };
    let links = chain.links.iter().map(|link| (link, first_movable));
    let links = links.chain(chain.branches.iter().map(|link| (link, 1))).flat_map(|(link, first_movable)| {
        let axis = link.joints_before;
        link.solids
            .iter()
            .map(move |it| part(link.name.as_str(), axis, it.moved(&link.origin), axis >= first_movable))
    });
    let tool = tool.solids(&robot.tool);
    links
        .chain(tool.map(|(name, it)| part(name, chain.axes.len(), it.moved(&chain.tool_center), true)))
        .collect()
}

/// Collision shapes are generous, so some overlap in any pose. These are the axes whose parts do at rest,
/// which is known to be safe.
pub(super) fn always_touching(chain: &KinematicChain, robot: &Robot) -> Vec<[usize; 2]> {
    let (parts, frames) = (parts(chain, robot, &ToolState::default()), chain.frames(&robot.arm.rest));
    let at_rest = |part: &Part| part.solid.moved(&frames[part.axis]);
    let pairs = distant_pairs(&parts).map(|pair| pair.map(|index| &parts[index]));
    pairs.filter(|[a, b]| at_rest(a).touches(&at_rest(b))).map(|[a, b]| [a.axis, b.axis]).collect()
}

/// Links within two joints of each other are kept apart by the joints' ranges.
fn distant_pairs(parts: &[Part]) -> impl Iterator<Item = [usize; 2]> {
    let pairs = (0..parts.len()).flat_map(|a| (0..parts.len()).map(move |b| [a, b]));
    pairs.filter(|&[a, b]| parts[a].axis + 2 < parts[b].axis)
}

impl<'a> Checker<'a> {
    pub(super) fn new(
        chain: &'a KinematicChain,
        robot: &'a Robot,
        always_touching: &[[usize; 2]],
        scene: &'a PlanningScene,
        tool: &ToolState,
        contact: Contact,
    ) -> Self {
        let bare = contact.is_straight_up_only().then(|| ToolState::empty(tool.opening));
        let (parts, obstacles) = (parts(chain, robot, bare.as_ref().unwrap_or(tool)), &scene.obstacles);
        let (mut pairs, mut radii) = (Vec::new(), Travel::default());
        for (index, part) in parts.iter().enumerate() {
            let reach = part.bounds.mins.coords.abs().sup(&part.bounds.maxs.coords.abs()).norm();
            radii[part.axis] = radii[part.axis].max(reach);
            let avoided =
                (0..obstacles.len()).filter(|it| part.is_movable && !obstacles[*it].may_be_touched(contact));
            pairs.extend(avoided.map(|it| Pair { part: index, other: Other::Obstacle(it) }));
        }
        let own =
            distant_pairs(&parts).filter(|pair| !always_touching.contains(&pair.map(|it| parts[it].axis)));
        pairs.extend(own.map(|[link, part]| Pair { part, other: Other::Part(link) }));
        Self { chain, robot, obstacles, parts, pairs, radii }
    }

    /// Whether the arm may stand at these joint positions.
    pub fn at(&self, positions: &[f64]) -> Result<(), Violation> {
        let frames = self.within_limits(positions)?;
        self.touch(&frames, &self.pairs)
    }

    /// Whether it may follow a path, between its postures too.
    pub fn along(&self, path: &[impl AsRef<[f64]>]) -> Result<(), Violation> {
        let path: Vec<&[f64]> = path.iter().map(AsRef::as_ref).collect();
        path.last().into_iter().chain(path.first()).try_for_each(|end| self.at(end))?;
        let frames = path.iter().map(|it| self.within_limits(it)).collect::<Result<Vec<_>, _>>()?;
        let mut odometer = vec![Travel::default()];
        for (step, pair) in frames.windows(2).enumerate() {
            let travel = self.travel(&pair[0], &pair[1]);
            odometer.push(std::array::from_fn(|axis| odometer[step][axis] + travel[axis]));
        }
        Sweep { checker: self, path: &path, frames: &frames, odometer: &odometer }
            .check(0..path.len().saturating_sub(1), &self.pairs)
    }

    fn within_limits(&self, positions: &[f64]) -> Result<Frames, Violation> {
        let frames = self.chain.frames(positions);
        let tool = self.chain.tool_from(&frames).translation.vector.into();
        if !self.robot.workspace.contains(&tool) {
            return Err(Violation::Workspace(tool));
        }
        self.chain.check_ranges(positions, RANGE_SLACK).map(|()| frames)
    }

    /// On a short straight line in joint space. It is halved until each piece is further from everything than
    /// it is long, or too short to cross the objects' margin.
    fn between(
        &self,
        from: (&[f64], &Frames),
        to: (&[f64], &Frames),
        pairs: &[Pair],
    ) -> Result<(), Violation> {
        let (middle, travel) = (path::between(from.0, to.0, 0.5), self.travel(from.1, to.1));
        let frames = self.chain.frames(&middle);
        if !travel.iter().any(|distance| *distance > MARGIN) {
            return self.touch(&frames, pairs);
        }
        let near = self.near(&frames, &travel.map(|distance| distance / 2.0), pairs);
        if near.is_empty() {
            return Ok(());
        }
        self.between(from, (&middle, &frames), &near)?;
        self.between((&middle, &frames), to, &near)
    }

    /// Between two near postures.
    fn travel(&self, from: &Frames, to: &Frames) -> Travel {
        let mut travel = Travel::default();
        for axis in 1..=self.chain.axes.len() {
            let (a, b) = (&from[axis], &to[axis]);
            // The chord between unit quaternions is half the small angle between their rotations.
            travel[axis] = (a.translation.vector - b.translation.vector).norm()
                + self.radii[axis] * 2.0 * (a.rotation.coords - b.rotation.coords).norm();
        }
        travel
    }

    /// Those of `pairs` that could meet, if no part went further from `frames` than `travel`.
    fn near(&self, frames: &Frames, travel: &Travel, pairs: &[Pair]) -> Vec<Pair> {
        let bounds: Vec<Aabb> =
            self.parts.iter().map(|it| it.bounds.transform_by(&frames[it.axis])).collect();
        let could_meet = |pair: &&Pair| {
            let own = travel[self.parts[pair.part].axis];
            let (other, gap) = match pair.other {
                Other::Obstacle(index) => (&self.obstacles[index].bounds, own),
                Other::Part(index) => (&bounds[index], own + travel[self.parts[index].axis]),
            };
            bounds[pair.part].loosened(gap).intersects(other)
                && (gap > EXACT_WITHIN || {
                    let [part, other] = self.solids(pair, frames);
                    if gap > 0.0 { part.distance(&other) < gap } else { part.touches(&other) }
                })
        };
        pairs.iter().filter(could_meet).copied().collect()
    }

    fn touch(&self, frames: &Frames, pairs: &[Pair]) -> Result<(), Violation> {
        let Some(&Pair { part, other }) = self.near(frames, &Travel::default(), pairs).first() else {
            return Ok(());
        };
        let part = self.parts[part].name;
        Err(match other {
            Other::Obstacle(index) => self.obstacles[index].hit_by(part),
            Other::Part(index) => {
                Violation::SelfCollision { part: part.into(), link: self.parts[index].name.into() }
            }
        })
    }

    fn solids(&self, pair: &Pair, frames: &[Isometry3<f64>]) -> [Solid; 2] {
        let part = |index: usize| self.parts[index].solid.moved(&frames[self.parts[index].axis]);
        match pair.other {
            Other::Obstacle(index) => [part(pair.part), self.obstacles[index].solid.clone()],
            Other::Part(index) => [part(pair.part), part(index)],
        }
    }
}

/// A path, checked by halves. A pair that is far apart in one stretch is not looked at again within it.
struct Sweep<'a> {
    checker: &'a Checker<'a>,
    path: &'a [&'a [f64]],
    frames: &'a [Frames],
    /// The travel from the start to each posture.
    odometer: &'a [Travel],
}

impl Sweep<'_> {
    fn check(&self, Range { start, end }: Range<usize>, pairs: &[Pair]) -> Result<(), Violation> {
        let posture = |index: usize| (self.path[index], &self.frames[index]);
        match end - start {
            _ if pairs.is_empty() => Ok(()),
            0 => Ok(()),
            1 => self.checker.between(posture(start), posture(end), pairs),
            _ => {
                let middle = start.midpoint(end);
                let [before, at, after] = [start, middle, end].map(|index| &self.odometer[index]);
                let travel =
                    std::array::from_fn(|axis| (at[axis] - before[axis]).max(after[axis] - at[axis]));
                let near = self.checker.near(&self.frames[middle], &travel, pairs);
                self.check(start..middle, &near)?;
                self.check(middle..end, &near)
            }
        }
    }
}
