//! The postures in which pictures are taken, and the ways between them.

use std::collections::BTreeMap;

use nalgebra::{Isometry3, Point3, Vector3};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{
    fault::{FaultKind, Result},
    hardware::Trajectory,
    motion::{Checker, Planner, pointing_down},
    world::{Region, Robot, robot::Mount},
};

const PICTURES: usize = 14;
const TRIES: usize = 2000;
/// How far a joint is turned from a usual posture, in radians. The last one turns three times as far.
const BEND: f64 = 0.4;

/// How high things on the table may be, in metres.
pub fn clearance(planner: &Planner) -> f64 {
    let robot = planner.robot();
    (0.6 * (planner.chain().tool(robot.look_pose()).translation.z - robot.table.max.z)).min(0.15)
}

/// A camera that is not calibrated cannot say what is in the way, so the arm keeps off the table, and off the camera.
pub fn keep_out(planner: &Planner, camera: &Isometry3<f64>) -> BTreeMap<String, Region> {
    let Robot { table, camera: spec, .. } = planner.robot();
    let things = Region { min: table.min, max: table.max + Vector3::z() * clearance(planner) };
    let (eye, half) = (camera * Point3::origin(), Vector3::repeat(0.15));
    let own = (spec.mount == Mount::Fixed)
        .then(|| ("the camera".into(), Region { min: eye - half, max: eye + half }));
    own.into_iter().chain([("things on the table".into(), things)]).collect()
}

/// A move to each posture, and a last one to the look pose.
pub fn plan(
    planner: &Planner,
    checker: &Checker,
    camera: &Isometry3<f64>,
    start: &[f64],
) -> Result<Vec<Trajectory>> {
    checker
        .at(start)
        .map_err(|it| FaultKind::Impossible.because(format!("raise the arm first: where it is, {it}")))?;
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let candidates = (0..TRIES).filter_map(|_| posture(planner, camera, &mut random));
    let free = candidates.filter(|it| checker.at(it).is_ok());
    let mut postures = match planner.robot().camera.mount {
        Mount::Fixed => free.take(PICTURES).collect(),
        Mount::Wrist => most_askew(planner, free.take(20 * PICTURES).collect()),
    };
    if postures.len() < PICTURES {
        return Err(FaultKind::Impossible.because("the arm has too few free postures over the table"));
    }
    let mut moves: Vec<Trajectory> = Vec::new();
    loop {
        let from = moves.last().map_or(start, Trajectory::end);
        let far = |to: &[f64]| from.iter().zip(to).map(|(a, b)| (a - b).abs()).fold(0.0, f64::max);
        postures.sort_by(|a, b| far(b).total_cmp(&far(a)));
        let next = postures.pop();
        moves.push(planner.travel(from, next.as_deref().unwrap_or(planner.robot().look_pose()), checker)?);
        if next.is_none() {
            return Ok(moves);
        }
    }
}

/// Those whose tilts differ most. A plane shows where a camera is only by how it is tilted to it.
fn most_askew(planner: &Planner, mut postures: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
    let up = |posture: &[f64]| planner.chain().flange(posture).inverse_transform_vector(&Vector3::z());
    let mut chosen = vec![planner.robot().look_pose().to_vec()];
    while chosen.len() < PICTURES {
        let novelty =
            |posture: &[f64]| chosen.iter().map(|it| up(it).angle(&up(posture))).fold(f64::MAX, f64::min);
        postures.sort_by_cached_key(|it| (novelty(it) * 1e6) as u32);
        let Some(next) = postures.pop() else { break };
        chosen.push(next);
    }
    chosen
}

/// For a fixed camera, one that shows the arm over the table. For one on the wrist, one that shows the table askew.
fn posture(planner: &Planner, camera: &Isometry3<f64>, random: &mut impl Rng) -> Option<Vec<f64>> {
    let Robot { table, camera: spec, .. } = planner.robot();
    let mut share = || random.random_range(-1.0..=1.0_f64);
    let (mut posture, steady) = match spec.mount {
        Mount::Wrist => (planner.robot().look_pose().to_vec(), 0),
        Mount::Fixed => {
            let aside = (table.max - table.min).component_mul(&Vector3::new(share(), share(), 0.0)) * 0.45;
            let place = table.center() + aside + Vector3::z() * clearance(planner) * (1.8 + 0.6 * share());
            (planner.reach(&pointing_down(place, share())).ok()?, 3)
        }
    };
    let last = posture.len() - 1;
    for (index, position) in posture.iter_mut().enumerate().skip(steady) {
        *position += share() * BEND * if index == last { 3.0 } else { 1.0 };
    }
    let eye = planner.chain().flange(&posture) * camera;
    let (way, height) = (eye * Vector3::z(), eye.translation.z - table.max.z);
    let aim = (eye * Point3::origin() + way * height / -way.z).xy();
    (spec.mount == Mount::Fixed || (way.z < -0.7 && table.spans(aim, 0.0))).then_some(posture)
}
