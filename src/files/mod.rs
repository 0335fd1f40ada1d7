//! Reads and writes users' files, with errors that name the file, the line and the cause.

mod amend;
mod explain;

use std::{
    fs::{self, File},
    io::{Read, Write},
    os::unix::fs::{MetadataExt, PermissionsExt},
    path::{Path, PathBuf},
};

pub use amend::amend;
use anyhow::{Context, Result, anyhow, ensure};
use serde::{
    Deserialize, Deserializer,
    de::{self, DeserializeOwned},
};
use tempfile::NamedTempFile;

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

/// Reads a format version, with or without quotes. An empty one is the first.
pub fn version<'de, D: Deserializer<'de>, T: From<u32>>(deserializer: D) -> Result<T, D::Error> {
    let given = Option::<serde_json::Value>::deserialize(deserializer)?.unwrap_or(1.into()).to_string();
    let number = given.trim_matches('"').trim_end_matches(".0").parse::<u32>();
    number.map(T::from).map_err(|_| de::Error::custom(format!("the version is a whole number, not {given}")))
}

/// Replaces a file with the text that `edit` makes of its own, which for a new one is its version. Other writers
/// wait meanwhile, and a crash leaves either the old file or the new.
pub fn rewrite<T>(path: &Path, edit: impl FnOnce(&str) -> Result<(String, T)>) -> Result<T> {
    let unwritable = || format!("cannot write {}", path.display());
    let path = through_links(path);
    let folder = path.parent().with_context(unwritable)?;
    let lock = fs::create_dir_all(folder).and_then(|()| File::open(folder)).with_context(unwritable)?;
    lock.lock().with_context(unwritable)?;

    let (text, result) = edit(&if path.exists() { read_text(&path)? } else { "version: 1\n".into() })?;
    replace(&path, text.as_bytes()).map(|()| result)
}

/// Writes a file in a folder that exists. A crash leaves either the old file or the new.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let replacement = Replacement::begin(path)?;
        replacement.draft.as_file().write_all(bytes)?;
        replacement.finish()
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// A file that takes another's place, with its mode and group, only once it is whole.
pub struct Replacement {
    /// What to write to. It has the other's extension.
    pub draft: NamedTempFile,
    path: PathBuf,
}

impl Replacement {
    /// Leaves the file at `path`, if there is one, as it is.
    pub fn begin(path: &Path) -> Result<Self> {
        let extension = format!(".{}", path.extension().unwrap_or_default().display());
        let path = through_links(path);
        let draft = tempfile::Builder::new()
            .suffix(&extension)
            .permissions(fs::Permissions::from_mode(0o666))
            .tempfile_in(path.parent().context("it has no folder")?)?;
        if let Ok(old) = fs::metadata(&path) {
            ensure!(old.is_file(), "it is not a file");
            // Only a member of a group can give a file to it.
            std::os::unix::fs::fchown(draft.as_file(), None, Some(old.gid())).ok();
            draft.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self { draft, path })
    }

    /// Puts the draft in its place.
    pub fn finish(self) -> Result<()> {
        self.draft.as_file().sync_all()?;
        Ok(self.draft.persist(self.path).map(drop)?)
    }
}

/// Fails if writing `output` would destroy one of `inputs`, under whatever name.
pub fn check_distinct(output: &Path, inputs: &[&Path]) -> Result<()> {
    let identity = |path: &Path| fs::metadata(path).ok().map(|file| (file.dev(), file.ino()));
    let is_input = identity(output).is_some_and(|it| inputs.iter().any(|input| identity(input) == Some(it)));
    ensure!(!is_input, "{} is an input, and would be overwritten; name another file", output.display());
    Ok(())
}

/// The file that a path leads to, which need not exist.
fn through_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(Path::new(".").join(path)), follow).take(MOST_LINKS).last().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rewritten_file_keeps_its_mode_and_the_link_to_it() {
        let folder = tempfile::tempdir().unwrap();
        let (link, file) = (folder.path().join("link.yaml"), folder.path().join("synced.yaml"));
        std::os::unix::fs::symlink("synced.yaml", &link).unwrap();
        let add = || rewrite(&link, |text| Ok((format!("{text}# more\n"), ()))).unwrap();
        add();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o664)).unwrap();
        add();
        assert_eq!(fs::read_to_string(&file).unwrap(), "version: 1\n# more\n# more\n");
        assert!(link.is_symlink() && fs::metadata(&file).unwrap().mode() & 0o777 == 0o664);
        assert!(check_distinct(&link, &[&file]).is_err() && check_distinct(&link, &[folder.path()]).is_ok());
    }
}
