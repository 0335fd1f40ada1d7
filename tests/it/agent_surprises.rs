//! The world, or the operator, departs from the rehearsal.

use std::cell::Cell;

use coc_arm::{agent::Status, fault::FaultKind};

use crate::bench::{Bench, kind, motions, supports};

const TABLE: &str = "[{name: a, size: [0.04, 0.04, 0.04], at: [0.35, 0.2]},
                      {name: b, size: [0.04, 0.04, 0.04], at: [0.35, 0.0]},
                      {name: tub, shape: bin, at: [0.5, -0.25]}]";
const BOTH: &str = "pick_place('a', 'tub')\npick_place('b', 'tub')";
const ELSEWHERE: [f64; 3] = [0.55, 0.1, 0.02];
const ON_THE_FLOOR: [f64; 3] = [2.0, 2.0, -0.73];

/// Runs `program`, and moves the object at `index` the first time that `moment` comes.
fn disturbed(program: &str, moment: &str, index: usize, to: [f64; 3]) -> (Bench, coc_arm::agent::Outcome) {
    let mut bench = Bench::new(TABLE, &[]);
    let (simulator, is_due) = (bench.simulator(), Cell::new(true));
    let outcome = bench.exec_meddling(program, |now, _| {
        if now == moment && is_due.replace(false) {
            simulator.disturb(index, to);
        }
    });
    assert!(!is_due.get(), "{moment} never came");
    (bench, outcome)
}

#[test]
fn a_moved_object_is_followed_with_no_repeat_and_no_second_approval() {
    for moment in ["plan", "start pick a", "start place a in tub", "start pick b"] {
        let (bench, outcome) = disturbed(BOTH, moment, 1, ELSEWHERE);
        assert_eq!(
            motions(&outcome),
            "pick a, place a, pick b, place b",
            "at {moment}: {}",
            outcome.summary()
        );
        assert_eq!((outcome.status, supports(&outcome)), (Status::Done, vec!["tub", "tub", "table"]));
        assert_eq!(bench.operator.plans.len(), 1, "at {moment}");
    }
}

#[test]
fn an_object_taken_away_ends_the_command_truthfully() {
    let (_, outcome) = disturbed(
        "for o in loose_objects():\n  pick_place(o, 'tub')",
        "start place a in tub",
        1,
        ON_THE_FLOOR,
    );
    assert_eq!((outcome.status, kind(&outcome)), (Status::Failed, Some(FaultKind::NotFound)));
    assert_eq!(motions(&outcome), "pick a, place a");
}

#[test]
fn an_object_that_appears_needs_approval_of_its_own() {
    let mut bench = Bench::new(TABLE, &[]);
    let simulator = bench.simulator();
    simulator.disturb(1, ON_THE_FLOOR);
    let program =
        "while left := [o for o in loose_objects() if o.support == 'table']:\n  pick_place(left[0], 'tub')";
    let outcome = bench.exec_meddling(program, |now, _| {
        if now == "start place a in tub" {
            simulator.disturb(1, ELSEWHERE);
        }
    });
    assert_eq!(supports(&outcome), ["tub", "tub", "table"]);
    assert_eq!(bench.operator.plans, [["pick a", "place a in tub"], ["pick b", "place b in tub"]]);
}

#[test]
fn a_place_that_did_not_hold_is_not_reported() {
    let (_, outcome) = disturbed("pick_place('a', 'b')", "start place a on b", 1, ELSEWHERE);
    assert_eq!((outcome.status, kind(&outcome)), (Status::Failed, Some(FaultKind::Perception)));
    assert_eq!((motions(&outcome).as_str(), supports(&outcome)[0]), ("pick a", "table"));
}

#[test]
fn a_program_can_catch_a_step_that_failed_for_real() {
    let program = "try:\n  pick_place('a', 'b')\nexcept Exception:\n  pick_place('a', 'tub')";
    let (_, outcome) = disturbed(program, "start place a on b", 1, ELSEWHERE);
    assert_eq!((outcome.status, supports(&outcome)[0]), (Status::Done, "tub"), "{}", outcome.summary());
}

#[test]
fn a_stop_keeps_the_grip_and_the_next_command_knows() {
    let mut bench = Bench::new(TABLE, &[]);
    let stopped = bench.exec_meddling(BOTH, |now, stop| {
        if now == "start place a in tub" {
            stop.raise();
        }
    });
    assert_eq!((stopped.status, supports(&stopped)), (Status::Stopped, vec!["gripper", "table", "table"]));

    let next = bench.exec("answer = holding()\nplace('tub')");
    assert_eq!((next.answer.as_str(), supports(&next)[0]), (Some("a"), "tub"), "{}", next.summary());
}

#[test]
fn a_declined_plan_moves_nothing() {
    let mut bench = Bench::new(TABLE, &[]);
    bench.operator.declines = true;
    let outcome = bench.exec(BOTH);
    assert_eq!((outcome.status, kind(&outcome)), (Status::Refused, Some(FaultKind::Declined)));
    assert_eq!(bench.simulator().state().time, 0.0);
}
