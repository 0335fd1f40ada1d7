//! Where the user's data is kept.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::Settings;
use crate::{chain::FactStore, skills::HoldFile};

impl Settings {
    /// Where runs are journalled.
    pub fn journal_folder(&self) -> Result<PathBuf> {
        self.journal.clone().map_or_else(|| Ok(data_folder()?.join("journal")), Ok)
    }

    /// Where facts are remembered.
    pub fn fact_store(&self) -> Result<FactStore> {
        self.remembered.clone().map_or_else(|| Ok(data_folder()?.join("facts.yaml")), Ok).map(FactStore)
    }

    /// Where taught looks are kept.
    pub fn looks_file(&self) -> Result<PathBuf> {
        self.looks.clone().map_or_else(|| Ok(data_folder()?.join("looks.yaml")), Ok)
    }

    /// Where a node notes what the gripper with this name holds.
    pub fn hold_file(gripper: &str) -> Result<HoldFile> {
        let name = gripper.replace(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_', "-");
        Ok(HoldFile { path: data_folder()?.join("held").join(name).with_extension("json"), simulator: None })
    }
}

/// What the user would miss, unlike a cache.
fn data_folder() -> Result<PathBuf> {
    let given = std::env::var_os("XDG_DATA_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    let folder = given.or_else(|| Some(std::env::home_dir()?.join(".local/share")));
    Ok(folder.context("there is no home folder; set XDG_DATA_HOME")?.join("coc-arm"))
}
