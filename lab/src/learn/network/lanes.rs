//! Arithmetic on the network's rows of floats, in loops that the compiler vectorises.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use wuzi_board::Color;
use wuzi_evaluators::nnue::layout::{BLOCK, WIDTH};

/// A number for each of a cell's channels.
pub(super) type Lanes = [f32; WIDTH];
/// A number for each channel that neighbours see.
pub(super) type Block = [f32; BLOCK];

/// Adds `factor` times `other` to `sum`.
#[inline(always)]
pub(super) fn add<const N: usize>(sum: &mut [f32; N], factor: f32, other: &[f32; N]) {
    let other = *other;
    for lane in 0..N {
        sum[lane] += factor * other[lane];
    }
}

/// Lane by lane.
#[inline(always)]
pub(super) fn product<const N: usize>(mut one: [f32; N], other: &[f32; N]) -> [f32; N] {
    for lane in 0..N {
        one[lane] *= other[lane];
    }
    one
}

/// The compiler makes a poor job of a sum across lanes, so this one is spelled out.
#[inline(always)]
pub(super) fn sum<S: Simd, const N: usize>(simd: S, lanes: &[f32; N]) -> f32 {
    let mut sums = f32x8::splat(simd, 0.0);
    for chunk in lanes.as_chunks().0 {
        sums += f32x8::load_array_ref(simd, chunk);
    }
    sums.reduce_sum()
}

#[inline(always)]
pub(super) fn dot<S: Simd, const N: usize>(simd: S, one: &[f32; N], other: &[f32; N]) -> f32 {
    sum(simd, &product(*one, other))
}

#[inline(always)]
pub(super) fn clipped<const N: usize>(mut lanes: [f32; N], least: f32, most: f32) -> [f32; N] {
    for lane in &mut lanes {
        *lane = lane.clamp(least, most);
    }
    lanes
}

/// The gradients that pass back through a clip whose outputs these were.
#[inline(always)]
pub(super) fn through_clip<const N: usize>(
    mut gradients: [f32; N],
    outputs: &[f32; N],
    least: f32,
    most: f32,
) -> [f32; N] {
    for lane in 0..N {
        gradients[lane] =
            if (outputs[lane] > least) & (outputs[lane] < most) { gradients[lane] } else { 0.0 };
    }
    gradients
}

/// From Black's view first to the mover's view first, or back.
#[inline(always)]
pub(super) fn turned<const N: usize>(mut lanes: [f32; N], mover: Color) -> [f32; N] {
    if mover == Color::White {
        for block in lanes.as_chunks_mut::<BLOCK>().0 {
            let (first, second) = block.split_at_mut(BLOCK / 2);
            first.swap_with_slice(second);
        }
    }
    lanes
}

/// So many numbers from `start` on.
#[inline(always)]
pub(super) fn part<const N: usize>(values: &[f32], start: usize) -> &[f32; N] {
    values[start..].first_chunk().expect("the layout holds whole rows")
}

#[inline(always)]
pub(super) fn part_mut<const N: usize>(values: &mut [f32], start: usize) -> &mut [f32; N] {
    values[start..].first_chunk_mut().expect("the layout holds whole rows")
}
