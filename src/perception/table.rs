//! Finds the table's plane, and the points that stand above it.

use nalgebra::{Matrix3, Point3, Vector3};

use crate::{
    fault::{FaultKind, Result},
    world::{Frame, robot::Region},
};

/// Objects that stand at the table's stated edge reach this far past it.
const BORDER: f64 = 0.16;
/// Anything higher is the robot or a person.
const CEILING: f64 = 0.4;
/// The least height that counts as an object, where depth has no noise.
const THINNEST: f64 = 0.0025;
/// The table must be this near to where the robot file puts it.
const MISCALIBRATION: f64 = 0.03;

/// For each pixel, its point in the base frame if that stands on the table. Heights are measured
/// from the fitted plane, so a slightly wrong camera pose does not raise or bury objects.
pub(super) fn points_above(frame: &Frame, table: &Region) -> Result<Vec<Option<Point3<f32>>>> {
    let (turn, eye, lens) =
        (frame.pose.rotation.to_rotation_matrix(), frame.pose.translation.vector, frame.lens);
    let point_at = |column: usize, row: usize| {
        let depth = f64::from(frame.depth[row * lens.width + column]);
        let point = turn * lens.unproject(column as f64, row as f64, depth) + eye;
        (depth > 0.0 && table.spans(point.xy(), BORDER)).then_some(point)
    };
    let grid = |stride: usize| {
        (0..lens.height)
            .step_by(stride)
            .flat_map(move |row| (0..lens.width).step_by(stride).map(move |column| (column, row)))
    };

    let samples: Vec<_> = grid(8).filter_map(|(column, row)| point_at(column, row)).collect();
    let plane = Plane::fit(&samples, table.max.z).ok_or_else(|| {
        FaultKind::Perception.because(format!(
            "the camera does not see a table at z = {} over {table}; check its view and its pose",
            table.max.z
        ))
    })?;

    let heights = THINNEST.max(4.0 * plane.roughness)..CEILING;
    let standing = |point: Point3<f64>| {
        let height = plane.height_of(&point);
        heights
            .contains(&height)
            .then(|| Point3::new(point.x as f32, point.y as f32, (table.max.z + height) as f32))
    };
    let mut points = Vec::with_capacity(frame.depth.len());
    for row in 0..lens.height {
        points.extend((0..lens.width).map(|column| point_at(column, row).and_then(standing)));
    }
    Ok(points)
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
            if inliers.len() < 30.max(samples.len() / 8) {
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
        Some(plane)
    }

    fn height_of(&self, point: &Point3<f64>) -> f64 {
        point.z - self.coefficients.dot(&Vector3::new(point.x, point.y, 1.0))
    }
}
