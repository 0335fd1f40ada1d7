//! Puts the held object down.

use std::f64::consts::PI;

use nalgebra::{Isometry3, Point2, Translation3, UnitQuaternion, Vector2, Vector3};
use serde_json::{Value, json};

use super::{
    Destination, Plan, Planning, Relation, Skill, Stage,
    grasp::CLEARANCES,
    skill,
    spot::{self, Spot},
};
use crate::{
    fault::{FaultKind, Result},
    trace::StepKind,
    world::{Body, Landing, Object, Shape, Support, Unseen, WorldState},
};

/// An object is let go this far above its support, so that it is never pressed into it.
const DROP: f64 = 0.002;
/// One that has been tipped may have crept in the grip.
const DROP_OF_TIPPED: f64 = 0.006;
/// Into a bin that the tool does not fit, it may fall from these heights too.
const BIN_DROPS: [f64; 6] = [0.015, 0.03, 0.06, 0.09, 0.12, 0.16];

pub struct Place(pub Destination);

impl Skill for Place {
    fn key(&self) -> Value {
        json!({"place": match self.0 {
            Destination::Table => json!("table"),
            Destination::Point(point) => json!({"point": [point.x, point.y]}),
            Destination::Near(point) => json!({"near": [point.x, point.y]}),
            Destination::Aligned(point) => json!({"aligned": [point.x, point.y]}),
            Destination::Rotated(angle) => json!({"rotated": angle}),
            Destination::Tipped(axis) => json!({"tipped": [axis.x, axis.y]}),
            Destination::Object(id, relation) => json!({"object": [id.0, relation.word()]}),
        }})
    }

    fn describe(&self, state: &WorldState) -> StepKind {
        let spot = |point: Point2<f64>| (format!("({:.3}, {:.3})", point.x, point.y), None);
        let (relation, (target, target_id)) = match self.0 {
            Destination::Table => ("on", ("table".into(), None)),
            Destination::Point(point) | Destination::Aligned(point) => ("at", spot(point)),
            Destination::Rotated(angle) => {
                ("turned_by", (format!("{:.0} degrees", angle.to_degrees()), None))
            }
            Destination::Tipped(axis) => {
                let is_raised = state.held().is_some_and(|held| {
                    held.body.turned(&UnitQuaternion::new(axis.push(0.0) * PI / 2.0)).is_upright()
                });
                (if is_raised { "upright_on" } else { "lying_on" }, ("table".into(), None))
            }
            Destination::Near(point) => ("near", spot(point)),
            Destination::Object(id, relation) => (relation.word(), state.world.known_as(id)),
        };
        let (object, id) = state.held_as();
        StepKind::Place { object, id, target, target_id, relation: relation.into(), fall_cm: None }
    }

    fn plan(&self, planning: &Planning) -> Result<Plan> {
        let (state, robot) = (&planning.state, planning.robot());
        let (Some(hold), Some(held)) = (state.hold, state.held()) else {
            return Err(
                FaultKind::Impossible.because("cannot place: the gripper is empty; pick something first")
            );
        };
        let opening = (hold.width + CLEARANCES[1]).min(robot.gripper.max_width());
        let tool_at = |body: &Body, drop: f64| -> Isometry3<f64> {
            Translation3::new(0.0, 0.0, drop) * body.pose() * hold.in_tool.inverse()
        };
        let is_from_above = |body: &Body| (tool_at(body, 0.0) * Vector3::z()).z < -0.99;
        let may_turn = !matches!(self.0, Destination::Rotated(_));
        let candidate = |(Spot { mut body, support, .. }, drop): (Spot, f64)| {
            planning
                .check_tool(&tool_at(&body, drop), opening)
                .map_err(|fault| fault.in_stage("approach"))?;
            // Half a turn leaves its outline as it is.
            let both = [body, Body { yaw: body.yaw + PI, ..body }];
            if may_turn && is_from_above(&body) {
                body = both[planning.planner.less_twisted(both.map(|it| tool_at(&it, drop)))];
            }
            let pose = tool_at(&body, drop);
            Ok(vec![
                Stage::move_above(pose),
                Stage::approach(pose),
                Stage::release(opening, Some(Landing { body, support })),
                Stage::withdraw(held.id),
                Stage::retreat(),
                Stage::verify(),
            ])
        };
        // A tool that leans can come from either side.
        let turns = |spot: Spot| {
            let turned = Spot { body: Body { yaw: spot.body.yaw + PI, ..spot.body }, ..spot };
            [spot].into_iter().chain((may_turn && !is_from_above(&spot.body)).then_some(turned))
        };

        let spots = || spot::spots(held, self.0, state, &robot.table);
        let is_in_bin = |spot: &Spot| matches!(spot.support, Support::Object(id) if state.world.get(id).is_some_and(|it| it.body.shape == Shape::Bin));
        let dropped = BIN_DROPS.into_iter().flat_map(|drop| {
            spots().into_iter().flatten().take_while(is_in_bin).flat_map(turns).map(move |spot| (spot, drop))
        });
        let drop = if matches!(self.0, Destination::Tipped(_)) { DROP_OF_TIPPED } else { DROP };
        let tries = spots()?.flat_map(turns).map(|spot| (spot, drop)).chain(dropped);
        let candidates = tries.filter(|(spot, drop)| !spot.is_unseen || *drop > Unseen::SIDE).map(candidate);
        planning.first_feasible(candidates).map_err(|fault| {
            let fault = fault.unwrap_or_else(|| FaultKind::Impossible.because(no_room(state, self.0)));
            fault.context(format_args!("cannot {}", self.describe(state)))
        })
    }

