//! What the camera cannot tell apart, or cannot see at all.

use coc_arm::{
    agent::Status,
    hardware::Camera,
    perception::detect,
    sim::Simulator,
    stop::Stop,
    world::{Frame, Item, Robot, Scene, Shape, robot::Flaws},
};

use crate::it::bench::{Bench, supports};

const TUB: &str = "{name: tub, shape: bin, size: [0.24, 0.2, 0.05], at: [0.5, -0.22]}";
const ALL: &str =
    "for it in sorted(loose_objects(), key=lambda it: -it.position.z):\n    pick_place(it, 'tub')";
const DEEP_CRATE: &str = "{name: crate, shape: bin, size: [0.18, 0.2, 0.14], at: [0.42, 0.15]}";

#[test]
fn twins_that_touch_are_told_apart() {
    let nut = |shape: &str, place: &str| {
        format!("{{name: nut, shape: {shape}, size: [0.03, 0.03, 0.03], {place}}}")
    };
    for (shape, places) in [
        ("box", vec!["at: [0.4, 0.1]", "at: [0.4, 0.13]", "at: [0.4, 0.16]"]),
        ("box", vec!["at: [0.4, 0.1]", "at: [0.4, 0.13]", "at: [0.43, 0.1]", "at: [0.43, 0.13]"]),
        ("box", vec!["at: [0.4, 0.1], yaw: 45", "at: [0.4213, 0.1213], yaw: 45"]),
        ("cylinder", vec!["at: [0.4, 0.1]", "at: [0.4, 0.13]", "at: [0.426, 0.115]"]),
        ("cylinder", vec!["at: [0.4, 0.1]", "support: nut", "support: nut"]),
    ] {
        let nuts: Vec<String> = places.iter().map(|place| nut(shape, place)).collect();
        let outcome = Bench::new(&format!("[{}]", nuts.join(", ")), &[]).exec("answer = len(detect('nut'))");
        assert_eq!(outcome.answer, places.len(), "{places:?}");
    }
    let pile = [nut("box", "at: [0.4, 0.1]"), nut("box", "support: nut")].join(", ");
    assert_eq!(supports(&Bench::new(&format!("[{pile}, {TUB}]"), &[]).exec(ALL)), ["tub", "tub", "table"]);
}

#[test]
fn nothing_is_put_down_where_the_camera_cannot_see() {
    let mut bench = Bench::new(&format!("[{{name: nut, at: [0.5, -0.2]}}, {DEEP_CRATE}]"), &[]);
    let outcome = bench.exec("pick_place('nut', (0.29, 0.17))");
    assert!(outcome.status == Status::Refused && outcome.summary().contains("cannot see"), "{outcome:?}");
}

#[test]
fn a_hiding_place_is_told_of_only_where_it_bears_on_all() {
    let mut bench = Bench::new(&format!("[{{name: nut, at: [0.5, 0]}}, {DEEP_CRATE}, {TUB}]"), &[]);
    assert!(bench.exec("answer = contents('crate')").said[0].contains("cannot see all of the crate"));
    assert!(bench.exec("answer = contents('table')").said[0].contains("cannot see the table at"));
    assert_eq!(bench.exec("answer = contents('tub')\npick_place('nut', 'tub')").said, [""; 0]);
}

#[test]
fn a_shadow_that_has_since_been_seen_is_not_told_of() {
    let outcome =
        Bench::new(&format!("[{{name: jar, size: [0.04, 0.06, 0.13], at: [0.4, 0.1]}}, {TUB}]"), &[])
            .exec(ALL);
    assert_eq!((outcome.status, outcome.said.len()), (Status::Done, 0), "{outcome:?}");
}

#[test]
fn a_lid_that_hides_its_base_stays_on_it() {
    let objects = "[{name: post, size: [0.035, 0.035, 0.05], at: [0.5, 0]}, {name: cap, size: [0.1, 0.06, 0.015], at: [0.4, 0.2]}]";
    let outcome = Bench::new(objects, &[]).exec("pick_place('cap', 'post')");
    assert_eq!((outcome.status, supports(&outcome)), (Status::Done, vec!["table", "post"]), "{outcome:?}");
}

