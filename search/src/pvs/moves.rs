//! A node's moves, handed out best first.

use arrayvec::ArrayVec;
use wuzi_board::{Cell, CellSet, MAX_SIZE};
use wuzi_evaluators::{Evaluator, ScoredMove};

use super::selectivity::{E_FOLD, Odds};
use super::worker::Worker;

/// Moves this close to the best are ordered first. Most nodes never need the rest.
const BATCH: Odds = 3 * E_FOLD;

/// A move, and how far its score lies below the best move's.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub cell: Cell,
    pub gap: Odds,
}

/// Sorts lazily, since a cutoff usually comes within a few moves.
pub(super) struct MoveList {
    moves: ArrayVec<ScoredMove, { MAX_SIZE * MAX_SIZE }>,
    best_score: Odds,
    taken: usize,
    batch_end: usize,
}

impl MoveList {
    #[inline]
    pub(super) fn new() -> MoveList {
        MoveList { moves: ArrayVec::new(), best_score: 0, taken: 0, batch_end: 0 }
    }

    /// Scores these cells by the evaluator and the history.
    #[inline]
    pub(super) fn fill<E: Evaluator>(&mut self, cells: CellSet, worker: &mut Worker<E>) {
        self.moves.extend(cells.iter().map(ScoredMove::from));
        worker.evaluator.score_moves(&worker.board, &mut self.moves);
        let mut best_score = Odds::MIN;
        for it in &mut self.moves {
            it.score = worker.selectivity.move_odds(it.score, worker.history.of(&worker.board, it.cell));
            best_score = best_score.max(it.score);
        }
        self.best_score = best_score;
        self.gather_batch(best_score.saturating_sub(BATCH));
    }

    /// Brings the remaining moves that score at least `floor` to the front, without a branch.
    #[inline]
    fn gather_batch(&mut self, floor: Odds) {
        let (moves, mut end) = (&mut self.moves[..], self.batch_end);
        for index in end..moves.len() {
            let belongs = moves[index].score >= floor;
            moves.swap(index, end);
            end += usize::from(belongs);
        }
        self.batch_end = end;
    }

    /// The best remaining move, unless its gap is above `widest_gap`.
    #[inline]
    pub(super) fn next(&mut self, widest_gap: Odds) -> Option<Candidate> {
        if self.taken == self.batch_end {
            if widest_gap <= BATCH {
                return None;
            }
            self.gather_batch(self.best_score.saturating_sub(widest_gap));
        }
        let batch = &mut self.moves[self.taken..self.batch_end];
        let ranked = batch.iter().enumerate().map(|(index, it)| i64::from(it.score) << 16 | index as i64);
        batch.swap(0, ranked.max()? as u16 as usize);
        self.taken += 1;
        Some(Candidate { cell: batch[0].cell, gap: self.best_score - batch[0].score })
            .filter(|it| it.gap <= widest_gap)
    }
}