    fn takes_shortcuts(&self) -> bool {
        !matches!(self.0, Destination::Rotated(_) | Destination::Tipped(_))
    }

    fn verify(&self, plan: &Plan, seen: &WorldState) -> Result<()> {
        for predicted in plan.objects() {
            skill::check_prediction(predicted, &plan.after, seen)?;
            let is_turned = matches!(self.0, Destination::Rotated(_) | Destination::Tipped(_));
            if is_turned
                && seen.world.get(predicted.id).is_some_and(|it| !has_outline_of(&it.body, &predicted.body))
            {
                return Err(FaultKind::Perception
                    .because(format!("\"{}\" did not stay turned as it was put", predicted.name)));
            }
        }
        Ok(())
    }
}

/// Whether it is as high, and as wide in each direction, as far as a camera can tell.
fn has_outline_of(seen: &Body, predicted: &Body) -> bool {
    const TOLERANCE: f64 = 0.012;
    let mut directions =
        (0..4).map(|step| f64::from(step) * PI / 4.0).map(|it| Vector2::new(it.cos(), it.sin()));
    (seen.top() - predicted.top()).abs() < TOLERANCE
        && directions.all(|direction| (seen.reach(direction) - predicted.reach(direction)).abs() < TOLERANCE)
}

fn no_room(state: &WorldState, destination: Destination) -> String {
    let point = match destination {
        Destination::Point(point) | Destination::Aligned(point) => Some(point),
        Destination::Rotated(_) => state.held().map(|held| held.body.position.xy()),
        _ => None,
    };
    if let (Some(point), Some(held)) = (point, state.held()) {
        let turn = if let Destination::Rotated(angle) = destination { angle } else { 0.0 };
        let body = Body {
            position: point.coords.push(held.body.position.z).into(),
            yaw: held.body.yaw + turn,
            ..held.body
        };
        let nearest = state.world.resting().min_by(|a, b| a.body.gap(&body).total_cmp(&b.body.gap(&body)));
        if let Some(nearest) = nearest.filter(|it| it.body.gap(&body) < CLEARANCES[1]) {
            return format!("there is no room there, for \"{}\" is in the way", nearest.name);
        }
    }
    let is_unseen =
        |point: Point2<f64>| state.world.unseen.centers().any(|it| (it - point).norm() < 2.0 * Unseen::SIDE);
    let is_over = |id| {
        state.world.unseen.centers().any(|it| state.world.container_at(it).is_some_and(|it| it.id == id))
    };
    match destination {
        Destination::Point(point) if is_unseen(point) => {
            return "the camera cannot see that place: it is hidden, or gives no depth".into();
        }
        Destination::Object(id, _) if is_over(id) => {
            return "there is no room where the camera can see".into();
        }
        _ => {}
    }
    let cover = match destination {
        Destination::Object(id, Relation::On) => state.world.upon(id).next(),
        _ => None,
    };
    cover.map_or("there is no room there".into(), |cover: &Object| {
        format!("it is under \"{0}\"; to stack, place it on \"{0}\"", cover.name)
    })
}
