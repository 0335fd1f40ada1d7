//! The parameters that files give to a pattern such as `/**/coc`. rclcpp takes them, and r2r does not.

use std::{collections::BTreeMap, path::Path};

use anyhow::Result;
use r2r::ParameterValue;
use serde_json::Value;

use crate::files;

/// Those for the node with this full name, unless a later argument or section sets them again.
pub fn overrides(node: &str, arguments: &[String]) -> Result<BTreeMap<String, ParameterValue>> {
    let mut found = BTreeMap::new();
    for pair in arguments.windows(2) {
        match (pair[0].as_str(), pair[1].split_once(":=")) {
            ("--params-file", _) => {
                gather(node, "", &files::read_yaml(Path::new(&pair[1]), "parameter")?, &mut found)
            }
            ("-p" | "--param", Some((name, _))) => match name.split_once(':') {
                Some((only_for, _)) if !node.ends_with(&format!("/{}", only_for.trim_start_matches('/'))) => {
                }
                scoped => drop(found.remove(scoped.map_or(name, |(_, name)| name))),
            },
            _ => {}
        }
    }
    Ok(found)
}

/// A file may nest its namespaces.
fn gather(node: &str, pattern: &str, section: &Value, found: &mut BTreeMap<String, ParameterValue>) {
    let parts = |name| str::split(name, '/').filter(|part| !part.is_empty()).collect::<Vec<_>>();
    for (key, inner) in section.as_object().into_iter().flatten() {
        if key != "ros__parameters" {
            gather(node, &format!("{pattern}/{key}"), inner, found);
        } else if fits(&parts(pattern), &parts(node)) {
            for (name, value) in inner.as_object().into_iter().flatten() {
                // Any other pattern r2r has read, in the right order among the arguments.
                if pattern.contains('*') && parts(pattern) != ["**"] {
                    found.insert(name.clone(), parameter(value));
                } else {
                    found.remove(name);
                }
            }
        }
    }
}

/// `*` stands for one part of a name, and `**` for any number.
fn fits(pattern: &[&str], name: &[&str]) -> bool {
    match (pattern, name) {
        (["**", rest @ ..], _) => (0..=name.len()).any(|skipped| fits(rest, &name[skipped..])),
        ([part, rest @ ..], [first, others @ ..]) => (*part == "*" || part == first) && fits(rest, others),
        _ => pattern.is_empty() && name.is_empty(),
    }
}

fn parameter(value: &Value) -> ParameterValue {
    let number = value.as_i64().map(ParameterValue::Integer).or(value.as_f64().map(ParameterValue::Double));
    let text = value.as_str().map(|text| ParameterValue::String(text.into()));
    value.as_bool().map(ParameterValue::Bool).or(number).or(text).unwrap_or(ParameterValue::NotSet)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_sets_what_nothing_later_does() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let text = "/**/coc: {ros__parameters: {confirm: true, queue: 1, seed: 2}}\n/*: {ros__parameters: {gui: true}}\n\
                    left: {'*': {ros__parameters: {speed: 0.5}}}\n/left/coc: {ros__parameters: {seed: 3}}";
        std::fs::write(&file, text).unwrap();
        let arguments = ["--params-file", file.path().to_str().unwrap(), "-p", "queue:=2"].map(String::from);
        let found = overrides("/left/coc", &arguments).unwrap();
        assert_eq!(format!("{found:?}"), r#"{"confirm": Bool(true), "speed": Double(0.5)}"#);
    }
}
