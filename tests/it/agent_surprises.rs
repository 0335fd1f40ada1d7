//! The world, or the operator, departs from the rehearsal.

use std::cell::Cell;

use coc_arm::{agent::Status, fault::FaultKind};

use crate::it::bench::{Bench, kind, motions, supports};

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
fn an_object_moved_from_its_spot_is_no_success_unless_the_program_pushed_it() {
    let (_, outcome) =
        disturbed("pick_place('a', (0.45, 0.2))\npick_place('b', 'tub')", "start pick b", 0, ELSEWHERE);
    assert!(outcome.summary().contains("\"a\" is not where it was put"), "{}", outcome.summary());
    let outcome = Bench::new(TABLE, &[]).exec("pick_place('a', (0.45, 0.2))\npush('a', (0.53, 0.2))");
    assert_eq!(outcome.status, Status::Done, "{}", outcome.summary());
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
fn a_stopped_command_tells_what_it_holds_and_what_is_left() {
    let stopped = Bench::new(TABLE, &[]).exec_meddling(BOTH, |now, stop| {
        if now == "start place a in tub" {
            stop.raise();
        }
    });
    assert_eq!(stopped.summary(), "Stopped with 0 objects moved. I am holding the a. 3 steps were not made.");
}

#[test]
fn a_place_that_a_stop_kept_from_being_seen_is_unconfirmed() {
    let mut bench = Bench::new(TABLE, &[]);
    let simulator = bench.simulator();
    let stopped = bench.exec_meddling(BOTH, |now, stop| {
        let (simulator, stop) = (simulator.clone(), stop.clone());
        if now == "start place a in tub" {
            std::thread::spawn(move || {
                while simulator.state().grip.holding {}
                stop.raise();
            });
        }
    });
    let places = stopped.motions.iter().chain(&stopped.unconfirmed).filter(|it| it.action == "place");
    assert_eq!(
        places.count(),
        supports(&stopped).iter().filter(|it| **it == "tub").count(),
        "{}",
        stopped.summary()
    );
}

#[test]
fn an_object_that_leaves_its_bin_later_is_no_success() {
    let (_, outcome) = disturbed(BOTH, "start pick b", 0, ELSEWHERE);
    assert_eq!((outcome.status, kind(&outcome)), (Status::Failed, Some(FaultKind::Perception)));
}

#[test]
fn an_object_that_comes_into_view_after_the_listing_is_told_of() {
    let mut bench = Bench::new(TABLE, &[]);
    let simulator = bench.simulator();
    simulator.disturb(1, ON_THE_FLOOR);
    let outcome = bench.exec_meddling("for o in loose_objects():\n  pick_place(o, 'tub')", |now, _| {
        if now == "start place a in tub" {
            simulator.disturb(1, ELSEWHERE);
        }
    });
    assert_eq!(outcome.said, ["I now also see, and have left: b."]);
}

#[test]
fn words_alone_or_two_programs_are_not_done() {
    for reply in [
        "say('I have put it away.')",
        "say('Fertig: a ist im tub.')",
        "```\nhome()\n```\nOr:\n```\nsay(1)\n```",
    ] {
        let outcome = Bench::new(TABLE, &[reply; 3]).command("Put a away.");
        assert_eq!((outcome.status, outcome.said.len()), (Status::Refused, 0), "{reply}");
    }
}

#[test]
fn a_fall_shows_in_the_plan_and_something_fragile_needs_a_yes() {
    let table = "[{name: bulb, size: [0.04, 0.04, 0.04], at: [0.4, 0.2]},
                  {name: vase, shape: bin, size: [0.115, 0.115, 0.2], at: [0.5, -0.15]}]";
    for (is_fragile, reply, support) in
        [("True", "No!", "table"), ("True", "Yes.", "vase"), ("False", "", "vase")]
    {
        let mut bench = Bench::new(table, &[is_fragile]);
        bench.operator.replies.push_back(reply);
        let outcome = bench.exec("pick_place('bulb', 'vase')");
        assert_eq!(
            (supports(&outcome)[0], outcome.asked.len()),
            (support, usize::from(!reply.is_empty())),
            "{}",
            outcome.summary()
        );
        assert_eq!(bench.operator.plans.concat().concat().contains("with a fall of"), support == "vase");
    }
}

#[test]
fn a_declined_plan_moves_nothing() {
    let mut bench = Bench::new(TABLE, &[]);
    bench.operator.declines = true;
    let outcome = bench.exec(BOTH);
    assert_eq!((outcome.status, kind(&outcome)), (Status::Refused, Some(FaultKind::Declined)));
    assert_eq!(bench.simulator().state().time, 0.0);
}
