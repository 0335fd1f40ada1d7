//! The stream of events, as topics and the log.

use anyhow::Result;
use r2r::{
    LogSeverity, QosProfile,
    coc_arm_msgs::action::RunCommand,
    sensor_msgs::msg::Image,
    std_msgs::msg::{self, Header},
    vision_msgs::msg::Detection3DArray,
    visualization_msgs::msg::{Marker, MarkerArray},
};
use serde_json::{Value, json};

use super::objects::{detection, markers};
use crate::{
    agent::{Outcome, Status},
    dispatch::Notification,
    perception,
    ros::{
        convert,
        graph::{LATCHED, NodeHandle, Publisher, wire_text},
    },
    trace::Event,
    world::{Frame, Object},
};

/// The version of the JSON on `~/trace`.
const TRACE_VERSION: u32 = 1;

/// The publishers that let people watch.
pub struct Broadcast {
    handle: NodeHandle,
    base_frame: String,
    trace: Publisher<msg::String>,
    speech: Publisher<msg::String>,
    objects: Publisher<Detection3DArray>,
    markers: Publisher<MarkerArray>,
    detections_image: Publisher<Image>,
}

impl Broadcast {
    /// Positions are given in `base_frame`.
    pub fn new(handle: &NodeHandle, base_frame: &str) -> Result<Self> {
        Ok(Self {
            handle: handle.clone(),
            base_frame: base_frame.to_owned(),
            trace: handle.publisher("~/trace", QosProfile::default().keep_last(1000))?,
            speech: handle.publisher("~/speech", QosProfile::default().keep_last(100))?,
            objects: handle.publisher("~/objects", LATCHED)?,
            markers: handle.publisher("~/markers", LATCHED)?,
            detections_image: handle.publisher("~/detections_image", LATCHED)?,
        })
    }

    /// Watches the dispatcher.
    pub fn hear(&self, notification: &Notification) {
        match notification {
            Notification::Event(event) => self.observe(event),
            Notification::Ended(outcome) => {
                self.trace(json!({"event": "outcome", "outcome": outcome}));
                self.log(outcome);
            }
            Notification::TurnedAway(outcome) => self.log(outcome),
            Notification::Notice(text) => self.handle.log(LogSeverity::Info, text),
            _ => {}
        }
    }

    fn observe(&self, event: &Event) {
        self.trace(json!(event));
        match event {
            Event::Seen { objects, frame } => self.show(objects, frame),
            Event::Said { text } | Event::Asked { text } => self.speak(text),
            Event::Started { step } => self.handle.log(LogSeverity::Info, &step.kind),
            Event::Warning { text } => self.handle.log(LogSeverity::Warn, text),
            _ => {}
        }
    }

    fn log(&self, outcome: &Outcome) {
        let severity = if outcome.status == Status::Done { LogSeverity::Info } else { LogSeverity::Warn };
        let result = result(outcome);
        self.handle.log(severity, format!("{}: {}", result.status, result.message));
    }

    /// Publishes on `~/speech`.
    pub fn speak(&self, text: &str) {
        self.handle.log(LogSeverity::Info, format!("says: {text}"));
        self.speech.publish(&msg::String { data: wire_text(text) });
    }

    fn trace(&self, mut event: Value) {
        if let Some(fields) = event.as_object_mut() {
            fields.insert("version".into(), TRACE_VERSION.into());
        }
        self.trace.publish(&msg::String { data: event.to_string() });
    }

    fn show(&self, objects: &[Object], frame: &Frame) {
        let header = Header { stamp: self.handle.stamp(), frame_id: self.base_frame.clone() };
        let detections = objects.iter().map(|object| detection(&header, object)).collect();
        self.objects.publish(&Detection3DArray { header: header.clone(), detections });

        let clear = Marker { header: header.clone(), action: Marker::DELETEALL as i32, ..Default::default() };
        let markers = objects.iter().flat_map(|object| markers(&header, object));
        self.markers.publish(&MarkerArray { markers: [clear].into_iter().chain(markers).collect() });

        match perception::annotate(frame, objects) {
            Ok(picture) => {
                self.detections_image.publish(&convert::color_image(header, &frame.intrinsics, &picture))
            }
            Err(fault) => self.handle.log(LogSeverity::Warn, format!("cannot draw the detections: {fault}")),
        }
    }
}

pub fn result(outcome: &Outcome) -> RunCommand::Result {
    let json = json!(outcome);
    let status = json["status"].as_str().unwrap_or_default().to_owned();
    RunCommand::Result { status, message: wire_text(outcome.summary()), result_json: json.to_string() }
}
