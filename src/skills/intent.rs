//! What a program wants done, and the state that it is done in.

use nalgebra::{Isometry3, Point2, Point3, Vector2};

use crate::{
    fault::{FaultKind, Result},
    trace::Action,
    world::{Object, ObjectId, Shape, World},
};

/// One step, with its objects identified but no geometry decided.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// Take up this object.
    Pick(ObjectId),
    /// Put the held object down.
    Place(Destination),
    /// Go to the rest pose.
    Home,
    /// Speak.
    Say(String),
    /// Keep a fact for later commands.
    Remember(String),
    /// Take the tool centre point here, pointing down.
    MoveTo {
        /// In the base frame.
        position: Point3<f64>,
        /// About the vertical; by default, as it is.
        yaw: Option<f64>,
    },
    /// Close the gripper where it is.
    Grip,
    /// Open the gripper where it is.
    Release,
    /// Call the service that a skill is bound to.
    Call {
        /// The skill's name.
        skill: String,
        /// An object with a key for each parameter.
        arguments: serde_json::Value,
    },
}

impl Intent {
    /// The object that it takes up.
    pub fn picked(&self) -> Option<ObjectId> {
        if let Self::Pick(id) = self { Some(*id) } else { None }
    }
}

/// Where to put something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Destination {
    /// The free spot of the table that is nearest to where the object came from.
    Table,
    /// This spot, on the table or in a container that stands there.
    Point(Point2<f64>),
    /// The free spot of the table that is nearest to this one.
    Near(Point2<f64>),
    /// In, on or beside an object.
    Object(ObjectId, Relation),
}

/// How a placed object stands to its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// Inside a container.
    In,
    /// On top, or inside if the target is a container.
    On,
    /// On whichever side has room.
    NextTo,
    /// Towards greater y.
    LeftOf,
    /// Towards smaller y.
    RightOf,
    /// Nearer the arm.
    InFrontOf,
    /// Further from the arm.
    Behind,
}

impl Relation {
    pub(super) const ALL: [Self; 7] =
        [Self::In, Self::On, Self::NextTo, Self::LeftOf, Self::RightOf, Self::InFrontOf, Self::Behind];

    /// As programs spell it.
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::In => "in",
            Self::On => "on",
            Self::NextTo => "next_to",
            Self::LeftOf => "left_of",
            Self::RightOf => "right_of",
            Self::InFrontOf => "in_front_of",
            Self::Behind => "behind",
        }
    }

    /// The sides of the target that will do; none for `in` and `on`.
    pub(super) fn sides(self) -> Vec<Vector2<f64>> {
        let (left, back) = (Vector2::y(), Vector2::x());
        match self {
            Self::In | Self::On => vec![],
            Self::NextTo => vec![left, -left, -back, back],
            Self::LeftOf => vec![left],
            Self::RightOf => vec![-left],
            Self::InFrontOf => vec![-back],
            Self::Behind => vec![back],
        }
    }
}

/// The world and the gripper's part in it, seen or predicted.
#[derive(Clone, Debug, Default)]
pub struct Situation {
    /// A held object is still listed at the place that it was taken from.
    pub world: World,
    pub(super) hold: Option<Hold>,
    pub(super) excursion: Option<Excursion>,
}

/// Where `move_to` has left the tool. Every other step begins and ends away from the table.
#[derive(Clone, Debug)]
pub(super) struct Excursion {
    pub joints: Vec<f64>,
    /// The tool centre point.
    pub tool: Isometry3<f64>,
    /// The gap between the fingers.
    pub opening: f64,
}

/// How the gripper holds an object.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hold {
    pub object: ObjectId,
    /// The object in the tool centre point's frame.
    pub in_tool: Isometry3<f64>,
    /// The gap between the fingers.
    pub width: f64,
}

impl Situation {
    /// The object in the gripper.
    pub fn held(&self) -> Option<&Object> {
        self.world.get(self.hold?.object)
    }

    /// Whether `move_to` has left the tool over the table, where the camera cannot look past it.
    pub fn is_on_excursion(&self) -> bool {
        self.excursion.is_some()
    }

    pub(super) fn object(&self, id: ObjectId) -> Result<&Object> {
        self.world.get(id).ok_or_else(|| FaultKind::NotFound.because("that object is no longer on the table"))
    }

    /// What to say in place of moving an object into the container that it is in. Taking it from the
    /// table to the table is an error, because something else must have been meant.
    pub fn why_needless(&self, id: ObjectId, destination: &Destination) -> Result<Option<String>> {
        let object = self.object(id)?;
        match (destination, self.world.holder(object)) {
            (Destination::Table, None) if self.hold.is_none() => {
                Err(FaultKind::Program.because(format!("\"{}\" is on the table already", object.name)))
            }
            (Destination::Object(target, Relation::In | Relation::On), Some(holder))
                if holder.id == *target =>
            {
                Ok(Some(format!("The {} is there already.", object.name)))
            }
            _ => Ok(None),
        }
    }

    /// Where an intent that leads to `after` takes up or leaves an object, or takes the tool.
    pub fn spot(&self, intent: &Intent, after: &Self) -> Option<Point3<f64>> {
        let moved = match intent {
            Intent::MoveTo { position, .. } => return Some(*position),
            Intent::Pick(_) | Intent::Grip => after.held(),
            Intent::Place(_) | Intent::Release => after.world.get(self.held()?.id),
            _ => None,
        };
        moved.map(|object| object.body.position)
    }

    /// An intent by the names of its objects, before it is carried out.
    pub fn describe(&self, intent: &Intent) -> Action {
        let known_as = |object: Option<&Object>| match object {
            Some(object) => (object.name.clone(), self.world.twin_id(object)),
            None => ("nothing".into(), None),
        };
        let pick = |object| {
            let (object, id) = known_as(object);
            Action::Pick { object, id }
        };
        let place = |relation: &str, (target, target_id): (String, Option<u32>)| {
            let (object, id) = known_as(self.held());
            Action::Place { object, id, target, target_id, relation: relation.into(), fall_cm: None }
        };
        let table = || ("table".to_owned(), None);
        let spot = |point: &Point2<f64>| (format!("({:.3}, {:.3})", point.x, point.y), None);
        match intent {
            Intent::Pick(id) => pick(self.world.get(*id)),
            Intent::Place(Destination::Table) => place("on", table()),
            Intent::Place(Destination::Point(point)) => place("at", spot(point)),
            Intent::Place(Destination::Near(point)) => place("near", spot(point)),
            Intent::Place(Destination::Object(id, relation)) => {
                place(relation.word(), known_as(self.world.get(*id)))
            }
            Intent::Home => Action::Home,
            Intent::MoveTo { position, yaw } => Action::Move { position: (*position).into(), yaw: *yaw },
            Intent::Grip => self.within_grip().map_or(Action::Close, |object| pick(Some(object))),
            Intent::Release => match self.hanging() {
                None => Action::Open,
                Some((_, None)) => place("on", table()),
                Some((_, Some(below))) => {
                    place(if below.body.shape == Shape::Bin { "in" } else { "on" }, known_as(Some(below)))
                }
            },
            Intent::Call { skill, arguments } => {
                Action::Call { skill: skill.clone(), arguments: arguments.clone() }
            }
            Intent::Remember(text) => Action::Remember { text: text.clone() },
            Intent::Say(text) => Action::Say { text: text.clone() },
        }
    }
}
