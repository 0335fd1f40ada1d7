//! Takes pictures with Gazebo's triggered cameras.

use std::time::{Duration, Instant};

use super::{
    Gazebo, PATIENCE,
    messages::{Boolean, Image},
    names,
};
use crate::{
    fault::Result,
    stop::Stop,
    sync::lock,
    world::{Frame, Intrinsics},
};

impl Gazebo {
    /// A new picture, and when it was taken.
    pub(super) fn shoot(&self, camera: &str, intrinsics: Intrinsics, stop: &Stop) -> Result<(f64, Frame)> {
        /// A trigger is lost if it comes before the camera knows of its subscriber.
        const RETRY: Duration = Duration::from_millis(1500);
        let _shutter = lock(&self.shutter);
        let (transport, [color, depth, trigger]) = (&self.session.transport, names::topics(camera));
        let stamp = |topic| transport.newest::<Image>(topic).map_or(-1.0, |image| image.header.seconds());
        let (asked, previous) = (self.session.reading().time(), stamp(&color));
        let (mut triggered, mut tries) = (None::<(Instant, f64)>, 0);
        let pictures = self.session.wait(stop, |reading, _| {
            if let (Some(color), Some(depth)) =
                (transport.newest::<Image>(&color), transport.newest::<Image>(&depth))
            {
                let taken = color.header.seconds();
                if taken >= asked && taken > previous && taken == depth.header.seconds() {
                    return Some(Some((color.data, depth.data, taken, self.joints(reading))));
                }
            }
            // Only tries after which time has passed count, so a pause can last for ever.
            if triggered.is_none_or(|(when, time)| when.elapsed() > RETRY && reading.time() > time) {
                transport.publish(&trigger, &Boolean { data: true });
                (triggered, tries) = (Some((Instant::now(), reading.time())), tries + 1);
            }
            (RETRY * tries > PATIENCE).then_some(None)
        })?;
        let pixels = intrinsics.width * intrinsics.height;
        let (color, depth, taken, joints) = pictures
            .filter(|(color, depth, ..)| (color.len(), depth.len()) == (3 * pixels, 4 * pixels))
            .ok_or_else(|| self.session.fault("Gazebo's camera gives no usable picture"))?;
        let metres = |bytes: &[u8; 4]| Some(f32::from_le_bytes(*bytes)).filter(|depth| depth.is_finite());
        let frame = Frame {
            intrinsics,
            pose: self.workcell.camera_pose(&joints),
            color: color.as_chunks().0.to_vec(),
            depth: depth.as_chunks().0.iter().map(|bytes| metres(bytes).unwrap_or(f32::NAN)).collect(),
        };
        Ok((taken, frame))
    }
}
