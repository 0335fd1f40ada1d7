//! The names that the local detector chooses among.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::files;

const MOST_NAMES: usize = 2000;
const MOST_NOUNS: usize = 16;
const DETERMINERS: &str =
    "a all an another any both each every his her my our some that the their these this those your";
/// They end a noun phrase.
const JOINERS: &str = "and are away back behind beside between but by down except for from here if in inside into is \
    it near next of off on onto or out over please so than then there to under up which with";

/// A list of names, and the nouns of the command under way.
#[derive(Clone, Debug)]
pub struct Vocabulary {
    listed: Vec<String>,
    nouns: Vec<String>,
}

impl Default for Vocabulary {
    fn default() -> Self {
        Self::parse(include_str!("../../../config/vocabulary.txt"))
    }
}

impl Vocabulary {
    /// Reads a file with one name on each line.
    pub fn load(path: &Path) -> Result<Self> {
        let vocabulary = Self::parse(&files::read_text(path)?);
        let count = vocabulary.listed.len();
        ensure!(
            (1..=MOST_NAMES).contains(&count),
            "{} has {count} names, and needs 1 to {MOST_NAMES}",
            path.display()
        );
        Ok(vocabulary)
    }

    fn parse(text: &str) -> Self {
        let mut listed: Vec<_> =
            text.lines().filter_map(|line| super::tidy(line.split('#').next()?)).collect();
        listed.sort();
        listed.dedup();
        Self { listed, nouns: Vec::new() }
    }

    /// Takes the nouns of an English command, in place of the last one's. Returns whether any is new.
    pub(super) fn hear(&mut self, command: &str) -> bool {
        let is_among = |words: &str, word: &str| words.split(' ').any(|other| other == word);
        let mut nouns: Vec<String> = Vec::new();
        for clause in
            command.to_lowercase().split(|letter: char| letter.is_ascii_punctuation() && letter != '-')
        {
            let words: Vec<&str> = clause.split_whitespace().collect();
            for after_determiner in words.split(|word| is_among(DETERMINERS, word)).skip(1) {
                let phrase = after_determiner.iter().take_while(|word| !is_among(JOINERS, word)).take(3);
                // A colour is measured, and a name that claimed one could contradict it.
                let phrase = phrase.copied().skip_while(|word| crate::world::color::of_word(word).is_some());
                nouns.extend(super::tidy(&phrase.collect::<Vec<_>>().join(" ")));
            }
        }
        let is_listed = |noun: &str| self.listed.iter().any(|name| name.eq_ignore_ascii_case(noun));
        nouns.retain(|noun| !is_listed(noun) && !noun.strip_suffix('s').is_some_and(is_listed));
        nouns.retain(|noun| !is_among("item object one rest stuff table thing", noun.trim_end_matches('s')));
        nouns.sort();
        nouns.dedup();
        nouns.truncate(MOST_NOUNS);
        let is_new = nouns.iter().any(|noun| !self.nouns.contains(noun));
        self.nouns = nouns;
        is_new
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &String> {
        self.listed.iter().chain(&self.nouns)
    }

    pub(super) fn nouns(&self) -> &[String] {
        &self.nouns
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_commands_nouns_join_the_list_until_the_next_command() {
        let mut vocabulary = Vocabulary::parse("# kitchen\r\nmug \n\n  tea  pot # large\nmug");
        assert!(vocabulary.hear("Put the red egg whisk, and all the mugs on the table, into my sink."));
        assert_eq!(Vec::from_iter(vocabulary.names()), ["mug", "tea pot", "egg whisk", "sink"]);
        assert!(!vocabulary.hear("Empty the sink"));
        assert_eq!(vocabulary.nouns(), ["sink"]);
    }
}
