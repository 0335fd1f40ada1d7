//! What the robot would hit.

use std::sync::Arc;

use nalgebra::{Isometry3, Vector3};
use parry3d_f64::bounding_volume::{Aabb, BoundingVolume};

use super::Chain;
use crate::world::{
    Body, Robot, Solid, World,
    robot::{Region, ToolSpec},
};

/// Objects are taken to be this much wider on each side than they were measured.
pub(super) const MARGIN: f64 = 0.0015;
/// No part of a link or tool is taken to be further than this from the line between its frames.
const GIRTH: f64 = 0.15;

/// A solid with a name for messages, and its bounds so that most pairs are dismissed cheaply.
struct Part<Name> {
    name: Name,
    solid: Solid,
    bounds: Aabb,
}

impl<Name> Part<Name> {
    fn new(name: Name, solid: Solid) -> Self {
        Self { name, bounds: solid.bounds(), solid }
    }

    fn is_within<Other>(&self, gap: f64, other: &Part<Other>) -> bool {
        self.bounds.loosened(gap).intersects(&other.bounds)
            && if gap > 0.0 {
                self.solid.distance(&other.solid) < gap
            } else {
                self.solid.touches(&other.solid)
            }
    }
}

/// The table, the keep-out boxes and the objects at one moment. Cheap to clone.
#[derive(Clone)]
pub struct Obstacles(Arc<[Part<String>]>);

impl Obstacles {
    /// The robot's fixed surroundings alone.
    pub fn fixed(robot: &Robot) -> Self {
        Self::new(robot, &World::default())
    }

    /// Those, the objects that are not in the gripper, and the places that the camera cannot judge.
    pub fn new(robot: &Robot, world: &World) -> Self {
        // The real table is larger than the part in use, and where it ends is not known.
        let slab = Solid::cuboid(
            Isometry3::translation(0.0, 0.0, robot.table.max.z - 0.5),
            Vector3::new(10.0, 10.0, 1.0),
        );
        let mut parts = vec![Part::new("the table".to_owned(), slab)];
        for (name, Region { min, max }) in &robot.keep_out {
            let grown = Region { min: min - Vector3::repeat(MARGIN), max: max + Vector3::repeat(MARGIN) };
            parts.push(Part::new(format!("the keep-out box \"{name}\""), (&grown).into()));
        }
        let mut add = |name: String, body: &Body| {
            let solids = body.solids(MARGIN).into_iter();
            parts.extend(solids.map(|solid| Part::new(name.clone(), solid.moved(&body.pose()))));
        };
        world.resting().for_each(|object| add(format!("\"{}\"", object.name), &object.body));
        for spot in &world.blind_spots {
            let at = spot.position;
            add(format!("whatever the camera gives no depth for at ({:.2}, {:.2})", at.x, at.y), spot);
        }
        Self(parts.into())
    }

    /// Describes a collision of the tool alone. This needs no joint positions, so it sifts grasps quickly.
    pub fn against_tool(&self, tool: &ToolSpec, pose: &Isometry3<f64>, load: &Load) -> Option<String> {
        load.parts(tool, pose).find_map(|part| self.near(&part, 0.0).map(|name| hit(part.name, name)))
    }

    fn near(&self, part: &Part<&str>, gap: f64) -> Option<&str> {
        self.0.iter().find(|obstacle| part.is_within(gap, obstacle)).map(|obstacle| obstacle.name.as_str())
    }
}

fn hit(part: &str, obstacle: &str) -> String {
    format!("{part} would hit {obstacle}")
}

/// The state of the tool during a move.
#[derive(Clone, Default)]
pub struct Load {
    /// The gap between the fingers.
    pub opening: f64,
    /// The held object, in the tool centre point's frame.
    pub held: Vec<Solid>,
}

impl Load {
    fn parts(&self, tool: &ToolSpec, pose: &Isometry3<f64>) -> impl Iterator<Item = Part<&'static str>> {
        let held = self.held.iter().map(|solid| ("the held object", solid.clone()));
        let own =
            tool.finger_solids(self.opening).chain(tool.body_solids()).map(|solid| ("the gripper", solid));
        held.chain(own).map(move |(name, solid)| Part::new(name, solid.moved(pose)))
    }
}

/// Checks one robot against obstacles and against itself.
#[derive(Clone)]
pub(super) struct Checker {
    chain: Arc<Chain>,
    tool: ToolSpec,
    /// Pairs of places along the chain that are known to touch harmlessly.
    always_touching: Vec<(usize, usize)>,
    /// [`GIRTH`], or more for a branch that sticks out.
    girth: f64,
}

