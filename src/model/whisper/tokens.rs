//! Whisper's multilingual vocabulary.

use std::{collections::HashMap, fs, path::Path};

use anyhow::Result;
use regex::Regex;
use serde::Deserialize;

use super::bytes::visible;

/// Those below it are text.
pub const END: u32 = 50_257;
pub const START: u32 = 50_258;
pub const ENGLISH: u32 = 50_259;
pub const TRANSCRIBE: u32 = 50_359;
/// Opens the text that came before the speech.
pub const EARLIER: u32 = 50_361;
pub const NO_SPEECH: u32 = 50_362;
pub const NO_TIMESTAMPS: u32 = 50_363;

pub struct Vocabulary {
    ids: HashMap<Vec<u8>, u32>,
    pieces: HashMap<u32, Vec<u8>>,
    /// By names such as `<|de|>`.
    pub languages: HashMap<String, u32>,
    word: Regex,
}

impl Vocabulary {
    pub fn load(folder: &Path) -> Result<Self> {
        #[derive(Deserialize)]
        struct Generation {
            lang_to_id: HashMap<String, u32>,
        }
        let generation: Generation =
            serde_json::from_slice(&fs::read(folder.join("generation_config.json"))?)?;
        let spelt: HashMap<String, u32> = serde_json::from_slice(&fs::read(folder.join("vocab.json"))?)?;
        let bytes: HashMap<char, u8> = (0..=u8::MAX).map(|byte| (visible(byte), byte)).collect();
        let unspell =
            |piece: String| piece.chars().filter_map(|letter| bytes.get(&letter).copied()).collect();
        let ids: HashMap<Vec<u8>, u32> =
            spelt.into_iter().filter(|(_, id)| *id < END).map(|(piece, id)| (unspell(piece), id)).collect();
        Ok(Self {
            pieces: ids.iter().map(|(piece, id)| (*id, piece.clone())).collect(),
            ids,
            languages: generation.lang_to_id,
            word: Regex::new(r" ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+")?,
        })
    }

    pub fn encode(&self, text: &str) -> Vec<u32> {
        let pieces = self.word.find_iter(text).flat_map(|word| self.split(word.as_str()));
        pieces.filter_map(|piece| self.ids.get(&piece).copied()).collect()
    }

    pub fn decode(&self, ids: &[u32]) -> String {
        let bytes: Vec<u8> = ids.iter().filter_map(|id| self.pieces.get(id)).flatten().copied().collect();
        String::from_utf8_lossy(&bytes).trim().to_owned()
    }

    /// Pieces were numbered in the order of their making, so the lowest number is joined first.
    fn split(&self, word: &str) -> Vec<Vec<u8>> {
        let mut pieces: Vec<Vec<u8>> = word.bytes().map(|byte| vec![byte]).collect();
        let rank = |(at, pair): (usize, &[Vec<u8>])| Some((*self.ids.get(&pair.concat())?, at));
        while let Some((_, at)) = pieces.windows(2).enumerate().filter_map(rank).min() {
            let second = pieces.remove(at + 1);
            pieces[at].extend(second);
        }
        pieces
    }
}
