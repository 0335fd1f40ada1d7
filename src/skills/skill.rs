//! What a motion skill must say about itself. Rehearsal, the gate, the executor and the journal do the rest.

use super::{Plan, Planning, Stage};
use crate::{
    fault::{FaultKind, Result},
    motion::Planner,
    trace::StepKind,
    world::{Object, ObjectId, WorldState},
};

/// An object on the table must be found this near to where it was predicted, in metres.
pub const SPOT_TOLERANCE: f64 = 0.04;

/// One use of a skill, with its arguments.
pub trait Skill: Send + Sync {
    /// Its name and arguments, for the journal.
    fn key(&self) -> serde_json::Value;

    /// The step as the operator reads it.
    fn describe(&self, state: &WorldState) -> StepKind;

    /// Its stages, planned. Nothing moves.
    fn plan(&self, planning: &Planning) -> Result<Plan>;

    /// The object that it takes up.
    fn picks(&self) -> Option<ObjectId> {
        None
    }

    /// Whether it goes on from where the last skill left the tool. Any other starts with a look.
    fn is_primitive(&self) -> bool {
        false
    }

    /// Whether it may start from the last step's hover, and be confirmed from near its own.
    fn takes_shortcuts(&self) -> bool {
        false
    }

    /// How often it is planned and made while its postcondition fails.
    fn attempts(&self) -> u32 {
        1
    }

    /// What leaves the robot safe after the last attempt.
    fn give_up(&self, planning: &Planning) -> Result<Plan> {
        planning.plan([])
    }

    /// Its postcondition, given what the stage `verify` saw.
    fn verify(&self, plan: &Plan, seen: &WorldState) -> Result<()> {
        plan.objects().try_for_each(|predicted| check_prediction(predicted, &plan.after, seen))
    }
}

/// Plans a skill for a predicted state, in which the arm is at the look pose unless it is on an excursion.
pub fn predict(planner: &Planner, state: &WorldState, skill: &dyn Skill) -> Result<Plan> {
    let planning = Planning::predicted(planner, state);
    if state.excursion.is_some() && !skill.is_primitive() {
        return predict(planner, &planning.plan([Stage::verify()])?.after, skill);
    }
    skill.plan(&planning)
}

/// Fails unless an object is held, or rests, as was predicted.
pub(super) fn check_prediction(object: &Object, predicted: &WorldState, seen: &WorldState) -> Result<()> {
    let (name, found) = (&object.name, seen.world.get(object.id));
    if predicted.held() == Some(object) {
        return match found {
            _ if seen.hold.is_some() => Ok(()),
            Some(_) => Err(FaultKind::Perception.because(format!("\"{name}\" was not held"))),
            None => {
                Err(FaultKind::NotFound.because(format!("\"{name}\" was lost, and is nowhere to be seen")))
            }
        };
    }
    let holder = |state: &WorldState, object: &Object| state.world.holder(object).map(|holder| holder.id);
    let is_as_predicted = |found: &Object| {
        let is_near = (found.body.position - object.body.position).xy().norm() <= SPOT_TOLERANCE;
        let (is, should_be) = (holder(seen, found), holder(predicted, object));
        // A block across two others may be counted to either.
        let is_bridge =
            is.and_then(|id| predicted.world.get(id)).is_some_and(|base| base.body.bears(&object.body));
        (is == should_be && (is_near || is.is_some())) || (is_bridge && is_near)
    };
    let whereabouts = match found {
        Some(found) if is_as_predicted(found) => return Ok(()),
        Some(found) => {
            let (at, support) = (found.body.position, seen.world.support_name(found));
            format!("it is at ({:.2}, {:.2}), on \"{support}\"", at.x, at.y)
        }
        None => "it is nowhere to be seen".into(),
    };
    Err(FaultKind::Perception.because(format!("\"{name}\" did not stay where it was put: {whereabouts}")))
}
