//! Takes an object up.

use std::f64::consts::PI;

use nalgebra::{Isometry3, Vector3};
use serde_json::{Value, json};

use super::{
    Plan, Planning, Skill, Stage,
    grasp::{self, Grasp},
    predict,
};
use crate::{
    fault::{Fault, FaultKind, Result},
    trace::StepKind,
    world::{Hold, Object, ObjectId, Shape, WorldState},
};

/// With the skill that is to follow, if only some grasps allow that.
pub struct Pick {
    object: ObjectId,
    next: Option<Box<dyn Skill>>,
}

impl Pick {
    pub fn new(object: ObjectId) -> Self {
        Self { object, next: None }
    }

    pub fn before(object: ObjectId, next: impl Skill + 'static) -> Self {
        Self { object, next: Some(Box::new(next)) }
    }
}

impl Skill for Pick {
    fn key(&self) -> Value {
        match &self.next {
            None => json!({"pick": self.object.0}),
            Some(next) => json!({"pick": self.object.0, "before": next.key()}),
        }
    }

    fn describe(&self, state: &WorldState) -> StepKind {
        let (object, id) = state.world.known_as(self.object);
        StepKind::Pick { object, id }
    }

    fn plan(&self, planning: &Planning) -> Result<Plan> {
        // A cup may hold the object whatever the picture says, so it never lets go in the air.
        let opens = planning.attempt == 0 || planning.robot().tool.finger.is_some();
        self.with_best_grasp(planning, self.next.as_deref(), |Grasp { pose, opening, .. }, hold| {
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
        Some(self.object)
    }

    fn takes_shortcuts(&self) -> bool {
        self.next.is_none()
    }

    fn attempts(&self) -> u32 {
        3
    }

    fn give_up(&self, planning: &Planning) -> Result<Plan> {
        let open = || Stage::open(planning.robot().gripper.max_width());
        if planning.robot().tool.finger.is_some() {
            return planning.plan([open(), Stage::verify()]);
        }
        self.with_best_grasp(planning, None, |Grasp { pose, .. }, _| {
            vec![Stage::move_above(pose), Stage::approach(pose), open(), Stage::verify()]
        })
    }
}

impl Pick {
    /// Plans the stages of the best grasp for which they, and what is to follow, can be made.
    fn with_best_grasp(
        &self,
        planning: &Planning,
        next: Option<&dyn Skill>,
        stages: impl Fn(Grasp, Hold) -> Vec<Stage>,
    ) -> Result<Plan> {
        let object = planning.state.object(self.object)?;
        let refusal = |fault: Fault| fault.context(format_args!("cannot pick \"{}\"", object.name));
        let impossible = |reason: String| refusal(FaultKind::Impossible.because(reason));
        if let Some(held) = planning.state.held() {
            return Err(impossible(format!("the gripper already holds \"{}\"; place that first", held.name)));
        }
        let from_above = grasp::from_above(object, planning.robot())?;
        // A cup is carried with what is in it, and so must be upright at the look pose.
        let is_cup = object.body.shape == Shape::Cup;
        let is_in_the_way = |cover: &&Object| !is_cup || cover.body.top() > object.body.top();
        if let Some(Object { name, .. }) = planning.state.world.cover(object).filter(is_in_the_way) {
            return Err(impossible(format!("it is under \"{name}\"; move that first")));
        }
        let candidates = |grasp: Grasp| {
            if let Err(fault) = planning.check_tool(&grasp.pose, grasp.opening) {
                return vec![Err(refusal(fault.in_stage("approach")))];
            }
            let best = planning.untwisted(grasp.pose);
            let poses = [best].into_iter().chain(next.map(|_| best * Isometry3::rotation(Vector3::z() * PI)));
            let hold = |pose: Isometry3<f64>| Hold {
                object: object.id,
                in_tool: pose.inv_mul(&object.body.pose()),
                width: grasp.width,
            };
            poses.map(|pose| Ok(stages(Grasp { pose, ..grasp }, hold(pose)))).collect()
        };
        let allows_next = |plan: Result<Plan>| {
            let plan = plan.map_err(refusal)?;
            next.map(|next| predict(planning.planner, &plan.after, next)).transpose().map(|_| plan)
        };
        let best_of = |grasps: &[Grasp]| {
            planning.first_accepted(grasps.iter().copied().flat_map(candidates), allows_next)
        };
        best_of(&from_above).or_else(|why| {
            let others = (!is_cup && planning.robot().tool.finger.is_some())
                .then(|| grasp::second_best(&from_above, &object.body));
            let plan = others.into_iter().flatten().find_map(|grasps| best_of(&grasps).ok());
            plan.ok_or_else(|| why.unwrap_or_else(|| impossible("it has no grasp".into())))
        })
    }
}
