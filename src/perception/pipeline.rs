//! One look, from the camera to named detections.

use super::{Namer, View, detect};
use crate::{
    fault::Result,
    hardware::Camera,
    stop::Stop,
    trace::Observer,
    world::{Appearance, Frame, Solid, World, robot::Region},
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
        let frame = camera.capture(stop)?;
        let mut view = detect(&frame, table, &self.appearances, robot)?;
        self.namer.name(&mut view.detections, &frame, known, || camera.labels(stop), observer, stop)?;
        Ok((frame, view))
    }
}
