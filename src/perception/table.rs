//! Finds the table's plane, and the points that stand above it.

use nalgebra::{Matrix3, Point2, Point3, Rotation3, Vector3};
use opencv::{imgproc, prelude::*};
use parry3d_f64::bounding_volume::BoundingVolume;

use super::glare;
use crate::{
    fault::{FaultKind, Result},
    world::{Frame, Intrinsics, Region, Solid},
};

/// Objects that stand at the table's stated edge reach this far past it.
const BORDER: f64 = 0.16;
/// Anything higher is the robot or a person.
const CEILING: f64 = 0.4;
/// The least height that counts as an object, where depth has no noise.
const THINNEST: f64 = 0.0025;
/// The table must be this near to where the robot file puts it.
const MISCALIBRATION: f64 = 0.03;
/// Depth that is rougher than this is smoothed.
const SMOOTH: f64 = 0.0005;

/// A frame as heights over the table. They are measured from the fitted plane, so a slightly wrong
/// camera pose does not raise or bury objects.
pub(super) struct HeightMap<'a> {
    pub frame: &'a Frame,
    pub table: &'a Region,
    /// Zero where unknown.
    pub depth: Vec<f32>,
    /// For each pixel, its point in the base frame if that stands on the table.
    pub points: Vec<Option<Point3<f32>>>,
    /// Its depth was noisy.
    pub is_smoothed: bool,
    turn: Rotation3<f64>,
    plane: Plane,
}

impl<'a> HeightMap<'a> {
    fn fitted(frame: &'a Frame, table: &'a Region) -> Result<Self> {
        let pixels = frame.intrinsics.width * frame.intrinsics.height;
        if pixels == 0 || frame.color.len() != pixels || frame.depth.len() != pixels {
            return Err(
                FaultKind::Perception.because("the camera's colour, depth and calibration differ in size")
            );
        }
        let known = |depth: &f32| if *depth > 0.0 && depth.is_finite() { *depth } else { 0.0 };
        let mut height_map = Self {
            frame,
            table,
            depth: frame.depth.iter().map(known).collect(),
            points: Vec::new(),
            is_smoothed: false,
            turn: frame.pose.rotation.to_rotation_matrix(),
            plane: Plane { coefficients: Vector3::z() * table.max.z, roughness: 0.0 },
        };
        height_map.fit().map(|()| height_map)
    }

    pub fn new(frame: &'a Frame, table: &'a Region) -> Result<Self> {
        let mut height_map = Self::fitted(frame, table)?;
        if height_map.roughness() > SMOOTH {
            // A median keeps edges sharp, and closes small holes.
            let mut smoothed = Mat::default();
            imgproc::median_blur(&height_map.image(&height_map.depth)?, &mut smoothed, 5)?;
            height_map.depth.copy_from_slice(smoothed.data_typed()?);
            height_map.is_smoothed = true;
            height_map.fit()?;
        }
        height_map.points = height_map.standing_points();
        if glare::fill(&mut height_map.depth, &height_map.points, frame) {
            height_map.points = height_map.standing_points();
        }
        Ok(height_map)
    }

    /// Whether further frames would show more.
    pub fn is_noisy(frame: &Frame, table: &Region) -> Result<bool> {
        Ok(HeightMap::fitted(frame, table)?.roughness() > SMOOTH)
    }

    /// Whether a pixel's point is near to where the picture ends, or the space that is searched.
    pub fn is_at_limit(&self, pixel: usize) -> bool {
        let Intrinsics { width, height, .. } = self.frame.intrinsics;
        // A depth camera's view is narrower than that of its colour camera.
        let is_inside = |at: usize, side: usize| (side / 8..side - side / 8).contains(&at);
        let is_searched = |point: Point3<f64>| {
            self.table.spans(point.xy(), 0.9 * BORDER) && point.z - self.table.max.z < 0.95 * CEILING
        };
        !(is_inside(pixel % width, width)
            && is_inside(pixel / width, height)
            && self.points[pixel].is_some_and(|point| is_searched(point.cast())))
    }

    /// Where a pixel's ray is `height` over the table.
    pub fn point_over(&self, column: f64, row: f64, height: f64) -> Option<Point3<f64>> {
        let (eye, ray) = (Point3::from(self.frame.pose.translation.vector), self.ray(column, row));
        let start = self.plane.height_of(&eye);
        let depth = (start - height) / (start - self.plane.height_of(&(eye + ray)));
        let point = (eye + ray * depth).xy().coords.push(self.table.max.z + height);
        (depth > 0.0 && depth.is_finite()).then_some(point.into())
    }

    /// Takes out the points that are on these solids.
    pub fn erase(&mut self, solids: &[Solid]) {
        /// Allows for the camera's calibration.
        const AURA: f64 = 0.012;
        let mut near: Vec<_> = solids.iter().map(|solid| (solid.bounds().loosened(AURA), solid)).collect();
        near.retain(|(bounds, _)| {
            let nearest = self.table.center().sup(&bounds.mins).inf(&bounds.maxs);
            self.table.spans(nearest.xy(), BORDER)
        });
        let is_on_one = |point: &mut Point3<f32>| {
            let point = point.cast();
            near.iter().any(|(bounds, solid)| {
                bounds.contains_local_point(&point) && solid.distance_to(&point) < AURA
            })
        };
        if !near.is_empty() {
            self.points.iter_mut().for_each(|point| _ = point.take_if(is_on_one));
        }
    }

    /// The standard deviation of the bare table's heights.
    pub fn roughness(&self) -> f64 {
        self.plane.roughness
    }

