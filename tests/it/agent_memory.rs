//! What carries over from one run to the next: house rules, examples and programs.

use std::{fs, path::Path, process::Command};

use serde_json::{Value, json};

use crate::it::{cli, server::Server};

/// Runs `coc` with all that it keeps in `home`.
fn coc(home: &Path, arguments: &[&str]) -> Value {
    let mut command = Command::new(crate::it::binary());
    cli::json(
        &command.args(arguments).arg("--json").current_dir(home).env("XDG_DATA_HOME", home).output().unwrap(),
    )
}

fn run(home: &Path, server: &Server, arguments: &[&str]) -> Value {
    coc(home, &[&["run", "--model", &server.url, "--model-name", "any"], arguments].concat())
}

#[test]
fn a_house_rule_reaches_both_models_until_it_is_removed() {
    let home = tempfile::tempdir().unwrap();
    let server = Server::new(|request| {
        match request.prompt() {
            prompt if prompt.ends_with("Note this.") => "remember('Corks are soft.')",
            prompt if prompt.ends_with("Tell me.") => "say(is_soft('cork'))",
            _ => "True",
        }
        .into()
    });
    let notes = || coc(home.path(), &["facts"])["notes"].clone();
    let prompts_with_the_rule = || {
        let before = server.received().len();
        run(home.path(), &server, &["Tell me."]);
        server.received()[before..]
            .iter()
            .filter(|request| request.prompt().contains("Corks are soft."))
            .count()
    };
    run(home.path(), &server, &["Note this.", "--dry-run"]);
    assert_eq!(run(home.path(), &server, &["Note this.", "--confirm"])["error"]["kind"], "declined");
    assert_eq!(notes(), json!([]));

    assert_eq!(run(home.path(), &server, &["Note this."])["said"][0], "I will remember: Corks are soft.");
    assert_eq!((notes(), prompts_with_the_rule()), (json!(["Corks are soft."]), 2));
    coc(home.path(), &["facts", "remove", "1"]);
    assert_eq!((notes(), prompts_with_the_rule()), (json!([]), 0));
}

#[test]
fn a_program_is_reused_only_if_it_worked_and_still_passes_rehearsal() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("other.yaml"), "objects: [cork, {name: tub, shape: bin}]").unwrap();
    let server = Server::new(|request| {
        match request.prompt() {
            prompt if prompt.contains("objects_meant_by") => "[]",
            prompt if prompt.contains("cork") => "pick_place('cork', 'tub')",
            _ => "pick_place('egg shell', 'compost bin')",
        }
        .into()
    });
    let requests = |arguments: &[&str]| {
        let result = run(home.path(), &server, arguments);
        assert_eq!(result["status"], "done", "{result}");
        result["model_requests"].as_u64().unwrap()
    };
    assert_eq!(requests(&["Do it.", "--reuse", "--dry-run"]), 1);
    assert_eq!(requests(&["Do it.", "--reuse"]), 1);
    assert_eq!(requests(&["do it.", "--reuse"]), 0);
    assert_eq!(requests(&["Do it."]), 1);
    assert_eq!(requests(&["Do it.", "--reuse", "--scene", "other.yaml"]), 2);
}

#[test]
fn the_nearest_of_a_sites_examples_are_shown() {
    let home = tempfile::tempdir().unwrap();
    let examples = ["Kit up for line two.", "Sweep.", "Kit the cart.", "Halt."]
        .map(|command| json!({"objects": [], "command": command, "program": "home()"}));
    fs::write(home.path().join("own.yaml"), json!({"examples": examples}).to_string()).unwrap();
    let server = Server::new(|_| "say('Yes')".into());
    run(home.path(), &server, &["Kit up for line six.", "--programs", "own.yaml"]);
    let prompt = server.received()[0].body.to_string();
    let places = examples.map(|example| prompt.find(example["command"].as_str().unwrap()));
    assert!(matches!(places, [Some(nearest), None, Some(next), None] if next < nearest), "{places:?}");
}

#[test]
fn a_program_that_drew_on_an_earlier_command_is_not_reused() {
    let folder = tempfile::tempdir().unwrap();
    let journal = coc_arm::journal::Journal::new(folder.path().into(), 100);
    let script = ["pick_place('fig', 'tub')", "pick_place('fig', 'table')"];
    let mut bench = crate::it::bench::Bench::with("[fig, {name: tub, shape: bin}]", &script, |it| {
        it.journal = Some(journal.clone())
    });
    let commands = ["The fig goes in the tub.", "Take it out again."];
    assert!(commands.iter().all(|command| bench.command(command).error.is_none()));
    assert_eq!(commands.map(|command| journal.precedent(command).is_some()), [true, false]);
}
