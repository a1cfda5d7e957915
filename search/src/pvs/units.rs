//! The units of depths and margins.

/// A depth in sixteenths of a ply, so that reductions can be fine.
pub(super) type Depth = i32;
pub(super) const PLY: Depth = 16;

/// A logarithm of odds, of winning or of being the best move.
pub(super) type Odds = i32;
/// The [`Odds`] that multiply a chance by e.
pub(super) const E_FOLD: Odds = 256;
