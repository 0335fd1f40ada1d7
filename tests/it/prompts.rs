//! No case lends its objects or its wording to a prompt.

use std::{collections::BTreeSet, fs, path::Path};

use serde_json::Value;

fn files(folder: &str) -> impl Iterator<Item = String> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    entries.map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap())
}

fn runs_of_five_words(text: &str) -> BTreeSet<String> {
    let text = text.to_lowercase();
    let words: Vec<&str> =
        text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    words.windows(5).map(|run| run.join(" ")).collect()
}

#[test]
fn the_prompts_hold_nothing_of_the_cases() {
    let prompts: String = files("config/prompts").filter(|text| !text.contains("BIG-Bench")).collect();
    let wording = runs_of_five_words(&prompts);
    let is_an_example = |name: &str| {
        [("\"", "\""), (": ", " ("), (", ", " ("), (": ", " #")]
            .iter()
            .any(|(before, after)| prompts.contains(&format!("{before}{name}{after}")))
    };
    let mut shared = BTreeSet::new();
    for case in files("tests/cases").flat_map(|text| serde_saphyr::from_str::<Vec<Value>>(&text).unwrap()) {
        let Some(command) = case["command"].as_str() else { continue };
        shared.extend(runs_of_five_words(command).intersection(&wording).cloned());
        let names =
            case["objects"].as_array().unwrap().iter().filter_map(|it| it.get("name").unwrap_or(it).as_str());
        shared.extend(names.filter(|name| is_an_example(name)).map(String::from));
    }
    assert_eq!(shared, BTreeSet::new());
}
