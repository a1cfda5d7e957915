//! What the transposition table keeps of one position, and the bits that hold it.

use wuzi_board::Cell;
use wuzi_evaluators::Score;
use wuzi_evaluators::score::WIN;

use super::selectivity::MOST_EXTENSION;
use super::units::Depth;
use super::volatility::Volatility;
use crate::value::Bound;

const MAX_DEPTH: Depth = (1 << 11) - 1;
const NO_CELL: u64 = Cell::INDEX_LIMIT as u64 - 1;
const _: () = assert!(MOST_EXTENSION < 16);

/// What a search of one position found. Wins count their distance from that position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub score: Score,
    pub bound: Bound,
    pub depth: Depth,
    pub best: Option<Cell>,
    /// What that move gets for being clearly the best-scored.
    pub extension: Depth,
    pub proven: bool,
    pub was_pv: bool,
    /// None where the threats settle the position, or its static eval is too large to keep.
    pub raw: Option<RawEval>,
}

/// The raw static eval: what is known of a position without trying its moves. With it, most nodes end before their move is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RawEval {
    /// The evaluator's.
    pub score: Score,
    pub risk: Volatility,
    pub promise: Volatility,
    pub is_threatened: bool,
    /// Whether a win by fours has been looked for in vain.
    pub fours_fail: bool,
}

impl Entry {
    /// Of a position that has not been searched.
    pub(super) const BLANK: Entry = Entry {
        score: WIN,
        bound: Bound::Upper,
        depth: 0,
        best: None,
        extension: 0,
        proven: false,
        was_pv: false,
        raw: None,
    };

    /// The data has 32 bits of score, 10 of cell, 11 of depth, 2 of bound, 1 of proof and 4 of extension, from the lowest.
    /// Bounds count from 1, so that no entry looks like an empty slot.
    /// The notes have 16 bits of static eval, 4 each of risk and promise, and four flags.
    #[inline]
    pub(super) fn pack(self) -> (u64, u32) {
        let data = u64::from(self.score as u32)
            | self.best.map_or(NO_CELL, |cell| cell.index() as u64) << 32
            | (self.depth.clamp(0, MAX_DEPTH) as u64) << 42
            | (self.bound as u64 + 1) << 53
            | u64::from(self.proven) << 55
            | (self.extension as u64) << 56;
        let raw = self.raw.and_then(|it| {
            let score = i16::try_from(it.score).ok()?.cast_unsigned();
            Some(
                u32::from(score)
                    | it.risk.bits() << 16
                    | it.promise.bits() << 20
                    | 1 << 24
                    | u32::from(it.is_threatened) << 25
                    | u32::from(it.fours_fail) << 26,
            )
        });
        (data, raw.unwrap_or(0) | u32::from(self.was_pv) << 27)
    }

    #[inline]
    pub(super) fn unpack(data: u64, notes: u32) -> Entry {
        let flag = |bit: u32| notes >> bit & 1 == 1;
        let raw = RawEval {
            score: (notes as i16).into(),
            risk: Volatility::from_bits(notes >> 16),
            promise: Volatility::from_bits(notes >> 20),
            is_threatened: flag(25),
            fours_fail: flag(26),
        };
        Entry {
            score: data as Score,
            best: Cell::from_index((data >> 32 & NO_CELL) as usize),
            depth: (data >> 42) as Depth & MAX_DEPTH,
            bound: [Bound::Upper, Bound::Exact, Bound::Lower, Bound::Upper][(data >> 53 & 3) as usize],
            proven: data >> 55 & 1 == 1,
            extension: (data >> 56 & 15) as Depth,
            was_pv: flag(27),
            raw: flag(24).then_some(raw),
        }
    }

    /// Whether the true score is known to be at least `score`.
    #[inline]
    pub(super) fn is_at_least(self, score: Score) -> bool {
        self.bound != Bound::Upper && self.score >= score
    }

    /// Whether the true score is known to be at most `score`.
    #[inline]
    pub(super) fn is_at_most(self, score: Score) -> bool {
        self.bound != Bound::Lower && self.score <= score
    }
}
