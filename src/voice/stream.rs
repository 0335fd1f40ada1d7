//! Listens to live sound on three threads, so that a stop never waits for a sentence to be transcribed.

use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
        mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::Result;

use super::{
    Voice,
    audio::Resampler,
    segmenter::{self, Clip, Segmenter},
};

const PAUSE: Duration = Duration::from_millis(900);
/// A source that sends nothing for this long is taken to be silent.
const LONGEST_LULL: Duration = Duration::from_millis(250);
const MOST_CHUNKS: usize = 4096;
const MOST_UTTERANCES: usize = 3;
const MOST_UNCHECKED: usize = 4;

/// Where a source puts its sound. Listening ends when it is dropped.
pub struct Inlet(SyncSender<Vec<f32>>);

impl Inlet {
    /// Takes mono samples from -1 to 1. Never blocks.
    pub fn pour(&self, samples: Vec<f32>) {
        self.0.try_send(samples).ok();
    }
}

impl Voice {
    /// Listens to a source that has `rate` samples in a second.
    pub fn listen(self: &Arc<Self>, rate: u32) -> Result<Inlet> {
        let (voice, resampler, (inlet, chunks)) =
            (self.clone(), Resampler::new(rate)?, mpsc::sync_channel(MOST_CHUNKS));
        thread::Builder::new().name("ear".into()).spawn(move || voice.divide(resampler, &chunks))?;
        Ok(Inlet(inlet))
    }

    fn divide(&self, mut resampler: Resampler, chunks: &Receiver<Vec<f32>>) {
        let ((recent, to_check), (utterances, to_transcribe)) = (mpsc::channel(), mpsc::channel());
        let backlog = &AtomicUsize::new(0);
        thread::scope(move |scope| {
            scope.spawn(move || self.watch_for_stop(&to_check));
            scope.spawn(move || self.transcribe_each(&to_transcribe, backlog));
            let mut segmenter = Segmenter::new(PAUSE);
            while !self.end.is_raised() {
                let chunk = match chunks.recv_timeout(LONGEST_LULL) {
                    Ok(chunk) => chunk,
                    Err(RecvTimeoutError::Timeout) => resampler.pause(),
                    Err(RecvTimeoutError::Disconnected) => break,
                };
                let is_speaking = self.speaker.is_audible();
                for clip in segmenter.push(&resampler.push(&chunk).unwrap_or_default(), is_speaking) {
                    let waiting = backlog.load(SeqCst);
                    match clip {
                        Clip::Recent(samples) if is_speaking || waiting > 0 || self.dispatcher.is_busy() => {
                            recent.send(samples).ok();
                        }
                        Clip::Utterance(samples) if waiting < MOST_UTTERANCES => {
                            backlog.fetch_add(1, SeqCst);
                            let began = Instant::now().checked_sub(segmenter::age(&samples));
                            utterances.send((began.unwrap_or_else(Instant::now), samples)).ok();
                        }
                        Clip::Utterance(_) => {
                            self.dispatcher.notice("some speech was dropped, because more is waiting")
                        }
                        Clip::Recent(_) => {}
                    }
                }
            }
        });
    }

    fn watch_for_stop(&self, clips: &Receiver<Vec<f32>>) {
        let mut unchecked = Vec::new();
        loop {
            // A slow transcriber takes the newest first, and goes back to the others when it has time.
            unchecked.extend(clips.try_iter());
            unchecked.drain(..unchecked.len().saturating_sub(MOST_UNCHECKED));
            let Some(samples) = unchecked.pop().or_else(|| clips.recv().ok()) else { return };
            if let Some(heard) = self.report(self.listener.spot_stop(&samples, &self.end)).flatten() {
                self.dispatcher.stop();
                self.dispatcher.notice(format!("heard: {}", heard.text));
                unchecked.clear();
            }
        }
    }

    fn transcribe_each(&self, utterances: &Receiver<(Instant, Vec<f32>)>, backlog: &AtomicUsize) {
        for (began, samples) in utterances {
            if !self.has_stopped_since(began)
                && let Some(heard) = self.report(self.listener.transcribe(&samples, &self.end))
            {
                self.take(&heard, began);
            }
            backlog.fetch_sub(1, SeqCst);
        }
    }
}
