//! Finds speech in a stream of sound.

use std::time::Duration;

use earshot::Detector;

use crate::model::{LONGEST_SPEECH, SAMPLE_RATE};

/// The samples that the detector judges at once: 16 ms. The lengths below are in these frames.
const FRAME: usize = 256;
/// Kept from before the voice, since soft first sounds are missed.
const LEAD_IN: usize = 25;
const SHORTEST_WORD: usize = 6;
/// After this much silence a word has ended.
const GAP: usize = 12;
/// Speech with no gap is checked for a stop this often.
const CHECK_PERIOD: usize = 50;
const CHECKED_LENGTH: usize = 110;

/// A piece of the stream.
#[derive(Debug, PartialEq)]
pub enum Clip {
    /// The last two seconds of a voice, which may go on. Only a stop is looked for in it.
    Recent(Vec<f32>),
    /// All that was said between two pauses.
    Utterance(Vec<f32>),
}

pub struct Segmenter {
    detector: Box<Detector>,
    /// This many silent frames end an utterance.
    pause: usize,
    unjudged: Vec<f32>,
    samples: Vec<f32>,
    voiced: usize,
    silent: usize,
    /// Frames since the first voiced one that is in no [`Clip::Recent`] yet.
    unchecked: usize,
    /// Part of a sentence can mean the opposite of the whole, so these make no utterance.
    has_echo: bool,
    is_too_long: bool,
}

impl Segmenter {
    pub fn new(pause: Duration) -> Self {
        Self {
            detector: Detector::default_boxed(),
            pause: (pause.as_secs_f64() * SAMPLE_RATE as f64) as usize / FRAME,
            unjudged: Vec::new(),
            samples: Vec::new(),
            voiced: 0,
            silent: 0,
            unchecked: 0,
            has_echo: false,
            is_too_long: false,
        }
    }

    /// The clips that these samples complete.
    pub fn push(&mut self, samples: &[f32], is_robot_speaking: bool) -> Vec<Clip> {
        self.unjudged.extend(samples);
        let whole: Vec<f32> = self.unjudged.drain(..self.unjudged.len() / FRAME * FRAME).collect();
        let mut clips = Vec::new();
        for frame in whole.chunks(FRAME) {
            let is_voiced = self.detector.predict_f32(frame) > 0.5;
            clips.extend(self.step(frame, is_voiced, is_robot_speaking));
        }
        clips
    }

    fn step(&mut self, frame: &[f32], is_voiced: bool, is_robot_speaking: bool) -> Option<Clip> {
        self.samples.extend(frame);
        self.voiced += usize::from(is_voiced);
        self.silent = if is_voiced { 0 } else { self.silent + 1 };
        self.unchecked += usize::from(is_voiced || self.unchecked > 0);
        if self.voiced == 0 {
            self.keep_last(LEAD_IN);
            return None;
        }
        self.has_echo |= is_robot_speaking;
        if self.samples.len() > LONGEST_SPEECH {
            self.is_too_long = true;
            self.keep_last(CHECKED_LENGTH);
        }

        let is_word = self.voiced >= SHORTEST_WORD;
        if is_word && self.unchecked > 0 && (self.silent == GAP || self.unchecked >= CHECK_PERIOD) {
            self.unchecked = 0;
            return Some(Clip::Recent(
                self.samples[self.samples.len().saturating_sub(CHECKED_LENGTH * FRAME)..].into(),
            ));
        }
        // The robot's own words end sooner, so that a quick reply is not taken for part of them.
        if self.silent < if self.has_echo { GAP + 1 } else { self.pause } {
            return None;
        }
        let utterance =
            (is_word && !self.has_echo && !self.is_too_long).then(|| Clip::Utterance(self.samples.clone()));
        (self.voiced, self.unchecked, self.has_echo, self.is_too_long) = (0, 0, false, false);
        self.keep_last(GAP);
        utterance
    }

    fn keep_last(&mut self, frames: usize) {
        self.samples.drain(..self.samples.len().saturating_sub(frames * FRAME));
    }
}

/// How long ago, at its end, the voice of an utterance began.
pub fn age(utterance: &[f32]) -> Duration {
    Duration::from_secs_f64(utterance.len().saturating_sub(LEAD_IN * FRAME) as f64 / SAMPLE_RATE as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each letter is ten frames: `v` a voice, `r` the robot's voice, `.` silence. Gives a letter for each clip.
    fn clips(sound: &str) -> String {
        let mut segmenter = Segmenter::new(Duration::from_millis(900));
        let frames = sound.chars().flat_map(|letter| [letter; 10]);
        let clips = frames.filter_map(|letter| segmenter.step(&[0.0; FRAME], letter != '.', letter == 'r'));
        clips.map(|clip| if matches!(clip, Clip::Recent(_)) { 'c' } else { 'U' }).collect()
    }

    #[test]
    fn every_voice_is_checked_and_only_a_whole_one_of_a_persons_is_an_utterance() {
        assert_eq!(clips("........"), "");
        assert_eq!(clips("..vv.."), "c");
        assert_eq!(clips("..vv..vv......"), "ccU");
        assert_eq!(clips("vvvvvvvvvvv......"), "cccU");
        assert_eq!(clips("vrv......"), "c");
        assert_eq!(clips("rr..vv......"), "ccU");
        assert!(!clips(&("v".repeat(200) + "..vv......")).contains('U'));
    }
}
