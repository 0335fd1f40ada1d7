//! Statement emulation with a robot.

use coc_arm::{agent::Status, fault::FaultKind};
use serde_json::json;

use crate::it::bench::{Bench, motions};

const TABLE: &str = "[apple, bolt, {name: tray, shape: bin}]";

#[test]
fn an_emulated_line_is_replayed_and_not_asked_again() {
    let mut bench = Bench::new(TABLE, &["delta state: {'food': 'apple'}"]);
    bench.operator.replies.push_back("yes");
    let outcome = bench.exec(
        "things = loose_objects()\nfood = the edible one of things\npick_place(food, 'tray')\nask('More?')\nanswer = food.support",
    );
    assert_eq!((outcome.status, &outcome.answer), (Status::Done, &json!("tray")), "{outcome:?}");
    assert_eq!((motions(&outcome).as_str(), outcome.model_requests), ("pick apple, place apple", 1));
    assert!(bench.model.prompts.lock().unwrap()[0].contains("Object \"bolt\": color="));
}

#[test]
fn a_line_that_describes_an_action_is_refused_before_anything_moves() {
    for reply in ["That is physical.\nACTION", "delta state: {}", "delta state: {'is_clean': True}"] {
        let program = "pick_place('apple', 'tray')\ntry:\n    wipe the table\nexcept Exception:\n    pass";
        let outcome = Bench::new(TABLE, &[reply]).exec(program);
        let fault = outcome.error.unwrap();
        assert_eq!((outcome.status, fault.kind, fault.line), (Status::Refused, FaultKind::NoSkill, Some(3)));
    }
}

#[test]
fn an_emulated_line_is_not_shown_its_own_earlier_results() {
    let replies = ["delta state: {'young': 'foal', 'answer': [1]}", "delta state: {'young': 'lamb'}"];
    let mut bench = Bench::new("[cork]", &replies);
    let outcome = bench.exec(
        "answer = []\nfor beast in ['mare', 'ewe']:\n  set young to the young of beast\n  answer.append(young)",
    );
    assert_eq!(outcome.answer, serde_json::json!(["foal", "lamb"]), "{}", outcome.summary());
    assert!(!bench.model.prompts.lock().unwrap()[1].contains("foal"));
}
