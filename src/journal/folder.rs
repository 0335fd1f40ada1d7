//! The folder of runs. Each run is a folder that is named for its time, so names sort by age.

use std::{
    fs::{self, DirBuilder},
    io,
    os::unix::fs::DirBuilderExt,
    path::{Path, PathBuf},
};

use chrono::{DateTime, NaiveDateTime};

use super::format::FILE;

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
    let is_run = |entry: &fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_ours = name.rsplit_once('-').is_some_and(|(time, mark)| {
            NaiveDateTime::parse_from_str(time, NAME).is_ok()
                && mark.len() == 4
                && u16::from_str_radix(mark, 16).is_ok()
        });
        is_ours && entry.file_type().is_ok_and(|it| it.is_dir()) && entry.path().join(FILE).is_file()
    };
    let mut runs: Vec<PathBuf> = entries(folder).filter(is_run).map(|entry| entry.path()).collect();
    runs.sort();
    runs
}

/// Deletes the oldest runs until the rest fit, but never `current`, nor a file that a user put beside one.
pub fn trim(folder: &Path, most_bytes: u64, current: &Path) {
    let size = |run: &Path| own_files(run).filter_map(|file| Some(file.metadata().ok()?.len())).sum::<u64>();
    let mut total = size(current);
    for run in runs(folder).iter().rev().filter(|run| *run != current) {
        total += size(run);
        if total > most_bytes {
            // Another process may have been quicker.
            own_files(run).for_each(|file| _ = fs::remove_file(file.path()));
            fs::remove_dir(run).ok();
        }
    }
}

fn own_files(run: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    entries(run).filter(|file| {
        let name = file.file_name().to_string_lossy().into_owned();
        name == FILE || matches!(name.split_once('-'), Some((number, "color.png" | "depth.png")) if number.parse::<u32>().is_ok())
    })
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
        let made = [1.0, 2.0, 3.0, 4.0].map(|clock| add(folder.path(), clock).unwrap());
        for run in &made {
            fs::write(run.join(FILE), [0; 50]).unwrap();
            fs::write(run.join("001-color.png"), [0; 50]).unwrap();
        }
        let dated =
            ["1970-01-01T00-00-00Z-rosbag/camera.mcap", "1970-01-01T00-00-00.000Z-cafe/001-color.png"];
        let theirs = [folder.path().join(dated[0]), folder.path().join(dated[1]), made[1].join("notes.txt")];
        for file in &theirs {
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, [0; 1000]).unwrap();
        }
        trim(folder.path(), 250, &made[3]);
        assert_eq!(runs(folder.path()), made[2..]);
        trim(folder.path(), 0, &made[2]);
        assert_eq!(runs(folder.path()), made[2..3]);
        assert!(!made[0].exists() && theirs.iter().all(|file| file.exists()));
    }
}
