//! The host's end of a running program.

use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::AsRawFd;
use std::sync::Once;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::process::Process;
use super::tally::Tally;
use super::wire::{Failure, Message, Reply};
use super::{Job, ProgramEvent, Request, Value, death};
use crate::fault::{Fault, FaultKind, Result};
use crate::stop::Stop;

const MOST_MESSAGE_BYTES: usize = 16 << 20;
/// How long a stop can go unnoticed.
const POLL_MILLISECONDS: i32 = 2;

/// One run of one program. Dropping it kills and reaps the child.
#[derive(Debug)]
pub struct Session {
    process: Process,
    inbox: Vec<u8>,
    outbox: Vec<u8>,
    state: State,
    job: Job,
    /// An upper bound will do, so a CRLF may count twice.
    most_lines: usize,
    /// How long the child may be silent. The kernel's limit does not count time spent blocked.
    patience: Duration,
    missing_protections: Vec<String>,
    errors_sent: Vec<Fault>,
    tally: Tally,
    /// The child's processor time when its limit was last renewed.
    renewed_at: Duration,
    elapsed: f64,
}

#[derive(Debug)]
enum State {
    Starting,
    Running,
    AwaitingReply {
        line: u32,
    },
    /// With what any further call returns.
    Ended(Fault),
}

impl Session {
    pub(super) fn new(process: Process, job: &Job) -> Result<Self> {
        let mut session = Self {
            process,
            inbox: Vec::new(),
            outbox: Vec::new(),
            state: State::Starting,
            job: job.clone(),
            most_lines: job.program.matches(['\n', '\r']).count() + 1,
            patience: Duration::from_secs(10 + 10 * u64::from(job.cpu_seconds)),
            missing_protections: Vec::new(),
            errors_sent: Vec::new(),
            tally: Tally::default(),
            renewed_at: Duration::ZERO,
            elapsed: 0.0,
        };
        session.send(job)?;
        Ok(session)
    }

    /// Runs the program up to its next report. Its failure, a limit or a stop is an error, and ends
    /// the session.
    pub fn next(&mut self, stop: &Stop) -> Result<ProgramEvent> {
        match &self.state {
            State::Ended(fault) => return Err(fault.clone()),
            State::AwaitingReply { line } => {
                return Err(FaultKind::Program.because("the program's last request has no reply").at(*line));
            }
            State::Starting | State::Running => {}
        }
        self.next_report(stop).inspect_err(|fault| self.end(fault.clone()))
    }

    /// Answers the last [`ProgramEvent::Request`]. An error is raised in the program, which may catch it.
    pub fn reply(&mut self, result: Result<Value>) -> Result<()> {
        let State::AwaitingReply { line } = self.state else {
            return Err(FaultKind::Program.because("the program is not waiting for a reply"));
        };
        self.state = State::Running;
        if let Err(fault) = &result {
            self.errors_sent.push(fault.clone().at(line));
        }
        self.send(&Reply { result, elapsed: self.elapsed })
    }

    /// Grants the limits on time and output again, and moves the program's clock on to `elapsed` seconds.
    pub fn renew(&mut self, elapsed: f64) {
        self.renewed_at = self.process.processor_time().unwrap_or(self.renewed_at);
        (self.tally, self.elapsed) = (Tally::default(), elapsed);
    }

    /// Whether the program can go on.
    pub fn is_alive(&mut self) -> bool {
        !matches!(self.state, State::Ended(_)) && matches!(self.process.child.try_wait(), Ok(None))
    }

    /// What this kernel could not confine, each with the reason. Known once [`next`](Self::next)
    /// has returned.
    #[cfg(test)]
    pub fn missing_protections(&self) -> &[String] {
        &self.missing_protections
    }

    /// The child's process id.
    #[cfg(test)]
    pub fn process_id(&self) -> u32 {
        self.process.child.id()
    }

    fn next_report(&mut self, stop: &Stop) -> Result<ProgramEvent> {
        loop {
            match (self.receive(stop)?, &self.state) {
                (Message::Confined { missing_protections }, State::Starting) => {
                    warn_once(&missing_protections);
                    self.missing_protections = missing_protections;
                    self.state = State::Running;
                }
                (Message::Report(report), State::Running) => return self.accept(report),
                (Message::Failed { failure, line }, _) => return Err(self.fault(failure, line)),
                _ => return Err(broken("a message out of turn")),
            }
        }
    }

    fn accept(&mut self, report: ProgramEvent) -> Result<ProgramEvent> {
        match &report {
            ProgramEvent::Finished { .. } => {
                self.end(FaultKind::Program.because("the program has already finished"))
            }
            ProgramEvent::Request { line, .. }
            | ProgramEvent::Ran { line, .. }
            | ProgramEvent::Printed { line, .. } => {
                if !self.has_line(*line) {
                    return Err(broken("a line that is not in the program"));
                }
                self.tally.count(&report).map_err(|fault| fault.at(*line))?;
            }
        }
        if let ProgramEvent::Request { line, request } = &report {
            if matches!(request, Request::Native(call) | Request::Query(call) if !self.job.natives.contains(&call.function))
            {
                return Err(broken("a call to a function that it was not given"));
            }
            self.state = State::AwaitingReply { line: *line };
        }
        Ok(report)
    }

    fn fault(&self, failure: Failure, line: Option<u32>) -> Fault {
        let fault = match failure {
            Failure::Program(message) => FaultKind::Program.because(message),
            Failure::Forbidden(message) => FaultKind::Forbidden.because(message),
            Failure::Limit(message) => FaultKind::Limit.because(message),
            Failure::Unhandled(index) => {
                return self
                    .errors_sent
                    .get(index)
                    .cloned()
                    .unwrap_or_else(|| broken("an error of its own making"));
            }
        };
        self.blame(fault, line)
    }

