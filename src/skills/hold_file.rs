//! Notes on disk what the gripper holds. Fingers look alike whether they hold something or stand half open.

use std::{fs, io::ErrorKind, path::PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::stored::State;
use crate::{files, world::WorldState};

/// A file that exists for as long as something is held.
#[derive(Clone, Debug)]
pub struct HoldFile {
    /// Where it is.
    pub path: PathBuf,
    /// Tells one start of a simulator from the next, and from a real arm under the same names.
    pub simulator: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Note {
    version: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    simulator: Option<String>,
    situation: State,
}

impl HoldFile {
    /// The state in which an earlier process ended, if it held something.
    pub(super) fn read(&self) -> Result<Option<WorldState>> {
        let parse = |text: &str| {
            let note: Note = serde_json::from_str(text)?;
            files::check_version(note.version).map(|()| note)
        };
        let note = self.path.exists().then(|| files::read_with(&self.path, "hold", parse)).transpose()?;
        let own = note.filter(|note| note.simulator.is_none() || note.simulator == self.simulator);
        // The arm may have been moved since.
        Ok(own.map(|note| WorldState { excursion: None, ..note.situation.into() }))
    }

    /// Notes the state if something is held in it, and else removes the note.
    pub(super) fn write(&self, situation: &WorldState) -> Result<()> {
        let unwritable = || format!("cannot note what the gripper holds in {}", self.path.display());
        if situation.hold.is_none() {
            return match fs::remove_file(&self.path) {
                Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
                removed => removed.with_context(unwritable),
            };
        }
        self.path.parent().map_or(Ok(()), fs::create_dir_all).with_context(unwritable)?;
        let note = Note { version: 1, simulator: self.simulator.clone(), situation: situation.into() };
        files::replace(&self.path, &serde_json::to_vec(&note)?)
    }
}
