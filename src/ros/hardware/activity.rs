//! Which controllers are active. An inactive one still offers its action.
//!
//! The controller manager says so in its diagnostics, whose message is the same in every distribution, as that of
//! `list_controllers` is not.

use std::{collections::HashMap, time::Duration};

use r2r::diagnostic_msgs::msg::DiagnosticArray;

use crate::{
    fault::Result,
    ros::graph::{Digest, Feed, NodeHandle, poll},
    stop::Stop,
};

/// They come once a second.
const PATIENCE: Duration = Duration::from_millis(2500);

/// Each controller's lifecycle state, by its name.
#[derive(Clone, Default)]
pub struct Activity(HashMap<String, String>);

impl Digest for Activity {
    type Message = DiagnosticArray;
    const DEPTH: usize = 20;

    fn absorb(&mut self, message: DiagnosticArray) {
        let reports = message.status.into_iter().filter(|it| it.name.ends_with("Controllers Activity"));
        let states = reports.flat_map(|it| it.values);
        self.0.extend(states.map(|it| (it.key.trim_end_matches(".state").to_owned(), it.value)));
    }
}

impl Activity {
    /// Empty if no controller manager is heard.
    pub fn hear(handle: &NodeHandle, stop: &Stop) -> Result<Self> {
        let feed = Feed::<Self>::new(handle, "/diagnostics");
        let patience = if feed.is_published() { PATIENCE } else { Duration::ZERO };
        Ok(poll(stop, patience, || feed.read(|it| (!it.0.is_empty()).then(|| it.clone())))?
            .unwrap_or_default())
    }

    /// The name and the state of an action's controller, if it is known not to be active.
    pub fn idle<'a>(&'a self, action: &'a str) -> Option<(&'a str, &'a str)> {
        let name = action.rsplit('/').nth(1)?;
        self.0.get(name).filter(|state| *state != "active").map(|state| (name, state.as_str()))
    }
}
