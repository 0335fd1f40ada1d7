//! What a native function is, and what it acts on.

use super::{Action, Destination, Pick, Place, Quality};
use crate::{
    fault::{FaultKind, Result},
    name::fold,
    sandbox::Value,
    world::{Object, ObjectId, Region, WorldState},
};

/// A rehearsal, as a native function sees it.
pub trait Host {
    /// The world after the steps so far.
    fn world_state(&self) -> &WorldState;

    /// Takes these steps, all or none.
    fn perform(&mut self, actions: &[Action]) -> Result<()>;

    /// Picks an object and places it.
    fn pick_place(&mut self, id: ObjectId, destination: Destination) -> Result<()> {
        self.perform(&[Pick::new(id).into(), Place(destination).into()])
    }

    /// The part of the table that the arm works on.
    fn table(&self) -> Region;

    /// Whether this command has moved the object, or found it in place.
    fn has_moved(&self, id: ObjectId) -> bool;

    /// Whether it was moved before a correction, to where the program has not asked for it.
    fn is_misplaced(&self, _id: ObjectId) -> bool {
        false
    }

    /// Notes that the program took a list of objects for complete.
    fn note_listing(&mut self, _scope: Scope) {}

    /// Takes a step that rehearsal cannot see past, and gives a service's message. With `may_change_table`, a look
    /// follows.
    fn await_step(&mut self, _action: Action, _may_change_table: bool) -> Result<String> {
        Err(FaultKind::NoSkill.because("this agent cannot wait"))
    }

    /// Whether nothing will be carried out.
    fn is_dry_run(&self) -> bool {
        false
    }

    /// The user's reply.
    fn ask(&mut self, question: &str) -> Result<String>;

    /// Whether the user says yes.
    fn agrees(&mut self, question: &str) -> Result<bool> {
        let reply = fold(&self.ask(question)?);
        Ok(["yes", "y", "yes please", "yes, please"].contains(&reply.trim_end_matches(['.', '!'])))
    }

    /// Lets the program end with this object in the gripper.
    fn keep(&mut self, _id: ObjectId) {}

    /// The posture at which the arm offers things to the user, if it has one.
    fn hand_over_pose(&self) -> Option<Vec<f64>> {
        None
    }

    /// The user's reply to a question about what was meant.
    fn clarify(&mut self, question: &str) -> Result<String> {
        self.ask(question)
    }

    /// Whether the facts say what a description means.
    fn has_ruling_on(&self, _description: &str) -> bool {
        false
    }

    /// The names of those objects that a description means; `None` if there is no model to tell.
    fn choose(&mut self, description: &str, among: &[Object]) -> Result<Option<Vec<String>>>;

    /// Whether an object's picture shows a quality; `None` if nothing can tell.
    fn see(&mut self, _object: &Object, _quality: &Quality) -> Result<Option<bool>> {
        Ok(None)
    }

    /// An object's name, or if it has none, the likeliest by its picture.
    fn likely_name(&mut self, object: &Object) -> Result<String> {
        Ok(object.name.clone())
    }

    /// The name of the container in which the object with this name belongs. There is at least one.
    fn place_for(&mut self, item: &str) -> Result<String>;
}

/// What a list of objects is about.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// The table, and all that is on it.
    Everything,
    /// A container, or with none the bare table.
    Contents(Option<ObjectId>),
}

/// A function that programs can call.
pub(super) struct Native {
    pub name: &'static str,
    /// As Python writes them: `name` or `name=None`.
    pub parameters: &'static [&'static str],
    /// For the model. One with none is left out of the prompt.
    pub summary: Option<&'static str>,
    pub run: fn(&mut dyn Host, &[Value]) -> Result<Value>,
}
