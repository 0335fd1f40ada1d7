//! What the page shows of the dispatcher now.

use std::sync::Mutex;

use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::watch;

use super::entry;
use crate::{
    agent::{Order, Outcome},
    dispatch::{Dispatcher, Notification},
    fault::Fault,
    sync::lock,
    trace::{Event, Phase},
    world::Object,
};

/// Past this many entries in one run, those for single lines and words are left out.
const MOST_DETAILS: usize = 10_000;

pub struct Board {
    state: Mutex<State>,
    /// Counts the changes.
    revision: watch::Sender<u64>,
}

#[derive(Default)]
struct State {
    /// Counts the commands. The entries are those of the last.
    run: u64,
    entries: Vec<Value>,
    is_glancing: bool,
    is_running: bool,
    objects: Vec<Object>,
    holding: Option<String>,
    phase: Option<Phase>,
    preparing: Option<Event>,
    notice: Option<String>,
}

/// How much a page has already.
#[derive(Deserialize)]
pub struct Mark {
    revision: Option<u64>,
    run: Option<u64>,
    entries: Option<usize>,
}

impl Board {
    pub fn new() -> Self {
        Self { state: Mutex::default(), revision: watch::Sender::new(0) }
    }

    pub fn hear(&self, notification: &Notification) {
        lock(&self.state).hear(notification);
        self.revision.send_modify(|revision| *revision += 1);
    }

    /// Resolves once there is something that the page lacks.
    pub async fn changed(&self, mark: &Mark) {
        self.revision.subscribe().wait_for(|revision| Some(*revision) != mark.revision).await.ok();
    }

    /// `entries` follow the first `kept` of those that the page has.
    pub fn since(&self, mark: &Mark, dispatcher: &Dispatcher) -> Value {
        // Read first, so that a change made meanwhile is fetched again.
        let revision = *self.revision.borrow();
        let (prompt, is_busy, stop_cause) =
            (dispatcher.prompt(), dispatcher.is_busy(), dispatcher.stop_cause());
        let state = &*lock(&self.state);
        let State { run, entries, objects, holding, preparing, notice, .. } = state;
        let kept =
            mark.entries.filter(|count| mark.run == Some(*run) && *count <= entries.len()).unwrap_or(0);
        json!({
            "version": 1, "revision": revision, "run": run, "kept": kept, "entries": entries[kept..],
            "objects": objects, "preparing": preparing, "notice": notice,
            "prompt": prompt, "is_busy": is_busy, "hindrance": stop_cause,
            "holding": holding, "status": state.status(is_busy, prompt.is_some(), stop_cause.as_ref()),
            "is_correctable": dispatcher.is_correctable(),
        })
    }

    /// Of the objects in view.
    pub fn names(&self) -> Vec<String> {
        lock(&self.state).objects.iter().map(|object| object.name.clone()).collect()
    }
}

impl State {
    /// What the robot is doing, and what it holds.
    fn status(&self, is_busy: bool, is_waiting: bool, stop_cause: Option<&Fault>) -> Value {
        let doing = match (stop_cause, self.preparing.as_ref().and_then(Event::headline), self.phase) {
            (Some(cause), ..) => format!("Halted: {cause}"),
            (_, Some((_, progress)), _) => progress,
            _ if is_waiting => "Waiting for you".into(),
            _ if !is_busy => "Ready".into(),
            (.., None | Some(Phase::Look)) => "Looking".into(),
            (.., Some(Phase::Write)) => "Writing a program".into(),
            (.., Some(Phase::Rehearse)) => "Rehearsing".into(),
            (.., Some(Phase::Repair)) => "Repairing the program".into(),
            (.., Some(Phase::Approve | Phase::Execute)) => "Moving".into(),
        };
        let load = self.holding.as_ref().map(|name| format!(", holding the {name}")).unwrap_or_default();
        let tone = match stop_cause {
            Some(_) => "halted",
            None if is_busy || self.preparing.is_some() || self.holding.is_some() => "busy",
            None => "",
        };
        json!({"text": doing + &load, "tone": tone})
    }

    fn hear(&mut self, notification: &Notification) {
        self.preparing = None;
        if let Notification::Event(Event::Phase { phase }) = notification {
            self.phase = Some(*phase);
        }
        match notification {
            Notification::Began(order) => {
                (self.is_glancing, self.is_running) = (*order == Order::glance(), true);
                (self.notice, self.phase) = (None, None);
                if !self.is_glancing {
                    (self.run, self.entries) = (self.run + 1, vec![entry::began(order)]);
                }
            }
            Notification::Event(event) => self.show(event),
            Notification::Ended(outcome) if !self.is_glancing => {
                // Whatever was noticed meanwhile, such as that the robot was busy, is over.
                (self.notice, self.is_running) = (None, false);
                self.entries.push(entry::outcome(json!(outcome)))
            }
            Notification::Ended(Outcome { error, .. }) => {
                (self.notice, self.is_running) = (error.as_ref().map(|fault| fault.message.clone()), false);
            }
            Notification::TurnedAway(Outcome { error, .. }) => {
                self.notice = error.as_ref().map(|fault| fault.message.clone());
            }
            Notification::Notice(text) => self.notice = Some(text.clone()),
            Notification::Opened(_) | Notification::Closed(_) | Notification::Stopped => {}
        }
    }

    fn show(&mut self, event: &Event) {
        match event {
            Event::Seen { objects, .. } => self.objects.clone_from(objects),
            Event::Holding { object } => self.holding.clone_from(object),
            Event::Preparing { done, total, .. } => self.preparing = (done < total).then(|| event.clone()),
            Event::Warning { text } | Event::Said { text } if self.is_glancing || !self.is_running => {
                self.notice = Some(text.clone());
            }
            Event::Ran { .. } | Event::Printed { .. } | Event::Writing { .. }
                if self.entries.len() > MOST_DETAILS => {}
            _ if self.is_glancing => {}
            // A task that goes on would fill the memory, so the page starts again from its program.
            Event::Phase { phase: Phase::Rehearse } if self.entries.len() > MOST_DETAILS / 2 => {
                self.entries.retain(|it| it["event"] == "began" || it["event"] == "program");
                self.entries.push(entry::event(event));
                self.run += 1;
            }
            _ => self.entries.push(entry::event(event)),
        }
    }
}
