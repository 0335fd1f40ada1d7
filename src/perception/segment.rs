//! Groups the pixels above the table into one segment for each object.

use std::collections::HashMap;

use nalgebra::{Point2, Point3};
use opencv::{core, imgproc, prelude::*};

use super::{ground::Ground, outline::Outline, pieces::pieces, small, table::HeightMap, twins, walls};
use crate::{
    fault::Result,
    world::{
        Appearance, Body, Unseen,
        color::{self, Rgb},
    },
};

/// Neighbouring pixels that are further apart than this, in metres, show different surfaces.
const JUMP: f32 = 0.013;
/// A pixel has an appearance if its colour differs from the appearance's by less than this.
const SAME_COLOR: f64 = 0.03;
const FEWEST_PIXELS: usize = 6;
/// An object has this many pixels. If only its depth shows it, it has that many more for each metre of roughness.
const PIXELS_OF_AN_OBJECT: usize = 20;
const PIXELS_OF_NOISE: f64 = 80_000.0;
/// A segment with no appearance is measured from about this many of its pixels.
const SAMPLES: usize = 1200;

pub(super) struct Segment<'a> {
    pub appearance: Option<&'a Appearance>,
    /// How many pixels it has. `pixels` and `points` may be a sample of them.
    pub size: usize,
    pub pixels: Vec<usize>,
    pub points: Vec<Point3<f32>>,
    pub footprint: Outline,
    /// The median in each channel.
    pub rgb: Rgb,
    /// Its colour showed it, and its points have no noise left.
    is_averaged: bool,
}

/// The objects, and the walls.
pub(super) fn segments<'a>(
    height_map: &HeightMap,
    ground: &Ground,
    appearances: &'a [Appearance],
) -> Result<[Vec<Segment<'a>>; 2]> {
    let small = small::parts(height_map, ground.color)?;
    let mut is_open: Vec<bool> = height_map.points.iter().map(Option::is_some).collect();
    small.iter().flatten().for_each(|(pixel, _)| is_open[*pixel] = false);
    let mut matched: HashMap<Rgb, Option<usize>> = HashMap::new();
    let (mut recognised, mut strange) = (Vec::new(), Vec::new());
    for (pixel, rgb) in height_map.frame.color.iter().enumerate().filter(|(at, _)| is_open[*at]) {
        let mut appearance = || *matched.entry(*rgb).or_insert_with(|| nearest_appearance(*rgb, appearances));
        match if appearances.is_empty() { None } else { appearance() } {
            Some(appearance) => recognised.push((pixel, appearance)),
            None => strange.push(pixel),
        }
    }

    let mut parts =
        if recognised.is_empty() { Vec::new() } else { by_appearance(height_map, &recognised, appearances)? };
    let pieces = if strange.len() < FEWEST_PIXELS { Vec::new() } else { pieces(height_map, &strange)? };
    let pieces = pieces.into_iter().filter(|pixels| pixels.len() >= FEWEST_PIXELS);
    let pieces = pieces.map(|pixels| Segment::new(height_map, None, pixels)).collect::<Result<_>>()?;
    let (walls, pieces) = walls::sift(pieces, ground, height_map)?;
    parts.extend(pieces.into_iter().filter(|piece| piece.stands_on(ground, height_map)));
    for part in small {
        let part = Segment::averaged(height_map, appearances, part)?;
        parts.extend(ground.extent.holds(part.middle(), 0.0).then_some(part));
    }
    let mut segments = Vec::new();
    for whole in rejoin(parts, height_map)? {
        match twins::apart(whole.appearance, &whole.pixels, &whole.points, appearances, slack(height_map))? {
            None => segments.push(whole),
            Some(twins) => {
                for pixels in twins {
                    segments.push(Segment::new(height_map, whole.appearance, pixels)?);
                }
            }
        }
    }
    Ok([segments, walls])
}

