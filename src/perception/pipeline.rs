//! One look, from the camera to named detections.

use super::{Namer, View, detect, is_in_view, table::HeightMap};
use crate::{
    fault::Result,
    hardware::Camera,
    stop::Stop,
    trace::Observer,
    world::{Appearance, Body, Frame, Region, Solid, World},
};

/// All that perception knows beforehand.
#[derive(Default)]
pub struct Perception {
    /// The looks that a scene gives.
    pub appearances: Vec<Appearance>,
    /// For everything else.
    pub namer: Namer,
}

impl Perception {
    /// Takes a frame, in which `robot` is no object. What is still as `known` has it is not named again.
    pub fn observe(
        &mut self,
        camera: &mut dyn Camera,
        table: &Region,
        robot: &[Solid],
        known: &World,
        observer: Observer,
        stop: &Stop,
    ) -> Result<(Frame, View)> {
        let frame = capture(camera, table, stop)?;
        let mut view = detect(&frame, table, &self.appearances, robot)?;
        self.namer.name(&mut view.detections, &frame, known, || camera.labels(stop), observer, stop)?;
        Ok((frame, view))
    }

    /// Like [`observe`](Self::observe), with `robot` over the table. What it may have cut off is left out.
    pub fn observe_past(
        &mut self,
        camera: &mut dyn Camera,
        table: &Region,
        robot: &[Solid],
        known: &World,
        observer: Observer,
        stop: &Stop,
    ) -> Result<(Frame, View)> {
        let frame = capture(camera, table, stop)?;
        let View { mut detections, mut blind_spots, .. } = detect(&frame, table, &self.appearances, robot)?;
        let is_whole = |body: &Body| is_in_view(body, frame.pose.translation.vector.into(), robot);
        detections.retain(|seen| is_whole(&seen.body));
        blind_spots.retain(is_whole);
        blind_spots.extend(known.blind_spots.iter().filter(|spot| !is_whole(spot)));
        self.namer.name(&mut detections, &frame, known, || camera.labels(stop), observer, stop)?;
        Ok((frame, View { detections, blind_spots, walls: known.walls.clone(), specks: Vec::new() }))
    }
}

/// One frame, or if its depth is noisy, the median of three, which also closes the holes that come and go.
fn capture(camera: &mut dyn Camera, table: &Region, stop: &Stop) -> Result<Frame> {
    let first = camera.capture(stop)?;
    if !HeightMap::is_noisy(&first, table)? {
        return Ok(first);
    }
    let (second, mut last) = (camera.capture(stop)?, camera.capture(stop)?);
    for (depth, (a, b)) in last.depth.iter_mut().zip(first.depth.iter().zip(&second.depth)) {
        let [a, b, c] = [*a, *b, *depth].map(|it| if it > 0.0 { it } else { f32::NAN });
        // `min` and `max` pass over NaN. Of two depths, this gives one.
        *depth = a.min(b).max(a.max(b).min(c));
    }
    Ok(last)
}
