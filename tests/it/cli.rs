//! The binary, as a user runs it.

use std::{
    io::{BufRead, BufReader, Read},
    net::TcpListener,
    process::{Command, Output, Stdio},
};

use serde_json::Value;
use tempfile::TempDir;

const SORT: &str = "for o in loose_objects():\n    pick_place(o, 'compost bin')\n";

/// `coc` with these arguments, in a new folder that holds these files.
pub fn coc(arguments: &[&str], files: &[(&str, &str)]) -> (Command, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let mut command = Command::new(crate::it::binary());
    command
        .args(arguments)
        .current_dir(folder.path())
        .env("XDG_DATA_HOME", folder.path())
        .stdin(Stdio::null());
    (command, folder)
}

pub fn run(arguments: &[&str], files: &[(&str, &str)]) -> Output {
    let (mut command, _folder) = coc(arguments, files);
    command.output().unwrap()
}

pub fn json(output: &Output) -> Value {
    serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)))
}

fn passes_every_case(file: &str, flags: &[&str]) {
    let cases = format!("{}/tests/cases/{file}", env!("CARGO_MANIFEST_DIR"));
    let output = run(&[&["eval", &cases, "--model", "none", "--json"], flags].concat(), &[]);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert!(json(&output)["passed"].as_u64().unwrap() >= 30);
}

#[test]
fn the_program_cases_pass() {
    passes_every_case("programs.yaml", &[]);
}

#[test]
fn the_further_program_cases_pass_in_several_layouts() {
    passes_every_case("more-programs.yaml", &["--trials", "3"]);
}

#[cfg(feature = "local-model")]
#[test]
fn the_local_model_sorts_the_rubbish() {
    let command = "Sort the objects on the table into the compost bin and the recycle bin.";
    let result = json(&run(&["run", command, "--json"], &[]));
    let supports: Vec<_> =
        result["world_after"].as_array().unwrap().iter().map(|object| &object["support"]).collect();
    let (compost, recycle) = ("compost bin", "recycle bin");
    assert_eq!(supports, [compost, compost, recycle, recycle, compost, "table", "table"], "{result:#}");
    assert_eq!(result["status"], "done");
    assert!(result["model_requests"].as_u64().unwrap() > 1, "the LMulator was not used: {result:#}");
}

#[test]
fn every_shipped_scene_is_seen_whole_by_every_simulated_robot() {
    let root = env!("CARGO_MANIFEST_DIR");
    for scene in std::fs::read_dir(format!("{root}/sim/scenes")).unwrap() {
        for robot in ["sim", "sim_suction_wrist"] {
            let (scene, robot) =
                (scene.as_ref().unwrap().path(), format!("{root}/config/robots/{robot}.yaml"));
            let arguments = ["exec", "p.py", "--json", "--scene", scene.to_str().unwrap(), "--robot", &robot];
            let result = json(&run(&arguments, &[("p.py", "answer = sorted(detect())")]));
            let mut names: Vec<_> = result["world_before"]
                .as_array()
                .unwrap()
                .iter()
                .map(|object| object["name"].clone())
                .collect();
            names.sort_by_key(Value::to_string);
            assert_eq!(result["answer"], Value::from(names), "{scene:?} with {robot}");
        }
    }
}

#[test]
fn bad_flags_and_files_exit_2_and_name_the_cause() {
    for (flag, text, cause) in [
        ("--scene", "objects:\n  - {name: a, colour: red}", "line 2"),
        ("--scene", "objects: [", "given.yaml"),
        ("--scene", "", "given.yaml"),
        ("--scene", "objects: [{name: a, at: [9, 9]}]", "out of reach"),
        ("--facts", "is_soft: true", "given.yaml"),
        ("--robot", "version: 1", "base_frame"),
        ("--config", "speed: 50", "speed"),
        ("--config", "sped: 0.5", "sped"),
        ("--config", "scene: absent.yaml", "absent.yaml"),
        ("--config", "model: absent.gguf", "absent.gguf"),
        ("--colour", "", "--colour"),
        ("--seed", "", "--seed"),
    ] {
        let output = run(&["exec", "p.py", flag, "given.yaml"], &[("p.py", SORT), ("given.yaml", text)]);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && message.contains(cause), "{flag} {text}: {message}");
        assert!(output.stdout.is_empty());
    }
    assert!(String::from_utf8_lossy(&run(&["exec", "absent.py"], &[]).stderr).contains("absent.py"));
}

