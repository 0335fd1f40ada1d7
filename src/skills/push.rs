//! Slides an object over the table with the fingertips. Friction is unknown, so it looks and corrects.

use nalgebra::{Isometry3, Point2, Translation3, Vector2};
use serde_json::{Value, json};

use super::{Plan, Planning, Skill, Stage, stage::Goal};
use crate::{
    fault::{Fault, FaultKind, Result},
    motion::pointing_down,
    trace::StepKind,
    world::{Body, Object, ObjectId, Region, Shape, Solid, Support, Unseen, WorldState},
};

/// It is there once it is this near, in metres.
const TOLERANCE: f64 = 0.012;
/// The fingertips pass this far over the table.
const TIP_HEIGHT: f64 = 0.005;
/// They come down this far behind the object, and back off as far before they rise.
const RUN_UP: f64 = 0.012;
/// It goes at most this far between two looks, since it strays from its line.
const STROKE: f64 = 0.12;
/// The object passes this far from others.
const CLEARANCE: f64 = 0.005;

pub struct Push {
    pub object: ObjectId,
    pub to: Point2<f64>,
}

impl Skill for Push {
    fn key(&self) -> Value {
        json!({"push": {"object": self.object.0, "to": [self.to.x, self.to.y]}})
    }

    fn describe(&self, state: &WorldState) -> StepKind {
        let (object, id) = state.world.known_as(self.object);
        let target = Some(("to".into(), format!("({:.3}, {:.3})", self.to.x, self.to.y)));
        StepKind::Other { action: "push".into(), object, id, target }
    }

    fn plan(&self, planning: &Planning) -> Result<Plan> {
        let object = planning.state.object(self.object)?;
        let refusal = |fault: Fault| fault.context(format_args!("cannot push \"{}\"", object.name));
        self.check(planning, object).map_err(|reason| refusal(FaultKind::Impossible.because(reason)))?;
        let (body, way) = (object.body, self.to - object.body.position.xy());
        // A box that is pushed square to a side keeps its yaw. Any other way turns it, and needs correcting.
        let mut legs = body.axes().map(|axis| axis * axis.dot(&way));
        legs.sort_by(|a, b| b.norm().total_cmp(&a.norm()));
        let square =
            [vec![legs[0], legs[1]], vec![legs[1], legs[0]]].into_iter().filter(|_| !body.is_round());
        let routes = square.chain([vec![way]]).map(|legs| stages(planning, object, legs));
        planning
            .first_feasible(routes)
            .map_err(|fault| refusal(fault.unwrap_or(FaultKind::Impossible.because("there is no way"))))
    }

    fn attempts(&self) -> u32 {
        14
    }

    fn verify(&self, _: &Plan, seen: &WorldState) -> Result<()> {
        let Object { name, body, .. } = seen.object(self.object)?;
        if (body.position.xy() - self.to).norm() <= TOLERANCE {
            return Ok(());
        }
        let (x, y) = (body.position.x, body.position.y);
        Err(FaultKind::Perception
            .because(format!("\"{name}\" was pushed to ({x:.2}, {y:.2}), and not to its target")))
    }
}

impl Push {
    fn check(&self, planning: &Planning, object: &Object) -> Result<(), String> {
        let (state, robot) = (&planning.state, planning.robot());
        let finger = robot.tool.finger.ok_or("a suction cup cannot push")?;
        let load = state.world.resting().filter(|it| state.world.foundation(it).id == object.id);
        let height = load.map(|it| it.body.top()).fold(f64::MIN, f64::max) - robot.table.max.z;
        let reason = match state.held() {
            Some(held) => format!("the gripper holds \"{}\"; place that first", held.name),
            None if object.support != Support::Table => "it is not on the table".into(),
            None if object.body.shape == Shape::Sphere => "it is a ball, and would roll away".into(),
            None if height > finger.z + TIP_HEIGHT && height > 2.0 * object.body.extent().xy().min() => {
                "it is so tall that it would topple".into()
            }
            None if !robot.table.spans(self.to, 0.0) => format!(
                "({:.2}, {:.2}) is out of reach or view: the table is {}",
                self.to.x, self.to.y, robot.table
            ),
            None => return Ok(()),
        };
        Err(reason)
    }
}