impl Checker {
    pub fn new(chain: Arc<Chain>, robot: &Robot) -> Self {
        let bounds = (chain.branches.iter().filter(|link| link.joints_before > 0))
            .flat_map(|link| link.solids.iter().map(|solid| solid.moved(&link.origin).bounds()));
        let girth =
            bounds.map(|it| it.mins.coords.abs().sup(&it.maxs.coords.abs()).norm()).fold(GIRTH, f64::max);
        let mut checker = Self { chain, tool: robot.tool.clone(), always_touching: Vec::new(), girth };
        // Collision shapes are generous, so some overlap in any pose. Rest is known to be safe.
        let parts = checker.parts(&robot.arm.rest, &Load::default());
        checker.always_touching =
            pairs(&parts).filter(|(a, b)| a.1.is_within(0.0, &b.1)).map(|(a, b)| (a.0, b.0)).collect();
        checker
    }

    /// Describes the first collision at these joint positions.
    pub fn collision(&self, positions: &[f64], load: &Load, obstacles: &Obstacles) -> Option<String> {
        self.nearness(positions, 0.0, load, obstacles)
    }

    /// Describes a collision on a short straight line in joint space. The line is halved until each piece
    /// is further from everything than it is long, or too short to cross the objects' margin.
    pub fn collision_between(
        &self,
        from: &[f64],
        to: &[f64],
        load: &Load,
        obstacles: &Obstacles,
    ) -> Option<String> {
        let middle: Vec<f64> = from.iter().zip(to).map(|(a, b)| (a + b) / 2.0).collect();
        let sweep = self.sweep(from, to);
        if sweep <= MARGIN || sweep.is_nan() {
            return self.collision(&middle, load, obstacles);
        }
        self.nearness(&middle, sweep / 2.0, load, obstacles)?;
        (self.collision_between(from, &middle, load, obstacles))
            .or_else(|| self.collision_between(&middle, to, load, obstacles))
    }

    /// How far any point of the robot can move between two near postures.
    fn sweep(&self, from: &[f64], to: &[f64]) -> f64 {
        let [from, to] = [from, to].map(|positions| {
            let mut frames = self.chain.frames(positions);
            frames[0] = self.chain.tool_from(&frames);
            frames
        });
        let moved = |(a, b): (&Isometry3<f64>, &Isometry3<f64>)| {
            // The chord between unit quaternions is half the small angle between their rotations.
            (a.translation.vector - b.translation.vector).norm()
                + self.girth * 2.0 * (a.rotation.coords - b.rotation.coords).norm()
        };
        from.iter().zip(&to).take(self.chain.axes.len() + 1).map(moved).fold(0.0, f64::max)
    }

    fn nearness(&self, positions: &[f64], gap: f64, load: &Load, obstacles: &Obstacles) -> Option<String> {
        let parts = self.parts(positions, load);
        // The base, and a link that only turns on it, cannot be moved out of anything's way.
        let first_movable = if self.chain.axes[0].slides { 1 } else { 2 };
        let is_branch = |name| self.chain.branches.iter().any(|link| link.name == name);
        let mut movable = parts
            .iter()
            .filter(|(place, part)| *place >= first_movable || (*place == 1 && is_branch(part.name)));
        let outside = movable.find_map(|(_, part)| Some(hit(part.name, obstacles.near(part, gap)?)));
        outside.or_else(|| {
            let (a, b) = pairs(&parts)
                .find(|(a, b)| a.1.is_within(gap, &b.1) && !self.always_touching.contains(&(a.0, b.0)))?;
            Some(hit(b.1.name, &format!("the arm's own {}", a.1.name)))
        })
    }

    pub fn solids(&self, positions: &[f64], load: &Load) -> Vec<Solid> {
        self.parts(positions, load).into_iter().map(|(_, part)| part.solid).collect()
    }

    /// Every solid of the robot, with the number of joints that move it.
    fn parts(&self, positions: &[f64], load: &Load) -> Vec<(usize, Part<&str>)> {
        let mut parts = Vec::new();
        let frames = self.chain.frames(positions);
        for link in self.chain.links.iter().chain(&self.chain.branches) {
            let pose = link.pose(&frames);
            parts.extend(
                link.solids
                    .iter()
                    .map(|solid| (link.joints_before, Part::new(link.name.as_str(), solid.moved(&pose)))),
            );
        }
        let last = self.chain.axes.len();
        parts.extend(load.parts(&self.tool, &self.chain.tool_from(&frames)).map(|part| (last, part)));
        parts
    }
}

type Placed<'a> = (usize, Part<&'a str>);

/// Links within two joints of each other are kept apart by the joints' ranges.
fn pairs<'a, 'b>(parts: &'a [Placed<'b>]) -> impl Iterator<Item = (&'a Placed<'b>, &'a Placed<'b>)> {
    let pairs = parts.iter().flat_map(move |a| parts.iter().map(move |b| (a, b)));
    pairs.filter(|(a, b)| a.0 + 2 < b.0)
}
