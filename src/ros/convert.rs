//! Times, poses and images, to and from their messages.

use std::time::Duration;

use nalgebra::{Isometry3, Quaternion, Translation3, UnitQuaternion};
use r2r::{
    builtin_interfaces::msg as time,
    geometry_msgs::msg as geometry,
    sensor_msgs::msg::{CameraInfo, Image},
    std_msgs::msg::Header,
};

use crate::world::Intrinsics;

/// A stamp in seconds.
pub fn seconds(stamp: &time::Time) -> f64 {
    f64::from(stamp.sec) + f64::from(stamp.nanosec) * 1e-9
}

/// A span of seconds as a message.
pub fn span(seconds: f64) -> time::Duration {
    let span = Duration::try_from_secs_f64(seconds).unwrap_or_default();
    time::Duration { sec: span.as_secs() as i32, nanosec: span.subsec_nanos() }
}

/// A span in seconds.
pub fn span_seconds(span: &time::Duration) -> f64 {
    f64::from(span.sec) + f64::from(span.nanosec) * 1e-9
}

/// A vector as a message.
pub fn vector(vector: &nalgebra::Vector3<f64>) -> geometry::Vector3 {
    geometry::Vector3 { x: vector.x, y: vector.y, z: vector.z }
}

/// A pose as a message.
pub fn pose(pose: &Isometry3<f64>) -> geometry::Pose {
    let (at, turn) = (pose.translation, pose.rotation);
    geometry::Pose {
        position: geometry::Point { x: at.x, y: at.y, z: at.z },
        orientation: geometry::Quaternion { x: turn.i, y: turn.j, z: turn.k, w: turn.w },
    }
}

/// A pose as a transform.
pub fn transform(isometry: &Isometry3<f64>) -> geometry::Transform {
    geometry::Transform {
        translation: vector(&isometry.translation.vector),
        rotation: pose(isometry).orientation,
    }
}

/// A transform as a pose; none if it is not one.
pub fn isometry(transform: &geometry::Transform) -> Option<Isometry3<f64>> {
    let (at, turn) = (&transform.translation, &transform.rotation);
    let rotation = Quaternion::new(turn.w, turn.x, turn.y, turn.z);
    ((at.x + at.y + at.z).is_finite() && (rotation.norm() - 1.0).abs() < 0.01).then(|| {
        Isometry3::from_parts(Translation3::new(at.x, at.y, at.z), UnitQuaternion::new_normalize(rotation))
    })
}

/// intrinsics as a message.
pub fn camera_info(header: Header, intrinsics: &Intrinsics) -> CameraInfo {
    let ([fx, fy], [cx, cy]) = (intrinsics.focal, intrinsics.center);
    CameraInfo {
        header,
        width: intrinsics.width as u32,
        height: intrinsics.height as u32,
        distortion_model: "plumb_bob".into(),
        d: vec![0.0; 5],
        k: vec![fx, 0.0, cx, 0.0, fy, cy, 0.0, 0.0, 1.0],
        r: vec![1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0],
        p: vec![fx, 0.0, cx, 0.0, 0.0, fy, cy, 0.0, 0.0, 0.0, 1.0, 0.0],
        ..Default::default()
    }
}

/// The intrinsics of the raw images that a message describes.
pub fn intrinsics(info: &CameraInfo) -> Result<Intrinsics, String> {
    match info.k[..] {
        [fx, _, cx, _, fy, cy, ..] if fx > 0.0 && fy > 0.0 && (fx + fy + cx + cy).is_finite() => {
            Ok(as_sent(info, [fx, fy], [cx, cy]))
        }
        _ => Err("has no focal length, so the camera is not calibrated".into()),
    }
}

/// A message's size and matrices are those of the whole sensor, also when its images are binned or cropped.
pub fn as_sent(
    CameraInfo { roi, width, height, binning_x, binning_y, .. }: &CameraInfo,
    focal: [f64; 2],
    center: [f64; 2],
) -> Intrinsics {
    let (bins, corner) = ([*binning_x, *binning_y].map(|it| it.max(1)), [roi.x_offset, roi.y_offset]);
    let size = if roi.width > 0 && roi.height > 0 { [roi.width, roi.height] } else { [*width, *height] };
    Intrinsics {
        width: (size[0] / bins[0]) as usize,
        height: (size[1] / bins[1]) as usize,
        focal: [0, 1].map(|axis| focal[axis] / f64::from(bins[axis])),
        center: [0, 1].map(|axis| (center[axis] - f64::from(corner[axis])) / f64::from(bins[axis])),
    }
}

/// Colours as an `rgb8` image.
pub fn color_image(header: Header, intrinsics: &Intrinsics, color: &[[u8; 3]]) -> Image {
    image(header, intrinsics, "rgb8", 3, color.as_flattened().to_vec())
}

/// Depths as a `32FC1` image.
pub fn depth_image(header: Header, intrinsics: &Intrinsics, depth: &[f32]) -> Image {
    image(header, intrinsics, "32FC1", 4, depth.iter().flat_map(|metres| metres.to_le_bytes()).collect())
}

