//! The transcriber, with the names that it should expect.

use std::sync::{Arc, Mutex};

use super::meaning::has_stop;
use crate::{
    dispatch::{Dispatcher, Notification},
    fault::Result,
    model::{Progress, Speech, Transcriber, Transcript},
    perception::UNKNOWN,
    setup::Settings,
    stop::Stop,
    sync::lock,
    trace::Event,
};

/// Turns speech at one dispatcher into text.
pub struct Listener {
    transcriber: Arc<dyn Transcriber>,
    names: Arc<Mutex<Vec<String>>>,
}

impl Listener {
    /// Expects the scene's names at first, and then those that were last seen.
    pub fn new(dispatcher: &Dispatcher, settings: &Settings) -> anyhow::Result<Self> {
        let scene = settings.load_scene()?.into_iter().flat_map(|scene| scene.objects);
        let names = Arc::new(Mutex::new(distinct(scene.map(|entry| entry.name))));
        let seen = names.clone();
        dispatcher.watch(move |notification| {
            if let Notification::Event(Event::Seen { objects, .. }) = notification {
                *lock(&seen) = distinct(objects.iter().map(|object| object.name.clone()));
            }
        });
        Ok(Self { transcriber: settings.open_transcriber()?, names })
    }

    /// Fetches and loads the model, showing the progress at the dispatcher.
    pub fn prepare(&self, dispatcher: &Dispatcher, stop: &Stop) -> Result<()> {
        let mut show = |progress: Progress| {
            if let Progress::Preparing { task, done, total } = progress {
                dispatcher.announce(Event::Preparing { task: task.into(), done, total });
            }
        };
        self.transcriber.prepare(&mut show, stop)
    }

    /// The words of a whole utterance.
    pub fn transcribe(&self, samples: &[f32], stop: &Stop) -> Result<Transcript> {
        let names = lock(&self.names).clone();
        let speech = Speech { samples, names: &names, is_urgent: false };
        let heard = self.transcriber.transcribe(&speech, stop)?;
        // Given only noise, a transcriber may repeat its hint.
        let is_hint =
            speech.hint().is_some_and(|hint| strsim::normalized_levenshtein(&hint, &heard.text) > 0.8);
        Ok(Transcript { is_sure: heard.is_sure && !is_hint, ..heard })
    }

    /// A quick transcript, if it has a word for stop.
    pub fn spot_stop(&self, samples: &[f32], stop: &Stop) -> Result<Option<Transcript>> {
        let heard = self.transcriber.transcribe(&Speech { samples, names: &[], is_urgent: true }, stop)?;
        Ok(has_stop(&heard.text).then_some(heard))
    }
}

fn distinct(names: impl Iterator<Item = String>) -> Vec<String> {
    let mut names: Vec<String> = names.filter(|name| name != UNKNOWN).collect();
    names.sort();
    names.dedup();
    names
}
