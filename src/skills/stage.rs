//! The named stages that skills are made of. Poses are those of the tool centre point, in the base frame.

use nalgebra::{Isometry3, Vector2};

use crate::{
    motion::Contact,
    world::{Hold, Landing, ObjectId},
};

pub struct Stage {
    /// For errors and the log.
    pub name: &'static str,
    pub goal: Goal,
    pub contact: Contact,
}

pub enum Goal {
    /// By any free way.
    Pose(Isometry3<f64>),
    /// By any free way, to travel height over this pose.
    Above(Isometry3<f64>),
    /// In a straight line, turning evenly.
    Straight(Isometry3<f64>),
    /// Slowly in a straight line, with the object that it touches, which should slide this far.
    Slide(Isometry3<f64>, Vector2<f64>),
    /// Slowly in a straight line, spilling what is in the held object.
    Tilt(Isometry3<f64>),
    /// Stands still for so many seconds.
    Wait(f64),
    /// Straight up to travel height.
    Rise,
    /// By any free way to the look pose.
    LookPose,
    /// Likewise, to the rest pose.
    RestPose,
    /// Likewise, to where the tool is to stay.
    Posture(Vec<f64>),
    /// Opens the gripper to a width, while somebody holds the object.
    Give(f64),
    /// Closes the gripper, which should then hold this.
    Close(Option<Hold>),
    /// Opens it to a width. What it held should come to rest at the landing.
    Open(f64, Option<Landing>),
    /// Looks, from the look pose. Any later stages are planned again from what it sees.
    Verify,
}

impl Stage {
    pub fn new(name: &'static str, goal: Goal) -> Self {
        Self { name, goal, contact: Contact::None }
    }

    /// Sets the empty fingers this far apart.
    pub fn open(width: f64) -> Self {
        Self::new("open", Goal::Open(width, None))
    }

    pub fn move_above(pose: Isometry3<f64>) -> Self {
        Self::new("move", Goal::Above(pose))
    }

    pub fn approach(pose: Isometry3<f64>) -> Self {
        Self::new("approach", Goal::Straight(pose))
    }

    pub fn close(hold: Option<Hold>) -> Self {
        Self::new("close", Goal::Close(hold))
    }

    /// Takes the held object off its support.
    pub fn lift() -> Self {
        Self { contact: Contact::LiftOff, ..Self::new("lift", Goal::Rise) }
    }

    pub fn release(width: f64, landing: Option<Landing>) -> Self {
        Self::new("release", Goal::Open(width, landing))
    }

    /// Takes the empty tool up from an object.
    pub fn withdraw(object: ObjectId) -> Self {
        Self::new("withdraw", Goal::Rise).touching(object)
    }

    pub fn retreat() -> Self {
        Self::new("retreat", Goal::LookPose)
    }

    pub fn verify() -> Self {
        Self::new("verify", Goal::Verify)
    }

    /// Lets the robot touch one object during this stage.
    pub fn touching(self, object: ObjectId) -> Self {
        Self { contact: Contact::Object(object), ..self }
    }
}
