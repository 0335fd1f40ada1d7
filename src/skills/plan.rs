//! Plans a whole pick or place, stage by stage, and predicts what it leaves behind.

use nalgebra::{Isometry3, Point2, Translation3};

use super::{
    Destination, Intent, Situation,
    grasp::{self, CLEARANCES, Grasp},
    intent::Hold,
    primitives,
    spot::{self, Spot},
};
use crate::{
    fault::{Fault, FaultKind, Result},
    motion::{Load, Move, Obstacles, Planner},
    world::{Body, Object, ObjectId, Shape, Support, Unseen},
};

/// The tool and its load travel this far above the tallest object.
const HEADROOM: f64 = 0.06;
/// An object is let go this far above its support, so that it is never pressed into it.
const DROP: f64 = 0.002;
/// Into a bin that the tool does not fit, it may fall from these heights too.
const BIN_DROPS: [f64; 6] = [0.015, 0.03, 0.06, 0.09, 0.12, 0.16];
/// Candidates that suit the tool are planned in full, up to this many.
const FULL_PLANS: usize = 6;

/// Approach, descend, work the gripper, rise, and return to the look pose.
pub(super) struct Plan {
    /// The gap to set between the fingers before the approach of a pick, or at the end of a place.
    pub opening: f64,
    pub inward: [Move; 2],
    pub outward: [Move; 2],
    pub after: Situation,
}

/// Plans a step in full. Returns the situation after it, and how far it lets an object fall. Nothing moves.
pub fn predict(planner: &Planner, situation: &Situation, intent: &Intent) -> Result<(Situation, f64)> {
    let look = planner.robot().look_pose();
    let now = situation.excursion.as_ref().map_or(look, |excursion| &excursion.joints);
    let falling_from = |joints: &[f64], after: Situation| {
        let hanging = situation.hold.map(|hold| (hold.object, planner.chain().tool(joints) * hold.in_tool));
        let fall =
            hanging.and_then(|(id, pose)| Some(pose.translation.z - after.world.get(id)?.body.position.z));
        (after, fall.unwrap_or(0.0))
    };
    let after = match intent {
        Intent::Pick(_) | Intent::Place(_) | Intent::Home if situation.is_on_excursion() => {
            go(planner, situation, now, look)?;
            return predict(planner, &Situation { excursion: None, ..situation.clone() }, intent);
        }
        Intent::Place(destination) => {
            let Plan { inward: [_, descent], after, .. } = place(planner, situation, look, *destination)?;
            return Ok(falling_from(descent.end(), after));
        }
        Intent::Release => return Ok(falling_from(now, primitives::release(planner, situation)?)),
        Intent::Pick(id) => pick(planner, situation, look, *id)?.after,
        Intent::Home => go(planner, situation, look, &planner.robot().arm.rest).map(|_| situation.clone())?,
        Intent::MoveTo { position, yaw } => primitives::move_to(planner, situation, now, *position, *yaw)?.1,
        Intent::Grip => primitives::grip(situation)?,
        Intent::Say(_) | Intent::Remember(_) | Intent::Call { .. } => situation.clone(),
    };
    Ok((after, 0.0))
}

pub(super) fn pick(planner: &Planner, situation: &Situation, from: &[f64], id: ObjectId) -> Result<Plan> {
    let object = situation.object(id)?;
    let refusal =
        |reason: String| FaultKind::Impossible.because(format!("cannot pick \"{}\": {reason}", object.name));
    if let Some(held) = situation.held() {
        return Err(refusal(format!("the gripper already holds \"{}\"; place that first", held.name)));
    }
    let grasps = grasp::grasps(object, planner.robot())?;
    if let Some(above) = situation.world.upon(id).next() {
        return Err(refusal(format!("it is under \"{}\"; move that first", above.name)));
    }

    let obstacles = Obstacles::new(planner.robot(), &situation.world);
    let candidates = grasps.into_iter().map(|Grasp { pose, width, opening }| {
        let mut after = situation.clone();
        after.hold = Some(Hold { object: id, in_tool: pose.inv_mul(&object.body.pose()), width });
        after
            .world
            .objects
            .iter_mut()
            .filter(|other| other.id == id)
            .for_each(|held| held.support = Support::Gripper);
        Visit { pose, opening, arriving: Load { opening, held: Vec::new() }, leaving: load(&after), after }
    });
    first_feasible(planner, situation, &obstacles, from, candidates)
        .map_err(|reason| refusal(reason.unwrap_or_default()))
}

