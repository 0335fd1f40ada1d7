//! Finds parts that are lower than the noise in depth. Colour gives their outlines, within which the noise averages out.

use nalgebra::Point3;
use opencv::{core, imgproc, prelude::*};

use super::table::HeightMap;
use crate::{
    fault::Result,
    world::{
        Region,
        color::{self, Rgb},
    },
};

const CONTRAST: u8 = 45;
/// A part has this many pixels.
const SIZES: std::ops::Range<usize> = 12..1500;
/// The bare table is sampled this many pixels from a part's own.
const REACH: isize = 5;
/// In metres. Anything lower is taken for a mark on the table.
const LOWEST: f64 = 0.002;
/// Depth alone shows anything higher, unless it is very noisy.
const HIGHEST: f64 = 0.009;
/// Noise is alike over this many pixels.
const PIXELS_OF_A_SAMPLE: f64 = 20.0;
/// A part's height is this many standard errors.
const SIGNIFICANCE: f64 = 3.5;

/// Its pixels, with their points.
pub(super) type Part = Vec<(usize, Point3<f32>)>;

pub(super) fn parts(height_map: &HeightMap, table: Rgb) -> Result<Vec<Part>> {
    if !height_map.is_smoothed {
        return Ok(Vec::new());
    }
    let colors = &height_map.frame.color;
    let mask: Vec<u8> = colors.iter().map(|rgb| u8::from(color::contrast(*rgb, table) > CONTRAST)).collect();
    let mut labels = Mat::default();
    let count = imgproc::connected_components(&height_map.image(&mask)?, &mut labels, 8, core::CV_32S)?;
    let mut blobs = vec![Vec::new(); count as usize];
    for (pixel, label) in labels.data_typed::<i32>()?.iter().enumerate().filter(|(_, label)| **label > 0) {
        blobs[*label as usize].push(pixel);
    }
    let blobs = blobs.iter().filter(|pixels| SIZES.contains(&pixels.len()));
    Ok(blobs.filter_map(|pixels| raised(height_map, pixels, &mask)).collect())
}

/// A blob's points at its mean height, if that is surely above the bare table around it.
fn raised(height_map: &HeightMap, pixels: &[usize], mask: &[u8]) -> Option<Part> {
    let (width, colors) = (height_map.frame.intrinsics.width, &height_map.frame.color);
    let steps = [1, width as isize].into_iter().flat_map(|step| [REACH * step, -REACH * step]);
    let around = pixels.iter().flat_map(|pixel| steps.clone().map(|step| pixel.wrapping_add_signed(step)));
    let around = around.filter(|pixel| mask.get(*pixel) == Some(&0));
    let heights = |pixels: &mut dyn Iterator<Item = usize>| -> Vec<f64> {
        pixels.filter_map(|pixel| height_map.raw_height_at(pixel)).collect()
    };
    let (own, table) = (heights(&mut pixels.iter().copied()), heights(&mut around.clone()));
    let mean = |heights: &[f64]| heights.iter().sum::<f64>() / heights.len() as f64;
    let (height, level) = (mean(&own) - mean(&table), mean(&table));
    let error = height_map.roughness() * (PIXELS_OF_A_SAMPLE / own.len() as f64).sqrt();
    let stands_out = color::contrast(
        color::median(pixels.iter().map(|pixel| colors[*pixel])),
        color::median(around.map(|pixel| colors[pixel])),
    ) > CONTRAST;
    let is_part = stands_out
        && 2 * own.len() > pixels.len()
        && level.abs() < height_map.thinnest() / 2.0
        && (LOWEST.max(SIGNIFICANCE * error)..HIGHEST.max(2.0 * height_map.thinnest())).contains(&height);
    let point = |pixel: &usize| {
        let point = height_map.point_over((pixel % width) as f64, (pixel / width) as f64, height)?;
        height_map.table.spans(point.xy(), Region::OVERHANG).then(|| (*pixel, point.cast()))
    };
    is_part.then(|| pixels.iter().map(point).collect())?
}
