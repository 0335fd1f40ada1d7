//! An object as the robot believes it to be.

use nalgebra::{Isometry3, Point2, Point3, Vector2, Vector3};
use serde::{Deserialize, Serialize};

/// Stays with an object as it moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ObjectId(pub u32);

/// Something on the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Object {
    /// Its identity.
    pub id: ObjectId,
    /// Two objects may share one.
    pub name: String,
    /// A colour word.
    pub color: String,
    /// Where it is and how large.
    #[serde(flatten)]
    pub body: Body,
    /// What it rests on or in.
    pub support: Support,
    /// What the belief in its body and support rests on.
    #[serde(skip)]
    pub evidence: Evidence,
}

/// Why an object is believed to be where it is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Evidence {
    /// The number of the look that last showed it.
    pub look: u32,
    /// It has been moved since, and its place is the one that was planned.
    pub is_predicted: bool,
    /// How much wider than measured it may be, in metres.
    pub tolerance: f64,
}

impl Object {
    /// Believes it to be where a motion should have left it.
    pub fn predict(&mut self, body: Body, support: Support) {
        (self.body, self.support, self.evidence.is_predicted) = (body, support, true);
    }

    /// Its id, if one of the `others` has its name.
    pub fn twin_id(&self, others: &[Self]) -> Option<u32> {
        others.iter().any(|other| other.name == self.name && other.id != self.id).then_some(self.id.0)
    }

    /// What people and the model know it by among the `others`.
    pub fn label(&self, others: &[Self]) -> String {
        crate::name::label(&self.name, self.twin_id(others))
    }
}

/// What holds an object up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Support {
    /// The table top.
    Table,
    /// The robot's gripper.
    Gripper,
    /// Another object, directly.
    Object(ObjectId),
}

/// The forms that an object can have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    /// A cuboid.
    #[default]
    #[serde(alias = "Box", alias = "BOX")]
    Box,
    /// Upright.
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
}

impl Shape {
    /// Whether it can hold other objects.
    pub fn is_container(self) -> bool {
        matches!(self, Self::Bin | Self::Plate)
    }

    /// Whether its outline from above is a circle.
    pub fn is_round(self) -> bool {
        matches!(self, Self::Cylinder | Self::Sphere | Self::Plate)
    }
}

/// An upright shape somewhere in the arm's base frame, in metres.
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
}

impl Body {
    /// How thick a container's floor and walls are taken to be.
    pub const WALL: f64 = 0.006;

    /// Its own frame in the base frame.
    pub fn pose(&self) -> Isometry3<f64> {
        Isometry3::new(self.position.coords, Vector3::z() * self.yaw)
    }

    /// The height of its highest point.
    pub fn top(&self) -> f64 {
        self.position.z + self.size.z / 2.0
    }

    /// The height of its lowest point.
    pub fn bottom(&self) -> f64 {
        self.position.z - self.size.z / 2.0
    }

    /// The height at which something put in or on it comes to rest.
    pub fn surface(&self) -> f64 {
        if self.shape.is_container() { self.bottom() + Self::WALL } else { self.top() }
    }

    /// The radius of the smallest circle around its outline.
    pub fn radius(&self) -> f64 {
        if self.shape.is_round() { self.size.x / 2.0 } else { self.size.xy().norm() / 2.0 }
    }

    /// How far its outline reaches from its centre along a unit direction.
    pub fn reach(&self, direction: Vector2<f64>) -> f64 {
        if self.shape.is_round() {
            return self.size.x / 2.0;
        }
        let own = nalgebra::Rotation2::new(-self.yaw) * direction;
        own.abs().dot(&self.size.xy()) / 2.0
    }

    /// Whether its outline, grown by `margin`, holds a point.
    pub fn covers(&self, point: Point2<f64>, margin: f64) -> bool {
        let offset = nalgebra::Rotation2::new(-self.yaw) * (point - self.position.xy());
        if self.shape.is_round() {
            offset.norm() <= self.size.x / 2.0 + margin
        } else {
            offset.x.abs() <= self.size.x / 2.0 + margin && offset.y.abs() <= self.size.y / 2.0 + margin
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
        if !self.shape.is_container() {
            return self.covers(other.position.xy(), -(self.size.xy().min() / 4.0).min(0.015));
        }
        let (between, inset) = ((other.position - self.position).xy(), Self::WALL + margin);
        if self.shape.is_round() {
            return between.norm() + other.radius() <= self.radius() - Self::WALL - margin / 4.0;
        }
        self.axes()
            .into_iter()
            .all(|axis| between.dot(&axis).abs() + other.reach(axis) <= self.reach(axis) - inset)
    }

    /// Its own x and y directions.
    pub fn axes(&self) -> [Vector2<f64>; 2] {
        let (sin, cos) = self.yaw.sin_cos();
        [Vector2::new(cos, sin), Vector2::new(-sin, cos)]
    }
}
