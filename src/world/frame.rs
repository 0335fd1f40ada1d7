//! One picture from an RGB-D camera.

use nalgebra::{Isometry3, Point2, Point3};
use serde::{Deserialize, Serialize};

/// Colour and aligned depth, row by row, with where they were taken from.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    /// Size and focus.
    pub lens: Lens,
    /// The optical frame (z forward, x right, y down) in the arm's base frame.
    pub pose: Isometry3<f64>,
    /// Red, green and blue.
    pub color: Vec<[u8; 3]>,
    /// Metres along the optical axis; NaN where unknown.
    pub depth: Vec<f32>,
}

/// A pinhole camera without distortion, in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lens {
    /// Columns.
    pub width: usize,
    /// Rows.
    pub height: usize,
    /// Focal lengths along x and y.
    pub focal: [f64; 2],
    /// The principal point.
    pub center: [f64; 2],
}

impl Lens {
    /// The point in the optical frame that a pixel shows at `depth`.
    pub fn unproject(&self, column: f64, row: f64, depth: f64) -> Point3<f64> {
        let x = (column - self.center[0]) / self.focal[0];
        let y = (row - self.center[1]) / self.focal[1];
        Point3::new(x * depth, y * depth, depth)
    }

    /// The column and row, possibly outside the picture, of a point in front of the camera.
    pub fn project(&self, point: &Point3<f64>) -> Option<Point2<f64>> {
        (point.z > 1e-6).then(|| {
            Point2::new(
                point.x / point.z * self.focal[0] + self.center[0],
                point.y / point.z * self.focal[1] + self.center[1],
            )
        })
    }
}
