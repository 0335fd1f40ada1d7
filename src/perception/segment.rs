//! The pixels of one object, or of a part of one.

use nalgebra::{Point2, Point3};

use super::{ground::Ground, outline::Outline, small, table::HeightMap};
use crate::{
    fault::Result,
    world::{
        Appearance, Unseen,
        color::{self, Rgb},
    },
};

/// A pixel has an appearance if its colour differs from the appearance's by less than this.
const SAME_COLOR: f64 = 0.03;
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

pub(super) fn nearest_appearance(rgb: Rgb, appearances: &[Appearance]) -> Option<usize> {
    let differences = appearances.iter().map(|appearance| color::difference(appearance.rgb, rgb)).enumerate();
    differences
        .filter(|(index, difference)| *difference < SAME_COLOR && appearances[*index].mesh.is_none())
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(index, _)| index)
}

/// How much too wide an outline may be measured.
pub(super) fn slack(height_map: &HeightMap) -> f64 {
    0.0025 + 2.0 * height_map.roughness()
}

impl<'a> Segment<'a> {
    pub fn new(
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

    pub fn averaged(
        height_map: &HeightMap,
        appearances: &'a [Appearance],
        part: small::Part,
    ) -> Result<Self> {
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
    pub fn stands_on(&self, ground: &Ground, height_map: &HeightMap) -> bool {
        let is_low = self.top(height_map) - height_map.table.max.z < 3.0 * height_map.thinnest();
        ground.extent.holds(self.middle(), 0.03) && !(is_low && ground.looks_like(self.rgb, &self.pixels))
    }

    /// It must lie within the other's footprint, and not be something that stands on it or in it.
    pub fn is_fragment_of(&self, whole: &Self, height_map: &HeightMap) -> Result<bool> {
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
