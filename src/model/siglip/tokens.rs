//! SigLIP's tokens: the likeliest split of plain lower-case words into pieces.

use std::{collections::HashMap, fs, iter::repeat, path::Path};

use anyhow::{Context, Result};
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

/// Each text is padded to this length, as in training.
pub const LENGTH: usize = 64;
const END: u32 = 1;
/// A character that is in no piece is spelt in bytes, whose ids start here.
const FIRST_BYTE: u32 = 3;
const SCORE_OF_BYTES: f64 = -100.0;

/// Each piece's id and log-probability.
pub struct Tokenizer(HashMap<String, (u32, f64)>);

impl Tokenizer {
    pub fn load(path: &Path) -> Result<Self> {
        #[derive(Deserialize)]
        struct File {
            model: Unigram,
        }
        #[derive(Deserialize)]
        struct Unigram {
            vocab: Vec<(String, f64)>,
        }
        let File { model } = serde_json::from_slice(&fs::read(path)?).context("the tokenizer is damaged")?;
        Ok(Self(model.vocab.into_iter().zip(0..).map(|((piece, score), id)| (piece, (id, score))).collect()))
    }

    /// [`LENGTH`] ids. A longer text is cut short.
    pub fn encode(&self, text: &str) -> Vec<u32> {
        let plain: String = text.to_lowercase().nfkc().filter(|it| !it.is_ascii_punctuation()).collect();
        let ids = plain.split_whitespace().flat_map(|word| self.pieces(&format!("▁{word}")));
        ids.take(LENGTH - 1).chain(repeat(END)).take(LENGTH).collect()
    }

    fn pieces(&self, word: &str) -> Vec<u32> {
        let bounds: Vec<usize> = word.char_indices().map(|(at, _)| at).chain([word.len()]).collect();
        // For each bound, the best split of all before it.
        let mut best: Vec<(f64, Vec<u32>)> = vec![(0.0, Vec::new())];
        for end in 1..bounds.len() {
            let splits = (0..end).filter_map(|start| {
                let piece = &word[bounds[start]..bounds[end]];
                let bytes = || (piece.bytes().map(|it| FIRST_BYTE + u32::from(it)).collect(), SCORE_OF_BYTES);
                let known = self.0.get(piece).map(|(id, score)| (vec![*id], *score));
                let (ids, score) = known.or_else(|| (start + 1 == end).then(bytes))?;
                Some((best[start].0 + score, [&best[start].1[..], &ids].concat()))
            });
            best.push(splits.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default());
        }
        best.pop().unwrap_or_default().1
    }
}
