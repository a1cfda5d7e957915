//! Fixed random numbers whose exclusive or names a position.

use crate::{Cell, Color};

pub(super) const WHITE_TO_MOVE: u64 = scramble(u64::MAX - 1);

#[inline]
pub(super) const fn stone(cell: Cell, color: Color) -> u64 {
    scramble(2 * cell.index() as u64 + color as u64)
}

/// SplitMix64: three multiplications cost less than a table that falls out of the cache.
#[inline]
const fn scramble(number: u64) -> u64 {
    let mut bits = (number + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
