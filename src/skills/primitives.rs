//! Plans `move_to`, `grip` and `release`, on which a site builds skills of its own.

use std::f64::consts::PI;

use nalgebra::{Isometry3, Point3, UnitQuaternion};

use super::{
    Situation,
    grasp::CLEARANCES,
    intent::{Excursion, Hold},
    plan,
};
use crate::{
    fault::{FaultKind, Result},
    motion::{Load, Move, Obstacles, Planner},
    world::{Object, Shape, Support},
};

/// A cup seals on a top that is this near.
const SEAL: f64 = 0.005;

/// How far an object may fall, unless it falls into a bin.
const LONGEST_FALL: f64 = 0.03;

/// Takes the tool, pointing down, to a position: the first time by any free way, and from then on
/// in a straight line.
pub(super) fn move_to(
    planner: &Planner,
    before: &Situation,
    from: &[f64],
    position: Point3<f64>,
    yaw: Option<f64>,
) -> Result<(Move, Situation)> {
    let robot = planner.robot();
    if !robot.workspace.contains(&position) {
        let (x, y, z) = (position.x, position.y, position.z);
        return Err(
            FaultKind::Impossible.because(format!("({x:.2}, {y:.2}, {z:.2}) is outside the workspace"))
        );
    }
    let facing =
        |yaw: f64| Isometry3::from_parts(position.into(), UnitQuaternion::from_euler_angles(PI, 0.0, yaw));
    let obstacles = Obstacles::new(robot, &before.world);
    let mut load = plan::load(before);
    if before.hold.is_none() {
        load.opening = before.excursion.as_ref().map_or(robot.gripper.max_width(), |it| it.opening);
    }

    let planned = match &before.excursion {
        None => planner.travel(from, &planner.reach(&facing(yaw.unwrap_or(0.0)))?, &load, &obstacles)?,
        Some(Excursion { tool, .. }) => {
            // Fingers look the same after half a turn.
            let now = tool.rotation.euler_angles().2;
            let turn = yaw.map_or(0.0, |yaw| (yaw - now + PI / 2.0).rem_euclid(PI) - PI / 2.0);
            // A held object starts out touching its support, and rises through the space that it filled.
            let way = position.coords - tool.translation.vector;
            let lifts_off =
                way.z > 0.0 && way.xy().norm() < 1e-3 && turn.abs() < 1e-3 && before.is_lifting_off();
            let load = if lifts_off { Load { held: Vec::new(), ..load } } else { load.clone() };
            planner.straight(from, &facing(now + turn), &load, &obstacles)?
        }
    };
    let tool = planner.chain().tool(planned.end());
    let excursion = Excursion { joints: planned.end().to_vec(), tool, opening: planned.load.opening };
    Ok((planned, Situation { excursion: Some(excursion), ..before.clone() }))
}

/// Closes the gripper on the object that is between its fingers or under its cup, if there is one.
pub(super) fn grip(before: &Situation) -> Result<Situation> {
    let Excursion { tool, .. } = excursion(before, "grip")?;
    if let Some(held) = before.held() {
        return Err(FaultKind::Impossible
            .because(format!("cannot grip: the gripper already holds \"{}\"", held.name)));
    }
    let mut after = before.clone();
    let Some(object) = before.within_grip() else {
        after.excursion.iter_mut().for_each(|it| it.opening = 0.0);
        return Ok(after);
    };
    if let Some(above) = before.world.upon(object.id).next() {
        return Err(FaultKind::Impossible
            .because(format!("cannot grip \"{}\": it is under \"{}\"", object.name, above.name)));
    }
    let width = 2.0 * object.body.reach((tool.rotation * nalgebra::Vector3::y()).xy());
    after.hold = Some(Hold { object: object.id, in_tool: tool.inv_mul(&object.body.pose()), width });
    after.world.get_mut(object.id).into_iter().for_each(|held| held.support = Support::Gripper);
    Ok(after)
}

