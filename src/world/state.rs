//! The world with the tool's part in it.

use nalgebra::Isometry3;

use super::{Body, Object, ObjectId, Support, World};
use crate::fault::{FaultKind, Result};

/// What is on the table and what is in the gripper, seen or predicted.
#[derive(Clone, Debug, Default)]
pub struct WorldState {
    /// A held object is still listed at the place that it was taken from.
    pub world: World,
    pub hold: Option<Hold>,
    pub excursion: Option<Excursion>,
}

/// How the gripper holds an object.
#[derive(Clone, Copy, Debug)]
pub struct Hold {
    pub object: ObjectId,
    /// The object in the tool centre point's frame.
    pub in_tool: Isometry3<f64>,
    /// The gap between the fingers.
    pub width: f64,
}

/// Where a skill has left the tool over the table, so that the camera cannot look past it.
#[derive(Clone, Debug)]
pub struct Excursion {
    pub joints: Vec<f64>,
    /// The tool centre point.
    pub tool: Isometry3<f64>,
    /// The gap between the fingers.
    pub opening: f64,
}

/// Where an object comes to rest once it is let go.
#[derive(Clone, Copy, Debug)]
pub struct Landing {
    pub body: Body,
    pub support: Support,
}

impl WorldState {
    /// The object in the gripper.
    pub fn held(&self) -> Option<&Object> {
        self.world.get(self.hold?.object)
    }

    /// The held object, as [`World::known_as`] gives it.
    pub fn held_as(&self) -> (String, Option<u32>) {
        self.hold.map_or(("nothing".into(), None), |hold| self.world.known_as(hold.object))
    }

    /// Like [`World::get`], with a fault for an object that has gone.
    pub fn object(&self, id: ObjectId) -> Result<&Object> {
        self.world.get(id).ok_or_else(|| FaultKind::NotFound.because("that object is no longer on the table"))
    }

    /// From now on the object moves with the tool.
    pub fn attach(&mut self, hold: Hold) {
        self.world.get_mut(hold.object).into_iter().for_each(|held| held.support = Support::Gripper);
        // What is in a cup goes with it, and is out of sight until it is seen again.
        self.world.objects.retain(|it| it.support != Support::Object(hold.object));
        self.hold = Some(hold);
    }

    /// Empties the gripper, and predicts that what it held is at `landing`.
    pub fn detach(&mut self, landing: Landing) {
        let held = self.hold.take().and_then(|hold| self.world.get_mut(hold.object));
        held.into_iter().for_each(|object| object.predict(landing.body, landing.support));
    }
}