/// One segment for each connected surface of one appearance.
fn by_appearance<'a>(
    height_map: &HeightMap,
    recognised: &[(usize, usize)],
    appearances: &'a [Appearance],
) -> Result<Vec<Segment<'a>>> {
    let mut appearance_at = vec![None; height_map.points.len()];
    recognised.iter().for_each(|&(pixel, appearance)| appearance_at[pixel] = Some(appearance as u32));
    // Clearing one side of every edge is enough to part two four-connected regions.
    let mut mask = vec![0_u8; appearance_at.len()];
    for &(pixel, _) in recognised {
        let is_edge = |next: usize| {
            let pair = height_map.points[pixel].zip(height_map.points.get(next).copied().flatten());
            pair.is_some_and(|(point, other)| {
                appearance_at[next] != appearance_at[pixel] || (other - point).norm() >= JUMP
            })
        };
        mask[pixel] = u8::from(!is_edge(pixel + 1) && !is_edge(pixel + height_map.frame.intrinsics.width));
    }
    let mut labels = Mat::default();
    let count = imgproc::connected_components(&height_map.image(&mask)?, &mut labels, 4, core::CV_32S)?;

    let (labels, mut regions) = (labels.data_typed::<i32>()?, vec![(0, Vec::new()); count as usize]);
    for &(pixel, appearance) in recognised {
        let region = &mut regions[labels[pixel] as usize];
        region.0 = appearance;
        region.1.push(pixel);
    }
    let regions = regions.into_iter().skip(1).filter(|(_, pixels)| pixels.len() >= FEWEST_PIXELS);
    regions
        .map(|(appearance, pixels)| Segment::new(height_map, Some(&appearances[appearance]), pixels))
        .collect()
}

fn nearest_appearance(rgb: Rgb, appearances: &[Appearance]) -> Option<usize> {
    let differences = appearances.iter().map(|appearance| color::difference(appearance.rgb, rgb)).enumerate();
    differences
        .filter(|(index, difference)| *difference < SAME_COLOR && appearances[*index].mesh.is_none())
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(index, _)| index)
}

