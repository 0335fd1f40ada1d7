//! Turns what a program calls an object into that object.

use super::{Stage, objects};
use crate::{
    fault::{Fault, FaultKind, Result},
    name::fold,
    sandbox::Value,
    world::{Object, ObjectId},
};

/// The one object that a value means, other than `except` where there is a choice.
pub(super) fn one(stage: &mut dyn Stage, value: &Value, except: Option<ObjectId>) -> Result<Object> {
    let description = match value {
        Value::Object(handle) => return objects::resolve(stage.situation(), handle).cloned(),
        Value::Str(description) => description,
        Value::List(_) | Value::Tuple(_) | Value::Set(_) => {
            return Err(FaultKind::Program.because(format!(
                "expected one object, not the collection {}; loop over it",
                value.brief()
            )));
        }
        _ => {
            return Err(
                FaultKind::Program.because(format!("expected an object or its name, not {}", value.brief()))
            );
        }
    };
    let mut fitting = all(stage, description)?;
    if fitting.len() > 1 {
        fitting.retain(|object| Some(object.id) != except);
    }
    match fitting.len() {
        0 => Err(not_found(stage, description)),
        1 => Ok(fitting.remove(0)),
        _ => ask_which(stage, description, fitting),
    }
}

/// Every object that fits a description. An exact name needs no model.
pub(super) fn all(stage: &mut dyn Stage, description: &str) -> Result<Vec<Object>> {
    let objects = stage.situation().world.objects.clone();
    let wanted = fold(description);
    let named: Vec<Object> = objects.iter().filter(|object| fold(&object.name) == wanted).cloned().collect();
    if !named.is_empty() || objects.is_empty() {
        return Ok(named);
    }
    let chosen = stage.choose(description, &objects)?.ok_or_else(|| not_found(stage, description))?;
    Ok(objects.into_iter().filter(|object| chosen.contains(&object.name)).collect())
}

fn not_found(stage: &dyn Stage, description: &str) -> Fault {
    let names: Vec<String> =
        stage.situation().world.objects.iter().map(|object| format!("\"{}\"", object.name)).collect();
    let there = if names.is_empty() { "nothing".into() } else { names.join(", ") };
    FaultKind::NotFound.because(format!("there is no \"{description}\" here; I see {there}"))
}

fn ask_which(stage: &mut dyn Stage, description: &str, mut fitting: Vec<Object>) -> Result<Object> {
    fitting.sort_by(|a, b| b.body.position.y.total_cmp(&a.body.position.y));
    let world = &stage.situation().world;
    let option = |(index, object): (usize, &Object)| {
        format!("{}) {} ({}, on the {})", index + 1, object.name, object.color, world.support_name(object))
    };
    let options: Vec<String> = fitting.iter().enumerate().map(option).collect();
    let reply = stage
        .ask(&format!("Which \"{description}\"? From the arm's left to its right: {}", options.join("; ")))?;

    let chosen = match chosen_by_word(&reply, &fitting) {
        Some(index) => Some(index),
        None => {
            let names = stage.choose(&reply, &fitting)?.unwrap_or_default();
            only((0..fitting.len()).filter(|&index| names.contains(&fitting[index].name)))
        }
    };
    let unclear = || {
        FaultKind::NoReply.because(format!(
            "the reply \"{reply}\" does not single out one \"{description}\"; give its number"
        ))
    };
    chosen.map(|index| fitting.swap_remove(index)).ok_or_else(unclear)
}

/// Understands the replies that the question itself invites: a number, a side, a name or a colour.
fn chosen_by_word(reply: &str, fitting: &[Object]) -> Option<usize> {
    let reply = fold(reply);
    let words: Vec<&str> = reply.split(|c: char| !c.is_alphanumeric()).collect();
    if words.iter().any(|word| ["not", "no", "neither", "none", "t"].contains(word)) {
        return None;
    }
    let by_place = words.iter().filter_map(|word| match *word {
        "left" | "leftmost" | "first" => Some(0),
        "second" => Some(1),
        "third" => Some(2),
        "right" | "rightmost" | "last" => Some(fitting.len() - 1),
        _ => word.parse::<usize>().ok()?.checked_sub(1),
    });
    let indices = || 0..fitting.len();
    only(by_place.filter(|index| *index < fitting.len()))
        .or_else(|| only(indices().filter(|&index| reply.contains(&fold(&fitting[index].name)))))
        .or_else(|| only(indices().filter(|&index| words.contains(&fitting[index].color.as_str()))))
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