fn image(header: Header, intrinsics: &Intrinsics, encoding: &str, pixel_bytes: u32, data: Vec<u8>) -> Image {
    let (width, height) = (intrinsics.width as u32, intrinsics.height as u32);
    Image {
        header,
        width,
        height,
        encoding: encoding.into(),
        is_bigendian: 0,
        step: width * pixel_bytes,
        data,
    }
}

/// An image's red, green and blue.
pub fn colors(image: &Image) -> Result<Vec<[u8; 3]>, String> {
    match image.encoding.as_str() {
        "rgb8" => pixels(image, |[r, g, b]| [r, g, b]),
        "bgr8" => pixels(image, |[b, g, r]| [r, g, b]),
        "rgba8" => pixels(image, |[r, g, b, _]| [r, g, b]),
        "bgra8" => pixels(image, |[b, g, r, _]| [r, g, b]),
        other => Err(format!("has the encoding '{other}', not rgb8, bgr8, rgba8 or bgra8")),
    }
}

/// An image's depths in metres; NaN where unknown. Without a `unit`, integers are millimetres and floats metres.
pub fn depths(image: &Image, unit: Option<f64>) -> Result<Vec<f32>, String> {
    let per_metre =
        unit.map_or(if image.encoding == "32FC1" { 1.0 } else { 1000.0 }, |unit| unit.recip() as f32);
    let known = |depth: f32| if depth.is_finite() && depth > 0.0 { depth / per_metre } else { f32::NAN };
    match (image.encoding.as_str(), image.is_bigendian != 0) {
        ("16UC1" | "mono16", false) => pixels(image, |it| known(u16::from_le_bytes(it).into())),
        ("16UC1" | "mono16", true) => pixels(image, |it| known(u16::from_be_bytes(it).into())),
        ("32FC1", false) => pixels(image, |it| known(f32::from_le_bytes(it))),
        ("32FC1", true) => pixels(image, |it| known(f32::from_be_bytes(it))),
        (other, _) => Err(format!("has the encoding '{other}', not 16UC1 or 32FC1")),
    }
}

/// Rows may be padded.
fn pixels<const BYTES: usize, T>(image: &Image, decode: impl Fn([u8; BYTES]) -> T) -> Result<Vec<T>, String> {
    let (width, height, step) = (image.width as usize, image.height as usize, image.step as usize);
    if width == 0 || height == 0 || step < width * BYTES || image.data.len() < step * height {
        return Err(format!("has {} bytes in rows of {step} for {width}x{height} pixels", image.data.len()));
    }
    let rows = image.data.chunks(step).take(height);
    Ok(rows.flat_map(|row| &row.as_chunks().0[..width]).map(|pixel| decode(*pixel)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn column(encoding: &str, step: u32, data: &[u8]) -> Image {
        Image {
            width: 1,
            height: 2,
            encoding: encoding.into(),
            step,
            data: data.to_vec(),
            ..Default::default()
        }
    }

    #[test]
    fn padding_is_skipped_and_channels_are_ordered() {
        assert_eq!(colors(&column("bgr8", 4, &[1, 2, 3, 0, 4, 5, 6, 0])).unwrap(), [[3, 2, 1], [6, 5, 4]]);
    }

    #[test]
    fn both_depth_encodings_give_metres_or_nan() {
        let millimetres = column("16UC1", 2, &[0xf4, 0x01, 0, 0]);
        let big_endian = Image { is_bigendian: 1, ..column("16UC1", 2, &[0x01, 0xf4, 0, 0]) };
        let metres = column("32FC1", 4, &[0.5f32.to_le_bytes(), f32::INFINITY.to_le_bytes()].concat());
        for image in [millimetres, big_endian, metres] {
            let depths = depths(&image, None).unwrap();
            assert!(depths[0] == 0.5 && depths[1].is_nan(), "{depths:?}");
        }
    }

    #[test]
    fn a_region_and_binning_change_the_intrinsics() {
        let sensor = Intrinsics { width: 640, height: 480, focal: [600.0; 2], center: [320.0, 240.0] };
        let mut info = CameraInfo { binning_x: 2, binning_y: 2, ..camera_info(Default::default(), &sensor) };
        (info.roi.x_offset, info.roi.y_offset, info.roi.width, info.roi.height) = (100, 40, 400, 300);
        let sent = Intrinsics { width: 200, height: 150, focal: [300.0; 2], center: [110.0, 100.0] };
        assert_eq!(intrinsics(&info), Ok(sent));
    }

    #[test]
    fn malformed_images_are_errors() {
        assert!(colors(&column("rgb8", 3, &[0; 5])).unwrap_err().contains("5 bytes"));
        assert!(colors(&column("rgb8", 0, &[])).is_err());
        assert!(colors(&column("yuv422", 2, &[0; 4])).unwrap_err().contains("yuv422"));
        assert!(depths(&column("rgb8", 3, &[0; 6]), None).unwrap_err().contains("rgb8"));
    }
}