    /// Nothing lower can be told from the table.
    pub fn thinnest(&self) -> f64 {
        THINNEST.max(4.0 * self.roughness())
    }

    /// One value for each pixel, as OpenCV takes them.
    pub fn image<'b, T: DataType>(&self, values: &'b [T]) -> Result<opencv::boxed_ref::BoxedRef<'b, Mat>> {
        Ok(Mat::new_rows_cols_with_data(
            self.frame.intrinsics.height as i32,
            self.frame.intrinsics.width as i32,
            values,
        )?)
    }

    /// Of what a pixel shows, if that is known and over the table.
    pub fn height_at(&self, column: usize, row: usize) -> Option<f64> {
        self.point_at(column, row).map(|point| self.plane.height_of(&point))
    }

    /// The same before smoothing, which wears small things down.
    pub fn raw_height_at(&self, pixel: usize) -> Option<f64> {
        let (width, depth) = (self.frame.intrinsics.width, f64::from(self.frame.depth[pixel]));
        let offset = self.ray((pixel % width) as f64, (pixel / width) as f64) * depth;
        (depth > 0.0).then(|| self.plane.height_of(&(self.frame.pose.translation.vector + offset).into()))
    }

    /// Where a pixel's ray meets the table's plane.
    pub fn spot_at(&self, column: f64, row: f64) -> Option<Point2<f64>> {
        self.point_over(column, row, 0.0).map(|point| point.xy())
    }

    fn ray(&self, column: f64, row: f64) -> Vector3<f64> {
        self.turn * self.frame.intrinsics.unproject(column, row, 1.0).coords
    }

    fn point_at(&self, column: usize, row: usize) -> Option<Point3<f64>> {
        let depth = f64::from(self.depth[row * self.frame.intrinsics.width + column]);
        let point =
            Point3::from(self.frame.pose.translation.vector + self.ray(column as f64, row as f64) * depth);
        (depth > 0.0 && self.table.spans(point.xy(), BORDER)).then_some(point)
    }

    fn fit(&mut self) -> Result<()> {
        let (intrinsics, table) = (self.frame.intrinsics, self.table);
        let grid = (0..intrinsics.height)
            .step_by(8)
            .flat_map(|row| (0..intrinsics.width).step_by(8).map(move |it| (it, row)));
        let samples: Vec<_> = grid.filter_map(|(column, row)| self.point_at(column, row)).collect();
        self.plane = Plane::fit(&samples, table.max.z).ok_or_else(|| {
            FaultKind::Perception.because(format!(
                "the camera does not see a table at z = {} over {table}; check its view and its pose",
                table.max.z
            ))
        })?;
        Ok(())
    }

    fn standing_points(&self) -> Vec<Option<Point3<f32>>> {
        let (width, eye) = (self.frame.intrinsics.width, Point3::from(self.frame.pose.translation.vector));
        let (heights, eye_height) = (self.thinnest()..CEILING, self.plane.height_of(&eye));
        // How much higher a ray gets for each metre of depth is linear in its column.
        let climb =
            |column, row: usize| self.plane.height_of(&(eye + self.ray(column, row as f64))) - eye_height;
        let mut points = vec![None; self.depth.len()];
        for (row, (depths, points)) in self.depth.chunks(width).zip(points.chunks_mut(width)).enumerate() {
            let (first, step) = (climb(0.0, row), climb(1.0, row) - climb(0.0, row));
            for (column, (depth, point)) in depths.iter().zip(points).enumerate() {
                let height = eye_height + f64::from(*depth) * (first + step * column as f64);
                if heights.contains(&height) {
                    let z = (self.table.max.z + height) as f32;
                    *point = self.point_at(column, row).map(|at| Point3::new(at.x as f32, at.y as f32, z));
                }
            }
        }
        points
    }
}

/// z = ax + by + c.
struct Plane {
    coefficients: Vector3<f64>,
    /// The root mean square of its points' heights.
    roughness: f64,
}

impl Plane {
    /// Least squares over a band that narrows until the objects have dropped out of it.
    fn fit(samples: &[Point3<f64>], expected: f64) -> Option<Self> {
        let mut plane = Self { coefficients: Vector3::z() * expected, roughness: 0.0 };
        for band in [MISCALIBRATION, 0.012, 0.005, 0.003, 0.002] {
            let band = band.max(1.5 * plane.roughness);
            let inliers: Vec<_> =
                samples.iter().filter(|point| plane.height_of(point).abs() < band).collect();
            if inliers.len() < 30.max(samples.len() / 12) {
                return None;
            }
            let (mut normal, mut target) = (Matrix3::zeros(), Vector3::zeros());
            for point in &inliers {
                let row = Vector3::new(point.x, point.y, 1.0);
                normal += row * row.transpose();
                target += row * point.z;
            }
            plane.coefficients = normal.cholesky()?.solve(&target);
            let squares: f64 = inliers.iter().map(|point| plane.height_of(point).powi(2)).sum();
            plane.roughness = (squares / inliers.len() as f64).sqrt();
        }
        // The band has cut off the noise's tails. Below the plane they are whole, and there are no objects.
        let below = samples.iter().map(|point| plane.height_of(point));
        let below: Vec<f64> = below.filter(|height| (-MISCALIBRATION / 3.0..=0.0).contains(height)).collect();
        plane.roughness = (below.iter().map(|it| it * it).sum::<f64>() / below.len().max(1) as f64).sqrt();
        Some(plane)
    }

    fn height_of(&self, point: &Point3<f64>) -> f64 {
        point.z - self.coefficients.dot(&Vector3::new(point.x, point.y, 1.0))
    }
}
