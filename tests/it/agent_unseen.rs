//! What the camera cannot tell apart, or cannot see at all.

use coc_arm::agent::Status;

use crate::bench::{Bench, supports};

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
