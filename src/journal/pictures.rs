//! Saves frames as PNG files, on a thread of its own so that the arm does not wait.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{Arc, mpsc},
    thread::{self, JoinHandle},
};

use anyhow::{Result, anyhow, ensure};
use png::{BitDepth, ColorType};

use crate::world::{Frame, Lens};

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
            let mut bytes = 0;
            for (frame, [color, depth]) in frames {
                // As in ROS's `16UC1`: millimetres, and zero where unknown.
                let millimetres: Vec<[u8; 2]> =
                    frame.depth.iter().map(|metres| ((metres * 1e3).round() as u16).to_be_bytes()).collect();
                bytes += save(
                    &folder.join(color),
                    &frame.lens,
                    ColorType::Rgb,
                    BitDepth::Eight,
                    frame.color.as_flattened(),
                )?;
                bytes += save(
                    &folder.join(depth),
                    &frame.lens,
                    ColorType::Grayscale,
                    BitDepth::Sixteen,
                    millimetres.as_flattened(),
                )?;
                ensure!(bytes <= most_bytes, "its pictures are larger than `journal_megabytes`");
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

/// Returns the file's size.
fn save(path: &Path, lens: &Lens, color: ColorType, depth: BitDepth, pixels: &[u8]) -> Result<u64> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, lens.width.try_into()?, lens.height.try_into()?);
    encoder.set_color(color);
    encoder.set_depth(depth);
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header()?.write_image_data(pixels)?;
    fs::write(path, &file)?;
    Ok(file.len() as u64)
}
