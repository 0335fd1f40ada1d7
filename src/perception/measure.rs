//! Gives each segment its pose, size, shape, colour and name.

use nalgebra::{Point3, Vector3};

use super::{Palette, Sighting, UNKNOWN, outline::Outline, segment::Segment, table::Relief};
use crate::{
    fault::Result,
    world::{Body, Look, Shape, color},
};

/// How far measured sizes and heights may be off.
const ERROR: f64 = 0.005;
/// A narrower hollow thing, such as a cup, is one to pick up.
const NARROWEST_CONTAINER: f64 = 0.11;

pub(super) fn sightings(segments: Vec<Segment>, relief: &Relief, looks: &[Look]) -> Result<Vec<Sighting>> {
    let mut measured = Vec::new();
    for segment in segments {
        measured.push((sighting(&segment, relief, looks)?, segment.look, segment.footprint.area()?));
    }
    measured.sort_by(|a, b| b.0.body.top().total_cmp(&a.0.body.top()));
    for index in 0..measured.len() {
        let (higher, rest) = measured.split_at_mut(index);
        if let (sighting, Some(look), area) = &mut rest[0] {
            complete_if_covered(sighting, look, *area, higher.iter().rev().map(|(above, ..)| &above.body));
        }
    }
    Ok(measured.into_iter().map(|(sighting, ..)| sighting).collect())
}

fn sighting(segment: &Segment, relief: &Relief, looks: &[Look]) -> Result<Sighting> {
    let mut body = body(segment, relief)?;
    let textured = segment.look.is_none().then(|| textured_look(&body, looks)).flatten();
    // A can's dished lid would pass for a ball or a bowl.
    body.shape = textured.map_or(body.shape, |look| look.shape);
    let (name, color, confidence) = match segment.look.or(textured) {
        Some(look) => (look.name.clone(), look.color.clone(), 1.0),
        None => (UNKNOWN.to_owned(), color::word_for(segment.rgb).to_owned(), 0.0),
    };
    let colors =
        segment.pixels.iter().step_by((segment.pixels.len() / 300) | 1).map(|at| relief.frame.color[*at]);
    let outline =
        segment.silhouette(relief)?.corners().map(|at| [at.x, at.y].map(|it| it.round() as i32)).collect();
    let palette = Palette::of(&colors.collect::<Vec<_>>());
    // Each side may end anywhere in a pixel, and with no look its last pixel is lost as a step in depth.
    let distance = relief.frame.pose.inverse_transform_point(&body.position).z;
    let tolerance = if segment.look.is_some() { 2.0 } else { 4.0 } * distance / relief.frame.lens.focal[0];
    Ok(Sighting { name, confidence, color, palette, body, outline, is_covered: false, tolerance })
}

/// The textured look that is nearest in size, if any is near.
fn textured_look<'a>(body: &Body, looks: &'a [Look]) -> Option<&'a Look> {
    let sides = |size: Vector3<f64>| Vector3::new(size.xy().min(), size.xy().max(), size.z);
    let misfit = |look: &&Look| (sides(look.size) - sides(body.size)).amax();
    let fitting = looks.iter().filter(|look| look.mesh.is_some() && misfit(look) < 3.0 * ERROR);
    fitting.min_by(|a, b| misfit(a).total_cmp(&misfit(b)))
}

fn body(segment: &Segment, relief: &Relief) -> Result<Body> {
    let (points, top, noise) = (&segment.points, segment.top(relief), 2.0 * relief.roughness());
    let lowest = points.iter().map(|point| f64::from(point.z)).fold(top, f64::min);
    let mut body = segment.footprint.body(lowest, top)?;
    let is_round = body.shape.is_round();

    let inner: Vec<f64> = (points.iter().map(|point| point.cast::<f64>()))
        .filter(|point| body.covers(point.xy(), -body.size.xy().min() / 5.0))
        .map(|point| top - point.z)
        .collect();
    let share_below = |drop: f64| {
        let higher = inner.iter().filter(|below| **below <= drop + noise).count();
        1.0 - higher as f64 / inner.len().max(1) as f64
    };
    let is_container = match segment.look {
        // A full container hides its hollow, so there the look decides.
        Some(look) => look.shape.is_container(),
        None if body.size.xy().min() < NARROWEST_CONTAINER || share_below(ERROR) < 0.9 => false,
        None => {
            let rim_depth = ERROR.max((top - relief.table.max.z) / 4.0);
            let rim = Outline::footprint(points.iter().filter(|point| top - f64::from(point.z) < rim_depth))?;
            rim.area()? > 0.7 * segment.footprint.area()?
        }
    };
    // A cup's middle is lower than any ball's.
    let is_domed = share_below(body.size.x / 40.0) > 0.4 && share_below(body.size.x / 4.0) < 0.2;
    body.shape = match (is_container, is_round) {
        (true, true) => Shape::Plate,
        (true, false) => Shape::Bin,
        (false, true) if is_domed => Shape::Sphere,
        (false, _) => body.shape,
    };
    Ok(body)
}

/// Of an object under another, only the sides may show. Its look then gives the rest.
fn complete_if_covered<'a>(
    sighting: &mut Sighting,
    look: &Look,
    area_seen: f64,
    mut higher: impl Iterator<Item = &'a Body>,
) {
    let body = &mut sighting.body;
    let lies_on_it =
        |above: &&Body| above.gap(body) < ERROR / 2.0 && (above.bottom() - body.top()).abs() < 4.0 * ERROR;
    let Some(above) = higher.find(lies_on_it).filter(|_| !look.shape.is_container()) else { return };
    sighting.is_covered = true;
    // Two sides span half of a rectangle, and the near side half of a circle.
    if area_seen < 0.65 * look.size.x * look.size.y {
        let center = Point3::new(above.position.x, above.position.y, body.top() - look.size.z / 2.0);
        *body = Body { shape: look.shape, position: center, size: look.size, yaw: above.yaw };
    }
}
