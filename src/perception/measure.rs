//! Gives each segment its pose, size, shape, colour and name.

use nalgebra::{Point3, Vector3};

use super::{Detection, Palette, UNKNOWN, outline::Outline, segment::Segment, table::HeightMap};
use crate::{
    fault::Result,
    world::{Appearance, Body, Shape, color},
};

/// How far measured sizes and heights may be off.
const ERROR: f64 = 0.005;
/// A narrower hollow thing, such as a cup, is one to pick up.
const NARROWEST_CONTAINER: f64 = 0.11;
/// A jar's sunken lid lies higher below its rim than this.
const SHALLOWEST_CUP: f64 = 0.015;

pub(super) fn detections(
    segments: Vec<Segment>,
    height_map: &HeightMap,
    appearances: &[Appearance],
) -> Result<Vec<Detection>> {
    let mut measured = Vec::new();
    for segment in segments {
        measured.push((
            detection(&segment, height_map, appearances)?,
            segment.appearance,
            segment.footprint.area()?,
        ));
    }
    measured.sort_by(|a, b| b.0.body.top().total_cmp(&a.0.body.top()));
    for index in 0..measured.len() {
        let (higher, rest) = measured.split_at_mut(index);
        if let (detection, Some(appearance), area) = &mut rest[0] {
            complete_if_covered(
                detection,
                appearance,
                *area,
                higher.iter().rev().map(|(above, ..)| &above.body),
            );
        }
    }
    Ok(measured.into_iter().map(|(detection, ..)| detection).collect())
}

fn detection(segment: &Segment, height_map: &HeightMap, appearances: &[Appearance]) -> Result<Detection> {
    let mut body = body(segment, height_map)?;
    let textured = segment.appearance.is_none().then(|| textured_appearance(&body, appearances)).flatten();
    // A can's dished lid would pass for a ball or a bowl.
    body.shape = textured.map_or(body.shape, |appearance| appearance.shape);
    let (name, color, confidence) = match segment.appearance.or(textured) {
        Some(appearance) => (appearance.name.clone(), appearance.color.clone(), 1.0),
        None => (UNKNOWN.to_owned(), color::word_for(segment.rgb).to_owned(), 0.0),
    };
    let colors =
        segment.pixels.iter().step_by((segment.pixels.len() / 300) | 1).map(|at| height_map.frame.color[*at]);
    let outline = segment
        .silhouette(height_map)?
        .corners()
        .map(|at| [at.x, at.y].map(|it| it.round() as i32))
        .collect();
    let palette = Palette::of(&colors.collect::<Vec<_>>());
    // Each side may end anywhere in a pixel, and with no appearance its last pixel is lost as a step in depth.
    let distance = height_map.frame.pose.inverse_transform_point(&body.position).z;
    let tolerance = if segment.appearance.is_some() { 2.0 } else { 4.0 } * distance
        / height_map.frame.intrinsics.focal[0];
    Ok(Detection { name, confidence, color, palette, body, outline, is_covered: false, tolerance })
}

/// The textured appearance that is nearest in size, if any is near.
fn textured_appearance<'a>(body: &Body, appearances: &'a [Appearance]) -> Option<&'a Appearance> {
    let sides = |size: Vector3<f64>| Vector3::new(size.xy().min(), size.xy().max(), size.z);
    let misfit = |appearance: &&Appearance| (sides(appearance.size) - sides(body.size)).amax();
    let fitting =
        appearances.iter().filter(|appearance| appearance.mesh.is_some() && misfit(appearance) < 3.0 * ERROR);
    fitting.min_by(|a, b| misfit(a).total_cmp(&misfit(b)))
}

fn body(segment: &Segment, height_map: &HeightMap) -> Result<Body> {
    let (points, top, noise) = (&segment.points, segment.top(height_map), 2.0 * height_map.roughness());
    let mut body = segment.footprint.body(segment.bottom().min(top), top)?;
    let is_round = body.shape.is_round();

    let inner: Vec<f64> = (points.iter().map(|point| point.cast::<f64>()))
        .filter(|point| body.covers(point.xy(), -body.size.xy().min() / 5.0))
        .map(|point| top - point.z)
        .collect();
    let share_below = |drop: f64| {
        let higher = inner.iter().filter(|below| **below <= drop + noise).count();
        1.0 - higher as f64 / inner.len().max(1) as f64
    };
    let has_rim = || -> Result<bool> {
        let rim_depth = ERROR.max((top - height_map.table.max.z) / 4.0);
        let rim = Outline::footprint(points.iter().filter(|point| top - f64::from(point.z) < rim_depth))?;
        Ok(rim.area()? > 0.7 * segment.footprint.area()?)
    };
    let (is_container, is_cup) = match segment.appearance {
        // A full container hides its hollow, so there the appearance decides.
        Some(appearance) => (appearance.shape.is_container(), appearance.shape == Shape::Cup),
        None if body.size.xy().min() >= NARROWEST_CONTAINER => {
            (share_below(ERROR) >= 0.9 && has_rim()?, false)
        }
        None => (false, !inner.is_empty() && share_below(SHALLOWEST_CUP) >= 0.9 && has_rim()?),
    };
    // A cup's middle is lower than any ball's.
    let is_domed = share_below(body.size.x / 40.0) > 0.4 && share_below(body.size.x / 4.0) < 0.2;
    body.shape = match (is_container, is_round) {
        (true, true) => Shape::Plate,
        (true, false) => Shape::Bin,
        (false, true) if is_cup => Shape::Cup,
        (false, true) if is_domed => Shape::Sphere,
        (false, _) => body.shape,
    };
    Ok(body)
}

/// Of an object under another, only the sides may show. Its appearance then gives the rest.
fn complete_if_covered<'a>(
    detection: &mut Detection,
    appearance: &Appearance,
    area_seen: f64,
    mut higher: impl Iterator<Item = &'a Body>,
) {
    let body = &mut detection.body;
    let is_around = |above: &Body| above.shape.is_hollow() && body.top() > above.bottom() + ERROR;
    let lies_on_it = |above: &&Body| {
        above.gap(body) < ERROR / 2.0
            && (above.bottom() - body.top()).abs() < 4.0 * ERROR
            && !is_around(above)
    };
    let Some(above) = higher.find(lies_on_it).filter(|_| !appearance.shape.is_hollow()) else { return };
    detection.is_covered = true;
    // Two sides span half of a rectangle, and the near side half of a circle.
    if area_seen < 0.65 * appearance.size.x * appearance.size.y {
        let center = Point3::new(above.position.x, above.position.y, body.top() - appearance.size.z / 2.0);
        *body = Body::upright(appearance.shape, center, appearance.size, above.yaw);
    }
}
