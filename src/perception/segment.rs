//! Groups the pixels above the table into one segment for each object.

use std::collections::HashMap;

use nalgebra::{Point2, Point3};
use opencv::{core, imgproc, prelude::*};

use super::{ground::Ground, outline::Outline, pieces::pieces, table::Relief, twins};
use crate::{
    fault::Result,
    world::{
        Body, Look, Unseen,
        color::{self, Rgb},
    },
};

/// Neighbouring pixels that are further apart than this, in metres, show different surfaces.
const JUMP: f32 = 0.013;
/// A pixel has a look if its colour differs from the look's by less than this.
const SAME_COLOR: f64 = 0.03;
const FEWEST_PIXELS: usize = 6;
/// An object has this many pixels. If only its depth shows it, it has that many more for each metre of roughness.
const PIXELS_OF_AN_OBJECT: usize = 20;
const PIXELS_OF_NOISE: f64 = 80_000.0;
/// A segment with no look is measured from about this many of its pixels.
const SAMPLES: usize = 1200;

pub(super) struct Segment<'a> {
    pub look: Option<&'a Look>,
    /// How many pixels it has. `pixels` and `points` may be a sample of them.
    pub size: usize,
    pub pixels: Vec<usize>,
    pub points: Vec<Point3<f32>>,
    pub footprint: Outline,
    /// The median in each channel.
    pub rgb: Rgb,
}

pub(super) fn segments<'a>(relief: &Relief, ground: &Ground, looks: &'a [Look]) -> Result<Vec<Segment<'a>>> {
    let mut matched: HashMap<Rgb, Option<usize>> = HashMap::new();
    let (mut looked, mut strange) = (Vec::new(), Vec::new());
    for (pixel, rgb) in relief.frame.color.iter().enumerate().filter(|(at, _)| relief.points[*at].is_some()) {
        let mut look = || *matched.entry(*rgb).or_insert_with(|| nearest_look(*rgb, looks));
        match if looks.is_empty() { None } else { look() } {
            Some(look) => looked.push((pixel, look)),
            None => strange.push(pixel),
        }
    }

    let mut parts = if looked.is_empty() { Vec::new() } else { by_look(relief, &looked, looks)? };
    if strange.len() >= FEWEST_PIXELS {
        for pixels in pieces(relief, &strange)?.into_iter().filter(|pixels| pixels.len() >= FEWEST_PIXELS) {
            let piece = Segment::new(relief, None, pixels)?;
            if piece.stands_on(ground, relief) {
                parts.push(piece);
            }
        }
    }
    let mut segments = Vec::new();
    for whole in rejoin(parts, relief)? {
        match twins::apart(&whole, looks, slack(relief))? {
            None => segments.push(whole),
            Some(twins) => {
                for pixels in twins {
                    segments.push(Segment::new(relief, whole.look, pixels)?);
                }
            }
        }
    }
    Ok(segments)
}

/// One segment for each connected surface of one look.
fn by_look<'a>(relief: &Relief, looked: &[(usize, usize)], looks: &'a [Look]) -> Result<Vec<Segment<'a>>> {
    let mut look_at = vec![None; relief.points.len()];
    looked.iter().for_each(|&(pixel, look)| look_at[pixel] = Some(look as u32));
    // Clearing one side of every edge is enough to part two four-connected regions.
    let mut mask = vec![0_u8; look_at.len()];
    for &(pixel, _) in looked {
        let is_edge = |next: usize| {
            let pair = relief.points[pixel].zip(relief.points.get(next).copied().flatten());
            pair.is_some_and(|(point, other)| {
                look_at[next] != look_at[pixel] || (other - point).norm() >= JUMP
            })
        };
        mask[pixel] = u8::from(!is_edge(pixel + 1) && !is_edge(pixel + relief.frame.lens.width));
    }
    let mut labels = Mat::default();
    let count = imgproc::connected_components(&relief.image(&mask)?, &mut labels, 4, core::CV_32S)?;

    let (labels, mut regions) = (labels.data_typed::<i32>()?, vec![(0, Vec::new()); count as usize]);
    for &(pixel, look) in looked {
        let region = &mut regions[labels[pixel] as usize];
        region.0 = look;
        region.1.push(pixel);
    }
    let regions = regions.into_iter().skip(1).filter(|(_, pixels)| pixels.len() >= FEWEST_PIXELS);
    regions.map(|(look, pixels)| Segment::new(relief, Some(&looks[look]), pixels)).collect()
}

fn nearest_look(rgb: Rgb, looks: &[Look]) -> Option<usize> {
    let differences = looks.iter().map(|look| color::difference(look.rgb, rgb)).enumerate();
    differences
        .filter(|(index, difference)| *difference < SAME_COLOR && looks[*index].mesh.is_none())
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(index, _)| index)
}

