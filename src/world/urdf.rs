//! Reads a URDF as leniently as `check_urdf` does, by leaving out all that no planner uses.

use anyhow::{Context, Result, anyhow, ensure};
use urdf_rs::{Joint, JointType};

use super::color::Rgb;
use crate::files::xml::Element;

/// No arm's joint turns faster, in radians a second. A greater limit is in degrees, or stands for "unknown".
const FASTEST: f64 = 20.0;

/// Its links with their collision geometry, and its joints.
pub fn read(text: &str) -> Result<urdf_rs::Robot> {
    let whole = Element::parse(text).context("the URDF is not valid")?;
    ensure!(whole.name == "robot", "the URDF is not valid: it begins with <{}>, not <robot>", whole.name);
    let needed = essentials(&whole);
    let has_formula =
        |it: &Element| it.attributes.iter().any(|(_, value)| value.contains("${") || value.contains("$("));
    let has_macros = whole.any(&|it| it.name.starts_with("xacro:"));
    let urdf = urdf_rs::read_from_string(&needed.to_string());
    let has_joints = urdf.as_ref().is_ok_and(|urdf| urdf.joints.iter().any(is_driven));
    ensure!(
        !needed.all("joint").any(|joint| joint.any(&has_formula))
            && (has_joints || !(has_macros || needed.any(&has_formula))),
        "the URDF is a xacro file that has not been expanded; run `xacro FILE > robot.urdf`, and use that"
    );
    urdf.map_err(|error| anyhow!("the URDF is not valid: {error}"))
}

fn essentials(element: &Element) -> Element {
    let is_fixed = element.attribute("type") == Some("fixed");
    let (many, single): (&[&str], &[&str]) = match element.name.as_str() {
        "robot" => (&["link", "joint"], &[]),
        "link" => (&["collision"], &[]),
        "collision" => (&[], &["origin", "geometry"]),
        "geometry" => (&[], &["box", "cylinder", "capsule", "sphere", "mesh"]),
        "joint" if is_fixed => (&[], &["origin", "parent", "child"]),
        "joint" => (&[], &["origin", "parent", "child", "axis", "limit", "mimic", "safety_controller"]),
        _ => (&[], &[]),
    };
    let firsts = single.iter().filter_map(|tag| element.first(tag));
    let children = many.iter().flat_map(|tag| element.all(tag)).chain(firsts);
    Element {
        name: element.name.clone(),
        attributes: element
            .attributes
            .iter()
            .filter(|(key, _)| !key.contains(':') && key != "xmlns")
            .cloned()
            .collect(),
        children: children
            .filter(|it| it.name != "axis" || it.attribute("xyz").is_some())
            .map(essentials)
            .collect(),
    }
}

/// Whether a controller moves it.
pub fn is_driven(joint: &Joint) -> bool {
    joint.joint_type != JointType::Fixed && joint.mimic.is_none()
}

/// Whether it turns with no end stop. Exporters leave joints `continuous` that have limits all the same.
pub fn is_endless(joint: &Joint) -> bool {
    joint.joint_type == JointType::Continuous && joint.limit.lower >= joint.limit.upper
}

/// Whether its speed limit cannot be meant in radians a second.
pub fn is_too_fast(joint: &Joint) -> bool {
    joint.limit.velocity.is_finite() && joint.limit.velocity > FASTEST
}

/// The colour of a link's first visual.
pub fn link_color(urdf: &Element, link: &str) -> Option<Rgb> {
    let own = urdf.named("link", link)?.first("visual")?.first("material")?;
    let color =
        own.first("color").or_else(|| urdf.named("material", own.attribute("name")?)?.first("color"))?;
    let [red, green, blue, _] = color.numbers("rgba")?;
    Some([red, green, blue].map(|share| (share * 255.0).round() as u8))
}

#[cfg(test)]
mod tests {
    use super::*;

    const ARM: &str = include_str!("../../sim/arm.urdf");

    #[test]
    fn flaws_in_what_no_planner_uses_are_passed_over() {
        let tool = |inside: &str| {
            ARM.replace(r#"<link name="tool0"/>"#, &format!(r#"<link name="tool0">{inside}</link>"#))
        };
        for text in [
            tool("<visual><material name='a'/><material/><material name='b'><texture/></material></visual>"),
            tool("<inertial><mass value='1'/></inertial><!-- ---- R & D ---- --> R & D"),
            tool("<sensor:camera name='left & right'/>"),
            ARM.replace("</joint>", "<origin xyz='9 9 9'/><dynamics/></joint>"),
            ARM.replace(r#"<origin xyz="0 0 0.05"/>"#, r#"<origin xyz="0 0 0.05"/><axis/><limit/>"#),
        ] {
            let origins =
                |text: &str| read(text).unwrap().joints.iter().map(|it| it.origin.xyz.0).collect::<Vec<_>>();
            assert_eq!(origins(&text), origins(ARM));
        }
    }

    #[test]
    fn a_xacro_is_named_as_one() {
        let formula = ARM.replace(r#"upper="3.1""#, r#"upper="${turn}""#);
        for text in ["<robot name='a'><link name='world'/><xacro:arm/></robot>", &formula] {
            assert!(read(text).unwrap_err().to_string().contains("xacro"));
        }
        assert!(!format!("{:#}", read("<robot><link></robot>").unwrap_err()).contains("xacro"));
    }
}
