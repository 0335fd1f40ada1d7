//! Skills as stages: their errors, ranked grasps, resuming by step, and the log.

use std::cell::Cell;

use coc_arm::{agent::Status, stop::Stop};

use crate::it::{
    bench::{Bench, motions, supports},
    cli::{coc, json},
};

const TABLE: &str = "[{name: a, size: [0.04, 0.04, 0.04], at: [0.35, 0.2]},
                      {name: b, size: [0.04, 0.04, 0.04], at: [0.35, 0.0]},
                      {name: c, size: [0.04, 0.04, 0.04], at: [0.5, 0.0]},
                      {name: tub, shape: bin, at: [0.5, -0.25]}]";

#[test]
fn the_manuals_skill_is_short_and_is_approved_made_and_verified() {
    let (source, manual) =
        (include_str!("../../src/skills/tap.rs"), include_str!("../../docs/adding-a-skill.md"));
    assert!(source.lines().count() < 80 && manual.contains(source));

    let mut bench = Bench::new(TABLE, &[]);
    let outcome = bench.exec("tap('a')");
    assert_eq!(
        (outcome.status, motions(&outcome).as_str()),
        (Status::Done, "tap a"),
        "{}",
        outcome.summary()
    );
    assert_eq!(bench.operator.plans, [["tap a"]]);

    let simulator = bench.simulator();
    let outcome = bench.exec_meddling("tap('a')", |now, _| {
        if now == "start tap a" {
            simulator.disturb(0, [0.55, 0.2, 0.02]);
        }
    });
    assert_eq!((outcome.status, outcome.motions.len()), (Status::Failed, 0));
    assert_eq!(outcome.error.unwrap().stage.as_deref(), Some("verify"));
}

#[test]
fn the_manuals_skill_is_journalled_and_replays() {
    let folder = tempfile::tempdir().unwrap();
    let journal = coc_arm::journal::Journal::new(folder.path().into(), 100);
    let outcome = Bench::with(TABLE, &[], |it| it.journal = Some(journal)).exec("tap('b')");
    let file = std::path::Path::new(&outcome.journal.unwrap()).join("run.jsonl");
    let sandbox = coc_arm::sandbox::Sandbox::new(crate::it::binary());
    let replay = coc_arm::journal::replay(&file, &sandbox, &|_| {}, &Stop::default()).unwrap();
    assert!(replay.departure.is_none(), "{:?}", replay.departure);
    assert_eq!(motions(&replay.outcome), "tap b");
}

#[test]
fn an_error_names_its_stage_and_its_cause() {
    let walled = "[{name: a, size: [0.06, 0.03, 0.03], at: [0.45, 0]}, {name: b, size: [0.2, 0.03, 0.05], at: [0.45, 0.033]},
                   {name: c, size: [0.03, 0.2, 0.05], at: [0.497, -0.085]}]";
    let fault = Bench::new(walled, &[]).exec("pick_place('a', (0.3, -0.2))").error.unwrap();
    assert_eq!(fault.stage.as_deref(), Some("approach"), "{fault}");
    assert!(fault.message.starts_with("cannot pick \"a\": the gripper would hit"), "{fault}");
}

#[test]
fn a_thing_beside_a_tall_one_is_grasped_from_the_side() {
    let cornered = "[{name: a, size: [0.035, 0.035, 0.05], at: [0.45, 0]}, {name: tall, size: [0.03, 0.12, 0.2], at: [0.413, 0]}]";
    let outcome = Bench::new(cornered, &[]).exec("pick_place('a', (0.4, 0.2))");
    assert_eq!(outcome.status, Status::Done, "{}", outcome.summary());
    let [moved, tall] = [0, 1].map(|index| outcome.world_after[index].position);
    assert!(
        (moved[1] - 0.2).abs() < 0.01 && (moved[2] - 0.025).abs() < 0.003 && (tall[0] - 0.413).abs() < 0.001
    );
}

#[test]
fn a_resumed_call_goes_on_from_its_step_though_it_would_now_compute_other_steps() {
    let mut bench = Bench::new(
        &TABLE
            .replace("at: [0.35, 0.0]", "support: a")
            .replace("[0.04, 0.04, 0.04], at: [0.35, 0.2]", "[0.06, 0.06, 0.03], at: [0.35, 0.2]"),
        &[],
    );
    let (simulator, is_due) = (bench.simulator(), Cell::new(true));
    // Once `b` is in the gripper, `uncover` would find nothing to put down.
    let outcome = bench.exec_meddling("uncover('a')", |now, _| {
        if now == "start pick b" && is_due.replace(false) {
            simulator.disturb(2, [0.55, 0.1, 0.02]);
        }
    });
    assert_eq!(
        (outcome.status, motions(&outcome).as_str()),
        (Status::Done, "pick b, place b"),
        "{}",
        outcome.summary()
    );
    assert_eq!((supports(&outcome), bench.operator.plans.len()), (vec!["table"; 4], 1));
}

#[test]
fn rust_log_shows_each_stage_within_its_command_and_nothing_by_default() {
    let said = |filter: &str| {
        let program = [("p.py", "pick_place('soda can', 'recycle bin')")];
        let (mut command, _folder) = coc(&["exec", "p.py", "--model", "none", "--json"], &program);
        let output = command.env("RUST_LOG", filter).output().unwrap();
        assert_eq!(json(&output)["status"], "done");
        String::from_utf8(output.stderr).unwrap()
    };
    let log = said("coc_arm=debug");
    assert!(
        log.lines().any(|line| line.contains("command{") && line.contains("stage{name=\"lift\"}")),
        "{log}"
    );
    assert!(!said("").contains("stage{"));
}
