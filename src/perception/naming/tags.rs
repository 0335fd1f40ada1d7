//! Reads square tags with a black border, such as ArUco's.
//!
//! A tag is known by its pattern and not by its number, so no dictionary needs to be named.

use opencv::{
    core::{Point, Point2f, Vector},
    imgproc,
    prelude::*,
};

use crate::{
    fault::Result,
    perception::annotate::picture,
    world::{BoundingBox, Frame},
};

/// A tag of 6 to 9 cells across is straightened to this many pixels.
const SIDE: usize = 128;
const SMALLEST_AREA: f64 = 300.0;

/// Each tag's rows, as in `1011/0101/0011/0010`, and a window on it.
pub(super) fn read(frame: &Frame) -> Result<Vec<(String, BoundingBox)>> {
    let (mut gray, mut dark) = (Mat::default(), Mat::default());
    imgproc::cvt_color_def(&picture(frame)?, &mut gray, imgproc::COLOR_RGB2GRAY)?;
    let (by_mean, inverted) = (imgproc::ADAPTIVE_THRESH_MEAN_C, imgproc::THRESH_BINARY_INV);
    imgproc::adaptive_threshold(&gray, &mut dark, 255.0, by_mean, inverted, 23, 10.0)?;
    let mut contours = Vector::<Vector<Point>>::new();
    imgproc::find_contours_def(&dark, &mut contours, imgproc::RETR_LIST, imgproc::CHAIN_APPROX_SIMPLE)?;

    let mut tags = Vec::new();
    for contour in contours {
        // Outer borders run one way round and holes the other, which also rules out mirror images.
        if -imgproc::contour_area(&contour, true)? < SMALLEST_AREA {
            continue;
        }
        let mut corners = Vector::<Point>::new();
        imgproc::approx_poly_dp(&contour, &mut corners, 0.04 * imgproc::arc_length(&contour, true)?, true)?;
        if corners.len() == 4 && imgproc::is_contour_convex(&corners)? {
            let at = imgproc::bounding_rect(&corners)?;
            let bounding_box = BoundingBox([at.x, at.y, at.x + at.width, at.y + at.height].map(f64::from));
            tags.extend(pattern(straighten(&gray, &corners)?.data_typed()?).map(|rows| (rows, bounding_box)));
        }
    }
    Ok(tags)
}

/// In black and white.
fn straighten(gray: &Mat, corners: &Vector<Point>) -> Result<Mat> {
    let from: Vector<Point2f> = corners.iter().map(|at| Point2f::new(at.x as f32, at.y as f32)).collect();
    let to = [(0, 0), (0, SIDE), (SIDE, SIDE), (SIDE, 0)].map(|(x, y)| Point2f::new(x as f32, y as f32));
    let transform = imgproc::get_perspective_transform_def(&from, &Vector::from_slice(&to))?;
    let (mut square, mut binary) = (Mat::default(), Mat::default());
    imgproc::warp_perspective_def(gray, &mut square, &transform, (SIDE as i32, SIDE as i32).into())?;
    imgproc::threshold(&square, &mut binary, 0.0, 1.0, imgproc::THRESH_OTSU)?;
    Ok(binary)
}

/// By the grid whose cells are the plainest, and in the one of four turns that sorts first.
fn pattern(pixels: &[u8]) -> Option<String> {
    let grid = |cells: usize| {
        let middle = |cell: usize| (4 * cell + 1) * SIDE / (4 * cells)..(4 * cell + 3) * SIDE / (4 * cells);
        let whiteness = |cell: usize| {
            let (rows, columns) = (middle(cell / cells), middle(cell % cells));
            let white = rows.clone().flat_map(|row| &pixels[row * SIDE..][columns.clone()]);
            white.map(|pixel| f64::from(*pixel)).sum::<f64>() / (rows.len() * columns.len()) as f64
        };
        let levels: Vec<f64> = (0..cells * cells).map(whiteness).collect();
        let doubt = levels.iter().map(|level| level.min(1.0 - level)).sum::<f64>() / levels.len() as f64;
        (doubt, cells, levels)
    };
    let (doubt, cells, levels) = (6..=9).map(grid).min_by(|a, b| a.0.total_cmp(&b.0))?;
    let (is_white, last) = (|[row, column]: [usize; 2]| levels[row * cells + column] > 0.5, cells - 1);
    let has_border = !(0..cells).flat_map(|at| [[0, at], [last, at], [at, 0], [at, last]]).any(is_white);
    let turned = |turns: usize| {
        let cell = |row, column| (0..turns).fold([row, column], |[row, column], _| [column, last - row]);
        let row = |row| (1..last).map(|column| if is_white(cell(row, column)) { '1' } else { '0' }).collect();
        (1..last).map(row).collect::<Vec<String>>().join("/")
    };
    (0..4).map(turned).min().filter(|rows| has_border && doubt < 0.05 && rows.matches('1').count() >= 3)
}
