//! Saves frames as PNG files, on a thread of its own so that the arm does not wait.

use std::{
    collections::VecDeque,
    fs,
    path::PathBuf,
    sync::{Arc, mpsc},
    thread::{self, JoinHandle},
};

use anyhow::{Result, anyhow};

use crate::world::{Frame, pictures};

/// Frames that may wait. With more, the caller waits instead.
const BACKLOG: usize = 8;

pub struct Pictures {
    queue: mpsc::SyncSender<(Arc<Frame>, [String; 2])>,
    thread: JoinHandle<Result<()>>,
    count: u32,
}

impl Pictures {
    pub fn new(folder: PathBuf, most_bytes: u64) -> Result<Self> {
        let (queue, frames) = mpsc::sync_channel::<(Arc<Frame>, [String; 2])>(BACKLOG);
        let save_all = move || {
            let (mut bytes, mut saved) = (0, VecDeque::new());
            for (frame, [color, depth]) in frames {
                let files = [
                    (color, pictures::encode_color(&frame.intrinsics, &frame.color)?),
                    (depth, pictures::encode_depth(&frame)?),
                ];
                for (name, file) in files {
                    bytes += file.len() as u64;
                    saved.push_back((folder.join(&name), file.len() as u64));
                    fs::write(folder.join(name), file)?;
                }
                // The first look shows what the task began with, and the latest how it ended.
                while bytes > most_bytes && saved.len() > 4 {
                    for (path, size) in saved.drain(2..4) {
                        bytes -= size;
                        fs::remove_file(path).ok();
                    }
                }
            }
            Ok(())
        };
        Ok(Self { queue, thread: thread::Builder::new().name("journal".into()).spawn(save_all)?, count: 0 })
    }

    /// Returns the names that the colour and the depth will have.
    pub fn add(&mut self, frame: Arc<Frame>) -> [String; 2] {
        self.count += 1;
        let names = ["color", "depth"].map(|kind| format!("{:03}-{kind}.png", self.count));
        // A thread that has failed says so at the end.
        self.queue.send((frame, names.clone())).ok();
        names
    }

    pub fn finish(self) -> Result<()> {
        drop(self.queue);
        self.thread.join().map_err(|_| anyhow!("the pictures could not be encoded"))?
    }
}