/// Joins the parts into which nearer things, shade and holes in depth have cut one object.
fn rejoin<'a>(mut parts: Vec<Segment<'a>>, relief: &Relief) -> Result<Vec<Segment<'a>>> {
    parts.sort_by_key(|part| (part.look.is_none(), std::cmp::Reverse(part.size)));
    let mut wholes: Vec<Segment> = Vec::new();
    'parts: for part in parts {
        for whole in &mut wholes {
            let joint = || Outline::around(whole.footprint.corners().chain(part.footprint.corners()));
            let belongs = match part.look {
                Some(look) if whole.look == Some(look) => {
                    joint()?.circle()?.1 <= radius(look) + slack(relief)
                }
                // In other light, a wall or a floor can have the colour of another container.
                Some(look) => {
                    look.shape.is_container()
                        && whole.look.is_some_and(|other| other.shape.is_container())
                        && part.footprint.area()? < look.size.x * look.size.y / 2.0
                        && part.is_fragment_of(whole, relief)?
                }
                None => part.is_fragment_of(whole, relief)?,
            };
            if belongs {
                whole.footprint = joint()?;
                // Samples stay even, so that medians keep their meaning.
                let stride = (whole.size * part.pixels.len() / (whole.pixels.len() * part.size)).max(1);
                whole.pixels.extend(part.pixels.iter().step_by(stride));
                whole.points.extend(part.points.iter().step_by(stride));
                whole.size += part.size;
                continue 'parts;
            }
        }
        wholes.push(part);
    }
    Ok(wholes)
}

fn radius(look: &Look) -> f64 {
    Body { shape: look.shape, size: look.size, position: Point3::origin(), yaw: 0.0 }.radius()
}

/// How much too wide an outline may be measured.
fn slack(relief: &Relief) -> f64 {
    0.0025 + 2.0 * relief.roughness()
}

impl<'a> Segment<'a> {
    fn new(relief: &Relief, look: Option<&'a Look>, mut pixels: Vec<usize>) -> Result<Self> {
        let size = pixels.len();
        if look.is_none() {
            pixels = pixels.into_iter().step_by((size / SAMPLES) | 1).collect();
        }
        let points: Vec<_> = pixels.iter().filter_map(|pixel| relief.points[*pixel]).collect();
        let rgb = [0, 1, 2].map(|channel| {
            let mut levels: Vec<u8> =
                pixels.iter().map(|pixel| relief.frame.color[*pixel][channel]).collect();
            *levels.select_nth_unstable(pixels.len() / 2).1
        });
        Ok(Self { look, size, pixels, footprint: Outline::footprint(&points)?, points, rgb })
    }

    /// Its height, without the highest few points, which are noise.
    pub fn top(&self, relief: &Relief) -> f64 {
        let mut heights: Vec<f32> = self.points.iter().map(|point| point.z).collect();
        let high = *heights.select_nth_unstable_by(self.points.len() / 50, |a, b| b.total_cmp(a)).1;
        f64::from(high) - 1.5 * relief.roughness()
    }

    /// Its pixels' outline in the picture.
    pub fn silhouette(&self, relief: &Relief) -> Result<Outline> {
        Outline::around(self.pixels.iter().map(|pixel| in_picture(*pixel, relief)))
    }

    /// Whether it is surely an object.
    pub fn is_above_noise(&self, relief: &Relief) -> bool {
        let noise = if self.look.is_some() { 0.0 } else { PIXELS_OF_NOISE * relief.roughness() };
        self.size >= PIXELS_OF_AN_OBJECT + noise as usize
    }

    /// Whether its colour suggests an object, which its depth alone does not prove.
    pub fn stands_out(&self, ground: &Ground, relief: &Relief) -> bool {
        self.size >= PIXELS_OF_AN_OBJECT
            && self.top(relief) - relief.table.max.z < 2.0 * Unseen::SIDE
            && !ground.looks_like(self.rgb, &self.pixels)
    }

    pub fn middle(&self) -> Point2<f64> {
        let sum: nalgebra::Vector2<f32> = self.points.iter().map(|point| point.xy().coords).sum();
        (sum / self.points.len() as f32).cast().into()
    }

    /// Whether it is neither furniture beyond the table's edge nor a wave in the table's own depth.
    fn stands_on(&self, ground: &Ground, relief: &Relief) -> bool {
        let is_low = self.top(relief) - relief.table.max.z < 3.0 * relief.thinnest();
        ground.extent.holds(self.middle(), 0.03) && !(is_low && ground.looks_like(self.rgb, &self.pixels))
    }

    /// It must lie within the other's footprint, and not be something that stands on it or in it.
    fn is_fragment_of(&self, whole: &Self, relief: &Relief) -> Result<bool> {
        const SPECK: usize = 150;
        if !whole.footprint.holds(self.middle(), 4.0 * slack(relief)) {
            return Ok(false);
        }
        let is_lower = self.top(relief) < whole.top(relief) + 4.0 * slack(relief);
        if whole.look.is_some() {
            return Ok(is_lower && color::tint_difference(self.rgb, whole.rgb) < SAME_COLOR);
        }
        let is_alike = self.rgb.iter().zip(whole.rgb).all(|(a, b)| a.abs_diff(b) < 40);
        let at = in_picture(self.pixels[self.pixels.len() / 2], relief);
        let is_underside = self.size < whole.size / 4 && !whole.silhouette(relief)?.holds(at, 0.0);
        Ok(self.size < SPECK || (is_lower && (is_alike || is_underside)))
    }
}

fn in_picture(pixel: usize, relief: &Relief) -> Point2<f64> {
    let width = relief.frame.lens.width;
    Point2::new((pixel % width) as f64, (pixel / width) as f64)
}
