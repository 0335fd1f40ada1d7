//! Tells whether depth and colour show the same thing.

use crate::world::Frame;

/// Wider than a depth camera's blur, in pixels.
const SPAN: usize = 8;
/// In metres.
const STEP: f32 = 0.04;
const FEWEST_STEPS: f64 = 200.0;

/// Whether colour changes more where depth steps than it does elsewhere. With too few steps, it is assumed.
pub fn is_aligned(frame: &Frame) -> bool {
    let [mut level, mut stepped] = [[0.0; 2]; 2];
    for span in [SPAN, SPAN * frame.intrinsics.width] {
        let pixels = || frame.depth.iter().zip(&frame.color);
        for ((depth, rgb), (other_depth, other_rgb)) in pixels().zip(pixels().skip(span)).step_by(3) {
            let change: f64 = rgb.iter().zip(other_rgb).map(|(a, b)| f64::from(a.abs_diff(*b))).sum();
            let step = (depth - other_depth).abs();
            if step.is_finite() {
                let [sum, count] = if step > STEP * depth { &mut stepped } else { &mut level };
                (*sum, *count) = (*sum + change, *count + 1.0);
            }
        }
    }
    stepped[1] < FEWEST_STEPS || stepped[0] * level[1] >= 1.8 * level[0] * stepped[1]
}
