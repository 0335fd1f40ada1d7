//! Draws objects' outlines and names on a frame.

use nalgebra::Point3;
use opencv::{
    core::{Point, Scalar, Vec3b, Vector},
    imgproc,
    prelude::*,
};

use crate::{
    fault::Result,
    world::{Frame, Object, Support, color::Rgb},
};

/// The frame's colours, with a box and a name on each object that is not in the gripper.
pub fn annotate(frame: &Frame, objects: &[Object]) -> Result<Vec<Rgb>> {
    let outlined = |object: &Object| {
        let body = object.body;
        let corner = |(x, y): (f64, f64)| {
            let point = body.pose() * Point3::new(body.size.x * x, body.size.y * y, body.size.z / 2.0);
            let pixel = frame.intrinsics.project(&frame.pose.inverse_transform_point(&point))?;
            Some([pixel.x, pixel.y].map(|number| number.clamp(-1e4, 1e4) as i32))
        };
        (
            object.label(objects),
            [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].into_iter().filter_map(corner).collect(),
        )
    };
    caption(frame, objects.iter().filter(|object| object.support != Support::Gripper).map(outlined))
}

/// The frame's colours, with each outline drawn and its text above it.
pub fn caption(frame: &Frame, outlines: impl Iterator<Item = (String, Vec<[i32; 2]>)>) -> Result<Vec<Rgb>> {
    let mut picture = picture(frame)?;
    let (ink, halo) = (Scalar::all(255.0), Scalar::all(20.0));
    for (text, corners) in outlines {
        let corners: Vector<Point> = corners.iter().map(|[x, y]| Point::new(*x, *y)).collect();
        let Some(at) = corners.iter().reduce(|a, b| Point::new(a.x.min(b.x), a.y.min(b.y))) else { continue };
        let (at, font) = (Point::new(at.x, (at.y - 4).max(12)), imgproc::FONT_HERSHEY_SIMPLEX);
        for (color, thickness) in [(halo, 3), (ink, 1)] {
            imgproc::polylines(&mut picture, &corners, true, color, thickness, imgproc::LINE_AA, 0)?;
            imgproc::put_text(
                &mut picture,
                &text,
                at,
                font,
                0.45,
                color,
                thickness,
                imgproc::LINE_AA,
                false,
            )?;
        }
    }
    colors(&picture)
}

pub(super) fn picture(frame: &Frame) -> Result<Mat> {
    let pixels: Vec<Vec3b> = frame.color.iter().map(|rgb| Vec3b::from(*rgb)).collect();
    Ok(Mat::new_rows_cols_with_data(frame.intrinsics.height as i32, frame.intrinsics.width as i32, &pixels)?
        .try_clone()?)
}

fn colors(picture: &Mat) -> Result<Vec<Rgb>> {
    Ok(picture.data_typed::<Vec3b>()?.iter().map(|pixel| pixel.0).collect())
}
