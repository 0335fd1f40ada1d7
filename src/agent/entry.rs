//! An entry of the log that takes the interpreter to where the arm is.

use crate::{
    fault::Result,
    sandbox::{Request, Value},
    world::ObjectId,
};

/// A finished request of the program's.
#[derive(Clone)]
pub(super) struct Entry {
    pub request: Request,
    pub reply: Result<Value>,
    /// The indices of the records that belong to it.
    pub records: Vec<usize>,
    /// The object that the program may from now on end with in the gripper.
    pub kept: Option<ObjectId>,
}
