//! The network's integers, as they lie in memory and in registers.

use fearless_simd::prelude::*;
use fearless_simd::{i16x16, i16x32};

use super::layout::{BLOCK, KERNEL_BITS, RINGS, WIDTH};

/// Parameters and units have so many bits after the point.
pub(super) const FRACTION_BITS: u32 = 9;
/// A cell's channels have fewer, so that a board's sum fits 16 bits.
pub(super) const CELL_BITS: u32 = 7;

// Each ring has four neighbours, and no weight of the kernel reaches 1.
const _: () = assert!((4 * RINGS) << (CELL_BITS + KERNEL_BITS) <= 1 << 15);

pub(super) fn quantise(value: f32) -> i16 {
    (value * (1 << FRACTION_BITS) as f32).round() as i16
}

/// A weight of a kernel, with [`KERNEL_BITS`] after the point.
pub(super) fn coarse(weight: i16) -> i16 {
    let (dropped, most) = (FRACTION_BITS - KERNEL_BITS, (1 << KERNEL_BITS) - 1);
    weight.signum() * ((weight.abs() + (1 << dropped >> 1)) >> dropped).min(most)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub(super) struct Block(pub [i16; BLOCK]);

impl Block {
    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> i16x16<S> {
        i16x16::load_array_ref(simd, &self.0)
    }

    /// The blocks of a row of numbers.
    pub(super) fn row<const N: usize>(number: impl Fn(usize) -> i16) -> [Block; N] {
        std::array::from_fn(|block| Block(std::array::from_fn(|lane| number(block * BLOCK + lane))))
    }
}

impl<S: Simd> From<i16x16<S>> for Block {
    #[inline(always)]
    fn from(lanes: i16x16<S>) -> Block {
        Block(lanes.to_array())
    }
}

/// Two blocks, such as a cell's channels: a cache line, and a register of 512 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Vector(pub [i16; WIDTH]);

impl Vector {
    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0)
    }

    /// The vectors of a row of numbers.
    pub(super) fn row<const N: usize>(number: impl Fn(usize) -> i16) -> [Vector; N] {
        std::array::from_fn(|vector| Vector(std::array::from_fn(|lane| number(vector * WIDTH + lane))))
    }
}

impl<S: Simd> From<i16x32<S>> for Vector {
    #[inline(always)]
    fn from(lanes: i16x32<S>) -> Vector {
        Vector(lanes.to_array())
    }
}

/// As a cell's channels: each clipped to lie from 0 to 1.
#[inline(always)]
pub(super) fn clipped<S: Simd>(sums: i16x32<S>) -> i16x32<S> {
    sums.max(0).min(1 << CELL_BITS)
}
