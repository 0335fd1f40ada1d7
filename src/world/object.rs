//! An object as the robot believes it to be.

use serde::{Deserialize, Serialize};

use super::Body;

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
