//! Notes on disk what the gripper holds. Fingers look alike whether they hold something or stand half open.

use std::{fs, io::ErrorKind, path::PathBuf};

use anyhow::{Context, Result};

use super::{Situation, held_note::Note};
use crate::files;

/// A file that exists for as long as something is held.
#[derive(Clone, Debug)]
pub struct HoldFile(pub PathBuf);

impl HoldFile {
    /// The situation in which an earlier process ended, if it held something.
    pub(super) fn read(&self) -> Result<Option<Situation>> {
        let parse = |text: &str| {
            let note: Note = serde_json::from_str(text)?;
            files::check_version(note.version).map(|()| note.into())
        };
        self.0.exists().then(|| files::read_with(&self.0, "hold", parse)).transpose()
    }

    /// Notes the situation if something is held in it, and else removes the note.
    pub(super) fn write(&self, situation: &Situation) -> Result<()> {
        let unwritable = || format!("cannot note what the gripper holds in {}", self.0.display());
        if situation.hold.is_none() {
            return match fs::remove_file(&self.0) {
                Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
                removed => removed.with_context(unwritable),
            };
        }
        self.0.parent().map_or(Ok(()), fs::create_dir_all).with_context(unwritable)?;
        files::replace(&self.0, &serde_json::to_vec(&Note::from(situation))?)
    }
}