/// Opens the gripper, and sets what it held down on whatever is below.
pub(super) fn release(planner: &Planner, before: &Situation) -> Result<Situation> {
    let (robot, Excursion { tool, .. }) = (planner.robot(), excursion(before, "release")?);
    let widest = robot.gripper.max_width();
    let opening = before.hold.map_or(widest, |hold| (hold.width + CLEARANCES[1]).min(widest));
    let refusal = |reason: String| FaultKind::Impossible.because(format!("cannot release: {reason}"));
    let obstacles = Obstacles::new(robot, &before.world);
    if let Some(collision) = obstacles.against_tool(&robot.tool, tool, &Load { opening, held: Vec::new() }) {
        return Err(refusal(collision));
    }

    let mut after = Situation { hold: None, ..before.clone() };
    after.excursion.iter_mut().for_each(|it| it.opening = opening);
    if let Some((mut object, below)) = before.hanging() {
        let fall = object.body.bottom() - below.map_or(robot.table.max.z, |below| below.body.surface());
        if fall > LONGEST_FALL && below.is_none_or(|below| below.body.shape != Shape::Bin) {
            return Err(refusal(format!("\"{}\" would fall {:.0} mm", object.name, fall * 1e3)));
        }
        if let Some(below) = below.filter(|below| !below.body.holds(&object.body, 0.0)) {
            return Err(refusal(format!("\"{}\" would fall off \"{}\"", object.name, below.name)));
        }
        if below.is_none() && !robot.table.spans(object.body.position.xy(), 0.0) {
            return Err(refusal(format!("\"{}\" would not be on the table", object.name)));
        }
        if below.is_none_or(|below| below.body.shape.is_container())
            && before.world.unseen.is_under(&object.body)
        {
            return Err(refusal(format!("the camera cannot see where \"{}\" would land", object.name)));
        }
        object.body.position.z -= fall;
        let support = below.map_or(Support::Table, |below| Support::Object(below.id));
        after.world.get_mut(object.id).into_iter().for_each(|known| known.predict(object.body, support));
    }
    Ok(after)
}

fn excursion<'a>(situation: &'a Situation, skill: &str) -> Result<&'a Excursion> {
    situation
        .excursion
        .as_ref()
        .ok_or_else(|| FaultKind::Impossible.because(format!("{skill}() must follow a move_to()")))
}

impl Situation {
    /// The object that `grip` would take.
    pub(super) fn within_grip(&self) -> Option<&Object> {
        let tips = Point3::from(self.excursion.as_ref()?.tool.translation.vector);
        let is_around = |object: &&Object| {
            let body = &object.body;
            !body.shape.is_container()
                && body.covers(tips.xy(), 0.0)
                && (body.bottom()..body.top() + SEAL).contains(&tips.z)
        };
        self.world.resting().filter(is_around).max_by(|a, b| a.body.top().total_cmp(&b.body.top()))
    }

    /// The held object where it is now, and the highest object below it.
    pub(super) fn hanging(&self) -> Option<(Object, Option<&Object>)> {
        let pose = self.excursion.as_ref()?.tool * self.hold?.in_tool;
        let mut held = self.held()?.clone();
        (held.body.position, held.body.yaw) =
            (pose.translation.vector.into(), pose.rotation.euler_angles().2);
        let is_below = |other: &&Object| {
            other.body.gap(&held.body) < 0.0 && other.body.surface() <= held.body.bottom() + SEAL
        };
        let below = self
            .world
            .resting()
            .filter(is_below)
            .max_by(|a, b| a.body.surface().total_cmp(&b.body.surface()));
        Some((held, below))
    }

    /// Whether the held object is still at the place that it was taken from.
    fn is_lifting_off(&self) -> bool {
        let places = self.hanging().zip(self.held());
        places.is_some_and(|((now, _), taken)| (now.body.position - taken.body.position).norm() < SEAL)
    }
}
