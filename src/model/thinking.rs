//! Separates a reply from the thinking that some models write before it.

const TAGS: [(&str, &str); 4] = [
    ("<think>", "</think>"),
    ("<thinking>", "</thinking>"),
    ("<thought>", "</thought>"),
    ("[THINK]", "[/THINK]"),
];

/// Gathers a reply as it is written, and tells which part may be shown.
#[derive(Default)]
pub(super) struct Transcript {
    text: String,
    shown: usize,
    /// Where the reply starts, once that is known.
    start: Option<usize>,
}

impl Transcript {
    /// Adds `piece`, and returns the text that has thereby become part of the reply.
    pub fn push(&mut self, piece: &str) -> &str {
        let searched = self.text.len();
        self.text.push_str(piece);
        self.start = self.start.or_else(|| start_of_reply(&self.text, searched));
        let Some(start) = self.start else { return "" };
        let unshown = &self.text[self.shown.max(start)..];
        let unshown = if self.shown == 0 && start > 0 { unshown.trim_start() } else { unshown };
        if !unshown.is_empty() {
            self.shown = self.text.len();
        }
        unshown
    }

    pub fn has_shown_text(&self) -> bool {
        self.shown > 0
    }

    pub fn has_thinking(&self) -> bool {
        self.reply().len() < self.text.len()
    }

    /// The reply without its thinking. If only a closing tag marked the thinking, it has been shown already.
    pub fn reply(&self) -> &str {
        let is_thinking = TAGS.iter().any(|(opening, _)| self.text.trim_start().starts_with(opening));
        match self.start {
            None if is_thinking => "",
            None | Some(0) => {
                final_channel(&self.text).or(after_lone_closing_tag(&self.text)).unwrap_or(&self.text)
            }
            Some(start) => self.text[start..].trim_start(),
        }
    }
}

/// The first `searched` bytes are known to hold no whole closing tag.
fn start_of_reply(text: &str, searched: usize) -> Option<usize> {
    let trimmed = text.trim_start();
    match TAGS.iter().find(|(opening, _)| trimmed.starts_with(opening)) {
        Some((_, closing)) => {
            let from = text.floor_char_boundary(searched.saturating_sub(closing.len()));
            text[from..].find(closing).map(|at| from + at + closing.len())
        }
        None if TAGS.iter().any(|(opening, _)| opening.starts_with(trimmed)) => None,
        None => Some(0),
    }
}

/// gpt-oss thinks in a channel of its own. Some servers pass on the channels' marks, and some only their names.
fn final_channel(text: &str) -> Option<&str> {
    let has_thinking = text.trim_start().trim_start_matches("<|channel|>").starts_with("analysis");
    let after = |mark| Some(text.rsplit_once(mark)?.1.trim_end_matches("<|return|>"));
    ["assistantfinal", "<|channel|>final<|message|>"].into_iter().find_map(after).filter(|_| has_thinking)
}

/// Some chat templates write the opening tag themselves. A tag in the middle of a line is left alone,
/// since it may be a string in a program.
fn after_lone_closing_tag(text: &str) -> Option<&str> {
    text.match_indices("</think>").find_map(|(at, tag)| {
        let (before, after) = (&text[..at], &text[at + tag.len()..]);
        let is_at_an_edge = at == 0 || before.ends_with('\n') || after.is_empty() || after.starts_with('\n');
        is_at_an_edge.then(|| after.trim_start())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Feeds `text` in pieces of every size.
    fn check(text: &str, shown: &str, reply: &str) {
        let characters: Vec<char> = text.chars().collect();
        for size in 1..=characters.len() {
            let mut transcript = Transcript::default();
            let pieces = characters.chunks(size).map(String::from_iter);
            let streamed: String = pieces.map(|piece| transcript.push(&piece).to_owned()).collect();
            assert_eq!((streamed.as_str(), transcript.reply()), (shown, reply), "{text:?} by {size}");
        }
    }

    #[test]
    fn thinking_is_neither_shown_nor_kept() {
        check("<think>süß?</think>\n\nx = 1\n y", "x = 1\n y", "x = 1\n y");
        check("\n<thought>a</thought>b", "b", "b");
        check("<thinking></thinking>b", "b", "b");
        check("[THINK]a[/THINK]b", "b", "b");
        check("<think>never ends", "", "");
    }

    #[test]
    fn a_lone_closing_tag_ends_thinking() {
        check("hmm\n</think>\n\nTrue", "hmm\n</think>\n\nTrue", "True");
        check("hmm.</think>\nTrue", "hmm.</think>\nTrue", "True");
    }

    #[test]
    fn only_the_final_channel_is_the_reply() {
        for text in [
            "analysisTry x = 2assistantfinalx = 1",
            "<|channel|>analysis<|message|>a<|channel|>final<|message|>x = 1",
        ] {
            check(text, text, "x = 1");
        }
        check("analysis = 1", "analysis = 1", "analysis = 1");
    }

    #[test]
    fn other_text_is_untouched() {
        for text in ["  indented", "[True]", "<b>", "say('<think>a</think>')"] {
            check(text, text, text);
        }
        check("[T", "", "[T");
    }

    #[test]
    fn a_fuzzed_reply_is_the_same_however_it_is_cut() {
        for text in
            crate::mutants::mutants(&["<think>süß</think>\nx = 1", "hm\n</think>\n[THINK]a[/THINK]"], 5000)
        {
            let (mut whole, mut cut) = (Transcript::default(), Transcript::default());
            whole.push(&text);
            text.split_inclusive(|_| true).for_each(|letter| _ = cut.push(letter));
            assert_eq!(whole.reply(), cut.reply(), "{text:?}");
        }
    }
}
