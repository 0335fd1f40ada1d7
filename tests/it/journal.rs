//! Runs are kept, and `coc replay` repeats them.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use serde_json::Value;
use tempfile::TempDir;

use crate::it::{
    cli::{coc, json, run},
    server::Server,
};

const PROGRAM: &str = "import random, time
say(f'{random.random()} at {time.time()}')
obj = find(ask('Which?'))
pick_place(obj, 'compost bin' if is_soft(obj) else 'recycle bin')";

/// A run that needs a repair, a reply and the LMulator, which is a second server with a key of its own.
fn recorded() -> (Value, PathBuf, TempDir) {
    let writer =
        Server::new(|request| if request.prompt().contains("failed") { PROGRAM } else { "1 / 0" }.into());
    let lmulator = Server::new(|_| "True".into());
    let (mut command, folder) = coc(&["run", "Tidy one.", "--reply", "egg shell", "--json"], &[]);
    command.args(["--model", &writer.url, "--model-name", "big"]);
    command.args(["--lmulator-model", &lmulator.url, "--lmulator-model-name", "small"]);
    command.envs([("COC_API_KEY", "sk-first"), ("COC_LMULATOR_API_KEY", "sk-second")]);
    let result = json(&command.output().unwrap());
    assert_eq!(result["status"], "done", "{result:#}");
    for (server, key, name, count) in [(writer, "sk-first", "big", 2), (lmulator, "sk-second", "small", 1)] {
        let received = server.received();
        assert!(received.iter().all(|request| request.head.contains(key) && request.body["model"] == name));
        assert_eq!(received.len(), count);
    }
    let file = Path::new(result["journal"].as_str().unwrap()).join("run.jsonl");
    (result, file, folder)
}

fn replay(file: &Path) -> (Option<i32>, Value) {
    let output = run(&["replay", file.to_str().unwrap(), "--json"], &[]);
    (output.status.code(), json(&output))
}

#[test]
fn a_replay_gives_the_same_result_and_the_journal_holds_no_key() {
    let (result, file, folder) = recorded();
    let (code, replayed) = replay(&file);
    assert_eq!((code, &replayed["departure"]), (Some(0), &Value::Null));
    for key in ["status", "program", "said", "asked", "motions", "model_requests"] {
        assert_eq!(replayed[key], result[key]);
    }
    assert!(!fs::read_to_string(&file).unwrap().contains("sk-"));
    assert!(file.with_file_name("001-depth.png").exists());

    let journal = folder.path().join("coc-arm/journal");
    let output = run(&["replay", "last", "--journal", journal.to_str().unwrap()], &[]);
    assert!(String::from_utf8_lossy(&output.stdout).contains("The replay matches"), "{output:?}");
}

#[test]
fn a_replay_says_where_it_departs_and_reads_up_to_a_cut() {
    let (_, file, _folder) = recorded();
    let text = fs::read_to_string(&file).unwrap();
    let answer = r#"{"Ok":{"text":"True""#;
    let line = text.lines().position(|line| line.contains(answer)).unwrap() + 1;
    fs::write(&file, text.replace(answer, r#"{"Ok":{"text":"False""#)).unwrap();
    let (code, replayed) = replay(&file);
    assert_eq!((code, &replayed["departure"]["line"]), (Some(1), &Value::from(line + 1)));
    assert!(replayed["departure"]["replayed"].as_str().unwrap().contains("False"));

    let header = text.find('\n').unwrap();
    for cut in (0..8).map(|eighth| header + (text.len() - header) * eighth / 8) {
        fs::write(&file, &text.as_bytes()[..cut]).unwrap();
        let (code, replayed) = replay(&file);
        assert_eq!((code, &replayed["is_cut_short"]), (Some(0), &Value::Bool(true)), "{cut}: {replayed}");
    }
    for (damaged, cause) in
        [(text.replacen(":1,", ":2,", 1), "version is 2"), (text.replacen('\n', "\n?", 1), "line 2")]
    {
        fs::write(&file, damaged).unwrap();
        let output = run(&["replay", file.to_str().unwrap()], &[]);
        assert!(output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains(cause));
    }
}

#[test]
fn a_stopped_run_replays_as_stopped() {
    let program = [("p.py", "pick_place('egg shell', 'compost bin')")];
    let (mut command, folder) = coc(&["exec", "p.py", "--realtime", "--journal", "runs"], &program);
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("✓ pick")));
    Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));

    let mut entries = fs::read_dir(folder.path().join("runs")).unwrap().map(|entry| entry.unwrap().path());
    let (code, replayed) = replay(&entries.find(|it| it.join("run.jsonl").exists()).unwrap());
    assert_eq!((code, replayed["status"].as_str()), (Some(0), Some("stopped")), "{replayed}");
}

#[test]
fn a_journal_that_cannot_be_written_is_a_warning() {
    let output = run(&["exec", "p.py", "--json", "--journal", "p.py/runs"], &[("p.py", "say('Hello')")]);
    assert_eq!(json(&output)["status"], "done");
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot keep this run in p.py/runs"));
}

#[test]
fn a_journal_of_version_1_still_replays() {
    let (code, replayed) =
        replay(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/journal-1.jsonl"));
    assert_eq!((code, replayed["motions"].as_array().unwrap().len()), (Some(0), 2), "{replayed}");
}

#[test]
fn a_run_that_met_its_processor_limit_replays() {
    let program = "for i in range(10**9):\n    if i % 4000 == 0:\n        print(i)";
    let (mut command, _folder) = coc(
        &["exec", "p.py", "--json", "--config", "c.yaml"],
        &[("p.py", program), ("c.yaml", "cpu_seconds: 1")],
    );
    let result = json(&command.output().unwrap());
    let (code, replayed) = replay(Path::new(result["journal"].as_str().unwrap()));
    assert_eq!((code, &replayed["error"]["kind"]), (Some(0), &Value::from("limit")), "{replayed}");
}

#[test]
fn a_run_with_a_detectors_warning_replays() {
    let (_, file, _folder) = recorded();
    let text = fs::read_to_string(&file).unwrap();
    let seen = text.find(r#"{"event":{"event":"seen""#).unwrap();
    let warning = r#"{"event":{"event":"warning","text":"the detector failed"}}"#;
    fs::write(&file, format!("{}{warning}\n{}", &text[..seen], &text[seen..])).unwrap();
    assert_eq!(replay(&file).0, Some(0));
}
