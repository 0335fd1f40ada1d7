//! From camera frames to named objects.

mod annotate;
mod measure;
mod segment;
mod survey;
mod table;
mod track;

pub use annotate::annotate;
pub use survey::{Survey, survey};
pub use track::track;

use crate::{
    fault::{Fault, FaultKind, Result},
    world::{Body, Frame, Look, robot::Region},
};

/// The name of whatever matches no taught look.
pub const UNKNOWN: &str = "unknown object";

/// One object in one frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Sighting {
    /// The name of the look that it matches, or [`UNKNOWN`].
    pub name: String,
    /// A colour word.
    pub color: String,
    /// Around what is visible of it.
    pub body: Body,
    /// Something lies on it, so its outline is partly a guess.
    pub is_covered: bool,
}

/// Finds the objects on the table, and names those that have a taught look. They come in the order
/// of the looks, and then from the arm's left to its right.
pub fn detect(frame: &Frame, table: &Region, looks: &[Look]) -> Result<Vec<Sighting>> {
    let pixels = frame.lens.width * frame.lens.height;
    if pixels == 0 || frame.color.len() != pixels || frame.depth.len() != pixels {
        return Err(
            FaultKind::Perception.because("the camera's colour, depth and calibration differ in size")
        );
    }
    // Frames are small, and OpenCV's idle threads would spin on cores that the model needs.
    opencv::core::set_num_threads(1)?;
    let points = table::points_above(frame, table)?;
    let mut sightings = measure::sightings(segment::segments(frame, &points, looks)?, looks)?;
    let rank = |seen: &Sighting| looks.iter().position(|look| look.name == seen.name).unwrap_or(looks.len());
    sightings.sort_by(|a, b| rank(a).cmp(&rank(b)).then(b.body.position.y.total_cmp(&a.body.position.y)));
    Ok(sightings)
}

impl From<opencv::Error> for Fault {
    fn from(error: opencv::Error) -> Self {
        FaultKind::Perception.because(format!("OpenCV failed: {}", error.message))
    }
}
