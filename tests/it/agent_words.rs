//! How programs name objects and places, and when the robot asks.

use coc_arm::{agent::Status, fault::FaultKind, model::Fork};
use serde_json::json;

use crate::it::bench::{Bench, kind, motions, supports};

const KITCHEN: &str = "[{name: tin cup, color: red, at: [0.32, 0.25]}, {name: paper cup, color: blue, at: [0.32, -0.25]}, \
    {name: oak box, shape: bin, size: [0.15, 0.15, 0.05], at: [0.55, 0.2]}, \
    {name: pine box, shape: bin, size: [0.15, 0.15, 0.05], at: [0.55, -0.2]}, \
    {name: cherry, color: red, support: pine box}, {name: cork, color: brown, at: [0.32, 0.1]}]";
const BOLTS: &str = "[bolt, bolt, bolt, {name: tub, shape: bin}]";

fn answer(table: &str, expression: &str) -> serde_json::Value {
    let outcome = Bench::new(table, &[]).exec(&format!("answer = {expression}"));
    assert_eq!((&outcome.error, outcome.model_requests), (&None, 0), "{expression}");
    outcome.answer
}

#[test]
fn what_the_camera_knows_needs_no_model() {
    for (expression, expected) in [
        ("sorted(detect('cups'))", json!(["paper cup", "tin cup"])),
        (
            "[find('the red cup'), find('blue thing'), find('empty box')]",
            json!(["tin cup", "paper cup", "oak box"]),
        ),
        (
            "[detect('green cup'), detect('box', holding='cherry'), detect('thing', on='pine box')]",
            json!([[], ["pine box"], ["cherry"]]),
        ),
        ("[find('cup', left_of='cork'), find('box', side='right')]", json!(["tin cup", "pine box"])),
        ("nearest('box', to=region('back left'))", json!("oak box")),
        (
            "[is_red('cherry'), is_yellow('cork'), is_empty('oak box'), is_in('cherry', 'oak box')]",
            json!([true, false, true, false]),
        ),
        (
            "[is_left_of('cork', 'paper cup'), is_on_the_right('cork'), has_color('cork', 'brown')]",
            json!([true, false, true]),
        ),
        (
            "[table.min.x, table.max.y, table.center.x, find('cork').support == table]",
            json!([0.25, 0.35, 0.45, true]),
        ),
        ("choose(detect('cork'))", json!("cork")),
    ] {
        assert_eq!(answer(KITCHEN, expression), expected, "{expression}");
    }
}