#[test]
fn a_dead_model_server_is_named_and_nothing_moves() {
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let output = run(&["run", "Tidy up.", "--json", "--model", &format!("http://{address}")], &[]);
    let result = json(&output);
    assert_eq!((output.status.code(), result["error"]["kind"].as_str()), (Some(3), Some("model")));
    assert!(result["error"]["message"].as_str().unwrap().contains(&address));
    assert_eq!(result["world_before"], result["world_after"]);
}

#[test]
fn a_dry_run_moves_nothing_and_ends_at_a_question_with_no_reply() {
    let program = [("p.py", "say('Hello')\npick_place(ask('Which?'), 'compost bin')\nask('And now?')")];
    let result = json(&run(&["exec", "p.py", "--json", "--dry-run", "--reply", "egg shell"], &program));
    assert_eq!(result["dry_run"]["plan"].as_array().unwrap().len(), 3);
    assert_eq!(result["dry_run"]["open_question"], "And now?");
    assert_eq!((&result["motions"], &result["said"]), (&Value::Array(vec![]), &Value::Array(vec![])));
    assert_eq!(result["world_before"], result["world_after"]);
}

#[test]
fn a_reply_is_not_an_approval() {
    let result = json(&run(&["exec", "p.py", "--json", "--confirm", "--reply", "y"], &[("p.py", SORT)]));
    assert_eq!(result["error"]["kind"], "declined");
}

#[test]
fn piped_output_is_plain_and_shows_who_ran_each_line() {
    let program = "n = 1 + 1\nsoft = is_soft('egg shell')\nsay('\\x1b[2J')\npick('ghost')";
    let output = run(
        &["exec", "p.py", "--facts", "f.yaml", "--model", "none"],
        &[("p.py", program), ("f.yaml", "is_soft: {'*': no}")],
    );
    let text = String::from_utf8(output.stdout).unwrap();
    for expected in ["1 python", "→ n = 2", "2 facts", "→ False", "3 robot", "line 4: pick('ghost')", "help:"]
    {
        assert!(text.contains(expected), "{expected} is not in {text}");
    }
    assert!(!text.contains('\x1b'));
}

#[test]
fn ctrl_c_halts_the_arm_and_exits_130() {
    let (mut command, _folder) = coc(&["exec", "p.py", "--realtime"], &[("p.py", SORT)]);
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap());
    assert!(output.by_ref().lines().any(|line| line.unwrap() == "Executing"));
    assert!(Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap().success());
    assert!(std::io::read_to_string(output).unwrap().contains("Stopped with 0 objects moved"));
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn an_interrupted_evaluation_goes_on_where_it_stopped_unless_a_file_has_changed() {
    let cases = "- {name: quick, objects: [], program: 'answer = 1', expect: {answer: 2}}
- {name: slow, objects: [a], program: 'pick_place(\"a\", \"table\")', expect: {picks: 1}}";
    let (mut command, folder) = coc(
        &["eval", "c.yaml", "--model", "none", "--realtime", "--json", "--facts", "f.yaml"],
        &[("c.yaml", cases), ("f.yaml", "notes: []")],
    );
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    let mut progress = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(progress.next().unwrap().unwrap().contains("quick"));
    child.kill().unwrap();
    child.wait().unwrap();

    let saved =
        std::fs::read_dir(folder.path().join("eval-results")).unwrap().next().unwrap().unwrap().path();
    let first: Value = serde_json::from_str(&std::fs::read_to_string(saved).unwrap()).unwrap();
    std::fs::write(folder.path().join("f.yaml"), "notes: [Changed.]").unwrap();
    assert_ne!(json(&command.output().unwrap())["trials"][0], first);
    std::fs::write(folder.path().join("f.yaml"), "notes: []").unwrap();
    let output = command.output().unwrap();
    let report = json(&output);
    assert_eq!(report["trials"][0], first);
    assert_eq!(
        (report["passed"].as_u64(), report["failed"].as_u64(), output.status.code()),
        (Some(1), Some(1), Some(1))
    );
}
