//! Works a hand's joint through its range, and sees where the fingertips go.

use nalgebra::{Point3, Vector3};
use parry3d_f64::bounding_volume::Aabb;
use urdf_rs::{Joint, JointType};

use super::{
    anatomy::axis,
    hand::Hand,
    shapes::{Points, bounds_beyond},
};

/// The end of a finger, in metres.
const TIP: f64 = 0.01;
/// Fingers that swing are opened until their tips have drawn back this far.
const RECOIL: f64 = 0.016;
const SHORTEST: f64 = 0.02;
/// The range is tried in so many steps.
const STEPS: u32 = 400;
/// The most pairs in `widths`, less one.
const PIECES: usize = 8;

pub struct Fingers {
    /// The tool centre point.
    pub center: Point3<f64>,
    /// Of one finger.
    pub size: Vector3<f64>,
    /// Pairs of opening and joint position, from closed to open.
    pub widths: Vec<[f64; 2]>,
    pub is_estimate: bool,
}

/// One finger's link, and the corners of its tip in that link's frame.
struct Tip<'a>(&'a str, Points);

/// The angle about z by which the hand's frame must turn for the fingers to close along its y.
pub fn bearing(hand: &Hand, joint: &Joint) -> f64 {
    let axis = hand.pose(&joint.child.link, 0.0) * axis(joint);
    let way = if joint.joint_type == JointType::Prismatic { axis } else { axis.cross(&Vector3::z()) };
    // Half a turn makes no difference.
    let angle = (-way.x / way.y).atan();
    if angle.is_nan() { 0.0 } else { angle }
}

/// From their meshes, if they have any, and if they meet.
pub fn measured(hand: &Hand, joint: &Joint) -> Option<Fingers> {
    let (low, high) = (joint.limit.lower, joint.limit.upper);
    let mut positions: Vec<_> =
        (0..=STEPS).map(|step| low + (high - low) * f64::from(step) / f64::from(STEPS)).collect();
    let [left, right] = tips(hand, &positions)?;
    let at = |Tip(link, corners): &Tip, position| {
        let pose = hand.pose(link, position);
        Aabb::from_points(corners.iter().map(|it| pose * it))
    };
    let gap = |position: f64| at(&left, position).mins.y - at(&right, position).maxs.y;
    let reach = |position: f64| at(&left, position).maxs.z.min(at(&right, position).maxs.z);
    if gap(low) > gap(high) {
        positions.reverse();
    }
    let shut = positions.iter().position(|it| gap(*it) > -5e-4)?;
    let (closed, front) = (positions[shut], reach(positions[shut]));
    let widens = |pair: &&[f64]| gap(pair[1]) > gap(pair[0]) && reach(pair[1]) > front - RECOIL;
    let stroke = &positions[shut..=shut + positions[shut..].windows(2).take_while(widens).count()];
    let open = *stroke.last().filter(|open| gap(**open) > 0.01 && gap(closed) < gap(**open) / 2.0)?;

    let end = stroke.iter().flat_map(|it| [&left, &right].map(|tip| at(tip, *it).maxs.z)).fold(0.0, f64::max);
    let palm = match hand.is_two_sided() {
        true => [closed, open].map(|it| {
            hand.furthest(|link| link != left.0 && link != right.0 && !hand.corners(link).is_empty(), it)
        }),
        // The fixed jaw is of one piece with the palm.
        false => [0.7 * hand.pose(&joint.child.link, 0.0).translation.z + 0.3 * end; 2],
    };
    let length = (end - palm[0].max(palm[1])).max(SHORTEST);
    let finger = if hand.moves(left.0) { &left } else { &right };
    let size = bounds_beyond(&hand.points(finger.0, closed), end - length, true)?.extents();

    let pair = |piece: usize| stroke[(stroke.len() - 1) * piece / PIECES];
    let mut widths: Vec<_> =
        (0..=PIECES).map(pair).map(|it| [if gap(it) < 0.001 { 0.0 } else { gap(it) }, it]).collect();
    widths.dedup_by_key(|[width, _]| *width);
    let line =
        |position: f64| gap(closed) + (gap(open) - gap(closed)) * (position - closed) / (open - closed);
    if widths.iter().all(|[_, position]| (gap(*position) - line(*position)).abs() < 5e-4) {
        widths.retain(|[_, position]| [closed, open].contains(position));
    }
    Some(Fingers {
        center: Point3::new(at(finger, open).center().x, at(&right, open).maxs.y + gap(open) / 2.0, end),
        size: Vector3::new(size.x, size.y, length),
        widths,
        is_estimate: false,
    })
}

