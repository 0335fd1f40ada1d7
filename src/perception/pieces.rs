//! Splits what stands on the table into objects by shape, where no appearance is known.
//!
//! Cutting at every step and crease gives too many patches, since real depth is blurred and wavy. Patches
//! are then joined again, each pair by the evidence of its whole border.

use std::collections::{BTreeMap, VecDeque};

use nalgebra::Vector3;
use opencv::{core, imgproc, prelude::*};

use super::table::HeightMap;
use crate::{fault::Result, world::color};

/// Depth that changes by this share across two pixels has stepped from one surface to another.
const STEP: f32 = 0.013;
/// A crease bends towards the camera by 30° or more, measured this many pixels to each side.
const CREASE_REACH: usize = 4;
const CREASE_COSINE: f32 = 0.866;
/// Each patch grows from a smooth place that is this many pixels across.
const CORE: i32 = 9;
/// With fewer pixels, a patch has too little border to judge by.
const SMALL: usize = 400;
/// Two summits with a pass this far below both are two objects.
const DIP: f32 = 0.025;

#[derive(Clone, Copy, PartialEq)]
enum Pixel {
    Outside,
    Smooth,
    Creased,
}

#[derive(Default)]
struct Patch {
    pixels: Vec<usize>,
    top: f32,
    color_sum: Vector3<f32>,
}

#[derive(Clone, Copy)]
struct Border {
    length: f32,
    creased: f32,
    top: f32,
}

type Borders = BTreeMap<[usize; 2], Border>;

/// The pixels of each piece, out of those in `wanted`.
pub(super) fn pieces(height_map: &HeightMap, wanted: &[usize]) -> Result<Vec<Vec<usize>>> {
    let mut kinds = vec![Pixel::Outside; height_map.points.len()];
    wanted.iter().for_each(|&pixel| kinds[pixel] = kind(height_map, pixel));
    let (labels, count) = grow(height_map, &kinds, wanted)?;

    let mut patches: Vec<Patch> = (0..count).map(|_| Patch { top: f32::MIN, ..Patch::default() }).collect();
    let mut borders = Borders::new();
    for &pixel in wanted.iter().filter(|pixel| labels[**pixel] > 0) {
        let (label, top) = (labels[pixel] as usize, height_map.points[pixel].map_or(0.0, |point| point.z));
        let patch = &mut patches[label];
        patch.pixels.push(pixel);
        patch.top = patch.top.max(top);
        patch.color_sum += Vector3::from(height_map.frame.color[pixel].map(f32::from));
        for next in [pixel + 1, pixel + height_map.frame.intrinsics.width] {
            let border = Border { length: 1.0, creased: f32::from(kinds[pixel] == Pixel::Creased), top };
            add(&mut borders, [label, labels[next] as usize], border);
        }
    }
    join(&mut patches, borders);
    Ok(patches.into_iter().map(|patch| patch.pixels).filter(|pixels| !pixels.is_empty()).collect())
}

/// The picture's own border counts as outside, so every other pixel has four neighbours.
fn kind(height_map: &HeightMap, pixel: usize) -> Pixel {
    let (depth, width) = (&height_map.depth, height_map.frame.intrinsics.width);
    if pixel < width || pixel + width >= depth.len() || (pixel + 1) % width < 2 {
        return Pixel::Outside;
    }
    let is_step = |next: usize| {
        let (before, after) = (depth[pixel - next], depth[pixel + next]);
        before.min(after) > 0.0 && (after - before).abs() > STEP * depth[pixel]
    };
    let is_crease = |next: usize| {
        let [before, after] = [pixel.checked_sub(CREASE_REACH * next)?, pixel + CREASE_REACH * next];
        if depth[before] + depth.get(after)? >= 2.0 * depth[pixel] {
            return None;
        }
        let middle = height_map.points[pixel]?;
        let (arriving, leaving) = (middle - height_map.points[before]?, height_map.points[after]? - middle);
        Some(
            arriving.dot(&leaving)
                < CREASE_COSINE * (arriving.norm_squared() * leaving.norm_squared()).sqrt(),
        )
    };
    if is_step(1) || is_step(width) {
        Pixel::Outside
    } else if is_crease(1) == Some(true) || is_crease(width) == Some(true) {
        Pixel::Creased
    } else {
        Pixel::Smooth
    }
}

