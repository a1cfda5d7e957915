//! Arithmetic on the network's rows of floats, in loops that the compiler vectorises.

use std::ops::Range;

use wuzi_evaluators::nnue::layout::{VIEW, WIDTH};

pub(super) type Lanes = [f32; WIDTH];
pub(super) const ZERO: Lanes = [0.0; WIDTH];

#[inline(always)]
pub(super) fn rows(values: &[f32], range: Range<usize>) -> &[Lanes] {
    values[range].as_chunks().0
}

#[inline(always)]
pub(super) fn rows_mut(values: &mut [f32], range: Range<usize>) -> &mut [Lanes] {
    values[range].as_chunks_mut().0
}

/// Adds `factor` times `other` to `sum`.
#[inline(always)]
pub(super) fn add<const N: usize>(sum: &mut [f32; N], factor: f32, other: &[f32; N]) {
    let other = *other;
    for lane in 0..N {
        sum[lane] += factor * other[lane];
    }
}

/// Folded in halves: a sum from left to right could not be vectorised.
#[inline(always)]
pub(super) fn dot(one: &Lanes, other: &Lanes) -> f32 {
    let mut sums = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        for lane in 0..8 {
            sums[lane] += one[lane] * other[lane];
        }
    }
    let [a, b, c, d, e, f, g, h] = sums;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

#[inline(always)]
pub(super) fn clipped(mut lanes: Lanes, limit: f32) -> Lanes {
    for lane in &mut lanes {
        *lane = lane.clamp(0.0, limit);
    }
    lanes
}

/// The slopes that pass back through a clip whose outputs these were.
#[inline(always)]
pub(super) fn through_clip(mut slopes: Lanes, outputs: &Lanes, limit: f32) -> Lanes {
    for lane in 0..WIDTH {
        slopes[lane] = if (outputs[lane] > 0.0) & (outputs[lane] < limit) { slopes[lane] } else { 0.0 };
    }
    slopes
}

/// Exchanges the two sides' views if `exchange` is set.
#[inline(always)]
pub(super) fn turned(mut lanes: Lanes, exchange: bool) -> Lanes {
    if exchange {
        let (first, second) = lanes.split_at_mut(VIEW);
        first.swap_with_slice(second);
    }
    lanes
}