pub(super) fn place(
    planner: &Planner,
    situation: &Situation,
    from: &[f64],
    destination: Destination,
) -> Result<Plan> {
    let (Some(hold), Some(held)) = (situation.hold, situation.held()) else {
        return Err(FaultKind::Impossible.because("cannot place: the gripper is empty; pick something first"));
    };
    let robot = planner.robot();
    let obstacles = Obstacles::new(robot, &situation.world);
    let opening = (hold.width + CLEARANCES[1]).min(robot.gripper.max_width());
    // Fingers that are clear when open are also clear while they hold.
    let arriving = Load { opening, ..load(situation) };

    let visit = |spot: Spot, drop: f64| {
        let pose = Translation3::new(0.0, 0.0, drop) * spot.body.pose() * hold.in_tool.inverse();
        if let Some(collision) = obstacles.against_tool(&robot.tool, &pose, &arriving) {
            return Err(collision);
        }
        let mut after = Situation { hold: None, ..situation.clone() };
        if let Some(object) = after.world.get_mut(held.id) {
            object.predict(spot.body, spot.support);
        }
        Ok(Visit {
            pose,
            opening,
            arriving: arriving.clone(),
            leaving: Load { opening, held: Vec::new() },
            after,
        })
    };
    let is_in_bin = |spot: &Spot| matches!(spot.support, Support::Object(id) if situation.world.get(id).is_some_and(|base| base.body.shape == Shape::Bin));

    let mut tries: Box<dyn Iterator<Item = (Spot, f64)>> =
        Box::new(spot::spots(held, destination, situation, &robot.table)?.map(|spot| (spot, DROP)));
    for drop in BIN_DROPS {
        let spots = spot::spots(held, destination, situation, &robot.table)?;
        tries = Box::new(tries.chain(spots.take_while(is_in_bin).map(move |spot| (spot, drop))));
    }
    let mut collision = None;
    let candidates = tries
        .filter(|(spot, drop)| !spot.is_unseen || *drop > Unseen::SIDE)
        .filter_map(|(spot, drop)| visit(spot, drop).map_err(|why| _ = collision.get_or_insert(why)).ok());
    first_feasible(planner, situation, &obstacles, from, candidates).map_err(|reason| {
        let reason = reason.or(collision).unwrap_or_else(|| no_room(situation, destination));
        FaultKind::Impossible
            .because(format!("cannot {}: {reason}", situation.describe(&Intent::Place(destination))))
    })
}

fn no_room(situation: &Situation, destination: Destination) -> String {
    if let (Destination::Point(point), Some(held)) = (destination, situation.held()) {
        let body = Body { position: point.coords.push(held.body.position.z).into(), ..held.body };
        let nearest =
            situation.world.resting().min_by(|a, b| a.body.gap(&body).total_cmp(&b.body.gap(&body)));
        if let Some(nearest) = nearest.filter(|it| it.body.gap(&body) < CLEARANCES[1]) {
            return format!("there is no room there, for \"{}\" is in the way", nearest.name);
        }
    }
    let is_unseen = |point: Point2<f64>| {
        situation.world.unseen.centers().any(|it| (it - point).norm() < 2.0 * Unseen::SIDE)
    };
    let is_over = |id| {
        situation
            .world
            .unseen
            .centers()
            .any(|it| situation.world.container_at(it).is_some_and(|it| it.id == id))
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
        Destination::Object(id, super::Relation::On) => situation.world.upon(id).next(),
        _ => None,
    };
    cover.map_or("there is no room there".into(), |cover: &Object| {
        format!("it is under \"{0}\"; to stack, place it on \"{0}\"", cover.name)
    })
}

