//! Boxes along the base frame's axes.

use std::fmt;

use nalgebra::{Point2, Point3};
use serde::{Deserialize, Serialize};

use super::Solid;

/// A box along the axes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Region {
    /// The lowest corner.
    pub min: Point3<f64>,
    /// The highest corner.
    pub max: Point3<f64>,
}

impl Region {
    /// How far past the table's stated edges an object's centre may stand.
    pub const OVERHANG: f64 = 0.06;

    /// Whether, seen from above and grown by `margin`, it holds a point.
    pub fn spans(&self, point: Point2<f64>, margin: f64) -> bool {
        (self.min.x - margin..=self.max.x + margin).contains(&point.x)
            && (self.min.y - margin..=self.max.y + margin).contains(&point.y)
    }

    /// Its middle.
    pub fn center(&self) -> Point3<f64> {
        nalgebra::center(&self.min, &self.max)
    }

    /// Whether it holds a point.
    pub fn contains(&self, point: &Point3<f64>) -> bool {
        self.min <= *point && *point <= self.max
    }
}

impl From<&Region> for Solid {
    fn from(region: &Region) -> Self {
        Self::cuboid(region.center().coords.into(), region.max - region.min)
    }
}

impl fmt::Display for Region {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "x {} to {} by y {} to {}", self.min.x, self.max.x, self.min.y, self.max.y)
    }
}
