//! Lays objects out in a figure: finds room for it, and an order in which no object is in another's way.

use std::f64::consts::{PI, TAU};

use nalgebra::{Point2, Vector2};

use super::{Destination, spot};
use crate::{
    fault::{FaultKind, Result},
    world::{Body, Object, ObjectId, Region, Shape, Support, World},
};

/// Between two objects of a figure, for the fingers.
const SPACING: f64 = 0.02;
/// Between two blocks of a pyramid's course.
const JOINT: f64 = 0.007;
/// Between a place and anything that is not part of the figure.
const CLEARANCE: f64 = 0.018;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Figure {
    Row,
    Column,
    Circle,
    Square,
    Pyramid,
}

impl Figure {
    pub fn named(name: &str) -> Result<Self> {
        Ok(match name.trim().to_lowercase().as_str() {
            "row" | "line" => Self::Row,
            "column" => Self::Column,
            "circle" => Self::Circle,
            "square" => Self::Square,
            "pyramid" => Self::Pyramid,
            _ => {
                let shapes = r#""row", "column", "circle", "square" or "pyramid""#;
                return Err(FaultKind::Program.because(format!("\"{name}\" is not a shape; write {shapes}")));
            }
        })
    }

    /// Each object's place from the figure's centre, which has something of the radius `hub` in it, or zero.
    fn offsets(self, objects: &[Object], hub: f64) -> Vec<Vector2<f64>> {
        let (count, radius) = (objects.len(), objects.iter().map(|it| it.body.radius()).fold(0.0, f64::max));
        let (pitch, orbit) = (2.0 * radius + SPACING, if hub > 0.0 { hub + radius + SPACING } else { 0.0 });
        let centred = |index: usize, count: usize| index as f64 - (count - 1) as f64 / 2.0;
        let along = |index: usize| match hub > 0.0 {
            true if 2 * index < count => -orbit - pitch * (count.div_ceil(2) - 1 - index) as f64,
            true => orbit + pitch * (index - count.div_ceil(2)) as f64,
            false => pitch * centred(index, count),
        };
        let place = |index: usize| match self {
            Self::Row => -Vector2::y() * along(index),
            Self::Column => Vector2::x() * along(index),
            Self::Circle => {
                let angle = TAU * index as f64 / count as f64;
                Vector2::new(angle.cos(), angle.sin())
                    * orbit.max(pitch / 2.0 / (PI / count.max(2) as f64).sin())
            }
            Self::Square => {
                let per_side = count.div_ceil(4);
                let half = orbit.max(pitch * per_side as f64 / 2.0);
                let corner = |side: usize| {
                    Vector2::from([[1.0, 1.0], [1.0, -1.0], [-1.0, -1.0], [-1.0, 1.0]][side % 4]) * half
                };
                let slot = index * 4 * per_side / count;
                corner(slot / per_side)
                    .lerp(&corner(slot / per_side + 1), (slot % per_side) as f64 / per_side as f64)
            }
            Self::Pyramid => {
                let courses = (1..=base_of_pyramid(count)).rev();
                let mut places = courses.flat_map(|width| (0..width).map(move |index| centred(index, width)));
                let side = objects.iter().map(|it| it.body.extent().xy().max()).fold(0.0, f64::max);
                -Vector2::y() * places.nth(index).unwrap_or_default() * (side + JOINT)
            }
        };
        (0..count).map(place).collect()
    }
}

fn base_of_pyramid(count: usize) -> usize {
    (1..).find(|base| base * (base + 1) / 2 >= count).unwrap_or(count)
}

/// A block bridges two others only if they are equally high.
fn check_courses(objects: &[Object]) -> Result<()> {
    let mut rest = objects;
    for width in (2..=base_of_pyramid(objects.len())).rev() {
        let Some((course, above)) = rest.split_at_checked(width).filter(|it| !it.1.is_empty()) else { break };
        let is_uneven = |it: &&Object| (it.body.extent().z - course[0].body.extent().z).abs() > 0.004;
        if let Some(odd) = course.iter().find(is_uneven) {
            let (first, odd) = (&course[0].name, &odd.name);
            return Err(FaultKind::Impossible.because(format!(
                "\"{first}\" and \"{odd}\" differ in height, so no pyramid can rest on both"
            )));
        }
        rest = above;
    }
    Ok(())
}

