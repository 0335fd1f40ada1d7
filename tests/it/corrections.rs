//! A task is corrected while it runs, and no effect is repeated or lost. The model is scripted.

use std::cell::Cell;

use coc_arm::{
    agent::{Outcome, Status, Task, Verdict},
    fault::FaultKind,
    journal::{self, Journal},
    sandbox::Sandbox,
    stop::Stop,
};

use crate::it::{
    bench::{Bench, kind, supports},
    shift::line_with_model,
};

const TABLE: &str =
    "[{name: nut, at: [0.35, 0.25]}, {name: cap, at: [0.35, 0.1]}, {name: pin, at: [0.35, -0.05]},
    {name: tub, shape: bin, at: [0.55, -0.2]}, {name: pot, shape: bin, at: [0.55, 0.2]}]";
const TWINS: &str =
    "[{name: peg, at: [0.35, 0.25]}, {name: peg, at: [0.35, 0.1]}, {name: peg, at: [0.35, -0.05]},
    {name: tub, shape: bin, at: [0.55, -0.2]}, {name: pot, shape: bin, at: [0.55, 0.2]}]";
const CUP: &str = "[{name: mug, shape: cup, at: [0.4, 0.2]}, {name: cap, at: [0.35, 0]},
    {name: tub, shape: bin, at: [0.5, -0.2]}]";

/// Says each correction at the first event that begins so, after the one before it.
fn correct(bench: &mut Bench, moments: &[&str]) -> Outcome {
    let said = Cell::new(0);
    let outcome = bench.run(Task::Command("Do it.".into()), |event, stop| {
        if moments.get(said.get()).is_some_and(|moment| event.starts_with(moment)) {
            stop.correct("Do it otherwise.");
            said.update(|count| count + 1);
        }
    });
    assert_eq!(said.get(), moments.len(), "{outcome:?}");
    outcome
}

/// The motions, as `+nut nut>tub`. A position or a turn reads as the table.
fn effects(outcome: &Outcome) -> String {
    let each = outcome.motions.iter().map(|it| match (it.action.as_str(), &it.target) {
        ("pick", _) => format!("+{}", it.object),
        ("place", Some(target)) if !target.starts_with(char::is_alphabetic) => format!("{}>table", it.object),
        ("place", Some(target)) => format!("{}>{target}", it.object),
        (action, _) => format!("{action}:{}", it.object),
    });
    Vec::from_iter(each).join(" ")
}

