//! The stream of events, as topics and action feedback.

use std::cell::RefCell;

use anyhow::Result;
use nalgebra::{Isometry3, Vector3};
use r2r::{
    LogSeverity, QosProfile,
    coc_arm_msgs::action::RunCommand::Feedback,
    geometry_msgs::msg::PoseWithCovariance,
    sensor_msgs::msg::Image,
    std_msgs::msg::{self, ColorRGBA, Header},
    vision_msgs::msg::{
        BoundingBox3D, Detection3D, Detection3DArray, ObjectHypothesis, ObjectHypothesisWithPose,
    },
    visualization_msgs::msg::{Marker, MarkerArray},
};
use serde_json::{Value, json};

use super::desk::Job;
use crate::{
    agent::Outcome,
    perception,
    ros::{
        convert,
        graph::{LATCHED, Link, Publisher, wire_text},
    },
    trace::Event,
    world::{Frame, Object, Shape, color},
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

    /// The observer of one job.
    pub fn observer<'a>(&'a self, job: &'a Job) -> impl Fn(Event) + 'a {
        let last = RefCell::new(Feedback::default());
        move |event| {
            let json = serde_json::to_value(&event).unwrap_or_default();
            let phase = json["phase"].as_str().map_or_else(|| last.borrow().phase.clone(), str::to_owned);
            self.trace(json);
            match &event {
                Event::Seen { objects, frame } => self.show(objects, frame),
                Event::Said { text } | Event::Asked { text } => self.speak(text),
                Event::Started { step } => self.link.log(LogSeverity::Info, &step.action),
                Event::Warning { text } => self.link.log(LogSeverity::Warn, text),
                _ => {}
            }
            if let (Some(goal), Some((line, text))) = (&job.goal, news(&event)) {
                let feedback = Feedback { phase, line, text: wire_text(text) };
                if last.replace(feedback.clone()) != feedback || !matches!(event, Event::Preparing { .. }) {
                    goal.report(feedback);
                }
            }
        }
    }

    /// Closes a job's trace. A command from the topic has no result, so its failure is spoken.
    pub fn conclude(&self, job: &Job, outcome: &Outcome) {
        self.trace(json!({"event": "outcome", "outcome": outcome}));
        if let (None, Some(fault)) = (&job.goal, &outcome.error) {
            self.speak(&fault.message);
        }
    }

    /// Publishes on `~/speech`.
    pub fn speak(&self, text: &str) {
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

/// The line and text of feedback. Each token and each interpreted line is for the trace alone.
fn news(event: &Event) -> Option<(u32, String)> {
    Some(match event {
        Event::Phase { .. } => (0, String::new()),
        Event::Preparing { task, done, total } => (0, format!("{task}: {}%", done * 100 / total.max(&1))),
        Event::Seen { objects, .. } => {
            (0, format!("seen: {}", objects.iter().map(|it| it.name.as_str()).collect::<Vec<_>>().join(", ")))
        }
        Event::Program { text } | Event::Asked { text } | Event::Departed { reason: text } => {
            (0, text.clone())
        }
        Event::Printed { line, text } => (*line, text.clone()),
        Event::Answered { line, call, value, .. } => (*line, format!("{call} = {value}")),
        Event::Rejected { fault } => (fault.line.unwrap_or(0), fault.message.clone()),
        Event::Rehearsed { step } | Event::Started { step } => (step.line, step.action.to_string()),
        _ => return None,
    })
}

fn detection(header: &Header, object: &Object) -> Detection3D {
    let center = convert::pose(&object.body.pose());
    Detection3D {
        header: header.clone(),
        id: object.id.0.to_string(),
        results: vec![ObjectHypothesisWithPose {
            hypothesis: ObjectHypothesis { class_id: wire_text(&object.name), score: 1.0 },
            pose: PoseWithCovariance { pose: center.clone(), covariance: vec![0.0; 36] },
        }],
        bbox: BoundingBox3D { center, size: convert::vector(&object.body.size) },
    }
}

/// An object's shape, and its name above it.
fn markers(header: &Header, object: &Object) -> [Marker; 2] {
    let body = &object.body;
    let shared = Marker { header: header.clone(), id: object.id.0 as i32, ..Default::default() };
    let [r, g, b] = color::of_word(&object.color).unwrap_or([200; 3]).map(|it| f32::from(it) / 255.0);
    let shape = Marker {
        ns: "objects".into(),
        type_: match body.shape {
            Shape::Box | Shape::Bin => Marker::CUBE as i32,
            Shape::Cylinder | Shape::Plate => Marker::CYLINDER as i32,
            Shape::Sphere => Marker::SPHERE as i32,
        },
        pose: convert::pose(&body.pose()),
        scale: convert::vector(&body.size),
        color: ColorRGBA { r, g, b, a: if body.shape.is_container() { 0.4 } else { 1.0 } },
        ..shared.clone()
    };
    let label = Marker {
        ns: "names".into(),
        type_: Marker::TEXT_VIEW_FACING as i32,
        pose: convert::pose(&Isometry3::translation(body.position.x, body.position.y, body.top() + 0.025)),
        scale: convert::vector(&(Vector3::z() * 0.02)),
        color: ColorRGBA { r: 1.0, g: 1.0, b: 1.0, a: 1.0 },
        text: wire_text(&object.name),
        ..shared
    };
    [shape, label]
}
