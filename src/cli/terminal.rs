//! Shows a command's events to a person, in the paper's colours where there is a terminal.

use std::{cell::RefCell, io::Write};

use console::{Style, Term};
use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    agent::{Outcome, Status},
    fault::{Fault, FaultKind},
    trace::{Event, Phase, Source, StepKind},
};

/// A rehearsal's trace is cut short after this many lines.
const LONGEST_TRACE: usize = 150;
const CODE_WIDTH: usize = 46;

pub struct Terminal {
    out: Term,
    /// With `--json` and nobody watching, only one-time work is shown.
    is_quiet: bool,
    view: RefCell<View>,
}

#[derive(Default)]
struct View {
    program: Vec<String>,
    /// The part of the model's current line that has come, and how much of it has been shown.
    writing: (String, usize),
    was_written: bool,
    is_looking: bool,
    trace_lines: usize,
    /// The last line of the trace that was not the interpreter's.
    delegated: Option<u32>,
    bar: Option<(String, ProgressBar)>,
}

impl Terminal {
    /// With `json`, standard output is left to the result.
    pub fn new(json: bool) -> Self {
        let out = if json { Term::stderr() } else { Term::stdout() };
        Self { is_quiet: json && !out.is_term(), out, view: RefCell::default() }
    }

    pub fn show(&self, event: Event) {
        let view = &mut *self.view.borrow_mut();
        if let Event::Preparing { task, done, total } = &event {
            return prepare(view, task, *done, *total);
        }
        if let Some((_, bar)) = view.bar.take() {
            bar.finish_and_clear();
        }
        if !matches!(event, Event::Writing { .. }) && std::mem::take(&mut view.writing).1 > 0 {
            self.write("\n");
        }
        let (red, purple, blue) = (self.style().red(), self.style().magenta(), self.style().blue());
        match event {
            Event::Phase { phase } => self.enter(view, phase),
            Event::Seen { objects, .. } if std::mem::take(&mut view.is_looking) => {
                let names: Vec<&str> = objects.iter().map(|object| object.name.as_str()).collect();
                self.line(&if names.is_empty() { "nothing on the table".into() } else { names.join(", ") });
            }
            Event::Writing { text } => self.stream(view, &text),
            Event::Program { text } => {
                let lines: Vec<String> = text.lines().map(str::to_owned).collect();
                if !std::mem::take(&mut view.was_written) && lines != view.program {
                    self.heading("Program");
                    lines.iter().for_each(|line| self.line(line));
                }
                view.program = lines;
            }
            Event::Ran { line, changes } if changes.is_empty() && view.delegated == Some(line) => {}
            Event::Ran { line, changes } => {
                let changes: Vec<String> =
                    changes.iter().map(|(name, value)| format!("{name} = {value}")).collect();
                self.trace(view, line, ("python", &red), None, &changes.join(", "));
            }
            Event::Printed { line, text } => self.trace(view, line, ("print", &red), Some(&text), ""),
            Event::Answered { line, call, value, source, .. } => {
                let who = match source {
                    Source::Facts => "facts",
                    Source::Lmulator => "LMulator",
                    Source::Measurement => "measured",
                    Source::Picture => "picture",
                    Source::Operator => "you",
                };
                self.trace(view, line, (who, &purple), Some(&call), &value);
            }
            Event::Rehearsed { step } => {
                self.trace(view, step.line, ("robot", &blue), Some(&step.kind.to_string()), "")
            }
            Event::Rejected { fault } => self.fault(view, &fault),
            Event::Plan { steps } => {
                self.heading("Plan");
                steps
                    .iter()
                    .zip(1..)
                    .for_each(|(step, number)| self.line(&format!("{number:>3}. {}", step.kind)));
            }
            Event::Completed { step } if !matches!(step.kind, StepKind::Say { .. }) => {
                self.mark("✓", self.style().green(), &step.kind.to_string())
            }
            Event::Departed { reason } => self.mark("!", self.style().yellow(), &reason),
            Event::Said { text } => self.mark("robot says:", blue, &text),
            Event::Asked { text } => self.mark("robot asks:", blue, &text),
            Event::Replied { text } => self.mark("reply:", self.style().dim(), &text),
            Event::Corrected { text } => self.mark("paused for:", self.style().yellow(), &text),
            Event::Warning { text } => drop(writeln!(std::io::stderr(), "coc: {}", printable(&text))),
            Event::Seen { .. }
            | Event::Holding { .. }
            | Event::Started { .. }
            | Event::Completed { .. }
            | Event::Preparing { .. } => {}
        }
    }

    pub fn conclude(&self, outcome: &Outcome) {
        let view = &mut *self.view.borrow_mut();
        if let Some((_, bar)) = view.bar.take() {
            bar.finish_and_clear();
        }
        if !outcome.answer.is_null() {
            self.mark("answer:", self.style().green(), &outcome.answer.to_string());
        }
        let color = if outcome.status == Status::Done { self.style().green() } else { self.style().red() };
        self.write(&format!("\n{}\n", color.bold().apply_to(printable(&outcome.summary()))));
        if let Some(fault) = &outcome.error {
            self.culprit(view, fault);
            if let Some(advice) = advice(fault.kind) {
                self.mark("help:", self.style().cyan(), advice);
            }
        }
    }

