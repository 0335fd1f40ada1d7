//! Reads and writes users' files, with errors that name the file, the line and the cause.

mod explain;

use std::{
    fs::{self, File},
    io::{Read, Write},
    path::Path,
};

use anyhow::{Context, Result, anyhow, ensure};
use serde::{Serialize, de::DeserializeOwned};

/// No scene, robot, facts, config or program file is read past this many bytes.
const LARGEST_FILE: u64 = 4 << 20;

/// A file's text without a byte order mark, and with plain line ends.
pub fn read_text(path: &Path) -> Result<String> {
    let read = || {
        let mut bytes = Vec::new();
        File::open(path)?.take(LARGEST_FILE + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= LARGEST_FILE, "it is larger than {} MB", LARGEST_FILE >> 20);
        let text = str::from_utf8(&bytes).map_err(|error| {
            let line = bytes[..error.valid_up_to()].split(|byte| *byte == b'\n').count();
            anyhow!("line {line} is not UTF-8 text; save the file as UTF-8")
        })?;
        Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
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

/// Replaces a YAML file with the first thing that `edit` returns, and gives it a version. Other writers
/// wait meanwhile, and a crash leaves either the old file or the new.
pub fn rewrite<C: Serialize, T>(path: &Path, edit: impl FnOnce() -> Result<(C, T)>) -> Result<T> {
    #[derive(Serialize)]
    struct Versioned<C> {
        version: u32,
        #[serde(flatten)]
        content: C,
    }
    let unwritable = || format!("cannot write {}", path.display());
    let path = path.canonicalize().unwrap_or_else(|_| Path::new(".").join(path));
    let folder = path.parent().with_context(unwritable)?;
    let lock = fs::create_dir_all(folder).and_then(|()| File::open(folder)).with_context(unwritable)?;
    lock.lock().with_context(unwritable)?;

    let (content, result) = edit()?;
    let text = serde_saphyr::to_string(&Versioned { version: 1, content }).with_context(unwritable)?;
    replace(&path, text.as_bytes()).map(|()| result)
}

/// Writes a file in a folder that exists. A crash leaves either the old file or the new.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let mut file = tempfile::NamedTempFile::new_in(path.parent().context("it has no folder")?)?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        anyhow::Ok(file.persist(path)?)
    };
    write().with_context(|| format!("cannot write {}", path.display())).map(drop)
}
