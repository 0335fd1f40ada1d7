//! Draws objects' outlines and names on a frame.

use nalgebra::Point3;
use opencv::{
    core::{Point, Scalar, Vec3b},
    imgproc,
    prelude::*,
};

use crate::{
    fault::Result,
    world::{Frame, Object, Support, color::Rgb},
};

/// The frame's colours, with a box and a name on each object that is not in the gripper.
pub fn annotate(frame: &Frame, objects: &[Object]) -> Result<Vec<Rgb>> {
    let pixels: Vec<Vec3b> = frame.color.iter().map(|rgb| Vec3b::from(*rgb)).collect();
    let mut picture =
        Mat::new_rows_cols_with_data(frame.lens.height as i32, frame.lens.width as i32, &pixels)?
            .try_clone()?;
    let (ink, halo) = (Scalar::all(255.0), Scalar::all(20.0));

    for Object { name, body, .. } in objects.iter().filter(|object| object.support != Support::Gripper) {
        let corner = |(x, y): (f64, f64)| {
            let point = body.pose() * Point3::new(body.size.x * x, body.size.y * y, body.size.z / 2.0);
            let pixel = frame.lens.project(&frame.pose.inverse_transform_point(&point))?;
            Some(Point::new(pixel.x as i32, pixel.y as i32))
        };
        let corners: Vec<Point> =
            [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].into_iter().filter_map(corner).collect();
        for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            imgproc::line(&mut picture, *from, *to, ink, 1, imgproc::LINE_AA, 0)?;
        }
        let Some(label) = corners.iter().copied().reduce(|a, b| Point::new(a.x.min(b.x), a.y.min(b.y)))
        else {
            continue;
        };
        for (color, thickness) in [(halo, 3), (ink, 1)] {
            let (at, font) = (Point::new(label.x, label.y.saturating_sub(4)), imgproc::FONT_HERSHEY_SIMPLEX);
            imgproc::put_text(&mut picture, name, at, font, 0.4, color, thickness, imgproc::LINE_AA, false)?;
        }
    }
    Ok(picture.data_typed::<Vec3b>()?.iter().map(|pixel| pixel.0).collect())
}