fn stages(planning: &Planning, object: &Object, legs: Vec<Vector2<f64>>) -> Result<Vec<Stage>> {
    let (robot, mut body, mut stages) = (planning.robot(), object.body, Vec::new());
    let strokes = |leg: Vector2<f64>| {
        let count = (leg.norm() / STROKE).ceil();
        std::iter::repeat_n(leg / count, count as usize)
    };
    for leg in legs.into_iter().filter(|leg| leg.norm() > TOLERANCE / 2.0).flat_map(strokes) {
        check_sweep(planning, object, body, leg)
            .map_err(|why| FaultKind::Impossible.because(why).in_stage("slide"))?;
        let (ahead, aside) = (leg.normalize(), Vector2::new(-leg.y, leg.x).normalize());
        // Two fingertips apart steer it as one could not.
        let opening =
            (body.reach(aside) * if body.is_round() { 0.8 } else { 1.2 }).min(robot.gripper.max_width());
        let at = |offset: Vector2<f64>| {
            let tips = (body.position.xy() + offset).coords.push(robot.table.max.z + TIP_HEIGHT);
            pointing_down(tips.into(), ahead.y.atan2(ahead.x))
        };
        let behind = contact_distance(planning, &body, ahead, opening, |distance| at(-ahead * distance));
        let start = planning.untwisted(at(-ahead * (behind + RUN_UP)));
        let beyond = |distance: f64| Translation3::from((ahead * distance).push(0.0)) * start;
        stages.extend([
            Stage::open(opening),
            Stage::move_above(start),
            Stage::approach(start),
            Stage::new("slide", Goal::Slide(beyond(RUN_UP + leg.norm()), leg)).touching(object.id),
            Stage::new("withdraw", Goal::Straight(beyond(leg.norm()))).touching(object.id),
            Stage::withdraw(object.id),
            Stage::retreat(),
            Stage::verify(),
        ]);
        body.position += leg.push(0.0);
    }
    Ok(stages)
}

/// How far behind the body's centre the tool first touches it: with the fingers, or if it is tall, with the palm.
fn contact_distance(
    planning: &Planning,
    body: &Body,
    ahead: Vector2<f64>,
    opening: f64,
    tool_at: impl Fn(f64) -> Isometry3<f64>,
) -> f64 {
    let tool = &planning.robot().tool;
    let own: Vec<Solid> = body.solids(0.0).iter().map(|solid| solid.moved(&body.pose())).collect();
    let parts: Vec<Solid> = tool.finger_solids(opening).chain(tool.body_solids()).collect();
    let touches = |distance: &f64| {
        parts.iter().any(|part| own.iter().any(|it| it.touches(&part.moved(&tool_at(*distance)))))
    };
    let mut distances = (0..300).map(|step| body.reach(ahead) + 0.1 - 0.001 * f64::from(step));
    distances.find(touches).unwrap_or(body.reach(ahead))
}

/// Fails if the body would meet anything on its way along `leg`.
fn check_sweep(planning: &Planning, object: &Object, from: Body, leg: Vector2<f64>) -> Result<(), String> {
    let (world, robot) = (&planning.state.world, planning.robot());
    let others = world.resting().filter(|it| it.support == Support::Table && it.id != object.id);
    let steps = (leg.norm() / CLEARANCE).ceil();
    // What its own side hides from the camera does not count.
    let unseen: Vec<_> =
        world.unseen.centers().filter(|it| !object.body.covers(*it, object.body.extent().z)).collect();
    for step in 1..=steps as u32 {
        let body = Body { position: from.position + (leg * f64::from(step) / steps).push(0.0), ..from };
        let meets = |other: &Body| body.gap(other) < CLEARANCE.min(from.gap(other) - 0.001);
        let is_in = |region: &Region| {
            body.solids(0.0).iter().any(|it| it.moved(&body.pose()).touches(&region.into()))
        };
        if let Some(other) = others.clone().find(|it| meets(&it.body)) {
            return Err(format!("it would shove \"{}\"", other.name));
        }
        if let Some((name, _)) =
            robot.keep_out.iter().chain(&world.keep_out).find(|(_, region)| is_in(region))
        {
            return Err(format!("it would enter the keep-out box \"{name}\""));
        }
        if world.blind_spots.iter().chain(&world.walls).any(meets)
            || unseen.iter().any(|it| body.covers(*it, Unseen::SIDE / 2.0))
        {
            return Err("the camera cannot see all of its way".into());
        }
        if !robot.table.spans(body.position.xy(), Region::OVERHANG) {
            return Err("it would leave the table".into());
        }
    }
    Ok(())
}
