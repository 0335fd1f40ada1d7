//! Where a program wants an object put.

use nalgebra::{Point2, Vector2};

use crate::{
    fault::{FaultKind, Result},
    world::{ObjectId, WorldState},
};

/// Where to put something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Destination {
    /// The free spot of the table that is nearest to where the object came from.
    Table,
    /// This spot, on the table or in a container that stands there.
    Point(Point2<f64>),
    /// The free spot of the table that is nearest to this one.
    Near(Point2<f64>),
    /// This spot, square to the base frame, on whatever carries it there.
    Aligned(Point2<f64>),
    /// Where it came from, turned about the vertical by so many radians.
    Rotated(f64),
    /// Near to where it came from, after a quarter turn about a level axis.
    Tipped(Vector2<f64>),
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

impl Destination {
    /// What to say in place of moving an object into the container that it is in. Taking it from the
    /// table to the table is an error, because something else must have been meant.
    pub fn why_needless(&self, id: ObjectId, state: &WorldState) -> Result<Option<String>> {
        let object = state.object(id)?;
        match (self, state.world.holder(object)) {
            (Self::Table, None) if state.hold.is_none() => {
                Err(FaultKind::Program.because(format!("\"{}\" is on the table already", object.name)))
            }
            (Self::Object(target, Relation::In | Relation::On), Some(holder)) if holder.id == *target => {
                Ok(Some(format!("The {} is there already.", object.name)))
            }
            _ => Ok(None),
        }
    }
}
