//! llama.cpp's block formats: 32 weights as small integers, and one scale.

use half::f16;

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
    // Adding this leaves the nearest integer in the low bits. `round` is a slow call on plain x86-64.
    const SHIFT: f32 = 12_582_912.0;
    block.map(|weight| (weight * factor + SHIFT).to_bits().wrapping_sub(SHIFT.to_bits()) as i32)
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
    let (mut best, mut best_fit) = ((0.0, 0.0), 0.0);
    for levels_of_the_peak in LEVELS_OF_THE_PEAK {
        let factors = levels_of_the_peak.map(|level| level / peak);
        let [products, squares] = sums(block, factors);
        for lane in 0..factors.len() {
            let scale = products[lane] / squares[lane];
            if scale * products[lane] > best_fit {
                (best, best_fit) = ((factors[lane], scale), scale * products[lane]);
            }
        }
    }
    best
}

/// For each factor, the weighted sums of level times weight, and of level squared.
fn sums(block: &[f32; BLOCK], factors: [f32; 8]) -> [[f32; 8]; 2] {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("fma") {
        // SAFETY: the processor has the feature.
        return unsafe { sums_with_fma(block, factors) };
    }
    portable_sums(block, factors)
}

fn portable_sums(block: &[f32; BLOCK], factors: [f32; 8]) -> [[f32; 8]; 2] {
    let [mut products, mut squares] = [[0.0; 8]; 2];
    for &weight in block {
        for lane in 0..factors.len() {
            let level = (factors[lane] * weight).round().clamp(-8.0, 7.0);
            products[lane] = (level * weight.abs()).mul_add(weight, products[lane]);
            squares[lane] = (level * weight.abs()).mul_add(level, squares[lane]);
        }
    }
    [products, squares]
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "fma")]
fn sums_with_fma(block: &[f32; BLOCK], [a, b, c, d, e, f, g, h]: [f32; 8]) -> [[f32; 8]; 2] {
    use std::arch::x86_64::*;
    let factors = _mm256_setr_ps(a, b, c, d, e, f, g, h);
    let (lowest, highest) = (_mm256_set1_ps(-8.0), _mm256_set1_ps(7.0));
    let [mut products, mut squares] = [_mm256_setzero_ps(); 2];
    for &weight in block {
        let (size, weight) = (_mm256_set1_ps(weight.abs()), _mm256_set1_ps(weight));
        let exact = _mm256_mul_ps(factors, weight);
        // Halves go away from zero, as with `f32::round`.
        let half =
            _mm256_or_ps(_mm256_and_ps(exact, _mm256_set1_ps(-0.0)), _mm256_set1_ps(0.5_f32.next_down()));
        let levels = _mm256_round_ps::<_MM_FROUND_TO_ZERO>(_mm256_add_ps(exact, half));
        let levels = _mm256_min_ps(_mm256_max_ps(levels, lowest), highest);
        let counted = _mm256_mul_ps(levels, size);
        products = _mm256_fmadd_ps(counted, weight, products);
        squares = _mm256_fmadd_ps(counted, levels, squares);
    }
    // SAFETY: a vector is eight floats, and any bits are a float.
    unsafe { std::mem::transmute([products, squares]) }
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
    fn every_processor_gives_the_same_bits() {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(2);
        for _ in 0..200 {
            // Coarse values, so that there are ties.
            let block = [(); BLOCK].map(|()| f32::from(random.random_range(-16..16_i8)) / 128.0);
            let factors = [(); 8].map(|()| f32::from(random.random_range(-90..90_i8)));
            assert_eq!(sums(&block, factors), portable_sums(&block, factors));
            assert_eq!(
                levels(&block, factors[0]),
                block.map(|it| (it * factors[0]).round_ties_even() as i32)
            );
        }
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
