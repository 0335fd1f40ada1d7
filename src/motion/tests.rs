//! Planned moves, resampled far more densely than they were checked.

use std::f64::consts::PI;

use nalgebra::{Isometry3, Point3, Translation3, UnitQuaternion, Vector3};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{
    Contact, Planner, PlanningScene, ToolState, collision::Checker, gate::validate, path, scene::MARGIN,
};
use crate::hardware::Trajectory;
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
        let body = Body::upright(Shape::Box, position, size, random.random_range(-PI..PI));
        world.add("post".into(), "red".into(), body, Default::default());
    }
    world
}

fn assert_safe(planner: &Planner, trajectory: &Trajectory, bare: &Checker) {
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
            assert_eq!(bare.at(&positions), Ok(()));
        }
    }
}

#[test]
fn no_planned_move_passes_a_limit_or_touches_anything() {
    let (mut planned, mut detours) = (0, 0);
    for seed in 0..40 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let planner = Planner::new(Robot::simulated().unwrap(), [1.0, 0.3][seed as usize % 2]).unwrap();
        let [scene, bare] =
            [0.0, MARGIN].map(|inset| PlanningScene::new(planner.robot(), &posts(seed, inset)));
        let held = Solid::cuboid(Isometry3::identity(), Vector3::repeat(0.03));
        let tool = ToolState { opening: 0.03, held: vec![held] };
        let [checker, bare] = [&scene, &bare].map(|scene| planner.checker(scene, &tool, Contact::None));
        let [from, to] = [-0.33, 0.33].map(|y| {
            let at = Translation3::new(random.random_range(0.3..0.6), y, random.random_range(0.06..0.2));
            let down = UnitQuaternion::from_euler_angles(PI, 0.0, random.random_range(-PI..PI));
            let poses = [0.0, PI]
                .map(|turn| Isometry3::from_parts(at, down) * Isometry3::rotation(Vector3::z() * turn));
            planner.reach(&poses[planner.less_twisted(poses)]).unwrap()
        });
        let Ok(across) = planner.travel(&from, &to, &checker) else { continue };
        planned += 1;
        detours += u32::from(checker.along(&path::line(&from, &to)).is_err());
        let mut low = planner.chain().tool(&to);
        low.translation.z = 0.02;
        for planned in [across, planner.straight(&to, &low, &checker).unwrap()] {
            validate(&planner, &planned, &planned.points[0].positions, &scene, &tool, Contact::None).unwrap();
            assert_safe(&planner, &planned, &bare);
        }
    }
    assert!(planned >= 38 && detours >= 20, "{planned} moves, {detours} with a detour");
}

#[test]
fn staying_where_it_is_passes_the_gate() {
    let planner = Planner::new(Robot::simulated().unwrap(), 1.0).unwrap();
    let (rest, tool) = (&planner.robot().arm.rest, ToolState::default());
    let scene = PlanningScene::new(planner.robot(), &World::default());
    for nudge in [0.0, 2e-9, 1e-7, 1e-4] {
        let to: Vec<f64> = rest.iter().map(|position| position + nudge).collect();
        let stay = planner.travel(rest, &to, &planner.checker(&scene, &tool, Contact::None)).unwrap();
        validate(&planner, &stay, rest, &scene, &tool, Contact::None).unwrap();
        assert!(stay.duration() < 0.1);
    }
}
