//! The mechanics of the baselines and of `coc eval tidybot`, with a scripted server.

use serde_json::Value;

use crate::it::{
    cli::{json, run},
    needs::outside_data,
    server::Server,
};

#[test]
fn only_the_baselines_move_before_they_find_a_mistake() {
    let server = Server::new(|request| {
        let uses_tools = request.body["messages"][0]["content"].as_str().unwrap().contains("tool call");
        match request.prompt() {
            "Done." => r#"{"tool": "finish", "arguments": {"text": "There."}}"#,
            _ if uses_tools => {
                r#"Now: {"tool": "pick_place", "arguments": {"obj": "bead", "target": "tub"}}"#
            }
            prompt if prompt.contains("failed") => "find('bead')\npick_place('nut', 'tub')",
            _ => "pick_place('bead', 'tub')\npick('tub')",
        }
        .into()
    });
    let case = "[{name: one, objects: [nut, bead, {name: tub, shape: bin}], command: Go., expect: {support: {nut: tub}}}]";
    let flags = ["--agent", "coc,paper,tools", "--json", "--model", &server.url, "--model-name", "any"];
    let report = json(&run(&[&["eval", "c.yaml"][..], &flags].concat(), &[("c.yaml", case)]));
    let column = |key: &str| -> Vec<Value> {
        report["trials"].as_array().unwrap().iter().map(|it| it[key].clone()).collect()
    };
    assert_eq!(column("status"), ["done", "failed", "done"]);
    assert_eq!(column("has_wrong_move"), [false, true, true]);
    assert_eq!(column("model_requests"), [2, 1, 2]);
}

#[test]
fn tidybot_is_scored_without_showing_its_answers() {
    let Some(file) = outside_data("tidybot/scenarios.yml") else { return };
    // The first receptacle, whatever is asked.
    let server = Server::new(|request| {
        let kind = request.prompt().lines().last().unwrap().split(" -> ").nth(1).unwrap();
        kind.split_once(" | ").map_or("'things'", |(first, _)| first).into()
    });
    let flags = ["--items", "1", "--json", "--model", &server.url, "--model-name", "any"];
    let score = &json(&run(&[&["eval", "tidybot", file.to_str().unwrap()][..], &flags].concat(), &[]))["unseen_objects"];
    assert_eq!([&score["right"], &score["total"]], [2, 4]);

    let scenarios: Value = serde_saphyr::from_str(&std::fs::read_to_string(file).unwrap()).unwrap();
    let rule = scenarios[0]["annotator_notes"].as_str().unwrap();
    assert!(server.received().iter().all(|request| !request.body.to_string().contains(rule)));
}
