//! Where every way in meets the agent. One command runs at a time, whoever is there may answer its
//! prompts, and stop clears everything.

mod corrections;
mod prompts;
#[cfg(test)]
mod tests;

use std::{
    collections::VecDeque,
    sync::{Arc, Condvar, Mutex, PoisonError},
    time::Duration,
};

pub use corrections::is_objection;
pub use prompts::{Prompt, PromptKind, Response};

use self::prompts::{Open, RemoteOperator};
use crate::{
    agent::{Operator, Order, Outcome, Status, Task},
    fault::{Fault, FaultKind, Result},
    setup::Settings,
    stop::{Latch, Stop},
    sync::lock,
    trace::{Event, Observer},
};

/// What happens at the dispatcher.
#[derive(Clone, Debug)]
pub enum Notification {
    /// A command begins.
    Began(Order),
    /// Something happened on its way.
    Event(Event),
    /// It waits for a person.
    Opened(Prompt),
    /// It no longer waits for the prompt with this id.
    Closed(String),
    /// It has ended.
    Ended(Outcome),
    /// Another command ended without having begun.
    TurnedAway(Outcome),
    /// Somebody said stop.
    Stopped,
    /// A way in has something to tell, such as what it heard.
    Notice(String),
}

/// Is told the news, on any thread. It must not block for long.
pub type Watcher = Arc<dyn Fn(&Notification) + Send + Sync>;

/// One command.
pub struct Submission {
    /// What to do.
    pub order: Order,
    /// Ends this command alone.
    pub stop: Stop,
    /// Answers to its first questions.
    pub replies: Vec<String>,
    /// Whoever gave it, if they want its news.
    pub client: Option<Watcher>,
}

impl Submission {
    /// With no replies and no client.
    pub fn new(order: Order) -> Self {
        Self { order, stop: Stop::default(), replies: Vec::new(), client: None }
    }
}

/// Makes a stop last until somebody resumes.
pub struct StopHandle {
    /// Shared with the devices, whose faults set it too.
    pub latch: Latch,
    /// Halts the arm, whoever moves it. It must not block.
    pub halt: Box<dyn Fn() + Send + Sync>,
    /// Completes "no command runs until".
    pub remedy: String,
}

/// The queue, and the open prompt.
pub struct Dispatcher {
    /// How many commands may wait while one runs.
    capacity: usize,
    patience: Duration,
    stop_handle: Option<StopHandle>,
    state: Mutex<State>,
    arrival: Condvar,
    open: Mutex<Option<Open>>,
    watchers: Mutex<Vec<Watcher>>,
}

#[derive(Default)]
struct State {
    running: Option<Stop>,
    /// What runs is a command in words, and no dry run.
    is_correctable: bool,
    waiting: VecDeque<Submission>,
    is_closed: bool,
}

impl Dispatcher {
    /// Without a stop handle, commands are taken again straight after a stop.
    pub fn new(settings: &Settings, stop_handle: Option<StopHandle>) -> Arc<Self> {
        Arc::new(Self {
            capacity: settings.queue as usize,
            patience: Duration::from_secs_f64(settings.prompt_seconds),
            stop_handle,
            state: Mutex::default(),
            arrival: Condvar::new(),
            open: Mutex::default(),
            watchers: Mutex::default(),
        })
    }

    /// Tells `watcher` all news from now on.
    pub fn watch(&self, watcher: impl Fn(&Notification) + Send + Sync + 'static) {
        lock(&self.watchers).push(Arc::new(watcher));
    }

    /// Tells all watchers.
    pub fn notice(&self, text: impl Into<String>) {
        self.tell(None, &Notification::Notice(text.into()));
    }

    /// Shows an event that belongs to no command.
    pub fn announce(&self, event: Event) {
        self.tell(None, &Notification::Event(event));
    }

    /// Takes a command, or turns it away and tells why.
    pub fn submit(&self, submission: Submission) -> Option<Fault> {
        let mut state = lock(&self.state);
        if let Err(fault) = self.has_room(&state) {
            drop(state);
            self.refuse(&submission, fault.clone());
            return Some(fault);
        }
        state.waiting.push_back(submission);
        self.arrival.notify_one();
        None
    }

    /// Turns a command away.
    pub fn refuse(&self, submission: &Submission, fault: Fault) {
        self.tell(
            Some(submission),
            &Notification::TurnedAway(Outcome { status: Status::Refused, ..Outcome::never_run(fault) }),
        );
    }

