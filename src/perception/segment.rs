//! Groups the pixels above the table into one segment for each connected surface of one look.

use std::collections::HashMap;

use nalgebra::Point3;
use opencv::{core, imgproc, prelude::*};

use crate::{
    fault::Result,
    world::{
        Frame, Look,
        color::{self, Rgb},
    },
};

/// Neighbouring pixels that are further apart than this, in metres, show different surfaces.
const JUMP: f32 = 0.013;
/// A pixel has a look if its colour differs from the look's by less than this.
const SAME_COLOR: f64 = 0.03;
const FEWEST_PIXELS: usize = 6;

pub(super) struct Segment<'a> {
    pub look: Option<&'a Look>,
    pub points: Vec<Point3<f32>>,
    pub colors: Vec<Rgb>,
}

pub(super) fn segments<'a>(
    frame: &Frame,
    points: &[Option<Point3<f32>>],
    looks: &'a [Look],
) -> Result<Vec<Segment<'a>>> {
    let mut matched: HashMap<Rgb, Option<usize>> = HashMap::new();
    let mut look_of = |rgb: Rgb| *matched.entry(rgb).or_insert_with(|| nearest_look(rgb, looks));
    let surfaces: Vec<_> = points
        .iter()
        .zip(&frame.color)
        .map(|(point, rgb)| point.map(|point| (point, look_of(*rgb))))
        .collect();

    // Clearing one side of every edge is enough to part two four-connected regions.
    let width = frame.lens.width;
    let is_interior = |pixel: usize| {
        surfaces[pixel].is_some_and(|(point, look)| {
            let neighbours = [pixel + 1, pixel + width]
                .into_iter()
                .filter_map(|next| surfaces.get(next).copied().flatten());
            neighbours.into_iter().all(|(other, its_look)| its_look == look && (other - point).norm() < JUMP)
        })
    };
    let mask: Vec<u8> = (0..surfaces.len()).map(|pixel| u8::from(is_interior(pixel))).collect();
    let mask = Mat::new_rows_cols_with_data(frame.lens.height as i32, width as i32, &mask)?;
    let mut labels = Mat::default();
    let count = imgproc::connected_components(&mask, &mut labels, 4, core::CV_32S)?;

    let mut segments: Vec<_> =
        (0..count).map(|_| Segment { look: None, points: Vec::new(), colors: Vec::new() }).collect();
    for (pixel, &label) in labels.data_typed::<i32>()?.iter().enumerate() {
        if let Some((point, look)) = surfaces[pixel].filter(|_| label > 0) {
            let segment = &mut segments[label as usize];
            segment.look = look.map(|index| &looks[index]);
            segment.points.push(point);
            segment.colors.push(frame.color[pixel]);
        }
    }
    segments.retain(|segment| segment.points.len() >= FEWEST_PIXELS);
    Ok(segments)
}

fn nearest_look(rgb: Rgb, looks: &[Look]) -> Option<usize> {
    let differences = looks.iter().map(|look| color::difference(look.rgb, rgb)).enumerate();
    differences
        .filter(|(index, difference)| *difference < SAME_COLOR && looks[*index].mesh.is_none())
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(index, _)| index)
}
