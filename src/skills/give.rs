//! Offers the held object at the robot file's `hand_over` pose, and lets go of it there.

use serde_json::{Value, json};

use super::{Plan, Planning, Skill, Stage, stage::Goal};
use crate::{
    fault::{FaultKind, Result},
    trace::StepKind,
    world::WorldState,
};

pub struct Offer(pub Vec<f64>);

impl Skill for Offer {
    fn key(&self) -> Value {
        json!("offer")
    }

    fn describe(&self, state: &WorldState) -> StepKind {
        with_held("offer", state)
    }

    fn plan(&self, planning: &Planning) -> Result<Plan> {
        planning.plan([Stage::new("move", Goal::Posture(self.0.clone()))])
    }
}

/// Only for after the user has said that they have hold of it.
pub struct Give;

impl Skill for Give {
    fn key(&self) -> Value {
        json!("give")
    }

    fn describe(&self, state: &WorldState) -> StepKind {
        with_held("give", state)
    }

    fn plan(&self, planning: &Planning) -> Result<Plan> {
        if planning.state.excursion.is_none() || planning.state.hold.is_none() {
            return Err(FaultKind::Impossible.because("cannot let go: nothing is being offered"));
        }
        planning.plan([Stage::new("release", Goal::Give(planning.robot().gripper.max_width()))])
    }

    fn is_primitive(&self) -> bool {
        true
    }
}

fn with_held(action: &str, state: &WorldState) -> StepKind {
    let (object, id) = state.held_as();
    StepKind::Other { action: action.into(), object, id, target: None }
}
