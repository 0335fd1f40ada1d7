//! Two other ways to drive the same robot with the same model, to compare against. Neither rehearses.

mod live;
mod paper;
mod tools;

use std::fmt;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use self::live::Live;
use crate::{
    agent::{Agent, Environment, Outcome, Status},
    chain::{Lmulator, MeteredModel},
    fault::{FaultKind, Result},
    files,
    sandbox::quoted,
    setup::Settings,
    world::{Object, World},
};

/// Who carries out a case's command.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum AgentKind {
    /// This product
    #[default]
    Coc,
    /// The paper's method: one example, a request for each semantic call, and no rehearsal
    Paper,
    /// A tool-calling agent, which makes a request for each step
    Tools,
}

impl fmt::Display for AgentKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.to_possible_value().ok_or(fmt::Error)?.get_name())
    }
}

#[derive(Deserialize)]
struct PromptTemplates {
    paper: PromptTemplate,
    tools: PromptTemplate,
}

#[derive(Deserialize)]
struct PromptTemplate {
    instructions: String,
    examples: Vec<(String, String)>,
}

/// Carries out a command as one of the baselines. Of the agent, it has only the facts and the table.
pub(super) fn run(
    who: AgentKind,
    command: &str,
    settings: &Settings,
    agent: &Agent,
    given: Environment,
) -> Outcome {
    let Environment { backend, model, operator, sandbox, observer, stop, .. } = given;
    let meter = MeteredModel::new(model, settings.limits.max_model_requests, observer, stop);
    let lmulator = Lmulator::new(&meter, &agent.facts, command);
    let mut live =
        Live::new(backend, operator, lmulator, agent.table(), settings.limits.max_motions, observer, stop);
    let mut drive = || -> Result<()> {
        let prompts: PromptTemplates =
            files::parse_yaml(include_str!("../../../config/prompts/baselines.yaml")).map_err(|error| {
                FaultKind::Model.because(format!("the baselines' prompts are not valid: {error}"))
            })?;
        live.look()?;
        match who {
            AgentKind::Tools => tools::run(command, prompts.tools, &meter, &mut live),
            _ => paper::run(command, prompts.paper, settings, sandbox, &meter, &mut live),
        }
    };
    let error = drive().err();
    let status = match &error {
        None => Status::Done,
        Some(_) if live.outcome.motions.is_empty() => Status::Refused,
        Some(_) => Status::Failed,
    };
    Outcome { status, error, model_requests: meter.requests(), ..live.outcome }
}

/// In the form of the baselines' examples.
fn scene_and_command(command: &str, world: &World) -> String {
    let line = |label: &str, item: &dyn Fn(&Object) -> Option<String>| {
        let items: Vec<String> = world.objects.iter().filter_map(item).collect();
        if items.is_empty() { String::new() } else { format!("{label}: {}\n", items.join(", ")) }
    };
    let is_container = |object: &Object| object.body.shape.is_container();
    [
        line("Objects", &|it| (!is_container(it)).then(|| quoted(&it.name))),
        line("Containers", &|it| is_container(it).then(|| format!("{} ({})", quoted(&it.name), it.color))),
        line("Now", &|it| {
            Some(format!("{} is in or on {}", quoted(&it.name), quoted(&world.holder(it)?.name)))
        }),
        format!("Command: {command}"),
    ]
    .concat()
}
