//! A node's moves, handed out best first.

use arrayvec::ArrayVec;
use wuzi_board::{Cell, CellSet, MAX_SIZE};
use wuzi_evaluators::{Evaluator, Score, ScoredMove};

use super::units::{E_FOLD, Odds};
use super::worker::Worker;

/// Moves this close to the best are ordered first. Most nodes never need the rest.
const BATCH: Odds = 3 * E_FOLD;

/// A move, and how far its score lies below the best move's.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub cell: Cell,
    pub gap: Odds,
}

/// Weighs and sorts lazily, since a cutoff usually comes within a few moves.
pub(super) struct MoveList {
    /// Up to `batch_end` the scores are [`Odds`], and from there on still the evaluator's.
    moves: ArrayVec<ScoredMove, { MAX_SIZE * MAX_SIZE }>,
    best_score: Score,
    best_odds: Odds,
    taken: usize,
    batch_end: usize,
}

impl MoveList {
    #[inline]
    pub(super) fn new() -> MoveList {
        MoveList { moves: ArrayVec::new(), best_score: 0, best_odds: 0, taken: 0, batch_end: 0 }
    }

    /// Has the evaluator score these cells.
    #[inline]
    pub(super) fn fill<E: Evaluator>(&mut self, cells: CellSet, worker: &mut Worker<E>) {
        self.moves.extend(cells.iter().map(ScoredMove::from));
        worker.evaluator.score_moves(&worker.board, &mut self.moves);
        self.best_score = self.moves.iter().map(|it| it.score).fold(Score::MIN, Score::max);
        self.gather_batch(BATCH, worker);
        self.best_odds = self.moves[..self.batch_end].iter().map(|it| it.score).fold(Odds::MIN, Odds::max);
    }

    /// Brings the remaining moves within `gap` of the best to the front, without a branch, and weighs them.
    #[inline]
    fn gather_batch<E: Evaluator>(&mut self, gap: Odds, worker: &Worker<E>) {
        let floor = worker.selectivity.move_score_below(self.best_score, gap);
        let (moves, start) = (&mut self.moves[..], self.batch_end);
        let mut end = start;
        for index in start..moves.len() {
            let belongs = moves[index].score >= floor;
            moves.swap(index, end);
            end += usize::from(belongs);
        }
        let countermove = worker.history.countermove(&worker.board);
        for it in &mut moves[start..end] {
            worker.table.prefetch(worker.board.key_after(it.cell));
            let record = worker.history.of(&worker.board, it.cell);
            it.score = worker.selectivity.move_odds(it.score, record, Some(it.cell) == countermove);
        }
        self.batch_end = end;
    }

    /// How far the best remaining move lies below the best of all, as far as the first batch reaches.
    #[inline]
    pub(super) fn next_gap(&self) -> Odds {
        let rest = self.moves[self.taken..self.batch_end].iter();
        rest.map(|it| self.best_odds - it.score).fold(BATCH, Odds::min)
    }

    /// The best remaining move, unless its gap is above `widest_gap`.
    #[inline]
    pub(super) fn next<E: Evaluator>(&mut self, widest_gap: Odds, worker: &Worker<E>) -> Option<Candidate> {
        if self.taken == self.batch_end && widest_gap > BATCH {
            self.gather_batch(widest_gap, worker);
        }
        let batch = &mut self.moves[self.taken..self.batch_end];
        let ranked = batch.iter().enumerate().map(|(index, it)| i64::from(it.score) << 16 | index as i64);
        batch.swap(0, ranked.max()? as u16 as usize);
        self.taken += 1;
        let gap = (self.best_odds - batch[0].score).max(0);
        (gap <= widest_gap).then_some(Candidate { cell: batch[0].cell, gap })
    }
}
