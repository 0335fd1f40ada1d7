//! Shows the arm of the node's own simulator to RViz.

use std::time::Instant;

use anyhow::Result;

use crate::{
    ros::{graph::NodeHandle, skeleton::Skeleton},
    sim::{Simulator, State},
};

/// Publishes its joints and links.
pub struct Mirror {
    simulator: Simulator,
    skeleton: Skeleton,
    published: Option<(Instant, State)>,
}

impl Mirror {
    pub fn new(handle: &NodeHandle, simulator: &Simulator) -> Result<Self> {
        Ok(Self {
            simulator: simulator.clone(),
            skeleton: Skeleton::new(handle, simulator.robot())?,
            published: None,
        })
    }

    /// Once a second is enough while nothing moves.
    pub fn publish(&mut self, handle: &NodeHandle) {
        let state = self.simulator.state();
        if self.published.as_ref().is_none_or(|(at, last)| *last != state || at.elapsed().as_secs() >= 1) {
            self.skeleton.publish_joints(handle.stamp(), &state);
            self.skeleton.publish_links(handle.stamp(), &state);
            self.published = Some((Instant::now(), state));
        }
    }
}
