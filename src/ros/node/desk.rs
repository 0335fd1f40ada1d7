//! Where commands wait: one runs at a time, and stop clears them all.

use std::{
    collections::VecDeque,
    sync::{Condvar, Mutex, PoisonError},
};

use r2r::{LogSeverity, coc_arm_msgs::action::RunCommand};

use crate::{
    agent::{Order, Outcome, Status, Task},
    fault::{Fault, FaultKind, Result},
    ros::{
        graph::{Goal, Link, lock, wire_text},
        hardware::Latch,
    },
    stop::Stop,
};

/// One command, from the action or the topic.
pub struct Job {
    /// What to do.
    pub order: Order,
    /// Raised by a cancel, a stop or a signal.
    pub stop: Stop,
    /// Who waits for the result, if anybody.
    pub goal: Option<Goal<RunCommand::Action>>,
}

/// The queue.
pub struct Desk {
    link: Link,
    latch: Latch,
    /// How many commands may wait while one runs.
    capacity: usize,
    state: Mutex<State>,
    arrival: Condvar,
}

#[derive(Default)]
struct State {
    running: Option<Stop>,
    waiting: VecDeque<Job>,
    closed: bool,
}

impl Desk {
    /// An empty queue.
    pub fn new(link: &Link, latch: &Latch, capacity: usize) -> Self {
        Self {
            link: link.clone(),
            latch: latch.clone(),
            capacity,
            state: Mutex::default(),
            arrival: Condvar::new(),
        }
    }

    /// Takes a goal. One that cannot run is accepted and then aborted, since a rejection gives no reason.
    pub fn submit_goal(&self, goal: Goal<RunCommand::Action>) {
        let RunCommand::Goal { command, program, dry_run } = goal.request.clone();
        let is_ambiguous = command.trim().is_empty() == program.trim().is_empty();
        let task = if program.trim().is_empty() { Task::Command(command) } else { Task::Program(program) };
        let job =
            Job { order: Order { dry_run, ..Order::new(task) }, stop: goal.cancel.clone(), goal: Some(goal) };
        if is_ambiguous {
            let fault =
                FaultKind::Program.because("a goal needs either a command or a program, and not both");
            return self.deliver(&job, &refused(fault));
        }
        self.submit(job);
    }

    /// Takes a command that nobody waits for; tells why not if it is refused.
    pub fn submit_text(&self, command: String) -> Option<Fault> {
        self.submit(Job { order: Order::new(Task::Command(command)), stop: Stop::default(), goal: None })
    }

    fn submit(&self, job: Job) -> Option<Fault> {
        let mut state = lock(&self.state);
        if let Err(fault) = self.has_room(&state) {
            self.deliver(&job, &refused(fault.clone()));
            return Some(fault);
        }
        state.waiting.push_back(job);
        self.arrival.notify_one();
        None
    }

    fn has_room(&self, state: &State) -> Result<()> {
        if let Err(cause) = self.latch.check() {
            let resume = self.link.resolve("~/resume");
            return Err(cause.kind.because(format!("{cause}; no command runs until {resume} is called")));
        }
        if usize::from(state.running.is_some()) + state.waiting.len() > self.capacity {
            return Err(FaultKind::Limit.because("busy with another command"));
        }
        Ok(())
    }

    /// Waits for the next job and counts it as running; none once the desk is closed.
    pub fn next(&self) -> Option<Job> {
        let is_idle = |state: &mut State| state.waiting.is_empty() && !state.closed;
        let mut state =
            self.arrival.wait_while(lock(&self.state), is_idle).unwrap_or_else(PoisonError::into_inner);
        let job = state.waiting.pop_front()?;
        state.running = Some(job.stop.clone());
        Some(job)
    }

    /// Ends the running job. The desk is free before its client hears, who may send another at once.
    pub fn finish(&self, job: &Job, outcome: &Outcome) {
        let mut state = lock(&self.state);
        state.running = None;
        self.deliver(job, outcome);
        if let Err(cause) = self.latch.check() {
            self.drop_waiting(&mut state, &cause);
        }
    }

    /// Halts the running command, drops the waiting ones, and refuses others until the latch is released.
    /// `halt` comes after the command has been told, so that it knows why its move was cancelled.
    pub fn stop(&self, halt: impl FnOnce()) {
        let mut state = lock(&self.state);
        self.latch.set(Fault::stopped());
        state.running.iter().for_each(Stop::raise);
        halt();
        self.drop_waiting(&mut state, &Fault::stopped());
    }

    /// Stops for good.
    pub fn close(&self) {
        self.stop(|| ());
        lock(&self.state).closed = true;
        self.arrival.notify_all();
    }

    /// Ends the waiting goals that have been cancelled.
    pub fn sweep(&self) {
        lock(&self.state).waiting.retain(|job| {
            job.stop.check().inspect_err(|stopped| self.deliver(job, &never_run(stopped.clone()))).is_ok()
        });
    }

    /// Whether a command runs, and how many wait.
    pub fn load(&self) -> (bool, usize) {
        let state = lock(&self.state);
        (state.running.is_some(), state.waiting.len())
    }

    fn drop_waiting(&self, state: &mut State, cause: &Fault) {
        for job in state.waiting.drain(..) {
            self.deliver(&job, &never_run(cause.clone()));
        }
    }

    fn deliver(&self, job: &Job, outcome: &Outcome) {
        let json = serde_json::to_value(outcome).unwrap_or_default();
        let status = json["status"].as_str().unwrap_or_default().to_owned();
        let (is_done, message) = (outcome.status == Status::Done, wire_text(summary(outcome)));
        self.link
            .log(if is_done { LogSeverity::Info } else { LogSeverity::Warn }, format!("{status}: {message}"));
        if let Some(goal) = &job.goal {
            goal.finish(is_done, RunCommand::Result { status, message, result_json: json.to_string() });
        }
    }
}

/// A stop that did not go well says so.
fn summary(outcome: &Outcome) -> String {
    match &outcome.error {
        Some(fault) if outcome.status == Status::Stopped && fault.kind == FaultKind::Hardware => {
            format!("{} Warning: {fault}", outcome.summary())
        }
        _ => outcome.summary(),
    }
}

fn refused(fault: Fault) -> Outcome {
    Outcome { status: Status::Refused, error: Some(fault), ..Outcome::default() }
}

/// The outcome of a command that was taken, and ended before it began.
pub fn never_run(fault: Fault) -> Outcome {
    let status = if fault.kind == FaultKind::Stopped { Status::Stopped } else { Status::Refused };
    Outcome { status, ..refused(fault) }
}