#[test]
fn no_effect_is_repeated_or_lost() {
    let two = "pick_place('nut', 'tub')\npick_place('cap', 'tub')";
    let all = "for it in contents('table'): pick_place(it, 'tub')";
    let but_cap = "for it in contents('table'):\n  if it.name != 'cap': pick_place(it, 'tub')";
    let to_pot = "pick_place('nut', 'tub')\npick_place('cap', 'pot')";
    let pegs = |count, bin| format!("for _ in range({count}): pick_place('any peg', '{bin}')");
    let halves = "pick('nut')\nplace('tub')\npick('cap')\nplace('tub')";
    let turn = "rotate('nut', 45)\npick_place('cap', 'tub')";
    let row = "arrange(['nut', 'cap', 'pin'], 'column')";
    let pour = "pour('mug', 'tub')\npick_place('cap', 'tub')";
    let cases: &[(&str, &str, &str, &str, &str)] = &[
        // Another target, at each moment.
        (TABLE, two, "plan", to_pot, "+nut nut>tub +cap cap>pot"),
        (TABLE, two, "start pick nut", to_pot, "+nut nut>tub +cap cap>pot"),
        (TABLE, two, "end pick nut", to_pot, "+nut nut>tub +cap cap>pot"),
        (TABLE, two, "start place nut", to_pot, "+nut nut>tub +cap cap>pot"),
        (TABLE, two, "end place nut", to_pot, "+nut nut>tub +cap cap>pot"),
        (TABLE, two, "start place cap", to_pot, "+nut nut>tub +cap cap>pot"),
        (TABLE, two, "end place cap", to_pot, "+nut nut>tub +cap cap>tub +cap cap>pot"),
        (
            TABLE,
            two,
            "start place cap",
            &two.replace("tub", "pot"),
            "+nut nut>tub +cap cap>table +nut nut>pot +cap cap>pot",
        ),
        // Less, more, or something else.
        (TABLE, two, "start pick cap", "pick_place('nut', 'tub')", "+nut nut>tub"),
        (TABLE, two, "start place cap", "pick_place('nut', 'tub')", "+nut nut>tub +cap cap>table"),
        (TABLE, two, "start place nut", "pass", "+nut nut>table"),
        (
            TABLE,
            two,
            "start place cap",
            &two.replace("cap", "pin"),
            "+nut nut>tub +cap cap>table +pin pin>tub",
        ),
        (
            TABLE,
            two,
            "start place cap",
            &format!("{two}\npick_place('pin', 'pot')"),
            "+nut nut>tub +cap cap>tub +pin pin>pot",
        ),
        (
            TABLE,
            two,
            "start pick cap",
            &format!("pick_place('nut', 'pot')\n{two}"),
            "+nut nut>tub +nut nut>pot +nut nut>tub +cap cap>tub",
        ),
        // Loops, and what they had read.
        (TABLE, all, "start place cap", but_cap, "+nut nut>tub +cap cap>table +pin pin>tub"),
        (
            TABLE,
            all,
            "start pick cap",
            &all.replace("tub", "pot"),
            "+nut nut>tub +nut nut>pot +cap cap>pot +pin pin>pot",
        ),
        (
            TABLE,
            "pick_place(leftmost(), 'tub')\npick_place('pin', 'tub')",
            "start pick pin",
            "pick_place(leftmost(), 'tub')\npick_place('pin', 'pot')",
            "+nut nut>tub +pin pin>pot",
        ),
        // Counts of twins.
        (TWINS, &pegs(3, "tub"), "end place peg", &pegs(2, "tub"), "+peg peg>tub +peg peg>tub"),
        (TWINS, &pegs(2, "tub"), "end place peg", &pegs(1, "tub"), "+peg peg>tub"),
        (TWINS, &pegs(2, "tub"), "end place peg", &pegs(3, "tub"), "+peg peg>tub +peg peg>tub +peg peg>tub"),
        (TWINS, &pegs(1, "tub"), "end place peg", &pegs(1, "pot"), "+peg peg>tub +peg peg>pot"),
        // A pick and a place as two calls.
        (
            TABLE,
            halves,
            "start place cap",
            &halves.replacen("tub", "pot", 1),
            "+nut nut>tub +cap cap>table +nut nut>pot +cap cap>tub",
        ),
        (
            TABLE,
            halves,
            "start place cap",
            "pick('nut')\nplace('tub')\npick('cap')\nplace('pot')",
            "+nut nut>tub +cap cap>pot",
        ),
        // Skills whose effect the table does not show.
        (TABLE, turn, "start pick cap", &turn.replace("tub", "pot"), "+nut nut>table +cap cap>pot"),
        (TABLE, turn, "start pick cap", "rotate('the nut', 45.0)", "+nut nut>table"),
        (
            TABLE,
            turn,
            "start pick cap",
            "rotate('nut', 45)\nrotate('nut', 45)",
            "+nut nut>table +nut nut>table",
        ),
        (
            TABLE,
            "for it in detect('nut'): move(it, back=0.05)\nhold('cap')",
            "start pick cap",
            "move('nut', back=0.05)",
            "+nut nut>table",
        ),
        (TABLE, "push('pin', back=0.04)\nhold('cap')", "end push pin", "push('pin', back=0.04)", "push:pin"),
        (CUP, pour, "end pour mug", "pour('mug', 'tub')", "+mug pour:mug mug>table"),
        (
            TABLE,
            row,
            "start place cap",
            &format!("{row}\nsay('there')"),
            "+nut nut>table +cap cap>table +pin pin>table",
        ),
        (
            TABLE,
            "stack(['nut', 'cap', 'pin'])",
            "start place pin",
            "stack(['nut', 'cap'])",
            "+cap cap>nut +pin pin>table",
        ),
        // Across a look.
        (
            TABLE,
            &turn.replace('\n', "\nlook()\n"),
            "start place cap",
            "rotate('nut', 45)\nlook()\npick_place('cap', 'pot')",
            "+nut nut>table +cap cap>table +cap cap>pot",
        ),
        (
            TABLE,
            "pick_place('nut', 'tub')\nwait(600)\nhold('cap')",
            "start wait",
            to_pot,
            "+nut nut>tub +cap cap>pot",
        ),
    ];
    let mut wrong = Vec::new();
    for (index, (objects, first, moment, second, expected)) in cases.iter().enumerate() {
        let outcome = correct(&mut Bench::new(objects, &[first, second]), &[moment]);
        if (outcome.status, &*effects(&outcome), &outcome.holding) != (Status::Done, *expected, &None) {
            wrong.push(format!("{index}: {} {:?}\n{}", effects(&outcome), outcome.error, outcome.program));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn the_new_plan_is_approved_and_what_stays_done_is_told() {
    let folder = tempfile::tempdir().unwrap();
    let first = "say('hello')\npick_place('nut', 'tub')\npick_place('cap', 'tub')";
    let script = [first, "say('hello')\npick_place('cap', 'pot')", "say('hello')\npick_place('pin', 'pot')"];
    let mut bench =
        Bench::with(TABLE, &script, |it| it.journal = Some(Journal::new(folder.path().into(), 100)));
    let outcome = correct(&mut bench, &["start place cap in tub", "start place cap in pot"]);
    assert_eq!(effects(&outcome), "+nut nut>tub +cap cap>table +pin pin>pot");
    assert_eq!(outcome.said, ["hello", "I had done this already, and leave it so: place nut in tub."]);
    assert_eq!(
        (outcome.corrections.len(), &bench.operator.plans[1]),
        (2, &vec!["place cap in pot".to_owned()])
    );
    assert!((outcome.world_after[1].position[1] - 0.1).abs() < 0.01, "the cap is back where it was");
    assert!(
        bench.model.prompts.lock().unwrap()[1].contains("Done: place nut in tub\nNext: place cap in tub\n")
    );

    assert_eq!(bench.rig.precedent(&Task::Command("Do it.".into())), None);
    let file = std::path::PathBuf::from(outcome.journal.unwrap()).join("run.jsonl");
    let replayed =
        journal::replay(&file, &Sandbox::new(crate::it::binary()), &|_| {}, &Stop::default()).unwrap();
    assert!(replayed.departure.is_none(), "{replayed:?}");
}

#[test]
fn an_unclear_correction_keeps_the_arm_paused_and_asks() {
    let first = "pick_place('nut', 'tub')";
    for (unclear, reply, more, end) in [
        (first, "carry on", None, "tub"),
        ("refuse('I do not understand.')", "the pot", Some("pick_place('nut', 'pot')"), "pot"),
        ("pick_place('nut', choose(containers()))", "pot", None, "pot"),
    ] {
        let mut bench = Bench::new(TABLE, &Vec::from_iter([first, unclear].into_iter().chain(more)));
        bench.operator.replies.push_back(reply);
        let outcome = correct(&mut bench, &["start place"]);
        assert_eq!((outcome.asked.len(), effects(&outcome)), (1, format!("+nut nut>{end}")), "{outcome:?}");
    }
    let outcome = correct(&mut Bench::new(TABLE, &[first, first]), &["start pick"]);
    assert_eq!((kind(&outcome), effects(&outcome)), (Some(FaultKind::NoReply), String::new()));
}

#[test]
fn the_other_one_of_several_is_never_guessed() {
    let run = |names: &[&str], words: &str| {
        let tubs = Vec::from_iter(names.iter().map(|name| format!("{{name: {name}, shape: bin}}")));
        let script = [r#"pick_place("nut", "oak tub")"#, r#"pick_place("nut", "tin tub")"#];
        let mut bench = Bench::new(&format!("[nut, {}]", tubs.join(", ")), &script);
        bench.operator.replies.push_back("clay tub");
        let is_said = Cell::new(false);
        let outcome = bench.run(Task::Command("Do it.".into()), |event, stop| {
            if event.starts_with("start place") && !is_said.replace(true) {
                stop.correct(words);
            }
        });
        (outcome.asked.len(), effects(&outcome))
    };
    let three = ["oak tub", "tin tub", "clay tub"];
    for words in ["No, the other tub.", "Use a different one."] {
        assert_eq!(run(&three, words), (1, "+nut nut>clay tub".into()), "{words}");
    }
    for (names, words) in [
        (&three[..2], "No, the other tub."),
        (&["oak tub", "tin tub", "clay pot"], "No, the other tub."),
        (&three, "The other one, of tin."),
        (&three, "With the other metal."),
    ] {
        assert_eq!(run(names, words), (0, "+nut nut>tin tub".into()), "{words}");
    }
}

#[test]
fn a_plan_that_waits_is_corrected_and_a_stop_loses_nothing() {
    let script =
        ["pick_place('nut', 'tub')", "pick_place('nut', 'pot')", "pick_place('nut', 'pot')\nhold('cap')"];
    let mut bench = Bench::new(TABLE, &script);
    bench.operator.verdicts.push_back(Verdict::Words("No, the other one.".into()));
    let is_said = Cell::new(false);
    let stopped = bench.run(Task::Command("Do it.".into()), |event, stop| match event {
        "start place nut in pot" if !is_said.replace(true) => stop.correct("And lift the cap."),
        "end place nut in pot" => stop.raise(),
        _ => {}
    });
    assert_eq!((stopped.status, &*effects(&stopped)), (Status::Stopped, "+nut nut>pot"));
    assert_eq!(effects(&bench.command("carry on")), "+cap");
}

#[test]
fn a_service_is_not_called_again_in_the_same_round_of_a_shift() {
    let shift = "book()\nwhile True:\n  advance()\n  pick_place('nut', 'tub')\n  if weigh(): break";
    let script = [shift, &shift.replace("'tub'", "(0.4, 0.1)")];
    let (mut bench, line) = line_with_model(&[Some((true, "")); 3], &script);
    let outcome = correct(&mut bench, &["start pick nut"]);
    assert_eq!((outcome.status, supports(&outcome)[0]), (Status::Done, "table"), "{outcome:?}");
    assert_eq!(*line.calls.lock().unwrap(), ["book", "advance", "weigh"]);
}

#[test]
fn an_unclear_reply_is_asked_about_again() {
    let mut bench = Bench::with(TWINS, &[], |it| it.model = None);
    bench.operator.replies.extend(["hm", "hm", "last"]);
    let outcome = bench.exec("pick_place('peg', 'tub')");
    assert_eq!((outcome.asked.len(), &supports(&outcome)[..3]), (3, &["table", "table", "tub"][..]));
}
