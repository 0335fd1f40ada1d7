//! The model's state after each preamble, on disk. A file is the state, then a checksum of its key and
//! that state. Anything missing or damaged is simply read again.

use std::{
    cmp::Reverse,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use llama_cpp_2::token::LlamaToken;
use sha2::{Digest, Sha256};

/// Part of every key, since the state's layout is private to one version of llama.cpp.
const FORMAT: &str = "preamble 1, llama-cpp-sys-2 0.1.161";
const MOST_BYTES: u64 = 2_000_000_000;
const CHECKSUM_BYTES: usize = 32;

pub struct SavedPreambles {
    folder: PathBuf,
    model: String,
    most_bytes: u64,
}

impl SavedPreambles {
    /// A model is known by its path, size and date, since hashing it would take seconds.
    pub fn new(folder: PathBuf, model: &Path) -> Self {
        let stamp = fs::metadata(model).map(|file| (file.len(), file.modified().ok())).ok();
        Self { folder, model: format!("{:?} {stamp:?}", model.canonicalize().ok()), most_bytes: MOST_BYTES }
    }

    pub fn load(&self, preamble: &[LlamaToken]) -> Option<Vec<u8>> {
        let (path, key) = self.path_and_key(preamble);
        let mut state = fs::read(&path).ok()?;
        let checksum = state.split_off(state.len().checked_sub(CHECKSUM_BYTES)?);
        // The date says which files are still in use.
        let _ = File::open(&path).and_then(|file| file.set_modified(SystemTime::now()));
        (key.chain_update(&state).finalize()[..] == checksum).then_some(state)
    }

    pub fn store(&self, preamble: &[LlamaToken], state: &[u8]) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        self.make_room(state.len() as u64)?;
        let (path, key) = self.path_and_key(preamble);
        let unfinished = path.with_extension(uuid::Uuid::new_v4().to_string());
        let stored = File::create(&unfinished).and_then(|mut file| {
            file.write_all(state)?;
            file.write_all(&key.chain_update(state).finalize())?;
            fs::rename(&unfinished, path)
        });
        stored.inspect_err(|_| drop(fs::remove_file(&unfinished)))
    }

    fn path_and_key(&self, preamble: &[LlamaToken]) -> (PathBuf, Sha256) {
        let model = Sha256::new().chain_update(FORMAT).chain_update(&self.model);
        let key = preamble.iter().fold(model, |key, token| key.chain_update(token.0.to_le_bytes()));
        (self.folder.join(format!("{:.32x}.state", key.clone().finalize())), key)
    }

    /// Deletes the files that were used longest ago, and with them any that a crash left unfinished.
    fn make_room(&self, needed: u64) -> io::Result<()> {
        let entries = fs::read_dir(&self.folder)?.flatten();
        let mut files: Vec<_> =
            entries.filter_map(|entry| Some((entry.metadata().ok()?, entry.path()))).collect();
        files.sort_by_key(|(file, _)| Reverse(file.modified().ok()));
        let mut total = needed;
        for (file, path) in files {
            total += file.len();
            if total > self.most_bytes {
                let _ = fs::remove_file(path);
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_format_names_the_llama_cpp_that_is_built() {
        let (_, version) = FORMAT.rsplit_once(' ').unwrap();
        let locked = format!("name = \"llama-cpp-sys-2\"\nversion = \"{version}\"");
        assert!(include_str!("../../../Cargo.lock").contains(&locked));
    }

    #[test]
    fn a_state_belongs_to_one_model_and_one_preamble() {
        let home = tempfile::tempdir().unwrap();
        let model = home.path().join("model.gguf");
        let open = || SavedPreambles::new(home.path().join("preambles"), &model);
        fs::write(&model, "one").unwrap();
        open().store(&[LlamaToken(1)], b"state").unwrap();
        assert_eq!(open().load(&[LlamaToken(1)]).unwrap(), b"state");
        assert_eq!(open().load(&[LlamaToken(2)]), None);
        fs::write(&model, "another").unwrap();
        assert_eq!(open().load(&[LlamaToken(1)]), None);
    }

    #[test]
    fn the_state_used_longest_ago_makes_way() {
        let folder = tempfile::tempdir().unwrap();
        let saved = SavedPreambles { folder: folder.path().into(), model: String::new(), most_bytes: 2500 };
        let [a, b, c] = [1, 2, 3].map(|id| [LlamaToken(id)]);
        for (preamble, seconds) in [(a, 1), (b, 2)] {
            saved.store(&preamble, &[0; 1000]).unwrap();
            let file = File::open(saved.path_and_key(&preamble).0).unwrap();
            file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(seconds)).unwrap();
        }
        saved.load(&a).unwrap();
        saved.store(&c, &[0; 1000]).unwrap();
        assert_eq!([a, b, c].map(|preamble| saved.load(&preamble).is_some()), [true, false, true]);
    }
}
