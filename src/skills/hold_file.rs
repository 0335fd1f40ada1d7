//! Notes on disk what the gripper holds. Fingers look alike whether they hold something or stand half open.

use std::{fs, io::ErrorKind, path::PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::Situation;
use crate::files;

/// A file that exists for as long as something is held.
#[derive(Clone, Debug)]
pub struct HoldFile(pub PathBuf);

#[derive(Serialize, Deserialize)]
struct Note {
    version: u32,
    situation: Situation,
}

impl HoldFile {
    /// The situation in which an earlier process ended, if it held something.
    pub(super) fn read(&self) -> Result<Option<Situation>> {
        let parse = |text: &str| {
            let Note { version, situation } = serde_json::from_str(text)?;
            files::check_version(version).map(|()| situation)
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
        let note = Note { version: 1, situation: Situation { excursion: None, ..situation.clone() } };
        files::replace(&self.0, &serde_json::to_vec(&note)?)
    }
}
