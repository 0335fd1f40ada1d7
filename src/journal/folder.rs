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

/// When the run of this name began, in seconds since 1970.
pub fn clock_of(name: &str) -> Option<f64> {
    let time = NaiveDateTime::parse_from_str(name.rsplit_once('-')?.0, NAME).ok()?;
    Some(time.and_utc().timestamp_millis() as f64 / 1e3)
}

/// The last part of a run's path.
pub fn name(run: &Path) -> String {
    run.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Deletes the oldest pictures, and only then the oldest runs, until the rest fit. It never touches `current`,
/// nor a file that a user put beside a run.
pub fn trim(folder: &Path, most_bytes: u64, current: &Path) {
    let size = |file: &fs::DirEntry| file.metadata().map_or(0, |it| it.len());
    let mut others = runs(folder);
    others.retain(|run| run != current);
    let mut total: u64 = own_files(current).map(|file| size(&file)).sum();
    // Another process may have been quicker, so what cannot be removed is passed over.
    for run in others.iter().rev() {
        let text = run.join(FILE).metadata().map_or(0, |it| it.len());
        // A tenth is left to the latest pictures.
        if total + text > most_bytes / 10 * 9 {
            for older in others.iter().take_while(|older| *older <= run) {
                own_files(older).for_each(|file| _ = fs::remove_file(file.path()));
                fs::remove_dir(older).ok();
            }
            break;
        }
        total += text;
    }
    for run in others.iter().rev() {
        let pictures: Vec<_> = own_files(run).filter(|file| file.file_name() != FILE).collect();
        total += pictures.iter().map(size).sum::<u64>();
        if total > most_bytes {
            pictures.iter().for_each(|file| _ = fs::remove_file(file.path()));
        }
    }
}

fn own_files(run: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    entries(run).filter(|file| {
        let name = file.file_name().to_string_lossy().into_owned();
        name == FILE || matches!(name.split_once('-'), Some((number, "color.png" | "depth.png")) if number.parse::<u32>().is_ok())
    })
}

pub fn entries(folder: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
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
        trim(folder.path(), 300, &made[3]);
        assert_eq!(runs(folder.path()), made);
        assert_eq!(made.each_ref().map(|run| run.join("001-color.png").exists()), [false, false, true, true]);
        trim(folder.path(), 200, &made[3]);
        assert_eq!(runs(folder.path()), made[2..]);
        trim(folder.path(), 0, &made[2]);
        assert_eq!(runs(folder.path()), made[2..3]);
        assert!(!made[0].exists() && theirs.iter().all(|file| file.exists()));
    }
}
