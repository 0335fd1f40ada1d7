//! The operator at a terminal: replies, approvals, commands and Ctrl-C.

use std::{
    collections::VecDeque,
    io::{IsTerminal, Write},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
};

use futures::{StreamExt, stream};
use tokio::{
    signal::unix::{SignalKind, signal},
    sync::mpsc,
};

use super::terminal::printable;
use crate::{
    agent::{Operator, Verdict},
    dispatch::is_objection,
    fault::{Fault, FaultKind, Result},
    stop::Stop,
    sync::lock,
    trace::Step,
    voice::means_stop,
};

pub struct Keyboard {
    /// From `--reply`. They answer questions, and never approve.
    replies: VecDeque<String>,
    only_replies: bool,
    /// Standard input is left alone until it is first needed.
    lines: Option<mpsc::Receiver<String>>,
    is_asking: Arc<AtomicBool>,
    /// The latch that a signal raises.
    current: Arc<Mutex<Stop>>,
    /// Raised when the process is asked to end, and not only to stop the arm.
    ending: Stop,
}

impl Keyboard {
    /// Takes over SIGINT, SIGTERM and SIGHUP.
    pub fn new(replies: Vec<String>, only_replies: bool) -> std::io::Result<Self> {
        let keyboard = Self {
            replies: replies.into(),
            only_replies,
            lines: None,
            is_asking: Arc::default(),
            current: Arc::default(),
            ending: Stop::default(),
        };
        let (current, ending) = (keyboard.current.clone(), keyboard.ending.clone());
        on_signals([SignalKind::interrupt(), SignalKind::terminate(), SignalKind::hangup()], move |kind| {
            if kind != SignalKind::interrupt() {
                ending.raise();
            }
            lock(&current).raise();
        })?;
        Ok(keyboard)
    }

    /// The latch that signals raise until the next prompt for a command.
    pub fn stop(&self) -> Stop {
        lock(&self.current).clone()
    }

    /// The next command of a conversation; `None` at Ctrl-D or Ctrl-C.
    pub fn next_command(&mut self) -> Option<String> {
        let stop = Stop::default();
        *lock(&self.current) = stop.clone();
        self.ending.check().ok()?;
        loop {
            let line = self.read_line("\ncoc> ", &stop).ok()??;
            if !line.is_empty() {
                return Some(line);
            }
        }
    }

    /// Offers the program that worked for this command before.
    pub fn accepts(&mut self, program: &str, stop: &Stop) -> bool {
        let shown: String = program.lines().map(|line| format!("  {line}\n")).collect();
        self.agrees(&format!("This worked before:\n{shown}Rehearse it again? [y/N] "), stop).unwrap_or(false)
    }

    /// Asks a question of yes or no.
    pub fn agrees(&mut self, prompt: &str, stop: &Stop) -> Result<bool> {
        let reply = self.read_line(prompt, stop)?.unwrap_or_default();
        Ok(is_yes(&reply))
    }

    /// From now on, a line that is typed while nothing is asked corrects the command, or stops it.
    pub fn hear_corrections(&mut self) {
        // A job in the background that read its terminal would be suspended.
        // SAFETY: neither takes a pointer.
        if unsafe { libc::tcgetpgrp(libc::STDIN_FILENO) == libc::getpgrp() } {
            self.lines();
        }
    }

    fn lines(&mut self) -> &mut mpsc::Receiver<String> {
        let (current, is_asking) = (self.current.clone(), self.is_asking.clone());
        self.lines.get_or_insert_with(|| {
            let (sender, receiver) = mpsc::channel(64);
            let take = move |line: String| {
                if is_asking.load(Ordering::SeqCst) || !std::io::stdin().is_terminal() {
                    return sender.blocking_send(line);
                }
                if means_stop(&line, true) {
                    lock(&current).raise();
                } else if is_correction(&line) {
                    lock(&current).correct(line.trim());
                }
                Ok(())
            };
            std::thread::spawn(|| std::io::stdin().lines().map_while(Result::ok).try_for_each(take));
            receiver
        })
    }

    /// `None` at the end of the input.
    fn read_line(&mut self, prompt: &str, stop: &Stop) -> Result<Option<String>> {
        let is_asking = self.is_asking.clone();
        is_asking.store(true, Ordering::SeqCst);
        let lines = self.lines();
        if std::io::stdin().is_terminal() {
            // A "y" typed before the plan was shown is not an answer to it.
            while lines.try_recv().is_ok() {}
            write!(std::io::stderr(), "{}", printable(prompt)).ok();
        }
        let line = futures::executor::block_on(async {
            tokio::select! {
                biased;
                () = stop.raised() => Err(Fault::stopped()),
                line = lines.recv() => Ok(line.map(|line| line.trim().to_owned())),
            }
        });
        is_asking.store(false, Ordering::SeqCst);
        line
    }
}

pub fn is_yes(reply: &str) -> bool {
    ["y", "yes"].contains(&reply.trim().to_lowercase().as_str())
}

/// An answer that was typed too early is none.
pub fn is_correction(line: &str) -> bool {
    !is_yes(line) && !["", "n"].contains(&line.trim().to_lowercase().as_str())
}

/// From now on these signals do not end the process, and are heard on a thread of their own.
pub fn on_signals<const COUNT: usize>(
    kinds: [SignalKind; COUNT],
    hear: impl Fn(SignalKind) + Send + 'static,
) -> std::io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
    let entered = runtime.enter();
    let listen = |kind| {
        let mut signal = signal(kind)?;
        Ok(stream::poll_fn(move |context| signal.poll_recv(context)).map(move |()| kind))
    };
    let mut signals = stream::select_all(kinds.into_iter().map(listen).collect::<std::io::Result<Vec<_>>>()?);
    drop(entered);
    std::thread::spawn(move || {
        while let Some(kind) = runtime.block_on(signals.next()) {
            hear(kind);
        }
    });
    Ok(())
}

impl Operator for Keyboard {
    fn ask(&mut self, question: &str, stop: &Stop) -> Result<String> {
        let reply = match self.replies.pop_front() {
            None if !self.only_replies => self.read_line("  your reply> ", stop)?,
            given => given,
        };
        reply.ok_or_else(|| FaultKind::NoReply.because(format!("nobody answered \"{question}\"")))
    }

    fn approve(&mut self, plan: &[Step], stop: &Stop) -> Result<Verdict> {
        let prompt = match plan {
            [only] => format!("  Go ahead and {}? [y/N] ", only.kind),
            _ => format!("  Make these {} steps? [y/N] ", plan.len()),
        };
        let reply = self.read_line(&prompt, stop)?.unwrap_or_default();
        Ok(if is_objection(&reply) { Verdict::Words(reply) } else { Verdict::Decision(is_yes(&reply)) })
    }
}
