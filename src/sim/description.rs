//! What a simulated robot publishes as its URDF.

use anyhow::Result;
use quick_xml::escape::escape;

use crate::{
    motion,
    world::{Pose, Robot, Solid},
};

/// The URDF, with the robot file's tool if it has none of its own, as a real robot's would have.
pub fn description(robot: &Robot) -> Result<String> {
    let (mut text, model) = (motion::with_whole_paths(robot)?, robot.model()?);
    let Some(end) = text.rfind("</robot>").filter(|_| {
        model
            .joints
            .iter()
            .all(|it| it.parent.link != robot.tool_frame && Some(&it.name) != robot.gripper.joint.as_ref())
    }) else {
        return Ok(text);
    };
    let origin = |Pose { xyz: [x, y, z], rpy: [roll, pitch, yaw] }| {
        format!(r#"<origin xyz="{x} {y} {z}" rpy="{roll} {pitch} {yaw}"/>"#)
    };
    let link = |name: &str, solids: &mut dyn Iterator<Item = Solid>| {
        let shapes = solids.filter_map(|solid| {
            let [x, y, z] = (solid.shape.as_cuboid()?.half_extents * 2.0).into();
            let shape =
                format!(r#"{}<geometry><box size="{x} {y} {z}"/></geometry>"#, origin(solid.pose.into()));
            Some(format!("<visual>{shape}</visual><collision>{shape}</collision>"))
        });
        format!("<link name=\"{name}\">{}</link>\n", shapes.collect::<String>())
    };
    let joint = |name: &str, kind: &str, [parent, child]: [&str; 2], more: String| {
        let (name, parent) = (escape(name), escape(parent));
        format!(
            "<joint name=\"{name}\" type=\"{kind}\"><parent link=\"{parent}\"/><child link=\"{child}\"/>{more}</joint>\n"
        )
    };
    let hand = if robot.tool.finger.is_some() { "coc_hand" } else { "coc_suction_cup" };
    let mut tool = link(hand, &mut robot.tool.body_solids())
        + &joint(hand, "fixed", [&robot.tool_frame, hand], origin(robot.tool.center));
    let slides = robot.gripper.widths.iter().all(|[width, position]| (width - 2.0 * position).abs() < 1e-6);
    if let Some(name) = robot.gripper.joint.as_deref().filter(|_| slides) {
        let limit = format!(
            r#"<limit lower="0" upper="{}" effort="20" velocity="0.05"/>"#,
            robot.gripper.max_width() / 2.0
        );
        let mimic = format!(r#"<mimic joint="{}"/>"#, escape(name));
        let fingers = [(name, "coc_right_finger", -1, ""), ("coc_left_finger", "coc_left_finger", 1, &mimic)];
        for (solid, (name, finger, side, mimic)) in robot.tool.finger_solids(0.0).zip(fingers) {
            tool += &link(finger, &mut std::iter::once(solid));
            tool += &joint(
                name,
                "prismatic",
                [hand, finger],
                format!(r#"<axis xyz="0 {side} 0"/>{limit}{mimic}"#),
            );
        }
    }
    text.insert_str(end, &tool);
    Ok(text)
}
