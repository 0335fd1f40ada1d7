//! Asks a vision model what the numbered segments of a picture are.

use serde::Deserialize;

use super::Vocabulary;
use crate::{
    fault::{FaultKind, Result},
    model::{Message, Model, Request, Role},
    perception::{Detection, caption},
    stop::Stop,
    world::{Frame, Label, pictures},
};

const INSTRUCTIONS: &str = r#"Objects on a table are outlined in the picture, each with its number above it. Give each a name of one to three words, and your confidence in that name from 0 to 1. Reply with a JSON list only, like [{"number": 1, "name": "stapler", "confidence": 0.9}]."#;

#[derive(Deserialize)]
struct Answer {
    number: usize,
    name: String,
    confidence: f64,
}

pub(super) fn labels(
    model: &dyn Model,
    vocabulary: &Vocabulary,
    frame: &Frame,
    detections: &[&Detection],
    stop: &Stop,
) -> Result<Vec<Label>> {
    let numbered = || detections.iter().zip(1..);
    let colors =
        caption(frame, numbered().map(|(seen, number)| (format!("{number}"), seen.outline.clone())))?;
    let picture = pictures::encode_color(&frame.intrinsics, &colors)
        .map_err(|error| FaultKind::Perception.because(format!("{error:#}")))?;
    let mut question = format!("{INSTRUCTIONS}\nTheir boxes, as left, top, right and bottom in pixels:");
    question.extend(numbered().map(|(seen, number)| format!("\n{number}: {:.0?}", seen.bounding_box().0)));
    if !vocabulary.nouns().is_empty() {
        question += &format!("\nWhere one fits, prefer these names: {}.", vocabulary.nouns().join(", "));
    }
    let request = Request {
        role: Role::Detector,
        messages: vec![Message::User(question)],
        max_tokens: 100 + 40 * detections.len() as u32,
        picture: Some(picture),
        ..Request::default()
    };
    let text = model.complete(&request, &mut |_| {}, stop)?.text;
    let list = || {
        serde_json::Deserializer::from_str(&text[text.find('[')?..]).into_iter::<Vec<Answer>>().next()?.ok()
    };
    let answers = list().ok_or_else(|| {
        FaultKind::Model
            .because(format!("the detector's reply is no list of names: {:?}", format!("{text:.200}")))
    })?;
    let label = |Answer { number, name, confidence }| {
        Some(Label { name, confidence, bounding_box: detections.get(number.checked_sub(1)?)?.bounding_box() })
    };
    Ok(answers.into_iter().filter_map(label).collect())
}
