//! The product of Q4_0 weights and a batch of tokens, for processors with AVX-512.
//!
//! llama.cpp fixes its instruction set when it is built, and is built here for AVX2 so that the binary can be
//! copied. This one function is most of the time of reading a prompt, so `build.rs` has the linker send its
//! calls here, where the choice is made at run time. Both ways give the same bits.

use std::{arch::x86_64::*, ffi::c_int, slice};

use bytemuck::cast;

/// 32 weights of each of 8 columns, as signed nibbles. Each column has 8 bytes in turn.
#[repr(C)]
struct Weights {
    scales: [u16; 8],
    levels: [[u8; 64]; 2],
}

/// 32 activations of each of 4 rows. Each row has 8 bytes in turn.
#[repr(C)]
struct Activations {
    scales: [u16; 4],
    levels: [[[u8; 8]; 4]; 4],
}

/// What every column needs of two rows of one block. Each value stands twice.
struct RowPair {
    scales: __m128,
    /// Eight times the sum of the activations, since the weights are made unsigned by adding 8.
    offsets: __m128i,
}

unsafe extern "C" {
    fn __real_ggml_gemm_q4_0_8x8_q8_0(
        depth: c_int,
        output: *mut f32,
        stride: usize,
        weights: *const Weights,
        activations: *const Activations,
        rows: c_int,
        columns: c_int,
    );
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __wrap_ggml_gemm_q4_0_8x8_q8_0(
    depth: c_int,
    output: *mut f32,
    stride: usize,
    weights: *const Weights,
    activations: *const Activations,
    rows: c_int,
    columns: c_int,
) {
    let blocks = depth as usize / 32;
    // SAFETY: llama.cpp passes whole blocks, and room for each row and column. The features are checked.
    unsafe {
        if is_x86_feature_detected!("avx512vnni") && is_x86_feature_detected!("avx512vl") {
            let weights = slice::from_raw_parts(weights, columns as usize / 8 * blocks);
            let activations = slice::from_raw_parts(activations, rows as usize / 4 * blocks);
            multiply(weights, activations, blocks, output, stride);
        } else {
            __real_ggml_gemm_q4_0_8x8_q8_0(depth, output, stride, weights, activations, rows, columns);
        }
    }
}

/// Other threads write other columns of the same rows, so `output` cannot be a slice.
#[target_feature(enable = "avx512vnni,avx512vl")]
unsafe fn multiply(
    weights: &[Weights],
    mut activations: &[Activations],
    blocks: usize,
    mut output: *mut f32,
    stride: usize,
) {
    while !activations.is_empty() {
        // SAFETY: as for this function. Sixteen rows fill the registers, and share each unpacked weight.
        let groups = unsafe {
            if activations.len() >= 4 * blocks {
                multiply_rows::<4>(weights, activations, blocks, output, stride)
            } else {
                multiply_rows::<1>(weights, activations, blocks, output, stride)
            }
        };
        (activations, output) = (&activations[groups * blocks..], output.wrapping_add(groups * 4 * stride));
    }
}

/// Does the first `GROUPS` groups of four rows, and returns that count.
#[target_feature(enable = "avx512vnni,avx512vl")]
unsafe fn multiply_rows<const GROUPS: usize>(
    weights: &[Weights],
    activations: &[Activations],
    blocks: usize,
    output: *mut f32,
    stride: usize,
) -> usize {
    let of_block = |block| std::array::from_fn::<_, GROUPS, _>(|group| &activations[group * blocks + block]);
    let inputs: Vec<_> = (0..blocks).map(|block| of_block(block).map(|it| (it, row_pairs(it)))).collect();
    // A sum has columns 0 and 1 of one row, the same of the next row, then columns 2 and 3, and so on.
    let column_of_lane = _mm512_setr_epi32(0, 1, 0, 1, 2, 3, 2, 3, 4, 5, 4, 5, 6, 7, 6, 7);
    let lane_of_output = _mm512_setr_epi32(0, 1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15);
    for (index, columns) in weights.chunks_exact(blocks).enumerate() {
        let mut sums = [[_mm512_setzero_ps(); 2]; GROUPS];
        for (weights, inputs) in columns.iter().zip(&inputs) {
            let scales = _mm256_cvtph_ps(cast(weights.scales));
            let scales = _mm512_permutexvar_ps(column_of_lane, _mm512_castps256_ps512(scales));
            let levels = unsigned(weights);
            for (sums, (input, pairs)) in sums.iter_mut().zip(inputs) {
                for pair in 0..2 {
                    let (upper, lower) = (dot(&levels, input, 2 * pair), dot(&levels, input, 2 * pair + 1));
                    let evens = _mm512_castps_si512(_mm512_shuffle_ps::<0x88>(upper, lower));
                    let odds = _mm512_castps_si512(_mm512_shuffle_ps::<0xdd>(upper, lower));
                    let offsets = _mm512_broadcast_i32x4(pairs[pair].offsets);
                    let dots = _mm512_cvtepi32_ps(_mm512_sub_epi32(_mm512_add_epi32(evens, odds), offsets));
                    let scales = _mm512_mul_ps(scales, _mm512_broadcast_f32x4(pairs[pair].scales));
                    sums[pair] = _mm512_fmadd_ps(dots, scales, sums[pair]);
                }
            }
        }
        let rows = |sum: &__m512| cast::<_, [[f32; 8]; 2]>(_mm512_permutexvar_ps(lane_of_output, *sum));
        for (row, values) in sums.as_flattened().iter().flat_map(rows).enumerate() {
            // SAFETY: the caller has room for this row and these columns.
            unsafe { output.add(row * stride + index * 8).cast::<[f32; 8]>().write(values) };
        }
    }
    GROUPS
}

/// From 0 to 15, in the order of [`Activations::levels`].
#[inline]
#[target_feature(enable = "avx512vnni,avx512vl")]
fn unsigned(weights: &Weights) -> [__m512i; 4] {
    let (flip, nibble) = (_mm512_set1_epi8(0x88_u8.cast_signed()), _mm512_set1_epi8(0x0f));
    let first = _mm512_xor_si512(cast(weights.levels[0]), flip);
    let second = _mm512_xor_si512(cast(weights.levels[1]), flip);
    let low = |bytes| _mm512_and_si512(bytes, nibble);
    [low(first), low(second), low(_mm512_srli_epi32::<4>(first)), low(_mm512_srli_epi32::<4>(second))]
}

/// One row with each column, as two halves of the integer sum.
#[inline]
#[target_feature(enable = "avx512vnni,avx512vl")]
fn dot(weights: &[__m512i; 4], activations: &Activations, row: usize) -> __m512 {
    let mut sum = _mm512_setzero_si512();
    for (weights, rows) in weights.iter().zip(&activations.levels) {
        sum = _mm512_dpbusd_epi32(sum, *weights, _mm512_set1_epi64(i64::from_ne_bytes(rows[row])));
    }
    _mm512_castsi512_ps(sum)
}

#[inline]
#[target_feature(enable = "avx512vnni,avx512vl")]
fn row_pairs(Activations { scales: [a, b, c, d], levels }: &Activations) -> [RowPair; 2] {
    let add = |sum, rows: &[[u8; 8]; 4]| _mm256_dpbusd_epi32(sum, _mm256_set1_epi8(8), cast(*rows));
    let halves = levels.iter().fold(_mm256_setzero_si256(), add);
    let offsets: [__m128i; 2] = cast(_mm256_add_epi32(halves, _mm256_shuffle_epi32::<0xb1>(halves)));
    let scales: [__m128; 2] = cast(_mm256_cvtph_ps(cast([*a, *a, *b, *b, *c, *c, *d, *d])));
    [0, 1].map(|pair| RowPair { scales: scales[pair], offsets: offsets[pair] })
}

#[cfg(test)]
mod tests {
    use half::f16;
    use rand::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn it_gives_the_bits_of_llama_cpps_own() {
        crate::model::local::backend::backend().unwrap();
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(0);
        let (blocks, rows, columns, stride) = (3, 24, 16, 20);
        let scale = |share: f32| f16::from_f32(share - 0.5).to_bits();
        let weights =
            Vec::from_iter((0..columns / 8 * blocks).map(|_| Weights {
                scales: random.random::<[f32; 8]>().map(scale),
                levels: random.random(),
            }));
        // Activations are from -127 to 127.
        let level = |byte: u8| if byte == 0x80 { 0 } else { byte };
        let activations = Vec::from_iter((0..rows / 4 * blocks).map(|_| Activations {
            scales: random.random::<[f32; 4]>().map(scale),
            levels: random.random::<[[[u8; 8]; 4]; 4]>().map(|rows| rows.map(|row| row.map(level))),
        }));
        let [ours, theirs] =
            [__wrap_ggml_gemm_q4_0_8x8_q8_0, __real_ggml_gemm_q4_0_8x8_q8_0].map(|multiply| {
                let mut output = vec![0.0; rows as usize * stride];
                // SAFETY: the sizes are those of the vectors.
                unsafe {
                    multiply(
                        blocks * 32,
                        output.as_mut_ptr(),
                        stride,
                        weights.as_ptr(),
                        activations.as_ptr(),
                        rows,
                        columns,
                    )
                };
                output
            });
        assert!(ours == theirs && ours[0] != 0.0);
    }
}
