//! Saves the way to the look pose between two steps, and the stops at the corners of each.

use std::f64::consts::TAU;

use nalgebra::{Point3, Rotation2, Translation3, Vector2};

use super::plan::{Command, Manner, Move, Plan, Planning};
use crate::{
    motion::{self, Contact, Planner, ToolState},
    perception::is_in_view,
    world::Body,
};

/// A vantage is sought on rings round the hover, so far apart in metres.
const RING_SPACING: f64 = 0.04;
const RINGS: u32 = 8;
const BEARINGS: u32 = 16;
/// A corner is cut by at most so much of the way down or up, which keeps the bend over the tallest object.
const VERTICAL_CUT: f64 = 0.05;
const LEVEL_CUT: f64 = 0.2;

/// A plan without its way to the look pose and its look, and the state at its hover.
pub(super) fn up_to_hover<'a>(
    plan: &Plan,
    planner: &'a Planner,
) -> Option<(Vec<(&'static str, Command)>, Planning<'a>)> {
    let commands =
        plan.commands.iter().take_while(|(stage, _)| *stage != "retreat").cloned().collect::<Vec<_>>();
    let Some((_, Command::Move(rise))) = commands.last() else { return None };
    let hover = Planning::new(planner, plan.after.clone(), rise.trajectory.end().to_vec(), rise.tool.opening);
    Some((commands, hover))
}

/// The way from the hover to where the robot hides none of `bodies` from `eye`, with the least detour towards `next`.
/// There is no move if the hover will do.
pub(super) fn to_vantage(
    hover: &Planning,
    eye: Point3<f64>,
    bodies: &[Body],
    next: Point3<f64>,
) -> Option<Option<Move>> {
    let (planner, pose, tool) = (hover.planner, hover.tool(), ToolState::new(&hover.state, hover.opening));
    let hides_nothing = |joints: &[f64]| {
        let solids = planner.solids(joints, &tool);
        bodies.iter().all(|body| is_in_view(body, eye, &solids))
    };
    if hides_nothing(&hover.joints) {
        return Some(None);
    }
    let onwards = next.xy().coords - pose.translation.vector.xy();
    let ring = |ring: u32| {
        let spoke = onwards.try_normalize(1e-6).unwrap_or(Vector2::x()) * RING_SPACING * f64::from(ring);
        (0..BEARINGS)
            .map(move |bearing| Rotation2::new(TAU * f64::from(bearing) / f64::from(BEARINGS)) * spoke)
    };
    let mut offsets: Vec<_> = (1..=RINGS).flat_map(ring).collect();
    // Short moves are slow for their length.
    let time = |offset: &Vector2<f64>| offset.norm().sqrt() + (onwards - offset).norm().sqrt();
    offsets.sort_by(|a, b| time(a).total_cmp(&time(b)));
    let postures = offsets.into_iter().filter_map(|offset| {
        planner.chain().solve(&(Translation3::from(offset.push(0.0)) * pose), &hover.joints)
    });
    let mut ways = postures.filter(|it| hides_nothing(it)).take(3).map(|it| hover.travel(&it, Contact::None));
    ways.find_map(Result::ok).map(Some)
}

/// Joins each rise to the travel that follows it, and each travel to its approach.
pub(super) fn blended(
    commands: &[(&'static str, Command)],
    planner: &Planner,
) -> Vec<(&'static str, Command)> {
    let mut blended: Vec<(&'static str, Command)> = Vec::new();
    for (stage, command) in commands {
        if let (Some((earlier, Command::Move(first))), Command::Move(second)) = (blended.last_mut(), command)
            && let Some(cuts) = match (*earlier, *stage, second.manner) {
                ("lift" | "withdraw", "retreat", Manner::Free) => Some([VERTICAL_CUT, LEVEL_CUT]),
                ("move", "approach", Manner::Straight) => Some([LEVEL_CUT, VERTICAL_CUT]),
                _ => None,
            }
            && second.contact == Contact::None
            && let Some(both) = motion::blend(planner, [&first.trajectory, &second.trajectory], cuts)
            // Even if the rise may touch something, the rest may not.
            && let contact = if first.contact == Contact::None { Contact::None } else { Contact::Escape }
            && [first.contact, contact].into_iter().all(|contact| {
                let start = &first.trajectory.points[0].positions;
                motion::validate(planner, &both, start, &second.scene, &second.tool, contact).is_ok()
            })
        {
            first.trajectory = both;
            *earlier = if *earlier == "move" { stage } else { earlier };
        } else {
            blended.push((stage, command.clone()));
        }
    }
    blended
}
