//! `home`, and the `move_to`, `grip` and `release` on which a site builds skills of its own.

use std::f64::consts::PI;

use nalgebra::{Point3, Vector3};
use serde_json::{Value, json};

use super::{
    Destination, Pick, Place, Plan, Planning, Relation, Skill, Stage, grasp::CLEARANCES, stage::Goal,
};
use crate::{
    fault::{Fault, FaultKind, Result},
    motion::{Contact, pointing_down},
    trace::StepKind,
    world::{Body, Excursion, Hold, Landing, Object, Robot, Shape, Support, WorldState},
};

/// A cup seals on a top that is this near.
const SEAL: f64 = 0.005;
/// How far an object may fall, unless it falls into a bin.
const LONGEST_FALL: f64 = 0.03;

/// Goes to the rest pose.
pub struct Home;

impl Skill for Home {
    fn key(&self) -> Value {
        json!("home")
    }

    fn describe(&self, _: &WorldState) -> StepKind {
        StepKind::Home
    }

    fn plan(&self, planning: &Planning) -> Result<Plan> {
        planning.plan([Stage::new("move", Goal::RestPose)])
    }
}

/// Takes the tool, pointing down, to a position: the first time by any free way, and from then on in a
/// straight line. With no yaw it is not turned.
pub struct MoveTo {
    pub position: Point3<f64>,
    pub yaw: Option<f64>,
}

impl Skill for MoveTo {
    fn key(&self) -> Value {
        json!({"move_to": {"position": [self.position.x, self.position.y, self.position.z], "yaw": self.yaw}})
    }

    fn describe(&self, _: &WorldState) -> StepKind {
        StepKind::Move { position: self.position.into(), yaw: self.yaw }
    }

    fn plan(&self, planning: &Planning) -> Result<Plan> {
        let (&Self { position, yaw }, state, robot) = (self, &planning.state, planning.robot());
        if !robot.workspace.contains(&position) {
            let (x, y, z) = (position.x, position.y, position.z);
            return Err(
                FaultKind::Impossible.because(format!("({x:.2}, {y:.2}, {z:.2}) is outside the workspace"))
            );
        }
        let Some(Excursion { tool, .. }) = &state.excursion else {
            let pose = planning.untwisted(pointing_down(position, yaw.unwrap_or(0.0)));
            let open = state.hold.is_none().then(|| Stage::open(robot.gripper.max_width()));
            return planning.plan(open.into_iter().chain([Stage::new("move", Goal::Pose(pose))]));
        };
        // Fingers look the same after half a turn.
        let now = tool.rotation.euler_angles().2;
        let turn = yaw.map_or(0.0, |yaw| (yaw - now + PI / 2.0).rem_euclid(PI) - PI / 2.0);
        let way = position.coords - tool.translation.vector;
        let lifts_off =
            way.z > 0.0 && way.xy().norm() < 1e-3 && turn.abs() < 1e-3 && is_on_its_support(state);
        let contact = if lifts_off { Contact::LiftOff } else { Contact::None };
        planning.plan([Stage {
            name: "move",
            goal: Goal::Straight(pointing_down(position, now + turn)),
            contact,
        }])
    }

    fn is_primitive(&self) -> bool {
        true
    }
}

/// Closes the gripper on the object that is between its fingers or under its cup, if there is one.
pub struct Grip;

impl Skill for Grip {
    fn key(&self) -> Value {
        json!("grip")
    }

    fn describe(&self, state: &WorldState) -> StepKind {
        within_grip(state).map_or(StepKind::Close, |object| Pick::new(object.id).describe(state))
    }

    fn plan(&self, planning: &Planning) -> Result<Plan> {
        let state = &planning.state;
        let Excursion { tool, .. } = excursion(state, "grip")?;
        let impossible = |message: String| Err(FaultKind::Impossible.because(message));
        if let Some(held) = state.held() {
            return impossible(format!("cannot grip: the gripper already holds \"{}\"", held.name));
        }
        let Some(object) = within_grip(state) else { return planning.plan([Stage::close(None)]) };
        if let Some(above) = state.world.cover(object) {
            return impossible(format!("cannot grip \"{}\": it is under \"{}\"", object.name, above.name));
        }
        let width = 2.0 * object.body.reach((tool.rotation * Vector3::y()).xy());
        let hold = Hold { object: object.id, in_tool: tool.inv_mul(&object.body.pose()), width };
        planning.plan([Stage::close(Some(hold))])
    }

