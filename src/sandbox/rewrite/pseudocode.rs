//! Makes a program with pseudocode parse, by putting a name that is never defined in its place.
//!
//! The parser can recover from errors, but what it recovers may move a `pick` out of its `if`. So
//! the text is changed, one line at a time, and parsed afresh.

use ruff_python_ast::ModModule;
use ruff_python_parser::{ParseError, parse_module};

use crate::sandbox::{Emulation, Job};

/// Stands for the pseudocode. `python/emulation.py` has the same name.
pub const PLACEHOLDER: &str = "__pseudocode__";

/// Each costs a parse of the whole program.
const MOST_LINES: usize = 100;
/// The words that Python itself puts beside an operand.
const CONNECTIVES: &str = "and as assert await del elif else for from if import in is lambda not or raise return \
    while yield";
/// A line that begins so and does not parse is broken Python.
const NEVER_PSEUDOCODE: &str = "async class def else except finally import print try with";

/// The text as it was parsed, which has the program's line numbers, and its tree or its error.
pub fn parse(program: &str, job: &Job) -> (String, Result<ModModule, ParseError>) {
    let mut lines: Vec<String> = program.split('\n').map(str::to_owned).collect();
    let mut replaced = Vec::new();
    loop {
        let text = lines.join("\n");
        let error = match parse_module(&text) {
            Ok(module) => return (text, Ok(module.into_syntax())),
            Err(error) => error,
        };
        let index = text.bytes().take(error.location.start().into()).filter(|&byte| byte == b'\n').count();
        match stand_in(&lines[index], job) {
            Some(line) if !replaced.contains(&index) && replaced.len() < MOST_LINES => lines[index] = line,
            _ => return (text, Err(error)),
        }
        replaced.push(index);
    }
}

/// Natives that move nothing, and whose names also open lines like `choose the ripest`.
const PLAIN_WORDS: [&str; 3] = ["choose", "region", "between"];

/// The names that a line of pseudocode may mean to call: each that opens a clause, or precedes `(` or `.`.
pub fn called_words(line: &str) -> Vec<String> {
    let tokens = tokens(line);
    let text = |index: usize| tokens.get(index).map_or("", |token| token.text);
    let is_called = |&index: &usize| match index {
        0 => text(1) != "=",
        _ if matches!(text(index - 1), "=" | ":" | "then") => true,
        _ => text(index - 1) != "." && matches!(text(index + 1), "(" | "."),
    };
    let is_prose = |&index: &usize| PLAIN_WORDS.contains(&text(index)) && text(index + 1) != "(";
    (0..tokens.len())
        .filter(|index| is_called(index) && !is_prose(index))
        .map(text)
        .filter(|word| is_name(word))
        .map(str::to_owned)
        .collect()
}

/// Python with the line's shape, if the line is pseudocode and not just a slip.
fn stand_in(line: &str, job: &Job) -> Option<String> {
    let tokens = tokens(line);
    let (first, last) = (tokens.first()?, tokens.last()?);
    // Python has `from` after an operand only in a `raise`.
    let follows_in_prose =
        |token: &Token| token.is_operand() || (token.text == "from" && first.text != "raise");
    let is_prose = tokens.windows(2).any(|pair| pair[0].is_operand() && follows_in_prose(&pair[1]));
    let is_host = |word: &String| word == "robot" || job.given_functions().any(|name| name == word);
    let is_candidate = match job.emulation {
        Emulation::Off => false,
        Emulation::Missing => is_prose,
        Emulation::Everything => true,
    };
    let is_whole = last.depth == 0 && !matches!(last.text, "," | "\\");
    if !is_candidate || !is_whole || is_among(first.text, NEVER_PSEUDOCODE) {
        return None;
    }
    if called_words(line).iter().any(is_host) {
        return None;
    }
    let (indent, code) = (&line[..first.start], &line[first.start..]);
    if !matches!(first.text, "if" | "elif" | "while" | "for") {
        // A line that parses alone is wrongly indented, or is the victim of another.
        return (last.text != ":" && !parses(code)).then(|| format!("{indent}{}", simple(code)));
    }
    let colon = tokens.iter().position(|token| token.text == ":" && token.depth == 0)?;
    let (header, body) = (&line[first.start..tokens[colon].start], line[tokens[colon].start + 1..].trim());
    let header = match first.text {
        _ if parses(&format!("{}: pass", header.strip_prefix("el").unwrap_or(header))) => header.to_owned(),
        "for" => format!("for {} in {PLACEHOLDER}", loop_variable(header, &tokens[1..colon])),
        keyword => format!("{keyword} {PLACEHOLDER}"),
    };
    Some(format!("{indent}{header}: {}", if parses(body) { body.to_owned() } else { simple(body) }))
}