#[test]
fn a_condition_that_nothing_meets_is_named() {
    let outcome = Bench::new(KITCHEN, &[]).exec("find('cherry', on='oak box')");
    assert_eq!(outcome.error.unwrap().message, r#"there is no "cherry" on "oak box""#);
}

#[test]
fn a_region_and_a_gap_are_free_spots() {
    let program = "assert pick_place('cork', region('center'))\npick_place('tin cup', region('center'))\n\
                   pick_place('paper cup', between('oak box', 'pine box'))";
    let outcome = Bench::new(KITCHEN, &[]).exec(program);
    let off = |index: usize, x: f64| {
        let [at_x, at_y, _] = outcome.world_after[index].position;
        (at_x - x).hypot(at_y)
    };
    assert_eq!(outcome.error, None);
    assert!(off(5, 0.45) < 0.01 && (0.02..0.1).contains(&off(0, 0.45)) && off(1, 0.55) < 0.06, "{outcome:?}");
    for bad in ["region('up')", "region('left right')", "pick(table)", "table.colour"] {
        assert_eq!(kind(&Bench::new(KITCHEN, &[]).exec(bad)), Some(FaultKind::Program), "{bad}");
    }
}

#[test]
fn uncover_clears_a_pile_from_the_top() {
    let pile = "[{name: slab, size: [0.05, 0.05, 0.02]}, {name: tile, size: [0.04, 0.04, 0.02], support: slab}, \
                {name: die, size: [0.03, 0.03, 0.02], support: tile}]";
    let outcome = Bench::new(pile, &[]).exec("uncover('slab')");
    assert_eq!(motions(&outcome), "pick die, place die, pick tile, place tile");
    assert_eq!(supports(&outcome), ["table"; 3]);
}

#[test]
fn any_of_several_asks_nothing_and_is_never_the_same_one_twice() {
    let run = |count| {
        Bench::new(BOLTS, &[]).exec(&format!("for _ in range({count}):\n  pick_place('a bolt', 'tub')"))
    };
    let two = run(2);
    assert_eq!((supports(&two).iter().filter(|it| **it == "tub").count(), two.asked.len()), (2, 0));
    assert_eq!((kind(&run(4)), run(4).motions.len()), (Some(FaultKind::NotFound), 0));

    let one_inside = "[{name: tub, shape: bin}, {name: bolt, support: tub}, bolt]";
    let outcome =
        Bench::new(one_inside, &["for _ in range(3):\n  pick_place('any bolt', 'tub')"]).command("Three.");
    assert_eq!(kind(&outcome), Some(FaultKind::NotFound));
}

#[test]
fn a_twin_has_one_id_in_the_prompt_the_question_and_the_plan() {
    let id = answer(BOLTS, "rightmost('bolt').id");
    let mut bench = Bench::new(BOLTS, &["pick_place('bolt', 'tub')"]);
    bench.operator.replies.push_back(format!("number {id}").leak());
    let outcome = bench.command("Put the bolt away.");
    let label = format!("bolt #{id}");
    assert!(bench.model.prompts.lock().unwrap()[0].contains(&format!("{label} (")));
    assert!(outcome.asked[0].rsplit("; ").next().unwrap().starts_with(&label), "{:?}", outcome.asked);
    assert_eq!(bench.operator.plans[0], [format!("pick {label}"), format!("place {label} in tub")]);
}

#[test]
fn the_user_is_asked_once_and_before_anything_moves() {
    let program = "pick_place('cherry', 'table')\npick_place('cork', 'box')\npick_place('tin cup', 'box')";
    let unanswered = Bench::new(KITCHEN, &[program]).command("Tidy up.");
    assert_eq!((unanswered.status, unanswered.motions.len()), (Status::Refused, 0));

    let mut bench = Bench::new(KITCHEN, &[program]);
    bench.operator.replies.push_back("the left one");
    let outcome = bench.command("Tidy up.");
    assert_eq!(
        (outcome.asked.len(), supports(&outcome)[0], supports(&outcome)[5]),
        (1, "oak box", "oak box")
    );
}

#[test]
fn a_reply_may_be_any_word_that_tells_them_apart() {
    for (reply, meant) in [
        ("2", "paper cup"),
        ("the tin one", "tin cup"),
        ("Blue.", "paper cup"),
        ("on the right", "paper cup"),
    ] {
        let mut bench = Bench::new(KITCHEN, &[]);
        bench.operator.replies.push_back(reply);
        assert_eq!(bench.exec("answer = find('cup')").answer, meant, "{reply}");
    }
}

#[test]
fn a_cylinder_that_starts_on_a_plate_is_on_it() {
    let table = "[{name: mat, shape: plate, size: [0.24, 0.24, 0.01], at: [0.5, 0.12]}, \
                 {name: can, shape: cylinder, size: [0.036, 0.036, 0.036], at: [0.45, 0.12], support: mat}]";
    assert_eq!(Bench::new(table, &[]).exec("pass").world_before[1].support, "mat");
}

#[test]
fn a_name_that_the_model_nearly_wrote_is_put_to_the_user() {
    let run = |rival: &str, odds| {
        let mut bench = Bench::new(KITCHEN, &[r#"pick_place("tin cup", "oak box")"#]);
        bench.model.forks.lock().unwrap().push(Fork { at: 12, rival: rival.into(), odds });
        bench.operator.replies.push_back("paper cup");
        let outcome = bench.command("Box the beaker.");
        (outcome.asked.len(), motions(&outcome))
    };
    assert_eq!(run("paper", 0.9), (1, "pick paper cup, place paper cup".into()));
    for (rival, odds) in [("paper", 0.02), ("oak", 0.9), ("beaker", 0.9)] {
        assert_eq!(run(rival, odds), (0, "pick tin cup, place tin cup".into()), "{rival}");
    }
}

#[test]
fn a_programs_own_names_and_pseudocode_win() {
    assert_eq!(answer(BOLTS, "(lambda table, region: table + region)(1, 2)"), 3);
    let outcome =
        Bench::new(BOLTS, &["delta state: {'best': 7}"]).exec("best = choose a lucky number\nanswer = best");
    assert_eq!(outcome.answer, 7);
}