/// Each pixel's patch, or zero; and the number of labels.
fn grow(height_map: &HeightMap, kinds: &[Pixel], wanted: &[usize]) -> Result<(Vec<i32>, usize)> {
    let smooth: Vec<u8> = kinds.iter().map(|kind| u8::from(*kind == Pixel::Smooth)).collect();
    let (mut cores, mut labels) = (Mat::default(), Mat::default());
    let brush = imgproc::get_structuring_element_def(imgproc::MORPH_ELLIPSE, (CORE, CORE).into())?;
    imgproc::erode_def(&height_map.image(&smooth)?, &mut cores, &brush)?;
    let mut count = imgproc::connected_components(&cores, &mut labels, 4, core::CV_32S)?;
    let (mut labels, width) = (labels.data_typed::<i32>()?.to_vec(), height_map.frame.intrinsics.width);

    let flood = |labels: &mut [i32], mut front: VecDeque<usize>| {
        while let Some(pixel) = front.pop_front() {
            for next in [pixel - 1, pixel + 1, pixel - width, pixel + width] {
                if labels[next] == 0 && kinds[next] != Pixel::Outside {
                    labels[next] = labels[pixel];
                    front.push_back(next);
                }
            }
        }
    };
    let seeds = wanted.iter().copied().filter(|pixel| labels[*pixel] > 0).collect();
    flood(&mut labels, seeds);
    // Thin things have no core.
    for &pixel in wanted {
        if labels[pixel] == 0 && kinds[pixel] != Pixel::Outside {
            (labels[pixel], count) = (count, count + 1);
            flood(&mut labels, VecDeque::from([pixel]));
        }
    }
    Ok((labels, count as usize))
}

fn add(borders: &mut Borders, [a, b]: [usize; 2], more: Border) {
    if a != b && a.min(b) > 0 {
        let border =
            borders.entry([a.min(b), a.max(b)]).or_insert(Border { length: 0.0, creased: 0.0, ..more });
        border.length += more.length;
        border.creased += more.creased;
        border.top = border.top.max(more.top);
    }
}

/// Joins the pair with the widest border first, since each join changes the evidence on the others.
fn join(patches: &mut [Patch], mut borders: Borders) {
    loop {
        let widths = borders.iter().filter_map(|(&[a, b], border)| {
            Some((width_if_one_object(&patches[a], &patches[b], border)?, [a, b]))
        });
        let Some((_, [kept, gone])) = widths.max_by(|a, b| a.0.total_cmp(&b.0)) else { return };
        let Patch { pixels, top, color_sum } = std::mem::take(&mut patches[gone]);
        let patch = &mut patches[kept];
        patch.pixels.extend(pixels);
        (patch.top, patch.color_sum) = (patch.top.max(top), patch.color_sum + color_sum);
        for (pair, border) in borders.extract_if(.., |pair, _| pair.contains(&gone)).collect::<Vec<_>>() {
            add(&mut borders, pair.map(|label| if label == gone { kept } else { label }), border);
        }
    }
}

/// The border's length, relative to the smaller patch.
fn width_if_one_object(a: &Patch, b: &Patch, border: &Border) -> Option<f32> {
    let fewest = a.pixels.len().min(b.pixels.len());
    let width = border.length / (fewest as f32).sqrt();
    let [color, other] =
        [a, b].map(|patch| (patch.color_sum / patch.pixels.len() as f32).data.0[0].map(|it| it as u8));
    let is_two_colors = color::contrast(color, other) > 40 || color::tint_difference(color, other) > 0.08;
    let creased = border.creased / border.length;
    let is_seam = (creased > 0.6 && width < 0.5) || (creased > 0.5 && is_two_colors);
    let is_parted = a.top.min(b.top) - border.top > DIP || (is_seam && fewest >= SMALL);
    (!is_parted).then_some(width)
}
