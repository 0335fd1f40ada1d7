//! Questions and approvals, over `~/prompt` and `~/respond`.

use std::sync::Arc;

use anyhow::Result;
use r2r::{
    LogSeverity,
    coc_arm_msgs::{msg, srv::Respond},
};

use crate::{
    agent::Verdict,
    dispatch::{Dispatcher, Notification, Prompt, PromptKind, Response},
    ros::graph::{LATCHED, NodeHandle, wire_text},
};

pub fn offer(handle: &NodeHandle, dispatcher: &Arc<Dispatcher>) -> Result<()> {
    let (publisher, log) = (handle.publisher("~/prompt", LATCHED)?, handle.clone());
    dispatcher.watch(move |notification| match notification {
        Notification::Opened(prompt) => {
            let Prompt { id, text, steps, .. } = prompt;
            let listed: String = steps.iter().map(|step| format!("\n  {step}")).collect();
            let respond = log.resolve("~/respond");
            log.log(LogSeverity::Info, format!("{text}{listed}\nAnswer {respond} with the id '{id}'."));
            publisher.publish(&message(prompt));
        }
        Notification::Closed(id) => publisher.publish(&msg::Prompt { id: id.clone(), ..Default::default() }),
        _ => {}
    });
    let dispatcher = dispatcher.clone();
    handle.serve::<Respond::Service>("~/respond", move |Respond::Request { id, text, approve }| {
        let accepted = dispatcher.respond(id, Response::Reply(text.clone()))
            || dispatcher.respond(id, Response::Verdict(Verdict::Decision(*approve)));
        let refusal = format!("the node is not waiting for an answer to '{id}'");
        Respond::Response { accepted, message: if accepted { String::new() } else { refusal } }
    })
}

fn message(prompt: &Prompt) -> msg::Prompt {
    msg::Prompt {
        id: prompt.id.clone(),
        kind: match prompt.kind {
            PromptKind::Question => msg::Prompt::QUESTION as u8,
            PromptKind::Approval => msg::Prompt::APPROVAL as u8,
        },
        text: wire_text(&prompt.text),
        steps: prompt.steps.iter().map(wire_text).collect(),
    }
}
