//! Takes a recording as one side of a conversation.

use std::{
    thread,
    time::{Duration, Instant},
};

use super::{
    Listener, Voice,
    audio::tamed,
    meaning::{Context, Meaning, has_stop, meaning},
    segmenter::{Clip, Segmenter},
};
use crate::{
    dispatch::Dispatcher,
    fault::Result,
    model::{SAMPLE_RATE, Transcript},
    stop::Stop,
};

/// Longer than for live speech, since nobody waits for it to pass.
const PAUSE: Duration = Duration::from_millis(1500);
const CHUNKS_A_SECOND: usize = 10;
/// A longer utterance is a sentence, which a quick transcript would only garble.
const LONGEST_EXCLAMATION: usize = 3 * SAMPLE_RATE;

impl Voice {
    /// Each utterance waits for its turn: a prompt, or the end of the command before it. A stop comes at
    /// its own time. Returns all that was heard, once the last utterance has been taken.
    pub fn play(&self, samples: &[f32]) -> Result<String> {
        let utterances = transcribe_all(&self.listener, samples, &self.end)?;
        let mut last = Duration::ZERO;
        for (end, heard) in &utterances {
            let due = Instant::now() + (*end - std::mem::replace(&mut last, *end));
            let is_stop = has_stop(&heard.text);
            self.wait_until(
                || if is_stop { Instant::now() >= due } else { self.dispatcher.prompt().is_some() },
            );
            self.end.check()?;
            self.take(heard, Instant::now());
        }
        Ok(utterances.into_iter().map(|(_, heard)| heard.text).collect::<Vec<_>>().join(" "))
    }

    /// Returns at the latest when the robot has finished and fallen silent.
    pub fn wait_until(&self, is_time: impl Fn() -> bool) {
        while (self.dispatcher.is_busy() || self.speaker.is_audible()) && !self.end.is_raised() && !is_time()
        {
            thread::sleep(Duration::from_millis(5));
        }
    }
}

/// The words in a recording, and whether they stopped the dispatcher. Nothing else is acted on.
pub fn dictate(
    listener: &Listener,
    dispatcher: &Dispatcher,
    samples: &[f32],
    end: &Stop,
) -> Result<Option<(String, bool)>> {
    let context = Context { is_busy: dispatcher.is_busy(), is_attending: true, ..Context::default() };
    let mut words = Vec::new();
    for (_, heard) in transcribe_all(listener, samples, end)? {
        match meaning(&heard, &context) {
            Meaning::Stop => {
                dispatcher.stop();
                return Ok(Some((heard.text, true)));
            }
            Meaning::Command(text) => words.push(text),
            _ => {}
        }
    }
    Ok((!words.is_empty()).then(|| (words.join(" "), false)))
}

/// Each utterance with the time of its end.
fn transcribe_all(listener: &Listener, samples: &[f32], end: &Stop) -> Result<Vec<(Duration, Transcript)>> {
    let (mut segmenter, mut utterances) = (Segmenter::new(PAUSE), Vec::new());
    let silence = vec![0.0; 2 * SAMPLE_RATE];
    for (chunk, count) in samples.chunks(SAMPLE_RATE / CHUNKS_A_SECOND).chain([&silence[..]]).zip(1..) {
        for clip in segmenter.push(&tamed(chunk), false) {
            let Clip::Utterance(samples) = clip else { continue };
            let stop = (samples.len() <= LONGEST_EXCLAMATION).then(|| listener.spot_stop(&samples, end));
            let heard = stop.transpose()?.flatten().map_or_else(|| listener.transcribe(&samples, end), Ok)?;
            utterances.push((Duration::from_secs(count) / CHUNKS_A_SECOND as u32, heard));
        }
    }
    Ok(utterances)
}
