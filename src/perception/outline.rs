//! Convex outlines, in a picture or on the table.

use nalgebra::{Point2, Point3, Vector3};
use opencv::{
    core::{Point2f, Vector},
    imgproc,
};

use crate::{
    fault::Result,
    world::{Body, Shape},
};

/// OpenCV's geometry has tolerances that suit pixels, so metres are scaled to millimetres.
const SCALE: f64 = 1000.0;

/// The convex hull of some points.
pub(super) struct Outline(Vector<Point2f>);

impl Outline {
    pub fn around(points: impl IntoIterator<Item = Point2<f64>>) -> Result<Self> {
        let points: Vec<_> = points.into_iter().map(scaled).collect();
        let mut hull = Vector::new();
        if !points.is_empty() {
            imgproc::convex_hull_def(&Vector::from_slice(&points), &mut hull)?;
        }
        Ok(Self(hull))
    }

    /// Of points seen from above.
    pub fn footprint<'a>(points: impl IntoIterator<Item = &'a Point3<f32>>) -> Result<Self> {
        Self::around(points.into_iter().map(|point| point.xy().cast()))
    }

    pub fn corners(&self) -> impl Iterator<Item = Point2<f64>> {
        self.0.as_slice().iter().copied().map(unscaled)
    }

    pub fn area(&self) -> Result<f64> {
        Ok(if self.0.len() < 3 { 0.0 } else { imgproc::contour_area(&self.0, false)? / SCALE.powi(2) })
    }

    /// Whether a point is inside it, or at most `margin` outside.
    pub fn holds(&self, point: Point2<f64>, margin: f64) -> bool {
        let inset = || imgproc::point_polygon_test(&self.0, scaled(point), true);
        !self.0.is_empty() && inset().is_ok_and(|inset| inset / SCALE >= -margin)
    }

    /// The centre and radius of the smallest circle around it.
    pub fn circle(&self) -> Result<(Point2<f64>, f64)> {
        let (mut center, mut radius) = (Point2f::default(), 0.0);
        imgproc::min_enclosing_circle(&self.0, &mut center, &mut radius)?;
        Ok((unscaled(center), f64::from(radius) / SCALE))
    }

    /// The upright cylinder or box around it, between two heights.
    pub fn body(&self, bottom: f64, top: f64) -> Result<Body> {
        use std::f64::consts::{FRAC_PI_2, PI};
        let (rectangle, (middle, radius)) = (imgproc::min_area_rect(&self.0)?, self.circle()?);
        let body = |shape, center: Point2<f64>, [x, y]: [f64; 2], yaw| Body {
            shape,
            position: Point3::new(center.x, center.y, (bottom + top) / 2.0),
            size: Vector3::new(x, y, top - bottom),
            yaw,
            tilt: None,
        };
        // A square fills 64% of the circle around it.
        if self.area()? > 0.8 * PI * radius * radius {
            return Ok(body(Shape::Cylinder, middle, [2.0 * radius; 2], 0.0));
        }
        // Of the ways to describe one rectangle, the one that is turned least, so `size.x` runs along x.
        let yaw = f64::from(rectangle.angle).to_radians();
        let quarters = (yaw / FRAC_PI_2).round();
        let mut sides = [rectangle.size.width, rectangle.size.height].map(|side| f64::from(side) / SCALE);
        sides.rotate_left((quarters as i64).rem_euclid(2) as usize);
        Ok(body(Shape::Box, unscaled(rectangle.center), sides, yaw - quarters * FRAC_PI_2))
    }
}

fn scaled(point: Point2<f64>) -> Point2f {
    Point2f::new((point.x * SCALE) as f32, (point.y * SCALE) as f32)
}

fn unscaled(point: Point2f) -> Point2<f64> {
    Point2::new(f64::from(point.x), f64::from(point.y)) / SCALE
}
