//! One command on behalf of the client. Its prompts go to the client's user and never to its model.

use std::{sync::Arc, time::Duration};

use rmcp::{
    ErrorData, RoleServer,
    model::{
        CallToolResult, ContentBlock, ElicitRequest, ElicitRequestParams, ElicitationSchema, InputRequest,
        InputRequiredResult, InputResponses, ProtocolVersion,
    },
    service::RequestContext,
};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{Reply, Server, tasks::Kept};
use crate::{
    agent::{Order, Outcome, Status, Verdict},
    dispatch::{Dispatcher, Notification, Prompt, PromptKind, Response, Submission},
    fault::Fault,
    stop::Stop,
    sync::lock,
    trace::Event,
};

const NOBODY: &str =
    "this MCP client cannot ask its user; answer questions with `replies`, and approve plans in the console";

/// Common clients cancel a call after 60 s, and a cancel halts the arm. So none lasts longer than this.
const LONGEST_CALL: Duration = Duration::from_secs(45);

/// Dropping it stops its command.
pub struct ClientCommand {
    stop: Stop,
    inbox: mpsc::UnboundedReceiver<Notification>,
}

impl ClientCommand {
    pub fn submit(dispatcher: &Dispatcher, order: Order, replies: Vec<String>) -> Self {
        let (stop, (sender, inbox), is_glance) =
            (Stop::default(), mpsc::unbounded_channel(), order == Order::glance());
        let client = move |notification: &Notification| {
            if !matches!(notification, Notification::Event(event) if !(is_glance && matches!(event, Event::Seen { .. })))
            {
                sender.send(notification.clone()).ok();
            }
        };
        dispatcher.submit(Submission { order, stop: stop.clone(), replies, client: Some(Arc::new(client)) });
        Self { stop, inbox }
    }

    pub async fn next(&mut self) -> Notification {
        self.inbox.recv().await.unwrap_or_else(|| Notification::Ended(Outcome::never_run(Fault::stopped())))
    }
}

impl Drop for ClientCommand {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

/// A tool call. One that has `state` repeats an earlier call, and brings what that one asked for.
pub struct Call {
    pub context: RequestContext<RoleServer>,
    pub state: Option<String>,
    pub responses: Option<InputResponses>,
}

impl Server {
    pub(super) async fn carry_out(&self, order: Order, replies: Vec<String>, call: Call) -> Reply {
        let (number, command) = match self.unpark(&call)? {
            Some(parked) => parked,
            None => {
                (lock(&self.tasks).next_number(), ClientCommand::submit(&self.dispatcher, order, replies))
            }
        };
        self.attend(number, command, call.context).await
    }

    pub(super) async fn fetch(&self, number: Option<u64>, call: Call) -> Reply {
        let parked = self.unpark(&call)?.map(|(number, command)| (number, Kept::Running(command)));
        match parked.or_else(|| lock(&self.tasks).take(number)) {
            Some((number, Kept::Running(command))) => self.attend(number, command, call.context).await,
            Some((number, Kept::Ended(outcome))) => Ok(self.conclude(number, *outcome).into()),
            None => {
                let text = "there is no such task, or another call waits for it";
                Ok(CallToolResult::error(vec![ContentBlock::text(text)]).into())
            }
        }
    }

