//! A dense layer of 8-bit inputs and weights. Its sums wrap in 16 bits, so their order cannot change them.

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, u8x64, u32x16};

use super::layout::WIDTH;
use super::vector::Vector;

const INPUTS: usize = 2 * WIDTH;

/// From a vector's bytes to a vector. No input may exceed 128, or the instruction of x86 would saturate.
pub(super) struct ByteLayer {
    /// For each four inputs. An even lane holds the weights of the first two, and an odd one those of the others:
    /// in the first vector for its own unit, and in the second for its neighbour's.
    weights: [[Vector; 2]; INPUTS / 4],
}

impl ByteLayer {
    /// From the weight of each input for each unit.
    pub(super) fn new(weight: impl Fn(usize, usize) -> i8) -> ByteLayer {
        let of_four = |four: usize| {
            Vector::row(|lane| {
                let (input, unit) = (4 * four + 2 * (lane % 2), (lane % WIDTH) ^ (lane / WIDTH));
                i16::from_le_bytes([input, input + 1].map(|input| weight(input, unit).cast_unsigned()))
            })
        };
        ByteLayer { weights: std::array::from_fn(of_four) }
    }

    #[inline(always)]
    pub(super) fn apply<S: Simd>(&self, simd: S, inputs: &Vector) -> i16x32<S> {
        let [mut own, mut neighbours] = [i16x32::splat(simd, 0); 2];
        for (&[low, high], weights) in inputs.0.as_chunks().0.iter().zip(&self.weights) {
            let four =
                u32x16::splat(simd, u32::from(low.cast_unsigned()) | u32::from(high.cast_unsigned()) << 16)
                    .bitcast();
            own += multiply_pairs(four, weights[0].load(simd));
            neighbours += multiply_pairs(four, weights[1].load(simd));
        }
        let neighbours = neighbours.bitcast::<u32x16<S>>();
        own + (neighbours << 16 | neighbours >> 16).bitcast::<i16x32<S>>()
    }
}

/// In each lane, the dot product of two unsigned bytes with two signed ones.
#[inline(always)]
fn multiply_pairs<S: Simd>(inputs: u8x64<S>, weights: i16x32<S>) -> i16x32<S> {
    let inputs = inputs.bitcast::<i16x32<S>>();
    #[cfg(target_arch = "x86_64")]
    if let Some(products) = x86::multiply_pairs(inputs.simd.level(), inputs.to_array(), weights.to_array()) {
        return products.simd_into(inputs.simd);
    }
    (inputs & 0xff) * (weights << 8 >> 8) + (inputs >> 8 & 0xff) * (weights >> 8)
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::{_mm256_maddubs_epi16, _mm512_maddubs_epi16};

    use fearless_simd::prelude::*;
    use fearless_simd::{Avx2, Avx512, Level, i16x16, i16x32, kernel};

    #[inline(always)]
    pub(super) fn multiply_pairs(level: Level, inputs: [i16; 32], weights: [i16; 32]) -> Option<[i16; 32]> {
        if let Some(simd) = level.as_avx512() {
            return Some(wide(simd, inputs.simd_into(simd), weights.simd_into(simd)).to_array());
        }
        let simd = level.as_avx2()?;
        let (inputs, weights) =
            (i16x32::simd_from(simd, inputs).split(), i16x32::simd_from(simd, weights).split());
        Some(narrow(simd, inputs.0, weights.0).combine(narrow(simd, inputs.1, weights.1)).to_array())
    }

    kernel!(
        #[inline(always)]
        fn wide(simd: Avx512, inputs: i16x32<Avx512>, weights: i16x32<Avx512>) -> i16x32<Avx512> {
            _mm512_maddubs_epi16(inputs.into(), weights.into()).simd_into(simd)
        }
    );

    kernel!(
        #[inline(always)]
        fn narrow(simd: Avx2, inputs: i16x16<Avx2>, weights: i16x16<Avx2>) -> i16x16<Avx2> {
            _mm256_maddubs_epi16(inputs.into(), weights.into()).simd_into(simd)
        }
    );
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;

    #[test]
    fn each_unit_is_the_weighted_sum_of_the_bytes() {
        let weight = |input: usize, unit: usize| (input * input + 37 * unit) as i8;
        let inputs: [u8; INPUTS] = std::array::from_fn(|input| (input * 43 % 129) as u8);
        let vector = Vector(std::array::from_fn(|lane| i16::from_le_bytes(inputs.as_chunks().0[lane])));
        let expected: [i16; WIDTH] = std::array::from_fn(|unit| {
            (0..INPUTS).map(|it| i32::from(inputs[it]) * i32::from(weight(it, unit))).sum::<i32>() as i16
        });
        for level in [Level::new(), Level::fallback()] {
            assert_eq!(
                dispatch!(level, simd => ByteLayer::new(weight).apply(simd, &vector).to_array()),
                expected
            );
        }
    }
}
