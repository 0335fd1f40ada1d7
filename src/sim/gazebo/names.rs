//! What the world file and its driver both call things.

use crate::world::Item;

pub const WORLD: &str = "coc";
pub const POSES: &str = "/world/coc/dynamic_pose/info";
pub const JOINTS: &str = "/coc/joints";
pub const ARM: &str = "/coc/arm";
pub const GRIPPER: &str = "/coc/gripper";
pub const CAMERA: &str = "/coc/camera";
/// The same view with few pixels, which is quick enough to render all through a move.
pub const COARSE_CAMERA: &str = "/coc/coarse_camera";
pub const FILM: &str = "/coc/film";
/// True to run as fast as possible, false to crawl.
pub const HURRY: &str = "/coc/hurry";

pub const FINGERS: [&str; 2] = ["finger_1", "finger_2"];

pub fn joint(index: usize) -> String {
    format!("joint_{}", index + 1)
}

/// Twins share a name, and SDF allows few characters in one.
pub fn model(index: usize, item: &Item) -> String {
    format!(
        "{}_{}",
        index + 1,
        item.appearance.name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_")
    )
}

/// A topic of the joint between the cup and one object: `attach`, `detach` or `state`.
pub fn suction(index: usize, what: &str) -> String {
    format!("/coc/suction/{}/{what}", index + 1)
}

/// A camera's topics for colour, for depth and for its trigger.
pub fn topics(camera: &str) -> [String; 3] {
    ["image", "depth_image", "trigger"].map(|topic| format!("{camera}/{topic}"))
}
