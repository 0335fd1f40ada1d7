//! What the agent does with a model's programs and answers, good and bad.

use coc_arm::{
    agent::{Status, Task, Verdict},
    chain::Ruling,
    fault::FaultKind,
    trace::Subject,
};

use crate::it::bench::{Bench, kind, motions, supports};

const TABLE: &str = "[nut, bead, {name: tub, shape: bin}]";
const GOOD: &str = "pick_place('nut', 'tub')";

#[test]
fn a_bug_costs_a_repair_and_no_move() {
    for bad in [
        "pick_place('nut', 'tub')\npick('tub')",
        "pick('nut')",
        "x = 1",
        "open('f')",
        "pick_place('bead', 'tub')\n1 / 0",
    ] {
        let mut bench = Bench::new(TABLE, &[bad, GOOD]);
        let outcome = bench.command("Put the nut away.");
        assert_eq!((motions(&outcome).as_str(), outcome.model_requests), ("pick nut, place nut", 2), "{bad}");
        assert_eq!(outcome.program.trim(), GOOD);
    }
}

#[test]
fn the_repair_request_names_the_line_and_the_cause_and_repairs_run_out() {
    let mut bench = Bench::new(TABLE, &["say('a')\npick('tub')"; 3]);
    let outcome = bench.command("Fetch the tub.");
    assert_eq!(
        (outcome.status, kind(&outcome), outcome.said.len()),
        (Status::Refused, Some(FaultKind::Impossible), 0)
    );
    let complaint = &bench.model.prompts.lock().unwrap()[1];
    assert!(complaint.contains("`pick('tub')`") && complaint.contains("too wide"), "{complaint}");
    assert!(complaint.ends_with("Command: Fetch the tub."), "{complaint}");
}

#[test]
fn an_interpreter_waits_for_the_program_and_is_replaced_if_it_dies_first() {
    let children = || std::fs::read_to_string("/proc/thread-self/children").unwrap();
    let outcome = Bench::new(TABLE, &[GOOD]).run(Task::Command("Put the nut away.".into()), |moment, _| {
        if moment == "program" {
            let id: u32 = children().trim().parse().unwrap();
            // SAFETY: only this thread reaps its children, so the id is still the child's.
            unsafe {
                libc::kill(id as i32, libc::SIGKILL);
                libc::waitid(libc::P_PID, id, &mut std::mem::zeroed(), libc::WEXITED | libc::WNOWAIT);
            }
        }
    });
    assert_eq!((motions(&outcome).as_str(), outcome.model_requests), ("pick nut, place nut", 1));

    let unwritten = Bench::new(TABLE, &["pick…"]).command("Put the nut away.");
    assert_eq!((kind(&unwritten), children().as_str()), (Some(FaultKind::Model), ""));
}

#[test]
fn a_command_that_the_model_turns_down_is_refused_and_not_done() {
    let outcome =
        Bench::new(TABLE, &[&format!("try:\n  {GOOD}\n  refuse('No.')\nexcept:\n  pass")]).command("Do it.");
    assert_eq!((outcome.status, outcome.motions.len(), outcome.model_requests), (Status::Refused, 0, 1));
    assert_eq!(
        outcome.error.map(|fault| (fault.kind, fault.message)),
        Some((FaultKind::NoSkill, "No.".into()))
    );
}

#[test]
fn an_absent_object_is_never_repaired_into_another() {
    let outcome = Bench::new(TABLE, &["pick_place('comb', 'tub')", "[]"]).command("Put the comb away.");
    assert_eq!((outcome.status, kind(&outcome)), (Status::Refused, Some(FaultKind::NotFound)));
}

#[test]
fn a_missing_skill_is_never_repaired_away() {
    let outcome =
        Bench::new(TABLE, &["ok = oil('nut')", "ACTION", GOOD]).command("Oil the nut and put it away.");
    assert_eq!((outcome.status, kind(&outcome)), (Status::Refused, Some(FaultKind::NoSkill)));
}