    /// Has `run` carry out each command in turn, until the dispatcher is closed.
    pub fn work(&self, mut run: impl FnMut(&Order, &mut dyn Operator, Observer, &Stop) -> Outcome) {
        while let Some(submission) = self.next() {
            self.tell(Some(&submission), &Notification::Began(submission.order.clone()));
            let observer = |event| self.tell(Some(&submission), &Notification::Event(event));
            let outcome = run(
                &submission.order,
                &mut RemoteOperator::new(self, &submission),
                &observer,
                &submission.stop,
            );
            // The dispatcher is free before its client hears, who may send another command at once.
            let mut state = lock(&self.state);
            state.running = None;
            let dropped = self.stop_cause().map(|cause| (std::mem::take(&mut state.waiting), cause));
            drop(state);
            self.tell(Some(&submission), &Notification::Ended(outcome));
            dropped.into_iter().for_each(|(submissions, cause)| self.turn_away(submissions, &cause));
            if let Some(words) = submission.stop.take_correction() {
                self.announce(Event::late_correction(&words));
            }
        }
        // Watchers hold the dispatcher, so they would never be dropped otherwise.
        lock(&self.watchers).clear();
    }

    /// Halts the running command and drops the waiting ones.
    pub fn stop(&self) {
        let mut state = lock(&self.state);
        self.stop_handle.iter().for_each(|stop_handle| stop_handle.latch.set(Fault::stopped()));
        // The command is told first, so that it knows why its move was cancelled.
        state.running.iter().for_each(Stop::raise);
        let is_closed = state.is_closed;
        self.stop_handle.iter().filter(|_| !is_closed).for_each(|stop_handle| (stop_handle.halt)());
        let dropped = std::mem::take(&mut state.waiting);
        drop(state);
        if !is_closed {
            self.tell(None, &Notification::Stopped);
        }
        self.turn_away(dropped, &Fault::stopped());
    }

    /// Releases the stop handle, and tells why it was on. Nothing moves.
    pub fn resume(&self) -> Option<Fault> {
        let cause = self.stop_handle.as_ref()?.latch.release()?;
        self.notice(format!("resumed after: {cause}"));
        Some(cause)
    }

    /// Stops for good. Only its own command's move is halted.
    pub fn close(&self) {
        lock(&self.state).is_closed = true;
        self.stop();
        self.arrival.notify_all();
    }

    /// Ends the waiting commands whose own stop has been raised.
    pub fn sweep(&self) {
        let mut state = lock(&self.state);
        let (cancelled, waiting) = std::mem::take(&mut state.waiting)
            .into_iter()
            .partition(|submission| submission.stop.is_raised());
        state.waiting = waiting;
        drop(state);
        self.turn_away(cancelled, &Fault::stopped());
    }

    /// Whether a command runs, and how many wait.
    pub fn load(&self) -> (bool, usize) {
        let state = lock(&self.state);
        (state.running.is_some(), state.waiting.len())
    }

    /// Whether there is a command to stop.
    pub fn is_busy(&self) -> bool {
        self.load() != (false, 0)
    }

    /// Why the stop handle is on, if it is.
    pub fn stop_cause(&self) -> Option<Fault> {
        self.stop_handle.as_ref()?.latch.check().err()
    }

    fn has_room(&self, state: &State) -> Result<()> {
        if let Some((cause, stop_handle)) = self.stop_cause().zip(self.stop_handle.as_ref()) {
            return Err(cause.kind.because(format!("{cause}; no command runs until {}", stop_handle.remedy)));
        }
        if state.is_closed {
            return Err(Fault::stopped());
        }
        if usize::from(state.running.is_some()) + state.waiting.len() > self.capacity {
            return Err(FaultKind::Limit.because("busy with another command"));
        }
        Ok(())
    }

    /// Waits for the next job and counts it as running.
    fn next(&self) -> Option<Submission> {
        let is_idle = |state: &mut State| state.waiting.is_empty() && !state.is_closed;
        let mut state =
            self.arrival.wait_while(lock(&self.state), is_idle).unwrap_or_else(PoisonError::into_inner);
        if state.is_closed {
            return None;
        }
        let submission = state.waiting.pop_front()?;
        state.running = Some(submission.stop.clone());
        state.is_correctable =
            matches!(submission.order, Order { task: Task::Command(_), dry_run: false, .. });
        Some(submission)
    }

    fn turn_away(&self, submissions: VecDeque<Submission>, cause: &Fault) {
        for submission in submissions {
            self.tell(Some(&submission), &Notification::TurnedAway(Outcome::never_run(cause.clone())));
        }
    }

    /// No lock is held meanwhile, so a watcher may use the dispatcher.
    fn tell(&self, submission: Option<&Submission>, notification: &Notification) {
        let watchers = lock(&self.watchers).clone();
        watchers
            .iter()
            .chain(submission.and_then(|submission| submission.client.as_ref()))
            .for_each(|watcher| watcher(notification));
    }
}
