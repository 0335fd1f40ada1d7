//! Joint positions by name, from `joint_states`.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use r2r::sensor_msgs::msg::JointState;

use super::{PATIENCE, SIMULATOR, fault};
use crate::{
    fault::Result,
    ros::{
        convert,
        graph::{Digest, Feed, NodeHandle, poll},
    },
    stop::Stop,
};

/// A position older than this is stale.
const STALE: Duration = Duration::from_secs(1);

/// Joints are at rest when they have stayed within [`TREMOR`] for this long.
const REST: Duration = Duration::from_millis(50);

/// In radians or metres.
const TREMOR: f64 = 5e-4;

/// A listener to the topic.
pub struct Joints(Feed<Table>, NodeHandle);

/// An instant on both the wall clock and the ROS clock.
#[derive(Clone, Copy)]
pub struct Timestamp {
    /// By the wall clock.
    pub wall: Instant,
    /// In seconds of ROS time.
    pub ros: f64,
}

impl Timestamp {
    /// This instant.
    pub fn now(handle: &NodeHandle) -> Self {
        Self { wall: Instant::now(), ros: handle.now().as_secs_f64() }
    }
}

/// Messages list joints in any order, and an arm and its gripper may publish apart. A simulator signs its own.
#[derive(Default)]
struct Table(HashMap<String, Reading>, Option<String>);

#[derive(Clone, Copy)]
struct Reading {
    position: f64,
    stamp: f64,
    arrived: Instant,
    /// When it last came again, unchanged.
    repeated: Instant,
}

impl Digest for Table {
    type Message = JointState;
    const DEPTH: usize = 10;

    fn absorb(&mut self, message: JointState) {
        let stamp = convert::seconds(&message.header.stamp);
        if message.header.frame_id.starts_with(SIMULATOR) {
            self.1 = Some(message.header.frame_id);
        }
        for (name, position) in message.name.into_iter().zip(message.position).filter(|it| it.1.is_finite()) {
            // A driver that has lost its arm may go on repeating its last message.
            let is_repeat = |last: &Reading| stamp != 0.0 && last.stamp == stamp && last.position == position;
            let repeated = Instant::now();
            let arrived =
                self.0.get(&name).filter(|last| is_repeat(last)).map_or(repeated, |last| last.arrived);
            self.0.insert(name, Reading { position, stamp, arrived, repeated });
        }
    }
}

impl Joints {
    /// Subscribes when first read.
    pub fn new(handle: &NodeHandle) -> Self {
        Self(Feed::new(handle, "joint_states"), handle.clone())
    }

    /// Whether the graph has a publisher.
    pub fn is_published(&self) -> bool {
        self.0.is_published()
    }

    /// The simulator that was last heard, if one was.
    pub fn simulator(&self) -> Option<String> {
        self.0.read(|Table(_, simulator)| simulator.clone()).ok()?
    }

    /// The positions as last heard; a fault if one is missing or stale. Never waits.
    pub fn now(&self, names: &[String]) -> Result<Vec<f64>> {
        Ok(self.readings(names)?.iter().map(|reading| reading.position).collect())
    }

    /// The positions, waiting for them if the subscription is new.
    pub fn wait(&self, names: &[String], stop: &Stop) -> Result<Vec<f64>> {
        poll(stop, PATIENCE, || Ok(self.now(names).ok()))?.map_or_else(|| self.now(names), Ok)
    }

    /// The time since a moment. While the joints are heard from, it passes no faster than ROS time,
    /// so a slow or paused simulator uses up nobody's patience.
    pub fn waited(&self, since: Timestamp) -> Duration {
        let (now, wall) = (self.1.now().as_secs_f64(), since.wall.elapsed());
        let is_heard = self.0.read(|Table(table, _)| table.values().any(|it| it.repeated.elapsed() <= STALE));
        if now > 0.0 && is_heard == Ok(true) {
            wall.min(Duration::from_secs_f64((now - since.ros).abs()))
        } else {
            wall
        }
    }

    /// Waits until the joints rest at positions that `is_there` accepts; none if they never do.
    pub fn settle(
        &self,
        names: &[String],
        stop: &Stop,
        is_there: impl Fn(&[f64]) -> bool,
    ) -> Result<Option<Vec<f64>>> {
        let mut still_at = self.wait(names, stop)?;
        let (mut still_since, began) = (Instant::now(), Timestamp::now(&self.1));
        let settled = poll(stop, Duration::MAX, || {
            let readings = self.readings(names)?;
            let positions: Vec<_> = readings.iter().map(|reading| reading.position).collect();
            if positions.iter().zip(&still_at).any(|(now, before)| (now - before).abs() > TREMOR) {
                (still_at, still_since) = (positions.clone(), Instant::now());
            }
            let rests = readings.iter().all(|reading| reading.arrived >= still_since + REST);
            let settled = (rests && is_there(&positions)).then_some(positions);
            Ok((settled.is_some() || self.waited(began) > PATIENCE).then_some(settled))
        });
        settled.map(Option::flatten)
    }

    fn readings(&self, names: &[String]) -> Result<Vec<Reading>> {
        let (topic, now) = (|| self.0.name(), self.1.now().as_secs_f64());
        // A paused simulator repeats itself too, but then the clock stands still with it.
        let is_fresh = |it: &Reading| {
            let is_current = (now - it.stamp).abs() <= STALE.as_secs_f64();
            (if is_current { it.repeated } else { it.arrived }).elapsed() <= STALE
        };
        self.0.read(|Table(table, _)| {
            if table.is_empty() {
                return Err(fault(format!("no joint positions arrive on the topic {}", topic())));
            }
            let reading = |name: &String| match table.get(name) {
                Some(reading) if is_fresh(reading) => Ok(*reading),
                Some(_) => {
                    Err(fault(format!("the topic {} is stale: nothing new of the joint '{name}'", topic())))
                }
                None => {
                    let mut known: Vec<_> = table.keys().map(String::as_str).collect();
                    known.sort_unstable();
                    Err(fault(format!(
                        "the topic {} lacks the joint '{name}'; it has {}",
                        topic(),
                        known.join(", ")
                    )))
                }
            };
            names.iter().map(reading).collect()
        })?
    }
}
