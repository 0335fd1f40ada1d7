//! A run as the list of JSON entries that the page shows, whether it is live or past.

use base64::{Engine, prelude::BASE64_STANDARD};
use nalgebra::{Isometry3, Matrix3};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    agent::{Order, Outcome},
    journal::{Timeline, TimelineEntry},
    trace::Event,
    world::Intrinsics,
};

pub fn began(order: &Order) -> Value {
    json!({"event": "began", "task": order.task})
}

/// The event as on `~/trace`, and what else the page needs.
pub fn event(event: &Event) -> Value {
    let mut entry = json!(event);
    match event {
        Event::Plan { steps } => {
            let steps = steps.iter().map(|step| {
                let mut shown = json!(step);
                (shown["text"], shown["spot"]) = (json!(step.kind.to_string()), json!(step.spot));
                shown
            });
            entry["steps"] = steps.collect();
        }
        Event::Answered { subject, .. } => entry["subject"] = json!(subject),
        _ => {}
    }
    entry
}

pub fn outcome(outcome: Value) -> Value {
    let summary = Outcome::deserialize(&outcome).ok().map(|it| it.summary());
    json!({"event": "outcome", "outcome": outcome, "summary": summary})
}

/// `projection` has the rows of the matrix that takes a point in the base frame to its pixel.
pub fn picture(png: &[u8], intrinsics: &Intrinsics, pose: &Isometry3<f64>) -> Value {
    let Intrinsics { width, height, focal: [fx, fy], center: [cx, cy] } = *intrinsics;
    let matrix = Matrix3::new(fx, 0.0, cx, 0.0, fy, cy, 0.0, 0.0, 1.0)
        * pose.inverse().to_homogeneous().fixed_rows::<3>(0);
    let projection: Vec<Vec<f64>> = matrix.row_iter().map(|row| row.iter().copied().collect()).collect();
    let source = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png));
    json!({"event": "picture", "source": source, "width": width, "height": height, "projection": projection})
}

pub fn timeline(timeline: Timeline) -> Vec<Value> {
    let entry = |moment| match moment {
        TimelineEntry::Picture { png, intrinsics, pose } => picture(&png, &intrinsics, &pose),
        TimelineEntry::Event(shown) => event(&shown),
        TimelineEntry::Outcome(result) => outcome(result),
    };
    let mut first = began(&timeline.order);
    first["clock"] = timeline.clock.into();
    let has_ended = matches!(timeline.entries.last(), Some(TimelineEntry::Outcome(_)));
    let entries = [first].into_iter().chain(timeline.entries.into_iter().map(entry));
    entries.chain((!has_ended).then(|| json!({"event": "killed"}))).collect()
}
