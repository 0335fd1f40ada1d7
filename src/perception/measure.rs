//! Gives each segment its pose, size, shape, colour and name.

use nalgebra::{Point3, Vector3};
use opencv::{
    core::{Point2f, Vector},
    imgproc,
};

use super::{Sighting, UNKNOWN, segment::Segment};
use crate::{
    fault::Result,
    world::{Body, Look, Shape, color},
};

/// How far measured sizes and heights may be off.
const ERROR: f64 = 0.005;
/// Fewer pixels than this are noise, unless they are a piece of something larger.
const FEWEST_PIXELS: usize = 20;
/// OpenCV's geometry has tolerances that suit pixels, so it is given millimetres.
const SCALE: f64 = 1000.0;

pub(super) fn sightings(segments: Vec<Segment>, looks: &[Look]) -> Result<Vec<Sighting>> {
    let mut measured = Vec::new();
    for segment in rejoin(segments)? {
        if segment.points.len() >= FEWEST_PIXELS {
            let outline = hull(flatten(&segment.points))?;
            let area = imgproc::contour_area(&outline, false)? / SCALE.powi(2);
            measured.push((sighting(&segment, &outline, looks)?, segment.look, area));
        }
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

/// Joins the pieces into which nearer things have cut one object: those that fit its size together.
fn rejoin(mut pieces: Vec<Segment>) -> Result<Vec<Segment>> {
    pieces.sort_by_key(|piece| std::cmp::Reverse(piece.points.len()));
    let mut wholes: Vec<(Segment, Vector<Point2f>)> = Vec::new();
    'pieces: for piece in pieces {
        let outline = hull(flatten(&piece.points))?;
        for (whole, its_outline) in &mut wholes {
            let Some(look) = whole.look.filter(|look| Some(*look) == piece.look) else { continue };
            let joint = hull(its_outline.iter().chain(&outline))?;
            if f64::from(circle(&joint)?.1) / SCALE <= radius(look) + ERROR / 2.0 {
                whole.points.extend(piece.points);
                whole.colors.extend(piece.colors);
                *its_outline = joint;
                continue 'pieces;
            }
        }
        wholes.push((piece, outline));
    }
    Ok(wholes.into_iter().map(|(whole, _)| whole).collect())
}

fn radius(look: &Look) -> f64 {
    Body { shape: look.shape, size: look.size, position: Point3::origin(), yaw: 0.0 }.radius()
}

fn sighting(segment: &Segment, outline: &Vector<Point2f>, looks: &[Look]) -> Result<Sighting> {
    let mut body = body(&segment.points, outline, segment.look)?;
    let textured = segment.look.is_none().then(|| textured_look(&body, looks)).flatten();
    // A can's dished lid would pass for a ball or a bowl.
    body.shape = textured.map_or(body.shape, |look| look.shape);
    let (name, color) = match segment.look.or(textured) {
        Some(look) => (look.name.clone(), look.color.clone()),
        None => {
            let mut colors = segment.colors.clone();
            colors.sort_by_key(|rgb| rgb.iter().map(|level| u32::from(*level)).sum::<u32>());
            (UNKNOWN.to_owned(), color::word_for(colors[colors.len() / 2]).to_owned())
        }
    };
    Ok(Sighting { name, color, body, is_covered: false })
}

/// The textured look that is nearest in size, if any is near.
fn textured_look<'a>(body: &Body, looks: &'a [Look]) -> Option<&'a Look> {
    let sides = |size: Vector3<f64>| Vector3::new(size.xy().min(), size.xy().max(), size.z);
    let misfit = |look: &&Look| (sides(look.size) - sides(body.size)).amax();
    let fitting = looks.iter().filter(|look| look.mesh.is_some() && misfit(look) < 3.0 * ERROR);
    fitting.min_by(|a, b| misfit(a).total_cmp(&misfit(b)))
}

fn body(points: &[Point3<f32>], outline: &Vector<Point2f>, look: Option<&Look>) -> Result<Body> {
    let heights = || points.iter().map(|point| f64::from(point.z));
    let (lowest, top) = (heights().fold(f64::MAX, f64::min), heights().fold(f64::MIN, f64::max));
    let (rectangle, (middle, radius)) = (imgproc::min_area_rect(outline)?, circle(outline)?);

    // A square fills 64% of the circle around it.
    let is_round =
        imgproc::contour_area(outline, false)? > 0.8 * std::f64::consts::PI * f64::from(radius).powi(2);
    let (center, [x, y], degrees) = if is_round {
        (middle, [2.0 * radius; 2], 0.0)
    } else {
        (rectangle.center, [rectangle.size.width, rectangle.size.height], rectangle.angle)
    };
    let metres = |millimetres: f32| f64::from(millimetres) / SCALE;
    let mut body = Body {
        shape: if is_round { Shape::Cylinder } else { Shape::Box },
        position: Point3::new(metres(center.x), metres(center.y), (lowest + top) / 2.0),
        size: Vector3::new(metres(x), metres(y), top - lowest),
        yaw: f64::from(degrees).to_radians(),
    };
    // Of the ways to describe one rectangle, the one that is turned least, so `size.x` runs along x.
    let quarters = (body.yaw / std::f64::consts::FRAC_PI_2).round();
    body.yaw -= quarters * std::f64::consts::FRAC_PI_2;
    if quarters as i64 % 2 != 0 {
        body.size.swap_rows(0, 1);
    }

    let inner: Vec<f64> = (points.iter().map(|point| point.cast::<f64>()))
        .filter(|point| body.covers(point.xy(), -body.size.xy().min() / 5.0))
        .map(|point| top - point.z)
        .collect();
    let share_below =
        |drop: f64| inner.iter().filter(|below| **below > drop).count() as f64 / inner.len().max(1) as f64;
    // A full container hides its hollow, so there the taught look decides.
    let is_container = look.map_or(share_below(ERROR) > 0.9, |look| look.shape.is_container());
    body.shape = match (is_container, is_round) {
        (true, true) => Shape::Plate,
        (true, false) => Shape::Bin,
        (false, true) if share_below(body.size.x / 40.0) > 0.4 => Shape::Sphere,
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

fn flatten(points: &[Point3<f32>]) -> impl Iterator<Item = Point2f> {
    points.iter().map(|point| Point2f::new(point.x * SCALE as f32, point.y * SCALE as f32))
}

fn hull(points: impl Iterator<Item = Point2f>) -> Result<Vector<Point2f>> {
    let mut hull = Vector::new();
    imgproc::convex_hull_def(&Vector::from_slice(&points.collect::<Vec<_>>()), &mut hull)?;
    Ok(hull)
}

fn circle(outline: &Vector<Point2f>) -> Result<(Point2f, f32)> {
    let (mut center, mut radius) = (Point2f::default(), 0.0);
    imgproc::min_enclosing_circle(outline, &mut center, &mut radius)?;
    Ok((center, radius))
}
