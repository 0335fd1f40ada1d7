//! Semantic calls and descriptions that only a look at the object can answer.

use std::sync::atomic::{AtomicUsize, Ordering};

use coc_arm::fault::FaultKind;
use serde_json::{Value, json};

use crate::it::{
    bench::{Bench, kind},
    cli,
    server::Server,
};

const TWINS: &str = "objects: [{name: plum, at: [0.4, 0.15]}, {name: plum, at: [0.4, -0.15]}]";

/// Runs a program against a server that gives these replies in turn, and checks that the run replays.
/// Returns the result, and which requests had a picture.
fn exec(scene: &str, program: &str, replies: &'static [&str], flags: &[&str]) -> (Value, Vec<bool>) {
    let turn = AtomicUsize::new(0);
    let server = Server::new(move |_| replies[turn.fetch_add(1, Ordering::Relaxed)].into());
    let journal = tempfile::tempdir().unwrap();
    let journal = ["--json", "--journal", journal.path().to_str().unwrap()];
    let words = ["exec", "p.py", "--scene", "s.yaml", "--model", &server.url, "--model-name", "eyes"];
    let result = cli::json(&cli::run(
        &[&words[..], &journal, flags].concat(),
        &[("p.py", program), ("s.yaml", scene)],
    ));
    let replay = cli::json(&cli::run(&[&["replay", "last"], &journal[..]].concat(), &[]));
    assert_eq!((&replay["departure"], &replay["answer"]), (&Value::Null, &result["answer"]));
    (result, server.received().iter().map(|it| it.body.to_string().contains("data:image/png")).collect())
}

#[test]
fn twins_are_each_judged_by_their_own_picture_and_only_once() {
    let program = "answer = [is_ripe(it) for it in detect() * 2]";
    let (result, pictures) = exec(TWINS, program, &["True", "False"], &[]);
    assert_eq!((&result["answer"], pictures), (&json!([true, false, true, false]), vec![true; 2]));
}

#[test]
fn a_description_is_matched_against_the_pictures() {
    for description in ["the striped one", "plum with a sticker on it"] {
        let program = format!("answer = find('{description}').position[1] < 0");
        let (result, pictures) = exec(TWINS, &program, &["False", "True"], &[]);
        assert_eq!((&result["answer"], pictures), (&json!(true), vec![true; 2]), "{result}");
    }
}

#[test]
fn what_the_model_cannot_see_is_put_to_the_user() {
    let (result, _) =
        exec("objects: [plum]", "answer = is_ripe(find('plum'))", &["UNSEEN"], &["--reply", "No, not yet"]);
    assert_eq!(result["answer"], false, "{result}");
}

#[test]
fn an_unnamed_object_is_judged_as_what_its_picture_shows() {
    let program = "answer = is_edible(detect()[0])";
    let (result, pictures) = exec("objects: [unknown object]", program, &["'radish'", "True"], &[]);
    assert_eq!((&result["answer"], pictures), (&json!(true), vec![true, false]), "{result}");
}

#[test]
fn a_model_that_cannot_see_is_asked_only_where_names_tell() {
    let mut bench = Bench::new("[pan]", &[]);
    bench.operator.replies.extend(["yes", "perhaps"]);
    assert_eq!(
        json!(bench.exec("answer = [is_dirty(find('pan')), find('pan').is_dirty]"))["answer"],
        json!([true, true])
    );
    assert_eq!(kind(&bench.exec("answer = is_dirty(find('pan'))")), Some(FaultKind::NoReply));

    let outcome = Bench::new("[greasy pan]", &["True"]).exec("answer = is_dirty(find('pan'))");
    assert_eq!(json!(outcome)["answer"], true);
}
