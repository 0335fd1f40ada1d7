//! Poses, solids, masses and cameras as SDF.

use std::f64::consts::FRAC_PI_2;

use nalgebra::{Isometry3, Matrix3, Rotation3, UnitQuaternion, Vector3};
use parry3d_f64::{mass_properties::MassProperties, shape::TypedShape};

use crate::world::{Intrinsics, Solid, color::Rgb};

pub const FRICTION: f64 = 1.0;
/// Two solids collide if their masks share a bit.
pub const MEETS_ALL: u8 = 0b11;
pub const FURNITURE: u8 = 0b01;
pub const MEETS_NO_FURNITURE: u8 = 0b10;

/// The share of a colour's light that a surface gives off by itself, so that no face is too dark
/// for perception to name. The lamp adds the rest on a level face.
const GLOW: f64 = 0.6;

pub fn pose(pose: &Isometry3<f64>) -> String {
    let (at, turn) = (pose.translation, pose.rotation);
    let numbers = numbers(&[at.x, at.y, at.z, turn.i, turn.j, turn.k, turn.w]);
    format!(r#"<pose rotation_format="quat_xyzw">{numbers}</pose>"#)
}

pub fn numbers(values: &[f64]) -> String {
    let rounded = values.iter().map(|value| ((value * 1e9).round() / 1e9 + 0.0).to_string());
    rounded.collect::<Vec<_>>().join(" ")
}

pub fn collision(index: usize, solid: &Solid, mask: u8) -> String {
    format!(
        r#"<collision name="solid_{index}">{}
<surface><friction><ode><mu>{FRICTION}</mu><mu2>{FRICTION}</mu2></ode></friction><contact><collide_bitmask>{mask}</collide_bitmask></contact></surface>
</collision>
"#,
        geometry(solid)
    )
}

pub fn visual(index: usize, solid: &Solid, rgb: Rgb) -> String {
    let light = |share: f64| numbers(&rgb.map(|level| linear(level) * share));
    format!(
        r#"<visual name="look_{index}">{}
<material><emissive>{} 1</emissive><diffuse>{} 1</diffuse><specular>0 0 0 1</specular></material>
</visual>
"#,
        geometry(solid),
        light(GLOW),
        light(1.0 - GLOW),
    )
}

/// Gazebo takes colours as light, and its cameras encode that light as sRGB.
pub fn linear(level: u8) -> f64 {
    let level = f64::from(level) / 255.0;
    if level <= 0.04045 { level / 12.92 } else { ((level + 0.055) / 1.055).powf(2.4) }
}

fn geometry(solid: &Solid) -> String {
    let (turn, shape) = match solid.shape.as_typed_shape() {
        TypedShape::Ball(ball) => {
            (UnitQuaternion::identity(), format!("<sphere><radius>{}</radius></sphere>", ball.radius))
        }
        TypedShape::Cylinder(cylinder) => (
            UnitQuaternion::from_scaled_axis(Vector3::x() * -FRAC_PI_2),
            format!(
                "<cylinder><radius>{}</radius><length>{}</length></cylinder>",
                cylinder.radius,
                2.0 * cylinder.half_height
            ),
        ),
        TypedShape::Capsule(capsule) => (
            UnitQuaternion::rotation_between(&Vector3::z(), &capsule.segment.scaled_direction())
                .unwrap_or_default(),
            format!(
                "<capsule><radius>{}</radius><length>{}</length></capsule>",
                capsule.radius,
                capsule.height().max(1e-4)
            ),
        ),
        _ => {
            let size = solid.shape.compute_local_aabb().extents();
            (UnitQuaternion::identity(), format!("<box><size>{}</size></box>", numbers(size.as_slice())))
        }
    };
    let inner = Isometry3::from_parts(solid.shape.compute_local_aabb().center().into(), turn);
    format!("{}<geometry>{shape}</geometry>", pose(&(solid.pose * inner)))
}

pub fn mass_of(solids: &[Solid], density: f64) -> MassProperties {
    solids.iter().map(|solid| solid.shape.mass_properties(density).transform_by(&solid.pose)).sum()
}

pub fn inertial(mass: f64, center: Vector3<f64>, inertia: Matrix3<f64>) -> String {
    let entries = [("xx", 0, 0), ("xy", 0, 1), ("xz", 0, 2), ("yy", 1, 1), ("yz", 1, 2), ("zz", 2, 2)];
    let inertia =
        entries.map(|(axes, row, column)| format!("<i{axes}>{:.6e}</i{axes}>", inertia[(row, column)]));
    format!(
        "<inertial>{}<mass>{mass:.6}</mass><inertia>{}</inertia></inertial>\n",
        pose(&center.into()),
        inertia.concat()
    )
}

/// A sensor whose optical frame is at `optical`. `timing` and `extra` go in the sensor and its camera.
pub fn camera(
    kind: &str,
    topic: &str,
    intrinsics: &Intrinsics,
    optical: &Isometry3<f64>,
    timing: &str,
    extra: &str,
) -> String {
    // Gazebo's cameras look along x, with z up.
    let axes = Rotation3::from_basis_unchecked(&[Vector3::z(), -Vector3::x(), -Vector3::y()]);
    let name = topic.rsplit('/').next().unwrap_or(topic);
    format!(
        r#"<sensor name="{name}" type="{kind}">{}<topic>{topic}</topic>{timing}
<camera><horizontal_fov>{}</horizontal_fov><image><width>{}</width><height>{}</height></image>
<clip><near>0.05</near><far>30</far></clip>{extra}</camera>
</sensor>
"#,
        pose(&(optical * UnitQuaternion::from(axes))),
        2.0 * (intrinsics.width as f64 / 2.0 / intrinsics.focal[0]).atan(),
        intrinsics.width,
        intrinsics.height,
    )
}

/// One of the systems that come with Gazebo, such as `JointStatePublisher`.
pub fn plugin(system: &str, settings: &str) -> String {
    let words =
        system.chars().flat_map(|letter| letter.is_uppercase().then_some('-').into_iter().chain([letter]));
    let file = words.collect::<String>().to_lowercase();
    format!(
        "<plugin filename=\"gz-sim{file}-system\" name=\"gz::sim::systems::{system}\">{settings}</plugin>\n"
    )
}
