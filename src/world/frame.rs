//! One picture from an RGB-D camera.

use nalgebra::{Isometry3, Point2, Point3, Vector3};
use serde::{Deserialize, Serialize};

/// Colour and aligned depth, row by row, with where they were taken from.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    /// Size and focus.
    pub intrinsics: Intrinsics,
    /// The optical frame (z forward, x right, y down) in the arm's base frame.
    pub pose: Isometry3<f64>,
    /// Red, green and blue.
    pub color: Vec<[u8; 3]>,
    /// Metres along the optical axis; NaN where unknown.
    pub depth: Vec<f32>,
}

impl Frame {
    /// The mean point of each block of pixels, in the optical frame. Noise blurs a table with the floor of a bin,
    /// and these have little of it.
    pub fn block_means(&self) -> impl Iterator<Item = Point3<f64>> {
        const BLOCKS_IN_A_ROW: usize = 50;
        let Intrinsics { width, height, .. } = self.intrinsics;
        let side = (width / BLOCKS_IN_A_ROW).max(1);
        (0..(width / side) * (height / side)).filter_map(move |block| {
            let (left, top) = (block % (width / side) * side, block / (width / side) * side);
            let point = |at: usize| {
                let (column, row) = (left + at % side, top + at / side);
                let depth = self.depth.get(row * width + column).filter(|depth| **depth > 0.0)?;
                Some(self.intrinsics.unproject(column as f64, row as f64, f64::from(*depth)).coords)
            };
            let known: Vec<_> = (0..side * side).filter_map(point).collect();
            (2 * known.len() > side * side)
                .then(|| (known.iter().sum::<Vector3<f64>>() / known.len() as f64).into())
        })
    }

    /// How far behind a point the camera sees something: negative if the point is hidden, and none if it is
    /// out of view or has no depth.
    pub fn depth_past(&self, point: &Point3<f64>) -> Option<f64> {
        let point = self.pose.inverse_transform_point(point);
        let pixel = self.intrinsics.project(&point)?.map(f64::round);
        let is_inside = (0.0..self.intrinsics.width as f64).contains(&pixel.x)
            && (0.0..self.intrinsics.height as f64).contains(&pixel.y);
        let depth = is_inside
            .then(|| self.depth.get(pixel.y as usize * self.intrinsics.width + pixel.x as usize))??;
        (*depth > 0.0).then(|| f64::from(*depth) - point.z)
    }
}

/// A pinhole camera without distortion, in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Intrinsics {
    /// Columns.
    pub width: usize,
    /// Rows.
    pub height: usize,
    /// Focal lengths along x and y.
    pub focal: [f64; 2],
    /// The principal point.
    pub center: [f64; 2],
}

impl Intrinsics {
    /// One pixel in this many, along each side, is enough to watch a move.
    pub fn coarse_stride(&self) -> usize {
        (self.width / 160).max(1)
    }

    /// The same view with only so many pixels.
    pub fn coarse(&self) -> Self {
        let stride = self.coarse_stride();
        Self {
            width: self.width / stride,
            height: self.height / stride,
            focal: self.focal.map(|it| it / stride as f64),
            center: self.center.map(|it| (it + 0.5) / stride as f64 - 0.5),
        }
    }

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

/// A box in a picture: the least and the greatest column and row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct BoundingBox(pub [f64; 4]);

impl BoundingBox {
    /// From its middle and its sides.
    pub fn around([x, y]: [f64; 2], [width, height]: [f64; 2]) -> Self {
        Self([x - width / 2.0, y - height / 2.0, x + width / 2.0, y + height / 2.0])
    }

    /// The area that both have, as a share of the area that either has.
    pub fn overlap(&self, other: &Self) -> f64 {
        let area = |[left, top, right, bottom]: [f64; 4]| (right - left).max(0.0) * (bottom - top).max(0.0);
        let (a, b) = (self.0, other.0);
        let shared = area([a[0].max(b[0]), a[1].max(b[1]), a[2].min(b[2]), a[3].min(b[3])]);
        shared / (area(a) + area(b) - shared).max(1e-9)
    }
}

/// A name for something in a picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    /// What it is called.
    pub name: String,
    /// From 0 to 1.
    pub confidence: f64,
    /// Where it is.
    pub bounding_box: BoundingBox,
}
