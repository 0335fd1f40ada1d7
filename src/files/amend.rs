//! Changes what a YAML file says, and leaves its comments and its order as their writer had them.

use std::ops::Range;

use anyhow::{Context, Result};
use serde_json::{Map, Value};

/// `text`, edited until it says `wanted`. `read` gives the map that a text says, and so judges each edit.
pub fn amend(text: &str, wanted: &Value, read: impl Fn(&str) -> Option<Value>) -> Result<String> {
    let says = |lines: &[String]| read(&lines.join("\n"))?.as_object().cloned();
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    let mut goal = says(&lines).context("it cannot be read")?;
    let keys: Vec<String> =
        goal.keys().chain(wanted.as_object().into_iter().flat_map(Map::keys)).cloned().collect();
    for key in keys {
        let (old, new) = (goal.get(&key).cloned(), wanted.get(&key));
        if old.as_ref() == new {
            continue;
        }
        match new {
            Some(value) => goal.insert(key.clone(), value.clone()),
            None => goal.remove(&key),
        };
        let block = block(&lines, &key);
        let mut edits = by_item(&lines, &block, new.and_then(|new| addition(old.as_ref()?, new)))?;
        let is_comment = |row: usize, at: usize| {
            let mut bare = lines.clone();
            bare[row].truncate(at);
            says(&bare) == says(&lines)
        };
        let comment = |row: usize| {
            let (at, _) = lines[row].match_indices('#').find(|(at, _)| is_comment(row, *at))?;
            Some(lines[row][at..].to_owned())
        };
        let afresh = new.map(|value| rendered(&serde_json::json!({&key: value}))).transpose()?;
        let afresh: Vec<String> =
            block.clone().filter_map(comment).chain(afresh.unwrap_or_default()).collect();
        edits.push([&lines[..block.start], &afresh, &lines[block.end..]].concat());
        lines = (edits.into_iter().find(|edit| says(edit).as_ref() == Some(&goal))).with_context(|| {
            format!("`{key}` cannot be changed in this layout; give each key a line of its own")
        })?;
    }
    Ok(lines.join("\n") + "\n")
}

/// The lines of a top-level key, or else the end.
fn block(lines: &[String], key: &str) -> Range<usize> {
    let is_blank = |line: &String| line.trim().is_empty() || line.trim_start().starts_with('#');
    let opens = |line: &String| !is_blank(line) && !line.starts_with([' ', '-', '}', ']']);
    let is_key =
        |line: &String| line.split(':').next().is_some_and(|it| it.trim_matches([' ', '"', '\'']) == key);
    let Some(start) = lines.iter().position(|line| opens(line) && is_key(line)) else {
        return lines.len()..lines.len();
    };
    let within = (start + 1..lines.len()).take_while(|row| !opens(&lines[*row]));
    start..within.filter(|row| !is_blank(&lines[*row])).last().unwrap_or(start) + 1
}

/// What may have been added at the end of a list, or to a map.
fn addition(old: &Value, new: &Value) -> Option<Value> {
    match new {
        Value::Array(items) => Some(serde_json::json!([items.last()?])),
        Value::Object(entries) => {
            let (key, value) = entries.iter().find(|(key, value)| old.get(key) != Some(value))?;
            Some(serde_json::json!({key: value}))
        }
        _ => None,
    }
}

/// Each way to add `item` to a block, take one line out of it, or do both.
fn by_item(lines: &[String], block: &Range<usize>, item: Option<Value>) -> Result<Vec<Vec<String>>> {
    let rows = (block.start + 1..block.end).filter(|row| !lines[*row].trim_start().starts_with('#'));
    let Some(first) = rows.clone().map(|row| &lines[row]).find(|line| !line.trim().is_empty()) else {
        return Ok(Vec::new());
    };
    let indent = &first[..first.len() - first.trim_start().len()];
    let item = item.as_ref().map(rendered).transpose()?.unwrap_or_default();
    let item: Vec<String> = item.iter().map(|line| format!("{indent}{line}")).collect();
    let added = [&lines[..block.end], &item, &lines[block.end..]].concat();
    let without = |lines: &[String], row: usize| [&lines[..row], &lines[row + 1..]].concat();
    let shorter = rows.flat_map(|row| [without(lines, row), without(&added, row)]);
    Ok([added.clone()].into_iter().chain(shorter).collect())
}

fn rendered(value: &Value) -> Result<Vec<String>> {
    Ok(serde_saphyr::to_string(value)?.lines().map(String::from).collect())
}
