//! The appearances that `coc teach` has been shown.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::tags;
use crate::{
    fault, files,
    model::{Embedding, likeness},
    perception::{Detection, Palette},
    world::{BoundingBox, Frame, Label},
};

/// Two detections of one object share at least this much of their colours.
pub(super) const SAME_PALETTE: f64 = 0.75;
/// The best name must lead every other by this much.
const LEAD: f64 = 0.05;
/// The same two, for the likeness of embeddings.
const SAME_PICTURE: f64 = 0.7;
const PICTURE_LEAD: f64 = 0.015;

/// A file of taught appearances. One name may have several, as seen from several sides.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AppearanceStore {
    #[serde(skip_serializing)]
    #[serde(default, deserialize_with = "files::version")]
    version: Option<u32>,
    #[serde(default)]
    looks: Vec<Taught>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Taught {
    name: String,
    /// The shorter side, the longer side and the height.
    size: [f64; 3],
    palette: Palette,
    /// With a tag, nothing else counts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tag: Option<String>,
    /// Of its picture, as signed bytes in Base64. It tells apart things of one size and colour.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    embedding: Option<String>,
}

impl AppearanceStore {
    /// A file that does not exist is an empty one.
    pub fn load(path: &Path) -> Result<Self> {
        let taught: Self = if path.exists() { files::read_yaml(path, "looks")? } else { Self::default() };
        files::check_version(taught.version.unwrap_or(1))
            .with_context(|| format!("{} is not a valid looks file", path.display()))?;
        Ok(taught)
    }

    /// Adds the appearance of a detection. Returns whether it has a tag.
    pub fn teach(
        path: &Path,
        name: &str,
        detection: &Detection,
        frame: &Frame,
        embedding: Option<Embedding>,
    ) -> Result<bool> {
        let name = super::tidy(name).context("a name has 1 to 60 characters, and says what the object is")?;
        let tag = tags::read(frame)?.into_iter().find(|(_, tag)| bears(detection, tag)).map(|(rows, _)| rows);
        let (has_tag, size) = (tag.is_some(), size(detection).map(|side| (side * 1e3).round() / 1e3));
        files::rewrite(path, |text| {
            let mut taught = Self::load(path)?;
            taught.looks.retain(|look| !has_tag || look.tag != tag);
            let embedding = embedding.filter(|_| !has_tag).map(|it| pack(&it));
            taught.looks.push(Taught { name, size, palette: detection.palette, tag, embedding });
            Ok((taught.amending(text)?, has_tag))
        })
    }

    /// Removes every look of a name.
    pub fn forget(path: &Path, name: &str) -> Result<()> {
        files::rewrite(path, |text| {
            let mut taught = Self::load(path)?;
            ensure!(
                taught.names().any(|taught| taught == name),
                "no look is called {name:?}; `coc teach` lists them"
            );
            taught.looks.retain(|look| look.name != name);
            Ok((taught.amending(text)?, ()))
        })
    }

    fn amending(&self, text: &str) -> Result<String> {
        files::amend(text, &json!(self), |text| Some(json!(files::parse_yaml::<Self>(text).ok()?)))
    }

    /// One for each look.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.looks.iter().map(|look| look.name.as_str())
    }

    /// `embed` is asked only about a detection whose size and colours fit a look that has an embedding.
    pub(super) fn labels(
        &self,
        frame: &Frame,
        detections: &[&Detection],
        mut embed: impl FnMut(&Detection) -> Option<Embedding>,
    ) -> fault::Result<Vec<Label>> {
        let has_tags = self.looks.iter().any(|look| look.tag.is_some());
        let tags = if has_tags { tags::read(frame)? } else { Vec::new() };
        let label = |detection: &&Detection| {
            let fit = |look: &Taught| match &look.tag {
                Some(taught) => {
                    2.0 * f64::from(tags.iter().any(|(rows, at)| rows == taught && bears(detection, at)))
                }
                None if is_same_size(look.size, size(detection)) => look.palette.likeness(&detection.palette),
                None => 0.0,
            };
            let fits: Vec<_> = self.looks.iter().map(|look| (look, fit(look))).collect();
            let alike = fits.iter().filter(|(_, fit)| *fit >= SAME_PALETTE);
            let embedded: Option<Vec<_>> = alike.map(|(look, _)| Some((*look, look.embedding()?))).collect();
            let (look, confidence) =
                match embedded.filter(|it| !it.is_empty()).and_then(|it| Some((it, embed(detection)?))) {
                    Some((embedded, seen)) => {
                        let fits: Vec<_> =
                            embedded.iter().map(|(look, it)| (*look, likeness(it, &seen))).collect();
                        leader(&fits, SAME_PICTURE, PICTURE_LEAD)
                    }
                    None => leader(&fits, SAME_PALETTE, LEAD),
                }?;
            Some(Label { name: look.name.clone(), confidence, bounding_box: detection.bounding_box() })
        };
        Ok(detections.iter().filter_map(label).collect())
    }
}

impl Taught {
    fn embedding(&self) -> Option<Embedding> {
        let bytes = BASE64_STANDARD.decode(self.embedding.as_ref()?).ok()?;
        let values: Embedding = bytes.into_iter().map(|byte| f32::from(byte.cast_signed())).collect();
        let length = likeness(&values, &values).sqrt() as f32;
        Some(values.into_iter().map(|value| value / length).collect())
    }
}

fn pack(embedding: &[f32]) -> String {
    let most = embedding.iter().map(|value| value.abs()).fold(0.0, f32::max);
    let byte = |value: &f32| ((127.0 * value / most).round() as i8).cast_unsigned();
    BASE64_STANDARD.encode(Vec::from_iter(embedding.iter().map(byte)))
}

/// The look that fits best, if it fits well enough and no other name comes near.
fn leader<'a>(fits: &[(&'a Taught, f64)], least: f64, lead: f64) -> Option<(&'a Taught, f64)> {
    let &(best, fit) = fits.iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
    let has_rival = fits.iter().any(|(other, its)| other.name != best.name && *its > fit - lead);
    (fit >= least && !has_rival).then_some((best, fit.min(1.0)))
}

fn size(Detection { body, .. }: &Detection) -> [f64; 3] {
    [body.size.xy().min(), body.size.xy().max(), body.size.z]
}

/// Loosely, since part of an object is always hidden.
fn is_same_size(taught: [f64; 3], seen: [f64; 3]) -> bool {
    taught.into_iter().zip(seen).all(|(taught, seen)| (taught - seen).abs() <= 0.01 + 0.25 * taught)
}

fn bears(detection: &Detection, BoundingBox([left, top, right, bottom]): &BoundingBox) -> bool {
    let [x, y] = [left + right, top + bottom].map(|sum| sum / 2.0);
    let corners = || detection.outline.iter().map(|corner| corner.map(f64::from));
    let side = |([ax, ay], [bx, by]): ([f64; 2], [f64; 2])| (bx - ax) * (y - ay) > (by - ay) * (x - ax);
    let sides: Vec<bool> = corners().zip(corners().cycle().skip(1)).map(side).collect();
    sides.len() > 2 && sides.iter().all(|side| *side == sides[0])
}
