//! Words that come while a command runs.

use super::{Dispatcher, Response, Submission};
use crate::{
    fault::{FaultKind, Result},
    name::fold,
    sync::lock,
};

const OBJECTIONS: [&str; 6] = ["no", "not", "wait", "actually", "sorry", "correction"];
/// These add nothing to a plain no.
const DISMISSALS: [&str; 13] =
    ["do", "don", "t", "it", "that", "this", "now", "yet", "way", "please", "thank", "thanks", "you"];

impl Dispatcher {
    /// Has the running command pause and follow these words. While it asks a question, they are the reply.
    pub fn correct(&self, words: &str) -> Result<()> {
        let words = words.trim();
        if words.is_empty() {
            return Err(FaultKind::Program.because("the correction is empty"));
        }
        if self.prompt().is_some_and(|open| self.respond(&open.id, Response::Reply(words.into()))) {
            return Ok(());
        }
        let state = lock(&self.state);
        match state.running.as_ref().filter(|stop| state.is_correctable && !stop.is_raised()) {
            Some(stop) => stop.correct(words),
            None => return Err(FaultKind::NotFound.because("no command in words is under way")),
        }
        drop(state);
        self.notice(format!("pausing for: {words}"));
        Ok(())
    }

    /// Whether a command runs that can be corrected.
    pub fn is_correctable(&self) -> bool {
        let state = lock(&self.state);
        state.running.is_some() && state.is_correctable
    }

    /// Takes what somebody has said, as a correction if a command runs. Where commands may wait, it must object.
    pub fn submit_speech(&self, submission: Submission) {
        let words = submission.order.task.text();
        let may_correct = !submission.order.dry_run && (self.capacity == 0 || is_objection(words));
        if !may_correct || self.correct(words).is_err() {
            self.submit(submission);
        }
    }
}

/// Whether it begins as "no, the other bin" does, and goes on to say what is wanted.
pub fn is_objection(text: &str) -> bool {
    let text = fold(text);
    let mut words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.next().is_some_and(|first| OBJECTIONS.contains(&first))
        && words.filter(|word| !OBJECTIONS.contains(word) && !DISMISSALS.contains(word)).count() >= 2
}
