//! The folder of runs. Each run is a folder that is named for its time, so names sort by age.

use std::{
    fs::{self, DirBuilder},
    io,
    os::unix::fs::DirBuilderExt,
    path::{Path, PathBuf},
};

use chrono::{DateTime, NaiveDateTime};

const NAME: &str = "%Y-%m-%dT%H-%M-%S%.3fZ";

/// Makes the folder of a run that began at `clock`.
pub fn add(folder: &Path, clock: f64) -> io::Result<PathBuf> {
    let time = DateTime::from_timestamp_millis((clock * 1e3) as i64).unwrap_or_default();
    // Several nodes may share the folder.
    let run = folder.join(format!("{}-{:.4}", time.format(NAME), uuid::Uuid::new_v4().to_string()));
    // Pictures of a lab are nobody else's business.
    DirBuilder::new().recursive(true).mode(0o700).create(&run)?;
    Ok(run)
}

/// Oldest first. Whatever else is in the folder is not ours.
pub fn runs(folder: &Path) -> Vec<PathBuf> {
    let is_run = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_ours =
            name.rsplit_once('-').is_some_and(|(time, _)| NaiveDateTime::parse_from_str(time, NAME).is_ok());
        is_ours && path.is_dir()
    };
    let mut runs: Vec<PathBuf> = entries(folder).map(|entry| entry.path()).filter(is_run).collect();
    runs.sort();
    runs
}

/// Deletes the oldest runs until the rest fit, but never `current`.
pub fn trim(folder: &Path, most_bytes: u64, current: &Path) {
    let size = |run: &Path| entries(run).filter_map(|file| Some(file.metadata().ok()?.len())).sum::<u64>();
    let mut total = size(current);
    for run in runs(folder).iter().rev().filter(|run| *run != current) {
        total += size(run);
        if total > most_bytes {
            // Another process may have been quicker.
            fs::remove_dir_all(run).ok();
        }
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_runs_make_way_and_nothing_else_does() {
        let folder = tempfile::tempdir().unwrap();
        let notes = folder.path().join("2020-notes");
        fs::create_dir(&notes).unwrap();
        let made = [1.0, 2.0, 3.0, 4.0].map(|clock| add(folder.path(), clock).unwrap());
        for run in made.iter().chain([&notes]) {
            fs::write(run.join("file"), [0; 100]).unwrap();
        }
        trim(folder.path(), 250, &made[3]);
        assert_eq!(runs(folder.path()), made[2..]);
        trim(folder.path(), 0, &made[2]);
        assert_eq!(runs(folder.path()), made[2..3]);
        assert!(notes.join("file").exists());
    }
}