/// Joins the parts into which nearer things, shade and holes in depth have cut one object.
fn rejoin<'a>(mut parts: Vec<Segment<'a>>, height_map: &HeightMap) -> Result<Vec<Segment<'a>>> {
    parts.sort_by_key(|part| (part.appearance.is_none(), std::cmp::Reverse(part.size)));
    let mut wholes: Vec<Segment> = Vec::new();
    'parts: for part in parts {
        for whole in &mut wholes {
            let joint = || Outline::around(whole.footprint.corners().chain(part.footprint.corners()));
            let belongs = match part.appearance {
                Some(appearance) if whole.appearance == Some(appearance) => {
                    // One that lies is longer than its appearance is wide.
                    joint()?.circle()?.1
                        <= radius(appearance).max(whole.footprint.circle()?.1) + slack(height_map)
                }
                // In other light, a wall or a floor can have the colour of another container.
                Some(appearance) => {
                    appearance.shape.is_container()
                        && whole.appearance.is_some_and(|other| other.shape.is_container())
                        && part.footprint.area()? < appearance.size.x * appearance.size.y / 2.0
                        && part.is_fragment_of(whole, height_map)?
                }
                None => part.is_fragment_of(whole, height_map)?,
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

fn radius(appearance: &Appearance) -> f64 {
    Body::upright(appearance.shape, Point3::origin(), appearance.size, 0.0).radius()
}

/// How much too wide an outline may be measured.
fn slack(height_map: &HeightMap) -> f64 {
    0.0025 + 2.0 * height_map.roughness()
}

impl<'a> Segment<'a> {
    fn new(
        height_map: &HeightMap,
        appearance: Option<&'a Appearance>,
        mut pixels: Vec<usize>,
    ) -> Result<Self> {
        let size = pixels.len();
        if appearance.is_none() {
            pixels = pixels.into_iter().step_by((size / SAMPLES) | 1).collect();
        }
        let points: Vec<_> = pixels.iter().filter_map(|pixel| height_map.points[*pixel]).collect();
        let rgb = color::median(pixels.iter().map(|pixel| height_map.frame.color[*pixel]));
        Ok(Self {
            appearance,
            size,
            pixels,
            footprint: Outline::footprint(&points)?,
            points,
            rgb,
            is_averaged: false,
        })
    }

    fn averaged(height_map: &HeightMap, appearances: &'a [Appearance], part: small::Part) -> Result<Self> {
        let (pixels, points): (Vec<_>, Vec<_>) = part.into_iter().unzip();
        let rgb = color::median(pixels.iter().map(|pixel| height_map.frame.color[*pixel]));
        let appearance = nearest_appearance(rgb, appearances).map(|index| &appearances[index]);
        let footprint = Outline::footprint(&points)?;
        Ok(Self { appearance, size: pixels.len(), pixels, points, footprint, rgb, is_averaged: true })
    }

    /// The height of its lowest point in view.
    pub fn bottom(&self) -> f64 {
        self.points.iter().map(|point| f64::from(point.z)).fold(f64::MAX, f64::min)
    }

    /// Its height, without the highest few points, which are noise.
    pub fn top(&self, height_map: &HeightMap) -> f64 {
        let mut heights: Vec<f32> = self.points.iter().map(|point| point.z).collect();
        let high = *heights.select_nth_unstable_by(self.points.len() / 50, |a, b| b.total_cmp(a)).1;
        f64::from(high) - if self.is_averaged { 0.0 } else { 1.5 * height_map.roughness() }
    }

    /// Its pixels' outline in the picture.
    pub fn silhouette(&self, height_map: &HeightMap) -> Result<Outline> {
        Outline::around(self.pixels.iter().map(|pixel| in_picture(*pixel, height_map)))
    }

    /// Whether it is surely an object.
    pub fn is_above_noise(&self, height_map: &HeightMap) -> bool {
        let noise = if self.appearance.is_some() { 0.0 } else { PIXELS_OF_NOISE * height_map.roughness() };
        self.is_averaged || self.size >= PIXELS_OF_AN_OBJECT + noise as usize
    }

    /// Whether its colour suggests an object, which its depth alone does not prove.
    pub fn stands_out(&self, ground: &Ground, height_map: &HeightMap) -> bool {
        self.size >= PIXELS_OF_AN_OBJECT
            && self.top(height_map) - height_map.table.max.z < 2.0 * Unseen::SIDE
            && !ground.looks_like(self.rgb, &self.pixels)
    }

    pub fn middle(&self) -> Point2<f64> {
        let sum: nalgebra::Vector2<f32> = self.points.iter().map(|point| point.xy().coords).sum();
        (sum / self.points.len() as f32).cast().into()
    }

    /// Whether it is neither furniture beyond the table's edge nor a wave in the table's own depth.
    fn stands_on(&self, ground: &Ground, height_map: &HeightMap) -> bool {
        let is_low = self.top(height_map) - height_map.table.max.z < 3.0 * height_map.thinnest();
        ground.extent.holds(self.middle(), 0.03) && !(is_low && ground.looks_like(self.rgb, &self.pixels))
    }

    /// It must lie within the other's footprint, and not be something that stands on it or in it.
    fn is_fragment_of(&self, whole: &Self, height_map: &HeightMap) -> Result<bool> {
        const SPECK: usize = 150;
        if !whole.footprint.holds(self.middle(), 4.0 * slack(height_map)) {
            return Ok(false);
        }
        let is_lower = self.top(height_map) < whole.top(height_map) + 4.0 * slack(height_map);
        if whole.appearance.is_some() {
            return Ok(is_lower && color::tint_difference(self.rgb, whole.rgb) < SAME_COLOR);
        }
        let at = in_picture(self.pixels[self.pixels.len() / 2], height_map);
        let is_within = whole.silhouette(height_map)?.holds(at, 0.0);
        if !is_within && self.top(height_map) < whole.bottom() - 4.0 * slack(height_map) {
            return Ok(false);
        }
        let is_alike = color::contrast(self.rgb, whole.rgb) < 40;
        let is_underside = self.size < whole.size / 4 && !is_within;
        Ok(self.size < SPECK || (is_lower && (is_alike || is_underside)))
    }
}

fn in_picture(pixel: usize, height_map: &HeightMap) -> Point2<f64> {
    let width = height_map.frame.intrinsics.width;
    Point2::new((pixel % width) as f64, (pixel / width) as f64)
}
