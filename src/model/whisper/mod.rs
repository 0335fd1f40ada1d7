//! Whisper (Radford et al., 2022) in this process.

mod bytes;
mod mel;
mod network;
mod tokens;

use std::{
    path::Path,
    sync::{Arc, Mutex},
};

use candle_core::{DType, Device};
use candle_nn::VarBuilder;

use self::{
    network::Network,
    tokens::{EARLIER, END, ENGLISH, NO_SPEECH, NO_TIMESTAMPS, START, TRANSCRIBE, Vocabulary},
};
use super::{
    LONGEST_SPEECH, Progress, SAMPLE_RATE, Speech, Transcriber, Transcript, fault,
    hub::{self, Hub, Published, WHISPERS, Watch},
};
use crate::{fault::Result, stop::Stop, sync::lock};

/// Whisper was trained on 30 s at a time. Urgent speech is padded by only this much, which is several times
/// quicker and a little less accurate.
const URGENT_PADDING: usize = 3 * SAMPLE_RATE;
const MOST_URGENT_TOKENS: usize = 10;
/// With the hint, this fits the decoder's 448 places.
const MOST_TOKENS: usize = 220;
/// The log-odds by which another language must beat English, since one word says little about its language.
const ENGLISH_ADVANTAGE: f32 = 2.0;
const MOST_CHANCE_OF_NO_SPEECH: f32 = 0.6;
const LEAST_MEAN_LOG_PROBABILITY: f32 = -1.0;

pub struct Whisper {
    model: &'static Published,
    language: Option<String>,
    loaded: Mutex<Option<Arc<Loaded>>>,
}

struct Loaded {
    network: Network,
    vocabulary: Vocabulary,
    language: Option<u32>,
}

impl Whisper {
    pub fn open(name: Option<&str>, language: Option<String>) -> Result<Self> {
        let is_meant = |model: &&Published| name.is_none_or(|name| model.name.eq_ignore_ascii_case(name));
        let model = WHISPERS.iter().find(is_meant).ok_or_else(|| {
            fault(format!(
                "the local transcribers are {}",
                WHISPERS.each_ref().map(|model| model.name).join(", ")
            ))
        })?;
        Ok(Self { model, language, loaded: Mutex::default() })
    }

    fn load(&self, watch: &mut Watch) -> Result<Arc<Loaded>> {
        let mut slot = lock(&self.loaded);
        if let Some(loaded) = &*slot {
            return Ok(loaded.clone());
        }
        let folder = Hub::from_environment()?.fetch(self.model, &hub::home()?.join("models"), watch)?;
        let (network, vocabulary) = read(&folder).map_err(|error| {
            fault(format!("cannot load {}: {error}; delete it to fetch it again", folder.display()))
        })?;
        let language = self.language.as_ref().map(|code| {
            let unknown =
                || fault(format!("Whisper knows no language {code:?}; give a code such as en or de"));
            vocabulary.languages.get(&format!("<|{code}|>")).copied().ok_or_else(unknown)
        });
        Ok(slot.insert(Arc::new(Loaded { language: language.transpose()?, network, vocabulary })).clone())
    }
}

impl Transcriber for Whisper {
    fn prepare(&self, progress: &mut dyn FnMut(Progress), stop: &Stop) -> Result<()> {
        self.load(&mut Watch { progress, stop }).map(drop)
    }

    fn transcribe(&self, speech: &Speech, stop: &Stop) -> Result<Transcript> {
        let transcript = self.load(&mut Watch { progress: &mut |_| {}, stop })?.transcribe(speech, stop);
        stop.check()?;
        transcript.map_err(|error| fault(format!("Whisper failed: {error}")))
    }
}

impl Loaded {
    fn transcribe(&self, speech: &Speech, stop: &Stop) -> anyhow::Result<Transcript> {
        let Self { network, vocabulary, language } = self;
        let (length, most_tokens) = match speech.is_urgent {
            true => (LONGEST_SPEECH.min(speech.samples.len() + URGENT_PADDING), MOST_URGENT_TOKENS),
            false => (LONGEST_SPEECH, MOST_TOKENS.min(16 + 12 * speech.samples.len() / SAMPLE_RATE)),
        };
        let mut decoding = network.listen(mel::spectrogram(speech.samples, length / mel::HOP)?, stop)?;

        // Judged before the hint is read, which would make noise sound like names.
        let opening = network.next(&mut decoding.clone(), &[START])?;
        let is_speech = opening[NO_SPEECH as usize].exp() < MOST_CHANCE_OF_NO_SPEECH;
        let odds = |id: u32| opening[id as usize] + if id == ENGLISH { ENGLISH_ADVANTAGE } else { 0.0 };
        let language = language.unwrap_or_else(|| likeliest(vocabulary.languages.values().copied(), odds));

        let mut ids = speech
            .hint()
            .map_or(Vec::new(), |hint| [vec![EARLIER], vocabulary.encode(&format!(" {hint}"))].concat());
        ids.truncate(MOST_TOKENS);
        ids.extend([START, language, TRANSCRIBE, NO_TIMESTAMPS]);
        let (mut written, mut log_probability) = (Vec::new(), 0.0);
        while written.len() < most_tokens && ids != [END] {
            stop.check()?;
            let next = network.next(&mut decoding, &ids)?;
            let id = likeliest(0..=END, |id| next[id as usize]);
            log_probability += next[id as usize];
            written.push(id);
            ids = vec![id];
        }
        let is_likely = log_probability / written.len() as f32 > LEAST_MEAN_LOG_PROBABILITY;
        Ok(Transcript { text: vocabulary.decode(&written), is_sure: is_speech && is_likely && ids == [END] })
    }
}

fn read(folder: &Path) -> anyhow::Result<(Network, Vocabulary)> {
    // SAFETY: the file got its name only once it was whole, and is never written again.
    let weights = unsafe {
        VarBuilder::from_mmaped_safetensors(&[folder.join("model.safetensors")], DType::F32, &Device::Cpu)
    }?;
    Ok((Network::load(weights.pp("model"))?, Vocabulary::load(folder)?))
}

fn likeliest(ids: impl Iterator<Item = u32>, odds: impl Fn(u32) -> f32) -> u32 {
    ids.max_by(|a, b| odds(*a).total_cmp(&odds(*b))).unwrap_or(END)
}
