//! From camera frames to named objects.

mod alignment;
mod annotate;
mod eyes;
mod ground;
mod locate;
mod measure;
mod naming;
mod outline;
mod palette;
mod pieces;
mod segment;
mod shadows;
mod survey;
mod table;
mod track;
mod twins;

pub use alignment::is_aligned;
pub use annotate::{annotate, caption};
pub use eyes::Eyes;
pub use locate::locate;
use nalgebra::Point2;
pub use naming::{Album, Detector, Namer, Vocabulary};
pub use palette::Palette;
pub use survey::{Survey, survey};
pub use track::track;

use crate::{
    fault::{Fault, FaultKind, Result},
    world::{Body, Frame, Look, Solid, Window, robot::Region},
};

/// The name of whatever nothing could name.
pub const UNKNOWN: &str = "unknown object";

/// What one frame shows of the table.
#[derive(Clone, Debug)]
pub struct View {
    /// In the order of the looks, and then from the arm's left to its right.
    pub sightings: Vec<Sighting>,
    /// Patches that have no depth.
    pub blind_spots: Vec<Body>,
    /// Where something stands out from the table that is too small to be told from noise.
    pub specks: Vec<Point2<f64>>,
}

/// One object in one frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Sighting {
    /// Its name, or [`UNKNOWN`].
    pub name: String,
    /// In that name, from 0 to 1.
    pub confidence: f64,
    /// A colour word.
    pub color: String,
    /// All its colours.
    pub palette: Palette,
    /// Around what is visible of it.
    pub body: Body,
    /// The columns and rows of the corners of its pixels' convex hull.
    pub outline: Vec<[i32; 2]>,
    /// Something lies on it, so its body is partly a guess.
    pub is_covered: bool,
    /// How much wider than its body it may be, in metres.
    pub tolerance: f64,
}

impl Sighting {
    /// The box around its outline.
    pub fn window(&self) -> Window {
        let corners = self.outline.iter().map(|corner| corner.map(f64::from));
        Window(corners.fold([f64::MAX, f64::MAX, 0.0, 0.0], |[left, top, right, bottom], [x, y]| {
            [left.min(x), top.min(y), right.max(x + 1.0), bottom.max(y + 1.0)]
        }))
    }
}

/// Finds the objects on the table, and names those that have one of a scene's looks. `robot` is left out.
pub fn detect(frame: &Frame, table: &Region, looks: &[Look], robot: &[Solid]) -> Result<View> {
    let pixels = frame.lens.width * frame.lens.height;
    if pixels == 0 || frame.color.len() != pixels || frame.depth.len() != pixels {
        return Err(
            FaultKind::Perception.because("the camera's colour, depth and calibration differ in size")
        );
    }
    // Frames are small, and OpenCV's idle threads would spin on cores that the model needs.
    opencv::core::set_num_threads(1)?;
    let mut relief = table::Relief::new(frame, table)?;
    relief.erase(robot);
    let ground = ground::Ground::new(&relief)?;
    let (segments, faint): (Vec<_>, Vec<_>) =
        segment::segments(&relief, &ground, looks)?.into_iter().partition(|it| it.is_above_noise(&relief));
    let specks = faint.iter().filter(|it| it.stands_out(&ground, &relief)).map(|it| it.middle()).collect();
    let mut sightings = measure::sightings(segments, &relief, looks)?;
    let rank = |seen: &Sighting| looks.iter().position(|look| look.name == seen.name).unwrap_or(looks.len());
    sightings.sort_by(|a, b| rank(a).cmp(&rank(b)).then(b.body.position.y.total_cmp(&a.body.position.y)));
    Ok(View { blind_spots: ground.blind_spots(&sightings)?, sightings, specks })
}

impl From<opencv::Error> for Fault {
    fn from(error: opencv::Error) -> Self {
        FaultKind::Perception.because(format!("OpenCV failed: {}", error.message))
    }
}
