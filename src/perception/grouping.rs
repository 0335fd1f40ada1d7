//! Groups the pixels above the table into one segment for each object.

use std::collections::HashMap;

use nalgebra::Point3;
use opencv::{core, imgproc, prelude::*};

use super::{
    ground::Ground,
    outline::Outline,
    pieces::pieces,
    segment::{Segment, nearest_appearance, slack},
    small,
    table::HeightMap,
    twins, walls,
};
use crate::{
    fault::Result,
    world::{Appearance, Body, color::Rgb},
};

/// Neighbouring pixels that are further apart than this, in metres, show different surfaces.
const JUMP: f32 = 0.013;
const FEWEST_PIXELS: usize = 6;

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
