//! Empties the held cup into a container.

use std::f64::consts::{PI, TAU};

use nalgebra::{Isometry3, Point3, Rotation2, UnitQuaternion, Vector2, Vector3};
use serde_json::{Value, json};

use super::{Plan, Planning, Skill, Stage, plan::first_success, skill, stage::Goal};
use crate::{
    fault::{FaultKind, Result},
    name::label,
    trace::StepKind,
    world::{Body, Hold, Object, ObjectId, WorldState},
};

/// The cup stops at each of these tilts, in degrees. Its contents begin to leave at the second.
const TILTS: [f64; 3] = [55.0, 95.0, 125.0];
/// It stays at the last for so many seconds.
const DRAINING: f64 = 1.5;
/// The heights of its lip over the target's rim that are tried, in metres. The wrist passes lower than the lip.
const HEIGHTS: [f64; 5] = [0.02, 0.05, 0.08, 0.11, 0.14];
/// What is poured flies on by about this share of its fall.
const THROW: f64 = 0.25;
/// It may tip in any of so many directions. Those towards the arm's base are tried first.
const BEARINGS: u32 = 16;

#[derive(Clone, Copy)]
pub struct Pour {
    pub target: ObjectId,
    /// The camera has seen things in the cup.
    pub has_contents: bool,
}

impl Skill for Pour {
    fn key(&self) -> Value {
        json!({"pour": self.target.0})
    }

    fn describe(&self, state: &WorldState) -> StepKind {
        let (object, id) = state.held_as();
        let (target, target_id) = state.world.known_as(self.target);
        StepKind::Other {
            action: "pour".into(),
            object,
            id,
            target: Some(("into".into(), label(&target, target_id))),
        }
    }

    fn plan(&self, planning: &Planning) -> Result<Plan> {
        let (state, target) = (&planning.state, planning.state.object(self.target)?);
        let (Some(hold), Some(cup)) = (state.hold, state.held()) else {
            return Err(FaultKind::Impossible.because("cannot pour: the gripper is empty"));
        };
        let inwards = -target.body.position.xy().coords.normalize();
        let bearing =
            |index: u32| f64::from(index.div_ceil(2)) * if index.is_multiple_of(2) { -TAU } else { TAU };
        let ways = (0..BEARINGS).map(|index| Rotation2::new(bearing(index) / f64::from(BEARINGS)) * inwards);
        let candidates = HEIGHTS.into_iter().flat_map(|height| ways.clone().map(move |way| (height, way)));
        let stages =
            candidates.flat_map(|(height, way)| stages(planning, hold, &cup.body, &target.body, height, way));
        first_success(stages.map(|stages| planning.plan(stages))).map_err(|fault| {
            let fault = fault.unwrap_or(FaultKind::Impossible.because("there is no way"));
            fault.context(format_args!("cannot pour \"{}\" into \"{}\"", cup.name, target.name))
        })
    }

    /// A camera cannot tell that a cup is empty, but it sees what has landed.
    fn verify(&self, plan: &Plan, seen: &WorldState) -> Result<()> {
        plan.objects().try_for_each(|cup| skill::check_prediction(cup, &plan.after, seen))?;
        let mut new = seen.world.resting().filter(|it| plan.after.world.get(it.id).is_none());
        let is_target = |holder: Option<&Object>| holder.is_some_and(|it| it.id == self.target);
        if let Some(it) = new.find(|it| !is_target(seen.world.holder(it))) {
            let support = seen.world.support_name(it);
            return Err(FaultKind::Perception.because(format!("\"{}\" was spilt on \"{support}\"", it.name)));
        }
        let is_all_in_view = !seen.world.unseen.centers().any(|it| is_target(seen.world.container_at(it)));
        if self.has_contents && is_all_in_view && seen.world.upon(self.target).next().is_none() {
            return Err(FaultKind::Perception.because("nothing was seen to come out"));
        }
        Ok(())
    }
}

/// The cup turns about the line between the fingers, which is made to lie across the way that it tips.
/// The hand can do that from either of two sides.
fn stages(
    planning: &Planning,
    hold: Hold,
    cup: &Body,
    target: &Body,
    height: f64,
    towards: Vector2<f64>,
) -> [Vec<Stage>; 2] {
    let fall = target.top() + height - target.surface();
    let lip = target.position.xy() - towards * (THROW * fall).min(target.reach(towards) / 2.0);
    let lip = Point3::from(lip.coords.push(target.top() + height));
    let tool_with = |yaw: f64, degrees: f64| -> Isometry3<f64> {
        let upright = Body { yaw, ..*cup }.pose().rotation;
        let tilt = UnitQuaternion::new(Vector3::z().cross(&towards.push(0.0)) * degrees.to_radians());
        let centre = lip - tilt * (towards * cup.radius()).push(cup.size.z / 2.0);
        // Until it is level, its foot hangs below its lip, and must clear the rim.
        let centre = centre + Vector3::z() * cup.size.z * degrees.to_radians().cos().max(0.0);
        Isometry3::from_parts(centre.into(), tilt * upright) * hold.in_tool.inverse()
    };
    let facing = (tool_with(0.0, 0.0) * Vector3::x()).xy();
    let square = Rotation2::rotation_between(&facing, &towards).angle();
    let yaws = [square, square + PI];
    let best = planning.planner.less_twisted(yaws.map(|yaw| tool_with(yaw, 0.0)));

    [yaws[best], yaws[1 - best]].map(|yaw| {
        let (upright, tilts) = (tool_with(yaw, 0.0), TILTS.map(|degrees| tool_with(yaw, degrees)));
        let back = tilts.into_iter().rev().skip(1).chain([upright]);
        let mut stages = vec![Stage::move_above(upright), Stage::approach(upright)];
        stages.extend(tilts.map(|pose| Stage::new("tilt", Goal::Tilt(pose))));
        stages.push(Stage::new("drain", Goal::Wait(DRAINING)));
        stages.extend(back.map(|pose| Stage::new("level", Goal::Straight(pose))));
        stages.extend([Stage::new("rise", Goal::Rise), Stage::retreat(), Stage::verify()]);
        stages
    })
}
