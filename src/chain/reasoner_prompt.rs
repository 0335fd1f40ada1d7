//! The requests of `reason`. Every method learns from the same worked examples.
//!
//! Writing a program, reading it and simulating it are turns of one conversation, so a model that keeps
//! its state reads the question and the program once.

use serde::Deserialize;

use super::{Draft, MeteredModel, literal, method::Style, writer::fenced};
use crate::{
    fault::{FaultKind, Result},
    files,
    model::{Message, Request, Role},
    sandbox::Value,
};

const ANSWER: &str = "answer:";
const LONGEST_ANSWER: u32 = 200;

/// One question, worked out in each way.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Example {
    /// As it would be asked.
    pub question: String,
    /// Sets `answer`.
    pub program: String,
    /// The program's lines with their `delta state`s. Without it, the example teaches reading instead of simulating.
    pub trace: Option<String>,
    /// The reasoning in words.
    pub thought: String,
    /// As text.
    pub answer: String,
}

#[derive(Deserialize)]
struct PromptTemplate {
    write: String,
    read: String,
    simulate: String,
    think: String,
    direct: String,
    examples: Vec<Example>,
}

/// Puts one question to the model.
pub(super) struct ReasonerPrompt<'a> {
    prompt: PromptTemplate,
    question: &'a str,
    examples: &'a [Example],
    max_working_tokens: u32,
}

impl<'a> ReasonerPrompt<'a> {
    /// `functions` describes those that a program may call.
    pub fn new(
        question: &'a str,
        functions: &[&str],
        examples: &'a [Example],
        max_working_tokens: u32,
    ) -> Result<Self> {
        let mut prompt: PromptTemplate =
            files::parse_yaml(include_str!("../../config/prompts/reasoner.yaml")).map_err(|error| {
                FaultKind::Model.because(format!("the reasoner's prompt is not valid: {error}"))
            })?;
        if !functions.is_empty() {
            prompt.write +=
                &format!("These functions exist. Use them where they fit:\n{}", functions.join("\n"));
        }
        Ok(Self { prompt, question, examples, max_working_tokens })
    }

    pub fn draft(&self) -> Draft {
        let (preamble, messages) = self.conversation(Style::Read);
        Draft::answering(preamble, messages)
    }

    /// The model's own answer. `progress` is how far Python came.
    pub fn ask(&self, style: Style, program: &str, progress: &str, meter: &MeteredModel) -> Result<Value> {
        let (preamble, mut messages) = self.conversation(style);
        let mut role = Role::Writer;
        if let Style::Read | Style::Simulate = style {
            let cue = format!("{progress}{}", self.cue(style));
            messages.extend([Message::Assistant(fenced(program)), Message::User(cue)]);
            role = Role::Lmulator;
        }
        let mut request = Request { role, preamble, messages, ..Request::default() };
        let mut reply = match style {
            Style::Read | Style::Direct => meter.complete(&at_once(request.clone()), false)?,
            Style::Simulate | Style::Think => {
                meter.complete(&Request { max_tokens: self.max_working_tokens, ..request.clone() }, true)?
            }
        };
        if reply.cut_off || stated_answer(&reply.text).is_none() {
            let complaint = "Now give the answer alone, in one line that begins with `Answer:`.";
            request.messages.extend([Message::Assistant(reply.text), Message::User(complaint.into())]);
            reply = meter.complete(&at_once(request), false)?;
        }
        stated_answer(&reply.text).filter(|_| !reply.cut_off).ok_or_else(|| {
            let said = Value::Str(reply.text).brief();
            FaultKind::Model.because(format!("the model gave no answer; it said {said}"))
        })
    }

    /// The preamble, and the messages up to the question. The caller's examples are among the
    /// messages, because they change too often to be worth a saved state.
    fn conversation(&self, style: Style) -> (Vec<Message>, Vec<Message>) {
        let instructions = match style {
            Style::Read | Style::Simulate => &self.prompt.write,
            Style::Think => &self.prompt.think,
            Style::Direct => &self.prompt.direct,
        };
        let turns = |examples: &[Example]| -> Vec<(String, String)> {
            examples.iter().flat_map(|example| self.turns(example, style)).collect()
        };
        let mut messages = super::dialogue(turns(self.examples));
        messages.push(Message::User(self.question.trim_end().into()));
        (super::lesson(instructions.clone(), turns(&self.prompt.examples)), messages)
    }

    fn turns(&self, example: &Example, style: Style) -> Vec<(String, String)> {
        let Example { question, program, trace, thought, answer } = example;
        let reply =
            |working: &str| format!("{}\nAnswer: {answer}", working.trim_end()).trim_start().to_owned();
        match style {
            Style::Read | Style::Simulate => {
                let cue = self.cue(if trace.is_some() { Style::Simulate } else { Style::Read });
                vec![
                    (question.clone(), fenced(program)),
                    (cue.into(), reply(trace.as_deref().unwrap_or_default())),
                ]
            }
            Style::Think => vec![(question.clone(), reply(thought))],
            Style::Direct => vec![(question.clone(), reply(""))],
        }
    }

    fn cue(&self, style: Style) -> &str {
        if style == Style::Simulate { &self.prompt.simulate } else { &self.prompt.read }
    }
}

fn at_once(request: Request) -> Request {
    Request { opening: "Answer:".into(), closing: Some("\n".into()), max_tokens: LONGEST_ANSWER, ..request }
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
