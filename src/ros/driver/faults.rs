//! Faults that a test can switch on, each with a `SetBool` service under `~/faults`.

use std::{
    collections::HashSet,
    sync::{Arc, Mutex},
};

use anyhow::Result;
use r2r::std_srvs::srv::SetBool;

use crate::ros::graph::{NodeHandle, lock};

/// What can go wrong.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Injected {
    /// The arm's controller rejects goals, as an inactive one does.
    RejectGoals,
    /// The arm halts and its goal aborts, as in a protective stop.
    AbortGoals,
    /// The fingers halt and their goal aborts.
    JamGripper,
    /// What the gripper holds is taken from it, and put back where it first stood.
    DropLoad,
    /// No joint states are published.
    SilenceJointStates,
    /// No images are published.
    SilenceCamera,
    /// No moving transforms are published.
    SilenceTf,
}

const SERVICES: [(&str, Injected); 7] = [
    ("reject_goals", Injected::RejectGoals),
    ("abort_goals", Injected::AbortGoals),
    ("jam_gripper", Injected::JamGripper),
    ("drop_load", Injected::DropLoad),
    ("silence_joint_states", Injected::SilenceJointStates),
    ("silence_camera", Injected::SilenceCamera),
    ("silence_tf", Injected::SilenceTf),
];

/// The faults that are on. Clones share them.
#[derive(Clone, Default)]
pub struct Faults(Arc<Mutex<HashSet<Injected>>>);

impl Faults {
    /// Offers the services.
    pub fn serve(handle: &NodeHandle) -> Result<Self> {
        let faults = Self::default();
        for (name, fault) in SERVICES {
            let Self(active) = faults.clone();
            handle.serve::<SetBool::Service>(&format!("~/faults/{name}"), move |request| {
                if request.data {
                    lock(&active).insert(fault)
                } else {
                    lock(&active).remove(&fault)
                };
                SetBool::Response { success: true, message: String::new() }
            })?;
        }
        Ok(faults)
    }

    /// Whether a fault is on.
    pub fn has(&self, fault: Injected) -> bool {
        lock(&self.0).contains(&fault)
    }
}
