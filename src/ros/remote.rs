//! A running node, as its client sees it.

use std::{
    ops::ControlFlow,
    sync::{Arc, Mutex, mpsc},
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use r2r::{
    QosProfile,
    coc_arm_msgs::{
        action::RunCommand,
        msg::{self, State},
        srv::Respond,
    },
    std_msgs,
    std_srvs::srv::Trigger,
};

use super::graph::{
    ActionClient, Client, LATCHED, Message, NodeHandle, Publisher, SentGoal, Service, lock, poll, wire_text,
};
use crate::{
    dispatch::{Prompt, PromptKind},
    stop::Stop,
    trace::Event,
};

/// How long a node is given to be discovered, or to answer. DDS announces it every 3 s.
const PATIENCE: Duration = Duration::from_secs(5);
/// Further events are dropped while nobody reads them.
const MOST_EVENTS: usize = 10_000;

pub struct RemoteNode {
    pub name: String,
    /// Its trace. None stands for the end of a command.
    pub events: Mutex<mpsc::Receiver<Option<Event>>>,
    handle: NodeHandle,
    action: ActionClient<RunCommand::Action>,
    stop: Client<Trigger::Service>,
    resume: Client<Trigger::Service>,
    respond: Client<Respond::Service>,
    correction: Publisher<std_msgs::msg::String>,
    state: Arc<Mutex<Option<State>>>,
    prompt: Arc<Mutex<Option<msg::Prompt>>>,
}

/// How a command ended.
pub struct Ending {
    pub message: String,
    pub answer: serde_json::Value,
}

/// A command on its way. Dropping it cancels it.
pub struct Sent<'a>(SentGoal<'a, RunCommand::Action>);

impl Sent<'_> {
    pub fn ending(&mut self) -> Option<Ending> {
        let (_, result) = self.0.result()?;
        let mut outcome: serde_json::Value = serde_json::from_str(&result.result_json).unwrap_or_default();
        Some(Ending {
            message: result.message,
            answer: outcome.get_mut("answer").map(|it| it.take()).unwrap_or_default(),
        })
    }
}

impl RemoteNode {
    /// The node of that name, or else the only one.
    pub fn find(wanted: Option<&str>) -> Result<Self> {
        let handle = NodeHandle::open(&format!("coc_attach_{}", std::process::id()))?;
        choose(&handle, wanted).and_then(|name| Self::connect(&handle, name)).inspect_err(|_| handle.close())
    }

    fn connect(handle: &NodeHandle, name: String) -> Result<Self> {
        let (sender, events) = mpsc::sync_channel(MOST_EVENTS);
        let trace = move |std_msgs::msg::String { data }| {
            let json: serde_json::Value = serde_json::from_str(&data).unwrap_or_default();
            let event =
                if json["event"] == "outcome" { Ok(None) } else { serde_json::from_value(json).map(Some) };
            event.into_iter().for_each(|event| drop(sender.try_send(event)));
            ControlFlow::Continue(())
        };
        handle.subscribe(&format!("{name}/trace"), QosProfile::default().keep_last(1000), trace)?;
        let node = Self {
            events: Mutex::new(events),
            handle: handle.clone(),
            action: ActionClient::new(handle, &format!("{name}/run_command"))?,
            stop: Client::new(handle, &format!("{name}/stop"))?,
            resume: Client::new(handle, &format!("{name}/resume"))?,
            respond: Client::new(handle, &format!("{name}/respond"))?,
            correction: handle.publisher(&format!("{name}/correction"), QosProfile::default())?,
            prompt: latest(handle, &format!("{name}/prompt"))?,
            state: latest(handle, &format!("{name}/state"))?,
            name,
        };
        let is_ready = || Ok((node.is_there() && lock(&node.state).is_some()).then_some(()));
        ensure!(poll(&Stop::default(), PATIENCE, is_ready)?.is_some(), "{} does not answer", node.name);
        Ok(node)
    }

    /// Whether a command could be given, and stopped.
    pub fn is_there(&self) -> bool {
        let is_there = self.action.is_available() && self.stop.is_available();
        if !is_there {
            lock(&self.prompt).take();
        }
        is_there
    }

