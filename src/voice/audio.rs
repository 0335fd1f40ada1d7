//! Sound of any usual form, as the mono samples that a transcriber takes.

use std::{fs::File, io::ErrorKind::UnexpectedEof, path::Path};

use anyhow::{Context, Result, ensure};
use rubato::{Fft, FixedSync, Resampler as _, audioadapter_buffers::direct::InterleavedSlice};
use symphonia::core::{
    errors::Error,
    formats::{TrackType, probe::Hint},
    io::MediaSourceStream,
};

use crate::model::SAMPLE_RATE;

const LONGEST_FILE_MINUTES: usize = 10;

/// Reads a WAV, FLAC, MP3, Ogg Vorbis or M4A file.
pub fn read_audio(path: &Path) -> Result<Vec<f32>> {
    decode(path).with_context(|| format!("cannot read the sound in {}", path.display()))
}

fn decode(path: &Path) -> Result<Vec<f32>> {
    let stream = MediaSourceStream::new(Box::new(File::open(path)?), Default::default());
    let file =
        symphonia::default::get_probe().probe(&Hint::new(), stream, Default::default(), Default::default());
    let mut file = file.context("it is not a whole WAV, FLAC, MP3, Ogg Vorbis or M4A file")?;
    let track = file.default_track(TrackType::Audio).context("it has no sound track")?;
    let (id, parameters) =
        (track.id, track.codec_params.as_ref().and_then(|it| it.audio()).context("its codec is unknown")?);
    let mut resampler = Resampler::new(parameters.sample_rate.unwrap_or_default())?;
    let mut decoder = symphonia::default::get_codecs().make_audio_decoder(parameters, &Default::default())?;

    let mut samples = Vec::new();
    loop {
        let packet = match file.next_packet() {
            // Programs that write to a pipe cannot go back to put the length in the header.
            Err(Error::IoError(error)) if error.kind() == UnexpectedEof => None,
            packet => packet?,
        };
        let Some(packet) = packet else { break };
        if packet.track_id == id {
            let sound = decoder.decode(&packet)?;
            let mut interleaved = vec![0.0; sound.samples_interleaved()];
            sound.copy_to_slice_interleaved(&mut interleaved);
            samples.extend(resampler.push(&mono(&interleaved, sound.spec().channels().count()))?);
        }
        ensure!(
            samples.len() <= LONGEST_FILE_MINUTES * 60 * SAMPLE_RATE,
            "it is longer than {LONGEST_FILE_MINUTES} minutes"
        );
    }
    samples.extend(resampler.push(&resampler.pause())?);
    Ok(samples)
}

/// The mean of the channels.
pub fn mono(interleaved: &[f32], channels: usize) -> Vec<f32> {
    interleaved.chunks(channels.max(1)).map(|frame| frame.iter().sum::<f32>() / frame.len() as f32).collect()
}

/// Numbers from -1 to 1, whatever they were.
pub fn tamed(samples: &[f32]) -> Vec<f32> {
    samples.iter().map(|sample| if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) }).collect()
}

/// Brings a stream to the transcriber's rate.
pub struct Resampler {
    rate: usize,
    filter: Fft<f32>,
    waiting: Vec<f32>,
}

impl Resampler {
    pub fn new(rate: u32) -> Result<Self> {
        ensure!((4_000..=384_000).contains(&rate), "{rate} samples a second is not from 4,000 to 384,000");
        let rate = rate as usize;
        Ok(Self {
            rate,
            filter: Fft::new(rate, SAMPLE_RATE, rate / 50, 1, FixedSync::Both)?,
            waiting: Vec::new(),
        })
    }

    /// A quarter of a second of silence, at the stream's own rate.
    pub fn pause(&self) -> Vec<f32> {
        vec![0.0; self.rate / 4]
    }

    pub fn push(&mut self, samples: &[f32]) -> Result<Vec<f32>> {
        self.waiting.extend(tamed(samples));
        let (length, mut resampled) = (self.filter.input_frames_next(), Vec::new());
        for chunk in self.waiting.chunks_exact(length) {
            resampled
                .extend(self.filter.process(&InterleavedSlice::new(chunk, 1, length)?, None)?.take_data());
        }
        self.waiting.drain(..self.waiting.len() / length * length);
        Ok(tamed(&resampled))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_keeps_its_pitch_at_any_rate() {
        for rate in [8_000, 11_025, 16_000, 22_050, 44_100, 48_000] {
            let tone: Vec<f32> =
                (0..rate).map(|at| (at as f32 / rate as f32 * 440.0 * std::f32::consts::TAU).sin()).collect();
            let mut resampler = Resampler::new(rate).unwrap();
            let heard: Vec<f32> = tone.chunks(777).flat_map(|chunk| resampler.push(chunk).unwrap()).collect();
            let rises =
                heard[4_000..12_000].windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
            assert!((219..=221).contains(&rises), "{rate}: {rises}");
        }
    }
}