    fn is_primitive(&self) -> bool {
        true
    }
}

/// Opens the gripper, and sets what it held down on whatever is below.
pub struct Release;

impl Skill for Release {
    fn key(&self) -> Value {
        json!("release")
    }

    fn describe(&self, state: &WorldState) -> StepKind {
        let Some(body) = hanging(state) else { return StepKind::Open };
        let destination = below(&body, state).map_or(Destination::Table, |below| {
            Destination::Object(
                below.id,
                if below.body.shape == Shape::Bin { Relation::In } else { Relation::On },
            )
        });
        Place(destination).describe(state)
    }

    fn plan(&self, planning: &Planning) -> Result<Plan> {
        let (state, robot) = (&planning.state, planning.robot());
        excursion(state, "release")?;
        let widest = robot.gripper.max_width();
        let opening = state.hold.map_or(widest, |hold| (hold.width + CLEARANCES[1]).min(widest));
        let landing =
            hanging(state).zip(state.held()).map(|(body, held)| landing(body, &held.name, state, robot));
        let plan = landing.transpose().and_then(|landing| planning.plan([Stage::release(opening, landing)]));
        plan.map_err(|fault| fault.context("cannot release"))
    }

    fn is_primitive(&self) -> bool {
        true
    }
}

/// Where a body that is let go would come to rest, if that is safe.
fn landing(mut body: Body, name: &str, state: &WorldState, robot: &Robot) -> Result<Landing> {
    let impossible = |message: String| Err::<_, Fault>(FaultKind::Impossible.because(message));
    let below = below(&body, state);
    let fall = body.bottom() - below.map_or(robot.table.max.z, |below| below.body.surface());
    if fall > LONGEST_FALL && below.is_none_or(|below| below.body.shape != Shape::Bin) {
        return impossible(format!("\"{name}\" would fall {:.0} mm", fall * 1e3));
    }
    if let Some(below) = below.filter(|below| !below.body.holds(&body, 0.0)) {
        return impossible(format!("\"{name}\" would fall off \"{}\"", below.name));
    }
    if below.is_none() && !robot.table.spans(body.position.xy(), 0.0) {
        return impossible(format!("\"{name}\" would not be on the table"));
    }
    if below.is_none_or(|below| below.body.shape.is_container()) && state.world.unseen.is_under(&body) {
        return impossible(format!("the camera cannot see where \"{name}\" would land"));
    }
    body.position.z -= fall;
    Ok(Landing { body, support: below.map_or(Support::Table, |below| Support::Object(below.id)) })
}

fn excursion<'a>(state: &'a WorldState, skill: &str) -> Result<&'a Excursion> {
    state
        .excursion
        .as_ref()
        .ok_or_else(|| FaultKind::Impossible.because(format!("{skill}() must follow a move_to()")))
}

/// The object that `grip` would take.
fn within_grip(state: &WorldState) -> Option<&Object> {
    let tips = Point3::from(state.excursion.as_ref()?.tool.translation.vector);
    let is_around = |Object { body, .. }: &&Object| {
        !body.shape.is_container()
            && body.covers(tips.xy(), 0.0)
            && (body.bottom()..body.top() + SEAL).contains(&tips.z)
    };
    state.world.resting().filter(is_around).max_by(|a, b| a.body.top().total_cmp(&b.body.top()))
}

/// The held object, where it is now.
fn hanging(state: &WorldState) -> Option<Body> {
    Some(state.held()?.body.at(&(state.excursion.as_ref()?.tool * state.hold?.in_tool)))
}

/// The highest object below a body.
fn below<'a>(body: &Body, state: &'a WorldState) -> Option<&'a Object> {
    let is_below =
        |other: &&Object| other.body.gap(body) < 0.0 && other.body.surface() <= body.bottom() + SEAL;
    state.world.resting().filter(is_below).max_by(|a, b| a.body.surface().total_cmp(&b.body.surface()))
}

/// Whether the held object is still at the place that it was taken from.
fn is_on_its_support(state: &WorldState) -> bool {
    hanging(state)
        .zip(state.held())
        .is_some_and(|(now, taken)| (now.position - taken.body.position).norm() < SEAL)
}
