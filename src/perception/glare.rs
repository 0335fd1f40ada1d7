//! Gives depth back to the highlights on an object, which would otherwise cut it in two.

use nalgebra::Point3;

use crate::world::{Frame, color};

/// In pixels.
const WIDEST_GAP: usize = 40;
/// Its two sides are of one surface if their heights differ by less than this, in metres.
const SAME_HEIGHT: f32 = 0.012;
const DAZZLING: u8 = 220;
const SAME_COLOR: u8 = 25;

/// Bridges each gap, along rows and columns, that has one surface on both sides and does not show what lies behind
/// it. Returns whether there was any.
pub(super) fn fill(depth: &mut [f32], points: &[Option<Point3<f32>>], frame: &Frame) -> bool {
    let (width, mut has_filled) = (frame.intrinsics.width, false);
    for (start, point) in points.iter().enumerate().filter_map(|(at, point)| Some((at, (*point)?))) {
        for (step, limit) in [(1, (start / width + 1) * width), (width, depth.len())] {
            let onwards = (start + step..limit).step_by(step);
            let Some(length @ 1..) = onwards.clone().take(WIDEST_GAP).position(|at| depth[at] > 0.0) else {
                continue;
            };
            let (gap, end) = (onwards.take(length), start + (length + 1) * step);
            let is_of_surface = |at: &usize| {
                let rgb = frame.color[*at];
                rgb.iter().all(|level| *level >= DAZZLING)
                    || [start, end].iter().all(|side| color::contrast(rgb, frame.color[*side]) < SAME_COLOR)
            };
            if points[end].is_some_and(|other| (other.z - point.z).abs() < SAME_HEIGHT)
                && 4 * gap.clone().filter(is_of_surface).count() >= 3 * length
            {
                let (first, rise) = (depth[start], (depth[end] - depth[start]) / (length + 1) as f32);
                gap.zip(1_u8..).for_each(|(at, steps)| depth[at] = first + rise * f32::from(steps));
                has_filled = true;
            }
        }
    }
    has_filled
}
