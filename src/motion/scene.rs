//! What a move is checked against: the planning scene, the tool's state, and the contact that is intended.

use nalgebra::{Isometry3, Vector3};
use parry3d_f64::bounding_volume::{Aabb, BoundingVolume};

use super::violation::Violation;
use crate::world::{Body, ObjectId, Region, Robot, Solid, World, WorldState, robot::ToolSpec};

/// Objects are taken to be this much wider on each side than they were measured.
pub(super) const MARGIN: f64 = 0.0015;

/// The table, the keep-out boxes and the objects at one moment.
pub struct PlanningScene {
    pub(super) obstacles: Vec<Obstacle>,
}

pub(super) struct Obstacle {
    pub solid: Solid,
    pub bounds: Aabb,
    origin: Origin,
}

#[derive(Clone)]
enum Origin {
    Table,
    KeepOut(String),
    /// With its id, and that of the object on the table that carries it.
    Object([ObjectId; 2], String),
    BlindSpot(Body),
    Wall,
}

/// What a move is meant to touch.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Contact {
    #[default]
    None,
    /// The robot may touch this object, and what it carries.
    Object(ObjectId),
    /// The held object starts out on its support, and rises through the space that it filled, while it goes straight up.
    LiftOff,
    /// After a stop the tool may be touching any object, and leaves the way that it came, while it goes straight up.
    Escape,
}

/// The end effector during a move.
#[derive(Clone, Default)]
pub struct ToolState {
    /// The gap between the fingers.
    pub opening: f64,
    /// The held object, in the tool centre point's frame.
    pub held: Vec<Solid>,
}

impl PlanningScene {
    /// The robot's fixed surroundings, the objects that are not in the gripper, walls, and the camera's blind spots.
    pub fn new(robot: &Robot, world: &World) -> Self {
        let mut obstacles = Vec::new();
        let mut add =
            |origin, solid: Solid| obstacles.push(Obstacle { bounds: solid.bounds(), solid, origin });
        // The real table is larger than the part in use, and where it ends is not known.
        let below = Isometry3::translation(0.0, 0.0, robot.table.max.z - 0.5);
        add(Origin::Table, Solid::cuboid(below, Vector3::new(10.0, 10.0, 1.0)));
        for (name, Region { min, max }) in robot.keep_out.iter().chain(&world.keep_out) {
            let grown = Region { min: min - Vector3::repeat(MARGIN), max: max + Vector3::repeat(MARGIN) };
            add(Origin::KeepOut(name.clone()), (&grown).into());
        }
        let objects = world
            .resting()
            .map(|it| (Origin::Object([it.id, world.foundation(it).id], it.name.clone()), &it.body));
        let blind_spots = world.blind_spots.iter().map(|it| (Origin::BlindSpot(*it), it));
        for (origin, body) in
            objects.chain(blind_spots).chain(world.walls.iter().map(|it| (Origin::Wall, it)))
        {
            let pose = body.pose();
            for solid in body.solids(MARGIN) {
                add(origin.clone(), Solid { pose: pose * solid.pose, ..solid });
            }
        }
        Self { obstacles }
    }

    /// Checks the tool alone. This needs no joint positions, so it sifts grasps quickly.
    pub fn check_tool(
        &self,
        spec: &ToolSpec,
        pose: &Isometry3<f64>,
        tool: &ToolState,
    ) -> Result<(), Violation> {
        for (part, solid) in tool.solids(spec) {
            let solid = solid.moved(pose);
            let bounds = solid.bounds();
            let is_hit = |it: &&Obstacle| bounds.intersects(&it.bounds) && solid.touches(&it.solid);
            if let Some(obstacle) = self.obstacles.iter().find(is_hit) {
                return Err(obstacle.hit_by(part));
            }
        }
        Ok(())
    }
}

impl Obstacle {
    pub fn hit_by(&self, part: &str) -> Violation {
        let obstacle = match &self.origin {
            Origin::Table => "the table".into(),
            Origin::Wall => "a wall".into(),
            Origin::KeepOut(name) => format!("the keep-out box \"{name}\""),
            Origin::Object(_, name) => format!("\"{name}\""),
            Origin::BlindSpot(Body { position: at, .. }) => {
                format!("whatever the camera gives no depth for at ({:.2}, {:.2})", at.x, at.y)
            }
        };
        Violation::Collision { part: part.into(), obstacle }
    }

    pub fn may_be_touched(&self, contact: Contact) -> bool {
        match self.origin {
            Origin::Table | Origin::KeepOut(_) => false,
            Origin::Object(ids, _) if ids.map(Contact::Object).contains(&contact) => true,
            Origin::Object(..) | Origin::BlindSpot(_) | Origin::Wall => contact == Contact::Escape,
        }
    }
}

impl Contact {
    pub(super) fn is_straight_up_only(self) -> bool {
        matches!(self, Self::LiftOff | Self::Escape)
    }
}

impl ToolState {
    /// With whatever `state` has in the gripper.
    pub fn new(state: &WorldState, opening: f64) -> Self {
        let solids = state.hold.zip(state.held()).map(|(hold, held)| {
            held.body.solids(0.0).iter().map(|solid| solid.moved(&hold.in_tool)).collect()
        });
        Self { opening, held: solids.unwrap_or_default() }
    }

    pub fn empty(opening: f64) -> Self {
        Self { opening, held: Vec::new() }
    }

    /// In the tool centre point's frame, each with its name for messages.
    pub(super) fn solids(&self, spec: &ToolSpec) -> impl Iterator<Item = (&'static str, Solid)> {
        let own = spec.finger_solids(self.opening).chain(spec.body_solids()).map(|it| ("the gripper", it));
        self.held.iter().map(|solid| ("the held object", solid.clone())).chain(own)
    }
}
