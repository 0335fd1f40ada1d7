//! The places on the table and in containers at which a small object would not have been seen.

use std::collections::BTreeSet;

use nalgebra::{Point2, Point3, Vector3};

use super::{Body, Shape};

/// The centres of those places, as columns and rows of a grid over the base frame.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Unseen(pub BTreeSet<[i16; 2]>);

impl Unseen {
    /// Of the cube that is taken to hide at each, in metres. Smaller things can be missed.
    pub const SIDE: f64 = 0.02;
    const PITCH: f64 = 0.004;

    /// The cell that a point is in.
    pub fn cell(point: Point2<f64>) -> [i16; 2] {
        [point.x, point.y].map(|it| (it / Self::PITCH).round() as i16)
    }

    /// A cell's centre.
    pub fn center(cell: [i16; 2]) -> Point2<f64> {
        cell.map(|it| f64::from(it) * Self::PITCH).into()
    }

    /// The cube that may stand in a cell, on a floor of this height.
    pub fn cube(cell: [i16; 2], floor: f64) -> Body {
        let position = Point3::from(Self::center(cell).coords.push(floor + Self::SIDE / 2.0));
        Body::upright(Shape::Box, position, Vector3::repeat(Self::SIDE), 0.0)
    }

    /// The centre of each.
    pub fn centers(&self) -> impl Iterator<Item = Point2<f64>> {
        self.0.iter().copied().map(Self::center)
    }

    /// Whether a body would come down on what may be in one.
    pub fn is_under(&self, body: &Body) -> bool {
        let reach = Vector3::repeat(body.radius() + Self::SIDE);
        let [low, high] = [body.position - reach, body.position + reach].map(|it| Self::cell(it.xy()));
        self.0.range(low..=high).any(|cell| body.covers(Self::center(*cell), Self::SIDE / 2.0))
    }
}