/// The two that face each other, the one of greater y first. One may be fixed.
fn tips<'a>(hand: &Hand<'a>, positions: &[f64]) -> Option<[Tip<'a>; 2]> {
    let halfway = positions[positions.len() / 2];
    let reach =
        |link: &str, position: f64| hand.points(link, position).iter().map(|it| it.z).fold(0.0, f64::max);
    let longest = |is_chosen: &dyn Fn(&str) -> bool| {
        let links = hand.links().filter(|link| is_chosen(link) && !hand.corners(link).is_empty());
        links.max_by(|a, b| reach(a, halfway).total_cmp(&reach(b, halfway)))
    };
    let first = longest(&|link| hand.moves(link))?;
    let drift = |link: &str| hand.middle(link, halfway + 1e-3).y - hand.middle(link, halfway).y;
    let faces =
        |link: &str| if hand.is_two_sided() { drift(link) * drift(first) < 0.0 } else { !hand.moves(link) };
    let tip = |link: &'a str| {
        let straightest =
            positions.iter().step_by(10).max_by(|a, b| reach(link, **a).total_cmp(&reach(link, **b)))?;
        let (pose, end) = (hand.pose(link, *straightest), reach(link, *straightest));
        Some(Tip(link, hand.corners(link).iter().filter(|it| (pose * *it).z > end - TIP).copied().collect()))
    };
    let mut tips = [tip(first)?, tip(longest(&faces)?)?];
    let side = |Tip(link, corners): &Tip| corners.first().map_or(0.0, |it| (hand.pose(link, halfway) * it).y);
    tips.sort_by(|a, b| side(b).total_cmp(&side(a)));
    Some(tips)
}

/// From their joints alone, and from a frame between the tips if the URDF has one.
pub fn estimated(hand: &Hand, joint: &Joint) -> Fingers {
    /// How far one jaw swings, in radians.
    const SWING: f64 = 0.6;
    let root = hand.pose(&joint.child.link, 0.0) * Point3::origin();
    let frames = hand.links().filter(|link| !hand.moves(link)).map(|link| hand.middle(link, 0.0));
    let mark = frames.filter(|it| it.z > root.z + 0.03).max_by(|a, b| a.z.total_cmp(&b.z));
    let mut limits = [joint.limit.lower, joint.limit.upper];
    limits.sort_by(|a, b| a.abs().total_cmp(&b.abs()));
    let ([near, far], sides) = (limits, if hand.is_two_sided() { 2.0 } else { 1.0 });
    let ahead = |length: f64| mark.unwrap_or(Point3::new(0.0, 0.0, root.z + length));
    let (mut center, closed, open, width) = match joint.joint_type {
        JointType::Prismatic => (ahead(0.05), near, far, (far - near).abs() * sides),
        _ if hand.is_two_sided() => (ahead(0.1), far, near, 0.085),
        _ => {
            let swing = (far - near).clamp(-SWING, SWING);
            (ahead(0.075), near, near + swing, (ahead(0.075).z - root.z) * swing.abs().sin())
        }
    };
    if !hand.is_two_sided() {
        center.y += (width / 2.0).copysign(root.y - center.y);
    }
    let size = Vector3::new(0.018, 0.008, (0.8 * (center.z - root.z)).min(0.075));
    Fingers { center, size, widths: vec![[0.0, closed], [width, open]], is_estimate: true }
}
