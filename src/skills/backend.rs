//! What the agent asks of a robot. A journal can answer in the robot's place.

use super::Action;
use crate::{
    fault::Result,
    hardware::Trajectory,
    perception::Inquiry,
    stop::Stop,
    trace::Observer,
    world::{Body, ObjectId, WorldState},
};

/// Something that looks at a table and moves what is on it.
pub trait RobotBackend {
    /// Whether the camera has its view of the table without the arm moving.
    fn is_at_look_pose(&mut self) -> Result<bool>;

    /// Says that the next action is followed at once by a step that deals with these bodies, the first above all.
    /// The arm then need not go back to the look pose between the two.
    fn foresee(&mut self, _bodies: &[Body]) {}

    /// An object's last picture, as a PNG file.
    fn picture(&mut self, id: ObjectId) -> Option<Vec<u8>>;

    /// What the local detector makes of that picture, if there is one and it can tell.
    fn examine(&mut self, id: ObjectId, inquiry: &Inquiry, observer: Observer, stop: &Stop)
    -> Option<String>;

    /// Blocks until the action has ended, well or badly.
    fn perform(&mut self, action: &Action, observer: Observer, stop: &Stop) -> Effect;
}

/// What an [`Action`] came to. One that failed may still have changed things.
#[derive(Clone, Debug)]
pub struct Effect {
    /// Whether it succeeded.
    pub result: Result<()>,
    /// The world and the gripper afterwards.
    pub world_state: WorldState,
    /// What was seen that was not as predicted.
    pub surprises: Vec<String>,
    /// Whether a move was offered to the arm, or a service was called.
    pub has_moved: bool,
    /// The fingers worked on an object, or a service was called, and nobody saw what came of it.
    pub is_unconfirmed: bool,
    /// The message of a service that answered, whether it succeeded or not.
    pub reply: Option<String>,
    /// When it began and ended, in seconds on the arm's clock.
    pub span: [f64; 2],
    /// What was offered to the arm, in order.
    pub trajectories: Vec<Trajectory>,
}
