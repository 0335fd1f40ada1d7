//! Has the model write a program, and mend it.

use super::MeteredModel;
use crate::{
    fault::{Fault, FaultKind, Result},
    model::{Message, Reply, Request},
};

const MOST_TOKENS: u32 = 1024;
const FENCE: &str = "```";

/// A program in the making, with the conversation that led to it.
#[derive(Clone)]
pub struct Draft {
    request: Request,
    /// What was asked for. A small model that does not hear it again writes a program about the error.
    assignment: String,
    rejections: u32,
}

impl Draft {
    /// `examples` pairs requests like `request` with the programs that meet them.
    pub fn new(
        instructions: String,
        examples: impl IntoIterator<Item = (String, String)>,
        request: String,
    ) -> Self {
        let examples = examples.into_iter().map(|(request, program)| (request, fenced(&program)));
        Self::answering(super::lesson(instructions, examples), vec![Message::User(request)])
    }

    /// Like [`new`](Self::new), for a model that may have an adapter, and without fences, which take time to
    /// write. The `chosen` examples change from one request to the next, and so stay out of the preamble.
    pub fn for_arm(
        instructions: String,
        examples: impl IntoIterator<Item = (String, String)>,
        chosen: impl IntoIterator<Item = (String, String)>,
        request: String,
    ) -> Self {
        let messages = [super::dialogue(chosen), vec![Message::User(request)]].concat();
        let mut draft = Self::answering(super::lesson(instructions, examples), messages);
        draft.request = Request { drives_arm: true, opening: String::new(), closing: None, ..draft.request };
        draft
    }

    /// The program is the next turn of this conversation.
    pub(super) fn answering(preamble: Vec<Message>, messages: Vec<Message>) -> Self {
        let assignment = match messages.last() {
            Some(Message::User(text)) => text.clone(),
            _ => String::new(),
        };
        let request = Request {
            preamble,
            messages,
            max_tokens: MOST_TOKENS,
            opening: format!("{FENCE}python\n"),
            closing: Some(FENCE.into()),
            ..Request::default()
        };
        Self { request, assignment, rejections: 0 }
    }

    /// Asks for the program.
    pub fn write(&self, meter: &MeteredModel) -> Result<Reply> {
        let reply = meter.complete(&self.request, true)?;
        if reply.cut_off {
            return Err(FaultKind::Model.because(format!(
                "the model's program was cut off at {MOST_TOKENS} tokens, so none of it was run"
            )));
        }
        if self.request.drives_arm && has_several_programs(&reply.text) {
            return Err(FaultKind::Model
                .because("the model's reply has several blocks of code, so none of them was run"));
        }
        let program = unfenced(&reply.text);
        if program.trim().is_empty() {
            return Err(FaultKind::Model.because("the model replied with no program"));
        }
        // The forks are places in the reply.
        let is_whole = program.trim_end() == reply.text.trim_end();
        Ok(Reply { text: program, forks: if is_whole { reply.forks } else { Vec::new() }, ..reply })
    }

    /// Tells the model what went wrong, so that the next [`write`](Self::write) mends it.
    pub fn reject(&mut self, program: &str, fault: &Fault) {
        let culprit = fault.line.and_then(|line| program.lines().nth(line.checked_sub(1)? as usize));
        let place = culprit.map_or(String::new(), |text| format!(" at `{}`", text.trim()));
        let complaint = format!(
            "That failed{place}: {fault}\nNothing has moved. Write the whole program again, corrected.\n{}",
            self.assignment
        );
        // A second failure suggests a rut, which the likeliest words will not get out of.
        self.rejections += 1;
        if self.rejections > 1 {
            self.request.temperature = 0.6;
        }
        let said = if self.request.drives_arm { program.trim_end().to_owned() } else { fenced(program) };
        self.request.messages.extend([Message::Assistant(said), Message::User(complaint)]);
    }

    /// The conversation after `program` has been answered with a new assignment.
    pub fn followed_by(&self, program: &str, assignment: String) -> Self {
        let mut request = Request { temperature: 0.0, ..self.request.clone() };
        let turns = [Message::Assistant(program.trim_end().into()), Message::User(assignment.clone())];
        request.messages.extend(turns);
        Self { request, assignment, rejections: 0 }
    }
}

pub(super) fn fenced(program: &str) -> String {
    format!("{FENCE}python\n{}\n{FENCE}", program.trim_end())
}

/// The first fenced block, or the whole reply if it has none.
fn unfenced(reply: &str) -> String {
    let is_fence = |line: &&str| line.trim_start().starts_with(FENCE);
    let start = reply.lines().position(|line| is_fence(&line)).map_or(0, |fence| fence + 1);
    let code: Vec<&str> = reply.lines().skip(start).take_while(|line| !is_fence(line)).collect();
    format!("{}\n", code.join("\n").trim_end().trim_end_matches(FENCE).trim_matches('\n'))
}

/// A later block may be a further step or a correction, and nothing tells which.
fn has_several_programs(reply: &str) -> bool {
    let mut blocks =
        reply.split(FENCE).skip(1).step_by(2).filter_map(|block| Some(block.split_once('\n')?.1.trim()));
    blocks.next().is_some_and(|first| blocks.any(|other| !other.is_empty() && other != first))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_program_is_taken_out_of_fences_and_prose() {
        for reply in [
            "a = 1\n",
            "```python\na = 1\n```",
            "Here:\r\n```\r\na = 1\r\n```\r\nIt sets a.",
            "```py\na = 1```",
        ] {
            assert_eq!(unfenced(reply), "a = 1\n", "{reply:?}");
        }
    }

    #[test]
    fn a_fuzzed_reply_gives_only_lines_of_its_own() {
        for reply in crate::mutants::mutants(&["Here:\n```python\nif a:\n  b = '`'\n```\nDone."], 5000) {
            assert!(unfenced(&reply).lines().all(|line| reply.contains(line)), "{reply:?}");
        }
    }
}
