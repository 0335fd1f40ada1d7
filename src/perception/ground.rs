//! How far the table top reaches, and where on it the camera is blind.

use nalgebra::Vector3;
use opencv::{
    core::{Point, Vector},
    imgproc,
    prelude::*,
};

use super::{Detection, outline::Outline, table::HeightMap};
use crate::{
    fault::Result,
    world::{
        Body, Region,
        color::{self, Rgb},
    },
};

/// Only one pixel in this many is looked at, each way.
const STRIDE: usize = 4;
/// Narrower gaps in depth are the shadows that every stereo camera has. In samples.
const NARROWEST_BLIND_SPOT: i32 = 5;
/// Such a shadow has the table's colour, so a gap of another colour counts from this width on.
const NARROWEST_DARK_SPOT: i32 = 2;
const CONTRAST: u8 = 60;
/// Such a narrow gap is this much wider than its samples show, in metres.
const MARGIN: f64 = 0.01;
/// As high as a drinking glass.
const BLIND_HEIGHT: f64 = 0.12;

pub(super) struct Ground<'a> {
    height_map: &'a HeightMap<'a>,
    /// Around the bare table.
    pub extent: Outline,
    /// Its median in each channel.
    pub color: Rgb,
}

impl<'a> Ground<'a> {
    pub fn new(height_map: &'a HeightMap) -> Result<Self> {
        let is_bare = |column, row| {
            height_map.height_at(column, row).is_some_and(|it| it.abs() < height_map.thinnest())
        };
        let patches = patches(height_map, 3, is_bare)?;
        // The table's plane also cuts through chairs and walls, in strips.
        let largest = patches.iter().map(|(size, _)| *size).fold(0.0, f64::max);
        let wide = patches.iter().filter(|(size, _)| *size >= largest / 5.0);
        let extent = Outline::around(wide.flat_map(|(_, outline)| outline.corners()))?;

        let width = height_map.frame.intrinsics.width;
        let samples = height_map.frame.color.iter().enumerate().step_by(STRIDE.pow(3) + 1);
        let color = color::median(samples.filter(|(at, _)| is_bare(at % width, at / width)).map(|it| *it.1));
        Ok(Self { height_map, extent, color })
    }

    /// Whether the table just around these pixels has this colour.
    pub fn looks_like(&self, rgb: Rgb, pixels: &[usize]) -> bool {
        const REACH: isize = 6;
        let (frame, width) = (self.height_map.frame, self.height_map.frame.intrinsics.width as isize);
        let around =
            |pixel: &usize| [-1, 1, -width, width].map(|step| pixel.wrapping_add_signed(REACH * step));
        let bare =
            pixels.iter().flat_map(around).filter(|pixel| self.height_map.points.get(*pixel) == Some(&None));
        let is_alike = |pixel: usize| color::contrast(frame.color[pixel], rgb) < 25;
        bare.map(|pixel| if is_alike(pixel) { 1 } else { -1 }).sum::<i32>() >= 0
    }

    /// Those that are not part of an object.
    pub fn blind_spots(&self, detections: &[Detection]) -> Result<Vec<Body>> {
        let HeightMap { frame, table, depth, .. } = self.height_map;
        let is_blind = |column: usize, row: usize| {
            depth[row * frame.intrinsics.width + column] == 0.0
                && (self.height_map.spot_at(column as f64, row as f64))
                    .is_some_and(|spot| table.spans(spot, Region::OVERHANG))
        };
        let mut spots = Vec::new();
        for (_, outline) in patches(self.height_map, NARROWEST_BLIND_SPOT, is_blind)? {
            let spot = outline.body(table.max.z, table.max.z + BLIND_HEIGHT)?;
            let is_its_own = |seen: &Detection| seen.body.covers(spot.position.xy(), 0.0);
            if !detections.iter().any(|seen| is_its_own(seen) && !seen.body.shape.is_container()) {
                spots.push(spot);
            }
        }
        let is_strange = |column: usize, row: usize| {
            let pixel = row * frame.intrinsics.width + column;
            is_blind(column, row) && color::contrast(frame.color[pixel], self.color) > CONTRAST
        };
        for (_, outline) in patches(self.height_map, NARROWEST_DARK_SPOT, is_strange)? {
            let mut spot = outline.body(table.max.z, table.max.z + BLIND_HEIGHT)?;
            spot.size += Vector3::new(MARGIN, MARGIN, 0.0);
            // The edges of any object lack depth here and there.
            let mut others = detections.iter().map(|seen| &seen.body).chain(&spots);
            if others.all(|other| other.gap(&spot) > other.size.z / 2.0) {
                spots.push(spot);
            }
        }
        Ok(spots)
    }
}

/// The size in the picture, and the outline on the table, of each patch that is `width` samples across.
fn patches(
    height_map: &HeightMap,
    width: i32,
    is_in: impl Fn(usize, usize) -> bool,
) -> Result<Vec<(f64, Outline)>> {
    let [columns, rows] = [height_map.frame.intrinsics.width, height_map.frame.intrinsics.height]
        .map(|side| side.div_ceil(STRIDE));
    let mask = (0..rows * columns).map(|at| u8::from(is_in(at % columns * STRIDE, at / columns * STRIDE)));
    let (mask, mut wide): (Vec<u8>, _) = (mask.collect(), Mat::default());
    let brush = imgproc::get_structuring_element_def(imgproc::MORPH_RECT, (width, width).into())?;
    let mask = Mat::new_rows_cols_with_data(rows as i32, columns as i32, &mask)?;
    imgproc::morphology_ex_def(&mask, &mut wide, imgproc::MORPH_OPEN, &brush)?;

    let mut contours = Vector::<Vector<Point>>::new();
    imgproc::find_contours_def(&wide, &mut contours, imgproc::RETR_EXTERNAL, imgproc::CHAIN_APPROX_SIMPLE)?;
    let on_table =
        |at: Point| height_map.spot_at(f64::from(at.x) * STRIDE as f64, f64::from(at.y) * STRIDE as f64);
    let patch = |contour: Vector<Point>| {
        Ok((imgproc::contour_area(&contour, false)?, Outline::around(contour.iter().filter_map(on_table))?))
    };
    contours.iter().map(patch).collect()
}
