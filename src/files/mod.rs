//! Reads users' files, with errors that name the file, the line and the cause.

mod amend;
mod explain;
mod write;
pub mod xml;

use std::{fs::File, io::Read, path::Path};

pub use amend::amend;
use anyhow::{Context, Result, ensure};
use serde::{
    Deserialize, Deserializer,
    de::{self, DeserializeOwned},
};
pub use write::{Replacement, check_distinct, create, replace, rewrite};

/// No scene, robot, facts, config or program file is read past this many bytes.
const LARGEST_FILE: u64 = 4 << 20;

/// A file's text from UTF-8, or from UTF-16 with its byte order mark, with plain line ends.
pub fn read_text(path: &Path) -> Result<String> {
    let read = || {
        let mut bytes = Vec::new();
        File::open(path)?.take(LARGEST_FILE + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= LARGEST_FILE, "it is larger than {} MB", LARGEST_FILE >> 20);
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
        let line = || text.split('\u{fffd}').take(1).flat_map(|before| before.split('\n')).count();
        ensure!(!is_garbled, "line {} is not UTF-8 text; save the file as UTF-8", line());
        Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// Reads a YAML file; `what` is its kind, for the message.
pub fn read_yaml<T: DeserializeOwned>(path: &Path, what: &str) -> Result<T> {
    read_with(path, what, parse_yaml)
}

/// Reads a file through `parse`. An error that begins with a `key` gets that key's line.
pub fn read_with<T>(path: &Path, what: &str, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    let text = read_text(path)?;
    let parsed = parse(&text).map_err(|error| explain::with_line_of_key(error, &text));
    parsed.with_context(|| format!("{} is not a valid {what} file", path.display()))
}

/// Parses YAML text.
pub fn parse_yaml<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_saphyr::from_str(text).map_err(explain::yaml)
}

/// Parses YAML text that has no truth values in it, so that `y`, `no` and `on` stay words.
pub fn parse_yaml_words<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_saphyr::from_str_with_options(text, serde_saphyr::options! { strict_booleans: true })
        .map_err(explain::yaml)
}

/// Refuses a format version that this release does not know.
pub fn check_version(version: u32) -> Result<()> {
    ensure!(version == 1, "its version is {version}, and this release reads version 1");
    Ok(())
}

/// Reads a format version, with or without quotes. An empty one is the first.
pub fn version<'de, D: Deserializer<'de>, T: From<u32>>(deserializer: D) -> Result<T, D::Error> {
    let given = Option::<serde_json::Value>::deserialize(deserializer)?.unwrap_or(1.into()).to_string();
    let number = given.trim_matches('"').trim_end_matches(".0").parse::<u32>();
    number.map(T::from).map_err(|_| de::Error::custom(format!("the version is a whole number, not {given}")))
}