fn picture(objects: &str, depth_noise: f32) -> (Frame, Vec<Item>, Robot) {
    let mut robot = Robot::simulated().unwrap();
    robot.camera.flaws = Some(Flaws { depth_noise, holes: 0.0, lighting: 0.0, calibration: None });
    let items = Scene::parse(&format!("objects: [{objects}]")).unwrap().lay_out(&robot.table, 0).unwrap();
    (
        Simulator::new(robot.clone(), items.clone(), false).unwrap().capture(&Stop::default()).unwrap(),
        items,
        robot,
    )
}

#[test]
fn a_small_black_thing_with_no_depth_is_a_blind_spot() {
    let (mut frame, items, robot) =
        picture("{name: cap, color: black, size: [0.022, 0.022, 0.01], at: [0.5, 0.1]}", 0.0);
    let is_dark = |rgb: &[u8; 3]| rgb.iter().all(|level| *level < 60);
    frame
        .depth
        .iter_mut()
        .zip(&frame.color)
        .filter(|(_, rgb)| is_dark(rgb))
        .for_each(|(depth, _)| *depth = f32::NAN);
    let spots = detect(&frame, &robot.table, &[], &[]).unwrap().blind_spots;
    assert!(spots.iter().any(|spot| spot.covers(items[0].body.position.xy(), 0.0)), "{spots:?}");
}

#[test]
fn a_small_thing_in_noise_is_found_by_its_look_or_else_suspected() {
    let (frame, items, robot) =
        picture("{name: nut, color: red, size: [0.018, 0.018, 0.018], at: [0.4, 0.1]}", 0.004);
    assert_eq!(
        detect(&frame, &robot.table, &[items[0].appearance.clone()], &[]).unwrap().detections[0].name,
        "nut"
    );
    let view = detect(&frame, &robot.table, &[], &[]).unwrap();
    let mut places = view.specks.into_iter().chain(view.detections.iter().map(|it| it.body.position.xy()));
    assert!(places.any(|place| items[0].body.covers(place, 0.0)));
}

#[test]
fn a_cup_that_no_scene_describes_is_known_by_its_hollow() {
    for (name, shape) in [("cup", Shape::Cup), ("cylinder", Shape::Cylinder)] {
        for at in ["[0.35, -0.25]", "[0.45, 0]", "[0.6, 0.2]"] {
            let (frame, _, robot) =
                picture(&format!("{{name: it, shape: {name}, size: [0.07, 0.07, 0.08], at: {at}}}"), 0.0);
            let seen = detect(&frame, &robot.table, &[], &[]).unwrap().detections;
            assert_eq!(Vec::from_iter(seen.iter().map(|it| it.body.shape)), [shape], "{at}");
        }
    }
}

#[test]
fn no_object_is_wider_than_its_measure_and_tolerance() {
    for step in 0..8 {
        let side = 0.078 + 0.0007 * f64::from(step);
        let (frame, items, robot) =
            picture(&format!("{{name: crate, size: [{side}, {side}, 0.05], at: [0.5, 0.05]}}"), 0.0);
        for looks in [vec![], vec![items[0].appearance.clone()]] {
            let view = detect(&frame, &robot.table, &looks, &[]).unwrap();
            let seen =
                view.detections.iter().find(|it| it.body.covers(items[0].body.position.xy(), 0.0)).unwrap();
            assert!(seen.body.size.xy().min() + seen.tolerance >= side, "{side}: {seen:?}");
        }
    }
}

#[test]
fn a_judgement_of_an_unnamed_object_is_owned_up_to() {
    let outcome =
        Bench::new("[unknown object]", &["False"]).exec("answer = [is_edible(it) for it in loose_objects()]");
    assert!(outcome.said[0].contains("no name for some objects"), "{outcome:?}");
}