/// The moves that make the figure, in order. An object that is in another's place may first be set aside.
pub(super) fn moves(
    objects: &[Object],
    figure: Figure,
    around: Option<Body>,
    world: &World,
    table: &Region,
) -> Result<Vec<(ObjectId, Destination)>> {
    if figure == Figure::Pyramid {
        check_courses(objects)?;
    }
    let offsets = figure.offsets(objects, around.map_or(0.0, |it| it.radius()));
    let places_at = |centre: Point2<f64>| -> Vec<Body> {
        objects.iter().zip(&offsets).map(|(object, offset)| room_for(&object.body, centre + offset)).collect()
    };
    let is_member = |other: &Object| objects.iter().any(|it| it.id == other.id);
    let others: Vec<&Object> =
        world.resting().filter(|it| it.support == Support::Table && !is_member(it)).collect();
    let hindrance = |place: &Body| {
        let other = others
            .iter()
            .find(|it| it.body.gap(place) < CLEARANCE)
            .map(|it| format!("\"{}\" is in the way", it.name));
        let is_on_table = table.spans(place.position.xy(), 0.0);
        other.or((!is_on_table).then(|| "it would not fit on the table".into()))
    };
    let crowd = |centre: &Point2<f64>| {
        let places = places_at(*centre);
        objects.iter().filter(|it| places.iter().any(|place| it.body.gap(place) < CLEARANCE)).count()
    };
    let everywhere = spot::nearest_first(
        spot::grid(table.center().xy(), (table.max - table.min).xy() / 2.0, 0.0, 0.02),
        table.center().xy(),
    );
    let centres = around.map_or(everywhere.clone(), |it| vec![it.position.xy()]);
    let is_free = |centre: &&Point2<f64>| {
        places_at(**centre)
            .iter()
            .all(|it| hindrance(it).is_none() && (around.is_some() || !world.unseen.is_under(it)))
    };
    let Some(centre) = centres.iter().filter(is_free).min_by_key(|centre| crowd(centre)) else {
        let reason = places_at(centres[0])
            .iter()
            .find_map(hindrance)
            .unwrap_or("the camera cannot see enough of the table".into());
        return Err(FaultKind::Impossible.because(format!("there is no room to arrange them: {reason}")));
    };

    let places = places_at(*centre);
    let mut waiting: Vec<(usize, Body)> = objects.iter().map(|it| it.body).enumerate().collect();
    let mut moves = Vec::new();
    while let Some(&(first, _)) = waiting.first() {
        let blocker = |index: usize| {
            waiting.iter().position(|(other, body)| *other != index && body.gap(&places[index]) < CLEARANCE)
        };
        // A pyramid is built from the bottom up.
        let ready = waiting
            .iter()
            .position(|(index, _)| blocker(*index).is_none())
            .filter(|it| figure != Figure::Pyramid || *it == 0);
        let in_the_way = blocker(first);
        let (None, Some(blocker)) = (ready, in_the_way) else {
            let (index, _) = waiting.remove(ready.unwrap_or(0));
            moves.push((objects[index].id, Destination::Aligned(places[index].position.xy())));
            continue;
        };
        let (index, body) = waiting[blocker];
        let taken: Vec<&Body> = places.iter().chain(waiting.iter().map(|(_, body)| body)).collect();
        let is_aside = |it: &Body| {
            hindrance(it).is_none()
                && !world.unseen.is_under(it)
                && taken.iter().all(|other| other.gap(it) > CLEARANCE)
        };
        let aside =
            everywhere.iter().map(|point| room_for(&body, *point)).find(is_aside).ok_or_else(|| {
                FaultKind::Impossible
                    .because(format!("there is no room to set \"{}\" aside", objects[index].name))
            })?;
        moves.push((objects[index].id, Destination::Point(aside.position.xy())));
        waiting[blocker].1 = aside;
    }
    Ok(moves)
}

/// The room that a body takes at a point, whichever way it is turned.
fn room_for(body: &Body, point: Point2<f64>) -> Body {
    let size = Vector2::repeat(2.0 * body.radius()).push(body.extent().z);
    Body::upright(Shape::Cylinder, point.coords.push(body.position.z).into(), size, 0.0)
}
