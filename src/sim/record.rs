//! Films a simulated run: as a GIF, or through FFmpeg as any video that it can write.

use std::{
    fs::File,
    io::{BufWriter, Write},
    os::unix::process::CommandExt,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::{Mutex, PoisonError},
};

use anyhow::{Context, Result, bail, ensure};

use crate::{files::Replacement, sync::lock};

/// Columns and rows.
pub const SIZE: [u16; 2] = [560, 400];
/// Frames in a simulated second.
pub const FRAME_RATE: u16 = 10;
const VIDEOS: [&str; 4] = ["mp4", "mkv", "mov", "webm"];

/// The film takes its name once this is dropped, if it has a frame. Until then an earlier one stays whole.
pub struct VideoRecorder {
    path: PathBuf,
    replacement: Option<Replacement>,
    /// With the number of the last frame's time slot. None after a failure.
    film: Mutex<Option<(Film, i64)>>,
}

enum Film {
    /// With the picture that the frames so far add up to.
    Gif(gif::Encoder<BufWriter<File>>, Vec<u8>),
    Video(Child),
}

impl VideoRecorder {
    pub fn create(path: &Path) -> Result<Self> {
        let unwritable = || format!("cannot record to {}", path.display());
        let replacement = Replacement::begin(path, 0o666).with_context(unwritable)?;
        let film = Film::create(replacement.draft.path()).with_context(unwritable)?;
        Ok(Self { path: path.to_owned(), replacement: Some(replacement), film: Mutex::new(Some((film, -1))) })
    }

    /// Takes a picture, as red, green and blue row by row, if a frame is due at this simulated time.
    pub fn offer(&self, time: f64, picture: impl FnOnce() -> Vec<u8>) {
        let slot = (time * f64::from(FRAME_RATE)).round() as i64;
        let mut state = lock(&self.film);
        let Some((film, last)) = state.as_mut().filter(|(_, last)| *last != slot) else { return };
        *last = slot;
        // A full disk is no reason to stop an arm.
        if let Err(error) = film.add(picture()) {
            self.warn(&error);
            *state = None;
        }
    }

    fn warn(&self, error: &anyhow::Error) {
        writeln!(std::io::stderr(), "coc: the recording {} is lost: {error:#}", self.path.display()).ok();
    }
}

impl Drop for VideoRecorder {
    fn drop(&mut self) {
        let film = self.film.get_mut().unwrap_or_else(PoisonError::into_inner).take();
        let Some(((film, last), replacement)) = film.zip(self.replacement.take()) else { return };
        let finished = film.finish();
        if last >= 0
            && let Err(error) = finished.and_then(|()| replacement.finish())
        {
            self.warn(&error);
        }
    }
}

impl Film {
    fn create(path: &Path) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let [width, height] = SIZE;
        if extension == "gif" {
            let mut encoder = gif::Encoder::new(BufWriter::new(File::create(path)?), width, height, &[])?;
            encoder.set_repeat(gif::Repeat::Infinite)?;
            return Ok(Self::Gif(encoder, Vec::new()));
        }
        if !VIDEOS.contains(&extension.as_str()) {
            bail!("its name must end in .gif, .{}", VIDEOS.join(", ."));
        }
        let input =
            format!("-loglevel error -y -f rawvideo -pix_fmt rgb24 -s {width}x{height} -r {FRAME_RATE} -i -");
        let ffmpeg = Command::new("ffmpeg")
            .args(input.split(' '))
            .args(["-pix_fmt", "yuv420p"])
            .arg(std::path::absolute(path)?)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            // It must live through Ctrl-C to finish the file, and it ends with its input.
            .process_group(0)
            .spawn();
        Ok(Self::Video(ffmpeg.context("a video needs `ffmpeg` on PATH; a .gif needs nothing")?))
    }

    fn add(&mut self, picture: Vec<u8>) -> Result<()> {
        ensure!(
            picture.len() == 3 * usize::from(SIZE[0]) * usize::from(SIZE[1]),
            "a picture has the wrong size"
        );
        match self {
            Self::Gif(encoder, shown) => {
                encoder.write_frame(&changes(shown, &picture))?;
                *shown = picture;
            }
            Self::Video(ffmpeg) => ffmpeg.stdin.as_mut().context("FFmpeg has ended")?.write_all(&picture)?,
        }
        Ok(())
    }

    fn finish(self) -> Result<()> {
        match self {
            Self::Gif(encoder, _) => encoder.into_inner()?.flush()?,
            Self::Video(mut ffmpeg) => ensure!(ffmpeg.wait()?.success(), "FFmpeg failed"),
        }
        Ok(())
    }
}

/// A frame that is clear wherever `picture` is as `shown`, which is what keeps a GIF small.
fn changes(shown: &[u8], picture: &[u8]) -> gif::Frame<'static> {
    /// Fewer shades compress better, and mostly fit a palette exactly.
    const SHADE: u8 = 0b1111_1000;
    let coarse = |rgb: &[u8; 3]| rgb.map(|level| level & SHADE | 4);
    let mut before = shown.as_chunks().0.iter().map(coarse);
    let pixels = picture.as_chunks().0.iter().map(coarse).flat_map(|now @ [red, green, blue]| {
        if before.next() == Some(now) { [0; 4] } else { [red, green, blue, 255] }
    });
    let frame = gif::Frame::from_rgba_speed(SIZE[0], SIZE[1], &mut pixels.collect::<Vec<_>>(), 10);
    gif::Frame { delay: 100 / FRAME_RATE, dispose: gif::DisposalMethod::Keep, ..frame }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gif_has_one_frame_for_each_slot_and_repeats_no_pixel() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("run.gif");
        let recorder = VideoRecorder::create(&path).unwrap();
        let mut picture = vec![100; 3 * usize::from(SIZE[0]) * usize::from(SIZE[1])];
        for (time, level) in [(0.0, 100), (0.01, 50), (0.1, 204)] {
            picture[0] = level;
            recorder.offer(time, || picture.clone());
        }
        drop(recorder);
        drop(VideoRecorder::create(&path).unwrap());
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);

        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let frames: Vec<_> =
            options.read_info(File::open(&path).unwrap()).unwrap().into_iter().flatten().collect();
        assert_eq!(frames.len(), 2);
        assert_eq!(frames[1].buffer[..8], [204, 100, 100, 255, 0, 0, 0, 0]);
        assert!(
            format!("{:#}", VideoRecorder::create(&folder.path().join("run.txt")).err().unwrap())
                .contains(".gif")
        );
    }
}
