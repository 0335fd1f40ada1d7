//! Replies kept in a file, so that no request is paid for twice.

use std::{
    collections::HashMap,
    fs::{self, File},
    io::{self, Write},
    path::Path,
    sync::{Arc, Mutex, MutexGuard},
};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Model, Progress, Reply, Request, fault};
use crate::{fault::Result, stop::Stop, sync::lock};

const VERSION: u32 = 1;

/// A model that is asked only what its file does not hold. A file must serve one model and one seed.
pub struct Cached {
    model: Arc<dyn Model>,
    store: Mutex<(HashMap<String, Reply>, File)>,
}

/// One line of the file.
#[derive(Serialize, Deserialize)]
struct Entry {
    version: u32,
    /// A hash, so that the file holds none of a benchmark's questions.
    request: String,
    reply: Reply,
}

impl Cached {
    /// Makes the file if it is missing. A damaged line is passed over.
    pub fn open(model: Arc<dyn Model>, path: &Path) -> io::Result<Self> {
        let file = File::options().create(true).append(true).open(path)?;
        let replies = String::from_utf8_lossy(&fs::read(path)?)
            .lines()
            .filter_map(|line| serde_json::from_str::<Entry>(line).ok())
            .filter(|entry| entry.version == VERSION)
            .map(|entry| (entry.request, entry.reply))
            .collect();
        Ok(Self { model, store: Mutex::new((replies, file)) })
    }

    fn store(&self) -> MutexGuard<'_, (HashMap<String, Reply>, File)> {
        lock(&self.store)
    }
}

impl Model for Cached {
    fn complete(&self, request: &Request, progress: &mut dyn FnMut(Progress), stop: &Stop) -> Result<Reply> {
        let key = format!("{:.32x}", Sha256::digest(serde_json::json!(request).to_string()));
        let known = self.store().0.get(&key).cloned();
        if let Some(reply) = known {
            progress(Progress::Text(&reply.text));
            return Ok(reply);
        }
        let reply = self.model.complete(request, progress, stop)?;
        let entry = Entry { version: VERSION, request: key.clone(), reply: reply.clone() };
        let (replies, file) = &mut *self.store();
        // The newline comes first, in case the last line was cut short.
        file.write_all(format!("\n{}", serde_json::json!(entry)).as_bytes())
            .map_err(|error| fault(format!("cannot keep the model's reply: {error}")))?;
        replies.insert(key, reply.clone());
        Ok(reply)
    }
}
