//! The robot as an SDF model, with its controllers.
//!
//! SDF cannot give a joint a starting position, so the model is built in the rest pose and its
//! joints count from there.

use anyhow::{Context, Result, ensure};
use nalgebra::{Isometry3, Matrix3, Vector3};
use urdf_rs::JointType;

use super::parts::{self, MEETS_ALL};
use crate::{
    motion::KinematicChain,
    sim::{
        gazebo::{ARM_DAMPING, GRIP_FORCE, names},
        workcell::{self, Workcell},
    },
    world::{Item, Solid, robot::Mount},
};

/// In N m for each radian. With the damping, a joint closes an error in about 20 ms.
const ARM_STIFFNESS: f64 = 20_000.0;
/// Every link's mass and inertia, in kg and kg m². The arm is a stiff position source and not a model
/// of any real arm's dynamics, which lets one set of gains suit every URDF.
const LINK_MASS: f64 = 1.0;
const LINK_INERTIA: f64 = 0.1;
const FINGER_MASS: f64 = 0.2;
const PAD_MASS: f64 = 0.05;
/// In N/m and N s/m.
const FINGER_STIFFNESS: f64 = 2000.0;
const FINGER_DAMPING: f64 = 25.0;
/// Its depth, in metres. A ball that met its floor and both ridges at once would slide out.
const GROOVE: f64 = 0.0025;

pub fn model(workcell: &Workcell, items: &[Item]) -> Result<String> {
    let (robot, chain) = (&workcell.robot, &workcell.chain);
    ensure!(!chain.has_mimics(), "Gazebo cannot simulate an arm with a mimic joint between base and tool");
    let urdf = robot.model()?;
    let (rest, count) = (&robot.arm.rest, robot.arm.rest.len());
    let mut sdf = String::from(
        "<model name=\"arm\">\n<joint name=\"mount\" type=\"fixed\"><parent>world</parent><child>link_0</child></joint>\n",
    );

    // Links that are fixed to each other become one, in the frame of the joint that moves them.
    let frames = frames(chain, rest);
    for (index, frame) in frames.iter().enumerate() {
        let mut extra = String::new();
        if index == if robot.camera.mount == Mount::Wrist { count } else { 0 } {
            let optical = frame.inv_mul(&workcell.camera_pose(rest));
            for (camera, intrinsics) in
                [(names::CAMERA, workcell.intrinsics), (names::COARSE_CAMERA, workcell.intrinsics.coarse())]
            {
                let [.., topic] = names::topics(camera);
                let trigger = format!("<triggered>true</triggered><trigger_topic>{topic}</trigger_topic>");
                extra += &parts::camera("rgbd_camera", camera, &intrinsics, &optical, "", &trigger);
            }
        }
        for (number, part) in
            workcell.parts(rest).iter().filter(|part| part.joints_before == index).enumerate()
        {
            let solid = part.solid.moved(&frame.inverse());
            extra += &parts::visual(number, &solid, part.rgb);
            // The base stands on the table, and solving that contact at every step would be a waste.
            extra += &parts::collision(
                number,
                &solid,
                if index == 0 { parts::MEETS_NO_FURNITURE } else { MEETS_ALL },
            );
        }
        sdf += &link(&format!("link_{index}"), frame, LINK_MASS, LINK_INERTIA, &extra);
    }

    let mut gains = format!("<topic>{}</topic>\n", names::ARM);
    for (index, name) in chain.joint_names().iter().enumerate() {
        let joint = urdf.joints.iter().find(|joint| joint.name == *name).context("the URDF lacks a joint")?;
        let kind = if joint.joint_type == JointType::Prismatic { "prismatic" } else { "revolute" };
        let name = names::joint(index);
        sdf += &format!(
            r#"<joint name="{name}" type="{kind}"><parent>link_{index}</parent><child>link_{}</child>
<axis><xyz>{}</xyz><dynamics><damping>{ARM_DAMPING}</damping></dynamics></axis>
</joint>
"#,
            index + 1,
            parts::numbers(&joint.axis.xyz.0),
        );
        gains +=
            &format!("<joint_name>{name}</joint_name><position_p_gain>{ARM_STIFFNESS}</position_p_gain>\n");
    }
    sdf += &parts::plugin("JointTrajectoryController", &gains);
    sdf += &parts::plugin("JointStatePublisher", &format!("<topic>{}</topic>", names::JOINTS));
    let hand = format!("link_{count}");
    sdf += &if robot.tool.finger.is_some() { fingers(workcell, &hand) } else { suction(items, &hand) };
    Ok(sdf + "</model>\n")
}

