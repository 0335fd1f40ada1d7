//! A shape at a pose.

use nalgebra::{Isometry3, Point2, Point3, Rotation2, UnitQuaternion, Vector2, Vector3};
use serde::{Deserialize, Serialize};

/// The forms that an object can have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    /// A cuboid.
    #[default]
    #[serde(alias = "Box", alias = "BOX")]
    Box,
    /// Along its own z.
    #[serde(alias = "Cylinder", alias = "CYLINDER")]
    Cylinder,
    /// A ball.
    #[serde(alias = "Sphere", alias = "SPHERE")]
    Sphere,
    /// A rectangular container with walls.
    #[serde(alias = "Bin", alias = "BIN")]
    Bin,
    /// A round container with a low rim.
    #[serde(alias = "Plate", alias = "PLATE")]
    Plate,
    /// Round and hollow, and narrow enough to grasp. It is a loose object, and no container.
    #[serde(alias = "Cup", alias = "CUP")]
    Cup,
}

impl Shape {
    /// Whether it has a floor and walls.
    pub fn is_hollow(self) -> bool {
        self.is_container() || self == Self::Cup
    }

    /// Whether it stays on the table to hold other objects.
    pub fn is_container(self) -> bool {
        matches!(self, Self::Bin | Self::Plate)
    }

    /// Whether it is round about its own z.
    pub fn is_round(self) -> bool {
        matches!(self, Self::Cylinder | Self::Sphere | Self::Plate | Self::Cup)
    }
}

/// A shape somewhere in the arm's base frame, in metres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Body {
    /// Its form.
    pub shape: Shape,
    /// The centre of its bounding box.
    pub position: Point3<f64>,
    /// Its bounding box, along its own axes.
    pub size: Vector3<f64>,
    /// Its turn about z, in radians.
    pub yaw: f64,
    /// Its turn about a level axis, which comes before the yaw and says which face it rests on. None is upright.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tilt: Option<UnitQuaternion<f64>>,
}

impl Body {
    /// How thick a container's floor and walls are taken to be.
    pub const WALL: f64 = 0.006;

    pub fn upright(shape: Shape, position: Point3<f64>, size: Vector3<f64>, yaw: f64) -> Self {
        Self { shape, position, size, yaw, tilt: None }
    }

    /// The same body at another pose.
    pub fn at(&self, pose: &Isometry3<f64>) -> Self {
        /// A lesser tilt is the error of kinematics, in radians.
        const LEVEL: f64 = 0.01;
        let yaw = 2.0 * pose.rotation.k.atan2(pose.rotation.w);
        let tilt = UnitQuaternion::from_axis_angle(&Vector3::z_axis(), -yaw) * pose.rotation;
        let tilt = Some(tilt).filter(|tilt| tilt.angle() > LEVEL);
        Self { position: pose.translation.vector.into(), yaw, tilt, ..*self }
    }

    /// Its own frame in the base frame.
    pub fn pose(&self) -> Isometry3<f64> {
        Isometry3::new(self.position.coords, Vector3::z() * self.yaw) * self.tilt.unwrap_or_default()
    }

    /// The sides of its bounding box as it rests: along its two [`axes`](Self::axes), and upwards.
    pub fn extent(&self) -> Vector3<f64> {
        match self.tilt {
            None => self.size,
            Some(_) => Vector3::from_fn(|axis, _| 2.0 * self.support(Vector3::ith(axis, 1.0))),
        }
    }

    /// The same body after a turn about its centre, in the base frame.
    pub fn turned(&self, rotation: &UnitQuaternion<f64>) -> Self {
        self.at(&Isometry3::from_parts(self.position.into(), rotation * self.pose().rotation))
    }

    /// Its [`extent`](Self::extent), with first the side that runs more nearly along x.
    pub fn sides(&self) -> Vector3<f64> {
        let [along, _] = self.axes();
        if along.x.abs() >= along.y.abs() { self.extent() } else { self.extent().yxz() }
    }

    /// The direction of its longer level side.
    pub fn length_axis(&self) -> Vector2<f64> {
        self.axes()[usize::from(self.extent().y > self.extent().x)]
    }

    /// Whether no side is much longer than it is high. Hollow things count while they are open at the top.
    pub fn is_upright(&self) -> bool {
        if self.shape.is_hollow() {
            self.tilt.is_none()
        } else {
            self.extent().xy().max() < 1.35 * self.extent().z
        }
    }

    /// Whether `other` lies on its top, if only by an edge.
    pub fn bears(&self, other: &Self) -> bool {
        !self.shape.is_hollow() && (other.bottom() - self.top()).abs() < 0.004 && self.gap(other) < -0.004
    }

