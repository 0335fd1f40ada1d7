//! What an arm's other files say: MoveIt's limits and SRDF, and the controller manager's parameters.

use std::{collections::BTreeMap, path::Path};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::Value;

use super::anatomy::Positions;
use crate::files::{self, xml::Element};

/// One joint's entry in `joint_limits.yaml`.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct Limits {
    has_position_limits: Option<bool>,
    min_position: Option<f64>,
    max_position: Option<f64>,
    has_velocity_limits: Option<bool>,
    max_velocity: Option<f64>,
    has_acceleration_limits: Option<bool>,
    max_acceleration: Option<f64>,
}

impl Limits {
    pub fn range(&self) -> Option<[f64; 2]> {
        Some([self.min_position?, self.max_position?]).filter(|_| self.has_position_limits != Some(false))
    }

    pub fn speed(&self) -> Option<f64> {
        self.max_velocity.filter(|it| *it > 0.0 && self.has_velocity_limits != Some(false))
    }

    pub fn acceleration(&self) -> Option<f64> {
        self.max_acceleration.filter(|it| *it > 0.0 && self.has_acceleration_limits != Some(false))
    }
}

/// MoveIt's form, or Kinova's lists.
#[derive(Default, Deserialize)]
#[serde(default)]
struct LimitsFile {
    joint_limits: BTreeMap<String, Limits>,
    joint_names: Vec<String>,
    maximum_velocities: Vec<f64>,
    maximum_accelerations: Vec<f64>,
}

/// By joint name.
pub fn read_limits(path: &Path) -> Result<BTreeMap<String, Limits>> {
    let file: LimitsFile = files::read_yaml(path, "joint limits")?;
    let listed = file.joint_names.iter().enumerate().map(|(index, name)| {
        let max_velocity = file.maximum_velocities.get(index).copied();
        let max_acceleration = file.maximum_accelerations.get(index).copied();
        (name.replace("$(arg prefix)", ""), Limits { max_velocity, max_acceleration, ..Limits::default() })
    });
    let limits: BTreeMap<_, _> = listed.chain(file.joint_limits.clone()).collect();
    ensure!(!limits.is_empty(), "{} has no `joint_limits`", path.display());
    Ok(limits)
}

/// The first chain of an SRDF, and the posture that it calls ready.
#[derive(Default)]
pub struct Semantics {
    pub base: Option<String>,
    pub tool: Option<String>,
    pub ready: Positions,
}

pub fn read_srdf(path: &Path) -> Result<Semantics> {
    let srdf =
        Element::parse(&files::read_text(path)?).with_context(|| format!("{} is no SRDF", path.display()))?;
    ensure!(
        srdf.first("group").is_some(),
        "{} has no <group>; expand it with xacro, if it is one",
        path.display()
    );
    let chain = srdf.all("group").find_map(|group| group.first("chain"));
    let link = |key| Some(chain?.attribute(key)?.to_owned());
    let joints = srdf.named("group_state", "ready").into_iter().flat_map(|state| state.all("joint"));
    let ready =
        joints.filter_map(|it| Some((it.attribute("name")?.to_owned(), it.numbers::<1>("value")?[0])));
    Ok(Semantics { base: link("base_link"), tool: link("tip_link"), ready: ready.collect() })
}

/// The actions that the controllers of a `ros2_control` parameter file will offer, each with its type.
pub fn read_controllers(path: &Path) -> Result<BTreeMap<String, String>> {
    let file: BTreeMap<String, Value> = files::read_yaml(path, "controllers")?;
    let nodes = file.values().flat_map(|node| [node, &node["controller_manager"]]);
    let entries = nodes.filter_map(|node| node["ros__parameters"].as_object()).flatten();
    let action = |(name, entry): (&String, &Value)| {
        let (action, kind) = match entry["type"].as_str()? {
            plugin if plugin.contains("JointTrajectoryController") => {
                ("follow_joint_trajectory", "FollowJointTrajectory")
            }
            plugin if plugin.starts_with("parallel_gripper") => ("gripper_cmd", "ParallelGripperCommand"),
            plugin if plugin.contains("GripperActionController") => ("gripper_cmd", "GripperCommand"),
            _ => return None,
        };
        Some((format!("{name}/{action}"), kind.to_owned()))
    };
    let actions: BTreeMap<_, _> = entries.filter_map(action).collect();
    ensure!(!actions.is_empty(), "{} names no controller of an arm or a gripper", path.display());
    Ok(actions)
}
