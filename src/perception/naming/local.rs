//! Names segments by the votes of OWL-ViT's boxes.

use opencv::{imgproc, prelude::*};

use super::Vocabulary;
use crate::{
    fault::Result,
    model::{
        Progress,
        owl::{Owl, Proposal, SIDE},
    },
    perception::annotate::{colors, picture},
    stop::Stop,
    trace::{Event, Observer},
    world::{BoundingBox, Frame, Label},
};

/// A box that overlaps a segment less than this is of something else.
const LEAST_OVERLAP: f64 = 0.4;
/// With no box this sure that a name fits it, the vote is among names that are all wrong.
const SURE: f64 = 0.15;
/// A subject that fills the picture gets much lower scores.
const SURE_IN_CLOSE_UP: f64 = 0.02;

pub(super) fn load(observer: Observer, stop: &Stop) -> Result<Owl> {
    let mut report = |progress: Progress| {
        if let Progress::Preparing { task, done, total } = progress {
            observer(Event::Preparing { task: task.into(), done, total });
        }
    };
    Owl::load(&mut report, stop)
}

/// A label for each window that some box fits. With no windows, one for the subject of the whole picture.
pub(super) fn labels(
    owl: &mut Owl,
    vocabulary: &Vocabulary,
    frame: &Frame,
    windows: &[BoundingBox],
    stop: &Stop,
) -> Result<Vec<Label>> {
    let (width, height) = (frame.intrinsics.width as f64, frame.intrinsics.height as f64);
    let filter = if width.min(height) > SIDE as f64 { imgproc::INTER_AREA } else { imgproc::INTER_CUBIC };
    let mut square = Mat::default();
    imgproc::resize(&picture(frame)?, &mut square, (SIDE as i32, SIDE as i32).into(), 0.0, 0.0, filter)?;
    let names: Vec<&str> = vocabulary.names().map(String::as_str).collect();
    let texts: Vec<String> = names.iter().map(|name| format!("a photo of a {name}")).collect();
    let proposals = owl.propose(&colors(&square)?, &texts, stop)?;

    if windows.is_empty() {
        let centrality = |BoundingBox([left, top, right, bottom]): &BoundingBox| {
            (-2.0 * ((left + right - 1.0).powi(2) + (top + bottom - 1.0).powi(2))).exp()
        };
        let bounding_box = BoundingBox([0.0, 0.0, width, height]);
        let label =
            elect(&proposals, &names, &vec![0.0; names.len()], centrality, SURE_IN_CLOSE_UP, bounding_box);
        return Ok(Vec::from_iter(label));
    }
    // Some names score well on everything, the bare table included.
    let mean = |name: usize| {
        proposals.iter().map(|it| f64::from(it.logits[name])).sum::<f64>() / proposals.len() as f64
    };
    let handicaps: Vec<f64> = (0..names.len()).map(|name| mean(name) / 2.0).collect();
    let label = |bounding_box: &BoundingBox| {
        let [left, top, right, bottom] = bounding_box.0;
        let shares = BoundingBox([left / width, top / height, right / width, bottom / height]);
        let fit = |proposed: &BoundingBox| {
            Some(proposed.overlap(&shares)).filter(|it| *it > LEAST_OVERLAP).unwrap_or(0.0)
        };
        elect(&proposals, &names, &handicaps, fit, SURE, *bounding_box)
    };
    Ok(windows.iter().filter_map(label).collect())
}

/// Each box shares out one vote, weighted by its fit and by how sure it is of any name.
fn elect(
    proposals: &[Proposal],
    names: &[&str],
    handicaps: &[f64],
    fit: impl Fn(&BoundingBox) -> f64,
    sure: f64,
    bounding_box: BoundingBox,
) -> Option<Label> {
    let (mut votes, mut surest) = (vec![0.0; names.len()], 0.0_f64);
    for Proposal { bounding_box, logits } in proposals.iter().filter(|it| fit(&it.bounding_box) > 0.0) {
        let sureness = 1.0 / (1.0 + f64::from(-logits.iter().copied().fold(f32::MIN, f32::max)).exp());
        let odds: Vec<f64> =
            logits.iter().zip(handicaps).map(|(logit, less)| (f64::from(*logit) - less).exp()).collect();
        let weight = fit(bounding_box) * sureness / odds.iter().sum::<f64>();
        votes.iter_mut().zip(odds).for_each(|(vote, odds)| *vote += weight * odds);
        surest = surest.max(sureness);
    }
    let total = Some(votes.iter().sum::<f64>()).filter(|total| total.is_normal())?;
    let tally = || names.iter().copied().zip(votes.iter().map(|vote| vote / total));
    let (mut name, mut share) = tally().max_by(|a, b| a.1.total_cmp(&b.1))?;

    // Between a soup can and a soda can, it says "can".
    fn kind(name: &str) -> &str {
        name.rsplit(' ').next().unwrap_or(name)
    }
    let share_of_kind: f64 =
        tally().filter(|(other, _)| kind(other) == kind(name)).map(|(_, share)| share).sum();
    if names.contains(&kind(name)) && (name == kind(name) || share < 0.6 * share_of_kind) {
        (name, share) = (kind(name), share_of_kind);
    }
    // A share shrinks as the vocabulary grows, and a lead does not.
    let rivals = tally().filter(|(other, _)| kind(other) != kind(name));
    let lead = 1.0 - rivals.map(|(_, share)| share).fold(0.0, f64::max) / share;
    Some(Label { name: name.into(), confidence: lead * (surest / sure).min(1.0), bounding_box })
}
