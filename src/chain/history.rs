//! A program's run so far, as the model is shown it: each line, then its `delta state`.

use std::collections::VecDeque;

use crate::sandbox::ProgramEvent;

/// Reading dominates a small model's time. The set-up and the latest steps are what it needs.
const FIRST_STEPS: usize = 6;
const LAST_STEPS: usize = 14;
const LONGEST_LINE: usize = 200;

/// The program, and the beginning and the end of its trace.
#[derive(Clone, Debug)]
pub struct History {
    pub(super) program: String,
    /// Each with its line.
    steps: VecDeque<(u32, String)>,
    left_out: usize,
}

impl History {
    /// Before the program's first line.
    pub fn new(program: &str) -> Self {
        Self { program: program.to_owned(), steps: VecDeque::new(), left_out: 0 }
    }

    /// Adds a line that ran. Any other report is passed over.
    pub fn note(&mut self, report: &ProgramEvent) {
        let ProgramEvent::Ran { line, changes } = report else { return };
        let code: String = self.code(*line).chars().take(LONGEST_LINE).collect();
        let changes: Vec<String> = changes.iter().map(|(name, value)| format!("'{name}': {value}")).collect();
        self.steps.push_back((*line, format!("line: {code}\ndelta state: {{{}}}", changes.join(", "))));
        if self.steps.len() > FIRST_STEPS + LAST_STEPS {
            self.steps.remove(FIRST_STEPS);
            self.left_out += 1;
        }
    }

    /// The text of a line, counting from 1.
    pub fn code(&self, line: u32) -> &str {
        self.program.lines().nth((line as usize).wrapping_sub(1)).unwrap_or_default().trim()
    }

    /// Without the passes that a loop has made through `line`. A small model copies what came of them.
    pub(super) fn before_passes(&self, line: u32) -> Self {
        let mut shorter = self.clone();
        let is_pass = |(ran, _): &(u32, String)| *ran == line;
        if let Some(first) = self.steps.iter().position(is_pass) {
            // The loop's own line comes before each pass, so the first one goes too.
            let is_repeated =
                |index: &usize| self.steps.range(first..).any(|it| it.0 == self.steps[*index].0);
            let start = (0..first).find(is_repeated).unwrap_or(first);
            let loop_line = self.steps[start].0;
            let latest = self.steps.iter().rposition(|it| it.0 == loop_line && start < first);
            shorter.steps.drain(start..latest.unwrap_or(self.steps.len()));
            if start < FIRST_STEPS {
                shorter.left_out = 0;
            }
        }
        shorter
    }

    pub(super) fn trace(&self) -> String {
        let mut steps = Vec::from_iter(self.steps.iter().map(|(_, step)| step.clone()));
        if self.left_out > 0 {
            steps.insert(FIRST_STEPS, format!("({} steps are left out)", self.left_out));
        }
        if steps.is_empty() { "(nothing has run)".into() } else { steps.join("\n") }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn earlier_passes_through_a_line_are_left_out() {
        let mut history =
            History::new("found = []\nfor word in words:\n  if word is an animal:\n    found += [word]");
        for (line, word) in [(1, "[]"), (2, "'otter'"), (3, ""), (4, "['otter']"), (2, "'ladder'")] {
            history.note(&ProgramEvent::Ran { line, changes: vec![("x".into(), word.into())] });
        }
        assert_eq!(
            history.before_passes(3).trace(),
            "line: found = []\ndelta state: {'x': []}\nline: for word in words:\ndelta state: {'x': 'ladder'}"
        );
    }

    #[test]
    fn a_long_trace_keeps_its_ends() {
        let mut history = History::new("for n in range(100):\n    pass");
        (0..100).for_each(|n| {
            history.note(&ProgramEvent::Ran { line: 1, changes: vec![("n".into(), n.to_string())] })
        });
        let trace = history.trace();
        assert!(trace.starts_with("line: for n in range(100):\ndelta state: {'n': 0}\n"), "{trace}");
        assert!(
            trace.contains("{'n': 5}\n(80 steps are left out)\n") && trace.ends_with("{'n': 99}"),
            "{trace}"
        );
    }
}
