//! A topic of images, raw or compressed.

use std::{borrow::Cow, sync::Arc, time::Instant};

use r2r::sensor_msgs::msg::{CompressedImage, Image};

use super::fault;
use crate::{
    fault::Result,
    ros::graph::{Digest, Feed, Latest, NodeHandle},
};

/// The encoding of an image whose data is still a JPEG or a PNG.
const PACKED: &str = "compressed";

/// Listens for whichever type the topic has.
pub struct Images {
    raw: Feed<Latest<Image>>,
    packed: Feed<Packed>,
}

#[derive(Default)]
struct Packed(Latest<Image>);

impl Digest for Packed {
    type Message = CompressedImage;
    const DEPTH: usize = 1;

    fn absorb(&mut self, CompressedImage { header, format, data }: CompressedImage) {
        self.0.absorb(Image { header, data, encoding: format!("{PACKED} {format}"), ..Default::default() });
    }
}

impl Images {
    pub fn new(handle: &NodeHandle, topic: &str) -> Self {
        Self { raw: Feed::new(handle, topic), packed: Feed::new(handle, topic) }
    }

    pub fn name(&self) -> String {
        self.raw.name()
    }

    pub fn is_published(&self) -> bool {
        self.raw.is_published()
    }

    /// The newest, and when it arrived.
    pub fn latest(&self) -> Result<Option<(Instant, Arc<Image>)>> {
        match self.raw.read(|it| it.0.clone())? {
            None => self.packed.read(|it| it.0.0.clone()),
            raw => Ok(raw),
        }
    }

    /// The newest, if it arrived after `since`.
    pub fn newest(&self, since: Instant) -> Result<Arc<Image>> {
        let latest = self.latest()?;
        let is_silent = latest.is_none();
        latest.filter(|(arrived, _)| *arrived > since).map(|(_, image)| image).ok_or_else(|| {
            let kind = is_silent.then(|| self.raw.other_kind().and(self.packed.other_kind())).flatten();
            let reason = kind.map(|kind| format!(", which has the type {kind}")).unwrap_or_default();
            fault(format!("no images arrive on the topic {}{reason}", self.name()))
        })
    }
}

/// The same image with plain pixels.
pub fn unpack(image: &Image) -> Result<Cow<'_, Image>, String> {
    if !image.encoding.starts_with(PACKED) {
        return Ok(Cow::Borrowed(image));
    }
    if image.encoding.contains("compressedDepth") {
        return Err("is compressedDepth, which loses precision; name the raw topic".into());
    }
    let decoded =
        image::load_from_memory(&image.data).map_err(|error| format!("is no JPEG or PNG: {error}"))?;
    let (width, height) = (decoded.width(), decoded.height());
    let (encoding, bytes, data) = match decoded.as_luma16() {
        Some(depths) => ("16UC1", 2, depths.iter().flat_map(|depth| depth.to_le_bytes()).collect()),
        None => ("rgb8", 3, decoded.to_rgb8().into_raw()),
    };
    let header = image.header.clone();
    Ok(Cow::Owned(Image {
        header,
        width,
        height,
        encoding: encoding.into(),
        is_bigendian: 0,
        step: width * bytes,
        data,
    }))
}
