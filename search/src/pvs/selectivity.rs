//! How much is pruned and reduced: every margin of the search, in units that suit any evaluator.

use wuzi_evaluators::{Evaluator, Score, score};

use super::switches::Switches;

/// A depth in sixteenths of a ply, so that reductions can be fine.
pub(super) type Depth = i32;
pub(super) const PLY: Depth = 16;

/// A logarithm of odds, of winning or of being the best move.
pub(super) type Odds = i32;
/// The [`Odds`] that multiply a chance by e.
pub(super) const E_FOLD: Odds = 256;

/// Added to a defence against an open three: with so few moves to choose from, the line is cheap.
pub(super) const DEFENCE_EXTENSION: Depth = 3;
/// From this depth on, a node that has no hash move is searched a ply less. The next pass will have one.
pub(super) const UNGUIDED_DEPTH: Depth = 4 * PLY;
/// From this depth on, a hash move is tested for being singular.
pub(super) const SINGULAR_DEPTH: Depth = 6 * PLY;
/// How much shallower than the node a hash entry may be, and still be trusted for that test.
pub(super) const SINGULAR_SLACK: Depth = 3 * PLY;
/// The principal variation skips moves as if it were this much deeper.
pub(super) const PV_GRACE: Depth = 2 * PLY;

/// The margins for one evaluator.
#[derive(Clone, Copy)]
pub(super) struct Selectivity {
    scale: i64,
    /// [`Odds`] for each point of move score, in 65,536ths.
    odds_per_point: i64,
    move_scale: i64,
    uses_history: bool,
}

impl Selectivity {
    pub(super) fn new(evaluator: &impl Evaluator, switches: &Switches) -> Selectivity {
        Selectivity {
            scale: evaluator.scale().max(1).into(),
            odds_per_point: (i64::from(E_FOLD) << 16) / i64::from(evaluator.move_scale().max(1)),
            move_scale: evaluator.move_scale().max(1).into(),
            uses_history: switches.history,
        }
    }

    #[inline]
    fn in_points(&self, odds: Odds) -> Score {
        (i64::from(odds) * self.scale / i64::from(E_FOLD)).clamp(1, (score::MAX_HEURISTIC / 8).into())
            as Score
    }

    /// A move's place in the order, from its evaluator's score and its history.
    #[inline]
    pub(super) fn move_odds(&self, score: Score, history: i32) -> Odds {
        let odds = ((i64::from(score) * self.odds_per_point) >> 16).clamp(-(1 << 24), 1 << 24) as Odds;
        if self.uses_history { odds + history / 8 } else { odds }
    }

    /// The move score that lies `gap` below `best`. The widest gap leaves nothing out.
    #[inline]
    pub(super) fn move_score_below(&self, best: Score, gap: Odds) -> Score {
        let points = Score::try_from(i64::from(gap) * self.move_scale / i64::from(E_FOLD)).ok();
        points.filter(|_| gap < Odds::MAX).map_or(Score::MIN, |points| best.saturating_sub(points))
    }

    /// Half the width of the first window at the root.
    pub(super) fn aspiration_margin(&self) -> Score {
        self.in_points(40)
    }

    /// From this lead on, a forced win is likely.
    pub(super) fn commanding_lead(&self) -> Score {
        self.in_points(3 * E_FOLD / 2)
    }

    /// How far above beta a static score must be for the node to be cut.
    #[inline]
    pub(super) fn futility_margin(&self, depth: Depth, threatened: bool) -> Score {
        self.in_points(70 * depth / PLY - 60 + if threatened { 270 } else { 0 })
    }

    /// How far below alpha a static score must be for only fours to be tried.
    #[inline]
    pub(super) fn razor_margin(&self, depth: Depth) -> Score {
        self.in_points(60 + 50 * depth / PLY + 20 * depth * depth / (PLY * PLY))
    }

    /// How many moves are tried before the rest are skipped.
    #[inline]
    pub(super) fn move_count(&self, depth: Depth) -> usize {
        (3 + 3 * depth / (2 * PLY)) as usize
    }

    /// How far below the best a move may score and still be tried.
    #[inline]
    pub(super) fn widest_gap(&self, depth: Depth) -> Odds {
        800 + 80 * depth / PLY
    }

    /// How much less deeply the move with so many before it is searched at first.
    #[inline]
    pub(super) fn reduction(
        &self,
        depth: Depth,
        tried: usize,
        gap: Odds,
        on_pv: bool,
        expects_cut: bool,
    ) -> Depth {
        let lateness = log2(depth / PLY + 1) * log2(tried as i32 + 1) / 90;
        let unlikeliness = 11 * gap.min(8 * E_FOLD) / E_FOLD;
        let by_kind = if on_pv {
            -PLY
        } else if expects_cut {
            PLY / 2
        } else {
            0
        };
        (lateness + unlikeliness + by_kind).max(0)
    }

    /// How far below the hash move's score all others must stay for it to be singular.
    #[inline]
    pub(super) fn singular_margin(&self, depth: Depth) -> Score {
        self.in_points(10 * depth / PLY)
    }
}

/// Sixteen times the binary logarithm, in whole numbers so that every machine agrees.
#[inline]
fn log2(number: i32) -> i32 {
    let whole = number.max(1).ilog2() as i32;
    16 * whole + ((16 * number) >> whole) - 16
}
