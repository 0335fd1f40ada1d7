//! Parts twins that touch or are stacked. No edge shows between them, so the appearance's size tells.

use std::{collections::BTreeSet, f64::consts::FRAC_PI_2};

use nalgebra::{Point2, Point3, Rotation2, Vector2};

use super::outline::Outline;
use crate::{
    fault::Result,
    world::{Appearance, Body},
};

/// Points are counted by the cube of this side that they are in, so that a near face counts for no more.
const VOXEL: f64 = 0.003;
/// A twin is taken to be there if it accounts for this share of what the first one does.
const LEAST_SHARE: f64 = 0.1;

/// The pixels of each twin, if a segment is larger than its appearance and the scene has several of that appearance.
pub(super) fn apart(
    appearance: Option<&Appearance>,
    pixels: &[usize],
    points: &[Point3<f32>],
    appearances: &[Appearance],
    slack: f64,
) -> Result<Option<Vec<Vec<usize>>>> {
    let Some(appearance) = appearance.filter(|appearance| !appearance.shape.is_hollow()) else {
        return Ok(None);
    };
    let most = appearances.iter().filter(|other| *other == appearance).count();
    if most < 2 {
        return Ok(None);
    }
    let points: Vec<Point3<f64>> = points.iter().map(|point| point.cast()).collect();
    let mut voxels = BTreeSet::new();
    let mut left = points.clone();
    left.retain(|point| voxels.insert(<[i64; 3]>::from(point.map(|it| (it / VOXEL).round() as i64))));

    let (mut bodies, mut first_count) = (Vec::new(), None);
    while let Some(body) = topmost(&left, appearance, slack)?.filter(|_| bodies.len() < most) {
        let before = left.len();
        left.retain(|point| outside(&body, point) > slack);
        let count = (before - left.len()) as f64;
        if count <= LEAST_SHARE * *first_count.get_or_insert(count) {
            break;
        }
        bodies.push(body);
    }
    let mut twins = vec![Vec::new(); bodies.len()];
    for (pixel, point) in pixels.iter().zip(&points) {
        let distances = bodies.iter().map(|body| outside(body, point)).zip(&mut twins);
        if let Some((_, twin)) = distances.min_by(|a, b| a.0.total_cmp(&b.0)) {
            twin.push(*pixel);
        }
    }
    twins.retain(|pixels| !pixels.is_empty());
    Ok((twins.len() > 1).then_some(twins))
}

/// Of the bodies that fit into a corner of the highest layer of points, the one that holds most of them.
fn topmost(points: &[Point3<f64>], appearance: &Appearance, slack: f64) -> Result<Option<Body>> {
    let highest = points.iter().map(|point| point.z).fold(f64::MIN, f64::max);
    let layer = points.iter().filter(|point| point.z > highest - appearance.size.z / 2.0);
    let layer: Vec<Point2<f64>> = layer.map(|point| point.xy()).collect();
    let corners: Vec<_> = Outline::around(layer.iter().copied())?.corners().collect();
    let edges = corners.iter().zip(corners.iter().cycle().skip(1)).map(|(from, to)| to - from);
    let yaws =
        edges.flat_map(|edge| (0..4).map(move |turn| edge.y.atan2(edge.x) + f64::from(turn) * FRAC_PI_2));

    let in_corner = |yaw: f64| {
        let turn = Rotation2::new(yaw);
        let turned = || layer.iter().map(|point| turn.inverse() * point);
        let x = turned().map(|point| point.x).fold(f64::MAX, f64::min);
        let strip = turned().filter(|point| point.x < x + appearance.size.x - slack);
        let y = strip.map(|point| point.y).fold(f64::MAX, f64::min);
        let center = turn * (Vector2::new(x, y) + appearance.size.xy() / 2.0);
        Body::upright(
            appearance.shape,
            center.push(highest - appearance.size.z / 2.0).into(),
            appearance.size,
            yaw,
        )
    };
    let held = |body: &Body| layer.iter().filter(|point| body.covers(**point, 0.0)).count();
    Ok(yaws.map(in_corner).max_by_key(held))
}

/// About how far a point is outside a body; negative inside it.
fn outside(body: &Body, point: &Point3<f64>) -> f64 {
    let own = body.pose().inverse_transform_point(point).coords;
    let beyond = own.abs() - body.size / 2.0;
    if body.shape.is_round() { (own.xy().norm() - body.size.x / 2.0).max(beyond.z) } else { beyond.max() }
}
