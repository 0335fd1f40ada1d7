//! Names what no scene has given an appearance.

mod local;
mod remote;
mod tags;
mod taught;
mod vocabulary;

use std::{slice, sync::Arc};

use self::local::Matching;
pub use self::{taught::AppearanceStore, vocabulary::Vocabulary};
use super::{Crop, Detection, Palette, UNKNOWN};
use crate::{
    fault::Result,
    model::{Embedding, Matcher, Model},
    stop::Stop,
    trace::{Event, Observer},
    world::{BoundingBox, Frame, Label, World},
};

/// A label is of a detection if their windows overlap by this much.
const SAME_WINDOW: f64 = 0.4;
/// How many named palettes are remembered.
const MEMORY: usize = 256;

/// What names the objects that nobody taught.
#[derive(Default)]
pub enum Detector {
    /// Nothing does.
    #[default]
    None,
    /// A model in this process.
    #[cfg_attr(not(feature = "local-detector"), expect(dead_code))]
    Local(Box<dyn Matcher>),
    /// A vision model.
    Server(Arc<dyn Model>),
}

/// What the local detector can be asked about one object's picture.
pub enum Inquiry {
    /// Its likeliest name, however poor the match.
    Name,
    /// Which of two captions fits it.
    Contrast([String; 2]),
}

/// Tries memory, taught appearances, the camera's own detector and then ours, until an object has a name.
#[derive(Default)]
pub struct Namer {
    /// The taught appearances.
    pub taught: AppearanceStore,
    /// For the objects that nobody taught.
    pub detector: Detector,
    vocabulary: Vocabulary,
    least_confidence: f64,
    has_failed: bool,
    /// The names given so far, with their confidences and colours.
    memory: Vec<(String, f64, Palette)>,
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
        self.apply(&mut strangers, |Self { taught, detector, .. }, unknown| {
            // If the detector fails, that is said below.
            let embed = |seen: &Detection| {
                detector.embed(&Crop::new(frame, seen.bounding_box()), observer, stop).ok()?
            };
            taught.labels(frame, unknown, embed)
        })?;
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
        let whole = BoundingBox([0.0, 0.0, photo.intrinsics.width as f64, photo.intrinsics.height as f64]);
        Ok(self.label(photo, &[whole], observer, stop)?.pop())
    }

    /// The local detector's answer, if it has one.
    pub fn examine(
        &mut self,
        crop: &Crop,
        inquiry: &Inquiry,
        observer: Observer,
        stop: &Stop,
    ) -> Result<Option<String>> {
        let picture = self.detector.embed(crop, observer, stop)?;
        let Some((picture, mut matching)) = picture.zip(self.detector.matching(observer, stop)) else {
            return Ok(None);
        };
        match inquiry {
            Inquiry::Name => Ok(matching.name(&picture, &self.vocabulary)?.map(|(name, _)| name)),
            Inquiry::Contrast(captions) => matching.contrast(&picture, captions),
        }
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

    fn detect(
        &mut self,
        frame: &Frame,
        detections: &[&Detection],
        observer: Observer,
        stop: &Stop,
    ) -> Result<Vec<Label>> {
        if let Detector::Server(model) = &self.detector {
            return remote::labels(&**model, &self.vocabulary, frame, detections, stop);
        }
        let boxes: Vec<_> = detections.iter().map(|seen| seen.bounding_box()).collect();
        self.label(frame, &boxes, observer, stop)
    }

    fn label(
        &mut self,
        frame: &Frame,
        boxes: &[BoundingBox],
        observer: Observer,
        stop: &Stop,
    ) -> Result<Vec<Label>> {
        let Some(mut matching) = self.detector.matching(observer, stop) else { return Ok(Vec::new()) };
        let crops: Vec<_> = boxes.iter().map(|it| Crop::new(frame, *it)).collect();
        let mut labels = Vec::new();
        for (picture, &bounding_box) in matching.embed(&crops)?.iter().zip(boxes) {
            let named = matching.name(picture, &self.vocabulary)?;
            labels.extend(named.map(|(name, confidence)| Label { name, confidence, bounding_box }));
        }
        Ok(labels)
    }
}

impl Detector {
    fn matching<'a>(&'a mut self, observer: Observer<'a>, stop: &'a Stop) -> Option<Matching<'a>> {
        let Self::Local(matcher) = self else { return None };
        Some(Matching { matcher: &mut **matcher, observer, stop })
    }

    /// Of an object's picture, if this is the local detector.
    pub fn embed(&mut self, crop: &Crop, observer: Observer, stop: &Stop) -> Result<Option<Embedding>> {
        let Some(mut matching) = self.matching(observer, stop) else { return Ok(None) };
        Ok(matching.embed(slice::from_ref(crop))?.pop())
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
