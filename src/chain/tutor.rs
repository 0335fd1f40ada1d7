//! The requests of `reason`. Every method learns from the same worked examples.

use serde::Deserialize;

use super::{Draft, Meter, literal, method::Style, writer::fenced};
use crate::{
    fault::{FaultKind, Result},
    files,
    model::{Message, Request},
    sandbox::Value,
};

const ANSWER: &str = "answer:";

/// One question, worked out in each way.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Example {
    /// As it would be asked.
    pub question: String,
    /// Sets `answer`.
    pub program: String,
    /// The program's lines with their `delta state`s. Without it, the example does not teach simulating.
    pub trace: Option<String>,
    /// The reasoning in words.
    pub thought: String,
    /// As text.
    pub answer: String,
}

#[derive(Deserialize)]
pub(super) struct Tutor {
    write: String,
    read: String,
    simulate: String,
    think: String,
    direct: String,
    examples: Vec<Example>,
}

impl Tutor {
    /// With the built-in examples, and then `more`.
    pub fn new(more: &[Example]) -> Result<Self> {
        let mut tutor: Self =
            files::parse_yaml(include_str!("../../config/prompts/reasoner.yaml")).map_err(|error| {
                FaultKind::Model.because(format!("the reasoner's prompt is not valid: {error}"))
            })?;
        tutor.examples.extend_from_slice(more);
        Ok(tutor)
    }

    /// `functions` describes those that the program may call.
    pub fn draft(&self, question: &str, functions: &[&str]) -> Draft {
        let mut instructions = self.write.clone();
        if !functions.is_empty() {
            instructions +=
                &format!("These functions exist. Use them where they fit:\n{}", functions.join("\n"));
        }
        let examples =
            self.examples.iter().map(|example| (example.question.clone(), example.program.clone()));
        Draft::new(instructions, examples, question.to_owned())
    }

    /// The model's own answer. `trace` is how far Python came.
    pub fn ask(
        &self,
        style: Style,
        question: &str,
        program: &str,
        trace: &str,
        meter: &Meter,
    ) -> Result<Value> {
        let (instructions, max_tokens) = match style {
            Style::Read => (&self.read, 200),
            Style::Simulate => (&self.simulate, 2000),
            Style::Think => (&self.think, 1000),
            Style::Direct => (&self.direct, 200),
        };
        let asked = |question: &str, program: &str| match style {
            Style::Read | Style::Simulate => format!("{}\n{}", question.trim_end(), fenced(program)),
            Style::Think | Style::Direct => question.trim_end().to_owned(),
        };
        let examples = self.examples.iter().filter_map(|example| {
            let working = match style {
                Style::Simulate => example.trace.as_deref()?,
                Style::Think => &example.thought,
                Style::Read | Style::Direct => "",
            };
            let reply = format!("{}\nAnswer: {}", working.trim_end(), example.answer);
            Some((asked(&example.question, &example.program), reply.trim_start().to_owned()))
        });
        let is_at_once = matches!(style, Style::Read | Style::Direct);
        let mut request = Request {
            preamble: super::lesson(instructions.clone(), examples),
            messages: vec![Message::User(asked(question, program) + trace)],
            max_tokens,
            opening: if is_at_once { "Answer:".into() } else { String::new() },
            closing: is_at_once.then(|| "\n".into()),
            ..Request::default()
        };
        loop {
            let reply = meter.complete(&request, !is_at_once)?;
            if let Some(answer) = stated_answer(&reply.text).filter(|_| !reply.cut_off) {
                return Ok(answer);
            }
            if request.messages.len() > 1 {
                let said = Value::Str(reply.text).brief();
                return Err(FaultKind::Model.because(format!("the model gave no answer; it said {said}")));
            }
            let complaint = "Now give the answer alone, in one line that begins with `Answer:`.";
            request.messages.extend([Message::Assistant(reply.text), Message::User(complaint.into())]);
            (request.opening, request.closing, request.max_tokens) =
                ("Answer:".into(), Some("\n".into()), 200);
        }
    }
}

/// What follows the last `Answer:`, or else a reply of one line.
fn stated_answer(reply: &str) -> Option<Value> {
    let only_line = || (reply.trim().lines().count() == 1).then_some(reply);
    let ending = super::after_last(ANSWER, reply).or_else(only_line)?;
    let text = ending.lines().map(|line| line.trim_matches(['*', '`', ' '])).find(|line| !line.is_empty())?;
    // `()` and `[ ]` are more likely brackets than empty containers.
    let value = literal::parse(text).filter(|_| text.contains(char::is_alphanumeric));
    Some(value.unwrap_or_else(|| Value::Str(text.into())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_is_taken_from_the_end_of_the_reply() {
        for (reply, answer) in [
            ("One answer: 3? No.\n**Answer:** 4\nI hope that helps.", Some("4")),
            ("Final answer:\n(B)", Some(r#""(B)""#)),
            ("Paris", Some(r#""Paris""#)),
            ("Answer: [ ]", Some(r#""[ ]""#)),
            ("Let me see.\nIt is hard.", None),
            ("Answer:", None),
        ] {
            assert_eq!(stated_answer(reply).map(|value| value.repr()).as_deref(), answer, "{reply:?}");
        }
    }
}
