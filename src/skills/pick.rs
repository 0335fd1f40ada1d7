//! Takes an object up.

use serde_json::{Value, json};

use super::{
    Plan, Planning, Skill, Stage,
    grasp::{self, Grasp},
};
use crate::{
    fault::{Fault, FaultKind, Result},
    trace::StepKind,
    world::{Hold, Object, ObjectId, WorldState},
};

pub struct Pick(pub ObjectId);

impl Skill for Pick {
    fn key(&self) -> Value {
        json!({"pick": self.0.0})
    }

    fn describe(&self, state: &WorldState) -> StepKind {
        let (object, id) = state.world.known_as(self.0);
        StepKind::Pick { object, id }
    }

    fn plan(&self, planning: &Planning) -> Result<Plan> {
        // A cup may hold the object whatever the picture says, so it never lets go in the air.
        let opens = planning.attempt == 0 || planning.robot().tool.finger.is_some();
        with_best_grasp(planning, self.0, |Grasp { pose, opening, .. }, hold| {
            let stages = [
                Stage::open(opening),
                Stage::move_above(pose),
                Stage::approach(pose),
                Stage::close(Some(hold)),
                Stage::lift(),
                Stage::retreat(),
                Stage::verify(),
            ];
            stages.into_iter().skip(usize::from(!opens)).collect()
        })
    }

    fn picks(&self) -> Option<ObjectId> {
        Some(self.0)
    }

    fn attempts(&self) -> u32 {
        3
    }

    fn give_up(&self, planning: &Planning) -> Result<Plan> {
        let open = || Stage::open(planning.robot().gripper.max_width());
        if planning.robot().tool.finger.is_some() {
            return planning.plan([open(), Stage::verify()]);
        }
        with_best_grasp(planning, self.0, |Grasp { pose, .. }, _| {
            vec![Stage::move_above(pose), Stage::approach(pose), open(), Stage::verify()]
        })
    }
}

/// Plans the stages of the best grasp for which they can be made.
pub(super) fn with_best_grasp(
    planning: &Planning,
    id: ObjectId,
    stages: impl Fn(Grasp, Hold) -> Vec<Stage>,
) -> Result<Plan> {
    let object = planning.state.object(id)?;
    let refusal = |fault: Fault| fault.context(format_args!("cannot pick \"{}\"", object.name));
    let impossible = |reason: String| refusal(FaultKind::Impossible.because(reason));
    if let Some(held) = planning.state.held() {
        return Err(impossible(format!("the gripper already holds \"{}\"; place that first", held.name)));
    }
    let from_above = grasp::from_above(object, planning.robot())?;
    if let Some(Object { name, .. }) = planning.state.world.upon(id).next() {
        return Err(impossible(format!("it is under \"{name}\"; move that first")));
    }
    let candidate = |grasp: Grasp| {
        planning.check_tool(&grasp.pose, grasp.opening).map_err(|fault| fault.in_stage("approach"))?;
        let pose = planning.untwisted(grasp.pose);
        let hold = Hold { object: id, in_tool: pose.inv_mul(&object.body.pose()), width: grasp.width };
        Ok(stages(Grasp { pose, ..grasp }, hold))
    };
    planning.first_feasible(from_above.iter().copied().map(candidate)).or_else(|why| {
        let from_the_side = grasp::from_the_side(&from_above, planning.robot());
        let why = || why.map_or_else(|| impossible("it has no grasp".into()), refusal);
        planning.first_feasible(from_the_side.into_iter().map(candidate)).map_err(|_| why())
    })
}
