//! The parts of the table, by the words for them.

use nalgebra::{Point2, Vector2};

use crate::{
    fault::{FaultKind, Result},
    sandbox::Value,
    world::Region,
};

/// A side, a corner or the centre: -1, 0 or 1 along each of x and y.
#[derive(Clone, Copy, PartialEq)]
pub struct Side(Vector2<f64>);

impl Side {
    pub(super) fn named(name: &Value) -> Result<Self> {
        Self::parse(&name.to_string()).ok_or_else(|| {
            FaultKind::Program.because(format!(
                "{} is not a region; write \"left\", \"right\", \"front\", \"back\", \"center\", or a corner \
                 such as \"back right\"",
                name.brief()
            ))
        })
    }

    pub(super) fn parse(name: &str) -> Option<Self> {
        let (mut way, mut is_named) = (Vector2::zeros(), false);
        for word in name.to_lowercase().split([' ', '_', '-']) {
            let step: Vector2<f64> = match word {
                "left" => Vector2::y(),
                "right" => -Vector2::y(),
                "back" | "far" => Vector2::x(),
                "front" | "near" => -Vector2::x(),
                "center" | "centre" | "middle" => Vector2::zeros(),
                "" | "the" | "side" | "corner" => continue,
                _ => return None,
            };
            if way.dot(&step) != 0.0 {
                return None;
            }
            (way, is_named) = (way + step, true);
        }
        is_named.then_some(Self(way))
    }

    /// The ninth of the table that a point is in.
    pub fn of(table: &Region, point: Point2<f64>) -> Self {
        Self(offset(table, point).map(|it| if it.abs() < 1.0 / 3.0 { 0.0 } else { it.signum() }))
    }

    /// The middle of its ninth.
    pub(super) fn heart(self, table: &Region) -> Point2<f64> {
        table.center().xy() + (table.max - table.min).xy().component_mul(&self.0) / 3.0
    }

    /// A side is a half of the table, a corner a quarter, and the centre the middle third from left to right.
    pub(super) fn holds(self, table: &Region, point: Point2<f64>) -> bool {
        if self.0 == Vector2::zeros() {
            return Self::of(table, point).0.y == 0.0;
        }
        offset(table, point).component_mul(&self.0).min() >= 0.0
    }
}

impl std::fmt::Display for Side {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let depth = ["front", "", "back"][(self.0.x + 1.0) as usize];
        let across = ["right", "", "left"][(self.0.y + 1.0) as usize];
        let name = format!("{depth} {across}");
        f.write_str(if name == " " { "center" } else { name.trim() })
    }
}

/// From -1 at one edge to 1 at the other.
fn offset(table: &Region, point: Point2<f64>) -> Vector2<f64> {
    (point - table.center().xy()).component_div(&(table.max - table.min).xy()) * 2.0
}
