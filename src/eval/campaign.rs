//! Puts many independent problems to one model: several at once, and never paying twice for a reply.

use std::{
    fs,
    path::Path,
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
    thread,
};

use anyhow::{Context, Result, bail};
use sha2::{Digest, Sha256};

use crate::{
    fault::{self, Fault, FaultKind},
    model::{Cached, Choice, Model, Progress, Reply, Request},
    setup::{Resources, Settings},
    stop::Stop,
    sync::lock,
    trace::{Event, Observer},
};

const JOBS_FOR_A_SERVER: u16 = 4;
/// One request can fail for being too long. This many in a row mean that the model is gone.
const MOST_FAILURES_IN_A_ROW: usize = 3;

pub(super) struct Campaign<'a> {
    pub settings: &'a Settings,
    /// Where the replies are kept.
    pub folder: &'a Path,
    pub jobs: Option<u16>,
    /// Sees one-time work only.
    pub observer: Observer<'a>,
    pub stop: &'a Stop,
}

enum WorkerMessage<T> {
    Event(Event),
    Solved(usize, Result<T>),
}

impl Campaign<'_> {
    /// The results in the order of `problems`, or `None` after a stop.
    pub fn run<P: Sync, T: Send>(
        &self,
        problems: &[P],
        solve: impl Fn(&P, Resources, Observer, &Stop) -> Result<T> + Sync,
        progress: impl Fn(&T),
    ) -> Result<Option<Vec<T>>> {
        let (stop, mut resources) = (self.stop.child(), Resources::load(self.settings)?);
        let model = resources.model.take().context("a benchmark needs a model; choose one with --model")?;
        let guard = Arc::new(Guard { model, stop: stop.clone(), failures: Mutex::default() });
        let resources =
            Resources { model: Some(Arc::new(self.cached(guard.clone())?)), journal: None, ..resources };

        let (next, (sender, messages)) = (AtomicUsize::new(0), mpsc::channel());
        let work = |sender: mpsc::Sender<WorkerMessage<T>>| {
            let observer = |event: Event| {
                if matches!(event, Event::Preparing { .. }) {
                    sender.send(WorkerMessage::Event(event)).ok();
                }
            };
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(problem) = problems.get(index) else { return };
                let result = solve(problem, resources.clone(), &observer, &stop);
                if stop.is_raised() || sender.send(WorkerMessage::Solved(index, result)).is_err() {
                    return;
                }
            }
        };
        let mut results = thread::scope(|scope| {
            for sender in vec![sender; self.jobs().into()] {
                scope.spawn(|| work(sender));
            }
            let mut results = Vec::new();
            for message in messages {
                match message {
                    WorkerMessage::Event(event) => (self.observer)(event),
                    WorkerMessage::Solved(index, result) => {
                        results.push((index, result.inspect(&progress).inspect_err(|_| stop.raise())?))
                    }
                }
            }
            anyhow::Ok(results)
        })?;

        if self.stop.is_raised() {
            return Ok(None);
        }
        // A short run can end before the guard has lost patience.
        if let Some(fault) = lock(&guard.failures).last() {
            bail!("{fault}. The same command goes on from here");
        }
        results.sort_by_key(|(index, _)| *index);
        Ok(Some(results.into_iter().map(|(_, result)| result).collect()))
    }

    fn jobs(&self) -> u16 {
        let is_served = matches!(self.settings.model.parse(), Ok(Choice::Server(_)));
        self.jobs.unwrap_or(if is_served { JOBS_FOR_A_SERVER } else { 1 }).max(1)
    }

    fn cached(&self, model: Arc<dyn Model>) -> Result<Cached> {
        let owner = Sha256::digest(format!("{} {}", self.settings.model_label(), self.settings.seed));
        fs::create_dir_all(self.folder)
            .and_then(|()| Cached::open(model, &self.folder.join(format!("replies-{owner:.12x}.jsonl"))))
            .with_context(|| format!("cannot write in {}", self.folder.display()))
    }
}

/// Ends the campaign when the model is gone, so that its absence is not scored as wrong answers.
struct Guard {
    model: Arc<dyn Model>,
    stop: Stop,
    /// Since the last reply.
    failures: Mutex<Vec<Fault>>,
}

impl Model for Guard {
    fn may_see(&self) -> bool {
        self.model.may_see()
    }

    fn complete(
        &self,
        request: &Request,
        progress: &mut dyn FnMut(Progress),
        stop: &Stop,
    ) -> fault::Result<Reply> {
        let reply = self.model.complete(request, progress, stop);
        let failures = &mut *lock(&self.failures);
        match &reply {
            _ if self.stop.is_raised() => {}
            Ok(_) => failures.clear(),
            Err(fault) if fault.kind == FaultKind::Model => failures.push(fault.clone()),
            Err(_) => {}
        }
        if failures.len() >= MOST_FAILURES_IN_A_ROW {
            self.stop.raise();
        }
        reply
    }
}
