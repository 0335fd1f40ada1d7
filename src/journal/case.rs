//! Turns a run into a case for `coc eval`, which expects what the run did.

use std::{collections::BTreeMap, path::Path};

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};

use super::{
    folder,
    format::{self, Record},
};
use crate::{
    agent::{Agent, Motion, Order, Task},
    files,
    skills::Effect,
    trace::Event,
    world::{Object, Support, World},
};

/// Adds the run in `file` to the cases in `cases`, which need not exist yet.
pub fn add_case(file: &Path, cases: &Path) -> Result<()> {
    files::check_distinct(cases, &[file])?;
    let case = case(file).with_context(|| format!("cannot make a case of {}", file.display()))?;
    let mut text = if cases.exists() { files::read_text(cases)? } else { String::new() };
    let read = |text: &str| files::parse_yaml::<Option<Vec<Value>>>(text).map(Option::unwrap_or_default);
    let unfit = || {
        format!(
            "{} is not a list of cases, with a dash before each, that one can be added to",
            cases.display()
        )
    };
    let mut expected = read(&text).with_context(unfit)?;
    ensure!(
        expected.iter().all(|other| other["name"] != case["name"]),
        "{} has this run already",
        cases.display()
    );

    text += if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
    for (index, (key, value)) in case.as_object().into_iter().flatten().enumerate() {
        let lead = if index == 0 { "- " } else { "  " };
        text += &match value.as_array().filter(|items| key == "objects" && !items.is_empty()) {
            Some(items) => {
                items.iter().fold(format!("{lead}{key}:\n"), |text, item| text + &format!("    - {item}\n"))
            }
            None => format!("{lead}{key}: {value}\n"),
        };
    }
    expected.push(case);
    ensure!(read(&text).is_ok_and(|cases| cases == expected), unfit());
    files::replace(cases, text.as_bytes())
}

fn case(file: &Path) -> Result<Value> {
    let (header, mut records) = format::read(file)?;
    let Some((_, Record::Outcome(outcome))) = records.pop() else { bail!("the run did not end") };
    let (order, agent) = (Order::from(header.order), Agent::try_from(header.agent)?);
    ensure!(!order.dry_run, "it was a dry run");
    ensure!(header.continues.is_none() && outcome["status"] != "stopped", "it is only part of a task");
    ensure!(outcome["corrections"].is_null(), "it was corrected in mid-task");
    let (mut worlds, mut replies) = (Vec::new(), Vec::new());
    for (_, record) in records {
        match record {
            Record::Robot { effect, .. } => {
                worlds.truncate(1);
                worlds.push(Effect::from(*effect).world_state.world);
            }
            Record::Event(Event::Replied { text }) => replies.push(text),
            _ => {}
        }
    }
    let (Some(before), Some(after)) = (worlds.first(), worlds.last()) else { bail!("the run saw nothing") };
    ensure!(before.resting().count() == before.objects.len(), "it began with something in the gripper");
    let is_there_throughout = |it: &Object| before.get(it.id).is_some();
    ensure!(
        after.objects.len() == before.objects.len() && after.objects.iter().all(is_there_throughout),
        "objects came or went during the run"
    );

    let (key, text) = match order.task {
        Task::Command(text) => ("command", text),
        Task::Program(text) => ("program", text),
    };
    let on_table = before.objects.iter().filter(|it| it.support == Support::Table);
    let mut case = json!({
        "name": folder::name(file.canonicalize()?.parent().unwrap_or(file)),
        "objects": Vec::from_iter(on_table.flat_map(|it| entries(it, before))),
        key: text,
        "arguments": order.arguments,
        "facts": agent.facts,
        "replies": replies,
        "expect": expectation(&outcome, after),
    });
    case.as_object_mut().into_iter().for_each(|case| {
        case.retain(|key, value| {
            key == "objects" || ![json!([]), json!({}), json!({"notes": []})].contains(value)
        });
    });
    Ok(case)
}

/// An object and then what it bears, which is how a scene tells which of two twins that is.
fn entries(object: &Object, world: &World) -> Vec<Value> {
    let (body, millimetres) = (object.body, |metres: f64| (metres * 1e3).round() / 1e3);
    let mut entry = json!({
        "name": object.name, "shape": body.shape, "color": object.color, "size": body.size.map(millimetres),
        "at": body.position.xy().map(millimetres), "yaw": body.yaw.to_degrees().round(),
    });
    if body.tilt.is_some() {
        entry["lying"] = true.into();
    }
    if let Support::Object(id) = object.support {
        entry["support"] = world.known_as(id).0.into();
    }
    [entry].into_iter().chain(world.upon(object.id).flat_map(|it| entries(it, world))).collect()
}

/// Twins are counted, since any of them would have done.
fn expectation(outcome: &Value, after: &World) -> Value {
    let motions = outcome["motions"].as_array().map_or(&[][..], Vec::as_slice);
    let is_moved = |name: &str| {
        motions
            .iter()
            .any(|it| it["object"] == name && Motion::DELIVERIES.iter().any(|action| it["action"] == *action))
    };
    let mut count: BTreeMap<&str, BTreeMap<&str, usize>> = BTreeMap::new();
    for object in after.objects.iter().filter(|it| is_moved(&it.name)) {
        *count.entry(&object.name).or_default().entry(after.support_name(object)).or_default() += 1;
    }
    let picks = motions.iter().filter(|it| it["action"] == "pick").count();
    let mut expect = json!({"status": outcome["status"], "count": count, "picks": picks});
    for (key, value) in [("kind", &outcome["error"]["kind"]), ("answer", &outcome["answer"])] {
        if !value.is_null() {
            expect[key] = value.clone();
        }
    }
    expect
}
