//! Bodies as convex solids, shared by collision checks, physics and rendering.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use nalgebra::{Isometry3, Point3, Vector3};
use parry3d_f64::{bounding_volume::Aabb, shape::SharedShape};

use super::{Body, Shape};

/// A convex shape at a pose.
#[derive(Clone)]
pub struct Solid {
    /// Where it is.
    pub pose: Isometry3<f64>,
    /// What it is.
    pub shape: SharedShape,
}

impl Solid {
    /// A box with these sides.
    pub fn cuboid(pose: Isometry3<f64>, size: Vector3<f64>) -> Self {
        Self { pose, shape: SharedShape::cuboid(size.x / 2.0, size.y / 2.0, size.z / 2.0) }
    }

    /// A cylinder along z, as URDF has it; parry's run along y.
    pub fn cylinder(pose: Isometry3<f64>, radius: f64, length: f64) -> Self {
        let upright = Isometry3::rotation(Vector3::x() * FRAC_PI_2);
        Self { pose: pose * upright, shape: SharedShape::cylinder(length / 2.0, radius) }
    }

    /// The same solid, given the pose of the frame that it is in.
    pub fn moved(&self, frame: &Isometry3<f64>) -> Self {
        Self { pose: frame * self.pose, shape: self.shape.clone() }
    }

    /// The box along the axes around it.
    pub fn bounds(&self) -> Aabb {
        self.shape.compute_aabb(&self.pose)
    }

    /// Whether the two share a point.
    pub fn touches(&self, other: &Self) -> bool {
        parry3d_f64::query::intersection_test(&self.pose, &*self.shape, &other.pose, &*other.shape)
            .unwrap_or(true)
    }

    /// Zero for a point inside.
    pub fn distance_to(&self, point: &Point3<f64>) -> f64 {
        self.shape.distance_to_point(&self.pose, point, true)
    }

    /// The gap between the two; zero if they touch.
    pub fn distance(&self, other: &Self) -> f64 {
        parry3d_f64::query::distance(&self.pose, &*self.shape, &other.pose, &*other.shape).unwrap_or(0.0)
    }
}

impl Body {
    /// Its solids in its own frame, grown sideways by `margin`.
    pub fn solids(&self, margin: f64) -> Vec<Solid> {
        const RIM_PIECES: u32 = 24;
        let size = self.size + Vector3::new(margin, margin, 0.0) * 2.0;
        let floor = Isometry3::translation(0.0, 0.0, (Self::WALL - size.z) / 2.0);
        let thickness = Self::WALL + 2.0 * margin;
        let wall = |angle: f64, reach: f64, length: f64| {
            let pose = Isometry3::rotation(Vector3::z() * angle)
                * Isometry3::translation(reach - thickness / 2.0, 0.0, 0.0);
            Solid::cuboid(pose, Vector3::new(thickness, length, size.z))
        };
        match self.shape {
            Shape::Box => vec![Solid::cuboid(Isometry3::identity(), size)],
            Shape::Cylinder => vec![Solid::cylinder(Isometry3::identity(), size.x / 2.0, size.z)],
            Shape::Sphere => {
                vec![Solid { pose: Isometry3::identity(), shape: SharedShape::ball(size.z / 2.0) }]
            }
            Shape::Bin => vec![
                Solid::cuboid(floor, Vector3::new(size.x, size.y, Self::WALL)),
                wall(0.0, size.x / 2.0, size.y),
                wall(PI, size.x / 2.0, size.y),
                wall(FRAC_PI_2, size.y / 2.0, size.x),
                wall(-FRAC_PI_2, size.y / 2.0, size.x),
            ],
            Shape::Plate | Shape::Cup => {
                let step = TAU / f64::from(RIM_PIECES);
                let rim = (0..RIM_PIECES)
                    .map(|n| wall(f64::from(n) * step, size.x / 2.0, size.x * (step / 2.0).tan()));
                rim.chain([Solid::cylinder(floor, size.x / 2.0, Self::WALL)]).collect()
            }
        }
    }
}
