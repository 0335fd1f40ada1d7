//! Planned moves, resampled far more densely than they were checked.

use std::f64::consts::PI;

use nalgebra::{Isometry3, Point3, Translation3, UnitQuaternion, Vector3};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Load, Move, Obstacles, Planner, collision::MARGIN, path};
use crate::world::{Body, Robot, Shape, Solid, World};

/// Thin posts, which are the easiest things to step over. Each side is moved in by `inset`.
fn posts(seed: u64, inset: f64) -> World {
    let (mut world, mut random) = (World::default(), ChaCha8Rng::seed_from_u64(seed));
    for _ in 0..8 {
        let (side, height) =
            (random.random_range(0.006..0.03) - 2.0 * inset, random.random_range(0.05..0.35));
        let position =
            Point3::new(random.random_range(0.3..0.65), random.random_range(-0.2..0.2), height / 2.0);
        let size = Vector3::new(side, side, height);
        let body = Body { shape: Shape::Box, position, size, yaw: random.random_range(-PI..PI) };
        world.add("post".into(), "red".into(), body, Default::default());
    }
    world
}

fn assert_safe(planner: &Planner, Move { trajectory, load, .. }: &Move, bare: &Obstacles) {
    for pair in trajectory.points.windows(2) {
        let (from, to, seconds) = (&pair[0], &pair[1], pair[1].time - pair[0].time);
        for share in (0..12).map(|n| f64::from(n) / 12.0) {
            // The cubic that a joint trajectory controller runs between two points.
            let mut positions = from.positions.clone();
            for (index, joint) in planner.chain().joints.iter().enumerate() {
                let (v0, v1) = (from.velocities[index], to.velocities[index]);
                let mean = (to.positions[index] - from.positions[index]) / seconds;
                let (a, b) = (3.0 * mean - 2.0 * v0 - v1, v0 + v1 - 2.0 * mean);
                positions[index] += seconds * share * (v0 + share * (a + share * b));
                let speed = v0 + share * (2.0 * a + 3.0 * share * b);
                let acceleration = (2.0 * a + 6.0 * share * b) / seconds;
                assert!(speed.abs() <= joint.speed * planner.speed, "{} at {speed}", joint.name);
                assert!(acceleration.abs() <= joint.acceleration, "{} at {acceleration}", joint.name);
            }
            assert_eq!(planner.problem_at(&positions, load, bare), None);
        }
    }
}

#[test]
fn no_planned_move_passes_a_limit_or_touches_anything() {
    let (mut planned, mut detours) = (0, 0);
    for seed in 0..40 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let planner = Planner::new(Robot::simulated().unwrap(), [1.0, 0.3][seed as usize % 2]).unwrap();
        let [obstacles, bare] =
            [0.0, MARGIN].map(|inset| Obstacles::new(planner.robot(), &posts(seed, inset)));
        let held = Solid::cuboid(Isometry3::identity(), Vector3::repeat(0.03));
        let load = Load { opening: 0.03, held: vec![held] };
        let [from, to] = [-0.33, 0.33].map(|y| {
            let at = Translation3::new(random.random_range(0.3..0.6), y, random.random_range(0.06..0.2));
            let down = UnitQuaternion::from_euler_angles(PI, 0.0, random.random_range(-PI..PI));
            planner.reach(&Isometry3::from_parts(at, down)).unwrap()
        });
        let Ok(across) = planner.travel(&from, &to, &load, &obstacles) else { continue };
        planned += 1;
        detours += u32::from(planner.problem_along(&path::line(&from, &to), &load, &obstacles).is_some());
        for planned in [across, planner.vertical(&to, 0.02, &load, &obstacles).unwrap()] {
            planner.clear(&planned, &planned.trajectory.points[0].positions).unwrap();
            assert_safe(&planner, &planned, &bare);
        }
    }
    assert!(planned >= 38 && detours >= 20, "{planned} moves, {detours} with a detour");
}

#[test]
fn staying_where_it_is_passes_the_gate() {
    let planner = Planner::new(Robot::simulated().unwrap(), 1.0).unwrap();
    let (rest, obstacles) = (&planner.robot().arm.rest, Obstacles::fixed(planner.robot()));
    for nudge in [0.0, 2e-9, 1e-7, 1e-4] {
        let to: Vec<f64> = rest.iter().map(|position| position + nudge).collect();
        let stay = planner.travel(rest, &to, &Load::default(), &obstacles).unwrap();
        planner.clear(&stay, rest).unwrap();
        assert!(stay.trajectory.duration() < 0.1);
    }
}
