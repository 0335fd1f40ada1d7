//! What the model is told when it is asked for a program.

use serde::Deserialize;
use serde_json::json;

use super::{Agent, Order};
use crate::{
    chain::Draft,
    fault::{FaultKind, Result},
    files,
    sandbox::Value,
    skills::{self, Side},
    world::{Object, Region, Support, World},
};

#[derive(Deserialize)]
struct PromptTemplate {
    instructions: String,
    examples: Vec<(String, String)>,
}

/// A command in its setting.
#[derive(Default)]
pub(super) struct CommandContext {
    /// The site's own, each on a new line. They are here because the adapter does not see the preamble.
    pub skills: String,
    pub objects: Vec<String>,
    pub containers: Vec<String>,
    pub earlier: Vec<String>,
    /// The functions that the facts rule on.
    pub rulings: Vec<String>,
    pub notes: Vec<String>,
    /// As Python, if the order has any.
    pub arguments: String,
    pub command: String,
}

/// The first request for a program.
pub(super) fn draft(order: &Order, world: &World, agent: &Agent) -> Result<Draft> {
    let command = order.task.text();
    let prompt: PromptTemplate = files::parse_yaml(include_str!("../../config/prompts/writer.yaml"))
        .map_err(|error| FaultKind::Model.because(format!("the writer's prompt is not valid: {error}")))?;
    let seen = |are_containers: bool| {
        let objects = world.objects.iter().filter(|it| it.body.shape.is_container() == are_containers);
        let place = |object| whereabouts(object, world, &agent.table());
        objects
            .map(|it| object_text(&it.label(&world.objects), Some(it.color.clone()), Some(place(it))))
            .collect()
    };
    let context = CommandContext {
        skills: agent.skills.api_text(),
        objects: seen(false),
        containers: seen(true),
        earlier: agent.earlier.clone(),
        rulings: agent.facts.functions().cloned().collect(),
        notes: agent.facts.notes.clone(),
        arguments: if order.arguments.is_empty() {
            String::new()
        } else {
            Value::from(json!(order.arguments)).repr()
        },
        command: command.into(),
    };
    let instructions = prompt.instructions.replace("{skills}", &skills::api_text());
    Ok(Draft::for_arm(instructions, prompt.examples, agent.examples.nearest(command), context.text()))
}

/// An object as the model is told of it.
pub(super) fn object_text(label: &str, color: Option<String>, place: Option<String>) -> String {
    let known: Vec<String> = color.into_iter().chain(place).collect();
    if known.is_empty() { label.into() } else { format!("{label} ({})", known.join(", ")) }
}

fn whereabouts(object: &Object, world: &World, table: &Region) -> String {
    match world.holder(object) {
        Some(base) if base.body.shape.is_hollow() => format!("in {}", base.label(&world.objects)),
        Some(base) => format!("on {}", base.label(&world.objects)),
        None if object.support == Support::Gripper => "held".into(),
        None => Side::of(table, object.body.position.xy()).to_string(),
    }
}

impl CommandContext {
    /// What is the same from one command to the next comes first, so that a local model need not read it again.
    pub fn text(&self) -> String {
        let notes: Vec<String> = self.notes.iter().map(|note| Value::Str(note.clone()).repr()).collect();
        let lines = [
            ("Skills of the site:", self.skills.clone()),
            ("Prefer these tests: ", self.rulings.join(", ")),
            ("House rules: ", notes.join(", ")),
            ("Objects: ", if self.objects.is_empty() { "none".into() } else { self.objects.join(", ") }),
            ("Containers: ", self.containers.join(", ")),
            ("Earlier: ", self.earlier.join("; then ")),
            ("arguments = ", self.arguments.clone()),
            ("Command: ", self.command.clone()),
        ];
        let lines = lines.into_iter().filter(|(_, text)| !text.is_empty());
        lines.map(|(label, text)| format!("{label}{text}")).collect::<Vec<_>>().join("\n")
    }
}
