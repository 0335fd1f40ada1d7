//! Touches the top of an object with the closed fingertips.

use nalgebra::Point3;
use serde_json::json;

use super::{Native, Plan, Planning, Skill, Stage, find};
use crate::{
    fault::{FaultKind, Result},
    motion::pointing_down,
    sandbox::Value,
    trace::StepKind,
    world::{ObjectId, WorldState},
};

pub(super) const NATIVE: Native = Native {
    name: "tap",
    parameters: &["obj"],
    summary: None,
    run: |host, given| {
        let object = find::one(host, &given[0], None)?;
        host.perform(&[Tap(object.id).into()]).map(|()| Value::Bool(true))
    },
};

struct Tap(ObjectId);

impl Skill for Tap {
    fn key(&self) -> serde_json::Value {
        json!({"tap": self.0.0})
    }

    fn describe(&self, state: &WorldState) -> StepKind {
        let (object, id) = state.world.known_as(self.0);
        StepKind::Other { action: "tap".into(), object, id, target: None }
    }

    fn plan(&self, planning: &Planning) -> Result<Plan> {
        let object = planning.state.object(self.0)?;
        if planning.state.hold.is_some() {
            return Err(FaultKind::Impossible.because("cannot tap with a full gripper"));
        }
        let top = Point3::new(object.body.position.x, object.body.position.y, object.body.top());
        let pose = planning.untwisted(pointing_down(top, object.body.yaw));
        let stages = [
            Stage::open(0.0),
            Stage::move_above(pose),
            Stage::approach(pose).touching(self.0),
            Stage::withdraw(self.0),
            Stage::retreat(),
            Stage::verify(),
        ];
        planning.plan(stages).map_err(|fault| fault.context(format_args!("cannot tap \"{}\"", object.name)))
    }
}