    fn enter(&self, view: &mut View, phase: Phase) {
        (view.trace_lines, view.delegated) = (0, None);
        view.is_looking |= phase == Phase::Look;
        match phase {
            Phase::Look => self.heading("Looking"),
            Phase::Write => self.heading("Writing a program"),
            Phase::Rehearse => self.heading("Rehearsing"),
            Phase::Repair => self.heading("Repairing the program"),
            Phase::Execute => self.heading("Executing"),
            Phase::Approve => {}
        }
    }

    /// Shows the program as it is written, without its fences.
    fn stream(&self, view: &mut View, text: &str) {
        view.was_written = true;
        for piece in text.split_inclusive('\n') {
            let (line, shown) = &mut view.writing;
            line.push_str(piece);
            if !line.starts_with('`') {
                self.write(&format!("{}{}", if *shown == 0 { "  " } else { "" }, printable(&line[*shown..])));
                *shown = line.len();
            }
            if line.ends_with('\n') {
                view.writing = Default::default();
            }
        }
    }

    /// One line of the rehearsal: where, who ran it, what, and the state that came of it.
    fn trace(
        &self,
        view: &mut View,
        line: u32,
        (who, style): (&str, &Style),
        what: Option<&str>,
        state: &str,
    ) {
        view.trace_lines += 1;
        view.delegated = what.map(|_| line);
        if view.trace_lines > LONGEST_TRACE {
            if view.trace_lines == LONGEST_TRACE + 1 {
                self.line("…");
            }
            return;
        }
        let code = printable(what.unwrap_or_else(|| view.code(line).trim()));
        let state = match state {
            "" => String::new(),
            _ => {
                let padding = " ".repeat(CODE_WIDTH.saturating_sub(console::measure_text_width(&code)));
                format!("{padding} {}", self.style().green().apply_to(format!("→ {}", printable(state))))
            }
        };
        self.write(&format!("  {line:>3} {} {code}{state}\n", style.apply_to(format!("{who:<8}"))));
    }

    fn fault(&self, view: &View, fault: &Fault) {
        self.mark("✗", self.style().red(), &fault.message);
        self.culprit(view, fault);
    }

    fn culprit(&self, view: &View, fault: &Fault) {
        if let Some(line) = fault.line {
            self.mark(&format!("line {line}:"), self.style().dim(), view.code(line).trim());
        }
    }

    fn heading(&self, title: &str) {
        self.write(&format!("{}\n", self.style().bold().apply_to(title)));
    }

    fn mark(&self, mark: &str, style: Style, text: &str) {
        self.write(&format!("  {} {}\n", style.apply_to(mark), printable(text)));
    }

    fn line(&self, text: &str) {
        self.write(&format!("  {}\n", printable(text)));
    }

    fn style(&self) -> Style {
        Style::new().force_styling(self.out.features().colors_supported())
    }

    /// A closed pipe is no reason to abandon an object in mid-air.
    fn write(&self, text: &str) {
        if !self.is_quiet {
            (&self.out).write_all(text.as_bytes()).ok();
        }
    }
}

impl View {
    fn code(&self, line: u32) -> &str {
        self.program.get((line as usize).wrapping_sub(1)).map_or("", String::as_str)
    }
}

/// Shows one-time work on standard error: as a bar, or as a line for each tenth when piped.
fn prepare(view: &mut View, task: &str, done: u64, total: u64) {
    view.bar.take_if(|(shown, _)| shown != task).inspect(|(_, bar)| bar.finish_and_clear());
    let is_new = view.bar.is_none();
    let (_, bar) = view.bar.get_or_insert_with(|| {
        let style = ProgressStyle::with_template("  {msg} {bar:30} {percent}% {eta}")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        (task.to_owned(), ProgressBar::new(total).with_style(style).with_message(printable(task)))
    });
    let tenths = |done: u64| done.saturating_mul(10) / total.max(1);
    if bar.is_hidden() && (is_new || tenths(done) > tenths(bar.position())) {
        writeln!(std::io::stderr(), "coc: {}: {}%", printable(task), tenths(done) * 10).ok();
    }
    bar.set_length(total);
    bar.set_position(done);
}

fn advice(kind: FaultKind) -> Option<&'static str> {
    Some(match kind {
        FaultKind::NotFound => "name an object that is there, or put the missing one on the table",
        FaultKind::NoSkill => "the robot can only move objects and speak; ask for the task in those terms",
        FaultKind::Impossible => "clear the way, or ask for another object or place",
        FaultKind::Program => "mend the program, or say the command another way",
        FaultKind::Forbidden => {
            "programs have no files, processes or network; give them data through --facts"
        }
        FaultKind::Limit => "split the task, or raise the limit in a --config file",
        FaultKind::Model => "check --model, or answer semantic calls with --facts",
        FaultKind::NoReply => "answer at the prompt, or give the answer beforehand with --reply",
        FaultKind::Hardware => "check the controllers and the camera before the next command",
        FaultKind::Perception => "check that the camera sees the table, and that the objects stand apart",
        FaultKind::Declined | FaultKind::Stopped => return None,
    })
}

/// Text from users, models and programs must not be able to move the cursor or repaint a plan.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', "\u{fffd}")
}
