//! What the robot would hit.

use std::sync::Arc;

use nalgebra::{Isometry3, Vector3};
use parry3d_f64::bounding_volume::{Aabb, BoundingVolume};

use super::Chain;
use crate::world::{Object, Robot, Solid, robot::ToolSpec};

/// Objects are taken to be this much wider on each side than they were measured.
const MARGIN: f64 = 0.0015;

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

    fn touches<Other>(&self, other: &Part<Other>) -> bool {
        self.bounds.intersects(&other.bounds) && self.solid.touches(&other.solid)
    }
}

/// The table, the keep-out boxes and the objects at one moment. Cheap to clone.
#[derive(Clone)]
pub struct Obstacles(Arc<[Part<String>]>);

impl Obstacles {
    /// The robot's fixed surroundings and these objects.
    pub fn new<'a>(robot: &Robot, objects: impl IntoIterator<Item = &'a Object>) -> Self {
        // The real table is larger than the part in use, and where it ends is not known.
        let slab = Solid::cuboid(
            Isometry3::translation(0.0, 0.0, robot.table.max.z - 0.5),
            Vector3::new(10.0, 10.0, 1.0),
        );
        let mut parts = vec![Part::new("the table".to_owned(), slab)];
        parts.extend(
            robot
                .keep_out
                .iter()
                .map(|(name, region)| Part::new(format!("the keep-out box \"{name}\""), region.into())),
        );
        for Object { name, body, .. } in objects {
            parts.extend(
                body.solids(MARGIN)
                    .iter()
                    .map(|solid| Part::new(format!("\"{name}\""), solid.moved(&body.pose()))),
            );
        }
        Self(parts.into())
    }

    /// Describes a collision of the tool alone. This needs no joint positions, so it sifts grasps quickly.
    pub fn against_tool(&self, tool: &ToolSpec, pose: &Isometry3<f64>, load: &Load) -> Option<String> {
        load.parts(tool, pose).find_map(|part| self.against(&part))
    }

    fn against(&self, part: &Part<&str>) -> Option<String> {
        self.0
            .iter()
            .find(|obstacle| part.touches(obstacle))
            .map(|obstacle| format!("{} would hit {}", part.name, obstacle.name))
    }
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
}

impl Checker {
    pub fn new(chain: Arc<Chain>, robot: &Robot) -> Self {
        let mut checker = Self { chain, tool: robot.tool.clone(), always_touching: Vec::new() };
        // Collision shapes are generous, so some overlap in any pose. Rest is known to be safe.
        let parts = checker.parts(&robot.arm.rest, &Load::default());
        checker.always_touching = touching(&parts).map(|(a, b)| (a.0, b.0)).collect();
        checker
    }

    /// Describes the first collision at these joint positions.
    pub fn collision(&self, positions: &[f64], load: &Load, obstacles: &Obstacles) -> Option<String> {
        let parts = self.parts(positions, load);
        // The base and the link that turns on it cannot be moved out of anything's way.
        let outside =
            parts.iter().filter(|(place, _)| *place > 1).find_map(|(_, part)| obstacles.against(part));
        outside.or_else(|| {
            let (a, b) = touching(&parts).find(|(a, b)| !self.always_touching.contains(&(a.0, b.0)))?;
            Some(format!("{} would hit the arm's own {}", b.1.name, a.1.name))
        })
    }

    /// Every solid of the robot, with the number of joints that move it.
    fn parts(&self, positions: &[f64], load: &Load) -> Vec<(usize, Part<&str>)> {
        let mut parts = Vec::new();
        for (link, pose) in self.chain.link_poses(positions) {
            parts.extend(
                link.solids
                    .iter()
                    .map(|solid| (link.joints_before, Part::new(link.name.as_str(), solid.moved(&pose)))),
            );
        }
        parts.extend(load.parts(&self.tool, &self.chain.tool(positions)).map(|part| (positions.len(), part)));
        parts
    }
}

type Placed<'a> = (usize, Part<&'a str>);

/// Links within two joints of each other are kept apart by the joints' ranges.
fn touching<'a, 'b>(parts: &'a [Placed<'b>]) -> impl Iterator<Item = (&'a Placed<'b>, &'a Placed<'b>)> {
    let pairs = parts.iter().flat_map(move |a| parts.iter().map(move |b| (a, b)));
    pairs.filter(|(a, b)| a.0 + 2 < b.0 && a.1.touches(&b.1))
}