/// The base frame, then each joint's.
fn frames(chain: &KinematicChain, joints: &[f64]) -> Vec<Isometry3<f64>> {
    let mut links: Vec<_> = chain.link_poses(joints).collect();
    links.dedup_by_key(|(link, _)| link.joints_before);
    links.into_iter().map(|(_, pose)| pose).collect()
}

/// Without gravity, as under a controller that makes up for it.
fn link(name: &str, frame: &Isometry3<f64>, mass: f64, inertia: f64, content: &str) -> String {
    let inertial = parts::inertial(mass, Vector3::zeros(), Matrix3::identity() * inertia);
    format!(
        "<link name=\"{name}\">{}<gravity>false</gravity>\n{inertial}{content}</link>\n",
        parts::pose(frame)
    )
}

/// Two fingers, wide open. Each joint counts how far its finger has moved inwards.
fn fingers(workcell: &Workcell, hand: &str) -> String {
    let (robot, mut sdf) = (&workcell.robot, String::new());
    let (tool, widest) = (workcell.chain.tool(&robot.arm.rest), robot.gripper.max_width());
    let mut gains = format!("<topic>{}</topic>\n", names::GRIPPER);
    for (Solid { pose, shape }, name) in robot.tool.finger_solids(widest).zip(names::FINGERS) {
        let solid = Solid { pose: Isometry3::identity(), shape };
        let mut content = parts::visual(0, &solid, workcell::TOOL_COLOR);
        let pad: String = pads(&solid)
            .iter()
            .zip(0..)
            .map(|(pad, index)| parts::collision(index, pad, MEETS_ALL))
            .collect();
        // On one finger the pad rocks, so both ridges bear a load. The solver would leave it all to either.
        if name == names::FINGERS[0] {
            sdf += &link("pad", &(tool * pose), PAD_MASS, 1e-4, &pad);
            sdf += &format!(
                r#"<joint name="rocker" type="revolute"><parent>{name}_link</parent><child>pad</child>
<axis><xyz>0 0 1</xyz><dynamics><damping>0.02</damping><spring_stiffness>0.3</spring_stiffness></dynamics></axis>
</joint>
"#
            );
        } else {
            content += &pad;
        }
        sdf += &link(&format!("{name}_link"), &(tool * pose), FINGER_MASS, 1e-4, &content);
        sdf += &format!(
            r#"<joint name="{name}" type="prismatic"><parent>{hand}</parent><child>{name}_link</child>
<axis><xyz>0 {} 0</xyz><limit><lower>-0.002</lower><upper>{}</upper></limit></axis>
</joint>
"#,
            -pose.translation.y.signum(),
            widest / 2.0,
        );
        gains += &format!(
            "<joint_name>{name}</joint_name><position_p_gain>{FINGER_STIFFNESS}</position_p_gain>\
             <position_cmd_min>-{most}</position_cmd_min><position_cmd_max>{most}</position_cmd_max>\
             <velocity_p_gain>{FINGER_DAMPING}</velocity_p_gain>\n",
            most = GRIP_FORCE / 2.0,
        );
    }
    sdf + &parts::plugin("JointTrajectoryController", &gains)
}

/// A finger as two ridges with a groove between. One face meets a round thing at one point, about which
/// it would swing, since Gazebo has no friction against turning.
fn pads(finger: &Solid) -> [Solid; 3] {
    let size = finger.bounds().extents();
    let ridge = |side: f64| {
        let width = size.x * 2.0 / 9.0;
        Solid::cuboid(
            Isometry3::translation(side * (size.x - width) / 2.0, 0.0, 0.0),
            Vector3::new(width, size.y, size.z),
        )
    };
    let groove = Vector3::new(size.x * 5.0 / 9.0, (size.y - 2.0 * GROOVE).max(size.y / 4.0), size.z);
    [ridge(-1.0), ridge(1.0), Solid::cuboid(Isometry3::identity(), groove)]
}

/// A joint from the cup to each object, which the driver makes only on contact.
fn suction(items: &[Item], hand: &str) -> String {
    let joint = |(index, item)| {
        let [attach, detach, state] = ["attach", "detach", "state"].map(|what| names::suction(index, what));
        let settings = format!(
            "<parent_link>{hand}</parent_link><child_model>{}</child_model><child_link>body</child_link>\n\
             <attach_topic>{attach}</attach_topic><detach_topic>{detach}</detach_topic><output_topic>{state}</output_topic>",
            names::model(index, item)
        );
        parts::plugin("DetachableJoint", &settings)
    };
    items.iter().enumerate().map(joint).collect()
}
