//! A run's file: one line of JSON for its [`Header`], and one for each [`Record`].

use std::{
    fs::File,
    io::{BufRead, BufReader, Read},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use nalgebra::{Isometry3, Point3};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::stored::{Agent, Effect, Order, Reply};
use crate::{
    agent::{self, Verdict},
    fault, files,
    trace::Event,
    world::Intrinsics,
};

pub const VERSION: u32 = 1;
pub const FILE: &str = "run.jsonl";
/// Neither writing nor reading goes past this many bytes.
pub const LARGEST_FILE: u64 = 256 << 20;

/// All that was settled before the run began.
#[derive(Serialize, Deserialize)]
pub struct Header {
    pub version: u32,
    /// Of the program that wrote it.
    pub release: String,
    pub clock: f64,
    pub order: Order,
    pub has_model: bool,
    /// As the settings name it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub model: Option<String>,
    /// The name of the run whose task this one carries on with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub continues: Option<String>,
    pub agent: Agent,
}

/// Something that the agent showed, or an answer that it got from outside.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Record {
    Event(Event),
    /// The picture of the next event, in two files beside this one.
    Frame {
        color: String,
        depth: String,
        #[serde(rename = "lens")]
        intrinsics: Intrinsics,
        pose: Isometry3<f64>,
    },
    /// Where each step of the next event, a plan, happens.
    Spots(Vec<Option<Point3<f64>>>),
    Model {
        /// A replay reads only its `role`.
        request: serde_json::Value,
        reply: fault::Result<Reply>,
    },
    /// The agent was given an object's picture.
    Crop,
    /// What the local detector made of one.
    Examined(Option<String>),
    AtLookPose(fault::Result<bool>),
    Robot {
        operation: serde_json::Value,
        /// When it began, in seconds since 1970.
        #[serde(default)]
        time: f64,
        effect: Box<Effect>,
    },
    Reply(fault::Result<String>),
    Approval(fault::Result<Verdict>),
    Correction(String),
    /// The last record of a run that ended.
    Outcome(serde_json::Value),
}

/// Whether the journal leaves an event out, because it only says how far some work has come, or what a
/// record of the robot's has too.
pub fn is_fleeting(event: &Event) -> bool {
    matches!(event, Event::Preparing { .. } | Event::Writing { .. } | Event::Holding { .. })
}

/// What a run was told to do, without reading the rest of it.
pub fn order(path: &Path) -> Option<agent::Order> {
    #[derive(Deserialize)]
    struct Ordered {
        order: Order,
    }
    Some(first_line::<Ordered>(path)?.order.into())
}

/// Likewise, the run that it carries on from.
pub fn continued(path: &Path) -> Option<String> {
    #[derive(Deserialize)]
    struct Continuing {
        continues: String,
    }
    Some(first_line::<Continuing>(path)?.continues)
}

fn first_line<T: DeserializeOwned>(path: &Path) -> Option<T> {
    let first = BufReader::new(File::open(path).ok()?.take(LARGEST_FILE)).lines().next()?.ok()?;
    serde_json::from_str(&first).ok()
}

/// The header, and each record with its line's number. A last line that was cut short is left out.
pub fn read(path: &Path) -> Result<(Header, Vec<(usize, Record)>)> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let file = File::open(path)?;
    ensure!(file.metadata()?.len() <= LARGEST_FILE, "it is larger than {} MB", LARGEST_FILE >> 20);
    let mut lines = BufReader::new(file.take(LARGEST_FILE)).split(b'\n').zip(1..).peekable();
    let first = lines.next().context("it is empty")?.0?;
    files::check_version(serde_json::from_slice::<Versioned>(&first).context("line 1")?.version)?;
    let header = serde_json::from_slice(&first).context("line 1")?;

    let mut records = Vec::new();
    while let Some((line, number)) = lines.next() {
        match serde_json::from_slice(&line?) {
            Err(error) if error.is_eof() && lines.peek().is_none() => break,
            record => records.push((number, record.with_context(|| format!("line {number}"))?)),
        }
    }
    Ok((header, records))
}
