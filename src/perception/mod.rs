//! From camera frames to named objects.

mod alignment;
mod annotate;
mod crop;
mod glare;
mod ground;
mod grouping;
mod locate;
mod measure;
mod naming;
mod outline;
mod palette;
mod pieces;
mod pipeline;
mod segment;
mod shadows;
mod sight;
mod small;
mod survey;
mod table;
mod track;
mod twins;
mod walls;

pub use alignment::is_aligned;
pub use annotate::{annotate, caption};
pub use crop::Crop;
pub use locate::locate;
use nalgebra::Point2;
pub use naming::{AppearanceStore, Detector, Inquiry, Namer, Vocabulary};
pub use palette::Palette;
pub use pipeline::Perception;
pub use sight::is_in_view;
pub use survey::survey;
pub use track::track;

use crate::{
    fault::{Fault, FaultKind, Result},
    world::{Appearance, Body, BoundingBox, Frame, Region, Solid},
};

/// The name of whatever nothing could name.
pub const UNKNOWN: &str = "unknown object";

/// What one frame shows of the table.
#[derive(Clone, Debug)]
pub struct View {
    /// In the order of the appearances, and then from the arm's left to its right.
    pub detections: Vec<Detection>,
    /// Patches that have no depth.
    pub blind_spots: Vec<Body>,
    /// Boxes around the walls.
    pub walls: Vec<Body>,
    /// Where something stands out from the table that is too small to be told from noise.
    pub specks: Vec<Point2<f64>>,
}

/// One object in one frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Detection {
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

impl Detection {
    /// The box around its outline.
    pub fn bounding_box(&self) -> BoundingBox {
        let corners = self.outline.iter().map(|corner| corner.map(f64::from));
        BoundingBox(corners.fold([f64::MAX, f64::MAX, 0.0, 0.0], |[left, top, right, bottom], [x, y]| {
            [left.min(x), top.min(y), right.max(x + 1.0), bottom.max(y + 1.0)]
        }))
    }
}

/// Finds the objects on the table, and names those that have one of a scene's appearances. `robot` is left out.
pub fn detect(frame: &Frame, table: &Region, appearances: &[Appearance], robot: &[Solid]) -> Result<View> {
    // Frames are small, and OpenCV's idle threads would spin on cores that the model needs.
    opencv::core::set_num_threads(1)?;
    let mut height_map = table::HeightMap::new(frame, table)?;
    height_map.erase(robot);
    let ground = ground::Ground::new(&height_map)?;
    let [segments, walls] = grouping::segments(&height_map, &ground, appearances)?;
    let (segments, faint): (Vec<_>, Vec<_>) =
        segments.into_iter().partition(|it| it.is_above_noise(&height_map));
    let specks =
        faint.iter().filter(|it| it.stands_out(&ground, &height_map)).map(|it| it.middle()).collect();
    let mut detections = measure::detections(segments, &height_map, appearances)?;
    let rank = |seen: &Detection| {
        appearances.iter().position(|appearance| appearance.name == seen.name).unwrap_or(appearances.len())
    };
    detections.sort_by(|a, b| rank(a).cmp(&rank(b)).then(b.body.position.y.total_cmp(&a.body.position.y)));
    let walls = walls::columns(&walls, table.max.z);
    Ok(View { blind_spots: ground.blind_spots(&detections)?, walls, detections, specks })
}

impl From<opencv::Error> for Fault {
    fn from(error: opencv::Error) -> Self {
        FaultKind::Perception.because(format!("OpenCV failed: {}", error.message))
    }
}
