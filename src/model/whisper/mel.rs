//! The log-mel spectrogram that Whisper listens to.

use std::f32::consts::PI;

use realfft::RealFftPlanner;

use crate::model::SAMPLE_RATE;

pub const BANDS: usize = 80;
/// Samples from one frame to the next.
pub const HOP: usize = 160;
const WINDOW: usize = 400;

/// `frames` by [`BANDS`] levels, with silence after the samples.
pub fn spectrogram(samples: &[f32], frames: usize) -> anyhow::Result<Vec<f32>> {
    let (transform, filters) = (RealFftPlanner::<f32>::new().plan_fft_forward(WINDOW), filters());
    let hann: Vec<f32> = (0..WINDOW).map(|at| (PI * at as f32 / WINDOW as f32).sin().powi(2)).collect();
    let (mut window, mut spectrum) = (transform.make_input_vec(), transform.make_output_vec());
    let mut powers = Vec::with_capacity(frames * BANDS);
    for frame in 0..frames.min((samples.len() + WINDOW) / HOP) {
        for (at, value) in window.iter_mut().enumerate() {
            // The first windows reach back before the start, where the sound is mirrored.
            *value = hann[at] * samples.get((frame * HOP + at).abs_diff(WINDOW / 2)).unwrap_or(&0.0);
        }
        transform.process(&mut window, &mut spectrum)?;
        let power = |filter: &Vec<(usize, f32)>| -> f32 {
            filter.iter().map(|&(bin, weight)| weight * spectrum[bin].norm_sqr()).sum()
        };
        powers.extend(filters.iter().map(power));
    }
    powers.resize(frames * BANDS, 0.0);
    let floor = (powers.iter().copied().fold(0.0, f32::max) * 1e-8).max(1e-10);
    Ok(powers.into_iter().map(|power| (power.max(floor).log10() + 4.0) / 4.0).collect())
}

/// Triangles of equal area on Slaney's scale, which is linear up to 1 kHz and logarithmic above.
fn filters() -> Vec<Vec<(usize, f32)>> {
    let (nyquist, step) = (SAMPLE_RATE as f32 / 2.0, 6.4_f32.ln() / 27.0);
    let highest = 15.0 + (nyquist / 1000.0).ln() / step;
    let edge = |index: usize| match highest * index as f32 / (BANDS + 1) as f32 {
        mel @ ..15.0 => mel * 1000.0 / 15.0,
        mel => 1000.0 * ((mel - 15.0) * step).exp(),
    };
    let triangle = |band: usize| {
        let [low, peak, high] = [band, band + 1, band + 2].map(edge);
        let weight = |bin: usize| {
            let hertz = (bin * SAMPLE_RATE) as f32 / WINDOW as f32;
            ((hertz - low) / (peak - low)).min((high - hertz) / (high - peak)) * 2.0 / (high - low)
        };
        (0..=WINDOW / 2).map(|bin| (bin, weight(bin))).filter(|(_, weight)| *weight > 0.0).collect()
    };
    (0..BANDS).map(triangle).collect()
}
