//! Chooses each token, within the request's grammar.
//!
//! llama.cpp aborts the process if its grammar is fed a token that does not fit. Only [`Sampler::choose`]
//! feeds it, and only with a token that the grammar has just passed.

use llama_cpp_2::{
    model::LlamaModel,
    sampling::LlamaSampler,
    token::{LlamaToken, data::LlamaTokenData, data_array::LlamaTokenDataArray},
};

use super::prompt::Alphabet;
use crate::{
    fault::Result,
    model::{Request, fault},
};

/// A draw is among this many tokens, since a small model's unlikely ones are noise.
const LIKELIEST: i32 = 40;

pub struct Sampler<'a> {
    draw: LlamaSampler,
    grammar: Option<LlamaSampler>,
    alphabet: &'a Alphabet,
    end: LlamaToken,
}

impl<'a> Sampler<'a> {
    pub fn new(model: &LlamaModel, alphabet: &'a Alphabet, request: &Request, seed: u32) -> Result<Self> {
        // Dividing by less than this could overflow, and would choose the same token anyway.
        let draw = if request.temperature >= 1e-3 {
            let temperature = LlamaSampler::temp(request.temperature.min(1e3));
            LlamaSampler::chain_simple([
                LlamaSampler::top_k(LIKELIEST),
                temperature,
                LlamaSampler::dist(seed),
            ])
        } else {
            LlamaSampler::greedy()
        };
        let grammar = request.grammar.as_deref().map(|grammar| compile(model, grammar)).transpose()?;
        Ok(Self { draw, grammar, alphabet, end: model.vocab().eos() })
    }

    pub fn choose(&mut self, logits: &[f32]) -> Result<LlamaToken> {
        let candidates = || {
            let scored =
                (0..).zip(logits).map(|(id, &logit)| LlamaTokenData::new(LlamaToken(id), logit, 0.0));
            LlamaTokenDataArray::from_iter(scored, false)
        };
        let mut token = draw(&mut self.draw, candidates())?;
        if let Some(grammar) = &mut self.grammar {
            // The free choice usually fits, and testing the whole vocabulary is slow.
            if !allows_any(grammar, [token]) {
                token = draw(&mut self.draw, candidates().with_sampler(grammar))?;
            }
            grammar.accept(token);
        }
        Ok(token)
    }

    /// Whether the grammar allows nothing but the end, so that the model need not be asked.
    pub fn is_finished(&mut self) -> bool {
        self.grammar.as_mut().is_some_and(|grammar| {
            allows_any(grammar, [self.end]) && !allows_any(grammar, self.alphabet.tokens())
        })
    }
}

fn draw(sampler: &mut LlamaSampler, mut candidates: LlamaTokenDataArray) -> Result<LlamaToken> {
    candidates.data.retain(|candidate| candidate.logit().is_finite());
    let token =
        if candidates.data.is_empty() { None } else { candidates.with_sampler(sampler).selected_token() };
    token.ok_or_else(|| fault("the model has no token that may come next"))
}

fn allows_any(grammar: &mut LlamaSampler, tokens: impl IntoIterator<Item = LlamaToken>) -> bool {
    let candidates = tokens.into_iter().map(|token| LlamaTokenData::new(token, 0.0, 0.0));
    let judged = LlamaTokenDataArray::from_iter(candidates, false).with_sampler(grammar);
    judged.data.iter().any(|candidate| candidate.logit().is_finite())
}

fn compile(model: &LlamaModel, grammar: &str) -> Result<LlamaSampler> {
    let unfit = |why: &str| fault(format!("the reply's grammar cannot be used: {why}"));
    screen(grammar).map_err(unfit)?;
    LlamaSampler::grammar(model, grammar, "root")
        .map_err(|_| unfit("it is not GBNF, lacks a root rule, or is left-recursive"))
}

/// Refuses what llama.cpp would crash on, where it should refuse: nesting that overflows the stack, and
/// rules that name a token, for which its test and its acceptance of a token can disagree.
fn screen(grammar: &str) -> Result<(), &'static str> {
    if grammar.len() > 128 << 10 {
        return Err("it is too long");
    }
    let (mut characters, mut closer, mut depth) = (grammar.chars(), None, 0);
    while let Some(character) = characters.next() {
        match (closer, character) {
            (Some('"' | ']'), '\\') => drop(characters.next()),
            (Some('\n'), '\r') => closer = None,
            (Some(end), _) => closer = closer.filter(|_| character != end),
            (None, '"') => closer = Some('"'),
            (None, '[') => closer = Some(']'),
            (None, '#') => closer = Some('\n'),
            (None, '<') => return Err("it names a token"),
            (None, '(') if depth == 100 => return Err("it is nested too deeply"),
            (None, '(') => depth += 1,
            (None, ')') => depth -= 1,
            (None, _) => {}
        }
    }
    Ok(())
}
