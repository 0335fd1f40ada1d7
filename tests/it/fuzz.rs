//! Damaged journals, files and sandbox messages give an error or a result, and never a panic.

use std::{fs, os::unix::fs::PermissionsExt};

use coc_arm::{
    agent::Status,
    journal::{self, Timeline},
    motion::Planner,
    sandbox::Sandbox,
    stop::Stop,
    world::{Robot, Scene},
};

use crate::{it::bench::Bench, mutants::mutants};

/// Runs `accepts` on each text, names one that panics, and requires that both verdicts occur.
fn survives(texts: impl Iterator<Item = String>, mut accepts: impl FnMut(&str) -> bool) {
    let mut verdicts = [0; 2];
    for text in texts {
        let verdict = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| accepts(&text)));
        let Ok(verdict) = verdict else {
            let (_, kept) = tempfile::NamedTempFile::new().unwrap().keep().unwrap();
            fs::write(&kept, text).unwrap();
            panic!("the input is in {}", kept.display());
        };
        verdicts[usize::from(verdict)] += 1;
    }
    assert!(!verdicts.contains(&0), "refused and accepted: {verdicts:?}");
}

#[test]
fn journals() {
    let folder = tempfile::tempdir().unwrap();
    let (file, sandbox) = (folder.path().join("run.jsonl"), Sandbox::new(crate::it::binary()));
    survives(mutants(&[include_str!("../formats/journal-1.jsonl")], 40), |text| {
        fs::write(&file, text).unwrap();
        let is_read = journal::replay(&file, &sandbox, &|_| {}, &Stop::default()).is_ok();
        assert!(Timeline::read(&file).is_ok() || !is_read);
        is_read
    });
}

#[test]
fn scenes() {
    let scene = "objects:
      - {name: a, size: [0.04, 0.04, 0.04], at: [0.4, 0], yaw: 30, mass: 0.1}
      - {name: b, shape: bin, color: red}
      - {name: c, support: b}";
    let table = Robot::simulated().unwrap().table;
    survives(mutants(&[scene], 300), |text| Scene::parse(text).and_then(|it| it.lay_out(&table, 0)).is_ok());
}

#[test]
fn robot_files() {
    let folder = tempfile::tempdir().unwrap();
    let (file, urdf) =
        (folder.path().join("robot.yaml"), concat!(env!("CARGO_MANIFEST_DIR"), "/sim/arm.urdf"));
    let robot = include_str!("../../config/robots/sim.yaml").replace("../../sim/arm.urdf", urdf);
    survives(mutants(&[&robot], 300), |text| {
        fs::write(&file, text).unwrap();
        Robot::load(&file).and_then(|robot| Planner::new(robot, 1.0)).is_ok()
    });
}

#[test]
fn messages_from_the_sandbox() {
    let call = |function: &str, arguments: &str| {
        format!(r#"{{"function":"{function}","arguments":[{arguments}],"keywords":[]}}"#)
    };
    let cube = r#"{"Object":{"id":1,"name":"cube"}}"#;
    let requests = [
        format!(r#"{{"Native":{}}}"#, call("pick_place", &format!(r#"{cube},{{"Vector":[0.5,0.1,0.0]}}"#))),
        format!(r#"{{"Native":{}}}"#, call("say", r#"{"Dict":[[{"Int":1},{"List":[{"Float":2.5}]}]]}"#)),
        format!(r#"{{"Semantic":{{"call":{},"expected":"list[int]"}}}}"#, call("size", cube)),
    ];
    let samples = requests.map(|request| {
        let ran = r#"{"Report":{"Ran":{"line":1,"changes":[["x","1"]]}}}"#;
        let request = format!(r#"{{"Report":{{"Request":{{"line":1,"request":{request}}}}}}}"#);
        format!("{ran}\n{request}\n{}\n", r#"{"Report":{"Finished":{"answer":{"Tuple":[{"Int":3}]}}}}"#)
    });

    let folder = tempfile::tempdir().unwrap();
    let (child, messages) = (folder.path().join("child"), folder.path().join("messages"));
    let confined = r#"{"Confined":{"missing_protections":[]}}"#;
    let script = format!("#!/bin/sh\nread job\necho '{confined}' >&0\ncat '{}' >&0\n", messages.display());
    fs::write(&child, script).unwrap();
    fs::set_permissions(&child, fs::Permissions::from_mode(0o755)).unwrap();
    let mut bench = Bench::with_sandbox("[cube]", Sandbox::new(child));
    survives(mutants(&samples.each_ref().map(String::as_str), 60), |text| {
        fs::write(&messages, text).unwrap();
        bench.rehearse("x = 1").status == Status::Done
    });
}