    /// Sees to a command's prompts until it ends, or the call has lasted long enough.
    async fn attend(
        &self,
        number: u64,
        mut command: ClientCommand,
        context: RequestContext<RoleServer>,
    ) -> Reply {
        let deadline = tokio::time::Instant::now() + LONGEST_CALL;
        let can_ask =
            context.client_capabilities().and_then(|it| it.elicitation).is_some_and(|it| it.supports_form());
        let asks_by_result = context
            .protocol_version()
            .is_some_and(|it| it.as_str() >= ProtocolVersion::V_2026_07_28.as_str());
        loop {
            let notification = tokio::select! {
                () = context.ct.cancelled() => {
                    // `result` can still tell what was moved.
                    command.stop.raise();
                    lock(&self.tasks).keep(number, Kept::Running(command));
                    return Err(ErrorData::internal_error("cancelled", None));
                }
                () = tokio::time::sleep_until(deadline) => {
                    lock(&self.tasks).keep(number, Kept::Running(command));
                    let message = "The task has not ended, and goes on. Call `result` until it has, or `stop`.";
                    let running = json!({"status": "running", "task": number, "message": message});
                    return Ok(CallToolResult::structured(running).into());
                }
                notification = command.next() => notification,
            };
            match notification {
                Notification::Ended(outcome) | Notification::TurnedAway(outcome) => {
                    return Ok(self.conclude(number, outcome).into());
                }
                // It may have been answered elsewhere between two calls.
                Notification::Opened(prompt)
                    if self.dispatcher.prompt().is_none_or(|open| open.id != prompt.id) => {}
                Notification::Opened(prompt) if can_ask && asks_by_result => {
                    let request = InputRequest::Elicitation(ElicitRequest::new(form(&prompt)));
                    *lock(&self.parked) = Some((prompt.id.clone(), number, command));
                    return Ok(InputRequiredResult::new(
                        Some([(prompt.id.clone(), request)].into()),
                        Some(prompt.id),
                    )
                    .into());
                }
                Notification::Opened(prompt) if can_ask => {
                    let (dispatcher, peer) = (self.dispatcher.clone(), context.peer.clone());
                    tokio::spawn(async move {
                        let filled =
                            peer.create_elicitation(form(&prompt)).await.map_or(Value::Null, |it| json!(it));
                        dispatcher.respond(&prompt.id, response(prompt.kind, &filled));
                    });
                }
                Notification::Opened(prompt) if !self.is_attended => {
                    self.dispatcher.respond(&prompt.id, Response::Silence(NOBODY.into()));
                }
                _ => {}
            }
        }
    }

    fn conclude(&self, number: u64, outcome: Outcome) -> CallToolResult {
        let result = result(&outcome);
        lock(&self.tasks).keep(number, Kept::Ended(Box::new(outcome)));
        result
    }

    /// The command that the call brings an answer for, if it brings one.
    fn unpark(
        &self,
        Call { state, responses, .. }: &Call,
    ) -> Result<Option<(u64, ClientCommand)>, ErrorData> {
        let Some(id) = state else { return Ok(None) };
        let parked = lock(&self.parked).take_if(|(parked, ..)| parked == id);
        let (_, number, command) =
            parked.ok_or_else(|| ErrorData::invalid_params("no command waits for this answer", None))?;
        if let Some(prompt) = self.dispatcher.prompt() {
            let filled = responses.as_ref().and_then(|it| it.get(id)).unwrap_or(&Value::Null);
            self.dispatcher.respond(id, response(prompt.kind, filled));
        }
        Ok(Some((number, command)))
    }
}

pub fn result(outcome: &Outcome) -> CallToolResult {
    match outcome.status {
        Status::Done => CallToolResult::structured(json!(outcome)),
        _ => CallToolResult::structured_error(json!(outcome)),
    }
}

fn form(prompt: &Prompt) -> ElicitRequestParams {
    let schema = match prompt.kind {
        PromptKind::Question => ElicitationSchema::builder().required_string("reply"),
        PromptKind::Approval => ElicitationSchema::builder().required_bool("approve"),
    };
    let steps: String =
        prompt.steps.iter().zip(1..).map(|(step, number)| format!("\n{number}. {step}")).collect();
    let message = format!("{}{steps}", prompt.text);
    ElicitRequestParams::FormElicitationParams {
        meta: None,
        message,
        requested_schema: schema.build_unchecked(),
    }
}

fn response(kind: PromptKind, filled: &Value) -> Response {
    let content = if filled["action"] == "accept" { &filled["content"] } else { &Value::Null };
    match (kind, content["reply"].as_str()) {
        (PromptKind::Approval, _) => Response::Verdict(Verdict::Decision(content["approve"] == true)),
        (PromptKind::Question, Some(reply)) => Response::Reply(reply.into()),
        (PromptKind::Question, None) => Response::Silence("the client's user gave no reply".into()),
    }
}