#[test]
fn a_repair_that_changes_what_was_asked_is_said_or_refused() {
    let run = |first, repair| Bench::new(TABLE, &[first, repair]).command("Do it.");
    let swapped = run(r#"pick_place("tub", "bead")"#, r#"pick_place("nut", "bead")"#);
    assert_eq!((kind(&swapped), swapped.motions.len()), (Some(FaultKind::Impossible), 0));
    let turned = run(r#"pick_place("tub", "nut")"#, r#"pick_place("nut", "tub")"#);
    assert!(turned.said[0].starts_with("I changed my plan: "), "{:?}", turned.said);
    let shortened = run("pick_place(\"bead\", \"tub\")\n1 / 0", r#"pick_place("nut", "tub")"#);
    assert_eq!(shortened.said, ["My corrected plan no longer names the bead."]);
}

#[test]
fn speech_and_replies_are_kept_across_a_repair() {
    let opening = "say('Hello')\nname = ask('Which?')\n";
    let mut bench =
        Bench::new(TABLE, &[&format!("{opening}pick(name)"), &format!("{opening}pick_place(name, 'tub')")]);
    bench.operator.replies.push_back("bead");
    let outcome = bench.command("Ask, then put it away.");
    let greetings = outcome.said.iter().filter(|text| *text == "Hello").count();
    assert_eq!((greetings, outcome.asked.len(), supports(&outcome)[1]), (1, 1, "tub"));
}

#[test]
fn there_is_no_repair_once_something_has_moved() {
    let mut bench = Bench::new(TABLE, &[&format!("{GOOD}\nint(ask('How many?'))")]);
    bench.operator.replies.push_back("some");
    let outcome = bench.command("Put some away.");
    assert_eq!(
        (outcome.status, kind(&outcome), outcome.model_requests),
        (Status::Failed, Some(FaultKind::Program), 1)
    );
}

#[test]
fn a_program_that_was_cut_off_never_runs() {
    let outcome = Bench::new(TABLE, &[&format!("{GOOD}\n#…")]).command("Put it all away.");
    assert_eq!((outcome.status, kind(&outcome)), (Status::Refused, Some(FaultKind::Model)));
}

#[test]
fn a_semantic_answer_is_remembered_and_a_bad_one_is_asked_for_once_more() {
    let outcome =
        Bench::new(TABLE, &["It depends", "True"]).exec("answer = [is_hard('nut'), find('nut').is_hard]");
    assert_eq!((outcome.answer.to_string().as_str(), outcome.model_requests), ("[true,true]", 2));

    let outcome = Bench::new(TABLE, &["pick('nut')", "Hard to say"]).exec("answer = is_hard('nut')");
    assert_eq!((kind(&outcome), outcome.motions.len()), (Some(FaultKind::Model), 0));
}

#[test]
fn the_model_can_name_an_object_but_not_make_one() {
    let outcome = Bench::new(TABLE, &["['bead']"]).exec("answer = find('the round one')");
    assert_eq!(outcome.answer, "bead");
    let outcome = Bench::new(TABLE, &["['ghost']"]).exec("answer = find('the round one')");
    assert_eq!(kind(&outcome), Some(FaultKind::NotFound));
}

#[test]
fn a_follow_up_is_told_what_was_moved_and_from_where() {
    let mut bench =
        Bench::new("[{name: nut, at: [0.4, 0.1]}, {name: tub, shape: bin}]", &[GOOD, "say('ok')"]);
    bench.command("Put the nut away.");
    bench.command("Undo that.");
    let prompt = &bench.model.prompts.lock().unwrap()[1];
    assert!(prompt.contains(r#""nut" from (0.40, 0.10) to "tub""#), "{prompt}");
}

#[test]
fn one_request_answers_a_call_for_every_object_and_a_missing_line_is_asked_for_later() {
    let names: Vec<String> = (1..=20).map(|number| format!("part {number}")).collect();
    let lines: String =
        names[..19].iter().map(|name| format!("is_odd({name:?}) = {}\n", name == "part 7")).collect();
    let mut bench = Bench::new(
        &format!("{names:?}"),
        &[&lines.replace("true", "True").replace("false", "False"), "True"],
    );
    let outcome = bench.exec("answer = [o for o in sorted(loose_objects()) if is_odd(o)]");
    assert_eq!((outcome.answer.to_string().as_str(), outcome.model_requests), (r#"["part 20","part 7"]"#, 2));
}

#[test]
fn place_for_sees_the_examples_and_can_only_name_a_container() {
    let table = "[{name: tub, shape: bin}, {name: jar, shape: bin}, {name: nut, support: tub}, \
                 {name: bead, support: jar}, bolt, pearl]";
    let kinds = "kind_kept_in('tub') = 'hardware'\nkind_kept_in('jar') = 'gems'";
    let places = "place_for('bolt') = 'no gem, so with the hardware: tub'\nplace_for('pearl') = 'gems: JAR'";
    let mut bench = Bench::new(table, &[kinds, "place_for('bolt') = 'nut'", places]);
    let outcome = bench.exec("for o in sorted(contents('table')):\n    pick_place(o, place_for(o))");
    assert_eq!(supports(&outcome)[2..], ["tub", "jar", "tub", "jar"], "{:?}", outcome.error);
    assert!(bench.model.prompts.lock().unwrap()[1].contains(r#"-> "hardware: tub" | "gems: jar""#));
}

#[test]
fn a_corrected_answer_changes_the_rest_of_the_plan_and_repeats_nothing() {
    let mut bench = Bench::new("[cork, nail, {name: tub, shape: bin}]", &["True"]);
    bench.operator.replies.push_back("go on");
    let subject = Subject { function: "is_soft".into(), arguments: "1".into() };
    let correction = Verdict::Correction(Ruling { subject, value: false.into() });
    bench.operator.verdicts.extend([Verdict::Decision(true), correction]);
    let outcome = bench
        .exec("pick_place('cork', 'tub')\nask('?')\npick_place('nail', 'tub' if is_soft(1) else 'table')");
    assert_eq!(motions(&outcome), "pick cork, place cork, pick nail, place nail");
    let places: Vec<_> = bench.operator.plans.iter().map(|plan| plan[1].as_str()).collect();
    assert_eq!(places, ["place cork in tub", "place nail in tub", "place nail on table"]);
}
