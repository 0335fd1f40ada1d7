//! `coc attach`: a conversation in the terminal with a running node.

use std::{
    io::{IsTerminal, Write},
    process::ExitCode,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use rustyline::{DefaultEditor, error::ReadlineError};
use tokio::signal::unix::SignalKind;

use super::{
    keyboard::{is_correction, is_yes, on_signals},
    terminal::{Terminal, printable},
};
use crate::{
    dispatch::{Prompt, PromptKind, is_objection},
    ros::{Ending, RemoteNode, Sent},
    stop::Stop,
    sync::lock,
    trace::Event,
    voice::means_stop,
};

const TICK: Duration = Duration::from_millis(20);
/// The trace, the state, the prompt and the result come separately, and at most about this far apart.
const SKEW: Duration = Duration::from_millis(200);

pub fn run(name: Option<&str>) -> Result<ExitCode> {
    ensure!(
        std::io::stdin().is_terminal(),
        "attach needs a terminal; a script can use the action ~/run_command"
    );
    let (node, end) = (RemoteNode::find(name)?, Stop::default());
    let (sender, interrupts) = std::sync::mpsc::channel();
    // A closed terminal must not leave the arm moving.
    on_signals([SignalKind::interrupt(), SignalKind::hangup()], move |_| _ = sender.send(()))?;
    say("Type a command, \"stop\" or \"resume\". Ctrl-C stops the arm, and Ctrl-D leaves.");
    let mut conversation = Conversation { node: &node, history: Vec::new(), interrupts };
    thread::scope(|scope| {
        scope.spawn(|| keep_track(&node, &end));
        conversation.hold();
        end.raise();
    });
    Ok(ExitCode::SUCCESS)
}

fn keep_track(node: &RemoteNode, end: &Stop) {
    let mut was_there = true;
    while !end.is_raised() {
        thread::sleep(SKEW);
        match (std::mem::replace(&mut was_there, node.is_there()), was_there) {
            (true, false) => {
                say(&format!("\nI have lost {}. If the arm is moving, I cannot stop it.", node.name))
            }
            (false, true) => say(&format!("\n{} is back.", node.name)),
            _ => {}
        }
    }
}

struct Conversation<'a> {
    node: &'a RemoteNode,
    history: Vec<String>,
    interrupts: std::sync::mpsc::Receiver<()>,
}

impl Conversation<'_> {
    fn hold(&mut self) {
        loop {
            thread::sleep(SKEW);
            if self.node.is_there() {
                say(&self.node.describe());
                if self.node.is_busy() {
                    self.follow(None);
                    continue;
                }
            }
            let line = match read_line("coc> ", &self.history) {
                Ok(line) => line.trim().to_owned(),
                Err(ReadlineError::Interrupted) if self.node.is_busy() => "stop".into(),
                Err(ReadlineError::Interrupted) => continue,
                Err(_) => return,
            };
            self.history.push(line.clone());
            // These belong to what went on meanwhile.
            lock(&self.node.events).try_iter().for_each(drop);
            self.interrupts.try_iter().for_each(drop);
            match line.as_str() {
                "" => {}
                _ if !self.node.is_there() => {
                    say(&format!("{} is not there, so nothing was sent.", self.node.name))
                }
                _ if means_stop(&line, self.node.is_busy()) => report(self.node.stop()),
                _ if line.eq_ignore_ascii_case("resume") => report(self.node.resume()),
                command => self.follow(Some(self.node.command(command))),
            }
        }
    }

    /// Shows a command until it ends: its own, or else whichever runs.
    fn follow(&self, mut own: Option<Sent>) {
        let (terminal, mut plan, mut answered) = (Terminal::new(false), Vec::new(), None);
        let node = self.node;
        // Tells whether a command has ended.
        let show = |plan: &mut Vec<String>, patience: Duration| {
            let (events, deadline) = (lock(&node.events), Instant::now() + patience);
            while let Ok(event) = events.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                let Some(event) = event else { return true };
                if let Event::Plan { steps } = &event {
                    *plan = steps.iter().map(|step| step.kind.to_string()).collect();
                }
                terminal.show(event);
            }
            false
        };
        let mut has_ended = false;
        while node.is_there() {
            if self.interrupts.try_recv().is_ok() {
                report(node.stop());
            }
            match typed_line() {
                Some(line) if means_stop(&line, true) => report(node.stop()),
                Some(line) if is_correction(&line) => node.correct(&line),
                _ => {}
            }
            has_ended |= show(&mut plan, TICK);
            if let Some(Ending { message, answer }) = own.as_mut().and_then(Sent::ending) {
                show(&mut plan, if has_ended { Duration::ZERO } else { SKEW });
                let answer = if answer.is_null() { String::new() } else { format!("  answer: {answer}\n") };
                return say(&format!("{answer}\n{message}"));
            }
            if own.is_none() && (has_ended || !node.is_busy()) {
                return;
            }
            if let Some(prompt) = node.prompt().filter(|it| answered.as_ref() != Some(&it.id)) {
                show(&mut plan, SKEW);
                self.answer(&prompt, &plan, own.is_some());
                answered = Some(prompt.id);
            }
        }
    }

    /// `plan` is the one on the screen.
    fn answer(&self, Prompt { id, kind, text, steps, .. }: &Prompt, plan: &[String], was_shown: bool) {
        match kind {
            PromptKind::Approval if steps != plan => {
                steps.iter().zip(1..).for_each(|(step, number)| say(&format!("  {number:>3}. {step}")));
            }
            PromptKind::Question if !was_shown => say(&format!("  robot asks: {text}")),
            _ => {}
        }
        // A "y" typed before the plan was shown is not an answer to it.
        // SAFETY: it takes no pointer.
        unsafe { libc::tcflush(libc::STDIN_FILENO, libc::TCIFLUSH) };
        let label = match kind {
            PromptKind::Question => "  your reply> ",
            PromptKind::Approval => {
                say(text);
                "  Approve? [y/N] "
            }
        };
        match read_line(label, &[]) {
            Ok(reply)
                if *kind == PromptKind::Approval && is_objection(&reply) && !means_stop(&reply, true) =>
            {
                self.node.correct(&reply);
            }
            Ok(reply) if !means_stop(&reply, true) => {
                self.node
                    .respond(id, reply.trim(), is_yes(&reply))
                    .unwrap_or_else(|error| report(Err(error)));
            }
            _ => report(self.node.stop()),
        }
    }
}

/// An editor keeps SIGINT to itself for as long as it lives, so each line has its own.
fn read_line(label: &str, history: &[String]) -> rustyline::Result<String> {
    let mut editor = DefaultEditor::new()?;
    history.iter().try_for_each(|line| editor.add_history_entry(line).map(drop))?;
    editor.readline(label)
}

/// A line that has been typed and entered. It does not wait for one.
fn typed_line() -> Option<String> {
    let mut input = libc::pollfd { fd: libc::STDIN_FILENO, events: libc::POLLIN, revents: 0 };
    // SAFETY: it is given one valid entry.
    let is_ready = unsafe { libc::poll(&mut input, 1, 0) } > 0;
    is_ready.then(|| std::io::stdin().lines().next()?.ok()).flatten()
}

fn report(result: Result<String>) {
    say(&result.unwrap_or_else(|error| format!("coc: {error:#}")));
}

fn say(text: &str) {
    writeln!(std::io::stdout(), "{}", printable(text)).ok();
}
