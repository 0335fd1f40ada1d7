//! What the model is told when it is asked for a program.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::{
    chain::Draft,
    fault::{FaultKind, Result},
    files,
    sandbox::Value,
    skills,
    world::World,
};

#[derive(Deserialize)]
struct Prompt {
    instructions: String,
    examples: Vec<Brief>,
}

/// A command in its scene. The examples and the real request are written out by the same code.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Brief {
    objects: Vec<String>,
    /// With their colours.
    containers: BTreeMap<String, String>,
    /// For each object that is not on the table, what it is in or on.
    supports: BTreeMap<String, String>,
    earlier: Option<String>,
    command: String,
    program: String,
}

/// The first request for a program. `earlier` describes the commands before this one.
pub(super) fn draft(
    command: &str,
    world: &World,
    earlier: &[String],
    own: &skills::OwnSkills,
) -> Result<Draft> {
    let prompt: Prompt = files::parse_yaml(include_str!("../../config/prompts/writer.yaml"))
        .map_err(|error| FaultKind::Model.because(format!("the writer's prompt is not valid: {error}")))?;

    let mut brief = Brief {
        command: command.into(),
        earlier: (!earlier.is_empty()).then(|| earlier.join("; then ")),
        ..Brief::default()
    };
    for object in &world.objects {
        if object.body.shape.is_container() {
            brief.containers.insert(object.name.clone(), object.color.clone());
        } else {
            brief.objects.push(object.name.clone());
        }
        if world.support_name(object) != "table" {
            brief.supports.insert(object.name.clone(), world.support_name(object).into());
        }
    }
    let examples = prompt.examples.into_iter().map(|example| (example.text(), example.program));
    Ok(Draft::new(
        prompt.instructions.replace("{skills}", &(skills::api_text() + &own.api_text())),
        examples,
        brief.text(),
    ))
}

impl Brief {
    fn text(&self) -> String {
        let quoted = |name: &String| Value::Str(name.clone()).repr();
        let list = |items: Vec<String>| (!items.is_empty()).then(|| items.join(", "));
        let lines = [
            ("Objects", list(self.objects.iter().map(quoted).collect()).or(Some("none".into()))),
            (
                "Containers",
                list(
                    self.containers
                        .iter()
                        .map(|(name, color)| format!("{} ({color})", quoted(name)))
                        .collect(),
                ),
            ),
            (
                "Now",
                list(
                    self.supports
                        .iter()
                        .map(|(name, support)| format!("{} is in or on {}", quoted(name), quoted(support)))
                        .collect(),
                ),
            ),
            ("Earlier", self.earlier.clone()),
            ("Command", Some(self.command.clone())),
        ];
        lines
            .into_iter()
            .filter_map(|(label, text)| Some(format!("{label}: {}", text?)))
            .collect::<Vec<_>>()
            .join("\n")
    }
}
