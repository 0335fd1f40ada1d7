//! One command's use of the model: counted, limited, and shown.

use std::cell::Cell;

use crate::{
    fault::{FaultKind, Result},
    model::{Model, Progress, Reply, Request},
    stop::Stop,
    trace::{Event, Observer},
};

/// The way to the model for one command.
pub struct MeteredModel<'a> {
    model: Option<&'a dyn Model>,
    limit: u32,
    requests: Cell<u32>,
    /// Those that no longer count against the limit.
    earlier: Cell<u32>,
    observer: Observer<'a>,
    stop: &'a Stop,
}

impl<'a> MeteredModel<'a> {
    /// Allows `limit` requests.
    pub fn new(model: Option<&'a dyn Model>, limit: u32, observer: Observer<'a>, stop: &'a Stop) -> Self {
        Self { model, limit, requests: Cell::new(0), earlier: Cell::new(0), observer, stop }
    }

    /// How many have been made.
    pub fn requests(&self) -> u32 {
        self.requests.get()
    }

    /// Grants the limit again.
    pub fn renew(&self) {
        self.earlier.set(self.requests());
    }

    /// Whether there is a model to ask.
    pub fn has_model(&self) -> bool {
        self.model.is_some()
    }

    pub(super) fn may_see(&self) -> bool {
        self.model.is_some_and(Model::may_see)
    }

    /// Adds to the command's stream of events.
    pub(super) fn show(&self, event: Event) {
        (self.observer)(event);
    }

    /// Sends a request. If `is_program`, the reply is shown as it is written.
    pub(crate) fn complete(&self, request: &Request, is_program: bool) -> Result<Reply> {
        let model = self
            .model
            .ok_or_else(|| FaultKind::Model.because("there is no model; choose one with --model"))?;
        if self.requests() - self.earlier.get() >= self.limit {
            return Err(FaultKind::Limit
                .because(format!("the command needs more than {} requests to the model", self.limit)));
        }
        self.requests.set(self.requests() + 1);
        let mut report = |progress: Progress| match progress {
            Progress::Text(text) if is_program => (self.observer)(Event::Writing { text: text.to_owned() }),
            Progress::Text(_) => {}
            Progress::Preparing { task, done, total } => {
                (self.observer)(Event::Preparing { task: task.to_owned(), done, total })
            }
        };
        model.complete(request, &mut report, self.stop)
    }
}
