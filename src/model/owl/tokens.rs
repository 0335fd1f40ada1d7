//! CLIP's byte-pair encoding of text.

use std::{collections::HashMap, fs, path::Path};

use anyhow::{Context, Result};
use regex::Regex;

use crate::model::bytes::visible;

const START: u32 = 49_406;
const END: u32 = 49_407;
/// With those two.
pub const MOST_TOKENS: usize = 16;

pub struct Tokenizer {
    ids: HashMap<String, u32>,
    /// For each pair with a space between, its turn to be joined.
    ranks: HashMap<String, usize>,
    word: Regex,
}

impl Tokenizer {
    pub fn load(folder: &Path) -> Result<Self> {
        let merges = fs::read_to_string(folder.join("merges.txt"))?;
        Ok(Self {
            ids: serde_json::from_slice(&fs::read(folder.join("vocab.json"))?)
                .context("vocab.json is damaged")?,
            ranks: merges.lines().skip(1).map(String::from).zip(0..).collect(),
            word: Regex::new(r"'(?:s|t|re|ve|m|ll|d)|\p{L}+|\p{N}|[^\s\p{L}\p{N}]+")?,
        })
    }

    /// A longer text is cut short.
    pub fn encode(&self, text: &str) -> Vec<u32> {
        let text = text.to_lowercase();
        let pieces = self.word.find_iter(&text).flat_map(|word| self.pieces(word.as_str()));
        let ids = pieces.filter_map(|piece| self.ids.get(&piece).copied()).take(MOST_TOKENS - 2);
        [START].into_iter().chain(ids).chain([END]).collect()
    }

    fn pieces(&self, word: &str) -> Vec<String> {
        let mut pieces: Vec<String> = word.bytes().map(|byte| visible(byte).into()).collect();
        pieces.last_mut().into_iter().for_each(|last| *last += "</w>");
        let rank = |(at, pair): (usize, &[String])| Some((*self.ranks.get(&pair.join(" "))?, at));
        while let Some((_, at)) = pieces.windows(2).enumerate().filter_map(rank).min() {
            let second = pieces.remove(at + 1);
            pieces[at] += &second;
        }
        pieces
    }
}
