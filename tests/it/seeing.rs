//! Finding objects in drawn frames that have a real table's troubles.

use coc_arm::{
    hardware::Camera,
    perception::{self, Perception, View},
    sim::Simulator,
    stop::Stop,
    world::{Frame, Intrinsics, Robot, Scene, World, color::Rgb, robot::Flaws},
};

const GREY: Rgb = [150; 3];

/// From straight above. `draw` gives the depth and the colour along the ray with these slopes.
fn view(draw: impl Fn(f32, f32) -> (f32, Rgb)) -> View {
    let intrinsics = Intrinsics { width: 640, height: 480, focal: [525.0; 2], center: [319.5, 239.5] };
    let rays = (0..640 * 480).map(|at| intrinsics.unproject(f64::from(at % 640), f64::from(at / 640), 1.0));
    let (depth, color) = rays.map(|ray| draw(ray.x as f32, ray.y as f32)).unzip();
    let mut frame = Frame { intrinsics, depth, color, ..Frame::default() };
    let table = perception::locate(&mut frame).unwrap();
    perception::detect(&frame, &table, &[], &[]).unwrap()
}

/// A block 4 cm high in the middle of a floor that is 0.6 m away.
fn block(x: f32, y: f32) -> Option<(f32, Rgb)> {
    (x.abs() < 0.1 && y.abs() < 0.05).then_some((0.56, [110, 20, 20]))
}

fn heights(view: &View) -> Vec<f64> {
    view.detections.iter().map(|it| (it.body.top() * 100.0).round()).collect()
}

#[test]
fn a_wall_is_an_obstacle_and_no_object() {
    let seen = view(|x, y| block(x, y).unwrap_or(if x > 0.4 { (0.24 / x, [220; 3]) } else { (0.6, GREY) }));
    assert_eq!((heights(&seen), seen.detections[0].color.as_str()), (vec![4.0], "red"));
    assert!(seen.walls.iter().any(|wall| wall.top() > 0.15));
    assert!(seen.walls.iter().all(|wall| wall.gap(&seen.detections[0].body) > 0.1));
}

#[test]
fn the_floor_of_a_deep_bin_is_the_table() {
    let bin = |x: f32, y: f32| (1.0 / (1.0 + 2.0 * x.abs())).min(0.82 / (1.0 + 2.0 * y.abs())).min(0.6);
    assert_eq!(heights(&view(|x, y| block(x, y).unwrap_or((bin(x, y), GREY)))), [4.0]);
}

#[test]
fn glare_does_not_part_an_object_but_a_gap_does() {
    for (gap, count) in [([255; 3], 1), (GREY, 2)] {
        let draw = |x: f32, y| block(x, y).map(|top| if x.abs() < 0.012 { (f32::NAN, gap) } else { top });
        assert_eq!(view(|x, y| draw(x, y).unwrap_or((0.6, GREY))).detections.len(), count);
    }
}

#[test]
fn parts_of_four_millimetres_are_seen_in_noise_and_nothing_else_is() {
    let mut robot = Robot::simulated().unwrap();
    robot.camera.flaws = Some(Flaws { depth_noise: 0.002, holes: 0.03, ..Flaws::default() });
    let scene = "objects: [{name: shim, color: green, size: [0.016, 0.016, 0.004]}, {name: bead, color: red, size: [0.011, 0.011, 0.006]}]";
    for seed in 0..8 {
        let items = Scene::parse(scene).unwrap().lay_out(&robot.table, seed).unwrap();
        let mut simulator = Simulator::new(robot.clone(), items, false).unwrap();
        let camera: &mut dyn Camera = &mut simulator;
        let (_, seen) = Perception::default()
            .observe(camera, &robot.table, &[], &World::default(), &|_| {}, &Stop::default())
            .unwrap();
        let on_table = seen.detections.iter().filter(|it| robot.table.spans(it.body.position.xy(), 0.0));
        let mut colors: Vec<_> = on_table.map(|it| it.color.as_str()).collect();
        colors.sort_unstable();
        assert_eq!(colors, ["green", "red"], "seed {seed}");
    }
}
