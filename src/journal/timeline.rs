//! A run as it was seen, for showing without running it again.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use nalgebra::Isometry3;

use super::format::{self, Record};
use crate::{agent::Order, trace::Event, world::Intrinsics};

/// A longer run's later pictures are left out.
const MOST_PICTURE_BYTES: u64 = 32 << 20;

/// What a run was told, and what it showed.
pub struct Timeline {
    /// What it was told.
    pub order: Order,
    /// When it began, in seconds since 1970.
    pub clock: f64,
    /// In order.
    pub entries: Vec<TimelineEntry>,
}

/// One part of a [`Timeline`].
pub enum TimelineEntry {
    /// What the camera saw.
    Picture {
        /// A PNG file.
        png: Vec<u8>,
        /// Its size and focus.
        intrinsics: Intrinsics,
        /// Where it was taken from.
        pose: Isometry3<f64>,
    },
    /// What the agent showed.
    Event(Event),
    /// The result. A run that was killed has none.
    Outcome(serde_json::Value),
}

impl Timeline {
    /// Reads a run's file, and the pictures beside it.
    pub fn read(file: &Path) -> Result<Self> {
        let (header, records) =
            format::read(file).with_context(|| format!("cannot read the journal {}", file.display()))?;
        let (mut room, mut spots) = (MOST_PICTURE_BYTES, Vec::new());
        let moment = |(_, record)| match record {
            Record::Frame { color, intrinsics, pose, .. } => {
                // A journal from elsewhere must not get another of the reader's files into a page.
                let path = file.with_file_name(Path::new(&color).file_name()?);
                room =
                    room.checked_sub(fs::symlink_metadata(&path).ok().filter(fs::Metadata::is_file)?.len())?;
                Some(TimelineEntry::Picture { png: fs::read(path).ok()?, intrinsics, pose })
            }
            Record::Spots(next) => {
                spots = next;
                None
            }
            Record::Event(Event::Plan { mut steps }) => {
                steps.iter_mut().zip(spots.drain(..)).for_each(|(step, spot)| step.spot = spot);
                Some(TimelineEntry::Event(Event::Plan { steps }))
            }
            Record::Event(event) => Some(TimelineEntry::Event(event)),
            Record::Outcome(outcome) => Some(TimelineEntry::Outcome(outcome)),
            _ => None,
        };
        Ok(Self {
            order: header.order.into(),
            clock: header.clock,
            entries: records.into_iter().filter_map(moment).collect(),
        })
    }
}
