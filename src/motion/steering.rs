//! What an integrator may change while the robot runs.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex},
};

use anyhow::{Result, ensure};

use crate::{sync::lock, world::Region};

/// Each move is checked against every box.
const MOST_BOXES: usize = 100;

/// Clones share it. A change holds from the arm's next move.
#[derive(Clone, Default)]
pub struct Steering(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    speed: Option<f64>,
    keep_out: BTreeMap<String, Region>,
}

impl Steering {
    /// The share of the joints' speed limits to use, if it has been set.
    pub fn speed(&self) -> Option<f64> {
        lock(&self.0).speed
    }

    pub fn set_speed(&self, speed: f64) -> Result<()> {
        check_speed(speed)?;
        lock(&self.0).speed = Some(speed);
        Ok(())
    }

    pub fn keep_out(&self) -> BTreeMap<String, Region> {
        lock(&self.0).keep_out.clone()
    }

    /// It replaces one that was added under the same name.
    pub fn add_keep_out(&self, name: &str, region: Region) -> Result<()> {
        ensure!(!name.trim().is_empty(), "a keep-out box needs a name");
        let is_sound = |(low, high): (&f64, &f64)| low < high && low.abs().max(high.abs()) <= 10.0;
        ensure!(
            region.min.iter().zip(region.max.iter()).all(is_sound),
            "`min` must be below `max` on each axis, and both must be within 10 metres"
        );
        let boxes = &mut lock(&self.0).keep_out;
        ensure!(boxes.len() < MOST_BOXES || boxes.contains_key(name), "there are {MOST_BOXES} boxes already");
        boxes.insert(name.into(), region);
        Ok(())
    }

    pub fn remove_keep_out(&self, name: &str) -> Result<()> {
        let was_there = lock(&self.0).keep_out.remove(name).is_some();
        ensure!(was_there, "no box named \"{name}\" has been added; those of the robot file always hold");
        Ok(())
    }
}

pub fn check_speed(speed: f64) -> Result<()> {
    ensure!(
        (0.01..=1.0).contains(&speed),
        "`speed` is a share of the arm's top speed, from 0.01 to 1, not {speed}"
    );
    Ok(())
}