/// Goes to a posture from anywhere, rising first if the tool is down among the objects.
pub(super) fn go(planner: &Planner, situation: &Situation, from: &[f64], to: &[f64]) -> Result<Vec<Move>> {
    let (robot, load) = (planner.robot(), load(situation));
    let height = travel_height(planner, situation, &load).min(planner.chain().tool(to).translation.z);
    // After a stop the tool may be touching things, and straight up is the way it came.
    let rise = (planner.chain().tool(from).translation.z < height - 0.01)
        .then(|| {
            planner.vertical(from, height, &Load { held: Vec::new(), ..load }, &Obstacles::fixed(robot)).ok()
        })
        .flatten();
    let travel = planner.travel(
        rise.as_ref().map_or(from, Move::end),
        to,
        &load,
        &Obstacles::new(robot, &situation.world),
    )?;
    Ok(rise.into_iter().chain([travel]).collect())
}

/// The tool going down to one pose and coming back.
struct Visit {
    pose: Isometry3<f64>,
    opening: f64,
    arriving: Load,
    leaving: Load,
    after: Situation,
}

/// The error is why the best candidate failed, if there was one.
fn first_feasible(
    planner: &Planner,
    before: &Situation,
    obstacles: &Obstacles,
    from: &[f64],
    candidates: impl Iterator<Item = Visit>,
) -> Result<Plan, Option<String>> {
    let (mut reason, mut planned) = (None, 0);
    for visit in candidates {
        let failure = match obstacles.against_tool(&planner.robot().tool, &visit.pose, &visit.arriving) {
            Some(collision) => collision,
            None => match plan_visit(planner, before, obstacles, from, visit) {
                Ok(plan) => return Ok(plan),
                Err(Fault { message, .. }) => {
                    planned += 1;
                    message
                }
            },
        };
        reason.get_or_insert(failure);
        if planned == FULL_PLANS {
            break;
        }
    }
    Err(reason)
}

fn plan_visit(
    planner: &Planner,
    before: &Situation,
    obstacles: &Obstacles,
    from: &[f64],
    visit: Visit,
) -> Result<Plan> {
    let Visit { pose, opening, arriving, leaving, after } = visit;
    let height = travel_height(planner, before, &arriving).max(travel_height(planner, &after, &leaving));
    let (above, height) = hover(planner, &pose, height.max(pose.translation.z + HEADROOM))?;
    let descend = planner.vertical(&above, pose.translation.z, &arriving, obstacles)?;

    // The held object starts out touching its support, and rises through the space that it filled.
    // A released one is between the fingers. Neither is in the way.
    let mut others = after.world.clone();
    others.objects.retain(|object| before.held().is_none_or(|held| held.id != object.id));
    let others = Obstacles::new(planner.robot(), &others);
    let rise = planner.vertical(descend.end(), height, &Load { held: Vec::new(), ..leaving }, &others)?;

    let approach = planner.travel(from, &above, &arriving, obstacles)?;
    let remaining = Obstacles::new(planner.robot(), &after.world);
    let retreat = planner.travel(rise.end(), planner.robot().look_pose(), &leaving, &remaining)?;
    Ok(Plan { opening, inward: [approach, descend], outward: [rise, retreat], after })
}

/// The posture over `pose`, and its height. A short arm cannot point straight down from high up.
fn hover(planner: &Planner, pose: &Isometry3<f64>, mut height: f64) -> Result<(Vec<f64>, f64)> {
    const STEP: f64 = 0.02;
    loop {
        match planner.reach(&(Translation3::new(0.0, 0.0, height - pose.translation.z) * pose)) {
            Err(_) if height > pose.translation.z + 2.0 * STEP => height -= STEP,
            above => return Ok((above?, height)),
        }
    }
}

pub(super) fn load(situation: &Situation) -> Load {
    let (Some(hold), Some(held)) = (situation.hold, situation.held()) else { return Load::default() };
    Load {
        opening: hold.width,
        held: held.body.solids(0.0).iter().map(|solid| solid.moved(&hold.in_tool)).collect(),
    }
}

fn travel_height(planner: &Planner, situation: &Situation, load: &Load) -> f64 {
    let tallest = situation
        .world
        .resting()
        .map(|object| object.body.top())
        .fold(planner.robot().table.max.z + HEADROOM, f64::max);
    let hanging = load.held.iter().map(|solid| solid.bounds().maxs.z).fold(0.0, f64::max);
    tallest + hanging + HEADROOM
}
