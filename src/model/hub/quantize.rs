//! llama.cpp's block formats: 32 weights as small integers, and one scale.

use half::f16;
use wide::f32x8;

/// How many weights share a scale.
pub const BLOCK: usize = 32;

/// The discriminants are GGUF's numbers for these types.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Encoding {
    F32 = 0,
    /// Four bits a weight. Of the small formats, this one has the fastest processor kernels.
    Q4_0 = 2,
    /// Eight bits a weight.
    Q8_0 = 8,
}

impl Encoding {
    pub fn bytes(self, weights: usize) -> usize {
        match self {
            Self::F32 => weights * 4,
            Self::Q4_0 => weights / BLOCK * (2 + BLOCK / 2),
            Self::Q8_0 => weights / BLOCK * (2 + BLOCK),
        }
    }

    /// Appends `row`, whose length is a multiple of [`BLOCK`].
    pub fn encode(self, row: &[f32], output: &mut Vec<u8>) {
        let blocks = row.as_chunks().0.iter();
        match self {
            Self::F32 => output.extend(row.iter().flat_map(|weight| weight.to_le_bytes())),
            Self::Q4_0 => blocks.for_each(|block| encode_q4(block, output)),
            Self::Q8_0 => blocks.for_each(|block| encode_q8(block, output)),
        }
    }
}

/// The weight furthest from zero.
fn peak(block: &[f32; BLOCK]) -> f32 {
    let (mut lowest, mut highest) = (0.0, 0.0);
    for &weight in block {
        lowest = if weight < lowest { weight } else { lowest };
        highest = if weight > highest { weight } else { highest };
    }
    if highest > -lowest { highest } else { lowest }
}

/// Each weight times `factor`, rounded.
fn levels(block: &[f32; BLOCK], factor: f32) -> [i32; BLOCK] {
    let mut levels = [0; BLOCK];
    for (levels, &weights) in levels.as_chunks_mut().0.iter_mut().zip(block.as_chunks::<8>().0) {
        *levels = (f32x8::from(weights) * factor).round_int().to_array();
    }
    levels
}

fn encode_q8(block: &[f32; BLOCK], output: &mut Vec<u8>) {
    let scale = peak(block).abs() / 127.0;
    let factor = if scale.is_normal() { scale.recip() } else { 0.0 };
    output.extend_from_slice(&f16::from_f32(scale).to_le_bytes());
    output.extend_from_slice(&levels(block, factor).map(|level| level as u8));
}

fn encode_q4(block: &[f32; BLOCK], output: &mut Vec<u8>) {
    let (factor, scale) = best_q4_grid(block);
    let levels = levels(block, factor);
    let nibble = |index: usize| (levels[index].clamp(-8, 7) + 8) as u8;
    let pairs: [u8; BLOCK / 2] = std::array::from_fn(|index| nibble(index) | nibble(index + BLOCK / 2) << 4);
    output.extend_from_slice(&f16::from_f32(scale).to_le_bytes());
    output.extend_from_slice(&pairs);
}

/// The factor that turns weights into levels, and the scale that turns them back.
///
/// The usual choice puts the peak at level -8. This tries its neighbours too, one in each SIMD lane, fits
/// each one's scale by least squares, and keeps the best. Large weights count for more in the fit.
fn best_q4_grid(block: &[f32; BLOCK]) -> (f32, f32) {
    const LEVELS_OF_THE_PEAK: [[f32; 8]; 2] = [
        [-7.0, -7.15, -7.3, -7.45, -7.6, -7.7, -7.8, -7.9],
        [-8.0, -8.1, -8.2, -8.3, -8.45, -8.6, -8.8, -9.0],
    ];

    let peak = peak(block);
    if peak.abs() < 1e-9 {
        return (0.0, 0.0);
    }
    let (lowest, highest) = (f32x8::splat(-8.0), f32x8::splat(7.0));
    let (mut best, mut best_fit) = ((0.0, 0.0), 0.0);
    for levels_of_the_peak in LEVELS_OF_THE_PEAK {
        let factors = f32x8::from(levels_of_the_peak) / peak;
        let (mut products, mut squares) = (f32x8::ZERO, f32x8::ZERO);
        for &weight in block {
            let weight = f32x8::splat(weight);
            let levels = (factors * weight).round().fast_max(lowest).fast_min(highest);
            let counted = levels * weight.abs();
            products = counted.mul_add(weight, products);
            squares = counted.mul_add(levels, squares);
        }
        let scales = products / squares;
        for (lane, &fit) in (scales * products).to_array().iter().enumerate() {
            if fit > best_fit {
                (best, best_fit) = ((factors.to_array()[lane], scales.to_array()[lane]), fit);
            }
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};

    use super::*;

    fn round_trip(encoding: Encoding, block: &[f32; BLOCK]) -> Vec<f32> {
        let mut bytes = Vec::new();
        encoding.encode(block, &mut bytes);
        assert_eq!(bytes.len(), encoding.bytes(BLOCK));
        let scale = f16::from_le_bytes([bytes[0], bytes[1]]).to_f32();
        let nibbles = |shift: u8| bytes[2..].iter().map(move |pair| (pair >> shift & 15) as i8 - 8);
        let levels: Vec<i8> = match encoding {
            Encoding::Q4_0 => nibbles(0).chain(nibbles(4)).collect(),
            _ => bytes[2..].iter().map(|&level| level as i8).collect(),
        };
        levels.into_iter().map(|level| f32::from(level) * scale).collect()
    }

    #[test]
    fn the_search_beats_putting_the_peak_at_the_last_level() {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        let [mut searched, mut plain, mut eight_bit] = [0.0; 3];
        for _ in 0..500 {
            let block = [(); BLOCK].map(|()| (0..6).map(|_| random.random_range(-0.02..0.02)).sum::<f32>());
            let error = |copy: &[f32]| block.iter().zip(copy).map(|(a, b)| (a - b).powi(2)).sum::<f32>();
            let scale = peak(&block) / -8.0;
            plain += error(&block.map(|weight| (weight / scale).round().min(7.0) * scale));
            searched += error(&round_trip(Encoding::Q4_0, &block));
            eight_bit += error(&round_trip(Encoding::Q8_0, &block));
        }
        assert!(searched < 0.95 * plain, "{searched} against {plain}");
        assert!(eight_bit < plain / 200.0, "{eight_bit} against {plain}");
    }

    #[test]
    fn zeros_and_tiny_weights_stay_finite() {
        for encoding in [Encoding::Q4_0, Encoding::Q8_0] {
            for weight in [0.0, 1e-40, -1e-12] {
                assert_eq!(round_trip(encoding, &[weight; BLOCK]), [0.0; BLOCK]);
            }
        }
    }
}
