//! Scores, and the band of them that is kept for wins.

/// A position's worth to the side to move, or a move's. Each evaluator has its own scale.
pub type Score = i32;

/// No evaluator's score lies further from zero than this.
pub const MAX_HEURISTIC: Score = 900_000_000;
/// A game that is already won. A win so many plies away is that much less.
pub const WIN: Score = 1_000_000_000;
/// Above every score: the edge of a search window.
pub const INFINITY: Score = WIN + 1;

/// The score of a win whose last stone lands `plies` from the root.
#[inline]
pub const fn win_at(plies: usize) -> Score {
    WIN - plies as Score
}

/// Whether the score is a win or a loss, not an estimate.
#[inline]
pub const fn is_decided(score: Score) -> bool {
    score.abs() > MAX_HEURISTIC
}

/// Plies to the winning stone: positive for a win, negative for a loss, none for an estimate.
pub const fn win_in(score: Score) -> Option<i32> {
    if is_decided(score) { Some(score.signum() * (WIN - score.abs())) } else { None }
}

/// Counts a win's distance from a node `ply` deep instead of from the root, as a hash table must.
#[inline]
pub const fn seen_from_node(score: Score, ply: usize) -> Score {
    if is_decided(score) { score + score.signum() * ply as Score } else { score }
}

/// The inverse of [`seen_from_node`].
#[inline]
pub const fn seen_from_root(score: Score, ply: usize) -> Score {
    if is_decided(score) { score - score.signum() * ply as Score } else { score }
}
