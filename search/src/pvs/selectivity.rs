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

/// The margins for one evaluator.
#[derive(Clone, Copy)]
pub(super) struct Selectivity {
    scale: i64,
    /// [`Odds`] for each point of move score, in 65,536ths.
    odds_per_point: i64,
    uses_history: bool,
    t: [i32; 40],
}

impl Selectivity {
    pub(super) fn new(evaluator: &impl Evaluator, switches: &Switches) -> Selectivity {
        Selectivity {
            scale: evaluator.scale().max(1).into(),
            odds_per_point: (i64::from(E_FOLD) << 16) / i64::from(evaluator.move_scale().max(1)),
            uses_history: switches.history,
            t: switches.t,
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
        odds + (history * (24 + self.t[0]) >> 8) * i32::from(self.uses_history)
    }

    /// Half the width of the first window at the root.
    pub(super) fn aspiration_margin(&self) -> Score {
        self.in_points(40 + self.t[1])
    }

    /// How far above beta a static score must be for the node to be cut.
    #[inline]
    pub(super) fn futility_margin(&self, depth: Depth, threatened: bool) -> Score {
        self.in_points(
            (70 + self.t[2]) * depth / PLY + self.t[3] + if threatened { 150 + self.t[4] } else { 0 },
        )
    }

    /// How far below alpha a static score must be for only fours to be tried.
    #[inline]
    pub(super) fn razor_margin(&self, depth: Depth) -> Score {
        self.in_points(
            60 + self.t[5] + (50 + self.t[6]) * depth / PLY + (12 + self.t[7]) * depth * depth / (PLY * PLY),
        )
    }

    /// How many moves are tried before the rest are skipped.
    #[inline]
    pub(super) fn move_count(&self, depth: Depth) -> usize {
        (3 + self.t[8] + (24 + self.t[9]) * depth / (16 * PLY)) as usize
    }

    /// How far below the best a move may score and still be tried.
    #[inline]
    pub(super) fn widest_gap(&self, depth: Depth) -> Odds {
        560 + self.t[10] + (80 + self.t[11]) * depth / PLY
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
        let lateness = log2(depth / PLY + 1) * log2(tried as i32 + 1) * (60 + self.t[12]) / (256 * 16);
        let unlikeliness = gap.min(8 * E_FOLD) * (8 + self.t[13]) / E_FOLD;
        let reduction = lateness + unlikeliness + self.t[14] - if on_pv { PLY + self.t[15] } else { 0 }
            + if expects_cut { PLY / 2 + self.t[16] } else { 0 };
        reduction.max(0)
    }

    /// How far below the hash move's score all others must stay for it to be singular.
    #[inline]
    pub(super) fn singular_margin(&self, depth: Depth) -> Score {
        self.in_points((10 + self.t[17]) * depth / PLY + self.t[18])
    }
}

/// Sixteen times the binary logarithm, in whole numbers so that every machine agrees.
#[inline]
fn log2(number: i32) -> i32 {
    let whole = number.max(1).ilog2() as i32;
    16 * whole + (16 * number >> whole) - 16
}
