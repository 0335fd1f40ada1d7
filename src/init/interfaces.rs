//! Picks the controllers and the camera's topics from those that there are.

use std::collections::BTreeMap;

use super::draft::Draft;
use crate::world::robot::GripperKind;

const UNSEEN: &str =
    "No running robot showed this. Look it up with `ros2 action list -t` or `ros2 topic list -t`.";

fn has(name: &str, words: &[&str]) -> bool {
    words.iter().any(|word| name.to_lowercase().contains(word))
}

/// `actions` has each one's name and the last word of its type.
pub fn controllers(actions: &BTreeMap<String, String>, draft: &mut Draft) {
    let is_hand =
        |name: &str, kind: &str| kind.contains("Gripper") || has(name, &["gripper", "hand", "finger"]);
    let (hands, mut arms): (Vec<_>, Vec<_>) = actions.iter().partition(|(name, kind)| is_hand(name, kind));
    arms.retain(|(_, kind)| *kind == "FollowJointTrajectory");
    // UR's driver has both, and only the scaled one heeds the pendant's slider.
    arms.sort_by_key(|(name, _)| !name.contains("scaled"));
    let kind = |kind: &str| match kind {
        "GripperCommand" => Some(GripperKind::GripperCommand),
        "ParallelGripperCommand" => Some(GripperKind::ParallelGripperCommand),
        "FollowJointTrajectory" => Some(GripperKind::JointTrajectory),
        _ => None,
    };
    let hands: Vec<_> = hands.into_iter().filter_map(|(name, it)| Some((name, kind(it)?))).collect();

    doubt(draft, "arm.controller", arms.iter().map(|it| it.0));
    arms.first().into_iter().for_each(|(name, _)| draft.robot.arm.controller.clone_from(name));
    if draft.robot.gripper.kind == GripperKind::Suction {
        draft.robot.gripper.controller = "suction/set".into();
        let offered: String = hands
            .iter()
            .map(|(name, _)| format!(" There is {name}, but no joint for it in the URDF."))
            .collect();
        return draft
            .guess("gripper.controller", &format!("Name the `SetBool` service of your valve.{offered}"));
    }
    doubt(draft, "gripper.controller", hands.iter().map(|it| it.0));
    if let Some((name, kind)) = hands.first() {
        (draft.robot.gripper.controller, draft.robot.gripper.kind) = ((*name).clone(), *kind);
    }
}

/// The topics of colour, depth and intrinsics, from each topic's name and type.
pub fn camera_topics(topics: &BTreeMap<String, String>) -> Option<[String; 3]> {
    let of =
        |kind: &'static str| topics.iter().filter(move |(_, it)| it.ends_with(kind)).map(|(name, _)| name);
    let colors = of("/Image")
        .chain(of("/CompressedImage"))
        .filter(|it| !has(it, &["depth", "infra", "/ir", "mono", "coc/"]));
    let color = colors
        .max_by_key(|it| (has(it, &["color", "rgb"]), topics[*it].ends_with("/Image"), has(it, &["rect"])))?;
    let shared = |other: &str| other.bytes().zip(color.bytes()).take_while(|(a, b)| a == b).count();
    let depths = of("/Image").filter(|it| has(it, &["depth"]));
    let depth = depths.max_by_key(|it| (has(it, &["aligned_depth_to_color", "registered"]), shared(it)))?;
    let info = of("/CameraInfo").max_by_key(|it| shared(it))?;
    Some([color, depth, info].map(String::clone))
}

pub fn camera(topics: Option<[String; 3]>, draft: &mut Draft) {
    let camera = &mut draft.robot.camera;
    match topics {
        Some(topics) => [camera.color, camera.depth, camera.info] = topics,
        None => draft.guess("camera.color", UNSEEN),
    }
}

fn doubt<'a>(draft: &mut Draft, key: &'static str, candidates: impl Iterator<Item = &'a String>) {
    match candidates.map(String::as_str).collect::<Vec<_>>()[..] {
        [] => draft.guess(key, UNSEEN),
        [_] => {}
        [_, ref others @ ..] => draft.guess(key, &format!("There is also {}.", others.join(", "))),
    }
}
