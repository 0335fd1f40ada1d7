//! Names what no scene has given an appearance.

#[cfg(feature = "local-detector")]
mod local;
mod remote;
mod tags;
mod taught;
mod vocabulary;

use std::sync::Arc;

pub use self::{taught::AppearanceStore, vocabulary::Vocabulary};
use super::{Detection, Palette, UNKNOWN};
use crate::{
    fault::Result,
    model::Model,
    stop::Stop,
    trace::{Event, Observer},
    world::{Frame, Label, World},
};

/// A label is of a detection if their windows overlap by this much.
const SAME_WINDOW: f64 = 0.4;
/// How many named palettes are remembered.
const MEMORY: usize = 256;

/// What names the objects that nobody taught.
#[derive(Clone, Default)]
pub enum Detector {
    /// Nothing does.
    #[default]
    None,
    /// OWL-ViT, which is fetched and loaded when it is first needed.
    #[cfg(feature = "local-detector")]
    Local,
    /// A vision model.
    Server(Arc<dyn Model>),
}

/// Tries memory, taught appearances, the camera's own detector and then ours, until an object has a name.
#[derive(Default)]
pub struct Namer {
    /// The taught appearances.
    pub taught: AppearanceStore,
    detector: Detector,
    vocabulary: Vocabulary,
    least_confidence: f64,
    has_failed: bool,
    /// The names given so far, with their confidences and colours.
    memory: Vec<(String, f64, Palette)>,
    #[cfg(feature = "local-detector")]
    owl: Option<crate::model::owl::Owl>,
}

impl Namer {
    /// A name with less than `least_confidence` is not given.
    pub fn new(detector: Detector, vocabulary: Vocabulary, least_confidence: f64) -> Self {
        Self { detector, vocabulary, least_confidence, ..Self::default() }
    }

    /// Adds a command's nouns to the vocabulary. After a new one, or a failure, unknown objects get another try.
    pub fn hear(&mut self, command: &str) {
        if self.vocabulary.hear(command) | std::mem::take(&mut self.has_failed) {
            self.memory.retain(|(name, ..)| name != UNKNOWN);
        }
    }

    /// Names the unknown detections. `outside` asks a detector that watches the same camera.
    pub fn name(
        &mut self,
        detections: &mut [Detection],
        frame: &Frame,
        known: &World,
        outside: impl FnOnce() -> Result<Vec<Label>>,
        observer: Observer,
        stop: &Stop,
    ) -> Result<()> {
        let mut strangers: Vec<_> = detections.iter_mut().filter(|seen| seen.name == UNKNOWN).collect();
        strangers.retain_mut(|seen| !self.recall(seen, known));
        self.apply(&mut strangers, |namer, unknown| namer.taught.labels(frame, unknown))?;
        self.apply(&mut strangers, |_, _| outside())?;
        // An object with no name is still an obstacle, and can still be picked.
        if let Err(fault) =
            self.apply(&mut strangers, |namer, unknown| namer.detect(frame, unknown, observer, stop))
        {
            stop.check()?;
            self.has_failed = true;
            observer(Event::Warning { text: format!("objects stay unknown: {}", fault.message) });
        }
        self.memory.extend(strangers.iter().map(|seen| (seen.name.clone(), seen.confidence, seen.palette)));
        self.memory.drain(..self.memory.len().saturating_sub(MEMORY));
        Ok(())
    }

    /// What a picture with no depth is mostly of, however low the confidence. It needs the local detector.
    pub fn subject(&mut self, photo: &Frame, observer: Observer, stop: &Stop) -> Result<Option<Label>> {
        Ok(self.detect(photo, &[], observer, stop)?.pop())
    }

    /// An object that is where one was known to be, and has its colours, keeps its name.
    fn recall(&self, seen: &mut Detection, known: &World) -> bool {
        let mut there = known.objects.iter().filter(|object| seen.is_in_place_of(&object.body));
        let remembered = there.find_map(|object| {
            self.memory.iter().rfind(|(name, _, palette)| {
                *name == object.name && palette.likeness(&seen.palette) >= taught::SAME_PALETTE - 0.15
            })
        });
        remembered
            .map(|(name, confidence, _)| (seen.name, seen.confidence) = (name.clone(), *confidence))
            .is_some()
    }

    /// Asks for labels only if something is still unknown. Each label names the one detection it fits best.
    fn apply(
        &mut self,
        detections: &mut [&mut Detection],
        ask: impl FnOnce(&mut Self, &[&Detection]) -> Result<Vec<Label>>,
    ) -> Result<()> {
        let unknown: Vec<&Detection> =
            detections.iter().filter(|it| it.name == UNKNOWN).map(|it| &**it).collect();
        let mut labels = if unknown.is_empty() { Vec::new() } else { ask(self, &unknown)? };
        labels.retain(|label| label.confidence >= self.least_confidence);
        labels.sort_by(|a, b| b.confidence.total_cmp(&a.confidence));
        for Label { name, confidence, bounding_box } in labels {
            let overlaps =
                detections.iter_mut().map(|seen| (seen.bounding_box().overlap(&bounding_box), seen));
            if let Some((overlap, seen)) = overlaps.max_by(|a, b| a.0.total_cmp(&b.0))
                && let Some(name) = tidy(&name).filter(|_| overlap >= SAME_WINDOW && seen.name == UNKNOWN)
            {
                (seen.name, seen.confidence) = (name, confidence.min(1.0));
            }
        }
        Ok(())
    }

    #[cfg_attr(not(feature = "local-detector"), expect(unused_variables))]
    fn detect(
        &mut self,
        frame: &Frame,
        detections: &[&Detection],
        observer: Observer,
        stop: &Stop,
    ) -> Result<Vec<Label>> {
        match &self.detector {
            Detector::None => Ok(Vec::new()),
            Detector::Server(model) => remote::labels(&**model, &self.vocabulary, frame, detections, stop),
            #[cfg(feature = "local-detector")]
            Detector::Local => {
                let owl = match &mut self.owl {
                    Some(owl) => owl,
                    none => none.insert(local::load(observer, stop)?),
                };
                let windows: Vec<_> = detections.iter().map(|seen| seen.bounding_box()).collect();
                local::labels(owl, &self.vocabulary, frame, &windows, stop)
            }
        }
    }
}

/// A name as one short line, unless it is none, or a word that programs use for a place.
fn tidy(name: &str) -> Option<String> {
    let words = name.split(|letter: char| letter.is_whitespace() || letter.is_control());
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    let is_reserved =
        ["table", "gripper", "floor", "unknown", UNKNOWN].contains(&name.to_lowercase().as_str());
    ((1..=60).contains(&name.chars().count()) && !is_reserved).then_some(name)
}
