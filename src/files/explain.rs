//! Words a mistake in a file for the person who wrote the file.

use anyhow::anyhow;
use serde_saphyr::Error;

/// Words that are less alike than this, from 0 to 1, are not taken for a slip.
const LEAST_LIKENESS: f64 = 0.8;

/// The parser's own wording is kept where it is plain.
pub fn yaml(error: Error) -> anyhow::Error {
    let error = error.without_snippet();
    let cause = match error.original_error() {
        Error::SerdeUnknownField { field, expected, .. } => unknown("key", field, expected),
        Error::SerdeUnknownVariant { variant, expected, .. } => unknown("value", variant, expected),
        Error::SerdeMissingField { field, .. } => format!("the key `{field}` is missing"),
        Error::DuplicateMappingKey { key: Some(key), .. } => format!("the key `{key}` is given twice"),
        Error::InvalidScalar { ty, .. } => format!("expected {}", scalar(ty)),
        Error::Unexpected { expected: "mapping start", .. } => "expected `key: value`".into(),
        Error::Unexpected { expected: "sequence start", .. } => "expected a list".into(),
        Error::Eof { .. } => return anyhow!("it is empty, or ends too soon"),
        Error::MultipleDocuments { .. } => "a second document begins, and only one is read".into(),
        Error::Budget { .. } | Error::AliasReplayLimitExceeded { .. } => {
            "it nests too deeply, or has too many items or aliases".into()
        }
        _ => return anyhow!("{error}"),
    };
    match error.location() {
        Some(at) => anyhow!("line {}, column {}: {cause}", at.line(), at.column()),
        None => anyhow!("{cause}"),
    }
}

/// Adds the line of the key with which an error begins, as in "`arm.rest` has 5 values".
pub fn with_line_of_key(error: anyhow::Error, text: &str) -> anyhow::Error {
    let line_of_key = || {
        let message = error.to_string();
        let (keys, _) = message.strip_prefix('`')?.split_once('`')?;
        let mut lines = text.lines().zip(1..);
        // Each key of a path is on a line after its parent's.
        let find = |key| lines.find(|(line, _)| line.trim_start().starts_with(&format!("{key}:")));
        keys.split('.').map_while(find).last().map(|(_, number)| number)
    };
    match line_of_key() {
        Some::<u32>(line) => error.context(format!("line {line}")),
        None => error,
    }
}

fn unknown(what: &str, word: &str, known: &[&str]) -> String {
    let likeness = |other: &str| strsim::jaro_winkler(&word.to_lowercase(), other);
    let nearest = known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    match nearest.filter(|nearest| likeness(nearest) >= LEAST_LIKENESS) {
        Some(nearest) => format!("unknown {what} `{word}`; did you mean `{nearest}`?"),
        None => format!("unknown {what} `{word}`; expected one of {}", known.join(", ")),
    }
}

fn scalar(type_name: &str) -> &str {
    match type_name {
        "u8" | "u16" | "u32" | "u64" | "usize" => {
            "a whole number that is neither negative nor huge, with no quotes"
        }
        "floating point" => "a number such as 0.05, with no unit or quotes",
        "boolean" => "true or false",
        other => other,
    }
}