    fn blame(&self, fault: Fault, line: Option<u32>) -> Fault {
        Fault { line: line.filter(|line| self.has_line(*line)), ..fault }
    }

    fn has_line(&self, line: u32) -> bool {
        (1..=self.most_lines).contains(&(line as usize))
    }

    /// Never blocks: what the child does not take now is sent while waiting for its next message.
    fn send(&mut self, message: &impl Serialize) -> Result<()> {
        serde_json::to_writer(&mut self.outbox, message)
            .map_err(|error| FaultKind::Program.because(format!("cannot write to the sandbox: {error}")))?;
        self.outbox.push(b'\n');
        self.flush();
        Ok(())
    }

    fn flush(&mut self) {
        if self.outbox.is_empty() {
            return;
        }
        match self.process.socket.write(&self.outbox) {
            Ok(count) => drop(self.outbox.drain(..count)),
            Err(error) if is_transient(&error) => {}
            // The child is gone, and reading finds out why.
            Err(_) => self.outbox.clear(),
        }
    }

    fn receive(&mut self, stop: &Stop) -> Result<Message> {
        let began = Instant::now();
        let mut searched = 0;
        let mut chunk = [0; 16 << 10];
        loop {
            stop.check()?;
            if let Some(offset) = self.inbox[searched..].iter().position(|&byte| byte == b'\n') {
                let line: Vec<u8> = self.inbox.drain(..=searched + offset).collect();
                self.tally.count_bytes(line.len())?;
                // serde_json bounds the nesting.
                return serde_json::from_slice(&line).map_err(|_| broken("a malformed message"));
            }
            searched = self.inbox.len();
            if searched > MOST_MESSAGE_BYTES {
                return Err(FaultKind::Limit.because("the program sent more data at once than is allowed"));
            }
            self.flush();
            self.limit_processor_time();
            match self.process.socket.read(&mut chunk) {
                Ok(count) if count > 0 => self.inbox.extend_from_slice(&chunk[..count]),
                Err(error) if is_transient(&error) => self.wait(began)?,
                _ => return Err(self.cause_of_death(began, stop)),
            }
        }
    }

    fn wait(&self, began: Instant) -> Result<()> {
        self.check_patience(began)?;
        let events = if self.outbox.is_empty() { libc::POLLIN } else { libc::POLLIN | libc::POLLOUT };
        let mut watched = libc::pollfd { fd: self.process.socket.as_raw_fd(), events, revents: 0 };
        // SAFETY: `watched` is one valid `pollfd`. A failure shows in the read that follows.
        unsafe { libc::poll(&mut watched, 1, POLL_MILLISECONDS) };
        Ok(())
    }

    /// Sends the signals that the kernel would: one that lets the child name its line, and a second later the end.
    fn limit_processor_time(&mut self) {
        let Some(time) = self.job.is_renewable.then(|| self.process.processor_time()).flatten() else {
            return;
        };
        match time.saturating_sub(self.renewed_at).as_secs().checked_sub(self.job.cpu_seconds.into()) {
            Some(0) => self.process.signal(libc::SIGXCPU),
            Some(_) => self.process.signal(libc::SIGKILL),
            None => {}
        }
    }

    fn check_patience(&self, began: Instant) -> Result<()> {
        if began.elapsed() < self.patience {
            return Ok(());
        }
        Err(FaultKind::Limit
            .because(format!("the program did not respond for {} s", self.patience.as_secs())))
    }

    /// A closed socket does not prove that the child has ended, so this waits as warily as the rest.
    fn cause_of_death(&mut self, began: Instant, stop: &Stop) -> Fault {
        loop {
            match self.process.child.try_wait() {
                Ok(Some(status)) => {
                    let last_words =
                        self.process.child.stderr.take().map(death::last_words).unwrap_or_default();
                    let (fault, line) = death::explain(status, &last_words, &self.job);
                    return self.blame(fault, line);
                }
                Ok(None) => std::thread::sleep(Duration::from_millis(1)),
                Err(error) => return FaultKind::Program.because(format!("the sandbox was lost: {error}")),
            }
            if let Err(fault) = stop.check().and_then(|()| self.check_patience(began)) {
                return fault;
            }
        }
    }

    fn end(&mut self, fault: Fault) {
        // Fails only if the child has ended already.
        self.process.child.kill().ok();
        self.state = State::Ended(fault);
    }
}

fn is_transient(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted)
}

fn broken(what: &str) -> Fault {
    FaultKind::Program.because(format!("the sandbox sent {what}"))
}

fn warn_once(missing_protections: &[String]) {
    static WARNING: Once = Once::new();
    if !missing_protections.is_empty() {
        let missing = missing_protections.join("; ");
        WARNING.call_once(|| eprintln!("warning: programs are not fully confined on this kernel: {missing}"));
    }
}

#[cfg(test)]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    use super::*;
    use crate::sandbox::Sandbox;

    #[test]
    fn a_child_that_blocks_meets_a_limit() {
        let folder = tempfile::tempdir().unwrap();
        let script = folder.path().join("child");
        std::fs::write(&script, "#!/bin/sh\nexec sleep 60\n").unwrap();
        std::fs::set_permissions(&script, std::fs::Permissions::from_mode(0o755)).unwrap();
        let job = Job { cpu_seconds: 1, memory_megabytes: 1, ..Job::default() };
        // Starting fails while another test's fork still holds the script open for writing.
        let mut session = (0..1000).find_map(|_| Sandbox::new(script.clone()).start(&job).ok()).unwrap();
        session.patience = Duration::from_millis(20);
        let fault = session.next(&Stop::default()).unwrap_err();
        assert_eq!(fault.kind, FaultKind::Limit, "{fault}");
    }
}
