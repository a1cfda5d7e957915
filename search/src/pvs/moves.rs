//! A node's moves, handed out best first.

use arrayvec::ArrayVec;
use wuzi_board::{Cell, CellSet, MAX_SIZE};
use wuzi_evaluators::{Evaluator, Score, ScoredMove};

use super::units::{E_FOLD, Odds};
use super::worker::Worker;

/// Moves this close to the best are ordered first. Most nodes never need the rest.
const BATCH: Odds = 3 * E_FOLD;
const MOST_MOVES: usize = MAX_SIZE * MAX_SIZE;

/// A move, and how far its score lies below the best move's.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub cell: Cell,
    pub gap: Odds,
}

/// Weighs and sorts lazily, since a cutoff usually comes within a few moves.
pub(super) struct MoveList {
    scored: ArrayVec<ScoredMove, MOST_MOVES>,
    best_score: Score,
    /// The moves that score less have not been weighed.
    floor: Option<Score>,
    /// Those that have been, and are still to come: their [`Odds`] above their place in `scored`. The best is last.
    weighed: ArrayVec<i64, MOST_MOVES>,
    best_odds: Odds,
}

impl MoveList {
    #[inline]
    pub(super) fn new() -> MoveList {
        MoveList {
            scored: ArrayVec::new(),
            best_score: 0,
            floor: None,
            weighed: ArrayVec::new(),
            best_odds: 0,
        }
    }

    /// Has the evaluator score these cells.
    #[inline]
    pub(super) fn fill<E: Evaluator>(&mut self, cells: CellSet, worker: &mut Worker<E>) {
        cells.iter().for_each(|cell| self.scored.push(cell.into()));
        worker.evaluator.score_moves(&worker.board, &mut self.scored);
        self.best_score = self.scored.iter().map(|it| it.score).fold(Score::MIN, Score::max);
        self.weigh_batch(BATCH, worker);
        self.best_odds = self.weighed.last().map_or(0, |&best| odds_of(best));
    }

    /// Weighs the remaining moves within `gap` of the best.
    #[inline]
    fn weigh_batch<E: Evaluator>(&mut self, gap: Odds, worker: &Worker<E>) {
        let floor = worker.selectivity.move_score_below(self.best_score, gap);
        let ceiling = self.floor.map_or(i64::MAX, i64::from);
        self.floor = Some(self.floor.map_or(floor, |it| it.min(floor)));
        let countermove = worker.history.countermove(&worker.board);
        for (first, chunk) in (0..).step_by(64).zip(self.scored.chunks(64)) {
            // A bit for each, since a branch for each would be a coin toss.
            let belongs = |it: &ScoredMove| u64::from((it.score >= floor) & (i64::from(it.score) < ceiling));
            let mut batch = chunk.iter().rfold(0, |batch, it| 2 * batch + belongs(it));
            while batch != 0 {
                let place = batch.trailing_zeros() as usize;
                let ScoredMove { cell, score } = chunk[place];
                let record = worker.history.of(&worker.board, cell);
                let odds = worker.selectivity.move_odds(score, record, Some(cell) == countermove);
                self.weighed.push(i64::from(odds) << 16 | (first + place) as i64);
                batch &= batch - 1;
            }
        }
        self.line_up_best(worker);
    }

    /// Puts the best weighed move last, and starts to fetch its entry while the one before it is searched.
    #[inline]
    fn line_up_best<E: Evaluator>(&mut self, worker: &Worker<E>) {
        let Some((last, others)) = self.weighed.split_last_mut() else { return };
        *last =
            others.iter_mut().fold(*last, |best, other| best.max(std::mem::replace(other, best.min(*other))));
        worker.table.prefetch(worker.board.key_after(self.scored[*last as u16 as usize].cell));
    }

    /// How far the best remaining move lies below the best of all, as far as the first batch reaches.
    #[inline]
    pub(super) fn next_gap(&self) -> Odds {
        self.weighed.last().map_or(BATCH, |&next| BATCH.min(self.best_odds - odds_of(next)))
    }

    /// The best remaining move, unless its gap is above `widest_gap`.
    #[inline]
    pub(super) fn next<E: Evaluator>(&mut self, widest_gap: Odds, worker: &Worker<E>) -> Option<Candidate> {
        if self.weighed.is_empty() && widest_gap > BATCH {
            self.weigh_batch(widest_gap, worker);
        }
        let best = self.weighed.pop()?;
        self.line_up_best(worker);
        let gap = (self.best_odds - odds_of(best)).max(0);
        (gap <= widest_gap).then_some(Candidate { cell: self.scored[best as u16 as usize].cell, gap })
    }
}

#[inline]
fn odds_of(weighed: i64) -> Odds {
    (weighed >> 16) as Odds
}