    /// The height of its highest point.
    pub fn top(&self) -> f64 {
        self.position.z + self.extent().z / 2.0
    }

    /// The height of its lowest point.
    pub fn bottom(&self) -> f64 {
        self.position.z - self.extent().z / 2.0
    }

    /// The height at which something put in or on it comes to rest.
    pub fn surface(&self) -> f64 {
        if self.shape.is_hollow() && self.tilt.is_none() { self.bottom() + Self::WALL } else { self.top() }
    }

    /// Whether its outline from above is a circle.
    pub fn is_round(&self) -> bool {
        self.shape == Shape::Sphere || (self.shape.is_round() && self.tilt.is_none())
    }

    /// The radius of a circle around its outline.
    pub fn radius(&self) -> f64 {
        if self.is_round() { self.size.x / 2.0 } else { self.extent().xy().norm() / 2.0 }
    }

    /// How far its outline reaches from its centre along a unit direction.
    pub fn reach(&self, direction: Vector2<f64>) -> f64 {
        if self.is_round() {
            return self.size.x / 2.0;
        }
        self.support((Rotation2::new(-self.yaw) * direction).push(0.0))
    }

    /// How far it reaches along a unit direction that has been turned back by its yaw.
    fn support(&self, direction: Vector3<f64>) -> f64 {
        let own = self.tilt.map_or(direction, |tilt| tilt.inverse_transform_vector(&direction));
        let width = match self.shape {
            Shape::Sphere => self.size.x,
            Shape::Cylinder | Shape::Plate | Shape::Cup => {
                own.xy().norm() * self.size.x + own.z.abs() * self.size.z
            }
            Shape::Box | Shape::Bin => own.abs().dot(&self.size),
        };
        width / 2.0
    }

    /// Whether its outline, grown by `margin`, holds a point.
    pub fn covers(&self, point: Point2<f64>, margin: f64) -> bool {
        let (offset, half) = (Rotation2::new(-self.yaw) * (point - self.position.xy()), self.extent() / 2.0);
        if self.is_round() {
            offset.norm() <= half.x + margin
        } else {
            offset.x.abs() <= half.x + margin && offset.y.abs() <= half.y + margin
        }
    }

    /// A lower bound on the distance between the two outlines; negative where they overlap.
    pub fn gap(&self, other: &Self) -> f64 {
        let between = (other.position - self.position).xy();
        let straight = between.try_normalize(1e-9).unwrap_or_else(Vector2::x);
        let gap_along = |axis: Vector2<f64>| between.dot(&axis).abs() - self.reach(axis) - other.reach(axis);
        self.axes().into_iter().chain(other.axes()).map(gap_along).fold(gap_along(straight), f64::max)
    }

    /// Whether `other` would stay in or on it: `margin` clear of a container's walls, or with its
    /// centre well over any other top.
    pub fn holds(&self, other: &Self, margin: f64) -> bool {
        if !self.shape.is_hollow() {
            return self.covers(other.position.xy(), -(self.extent().xy().min() / 4.0).min(0.015));
        }
        let (between, inset) = ((other.position - self.position).xy(), Self::WALL + margin);
        if self.is_round() {
            return between.norm() + other.radius() <= self.radius() - Self::WALL - margin / 4.0;
        }
        self.axes()
            .into_iter()
            .all(|axis| between.dot(&axis).abs() + other.reach(axis) <= self.reach(axis) - inset)
    }

    /// The level directions that its yaw gives x and y.
    pub fn axes(&self) -> [Vector2<f64>; 2] {
        let (sin, cos) = self.yaw.sin_cos();
        [Vector2::new(cos, sin), Vector2::new(-sin, cos)]
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn at_any_pose_it_reaches_as_far_as_its_solid() {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(0);
        for shape in [Shape::Box, Shape::Cylinder].repeat(50) {
            let [at, turn] = [(); 2].map(|()| Vector3::from_fn(|_, _| random.random_range(-2.0..2.0)));
            let (pose, size) = (Isometry3::new(at, turn), Vector3::new(0.03, 0.03, 0.1));
            let body = Body::upright(shape, Point3::origin(), size, 0.0).at(&pose);
            assert!(body.pose().rotation.angle_to(&pose.rotation) < 1e-6);

            let bounds = body.solids(0.0)[0].moved(&pose).bounds();
            let corner = [at.x + body.reach(Vector2::x()), at.y + body.reach(Vector2::y()), body.top()];
            assert!((bounds.maxs - Point3::from(corner)).norm() < 1e-9, "{body:?}");
        }
    }
}
