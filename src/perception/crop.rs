//! One object's picture.

use image::{RgbImage, imageops};

use crate::world::{BoundingBox, Frame, Intrinsics, pictures};

/// A box is widened by so many pixels on each side, since depth ends short of an object's edges.
const MARGIN: f64 = 6.0;
/// Of the longer side of what a server is sent. Some refuse a tiny picture.
const SENT_SIDE: u32 = 336;

#[derive(Clone)]
pub struct Crop(pub(super) RgbImage);

impl Crop {
    pub fn new(frame: &Frame, BoundingBox([left, top, right, bottom]): BoundingBox) -> Self {
        let Intrinsics { width, height, .. } = frame.intrinsics;
        let (left, top) = ((left - MARGIN) as usize, (top - MARGIN) as usize);
        let span = |start: usize, end: f64, side: usize| {
            ((end + MARGIN) as usize).min(side).saturating_sub(start).max(1) as u32
        };
        let color = |x: u32, y: u32| frame.color.get((top + y as usize) * width + left + x as usize);
        Self(RgbImage::from_fn(span(left, right, width), span(top, bottom, height), |x, y| {
            color(x, y).copied().unwrap_or_default().into()
        }))
    }

    pub fn png(&self) -> Option<Vec<u8>> {
        let sides = [self.0.width(), self.0.height()];
        let [width, height] =
            sides.map(|side| (side * SENT_SIDE / sides[0].max(sides[1])).max(SENT_SIDE / 8));
        let sent = imageops::resize(&self.0, width, height, imageops::CatmullRom);
        let size = Intrinsics { width: width as usize, height: height as usize, ..Intrinsics::default() };
        pictures::encode_color(&size, sent.as_chunks().0).ok()
    }
}
