//! What the page shows of the dispatcher now.

use std::sync::Mutex;

use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::watch;

use super::entry;
use crate::{
    agent::{Order, Outcome},
    dispatch::{Dispatcher, Notification},
    sync::lock,
    trace::{Event, Phase},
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
    objects: Value,
    preparing: Value,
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
        let State { run, entries, objects, preparing, notice, .. } = &*lock(&self.state);
        let kept =
            mark.entries.filter(|count| mark.run == Some(*run) && *count <= entries.len()).unwrap_or(0);
        json!({
            "version": 1, "revision": revision, "run": run, "kept": kept, "entries": entries[kept..],
            "objects": objects, "preparing": preparing, "notice": notice,
            "prompt": prompt, "is_busy": is_busy, "hindrance": stop_cause,
        })
    }
}

impl State {
    fn hear(&mut self, notification: &Notification) {
        self.preparing = Value::Null;
        match notification {
            Notification::Began(order) => {
                (self.is_glancing, self.notice) = (*order == Order::glance(), None);
                if !self.is_glancing {
                    (self.run, self.entries) = (self.run + 1, vec![entry::began(order)]);
                }
            }
            Notification::Event(event) => self.show(event),
            Notification::Ended(outcome) if !self.is_glancing => {
                self.entries.push(entry::outcome(json!(outcome)))
            }
            Notification::Ended(Outcome { error, .. }) | Notification::TurnedAway(Outcome { error, .. }) => {
                self.notice = error.as_ref().map(|fault| fault.message.clone());
            }
            Notification::Notice(text) => self.notice = Some(text.clone()),
            Notification::Opened(_) | Notification::Closed(_) | Notification::Stopped => {}
        }
    }

    fn show(&mut self, event: &Event) {
        match event {
            Event::Seen { objects, .. } => self.objects = json!(objects),
            Event::Preparing { .. } => self.preparing = json!(event),
            Event::Warning { text } => self.notice = Some(text.clone()),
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
