//! The work cell and its objects as an SDF world that needs only Gazebo's own systems.

mod arm;
mod mesh;
mod parts;

use anyhow::Result;

use super::{STEP, names};
use crate::{
    sim::{
        record::FRAME_RATE,
        workcell::{self, Workcell},
    },
    world::{Item, Shape},
};

/// How fast simulated time passes while nothing is being done, unless it keeps to real time.
const CRAWL: f64 = 0.1;
/// More than any machine manages.
const FLAT_OUT: f64 = 1000.0;
/// The rate at which a ball's spin dies away, in 1/s. Gazebo has no rolling resistance, and the drag
/// of its hydrodynamics stands in for it.
const ROLLING_DRAG: f64 = 20.0;

pub fn world(workcell: &Workcell, items: &[Item]) -> Result<String> {
    let background = parts::numbers(&workcell::SKY.map(parts::linear));
    let mut sdf = format!(
        r#"<?xml version="1.0"?>
<sdf version="1.10">
<world name="{}">
<physics name="steps" type="dart"><max_step_size>{STEP}</max_step_size><real_time_factor>1</real_time_factor></physics>
<scene><ambient>0.3 0.3 0.3 1</ambient><background>{background} 1</background><shadows>false</shadows><grid>false</grid></scene>
<light name="lamp" type="directional"><direction>-0.35 -0.2 -1</direction><diffuse>1 1 1 1</diffuse><specular>0 0 0 1</specular><cast_shadows>false</cast_shadows></light>
"#,
        names::WORLD
    );
    for system in ["Physics", "UserCommands", "SceneBroadcaster"] {
        sdf += &parts::plugin(system, "");
    }
    sdf += &parts::plugin("Sensors", "<render_engine>ogre2</render_engine>");
    sdf += &(pace(true, FLAT_OUT) + &pace(false, CRAWL) + &room(workcell) + &arm::model(workcell, items)?);
    for (index, item) in items.iter().enumerate() {
        sdf += &object(index, item)?;
    }
    Ok(sdf + "</world>\n</sdf>\n")
}

fn pace(hurry: bool, factor: f64) -> String {
    let settings = format!(
        r#"<input type="gz.msgs.Boolean" topic="{}"><match field="data">{hurry}</match></input>
<service name="/world/{}/set_physics" reqType="gz.msgs.Physics" repType="gz.msgs.Boolean" timeout="1000" reqMsg="max_step_size: {STEP}, real_time_factor: {factor}"/>"#,
        names::HURRY,
        names::WORLD
    );
    parts::plugin("TriggeredPublisher", &settings)
}

fn room(workcell: &Workcell) -> String {
    let mut content = String::new();
    for (index, (solid, rgb)) in workcell.furniture.iter().enumerate() {
        content += &(parts::visual(index, solid, *rgb) + &parts::collision(index, solid, parts::FURNITURE));
    }
    // It renders only while somebody subscribes.
    let (intrinsics, pose) = workcell.spectator();
    content += &parts::camera(
        "camera",
        names::FILM,
        &intrinsics,
        &pose,
        &format!("<update_rate>{FRAME_RATE}</update_rate>"),
        "",
    );
    format!("<model name=\"room\"><static>true</static><link name=\"furniture\">\n{content}</link></model>\n")
}

fn object(index: usize, item: &Item) -> Result<String> {
    let solids = item.body.solids(0.0);
    let properties = parts::mass_of(&solids, workcell::density(item, &solids));
    let inertia = properties.reconstruct_inertia_matrix();
    let mut content = parts::inertial(properties.mass(), properties.local_com.coords, inertia);
    for (number, solid) in solids.iter().enumerate() {
        // A container stands on its floor alone: contacts under each wall would slow every step.
        let is_wall = item.body.shape.is_container() && solid.pose.translation.z == 0.0;
        content += &parts::collision(
            number,
            solid,
            if is_wall { parts::MEETS_NO_FURNITURE } else { parts::MEETS_ALL },
        );
    }
    content += &match &item.appearance.mesh {
        Some(path) => mesh::visual(path, item.body.size)?,
        None => solids
            .iter()
            .enumerate()
            .map(|(number, solid)| parts::visual(number, solid, item.appearance.rgb))
            .collect(),
    };
    let mut drag = String::new();
    if item.body.shape == Shape::Sphere {
        let options =
            ["kP", "mQ", "nR"].map(|term| format!("<{term}>{:.6e}</{term}>", -ROLLING_DRAG * inertia.m11));
        let settings = "<link_name>body</link_name><disable_added_mass>true</disable_added_mass><disable_coriolis>true</disable_coriolis>";
        drag = parts::plugin("Hydrodynamics", &(settings.to_owned() + &options.concat()));
    }
    Ok(format!(
        "<model name=\"{}\">{}<link name=\"body\">\n{content}</link>\n{drag}</model>\n",
        names::model(index, item),
        parts::pose(&item.body.pose())
    ))
}
