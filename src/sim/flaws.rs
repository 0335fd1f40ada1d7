//! Spoils a rendered frame as a real camera would.

use rand::Rng;

use crate::world::{Frame, robot::Flaws};

/// A stereo camera errs, and fails, in blocks of pixels. It has about this many across.
const BLOCKS: usize = 160;

pub fn spoil(frame: &mut Frame, flaws: &Flaws, random: &mut impl Rng) {
    frame.pose *= flaws.error().inverse();
    let (width, height) = (frame.intrinsics.width, frame.intrinsics.height);
    let [gain, across] = [(); 2].map(|()| flaws.lighting * random.random_range(-1.0..=1.0));
    let side = width.div_ceil(BLOCKS).max(1);
    let columns = width.div_ceil(side);
    let blocks: Vec<f32> = (0..columns * height.div_ceil(side))
        .map(|_| if random.random::<f32>() < flaws.holes { f32::NAN } else { normal(random) })
        .collect();
    for (pixel, (rgb, depth)) in frame.color.iter_mut().zip(&mut frame.depth).enumerate() {
        let (column, row) = (pixel % width, pixel / width);
        let light = 1.0 + gain + across * (column as f32 / width as f32 - 0.5);
        *rgb = rgb.map(|level| (f32::from(level) * light).round() as u8);
        let error = blocks[row / side * columns + column / side] + normal(random);
        *depth += flaws.depth_noise * *depth * *depth * error * std::f32::consts::FRAC_1_SQRT_2;
    }
}

/// Nearly so: four even bytes, added up and scaled.
fn normal(random: &mut impl Rng) -> f32 {
    (random.random::<u32>().to_ne_bytes().map(f32::from).iter().sum::<f32>() - 510.0) / 147.8
}
