//! The way in for MCP clients, over standard input and output.

mod command;
mod input;
mod tasks;

use std::{
    sync::{Arc, Mutex},
    thread,
};

use base64::{Engine, prelude::BASE64_STANDARD};
use rmcp::{
    ErrorData, RoleServer, ServerHandler, ServiceExt,
    handler::server::{
        router::tool::ToolRouter,
        tool::{InputResponses, RequestState},
        wrapper::Parameters,
    },
    model::{
        CallToolResponse, CallToolResult, ContentBlock, Implementation, ServerCapabilities, ServerConfig,
    },
    schemars::{self, JsonSchema},
    service::RequestContext,
    tool, tool_handler, tool_router,
};
use serde::Deserialize;
use serde_json::json;

use self::{
    command::{Call, ClientCommand},
    input::Input,
    tasks::Tasks,
};
use crate::{
    agent::{Arguments, Order, Task},
    dispatch::{Dispatcher, Notification, PromptKind},
    perception,
    setup::Settings,
    skills::{self, SiteSkills},
    stop::Stop,
    trace::Event,
    world::{Frame, Object, World, pictures},
};

/// Serves one client on a thread of its own, and raises `end` when the client leaves. `is_attended` says
/// that a person can answer prompts in another way than through the client.
pub fn serve(
    dispatcher: &Arc<Dispatcher>,
    settings: &Settings,
    is_attended: bool,
    end: &Stop,
) -> anyhow::Result<()> {
    let (dispatcher, end) = (dispatcher.clone(), end.clone());
    let instructions = instructions(&settings.load_skills()?);
    let server = Server {
        dispatcher,
        instructions,
        is_attended,
        parked: Mutex::default(),
        tasks: Mutex::new(Tasks::new()),
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    thread::Builder::new().name("mcp".into()).spawn(move || {
        runtime.block_on(async {
            if let Ok(service) = server.serve((Input::new(end.clone()), tokio::io::stdout())).await {
                service.waiting().await.ok();
            }
        });
        end.raise();
    })?;
    Ok(())
}

struct Server {
    dispatcher: Arc<Dispatcher>,
    instructions: String,
    is_attended: bool,
    /// The command that waits for the client to call again with an answer, with its prompt's id and its number.
    parked: Mutex<Option<(String, u64, ClientCommand)>>,
    tasks: Mutex<Tasks<ClientCommand>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Command {
    /// What to do, in any words.
    command: String,
    /// Answers to the robot's questions, in order. They never approve a plan.
    #[serde(default)]
    replies: Vec<String>,
    /// Data that the program has as the dict `arguments`.
    #[serde(default)]
    arguments: Arguments,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Program {
    /// Python that uses the functions in the description of `run_program`.
    program: String,
    /// Answers to the program's questions, in order. They never approve a plan.
    #[serde(default)]
    replies: Vec<String>,
    /// Data that the program has as the dict `arguments`.
    #[serde(default)]
    arguments: Arguments,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Either {
    /// What to do, in any words. Give this or `program`.
    command: Option<String>,
    /// Python that uses the functions in the description of `run_program`.
    program: Option<String>,
    /// Answers to the robot's questions, in order.
    #[serde(default)]
    replies: Vec<String>,
    /// Data that the program has as the dict `arguments`.
    #[serde(default)]
    arguments: Arguments,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Which {
    /// Its number; by default the latest.
    task: Option<u64>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Correction {
    /// What to change, in any words.
    correction: String,
}

type Reply = Result<CallToolResponse, ErrorData>;

#[tool_router]
impl Server {
    /// Lists the objects on the table, with the camera's picture. Nothing moves.
    #[tool(annotations(read_only_hint = true))]
    async fn look(&self) -> CallToolResult {
        let mut command = ClientCommand::submit(&self.dispatcher, Order::glance(), Vec::new());
        loop {
            match command.next().await {
                Notification::Event(Event::Seen { objects, frame }) => {
                    // The dispatcher is free again only once the glance has ended.
                    while !matches!(command.next().await, Notification::Ended(_)) {}
                    return sight(objects, &frame);
                }
                Notification::Ended(outcome) | Notification::TurnedAway(outcome) => {
                    return command::result(&outcome);
                }
                _ => {}
            }
        }
    }

    /// Like `look`, for a client that does not show its picture. Nothing moves.
    #[tool(annotations(read_only_hint = true))]
    async fn picture(&self) -> CallToolResult {
        // Some clients drop the picture from a result that has structured content.
        let mut result = self.look().await;
        result.structured_content = None;
        result
    }

    /// Plans a command or a program in full, and returns the steps in `dry_run.plan`. Nothing moves.
    #[tool(annotations(read_only_hint = true))]
    async fn rehearse(
        &self,
        Parameters(given): Parameters<Either>,
        context: RequestContext<RoleServer>,
    ) -> Reply {
        let task = match (given.command, given.program) {
            (Some(command), None) => Task::Command(command),
            (None, Some(program)) => Task::Program(program),
            _ => {
                return Ok(CallToolResult::error(vec![ContentBlock::text(
                    "give either `command` or `program`",
                )])
                .into());
            }
        };
        let call = Call { context, state: None, responses: None };
        self.carry_out(
            Order { dry_run: true, arguments: given.arguments, ..Order::new(task) },
            given.replies,
            call,
        )
        .await
    }

    /// Has the robot's own model write a program for a command, rehearses it, and moves the arm.
    #[tool(annotations(destructive_hint = true))]
    async fn run_command(
        &self,
        Parameters(Command { command, replies, arguments }): Parameters<Command>,
        RequestState(state): RequestState,
        InputResponses(responses): InputResponses,
        context: RequestContext<RoleServer>,
    ) -> Reply {
        self.carry_out(
            Order { arguments, ..Order::new(Task::Command(command)) },
            replies,
            Call { context, state, responses },
        )
        .await
    }

    /// Rehearses a Python program in the sandbox, and moves the arm if all of it can be done.
    #[tool(annotations(destructive_hint = true))]
    async fn run_program(
        &self,
        Parameters(Program { program, replies, arguments }): Parameters<Program>,
        RequestState(state): RequestState,
        InputResponses(responses): InputResponses,
        context: RequestContext<RoleServer>,
    ) -> Reply {
        self.carry_out(
            Order { arguments, ..Order::new(Task::Program(program)) },
            replies,
            Call { context, state, responses },
        )
        .await
    }

    /// Waits for a task whose status was `running`, and returns its result, or `running` again after 45 seconds.
    /// It also gives the result of a task that has ended.
    #[tool(annotations(read_only_hint = true))]
    async fn result(
        &self,
        Parameters(Which { task }): Parameters<Which>,
        RequestState(state): RequestState,
        InputResponses(responses): InputResponses,
        context: RequestContext<RoleServer>,
    ) -> Reply {
        self.fetch(task, Call { context, state, responses }).await
    }

    /// Corrects the task of `run_command` while it runs, as in "No, the other bin". The arm pauses, and goes on with
    /// a new plan. Nothing is done twice. The task's own result tells what came of it.
    #[tool(annotations(destructive_hint = true))]
    fn correct(&self, Parameters(Correction { correction }): Parameters<Correction>) -> CallToolResult {
        // Questions are for the client's user, and not for its model.
        let corrected = match self.dispatcher.prompt().filter(|it| it.kind == PromptKind::Question) {
            Some(question) => Err(format!("the robot waits for its user to answer: {}", question.text)),
            None => self.dispatcher.correct(&correction).map_err(|fault| fault.message),
        };
        match corrected {
            Ok(()) => CallToolResult::structured(json!({"status": "running"})),
            Err(cause) => CallToolResult::error(vec![ContentBlock::text(cause)]),
        }
    }

    /// Halts the arm at once, keeping its grip, and ends the running command.
    #[tool(annotations(destructive_hint = false, idempotent_hint = true))]
    fn stop(&self) -> CallToolResult {
        let was_busy = self.dispatcher.is_busy();
        self.dispatcher.stop();
        CallToolResult::structured(json!({"was_busy": was_busy}))
    }
}

impl Server {
    /// Some clients ignore a server's instructions, so `run_program` repeats them.
    fn tools(&self) -> ToolRouter<Self> {
        let mut tools = Self::tool_router();
        if let Some(text) = tools.map.get_mut("run_program").and_then(|it| it.attr.description.as_mut()) {
            *text = format!("{text}\n{}", self.instructions).into();
        }
        tools
    }
}

fn instructions(site: &SiteSkills) -> String {
    format!(
        "A robot arm at a table. Lengths are in metres: x away from the arm, y to its left, z up. Only the \
         `motions` of a result really happened. While a status is `running`, call `result`. A program may call:\n{}{}",
        skills::api_text(),
        site.api_text()
    )
}

#[tool_handler(router = self.tools())]
impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new(env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION")))
            .with_instructions(&self.instructions)
    }
}

fn sight(objects: Vec<Object>, frame: &Frame) -> CallToolResult {
    let picture = perception::annotate(frame, &objects)
        .ok()
        .and_then(|color| pictures::encode_color(&frame.intrinsics, &color).ok());
    let world = World { objects, ..World::default() };
    let describe = |object: &Object| {
        let Object { name, color, body, .. } = object;
        json!({
            "name": name, "color": color, "position": body.position, "size": body.size,
            "support": world.support_name(object), "is_container": body.shape.is_container(),
        })
    };
    let mut result = CallToolResult::structured(
        json!({"objects": world.objects.iter().map(describe).collect::<Vec<_>>()}),
    );
    result.content.extend(picture.map(|png| ContentBlock::image(BASE64_STANDARD.encode(png), "image/png")));
    result
}
