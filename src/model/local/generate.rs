//! Writes a reply, token by token.
//!
//! A step is bound by fetching the weights, so a few tokens cost little more than one. Programs repeat
//! their prompt and themselves, so each step also reads a guess copied from earlier text, and keeps as much
//! of it as the model would have written anyway.

use llama_cpp_2::{model::LlamaModel, token::LlamaToken};

use super::{memory::Memory, sampler::Sampler};
use crate::{
    fault::Result,
    model::{Fork, Progress, Reply, Request, hub::Watch, thinking::Transcript},
};

/// With the token before it this makes four, which is the width of llama.cpp's matrix kernels.
const GUESS_LENGTH: usize = 3;
/// A guess is made only where this many tokens have occurred before in the same order.
const SHORTEST_MATCH: usize = 3;
const LONGEST_MATCH: usize = 12;
/// A less likely token is not reported as a fork.
const LEAST_ODDS: f32 = 0.01;

/// `memory` has read the prompt, and has room for `limit` more tokens.
pub fn generate(
    model: &LlamaModel,
    memory: &mut Memory,
    mut sampler: Sampler,
    request: &Request,
    limit: usize,
    watch: &mut Watch,
) -> Result<Reply> {
    let vocabulary = model.vocab();
    let can_rewind = !model.is_recurrent() && !model.is_hybrid();
    let mut text = Text::new(request.closing.as_deref());
    let mut transcript = Transcript::default();
    let mut show = |piece: &str| match transcript.push(piece) {
        "" => {}
        piece => (watch.progress)(Progress::Text(piece)),
    };
    show(&request.opening);

    let mut history = memory.tokens().to_vec();
    let end = history.len() + limit;
    let (mut output, mut forks) = (0, Vec::new());
    let cut_off = loop {
        let token = sampler.choose(memory.logits(output))?;
        if vocabulary.is_eog(token) {
            break false;
        }
        if history.len() == end {
            break true;
        }
        if request.drives_arm {
            forks.extend(rivals(memory.logits(output), token).map(|(rival, odds)| Fork {
                at: text.whole.len(),
                rival: String::from_utf8_lossy(&vocabulary.token_to_piece(rival, true, None)).into(),
                odds,
            }));
        }
        show(text.push(&vocabulary.token_to_piece(token, true, None)));
        if text.is_closed || sampler.is_finished() {
            break false;
        }
        let was_guessed = memory.tokens().get(history.len()) == Some(&token);
        history.push(token);
        if was_guessed {
            output += 1;
            continue;
        }
        watch.stop.check()?;
        memory.rewind(history.len() - 1);
        let room = if can_rewind { end - history.len() } else { 0 };
        let batch: Vec<_> = [token].into_iter().chain(guess(&history).iter().copied().take(room)).collect();
        memory.read(&batch, batch.len())?;
        output = 0;
    };
    forks.retain(|_| text.whole.starts_with(transcript.reply()));
    Ok(Reply { text: transcript.reply().into(), cut_off, forks })
}

/// The tokens that had a chance against the chosen one, with their odds.
fn rivals(logits: &[f32], chosen: LlamaToken) -> impl Iterator<Item = (LlamaToken, f32)> {
    let best = logits.get(chosen.0 as usize).copied().unwrap_or(f32::INFINITY);
    let gaps = (0..).map(LlamaToken).zip(logits.iter().map(move |logit| logit - best));
    let close = gaps.filter(move |(token, gap)| *token != chosen && *gap >= LEAST_ODDS.ln());
    close.map(|(token, gap)| (token, gap.exp().min(1.0)))
}

/// What followed the longest, and then the latest, earlier occurrence of the end of `history`.
fn guess(history: &[LlamaToken]) -> &[LlamaToken] {
    let matched = |&start: &usize| {
        let backwards = history[..start].iter().rev().zip(history.iter().rev());
        backwards.take(LONGEST_MATCH).take_while(|(a, b)| a == b).count()
    };
    let start = (0..=history.len().saturating_sub(GUESS_LENGTH)).max_by_key(matched);
    start
        .filter(|start| matched(start) >= SHORTEST_MATCH)
        .map_or(&[], |start| &history[start..][..GUESS_LENGTH])
}

/// Joins the bytes of tokens into whole characters, up to the closing text.
struct Text<'a> {
    closing: Option<&'a str>,
    whole: String,
    /// The start of a character that the next token ends.
    unfinished: Vec<u8>,
    is_closed: bool,
}

impl<'a> Text<'a> {
    fn new(closing: Option<&'a str>) -> Self {
        let closing = closing.filter(|closing| !closing.is_empty());
        Self { closing, whole: String::new(), unfinished: Vec::new(), is_closed: false }
    }

    /// Returns the text that `bytes` add.
    fn push(&mut self, bytes: &[u8]) -> &str {
        let before = self.whole.len();
        let bytes = [&std::mem::take(&mut self.unfinished), bytes].concat();
        let mut chunks = bytes.utf8_chunks().peekable();
        while let Some(chunk) = chunks.next() {
            self.whole.push_str(chunk.valid());
            match chunks.peek() {
                Some(_) => self.whole.push(char::REPLACEMENT_CHARACTER),
                None => self.unfinished = chunk.invalid().to_vec(),
            }
        }
        if let Some(end) = self.closing.and_then(|closing| Some(self.whole.find(closing)? + closing.len())) {
            self.whole.truncate(end);
            self.is_closed = true;
        }
        &self.whole[before..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_comes_in_whole_characters_and_ends_after_its_closing() {
        let mut text = Text::new(Some("```"));
        let pieces =
            [&b"a\xf0\x9f"[..], b"\x8d", b"\x8c\xffb`", b"``\nmore"].map(|bytes| text.push(bytes).to_owned());
        assert_eq!(pieces, ["a", "", "\u{1f34c}\u{fffd}b`", "``"]);
        assert!(text.is_closed);
    }

    #[test]
    fn a_guess_continues_the_longest_match() {
        let guessed = |ids: &[i32]| -> Vec<i32> {
            let history: Vec<_> = ids.iter().copied().map(LlamaToken).collect();
            guess(&history).iter().map(|token| token.0).collect()
        };
        assert_eq!(guessed(&[1, 2, 3, 4, 5, 6, 7, 0, 2, 3, 4, 8, 8, 8, 1, 2, 3, 4]), [5, 6, 7]);
        assert_eq!(guessed(&[1, 2, 3, 4, 5, 6, 1]), [0; 0]);
        assert_eq!(guessed(&[1]), [0; 0]);
    }
}