/// Keeps a `return`, or the left side of an assignment.
fn simple(code: &str) -> String {
    let tokens = tokens(code);
    let kept = match tokens.iter().find(|token| token.text == "=" && token.depth == 0) {
        _ if tokens.first().is_some_and(|token| token.text == "return") => "return",
        Some(sign) => &code[..=sign.start],
        None => "",
    };
    let line = format!("{kept} {PLACEHOLDER}");
    if parses(&line) { line } else { PLACEHOLDER.to_owned() }
}

/// `i, word` in `for i, word in …`; `fruit` in `for each ripe fruit of …`.
fn loop_variable(header: &str, tokens: &[Token]) -> String {
    let written = header["for".len()..].split(" in ").next().unwrap_or_default().trim();
    let written = ["each ", "every "].iter().find_map(|word| written.strip_prefix(word)).unwrap_or(written);
    if parses(&format!("for {written} in _: pass")) {
        return written.to_owned();
    }
    let words = tokens.iter().map(|token| token.text);
    let noun = words.take_while(|word| !is_among(word, "in of on from that which with")).last();
    noun.filter(|noun| parses(&format!("{noun} = 0"))).unwrap_or("_").to_owned()
}

fn parses(code: &str) -> bool {
    parse_module(code).is_ok()
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|other| other == word)
}

fn is_name(text: &str) -> bool {
    text.chars().all(is_word_character)
}

fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// A word, a number, a string or one sign.
struct Token<'a> {
    text: &'a str,
    start: usize,
    /// How many brackets are open after it.
    depth: i32,
}

impl Token<'_> {
    fn is_operand(&self) -> bool {
        let is_string = self.text.len() > 1 && self.text.ends_with(['"', '\'']);
        is_string || (is_name(self.text) && !is_among(self.text, CONNECTIVES))
    }
}

/// Unlike Python's, these allow an apostrophe in a word.
fn tokens(line: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut start, mut depth) = (Vec::new(), 0, 0);
    while let Some(first) = line[start..].chars().next().filter(|&first| first != '#') {
        let rest = &line[start..];
        let word = rest.find(|character| !is_word_character(character)).unwrap_or(rest.len());
        let is_prefix = word == 0 || is_among(&rest[..word], "b f r fr rf");
        let quote = rest[word..].chars().next().filter(|next| is_prefix && matches!(next, '"' | '\''));
        let string = quote.and_then(|quote| rest[word + 1..].find(quote)).map(|inside| word + inside + 2);
        let length = string.unwrap_or(word.max(first.len_utf8()));
        depth += i32::from("([{".contains(first)) - i32::from(")]}".contains(first));
        if !first.is_whitespace() {
            tokens.push(Token { text: &rest[..length], start, depth });
        }
        start += length;
        if word > 0 && string.is_none() && line[start..].starts_with('\'') {
            start += 1;
        }
    }
    tokens
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fuzzed_programs_keep_their_lines_and_their_picks() {
        let samples = [
            "n = how many of them aren't ripe\nif the n is large: pick(x)\nelif it's small: m = half of n\n",
            "for each ripe fruit of the bowl:\n    while it is 'warm':\n        wait a bit  # é\n    pick(fruit)",
            "def f(x):\n    return the colour of x\nd[f(1)] = f'{n}' in French\npick(d)",
        ];
        let picks = |text: &str| {
            tokens(text).windows(2).filter(|it| [it[0].text, it[1].text] == ["pick", "("]).count()
        };
        for program in crate::mutants::mutants(&samples, 3000) {
            let job = Job {
                program: program.replace('\r', "\n"),
                natives: vec!["pick".into()],
                emulation: Emulation::Everything,
                ..Job::default()
            };
            let (text, _) = parse(&job.program, &job);
            let picks_by_line = |text: &str| text.split('\n').map(picks).collect::<Vec<_>>();
            assert_eq!(picks_by_line(&text), picks_by_line(&job.program), "{program:?}");
        }
    }
}
