//! Replaces users' files whole or not at all.

use std::{
    fs::{self, File},
    io::Write,
    os::unix::fs::{MetadataExt, PermissionsExt},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use super::read_text;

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

/// Writes a file in a folder that exists. A new one is its owner's alone. A crash leaves the old file or the new.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let replacement = Replacement::begin(path, 0o600)?;
        replacement.draft.as_file().write_all(bytes)?;
        replacement.finish()
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Writes a file where there is none.
pub fn create(path: &Path, text: &str) -> Result<()> {
    let written = File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()));
    written.with_context(|| format!("cannot create {}", path.display()))
}

/// A file that takes another's place, with its mode and group, only once it is whole.
pub struct Replacement {
    /// What to write to. It has the other's extension.
    pub draft: NamedTempFile,
    path: PathBuf,
}

impl Replacement {
    /// Leaves the file at `path`, if there is one, as it is. If there is none, the new one gets `mode`.
    pub fn begin(path: &Path, mode: u32) -> Result<Self> {
        let extension = format!(".{}", path.extension().unwrap_or_default().display());
        let path = through_links(path);
        let draft = tempfile::Builder::new()
            .suffix(&extension)
            .permissions(fs::Permissions::from_mode(mode))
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
        assert_eq!(fs::metadata(&file).unwrap().mode() & 0o777, 0o600);
        fs::set_permissions(&file, fs::Permissions::from_mode(0o664)).unwrap();
        add();
        assert_eq!(fs::read_to_string(&file).unwrap(), "version: 1\n# more\n# more\n");
        assert!(link.is_symlink() && fs::metadata(&file).unwrap().mode() & 0o777 == 0o664);
        assert!(check_distinct(&link, &[&file]).is_err() && check_distinct(&link, &[folder.path()]).is_ok());
    }
}
