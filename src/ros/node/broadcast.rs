//! The stream of events, as topics and the log.

use anyhow::Result;
use r2r::{
    LogSeverity, QosProfile,
    sensor_msgs::msg::Image,
    std_msgs::msg::{self, Header},
    vision_msgs::msg::Detection3DArray,
    visualization_msgs::msg::{Marker, MarkerArray},
};
use serde_json::{Value, json};

use super::{
    commands,
    objects::{detection, markers},
};
use crate::{
    agent::{Outcome, Status},
    desk::News,
    perception,
    ros::{
        convert,
        graph::{LATCHED, Link, Publisher, wire_text},
    },
    trace::Event,
    world::{Frame, Object},
};

/// The version of the JSON on `~/trace`.
const TRACE_VERSION: u32 = 1;

/// The publishers that let people watch.
pub struct Broadcast {
    link: Link,
    base_frame: String,
    trace: Publisher<msg::String>,
    speech: Publisher<msg::String>,
    objects: Publisher<Detection3DArray>,
    markers: Publisher<MarkerArray>,
    detections_image: Publisher<Image>,
}

impl Broadcast {
    /// Positions are given in `base_frame`.
    pub fn new(link: &Link, base_frame: &str) -> Result<Self> {
        Ok(Self {
            link: link.clone(),
            base_frame: base_frame.to_owned(),
            trace: link.publisher("~/trace", QosProfile::default().keep_last(1000))?,
            speech: link.publisher("~/speech", QosProfile::default().keep_last(100))?,
            objects: link.publisher("~/objects", LATCHED)?,
            markers: link.publisher("~/markers", LATCHED)?,
            detections_image: link.publisher("~/detections_image", LATCHED)?,
        })
    }

    /// Watches the desk.
    pub fn hear(&self, news: &News) {
        match news {
            News::Event(event) => self.observe(event),
            News::Ended(outcome) => {
                self.trace(json!({"event": "outcome", "outcome": outcome}));
                self.log(outcome);
            }
            News::TurnedAway(outcome) => self.log(outcome),
            News::Notice(text) => self.link.log(LogSeverity::Info, text),
            _ => {}
        }
    }

    fn observe(&self, event: &Event) {
        self.trace(json!(event));
        match event {
            Event::Seen { objects, frame } => self.show(objects, frame),
            Event::Said { text } | Event::Asked { text } => self.speak(text),
            Event::Started { step } => self.link.log(LogSeverity::Info, &step.action),
            Event::Warning { text } => self.link.log(LogSeverity::Warn, text),
            _ => {}
        }
    }

    fn log(&self, outcome: &Outcome) {
        let severity = if outcome.status == Status::Done { LogSeverity::Info } else { LogSeverity::Warn };
        let result = commands::result(outcome);
        self.link.log(severity, format!("{}: {}", result.status, result.message));
    }

    /// Publishes on `~/speech`.
    pub fn speak(&self, text: &str) {
        self.link.log(LogSeverity::Info, format!("says: {text}"));
        self.speech.publish(&msg::String { data: wire_text(text) });
    }

    fn trace(&self, mut event: Value) {
        if let Some(fields) = event.as_object_mut() {
            fields.insert("version".into(), TRACE_VERSION.into());
        }
        self.trace.publish(&msg::String { data: event.to_string() });
    }

    fn show(&self, objects: &[Object], frame: &Frame) {
        let header = Header { stamp: self.link.stamp(), frame_id: self.base_frame.clone() };
        let detections = objects.iter().map(|object| detection(&header, object)).collect();
        self.objects.publish(&Detection3DArray { header: header.clone(), detections });

        let clear = Marker { header: header.clone(), action: Marker::DELETEALL as i32, ..Default::default() };
        let markers = objects.iter().flat_map(|object| markers(&header, object));
        self.markers.publish(&MarkerArray { markers: [clear].into_iter().chain(markers).collect() });

        match perception::annotate(frame, objects) {
            Ok(picture) => {
                self.detections_image.publish(&convert::color_image(header, &frame.lens, &picture))
            }
            Err(fault) => self.link.log(LogSeverity::Warn, format!("cannot draw the detections: {fault}")),
        }
    }
}