    pub fn is_busy(&self) -> bool {
        lock(&self.state)
            .as_ref()
            .is_some_and(|it| [State::WAITING as u8, State::MOVING as u8].contains(&it.state))
    }

    /// Its state, in words.
    pub fn describe(&self) -> String {
        let State { state, holding, message } = lock(&self.state).clone().unwrap_or_default();
        let doing = match state {
            _ if state == State::STOPPED as u8 => "is stopped until you type \"resume\"".into(),
            _ if state == State::FAULTED as u8 => format!("has a fault: {message}"),
            _ if state == State::IDLE as u8 => "is idle".into(),
            _ => "is at work".to_owned(),
        };
        let load = if holding.is_empty() { String::new() } else { format!(", and holds the {holding}") };
        format!("{} {doing}{load}.", self.name)
    }

    /// The open question or plan.
    pub fn prompt(&self) -> Option<Prompt> {
        let msg::Prompt { id, kind, text, steps } = lock(&self.prompt).clone()?;
        let kinds = [
            (msg::Prompt::QUESTION as u8, PromptKind::Question),
            (msg::Prompt::APPROVAL as u8, PromptKind::Approval),
        ];
        let (_, kind) = kinds.into_iter().find(|(code, _)| *code == kind)?;
        Some(Prompt { id, kind, text, steps, opened: std::time::Instant::now() })
    }

    pub fn command(&self, command: &str) -> Sent<'_> {
        Sent(self.action.send(RunCommand::Goal { command: wire_text(command), ..Default::default() }))
    }

    pub fn respond(&self, id: &str, text: &str, approve: bool) -> Result<()> {
        let response =
            call(&self.respond, &Respond::Request { id: id.into(), text: wire_text(text), approve })?;
        ensure!(response.accepted, "that has been answered elsewhere, or has run out of time");
        Ok(())
    }

    /// The trace tells what comes of it.
    pub fn correct(&self, words: &str) {
        self.correction.publish(&std_msgs::msg::String { data: wire_text(words) });
    }

    pub fn stop(&self) -> Result<String> {
        Ok(call(&self.stop, &Trigger::Request {})?.message)
    }

    pub fn resume(&self) -> Result<String> {
        Ok(call(&self.resume, &Trigger::Request {})?.message)
    }
}

impl Drop for RemoteNode {
    fn drop(&mut self) {
        self.handle.close();
    }
}

fn choose(handle: &NodeHandle, wanted: Option<&str>) -> Result<String> {
    let nodes = || -> Vec<String> {
        let topics = handle.topics().unwrap_or_default().into_iter();
        let states = topics
            .filter(|(topic, kind)| kind == "coc_arm_msgs/msg/State" && !handle.publishers(topic).is_empty());
        states.filter_map(|(topic, _)| Some(topic.strip_suffix("/state")?.to_owned())).collect()
    };
    let wanted = wanted.map(|name| format!("/{}", name.trim_matches('/')));
    let is_wanted = |name: &String| wanted.as_ref().is_none_or(|wanted| wanted == name);
    // The first node to be heard of need not be the only one.
    poll(&Stop::default(), PATIENCE, || Ok(wanted.as_ref().filter(|name| nodes().contains(name))))?;
    let nodes = nodes();
    match nodes.iter().filter(|name| is_wanted(name)).collect::<Vec<_>>()[..] {
        [only] => Ok(only.clone()),
        _ if nodes.is_empty() => bail!("no coc node is running; is ROS_DOMAIN_ID the node's?"),
        _ => bail!("name one of these nodes, as in `coc attach {}`: {}", nodes[0], nodes.join(", ")),
    }
}

fn latest<T: Message>(handle: &NodeHandle, topic: &str) -> Result<Arc<Mutex<Option<T>>>> {
    let latest = Arc::<Mutex<_>>::default();
    let shared = latest.clone();
    handle.subscribe(topic, LATCHED, move |message| {
        *lock(&shared) = Some(message);
        ControlFlow::Continue(())
    })?;
    Ok(latest)
}

fn call<S: Service>(client: &Client<S>, request: &S::Request) -> Result<S::Response> {
    let mut pending = client.request(request);
    poll(&Stop::default(), PATIENCE, || Ok(pending.take()))?
        .with_context(|| format!("{} does not answer", client.name()))
}
