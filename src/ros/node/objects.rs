//! Objects as messages.

use nalgebra::{Isometry3, Vector3};
use r2r::{
    geometry_msgs::msg::PoseWithCovariance,
    std_msgs::msg::{ColorRGBA, Header},
    vision_msgs::msg::{BoundingBox3D, Detection3D, ObjectHypothesis, ObjectHypothesisWithPose},
    visualization_msgs::msg::Marker,
};

use crate::{
    ros::{convert, graph::wire_text},
    world::{Object, Shape, color},
};

pub fn detection(header: &Header, object: &Object) -> Detection3D {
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
pub fn markers(header: &Header, object: &Object) -> [Marker; 2] {
    let body = &object.body;
    let shared = Marker { header: header.clone(), id: object.id.0 as i32, ..Default::default() };
    let [r, g, b] = color::of_word(&object.color).unwrap_or([200; 3]).map(|it| f32::from(it) / 255.0);
    let shape = Marker {
        ns: "objects".into(),
        type_: match body.shape {
            Shape::Box | Shape::Bin => Marker::CUBE as i32,
            Shape::Cylinder | Shape::Plate | Shape::Cup => Marker::CYLINDER as i32,
            Shape::Sphere => Marker::SPHERE as i32,
        },
        pose: convert::pose(&body.pose()),
        scale: convert::vector(&body.size),
        color: ColorRGBA { r, g, b, a: if body.shape.is_hollow() { 0.4 } else { 1.0 } },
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
