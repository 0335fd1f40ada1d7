//! Files that the release wrote, which are kept beside the outside data, open whole.

use std::{fs, path::PathBuf};

use coc_arm::{
    setup::{Resources, Rig, Settings},
    skills::HoldFile,
    world::Robot,
};

use crate::it::{
    cli::{json, run},
    needs::outside_data,
};

fn released(name: &str) -> Option<PathBuf> {
    outside_data(&format!("../released/{name}"))
}

#[test]
fn its_journal_replays() {
    let Some(journal) = released("journal") else { return };
    let output = run(&["replay", "last", "--json", "--journal", journal.to_str().unwrap()], &[]);
    assert_eq!((output.status.code(), &json(&output)["answer"]), (Some(0), &"crate".into()), "{output:?}");
}

#[test]
fn its_scene_facts_and_looks_are_read() {
    let Some(folder) = released("") else { return };
    let [scene, facts, looks] =
        ["scene", "facts", "looks"].map(|name| format!("{}/{name}.yaml", folder.display()));
    let program = [("p.py", "answer = [is_compostable('cork'), find('plum').color]")];
    let output =
        run(&["exec", "p.py", "--json", "--model", "none", "--scene", &scene, "--facts", &facts], &program);
    assert_eq!(json(&output)["answer"], serde_json::json!([false, "purple"]));
    let names = String::from_utf8(run(&["teach", "--looks", &looks], &[]).stdout).unwrap();
    assert!(names.contains("Anna's plum") && names.contains("Käse"), "{names}");
}

#[test]
fn its_held_note_is_taken_over_but_not_a_simulators() {
    let Some(note) = released("held/37-suction-set.json") else { return };
    let (folder, text) = (tempfile::tempdir().unwrap(), fs::read_to_string(note).unwrap());
    let robot = Robot::load("config/robots/sim_suction_wrist.yaml".as_ref()).unwrap();
    for (text, held) in [(text.replacen('{', r#"{"simulator":"gone","#, 1), None), (text, Some("plum"))] {
        let (path, settings) = (folder.path().join("note.json"), Settings::default());
        fs::write(&path, text).unwrap();
        let hardware = coc_arm::sim::Simulator::new(robot.clone(), Vec::new(), false).unwrap().hardware();
        let mut rig =
            Rig::on_hardware(&settings, robot.clone(), hardware, Resources::load(&settings).unwrap())
                .unwrap();
        assert_eq!(rig.take_over(HoldFile { path, simulator: None }, &|_| {}).unwrap().as_deref(), held);
    }
}
