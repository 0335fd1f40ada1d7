//! Joint positions by name, from `joint_states`.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use r2r::{rosgraph_msgs::msg::Clock, sensor_msgs::msg::JointState};

use super::{PATIENCE, SIMULATOR, fault, flicker::Flicker};
use crate::{
    fault::Result,
    ros::{
        convert,
        graph::{Digest, Feed, Latest, NodeHandle, poll},
    },
    stop::Stop,
};

/// A position older than this is stale.
const STALE: Duration = Duration::from_secs(1);

/// Joints are at rest when they have stayed within [`TREMOR`] for this long.
const REST: Duration = Duration::from_millis(50);

/// In radians or metres.
const TREMOR: f64 = 5e-4;

/// A topic with several publishers is heard for this long before it is believed.
const PROBATION: Duration = Duration::from_millis(500);

/// A listener to the topic.
pub struct Joints {
    feed: Feed<Table>,
    /// Heard only while ROS time lags.
    clock: Feed<Latest<Clock>>,
    handle: NodeHandle,
}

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

/// Messages list joints in any order, and an arm and its gripper may publish apart.
#[derive(Default)]
struct Table {
    readings: HashMap<String, Reading>,
    /// A simulator signs its messages.
    simulator: Option<String>,
    first_heard: Option<Instant>,
}

#[derive(Clone, Copy)]
struct Reading {
    position: f64,
    stamp: f64,
    arrived: Instant,
    /// When it last came again, unchanged.
    repeated: Instant,
    flicker: Flicker,
}

impl Digest for Table {
    type Message = JointState;
    const DEPTH: usize = 10;

    fn absorb(&mut self, message: JointState) {
        let stamp = convert::seconds(&message.header.stamp);
        if message.header.frame_id.starts_with(SIMULATOR) {
            self.simulator = Some(message.header.frame_id);
        }
        self.first_heard.get_or_insert_with(Instant::now);
        for (name, position) in message.name.into_iter().zip(message.position).filter(|it| it.1.is_finite()) {
            // A driver that has lost its arm may go on repeating its last message.
            let is_repeat = |last: &Reading| stamp != 0.0 && last.stamp == stamp && last.position == position;
            let repeated = Instant::now();
            let last = self.readings.get(&name);
            let arrived = last.filter(|last| is_repeat(last)).map_or(repeated, |last| last.arrived);
            let flicker =
                last.map(|last| last.flicker.after(last.position, position, repeated)).unwrap_or_default();
            self.readings.insert(name, Reading { position, stamp, arrived, repeated, flicker });
        }
    }
}

impl Joints {
    /// Subscribes when first read.
    pub fn new(handle: &NodeHandle) -> Self {
        Self {
            feed: Feed::new(handle, "joint_states"),
            clock: Feed::new(handle, "/clock"),
            handle: handle.clone(),
        }
    }

    /// The topic's full name.
    pub fn topic(&self) -> String {
        self.feed.name()
    }

    /// Every joint that has been heard of.
    pub fn all(&self) -> Result<HashMap<String, f64>> {
        self.feed.read(|table| table.readings.iter().map(|(name, it)| (name.clone(), it.position)).collect())
    }

    /// Whether the graph has a publisher.
    pub fn is_published(&self) -> bool {
        self.feed.is_published()
    }

    /// The simulator that was last heard, if one was.
    pub fn simulator(&self) -> Option<String> {
        self.feed.read(|table| table.simulator.clone()).ok()?
    }

    /// The positions as last heard; a fault if one is missing or stale. Never waits.
    pub fn now(&self, names: &[String]) -> Result<Vec<f64>> {
        Ok(self.readings(names)?.iter().map(|reading| reading.position).collect())
    }

    /// The positions, waiting for them if the subscription is new.
    pub fn wait(&self, names: &[String], stop: &Stop) -> Result<Vec<f64>> {
        poll(stop, PATIENCE, || Ok(self.now(names).ok()))?.map_or_else(|| self.now(names), Ok)
    }

    /// The time since a moment. While the joints and the clock are heard from, it passes no faster than ROS time,
    /// so a slow or paused simulator uses up nobody's patience.
    pub fn waited(&self, since: Timestamp) -> Duration {
        let (now, wall) = (self.handle.now().as_secs_f64(), since.wall.elapsed());
        let simulated = wall.min(Duration::from_secs_f64((now - since.ros).abs()));
        let is_heard =
            self.feed.read(|table| table.readings.values().any(|it| it.repeated.elapsed() <= STALE));
        let ticks = |Latest(last): &Latest<Clock>| last.as_ref().is_some_and(|(at, _)| at.elapsed() <= STALE);
        let lag = wall - simulated;
        let has_clock = lag < STALE || self.clock.read(ticks) == Ok(true) || lag < STALE + PATIENCE;
        if now > 0.0 && is_heard == Ok(true) && has_clock { simulated } else { wall }
    }

    /// Whether the joints come to rest at positions that `is_there` accepts.
    pub fn settle(
        &self,
        names: &[String],
        stop: &Stop,
        mut is_there: impl FnMut(&[f64]) -> bool,
    ) -> Result<bool> {
        let mut still_at = self.wait(names, stop)?;
        let (mut still_since, began) = (Instant::now(), Timestamp::now(&self.handle));
        let settled = poll(stop, Duration::MAX, || {
            let readings = self.readings(names)?;
            let positions: Vec<_> = readings.iter().map(|reading| reading.position).collect();
            if positions.iter().zip(&still_at).any(|(now, before)| (now - before).abs() > TREMOR) {
                (still_at, still_since) = (positions.clone(), Instant::now());
            }
            let rests = readings.iter().all(|reading| reading.arrived >= still_since + REST);
            let settled = rests && is_there(&positions);
            Ok((settled || self.waited(began) > PATIENCE).then_some(settled))
        });
        Ok(settled? == Some(true))
    }

    fn readings(&self, names: &[String]) -> Result<Vec<Reading>> {
        let (topic, now) = (|| self.topic(), self.handle.now().as_secs_f64());
        // A paused simulator repeats itself too, but then the clock stands still with it.
        let is_fresh = |it: &Reading| {
            let is_current = (now - it.stamp).abs() <= STALE.as_secs_f64();
            (if is_current { it.repeated } else { it.arrived }).elapsed() <= STALE
        };
        let (readings, is_new) = self.feed.read(|Table { readings: table, first_heard, .. }| {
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
            let is_new = first_heard.is_some_and(|at| at.elapsed() < PROBATION);
            Ok((names.iter().map(reading).collect::<Result<Vec<_>>>()?, is_new))
        })??;
        let flickering = readings.iter().position(|it| it.flicker.is_on(Instant::now()));
        let publishers = if is_new || flickering.is_some() { self.feed.publishers() } else { Vec::new() };
        match flickering {
            _ if publishers.len() < 2 => Ok(readings),
            None => Err(fault(format!("the topic {} has only just been heard", topic()))),
            Some(joint) => Err(fault(format!(
                "the topic {} has publishers that disagree on the joint '{}': {}; stop the one that is no driver",
                topic(),
                names[joint],
                publishers.join(", ")
            ))),
        }
    }
}
