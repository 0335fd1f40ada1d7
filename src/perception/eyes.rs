//! One look, from the camera to named sightings.

use super::{Namer, View, detect};
use crate::{
    fault::Result,
    hardware::Camera,
    stop::Stop,
    trace::Observer,
    world::{Frame, Look, Solid, World, robot::Region},
};

/// All that perception knows beforehand.
#[derive(Default)]
pub struct Eyes {
    /// The looks that a scene gives.
    pub looks: Vec<Look>,
    /// For everything else.
    pub namer: Namer,
}

impl Eyes {
    /// Takes a frame, in which `robot` is no object. What is still as `known` has it is not named again.
    pub fn look(
        &mut self,
        camera: &mut dyn Camera,
        table: &Region,
        robot: &[Solid],
        known: &World,
        observer: Observer,
        stop: &Stop,
    ) -> Result<(Frame, View)> {
        let frame = camera.capture(stop)?;
        let mut view = detect(&frame, table, &self.looks, robot)?;
        self.namer.name(&mut view.sightings, &frame, known, || camera.labels(stop), observer, stop)?;
        Ok((frame, view))
    }
}
