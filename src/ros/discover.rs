//! Reads a running robot for `coc init`. Sends it nothing.

use std::{
    collections::BTreeMap,
    ops::ControlFlow,
    sync::{Arc, Mutex},
    time::Duration,
};

use anyhow::{Context, Result};
use r2r::std_msgs;

use super::{
    graph::{LATCHED, NodeHandle, lock, poll},
    hardware::{Activity, DESCRIPTION_TOPIC, Joints, Views},
};
use crate::{
    init::{self, Sources},
    stop::Stop,
    world::{Frame, Robot, robot::CameraSpec, urdf},
};

/// How long the graph is given to show a URDF, and then all the rest.
const PATIENCE: [Duration; 2] = [Duration::from_secs(10), Duration::from_secs(2)];

/// Adds what the graph shows to what is known.
pub fn discover(sources: Sources) -> Result<Sources> {
    let handle = NodeHandle::open("coc_init")?;
    let found = read(&handle, sources);
    handle.close();
    found
}

fn read(handle: &NodeHandle, mut sources: Sources) -> Result<Sources> {
    let (stop, heard) = (Stop::default(), Arc::new(Mutex::new(Vec::new())));
    if handle.overrides().get("use_sim_time") == Some(&r2r::ParameterValue::Bool(true)) {
        handle.use_sim_time()?;
    }
    let descriptions = heard.clone();
    handle.subscribe(DESCRIPTION_TOPIC, LATCHED.keep_last(10), move |std_msgs::msg::String { data }| {
        lock(&descriptions).push(data);
        ControlFlow::Continue(())
    })?;
    poll(&stop, PATIENCE[0], || Ok((sources.urdf.is_some() || !lock(&heard).is_empty()).then_some(())))?;
    std::thread::sleep(PATIENCE[1]);
    if sources.urdf.is_none() {
        // A camera may have put its own there too.
        let joints = |text: &String| {
            urdf::read(text).map_or(0, |it| it.joints.iter().filter(|it| urdf::is_driven(it)).count())
        };
        let topic = handle.resolve(DESCRIPTION_TOPIC);
        sources.description = (lock(&heard).drain(..).max_by_key(joints)).with_context(|| {
            format!("no URDF arrives on the topic {topic}; start the robot, or give --urdf")
        })?;
    }

    let namespace =
        handle.name().rsplit_once('/').map(|(namespace, _)| format!("{namespace}/")).unwrap_or_default();
    let own = |(name, kind): (String, String)| Some((name.strip_prefix(&namespace)?.to_owned(), kind));
    let topics: BTreeMap<_, _> = handle.topics()?.into_iter().filter_map(own).collect();
    let action = |(topic, kind): (&String, &String)| {
        let kind = kind.strip_prefix("control_msgs/action/")?.strip_suffix("_FeedbackMessage")?;
        Some((topic.strip_suffix("/_action/feedback")?.to_owned(), kind.to_owned()))
    };
    sources.actions.extend(topics.iter().filter_map(action));
    let (activity, all) = (Activity::hear(handle, &stop)?, sources.actions.clone());
    let has_active =
        |kind: &String| all.iter().any(|(name, other)| other == kind && activity.idle(name).is_none());
    sources.actions.retain(|name, kind| activity.idle(name).is_none() || !has_active(kind));

    sources.camera_topics = init::camera_topics(&topics);
    if let Err(error) = look(handle, &mut sources, &stop) {
        handle.log(r2r::LogSeverity::Warn, format!("the camera's place is not known: {error:#}"));
    }
    Ok(sources)
}

/// Takes a picture, and finds the link that TF hangs the camera on.
fn look(handle: &NodeHandle, sources: &mut Sources, stop: &Stop) -> Result<()> {
    let [color, depth, info] =
        sources.camera_topics.clone().context("no topics of colour and depth were found")?;
    let views = Views::new(handle, "", &CameraSpec { color, depth, info, ..Robot::simulated()?.camera })?;
    let (joints, model) = (Joints::new(handle), urdf::read(&sources.description)?);
    let (frame, optical) = views.unplaced(&joints, stop)?;
    let is_link = |frame: &String| model.links.iter().any(|link| link.name == *frame);
    let link =
        poll(stop, PATIENCE[1], || Ok(views.transforms.ancestry(&optical)?.into_iter().find(is_link)))?;
    let link = link.with_context(|| format!("TF does not connect '{optical}' to the robot"))?;
    let pose = views.transforms.recent(&link, &optical, handle)?;
    let positions = poll(stop, PATIENCE[1], || Ok(Some(joints.all()?).filter(|it| !it.is_empty())))?;
    sources.joints = positions.context("no joint states arrive")?;
    sources.view = Some((link, Frame { pose, ..frame }));
    Ok(())
}
