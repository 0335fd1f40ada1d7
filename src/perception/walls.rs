//! Tells walls from objects. A wall is avoided, and never listed or picked.

use std::collections::BTreeMap;

use nalgebra::{Point3, Vector3};

use super::{ground::Ground, segment::Segment, table::HeightMap};
use crate::{
    fault::Result,
    world::{Body, Shape, color},
};

/// In metres. A shorter thing at the table's edge is an object, unless it hangs in the air.
const SHORTEST: f64 = 0.3;
const HANGING: f64 = 0.08;
/// What is fixed to a wall, such as a duct, stands out from it by no more than this.
const FITTING: f64 = 0.12;
/// The side of the columns that stand for a wall in the planning scene.
const COLUMN: f64 = 0.05;

/// The pieces that are walls, and the others. A wall goes on past what can be seen.
pub(super) fn sift<'a>(
    pieces: Vec<Segment<'a>>,
    ground: &Ground,
    height_map: &HeightMap,
) -> Result<(Vec<Segment<'a>>, Vec<Segment<'a>>)> {
    let (cut_off, mut others): (Vec<_>, Vec<_>) =
        pieces.into_iter().partition(|it| it.pixels.iter().any(|pixel| height_map.is_at_limit(*pixel)));
    let (mut walls, mut doubtful) = (Vec::new(), Vec::new());
    for piece in cut_off {
        if is_wall(&piece, ground, height_map)? { walls.push(piece) } else { doubtful.push(piece) }
    }
    let (fittings, objects): (Vec<_>, Vec<_>) = doubtful.into_iter().partition(|piece| {
        hangs(piece, height_map)
            && walls.iter().any(|wall| {
                wall.footprint.holds(piece.middle(), FITTING)
                    && piece.bottom() > wall.top(height_map) - COLUMN
            })
    });
    walls.extend(fittings);
    others.extend(objects);
    Ok((walls, others))
}

/// It rises outside the bare table. A bin's wall has the colour of its floor.
fn is_wall(piece: &Segment, ground: &Ground, height_map: &HeightMap) -> Result<bool> {
    let samples = piece.points.iter().step_by(8);
    let inside = samples.clone().filter(|point| ground.extent.holds(point.xy().cast(), -0.015));
    let length = 2.0 * piece.footprint.circle()?.1;
    let is_like_table =
        color::word_for(piece.rgb) == color::word_for(ground.color) && length > SHORTEST / 3.0;
    Ok(4 * inside.count() < samples.count()
        && (length > SHORTEST || is_like_table || hangs(piece, height_map)))
}

fn hangs(piece: &Segment, height_map: &HeightMap) -> bool {
    piece.bottom() - height_map.table.max.z > HANGING
}

/// Boxes that stand on the table and hold every point. One box would fill the inside of a corner or a bin.
pub(super) fn columns(walls: &[Segment], table: f64) -> Vec<Body> {
    let mut cells: BTreeMap<[i32; 2], [Point3<f64>; 2]> = BTreeMap::new();
    for point in walls.iter().flat_map(|wall| &wall.points).map(|point| point.cast::<f64>()) {
        let cell = [point.x, point.y].map(|it| (it / COLUMN).floor() as i32);
        let [low, high] = cells.entry(cell).or_insert([Point3::new(point.x, point.y, table), point]);
        (*low, *high) = (low.inf(&point), high.sup(&point));
    }
    let column = |[low, high]: [Point3<f64>; 2]| {
        Body::upright(Shape::Box, nalgebra::center(&low, &high), high - low + Vector3::repeat(0.01), 0.0)
    };
    cells.into_values().map(column).collect()
}
