//! An agent that asks the model for one tool call, makes it, shows the result, and asks again.

use serde::Deserialize;

use super::{Live, PromptTemplate, scene_and_command};
use crate::{
    chain::{self, MeteredModel},
    fault::{FaultKind, Result},
    model::{Message, Request},
    sandbox::{Call, Value},
    skills::{Host, SiteSkills},
    world::Object,
};

/// Beyond one for each object. An agent that needs more is going round in circles.
const SPARE_STEPS: usize = 4;

/// Servers that offer tool calls hold the model to their form in the same way.
const GRAMMAR: &str = r#"root ::= "{\"tool\": \"" ("pick_place" | "ask" | "finish") "\", \"arguments\": {" pair (", " pair)* "}}"
pair ::= text ": " text
text ::= "\"" [^"\\\n]* "\""
"#;

#[derive(Deserialize)]
struct ToolCall {
    tool: String,
    arguments: serde_json::Map<String, serde_json::Value>,
}

pub fn run(command: &str, prompt: PromptTemplate, meter: &MeteredModel, live: &mut Live) -> Result<()> {
    let world = &live.world_state().world;
    let measured = |Object { name, color, body, .. }: &Object| {
        let (at, height) = (body.position * 100.0, body.size.z * 100.0);
        format!("{name}: {color}, x {:.0}, y {:.0}, height {height:.0}\n", at.x, at.y)
    };
    let scene = world.objects.iter().map(measured).collect::<String>() + &scene_and_command(command, world);
    let mut request = Request {
        preamble: chain::lesson(prompt.instructions, prompt.examples),
        messages: vec![Message::User(scene)],
        max_tokens: 200,
        grammar: Some(GRAMMAR.into()),
        ..Request::default()
    };
    for _ in 0..world.objects.len() + SPARE_STEPS {
        let reply = meter.complete(&request, false)?.text;
        live.outcome.program += &format!("{}\n", reply.trim());
        let result = match parse(&reply) {
            Some(call) if call.function == "finish" => {
                return SiteSkills::default()
                    .call(live, &Call { function: "say".into(), ..call }, false)
                    .map(drop);
            }
            Some(call) => SiteSkills::default().call(live, &call, false),
            None => Err(FaultKind::Program.because("that is not one tool call in JSON")),
        };
        live.stop.check()?;
        let result = match result {
            Ok(Value::None | Value::Bool(true)) => "Done.".into(),
            Ok(value) => format!("Reply: {value}"),
            Err(fault) => format!("Error: {fault}"),
        };
        request.messages.extend([Message::Assistant(reply), Message::User(result)]);
    }
    Err(FaultKind::Limit.because("the agent did not finish"))
}

fn parse(reply: &str) -> Option<Call> {
    let ToolCall { tool, arguments } =
        serde_json::from_str(reply.get(reply.find('{')?..=reply.rfind('}')?)?).ok()?;
    let keywords = arguments.into_iter().map(|(name, value)| (name, value.into())).collect();
    Some(Call { function: tool, arguments: vec![], keywords })
}
