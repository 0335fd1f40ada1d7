//! The record of a shift: `coc runs`, `coc replay --case`, and two models side by side.

use std::{fs, path::Path, process::Output};

use serde_json::json;

use crate::it::{
    cli::{coc, json},
    server::Server,
};

const SCENE: &str = "objects: [bolt, bolt, bolt, {name: '=tray', shape: bin}]";
const TWO_BOLTS: &str = "for _ in range(arguments['count']):\n    pick_place('any bolt', '=tray')";

fn in_folder(folder: &Path, arguments: &[&str]) -> Output {
    let (mut command, _own) = coc(arguments, &[]);
    command.current_dir(folder).env("XDG_DATA_HOME", folder).env("TZ", "UTC").output().unwrap()
}

fn shift() -> tempfile::TempDir {
    let (_, folder) = coc(&[], &[("scene.yaml", SCENE), ("kit.py", TWO_BOLTS)]);
    for (label, count) in [("-1+2, \"rush\"", "9"), ("=HYPERLINK(1)", "2")] {
        let arguments = format!("{{\"count\": {count}}}");
        in_folder(
            folder.path(),
            &[
                "exec",
                "kit.py",
                "--scene",
                "scene.yaml",
                "--model",
                "none",
                "--label",
                label,
                "--arguments",
                &arguments,
            ],
        );
    }
    folder
}

fn rows(output: Output) -> Vec<Vec<String>> {
    let mut reader = csv::Reader::from_reader(output.stdout.as_slice());
    reader.records().map(|row| row.unwrap().iter().map(String::from).collect()).collect()
}

#[test]
fn a_shift_is_exported_with_its_text_as_text_and_outlasts_its_runs() {
    let folder = shift();
    let runs = |flags: &[&str]| in_folder(folder.path(), &[&["runs"], flags].concat());
    let report = json(&runs(&["--json"]));
    let [refused, done] = [0, 1].map(|index| &report["runs"][index]);
    assert_eq!((&refused["status"], &refused["label"]), (&json!("refused"), &json!("-1+2, \"rush\"")));
    assert!(refused["error"].as_str().unwrap().contains("not enough"));
    assert_eq!((&done["status"], done["objects"].as_array().unwrap().len()), (&json!("done"), 2));
    assert!(done["objects"][1]["cycle_seconds"].as_f64().unwrap() < done["seconds"].as_f64().unwrap());

    let table = rows(runs(&["--csv"]));
    assert_eq!(
        [&table[0][3], &table[1][3], &table[1][4], &table[1][8]],
        ["'-1+2, \"rush\"", "'=HYPERLINK(1)", TWO_BOLTS, "2"]
    );
    assert_eq!(rows(runs(&["--csv", "--objects"]))[1][3..6], ["place", "bolt", "'=tray"]);
    let count = |flags: &[&str]| rows(runs(&[&["--csv"], flags].concat())).len();
    assert_eq!(
        [
            count(&["--since", "2001-02-03"]),
            count(&["--until", "2001-02-03 04:05"]),
            count(&["--label", "=HYPERLINK(1)"])
        ],
        [2, 0, 1]
    );
    assert_eq!(runs(&["--since", "yesterday"]).status.code(), Some(2));

    let journal = folder.path().join("coc-arm/journal");
    fs::rename(journal.join(".logbook"), folder.path().join("kept")).unwrap();
    assert_eq!(json(&runs(&["--json"]))["runs"][1]["objects"][1]["target"], "=tray");
    fs::remove_dir_all(&journal).and_then(|()| fs::create_dir(&journal)).unwrap();
    fs::rename(folder.path().join("kept"), journal.join(".logbook")).unwrap();
    assert_eq!(json(&runs(&["--json"])), report);
}

#[test]
fn a_run_becomes_a_case_that_passes_until_the_program_changes() {
    let folder = shift();
    let (cases, run) =
        (folder.path().join("cases.yaml"), |arguments: &[&str]| in_folder(folder.path(), arguments));
    let theirs = "# Mine.\r\n- {name: idle, objects: [], program: pass, expect: {}}";
    fs::write(&cases, theirs).unwrap();
    assert_eq!(
        [0, 1].map(|_| run(&["replay", "last", "--case", "cases.yaml"]).status.code()),
        [Some(0), Some(2)]
    );
    let passed = || json(&run(&["eval", "cases.yaml", "--model", "none", "--json"]))["passed"].clone();
    let text = fs::read_to_string(&cases).unwrap();
    assert!(text.starts_with("# Mine.") && passed() == 2, "{text}");
    fs::write(&cases, text.replace("\"count\":2", "\"count\":1")).unwrap();
    assert_eq!(passed(), 1);
}

#[test]
fn two_models_are_scored_side_by_side() {
    let cases = "- {name: one, objects: [nut, {name: tub, shape: bin}], command: Stow it., expect: {support: {nut: tub}}}";
    let (right, wrong) =
        (Server::new(|_| "pick_place('nut', 'tub')".into()), Server::new(|_| "home()".into()));
    let flags = ["--model", &right.url, "--model-name", "a", "--against", &wrong.url, "--against-name", "b"];
    let (mut command, folder) =
        coc(&[&["eval", "cases.yaml"], &flags[..]].concat(), &[("cases.yaml", cases)]);
    let table = String::from_utf8(command.output().unwrap().stdout).unwrap();
    assert!(table.contains("| one | 1/1, 0 misled") && table.contains("| 0/1, 1 misled"), "{table}");
    assert_eq!(
        fs::read_to_string(folder.path().join("eval-results/comparison.md")).unwrap().trim(),
        table.trim()
    );
}
