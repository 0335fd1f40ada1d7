//! Fetches models from the Hugging Face hub, and turns language models into GGUF files.

mod catalog;
mod convert;
mod download;
mod gguf;
mod quantize;
#[cfg(test)]
mod tests;

use std::{
    env,
    ffi::CString,
    fs::{self, File, TryLockError},
    io,
    mem::MaybeUninit,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

pub use self::catalog::Published;
#[cfg(feature = "local-detector")]
pub use self::catalog::SIGLIP;
#[cfg(feature = "local-speech")]
pub use self::catalog::WHISPERS;
use super::{Address, Progress, fault, network::Key};
use crate::{
    fault::{Fault, Result},
    stop::Stop,
};

/// Part of each converted file's name. Raise it when the converter's output changes.
const CONVERSION_VERSION: u32 = 1;

/// The folder that holds `models`.
pub fn home() -> Result<PathBuf> {
    let variable = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let cache = variable("XDG_CACHE_HOME").or_else(|| Some(env::home_dir()?.join(".cache")));
    let home = variable("COC_HOME").or_else(|| Some(cache?.join("coc-arm")));
    home.ok_or_else(|| fault("there is no home folder to keep models in; set COC_HOME"))
}

/// Where models are downloaded from.
pub struct Hub {
    address: Address,
    token: Option<Key>,
}

impl Hub {
    /// The hub that `HF_ENDPOINT` and `HF_TOKEN` describe.
    pub fn from_environment() -> Result<Self> {
        let endpoint = env::var("HF_ENDPOINT").ok().filter(|endpoint| !endpoint.is_empty());
        let address = endpoint.as_deref().unwrap_or("https://huggingface.co").parse();
        Ok(Self {
            address: address.map_err(|error| fault(format!("HF_ENDPOINT: {error}")))?,
            token: Key::from_environment("HF_TOKEN")?,
        })
    }

    /// The folder in `folder` that holds the files of `model` as they were published.
    #[cfg(any(feature = "local-detector", feature = "local-speech"))]
    pub fn fetch(&self, model: &Published, folder: &Path, watch: &mut Watch) -> Result<PathBuf> {
        let files = folder.join(format!("{}-{:.8}", model.name, model.revision));
        if !model.files.iter().all(|file| files.join(file.name).exists()) {
            fs::create_dir_all(&files).map_err(cannot_write(&files))?;
            let _lock = lock(&files.join("lock"), model, watch)?;
            check_room(model, &files)?;
            download::download(self, model, &files, watch)?;
        }
        Ok(files)
    }

    /// The path of `model` in `folder`, after fetching and converting it if it is not there.
    pub fn provide(&self, model: &Published, folder: &Path, watch: &mut Watch) -> Result<PathBuf> {
        let stem = format!("{}-{:.8}", model.name, model.revision);
        let finished = folder.join(format!("{stem}-Q4_0-v{CONVERSION_VERSION}.gguf"));
        if finished.exists() {
            return Ok(finished);
        }
        fs::create_dir_all(folder).map_err(cannot_write(folder))?;
        let _lock = lock(&folder.join(format!("{stem}.lock")), model, watch)?;
        if finished.exists() {
            return Ok(finished);
        }

        let sources = folder.join(format!("{stem}.download"));
        fs::create_dir_all(&sources).map_err(cannot_write(&sources))?;
        check_room(model, &sources)?;
        download::download(self, model, &sources, watch)?;
        let unfinished = sources.join("converted");
        if let Err(fault) = convert::convert(model, &sources, &unfinished, watch) {
            let _ = fs::remove_file(&unfinished);
            return Err(fault);
        }
        fs::rename(&unfinished, &finished).map_err(cannot_write(&finished))?;
        // The model is usable even if this fails.
        let _ = fs::remove_dir_all(&sources);
        Ok(finished)
    }
}

/// Whoever waits for one-time work.
pub struct Watch<'a> {
    pub progress: &'a mut dyn FnMut(Progress),
    pub stop: &'a Stop,
}

impl Watch<'_> {
    /// Says how far `task` is, or fails if it should be given up.
    pub fn report(&mut self, task: &str, done: u64, total: u64) -> Result<()> {
        (self.progress)(Progress::Preparing { task, done, total });
        self.stop.check()
    }
}

fn lock(path: &Path, model: &Published, watch: &mut Watch) -> Result<File> {
    let file = File::create(path).map_err(cannot_write(path))?;
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::Error(error)) => return Err(cannot_write(path)(error)),
            Err(TryLockError::WouldBlock) => {
                watch.report(&format!("Waiting for another process to fetch {}", model.name), 0, 1)?;
                thread::sleep(Duration::from_millis(200));
            }
        }
    }
}

/// Fails now, and not gigabytes later, if the download and its conversion cannot both fit.
fn check_room(model: &Published, sources: &Path) -> Result<()> {
    let entries = fs::read_dir(sources).into_iter().flatten().flatten();
    let present: u64 = entries.filter_map(|entry| entry.metadata().ok()).map(|file| file.len()).sum();
    let needed = (model.bytes() + model.bytes() / 3).saturating_sub(present);
    match free_bytes(sources) {
        Some(free) if free < needed => Err(fault(format!(
            "{} needs {} of disk while it is fetched, and {} has {} free; make room or set COC_HOME",
            model.name,
            size(needed),
            sources.display(),
            size(free),
        ))),
        _ => Ok(()),
    }
}

fn free_bytes(folder: &Path) -> Option<u64> {
    let path = CString::new(folder.as_os_str().as_bytes()).ok()?;
    let mut disk = MaybeUninit::<libc::statvfs>::uninit();
    // SAFETY: `path` ends in a zero, and `disk` is read only if the call has filled it.
    let disk = unsafe { (libc::statvfs(path.as_ptr(), disk.as_mut_ptr()) == 0).then(|| disk.assume_init()) }?;
    (disk.f_bavail as u64).checked_mul(disk.f_frsize as u64)
}

fn size(bytes: u64) -> String {
    match bytes {
        0..1_000_000_000 => format!("{} MB", bytes.div_ceil(1_000_000)),
        _ => format!("{:.1} GB", bytes as f64 / 1e9),
    }
}

fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Fault {
    move |error| {
        let advice = match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
                "the disk is full, so make room or set"
            }
            _ => "to use another folder, set",
        };
        fault(format!("cannot write {}: {error}; {advice} COC_HOME", path.display()))
    }
}
